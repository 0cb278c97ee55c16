# Model-made. The English file says where each message stands and how long it may be.
# Whatever is said of `$player` or `$figure` is in the present tense, which has no gender.

## Players

colour-red = Červený
colour-blue = Modrý
colour-yellow = Žlutý
colour-black = Černý
colour-green = Zelený
colour-pink = Růžový
controller-human = Člověk
controller-random = Náhoda
controller-greedy = Učedník
controller-journeyman = Tovaryš
controller-master = Mistr
controller-chat = Chat

## Figures

role-city = Rytíř
role-road = Pocestný
role-field = Sedlák
role-monastery = Mnich
figure-meeple = Družiník
figure-large = Velký družiník
figure-abbot = Opat
figure-phantom = Fantom
figure-builder = Stavitel
figure-pig = Prase
figure-mayor = Starosta
figure-wagon = Vůz
piece-abbey = Opatství
good-wine = Víno
good-grain = Obilí
good-cloth = Sukno
owned-figure = { $figure } ({ $player })

## Features and scoring

feature = { $feature ->
    [city] Město
    [road] Cesta
    [river] Řeka
    [field] Louka
    [monastery] Klášter
   *[garden] Zahrada
}
feature-complete = { $feature ->
    [city] Uzavřené město
    [road] Uzavřená cesta
    [river] Řeka
    [monastery] Uzavřený klášter
   *[garden] Uzavřená zahrada
}
scoring-completed = { feature-complete }
scoring-final = { feature }
scoring-letter = Děkovný dopis
scoring-recall = Odvolání opata
scoring-goods = Zboží
scoring-barn = Sedláci u statku
scoring-fairy = Dar od víly
item-tiles = { $count ->
    [one] 1 kartička
    [few] { $count } kartičky
    [many] { $count } kartičky
   *[other] { $count } kartiček
} × { $each }
item-pennants = { $count ->
    [one] 1 erb
    [few] { $count } erby
    [many] { $count } erbu
   *[other] { $count } erbů
} × { $each }
item-cities = { $count ->
    [one] 1 uzavřené město
    [few] { $count } uzavřená města
    [many] { $count } uzavřeného města
   *[other] { $count } uzavřených měst
} × { $each }
item-pig = prase { $count } × { $each }
item-barn = statek { $count } × { $each }
item-fairy = víla { $points }
item-inn = hostinec { $points }
item-cathedral = katedrála { $points }
item-most = nejvíc { $good ->
    [wine] vína
    [grain] obilí
   *[cloth] sukna
}
item-none = žádné uzavřené město

## The prompt

prompt-tile = Přiložte kartičku na zlaté pole
prompt-second-tile = Přiložte druhou kartičku za stavitele
prompt-figure = Dejte figurku na novou kartičku, nebo vynechte
prompt-recall = Odvolejte opata, nebo vynechte
prompt-phantom = Umístěte i fantoma, nebo vynechte
prompt-with-phantom = Proveďte tah; potom přijde na řadu fantom
prompt-infect = Zvětšili jste nákazu: zvolte, kam se rozšíří
prompt-cure = Došly žetony: zvolte území, které odevzdá svůj
prompt-flea = Dejte blechu na označenou kartičku
prompt-flea-may-wait = Dejte blechu na označenou kartičku, teď nebo po druhé kartičce
prompt-lift = Došly blechy: zvolte tu, která se přesune
prompt-flee = Zvolte figurku, která uteče
prompt-threatened = Příští blecha vás může dostihnout: zvolte, kdo uteče, nebo ukončete tah
prompt-refuge = Zvolte, kam figurka uteče
prompt-pass = Vynechte
prompt-ending-turn = Váš tah končí
prompt-confirm-turn = Až budete chtít, ukončete tah
prompt-thinking = přemýšlí…
prompt-playing = hraje
prompt-hinting = Mistr přemýšlí o vašem tahu…
prompt-looking = Prohlížení: najeďte lupou na cokoli
prompt-discarded = Tato kartička se nikam nehodí a vyřazuje se
prompt-testing = Figurka jde na test
prompt-outbreak = Propuká mor
prompt-eradicated = Morové hejno je vyhubeno
prompt-second-half = Stavitel přináší druhou kartičku
prompt-final-scoring = Závěrečné bodování
banner-turn = Na tahu je { $player }

