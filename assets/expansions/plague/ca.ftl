# The Plague.

## At the table

prompt-flea = Posa una puça en una peça marcada
prompt-flea-may-wait = Posa una puça en una peça marcada, ara o després de la segona peça
prompt-lift = No queden puces: tria la que es mou
prompt-flee = Tria la figura que fuig
prompt-threatened = La pròxima puça et pot atrapar: tria qui fuig, o acaba el torn
prompt-refuge = Tria on fuig la teva figura
prompt-outbreak = Esclata la pesta
prompt-eradicated = S’erradica un brot
tool-flea = Puça
tool-flee = Fugida
sight-plague = Només la pesta
plague = Pesta
plague-calm = encara cap brot
eradication-in = { $count ->
    [0] fi al torn vinent
    [one] fi en 1 puça
    [many] fi en { $count } de puces
   *[other] fi en { $count } puces
}
log-returned-flea = La puça de { $player } envia a casa: { $figure }
log-outbreak = Comença el brot { $number }
log-eradicated = S’erradica el brot { $number }
log-flea = Posa una puça
log-flea-moved = Mou una puça
log-fled = { $figure }: fuig
choice-flea = Una puça en aquesta peça
choice-lift = Pren aquesta puça
choice-flee = { $figure }: fuig
choice-refuge = Fuig cap aquí
stake-endangered = { $figure } queda a l’abast de les puces
stake-spared = { $figure } queda fora de l’abast de les puces
tag-endangered = en perill
tag-spared = salvat
tag-new-lift = la puça va aquí
shortlist-flea = On va la puça?
shortlist-lift = Quina puça es mou?
shortlist-flee = Qui fuig?
shortlist-refuge = Cap a on fuig?
preview-lift = La fletxa mostra d’on ve la puça
preview-outbreak = Aquí esclata la pesta
note-flea-active = Puça activa: la pesta s’escampa des d’aquí
note-flea-latent = Puça latent: no s’escampa, però encara bloqueja la peça
note-outbreak-active = Brot actiu: la pesta s’escampa des d’aquí
note-outbreak-latent = Brot erradicat: lliure de puces per sempre
refused-plagued = Cap figura no pot anar a una peça amb una puça o un brot actiu.
refused-no-outbreak = La pesta encara no ha esclatat.
refused-no-spread-owed = La pesta ja no s’escampa més en aquest torn.
refused-spread-owed = Has de posar una puça abans d’acabar el torn.
refused-no-room-for-flea = Una puça no va mai sobre un focus ni sobre una altra puça.
refused-far-from-plague = Una puça va just al costat d’un brot actiu o d’una puça activa.
refused-no-flea = En aquesta peça no hi ha cap puça.
refused-latent-first = Cal prendre les puces latents abans que les actives.
refused-lift-cuts-off = Sense aquesta puça, la nova quedaria aïllada del seu brot.
refused-already-fled = Ja has fugit en aquest torn.
refused-no-escape = Aquesta figura no té on fugir.
refused-out-of-reach = Una figura només fuig per la seva zona, i mai a través d’una puça.
tip-outbreak = A partir d’ara, cada torn posa una puça al costat de la pesta, i les figures d’aquella peça tornen a casa sense punts.
tip-flea = Posa la puça on faci mal als rivals, o almenys no a tu. Ho pots fer abans o després de posar una figura.
tip-lift = Les 18 puces ja són en joc, així que se’n mou una. Una puça aïllada de tots els brots es torna grisa i latent.
tip-flight = Un cop per torn, una figura teva pot fugir pel seu camí, ciutat o camp, sempre que no travessi cap puça.
tip-eradication = Amb totes les puces en joc i actives, si hi ha diversos brots s’acaba el de número més baix. La seva peça és segura per sempre.

## Set-up and results

rule-plague = La pesta
rule-plague-about = Les puces van de peça en peça i envien a casa les figures que no fugen.
fortune-fleas = Baixes per puces
step-flea = { log-flea }

## For spectators

web-fleas = { $count ->
    [one] puça a la reserva
    [many] de puces a la reserva
   *[other] puces a la reserva
}
option-flea = Posa una puça
option-lift = Pren una puça
option-flee = Fuig
option-refuge = Fuig cap aquí

legend-flea = Puça activa
legend-flea-about = Cada torn cau una puça al costat d’una puça o un brot actius. Les figures d’aquella peça tornen a casa sense punts, i no n’hi pot entrar cap.
legend-flea-inactive = Puça latent
legend-flea-inactive-about = Una puça grisa està aïllada de tots els brots actius. No escampa la pesta, però cap figura no pot entrar a la seva peça.
legend-outbreak = Brot actiu
legend-outbreak-about = D’aquí surten les puces que treuen figures del tauler, i cap figura no hi pot anar. Si hi ha diversos brots, s’acaba primer el de número més baix.
legend-outbreak-inactive = Brot erradicat
legend-outbreak-inactive-about = Aquest brot s’ha acabat i ja no escampa puces. A la seva peça hi poden anar figures, i no hi caurà mai cap puça.
legend-sign-source = Focus de pesta
legend-sign-source-about = Sis peces duen aquesta marca. Cadascuna inicia un brot allà on es posa, i les puces s’escampen des d’allà.
legend-flight = { tool-flee }
legend-flight-about = Un cop per torn, un jugador pot allunyar de les puces una figura seva pel seu camí, ciutat o camp, sense travessar cap puça ni brot actiu.

