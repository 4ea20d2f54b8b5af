import { int32s } from "../scratch.ts";

// Words are compared by 31-bit FNV-1a hashes ("keys"), so scanning a text creates no strings. An
// unknown word is mistaken for one of a model's 80,000 about once in 27,000 tries, and the only
// harm is one wrong term. 31 bits, not 32, because workerd boxes larger integers.

export const EMPTY_HASH = 0x811c9dc5 | 0;
export const ABSENT = -1;

export function extendHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function keyOfHash(hash: number): number {
  return hash >> 1;
}

/** Scatters keys over a table: 2^32 divided by the golden ratio. Part of the model format. */
const SCATTER = 0x9e3779b1 | 0;

/**
 * Tables of a request's own words scatter differently in each process, so that no text can be
 * written to pile its words into one slot. Results do not depend on where a key sits.
 */
const PRIVATE_SALT = (Math.random() * 2 ** 30) | 0;

/** Entries per number in `slots` at which a table grows: when 70% of its pairs are taken. */
const FULLEST = 0.35;

/** A hash table from keys to non-negative integers, in one flat array that can be stored as it is. */
export class KeyTable {
  /** Shape: 2^n pairs of (key, value + 1). A pair whose second number is 0 is empty. */
  slots: Int32Array;
  size = 0;
  private shift = 0;
  private readonly salt: number = 0;

  private constructor(slots: Int32Array, salt: number) {
    this.slots = slots;
    this.shift = Math.clz32(slots.length) + 2;
    this.salt = salt;
  }

  /** An empty table that grows when it must, for use within a request. */
  static withRoomFor(entries: number): KeyTable {
    return new KeyTable(int32s(slotsFor(entries * 3)), PRIVATE_SALT);
  }

  /** A table whose `slots` are the same everywhere and outlive the request. It has `spread` slots or more per entry. */
  static from(entries: Map<number, number>, spread = 4 / 3): KeyTable {
    const table = KeyTable.stored(new Int32Array(slotsFor(entries.size * spread)));
    for (const [key, value] of entries) table.place(key, value);
    return table;
  }

  /** Reads the `slots` of a table made by `from`, without copying them. */
  static stored(slots: Int32Array): KeyTable {
    return new KeyTable(slots, 0);
  }

  /** The key's value, or `ABSENT`. */
  get(key: number): number {
    return this.slots[this.find(key) + 1] - 1;
  }

  set(key: number, value: number): void {
    this.place(key, value);
    if (this.size > this.slots.length * FULLEST) this.grow();
  }

  /** The key's value, which becomes `value` if it had none. */
  getOrSet(key: number, value: number): number {
    const slot = this.find(key);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    this.slots[slot] = key;
    this.slots[slot + 1] = value + 1;
    if (++this.size > this.slots.length * FULLEST) this.grow();
    return value;
  }

  *entries(): Generator<[key: number, value: number]> {
    for (let slot = 0; slot < this.slots.length; slot += 2) {
      if (this.slots[slot + 1] !== 0) yield [this.slots[slot], this.slots[slot + 1] - 1];
    }
  }

  private place(key: number, value: number): void {
    const slot = this.find(key);
    if (this.slots[slot + 1] === 0) this.size++;
    this.slots[slot] = key;
    this.slots[slot + 1] = value + 1;
  }

  /** The index of the pair that holds `key`, or of the empty pair where it belongs. */
  private find(key: number): number {
    const { slots } = this;
    let slot = (Math.imul(key ^ this.salt, SCATTER) >>> this.shift) << 1;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = int32s(old.length * 2);
    this.shift--;
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot + 1] !== 0) this.place(old[slot], old[slot + 1] - 1);
    }
  }
}

/** The length of an array that holds more than `pairs` pairs, as a power of two. */
function slotsFor(pairs: number): number {
  return 2 << (32 - Math.clz32(Math.max(pairs, 3)));
}
