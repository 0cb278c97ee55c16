## The disk. An id is `io-` and the name of an `ErrorKind`.

io-not-found = aquest fitxer o carpeta no existeix
io-permission-denied = no hi tens permís
io-read-only-filesystem = el disc és només de lectura
io-storage-full = el disc és ple
io-already-exists = ja hi ha un fitxer amb aquest nom
io-not-a-directory = una part del camí és un fitxer, no una carpeta
io-is-a-directory = això és una carpeta
io-invalid-filename = un fitxer no pot tenir aquest nom
io-resource-busy = el fitxer està en ús
io-timed-out = el disc no respon

## A file as a whole

settings-stuck = No s’han pogut llegir ni apartar les opcions ({ $obstacle }), i els canvis no es desaran. { $cause }
fault-not-a-file = això no és un fitxer normal
fault-empty = el fitxer és buit
fault-too-large = el fitxer fa més de { $most } bytes
fault-encoding = línia { $line }: el text no és UTF-8; desa el fitxer amb aquesta codificació
fault-long-line = la línia { $line } fa més de { $most } bytes
fault-too-deep = línia { $line }: hi ha més de { $most } nivells de parèntesis
fault-no-end = línia { $line }: al fitxer li falta el final
fault-wrong-kind = el fitxer comença per `{ $found }`, no per `{ $wanted }`
fault-newer = l’ha escrit una versió més nova de Lazaret: el format o les regles són el número { $found }, i aquesta coneix el { $known }

## Its syntax. `$detail` is in English.

fault-syntax = línia { $line }, columna { $column }: { $cause }, a: { $excerpt }
fault-expected = aquí hi va `{ $sign }`
fault-expected-number = aquí hi va un nombre
fault-expected-name = aquí hi va un nom
fault-out-of-range = aquest nombre és fora de l’interval
fault-trailing = el text s’hauria d’acabar aquí
fault-found = { $cause }, però hi ha `{ $found }`
fault-found-space = aquí hi ha un espai inseparable ({ $found }); fes servir espais normals
fault-found-quote = aquí hi ha cometes tipogràfiques ({ $found }); fes servir "
fault-found-dash = aquí hi ha un guió llarg ({ $found }); fes servir -
fault-missing = hi falta `{ $name }`
fault-twice = `{ $name }` hi surt dues vegades
fault-unknown = aquí no es coneix `{ $name }`
fault-unknown-among = aquí no es coneix `{ $name }`; les opcions són: { $known }
fault-value = aquest valor no és vàlid ({ $detail })

## The game in it

fault-conflict = les regles `{ $one }` i `{ $other }` s’exclouen
fault-players = una partida és per a entre { $least } i { $most } jugadors, no { $found }
fault-foreign = `{ $name }` no pertany a aquestes regles
fault-too-often = `{ $name }` hi surt massa vegades: la capsa en té { $most }
fault-shared-colour = dos jugadors tenen el color `{ $name }`
fault-long-name = el nom de `{ $name }` fa més de { $most } caràcters
fault-long-title = el títol fa més de { $most } caràcters
fault-notation = jugada { $number }: no s’entén `{ $found }`
fault-illegal = la jugada { $number }, `{ $found }`, no és permesa. { $cause }
fault-takeback = `takebacks` esmenta la jugada { $number }, però l’última és la { $most }
fault-no-such-moment = `{ $name }` esmenta la jugada { $number } i el seient { $seat }, però la partida no té aquest moment
fault-banks = `banks` necessita una entrada per seient: { $wanted }, no { $found }
fault-outcome = `{ $name }` diu { $stated }, però les jugades porten a { $found }
