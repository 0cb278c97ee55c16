# The lessons of the large expansions, numbered as in `lessons.ftl`.

## Hills & Sheep

lesson-sheep = Ovce a kopce
lesson-sheep-about = Rozšiřte stádo, zažeňte ho do stáje dřív, než přijde vlk, a rozhodněte shodu z kopce.
lesson-sheep-1 = Kromě družiníků máte pastýře, který na louce shromažďuje ovce. Přiložte tuto kartičku k široké louce jižně od cesty.
lesson-sheep-2 = Pastýř se staví místo figurky. Smí na každou louku, kde ještě žádný pastýř není, a hned si táhne žeton ze sáčku. Postavte ho sem.
lesson-sheep-5 = Vytáhli jste 2 ovce a modrý pastýř 3. Kdykoli zvětšíte louku svého pastýře, rozhodujete, co bude s jeho stádem. Zvětšete ji.
lesson-sheep-6 = Jako v každém tahu je nejdřív na řadě figurka. Vynechte a družiníky si nechte.
lesson-sheep-7 = Stádo můžete zahnat do stáje za 1 bod za ovci, nebo ho rozšířit o další žeton. Mezi 18 žetony jsou dva vlci, ale 2 ovce nejsou velká ztráta. Táhněte žeton.
lesson-sheep-11 = Teď máte 6 ovcí. Modrý zkusil totéž a vytáhl vlka, který poslal pastýře domů s prázdnou. Na vaší nové kartičce je kopec. Přiložte ji blízko modrého města.
lesson-sheep-12 = Další kartička z balíčku zmizela navždy pod kopcem, aniž ji kdo viděl. Při shodě o převahu rozhoduje družiník na kopci. Postavte tam rytíře.
lesson-sheep-15 = Tato kartička spojí vaše město s modrým a uzavře ho. Každý v něm máte jednoho rytíře, ale jen ten váš stojí na kopci. Přiložte ji.
lesson-sheep-18 = Všech 8 bodů je vašich. Modrý vaši louku zvětšil, ale o stádu rozhodujete, jen když ji zvětšíte sami. Udělejte to touto vinicí.
lesson-sheep-19 = Vinice přidá 3 body každému uzavřenému klášteru, který ji má mezi svými osmi kartičkami. Figurku k tomu nepotřebuje, a tak vynechte.
lesson-sheep-20 = Vlk by vás teď připravil o 6 ovcí. Zažeňte stádo do stáje a obodujte ho.
lesson-sheep-end = Pastýř je doma a jeho žetony jsou zpátky v sáčku. Pastýři, jejichž louky se spojí, mají společné stádo i vlky. Stádo se boduje také tehdy, když se jeho louka ze všech stran uzavře, ale to, které je na konci hry ještě venku, nevynese nic.

## The Count and the Cult

lesson-count = Hrabě a kult
lesson-count-about = Vyčkejte v Carcassonne, přesuňte hraběte, vezměte soupeři město a vyhrajte výzvu svatyně.
lesson-count-1 = Hra začala městem Carcassonne. Smíte do něj poslat družiníka, kdykoli vaše kartička přinese body soupeři, a vám ne. Jednou už se to stalo. Uzavřete modrou cestu.
lesson-count-2 = Kdybyste sami získali body za nějaké území, Carcassonne by zůstalo zavřené. Vynechte a přejte modrému jeho 3 body.
lesson-count-3 = Každá čtvrť slouží jednomu druhu území: hradní městům, kovářská cestám, katedrální klášterům a tržní loukám. Pošlete do hradní čtvrti druhého družiníka.
lesson-count-4 = Ze čtvrti, kde je hrabě, nesmí nikdo odejít, a on je právě v té hradní. Kdo zrovna poslal družiníka dovnitř, smí ho přesunout. Přesuňte ho do kovářské čtvrti.
lesson-count-7 = Modrý postavil mnicha do kláštera a vy jste si vytáhli svatyni. Boduje se jako klášter, ale vedle sebe spolu soupeří. Přiložte ji k modrému klášteru.
lesson-count-8 = Družiník ve svatyni vyzve modrého mnicha. Kdo je obklopen dřív, boduje, a druhý jde domů s prázdnou. Vaše svatyně má po boku Carcassonne, tak to zkuste.
lesson-count-11 = Modrý má rytíře ve městě s erbem. Zatím ho nechte být a přiložte tuto kartičku ke své svatyni.
lesson-count-12 = Dva vaši družiníci čekají v Carcassonne a jeden je ve svatyni. Vynechte a ostatní si nechte.
lesson-count-15 = Tato kartička je poslední kolem vaší svatyně. Zároveň uzavře modré město, a právě na to vaši družiníci v hradní čtvrti čekají. Přiložte ji.
lesson-count-16 = Než se území oboduje, smějí na ně přejít družiníci ze své čtvrti, i když je obsazené. Pošlete jednoho do modrého města.
lesson-count-17 = S jedním rytířem na každé straně byste bodovali oba. Pošlete i druhého družiníka a město bude jen vaše.
lesson-count-end = Získali jste 8 bodů za město a 9 za svatyni a modrý mnich šel domů bez bodů. Soupeři smějí z Carcassonne odejít i ve vašem tahu a rozhodují se před vámi. Na konci hry se vyprázdní jen tržní čtvrť, a to na louky. Je-li v ní hrabě, neodejde nikdo.

