import fc from "fast-check";
import { expect, test } from "vitest";
import { countValues } from "../../functions/http/count-values.ts";

test("nothing inside a string counts as a value, or hides one", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\,[{a') });
  const counts = (texts) => expect(countValues(JSON.stringify(texts))).toBe(texts.length);
  fc.assert(
    fc.property(fc.array(awkward, { minLength: 1 }), (texts) => void counts(texts)),
    { seed: 1 },
  );
});
