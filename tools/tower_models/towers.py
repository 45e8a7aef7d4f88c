"""What each tower looks like. A head stands on the plinth, with `trim` in the tier's material.

Each keyframe of each bone is a packet to every player, so bones are few and most motions straight.
"""

from collections.abc import Callable, Iterator

from . import materials as m
from .materials import Material
from .motions import Motion, on, stretch
from .shapes import Part, around, bone, box, moved, still, turned

PLINTH_HEIGHT = 16
MINIATURE = 0.4


def plinth(trim: Material, studs: int) -> list[Part]:
    """The studs count the tier, for those who cannot tell its colour."""
    row = [box(trim, (1, 3, 1), x=2 * stud - studs + 1, y=7, z=-7) for stud in range(studs)]
    return [
        box(trim, (16, 3, 16)),
        box(m.MASONRY, (14, 11, 14), y=3),
        box(trim, (16, 2, 16), y=14),
        *row,
    ]


def basic(trim: Material) -> list[Part]:
    limbs = [
        turned(box(trim, (11, 2, 2), x=side * 5.5), at=(0, 13, -6), y=side * -25)
        for side in (-1, 1)
    ]
    strings = [
        turned(box(m.WHITE, (12, 0.5, 0.5), x=side * 6), at=(0, 14.2, 5), y=side * 33)
        for side in (-1, 1)
    ]
    release = Motion(scale=stretch("z", {0: 1, 1: 0.1, 6: 0.1, 15: 1}))
    stock = bone(
        "stock",
        box(m.WOOD, (3, 3, 18), y=11.5),
        *limbs,
        bone("string", *strings, pivot=(0, 14.2, -1.5), attack=release),
        attack=Motion(position=on("z", {0: 0, 3: 3, 6: 3, 15: 0})),
    )
    bolt = bone(
        "bolt",
        box(m.IRON, (1, 1, 17), y=14.5, z=-3),
        turned(box(m.STEEL, (3, 1.2, 3)), at=(0, 14.4, -12), y=45),
        box(m.DYNAMITE, (0.5, 2.5, 3), y=15, z=4),
        pivot=(0, 15, 5),
        attack=Motion(scale=stretch("xyz", {0: 1, 1: 0, 15: 0, 18: 1})),
    )
    # It starts to look round only after longer than it takes to reload.
    looking = {0: 0, 48: 0, 60: 24, 78: 24, 102: -24, 120: -24, 132: 0}
    return [
        box(m.MASONRY, (8, 7, 8)),
        box(trim, (10, 2, 10), y=7),
        box(m.IRON, (4, 3, 4), y=9),
        bone("swivel", turned(stock, bolt, x=8), idle=Motion(rotation=on("y", looking))),
    ]


def sugar(trim: Material) -> list[Part]:
    lollipop = bone(
        "lollipop",
        box(m.CANDY, (12, 8, 2), y=13),
        box(m.CANDY, (8, 12, 2.2), y=11),
        box(trim, (4, 4, 3), y=15),
        pivot=(0, 17, 0),
        idle=Motion(rotation=on("z", {0: 0, 60: 360})),
    )
    hop = Motion(
        position=on("y", {0: 0, 42: 0, 45: 3, 48: 4, 51: 3, 54: 0}),
        rotation=on("y", {42: 0, 54: 360}),
    )
    top = turned(box(m.WHITE, (5, 5, 5)), at=(-0.5, 5, -3), y=35)
    return [
        *moved([box(m.WHITE, (1.5, 13, 1.5)), lollipop], (0, 0, 3)),
        turned(box(m.WHITE, (5, 5, 5)), at=(-4, 0, -3), y=15),
        turned(box(m.WHITE, (5, 5, 5)), at=(3, 0, -3.5), y=-10),
        bone("lump", top, pivot=(-0.5, 5, -3), idle=hop),
    ]


