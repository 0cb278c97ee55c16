# Bridges, Castles & Bazaars.

## Bridges

piece-bridge = Most
card-to-build = Ke stavbě: { $list }
log-bridge = Staví most
log-declined = Vyřazuje kartičku, potřebovala by most
preview-bridge = Použije jeden z vašich mostů
choice-bridge = Most přes novou kartičku
option-bridge = { piece-bridge }
tool-bridge = { piece-bridge }
prompt-bridge = Postavte přes svou kartičku most a pak dejte figurku
prompt-only-by-bridge = Kartička se hodí jen s mostem: přiložte ji, nebo vezměte jinou
pass-discard = Vzít jinou
refused-no-bridge-site = Most vede přes novou kartičku, mezi dvěma stranami s loukou, za nimiž je prázdné pole.
refused-no-bridge = Už nemáte most, nebo jste ho s touto kartičkou už postavili.
refused-tile-fits = Kartičku, která se hodí bez mostu, musíte přiložit.
tip-bridge = Most převede cestu rovně přes louku. Na pole s malým mostem se vaše kartička hodí jen s ním, a mostů máte málo.

## Castles

piece-castle = Hrad
scoring-castle = { piece-castle }
item-fief = jako území v jeho lénu: { $points }
item-castles = hrady { $count } × { $each }
log-castle = Mění malé město v hrad
preview-castle = Teď bez bodů: rytíř zůstane a oboduje příští území uzavřené na šesti polích kolem
choice-castle = Postavit hrad
option-castle = { piece-castle }
prompt-castle = Změňte své malé město v hrad, nebo ho hned obodujte
pass-score-city = Obodovat hned
refused-no-castle-site = Hradem se stane jen město ze dvou půlkruhů, právě uzavřené kolem vašeho rytíře.
refused-castle-there = Do hradu další figurka nesmí.
note-castle = Jeho rytíř oboduje příští území uzavřené na některém ze šesti označených polí
note-empty-castle = Pro louku platí jako uzavřené město s hodnotou o 1 vyšší
tip-castle = Hradem se vzdáte 4 bodů za město. Jeho rytíř místo nich získá plnou hodnotu příštího území uzavřeného vedle, ať patří komukoli.
results-castle = Hrady

## Bazaars

scoring-price = Dražba
item-price = cena { $points }
log-lot = Nabízí kartičku: { $tile }
log-bid = Dává nabídku { $points }
log-no-bid = Nepřihazuje
log-bought = Získává kartičku za { $points }
preview-bazaar = Bazar: hraje-li se s bazary a neběží kolo koupených kartiček, následuje dražba
choice-lot = Dražit: { $tile }
choice-bid = Nabídnout { $number }
choice-buy = Koupit kartičku
choice-sell = Prodat kartičku
prompt-auction = Bazar: další kartičky se odkrývají do dražby
prompt-lot = Vedete dražbu: zvolte, která kartička se draží
prompt-bid = Určete cenu. Když nikdo nepřihodí, zaplatíte ji a kartička je vaše
prompt-raise = Nabídka je { $points }. Jednou přihoďte, nebo vynechte
prompt-deal = Kupte kartičku a zaplaťte soupeři { $points }, nebo mu ji za { $points } prodejte
prompt-bought-tile = si bere kartičku z dražby
refused-no-such-lot = Taková kartička už v dražbě není.
refused-bad-bid = Nabídka musí být vyšší než dosavadní, nejvýš však 999.
tip-bazaar = Každý dostane jednu z těchto kartiček na příští tah. Platí se body. Poslední slovo má dražitel: za nejvyšší nabídku koupí, nebo prodá.
results-price = Dražby

## For spectators

web-lot-unsold = kartička půjde do dražby
web-lot-offered = kartička se právě draží
web-lot-sold = koupená kartička k přiložení
legend-bridge = { piece-bridge }
legend-bridge-about = Rovná cesta nad loukou kartičky. Dovolí přiložit kartičku tam, kde by cesta narazila na louku.
legend-castle = { piece-castle }
legend-castle-about = Město ze dvou kartiček, které se vzdalo bodů. Jeho rytíř oboduje příští území uzavřené na jeho dvou polích nebo na čtyřech vedle nich.
legend-castle-inactive = Prázdný hrad
legend-castle-inactive-about = Jeho rytíř odešel. Pro louku platí jako uzavřené město s hodnotou o 1 bod vyšší.
legend-auction = { scoring-price }
legend-auction-about = Odkryje se kartička za každého hráče. Každý po řadě jednu draží, ostatní jednou nabídnou body a on ji za nejvyšší nabídku koupí, či prodá.
legend-sign-bazaar = Bazar
legend-sign-bazaar-about = Hraje-li se s bazary, vyvolá jeho přiložení dražbu kartiček na příští kolo.

## The rule book

chapter-bridges = Mosty
book-bridges-title = Mosty
book-bridges =
    Máte tři mosty, v pěti či šesti hráčích dva, a s každou kartičkou smíte postavit jeden. Most je rovná cesta mezi dvěma protilehlými stranami s loukou. Louku nedělí a obsazuje se jako každá cesta.
    Dovolí přiložit kartičku tam, kde jedna cesta narazí na louku: stojí na vaší kartičce, nebo na té sousední. Hodí-li se kartička jen takto, smíte si vzít jinou. Není-li most nutný, smíte ho postavit jen na nové kartičce (náš výklad), před umístěním figurky.
    Pro COVID-19 se dotýká všeho na své kartičce. Družiníci utíkají po něm, sedláci pod ním a blecha na jeho kartičce zasáhne všechny (náš výklad).
book-castles-title = Hrady
book-castles =
    Hradů máte tolik jako mostů. Když se kolem vašeho rytíře uzavře město ze dvou půlkruhů, smíte z něj udělat hrad. Teď nevynese nic a rytíř zůstává.
    Lénem hradu jsou jeho dvě pole a dvě po každé straně. Uzavře-li tam pozdější kartička jakékoli území, třeba i jiný hrad, získá rytíř jeho plnou hodnotu a jde domů. Z více území bere to nejcennější (náš výklad). Na konci hry nezíská nic. Pro louku je hrad uzavřeným městem s hodnotou o 1 vyšší.
    Pro krále městem není. Na jeho rytíře nedosáhne drak ani blecha a rytíř nemůže utéct, hrad se však může nakazit (náš výklad).
book-bazaars-title = Bazary
book-bazaars =
    Po tahu s bazarem se odkryje jedna kartička za každého hráče. Další hráč jako dražitel jednu vybere a nabídne za ni body, třeba i 0. Každý z ostatních, kdo kartičku nemá, jednou přihodí, nebo vynechá. Dražitel ji pak za nejvyšší nabídku koupí a zaplatí tomu, kdo ji dal, nebo mu ji prodá. Pokud nikdo nepřihodil, jeho body propadnou. Poslední kartička je zdarma.
    Body mohou klesnout pod nulu a žádná nabídka nepřesáhne 999 (náš výklad). V příštím kole každý přiloží koupenou kartičku a žádný bazar další dražbu nevyvolá.
    Koupená kartička působí, až když je přiložena. Dopis přichází před dražbou (náš výklad).
