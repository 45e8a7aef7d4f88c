# Without `levels`, `theme` or `tutorial` an NPC offers every level, so your own appear here.
isEnabled: true
name: "&6&lAll levels"
entityType: MANNEQUIN
item: compass
offset: 7, 0, 1
leaderboard: 1
