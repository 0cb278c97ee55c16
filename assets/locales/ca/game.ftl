# Model-made. The English file says where each message stands and how long it may be.
# Every `$figure` is masculine. Nothing agrees with `$player`, whose gender is unknown.

## Players

colour-red = Vermell
colour-blue = Blau
colour-yellow = Groc
colour-black = Negre
colour-green = Verd
colour-pink = Rosa
controller-human = Persona
controller-random = Atzar
controller-greedy = Aprenent
controller-journeyman = Oficial
controller-master = Mestre
controller-chat = Xat

## Figures

role-city = Cavaller
role-road = Viatger
role-field = Pagès
role-monastery = Monjo
figure-meeple = Seguidor
figure-large = Seguidor gran
figure-abbot = Abat
figure-phantom = Fantasma
figure-builder = Constructor
figure-pig = Porc
figure-mayor = Alcalde
figure-wagon = Carro
piece-abbey = Abadia
good-wine = Vi
good-grain = Blat
good-cloth = Tela
owned-figure = { $figure } ({ $player })

## Features and scoring

feature = { $feature ->
    [city] Ciutat
    [road] Camí
    [river] Riu
    [field] Camp
    [monastery] Monestir
   *[garden] Jardí
}
feature-complete = { $feature ->
    [city] Ciutat completa
    [road] Camí complet
    [river] Riu
    [monastery] Monestir complet
   *[garden] Jardí complet
}
scoring-completed = { feature-complete }
scoring-final = { feature }
scoring-letter = Carta d’agraïment
scoring-recall = Abat retirat
scoring-goods = Mercaderies
scoring-barn = Pagesos vora un graner
scoring-fairy = Regal de la fada
item-tiles = { $count ->
    [one] 1 peça
    [many] { $count } de peces
   *[other] { $count } peces
} × { $each }
item-pennants = { $count ->
    [one] 1 escut
    [many] { $count } d’escuts
   *[other] { $count } escuts
} × { $each }
item-cities = { $count ->
    [one] 1 ciutat completa
    [many] { $count } de ciutats completes
   *[other] { $count } ciutats completes
} × { $each }
item-pig = porc { $count } × { $each }
item-barn = graner { $count } × { $each }
item-fairy = fada { $points }
item-inn = hostal { $points }
item-cathedral = catedral { $points }
item-most = majoria de { $good ->
    [wine] vi
    [grain] blat
   *[cloth] tela
}
item-none = cap ciutat completa

## The prompt

prompt-tile = Posa la peça en una casella daurada
prompt-second-tile = Posa la segona peça del constructor
prompt-figure = Posa una figura a la peça nova, o passa
prompt-recall = Retira l’abat, o passa
prompt-phantom = Posa també el fantasma, o passa
prompt-with-phantom = Fes la jugada; després et demanarem el fantasma
prompt-infect = Has ampliat una infecció: tria on s’escampa
prompt-cure = No queden fitxes: tria la zona que cedeix la seva
prompt-flea = Posa una puça en una peça marcada
prompt-flea-may-wait = Posa una puça en una peça marcada, ara o després de la segona peça
prompt-lift = No queden puces: tria la que es mou
prompt-flee = Tria la figura que fuig
prompt-threatened = La pròxima puça et pot atrapar: tria qui fuig, o acaba el torn
prompt-refuge = Tria on fuig la teva figura
prompt-pass = Passa
prompt-ending-turn = S’acaba el teu torn
prompt-confirm-turn = Acaba el torn quan vulguis
prompt-thinking = està pensant…
prompt-playing = està jugant
prompt-hinting = El mestre està pensant la teva jugada…
prompt-looking = Explora: passa la lupa per on vulguis
prompt-discarded = Aquesta peça no encaixa enlloc i es descarta
prompt-testing = Una figura es fa el test
prompt-outbreak = Esclata la pesta
prompt-eradicated = S’erradica un brot
prompt-second-half = El constructor dona una segona peça
prompt-final-scoring = Recompte final
banner-turn = { $player }, et toca

## Buttons at the table

pass = Passa
pass-no-figure = Cap figura
pass-no-phantom = Cap fantasma
pass-later = Després
pass-end-turn = Fi del torn
pass-accept = Accepta
tool-figure = Figura
tool-flea = Puça
tool-flee = Fugida
bar-confirm = Tria
bar-rotate = Gira
bar-undo = Desfés
bar-redo = Refés
bar-hint = Pista
bar-look = Mira
bar-fit = Enquadra
bar-phantom = Després, el fantasma
bar-delegate = Que sempre triï l’ordinador
delegated = Ara l’ordinador tria la puça o la fitxa per tu. Ho pots canviar a les opcions.
sight-whole = Capes
sight-land = Només el terreny
sight-covid = Només la COVID-19
sight-plague = Només la pesta
nothing-to-undo = No hi ha res per desfer. En una partida estricta, una peça o targeta robada no es pot tornar.
nothing-to-redo = No hi ha res per refer.
hint-given = La tria del mestre: { $choice }

