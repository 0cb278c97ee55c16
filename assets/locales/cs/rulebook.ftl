# Model-made, from the English file. Each paragraph is a single line.

## The base game

chapter-base = Základní hra
book-turn-title = Tah
book-turn =
    Vytáhněte kartičku a přiložte ji k těm na stole. Kde má souseda, musí město navazovat na město, cesta na cestu a louka na louku. Kartička, která se nikam nehodí, opouští hru a táhnete znovu.
    Pak na ni smíte postavit jednoho družiníka. Nakonec se obodují všechny cesty, města a kláštery, které kartička uzavřela, a jejich družiníci se vrátí majitelům.
book-followers-title = Družiníci
book-followers =
    Máte jich sedm. Družiník smí jen na právě přiloženou kartičku, a to na území (celou cestu, město, klášter či louku), kde nestojí družiník žádné barvy.
    Pozdější kartička může dvě území spojit v jedno. Body pak bere ten, kdo tam má nejvíc družiníků; při shodě dostane každý z nich plný počet.
book-roads-title = Cesty
book-roads = Cesta je uzavřená, když je na obou koncích ukončena nebo tvoří smyčku. Vynese 1 bod za kartičku. Kartička se počítá jednou, i když přes ni cesta vede dvakrát.
book-cities-title = Města
book-cities = Město je uzavřené, když nemá mezeru v hradbách ani díru uvnitř. Vynese 2 body za kartičku a 2 za erb. Nejmenší město, ze dvou kartiček, vynese 4.
book-monasteries-title = Kláštery
book-monasteries = Klášter je uzavřený, když na všech osmi polích kolem něj leží kartičky. Vynese 9 bodů.
book-end-title = Konec hry
book-end =
    Hra končí, když dojde balíček. Pak se boduje každé neuzavřené území s družiníkem: cesta 1 za kartičku, město 1 za kartičku a 1 za erb, klášter 1 a další 1 za každou kartičku kolem.
    Vyhrává nejvyšší součet; při shodě se hráči o výhru dělí.

## Farmers

chapter-farmers = Sedláci
book-farmers-title = Sedláci
book-farmers = Družiník se na louku pokládá jako sedlák. Louky od sebe oddělují cesty, města a řeky. Louka se nikdy neuzavře, takže sedlák zůstává až do konce hry. Jako každý družiník smí jen tam, kde ještě nikdo není.
book-field-scoring-title = Co louka vynese
book-field-scoring = Na konci hry vynese louka 3 body za každé uzavřené město, se kterým sousedí, ať je jakkoli velké. Bere je hráč, který tam má nejvíc sedláků; při shodě dostane každý z nich plný počet. Jedno město se může počítat více loukám. Neuzavřené město nevynese nic.

## COVID-19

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

## The Courier

chapter-courier = Posel
book-courier-title = Posel
book-courier =
    Posel nikomu nepatří. Přeskočí na každou ze šesti kartiček s dopisem, jakmile je přiložena; před první z nich je mimo plán. Ve variantě bez těchto kartiček začíná na startovní.
    Dosáhne na svou kartičku a na čtyři, které s ní sousedí stranou. S velkým dosahem dosáhne na celou svou řadu i sloupec, i přes mezery.
book-letters-title = Děkovné dopisy
book-letters =
    Na konci vašeho tahu dostane družiník, kterého jste v něm umístili, dopis, pokud dál stojí v dosahu na neuzavřené cestě, ve městě, klášteře či zahradě. Posel se k němu přesune a vy získáte tolik, kolik by území dalo, kdyby hra teď skončila, třeba i nic. Družiník zůstává.
    Splňují-li to dva, dostane dopis ten dříve umístěný. Družiník, který v tom tahu uteče před morem, o dopis přijde (náš výklad).

## The Plague

chapter-plague = Mor
book-outbreaks-title = Morová hejna
book-outbreaks =
    V balíčku je šest ohnisek, žádné mezi prvními 17 kartičkami, nepočítaje řeku. Na každém se po přiložení objeví očíslované aktivní morové hejno. Kdo ohnisko přiloží, v tom tahu blechu nepokládá.
    Figurku nelze umístit na aktivní hejno, a ani na kartičku s blechou (náš výklad).
book-fleas-title = Blechy
book-fleas =
    Po propuknutí moru musí v každém tahu přibýt blecha: po kartičce, před figurkou či po ní. Patří na kartičku bez blechy, nikdy na ohnisko, která stranou sousedí s aktivním hejnem nebo aktivní blechou. Všechny figurky z ní jdou bez bodů domů.
    Blecha je aktivní, dokud ji řetěz blech spojuje s aktivním hejnem, jinak spí (náš výklad). Je-li ve hře všech 18, jedna se přesune: pokud možno spící, a ne taková, kterou nová potřebuje ke spojení (náš výklad).
book-flight-title = Útěk
book-flight =
    Po propuknutí moru smíte jednou za tah přesunout jednu svou figurku po její cestě, městě či louce na jinou kartičku. Smí libovolně daleko, ale nikdy na blechu či aktivní hejno ani přes ně.
    V cíli už mohou stát jiní a území může být těsně před bodováním. Útěk nevede k testu. Figurka v klášteře nebo zahradě utéct nemůže.
book-eradication-title = Vyhubení
book-eradication =
    Začíná-li tah bez blech v zásobě a s aspoň dvěma aktivními hejny, zanikne to s nejnižším číslem. Čeká se také, dokud nějaká blecha spí (náš výklad).
    Jeho kartička je pak navždy bezpečná: figurky na ní stát smějí a blechy na ni nikdy nepřijdou.

