# German, model-made. The English file says where each message stands and how long it may be.

colour-red = Rot
colour-blue = Blau
colour-yellow = Gelb
colour-black = Schwarz
colour-green = Grün
colour-pink = Rosa
controller-human = Mensch
controller-random = Zufall
controller-novice = Neuling
controller-greedy = Lehrling
controller-journeyman = Geselle
controller-veteran = Veteran
controller-expert = Experte
controller-master = Meister
controller-chat = Chat

role-city = Ritter
role-road = Reisender
role-field = Bauer
role-monastery = Mönch
figure-meeple = Meeple
owned-figure = { $figure } ({ $player })

feature = { $feature ->
    [city] Stadt
    [road] Straße
    [river] Fluss
    [field] Wiese
    [monastery] Kloster
   *[garden] Garten
}
feature-complete = { $feature ->
    [city] Fertige Stadt
    [road] Fertige Straße
    [river] Fluss
    [monastery] Fertiges Kloster
   *[garden] Fertiger Garten
}
scoring-completed = { feature-complete }
scoring-final = { feature }
item-tiles = { $count ->
    [one] 1 Plättchen
   *[other] { $count } Plättchen
} × { $each }
item-pennants = { $count ->
    [one] 1 Wappen
   *[other] { $count } Wappen
} × { $each }
item-cities = { $count ->
    [one] 1 fertige Stadt
   *[other] { $count } fertige Städte
} × { $each }
item-none = keine fertige Stadt

prompt-tile = Lege an einem goldenen Feld an
prompt-second-tile = Lege dein zweites Plättchen an
prompt-figure = Setze dort eine Figur oder passe
prompt-pass = Passen
prompt-ending-turn = Dein Zug endet
prompt-confirm-turn = Beende den Zug, wenn du magst
prompt-thinking = denkt nach…
prompt-playing = ist am Zug
prompt-hinting = Der Meister denkt über deinen Zug nach…
prompt-looking = Umsehen: Führe die Lupe, wohin du willst
prompt-discarded = Das Plättchen passt nirgends und fällt weg
prompt-final-scoring = Schlusswertung
banner-turn = { $player }, dein Zug

pass = Passen
pass-no-figure = Ohne Figur
pass-later = Später
pass-end-turn = Zug beenden
pass-accept = Annehmen
tool-figure = Figur
bar-confirm = Wählen
bar-rotate = Drehen
bar-undo = Zurück
bar-redo = Vor
bar-hint = Tipp
bar-look = Lupe
bar-fit = Übersicht
bar-delegate = Computer soll immer wählen
delegated = Der Computer wählt nun Floh oder Marker für dich. Das lässt sich in den Optionen ändern.
sight-whole = Ebenen
sight-land = Nur Land
nothing-to-undo = Es gibt nichts zurückzunehmen. In einer strengen Partie bleiben gezogene Plättchen und Karten gezogen.
nothing-to-redo = Es gibt nichts zu wiederholen.
hint-given = Der Meister rät: { $choice }

turn-number = Zug { $number }
projected = am Ende { $points }
card-score = Punkte bisher: { $points }
card-projected = Wäre jetzt Schluss: { $points }
card-in-hand = Vorrat: { $list }
card-on-board = Eingesetzt (hier hohl): { $list }
card-dead = Tot: { $list }
tile-yours = Du legst
tile-drawn = Gezogen
tile-discarded = Abgeworfen
tile-pile = Stapel
tile-second-coming = 2. Plättchen folgt
tile-fits = passt { $count ->
    [one] 1-mal
   *[other] { $count }-mal
}
tiles-left = { $count ->
    [one] im Stapel
   *[other] im Stapel
}
in-supply = { $supply } im Vorrat
chronicle = Chronik

log-discarded = Wirft ein unpassendes Plättchen ab
log-figure = { $figure } gesetzt
log-returned-stranded = { $figure } bleibt allein und geht heim
log-takeback = Zug zurückgenommen
log-timeout = Die Zeit von { $player } ist um, der Computer übernimmt
log-turn = Zug { $number }: { $player }
log-over = Die Partie ist vorbei

