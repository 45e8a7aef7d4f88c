"""The textures: a 16 by 16 swatch for each material, and a PNG of those that a model uses."""

import struct
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

SWATCH = 16
COLUMNS = 4

# Gives a pixel's brightness, where 1 is the material's own colour, or None for its second colour.
Pattern = Callable[[int, int], float | None]


def grain(x: int, y: int) -> float:
    return (0.92, 1.0, 1.0, 1.07)[zlib.adler32(bytes([x * 37 % 251, y * 91 % 241, x * y])) % 61 % 4]


def plain(x: int, y: int) -> float:
    return 1.0


def bricks(x: int, y: int) -> float:
    is_mortar = y % 4 == 3 or (x + y // 4 % 2 * 4) % 8 == 7
    return 0.68 if is_mortar else grain(x, y)


def planks(x: int, y: int) -> float:
    return 0.72 if y % 4 == 3 else grain(x // 4, y)


def polished(x: int, y: int) -> float:
    return 1.18 if y == 0 or (x + y) % 9 == 4 else grain(x // 2, y // 2)


def sticks(x: int, y: int) -> float:
    return (1.1, 1.0, 0.72)[x % 3]


def stripes(x: int, y: int) -> float | None:
    return None if (x + y) % 4 < 2 else 1.0


def flecks(x: int, y: int) -> float | None:
    return None if (x * 3 + y * 5 + x // 4 * y) % 7 == 0 else grain(x, y)


@dataclass(frozen=True)
class Material:
    colour: int
    pattern: Pattern = grain
    second_colour: int = 0
    glows: bool = False

    def pixel(self, x: int, y: int) -> bytes:
        brightness = self.pattern(x, y)
        if brightness is None:
            return self.second_colour.to_bytes(3, "big")
        return bytes(min(255, round(part * brightness)) for part in self.colour.to_bytes(3, "big"))


TIERS = {
    "stone": Material(0xA3A3A0, polished),
    "gold": Material(0xF2C230, polished),
    "diamond": Material(0x4FE3DB, polished),
    "emerald": Material(0x22C25A, polished),
    "netherite": Material(0x453A42, polished),
    "redstone": Material(0xD81F16, polished),
}
MASONRY = Material(0x7C7F86, bricks)
WOOD = Material(0xA9793F, planks)
IRON = Material(0x4B505A)
STEEL = Material(0xC9CED6, polished)
COPPER = Material(0xC8703F, polished)
WHITE = Material(0xEFEDE6)
CANDY = Material(0xFFFFFF, stripes, 0xF0508F)
HAZARD = Material(0xF5C518, stripes, 0x26221E)
DYNAMITE = Material(0xCE3626, sticks)
ICE = Material(0x9FD0FA, polished)
OBSIDIAN = Material(0x1D1430, flecks, 0x6A3FB0)
ORE = Material(0x6D6A66, flecks, 0xFFD83D)
NUGGET = Material(0xFFD83D)
FUEL = Material(0xE2701D)
DARK = Material(0x17161A, plain)
LIGHT = Material(0xB8FBFF, glows=True)
FLAME = Material(0xFF8A1E, flecks, 0xFFE45C, glows=True)


def corner_of(index: int) -> tuple[int, int]:
    return index % COLUMNS * SWATCH, index // COLUMNS * SWATCH


def size_of(materials: Sequence[Material]) -> tuple[int, int]:
    return COLUMNS * SWATCH, corner_of(len(materials) - 1)[1] + SWATCH


def png_of(materials: Sequence[Material]) -> bytes:
    width, height = size_of(materials)
    palette = {bytes(3): 0}
    # Each row starts with the number of its filter, which is 0.
    rows = [bytearray(1 + width) for _ in range(height)]
    for index, material in enumerate(materials):
        left, top = corner_of(index)
        for y in range(SWATCH):
            for x in range(SWATCH):
                rows[top + y][1 + left + x] = palette.setdefault(material.pixel(x, y), len(palette))

    def chunk(kind: bytes, body: bytes) -> bytes:
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", b"".join(palette))
        + chunk(b"IDAT", zlib.compress(b"".join(rows), 9))
        + chunk(b"IEND", b"")
    )
