# Darmstadt.

rule-darmstadt = Darmstadt
rule-darmstadt-about = Churches pay whoever has most followers near.
item-darmstadtium = Darmstadtium { $points }
item-church = most followers near { $points }
scoring-church = A church’s bonus
results-church = Churches
tip-church = { legend-sign-church-about }
legend-sign-church = Church
legend-sign-church-about = A monastery. When it is completed, whoever has most followers on its nine tiles scores 3 besides.
legend-sign-darmstadtium = Darmstadtium
legend-sign-darmstadtium-about = Its city scores 3 more once it is completed.
book-darmstadt-title = Darmstadt
book-darmstadt =
    A completed city with the Darmstadtium scores 3 more, which no cathedral multiplies.
    A church is a monastery. When it is completed, even with nobody in it, whoever has most followers on its nine tiles scores 3. Each follower counts as one, and all who tie score.
    A church can be infected, and a letter has neither bonus (our ruling). The author is not known to us.
scene-darmstadt = One square is missing round the church. Fill it: Red has the only follower near, and scores 3.
