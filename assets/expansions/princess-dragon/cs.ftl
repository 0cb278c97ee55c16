# The Princess & the Dragon.

## At the table

scoring-fairy = Dar od víly
item-fairy = víla { $points }
log-volcano = Přivolává draka na sopku
log-hunt = Drak vyráží na lov
log-dragon = Vede draka
log-returned-dragon = { $player } vede draka: { $figure } končí v jeho tlamě
log-returned-princess = { $player } volá princeznu: { $figure } jde domů
log-fairy = { $figure } má u sebe vílu
log-portal = Používá tajnou chodbu
choice-dragon = Drak vstoupí sem
choice-fairy = Víla k tomuto družiníkovi
choice-princess = Princezna vykáže tohoto rytíře
shortlist-dragon = Dračí kořist
shortlist-princess = Koho vykázat?
preview-volcano = Na tuto sopku přiletí drak
preview-hunt = Drak bude lovit dřív, než se boduje
refused-dragon-there = Na kartičku s drakem figurka nesmí.
refused-far-from-dragon = Drak jde na kartičku hned vedle sebe.
refused-dragon-turns-back = Tam už drak při tomto lovu byl.
refused-fairy-guards = Víla draka na tu kartičku nepustí.
refused-fairy-already-there = U toho družiníka už víla stojí.
refused-no-princess = Princezna rozhoduje jen ve městě, v němž je na právě přiložené kartičce namalována.
refused-no-knight = Tam žádný rytíř nestojí.
refused-portal-used = Tajnou chodbou projde jen jeden družiník.
prompt-dragon = Táhněte drakem: { $steps ->
    [one] poslední krok
    [few] zbývají { $steps } kroky
    [many] zbývá { $steps } kroku
   *[other] zbývá { $steps } kroků
}
prompt-dragon-one-way = Drak má jen jednu cestu
prompt-volcano = Drak letí na sopku
prompt-dragon-wakes = Drak se probouzí
prompt-fairy = Přesuňte vílu ke svému družiníkovi, nebo vynechte
prompt-princess = Vyberte rytíře, kterého princezna pošle domů
prompt-portal = Pošlete družiníka tajnou chodbou na označené místo
tool-fairy = Víla
tool-princess = Princezna
tool-portal = Chodba
note-dragon = Drak: na jeho kartičku nelze umístit figurku
note-fairy = Víla: na její kartičku drak nesmí
tip-volcano = Sopka přivolá draka. Od této chvíle ho každá kartička s drakem pošle na lov.
tip-dragon = Hráči se střídají v tazích drakem, celkem šest kroků a nikdy zpět. Sežere každou figurku, na kterou narazí.
tip-fairy = Místo figurky můžete přesunout vílu ke svému družiníkovi. Chrání před drakem a dává 1 bod za tah a 3 při jeho bodování.
tip-princess = Na vaší kartičce je princezna. Místo figurky může poslat domů jednoho rytíře ze svého města.
tip-portal = Na vaší kartičce je tajná chodba. Družiník jí může projít na kterékoli volné neuzavřené území.

## Set-up and results

rule-princess-dragon = Princezna a drak
rule-princess-dragon-about = Drak, kterého vedou všichni, požírá figurky. Víla ho zastaví.
results-fairy = Víla
fortune-dragon = Ztráty drakem

## For spectators

option-dragon = Krok draka
option-fairy = { tool-fairy }
option-princess = { tool-princess }

