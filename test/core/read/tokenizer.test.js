import { Tokenizer } from "htmlparser2";
import { expect, test } from "vitest";
import { SkippingTokenizer } from "../../../core/read/tokenizer.ts";

function eventsOf(Kind, chunks) {
  const events = [];
  const record =
    (name) =>
    (...offsets) =>
      events.push([name, ...offsets]);
  const listener = new Proxy({}, { get: (_, name) => record(name) });
  const tokenizer = new Kind({ decodeEntities: false }, listener);
  for (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return events;
}

test("the method that is replaced is still htmlparser2's own", () => {
  expect(Tokenizer.prototype).toHaveProperty("fastForwardTo");
});

test("reads as htmlparser2 does, wherever a page is cut short or cut in two", () => {
  const page = `<p class="a>b" id='c'>It’s on<!-- a - b --><script>a < b</script></p ><?x y?>end`;
  for (let cut = 0; cut <= page.length; cut++) {
    for (const chunks of [[page.slice(0, cut)], [page.slice(0, cut), page.slice(cut)]]) {
      expect(eventsOf(SkippingTokenizer, chunks)).toEqual(eventsOf(Tokenizer, chunks));
    }
  }
});
