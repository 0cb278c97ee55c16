# The Plague.

## At the table

prompt-flea = Dejte blechu na označenou kartičku
prompt-flea-may-wait = Dejte blechu na označenou kartičku, teď nebo po druhé kartičce
prompt-lift = Došly blechy: zvolte tu, která se přesune
prompt-flee = Zvolte figurku, která uteče
prompt-threatened = Příští blecha vás může dostihnout: zvolte, kdo uteče, nebo ukončete tah
prompt-refuge = Zvolte, kam figurka uteče
prompt-outbreak = Propuká mor
prompt-eradicated = Morové hejno je vyhubeno
tool-flea = Blecha
tool-flee = Útěk
sight-plague = Jen mor
plague = Mor
plague-calm = zatím nepropukl
eradication-in = { $count ->
    [0] končí příští tah
    [one] končí za 1 blechu
    [few] končí za { $count } blechy
    [many] končí za { $count } blechy
   *[other] končí za { $count } blech
}
log-returned-flea = { $player } pokládá blechu: { $figure } jde domů
log-outbreak = Objevuje se morové hejno { $number }
log-eradicated = Morové hejno { $number } je vyhubeno
log-flea = Pokládá blechu
log-flea-moved = Přesouvá blechu
log-fled = { $figure } utíká
choice-flea = Blecha na tuto kartičku
choice-lift = Vzít tuto blechu
choice-flee = { $figure } uteče
choice-refuge = Utéct sem
stake-endangered = { $figure } bude na dosah příští blechy
stake-spared = { $figure } bude mimo dosah blech
tag-endangered = v ohrožení
tag-spared = ušetřen
tag-new-lift = sem přijde blecha
shortlist-flea = Kam s blechou?
shortlist-lift = Která blecha?
shortlist-flee = Kdo uteče?
shortlist-refuge = Kam utéct?
preview-lift = Šipka ukazuje, odkud blecha přijde
preview-outbreak = Zde propukne mor
note-flea-active = Aktivní blecha: odtud se šíří mor
note-flea-latent = Spící blecha: mor nešíří, ale kartičku dál blokuje
note-outbreak-active = Aktivní morové hejno: odtud se šíří mor
note-outbreak-latent = Vyhubené morové hejno: sem už blechy nikdy nepřijdou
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
tip-outbreak = Odteď v každém tahu přibude vedle moru blecha a figurky z její kartičky jdou bez bodů domů.
tip-flea = Dejte blechu tam, kde uškodí soupeřům, nebo aspoň ne vám. Můžete to udělat před umístěním figurky i po něm.
tip-lift = Všech 18 blech je ve hře, a tak se jedna přesune. Blecha odříznutá od všech morových hejn zešedne a usne.
tip-flight = Jednou za tah smí jedna vaše figurka utéct po své cestě, městě či louce, pokud nepřejde přes blechu.
tip-eradication = Jsou-li všechny blechy ve hře a aktivní, zanikne z více morových hejn to s nejnižším číslem. Jeho kartička je navždy bezpečná.

## Set-up and results

rule-plague = Mor
rule-plague-about = Blechy se šíří po kartičkách a posílají domů figurky, které neutečou.
fortune-fleas = Ztráty blechami
step-flea = { log-flea }

## For spectators

web-fleas = { $count ->
    [one] blecha v zásobě
    [few] blechy v zásobě
    [many] blechy v zásobě
   *[other] blech v zásobě
}
option-flea = Položit blechu
option-lift = Vzít blechu
option-flee = Utéct
option-refuge = Utéct sem

legend-flea = Aktivní blecha
legend-flea-about = V každém tahu přibude blecha vedle aktivní blechy či hejna. Figurky z její kartičky se bez bodů vracejí majitelům a další na ni nesmějí.
legend-flea-inactive = Spící blecha
legend-flea-inactive-about = Šedá blecha je odříznutá od všech aktivních morových hejn. Mor nešíří, ale na její kartičku žádná figurka nesmí.
legend-outbreak = Aktivní morové hejno
legend-outbreak-about = Odtud se šíří blechy, které vyhánějí figurky z plánu, a žádná figurka tu stát nesmí. Z více hejn zanikne první to s nejnižším číslem.
legend-outbreak-inactive = Vyhubené morové hejno
legend-outbreak-inactive-about = Toto hejno zaniklo a blechy už nešíří. Na jeho kartičce smějí stát figurky a blecha na ni nikdy nepřijde.
legend-sign-source = Ohnisko moru
legend-sign-source-about = Tuto značku nese šest kartiček. Na každé se po přiložení objeví morové hejno, z něhož se šíří blechy.
legend-flight = { tool-flee }
legend-flight-about = Jednou za tah smí hráč odvést jednu svou figurku od blech po její cestě, městě či louce. Přes blechu ani aktivní hejno nepřejde.

## The rule book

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

## The lesson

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

## The worked examples

scene-plague-double-turn = Když cesta červeného stavitele naroste, přinese druhou kartičku, a po družiníkovi může přijít fantom. Obě poloviny tahu mají dohromady jeden útěk a jednu blechu, která může počkat na druhou.
scene-plague-eradication = Ze zásoby právě odchází poslední blecha, takže příští tah začne vyhubením staršího morového hejna. Jeho blechy usnou a budou se přesouvat jako první.
scene-plague-flight = Červený musí položit blechu a na jediné možné kartičce stojí jeho vlastní družiník. Ten může nejdřív utéct po své cestě.
scene-plague-last-word = Modrý může uzavřít město Červeného. Blecha na rytířově kartičce ho pošle domů ještě před bodováním.
scene-plague-lift = Všech 18 blech je na plánu a je potřeba další. Vezměte ji odjinud, ale ne takovou, která novou blechu spojuje s morovým hejnem.
scene-plague-outbreak = Červený si vytáhl ohnisko, a kam je přiloží, tam propukne mor. Od tahu Modrého přibude v každém tahu jedna blecha.
scene-plague-phantom = Červený si vytáhl ohnisko s volným městem a volnými cestami. Na aktivním morovém hejnu nesmí stát žádná figurka, ani fantom.
