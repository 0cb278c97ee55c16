# The spectators' page and the overlays.

web-idle = Právě se nehraje.
web-idle-delayed = Zatím není co ukázat: přenos běží se zpožděním.
web-lost = Spojení se přerušilo. Zkouším to znovu…
web-behind = Zpoždění
web-board = Herní plán. Posunete ho tažením nebo šipkami, plus a minus mění přiblížení.
web-zoom-in = Přiblížit
web-zoom-out = Oddálit

## The number stands before each of these.

web-steps = { $count ->
    [one] krok zbývá
    [few] kroky zbývají
    [many] kroku zbývá
   *[other] kroků zbývá
}

## The vote

web-vote = Chat hlasuje
web-vote-paused = Hlasování stojí
web-vote-grace = Poslední hlasy…
web-vote-how = Napište do chatu písmeno.
web-vote-nominate = Nebo navrhněte pole, třeba
web-nominated = z chatu
web-tile-only = Jen kartička
