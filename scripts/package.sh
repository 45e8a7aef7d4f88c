#!/usr/bin/env bash
# Builds build/package/rampart_<version>_<architecture>.deb for this distribution.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

install_packages "${BUILD_PACKAGES[@]}" dpkg-dev file
scripts/build.sh rampart etd-sim rampart_testing
rm -rf build/package
cpack --config build/release/CPackConfig.cmake -B build/package
