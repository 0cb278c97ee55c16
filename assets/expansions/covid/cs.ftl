# COVID-19.

## At the table

prompt-infect = Zvětšili jste nákazu: zvolte, kam se rozšíří
prompt-cure = Došly žetony: zvolte území, které odevzdá svůj
prompt-testing = Figurka jde na test
sight-covid = Jen COVID-19
tests = Testy
tests-left = Zbylé testy
cards-left = { $count ->
    [one] zbývá 1 karta
    [few] zbývají { $count } karty
    [many] zbývá { $count } karty
   *[other] zbývá { $count } karet
}
cards-left-by-kind = { $negative }× negativní · { $positive }× pozitivní · { $death }× smrt
card-negative = Negativní
card-positive = Pozitivní
card-death = Smrt
fate-negative = zůstává
fate-positive = jde domů
fate-death = opouští hru
log-infected = Nakazí { $feature ->
    [city] město
    [road] cestu
    [river] řeku
    [field] louku
    [monastery] klášter
    [site] stanoviště
   *[garden] zahradu
}
log-cured = Vyléčí { $feature ->
    [city] město
    [road] cestu
    [river] řeku
    [field] louku
    [monastery] klášter
    [site] stanoviště
   *[garden] zahradu
}
log-tested-negative = { $figure } má negativní test, zůstává
log-tested-positive = { $figure } má pozitivní test, jde domů
log-tested-death = { $figure } umírá
log-reshuffled = Testovací karty se znovu míchají
choice-infect = Nakazit { $feature ->
    [city] toto město
    [road] tuto cestu
    [river] tuto řeku
    [field] tuto louku
    [monastery] tento klášter
    [site] toto stanoviště
   *[garden] tuto zahradu
}
choice-cure = Vyléčit { $feature ->
    [city] toto město
    [road] tuto cestu
    [river] tuto řeku
    [field] tuto louku
    [monastery] tento klášter
    [site] toto stanoviště
   *[garden] tuto zahradu
}
stake-tested = { $figure } půjde na test
stake-cured = { $figure } se vyléčí, a může jít znovu na test
tag-tested = test
tag-cured = vyléčen
tag-new-cure = sem přijde žeton
shortlist-infect = Koho nakazit?
shortlist-cure = Co vyléčit?
forces-infect = Zvětší nakažené území: nákazu musíte rozšířit
preview-cure = Šipka ukazuje, odkud žeton přijde
odds-tested = { $negative } % zůstane, { $positive } % domů, { $death } % smrt
unless-tested = Pokud nikdo neonemocní:
note-infected = Nákaza: kdo vstoupí, jde na test
refused-already-infected = To území už je nakažené.
refused-far-from-infection = To území se nedotýká žádného nakaženého.
refused-not-infected = To území není nakažené.
tip-infect = Zvětšili jste nakažené (fialové) území, a tak musíte nakazit jiné, které se některého nakaženého dotýká. Štítky ukazují, kdo by šel na test.
tip-test = Figurka, která se setká s nákazou, táhne kartu. Negativní: zůstává. Pozitivní: jde domů. Smrt: opouští hru.
tip-cure = Všech 20 žetonů nákazy je ve hře. Aby byl další, jedno nakažené území své žetony odevzdá a uzdraví se.

## Set-up and results

rule-covid = COVID-19
rule-covid-about = Nákaza se šíří z území na území. Koho zastihne, ten jde na test.
rule-covid-early = COVID-19 od začátku
rule-covid-early-switch = Od začátku
rule-covid-early-about = Jeho kartička leží vedle startovní. Z balíčku přijde často pozdě.
fortune-tests = Testy
fortune-positives = Pozitivní testy
fortune-deaths = Úmrtí
step-infect = { log-infected }
step-cure = { log-cured }

## For spectators

web-tokens = { $count ->
    [one] žeton nákazy v zásobě
    [few] žetony nákazy v zásobě
    [many] žetonu nákazy v zásobě
   *[other] žetonů nákazy v zásobě
}
web-cards = { $count ->
    [one] testovací karta zbývá v balíčku
    [few] testovací karty zbývají v balíčku
    [many] testovací karty zbývá v balíčku
   *[other] testovacích karet zbývá v balíčku
}
option-infect = Nakazit { $feature ->
    [city] město
    [road] cestu
    [river] řeku
    [field] louku
    [monastery] klášter
    [site] stanoviště
   *[garden] zahradu
}
option-cure = Vyléčit { $feature ->
    [city] město
    [road] cestu
    [river] řeku
    [field] louku
    [monastery] klášter
    [site] stanoviště
   *[garden] zahradu
}

legend-tint = Nákaza
legend-tint-about = Fialová značí nakaženou cestu, město či louku. Figurky, které nákaza zastihne, jdou na test, a kdo území zvětší, musí ji rozšířit.
legend-infection-token = Žeton nákazy
legend-infection-token-about = Jediný fialový žeton nakazí celou cestu, město, louku či jiné území. Je-li ve hře všech 20, další se získá vyléčením některého území.
legend-sign-covid = Kartička COVID-19
legend-sign-covid-about = Tady nákaza začíná: tato kartička přichází do hry s nakaženým městem a jednou nakaženou loukou.
legend-card-negative = Negativní test
legend-card-negative-about = Figurka, kterou zastihne nákaza, táhne kartu. S touto zůstává na místě. Ze 30 karet je 20 negativních.
legend-card-positive = Pozitivní test
legend-card-positive-about = Figurka, kterou zastihne nákaza, táhne kartu. S touto se bez bodů vrací majiteli. Ze 30 karet je 9 pozitivních.
legend-card-death = { card-death }
legend-card-death-about = Figurka, kterou zastihne nákaza, táhne kartu. S touto nadobro opouští hru. Ze 30 karet je smrt jen jedna.

