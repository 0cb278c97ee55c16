# La Porxada.

rule-la-porxada = La Porxada
rule-la-porxada-about = Una lloseta: intercanvia dos seguidors, o juga per la seva fitxa.
piece-porxada = Fitxa de la Porxada
item-porxada = La Porxada { $points }
choice-bonus = Juga per la fitxa
choice-offer = Ofereix: { $figure }
choice-swap = Intercanvia amb: { $figure }
choice-forfeit = Renuncia a: { $figure }
tool-offer = Intercanvi
tool-swap = { tool-offer }
tool-forfeit = Rebutja
prompt-bonus = La Porxada: vols que la seva ciutat reparteixi fitxes?
forces-bonus = Pots jugar per la fitxa de la Porxada
prompt-offer = La Porxada: tria un seguidor teu per intercanviar, o juga per la fitxa
prompt-swap = Tria el seguidor rival amb qui canvia de lloc
prompt-forfeit = Intercanvi: { $yours } (teu) per { $theirs }. Per rebutjar-lo, perd un altre seguidor per sempre
shortlist-offer = Els teus seguidors
shortlist-swap = Els seguidors rivals
shortlist-forfeit = A qui renuncies
pass-accept-swap = Accepta l’intercanvi
stake-swapped = { $figure } canvia de lloc
tag-swapped = intercanvi
stake-forfeited = { $figure } surt de la partida per sempre
tag-forfeited = perdut
log-bonus = Juga per la fitxa de la Porxada
log-porxada = Agafa una fitxa de la Porxada
log-swapped = Intercanviat, i ara: { $figure }
log-forfeited = Rebutja l’intercanvi i perd: { $figure }
preview-porxada = { $player } agafa una fitxa de la Porxada
refused-no-swap = Cal un seguidor teu i un de rival, i que cadascun pugui ser al lloc de l’altre.
legend-porxada = { piece-porxada }
legend-porxada-about = Qui té un cavaller a la ciutat completada de la Porxada agafa una fitxa. Al final, li puntuen les ciutats inacabades com si fossin completes.
legend-sign-porxada = La Porxada
legend-sign-porxada-about = Qui la posa pot intercanviar un seguidor amb un de rival, o fer que la seva ciutat reparteixi fitxes.
tip-offer = La Porxada permet que un seguidor teu canviï de lloc amb el d’un rival. Tria primer el teu, o agafa la bonificació.
tip-swap = { tip-offer }
tip-forfeit = Només pots refusar l’intercanvi si treus del joc un altre seguidor teu.
book-la-porxada-title = La Porxada
book-la-porxada =
    Quan la posis, tria. O bé un seguidor teu canvia de lloc amb el d’un rival, que només s’hi pot negar perdent un altre seguidor per sempre.
    O bé jugues per la fitxa: quan es completa la seva ciutat, n’agafa una tothom qui hi té un cavaller. Al final, a qui la té li puntuen les ciutats inacabades com si fossin completes.
    Qui arriba per intercanvi a un element infectat fa el test, i tots dos poden rebre una carta. Els detalls són criteri nostre. D’Oriol Comas i Coma.
scene-la-porxada = Posa la Porxada a la ciutat del blau i intercanvia el teu viatger pel seu cavaller.
