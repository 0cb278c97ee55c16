# Inns & Cathedrals.

## At the table

figure-large = Velký družiník
item-inn = hostinec { $points }
item-cathedral = katedrála { $points }

## Set-up and results

rule-inns-cathedrals = Hostince a katedrály
rule-inns-cathedrals-switch = { rule-inns-cathedrals }
rule-inns-cathedrals-about = Cennější cesty a města, jež neuzavřené nedají nic, a velký družiník.

## The rule book

book-inns-title = Hostince a katedrály
book-inns =
    Uzavřená cesta s hostincem vynese 2 body za kartičku. Uzavřené město s katedrálou vynese 3 za kartičku a 3 za erb. Neuzavřené nevynesou nic, na konci hry ani za dopis. Druhý hostinec či katedrála nic nemění.
    Velký družiník se při určování převahy počítá za dva.
