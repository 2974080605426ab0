menu-new = Nytt parti
menu-invite = Spill mot en venn
menu-learn = Lær å spille
menu-puzzles = Oppgaver
menu-moves = Trekk
menu-share = Del partiet
menu-open = Åpne et parti
menu-games = Mine partier
menu-settings = Innstillinger
menu-rules = Regler
menu-keys = Taster
menu-resign = Gi opp
cancel = Avbryt
resign-question = Vil du gi opp partiet?
resign-who = Hvem gir opp partiet?
resign-side = { $name } gir opp

new-opponent = Motstander
new-human = To spillere
new-side = Du spiller
new-your-name = Navnet ditt
new-name = Navn på { $side }
new-options = Varianter
new-danish = Dansk brett
new-danish-note = Seksten pinner hver.
new-short = Kort parti
new-short-note = Den som har én pinne igjen, har tapt. Et moderne forslag.
new-start = Start partiet
new-invite = Lag lenken

settings-speed = Tempo
speed-slow = Rolig
speed-normal = Vanlig
speed-fast = Raskt
speed-instant = Uten pauser
settings-auto-throw = Kast terningene for meg
settings-auto-move = Spill tvungne trekk for meg
settings-danger = Vis hvilke pinner som kan bli slått
settings-danger-note = Tallet viser hvor mange av motstanderens 16 mulige kast som kan slå pinnen.
settings-contrast = Enkelt brett med høy kontrast
settings-full-screen = Fullskjerm
settings-theme = Farger
theme-auto = Automatisk
theme-light = Lyse
theme-dark = Mørke
settings-language = Språk

moves-none = Ingen har kastet ennå.
moves-number = Nr.
moves-player = Spiller
moves-dice = Terninger
moves-moves = Trekk
moves-lost = ingen trekk

share-game-link = Lenke til hele partiet
share-position-link = Lenke til denne stillingen
share-record = Partifil
share-copy = Kopier
share-download = Last ned
share-copied = Kopiert.
share-not-copied = Teksten er merket, så du kan kopiere den selv.

open-paste = Lim inn en lenke, en stilling eller teksten i en partifil
open-text = Åpne
open-file = Åpne en fil

games-score = Resultater mot maskinen
games-level = Motstander
games-won = Seire
games-helped = Seire med hjelp
games-lost = Tap
games-list = Partier
games-none = Her lagres partiene dine.
games-more = Vis flere
games-against = Mot { $name }, nivå { $level }
games-between = { $a } mot { $b }
games-choose = Din tur
games-send = En lenke skal sendes
games-wait = Venter på vennen din
games-was-helped = Med hjelp.
games-aside =
    { $count ->
        [one] Last ned { $count } skadet parti
       *[other] Last ned { $count } skadede partier
    }
games-clear = Slett alt
games-clear-question = Vil du slette alle partier, resultater og innstillinger fra denne nettleseren?
games-delete = Slett partiet
games-delete-question = Det blir fjernet fra denne nettleseren og fra resultatene.
games-export = Eksporter alle partier
games-import = Importer partier
games-export-note = Noen nettlesere sletter dette etter en uke uten besøk. En eksportert fil henter det tilbake.
import-done = Partier lagt til: { $added }. Fantes fra før: { $known }.
import-unreadable = Skadet eller fra en nyere versjon: { $count }.
import-refused = Ikke plass til: { $count }.
import-foreign = Dette er ikke en fullstendig fil med eksporterte partier.
room-question = Fjern de ferdige partiene for å få plass til det du spiller nå. Eksporter dem først hvis du vil beholde dem. Resultatene blir stående.
room-drop =
    { $count ->
        [one] Fjern { $count } ferdig parti
       *[other] Fjern { $count } ferdige partier
    }
keys-arrows = Gå fra hull til hull, eller bla i et parti som vises
keys-enter-name = Enter, mellomrom
keys-enter = Velg pinnen eller hullet
keys-next = Gå til neste valg
keys-escape = Slipp pinnen, eller lukk det som er åpent
keys-any-name = Alle taster
keys-any = Spol fram når du venter
puzzles-solved = Du har løst { $solved } av { $count }.
puzzles-mixed = Blandet
puzzles-mixed-note = Her er det ikke ett prinsipp som avgjør.
puzzles-progress = { $solved } av { $count }
puzzles-daily-note = Det kommer en ny hver midnatt.
habit = Vanen som koster deg mest
habit-games =
    { $count ->
        [one] Fra det siste partiet ditt.
       *[other] Fra de { $count } siste partiene dine.
    }
habit-practise = Oppgaver: { $set }
import-puzzles = Løste oppgaver lagt til: { $count }.
skill = Hvor godt du spiller, uansett terninger
skill-like = Du spiller som { $name }, nivå { $level }.
skill-rough = Det er et grovt anslag til du har spilt mer.
skill-loss = I det siste har et valg i snitt kostet deg { $points } prosentpoeng av vinnersjansen.
skill-too-few = Spill noen partier mot maskinen uten hjelp, så får du se hvilket nivå du ligner.
skill-measuring = Går gjennom partiene dine …
skill-plot = Tap per valg i hvert parti, eldste først
skill-note = Hver prikk er tapet per valg i ett parti, eldste først. Jo høyere oppe, jo bedre. Partier med hjelp er ikke med.
menu-analyse = Analysebrett
new-friend-live = Du får en lenke å sende, og trenger ingen konto. På dette nettstedet spiller dere så direkte.
new-friend-links = Dere trenger ingen konto. På dette nettstedet sender dere hverandre en lenke for hver tur.
menu-withdraw = Trekk invitasjonen
withdraw-question = Ingen har svart ennå. Vil du trekke invitasjonen?
games-withdrawn = Trukket.
games-invited = Invitasjon sendt
games-on-board = På brettet
games-friend = Mot { $name }, parti { $number }
games-nameless = Mot en venn, parti { $number }
games-pegs = Pinner: { $own }–{ $other }
games-delete-running = Partiet er ikke slutt. Sletter du det, kan det ikke fortsette, og vennen din får ikke beskjed.
menu-game = Dette partiet
undo-question = Da strykes tapet fra resultatene, og en seier herfra teller som seier med hjelp.
new-score = Seire: { $won }. Tap: { $lost }.
new-human-note = To spillere bytter på ved denne skjermen.
style-1 = Velger ofte et dårlig trekk, og taper som regel mot en som bare slår.
style-2 = Jevngod med en som slår hver gang det går an.
style-3 = Bommer av og til, men vinner to av tre partier mot en som bare slår.
style-4 = Bommer lite, og vinner fire av fem partier mot en som bare slår.
style-5 = Tenker framover, og spiller alltid det beste trekket han finner.
