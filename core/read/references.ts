// The notes and sources below an article are about its subject, in sentences, and yet no part of it.
import { isHeading } from "./elements.ts";
import type { Block, Page } from "./page.ts";

const HEADING =
  /^(references|bibliography|(foot|end)notes|works cited|further reading|einzelnachweise|literatur|(notes et )?références|referencias|referências|примечания|参考(文献|资料)|參考(文獻|資料)):?$/i;
/** These head ordinary sections too, so only a list under them counts. */
const HEADING_OF_LIST = /^(notes|sources|citations|quellen|fuentes|fontes|fonti|bronnen):?$/i;
/** The link from a note back to its mark. */
const WAY_BACK = /^[\^↑]|↩\uFE0E?\uFE0F?$/;

export function withoutReferences(page: Page): Page {
  let heading: Block | undefined;
  const blocks = page.blocks.filter((block) => {
    const { element, opener, text } = block;
    if (isHeading(element.name)) {
      heading = HEADING.test(text) || HEADING_OF_LIST.test(text) ? block : undefined;
      return !heading;
    }
    const isListed = element.name === "li" || element.parent?.name === "li";
    if (heading && !isListed) {
      const isBeside = element.parent === heading.element.parent && HEADING.test(heading.text);
      if (!isBeside) heading = undefined;
    }
    const isEntry = isListed && (opener.name === "cite" || WAY_BACK.test(text));
    return !heading && !isEntry;
  });
  return { ...page, blocks };
}
