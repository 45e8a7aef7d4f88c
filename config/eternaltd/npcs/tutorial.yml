# Someone in the hub whom players click to choose a level. docs/levels.md lists the keys.
isEnabled: true
name: "&e&lTutorial"
description: "&fNew here? Start with me."
entityType: VILLAGER
item: book
# Blocks east, up and south of the hub's spawn.
offset: 0, 0, 5
tutorial: true
