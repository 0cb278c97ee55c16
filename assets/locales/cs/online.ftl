# Model-made. The English file says where each message stands and how long it may be.

## Seats

controller-guest = Host
setup-add-guest = Přidat hosta
seat-invited = pozván(a)
seat-here = je tu
seat-away = pryč
seat-handed-over = hraje počítač
seat-resigned = vzdal(a) se
prompt-invited = ještě neotevřel(a) svůj odkaz
log-resigned = { $player } se vzdává
web-at-end = na konci

## Clocks

time-hours = { $count } h
time-days = { $count } d
time-a-turn = { $time } na tah
time-bank = { $time }, +{ $more } za tah

## Requests, as buttons

company = U stolu
ask-undo = Požádat o vrácení tahu
ask-agree = Souhlasím
ask-decline = Nevracet
ask-rematch = Odveta
ask-resign = Vzdát se
ask-resign-for = { $player } se vzdává
ask-hand-over = Ať za mě hraje počítač
ask-hand-over-for = Počítač místo: { $player }
ask-take-back = Hrát zase osobně
ask-take-back-for = { $player } je zpět
ask-name = Nastavit jméno
phrase-hello = Ahoj!
phrase-good-luck = Hodně štěstí!
phrase-well-played = Pěkně zahráno!
phrase-oops = Jejda!
phrase-one-moment = Okamžik…
phrase-thanks = Díky!
table-says = { $player }: { $phrase }
table-undo-asked = { $player } žádá o vrácení svého posledního tahu.
table-undo-waiting = Vrácení tahu čeká na souhlas: { $players }
table-rematch-asked = { $player } chce odvetu.
table-rematch-waiting = Odveta čeká na souhlas: { $players }
table-standing-in = { $player }: hraje počítač.
table-overdue = { $player } tu asi není.
table-unseated = Hostitel zatím dal vaše místo někomu jinému.
pause-shared = Ostatní hrají dál, i když je tato nabídka otevřená.

## Inviting, in the window

invite = Odkazy pro hosty
invite-page-links = Odkazy
invite-page-internet = Přes internet
invite-about = Každý host načte svůj kód nebo otevře svůj odkaz v prohlížeči. Kdo má odkaz, může za to místo hrát.
invite-about-nearby = Každý host načte svůj kód nebo otevře svůj odkaz v prohlížeči. Fungují ve vaší síti, dokud je tato hra otevřená.
invite-renew = Nový odkaz
invite-veiled = Skryto, aby místo neobsadili diváci.
invite-unveil = Ukázat
invite-failed = Hosté se k tomuto počítači nedostanou: { $cause }
invite-at-server = Na serveru
invite-at-server-about = Hra pokračuje na serveru Lazaretu, který zbytek zamíchá. Hosté dostanou nové odkazy a stůl zůstane, i když toto okno zavřete.
invite-server = Adresa serveru
invite-move = Otevřít stůl tam
invite-cannot-move = Stůl na serveru potřebuje člověka u této obrazovky a nemá místo pro chat.
invite-forwarded = Přes váš router
invite-forwarded-about = Když přesměrujete port na { $address }, mohou odkazy začínat vaší veřejnou adresou.
invite-address = Vaše veřejná adresa

## Joining, in the window

join = Připojit se ke stolu
join-about = Vložte odkaz, který vám poslali.
join-paste = Vložit
join-go = Připojit se
join-last = Zpět k poslednímu stolu
join-lost = Stůl není dostupný: { $cause }
join-unusable = Neodpovídá tam žádný stůl Lazaretu: { $cause }
join-saved = Tato hra je teď mezi vašimi uloženými hrami.
link-not-a-link = To není odkaz na místo u stolu.
link-no-token = Odkazu chybí konec za znakem #.
link-not-a-server = Adresa se píše jako https://games.example.org/

## A guest's page

play-move = Váš tah
play-table = Stůl
play-your-turn = Jste na tahu
play-your-decision = Rozhodujete vy
play-confirm = Potvrdit
play-cancel = Zrušit
play-wait = Počkat
play-sending = Odesílám…
play-next = Další možnost
play-previous = Předchozí možnost
play-say = Říct
play-name = Vaše jméno
play-sure = Vzdát tuto hru? Skončíte poslední bez ohledu na body.
play-download = Stáhnout hru
play-invite = Pošlete každému jeho vlastní odkaz
play-spectators = Stránka pro diváky
play-copy = Kopírovat
play-copied = Zkopírováno
play-share = Sdílet
play-sound = Zazvonit, když jsem na tahu
play-alerts = Upozornit, když jsem na tahu
play-alerts-refused = Tento prohlížeč pro tuto adresu oznámení nezobrazuje.
play-keys = Klávesy: šipky vybírají, R otáčí, T mění nástroj, Enter potvrzuje, P vynechává.

## A server's front page

front-new = Nový stůl
front-friend = Kamarád
front-add = Přidat místo
front-remove = Odebrat toto místo
front-boxes = Vybrat rozšíření
front-clock = Hodiny
front-create = Založit stůl
front-made = Stůl je připraven
front-play = Sednout si
front-tables = Vaše stoly
front-waiting = Čeká se na ostatní
front-over = Dohráno
front-gone = Už neexistuje
front-forget = Zapomenout tento stůl

## Why a request is refused

online-old-revision = Hra mezitím pokročila.
online-out-of-turn = Teď nerozhodujete vy.
online-not-now = O to teď nelze požádat.
online-nothing-to-undo = Nemáte tah, který by šel vrátit.
online-too-soon = Chvíli počkejte, než řeknete něco dalšího.
online-long-name = Jméno má nejvýše { $longest } znaků.
online-no-such-page = Taková stránka tu není.
online-no-such-table = Takový stůl tu není. Možná vypršel, nebo hostitel začal jinou hru.
online-wrong-token = Tento odkaz tu žádné místo neotevírá. Možná mu chybí konec, nebo hostitel vytvořil nový.
online-malformed = Požadavek nelze přečíst: { $cause }
online-invalid = To nejde: { $cause }
online-not-over = Hru lze stáhnout, až když skončí.
online-foreign-site = Jiný web tu nemůže nic dělat.
online-too-large = Požadavek má nejvýše { $longest } KiB.
online-too-slow = Požadavek přicházel příliš dlouho.
online-too-many-requests = Z vaší adresy přichází příliš mnoho požadavků. Zkuste to za chvíli.
online-too-many-tables = Zakládáte příliš mnoho stolů. Zkuste to za pár minut.
online-full = Server je plný. Zkuste to později.
online-storage = Server teď nemůže používat svůj disk.
