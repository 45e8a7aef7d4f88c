#!/usr/bin/env bash
# scripts/kills.sh [KILLS [SEED]]: kills a busy server with SIGKILL, and checks what it kept each time.
# docs/reliability.md has what is checked.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-tests.sh rampart probe >/dev/null
node tests/stress/kills/run.js "${1:-200}" "${2:-1}"
