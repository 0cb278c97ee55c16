## The rules in the set-up

setup-rules = Regles
setup-in-play = En aquesta partida
setup-boxes = Tria expansions
setup-own = Els teus conjunts
setup-minutes = aprox. { $minutes } min
setup-hours = aprox. { $hours } h
setup-hours-minutes = aprox. { $hours } h { $minutes } min
setup-more-minutes = aprox. +{ $minutes } min

## Presets: at most about 15 letters each

preset-epidemic = Epidèmia
preset-classic = Clàssic
preset-first-game = Iniciació
preset-classic-plus = Clàssic plus
preset-everything = Tot
preset-surprise = Sorprèn-me

## The player's own presets

own-new = Desa aquestes regles
own-unnamed = Conjunt { $number }
own-save = Desa
own-replace = Substitueix
own-limits = Un conjunt desa les regles, no els jugadors. En pots tenir { $most }, amb noms de fins a { $letters } caràcters.
own-full = Els { $most } llocs són plens. Esborra un conjunt, o escriu-ne el nom per substituir-lo.
own-saved = Desats: { $saved } de { $most }
own-none = El que desis apareixerà aquí i entre els conjunts d’una partida nova.
own-unknown = També té regles que aquesta versió no coneix. Queden fora.

## Boxes of several rules

box-base = De la capsa del joc bàsic
box-count-king-robber = El comte, el rei i el bandoler
box-bridges-castles-bazaars = Ponts, castells i basars

## Rules: the name, and one line about it

rule-base-about = Camins, ciutats i monestirs, i res més per aprendre.
rule-hills-sheep = Turons i ovelles
rule-hills-sheep-about = Els pastors fan ramats i temen el llop. Els turons desfan empats.
rule-river-2 = El riu II
rule-river-2-about = La partida comença amb un riu que es bifurca.
rule-cult = El culte
rule-cult-about = Un santuari i un monestir veïns competeixen per completar-se.
rule-count = El comte de Carcassona
rule-count-about = Els seguidors esperen a la Ciutat i entren en una zona quan puntua.
rule-bridges = Ponts
rule-bridges-about = Un pont fa passar un camí per sobre d’un camp.
rule-castles = Castells
rule-castles-about = Una ciutat de dues peces pot ser un castell, que puntua com un veí.
rule-bazaars = Basars
rule-bazaars-about = Les peces següents se subhasten, i es paguen amb punts.
rule-big-top = El circ
rule-big-top-about = Un circ ambulant, piràmides d’acròbates i un director de pista.
