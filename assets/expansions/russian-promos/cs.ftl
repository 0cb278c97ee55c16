# The Russian promos.

rule-russian-promos = Ruská proma
rule-russian-promos-about = Chaloupka Baby Jagy a dvě pasti na družiníky.
site-hut = Chaloupka Baby Jagy
site-razboynik = Strom loupežníka Slavíka
site-vodyanoy = Vodníkovo jezero
role-hut = Host
role-razboynik = Zajatec
role-vodyanoy = { role-razboynik }
item-empty-squares = prázdná pole { $count } × { $each }
item-vodyanoy = zajatci { $count } × { $each }
results-hut = Chaloupka
results-vodyanoy = Vodník
choice-free = Osvobodit: { $figure }
tool-free = Osvobodit
prompt-free = Místo figurky osvoboďte jednoho svého zajatce
shortlist-free = Vaši zajatci
stake-freed-from-trap = { $figure } je volný a jde domů
tag-freed-from-trap = volný
log-freed = { $figure } je volný
preview-trapped = { $figure } padne do pasti
refused-vodyanoy-there = Na vodníkovu kartičku si nikdo sám nestoupne.
refused-not-trapped = Osvobodit lze jen vlastního družiníka z pasti, která nebyla právě položena.
tip-free = Místo figurky si smíte vzít domů jednoho svého chyceného družiníka.
tip-hut = { legend-hut-about }
tip-razboynik = { legend-razboynik-about }
tip-vodyanoy = { legend-vodyanoy-about }
legend-hut = { site-hut }
legend-hut-about = Chaloupka dává 1 bod a 1 za každé prázdné pole kolem: čím osamělejší, tím lépe.
legend-razboynik = { site-razboynik }
legend-razboynik-about = Loupežník Slavík chytí každého družiníka na své cestě, ještě než se boduje. Zůstanou, dokud nejsou osvobozeni.
legend-vodyanoy = { site-vodyanoy }
legend-vodyanoy-about = Vodník chytí každého družiníka na osmi polích kolem. Každý, kdo u něj na konci zůstane, stojí 2 body.
book-russian-promos-title = { rule-russian-promos }
book-russian-promos =
    Chaloupka Baby Jagy dává 1 bod a 1 za každé prázdné pole kolem. Při plném okolí jde host domů s 1 bodem.
    Loupežník Slavík chytí každého družiníka na cestě přes svou kartičku a vodník každého na osmi polích kolem své. Děje se to před bodováním. Místo figurky smíte jednoho svého osvobodit. Kdo je na konci ještě u vodníka, stojí 2 body.
    Všechna tři místa se mohou nakazit. Past pod blechou spí a zajatec nedostane dopis ani neuteče (náš výklad). Autora neznáme.
scene-russian-promos = Modrý si vzal loupežníka. Položte ho na cestu červeného a chytí jeho pocestného. Červený ho může s další kartičkou osvobodit.
