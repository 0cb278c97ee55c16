# What the things of the game are called, and what is said about them during play.
# `$feature` is one of: city, road, river, field, monastery, garden. `$good`: wine, grain, cloth.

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
controller-greedy = Apprentice
controller-journeyman = Journeyman
controller-master = Master
controller-chat = Chat

## Figures. `$figure` in the messages below is one of these, as it stands here.

role-city = Knight
role-road = Traveller
role-field = Farmer
role-monastery = Monk
figure-meeple = Follower
figure-large = Large follower
figure-abbot = Abbot
figure-phantom = Phantom
figure-builder = Builder
figure-pig = Pig
figure-mayor = Mayor
figure-wagon = Wagon
piece-abbey = Abbey
good-wine = Wine
good-grain = Grain
good-cloth = Cloth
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
scoring-letter = Letter of thanks
scoring-recall = Abbot recalled
scoring-goods = Goods
scoring-barn = Farmers by a barn
scoring-fairy = The fairy’s gift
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
item-pig = pig { $count } × { $each }
item-barn = barn { $count } × { $each }
# `$points` comes with its sign.
item-fairy = fairy { $points }
item-inn = inn { $points }
item-cathedral = cathedral { $points }
item-most = most { $good ->
    [wine] wine
    [grain] grain
   *[cloth] cloth
}
item-none = no completed city

## The prompt. The player's name stands before it.

prompt-tile = Place your tile on a gold square
prompt-second-tile = Place your builder’s second tile
prompt-figure = Place a figure on the new tile, or pass
prompt-recall = Recall your abbot, or pass
prompt-phantom = Place your phantom as well, or pass
prompt-with-phantom = Make your move; the phantom is asked for next
prompt-infect = You enlarged an infection: choose where it spreads
prompt-cure = No token is left: choose the feature that gives up its own
prompt-flea = Put a flea on a marked tile
prompt-flea-may-wait = Put a flea on a marked tile, now or after your second tile
prompt-lift = No flea is left: choose the one that moves
prompt-flee = Choose the figure that escapes
prompt-threatened = The next flea could reach you: let a figure escape, or end your turn
prompt-refuge = Choose where your figure escapes to
prompt-pass = Pass
prompt-ending-turn = Your turn is ending
prompt-confirm-turn = End your turn when you are ready
prompt-thinking = is thinking…
prompt-playing = is playing
prompt-hinting = The master is thinking about your move…
prompt-looking = Looking round: move the lens over anything
prompt-discarded = This tile fits nowhere, and is discarded
prompt-testing = A figure is being tested
prompt-outbreak = The Plague breaks out
prompt-eradicated = An outbreak is eradicated
prompt-second-half = The builder earns a second tile
prompt-final-scoring = Final scoring
banner-turn = { $player }, your turn

## Buttons at the table. Keep them short.

pass = Pass
pass-no-figure = No figure
pass-no-phantom = No phantom
pass-later = Later
pass-end-turn = End turn
pass-accept = Accept
tool-figure = Figure
tool-flea = Flea
tool-flee = Escape
bar-confirm = Choose
bar-rotate = Rotate
bar-undo = Undo
bar-redo = Redo
bar-hint = Hint
bar-look = Look
bar-fit = Fit board
bar-phantom = Then the phantom
bar-delegate = Always let the computer pick
delegated = The computer now picks the flea or token for you. Settings can change that.
sight-whole = Layers
sight-land = Land only
sight-covid = COVID-19 only
sight-plague = Plague only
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
card-goods = Goods: { $list }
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
tests = Tests
in-supply = { $supply } in supply
cards-left = { $count ->
    [one] 1 card left
   *[other] { $count } cards left
}
cards-left-by-kind = { $negative } negative · { $positive } positive · { $death } death
card-negative = Negative
card-positive = Positive
card-death = Death
fate-negative = stays
fate-positive = goes home
fate-death = leaves the game
plague = Plague
plague-calm = no outbreak yet
# The ringed outbreak is eradicated after so many more spreads.
eradication-in = { $count ->
    [0] ends next turn
    [one] ends in 1 flea
   *[other] ends in { $count } fleas
}
chronicle = Chronicle

