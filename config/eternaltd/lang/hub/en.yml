# The hub: the greeting, NPCs, level menus and leaderboards.

welcome.first: "&a ▶ &eNew here? Click to play &f{level}&e."
welcome.npcs: "&a ▶ &eRight-click a guide near you to choose a level, or click here for all of them."
welcome.menu: "&a ▶ &eClick here to choose a level."
help.hub: "&e/etd hub &7{about}"
about.etd.hub: "takes you back to the hub"

npc.no_proxy: "&cThat game is on another server, and no proxy can take you there."
npc.click: "&7Right-click to play"

entry.name: "&6EternalTD"
entry.about: "&7Build a maze of towers and hold off the waves."

picker.title: "Choose a level"
picker.waves: "&7Waves: &f{waves}"
picker.difficulty: "&7Difficulty: &6{filled}&8{empty}"
picker.record: "&7High score: &6wave {wave}&7, by &f{player}"
picker.play: "&eClick to play"
picker.page: "&ePage {page}"
picker.saves: "&eResume a match"
picker.watch: "&eWatch a match"

board.heading: "&6&lHigh scores"
board.empty: "&7None yet"
board.place: "&7{place}. &f{player}&7: &6wave {wave}"
board.record: "&f{level}&7: &6wave {wave}&7, &f{player}"
