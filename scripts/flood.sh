#!/usr/bin/env bash
# scripts/flood.sh [CONNECTIONS [MATCHES [SECONDS]]]: starts a server on loopback, and has that many
# connections misbehave beside its matches. docs/developers/evidence.md has the figures.
set -euo pipefail
cd "$(dirname "$0")/.."

connections=${1:-2000}
scripts/build-tests.sh rampart bench_load >/dev/null
ulimit -n "$(ulimit -Hn)"
exec node tests/stress/flood/run.js "$connections" "${2:-$(((connections + 9) / 10))}" "${3:-60}"
