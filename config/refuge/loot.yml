# Each line of a table is rolled by itself: `chance` is in percent, and the count goes from `least`
# to `most`. What is left out is 100 percent, and one item.

tables:
  # The containers of the land. Each is filled once.
  shelter:
    canned_food: {least: 2}
    potato: {least: 4}
    bandage: {}
    radio: {}
    cloth: {}
  home:
    canned_food: {chance: 30}
    water: {chance: 6}
    cloth: {chance: 45, most: 3}
    bottle: {chance: 20}
    potato: {chance: 25, most: 3}
    grain_seeds: {chance: 15, most: 3}
    herb_seeds: {chance: 15, most: 2}
    herb: {chance: 20, most: 2}
    kettle: {chance: 20}
    alarm_clock: {chance: 18}
    radio: {chance: 18}
    laptop: {chance: 6}
    schematic: {chance: 6}
    boots: {chance: 5}
    hood: {chance: 5}
  shop:
    canned_food: {chance: 60, most: 2}
    water: {chance: 25}
    cord: {chance: 25, most: 2}
    cell: {chance: 15}
    coal: {chance: 25, most: 3}
    grain_seeds: {chance: 25, most: 4}
    laptop: {chance: 12}
    schematic: {chance: 10}
    parka: {chance: 5}
    bow: {chance: 5}
  workshop:
    scrap: {chance: 75, most: 3}
    wire: {chance: 55, most: 3}
    steel: {chance: 30, most: 2}
    coal: {chance: 40, most: 3}
    circuit: {chance: 25}
    toolbox: {chance: 35}
    motor: {chance: 20}
    schematic: {chance: 18}
    hatchet: {chance: 8}
    crowbar: {chance: 8}
  medical:
    bandage: {chance: 70, most: 3}
    herb: {chance: 55, most: 3}
    herb_seeds: {chance: 35, most: 3}
    antidote: {chance: 30}
    medkit: {chance: 20}
    water: {chance: 20}
    glass: {chance: 35, most: 3}
    toxin: {chance: 15}
    gas_mask: {chance: 8}
    schematic: {chance: 15}
  wreck:
    scrap: {chance: 60, most: 2}
    wire: {chance: 30}
    canned_food: {chance: 15}
    water: {chance: 6}
    cell: {chance: 15}
    motor: {chance: 12}
    toolbox: {chance: 12}
    radio: {chance: 15}
    drone: {chance: 7}
    schematic: {chance: 5}
  military:
    ration: {chance: 60}
    arrow: {chance: 50, least: 4, most: 12}
    steel: {chance: 45, most: 3}
    mesh: {chance: 25, most: 2}
    cell: {chance: 30}
    drone: {chance: 25}
    schematic: {chance: 20}
    machete: {chance: 12}
    helmet: {chance: 10}
    vest: {chance: 8}
    shield: {chance: 8}
  lab:
    circuit: {chance: 55, most: 2}
    processor: {chance: 35}
    glass: {chance: 50, most: 4}
    wire: {chance: 45, most: 3}
    cell: {chance: 35}
    storm_crystal: {chance: 30}
    toxin: {chance: 25}
    laptop: {chance: 30}
    schematic: {chance: 35}
    stimulant: {chance: 15}
  camp:
    canned_food: {least: 2, most: 4}
    water: {least: 2, most: 3}
    steel: {chance: 70, least: 2, most: 3}
    medkit: {chance: 50}
    schematic: {}

  # Harvests.
  potato_crop: {potato: {least: 2, most: 3}}
  grain_crop: {grain: {least: 1, most: 3}, grain_seeds: {chance: 35}}
  herb_crop: {herb: {least: 1, most: 2}, herb_seeds: {chance: 25}}

  # Creatures.
  drifter: {scrap: {chance: 45}, cloth: {chance: 30}, wire: {chance: 15}, schematic: {chance: 3}}
  hound: {hide: {chance: 50}, scrap: {chance: 25}, sinew: {chance: 10}}
  crawler: {wire: {chance: 45, most: 2}, sinew: {chance: 25}}
  spitter: {toxin: {chance: 55}, glass: {chance: 30}}
  watcher: {circuit: {chance: 55}, glass: {chance: 40}, processor: {chance: 15}}
  leech: {cell: {chance: 40}, wire: {chance: 50}, storm_crystal: {chance: 15}}
  breaker: {alloy: {most: 3}, steel: {chance: 60, most: 2}, neural_core: {chance: 20}}
  stalker: {mesh: {chance: 55}, alloy: {chance: 35}, neural_core: {chance: 15}}

  # What a cleansed core leaves.
  core:
    neural_core: {}
    alloy: {least: 2, most: 4}
    drift_shard: {chance: 70}
    storm_crystal: {}

  # What survivors give, once a day.
  from_ines: {bread: {least: 2, most: 3}, water: {}, potato: {chance: 60, most: 3}}
  from_kade: {arrow: {least: 8, most: 16}, cell: {chance: 60}, ration: {}}
  from_noor: {schematic: {}, processor: {chance: 50}, storm_crystal: {chance: 40}}

# What blocks yield. A `*` stands for any letters, and the first entry that matches counts. Any other
# block drops what it does in Minecraft.
salvage:
  - blocks: ["*_log", "*_wood", mangrove_roots]
    drops: {wood: {least: 3}}
  - blocks: ["*_planks", barrel, bookshelf, crafting_table, composter, lectern, loom]
    drops: {wood: {}}
  - blocks: ["*oak_fence*", "spruce_fence*", "*oak_s[lt]a*", "spruce_s[lt]a*", "*oak_*door", "spruce_*door"]
    drops: {wood: {chance: 50}}
  - blocks: sweet_berry_bush
    drops: {berries: {least: 2, most: 3}}
  - blocks: ["*_leaves", vine, "*bush"]
    drops: {fibre: {chance: 35}, berries: {chance: 5}}
  - blocks: [short_grass, tall_grass, "*dry_grass", sugar_cane, cobweb]
    drops: {fibre: {chance: 70}, grain_seeds: {chance: 2}}
  - blocks: [fern, large_fern, poppy, dandelion, cornflower, oxeye_daisy, blue_orchid, azure_bluet]
    drops: {herb: {chance: 50}, fibre: {chance: 50}, herb_seeds: {chance: 6}}
  - blocks: [wheat, hay_block]
    drops: {grain: {chance: 60}, fibre: {chance: 50}, grain_seeds: {chance: 25}}
  - blocks: potatoes
    drops: {potato: {}}
  - blocks: ["*_mushroom"]
    drops: {mushroom: {}}
  - blocks: ["*_wool", "*_banner"]
    drops: {cloth: {chance: 60}}
  - blocks: ["*glass", "*glass_pane"]
    drops: {glass: {chance: 60}}
  - blocks: [iron_block, raw_iron_block, "*anvil", "*cauldron"]
    drops: {scrap: {least: 1, most: 3}}
  - blocks: [iron_bars, iron_trapdoor, iron_door, iron_chain, "*lantern", "*rail"]
    drops: {scrap: {chance: 45}}
  - blocks: ["*copper*", "*lightning_rod"]
    drops: {wire: {chance: 35}}
  - blocks: [observer, redstone_lamp, daylight_detector]
    drops: {wire: {chance: 40}, circuit: {chance: 15}}
  - blocks: [coal_ore, coal_block]
    drops: {coal: {most: 2}}
  - blocks: [stone, "*cobblestone*", "*stone_brick*", "*andesite*", "*_concrete", "smooth_stone*", tuff, "*deepslate*"]
    drops: {stone: {}}
  - blocks: [sand, red_sand]
    drops: {sand: {}}
