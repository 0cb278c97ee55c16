# Hills & Sheep.

## At the table

figure-shepherd = Pastor
scoring-flock = Ramat
item-sheep = { $count ->
    [one] 1 ovella
    [many] { $count } d’ovelles
   *[other] { $count } ovelles
}
item-vineyards = vinyes { $count } × { $each }
log-buried = El turó enterra la peça següent
log-sheep = Treu { $count ->
    [one] 1 ovella
    [many] { $count } d’ovelles
   *[other] { $count } ovelles
}
log-wolf = Treu un llop
log-returned-wolf = El llop dispersa un ramat: { $figure } torna a casa
preview-buried = El turó enterra la peça següent
preview-sheep = Treu una fitxa: ovelles, o potser un llop
forces-grow = Amplia el camp del teu pastor: puntues el ramat o hi treus una fitxa
choice-grow = Treu una fitxa
choice-stable = Puntua el ramat
prompt-flock = Puntues el ramat de { $sheep }, o treus més fitxes? Un llop ({ $wolf } %) s’ho endú tot
prompt-closed-flock = El ramat de { $sheep } puntua ara. Abans treus una fitxa? Un llop ({ $wolf } %) s’ho endú tot
prompt-wolf = Un llop! El ramat s’ha perdut
note-flock = Un ramat: 1 punt per ovella quan va a l’estable o es tanca el seu camp
bag-tokens = bossa: { $count }
bag-wolf = llop { $wolf } %
tip-shepherd = Cada cop que amplies el camp del teu pastor, puntues les ovelles o en treus més. Un llop se les endú totes, i el ramat que queda al final no puntua.
tip-hill = Un turó enterra la peça següent de la pila. En un empat per una zona, només guanya qui hi té un seguidor en un turó.

## Results

results-flock = Ovelles
fortune-wolves = Ramats perduts

## For spectators

web-bag = { $count ->
    [one] fitxa a la bossa
    [many] de fitxes a la bossa
   *[other] fitxes a la bossa
}
legend-shepherd = { figure-shepherd }
legend-shepherd-about = Va a un camp, sigui de qui sigui, i hi aplega un ramat. Cada cop que el seu propietari amplia el camp, el ramat puntua o creix.
legend-flock = { scoring-flock }
legend-flock-about = El número són les ovelles. Quan un ramat va a l’estable o el camp es tanca, cada pastor del camp fa 1 punt per cada ovella que hi ha.
legend-wolf = Llop
legend-wolf-about = Dues de les 18 fitxes de la bossa. Envia a casa, sense punts, tots els pastors del camp.
legend-sign-hill = Turó
legend-sign-hill-about = S’alça sobre la peça següent de la pila, que ningú no veu. Un seguidor en un turó guanya l’empat per la seva zona.
legend-sign-vineyard = Vinya
legend-sign-vineyard-about = Suma 3 punts a cada monestir que es completa en una de les vuit caselles del voltant.

## The rule book

chapter-sheep = Ovelles
book-shepherd-title = El pastor
book-shepherd =
    El pastor no és un seguidor. En lloc d’una altra figura, va a un camp de la peça nova que no tingui pastor, amb pagesos o sense, i treu una fitxa de la bossa: d’1 a 4 ovelles, o un dels dos llops.
    Quan la teva peça amplia el seu camp, tries: dur el ramat a l’estable, o treure una altra fitxa. L’estable dona a cada pastor del camp 1 punt per cada ovella que hi ha, i els torna a casa. Un camp del tot tancat es puntua igual. Un llop els envia a casa sense res, i el final de la partida també.
    Es fa el test abans de la primera fitxa. Si se l’endú un test, una puça o el drac, només tornen a la bossa les seves ovelles (criteri nostre). Pot fugir de la pesta amb el ramat, i no rep cartes.
book-hills-title = Turons
book-hills =
    Quan poses un turó, la peça següent de la pila hi va a sota sense que ningú la vegi, i no té cap efecte (criteri nostre).
    En un empat per una zona, només se l’enduen els empatats que hi tenen un seguidor en un turó. Tenir-ne més d’un en turons no dona cap avantatge (criteri nostre).
book-vineyards-title = Vinyes
book-vineyards =
    Un monestir complet dona 3 punts més per cada vinya de les vuit caselles del voltant. Una abadia i un santuari també, però no un jardí ni una carta (criteri nostre).
    Una peça té dues ciutats que arriben al mateix costat. La ciutat que s’hi posa a tocar les uneix.
