## The rules in the set-up

setup-rules = Pravidla
setup-in-play = V této hře
setup-boxes = Vybrat rozšíření
setup-own = Vaše sestavy
setup-minutes = zhruba { $minutes } min
setup-hours = zhruba { $hours } h
setup-hours-minutes = zhruba { $hours } h { $minutes } min
setup-more-minutes = asi +{ $minutes } min

## Presets: at most about 15 letters each

preset-epidemic = Epidemie
preset-classic = Klasika
preset-first-game = První hra
preset-classic-plus = Klasika plus
preset-everything = Všechno
preset-surprise = Překvapte mě

## The player's own presets

own-new = Uložit tato pravidla
own-unnamed = Moje sestava { $number }
own-save = Uložit
own-replace = Nahradit
own-limits = Sestava si pamatuje pravidla, ne hráče. Můžete jich mít { $most }, s názvem do { $letters } znaků.
own-full = Všech { $most } míst je obsazeno. Některou sestavu smažte, nebo ji nahraďte zadáním jejího názvu.
own-saved = Uloženo: { $saved } z { $most }
own-none = Co uložíte, objeví se zde a mezi sestavami nové hry.
own-unknown = Obsahuje i pravidla, která tato verze nezná. Ta se vynechají.

## Boxes of several rules

box-base = Z krabice základní hry
box-count-king-robber = Král, hrabě a řeka
box-bridges-castles-bazaars = Mosty a hrady

## Rules: the name, and one line about it

rule-base-about = Cesty, města a kláštery. Nic dalšího se učit nemusíte.
rule-hills-sheep = Ovce a kopce
rule-hills-sheep-about = Pastýři shánějí stáda a riskují vlka. Kopce rozhodují remízy.
rule-river-2 = Řeka II
rule-river-2-about = Hra začíná řekou, která se větví.
rule-cult = Kult
rule-cult-about = Svatyně a sousední klášter závodí, kdo bude uzavřen dřív.
rule-count = Hrabě z Carcassonne
rule-count-about = Družiníci čekají v Carcassonne a přidají se tam, kde se boduje.
rule-bridges = Mosty
rule-bridges-about = Most převede cestu přes louku.
rule-castles = Hrady
rule-castles-about = Z města o dvou kartičkách může být hrad, který boduje jako soused.
rule-bazaars = Bazary
rule-bazaars-about = Příští kartičky se draží a platí se za ně body.
rule-big-top = Cirkus
rule-big-top-about = Kočovný cirkus, pyramidy z akrobatů a principál.
