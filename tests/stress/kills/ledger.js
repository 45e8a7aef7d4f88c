import assert from 'node:assert/strict';

/** Figures that only rise. After a crash each may be anything from the last acknowledged to the last asked for. */
export class Ledger {
  #owner;
  #frozen = false;

  constructor(owner, figures) {
    this.#owner = owner;
    this.asked = Object.fromEntries(figures.map((figure) => [figure, 0]));
    this.acknowledged = { ...this.asked };
  }

  /** The server has shown that all that was asked for is on disk. */
  acknowledge() {
    if (!this.#frozen) this.acknowledged = { ...this.asked };
  }

  /** For a backup, which need hold nothing that is acknowledged from now on. */
  freeze() {
    this.#frozen = true;
  }

  /** Goes on from what the server has, if that is within bounds. */
  settle(figure, found) {
    const [what, least, most] = [`${this.#owner}'s ${figure}`, this.acknowledged[figure], this.asked[figure]];
    assert(found >= least, `${what}: lost; found ${found} where ${least} was acknowledged`);
    assert(found <= most, `${what}: too many; found ${found} where at most ${most} was asked for`);
    this.asked[figure] = found;
    if (!this.#frozen) this.acknowledged[figure] = found;
  }
}
