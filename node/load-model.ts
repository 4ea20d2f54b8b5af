import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { decodeModel, GistwireError, type Model } from "../core/index.ts";

export const SHIPPED_LANGUAGES = ["en", "zh"];

/** The file that a shipped language stands for. Any other name is a path already. */
export function modelPath(languageOrPath: string): string {
  if (!SHIPPED_LANGUAGES.includes(languageOrPath)) return languageOrPath;
  return fileURLToPath(new URL(`../artifacts/${languageOrPath}.msgpack`, import.meta.url));
}

/**
 * Loads a shipped model by its language, or any artifact by its path. Load once and keep it.
 *
 * @example
 * const result = summarize({ text }, await loadModel("en"));
 */
export async function loadModel(languageOrPath: string): Promise<Model> {
  return decodeModel(readModel(languageOrPath));
}

/** In one read, which takes less time than the ten turns that an asynchronous one would wait for. */
function readModel(languageOrPath: string): Buffer {
  try {
    return readFileSync(modelPath(languageOrPath));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const choices = `${SHIPPED_LANGUAGES.join(", ")} or the path of a model file`;
    const message = `cannot read the model "${languageOrPath}" (${code}); give ${choices}`;
    throw new GistwireError("model-unavailable", message, { cause });
  }
}
