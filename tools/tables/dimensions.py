"""Rampart's own dimension types. A client learns them at login, so no plugin can add one."""

from typing import Any

FOG_END = 42.0

# It follows no timeline, since the day's would turn its fog black at night.
BLIZZARD: dict[str, Any] = {
    "has_fixed_time": True,
    "has_skylight": True,
    "has_ceiling": False,
    "has_ender_dragon_fight": False,
    "coordinate_scale": 1.0,
    "min_y": -64,
    "height": 384,
    "logical_height": 384,
    "infiniburn": "#minecraft:infiniburn_overworld",
    "ambient_light": 0.0,
    "monster_spawn_light_level": 0,
    "monster_spawn_block_light_limit": 0,
    "attributes": {
        "minecraft:visual/fog_color": "#1c3560",
        "minecraft:visual/fog_start_distance": 14.0,
        "minecraft:visual/fog_end_distance": FOG_END,
        "minecraft:visual/sky_fog_end_distance": FOG_END,
        "minecraft:visual/sky_color": "#0a1430",
        "minecraft:visual/sun_angle": 140.0,
        "minecraft:visual/moon_angle": 320.0,
        "minecraft:visual/sky_light_color": "#a8c0ff",
        "minecraft:visual/sky_light_factor": 0.7,
        "minecraft:visual/ambient_light_color": "#141c30",
        "minecraft:visual/ambient_particles": [
            {"particle": {"type": "minecraft:snowflake"}, "probability": 0.04}
        ],
    },
}

# They follow vanilla's, whose ids therefore stay.
OWN_DIMENSIONS = {"rampart:blizzard": BLIZZARD}
