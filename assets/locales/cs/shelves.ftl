# The boxes and chapters that small expansions share.

box-wheel = Kolo štěstí
box-monasteries = Kláštery s převory
box-germany = Z Německa
box-promos = Propagační kartičky
box-fans = Od fanoušků
chapter-germany = Německo
chapter-promos = Promo
chapter-fans = Od fanoušků
book-example = Zahrát si příklad
