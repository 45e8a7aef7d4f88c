# The items of The Last Refuge. Check your changes with `rampart --check`.
# A text is one line for all players, or one for each language, as below.
#
#   item        the Minecraft item that it looks like, and that is placed
#   plain       it is Minecraft's own item, without a name
#   stack, durability, color
#   fuel        the seconds for which it runs a generator
#   opens       journal, map or schematic
#   part        group: what recipes may use it as; grade: 0 to 3; trait: shock, venom or swift.
#               Players drop parts and junk when they die.
#   weapon      damage in half hearts; speed in blows a second; blade: true, or else it is blunt
#   clothing    armor; warmth, of which 1 makes up for a night; filters_air against fog
#   consumed    food in half drumsticks; water, warmth and sickness in percent; healing in half
#               hearts; cures; effect, which is one of Minecraft's and lasts 90 seconds
#   placed      role; strength against raiders; power that it draws, supplies or holds; damage and
#               range; and the product that it makes in so many seconds
#   junk        what taking it apart gives and teaches

first_items: {journal: 1, compass: 1, map: 1, jacket: 1, trousers: 1, bottle: 2}

groups:
  metal: {en: Metal, pt: Metal}
  binding: {en: Binding, pt: Amarra}
  fabric: {en: Fabric, pt: Tecido}
  electronics: {en: Electronics, pt: Eletrônica}