## The log. The emblem of the player concerned stands before each line.

log-discarded = Discards a tile that fits nowhere
log-figure = { $figure } placed
log-returned-flea = { $player }’s flea sends { $figure } home
log-returned-stranded = { $figure } is left alone, and goes home
log-letter = Gets a letter of thanks
log-infected = Infects a { $feature }
log-cured = Cures a { $feature }
log-tested-negative = { $figure } tests negative, stays
log-tested-positive = { $figure } tests positive, goes home
log-tested-death = { $figure } dies
log-reshuffled = The test cards are shuffled anew
log-courier = The courier moves
log-outbreak = Outbreak { $number } begins
log-eradicated = Outbreak { $number } is eradicated
log-flea = Spreads a flea
log-flea-moved = Moves a flea
log-fled = { $figure } escapes the fleas
log-second-half = The builder earns a second tile
log-goods = Takes { $count } × { $good }
log-volcano = Brings the dragon to a volcano
log-hunt = The dragon goes hunting
log-dragon = Steers the dragon
log-returned-dragon = { $player } has the dragon eat { $figure }
log-returned-princess = { $player } has the princess banish { $figure }
log-courier-eaten = The dragon eats the courier
log-fairy = { $figure } joined by the fairy
log-portal = Uses the magic portal
log-abbey = Founds an abbey
log-wagon = A scored wagon rolls on
log-barn = Builds a barn
log-no-pennant = A mayor without a pennant scores nothing
log-takeback = A turn was taken back here
log-timeout = { $player } ran out of time, and the computer took over
log-turn = Turn { $number }: { $player }
log-over = The game is over

## Beside the cursor

