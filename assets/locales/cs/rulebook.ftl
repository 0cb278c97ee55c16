# Model-made, from the English file. Each paragraph is a single line.

## The base game

chapter-base = Základní hra
book-turn-title = Tah
book-turn =
    Vytáhněte kartičku a přiložte ji k těm na stole. Kde má souseda, musí město navazovat na město, cesta na cestu a louka na louku. Kartička, která se nikam nehodí, opouští hru a táhnete znovu.
    Pak na ni smíte postavit jednoho družiníka. Nakonec se obodují všechny cesty, města a kláštery, které kartička uzavřela, a jejich družiníci se vrátí majitelům.
book-followers-title = Družiníci
book-followers =
    Máte jich sedm. Družiník smí jen na právě přiloženou kartičku, a to na území (celou cestu, město, klášter či louku), kde nestojí družiník žádné barvy.
    Pozdější kartička může dvě území spojit v jedno. Body pak bere ten, kdo tam má nejvíc družiníků; při shodě dostane každý z nich plný počet.
book-roads-title = Cesty
book-roads = Cesta je uzavřená, když je na obou koncích ukončena nebo tvoří smyčku. Vynese 1 bod za kartičku. Kartička se počítá jednou, i když přes ni cesta vede dvakrát.
book-cities-title = Města
book-cities = Město je uzavřené, když nemá mezeru v hradbách ani díru uvnitř. Vynese 2 body za kartičku a 2 za erb. Nejmenší město, ze dvou kartiček, vynese 4.
book-monasteries-title = Kláštery
book-monasteries = Klášter je uzavřený, když na všech osmi polích kolem něj leží kartičky. Vynese 9 bodů.
book-end-title = Konec hry
book-end =
    Hra končí, když dojde balíček. Pak se boduje každé neuzavřené území s družiníkem: cesta 1 za kartičku, město 1 za kartičku a 1 za erb, klášter 1 a další 1 za každou kartičku kolem.
    Vyhrává nejvyšší součet; při shodě se hráči o výhru dělí.

## Farmers

chapter-farmers = Sedláci
book-farmers-title = Sedláci
book-farmers = Družiník se na louku pokládá jako sedlák. Louky od sebe oddělují cesty, města a řeky. Louka se nikdy neuzavře, takže sedlák zůstává až do konce hry. Jako každý družiník smí jen tam, kde ještě nikdo není.
book-field-scoring-title = Co louka vynese
book-field-scoring = Na konci hry vynese louka 3 body za každé uzavřené město, se kterým sousedí, ať je jakkoli velké. Bere je hráč, který tam má nejvíc sedláků; při shodě dostane každý z nich plný počet. Jedno město se může počítat více loukám. Neuzavřené město nevynese nic.

## The other expansions

chapter-more = Další
