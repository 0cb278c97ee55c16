# The Princess & the Dragon, and Abbey & Mayor, at the table.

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
prompt-abbey = Fill a hole with your abbey, or draw a tile
prompt-last-abbey = Your last chance to fill a hole with your abbey
prompt-wagon = Move your wagon on, or take it home
prompt-barn = Build your barn on a marked corner, or pass
pass-draw = Draw a tile
pass-take-home = Take it home
tool-fairy = Fairy
tool-princess = Princess
tool-portal = Portal
tool-barn = Barn
note-dragon = The dragon: no figure may be placed on its tile
note-fairy = The fairy: the dragon cannot enter her tile
note-barn = A barn: it scores at the end, and no farmer stays in its field
tip-volcano = A volcano brings the dragon. From now on, each tile with a dragon on it sends it hunting.
tip-dragon = The players move the dragon in turns, six steps in all, and never back. It eats every figure on its way.
tip-fairy = In place of a figure, you may move the fairy to your follower. She keeps the dragon off, and pays 1 a turn and 3 when he is scored.
tip-princess = Your tile shows the princess. In place of a figure, she can send any one knight in her city home.
tip-portal = Your tile shows a portal. Through it, a follower can go to any free, unfinished feature on the board.
tip-abbey = In place of drawing, your one abbey can fill any hole that has tiles on all four sides. It closes them all, and counts as a monastery.
tip-mayor = The mayor counts as many followers as his city has pennants. Without one he scores nothing.
tip-wagon = A wagon that has been scored may move on to a free, unfinished road, city or monastery nearby.
tip-barn = Where four fields meet at a corner, you may build your barn. The farmers there score at once, and the barn gets 4 a city at the end.
