# Model-made. The English file says how long each message may be.

legend-meeple = { figure-meeple }
legend-meeple-about = Zabírá pro hráče cestu, město, klášter nebo louku. Body za ně bere ten, kdo tam má nejvíc družiníků.
legend-farmer = { role-field }
legend-farmer-about = Družiník, který leží na louce do konce hry. Kdo tam má nejvíc sedláků, získá 3 body za každé uzavřené město, které s ní sousedí.
legend-grave = Náhrobek
legend-grave-about = Figurka, která nadobro opustila hru. Její majitel má do konce hry o jednu méně.
legend-sign-pennant = Erb
legend-sign-pennant-about = Zvyšuje hodnotu města: o 2 body, když se uzavře, nebo o 1, zůstane-li do konce hry neuzavřené.
legend-city = Město
legend-city-about = Když nemá mezeru v hradbách ani díru uvnitř, vynese 2 body za kartičku a 2 za erb. Neuzavřené vynese na konci hry polovinu.
legend-road = Cesta
legend-road-about = Vynese 1 bod za kartičku, jakmile je na obou koncích ukončena nebo tvoří smyčku. Neuzavřená vynese totéž na konci hry.
legend-monastery = Klášter
legend-monastery-about = Vynese 9 bodů, jakmile ho obklopí osm kartiček. Neuzavřený vynese na konci hry 1 bod a další 1 za každou kartičku kolem.
legend-field = Louka
legend-field-about = Tráva mezi cestami, městy a řekami. Hraje-li se se sedláky, vynese na konci 3 body za každé uzavřené město, se kterým sousedí.
legend-garden = Zahrada
legend-garden-about = Stát v ní smí jen opat. Boduje se jako klášter: 9 bodů, jakmile ji obklopí osm kartiček.
legend-river = Řeka
legend-river-about = Skládá se jako první, od pramene k jezeru. Body nevynáší a figurky na ní nestojí, ale odděluje louky.
legend-open = Volné pole
legend-open-about = Na toto čárkované pole se tažená kartička hodí: lze ji otočit tak, aby navazovala na všechny sousední.
legend-last = Poslední kartička
legend-last-about = Bílý rámeček označuje naposledy přiloženou kartičku, o kterou se plán právě rozrostl.
legend-leader = Ve vedení
legend-leader-about = Koruna označuje toho, kdo má zatím nejvíc bodů. Závěrečné bodování může pořadím ještě zamíchat.
