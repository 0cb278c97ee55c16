# The Fortune Teller.

rule-fortune-teller = The Fortune Teller
rule-fortune-teller-about = Draw more tiles, and keep one. Stand-in tiles.
site-tent = Fortune teller’s tent
role-tent = Fortune teller
item-tent = tent closed { $points }
scoring-tent = Closing a tent
results-tent = Tents
choice-keep = Keep: { $tile }
prompt-keep = Your fortune teller shows these tiles. Keep one
log-put-back = Puts back: { $tile }
note-tent = While he is here, you draw one more tile to choose from
web-foreseen = tile foreseen
refused-two-tellers = You may have two fortune tellers at most.
refused-not-foreseen = No such tile was drawn.
tip-tent = { legend-tent-about }
legend-tent = { site-tent }
legend-tent-about = A follower in the tent lets his owner draw one more tile each turn. Whoever lays the fourth tile beside it scores 3, and sends him home.
book-fortune-teller-title = { rule-fortune-teller }
book-fortune-teller =
    For each of your followers in a tent, two at most, you draw one more tile. You keep one, and the others are shuffled back when your turn ends. A builder’s second tile is one of those.
    A tent is complete with tiles on its four sides. Whoever laid the last scores 3, and the fortune teller goes home with nothing.
    A tent can be infected, and its letter is worth 0. The tiles are stand-ins, and the details are our own reading. By Jeffrey Putnam.
scene-fortune-teller = Red has a fortune teller, and so draws two tiles. Keep the one that closes the city.
