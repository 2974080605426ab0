side-a = Rød
side-b = Hvid
player-you = Du
player-computer = Computeren
level = Niveau { $level }
level-1 = Skibsdreng
level-2 = Roer
level-3 = Fisker
level-4 = Lods
level-5 = Skipper
pegs =
    { $count ->
        [one] { $count } pind
       *[other] { $count } pinde
    }

throw = Kast
start = Start
undo = Fortryd
hint = Tip
sound = Lyd
menu = Menu
close = Luk
back = Tilbage
retry = Prøv igen
leave = Til mit parti
rematch = Spil igen
review = Gennemgå partiet
next-level = Næste: { $name }
hand-over = Spil færdigt for mig
take-back = Lad mig spille
offer-learn = Lær at spille
daily = Dagens opgave
read-position = Læs stillingen op

lead-turn =
    { $who ->
        [you] Din tur.
        [computer] Computerens tur.
       *[other] { $name } har turen.
    }
lead-starts = { $name } begynder.
lead-wins =
    { $who ->
        [computer] Computeren vinder.
       *[other] { $name } vinder!
    }
contest = Åbningskast: { $high } mod { $low }.
goal = Slå alle modstanderens pinde, så vinder du.
prompt-begin = Tryk på terningerne.
prompt-throw = Tryk på terningerne for at kaste.
prompt-throwAgain = Dobbelt { $x } giver et nyt kast.
prompt-throwing = Terningerne ruller.
prompt-lostAsleep = Intet træk: kun { $x } kan vække en pind.
prompt-lostBlocked = Intet træk: egne pinde står i vejen for alle de vågne.
prompt-forced = Der er kun én mulighed, så den spilles for dig.
prompt-choosePeg =
    { $count ->
        [1] Vælg en markeret pind, og spil { $first }.
       *[other] Vælg en markeret pind, og spil { $first } og { $second }, én ad gangen.
    }
prompt-choosePegToCapture = Vælg en markeret pind. En af dem kan slå.
prompt-choosePegToWake = Vælg en markeret pind. { $x } kan vække en, der sover.
prompt-chooseTarget = Tryk på et hul med ring for at flytte derhen.
prompt-chooseTargetToWake = Tryk på et hul med ring for at vække pinden.
prompt-computer =
    { $count ->
        [1] Den mangler at spille { $first }.
       *[other] Den kastede { $first } og { $second }.
    }
prompt-handedOver = Computeren spiller færdigt for begge sider.
prompt-onShow = Dette parti kan du kun se på.
over-all = { $name } har ingen pinde tilbage.
over-short = { $name } har kun én pind tilbage.
over-resigned = { $name } gav op.
hint-thinking = Leder efter det bedste træk …
helped = Det tæller som en sejr med hjælp.
hurry-asleep = Venter på et { $x }.
hurry-run = Intet at vælge endnu.
hurry-hunt = Jagten på sidste pind!
hurry-skip = Tryk for at spole frem.
tip-asleep = Dine pinde sover, til du kaster et { $x }.
tip-wake = { $x } tæller som 1 og vækker en pind.
tip-awake = En vågen pind viser sin brede, lyse side. Alle terninger kan flytte den.
tip-double =
    { $who ->
        [you] Dobbelt { $x } gav dig et kast mere.
        [computer] Dobbelt { $x } gav computeren et kast mere.
       *[other] Dobbelt { $x } gav { $name } et kast mere.
    }
tip-capture = En pind, som modstanderen lander på, er slået for altid, også hvis den sover.
tip-prow = Ved forstævnen drejer dine pinde ned ad modstanderens række.