## The sidebar

turn-number = Torn { $number }
projected = al final: { $points }
card-score = Punts fins ara: { $points }
card-projected = Si la partida acabés ara: { $points }
card-in-hand = A la mà: { $list }
card-on-board = Al tauler (aquí, buides): { $list }
card-dead = Baixes: { $list }
card-goods = Béns: { $list }
tile-yours = La teva peça
tile-drawn = Peça robada
tile-discarded = Descartada
tile-pile = La pila
tile-second-coming = Ve una segona peça
tile-fits = va a { $count ->
    [one] 1 casella
    [many] { $count } de caselles
   *[other] { $count } caselles
}
tiles-left = { $count ->
    [one] peça més
    [many] de peces més
   *[other] peces més
}
tests = Tests
in-supply = reserva: { $supply }
cards-left = { $count ->
    [one] 1 targeta
    [many] { $count } de targetes
   *[other] { $count } targetes
}
cards-left-by-kind = negatiu { $negative } · positiu { $positive } · mort { $death }
card-negative = Negatiu
card-positive = Positiu
card-death = Mort
fate-negative = es queda
fate-positive = torna a casa
fate-death = surt del joc
plague = Pesta
plague-calm = encara cap brot
eradication-in = { $count ->
    [0] fi al torn vinent
    [one] fi en 1 puça
    [many] fi en { $count } de puces
   *[other] fi en { $count } puces
}
chronicle = Crònica

## The log

log-discarded = Descarta una peça que no encaixa
log-figure = { $figure } col·locat
log-returned-flea = La puça de { $player } envia a casa: { $figure }
log-returned-stranded = { $figure }: queda sol, torna a casa
log-letter = Rep una carta d’agraïment
log-infected = Infecta { $feature ->
    [city] una ciutat
    [road] un camí
    [river] un riu
    [field] un camp
    [monastery] un monestir
   *[garden] un jardí
}
log-cured = Cura { $feature ->
    [city] una ciutat
    [road] un camí
    [river] un riu
    [field] un camp
    [monastery] un monestir
   *[garden] un jardí
}
log-tested-negative = { $figure }: negatiu, es queda
log-tested-positive = { $figure }: positiu, torna a casa
log-tested-death = { $figure }: mor
log-reshuffled = Es tornen a barrejar els tests
log-courier = El missatger es mou
log-outbreak = Comença el brot { $number }
log-eradicated = S’erradica el brot { $number }
log-flea = Posa una puça
log-flea-moved = Mou una puça
log-fled = { $figure }: fuig
log-second-half = El constructor dona una segona peça
log-goods = Pren { $count } × { $good ->
    [wine] vi
    [grain] blat
   *[cloth] tela
}
log-volcano = Porta el drac a un volcà
log-hunt = El drac surt a caçar
log-dragon = Guia el drac
log-returned-dragon = { $player } guia el drac, que es menja: { $figure }
log-returned-princess = { $player } fa que la princesa expulsi: { $figure }
log-courier-eaten = El drac es menja el missatger
log-fairy = { $figure }: rep la fada
log-portal = Fa servir el portal màgic
log-abbey = Funda una abadia
log-wagon = Un carro puntuat segueix camí
log-barn = Construeix un graner
log-no-pennant = Un alcalde sense escut no puntua
log-takeback = Aquí s’ha desfet un torn
log-timeout = { $player } es queda sense temps, i continua l’ordinador
log-turn = Torn { $number }: { $player }
log-over = S’ha acabat la partida

## Beside the cursor

