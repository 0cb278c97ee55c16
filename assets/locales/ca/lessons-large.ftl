# The lessons of the large expansions, numbered as in `lessons.ftl`.

## Hills & Sheep

lesson-sheep = Turons i ovelles
lesson-sheep-about = Fes créixer un ramat, tanca’l abans que vingui el llop i desfés un empat des d’un turó.
lesson-sheep-1 = A més dels seguidors tens un pastor, que aplega ovelles en un camp. Afegeix aquesta peça al camp ample del sud del camí.
lesson-sheep-2 = El pastor es posa en lloc de la figura del torn. Pot anar a qualsevol camp sense pastor, i de seguida treu una fitxa de la bossa. Posa’l aquí.
lesson-sheep-5 = Has tret 2 ovelles, i el pastor blau 3. Cada cop que amplies el camp del teu pastor, decideixes què fas amb el ramat. Amplia’l ara.
lesson-sheep-6 = Primer ve la figura, com a cada torn. Passa, i guarda’t els seguidors.
lesson-sheep-7 = Pots tancar el ramat a l’estable per 1 punt per ovella, o fer-lo créixer amb una altra fitxa. Dues de les 18 fitxes són llops, però 2 ovelles són poca pèrdua. Treu una fitxa.
lesson-sheep-11 = Ara tens 6 ovelles. El Blau ha provat el mateix i ha tret un llop, que ha enviat el pastor a casa sense res. La teva nova peça és un turó. Posa-la a prop de la ciutat blava.
lesson-sheep-12 = La peça següent de la pila ha quedat sota el turó per sempre, sense que ningú la veiés. Si hi ha empat per la majoria, decideix un seguidor dalt d’un turó. Posa-hi un cavaller.
lesson-sheep-15 = Aquesta peça uneix la teva ciutat amb la del Blau i la completa. Hi teniu un cavaller cadascun, però només el teu és dalt d’un turó. Posa-la.
lesson-sheep-18 = Els 8 punts han estat tots teus. El Blau t’ha fet més gran el camp, però només decideixes sobre el ramat quan l’amplies tu. Fes-ho amb aquesta vinya.
lesson-sheep-19 = Una vinya afegeix 3 punts a cada monestir complet que la tingui entre les seves vuit peces. No li cal cap figura, o sigui que passa.
lesson-sheep-20 = Ara un llop et costaria 6 ovelles. Tanca el ramat a l’estable, i puntua’l.
lesson-sheep-end = El pastor és a casa, i les seves fitxes tornen a ser a la bossa. Quan els camps de dos pastors s’uneixen, comparteixen el ramat i també els llops. Un ramat també puntua quan el camp queda tancat del tot, però el que encara és fora al final de la partida no dona res.

## The Count and the Cult

lesson-count = El comte i el culte
lesson-count-about = Espera a Carcassona, mou el comte, pren una ciutat al rival i guanya el desafiament d’un santuari.
lesson-count-1 = La partida ha començat amb la ciutat de Carcassona. Hi pots enviar un seguidor sempre que la teva peça doni punts a un rival i no a tu, com ja has fet un cop. Completa el camí del Blau.
lesson-count-2 = Si tu també puntuessis per alguna zona, Carcassona quedaria tancada. Passa, i deixa que el Blau cobri els 3 punts.
lesson-count-3 = Cada barri serveix una mena de zona: el castell les ciutats, la ferreria els camins, la catedral els monestirs i el mercat els camps. Envia un segon seguidor al castell.
lesson-count-4 = Ningú no pot sortir del barri on és el comte, i ara és al castell. Qui acaba de fer entrar un seguidor el pot moure. Porta’l a la ferreria.
lesson-count-7 = El Blau ha posat un monjo en un monestir, i tu has robat un santuari. Puntua com un monestir, però de costat tots dos són rivals. Posa’l al costat del monestir blau.
lesson-count-8 = Un seguidor aquí desafia el monjo blau. Qui queda envoltat primer puntua, i l’altre torna a casa sense res. El teu santuari té Carcassona al costat: accepta l’aposta.
lesson-count-11 = El Blau té un cavaller en una ciutat amb escut. Deixa’l estar de moment, i posa aquesta peça al costat del teu santuari.
lesson-count-12 = Tens dos seguidors esperant a Carcassona, i un al santuari. Passa, i guarda’t els altres.
lesson-count-15 = Aquesta peça és l’última al voltant del teu santuari. També completa la ciutat del Blau, just el que esperaven els teus seguidors del castell. Posa-la.
lesson-count-16 = Abans que una zona puntuï, hi poden anar els seguidors del seu barri, encara que estigui ocupada. Envia’n un a la ciutat del Blau.
lesson-count-17 = Amb un cavaller cadascun, puntuaríeu tots dos. Envia-hi també el segon seguidor, i la ciutat serà només teva.
lesson-count-end = Has cobrat els 8 punts de la ciutat i els 9 del santuari, i el monjo blau ha tornat a casa sense cap. Els rivals també poden sortir de Carcassona al teu torn, i decideixen abans que tu. Al final de la partida només es buida el mercat, cap als camps, i ni això si hi ha el comte.

