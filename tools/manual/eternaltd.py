"""EternalTD's numbers, from the constants of its rules and from its shipped levels."""

import re
from fractions import Fraction

from .sources import ROOT, code, find, find_all, read, table

TICKS_A_SECOND = 20
RULES = "".join(read(f"eternaltd/rules/{name}.hpp")
                for name in ("towers", "prices", "traits", "abilities", "enemies"))

# These say what each support's number means.
BONUSES = {
    "sugar": "{} percent more attack speed",
    "spyglass": "{} blocks more range",
    "beam": "a beam in place of arrows",
    "explosion": "explosions of radius {}",
    "ice": "hits that slow by {} percent",
    "crusher": "{} percent of each hit wears armor down",
    "obsidian": "{} percent critical chance",
    "gold_mine": "{} percent more gold for kills",
    "napalm": "{} percent of each hit burns",
}


def number(name: str) -> float:
    """Returns a constant that is written as a number, or as one number divided by another."""
    dividend, _, divisor = find(rf"\b{name}(?: = |\{{)([\d./ ]+)", RULES).partition("/")
    return float(Fraction(dividend) / Fraction(divisor or 1))


def shown(name: str) -> str:
    return f"{number(name):g}"


def seconds(ticks: str) -> str:
    """Takes a constant's name, or a number."""
    return f"{(int(ticks) if ticks.isdigit() else number(ticks)) / TICKS_A_SECOND:g} seconds"


def towers() -> str:
    rows = []
    pattern = r'"(\w+)", +"([\w ]+)", +\{(\d+)\},.*Element::(\w+), +\{(.*)\}\},$'
    for found in find_all(pattern, RULES):
        key, name, cost, element, bonus = found.groups()
        gives = "none"
        if bonus:
            first, step, *cap = bonus.split(", ")
            gives = BONUSES[key].format(f"{first} (+{step})")
            gives += f", up to {cap[0]}" if cap else ""
        rows.append((f"{name} (`{key}`)", cost, element.replace("unattuned", "none"), gives))
    return table(["tower (key)", "cost", "element", "bonus"], rows)


def prices() -> str:
    step, dividend, divisor = map(int, find(
        r"towers_standing / (\d+ \* \d+ / \d+)", read("eternaltd/rules/prices.cpp")).split()[::2])
    return (
        f"An upgrade costs {shown('upgrade_cost_factor')} times the tower's cost, and each further "
        f"one {shown('upgrade_cost_factor')} times the last. Once {shown('surcharge_threshold')} "
        f"towers stand, a new one costs {dividend / divisor:g} gold more for every {step} of them. "
        f"A sale returns {shown('sale_percent')}% of the tower's last price, or the placement's "
        f"whole price in its first {seconds('refund_window')}.")


def combat() -> str:
    element = read("eternaltd/rules/element.hpp")
    strong, weak = find(r"\) return ([\d.]+);", element), find(r"\? ([\d.]+) : 1;", element)
    return "\n".join(f"- {line}" for line in (
        f"A Basic Tower deals {shown('base_damage')} damage every {seconds('arrow_interval')}, "
        f"within {shown('base_range')} blocks. Each upgrade multiplies its damage by "
        f"{shown('damage_per_upgrade')}.",
        f"A beam hits every {seconds('beam_interval')}. Over {seconds('beam_warm_up')} on one "
        f"enemy, it heats from {shown('cold_beam_factor')} to {shown('charged_beam_factor')} times "
        f"the tower's damage. Further generators heat it sooner.",
        f"An explosion deals {number('explosion_share'):.0%} of the damage to every enemy in its "
        f"radius, in place of the direct hit.",
        f"A critical hit multiplies the damage by {shown('critical_factor')}. For "
        f"{seconds('daze_duration')} it also stops shields, healers, summoners and sprints.",
        f"A slow lasts {seconds('slow_duration')}, and needs a hit that gets through the armor.",
        f"Fire burns in {shown('burn_pulses')} pulses, {seconds('burn_interval')} apart. It "
        f"ignores armor and prevents healing.",
        f"An element multiplies the damage by {strong} against the one that it beats, and by "
        f"{weak} against the one that beats it.",
        f"From wave {shown('first_armored_wave')}, an enemy has 1 armor for every "
        f"{shown('health_per_armor')} health. Armor is taken off every hit."))


