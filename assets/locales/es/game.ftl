# The things of the game, and what is said during play. Every `$figure` is masculine; nothing agrees with `$player`. Model-made.

colour-red = Rojo
colour-blue = Azul
colour-yellow = Amarillo
colour-black = Negro
colour-green = Verde
colour-pink = Rosa
controller-human = Persona
controller-random = Azar
controller-novice = Novato
controller-greedy = Aprendiz
controller-journeyman = Oficial
controller-veteran = Veterano
controller-expert = Experto
controller-master = Maestro
controller-chat = Chat

role-city = Caballero
role-road = Viajero
role-field = Campesino
role-monastery = Monje
figure-meeple = Seguidor
owned-figure = { $figure } ({ $player })

feature = { $feature ->
    [city] Ciudad
    [road] Camino
    [river] Río
    [field] Campo
    [monastery] Monasterio
   *[garden] Jardín
}
feature-complete = { $feature ->
    [city] Ciudad completa
    [road] Camino completo
    [river] Río
    [monastery] Monasterio completo
   *[garden] Jardín completo
}
scoring-completed = { feature-complete }
scoring-final = { feature }
item-tiles = { $count ->
    [one] 1 loseta
    [many] { $count } de losetas
   *[other] { $count } losetas
} × { $each }
item-pennants = { $count ->
    [one] 1 escudo
    [many] { $count } de escudos
   *[other] { $count } escudos
} × { $each }
item-cities = { $count ->
    [one] 1 ciudad completa
    [many] { $count } de ciudades completas
   *[other] { $count } ciudades completas
} × { $each }
item-none = sin ciudad completa

prompt-tile = Pon tu loseta en una casilla dorada
prompt-second-tile = Pon la loseta extra del constructor
prompt-figure = Pon una figura en tu loseta, o pasa
prompt-pass = Pasa
prompt-ending-turn = Se acaba tu turno
prompt-confirm-turn = Acaba el turno cuando quieras
prompt-thinking = piensa…
prompt-playing = juega
prompt-hinting = El maestro está pensando tu jugada…
prompt-looking = Explora: pasa la lupa por donde quieras
prompt-discarded = Esta loseta no tiene sitio y se descarta
prompt-final-scoring = Recuento final
banner-turn = { $player }, te toca

pass = Pasar
pass-no-figure = Sin figura
pass-later = Luego
pass-end-turn = Fin turno
pass-accept = Aceptar
tool-figure = Figura
bar-confirm = Elegir
bar-rotate = Girar
bar-undo = Deshacer
bar-redo = Rehacer
bar-hint = Pista
bar-look = Lupa
bar-fit = Encuadrar
bar-delegate = Que elija siempre la máquina
delegated = Ahora la máquina elige por ti la pulga o la ficha. Puedes cambiarlo en Ajustes.
sight-whole = Capas
sight-land = Solo terreno
nothing-to-undo = No hay nada que deshacer. En una partida estricta, una loseta o tarjeta robada no se devuelve.
nothing-to-redo = No hay nada que rehacer.
hint-given = El maestro elige: { $choice }

turn-number = Turno { $number }
projected = al final: { $points }
card-score = Puntos: { $points }
card-projected = Si la partida acabara ya: { $points }
card-in-hand = En mano: { $list }
card-on-board = En juego (aquí, huecas): { $list }
card-dead = Bajas: { $list }
tile-yours = Tu loseta
tile-drawn = Ha salido
tile-discarded = Descartada
tile-pile = La pila
tile-second-coming = Viene otra loseta
tile-fits = va en { $count ->
    [one] 1 casilla
    [many] { $count } de casillas
   *[other] { $count } casillas
}
tiles-left = { $count ->
    [one] loseta más
    [many] de losetas más
   *[other] losetas más
}
in-supply = reserva: { $supply }
chronicle = Crónica

log-discarded = Descarta una loseta que no encaja
log-figure = { $figure } colocado
log-returned-stranded = { $figure } queda solo y vuelve a casa
log-takeback = Aquí se deshizo un turno
log-timeout = { $player } agota su tiempo, y sigue la máquina
log-turn = Turno { $number }: { $player }
log-over = Fin de la partida

