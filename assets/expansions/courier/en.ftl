# The Courier.

## At the table

scoring-letter = Letter of thanks
log-letter = Gets a letter of thanks
log-courier = The courier moves
log-courier-eaten = The dragon eats the courier
preview-letter = A letter comes: +{ $points } for { $player }
preview-courier-eaten = The dragon will eat the courier
note-courier = The courier: a follower placed within his reach gets a letter
tip-courier = A follower placed on the courier’s tile, or on a bracketed square near him, gets a letter of thanks.
tip-letter = A letter pays what the unfinished feature is worth so far. The follower stays, and can score it again.

## Set-up and results

rule-courier = The Courier
rule-courier-about = A follower placed near him gets a letter, which pays at once.
rule-courier-no-tiles = The Courier without letter tiles
rule-courier-no-tiles-switch = Without letter tiles
rule-courier-no-tiles-about = He begins on the start tile, and moves only to deliver.
rule-courier-lines = Long reach
rule-courier-lines-switch = { rule-courier-lines }
rule-courier-lines-about = He reaches his whole row and column.
results-letter = Letters
fortune-deliveries = Letters received

## For spectators

legend-courier = { chapter-courier }
legend-courier-about = He belongs to nobody. A follower just placed within his reach, except a farmer, gets a letter that scores at once, and the courier moves there.
legend-letter = { scoring-letter }
legend-letter-about = Pays what the follower’s unfinished road, city, monastery or garden would if the game ended now, which can be 0. He stays, and can score again.
legend-sign-letter = Letter tile
legend-sign-letter-about = The courier jumps to each of these six tiles as it is laid, so a follower placed on it can get a letter.

## The rule book

chapter-courier = Courier
book-courier-title = The courier
book-courier =
    The courier belongs to nobody. He jumps to each of the six letter tiles as it is laid, and is off the board before the first. In the variant without letter tiles he begins on the start tile.
    He reaches his own tile and the four that share an edge with it. With long reach, he reaches his whole row and column, across any gaps.
book-letters-title = Letters of thanks
book-letters =
    As your turn ends, a follower you placed in it gets a letter if he still stands within reach, in an unfinished road, city, monastery or garden. The courier moves to him, and you earn what the feature would pay if the game ended now, even if that is nothing. The follower stays.
    Of two who qualify, the one placed first gets the letter. A follower who flees the Plague that turn forfeits it (our ruling).

## The lesson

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

## The worked examples

scene-courier-cathedral = Red can put a knight beside the courier, in a city with a cathedral. Unfinished, such a city is worth nothing, yet the courier comes.
scene-courier-completed = Red can complete the city north of the courier and claim it. The knight scores and goes home before the courier sets out, so he gets no letter.
scene-courier-letter = Red has drawn a letter tile, which brings the courier. A knight placed on it scores his unfinished city at once, and stays.
scene-courier-lines = Here the courier reaches his whole row and column. A follower at the far end of the road still gets a letter.
scene-courier-reach = The courier reaches his own tile and the four beside it, but no tile on a diagonal. Farmers never get a letter.
