# The Robber's Son.

rule-robbers-son = Loupežníkův syn
rule-robbers-son-about = Pošle družiníka ze své cesty domů. Náhradní kartičky.
choice-robbers-son = Loupežníkův syn
tool-robbers-son = Loupežníkův syn
prompt-robbers-son = Místo figurky pošlete družiníka z této cesty domů
shortlist-robbers-son = Kdo půjde domů
log-returned-waylaid = { $player } volá loupežníkova syna: { $figure } jde domů
refused-no-robbers-son = Vaše kartička na tu cestu loupežníkova syna nepřivádí.
tip-robbers-son = { legend-sign-robbers-son-about }
legend-sign-robbers-son = { choice-robbers-son }
legend-sign-robbers-son-about = Kdo ho položí, smí místo figurky poslat domů jednoho družiníka z cesty s jeho znakem.
book-robbers-son-title = { rule-robbers-son }
book-robbers-son =
    Místo figurky i fantoma smíte poslat domů jednoho družiníka z cesty s jeho znakem, ještě než se boduje. Víla nechrání.
    Šíří-li kartička nákazu, nejdřív se testuje. Kartičky jsou náhradní a autora neznáme.
scene-robbers-son = Modrý si vzal loupežníkova syna. Položte ho na cestu červeného a pošlete pocestného domů.
