# The Black Dragon.

rule-black-dragon = Černý drak
rule-black-dragon-about = Přilétá při každých 50 bodech a loví před každým bodováním.
piece-black-dragon = Černý drak
choice-black-dragon = Černý drak jde sem
tool-black-dragon = { piece-black-dragon }
prompt-black-dragon = Táhněte černým drakem. Zbývá kroků: { $steps }
shortlist-black-dragon = Koho sežere
log-black-dragon = Vede černého draka
log-black-dragon-jumped = Černý drak přistává na nové kartičce
log-returned-black-dragon = Černý drak požírá: { $figure }
log-dragon-eaten = Černý drak požírá draka
log-fairy-eaten = Černý drak požírá vílu
preview-black-dragon = Černý drak přistane na této kartičce
note-black-dragon = Udělá krok za každé dokončené území a sežere vše, co potká
refused-black-dragon-there = Na té kartičce je černý drak.
tip-black-dragon = { legend-black-dragon-about }
legend-black-dragon = { piece-black-dragon }
legend-black-dragon-about = Černý drak přistane na nové kartičce, kdykoli něčí skóre dosáhne dalších 50. Za každé dokončené území udělá před bodováním krok a pošle domů každého, koho potká.
book-black-dragon-title = { rule-black-dragon }
book-black-dragon =
    Kdykoli něčí skóre dosáhne 50, 100, 150 a tak dále, přistane černý drak na právě položené kartičce. Od té doby jím hráč na tahu před bodováním táhne o kartičku za každé území, které nová kartička dokončí, a v jednom lovu nikdy zpět.
    Kam přijde, jdou všechny figurky domů bez bodů, kromě stodol a rytířů v hradech. Sežere i vílu, draka a kurýra. Na jeho kartičku nikdo nesmí ani přes ni utéct a žetony a blechy nechává být (náš výklad). Autor: šmoula.
scene-black-dragon = Červený se chystá překročit 50 bodů. Dokončete město a černý drak přistane na kartičce, kterou jste položili.
