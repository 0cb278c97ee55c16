# Abbey & Mayor.

## At the table

figure-mayor = Mayor
figure-wagon = Wagon
piece-abbey = Abbey
piece-barn = { tool-barn }
scoring-barn = Farmers by a barn
item-barn = barn { $count } × { $each }
log-abbey = Founds an abbey
log-wagon = A scored wagon rolls on
log-barn = Builds a barn
log-no-pennant = A mayor without a pennant scores nothing
choice-abbey = The abbey in this hole
choice-barn = The barn on this corner
refused-no-hole = An abbey needs an empty square with a tile on all four sides.
refused-far-from-wagon = A wagon moves on within its own tile and the eight round it.
refused-no-barn-site = A barn needs a corner of your new tile at which four tiles meet, all with a field.
refused-barn-in-field = A barn already stands in that field.
prompt-abbey = Fill a hole with your abbey, or draw a tile
prompt-last-abbey = Your last chance to fill a hole with your abbey
prompt-wagon = Move your wagon on, or take it home
prompt-barn = Build your barn on a marked corner, or pass
pass-draw = Draw a tile
pass-take-home = Take it home
tool-barn = Barn
note-barn = A barn: it scores at the end, and no farmer stays in its field
tip-abbey = In place of drawing, your one abbey can fill any hole that has tiles on all four sides. It closes them all, and counts as a monastery.
tip-mayor = The mayor counts as many followers as his city has pennants. Without one he scores nothing.
tip-wagon = A wagon that has been scored may move on to a free, unfinished road, city or monastery nearby.
tip-barn = Where four fields meet at a corner, you may build your barn. The farmers there score at once, and the barn gets 4 a city at the end.

## Set-up and results

rule-abbey-mayor = Abbey & Mayor
rule-abbey-mayor-about = An abbey that fills any hole, a mayor, a wagon and a barn.

## For spectators

# Parts of a vote's option, which are joined by ` · `: under about 20 letters each.
option-abbey = { piece-abbey }
option-barn = { piece-barn }

legend-mayor = { figure-mayor }
legend-mayor-about = A follower for cities only, who counts as many followers as his city has pennants. With no pennant he scores nothing.
legend-wagon = { figure-wagon }
legend-wagon-about = A follower for roads, cities and monasteries. Once scored, it may roll on to a free, unfinished one nearby instead of returning to its owner.
legend-barn = { piece-barn }
legend-barn-about = Its field’s farmers score at once and leave. The barn stays, and at the end pays 4 points for each completed city beside that field.
legend-abbey = { piece-abbey }
legend-abbey-about = A tile played once a game instead of drawing, in a hole with tiles on all four sides. It ends whatever runs into it, and scores like a monastery.

## The rule book

chapter-abbey = Abbey
book-abbey-title = The abbey
book-abbey =
    You have one abbey. Instead of drawing, you may lay it in a hole: an empty square with tiles on all four sides. It fits any hole, and ends every road, city and field that runs into it. It takes a follower and scores as a monastery does.
    After the last tile, everyone who still holds an abbey has one more chance to lay it (our ruling).
    An abbey enlarges nothing, so it earns no builder a second tile and spreads no COVID-19. It touches all that it closes, and can be infected. Its turn owes a flea like any other (our ruling).
book-mayor-title = The mayor
book-mayor =
    Your mayor is a follower for cities only. Toward a majority he counts as many followers as his city has pennants. The city pays no more for him.
    Without a pennant he still occupies the city, but scores nothing. His letter is then worth nothing too (our ruling).
book-wagon-title = The wagon
book-wagon =
    Your wagon is a follower for roads, cities and monasteries. When its feature is completed and scored, it may move on to a free, unfinished one on its own tile or the eight round it, or else go home. The owners choose in playing order, starting with the active player.
    It never draws a test card. Otherwise it arrives as if placed there: it is kept off fleas and active outbreaks, and can get a letter, even in another player’s turn (our ruling).
book-barn-title = The barn
book-barn =
    You have one barn. Instead of placing a figure you may build it on a corner of your new tile at which four tiles meet, all with a field, unless that field has a barn. A volcano does not prevent it (our ruling).
    The field’s farmers are scored at once, at 3 a completed city, and go home. No farmer may be put there again, and those who are joined to it later are scored at 1 a city. A pig adds 1 to either.
    At the end, each barn pays 4 for each completed city beside its field. It is never eaten, tested or sent home, and cannot flee (our ruling).

## The lesson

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

## The worked examples

scene-abbey-barn = Red can fill the corner south-east of the start tile and build a barn, which pays Red’s farmer 3 for the city. Blue’s farmer, joined to that field later, gets only 1.
scene-abbey-infected = Blue’s abbey can close the infected city. It enlarges nothing, so nothing spreads. But it touches that city, and Red can infect it by continuing the road.
scene-abbey-mayor = Blue can complete the city of Red’s mayor. It has no pennant, so he counts as nobody, and goes home without a point although he is alone there.
scene-abbey-wagon-letter = Blue can complete the road of Red’s wagon. If the wagon moves on within the courier’s reach, Red gets a letter in Blue’s turn.
