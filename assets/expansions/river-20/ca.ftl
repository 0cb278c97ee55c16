# The 20th-anniversary River.

rule-river-20 = El Riu del 20è aniversari
rule-river-20-about = Un riu més llarg, en lloc del primer. Llosetes substitutes.
book-river-20-title = { rule-river-20 }
book-river-20 =
    Es juga com el Riu, i el substitueix: una font de dues caselles, quinze llosetes i un llac amb monestir. Amb el Riu II, tots dos són un sol riu des d’aquesta font.
    Només en sabem el nombre de llosetes, de manera que són substitutes i les regles, criteri nostre. De Klaus-Jürgen Wrede.
scene-river-20 = El riu neix d’una font de dues caselles. Continua’l.
