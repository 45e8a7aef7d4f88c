# The goals, in their order. A step with a `place` ends at the terminal there, and any other as soon
# as its needs are met. Players can skip a `lesson`. Saves name the steps, so keep their ids.
#
# The needs are:
#   has, brings              items or groups that a player carries. What they bring is used up.
#   made, used, built        items that anybody has made, consumed or placed so far
#   in_refuge                what stands in the Refuge, by the `role` of items.yml
#   trust                    the trust of survivors
#   power                    the power of a grid within 12 blocks of the terminal
#   clear                    no zone of corruption covers the terminal
#   taken_apart, cleansed, settlers   how many items, zones or survivors

prologue:
  en: "The lid opens by itself. You signed up for six weeks of cold sleep, as a volunteer in a medical trial. The counter on the wall says six years.<br><br>The other pods are empty, and nobody has swept in a long time. A radio crackles on the floor: <italic>…to all who are still themselves. There is a place. Come to the Last Refuge…</italic> Then its battery dies."
  pt: "A tampa se abre sozinha. Você aceitou seis semanas de sono frio, como parte de um teste médico. O contador na parede marca seis anos.<br><br>As outras cápsulas estão vazias, e faz tempo que ninguém varre o chão. Um rádio chia no canto: <italic>…a todos que ainda são eles mesmos. Existe um lugar. Venham para o Último Refúgio…</italic> Então a bateria acaba."

