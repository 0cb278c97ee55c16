# Castle Lords.

rule-castle-lords = Senyors del Castell
rule-castle-lords-about = El camí d’un senyor val 1 + 2 + 3 + … Llosetes substitutes.
item-lord = senyor { $points }
tip-lord = { legend-sign-lord-about }
legend-sign-lord = Castell del senyor
legend-sign-lord-about = Un seguidor aquí és un senyor. Si guanya el seu camí completat, en puntua les llosetes 1 + 2 + 3 i així successivament.
book-castle-lords-title = { rule-castle-lords }
book-castle-lords =
    Un seguidor al final del camí, dins el castell, és un senyor. Si guanyes aquest camí quan es completa, les llosetes et valen 1 + 2 + 3 i així successivament. Una posada només dobla els punts habituals, i un camí inacabat no té bonificació.
    La carta tampoc. Qui fuig cap al castell n’esdevé senyor (criteri nostre). De Trebuchet i membres de Carcassonne Central. Les llosetes són substitutes.
scene-castle-lords = El senyor vermell ocupa un camí de tres llosetes. Acaba’l amb el monestir: quatre llosetes valen 1 + 2 + 3 + 4.
