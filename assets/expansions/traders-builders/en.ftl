# Traders & Builders.

## At the table

figure-builder = Builder
figure-pig = Pig
good-wine = Wine
good-grain = Grain
good-cloth = Cloth
scoring-goods = Goods
item-pig = pig { $count } × { $each }
item-most = most { $name ->
    [wine] wine
    [grain] grain
   *[cloth] cloth
}
prompt-second-half = The builder earns a second tile
card-goods = Goods: { $list }
log-second-half = The builder earns a second tile
log-goods = Takes { $count } × { $good }
tip-builder = A tile that extends your builder’s road or city earns you one more tile this turn.
tip-goods = Whoever completes a city takes its goods. The most of each kind is worth 10 points at the end.

## Set-up and results

rule-traders-builders = Traders & Builders
rule-traders-builders-about = Goods for completing cities, a builder’s second tile, and a pig.
results-goods = Goods

## For spectators

legend-builder = { figure-builder }
legend-builder-about = Joins his owner’s follower on a road or in a city. When the owner extends it, they lay a second tile that turn.
legend-pig = { figure-pig }
legend-pig-about = Joins its owner’s farmer in a field. If that player wins the field, each completed city beside it pays 4 points instead of 3.
legend-wine = { good-wine }
legend-wine-about = Goods won by completing cities that show them. At the end, whoever has the most wine, grain or cloth earns 10 points for each kind.
legend-grain = { good-grain }
legend-grain-about = { legend-wine-about }
legend-cloth = { good-cloth }
legend-cloth-about = { legend-wine-about }
legend-sign-wine = { good-wine }
legend-sign-wine-about = Whoever completes this city takes these goods, even with no follower in it. The most of each kind earns 10 points at the end.
legend-sign-grain = { good-grain }
legend-sign-grain-about = { legend-sign-wine-about }
legend-sign-cloth = { good-cloth }
legend-sign-cloth-about = { legend-sign-wine-about }

## The rule book

book-goods-title = Goods
book-goods = Completing a city gets you the wine, grain and cloth shown in it, whoever scores the city. At the end, the largest holding of each good earns 10 points, for everyone who ties for it. You need at least one.
book-builder-title = The builder and the pig
book-builder =
    Each is placed instead of a follower, where you already have one. Neither counts toward a majority, and each goes home when your last follower there leaves.
    The builder goes in an unfinished road or city. Extending it later earns you a second tile, never a third. Such a double turn still has only one flea and one flight.
    The pig goes in a field. If you win that field, each city pays you 4 instead of 3.
