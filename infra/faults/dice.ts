import { createHash } from 'node:crypto';

/** Seeded choices. Each user has dice of their own, so that no race between them changes what any of them rolls. */
export class Dice {
  readonly #name: string;
  #rolls = 0;

  constructor(seed: string, user: string) {
    this.#name = `${seed} ${user}`;
  }

  below(limit: number): number {
    return (
      createHash('sha256')
        .update(`${this.#name} ${this.#rolls++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }

  oneIn(chances: number): boolean {
    return this.below(chances) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
