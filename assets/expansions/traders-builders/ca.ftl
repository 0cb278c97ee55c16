# Traders & Builders.

## At the table

figure-builder = Constructor
figure-pig = Porc
good-wine = Vi
good-grain = Blat
good-cloth = Tela
scoring-goods = Mercaderies
item-pig = porc { $count } × { $each }
item-most = majoria de { $name ->
    [wine] vi
    [grain] blat
   *[cloth] tela
}
prompt-second-half = El constructor dona una segona peça
card-goods = Béns: { $list }
log-second-half = El constructor dona una segona peça
log-goods = Pren { $count } × { $good ->
    [wine] vi
    [grain] blat
   *[cloth] tela
}
tip-builder = Una peça que amplia el camí o la ciutat del teu constructor et dona una peça més en aquest torn.
tip-goods = Qui completa una ciutat se n’endú les mercaderies. La majoria de cada mena val 10 punts al final.

## Set-up and results

rule-traders-builders = Mercaders i constructors
rule-traders-builders-about = Mercaderies per completar ciutats, la peça extra del constructor i un porc.
results-goods = Béns

## For spectators

legend-builder = { figure-builder }
legend-builder-about = Acompanya un seguidor del seu color en un camí o una ciutat. Quan el propietari amplia aquella zona, posa una segona peça en el mateix torn.
legend-pig = { figure-pig }
legend-pig-about = Acompanya un pagès del seu color en un camp. Si el propietari guanya el camp, cada ciutat completa que el toca li dona 4 punts en lloc de 3.
legend-wine = { good-wine }
legend-wine-about = Mercaderia guanyada completant ciutats on apareix. Al final, qui té més vi, més blat o més tela guanya 10 punts per cada mena.
legend-grain = { good-grain }
legend-grain-about = { legend-wine-about }
legend-cloth = { good-cloth }
legend-cloth-about = { legend-wine-about }
legend-sign-wine = { good-wine }
legend-sign-wine-about = Qui completa la ciutat s’endú aquesta mercaderia, encara que no hi tingui cap seguidor. La majoria de cada mena val 10 punts al final.
legend-sign-grain = { good-grain }
legend-sign-grain-about = { legend-sign-wine-about }
legend-sign-cloth = { good-cloth }
legend-sign-cloth-about = { legend-sign-wine-about }

## The rule book

book-goods-title = Mercaderies
book-goods = Si completes una ciutat, t’endús el vi, el blat i la tela que hi apareixen, la puntuï qui la puntuï. Al final, qui té més unitats de cada mercaderia guanya 10 punts, i també qui hi empata. Cal tenir-ne almenys una.
book-builder-title = El constructor i el porc
book-builder =
    Es posen en lloc d’un seguidor, allà on ja en tens un. No compten per a la majoria, i tornen a casa quan en marxa el teu últim seguidor.
    El constructor va a un camí o ciutat incomplets. Ampliar-los més tard et dona una segona peça, mai una tercera. Aquest torn doble continua tenint una sola puça i una sola fugida.
    El porc va a un camp. Si guanyes aquell camp, cada ciutat et dona 4 punts en lloc de 3.
