# The creatures of The Last Refuge. `rampart --check` names the line of any fault.
# Health and damage count in half hearts, distances in blocks, and speeds in blocks a second.
# A player walks at 4.3 and sprints at 5.6.

# The second and the third stage begin at this progress of the story, from 0 to 1.
evolves_at: [0.3, 0.65]
# So many roam near a player, at the story's start and at its end. The first day has fewer.
by_day: [3, 6]
by_night: [8, 16]
# An ordinary raid on one player has so many. Each day up to the 11th adds 5 %, and each further
# player 40 %.
raiders: [5, 10]
# The plating that creatures grow stops this share of the harm that it answers.
plating: 0.4
# A kind's weakness does so many times the damage.
weakness: 1.5

# A kind has:
#   names, tricks   what the book calls each stage, and what it says that it does
#   habit, advice   what the book says of the kind
#   icon, voice  its item in the book, and its sound
#   loot         its table in loot.yml, if that is not named as the kind is
#   weakness     blade, blunt, arrow, trap or turret
#   sight        how far it sees by day; `hearing` multiplies how far noises carry
#   first_day    the day on which it begins to roam and to raid
#   pack         how many roam together
#   regions      its weight against the other kinds in each region, at night
#   by_day       this multiplies those weights by day; with 0 it leaves at dawn
#   in_raids     its weight in raids
#   stages       three, each with the mob's `type`, `scale`, `health`, `damage` and `speed`, and:
#     learns     tricks, which later stages keep:
#       grab     its blows slow                    burst   its corpse explodes
#       track    it hunts what it hears            pounce  it leaps at its prey
#       call     it calls the others               mark    its call makes its prey glow
#       climb    it climbs walls up to 8 high      venom   its blows poison
#       brood    two of stage 1 leave its corpse   fly     it flies
#       spit     it spits toxin                    puddle  the toxin stays on the ground
#       volley   it spits three globs              beam    it fires a beam, for twice its damage
#       drain    it cuts power within 4 blocks     mend    its draining heals the others
#       pulse    it cuts power within 10 blocks    smash   it breaks walls fast, in raids or not
#       charge   it runs its prey down             quake   it strikes all round it
#       lurk     it shuns light and being seen     cloak   it hunts unseen
#       blink    it appears behind its prey
#     wears      an item, or [item, trim material, trim pattern], for main_hand, off_hand, head,
#                chest, legs, feet or body. It is only for show.
#     parts      up to six blocks on its body, each with its `size` and its middle `at`
#                [left, up, ahead] from the feet
kinds:
  drifter:
    names:
      - {en: "Drifter", pt: "Errante"}
      - {en: "Grappler", pt: "Agarrador"}
      - {en: "Furnace", pt: "Fornalha"}
    tricks:
      - {en: "It walks toward any noise.", pt: "Vai atrás de qualquer barulho."}
      - {en: "Its grip slows you.", pt: "As garras dele deixam você lento."}
      - {en: "Its corpse explodes: leave the ring.", pt: "O cadáver explode: saia do círculo."}
    habit: {en: "Once human. Slow, and never far away.", pt: "Já foi humano. Lento, e nunca está longe."}
    advice: {en: "Strike, step back, and strike again.", pt: "Golpeie, recue e golpeie de novo."}
    icon: zombie_head
    voice: entity.husk.ambient
    weakness: blunt
    sight: 16
    regions: {farmland: 12, city: 12, marsh: 6, wastes: 6, heights: 5}
    in_raids: 10
    stages:
      - type: husk
        health: 16
        damage: 2
        speed: 2.6
        wears: {legs: [chainmail_leggings, copper, bolt], off_hand: lightning_rod}
        parts:
          - {block: exposed_copper_grate, size: [0.3, 0.36, 0.58], at: [0.15, 1.88, 0]}
          - {block: redstone_block, size: [0.12, 0.1, 0.06], at: [0.14, 1.82, 0.3], glows: true}
          - {block: blast_furnace, size: [0.4, 0.5, 0.24], at: [0, 1.25, -0.24]}
      - type: zombie
        health: 24
        damage: 4
        speed: 3
        learns: grab
        wears:
          head: observer
          chest: [chainmail_chestplate, redstone, rib]
          legs: [iron_leggings, redstone, bolt]
          main_hand: shears
          off_hand: shears
        parts:
          - {block: redstone_block, size: [0.36, 0.08, 0.06], at: [0, 1.78, 0.32], glows: true}
          - {block: piston, size: [0.9, 0.22, 0.34], at: [0, 1.44, 0]}
      - type: husk
        health: 28
        damage: 6
        speed: 3.4
        learns: burst
        wears:
          head: [netherite_helmet, resin, eye]
          chest: [netherite_chestplate, resin, rib]
          legs: [netherite_leggings, resin, bolt]
        parts:
          - {block: shroomlight, size: [0.3, 0.3, 0.14], at: [0, 1.22, 0.2], glows: true}
          - {block: magma_block, size: [0.56, 0.7, 0.36], at: [0, 1.35, -0.34], glows: true}
          - {block: lightning_rod, size: [0.9, 0.9, 0.9], at: [0, 2.1, -0.36]}

  hound:
    names:
      - {en: "Hound", pt: "Farejador"}
      - {en: "Springer", pt: "Saltador"}
      - {en: "Howler", pt: "Uivador"}
    tricks:
      - {en: "It hunts whatever it hears.", pt: "Caça tudo o que ouve."}
      - {en: "It growls, and then pounces.", pt: "Rosna, e então dá o bote."}
      - {en: "Its howl calls the others.", pt: "O uivo dele chama os outros."}
    habit: {en: "Nearly blind. It runs in packs.", pt: "Quase cego. Corre em matilha."}
    advice: {en: "Sneak, and it will pass you by.", pt: "Ande agachado, e ele passa direto."}
    icon: bone
    voice: entity.wolf.growl
    weakness: trap
    sight: 6
    hearing: 2.2
    first_day: 2
    pack: 3
    regions: {farmland: 2, city: 1, marsh: 0.5, wastes: 3, heights: 3}
    by_day: 0.3
    in_raids: 4
    stages:
      - type: wolf
        health: 8
        damage: 2
        speed: 5
        learns: track
        parts:
          - {block: exposed_copper_grate, size: [0.46, 0.3, 0.5], at: [0, 0.74, -0.1]}
          - {block: lightning_rod, size: [0.5, 0.45, 0.5], at: [0, 1.05, 0]}
      - type: wolf
        scale: 1.3
        health: 14
        damage: 3
        speed: 5.3
        learns: pounce
        wears: {body: wolf_armor}
        parts:
          - {block: netherite_block, size: [0.72, 0.4, 0.5], at: [0, 0.92, 0.14]}
          - {block: piston, size: [0.66, 0.36, 0.34], at: [0, 0.62, -0.46]}
          - {block: redstone_block, size: [0.1, 0.14, 0.95], at: [0, 1.14, -0.12], glows: true}
      - type: zoglin
        scale: 0.68
        health: 18
        damage: 4
        speed: 5.5
        learns: call
        parts:
          - {block: netherite_block, size: [0.78, 0.3, 0.7], at: [0, 0.95, -0.1]}
          - {block: sculk_shrieker, size: [0.5, 0.5, 0.5], at: [0, 1.33, -0.1], glows: true}

  crawler:
    names:
      - {en: "Crawler", pt: "Rastejador"}
      - {en: "Stinger", pt: "Ferrão"}
      - {en: "Broodmother", pt: "Matriarca"}
    tricks:
      - {en: "It climbs walls.", pt: "Escala muros."}
      - {en: "Its bite is poisonous.", pt: "A mordida é venenosa."}
      - {en: "Two crawlers leave its corpse.", pt: "Dois rastejadores saem do cadáver."}
    habit: {en: "It nests in ruins and on cliffs.", pt: "Faz ninho em ruínas e penhascos."}
    advice: {en: "A roof or an overhang stops it.", pt: "Um teto ou um beiral o detém."}
    icon: spider_eye
    voice: entity.spider.ambient
    weakness: blunt
    sight: 14
    first_day: 2
    regions: {farmland: 1, city: 5, marsh: 2, wastes: 1, heights: 4}
    by_day: 0.4
    in_raids: 1.5
    stages:
      - type: cave_spider
        health: 10
        damage: 2
        speed: 3.8
        learns: climb
        parts:
          - {block: copper_grate, size: [0.5, 0.34, 0.5], at: [0, 0.5, -0.4]}
      - type: spider
        scale: 0.7
        health: 18
        damage: 3
        speed: 4.2
        learns: venom
        parts:
          - {block: iron_block, size: [0.54, 0.14, 0.8], at: [0, 0.6, -0.25]}
          - {block: verdant_froglight, size: [0.2, 0.34, 0.2], at: [0.14, 0.82, -0.4], glows: true}
          - {block: verdant_froglight, size: [0.2, 0.34, 0.2], at: [-0.14, 0.82, -0.4], glows: true}
      - type: cave_spider
        scale: 1.4
        health: 22
        damage: 4
        speed: 4.5
        learns: brood
        parts:
          - {block: spawner, size: [0.85, 0.8, 0.85], at: [0, 0.95, -0.55]}
          - {block: nether_wart_block, size: [0.66, 0.62, 0.66], at: [0, 0.95, -0.55], glows: true}

  spitter:
    names:
      - {en: "Spitter", pt: "Cuspidor"}
      - {en: "Fouler", pt: "Infectador"}
      - {en: "Deluge", pt: "Dilúvio"}
    tricks:
      - {en: "It spits toxin from afar.", pt: "Cospe toxina de longe."}
      - {en: "Its toxin stays in puddles.", pt: "A toxina fica em poças."}
      - {en: "It spits three globs at once.", pt: "Dá três cusparadas de uma vez."}
    habit: {en: "It brews toxin in the marsh.", pt: "Destila toxina no pântano."}
    advice: {en: "Step aside, and close in.", pt: "Desvie para o lado e avance."}
    icon: slime_ball
    voice: entity.bogged.ambient
    weakness: blade
    sight: 18
    first_day: 3
    regions: {farmland: 0.5, city: 1.5, marsh: 7, wastes: 2, heights: 1}
    by_day: 0.7
    in_raids: 2.5
    stages:
      - type: bogged
        health: 12
        damage: 2
        speed: 2.6
        learns: spit
        parts:
          - {block: slime_block, size: [0.42, 0.56, 0.34], at: [0, 1.2, -0.28], glows: true}
          - {block: oxidized_copper_grate, size: [0.24, 0.2, 0.3], at: [0, 1.6, 0.36]}
      - type: drowned
        health: 20
        damage: 3
        speed: 2.8
        learns: puddle
        wears: {head: dispenser, chest: [chainmail_chestplate, emerald, tide]}
        parts:
          - {block: slime_block, size: [0.32, 0.9, 0.32], at: [0.22, 1.45, -0.34], glows: true}
          - {block: slime_block, size: [0.32, 0.9, 0.32], at: [-0.22, 1.45, -0.34], glows: true}
      - type: bogged
        health: 24
        damage: 4
        speed: 3
        learns: volley
        wears:
          head: oxidized_copper_bulb
          chest: [netherite_chestplate, emerald, flow]
          legs: [netherite_leggings, emerald, flow]
        parts:
          - {block: slime_block, size: [0.9, 0.9, 0.6], at: [0, 1.5, -0.52], glows: true}
          - {block: "dispenser[facing=south]", size: [0.32, 0.32, 0.6], at: [0.5, 1.66, 0.05]}
          - {block: "dispenser[facing=south]", size: [0.32, 0.32, 0.6], at: [-0.5, 1.66, 0.05]}

  watcher:
    names:
      - {en: "Watcher", pt: "Vigia"}
      - {en: "Marker", pt: "Marcador"}
      - {en: "Overseer", pt: "Supervisor"}
    tricks:
      - {en: "It calls the others when it sees you.", pt: "Chama os outros quando vê você."}
      - {en: "It marks you, and then you cannot hide.", pt: "Marca você, e aí não há onde se esconder."}
      - {en: "It fires a beam: leave the line.", pt: "Dispara um raio: saia da linha."}
    habit: {en: "A flying eye, far-sighted and nearly deaf.", pt: "Um olho voador: vê longe e mal ouve."}
    advice: {en: "Kill it before its call is out.", pt: "Mate-o antes que ele dê o alarme."}
    icon: ender_eye
    voice: entity.guardian.ambient
    weakness: arrow
    sight: 26
    hearing: 0.3
    first_day: 2
    regions: {farmland: 0.7, city: 2, marsh: 1, wastes: 3, heights: 3}
    by_day: 1.2
    in_raids: 0.7
    stages:
      - type: guardian
        scale: 0.65
        health: 6
        damage: 1
        speed: 3.5
        learns: [fly, call]
        parts:
          - {block: iron_trapdoor, size: [0.9, 0.25, 0.22], at: [0, 0.85, 0]}
          - {block: lightning_rod, size: [0.4, 0.3, 0.4], at: [0, 0.62, 0]}
      - type: guardian
        scale: 0.95
        health: 12
        damage: 2
        speed: 4
        learns: mark
        parts:
          - {block: netherite_block, size: [1.5, 0.14, 0.36], at: [0, 0.5, 0]}
          - {block: ochre_froglight, size: [0.26, 0.26, 0.44], at: [0.72, 0.5, 0], glows: true}
          - {block: ochre_froglight, size: [0.26, 0.26, 0.44], at: [-0.72, 0.5, 0], glows: true}
      - type: elder_guardian
        scale: 0.5
        health: 16
        damage: 3
        speed: 4.5
        learns: beam
        parts:
          - {block: netherite_block, size: [1.7, 0.18, 0.5], at: [0, 0.6, 0]}
          - {block: redstone_block, size: [0.18, 0.18, 1.1], at: [0.8, 0.6, 0.2], glows: true}
          - {block: redstone_block, size: [0.18, 0.18, 1.1], at: [-0.8, 0.6, 0.2], glows: true}
          - {block: beacon, size: [0.42, 0.42, 0.42], at: [0, 1.2, 0], glows: true}

  leech:
    names:
      - {en: "Leech", pt: "Sanguessuga"}
      - {en: "Mender", pt: "Remendador"}
      - {en: "Blackout", pt: "Apagão"}
    tricks:
      - {en: "It cuts the power of machines near it.", pt: "Corta a energia das máquinas por perto."}
      - {en: "It heals the creatures round it.", pt: "Cura as criaturas ao redor."}
      - {en: "Its pulse cuts power within ten blocks.", pt: "O pulso corta a energia a dez blocos."}
    habit: {en: "It hears a machine from very far.", pt: "Ouve uma máquina de muito longe."}
    advice: {en: "Keep machines five blocks from your walls.", pt: "Deixe as máquinas a cinco blocos dos muros."}
    icon: lightning_rod
    voice: entity.silverfish.ambient
    weakness: blade
    sight: 10
    first_day: 3
    regions: {farmland: 0.5, city: 2, marsh: 3, wastes: 3, heights: 1}
    by_day: 0.5
    in_raids: 1.5
    stages:
      - type: silverfish
        scale: 1.6
        health: 8
        damage: 1
        speed: 3.6
        learns: drain
        parts:
          - {block: copper_block, size: [0.34, 0.22, 0.34], at: [0, 0.48, 0]}
          - {block: sea_lantern, size: [0.16, 0.2, 0.16], at: [0, 0.68, 0], glows: true}
      - type: endermite
        scale: 2.2
        health: 14
        damage: 2
        speed: 4
        learns: mend
        parts:
          - {block: copper_grate, size: [0.6, 0.3, 0.5], at: [0, 0.62, 0]}
          - {block: emerald_block, size: [0.3, 0.42, 0.3], at: [0, 0.76, 0], glows: true}
      - type: silverfish
        scale: 2.4
        health: 18
        damage: 3
        speed: 4.2
        learns: pulse
        parts:
          - {block: netherite_block, size: [0.7, 0.24, 0.7], at: [0, 0.66, 0]}
          - {block: sea_lantern, size: [0.2, 0.9, 0.2], at: [0, 1.2, 0], glows: true}
          - {block: copper_grate, size: [0.55, 0.12, 0.55], at: [0, 1.05, 0]}
          - {block: copper_grate, size: [0.42, 0.12, 0.42], at: [0, 1.35, 0]}

  breaker:
    names:
      - {en: "Breaker", pt: "Demolidor"}
      - {en: "Ram", pt: "Aríete"}
      - {en: "Colossus", pt: "Colosso"}
    tricks:
      - {en: "It smashes walls.", pt: "Derruba muros."}
      - {en: "It charges along a red line.", pt: "Investe ao longo de uma linha vermelha."}
      - {en: "It shakes the ground: leave the ring.", pt: "Faz o chão tremer: saia do círculo."}
    habit: {en: "Heavy and slow. No wall is safe from it.", pt: "Pesado e lento. Nenhum muro está a salvo."}
    advice: {en: "Back off when it winds up.", pt: "Recue quando ele preparar o golpe."}
    icon: anvil
    voice: entity.ravager.ambient
    weakness: turret
    sight: 14
    hearing: 0.8
    first_day: 4
    regions: {city: 0.6, marsh: 0.3, wastes: 1.5, heights: 1.2}
    by_day: 0.3
    in_raids: 1.5
    stages:
      - type: ravager
        scale: 0.7
        health: 40
        damage: 6
        speed: 2.4
        learns: smash
        parts:
          - {block: "piston[facing=south]", size: [0.8, 0.55, 0.5], at: [0, 1.35, 0.75]}
          - {block: blast_furnace, size: [0.6, 0.45, 0.6], at: [0, 1.6, -0.2]}
      - type: iron_golem
        health: 65
        damage: 9
        speed: 2.7
        learns: charge
        parts:
          - {block: nether_wart_block, size: [0.8, 0.6, 0.9], at: [0, 1.7, 0]}
          - {block: netherite_block, size: [0.55, 0.45, 0.65], at: [0.75, 2.1, 0]}
          - {block: netherite_block, size: [0.55, 0.45, 0.65], at: [-0.75, 2.1, 0]}
          - {block: redstone_block, size: [0.56, 0.14, 0.1], at: [0, 2.4, 0.48], glows: true}
      - type: warden
        scale: 1.05
        health: 85
        damage: 10
        speed: 3
        learns: quake
        parts:
          - {block: anvil, size: [0.8, 0.6, 0.9], at: [0.9, 2.5, 0]}
          - {block: anvil, size: [0.8, 0.6, 0.9], at: [-0.9, 2.5, 0]}
          - {block: magma_block, size: [0.9, 1, 0.5], at: [0, 1.9, -0.6], glows: true}

  stalker:
    names:
      - {en: "Stalker", pt: "Espreitador"}
      - {en: "Shade", pt: "Sombra"}
      - {en: "Phantom", pt: "Espectro"}
    tricks:
      - {en: "It creeps up and strikes from behind.", pt: "Chega de mansinho e ataca pelas costas."}
      - {en: "It cannot be seen until it is close.", pt: "Só fica visível quando está perto."}
      - {en: "It appears behind you: turn round.", pt: "Surge atrás de você: vire-se."}
    habit: {en: "It comes only at night, and shuns light.", pt: "Só vem à noite, e foge da luz."}
    advice: {en: "Stand by a lamp, or keep your eyes on it.", pt: "Fique junto de uma luz, ou não tire os olhos dele."}
    icon: echo_shard
    voice: entity.creaking.ambient
    weakness: blade
    sight: 32
    hearing: 1.5
    first_day: 3
    regions: {farmland: 0.6, city: 1.5, marsh: 2, wastes: 1, heights: 3}
    by_day: 0
    stages:
      - type: creaking
        scale: 0.72
        health: 16
        damage: 4
        speed: 5
        learns: lurk
        parts:
          - {block: iron_block, size: [0.05, 0.8, 0.14], at: [0.4, 0.6, 0.1]}
          - {block: iron_block, size: [0.05, 0.8, 0.14], at: [-0.4, 0.6, 0.1]}
          - {block: "observer[facing=south]", size: [0.34, 0.34, 0.34], at: [0, 1.2, 0]}
      - type: enderman
        scale: 0.68
        health: 24
        damage: 6
        speed: 5.4
        learns: cloak
        parts:
          - {block: tinted_glass, size: [0.5, 0.5, 0.34], at: [0, 1.35, 0]}
          - {block: crying_obsidian, size: [0.2, 0.2, 0.4], at: [0, 1.38, 0], glows: true}
          - {block: iron_block, size: [0.05, 0.7, 0.14], at: [0.28, 0.5, 0.05]}
          - {block: iron_block, size: [0.05, 0.7, 0.14], at: [-0.28, 0.5, 0.05]}
      - type: wither_skeleton
        scale: 0.82
        health: 34
        damage: 8
        speed: 5.8
        learns: blink
        wears:
          head: crying_obsidian
          chest: [netherite_chestplate, amethyst, silence]
          main_hand: netherite_hoe
          off_hand: netherite_hoe
        parts:
          - {block: amethyst_cluster, size: [0.7, 0.7, 0.7], at: [0.4, 1.75, -0.15], glows: true}
          - {block: amethyst_cluster, size: [0.7, 0.7, 0.7], at: [-0.4, 1.75, -0.15], glows: true}
