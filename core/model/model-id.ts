// A model's id is its language and a hash of its artifact as that would be stored with an empty id.
import { Packr } from "msgpackr/pack";
import { corrupt, decodeModel } from "./artifact.ts";
import { digest } from "./content-hash.ts";
import type { Model } from "./model.ts";

const HASH_BYTES = 8;
/** In MessagePack, a string of under 32 bytes starts with this plus its length. */
const SHORT_STRING = 0xa0;

/** Like `decodeModel`, but also checks the content against its id, which takes milliseconds. */
export async function verifyModel(bytes: Uint8Array): Promise<Model> {
  const model = decodeModel(bytes);
  const id = await idOf(model.language, withoutId(bytes, model.id));
  if (id !== model.id) throw corrupt("its content does not match its id");
  return model;
}

export async function idOf(language: string, artifact: Uint8Array<ArrayBuffer>): Promise<string> {
  return `${language}-${await digest(artifact, HASH_BYTES)}`;
}

/**
 * The stored bytes that an id was computed from. They are cut, not packed again, so that neither a
 * later version of the format nor one of msgpackr can change them.
 */
function withoutId(artifact: Uint8Array, id: string): Uint8Array<ArrayBuffer> {
  const idStart = valueStart(artifact, "id");
  const idEnd = idStart + packed(id).length;
  // The first spacer makes up for the id's length, so the tables keep their alignment.
  const spacerStart = valueStart(artifact, "formsSpacer");
  const spaces = artifact[spacerStart] - SHORT_STRING;
  const head = [
    ...artifact.subarray(0, idStart),
    ...packed(""),
    ...artifact.subarray(idEnd, spacerStart),
    ...packed(" ".repeat((spaces + idEnd - idStart - 1) & 3)),
  ];
  const tables = artifact.subarray(spacerStart + 1 + spaces);
  const bytes = new Uint8Array(head.length + tables.length);
  bytes.set(head);
  bytes.set(tables, head.length);
  return bytes;
}

function valueStart(artifact: Uint8Array, field: string): number {
  const key = packed(field);
  const isKey = (_: number, start: number) =>
    key.every((byte, at) => artifact[start + at] === byte);
  return artifact.findIndex(isKey) + key.length;
}

function packed(text: string): Uint8Array {
  return new Packr().pack(text);
}
