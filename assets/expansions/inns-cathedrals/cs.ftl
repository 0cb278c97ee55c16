# Inns & Cathedrals.

## At the table

figure-large = Velký družiník
item-inn = hostinec { $points }
item-cathedral = katedrála { $points }

## Set-up and results

rule-inns-cathedrals = Hostince a katedrály
rule-inns-cathedrals-about = Cennější cesty a města, jež neuzavřené nedají nic, a velký družiník.

## For spectators

legend-large = { figure-large }
legend-large-about = Při určování, kdo bere body, se počítá za dva družiníky, takže jednoho soupeřova přečíslí. Body nezdvojnásobuje.
legend-sign-inn = Hostinec
legend-sign-inn-about = Cesta s ním vynese po uzavření 2 body za kartičku místo 1. Zůstane-li neuzavřená, nevynese nic.
legend-sign-cathedral = Katedrála
legend-sign-cathedral-about = Město s ní vynese po uzavření 3 body za kartičku i erb místo 2. Zůstane-li neuzavřené, nevynese nic.

## The rule book

book-inns-title = Hostince a katedrály
book-inns =
    Uzavřená cesta s hostincem vynese 2 body za kartičku. Uzavřené město s katedrálou vynese 3 za kartičku a 3 za erb. Neuzavřené nevynesou nic, na konci hry ani za dopis. Druhý hostinec či katedrála nic nemění.
    Velký družiník se při určování převahy počítá za dva.
