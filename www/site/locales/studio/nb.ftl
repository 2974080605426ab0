## Choosing

step-choose = Hva vil du lage?
kind-game = Et spill
kind-game-about = Leseren spiller selv
kind-lessons = Leksjonene
kind-lessons-about = Reglene i sju trinn
kind-figure = En figur
kind-figure-about = Et bilde som kan bevege seg, også til trykk
kind-exercise = En oppgave
kind-exercise-about = Leseren finner trekket
kind-annotated = Et kommentert parti
kind-annotated-about = Fortalt kast for kast
kind-analysis = Et analysebrett
kind-analysis-about = Alle trekk, rangert
kind-kiosk = En utstillingsskjerm
kind-kiosk-about = For besøkende på museet
paste = Rediger noe du har laget før
paste-label = Lim inn koden: skript, iframe eller kortkode
paste-open = Åpne koden
paste-refused = Teksten inneholder ingen Daldøsa-kode. Kopier hele koden fra HTML-visningen av artikkelen.
paste-opened = Den er åpnet nedenfor. Du kan angre med tilbakeknappen i nettleseren.
paste-opened-first = Teksten har flere koder. Den første er åpnet nedenfor. Lim inn de andre én om gangen.

## Making

make-game = Tilpass spillet
how-game = Dette er det leseren får. Prøv gjerne: Det du spiller her, blir ikke med i artikkelen.
make-lessons = Tilpass leksjonene
how-lessons = Sju korte leksjoner på brettet, med et parti til slutt.
make-figure = Lag figuren
how-figure = Sett ut pinnene, og legg til piler, trekk som spilles av seg selv, et utsnitt eller tekst.
make-exercise = Lag oppgaven
how-exercise = Sett ut pinnene, velg terningene og spill svaret. Skriv så spørsmålet.
make-annotated = Kommenter et parti
how-annotated = Spill begge sider på brettet, eller åpne et parti som er spilt. Skriv så ved de kastene som betyr noe.
make-analysis = Tilpass analysebrettet
how-analysis = Leseren setter opp en stilling og får alle trekk rangert. Brettet åpnes med stillingen du lar stå her.
make-kiosk = Tilpass utstillingsskjermen
how-kiosk = Den tar imot hver besøkende, lagrer ingenting og begynner på nytt når de går. Åpne adressen på skjermen i utstillingen.
loading = Brettet lastes inn.
view = Hva brettet viser
view-set-up = Sett opp
view-play = Spill her
view-reader = Slik leseren ser det
strayed-game = Dette er ikke partiet du kommenterer. Ditt parti er uendret.
strayed-game-back = Tilbake til partiet ditt
strayed-game-use = Kommenter dette partiet i stedet
strayed-position = Du prøver et parti. Leseren får fortsatt stillingen du satte opp.
strayed-position-back = Tilbake til stillingen din

## Fields

more = Flere innstillinger
lang-article = Som artikkelen
opponent-1 = 1 · Skårunge
opponent-2 = 2 · Roer
opponent-3 = 3 · Fisker
opponent-4 = 4 · Los
opponent-5 = 5 · Høvedsmann
field-lang = Språk
field-opponent = Motstander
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
route-a = For rød
route-b = For hvit
height-automatic = Automatisk
field-auto = Kast
auto-on = Automatisk
auto-off = For hånd
auto-guided = For hånd i starten
field-save = Navn som leserens parti lagres under
hint-save = Med et navn her tar leserens nettleser vare på partiet til neste gang.
field-position = Startstilling, i notasjon
hint-position = La feltet stå tomt for vanlig start.
field-fallback = Tekst som vises hvis spillet ikke lastes inn
example-fallback = Skriver du ingenting, brukes en standardtekst.
field-kiosk = Sekunder uten bruk før ny start
means = Det vil si { $address }
extras = Også tatt med fra koden din
remove = Fjern

## A figure

field-alt = Beskrivelse for lesere som ikke ser figuren
ready = Begynn med en ferdig figur
ready-wake = En pinne våkner
ready-route = Hele ruten
ready-raid = Et raid
ready-parts = Delene av båten
alt-automatic = Den følger brettet til du endrer den.
alt-own = Dette er dine ord, og de følger ikke lenger brettet.
alt-reset = Følg brettet igjen
download = Last ned som bilde
download-png = PNG til trykk
download-sea = Med sjøen
download-failed = Det ble ikke laget noe bilde. { $cause }

## An exercise