## Buttons at the table

pass = Dál
pass-no-figure = Bez figurky
pass-no-phantom = Bez fantoma
pass-later = Později
pass-end-turn = Konec tahu
pass-accept = Přijmout
tool-figure = Figurka
tool-flea = Blecha
tool-flee = Útěk
bar-confirm = Zvolit
bar-rotate = Otočit
bar-undo = Vrátit
bar-redo = Znovu
bar-hint = Rada
bar-look = Lupa
bar-fit = Celý plán
bar-phantom = Potom fantom
bar-delegate = Ať vždy vybírá počítač
delegated = Blechu či žeton teď za vás vybírá počítač. Změnit to lze v nastavení.
sight-whole = Vrstvy
sight-land = Jen krajina
sight-covid = Jen COVID-19
sight-plague = Jen mor
nothing-to-undo = Není co vrátit. V přísné hře nelze vzít zpět taženou kartičku ani testovací kartu.
nothing-to-redo = Není co zopakovat.
hint-given = Mistr radí: { $choice }

## The sidebar

turn-number = Tah { $number }
projected = na konci { $points }
card-score = Dosavadní body: { $points }
card-projected = Kdyby hra skončila teď: { $points }
card-in-hand = V ruce: { $list }
card-on-board = Na plánu (zde jen obrys): { $list }
card-dead = Po smrti: { $list }
card-goods = Zboží: { $list }
tile-yours = Vaše kartička
tile-drawn = Tažená kartička
tile-discarded = Vyřazeno
tile-pile = Balíček
tile-second-coming = Bude druhá kartička
tile-fits = lze na { $count ->
    [one] 1 pole
    [few] { $count } pole
    [many] { $count } pole
   *[other] { $count } polí
}
tiles-left = { $count ->
    [one] kartička
    [few] kartičky
    [many] kartičky
   *[other] kartiček
}
tests = Testy
in-supply = v zásobě { $supply }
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
plague = Mor
plague-calm = zatím nepropukl
eradication-in = { $count ->
    [0] končí příští tah
    [one] končí za 1 blechu
    [few] končí za { $count } blechy
    [many] končí za { $count } blechy
   *[other] končí za { $count } blech
}
chronicle = Kronika

## The log

log-discarded = Vyřazuje kartičku, nikam se nehodí
log-figure = { $figure } vstupuje do hry
log-returned-flea = { $player } pokládá blechu: { $figure } jde domů
log-returned-stranded = { $figure } jde bez družiníka domů
log-letter = Dostává děkovný dopis
log-infected = Nakazí { $feature ->
    [city] město
    [road] cestu
    [river] řeku
    [field] louku
    [monastery] klášter
   *[garden] zahradu
}
log-cured = Vyléčí { $feature ->
    [city] město
    [road] cestu
    [river] řeku
    [field] louku
    [monastery] klášter
   *[garden] zahradu
}
log-tested-negative = { $figure } má negativní test, zůstává
log-tested-positive = { $figure } má pozitivní test, jde domů
log-tested-death = { $figure } umírá
log-reshuffled = Testovací karty se znovu míchají
log-courier = Posel se přesouvá
log-outbreak = Objevuje se morové hejno { $number }
log-eradicated = Morové hejno { $number } je vyhubeno
log-flea = Pokládá blechu
log-flea-moved = Přesouvá blechu
log-fled = { $figure } utíká
log-second-half = Stavitel přináší druhou kartičku
log-goods = Bere { $count } × { $good ->
    [wine] víno
    [grain] obilí
   *[cloth] sukno
}
log-volcano = Přivolává draka na sopku
log-hunt = Drak vyráží na lov
log-dragon = Vede draka
log-returned-dragon = { $player } vede draka: { $figure } končí v jeho tlamě
log-returned-princess = { $player } volá princeznu: { $figure } jde domů
log-courier-eaten = Drak požírá posla
log-fairy = { $figure } má u sebe vílu
log-portal = Používá tajnou chodbu
log-abbey = Zakládá opatství
log-wagon = Obodovaný vůz jede dál
log-barn = Staví statek
log-no-pennant = Starosta bez erbu neboduje
log-takeback = Zde byl vrácen tah
log-timeout = { $player }: vypršel čas, tah dohrál počítač
log-turn = Tah { $number }: { $player }
log-over = Hra skončila

