menu-new = Nytt spill
menu-learn = Lær å spille
menu-puzzles = Oppgaver
menu-moves = Trekk
menu-share = Del spillet
menu-open = Åpne et spill
menu-games = Mine spill
menu-settings = Innstillinger
menu-rules = Regler
menu-history = Historie
menu-resign = Gi opp
cancel = Avbryt
resign-question = Vil du gi opp dette spillet?
resign-who = Hvem gir opp partiet?
resign-side = { $name } gir opp

new-opponent = Motstander
new-level = { $level }. { $name }
new-human = To spillere
new-side = Du spiller
new-your-name = Navnet ditt
new-name = Navn på { $side }
new-options = Tilvalg
new-danish = Dansk brett
new-danish-note = Seksten pinner hver.
new-short = Kort slutt
new-short-note = Den som har én pinne igjen, har tapt. Et moderne forslag.
new-start = Start spillet

settings-speed = Fart
speed-slow = Sakte
speed-normal = Vanlig
speed-fast = Rask
speed-instant = Straks
settings-auto-throw = Kast terningene for meg
settings-auto-move = Spill tvungne trekk for meg
settings-danger = Vis faren for pinnene mine
settings-danger-note = Hvor mange av motstanderens 16 kast som kan slå hver av dem.
settings-sound = Lyd
settings-theme = Tema
theme-auto = Automatisk
theme-light = Lyst
theme-dark = Mørkt
settings-language = Språk

moves-none = Ingen har kastet ennå.
moves-number = Nr.
moves-player = Spiller
moves-dice = Terninger
moves-moves = Trekk
moves-lost = ingen trekk

share-game-link = Lenke til hele spillet
share-position-link = Lenke til denne stillingen
share-record = Spillreferat
share-copy = Kopier
share-download = Last ned
share-copied = Kopiert.
share-not-copied = Teksten er merket, så du kan kopiere den selv.

open-paste = Lim inn et spillreferat, en stilling eller en lenke
open-text = Åpne
open-file = Åpne en fil

games-score = Resultater mot maskinen
games-level = Nivå
games-won = Seire
games-helped = Seire med hjelp
games-lost = Tap
games-list = Spill
games-none = Her blir spillene dine tatt vare på.
games-more = Vis flere
games-against = Mot { $name }, nivå { $level }
games-between = { $a } mot { $b }
games-unfinished = Ikke ferdig. Spill videre
games-was-helped = Med hjelp.
games-aside =
    { $count ->
        [one] Last ned { $count } uleselig lagring
       *[other] Last ned { $count } uleselige lagringer
    }
games-clear = Slett alt
games-clear-question = Vil du slette alle spill, resultater og innstillinger fra denne nettleseren?
games-delete = Slett partiet
games-delete-question = Det blir fjernet fra denne nettleseren og fra stillingen.
games-export = Eksporter alle partier
games-import = Importer partier
games-export-note = Noen nettlesere sletter dette etter en uke uten besøk. En eksportert fil henter det tilbake.
import-done = Partier lagt til: { $added }. Fantes fra før: { $known }.
import-unreadable = Skadet eller fra en nyere versjon: { $count }.
import-refused = Fikk ikke plass i lageret: { $count }.
import-foreign = Dette er ikke en hel fil med eksporterte partier.
room-question = Fjern de ferdige partiene for å få plass til det du spiller nå. Eksporter dem først hvis du vil beholde dem. Stillingen blir stående.
room-drop =
    { $count ->
        [one] Fjern { $count } ferdig parti
       *[other] Fjern { $count } ferdige partier
    }