## The Princess & the Dragon

chapter-dragon = Drak
book-dragon-title = Drak
book-dragon =
    Drak přiletí na každou sopku, jakmile je přiložena, a na jeho kartičku nelze umístit figurku. Před první sopkou se žádná kartička s drakem netáhne (náš výklad).
    Kartička s drakem zahájí lov, po vaší figurce a před bodováním. Drak udělá šest kroků, vždy na kartičku sousedící stranou. Hráči je volí střídavě, počínaje vámi. Při jednom lovu nevstoupí na žádnou kartičku dvakrát a slepá ulička ho zastaví. Každá figurka, kterou potká, jde bez bodů domů.
    Sežere i posla. Ten se vrátí s příští kartičkou s dopisem, a hraje-li se bez nich, na příští přiloženou kartičku (náš výklad). Statků, žetonů ani blech si drak nevšímá a utíkající figurka ho smí minout, ale ne zůstat na jeho kartičce (náš výklad).
book-fairy-title = Víla
book-fairy =
    Místo umístění figurky smíte, a to i se sopkou, přesunout vílu k některému svému družiníkovi. Na její kartičku drak nikdy nevstoupí. Když družiník odejde, víla tam zůstává.
    Získáte 1 bod, kdykoli na začátku vašeho tahu stojí u vašeho družiníka, a 3 body, když se boduje jeho území, ať je získá kdokoli. Tyto 3 body dává i při závěrečném bodování, ne však za dopis ani za odvolaného opata (náš výklad).
    Před testem ani před blechou nechrání (náš výklad).
book-princess-title = Princezna
book-princess = Je-li na vaší kartičce princezna, smíte místo umístění figurky poslat jednoho družiníka z jejího města bez bodů domů. Může patřit komukoli a může to být i starosta nebo vůz. Fantoma po ní umístit nelze.
book-portal-title = Tajná chodba
book-portal =
    Je-li na vaší kartičce tajná chodba, smí jeden družiník místo na ni na kteroukoli jinou kartičku, na volné a neuzavřené území. Stavitel ani prase jí neprojdou.
    Platí, jako by tam byl umístěn: na nakaženém území jde na test, nesmí k blechám ani na aktivní hejno a může dostat dopis (náš výklad).

## Abbey & Mayor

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
    Platí, jako by tam byl umístěn: na nakaženém území jde na test, nesmí k blechám ani na aktivní hejno a může dostat dopis, i v tahu jiného hráče (náš výklad).
book-barn-title = Statek
book-barn =
    Hraje-li se se sedláky, máte jeden statek. Místo umístění figurky ho smíte postavit na roh nové kartičky, kde se loukou stýkají čtyři kartičky, pokud na té louce ještě statek není. Sopka tomu nebrání (náš výklad).
    Sedláci na louce se hned obodují, 3 body za uzavřené město, a vrátí se. Dalšího tam položit nelze a ti, kdo se k ní připojí později, získají 1 bod za město. Prase v obou případech přidá 1.
    Na konci vynese každý statek 4 body za každé uzavřené město u své louky. Drak ho nesežere, nechodí na test ani domů a nemůže utéct (náš výklad).

## The other expansions

chapter-more = Další
book-abbot-title = Opat
book-abbot =
    Opat je družiník jen pro kláštery a zahrady. Zahrada se boduje jako klášter a nikdo jiný v ní stát nesmí.
    Místo umístění figurky ho smíte odvolat a získat tolik, kolik má jeho území hodnotu i s novou kartičkou. Pokud je tato kartička právě uzavřela, boduje se běžným způsobem a odvolat ho nelze.
book-river-title = Řeka
book-river =
    Startovní kartičku nahrazuje pramen. Nejdřív přijde deset kartiček řeky, pak jezero, a každá musí na řeku navázat. Dvě zatáčky po sobě nesmějí vést na stejnou stranu, ledaže je mezi nimi rovný úsek.
    Na řece žádná figurka nestojí. Řeka odděluje louky, kromě míst kolem pramene a jezera.
book-inns-title = Hostince a katedrály
book-inns =
    Uzavřená cesta s hostincem vynese 2 body za kartičku. Uzavřené město s katedrálou vynese 3 za kartičku a 3 za erb. Neuzavřené nevynesou nic, na konci hry ani za dopis. Druhý hostinec či katedrála nic nemění.
    Velký družiník se při určování převahy počítá za dva.
book-goods-title = Zboží
book-goods = Za uzavření města dostanete víno, obilí a sukno, které je v něm vyobrazeno, ať už město boduje komukoli. Na konci hry vynese největší zásoba každého zboží 10 bodů, při shodě každému. Je třeba mít aspoň jeden kus.
book-builder-title = Stavitel a prase
book-builder =
    Umísťují se místo družiníka tam, kde už nějakého máte. Do převahy se nepočítají a jdou domů, když odtud odejde váš poslední družiník.
    Stavitel patří na neuzavřenou cestu nebo do neuzavřeného města. Jejich pozdější rozšíření vám přinese druhou kartičku, třetí nikdy. I takový dvojtah má jen jednu blechu a jeden útěk.
    Prase patří na louku. Pokud ji získáte, vynese vám každé město 4 body místo 3.
book-phantom-title = Fantom
book-phantom = Fantom je běžný družiník s jednou výsadou: poté, co umístíte jinou figurku nebo odvoláte opata, smíte umístit i jeho, na jiné volné území téže kartičky. Může být také vaší jedinou figurkou v tahu. V zahradě stát nemůže.
