# The Wheel of Fortune.

rule-wheel-of-fortune = Wheel of Fortune
rule-wheel-of-fortune-about = Marked tiles move a pig round six events.
rule-wheel-of-fortune-full = The wheel with all its tiles
rule-wheel-of-fortune-full-about = The same, with 53 more plain tiles.
site-crown = The wheel’s crowns
role-crown = { figure-meeple }
piece-wheel-pig = The wheel’s pig
word-fortune = Fortune
word-taxes = Taxes
word-famine = Famine
word-storm = Storm
word-inquisition = Inquisition
word-plague = Pestilence
wheel-fortune = Fortune: the active player scores 3
wheel-taxes = Taxes: knights score for each other and for pennants
wheel-famine = Famine: farmers score 1 a completed city
wheel-storm = Storm: each follower in hand scores 1
wheel-inquisition = Inquisition: each monk scores 2
wheel-plague = Pestilence: everybody takes a follower home
scoring-wheel = The wheel
item-wheel = event { $count } × { $each }
item-crowns = crowns { $count } × { $each }
results-wheel = Wheel
choice-crown = { $figure } on a crown: { $name }
choice-withdraw = Take home: { $figure }
tool-crown = Crown
tool-withdraw = Take home
prompt-crown = In place of a figure, bet a follower on where the pig stops
prompt-withdraw = Pestilence: take one of your followers home
shortlist-withdraw = Who goes home
log-withdrawn = { $figure } taken home
note-one-crown = He scores 3 when the pig stops here
note-two-crowns = He scores 6 when the pig stops here, or 3 if he is not alone
refused-on-the-wheel = That tile is part of the wheel.
refused-crowns-taken = No crown of that sector is free.
refused-not-on-land = That follower is on no land tile.
tip-wheel = { legend-wheel-pig-about }
tip-withdraw = The pig has stopped on Pestilence: everybody takes one of their own followers home, without points.
tip-crown = { legend-crown-about }
legend-wheel-pig = { piece-wheel-pig }
legend-wheel-pig-about = A tile with the wheel’s mark moves the pig so many sectors. The event where it stops takes place, and the crowns there pay.
legend-crown = { site-crown }
legend-crown-about = In place of a figure, a follower may go on a crown of the wheel. When the pig stops there he scores 3, or 6 alone on two crowns, and goes home.
legend-sign-wheel-one = Wheel: 1
legend-sign-wheel-one-about = When this tile is drawn, the wheel’s pig moves so many sectors.
legend-sign-wheel-two = Wheel: 2
legend-sign-wheel-two-about = { legend-sign-wheel-one-about }
legend-sign-wheel-three = Wheel: 3
legend-sign-wheel-three-about = { legend-sign-wheel-one-about }
chapter-wheel = Wheel
book-wheel-of-fortune-title = { rule-wheel-of-fortune }
book-wheel-of-fortune =
    The wheel starts the game. When you draw a marked tile, its pig moves so many sectors clockwise. The event there takes place, the crowns there pay, and then you lay the tile.
    No flea, dragon, portal or wagon reaches the wheel’s sixteen squares, and followers on crowns are not tested and get no letter (our ruling). By Klaus-Jürgen Wrede. One of the plain tiles is a stand-in.
book-sectors-title = The six events
book-sectors =
    Fortune (sun): the active player scores 3. Taxes (purse): each knight scores 1 for each of his owner’s knights in his city, and 1 for each pennant. Famine (grain): each farmer scores 1 for each completed city by his field.
    Storm (lightning): each follower in hand scores 1. Inquisition (cross): each monk scores 2. Pestilence (skull): everybody takes one follower home. Majorities do not matter, and those who score stay.
book-crowns-title = The crowns
book-crowns = In place of a figure, you may put a follower on a free crown. When the pig stops in that sector he scores 3, or 6 if he is alone where there are two crowns, and goes home. At the end he scores nothing (our ruling).
scene-wheel-of-fortune = Lay your tile, and put a follower on a crown of Taxes. Blue’s tile will move the pig there.
