# The Abbot.

## At the table

figure-abbot = Opat
scoring-recall = Odvolání opata
prompt-recall = Odvolejte opata, nebo vynechte
choice-recall = Odvolat opata
tip-abbot = Místo umístění figurky smíte odvolat opata a obodovat jeho klášter nebo zahradu tak, jak právě jsou.

## Set-up and results

rule-abbot = Opat
rule-abbot-about = Družiník pro kláštery a zahrady, kterého lze předčasně odvolat.

## For spectators

option-recall = Odvolat opata

legend-abbot = { figure-abbot }
legend-abbot-about = Družiník jen pro kláštery a zahrady. Majitel ho smí místo umístění figurky odvolat a vzít si body, které zatím vydělal.

## The rule book

book-abbot-title = Opat
book-abbot =
    Opat je družiník jen pro kláštery a zahrady. Zahrada se boduje jako klášter a nikdo jiný v ní stát nesmí.
    Místo umístění figurky ho smíte odvolat a získat tolik, kolik má jeho území hodnotu i s novou kartičkou. Pokud je tato kartička právě uzavřela, boduje se běžným způsobem a odvolat ho nelze.
