#!/usr/bin/env bash
# scripts/refuge-kills.sh [KILLS [SEED [TICK_RATE]]]: kills the server with SIGKILL while two players move
# items in The Last Refuge, and counts them each time. The sum must be exact, and at most 10 s
# of play may be lost.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-tests.sh rampart >/dev/null
node tests/stress/refuge/run.js "${1:-200}" "${2:-1}" "${3:-200}"
