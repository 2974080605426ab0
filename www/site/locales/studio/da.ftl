## Choosing

step-choose = Hvad vil du lave?
kind-game = Et spil
kind-game-about = Læseren spiller selv
kind-lessons = Lektionerne
kind-lessons-about = Reglerne i syv trin
kind-figure = En figur
kind-figure-about = Et billede, der kan bevæge sig, også til tryk
kind-exercise = En opgave
kind-exercise-about = Læseren finder trækket
kind-annotated = Et kommenteret parti
kind-annotated-about = Fortalt kast for kast
kind-analysis = Et analysebræt
kind-analysis-about = Alle træk, rangeret
kind-kiosk = En udstillingsskærm
kind-kiosk-about = Til museets gæster
paste = Redigér noget, du har lavet før
paste-label = Sæt koden ind: script, iframe eller kortkode
paste-open = Åbn koden
paste-refused = Teksten indeholder ingen Daldøsa-kode. Kopiér hele koden fra artiklens HTML-visning.
paste-opened = Den er åbnet nedenfor. Du kan fortryde med browserens tilbageknap.
paste-opened-first = Teksten har flere koder. Den første er åbnet nedenfor. Sæt de andre ind én ad gangen.

## Making

make-game = Tilpas spillet
how-game = Det er dette, læseren får. Prøv endelig: Det, du spiller her, kommer ikke med i artiklen.
make-lessons = Tilpas lektionerne
how-lessons = Syv korte lektioner på brættet med et parti til sidst.
make-figure = Lav figuren
how-figure = Sæt pindene, og tilføj pile, træk der spilles af sig selv, et udsnit eller tekst.
make-exercise = Lav opgaven
how-exercise = Sæt pindene, vælg terningerne, og spil svaret. Skriv så spørgsmålet.
make-annotated = Kommentér et parti
how-annotated = Spil begge sider på brættet, eller åbn et parti, der er spillet. Skriv så ved de kast, der betyder noget.
make-analysis = Tilpas analysebrættet
how-analysis = Læseren sætter en stilling op og får alle træk rangeret. Brættet åbner med den stilling, du lader stå her.
make-kiosk = Tilpas udstillingsskærmen
how-kiosk = Den byder hver gæst velkommen, gemmer intet og begynder forfra, når de går. Åbn adressen på skærmen i udstillingen.
loading = Brættet indlæses.
view = Hvad brættet viser
view-set-up = Sæt op
view-play = Spil her
view-reader = Som læseren ser det
strayed-game = Dette er ikke det parti, du kommenterer. Dit parti er uændret.
strayed-game-back = Tilbage til dit parti
strayed-game-use = Kommentér dette parti i stedet
strayed-position = Du prøver et parti. Læseren får stadig den stilling, du satte op.
strayed-position-back = Tilbage til din stilling

## Fields

more = Flere indstillinger
lang-article = Som artiklen
opponent-1 = 1 · Skibsdreng
opponent-2 = 2 · Roer
opponent-3 = 3 · Fisker
opponent-4 = 4 · Lods
opponent-5 = 5 · Skipper
field-lang = Sprog
field-opponent = Modstander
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
route-a = For rød
route-b = For hvid
height-automatic = Automatisk
field-auto = Kast
auto-on = Automatisk
auto-off = Manuelt
auto-guided = Manuelt i starten
field-save = Navn, som læserens parti gemmes under
hint-save = Med et navn her gemmer læserens browser partiet til næste gang.
field-position = Startstilling, i notation
hint-position = Lad feltet stå tomt for den sædvanlige start.
field-fallback = Tekst, der vises, hvis spillet ikke indlæses
example-fallback = Skriver du intet, bruges en standardtekst.
field-kiosk = Sekunder uden brug før ny start
means = Det vil sige { $address }
extras = Også taget med fra din kode
remove = Fjern

## A figure

field-alt = Beskrivelse til læsere, der ikke kan se figuren
ready = Begynd med en færdig figur
ready-wake = En pind vågner
ready-route = Hele ruten
ready-raid = Et togt
ready-parts = Bådens dele
alt-automatic = Den følger brættet, indtil du ændrer den.
alt-own = Det er dine ord, og de følger ikke længere brættet.
alt-reset = Følg brættet igen
download = Hent som billede
download-png = PNG til tryk
download-sea = Med havet
download-failed = Der blev ikke lavet noget billede. { $cause }

## An exercise

