## The rules in the set-up

setup-rules = Rules
setup-in-play = In this game
setup-boxes = Choose expansions
setup-own = Your presets
setup-minutes = roughly { $minutes } min
setup-hours = roughly { $hours } h
setup-hours-minutes = roughly { $hours } h { $minutes } min
setup-more-minutes = about +{ $minutes } min

## Presets: at most about 15 letters each

preset-epidemic = Epidemic
preset-classic = Classic
preset-first-game = First game
preset-classic-plus = Classic plus
preset-everything = Everything
preset-surprise = Surprise me

## The player's own presets

own-new = Save these rules
own-unnamed = My rules { $number }
own-save = Save
own-replace = Replace
own-limits = A preset keeps the rules, not the players. You can have { $most }, with names of up to { $letters } characters.
own-full = All { $most } places are taken. Delete a preset, or type its name to replace it.
own-saved = Saved: { $saved } of { $most }
own-none = What you save appears here, and among the presets of a new game.
own-unknown = It also has rules that this version lacks. They are left out.

## Boxes of several rules

box-base = From the base game’s box
box-count-king-robber = Count, King & Robber
box-bridges-castles-bazaars = Bridges, Castles & Bazaars

## Rules: the name, and one line about it

rule-base-about = Roads, cities and monasteries, and nothing else to learn.
rule-hills-sheep = Hills & Sheep
rule-hills-sheep-about = Shepherds gather flocks and risk the wolf. Hills break ties.
rule-river-2 = The River II
rule-river-2-about = The game opens with a river that forks.
rule-cult = The Cult
rule-cult-about = A shrine and a monastery side by side race to be completed.
rule-count = The Count of Carcassonne
rule-count-about = Followers wait in the City, and join a feature as it scores.
rule-bridges = Bridges
rule-bridges-about = A bridge carries a road across a field.
rule-castles = Castles
rule-castles-about = A city of two tiles may become a castle, which scores what a neighbour does.
rule-bazaars = Bazaars
rule-bazaars-about = The next tiles are auctioned, and paid for in points.
rule-big-top = Under the Big Top
rule-big-top-about = A travelling circus, pyramids of acrobats and a ringmaster.
