## Every page

site = Websted
language = Sprog
play = Spil
learn = Lær
rules = Regler
history = Historie
editors = For redaktører
play-now = Spil et parti
learn-now = Lær på brættet
licences = Licenser

## The game and its frame

game-title = Daldøsa, et terningspil fra Norges kyst
game-your-go = ● Din tur – Daldøsa
game-description = Væk dine pinde, og jag modstanderen rundt på et bådformet bræt. Spil mod en ven eller computeren.
needs-scripts = Spillet kræver JavaScript og WebAssembly.
read-rules = Læs reglerne
foreign-record = Partifilen (src) skal ligge på samme websted som embed.html.

## For editors

editors-title = Sæt Daldøsa ind i din artikel
editors-lead = Et spil, lektioner, en figur eller et kommenteret parti. Vælg, hvad læserne skal se, og sæt to linjer ind på din side.
step-choose = Vælg
step-look = Prøv
step-copy = Kopiér og sæt ind
field-mode = Hvad der vises
mode-play = Et spil
mode-learn = Lektionerne
mode-diagram = En figur
mode-replay = Et spillet parti
field-lang = Sprog
field-opponent = Modstander
opponent-level = Niveau { $level }
opponent-human = En ven
field-theme = Farver
theme-auto = Automatisk
theme-light = Lyse
theme-dark = Mørke
field-rules = Bræt
rules-daldosa = Norsk
rules-daldos = Dansk
field-ending = Længde
ending-all = Slå alle pinde
ending-short = Kort parti (moderne)
field-speed = Tempo
speed-normal = Normalt
speed-slow = Langsomt
speed-fast = Hurtigt
speed-instant = Uden pauser
field-height = Højde i pixel
field-route = Vis ruten
route-none = Nej
route-a = For side a
route-b = For side b
field-position = Stilling (valgfrit)
field-marks = Markerede huller
field-arrows = Pile
field-alt = Beskrivelse til læsere, der ikke kan se figuren
field-src = Partifilens adresse
field-save = Navn, som læserens parti gemmes under (valgfrit)
field-folder = Hvor spillets filer ligger
method = Sådan indlejrer du det
method-script = Script
method-script-about = Bedst, hvor du må tilføje scripts. Filer på et andet websted skal sendes med en CORS-header.
method-iframe = Iframe
method-iframe-about = Til udgivelsessystemer, der fjerner scripts. En partifil skal ligge på samme websted som spillet.
snippet = Koden, du skal sætte ind
copy = Kopiér koden
copied = Kopieret.
not-copied = Koden er markeret. Kopiér den derfra.
promise = Spillet venter, til læseren trykker. Det sætter ingen cookies, kontakter ingen andre websteder og gemmer intet, medmindre du giver det et navn at gemme under.

## The sample article

sample = En eksempelartikel
sample-title = Båden på stuebordet
sample-origin = På kystgårdene på Jæren i Rogaland spillede man et terningspil ved navn daldøsa. De ældste spor er fra omkring 1800. Danmark havde det også, som daldøs, men flere kilder fortæller, at det kun var på Jæren, det aldrig døde helt ud.
sample-board = Brættet er formet som en båd med ét ekstra hul i forstævnen, og de to træterninger er lange og firesidede. En pind kan ikke flytte, før et X vækker den. Så løber den op ad midterrækken og videre ind i modstanderens række.
sample-figure = Med X og II vågner pinden nærmest agterenden, går ind i midterrækken og slår modstanderen to huller længere fremme.
sample-figure-alt = Brættet med ruten for side a. Pile går fra a1 til m1 og videre til en modstanderpind i m3.
sample-replay-title = Sådan kan et parti begynde
sample-replay = Ni kast er nok til et baghold, en hævn og et togt. Bladr gennem dette opdigtede parti mellem Åse og Ola.
sample-record = Partiet er skrevet i en almindelig tekstfil.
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
