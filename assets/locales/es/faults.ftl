## The disk. An id is `io-` and the name of an `ErrorKind`.

io-not-found = ese archivo o carpeta no existe
io-permission-denied = no tienes permiso
io-read-only-filesystem = el disco es de solo lectura
io-storage-full = el disco está lleno
io-already-exists = ya hay un archivo con ese nombre
io-not-a-directory = una parte de la ruta es un archivo, no una carpeta
io-is-a-directory = es una carpeta
io-invalid-filename = un archivo no puede tener ese nombre
io-resource-busy = el archivo está en uso
io-timed-out = el disco no responde

## A file as a whole

settings-stuck = No se han podido leer ni apartar los ajustes ({ $obstacle }), así que los cambios no se guardarán. { $cause }
fault-not-a-file = no es un archivo normal
fault-empty = el archivo está vacío
fault-too-large = el archivo supera los { $most } bytes
fault-encoding = línea { $line }: el texto no es UTF-8; guarda el archivo con esa codificación
fault-long-line = la línea { $line } supera los { $most } bytes
fault-too-deep = línea { $line }: hay más de { $most } niveles de paréntesis
fault-no-end = línea { $line }: al archivo le falta el final
fault-wrong-kind = el archivo empieza por `{ $found }`, no por `{ $wanted }`
fault-newer = lo escribió una versión más nueva de Lazaret: su formato o sus reglas son el número { $found }, y esta conoce el { $known }

## Its syntax. `$detail` is in English.

fault-syntax = línea { $line }, columna { $column }: { $cause }, en: { $excerpt }
fault-expected = aquí va `{ $sign }`
fault-expected-number = aquí va un número
fault-expected-name = aquí va un nombre
fault-out-of-range = este número está fuera de rango
fault-trailing = el texto debería acabar aquí
fault-found = { $cause }, pero hay `{ $found }`
fault-found-space = aquí hay un espacio de no separación ({ $found }); usa espacios normales
fault-found-quote = aquí hay comillas tipográficas ({ $found }); usa "
fault-found-dash = aquí hay una raya ({ $found }); usa -
fault-missing = falta `{ $name }`
fault-twice = `{ $name }` aparece dos veces
fault-unknown = aquí no se conoce `{ $name }`
fault-unknown-among = aquí no se conoce `{ $name }`; las opciones son: { $known }
fault-value = este valor no es válido ({ $detail })

## The game in it

fault-conflict = las reglas `{ $one }` y `{ $other }` se excluyen
fault-players = una partida es para entre { $least } y { $most } jugadores, no { $found }
fault-foreign = `{ $name }` no pertenece a estas reglas
fault-too-often = `{ $name }` aparece demasiadas veces: la caja tiene { $most }
fault-shared-colour = dos jugadores tienen el color `{ $name }`
fault-long-name = el nombre de `{ $name }` supera los { $most } caracteres
fault-long-title = el título supera los { $most } caracteres
fault-notation = jugada { $number }: no se entiende `{ $found }`
fault-illegal = la jugada { $number }, `{ $found }`, no está permitida. { $cause }
fault-takeback = `takebacks` cita la jugada { $number }, pero la última es la { $most }
fault-no-such-moment = `{ $name }` cita la jugada { $number } y el asiento { $seat }, pero la partida no tiene ese momento
fault-banks = `banks` necesita una entrada por asiento: { $wanted }, no { $found }
fault-outcome = `{ $name }` dice { $stated }, pero las jugadas llevan a { $found }
