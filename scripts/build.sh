#!/usr/bin/env bash
# Builds the server into build/release/bin/rampart, or the CMake targets that are named.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_packages "${BUILD_PACKAGES[@]}"
mkdir -p build
exec 9>build/.lock
flock 9
[[ -f build/release/build.ninja ]] || cmake -S . -B build/release -G Ninja -DCMAKE_BUILD_TYPE=Release
cmake --build build/release --parallel "$(nproc)" --target "${@:-rampart}"
