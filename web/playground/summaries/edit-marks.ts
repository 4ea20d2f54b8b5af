import type { Range } from "../../../core/request/result.ts";
import { type Content, html } from "../../dom.ts";

/** A sentence as its source has it, with what an edit cut struck out and what it added underlined. */
export function editMarks(source: string, { start, end }: Range, ranges: Range[]): Content {
  let position = start;
  const cutUpTo = (limit: number) => {
    const cut = source.slice(position, limit);
    return cut.trim() ? html("del", {}, cut) : cut;
  };
  const parts = ranges.map((range) => {
    const text = source.slice(range.start, range.end);
    if (range.start < position || range.end > end) return html("ins", {}, text);
    const cut = cutUpTo(range.start);
    position = range.end;
    return [cut, text];
  });
  return [parts, cutUpTo(end)];
}