field-question = Spørsmål
example-question = For eksempel: Hvordan kan rød slå to pinner?
field-explanation = Forklaring
example-explanation = Leseren ser dette når oppgaven er løst.
puzzle-label = Eller ta en ferdig oppgave
puzzle = Oppgave { $number }
puzzle-use = Bruk oppgaven
puzzle-changed = Forklaringen ble skrevet til oppgaven, men brettet er endret siden. Skriv den om, eller fjern den.

## An annotated game

kept-label = Et av partiene dine
kept-use = Åpne partiet
link-label = Lenke til et parti
link-use = Åpne lenken
file-open = Åpne en fil
open-failed = Partiet kunne ikke åpnes. { $cause }
name-a = Navn på rød
name-b = Navn på hvit
comments = Kommentarer
comment-opening = Før første kast
comments-none = Hvert kast kommer opp her, med plass til kommentaren din.
comments-dropped = Kast med kommentarer ble tatt tilbake. Tilbakeknappen i nettleseren henter dem fram igjen.
excerpt-first = Første kast som vises
excerpt-last = Siste kast som vises
excerpt-none = Vis hele partiet
excerpt-outside = Utenfor den delen leseren går gjennom.
field-src = Adressen til partifilen
hint-src = Bare hvis du heller vil legge ut partiet som en fil. Den erstatter partiet ovenfor.
hosted = Dette partiet leses fra en fil på nettet. Vil du skrive kommentarer her, må du hente det inn i koden.
hosted-import = Hent det inn i koden
hosted-reload = Les filen på nytt

## A kiosk

address-label = Adresse for fullskjerm
address-copy = Kopier adressen
address-open = Åpne i ny fane

## Copying

step-copy = Kopier og lim inn
method = Slik bygger du det inn
method-script = Skript
method-script-about = Best, hvis nettstedet lar deg legge inn skript.
method-iframe = Iframe
method-iframe-about = For publiseringssystemer som fjerner skript.
method-shortcode = WordPress
method-shortcode-about = En kortkode som alle forfattere kan lime inn.
plugin-needed = Administratoren av nettstedet installerer en utvidelse én gang.
plugin-download = Last ned utvidelsen
field-folder = Hvor spillets filer ligger
hint-folder = La feltet stå tomt for å bruke filene her. Med skript må filer på et annet nettsted enn artikkelen ha en CORS-header.
folder-insecure = En artikkel på https:// kan ikke hente filer fra http://. Bruk https:// hvis nettstedet har det.
frame-language = En iframe eller fullskjerm kan ikke se språket i artikkelen, så det er satt til { $language }. Du kan velge et annet under «Språk».
left-out = Denne måten bruker ikke: { $names }. Det gjør skriptet.
snippet-label = Koden du skal lime inn
snippet-copy = Kopier koden
copied = Kopiert.
not-copied = Teksten er merket. Kopier den derfra.
copy-refused = Ingenting ble kopiert.
promise = Spillet venter til leseren trykker. Det setter ingen informasjonskapsler, kontakter ingen andre nettsteder og lagrer ingenting uten at du gir det et navn å lagre under.

## What stands in the way

obstacles = Ikke klar til å kopieres ennå
fault-height = Høyden må være et helt tall fra { $least } til { $most }.
fault-seconds = Sekundene må være et helt tall fra { $least } til { $most }.
fault-src = Partifilen må ha en nettadresse, som https://museum.example/parti.txt.
fault-folder = Spillets filer må ha en nettadresse, som https://museum.example/daldosa/.
fault-folder-disk = Dette er et sted på en disk. Oppgi adressen der en nettleser finner spillet, som https://museum.example/daldosa/.
fault-folder-file = Denne adressen går til en side eller en fil. Oppgi mappen der daldosa.js ligger.
fault-attribute = Fjern dette, for det kan kjøre kode i artikkelen eller ødelegge den: { $names }
fault-foreign = En iframe eller fullskjerm leser bare partifiler fra nettstedet der spillets filer ligger.
fault-relay = En iframe eller fullskjerm henter reléet fra relay.txt. Fjern relay, eller bruk skriptet.
fault-long = Dette er for langt for adressen til en iframe. Kort ned tekstene, eller bruk skriptet eller kortkoden.
fault-preview = Leseren ville fått en feilmelding. { $cause }
fault-draft = En del av koden din kan ikke leses, så lag den på nytt på brettet. { $cause }
fault-no-game = Spill et kast på brettet, eller åpne et parti.
