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
web-vote-nominate = Or name a square, such as
web-nominated = from chat
web-tile-only = Tile only
