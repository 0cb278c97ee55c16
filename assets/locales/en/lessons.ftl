# The lessons in `scenes/lessons/`. `lesson-NAME-N` is shown while the learner is to make
# move N of the script, counted from 1 over both seats. The learner is Red.

## The base game

lesson-base = The base game
lesson-base-about = Lay tiles, place followers, and score roads, cities and monasteries.
lesson-base-1 = Welcome! Each turn you lay one tile, and its edges must match their neighbours: road to road, city to city, field to field. Continue the road on the gold square.
lesson-base-2 = Now you may put one follower on the tile you have just laid. Put him on the road to claim it.
lesson-base-5 = Blue has put a monk in a monastery. You have drawn a piece of city with a pennant. Join it to the city on the start tile.
lesson-base-6 = You may claim a road or a city only while no follower stands anywhere in it. This city is free, so put a knight there.
lesson-base-9 = A city is complete when its wall has no gap. It then scores 2 points for each tile and 2 for each pennant. Close yours now.
lesson-base-12 = Three tiles and a pennant made 8 points, and your knight is back in your hand. A road scores 1 point a tile once both its ends are closed. Blue closed one end at a junction, so close the other.
lesson-base-13 = Before the road is scored, you may still place a follower. A monastery scores 9 points once eight tiles surround it. Put a monk there.
lesson-base-16 = Your road of four tiles made 4 points. Any tile next to your monastery, even at a corner, brings it closer to completion. Lay this one beside it.
lesson-base-17 = You have only seven followers, and each stays until his feature is complete. You never have to place one. Pass, and keep this one for something better.
lesson-base-end = That is the whole turn: a tile, perhaps a follower, then scoring. If features grow together, whoever has most followers there scores, and a tie pays all who share it. When the tiles run out, unfinished features give 1 point for each tile and pennant, and the highest score wins.

## Farmers

lesson-farmers = Farmers
lesson-farmers-about = Claim fields, and be paid at the end for the cities beside them.
lesson-farmers-1 = Fields score only at the end of the game: 3 points for each completed city that they touch. Start by completing this little city.
lesson-farmers-2 = A follower in a field lies down as a farmer, and stays for the whole game. Lay one in the field behind the city.
lesson-farmers-5 = Blue has a farmer too, but in another field: roads and cities keep fields apart. Widen yours with a tile that starts a second city.
lesson-farmers-6 = Your farmer already holds this field, so nobody can be put in it. The new city is free, so put a knight there.
lesson-farmers-9 = An unfinished city pays a farmer nothing. Complete this one, and it pays both your knight and your farmer.
lesson-farmers-10 = The field on this tile does not touch yours yet, so it is free. Lay a second farmer there.
lesson-farmers-13 = Your knight scored and came home, but farmers never do. Fields can grow together, with all their farmers. Join your two fields.
lesson-farmers-14 = You now have two farmers in one field. That earns no more than one would, but it wins a contest. Pass to end your turn.
lesson-farmers-17 = Here is the last tile. When fields join, only the player with most farmers scores, and a tie pays both. Join your field to Blue's.
lesson-farmers-18 = It is two farmers against one, so the whole field is yours. Pass, and watch the final scoring.
lesson-farmers-end = Your field touched two completed cities, which made 6 points, and Blue's unfinished city added nothing to it. Blue's farmer was outnumbered. Farmers can decide a game, but each costs you a follower until the end.

## COVID-19

lesson-covid = COVID-19
lesson-covid-about = Spread the infection, take tests, and keep your followers healthy.
lesson-covid-1 = Violet means infected: here, one city and the field beside it. Infected features still score as usual. Enlarge the infected city.
lesson-covid-2 = Whoever enlarges an infected feature must spread the disease. The token goes on a healthy feature that touches any infected one. Infect the empty road.
lesson-covid-3 = A figure put in an infected feature draws a test card at once. Of the 30 cards, 20 are negative and do no harm. Take the risk, and put a knight in the city.
lesson-covid-6 = Negative: your knight stays, and is not tested again as his city grows. Blue has chosen a healthy city. Now complete yours.
lesson-covid-7 = That enlarged an infected feature, so you spread again. Everyone in a newly infected feature is tested. Infect Blue's city.
lesson-covid-10 = Positive: Blue's knight went home without points, while your city scored its full 6. Blue has a monk now. Continue the infected road.
lesson-covid-11 = The monastery touches nothing infected, so it is out of reach for now. Infect the field round it.
lesson-covid-12 = Nobody stood in that field, so nobody was tested. A follower on the infected road would have to draw a card. Play safe, and pass.
lesson-covid-16 = Blue enlarged an infected city, and had to spread too. Continue the road at its other end.
lesson-covid-17 = The infected field has brought the monastery within reach. Infect it, and the monk must draw a card.
lesson-covid-18 = That was the one death card: the monk has left the game for good. Pass to end your turn.
lesson-covid-end = Enlarge an infected feature and you spread; get caught in one and you are tested. Negative stays, positive goes home, and death is final. Once all 20 tokens are out, each new one is taken from another feature, which is cured.

