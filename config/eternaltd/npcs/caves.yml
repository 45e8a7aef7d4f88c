isEnabled: true
name: "&b&lThe Caves"
description: "&fTight and winding"
entityType: SKELETON
item: iron_pickaxe
offset: -4, 0, 5
theme: caves
tutorial: false
leaderboard: 3
