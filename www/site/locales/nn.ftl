## Every page

site = Nettstad
language = Språk
play = Spel
learn = Lær
rules = Reglar
history = Historie
editors = For redaktørar
play-now = Spel eit parti
learn-now = Lær på brettet
licences = Lisensar

## The game and its frame

game-title = Daldøsa, eit terningspel frå Jæren
game-description = Vekk pinnane dine og jag motstandaren rundt eit båtforma brett. Spel mot ein ven eller datamaskina.
needs-scripts = Spelet treng JavaScript og WebAssembly.
read-rules = Les reglane
foreign-record = Partifila (src) må liggja på same nettstad som embed.html.

## For editors

editors-title = Set Daldøsa inn i artikkelen din
editors-lead = Eit spel, ei innføring, ein figur eller eit kommentert parti. Vel kva lesarane skal sjå, og lim inn to linjer på sida di.
step-choose = Vel
step-look = Prøv
step-copy = Kopier og lim inn
field-mode = Kva som blir vist
mode-play = Eit spel
mode-learn = Leksjonane
mode-diagram = Ein figur
mode-replay = Eit spela parti
field-lang = Språk
field-opponent = Motstandar
opponent-level = Nivå { $level }
opponent-human = Ein ven
field-theme = Fargar
theme-auto = Automatisk
theme-light = Lyse
theme-dark = Mørke
field-rules = Brett
rules-daldosa = Norsk
rules-daldos = Dansk
field-ending = Avslutning
ending-all = Ta alle pinnane
ending-short = Kort (moderne)
field-speed = Tempo
speed-normal = Vanleg
speed-slow = Roleg
speed-fast = Raskt
speed-instant = Utan pausar
field-height = Høgd i pikslar
field-route = Vis ruta
route-none = Nei
route-a = For side a
route-b = For side b
field-position = Stilling (valfritt)
field-marks = Merkte hol
field-arrows = Piler
field-alt = Skildring for lesarar som ikkje ser figuren
field-src = Adressa til partifila
field-save = Namn å lagra partiet til lesaren under (valfritt)
field-folder = Kvar filene til spelet ligg
method = Innbyggingsmåte
method-script = Skript
method-script-about = Best der du kan leggja inn skript. Filer på ein annan nettstad må sendast med eit CORS-hovud.
method-iframe = Iframe
method-iframe-about = For publiseringssystem som fjernar skript. Ei partifil må liggja på same nettstad som spelet.
snippet = Koden du skal lima inn
copy = Kopier koden
copied = Kopiert.
not-copied = Koden er merkt. Kopier han derifrå.
promise = Spelet ventar til lesaren trykkjer. Det set ingen informasjonskapslar, kontaktar ingen andre nettstader og lagrar ingenting utan at du gjev det eit namn å lagra under.

## The sample article

sample = Ein dømeartikkel
sample-title = Båten på stovebordet
sample-origin = På kystgardane på Jæren i Rogaland spela folk eit terningspel som heitte daldøsa. Spora går attende til kring 1800, og der stoggar dei. Danmark hadde det òg, som daldøs, men fleire kjelder fortel at det berre var på Jæren det aldri døydde heilt ut.
sample-board = Brettet er forma som ein båt, med eitt ekstra hol i baugen, og dei to treterningane er lange og firesidige. Ein pinne kan ikkje flytta før ein X vekkjer han. Så går han opp midtrekkja og vidare inn i rekkja til motstandaren.
sample-figure = Med X og II vaknar pinnen nærast akterenden, går inn i midtrekkja og slår motstandaren to hol lenger framme.
sample-figure-alt = Brettet, med ruta til side a. Piler går frå a1 til m1 og vidare til ein motstandarpinne på m3.
sample-replay-title = Slik kan eit parti byrja
sample-replay = Ni kast er nok til eit bakhald, ein hemn og eit raid. Bla deg gjennom dette oppdikta partiet mellom Åse og Ola.
sample-record = Partiet er skrive i ei vanleg tekstfil.
sample-game-title = Din tur
sample-game = Her er datamaskina på sitt snillaste. Slå alle pinnane hennar, så har du vunne.
sample-sources = Meir om historia, med kjelder

## Captions of the annotated game

throw-lost = Åse får ingen X. Alle pinnane hennar søv, så kastet er tapt.
throw-wake = Ola får X og vekkjer pinnen nærast akterenden. II fører han opp midtrekkja.
throw-capture = Åse får det same. Pinnen hennar vaknar bak Ola sin og landar rett på han.
throw-double = Dobbel X vekkjer to pinnar, og Ola får kasta om att.
throw-revenge = Med III slår han den einaste vakne pinnen til Åse. Same pinnen går vidare med IIII.
throw-chase = Åse vekkjer ein ny og tek opp jakta, tre hol bak.
throw-flee = Ola brukar begge terningane på å rømma mot baugen.
throw-follow = Åse halar innpå att, men når han ikkje.
throw-raid = Ola rundar baugen, går inn i heimerekkja til Åse og slår ein sovande pinne med kvar terning.
