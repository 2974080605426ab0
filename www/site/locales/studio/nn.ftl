## Choosing

step-choose = Kva vil du lage?
kind-game = Eit spel
kind-game-about = Lesaren spelar sjølv
kind-lessons = Leksjonane
kind-lessons-about = Reglane i sju steg
kind-figure = Ein figur
kind-figure-about = Eit bilete som kan røre seg, også til trykk
kind-exercise = Ei oppgåve
kind-exercise-about = Lesaren finn trekket
kind-annotated = Eit kommentert parti
kind-annotated-about = Fortalt kast for kast
kind-analysis = Eit analysebrett
kind-analysis-about = Alle trekk, rangerte
kind-kiosk = Ein utstillingsskjerm
kind-kiosk-about = For gjester på museet
paste = Rediger noko du har laga før
paste-label = Lim inn koden: skript, iframe eller kortkode
paste-open = Opne koden
paste-refused = Teksten inneheld ingen Daldøsa-kode. Kopier heile koden frå HTML-visinga av artikkelen.
paste-opened = Han er opna nedanfor. Du kan angre med tilbakeknappen i nettlesaren.
paste-opened-first = Teksten har fleire kodar. Den første er opna nedanfor. Lim inn dei andre éin om gongen.

## Making

make-game = Tilpass spelet
how-game = Dette er det lesaren får. Prøv gjerne: Det du spelar her, blir ikkje med i artikkelen.
make-lessons = Tilpass leksjonane
how-lessons = Sju korte leksjonar på brettet, med eit parti til slutt.
make-figure = Lag figuren
how-figure = Set ut pinnane, og legg til piler, trekk som blir spela av seg sjølve, eit utsnitt eller tekst.
make-exercise = Lag oppgåva
how-exercise = Set ut pinnane, vel terningane og spel svaret. Skriv så spørsmålet.
make-annotated = Kommenter eit parti
how-annotated = Spel begge sider på brettet, eller opne eit parti som er spela. Skriv så ved dei kasta som betyr noko.
make-analysis = Tilpass analysebrettet
how-analysis = Lesaren set opp ei stilling og får alle trekk rangerte. Brettet opnar seg med stillinga du lèt stå her.
make-kiosk = Tilpass utstillingsskjermen
how-kiosk = Han tek imot kvar gjest, lagrar ingenting og byrjar på nytt når dei går. Opne adressa på skjermen i utstillinga.
loading = Brettet blir lasta inn.
view = Kva brettet viser
view-set-up = Set opp
view-play = Spel her
view-reader = Slik lesaren ser det
strayed-game = Dette er ikkje partiet du kommenterer. Partiet ditt er uendra.
strayed-game-back = Tilbake til partiet ditt
strayed-game-use = Kommenter dette partiet i staden
strayed-position = Du prøver eit parti. Lesaren får framleis stillinga du sette opp.
strayed-position-back = Tilbake til stillinga di

## Fields

more = Fleire innstillingar
lang-article = Som artikkelen
opponent-1 = 1 · Skårunge
opponent-2 = 2 · Roar
opponent-3 = 3 · Fiskar
opponent-4 = 4 · Los
opponent-5 = 5 · Høvedsmann
field-lang = Språk
field-opponent = Motstandar
opponent-human = Ein ven
field-theme = Fargar
theme-auto = Automatisk
theme-light = Lyse
theme-dark = Mørke
field-rules = Brett
rules-daldosa = Norsk
rules-daldos = Dansk
field-ending = Lengd
ending-all = Slå alle pinnane
ending-short = Kort parti (moderne)
field-speed = Tempo
speed-normal = Vanleg
speed-slow = Roleg
speed-fast = Raskt
speed-instant = Utan pausar
field-height = Høgd i pikslar
field-route = Vis ruta
route-none = Nei
route-a = For raud
route-b = For kvit
height-automatic = Automatisk
field-auto = Kast
auto-on = Automatisk
auto-off = For hand
auto-guided = For hand i starten
field-save = Namn å lagre partiet til lesaren under
hint-save = Med eit namn her tek nettlesaren vare på partiet til neste gong.
field-position = Startstilling, i notasjon
hint-position = Lat feltet stå tomt for vanleg start.
field-fallback = Tekst som blir vist om spelet ikkje blir lasta inn
example-fallback = Skriv du ingenting, blir ein standardtekst brukt.
field-kiosk = Sekund utan bruk før ny start
means = Det vil seie { $address }
extras = Òg teke med frå koden din
remove = Fjern

## A figure

field-alt = Skildring for lesarar som ikkje ser figuren
ready = Byrj med ein ferdig figur
ready-wake = Ein pinne vaknar
ready-route = Heile ruta
ready-raid = Eit raid
ready-parts = Delane av båten
alt-automatic = Ho følgjer brettet til du endrar henne.
alt-own = Dette er dine ord, og dei følgjer ikkje lenger brettet.
alt-reset = Følg brettet igjen
download = Last ned som bilete
download-png = PNG til trykk
download-sea = Med sjøen
download-failed = Det vart ikkje laga noko bilete. { $cause }

