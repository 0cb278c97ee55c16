# La Porxada.

rule-la-porxada = La Porxada
rule-la-porxada-about = Jedna kartička: vyměňte dva družiníky, nebo hrajte o její žeton.
piece-porxada = Žeton La Porxady
item-porxada = La Porxada { $points }
choice-bonus = Hrát o žeton
choice-offer = Nabídnout: { $figure }
choice-swap = Vyměnit za: { $figure }
choice-forfeit = Obětovat: { $figure }
tool-offer = Výměna
tool-swap = { tool-offer }
tool-forfeit = Odmítnout
prompt-bonus = La Porxada: má její město rozdávat žetony?
forces-bonus = Smíte hrát o žeton La Porxady
prompt-offer = La Porxada: vyberte svého družiníka k výměně, nebo hrajte o žeton
prompt-swap = Vyberte soupeřova družiníka, s nímž si vymění místo
prompt-forfeit = Výměna: { $yours } (váš) za { $theirs }. Odmítnout lze jen trvalou ztrátou jiného družiníka
shortlist-offer = Vaši družiníci
shortlist-swap = Družiníci soupeřů
shortlist-forfeit = Koho obětovat
pass-accept-swap = Přijmout výměnu
stake-swapped = { $figure } si vymění místo
tag-swapped = výměna
stake-forfeited = { $figure } natrvalo opustí hru
tag-forfeited = ztracen
log-bonus = Hraje o žeton La Porxady
log-porxada = Bere si žeton La Porxady
log-swapped = Po výměně: { $figure }
log-forfeited = Odmítá výměnu a ztrácí: { $figure }
preview-porxada = { $player } získá žeton La Porxady
refused-no-swap = K výměně je třeba váš a soupeřův družiník, z nichž každý smí stát na místě druhého.
legend-porxada = { piece-porxada }
legend-porxada-about = Každý, kdo má rytíře v dokončeném městě La Porxady, získá žeton. Jeho držitel na konci boduje nedokončená města jako dokončená.
legend-sign-porxada = La Porxada
legend-sign-porxada-about = Kdo ji položí, smí vyměnit svého družiníka za soupeřova, nebo nechat její město rozdávat žetony.
tip-offer = La Porxada dovolí vašemu družiníkovi vyměnit si místo se soupeřovým. Nejprve zvolte svého, nebo si vezměte bonus.
tip-swap = { tip-offer }
tip-forfeit = Výměnu můžete odmítnout, jen když ze hry odstraníte jiného svého družiníka.
book-la-porxada-title = La Porxada
book-la-porxada =
    Když ji položíte, vyberte si. Buď si váš družiník vymění místo se soupeřovým; soupeř smí odmítnout, jen když natrvalo obětuje jiného družiníka.
    Nebo hrajete o žeton: po dokončení jejího města si ho vezme každý, kdo v něm má rytíře. Držitel na konci boduje nedokončená města jako dokončená.
    Kdo se výměnou dostane do nakaženého území, testuje se, a oba mohou dostat dopis. Podrobnosti jsou náš výklad. Autor: Oriol Comas i Coma.
scene-la-porxada = Položte La Porxadu k městu modrého a vyměňte svého pocestného za jeho rytíře.
