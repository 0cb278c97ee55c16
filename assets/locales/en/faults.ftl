## The disk. An id is `io-` and the name of an `ErrorKind`.

io-not-found = there is no such file or folder
io-permission-denied = you lack the permission
io-read-only-filesystem = the disk is read-only
io-storage-full = the disk is full
io-already-exists = a file of this name is there already
io-not-a-directory = a part of the path is a file, not a folder
io-is-a-directory = this is a folder
io-invalid-filename = a file cannot have this name
io-resource-busy = the file is in use
io-timed-out = the disk does not answer

## A file as a whole

settings-stuck = The settings could not be read or set aside ({ $obstacle }), so changes will not be stored. { $cause }
fault-not-a-file = this is not a plain file
fault-empty = the file is empty
fault-too-large = the file is larger than { $most } bytes
fault-encoding = line { $line }: the text is not UTF-8; save the file with that encoding
fault-long-line = line { $line } is longer than { $most } bytes
fault-too-deep = line { $line }: brackets are nested more than { $most } deep
fault-no-end = line { $line }: the file lacks its end
fault-wrong-kind = the file begins with `{ $found }`, not with `{ $wanted }`
fault-newer = a newer version of Lazaret wrote this: its format or rules are number { $found }, and this one knows { $known }

## Its syntax. `$detail` is in English.

fault-syntax = line { $line }, column { $column }: { $cause }, in: { $excerpt }
fault-expected = a `{ $sign }` belongs here
fault-expected-number = a number belongs here
fault-expected-name = a name belongs here
fault-out-of-range = this number is out of range
fault-trailing = the text should end here
fault-found = { $cause }, but `{ $found }` stands there
fault-found-space = here is a no-break space ({ $found }); use plain spaces
fault-found-quote = here is a curly quote ({ $found }); use "
fault-found-dash = here is a dash ({ $found }); use -
fault-missing = `{ $name }` is missing
fault-twice = `{ $name }` is given twice
fault-unknown = `{ $name }` is unknown here
fault-unknown-among = `{ $name }` is unknown here; these are known: { $known }
fault-value = { $detail }

## The game in it

fault-conflict = the rules `{ $one }` and `{ $other }` exclude each other
fault-players = a game is for { $least } to { $most } players, not { $found }
fault-foreign = `{ $name }` does not belong to these rules
fault-too-often = `{ $name }` is given too often: the box has { $most }
fault-shared-colour = two players have the colour `{ $name }`
fault-long-name = the name of `{ $name }` is longer than { $most } characters
fault-long-title = the title is longer than { $most } characters
fault-notation = move { $number }: `{ $found }` cannot be understood
fault-illegal = move { $number }, `{ $found }`, is not legal. { $cause }
fault-takeback = `takebacks` names move { $number }, but the last is { $most }
fault-no-such-moment = `{ $name }` names move { $number } and seat { $seat }, but the game has no such moment
fault-banks = `banks` needs an entry for each seat: { $wanted }, not { $found }
fault-outcome = `{ $name }` says { $stated }, but the moves lead to { $found }