## An exercise

field-question = Spørsmål
example-question = Til dømes: Korleis kan raud slå to pinnar?
field-explanation = Forklaring
example-explanation = Lesaren ser dette når oppgåva er løyst.
puzzle-label = Eller ta ei ferdig oppgåve
puzzle = Oppgåve { $number }
puzzle-use = Bruk oppgåva
puzzle-changed = Forklaringa vart skriven til oppgåva, men brettet er endra sidan. Skriv henne om, eller fjern henne.

## An annotated game

kept-label = Eitt av partia dine
kept-use = Opne partiet
link-label = Lenkje til eit parti
link-use = Opne lenkja
file-open = Opne ei fil
open-failed = Partiet kunne ikkje opnast. { $cause }
name-a = Namn på raud
name-b = Namn på kvit
comments = Kommentarar
comment-opening = Før første kast
comments-none = Kvart kast kjem opp her, med plass til kommentaren din.
comments-dropped = Kast med kommentarar vart tekne tilbake. Tilbakeknappen i nettlesaren hentar dei fram att.
excerpt-first = Første kast som blir vist
excerpt-last = Siste kast som blir vist
excerpt-none = Vis heile partiet
excerpt-outside = Utanfor den delen lesaren går gjennom.
field-src = Adressa til partifila
hint-src = Berre om du heller vil leggje ut partiet som ei fil. Ho erstattar partiet ovanfor.
hosted = Dette partiet blir lese frå ei fil på nettet. Vil du skrive kommentarar her, må du hente det inn i koden.
hosted-import = Hent det inn i koden
hosted-reload = Les fila på nytt

## A kiosk

address-label = Adresse for fullskjerm
address-copy = Kopier adressa
address-open = Opne i ny fane

## Copying

step-copy = Kopier og lim inn
method = Slik byggjer du det inn
method-script = Skript
method-script-about = Best, om nettstaden lèt deg leggje inn skript.
method-iframe = Iframe
method-iframe-about = For publiseringssystem som fjernar skript.
method-shortcode = WordPress
method-shortcode-about = Ein kortkode som alle forfattarar kan lime inn.
plugin-needed = Administratoren av nettstaden installerer ei utviding éin gong.
plugin-download = Last ned utvidinga
field-folder = Kvar filene til spelet ligg
hint-folder = Lat feltet stå tomt for å bruke filene her. Med skript må filer på ein annan nettstad enn artikkelen ha ein CORS-header.
folder-insecure = Ein artikkel på https:// kan ikkje hente filer frå http://. Bruk https:// om nettstaden har det.
frame-language = Ein iframe eller fullskjerm kan ikkje sjå språket i artikkelen, så det er sett til { $language }. Du kan velje eit anna under «Språk».
left-out = Denne måten brukar ikkje: { $names }. Det gjer skriptet.
snippet-label = Koden du skal lime inn
snippet-copy = Kopier koden
copied = Kopiert.
not-copied = Teksten er merkt. Kopier han derifrå.
copy-refused = Ingenting vart kopiert.
promise = Spelet ventar til lesaren trykkjer. Det set ingen informasjonskapslar, kontaktar ingen andre nettstader og lagrar ingenting utan at du gjev det eit namn å lagre under.

## What stands in the way

obstacles = Ikkje klar til å kopierast enno
fault-height = Høgda må vere eit heilt tal frå { $least } til { $most }.
fault-seconds = Sekunda må vere eit heilt tal frå { $least } til { $most }.
fault-src = Partifila må ha ei nettadresse, som https://museum.example/parti.txt.
fault-folder = Filene til spelet må ha ei nettadresse, som https://museum.example/daldosa/.
fault-folder-disk = Dette er ein stad på ein disk. Oppgi adressa der ein nettlesar finn spelet, som https://museum.example/daldosa/.
fault-folder-file = Denne adressa går til ei side eller ei fil. Oppgi mappa der daldosa.js ligg.
fault-attribute = Fjern dette, for det kan køyre kode i artikkelen eller øydeleggje han: { $names }
fault-foreign = Ein iframe eller fullskjerm les berre partifiler frå nettstaden der filene til spelet ligg.
fault-relay = Ein iframe eller fullskjerm hentar reléet frå relay.txt. Fjern relay, eller bruk skriptet.
fault-long = Dette er for langt for adressa til ein iframe. Kort ned tekstane, eller bruk skriptet eller kortkoden.
fault-preview = Lesaren ville fått ei feilmelding. { $cause }
fault-draft = Ein del av koden din kan ikkje lesast, så lag han på nytt på brettet. { $cause }
fault-no-game = Spel eit kast på brettet, eller opne eit parti.
