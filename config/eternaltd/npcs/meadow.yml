isEnabled: true
name: "&a&lThe Meadows"
description: "&fOpen air, to begin with"
entityType: MANNEQUIN
item: bow
offset: 4, 0, 5
theme: meadow
tutorial: false
leaderboard: 3
