# COVID-19.

## At the table

prompt-infect = Has ampliat una infecció: tria on s’escampa
prompt-cure = No queden fitxes: tria la zona que cedeix la seva
prompt-testing = Una figura es fa el test
sight-covid = Només la COVID-19
tests = Tests
tests-left = Tests restants
cards-left = { $count ->
    [one] 1 targeta
    [many] { $count } de targetes
   *[other] { $count } targetes
}
cards-left-by-kind = negatiu { $negative } · positiu { $positive } · mort { $death }
card-negative = Negatiu
card-positive = Positiu
card-death = Mort
fate-negative = es queda
fate-positive = torna a casa
fate-death = surt del joc
log-infected = Infecta { $feature ->
    [city] una ciutat
    [road] un camí
    [river] un riu
    [field] un camp
    [monastery] un monestir
    [site] un indret
   *[garden] un jardí
}
log-cured = Cura { $feature ->
    [city] una ciutat
    [road] un camí
    [river] un riu
    [field] un camp
    [monastery] un monestir
    [site] un indret
   *[garden] un jardí
}
log-tested-negative = { $figure }: negatiu, es queda
log-tested-positive = { $figure }: positiu, torna a casa
log-tested-death = { $figure }: mor
log-reshuffled = Es tornen a barrejar els tests
choice-infect = Infecta { $feature ->
    [city] aquesta ciutat
    [road] aquest camí
    [river] aquest riu
    [field] aquest camp
    [monastery] aquest monestir
    [site] aquest indret
   *[garden] aquest jardí
}
choice-cure = Cura { $feature ->
    [city] aquesta ciutat
    [road] aquest camí
    [river] aquest riu
    [field] aquest camp
    [monastery] aquest monestir
    [site] aquest indret
   *[garden] aquest jardí
}
stake-tested = { $figure } es fa el test
stake-cured = { $figure } es cura, i podrà repetir el test
tag-tested = test
tag-cured = curat
tag-new-cure = la fitxa va aquí
shortlist-infect = Qui infectes?
shortlist-cure = Què cures?
forces-infect = Amplia una zona infectada: hauràs d’escampar-la
preview-cure = La fletxa mostra d’on ve la fitxa
odds-tested = { $negative } % es queda, { $positive } % a casa, { $death } % mor
unless-tested = Si ningú no emmalalteix:
note-infected = Zona infectada: qui hi entra es fa el test
refused-already-infected = Aquesta zona ja està infectada.
refused-far-from-infection = Aquesta zona no en toca cap d’infectada.
refused-not-infected = Aquesta zona no està infectada.
tip-infect = Has ampliat una zona infectada (violeta), així que n’has d’infectar una que en toqui alguna d’infectada. Les etiquetes diuen qui es faria el test.
tip-test = Una figura que topa amb la infecció roba una targeta. Negatiu: es queda. Positiu: torna a casa. Mort: surt del joc.
tip-cure = Les 20 fitxes ja són en joc. Per posar-ne una de nova, una zona infectada cedeix les seves i torna a estar sana.

## Set-up and results

rule-covid = COVID-19
rule-covid-about = Una infecció s’estén de zona en zona. Qui hi queda atrapat es fa el test.
rule-covid-early = COVID-19 des de l’inici
rule-covid-early-switch = Des de l’inici
rule-covid-early-about = La seva peça va al costat de la inicial. A la pila, sovint surt massa tard.
fortune-tests = Tests fets
fortune-positives = Tests positius
fortune-deaths = Morts
step-infect = { log-infected }
step-cure = { log-cured }

## For spectators

web-tokens = { $count ->
    [one] fitxa d’infecció a la reserva
    [many] de fitxes d’infecció a la reserva
   *[other] fitxes d’infecció a la reserva
}
web-cards = { $count ->
    [one] targeta de test restant a la baralla
    [many] de targetes de test restants a la baralla
   *[other] targetes de test restants a la baralla
}
option-infect = Infecta { $feature ->
    [city] una ciutat
    [road] un camí
    [river] un riu
    [field] un camp
    [monastery] un monestir
    [site] un indret
   *[garden] un jardí
}
option-cure = Cura { $feature ->
    [city] una ciutat
    [road] un camí
    [river] un riu
    [field] un camp
    [monastery] un monestir
    [site] un indret
   *[garden] un jardí
}

legend-tint = Infecció
legend-tint-about = El violeta marca un camí, ciutat o camp infectat. Les figures atrapades es fan el test, i qui amplia la zona ha d’escampar la infecció.
legend-infection-token = Fitxa d’infecció
legend-infection-token-about = Un sol disc violeta infecta tot un camí, ciutat, camp o altra zona. Quan els 20 són en joc, es cura una zona per alliberar el següent.
legend-sign-covid = Peça COVID-19
legend-sign-covid-about = Aquí comença la infecció: aquesta peça arriba amb la ciutat i un dels camps infectats.
legend-card-negative = Test negatiu
legend-card-negative-about = Una figura que topa amb la infecció roba una targeta. Amb aquesta, es queda on és. De les 30 targetes, 20 són negatives.
legend-card-positive = Test positiu
legend-card-positive-about = Una figura que topa amb la infecció roba una targeta. Amb aquesta, torna al propietari sense punts. De les 30 targetes, 9 són positives.
legend-card-death = { card-death }
legend-card-death-about = Una figura que topa amb la infecció roba una targeta. Amb aquesta, surt del joc per sempre. De les 30 targetes, només una és la mort.

