/** Seeded, so that the same examples always train the same weights. */
export class Random {
  /** In an array, since a field would allocate a number at every step. */
  private readonly state: Int32Array;

  constructor(seed: number) {
    this.state = Int32Array.of(seed);
  }

  /** From 0 up to 1, by xorshift. */
  next(): number {
    let state = this.state[0] as number;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return ((this.state[0] = state) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}
