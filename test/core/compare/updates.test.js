import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STORIES } from "../../support/stories.js";
import { METHODS, run, textsOf } from "../../support/summaries.js";

const update = (read, text, options) => run({ text, alreadyRead: [read], ...options });
const { en, zh, de, fr } = STORIES;

// A paraphrase cannot be proved to add nothing, so it is never hidden.
describe("a rewording passes for new", () => {
  test.each(
    [
      [
        en.quake,
        "At least 12 people were killed when a strong earthquake hit the coastal province of Varda early on Monday.",
      ],
      [
        en.quake,
        "A powerful quake killed at least twelve people in Varda on Monday and brought down dozens of buildings.",
      ],
      [
        en.quake,
        "Rescue workers searched the rubble of a collapsed apartment building for survivors.",
      ],
      [
        en.quake,
        "The geological survey said that several aftershocks followed the magnitude 6.8 quake.",
      ],
      [en.quake, "Tents were put up by soldiers for families who had lost their homes."],
      [en.quake, "The main road into the province was blocked by landslides, officials said."],
      [
        en.quake,
        "The 6.8-magnitude earthquake killed 12 people, and landslides blocked the main road.",
      ],
      [en.quake, "The earthquake left 12 dead."],
      [
        en.bank,
        "The central bank on Thursday lifted its key interest rate by half a point in a bid to tame inflation.",
      ],
      [en.bank, "Driven by food and fuel, consumer prices are up 7% in a year."],
      [
        en.bank,
        "Consumer prices have risen seven per cent over the past year because of food and fuel.",
      ],
      [en.bank, "Borrowing costs could go up again, Mr Okoro cautioned."],
      [
        en.bank,
        "Shares dropped after the decision and the currency strengthened against the dollar.",
      ],
      [
        en.football,
        "Harbor United beat Northfield Rovers 3-1 on Saturday to clinch the league title.",
      ],
      [zh.quake, "周一凌晨，一场强烈地震袭击瓦达省沿海地区，至少12人遇难，数十栋房屋倒塌。"],
      [zh.quake, "救援队伍仍在废墟里寻找幸存者。"],
      [zh.quake, "瓦达省的强烈地震已造成至少十二人死亡。"],
      [zh.quake, "通往灾区的公路被地震引发的山体滑坡阻断。"],
      [zh.quake, "瓦達省沿海地區週一凌晨發生強震，至少12人喪生。"],
      [zh.bank, "为抑制通货膨胀，中央银行周四把基准利率提高了半个百分点。"],
      [
        de.quake,
        "Bei einem schweren Erdbeben in der Küstenprovinz Varda sind am Montag mindestens 12 Menschen ums Leben gekommen.",
      ],
      [de.quake, "Mindestens zwölf Menschen starben am Montag bei dem Erdbeben in Varda."],
      [de.quake, "Für obdachlose Familien wurden von Soldaten Zelte aufgebaut."],
      [
        fr.quake,
        "Au moins douze personnes sont mortes lundi dans un violent séisme dans la province de Varda.",
      ],
      [
        fr.bank,
        "Pour freiner l'inflation, la banque centrale a augmenté jeudi d'un demi-point son taux directeur.",
      ],
    ].map(([read, text]) => ({ read, text })),
  )("$text", ({ read, text }) => {
    expect(update(read, text).summary).toBe(text);
  });
});

describe("what is proved to add nothing is nothing new", () => {
  test.each([
    [en.quake, "HOSPITALS IN VARDA TREATED HUNDREDS OF RESIDENTS FOR CUTS AND BROKEN BONES"],
    [en.quake, "The quake had a magnitude of 6.8."],
    [en.quake, "A strong earthquake struck the coastal province of Varda early on Monday."],
    [
      en.bank,
      "On Thursday, the central bank raised its main interest rate by half a point to curb inflation.",
    ],
    [en.football, "Coach Petra Lindqvist praised her goalkeeper."],
    ["Police said that 1,200 homes were flooded.", "1200 homes were flooded."],
    ["The mayor didn't raise fares by 5%.", "The mayor did not raise fares by 5 percent."],
    ["Jo Orm, 41, won the race.", "Jo Orm won the race."],
    ["But the ferry stays in port.", "The ferry stays in port."],
    ["In Cedar Gap, the fire destroyed 41 homes.", "The fire destroyed 41 homes in Cedar Gap."],
    [de.quake, "Ein schweres Erdbeben hat am Montag die Küstenprovinz Varda erschüttert."],
    [
      "Der Rat hat am Dienstag den Deich beschlossen.",
      "Am Dienstag hat der Rat den Deich beschlossen.",
    ],
    ["Le séisme a fait douze morts.", "Le séisme a fait 12 morts."],
    [
      "El incendio destruyó 41 casas y obligó a evacuar el pueblo.",
      "El incendio destruyó 41 casas.",
    ],
    [zh.quake, "瓦达省沿海地区周一凌晨发生强烈地震，造成至少十二人死亡，数十栋房屋倒塌。"],
    [zh.quake, "救援人員正在廢墟中搜尋幸存者。"],
    ["卫生部门表示，马洛湾的自来水可以饮用。", "马洛湾的自来水可以饮用。"],
  ])("%#", (read, text) => {
    expect(update(read, text)).toMatchObject({ status: "nothing-new", sentences: [], summary: "" });
  });
});

