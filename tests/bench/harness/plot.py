"""Tick lateness against matches, as an SVG."""

import math
from collections.abc import Iterator

from .plan import Figures
from .servers import CONTENDERS

WIDTH, HEIGHT = 760, 420
LEFT, RIGHT, TOP, BOTTOM = 70, 735, 60, 365
LEAST_MS, MOST_MS, TOO_LATE_MS = 1, 10_000, 50
# They stay apart for the colour-blind.
BLUE, ORANGE = "#0072b2", "#d55e00"


def text(x: float, y: float, words: str, anchor: str = "middle", more: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" {more}>{words}</text>'


def line(points: list[tuple[float, float]], colour: str, dashes: str = "none",
         width: float = 1) -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return (f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
            f'stroke-dasharray="{dashes}"/>')


def y_of(milliseconds: float) -> float:
    shown = max(LEAST_MS, min(MOST_MS, milliseconds))
    return BOTTOM - (BOTTOM - TOP) * math.log(shown / LEAST_MS, MOST_MS / LEAST_MS)


class Plot:
    def __init__(self, most_matches: int) -> None:
        steps = (digit * 10 ** power for power in range(9) for digit in (1, 2, 5))
        self.step: int = next(step for step in steps if most_matches < 9 * step)
        self.end = self.step * (most_matches // self.step + 1)

    def x_of(self, matches: int) -> float:
        return LEFT + (RIGHT - LEFT) * matches / self.end

    def axes(self) -> Iterator[str]:
        for matches in range(0, self.end + 1, self.step):
            yield line([(self.x_of(matches), TOP), (self.x_of(matches), BOTTOM)], "#e4e4e4")
            yield text(self.x_of(matches), BOTTOM + 18, f"{matches:,}")
        for late, label in ((1, "1 ms"), (10, "10 ms"), (TOO_LATE_MS, "50 ms"), (100, "100 ms"),
                            (1000, "1 s"), (10_000, "10 s")):
            colour = "#555555" if late == TOO_LATE_MS else "#e4e4e4"
            yield line([(LEFT, y_of(late)), (RIGHT, y_of(late))], colour)
            yield text(LEFT - 8, y_of(late) + 4, label, "end")
        yield text((LEFT + RIGHT) / 2, BOTTOM + 42,
                   "matches on one core; a filled point holds, an open one does not")
        yield text(LEFT, 22, "Tick lateness at the client, 99th percentile", "start",
                   'font-weight="bold"')

    def curve(self, key: float, name: str, points: list[Figures]) -> Iterator[str]:
        """`key` is where its entry in the legend begins."""
        colour = BLUE if name.startswith("rampart") else ORANGE
        dashes = "6 4" if name.endswith("encrypted") else "none"
        places = [(self.x_of(point["games"]), y_of(point["p99_ms"])) for point in points]
        yield line(places, colour, dashes, 2)
        for (x, y), point in zip(places, points):
            yield (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" stroke="{colour}" '
                   f'fill="{colour if point["holds"] else "white"}"/>')
        yield line([(key, 42), (key + 26, 42)], colour, dashes, 2)
        yield text(key + 32, 46, CONTENDERS[name], "start")


def lateness_plot(results: Figures) -> str:
    curves = {name: results[name]["points"] for name in CONTENDERS if name in results}
    plot = Plot(max((point["games"] for each in curves.values() for point in each), default=1))
    shapes = list(plot.axes())
    key = LEFT
    for name, points in curves.items():
        shapes += plot.curve(key, name, points)
        key += 50 + 8 * len(CONTENDERS[name])
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>', *shapes, "</svg>\n"])
