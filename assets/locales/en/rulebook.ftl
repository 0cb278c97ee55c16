# The rules as they are read in the game. `docs/rules.md` is their source.
# A line break in a value shows as one, so each paragraph is a single line.

## The base game

chapter-base = Base game
book-turn-title = A turn
book-turn =
    Draw a tile and lay it beside those on the table. Wherever it has a neighbour, city must meet city, road road and field field. A tile that fits nowhere leaves the game, and you draw again.
    Then you may put one follower on that tile. Last, every road, city and monastery that the tile completed is scored, and its followers return to their owners.
book-followers-title = Followers
book-followers =
    You have seven. A follower goes only on the tile you have just laid, in a feature (a whole road, city, monastery or field) that holds no follower of any colour.
    A later tile can join two features into one. Whoever has the most followers in it then takes the points, and players who tie are each paid in full.
book-roads-title = Roads
book-roads = A road is complete when both its ends are closed, or it forms a loop. It pays 1 point a tile. A tile counts once, even if the road crosses it twice.
book-cities-title = Cities
book-cities = A city is complete when its wall has no gap and it has no hole. It pays 2 points a tile and 2 a pennant. The smallest city, of two tiles, pays 4.
book-monasteries-title = Monasteries
book-monasteries = A monastery is complete when all eight squares round it hold tiles. It pays 9 points.
book-end-title = The end of the game
book-end =
    The game ends with the pile. Each unfinished feature that holds a follower then pays: a road 1 a tile, a city 1 a tile and 1 a pennant, a monastery 1 and 1 more for each tile round it.
    The highest total wins, and players who tie share the win.

## Farmers

chapter-farmers = Farmers
book-farmers-title = Farmers
book-farmers = A follower put in a field lies down as a farmer. Roads, cities and rivers keep fields apart. A field is never complete, so a farmer stays until the game ends. Like any follower, he needs a field in which nobody stands yet.
book-field-scoring-title = What a field pays
book-field-scoring = At the end, a field pays 3 points for each completed city that it borders, whatever the city’s size. The player with the most farmers there takes them, and players who tie are each paid in full. One city can pay several fields. An unfinished city pays nothing.

## COVID-19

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

## The Courier

chapter-courier = Courier
book-courier-title = The courier
book-courier =
    The courier belongs to nobody. He jumps to each of the six letter tiles as it is laid, and is off the board before the first. In the variant without letter tiles he begins on the start tile.
    He reaches his own tile and the four that share an edge with it. With long reach, he reaches his whole row and column, across any gaps.
book-letters-title = Letters of thanks
book-letters =
    As your turn ends, a follower you placed in it gets a letter if he still stands within reach, in an unfinished road, city, monastery or garden. The courier moves to him, and you earn what the feature would pay if the game ended now, even if that is nothing. The follower stays.
    Of two who qualify, the one placed first gets the letter. A follower who flees the Plague that turn forfeits it (our ruling).

## The Plague

chapter-plague = Plague
book-outbreaks-title = Outbreaks
book-outbreaks =
    Six source tiles are in the pile, none among its first 17 tiles, not counting the river. Each starts a numbered, active outbreak where it is laid. Whoever lays one spreads no flea that turn.
    No figure may be placed on an active outbreak, nor on a tile with a flea (our ruling).
book-fleas-title = Fleas
book-fleas =
    After an outbreak, each turn owes one flea, after the tile and before or after the figure. It goes on a flealess tile, never a source, sharing an edge with an active outbreak or active flea. All figures there go home without points.
    A flea is active while a chain of fleas links it to an active outbreak, and otherwise latent (our ruling). With all 18 out, one is moved: a latent one if possible, and not one the new flea needs as a link (our ruling).
book-flight-title = Flight
book-flight =
    After the first outbreak you may, once a turn, move one of your figures along its own road, city or field to another tile. It may go any distance, but never onto or across a flea or an active outbreak.
    Others may already stand there, and the feature may be about to be scored. Flight causes no test. A figure in a monastery or garden cannot flee.
book-eradication-title = Eradication
book-eradication =
    If a turn begins with no flea in supply and two or more active outbreaks, the one with the lowest number ends. It also waits until no flea is latent (our ruling).
    Its tile is then safe for good: figures may stand on it, and fleas never come.

## The Princess & the Dragon

chapter-dragon = Dragon
book-dragon-title = The dragon
book-dragon =
    The dragon flies to each volcano as it is laid, and no figure may be placed on its tile. No dragon tile is drawn before the first volcano (our ruling).
    A dragon tile starts a hunt, after your figure and before scoring. The dragon takes six steps, each to a tile that shares an edge with its own. The players choose them in turn, starting with you. It never visits a tile twice in one hunt, and a dead end stops it. Every figure that it meets goes home without points.
    It eats the courier too. He returns with the next letter tile or, without letter tiles, on the next tile laid (our ruling). It leaves barns, tokens and fleas alone, and a fleeing figure may pass it but not stop on its tile (our ruling).
