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
game-your-go = ● Din tur – Daldøsa
game-description = Vekk pinnane dine og jag motstandaren rundt eit båtforma brett. Spel mot ein ven eller maskina.
needs-scripts = Spelet treng JavaScript og WebAssembly.
read-rules = Les reglane
foreign-record = Partifila (src) må liggje på same nettstad som embed.html.

## For editors

editors-title = Set Daldøsa inn i artikkelen din
editors-lead = Eit spel, leksjonar, ein figur eller eit kommentert parti. Vel kva lesarane skal sjå, og lim inn to linjer på sida di.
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
route-a = For side a
route-b = For side b
field-position = Stilling (valfritt)
field-marks = Merkte hol
field-arrows = Piler
field-alt = Skildring for lesarar som ikkje ser figuren
field-src = Adressa til partifila
field-save = Namn å lagre partiet til lesaren under (valfritt)
field-folder = Kvar filene til spelet ligg
method = Slik byggjer du det inn
method-script = Skript
method-script-about = Best der du kan leggje inn skript. Filer på ein annan nettstad må sendast med ein CORS-header.
method-iframe = Iframe
method-iframe-about = For publiseringssystem som fjernar skript. Ei partifil må liggje på same nettstad som spelet.
snippet = Koden du skal lime inn
copy = Kopier koden
copied = Kopiert.
not-copied = Koden er merkt. Kopier han derifrå.
promise = Spelet ventar til lesaren trykkjer. Det set ingen informasjonskapslar, kontaktar ingen andre nettstader og lagrar ingenting utan at du gjev det eit namn å lagre under.

## The sample article

sample = Døme på ein artikkel
sample-title = Båten på stovebordet
sample-origin = På kystgardane på Jæren i Rogaland spela folk eit terningspel som heitte daldøsa. Dei eldste spora er frå kring 1800. Danmark hadde det òg, som daldøs, men fleire kjelder fortel at det berre var på Jæren det aldri døydde heilt ut.
sample-board = Brettet er forma som ein båt, med eitt ekstra hol i baugen, og dei to treterningane er lange og firesidige. Ein pinne kan ikkje flytte før ein X vekkjer han. Så går han opp midtrada og vidare inn i rada til motstandaren.
sample-figure = Med X og II vaknar pinnen nærast akterenden, går inn i midtrada og slår motstandaren to hol lenger framme.
sample-figure-alt = Brettet, med ruta til side a. Piler går frå a1 til m1 og vidare til ein motstandarpinne i m3.
sample-replay-title = Slik kan eit parti byrje
sample-replay = Ni kast er nok til eit bakhald, ein hemn og eit raid. Bla deg gjennom dette oppdikta partiet mellom Åse og Ola.
sample-record = Partiet er skrive i ei vanleg tekstfil.
sample-game-title = Din tur
sample-game = Her er maskina på sitt snillaste. Slå alle pinnane hennar, så har du vunne.
sample-sources = Meir om historia, med kjelder

## Captions of the annotated game

throw-lost = Åse får ingen X. Alle pinnane hennar søv, så turen går vidare.
throw-wake = Ola får X og vekkjer pinnen nærast akterenden. II fører han opp midtrada.
throw-capture = Åse får det same. Pinnen hennar vaknar bak Ola sin og landar rett på han.
throw-double = Dobbel X vekkjer to pinnar, og Ola får kaste om att.
throw-revenge = Med III slår han den einaste vakne pinnen til Åse. Same pinnen går vidare med IIII.
throw-chase = Åse vekkjer ein ny og tek opp jakta, tre hol bak.
throw-flee = Ola brukar begge terningane på å rømme mot baugen.
throw-follow = Åse halar innpå att, men når han ikkje.
throw-raid = Ola rundar baugen, går inn i heimerada til Åse og slår ein sovande pinne med kvar terning.
