# The Cult.

## At the table

log-returned-challenge = { $figure }: perd el desafiament, torna a casa
stake-challenged = { $figure } no puntua si el rival veí es completa abans
tag-challenged = desafiat
refused-two-rivals = Un santuari i un monestir veïns són rivals, i cap no en pot tenir dos.
tip-shrine = Un santuari puntua com un monestir. Si són veïns, el primer que es completa envia a casa, sense punts, el seguidor de l’altre.

## For spectators

legend-sign-shrine = Santuari
legend-sign-shrine-about = Puntua com un monestir. Si en té un al costat, és una cursa: el primer que es completa envia a casa, sense punts, el seguidor de l’altre.

## The rule book

book-cult-title = El culte
book-cult =
    Un santuari s’ocupa i puntua com un monestir. Si l’un és a les vuit caselles del voltant de l’altre, són rivals. No es pot posar cap peça, ni tan sols l’abadia, de manera que un edifici tingui dos rivals.
    Quan un es completa amb un seguidor, el del rival incomplet torna a casa sense punts, encara que tots dos siguin teus. Si una peça els completa tots dos, tots dos puntuen.
    Un carro que perd també torna a casa. Un santuari es pot infectar i el seu seguidor pot rebre una carta, i el desafiament decau si un test o una puça en treu una de les parts (criteri nostre).
