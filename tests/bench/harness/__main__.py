"""The command line of scripts/bench.sh."""

import argparse
import json
import platform
import re
import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from . import capacity, company, fights, footprint, joins, programs
from .plan import CORES, SMOKE, WORK, Figures, Plan
from .plot import lateness_plot
from .servers import CONTENDERS
from .tables import markdown

FULL_RUN: dict[str, Callable[[Plan], Figures]] = {
    "floor": programs.floor,
    **{name: partial(capacity.capacity, name) for name in CONTENDERS},
    **{name: partial(fights.fights, name) for name in fights.FIGHTS},
    "overload": capacity.overload,
    "memory": footprint.rampart_memory,
    "start": footprint.starts,
    "joins": joins.joins,
    "rules": programs.rules,
    "crowds": company.crowds,
    "workers": company.two_workers,
    "behemoth": partial(company.game, "behemoth"),
    "bunny": partial(company.game, "bunny"),
    "refuge": programs.refuge,
    "minestom-memory": footprint.minestom_memory,
}
MEASURES = FULL_RUN | {"steady": capacity.one_count, "features": programs.features}
HEADLINE = ["rampart-encrypted", "minestom-encrypted", "rampart", "joins", "memory", "start"]


def guess(text: str) -> tuple[str, int]:
    name, _, count = text.partition("=")
    if name not in Plan().guesses or not count.isdigit() or int(count) < 1:
        raise argparse.ArgumentTypeError(f"give NAME=COUNT, for one of {', '.join(Plan().guesses)}")
    return name, int(count)


def parse_arguments() -> tuple[list[str], Plan]:
    parser = argparse.ArgumentParser(
        prog="scripts/bench.sh", description="Measures Rampart beside its peers, and writes "
        "results.json, results.md and lateness.svg to build/bench. See docs/performance.md.")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=(
        f"{', '.join(MEASURES)}. They replace their earlier results. With none, all but the last "
        "two run afresh, in about 50 minutes."))
    parser.add_argument("--headline", action="store_true", help=f"run {', '.join(HEADLINE)}")
    parser.add_argument("--smoke", action="store_true",
                        help="check only that they run, at tiny sizes")
    parser.add_argument("--seconds", type=float, default=Plan.seconds,
                        help="how long a load must hold (default: %(default)s)")
    parser.add_argument("--guess", type=guess, action="append", default=[], metavar="NAME=COUNT",
                        help="where a search begins: rampart=3000, or heap=256 in MB")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    if len(CORES) < 2 and not arguments.smoke:
        parser.error("the server and the load generator need a core each")
    plan = Plan(seconds=arguments.seconds, guesses=Plan().guesses | dict(arguments.guess))
    measures = arguments.measures + (HEADLINE if arguments.headline else [])
    return measures, SMOKE if arguments.smoke else plan


def setting() -> Figures:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return {"machine": f"{len(CORES)} cores of {models[0] if models else platform.machine()}, "
                       f"Linux {platform.release()}",
            "Java": programs.output_of([WORK / "java", "--version"]).splitlines()[0],
            "Node": programs.output_of(["node", "--version"]).strip(),
            "date": time.strftime("%Y-%m-%d")}


def both(earlier: str, now: str) -> str:
    """A run of some measures keeps the others' figures, and so their dates and machines."""
    return earlier if now in earlier else f"{earlier}; {now}"


def attempt(name: str, plan: Plan) -> Figures | None:
    """One failure does not cost a long run its other measures."""
    print(name, flush=True)
    start = time.monotonic()
    try:
        figures = MEASURES[name](plan)
    except (RuntimeError, OSError, ValueError, LookupError) as failure:
        print(f"{name} FAILED: {failure}", file=sys.stderr, flush=True)
        return None
    print(f"{name} took {time.monotonic() - start:.0f} s", flush=True)
    return figures


def outcomes(names: list[str], plan: Plan) -> Iterator[tuple[str, Figures | None]]:
    """A smoke run's measures mostly wait, so they run together. The bots of `refuge` and
    `features` give up on a busy machine, so they wait for the rest."""
    together = [name for name in names if plan.smoke and name not in ("refuge", "features")]
    with ThreadPoolExecutor(len(names)) as pool:
        yield from zip(together, pool.map(partial(attempt, plan=plan), together))
    yield from ((name, attempt(name, plan)) for name in names if name not in together)


def write(folder: Path, results: Figures) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "results.json").write_text(json.dumps(results, indent=1))
    (folder / "results.md").write_text(markdown(results))
    (folder / "lateness.svg").write_text(lateness_plot(results))


def main() -> int:
    named, plan = parse_arguments()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    folder = WORK / "smoke" if plan.smoke else WORK
    earlier = folder / "results.json"
    results: Figures = json.loads(earlier.read_text()) if named and earlier.exists() else {}
    before = results.get("setting", {})
    results["setting"] = {key: both(before.get(key, now), now) for key, now in setting().items()}

    names = named or list(MEASURES if plan.smoke else FULL_RUN)
    failed = []
    for name, figures in outcomes(names, plan):
        results.pop(name, None)
        if figures is None:
            failed.append(name)
        else:
            results[name] = figures
        write(folder, results)
    if not plan.smoke:
        print(markdown({name: results[name] for name in results if name in ("setting", *names)}))
    print(f"Failed: {', '.join(failed)}" if failed else f"The results are in {folder}")
    return 1 if failed else 0


sys.exit(main())
