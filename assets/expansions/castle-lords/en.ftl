# Castle Lords.

rule-castle-lords = Castle Lords
rule-castle-lords-about = A lord’s road scores 1 + 2 + 3 + … Stand-in tiles.
item-lord = lord { $points }
tip-lord = { legend-sign-lord-about }
legend-sign-lord = Lord’s castle
legend-sign-lord-about = A follower here is a lord. If he wins his completed road, it scores 1 + 2 + 3 and so on for its tiles.
book-castle-lords-title = { rule-castle-lords }
book-castle-lords =
    A follower on the road’s end in a lord’s castle is a lord. If you win that road when it is completed, its tiles score 1 + 2 + 3 and so on for you. An inn doubles only the usual points, and an unfinished road has no bonus.
    Nor has a letter. Whoever escapes into the castle becomes a lord (our ruling). By Trebuchet and members of Carcassonne Central. The tiles are stand-ins.
scene-castle-lords = Red’s lord holds a road of three tiles. End it with the monastery: four tiles score 1 + 2 + 3 + 4.
