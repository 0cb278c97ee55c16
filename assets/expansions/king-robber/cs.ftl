# King and Robber.

## At the table

piece-king = Král
piece-robber = Loupežník
scoring-king = Králova města
scoring-robber = Loupežníkovy cesty
item-king-robber = uzavřeno { $count } × { $each }
log-king = Získává krále za město o { $count } kartičkách
log-robber = Získává loupežníka za cestu o { $count } kartičkách
# These two stand in half a card: at most about 9 letters.
title-size = { $count } kart.
title-vacant = volný
tip-king = Kdo uzavře dosud největší město, získá krále, ať v něm rytíře má, nebo ne. Na konci král přinese 1 bod za každé uzavřené město.
tip-robber = Kdo uzavře dosud nejdelší cestu, získá loupežníka, ať na ní družiníka má, nebo ne. Na konci loupežník přinese 1 bod za každou uzavřenou cestu.

## Set-up and results

rule-king-robber = Král a loupežník
rule-king-robber-about = Tituly za největší město a nejdelší cestu.
results-king = Král
results-robber = Loupežník

## For spectators

legend-king = { piece-king }
legend-king-about = Drží ho ten, kdo uzavřel dosud největší město. Na konci přinese 1 bod za každé uzavřené město na plánu.
legend-robber = { piece-robber }
legend-robber-about = Drží ho ten, kdo uzavřel dosud nejdelší cestu. Na konci přinese 1 bod za každou uzavřenou cestu na plánu.

## The rule book

book-titles-title = Král a loupežník
book-titles =
    Uzavřete-li město z více kartiček, než mělo kterékoli uzavřené před ním, získáte krále, ať v něm stojí čí rytíři chtějí. Rovnost nestačí a erby se nepočítají. Loupežník mění majitele stejně, podle cest.
    Na konci hry přinese král 1 bod za každé uzavřené město na stole a loupežník 1 bod za každou uzavřenou cestu.

## The worked examples

scene-king-robber-titles = Červený drží krále za město o dvou kartičkách. Modrý mu ho může vzít městem o třech, i když v něm žádný rytíř nestojí.
