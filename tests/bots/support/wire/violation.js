/** Something in the server's bytes that a vanilla client would refuse, crash on or show wrongly. */
export class Violation extends Error {
  constructor(rule, detail) {
    super(`[${rule}] ${detail}`);
    this.name = 'Violation';
    this.rule = rule;
  }
}

/** `detail` may be a function, so that a hot path builds no message. */
export function demand(condition, rule, detail) {
  if (!condition) throw new Violation(rule, typeof detail === 'function' ? detail() : detail);
}
