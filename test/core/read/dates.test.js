import fc from "fast-check";
import { expect, test } from "vitest";
import { dateProblem, parseDate } from "../../../core/read/dates.ts";

test.each([
  ["2027-01-31", "2027-01-31T00:00Z"],
  ["2027-01", "2027-01-01T00:00Z"],
  ["20270131", "2027-01-31T00:00Z"],
  ["2022-07-28T02:43:00.250000000Z", "2022-07-28T02:43:00.250Z"],
  ["2016-02-01T17:54:50+05:30", "2016-02-01T12:24:50Z"],
  ["2022-07-25 15:36:20", "2022-07-25T15:36:20Z"],
  ["2020/1/10 14:28:00", "2020-01-10T14:28Z"],
  ["2027年1月31日 09:30", "2027-01-31T09:30Z"],
  ["Tue, 17 Oct 2017 22:17:00 +0000", "2017-10-17T22:17Z"],
  ["Tue, 17 Oct 17 22:17 PDT", "2017-10-18T05:17Z"],
  ["Seg, 24 Set 2018 19:38:00 -0300", "2018-09-24T22:38Z"],
  ["mar., 5 janv. 2027 10:00 CET", "2027-01-05T09:00Z"],
  ["3 de diciembre de 2026", "2026-12-03T00:00Z"],
  ["5 марта 2027", "2027-03-05T00:00Z"],
  ["Sept. 3rd, 2026 at 12:05 a.m. EST", "2026-09-03T05:05Z"],
  ["Sat Jan 02 2027 05:07:14 GMT+0100 (Central European Standard Time)", "2027-01-02T04:07:14Z"],
  ["Sat Jan  2 05:07:14 UTC 2027", "2027-01-02T05:07:14Z"],
  ["31-Jan-27", "2027-01-31T00:00Z"],
  ["31/01/2027", "2027-01-31T00:00Z"],
  ["1/31/2027 3:00 PM", "2027-01-31T15:00Z"],
  ["02/02/2027", "2027-02-02T00:00Z"],
  ["01.02.2027", "2027-02-01T00:00Z"],
  ["1800000000", "2027-01-15T08:00Z"],
])("reads %s", (text, iso) => {
  expect(parseDate(text)).toBe(Date.parse(iso));
});

test.each(["", "soon", "Section 12", "2027-02-30", "2027-01-31 25:00", "2027-01-31 10:00 XYZ"])(
  "refuses %j",
  (text) => {
    expect(parseDate(text)).toBeUndefined();
    expect(dateProblem(text)).toContain("is not a date");
  },
);

test("names both readings of an ambiguous date", () => {
  expect(parseDate("01/02/2027")).toBeUndefined();
  expect(dateProblem("01/02/2027")).toContain("2027-02-01 or 2027-01-02");
});

test("reads back whatever JavaScript writes", () => {
  const seconds = fc.integer({ min: 0, max: 4_000_000_000 });
  const roundTrip = fc.property(seconds, (second) => {
    const date = new Date(second * 1000);
    for (const text of [date.toISOString(), date.toUTCString()]) {
      expect(parseDate(text)).toBe(date.getTime());
    }
  });
  fc.assert(roundTrip, { seed: 1 });
});
