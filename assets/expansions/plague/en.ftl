# The Plague.

## At the table

prompt-flea = Put a flea on a marked tile
prompt-flea-may-wait = Put a flea on a marked tile, now or after your second tile
prompt-lift = No flea is left: choose the one that moves
prompt-flee = Choose the figure that escapes
prompt-threatened = The next flea could reach you: let a figure escape, or end your turn
prompt-refuge = Choose where your figure escapes to
prompt-outbreak = The Plague breaks out
prompt-eradicated = An outbreak is eradicated
tool-flea = Flea
tool-flee = Escape
sight-plague = Plague only
plague = Plague
plague-calm = no outbreak yet
# The ringed outbreak is eradicated after so many more spreads.
eradication-in = { $count ->
    [0] ends next turn
    [one] ends in 1 flea
   *[other] ends in { $count } fleas
}
log-returned-flea = { $player }’s flea sends { $figure } home
log-outbreak = Outbreak { $number } begins
log-eradicated = Outbreak { $number } is eradicated
log-flea = Spreads a flea
log-flea-moved = Moves a flea
log-fled = { $figure } escapes the fleas
choice-flea = A flea on this tile
choice-lift = Take this flea
choice-flee = { $figure } escapes
choice-refuge = Escape to here
stake-endangered = { $figure } is in the next flea’s reach
stake-spared = { $figure } is out of the fleas’ reach
tag-endangered = in danger
tag-spared = spared
tag-new-lift = the flea goes here
shortlist-flea = Where does the flea go?
shortlist-lift = Which flea moves?
shortlist-flee = Who escapes?
shortlist-refuge = Escape to where?
preview-lift = The arrow shows the flea it takes
preview-outbreak = The Plague breaks out here
note-flea-active = An active flea: the Plague spreads from here
note-flea-latent = A latent flea: it spreads no further, but still bars the tile
note-outbreak-active = An active outbreak: the Plague spreads from here
note-outbreak-latent = An eradicated outbreak: safe from fleas for good
refused-plagued = No figure may go on a tile with a flea or an active outbreak.
refused-no-outbreak = The Plague has not broken out.
refused-no-spread-owed = The Plague spreads no more this turn.
refused-spread-owed = You have to spread a flea before your turn ends.
refused-no-room-for-flea = A flea never goes on a source tile or on another flea.
refused-far-from-plague = A flea goes directly beside an active outbreak or an active flea.
refused-no-flea = No flea lies on that tile.
refused-latent-first = A latent flea has to be taken before an active one.
refused-lift-cuts-off = Without that flea, the new one would be cut off from its outbreak.
refused-already-fled = You have already escaped this turn.
refused-no-escape = That figure has nowhere to escape.
refused-out-of-reach = A figure escapes only along its own feature, and never past a flea.
tip-outbreak = From now on, every turn puts a flea beside the Plague, and figures on that tile go home without points.
tip-flea = Put the flea where it hurts your rivals, or at least not you. You may do it before or after placing a figure.
tip-lift = All 18 fleas are out, so one moves. A flea that is cut off from every outbreak turns grey and latent.
tip-flight = Once a turn, one of your figures may escape along its road, city or field, as long as it crosses no flea.
tip-eradication = With every flea out and active, the lowest of several outbreaks ends. Its tile is safe for good.

## Set-up and results

rule-plague = The Plague
rule-plague-about = Fleas spread from tile to tile and send figures home, unless they escape.
fortune-fleas = Lost to fleas
step-flea = { log-flea }

## For spectators

# The number stands before each counter.
web-fleas = { $count ->
    [one] flea in supply
   *[other] fleas in supply
}
# Parts of a vote's option, which are joined by ` · `: under about 20 letters each.
option-flea = Spread a flea
option-lift = Take a flea
option-flee = Escape
option-refuge = Escape here

legend-flea = Active flea
legend-flea-about = Each turn a flea lands beside an active flea or outbreak. Figures on that tile return to their owners without points, and none may enter.
legend-flea-inactive = Latent flea
legend-flea-inactive-about = A grey flea is cut off from every active outbreak. The Plague does not spread from it, but no figure may enter its tile.
legend-outbreak = Active outbreak
legend-outbreak-about = Fleas spread from here and drive figures off the board, and no figure may stand here. Of several outbreaks, the lowest number ends first.
legend-outbreak-inactive = Eradicated outbreak
legend-outbreak-inactive-about = This outbreak is over, and spreads no more fleas. Figures may stand on its tile, where no flea can ever land.
legend-sign-source = Plague source
legend-sign-source-about = Six tiles bear this mark. Each starts an outbreak where it is laid, and fleas spread from there.
legend-flight = { tool-flee }
legend-flight-about = Once a turn, a player may move one of their figures away from the fleas along its road, city or field. It cannot cross a flea or active outbreak.

