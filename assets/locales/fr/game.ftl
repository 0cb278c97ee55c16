# French, model-made. The English file says where each message stands and how long it may be.

colour-red = Rouge
colour-blue = Bleu
colour-yellow = Jaune
colour-black = Noir
colour-green = Vert
colour-pink = Rose
controller-human = Humain
controller-random = Hasard
controller-novice = Novice
controller-greedy = Apprenti
controller-journeyman = Compagnon
controller-veteran = Vétéran
controller-expert = Expert
controller-master = Maître
controller-chat = Tchat
role-city = Chevalier
role-road = Voyageur
role-field = Paysan
role-monastery = Moine
figure-meeple = Partisan
owned-figure = { $figure } ({ $player })
feature = { $feature ->
    [city] Ville
    [road] Route
    [river] Rivière
    [field] Pré
    [monastery] Abbaye
   *[garden] Jardin
}
feature-complete = { $feature ->
    [city] Ville achevée
    [road] Route achevée
    [river] Rivière
    [monastery] Abbaye achevée
   *[garden] Jardin achevé
}
scoring-completed = { feature-complete }
scoring-final = { feature }
item-tiles = { $count ->
    [one] { $count } tuile
    [many] { $count } de tuiles
   *[other] { $count } tuiles
} × { $each }
item-pennants = { $count ->
    [one] { $count } blason
    [many] { $count } de blasons
   *[other] { $count } blasons
} × { $each }
item-cities = { $count ->
    [one] { $count } ville achevée
    [many] { $count } de villes achevées
   *[other] { $count } villes achevées
} × { $each }
item-none = pas de ville achevée
prompt-tile = Posez la tuile sur une case dorée
prompt-second-tile = Posez la seconde tuile du bâtisseur
prompt-figure = Placez un pion sur la tuile, ou passez
prompt-pass = Passez
prompt-ending-turn = Votre tour s’achève
prompt-confirm-turn = Finissez le tour à votre gré
prompt-thinking = réfléchit…
prompt-playing = joue
prompt-hinting = Le maître réfléchit à votre coup…
prompt-looking = Exploration : promenez la loupe partout
prompt-discarded = Cette tuile ne va nulle part : défaussée
prompt-final-scoring = Décompte final
banner-turn = { $player }, à vous
pass = Passer
pass-no-figure = Aucun pion
pass-later = Après
pass-end-turn = Fin du tour
pass-accept = Valider
tool-figure = Pion
bar-confirm = Choisir
bar-rotate = Pivoter
bar-undo = Annuler
bar-redo = Refaire
bar-hint = Indice
bar-look = Voir
bar-fit = Cadrer
bar-delegate = Toujours laisser l’ordinateur
delegated = L’ordinateur choisit désormais puces et jetons pour vous. Voir les options.
sight-whole = Vues
sight-land = Terrain seul
nothing-to-undo = Rien à annuler. En partie stricte, une tuile ou une carte piochée ne se reprend pas.
nothing-to-redo = Rien à refaire.
hint-given = Choix du maître : { $choice }
turn-number = Tour { $number }
projected = { $points } à la fin
card-score = Points acquis : { $points }
card-projected = Si tout s’arrêtait là : { $points }
card-in-hand = En main : { $list }
card-on-board = Sur le plateau (évidés) : { $list }
card-dead = Morts : { $list }
tile-yours = Votre tuile
tile-drawn = Tuile tirée
tile-discarded = Défaussée
tile-pile = Pioche
tile-second-coming = Une autre tuile suit
tile-fits = va sur { $count ->
    [one] { $count } case
    [many] { $count } de cases
   *[other] { $count } cases
}
tiles-left = { $count ->
    [one] à piocher
    [many] à piocher
   *[other] à piocher
}
in-supply = réserve : { $supply }
chronicle = Chronique
log-discarded = Défausse une tuile injouable
log-figure = { $figure } placé
log-returned-stranded = { $figure }, resté seul, rentre
log-takeback = Un tour a été annulé ici
log-timeout = { $player } n’a plus de temps : l’ordinateur joue
log-turn = Tour { $number } : { $player }
log-over = La partie est finie
choice-tile = La tuile sur la case encadrée
choice-figure = { $figure }
choice-on-site = { $figure } : { $site }
choice-pass = Passer
stake-sent-home = { $figure } rentre
stake-freed = { $player } perd { $feature ->
    [city] une ville
    [road] une route
    [river] une rivière
    [field] un pré
    [monastery] une abbaye
    [site] un lieu
   *[garden] un jardin
} valant { $points }
stake-at-risk = { $player } peut perdre { $feature ->
    [city] une ville
    [road] une route
    [river] une rivière
    [field] un pré
    [monastery] une abbaye
    [site] un lieu
   *[garden] un jardin
} valant { $points }
stake-passes = Laisse à { $player } { $feature ->
    [city] une ville
    [road] une route
    [river] une rivière
    [field] un pré
    [monastery] une abbaye
    [site] un lieu
   *[garden] un jardin
} valant { $points }
stake-none = ne touche personne
stake-spare = ce retrait ne touche personne
stake-safe = à l’abri de la prochaine puce
tag-sent-home = rentre
tag-harmless = Anodin
tag-safest = Le plus sûr
tag-suggested = Suggéré
tag-hint = Indice
preview-points = { $what } : +{ $points } pour { $player }
note-worth = Vaut { $points } : { $items }
note-completed = Vaudra { $points } si on l’achève
note-completed-at-least = Vaudra au moins { $points } si on l’achève
note-holds = { $player } : { $strength }, marque
note-trails = { $player } : { $strength }, en minorité
note-fitting = { $count ->
    [0] Plus aucune tuile ne va ici
    [one] Encore { $count } tuile va ici
    [many] Encore { $count } de tuiles vont ici
   *[other] Encore { $count } tuiles vont ici
}
refused-game-over = La partie est finie.
refused-not-asked = Il n’y a rien à décider pour l’instant.
refused-wrong-decision = Ce n’est pas ce qui est demandé.
refused-square-taken = Il y a déjà une tuile ici.
refused-no-neighbour = Une tuile doit en toucher une autre.
refused-edges-clash = Ici, la tuile ne s’accorde avec ses voisines dans aucun sens.
refused-no-tile = Il n’y a pas de tuile ici.
refused-no-such-part = Dans cette partie, ce n’est qu’un décor.
refused-not-on-new-tile = Ce pion doit aller sur la tuile que vous venez de poser.
refused-not-in-hand = Vous n’avez pas ce pion en main.
refused-wrong-ground = Ce pion ne peut pas aller là.
refused-occupied = Un partisan occupe déjà cette zone.
refused-has-its-like = Cette zone a déjà un pion de ce type.
refused-no-own-follower = Ce pion exige un de vos partisans dans la zone.
refused-already-complete = Cette zone est déjà achevée.
refused-no-such-figure = Vous n’avez là aucun pion qui convienne.
refused-not-in-play = Cela vient d’une extension absente de cette partie.
refused-not-the-lesson = Ce serait permis en partie. Pour cette leçon, suivez la marque dorée.
refused-other-device = C’est à { $player } de jouer, sur un autre appareil.
tip = Bon à savoir
scene = Exemple guidé
tip-dismiss = Compris
tip-tile = Posez la tuile sur une case dorée. Elle s’oriente toute seule ; si plusieurs sens conviennent, vous pouvez la faire pivoter.
tip-river = La rivière se pose d’abord, de sa source à son lac. Elle ne peut pas tourner deux fois de suite du même côté.
tip-figure = Vous pouvez placer un pion sur une partie cerclée de votre tuile. Il marque et rentre quand sa route, sa ville ou son abbaye est achevée.
tip-farmer = Un paysan reste dans son pré. À la fin, il marque 3 points par ville achevée qui le borde.
tip-scoring = Une zone achevée paie qui y a le plus de partisans : 1 par tuile pour une route, 2 par tuile et par blason pour une ville, 9 pour une abbaye.
tip-discard = Une tuile qui ne va nulle part est écartée, et on en pioche une autre.
