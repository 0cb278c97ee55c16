# Model-made, from the English file.

## The base game

lesson-base = Základní hra
lesson-base-about = Přikládejte kartičky, stavte družiníky a bodujte cesty, města a kláštery.
lesson-base-1 = Vítejte! V každém tahu přiložíte jednu kartičku a její strany musí navazovat na sousední: cesta na cestu, město na město, louka na louku. Prodlužte cestu na zlatém poli.
lesson-base-2 = Teď smíte na právě přiloženou kartičku postavit jednoho družiníka. Postavte ho na cestu, a tím ji obsadíte.
lesson-base-5 = Modrý postavil mnicha do kláštera. Vy máte kus města s erbem. Připojte ho k městu na startovní kartičce.
lesson-base-6 = Cestu nebo město smíte obsadit, jen dokud tam nikde nestojí žádný družiník. Toto město je volné, postavte do něj rytíře.
lesson-base-9 = Město je uzavřené, když v jeho hradbách není mezera. Pak vynese 2 body za každou kartičku a 2 za každý erb. Teď to své uzavřete.
lesson-base-12 = Tři kartičky a erb daly 8 bodů a rytíře máte zpátky v zásobě. Cesta vynese 1 bod za kartičku, jakmile má oba konce uzavřené. Jeden uzavřel Modrý křižovatkou, vy uzavřete druhý.
lesson-base-13 = Než se cesta oboduje, smíte ještě umístit družiníka. Klášter vynese 9 bodů, jakmile ho obklopí osm kartiček. Postavte do něj mnicha.
lesson-base-16 = Vaše cesta ze čtyř kartiček dala 4 body. Každá kartička u vašeho kláštera, i rohem, ho přiblíží k uzavření. Přiložte tuto vedle něj.
lesson-base-17 = Družiníků máte jen sedm a každý zůstává na místě, dokud se jeho území neuzavře. Umístit ho nikdy nemusíte. Vynechte a nechte si ho na něco lepšího.
lesson-base-end = To je celý tah: kartička, případně družiník, pak bodování. Když území srostou, boduje ten, kdo tam má nejvíc družiníků, a při shodě všichni, kdo se o převahu dělí. Až kartičky dojdou, dají neuzavřená území 1 bod za každou kartičku a erb a vyhraje nejvyšší skóre.

## Farmers

lesson-farmers = Sedláci
lesson-farmers-about = Obsazujte louky a na konci získejte body za sousední města.
lesson-farmers-1 = Louky se bodují až na konci hry: 3 body za každé uzavřené město, kterého se dotýkají. Nejdřív uzavřete toto městečko.
lesson-farmers-2 = Družiník se na louku pokládá jako sedlák a zůstává tam celou hru. Položte jednoho na louku za městem.
lesson-farmers-5 = Modrý má také sedláka, ale na jiné louce: cesty a města louky oddělují. Rozšiřte tu svou kartičkou, která založí druhé město.
lesson-farmers-6 = Tuto louku už drží váš sedlák, takže na ni nikdo další nesmí. Nové město je volné, postavte do něj rytíře.
lesson-farmers-9 = Neuzavřené město sedlákovi nic nevynese. Uzavřete je a body z něj bude mít váš rytíř i sedlák.
lesson-farmers-10 = Louka na této kartičce se té vaší zatím nedotýká, takže je volná. Položte na ni druhého sedláka.
lesson-farmers-13 = Váš rytíř bodoval a vrátil se, sedláci se však nevracejí. Louky mohou srůst i se všemi svými sedláky. Spojte své dvě louky.
lesson-farmers-14 = Teď máte na jedné louce dva sedláky. Nevynesou víc než jeden, ale vyhrají spor o louku. Vynechte, a tím tah ukončíte.
lesson-farmers-17 = Tady je poslední kartička. Když se louky spojí, boduje jen hráč s nejvíce sedláky, při shodě oba. Spojte svou louku s loukou Modrého.
lesson-farmers-18 = Jsou to dva sedláci proti jednomu, takže celá louka je vaše. Vynechte a sledujte závěrečné bodování.
lesson-farmers-end = Vaše louka se dotýkala dvou uzavřených měst, což dalo 6 bodů, a neuzavřené město Modrého jí nic nepřidalo. Modrý sedlák zůstal v menšině. Sedláci mohou rozhodnout hru, ale každý vás až do konce stojí jednoho družiníka.

