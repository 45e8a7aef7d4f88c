"""Drives a load generator, and adds the server's side to what it measures."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .plan import BIN, LOAD_CORE, Figures, Plan
from .servers import CpuMeter, Server, on_core

TICKS_PER_SECOND = 20


class StepFailed(RuntimeError):
    """The server dropped a player, or did not get one ready."""


class Load:
    def __init__(self, process: "subprocess.Popen[str]", server: Server, plan: Plan) -> None:
        self.process, self.server, self.plan = process, server, plan

    def step(self, line: str) -> Figures:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        if not (text := self.process.stdout.readline()):
            # Not a RuntimeError, which a search takes for a verdict on the server.
            raise ChildProcessError(f"the load generator ended during `{line}`")
        answer: Figures = json.loads(text)
        if "error" in answer:
            raise StepFailed(f"{line}: {answer['error']}")
        return answer

    def measure(self, seconds: float, *during: str) -> Figures:
        """The generator's verdict on that span, which begins with the steps of `during`."""
        cpu = CpuMeter(self.server)
        self.step("begin")
        steps_seconds = sum(self.step(line)["seconds"] for line in during)
        verdict = self.step(f"measure {seconds}")
        load = cpu.load()
        verdict |= {"steps_seconds": steps_seconds, "server_load": load, **self.server.memory(),
                    "tick_us": 1e6 * load / TICKS_PER_SECOND / max(verdict["games"], 1)}
        print(f"  {summary(verdict)}", flush=True)
        if self.plan.smoke and (verdict["dropped"] or not verdict["workload_is_full"]):
            raise RuntimeError(f"the workload is not whole: {verdict}")
        return verdict


def summary(verdict: Figures) -> str:
    notes = [f"{name} {seen} < {needed}" for name, (seen, needed) in verdict["workload"].items()
             if seen < needed]
    notes += [f"{verdict[key]} {key.replace('_', ' ')}" for key in ("slow_games", "dropped")
              if verdict[key]]
    if verdict["generator_is_bottleneck"]:
        notes.append(f"THE GENERATOR IS THE BOTTLENECK, {verdict['generator_lag_ms']:.0f} ms late")
    return "; ".join([
        f"{verdict['games']} {'hold' if verdict['holds'] else 'do not hold'} "
        f"for {verdict['measured_seconds']:.0f} s: p99 {verdict['p99_ms']:.0f} ms, "
        f"server {verdict['server_load']:.0%} busy, {verdict['tick_us']:.1f} µs a tick, "
        f"{verdict['rss_mb']:.0f} MB, {verdict['bytes_per_second'] / 1000:.1f} KB/s, "
        f"generator {verdict['generator_load']:.0%} busy", *notes])


@contextmanager
def load_on(server: Server, plan: Plan,
            generator: Sequence[str] = (str(BIN / "bench_load"),)) -> Iterator[Load]:
    with subprocess.Popen([*on_core(LOAD_CORE, plan), *generator, server.port],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Load(process, server, plan)
        finally:
            process.kill()
