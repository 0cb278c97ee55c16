# The boxes and chapters that small expansions share.

box-wheel = Wheel of Fortune
box-monasteries = Monasteries with priors
box-germany = From Germany
box-promos = Promotional tiles
box-fans = By fans
chapter-germany = Germany
chapter-promos = Promos
chapter-fans = By fans
book-example = Play an example
