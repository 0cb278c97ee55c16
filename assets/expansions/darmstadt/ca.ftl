# Darmstadt.

rule-darmstadt = Darmstadt
rule-darmstadt-about = Les esglésies paguen a qui té més seguidors a prop.
item-darmstadtium = Darmstadtium { $points }
item-church = més seguidors a prop { $points }
scoring-church = Bonificació de l’església
results-church = Esglésies
tip-church = { legend-sign-church-about }
legend-sign-church = Església
legend-sign-church-about = Un monestir. Quan es completa, qui té més seguidors a les seves nou llosetes guanya 3 punts més.
legend-sign-darmstadtium = Darmstadtium
legend-sign-darmstadtium-about = La seva ciutat val 3 punts més un cop completada.
book-darmstadt-title = Darmstadt
book-darmstadt =
    Una ciutat completada amb el Darmstadtium val 3 punts més, que cap catedral no multiplica.
    Una església és un monestir. Quan es completa, encara que sigui buida, qui té més seguidors a les seves nou llosetes guanya 3 punts. Cada seguidor compta com un, i tots els empatats puntuen.
    Una església es pot infectar, i la carta no inclou cap bonificació (criteri nostre). No en coneixem l’autor.
scene-darmstadt = Falta una casella al voltant de l’església. Omple-la: el vermell hi té l’únic seguidor a prop i guanya 3 punts.
