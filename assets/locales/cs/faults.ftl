## The disk. An id is `io-` and the name of an `ErrorKind`.

io-not-found = takový soubor ani složka neexistuje
io-permission-denied = chybí vám oprávnění
io-read-only-filesystem = disk je jen pro čtení
io-storage-full = disk je plný
io-already-exists = soubor s tímto názvem už existuje
io-not-a-directory = část cesty je soubor, ne složka
io-is-a-directory = toto je složka
io-invalid-filename = takový název soubor mít nemůže
io-resource-busy = soubor se právě používá
io-timed-out = disk neodpovídá

## A file as a whole

settings-stuck = Nastavení nelze přečíst ani odložit stranou ({ $obstacle }), a změny se proto neuloží. { $cause }
fault-not-a-file = toto není obyčejný soubor
fault-empty = soubor je prázdný
fault-too-large = soubor je větší než { $most } B
fault-encoding = řádek { $line }: text není v UTF-8; uložte soubor v tomto kódování
fault-long-line = řádek { $line } je delší než { $most } B
fault-too-deep = řádek { $line }: závorky jsou vnořeny více než { $most }krát
fault-no-end = řádek { $line }: souboru chybí konec
fault-wrong-kind = soubor začíná slovem `{ $found }`, ne `{ $wanted }`
fault-newer = soubor pochází z novější verze Lazaretu: jeho formát či pravidla mají číslo { $found }, tato verze zná { $known }

## Its syntax. `$detail` is in English.

fault-syntax = řádek { $line }, sloupec { $column }: { $cause }, v textu: { $excerpt }
fault-expected = sem patří `{ $sign }`
fault-expected-number = sem patří číslo
fault-expected-name = sem patří název
fault-out-of-range = číslo je mimo povolený rozsah
fault-trailing = zde má text končit
fault-found = { $cause }, ale stojí tu `{ $found }`
fault-found-space = je tu nezlomitelná mezera ({ $found }); použijte obyčejné mezery
fault-found-quote = je tu typografická uvozovka ({ $found }); použijte "
fault-found-dash = je tu pomlčka ({ $found }); použijte -
fault-missing = chybí `{ $name }`
fault-twice = `{ $name }` je uvedeno dvakrát
fault-unknown = `{ $name }` sem nepatří
fault-unknown-among = `{ $name }` sem nepatří; možnosti jsou: { $known }
fault-value = tento údaj není platný ({ $detail })

## The game in it

fault-conflict = pravidla `{ $one }` a `{ $other }` se vylučují
fault-players = hra je pro { $least } až { $most } hráčů, ne pro { $found }
fault-foreign = `{ $name }` k těmto pravidlům nepatří
fault-too-often = `{ $name }` je uvedeno příliš často: počet v krabici je { $most }
fault-shared-colour = dva hráči mají barvu `{ $name }`
fault-long-name = jméno hráče `{ $name }` je delší než { $most } znaků
fault-long-title = název je delší než { $most } znaků
fault-notation = krok { $number }: zápisu `{ $found }` nelze rozumět
fault-illegal = krok { $number }, `{ $found }`, není povolen. { $cause }
fault-takeback = `takebacks` uvádí krok { $number }, ale poslední je { $most }
fault-no-such-moment = `{ $name }` uvádí krok { $number } a místo { $seat }, ale takový okamžik ve hře není
fault-banks = `banks` potřebuje údaj pro každé místo: { $wanted }, ne { $found }
fault-outcome = `{ $name }` uvádí { $stated }, ale kroky vedou k { $found }
