## Every page

site = Nettstad
language = Språk
play = Spel
learn = Lær
puzzles = Oppgåver
rules = Reglar
how-to-win = Slik vinn du
history = Historie
lesson = For lærarar
editors = For redaktørar
play-now = Spel eit parti
learn-now = Lær på brettet
licences = Lisensar

## The game and its frame

game-title = Daldøsa, eit terningspel frå Jæren
game-description = Vekk pinnane dine og jag motstandaren rundt eit båtforma brett. Spel mot ein ven eller maskina.
needs-scripts = Spelet treng JavaScript og WebAssembly.
not-loaded = Spelet er ikkje lasta inn her.
open-alone = Opne det på ei eiga side
read-rules = Les reglane
foreign-record = Partifila (src) må liggje på same nettstad som embed.html.

## For editors

editors-title = Set Daldøsa inn i artikkelen din
editors-lead = Lag eit spel, ein figur, ei oppgåve eller eit kommentert parti rett på brettet. Lim det så inn på sida di.
classroom = For ein skuleklasse
classroom-about = Ein plan for 45 minutt, med brett, brikker og oppgåveark til utskrift.

## The sample article

sample = Døme på ein artikkel
sample-title = Båten på stovebordet
sample-origin = På kystgardane på Jæren i Rogaland spela folk eit terningspel som heitte daldøsa. Dei eldste spora er frå kring 1800. Danmark hadde det òg, som daldøs, men fleire kjelder fortel at det berre var på Jæren det aldri døydde heilt ut.
sample-board = Brettet er forma som ein båt, med eitt ekstra hol i baugen, og dei to treterningane er lange og firesidige. Ein pinne kan ikkje flytte før ein X vekkjer han. Så går han opp midtrada og vidare inn i rada til motstandaren.
sample-figure = Med X og II vaknar pinnen nærast akterenden, går inn i midtrada og slår motstandaren to hol lenger framme.
sample-replay-title = Slik kan eit parti byrje
sample-replay = Ni kast er nok til eit bakhald, ein hemn og eit raid. Bla deg gjennom dette oppdikta partiet mellom Åse og Ola.
sample-open = Opne i skjemaet
sample-lessons-title = Lær det på brettet
sample-lessons = Det går fortare å prøve reglane enn å lese dei.
sample-exercise-title = Finn du trekket?
sample-exercise = Kvar terning er eit eige trekk, så rekkjefølgja kan avgjere kva du treffer.
sample-question = Raud har II og III. Korleis kan raud slå to pinnar?
sample-explanation = III først: Pinnen landar på den eine, og II fører han vidare til den neste. I motsett rekkjefølgje går han forbi den første.
sample-analysis-title = Kva ville maskina spela?
sample-analysis = Set opp stillinga frå brettet på bordet ditt, og sjå kva kvart trekk gjer med sjansane.
sample-kiosk-title = I utstillinga
sample-kiosk = I Danmark har Thisted Museum eit eksemplar av spelet. På ein skjerm ved sida av eit slikt kan gjestene prøve sjølve.
sample-record = Det same partiet som vanleg tekstfil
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
