"""Animations, and how Blockbench 4 saves them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

Vector = tuple[float, float, float]
# A value for each of some ticks. Multiples of three cost the fewest packets.
Keyframes = Mapping[int, Vector]

TICKS_PER_SECOND = 20
# Blockbench 4 turns about x and y, and moves along x, against the axes of its own cubes.
SIGNS = {"rotation": (-1, -1, 1), "position": (-1, 1, 1), "scale": (1, 1, 1)}


@dataclass(frozen=True)
class Motion:
    """What one group does in one animation."""

    rotation: Keyframes = field(default_factory=dict)
    position: Keyframes = field(default_factory=dict)
    scale: Keyframes = field(default_factory=dict)
    interpolation: str = "linear"

    def keyframes(self) -> list[dict[str, Any]]:
        return [
            {
                "channel": channel,
                "time": tick / TICKS_PER_SECOND,
                "interpolation": self.interpolation,
                "data_points": [
                    {axis: sign * part for axis, sign, part in zip("xyz", signs, value)}
                ],
            }
            for channel, signs in SIGNS.items()
            for tick, value in getattr(self, channel).items()
        ]


def on(axis: str, values: Mapping[int, float], others: float = 0) -> Keyframes:
    """Gives the values to each of the axes, as in "xz"."""

    def vector(value: float) -> Vector:
        x, y, z = (value if each in axis else others for each in "xyz")
        return x, y, z

    return {tick: vector(value) for tick, value in values.items()}


def stretch(axis: str, factors: Mapping[int, float]) -> Keyframes:
    return on(axis, factors, others=1)


def animation(name: str, motions: Mapping[str, Motion]) -> dict[str, Any]:
    """The keys of `motions` are the UUIDs of groups."""
    keyframes = {group: motion.keyframes() for group, motion in motions.items()}
    return {
        "name": name,
        "loop": "loop" if name == "idle" else "once",
        "length": max(each["time"] for own in keyframes.values() for each in own),
        "animators": {
            group: {"type": "bone", "keyframes": own} for group, own in keyframes.items()
        },
    }
