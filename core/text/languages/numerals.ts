const DIGITS = "零一二三四五六七八九";
const UNITS: Record<string, number> = {
  十: 10,
  百: 100,
  千: 1e3,
  万: 1e4,
  萬: 1e4,
  亿: 1e8,
  億: 1e8,
};

/** Not a lone 一, which is mostly "a", nor part of a date, of 百分之 or of 十分 ("very"). */
const NUMERAL =
  /(?<![周週期])(?:[二两兩三四五六七八九十]|一(?=[百千万萬亿億点點]))[零一二两兩三四五六七八九十百千万萬亿億]{0,16}(?:[点點][零一二三四五六七八九]{1,8})?(?![月日分零一二三四五六七八九十])/g;

/** A last 万 or 亿 stays, as it does after the digits of 72亿. */
export function chineseInDigits(text: string): string {
  return text.replace(NUMERAL, (numeral) => {
    const scale = /[万萬亿億]*$/.exec(numeral)?.[0] ?? "";
    const [whole, decimals = ""] = numeral
      .slice(0, numeral.length - scale.length)
      .replace(/[两兩]/g, "二")
      .split(/[点點]/);
    const fraction = Array.from(decimals, (digit) => DIGITS.indexOf(digit)).join("");
    return `${wholeAmountOf(whole)}${fraction && "."}${fraction}${scale}`;
  });
}

function wholeAmountOf(numeral: string): number {
  let total = 0;
  /** What the next 万 or 亿 multiplies. */
  let group = 0;
  let digit = 0;
  for (const character of numeral) {
    const unit = UNITS[character];
    if (unit === undefined) digit = DIGITS.indexOf(character);
    else if (unit < 1e4) [group, digit] = [group + (digit || 1) * unit, 0];
    else [total, group, digit] = [total + (group + digit) * unit, 0, 0];
  }
  return total + group + digit;
}

/** From the words for 2, 3, 4 and so on, and those for 20, 30 and so on, to their digits. */
export function digitsOfWords(small: string, tens: string): Map<string, string> {
  return new Map([
    ...small.split(/\s+/).map((word, index) => [word, `${index + 2}`] as const),
    ...tens.split(/\s+/).map((word, index) => [word, `${(index + 2) * 10}`] as const),
  ]);
}
