# Castles in Germany.

rule-german-castles = Hrady v Německu
rule-german-castles-about = Dvojité kartičky, které hrajete z ruky. Náhradní kartičky.
site-german-castle = Německý hrad
piece-german-castle = { site-german-castle }
role-german-castle = Kastelán
item-german-castles = hrady { $count } × { $each }
results-german-castle = Německé hrady
choice-take = Položit tento hrad
prompt-take = Položte hrad z ruky, nebo si vezměte kartičku
refused-no-such-castle = Takový hrad nemáte, nebo se nikam nehodí.
refused-castles-touch = Hrad se nesmí dotýkat jiného, ani rohem.
tip-german-castle = { legend-german-castle-about }
legend-german-castle = { site-german-castle }
legend-german-castle-about = Dvojitá kartička. Její kastelán získá 12 bodů, jakmile je deset polí kolem plných, a každá dokončená cesta či město na ní o 3 víc.
book-german-castles-title = { rule-german-castles }
book-german-castles =
    Máte jeden hrad, ve dvou či třech hráčích dva, a smíte ho položit místo lízání. Nesmí se dotýkat jiného hradu. Jeho kastelán získá 12 bodů, když je deset polí kolem plných, nebo na konci 2 a 1 za každou kartičku kolem.
    Dokončená cesta či město má o 3 body víc za každý hrad, na jehož kartičce leží. Když dojde balíček, hra končí u prvního hráče, který žádný nepoloží.
    Hrad se může nakazit a blecha na kterémkoli poli pošle kastelána domů. Kartičky jsou náhradní a podrobnosti jsou náš výklad. Autorem je, pokud víme, Klaus-Jürgen Wrede.
scene-german-castles = Červený má dva hrady. Vezměte první a ukončete jím cestu: ta dá o 3 body víc.
