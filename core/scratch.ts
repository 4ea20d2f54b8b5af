// Allocating a typed array is slow, and a request needs dozens.
// Summarizing is synchronous, so its arrays can be cut from one buffer that is wiped afterwards.

/** Enough for twenty ordinary articles. Past it, arrays are allocated as usual. */
const ARENA_BYTES = 3 << 20;
const ALIGNMENT = 8;

let arena = new ArrayBuffer(ARENA_BYTES);
let usedBytes = 0;
let open = false;
let poisons = false;

/** NaN as a float, and -1 as an integer. */
const POISON = 0xff;

/** For tests: an array that outlives its request then holds nonsense, and not plausible zeros. */
export function poisonScratchAfterUse(): void {
  poisons = true;
}

/** Runs `work` with the arena open. No array made by this module may outlive the call. */
export function withScratch<Result>(work: () => Result): Result {
  if (open) return work();
  open = true;
  try {
    return work();
  } finally {
    const used = new Uint8Array(arena, 0, usedBytes);
    if (poisons) {
      used.fill(POISON);
      arena = new ArrayBuffer(ARENA_BYTES);
    } else used.fill(0);
    usedBytes = 0;
    open = false;
  }
}

/** The offset of `bytes` zeroed bytes in the arena, or -1 when it cannot serve them. */
function reserve(bytes: number): number {
  if (!open || usedBytes + bytes > ARENA_BYTES) return -1;
  const offset = usedBytes;
  usedBytes += (bytes + ALIGNMENT - 1) & -ALIGNMENT;
  return offset;
}

export function uint8s(length: number): Uint8Array {
  const offset = reserve(length);
  return offset < 0 ? new Uint8Array(length) : new Uint8Array(arena, offset, length);
}

export function uint16s(length: number): Uint16Array {
  const offset = reserve(length * 2);
  return offset < 0 ? new Uint16Array(length) : new Uint16Array(arena, offset, length);
}

export function int32s(length: number): Int32Array {
  const offset = reserve(length * 4);
  return offset < 0 ? new Int32Array(length) : new Int32Array(arena, offset, length);
}

export function float32s(length: number): Float32Array {
  const offset = reserve(length * 4);
  return offset < 0 ? new Float32Array(length) : new Float32Array(arena, offset, length);
}

/** A copy of `array` with twice the room. */
export function doubled(array: Int32Array): Int32Array {
  const larger = int32s(array.length * 2);
  larger.set(array);
  return larger;
}
