side-a = Rød
side-b = Hvit
player-you = Du
player-computer = Maskinen
level = Nivå { $level }
level-1 = Skårunge
level-2 = Roer
level-3 = Fisker
level-4 = Los
level-5 = Høvedsmann
pegs =
    { $count ->
        [one] { $count } pinne
       *[other] { $count } pinner
    }

throw = Kast
start = Start
undo = Angre
hint = Tips
sound = Lyd
menu = Meny
close = Lukk
back = Tilbake
retry = Prøv igjen
leave = Til partiet mitt
rematch = Spill igjen
review = Gå gjennom partiet
next-level = Neste: { $name }
hand-over = Spill ferdig for meg
take-back = La meg spille
offer-learn = Lær å spille
daily = Dagens oppgave
read-position = Les opp stillingen

lead-turn =
    { $who ->
        [you] Din tur.
        [computer] Maskinens tur.
       *[other] { $name } har turen.
    }
lead-starts = { $name } begynner.
lead-wins =
    { $who ->
        [computer] Maskinen vinner.
       *[other] { $name } vinner!
    }
contest = Åpningskast: { $high } mot { $low }.
goal = Slå alle motstanderens pinner, så vinner du.
prompt-begin = Trykk på terningene.
prompt-throw = Trykk på terningene for å kaste.
prompt-throwAgain = Dobbel { $x } gir et nytt kast.
prompt-throwing = Terningene ruller.
prompt-lostAsleep = Ingen trekk: bare { $x } kan vekke en pinne.
prompt-lostBlocked = Ingen trekk: egne pinner står i veien for alle de våkne.
prompt-forced = Det er bare én mulighet, så den spilles for deg.
prompt-choosePeg =
    { $count ->
        [1] Velg en merket pinne og spill { $first }.
       *[other] Velg en merket pinne og spill { $first } og { $second }, én om gangen.
    }
prompt-choosePegToCapture = Velg en merket pinne. En av dem kan slå.
prompt-choosePegToWake = Velg en merket pinne. { $x } kan vekke en som sover.
prompt-chooseTarget = Trykk på et hull med ring for å flytte dit.
prompt-chooseTargetToWake = Trykk på et hull med ring for å vekke pinnen.
prompt-computer =
    { $count ->
        [1] Den har { $first } igjen å spille.
       *[other] Den kastet { $first } og { $second }.
    }
prompt-handedOver = Maskinen spiller ferdig for begge sider.
prompt-onShow = Dette partiet kan du bare se på.
over-all = { $name } har ingen pinner igjen.
over-short = { $name } har bare én pinne igjen.
over-resigned = { $name } ga opp.
hint-thinking = Leter etter det beste trekket …
helped = Det teller som seier med hjelp.
hurry-asleep = Venter på en { $x }.
hurry-run = Ikke noe å velge ennå.
hurry-hunt = Jakten på siste pinne!
hurry-skip = Trykk for å spole fram.
tip-asleep = Pinnene dine sover til du kaster en { $x }.
tip-wake = { $x } teller som 1 og vekker en pinne.
tip-awake = En våken pinne viser den brede, lyse siden. Alle terninger kan flytte den.
tip-double =
    { $who ->
        [you] Din doble { $x } ga deg et kast til.
        [computer] Maskinens doble { $x } ga den et kast til.
       *[other] Dobbel { $x } ga { $name } et kast til.
    }
tip-capture = En pinne som motstanderen lander på, er slått for godt, også om den sover.
tip-prow = Ved baugen svinger pinnene dine ned motstanderens rad.