legend-dragon = { chapter-dragon }
legend-dragon-about = Při lovu ho hráči střídavě vedou až o šest kroků. Každá figurka, kterou potká, se bez bodů vrací majiteli.
legend-fairy = { tool-fairy }
legend-fairy-about = Nepustí draka na svou kartičku. Družiník u ní vynese majiteli 1 bod na začátku každého jeho tahu a 3 body, když se boduje jeho území.
legend-footprint = Dračí stopa
legend-footprint-about = Na této kartičce už drak byl a při tomto lovu se na ni nesmí vrátit.
legend-sign-dragon = Kartička s drakem
legend-sign-dragon-about = Přiložení této kartičky pošle draka na lov, až o šest kroků. Figurky požírá dřív, než se boduje.
legend-sign-portal = Tajná chodba
legend-sign-portal-about = Kdo tuto kartičku přiloží, smí dát družiníka i na jinou kartičku, na kterékoli volné neuzavřené území.
legend-sign-volcano = Sopka
legend-sign-volcano-about = Jakmile je tato kartička přiložena, přiletí na ni drak. Dokud tam je, nelze na ni umístit figurku.
legend-sign-princess = { tool-princess }
legend-sign-princess-about = Kdo tuto kartičku přiloží, smí místo umístění figurky vrátit jednoho družiníka z jejího města bez bodů majiteli.

## The rule book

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

## The lesson

lesson-dragon = Princezna a drak
lesson-dragon-about = Veďte draka, schovejte se u víly a získejte město tajnou chodbou.
lesson-dragon-1 = Drak nikomu nepatří a přiletí na každou sopku, jakmile je přiložena. Vytáhli jste první. Přiložte ji vedle modrého kláštera, ať drak přistane u soupeře.
lesson-dragon-2 = K drakovi žádná figurka nesmí. Místo figurky ale vždy smíte přesunout vílu ke svému družiníkovi a na její kartičku drak nevstoupí. Pošlete ji ke svému pocestnému.
lesson-dragon-5 = Víla vám dá 1 bod za každý tah, na jehož začátku stojí u vás. Na této kartičce je drak, takže začne lov. Ukončete jí svou cestu na západě.
lesson-dragon-6 = Figurka se umísťuje před lovem a družiníka by tu drak mohl dostihnout. Vynechte.
lesson-dragon-7 = Drak udělá šest kroků z kartičky na kartičku a hráči je volí střídavě, počínaje vámi. Každá figurka v jeho cestě jde bez bodů domů. Zaveďte ho k modrému mnichovi.
lesson-dragon-9 = Modrý musel dál, protože drak při jednom lovu nevstoupí na žádnou kartičku dvakrát. Veďte ho na východ. Vašeho pocestného chrání víla, a tak Modrému zbude jen krok na vlastního rytíře.
lesson-dragon-13 = Lov skončil dřív ve slepé uličce a Modrý postavil do města nového rytíře. Na vaší kartičce je princezna, která rozhoduje ve městě, k němuž ji přiložíte. Připojte ji k modrému.
lesson-dragon-14 = Místo umístění figurky smí princezna poslat jednoho rytíře ze svého města domů. Vykažte modrého a město bude volné pro toho, kdo přijde příště.
lesson-dragon-17 = Víla také přidá 3 body, když se boduje území jejího družiníka. Uzavřete svou cestu touto kartičkou, na které je tajná chodba.
lesson-dragon-18 = Tajnou chodbou dojde družiník na kteroukoli kartičku, je-li tam území volné a neuzavřené. Postavte rytíře do města, které princezna vyprázdnila.
lesson-dragon-21 = Cesta vynesla 5 bodů a víla další 3. Slouží ale všem a Modrý ji odvolal k sobě. Váš rytíř stojí hned vedle draka, proto jeho město uzavřete před dalším lovem.
lesson-dragon-22 = Víla se přesouvá dřív, než se boduje. Přiveďte ji ke svému rytíři a k 12 bodům za město přidá své 3.
lesson-dragon-end = Sopka draka přivolá a kartička s drakem ho pošle na lov, při němž ho střídavě vedou všichni. Loví se před bodováním, takže v bezpečí není ani uzavřené území. Místo figurky na svou kartičku smíte přesunout vílu, požádat princeznu nebo projít tajnou chodbou.

## The worked examples

scene-dragon-courier = Červený si vytáhl kartičku s drakem a může draka zavést na posla. V této hře nejsou kartičky s dopisem, a tak se posel vrátí na příští přiloženou kartičku.
scene-dragon-fairy = Modrý si vytáhl kartičku s drakem a červený pocestný stojí hned vedle draka. Na jeho kartičku víla draka nepustí, takže lov musí jinudy a brzy skončí ve slepé uličce.
