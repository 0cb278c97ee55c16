# The spectators' page and the overlays.

web-idle = No game is being played just now.
web-idle-delayed = Nothing to show yet: this broadcast runs behind the game.
web-lost = The connection is lost. Trying again…
# A time stands after it, such as 2:30.
web-behind = Delay
# For screen readers.
web-board = The board. Drag it or use the arrow keys; plus and minus zoom.
web-zoom-in = Zoom in
web-zoom-out = Zoom out
web-language = Language
web-players = Players
web-legend = Pieces
web-results = Results
web-vote-tab = Vote
web-newest = To the newest
web-tap = Tap or point at anything to have it explained.
web-tile-laid = Lays a tile
web-turn = { $player }’s turn
web-decides = { $player } decides
# These two are read out after a name.
web-to-move = to move
web-leads = in the lead
web-paused = The host has paused the game.
web-unfinished = The recording ends here. This game was never finished.

## The number stands before each of these.

web-steps = { $count ->
    [one] step left
   *[other] steps left
}

## The vote

web-vote = Chat votes
web-vote-paused = Vote paused
web-vote-grace = Last votes…
web-vote-how = Type a letter in chat.
web-vote-how-or-square = Type a letter in chat, or a square such as { $square }.
# Twitch refuses a message that repeats the viewer's last one.
web-vote-again = Twitch blocks repeats: put “!” before the same letter.
web-vote-unheard = Chat cannot be read just now, so no new votes count.
web-vote-others = Further squares: { $list }
# The winner is a letter or a square.
web-won-votes = { $winner } won, with { $votes } of { $total } { $total ->
    [one] vote
   *[other] votes
}
web-won-tie = A tie at { $votes }: the computer picked { $winner }
web-won-no-votes = No votes: the computer picked { $winner }
web-won-host = The host overruled, and picked { $winner }
web-vote-last = Last vote:
option-figure = { $figure } { $feature ->
    [city] in a city
    [road] on a road
    [field] in a field
    [monastery] in a monastery
    [garden] in a garden
   *[river] on a river
}
web-nominated = from chat
web-tile = Tile
web-tile-only = Tile only
