# Cathedrals in Germany.

rule-german-cathedrals = Cathedrals in Germany
rule-german-cathedrals-about = Roads to a cathedral score double. Stand-in tiles.
site-german-cathedral = German cathedral
role-german-cathedral = Archbishop
item-german-cathedral = cathedral { $points }
results-german-cathedral = Archbishops
tip-german-cathedral = { legend-german-cathedral-about }
legend-german-cathedral = { site-german-cathedral }
legend-german-cathedral-about = A completed road that ends at this cathedral scores double. Its archbishop scores the length of all its roads once they are complete.
book-german-cathedrals-title = { rule-german-cathedrals }
book-german-cathedrals =
    A completed road that ends at a cathedral scores 2 a tile, or 3 with an inn. Each of its parts on a cathedral’s tile counts by itself.
    The cathedral is complete when all its roads are. Its archbishop then scores their lengths, whoever holds them, and at the end those that they have so far. A road with an inn counts double if it is complete, and otherwise nothing.
    It can be infected, and a letter pays the final score. The tiles are stand-ins, and the inn and the final scoring are our own reading. By Klaus-Jürgen Wrede, as we recall.
scene-german-cathedrals = End Red’s road at the cathedral, and it scores double. Then place an archbishop.
