#!/usr/bin/env bash
# scripts/bench.sh MATCHES [SECONDS]: what that many live matches cost the server on one core.
# docs/performance.md has the scenario and the figures.
set -euo pipefail
cd "$(dirname "$0")/.."

matches=${1:?usage: scripts/bench.sh MATCHES [SECONDS]}
scripts/build-tests.sh rampart bench_matches >/dev/null
folder=$(mktemp -d)
cp -r tests/bench/matches/data/. "$folder"
: >"$folder/log"
ulimit -n "$(ulimit -Hn)"

taskset -c 0 build/release/bin/rampart --dir "$folder" </dev/null >"$folder/log" &
server=$!
trap 'kill $server; wait; rm -rf "$folder"' EXIT
port=$(grep -m 1 -oP 'Listening on \S+:\K\d+' < <(tail -n +1 -f --pid $server "$folder/log"))
taskset -c 1 build/release/bin/bench_matches \
  --port "$port" --pid $server --matches "$matches" --seconds "${2:-60}"
