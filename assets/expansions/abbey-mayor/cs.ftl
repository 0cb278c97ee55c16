# Abbey & Mayor.

## At the table

figure-mayor = Starosta
figure-wagon = Vůz
piece-abbey = Opatství
piece-barn = { tool-barn }
scoring-barn = Sedláci u statku
item-barn = statek { $count } × { $each }
log-abbey = Zakládá opatství
log-wagon = Obodovaný vůz jede dál
log-barn = Staví statek
log-no-pennant = Starosta bez erbu neboduje
choice-abbey = Opatství do této mezery
choice-barn = Statek na tento roh
refused-no-hole = Opatství potřebuje prázdné pole s kartičkami na všech čtyřech stranách.
refused-far-from-wagon = Vůz dojede jen po své kartičce a na osm okolních.
refused-no-barn-site = Statek potřebuje roh nové kartičky, kde se stýkají čtyři kartičky, všechny loukou.
refused-barn-in-field = Na té louce už stojí statek.
prompt-abbey = Zaplňte mezeru opatstvím, nebo si vezměte kartičku
prompt-last-abbey = Poslední možnost zaplnit mezeru opatstvím
prompt-wagon = Přesuňte svůj vůz, nebo ho vezměte domů
prompt-barn = Postavte statek na označený roh, nebo vynechte
pass-draw = Vzít kartičku
pass-take-home = Vzít domů
tool-barn = Statek
note-barn = Statek: boduje na konci a na jeho louce nezůstane žádný sedlák
tip-abbey = Místo tažení kartičky můžete svým jediným opatstvím zaplnit mezeru obklopenou ze všech čtyř stran. Všechny je uzavře a platí jako klášter.
tip-mayor = Starosta platí za tolik družiníků, kolik má jeho město erbů. Bez erbu nezíská nic.
tip-wagon = Obodovaný vůz může přejet na volnou neuzavřenou cestu, město nebo klášter poblíž.
tip-barn = Kde se v rohu stýkají čtyři louky, můžete postavit statek. Tamní sedláci bodují hned a statek dostane na konci 4 body za město.

## Set-up and results

rule-abbey-mayor = Opatství a starosta
rule-abbey-mayor-about = Opatství do každé mezery, starosta, vůz a statek.

## For spectators

option-abbey = { piece-abbey }
option-barn = { piece-barn }

legend-mayor = { figure-mayor }
legend-mayor-about = Družiník jen pro města. Počítá se za tolik družiníků, kolik má jeho město erbů, a bez erbu nezíská nic.
legend-wagon = { figure-wagon }
legend-wagon-about = Družiník pro cesty, města a kláštery. Po obodování smí místo návratu k majiteli přejet na volné neuzavřené území poblíž.
legend-barn = { piece-barn }
legend-barn-about = Sedláci na jeho louce hned bodují a odcházejí. Statek zůstává a na konci vynese 4 body za každé uzavřené město u této louky.
legend-abbey = { piece-abbey }
legend-abbey-about = Kartička, kterou hráč smí jednou za hru místo tažení položit do mezery obklopené ze čtyř stran. Ukončí vše, co do ní vede, a boduje jako klášter.

## The rule book

chapter-abbey = Opatství
book-abbey-title = Opatství
book-abbey =
    Máte jedno opatství. Místo tažení kartičky je smíte položit do mezery: na prázdné pole s kartičkami na všech čtyřech stranách. Hodí se do každé a ukončí všechny cesty, města i louky, které do ní vedou. Obsazuje se a boduje jako klášter.
    Po poslední kartičce má každý, kdo opatství ještě drží, poslední příležitost je položit (náš výklad).
    Opatství nic nezvětšuje, takže nepřináší druhou kartičku za stavitele a nešíří COVID-19. Dotýká se všeho, co ukončuje, a může se nakazit. I v tahu s ním musí přibýt blecha (náš výklad).
book-mayor-title = Starosta
book-mayor =
    Starosta je družiník jen pro města. Při určování převahy se počítá za tolik družiníků, kolik má jeho město erbů. Město díky němu nevynese víc.
    Bez erbu město stále obsazuje, ale nic nezíská. Ani jeho dopis pak nemá žádnou hodnotu (náš výklad).