items:
  # What every survivor carries.
  journal:
    item: book
    name: {en: Journal, pt: Diário}
    hint: {en: "Right click: crafting, skills and all you know", pt: "Clique direito: criação, aptidões e tudo o que você sabe"}
    opens: journal
  compass:
    item: compass
    name: {en: Compass, pt: Bússola}
    hint: {en: "Right click: point to your goal or your bed", pt: "Clique direito: apontar para o objetivo ou a cama"}
  map:
    item: filled_map
    name: {en: Map, pt: Mapa}
    hint: {en: Fills in as you explore, pt: Preenche-se conforme você explora}
    opens: map
  schematic:
    item: paper
    name: {en: Schematic, pt: Esquema}
    hint: {en: "Right click: learn a recipe", pt: "Clique direito: aprender uma receita"}
    opens: schematic

  # Materials.
  wood: {item: oak_planks, plain: true, name: {en: Planks, pt: Tábuas}, part: {}, fuel: 20}
  stone: {item: cobblestone, plain: true, name: {en: Cobblestone, pt: Pedregulho}, part: {}}
  sand: {item: sand, plain: true, name: {en: Sand, pt: Areia}, part: {}}
  coal: {item: coal, plain: true, name: {en: Coal, pt: Carvão}, part: {}, fuel: 120}
  glass: {item: prismarine_crystals, name: {en: Glass shards, pt: Cacos de vidro}, part: {}}
  wire: {item: copper_nugget, name: {en: Wire, pt: Fio de cobre}, part: {}}
  cell: {item: fire_charge, name: {en: Power cell, pt: Célula de energia}, part: {}, fuel: 600}
  herb: {item: fern, name: {en: Herb, pt: Erva}, part: {}}
  grain: {item: wheat, name: {en: Grain, pt: Grão}, part: {}}
  scrap: {item: raw_iron, name: {en: Scrap, pt: Sucata}, part: {group: metal}}
  steel: {item: iron_ingot, name: {en: Steel, pt: Aço}, part: {group: metal, grade: 1}}
  alloy: {item: netherite_scrap, name: {en: Living alloy, pt: Liga viva}, part: {group: metal, grade: 2}}
  fibre: {item: dried_kelp, name: {en: Fibre, pt: Fibra}, part: {group: binding}}
  cord: {item: string, name: {en: Cord, pt: Corda}, part: {group: binding, grade: 1}}
  sinew: {item: resin_clump, name: {en: Steel sinew, pt: Tendão de aço}, part: {group: binding, grade: 2}}
  cloth: {item: rabbit_hide, name: {en: Cloth, pt: Pano}, part: {group: fabric}}
  hide: {item: leather, name: {en: Grafted hide, pt: Couro enxertado}, part: {group: fabric, grade: 1}}
  mesh: {item: phantom_membrane, name: {en: Armor mesh, pt: Malha balística}, part: {group: fabric, grade: 2}}
  circuit: {item: disc_fragment_5, name: {en: Circuit, pt: Circuito}, part: {group: electronics}}
  processor: {item: prismarine_shard, name: {en: Processor, pt: Processador}, part: {group: electronics, grade: 1}}
  neural_core: {item: heart_of_the_sea, name: {en: Neural core, pt: Núcleo neural}, part: {group: electronics, grade: 2}}
  storm_crystal: {item: amethyst_shard, name: {en: Storm crystal, pt: Cristal de tempestade}, part: {trait: shock}}
  toxin: {item: slime_ball, name: {en: Toxin, pt: Toxina}, part: {trait: venom}}
  drift_shard: {item: echo_shard, name: {en: Drift shard, pt: Estilhaço leve}, part: {trait: swift}}

  # Junk.
  radio:
    item: comparator
    name: {en: Dead radio, pt: Rádio mudo}
    junk: {gives: {wire: 2, circuit: 1}, teaches: lamp}
  kettle:
    item: cauldron
    name: {en: Dented kettle, pt: Chaleira amassada}
    junk: {gives: {scrap: 2}, teaches: [tea, dew_collector]}
  alarm_clock:
    item: clock
    name: {en: Alarm clock, pt: Despertador}
    junk: {gives: {scrap: 1, wire: 1, glass: 1}, teaches: saw_trap}
  toolbox:
    item: chest_minecart
    stack: 8
    name: {en: Rusted toolbox, pt: Caixa de ferramentas}
    junk: {gives: {scrap: 3, steel: 1}, teaches: [crowbar, steel]}
  motor:
    item: piston
    name: {en: Seized motor, pt: Motor travado}
    junk: {gives: {scrap: 3, wire: 3}, teaches: generator}
  laptop:
    item: daylight_detector
    name: {en: Cracked laptop, pt: Notebook trincado}
    junk: {gives: {processor: 1, glass: 1, cell: 1}, teaches: battery}
  drone:
    item: observer
    name: {en: Fallen drone, pt: Drone abatido}
    junk: {gives: {processor: 1, steel: 2, wire: 2}, teaches: solar_panel}

  # Water and food.
  bottle: {item: glass_bottle, plain: true, name: {en: Bottle, pt: Frasco}}
  foul_water:
    item: potion
    stack: 8
    color: "#6b6a32"
    name: {en: Foul water, pt: Água suja}
    hint: {en: Boil it at a campfire, pt: Ferva em uma fogueira}
    consumed: {water: 25, sickness: 60}
  water: {item: potion, stack: 8, color: "#4fa8ff", name: {en: Clean water, pt: Água limpa}, consumed: {water: 40}}
  tea:
    item: potion
    stack: 8
    color: "#b5651d"
    name: {en: Herb tea, pt: Chá de ervas}
    hint: {en: Warms you through, pt: Aquece o corpo todo}
    consumed: {water: 45, warmth: 70, healing: 2}
  berries: {item: sweet_berries, name: {en: Berries, pt: Frutinhas}, consumed: {food: 2, water: 3}}
  mushroom: {item: brown_mushroom, name: {en: Mushroom, pt: Cogumelo}, consumed: {food: 2, sickness: 25}}
  canned_food: {item: cooked_cod, stack: 16, name: {en: Canned fish, pt: Peixe enlatado}, consumed: {food: 7}}
  ration: {item: cooked_beef, stack: 16, name: {en: Field ration, pt: Ração de campanha}, consumed: {food: 10}}
  baked_potato: {item: baked_potato, name: {en: Baked potato, pt: Batata assada}, consumed: {food: 5, warmth: 15}}
  bread: {item: bread, name: {en: Flatbread, pt: Pão chato}, consumed: {food: 6}}
  pie: {item: pumpkin_pie, name: {en: Forager's pie, pt: Torta do mato}, consumed: {food: 10, warmth: 40, healing: 2}}

  # Crops.
  potato:
    item: potato
    name: {en: Potato, pt: Batata}
    hint: {en: "Plant it on soil, or bake it", pt: Plante na terra ou asse}
    consumed: {food: 1}
    placed: {role: crop, seconds: 420, product: potato_crop}
  grain_seeds:
    item: wheat_seeds
    name: {en: Grain seeds, pt: Sementes de grão}
    hint: {en: Plant them on soil, pt: Plante na terra}
    placed: {role: crop, seconds: 360, product: grain_crop}
  herb_seeds:
    item: beetroot_seeds
    name: {en: Herb seeds, pt: Sementes de erva}
    hint: {en: Plant them on soil, pt: Plante na terra}
    placed: {role: crop, seconds: 300, product: herb_crop}

  # Medicine.
  bandage: {item: white_dye, stack: 16, name: {en: Bandage, pt: Atadura}, consumed: {healing: 5}}
  medkit: {item: red_dye, stack: 8, name: {en: Medkit, pt: Kit médico}, consumed: {healing: 14, cures: true}}
  antidote:
    item: lime_dye
    stack: 16
    name: {en: Antidote, pt: Antídoto}
    hint: {en: Ends poison and sickness, pt: Cura veneno e enjoo}
    consumed: {cures: true, healing: 2}
  stimulant:
    item: blaze_rod
    stack: 8
    name: {en: Stimulant, pt: Estimulante}
    hint: {en: You run faster for 90 seconds, pt: Você corre mais por 90 segundos}
    consumed: {effect: speed, warmth: 30}
  night_drops:
    item: ghast_tear
    stack: 8
    name: {en: Night drops, pt: Colírio noturno}
    hint: {en: You see in the dark for 90 seconds, pt: Você enxerga no escuro por 90 segundos}
    consumed: {effect: night_vision}
  serum:
    item: dragon_breath
    name: {en: Waking serum, pt: Soro do despertar}
    hint: {en: The transmitter can carry its pattern, pt: O transmissor pode espalhar o padrão dele}

  # Tools and weapons.
  torch: {item: torch, plain: true, name: {en: Torch, pt: Tocha}}
  ladder: {item: ladder, plain: true, name: {en: Ladder, pt: Escada de mão}}
  arrow: {item: arrow, plain: true, name: {en: Arrow, pt: Flecha}}
  club: {item: wooden_shovel, name: {en: Club, pt: Porrete}, durability: 120, weapon: {damage: 4, speed: 1.6}}
  pick: {item: stone_pickaxe, name: {en: Pick, pt: Picareta}, durability: 160, weapon: {damage: 3, speed: 1.2}}
  knife: {item: stone_sword, name: {en: Knife, pt: Faca}, durability: 160, weapon: {damage: 4, speed: 2.2, blade: true}}
  hatchet: {item: iron_axe, name: {en: Hatchet, pt: Machadinha}, durability: 260, weapon: {damage: 6, speed: 1, blade: true}}
  crowbar: {item: iron_pickaxe, name: {en: Crowbar, pt: Pé de cabra}, durability: 400, weapon: {damage: 5, speed: 1.4}}
  machete: {item: iron_sword, name: {en: Machete, pt: Facão}, durability: 320, weapon: {damage: 6, speed: 1.6, blade: true}}
  sledge: {item: mace, name: {en: Sledgehammer, pt: Marreta}, durability: 360, weapon: {damage: 9, speed: 0.9}}
  arc_blade: {item: diamond_sword, name: {en: Arc blade, pt: Lâmina de arco}, durability: 500, weapon: {damage: 7.5, speed: 1.7, blade: true}}
  bow: {item: bow, name: {en: Bow, pt: Arco}, durability: 260}
  shield: {item: shield, name: {en: Shield, pt: Escudo}, durability: 300}

  # Clothes.
  jacket: {item: leather_chestplate, name: {en: Jacket, pt: Jaqueta}, durability: 120, clothing: {armor: 1, warmth: 0.15}}
  trousers: {item: leather_leggings, name: {en: Trousers, pt: Calça}, durability: 120, clothing: {armor: 1, warmth: 0.1}}
  boots: {item: leather_boots, name: {en: Boots, pt: Botas}, durability: 140, clothing: {armor: 1.5, warmth: 0.25}}
  hood: {item: leather_helmet, name: {en: Hood, pt: Capuz}, durability: 120, clothing: {armor: 1, warmth: 0.3}}
  parka: {item: leather_chestplate, name: {en: Parka, pt: Parca}, durability: 220, clothing: {armor: 3, warmth: 0.8}}
  gas_mask:
    item: turtle_helmet
    name: {en: Gas mask, pt: Máscara de gás}
    hint: {en: Keeps out toxic fog, pt: Protege do nevoeiro tóxico}
    durability: 200
    clothing: {armor: 1.5, filters_air: true}
  helmet: {item: iron_helmet, name: {en: Helmet, pt: Capacete}, durability: 240, clothing: {armor: 2.5, warmth: 0.05}}
  vest: {item: iron_chestplate, name: {en: Plate vest, pt: Colete de placas}, durability: 320, clothing: {armor: 5, warmth: 0.15}}
  greaves: {item: iron_leggings, name: {en: Greaves, pt: Perneiras}, durability: 280, clothing: {armor: 3.5, warmth: 0.1}}

  # Walls.
  plank_wall: {item: stripped_spruce_wood, name: {en: Timber wall, pt: Parede de madeira}, placed: {role: wall, strength: 40}}
  brick_wall: {item: stone_bricks, name: {en: Stone wall, pt: Parede de pedra}, placed: {role: wall, strength: 90}}
  steel_wall: {item: iron_block, name: {en: Metal wall, pt: Parede de metal}, placed: {role: wall, strength: 170}}
  window: {item: light_gray_stained_glass, name: {en: Wired glass, pt: Vidro aramado}, placed: {role: wall, strength: 50}}
  door: {item: spruce_door, name: {en: Timber door, pt: Porta de madeira}, placed: {role: wall, strength: 35}}
  steel_door: {item: waxed_exposed_copper_door, name: {en: Metal door, pt: Porta de metal}, placed: {role: wall, strength: 150}}

  # The base.
  crate: {item: barrel, name: {en: Crate, pt: Caixote}, placed: {role: crate}}
  bed:
    item: green_bed
    stack: 4
    name: {en: Bed, pt: Cama}
    hint: {en: "Your home, and what raids come for", pt: Seu lar e o alvo dos ataques}
    placed: {role: bed}
  workbench: {item: smithing_table, name: {en: Workbench, pt: Bancada}, placed: {role: workbench}}
  campfire:
    item: campfire
    name: {en: Campfire, pt: Fogueira}
    hint: {en: "Warms, boils and cooks", pt: "Aquece, ferve e cozinha"}
    placed: {role: fire}
  dew_collector:
    item: cauldron
    name: {en: Dew collector, pt: Coletor de orvalho}
    hint: {en: Gathers clean water at night, pt: Junta água limpa à noite}
    placed: {role: dew_collector, seconds: 110, product: water}
  fog_trap:
    item: composter
    name: {en: Fog trap, pt: Coletor de nevoeiro}
    hint: {en: Gathers toxin from fog, pt: Extrai toxina do nevoeiro}
    placed: {role: fog_trap, seconds: 45, product: toxin}
  storm_rod:
    item: lightning_rod
    name: {en: Storm rod, pt: Para-raios}
    hint: {en: Draws lightning and grows crystals, pt: Atrai raios e forma cristais}
    placed: {role: storm_rod, power: 12, seconds: 60, product: storm_crystal}
  purifier:
    item: brewing_stand
    name: {en: Purifier, pt: Purificador}
    hint: {en: Cleans foul water, pt: Limpa a água suja}
    placed: {role: purifier, power: 2, seconds: 5, product: water}
  generator:
    item: blast_furnace
    name: {en: Generator, pt: Gerador}
    hint: {en: "Burns planks, coal or cells. It is loud", pt: "Queima tábuas, carvão ou células. É barulhento"}
    placed: {role: generator, power: 6}
  solar_panel:
    item: daylight_detector
    name: {en: Solar panel, pt: Painel solar}
    hint: {en: Works in sunlight, pt: Funciona com sol}
    placed: {role: solar_panel, power: 3}
  battery:
    item: respawn_anchor
    name: {en: Battery, pt: Bateria}
    hint: {en: Keeps spare power for the night, pt: Guarda energia para a noite}
    placed: {role: battery, power: 1500}
  lamp:
    item: redstone_lamp
    name: {en: Floodlight, pt: Holofote}
    hint: {en: No creature appears within 32 blocks, pt: Nenhuma criatura surge a até 32 blocos}
    placed: {role: lamp, power: 1}
  turret:
    item: dispenser
    name: {en: Turret, pt: Torreta}
    hint: {en: Shoots what it sees within 16 blocks, pt: Atira no que vê a até 16 blocos}
    placed: {role: turret, power: 2, damage: 4, range: 16, strength: 60}
  saw_trap:
    item: stonecutter
    name: {en: Saw trap, pt: Armadilha de serra}
    hint: {en: Cuts creatures that cross it, pt: Corta as criaturas que passam}
    placed: {role: trap, damage: 2, range: 1.4}
  shock_plate:
    item: heavy_weighted_pressure_plate
    name: {en: Shock plate, pt: Placa de choque}
    hint: {en: Stuns all creatures near it, pt: Atordoa as criaturas por perto}
    placed: {role: trap, power: 1, damage: 1, range: 3}
  cleanser:
    item: beacon
    name: {en: Cleanser, pt: Depurador}
    hint: {en: "Place it under a core, and defend it", pt: Coloque sob um núcleo e defenda-o}
    placed: {role: cleanser, seconds: 75, product: core}
