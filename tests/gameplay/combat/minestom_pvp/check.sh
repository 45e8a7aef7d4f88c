#!/usr/bin/env bash
# Fails unless cases.txt is what MinestomPvP computes. With --write, it writes that file instead.
# The cases leave out where the two differ on purpose. A classic critical hit is 1.5 times as strong
# here, each hit on a player starts from rest, and vanilla's tags say what bypasses armor or
# shields.
set -euo pipefail
cd "$(dirname "$0")/../../../.."
source scripts/minestom.sh

here=tests/gameplay/combat/minestom_pvp
work=$PWD/build/minestom_pvp
mkdir -p "$work"
java=$(find_java)
fetch_minestom_pvp "$work/classpath"
"$java" -cp "$(<"$work/classpath")" $here/Cases.java >"$work/cases.txt"
[[ ${1:-} != --write ]] || cp "$work/cases.txt" $here
diff $here/cases.txt "$work/cases.txt"
