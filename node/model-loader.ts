import type { Model } from "../core/model/model.ts";
import { loadModel, SHIPPED_LANGUAGES } from "./load-model.ts";

export type ModelLoader = (language: string) => Promise<Model | undefined>;

/** Gives the model at `path`, or else the shipped one of a language if there is one. Each loads once. */
export function modelLoader(path?: string): ModelLoader {
  const loads = new Map<string, Promise<Model>>();
  return async (language) => {
    const name = path ?? SHIPPED_LANGUAGES.find((shipped) => shipped === language);
    if (name === undefined) return undefined;
    if (!loads.has(name)) loads.set(name, loadModel(name));
    return loads.get(name);
  };
}
