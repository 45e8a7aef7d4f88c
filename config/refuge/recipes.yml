# Each recipe makes the item of its name. Schematics teach them roughly in this order.
#
#   parts    items or groups of items.yml. The grades of a group's parts decide the quality.
#   count    how many it makes
#   at       workbench or fire
#   skill    engineering, medicine or combat: skill there makes it better, or makes more
#   learnt   at_first; anywhere, which is the default; or from_story, which no schematic teaches

club: {parts: {wood: 3}, skill: combat, learnt: at_first}
pick: {parts: {wood: 3, binding: 2}, skill: engineering, learnt: at_first}
campfire: {parts: {wood: 4}, learnt: at_first}
water: {parts: {foul_water: 1, wood: 1}, at: fire, learnt: at_first}
baked_potato: {parts: {potato: 2, wood: 1}, count: 2, at: fire, learnt: at_first}
torch: {parts: {wood: 1, fibre: 1}, count: 4, learnt: at_first}
cloth: {parts: {fibre: 3}, learnt: at_first}
bandage: {parts: {cloth: 1, herb: 1}, count: 2, skill: medicine, learnt: at_first}
bed: {parts: {wood: 3, fabric: 2}, learnt: at_first}
plank_wall: {parts: {wood: 3}, count: 4, skill: engineering, learnt: at_first}
door: {parts: {wood: 4}, skill: engineering, learnt: at_first}
crate: {parts: {wood: 6}, learnt: at_first}
ladder: {parts: {wood: 2}, count: 4, learnt: at_first}
workbench: {parts: {wood: 6, stone: 3}, learnt: at_first}
knife: {parts: {metal: 2, binding: 1}, at: workbench, skill: combat, learnt: at_first}
bottle: {parts: {glass: 2}, at: fire, learnt: at_first}
journal: {parts: {fibre: 1}, learnt: at_first}
map: {parts: {fibre: 2}, learnt: at_first}
compass: {parts: {scrap: 1}, learnt: at_first}

cord: {parts: {fibre: 4}}
hatchet: {parts: {metal: 3, wood: 2, binding: 1}, at: workbench, skill: engineering}
bow: {parts: {wood: 3, binding: 3}, at: workbench, skill: combat}
arrow: {parts: {wood: 1, stone: 1, fibre: 1}, count: 6, skill: combat}
boots: {parts: {fabric: 2, binding: 1}, skill: medicine}
hood: {parts: {fabric: 2, binding: 1}, skill: medicine}
jacket: {parts: {fabric: 3, binding: 1}, skill: medicine}
trousers: {parts: {fabric: 3, binding: 1}, skill: medicine}
brick_wall: {parts: {stone: 4}, count: 4, at: workbench, skill: engineering}
bread: {parts: {grain: 3, wood: 1}, count: 2, at: fire, skill: medicine}
tea: {parts: {foul_water: 1, herb: 1, wood: 1}, at: fire}
dew_collector: {parts: {scrap: 3, cloth: 1}, at: workbench}
saw_trap: {parts: {metal: 3, wood: 1}, count: 2, at: workbench, skill: engineering}
crowbar: {parts: {metal: 4}, at: workbench, skill: engineering}
machete: {parts: {metal: 4, binding: 2, wood: 1}, at: workbench, skill: combat}
shield: {parts: {wood: 4, metal: 2, binding: 1}, at: workbench, skill: combat}
glass: {parts: {sand: 2, wood: 1}, count: 2, at: fire, skill: engineering}
coal: {parts: {wood: 4}, at: fire}
steel: {parts: {scrap: 4, coal: 1}, count: 2, at: fire, skill: engineering}
wire: {parts: {scrap: 2}, at: workbench}
circuit: {parts: {wire: 2, glass: 1}, at: workbench}
generator: {parts: {metal: 6, wire: 3}, at: workbench, skill: engineering}
lamp: {parts: {glass: 2, wire: 1, metal: 1}, at: workbench}
antidote: {parts: {herb: 2, mushroom: 1}, count: 2, skill: medicine}
pie: {parts: {grain: 2, potato: 1, mushroom: 1, wood: 1}, count: 2, at: fire, skill: medicine}
helmet: {parts: {metal: 4, fabric: 1}, at: workbench, skill: combat}
vest: {parts: {metal: 6, fabric: 2, binding: 2}, at: workbench, skill: combat}
greaves: {parts: {metal: 5, fabric: 1, binding: 1}, at: workbench, skill: combat}
medkit: {parts: {bandage: 2, herb: 2, cloth: 1}, count: 2, at: workbench, skill: medicine}
window: {parts: {glass: 3, metal: 1}, count: 4, at: workbench, skill: engineering}
solar_panel: {parts: {glass: 3, wire: 2, electronics: 1}, at: workbench, skill: engineering}
battery: {parts: {cell: 1, metal: 2, wire: 2}, at: workbench, skill: engineering}
gas_mask: {parts: {fabric: 2, glass: 1, coal: 1}, at: workbench, skill: medicine}
fog_trap: {parts: {wood: 4, cloth: 2}, at: workbench}
storm_rod: {parts: {metal: 2, wire: 3}, at: workbench, skill: engineering}
purifier: {parts: {metal: 3, glass: 2, coal: 1, electronics: 1}, at: workbench, skill: engineering}
sledge: {parts: {metal: 7, wood: 2, binding: 2}, at: workbench, skill: combat}
turret: {parts: {metal: 6, wire: 2, electronics: 2}, at: workbench, skill: engineering}
parka: {parts: {fabric: 6, binding: 2}, at: workbench, skill: medicine}
steel_wall: {parts: {metal: 2, stone: 2}, count: 4, at: workbench, skill: engineering}
steel_door: {parts: {metal: 4}, at: workbench, skill: engineering}
stimulant: {parts: {herb: 2, toxin: 1}, count: 2, at: fire, skill: medicine}
night_drops: {parts: {mushroom: 2, herb: 1}, count: 2, at: fire, skill: medicine}
shock_plate: {parts: {metal: 2, wire: 2, storm_crystal: 1}, count: 2, at: workbench, skill: engineering}

cleanser: {parts: {metal: 4, electronics: 2, glass: 2, storm_crystal: 1}, at: workbench, learnt: from_story}
arc_blade: {parts: {metal: 5, electronics: 2, cell: 1, binding: 1}, at: workbench, skill: combat, learnt: from_story}
serum: {parts: {toxin: 2, herb: 3, neural_core: 1, water: 1}, at: fire, learnt: from_story}
