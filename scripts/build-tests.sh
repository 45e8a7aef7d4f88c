#!/usr/bin/env bash
# Installs what the tests need, and builds the CMake targets that are named, or all of them.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
# A Node from elsewhere brings its own npm, and conflicts with the distribution's.
command -v npm >/dev/null || install_packages nodejs npm
[[ node_modules/.package-lock.json -nt package-lock.json ]] ||
  npm ci --no-audit --no-fund --loglevel=error

mkdir -p build
flock build/.lock cmake -S . -B build/release -G Ninja -DCMAKE_BUILD_TYPE=Release \
  -DRAMPART_TESTS=ON ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON}
scripts/build.sh "${@:-all}"
