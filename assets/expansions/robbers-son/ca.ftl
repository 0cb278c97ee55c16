# The Robber's Son.

rule-robbers-son = El Fill del Lladre
rule-robbers-son-about = Envia a casa un seguidor del seu camí. Llosetes substitutes.
choice-robbers-son = El fill del lladre
tool-robbers-son = Fill del lladre
prompt-robbers-son = En lloc d’una figura, envia a casa un seguidor d’aquest camí
shortlist-robbers-son = Qui torna a casa
log-returned-waylaid = { $player } crida el fill del lladre, que expulsa: { $figure }
refused-no-robbers-son = La teva lloseta no porta el fill del lladre a aquest camí.
tip-robbers-son = { legend-sign-robbers-son-about }
legend-sign-robbers-son = { choice-robbers-son }
legend-sign-robbers-son-about = Qui el posa pot, en lloc d’una figura, enviar a casa un seguidor del camí amb el seu senyal.
book-robbers-son-title = { rule-robbers-son }
book-robbers-son =
    En lloc de la figura i del fantasma, pots enviar a casa un seguidor del camí amb el seu senyal, abans que puntuï. La fada no el protegeix.
    Si la lloseta propaga una infecció, primer es fan els tests. Les llosetes són substitutes, i no en coneixem l’autor.
scene-robbers-son = El blau ha robat el fill del lladre. Posa’l al camí del vermell i envia el viatger a casa.
