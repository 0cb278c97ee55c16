# The lessons of the large expansions, numbered as in `lessons.ftl`.

## Hills & Sheep

lesson-sheep = Hills & Sheep
lesson-sheep-about = Grow a flock, stable it before the wolf comes, and win a tie from a hill.
lesson-sheep-1 = Besides your followers you have a shepherd, who gathers sheep in a field. Add this tile to the wide field south of the road.
lesson-sheep-2 = The shepherd takes the place of the turn’s figure. He may go in any field that has no shepherd, and draws a token from the bag at once. Put him here.
lesson-sheep-5 = You drew 2 sheep, and Blue’s shepherd drew 3. Each time you extend your shepherd’s field, you decide what becomes of his flock. Extend it now.
lesson-sheep-6 = The figure comes first, as in any turn. Pass, and keep your followers.
lesson-sheep-7 = You may stable the flock for 1 point a sheep, or let it grow by another token. Two of the 18 tokens are wolves, but 2 sheep are little to lose. Draw a token.
lesson-sheep-11 = You have 6 sheep now. Blue tried the same and drew a wolf, which sent the shepherd home with nothing. Your new tile is a hill. Lay it close to Blue’s city.
lesson-sheep-12 = The next tile of the pile went under the hill, unseen and for good. When a majority is tied, a follower on a hill decides it. Put a knight up there.
lesson-sheep-15 = This tile joins your city to Blue’s and completes it. Each of you has one knight there, but only yours stands on a hill. Lay it.
lesson-sheep-18 = All 8 points were yours. Blue has made your field larger, but you are asked about the flock only when you extend it yourself. Do so with this vineyard.
lesson-sheep-19 = A vineyard adds 3 points to each completed monastery that has it among its eight tiles. It needs no figure for that, so pass.
lesson-sheep-20 = A wolf would now cost you 6 sheep. Stable the flock, and score it.
lesson-sheep-end = Your shepherd is home, and his tokens are back in the bag. Shepherds whose fields grow together share one flock, and its wolves too. A flock is also scored when its field is closed all round, but one that is still out at the end of the game earns nothing.

## The Count and the Cult

lesson-count = The Count and the Cult
lesson-count-about = Wait in the City, move the Count, take a rival’s city and win a shrine’s challenge.
lesson-count-1 = The game began with the City of Carcassonne. You may send a follower into it whenever your tile scores for a rival and not for you, as you have done once already. Complete Blue’s road.
lesson-count-2 = If you scored anything for a feature yourself, the City would stay shut. Pass, and let Blue have the 3 points.
lesson-count-3 = Each district serves one kind of feature: the castle cities, the smithy roads, the cathedral monasteries and the market fields. Send a second follower to the castle.
lesson-count-4 = Nobody may leave the district where the Count is, and he is in the castle. Whoever has just sent a follower in may move him. Move him to the smithy.
lesson-count-7 = Blue has put a monk in a monastery, and you have drawn a shrine. It scores as a monastery does, but side by side the two are rivals. Lay it next to Blue’s.
lesson-count-8 = A follower here challenges Blue’s monk. Whoever is surrounded first scores, and the other goes home with nothing. Your shrine has the City beside it, so take the bet.
lesson-count-11 = Blue has a knight in a city with a pennant. Leave him for now, and lay this tile beside your shrine.
lesson-count-12 = Two of your followers are waiting in the City, and one is in the shrine. Pass, and keep the rest.
lesson-count-15 = This tile is the last one round your shrine. It also completes Blue’s city, which is just what your followers in the castle have been waiting for. Lay it.
lesson-count-16 = Before a feature is scored, followers may leave their district for it, even if it is occupied. Send one into Blue’s city.
lesson-count-17 = One knight each would share the points. Send your second follower too, and the city is yours alone.
lesson-count-end = You took the city’s 8 points and the shrine’s 9, and Blue’s monk went home with none. Your rivals may leave the City in your turn too, and are asked before you. At the end of the game only the market empties, onto the fields, and not even that if the Count is there.

## Bridges, Castles & Bazaars

lesson-bridges = Bridges, Castles & Bazaars
lesson-bridges-about = Build a castle, carry a road over a bridge, and buy the tile that pays for both.
lesson-bridges-1 = You hold three bridges and three castles. A castle starts as the smallest kind of city, made of two half-rounds. Close the one on the start tile.
lesson-bridges-2 = Only the owner of the knight in such a city may make a castle of it. Put one there.
lesson-bridges-3 = You could take 4 points now. A castle waits instead for the next feature that is completed on its two tiles or the four beside them, and scores as much. Build it.
lesson-bridges-6 = This tile has no road, yet you may lay it where the road ends: one of your bridges then carries the road across it. Lay it east of the start tile.
lesson-bridges-7 = A bridge is part of its road, and takes a follower like any other part. This road runs past your castle, so it will pay twice. Put a follower on the bridge.
lesson-bridges-10 = Blue has laid a bazaar, so a tile for each player is turned up and auctioned. You choose the first. Offer the monastery, whose road would complete yours.
lesson-bridges-11 = Bids are paid in points, and your score may fall below zero. You open, and everybody else may raise once. Bid 1.
lesson-bridges-13 = Blue has raised to 2. You may sell, and be paid 2 by Blue, or buy the tile and pay Blue as much. It is worth far more to you, so buy it.
lesson-bridges-14 = Blue got the last tile for nothing. In this round each of you lays that tile in place of drawing. Complete your road.
lesson-bridges-15 = The road is about to score 4 points, and your castle the same 4. First put a monk in the new monastery.
lesson-bridges-end = You paid 2 points for a tile that made 8. The knight is home, and the castle stays empty for good. A castle scores for anybody’s feature, even an empty one, but a knight who is still waiting at the end of the game gets nothing.

## Under the Big Top

lesson-circus = Under the Big Top
lesson-circus-about = Gather an audience for the circus, build a pyramid and send out the ringmaster.
lesson-circus-1 = This is a circus tile. The first one gets the big top, with an animal hidden under it that is worth from 1 to 7 points. Continue the road with it.
lesson-circus-2 = Your ringmaster is a follower like any other. When his feature is scored, he also earns 2 points for each circus or acrobat tile on his square and the eight round it. Put him on the road.
lesson-circus-5 = Blue has laid an acrobat tile, and put a first acrobat on it. Whoever lays a tile next to it, even at a corner, may add another. Lay yours beside it.
lesson-circus-6 = In place of a figure on your own tile, put an ordinary follower with Blue’s acrobat. Every acrobat will earn his owner 5 points.
lesson-circus-9 = Three acrobats make a pyramid, no matter whose they are. Lay this tile on the other side of them.
lesson-circus-10 = Put the third acrobat on top. They stand next to the big top, so they are part of its audience too.
lesson-circus-13 = A new circus tile makes the big top move on. Its animal is shown first, and pays for every follower on the old square and the eight round it. Lay this one near your ringmaster.
lesson-circus-14 = You have three followers round the big top, and Blue has two. Nobody goes home after the show. Pass, and see the animal.
lesson-circus-17 = It was worth 5, so you made 15 points and Blue 10. Your ringmaster now has two circus tiles and the acrobats around him. Complete his road.
lesson-circus-18 = In place of a figure, anybody may score a pyramid, wherever it stands. That brings the acrobats home. Score this one.
lesson-circus-end = The pyramid paid you 10 and Blue 5, the road 3, and the ringmaster 6 more. The empty space can take new acrobats. At the end of the game the last animal is shown, and every acrobat earns his 5, in a pyramid or not.
