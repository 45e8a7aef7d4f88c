// node tests/stress/network/run.js PLAYERS FAULTS SEED; scripts/network.sh builds the server and runs it.
import test from 'node:test';
import { withstandFaults } from './ordeal.js';

const [players, faults, seed] = process.argv.slice(2).map(Number);
if (!(players > 0 && faults > 0) || !Number.isInteger(seed)) throw new Error('usage: run.js PLAYERS FAULTS SEED');

test(`${players} players on three servers lose and duplicate nothing in ${faults} faults of seed ${seed}`, (t) =>
  withstandFaults(t, { players, faults, seed }));
