# The Markets of Leipzig.

rule-leipzig = Lipské trhy
rule-leipzig-about = Vzdejte se cesty za trvalý bonus. Náhradní kartičky.
site-leipzig = Lipsko
role-leipzig = Kupec
linked-road = Cesta do Lipska
quarter-wainwrights = Koláři: o 1 víc za každou kartičku vašich cest
quarter-coiners = Mincíři: 3 za každý erb vašich měst
quarter-bookbinders = Knihaři: 4 za každý váš klášter
quarter-tanners = Koželuzi: 2 za každou zahradu na vašich loukách
scoring-quarter = Bonus Lipska
item-wainwrights = koláři { $count } × { $each }
item-coiners = mincíři { $count } × { $each }
item-bookbinders = knihaři { $points }
item-tanners = koželuzi { $count } × { $each }
results-leipzig = { site-leipzig }
choice-send = Do Lipska: { $figure }
choice-quarter = Vstoupit do této čtvrti
tool-send = { site-leipzig }
prompt-send = Tato cesta vede do Lipska: poslat tam družiníka, místo aby bodoval?
prompt-quarter = Vyberte mu čtvrť v Lipsku
shortlist-send = Kdo půjde
pass-score-road = Bodovat cestu
stake-sent-to-leipzig = { $figure } opustí cestu bez bodů a zůstane v Lipsku
tag-sent-to-leipzig = do Lipska
refused-not-on-link = Ten družiník na dokončené cestě nestojí.
refused-no-quarter = Vyberte čtvrť, kde ještě nikoho nemáte.
refused-leipzig-walls = Lipské hradby to dovnitř nepustí.
tip-send = { legend-leipzig-about }
tip-quarter = { legend-leipzig-about }
legend-leipzig = { site-leipzig }
legend-leipzig-about = Kdo vyhraje dokončenou cestu vedoucí do Lipska, smí z ní poslat družiníka do čtvrti. Ten za cestu neboduje a natrvalo získá bonus té čtvrti.
book-leipzig-title = { rule-leipzig }
book-leipzig =
    Lipskem hra začíná a každý má o družiníka víc. Cesta tam vede, začíná-li u brány nebo potkává-li takovou cestu na křižovatce. Po jejím dokončení smí každý vítěz poslat jednoho družiníka z ní natrvalo do čtvrti. Cesta se pak boduje bez něj.
    Koláři platí 1 za kartičku vašich dokončených cest, mincíři 3 za erb dokončených měst s vaším rytířem a knihaři 4 za dokončený klášter. Koželuzi platí na konci 2 za zahradu na každé louce s vaším sedlákem.
    Nákaza ani blecha do Lipska nesmí. Díl je náhradní a poslední dva bonusy jsou náš výklad. Autorem je, pokud víme, Klaus-Jürgen Wrede.
scene-leipzig = Ukončete cestu od severní brány Lipska a stoupněte si na ni. Pak pošlete pocestného ke kolářům.