## Beside the cursor

choice-tile = Kartička na pole v rámečku
choice-figure = { $figure }
choice-recall = Odvolat opata
choice-infect = Nakazit { $feature ->
    [city] toto město
    [road] tuto cestu
    [river] tuto řeku
    [field] tuto louku
    [monastery] tento klášter
   *[garden] tuto zahradu
}
choice-cure = Vyléčit { $feature ->
    [city] toto město
    [road] tuto cestu
    [river] tuto řeku
    [field] tuto louku
    [monastery] tento klášter
   *[garden] tuto zahradu
}
choice-flea = Blecha na tuto kartičku
choice-lift = Vzít tuto blechu
choice-flee = { $figure } uteče
choice-refuge = Utéct sem
choice-dragon = Drak vstoupí sem
choice-fairy = Víla k tomuto družiníkovi
choice-princess = Princezna vykáže tohoto rytíře
choice-abbey = Opatství do této mezery
choice-barn = Statek na tento roh
choice-pass = Vynechat
stake-tested = { $figure } půjde na test
stake-sent-home = { $figure } půjde domů
stake-cured = { $figure } se vyléčí, a může jít znovu na test
stake-endangered = { $figure } bude na dosah příští blechy
stake-spared = { $figure } bude mimo dosah blech
stake-freed = Uvolní { $feature ->
    [city] město
    [road] cestu
    [field] louku
    [monastery] klášter
   *[garden] zahradu
} za { $points }
stake-at-risk = Může uvolnit { $feature ->
    [city] město
    [road] cestu
    [field] louku
    [monastery] klášter
   *[garden] zahradu
} za { $points }
stake-passes = { $player } ovládne { $feature ->
    [city] město
    [road] cestu
    [field] louku
    [monastery] klášter
   *[garden] zahradu
} za { $points }
stake-none = teď se nikoho nedotkne
stake-safe = mimo dosah příští blechy
tag-tested = test
tag-sent-home = jde domů
tag-cured = vyléčen
tag-endangered = v ohrožení
tag-spared = ušetřen
tag-harmless = Neškodně
tag-safest = Nejbezpečněji
tag-suggested = Doporučeno
tag-hint = Rada
tag-new-infect = sem přijde žeton
tag-new-flea = sem přijde blecha
shortlist-infect = Koho nakazit?
shortlist-cure = Co vyléčit?
shortlist-flea = Kam s blechou?
shortlist-lift = Která blecha?
shortlist-flee = Kdo uteče?
shortlist-refuge = Kam utéct?
shortlist-dragon = Dračí kořist
shortlist-princess = Koho vykázat?
preview-spread = Zvětší nakažené území: nákazu musíte rozšířit
preview-lift = Šipka ukazuje, odkud blecha přijde
preview-cure = Šipka ukazuje, odkud žeton přijde
preview-odds = { $negative } % zůstane, { $positive } % domů, { $death } % smrt
preview-if-healthy = Pokud nikdo neonemocní:
preview-points = { $what }: { $player } +{ $points }
preview-letter = Přijde dopis: { $player } +{ $points }
preview-outbreak = Zde propukne mor
preview-volcano = Na tuto sopku přiletí drak
preview-hunt = Drak bude lovit dřív, než se boduje
preview-courier-eaten = Drak sežere posla
note-worth = Nyní za { $points }: { $items }
note-completed = Po uzavření za { $points }
note-completed-at-least = Po uzavření aspoň za { $points }
note-holds = { $player }: { $strength }, boduje
note-trails = { $player }: { $strength }, v menšině
note-infected = Nákaza: kdo vstoupí, jde na test
note-flea-active = Aktivní blecha: odtud se šíří mor
note-flea-latent = Spící blecha: mor nešíří, ale kartičku dál blokuje
note-outbreak-active = Aktivní morové hejno: odtud se šíří mor
note-outbreak-latent = Vyhubené morové hejno: sem už blechy nikdy nepřijdou
note-courier = Posel: družiník umístěný v jeho dosahu dostane dopis
note-fitting = { $count ->
    [0] Sem se už žádná kartička nehodí
    [one] Sem se hodí ještě 1 kartička
    [few] Sem se hodí ještě { $count } kartičky
    [many] Sem se hodí ještě { $count } kartičky
   *[other] Sem se hodí ještě { $count } kartiček
}

