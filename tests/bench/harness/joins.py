"""The server's CPU time for a login into the hub, and for entering a level."""

from .load import Load, load_on
from .plan import SERVER_CORE, Figures, Plan
from .servers import CONTENDERS, SQUID, CpuMeter, contender, flying_squid, on_core

# flying-squid takes too long over more.
MOST_SQUID_LOGINS = 20
# For the last chunks and the last writes to the database.
SECONDS_TO_FINISH = 0.5


def resting_load(load: Load) -> float:
    cpu = CpuMeter(load.server)
    load.step("wait 0.5")
    return cpu.load()


def milliseconds_each(load: Load, step: str, players: int) -> float:
    """Less what the players cost by merely being there, which grows evenly during the step."""
    before = resting_load(load)
    cpu = CpuMeter(load.server)
    load.step(step)
    stepping = cpu.elapsed()
    load.step(f"wait {SECONDS_TO_FINISH}")
    used, finishing = cpu.seconds(), cpu.elapsed() - stepping
    after = resting_load(load)
    return 1000 * (used - stepping * (before + after) / 2 - finishing * after) / players


def last_round(load: Load, players: int, has_levels: bool = True) -> Figures:
    """The earlier rounds fill the caches and warm the compilers up."""
    for _ in range(load.plan.login_rounds):
        figures = {"players": players,
                   "login_ms": milliseconds_each(load, f"idlers {players}", players)}
        if has_levels:
            figures["level_ms"] = milliseconds_each(load, "enter etd join lane", players)
        load.step("idlers 0")
        load.step(f"wait {SECONDS_TO_FINISH}")
    print(f"  {figures}", flush=True)
    return figures


def joins(plan: Plan) -> Figures:
    results = {}
    for name, label in CONTENDERS.items():
        with contender(name, plan) as server, load_on(server, plan) as load:
            results[label] = last_round(load, plan.logins)
    with flying_squid(on_core(SERVER_CORE, plan)) as server:
        with load_on(server, plan, ["node", str(SQUID / "load.js")]) as load:
            results["flying-squid"] = last_round(load, min(plan.logins, MOST_SQUID_LOGINS), False)
    return results
