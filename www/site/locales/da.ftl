## Every page

site = Websted
language = Sprog
play = Spil
learn = Lær
puzzles = Opgaver
rules = Regler
how-to-win = Sådan vinder du
history = Historie
lesson = For lærere
editors = For redaktører
play-now = Spil et parti
learn-now = Lær på brættet
licences = Licenser

## The game and its frame

game-title = Daldøsa, et terningspil fra Norges kyst
game-description = Væk dine pinde, og jag modstanderen rundt på et bådformet bræt. Spil mod en ven eller computeren.
needs-scripts = Spillet kræver JavaScript og WebAssembly.
not-loaded = Spillet er ikke indlæst her.
open-alone = Åbn det på sin egen side
read-rules = Læs reglerne
foreign-record = Partifilen (src) skal ligge på samme websted som embed.html.

## For editors

editors-title = Sæt Daldøsa ind i din artikel
editors-lead = Lav et spil, en figur, en opgave eller et kommenteret parti direkte på brættet. Sæt det så ind på din side.
classroom = Til en skoleklasse
classroom-about = En plan til 45 minutter, med bræt, brikker og opgaveark til udskrift.

## The sample article

sample = En eksempelartikel
sample-title = Båden på stuebordet
sample-origin = På kystgårdene på Jæren i Rogaland spillede man et terningspil ved navn daldøsa. De ældste spor er fra omkring 1800. Danmark havde det også, som daldøs, men flere kilder fortæller, at det kun var på Jæren, det aldrig døde helt ud.
sample-board = Brættet er formet som en båd med ét ekstra hul i forstævnen, og de to træterninger er lange og firesidede. En pind kan ikke flytte, før et X vækker den. Så løber den op ad midterrækken og videre ind i modstanderens række.
sample-figure = Med X og II vågner pinden nærmest agterenden, går ind i midterrækken og slår modstanderen to huller længere fremme.
sample-replay-title = Sådan kan et parti begynde
sample-replay = Ni kast er nok til et baghold, en hævn og et togt. Bladr gennem dette opdigtede parti mellem Åse og Ola.
sample-open = Åbn i formularen
sample-lessons-title = Lær det på brættet
sample-lessons = Det er hurtigere at prøve reglerne end at læse dem.
sample-exercise-title = Kan du finde trækket?
sample-exercise = Hver terning er et træk for sig, så rækkefølgen kan afgøre, hvad du rammer.
sample-question = Rød har II og III. Hvordan kan rød slå to pinde?
sample-explanation = III først: Pinden lander på den ene, og II fører den videre til den næste. I omvendt rækkefølge går den forbi den første.
sample-analysis-title = Hvad ville computeren spille?
sample-analysis = Sæt stillingen fra brættet på dit bord op, og se, hvad hvert træk gør ved chancerne.
sample-kiosk-title = I udstillingen
sample-kiosk = Thisted Museum har et eksemplar af spillet. På en skærm ved siden af sådan et kan gæsterne prøve selv.
sample-record = Det samme parti som almindelig tekstfil
sample-game-title = Din tur
sample-game = Her er computeren på sit mildeste. Slå alle dens pinde, så har du vundet.
sample-sources = Mere om historien, med kilder

## Captions of the annotated game

throw-lost = Åse får intet X. Alle hendes pinde sover, så turen går videre.
throw-wake = Olas X vækker pinden nærmest agterenden, og II fører den op ad midterrækken.
throw-capture = Åse får det samme. Hendes pind vågner bag Olas og lander lige på den.
throw-double = Dobbelt X vækker to pinde, og Ola må kaste igen.
throw-revenge = Med III slår han Åses eneste vågne pind. Samme pind løber videre med IIII.
throw-chase = Åse vækker en ny og optager jagten, tre huller bagefter.
throw-flee = Ola bruger begge terninger på at flygte mod forstævnen.
throw-follow = Åse haler ind på ham igen, men kan ikke nå ham.
throw-raid = Ola runder forstævnen, går ind i Åses hjemmerække og slår en sovende pind med hver terning.