## Why a choice is refused

refused-game-over = Hra skončila.
refused-not-asked = Teď není o čem rozhodovat.
refused-wrong-decision = Teď se rozhoduje o něčem jiném.
refused-square-taken = Tam už kartička leží.
refused-no-neighbour = Kartička musí ležet vedle jiné.
refused-edges-clash = Tam kartička na sousední nenavazuje, ať ji otočíte jakkoli.
refused-river-not-continued = Kartička s řekou musí na řeku navázat.
refused-river-turns-back = Řeka nesmí dvakrát po sobě zatočit na stejnou stranu.
refused-no-tile = Tam žádná kartička neleží.
refused-no-such-part = To je v této hře jen ozdoba.
refused-not-on-new-tile = Tato figurka musí na právě přiloženou kartičku.
refused-not-in-hand = Takovou figurku v zásobě nemáte.
refused-wrong-ground = Tam tato figurka stát nemůže.
refused-occupied = Někde na tom území už družiník stojí.
refused-no-own-follower = Tato figurka potřebuje na území vašeho družiníka.
refused-already-complete = To území už je uzavřené.
refused-no-such-figure = Tam žádnou vhodnou figurku nemáte.
refused-already-infected = To území už je nakažené.
refused-far-from-infection = To území se nedotýká žádného nakaženého.
refused-not-infected = To území není nakažené.
refused-plagued = Na kartičku s blechou nebo aktivním morovým hejnem figurka nesmí.
refused-no-outbreak = Mor ještě nepropukl.
refused-no-spread-owed = V tomto tahu se už mor nešíří.
refused-spread-owed = Před koncem tahu musíte položit blechu.
refused-no-room-for-flea = Blecha nesmí na ohnisko ani na jinou blechu.
refused-far-from-plague = Blecha patří hned vedle aktivního morového hejna nebo aktivní blechy.
refused-no-flea = Na té kartičce žádná blecha není.
refused-latent-first = Spící blechy se berou dřív než aktivní.
refused-lift-cuts-off = Bez této blechy by byla ta nová odříznuta od svého hejna.
refused-already-fled = V tomto tahu už vaše figurka utekla.
refused-no-escape = Tato figurka nemá kam utéct.
refused-out-of-reach = Figurka utíká jen po svém území a nikdy přes blechu.
refused-not-in-play = To patří k rozšíření, které v této hře není.
refused-dragon-there = Na kartičku s drakem figurka nesmí.
refused-far-from-dragon = Drak jde na kartičku hned vedle sebe.
refused-dragon-turns-back = Tam už drak při tomto lovu byl.
refused-fairy-guards = Víla draka na tu kartičku nepustí.
refused-fairy-already-there = U toho družiníka už víla stojí.
refused-no-princess = Princezna rozhoduje jen ve městě, v němž je na právě přiložené kartičce namalována.
refused-no-knight = Tam žádný rytíř nestojí.
refused-portal-used = Tajnou chodbou projde jen jeden družiník.
refused-no-hole = Opatství potřebuje prázdné pole s kartičkami na všech čtyřech stranách.
refused-far-from-wagon = Vůz dojede jen po své kartičce a na osm okolních.
refused-no-barn-site = Statek potřebuje roh nové kartičky, kde se stýkají čtyři kartičky, všechny loukou.
refused-barn-in-field = Na té louce už stojí statek.
refused-not-the-lesson = Ve hře by to šlo. V této lekci se držte zlaté značky.
refused-other-device = Na tahu je { $player }, na jiném zařízení.

