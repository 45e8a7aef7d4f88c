import { inspect } from 'node:util';

const SHOWN_ON_TIMEOUT = 12;

const labelOf = (entry) =>
  (typeof entry === 'string' ? entry : entry.text ?? entry.name ?? inspect(entry, { breakLength: Infinity }));

function matcherOf(match) {
  if (match instanceof RegExp) return (entry) => match.test(labelOf(entry));
  return typeof match === 'string' ? (entry) => labelOf(entry).includes(match) : match;
}

/** Things that happened, in order, and how far the test has read. An entry that came early is not missed. */
export class Feed {
  all = [];
  #read = 0;
  #name;
  #wait;

  /** `wait` has the signature of Scope's. */
  constructor(name, wait) {
    this.#name = name;
    this.#wait = wait;
  }

  get unread() {
    return this.all.slice(this.#read);
  }

  get last() {
    return this.all.at(-1);
  }

  push(entry) {
    this.all.push(entry);
  }

  skip() {
    this.#read = this.all.length;
  }

  /** The first unread entry that matches: a substring, a RegExp or a predicate. All up to it are then read. */
  async next(match = () => true, options = undefined) {
    const matches = matcherOf(match);
    let index = this.#read;
    const search = () => {
      while (index < this.all.length && !matches(this.all[index])) index++;
      if (index === this.all.length) return false;
      this.#read = Math.max(this.#read, index + 1);
      return true;
    };
    const latest = () => this.all.slice(-SHOWN_ON_TIMEOUT).map((entry) => `\n    ${labelOf(entry)}`).join('');
    await this.#wait(search, () => `${match} in ${this.#name}; the latest:${latest()}`, options);
    return this.all[index];
  }
}
