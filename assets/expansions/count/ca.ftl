# The Count of Carcassonne. The City goes by its name, since "ciutat" is any city.

## At the table

site-castle-district = Barri del castell
site-blacksmith-district = Barri de la ferreria
site-cathedral-district = Barri de la catedral
site-market-district = Barri del mercat
role-castle-district = { figure-meeple }
role-blacksmith-district = { figure-meeple }
role-cathedral-district = { figure-meeple }
role-market-district = { figure-meeple }
log-count = Mou el comte: { $site }
log-deployed = Fa sortir un seguidor: { $site }
choice-count = El comte: { $site }
prompt-district = Només puntuen els altres: pots dur un seguidor a Carcassona
prompt-count = Pots moure el comte. Ningú no surt del seu barri
prompt-deploy = Això està a punt de puntuar: hi envies algú de Carcassona?
prompt-market = S’acaba la partida: envies algú del mercat a un camp?
pass-leave-count = Deixa’l
pass-stay = Queda’t
refused-no-district = Tria un dels barris marcats de Carcassona.
refused-count-there = El comte és en aquest barri.
refused-not-in-district = No tens cap seguidor així al barri que correspon a aquesta zona.
refused-not-being-scored = De Carcassona, un seguidor només va a una zona que està a punt de puntuar.
refused-city-walls = Les muralles de Carcassona ho impedeixen.
note-castle-district = Els seus seguidors poden anar a una ciutat quan es completa
note-blacksmith-district = Els seus seguidors poden anar a un camí quan es completa
note-cathedral-district = Els seus seguidors poden anar a un monestir quan es completa
note-market-district = Al final, els seus seguidors poden anar a qualsevol camp
note-count = Hi ha el comte: ningú no en pot sortir
tip-district = Un seguidor a Carcassona espera que es completi una zona del seu barri, i llavors hi pot anar: del castell a ciutats, de la ferreria a camins, de la catedral a monestirs, del mercat a camps.
tip-count = Ningú no pot sortir del barri on és el comte. Posa’l on esperen els rivals.
tip-deploy = Un seguidor de Carcassona compta de seguida per a la majoria, encara que n’hi hagi d’altres, i torna a casa amb ells.

## For spectators

legend-count = El comte
legend-count-about = Ningú no pot sortir del barri on és. El pot moure qui envia un seguidor a Carcassona.
legend-castle-district = { site-castle-district }
legend-castle-district-about = Qui posa una peça que només puntua per als altres pot dur un seguidor a Carcassona. D’aquí pot anar a qualsevol ciutat quan es completa.
legend-blacksmith-district = { site-blacksmith-district }
legend-blacksmith-district-about = El seguidor que espera aquí pot anar a qualsevol camí quan es completa.
legend-cathedral-district = { site-cathedral-district }
legend-cathedral-district-about = El seguidor que espera aquí pot entrar a qualsevol monestir quan es completa.
legend-market-district = { site-market-district }
legend-market-district-about = El seguidor que espera aquí pot anar a qualsevol camp al final de la partida.

## The rule book

chapter-count = Comte
book-city-of-carcassonne-title = La ciutat de Carcassona
book-city-of-carcassonne =
    Dotze peces substitueixen la inicial. Els camins, els camps i les dues ciutats petites de fora muralla són normals. Per a un camp, i per al rei, Carcassona és una ciutat completa.
    Cap puça no va a les seves peces, i el drac no passa mai de la muralla. Els seguidors dels barris no es fan tests, no poden fugir i no reben cartes (criteri nostre).
book-entering-title = Entrar a Carcassona
book-entering =
    Si la teva peça dona punts per una zona a un rival i a tu cap, pots posar un seguidor en un barri, i després canviar el comte de barri. Els punts d’un ramat, la fada, el circ, una subhasta o una carta no compten per a ningú (criteri nostre).
    Del castell es va a ciutats, de la ferreria a camins, de la catedral a monestirs i del mercat a camps. Un seguidor només entra en un barri si pot ocupar-ne les zones. L’abat no hi entra mai, i sense pagesos el mercat és tancat (criteri nostre).
book-leaving-title = Sortir de Carcassona
book-leaving =
    Quan una peça completa un camí, una ciutat o un monestir, o un graner fa puntuar un camp, cada jugador, per ordre, hi pot dur seguidors del barri corresponent, si no hi ha el comte. Qui té el torn és l’últim. Compten per a la majoria, es fan el test si la zona està infectada, i tornen a casa amb els altres.
    Al final només es buida el mercat: per torns, cada jugador posa un seguidor en qualsevol camp (criteri nostre). Qui queda a Carcassona no puntua.