## Tips

tip = Dobré vědět
scene = Příklad
tip-dismiss = Rozumím
tip-tile = Přiložte kartičku na zlaté pole. Sama se natočí, aby navazovala; kde to jde více způsoby, můžete ji otočit.
tip-river = Nejdřív se skládá řeka, od pramene k jezeru. Nesmí dvakrát po sobě zatočit na stejnou stranu.
tip-figure = Na zakroužkovanou část nové kartičky smíte dát jednu figurku. Boduje a vrátí se, až se její cesta, město nebo klášter uzavře.
tip-farmer = Sedlák na své louce zůstává. Na konci získá 3 body za každé uzavřené město, které s ní sousedí.
tip-scoring = Uzavřené území boduje tomu, kdo tam má nejvíc družiníků: cesta 1 za kartičku, město 2 za kartičku i erb, klášter 9.
tip-discard = Kartička, která se nikam nehodí, se odloží a táhne se další.
tip-infect = Zvětšili jste nakažené (fialové) území, a tak musíte nakazit jiné, které se některého nakaženého dotýká. Štítky ukazují, kdo by šel na test.
tip-test = Figurka, která se setká s nákazou, táhne kartu. Negativní: zůstává. Pozitivní: jde domů. Smrt: opouští hru.
tip-cure = Všech 20 žetonů nákazy je ve hře. Aby byl další, jedno nakažené území své žetony odevzdá a uzdraví se.
tip-courier = Družiník umístěný na kartičku s poslem nebo na vyznačené pole poblíž dostane děkovný dopis.
tip-letter = Dopis vynese tolik, kolik má neuzavřené území zatím hodnotu. Družiník zůstává a může za ně bodovat znovu.
tip-outbreak = Odteď v každém tahu přibude vedle moru blecha a figurky z její kartičky jdou bez bodů domů.
tip-flea = Dejte blechu tam, kde uškodí soupeřům, nebo aspoň ne vám. Můžete to udělat před umístěním figurky i po něm.
tip-lift = Všech 18 blech je ve hře, a tak se jedna přesune. Blecha odříznutá od všech morových hejn zešedne a usne.
tip-flight = Jednou za tah smí jedna vaše figurka utéct po své cestě, městě či louce, pokud nepřejde přes blechu.
tip-eradication = Jsou-li všechny blechy ve hře a aktivní, zanikne z více morových hejn to s nejnižším číslem. Jeho kartička je navždy bezpečná.
tip-abbot = Místo umístění figurky smíte odvolat opata a obodovat jeho klášter nebo zahradu tak, jak právě jsou.
tip-phantom = Fantom je druhý družiník na tutéž kartičku, na jiné volné území. Řekněte si o něj dole, než umístíte figurku.
tip-builder = Kartička, která rozšíří cestu nebo město s vaším stavitelem, vám v tomto tahu přinese ještě jednu.
tip-goods = Kdo uzavře město, bere jeho zboží. Za největší zásobu každého druhu je na konci 10 bodů.