describe("a sentence that only drops or moves words may still be news", () => {
  test.each([
    ["The town will flood if the dam breaks.", "The town will flood."],
    ["The town will flood, unless the rain stops.", "The town will flood."],
    ["Police denied that Mark Dunn was arrested.", "Mark Dunn was arrested."],
    ["Nobody said that the water is safe.", "The water is safe."],
    ["Mark Dunn was arrested, a blog falsely said.", "Mark Dunn was arrested."],
    ["The son of Mark Dunn was arrested.", "Mark Dunn was arrested."],
    ["Few residents have insurance.", "A few residents have insurance."],
    ["The former president has died.", "The president has died."],
    ["CLAIM: The election was stolen.", "The election was stolen."],
    ["Has the mayor resigned?", "The mayor has resigned."],
    ["The mayor has resigned?", "The mayor has resigned."],
    ["The water is safe for washing.", "The water is safe."],
    ["Schools are closed until Monday.", "Schools are closed."],
    ["Dunn, 41, hit Reed, 30, on the quay.", "Dunn, 30, hit Reed, 41, on the quay."],
    [
      "The road shut on Monday and opened on Friday.",
      "The road shut on Friday and opened on Monday.",
    ],
    ["Police held Dunn and freed Reed, who later died.", "Police held Dunn, who later died."],
    ["Paul Reed owns the yard. He was arrested.", "Mark Dunn owns the yard. He was arrested."],
    ["Die Schule bleibt zu, falls es schneit.", "Die Schule bleibt zu."],
    ["Der Hund biss den Mann.", "Den Hund biss der Mann."],
    ["Der Deich kostet 1,5 Millionen Euro.", "Der Deich kostet 15 Millionen Euro."],
    ["Мост обойдётся городу в пять миллионов.", "Мост обойдётся городу в пять миллиардов."],
    ["El concejo aprobará el dique.", "El concejo aprobó el dique."],
    ["Szkoła będzie zamknięta, jeśli spadnie śnieg.", "Szkoła będzie zamknięta."],
    ["Cảnh sát đã bán chiếc xe.", "Cảnh sát đã bắn chiếc xe."],
    ["시의회는 방조제 건설을 승인했다.", "시의회는 방조제 건설을 승인하지 않았다."],
    ["市議会は堤防の建設を承認した。", "市議会は堤防の建設を承認しなかった。"],
    ["如果大坝决口，全镇将被淹没。", "全镇将被淹没。"],
  ])("%s", (read, text) => {
    expect(update(read, text).summary).toBe(text);
  });
});

describe("a small change of fact is news", () => {
  const changed = (story, from, to) => {
    const text = story.replace(from, to);
    return [to, story, text];
  };
  test.each([
    changed(en.quake, "12 people", "40 people"),
    changed(en.quake, "12 people", "forty people"),
    changed(en.quake, "dozens of buildings", "hundreds of buildings"),
    changed(en.quake, "6.8", "7.1"),
    changed(en.quake, "blocked the main road", "no longer block the main road"),
    changed(en.bank, "raised its", "cut its"),
    changed(en.bank, "7 percent", "22 percent"),
    changed(en.bank, "half a point", "a quarter point"),
    changed(en.bank, "are expected", "are not expected"),
    changed(en.bank, "Stocks fell", "Stocks rose"),
    changed(en.football, "parade on Sunday", "parade on Tuesday"),
    changed(en.football, "third place", "fifth place"),
    changed(en.football, "Petra Lindqvist", "Hanna Brandt"),
    changed(`${en.bank} The bailout will cost $5 million.`, "$5 million", "$5 billion"),
    changed(`${en.quake} One child is missing in the ruins.`, "One child is", "Nine children are"),
    changed(zh.quake, "12人", "40人"),
    changed(zh.quake, "12人", "四十人"),
    changed(zh.bank, "百分之七", "百分之九"),
    changed(zh.bank, "上调", "下调"),
    changed(zh.bank, "股市下跌", "股市上涨"),
    changed(zh.football, "周日", "周二"),
    changed(STORIES["zh-Hant"].quake, "6.8級", "7.1級"),
    changed(de.quake, "12 Menschen", "40 Menschen"),
    changed(de.quake, "12 Menschen", "vierzig Menschen"),
    changed(de.bank, "erhöht", "gesenkt"),
    changed(fr.quake, "12 morts", "quarante morts"),
    changed(fr.bank, "a relevé", "a baissé"),
  ])("%s", (change, read, text) => {
    expect(textsOf(update(read, text))).toEqual([expect.stringContaining(change)]);
  });

  test.each([
    ["The death toll from the earthquake rose to 40.", en.quake],
    ["The main road into the province has reopened.", en.quake],
    ["Rescuers pulled a girl alive from the rubble of the apartment block.", en.quake],
    ["Police arrested the builder of the collapsed apartment block.", en.quake],
    ["Governor Anselm Okoro resigned.", en.bank],
    ["Consumer prices have not climbed.", en.bank],
    ["Engineers found cracks in a collapsed school in the coastal province.", en.quake],
    ["The central bank has withdrawn its rate increase.", en.bank],
    ["Harbor United sacked coach Petra Lindqvist.", en.football],
    ["Striker Emil Sandoval broke his leg on Saturday.", en.football],
    ["The parade on Sunday was cancelled.", en.football],
    ["地震死亡人数上升至40人。", zh.quake],
    ["通往灾区的公路已经恢复通车。", zh.quake],
    ["央行行长欧安宣布辞职。", zh.bank],
    ["Notenbankchef Anselm Okoro ist zurückgetreten.", de.bank],
    ["Le gouverneur Anselme Okoro a démissionné.", fr.bank],
  ])("%s", (text, read) => {
    expect(update(read, text).summary).toBe(text);
  });
});

