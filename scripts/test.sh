#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the unit tests and the bots.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-tests.sh
ctest --test-dir build/release --output-on-failure --parallel "$(nproc)"
npm test
