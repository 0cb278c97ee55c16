# The boxes and chapters that small expansions share.

box-wheel = La Roda de la Fortuna
box-monasteries = Monestirs amb priors
box-germany = D’Alemanya
box-promos = Llosetes promocionals
box-fans = D’aficionats
chapter-germany = Alemanya
chapter-promos = Promos
chapter-fans = D’aficionats
book-example = Juga’n un exemple
