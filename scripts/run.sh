#!/usr/bin/env bash
# Installs what is missing, builds, and starts the server with its data in run/.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
"$root/scripts/build.sh" </dev/null
exec "$root/build/release/bin/rampart" --dir "$root/run" "$@"
