# The rules as they are read in the game. `docs/rules.md` is their source.
# A line break in a value shows as one, so each paragraph is a single line.

## The base game

chapter-base = Base game
book-turn-title = A turn
book-turn =
    Draw a tile and lay it beside those on the table. Wherever it has a neighbour, city must meet city, road road and field field. A tile that fits nowhere leaves the game, and you draw again.
    Then you may put one follower on that tile. Last, every road, city and monastery that the tile completed is scored, and its followers return to their owners.
book-followers-title = Followers
book-followers =
    You have seven. A follower goes only on the tile you have just laid, in a feature (a whole road, city, monastery or field) that holds no follower of any colour.
    A later tile can join two features into one. Whoever has the most followers in it then takes the points, and players who tie are each paid in full.
book-roads-title = Roads
book-roads = A road is complete when both its ends are closed, or it forms a loop. It pays 1 point a tile. A tile counts once, even if the road crosses it twice.
book-cities-title = Cities
book-cities = A city is complete when its wall has no gap and it has no hole. It pays 2 points a tile and 2 a pennant. The smallest city, of two tiles, pays 4.
book-monasteries-title = Monasteries
book-monasteries = A monastery is complete when all eight squares round it hold tiles. It pays 9 points.
book-end-title = The end of the game
book-end =
    The game ends with the pile. Each unfinished feature that holds a follower then pays: a road 1 a tile, a city 1 a tile and 1 a pennant, a monastery 1 and 1 more for each tile round it.
    The highest total wins, and players who tie share the win.

## Farmers

chapter-farmers = Farmers
book-farmers-title = Farmers
book-farmers = A follower put in a field lies down as a farmer. Roads, cities and rivers keep fields apart. A field is never complete, so a farmer stays until the game ends. Like any follower, he needs a field in which nobody stands yet.
book-field-scoring-title = What a field pays
book-field-scoring = At the end, a field pays 3 points for each completed city that it borders, whatever the city’s size. The player with the most farmers there takes them, and players who tie are each paid in full. One city can pay several fields. An unfinished city pays nothing.

## The other expansions

chapter-more = More
