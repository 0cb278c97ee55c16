# Model-made, from the English file. Each paragraph is a single line.

## The base game

chapter-base = Joc bàsic
book-turn-title = El torn
book-turn =
    Roba una peça i posa-la al costat de les de la taula. Allà on tingui una veïna, la ciutat ha de tocar ciutat; el camí, camí, i el camp, camp. Una peça que no encaixa enlloc surt del joc, i en robes una altra.
    Després hi pots posar un seguidor. Per acabar, es puntuen els camins, ciutats i monestirs que la peça ha completat, i els seus seguidors tornen als propietaris.
book-followers-title = Seguidors
book-followers =
    En tens set. Un seguidor només va a la peça que acabes de posar, en una zona (tot un camí, ciutat, monestir o camp) sense seguidors de cap color.
    Una peça posterior pot unir dues zones en una. Llavors s’endú els punts qui hi té més seguidors, i en cas d’empat cadascú els cobra sencers.
book-roads-title = Camins
book-roads = Un camí és complet quan té els dos extrems tancats o forma un circuit. Dona 1 punt per peça. Una peça compta un sol cop, encara que el camí hi passi dues vegades.
book-cities-title = Ciutats
book-cities = Una ciutat és completa quan no té cap obertura a la muralla ni cap forat. Dona 2 punts per peça i 2 per escut. La més petita, de dues peces, en dona 4.
book-monasteries-title = Monestirs
book-monasteries = Un monestir és complet quan les vuit caselles que l’envolten tenen peça. Dona 9 punts.
book-end-title = El final de la partida
book-end =
    La partida s’acaba amb la pila. Llavors puntua cada zona incompleta amb seguidors: un camí, 1 per peça; una ciutat, 1 per peça i 1 per escut; un monestir, 1 i 1 més per cada peça que l’envolta.
    Guanya el total més alt, i els empatats comparteixen la victòria.

## Farmers

chapter-farmers = Pagesos
book-farmers-title = Pagesos
book-farmers = Un seguidor posat en un camp s’hi ajeu com a pagès. Els camins, les ciutats i els rius separen els camps. Un camp no es completa mai, així que el pagès s’hi queda fins al final. Com tot seguidor, necessita un camp on encara no hi hagi ningú.
book-field-scoring-title = Què dona un camp
book-field-scoring = Al final, un camp dona 3 punts per cada ciutat completa que toca, sigui de la mida que sigui. Se’ls endú qui hi té més pagesos, i en cas d’empat cadascú els cobra sencers. Una ciutat pot comptar per a diversos camps. Una ciutat incompleta no dona res.

## COVID-19

chapter-covid = COVID-19
book-infection-title = La primera infecció
book-infection =
    La peça de la COVID-19 arriba amb una fitxa a la ciutat i una altra al camp marcat, i aquell torn no s’estén res més. És en algun lloc de la pila o, en la variant des de l’inici, ja a la taula.
    Una fitxa infecta tota la seva zona, que puntua com sempre. Completar una zona no la cura ni la protegeix (criteri nostre).
book-spread-title = El contagi
book-spread =
    Si la teva peça amplia una zona infectada, has d’infectar una zona sana adjacent a qualsevol d’infectada. Una peça estén com a màxim una fitxa, i dues zones són adjacents si es toquen en una peça (criteri nostre). Una peça al costat d’un monestir no l’amplia.
    Quan les 20 fitxes són en joc, tries l’objectiu i després cures la zona infectada que vulguis, que perd totes les fitxes (criteri nostre).
book-tests-title = Tests
book-tests =
    Una figura roba una targeta quan es posa en una zona infectada, i quan la seva zona s’infecta per una fitxa o per una unió. La que ja era dins la infecció no en torna a robar.
    De les 30 targetes, 20 són negatives: la figura es queda. Nou són positives: torna a casa sense punts. Una és la mort: surt del joc. Només es tornen a barrejar quan s’han acabat totes.
    Primer roben les figures de qui té el torn, i després les dels altres per ordre, les més antigues abans (criteri nostre).

