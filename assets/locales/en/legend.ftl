# The legend on the spectators' page. Each entry has a name of 1 to 3 words, and an `-about` of at
# most about 150 characters, in the third person. The expansions' entries are in their own files.

legend-meeple = { figure-meeple }
legend-meeple-about = A player’s claim on a road, city, monastery or field. Whoever has the most followers in it takes its points.
legend-farmer = { role-field }
legend-farmer-about = A follower who lies in a field until the game ends. The player with the most farmers there earns 3 points for each completed city beside it.
legend-grave = Gravestone
legend-grave-about = A figure that has left the game for good. Its owner plays on with one fewer.
legend-sign-pennant = Pennant
legend-sign-pennant-about = Makes its city worth more: 2 points if the city is completed, or 1 if it is still unfinished at the end.
legend-city = City
legend-city-about = Pays 2 points a tile and 2 a pennant once it is walled all round, with no hole. Unfinished at the end, it pays half.
legend-road = Road
legend-road-about = Pays 1 point a tile once both ends are closed or it forms a loop. Unfinished, it pays the same at the end of the game.
legend-monastery = Monastery
legend-monastery-about = Pays 9 points once eight tiles surround it. Unfinished at the end, it pays 1, and 1 more for each tile round it.
legend-field = Field
legend-field-about = The grass between roads, cities and rivers. In a game with farmers, it pays 3 points at the end for each completed city that it borders.
legend-garden = Garden
legend-garden-about = Only an abbot may stand here. It scores like a monastery: 9 points once eight tiles surround it.
legend-river = River
legend-river-about = Laid first, from its spring to its lake. It pays nothing and holds no figure, but it keeps fields apart.
legend-open = Open square
legend-open-about = The drawn tile fits on this dashed square: it can be turned to match all its neighbours.
legend-last = Last tile
legend-last-about = The white frame marks the tile that was laid last, where the board has just grown.
legend-leader = In the lead
legend-leader-about = The crown marks whoever has the most points so far. The final scoring can still change the order.
