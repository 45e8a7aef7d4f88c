# One wave of twelve minutes.
baseMobAmount: 500
waveEntities:
  - wave=1:entityType=ZOMBIE
  - wave=1:entityType=ZOMBIE
  - wave=1:entityType=ZOMBIE
  - wave=1:entityType=ZOMBIE
