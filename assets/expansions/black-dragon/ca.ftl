# The Black Dragon.

rule-black-dragon = El Drac Negre
rule-black-dragon-about = Arriba cada 50 punts, i caça abans de cada puntuació.
piece-black-dragon = Drac negre
choice-black-dragon = El drac negre ve aquí
tool-black-dragon = { piece-black-dragon }
prompt-black-dragon = Mou el drac negre. Passos restants: { $steps }
shortlist-black-dragon = A qui es menja
log-black-dragon = Guia el drac negre
log-black-dragon-jumped = El drac negre aterra a la lloseta nova
log-returned-black-dragon = El drac negre es menja: { $figure }
log-dragon-eaten = El drac negre es menja el drac
log-fairy-eaten = El drac negre es menja la fada
preview-black-dragon = El drac negre aterrarà en aquesta lloseta
note-black-dragon = Fa un pas per cada element completat, i es menja tot el que troba
refused-black-dragon-there = El drac negre és en aquesta lloseta.
tip-black-dragon = { legend-black-dragon-about }
legend-black-dragon = { piece-black-dragon }
legend-black-dragon-about = El drac negre aterra a la lloseta nova cada cop que algú arriba a 50 punts més. Fa un pas per cada element completat, abans que puntuï, i envia a casa tothom que troba.
book-black-dragon-title = { rule-black-dragon }
book-black-dragon =
    Cada cop que algú arriba a 50, 100, 150 punts, etcètera, el drac negre aterra a la lloseta acabada de posar. Des d’aleshores, el jugador actiu el mou una lloseta per cada element que completa la nova, abans de puntuar, i mai enrere en una mateixa cacera.
    Allà on arriba, totes les figures tornen a casa sense punts, tret dels graners i dels cavallers als castells. També es menja la fada, el drac i el missatger. Ningú no es pot posar a la seva lloseta ni fugir-hi a través, i no toca fitxes ni puces (criteri nostre). De šmoula.
scene-black-dragon = El vermell és a punt de passar dels 50 punts. Completa la ciutat i el drac negre aterrarà a la lloseta que has posat.
