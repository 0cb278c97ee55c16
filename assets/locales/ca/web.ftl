# The spectators' page and the overlays.

web-idle = Ara no es juga cap partida.
web-idle-delayed = Encara no hi ha res a veure: l’emissió va amb retard.
web-lost = S’ha perdut la connexió. Es torna a provar…
web-behind = Retard
web-board = El tauler. Arrossega’l o fes servir les fletxes; més i menys canvien el zoom.
web-zoom-in = Apropa
web-zoom-out = Allunya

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
web-vote-nominate = O proposa una casella, com ara
web-nominated = del xat
web-tile-only = Només la peça
