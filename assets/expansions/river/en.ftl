# The River.

## At the table

refused-river-not-continued = A river tile has to continue the river.
refused-river-turns-back = The river may not bend the same way twice in a row.

## Set-up and results

rule-river = The River
rule-river-about = The game opens with a river, from its spring to its lake.

## The rule book

book-river-title = The River
book-river =
    The spring replaces the start tile. Ten river tiles come first, then the lake, and each must carry the river on. Two bends in a row may not turn the same way, unless a straight lies between them.
    No figure stands on a river. It divides fields, except round the spring and the lake.