## The Courier

lesson-courier = The Courier
lesson-courier-about = Place followers near the courier, and score before their work is done.
lesson-courier-1 = The courier belongs to nobody, and waits off the board. A tile with a letter brings him to it. Continue the road with this one.
lesson-courier-2 = At the end of a turn he thanks a follower who was just placed on his tile, or on one of the four beside it. Put a follower on the road.
lesson-courier-5 = Your letter paid what the road would at the end of the game, 2 points, and your follower stays. Blue's knight is diagonal to the courier, and got nothing. Lay this monastery directly south of the courier.
lesson-courier-6 = An unfinished monastery is worth 1 point, and 1 more for each tile round it. Put a monk there, and the courier will walk over.
lesson-courier-9 = That made 3 points, but the courier serves everyone: Blue has lured him on for 1. Follow him, and lay your tile beside his.
lesson-courier-10 = An unfinished city is worth 1 point for each tile and pennant. Put a knight there for a letter of 2.
lesson-courier-13 = A letter takes nothing away from later scoring. Complete your road, and it pays in full.
lesson-courier-14 = This tile is out of the courier's reach, so a follower here would get no letter. Pass, and collect 4 points for the road.
lesson-courier-end = A follower just placed near the courier scores his unfinished feature at once, and can score it again later. Farmers get no letter, and nor does a follower whose feature is completed that turn. Mind where you leave the courier for the next player!

## The Plague

lesson-plague = The Plague
lesson-plague-about = Spread fleas, send rivals home, and flee in time.
lesson-plague-1 = You have drawn one of the six source tiles. The Plague breaks out wherever it is laid, and no figure may stand there. Lay it beside Blue's monastery.
lesson-plague-4 = From now on every turn must spread one flea, and Blue has spread the first. Your tile always comes before that. Continue the road to the west.
lesson-plague-5 = This tile has no flea, so a figure may stand on it. Put a follower on the road.
lesson-plague-6 = Your flea goes on a tile beside the outbreak, or beside a flea linked to it. Every figure on that tile goes home without points. Send it to Blue's monastery.
lesson-plague-7 = The monk has gone home. Once a turn one of your own figures may flee, but no flea is next to yours yet. Pass.
lesson-plague-10 = Now Blue's flea is right beside your follower, and the next could hit him. Lay your tile to make his road longer.
lesson-plague-11 = A figure can flee any distance along its own road, city or field, though never across a flea. Monks cannot flee at all. Choose your follower.
lesson-plague-12 = Move him to the far end of the road, as far from the fleas as he can get.
lesson-plague-13 = He is safe, but you still owe this turn's flea. Put it on the tile that he has left.
lesson-plague-17 = The fleas are closing in again. They take nothing from a road's worth, as long as your follower stays on it. Complete the road.
lesson-plague-18 = You choose the moment for your flea, before or after placing a follower. Blue's new knight stands beside the fleas, so send him home.
lesson-plague-19 = The monastery on your tile is still clear of fleas. Put a monk there.
lesson-plague-20 = Before a feature is scored, you have a last chance to flee. There is no need, so pass and collect 6 points.
lesson-plague-end = Every turn spreads a flea, and may save one figure by flight. Once all 18 fleas are out, they are moved from elsewhere, and the oldest of several outbreaks is eradicated. Fleas cut off from every active outbreak are latent: they still block their tiles, but do not spread.

## The Princess & the Dragon

