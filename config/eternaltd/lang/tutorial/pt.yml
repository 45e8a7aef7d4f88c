# O tutorial. Cada passo tem um nome, uma tarefa para a barra do topo e uma explicação no chat.

tutorial.heading: "\n&6&lPasso {step} de {steps}: {name}"
tutorial.bar: "&ePasso {step}/{steps}: &f{task}"
tutorial.bar_done: "&aPasso {step}/{steps} concluído: &ftoque o sino Próxima onda"
tutorial.done: "&aMuito bem! &7Agora segure o sino &ePróxima onda &7(tecla 9) e clique com o botão direito."
tutorial.held: "&cA onda espera por este passo: &f{task}"
tutorial.gift: "&7Falta ouro para este passo, então aqui tem &6{gold} de ouro&7. Nos outros níveis não há presentes."
tutorial.finished: "&aO jogo é isso! &7De volta ao saguão, escolha um nível com um guia ou com &e/etd join&7."

tutorial.place.name: "Construir"
tutorial.place.task: "Construa uma Torre básica"
tutorial.place.how: "&7Os inimigos vão da &aentrada verde &7à &csaída vermelha&7, e só as Torres básicas disparam. Segure a &aTorre básica &7(tecla 2), aponte para uma célula que fique verde e clique com o botão direito. O anel branco é o alcance."

tutorial.maze.name: "O labirinto"
tutorial.maze.task: "Alongue o caminho: {gained} de {wanted} células"
tutorial.maze.how: "&7Os inimigos contornam as torres pelo caminho mais curto, e um desvio os deixa mais tempo sob fogo. Segure a &aBarricada &7(tecla 3) para ver o caminho em azul e corte-o com um muro de três células. Deixe uma passagem aberta."

tutorial.upgrade.name: "Melhorar"
tutorial.upgrade.task: "Melhore uma Torre básica"
tutorial.upgrade.how: "&7Os abates dão ouro, e cada melhoria duplica o dano de uma Torre básica. Segure a bigorna &aMelhorar &7(tecla 7), aponte para uma Torre básica e clique com o botão direito. O preço aparece sobre a barra rápida."

tutorial.support.name: "Suportes"
tutorial.support.task: "Construa um suporte ao lado de uma Torre básica"
tutorial.support.how: "&7Os suportes reforçam as Torres básicas nas oito células ao redor. Clique com o botão direito com o &aSeletor de Torres &7(tecla 5), pegue a &fTorre de açúcar &7e construa-a onde uma Torre básica fique amarela."

tutorial.sell.name: "Vender"
tutorial.sell.task: "Venda uma torre"
tutorial.sell.how: "&7Vender deixa a célula livre e devolve a maior parte do preço. Segure a barra de ouro &6Vender &7(tecla 8), aponte para uma torre que não faça falta, como uma Barricada, e clique com o botão direito. Se não restar nenhuma, construa uma."

tutorial.beam.name: "Feixes"
tutorial.beam.task: "Construa um Gerador de feixe ao lado de uma Torre básica"
tutorial.beam.how: "&7O &3Gerador de feixe &7é o suporte mais forte, e poucos níveis podem ser vencidos sem ele. Ele troca as flechas por um feixe, que começa fraco e violeta e aquece até ficar amarelo, com o triplo do dano, enquanto fica no mesmo inimigo. Construa um ao lado da Torre básica melhorada."

tutorial.elements.name: "Elementos"
tutorial.elements.task: "Faça uma torre de Água com uma Caixa de gelo"
tutorial.elements.how: "&bÁgua &7vence &6Fogo&7, &6Fogo &7vence &aTerra&7, &aTerra &7vence &fAr&7, e &fAr &7vence &bÁgua&7, com 50% a mais de dano. O painel lateral mostra que a próxima onda é de &6Fogo&7. Uma Torre básica usa o elemento da maioria dos seus suportes: construa uma nova longe dos outros, e uma &bCaixa de gelo &7ao lado dela."

tutorial.fliers.name: "Voadores"
tutorial.fliers.task: "Construa uma Torre de luneta ao lado de uma Torre básica"
tutorial.fliers.how: "&7A próxima onda &bvoa&7: ignora o labirinto e segue o caminho do nível vazio, a quatro blocos de altura. Só as torres que alcançam esse caminho a detêm, e a altura também conta. Uma &eTorre de luneta &7aumenta o alcance das Torres básicas ao redor."

tutorial.sharing.name: "Compartilhar suportes"
tutorial.sharing.task: "Tenha duas Torres básicas com feixe"
tutorial.sharing.how: "&7Um suporte ajuda todas as Torres básicas ao redor sem custo extra, por isso as melhores defesas são agrupadas. Construa outra &aTorre básica &7ao lado do Gerador de feixe."

tutorial.armor.name: "Armadura"
tutorial.armor.task: "Construa um Esmagador de armadura ao lado de uma Torre básica"
tutorial.armor.how: "&7Da onda 10 em diante, os inimigos usam &farmadura 🛡&7, que é descontada de cada golpe. Um golpe absorvido por inteiro só faz um som metálico, como é comum com um feixe frio. Construa um &fEsmagador de armadura &7ao lado de uma torre com feixe, e cada golpe desgasta a armadura."
