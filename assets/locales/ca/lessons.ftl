# Model-made, from the English file.

## The base game

lesson-base = El joc bàsic
lesson-base-about = Posa peces i seguidors, i puntua camins, ciutats i monestirs.
lesson-base-1 = Hola! A cada torn poses una peça, i els seus costats han d’encaixar amb les veïnes: camí amb camí, ciutat amb ciutat, camp amb camp. Continua el camí a la casella daurada.
lesson-base-2 = Ara pots posar un seguidor a la peça que acabes de col·locar. Posa’l al camí per ocupar-lo.
lesson-base-5 = El Blau ha posat un monjo en un monestir. Tu has robat un tros de ciutat amb un escut. Uneix-lo a la ciutat de la peça inicial.
lesson-base-6 = Només pots ocupar un camí o una ciutat mentre no hi hagi cap seguidor enlloc. Aquesta ciutat és lliure: posa-hi un cavaller.
lesson-base-9 = Una ciutat és completa quan la muralla no té cap obertura. Llavors dona 2 punts per cada peça i 2 per cada escut. Tanca ara la teva.
lesson-base-12 = Tres peces i un escut han fet 8 punts, i tornes a tenir el cavaller a la reserva. Un camí dona 1 punt per peça quan té els dos extrems tancats. El Blau n’ha tancat un amb una cruïlla; tanca tu l’altre.
lesson-base-13 = Abans de puntuar el camí, encara pots posar un seguidor. Un monestir dona 9 punts quan l’envolten vuit peces. Posa-hi un monjo.
lesson-base-16 = El teu camí de quatre peces ha fet 4 punts. Qualsevol peça a tocar del monestir, encara que sigui en diagonal, ajuda a completar-lo. Posa-hi aquesta al costat.
lesson-base-17 = Només tens set seguidors, i cadascun es queda fins que es completa la seva zona. No és mai obligatori posar-ne. Passa, i guarda aquest per a una ocasió millor.
lesson-base-end = Això és tot el torn: una peça, potser un seguidor i la puntuació. Si dues zones s’uneixen, puntua qui hi té més seguidors, i en cas d’empat, tots els empatats. Quan s’acaben les peces, les zones incompletes donen 1 punt per peça i escut, i guanya qui té més punts.

## Farmers

lesson-farmers = Pagesos
lesson-farmers-about = Ocupa camps, i cobra al final per les ciutats que toquen.
lesson-farmers-1 = Els camps només puntuen al final de la partida: 3 punts per cada ciutat completa que toquen. Comença completant aquesta petita ciutat.
lesson-farmers-2 = Un seguidor en un camp s’hi ajeu com a pagès, i s’hi queda tota la partida. Posa’n un al camp de darrere la ciutat.
lesson-farmers-5 = El Blau també té un pagès, però en un altre camp: els camins i les ciutats separen els camps. Eixampla el teu amb una peça que comença una segona ciutat.
lesson-farmers-6 = El teu pagès ja ocupa aquest camp, i no s’hi pot posar ningú més. La ciutat nova és lliure: posa-hi un cavaller.
lesson-farmers-9 = Una ciutat incompleta no dona res a un pagès. Completa aquesta, i donarà punts tant al cavaller com al pagès.
lesson-farmers-10 = El camp d’aquesta peça encara no toca el teu, així que és lliure. Posa-hi un segon pagès.
lesson-farmers-13 = El teu cavaller ha puntuat i ha tornat, però els pagesos no tornen mai. Els camps es poden unir, amb tots els seus pagesos. Uneix els teus dos camps.
lesson-farmers-14 = Ara tens dos pagesos en un camp. No donen més punts que un de sol, però guanyen una disputa. Passa per acabar el torn.
lesson-farmers-17 = Aquesta és l’última peça. Quan els camps s’uneixen, només puntua qui hi té més pagesos, o tots dos si empaten. Uneix el teu camp al del Blau.
lesson-farmers-18 = Són dos pagesos contra un, així que tot el camp és teu. Passa, i mira el recompte final.
lesson-farmers-end = El teu camp tocava dues ciutats completes, que han fet 6 punts, i la ciutat incompleta del Blau no hi ha afegit res. El pagès blau ha quedat en minoria. Els pagesos poden decidir una partida, però cadascun et costa un seguidor fins al final.
