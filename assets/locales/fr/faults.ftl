## The disk. An id is `io-` and the name of an `ErrorKind`.

io-not-found = ce fichier ou dossier n’existe pas
io-permission-denied = vous n’avez pas l’autorisation
io-read-only-filesystem = le disque est en lecture seule
io-storage-full = le disque est plein
io-already-exists = un fichier de ce nom existe déjà
io-not-a-directory = une partie du chemin est un fichier, pas un dossier
io-is-a-directory = c’est un dossier
io-invalid-filename = un fichier ne peut pas porter ce nom
io-resource-busy = le fichier est en cours d’utilisation
io-timed-out = le disque ne répond pas

## A file as a whole

settings-stuck = Les options n’ont pu être ni lues ni mises de côté ({ $obstacle }), et les changements ne seront pas enregistrés. { $cause }
fault-not-a-file = ce n’est pas un fichier ordinaire
fault-empty = le fichier est vide
fault-too-large = le fichier dépasse { $most } octets
fault-encoding = ligne { $line } : le texte n’est pas en UTF-8 ; enregistrez le fichier avec cet encodage
fault-long-line = la ligne { $line } dépasse { $most } octets
fault-too-deep = ligne { $line } : plus de { $most } niveaux de parenthèses
fault-no-end = ligne { $line } : il manque la fin du fichier
fault-wrong-kind = le fichier commence par `{ $found }`, et non par `{ $wanted }`
fault-newer = une version plus récente de Lazaret l’a écrit : son format ou ses règles portent le numéro { $found }, et celle-ci connaît le { $known }

## Its syntax. `$detail` is in English.

fault-syntax = ligne { $line }, colonne { $column } : { $cause }, dans : { $excerpt }
fault-expected = il faut `{ $sign }` ici
fault-expected-number = il faut un nombre ici
fault-expected-name = il faut un nom ici
fault-out-of-range = ce nombre est hors limites
fault-trailing = le texte devrait finir ici
fault-found = { $cause }, mais on y trouve `{ $found }`
fault-found-space = voici une espace insécable ({ $found }) ; utilisez des espaces ordinaires
fault-found-quote = voici un guillemet typographique ({ $found }) ; utilisez "
fault-found-dash = voici un tiret ({ $found }) ; utilisez -
fault-missing = il manque `{ $name }`
fault-twice = `{ $name }` figure deux fois
fault-unknown = `{ $name }` est inconnu ici
fault-unknown-among = `{ $name }` est inconnu ici ; sont connus : { $known }
fault-value = cette valeur n’est pas valide ({ $detail })

## The game in it

fault-conflict = les règles `{ $one }` et `{ $other }` s’excluent
fault-players = une partie se joue de { $least } à { $most } joueurs, pas à { $found }
fault-foreign = `{ $name }` n’appartient pas à ces règles
fault-too-often = `{ $name }` figure trop souvent : la boîte en contient { $most }
fault-shared-colour = deux joueurs ont la couleur `{ $name }`
fault-long-name = le nom de `{ $name }` dépasse { $most } caractères
fault-long-title = le titre dépasse { $most } caractères
fault-notation = coup { $number } : `{ $found }` est incompréhensible
fault-illegal = le coup { $number }, `{ $found }`, n’est pas permis. { $cause }
fault-takeback = `takebacks` cite le coup { $number }, mais le dernier est le { $most }
fault-no-such-moment = `{ $name }` cite le coup { $number } et la place { $seat }, mais la partie n’a pas ce moment
fault-banks = `banks` demande une entrée par place : { $wanted }, pas { $found }
fault-outcome = `{ $name }` indique { $stated }, mais les coups mènent à { $found }
