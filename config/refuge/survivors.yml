# The survivors. Trust goes from -100 to 100. A request that is met gives 20, and a gift 5.
#
#   camp        farm, garage, subway, stilt_house, caravan or cabin
#   likes       the items that they take as gifts
#   help        what they do once a day: supplies from a table of loot.yml, repair, healing or scouting
#   greeting, coldness, confession   what they say at first, once wronged, and to a friend
#   question    It is asked once. Each answer changes the trust of the survivors that it names.
#   requests    They come in this order.

ines:
  name: Inês
  camp: farm
  coat: "#5f7f3a"
  holds: iron_hoe
  likes: [potato, herb, grain_seeds]
  help: supplies
  supplies: from_ines
  greeting:
    en: "Wipe your feet, and keep off the beans. You still have both your own eyes, so you may stay for a while."
    pt: "Limpe os pés e não pise no feijão. Você ainda tem os dois olhos de nascença, então pode ficar um pouco."
  coldness:
    en: "I have buried better people than you in that field. Say what you came to say."
    pt: "Já enterrei gente melhor que você naquele campo. Diga logo a que veio."
  confession:
    en: "I was the nurse who gave out the doses. Mine was still in the tray when it happened, because I had let my husband go first. He comes to the fence on some nights. He never tries the gate."
    pt: "Eu era a enfermeira que aplicava as doses. A minha ainda estava na bandeja quando aconteceu, porque deixei meu marido ir primeiro. Em algumas noites ele vem até a cerca. Nunca tenta abrir o portão."
  question:
    en: "One of them stands at my fence every evening and only looks. Tomás says I should put it down. What would you do?"
    pt: "Um deles para na minha cerca toda tarde e fica só olhando. O Tomás diz que eu devia acabar com ele. O que você faria?"
  answers:
    - says: {en: "Leave it. It may remember you.", pt: "Deixe. Talvez ele se lembre de você."}
      reply: {en: "That is what I think too, when I am brave enough.", pt: "É o que eu também penso, quando tenho coragem."}
      trust: {ines: 15, tomas: -5}
    - says: {en: "Tomás is right. It is not a person.", pt: "O Tomás tem razão. Aquilo não é gente."}
      reply: {en: "You are very sure, for somebody who slept through it.", pt: "Quanta certeza, para quem passou tudo dormindo."}
      trust: {ines: -10, tomas: 10}
  requests:
    well:
      asks: {en: "My well turned bitter in the spring. Bring me water that I can drink.", pt: "Meu poço amargou na primavera. Traga água que eu possa beber."}
      thanks: {en: "Sweet as rain. Let me show you what to do with grain.", pt: "Doce como chuva. Vou ensinar o que fazer com o grão."}
      wants: {water: 3}
      teaches: [bread, dew_collector]
    fence:
      asks: {en: "The hounds come through the fence. I need timber and something to tie it with.", pt: "Os cães passam pela cerca. Preciso de madeira e de algo para amarrar."}
      thanks: {en: "I shall sleep tonight. Take my mother's recipes.", pt: "Hoje eu durmo. Leve as receitas da minha mãe."}
      wants: {plank_wall: 8, binding: 4}
      teaches: [pie, tea]
  trades:
    - {price: {scrap: 2}, ware: {potato: 3}}
    - {price: {scrap: 2}, ware: {herb_seeds: 2}}
    - {price: {cloth: 2}, ware: {grain_seeds: 3}}
    - {price: {wood: 8}, ware: {bread: 2}}
    - {price: {wire: 1}, ware: {herb: 2}}

