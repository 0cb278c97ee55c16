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

## COVID-19

lesson-covid = COVID-19
lesson-covid-about = Estén la infecció, fes tests i mantén sans els teus seguidors.
lesson-covid-1 = El violeta vol dir infecció: aquí, una ciutat i el camp del costat. Les zones infectades puntuen com sempre. Amplia la ciutat infectada.
lesson-covid-2 = Qui amplia una zona infectada ha d’estendre la malaltia. La fitxa va a una zona sana que en toqui qualsevol d’infectada. Infecta el camí buit.
lesson-covid-3 = Una figura posada en una zona infectada roba de seguida una targeta de test. De les 30, 20 són negatives i no fan cap mal. Arrisca’t i posa un cavaller a la ciutat.
lesson-covid-6 = Negatiu: el teu cavaller es queda, i no repetirà el test quan la ciutat creixi. El Blau ha triat una ciutat sana. Ara completa la teva.
lesson-covid-7 = Això ha ampliat una zona infectada, així que tornes a contagiar. En una zona acabada d’infectar, tothom es fa el test. Infecta la ciutat del Blau.
lesson-covid-10 = Positiu: el cavaller blau ha tornat a casa sense punts, i la teva ciutat ha fet els 6 sencers. Ara el Blau té un monjo. Continua el camí infectat.
lesson-covid-11 = El monestir no toca res d’infectat, i de moment queda fora de l’abast. Infecta el camp que l’envolta.
lesson-covid-12 = En aquell camp no hi havia ningú, i ningú no s’ha fet el test. Un seguidor al camí infectat hauria de robar una targeta. No t’arrisquis, i passa.
lesson-covid-16 = El Blau ha ampliat una ciutat infectada, i també ha hagut de contagiar. Continua el camí per l’altre extrem.
lesson-covid-17 = El camp infectat ha posat el monestir a l’abast. Infecta’l, i el monjo haurà de robar una targeta.
lesson-covid-18 = Era l’única targeta de mort: el monjo ha sortit del joc per sempre. Passa per acabar el torn.
lesson-covid-end = Si amplies una zona infectada, contagies; si la infecció t’atrapa, et fas el test. El negatiu es queda, el positiu torna a casa i la mort és definitiva. Quan les 20 fitxes són en joc, cada fitxa nova es pren d’una altra zona, que es cura.

## The Courier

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

## The Plague

lesson-plague = La pesta
lesson-plague-about = Escampa puces, envia els rivals a casa i fuig a temps.
lesson-plague-1 = Has robat un dels sis focus. La pesta esclata allà on es posa, i cap figura no hi pot anar. Posa’l al costat del monestir del Blau.
lesson-plague-4 = A partir d’ara cada torn ha d’escampar una puça, i el Blau ha posat la primera. La peça sempre va abans. Continua el camí cap a l’oest.
lesson-plague-5 = Aquesta peça no té cap puça, així que hi pot anar una figura. Posa un seguidor al camí.
lesson-plague-6 = La teva puça va a una peça al costat del brot, o d’una puça que hi estigui unida. Totes les figures d’aquella peça tornen a casa sense punts. Envia-la al monestir del Blau.
lesson-plague-7 = El monjo ha tornat a casa. Un cop per torn pot fugir una figura teva, però la teva encara no té cap puça al costat. Passa.
lesson-plague-10 = Ara la puça del Blau és just al costat del teu seguidor, i la pròxima el podria tocar. Posa la peça de manera que li allargui el camí.
lesson-plague-11 = Una figura pot fugir tan lluny com vulgui pel seu camí, ciutat o camp, però mai a través d’una puça. Els monjos no poden fugir. Tria el teu seguidor.
lesson-plague-12 = Porta’l a l’altre cap del camí, tan lluny de les puces com pugui.
lesson-plague-13 = Ja és fora de perill, però encara has de posar la puça d’aquest torn. Posa-la a la peça que ha deixat.
lesson-plague-17 = Les puces es tornen a acostar. No resten res al valor d’un camí, mentre el teu seguidor s’hi mantingui. Completa el camí.
lesson-plague-18 = Tu tries el moment de la puça, abans o després de posar un seguidor. El nou cavaller blau és al costat de les puces: envia’l a casa.
lesson-plague-19 = El monestir de la teva peça encara és net de puces. Posa-hi un monjo.
lesson-plague-20 = Abans de puntuar una zona, tens una última ocasió de fugir. No cal, així que passa i cobra 6 punts.
lesson-plague-end = Cada torn escampa una puça, i pot salvar una figura fent-la fugir. Quan les 18 puces són en joc, es mouen d’un altre lloc, i si hi ha diversos brots s’erradica el més antic. Les puces aïllades de tots els brots actius són latents: encara bloquegen la seva peça, però no s’escampen.

## The Princess & the Dragon

lesson-dragon = La princesa i el drac
lesson-dragon-about = Guia el drac, empara’t en la fada i guanya una ciutat per un portal.
lesson-dragon-1 = El drac no és de ningú, i vola a cada volcà quan es posa. Has robat el primer. Posa’l al costat del monestir blau, perquè el drac aterri a prop d’un rival.
lesson-dragon-2 = Cap figura no pot anar amb el drac. Però en lloc d’una figura sempre pots dur la fada a un seguidor teu, i el drac no entra mai a la seva peça. Envia-la al teu viatger.
lesson-dragon-5 = La fada et dona 1 punt per cada torn que comença amb ella al teu costat. Aquesta peça mostra un drac, i per tant inicia una cacera. Tanca-hi l’extrem oest del teu camí.
lesson-dragon-6 = La figura va abans de la cacera, i aquí un seguidor quedaria a l’abast del drac. Passa.
lesson-dragon-7 = El drac fa sis passos de peça en peça, i els jugadors els trien per torns, començant per tu. Tota figura que troba torna a casa sense punts. Guia’l cap al monjo blau.
lesson-dragon-9 = El Blau ha hagut de seguir, perquè el drac no repeteix cap peça en una cacera. Guia’l cap a l’est. La fada protegeix el teu viatger, i al Blau només li quedarà el pas cap al seu propi cavaller.
lesson-dragon-13 = Un atzucac ha escurçat la cacera, i el Blau ha posat un altre cavaller a la ciutat. La teva peça mostra la princesa, que mana a la ciutat on s’afegeix. Uneix-la a la del Blau.
lesson-dragon-14 = En lloc d’una figura, la princesa pot enviar a casa un cavaller de la seva ciutat. Expulsa el blau, i la ciutat quedarà lliure per a qui hi arribi primer.
lesson-dragon-17 = La fada també afegeix 3 punts quan es puntua la zona del seu seguidor. Completa el teu camí amb aquesta peça, que mostra un portal màgic.
lesson-dragon-18 = Un portal porta el teu seguidor a qualsevol peça, si la zona és lliure i incompleta. Posa un cavaller a la ciutat que ha buidat la princesa.
lesson-dragon-21 = El camí ha fet 5 punts, i la fada 3 més. Serveix tothom, i el Blau se l’ha enduta. El teu cavaller és al costat del drac: completa la seva ciutat abans d’una altra cacera.
lesson-dragon-22 = La fada es mou abans de puntuar res. Porta-la al teu cavaller, i afegirà els seus 3 punts als 12 de la ciutat.
lesson-dragon-end = Un volcà fa venir el drac, i una peça de drac el fa caçar, guiat per tothom per torns. La cacera va abans de puntuar, així que ni una zona completa no és segura. En lloc de posar una figura a la teva peça, pots moure la fada, recórrer a la princesa o passar per un portal.

## Abbey & Mayor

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
