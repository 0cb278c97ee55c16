# Bridges, Castles & Bazaars.

## Bridges

piece-bridge = Pont
card-to-build = Per construir: { $list }
log-bridge = Construeix un pont
log-declined = Descarta una peça que necessita un pont
preview-bridge = Gasta un dels teus ponts
choice-bridge = Un pont sobre la peça nova
option-bridge = { piece-bridge }
tool-bridge = { piece-bridge }
prompt-bridge = Fes un pont sobre la teva peça, i després posa una figura
prompt-only-by-bridge = Només encaixa amb un pont: posa-la, o roba’n una altra
pass-discard = Una altra peça
refused-no-bridge-site = Un pont travessa la peça nova, entre dos costats de camp que donen a caselles buides.
refused-no-bridge = No et queden ponts, o ja n’has fet un amb aquesta peça.
refused-tile-fits = Una peça que encaixa sense pont s’ha de posar.
tip-bridge = Un pont fa passar un camí recte per sobre d’un camp. A les caselles amb un pont petit, la peça només hi encaixa amb un, i en tens pocs.

## Castles

piece-castle = Castell
scoring-castle = { piece-castle }
item-fief = com la zona del seu feu: { $points }
item-castles = castells { $count } × { $each }
log-castle = Fa un castell d’una ciutat petita
preview-castle = Ara cap punt: el cavaller es queda, i puntua la pròxima zona completada a les sis caselles veïnes
choice-castle = Fes-ne un castell
option-castle = { piece-castle }
prompt-castle = Fes un castell de la ciutat petita, o puntua-la ara
pass-score-city = Puntua-la ara
refused-no-castle-site = Un castell és una ciutat de dos semicercles que s’acaba de tancar amb el teu cavaller.
refused-castle-there = Un castell no admet cap altra figura.
note-castle = El seu cavaller puntua la pròxima zona completada en una de les sis caselles marcades
note-empty-castle = Per a un camp, compta com una ciutat completa que val 1 més
tip-castle = Un castell renuncia als 4 punts de la ciutat. A canvi, el cavaller cobra sencera la pròxima zona que es completi al costat, sigui de qui sigui.
results-castle = Castells

## Bazaars

scoring-price = Subhasta
item-price = preu { $points }
log-lot = Subhasta una peça: { $tile }
log-bid = Ofereix { $points }
log-no-bid = No apuja l’oferta
log-bought = S’endú la peça per { $points }
preview-bazaar = Un basar: si es juga amb basars, i fora d’una ronda de peces comprades, hi haurà subhasta
choice-lot = Subhasta: { $tile }
choice-bid = Ofereix { $number }
choice-buy = Compra la peça
choice-sell = Ven la peça
prompt-auction = Un basar: es destapen les peces següents per subhastar-les
prompt-lot = Tu fas la subhasta: tria la peça
prompt-bid = Fes la primera oferta. Si ningú no l’apuja, pagues i t’endús la peça
prompt-raise = L’oferta és de { $points }. Apuja-la un cop, o passa
prompt-deal = Compra la peça i paga { $points } al postor, o ven-la i cobra { $points }
prompt-bought-tile = agafa la peça de la subhasta
refused-no-such-lot = No queda cap peça així per subhastar.
refused-bad-bid = Una oferta ha de superar la més alta, i no pot passar de 999.
tip-bazaar = Cadascú rep una d’aquestes peces per al pròxim torn. Les ofertes són en punts. Qui subhasta té l’última paraula: compra o ven per l’oferta més alta.
results-price = Subhastes

## For spectators

web-lot-unsold = peça per subhastar
web-lot-offered = peça ara en subhasta
web-lot-sold = peça comprada, per posar
legend-bridge = { piece-bridge }
legend-bridge-about = Un camí recte per sobre del camp d’una peça. Permet posar una peça on un camí toparia amb un camp.
legend-castle = { piece-castle }
legend-castle-about = Una ciutat de dues peces que ha renunciat als punts. El cavaller puntua la pròxima zona completada a les seves caselles o a les quatre veïnes.
legend-castle-inactive = Castell buit
legend-castle-inactive-about = El cavaller ja no hi és. Per a un camp, compta com una ciutat completa que val 1 punt més.
legend-auction = { scoring-price }
legend-auction-about = Es destapa una peça per jugador. Cadascú en subhasta una, els altres ofereixen punts un cop, i qui subhasta compra o ven per l’oferta més alta.
legend-sign-bazaar = Basar
legend-sign-bazaar-about = Si es juga amb basars, posar-lo fa que se subhastin les peces de la ronda següent.

## The rule book

chapter-bridges = Ponts
book-bridges-title = Ponts
book-bridges =
    Tens tres ponts, o dos si sou cinc o sis, i en pots fer un amb cada peça. Un pont és un camí recte entre dos costats de camp oposats. No divideix cap camp, i s’ocupa com qualsevol camí.
    Et permet posar una peça on un camí topa amb un camp: va a la teva peça o a la veïna. Si la peça només encaixa així, en pots robar una altra. Si no cal, només el pots fer a la peça nova (criteri nostre), abans de posar la figura.
    Per a la COVID-19 toca tot el que hi ha a la seva peça. Els seguidors fugen per sobre i els pagesos per sota, i una puça a la peça els atrapa tots (criteri nostre).
book-castles-title = Castells
book-castles =
    Tens tants castells com ponts. Quan es tanca una ciutat de dos semicercles amb el teu cavaller, en pots fer un castell. Ara no dona res, i ell s’hi queda.
    El feu són les seves dues caselles i les dues de cada banda. Quan una peça posterior hi completa una zona, fins i tot un altre castell, el cavaller la cobra sencera i torna a casa. Si n’hi ha diverses, cobra la més alta (criteri nostre). Al final no puntua. Per a un camp, un castell és una ciutat completa que val 1 més.
    Per al rei no és una ciutat. Ni el drac ni les puces no atrapen el cavaller, que no pot fugir, però el castell es pot infectar (criteri nostre).
book-bazaars-title = Basars
book-bazaars =
    Després d’un torn amb un basar, es destapa una peça per jugador. El següent en subhasta una i fa la primera oferta en punts, que pot ser 0. Els altres que no tenen peça l’apugen un cop o passen. Llavors qui subhasta compra per l’oferta més alta, i la paga al postor, o li ven la peça. Si ningú no l’ha apujada, la paga i no la cobra ningú. L’última peça és de franc.
    Els punts poden baixar de zero, i cap oferta no passa de 999 (criteri nostre). A la ronda següent cadascú posa la peça que ha comprat, i cap basar no obre una altra subhasta.
    Una peça comprada actua quan es posa. La carta va abans de la subhasta (criteri nostre).
