# Model-made. The English file says where each message stands and how long it may be.

## The Stream menu

stream = Přenos
stream-page-broadcast = Vysílání
stream-page-chat = Chat na Twitchi
stream-page-capture = Snímání okna
stream-on = Přenos
stream-on-about = Nabídne stránku pro diváky a překryvy pro OBS. Diváci mohou jen číst.
stream-public = Otevřít do sítě
stream-public-about = Stránku pro diváky otevřou i jiná zařízení. Překryvy zůstanou v tomto počítači.
set-delay = Zpoždění pro diváky
set-delay-about = O tolik je jejich stránka pozadu. Překryvy drží krok s oknem.
stream-port = Port pro diváky
stream-overlay-port = Port pro překryvy
stream-bad-port = Port je číslo do 65535.
stream-port-in-use = Port { $port } je obsazený. Ukončete program, který ho drží, nebo zvolte jiný port.
stream-same-port = Diváci a překryvy potřebují každý svůj port.
stream-failed = Přenos se nepodařilo spustit: { $cause }
stream-viewers = Vysílá se, diváků: { $count }
stream-address-spectators = Diváci
stream-address-network = Ze sítě
stream-address-scores = Překryv: body
stream-address-board = Překryv: plán
stream-address-events = Překryv: události
stream-address-vote = Překryv: hlasování
stream-copy = Kopírovat
stream-copied = Ve schránce
stream-overlays-about = V OBS přidejte pro každý překryv zdroj Prohlížeč a vložte jeho adresu.
stream-no-network = Tento počítač nemá adresu v žádné síti.
stream-chat-about = Dejte Chatu místo v nové hře nebo v nabídce Hráči a diváci budou hlasovat o jeho tazích. Hra jen čte a nepotřebuje přihlášení.
stream-channel = Kanál
stream-chat-server = Server, pokud není Twitche
stream-connect = Připojit
stream-bad-channel = Název kanálu má nejvýš 25 písmen, číslic a podtržítek.
stream-bad-server = Server se píše irc://hostitel:port nebo ircs://hostitel:port.
set-vote = Délka hlasování
set-vote-about = Volba uprostřed tahu dostane polovinu.
set-grace = Zpoždění vašeho streamu
set-shared-chat = Počítat hlasy ze sdíleného chatu
set-grace-about = Tak dlouho po zvonění se hlasy ještě počítají.
stream-layout = Rozvržení pro stream
stream-layout-about = Velké skóre, souřadnice, kamera, která sleduje hru, a volný roh pro webkameru.
set-webcam-size = Roh pro webkameru
set-webcam-size-none = Žádný
set-webcam-size-small = Malý
set-webcam-size-medium = Střední
set-webcam-size-large = Velký
set-webcam-side = Jeho strana
set-webcam-side-left = Vlevo
set-webcam-side-right = Vpravo
set-clock = Hodiny
set-clock-about = Na každý tah, nebo zásoba, která roste. Když čas vyprší, tah dohraje počítač.
time-none = Není
time-seconds = { $count } s
time-minutes = { $count } min
setup-channel = Chat: { $channel }
setup-no-channel = Zvolte kanál chatu

## At the table

bar-live = Živě: { $count }
prompt-voting = hlasuje…
prompt-time-up = Čas vypršel: tah dohraje počítač
vote-pause = Pauza
vote-resume = Dál
vote-extend = +{ $seconds } s
chat-no-channel = Není zvolen kanál, za chat hraje počítač.
chat-connecting = Připojuji se ke kanálu { $channel }…
chat-joined = Čtu chat kanálu { $channel }.
chat-retrying = Znovu se připojuji ke kanálu { $channel }…
chat-unreachable = Chat není dostupný: { $cause }
chat-refused = Server chatu odmítl přihlášení. Zkouším to znovu…
chat-suspended = Kanál { $channel } je pozastavený.
chat-never-joined = Do kanálu { $channel } se nepodařilo vstoupit. Je název správně?

## Watching

watch = Sledování
watch-waiting = Právě se nevysílá žádná hra. Další se otevře sama.
watch-connecting = Připojuji se…
watch-lost = Přenos není dostupný, zkouším to znovu: { $cause }
watch-not-a-feed = Na této adrese není přenos Lazaretu.
watch-newer = Tento přenos potřebuje novější Lazaret.
watch-failed = Tento přenos nelze zobrazit: { $cause }
