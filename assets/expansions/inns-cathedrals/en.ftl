# Inns & Cathedrals.

## At the table

figure-large = Large follower
item-inn = inn { $points }
item-cathedral = cathedral { $points }

## Set-up and results

rule-inns-cathedrals = Inns & Cathedrals
rule-inns-cathedrals-about = Richer roads and cities that pay nothing unfinished, and a large follower.

## For spectators

legend-large = { figure-large }
legend-large-about = Counts as two followers when deciding who takes the points, so he beats a single rival. The points are not doubled.
legend-sign-inn = Inn
legend-sign-inn-about = Its road pays 2 points a tile instead of 1 when completed, but nothing if it stays unfinished.
legend-sign-cathedral = Cathedral
legend-sign-cathedral-about = Its city pays 3 points a tile and pennant instead of 2 when completed, but nothing if it stays unfinished.

## The rule book

book-inns-title = Inns & Cathedrals
book-inns =
    A completed road with an inn pays 2 a tile. A completed city with a cathedral pays 3 a tile and 3 a pennant. Unfinished, both pay nothing, at the end or for a letter. A second inn or cathedral changes nothing.
    Your large follower counts as two toward a majority.
