# The Labyrinths.

rule-labyrinths = Labyrinty
rule-labyrinths-about = Přidejte se na obsazenou cestu. Každý družiník přidá 2 body.
item-labyrinth = družiníci { $count } × { $each }
tip-labyrinth = { legend-sign-labyrinth-about }
legend-sign-labyrinth = Labyrint
legend-sign-labyrinth-about = Spojí čtyři cesty v jednu. Labyrint i každé prázdné rameno přijmou družiníka a dokončená cesta má o 2 body víc za každého na ní.
book-labyrinths-title = { rule-labyrinths }
book-labyrinths =
    Labyrint spojí své čtyři cesty v jednu. I když je obsazená, smíte dát družiníka na prázdný labyrint nebo na rameno, kde nestojí žádná figurka.
    Většina se počítá na celé cestě. Dokončená má o 2 body víc za každého družiníka na ní, ať patří komukoli. Pro nákazu i útěk je to jedna cesta a dopis bonus nemá (náš výklad).
    Fanouškovské kartičky vytvořil stalcupojoy. Všechny čtyři tu mají podobu té od vydavatele.
scene-labyrinths = Červený drží cestu. Modrý na ni položí labyrint a přesto si na něj smí stoupnout.
