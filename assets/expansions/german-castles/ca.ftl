# Castles in Germany.

rule-german-castles = Castells d’Alemanya
rule-german-castles-about = Llosetes dobles que es juguen de la mà. Llosetes substitutes.
site-german-castle = Castell alemany
piece-german-castle = { site-german-castle }
role-german-castle = Castlà
item-german-castles = castells { $count } × { $each }
results-german-castle = Castells alemanys
choice-take = Posa aquest castell
prompt-take = Posa un castell de la mà, o roba una lloseta
refused-no-such-castle = No tens aquest castell, o no encaixa enlloc.
refused-castles-touch = Un castell no en pot tocar un altre, ni per una cantonada.
tip-german-castle = { legend-german-castle-about }
legend-german-castle = { site-german-castle }
legend-german-castle-about = Una lloseta doble. El castlà guanya 12 punts quan s’omplen les deu caselles del voltant, i cada camí o ciutat completats que hi passin, 3 més.
book-german-castles-title = { rule-german-castles }
book-german-castles =
    Tens un castell, o dos amb dos o tres jugadors, i el pots posar en lloc de robar. No pot tocar cap altre castell. El castlà guanya 12 punts quan s’omplen les deu caselles del voltant o, al final, 2 i 1 per cada lloseta del voltant.
    Un camí o una ciutat completats valen 3 punts més per cada lloseta de castell on són. Amb la pila buida, la partida s’acaba amb el primer jugador que no en posa cap.
    Es pot infectar, i una puça a qualsevol de les caselles envia el castlà a casa. Les llosetes són substitutes, i els detalls, criteri nostre. De Klaus-Jürgen Wrede, si ho recordem bé.
scene-german-castles = El vermell té dos castells. Agafa el primer i acaba-hi el camí: valdrà 3 punts més.
