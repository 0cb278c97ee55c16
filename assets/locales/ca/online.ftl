# Model-made. The English file says where each message stands and how long it may be.

## Seats

controller-guest = Convidat
setup-add-guest = Afegeix convidat
seat-invited = per arribar
seat-here = és aquí
seat-away = absent
seat-handed-over = juga l’ordinador
seat-resigned = s’ha rendit
prompt-invited = encara no ha obert l’enllaç
log-resigned = { $player } s’ha rendit
web-at-end = al final

## Clocks

time-hours = { $count } h
time-days = { $count } d
time-a-turn = { $time } per torn
time-bank = { $time }, +{ $more } per torn

## Requests, as buttons

company = La taula
ask-undo = Demana desfer
ask-agree = D’acord
ask-decline = No desfacis
ask-rematch = Revenja
ask-resign = Rendeix-te
ask-resign-for = { $player } es rendeix
ask-hand-over = Que l’ordinador jugui per mi
ask-hand-over-for = L’ordinador per { $player }
ask-take-back = Recupera el meu seient
ask-take-back-for = { $player } ha tornat
ask-name = Posa el nom
phrase-hello = Hola!
phrase-good-luck = Bona sort!
phrase-well-played = Ben jugat!
phrase-oops = Ui!
phrase-one-moment = Un moment…
phrase-thanks = Gràcies!
table-says = { $player }: { $phrase }
table-undo-asked = { $player } demana desfer el seu últim torn.
table-undo-waiting = Per desfer cal l’acord de: { $players }
table-rematch-asked = { $player } vol la revenja.
table-rematch-waiting = Per a la revenja cal l’acord de: { $players }
table-standing-in = L’ordinador juga per { $player }.
table-overdue = Sembla que { $player } ha marxat.
table-unseated = De moment, l’amfitrió ha donat el teu seient a algú altre.
pause-shared = Els altres continuen jugant mentre aquest menú és obert.

## Inviting, in the window

invite = Enllaços dels convidats
invite-page-links = Enllaços
invite-page-internet = Per internet
invite-about = Cada convidat escaneja el seu codi o obre el seu enllaç al navegador. Qui té un enllaç pot jugar en aquell seient.
invite-about-nearby = Cada convidat escaneja el seu codi o obre el seu enllaç al navegador. Funcionen a la teva xarxa, mentre aquesta partida és oberta.
invite-renew = Enllaç nou
invite-veiled = Amagat, perquè el públic no pugui prendre el seient.
invite-unveil = Mostra’l
invite-failed = Els convidats no poden arribar a aquest ordinador: { $cause }
invite-at-server = En un servidor
invite-at-server-about = La partida continua en un servidor de Lazaret, que barreja el que queda. Els convidats reben enllaços nous, i la taula es manté quan tanques aquesta finestra.
invite-server = Adreça del servidor
invite-move = Obre-hi la taula
invite-cannot-move = Una taula en un servidor necessita una persona en aquesta pantalla, i no té seient per al xat.
invite-forwarded = A través del teu encaminador
invite-forwarded-about = Si redirigeixes un port a { $address }, els enllaços poden començar amb la teva adreça pública.
invite-address = La teva adreça pública

## Joining, in the window

join = Uneix-te a una taula
join-about = Enganxa l’enllaç que t’han enviat.
join-paste = Enganxa
join-go = Uneix-te
join-last = Torna a l’última taula
join-lost = No es pot arribar a la taula: { $cause }
join-unusable = No hi respon cap taula de Lazaret: { $cause }
join-saved = Aquesta partida ja és entre les teves partides desades.
link-not-a-link = Això no és un enllaç a un seient.
link-no-token = A l’enllaç li falta el final, després del #.
link-not-a-server = Una adreça s’escriu com https://games.example.org/

## A guest's page

play-move = La teva jugada
play-table = Taula
play-your-turn = Et toca
play-your-decision = Decideixes tu
play-confirm = Confirma
play-cancel = Cancel·la
play-wait = Espera
play-sending = S’està enviant…
play-next = Opció següent
play-previous = Opció anterior
play-say = Digues
play-name = El teu nom
play-sure = Et rendeixes? Quedaràs en últim lloc, tinguis els punts que tinguis.
play-download = Baixa la partida
play-invite = Envia a cada amic el seu enllaç
play-spectators = Pàgina per al públic
play-copy = Copia
play-copied = Copiat
play-share = Comparteix
play-sound = Fes un so quan em toqui
play-alerts = Avisa’m quan em toqui
play-alerts-refused = Aquest navegador no mostra notificacions per a aquesta adreça.
play-keys = Tecles: les fletxes trien, R gira, T canvia d’eina, Retorn confirma, P passa.

## A server's front page

front-new = Una taula nova
front-friend = Un amic
front-add = Afegeix un seient
front-remove = Treu aquest seient
front-boxes = Tria expansions
front-clock = Rellotge
front-create = Crea la taula
front-made = La taula és a punt
front-play = Seu al meu seient
front-tables = Les teves taules
front-waiting = S’espera els altres
front-over = Acabada
front-gone = Ja no hi és
front-forget = Oblida aquesta taula

## Why a request is refused

online-old-revision = La partida ha avançat.
online-out-of-turn = No et toca decidir.
online-not-now = Ara no es pot demanar.
online-nothing-to-undo = No tens cap jugada que es pugui desfer.
online-too-soon = Espera un moment abans de dir res més.
online-long-name = Un nom té com a màxim { $longest } caràcters.
online-no-such-page = Aquesta pàgina no existeix.
online-no-such-table = Aquesta taula no existeix. Potser ha caducat, o l’amfitrió ha començat una altra partida.
online-wrong-token = Aquest enllaç no obre cap seient. Potser li falta el final, o l’amfitrió n’ha fet un de nou.
online-malformed = No es pot llegir la petició: { $cause }
online-invalid = Això no es pot fer: { $cause }
online-not-over = Una partida només es pot baixar quan s’ha acabat.
online-foreign-site = Un altre web no pot actuar aquí.
online-too-large = Una petició té com a màxim { $longest } KiB.
online-too-slow = La petició ha trigat massa a arribar.
online-too-many-requests = Arriben massa peticions de la teva adreça. Torna-ho a provar d’aquí a un moment.
online-too-many-tables = Has creat moltes taules. Torna-ho a provar d’aquí a uns minuts.
online-full = El servidor és ple. Torna-ho a provar més tard.
online-storage = Ara el servidor no pot fer servir el disc.
