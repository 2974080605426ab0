menu-new = Nyt spil
menu-learn = Lær at spille
menu-puzzles = Opgaver
menu-moves = Træk
menu-share = Del spillet
menu-open = Åbn et spil
menu-games = Mine spil
menu-settings = Indstillinger
menu-rules = Regler
menu-history = Historie
menu-resign = Giv op
cancel = Annuller
resign-question = Vil du opgive dette spil?
resign-who = Hvem opgiver partiet?
resign-side = { $name } giver op

new-opponent = Modstander
new-level = { $level }. { $name }
new-human = To spillere
new-side = Du spiller
new-your-name = Dit navn
new-name = Navn på { $side }
new-options = Tilvalg
new-danish = Dansk bræt
new-danish-note = Seksten pinde hver.
new-short = Kort slutning
new-short-note = Den, der har én pind tilbage, har tabt. Et moderne forslag.
new-start = Start spillet

settings-speed = Hastighed
speed-slow = Langsom
speed-normal = Normal
speed-fast = Hurtig
speed-instant = Straks
settings-auto-throw = Kast terningerne for mig
settings-auto-move = Spil tvungne træk for mig
settings-danger = Vis faren for mine pinde
settings-danger-note = Hvor mange af modstanderens 16 kast der kan slå hver af dem.
settings-sound = Lyd
settings-theme = Tema
theme-auto = Automatisk
theme-light = Lyst
theme-dark = Mørkt
settings-language = Sprog

moves-none = Ingen har kastet endnu.
moves-number = Nr.
moves-player = Spiller
moves-dice = Terninger
moves-moves = Træk
moves-lost = intet træk

share-game-link = Link til hele spillet
share-position-link = Link til denne stilling
share-record = Spilreferat
share-copy = Kopiér
share-download = Hent
share-copied = Kopieret.
share-not-copied = Teksten er markeret, så du selv kan kopiere den.

open-paste = Indsæt et spilreferat, en stilling eller et link
open-text = Åbn
open-file = Åbn en fil

games-score = Resultater mod computeren
games-level = Niveau
games-won = Sejre
games-helped = Sejre med hjælp
games-lost = Nederlag
games-list = Spil
games-none = Her bliver dine spil gemt.
games-more = Vis flere
games-against = Mod { $name }, niveau { $level }
games-between = { $a } mod { $b }
games-unfinished = Ikke færdigt. Spil videre
games-was-helped = Med hjælp.
games-aside =
    { $count ->
        [one] Hent { $count } ulæseligt gemt spil
       *[other] Hent { $count } ulæselige gemte spil
    }
games-clear = Slet alt
games-clear-question = Vil du slette alle spil, resultater og indstillinger fra denne browser?
games-delete = Slet partiet
games-delete-question = Det fjernes fra denne browser og fra stillingen.
games-export = Eksportér alle partier
games-import = Importér partier
games-export-note = Nogle browsere sletter dette efter en uge uden besøg. En eksporteret fil henter det tilbage.
import-done = Partier tilføjet: { $added }. Fandtes i forvejen: { $known }.
import-unreadable = Beskadiget eller fra en nyere version: { $count }.
import-refused = Ikke plads i lageret til: { $count }.
import-foreign = Dette er ikke en hel fil med eksporterede partier.
room-question = Fjern de færdige partier for at få plads til det, du spiller nu. Eksportér dem først, hvis du vil beholde dem. Stillingen bliver stående.
room-drop =
    { $count ->
        [one] Fjern { $count } færdigt parti
       *[other] Fjern { $count } færdige partier
    }
