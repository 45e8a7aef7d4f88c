isEnabled: true
name: "&c&lThe Nether"
description: "&fFor veterans"
entityType: PIGLIN_BRUTE
item: golden_axe
offset: -7, 0, 1
theme: nether
tutorial: false
leaderboard: 3
