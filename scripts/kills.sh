#!/usr/bin/env bash
# scripts/kills.sh [KILLS [SEED]]: kills a busy server with SIGKILL, and checks what it kept each time.
# Every count of items, towers and waves must lie between the last that the server acknowledged and
# the last that was asked for. The seed fixes the delays and the choices, not the threads' timing.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-tests.sh rampart probe >/dev/null
node tests/stress/kills/run.js "${1:-200}" "${2:-1}"
