// The loaded models are the only state that an isolate keeps between requests.

import type { Model } from "../../core/model/model.ts";
import { GistwireError } from "../../core/request/errors.ts";
import type { Env } from "../env.ts";
import { describeError } from "../http/problem.ts";
import { type Loaded, loadActive } from "./load.ts";

const DEFAULT_REFRESH_SECONDS = 30;
/** How long a request waits for storage when the isolate has no model, and when it has one. */
const FIRST_LOAD_WAIT_MS = 10_000;
const REFRESH_WAIT_MS = 1000;

interface Slot {
  loaded?: Loaded;
  /** The latest look at storage. Requests that arrive together share it. */
  check?: Promise<void>;
  /** When storage is next looked at, in milliseconds since 1970. */
  dueAt: number;
}

interface Invocation {
  env: Env;
  executionCtx: { waitUntil(promise: Promise<unknown>): void };
}

const slots = new Map<string, Slot>();

/** The model to summarize a language with, or undefined when the language has none. */
export async function activeModel(invocation: Invocation, language: string) {
  const slot = slots.get(language) ?? { dueAt: 0 };
  slots.set(language, slot);
  const due = Date.now() >= slot.dueAt;
  if (due) startCheck(invocation, language, slot);
  if (!slot.loaded) await waitAtMost(slot.check, FIRST_LOAD_WAIT_MS);
  else if (due) await waitAtMost(slot.check, REFRESH_WAIT_MS);
  return modelOf(slot);
}

function modelOf({ loaded }: Slot): Model | undefined {
  if (loaded) return loaded.model;
  throw new GistwireError("storage-unavailable", "model storage did not answer in time; try again");
}

function startCheck({ env, executionCtx }: Invocation, language: string, slot: Slot): void {
  const refreshMs = Number(env.MODEL_REFRESH_SECONDS || DEFAULT_REFRESH_SECONDS) * 1000;
  // A first load that hangs, or dies with its request, must not block later ones for long.
  slot.dueAt = Date.now() + (slot.loaded ? refreshMs : FIRST_LOAD_WAIT_MS);
  const check = loadActive(env, language, slot.loaded).then(
    (loaded) => {
      if (slot.loaded && slot.check !== check) return; // A later check knows better.
      slot.loaded = loaded;
      slot.dueAt = Date.now() + refreshMs;
    },
    (error) => {
      if (slot.loaded) {
        const kept = slot.loaded.model?.id ?? null;
        console.warn(JSON.stringify({ event: "model-kept", kept, ...describeError(error) }));
        return;
      }
      slot.dueAt = 0; // A failure is never cached.
      throw error;
    },
  );
  slot.check = check;
  // Other requests wait for this promise, which would otherwise end with the one that made it.
  executionCtx.waitUntil(check.catch(() => {}));
}

function waitAtMost(work: Promise<void> | undefined, milliseconds: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    work?.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
