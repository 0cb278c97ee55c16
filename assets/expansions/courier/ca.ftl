# The Courier.

## At the table

scoring-letter = Carta d’agraïment
log-letter = Rep una carta d’agraïment
log-courier = El missatger es mou
log-courier-eaten = El drac es menja el missatger
preview-letter = Arriba una carta: +{ $points } per a { $player }
preview-courier-eaten = El drac es menjarà el missatger
note-courier = El missatger: un seguidor posat al seu abast rep una carta
tip-courier = Un seguidor posat a la peça del missatger, o en una casella marcada a prop seu, rep una carta d’agraïment.
tip-letter = Una carta dona el que val fins ara la zona incompleta. El seguidor s’hi queda i la pot tornar a puntuar.

## Set-up and results

rule-courier = El missatger
rule-courier-about = Un seguidor posat a prop seu rep una carta, que puntua a l’acte.
rule-courier-no-tiles = El missatger sense peces de carta
rule-courier-no-tiles-switch = Sense peces de carta
rule-courier-no-tiles-about = Comença a la peça inicial i només es mou per repartir.
rule-courier-lines = Llarg abast
rule-courier-lines-switch = { rule-courier-lines }
rule-courier-lines-about = Arriba a tota la seva fila i columna.
results-letter = Cartes
fortune-deliveries = Cartes rebudes

## For spectators

legend-courier = { chapter-courier }
legend-courier-about = No és de ningú. Un seguidor acabat de posar al seu abast, si no és pagès, rep una carta que puntua a l’acte, i el missatger hi va.
legend-letter = { scoring-letter }
legend-letter-about = Dona el que valdria la zona incompleta del seguidor si la partida s’acabés ara, que pot ser 0. El seguidor s’hi queda i pot tornar a puntuar.
legend-sign-letter = Peça de carta
legend-sign-letter-about = El missatger salta a cadascuna d’aquestes sis peces quan es posa, i així un seguidor que hi vagi pot rebre una carta.

## The rule book

chapter-courier = Missatger
book-courier-title = El missatger
book-courier =
    El missatger no és de ningú. Salta a cadascuna de les sis peces de carta quan es posa, i abans de la primera és fora del tauler. En la variant sense peces de carta, comença a la peça inicial.
    Arriba a la seva peça i a les quatre que hi comparteixen un costat. Amb llarg abast, arriba a tota la seva fila i columna, encara que hi hagi buits.
book-letters-title = Cartes d’agraïment
book-letters =
    En acabar el torn, un seguidor que hi hagis posat rep una carta si continua a l’abast, en un camí, ciutat, monestir o jardí incomplet. El missatger hi va, i guanyes el que la zona donaria si la partida s’acabés ara, encara que no sigui res. El seguidor s’hi queda.
    Si dos ho compleixen, la rep el que s’ha posat primer. Un seguidor que fuig de la pesta aquell torn la perd (criteri nostre).

## The lesson

lesson-courier = El missatger
lesson-courier-about = Posa seguidors a prop del missatger, i puntua abans que acabin la feina.
lesson-courier-1 = El missatger no és de ningú, i espera fora del tauler. Una peça amb una carta el fa venir. Continua el camí amb aquesta.
lesson-courier-2 = Al final del torn dona les gràcies a un seguidor acabat de posar a la seva peça, o en una de les quatre del costat. Posa un seguidor al camí.
lesson-courier-5 = La carta t’ha donat el que el camí valdria al final de la partida, 2 punts, i el seguidor s’hi queda. El cavaller blau és en diagonal al missatger, i no ha rebut res. Posa aquest monestir just al sud del missatger.
lesson-courier-6 = Un monestir incomplet val 1 punt, i 1 més per cada peça que l’envolta. Posa-hi un monjo, i el missatger hi anirà.
lesson-courier-9 = Això ha fet 3 punts, però el missatger serveix tothom: el Blau se l’ha endut per 1. Segueix-lo, i posa la teva peça al costat de la seva.
lesson-courier-10 = Una ciutat incompleta val 1 punt per cada peça i escut. Posa-hi un cavaller per rebre una carta de 2.
lesson-courier-13 = Una carta no resta res de la puntuació posterior. Completa el teu camí, i el cobraràs sencer.
lesson-courier-14 = Aquesta peça és fora de l’abast del missatger, i un seguidor no hi rebria cap carta. Passa, i cobra els 4 punts del camí.
lesson-courier-end = Un seguidor acabat de posar a prop del missatger puntua a l’acte la seva zona incompleta, i la pot tornar a puntuar més tard. No reben carta els pagesos, ni un seguidor la zona del qual es completa aquell torn. Vigila on deixes el missatger per a qui juga després!

## The worked examples

scene-courier-cathedral = El Vermell pot posar un cavaller al costat del missatger, en una ciutat amb catedral. Incompleta, una ciutat així no val res, però el missatger hi va igualment.
scene-courier-completed = El Vermell pot completar i ocupar la ciutat al nord del missatger. El cavaller puntua i torna a casa abans que el missatger surti, i per això no rep cap carta.
scene-courier-letter = El Vermell ha robat una peça de carta, que fa venir el missatger. Un cavaller posat en aquesta peça puntua a l’acte la ciutat incompleta, i s’hi queda.
scene-courier-lines = Aquí el missatger arriba a tota la seva fila i columna. Un seguidor a l’altre cap del camí també rep una carta.
scene-courier-reach = El missatger arriba a la seva peça i a les quatre del costat, però a cap en diagonal. Els pagesos no reben mai cartes.
