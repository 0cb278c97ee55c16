# Ghosts, Castles & Cemeteries.

rule-ghosts = Ghosts, Castles & Cemeteries
rule-ghosts-about = Mist brings ghosts, who cost points. Stand-in tiles.
figure-guard = Guard
piece-ghost = Ghost
site-haunted-castle = Haunted castle
site-cemetery = Cemetery
role-haunted-castle = Watchman
role-cemetery = Sexton
scoring-ghosts = The ghosts’ toll
item-mist = misty tiles { $count } × { $each }
item-ghosts = ghosts { $points }
results-ghosts = Ghosts
results-haunted-castle = Haunted castles
results-cemetery = Cemeteries
choice-haunt = Haunt: { $figure }
tool-haunt = { piece-ghost }
prompt-haunt = You have extended the mist: send a ghost to a rival’s follower
prompt-haunt-own = You have cut the mist off: one of your own followers gets a ghost
shortlist-haunt = Who is haunted
stake-haunted = { $figure } gets a ghost, which costs 2 when he scores
tag-haunted = haunted
log-haunted = { $figure } gets a ghost
log-returned-haunted = A third ghost sends { $figure } home
log-guard = Takes a guard from the reserve
preview-guard = { $player } takes a guard from the reserve
preview-rivals-ghost = It extends the mist: a ghost for a rival
preview-own-ghost = It cuts the mist off: a ghost for you
preview-both-ghosts = A ghost for a rival, and one for you
note-cemetery = It scores nothing. Completed, it brings you a guard
web-ghosts = in the ghosts’ supply
refused-not-hauntable = That follower cannot get this ghost.
tip-mist = { legend-sign-mist-about }
tip-haunt = { legend-ghost-about }
tip-haunted-castle = { legend-haunted-castle-about }
tip-cemetery = { legend-cemetery-about }
legend-sign-mist = Mist
legend-sign-mist-about = Lay mist against mist, and a rival gets a ghost. Lay it against a clear edge, and you do. No farmer stands in it.
legend-ghost = { piece-ghost }
legend-ghost-about = Each ghost costs 2 when its follower scores, or 1 at the end. A third one sends him home.
legend-guard = { figure-guard }
legend-guard-about = A follower whom no ghost can haunt.
legend-haunted-castle = { site-haunted-castle }
legend-haunted-castle-about = With eight tiles round it, a haunted castle scores 2 for each of the nine that shows mist.
legend-cemetery = { site-cemetery }
legend-cemetery-about = With eight tiles round it, a cemetery scores nothing, but brings its keeper’s owner another guard.
chapter-ghosts = Ghosts
book-ghosts-title = Mist and ghosts
book-ghosts =
    You have five plain followers and two guards. Mist plays no part in matching edges, but ends a field. If your tile’s mist meets mist, you add a ghost to a rival’s follower. If it meets a clear edge, you add one to your own.
    Each ghost costs 2 when its follower wins a feature, or 1 at the end, but takes no score below 0. A third ghost sends him home.
    Mist takes no infection, and ghosts escape with their follower. The tiles are stand-ins, and what limits mist is our own reading. By Klaus-Jürgen Wrede.
book-haunted-castles-title = { results-haunted-castle }
book-haunted-castles = With eight tiles round it, a haunted castle scores 2 for each of the nine that shows mist. Unfinished at the end, or for a letter, it scores 1 for each. It can be infected.
book-cemeteries-title = Cemeteries and guards
book-cemeteries =
    A cemetery scores nothing. With eight tiles round it, its keeper goes home, and you take one of your three guards in reserve.
    A guard is a follower whom no ghost can haunt. He is tested, gets letters and escapes like any other.
scene-ghosts = Lay your mist against the mist in the north, and Red’s traveller gets a ghost.
