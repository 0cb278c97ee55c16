# The River II.

## At the table

item-herd = stádo prasat { $count } × { $each }
refused-branches-meet = Ramena řeky se nesmějí setkat.

## For spectators

legend-sign-herd = Stádo prasat
legend-sign-herd-about = Kdo získá jeho louku, dostane za každé uzavřené město o 1 bod víc.
legend-sign-harbour = Přístav
legend-sign-harbour-about = Tady končí jedno rameno řeky.

## The rule book

book-river-2-title = Řeka II
book-river-2 =
    Tato řeka se první kartičkou rozvětví. Každá další naváže na kterékoli rameno, a to nesmí dvakrát po sobě zatočit na stejnou stranu ani se setkat s druhým. Jedno rameno končí přístavem, poslední jezerem se sopkou.
    Kdo získá louku se stádem prasat, dostane za každé uzavřené město o 1 bod víc, a to i vedle vlastního prasete. Hostinec a sopka platí jen se svými rozšířeními (náš výklad).
    S první Řekou tvoří obě sady jedinou řeku, od tohoto pramene k tomuto jezeru (náš výklad). COVID-19 ji nakazí jako jedno území, se všemi rameny.
