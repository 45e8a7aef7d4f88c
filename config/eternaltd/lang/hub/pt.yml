# O saguão: as boas-vindas, os NPCs, os menus de níveis e os placares.

welcome.first: "&a ▶ &ePrimeira vez? Clique para jogar &f{level}&e."
welcome.npcs: "&a ▶ &eClique com o botão direito em um guia para escolher um nível, ou aqui para ver todos."
welcome.menu: "&a ▶ &eClique aqui para escolher um nível."
help.hub: "&e/etd hub &7{about}"
about.etd.hub: "leva você de volta ao saguão"

npc.no_proxy: "&cEsse jogo fica em outro servidor, e nenhum proxy pode levar você até lá."
npc.click: "&7Botão direito para jogar"

entry.name: "&6EternalTD"
entry.about: "&7Construa um labirinto de torres e detenha as ondas."

picker.title: "Escolha um nível"
picker.waves: "&7Ondas: &f{waves}"
picker.difficulty: "&7Dificuldade: &6{filled}&8{empty}"
picker.record: "&7Recorde: &6onda {wave}&7, de &f{player}"
picker.play: "&eClique para jogar"
picker.page: "&ePágina {page}"
picker.saves: "&eRetomar uma partida"
picker.watch: "&eAssistir a uma partida"

board.heading: "&6&lRecordes"
board.empty: "&7Nenhum ainda"
board.place: "&7{place}. &f{player}&7: &6onda {wave}"
board.record: "&f{level}&7: &6onda {wave}&7, &f{player}"