## Bridges, Castles & Bazaars

lesson-bridges = Mosty a hrady
lesson-bridges-about = Postavte hrad, převeďte cestu po mostě a kupte kartičku, která zaplatí obojí.
lesson-bridges-1 = Máte tři mosty a tři hrady. Hrad vzniká z nejmenšího města, které tvoří dva půlkruhy. Uzavřete to na startovní kartičce.
lesson-bridges-2 = Udělat z takového města hrad smí jen ten, kdo v něm má rytíře. Postavte ho tam.
lesson-bridges-3 = Mohli byste si hned vzít 4 body. Hrad místo toho počká na další území, které se uzavře na jeho dvou kartičkách nebo na čtyřech po stranách, a získá stejně jako ono. Postavte ho.
lesson-bridges-6 = Na této kartičce cesta není, a přesto ji smíte přiložit tam, kde cesta končí: převede ji přes ni jeden z vašich mostů. Přiložte ji východně od startovní kartičky.
lesson-bridges-7 = Most je součástí své cesty a družiník na něj smí jako na každou jinou její část. Tato cesta vede kolem vašeho hradu, takže vynese dvakrát. Postavte družiníka na most.
lesson-bridges-10 = Modrý přiložil bazar, a tak se pro každého hráče otočí jedna kartička a jde do dražby. První vybíráte vy. Nabídněte klášter, jehož cesta by uzavřela tu vaši.
lesson-bridges-11 = Platí se body a vaše skóre smí klesnout pod nulu. Vy začínáte a každý další smí jednou přihodit. Nabídněte 1.
lesson-bridges-13 = Modrý přihodil na 2. Můžete kartičku prodat a dostat od něj 2 body, nebo ji koupit a stejně tolik mu zaplatit. Pro vás má mnohem větší cenu, tak ji kupte.
lesson-bridges-14 = Poslední kartičku dostal modrý zdarma. V tomto kole každý místo tažení přiloží tu svou. Uzavřete svou cestu.
lesson-bridges-15 = Cesta teď vynese 4 body a váš hrad také 4. Předtím ještě postavte mnicha do nového kláštera.
lesson-bridges-end = Zaplatili jste 2 body za kartičku, která vynesla 8. Rytíř je doma a hrad už zůstane prázdný. Hrad boduje za území kohokoli, i za neobsazené, ale rytíř, který na konci hry stále čeká, nedostane nic.

## Under the Big Top

lesson-circus = Cirkus
lesson-circus-about = Sežeňte cirkusu diváky, postavte pyramidu a vyšlete principála.
lesson-circus-1 = Toto je kartička s cirkusem. Na první se postaví šapitó a pod ním se skrývá zvíře za 1 až 7 bodů. Prodlužte jí cestu.
lesson-circus-2 = Principál je družiník jako každý jiný. Když se jeho území boduje, získá navíc 2 body za každou kartičku s cirkusem nebo akrobaty na svém poli a na osmi okolních. Postavte ho na cestu.
lesson-circus-5 = Modrý přiložil kartičku pro akrobaty a postavil na ni prvního. Kdo přiloží kartičku vedle ní, třeba jen rohem, smí přidat dalšího. Přiložte k ní tu svou.
lesson-circus-6 = Místo figurky na vlastní kartičku postavte obyčejného družiníka k modrému akrobatovi. Každý akrobat vynese svému hráči 5 bodů.
lesson-circus-9 = Tři akrobati tvoří pyramidu, ať patří komukoli. Přiložte tuto kartičku z jejich druhé strany.
lesson-circus-10 = Postavte třetího akrobata na vrchol. Stojí vedle šapitó, a tak patří i k jeho divákům.
lesson-circus-13 = S novou kartičkou cirkusu se šapitó stěhuje. Nejdřív se ukáže jeho zvíře a vynese body za každého družiníka na starém poli a na osmi okolních. Přiložte ji blízko svého principála.
lesson-circus-14 = Kolem šapitó máte tři družiníky a modrý dva. Po představení nikdo domů nejde. Vynechte a podívejte se na zvíře.
lesson-circus-17 = Bylo za 5, takže jste získali 15 bodů a modrý 10. Váš principál má teď kolem sebe dva cirkusy a akrobaty. Uzavřete jeho cestu.
lesson-circus-18 = Místo figurky smí kdokoli obodovat pyramidu, ať stojí kdekoli. Akrobati se tím vrátí domů. Obodujte tuto.
lesson-circus-end = Pyramida vynesla vám 10 bodů a modrému 5, cesta 3 a principál dalších 6. Na uvolněné místo smějí noví akrobati. Na konci hry se ukáže poslední zvíře a každý akrobat získá svých 5 bodů, ať v pyramidě stojí, nebo ne.
