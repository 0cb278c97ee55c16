# Castle Lords.

rule-castle-lords = Hradní páni
rule-castle-lords-about = Pánova cesta boduje 1 + 2 + 3 + … Náhradní kartičky.
item-lord = hradní pán { $points }
tip-lord = { legend-sign-lord-about }
legend-sign-lord = Panský hrad
legend-sign-lord-about = Družiník zde je hradní pán. Vyhraje-li svou dokončenou cestu, boduje za její kartičky 1 + 2 + 3 a tak dále.
book-castle-lords-title = { rule-castle-lords }
book-castle-lords =
    Družiník na konci cesty v panském hradě je hradní pán. Vyhrajete-li tu cestu při dokončení, bodují vám její kartičky 1 + 2 + 3 a tak dále. Hostinec zdvojí jen běžné body a nedokončená cesta bonus nemá.
    Nemá ho ani dopis. Kdo do hradu uteče, stane se pánem (náš výklad). Autoři: Trebuchet a členové Carcassonne Central. Kartičky jsou náhradní.
scene-castle-lords = Červený hradní pán drží cestu o třech kartičkách. Ukončete ji klášterem: čtyři kartičky dají 1 + 2 + 3 + 4.
