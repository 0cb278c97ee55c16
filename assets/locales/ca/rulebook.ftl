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

## The other expansions

chapter-more = Més
