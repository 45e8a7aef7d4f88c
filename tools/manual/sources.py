"""Reads the project's files, and writes Markdown."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def read(path: str) -> str:
    return (ROOT / path).read_text("utf-8")


def find_all(pattern: str, text: str) -> list[re.Match[str]]:
    """Fails without a match, so that a source that has changed shape leaves no empty table."""
    found = list(re.finditer(pattern, text, re.MULTILINE))
    if not found:
        raise LookupError(f"nothing matches {pattern}")
    return found


def find(pattern: str, text: str) -> str:
    """Returns the first group of the first match."""
    return find_all(pattern, text)[0][1]


def code(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head, *body = (f"| {' | '.join(map(str, row))} |" for row in (heads, *rows))
    return "\n".join([head, "|---" * len(heads) + "|", *body])
