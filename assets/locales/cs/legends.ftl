# Model-made. The English file says where each message stands and how long it may be.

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
prompt-abbey = Zaplňte mezeru opatstvím, nebo si vezměte kartičku
prompt-last-abbey = Poslední možnost zaplnit mezeru opatstvím
prompt-wagon = Přesuňte svůj vůz, nebo ho vezměte domů
prompt-barn = Postavte statek na označený roh, nebo vynechte
pass-draw = Vzít kartičku
pass-take-home = Vzít domů
tool-fairy = Víla
tool-princess = Princezna
tool-portal = Chodba
tool-barn = Statek
note-dragon = Drak: na jeho kartičku nelze umístit figurku
note-fairy = Víla: na její kartičku drak nesmí
note-barn = Statek: boduje na konci a na jeho louce nezůstane žádný sedlák
tip-volcano = Sopka přivolá draka. Od této chvíle ho každá kartička s drakem pošle na lov.
tip-dragon = Hráči se střídají v tazích drakem, celkem šest kroků a nikdy zpět. Sežere každou figurku, na kterou narazí.
tip-fairy = Místo figurky můžete přesunout vílu ke svému družiníkovi. Chrání před drakem a dává 1 bod za tah a 3 při jeho bodování.
tip-princess = Na vaší kartičce je princezna. Místo figurky může poslat domů jednoho rytíře ze svého města.
tip-portal = Na vaší kartičce je tajná chodba. Družiník jí může projít na kterékoli volné neuzavřené území.
tip-abbey = Místo tažení kartičky můžete svým jediným opatstvím zaplnit mezeru obklopenou ze všech čtyř stran. Všechny je uzavře a platí jako klášter.
tip-mayor = Starosta platí za tolik družiníků, kolik má jeho město erbů. Bez erbu nezíská nic.
tip-wagon = Obodovaný vůz může přejet na volnou neuzavřenou cestu, město nebo klášter poblíž.
tip-barn = Kde se v rohu stýkají čtyři louky, můžete postavit statek. Tamní sedláci bodují hned a statek dostane na konci 4 body za město.
