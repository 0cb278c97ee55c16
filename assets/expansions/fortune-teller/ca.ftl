# The Fortune Teller.

rule-fortune-teller = L’Endeví
rule-fortune-teller-about = Roba més llosetes i queda-te’n una. Llosetes substitutes.
site-tent = Tenda de l’endeví
role-tent = Endeví
item-tent = tenda tancada { $points }
scoring-tent = Tancar una tenda
results-tent = Tendes
choice-keep = Queda’t: { $tile }
prompt-keep = L’endeví et mostra aquestes llosetes. Queda-te’n una
log-put-back = Retorna: { $tile }
note-tent = Mentre sigui aquí, robes una lloseta més per triar
web-foreseen = lloseta prevista
refused-two-tellers = Pots tenir dos endevins com a màxim.
refused-not-foreseen = No s’ha robat cap lloseta així.
tip-tent = { legend-tent-about }
legend-tent = { site-tent }
legend-tent-about = Un seguidor a la tenda deixa robar una lloseta més cada torn. Qui hi posa la quarta lloseta al costat guanya 3 punts i l’envia a casa.
book-fortune-teller-title = { rule-fortune-teller }
book-fortune-teller =
    Per cada seguidor teu en una tenda, dos com a màxim, robes una lloseta més. Te’n quedes una, i les altres es tornen a barrejar en acabar el torn. La segona lloseta del constructor és una d’aquestes.
    Una tenda és completa amb llosetes als quatre costats. Qui posa l’última guanya 3 punts, i l’endeví torna a casa sense res.
    Una tenda es pot infectar, i la seva carta val 0. Les llosetes són substitutes, i els detalls, criteri nostre. De Jeffrey Putnam.
scene-fortune-teller = El vermell té un endeví, i per això roba dues llosetes. Queda’t la que tanca la ciutat.
