# The Russian promos.

rule-russian-promos = Promos russes
rule-russian-promos-about = La cabana de Baba Iagà i dues trampes per a seguidors.
site-hut = Cabana de Baba Iagà
site-razboynik = Arbre del Razboinik
site-vodyanoy = Llac del Vodianoi
role-hut = Hoste
role-razboynik = Captiu
role-vodyanoy = { role-razboynik }
item-empty-squares = caselles buides { $count } × { $each }
item-vodyanoy = captius { $count } × { $each }
results-hut = Cabana
results-vodyanoy = Vodianoi
choice-free = Allibera: { $figure }
tool-free = Allibera
prompt-free = En lloc d’una figura, allibera un dels teus captius
shortlist-free = Els teus captius
stake-freed-from-trap = { $figure } queda lliure i torna a casa
tag-freed-from-trap = lliure
log-freed = { $figure } alliberat
preview-trapped = { $figure } cau en una trampa
refused-vodyanoy-there = Ningú no es posa a la lloseta del Vodianoi per voluntat pròpia.
refused-not-trapped = Només pots alliberar un seguidor teu d’una trampa que no acabis de posar.
tip-free = En lloc d’una figura, pots recuperar un dels teus seguidors atrapats.
tip-hut = { legend-hut-about }
tip-razboynik = { legend-razboynik-about }
tip-vodyanoy = { legend-vodyanoy-about }
legend-hut = { site-hut }
legend-hut-about = La cabana val 1, i 1 per cada casella buida del voltant: com més solitària, millor.
legend-razboynik = { site-razboynik }
legend-razboynik-about = El Razboinik captura tots els seguidors del seu camí abans que puntuï. S’hi queden fins que els alliberen.
legend-vodyanoy = { site-vodyanoy }
legend-vodyanoy-about = El Vodianoi captura tots els seguidors de les vuit caselles del voltant. Cadascun que hi quedi al final costa 2 punts.
book-russian-promos-title = { rule-russian-promos }
book-russian-promos =
    La cabana de Baba Iagà val 1, i 1 per cada casella buida del voltant. Amb l’entorn ple, l’hoste torna a casa amb 1 punt.
    El Razboinik captura tots els seguidors del camí que passa per la seva lloseta, i el Vodianoi tots els de les vuit caselles del voltant. Ho fan abans de puntuar. En lloc d’una figura pots alliberar-ne un de teu. Cadascun que al final sigui amb el Vodianoi costa 2 punts.
    Tots tres es poden infectar. Una trampa dorm sota una puça, i un captiu no rep cartes ni pot fugir (criteri nostre). No en coneixem l’autor.
scene-russian-promos = El blau ha robat el Razboinik. Posa’l al camí del vermell i li capturarà el viatger. El vermell el pot alliberar amb la lloseta següent.