lesson-dragon = The Princess & the Dragon
lesson-dragon-about = Steer the dragon, shelter by the fairy, and win a city through a portal.
lesson-dragon-1 = The dragon belongs to nobody, and flies to each volcano as it is laid. You have drawn the first. Lay it beside Blue’s monastery, so that the dragon lands near a rival.
lesson-dragon-2 = No figure may join the dragon. But in place of a figure you may always move the fairy to one of your followers, and the dragon never enters her tile. Send her to your traveller.
lesson-dragon-5 = The fairy gives you 1 point for each turn that begins with her at your side. This tile shows a dragon, so it will start a hunt. Close the western end of your road with it.
lesson-dragon-6 = Your figure comes before the hunt, and a follower here would be within the dragon’s range. Pass.
lesson-dragon-7 = The dragon takes six steps from tile to tile, and the players choose them in turn, starting with you. Every figure in its way goes home without points. Steer it to Blue’s monk.
lesson-dragon-9 = Blue had to go on, since the dragon never visits a tile twice in one hunt. Steer it east. The fairy guards your traveller, so Blue’s only step will be onto Blue’s own knight.
lesson-dragon-13 = A dead end cut the hunt short, and Blue has put a new knight in the city. Your tile shows the princess, who has a say in the city that she joins. Add her to Blue’s.
lesson-dragon-14 = In place of a figure, the princess may send one knight home from her city. Banish Blue’s, and the city is free for whoever comes next.
lesson-dragon-17 = The fairy also adds 3 points when her follower’s feature is scored. Complete your road with this tile, which shows a magic portal.
lesson-dragon-18 = A portal takes your follower to any tile, if the feature there is free and unfinished. Put a knight in the city that the princess emptied.
lesson-dragon-21 = Your road made 5 points, and the fairy 3 more. She serves everyone, and Blue has called her away. Your knight stands next to the dragon, so complete his city before another hunt.
lesson-dragon-22 = The fairy moves before anything is scored. Bring her to your knight, and she adds her 3 points to the city’s 12.
lesson-dragon-end = A volcano brings the dragon, and a dragon tile sends it hunting, steered by everyone in turn. The hunt comes before scoring, so even a completed feature is not safe. In place of a figure on your tile you may move the fairy, ask the princess, or take a portal.

## Abbey & Mayor

lesson-abbey = Abbey & Mayor
lesson-abbey-about = Win a city with the mayor, keep the wagon rolling, build a barn and fill a hole.
lesson-abbey-1 = You hold four new things: a mayor, a wagon, a barn and an abbey. The mayor needs a city with pennants, and this tile has one. Join it to the city on the start tile.
lesson-abbey-2 = The mayor counts as one follower for each pennant in his city, so he grows with it. With none he would score nothing. Put him in this one.
lesson-abbey-5 = The wagon is a follower that can move on when it has scored, so it likes features that are soon complete. This junction starts some short roads. Lay it west of the start tile.
lesson-abbey-6 = A wagon may stand on a road, in a city or in a monastery. Put it on the road to the south, which one tile can complete.
lesson-abbey-9 = Complete the wagon’s road with this monastery. That also makes a corner at which four tiles meet, all with a field, and a barn needs just such a place.
lesson-abbey-10 = A barn has its field’s farmers scored at once, and brings them home. It then keeps the field, and pays you 4 points for each completed city at the end. Build it in place of a figure.
lesson-abbey-11 = Your farmer made 3 points, and the road 2. The wagon may now roll on to a free, unfinished feature on its own tile or the eight round it. Move it to the monastery.
lesson-abbey-14 = Blue has a knight close to your city. This tile has a second pennant, which makes your mayor count as two. Join the cities, and he outnumbers the knight.
lesson-abbey-15 = The city is open only toward the hole in the middle, which few tiles would fit. You have something better for it. Pass, and keep your followers.
lesson-abbey-19 = Once a game, instead of drawing, you may lay your abbey in any hole with tiles on all four sides. It closes every road and city that runs into it. Blue would not finish your city, so do it yourself.
lesson-abbey-20 = An abbey scores as a monastery does, and this one has all eight tiles round it already. Put a monk there, and collect 9 points besides the city’s 12.
lesson-abbey-end = Your mayor took the whole city from Blue’s knight. He and the wagon come back to be used again, but the barn and the abbey are played once. No farmer may be put in a barn’s field, and one who is joined to it later goes home with only 1 point a city.
