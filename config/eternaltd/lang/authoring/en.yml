# Making a level of a saved world.

help.edit: "&e/etd edit <level> [x y z] &7visits a level's world, to register its floor"
help.selectfloor: "&e/etd selectfloor &7picks the floor's corners by click"
help.selectfloorcoordinates: "&e/etd selectfloorcoordinates <x y z> <x y z> &7picks them by number"
help.register: "&e/etd register <level> [test]&7, &estart &7or &eend &7saves the floor, a start or an end"
help.showselection: "&e/etd showselection <level> &7shows a level's cells"

edit.welcome: "&6Editing {level} &7in the world {world}, which is never changed. &e/etd hub &7leaves."
edit.unread: "&cThe file's locations cannot be used, so register them again. {cause}"
edit.refused: "&cThat level cannot be edited: {cause}"
edit.busy: "&cGo back to the hub first, with /etd hub."
edit.none: "&cVisit a level's world first, with /etd edit <level>."
edit.other_level: "&cYou are editing {level}. Name that, or leave and edit the other."

select.on: "&eRight-click a corner block of the floor, then the opposite one."
select.off: "&7Clicks no longer pick corners."
select.first: "&eThe first corner is at {at}. Now the opposite one."
select.done: "&aSelected {columns} by {rows} cells. &eClick here to preview: /etd register {level}.yml test"
select.none: "&cSelect the floor first, with /etd selectfloor or /etd selectfloorcoordinates."
select.uneven: "&cThe corners must be at one height, not at y {first} and y {second}."
select.too_large: "&cThat is {width} by {depth} blocks, and a floor has at most {most} a side."
select.not_loaded: "&cPart of that is too far away to be loaded. Use /etd hub, then /etd edit <level> {at}, and select it again."
select.off_grid: "&cAlong {axis} that is {length} blocks, but cells are 3 wide. Make it {over} shorter or {short} longer."

floor.none: "&cNo cell there can be walked on at y {y}. Give the y that you have while standing on the floor."
floor.holes: "&cThe floor has a hole at {at}. A cell needs all of its 3 by 3 blocks, or none. Cells with holes: {cells}"
floor.previewed: "&7Nothing is saved yet. &eClick here if every cell has a barrier: /etd register {level}.yml"

mark.start: "&aThe cell at {at} is now a start."
mark.end: "&aThe cell at {at} is now an end."
mark.removed: "&eThe cell at {at} is plain floor again."
mark.dropped: "&eThe start or end at {at} is not on this floor, so it is left out."
mark.off_floor: "&cStand on a cell of the registered floor."
mark.both: "&cA cell cannot be both a start and an end."

plan.none: "&c{level} has no floor yet. Select one, then use /etd register {level}."
plan.summary: "&7{columns} by {rows} cells, from {low} to {high}. Floor: {floor}, starts: {starts}, ends: {ends}"

register.done: "&aSaved {file}."
register.failed: "&cCould not save {file}: {cause}"

next.select: "&eNext: click here, or type /etd selectfloor, to select the floor."
next.start: "&eNext: stand on a start and click here, or type /etd register start."
next.end: "&eNext: stand on an end and click here, or type /etd register end."
next.path: "&cThe start at {at} has no path to an end. Enemies cannot step diagonally."
next.reload: "&aThe level is complete. &eChanges are played after /etd reload."