choice-tile = La peça a la casella emmarcada
choice-figure = { $figure }
choice-recall = Retira l’abat
choice-infect = Infecta { $feature ->
    [city] aquesta ciutat
    [road] aquest camí
    [river] aquest riu
    [field] aquest camp
    [monastery] aquest monestir
   *[garden] aquest jardí
}
choice-cure = Cura { $feature ->
    [city] aquesta ciutat
    [road] aquest camí
    [river] aquest riu
    [field] aquest camp
    [monastery] aquest monestir
   *[garden] aquest jardí
}
choice-flea = Una puça en aquesta peça
choice-lift = Pren aquesta puça
choice-flee = { $figure }: fuig
choice-refuge = Fuig cap aquí
choice-dragon = El drac ve aquí
choice-fairy = La fada amb aquest seguidor
choice-princess = La princesa expulsa aquest cavaller
choice-abbey = L’abadia en aquest forat
choice-barn = El graner en aquesta cantonada
choice-pass = Passa
stake-tested = { $figure } es fa el test
stake-sent-home = { $figure } torna a casa
stake-cured = { $figure } es cura, i podrà repetir el test
stake-endangered = { $figure } queda a l’abast de les puces
stake-spared = { $figure } queda fora de l’abast de les puces
stake-freed = Allibera { $feature ->
    [city] una ciutat
    [road] un camí
    [field] un camp
    [monastery] un monestir
   *[garden] un jardí
} que val { $points }
stake-at-risk = Pot alliberar { $feature ->
    [city] una ciutat
    [road] un camí
    [field] un camp
    [monastery] un monestir
   *[garden] un jardí
} que val { $points }
stake-passes = Deixa a { $player } { $feature ->
    [city] una ciutat
    [road] un camí
    [field] un camp
    [monastery] un monestir
   *[garden] un jardí
} que val { $points }
stake-none = ara no afecta ningú
stake-safe = fora de l’abast de la pròxima puça
tag-tested = test
tag-sent-home = a casa
tag-cured = curat
tag-endangered = en perill
tag-spared = salvat
tag-harmless = Inofensiu
tag-safest = El més segur
tag-suggested = Suggerit
tag-hint = Pista
tag-new-infect = la fitxa va aquí
tag-new-flea = la puça va aquí
shortlist-infect = Qui infectes?
shortlist-cure = Què cures?
shortlist-flea = On va la puça?
shortlist-lift = Quina puça es mou?
shortlist-flee = Qui fuig?
shortlist-refuge = Cap a on fuig?
shortlist-dragon = Les preses del drac
shortlist-princess = Qui expulses?
preview-spread = Amplia una zona infectada: hauràs d’escampar-la
preview-lift = La fletxa mostra d’on ve la puça
preview-cure = La fletxa mostra d’on ve la fitxa
preview-odds = { $negative } % es queda, { $positive } % a casa, { $death } % mor
preview-if-healthy = Si ningú no emmalalteix:
preview-points = { $what }: +{ $points } per a { $player }
preview-letter = Arriba una carta: +{ $points } per a { $player }
preview-outbreak = Aquí esclata la pesta
preview-volcano = El drac vola a aquest volcà
preview-hunt = El drac caça abans de puntuar
preview-courier-eaten = El drac es menjarà el missatger
note-worth = Ara val { $points }: { $items }
note-completed = Si es completa, val { $points }
note-completed-at-least = Si es completa, val com a mínim { $points }
note-holds = { $player }: { $strength }, puntua
note-trails = { $player }: { $strength }, en minoria
note-infected = Zona infectada: qui hi entra es fa el test
note-flea-active = Puça activa: la pesta s’escampa des d’aquí
note-flea-latent = Puça latent: no s’escampa, però encara bloqueja la peça
note-outbreak-active = Brot actiu: la pesta s’escampa des d’aquí
note-outbreak-latent = Brot erradicat: lliure de puces per sempre
note-courier = El missatger: un seguidor posat al seu abast rep una carta
note-fitting = { $count ->
    [0] Aquí ja no hi encaixa cap peça
    [one] Aquí encara hi encaixa 1 peça
    [many] Aquí encara hi encaixen { $count } de peces
   *[other] Aquí encara hi encaixen { $count } peces
}

## Why a choice is refused

