# Under the Big Top.

## At the table

figure-ringmaster = Principál
site-circus = Cirkus
site-acrobats = Pódium akrobatů
role-acrobats = Akrobat
scoring-ringmaster = Principálova prémie
item-audience = družiníci okolo { $count } × { $each }
item-acrobats = akrobati { $count } × { $each }
item-ringmaster = cirkusové kartičky { $count } × { $each }
log-big-top = Šapitó se stěhuje do nového cirkusu
log-animal = Zvíře v šapitó dává { $points } za družiníka
preview-big-top = Sem se přestěhuje šapitó s novým zvířetem
preview-audience = Zvíře platí: { $player } ×{ $followers }
choice-pyramid = Obodovat tuto pyramidu
option-pyramid = Pyramida
tool-pyramid = Pyramida
prompt-pyramid = Místo figurky obodujte pyramidu: 5 za každého akrobata
prompt-animal = Šapitó ukazuje své zvíře
refused-far-from-ring = Akrobat patří na novou kartičku nebo na jednu z osmi okolních.
refused-pyramid-full = Tam už stojí tři akrobati.
refused-no-pyramid = Tam žádná pyramida ze tří akrobatů nestojí.
refused-no-headroom = Akrobati a most nikdy nejsou na téže kartičce.
note-big-top = S příštím cirkusem dá skryté zvíře body každému družiníkovi na devíti označených polích
animal-average = asi { $points } za družiníka
tip-circus = S příštím cirkusem dá zvíře v šapitó 1 až 7 bodů za každého družiníka na devíti označených polích. Nikdo kvůli tomu nejde domů.
tip-acrobats = Obyčejný družiník se na této kartičce může stát akrobatem, teď nebo s kartičkou přiloženou vedle. Vynese 5 bodů, ale vrátí se jen z pyramidy tří.
tip-pyramid = Místo figurky smí kdokoli obodovat pyramidu tří akrobatů. Každý vynese majiteli 5 bodů a jde domů.
tip-ringmaster = Když se boduje principálovo území, získá navíc 2 body za každou kartičku s cirkusem či akrobaty na svém poli a osmi okolních.

## Results

results-circus = Cirkus
results-acrobats = Akrobati
results-ringmaster = Principál

## For spectators

web-animals = { $count ->
    [one] dosud skryté zvíře
    [few] dosud skrytá zvířata
    [many] dosud skrytého zvířete
   *[other] dosud skrytých zvířat
}
legend-big-top = Šapitó
legend-big-top-about = Skrývá zvíře za 1 až 7 bodů. S příštím cirkusem je dostane každý družiník na poli se šapitó a na osmi okolních.
legend-circus = { site-circus }
legend-circus-about = Šapitó se oboduje a přestěhuje sem. Nikdo tu nestojí.
legend-acrobats = { site-acrobats }
legend-acrobats-about = Pojme tři obyčejné družiníky kterýchkoli hráčů. Každý vynese 5 bodů, když někdo oboduje celou pyramidu, nebo na konci hry.
legend-ringmaster = { figure-ringmaster }
legend-ringmaster-about = Družiník, který při bodování svého území získá navíc 2 body za každou kartičku s cirkusem či akrobaty na svém poli a osmi okolních.

## The rule book

chapter-circus = Cirkus
book-circus-title = Cirkus
book-circus =
    Na první kartičku s cirkusem přijde šapitó se skrytým zvířetem za 1 až 7 bodů. Každá další zvíře odkryje a to dá body za každého družiníka na poli se šapitó a na osmi okolních. Nikdo nejde domů. Šapitó se pak s dalším zvířetem stěhuje na novou kartičku a poslední zvíře se odkryje na konci hry.
    Cirkus se boduje po územích a po vozech. Nemůže se nakazit a blech si nevšímá (náš výklad).
book-acrobats-title = Akrobati
book-acrobats =
    Místo figurky smíte dát obyčejného družiníka na pódium, kde ještě nejsou tři, na nové kartičce nebo na jedné z osmi okolních. Tajnou chodbou smí na kterékoli. Akrobati a most nikdy nejsou na téže kartičce.
    Tři tvoří pyramidu, kterou smí kdokoli obodovat místo umístění figurky: každý vynese majiteli 5 bodů a jde domů. Na konci hry vynese 5 bodů každý akrobat.
    Pódium se může nakazit a každý nový akrobat pak jde na test. Může dostat dopis za 5. Blecha pošle domů všechny a utéct nemohou (náš výklad).
book-ringmaster-title = Principál
book-ringmaster =
    Principál je družiník jako každý jiný, jen nikdy není akrobatem. Kdykoli se boduje jeho území, ať máte převahu, nebo ne, získáte navíc 2 body za každou kartičku s cirkusem či akrobaty na jeho poli a osmi okolních.
    V hradu ani za dopis tuto prémii nedostane (náš výklad).