def abilities() -> str:
    effects = {
        "meteor": f"It takes {shown('meteor_percent')}% of full health from enemies within "
                  f"{shown('meteor_radius')} blocks, or {shown('meteor_boss_percent')}% from a "
                  f"boss.",
        "blizzard": f"It stops enemies for {seconds('blizzard_duration')}, unless they resist "
                    f"slowing.",
        "overcharge": f"It multiplies all damage by {shown('overcharge_factor')} for "
                      f"{seconds('overcharge_duration')}."}
    return table(["ability", "effect", "recharges in"], [
        (found[1].title(), effects[found[1]], seconds(found[2]))
        for found in find_all(r"\{Ability::(\w+),.*\{(\d+)\}\}", RULES)])


def traits() -> str:
    plain, boss = (find(rf"{kind}_trait_numbers\{{(.*)\}}", RULES).split(", ")
                   for kind in ("plain", "boss"))
    hits, regenerated, healed, pieces, minions, _ = (f"{a} ({b})" for a, b in zip(plain, boss))
    return table(["trait", "shown by", "the enemy"], [
        ("`healer`", "a golden apple", f"heals its neighbours by {healed} percent a second"),
        ("`regen`", "a melon slice", f"heals itself by {regenerated} percent a second"),
        ("`shield`", "blue glass", f"ignores the first {hits} hits"),
        ("`summoner`", "a totem", f"calls {minions} minions every {seconds('summons_interval')}, "
                                  f"{shown('max_summons')} times"),
        ("`splitter`", "a slimeball", f"breaks into {pieces} pieces when it dies"),
        ("`sprint`", "a feather", f"runs {shown('sprint_factor')} times as fast for "
                                  f"{seconds('sprint_duration')} when hurt"),
        ("`beamproof`", "dark glass", "is immune to beams"),
        (code(f"{element}proof" for element in ("water", "fire", "earth", "air")),
         "a bucket, magma cream, grass, a wind charge", "is immune to towers of that element")])


def elements() -> str:
    lists = find_all(r"(\w+)_mobs\[\] = \{([^}]*)", read("eternaltd/content/files/mobs.cpp"))
    return "\n".join(f"- **{found[1].title()}:** {' '.join(found[2].split()).replace('_', ' ')}"
                     for found in lists)


def levels() -> str:
    usual_lives = find(r"^lives: (\d+)", read("config/eternaltd/config.yml"))
    rows = []
    for path in (ROOT / "config/eternaltd/levels").glob("*.yml"):
        text = path.read_text("utf-8")
        keys = {"lives": usual_lives} | dict(re.findall(r"^(\w+): (.+)$", text, re.MULTILINE))
        if "difficulty" not in keys:
            continue
        waves = read(f"config/eternaltd/waves/{keys['wavesConfigFile']}")
        last = max(int(found[1]) for found in find_all(r'^  - "wave=(\d+)', waves))
        rows.append((int(keys["difficulty"]), code([path.stem]), last, keys["lives"],
                     find(r'^levelDescription:\n  - "&7(.*)"', text)))
    return table(["level", "waves", "lives", "character"], [row[1:] for row in sorted(rows)])


def packs() -> str:
    rows = find_all(r'\{"(\w+)", +(\d+), +(\d+), ([\d.]+), (\d+), \{\.mob',
                    read("eternaltd/versus/rules/terms.cpp"))
    return table(["pack", "from round", "price", "added income"],
                 [(f"{row[5]} {row[1]}", row[2], row[3], f"{float(row[4]):g}") for row in rows])


def blocks() -> dict[str, str]:
    parts = (towers, prices, combat, abilities, traits, elements, levels, packs)
    return {part.__name__: part() for part in parts}
