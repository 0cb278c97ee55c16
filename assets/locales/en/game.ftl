# What the things of the game are called, and what is said about them during play.
# `$feature` is one of: city, road, river, field, monastery, garden, site. `$good`: wine, grain, cloth.

## Players

colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-black = Black
colour-green = Green
colour-pink = Pink
# At most about 12 letters each.
controller-human = Person
controller-random = Random
controller-novice = Novice
controller-greedy = Apprentice
controller-journeyman = Journeyman
controller-veteran = Veteran
controller-expert = Expert
controller-master = Master
controller-chat = Chat

## Figures. `$figure` in the messages below is one of these, as it stands here.

role-city = Knight
role-road = Traveller
role-field = Farmer
role-monastery = Monk
figure-meeple = Follower
owned-figure = { $player }’s { $figure }

## Features and scoring

feature = { $feature ->
    [city] City
    [road] Road
    [river] River
    [field] Field
    [monastery] Monastery
   *[garden] Garden
}
feature-complete = { $feature ->
    [city] Completed city
    [road] Completed road
    [river] River
    [monastery] Completed monastery
   *[garden] Completed garden
}
scoring-completed = { feature-complete }
scoring-final = { feature }
item-tiles = { $count ->
    [one] 1 tile
   *[other] { $count } tiles
} × { $each }
item-pennants = { $count ->
    [one] 1 pennant
   *[other] { $count } pennants
} × { $each }
item-cities = { $count ->
    [one] 1 completed city
   *[other] { $count } completed cities
} × { $each }
item-none = no completed city

## The prompt. The player's name stands before it.

prompt-tile = Place your tile on a gold square
prompt-second-tile = Place your builder’s second tile
prompt-figure = Place a figure on the new tile, or pass
prompt-pass = Pass
prompt-ending-turn = Your turn is ending
prompt-confirm-turn = End your turn when you are ready
prompt-thinking = is thinking…
prompt-playing = is playing
prompt-hinting = The master is thinking about your move…
prompt-looking = Looking round: move the lens over anything
prompt-discarded = This tile fits nowhere, and is discarded
prompt-final-scoring = Final scoring
banner-turn = { $player }, your turn

## Buttons at the table. Keep them short.

pass = Pass
pass-no-figure = No figure
pass-later = Later
pass-end-turn = End turn
pass-accept = Accept
tool-figure = Figure
bar-confirm = Choose
bar-rotate = Rotate
bar-undo = Undo
bar-redo = Redo
bar-hint = Hint
bar-look = Look
bar-fit = Fit board
bar-delegate = Always let the computer pick
delegated = The computer now picks the flea or token for you. Settings can change that.
sight-whole = Layers
sight-land = Land only
nothing-to-undo = There is nothing to undo. In a strict game, a drawn tile or card cannot be taken back.
nothing-to-redo = There is nothing to redo.
hint-given = The master’s choice: { $choice }

## The sidebar, which is narrow

turn-number = Turn { $number }
projected = { $points } at end
card-score = Points so far: { $points }
card-projected = If the game ended now: { $points }
card-in-hand = In hand: { $list }
card-on-board = On the board (hollow here): { $list }
card-dead = Dead: { $list }
tile-yours = Your tile
tile-drawn = Drawn tile
tile-discarded = Discarded
tile-pile = The pile
tile-second-coming = A second tile follows
tile-fits = fits { $count ->
    [one] 1 square
   *[other] { $count } squares
}
# The number stands before it, in larger figures.
tiles-left = { $count ->
    [one] tile left
   *[other] tiles left
}
in-supply = { $supply } in supply
chronicle = Chronicle

## The log. The emblem of the player concerned stands before each line.

log-discarded = Discards a tile that fits nowhere
log-figure = { $figure } placed
log-returned-stranded = { $figure } is left alone, and goes home
log-takeback = A turn was taken back here
log-timeout = { $player } ran out of time, and the computer took over
log-turn = Turn { $number }: { $player }
log-over = The game is over

## Beside the cursor

choice-tile = The tile on the framed square
choice-figure = { $figure }
# `$site` names a place such as a district or a stage.
choice-on-site = { $figure }: { $site }
choice-pass = Pass
stake-sent-home = { $figure } goes home
stake-freed = { $player } loses a { $feature } worth { $points }
stake-at-risk = { $player } may lose a { $feature } worth { $points }
stake-passes = Leaves a { $feature } worth { $points } to { $player }
stake-none = touches nobody now
stake-spare = taking this one touches nobody
stake-safe = out of the next flea’s reach
tag-sent-home = goes home
tag-harmless = Harmless
tag-safest = Safest
tag-suggested = Suggested
tag-hint = Hint
preview-points = { $what }: +{ $points } for { $player }
note-worth = Worth { $points } now: { $items }
note-completed = Pays { $points } if completed
note-completed-at-least = Pays at least { $points } if completed
note-holds = { $player }: { $strength }, scores
note-trails = { $player }: { $strength }, outnumbered
note-fitting = { $count ->
    [0] No tile left fits here
    [one] 1 tile left fits here
   *[other] { $count } tiles left fit here
}

## Why a choice is refused

refused-game-over = The game is over.
refused-not-asked = Nothing is asked just now.
refused-wrong-decision = That is not what is asked now.
refused-square-taken = A tile already lies there.
refused-no-neighbour = A tile has to lie beside another.
refused-edges-clash = The tile does not match its neighbours there, however it is turned.
refused-no-tile = No tile lies there.
refused-no-such-part = That is only scenery in this game.
refused-not-on-new-tile = That figure has to go on the tile that you have just laid.
refused-not-in-hand = You have no such figure in hand.
refused-wrong-ground = That figure cannot stand there.
refused-occupied = A follower already stands somewhere in that feature.
refused-has-its-like = A figure of that kind already stands in that feature.
refused-no-own-follower = That figure needs one of your followers in the feature.
refused-already-complete = That feature is already complete.
refused-no-such-figure = You have no suitable figure there.
refused-not-in-play = That belongs to an expansion that is not in this game.
refused-not-the-lesson = That would be allowed in a game. For this lesson, follow the gold mark.
refused-other-device = It is { $player }’s turn, on another device.

## Tips, each shown once. They name no device.

tip = Good to know
scene = Worked example
tip-dismiss = Got it
tip-tile = Lay the tile on a gold square. It turns by itself to fit; where it fits in several ways, you can rotate it.
tip-river = The river is laid first, from its spring to its lake. It may not bend the same way twice in a row.
tip-figure = You may put one figure on a ringed part of your new tile. He scores, and comes home, when his road, city or monastery is complete.
tip-farmer = A farmer stays in his field. At the end he scores 3 points for each completed city beside it.
tip-scoring = A completed feature pays whoever has most followers in it: 1 a tile for a road, 2 a tile and pennant for a city, 9 for a monastery.
tip-discard = A tile that fits nowhere is put aside, and another is drawn.
