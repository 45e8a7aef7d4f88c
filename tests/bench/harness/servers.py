"""Starts Rampart and its peers, and reads what they use."""

import ctypes
import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from .plan import BENCH, CORES, RAMPART, SERVER_CORE, WORK, Plan
from .sessions import session_server

SQUID = WORK / "flying-squid"
CONTENDERS = {"rampart": "Rampart", "rampart-encrypted": "Rampart, encrypted",
              "minestom": "Minestom", "minestom-encrypted": "Minestom, encrypted"}
LIBC = ctypes.CDLL(None)


def on_core(core: int, plan: Plan) -> list[str]:
    return [] if plan.smoke else ["taskset", "-c", str(core)]


class Server:
    """A process that has logged `Done (`."""

    def __init__(self, process: "subprocess.Popen[str]", launched: float) -> None:
        assert process.stdout
        self.process, self.pid = process, process.pid
        self.greeting = ""
        while "Done (" not in self.greeting:
            if not (line := process.stdout.readline()):
                raise RuntimeError(f"the server did not start:\n{self.greeting}")
            self.greeting += line
        self.start_seconds = time.perf_counter() - launched
        self.port = self.logged(r"Listening on \S+:(\d+)")
        # A full pipe would hold the server up.
        threading.Thread(target=deque, args=(process.stdout, 0), daemon=True).start()

    def logged(self, pattern: str) -> str:
        return str(re.findall(pattern, self.greeting)[0])

    def must_be_running(self) -> None:
        if (status := self.process.poll()) is not None:
            raise RuntimeError(f"the server has ended with status {status}")

    def cpu_seconds(self) -> float:
        """Of all threads, in the kernel too."""
        self.must_be_running()
        clock = ctypes.c_int()
        if LIBC.clock_getcpuclockid(self.pid, ctypes.byref(clock)):
            raise RuntimeError("the server's clock cannot be read")
        return time.clock_gettime(clock.value)

    def memory(self) -> dict[str, float]:
        status = Path(f"/proc/{self.pid}/status").read_text()
        megabytes = {name: int(size) * 1024 / 1e6
                     for name, size in re.findall(r"(\w+):\s+(\d+) kB", status)}
        return {"rss_mb": megabytes["VmRSS"], "anon_mb": megabytes["RssAnon"]}

    def threads(self) -> list[Path]:
        return list(Path(f"/proc/{self.pid}/task").iterdir())

    def move_to(self, cores: set[int]) -> None:
        # The second pass finds the threads that began during the first.
        for _ in range(2):
            for thread in self.threads():
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(int(thread.name), cores)

    @contextmanager
    def on_all_cores(self) -> Iterator[None]:
        own = os.sched_getaffinity(self.pid)
        self.move_to(set(CORES))
        yield
        self.move_to(own)

    def by_worker(self, metric: str) -> list[float]:
        """One of Rampart's metrics."""
        with build_opener(ProxyHandler({})).open(self.logged(r"Metrics on (\S+)")) as answer:
            text = answer.read().decode()
        pattern = rf'^rampart_{metric}{{worker="\d+"}} (\S+)'
        return [float(value) for value in re.findall(pattern, text, re.MULTILINE)]


class CpuMeter:
    """The CPU time that a server has used since this was made."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.cpu_before, self.start = server.cpu_seconds(), time.perf_counter()

    def seconds(self) -> float:
        return self.server.cpu_seconds() - self.cpu_before

    def elapsed(self) -> float:
        return time.perf_counter() - self.start

    def load(self) -> float:
        return self.seconds() / self.elapsed()


@contextmanager
def running(command: Sequence[object], variables: Mapping[str, str] = {}) -> Iterator[Server]:
    # Variables would win over Rampart's settings, so it inherits none.
    environment = {"PATH": os.environ["PATH"], **variables}
    launched = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE,
                               stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                               errors="replace", env=environment, cwd=WORK)
    try:
        yield Server(process, launched)
    finally:
        process.kill()
        process.wait()


@contextmanager
def rampart_in(properties: Mapping[str, object], *, scenario: bool, pin: Sequence[str] = (),
               variables: Mapping[str, str] = {}, plugins: Sequence[Path] = ()) -> Iterator[Server]:
    """In a new folder: a copy of the scenario's, or one that holds only the properties."""
    with tempfile.TemporaryDirectory(dir=WORK) as folder, session_server() as sessions:
        if scenario:
            shutil.copytree(BENCH / "data", folder, dirs_exist_ok=True)
        for plugin in plugins:
            shutil.copy(plugin, Path(folder, "plugins"))
        loopback = {"server-ip": "127.0.0.1", "server-port": 0, "session-server": sessions}
        with open(Path(folder, "server.properties"), "a") as file:
            file.writelines(f"{key}={value}\n" for key, value in {**loopback, **properties}.items())
        with running([*pin, RAMPART, "--dir", folder], variables) as server:
            yield server


def rampart(plan: Plan, encrypted: bool = False, plugins: Sequence[Path] = (),
            limits_load: bool = False) -> AbstractContextManager[Server]:
    """With the scenario, on one core. A search for its limit must be able to overload it."""
    no_limit = {} if limits_load else {"max-worker-load": 0}
    return rampart_in({"online-mode": str(encrypted).lower(), **no_limit}, scenario=True,
                      pin=on_core(SERVER_CORE, plan), plugins=plugins)


@contextmanager
def minestom(plan: Plan, options: Sequence[str], *, encrypted: bool = False,
             pin: Sequence[str] = (), program: str = "Peer") -> Iterator[Server]:
    classes = f"{WORK / program}:{(WORK / f'{program}.classpath').read_text()}"
    quick_start = ["-XX:TieredStopAtLevel=1"] if plan.smoke else []
    with session_server() as sessions:
        with running([*pin, WORK / "java", *options, *quick_start, "-cp", classes,
                      f"-Dminestom.auth.url={sessions}/session/minecraft/hasJoined",
                      program, 0, encrypted]) as server:
            yield server


def minestom_on_one_core(plan: Plan, heap_mb: int, encrypted: bool = False,
                         program: str = "Peer") -> AbstractContextManager[Server]:
    """A concurrent collector would only take turns with the ticks. The serial one costs least, and
    a young generation this small keeps its pauses well within a tick."""
    options = [f"-Xms{heap_mb}m", f"-Xmx{heap_mb}m", "-XX:+UseSerialGC", "-Xmn12m",
               "-XX:MaxTenuringThreshold=1", "-XX:MetaspaceSize=128m", "-XX:+AlwaysPreTouch",
               "-XX:+UseTransparentHugePages", "-XX:+UseCompactObjectHeaders",
               "-XX:+ExitOnOutOfMemoryError"]
    return minestom(plan, options, encrypted=encrypted, pin=on_core(SERVER_CORE, plan),
                    program=program)


def contender(name: str, plan: Plan) -> AbstractContextManager[Server]:
    """`rampart` or `minestom`, with `-encrypted` after it for online mode."""
    encrypted = name.endswith("-encrypted")
    if name.startswith("rampart"):
        return rampart(plan, encrypted)
    return minestom_on_one_core(plan, plan.generous_heap_mb, encrypted)


def flying_squid(pin: Sequence[str] = ()) -> AbstractContextManager[Server]:
    return running([*pin, "node", SQUID / "server.js"])