def spyglass(trim: Material) -> list[Part]:
    eyepiece = bone(
        "eyepiece",
        box(m.COPPER, (2, 2, 8), y=-1, z=6.5),
        idle=Motion(position=on("z", {24: 0, 30: 2.5, 39: 0, 90: 0, 96: 2.5, 105: 0})),
    )
    tube = turned(
        eyepiece,
        box(m.COPPER, (4, 4, 9), y=-2, z=1.5),
        box(m.COPPER, (5.5, 5.5, 8), y=-2.75, z=-7),
        box(trim, (5, 5, 1.5), y=-2.5, z=5.5),
        box(trim, (7, 7, 2), y=-3.5, z=-11),
        box(m.LIGHT, (5, 5, 1), y=-2.5, z=-11.8),
        at=(0, 15, 0),
        x=24,
    )
    left, right, ahead = (-26, 55, 0), (-10, -55, 0), (0, 0, 0)
    search = Motion(rotation={0: ahead, 18: left, 48: left, 84: right, 114: right, 132: ahead})
    leg = turned(box(m.WOOD, (1.5, 13, 1.5), y=-13), at=(0, 11.3, 0), x=26)
    return [
        *around(leg, count=3),
        box(trim, (4, 3, 4), y=10.5),
        bone("tube", tube, pivot=(0, 15, 0), idle=search),
    ]


def beam(trim: Material) -> list[Part]:
    coils = [box(m.COPPER, (side, 1.5, side), y=y) for side, y in ((9, 3), (7.5, 6), (6, 9))]
    prong = turned(box(trim, (1.5, 9, 1.5)), at=(0, 11, -2), x=-30)
    crystal = turned(turned(box(m.LIGHT, (5, 5, 5), y=-2.5), z=45), at=(0, 19, 0), x=35.26)
    hover = Motion(
        rotation=on("y", {0: 0, 72: 720}),
        position=on("y", {0: 0, 12: 0.8, 24: 2.4, 36: 3.2, 48: 2.4, 60: 0.8, 72: 0}),
    )
    return [
        box(trim, (11, 2, 11)),
        box(m.IRON, (3, 11, 3), y=2),
        *coils,
        bone("prongs", *around(prong), idle=Motion(rotation=on("y", {0: 0, 72: -360}))),
        bone("crystal", crystal, pivot=(0, 19, 0), idle=hover),
    ]


def explosion(trim: Material) -> list[Part]:
    plunger = bone(
        "plunger",
        box(m.IRON, (4, 8, 4), x=3, y=12, z=3),
        box(trim, (5.5, 2, 5.5), x=3, y=20, z=3),
        idle=Motion(position=on("y", {30: 0, 33: -6, 45: -6, 72: 0})),
    )
    flare = stretch("xyz", {0: 1, 9: 1.35, 18: 0.9, 33: 1, 36: 2.2, 45: 0.8, 60: 1.3, 72: 1})
    spark = bone(
        "spark", box(m.FLAME, (2.5, 2.5, 2.5), y=5), pivot=(0, 5.5, 0), idle=Motion(scale=flare)
    )
    charge = bone(
        "charge",
        box(m.DYNAMITE, (12, 12, 12)),
        box(m.HAZARD, (12.5, 4, 12.5), y=4),
        idle=Motion(scale=stretch("xz", {33: 1, 36: 1.25, 45: 1})),
    )
    return [
        charge,
        plunger,
        box(trim, (4, 1.5, 4), x=-2, y=12, z=-2),
        turned(box(m.WHITE, (1, 5, 1)), spark, at=(-2, 13, -2), z=25),
    ]


