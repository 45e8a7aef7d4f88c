#!/usr/bin/env bash
# scripts/fuzz.sh [SECONDS] [TARGET...]: fuzzes each target, or all of tests/fuzz, under ASan and
# UBSan. Corpora, logs and findings stay in build/fuzz/runs/<target>. To see a finding again, give
# its file to build/fuzz/bin/fuzz_<target>. `--build` in place of the seconds only builds.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/packages.sh

seconds=600
if [[ ${1:-} =~ ^[1-9][0-9]*$ || ${1:-} == --build ]]; then
  seconds=$1
  shift
fi
mapfile -t targets < <(basename -s .dict tests/fuzz/dictionaries/*.dict)
for target in "$@"; do
  [[ -f tests/fuzz/dictionaries/$target.dict ]] && continue
  echo "There is no target '$target'. These are: ${targets[*]}" >&2
  exit 2
done
(($# == 0)) || targets=("$@")

install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" clang-19 libclang-rt-19-dev
cmake -S . -B build/fuzz -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
  -DCMAKE_CXX_FLAGS=-O1 -DRAMPART_TESTS=ON -DRAMPART_SANITIZE=fuzzer-no-link,address,undefined
cmake --build build/fuzz --parallel "$(nproc)" --target "${targets[@]/#/fuzz_}"
[[ $seconds != --build ]] || exit 0

# Some targets write a file for each input.
TMPDIR=$(mktemp -d -p /dev/shm)
trap 'rm -rf "$TMPDIR"' EXIT
export TMPDIR ASAN_OPTIONS=allow_addr2line=1 UBSAN_OPTIONS=print_stacktrace=1

fuzz() {
  local target=$1 seconds=$2 run=build/fuzz/runs/$1
  mkdir -p "$run/corpus"
  if "build/fuzz/bin/fuzz_$target" "$run/corpus" --seeds="$run/corpus" -artifact_prefix="$run/" \
    -dict="tests/fuzz/dictionaries/$target.dict" -max_total_time="$seconds" -max_len=8192 \
    -timeout=20 -malloc_limit_mb=256 -print_funcs=0 ${CI:+-seed=1} 2>"$run/log"; then
    echo "$target: $(grep DONE "$run/log")"
  else
    echo "$target has a finding; see $run/log"
    grep -v '^#[0-9]' "$run/log" | tail -n 80
    return 1
  fi
}
export -f fuzz
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I {} bash -c "fuzz {} $seconds"