## The rule book

chapter-covid = COVID-19
book-infection-title = La primera infecció
book-infection =
    La peça de la COVID-19 arriba amb una fitxa a la ciutat i una altra al camp marcat, i aquell torn no s’estén res més. És en algun lloc de la pila o, en la variant des de l’inici, ja a la taula.
    Una fitxa infecta tota la seva zona, que puntua com sempre. Completar una zona no la cura ni la protegeix (criteri nostre).
book-spread-title = El contagi
book-spread =
    Si la teva peça amplia una zona infectada, has d’infectar una zona sana adjacent a qualsevol d’infectada. Una peça estén com a màxim una fitxa, i dues zones són adjacents si es toquen en una peça (criteri nostre). Una peça al costat d’un monestir no l’amplia.
    Quan les 20 fitxes són en joc, tries l’objectiu i després cures la zona infectada que vulguis, que perd totes les fitxes (criteri nostre).
book-tests-title = Tests
book-tests =
    Una figura roba una targeta quan es posa en una zona infectada, i quan la seva zona s’infecta per una fitxa o per una unió. La que ja era dins la infecció no en torna a robar.
    De les 30 targetes, 20 són negatives: la figura es queda. Nou són positives: torna a casa sense punts. Una és la mort: surt del joc. Només es tornen a barrejar quan s’han acabat totes.
    Primer roben les figures de qui té el torn, i després les dels altres per ordre, les més antigues abans (criteri nostre).

## The lesson

lesson-covid = COVID-19
lesson-covid-about = Estén la infecció, fes tests i mantén sans els teus seguidors.
lesson-covid-1 = El violeta vol dir infecció: aquí, una ciutat i el camp del costat. Les zones infectades puntuen com sempre. Amplia la ciutat infectada.
lesson-covid-2 = Qui amplia una zona infectada ha d’estendre la malaltia. La fitxa va a una zona sana que en toqui qualsevol d’infectada. Infecta el camí buit.
lesson-covid-3 = Una figura posada en una zona infectada roba de seguida una targeta de test. De les 30, 20 són negatives i no fan cap mal. Arrisca’t i posa un cavaller a la ciutat.
lesson-covid-6 = Negatiu: el teu cavaller es queda, i no repetirà el test quan la ciutat creixi. El Blau ha triat una ciutat sana. Ara completa la teva.
lesson-covid-7 = Això ha ampliat una zona infectada, així que tornes a contagiar. En una zona acabada d’infectar, tothom es fa el test. Infecta la ciutat del Blau.
lesson-covid-10 = Positiu: el cavaller blau ha tornat a casa sense punts, i la teva ciutat ha fet els 6 sencers. Ara el Blau té un monjo. Continua el camí infectat.
lesson-covid-11 = El monestir no toca res d’infectat, i de moment queda fora de l’abast. Infecta el camp que l’envolta.
lesson-covid-12 = En aquell camp no hi havia ningú, i ningú no s’ha fet el test. Un seguidor al camí infectat hauria de robar una targeta. No t’arrisquis, i passa.
lesson-covid-16 = El Blau ha ampliat una ciutat infectada, i també ha hagut de contagiar. Continua el camí per l’altre extrem.
lesson-covid-17 = El camp infectat ha posat el monestir a l’abast. Infecta’l, i el monjo haurà de robar una targeta.
lesson-covid-18 = Era l’única targeta de mort: el monjo ha sortit del joc per sempre. Passa per acabar el torn.
lesson-covid-end = Si amplies una zona infectada, contagies; si la infecció t’atrapa, et fas el test. El negatiu es queda, el positiu torna a casa i la mort és definitiva. Quan les 20 fitxes són en joc, cada fitxa nova es pren d’una altra zona, que es cura.

## The worked examples

scene-covid-builder-and-pig = Els constructors i els porcs també es fan tests. Posa la peça de la COVID-19 a l’extrem est del camí perquè se’l facin el pagès i el porc blaus, i després infecta el camí amb la segona peça del constructor.
scene-covid-cure = Les 20 fitxes d’infecció són al tauler, i en cal una altra. Una zona infectada ha de cedir les seves, i torna a estar sana.
scene-covid-early-setup = En la variant des de l’inici, la peça de la COVID-19 comença al costat de la inicial. La seva ciutat està infectada, i també el camp al nord del camí.
scene-covid-garden-and-river = Els jardins i els rius es poden infectar. Tanca per l’est el camí de la peça infectada, i la malaltia podrà arribar al riu o al jardí de l’abat.
scene-covid-negative = La peça del Blau pot continuar el camí infectat, i també té una ciutat sana. Un seguidor al camí s’ha de fer el test, i aquest sortirà negatiu.
scene-covid-positive = El Vermell ha robat la peça de la COVID-19. Si la uneix a la ciutat del Groc, la infecta, i el cavaller es fa el test abans de poder puntuar.
scene-covid-spread = En continuar el camí, el Vermell amplia el camp infectat i ha d’infectar alguna cosa que el toqui. El camí és buit, així que ningú no s’hi fa el test.