def ice(trim: Material) -> list[Part]:
    def spike(height: float) -> Part:
        return turned(box(m.ICE, (4, height, 4)), box(m.WHITE, (2, 3, 2), y=height), y=45)

    spikes = bone(
        "spikes",
        turned(spike(12), at=(0, 8, 0)),
        *around(turned(spike(7), at=(0, 7, -2), x=-32), count=3),
        pivot=(0, 8, 0),
        idle=Motion(scale=stretch("xyz", {0: 1, 54: 0.72, 60: 1.08, 66: 1, 96: 1})),
    )
    flakes = around(turned(box(m.LIGHT, (1.6, 1.6, 1.6)), at=(0, 16, -9), x=45, z=45), count=5)
    whirl = Motion(rotation=on("y", {0: 0, 96: 360}), position=on("y", {0: 0, 48: 4, 96: 0}))
    return [
        box(m.ICE, (11, 7, 11)),
        box(m.WHITE, (12, 2, 12), y=7),
        *around(box(trim, (2, 9.5, 2), x=5.5, z=5.5)),
        spikes,
        bone("flakes", *flakes, idle=whirl),
    ]


def crusher(trim: Material) -> list[Part]:
    drop = {0: 0.0, 12: 0, 21: 2, 24: 2, 27: -5.5, 36: -5.5, 54: 0}
    rod = Motion(scale=stretch("y", {tick: 1 - y / 4 for tick, y in drop.items()}))
    head = bone(
        "head",
        box(trim, (9, 5, 8), y=10),
        *around(box(m.STEEL, (1.5, 2, 1.5), x=2.5, y=8, z=2.5)),
        idle=Motion(position=on("y", drop)),
    )
    return [
        *(box(m.IRON, (2, 19, 4), x=x) for x in (-6.5, 6.5)),
        box(m.HAZARD, (16, 3, 5), y=19),
        bone("rod", box(m.STEEL, (2.5, 4, 2.5), y=15), pivot=(0, 19, 0), idle=rod),
        head,
        box(m.IRON, (7, 2, 8)),
        box(m.STEEL, (9, 2, 11), y=2),
    ]


def obsidian(trim: Material) -> list[Part]:
    sway = {42: 0, 48: -18, 57: 12, 66: -6, 72: 0, 114: 0, 120: 18, 129: -12, 138: 6, 144: 0}
    load = bone(
        "load",
        box(m.WHITE, (0.5, 3, 0.5), y=-3, z=-12),
        box(m.OBSIDIAN, (5, 5, 5), y=-8, z=-12),
        pivot=(0, 0, -12),
        idle=Motion(rotation=on("z", sway)),
    )
    jib = bone(
        "jib",
        box(trim, (2, 2, 19), z=-4.5),
        box(m.IRON, (3.5, 4, 3), y=-2.5, z=4),
        load,
        idle=Motion(rotation=on("y", {0: 0, 42: -60, 72: -60, 114: 0})),
    )
    return [
        box(m.OBSIDIAN, (6, 6, 6), x=-4, z=-3.5),
        turned(box(m.OBSIDIAN, (5, 4, 5)), at=(4, 0, -4), y=20),
        box(m.OBSIDIAN, (6, 8, 6), x=-4, z=4),
        box(m.WOOD, (2.5, 21, 2.5), x=4, z=4),
        turned(jib, at=(4, 21, 4), y=60),
    ]


def gold_mine(trim: Material) -> list[Part]:
    wheels = [box(m.DARK, (1, 2.5, 2.5), x=x, z=z) for x in (-3.3, 3.3) for z in (-7, -3.5)]
    cart = bone(
        "cart",
        box(trim, (6, 4, 7), y=1.2, z=-5.2),
        *wheels,
        box(m.NUGGET, (5, 1.5, 5.5), y=5, z=-5.2),
        turned(box(m.NUGGET, (2.5, 2, 2.5)), at=(0, 6.2, -5), y=30),
        idle=Motion(position=on("z", {0: 0, 18: 9, 54: 9, 72: 0, 108: 0})),
    )
    strokes = {9: 0, 18: 45, 21: -50, 30: 45, 33: -50, 42: 45, 45: -50, 60: 0}
    pickaxe = bone(
        "pickaxe",
        box(m.WOOD, (1, 7, 1)),
        box(trim, (7, 1.5, 1.5), y=6.5),
        idle=Motion(rotation=on("z", strokes)),
    )
    return [
        box(m.ORE, (15, 12, 8), z=3.5),
        box(m.ORE, (10, 4, 6), y=12, z=4),
        box(m.DARK, (8, 9, 1), z=-0.5),
        *(box(m.WOOD, (2, 9, 2), x=x, z=-1) for x in (-5, 5)),
        box(m.WOOD, (14, 2, 2.5), y=9, z=-1),
        cart,
        turned(pickaxe, at=(-3, 16, 4), z=-25),
    ]


