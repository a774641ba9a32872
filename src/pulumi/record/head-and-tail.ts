/** Holds the first and the last items of a sequence, each half up to half of a total size. */
export class HeadAndTail<T> {
  readonly head: T[] = [];
  dropped = 0;
  readonly #sizeOf: (item: T) => number;
  /** A queue that starts at `#first`: shifting an array for each item would be slow. */
  #tail: T[] = [];
  #first = 0;
  #headRoom: number;
  #tailRoom: number;

  constructor(room: number, sizeOf: (item: T) => number) {
    this.#headRoom = this.#tailRoom = room / 2;
    this.#sizeOf = sizeOf;
  }

  get headIsFull(): boolean {
    return this.#headRoom <= 0;
  }

  get tail(): T[] {
    return this.#tail.slice(this.#first);
  }

  push(item: T, onDrop?: (item: T) => void): void {
    if (!this.headIsFull) {
      this.head.push(item);
      this.#headRoom -= this.#sizeOf(item);
      return;
    }
    this.#tail.push(item);
    this.#tailRoom -= this.#sizeOf(item);
    while (this.#tailRoom < 0) {
      const oldest = this.#tail[this.#first++] as T;
      this.#tailRoom += this.#sizeOf(oldest);
      this.dropped++;
      onDrop?.(oldest);
    }
    if (this.#first * 2 > this.#tail.length) {
      this.#tail = this.tail;
      this.#first = 0;
    }
  }
}
