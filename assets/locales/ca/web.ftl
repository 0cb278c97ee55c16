# The spectators' page and the overlays.

web-idle = Ara no es juga cap partida.
web-idle-delayed = Encara no hi ha res a veure: l’emissió va amb retard.
web-lost = S’ha perdut la connexió. Es torna a provar…
web-behind = Retard
web-board = El tauler. Arrossega’l o fes servir les fletxes; més i menys canvien el zoom.
web-zoom-in = Apropa
web-zoom-out = Allunya
web-language = Llengua
web-players = Jugadors
web-legend = Llegenda
web-results = Resultats
web-vote-tab = Votació
web-newest = Al més recent
web-tap = Toca o assenyala qualsevol cosa per saber què és.
web-tile-laid = Posa una peça
web-turn = Juga { $player }
web-decides = Decideix { $player }
web-to-move = li toca
web-leads = va al davant
web-paused = L’amfitrió ha posat la partida en pausa.
web-unfinished = L’enregistrament s’acaba aquí. Aquesta partida no es va acabar.

## The number stands before each of these.

web-steps = { $count ->
    [one] pas restant
    [many] de passos restants
   *[other] passos restants
}

## The vote

web-vote = El xat vota
web-vote-paused = Votació en pausa
web-vote-grace = Últims vots…
web-vote-how = Escriu una lletra al xat.
web-vote-how-or-square = Escriu una lletra al xat, o una casella com ara { $square }.
web-vote-again = Twitch bloca repeticions: posa «!» davant la mateixa lletra.
web-vote-unheard = Ara no es pot llegir el xat, i no compta cap vot nou.
web-vote-others = Altres caselles: { $list }
web-won-votes = Guanya { $winner }, amb { $votes } de { $total } { $total ->
    [one] vot
    [many] de vots
   *[other] vots
}
web-won-tie = Empat a { $votes }: l’ordinador ha triat { $winner }
web-won-no-votes = Cap vot: l’ordinador ha triat { $winner }
web-won-host = L’amfitrió ha imposat { $winner }
web-vote-last = Abans:
option-figure = { $figure } { $feature ->
    [city] a la ciutat
    [road] al camí
    [field] al camp
    [monastery] al monestir
    [garden] al jardí
   *[river] al riu
}
web-nominated = del xat
web-tile = Peça
web-tile-only = Només la peça
