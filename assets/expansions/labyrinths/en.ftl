# The Labyrinths.

rule-labyrinths = The Labyrinths
rule-labyrinths-about = Join a road that is taken. Every follower adds 2.
item-labyrinth = followers { $count } × { $each }
tip-labyrinth = { legend-sign-labyrinth-about }
legend-sign-labyrinth = Labyrinth
legend-sign-labyrinth-about = Joins four roads into one. The labyrinth and each empty arm take a follower, and the completed road scores 2 more for everyone on it.
book-labyrinths-title = { rule-labyrinths }
book-labyrinths =
    A labyrinth joins its four roads into one. Though that road is taken, you may put a follower on an empty labyrinth, or on an arm between labyrinths on which no figure stands.
    The majority is counted over the whole road. Completed, it scores 2 more for each follower on it, whoever’s he is. It is one road for infection and escape, and a letter has no bonus (our ruling).
    The fan tiles are by stalcupojoy. All four have the layout of the publisher’s one here.
scene-labyrinths = Red holds the road. Blue lays the labyrinth on it, and may still stand there.
