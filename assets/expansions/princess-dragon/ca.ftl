# The Princess & the Dragon.

## At the table

scoring-fairy = Regal de la fada
item-fairy = fada { $points }
log-volcano = Porta el drac a un volcà
log-hunt = El drac surt a caçar
log-dragon = Guia el drac
log-returned-dragon = { $player } guia el drac, que es menja: { $figure }
log-returned-princess = { $player } fa que la princesa expulsi: { $figure }
log-fairy = { $figure }: rep la fada
log-portal = Fa servir el portal màgic
choice-dragon = El drac ve aquí
choice-fairy = La fada amb aquest seguidor
choice-princess = La princesa expulsa aquest cavaller
shortlist-dragon = Les preses del drac
shortlist-princess = Qui expulses?
preview-volcano = El drac vola a aquest volcà
preview-hunt = El drac caça abans de puntuar
refused-dragon-there = Cap figura no pot anar a la peça del drac.
refused-far-from-dragon = El drac va a una peça just al seu costat.
refused-dragon-turns-back = El drac ja hi ha estat en aquesta cacera.
refused-fairy-guards = La fada no deixa entrar el drac en aquesta peça.
refused-fairy-already-there = La fada ja és amb aquest seguidor.
refused-no-princess = La princesa només mana a la ciutat on és dibuixada, a la peça acabada de posar.
refused-no-knight = Allà no hi ha cap cavaller.
refused-portal-used = Per un portal només hi passa un seguidor.
prompt-dragon = Mou el drac: { $steps ->
    [one] l’últim pas
    [many] queden { $steps } de passos
   *[other] queden { $steps } passos
}
prompt-dragon-one-way = El drac només té un camí
prompt-volcano = El drac vola al volcà
prompt-dragon-wakes = El drac es desperta
prompt-fairy = Porta la fada a un dels teus seguidors, o passa
prompt-princess = Tria el cavaller que la princesa envia a casa
prompt-portal = Envia un seguidor pel portal a un lloc marcat
tool-fairy = Fada
tool-princess = Princesa
tool-portal = Portal
note-dragon = El drac: no es pot posar cap figura a la seva peça
note-fairy = La fada: el drac no pot entrar a la seva peça
tip-volcano = Un volcà porta el drac. A partir d’ara, cada peça amb un drac l’envia de cacera.
tip-dragon = Els jugadors mouen el drac per torns, sis passos en total i mai enrere. Es menja totes les figures que troba.
tip-fairy = En lloc d’una figura, pots portar la fada al teu seguidor. Allunya el drac, i dona 1 punt per torn i 3 quan ell puntua.
tip-princess = A la teva peça hi ha la princesa. En lloc d’una figura, pot enviar a casa un cavaller de la seva ciutat.
tip-portal = A la teva peça hi ha un portal. Un seguidor hi pot passar cap a qualsevol zona lliure i incompleta del tauler.

## Set-up and results

rule-princess-dragon = La princesa i el drac
rule-princess-dragon-about = Un drac que tothom guia es menja les figures. Una fada l’atura.
results-fairy = Fada
fortune-dragon = Baixes pel drac

## For spectators

option-dragon = Pas del drac
option-fairy = { tool-fairy }
option-princess = { tool-princess }

legend-dragon = { chapter-dragon }
legend-dragon-about = En una cacera, els jugadors el guien per torns fins a sis passos. Tota figura que troba torna al propietari sense punts.
legend-fairy = { tool-fairy }
legend-fairy-about = No deixa entrar el drac a la seva peça. El seguidor que acompanya fa 1 punt a l’inici de cada torn propi, i 3 quan es puntua la seva zona.
legend-footprint = Petjada del drac
legend-footprint-about = El drac ja ha passat per aquesta peça, i no hi pot tornar en aquesta cacera.
legend-sign-dragon = Peça de drac
legend-sign-dragon-about = Posar aquesta peça envia el drac de cacera, fins a sis passos. Es menja les figures abans que es puntuï res.
legend-sign-portal = Portal màgic
legend-sign-portal-about = Qui posa aquesta peça pot enviar el seguidor a una altra peça, a qualsevol zona lliure i incompleta.
legend-sign-volcano = Volcà
legend-sign-volcano-about = El drac vola aquí tan bon punt es posa la peça. Mentre hi és, no s’hi pot posar cap figura.
legend-sign-princess = { tool-princess }
legend-sign-princess-about = Qui posa aquesta peça pot, en lloc de posar una figura, enviar a casa sense punts un seguidor qualsevol de la ciutat de la princesa.

## The rule book

