# Abbey & Mayor.

## At the table

figure-mayor = Alcalde
figure-wagon = Carro
piece-abbey = Abadia
piece-barn = { tool-barn }
scoring-barn = Pagesos vora un graner
item-barn = graner { $count } × { $each }
log-abbey = Funda una abadia
log-wagon = Un carro puntuat segueix camí
log-barn = Construeix un graner
log-no-pennant = Un alcalde sense escut no puntua
choice-abbey = L’abadia en aquest forat
choice-barn = El graner en aquesta cantonada
refused-no-hole = Una abadia necessita una casella buida amb peces als quatre costats.
refused-far-from-wagon = Un carro només arriba a la seva peça i a les vuit del voltant.
refused-no-barn-site = Un graner necessita una cantonada de la peça nova on es trobin quatre peces, totes amb camp.
refused-barn-in-field = En aquest camp ja hi ha un graner.
prompt-abbey = Omple un forat amb l’abadia, o agafa una peça
prompt-last-abbey = L’última ocasió d’omplir un forat amb l’abadia
prompt-wagon = Fes avançar el carro, o torna’l a casa
prompt-barn = Construeix el graner en una cantonada marcada, o passa
pass-draw = Agafa una peça
pass-take-home = Cap a casa
tool-barn = Graner
note-barn = Un graner: puntua al final, i cap pagès no es queda al seu camp
tip-abbey = En lloc d’agafar una peça, la teva única abadia pot omplir un forat envoltat pels quatre costats. Els tanca tots i compta com un monestir.
tip-mayor = L’alcalde val tants seguidors com escuts té la seva ciutat. Sense cap escut no puntua.
tip-wagon = Un carro que ha puntuat pot passar a un camí, una ciutat o un monestir proper, lliure i incomplet.
tip-barn = On quatre camps es toquen en una cantonada, pots construir el graner. Els pagesos hi puntuen de seguida, i el graner rep 4 punts per ciutat al final.

## Set-up and results

rule-abbey-mayor = L’abadia i l’alcalde
rule-abbey-mayor-about = Una abadia per a qualsevol forat, alcalde, carro i graner.

## For spectators

option-abbey = { piece-abbey }
option-barn = { piece-barn }

legend-mayor = { figure-mayor }
legend-mayor-about = Un seguidor només per a ciutats, que compta com tants seguidors com escuts té la seva ciutat. Sense cap escut no puntua.
legend-wagon = { figure-wagon }
legend-wagon-about = Un seguidor per a camins, ciutats i monestirs. Un cop puntuat, pot passar a una zona propera, lliure i incompleta en lloc de tornar a casa.
legend-barn = { piece-barn }
legend-barn-about = Els pagesos del seu camp puntuen a l’acte i marxen. El graner s’hi queda, i al final dona 4 punts per cada ciutat completa que toca el camp.
legend-abbey = { piece-abbey }
legend-abbey-about = Peça jugada un cop per partida, en lloc de robar, en un forat voltat pels quatre costats. Tanca tot el que hi arriba i puntua com un monestir.

## The rule book

chapter-abbey = Abadia
book-abbey-title = L’abadia
book-abbey =
    Tens una abadia. En lloc de robar, la pots posar en un forat: una casella buida amb peces als quatre costats. Encaixa en qualsevol forat, i tanca tots els camins, ciutats i camps que hi arriben. S’ocupa i puntua com un monestir.
    Després de l’última peça, qui encara té l’abadia té una darrera ocasió de posar-la (criteri nostre).
    Una abadia no amplia res, així que no dona la segona peça del constructor ni estén la COVID-19. Toca tot el que tanca, i es pot infectar. El seu torn ha de posar una puça com qualsevol altre (criteri nostre).
book-mayor-title = L’alcalde
book-mayor =
    L’alcalde és un seguidor només per a ciutats. Per a la majoria compta com tants seguidors com escuts té la seva ciutat. La ciutat no dona més punts per ell.
    Sense cap escut continua ocupant la ciutat, però no puntua. Llavors la seva carta tampoc no val res (criteri nostre).
book-wagon-title = El carro
book-wagon =
    El carro és un seguidor per a camins, ciutats i monestirs. Quan la seva zona es completa i es puntua, pot anar a una altra de lliure i incompleta de la seva peça o de les vuit del voltant, o bé tornar a casa. Els propietaris trien per ordre, començant per qui té el torn.
    No es fa mai el test. A part d’això, hi arriba com si s’hi hagués posat: no pot anar on hi ha puces o brots actius, i pot rebre una carta, fins i tot en el torn d’un altre (criteri nostre).
