# The 20th-anniversary River.

rule-river-20 = The 20th-anniversary River
rule-river-20-about = A longer river, in place of the first. Stand-in tiles.
book-river-20-title = { rule-river-20 }
book-river-20 =
    It plays as the River does, and replaces it: a source of two squares, fifteen tiles, and a lake with a monastery. With the River II, the two are one river from this source.
    We know only how many tiles it has, so they are stand-ins and the rules are our own reading. By Klaus-Jürgen Wrede.
scene-river-20 = The river starts from a source of two squares. Lead it on.
