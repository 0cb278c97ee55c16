# The Cult.

## At the table

log-returned-challenge = { $figure } loses the challenge, and goes home
stake-challenged = { $figure } gets nothing if the rival next door is completed first
tag-challenged = challenged
refused-two-rivals = A shrine and a monastery side by side are rivals, and neither may have two.
tip-shrine = A shrine scores as a monastery does. If the two stand side by side, the first to be completed sends the other’s follower home with nothing.

## For spectators

legend-sign-shrine = Shrine
legend-sign-shrine-about = Scores like a monastery. Next to one, it is a race: the first to be completed sends the other’s follower home without points.

## The rule book

book-cult-title = The Cult
book-cult =
    A shrine takes the same figures as a monastery, and scores the same. If one lies among the eight squares round the other, they are rivals. No tile, not even the abbey, may be laid so that a building has two rivals.
    When one is completed with a follower on it, the follower on its unfinished rival goes home without points, even if both are yours. If one tile completes both, both score.
    A wagon that loses goes home too. A shrine can be infected and its follower can get a letter, and a challenge lapses if a test or a flea removes either side (our ruling).
