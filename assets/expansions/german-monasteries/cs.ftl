# The German, Dutch and Japanese monasteries.

rule-german-monasteries = Kláštery v Německu
rule-german-monasteries-about = Buďte mnichem, nebo převorem, který na konci boduje čtyři řady.
rule-dutch-monasteries = Nizozemské a belgické kláštery
rule-dutch-monasteries-about = Dalších šest klášterů pro převora.
rule-japanese-buildings = Japonské stavby
rule-japanese-buildings-about = Šest chrámů pro převora. Náhradní kartičky.
site-prior = Místo převora
role-prior = Převor
item-lines = kartičky v řadách { $count } × { $each }
results-prior = Převorové
note-prior = Zůstane do konce a boduje čtyři řady odtud
tip-prior = { legend-prior-about }
legend-prior = { site-prior }
legend-prior-about = Družiník na větrné růžici je převorem kláštera. Zůstane do konce a boduje svou kartičku a nepřerušené řady na sever, východ, jih a západ.
legend-sign-minster = Německý klášter
legend-sign-minster-about = Přijme mnicha, nebo převora, ne oba.
legend-sign-beguinage = Nizozemský klášter
legend-sign-beguinage-about = { legend-sign-minster-about }
legend-sign-pagoda = Japonská stavba
legend-sign-pagoda-about = { legend-sign-minster-about }
book-priors-title = { box-monasteries }
book-priors =
    Každá ze tří sad má šest klášterů, které nahrazují ty ze základní hry. Družiník do něj vstoupí jako mnich, nebo si stoupne na větrnou růžici jako převor. V obou případech už nikdo další nesmí.
    Převor zůstává do konce, i když je okolí plné. Pak získá 1 za svou kartičku a 1 za každou v nepřerušených řadách na sever, východ, jih a západ. Při nákaze kláštera se testuje a dopis nedostává (náš výklad).
    Japonské kartičky jsou náhradní. Autory neznáme.
scene-priors = Červený si vzal německý klášter. Položte ho na konec řady a stoupněte si na větrnou růžici: převor na konci boduje celou řadu.
