import { describe, expect, test } from "vitest";
import { splitSentences } from "../../../core/index.ts";

// A ¦ marks where one sentence ends and the next begins. It is taken out before splitting.
const KINDS = {
  "abbreviations within a sentence": [
    ["en", "Gov. Orm met Sen. Vale at 9 a.m. on Jan. 5 in St. Ives.¦ Talks ran late."],
    ["en", "Acme Corp. shares fell 3.5% vs. a year ago.¦ The No. 2 maker, Bolt Inc., rose."],
    ["en", "The U.S. Supreme Court ruled.¦ The U.N. Security Council meets at 3 p.m. Friday."],
    ["en", "Some crops, e.g. Wheat and rye, failed.¦ Others, i.e. Barley, did not."],
    ["en", "Orm, D-Calif., spoke at Mt. Vale.¦ It weighs approx. 40 lbs. and costs $9."],
    ["en", "The fair opens on Sun. Dec. 31 at noon.¦ She told The Sun.¦ Orm agreed."],
    ["en", "Asst. Chief Orm and Assoc. Prof. Vale spoke.¦ Sec. Quill did not."],
    ["en", "The jet turned.¦ Rear. Adm. Jo Orm spoke.¦ No.¦ Mr. Vale did not."],
    ["de", "Das gilt z. B. für Busse bzw. Bahnen.¦ Laut Dr. Orm kostet es 3 Mio. Euro."],
    ["de", "Sie kamen u.a. aus Köln.¦ Der 1. FC Hafen spielt am 12. Mai im 21. Jahrhundert."],
    ["de", "Zum 100. Geburtstag kamen viele.¦ Die sog. Energiewende stockt."],
    ["fr", "M. Orm et Mme. Vale sont arrivés av. Foch.¦ Le Dr. Quill parle p. ex. du port."],
    ["fr", "Le pont coûte env. 40 millions.¦ Me. Orm cite l'art. 12 du code."],
    ["es", "El Sr. Orm viajó a EE. UU. con la Dra. Vale.¦ Volverá el lunes."],
    ["es", "El Gral. Orm vive en la Avda. Mayor.¦ Las FF. AA. no comentaron."],
    ["ru", "Мост в г. Варда стоит 5 млн. рублей.¦ Об этом сообщил проф. Орлов."],
    ["ru", "Завод на ул. Ленина открыт в 1990 г.¦ Сейчас он закрыт."],
    ["el", "Ο κ. Παππάς μίλησε για 5 εκατ. ευρώ.¦ Η κα. Βάλε διαφώνησε."],
    ["el", "Ο καθ. Παππάς μένει στον Αγ. Νικόλαο.¦ Το έργο κοστίζει 2 δισ. ευρώ."],
    ["ar", "قال د. سمير إن الجسر آمن.¦ وسيفتح يوم الاثنين."],
    ["pt", "O Sr. Orm mora na Av. Paulista.¦ A Profa. Vale não."],
    ["it", "Il dott. Orm e l'on. Vale sono arrivati.¦ Il prof. Quill no."],
    ["nl", "Volgens dhr. Orm kost het o.a. 3 mln. euro.¦ De raad stemt morgen."],
    ["zh", "美国U.S. Steel公司股价下跌3.5%。¦市场反应平淡。"],
  ],
  "an ordinal before a common word": [
    ["de", "Am 12. Bis 13. September ist Messe.¦ Zum 3. Mal kam er im 2. Jahr."],
    ["de", "Er kam am 12.¦ Danach ging er.¦ Sie wurde 12.¦ Die anderen nicht."],
  ],
  "Indian scripts as they are typed": [
    ["hi", "पुल बंद है |¦ प्रो. एस. एन. राव ने 5 रु. दिए|¦ काम जारी है.¦ लोग खुश हैं."],
    ["bn", "ডা. এম. রহমান এসেছেন|¦ সেতু বন্ধ।"],
  ],
  "Thai, which ends a sentence with a space": [
    [
      "th",
      "นายสมชาย ใจดี นายกเทศมนตรีเมืองท่าเรือ กล่าวว่า สะพานแห่งใหม่จะเปิดให้ประชาชนใช้ในวันที่ 5 ม.ค. 2570 และจะไม่มีการเก็บค่าผ่านทาง¦ ชาวบ้านในพื้นที่ต่างยินดีกับข่าวนี้เป็นอย่างมาก ซึ่งรอคอยมานานกว่าสิบปีแล้ว",
    ],
  ],
  "an abbreviation that ends a sentence": [
    ["en", "The firm moved to the U.S.¦ It now employs 40 people."],
    ["en", "The plant belongs to Acme Inc.¦ Workers were told on Monday."],
    ["en", "Shops sell nails, glue, paint, etc.¦ Prices have doubled."],
    ["en", "The vote is at 5 p.m.¦ Nobody expects a surprise."],
    ["en", "Exports go mostly to the U.K.¦ Officials expect them to fall."],
    ["en", "They chose plan B.¦ The mayor objected."],
    ["de", "Im Lager sind Pumpen, Planen usw.¦ Die Stadt füllt es jeden Herbst auf."],
    ["de", "Im Lager sind Pumpen, Planen usw.¦ Helfer füllen es jeden Herbst auf."],
    ["de", "Die Zahl der Toten stieg auf 12.¦ Die Suche geht weiter."],
    ["fr", "Le dépôt a des pompes, des bâches, etc.¦ La mairie le remplit en automne."],
    ["es", "Hay bombas, lonas, etc.¦ El ayuntamiento las repone."],
    ["ru", "На складе есть насосы, мешки и т. д.¦ Город пополняет запасы осенью."],
  ],
  initials: [
    ["en", "J. K. Orm met A. Vale and George W. Quill.¦ Nobody else came."],
    ["de", "Richterin Anna M. Weber vertagte den Prozess.¦ Anwalt K. Orm schwieg."],
    ["fr", "J.-P. Orm a répondu à É. Vale.¦ Le débat continue."],
    ["ru", "Судья А. С. Орлов отложил заседание.¦ Адвокат И. Петров не возражал."],
    ["el", "Ο Γ. Α. Παππάς παραιτήθηκε.¦ Η βουλή συνεδριάζει αύριο."],
    ["zh", "作家J.K.罗琳出席了活动。¦约翰·F.肯尼迪机场关闭。"],
  ],
  "closing quotation marks": [
    ["en", `"We are done."¦ The crowd left.¦ 'It is over.'¦ Nobody argued.`],
    ["en", "He said: “It's ‘over.’”¦ The crowd left.¦ (Police stayed.)¦ Rain fell."],
    ["de", "„Die Fähre bleibt im Hafen.“¦ Der Wind nimmt zu."],
    ["fr", "« Le ferry reste au port. »¦ La météo prévoit du vent."],
    ["fr", "«\u00a0Qui paie\u00a0?\u00a0»¦ Le maire se tait\u202f!¦ La salle rit."],
    ["es", "«El ferry no sale».¦ El viento sigue.¦ ¿Quién paga?¦ ¡Nadie lo sabe!"],
    ["ru", "«Паром остаётся в порту».¦ Ветер усиливается."],
    ["zh", "他说：“大桥已经通车。”¦市民纷纷前往。"],
    ["zh", "他說：「大橋已經通車。」¦市民紛紛前往。"],
    ["zh", "“大桥已经通车。”¦王明说：“我们很高兴。”"],
    ["ja", "「橋は開通した。」¦市民が集まった。"],
  ],
  "a quotation and who said it": [
    ["en", `"Who pays?" asked a resident.¦ "Not us!" the mayor said.¦ The hall emptied.`],
    ["en", `"Who pays?" Orm asked.¦ Nobody knew.`],
    ["en", `"Who pays for it?" Mayor Ines Calloway asked the council on Monday.¦ Nobody knew.`],
    ["en", `"Get out!" Mr. Orm shouted.¦ The room emptied.`],
    ["en", "The film “Who Pays?” opens on Friday.¦ Yahoo! shares rose."],
    ["de", "„Raus hier!“ rief der Wirt.¦ Die Gäste gingen."],
    ["fr", "« Qui va payer ? », a demandé une habitante.¦ Le maire se tait."],
    ["fr", "« Qui va payer ? » demande une habitante.¦ Le maire se tait."],
    ["es", "“¿Quién paga?”, preguntó una vecina.¦ Nadie respondió."],
    ["ru", "«Кто заплатит?» — спросила жительница.¦ Мэр промолчал."],
    ["el", "«Ποιος θα πληρώσει;» ρώτησε μια κάτοικος.¦ Ο δήμαρχος σώπασε."],
    ["ar", "«من سيدفع؟» سألت إحدى السكان.¦ ولم يرد العمدة."],
    ["zh", "“谁来付钱？”一位居民问道。¦市长没有回答。"],
    ["zh", "“我们会尽快修好！”市长王明在发布会上承诺。¦工程明天开始。"],
    ["zh", "「大橋下週恢復通車。」交通局發言人補充。¦繞行路線仍然有效。"],
    ["zh", "“大桥很安全。”工程师李华告诉记者，检测已经完成。¦市民可以放心。"],
    ["ja", "市長は「橋は安全だ。渡ってよい」と話した。¦「遅い。高い」との声もある。"],
    ["ja", "「誰が払うのか？」と住民は尋ねた。¦市長は答えなかった。"],
  ],
  "stray quotation marks and brackets": [
    ["en", `The 12" pipe burst.¦ Water filled the street.¦ A 6' wall held.`],
    ["en", `The mayor said "no more.¦ The council agreed.¦ Work stops today.`],
    ["en", "The plan (a bad one.¦ The council agreed.¦ Work stops today."],
    ["zh", "市长说“不再修了。¦议会表示同意。¦工程今天停止。"],
  ],
  "a missing space": [
    ["en", "Who pays?¦Nobody knows.¦ See example.org/a.Html or write to Jo.Orm@example.org."],
    ["en", "It opened in 2019.¦The roof leaks.¦ It runs on Node.js and ASP.NET now."],
    ["en", `"We are done."¦The crowd left.`],
    ["de", "Die Brücke ist gesperrt.¦Autos müssen warten."],
    ["fr", "Le pont est fermé.¦À midi, il rouvrira.¦L'enquête continue."],
    ["fr", "Le pont est fermé.¦À midi, il rouvrira.¦Émile attend.".normalize("NFD")],
    ["ru", "Мост закрыт.¦Водители ждут.¦В городе пробки."],
    ["ar", "أغلق الجسر اليوم.¦وينتظر السائقون."],
  ],
  "other scripts' marks": [
    ["zh", "港口关闭了！！¦何时恢复？！¦官方说……还不知道。"],
    ["zh", "港口今天关闭.¦航班何时恢复?¦官方尚未答复!"],
    ["zh", "电影《谁来付钱？》周五上映。¦票价为３．５元。"],
    ["ja", "港は閉鎖された。¦再開はいつか？¦未定だ。"],
    ["el", "Πότε ανοίγει το λιμάνι;¦ Κανείς δεν ξέρει."],
    ["ar", "متى يفتح الميناء؟¦ لا أحد يعرف."],
    ["hi", "बंदरगाह बंद है।¦ उड़ानें रद्द हैं।"],
  ],
  "runs of marks": [
    ["en", "Who signed?!¦ Nobody knows!!!¦ The mayor waited... and left."],
    ["en", "Prices rose.[1][2]¦ Wages did not."],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, examples) => {
  test.each(examples)("%s: %s", (language, marked) => {
    const text = marked.replaceAll("¦", "");
    const found = splitSentences(text, language).map(({ start, end }) => text.slice(start, end));
    expect(found).toEqual(marked.split(/¦ ?/));
  });
});