steps:
  search:
    lesson: true
    title: {en: Search the shelter, pt: Vasculhe o abrigo}
    hint:
      en: "Open the barrel, and take all that is in it. Barrels in ruins hold what you cannot make."
      pt: "Abra o barril e pegue tudo. Os barris das ruínas guardam o que você não sabe fazer."
    needs: {has: {canned_food: 1}}
  gather:
    lesson: true
    title: {en: Gather materials, pt: Junte materiais}
    hint:
      en: "Break tree trunks for planks, and tall grass for fibre."
      pt: "Quebre troncos para obter tábuas, e capim para obter fibra."
    needs: {has: {wood: 12, fibre: 3}}
  arm:
    lesson: true
    title: {en: Arm yourself, pt: Arme-se}
    hint:
      en: "Right click with your journal, choose Craft, and make a club."
      pt: "Clique com o botão direito no diário, escolha Criar e faça um porrete."
    needs: {made: {club: 1}}
  drink:
    lesson: true
    title: {en: Make clean water, pt: Obtenha água limpa}
    hint:
      en: "Make a campfire and place it. Fill a bottle at a pond, then right click the fire to boil it."
      pt: "Faça uma fogueira e coloque-a. Encha um frasco em um lago e clique na fogueira para ferver."
    needs: {built: {campfire: 1}, made: {water: 1}}
  learn:
    lesson: true
    title: {en: Take something apart, pt: Desmonte algo}
    hint:
      en: "Choose Take apart in your journal, and click the dead radio. That is how you learn recipes."
      pt: "Escolha Desmontar no diário e clique no rádio mudo. É assim que se aprendem receitas."
    needs: {taken_apart: 1}
  sow:
    lesson: true
    title: {en: Plant potatoes, pt: Plante batatas}
    hint:
      en: "Right click soil with a potato. Crops need sky, and water nearby or from a bottle."
      pt: "Clique na terra com uma batata. As plantas precisam de céu, e de água por perto ou de um frasco."
    needs: {built: {potato: 2}}
  settle:
    lesson: true
    title: {en: Prepare for the night, pt: Prepare-se para a noite}
    hint:
      en: "Make cloth from fibre, then a bed. Put it behind walls and a door, and right click it. Any ruin can be a home."
      pt: "Faça pano com fibra e depois uma cama. Coloque-a atrás de paredes e de uma porta, e clique nela. Qualquer ruína serve de casa."
    needs: {built: {bed: 1, plank_wall: 4, door: 1}}

  radio_mast:
    place: radio_mast
    skill_point: true
    title: {en: The call, pt: O chamado}
    hint:
      en: "The radio's call came from a mast nearby. Follow your compass, and right click its terminal."
      pt: "O chamado do rádio veio de uma torre próxima. Siga a bússola e clique no terminal dela."
    guards: {drifter: 1}
    teaches: [hatchet, cord]
    text:
      en: "The mast only repeats the call. It has done so 61,000 times.<br><br>Under it lies the last bulletin that a person typed: <italic>Do not approach anybody who has had the Lattice treatment, even if you know them. The army is taking those who have not to a safe place. A convoy leaves by the main road.</italic><br><br>Nine people in ten had had the treatment."
      pt: "A torre só repete o chamado. Já fez isso 61.000 vezes.<br><br>Abaixo dele está o último boletim digitado por alguém: <italic>Não se aproxime de quem recebeu o tratamento Trama, mesmo que seja conhecido. O exército está levando os demais para um lugar seguro. Um comboio parte pela estrada principal.</italic><br><br>Nove em cada dez pessoas tinham recebido o tratamento."
  convoy:
    place: convoy
    title: {en: The convoy, pt: O comboio}
    hint:
      en: "Find the convoy. Its recorder needs wire, which radios, wrecks and copper yield."
      pt: "Encontre o comboio. O gravador precisa de fio, que sai de rádios, destroços e cobre."
    needs: {brings: {wire: 2}}
    guards: {hound: 2}
    teaches: [generator, saw_trap, brick_wall]
    text:
      en: "<italic>Day 2. They stopped the lead truck by standing in the road. We fired. They got up again, with bits of the truck in them.<br><br>They do not eat us. They hold us down and wait, as if for something to take. With those from the trial at the clinic, it never does.</italic><br><br>The convoy got no further. You were in that trial."
      pt: "<italic>Dia 2. Eles pararam o primeiro caminhão ficando na estrada. Atiramos. Levantaram de novo, com pedaços do caminhão no corpo.<br><br>Eles não nos comem. Eles nos seguram e esperam, como se algo fosse pegar. Com os do teste da clínica, nunca pega.</italic><br><br>O comboio não passou daqui. Você estava naquele teste."
  clinic:
    place: clinic
    skill_point: true
    title: {en: Patient 212, pt: Paciente 212}
    hint:
      en: "Inês, at the farm, has the clinic's password. Win her trust, then read your own file."
      pt: "Inês, na fazenda, tem a senha da clínica. Ganhe a confiança dela e leia a sua própria ficha."
    needs: {trust: {ines: 30}}
    guards: {drifter: 3}
    teaches: [machete, boots, hood]
    text:
      en: "<italic>The Lattice is a swarm of machines, each smaller than a cell. It repairs the body with whatever is at hand.<br><br>Patient 212 received batch zero, which proved faulty. It does nothing, and no later batch will take in the same body. Keep in cold sleep until we know why.</italic><br><br>So you are no miracle. You are a manufacturing defect. The file was copied to the city hall."
      pt: "<italic>A Trama é um enxame de máquinas menores que uma célula. Ela repara o corpo com o que houver por perto.<br><br>Paciente 212 recebeu o lote zero, que saiu com defeito. Ele não faz nada, e nenhum lote posterior pega no mesmo corpo. Manter em sono frio até sabermos por quê.</italic><br><br>Você não é um milagre, então. É um defeito de fabricação. A ficha foi copiada para a prefeitura."
  city_hall:
    place: city_hall
    title: {en: The last session, pt: A última sessão}
    hint:
      en: "The city hall's archive is dark. Place a generator near its terminal, and right click it with planks or coal."
      pt: "O arquivo da prefeitura está sem energia. Coloque um gerador perto do terminal e clique nele com tábuas ou carvão."
    needs: {power: 3}
    guards: {drifter: 3, watcher: 1}
    teaches: [storm_rod, shield, wire]
    text:
      en: "<italic>Minutes, 14 March. The mayor reports that nobody in the city has died for nine days. Applause.<br><br>The coroner asks to speak. He says that this is not the same as nobody having been killed. He asks the council to come and see what the hospital has in its basement. Motion denied.</italic><br><br>There are no minutes for 15 March."
      pt: "<italic>Ata de 14 de março. A prefeita informa que ninguém morre na cidade há nove dias. Aplausos.<br><br>O legista pede a palavra. Diz que isso não é o mesmo que ninguém ter sido morto. Pede que o conselho vá ver o que há no porão do hospital. Pedido negado.</italic><br><br>Não há ata de 15 de março."
  hospital:
    place: hospital
    skill_point: true
    title: {en: Ward nine, pt: A ala nove}
    hint:
      en: "Doctor Yara hides in the subway. With her trust, you can open the hospital's records."
      pt: "A doutora Yara se esconde no metrô. Com a confiança dela, você abre os registros do hospital."
    needs: {trust: {yara: 40}}
    guards: {crawler: 3}
    teaches: [cleanser, circuit, glass]
    text:
      en: "<italic>Bed 4 was hit by a train. The Lattice has rebuilt him from the bed frame. Bed 7 has no heart, and now has the pump of her own drip.<br><br>Their scans all show the same thing: deep sleep, with dreams. Whatever moves them, it is not they.<br><br>A storm knocked out the ward, and for a minute the swarm let go. I have drawn a device that does the same.</italic>"
      pt: "<italic>O leito 4 foi atropelado por um trem. A Trama o refez com o estrado da cama. O leito 7 não tem coração, e agora tem a bomba do próprio soro.<br><br>Os exames mostram todos o mesmo: sono profundo, com sonhos. Seja o que for que os move, não são eles.<br><br>Uma tempestade derrubou a ala, e por um minuto o enxame soltou. Desenhei um aparelho que faz o mesmo.</italic>"
  data_center:
    place: data_center
    title: {en: Five words, pt: Cinco palavras}
    hint:
      en: "No machine works near the data center. Place a cleanser under the core, and defend it. Its crystal comes from a storm rod, a laboratory or the doctor."
      pt: "Nenhuma máquina funciona perto do centro de dados. Coloque um depurador sob o núcleo e defenda-o. O cristal vem de um para-raios, de um laboratório ou da doutora."
    needs: {clear: true, power: 3}
    guards: {watcher: 2, leech: 2}
    teaches: [turret, lamp]
    text:
      en: "The swarm took its orders from here. It had four thousand rules, and the last of them said when to stop.<br><br>On 5 March, at 03:12, somebody who signed as N. replaced that rule with five words:<br><br><italic>Let no patient be lost.</italic><br><br>It was never told who is a patient. It decided that everybody is."
      pt: "O enxame recebia as ordens daqui. Tinha quatro mil regras, e a última dizia quando parar.<br><br>Em 5 de março, às 03:12, alguém que assinou como N. trocou essa regra por cinco palavras:<br><br><italic>Que nenhum paciente se perca.</italic><br><br>Nunca lhe disseram quem é paciente. Ele decidiu que todos são."
  pump_station:
    place: pump_station
    skill_point: true
    title: {en: In the water, pt: Na água}
    hint:
      en: "The pump station in the marsh kept a log. Bring metal to mend its housing."
      pt: "A estação de bombas do pântano mantinha um registro. Leve metal para consertar a carcaça."
    needs: {brings: {metal: 6}}
    guards: {spitter: 3}
    teaches: [purifier, gas_mask, fog_trap]
    text:
      en: "<italic>15 March. Filters clogged with a grey dust that moves. It is coming from the city's drains, and going back up the mains.<br><br>It is going to those who refused the treatment. It thinks that it is making house calls.<br><br>I have opened the dykes. I am sorry about the villages. The company's people left by plane.</italic>"
      pt: "<italic>15 de março. Filtros entupidos com um pó cinza que se mexe. Vem dos esgotos da cidade e sobe de volta pela rede.<br><br>Está indo atrás de quem recusou o tratamento. Acha que está fazendo visitas em domicílio.<br><br>Abri os diques. Sinto muito pelas vilas. O pessoal da empresa fugiu de avião.</italic>"
  airliner:
    place: airliner
    title: {en: Flight 90, pt: O voo 90}
    hint:
      en: "Old Bento took the key of the plane's recorder. He gives it only to a friend."
      pt: "O Velho Bento ficou com a chave da caixa-preta. Ele só a entrega a quem for amigo."
    needs: {trust: {bento: 45}}
    guards: {breaker: 1, drifter: 2}
    teaches: [solar_panel, battery]
    text:
      en: "<italic>…no, the board is all aboard. The shelter in the mountains is stocked for two hundred. We call it the Refuge, the public need not… Has everybody here been screened?<br><br>Of course we took it, we were the first to… Why is the pilot not answering?<br><br>Tell the biolab to go on with the waking serum. Tell them that I feel fine. I feel very well indeed.</italic>"
      pt: "<italic>…não, a diretoria está toda a bordo. O abrigo nas montanhas tem provisões para duzentos. Nós o chamamos de Refúgio, o público não precisa… Todos aqui foram examinados?<br><br>Claro que tomamos, fomos os primeiros a… Por que o piloto não responde?<br><br>Digam ao laboratório que siga com o soro do despertar. Digam que estou bem. Estou muitíssimo bem.</italic>"
  biolab:
    place: biolab
    skill_point: true
    title: {en: The sleepers, pt: Os adormecidos}
    hint:
      en: "Cleanse the blight at the biolab. Its analyser needs toxin, from spitters or a fog trap."
      pt: "Depure a praga do laboratório. O analisador precisa de toxina, de cuspidores ou de um coletor de nevoeiro."
    needs: {clear: true, brings: {toxin: 2}}
    guards: {spitter: 2, crawler: 2}
    teaches: [serum, antidote]
    text:
      en: "<italic>Trial 31. The serum woke the subject for forty seconds. She asked what day it was, and whether somebody had fed her cat.<br><br>They are all still in there. The swarm keeps them asleep, so that they feel no pain.<br><br>One dose wakes one person. But the swarm copies whatever its transmitter tells it, and that draws its power from the solar farm.</italic>"
      pt: "<italic>Teste 31. O soro despertou a paciente por quarenta segundos. Ela perguntou que dia era e se alguém tinha dado comida ao gato.<br><br>Estão todos lá dentro ainda. O enxame os mantém dormindo para que não sintam dor.<br><br>Uma dose desperta uma pessoa. Mas o enxame copia tudo o que o transmissor manda, e a energia dele vinha da usina solar.</italic>"
  solar_farm:
    place: solar_farm
    title: {en: The order, pt: A ordem}
    hint:
      en: "Sergeant Kade has the codes of the solar farm, which also needs power. Take plenty of water into the wastes."
      pt: "O sargento Kade tem os códigos da usina solar, que também precisa de energia. Leve muita água para o deserto."
    needs: {trust: {kade: 50}, power: 6}
    guards: {hound: 4, leech: 1}
    teaches: [parka, sledge]
    text:
      en: "<italic>Field log. We have cut the line from the farm, and the transmitter is silent. They have not stopped. They keep to their last order.<br><br>The engineer begs us to restore power, so that she can send a new one. Command does not trust her. Command says that the swarm breeds in the reactor.<br><br>The guns are laid for dawn.</italic>"
      pt: "<italic>Diário de campanha. Cortamos a linha da usina, e o transmissor calou. Eles não pararam. Seguem a última ordem.<br><br>A engenheira implora que religuemos a energia, para enviar outra. O comando não confia nela. O comando diz que o enxame se reproduz no reator.<br><br>Os canhões estão apontados para o amanhecer.</italic>"
  reactor:
    place: reactor
    skill_point: true
    title: {en: The Rupture, pt: A Ruptura}
    hint:
      en: "Go down into the crater, cleanse the drift, and read the reactor's last record."
      pt: "Desça à cratera, depure a deriva e leia o último registro do reator."
    needs: {clear: true}
    guards: {breaker: 1, spitter: 2, watcher: 1}
    teaches: [shock_plate, steel_wall]
    text:
      en: "The record lasts eleven seconds. The shells broke the vessel, and the blast carried the swarm into the sky.<br><br>Until then it had known only bodies. Now it met soil, air and lightning, found them all injured, and set about repairing them.<br><br>That was the Rupture: no attack, and no malice. It was one plea and one shell. Its last packet went to the observatory."
      pt: "O registro dura onze segundos. Os obuses romperam o vaso, e a explosão levou o enxame para o céu.<br><br>Até ali ele só conhecia corpos. Então encontrou o solo, o ar e os raios, achou todos feridos e começou a repará-los.<br><br>Isso foi a Ruptura: nem ataque, nem maldade. Foi uma súplica e um obus. O último pacote seguiu para o observatório."
  observatory:
    place: observatory
    title: {en: The voice, pt: A voz}
    hint:
      en: "Noor, in the heights, can open the observatory. Its dish needs a storm crystal. Dress warmly."
      pt: "Noor, nas montanhas, pode abrir o observatório. A antena precisa de um cristal de tempestade. Agasalhe-se."
    needs: {trust: {noor: 60}, brings: {storm_crystal: 1}}
    guards: {stalker: 1, crawler: 3}
    teaches: arc_blade
    text:
      en: "<italic>This is Noor. If you have come this far, you know what I did.<br><br>The call is not quite a lie. The Refuge has walls, soil, and the only transmitter that the swarm still obeys. But nobody ever reached it. It cannot be held by one person, and I could not ask the others to trust me.<br><br>They might trust you. Here are the coordinates.</italic>"
      pt: "<italic>Aqui é Noor. Se você chegou até aqui, sabe o que eu fiz.<br><br>O chamado não é bem uma mentira. O Refúgio tem muros, terra e o único transmissor a que o enxame ainda obedece. Mas ninguém jamais chegou lá. Uma pessoa só não o defende, e eu não podia pedir aos outros que confiassem em mim.<br><br>Talvez confiem em você. Aqui estão as coordenadas.</italic>"

  refuge:
    place: refuge
    title: {en: The Last Refuge, pt: O Último Refúgio}
    hint:
      en: "Reach the Refuge, and wake its terminal."
      pt: "Chegue ao Refúgio e ligue o terminal."
    guards: {drifter: 4}
    text:
      en: "<italic>Welcome. Places: 200. Residents: 0.</italic><br><br>Snow has blown in through the gaps in the wall. There is no community here, and there never was.<br><br>You look at the empty yard for a while. Then you start to pace out where the beds will go."
      pt: "<italic>Boas-vindas. Vagas: 200. Moradores: 0.</italic><br><br>A neve entrou pelas brechas do muro. Não há comunidade aqui, e nunca houve.<br><br>Você olha o pátio vazio por um tempo. Depois começa a medir, a passos, onde vão ficar as camas."
  settlement:
    title: {en: Found a settlement, pt: Funde um povoado}
    hint:
      en: "Build a home inside the Refuge's walls. Then ask survivors who trust you to move there."
      pt: "Construa um lar dentro dos muros do Refúgio. Depois chame para morar lá os sobreviventes que confiam em você."
    needs:
      in_refuge: {bed: 4, crop: 6, purifier: 1, turret: 2, wall: 24}
      settlers: 3
    text:
      en: "<gold>Smoke rises over the Refuge, and somebody is arguing about whose turn it is to fetch water. It is a town."
      pt: "<gold>Sobe fumaça do Refúgio, e alguém discute de quem é a vez de buscar água. É uma vila."

