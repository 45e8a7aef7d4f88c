isEnabled: true

# Each edition of the waves has records of its own. Raise it when you make them easier or harder.
edition: 2

# Enemies in an entry that has no `amount`. Every tenth wave adds one more.
baseMobAmount: 12

# Keys:   wave, entityType, amount, healthMultiplier, name, element, phases
# Flags:  fast, resist, treasure, horde, air, boss
# Traits: healer, splitter, shield, regen, summoner, sprint,
#         beamproof, waterproof, fireproof, earthproof, airproof
# Entries with the same wave number come one after the other.
waveEntities:
  - "wave=1:entityType=ZOMBIE:amount=8"
  - "wave=2:entityType=SKELETON:amount=10:healthMultiplier=0.9"
  - "wave=3:entityType=SPIDER:amount=10:healthMultiplier=0.6:fast"
  - "wave=4:entityType=PIG:amount=10:name=&6Piggy Bank:treasure"
  - "wave=5:entityType=SILVERFISH:horde"
  - "wave=6:entityType=DROWNED"
  - "wave=7:entityType=BEE:amount=8:healthMultiplier=0.5:air"
  - "wave=8:entityType=HUSK:resist"
  - "wave=9:entityType=PILLAGER:amount=8"
  - "wave=9:entityType=VINDICATOR:amount=4:fast"
  - "wave=10:entityType=RAVAGER:name=&cOld Thunderhoof:healthMultiplier=0.85:boss"
  - "wave=11:entityType=CREEPER:amount=9:healthMultiplier=0.95"
  - "wave=11:entityType=SLIME:amount=2:healthMultiplier=0.6:splitter"
  - "wave=12:entityType=WOLF:amount=9:healthMultiplier=0.65:fast"
  - "wave=12:entityType=FOX:amount=2:healthMultiplier=0.65:sprint"
  - "wave=13:entityType=BLAZE:healthMultiplier=0.45:air"
  - "wave=14:entityType=PIGLIN:name=&6Gold Hoarder:healthMultiplier=0.9:treasure"
  - "wave=15:entityType=RABBIT:healthMultiplier=0.75:horde:fast"
  - "wave=16:entityType=STRAY:amount=9:healthMultiplier=0.9:resist"
  - "wave=16:entityType=ZOMBIE:amount=2:name=&2Mossback:healthMultiplier=0.7:regen"
  - "wave=17:entityType=ZOMBIE:amount=8:healthMultiplier=0.9"
  - "wave=17:entityType=PHANTOM:amount=5:healthMultiplier=0.45:air"
  - "wave=18:entityType=IRON_GOLEM:amount=5:healthMultiplier=1.9"
  - "wave=19:entityType=CAVE_SPIDER:healthMultiplier=0.85:horde"
  - "wave=20:entityType=WITHER_SKELETON:name=&cAshen Twin:healthMultiplier=0.7:boss"
  - "wave=21:entityType=MOOSHROOM:healthMultiplier=0.85:treasure"
  - "wave=22:entityType=DROWNED:amount=5:healthMultiplier=0.75"
  - "wave=22:entityType=WITCH:amount=1:name=&bTide Witch:element=WATER:healthMultiplier=0.65:healer"
  - "wave=22:entityType=DROWNED:amount=3:healthMultiplier=0.75"
  - "wave=23:entityType=VEX:healthMultiplier=0.3:air:fast"
  - "wave=24:entityType=HOGLIN:amount=6:healthMultiplier=1.15:resist"
  - "wave=24:entityType=TURTLE:amount=1:healthMultiplier=0.5:shield"
  - "wave=25:entityType=GHAST:name=&cThe Weeper:healthMultiplier=0.35:boss:air"
  - "wave=26:entityType=SLIME:amount=8:healthMultiplier=0.5:splitter"
  - "wave=27:entityType=POLAR_BEAR:amount=5:healthMultiplier=1.05:resist"
  - "wave=27:entityType=BREEZE:amount=5:healthMultiplier=0.55:fast"
  - "wave=28:entityType=ALLAY:healthMultiplier=0.4:air:treasure"
  - "wave=29:entityType=VINDICATOR:amount=6:healthMultiplier=0.8:fast"
  - "wave=29:entityType=EVOKER:amount=1:healthMultiplier=0.65:summoner"
  - "wave=30:entityType=WARDEN:name=&4Root of the Meadow:healthMultiplier=0.41:boss:resist:phases=none/summoner/sprint"

# After the last wave these come in turn, for as long as the player holds out. Each multiplies
# health by `endlessGrowth`, in place of both growths of config.yml.
endlessGrowth: 1.06
# These repeat after the last wave, in this order. Neighbours with the same number are one wave.
suddenDeathWaveEntities:
  - "wave=1:entityType=ZOMBIFIED_PIGLIN:healthMultiplier=0.8:horde"
  - "wave=2:entityType=ENDERMAN:healthMultiplier=0.65:sprint"
  - "wave=3:entityType=PHANTOM:healthMultiplier=0.4:air"
  - "wave=4:entityType=ZOGLIN:healthMultiplier=0.7:resist:treasure:regen"
  - "wave=5:entityType=WITHER:name=&4The Last Word:healthMultiplier=0.55:boss:phases=shield/summoner/sprint"

# Shown while the player builds for that wave.
prewaveMessages:
  - 1:
      - "&7Enemies walk from the &agreen &7gate to the &cred &7one by the shortest way."
      - "&7Towers are walls too: make that way a long one."
  - 3: "&7Spiders are &efast&7. An Ice Box beside a Basic Tower slows what it hits."
  - 4: "&7Save up for a &3Beam Generator&7. The Basic Towers round it deal many times the damage."
  - 5: "&7A &ehorde &7is coming. An Explosion Factory hits many at once."
  - 7: "&7Bees &efly &7straight over your maze. Have towers near the middle row."
  - 8: "&7Husks &eresist &7slowing."
  - 10: "&7A &cboss &7is near, and from now on enemies wear &earmor&7."
  - 11: "&7Slimes &esplit &7when they die. Keep some towers near the end for the pieces."
  - 12: "&7Foxes &esprint &7when hurt. A critical hit from an Obsidian Quarry stops them."
  - 13: "&7Blazes are &cFire&7, and &bWater &7beats Fire."
  - 16: "&7Mossbacks &eregenerate&7, but not while they burn. A Napalm Dispenser sets them alight."
  - 18: "&7Golems have thick armor. An Armor Crusher wears it down; napalm ignores it."
  - 22: "&7Tide witches &eheal &7those round them. Napalm stops that too."
  - 24: "&7Turtles carry a &eshield &7that only many hits break, however weak they are."
  - 25: "&7The next boss &eflies&7."
  - 29: "&7Evokers &esummon &7helpers for as long as they live."
  - 30: "&7The last boss has &ephases&7: wounded, it summons, and then it sprints."
  - 31: "&7Sudden death has no last wave. How far can you get?"

# Shown as that wave begins.
waveMessages:
  - 4: "&6Treasure! These pay double."
  - 10: "&cOld Thunderhoof breaks through the gate."
  - 20: "&cThe Ashen Twins walk side by side."
  - 25: "&cSomething weeps above the meadow."
  - 30: "&4The meadow itself rises against you."
