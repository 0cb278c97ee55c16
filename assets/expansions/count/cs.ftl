# The Count of Carcassonne. The City goes by its name, since "město" is any city.

## At the table

site-castle-district = Hradní čtvrť
site-blacksmith-district = Kovářská čtvrť
site-cathedral-district = Katedrální čtvrť
site-market-district = Tržní čtvrť
role-castle-district = { figure-meeple }
role-blacksmith-district = { figure-meeple }
role-cathedral-district = { figure-meeple }
role-market-district = { figure-meeple }
log-count = Přesouvá hraběte: { $site }
log-deployed = Vysílá družiníka: { $site }
choice-count = Hrabě: { $site }
prompt-district = Bodovali jen ostatní: smíte dát družiníka do Carcassonne
prompt-count = Smíte přesunout hraběte. Z jeho čtvrti nikdo neodejde
prompt-deploy = Tady se bude bodovat: vyslat družiníka z Carcassonne?
prompt-market = Hra končí: vyslat družiníka z trhu na louku?
pass-leave-count = Nechat ho
pass-stay = Zůstat
refused-no-district = Zvolte jednu z označených čtvrtí Carcassonne.
refused-count-there = V té čtvrti je hrabě.
refused-not-in-district = Ve čtvrti pro toto území takového družiníka nemáte.
refused-not-being-scored = Z Carcassonne smí družiník jen na území, které se právě bude bodovat.
refused-city-walls = Tomu brání hradby Carcassonne.
note-castle-district = Odtud smějí družiníci do právě uzavřeného města
note-blacksmith-district = Odtud smějí družiníci na právě uzavřenou cestu
note-cathedral-district = Odtud smějí družiníci do právě uzavřeného kláštera
note-market-district = Odtud smějí družiníci na konci hry na kteroukoli louku
note-count = Je tu hrabě: nikdo nesmí odejít
tip-district = Družiník v Carcassonne čeká, až se uzavře území jeho čtvrti, a pak na ně smí vstoupit: z hradu do města, z kovárny na cestu, z katedrály do kláštera, z trhu na louku.
tip-count = Ze čtvrti, v níž stojí hrabě, nesmí nikdo odejít. Postavte ho tam, kde čekají soupeři.
tip-deploy = Družiník z Carcassonne se hned počítá do převahy, i když tam stojí jiní, a jde domů s nimi.

## For spectators

legend-count = Hrabě
legend-count-about = Ze čtvrti, v níž stojí, nesmí nikdo odejít. Přesunout ho smí ten, kdo dá družiníka do Carcassonne.
legend-castle-district = { site-castle-district }
legend-castle-district-about = Hráč, jehož kartička dá body jen ostatním, smí poslat družiníka do Carcassonne. Odtud může do kteréhokoli právě uzavřeného města.
legend-blacksmith-district = { site-blacksmith-district }
legend-blacksmith-district-about = Družiník, který tu čeká, může na kteroukoli právě uzavřenou cestu.
legend-cathedral-district = { site-cathedral-district }
legend-cathedral-district-about = Družiník, který tu čeká, může do kteréhokoli právě uzavřeného kláštera.
legend-market-district = { site-market-district }
legend-market-district-about = Družiník, který tu čeká, může na konci hry na kteroukoli louku.

## The rule book

chapter-count = Hrabě
book-city-of-carcassonne-title = Město Carcassonne
book-city-of-carcassonne =
    Startovní kartičku nahrazuje dvanáct kartiček. Cesty, louky a dvě malá města před hradbami jsou obyčejná území. Pro louku i pro krále je Carcassonne jedním uzavřeným městem.
    Na žádnou jeho kartičku nepřijde blecha a drak nikdy nevstoupí za hradby. Družiníci ve čtvrtích nechodí na test, nemohou utéct a nedostanou dopis (náš výklad).
book-entering-title = Do Carcassonne
book-entering =
    Přinese-li vaše kartička body za území soupeři a vám žádné, smíte dát jednoho družiníka do některé čtvrti a pak kamkoli přesunout hraběte. Body za stádo, vílu, cirkus, dražbu či dopis se nepočítají nikomu (náš výklad).
    Z hradu se chodí do měst, z kovárny na cesty, z katedrály do klášterů a z trhu na louky. Družiník smí jen do čtvrti, na jejíchž územích může stát. Opat nesmí do žádné a bez sedláků je trh zavřený (náš výklad).
book-leaving-title = Z Carcassonne
book-leaving =
    Když kartička uzavře cestu, město či klášter nebo se kvůli statku boduje louka, smějí tam hráči po řadě přesunout družiníky z příslušné čtvrti, pokud v ní není hrabě. Hráč na tahu je poslední. Počítají se do převahy, na nakaženém území jdou na test a vracejí se s ostatními.
    Na konci hry se vyprázdní jen trh: hráči střídavě pokládají po jednom družiníkovi na kteroukoli louku (náš výklad). Kdo v Carcassonne zůstane, nezíská nic.
