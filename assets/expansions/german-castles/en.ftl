# Castles in Germany.

rule-german-castles = Castles in Germany
rule-german-castles-about = Double tiles to lay from your hand. Stand-in tiles.
site-german-castle = German castle
piece-german-castle = { site-german-castle }
role-german-castle = Castellan
item-german-castles = castles { $count } × { $each }
results-german-castle = German castles
choice-take = Lay this castle
prompt-take = Lay a castle from your hand, or draw a tile
refused-no-such-castle = You hold no such castle, or it fits nowhere.
refused-castles-touch = A castle may not touch another, even at a corner.
tip-german-castle = { legend-german-castle-about }
legend-german-castle = { site-german-castle }
legend-german-castle-about = A double tile. Its castellan scores 12 once the ten squares round it are filled, and each completed road or city on it 3 more.
book-german-castles-title = { rule-german-castles }
book-german-castles =
    You hold one castle, or two with two or three players, and may lay it in place of drawing. It may not touch another castle. Its castellan scores 12 when the ten squares round it are filled, or at the end 2, and 1 for each tile round it.
    A completed road or city scores 3 more for each castle tile that it lies on. Once the pile is empty, the game ends at the first player who lays none.
    It can be infected, and a flea on either square sends the castellan home. The tiles are stand-ins, and the details are our own reading. By Klaus-Jürgen Wrede, as we recall.
scene-german-castles = Red holds two castles. Take the first, and end the road with it: the road scores 3 more.
