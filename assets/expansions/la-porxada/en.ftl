# La Porxada.

rule-la-porxada = La Porxada
rule-la-porxada-about = One tile: swap two followers, or play for its token.
piece-porxada = La Porxada’s token
item-porxada = La Porxada { $points }
choice-bonus = Play for the token
choice-offer = Offer: { $figure }
choice-swap = Swap with: { $figure }
choice-forfeit = Give up: { $figure }
tool-offer = Swap
tool-swap = { tool-offer }
tool-forfeit = Refuse
prompt-bonus = La Porxada: let its city hand out tokens?
forces-bonus = You may play for La Porxada’s token
prompt-offer = La Porxada: choose your follower for a swap, or play for the token
prompt-swap = Choose the rival’s follower whose place he takes
prompt-forfeit = A swap: your { $yours } for a { $theirs }. To refuse, give up another follower for good
shortlist-offer = Your followers
shortlist-swap = The rivals’ followers
shortlist-forfeit = Whom to give up
pass-accept-swap = Accept the swap
stake-swapped = { $figure } changes places
tag-swapped = swap
stake-forfeited = { $figure } leaves the game for good
tag-forfeited = lost
log-bonus = Plays for La Porxada’s token
log-porxada = Takes La Porxada’s token
log-swapped = Swapped, and now: { $figure }
log-forfeited = Refuses the swap, and gives up: { $figure }
preview-porxada = { $player } takes La Porxada’s token
refused-no-swap = A swap needs your follower and a rival’s, each of whom may stand where the other does.
legend-porxada = { piece-porxada }
legend-porxada-about = Each who has a knight in La Porxada’s completed city takes a token. At the end, its holder scores unfinished cities as if they were complete.
legend-sign-porxada = La Porxada
legend-sign-porxada-about = Whoever lays it may swap one follower with a rival’s, or have its city hand out tokens.
tip-offer = La Porxada lets one of your followers change places with a rival’s. Choose yours first, or take the bonus instead.
tip-swap = { tip-offer }
tip-forfeit = You can refuse the swap only by removing another of your followers from the game.
book-la-porxada-title = La Porxada
book-la-porxada =
    When you lay it, choose. Either one of your followers changes places with a rival’s, who can refuse only by giving up another follower for good.
    Or you play for the token: when its city is completed, each who has a knight there takes one. At the end, a holder scores unfinished cities as if they were complete.
    Whoever is swapped into an infected feature is tested, and both can get a letter. The details are our own reading. By Oriol Comas i Coma.
scene-la-porxada = Lay La Porxada on Blue’s city, and swap your traveller for Blue’s knight.
