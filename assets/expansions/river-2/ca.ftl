# The River II.

## At the table

item-herd = porcada { $count } × { $each }
refused-branches-meet = Els dos braços del riu no es poden trobar.

## For spectators

legend-sign-herd = Porcada
legend-sign-herd-about = Qui guanya el camp d’aquests porcs rep 1 punt més per cada ciutat completa.
legend-sign-harbour = Port
legend-sign-harbour-about = Aquí s’acaba un braç del riu.

## The rule book

book-river-2-title = El riu II
book-river-2 =
    Aquest riu es bifurca a la primera peça. Cada peça següent continua un dels braços, que no pot girar dos cops seguits cap al mateix costat ni trobar l’altre. Un braç s’acaba en un port, i l’últim, al llac del volcà.
    Qui guanya el camp de la porcada rep 1 punt més per cada ciutat completa, a més del seu propi porc. L’hostal i el volcà només compten amb les seves expansions (criteri nostre).
    Amb el primer riu, tots dos en fan un de sol, d’aquesta font a aquest llac (criteri nostre). La COVID-19 l’infecta com una sola zona, amb tots els braços.
