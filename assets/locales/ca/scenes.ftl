# Model-made, from the English file.

scene-abbey-barn = El Vermell pot omplir el racó al sud-est de la peça inicial i fer-hi un graner, que dona al seu pagès 3 punts per la ciutat. El pagès blau, unit més tard a aquell camp, només en rep 1.
scene-abbey-infected = L’abadia del Blau pot tancar la ciutat infectada. No amplia res, i per tant no s’estén res. Però toca aquella ciutat, i el Vermell la pot infectar si continua el camí.
scene-abbey-mayor = El Blau pot completar la ciutat de l’alcalde vermell. No té cap escut, així que l’alcalde no compta, i torna a casa sense punts tot i ser-hi sol.
scene-abbey-wagon-letter = El Blau pot completar el camí del carro vermell. Si el carro segueix fins a un lloc a l’abast del missatger, el Vermell rep una carta en el torn del Blau.
scene-courier-cathedral = El Vermell pot posar un cavaller al costat del missatger, en una ciutat amb catedral. Incompleta, una ciutat així no val res, però el missatger hi va igualment.
scene-courier-completed = El Vermell pot completar i ocupar la ciutat al nord del missatger. El cavaller puntua i torna a casa abans que el missatger surti, i per això no rep cap carta.
scene-courier-letter = El Vermell ha robat una peça de carta, que fa venir el missatger. Un cavaller posat en aquesta peça puntua a l’acte la ciutat incompleta, i s’hi queda.
scene-courier-lines = Aquí el missatger arriba a tota la seva fila i columna. Un seguidor a l’altre cap del camí també rep una carta.
scene-courier-reach = El missatger arriba a la seva peça i a les quatre del costat, però a cap en diagonal. Els pagesos no reben mai cartes.
scene-covid-builder-and-pig = Els constructors i els porcs també es fan tests. Posa la peça de la COVID-19 a l’extrem est del camí perquè se’l facin el pagès i el porc blaus, i després infecta el camí amb la segona peça del constructor.
scene-covid-cure = Les 20 fitxes d’infecció són al tauler, i en cal una altra. Una zona infectada ha de cedir les seves, i torna a estar sana.
scene-covid-early-setup = En la variant des de l’inici, la peça de la COVID-19 comença al costat de la inicial. La seva ciutat està infectada, i també el camp al nord del camí.
scene-covid-garden-and-river = Els jardins i els rius es poden infectar. Tanca per l’est el camí de la peça infectada, i la malaltia podrà arribar al riu o al jardí de l’abat.
scene-covid-negative = La peça del Blau pot continuar el camí infectat, i també té una ciutat sana. Un seguidor al camí s’ha de fer el test, i aquest sortirà negatiu.
scene-covid-positive = El Vermell ha robat la peça de la COVID-19. Si la uneix a la ciutat del Groc, la infecta, i el cavaller es fa el test abans de poder puntuar.
scene-covid-spread = En continuar el camí, el Vermell amplia el camp infectat i ha d’infectar alguna cosa que el toqui. El camí és buit, així que ningú no s’hi fa el test.
scene-dragon-courier = El Vermell ha robat una peça de drac, i pot guiar el drac fins al missatger. En aquesta partida no hi ha peces de carta, així que torna a la següent peça que es posi.
scene-dragon-fairy = El Blau ha robat una peça de drac, i el viatger vermell és just al costat del drac. La fada li barra la peça, així que la cacera ha de fer marrada i aviat arriba a un atzucac.
scene-plague-double-turn = El constructor vermell dona una segona peça si el seu camí creix, i el fantasma pot anar darrere d’un seguidor. Les dues meitats comparteixen una fugida i una puça, que pot esperar a la segona.
scene-plague-eradication = L’última puça és a punt de sortir de la reserva, així que el torn següent comença erradicant el brot més antic. Les seves puces queden latents, i són les primeres que es mouen.
scene-plague-flight = El Vermell ha de posar una puça, i a l’única peça possible hi ha un seguidor seu. Abans pot fugir pel seu camí.
scene-plague-last-word = El Blau pot completar la ciutat del Vermell. Una puça a la peça del cavaller l’envia a casa abans que es puntuï.
scene-plague-lift = Les 18 puces són al tauler, i en cal una altra. Pren-ne una d’un altre lloc, però cap que uneixi la nova amb el brot.
scene-plague-outbreak = El Vermell ha robat un focus, i la pesta esclata allà on el posi. A partir del torn del Blau, cada torn escampa una puça.
scene-plague-phantom = El Vermell ha robat un focus amb una ciutat i camins lliures. Cap figura no pot anar sobre un brot actiu, ni tan sols el fantasma.
