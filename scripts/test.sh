#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the unit tests and the bots.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-tests.sh
ctest --test-dir build/release --output-on-failure --parallel "$(nproc)"
npm test
# These run once more with their data in PostgreSQL.
export RAMPART_DATABASE=postgresql
node --test --test-reporter=spec tests/bots/eternaltd/boards.test.js \
  tests/bots/moderation/{sanctions,data}.test.js tests/bots/admin/{commands,scores}.test.js \
  tests/bots/faults/retries.test.js
node --test --test-reporter=spec --test-name-pattern=crash tests/bots/eternaltd/resume.test.js
