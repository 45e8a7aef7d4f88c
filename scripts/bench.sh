#!/usr/bin/env bash
# Builds the benchmarks and the peers, then measures. `scripts/bench.sh --help` lists the measures,
# and docs/performance.md has their methods and figures.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/minestom.sh

peers=tests/bench/peers
work=$PWD/build/bench

build_minestom() {
  local java
  java=$(find_java)
  ln -sf "$(command -v "$java")" "$work/java"
  [[ $work/classpath -nt scripts/minestom.sh ]] || fetch_minestom 775 "$work/classpath"
  "$java" -m jdk.compiler/com.sun.tools.javac.Main \
    -cp "$(<"$work/classpath")" -d "$work/minestom" $peers/minestom/*.java
}

install_flying_squid() {
  local copy=$work/flying-squid
  cp -ru $peers/flying-squid "$work"
  [[ $copy/node_modules/.package-lock.json -nt $copy/package-lock.json ]] ||
    npm ci --prefix "$copy" --no-audit --no-fund --loglevel=error
}

install_packages maven
scripts/build-tests.sh benchmarks
mkdir -p "$work"
build_minestom
install_flying_squid
PYTHONPATH=tests/bench exec python3 -m harness "$@"
