# Model-made. The English file says where each message stands and how long it may be.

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
prompt-abbey = Omple un forat amb l’abadia, o agafa una peça
prompt-last-abbey = L’última ocasió d’omplir un forat amb l’abadia
prompt-wagon = Fes avançar el carro, o torna’l a casa
prompt-barn = Construeix el graner en una cantonada marcada, o passa
pass-draw = Agafa una peça
pass-take-home = Cap a casa
tool-fairy = Fada
tool-princess = Princesa
tool-portal = Portal
tool-barn = Graner
note-dragon = El drac: no es pot posar cap figura a la seva peça
note-fairy = La fada: el drac no pot entrar a la seva peça
note-barn = Un graner: puntua al final, i cap pagès no es queda al seu camp
tip-volcano = Un volcà porta el drac. A partir d’ara, cada peça amb un drac l’envia de cacera.
tip-dragon = Els jugadors mouen el drac per torns, sis passos en total i mai enrere. Es menja totes les figures que troba.
tip-fairy = En lloc d’una figura, pots portar la fada al teu seguidor. Allunya el drac, i dona 1 punt per torn i 3 quan ell puntua.
tip-princess = A la teva peça hi ha la princesa. En lloc d’una figura, pot enviar a casa un cavaller de la seva ciutat.
tip-portal = A la teva peça hi ha un portal. Un seguidor hi pot passar cap a qualsevol zona lliure i incompleta del tauler.
tip-abbey = En lloc d’agafar una peça, la teva única abadia pot omplir un forat envoltat pels quatre costats. Els tanca tots i compta com un monestir.
tip-mayor = L’alcalde val tants seguidors com escuts té la seva ciutat. Sense cap escut no puntua.
tip-wagon = Un carro que ha puntuat pot passar a un camí, una ciutat o un monestir proper, lliure i incomplet.
tip-barn = On quatre camps es toquen en una cantonada, pots construir el graner. Els pagesos hi puntuen de seguida, i el graner rep 4 punts per ciutat al final.
