"""Vanilla's recipes and fuels.

No package has them whole, so they come from two reports of the newest packaged release:
`recipes.json` has each recipe as a data pack does, with its tags resolved, and `fuels.json` has
burn times by the ids of items. tools/generate_tables.py says where to get them.
"""

import itertools
from collections.abc import Iterator

from tables import cpp
from tables.catalogue import Catalogue
from tables.sources import Json, read_report, short

from .shared import Distinct, enumerator

Ingredient = tuple[str, ...]
GAP: Ingredient = ()
# smelting.cpp has these times.
COOKING_TIMES = {"smelting": 200, "blasting": 100, "smoking": 100}


def item(name: str) -> str:
    return enumerator("Item", name)


def ingredient(names: str | list[str]) -> Ingredient:
    return tuple(sorted(map(short, [names] if isinstance(names, str) else names)))


def crafting_rows(recipes: list[Json], ingredients: Distinct[Ingredient]) -> Iterator[str]:
    for recipe in recipes:
        kind = short(recipe["type"])
        if kind == "crafting_shaped":
            key = {letter: ingredient(names) for letter, names in recipe["key"].items()}
            rows = trimmed(recipe["pattern"])
            width, cells = len(rows[0]), [key.get(letter, GAP) for letter in "".join(rows)]
        elif kind == "crafting_shapeless":
            width, cells = 0, [ingredient(names) for names in recipe["ingredients"]]
        else:
            continue
        result = recipe["result"]
        # Only suspicious stews have components, and an ItemStack cannot hold theirs.
        if "components" not in result:
            numbers = cpp.braces(map(ingredients.number, cells))
            count = result.get("count", 1)
            yield cpp.braces((item(result["id"]), count, width, len(cells), numbers))


def trimmed(rows: list[str]) -> list[str]:
    """A shape without its blank columns at either side."""
    used = [column for column in range(len(rows[0])) if any(row[column] != " " for row in rows)]
    return [row[used[0]:used[-1] + 1] for row in rows]


def cooking_rows(recipes: list[Json]) -> Iterator[str]:
    results: dict[str, dict[str, str]] = {kind: {} for kind in COOKING_TIMES}
    for recipe in recipes:
        if (kind := short(recipe["type"])) in COOKING_TIMES:
            assert recipe.get("cookingtime", COOKING_TIMES[kind]) == COOKING_TIMES[kind]
            assert recipe["result"].keys() == {"id"}
            results[kind] |= dict.fromkeys(ingredient(recipe["ingredient"]), recipe["result"]["id"])
    faster = (results["blasting"], results["smoking"])
    assert all(each.items() <= results["smelting"].items() for each in faster)
    for name, result in sorted(results["smelting"].items()):
        flags = (cpp.boolean(name in each) for each in faster)
        yield cpp.braces((item(name), item(result), *flags))


def table(row: str, name: str, rows: Iterator[str]) -> str:
    array = cpp.array(row, f"{name}_rows", rows)
    return f"{array}constinit const std::span<const {row}> {name}{{{name}_rows}};\n"


def files(catalogue: Catalogue) -> dict[str, str]:
    release = next(each for each in reversed(catalogue.releases) if each.package)
    names = release.ids["item"]
    recipes = [recipe for _, recipe in sorted(read_report(release.folder, "recipes").items())]
    burn_times = read_report(release.folder, "fuels")
    fuels = sorted((names[int(id_)], ticks) for id_, ticks in burn_times.items())

    ingredients = Distinct([GAP])
    crafting = table("CraftingRecipe", "crafting_recipes", crafting_rows(recipes, ingredients))
    members = [name for each in ingredients.rows for name in each]
    starts = itertools.accumulate(map(len, ingredients.rows), initial=0)
    spans = (f"{{members+{start},members+{end}}}" for start, end in itertools.pairwise(starts))
    parts = (
        cpp.array("Item", "members", map(item, members)),
        table("std::span<const Item>", "ingredients", spans),
        crafting,
        table("Cooking", "cooking", cooking_rows(recipes)),
        table("Fuel", "fuels", (cpp.braces((item(name), ticks)) for name, ticks in fuels)),
    )
    header = '"plugins/gameplay/crafting/vanilla_recipes.hpp"'
    source = cpp.source([header], "rampart::gameplay::vanilla", parts)
    return {"crafting/generated/vanilla_recipes.cpp": source}
