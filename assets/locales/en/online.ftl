# Playing with people elsewhere.

## Seats

controller-guest = Guest
setup-add-guest = Add a guest
seat-invited = invited
seat-here = here
seat-away = away
seat-handed-over = computer plays
seat-resigned = resigned
prompt-invited = has not opened their link yet
log-resigned = { $player } resigned
web-at-end = at end

## Clocks

time-hours = { $count } h
time-days = { $count } d
time-a-turn = { $time } a turn
time-bank = { $time }, +{ $more } a turn

## Requests, as buttons

company = The table
ask-undo = Ask to undo
ask-agree = Agree
ask-decline = No undo
ask-rematch = Rematch
ask-resign = Resign
ask-resign-for = { $player } resigns
ask-hand-over = Let the computer play for me
ask-hand-over-for = Computer for { $player }
ask-take-back = Take my seat back
ask-take-back-for = { $player } is back
ask-name = Set name
phrase-hello = Hello!
phrase-good-luck = Good luck!
phrase-well-played = Well played!
phrase-oops = Oops!
phrase-one-moment = One moment…
phrase-thanks = Thanks!
table-says = { $player }: { $phrase }
table-undo-asked = { $player } asks to take back their last turn.
table-undo-waiting = The undo waits for: { $players }
table-rematch-asked = { $player } would like a rematch.
table-rematch-waiting = The rematch waits for: { $players }
table-standing-in = The computer is playing for { $player }.
table-overdue = { $player } seems to have left.
table-unseated = The host has given your seat to somebody else for now.
pause-shared = The others play on while this menu is open.

## Inviting, in the window

invite = Guests’ links
invite-page-links = Links
invite-page-internet = Over the internet
invite-about = Each guest scans their own code, or opens their own link in a browser. Whoever has a link can play that seat.
invite-about-nearby = Each guest scans their own code, or opens their own link in a browser. These work on your own network, while this game is open.
invite-renew = New link
invite-veiled = Hidden, so that your viewers cannot take the seat.
invite-unveil = Show it
invite-failed = Guests cannot reach this computer: { $cause }
invite-at-server = At a server
invite-at-server-about = The game goes on at a Lazaret server, which shuffles what is left. Your guests get new links, and the table stays when you close this window.
invite-server = The server’s address
invite-move = Open the table there
invite-cannot-move = A table at a server needs a person at this screen, and has no seat for chat.
invite-forwarded = Through your router
invite-forwarded-about = If you forward a port to { $address }, the links can begin with your outside address.
invite-address = Your outside address

## Joining, in the window

join = Join a table
join-about = Paste the link that you were sent.
join-paste = Paste
join-go = Join
join-last = Back to my last table
join-lost = The table cannot be reached: { $cause }
join-unusable = No Lazaret table answers there: { $cause }
join-saved = This game is now among your saved games.
link-not-a-link = That is not a link to a seat.
link-no-token = The link lacks its end, which follows the #.
link-not-a-server = An address is written like https://games.example.org/

## A guest's page

play-move = Your move
play-table = Table
play-your-turn = Your turn
play-your-decision = You decide
play-confirm = Confirm
play-cancel = Cancel
play-wait = Wait
play-sending = Sending…
play-next = Next choice
play-previous = Previous choice
play-say = Say
play-name = Your name
play-sure = Resign this game? You come last, whatever your score.
play-download = Download the game
play-invite = Send each friend their own link
play-spectators = Page for spectators
play-copy = Copy
play-copied = Copied
play-share = Share
play-sound = Chime when it is my turn
play-alerts = Notify me when it is my turn
play-alerts-refused = This browser shows no notifications for this address.
play-keys = Keys: arrows choose, R turns, T takes the next tool, Enter confirms, P passes.

## A server's front page

front-new = A new table
front-friend = A friend
front-add = Add a seat
front-remove = Remove this seat
front-boxes = Choose expansions
front-clock = Clock
front-create = Make the table
front-made = Your table is ready
front-play = Take my seat
front-tables = Your tables
front-waiting = Waiting for the others
front-over = Finished
front-gone = Gone
front-forget = Forget this table

## Why a request is refused

online-old-revision = The game has moved on.
online-out-of-turn = It is not your decision.
online-not-now = That cannot be asked just now.
online-nothing-to-undo = You have no move that can be taken back.
online-too-soon = Wait a moment before you say more.
online-long-name = A name has at most { $longest } characters.
online-no-such-page = There is no such page.
online-no-such-table = There is no such table. It may have expired, or its host may have begun another game.
online-wrong-token = This link opens no seat here. It may lack its end, or the host may have made a new one.
online-malformed = The request cannot be read: { $cause }
online-invalid = That cannot be done: { $cause }
online-not-over = A game can only be downloaded once it is over.
online-foreign-site = Another web site cannot act here.
online-too-large = A request has at most { $longest } KiB.
online-too-slow = The request took too long to arrive.
online-too-many-requests = Too many requests come from your address. Try again in a moment.
online-too-many-tables = You have made many tables. Try again in a few minutes.
online-full = The server is full. Try again later.
online-storage = The server cannot use its disk just now.
