"""Runs the benchmarks for scripts/bench.sh, and writes their results."""
