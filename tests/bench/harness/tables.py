"""The results as Markdown. A table shows what has been measured so far."""

from collections.abc import Iterable, Iterator

from .load import TICKS_PER_SECOND
from .plan import Figures
from .servers import CONTENDERS

MOBS_IN_A_MAZE = 50
VERDICT = "holds | 99th percentile of lateness | server's core | generator's core"


def table(title: str, header: str, rows: Iterable[str]) -> str:
    body = "".join(f"| {row} |\n" for row in rows)
    rule = "|---" * (header.count("|") + 1)
    return f"## {title}\n\n| {header} |\n{rule}|\n{body}\n" if body else ""


def verdict(figures: Figures) -> str:
    bottleneck = ", the bottleneck" if figures["generator_is_bottleneck"] else ""
    return (f"{'yes' if figures['holds'] else 'no'}, {figures['measured_seconds']:.0f} s | "
            f"{figures['p99_ms']:.0f} ms | {figures['server_load']:.0%} | "
            f"{figures['generator_load']:.0%}{bottleneck}")


def cost(figures: Figures) -> str:
    return f"{figures['tick_us']:.1f} µs | {figures['bytes_per_second'] / 1000:.1f} KB/s"


def limits(results: Figures) -> dict[str, Figures]:
    return {label: results[name]["limit"] for name, label in CONTENDERS.items() if name in results}


def connections(microseconds: float) -> float:
    return 1e6 / TICKS_PER_SECOND / microseconds


def ratios(results: Figures) -> Iterator[str]:
    found = {name: limit for name, limit in limits(results).items() if limit["holds"]}
    for mode in ("", ", encrypted"):
        if ours := found.get("Rampart" + mode):
            peer, floor = found.get("Minestom" + mode), results.get("floor")
            times = f"{ours['games'] / peer['games']:.1f}×" if peer else ""
            share = f"{ours['games'] / connections(floor['unencrypted']):.0%}" if floor else ""
            yield f"Rampart{mode} | {times} | {share}"


def same_work(results: Figures) -> str:
    found = {name: limit for name, limit in limits(results).items() if "encrypted" in name}
    first: Figures = next(iter(found.values()), {"packets_per_second": {}, "workload": {}})

    def rows(key: str, form: str) -> list[str]:
        return [" | ".join([name, *(form.format(each[key][name]) for each in found.values())])
                for name in first[key]]

    columns = " | ".join(found)
    return (table("Packets a player a second", f"kind | {columns}",
                  rows("packets_per_second", "{:.1f}"))
            + table("The least that any player saw", f"of | {columns}",
                    rows("workload", "{0[0]:g}")))


def memory(results: Figures) -> Iterator[str]:
    if ours := results.get("memory"):
        yield (f"Rampart | {ours['games']} | {ours['rss_mb']:.0f} MB | "
               f"{ours['match_kb']:.0f} KB, up to {ours['slope_to']:,}")
    if peer := results.get("minestom-memory"):
        found = f"{peer['games']} | {peer['rss_mb']:,.0f} MB" if "games" in peer else " | "
        yield (f"Minestom, {'holding' if peer['holds'] else 'NOT holding'} with a heap of "
               f"{peer['heap_mb']:,} MB | {found} | ")


def fights(results: Figures, name: str, per_player: float) -> Iterator[str]:
    for label, key in (("Rampart", name), ("Minestom", f"minestom-{name}")):
        if it := results.get(key):
            each = it | {"tick_us": it["tick_us"] / per_player}
            yield f"{label} | {it['games'] * per_player:,.0f} | {verdict(it)} | {cost(each)}"


def crowds(results: Figures) -> Iterator[str]:
    if found := results.get("crowds"):
        rush, hub = found["rush"], found["hub"]
        yield (f"{rush['players']:,} logins at once, done in {rush['steps_seconds']:.1f} s | "
               f"{rush['games']:,} | {verdict(rush)}")
        yield f"{hub['players']:,} players walking in the hub | {hub['games']:,} | {verdict(hub)}"


def workers(results: Figures) -> Iterator[str]:
    for run in results.get("workers", {}).get("runs", []):
        for worker, ticks in enumerate(run["ticks"]):
            yield (f"{run['games']:,} | {worker} | {run['matches'][worker]:.0f} | "
                   f"{run['busy'][worker]:.1%} | {ticks:,.0f} | {run['locks'][worker]:,.0f} | "
                   f"{run['allocations'][worker]:,.0f}")


def scaling(cases: Figures) -> Iterator[str]:
    for name, small in cases.items():
        if name.endswith("/1"):
            large = cases[name + "0"]
            yield f"`{name[:-2]}` | {small:.2f} µs | {large:.2f} µs | {large / small:.1f}×"


def markdown(results: Figures) -> str:
    rules = results.get("rules", {})
    return "".join([
        *(f"- {name}: {value}\n" for name, value in results["setting"].items()), "\n",
        table("Matches on one core", f"server | matches | {VERDICT} | a match's tick | traffic",
              (f"{name} | {limit['games']:,} | {verdict(limit)} | {cost(limit)}"
               for name, limit in limits(results).items())),
        table("The floor", "mode | a connection's tick | connections a core",
              (f"{mode} | {time:.1f} µs | {connections(time):,.0f}"
               for mode, time in results.get("floor", {}).items())),
        table("Matches compared", "server | to Minestom's | to the unencrypted floor",
              ratios(results)),
        table("A full server, encrypted", f"matches offered | taken | {VERDICT}",
              (f"{it['offered']:,} | {it['games']:,} | {verdict(it)}"
               for it in [results.get("overload")] if it)),
        same_work(results),
        table("Duels on one core, encrypted",
              f"server | duels | {VERDICT} | a duel's tick | traffic",
              fights(results, "duels", 1 / 2)),
        table("Mobs on one core, encrypted", f"server | mobs | {VERDICT} | a mob's tick | traffic",
              fights(results, "mobs", MOBS_IN_A_MAZE)),
        table("Memory", "server | matches | resident | each further match", memory(results)),
        table("Start and idle",
              "server | starts | median to `Done (` | worst | resident | `RssAnon` | idle CPU",
              (f"{name} | {it['starts']} | {it['median_ms']:,.0f} ms | {it['worst_ms']:,.0f} ms | "
               f"{it['rss_mb']:.0f} MB | {it['anon_mb']:.1f} MB | {it['idle_load']:.2%}"
               for name, it in results.get("start", {}).items())),
        table("Server CPU for each player", "server | players | login | entering a level",
              (f"{name} | {it['players']} | {it['login_ms']:.2f} ms | "
               + (f"{it['level_ms']:.2f} ms" if "level_ms" in it else "")
               for name, it in results.get("joins", {}).items())),
        table("Matches beside a crowd", f"crowd | matches | {VERDICT}", crowds(results)),
        table("Two workers", "matches | worker | its matches | busy | match ticks a second | "
              "locks a second | allocations a second", workers(results)),
        table("Other games on one core", f"game | games | {VERDICT} | a game's tick | traffic",
              (f"{name.title()} | {it['games']} | {verdict(it)} | {cost(it)}"
               for name in ("behemoth", "bunny") if (it := results.get(name)))),
        table("The Last Refuge", "measure | figure",
              (f"{name} | {figure}" for name, figure in results.get("refuge", {}).items())),
        table("The rules", "benchmark | CPU time",
              (f"`{name}` | {time:.1f} µs" for name, time in rules.items() if "/" not in name)),
        table("Ten times as much", "benchmark | once | ten times | cost", scaling(rules)),
    ])
