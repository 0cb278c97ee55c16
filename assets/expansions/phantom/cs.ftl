# The Phantom.

## At the table

figure-phantom = Fantom
prompt-phantom = Umístěte i fantoma, nebo vynechte
prompt-with-phantom = Proveďte tah; potom přijde na řadu fantom
pass-no-phantom = Bez fantoma
bar-phantom = Potom fantom
tip-phantom = Fantom je druhý družiník na tutéž kartičku, na jiné volné území. Řekněte si o něj dole, než umístíte figurku.

## Set-up and results

rule-phantom = Fantom
rule-phantom-about = Druhý družiník na tutéž kartičku.

## For spectators

legend-phantom = { figure-phantom }
legend-phantom-about = Družiník, kterého lze umístit jako druhou figurku v tomtéž tahu, na jiné volné území téže kartičky. Boduje jako každý jiný.

## The rule book

book-phantom-title = Fantom
book-phantom = Fantom je běžný družiník s jednou výsadou: poté, co umístíte jinou figurku nebo odvoláte opata, smíte umístit i jeho, na jiné volné území téže kartičky. Může být také vaší jedinou figurkou v tahu. V zahradě stát nemůže.
