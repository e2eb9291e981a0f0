const seed = 0x811c9dc5 | 0;
const step = (hash: number, code: number): number => Math.imul(hash ^ code ^ (hash >>> 15), 0x9e3779b1);

const goesOn = 1;
const endsHere = 2;

/**
 * A set of short strings, all of which one pass over a text finds. It is a trie that keeps two bits for each node, at the
 * node's hash, so a million strings take megabytes. A 53-bit key then confirms each match.
 */
export class Dictionary {
  readonly #nodes: Uint8Array;
  readonly #shift: number;
  #keys = new Float64Array(64);
  #size = 0;
  #isSorted = true;

  /** More nodes than `expectedNodes` make it slower, and never wrong. */
  constructor(expectedNodes: number) {
    const bits = Math.min(26, Math.max(18, Math.ceil(Math.log2(expectedNodes * 8))));
    this.#nodes = new Uint8Array(2 ** (bits - 2));
    this.#shift = 32 - bits;
  }

  /** Gives the key by which `scan` reports it. */
  add(codes: Uint16Array, start: number, end: number): number {
    for (let at = start, hash = seed; at < end; at++) {
      hash = step(hash, codes[at] as number);
      const node = hash >>> this.#shift;
      (this.#nodes[node >>> 2] as number) |= (at === end - 1 ? endsHere : goesOn) << ((node & 3) * 2);
    }
    if (this.#size === this.#keys.length) {
      const grown = new Float64Array(this.#size * 2);
      grown.set(this.#keys);
      this.#keys = grown;
    }
    const key = keyOf(codes, start, end);
    this.#keys[this.#size++] = key;
    this.#isSorted = false;
    return key;
  }

  /** Reports every match. Gives the first place from which the rest could begin a match, or else the length. */
  scan(codes: Uint16Array, onMatch: (start: number, end: number, key: number) => void): number {
    const [nodes, shift, { length }] = [this.#nodes, this.#shift, codes];
    let unfinished = length;
    for (let start = 0; start < length; start++) {
      let at = start;
      for (let hash = seed; at < length; at++) {
        hash = step(hash, codes[at] as number);
        const node = hash >>> shift;
        const flags = (nodes[node >>> 2] as number) >>> ((node & 3) * 2);
        if (flags & endsHere) {
          const key = keyOf(codes, start, at + 1);
          if (this.#has(key)) onMatch(start, at + 1, key);
        }
        if (!(flags & goesOn)) break;
      }
      if (at === length) unfinished = Math.min(unfinished, start);
    }
    return unfinished;
  }

  #has(key: number): boolean {
    if (!this.#isSorted) this.#keys.subarray(0, this.#size).sort();
    this.#isSorted = true;
    let [low, high] = [0, this.#size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#keys[middle] as number) < key) low = middle + 1;
      else high = middle;
    }
    return low < this.#size && this.#keys[low] === key;
  }
}

function keyOf(codes: Uint16Array, start: number, end: number): number {
  let high = seed;
  let low = end - start;
  for (let at = start; at < end; at++) {
    high = step(high, codes[at] as number);
    low = Math.imul(low ^ (codes[at] as number), 0x85ebca6b);
    low ^= low >>> 13;
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}