illegal-game-over = Partiet er slutt.
illegal-not-thrown = Kast terningene først.
illegal-already-thrown = Terningene er allerede kastet.
illegal-no-such-hole = Brettet har ikke noe hull { $subject }.
illegal-no-peg = Det står ingen pinne i { $subject }.
illegal-enemy-peg = Den pinnen tilhører motstanderen.
illegal-not-first-sleeper = Bare den sovende pinnen lengst akter kan vekkes.
illegal-asleep = Pinnen sover. { $x } vekker den og flytter den ett hull.
illegal-out-of-reach = Pinnen kommer ikke dit med dette kastet.
illegal-lands-on-friend = En pinne kan ikke lande på en av sine egne.
illegal-passes-friend = En pinne kan ikke gå forbi en av sine egne.
illegal-strands = Da kan ikke { $subject } spilles, og begge terningene må brukes.
illegal-nothing-to-capture = Det er ingenting å slå i { $subject }.
illegal-must-play = { $subject } kan spilles, og må da brukes.
illegal-not-your-turn = Det er ikke din tur.
illegal-no-peg-chosen = Velg en merket pinne først.
illegal-order-matters = Her betyr rekkefølgen noe, så spill én terning om gangen.
illegal-past-limit = Et parti kan ha høyst 10 000 kast.

board = Brettet
keys = Rad a og rad b er hjemmeradene, og rad m er midtraden. Hullene er nummerert fra akter. Piltastene går mellom hullene, og Enter eller mellomrom velger. N går til neste valg, T kaster, og P leser opp stillingen.
figure = Et daldøsabrett.
hole-empty = tomt
hole-awake =
    { $who ->
        [you] din pinne, våken
        [computer] maskinens pinne, våken
       *[other] pinnen til { $name }, våken
    }
hole-asleep =
    { $who ->
        [you] din pinne, sover
        [computer] maskinens pinne, sover
       *[other] pinnen til { $name }, sover
    }
hole-reaches = kan gå til { $holes }
hole-capturing = { $hole } og slå
hole-target = flytt hit
hole-target-capture = slå her
hole-danger = kan bli slått med { $count } av 16 kast
position-side =
    { $name }: { $count ->
        [one] { $count } pinne
       *[other] { $count } pinner
    }. Våkne: { $awake }. Sovende: { $asleep }.
position-none = ingen
position-dice = Terninger å spille: { $dice }.
news-threw = { $name } kastet { $first } og { $second }.
news-moved = { $name } flyttet fra { $first } til { $second }.
news-woke = { $name } vekket pinnen i { $first } og flyttet den til { $second }.
news-captured = Pinnen i { $first } er slått.
news-passed = Turen går videre.
news-earlier = Det gikk { $count } kast.
news-lost =
    { $count ->
        [one] { $name } mistet { $count } pinne.
       *[other] { $name } mistet { $count } pinner.
    }

fault-load = Noe kunne ikke lastes. Sjekk nettet og prøv igjen.
fault-crash = Spillet stoppet på grunn av en feil hos oss. Du kan fortsette der du var.
recover = Fortsett
engine-failed = Maskinen kunne ikke lastes. Partiet er ikke gått tapt.
keep-failed = Nettleseren lagrer ikke partiet. Du kan spille videre, men det forsvinner når du lukker siden.
keep-damaged = Noe som var lagret her, er skadet. Det er lagt til side, urørt.
keep-newer = Noe her er lagret av en nyere versjon. Det er lagt til side, urørt.
keep-full = Lagringsplassen er full, så partiet blir ikke lagret.
keep-room = Frigjør plass
keep-followed = Partiet har gått videre i en annen fane. Brettet er oppdatert.
keep-forked = Partiet har også gått videre i en annen fane, så dette er nå en kopi. Begge ligger i Mine partier.
figure-marks = Merket: { $holes }.
figure-arrow = En pil fra { $from } til { $to }.
figure-route = Ruten er tegnet for { $side }.
loading = Laster …
loading-size = Laster … { $size } kB så langt.
alert-choose = Din tur
alert-send = En lenke å sende
alert-resigned = Vennen din har gitt opp
alert-ended = Et parti er slutt
menu-waiting = Meny. Partier som venter på deg: { $count }
press-peg = Trykk på en merket pinne.
press-hole = Trykk på et hull med ring.
story-comeback =
    { $own ->
        [one] Partiet snudde, fra én pinne mot { $other }.
       *[other] Partiet snudde, fra { $own } pinner mot { $other }.
    }
story-flawless = Og det uten å miste en eneste pinne.
story-narrow = Uten en eneste pinne til overs.
story-plain = Med { $pegs } pinner igjen, i kast { $throws }.
