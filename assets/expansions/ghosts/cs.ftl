# Ghosts, Castles & Cemeteries.

rule-ghosts = Duchové, hrady a hřbitovy
rule-ghosts-about = Mlha přináší duchy, kteří stojí body. Náhradní kartičky.
figure-guard = Strážce
piece-ghost = Duch
site-haunted-castle = Strašidelný hrad
site-cemetery = Hřbitov
role-haunted-castle = Hlásný
role-cemetery = Hrobník
scoring-ghosts = Daň duchům
item-mist = kartičky s mlhou { $count } × { $each }
item-ghosts = duchové { $points }
results-ghosts = Duchové
results-haunted-castle = Strašidelné hrady
results-cemetery = Hřbitovy
choice-haunt = Poslat ducha: { $figure }
tool-haunt = { piece-ghost }
prompt-haunt = Rozšířili jste mlhu: pošlete ducha k soupeřovu družiníkovi
prompt-haunt-own = Přeťali jste mlhu: ducha dostane jeden váš družiník
shortlist-haunt = Kdo dostane ducha
stake-haunted = { $figure } dostane ducha, který při bodování stojí 2 body
tag-haunted = duch
log-haunted = { $figure } dostává ducha
log-returned-haunted = Třetí duch posílá domů: { $figure }
log-guard = Bere si strážce z rezervy
preview-guard = { $player } získá strážce z rezervy
preview-rivals-ghost = Rozšíří mlhu: duch pro soupeře
preview-own-ghost = Přetne mlhu: duch pro vás
preview-both-ghosts = Duch pro soupeře i pro vás
note-cemetery = Neboduje. Dokončený vám přinese strážce
web-ghosts = v zásobě duchů
refused-not-hauntable = Ten družiník tohoto ducha dostat nemůže.
tip-mist = { legend-sign-mist-about }
tip-haunt = { legend-ghost-about }
tip-haunted-castle = { legend-haunted-castle-about }
tip-cemetery = { legend-cemetery-about }
legend-sign-mist = Mlha
legend-sign-mist-about = Přiložte mlhu k mlze a ducha dostane soupeř. Přiložte ji k čisté hraně a dostanete ho vy. Sedlák v ní stát nesmí.
legend-ghost = { piece-ghost }
legend-ghost-about = Každý duch stojí 2 body, když jeho družiník boduje, nebo 1 na konci. Třetí ho pošle domů.
legend-guard = { figure-guard }
legend-guard-about = Družiník, ke kterému žádný duch nesmí.
legend-haunted-castle = { site-haunted-castle }
legend-haunted-castle-about = S osmi kartičkami kolem dává strašidelný hrad 2 body za každou z těch devíti, na které je mlha.
legend-cemetery = { site-cemetery }
legend-cemetery-about = S osmi kartičkami kolem hřbitov neboduje, ale majitel hrobníka získá dalšího strážce.
chapter-ghosts = Duchové
book-ghosts-title = Mlha a duchové
book-ghosts =
    Máte pět obyčejných družiníků a dva strážce. Na přikládání hran nemá mlha vliv, ale ukončuje louku. Potká-li mlha vaší kartičky mlhu, přidáte ducha soupeřovu družiníkovi. Potká-li čistou hranu, přidáte ho svému.
    Každý duch stojí 2 body, když jeho družiník vyhraje území, nebo 1 na konci, ale skóre pod 0 nesrazí. Třetí duch pošle družiníka domů.
    Mlha se nenakazí a duchové utíkají se svým družiníkem. Kartičky jsou náhradní a to, co mlhu omezuje, je náš výklad. Autor: Klaus-Jürgen Wrede.
book-haunted-castles-title = { results-haunted-castle }
book-haunted-castles = S osmi kartičkami kolem dává strašidelný hrad 2 body za každou z těch devíti, na které je mlha. Nedokončený na konci nebo za dopis dává po 1. Může se nakazit.
book-cemeteries-title = Hřbitovy a strážci
book-cemeteries =
    Hřbitov neboduje. S osmi kartičkami kolem jde hrobník domů a vy si vezmete jednoho ze tří strážců v rezervě.
    Strážce je družiník, ke kterému žádný duch nesmí. Testuje se, dostává dopisy a utíká jako každý jiný.
scene-ghosts = Přiložte svou mlhu k mlze na severu a červený pocestný dostane ducha.
