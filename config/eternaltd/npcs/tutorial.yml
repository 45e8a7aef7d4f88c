# Someone in the hub whom players click to choose a level. An NPC without levels does not appear.
# It needs a name, and an offset or a location. These are all the keys:
#
#   name, description  The lines over its head. The name is also its menu's title.
#   entityType         Any mob, or MANNEQUIN, which is the default.
#   item               What it holds.
#   offset             Its place from the hub's spawn. It steps up to 4 blocks to stand on ground.
#   location           Its exact place, as x, y, z. With either key it faces the spawn, unless a
#                      yaw and a pitch follow.
#   levels             The ids of its levels, in the menu's order. The default is all levels.
#   theme              It offers only the drawn levels of this theme.
#   tutorial           With true it offers only tutorials, and with false none.
#   leaderboard        It shows this many of each level's best solo players, up to 10.
#   server             A click sends the player to this server of the proxy. It needs no levels then.
#   isEnabled          With false it is left out.

isEnabled: true
name: "&e&lTutorial"
description: "&fNew here? Start with me."
entityType: VILLAGER
item: book
# Blocks east, up and south of the hub's spawn.
offset: 0, 0, 5
tutorial: true
