"""Benchmarks that are programs of their own."""

import json
import re
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from .load import TICKS_PER_SECOND
from .plan import BENCH, BIN, LOAD_CORE, SERVER_CORE, Figures, Plan
from .servers import on_core

MICROSECONDS = {"ns": 1e-3, "us": 1, "ms": 1e3, "s": 1e6}
SMALL_SIZES = {"previews.js": ["--players", "2", "--rounds", "1", "--seconds", "2"],
               "features.js": ["--smoke"]}
REFUGE = BENCH / "refuge/refuge.js"


def output_of(command: Sequence[object]) -> str:
    run = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if run.returncode:
        raise RuntimeError(f"{run.args} failed:\n{run.stdout}{run.stderr}")
    return run.stdout


def floor(plan: Plan) -> Figures:
    ticks = round(plan.probe_seconds * TICKS_PER_SECOND)
    return dict(json.loads(output_of(
        [BIN / "bench_floor", plan.floor_connections, ticks, SERVER_CORE, LOAD_CORE])))


def google_benchmark(name: str, plan: Plan) -> Figures:
    """The µs of CPU for each of its cases."""
    once = ["--benchmark_min_time=0"] if plan.smoke else []
    text = output_of([*on_core(SERVER_CORE, plan), BIN / name, "--benchmark_format=json", *once])
    cases = json.loads(text)["benchmarks"]
    if errors := [case for case in cases if case.get("error_occurred")]:
        raise RuntimeError(f"{name} failed: {errors}")
    return {case["name"].split("/iterations")[0]: case["cpu_time"] * MICROSECONDS[case["time_unit"]]
            for case in cases}


def rules(plan: Plan) -> Figures:
    return google_benchmark("bench_rules", plan)


def refuge(plan: Plan) -> Figures:
    size = ["--smoke"] if plan.smoke else ["--cores", f"{SERVER_CORE},{LOAD_CORE}"]
    return dict(json.loads(output_of(["node", REFUGE, "--json", *size])))


def features(plan: Plan) -> Figures:
    """Runs the benchmarks whose figures stand in their features' pages, to see that they run."""
    lists = [path.read_text() for path in BENCH.glob("*/CMakeLists.txt")]
    programs = [name for text in lists if "benchmark::" in text
                for name in re.findall(r"add_executable\(\s*(\w+)", text)]
    scripts = [["node", path, *SMALL_SIZES.get(path.name, [])] for path in BENCH.glob("*/*.js")
               if path != REFUGE]
    with ThreadPoolExecutor(len(programs) + len(scripts) if plan.smoke else 1) as pool:
        runs = {name: pool.submit(google_benchmark, name, plan) for name in programs}
        list(pool.map(output_of, scripts))
        return {name: run.result() for name, run in runs.items()}
