const BITS = 11;
const BUCKETS = 1 << BITS;

/** Sorts numbered items by single-precision keys, largest first, in linear time. Ties keep their order. */
export class RadixSorter {
  /** Fill the start of these two, then call `sort`. */
  readonly items: Int32Array;
  readonly keys: Float32Array;
  readonly #bits: Int32Array;
  readonly #spareItems: Int32Array;
  readonly #spareBits: Int32Array;
  readonly #starts = new Int32Array(3 * BUCKETS);

  constructor(items: Int32Array) {
    const capacity = items.length;
    this.items = items;
    this.keys = new Float32Array(capacity);
    this.#bits = new Int32Array(this.keys.buffer);
    this.#spareItems = new Int32Array(capacity);
    this.#spareBits = new Int32Array(capacity);
  }

  /** Returns an array that starts with the sorted items. */
  sort(count: number): Int32Array {
    const bits = this.#bits;
    const starts = this.#starts.fill(0);
    for (let index = 0; index < count; index++) {
      // A float's bits, changed so that read as an unsigned number they fall as the float rises.
      const key = bits[index]! < 0 ? bits[index]! : bits[index]! ^ 0x7fffffff;
      bits[index] = key;
      starts[key & (BUCKETS - 1)]!++;
      starts[BUCKETS + ((key >>> BITS) & (BUCKETS - 1))]!++;
      starts[2 * BUCKETS + (key >>> (2 * BITS))]!++;
    }
    this.#pass(0, count, bits, this.items, this.#spareBits, this.#spareItems);
    this.#pass(1, count, this.#spareBits, this.#spareItems, bits, this.items);
    this.#pass(2, count, bits, this.items, this.#spareBits, this.#spareItems);
    return this.#spareItems;
  }

  #pass(
    digit: number,
    count: number,
    keys: Int32Array,
    items: Int32Array,
    toKeys: Int32Array,
    toItems: Int32Array,
  ): void {
    const starts = this.#starts;
    const first = digit * BUCKETS;
    const shift = digit * BITS;
    for (let bucket = first, before = 0; bucket < first + BUCKETS; bucket++) {
      const size = starts[bucket]!;
      starts[bucket] = before;
      before += size;
    }
    for (let index = 0; index < count; index++) {
      const key = keys[index]!;
      const place = starts[first + ((key >>> shift) & (BUCKETS - 1))]!++;
      toKeys[place] = key;
      toItems[place] = items[index]!;
    }
  }
}
