# Ghosts, Castles & Cemeteries.

rule-ghosts = Espectres, castells i cementiris
rule-ghosts-about = La boira porta espectres, que costen punts. Llosetes substitutes.
figure-guard = Guàrdia
piece-ghost = Espectre
site-haunted-castle = Castell encantat
site-cemetery = Cementiri
role-haunted-castle = Vigia
role-cemetery = Enterramorts
scoring-ghosts = El preu dels espectres
item-mist = llosetes amb boira { $count } × { $each }
item-ghosts = espectres { $points }
results-ghosts = Espectres
results-haunted-castle = Castells encantats
results-cemetery = Cementiris
choice-haunt = Un espectre per a: { $figure }
tool-haunt = { piece-ghost }
prompt-haunt = Has estès la boira: envia un espectre a un seguidor rival
prompt-haunt-own = Has tallat la boira: un seguidor teu rep un espectre
shortlist-haunt = Qui rep l’espectre
stake-haunted = { $figure } rep un espectre, que costa 2 punts quan puntua
tag-haunted = espectre
log-haunted = { $figure } rep un espectre
log-returned-haunted = El tercer espectre envia a casa: { $figure }
log-guard = Agafa un guàrdia de la reserva
preview-guard = { $player } agafa un guàrdia de la reserva
preview-rivals-ghost = Estén la boira: un espectre per a un rival
preview-own-ghost = Talla la boira: un espectre per a tu
preview-both-ghosts = Un espectre per a un rival, i un per a tu
note-cemetery = No puntua. Completat, et dona un guàrdia
web-ghosts = a la reserva d’espectres
refused-not-hauntable = Aquest seguidor no pot rebre aquest espectre.
tip-mist = { legend-sign-mist-about }
tip-haunt = { legend-ghost-about }
tip-haunted-castle = { legend-haunted-castle-about }
tip-cemetery = { legend-cemetery-about }
legend-sign-mist = Boira
legend-sign-mist-about = Posa boira contra boira, i un rival rep un espectre. Posa-la contra una vora clara, i el reps tu. Cap pagès no s’hi posa.
legend-ghost = { piece-ghost }
legend-ghost-about = Cada espectre costa 2 punts quan el seu seguidor puntua, o 1 al final. El tercer l’envia a casa.
legend-guard = { figure-guard }
legend-guard-about = Un seguidor que no pot rebre cap espectre.
legend-haunted-castle = { site-haunted-castle }
legend-haunted-castle-about = Amb vuit llosetes al voltant, un castell encantat val 2 per cadascuna de les nou que té boira.
legend-cemetery = { site-cemetery }
legend-cemetery-about = Amb vuit llosetes al voltant, un cementiri no puntua, però dona un altre guàrdia a qui l’ocupa.
chapter-ghosts = Espectres
book-ghosts-title = Boira i espectres
book-ghosts =
    Tens cinc seguidors normals i dos guàrdies. La boira no compta per encaixar vores, però acaba un camp. Si la boira de la teva lloseta toca boira, afegeixes un espectre a un seguidor rival. Si toca una vora clara, n’afegeixes un a un de teu.
    Cada espectre costa 2 punts quan el seu seguidor guanya un element, o 1 al final, però mai no baixa de 0. El tercer l’envia a casa.
    La boira no s’infecta, i els espectres fugen amb el seu seguidor. Les llosetes són substitutes, i què limita la boira és criteri nostre. De Klaus-Jürgen Wrede.
book-haunted-castles-title = { results-haunted-castle }
book-haunted-castles = Amb vuit llosetes al voltant, un castell encantat val 2 per cadascuna de les nou que té boira. Inacabat al final, o per a una carta, val 1 per cadascuna. Es pot infectar.
book-cemeteries-title = Cementiris i guàrdies
book-cemeteries =
    Un cementiri no puntua. Amb vuit llosetes al voltant, qui l’ocupa torna a casa, i agafes un dels teus tres guàrdies de reserva.
    Un guàrdia és un seguidor que no pot rebre cap espectre. Fa tests, rep cartes i fuig com qualsevol altre.
scene-ghosts = Posa la teva boira contra la del nord, i el viatger vermell rebrà un espectre.
