# The Phantom.

## At the table

figure-phantom = Phantom
prompt-phantom = Place your phantom as well, or pass
prompt-with-phantom = Make your move; the phantom is asked for next
pass-no-phantom = No phantom
bar-phantom = Then the phantom
tip-phantom = The phantom is a second follower for the same tile, in another free feature. Ask for him below before you place your figure.

## Set-up and results

rule-phantom = The Phantom
rule-phantom-about = A second follower for the same tile.

## For spectators

legend-phantom = { figure-phantom }
legend-phantom-about = A follower who may be placed as a second figure in the same turn, on another free part of the same tile. He scores like any other.

## The rule book

book-phantom-title = The Phantom
book-phantom = The phantom is an ordinary follower with one privilege: after you have placed another figure or recalled your abbot, you may place him too, in another free feature of the same tile. He may also be your only figure of the turn. He cannot stand in a garden.
