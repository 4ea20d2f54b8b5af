import { describe, expect, test } from "vitest";
import { shorter } from "./forms.js";

describe("a sentence is closed", () => {
  test.each([
    [
      "The council closed the old harbour bridge, leaving thousands of commuters with a long detour.",
      "The council closed the old harbour bridge.",
    ],
    [
      "Rescuers evacuated the village of Orm after the river broke its banks.",
      "Rescuers evacuated the village of Orm.",
    ],
    [
      "Rescuers evacuated the village of Orm after the river broke its banks, police said.",
      "Rescuers evacuated the village of Orm, police said.",
    ],
    [
      "The mill cut its output by a third, leaving two lines idle, a new study finds.",
      "The mill cut its output by a third, a new study finds.",
    ],
    [
      'The mayor called the new harbour plan "reckless," prompting a walkout by the opposition.',
      'The mayor called the new harbour plan "reckless."',
    ],
    [
      'The mayor rejected the new harbour plan, calling it "reckless," her office said.',
      "The mayor rejected the new harbour plan, her office said.",
    ],
  ])("%s", (text, form) => expect(shorter(text)).toContain(form));
});

describe("an aside is dropped", () => {
  test.each([
    ["Ada Marsh, 45, won the seat by a wide margin.", "Ada Marsh won the seat by a wide margin."],
    [
      "Sen. Ada Marsh (D-Ohio) won the seat by a wide margin.",
      "Sen. Ada Marsh won the seat by a wide margin.",
    ],
    [
      "Mayor Ada Marsh, who led the city for a decade, resigned her office.",
      "Mayor Ada Marsh resigned her office.",
    ],
    [
      "The new drug, Velmax, which is given by injection, was approved for adults.",
      "The new drug, Velmax, was approved for adults.",
    ],
    [
      "A local man, Peter Orm, 26, was arrested at the port.",
      "A local man, Peter Orm, was arrested at the port.",
    ],
    [
      "The bridge -- a tall, narrow span of steel -- was closed to traffic.",
      "The bridge was closed to traffic.",
    ],
    [
      "The bridge -- the longest in the county -- was closed to traffic.",
      "The bridge was closed to traffic.",
    ],
    [
      "The city council on Monday approved a new flood wall.",
      "The city council approved a new flood wall.",
    ],
    [
      "After hours of debate, Orm City Council approved a new flood wall.",
      "Orm City Council approved a new flood wall.",
    ],
  ])("%s", (text, form) => expect(shorter(text)).toContain(form));
});

describe("no shorter form is offered", () => {
  test.each([
    [
      "for a negation's scope",
      "The minister did not resign from the cabinet after the vote was lost.",
    ],
    [
      "for a condition",
      "The union will end its strike at the port, if the company restores the bonus.",
    ],
    [
      "for an inverted condition",
      "The union plans a strike at the port, should the company refuse the bonus.",
    ],
    [
      "for a hedge",
      "Fire destroyed the old grain store at the port, possibly started by lightning.",
    ],
    ["for a denial", "The treasurer took money from the harbour fund, which he denies."],
    [
      "for the other side",
      "A jury convicted the former harbour master, but the verdict was overturned.",
    ],
    [
      "inside double marks",
      '"We closed the old harbour bridge, leaving thousands with a detour," she said.',
    ],
    [
      "inside single marks",
      "She said: 'We closed the drivers' old bridge, leaving thousands with a detour.'",
    ],
    ["for half a list", "The storm damaged homes in the towns of Orm, Vale, and Little Hythe."],
    [
      "for half a phrase",
      "The ferry returned to service at the port two days after the storm ended.",
    ],
    [
      "for a verb that needs its rest",
      "The decision by the harbour board came after the storm closed the port.",
    ],
    ["for a verdict on a claim", "The mayor said -- wrongly -- that the bridge was closed."],
    ["for a year", "Mayor Ada Marsh, in a 1957 speech at the port, called for a new bridge."],
    ["for an earlier time", "As the flood rose last spring, Orm City Council closed the bridge."],
    ["for a day that limits", "The city council did not meet on Monday at the town hall."],
    ["for an opening that limits", "In 2009, Orm City Council approved a new flood wall."],
    [
      "for an opening that is pointed at",
      "After Ada Marsh lost the vote, she resigned her office.",
    ],
    ["for a time taken for a subject", "Last week, a local man, a teacher, won the seat."],
    [
      "for what was said",
      'The mayor turned heads at the port, when, at a meeting, he said, "We are all blessed."',
    ],
    [
      "between two adjectives",
      "The vote set the stage at the port for future, more radical changes.",
    ],
    [
      "for a limit on a later verb",
      "The governor signed a new bill ending harbour aid after the first year of a lease.",
    ],
    [
      "for a figure after a verb of speech",
      "The recovery at the port has stalled: employers added only 200 jobs in May.",
    ],
    ["for a day that is the news", "It was late Friday when the harbour board met."],
    [
      "for an opening that a later pronoun means",
      "A week after Judge Orm ruled, Ada Marsh called for his removal.",
    ],
    ["for a text of no words", "* * *"],
  ])("%s", (_, text) => expect(shorter(text)).toEqual([]));
});

test("forms come longest first, and combine", () => {
  expect(
    shorter(
      "Ada Marsh, 45, won the harbour seat by a wide margin, ending a decade of rule by one party.",
    ),
  ).toEqual([
    "Ada Marsh won the harbour seat by a wide margin, ending a decade of rule by one party.",
    "Ada Marsh, 45, won the harbour seat by a wide margin.",
    "Ada Marsh won the harbour seat by a wide margin.",
  ]);
});