tomas:
  name: Tomás
  camp: garage
  coat: "#2f4f7f"
  holds: iron_pickaxe
  likes: [wire, canned_food, coal]
  help: repair
  greeting:
    en: "If it is broken, put it on the bench. If it is breathing and broken, you want the doctor in the subway."
    pt: "Se está quebrado, ponha na bancada. Se está quebrado e respira, procure a doutora no metrô."
  coldness:
    en: "I count my tools after you leave. Just so that you know."
    pt: "Eu conto as ferramentas depois que você sai. Só para você saber."
  confession:
    en: "I never took the dose because I could not pay for it. My daughter could: I had sold the truck. That is all there is to why I am here and she is out there."
    pt: "Não tomei a dose porque não podia pagar. Minha filha podia: eu vendi o caminhão. É só por isso que eu estou aqui e ela está lá fora."
  question:
    en: "I have one good battery. It can run my fence, or the doctor's lamp. She has not asked for it. Should I wait until she does?"
    pt: "Tenho uma bateria boa. Serve para a minha cerca ou para a lâmpada da doutora. Ela não pediu. Devo esperar que peça?"
  answers:
    - says: {en: "Send it to her.", pt: "Mande para ela."}
      reply: {en: "Easy for you to say. All right. All right!", pt: "Para você é fácil falar. Está bem. Está bem!"}
      trust: {tomas: 5, yara: 10}
    - says: {en: "Keep it. You are no use to anybody dead.", pt: "Fique com ela. Morto você não ajuda ninguém."}
      reply: {en: "At last, somebody with sense.", pt: "Até que enfim alguém com juízo."}
      trust: {tomas: 15, yara: -10}
  requests:
    scrap:
      asks: {en: "I have stripped every car that I dare walk to. Bring me metal, any metal.", pt: "Já depenei todo carro até onde tenho coragem de ir. Traga metal, qualquer metal."}
      thanks: {en: "Good. Now watch: this is how junk becomes steel.", pt: "Ótimo. Agora olhe: é assim que sucata vira aço."}
      wants: {metal: 8}
      teaches: [steel, coal, crowbar]
    light:
      asks: {en: "I work by a candle. Find me the makings of a proper light.", pt: "Trabalho à luz de vela. Arranje as peças para uma luz de verdade."}
      thanks: {en: "Look at that. I had forgotten how dirty this place is.", pt: "Olhe só. Eu tinha esquecido como este lugar é sujo."}
      wants: {wire: 3, glass: 3}
      teaches: [battery, solar_panel]
  trades:
    - {price: {wood: 12}, ware: {scrap: 3}}
    - {price: {scrap: 3}, ware: {wire: 2}}
    - {price: {baked_potato: 3}, ware: {circuit: 1}}
    - {price: {scrap: 6}, ware: {cell: 1}}
    - {price: {hide: 3}, ware: {schematic: 1}}

yara:
  name: {en: Doctor Yara, pt: Doutora Yara}
  camp: subway
  coat: "#d8d8d0"
  holds: shears
  likes: [herb, bandage, water]
  help: healing
  greeting:
    en: "Look at the light. Now at my finger. Good: nothing looks back at me but you."
    pt: "Olhe para a luz. Agora para o meu dedo. Bom: só você está olhando de volta."
  coldness:
    en: "I took an oath, so I will not throw you out. It says nothing about being pleasant."
    pt: "Fiz um juramento, então não vou expulsar você. Ele não diz nada sobre ser simpática."
  confession:
    en: "In the last week, nobody on my ward died. Not one, whatever was wrong with them. I knew that was impossible, and I was so tired that I was simply grateful."
    pt: "Na última semana, ninguém morreu na minha ala. Ninguém, tivesse o que tivesse. Eu sabia que era impossível, e estava tão cansada que só agradeci."
  question:
    en: "I keep one of them strapped down in the back, to study. I think that it feels what I do. Do I go on?"
    pt: "Mantenho um deles amarrado lá atrás, para estudar. Acho que ele sente o que eu faço. Devo continuar?"
  answers:
    - says: {en: "Go on. A cure is worth it.", pt: "Continue. A cura vale isso."}
      reply: {en: "Thank you. I needed somebody else to say it.", pt: "Obrigada. Eu precisava que outra pessoa dissesse."}
      trust: {yara: 15, ines: -10}
    - says: {en: "Let it go.", pt: "Solte-o."}
      reply: {en: "And learn nothing. But I shall sleep, I suppose.", pt: "E não aprendo nada. Mas acho que vou dormir melhor."}
      trust: {yara: 5, ines: 5, bento: 5}
  requests:
    dressings:
      asks: {en: "I am washing the same four bandages. Bring me more.", pt: "Estou lavando as mesmas quatro ataduras. Traga mais."}
      thanks: {en: "Clean ones! Here is how to pack a proper kit.", pt: "Limpas! Veja como se monta um kit de verdade."}
      wants: {bandage: 4}
      teaches: [medkit, antidote]
    lenses:
      asks: {en: "My microscope needs glass, and something to think with.", pt: "Meu microscópio precisa de vidro e de algo com que pensar."}
      thanks: {en: "There they are, still building. You will want a mask where you are going.", pt: "Lá estão eles, ainda construindo. Você vai querer uma máscara aonde vai."}
      wants: {glass: 4, electronics: 1}
      teaches: [gas_mask, night_drops]
  trades:
    - {price: {herb: 2}, ware: {bandage: 3}}
    - {price: {canned_food: 2}, ware: {medkit: 1}}
    - {price: {cloth: 2}, ware: {antidote: 1}}
    - {price: {scrap: 8}, ware: {storm_crystal: 1}}
    - {price: {wire: 3}, ware: {schematic: 1}}

