/** Park and Miller's generator, so that each client makes the same choices in every run. */
export class Random {
  #state;

  constructor(seed) {
    this.#state = 1 + (seed * 1103515245) % 2147483646;
  }

  /** From 0 up to, but without, `bound`. */
  below(bound) {
    this.#state = (this.#state * 48271) % 2147483647;
    return Math.floor(bound * this.#state / 2147483647);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }
}
