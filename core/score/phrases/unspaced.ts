import { type Sentence, traitsAt } from "../../text/analysis.ts";
import { characterAt, FOLDED } from "../../text/characters.ts";
import { ABSENT } from "../../text/key-table.ts";
import { NEVER_KEY, oneOf, type Phrase, runsOn, type Text, widened } from "./phrase.ts";

/** In characters. */
const LONGEST_PHRASE = 10;
const LONGEST_RARE_PHRASE = 6;
/** The characters with which Chinese spells foreign names. A dictionary splits those that it lacks. */
const SPELL_NAMES =
  "阿埃艾爱安昂奥澳巴拜班邦保鲍贝本比彼毕宾波伯博勃布查茨达戴丹道德登迪蒂第丁杜敦顿多厄恩尔法凡菲芬费弗夫福伏盖甘冈戈格根古哈海汉豪赫亨胡华霍基吉季加贾杰捷金喀卡凯坎康柯科克肯库夸奎拉莱赖兰朗劳勒雷蕾黎里利莉连列林琳隆卢鲁伦罗洛马玛迈麦曼芒梅门蒙米密敏明摩莫墨默姆穆纳娜奈南内尼妮涅聂宁纽努诺欧帕潘庞佩彭皮珀普齐奇契恰钱乔切钦琼丘萨塞赛桑瑟森沙莎尚绍舍申什施舒斯松苏索塔泰坦汤特提图托瓦万旺威韦维温文沃乌伍西希锡夏肖谢辛休逊雅亚扬耶叶伊因尤约泽扎詹兹祖佐";
const spellingNames = new Set(Array.from(SPELL_NAMES, (character) => character.charCodeAt(0)));
const isSurname = oneOf("李 王 张 刘 陈 杨 赵 黄 吴");
const isParticle = oneOf("为 对 向 同 以 要 下 上 中 等 给 让 到 来 去");
/** A piece of a number, or a word that the dictionary joined to a particle. */
const SCRAP = /^[一二三四五六七八九十百千万亿多几].$|^和(?![平谈解])|^以.$|[的您]/;
/** The commonest verbs and adverbs of Chinese news. No model has word classes for Chinese. */
const isVerb =
  oneOf(`安排 帮助 包括 保持 保障 表达 表明 采取 参加 参与 成为 持续 充分 出席 存在 达到 打击 带来 当选 导致 得到
  发表 发布 发挥 发生 发现 访问 感谢 高度 更加 共同 贯彻 会见 获得 积极 继续 加大 加快 加强 坚持 坚定 坚决 坚信 建立 接受
  进入 进一步 举办 举行 开展 开始 考察 扩大 来到 落实 努力 期待 启动 取得 全面 确保 认为 认真 深化 深入 实施 实现 始终
  提出 提高 提供 提升 推动 推进 完成 完善 维护 希望 相信 形成 需要 宣布 要求 有关 增加 增强 召开 正在 支持 主持 祝贺
  做好 作出 作为 必须 不断 才能 能够 可能 通过 今天 今年 昨天 近日 日前 当天 记者 以来 以上 方面 相关 表示`);

/** The phrase in which some uses of a word stand, in a script without spaces. */
export function unspacedPhraseOf(text: Text, uses: Phrase[]): Phrase | undefined {
  const mayJoin = (sentence: Sentence, token: number) =>
    !(traitsAt(text, token) & NEVER_KEY) && !isVerb(text, sentence, token);
  if (!mayJoin(uses[0].sentence, uses[0].first)) return undefined;
  let phrases = uses;
  for (let step = 1; step >= -1; step -= 2) {
    // A neighbour that half the uses have is part of the same word or name.
    let wider: Phrase[] | undefined = phrases;
    while (wider && lengthOf(text, wider[0]) <= LONGEST_PHRASE) {
      phrases = wider;
      wider = widened(text, phrases, step, Math.max(2, phrases.length / 2), mayJoin);
    }
  }
  // What is long and said only twice is a clause that a headline repeats.
  const isClause = phrases.length < 3 && lengthOf(text, phrases[0]) > LONGEST_RARE_PHRASE;
  const phrase = withoutStrays(text, withWholeName(text, isClause ? uses[0] : phrases[0]));
  const { sentence, first, last } = phrase;
  const isGuess =
    text.model &&
    uses.length < 2 &&
    first === last &&
    text.terms.rows[text.tokens.terms[first]] === ABSENT;
  return isGuess ||
    SCRAP.test(sentence.source.slice(text.tokens.starts[first], text.tokens.ends[last]))
    ? undefined
    : phrase;
}

function withWholeName(text: Text, phrase: Phrase): Phrase {
  let { sentence, first, last } = phrase;
  const continues = (token: number) =>
    runsOn(text, token) &&
    spellsName(text, sentence, token) &&
    spellsName(text, sentence, token - 1);
  while (phrase.first - first < LONGEST_PHRASE && continues(first)) first--;
  while (last - phrase.last < LONGEST_PHRASE && continues(last + 1)) last++;
  if (runsOn(text, first) && isSurname(text, sentence, first - 1)) first--;
  return { sentence, first, last };
}

function withoutStrays(text: Text, { sentence, first, last }: Phrase): Phrase {
  const from = first < last && isParticle(text, sentence, first) ? first + 1 : first;
  return {
    sentence,
    first: from,
    last: from < last && isParticle(text, sentence, last) ? last - 1 : last,
  };
}

function spellsName({ tokens }: Text, { source }: Sentence, token: number): boolean {
  for (let index = tokens.starts[token]; index < tokens.ends[token]; index++) {
    if (!spellingNames.has(characterAt(source, index) & FOLDED)) return false;
  }
  return true;
}

function lengthOf({ tokens }: Text, { first, last }: Phrase): number {
  return tokens.ends[last] - tokens.starts[first];
}
