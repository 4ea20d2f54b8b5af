// Reading the model is most of an isolate's first request. `arrayBuffer()` copies it twice into new
// pages; reading straight into memory that start-up has touched takes less than half the CPU.
import { concatenate } from "../../io/fetch/read-at-most.ts";

/** Holds a shipped model. A larger artifact takes several blocks, and one copy to join them. */
const BLOCK_BYTES = 6_000_000;

let reserved: Uint8Array | undefined;

/** For start-up: sets memory aside for the first model. Writing to it makes the system map it. */
export function reserveModelMemory(): void {
  // Reading into a buffer detaches it, and an isolate's first detachment makes V8 discard all the
  // code that it has optimized for typed arrays. This one comes before there is any.
  const buffer = new ArrayBuffer(BLOCK_BYTES);
  reserved = new Uint8Array(structuredClone(buffer, { transfer: [buffer] })).fill(1);
}

export async function readArtifact(body: ReadableStream): Promise<Uint8Array> {
  const reader = body.getReader({ mode: "byob" });
  const blocks: Uint8Array[] = [];
  do {
    const block = reserved ?? new Uint8Array(BLOCK_BYTES);
    reserved = undefined;
    const { value } = await reader.readAtLeast(BLOCK_BYTES, block);
    blocks.push(value ?? new Uint8Array());
  } while (blocks.at(-1)?.length === BLOCK_BYTES);
  return blocks.length === 1 ? blocks[0] : concatenate(blocks);
}
