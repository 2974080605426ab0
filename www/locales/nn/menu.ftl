menu-new = Nytt parti
menu-invite = Spel mot ein ven
menu-learn = Lær å spele
menu-puzzles = Oppgåver
menu-moves = Trekk
menu-share = Del partiet
menu-open = Opne eit parti
menu-games = Mine parti
menu-settings = Innstillingar
menu-rules = Reglar
menu-keys = Tastar
menu-resign = Gje opp
cancel = Avbryt
resign-question = Vil du gje opp partiet?
resign-who = Kven gjev opp partiet?
resign-side = { $name } gjev opp

new-opponent = Motstandar
new-human = To spelarar
new-side = Du spelar
new-your-name = Namnet ditt
new-name = Namn på { $side }
new-options = Variantar
new-danish = Dansk brett
new-danish-note = Seksten pinnar kvar.
new-short = Kort parti
new-short-note = Den som har éin pinne att, har tapt. Eit moderne framlegg.
new-start = Start partiet
new-invite = Lag lenkja

settings-speed = Tempo
speed-slow = Roleg
speed-normal = Vanleg
speed-fast = Raskt
speed-instant = Utan pausar
settings-auto-throw = Kast terningane for meg
settings-auto-move = Spel tvungne trekk for meg
settings-danger = Vis kva pinnar som kan bli slegne
settings-danger-note = Talet viser kor mange av dei 16 moglege kasta til motstandaren som kan slå pinnen.
settings-contrast = Enkelt brett med høg kontrast
settings-full-screen = Fullskjerm
settings-theme = Fargar
theme-auto = Automatisk
theme-light = Lyse
theme-dark = Mørke
settings-language = Språk

moves-none = Ingen har kasta enno.
moves-number = Nr.
moves-player = Spelar
moves-dice = Terningar
moves-moves = Trekk
moves-lost = ingen trekk

share-game-link = Lenkje til heile partiet
share-position-link = Lenkje til denne stillinga
share-record = Partifil
share-copy = Kopier
share-download = Last ned
share-copied = Kopiert.
share-not-copied = Teksten er merkt, så du kan kopiere han sjølv.

open-paste = Lim inn ei lenkje, ei stilling eller teksten i ei partifil
open-text = Opne
open-file = Opne ei fil

games-score = Resultat mot maskina
games-level = Motstandar
games-won = Sigrar
games-helped = Sigrar med hjelp
games-lost = Tap
games-list = Parti
games-none = Her blir partia dine lagra.
games-more = Vis fleire
games-against = Mot { $name }, nivå { $level }
games-between = { $a } mot { $b }
games-choose = Din tur
games-send = Ei lenkje skal sendast
games-wait = Ventar på venen din
games-was-helped = Med hjelp.
games-aside =
    { $count ->
        [one] Last ned { $count } skadd parti
       *[other] Last ned { $count } skadde parti
    }
games-clear = Slett alt
games-clear-question = Vil du slette alle parti, resultat og innstillingar frå denne nettlesaren?
games-delete = Slett partiet
games-delete-question = Det blir fjerna frå denne nettlesaren og frå resultata.
games-export = Eksporter alle parti
games-import = Importer parti
games-export-note = Somme nettlesarar slettar dette etter ei veke utan besøk. Ei eksportert fil hentar det tilbake.
import-done = Parti lagde til: { $added }. Fanst frå før: { $known }.
import-unreadable = Skadde eller frå ein nyare versjon: { $count }.
import-refused = Ikkje plass til: { $count }.
import-foreign = Dette er ikkje ei fullstendig fil med eksporterte parti.
room-question = Fjern dei ferdige partia for å få plass til det du spelar no. Eksporter dei først om du vil ta vare på dei. Resultata blir ståande.
room-drop =
    { $count ->
        [one] Fjern { $count } ferdig parti
       *[other] Fjern { $count } ferdige parti
    }
keys-arrows = Gå frå hol til hol, eller bla i eit parti som blir vist
keys-enter-name = Enter, mellomrom
keys-enter = Vel pinnen eller holet
keys-next = Gå til neste val
keys-escape = Slepp pinnen, eller lukk det som er ope
keys-any-name = Alle tastar
keys-any = Spol fram når du ventar
puzzles-solved = Du har løyst { $solved } av { $count }.
puzzles-mixed = Blanda
puzzles-mixed-note = Her er det ikkje eitt prinsipp som avgjer.
puzzles-progress = { $solved } av { $count }
puzzles-daily-note = Det kjem ei ny kvar midnatt.
habit = Vanen som kostar deg mest
habit-games =
    { $count ->
        [one] Frå det siste partiet ditt.
       *[other] Frå dei { $count } siste partia dine.
    }
habit-practise = Oppgåver: { $set }
import-puzzles = Løyste oppgåver lagde til: { $count }.
skill = Kor godt du spelar, uansett terningar
skill-like = Du spelar som { $name }, nivå { $level }.
skill-rough = Det er eit grovt overslag til du har spela meir.
skill-loss = I det siste har eit val i snitt kosta deg { $points } prosentpoeng av vinnarsjansen.
skill-too-few = Spel nokre parti mot maskina utan hjelp, så får du sjå kva nivå du liknar.
skill-measuring = Går gjennom partia dine …
skill-plot = Tap per val i kvart parti, eldste først
skill-note = Kvar prikk er tapet per val i eitt parti, eldste først. Jo høgare oppe, jo betre. Parti med hjelp er ikkje med.
menu-analyse = Analysebrett
new-friend-live = Du får ei lenkje å sende, og treng ingen konto. På denne nettstaden spelar de så direkte.
new-friend-links = De treng ingen konto. På denne nettstaden sender de kvarandre ei lenkje for kvar tur.
menu-withdraw = Trekk invitasjonen
withdraw-question = Ingen har svara enno. Vil du trekkje invitasjonen?
games-withdrawn = Trekt.
games-invited = Invitasjon send
games-on-board = På brettet
games-friend = Mot { $name }, parti { $number }
games-nameless = Mot ein ven, parti { $number }
games-pegs = Pinnar: { $own }–{ $other }
games-delete-running = Partiet er ikkje slutt. Slettar du det, kan det ikkje halde fram, og venen din får ikkje melding.
menu-game = Dette partiet
undo-question = Då blir tapet stroke frå resultata, og ein siger herifrå tel som siger med hjelp.
new-score = Sigrar: { $won }. Tap: { $lost }.
new-human-note = To spelarar byter på ved denne skjermen.
style-1 = Vel ofte eit dårleg trekk, og tapar som regel mot ein som berre slår.
style-2 = Jamgod med ein som slår kvar gong det går an.
style-3 = Bommar av og til, men vinn to av tre parti mot ein som berre slår.
style-4 = Bommar lite, og vinn fire av fem parti mot ein som berre slår.
style-5 = Tenkjer framover, og spelar alltid det beste trekket han finn.
