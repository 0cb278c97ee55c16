# COVID-19.

## At the table

prompt-infect = You enlarged an infection: choose where it spreads
prompt-cure = No token is left: choose the feature that gives up its own
prompt-testing = A figure is being tested
sight-covid = COVID-19 only
tests = Tests
tests-left = Tests left
cards-left = { $count ->
    [one] 1 card left
   *[other] { $count } cards left
}
cards-left-by-kind = { $negative } negative · { $positive } positive · { $death } death
card-negative = Negative
card-positive = Positive
card-death = Death
fate-negative = stays
fate-positive = goes home
fate-death = leaves the game
log-infected = Infects a { $feature }
log-cured = Cures a { $feature }
log-tested-negative = { $figure } tests negative, stays
log-tested-positive = { $figure } tests positive, goes home
log-tested-death = { $figure } dies
log-reshuffled = The test cards are shuffled anew
choice-infect = Infect this { $feature }
choice-cure = Cure this { $feature }
stake-tested = { $figure } is tested
stake-cured = { $figure } is cured, and so can be tested anew
tag-tested = tested
tag-cured = cured
tag-new-cure = the token goes here
shortlist-infect = Whom to infect?
shortlist-cure = What to cure?
forces-infect = Enlarges an infection: you must spread it
preview-cure = The arrow shows the token it takes
odds-tested = { $negative }% stays, { $positive }% home, { $death }% death
unless-tested = If nobody falls ill:
note-infected = Infected: whoever enters is tested
refused-already-infected = That feature is already infected.
refused-far-from-infection = That feature touches no infected one.
refused-not-infected = That feature is not infected.
tip-infect = You have enlarged an infected (violet) feature, so you must infect one that touches any infected feature. Tags show whom a choice would test.
tip-test = A figure that meets the infection draws one card. Negative: it stays. Positive: it goes home. Death: it leaves the game.
tip-cure = All 20 tokens are out. For the new one, an infected feature gives up its tokens and is healthy again.

## Set-up and results

rule-covid = COVID-19
rule-covid-about = An infection spreads from feature to feature. Whoever it catches is tested.
rule-covid-early = COVID-19 from the start
rule-covid-early-switch = From the start
rule-covid-early-about = Its tile lies beside the start tile. Shuffled in, it often comes too late.
fortune-tests = Tests taken
fortune-positives = Positive tests
fortune-deaths = Deaths
step-infect = { log-infected }
step-cure = { log-cured }

## For spectators

# The number stands before each counter.
web-tokens = { $count ->
    [one] infection token in supply
   *[other] infection tokens in supply
}
web-cards = { $count ->
    [one] test card left in the deck
   *[other] test cards left in the deck
}
# Parts of a vote's option, which are joined by ` · `: under about 20 letters each.
option-infect = Infect a { $feature }
option-cure = Cure a { $feature }

legend-tint = Infection
legend-tint-about = Violet marks an infected road, city or field. Figures caught in it draw a test card, and whoever enlarges it must spread the infection.
legend-infection-token = Infection token
legend-infection-token-about = One violet disc infects a whole road, city, field or other feature. Once all 20 are out, a feature is cured to free the next.
legend-sign-covid = COVID-19 tile
legend-sign-covid-about = The infection starts here: this tile arrives with its city and one of its fields infected.
legend-card-negative = Negative test
legend-card-negative-about = A figure that meets the infection draws a card. With this one, it stays where it is. Of the 30 cards, 20 are negative.
legend-card-positive = Positive test
legend-card-positive-about = A figure that meets the infection draws a card. With this one, it returns to its owner without points. Of the 30 cards, 9 are positive.
legend-card-death = { card-death }
legend-card-death-about = A figure that meets the infection draws a card. With this one, it leaves the game for good. Of the 30 cards, only 1 is death.

## The rule book

chapter-covid = COVID-19
book-infection-title = The first infection
book-infection =
    The COVID-19 tile arrives with a token on its city and another on its marked field, and nothing else spreads that turn. It is somewhere in the pile or, in the early variant, on the table from the start.
    One token infects its whole feature, which still scores as usual. Completing a feature neither cures nor protects it (our ruling).
book-spread-title = Spreading
book-spread =
    If your tile makes an infected feature larger, you must infect one clean feature that is adjacent to any infected one. A tile spreads one token at most, and features are adjacent if they touch on a tile (our ruling). A tile beside a monastery does not enlarge it.
    Once all 20 tokens are out, you choose the target, then cure an infected feature of your choice, which loses all its tokens (our ruling).
book-tests-title = Tests
book-tests =
    A figure draws a card when it is placed in an infected feature, and when its feature becomes infected by a token or a merger. One already inside does not draw again.
    Of the 30 cards, 20 are negative: the figure stays. Nine are positive: it goes home without points. One is death: it leaves the game. Used cards are shuffled again only when all are gone.
    The active player’s figures draw first, then each seat’s in order, older figures first (our ruling).

## The lesson

lesson-covid = COVID-19
lesson-covid-about = Spread the infection, take tests, and keep your followers healthy.
lesson-covid-1 = Violet means infected: here, one city and the field beside it. Infected features still score as usual. Enlarge the infected city.
lesson-covid-2 = Whoever enlarges an infected feature must spread the disease. The token goes on a healthy feature that touches any infected one. Infect the empty road.
lesson-covid-3 = A figure put in an infected feature draws a test card at once. Of the 30 cards, 20 are negative and do no harm. Take the risk, and put a knight in the city.
lesson-covid-6 = Negative: your knight stays, and is not tested again as his city grows. Blue has chosen a healthy city. Now complete yours.
lesson-covid-7 = That enlarged an infected feature, so you spread again. Everyone in a newly infected feature is tested. Infect Blue's city.
lesson-covid-10 = Positive: Blue's knight went home without points, while your city scored its full 6. Blue has a monk now. Continue the infected road.
lesson-covid-11 = The monastery touches nothing infected, so it is out of reach for now. Infect the field round it.
lesson-covid-12 = Nobody stood in that field, so nobody was tested. A follower on the infected road would have to draw a card. Play safe, and pass.
lesson-covid-16 = Blue enlarged an infected city, and had to spread too. Continue the road at its other end.
lesson-covid-17 = The infected field has brought the monastery within reach. Infect it, and the monk must draw a card.
lesson-covid-18 = That was the one death card: the monk has left the game for good. Pass to end your turn.
lesson-covid-end = Enlarge an infected feature and you spread; get caught in one and you are tested. Negative stays, positive goes home, and death is final. Once all 20 tokens are out, each new one is taken from another feature, which is cured.

## The worked examples

scene-covid-builder-and-pig = Builders and pigs take tests too. Lay the COVID-19 tile at the road's eastern end to test Blue's farmer and pig, then infect the road with the builder's second tile.
scene-covid-cure = All 20 infection tokens are on the board, and another is needed. One infected feature must give up its tokens, and is healthy again.
scene-covid-early-setup = In the early variant the COVID-19 tile starts beside the start tile. Its city is infected, and so is the field north of the road.
scene-covid-garden-and-river = Gardens and rivers can be infected. End the infected tile's road to the east, and the disease can reach the river or the abbot's garden.
scene-covid-negative = Blue's tile can continue the infected road, and has a clean city too. A follower on the road must take a test, and this one will be negative.
scene-covid-positive = Red has drawn the COVID-19 tile. Laid against Yellow's city, it infects it, and the knight is tested before he can score.
scene-covid-spread = By continuing the road, Red enlarges the infected field and must infect something that touches it. The road is empty, so nobody is tested there.