## The rule book

chapter-covid = COVID-19
book-infection-title = První nákaza
book-infection =
    Kartička COVID-19 přichází s jedním žetonem nákazy ve městě a druhým na označené louce; nic dalšího se v tom tahu nešíří. Je někde v balíčku, nebo ve variantě od začátku rovnou na stole.
    Jeden žeton nakazí celé území, které se dál boduje jako obvykle. Uzavření území neuzdraví ani neochrání (náš výklad).
book-spread-title = Šíření
book-spread =
    Zvětší-li vaše kartička nakažené území, musíte nakazit jedno zdravé, které sousedí s kterýmkoli nakaženým. Kartička rozšíří nejvýš jeden žeton a území sousedí, když se dotýkají na některé kartičce (náš výklad). Kartička vedle kláštera ho nezvětšuje.
    Je-li ve hře všech 20 žetonů, zvolíte cíl a pak uzdravíte libovolné nakažené území, které přijde o všechny své žetony (náš výklad).
book-tests-title = Testy
book-tests =
    Figurka táhne kartu, když je umístěna na nakažené území a když se její území nakazí žetonem nebo spojením. Ta, která už v nákaze stojí, znovu netáhne.
    Ze 30 karet je 20 negativních: figurka zůstává. Devět je pozitivních: jde bez bodů domů. Jedna je smrt: opouští hru. Použité karty se zamíchají, až když dojdou všechny.
    Nejdřív táhnou figurky hráče na tahu, pak ostatních v pořadí hry, starší figurky dřív (náš výklad).

## The lesson

lesson-covid = COVID-19
lesson-covid-about = Šiřte nákazu, choďte na testy a udržte své družiníky zdravé.
lesson-covid-1 = Fialová znamená nákazu: tady jedno město a louku vedle něj. Nakažená území se bodují jako obvykle. Zvětšete nakažené město.
lesson-covid-2 = Kdo zvětší nakažené území, musí nemoc rozšířit. Žeton nákazy patří na zdravé území, které se dotýká kteréhokoli nakaženého. Nakazte prázdnou cestu.
lesson-covid-3 = Figurka umístěná na nakažené území hned táhne testovací kartu. Ze 30 karet je 20 negativních a ty neublíží. Riskněte to a postavte do města rytíře.
lesson-covid-6 = Negativní: váš rytíř zůstává, a když město poroste, znovu na test nepůjde. Modrý si vybral zdravé město. Teď to své uzavřete.
lesson-covid-7 = Tím se nakažené území zvětšilo, takže šíříte znovu. Na nově nakaženém území jdou na test všichni. Nakazte město Modrého.
lesson-covid-10 = Pozitivní: modrý rytíř šel domů bez bodů, zatímco vaše město dalo plných 6. Modrý má teď mnicha. Prodlužte nakaženou cestu.
lesson-covid-11 = Klášter se ničeho nakaženého nedotýká, takže je zatím mimo dosah. Nakazte louku kolem něj.
lesson-covid-12 = Na té louce nikdo nestál, takže nikdo nešel na test. Družiník na nakažené cestě by musel táhnout kartu. Neriskujte a vynechte.
lesson-covid-16 = Modrý zvětšil nakažené město, a tak musel šířit také. Prodlužte cestu na jejím druhém konci.
lesson-covid-17 = Díky nakažené louce je klášter na dosah. Nakazte ho a mnich bude muset táhnout kartu.
lesson-covid-18 = To byla jediná karta smrti: mnich nadobro opustil hru. Vynechte, a tím tah ukončíte.
lesson-covid-end = Kdo zvětší nakažené území, šíří; koho nákaza zastihne, jde na test. Negativní zůstává, pozitivní jde domů a smrt je konečná. Jakmile je ve hře všech 20 žetonů, bere se každý další z jiného území, které se tím uzdraví.

## The worked examples

scene-covid-builder-and-pig = Na test chodí i stavitelé a prasata. Přiložte kartičku COVID-19 na východní konec cesty, ať jde na test modrý sedlák i prase, a pak druhou kartičkou za stavitele nakazte cestu.
scene-covid-cure = Všech 20 žetonů nákazy je na plánu a je potřeba další. Jedno nakažené území musí své žetony odevzdat a uzdraví se.
scene-covid-early-setup = Ve variantě od začátku leží kartička COVID-19 vedle startovní. Nakažené je její město i louka severně od cesty.
scene-covid-garden-and-river = Nakazit lze i zahrady a řeky. Ukončete na východě cestu z nakažené kartičky a nemoc se může dostat na řeku nebo do opatovy zahrady.
scene-covid-negative = Kartička Modrého může prodloužit nakaženou cestu a má i zdravé město. Družiník na cestě musí na test, a ten bude negativní.
scene-covid-positive = Červený si vytáhl kartičku COVID-19. Přiloží-li ji k městu Žlutého, nakazí je a rytíř půjde na test dřív, než stihne bodovat.
scene-covid-spread = Prodloužením cesty Červený zvětší nakaženou louku a musí nakazit něco, co se jí dotýká. Cesta je prázdná, takže tam na test nikdo nejde.