field-question = Spørgsmål
example-question = For eksempel: Hvordan kan rød slå to pinde?
field-explanation = Forklaring
example-explanation = Læseren ser dette, når opgaven er løst.
puzzle-label = Eller tag en færdig opgave
puzzle = Opgave { $number }
puzzle-use = Brug opgaven
puzzle-changed = Forklaringen blev skrevet til opgaven, men brættet er ændret siden. Skriv den om, eller fjern den.

## An annotated game

kept-label = Et af dine partier
kept-use = Åbn partiet
link-label = Link til et parti
link-use = Åbn linket
file-open = Åbn en fil
open-failed = Partiet kunne ikke åbnes. { $cause }
name-a = Navn på rød
name-b = Navn på hvid
comments = Kommentarer
comment-opening = Før første kast
comments-none = Hvert kast dukker op her med plads til din kommentar.
comments-dropped = Kast med kommentarer blev taget tilbage. Browserens tilbageknap henter dem frem igen.
excerpt-first = Første kast, der vises
excerpt-last = Sidste kast, der vises
excerpt-none = Vis hele partiet
excerpt-outside = Uden for den del, læseren går igennem.
field-src = Partifilens adresse
hint-src = Kun hvis du hellere vil lægge partiet ud som en fil. Den erstatter partiet ovenfor.
hosted = Dette parti læses fra en fil på nettet. Vil du skrive kommentarer her, skal du hente det ind i koden.
hosted-import = Hent det ind i koden
hosted-reload = Læs filen igen

## A kiosk

address-label = Adresse til fuld skærm
address-copy = Kopiér adressen
address-open = Åbn i ny fane

## Copying

step-copy = Kopiér og sæt ind
method = Sådan indlejrer du det
method-script = Script
method-script-about = Bedst, hvis webstedet lader dig tilføje scripts.
method-iframe = Iframe
method-iframe-about = Til udgivelsessystemer, der fjerner scripts.
method-shortcode = WordPress
method-shortcode-about = En kortkode, som alle forfattere kan sætte ind.
plugin-needed = Webstedets administrator installerer et plugin én gang.
plugin-download = Hent pluginet
field-folder = Hvor spillets filer ligger
hint-folder = Lad feltet stå tomt for at bruge filerne her. Med script skal filer på et andet websted end artiklen have en CORS-header.
folder-insecure = En artikel på https:// kan ikke hente filer fra http://. Brug https://, hvis webstedet har det.
frame-language = En iframe eller fuld skærm kan ikke se artiklens sprog, så det er sat til { $language }. Du kan vælge et andet under »Sprog«.
left-out = Denne måde bruger ikke: { $names }. Det gør scriptet.
snippet-label = Koden, du skal sætte ind
snippet-copy = Kopiér koden
copied = Kopieret.
not-copied = Teksten er markeret. Kopiér den derfra.
copy-refused = Intet blev kopieret.
promise = Spillet venter, til læseren trykker. Det sætter ingen cookies, kontakter ingen andre websteder og gemmer intet, medmindre du giver det et navn at gemme under.

## What stands in the way

obstacles = Endnu ikke klar til at kopiere
fault-height = Højden skal være et helt tal fra { $least } til { $most }.
fault-seconds = Sekunderne skal være et helt tal fra { $least } til { $most }.
fault-src = Partifilen skal have en webadresse som https://museum.example/parti.txt.
fault-folder = Spillets filer skal have en webadresse som https://museum.example/daldosa/.
fault-folder-disk = Dette er et sted på en disk. Angiv den adresse, hvor en browser finder spillet, som https://museum.example/daldosa/.
fault-folder-file = Denne adresse fører til en side eller en fil. Angiv den mappe, hvor daldosa.js ligger.
fault-attribute = Fjern dette, da det kan køre kode i artiklen eller ødelægge den: { $names }
fault-foreign = En iframe eller fuld skærm læser kun partifiler fra det websted, hvor spillets filer ligger.
fault-relay = En iframe eller fuld skærm henter relæet fra relay.txt. Fjern relay, eller brug scriptet.
fault-long = Det er for langt til en iframes adresse. Forkort teksterne, eller brug scriptet eller kortkoden.
fault-preview = Læseren ville få en fejl. { $cause }
fault-draft = En del af din kode kan ikke læses, så lav den igen på brættet. { $cause }
fault-no-game = Spil et kast på brættet, eller åbn et parti.
