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