## Bridges, Castles & Bazaars

lesson-bridges = Ponts, castells i basars
lesson-bridges-about = Alça un castell, fes passar un camí per un pont i compra la peça que els fa puntuar tots dos.
lesson-bridges-1 = Tens tres ponts i tres castells. Un castell neix de la ciutat més petita, feta de dos semicercles. Tanca la de la peça inicial.
lesson-bridges-2 = Només qui té el cavaller d’una ciutat així en pot fer un castell. Posa-n’hi un.
lesson-bridges-3 = Ara podries cobrar 4 punts. Un castell, en canvi, espera la propera zona que es completi a les seves dues peces o a les quatre dels costats, i puntua el mateix. Construeix-lo.
lesson-bridges-6 = Aquesta peça no té camí, però la pots posar on s’acaba el camí: un dels teus ponts l’hi farà passar per sobre. Posa-la a l’est de la peça inicial.
lesson-bridges-7 = Un pont forma part del seu camí, i admet un seguidor com qualsevol altre tram. Aquest camí passa pel teu castell, i per tant puntuarà dos cops. Posa un seguidor al pont.
lesson-bridges-10 = El Blau ha posat un basar: es gira una peça per jugador i se subhasten. Tu tries la primera. Ofereix el monestir, que amb el seu camí completaria el teu.
lesson-bridges-11 = Les ofertes es paguen amb punts, i pots quedar per sota de zero. Obres tu, i cadascun dels altres pot apujar un cop. Ofereix 1.
lesson-bridges-13 = El Blau ha apujat a 2. Pots vendre la peça i cobrar-li 2 punts, o comprar-la i pagar-li el mateix. Per a tu val molt més: compra-la.
lesson-bridges-14 = El Blau s’ha quedat l’última peça de franc. En aquesta ronda cadascú posa la seva en lloc de robar. Completa el teu camí.
lesson-bridges-15 = El camí és a punt de fer 4 punts, i el teu castell 4 més. Abans, posa un monjo al nou monestir.
lesson-bridges-end = Has pagat 2 punts per una peça que n’ha fet 8. El cavaller és a casa, i el castell queda buit per sempre. Un castell puntua per la zona de qualsevol, fins i tot si és buida, però el cavaller que encara espera al final de la partida no cobra res.

## Under the Big Top

lesson-circus = El circ
lesson-circus-about = Aplega públic per al circ, aixeca una piràmide i fes sortir el director de circ.
lesson-circus-1 = Això és una peça de circ. La primera rep la carpa, amb un animal amagat a sota que val d’1 a 7 punts. Fes-la servir per continuar el camí.
lesson-circus-2 = El director de circ és un seguidor com els altres. Quan la seva zona puntua, també guanya 2 punts per cada peça de circ o d’acròbates a la seva casella i a les vuit del voltant. Posa’l al camí.
lesson-circus-5 = El Blau ha posat una peça d’acròbates, amb un primer acròbata. Qui hi posi una peça al costat, encara que sigui per una cantonada, n’hi pot afegir un altre. Posa-hi la teva a tocar.
lesson-circus-6 = En lloc d’una figura a la teva peça, posa un seguidor normal amb l’acròbata blau. Cada acròbata donarà 5 punts al seu jugador.
lesson-circus-9 = Tres acròbates fan una piràmide, siguin de qui siguin. Posa aquesta peça a l’altra banda.
lesson-circus-10 = Posa el tercer acròbata a dalt de tot. Són al costat de la carpa, i per tant també en són públic.
lesson-circus-13 = Una nova peça de circ fa que la carpa es traslladi. Abans se’n mostra l’animal, que paga per cada seguidor de la casella antiga i de les vuit del voltant. Posa-la a prop del teu director.
lesson-circus-14 = Tens tres seguidors al voltant de la carpa, i el Blau dos. Després de la funció ningú no torna a casa. Passa, i mira quin animal és.
lesson-circus-17 = Valia 5, o sigui que has fet 15 punts i el Blau 10. Ara el teu director té al voltant dues peces de circ i els acròbates. Completa el seu camí.
lesson-circus-18 = En lloc d’una figura, qualsevol pot fer puntuar una piràmide, sigui on sigui. Així els acròbates tornen a casa. Fes puntuar aquesta.
lesson-circus-end = La piràmide t’ha donat 10 punts i 5 al Blau, el camí 3, i el director 6 més. L’espai buit pot rebre nous acròbates. Al final de la partida es mostra l’últim animal, i cada acròbata guanya els seus 5 punts, sigui en una piràmide o no.
