import { memoize } from './wire/tables.js';

const DEFAULT_TIMEOUT_MS = process.env.RAMPART_SANITIZED ? 90_000 : 10_000;

/** What one test owns: its pending waits, what must be cleaned up, and the first thing that went wrong. */
class Scope {
  failure = null;
  #waits = new Set();
  #lastChecks = [];
  #cleanups = [];

  constructor(t) {
    t.after(() => this.#close());
  }

  /** Runs after the test's body, while all that it started is still there. */
  checkAtEnd(check) {
    this.#lastChecks.push(check);
  }

  /** Cleanups run last to first. One that throws fails the test. */
  defer(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /** Fails the test, at once if it is waiting for something. */
  fail(error) {
    this.failure ??= error;
    this.wake();
  }

  /** To be called when anything happened that a wait may depend on. */
  wake() {
    for (const attempt of this.#waits) attempt();
  }

  /** Resolves with the first truthy result of `check`. `describe()` says what was awaited. */
  wait(check, describe, { timeout = DEFAULT_TIMEOUT_MS } = {}) {
    // Made here, so that its stack leads to the test's line.
    const late = new Error();
    return new Promise((resolve, reject) => {
      const end = (settle, value) => {
        clearTimeout(timer);
        this.#waits.delete(attempt);
        settle(value);
      };
      const attempt = () => {
        try {
          if (this.failure) throw this.failure;
          const result = check();
          if (result) end(resolve, result);
        } catch (error) {
          end(reject, error);
        }
      };
      const timer = setTimeout(() => {
        late.message = `waited ${timeout} ms for ${describe()}`;
        late.stack = late.stack.replace('Error', () => `Error: ${late.message}`);
        end(reject, late);
      }, timeout);
      this.#waits.add(attempt);
      attempt();
    });
  }

  async #close() {
    await Promise.all(this.#lastChecks.map((check) => check().catch((error) => this.fail(error))));
    for (const cleanup of this.#cleanups.reverse()) {
      try {
        await cleanup();
      } catch (error) {
        this.fail(error);
      }
    }
    if (this.failure) throw this.failure;
  }
}

export const scopeOf = memoize((t) => new Scope(t));
