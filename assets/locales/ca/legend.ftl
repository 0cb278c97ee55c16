# Model-made. The English file says how long each message may be.

legend-meeple = { figure-meeple }
legend-meeple-about = Ocupa un camí, una ciutat, un monestir o un camp per a un jugador. Qui hi té més seguidors se n’endú els punts.
legend-farmer = { role-field }
legend-farmer-about = Un seguidor ajagut en un camp fins al final. Qui hi té més pagesos guanya 3 punts per cada ciutat completa que toca el camp.
legend-grave = Làpida
legend-grave-about = Una figura que ha sortit del joc per sempre. El seu propietari continua amb una de menys.
legend-sign-pennant = Escut
legend-sign-pennant-about = Fa que la ciutat valgui més: 2 punts si es completa, o 1 si al final encara és incompleta.
legend-city = Ciutat
legend-city-about = Dona 2 punts per peça i 2 per escut quan queda tota emmurallada i sense forats. Si al final és incompleta, en dona la meitat.
legend-road = Camí
legend-road-about = Dona 1 punt per peça quan té els dos extrems tancats o forma un circuit. Si queda incomplet, dona el mateix al final.
legend-monastery = Monestir
legend-monastery-about = Dona 9 punts quan l’envolten vuit peces. Si al final és incomplet, en dona 1, i 1 més per cada peça que l’envolta.
legend-field = Camp
legend-field-about = L’herba entre camins, ciutats i rius. Si es juga amb pagesos, al final dona 3 punts per cada ciutat completa que toca.
legend-garden = Jardí
legend-garden-about = Només hi pot anar un abat. Puntua com un monestir: 9 punts quan l’envolten vuit peces.
legend-river = Riu
legend-river-about = Es posa primer, de la font al llac. No dona punts ni hi va cap figura, però separa els camps.
legend-open = Casella lliure
legend-open-about = La peça robada encaixa en aquesta casella de traç discontinu: es pot girar perquè lligui amb totes les veïnes.
legend-last = Última peça
legend-last-about = El marc blanc assenyala l’última peça posada, per on acaba de créixer el tauler.
legend-leader = Al capdavant
legend-leader-about = La corona assenyala qui té més punts fins ara. El recompte final encara pot canviar l’ordre.
