## The disk. An id is `io-` and the name of an `ErrorKind`.

io-not-found = diese Datei oder diesen Ordner gibt es nicht
io-permission-denied = dir fehlt die Berechtigung
io-read-only-filesystem = der Datenträger ist schreibgeschützt
io-storage-full = der Datenträger ist voll
io-already-exists = eine Datei dieses Namens gibt es schon
io-not-a-directory = ein Teil des Pfads ist eine Datei, kein Ordner
io-is-a-directory = das ist ein Ordner
io-invalid-filename = so kann eine Datei nicht heißen
io-resource-busy = die Datei wird gerade benutzt
io-timed-out = der Datenträger antwortet nicht

## A file as a whole

settings-stuck = Die Einstellungen lassen sich weder lesen noch beiseitelegen ({ $obstacle }), daher werden Änderungen nicht gespeichert. { $cause }
fault-not-a-file = das ist keine gewöhnliche Datei
fault-empty = die Datei ist leer
fault-too-large = die Datei ist größer als { $most } Byte
fault-encoding = Zeile { $line }: der Text ist kein UTF-8; speichere die Datei in dieser Kodierung
fault-long-line = Zeile { $line } ist länger als { $most } Byte
fault-too-deep = Zeile { $line }: Klammern sind mehr als { $most }-fach verschachtelt
fault-no-end = Zeile { $line }: der Datei fehlt das Ende
fault-wrong-kind = die Datei beginnt mit `{ $found }`, nicht mit `{ $wanted }`
fault-newer = das hat eine neuere Version von Lazaret geschrieben: Format oder Regeln haben die Nummer { $found }, diese kennt { $known }

## Its syntax. `$detail` is in English.

fault-syntax = Zeile { $line }, Spalte { $column }: { $cause }, in: { $excerpt }
fault-expected = hier gehört `{ $sign }` hin
fault-expected-number = hier gehört eine Zahl hin
fault-expected-name = hier gehört ein Name hin
fault-out-of-range = diese Zahl liegt außerhalb des Erlaubten
fault-trailing = hier sollte der Text enden
fault-found = { $cause }, doch da steht `{ $found }`
fault-found-space = hier steht ein geschütztes Leerzeichen ({ $found }); nimm gewöhnliche Leerzeichen
fault-found-quote = hier steht ein typografisches Anführungszeichen ({ $found }); nimm "
fault-found-dash = hier steht ein Gedankenstrich ({ $found }); nimm -
fault-missing = `{ $name }` fehlt
fault-twice = `{ $name }` steht zweimal da
fault-unknown = `{ $name }` ist hier unbekannt
fault-unknown-among = `{ $name }` ist hier unbekannt; bekannt sind: { $known }
fault-value = diese Angabe ist ungültig ({ $detail })

## The game in it

fault-conflict = die Regeln `{ $one }` und `{ $other }` schließen einander aus
fault-players = eine Partie hat { $least } bis { $most } Spieler, nicht { $found }
fault-foreign = `{ $name }` gehört nicht zu diesen Regeln
fault-too-often = `{ $name }` steht zu oft da: die Schachtel hat { $most }
fault-shared-colour = zwei Spieler haben die Farbe `{ $name }`
fault-long-name = der Name von `{ $name }` ist länger als { $most } Zeichen
fault-long-title = der Titel ist länger als { $most } Zeichen
fault-notation = Schritt { $number }: `{ $found }` ist nicht zu verstehen
fault-illegal = Schritt { $number }, `{ $found }`, ist nicht erlaubt. { $cause }
fault-takeback = `takebacks` nennt Schritt { $number }, doch der letzte ist { $most }
fault-no-such-moment = `{ $name }` nennt Schritt { $number } und Platz { $seat }, doch diesen Moment hat die Partie nicht
fault-banks = `banks` braucht einen Eintrag je Platz: { $wanted }, nicht { $found }
fault-outcome = `{ $name }` nennt { $stated }, doch die Schritte führen zu { $found }
