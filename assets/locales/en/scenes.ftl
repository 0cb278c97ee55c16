# What the window says when a scene opens: `scene-` and the name of its file in `scenes/`.

scene-abbey-barn = Red can fill the corner south-east of the start tile and build a barn, which pays Red’s farmer 3 for the city. Blue’s farmer, joined to that field later, gets only 1.
scene-abbey-infected = Blue’s abbey can close the infected city. It enlarges nothing, so nothing spreads. But it touches that city, and Red can infect it by continuing the road.
scene-abbey-mayor = Blue can complete the city of Red’s mayor. It has no pennant, so he counts as nobody, and goes home without a point although he is alone there.
scene-abbey-wagon-letter = Blue can complete the road of Red’s wagon. If the wagon moves on within the courier’s reach, Red gets a letter in Blue’s turn.
scene-courier-cathedral = Red can put a knight beside the courier, in a city with a cathedral. Unfinished, such a city is worth nothing, yet the courier comes.
scene-courier-completed = Red can complete the city north of the courier and claim it. The knight scores and goes home before the courier sets out, so he gets no letter.
scene-courier-letter = Red has drawn a letter tile, which brings the courier. A knight placed on it scores his unfinished city at once, and stays.
scene-courier-lines = Here the courier reaches his whole row and column. A follower at the far end of the road still gets a letter.
scene-courier-reach = The courier reaches his own tile and the four beside it, but no tile on a diagonal. Farmers never get a letter.
scene-covid-builder-and-pig = Builders and pigs take tests too. Lay the COVID-19 tile at the road's eastern end to test Blue's farmer and pig, then infect the road with the builder's second tile.
scene-covid-cure = All 20 infection tokens are on the board, and another is needed. One infected feature must give up its tokens, and is healthy again.
scene-covid-early-setup = In the early variant the COVID-19 tile starts beside the start tile. Its city is infected, and so is the field north of the road.
scene-covid-garden-and-river = Gardens and rivers can be infected. End the infected tile's road to the east, and the disease can reach the river or the abbot's garden.
scene-covid-negative = Blue's tile can continue the infected road, and has a clean city too. A follower on the road must take a test, and this one will be negative.
scene-covid-positive = Red has drawn the COVID-19 tile. Laid against Yellow's city, it infects it, and the knight is tested before he can score.
scene-covid-spread = By continuing the road, Red enlarges the infected field and must infect something that touches it. The road is empty, so nobody is tested there.
scene-dragon-courier = Red has drawn a dragon tile, and can steer the dragon onto the courier. There are no letter tiles in this game, so he comes back on the next tile that is laid.
scene-dragon-fairy = Blue has drawn a dragon tile, and Red’s traveller stands right beside the dragon. The fairy bars his tile, so the hunt has to go round, and soon meets a dead end.
scene-plague-double-turn = Red's builder earns a second tile if his road grows, and the phantom can follow a follower. Both halves share one flight and one flea, and the flea may wait for the second.
scene-plague-eradication = The last flea is about to leave the supply, so the next turn begins by eradicating the older outbreak. Its fleas turn latent, and are the first to be moved.
scene-plague-flight = Red owes a flea, and the only tile for it holds Red's own follower. He can flee along his road first.
scene-plague-last-word = Blue can complete Red's city. A flea on the knight's tile sends him home before it is scored.
scene-plague-lift = All 18 fleas are on the board, and another is needed. Take one from elsewhere, but not one that links the new flea to the outbreak.
scene-plague-outbreak = Red has drawn a source tile, and the Plague breaks out where it is laid. From Blue's turn on, every turn spreads one flea.
scene-plague-phantom = Red has drawn a source tile with a free city and free roads. No figure may stand on an active outbreak, not even the phantom.