book-wagon-title = Vůz
book-wagon =
    Vůz je družiník pro cesty, města a kláštery. Když se jeho území uzavře a oboduje, smí přejet na volné neuzavřené na své kartičce nebo na osmi okolních, jinak se vrátí domů. Majitelé volí v pořadí hry, počínaje hráčem na tahu.
    Na test nikdy nechodí. Jinak platí, jako by tam byl umístěn: nesmí k blechám ani na aktivní hejno a může dostat dopis, i v tahu jiného hráče (náš výklad).
book-barn-title = Statek
book-barn =
    Máte jeden statek. Místo umístění figurky ho smíte postavit na roh nové kartičky, kde se loukou stýkají čtyři kartičky, pokud na té louce ještě statek není. Sopka tomu nebrání (náš výklad).
    Sedláci na louce se hned obodují, 3 body za uzavřené město, a vrátí se. Dalšího tam položit nelze a ti, kdo se k ní připojí později, získají 1 bod za město. Prase v obou případech přidá 1.
    Na konci vynese každý statek 4 body za každé uzavřené město u své louky. Drak ho nesežere, nechodí na test ani domů a nemůže utéct (náš výklad).

## The lesson

lesson-abbey = Opatství a starosta
lesson-abbey-about = Získejte město starostou, jeďte s vozem dál, postavte statek a zaplňte mezeru.
lesson-abbey-1 = Máte čtyři novinky: starostu, vůz, statek a opatství. Starosta potřebuje město s erby a na této kartičce jeden je. Připojte ji k městu na startovní kartičce.
lesson-abbey-2 = Starosta se počítá za tolik družiníků, kolik má jeho město erbů, a tak s ním sílí. Bez erbu by nezískal nic. Postavte ho do tohoto města.
lesson-abbey-5 = Vůz je družiník, který po bodování může jet dál, a proto se hodí na území, jež se brzy uzavřou. Z této křižovatky povedou krátké cesty. Přiložte ji západně od startovní kartičky.
lesson-abbey-6 = Vůz smí stát na cestě, ve městě nebo v klášteře. Postavte ho na cestu k jihu, kterou uzavře jediná kartička.
lesson-abbey-9 = Uzavřete cestu s vozem tímto klášterem. Vznikne tím i roh, kde se loukou stýkají čtyři kartičky, a právě takové místo potřebuje statek.
lesson-abbey-10 = Statek nechá sedláky na své louce hned obodovat a vrátí je domů. Louku si pak drží a na konci vám dá 4 body za každé uzavřené město. Postavte ho místo figurky.
lesson-abbey-11 = Sedlák vynesl 3 body a cesta 2. Vůz teď smí přejet na volné neuzavřené území na své kartičce nebo na osmi okolních. Přesuňte ho do kláštera.
lesson-abbey-14 = Modrý má rytíře blízko vašeho města. Na této kartičce je druhý erb, s nímž se váš starosta počítá za dva. Spojte města a rytíře přečíslí.
lesson-abbey-15 = Město je otevřené už jen do mezery uprostřed, kam by se hodilo málo kartiček. Máte pro ni něco lepšího. Vynechte a družiníky si nechte.
lesson-abbey-19 = Jednou za hru smíte místo tažení položit své opatství do libovolné mezery s kartičkami na všech čtyřech stranách. Ukončí každou cestu i město, které do ní vedou. Modrý vaše město uzavřít nechtěl, udělejte to sami.
lesson-abbey-20 = Opatství se boduje jako klášter a kolem tohoto už leží všech osm kartiček. Postavte do něj mnicha a k 12 bodům za město získáte dalších 9.
lesson-abbey-end = Starosta vzal modrému rytíři celé město. On i vůz se vracejí k dalšímu použití, ale statek a opatství se hrají jen jednou. Na louku se statkem nelze položit sedláka a ten, který se k ní připojí později, jde domů jen s 1 bodem za město.

## The worked examples

scene-abbey-barn = Červený může zaplnit roh jihovýchodně od startovní kartičky a postavit statek, díky němuž jeho sedlák získá 3 body za město. Modrý sedlák, připojený k té louce později, dostane jen 1.
scene-abbey-infected = Modrý může opatstvím uzavřít nakažené město. Nic tím nezvětší, a tak se nic nešíří. Opatství se však města dotýká a Červený je může nakazit, když prodlouží cestu.
scene-abbey-mayor = Modrý může uzavřít město s červeným starostou. Není v něm erb, takže se starosta nepočítá a jde domů bez bodu, přestože je tam sám.
scene-abbey-wagon-letter = Modrý může uzavřít cestu s červeným vozem. Přejede-li vůz na místo v poslově dosahu, dostane Červený dopis v tahu Modrého.