## The rule book

chapter-plague = Pesta
book-outbreaks-title = Brots
book-outbreaks =
    A la pila hi ha sis focus, cap entre les 17 primeres peces, sense comptar el riu. Cadascun inicia un brot actiu i numerat allà on es posa. Qui en posa un no escampa cap puça aquell torn.
    No es pot posar cap figura sobre un brot actiu, ni tampoc en una peça amb puça (criteri nostre).
book-fleas-title = Puces
book-fleas =
    Després d’un brot, cada torn ha de posar una puça: després de la peça, i abans o després de la figura. Va a una peça sense puça, mai a un focus, que comparteixi un costat amb un brot actiu o una puça activa. Totes les figures que hi ha tornen a casa sense punts.
    Una puça és activa mentre una cadena de puces l’uneix a un brot actiu; si no, és latent (criteri nostre). Amb les 18 en joc, se’n mou una: latent, si pot ser, i cap que la nova necessiti com a enllaç (criteri nostre).
book-flight-title = La fugida
book-flight =
    Després del primer brot pots, un cop per torn, moure una figura teva pel seu camí, ciutat o camp fins a una altra peça. Pot anar tan lluny com vulguis, però sense trepitjar cap puça ni cap brot actiu.
    Ja hi pot haver altres figures, i la zona pot estar a punt de puntuar-se. Fugir no obliga a fer cap test. Una figura en un monestir o jardí no pot fugir.
book-eradication-title = L’erradicació
book-eradication =
    Si un torn comença sense puces a la reserva i amb dos o més brots actius, s’acaba el de número més baix. També cal que no hi hagi cap puça latent (criteri nostre).
    La seva peça queda segura per sempre: hi poden anar figures, i les puces no hi arriben mai.

## The lesson

lesson-plague = La pesta
lesson-plague-about = Escampa puces, envia els rivals a casa i fuig a temps.
lesson-plague-1 = Has robat un dels sis focus. La pesta esclata allà on es posa, i cap figura no hi pot anar. Posa’l al costat del monestir del Blau.
lesson-plague-4 = A partir d’ara cada torn ha d’escampar una puça, i el Blau ha posat la primera. La peça sempre va abans. Continua el camí cap a l’oest.
lesson-plague-5 = Aquesta peça no té cap puça, així que hi pot anar una figura. Posa un seguidor al camí.
lesson-plague-6 = La teva puça va a una peça al costat del brot, o d’una puça que hi estigui unida. Totes les figures d’aquella peça tornen a casa sense punts. Envia-la al monestir del Blau.
lesson-plague-7 = El monjo ha tornat a casa. Un cop per torn pot fugir una figura teva, però la teva encara no té cap puça al costat. Passa.
lesson-plague-10 = Ara la puça del Blau és just al costat del teu seguidor, i la pròxima el podria tocar. Posa la peça de manera que li allargui el camí.
lesson-plague-11 = Una figura pot fugir tan lluny com vulgui pel seu camí, ciutat o camp, però mai a través d’una puça. Els monjos no poden fugir. Tria el teu seguidor.
lesson-plague-12 = Porta’l a l’altre cap del camí, tan lluny de les puces com pugui.
lesson-plague-13 = Ja és fora de perill, però encara has de posar la puça d’aquest torn. Posa-la a la peça que ha deixat.
lesson-plague-17 = Les puces es tornen a acostar. No resten res al valor d’un camí, mentre el teu seguidor s’hi mantingui. Completa el camí.
lesson-plague-18 = Tu tries el moment de la puça, abans o després de posar un seguidor. El nou cavaller blau és al costat de les puces: envia’l a casa.
lesson-plague-19 = El monestir de la teva peça encara és net de puces. Posa-hi un monjo.
lesson-plague-20 = Abans de puntuar una zona, tens una última ocasió de fugir. No cal, així que passa i cobra 6 punts.
lesson-plague-end = Cada torn escampa una puça, i pot salvar una figura fent-la fugir. Quan les 18 puces són en joc, es mouen d’un altre lloc, i si hi ha diversos brots s’erradica el més antic. Les puces aïllades de tots els brots actius són latents: encara bloquegen la seva peça, però no s’escampen.

## The worked examples

scene-plague-double-turn = El constructor vermell dona una segona peça si el seu camí creix, i el fantasma pot anar darrere d’un seguidor. Les dues meitats comparteixen una fugida i una puça, que pot esperar a la segona.
scene-plague-eradication = L’última puça és a punt de sortir de la reserva, així que el torn següent comença erradicant el brot més antic. Les seves puces queden latents, i són les primeres que es mouen.
scene-plague-flight = El Vermell ha de posar una puça, i a l’única peça possible hi ha un seguidor seu. Abans pot fugir pel seu camí.
scene-plague-last-word = El Blau pot completar la ciutat del Vermell. Una puça a la peça del cavaller l’envia a casa abans que es puntuï.
scene-plague-lift = Les 18 puces són al tauler, i en cal una altra. Pren-ne una d’un altre lloc, però cap que uneixi la nova amb el brot.
scene-plague-outbreak = El Vermell ha robat un focus, i la pesta esclata allà on el posi. A partir del torn del Blau, cada torn escampa una puça.
scene-plague-phantom = El Vermell ha robat un focus amb una ciutat i camins lliures. Cap figura no pot anar sobre un brot actiu, ni tan sols el fantasma.
