# Hills & Sheep.

## At the table

figure-shepherd = Shepherd
scoring-flock = Flock
item-sheep = { $count } sheep
item-vineyards = vineyards { $count } × { $each }
log-buried = The hill buries the next tile, unseen
log-sheep = Draws { $count } sheep
log-wolf = Draws a wolf
log-returned-wolf = The wolf scatters a flock: { $figure } goes home
preview-buried = The hill buries the next tile
preview-sheep = He draws a token: sheep, or perhaps a wolf
forces-grow = Enlarges your shepherd’s field: you score his flock, or draw for it
choice-grow = Draw a token
choice-stable = Score the flock
prompt-flock = Score your { $sheep } sheep, or draw for more? A wolf ({ $wolf }%) takes them all
prompt-closed-flock = Your { $sheep } sheep score now. Draw one more token first? A wolf ({ $wolf }%) takes them all
prompt-wolf = A wolf! The flock is lost
note-flock = A flock: 1 point a sheep when it is stabled or its field is closed
# These two stand in half a card: at most about 11 letters.
bag-tokens = { $count } in the bag
bag-wolf = wolf { $wolf }%
tip-shepherd = Whenever you enlarge your shepherd’s field, you score his sheep or draw for more. A wolf takes them all, and a flock that is left at the end scores nothing.
tip-hill = A hill buries the next tile of the pile. In a tie for a feature, a follower on a hill wins alone.

## Results

results-flock = Sheep
fortune-wolves = Flocks lost to wolves

## For spectators

# It follows a number.
web-bag = { $count ->
    [one] token in the bag
   *[other] tokens in the bag
}
legend-shepherd = { figure-shepherd }
legend-shepherd-about = Stands in a field, whoever farms it, and gathers a flock. Each time his owner enlarges the field, the flock is scored or grows.
legend-flock = { scoring-flock }
legend-flock-about = The number is its sheep. Every shepherd in the field earns 1 point for each sheep there, once a flock is stabled or the field is closed.
legend-wolf = Wolf
legend-wolf-about = Two of the bag’s 18 tokens. It sends every shepherd in the field home without points.
legend-sign-hill = Hill
legend-sign-hill-about = Raised on the next tile of the pile, which nobody sees. A follower on a hill wins a tie for his feature.
legend-sign-vineyard = Vineyard
legend-sign-vineyard-about = Adds 3 points to each monastery that is completed on one of the eight squares round it.

## The rule book

chapter-sheep = Sheep
book-shepherd-title = The shepherd
book-shepherd =
    Your shepherd is no follower. In place of another figure he goes in any field of your new tile that has no shepherd, farmers or not, and at once draws a token from the bag: 1 to 4 sheep, or one of two wolves.
    Whenever your tile enlarges his field you choose: stable the flock, or draw again. Stabling pays every shepherd in the field 1 point for each sheep there, and sends them home. A field that is closed all round is scored in the same way. A wolf sends them home with nothing, and so does the end of the game.
    He is tested before his first token. If a test, a flea or the dragon takes him, only his own sheep go back in the bag (our ruling). He may escape the Plague with his flock, and gets no letter.
book-hills-title = Hills
book-hills =
    When you lay a hill, the next tile of the pile goes under it unseen, and has no effect whatever it shows (our ruling).
    If players tie for a feature, those of them who have one of its followers on a hill take it alone. More followers on hills are no better than one (our ruling).
book-vineyards-title = Vineyards
book-vineyards =
    A completed monastery pays 3 more for each vineyard on the eight squares round it. An abbey and a shrine do too, but no garden, and no letter (our ruling).
    One tile has two cities that both reach the same edge. A city laid against it joins them.
