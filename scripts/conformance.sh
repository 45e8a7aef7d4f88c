#!/usr/bin/env bash
# Checks the protocol against Minestom's codec: every packet in both directions, then the traffic of
# a whole match. It also checks the table of MinestomPvP's results.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/minestom.sh

MATCH_TEST=tests/conformance/whole-match.test.js
here=tests/conformance/minestom
work=$PWD/build/conformance

# Fails if a packet that `encode` is instantiated for has no sample.
check_coverage() {
  local packet
  while read -r packet; do
    grep -qrE --include='*.cpp' "\b$packet\{" "$here" && continue
    echo "$here has no sample of $packet" >&2
    return 1
  done < <(grep -rohP '^template void encode\(.* \K\w+(?=&\);)' protocol/packets)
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
tests/gameplay/combat/minestom_pvp/check.sh
