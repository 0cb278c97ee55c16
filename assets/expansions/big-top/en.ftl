# Under the Big Top.

## At the table

figure-ringmaster = Ringmaster
site-circus = Circus
site-acrobats = Acrobats’ stage
role-acrobats = Acrobat
scoring-ringmaster = The ringmaster’s bonus
item-audience = followers near { $count } × { $each }
item-acrobats = acrobats { $count } × { $each }
item-ringmaster = circus tiles { $count } × { $each }
log-big-top = The big top moves to the new circus
log-animal = The animal under the big top pays { $points } a follower
preview-big-top = The big top moves here, with a new animal
preview-audience = The animal pays { $player } ×{ $followers }
choice-pyramid = Score this pyramid
option-pyramid = Pyramid
tool-pyramid = Pyramid
prompt-pyramid = In place of a figure, score a pyramid: 5 for each acrobat
prompt-animal = The big top shows its animal
refused-far-from-ring = An acrobat goes on your new tile or one of the eight round it.
refused-pyramid-full = Three acrobats already stand there.
refused-no-pyramid = No pyramid of three acrobats stands there.
refused-no-headroom = Acrobats and a bridge never share a tile.
note-big-top = When the next circus is laid, its hidden animal pays each follower on the nine marked squares
# It stands in one line of a card: at most about 28 letters.
animal-average = pays about { $points } a follower
tip-circus = When the next circus is laid, the animal under the big top pays 1 to 7 points for every follower on the nine marked squares. Nobody goes home for it.
tip-acrobats = A plain follower may become an acrobat on this tile, now or when a tile is laid next to it. He earns 5, but comes home only from a pyramid of three.
tip-pyramid = In place of a figure, anybody may score a pyramid of three. Each acrobat earns his owner 5, and goes home.
tip-ringmaster = When the ringmaster’s feature is scored, he also earns 2 for each circus or acrobat tile on the nine squares round him.

## Results

results-circus = Circus
results-acrobats = Acrobats
results-ringmaster = Ringmaster

## For spectators

# It follows a number.
web-animals = { $count ->
    [one] animal not yet shown
   *[other] animals not yet shown
}
legend-big-top = Big top
legend-big-top-about = Hides an animal worth 1 to 7. When the next circus is laid, that pays for every follower on its square and the eight round it.
legend-circus = { site-circus }
legend-circus-about = The big top scores, and moves here. Nobody stands on it.
legend-acrobats = { site-acrobats }
legend-acrobats-about = Takes three plain followers of any players. Each earns 5 points when somebody scores the full pyramid, or at the end.
legend-ringmaster = { figure-ringmaster }
legend-ringmaster-about = A follower who, when his feature is scored, also earns 2 points for each circus or acrobat tile on his square and the eight round it.

## The rule book

chapter-circus = Circus
book-circus-title = The circus
book-circus =
    The first circus tile gets the big top, with a hidden animal worth 1 to 7. Each later one shows that animal, which pays for every follower on the big top’s square and the eight round it. Nobody goes home. The big top then moves to the new tile with the next animal, and the last is shown at the end.
    The circus scores after the features and the wagons. It cannot be infected, and ignores fleas (our ruling).
book-acrobats-title = Acrobats
book-acrobats =
    In place of a figure, you may put a plain follower on a stage that holds fewer than three, on your new tile or one of the eight round it. Through a portal, any stage will do. Acrobats and a bridge never share a tile.
    Three are a pyramid, which anybody may score in place of a figure: each earns his owner 5 and goes home. At the end every acrobat earns 5.
    A stage can be infected, and each new acrobat is then tested. He can get a letter worth 5. A flea sends all of them home, and they cannot escape (our ruling).
book-ringmaster-title = The ringmaster
book-ringmaster =
    Your ringmaster is a follower like any other, but never an acrobat. Whenever his feature is scored, with or without the majority, you also get 2 for each circus or acrobat tile on his square and the eight round it.
    He gets no such bonus in a castle, or with a letter (our ruling).
