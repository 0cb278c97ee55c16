# Traders & Builders.

## At the table

figure-builder = Stavitel
figure-pig = Prase
good-wine = Víno
good-grain = Obilí
good-cloth = Sukno
scoring-goods = Zboží
item-pig = prase { $count } × { $each }
item-most = nejvíc { $name ->
    [wine] vína
    [grain] obilí
   *[cloth] sukna
}
prompt-second-half = Stavitel přináší druhou kartičku
card-goods = Zboží: { $list }
log-second-half = Stavitel přináší druhou kartičku
log-goods = Bere { $count } × { $good ->
    [wine] víno
    [grain] obilí
   *[cloth] sukno
}
tip-builder = Kartička, která rozšíří cestu nebo město s vaším stavitelem, vám v tomto tahu přinese ještě jednu.
tip-goods = Kdo uzavře město, bere jeho zboží. Za největší zásobu každého druhu je na konci 10 bodů.

## Set-up and results

rule-traders-builders = Kupci a stavitelé
rule-traders-builders-switch = { rule-traders-builders }
rule-traders-builders-about = Zboží za uzavření měst, druhá kartička za stavitele a prase.
results-goods = Zboží

## The rule book

book-goods-title = Zboží
book-goods = Za uzavření města dostanete víno, obilí a sukno, které je v něm vyobrazeno, ať už město boduje komukoli. Na konci hry vynese největší zásoba každého zboží 10 bodů, při shodě každému. Je třeba mít aspoň jeden kus.
book-builder-title = Stavitel a prase
book-builder =
    Umísťují se místo družiníka tam, kde už nějakého máte. Do převahy se nepočítají a jdou domů, když odtud odejde váš poslední družiník.
    Stavitel patří na neuzavřenou cestu nebo do neuzavřeného města. Jejich pozdější rozšíření vám přinese druhou kartičku, třetí nikdy. I takový dvojtah má jen jednu blechu a jeden útěk.
    Prase patří na louku. Pokud ji získáte, vynese vám každé město 4 body místo 3.