choice-tile = Plättchen aufs umrahmte Feld
choice-figure = { $figure }
choice-on-site = { $figure }: { $site }
choice-pass = Passen
stake-sent-home = { $figure } geht heim
stake-freed = { $player } verliert { $feature ->
    [city] eine Stadt
    [road] eine Straße
    [river] einen Fluss
    [field] eine Wiese
    [monastery] ein Kloster
    [site] einen Ort
   *[garden] einen Garten
} (Wert { $points })
stake-at-risk = { $player } kann { $feature ->
    [city] eine Stadt
    [road] eine Straße
    [river] einen Fluss
    [field] eine Wiese
    [monastery] ein Kloster
    [site] einen Ort
   *[garden] einen Garten
} verlieren (Wert { $points })
stake-passes = Überlässt { $player } { $feature ->
    [city] eine Stadt
    [road] eine Straße
    [river] einen Fluss
    [field] eine Wiese
    [monastery] ein Kloster
    [site] einen Ort
   *[garden] einen Garten
} (Wert { $points })
stake-none = trifft niemanden
stake-spare = das trifft niemanden
stake-safe = vor dem nächsten Floh sicher
tag-sent-home = geht heim
tag-harmless = Harmlos
tag-safest = Sicherste
tag-suggested = Vorschlag
tag-hint = Tipp
preview-points = { $what }: +{ $points } für { $player }
note-worth = Wert jetzt { $points }: { $items }
note-completed = Bringt fertig { $points }
note-completed-at-least = Bringt fertig mindestens { $points }
note-holds = { $player }: { $strength }, punktet
note-trails = { $player }: { $strength }, in Unterzahl
note-fitting = { $count ->
    [0] Hier passt kein Plättchen mehr
    [one] Hier passt noch 1 Plättchen
   *[other] Hier passen noch { $count } Plättchen
}

refused-game-over = Die Partie ist vorbei.
refused-not-asked = Gerade ist nichts zu entscheiden.
refused-wrong-decision = Darum geht es gerade nicht.
refused-square-taken = Dort liegt schon ein Plättchen.
refused-no-neighbour = Ein Plättchen muss neben einem anderen liegen.
refused-edges-clash = Dort passt das Plättchen in keiner Drehung zu seinen Nachbarn.
refused-no-tile = Dort liegt kein Plättchen.
refused-no-such-part = Das ist in dieser Partie nur Kulisse.
refused-not-on-new-tile = Diese Figur muss auf das eben gelegte Plättchen.
refused-not-in-hand = Du hast keine solche Figur im Vorrat.
refused-wrong-ground = Diese Figur darf dort nicht stehen.
refused-occupied = Irgendwo in diesem Gebiet steht schon ein Meeple.
refused-has-its-like = In diesem Gebiet steht schon eine solche Figur.
refused-no-own-follower = Diese Figur braucht einen deiner Meeples im Gebiet.
refused-already-complete = Dieses Gebiet ist schon fertig.
refused-no-such-figure = Du hast dort keine passende Figur.
refused-not-in-play = Das gehört zu einer Erweiterung, die nicht im Spiel ist.
refused-not-the-lesson = In einer Partie wäre das erlaubt. Folge in dieser Lektion der goldenen Markierung.
refused-other-device = { $player } ist am Zug, an einem anderen Gerät.

tip = Gut zu wissen
scene = Beispiel
tip-dismiss = Okay
tip-tile = Lege das Plättchen auf ein goldenes Feld. Es dreht sich von selbst passend; passt es auf mehrere Arten, kannst du es drehen.
tip-river = Zuerst wird der Fluss gelegt, von der Quelle bis zum See. Er darf nicht zweimal in Folge zur selben Seite abbiegen.
tip-figure = Du darfst eine Figur auf einen umkreisten Teil deines neuen Plättchens setzen. Ist ihre Straße, ihre Stadt oder ihr Kloster fertig, punktet sie und kehrt heim.
tip-farmer = Ein Bauer bleibt auf seiner Wiese. Am Ende bringt er 3 Punkte für jede fertige Stadt daran.
tip-scoring = Für ein fertiges Gebiet punktet, wer dort die meisten Meeples hat: Straße 1 pro Plättchen, Stadt 2 pro Plättchen und Wappen, Kloster 9.
tip-discard = Passt ein Plättchen nirgends, kommt es beiseite und ein neues wird gezogen.
