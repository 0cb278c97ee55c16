# Darmstadt.

rule-darmstadt = Darmstadt
rule-darmstadt-about = Kostely platí tomu, kdo má poblíž nejvíc družiníků.
item-darmstadtium = Darmstadtium { $points }
item-church = nejvíc družiníků poblíž { $points }
scoring-church = Bonus kostela
results-church = Kostely
tip-church = { legend-sign-church-about }
legend-sign-church = Kostel
legend-sign-church-about = Klášter. Po dokončení získá 3 navíc ten, kdo má na jeho devíti kartičkách nejvíc družiníků.
legend-sign-darmstadtium = Darmstadtium
legend-sign-darmstadtium-about = Jeho město má po dokončení o 3 body víc.
book-darmstadt-title = Darmstadt
book-darmstadt =
    Dokončené město s Darmstadtiem má o 3 body víc; katedrála je nenásobí.
    Kostel je klášter. Po dokončení, i když je prázdný, získá 3 body ten, kdo má na jeho devíti kartičkách nejvíc družiníků. Každý se počítá za jednoho a při rovnosti bodují všichni.
    Kostel se může nakazit a dopis žádný z bonusů nemá (náš výklad). Autora neznáme.
scene-darmstadt = Kolem kostela chybí jedno pole. Zaplňte ho: červený má poblíž jediného družiníka a získá 3 body.
