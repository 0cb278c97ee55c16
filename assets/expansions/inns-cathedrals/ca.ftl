# Inns & Cathedrals.

## At the table

figure-large = Seguidor gran
item-inn = hostal { $points }
item-cathedral = catedral { $points }

## Set-up and results

rule-inns-cathedrals = Hostals i catedrals
rule-inns-cathedrals-about = Camins i ciutats més rics, que incomplets no valen res, i un seguidor gran.

## For spectators

legend-large = { figure-large }
legend-large-about = Compta com dos seguidors per decidir qui s’endú els punts, i per tant supera un rival sol. No dobla els punts.
legend-sign-inn = Hostal
legend-sign-inn-about = El seu camí dona 2 punts per peça en lloc d’1 si es completa, però res si queda incomplet.
legend-sign-cathedral = Catedral
legend-sign-cathedral-about = La seva ciutat dona 3 punts per peça i escut en lloc de 2 si es completa, però res si queda incompleta.

## The rule book

book-inns-title = Hostals i catedrals
book-inns =
    Un camí complet amb hostal dona 2 punts per peça. Una ciutat completa amb catedral en dona 3 per peça i 3 per escut. Incomplets, no donen res, ni al final ni per una carta. Un segon hostal o catedral no canvia res.
    El seguidor gran compta com a dos per a la majoria.
