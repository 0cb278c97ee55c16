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
rule-traders-builders-switch = { rule-traders-builders }
rule-traders-builders-about = Mercaderies per completar ciutats, la peça extra del constructor i un porc.
results-goods = Béns

## The rule book

book-goods-title = Mercaderies
book-goods = Si completes una ciutat, t’endús el vi, el blat i la tela que hi apareixen, la puntuï qui la puntuï. Al final, qui té més unitats de cada mercaderia guanya 10 punts, i també qui hi empata. Cal tenir-ne almenys una.
book-builder-title = El constructor i el porc
book-builder =
    Es posen en lloc d’un seguidor, allà on ja en tens un. No compten per a la majoria, i tornen a casa quan en marxa el teu últim seguidor.
    El constructor va a un camí o ciutat incomplets. Ampliar-los més tard et dona una segona peça, mai una tercera. Aquest torn doble continua tenint una sola puça i una sola fugida.
    El porc va a un camp. Si guanyes aquell camp, cada ciutat et dona 4 punts en lloc de 3.