## COVID-19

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

## The Courier

lesson-courier = Posel
lesson-courier-about = Stavte družiníky poblíž posla a bodujte dřív, než dokončí práci.
lesson-courier-1 = Posel nikomu nepatří a čeká mimo plán. Kartička s dopisem ho k sobě přivolá. Prodlužte touto kartičkou cestu.
lesson-courier-2 = Na konci tahu poděkuje družiníkovi, který byl právě umístěn na jeho kartičku nebo na jednu ze čtyř sousedních. Postavte družiníka na cestu.
lesson-courier-5 = Dopis vynesl tolik, kolik by cesta dala na konci hry, 2 body, a váš družiník zůstává. Modrý rytíř stojí od posla úhlopříčně a nedostal nic. Přiložte tento klášter hned na jih od posla.
lesson-courier-6 = Neuzavřený klášter má hodnotu 1 bodu a 1 dalšího za každou kartičku kolem. Postavte do něj mnicha a posel za ním přijde.
lesson-courier-9 = To byly 3 body, jenže posel slouží všem: Modrý ho odlákal za 1 bod. Jděte za ním a přiložte svou kartičku vedle jeho.
lesson-courier-10 = Neuzavřené město má hodnotu 1 bodu za každou kartičku a erb. Postavte do něj rytíře a dostanete dopis za 2.
lesson-courier-13 = Dopis z pozdějšího bodování nic neubírá. Uzavřete svou cestu a vynese plný počet bodů.
lesson-courier-14 = Tato kartička je mimo poslův dosah, takže by tu družiník dopis nedostal. Vynechte a vezměte si 4 body za cestu.
lesson-courier-end = Družiník právě umístěný poblíž posla hned oboduje své neuzavřené území a později za ně může bodovat znovu. Dopis nedostanou sedláci ani družiník, jehož území se v tomtéž tahu uzavře. Pozor, kde posla necháte dalšímu hráči!

## The Plague

lesson-plague = Mor
lesson-plague-about = Šiřte blechy, posílejte soupeře domů a včas utíkejte.
lesson-plague-1 = Máte jedno ze šesti ohnisek. Kam je přiložíte, tam se objeví morové hejno a nesmí tam stát žádná figurka. Přiložte je vedle kláštera Modrého.
lesson-plague-4 = Odteď musí v každém tahu přibýt jedna blecha a první položil Modrý. Kartička jde vždy před ní. Prodlužte cestu na západ.
lesson-plague-5 = Na této kartičce blecha není, takže na ní figurka stát smí. Postavte družiníka na cestu.
lesson-plague-6 = Blecha patří na kartičku vedle morového hejna nebo vedle blechy, která je s ním spojená. Všechny figurky z té kartičky jdou bez bodů domů. Pošlete ji do kláštera Modrého.
lesson-plague-7 = Mnich šel domů. Jednou za tah smí jedna vaše figurka utéct, ale vedle té vaší zatím žádná blecha není. Vynechte.
lesson-plague-10 = Teď je blecha Modrého hned vedle vašeho družiníka a další by ho mohla zasáhnout. Přiložte kartičku tak, aby prodloužila jeho cestu.
lesson-plague-11 = Figurka může po své cestě, městě či louce utéct libovolně daleko, nikdy však přes blechu. Mniši utíkat nemohou vůbec. Zvolte svého družiníka.
lesson-plague-12 = Přesuňte ho na vzdálený konec cesty, co nejdál od blech.
lesson-plague-13 = Je v bezpečí, ale v tomto tahu ještě musíte položit blechu. Dejte ji na kartičku, kterou opustil.
lesson-plague-17 = Blechy se zase blíží. Cestě na hodnotě nic neuberou, dokud na ní váš družiník stojí. Uzavřete ji.
lesson-plague-18 = Kdy blechu položíte, je na vás: před umístěním družiníka, nebo po něm. Nový modrý rytíř stojí vedle blech, tak ho pošlete domů.
lesson-plague-19 = V klášteře na vaší kartičce zatím blechy nejsou. Postavte do něj mnicha.
lesson-plague-20 = Než se území oboduje, máte poslední možnost utéct. Není to třeba, tak vynechte a vezměte si 6 bodů.
lesson-plague-end = V každém tahu přibude blecha a jedna figurka se může zachránit útěkem. Jakmile je ve hře všech 18 blech, přesouvají se odjinud a nejstarší z více morových hejn je vyhubeno. Blechy odříznuté od všech aktivních hejn spí: své kartičky dál blokují, ale nešíří se.

