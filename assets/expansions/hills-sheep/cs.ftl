# Hills & Sheep.

## At the table

figure-shepherd = Pastýř
scoring-flock = Stádo
item-sheep = { $count ->
    [one] 1 ovce
    [few] { $count } ovce
    [many] { $count } ovce
   *[other] { $count } ovcí
}
item-vineyards = vinice { $count } × { $each }
log-buried = Pod kopcem mizí další kartička
log-sheep = Táhne { $count ->
    [one] 1 ovci
    [few] { $count } ovce
    [many] { $count } ovce
   *[other] { $count } ovcí
}
log-wolf = Táhne vlka
log-returned-wolf = Vlk rozhání stádo: { $figure } jde domů
preview-buried = Pod kopcem zmizí další kartička
preview-sheep = Táhne žeton: ovce, nebo možná vlka
forces-grow = Zvětší louku vašeho pastýře: stádo obodujete, nebo táhnete žeton
choice-grow = Táhnout žeton
choice-stable = Obodovat stádo
prompt-flock = Obodovat stádo za { $sheep }, nebo táhnout dál? Vlk ({ $wolf } %) vezme vše
prompt-closed-flock = Stádo za { $sheep } teď boduje. Táhnout ještě žeton? Vlk ({ $wolf } %) vezme vše
prompt-wolf = Vlk! Stádo je ztraceno
note-flock = Stádo: 1 bod za ovci, když se zažene do stáje nebo se louka uzavře
bag-tokens = v sáčku { $count }
bag-wolf = vlk { $wolf } %
tip-shepherd = Kdykoli zvětšíte louku svého pastýře, ovce obodujete, nebo táhnete další. Vlk vezme všechny a stádo, které zbude na konci hry, nevynese nic.
tip-hill = Pod kopcem zmizí další kartička z balíčku. Při shodě na území vyhrává jen ten, kdo má družiníka na kopci.

## Results

results-flock = Ovce
fortune-wolves = Stáda rozehnaná vlky

## For spectators

web-bag = { $count ->
    [one] žeton v sáčku
    [few] žetony v sáčku
    [many] žetonu v sáčku
   *[other] žetonů v sáčku
}
legend-shepherd = { figure-shepherd }
legend-shepherd-about = Stojí na louce, ať patří komukoli, a shání stádo. Kdykoli jeho majitel louku zvětší, stádo se oboduje, nebo roste.
legend-flock = { scoring-flock }
legend-flock-about = Číslo udává počet ovcí. Když se stádo zažene do stáje nebo se louka uzavře, získá každý pastýř na ní 1 bod za každou tamní ovci.
legend-wolf = Vlk
legend-wolf-about = Dva z 18 žetonů v sáčku. Pošle všechny pastýře z louky bez bodů domů.
legend-sign-hill = Kopec
legend-sign-hill-about = Leží na další kartičce z balíčku, kterou nikdo neuvidí. Družiník na kopci získá při shodě své území.
legend-sign-vineyard = Vinice
legend-sign-vineyard-about = Přidá 3 body každému klášteru, který se uzavře na některém z osmi polí kolem ní.

## The rule book

chapter-sheep = Ovce
book-shepherd-title = Pastýř
book-shepherd =
    Pastýř není družiník. Místo jiné figurky ho smíte dát na kteroukoli louku nové kartičky, kde pastýř není, i mezi sedláky. Hned táhne ze sáčku žeton: 1 až 4 ovce, nebo jednoho ze dvou vlků.
    Kdykoli vaše kartička zvětší jeho louku, volíte: zahnat stádo do stáje, nebo táhnout znovu. Ve stáji získá každý pastýř z louky 1 bod za každou tamní ovci a jde domů. Stejně se boduje louka uzavřená ze všech stran. Vlk je pošle domů bez bodů a konec hry také.
    Na test jde před prvním žetonem. Odstraní-li ho test, blecha nebo drak, vrátí se do sáčku jen jeho ovce (náš výklad). Před morem smí utéct i se stádem a dopis nedostane.
book-hills-title = Kopce
book-hills =
    Když přiložíte kopec, přijde pod něj lícem dolů další kartička z balíčku. Nemá žádný účinek, ať je na ní cokoli (náš výklad).
    Při shodě získají území jen ti z vyrovnaných hráčů, kteří v něm mají družiníka na kopci. Více družiníků na kopcích neznamená víc než jeden (náš výklad).
book-vineyards-title = Vinice
book-vineyards =
    Uzavřený klášter vynese o 3 body víc za každou vinici na osmi okolních polích. Platí to i pro opatství a svatyni, ne však pro zahradu ani pro dopis (náš výklad).
    Na jedné kartičce sahají dvě města ke stejné straně. Město, které se k ní přiloží, je spojí.
