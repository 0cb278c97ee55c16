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
controller-novice = Nováček
controller-greedy = Učedník
controller-journeyman = Tovaryš
controller-veteran = Veterán
controller-expert = Znalec
controller-master = Mistr
controller-chat = Chat

## Figures

role-city = Rytíř
role-road = Pocestný
role-field = Sedlák
role-monastery = Mnich
figure-meeple = Družiník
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
item-none = žádné uzavřené město

## The prompt

prompt-tile = Přiložte kartičku na zlaté pole
prompt-second-tile = Přiložte druhou kartičku za stavitele
prompt-figure = Dejte figurku na novou kartičku, nebo vynechte
prompt-pass = Vynechte
prompt-ending-turn = Váš tah končí
prompt-confirm-turn = Až budete chtít, ukončete tah
prompt-thinking = přemýšlí…
prompt-playing = hraje
prompt-hinting = Mistr přemýšlí o vašem tahu…
prompt-looking = Prohlížení: najeďte lupou na cokoli
prompt-discarded = Tato kartička se nikam nehodí a vyřazuje se
prompt-final-scoring = Závěrečné bodování
banner-turn = Na tahu je { $player }

## Buttons at the table

pass = Dál
pass-no-figure = Bez figurky
pass-later = Později
pass-end-turn = Konec tahu
pass-accept = Přijmout
tool-figure = Figurka
bar-confirm = Zvolit
bar-rotate = Otočit
bar-undo = Vrátit
bar-redo = Znovu
bar-hint = Rada
bar-look = Lupa
bar-fit = Celý plán
bar-delegate = Ať vždy vybírá počítač
delegated = Blechu či žeton teď za vás vybírá počítač. Změnit to lze v nastavení.
sight-whole = Vrstvy
sight-land = Jen krajina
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
in-supply = v zásobě { $supply }
chronicle = Kronika

## The log

log-discarded = Vyřazuje kartičku, nikam se nehodí
log-figure = { $figure } vstupuje do hry
log-returned-stranded = { $figure } jde bez družiníka domů
log-takeback = Zde byl vrácen tah
log-timeout = { $player }: vypršel čas, tah dohrál počítač
log-turn = Tah { $number }: { $player }
log-over = Hra skončila

## Beside the cursor

choice-tile = Kartička na pole v rámečku
choice-figure = { $figure }
choice-on-site = { $figure }: { $site }
choice-pass = Vynechat
stake-sent-home = { $figure } půjde domů
stake-freed = { $player } přijde o { $feature ->
    [city] město
    [road] cestu
    [field] louku
    [monastery] klášter
    [site] stanoviště
   *[garden] zahradu
} za { $points }
stake-at-risk = { $player } může přijít o { $feature ->
    [city] město
    [road] cestu
    [field] louku
    [monastery] klášter
    [site] stanoviště
   *[garden] zahradu
} za { $points }
stake-passes = { $player } ovládne { $feature ->
    [city] město
    [road] cestu
    [field] louku
    [monastery] klášter
    [site] stanoviště
   *[garden] zahradu
} za { $points }
stake-none = teď se nikoho nedotkne
stake-spare = odebrání odsud se nikoho nedotkne
stake-safe = mimo dosah příští blechy
tag-sent-home = jde domů
tag-harmless = Neškodně
tag-safest = Nejbezpečněji
tag-suggested = Doporučeno
tag-hint = Rada
preview-points = { $what }: { $player } +{ $points }
note-worth = Nyní za { $points }: { $items }
note-completed = Po uzavření za { $points }
note-completed-at-least = Po uzavření aspoň za { $points }
note-holds = { $player }: { $strength }, boduje
note-trails = { $player }: { $strength }, v menšině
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
refused-no-tile = Tam žádná kartička neleží.
refused-no-such-part = To je v této hře jen ozdoba.
refused-not-on-new-tile = Tato figurka musí na právě přiloženou kartičku.
refused-not-in-hand = Takovou figurku v zásobě nemáte.
refused-wrong-ground = Tam tato figurka stát nemůže.
refused-occupied = Někde na tom území už družiník stojí.
refused-has-its-like = Na tom území už taková figurka stojí.
refused-no-own-follower = Tato figurka potřebuje na území vašeho družiníka.
refused-already-complete = To území už je uzavřené.
refused-no-such-figure = Tam žádnou vhodnou figurku nemáte.
refused-not-in-play = To patří k rozšíření, které v této hře není.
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