## The Princess & the Dragon

lesson-dragon = Princezna a drak
lesson-dragon-about = Veďte draka, schovejte se u víly a získejte město tajnou chodbou.
lesson-dragon-1 = Drak nikomu nepatří a přiletí na každou sopku, jakmile je přiložena. Vytáhli jste první. Přiložte ji vedle modrého kláštera, ať drak přistane u soupeře.
lesson-dragon-2 = K drakovi žádná figurka nesmí. Místo figurky ale vždy smíte přesunout vílu ke svému družiníkovi a na její kartičku drak nevstoupí. Pošlete ji ke svému pocestnému.
lesson-dragon-5 = Víla vám dá 1 bod za každý tah, na jehož začátku stojí u vás. Na této kartičce je drak, takže začne lov. Ukončete jí svou cestu na západě.
lesson-dragon-6 = Figurka se umísťuje před lovem a družiníka by tu drak mohl dostihnout. Vynechte.
lesson-dragon-7 = Drak udělá šest kroků z kartičky na kartičku a hráči je volí střídavě, počínaje vámi. Každá figurka v jeho cestě jde bez bodů domů. Zaveďte ho k modrému mnichovi.
lesson-dragon-9 = Modrý musel dál, protože drak při jednom lovu nevstoupí na žádnou kartičku dvakrát. Veďte ho na východ. Vašeho pocestného chrání víla, a tak Modrému zbude jen krok na vlastního rytíře.
lesson-dragon-13 = Lov skončil dřív ve slepé uličce a Modrý postavil do města nového rytíře. Na vaší kartičce je princezna, která rozhoduje ve městě, k němuž ji přiložíte. Připojte ji k modrému.
lesson-dragon-14 = Místo umístění figurky smí princezna poslat jednoho rytíře ze svého města domů. Vykažte modrého a město bude volné pro toho, kdo přijde příště.
lesson-dragon-17 = Víla také přidá 3 body, když se boduje území jejího družiníka. Uzavřete svou cestu touto kartičkou, na které je tajná chodba.
lesson-dragon-18 = Tajnou chodbou dojde družiník na kteroukoli kartičku, je-li tam území volné a neuzavřené. Postavte rytíře do města, které princezna vyprázdnila.
lesson-dragon-21 = Cesta vynesla 5 bodů a víla další 3. Slouží ale všem a Modrý ji odvolal k sobě. Váš rytíř stojí hned vedle draka, proto jeho město uzavřete před dalším lovem.
lesson-dragon-22 = Víla se přesouvá dřív, než se boduje. Přiveďte ji ke svému rytíři a k 12 bodům za město přidá své 3.
lesson-dragon-end = Sopka draka přivolá a kartička s drakem ho pošle na lov, při němž ho střídavě vedou všichni. Loví se před bodováním, takže v bezpečí není ani uzavřené území. Místo figurky na svou kartičku smíte přesunout vílu, požádat princeznu nebo projít tajnou chodbou.

## Abbey & Mayor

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
