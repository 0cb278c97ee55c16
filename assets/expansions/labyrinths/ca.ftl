# The Labyrinths.

rule-labyrinths = Els Laberints
rule-labyrinths-about = Entra en un camí ocupat. Cada seguidor hi suma 2.
item-labyrinth = seguidors { $count } × { $each }
tip-labyrinth = { legend-sign-labyrinth-about }
legend-sign-labyrinth = Laberint
legend-sign-labyrinth-about = Uneix quatre camins en un. El laberint i cada braç buit admeten un seguidor, i el camí completat val 2 punts més per cadascun.
book-labyrinths-title = { rule-labyrinths }
book-labyrinths =
    Un laberint uneix els seus quatre camins en un. Encara que estigui ocupat, pots posar un seguidor en un laberint buit, o en un braç on no hi hagi cap figura.
    La majoria es compta a tot el camí. Completat, val 2 punts més per cada seguidor, sigui de qui sigui. És un sol camí per a la infecció i la fugida, i la carta no té bonificació (criteri nostre).
    Les llosetes d’aficionat són de stalcupojoy. Aquí totes quatre tenen el disseny de la de l’editorial.
scene-labyrinths = El vermell ocupa el camí. El blau hi posa el laberint, i tot i així s’hi pot col·locar.
