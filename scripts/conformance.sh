#!/usr/bin/env bash
# Checks the protocol against Minestom's codec: every packet in both directions, then the traffic of
# a whole match. docs/versions.md says more.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

# Minestom has no release for protocol 777.
declare -A MINESTOM=([775]=2026.07.01-26.1.2 [776]=2026.08.28-26.2)
MATCH_TEST=tests/conformance/whole-match.test.js
here=tests/conformance/minestom
work=$PWD/build/conformance

# Prints the path of a java that can run Minestom.
find_java() {
  local java
  for java in "${JAVA_HOME:-}/bin/java" java /usr/lib/jvm/*/bin/java "$work/jdk/bin/java"; do
    if "$java" --list-modules 2>/dev/null | grep -E '^jdk.compiler@(2[5-9]|[3-9][0-9])' >/dev/null; then
      echo "$java"
      return
    fi
  done
  if ! command -v micromamba >/dev/null; then
    echo "Minestom needs JDK 25: set JAVA_HOME to one, or install micromamba." >&2
    return 1
  fi
  micromamba create -y -q -p "$work/jdk" -c conda-forge openjdk=25 >&2
  echo "$work/jdk/bin/java"
}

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
  mvn -q -B -f $here/pom.xml dependency:build-classpath \
    "-Dminestom=${MINESTOM[$protocol]}" "-Dmdep.outputFile=$work/classpath"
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
