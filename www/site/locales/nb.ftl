## Every page

site = Nettsted
language = Språk
play = Spill
learn = Lær
puzzles = Oppgaver
rules = Regler
how-to-win = Slik vinner du
history = Historie
lesson = For lærere
editors = For redaktører
play-now = Spill et parti
learn-now = Lær på brettet
licences = Lisenser

## The game and its frame

game-title = Daldøsa, et terningspill fra Jæren
game-description = Vekk pinnene dine og jag motstanderen rundt et båtformet brett. Spill mot en venn eller maskinen.
needs-scripts = Spillet trenger JavaScript og WebAssembly.
not-loaded = Spillet er ikke lastet inn her.
open-alone = Åpne det på en egen side
read-rules = Les reglene
foreign-record = Partifilen (src) må ligge på samme nettsted som embed.html.

## For editors

editors-title = Sett Daldøsa inn i artikkelen din
editors-lead = Lag et spill, en figur, en oppgave eller et kommentert parti rett på brettet. Lim det så inn på siden din.
classroom = For en skoleklasse
classroom-about = En plan for 45 minutter, med brett, brikker og oppgaveark til utskrift.

## The sample article

sample = En eksempelartikkel
sample-title = Båten på stuebordet
sample-origin = På kystgårdene på Jæren i Rogaland spilte folk et terningspill som het daldøsa. De eldste sporene er fra rundt 1800. Danmark hadde det også, som daldøs, men flere kilder forteller at det bare var på Jæren det aldri døde helt ut.
sample-board = Brettet er formet som en båt, med ett ekstra hull i baugen, og de to treterningene er lange og firesidige. En pinne kan ikke flytte før en X vekker den. Så går den opp midtraden og videre inn i motstanderens rad.
sample-figure = Med X og II våkner pinnen nærmest akterenden, går inn i midtraden og slår motstanderen to hull lenger fram.
sample-replay-title = Slik kan et parti begynne
sample-replay = Ni kast er nok til et bakhold, en hevn og et raid. Bla deg gjennom dette oppdiktede partiet mellom Åse og Ola.
sample-open = Åpne i skjemaet
sample-lessons-title = Lær det på brettet
sample-lessons = Det går fortere å prøve reglene enn å lese dem.
sample-exercise-title = Finner du trekket?
sample-exercise = Hver terning er et eget trekk, så rekkefølgen kan avgjøre hva du treffer.
sample-question = Rød har II og III. Hvordan kan rød slå to pinner?
sample-explanation = III først: Pinnen lander på den ene, og II fører den videre til den neste. I motsatt rekkefølge går den forbi den første.
sample-analysis-title = Hva ville maskinen spilt?
sample-analysis = Sett opp stillingen fra brettet på bordet ditt, og se hva hvert trekk gjør med sjansene.
sample-kiosk-title = I utstillingen
sample-kiosk = I Danmark har Thisted Museum et eksemplar av spillet. På en skjerm ved siden av et slikt kan de besøkende prøve selv.
sample-record = Det samme partiet som vanlig tekstfil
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
