"""Boxes and groups, in sixteenths of a block, and how Blockbench saves them. The front is -z."""

import base64
import json
import math
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from .materials import SWATCH, Material, corner_of, png_of, size_of
from .motions import Motion, Vector, animation

ZERO: Vector = (0, 0, 0)


@dataclass(frozen=True)
class Box:
    material: Material
    size: Vector
    # The middle of its underside.
    foot: Vector


@dataclass(frozen=True)
class Group:
    parts: list["Part"]
    pivot: Vector = ZERO
    degrees: Vector = ZERO
    name: str = "group"
    # The keys are the names of animations.
    motions: dict[str, Motion] = field(default_factory=dict)


Part = Box | Group


def box(material: Material, size: Vector, x: float = 0, y: float = 0, z: float = 0) -> Box:
    return Box(material, size, (x, y, z))


def turned(*parts: Part, at: Vector = ZERO, x: float = 0, y: float = 0, z: float = 0) -> Group:
    """Turns the parts about their origin, and puts that `at` a place."""
    return Group(moved(parts, at), at, (x, y, z))


def bone(name: str, *parts: Part, pivot: Vector = ZERO, **motions: Motion) -> Group:
    """Leaves the parts where they are, and has animations move them about the `pivot`."""
    return Group(list(parts), pivot, name=name, motions=motions)


def still(parts: Iterable[Part]) -> list[Part]:
    return [
        part if isinstance(part, Box) else replace(part, parts=still(part.parts), motions={})
        for part in parts
    ]


def around(*parts: Part, count: int = 4) -> list[Part]:
    return [turned(*parts, y=360 * step / count) for step in range(count)]


def moved(parts: Iterable[Part], by: Vector, scale: float = 1) -> list[Part]:
    def place(point: Vector, shift: Vector = by) -> Vector:
        return point[0] * scale + shift[0], point[1] * scale + shift[1], point[2] * scale + shift[2]

    return [
        (
            replace(part, size=place(part.size, ZERO), foot=place(part.foot))
            if isinstance(part, Box)
            else replace(part, parts=moved(part.parts, by, scale), pivot=place(part.pivot))
        )
        for part in parts
    ]


def tidy(numbers: Iterable[float]) -> list[float]:
    return [int(number) if number == int(number) else round(number, 3) for number in numbers]


@dataclass
class _Writer:
    elements: list[dict[str, Any]] = field(default_factory=list)
    materials: list[Material] = field(default_factory=list)
    animations: dict[str, dict[str, Motion]] = field(default_factory=dict)
    nodes: int = 0

    def node(self, part: Part) -> str | dict[str, Any]:
        self.nodes += 1
        identity = str(uuid.UUID(int=self.nodes, version=4))
        if isinstance(part, Box):
            self.elements.append(self.element(part) | {"uuid": identity})
            return identity
        for name, motion in part.motions.items():
            self.animations.setdefault(name, {})[identity] = motion
        return {
            "name": part.name,
            "uuid": identity,
            "origin": tidy(part.pivot),
            "rotation": tidy(part.degrees),
            "children": [self.node(child) for child in part.parts],
        }

    def element(self, part: Box) -> dict[str, Any]:
        if part.material not in self.materials:
            self.materials.append(part.material)
        u, v = corner_of(self.materials.index(part.material))
        (width, height, depth), (x, y, z) = part.size, part.foot

        def face(*sides: float) -> dict[str, Any]:
            across, down = (min(SWATCH, math.ceil(side)) for side in sides)
            return {"uv": [u, v, u + across, v + down], "texture": 0}

        front, side, top = face(width, height), face(depth, height), face(width, depth)
        return {
            "name": "cube",
            "type": "cube",
            "from": tidy((x - width / 2, y, z - depth / 2)),
            "to": tidy((x + width / 2, y + height, z + depth / 2)),
            "light_emission": 15 if part.material.glows else 0,
            "faces": {
                "north": front,
                "east": side,
                "south": front,
                "west": side,
                "up": top,
                "down": top,
            },
        }


def bbmodel(name: str, parts: list[Part]) -> str:
    writer = _Writer()
    outliner = [writer.node(part) for part in parts]
    width, height = size_of(writer.materials)
    source = "data:image/png;base64," + base64.b64encode(png_of(writer.materials)).decode()
    texture = {"name": f"{name}.png", "id": "0", "uv_width": width, "uv_height": height}
    model = {
        "meta": {"format_version": "4.10", "model_format": "free", "box_uv": False},
        "name": name,
        "resolution": {"width": width, "height": height},
        "elements": writer.elements,
        "outliner": outliner,
        "textures": [texture | {"source": source}],
        "animations": [animation(*each) for each in writer.animations.items()],
    }
    return json.dumps(model, separators=(",", ":"))
