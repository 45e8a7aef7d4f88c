#!/usr/bin/env bash
# Checks the protocol against Minestom's codec: every packet in both directions, then the traffic of
# a whole match. docs/versions.md says more.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/minestom.sh

MATCH_TEST=tests/conformance/whole-match.test.js
here=tests/conformance/minestom
work=$PWD/build/conformance

# Fails if a packet that `encode` is instantiated for has no sample.
check_coverage() {
  local direction packet
  for direction in clientbound serverbound; do
    while read -r packet; do
      grep -qE "\b$packet\{" "$here/$direction.cpp" && continue
      echo "$here/$direction.cpp has no sample of $packet" >&2
      return 1
    done < <(grep -oP '\w+(?=&\);)' "protocol/packets/encode_$direction.cpp")
  done
}

check_version() {
  local protocol=$1 samples=build/release/bin/protocol_samples
  echo "Protocol $protocol, Minestom ${MINESTOM[$protocol]}"
  fetch_minestom "$protocol" "$work/classpath"
  local run=("$java" -Dstdout.encoding=UTF-8 -cp "$(<"$work/classpath")")
  "${run[@]}" $here/java/ClientPackets.java | $samples read "$protocol"
  $samples write "$protocol" >"$work/samples.jsonl"
  "${run[@]}" $here/java/ServerPackets.java "$work/samples.jsonl" "$work/traffic/$protocol"-*.jsonl
}

check_coverage
install_packages maven
mkdir -p "$work"
java=$(find_java)
scripts/build-tests.sh protocol_samples rampart test_plugins

rm -rf "$work/traffic"
RAMPART_RECORD=$work/traffic node --test --test-reporter=spec $MATCH_TEST

for protocol in $(printf '%s\n' "${!MINESTOM[@]}" | sort); do
  check_version "$protocol"
done
