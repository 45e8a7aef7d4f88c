#!/usr/bin/env bash
# scripts/network.sh faults [PLAYERS [FAULTS [SEED]]]: kills and freezes three servers and restarts their database.
# scripts/network.sh measure [PLAYERS]: times logins and switches, and measures the database's load.
# docs/network.md has what is checked.
set -euo pipefail
cd "$(dirname "$0")/.."

case ${1:-} in
  faults) run=(run.js "${2:-300}" "${3:-200}" "${4:-1}") ;;
  measure) run=(measure.js "${2:-1000}") ;;
  *) echo "usage: $0 faults|measure [NUMBER...]" >&2 && exit 2 ;;
esac
scripts/build-tests.sh rampart vault >/dev/null
node "tests/stress/network/${run[0]}" "${run[@]:1}"
