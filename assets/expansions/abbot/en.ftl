# The Abbot.

## At the table

figure-abbot = Abbot
scoring-recall = Abbot recalled
prompt-recall = Recall your abbot, or pass
choice-recall = Recall the abbot
tip-abbot = In place of putting a figure down, you may recall your abbot and score his monastery or garden as it stands.

## Set-up and results

rule-abbot = The Abbot
rule-abbot-about = A follower for monasteries and gardens, who can be recalled early.

## For spectators

# Parts of a vote's option, which are joined by ` · `: under about 20 letters each.
option-recall = Recall the abbot

legend-abbot = { figure-abbot }
legend-abbot-about = A follower for monasteries and gardens only. Instead of placing a figure, his owner may recall him and take the points earned so far.

## The rule book

book-abbot-title = The Abbot
book-abbot =
    Your abbot is a follower for monasteries and gardens only. A garden scores as a monastery does, and nobody else may stand in it.
    Instead of placing a figure you may recall him, and earn what his building is worth with the new tile. If that tile has just completed it, he is scored in the ordinary way and cannot be recalled.