choice-tile = La loseta en la casilla marcada
choice-figure = { $figure }
choice-on-site = { $figure }: { $site }
choice-pass = Pasar
stake-sent-home = { $figure } vuelve a casa
stake-freed = { $player } pierde { $feature ->
    [city] una ciudad
    [road] un camino
    [river] un río
    [field] un campo
    [monastery] un monasterio
    [site] un lugar
   *[garden] un jardín
} de valor { $points }
stake-at-risk = { $player } arriesga { $feature ->
    [city] una ciudad
    [road] un camino
    [river] un río
    [field] un campo
    [monastery] un monasterio
    [site] un lugar
   *[garden] un jardín
} de valor { $points }
stake-passes = Deja a { $player } { $feature ->
    [city] una ciudad
    [road] un camino
    [river] un río
    [field] un campo
    [monastery] un monasterio
    [site] un lugar
   *[garden] un jardín
} de valor { $points }
stake-none = aún no toca a nadie
stake-spare = quitar esta no afecta a nadie
stake-safe = a salvo de la próxima pulga
tag-sent-home = a casa
tag-harmless = Inocuo
tag-safest = Más seguro
tag-suggested = Sugerido
tag-hint = Pista
preview-points = { $what }: +{ $points } para { $player }
note-worth = Ya vale { $points }: { $items }
note-completed = Da { $points } si se completa
note-completed-at-least = Da al menos { $points } si se completa
note-holds = { $player }: { $strength }, puntúa
note-trails = { $player }: { $strength }, en minoría
note-fitting = { $count ->
    [0] Aquí ya no encaja ninguna loseta
    [one] Aquí aún encaja 1 loseta
    [many] Aquí aún encajan { $count } de losetas
   *[other] Aquí aún encajan { $count } losetas
}

refused-game-over = La partida ha terminado.
refused-not-asked = Ahora no hay nada que decidir.
refused-wrong-decision = Ahora hay que decidir otra cosa.
refused-square-taken = Ahí ya hay una loseta.
refused-no-neighbour = Una loseta tiene que ir junto a otra.
refused-edges-clash = Ahí la loseta no encaja con sus vecinas, la gires como la gires.
refused-no-tile = Ahí no hay ninguna loseta.
refused-no-such-part = En esta partida, eso es solo decorado.
refused-not-on-new-tile = Esa figura tiene que ir en la loseta que acabas de poner.
refused-not-in-hand = No tienes esa figura en la mano.
refused-wrong-ground = Esa figura no puede ir ahí.
refused-occupied = Ya hay un seguidor en algún punto de esa zona.
refused-has-its-like = En esa zona ya hay una figura de ese tipo.
refused-no-own-follower = Esa figura necesita un seguidor tuyo en la zona.
refused-already-complete = Esa zona ya está completa.
refused-no-such-figure = Ahí no tienes ninguna figura adecuada.
refused-not-in-play = Eso es de una expansión que no está en esta partida.
refused-not-the-lesson = En una partida valdría. En esta lección, sigue la marca dorada.
refused-other-device = Le toca a { $player }, con otro dispositivo.

tip = Conviene saber
scene = Ejemplo
tip-dismiss = De acuerdo
tip-tile = Pon la loseta en una casilla dorada. Gira sola para encajar; si encaja de varias formas, puedes girarla tú.
tip-river = Primero se pone el río, de la fuente al lago. No puede girar dos veces seguidas hacia el mismo lado.
tip-figure = Puedes poner una figura en un círculo de tu loseta nueva. Puntúa y vuelve a casa cuando se completa su camino, ciudad o monasterio.
tip-farmer = Un campesino se queda en su campo. Al final gana 3 puntos por cada ciudad completa que linde con él.
tip-scoring = Una zona completa puntúa para quien tenga más seguidores en ella: un camino, 1 por loseta; una ciudad, 2 por loseta y escudo; un monasterio, 9.
tip-discard = Si una loseta no encaja en ningún sitio, se aparta y se roba otra.
