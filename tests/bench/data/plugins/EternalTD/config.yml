# An enemy every 7 ticks on a walk of 432 keeps more than 60 on the move, and none of them dies.
startingGold: 1000000
lives: 1000000
baseHealth: 1000
speed: 2.5
spawnInterval: 7
