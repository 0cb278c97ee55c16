# Cathedrals in Germany.

rule-german-cathedrals = Katedrály v Německu
rule-german-cathedrals-about = Cesty ke katedrále bodují dvojnásob. Náhradní kartičky.
site-german-cathedral = Německá katedrála
role-german-cathedral = Arcibiskup
item-german-cathedral = katedrála { $points }
results-german-cathedral = Arcibiskupové
tip-german-cathedral = { legend-german-cathedral-about }
legend-german-cathedral = { site-german-cathedral }
legend-german-cathedral-about = Dokončená cesta, která končí u této katedrály, boduje dvojnásob. Její arcibiskup získá délku všech jejích cest, jakmile jsou dokončené.
book-german-cathedrals-title = { rule-german-cathedrals }
book-german-cathedrals =
    Dokončená cesta, která končí u katedrály, dává 2 body za kartičku, s hostincem 3. Každá její část na kartičce katedrály se počítá zvlášť.
    Katedrála je dokončená, když jsou dokončené všechny její cesty. Arcibiskup pak získá jejich délky, ať je drží kdokoli, a na konci hry ty dosavadní. Cesta s hostincem se počítá dvakrát, je-li dokončená, jinak vůbec.
    Může se nakazit a dopis platí závěrečné body. Kartičky jsou náhradní; hostinec a závěrečné bodování jsou náš výklad. Autorem je, pokud víme, Klaus-Jürgen Wrede.
scene-german-cathedrals = Ukončete cestu červeného u katedrály a dá dvojnásobek. Pak položte arcibiskupa.
