// scripts/soak.sh runs this.
import test from 'node:test';
import { soak } from './soak.js';

const [clients, seconds] = process.argv.slice(2).map(Number);

test(`${clients} clients who come and go for ${seconds} s leave nothing behind`, (t) =>
  soak(t, { clients, seconds, report: (when, what) => console.log(`${when}: ${JSON.stringify(what)}`) }));
