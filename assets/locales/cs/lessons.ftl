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
