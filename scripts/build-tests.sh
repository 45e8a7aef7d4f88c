#!/usr/bin/env bash
# Installs what the tests need, and builds the CMake targets that are named, or all of them.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_test_packages

mkdir -p build
flock build/.lock cmake -S . -B build/release -G Ninja -DCMAKE_BUILD_TYPE=Release \
  -DRAMPART_TESTS=ON ${CI:+-DCMAKE_COMPILE_WARNING_AS_ERROR=ON}
scripts/build.sh "${@:-all}"
