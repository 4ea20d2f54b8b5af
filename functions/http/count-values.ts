/** About how many values a JSON text holds, without parsing it: one for each `[`, `{` and comma. */
export function countValues(json: string): number {
  let count = 0;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') index = closingQuote(json, index);
    else if (character === "," || character === "[" || character === "{") count++;
  }
  return count;
}

/** Nearly all of a request is inside strings, which `indexOf` crosses far faster than a loop. */
function closingQuote(json: string, opening: number): number {
  let quote = json.indexOf('"', opening + 1);
  while (quote >= 0 && isEscaped(json, quote)) quote = json.indexOf('"', quote + 1);
  return quote >= 0 ? quote : json.length;
}

function isEscaped(json: string, index: number): boolean {
  let backslashes = 0;
  while (json[index - backslashes - 1] === "\\") backslashes++;
  return backslashes % 2 === 1;
}
