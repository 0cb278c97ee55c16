# The Fortune Teller.

rule-fortune-teller = Věštec
rule-fortune-teller-about = Berte si víc kartiček a jednu si nechte. Náhradní kartičky.
site-tent = Věštcův stan
role-tent = Věštec
item-tent = uzavřený stan { $points }
scoring-tent = Uzavření stanu
results-tent = Stany
choice-keep = Nechat si: { $tile }
prompt-keep = Váš věštec ukazuje tyto kartičky. Jednu si nechte
log-put-back = Vrací: { $tile }
note-tent = Dokud tu je, berete si o kartičku víc na výběr
web-foreseen = předpovězená kartička
refused-two-tellers = Smíte mít nejvýš dva věštce.
refused-not-foreseen = Taková kartička nebyla vytažena.
tip-tent = { legend-tent-about }
legend-tent = { site-tent }
legend-tent-about = Družiník ve stanu dává majiteli každý tah o kartičku víc na výběr. Kdo položí čtvrtou kartičku vedle stanu, získá 3 body a pošle ho domů.
book-fortune-teller-title = { rule-fortune-teller }
book-fortune-teller =
    Za každého svého družiníka ve stanu, nejvýš za dva, si berete o kartičku víc. Jednu si necháte a ostatní se na konci tahu zamíchají zpět. Stavitelova druhá kartička je jedna z nich.
    Stan je dokončený, když má kartičky na všech čtyřech stranách. Kdo položil poslední, získá 3 body a věštec jde domů bez bodů.
    Stan se může nakazit a jeho dopis má hodnotu 0. Kartičky jsou náhradní a podrobnosti jsou náš výklad. Autor: Jeffrey Putnam.
scene-fortune-teller = Červený má věštce, a tak si bere dvě kartičky. Nechte si tu, která uzavře město.