chapter-dragon = Drac
book-dragon-title = El drac
book-dragon =
    El drac vola a cada volcà quan es posa, i no es pot posar cap figura a la seva peça. No es roba cap peça de drac abans del primer volcà (criteri nostre).
    Una peça de drac inicia una cacera, després de la teva figura i abans de puntuar. El drac fa sis passos, cadascun a una peça que comparteixi un costat amb la seva. Els jugadors els trien per torns, començant per tu. No repeteix cap peça en una cacera, i un atzucac l’atura. Tota figura que troba torna a casa sense punts.
    També es menja el missatger, que torna amb la següent peça de carta o, si no n’hi ha en joc, a la següent peça que es posi (criteri nostre). No toca graners, fitxes ni puces, i una figura que fuig pot passar per la seva peça però no aturar-s’hi (criteri nostre).
book-fairy-title = La fada
book-fairy =
    En lloc de posar una figura, fins i tot amb un volcà, pots dur la fada a un seguidor teu. El drac no entra mai a la seva peça. Ella s’hi queda quan el seguidor en marxa.
    Guanyes 1 punt cada cop que el teu torn comença amb ella al costat d’un seguidor teu, i 3 quan es puntua la zona d’aquest, la guanyi qui la guanyi. Aquests 3 també els dona al recompte final, però no per una carta ni per un abat retirat (criteri nostre).
    No protegeix dels tests ni de les puces (criteri nostre).
book-princess-title = La princesa
book-princess = Si la teva peça mostra la princesa, en lloc de posar una figura pots enviar a casa, sense punts, un seguidor de la seva ciutat. Pot ser de qualsevol jugador, i també un alcalde o un carro. Després no es pot posar el fantasma.
book-portal-title = El portal màgic
book-portal =
    Si la teva peça mostra un portal, un seguidor pot anar a qualsevol altra peça, a una zona lliure i incompleta. El constructor i el porc no hi poden passar.
    Hi arriba com si s’hi hagués posat: es fa el test en una zona infectada, no pot anar on hi ha puces o brots actius, i pot rebre una carta (criteri nostre).

## The lesson

lesson-dragon = La princesa i el drac
lesson-dragon-about = Guia el drac, empara’t en la fada i guanya una ciutat per un portal.
lesson-dragon-1 = El drac no és de ningú, i vola a cada volcà quan es posa. Has robat el primer. Posa’l al costat del monestir blau, perquè el drac aterri a prop d’un rival.
lesson-dragon-2 = Cap figura no pot anar amb el drac. Però en lloc d’una figura sempre pots dur la fada a un seguidor teu, i el drac no entra mai a la seva peça. Envia-la al teu viatger.
lesson-dragon-5 = La fada et dona 1 punt per cada torn que comença amb ella al teu costat. Aquesta peça mostra un drac, i per tant inicia una cacera. Tanca-hi l’extrem oest del teu camí.
lesson-dragon-6 = La figura va abans de la cacera, i aquí un seguidor quedaria a l’abast del drac. Passa.
lesson-dragon-7 = El drac fa sis passos de peça en peça, i els jugadors els trien per torns, començant per tu. Tota figura que troba torna a casa sense punts. Guia’l cap al monjo blau.
lesson-dragon-9 = El Blau ha hagut de seguir, perquè el drac no repeteix cap peça en una cacera. Guia’l cap a l’est. La fada protegeix el teu viatger, i al Blau només li quedarà el pas cap al seu propi cavaller.
lesson-dragon-13 = Un atzucac ha escurçat la cacera, i el Blau ha posat un altre cavaller a la ciutat. La teva peça mostra la princesa, que mana a la ciutat on s’afegeix. Uneix-la a la del Blau.
lesson-dragon-14 = En lloc d’una figura, la princesa pot enviar a casa un cavaller de la seva ciutat. Expulsa el blau, i la ciutat quedarà lliure per a qui hi arribi primer.
lesson-dragon-17 = La fada també afegeix 3 punts quan es puntua la zona del seu seguidor. Completa el teu camí amb aquesta peça, que mostra un portal màgic.
lesson-dragon-18 = Un portal porta el teu seguidor a qualsevol peça, si la zona és lliure i incompleta. Posa un cavaller a la ciutat que ha buidat la princesa.
lesson-dragon-21 = El camí ha fet 5 punts, i la fada 3 més. Serveix tothom, i el Blau se l’ha enduta. El teu cavaller és al costat del drac: completa la seva ciutat abans d’una altra cacera.
lesson-dragon-22 = La fada es mou abans de puntuar res. Porta-la al teu cavaller, i afegirà els seus 3 punts als 12 de la ciutat.
lesson-dragon-end = Un volcà fa venir el drac, i una peça de drac el fa caçar, guiat per tothom per torns. La cacera va abans de puntuar, així que ni una zona completa no és segura. En lloc de posar una figura a la teva peça, pots moure la fada, recórrer a la princesa o passar per un portal.

## The worked examples

scene-dragon-courier = El Vermell ha robat una peça de drac, i pot guiar el drac fins al missatger. En aquesta partida no hi ha peces de carta, així que torna a la següent peça que es posi.
scene-dragon-fairy = El Blau ha robat una peça de drac, i el viatger vermell és just al costat del drac. La fada li barra la peça, així que la cacera ha de fer marrada i aviat arriba a un atzucac.
