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

/** Parallel arrays, with room for as many entries as there are keys to number. */
export interface AddedKeys {
  keys: Int32Array;
  places: Int32Array;
}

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

  /** Writes the values of the first `count` keys, or `ABSENT`, to `values`. */
  getEach(keys: Int32Array, count: number, values: Int32Array): void {
    const { slots, salt, shift } = this;
    for (let place = 0; place < count; place++) {
      values[place] = slots[find(slots, salt, shift, keys[place]) + 1] - 1;
    }
  }

  /**
   * For a table whose values count its keys in order of first use. Replaces the keys from `start` to
   * `end` with their values, and lists each key that was new, and where it stood. Returns how many were.
   */
  numberEach(keys: Int32Array, start: number, end: number, added: AddedKeys): number {
    while (this.size + end - start > this.slots.length * FULLEST) this.grow();
    const { slots, salt, shift, size } = this;
    const { keys: addedKeys, places } = added;
    let count = 0;
    for (let place = start; place < end; place++) {
      const key = keys[place];
      const slot = find(slots, salt, shift, key);
      // Arithmetic in the place of branches, which would be mispredicted at every other word.
      const isNew = Number(slots[slot + 1] === 0);
      addedKeys[count] = key;
      places[count] = place;
      count += isNew;
      slots[slot] = key;
      slots[slot + 1] |= (size + count) & -isNew;
      keys[place] = slots[slot + 1] - 1;
    }
    this.size += count;
    return count;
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

  private find(key: number): number {
    return find(this.slots, this.salt, this.shift, key);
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

/** The index of the pair that holds `key`, or of the empty pair where it belongs. */
function find(slots: Int32Array, salt: number, shift: number, key: number): number {
  let slot = (Math.imul(key ^ salt, SCATTER) >>> shift) << 1;
  // One branch and not two: a search mostly ends at once, but which way it ends cannot be foreseen.
  while (Number(slots[slot] !== key) & Number(slots[slot + 1] !== 0)) {
    slot = (slot + 2) & (slots.length - 1);
  }
  return slot;
}

/** The length of an array that holds more than `pairs` pairs, as a power of two. */
function slotsFor(pairs: number): number {
  return 2 << (32 - Math.clz32(Math.max(pairs, 3)));
}
