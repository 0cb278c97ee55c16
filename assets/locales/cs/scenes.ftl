# Model-made, from the English file.

scene-abbey-barn = Červený může zaplnit roh jihovýchodně od startovní kartičky a postavit statek, díky němuž jeho sedlák získá 3 body za město. Modrý sedlák, připojený k té louce později, dostane jen 1.
scene-abbey-infected = Modrý může opatstvím uzavřít nakažené město. Nic tím nezvětší, a tak se nic nešíří. Opatství se však města dotýká a Červený je může nakazit, když prodlouží cestu.
scene-abbey-mayor = Modrý může uzavřít město s červeným starostou. Není v něm erb, takže se starosta nepočítá a jde domů bez bodu, přestože je tam sám.
scene-abbey-wagon-letter = Modrý může uzavřít cestu s červeným vozem. Přejede-li vůz na místo v poslově dosahu, dostane Červený dopis v tahu Modrého.
scene-courier-cathedral = Červený může postavit rytíře vedle posla, do města s katedrálou. Neuzavřené nemá takové město žádnou hodnotu, a posel přesto přijde.
scene-courier-completed = Červený může uzavřít a obsadit město severně od posla. Rytíř boduje a vrátí se dřív, než posel vyrazí, takže dopis nedostane.
scene-courier-letter = Červený si vytáhl kartičku s dopisem, která přivolá posla. Rytíř, kterého na ni postaví, hned oboduje své neuzavřené město a zůstane.
scene-courier-lines = Tady posel dosáhne na celou svou řadu i sloupec. Dopis dostane i družiník na vzdáleném konci cesty.
scene-courier-reach = Posel dosáhne na svou kartičku a na čtyři sousední, ale ne na ty úhlopříčně. Sedláci dopis nikdy nedostanou.
scene-covid-builder-and-pig = Na test chodí i stavitelé a prasata. Přiložte kartičku COVID-19 na východní konec cesty, ať jde na test modrý sedlák i prase, a pak druhou kartičkou za stavitele nakazte cestu.
scene-covid-cure = Všech 20 žetonů nákazy je na plánu a je potřeba další. Jedno nakažené území musí své žetony odevzdat a uzdraví se.
scene-covid-early-setup = Ve variantě od začátku leží kartička COVID-19 vedle startovní. Nakažené je její město i louka severně od cesty.
scene-covid-garden-and-river = Nakazit lze i zahrady a řeky. Ukončete na východě cestu z nakažené kartičky a nemoc se může dostat na řeku nebo do opatovy zahrady.
scene-covid-negative = Kartička Modrého může prodloužit nakaženou cestu a má i zdravé město. Družiník na cestě musí na test, a ten bude negativní.
scene-covid-positive = Červený si vytáhl kartičku COVID-19. Přiloží-li ji k městu Žlutého, nakazí je a rytíř půjde na test dřív, než stihne bodovat.
scene-covid-spread = Prodloužením cesty Červený zvětší nakaženou louku a musí nakazit něco, co se jí dotýká. Cesta je prázdná, takže tam na test nikdo nejde.
scene-dragon-courier = Červený si vytáhl kartičku s drakem a může draka zavést na posla. V této hře nejsou kartičky s dopisem, a tak se posel vrátí na příští přiloženou kartičku.
scene-dragon-fairy = Modrý si vytáhl kartičku s drakem a červený pocestný stojí hned vedle draka. Na jeho kartičku víla draka nepustí, takže lov musí jinudy a brzy skončí ve slepé uličce.
scene-plague-double-turn = Když cesta červeného stavitele naroste, přinese druhou kartičku, a po družiníkovi může přijít fantom. Obě poloviny tahu mají dohromady jeden útěk a jednu blechu, která může počkat na druhou.
scene-plague-eradication = Ze zásoby právě odchází poslední blecha, takže příští tah začne vyhubením staršího morového hejna. Jeho blechy usnou a budou se přesouvat jako první.
scene-plague-flight = Červený musí položit blechu a na jediné možné kartičce stojí jeho vlastní družiník. Ten může nejdřív utéct po své cestě.
scene-plague-last-word = Modrý může uzavřít město Červeného. Blecha na rytířově kartičce ho pošle domů ještě před bodováním.
scene-plague-lift = Všech 18 blech je na plánu a je potřeba další. Vezměte ji odjinud, ale ne takovou, která novou blechu spojuje s morovým hejnem.
scene-plague-outbreak = Červený si vytáhl ohnisko, a kam je přiloží, tam propukne mor. Od tahu Modrého přibude v každém tahu jedna blecha.
scene-plague-phantom = Červený si vytáhl ohnisko s volným městem a volnými cestami. Na aktivním morovém hejnu nesmí stát žádná figurka, ani fantom.
