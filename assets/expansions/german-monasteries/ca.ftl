# The German, Dutch and Japanese monasteries.

rule-german-monasteries = Monestirs d’Alemanya
rule-german-monasteries-about = Fes de monjo, o de prior que al final puntua quatre línies.
rule-dutch-monasteries = Monestirs neerlandesos i belgues
rule-dutch-monasteries-about = Sis monestirs més que admeten un prior.
rule-japanese-buildings = Edificis japonesos
rule-japanese-buildings-about = Sis temples que admeten un prior. Llosetes substitutes.
site-prior = Lloc del prior
role-prior = Prior
item-lines = llosetes en línia { $count } × { $each }
results-prior = Priors
note-prior = Es queda fins al final i puntua les quatre línies
tip-prior = { legend-prior-about }
legend-prior = { site-prior }
legend-prior-about = Un seguidor a la rosa dels vents és el prior del monestir. Es queda fins al final i puntua la seva lloseta i les línies contínues al nord, l’est, el sud i l’oest.
legend-sign-minster = Monestir alemany
legend-sign-minster-about = Admet un monjo o un prior, però no tots dos.
legend-sign-beguinage = Monestir neerlandès
legend-sign-beguinage-about = { legend-sign-minster-about }
legend-sign-pagoda = Edifici japonès
legend-sign-pagoda-about = { legend-sign-minster-about }
book-priors-title = { box-monasteries }
book-priors =
    Cadascun dels tres jocs té sis monestirs, que substitueixen els del joc bàsic. Un seguidor hi entra com a monjo, o es posa a la rosa dels vents com a prior. Tots dos n’exclouen els altres.
    El prior es queda fins al final, encara que l’entorn sigui ple. Llavors puntua 1 per la seva lloseta i 1 per cada lloseta de les línies contínues al nord, l’est, el sud i l’oest. Fa el test si el monestir s’infecta, i no rep cap carta (criteri nostre).
    Les llosetes japoneses són substitutes. No en coneixem els autors.
scene-priors = El vermell ha robat un monestir alemany. Posa’l al final de la fila i col·loca’t a la rosa dels vents: al final, el prior puntua tota la línia.
