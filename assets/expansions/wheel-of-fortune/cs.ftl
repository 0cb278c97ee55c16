# The Wheel of Fortune.

rule-wheel-of-fortune = Kolo štěstí
rule-wheel-of-fortune-about = Označené kartičky posouvají prase po šesti událostech.
rule-wheel-of-fortune-full = Kolo se všemi kartičkami
rule-wheel-of-fortune-full-about = Totéž s dalšími 53 obyčejnými kartičkami.
site-crown = Koruny na kole
role-crown = { figure-meeple }
piece-wheel-pig = Prase na kole
word-fortune = Štěstí
word-taxes = Daně
word-famine = Hlad
word-storm = Bouře
word-inquisition = Inkvizice
word-plague = Morová rána
wheel-fortune = Štěstí: hráč na tahu získá 3 body
wheel-taxes = Daně: rytíři bodují za sebe navzájem a za erby
wheel-famine = Hlad: sedláci získají 1 za dokončené město
wheel-storm = Bouře: každý družiník v zásobě dá 1 bod
wheel-inquisition = Inkvizice: každý mnich získá 2 body
wheel-plague = Morová rána: každý si vezme družiníka domů
scoring-wheel = Kolo štěstí
item-wheel = událost { $count } × { $each }
item-crowns = koruny { $count } × { $each }
results-wheel = Kolo
choice-crown = { $figure } na korunu: { $name }
choice-withdraw = Vzít domů: { $figure }
tool-crown = Koruna
tool-withdraw = Vzít domů
prompt-crown = Místo figurky vsaďte družiníka na to, kde se prase zastaví
prompt-withdraw = Morová rána: vezměte si jednoho družiníka domů
shortlist-withdraw = Kdo půjde domů
log-withdrawn = { $figure } jde domů
note-one-crown = Získá 3 body, až se tu prase zastaví
note-two-crowns = Získá 6 bodů, až se tu prase zastaví, nebo 3, není-li sám
refused-on-the-wheel = Ta kartička je součástí kola.
refused-crowns-taken = V té výseči není volná koruna.
refused-not-on-land = Ten družiník nestojí na kartičce krajiny.
tip-wheel = { legend-wheel-pig-about }
tip-withdraw = Prase se zastavilo na morové ráně: každý si vezme domů jednoho svého družiníka, bez bodů.
tip-crown = { legend-crown-about }
legend-wheel-pig = { piece-wheel-pig }
legend-wheel-pig-about = Kartička se znakem kola posune prase o tolik výsečí. Kde se zastaví, nastane událost a tamní koruny platí.
legend-crown = { site-crown }
legend-crown-about = Místo figurky smí družiník na korunu na kole. Až se tam prase zastaví, získá 3 body, sám na dvou korunách 6, a jde domů.
legend-sign-wheel-one = Kolo: 1
legend-sign-wheel-one-about = Po vytažení této kartičky se prase na kole posune o tolik výsečí.
legend-sign-wheel-two = Kolo: 2
legend-sign-wheel-two-about = { legend-sign-wheel-one-about }
legend-sign-wheel-three = Kolo: 3
legend-sign-wheel-three-about = { legend-sign-wheel-one-about }
chapter-wheel = Kolo
book-wheel-of-fortune-title = { rule-wheel-of-fortune }
book-wheel-of-fortune =
    Kolem hra začíná. Když si vezmete označenou kartičku, posune se prase o tolik výsečí po směru hodin. Nastane tamní událost, tamní koruny zaplatí a pak kartičku položíte.
    Na šestnáct polí kola nedosáhne blecha, drak, portál ani vůz a družiníci na korunách se netestují a dopis nedostanou (náš výklad). Autor: Klaus-Jürgen Wrede. Jedna z obyčejných kartiček je náhradní.
book-sectors-title = Šest událostí
book-sectors =
    Štěstí (slunce): hráč na tahu získá 3 body. Daně (měšec): každý rytíř získá 1 za každého rytíře svého majitele ve městě a 1 za každý erb. Hlad (klas): každý sedlák získá 1 za každé dokončené město u své louky.
    Bouře (blesk): každý družiník v zásobě dá 1 bod. Inkvizice (kříž): každý mnich získá 2. Morová rána (lebka): každý si vezme jednoho družiníka domů. Na většině nezáleží a bodující zůstávají.
book-crowns-title = Koruny
book-crowns = Místo figurky smíte dát družiníka na volnou korunu. Až se prase v té výseči zastaví, získá 3 body, nebo 6, je-li sám tam, kde jsou koruny dvě, a jde domů. Na konci hry nezíská nic (náš výklad).
scene-wheel-of-fortune = Položte kartičku a dejte družiníka na korunu Daní. Kartička modrého tam prase posune.