## The Courier

chapter-courier = Missatger
book-courier-title = El missatger
book-courier =
    El missatger no és de ningú. Salta a cadascuna de les sis peces de carta quan es posa, i abans de la primera és fora del tauler. En la variant sense peces de carta, comença a la peça inicial.
    Arriba a la seva peça i a les quatre que hi comparteixen un costat. Amb llarg abast, arriba a tota la seva fila i columna, encara que hi hagi buits.
book-letters-title = Cartes d’agraïment
book-letters =
    En acabar el torn, un seguidor que hi hagis posat rep una carta si continua a l’abast, en un camí, ciutat, monestir o jardí incomplet. El missatger hi va, i guanyes el que la zona donaria si la partida s’acabés ara, encara que no sigui res. El seguidor s’hi queda.
    Si dos ho compleixen, la rep el que s’ha posat primer. Un seguidor que fuig de la pesta aquell torn la perd (criteri nostre).

## The Plague

chapter-plague = Pesta
book-outbreaks-title = Brots
book-outbreaks =
    A la pila hi ha sis focus, cap entre les 17 primeres peces, sense comptar el riu. Cadascun inicia un brot actiu i numerat allà on es posa. Qui en posa un no escampa cap puça aquell torn.
    No es pot posar cap figura sobre un brot actiu, ni tampoc en una peça amb puça (criteri nostre).
book-fleas-title = Puces
book-fleas =
    Després d’un brot, cada torn ha de posar una puça: després de la peça, i abans o després de la figura. Va a una peça sense puça, mai a un focus, que comparteixi un costat amb un brot actiu o una puça activa. Totes les figures que hi ha tornen a casa sense punts.
    Una puça és activa mentre una cadena de puces l’uneix a un brot actiu; si no, és latent (criteri nostre). Amb les 18 en joc, se’n mou una: latent, si pot ser, i cap que la nova necessiti com a enllaç (criteri nostre).
book-flight-title = La fugida
book-flight =
    Després del primer brot pots, un cop per torn, moure una figura teva pel seu camí, ciutat o camp fins a una altra peça. Pot anar tan lluny com vulguis, però sense trepitjar cap puça ni cap brot actiu.
    Ja hi pot haver altres figures, i la zona pot estar a punt de puntuar-se. Fugir no obliga a fer cap test. Una figura en un monestir o jardí no pot fugir.
book-eradication-title = L’erradicació
book-eradication =
    Si un torn comença sense puces a la reserva i amb dos o més brots actius, s’acaba el de número més baix. També cal que no hi hagi cap puça latent (criteri nostre).
    La seva peça queda segura per sempre: hi poden anar figures, i les puces no hi arriben mai.

## The Princess & the Dragon

chapter-dragon = Drac
book-dragon-title = El drac
book-dragon =
    El drac vola a cada volcà quan es posa, i no es pot posar cap figura a la seva peça. No es roba cap peça de drac abans del primer volcà (criteri nostre).
    Una peça de drac inicia una cacera, després de la teva figura i abans de puntuar. El drac fa sis passos, cadascun a una peça que comparteixi un costat amb la seva. Els jugadors els trien per torns, començant per tu. No repeteix cap peça en una cacera, i un atzucac l’atura. Tota figura que troba torna a casa sense punts.
    També es menja el missatger, que torna amb la següent peça de carta o, si no n’hi ha en joc, a la següent peça que es posi (criteri nostre). No toca graners, fitxes ni puces, i una figura que fuig pot passar per la seva peça però no aturar-s’hi (criteri nostre).
book-fairy-title = La fada
book-fairy =
    En lloc de posar una figura, fins i tot amb un volcà, pots dur la fada a un seguidor teu. El drac no entra mai a la seva peça. Ella s’hi queda quan el seguidor en marxa.
    Guanyes 1 punt cada cop que el teu torn comença amb ella al costat d’un seguidor teu, i 3 quan es puntua la zona d’aquest, la guanyi qui la guanyi. Aquests 3 també els dona al recompte final, però no per una carta ni per un abat retirat (criteri nostre).
    No protegeix dels tests ni de les puces (criteri nostre).
