# The Count of Carcassonne.

## At the table

site-castle-district = Castle district
site-blacksmith-district = Smithy district
site-cathedral-district = Cathedral district
site-market-district = Market district
role-castle-district = { figure-meeple }
role-blacksmith-district = { figure-meeple }
role-cathedral-district = { figure-meeple }
role-market-district = { figure-meeple }
log-count = Moves the Count: { $site }
log-deployed = Sends a follower out: { $site }
choice-count = The Count: { $site }
prompt-district = Only others scored: you may send a follower into the City
prompt-count = You may move the Count. Nobody leaves his district
prompt-deploy = This is about to be scored: send in a follower from the City?
prompt-market = The game is ending: send a follower from the market to a field?
pass-leave-count = Leave him
pass-stay = Stay
refused-no-district = Choose one of the City’s marked districts.
refused-count-there = The Count is in that district.
refused-not-in-district = You have no such follower in the district that serves that feature.
refused-not-being-scored = From the City, a follower only goes to a feature that is about to be scored.
refused-city-walls = The City’s walls keep it out.
note-castle-district = Its followers may join a city as it is completed
note-blacksmith-district = Its followers may join a road as it is completed
note-cathedral-district = Its followers may enter a monastery as it is completed
note-market-district = Its followers may lie down in any field at the end
note-count = The Count is here: nobody may leave
tip-district = A follower in the City may join a feature just before it is scored: from the castle a city, from the smithy a road, from the cathedral a monastery, and from the market a field.
tip-count = Nobody may leave the district in which the Count stands. Put him where your rivals wait.
tip-deploy = A follower from the City counts toward the majority at once, even where others stand, and goes home with them.

## For spectators

legend-count = The Count
legend-count-about = Nobody may leave the district in which he stands. Whoever sends a follower into the City may move him.
legend-castle-district = { site-castle-district }
legend-castle-district-about = A player whose tile scores only for others may send a follower into the City. From here he can join any city as it is completed.
legend-blacksmith-district = { site-blacksmith-district }
legend-blacksmith-district-about = A follower who waits here can join any road as it is completed.
legend-cathedral-district = { site-cathedral-district }
legend-cathedral-district-about = A follower who waits here can enter any monastery as it is completed.
legend-market-district = { site-market-district }
legend-market-district-about = A follower who waits here can lie down in any field at the end of the game.

## The rule book

chapter-count = Count
book-city-of-carcassonne-title = The City of Carcassonne
book-city-of-carcassonne =
    Twelve tiles take the start tile’s place. The roads, fields and two small cities outside the wall are ordinary ones. For a field, and for the King, the City is one completed city.
    No flea lies on any of its tiles, and the dragon never comes within its walls. Followers in its districts are not tested, cannot escape and get no letter (our ruling).
book-entering-title = Into the City
book-entering =
    If your tile brings a rival points for a feature and you none, you may put one follower in a district, and then move the Count to whichever district you like.  Points from a flock, the fairy, the circus, an auction or a letter count for neither side (our ruling).
    The castle serves cities, the smithy roads, the cathedral monasteries and the market fields. A follower needs a district whose features he could stand on. The abbot never enters, and without farmers the market is shut (our ruling).
book-leaving-title = Out of the City
book-leaving =
    When a tile completes a road, city or monastery, or a barn has a field scored, each player in turn may move followers there from the district that serves it, unless the Count is in it. The active player is last. They count toward the majority, are tested if it is infected, and go home with the rest.
    At the end only the market empties: the players take turns to lay one follower in any field (our ruling). Whoever is left in the City scores nothing.
