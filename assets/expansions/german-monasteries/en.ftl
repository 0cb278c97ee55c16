# The German, Dutch and Japanese monasteries.

rule-german-monasteries = Monasteries in Germany
rule-german-monasteries-about = Be a monk, or a prior who scores four lines at the end.
rule-dutch-monasteries = Dutch and Belgian Monasteries
rule-dutch-monasteries-about = Six more monasteries that take a prior.
rule-japanese-buildings = Japanese Buildings
rule-japanese-buildings-about = Six temples that take a prior. Stand-in tiles.
site-prior = Prior’s place
role-prior = Prior
item-lines = tiles in line { $count } × { $each }
results-prior = Priors
note-prior = He stays to the end, and scores the four lines from here
tip-prior = { legend-prior-about }
legend-prior = { site-prior }
legend-prior-about = A follower on the compass rose is the monastery’s prior. He stays to the end, and scores his tile and the unbroken lines of tiles north, east, south and west.
legend-sign-minster = German monastery
legend-sign-minster-about = Takes a monk or a prior, but not both.
legend-sign-beguinage = Dutch monastery
legend-sign-beguinage-about = { legend-sign-minster-about }
legend-sign-pagoda = Japanese building
legend-sign-pagoda-about = { legend-sign-minster-about }
book-priors-title = { box-monasteries }
book-priors =
    Each of the three sets has six monasteries, which replace the base game’s. A follower enters one as a monk, or stands on its compass rose as the prior. Either keeps everybody else out.
    A prior stays to the end, even when the ring is full. Then he scores 1 for his tile, and 1 for each tile in the unbroken lines north, east, south and west. He is tested when the monastery is infected, and gets no letter (our ruling).
    The Japanese tiles are stand-ins. The authors are not known to us.
scene-priors = Red has drawn a German monastery. Lay it at the end of the row, and stand on the compass rose: the prior scores the whole line at the end.
