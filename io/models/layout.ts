// Where models are kept. The Worker reads this layout and `gistwire model` writes it.
//
//   KV      active/en                           a Pointer, as JSON
//   R2      models/en-1a2b3c4d5e6f7a8b.msgpack  an artifact, never changed (in KV without a bucket)
//   assets  /models/en.msgpack                  the shipped artifact
import { GistwireError } from "../../core/request/errors.ts";

const POINTER_VERSION = 1;
export const POINTER_PREFIX = "active/";

export interface Pointer {
  version: number;
  /** The id of the model to serve; null for the shipped one, if the language has one. */
  active: string | null;
  /** What was active before, the latest last. */
  previous: (string | null)[];
  published: { id: string; date: string; shipped: boolean }[];
}

export const pointerKey = (language: string) => `${POINTER_PREFIX}${language}`;
export const artifactKey = (id: string) => `models/${id}.msgpack`;
export const shippedPath = (language: string) => `/models/${language}.msgpack`;

/** Reads the value of a pointer's key, which is absent until a model is published. */
export function parsePointer(json: string | null): Pointer {
  if (json === null) return { version: POINTER_VERSION, active: null, previous: [], published: [] };
  let pointer: Pointer | undefined;
  try {
    pointer = JSON.parse(json);
  } catch {
    // Reported below, like any other value that is not a pointer.
  }
  if (pointer && pointer.version > POINTER_VERSION) {
    throw new GistwireError("model-too-new", "the model was published by a newer gistwire");
  }
  if (pointer?.version !== POINTER_VERSION) {
    throw new GistwireError("model-corrupt", "the KV key that names the active model is damaged");
  }
  return pointer;
}
