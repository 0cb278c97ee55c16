# The Markets of Leipzig.

rule-leipzig = The Markets of Leipzig
rule-leipzig-about = Give up a road for a bonus that lasts. Stand-in tiles.
site-leipzig = Leipzig
role-leipzig = Merchant
linked-road = Road to Leipzig
quarter-wainwrights = Wainwrights: 1 more for each tile of your roads
quarter-coiners = Coiners: 3 for each pennant of your cities
quarter-bookbinders = Bookbinders: 4 for each of your monasteries
quarter-tanners = Tanners: 2 for each garden in your fields
scoring-quarter = Leipzig’s bonus
item-wainwrights = wainwrights { $count } × { $each }
item-coiners = coiners { $count } × { $each }
item-bookbinders = bookbinders { $points }
item-tanners = tanners { $count } × { $each }
results-leipzig = { site-leipzig }
choice-send = To Leipzig: { $figure }
choice-quarter = Enter this quarter
tool-send = { site-leipzig }
prompt-send = This road leads to Leipzig: send a follower there, in place of scoring with him?
prompt-quarter = Choose his quarter of Leipzig
shortlist-send = Who goes
pass-score-road = Score the road
stake-sent-to-leipzig = { $figure } leaves the road unscored, and stays in Leipzig
tag-sent-to-leipzig = to Leipzig
refused-not-on-link = That follower is not on the completed road.
refused-no-quarter = Choose a quarter in which you have nobody yet.
refused-leipzig-walls = Leipzig’s walls keep it out.
tip-send = { legend-leipzig-about }
tip-quarter = { legend-leipzig-about }
legend-leipzig = { site-leipzig }
legend-leipzig-about = Whoever wins a completed road that leads to Leipzig may send a follower from it to a quarter. He scores nothing for the road, and earns that quarter’s bonus for good.
book-leipzig-title = { rule-leipzig }
book-leipzig =
    Leipzig starts the game, and everybody has one more follower. A road leads there if it starts at a gate, or meets such a road at a junction. When one is completed, each who wins it may send a follower from it to a quarter, for good. The road is then scored without him.
    The wainwrights pay 1 a tile of your completed roads, the coiners 3 a pennant of completed cities with a knight of yours, and the bookbinders 4 a completed monastery. At the end the tanners pay 2 a garden in each field with a farmer of yours.
    Neither infection nor flea enters Leipzig. The piece is a stand-in, and the last two bonuses are our own reading. By Klaus-Jürgen Wrede, as we recall.
scene-leipzig = End the road from Leipzig’s north gate, and stand on it. Then send your traveller to the wainwrights.
