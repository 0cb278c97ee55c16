# Under the Big Top.

## At the table

figure-ringmaster = Director de circ
site-circus = Circ
site-acrobats = Escenari d’acròbates
role-acrobats = Acròbata
scoring-ringmaster = Prima del director de circ
item-audience = seguidors a prop { $count } × { $each }
item-acrobats = acròbates { $count } × { $each }
item-ringmaster = peces de circ { $count } × { $each }
log-big-top = La carpa es trasllada al circ nou
log-animal = L’animal de la carpa dona { $points } per seguidor
preview-big-top = La carpa ve aquí, amb un animal nou
preview-audience = L’animal paga a { $player } ×{ $followers }
choice-pyramid = Puntua aquesta piràmide
option-pyramid = Piràmide
tool-pyramid = Piràmide
prompt-pyramid = En lloc d’una figura, puntua una piràmide: 5 per acròbata
prompt-animal = La carpa mostra el seu animal
refused-far-from-ring = Un acròbata va a la peça nova o a una de les vuit del voltant.
refused-pyramid-full = Allà ja hi ha tres acròbates.
refused-no-pyramid = Allà no hi ha cap piràmide de tres acròbates.
refused-no-headroom = Els acròbates i un pont no comparteixen mai peça.
note-big-top = Amb el pròxim circ, l’animal amagat paga per cada seguidor de les nou caselles marcades
animal-average = dona uns { $points } per seguidor
tip-circus = Amb el pròxim circ, l’animal de la carpa dona d’1 a 7 punts per cada seguidor de les nou caselles marcades. Ningú no torna a casa per això.
tip-acrobats = Un seguidor normal pot fer d’acròbata en aquesta peça, ara o quan se n’hi posi una al costat. Fa 5 punts, però només torna a casa des d’una piràmide de tres.
tip-pyramid = En lloc d’una figura, qualsevol pot puntuar una piràmide de tres. Cada acròbata dona 5 punts al propietari, i torna a casa.
tip-ringmaster = Quan es puntua la zona del director de circ, també fa 2 punts per cada peça de circ o d’acròbates a la seva casella i les vuit del voltant.

## Results

results-circus = Circ
results-acrobats = Acròbates
results-ringmaster = Director de circ

## For spectators

web-animals = { $count ->
    [one] animal encara amagat
    [many] d’animals encara amagats
   *[other] animals encara amagats
}
legend-big-top = Carpa
legend-big-top-about = Amaga un animal que val d’1 a 7. Amb el pròxim circ, ho cobra cada seguidor de la seva casella i de les vuit del voltant.
legend-circus = { site-circus }
legend-circus-about = La carpa puntua, i es trasllada aquí. No s’hi posa ningú.
legend-acrobats = { site-acrobats }
legend-acrobats-about = Admet tres seguidors normals de qualsevol jugador. Cadascun fa 5 punts quan algú puntua la piràmide sencera, o al final.
legend-ringmaster = { figure-ringmaster }
legend-ringmaster-about = Un seguidor que, quan es puntua la seva zona, també fa 2 punts per cada peça de circ o d’acròbates a la seva casella i les vuit del voltant.

## The rule book

chapter-circus = Circ
book-circus-title = El circ
book-circus =
    La primera peça de circ rep la carpa, amb un animal amagat que val d’1 a 7. Cada circ següent mostra l’animal, que paga per cada seguidor de la casella de la carpa i de les vuit del voltant. Ningú no torna a casa. Després la carpa passa a la peça nova amb un altre animal, i l’últim es mostra al final.
    El circ puntua després de les zones i dels carros. No es pot infectar, i les puces no l’afecten (criteri nostre).
book-acrobats-title = Acròbates
book-acrobats =
    En lloc d’una figura, pots posar un seguidor normal en un escenari que en tingui menys de tres, a la peça nova o a una de les vuit del voltant. Per un portal, serveix qualsevol escenari. Els acròbates i un pont no comparteixen mai peça.
    Tres fan una piràmide, que qualsevol pot puntuar en lloc de posar una figura: cadascun dona 5 punts al propietari i torna a casa. Al final, cada acròbata en fa 5.
    Un escenari es pot infectar, i llavors cada acròbata nou es fa el test. Pot rebre una carta de 5. Una puça els envia tots a casa, i no poden fugir (criteri nostre).
book-ringmaster-title = El director de circ
book-ringmaster =
    El director de circ és un seguidor com els altres, però no fa mai d’acròbata. Quan es puntua la seva zona, amb majoria o sense, també reps 2 punts per cada peça de circ o d’acròbates a la seva casella i les vuit del voltant.
    No té aquesta prima en un castell, ni amb una carta (criteri nostre).
