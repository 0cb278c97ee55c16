# The River.

## At the table

refused-river-not-continued = Una peça de riu ha de continuar el riu.
refused-river-turns-back = El riu no pot girar dos cops seguits cap al mateix costat.

## Set-up and results

rule-river = El riu
rule-river-about = La partida comença amb un riu, de la font al llac.

## The rule book

book-river-title = El riu
book-river =
    La font substitueix la peça inicial. Primer surten deu peces de riu i després el llac, i cadascuna ha de continuar el riu. Dos revolts seguits no poden girar cap al mateix costat, tret que hi hagi un tram recte entremig.
    Cap figura no va al riu. El riu separa els camps, excepte al voltant de la font i del llac.
