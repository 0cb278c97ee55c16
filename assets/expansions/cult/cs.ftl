# The Cult.

## At the table

log-returned-challenge = { $figure } prohrává souboj a jde domů
stake-challenged = { $figure } nezíská nic, uzavře-li se dřív soupeř odvedle
tag-challenged = v souboji
refused-two-rivals = Svatyně a klášter vedle sebe jsou soupeři, a žádný nesmí mít dva.
tip-shrine = Svatyně boduje jako klášter. Stojí-li vedle sebe, pošle stavba uzavřená dřív družiníka z té druhé bez bodů domů.

## For spectators

legend-sign-shrine = Svatyně
legend-sign-shrine-about = Boduje jako klášter. Vedle kláštera jde o závod: stavba uzavřená dřív pošle družiníka z té druhé bez bodů domů.

## The rule book

book-cult-title = Kult
book-cult =
    Svatyně se obsazuje i boduje jako klášter. Leží-li jedna z těchto staveb na osmi polích kolem druhé, jsou soupeři. Žádnou kartičku, ani opatství, nelze přiložit tak, aby měla stavba dva soupeře.
    Když se jedna uzavře s družiníkem, jde družiník z jejího neuzavřeného soupeře bez bodů domů, i když jsou oba vaši. Uzavře-li jedna kartička obě, bodují obě.
    Domů jde i poražený vůz. Svatyně se může nakazit a její družiník může dostat dopis. Souboj končí, když jednu ze stran odstraní test nebo blecha (náš výklad).
