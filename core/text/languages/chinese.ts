import { chineseInDigits } from "./numerals.ts";
import type { LanguageRules } from "./rules.ts";

// Written in Simplified characters; Traditional text is folded to them before any look-up.
export const chinese: LanguageRules = {
  script: /\p{Script=Han}/gu,
  charactersPerWord: 1.5,
  respell: chineseInDigits,
  numeral: /^[二两兩三四五六七八九十]([十百千万萬亿億人名]|$)/,
  words: {
    stop: `的 了 着 是 在 和 与 及 或 而 也 都 就 又 还 被 把 从 于 之 其 该 这 那 我 你 他 她 它 们 吗 呢 吧
      啊 但 并 将 已 等 很 却 不 未 说 称 我们 你们 他们 她们 它们 这个 这些 那个 那些 这样 这种 这是 一个
      一些 以及 或者 但是 然而 不过 因为 所以 因此 如果 虽然 而且 并且 此外 同时 另外 其中 对于 关于 由于
      已经 没有 可以 就是 还是 什么 为什么 多少 怎么 怎样 如何 哪些 为了 对此 为此 上述 目前 进行`,
    reporting: "说 称 表示 指出 强调 介绍 告诉",
    pointing: "他 她 这 那 该 其 它 他们 她们 它们 这些 那些 这个 这种 这是 这样 上述",
    connective:
      "但 但是 然而 不过 因此 所以 而 而且 此外 同时 另外 其中 对此 为此 随后 于是 与此同时",
    addition: "并 并且 造成 导致",
    hedge: "如果 除非 可能 谣言",
    speaker: "我 你 我们 你们",
    negation: "不 未 没有 并非",
    weekday: "周一 周二 周三 周四 周五 周六 周日",
    calendar: "年 月 日 号",
    // 人死亡 is listed whole, or a dictionary's 人死 would cut 死亡 in two.
    deaths: "死亡 人死亡 遇难 丧生 身亡 罹难 死者",
    injuries: "受伤 伤者",
    positiveCue: "总之 宣布 重要 总体 结果",
    negativeCue: "例如 比如 也许 不可能",
    boilerplateHint: "编辑 责编 点击 扫码 转载 版权 来源 图为 原标题 标题 公众号 订阅",
  },
  // The dictionary joins many of these to what follows, so they are matched as characters.
  linkingPhrase:
    /^[“「]?([据據]?[他她它]|[这這](?!几|幾|周|週|个月|個月)|那|要(?!闻|聞)|[该該]|此(?!前)|但|其(?!实|實|他)|[尽儘]管如此|即便如此)/,
  withdrawal:
    /^(但|然而，?)?([这這]是|[该該此]).{0,20}(流[传傳]|[网網][传傳]|[谣謠]言|不[属屬]?[实實]|捏造)/,
  linkingEnding: /[”」][，,]?[他她][^，。]{0,8}。$/,
  boilerplate:
    /^[（(【\s]*(责任编辑|責任編輯|责编|編輯|编辑|来源|來源|原标题|原標題)[：:]|^图为|^圖為|^[请請]?[点點][击擊](?![量率数數])|[扫掃][码碼][关關]注|[欢歡]迎([关關]注|[订訂][阅閱])|不得转载|不得轉載|版权所有|版權所有/,
  attribution:
    /^[^“「：，。！？]{0,24}(说|說|道|表示|称|稱|指出|强调|強調|介绍|介紹|问|問|记者|記者|承[诺諾]|[补補]充|回答|回[应應]|坦言|感[叹嘆]|解[释釋]|透露|喊)[。，]/,
};