book-fairy-title = The fairy
book-fairy =
    Instead of placing a figure, even with a volcano, you may move the fairy to one of your followers. The dragon never enters her tile. She stays there when her follower leaves.
    You earn 1 point whenever your turn begins with her at your follower’s side, and 3 when his feature is scored, whoever wins it. She pays those 3 in the final scoring too, but not for a letter or a recalled abbot (our ruling).
    She wards off neither a test nor a flea (our ruling).
book-princess-title = The princess
book-princess = If your tile shows the princess, you may send one follower home from her city, without points, instead of placing a figure. He can be anyone’s, and a mayor or wagon too. No phantom follows her.
book-portal-title = The magic portal
book-portal =
    If your tile shows a portal, one follower may go on any other tile instead, in a free and unfinished feature. A builder or pig cannot use it.
    He arrives as if placed there: he is tested in an infected feature, is kept off fleas and active outbreaks, and can get a letter (our ruling).

## Abbey & Mayor

chapter-abbey = Abbey
book-abbey-title = The abbey
book-abbey =
    You have one abbey. Instead of drawing, you may lay it in a hole: an empty square with tiles on all four sides. It fits any hole, and ends every road, city and field that runs into it. It takes a follower and scores as a monastery does.
    After the last tile, everyone who still holds an abbey has one more chance to lay it (our ruling).
    An abbey enlarges nothing, so it earns no builder a second tile and spreads no COVID-19. It touches all that it closes, and can be infected. Its turn owes a flea like any other (our ruling).
book-mayor-title = The mayor
book-mayor =
    Your mayor is a follower for cities only. Toward a majority he counts as many followers as his city has pennants. The city pays no more for him.
    Without a pennant he still occupies the city, but scores nothing. His letter is then worth nothing too (our ruling).
book-wagon-title = The wagon
book-wagon =
    Your wagon is a follower for roads, cities and monasteries. When its feature is completed and scored, it may move on to a free, unfinished one on its own tile or the eight round it, or else go home. The owners choose in playing order, starting with the active player.
    It arrives as if placed there: it is tested in an infected feature, is kept off fleas and active outbreaks, and can get a letter, even in another player’s turn (our ruling).
book-barn-title = The barn
book-barn =
    With farmers, you have one barn. Instead of placing a figure you may build it on a corner of your new tile at which four tiles meet, all with a field, unless that field has a barn. A volcano does not prevent it (our ruling).
    The field’s farmers are scored at once, at 3 a completed city, and go home. No farmer may be put there again, and those who are joined to it later are scored at 1 a city. A pig adds 1 to either.
    At the end, each barn pays 4 for each completed city beside its field. It is never eaten, tested or sent home, and cannot flee (our ruling).

## The other expansions

chapter-more = More
book-abbot-title = The Abbot
book-abbot =
    Your abbot is a follower for monasteries and gardens only. A garden scores as a monastery does, and nobody else may stand in it.
    Instead of placing a figure you may recall him, and earn what his building is worth with the new tile. If that tile has just completed it, he is scored in the ordinary way and cannot be recalled.
book-river-title = The River
book-river =
    The spring replaces the start tile. Ten river tiles come first, then the lake, and each must carry the river on. Two bends in a row may not turn the same way, unless a straight lies between them.
    No figure stands on a river. It divides fields, except round the spring and the lake.
book-inns-title = Inns & Cathedrals
book-inns =
    A completed road with an inn pays 2 a tile. A completed city with a cathedral pays 3 a tile and 3 a pennant. Unfinished, both pay nothing, at the end or for a letter. A second inn or cathedral changes nothing.
    Your large follower counts as two toward a majority.
book-goods-title = Goods
book-goods = Completing a city gets you the wine, grain and cloth shown in it, whoever scores the city. At the end, the largest holding of each good earns 10 points, for everyone who ties for it. You need at least one.
book-builder-title = The builder and the pig
book-builder =
    Each is placed instead of a follower, where you already have one. Neither counts toward a majority, and each goes home when your last follower there leaves.
    The builder goes in an unfinished road or city. Extending it later earns you a second tile, never a third. Such a double turn still has only one flea and one flight.
    The pig goes in a field. If you win that field, each city pays you 4 instead of 3.
book-phantom-title = The Phantom
book-phantom = The phantom is an ordinary follower with one privilege: after you have placed another figure or recalled your abbot, you may place him too, in another free feature of the same tile. He may also be your only figure of the turn. He cannot stand in a garden.
