# King and Robber.

## At the table

piece-king = King
piece-robber = Robber
scoring-king = The King’s cities
scoring-robber = The Robber’s roads
item-king-robber = { $count } completed × { $each }
log-king = Wins the King with a city of { $count } tiles
log-robber = Wins the Robber with a road of { $count } tiles
# These two stand in half a card: at most about 9 letters.
title-size = { $count } tiles
title-vacant = nobody’s
tip-king = Whoever completes the largest city so far takes the King, with or without a knight in it. At the end he pays 1 for every completed city.
tip-robber = Whoever completes the longest road so far takes the Robber, with or without a traveller on it. At the end he pays 1 for every completed road.

## Set-up and results

rule-king-robber = King and Robber
rule-king-robber-about = Titles for the largest city and the longest road.
results-king = King
results-robber = Robber

## For spectators

legend-king = { piece-king }
legend-king-about = Held by whoever completed the largest city so far. At the end he pays 1 point for every completed city on the board.
legend-robber = { piece-robber }
legend-robber-about = Held by whoever completed the longest road so far. At the end he pays 1 point for every completed road on the board.

## The rule book

book-titles-title = King and Robber
book-titles =
    Complete a city with more tiles than any completed before, and you take the King, no matter whose knights are in it. A tie is not enough, and pennants do not count. The Robber changes hands in the same way, by roads.
    At the end the King pays 1 point for every completed city on the board, and the Robber 1 for every completed road.

## The worked examples

scene-king-robber-titles = Red holds the King with a city of two tiles. Blue can take him with one of three, though no knight stands in it.
