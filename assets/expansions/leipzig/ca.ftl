# The Markets of Leipzig.

rule-leipzig = Els Mercats de Leipzig
rule-leipzig-about = Renuncia a un camí per una bonificació permanent. Llosetes substitutes.
site-leipzig = Leipzig
role-leipzig = Mercader
linked-road = Camí de Leipzig
quarter-wainwrights = Carreters: 1 més per lloseta dels teus camins
quarter-coiners = Moneders: 3 per cada escut de les teves ciutats
quarter-bookbinders = Enquadernadors: 4 per cada monestir teu
quarter-tanners = Adobers: 2 per cada jardí dels teus camps
scoring-quarter = Bonificació de Leipzig
item-wainwrights = carreters { $count } × { $each }
item-coiners = moneders { $count } × { $each }
item-bookbinders = enquadernadors { $points }
item-tanners = adobers { $count } × { $each }
results-leipzig = { site-leipzig }
choice-send = A Leipzig: { $figure }
choice-quarter = Entra en aquest barri
tool-send = { site-leipzig }
prompt-send = Aquest camí porta a Leipzig: hi envies un seguidor en lloc de puntuar-hi?
prompt-quarter = Tria el seu barri de Leipzig
shortlist-send = Qui hi va
pass-score-road = Puntua el camí
stake-sent-to-leipzig = { $figure } deixa el camí sense puntuar i es queda a Leipzig
tag-sent-to-leipzig = a Leipzig
refused-not-on-link = Aquest seguidor no és al camí completat.
refused-no-quarter = Tria un barri on encara no tinguis ningú.
refused-leipzig-walls = Les muralles de Leipzig no ho deixen entrar.
tip-send = { legend-leipzig-about }
tip-quarter = { legend-leipzig-about }
legend-leipzig = { site-leipzig }
legend-leipzig-about = Qui guanya un camí completat que porta a Leipzig pot enviar-ne un seguidor a un barri. No puntua pel camí, i guanya per sempre la bonificació del barri.
book-leipzig-title = { rule-leipzig }
book-leipzig =
    Leipzig comença la partida, i tothom té un seguidor més. Un camí hi porta si surt d’una porta, o si en troba un d’aquests en una cruïlla. Quan se’n completa un, cada guanyador pot enviar-ne un seguidor a un barri, per sempre. Després el camí es puntua sense ell.
    Els carreters paguen 1 per lloseta dels teus camins completats, els moneders 3 per escut de les ciutats completades amb un cavaller teu, i els enquadernadors 4 per monestir completat. Al final, els adobers paguen 2 per jardí de cada camp amb un pagès teu.
    Ni la infecció ni les puces no entren a Leipzig. La peça és substituta, i les dues últimes bonificacions, criteri nostre. De Klaus-Jürgen Wrede, si ho recordem bé.
scene-leipzig = Acaba el camí de la porta nord de Leipzig i col·loca-t’hi. Després envia el viatger als carreters.
