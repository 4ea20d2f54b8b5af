import { expect, test } from "vitest";
import { candidatesOf } from "../../support/summaries.js";

const EN = "The council approved the wall on Monday.";
const ZH = "市议会周一批准修建防洪墙。";

test.each([
  ["PORT ANSEL (Example Wire) — ", EN],
  ["PORT ANSEL, March 3 (Example) - ", EN],
  ["ST. IVES, Va. (EW) -- ", EN],
  ["Port Ansel (AP) ", EN],
  ["Port Ansel, Maine (EW)", EN],
  ["PORT ANSEL (EWS/AP) — ", EN],
  ["(EW) -- ", EN],
  ["(EXAMPLE.CO.UK).–", EN],
  ["SÃO PAULO — ", EN],
  ["Port Ansel, Maine — ", EN],
  ["NEW DELHI: ", EN],
  ["SÃO BENTO — ", EN],
  ["PORT ANSEL: ", EN],
  ["MARLFORD — ", "The council met in Marlford on Monday."],
  ["MARLFORD: ", "The council met in the town of Marlford on Monday."],
  ["New Delhi, Sep 27: ", EN],
  ["(HOUSTON) — ", EN],
  ["[PARIS] ", EN],
  ["DUBAI ", EN],
  ["Update 11/28: ", EN],
  ["UPDATE 2-", EN],
  ["(ANSA) - ROMA, 04 GEN - ", "Il consiglio ha approvato la diga."],
  ["(바르다=예시뉴스) 김민수 기자 = ", "시의회는 월요일 방조제 건설을 승인했다."],
  ["【示例通讯社澜州电】", ZH],
  ["March 3, 2026 — ", EN],
  ["PORT ANSEL, Jan 5 (Example) - ", "eBay closed its depot on Monday."],
  ["PORT ANSEL, Maine, March 3, 2026 /ExampleWire/ -- ", EN],
  ["Hafenstadt (ewa) - ", "Der Rat hat den Deich am Montag beschlossen."],
  ["Hafenstadt/Nordfeld (ewa/bw) – ", "Der Rat hat den Deich am Montag beschlossen."],
  ["Frankfurt am Main (ewa) - ", "Der Rat hat den Deich am Montag beschlossen."],
  ["PORT-ANSEL, 3 mars (Exemple) - ", "Le conseil a approuvé la digue lundi."],
  ["Puerto Ansel, 3 mar (EJE).- ", "El concejo aprobó el dique el lunes."],
  ["ВАРДА, 3 мар — Пример Новости. ", "Совет одобрил строительство дамбы."],
  ["ВАРДА, 3 марта. /ПРИМЕР/. ", "Совет одобрил строительство дамбы."],
  ["ΑΘΗΝΑ (ΠΑΡ) - ", "Το συμβούλιο ενέκρινε το φράγμα."],
  ["فاردا (مثال) - ", "وافق المجلس على بناء السد يوم الاثنين."],
  ["示例社澜州3月3日电（记者王明）", ZH],
  ["示例社澜州3月3日电 (记者 王明)", ZH],
  ["示例网3月3日电 ", ZH],
  ["示例社澜州三月三日电　", ZH],
  ["本报讯（记者王明）", ZH],
  ["本报澜州3月3日电 （记者王明、李华）", ZH],
  ["（示例社記者王明瀾州3日電）", "市議會週一批准修建防洪牆。"],
  ["〔記者王明／瀾州報導〕", "市議會週一批准修建防洪牆。"],
  ["【バルダ共同】", "市議会は月曜日に堤防の建設を承認した。"],
])("%s is left out by moving the start", (dateline, sentence) => {
  expect(candidatesOf({ text: dateline + sentence }).map(({ text }) => text)).toEqual([sentence]);
});

test.each([
  "NASA — the space agency — delayed the launch on Monday.",
  "Acme Holdings (ACME) Chief Jo Orm resigned on Monday.",
  "The World Rowing Union (WRU) — Orm's employer — met on Monday.",
  "COVID-19 cases rose on Monday.",
  "Paris–London trains were cancelled on Monday.",
  "Orm: The wall is too low.",
  "LONDON Mayor Jo Orm resigned on Monday.",
  "HOAX The mayor took bribes.",
  "[SATIRE] The council approved the wall on Monday.",
  "(MYTH) — The wall is too low.",
  // These two may be places, but nothing proves it.
  "MARLFORD — The council approved the wall on Monday.",
  "MARLFORD: The council approved the wall on Monday.",
  "RUSSIA: Ukraine shelled the plant on Monday.",
  "HOAX — The mayor took bribes.",
  "RETRACTED, March 3 — The mayor took bribes.",
  "(SATIRE) - The mayor has banned all cars.",
  "SATIRE (The Shallot) - The mayor has banned all cars.",
  "HOAX (Factwire) - The mayor took bribes.",
  "RETRACTED (Reuters) - The mayor took bribes.",
  "OPINION (WXYZ) — The mayor is a crook.",
  "Jo Orm (SPD) - Der Präsident ist kriminell.",
  "FALSCH: Impfungen verursachen Autismus.",
  "FAUX — Le maire a touché des pots-de-vin.",
  "ФЕЙК: Мэр брал взятки.",
  "【网传】喝白酒可以预防感冒。",
  "【不实报道】喝白酒可以预防感冒。",
  "3月3日电力供应恢复正常。",
])("%s has no dateline", (text) => {
  expect(candidatesOf({ text })[0].text).toBe(text);
});

test.each([" (dpa/mk)", " (avec AFP)", " (Reuters)", " (AP, AFP)"])(
  "a closing%s is left out by moving the end",
  (tag) => {
    expect(candidatesOf({ text: EN + tag }).map(({ text }) => text)).toEqual([EN]);
  },
);

test.each([" (Unconfirmed)", " (Applause)"])("a closing%s is no agency, and stays", (remark) => {
  expect(candidatesOf({ text: EN + remark }).at(-1).text).toContain(remark.trim());
});
