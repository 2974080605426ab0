menu-new = Nytt spel
menu-learn = Lær å spele
menu-puzzles = Oppgåver
menu-moves = Trekk
menu-share = Del spelet
menu-open = Opne eit spel
menu-games = Spela mine
menu-settings = Innstillingar
menu-rules = Reglar
menu-history = Historie
menu-resign = Gje opp
cancel = Avbryt
resign-question = Vil du gje opp dette spelet?
resign-who = Kven gir opp partiet?
resign-side = { $name } gir opp

new-opponent = Motstandar
new-level = { $level }. { $name }
new-human = To spelarar
new-side = Du spelar
new-your-name = Namnet ditt
new-name = Namn på { $side }
new-options = Tilval
new-danish = Dansk brett
new-danish-note = Seksten pinnar kvar.
new-short = Kort slutt
new-short-note = Den som har éin pinne att, har tapt. Eit moderne framlegg.
new-start = Start spelet

settings-speed = Fart
speed-slow = Sakte
speed-normal = Vanleg
speed-fast = Rask
speed-instant = Straks
settings-auto-throw = Kast terningane for meg
settings-auto-move = Spel tvungne trekk for meg
settings-danger = Vis faren for pinnane mine
settings-danger-note = Kor mange av dei 16 kasta til motstandaren som kan slå kvar av dei.
settings-sound = Lyd
settings-theme = Tema
theme-auto = Automatisk
theme-light = Lyst
theme-dark = Mørkt
settings-language = Språk

moves-none = Ingen har kasta enno.
moves-number = Nr.
moves-player = Spelar
moves-dice = Terningar
moves-moves = Trekk
moves-lost = ingen trekk

share-game-link = Lenkje til heile spelet
share-position-link = Lenkje til denne stillinga
share-record = Spelreferat
share-copy = Kopier
share-download = Last ned
share-copied = Kopiert.
share-not-copied = Teksten er merkt, så du kan kopiere han sjølv.

open-paste = Lim inn eit spelreferat, ei stilling eller ei lenkje
open-text = Opne
open-file = Opne ei fil

games-score = Resultat mot maskina
games-level = Nivå
games-won = Sigrar
games-helped = Sigrar med hjelp
games-lost = Tap
games-list = Spel
games-none = Her vert spela dine tekne vare på.
games-more = Vis fleire
games-against = Mot { $name }, nivå { $level }
games-between = { $a } mot { $b }
games-unfinished = Ikkje ferdig. Spel vidare
games-was-helped = Med hjelp.
games-aside =
    { $count ->
        [one] Last ned { $count } uleseleg lagring
       *[other] Last ned { $count } uleselege lagringar
    }
games-clear = Slett alt
games-clear-question = Vil du slette alle spel, resultat og innstillingar frå denne nettlesaren?
games-delete = Slett partiet
games-delete-question = Det blir fjerna frå denne nettlesaren og frå stillinga.
games-export = Eksporter alle parti
games-import = Importer parti
games-export-note = Somme nettlesarar slettar dette etter ei veke utan besøk. Ei eksportert fil hentar det tilbake.
import-done = Parti lagde til: { $added }. Fanst frå før: { $known }.
import-unreadable = Skadde eller frå ein nyare versjon: { $count }.
import-refused = Fekk ikkje plass i lageret: { $count }.
import-foreign = Dette er ikkje ei heil fil med eksporterte parti.
room-question = Fjern dei ferdige partia for å få plass til det du spelar no. Eksporter dei først om du vil ta vare på dei. Stillinga blir ståande.
room-drop =
    { $count ->
        [one] Fjern { $count } ferdig parti
       *[other] Fjern { $count } ferdige parti
    }