book-princess-title = La princesa
book-princess = Si la teva peça mostra la princesa, en lloc de posar una figura pots enviar a casa, sense punts, un seguidor de la seva ciutat. Pot ser de qualsevol jugador, i també un alcalde o un carro. Després no es pot posar el fantasma.
book-portal-title = El portal màgic
book-portal =
    Si la teva peça mostra un portal, un seguidor pot anar a qualsevol altra peça, a una zona lliure i incompleta. El constructor i el porc no hi poden passar.
    Hi arriba com si s’hi hagués posat: es fa el test en una zona infectada, no pot anar on hi ha puces o brots actius, i pot rebre una carta (criteri nostre).

## Abbey & Mayor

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
    Hi arriba com si s’hi hagués posat: es fa el test en una zona infectada, no pot anar on hi ha puces o brots actius, i pot rebre una carta, fins i tot en el torn d’un altre (criteri nostre).
book-barn-title = El graner
book-barn =
    Amb pagesos, tens un graner. En lloc de posar una figura, el pots construir en una cantonada de la peça nova on es trobin quatre peces, totes amb camp, si aquell camp encara no en té cap. Un volcà no ho impedeix (criteri nostre).
    Els pagesos del camp puntuen a l’acte, 3 per ciutat completa, i tornen a casa. Ja no s’hi pot posar cap pagès, i els que s’hi uneixen més tard fan 1 per ciutat. El porc hi suma 1 en tots dos casos.
    Al final, cada graner dona 4 punts per cada ciutat completa que toca el seu camp. El drac no se’l menja, no es fa tests, no torna a casa i no pot fugir (criteri nostre).

## The other expansions

chapter-more = Més
book-abbot-title = L’abat
book-abbot =
    L’abat és un seguidor només per a monestirs i jardins. Un jardí puntua com un monestir, i ningú més no hi pot anar.
    En lloc de posar una figura el pots retirar, i guanyes el que val la seva zona amb la peça nova. Si aquesta peça l’acaba de completar, puntua de la manera habitual i no es pot retirar.
book-river-title = El riu
book-river =
    La font substitueix la peça inicial. Primer surten deu peces de riu i després el llac, i cadascuna ha de continuar el riu. Dos revolts seguits no poden girar cap al mateix costat, tret que hi hagi un tram recte entremig.
    Cap figura no va al riu. El riu separa els camps, excepte al voltant de la font i del llac.
book-inns-title = Hostals i catedrals
book-inns =
    Un camí complet amb hostal dona 2 punts per peça. Una ciutat completa amb catedral en dona 3 per peça i 3 per escut. Incomplets, no donen res, ni al final ni per una carta. Un segon hostal o catedral no canvia res.
    El seguidor gran compta com a dos per a la majoria.
book-goods-title = Mercaderies
book-goods = Si completes una ciutat, t’endús el vi, el blat i la tela que hi apareixen, la puntuï qui la puntuï. Al final, qui té més unitats de cada mercaderia guanya 10 punts, i també qui hi empata. Cal tenir-ne almenys una.
book-builder-title = El constructor i el porc
book-builder =
    Es posen en lloc d’un seguidor, allà on ja en tens un. No compten per a la majoria, i tornen a casa quan en marxa el teu últim seguidor.
    El constructor va a un camí o ciutat incomplets. Ampliar-los més tard et dona una segona peça, mai una tercera. Aquest torn doble continua tenint una sola puça i una sola fugida.
    El porc va a un camp. Si guanyes aquell camp, cada ciutat et dona 4 punts en lloc de 3.
book-phantom-title = El fantasma
book-phantom = El fantasma és un seguidor corrent amb un privilegi: després de posar una altra figura o de retirar l’abat, també el pots posar, en una altra zona lliure de la mateixa peça. També pot ser l’única figura del torn. No pot anar a un jardí.
