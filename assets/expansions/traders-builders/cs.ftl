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
rule-traders-builders-about = Zboží za uzavření měst, druhá kartička za stavitele a prase.
results-goods = Zboží

## For spectators

legend-builder = { figure-builder }
legend-builder-about = Stojí na cestě nebo ve městě, kde má jeho majitel družiníka. Když majitel toto území rozšíří, přikládá v tom tahu ještě druhou kartičku.
legend-pig = { figure-pig }
legend-pig-about = Stojí na louce, kde má jeho majitel sedláka. Pokud majitel louku získá, vynese mu každé uzavřené město u ní 4 body místo 3.
legend-wine = { good-wine }
legend-wine-about = Zboží získané za uzavření měst, v nichž je vyobrazeno. Kdo má na konci nejvíc vína, obilí či sukna, dostane za každý druh 10 bodů.
legend-grain = { good-grain }
legend-grain-about = { legend-wine-about }
legend-cloth = { good-cloth }
legend-cloth-about = { legend-wine-about }
legend-sign-wine = { good-wine }
legend-sign-wine-about = Toto zboží bere ten, kdo město uzavře, i když v něm nemá družiníka. Největší zásoba každého druhu vynese na konci 10 bodů.
legend-sign-grain = { good-grain }
legend-sign-grain-about = { legend-sign-wine-about }
legend-sign-cloth = { good-cloth }
legend-sign-cloth-about = { legend-sign-wine-about }

## The rule book

book-goods-title = Zboží
book-goods = Za uzavření města dostanete víno, obilí a sukno, které je v něm vyobrazeno, ať už město boduje komukoli. Na konci hry vynese největší zásoba každého zboží 10 bodů, při shodě každému. Je třeba mít aspoň jeden kus.
book-builder-title = Stavitel a prase
book-builder =
    Umísťují se místo družiníka tam, kde už nějakého máte. Do převahy se nepočítají a jdou domů, když odtud odejde váš poslední družiník.
    Stavitel patří na neuzavřenou cestu nebo do neuzavřeného města. Jejich pozdější rozšíření vám přinese druhou kartičku, třetí nikdy. I takový dvojtah má jen jednu blechu a jeden útěk.
    Prase patří na louku. Pokud ji získáte, vynese vám každé město 4 body místo 3.