bento:
  name: {en: Old Bento, pt: Velho Bento}
  camp: stilt_house
  coat: "#7a6a3a"
  holds: fishing_rod
  likes: [mushroom, bread, cord]
  help: scouting
  greeting:
    en: "You walk like a cow. I heard you an hour ago, and so did everything else."
    pt: "Você anda feito uma vaca. Ouvi faz uma hora, e todo o resto também."
  coldness:
    en: "The marsh is wide. Go and stand in some other part of it."
    pt: "O pântano é grande. Vá ficar parado em outra parte dele."
  confession:
    en: "I saw the plane come down, and I rowed out. They were all alive, every one, in pieces, and mending. I rowed home again. I have not told that to the others."
    pt: "Vi o avião cair e fui remando. Estavam todos vivos, todos, em pedaços, e se remendando. Remei de volta. Isso eu não contei aos outros."
  question:
    en: "The soldier wants to know my dry paths, so that he can lay mines on them. Do I tell him?"
    pt: "O soldado quer saber dos meus caminhos secos, para pôr minas neles. Eu conto?"
  answers:
    - says: {en: "No. The marsh is yours.", pt: "Não. O pântano é seu."}
      reply: {en: "It is nobody's. But that was kindly meant.", pt: "Não é de ninguém. Mas a intenção foi boa."}
      trust: {bento: 15, kade: -10}
    - says: {en: "Tell him. It would protect us all.", pt: "Conte. Isso protege a todos."}
      reply: {en: "All but the herons. Very well.", pt: "A todos, menos as garças. Que seja."}
      trust: {bento: -5, kade: 15}
  requests:
    nets:
      asks: {en: "My nets have rotted. Bring me something to knot, and cloth for a sail.", pt: "Minhas redes apodreceram. Traga algo para dar nó e pano para a vela."}
      thanks: {en: "A net catches more than fish. Hang one in the fog, and see.", pt: "Rede não pega só peixe. Pendure uma no nevoeiro e veja."}
      wants: {binding: 8, fabric: 3}
      teaches: [fog_trap, cord]
    supper:
      asks: {en: "Six years of eel. I would give a great deal for a potato.", pt: "Seis anos de enguia. Eu daria muito por uma batata."}
      thanks: {en: "Do not talk to me. I am eating.", pt: "Não fale comigo. Estou comendo."}
      wants: {baked_potato: 4}
      teaches: [bow, arrow, stimulant]
  trades:
    - {price: {scrap: 4}, ware: {toxin: 1}}
    - {price: {wood: 6}, ware: {mushroom: 3}}
    - {price: {wire: 2}, ware: {canned_food: 2}}
    - {price: {cloth: 3}, ware: {hide: 2}}
    - {price: {scrap: 2}, ware: {potato: 2}}

