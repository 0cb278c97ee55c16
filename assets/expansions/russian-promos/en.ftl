# The Russian promos.

rule-russian-promos = Russian Promos
rule-russian-promos-about = Baba Yaga’s hut, and two traps for followers.
site-hut = Baba Yaga’s hut
site-razboynik = The Razboynik’s tree
site-vodyanoy = The Vodyanoy’s lake
role-hut = Guest
role-razboynik = Captive
role-vodyanoy = { role-razboynik }
item-empty-squares = empty squares { $count } × { $each }
item-vodyanoy = captives { $count } × { $each }
results-hut = Hut
results-vodyanoy = Vodyanoy
choice-free = Free: { $figure }
tool-free = Free
prompt-free = In place of a figure, free one of your captives
shortlist-free = Your captives
stake-freed-from-trap = { $figure } is freed, and goes home
tag-freed-from-trap = freed
log-freed = { $figure } freed
preview-trapped = { $figure } is caught in a trap
refused-vodyanoy-there = Nobody stands on the Vodyanoy’s tile by choice.
refused-not-trapped = You can only free your follower from a trap that was not just laid.
tip-free = In place of a figure, you may take one of your trapped followers home.
tip-hut = { legend-hut-about }
tip-razboynik = { legend-razboynik-about }
tip-vodyanoy = { legend-vodyanoy-about }
legend-hut = { site-hut }
legend-hut-about = The hut scores 1, and 1 for each empty square round it: so the lonelier the better.
legend-razboynik = { site-razboynik }
legend-razboynik-about = The Razboynik takes every follower on his road, before it scores. They stay until they are freed.
legend-vodyanoy = { site-vodyanoy }
legend-vodyanoy-about = The Vodyanoy takes every follower on the eight squares round him. Each one left there at the end costs 2.
book-russian-promos-title = { rule-russian-promos }
book-russian-promos =
    Baba Yaga’s hut scores 1, and 1 for each empty square round it. A full ring sends its guest home with 1.
    The Razboynik takes every follower on the road through his tile, and the Vodyanoy every follower on the eight squares round his. They do so before scoring. In place of a figure you may free one of yours. Each who is still with the Vodyanoy at the end costs 2.
    All three can be infected. A trap sleeps under a flea, and a captive gets no letter and cannot escape (our ruling). The author is not known to us.
scene-russian-promos = Blue has drawn the Razboynik. Lay him on Red’s road, and he takes Red’s traveller. Red can free him with the next tile.
