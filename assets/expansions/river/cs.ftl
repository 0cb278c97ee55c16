# The River.

## At the table

refused-river-not-continued = Kartička s řekou musí na řeku navázat.
refused-river-turns-back = Řeka nesmí dvakrát po sobě zatočit na stejnou stranu.

## Set-up and results

rule-river = Řeka
rule-river-about = Hra začíná řekou, od pramene k jezeru.

## The rule book

book-river-title = Řeka
book-river =
    Startovní kartičku nahrazuje pramen. Nejdřív přijde deset kartiček řeky, pak jezero, a každá musí na řeku navázat. Dvě zatáčky po sobě nesmějí vést na stejnou stranu, ledaže je mezi nimi rovný úsek.
    Na řece žádná figurka nestojí. Řeka odděluje louky, kromě míst kolem pramene a jezera.
