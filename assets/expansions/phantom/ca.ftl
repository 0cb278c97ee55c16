# The Phantom.

## At the table

figure-phantom = Fantasma
prompt-phantom = Posa també el fantasma, o passa
prompt-with-phantom = Fes la jugada; després et demanarem el fantasma
pass-no-phantom = Cap fantasma
bar-phantom = Després, el fantasma
tip-phantom = El fantasma és un segon seguidor per a la mateixa peça, en una altra zona lliure. Demana’l a sota abans de posar la figura.

## Set-up and results

rule-phantom = El fantasma
rule-phantom-about = Un segon seguidor per a la mateixa peça.

## For spectators

legend-phantom = { figure-phantom }
legend-phantom-about = Un seguidor que es pot posar com a segona figura del torn, en una altra zona lliure de la mateixa peça. Puntua com qualsevol altre.

## The rule book

book-phantom-title = El fantasma
book-phantom = El fantasma és un seguidor corrent amb un privilegi: després de posar una altra figura o de retirar l’abat, també el pots posar, en una altra zona lliure de la mateixa peça. També pot ser l’única figura del torn. No pot anar a un jardí.
