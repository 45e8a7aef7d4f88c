isEnabled: true

# One wave after each step of the tutorial. What that step has built kills each enemy with one arrow.
baseMobAmount: 3
waveEntities:
  - "wave=1:entityType=ZOMBIE:healthMultiplier=0.3"
  - "wave=2:entityType=SKELETON:healthMultiplier=0.25"
  - "wave=3:entityType=SPIDER:healthMultiplier=0.45"
  - "wave=4:entityType=CREEPER:healthMultiplier=0.3"
  - "wave=5:entityType=PIG:healthMultiplier=0.25:name=&6Piggy Bank:treasure"
