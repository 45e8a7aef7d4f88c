"""Where things are, and how large each measure is."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
BENCH = ROOT / "tests/bench"
BIN = ROOT / "build/release/bin"
WORK = ROOT / "build/bench"
RAMPART = Path(os.environ.get("RAMPART_BIN", BIN / "rampart"))

CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, LOAD_CORE = CORES[0], CORES[-1]

Figures = dict[str, Any]


@dataclass(frozen=True)
class Plan:
    """The defaults are the full run's."""

    # A smoke run pins nothing, searches for nothing, and asks only that the workload be whole.
    smoke: bool = False
    seconds: float = 60
    short_seconds: float = 10
    probe_seconds: float = 3
    warm_up_seconds: float = 20
    # Where each search begins. The matches' first counts are low, and are there to be measured:
    # the search goes from what they cost to about the limit in one step.
    guesses: dict[str, int] = field(default_factory=lambda: {
        "rampart": 800, "rampart-encrypted": 800, "minestom": 200, "minestom-encrypted": 200,
        "duels": 1800, "minestom-duels": 300, "mobs": 340, "minestom-mobs": 16, "heap": 900,
    })
    # Several times what the matches keep alive, so that no full collection falls in a search.
    generous_heap_mb: int = 10240
    floor_connections: int = 3000
    memory_matches: tuple[int, int] = (200, 1000)
    starts: int = 11
    idle_seconds: float = 5
    logins: int = 200
    login_rounds: int = 3
    running_matches: int = 500
    logins_at_once: int = 1000
    hub_players: int = 2000
    worker_matches: tuple[int, int] = (1000, 100)
    games: int = 500
    offer_rounds: int = 4


SMOKE = Plan(
    smoke=True, seconds=4, short_seconds=4, warm_up_seconds=0, generous_heap_mb=256,
    guesses={"rampart": 2, "rampart-encrypted": 2, "minestom": 2, "minestom-encrypted": 2,
             "duels": 1, "minestom-duels": 1, "mobs": 1, "minestom-mobs": 1, "heap": 256},
    floor_connections=10, memory_matches=(2, 2), starts=1, idle_seconds=0.5, logins=2,
    login_rounds=1, running_matches=2, logins_at_once=5, hub_players=10, worker_matches=(4, 2),
    games=2, offer_rounds=0,
)
