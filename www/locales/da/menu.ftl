menu-new = Nyt parti
menu-invite = Spil mod en ven
menu-learn = Lær at spille
menu-puzzles = Opgaver
menu-moves = Træk
menu-share = Del partiet
menu-open = Åbn et parti
menu-games = Mine partier
menu-settings = Indstillinger
menu-rules = Regler
menu-keys = Taster
menu-resign = Giv op
cancel = Annuller
resign-question = Vil du opgive partiet?
resign-who = Hvem opgiver partiet?
resign-side = { $name } giver op

new-opponent = Modstander
new-human = To spillere
new-side = Du spiller
new-your-name = Dit navn
new-name = Navn på { $side }
new-options = Varianter
new-danish = Dansk bræt
new-danish-note = Seksten pinde hver.
new-short = Kort parti
new-short-note = Den, der har én pind tilbage, har tabt. Et moderne forslag.
new-start = Start partiet
new-invite = Lav linket

settings-speed = Tempo
speed-slow = Langsomt
speed-normal = Normalt
speed-fast = Hurtigt
speed-instant = Uden pauser
settings-auto-throw = Kast terningerne for mig
settings-auto-move = Spil tvungne træk for mig
settings-danger = Vis, hvilke pinde der kan blive slået
settings-danger-note = Tallet viser, hvor mange af modstanderens 16 mulige kast der kan slå pinden.
settings-contrast = Enkelt bræt med høj kontrast
settings-full-screen = Fuld skærm
settings-theme = Farver
theme-auto = Automatisk
theme-light = Lyse
theme-dark = Mørke
settings-language = Sprog

moves-none = Ingen har kastet endnu.
moves-number = Nr.
moves-player = Spiller
moves-dice = Terninger
moves-moves = Træk
moves-lost = intet træk

share-game-link = Link til hele partiet
share-position-link = Link til denne stilling
share-record = Partifil
share-copy = Kopiér
share-download = Hent
share-copied = Kopieret.
share-not-copied = Teksten er markeret, så du selv kan kopiere den.

open-paste = Indsæt et link, en stilling eller teksten fra en partifil
open-text = Åbn
open-file = Åbn en fil

games-score = Resultater mod computeren
games-level = Modstander
games-won = Sejre
games-helped = Sejre med hjælp
games-lost = Nederlag
games-list = Partier
games-none = Her bliver dine partier gemt.
games-more = Vis flere
games-against = Mod { $name }, niveau { $level }
games-between = { $a } mod { $b }
games-choose = Din tur
games-send = Et link skal sendes
games-wait = Venter på din ven
games-was-helped = Med hjælp.
games-aside =
    { $count ->
        [one] Hent { $count } beskadiget parti
       *[other] Hent { $count } beskadigede partier
    }
games-clear = Slet alt
games-clear-question = Vil du slette alle partier, resultater og indstillinger fra denne browser?
games-delete = Slet partiet
games-delete-question = Det fjernes fra denne browser og fra resultaterne.
games-export = Eksportér alle partier
games-import = Importér partier
games-export-note = Nogle browsere sletter dette efter en uge uden besøg. En eksporteret fil henter det tilbage.
import-done = Partier tilføjet: { $added }. Fandtes i forvejen: { $known }.
import-unreadable = Beskadiget eller fra en nyere version: { $count }.
import-refused = Ikke plads i lageret til: { $count }.
import-foreign = Dette er ikke en komplet fil med eksporterede partier.
room-question = Fjern de færdige partier for at få plads til det, du spiller nu. Eksportér dem først, hvis du vil beholde dem. Resultaterne bliver stående.
room-drop =
    { $count ->
        [one] Fjern { $count } færdigt parti
       *[other] Fjern { $count } færdige partier
    }
keys-arrows = Gå fra hul til hul, eller bladr i et parti, der vises
keys-enter-name = Enter, mellemrum
keys-enter = Vælg pinden eller hullet
keys-next = Gå til næste valg
keys-escape = Slip pinden, eller luk det, der er åbent
keys-any-name = Alle taster
keys-any = Spol frem, når du venter
puzzles-solved = Du har løst { $solved } af { $count }.
puzzles-mixed = Blandet
puzzles-mixed-note = Her er det ikke ét princip, der afgør det.
puzzles-progress = { $solved } af { $count }
puzzles-daily-note = Der kommer en ny hver midnat.
habit = Din dyreste vane
habit-games =
    { $count ->
        [one] Fra dit seneste parti.
       *[other] Fra dine seneste { $count } partier.
    }
habit-practise = Opgaver: { $set }
import-puzzles = Løste opgaver tilføjet: { $count }.
skill = Hvor godt du spiller, uanset terningerne
skill-like = Du spiller som { $name }, niveau { $level }.
skill-rough = Det er et groft skøn, indtil du har spillet mere.
skill-loss = På det seneste har et valg i snit kostet dig { $points } procentpoint af vinderchancen.
skill-too-few = Spil nogle partier mod computeren uden hjælp, og se, hvilket niveau du ligner.
skill-measuring = Gennemgår dine partier …
skill-plot = Tab pr. valg i hvert parti, ældste først
skill-note = Hver prik er tabet pr. valg i ét parti, ældste først. Jo højere oppe, jo bedre. Partier med hjælp er ikke med.
menu-analyse = Analysebræt
new-friend-live = Du får et link at sende og behøver ingen konto. På dette websted spiller I derefter direkte.
new-friend-links = I behøver ingen konto. På dette websted sender I hinanden et link for hver tur.
menu-withdraw = Træk invitationen tilbage
withdraw-question = Ingen har svaret endnu. Vil du trække invitationen tilbage?
games-withdrawn = Trukket tilbage.
games-invited = Invitation sendt
games-on-board = På brættet
games-friend = Mod { $name }, parti { $number }
games-nameless = Mod en ven, parti { $number }
games-pegs = Pinde: { $own }–{ $other }
games-delete-running = Partiet er ikke slut. Sletter du det, kan det ikke fortsætte, og din ven får ikke besked.
menu-game = Dette parti
undo-question = Så fjernes nederlaget fra resultaterne, og en sejr herfra tæller som sejr med hjælp.
new-score = Sejre: { $won }. Nederlag: { $lost }.
new-human-note = To spillere skiftes ved denne skærm.
style-1 = Vælger ofte et dårligt træk og taber som regel til en, der bare slår.
style-2 = Jævnbyrdig med en, der slår, hver gang det er muligt.
style-3 = Fejler nu og da, men vinder to af tre partier mod en, der bare slår.
style-4 = Fejler kun lidt og vinder fire af fem partier mod en, der bare slår.
style-5 = Tænker frem og spiller altid det bedste træk, han kan finde.
