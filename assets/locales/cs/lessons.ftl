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
