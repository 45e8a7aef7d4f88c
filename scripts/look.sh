#!/usr/bin/env bash
# Has a bot play a scene, and draws what it sees. --help lists the scenes and the options.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

(
  cd "$root"
  source scripts/packages.sh
  install_look_packages
  [[ -n ${RAMPART_BIN:-} ]] || scripts/build.sh rampart etd-sim
) >&2
exec nice -n 3 node --import "$root/tools/look/node_modules/tsx/dist/loader.mjs" "$root/tools/look/main.ts" "$@"
