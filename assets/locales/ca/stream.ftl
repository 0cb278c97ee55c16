# Model-made. The English file says where each message stands and how long it may be.

## The Stream menu

stream = Emissió
stream-page-broadcast = En directe
stream-page-chat = Xat de Twitch
stream-page-capture = Captura de finestra
stream-on = Emissió
stream-on-about = Serveix una pàgina per als espectadors i capes per a l’OBS. El públic només pot llegir.
stream-public = Oberta a la xarxa
stream-public-about = Altres aparells poden obrir la pàgina dels espectadors. Les capes no surten d’aquest ordinador.
set-delay = Retard per als espectadors
set-delay-about = La seva pàgina va amb aquest retard. Les capes van al pas de la finestra.
stream-port = Port dels espectadors
stream-overlay-port = Port de les capes
stream-bad-port = Un port és un número fins a 65535.
stream-port-in-use = El port { $port } està ocupat. Tanca el programa que el té o tria’n un altre.
stream-same-port = Els espectadors i les capes necessiten un port cadascun.
stream-failed = No s’ha pogut iniciar l’emissió: { $cause }
stream-viewers = En directe, espectadors: { $count }
stream-address-spectators = Espectadors
stream-address-network = Des de la xarxa
stream-address-scores = Capa de punts
stream-address-board = Capa del tauler
stream-address-events = Capa de fets
stream-address-vote = Capa de votació
stream-copy = Copia
stream-copied = Copiada
stream-overlays-about = A l’OBS, afegeix una font de navegador per a cada capa que vulguis i enganxa-hi l’adreça.
stream-no-network = Aquest ordinador no té cap adreça de xarxa.
stream-chat-about = Dona un seient al Xat, en una partida nova o a Jugadors, i el teu públic en votarà els torns. El joc només llegeix i no cal iniciar sessió.
stream-channel = Canal
stream-chat-server = Servidor, si no és el de Twitch
stream-connect = Connecta
stream-bad-channel = El nom d’un canal té fins a 25 lletres, xifres i guions baixos.
stream-bad-server = Un servidor s’escriu irc://màquina:port o ircs://màquina:port.
set-vote = Durada d’una votació
set-vote-about = Una tria a mig torn en té la meitat.
set-grace = Retard de la teva emissió
set-shared-chat = Compta els vots del xat compartit
set-grace-about = Els vots encara compten aquesta estona després del timbre.
stream-layout = Disposició per emetre
stream-layout-about = Punts grossos, coordenades, una càmera que segueix el joc i un racó lliure per a la càmera web.
set-webcam-size = Racó de la càmera web
set-webcam-size-none = Cap
set-webcam-size-small = Petit
set-webcam-size-medium = Mitjà
set-webcam-size-large = Gran
set-webcam-side = Costat
set-webcam-side-left = Esquerra
set-webcam-side-right = Dreta
set-clock = Rellotge
set-clock-about = Per a cada torn, o una reserva que creix. Quan s’acaba el temps, l’ordinador acaba el torn.
time-none = Cap
time-seconds = { $count } s
time-minutes = { $count } min
setup-channel = Xat: { $channel }
setup-no-channel = Tria el canal del xat

## At the table

bar-live = En directe: { $count }
prompt-voting = està votant…
prompt-time-up = S’ha acabat el temps: l’ordinador acaba el torn
vote-pause = Pausa
vote-resume = Segueix
vote-extend = +{ $seconds } s
chat-no-channel = No hi ha cap canal triat: l’ordinador juga pel xat.
chat-connecting = Connectant amb { $channel }…
chat-joined = Llegint el xat de { $channel }.
chat-retrying = Tornant a connectar amb { $channel }…
chat-unreachable = No s’arriba al xat: { $cause }
chat-refused = El servidor del xat ha refusat l’inici de sessió. Es torna a provar…
chat-suspended = El canal { $channel } està suspès.
chat-never-joined = No s’ha entrat a { $channel }. El nom és correcte?

## Watching

watch = Espectador
watch-waiting = Ara no s’emet cap partida. La propera s’obrirà sola.
watch-connecting = Connectant…
watch-lost = No s’arriba a l’emissió, i es torna a provar: { $cause }
watch-not-a-feed = En aquesta adreça no hi ha cap emissió de Lazaret.
watch-newer = Aquesta emissió necessita un Lazaret més nou.
watch-failed = Aquesta emissió no es pot mostrar: { $cause }
