# Streaming, in the window.

## The Stream menu

stream = Stream
stream-page-broadcast = Broadcast
stream-page-chat = Twitch chat
stream-page-capture = Window capture
stream-on = Stream
stream-on-about = Serves a page for spectators, and overlays for OBS. Viewers can only read.
stream-public = Open to the network
stream-public-about = Other devices can open the spectators’ page. The overlays stay on this computer.
set-delay = Delay for spectators
set-delay-about = Their page runs so far behind. The overlays stay in step with the window.
stream-port = Spectators’ port
stream-overlay-port = Overlays’ port
stream-bad-port = A port is a number up to 65535.
stream-port-in-use = Port { $port } is in use. Close the program that has it, or choose another port.
stream-same-port = The spectators and the overlays need a port each.
stream-failed = The stream could not be started: { $cause }
stream-viewers = On air, { $count } watching
# At most about 20 letters each.
stream-address-spectators = Spectators
stream-address-network = From the network
stream-address-scores = Scores overlay
stream-address-board = Board overlay
stream-address-events = Events overlay
stream-address-vote = Vote overlay
stream-copy = Copy
stream-copied = Copied
stream-overlays-about = In OBS, add a Browser source for each overlay that you want, and paste its address.
stream-no-network = This computer has no address on a network.
stream-chat-about = Give a seat to Chat, in a new game or under Players, and your viewers vote on its turns. The game only reads, and needs no login.
stream-channel = Channel
stream-chat-server = Server, if not Twitch’s
stream-connect = Connect
stream-bad-channel = A channel’s name has up to 25 letters, digits and underscores.
stream-bad-server = A server is written irc://host:port, or ircs://host:port.
set-vote = Length of a vote
set-vote-about = A choice in the middle of a turn gets half as long.
set-grace = Lag of your stream
set-shared-chat = Count votes from Shared Chat
set-grace-about = Votes still count for so long after the bell.
stream-layout = Stream layout
stream-layout-about = Large scores, coordinates, a camera that follows the game, and a free corner for your webcam.
set-webcam-size = Webcam’s corner
set-webcam-size-none = None
set-webcam-size-small = Small
set-webcam-size-medium = Medium
set-webcam-size-large = Large
set-webcam-side = Its side
set-webcam-side-left = Left
set-webcam-side-right = Right
set-clock = Clock
set-clock-about = For each turn, or a bank that grows. When time is up, the computer finishes the turn.
time-none = None
time-seconds = { $count } s
time-minutes = { $count } min
setup-channel = Chat: { $channel }
setup-no-channel = Choose chat’s channel

## At the table

bar-live = On air: { $count }
prompt-voting = is voting…
prompt-time-up = Time is up: the computer finishes the turn
vote-pause = Pause
vote-resume = Resume
vote-extend = +{ $seconds } s
chat-no-channel = No channel is chosen, so the computer plays for chat.
chat-connecting = Connecting to { $channel }…
chat-joined = Reading the chat of { $channel }.
chat-retrying = Connecting to { $channel } again…
chat-unreachable = Chat cannot be reached: { $cause }
chat-refused = The chat server refused the login. Trying again…
chat-suspended = The channel { $channel } is suspended.
chat-never-joined = Never joined { $channel }. Is the name right?

## Watching

watch = Watching
watch-waiting = No game is being shown just now. The next one opens by itself.
watch-connecting = Connecting…
watch-lost = The broadcast cannot be reached, and is tried again: { $cause }
watch-not-a-feed = No Lazaret broadcast is at this address.
watch-newer = This broadcast needs a newer Lazaret.
watch-failed = This broadcast cannot be shown: { $cause }
