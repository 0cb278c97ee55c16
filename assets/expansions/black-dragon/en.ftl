# The Black Dragon.

rule-black-dragon = Black Dragon
rule-black-dragon-about = It comes at every 50 points, and hunts before each scoring.
piece-black-dragon = Black dragon
choice-black-dragon = The black dragon steps here
tool-black-dragon = { piece-black-dragon }
prompt-black-dragon = Move the black dragon. Steps left: { $steps }
shortlist-black-dragon = Whom it eats
log-black-dragon = Steers the black dragon
log-black-dragon-jumped = The black dragon lands on the new tile
log-returned-black-dragon = The black dragon eats { $figure }
log-dragon-eaten = The black dragon eats the dragon
log-fairy-eaten = The black dragon eats the fairy
preview-black-dragon = The black dragon lands on this tile
note-black-dragon = It steps once for each completed feature, and eats all that it meets
refused-black-dragon-there = The black dragon is on that tile.
tip-black-dragon = { legend-black-dragon-about }
legend-black-dragon = { piece-black-dragon }
legend-black-dragon-about = The black dragon lands on the new tile whenever a score reaches another 50. It takes a step for each completed feature, before that scores, and sends home whoever it meets.
book-black-dragon-title = { rule-black-dragon }
book-black-dragon =
    Whenever a score reaches 50, 100, 150 and so on, the black dragon lands on the tile just laid. From then on, the active player moves it one tile for each feature that the new tile completes, before the scoring, and never back in one hunt.
    Wherever it comes, every figure goes home without points, but for barns and knights in castles. It eats the fairy, the dragon and the courier too. Nobody may be put on its tile or escape across it, and it leaves tokens and fleas alone (our ruling). By šmoula.
scene-black-dragon = Red is about to pass 50 points. Complete the city, and the black dragon lands on the tile that you have laid.
