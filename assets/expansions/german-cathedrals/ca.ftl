# Cathedrals in Germany.

rule-german-cathedrals = Catedrals d’Alemanya
rule-german-cathedrals-about = Els camins a una catedral valen el doble. Llosetes substitutes.
site-german-cathedral = Catedral alemanya
role-german-cathedral = Arquebisbe
item-german-cathedral = catedral { $points }
results-german-cathedral = Arquebisbes
tip-german-cathedral = { legend-german-cathedral-about }
legend-german-cathedral = { site-german-cathedral }
legend-german-cathedral-about = Un camí completat que acaba en aquesta catedral val el doble. L’arquebisbe puntua la llargada de tots els seus camins quan són complets.
book-german-cathedrals-title = { rule-german-cathedrals }
book-german-cathedrals =
    Un camí completat que acaba en una catedral val 2 per lloseta, o 3 amb posada. Cada tram seu en una lloseta de catedral compta per separat.
    La catedral és completa quan ho són tots els seus camins. Llavors l’arquebisbe en puntua les llargades, siguin de qui siguin, i al final les que tinguin. Un camí amb posada compta doble si és complet, i si no, res.
    Es pot infectar, i la carta paga la puntuació final. Les llosetes són substitutes, i la posada i la puntuació final, criteri nostre. De Klaus-Jürgen Wrede, si ho recordem bé.
scene-german-cathedrals = Acaba el camí del vermell a la catedral i valdrà el doble. Després, col·loca-hi un arquebisbe.
