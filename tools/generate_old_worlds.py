#!/usr/bin/env python3
"""Writes the tables by which worlds of 1.12 and before are read, and the old names of biomes.

The blocks are from the mappings of ViaVersion (github.com/ViaVersion/Mappings), which are free to
copy. They are checked against those of PrismarineJS's minecraft-data (MIT), which also has the
biomes. `npm ci` installs that.
"""

import argparse
import json
from pathlib import Path

from tables import cpp
from tables.sources import State, short

ROOT = Path(__file__).resolve().parent.parent
MINECRAFT_DATA = ROOT / "node_modules/minecraft-data/minecraft-data/data/pc"
TARGET = ROOT / "server/maps/anvil/generated/old_tables.cpp"
NOTICE = cpp.NOTICE.replace("generate_tables", "generate_old_worlds") + (
    "// The data is from ViaVersion's Mappings and from PrismarineJS's minecraft-data.\n"
)

# The keys are a block's id and its data value.
Blocks = dict[tuple[int, int], State]

# The two sources differ on these ids and no others. ViaVersion is followed.
DISPUTED = {
    69: "minecraft-data turns levers on floors and ceilings by a quarter",
    77: "a data value does not say how a button on a floor is turned",
    96: "minecraft-data has every open trapdoor powered",
    140: "the block entity says what is in a pot",
    143: "as for 77",
    144: "the block entity says how a head is turned",
    149: "minecraft-data takes a comparator's power from its id, not its data value",
    150: "as for 149",
    175: "the lower half says which plant the upper half is",
}
SIDES = {"north", "east", "south", "west", "up", "down"}
# A vine's and a mushroom's sides are in the data value. Other blocks get theirs from neighbours.
KEEP_SIDES = ("vine", "mushroom_block", "mushroom_stem")


def is_saved(block: str, name: str) -> bool:
    """Whether the old game kept the property in the data value."""
    if name in SIDES:
        return block.endswith(KEEP_SIDES)
    if name == "shape":
        return block.endswith("rail")
    return name not in ("waterlogged", "snowy", "distance", "in_wall", "locked", "instrument")


def saved_state(text: str) -> State:
    state = State.parse(short(text))
    kept = tuple(pair for pair in state.properties if is_saved(state.block, pair[0]))
    return State(state.block, kept)


def read_via(mappings: Path) -> Blocks:
    blocks = json.loads((mappings / "mapping-1.12.json").read_text())["blocks"]
    return {divmod(int(number), 16): saved_state(text) for number, text in blocks.items()}


def read_minecraft_data() -> Blocks:
    blocks = json.loads((MINECRAFT_DATA / "common/legacy.json").read_text())["blocks"]
    keys = {key: key.partition(":") for key in blocks}
    return {(int(keys[key][0]), int(keys[key][2])): saved_state(blocks[key]) for key in blocks}


def agree(one: State, other: State) -> bool:
    others = dict(other.properties)
    return one.block == other.block and all(others.get(k, v) == v for k, v in one.properties)


def merged(via: Blocks, second: Blocks) -> Blocks:
    disputed = {key[0] for key in via.keys() & second.keys() if not agree(via[key], second[key])}
    assert disputed == set(DISPUTED), f"look into the ids {disputed ^ set(DISPUTED)}"
    return second | via


def by_data_value(words: list[str]) -> str:
    """Leaves out the last words while they repeat the first, which the reader falls back on."""
    while len(words) > 1 and words[-1] == words[0]:
        words = words[:-1]
    pieces = [f"{word} " for word in words[:-1]] + words[-1:]
    return cpp.fill(pieces, '  "', '"').strip()


def block_tables(blocks: Blocks) -> list[str]:
    lists: dict[str, int] = {}
    rows = []
    for number in range(256):
        known = [blocks[number, data] for data in range(16) if (number, data) in blocks]
        if not known:
            rows.append('{"",0}')
            continue
        # Editors leave data values that mean nothing. The game shows the plain block for those.
        states = [blocks.get((number, data), known[0]) for data in range(16)]
        names = by_data_value([state.block for state in states])
        properties = by_data_value(
            ["[" + ",".join(map("=".join, state.properties)) + "]" for state in states]
        )
        rows.append(cpp.braces([names, lists.setdefault(properties, len(lists))]))
    return [
        cpp.array("std::string_view", "property_lists", (f"{each}sv" for each in lists)),
        cpp.array("NumberedBlock", "numbered_blocks", rows),
    ]


def biome_table() -> str:
    def numbers(release: str) -> dict[str, int]:
        biomes = json.loads((MINECRAFT_DATA / release / "biomes.json").read_text())
        return {biome["name"]: biome["id"] for biome in biomes}

    old, kept = numbers("1.17") | {"nether": 8}, numbers("1.18")
    rows = [cpp.braces([f'"{name}"', old[name]]) for name in sorted(old) if name not in kept]
    return cpp.array("OldBiome", "old_biome_rows", rows) + (
        "constexpr std::span<const OldBiome> old_biomes = old_biome_rows;\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--mappings", type=Path, required=True, help="holds ViaVersion's mapping-1.12.json"
    )
    blocks = merged(read_via(parser.parse_args().mappings), read_minecraft_data())
    parts = ["using namespace std::string_view_literals;\n", *block_tables(blocks), biome_table()]
    header = '"server/maps/anvil/old_tables.hpp"'
    text = cpp.source([header], "rampart::server::anvil::tables", parts)
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text(text.replace(cpp.NOTICE, NOTICE))


if __name__ == "__main__":
    main()