## The rule book

chapter-plague = Plague
book-outbreaks-title = Outbreaks
book-outbreaks =
    Six source tiles are in the pile, none among its first 17 tiles, not counting the river. Each starts a numbered, active outbreak where it is laid. Whoever lays one spreads no flea that turn.
    No figure may be placed on an active outbreak, nor on a tile with a flea (our ruling).
book-fleas-title = Fleas
book-fleas =
    After an outbreak, each turn owes one flea, after the tile and before or after the figure. It goes on a flealess tile, never a source, sharing an edge with an active outbreak or active flea. All figures there go home without points.
    A flea is active while a chain of fleas links it to an active outbreak, and otherwise latent (our ruling). With all 18 out, one is moved: a latent one if possible, and not one the new flea needs as a link (our ruling).
book-flight-title = Flight
book-flight =
    After the first outbreak you may, once a turn, move one of your figures along its own road, city or field to another tile. It may go any distance, but never onto or across a flea or an active outbreak.
    Others may already stand there, and the feature may be about to be scored. Flight causes no test. A figure in a monastery or garden cannot escape.
book-eradication-title = Eradication
book-eradication =
    If a turn begins with no flea in supply and two or more active outbreaks, the one with the lowest number ends. It also waits until no flea is latent (our ruling).
    Its tile is then safe for good: figures may stand on it, and fleas never come.

## The lesson

lesson-plague = The Plague
lesson-plague-about = Spread fleas, send rivals home, and escape in time.
lesson-plague-1 = You have drawn one of the six source tiles. The Plague breaks out wherever it is laid, and no figure may stand there. Lay it beside Blue's monastery.
lesson-plague-4 = From now on every turn must spread one flea, and Blue has spread the first. Your tile always comes before that. Continue the road to the west.
lesson-plague-5 = This tile has no flea, so a figure may stand on it. Put a follower on the road.
lesson-plague-6 = Your flea goes on a tile beside the outbreak, or beside a flea linked to it. Every figure on that tile goes home without points. Send it to Blue's monastery.
lesson-plague-7 = The monk has gone home. Once a turn one of your own figures may escape, but no flea is next to yours yet. Pass.
lesson-plague-10 = Now Blue's flea is right beside your follower, and the next could hit him. Lay your tile to make his road longer.
lesson-plague-11 = A figure can escape any distance along its own road, city or field, though never across a flea. Monks cannot escape at all. Choose your follower.
lesson-plague-12 = Move him to the far end of the road, as far from the fleas as he can get.
lesson-plague-13 = He is safe, but you still owe this turn's flea. Put it on the tile that he has left.
lesson-plague-17 = The fleas are closing in again. They take nothing from a road's worth, as long as your follower stays on it. Complete the road.
lesson-plague-18 = You choose the moment for your flea, before or after placing a follower. Blue's new knight stands beside the fleas, so send him home.
lesson-plague-19 = The monastery on your tile is still clear of fleas. Put a monk there.
lesson-plague-20 = Before a feature is scored, you have a last chance to escape. There is no need, so pass and collect 6 points.
lesson-plague-end = Every turn spreads a flea, and may save one figure by flight. Once all 18 fleas are out, they are moved from elsewhere, and the oldest of several outbreaks is eradicated. Fleas cut off from every active outbreak are latent: they still block their tiles, but do not spread.

## The worked examples

scene-plague-double-turn = Red's builder earns a second tile if his road grows, and the phantom can follow a follower. Both halves share one flight and one flea, and the flea may wait for the second.
scene-plague-eradication = The last flea is about to leave the supply, so the next turn begins by eradicating the older outbreak. Its fleas turn latent, and are the first to be moved.
scene-plague-flight = Red owes a flea, and the only tile for it holds Red's own follower. He can escape along his road first.
scene-plague-last-word = Blue can complete Red's city. A flea on the knight's tile sends him home before it is scored.
scene-plague-lift = All 18 fleas are on the board, and another is needed. Take one from elsewhere, but not one that links the new flea to the outbreak.
scene-plague-outbreak = Red has drawn a source tile, and the Plague breaks out where it is laid. From Blue's turn on, every turn spreads one flea.
scene-plague-phantom = Red has drawn a source tile with a free city and free roads. No figure may stand on an active outbreak, not even the phantom.
