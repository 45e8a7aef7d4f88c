"""Matches beside a crowd, on two workers, and Rampart's other games."""

import struct
import tempfile
from pathlib import Path

from .load import TICKS_PER_SECOND, Load, load_on
from .plan import BIN, WORK, Figures, Plan
from .servers import rampart, rampart_in

# The table of tests/bench/calls: a thread's id, its locks and its allocations.
CALLS_ROW, CALLS_ROWS = struct.Struct("3q40x"), 256


def crowds(plan: Plan) -> Figures:
    with rampart(plan) as server, load_on(server, plan) as load:
        load.step(f"matches {plan.running_matches}")
        # A whole minute would hide a stall of half a second in its 1% of late ticks.
        rush = load.measure(plan.short_seconds,
                            f"idlers {plan.logins_at_once} {plan.logins_at_once}")
        load.step("idlers 0")
        load.step(f"walkers {plan.hub_players}")
        load.step("wait 1")
        hub = load.measure(plan.seconds)
    return {"rush": rush | {"players": plan.logins_at_once},
            "hub": hub | {"players": plan.hub_players}}


def workers_counts(load: Load, table: Path) -> dict[str, list[float]]:
    workers = {int(each.name) for each in load.server.threads()
               if (each / "comm").read_text() == "worker\n"}
    rows = sorted(row for row in CALLS_ROW.iter_unpack(table.read_bytes()) if row[0] in workers)
    return {"locks": [row[1] for row in rows], "allocations": [row[2] for row in rows],
            "busy": load.server.by_worker("tick_duration_seconds_sum")}


def two_workers(plan: Plan) -> Figures:
    """If a tick took a lock, the locks each second would grow with the matches."""
    properties = {"workers": 2, "enable-metrics": "true", "metrics.port": 0}
    with tempfile.NamedTemporaryFile(dir=WORK) as table:
        table.truncate(CALLS_ROW.size * CALLS_ROWS)
        variables = {"LD_PRELOAD": str(BIN / "libbench_calls.so"), "BENCH_CALLS": table.name}
        with rampart_in(properties, scenario=True, variables=variables) as server:
            with load_on(server, plan) as load:
                return {"runs": [count_calls(load, count, Path(table.name))
                                 for count in plan.worker_matches]}


def count_calls(load: Load, matches: int, table: Path) -> Figures:
    load.step(f"matches {matches}")
    load.step("wait 2")
    before = workers_counts(load, table)
    verdict = load.measure(load.plan.short_seconds)
    rates = {name: [(end - start) / verdict["measured_seconds"]
                    for start, end in zip(before[name], after, strict=True)]
             for name, after in workers_counts(load, table).items()}
    shares = load.server.by_worker("matches")
    return verdict | rates | {"matches": shares,
                              "ticks": [TICKS_PER_SECOND * share for share in shares]}


def game(name: str, plan: Plan) -> Figures:
    with rampart(plan) as server, load_on(server, plan) as load:
        load.step(f"{name} {plan.games}")
        load.step("wait 2")
        return load.measure(plan.seconds)
