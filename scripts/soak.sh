#!/usr/bin/env bash
# scripts/soak.sh [CLIENTS [SECONDS]]: starts a server on loopback, has clients join, play and drop,
# and fails if they leave anything behind or memory keeps growing. Two crowds come in turn, and the
# second may leave at most 2 MB more private memory than the first, which fills the caches.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-tests.sh rampart >/dev/null
ulimit -n "$(ulimit -Hn)"
exec node tests/stress/soak/run.js "${1:-500}" "${2:-1200}"