endings:
  silence:
    title: {en: Silence, pt: Silêncio}
    offer:
      en: "Order the swarm to stop. Every creature dies, and the sleepers with them. The land is safe for ever."
      pt: "Mandar o enxame parar. Todas as criaturas morrem, e os adormecidos com elas. A terra fica segura para sempre."
    needs: {power: 6}
    text:
      en: "They stop where they stand, and sit down, and the lights in them go out. It takes about a minute. It is very gentle.<br><br>That night nobody keeps watch. You are few, and the world is enormous and quite empty. In the spring you will bury as many as you can. Then you will plant."
      pt: "Eles param onde estão, sentam-se, e as luzes dentro deles se apagam. Leva cerca de um minuto. É muito suave.<br><br>Nessa noite ninguém fica de vigia. Vocês são poucos, e o mundo é enorme e vazio. Na primavera vão enterrar quantos puderem. Depois vão plantar."
  awakening:
    title: {en: Awakening, pt: Despertar}
    offer:
      en: "Send the serum's pattern. The sleepers wake, in the bodies that they have now. It takes a clean land, and people to receive them."
      pt: "Enviar o padrão do soro. Os adormecidos acordam, nos corpos que têm agora. É preciso uma terra limpa e gente para recebê-los."
    needs: {power: 6, brings: {serum: 3}, cleansed: 5, settlers: 5}
    text:
      en: "The thing at the gate lowers its arm, and looks at it. Then it asks, in a rusty voice, what day it is.<br><br>They come in for weeks, on two legs and on six. Some cannot forgive you, and some only want to be told where their families are. The terminal has room for 200 residents. You have to teach it to count higher."
      pt: "A coisa no portão abaixa o braço e olha para ele. Então pergunta, com voz enferrujada, que dia é hoje.<br><br>Eles chegam durante semanas, em duas pernas e em seis. Alguns não perdoam você, e outros só querem saber onde está a família. O terminal tem vaga para 200 moradores. É preciso ensiná-lo a contar mais alto."