choice-tile = The tile on the framed square
choice-figure = { $figure }
choice-recall = Recall the abbot
choice-infect = Infect this { $feature }
choice-cure = Cure this { $feature }
choice-flea = A flea on this tile
choice-lift = Take this flea
choice-flee = { $figure } escapes
choice-refuge = Escape to here
choice-dragon = The dragon steps here
choice-fairy = The fairy to this follower
choice-princess = The princess banishes this knight
choice-abbey = The abbey in this hole
choice-barn = The barn on this corner
choice-pass = Pass
stake-tested = { $figure } is tested
stake-sent-home = { $figure } goes home
stake-cured = { $figure } is cured, and so can be tested anew
stake-endangered = { $figure } is in the next flea’s reach
stake-spared = { $figure } is out of the fleas’ reach
stake-freed = Frees a { $feature } worth { $points }
stake-at-risk = May free a { $feature } worth { $points }
stake-passes = Leaves a { $feature } worth { $points } to { $player }
stake-none = touches nobody now
stake-safe = out of the next flea’s reach
tag-tested = tested
tag-sent-home = goes home
tag-cured = cured
tag-endangered = in danger
tag-spared = spared
tag-harmless = Harmless
tag-safest = Safest
tag-suggested = Suggested
tag-hint = Hint
tag-new-infect = the token goes here
tag-new-flea = the flea goes here
shortlist-infect = Whom to infect?
shortlist-cure = What to cure?
shortlist-flea = Where does the flea go?
shortlist-lift = Which flea moves?
shortlist-flee = Who escapes?
shortlist-refuge = Escape to where?
shortlist-dragon = The dragon’s prey
shortlist-princess = Whom to banish?
preview-spread = Enlarges an infection: you must spread it
preview-lift = The arrow shows the flea it takes
preview-cure = The arrow shows the token it takes
preview-odds = { $negative }% stays, { $positive }% home, { $death }% death
preview-if-healthy = If nobody falls ill:
preview-points = { $what }: +{ $points } for { $player }
preview-letter = A letter comes: +{ $points } for { $player }
preview-outbreak = The Plague breaks out here
preview-volcano = The dragon flies to this volcano
preview-hunt = The dragon hunts before anything is scored
preview-courier-eaten = The dragon will eat the courier
note-worth = Worth { $points } now: { $items }
note-completed = Pays { $points } if completed
note-completed-at-least = Pays at least { $points } if completed
note-holds = { $player }: { $strength }, scores
note-trails = { $player }: { $strength }, outnumbered
note-infected = Infected: whoever enters is tested
note-flea-active = An active flea: the Plague spreads from here
note-flea-latent = A latent flea: it spreads no further, but still bars the tile
note-outbreak-active = An active outbreak: the Plague spreads from here
note-outbreak-latent = An eradicated outbreak: safe from fleas for good
note-courier = The courier: a follower placed within his reach gets a letter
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
refused-river-not-continued = A river tile has to continue the river.
refused-river-turns-back = The river may not bend the same way twice in a row.
refused-no-tile = No tile lies there.
refused-no-such-part = That is only scenery in this game.
refused-not-on-new-tile = That figure has to go on the tile that you have just laid.
refused-not-in-hand = You have no such figure in hand.
refused-wrong-ground = That figure cannot stand there.
refused-occupied = A follower already stands somewhere in that feature.
refused-no-own-follower = That figure needs one of your followers in the feature.
refused-already-complete = That feature is already complete.
refused-no-such-figure = You have no suitable figure there.
refused-already-infected = That feature is already infected.
refused-far-from-infection = That feature touches no infected one.
refused-not-infected = That feature is not infected.
refused-plagued = No figure may go on a tile with a flea or an active outbreak.
refused-no-outbreak = The Plague has not broken out.
refused-no-spread-owed = The Plague spreads no more this turn.
refused-spread-owed = You have to spread a flea before your turn ends.
refused-no-room-for-flea = A flea never goes on a source tile or on another flea.
refused-far-from-plague = A flea goes directly beside an active outbreak or an active flea.
refused-no-flea = No flea lies on that tile.
refused-latent-first = A latent flea has to be taken before an active one.
refused-lift-cuts-off = Without that flea, the new one would be cut off from its outbreak.
refused-already-fled = You have already fled this turn.
refused-no-escape = That figure has nowhere to flee.
refused-out-of-reach = A figure flees only along its own feature, and never past a flea.
refused-not-in-play = That belongs to an expansion that is not in this game.
refused-dragon-there = No figure may go on the dragon’s tile.
refused-far-from-dragon = The dragon steps to a tile directly beside it.
refused-dragon-turns-back = The dragon has already been there in this hunt.
refused-fairy-guards = The fairy keeps the dragon off that tile.
refused-fairy-already-there = The fairy already stands by that follower.
refused-no-princess = The princess has a say only in the city that she is painted in, on the tile just laid.
refused-no-knight = No knight stands there.
refused-portal-used = A portal takes only one follower.
refused-no-hole = An abbey needs an empty square with a tile on all four sides.
refused-far-from-wagon = A wagon moves on within its own tile and the eight round it.
refused-no-barn-site = A barn needs a corner of your new tile at which four tiles meet, all with a field.
refused-barn-in-field = A barn already stands in that field.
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
tip-infect = You have enlarged an infected (violet) feature, so you must infect one that touches any infected feature. Tags show whom a choice would test.
tip-test = A figure that meets the infection draws one card. Negative: it stays. Positive: it goes home. Death: it leaves the game.
tip-cure = All 20 tokens are out. For the new one, an infected feature gives up its tokens and is healthy again.
tip-courier = A follower placed on the courier’s tile, or on a bracketed square near him, gets a letter of thanks.
tip-letter = A letter pays what the unfinished feature is worth so far. The follower stays, and can score it again.
tip-outbreak = From now on, every turn puts a flea beside the Plague, and figures on that tile go home without points.
tip-flea = Put the flea where it hurts your rivals, or at least not you. You may do it before or after placing a figure.
tip-lift = All 18 fleas are out, so one moves. A flea that is cut off from every outbreak turns grey and latent.
tip-flight = Once a turn, one of your figures may flee along its road, city or field, as long as it crosses no flea.
tip-eradication = With every flea out and active, the lowest of several outbreaks ends. Its tile is safe for good.
tip-abbot = In place of putting a figure down, you may recall your abbot and score his monastery or garden as it stands.
tip-phantom = The phantom is a second follower for the same tile, in another free feature. Ask for him below before you place your figure.
tip-builder = A tile that extends your builder’s road or city earns you one more tile this turn.
tip-goods = Whoever completes a city takes its goods. The most of each kind is worth 10 points at the end.
