import { describe, expect, test } from "vitest";
import { STORIES } from "../../support/stories.js";
import { candidatesOf, run } from "../../support/summaries.js";

const OPENINGS = {
  en: STORIES.en.quake,
  zh: STORIES.zh.quake,
  de: STORIES.de.quake,
  fr: STORIES.fr.quake,
  es: "Un terremoto sacudió el lunes la provincia de Varda.\n\nLos equipos buscan supervivientes. El ejército levantó tiendas para las familias.",
  ru: "В понедельник в провинции Варда произошло землетрясение.\n\nСпасатели ищут выживших. Военные поставили палатки для семей.",
  el: "Σεισμός έπληξε τη Δευτέρα την επαρχία Βάρντα.\n\nΟι διασώστες ψάχνουν επιζώντες. Ο στρατός έστησε σκηνές για τις οικογένειες.",
  ar: "ضرب زلزال قوي إقليم فاردا يوم الاثنين.\n\nيبحث رجال الإنقاذ عن ناجين. نصب الجيش خياما للعائلات.",
  ja: "月曜日にバルダ州で強い地震があった。\n\n救助隊が生存者を捜している。軍は家族のためにテントを張った。",
};

/** The story, with one more paragraph after its first. */
const storyWith = (language, line) => OPENINGS[language].replace("\n\n", () => `\n\n${line}\n\n`);

describe("what is no part of the story is left out", () => {
  test.each([
    ["en", "Rescuers search the rubble in Varda on Monday. (Photo: Example Wire)"],
    ["en", "Rescuers search the rubble in Varda on Monday. (AP Photo/Jo Orm)"],
    ["en", "Rescuers search the rubble in Varda on Monday. Photograph: Jo Orm/Example"],
    ["en", "Rescuers search the rubble in Varda on Monday. REUTERS/Jo Orm"],
    ["en", "Rescuers search the rubble in Varda on Monday. Photo by Jo Orm."],
    ["en", "Rescuers search the rubble in Varda on Monday. (Jo Orm/Example Wire)"],
    ["en", "Rescuers search the rubble in Varda on Monday. Picture: Jo Orm"],
    ["en", "Photo: Rescuers search the rubble in Varda on Monday."],
    ["en", "Caption: Rescuers search the rubble in Varda on Monday."],
    ["en", "FILE - Rescuers search the rubble in Varda on Monday."],
    ["en", "Mayor Jo Orm, left, tours the rubble in Varda on Monday."],
    ["en", "Sign up for our newsletter to get the latest on the Varda earthquake."],
    ["en", "Read more: Why earthquakes strike Varda so often."],
    ["en", "See also: Why earthquakes strike Varda so often."],
    ["en", "© 2026 Example Wire Ltd."],
    ["en", "Follow us on Mastodon for news of the earthquake."],
    ["en", "Advertisement"],
    ["en", "The search for survivors"],
    ["en", "By Jo Orm and Al Vale"],
    ["en", "and the earthquake in Varda destroyed the buildings."],
    ["zh", "救援人员在瓦达省地震废墟中搜救。（示例社记者 王明 摄）"],
    ["zh", "救援人员在瓦达省地震废墟中搜救。王明 摄"],
    ["zh", "救援人员在瓦达省地震废墟中搜救。（图片来源：示例社）"],
    ["zh", "救援人员在瓦达省地震废墟中搜救。（资料图）"],
    ["zh", "救援人員在瓦達省地震廢墟中搜救。（圖／示例社提供）"],
    ["zh", "这是3月3日拍摄的瓦达省地震废墟。示例社发"],
    ["zh", "图为救援人员在瓦达省地震废墟中搜救。"],
    ["zh", "（责任编辑：王明）"],
    ["zh", "欢迎关注我们的微信公众号，获取地震最新消息。"],
    ["de", "Retter suchen in Varda nach Überlebenden. (Foto: Beispiel)"],
    ["de", "Retter suchen in Varda nach Überlebenden. Bild: Beispiel"],
    ["de", "Retter suchen in Varda nach Überlebenden. © Jo Orm/Beispiel"],
    ["de", "Lesen Sie auch: Warum in Varda die Erde bebt."],
    ["de", "Abonnieren Sie unseren Newsletter zum Erdbeben."],
    ["fr", "Des secouristes dans les décombres à Varda. (Photo : Exemple)"],
    ["fr", "À lire aussi : pourquoi la terre tremble à Varda."],
    ["es", "Rescatistas entre los escombros en Varda. (Imagen: Ejemplo)"],
    ["es", "Lea también: Por qué tiembla la tierra en Varda."],
    ["es", "Suscríbete a nuestro boletín para saber más del terremoto."],
    ["ru", "Спасатели на завалах в Варде. Фото: Пример"],
    ["ru", "Читайте также: почему в Варде трясёт."],
    ["el", "Διασώστες στα ερείπια της Βάρντα. (Φωτογραφία: Παράδειγμα)"],
    ["ar", "رجال الإنقاذ بين الأنقاض في فاردا. (تصوير: مثال)"],
    ["ja", "がれきの中を捜索する救助隊。（写真：例通信）"],
  ])("%s: %s", (language, line) => {
    const kept = (text) => candidatesOf({ text }).flatMap((one) => (one.ruledOut ? [] : one.text));
    expect(kept(storyWith(language, line))).toEqual(kept(OPENINGS[language]));
  });
});

describe("news that looks like it is kept", () => {
  test.each([
    ["en", "A photo of the ruined school was shared a million times."],
    ["en", "Share prices of insurers fell after the quake."],
    ["en", "Getty Images said that it would donate $1 million to the victims."],
    ["en", "The mayor has one image: a city rebuilt in five years."],
    ["en", "Reporting by local radio first revealed the damage to the dam."],
    ["en", "A weak foundation contributed to this collapse, engineers said."],
    ["en", "When the soldiers left, looters broke into the shops."],
    ["en", "The wind reached 90 miles an hour (150 km/h)."],
    ["en", "Copyright holders waived their fees for the benefit concert."],
    ["zh", "记者在现场看到，摄像头记录了大楼倒塌的过程。"],
    ["zh", "点击量最高的求助信息来自一所学校。"],
    ["de", "Ein Foto der zerstörten Schule ging um die Welt."],
  ])("%s: %s", (language, line) => {
    const found = candidatesOf({ text: storyWith(language, line) });
    expect(found.find(({ text }) => text === line)).not.toHaveProperty("ruledOut");
  });
});

test("notes written without capitals or full stops are still summarized", () => {
  const text = "bridge closed till monday\n\nferry runs every hour\n\nbuses are free";
  expect(run({ text, length: { sentences: 2 } }).sentences).toHaveLength(2);
});

test("a headline alone is its own summary", () => {
  expect(run({ text: "Bridge closed until Monday" }).summary).toBe("Bridge closed until Monday");
});

test("a text that was cut off does not end the summary in mid-sentence", () => {
  const text = `${STORIES.en.quake} The earthquake in the province of Varda also damaged the…`;
  expect(run({ text, query: "damaged earthquake" }).summary).not.toContain("…");
});
