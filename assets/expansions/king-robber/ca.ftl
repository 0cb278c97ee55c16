# King and Robber.

## At the table

piece-king = Rei
piece-robber = Bandoler
scoring-king = Les ciutats del rei
scoring-robber = Els camins del bandoler
item-king-robber = { $count } de completats × { $each }
log-king = Guanya el rei amb una ciutat de { $count } peces
log-robber = Guanya el bandoler amb un camí de { $count } peces
# These two stand in half a card: at most about 9 letters.
title-size = { $count } peces
title-vacant = de ningú
tip-king = Qui completa la ciutat més gran fins ara s’endú el rei, hi tingui cavaller o no. Al final, el rei dona 1 punt per cada ciutat completa.
tip-robber = Qui completa el camí més llarg fins ara s’endú el bandoler, hi tingui seguidor o no. Al final, el bandoler dona 1 punt per cada camí complet.

## Set-up and results

rule-king-robber = El rei i el bandoler
rule-king-robber-about = Títols per a la ciutat més gran i el camí més llarg.
results-king = Rei
results-robber = Bandoler

## For spectators

legend-king = { piece-king }
legend-king-about = El té qui ha completat la ciutat més gran fins ara. Al final dona 1 punt per cada ciutat completa del tauler.
legend-robber = { piece-robber }
legend-robber-about = El té qui ha completat el camí més llarg fins ara. Al final dona 1 punt per cada camí complet del tauler.

## The rule book

book-titles-title = El rei i el bandoler
book-titles =
    Si completes una ciutat amb més peces que cap de les completades abans, t’endús el rei, siguin de qui siguin els cavallers. No n’hi ha prou amb un empat, i els escuts no compten. El bandoler canvia de mans de la mateixa manera, amb els camins.
    Al final, el rei dona 1 punt per cada ciutat completa de la taula, i el bandoler 1 per cada camí complet.

## The worked examples

scene-king-robber-titles = El vermell té el rei per una ciutat de dues peces. El blau l’hi pot prendre amb una de tres, encara que no hi hagi cap cavaller.