refused-game-over = La partida s’ha acabat.
refused-not-asked = Ara no hi ha res per decidir.
refused-wrong-decision = Ara cal decidir una altra cosa.
refused-square-taken = Allà ja hi ha una peça.
refused-no-neighbour = Una peça ha d’anar al costat d’una altra.
refused-edges-clash = Allà la peça no encaixa amb les veïnes, la giris com la giris.
refused-river-not-continued = Una peça de riu ha de continuar el riu.
refused-river-turns-back = El riu no pot girar dos cops seguits cap al mateix costat.
refused-no-tile = Allà no hi ha cap peça.
refused-no-such-part = En aquesta partida, això només és decoració.
refused-not-on-new-tile = Aquesta figura ha d’anar a la peça que acabes de posar.
refused-not-in-hand = No tens cap figura així a la reserva.
refused-wrong-ground = Aquesta figura no hi pot anar.
refused-occupied = Ja hi ha un seguidor en algun lloc d’aquesta zona.
refused-no-own-follower = Aquesta figura necessita un seguidor teu a la zona.
refused-already-complete = Aquesta zona ja és completa.
refused-no-such-figure = Allà no hi tens cap figura adequada.
refused-already-infected = Aquesta zona ja està infectada.
refused-far-from-infection = Aquesta zona no en toca cap d’infectada.
refused-not-infected = Aquesta zona no està infectada.
refused-plagued = Cap figura no pot anar a una peça amb una puça o un brot actiu.
refused-no-outbreak = La pesta encara no ha esclatat.
refused-no-spread-owed = La pesta ja no s’escampa més en aquest torn.
refused-spread-owed = Has de posar una puça abans d’acabar el torn.
refused-no-room-for-flea = Una puça no va mai sobre un focus ni sobre una altra puça.
refused-far-from-plague = Una puça va just al costat d’un brot actiu o d’una puça activa.
refused-no-flea = En aquesta peça no hi ha cap puça.
refused-latent-first = Cal prendre les puces latents abans que les actives.
refused-lift-cuts-off = Sense aquesta puça, la nova quedaria aïllada del seu brot.
refused-already-fled = Ja has fugit en aquest torn.
refused-no-escape = Aquesta figura no té on fugir.
refused-out-of-reach = Una figura només fuig per la seva zona, i mai a través d’una puça.
refused-not-in-play = Això és d’una expansió que no és en aquesta partida.
refused-dragon-there = Cap figura no pot anar a la peça del drac.
refused-far-from-dragon = El drac va a una peça just al seu costat.
refused-dragon-turns-back = El drac ja hi ha estat en aquesta cacera.
refused-fairy-guards = La fada no deixa entrar el drac en aquesta peça.
refused-fairy-already-there = La fada ja és amb aquest seguidor.
refused-no-princess = La princesa només mana a la ciutat on és dibuixada, a la peça acabada de posar.
refused-no-knight = Allà no hi ha cap cavaller.
refused-portal-used = Per un portal només hi passa un seguidor.
refused-no-hole = Una abadia necessita una casella buida amb peces als quatre costats.
refused-far-from-wagon = Un carro només arriba a la seva peça i a les vuit del voltant.
refused-no-barn-site = Un graner necessita una cantonada de la peça nova on es trobin quatre peces, totes amb camp.
refused-barn-in-field = En aquest camp ja hi ha un graner.
refused-not-the-lesson = En una partida es podria fer. En aquesta lliçó, segueix la marca daurada.
refused-other-device = Ara juga { $player }, amb un altre dispositiu.

## Tips

tip = Convé saber-ho
scene = Exemple pràctic
tip-dismiss = Entesos
tip-tile = Posa la peça en una casella daurada. Es gira sola per encaixar; si encaixa de diverses maneres, la pots girar tu.
tip-river = Primer es fa el riu, de la font al llac. No pot girar dos cops seguits cap al mateix costat.
tip-figure = Pots posar una figura en una part encerclada de la peça nova. Puntua i torna a casa quan es completa el seu camí, ciutat o monestir.
tip-farmer = Un pagès es queda al seu camp. Al final fa 3 punts per cada ciutat completa que el toca.
tip-scoring = Una zona completa puntua per a qui hi té més seguidors: un camí, 1 per peça; una ciutat, 2 per peça i escut; un monestir, 9.
tip-discard = Una peça que no encaixa enlloc s’aparta, i se’n roba una altra.
tip-infect = Has ampliat una zona infectada (violeta), així que n’has d’infectar una que en toqui alguna d’infectada. Les etiquetes diuen qui es faria el test.
tip-test = Una figura que topa amb la infecció roba una targeta. Negatiu: es queda. Positiu: torna a casa. Mort: surt del joc.
tip-cure = Les 20 fitxes ja són en joc. Per posar-ne una de nova, una zona infectada cedeix les seves i torna a estar sana.
tip-courier = Un seguidor posat a la peça del missatger, o en una casella marcada a prop seu, rep una carta d’agraïment.
tip-letter = Una carta dona el que val fins ara la zona incompleta. El seguidor s’hi queda i la pot tornar a puntuar.
tip-outbreak = A partir d’ara, cada torn posa una puça al costat de la pesta, i les figures d’aquella peça tornen a casa sense punts.
tip-flea = Posa la puça on faci mal als rivals, o almenys no a tu. Ho pots fer abans o després de posar una figura.
tip-lift = Les 18 puces ja són en joc, així que se’n mou una. Una puça aïllada de tots els brots es torna grisa i latent.
tip-flight = Un cop per torn, una figura teva pot fugir pel seu camí, ciutat o camp, sempre que no travessi cap puça.
tip-eradication = Amb totes les puces en joc i actives, si hi ha diversos brots s’acaba el de número més baix. La seva peça és segura per sempre.
tip-abbot = En lloc de posar una figura, pots retirar l’abat i puntuar el seu monestir o jardí tal com està.
tip-phantom = El fantasma és un segon seguidor per a la mateixa peça, en una altra zona lliure. Demana’l a sota abans de posar la figura.
tip-builder = Una peça que amplia el camí o la ciutat del teu constructor et dona una peça més en aquest torn.
tip-goods = Qui completa una ciutat se n’endú les mercaderies. La majoria de cada mena val 10 punts al final.
