"""How many matches a server holds on one core."""

from .load import Load, StepFailed, load_on
from .plan import Figures, Plan
from .servers import contender, rampart

# The search ends when a count that failed is at most this many times one that held.
PRECISION = 1.06
MOST_GROWTH = 8
MOST_PROBES, MOST_CONFIRMATIONS = 12, 4
# Many more would stall a JVM that is still cold.
PEER_JOINS_AT_ONCE = 10
CURVE_SHARES = (0.75, 0.5, 0.25)


class Search:
    def __init__(self, load: Load, at_once: int = 200, players: str = "matches") -> None:
        self.load, self.plan, self.at_once, self.players = load, load.plan, at_once, players
        self.points: dict[int, Figures] = {}

    def fill(self, count: int) -> None:
        self.load.step(f"{self.players} {count} {self.at_once}")

    def probe(self, count: int) -> Figures:
        """It has a few tries, since it may be catching up or collecting garbage."""
        try:
            self.fill(count)
        except StepFailed as failure:
            print(f"  {failure}", flush=True)
            self.load.server.must_be_running()
            # A player who is stuck would fail every later probe too.
            self.fill(0)
            return {"holds": False, "worst_ms": 250, "measured_seconds": 1}
        self.load.step("wait 1")
        for attempt in range(3):
            verdict = self.load.measure(self.plan.probe_seconds)
            if verdict["holds"] or (attempt > 0 and verdict["slow_games"] > count / 2):
                break
        self.points[count] = verdict
        return verdict

    def hold(self, count: int) -> Figures:
        """The verdict of the whole span, after a probe has let the server settle."""
        if "games" not in (unfilled := self.probe(count)):
            return unfilled
        self.fill(count)
        self.points[count] = self.load.measure(self.plan.seconds)
        return self.points[count]

    def bracket(self, count: int) -> int:
        """The most that held in a probe."""
        held, failed = 0, 0
        for probes in range(MOST_PROBES):
            verdict = self.probe(count)
            held, failed = (count, failed) if verdict["holds"] else (held, count)
            if held and failed:
                if failed <= max(held * PRECISION, held + 1):
                    break
                count = (held + failed) // 2
            elif held:
                count = round(count * clamp(1.05 / verdict["server_load"], PRECISION, MOST_GROWTH))
            else:
                time_lost = verdict["worst_ms"] / 1000 / verdict["measured_seconds"]
                least_step = 0.05 * max(1, probes - 1)
                count = max(1, int(count * (1 - clamp(0.8 * time_lost, least_step, 0.5))))
        return held or count

    def confirm(self, count: int) -> Figures:
        """The verdict of the whole span on the first count that holds, or on the last try."""
        for attempt in range(MOST_CONFIRMATIONS):
            count = max(1, int(count * (1 - 0.04 * attempt)))
            verdict = self.hold(count)
            if verdict["holds"]:
                break
        if "games" not in verdict:
            raise StepFailed(f"{count} matches could not be started")
        return verdict


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def warmed_up(search: Search, count: int) -> Search:
    """Lends the JVM the other core until its compiler has done most of its work."""
    with search.load.server.on_all_cores():
        search.fill(count)
        search.load.step(f"wait {search.plan.warm_up_seconds}")
    return search


def limit_of(search: Search, guess: int) -> Figures:
    if not search.plan.smoke:
        return search.confirm(search.bracket(guess))
    search.fill(guess)
    search.points[guess] = search.load.measure(search.plan.seconds)
    return search.points[guess]


def capacity(name: str, plan: Plan) -> Figures:
    guess = plan.guesses[name]
    with contender(name, plan) as server, load_on(server, plan) as load:
        search = (warmed_up(Search(load, PEER_JOINS_AT_ONCE), guess)
                  if name.startswith("minestom") else Search(load))
        limit = limit_of(search, guess)
        for share in () if plan.smoke else CURVE_SHARES:
            search.probe(max(1, round(share * limit["games"])))
    return {"limit": limit, "points": [point for _, point in sorted(search.points.items())]}


def overload(plan: Plan) -> Figures:
    """Rampart with its default limit of load, offered twice the matches that fill its core."""
    with rampart(plan, encrypted=True, limits_load=True) as server, load_on(server, plan) as load:
        offered = plan.guesses["rampart-encrypted"]
        # New matches count for more until they have settled, so the server fills in steps.
        for _ in range(plan.offer_rounds):
            load.step(f"offer {offered}")
            verdict = load.measure(plan.short_seconds)
            offered = round(2 * verdict["games"] / verdict["server_load"])
        load.step(f"offer {offered}")
        return load.measure(plan.seconds) | {"offered": offered}


def one_count(plan: Plan) -> Figures:
    """Rampart at its guess, with no search: a steady load to profile."""
    with rampart(plan) as server, load_on(server, plan) as load:
        load.step(f"matches {plan.guesses['rampart']}")
        print(f"  the server is process {server.pid}", flush=True)
        return load.measure(plan.seconds)
