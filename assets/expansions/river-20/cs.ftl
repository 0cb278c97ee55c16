# The 20th-anniversary River.

rule-river-20 = Řeka k 20. výročí
rule-river-20-about = Delší řeka místo té první. Náhradní kartičky.
book-river-20-title = { rule-river-20 }
book-river-20 =
    Hraje se jako Řeka a nahrazuje ji: pramen o dvou polích, patnáct kartiček a jezero s klášterem. S Řekou II tvoří jednu řeku z tohoto pramene.
    Známe jen počet kartiček, takže jsou náhradní a pravidla jsou náš výklad. Autor: Klaus-Jürgen Wrede.
scene-river-20 = Řeka začíná pramenem o dvou polích. Veďte ji dál.
