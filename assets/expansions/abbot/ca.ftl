# The Abbot.

## At the table

figure-abbot = Abat
scoring-recall = Abat retirat
prompt-recall = Retira l’abat, o passa
choice-recall = Retira l’abat
tip-abbot = En lloc de posar una figura, pots retirar l’abat i puntuar el seu monestir o jardí tal com està.

## Set-up and results

rule-abbot = L’abat
rule-abbot-about = Un seguidor per a monestirs i jardins, que es pot retirar abans d’hora.

## For spectators

option-recall = Retira l’abat

legend-abbot = { figure-abbot }
legend-abbot-about = Un seguidor només per a monestirs i jardins. En lloc de posar una figura, el propietari el pot retirar i cobrar els punts que val fins ara.

## The rule book

book-abbot-title = L’abat
book-abbot =
    L’abat és un seguidor només per a monestirs i jardins. Un jardí puntua com un monestir, i ningú més no hi pot anar.
    En lloc de posar una figura el pots retirar, i guanyes el que val la seva zona amb la peça nova. Si aquesta peça l’acaba de completar, puntua de la manera habitual i no es pot retirar.
