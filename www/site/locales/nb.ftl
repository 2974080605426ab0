## Every page

site = Nettsted
language = Språk
play = Spill
learn = Lær
rules = Regler
history = Historie
editors = For redaktører
play-now = Spill et parti
learn-now = Lær på brettet
licences = Lisenser

## The game and its frame

game-title = Daldøsa, et terningspill fra Jæren
game-your-go = ● Din tur – Daldøsa
game-description = Vekk pinnene dine og jag motstanderen rundt et båtformet brett. Spill mot en venn eller maskinen.
needs-scripts = Spillet trenger JavaScript og WebAssembly.
read-rules = Les reglene
foreign-record = Partifilen (src) må ligge på samme nettsted som embed.html.

## For editors

editors-title = Sett Daldøsa inn i artikkelen din
editors-lead = Et spill, leksjoner, en figur eller et kommentert parti. Velg hva leserne skal se, og lim inn to linjer på siden din.
step-choose = Velg
step-look = Prøv
step-copy = Kopier og lim inn
field-mode = Hva som vises
mode-play = Et spill
mode-learn = Leksjonene
mode-diagram = En figur
mode-replay = Et spilt parti
field-lang = Språk
field-opponent = Motstander
opponent-level = Nivå { $level }
opponent-human = En venn
field-theme = Farger
theme-auto = Automatisk
theme-light = Lyse
theme-dark = Mørke
field-rules = Brett
rules-daldosa = Norsk
rules-daldos = Dansk
field-ending = Lengde
ending-all = Slå alle pinnene
ending-short = Kort parti (moderne)
field-speed = Tempo
speed-normal = Vanlig
speed-slow = Rolig
speed-fast = Raskt
speed-instant = Uten pauser
field-height = Høyde i piksler
field-route = Vis ruten
route-none = Nei
route-a = For side a
route-b = For side b
field-position = Stilling (valgfritt)
field-marks = Merkede hull
field-arrows = Piler
field-alt = Beskrivelse for lesere som ikke ser figuren
field-src = Adressen til partifilen
field-save = Navn som leserens parti lagres under (valgfritt)
field-folder = Hvor spillets filer ligger
method = Slik bygger du det inn
method-script = Skript
method-script-about = Best der du kan legge inn skript. Filer på et annet nettsted må sendes med en CORS-header.
method-iframe = Iframe
method-iframe-about = For publiseringssystemer som fjerner skript. En partifil må ligge på samme nettsted som spillet.
snippet = Koden du skal lime inn
copy = Kopier koden
copied = Kopiert.
not-copied = Koden er merket. Kopier den derfra.
promise = Spillet venter til leseren trykker. Det setter ingen informasjonskapsler, kontakter ingen andre nettsteder og lagrer ingenting uten at du gir det et navn å lagre under.

## The sample article

sample = En eksempelartikkel
sample-title = Båten på stuebordet
sample-origin = På kystgårdene på Jæren i Rogaland spilte folk et terningspill som het daldøsa. De eldste sporene er fra rundt 1800. Danmark hadde det også, som daldøs, men flere kilder forteller at det bare var på Jæren det aldri døde helt ut.
sample-board = Brettet er formet som en båt, med ett ekstra hull i baugen, og de to treterningene er lange og firesidige. En pinne kan ikke flytte før en X vekker den. Så går den opp midtraden og videre inn i motstanderens rad.
sample-figure = Med X og II våkner pinnen nærmest akterenden, går inn i midtraden og slår motstanderen to hull lenger fram.
sample-figure-alt = Brettet, med ruten til side a. Piler går fra a1 til m1 og videre til en motstanderpinne i m3.
sample-replay-title = Slik kan et parti begynne
sample-replay = Ni kast er nok til et bakhold, en hevn og et raid. Bla deg gjennom dette oppdiktede partiet mellom Åse og Ola.
sample-record = Partiet er skrevet i en vanlig tekstfil.
sample-game-title = Din tur
sample-game = Her er maskinen på sitt snilleste. Slå alle pinnene dens, så har du vunnet.
sample-sources = Mer om historien, med kilder

## Captions of the annotated game

throw-lost = Åse får ingen X. Alle pinnene hennes sover, så turen går videre.
throw-wake = Olas X vekker pinnen nærmest akterenden, og II fører den opp midtraden.
throw-capture = Åse får det samme. Pinnen hennes våkner bak Olas og lander rett på den.
throw-double = Dobbel X vekker to pinner, og Ola får kaste igjen.
throw-revenge = Med III slår han Åses eneste våkne pinne. Samme pinne går videre med IIII.
throw-chase = Åse vekker en ny og tar opp jakten, tre hull bak.
throw-flee = Ola bruker begge terningene på å flykte mot baugen.
throw-follow = Åse haler innpå igjen, men når ham ikke.
throw-raid = Ola runder baugen, går inn i Åses hjemmerad og slår en sovende pinne med hver terning.
