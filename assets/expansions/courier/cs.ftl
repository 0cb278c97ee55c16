# The Courier.

## At the table

scoring-letter = Děkovný dopis
log-letter = Dostává děkovný dopis
log-courier = Posel se přesouvá
log-courier-eaten = Drak požírá posla
preview-letter = Přijde dopis: { $player } +{ $points }
preview-courier-eaten = Drak sežere posla
note-courier = Posel: družiník umístěný v jeho dosahu dostane dopis
tip-courier = Družiník umístěný na kartičku s poslem nebo na vyznačené pole poblíž dostane děkovný dopis.
tip-letter = Dopis vynese tolik, kolik má neuzavřené území zatím hodnotu. Družiník zůstává a může za ně bodovat znovu.

## Set-up and results

rule-courier = Posel
rule-courier-about = Družiník umístěný poblíž dostane dopis, který hned boduje.
rule-courier-no-tiles = Posel bez kartiček s dopisem
rule-courier-no-tiles-switch = Bez kartiček s dopisem
rule-courier-no-tiles-about = Začíná na startovní kartičce a chodí jen doručovat.
rule-courier-lines = Velký dosah
rule-courier-lines-switch = { rule-courier-lines }
rule-courier-lines-about = Dosáhne na celou svou řadu i sloupec.
results-letter = Dopisy
fortune-deliveries = Doručené dopisy

## For spectators

legend-courier = { chapter-courier }
legend-courier-about = Nikomu nepatří. Družiník právě umístěný v jeho dosahu, kromě sedláka, dostane dopis, který hned boduje, a posel se k němu přesune.
legend-letter = { scoring-letter }
legend-letter-about = Vynese tolik, kolik by družiníkovo neuzavřené území dalo, kdyby hra teď skončila, třeba i 0. Družiník zůstává a může bodovat znovu.
legend-sign-letter = Kartička s dopisem
legend-sign-letter-about = Posel přeskočí na každou z těchto šesti kartiček, jakmile je přiložena, takže družiník na ní může dostat dopis.

## The rule book

chapter-courier = Posel
book-courier-title = Posel
book-courier =
    Posel nikomu nepatří. Přeskočí na každou ze šesti kartiček s dopisem, jakmile je přiložena; před první z nich je mimo plán. Ve variantě bez těchto kartiček začíná na startovní.
    Dosáhne na svou kartičku a na čtyři, které s ní sousedí stranou. S velkým dosahem dosáhne na celou svou řadu i sloupec, i přes mezery.
book-letters-title = Děkovné dopisy
book-letters =
    Na konci vašeho tahu dostane družiník, kterého jste v něm umístili, dopis, pokud dál stojí v dosahu na neuzavřené cestě, ve městě, klášteře či zahradě. Posel se k němu přesune a vy získáte tolik, kolik by území dalo, kdyby hra teď skončila, třeba i nic. Družiník zůstává.
    Splňují-li to dva, dostane dopis ten dříve umístěný. Družiník, který v tom tahu uteče před morem, o dopis přijde (náš výklad).

## The lesson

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

## The worked examples

scene-courier-cathedral = Červený může postavit rytíře vedle posla, do města s katedrálou. Neuzavřené nemá takové město žádnou hodnotu, a posel přesto přijde.
scene-courier-completed = Červený může uzavřít a obsadit město severně od posla. Rytíř boduje a vrátí se dřív, než posel vyrazí, takže dopis nedostane.
scene-courier-letter = Červený si vytáhl kartičku s dopisem, která přivolá posla. Rytíř, kterého na ni postaví, hned oboduje své neuzavřené město a zůstane.
scene-courier-lines = Tady posel dosáhne na celou svou řadu i sloupec. Dopis dostane i družiník na vzdáleném konci cesty.
scene-courier-reach = Posel dosáhne na svou kartičku a na čtyři sousední, ale ne na ty úhlopříčně. Sedláci dopis nikdy nedostanou.
