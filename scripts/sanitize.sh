#!/usr/bin/env bash
# scripts/sanitize.sh address|thread [TEST FILE...]: runs bot tests against a sanitized server,
# built in build/address or build/thread. Any report fails the run.
#   address  ASan with its leak check, and UBSan; by default the whole suite
#   thread   TSan; by default the test in which four workers are kept busy at once
# `--build` in place of the files only builds. RAMPART_LEAVE_OUT lists bundled plugins to leave out.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

kind=${1:-}
case $kind in
  address)
    sanitizers=address,undefined,float-cast-overflow
    # Those two install the build, which is for releases.
    mapfile -t tests < <(find tests/bots -name '*.test.js' | grep -v -e /install/ -e /sdk/tutorial | sort)
    ;;
  thread)
    sanitizers=thread
    tests=(tests/bots/sanitizers/{churn,queues}.test.js)
    ;;
  *)
    echo "Usage: $0 address|thread [TEST FILE...]" >&2
    exit 2
    ;;
esac
(($# == 1)) || tests=("${@:2}")

install_test_packages
build=$PWD/build/$kind
# With no build type nothing is optimized, which more than halves the time to build.
cmake -S . -B "$build" -G Ninja --log-level=WARNING -DRAMPART_TESTS=ON -DRAMPART_SANITIZE=$sanitizers \
  -DRAMPART_LEAVE_OUT="${RAMPART_LEAVE_OUT:-}"
cmake --build "$build" --parallel "$(nproc)" --target rampart test_plugins etd-sim
[[ ${2:-} != --build ]] || exit 0

# A test may expect its server to fail, so an exit code would not show every report. A file or a
# signal does.
reports=$build/reports
rm -rf "$reports"
mkdir "$reports"
common=log_path=$reports/report:abort_on_error=1
# Beside ASan, GCC's UBSan writes no file, so ASan reports its abort. GCC 12's check for use after
# return stays off: it misaligns locals that are aligned to a cache line.
export ASAN_OPTIONS=$common:detect_leaks=1:handle_abort=1:detect_stack_use_after_return=0
export UBSAN_OPTIONS=$common:print_stacktrace=1
export TSAN_OPTIONS=$common:suppressions=$PWD/tests/bots/sanitizers/thread.supp

status=0
RAMPART_BIN=$build/bin/rampart RAMPART_SANITIZED=1 node --test --test-reporter=spec "${tests[@]}" ||
  status=$?
if [[ -n $(ls "$reports") ]]; then
  tail -v -n +1 "$reports"/*
  exit 1
fi
exit $status
