"""The server's flags, settings, commands and metrics."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from .sources import ROOT, code, find, find_all, read, table

# The server does not tell a command's node. tests/bots/manual tries each one that this gives.
VANILLA_COMMANDS = """ban ban-ip banlist clear deop gamemode give help kick list msg op pardon
    pardon-ip reload save-all save-off save-on say stop teleport tick transfer whitelist""".split()
SHARED_NODES = {"leave": "hub", "lobby": "hub", "spawn": "hub", "pc": "party",
                "unignore": "ignore", "unmute": "mute", "mutelist": "mute",
                "npc": "hub.edit", "hologram": "hub.edit", "leaderboard": "hub.edit",
                "portal": "hub.edit", "launchpad": "hub.edit"}


class Console:
    """The console of a running server."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout
        self.start_log = self._read_until("Done (")

    def ask(self, command: str) -> str:
        # An answer has no end of its own, so the complaint about an unknown command marks it.
        print(command, "end-of-answer", sep="\n", file=self._input, flush=True)
        return self._read_until("end-of-answer")

    def _read_until(self, mark: str) -> str:
        text = ""
        for line in self._output:
            if mark in line:
                return text
            text += line.partition("] ")[2]
        raise RuntimeError(f"the server has ended:\n{text}")


@contextmanager
def bare_server(binary: Path) -> Iterator[Console]:
    """Runs the server on loopback with every plugin off, so that it has only its own commands."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "server.properties").write_text(
            "server-ip=127.0.0.1\nserver-port=0\nenable-metrics=true\nmetrics.port=0\n")
        plugins = {path.name for path in (ROOT / "config").iterdir()} - {"server"}
        (folder / "plugins").mkdir()
        (folder / "plugins/enabled.properties").write_text(
            "".join(f"{plugin}=false\n" for plugin in plugins))
        # Variables of the environment would win over those settings.
        environment: dict[str, str] = {}
        with subprocess.Popen([binary, "--dir", folder], env=environment, encoding="utf-8",
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            try:
                yield Console(process)
            finally:
                process.terminate()


def flags(binary: Path) -> str:
    usage = subprocess.check_output([binary, "--help"], encoding="utf-8")
    # A flag's line may go on with its default and its rivals, and then the meaning has the next.
    pattern = r"^  (?:-\w,)?(--[\w-]+(?: [A-Z]+\b)?).*?\s{2,}(\S.*)$"
    return table(["flag", "effect"],
                 [(code([flag[1]]), f"{flag[2]}.") for flag in find_all(pattern, usage)])


def settings() -> str:
    """A setting's meaning is the first sentence of the comment above it in the shipped file."""
    irregular = {found[1]: found[2] for found in find_all(
        r'key == "([\w.-]+)"\) return "(\w+)"', read("server/base/settings/setting_values.cpp"))}
    rows: list[list[str]] = []
    for found in find_all(r"^((?:#.*\n)*)(([\w.-]+)=.*)$", read("config/server/server.properties")):
        comment, line, key = found.groups()
        variable = irregular.get(key, re.sub("[.-]", "_", key.upper()))
        if comment:
            sentences = " ".join(comment.replace("#", "").split())
            rows.append([code([line]), code([variable]), find(r"(.*?\.)(?: |$)", sentences)])
        elif key.endswith("-file"):
            rows[-1][0] += f", `{line}`"
            rows[-1][1] += f", `{variable}`"
        else:
            raise LookupError(f"{key} needs a comment in config/server/server.properties")
    return table(["key and default", "variable", "meaning"], rows)


def commands(console: Console) -> str:
    levels = {found[1]: int(found[2]) for found in find_all(
        r'\{"([\w.-]+)", (\d)\}', read("server/world/player/grants.cpp"))}
    rows = []
    for found in find_all(r"^/(\S+) (.*)$", console.ask("help")):
        name, effect = found.groups()
        names = re.findall(r"(?:^|also |, )/([\w-]+)", console.ask(f"help {name}").split("\n")[0])
        word = SHARED_NODES.get(name, name)
        node = f"{'minecraft' if word in VANILLA_COMMANDS else 'rampart'}.command.{word}"
        rows.append((code(names), effect, code([node]), levels.get(word, 4)))
    rows.sort(key=lambda row: row[3])
    return table(["command", "what it does", "node", "level"], rows)


def metrics(console: Console) -> str:
    port = int(find(r"Metrics on .*:(\d+)", console.start_log))
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/metrics")
        text = connection.getresponse().read().decode()
    families = find_all(r'^# HELP (\S+) (.*)\n.*\n\w+(?:\{(\w+)=)?', text)
    rows = [(code([found[1] + (f"{{{found[3]}}}" if found[3] else "")]), found[2])
            for found in families]
    outcomes = code(found[1] for found in find_all(r'outcome="(\w+)"', text))
    return f"{table(['metric', 'meaning'], rows)}\n\nThe outcomes of a login are {outcomes}."


def blocks(binary: Path) -> dict[str, str]:
    with bare_server(binary) as console:
        return {"flags": flags(binary), "settings": settings(), "commands": commands(console),
                "metrics": metrics(console)}