describe.each(METHODS)("%s", (method) => {
  const news = "A ship carrying doctors and drinking water reached the port on Tuesday.";

  test("finds nothing new in what was read", () => {
    for (const story of [en.quake, zh.bank]) {
      expect(update(story, story, { method }).status).toBe("nothing-new");
    }
  });

  test("returns the one new sentence, and does not pad it", () => {
    expect(update(en.quake, `${en.quake}\n\n${news}`, { method }).summary).toBe(news);
  });

  test("goes on from an earlier summary until the story is told", () => {
    let read = "";
    for (let round = 0; round < 3; round++) {
      const result = run({ text: en.bank, method, length: { sentences: 2 }, alreadyRead: read });
      expect(textsOf(result).filter((text) => !read.includes(text))).toHaveLength(2);
      read += ` ${result.summary}`;
    }
    expect(run({ text: en.bank, method, alreadyRead: read }).status).toBe("nothing-new");
  });

  test("tells a topic that was read from one that is absent", () => {
    const request = { text: en.quake, method, alreadyRead: [{ text: en.quake }] };
    expect(run({ ...request, query: "earthquake" }).status).toBe("nothing-new");
    expect(run({ ...request, query: "chocolate" }).status).toBe("no-match");
  });
});

test("a road that was closed in the first report is news when it reopens", () => {
  const [first, , last] = JSON.parse(readFileSync("samples/wildfire.json", "utf8")).documents;
  const result = run({ documents: [last], alreadyRead: [first], length: { ratio: 1 } });
  expect(result.summary).toContain("Route 9 reopened at noon.");
});

test("a new headline over an old story is nothing new", () => {
  expect(update(en.quake, `Misery by the sea\n\n${en.quake}`).status).toBe("nothing-new");
});

test("the same thing happening again weeks later is news", () => {
  const alreadyRead = [
    { date: "2026-03-02", text: "Landslides blocked the main road into Varda on Friday." },
  ];
  const text = "Landslides blocked the main road into Varda on Friday.";
  const statusOn = (date) => run({ documents: [{ date, text }], alreadyRead }).status;
  expect([statusOn("2026-03-03"), statusOn("2026-03-28")]).toEqual(["nothing-new", "ok"]);
});

test.each([
  [
    "flood-wall.txt",
    `Port Ansel's city council on Tuesday approved an $18 million flood wall along the Marl River,
    settling a dispute that started when the river flooded the old town three
    years ago. Around 900 homes will be protected by the barrier, which will stretch 1.4 miles from
    the rail bridge to the harbor. Building work is scheduled to begin in August and take two years.
    The average property tax bill will go up by roughly $40 a year because of the loan. Quay Street
    shopkeepers worry that two years of closed roads will keep customers away. The previous flood did
    $62 million of damage and left the old town under five feet of water.`,
  ],
  [
    "sea-bridge.zh.txt",
    "周六，连接澜州市区和青屿岛的跨海大桥正式开通，两地车程从九十分钟缩短到十五分钟。大桥全长8.6公里，总投资72亿元，用了五年建成。据市交通局介绍，小客车单程收费20元，岛上居民免费。大桥配套铁路工程预计明年春天动工。",
  ],
])("a rewrite of %s does not crowd out the news after it", (sample, rewrite) => {
  const news = sample.includes("zh")
    ? "一艘货轮周日撞上桥墩，大桥被迫封闭，警方已拘留船长。"
    : "A judge halted work on the flood wall on Friday after fishermen sued the council.";
  const read = readFileSync(`samples/${sample}`, "utf8");
  expect(update(read, `${rewrite}\n\n${news}`).summary).toContain(news);
});

test("a later figure wins even when the query passes its document by", () => {
  const request = JSON.parse(readFileSync("samples/wildfire.json", "utf8"));
  const { summary } = run({ ...request, query: "3,500 acres", length: { words: 200 } });
  expect(summary).not.toContain("3,500 acres");
  expect(summary).toContain("9,000 acres");
});

test("what was read can be one document, without a list around it", () => {
  const text = "The harbour bridge closed on Monday after a lorry hit its rail.";
  expect(run({ text, alreadyRead: { text } }).status).toBe("nothing-new");
});
