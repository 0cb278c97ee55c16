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
controller-novice = Novell
controller-greedy = Aprenent
controller-journeyman = Oficial
controller-veteran = Veterà
controller-expert = Expert
controller-master = Mestre
controller-chat = Xat

## Figures

role-city = Cavaller
role-road = Viatger
role-field = Pagès
role-monastery = Monjo
figure-meeple = Seguidor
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
item-none = cap ciutat completa

## The prompt

prompt-tile = Posa la peça en una casella daurada
prompt-second-tile = Posa la segona peça del constructor
prompt-figure = Posa una figura a la peça nova, o passa
prompt-pass = Passa
prompt-ending-turn = S’acaba el teu torn
prompt-confirm-turn = Acaba el torn quan vulguis
prompt-thinking = està pensant…
prompt-playing = està jugant
prompt-hinting = El mestre està pensant la teva jugada…
prompt-looking = Explora: passa la lupa per on vulguis
prompt-discarded = Aquesta peça no encaixa enlloc i es descarta
prompt-final-scoring = Recompte final
banner-turn = { $player }, et toca

## Buttons at the table

pass = Passa
pass-no-figure = Cap figura
pass-later = Després
pass-end-turn = Fi del torn
pass-accept = Accepta
tool-figure = Figura
bar-confirm = Tria
bar-rotate = Gira
bar-undo = Desfés
bar-redo = Refés
bar-hint = Pista
bar-look = Mira
bar-fit = Enquadra
bar-delegate = Que sempre triï l’ordinador
delegated = Ara l’ordinador tria la puça o la fitxa per tu. Ho pots canviar a les opcions.
sight-whole = Capes
sight-land = Només el terreny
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
in-supply = reserva: { $supply }
chronicle = Crònica

## The log

log-discarded = Descarta una peça que no encaixa
log-figure = { $figure } col·locat
log-returned-stranded = { $figure }: queda sol, torna a casa
log-takeback = Aquí s’ha desfet un torn
log-timeout = { $player } es queda sense temps, i continua l’ordinador
log-turn = Torn { $number }: { $player }
log-over = S’ha acabat la partida

## Beside the cursor

choice-tile = La peça a la casella emmarcada
choice-figure = { $figure }
choice-on-site = { $figure }: { $site }
choice-pass = Passa
stake-sent-home = { $figure } torna a casa
stake-freed = { $player } perd { $feature ->
    [city] una ciutat
    [road] un camí
    [field] un camp
    [monastery] un monestir
    [site] un indret
   *[garden] un jardí
} que val { $points }
stake-at-risk = { $player } pot perdre { $feature ->
    [city] una ciutat
    [road] un camí
    [field] un camp
    [monastery] un monestir
    [site] un indret
   *[garden] un jardí
} que val { $points }
stake-passes = Deixa a { $player } { $feature ->
    [city] una ciutat
    [road] un camí
    [field] un camp
    [monastery] un monestir
    [site] un indret
   *[garden] un jardí
} que val { $points }
stake-none = ara no afecta ningú
stake-spare = agafar-la d’aquí no afecta ningú
stake-safe = fora de l’abast de la pròxima puça
tag-sent-home = a casa
tag-harmless = Inofensiu
tag-safest = El més segur
tag-suggested = Suggerit
tag-hint = Pista
preview-points = { $what }: +{ $points } per a { $player }
note-worth = Ara val { $points }: { $items }
note-completed = Si es completa, val { $points }
note-completed-at-least = Si es completa, val com a mínim { $points }
note-holds = { $player }: { $strength }, puntua
note-trails = { $player }: { $strength }, en minoria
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
refused-no-tile = Allà no hi ha cap peça.
refused-no-such-part = En aquesta partida, això només és decoració.
refused-not-on-new-tile = Aquesta figura ha d’anar a la peça que acabes de posar.
refused-not-in-hand = No tens cap figura així a la reserva.
refused-wrong-ground = Aquesta figura no hi pot anar.
refused-occupied = Ja hi ha un seguidor en algun lloc d’aquesta zona.
refused-has-its-like = En aquesta zona ja hi ha una figura d’aquest tipus.
refused-no-own-follower = Aquesta figura necessita un seguidor teu a la zona.
refused-already-complete = Aquesta zona ja és completa.
refused-no-such-figure = Allà no hi tens cap figura adequada.
refused-not-in-play = Això és d’una expansió que no és en aquesta partida.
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