book-barn-title = El graner
book-barn =
    Tens un graner. En lloc de posar una figura, el pots construir en una cantonada de la peça nova on es trobin quatre peces, totes amb camp, si aquell camp encara no en té cap. Un volcà no ho impedeix (criteri nostre).
    Els pagesos del camp puntuen a l’acte, 3 per ciutat completa, i tornen a casa. Ja no s’hi pot posar cap pagès, i els que s’hi uneixen més tard fan 1 per ciutat. El porc hi suma 1 en tots dos casos.
    Al final, cada graner dona 4 punts per cada ciutat completa que toca el seu camp. El drac no se’l menja, no es fa tests, no torna a casa i no pot fugir (criteri nostre).

## The lesson

lesson-abbey = L’abadia i l’alcalde
lesson-abbey-about = Guanya una ciutat amb l’alcalde, fes rodar el carro, alça un graner i omple un forat.
lesson-abbey-1 = Tens quatre novetats: un alcalde, un carro, un graner i una abadia. L’alcalde necessita una ciutat amb escuts, i aquesta peça en té un. Uneix-la a la ciutat de la peça inicial.
lesson-abbey-2 = L’alcalde compta com un seguidor per cada escut de la seva ciutat, i per tant creix amb ella. Sense cap escut no puntuaria. Posa’l en aquesta ciutat.
lesson-abbey-5 = El carro és un seguidor que pot seguir camí després de puntuar, i per això li convenen zones que es completin aviat. D’aquesta cruïlla en surten camins curts. Posa-la a l’oest de la peça inicial.
lesson-abbey-6 = Un carro pot anar a un camí, una ciutat o un monestir. Posa’l al camí del sud, que es pot completar amb una sola peça.
lesson-abbey-9 = Completa el camí del carro amb aquest monestir. Així també es forma una cantonada on es troben quatre peces, totes amb camp, just el lloc que necessita un graner.
lesson-abbey-10 = Un graner fa puntuar a l’acte els pagesos del seu camp, i els torna a casa. Després es queda el camp, i al final et dona 4 punts per ciutat completa. Construeix-lo en lloc d’una figura.
lesson-abbey-11 = El pagès ha fet 3 punts, i el camí 2. Ara el carro pot anar a una zona lliure i incompleta de la seva peça o de les vuit del voltant. Porta’l al monestir.
lesson-abbey-14 = El Blau té un cavaller a prop de la teva ciutat. Aquesta peça té un segon escut, que fa que el teu alcalde compti per dos. Uneix les ciutats, i superarà el cavaller.
lesson-abbey-15 = La ciutat només queda oberta cap al forat del mig, on encaixarien poques peces. Hi tens una cosa millor. Passa, i guarda’t els seguidors.
lesson-abbey-19 = Un cop per partida, en lloc de robar, pots posar l’abadia en qualsevol forat amb peces als quatre costats. Tanca tots els camins i ciutats que hi arriben. El Blau no t’ha volgut acabar la ciutat: fes-ho tu.
lesson-abbey-20 = Una abadia puntua com un monestir, i aquesta ja té les vuit peces al voltant. Posa-hi un monjo, i cobra 9 punts a més dels 12 de la ciutat.
lesson-abbey-end = El teu alcalde ha pres tota la ciutat al cavaller blau. Ell i el carro tornen per fer-los servir de nou, però el graner i l’abadia es juguen un sol cop. No es pot posar cap pagès al camp d’un graner, i el que s’hi uneix més tard torna a casa amb només 1 punt per ciutat.

## The worked examples

scene-abbey-barn = El Vermell pot omplir el racó al sud-est de la peça inicial i fer-hi un graner, que dona al seu pagès 3 punts per la ciutat. El pagès blau, unit més tard a aquell camp, només en rep 1.
scene-abbey-infected = L’abadia del Blau pot tancar la ciutat infectada. No amplia res, i per tant no s’estén res. Però toca aquella ciutat, i el Vermell la pot infectar si continua el camí.
scene-abbey-mayor = El Blau pot completar la ciutat de l’alcalde vermell. No té cap escut, així que l’alcalde no compta, i torna a casa sense punts tot i ser-hi sol.
scene-abbey-wagon-letter = El Blau pot completar el camí del carro vermell. Si el carro segueix fins a un lloc a l’abast del missatger, el Vermell rep una carta en el torn del Blau.
