# The Wheel of Fortune.

rule-wheel-of-fortune = La Roda de la Fortuna
rule-wheel-of-fortune-about = Les llosetes marcades mouen un porc per sis esdeveniments.
rule-wheel-of-fortune-full = La roda amb totes les llosetes
rule-wheel-of-fortune-full-about = El mateix, amb 53 llosetes normals més.
site-crown = Corones de la roda
role-crown = { figure-meeple }
piece-wheel-pig = El porc de la roda
word-fortune = Fortuna
word-taxes = Impostos
word-famine = Fam
word-storm = Tempesta
word-inquisition = Inquisició
word-plague = Pestilència
wheel-fortune = Fortuna: el jugador actiu guanya 3 punts
wheel-taxes = Impostos: els cavallers puntuen pels companys i pels escuts
wheel-famine = Fam: els pagesos puntuen 1 per ciutat completada
wheel-storm = Tempesta: cada seguidor a la mà val 1 punt
wheel-inquisition = Inquisició: cada monjo guanya 2 punts
wheel-plague = Pestilència: tothom retira un seguidor
scoring-wheel = La roda
item-wheel = esdeveniment { $count } × { $each }
item-crowns = corones { $count } × { $each }
results-wheel = Roda
choice-crown = { $figure } a una corona: { $name }
choice-withdraw = Retira: { $figure }
tool-crown = Corona
tool-withdraw = Retira
prompt-crown = En lloc d’una figura, aposta un seguidor per on s’aturarà el porc
prompt-withdraw = Pestilència: retira un dels teus seguidors
shortlist-withdraw = Qui torna a casa
log-withdrawn = { $figure } retirat
note-one-crown = Guanya 3 punts quan el porc s’hi atura
note-two-crowns = Guanya 6 punts quan el porc s’hi atura, o 3 si no està sol
refused-on-the-wheel = Aquesta lloseta és part de la roda.
refused-crowns-taken = No queda cap corona lliure en aquest sector.
refused-not-on-land = Aquest seguidor no és en cap lloseta de terreny.
tip-wheel = { legend-wheel-pig-about }
tip-withdraw = El porc s’ha aturat a la pestilència: tothom s’endú a casa un seguidor seu, sense punts.
tip-crown = { legend-crown-about }
legend-wheel-pig = { piece-wheel-pig }
legend-wheel-pig-about = Una lloseta amb la marca de la roda mou el porc aquests sectors. Passa l’esdeveniment on s’atura, i les corones d’allà paguen.
legend-crown = { site-crown }
legend-crown-about = En lloc d’una figura, un seguidor pot anar a una corona de la roda. Quan el porc s’hi atura guanya 3 punts, o 6 si està sol en dues corones, i torna a casa.
legend-sign-wheel-one = Roda: 1
legend-sign-wheel-one-about = En robar aquesta lloseta, el porc de la roda avança aquests sectors.
legend-sign-wheel-two = Roda: 2
legend-sign-wheel-two-about = { legend-sign-wheel-one-about }
legend-sign-wheel-three = Roda: 3
legend-sign-wheel-three-about = { legend-sign-wheel-one-about }
chapter-wheel = Roda
book-wheel-of-fortune-title = { rule-wheel-of-fortune }
book-wheel-of-fortune =
    La roda comença la partida. Quan robes una lloseta marcada, el porc avança aquests sectors en sentit horari. Passa l’esdeveniment, paguen les corones, i després poses la lloseta.
    Cap puça, drac, portal ni carro no arriba a les setze caselles de la roda, i els seguidors de les corones no fan tests ni reben cartes (criteri nostre). De Klaus-Jürgen Wrede. Una de les llosetes normals és substituta.
book-sectors-title = Els sis esdeveniments
book-sectors =
    Fortuna (sol): el jugador actiu guanya 3 punts. Impostos (bossa): cada cavaller puntua 1 per cada cavaller del seu amo a la ciutat, i 1 per escut. Fam (espiga): cada pagès puntua 1 per ciutat completada vora el seu camp.
    Tempesta (llamp): cada seguidor a la mà val 1. Inquisició (creu): cada monjo guanya 2. Pestilència (calavera): tothom retira un seguidor. Les majories no compten, i qui puntua es queda.
book-crowns-title = Les corones
book-crowns = En lloc d’una figura, pots posar un seguidor en una corona lliure. Quan el porc s’atura en aquest sector guanya 3 punts, o 6 si està sol on hi ha dues corones, i torna a casa. Al final no puntua (criteri nostre).
scene-wheel-of-fortune = Posa la lloseta i un seguidor en una corona dels Impostos. La lloseta del blau hi portarà el porc.
