#!/usr/bin/env bash
# Checks the protocol against Minestom's codec: every packet in both directions, then the traffic of
# a whole match. docs/versions.md says more.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/minestom.sh

MATCH_TEST=tests/conformance/whole-match.test.js
here=tests/conformance/minestom
work=$PWD/build/conformance

# Fails if a packet that `encode` is instantiated for has no sample.
check_coverage() {
  local direction packet
  for direction in clientbound serverbound; do
    for packet in $(grep -oP '\w+(?=&\);)' "protocol/packets/encode_$direction.cpp"); do
      grep -qE "\b$packet\{" "$here/$direction.cpp" && continue
      echo "$here/$direction.cpp has no sample of $packet" >&2
      return 1
    done
  done
}

check_version() {
  local protocol=$1 samples=build/release/bin/protocol_samples
  echo "Protocol $protocol, Minestom ${MINESTOM[$protocol]}"
  use_minestom "$protocol"
  "${JAVA[@]}" $here/java/ClientPackets.java | $samples read "$protocol"
  $samples write "$protocol" >"$work/samples.jsonl"
  "${JAVA[@]}" $here/java/ServerPackets.java "$work/samples.jsonl" "$work/traffic/$protocol"-*.jsonl
}

check_coverage
mkdir -p "$work"
scripts/build-tests.sh protocol_samples rampart test_plugins

rm -rf "$work/traffic"
RAMPART_RECORD=$work/traffic node --test --test-reporter=spec $MATCH_TEST

for protocol in $(printf '%s\n' "${!MINESTOM[@]}" | sort); do
  check_version "$protocol"
done
