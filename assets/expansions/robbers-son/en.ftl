# The Robber's Son.

rule-robbers-son = The Robber’s Son
rule-robbers-son-about = He sends a follower home from his road. Stand-in tiles.
choice-robbers-son = The robber’s son
tool-robbers-son = Robber’s son
prompt-robbers-son = In place of a figure, send a follower home from this road
shortlist-robbers-son = Who goes home
log-returned-waylaid = { $player } calls the robber’s son: { $figure } goes home
refused-no-robbers-son = Your tile brings no robber’s son to that road.
tip-robbers-son = { legend-sign-robbers-son-about }
legend-sign-robbers-son = { choice-robbers-son }
legend-sign-robbers-son-about = Whoever lays him may, in place of a figure, send any one follower home from the road with his sign.
book-robbers-son-title = { rule-robbers-son }
book-robbers-son =
    In place of your figure and your phantom, you may send one follower home from the road with his sign, before it scores. The fairy is no protection.
    If the tile spreads an infection, the tests come first. The tiles are stand-ins, and the author is not known to us.
scene-robbers-son = Blue has drawn the robber’s son. Lay him on Red’s road, and send the traveller home.
