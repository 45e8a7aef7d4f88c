# Como fazer um nível de um mundo salvo.

help.edit: "&e/etd edit <nível> [x y z] &7visita o mundo de um nível, para registrar o piso"
help.selectfloor: "&e/etd selectfloor &7escolhe os cantos do piso com cliques"
help.selectfloorcoordinates: "&e/etd selectfloorcoordinates <x y z> <x y z> &7escolhe os cantos por coordenadas"
help.register: "&e/etd register <nível> [test]&7, &estart &7ou &eend &7salva o piso, um início ou um fim"
help.showselection: "&e/etd showselection <nível> &7mostra as células de um nível"

edit.welcome: "&6Editando {level} &7no mundo {world}, que nunca é alterado. Saia com &e/etd hub&7."
edit.unread: "&cAs posições do arquivo não servem, então registre-as de novo. {cause}"
edit.refused: "&cEsse nível não pode ser editado: {cause}"
edit.busy: "&cVolte primeiro ao saguão, com /etd hub."
edit.none: "&cVisite primeiro o mundo de um nível, com /etd edit <nível>."
edit.other_level: "&cVocê está editando {level}. Indique esse nível, ou saia e edite o outro."

select.on: "&eClique com o botão direito em um canto do piso, e depois no canto oposto."
select.off: "&7Os cliques não escolhem mais cantos."
select.first: "&eO primeiro canto fica em {at}. Agora o oposto."
select.done: "&aSeleção de {columns} por {rows} células. &eClique aqui para conferir: /etd register {level}.yml test"
select.none: "&cSelecione primeiro o piso, com /etd selectfloor ou /etd selectfloorcoordinates."
select.uneven: "&cOs cantos devem ficar na mesma altura, não em y {first} e y {second}."
select.too_large: "&cSão {width} por {depth} blocos, e um piso tem no máximo {most} de lado."
select.not_loaded: "&cParte disso está longe demais e não foi carregada. Use /etd hub, depois /etd edit <nível> {at}, e selecione de novo."
select.off_grid: "&cNo eixo {axis} são {length} blocos, mas cada célula tem 3. Tire {over} ou acrescente {short}."

floor.none: "&cNenhuma célula ali pode ser pisada em y {y}. Indique o y que você tem de pé sobre o piso."
floor.holes: "&cO piso tem um buraco em {at}. Uma célula precisa de todos os seus 3 por 3 blocos, ou de nenhum. Células com buracos: {cells}"
floor.previewed: "&7Nada foi salvo ainda. &eClique aqui se cada célula tem uma barreira: /etd register {level}.yml"

mark.start: "&aA célula em {at} agora é um início."
mark.end: "&aA célula em {at} agora é um fim."
mark.removed: "&eA célula em {at} voltou a ser piso comum."
mark.dropped: "&eO início ou fim em {at} não fica neste piso, e por isso fica de fora."
mark.off_floor: "&cFique sobre uma célula do piso registrado."
mark.both: "&cUma célula não pode ser início e fim ao mesmo tempo."

plan.none: "&c{level} ainda não tem piso. Selecione um e use /etd register {level}."
plan.summary: "&7{columns} por {rows} células, de {low} a {high}. Piso: {floor}, inícios: {starts}, fins: {ends}"

register.done: "&a{file} foi salvo."
register.failed: "&cNão foi possível salvar {file}: {cause}"

next.select: "&eA seguir: clique aqui, ou digite /etd selectfloor, para selecionar o piso."
next.start: "&eA seguir: fique sobre um início e clique aqui, ou digite /etd register start."
next.end: "&eA seguir: fique sobre um fim e clique aqui, ou digite /etd register end."
next.path: "&cO início em {at} não tem caminho até um fim. Os inimigos não andam na diagonal."
next.reload: "&aO nível está completo. &eAs alterações valem após /etd reload."
