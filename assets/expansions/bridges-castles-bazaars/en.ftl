# Bridges, Castles & Bazaars.

## Bridges

piece-bridge = Bridge
card-to-build = To build: { $list }
log-bridge = Builds a bridge
log-declined = Discards a tile that would need a bridge
preview-bridge = Uses one of your bridges
choice-bridge = A bridge across the new tile
option-bridge = { piece-bridge }
tool-bridge = { piece-bridge }
prompt-bridge = Build a bridge across your tile, and then place a figure
prompt-only-by-bridge = This tile fits only with a bridge: lay it, or draw another
pass-discard = Draw another
refused-no-bridge-site = A bridge crosses your new tile, between two field edges that face empty squares.
refused-no-bridge = You have no bridge left, or have built one with this tile.
refused-tile-fits = A tile that fits without a bridge must be laid.
tip-bridge = A bridge carries a road straight over a field. Squares with a small bridge on them fit your tile only with one, and you have few.

## Castles

piece-castle = Castle
scoring-castle = { piece-castle }
item-fief = as the feature in its fief: { $points }
item-castles = castles { $count } × { $each }
log-castle = Makes a castle of a small city
preview-castle = No points now: the knight stays, and scores the next feature completed on the six squares round him
choice-castle = Make a castle
option-castle = { piece-castle }
prompt-castle = Make a castle of your small city, or score it now
pass-score-city = Score it now
refused-no-castle-site = A castle is a city of two half-rounds that has just been closed round your knight.
refused-castle-there = A castle takes no other figure.
note-castle = Its knight scores the next feature completed on one of the six marked squares
note-empty-castle = For a field, it counts as a completed city worth 1 more
tip-castle = A castle gives up the city’s 4 points. Its knight scores the full worth of the next feature completed beside it instead, whoever holds that.
results-castle = Castles

## Bazaars

scoring-price = Auction
item-price = price { $points }
log-lot = Offers a tile: { $tile }
log-bid = Bids { $points }
log-no-bid = Does not raise
log-bought = Gets the tile for { $points }
preview-bazaar = A bazaar: with bazaars in play, and outside a round of bought tiles, an auction follows
choice-lot = Offer: { $tile }
choice-bid = Bid { $number }
choice-buy = Buy the tile
choice-sell = Sell the tile
prompt-auction = A bazaar: the next tiles are turned up for auction
prompt-lot = You are the auctioneer: choose the tile to offer
prompt-bid = Open the bidding. If nobody raises, you pay it and take the tile
prompt-raise = The bid is { $points }. Raise it once, or pass
prompt-deal = Buy the tile and pay the bidder { $points }, or sell it and be paid { $points }
prompt-bought-tile = takes up the tile from the auction
refused-no-such-lot = No such tile is left to auction.
refused-bad-bid = A bid must be above the highest so far, and at most 999.
tip-bazaar = Everyone gets one of these tiles for their next turn. Bids are in points. The auctioneer has the last word: buy at the highest bid, or sell at it.
results-price = Auctions

## For spectators

# These follow the number 1.
web-lot-unsold = tile to be auctioned
web-lot-offered = tile on offer now
web-lot-sold = tile bought, to be laid
legend-bridge = { piece-bridge }
legend-bridge-about = A straight road over a tile’s field. It lets a tile be laid where a road would end against a field.
legend-castle = { piece-castle }
legend-castle-about = A city of two tiles that gave up its points. Its knight scores the next feature completed on its two squares or the four beside them.
legend-castle-inactive = Empty castle
legend-castle-inactive-about = Its knight has gone. For a field it counts as a completed city worth 1 point more.
legend-auction = { scoring-price }
legend-auction-about = One tile for each player is turned up. In turn, each offers one, the others bid points once, and the auctioneer buys or sells at the highest bid.
legend-sign-bazaar = Bazaar
legend-sign-bazaar-about = With bazaars in play, laying it brings an auction of the next round’s tiles.

## The rule book

chapter-bridges = Bridges
book-bridges-title = Bridges
book-bridges =
    You have three bridges, or two among five or six players, and may build one with each tile. A bridge is a straight road between two opposite field edges. It divides no field, and takes figures like any road.
    It lets you lay a tile where one road meets a field: it goes on your tile or on that neighbour. If your tile fits only in that way, you may draw another instead. Without need, you may build one on your new tile only (our ruling), before you place a figure.
    For COVID-19 it touches everything on its tile. Followers escape over it and farmers under it, and a flea on its tile reaches both (our ruling).
book-castles-title = Castles
book-castles =
    You have as many castles as bridges. When a city of two half-rounds is closed round your knight, you may make it a castle. It pays nothing now, and he stays.
    Its fief is its two squares and the two on either side. When a later tile completes any feature there, even another castle, he scores its full worth and goes home. Of several he takes the highest (our ruling). At the end he scores nothing. For a field, a castle is a completed city worth 1 more.
    It is no city for the King. Neither dragon nor flea reaches its knight, and he cannot escape, but it can be infected (our ruling).
book-bazaars-title = Bazaars
book-bazaars =
    After a turn with a bazaar, one tile for each player is turned up. The next player offers one and opens with a bid in points, which may be 0. Each other player without a tile raises once or passes. The auctioneer then buys at the highest bid, paying its bidder, or sells at it. If nobody raised, the bid is paid to nobody. The last tile is free.
    Scores may fall below zero, and no bid exceeds 999 (our ruling). In the next round everyone lays the tile that they bought, and no bazaar brings another auction.
    A bought tile acts when it is laid. A letter comes before the auction (our ruling).