def napalm(trim: Material) -> list[Part]:
    tank = [box(m.FUEL, (5.5, 15, 5.5)), box(m.IRON, (2.5, 2, 2.5), y=15)]
    tank += [box(trim, (6.2, 1.5, 6.2), y=y) for y in (2, 11)]
    pilot, jet = (0.6, 0.6, 0.5), (1.3, 1.3, 1.7)
    flame = bone(
        "flame",
        turned(box(m.FLAME, (4, 4, 4), y=-2, z=-10), box(m.FLAME, (2, 2, 3), y=-1, z=-13.5), z=45),
        pivot=(0, 0, -8),
        idle=Motion(scale={24: pilot, 27: jet, 36: (1, 1, 1.2), 45: jet, 54: (1, 1, 1), 60: pilot}),
    )
    nozzle = turned(
        box(m.IRON, (3, 3, 9), y=-1.5, z=-2),
        box(trim, (4.5, 4.5, 2), y=-2.25, z=-7),
        flame,
        at=(0, 8, -1),
        x=30,
    )
    sweep = Motion(rotation=on("y", {0: 0, 18: 28, 27: 28, 54: -28, 63: -28, 81: 0}))
    return [
        *moved(tank, (-4, 0, 4)),
        *moved(tank, (4, 0, 4)),
        box(m.IRON, (4, 7, 4), z=-2),
        bone("nozzle", nozzle, pivot=(0, 8, -1), idle=sweep),
    ]


def barricade() -> list[Part]:
    stake = [box(m.WOOD, (2, 18, 2), y=-9), box(m.STEEL, (1.2, 3, 1.2), y=9)]
    crosses = [
        turned(*stake, at=(x + lean / 400, 23, 0), x=lean) for x in (-7, 0, 7) for lean in (-45, 45)
    ]
    return [
        box(m.MASONRY, (18, 14, 16)),
        box(m.WOOD, (19, 2, 17), y=14),
        box(m.HAZARD, (18.5, 3, 16.5), y=6),
        box(m.IRON, (19, 3, 3), y=21.5),
        *crosses,
    ]


SUPPORTS: list[Callable[[Material], list[Part]]] = [
    sugar,
    spyglass,
    beam,
    explosion,
    ice,
    crusher,
    obsidian,
    gold_mine,
    napalm,
]


def attachment(head: list[Part], place: int) -> list[Part]:
    """A support in miniature, on one of ten places round the Basic Tower, but the front one."""
    shelf = [box(m.WOOD, (6.5, 1, 6.5), y=0.5, z=-12), box(m.IRON, (1.5, 1, 7), y=-0.25, z=-8.5)]
    miniature = moved(still(head), (0, 1.5, -12), MINIATURE)
    return [turned(*shelf, *miniature, at=(0, PLINTH_HEIGHT, 0), y=36 * place)]


def models() -> Iterator[tuple[str, list[Part]]]:
    yield "etd_barricade", barricade()
    for head in (basic, *SUPPORTS):
        for number, (tier, trim) in enumerate(m.TIERS.items(), start=1):
            body = plinth(trim, number) + moved(head(trim), (0, PLINTH_HEIGHT, 0))
            yield f"etd_{head.__name__}_{tier}", body
    for place, head in enumerate(SUPPORTS, start=1):
        yield f"etd_basic_with_{head.__name__}", attachment(head(m.STEEL), place)
