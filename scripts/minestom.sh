# Minestom and a Java that runs it, for the conformance check and the benchmark. Sourced, not run.
# shellcheck shell=bash disable=SC2034
source scripts/packages.sh

# Minestom has no release for protocol 777.
declare -A MINESTOM=([775]=2026.07.01-26.1.2 [776]=2026.08.28-26.2)

# Prints the path of a java that can run Minestom.
find_java() {
  local java
  for java in "${JAVA_HOME:-}/bin/java" java /usr/lib/jvm/*/bin/java "$PWD/build/jdk/bin/java"; do
    if "$java" --list-modules 2>/dev/null | grep -E '^jdk.compiler@(2[5-9]|[3-9][0-9])' >/dev/null; then
      echo "$java"
      return
    fi
  done
  if ! command -v micromamba >/dev/null; then
    echo "Minestom needs JDK 25: set JAVA_HOME to one, or install micromamba." >&2
    return 1
  fi
  micromamba create -y -q -p "$PWD/build/jdk" -c conda-forge openjdk=25 >&2
  echo "$PWD/build/jdk/bin/java"
}

# Sets JAVA to the command that runs a source file with the Minestom for a protocol.
use_minestom() {
  local java classpath=$PWD/build/minestom-$1.classpath
  install_packages maven
  java=$(find_java)
  mvn -q -B -f tests/conformance/minestom/pom.xml dependency:build-classpath \
    "-Dminestom=${MINESTOM[$1]}" "-Dmdep.outputFile=$classpath"
  JAVA=("$java" -Dstdout.encoding=UTF-8 -cp "$(<"$classpath")")
}