illegal-game-over = Partiet er slut.
illegal-not-thrown = Kast terningerne først.
illegal-already-thrown = Terningerne er allerede kastet.
illegal-no-such-hole = Brættet har intet hul { $subject }.
illegal-no-peg = Der står ingen pind i { $subject }.
illegal-enemy-peg = Den pind tilhører modstanderen.
illegal-not-first-sleeper = Kun den sovende pind længst agter kan vækkes.
illegal-asleep = Pinden sover. { $x } vækker den og flytter den ét hul.
illegal-out-of-reach = Pinden kan ikke nå dertil med kastet.
illegal-lands-on-friend = En pind kan ikke lande på en af sine egne.
illegal-passes-friend = En pind kan ikke gå forbi en af sine egne.
illegal-strands = Så kan { $subject } ikke spilles, og begge terninger skal bruges.
illegal-nothing-to-capture = Der er intet at slå i { $subject }.
illegal-must-play = { $subject } kan spilles og skal derfor bruges.
illegal-not-your-turn = Det er ikke din tur.
illegal-no-peg-chosen = Vælg først en markeret pind.
illegal-order-matters = Her betyder rækkefølgen noget, så spil én terning ad gangen.
illegal-past-limit = Et parti kan højst have 10.000 kast.

board = Brættet
keys = Række a og række b er hjemmerækkerne, og række m er midterrækken. Hullerne er nummereret fra agter. Piletasterne går mellem hullerne, og Enter eller mellemrum vælger. N går til næste valg, T kaster, og P læser stillingen op.
figure = Et daldøsabræt.
hole-empty = tomt
hole-awake =
    { $who ->
        [you] din pind, vågen
        [computer] computerens pind, vågen
       *[other] pind, der tilhører { $name }, vågen
    }
hole-asleep =
    { $who ->
        [you] din pind, sover
        [computer] computerens pind, sover
       *[other] pind, der tilhører { $name }, sover
    }
hole-reaches = kan gå til { $holes }
hole-capturing = { $hole } og slå
hole-target = flyt hertil
hole-target-capture = slå her
hole-danger = kan slås med { $count } af 16 kast
position-side =
    { $name }: { $count ->
        [one] { $count } pind
       *[other] { $count } pinde
    }. Vågne: { $awake }. Sovende: { $asleep }.
position-none = ingen
position-dice = Terninger at spille: { $dice }.
news-threw = { $name } kastede { $first } og { $second }.
news-moved = { $name } flyttede fra { $first } til { $second }.
news-woke = { $name } vækkede pinden i { $first } og flyttede den til { $second }.
news-captured = Pinden i { $first } er slået.
news-passed = Turen går videre.
news-earlier = Der gik { $count } kast.
news-lost =
    { $count ->
        [one] { $name } mistede { $count } pind.
       *[other] { $name } mistede { $count } pinde.
    }

fault-load = Noget kunne ikke indlæses. Tjek forbindelsen, og prøv igen.
fault-crash = Spillet standsede på grund af en fejl hos os. Du kan fortsætte, hvor du var.
recover = Fortsæt
engine-failed = Computeren kunne ikke indlæses. Partiet er ikke gået tabt.
keep-failed = Browseren gemmer ikke partiet. Du kan spille videre, men det forsvinder, når du lukker siden.
keep-damaged = Noget, der var gemt her, er beskadiget. Det er lagt til side, urørt.
keep-newer = Noget her er gemt af en nyere version. Det er lagt til side, urørt.
keep-full = Lageret er fuldt, så partiet bliver ikke gemt.
keep-room = Gør plads
keep-followed = Partiet er fortsat i en anden fane. Brættet er opdateret.
keep-forked = Partiet er også fortsat i en anden fane, så dette er nu en kopi. Begge ligger i Mine partier.
figure-marks = Markeret: { $holes }.
figure-arrow = En pil fra { $from } til { $to }.
figure-route = Ruten er tegnet for { $side }.
loading = Indlæser …
loading-size = Indlæser … { $size } kB indtil nu.
alert-choose = Din tur
alert-send = Et link at sende
alert-resigned = Din ven har opgivet
alert-ended = Et parti er slut
menu-waiting = Menu. Partier, der venter på dig: { $count }
press-peg = Tryk på en markeret pind.
press-hole = Tryk på et hul med ring.
story-comeback =
    { $own ->
        [one] Partiet vendte, fra én pind mod { $other }.
       *[other] Partiet vendte, fra { $own } pinde mod { $other }.
    }
story-flawless = Og det uden at miste en eneste pind.
story-narrow = Uden en eneste pind tilovers.
story-plain = Med { $pegs } pinde tilbage, i kast { $throws }.
