# The River II.

## At the table

item-herd = herd { $count } × { $each }
refused-branches-meet = The river’s two branches may not meet.

## For spectators

legend-sign-herd = Herd of pigs
legend-sign-herd-about = Whoever wins its field gets 1 point more for each completed city.
legend-sign-harbour = Harbour
legend-sign-harbour-about = One branch of the river ends here.

## The rule book

book-river-2-title = The River II
book-river-2 =
    This river forks with its first tile. Each further tile continues either branch, which may neither bend the same way twice in a row nor meet the other. A harbour ends one branch, and the lake with the volcano ends the last.
    Whoever wins the field with the herd of pigs gets 1 more for each completed city, besides any pig of their own. The inn and the volcano count only with their own expansions (our ruling).
    With the first River, both sets make one river, from this spring to this lake (our ruling). COVID-19 infects it as one feature, with all its branches.
