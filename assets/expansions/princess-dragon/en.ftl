# The Princess & the Dragon.

## At the table

scoring-fairy = The fairy’s gift
# `$points` comes with its sign.
item-fairy = fairy { $points }
log-volcano = Brings the dragon to a volcano
log-hunt = The dragon goes hunting
log-dragon = Steers the dragon
log-returned-dragon = { $player } has the dragon eat { $figure }
log-returned-princess = { $player } has the princess banish { $figure }
log-fairy = { $figure } joined by the fairy
log-portal = Uses the magic portal
choice-dragon = The dragon steps here
choice-fairy = The fairy to this follower
choice-princess = The princess banishes this knight
shortlist-dragon = The dragon’s prey
shortlist-princess = Whom to banish?
preview-volcano = The dragon flies to this volcano
preview-hunt = The dragon hunts before anything is scored
refused-dragon-there = No figure may go on the dragon’s tile.
refused-far-from-dragon = The dragon steps to a tile directly beside it.
refused-dragon-turns-back = The dragon has already been there in this hunt.
refused-fairy-guards = The fairy keeps the dragon off that tile.
refused-fairy-already-there = The fairy already stands by that follower.
refused-no-princess = The princess has a say only in the city that she is painted in, on the tile just laid.
refused-no-knight = No knight stands there.
refused-portal-used = A portal takes only one follower.
prompt-dragon = Move the dragon: { $steps ->
    [one] its last step
   *[other] { $steps } steps to go
}
prompt-dragon-one-way = The dragon has only one way to go
prompt-volcano = The dragon flies to the volcano
prompt-dragon-wakes = The dragon wakes
prompt-fairy = Move the fairy to one of your followers, or pass
prompt-princess = Choose the knight whom the princess sends home
prompt-portal = Send a follower through the portal to a marked place
tool-fairy = Fairy
tool-princess = Princess
tool-portal = Portal
note-dragon = The dragon: no figure may be placed on its tile
note-fairy = The fairy: the dragon cannot enter her tile
tip-volcano = A volcano brings the dragon. From now on, each tile with a dragon on it sends it hunting.
tip-dragon = The players move the dragon in turns, six steps in all, and never back. It eats every figure on its way.
tip-fairy = In place of a figure, you may move the fairy to your follower. She keeps the dragon off, and pays 1 a turn and 3 when he is scored.
tip-princess = Your tile shows the princess. In place of a figure, she can send any one knight in her city home.
tip-portal = Your tile shows a portal. Through it, a follower can go to any free, unfinished feature on the board.

## Set-up and results

rule-princess-dragon = The Princess & the Dragon
rule-princess-dragon-about = A dragon that everyone steers eats figures. A fairy keeps it off.
results-fairy = Fairy
fortune-dragon = Lost to the dragon

## For spectators

# Parts of a vote's option, which are joined by ` · `: under about 20 letters each.
option-dragon = Dragon’s step
option-fairy = { tool-fairy }
option-princess = { tool-princess }

legend-dragon = { chapter-dragon }
legend-dragon-about = On a hunt, the players take turns to steer it up to six steps. Every figure that it meets returns to its owner without points.
legend-fairy = { tool-fairy }
legend-fairy-about = Keeps the dragon off her tile. The follower beside her earns 1 point as each of his owner’s turns begins, and 3 when his feature is scored.
legend-footprint = Dragon’s footprint
legend-footprint-about = The dragon has been on this tile, and cannot return to it during this hunt.
legend-sign-dragon = Dragon tile
legend-sign-dragon-about = Laying this tile sends the dragon hunting for up to six steps. It eats figures before anything is scored.
legend-sign-portal = Magic portal
legend-sign-portal-about = Whoever lays this tile may put a follower on another tile instead, in any unfinished feature that nobody holds.
legend-sign-volcano = Volcano
legend-sign-volcano-about = The dragon flies here as soon as this tile is laid. No figure may be placed on the tile while the dragon is there.
legend-sign-princess = { tool-princess }
legend-sign-princess-about = Instead of placing a figure, whoever lays this tile may send any one follower in her city back to his owner, without points.

## The rule book

chapter-dragon = Dragon
book-dragon-title = The dragon
book-dragon =
    The dragon flies to each volcano as it is laid, and no figure may be placed on its tile. No dragon tile is drawn before the first volcano (our ruling).
    A dragon tile starts a hunt, after your figure and before scoring. The dragon takes six steps, each to a tile that shares an edge with its own. The players choose them in turn, starting with you. It never visits a tile twice in one hunt, and a dead end stops it. Every figure that it meets goes home without points.
    It eats the courier too. He returns with the next letter tile or, without letter tiles, on the next tile laid (our ruling). It leaves barns, tokens and fleas alone, and a fleeing figure may pass it but not stop on its tile (our ruling).
book-fairy-title = The fairy
book-fairy =
    Instead of placing a figure, even with a volcano, you may move the fairy to one of your followers. The dragon never enters her tile. She stays there when her follower leaves.
    You earn 1 point whenever your turn begins with her at your follower’s side, and 3 when his feature is scored, whoever wins it. She pays those 3 in the final scoring too, but not for a letter or a recalled abbot (our ruling).
    She wards off neither a test nor a flea (our ruling).
book-princess-title = The princess
book-princess = If your tile shows the princess, you may send one follower home from her city, without points, instead of placing a figure. He can be anyone’s, and a mayor or wagon too. No phantom follows her.
book-portal-title = The magic portal
book-portal =
    If your tile shows a portal, one follower may go on any other tile instead, in a free and unfinished feature. A builder or pig cannot use it.
    He arrives as if placed there: he is tested in an infected feature, is kept off fleas and active outbreaks, and can get a letter (our ruling).

## The lesson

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

## The worked examples

scene-dragon-courier = Red has drawn a dragon tile, and can steer the dragon onto the courier. There are no letter tiles in this game, so he comes back on the next tile that is laid.
scene-dragon-fairy = Blue has drawn a dragon tile, and Red’s traveller stands right beside the dragon. The fairy bars his tile, so the hunt has to go round, and soon meets a dead end.
