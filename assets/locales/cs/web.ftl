# The spectators' page and the overlays.

web-idle = Právě se nehraje.
web-idle-delayed = Zatím není co ukázat: přenos běží se zpožděním.
web-lost = Spojení se přerušilo. Zkouším to znovu…
web-behind = Zpoždění
web-board = Herní plán. Posunete ho tažením nebo šipkami, plus a minus mění přiblížení.
web-zoom-in = Přiblížit
web-zoom-out = Oddálit
web-language = Jazyk
web-players = Hráči
web-legend = Legenda
web-results = Výsledky
web-vote-tab = Hlasování
web-newest = Na nejnovější
web-tap = Klepněte nebo ukažte na cokoli a dozvíte se, co to je.
web-tile-laid = Přikládá kartičku
web-turn = Na tahu: { $player }
web-decides = Rozhoduje: { $player }
web-to-move = na tahu
web-leads = vede
web-paused = Hostitel hru pozastavil.
web-unfinished = Tady záznam končí. Tato hra nebyla dohrána.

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
web-vote-how-or-square = Napište do chatu písmeno, nebo pole, třeba { $square }.
web-vote-again = Twitch nepustí opakování: před stejné písmeno dejte „!“.
web-vote-unheard = Chat teď nelze číst, takže se nové hlasy nepočítají.
web-vote-others = Další pole: { $list }
web-won-votes = Vyhrává { $winner }: { $votes } z { $total } { $total ->
    [one] hlasu
    [few] hlasů
    [many] hlasu
   *[other] hlasů
}
web-won-tie = Remíza po { $votes }: počítač vybral { $winner }
web-won-no-votes = Nikdo nehlasoval: počítač vybral { $winner }
web-won-host = Hostitel rozhodl sám a vybral { $winner }
web-vote-last = Minule:
option-figure = { $figure } { $feature ->
    [city] do města
    [road] na cestu
    [field] na louku
    [monastery] do kláštera
    [garden] do zahrady
   *[river] na řeku
}
web-nominated = z chatu
web-tile = Kartička
web-tile-only = Jen kartička
