import type * as z from "zod/mini";

const YES = /^(|true|1|yes|on)$/i;
const NO = /^(false|0|no|off)$/i;

/**
 * Gives options that came as text, as in a query string, the types that `schema` has for them.
 * What cannot be read stays text, for the schema to refuse by name.
 *
 * @example
 * optionsFromText(briefSchema, [["words", "60"], ["timeline", "1"]]); // { words: 60, timeline: true }
 */
export function optionsFromText(
  schema: { shape: z.core.$ZodShape },
  entries: Iterable<[name: string, value: unknown]>,
): Record<string, unknown> {
  return Object.fromEntries(
    [...entries].map(([name, value]) => {
      const isKnown = typeof value === "string" && Object.hasOwn(schema.shape, name);
      return [name, isKnown ? fromText(schema.shape[name], value) : value];
    }),
  );
}

function fromText(schema: z.core.$ZodType, text: string): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "optional") return fromText(def.innerType, text);
  if (def.type === "boolean") return YES.test(text) || (NO.test(text) ? false : text);
  if (def.type === "number") return /^-?\d*\.?\d+$/.test(text) ? Number(text) : text;
  return text;
}