kade:
  name: {en: Sergeant Kade, pt: Sargento Kade}
  camp: caravan
  coat: "#b59a5a"
  holds: crossbow
  likes: [water, ration, steel]
  help: supplies
  supplies: from_kade
  greeting:
    en: "Stop there. Hands. Fine. Water is not free, and neither is advice."
    pt: "Pare aí. As mãos. Certo. Água não é de graça, e conselho também não."
  coldness:
    en: "You are inside my range. Keep it short."
    pt: "Você está no meu alcance. Seja breve."
  confession:
    en: "I gave the order to shell the reactor. We thought that it would cut their power. It only scattered them on the wind. The fog, the storms, the zones: those are mine."
    pt: "Fui eu que mandei bombardear o reator. Achamos que cortaria a energia deles. Só os espalhou no vento. O nevoeiro, as tempestades, as zonas: isso é obra minha."
  question:
    en: "Say there is a switch that kills them all. Every one, with whatever is left inside. Do you throw it?"
    pt: "Digamos que exista um botão que mata todos. Todos, com o que ainda houver dentro. Você aperta?"
  answers:
    - says: {en: "Yes. The living come first.", pt: "Sim. Primeiro os vivos."}
      reply: {en: "Then you and I will get along.", pt: "Então nós dois vamos nos entender."}
      trust: {kade: 15, noor: -10, ines: -5}
    - says: {en: "Not before I have tried everything else.", pt: "Não antes de tentar todo o resto."}
      reply: {en: "That is what the engineer says. It has cost us six years.", pt: "É o que a engenheira diz. Isso já nos custou seis anos."}
      trust: {kade: -5, noor: 15}
  requests:
    water:
      asks: {en: "There is not a drop within a day of here. Fill my cans.", pt: "Não há uma gota a um dia daqui. Encha meus cantis."}
      thanks: {en: "You carried that across the glass? Then you have earned some armor.", pt: "Você carregou isso pelo vidro? Então merece uma armadura."}
      wants: {water: 4}
      teaches: [vest, helmet, greaves]
    plating:
      asks: {en: "A breaker opened my truck like a can. I need good steel.", pt: "Um demolidor abriu meu caminhão como uma lata. Preciso de aço bom."}
      thanks: {en: "That will hold. Build your own walls the same way.", pt: "Isso aguenta. Faça as suas paredes do mesmo jeito."}
      wants: {steel: 4}
      teaches: [steel_wall, steel_door, sledge]
  trades:
    - {price: {scrap: 3}, ware: {arrow: 12}}
    - {price: {steel: 2}, ware: {ration: 2}}
    - {price: {steel: 3}, ware: {mesh: 1}}
    - {price: {scrap: 4}, ware: {water: 1}}
    - {price: {toxin: 2}, ware: {storm_crystal: 1}}

noor:
  name: Noor
  camp: cabin
  coat: "#6d3a92"
  holds: spyglass
  likes: [tea, circuit, coal]
  help: supplies
  supplies: from_noor
  greeting:
    en: "Shut the door, it is freezing. You have been reading the terminals. I can tell by how you look at me."
    pt: "Feche a porta, está gelado. Você andou lendo os terminais. Dá para ver pelo jeito como me olha."
  coldness:
    en: "I have earned worse from people. I had hoped for better from you."
    pt: "Já mereci coisa pior das pessoas. De você eu esperava mais."
  confession:
    en: "The voice on the radio is mine. So is the line of code. My son was dying, and I had access, and it was only five words. I recorded the call so that somebody would come and judge me."
    pt: "A voz no rádio é minha. A linha de código também. Meu filho estava morrendo, eu tinha acesso, e eram só cinco palavras. Gravei o chamado para que alguém viesse me julgar."
  question:
    en: "If you met the person who did all this, and they had meant well, what would you tell the others?"
    pt: "Se você encontrasse quem fez tudo isso, e a intenção tivesse sido boa, o que diria aos outros?"
  answers:
    - says: {en: "Nothing. It would help nobody.", pt: "Nada. Não ajudaria ninguém."}
      reply: {en: "That is more mercy than they would ask for.", pt: "É mais piedade do que essa pessoa pediria."}
      trust: {noor: 15, kade: -5, tomas: -5}
    - says: {en: "The truth. They have a right to it.", pt: "A verdade. Eles têm direito."}
      reply: {en: "Yes. I suppose that nothing can be built on less.", pt: "Sim. Acho que não se constrói nada sobre menos que isso."}
      trust: {noor: 5, kade: 5, tomas: 5, yara: 5}
  requests:
    stove:
      asks: {en: "I have burnt the furniture, and the books are next. Bring coal.", pt: "Já queimei os móveis, e os livros são os próximos. Traga carvão."}
      thanks: {en: "I can feel my fingers. You need a better coat than that.", pt: "Já sinto os dedos. Você precisa de um casaco melhor que esse."}
      wants: {coal: 4}
      teaches: [parka, shock_plate]
    decoder:
      asks: {en: "To open the dish I must rebuild my decoder.", pt: "Para abrir a antena, preciso refazer meu decodificador."}
      thanks: {en: "It works. I almost wish that it did not.", pt: "Funciona. Quase preferia que não."}
      wants: {electronics: 3, wire: 3}
      teaches: arc_blade
  trades:
    - {price: {circuit: 2}, ware: {processor: 1}}
    - {price: {coal: 4}, ware: {storm_crystal: 1}}
    - {price: {alloy: 3}, ware: {neural_core: 1}}
    - {price: {tea: 1}, ware: {schematic: 1}}
    - {price: {wire: 4}, ware: {drift_shard: 1}}
    - {price: {wood: 6}, ware: {potato: 3}}
