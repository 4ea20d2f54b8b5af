import type { Sentence } from "../text/analysis.ts";

const PICTURE = `photo(graph)?s?|foto|image[ns]?|picture|caption|bild|cr[eé]dit|фото|φωτογραφία|تصوير|写真|[图圖]片?(来源|來源)?|[摄攝]影`;

/** Marks a caption wherever it stands: "(Photo: Example Wire)", "AP Photo/…", "Photo by…". */
const CREDIT = new RegExp(
  [
    `(^|[(（|] ?)(file |[a-z]{2,3} )?(${PICTURE})( credit| courtesy| copyright)?( ?[:：/／]| by | courtesy)`,
    String.raw`(/|via |\() ?getty images|getty images\W*$|\((ap|afp|file) photo|(reuters|afp)/\w`,
    String.raw`[记記]者.{1,8}[摄攝](?!\p{L})|[（(][资資]料[图圖照]片?[）)]`,
  ].join("|"),
  "iu",
);
/** After a sentence that has no full stop, only the capital tells a label from prose. */
const RUN_ON_CREDIT = / (Photo(graph)?|PHOTO|Foto|Image|Credit)( credit)? ?[:/]/;
/** Marks one when it trails a paragraph with no full stop: "(Jo Orm/Example)", "© Example", "王明 摄". */
const TRAILING_CREDIT =
  /^[(（]?©|^\(?\p{Lu}[\p{L} .'-]{2,40}\/ ?\p{Lu}|([摄攝]|[社网網][发發]|供[图圖])[）)]?$/u;

/** Ends a post that a page embeds, whose words are no more the story's than a caption's are. */
const SIGNATURE = /\(@\w+\) [^()]{8,24}$/;

/** A longer sentence with a credit has one of these, which are much quicker to look for. */
const SIGN_OF_CREDIT = /[:：/／(（|摄攝]|Getty|^(Photo|Image)/;

/** A caption is a paragraph of at most this many sentences, its credit included. */
const LONGEST_CAPTION = 4;
const LONGEST_POST = 12;
/** In words. */
const LONGEST_CREDIT = 8;

/** If the sentence is or holds a picture's credit, the index at which its caption starts. */
export function startOfCaption(
  sentences: Sentence[],
  sentence: Sentence,
  text: string,
): number | undefined {
  const isShort = sentence.words <= LONGEST_CREDIT;
  if (!isShort && !SIGN_OF_CREDIT.test(text)) return undefined;
  const trails = isShort && sentence.closesParagraph && !/[.!?。]$/.test(text);
  const isPost = SIGNATURE.test(text);
  const isCredit =
    CREDIT.test(text) || RUN_ON_CREDIT.test(text) || (trails && TRAILING_CREDIT.test(text));
  if (!isCredit && !isPost) return undefined;
  const longest = isPost ? LONGEST_POST : LONGEST_CAPTION;
  let first = sentence.index;
  while (!sentences[first].opensParagraph && sentence.index - first < longest) first--;
  const isParagraph = sentence.closesParagraph && sentence.index - first < longest;
  // In a long paragraph, a credit that stands alone belongs to the sentence before it.
  return isParagraph ? first : sentence.index - Number(isShort && !sentence.opensParagraph);
}
