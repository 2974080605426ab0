side-a = Raud
side-b = Kvit
player-you = Du
player-computer = Maskina
level = Nivå { $level }
level-1 = Skårunge
level-2 = Roar
level-3 = Fiskar
level-4 = Los
level-5 = Høvedsmann
pegs =
    { $count ->
        [one] { $count } pinne
       *[other] { $count } pinnar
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
rematch = Spel igjen
review = Gå gjennom partiet
next-level = Neste: { $name }
hand-over = Spel ferdig for meg
take-back = Lat meg spele
offer-learn = Lær å spele
daily = Dagens oppgåve
read-position = Les opp stillinga

lead-turn =
    { $who ->
        [you] Din tur.
        [computer] Maskina har turen.
       *[other] { $name } har turen.
    }
lead-starts = { $name } byrjar.
lead-wins =
    { $who ->
        [computer] Maskina vinn.
       *[other] { $name } vinn!
    }
contest = Opningskast: { $high } mot { $low }.
goal = Slå alle pinnane til motstandaren, så vinn du.
prompt-begin = Trykk på terningane.
prompt-throw = Trykk på terningane for å kaste.
prompt-throwAgain = Dobbel { $x } gjev eit nytt kast.
prompt-throwing = Terningane rullar.
prompt-lostAsleep = Ingen trekk: berre { $x } kan vekkje ein pinne.
prompt-lostBlocked = Ingen trekk: eigne pinnar står i vegen for alle dei vakne.
prompt-forced = Det er berre eitt val, så det blir spela for deg.
prompt-choosePeg =
    { $count ->
        [1] Vel ein merkt pinne og spel { $first }.
       *[other] Vel ein merkt pinne og spel { $first } og { $second }, éin om gongen.
    }
prompt-choosePegToCapture = Vel ein merkt pinne. Ein av dei kan slå.
prompt-choosePegToWake = Vel ein merkt pinne. { $x } kan vekkje ein som søv.
prompt-chooseTarget = Trykk på eit hol med ring for å flytte dit.
prompt-chooseTargetToWake = Trykk på eit hol med ring for å vekkje pinnen.
prompt-computer =
    { $count ->
        [1] Ho har { $first } att å spele.
       *[other] Ho kasta { $first } og { $second }.
    }
prompt-handedOver = Maskina spelar ferdig for begge sider.
prompt-onShow = Dette partiet kan du berre sjå på.
over-all = { $name } har ingen pinnar att.
over-short = { $name } har berre éin pinne att.
over-resigned = { $name } gav opp.
hint-thinking = Leitar etter det beste trekket …
helped = Det tel som siger med hjelp.
hurry-asleep = Ventar på ein { $x }.
hurry-run = Ikkje noko å velje enno.
hurry-hunt = Jakta på siste pinne!
hurry-skip = Trykk for å spole fram.
tip-asleep = Pinnane dine søv til du kastar ein { $x }.
tip-wake = { $x } tel som 1 og vekkjer ein pinne.
tip-awake = Ein vaken pinne viser den breie, lyse sida. Alle terningar kan flytte han.
tip-double =
    { $who ->
        [you] Dobbel { $x } gav deg eit kast til.
        [computer] Dobbel { $x } gav maskina eit kast til.
       *[other] Dobbel { $x } gav { $name } eit kast til.
    }
tip-capture = Ein pinne som motstandaren landar på, er slegen for godt, òg om han søv.
tip-prow = Ved baugen svingar pinnane dine ned rada til motstandaren.

illegal-game-over = Partiet er slutt.
illegal-not-thrown = Kast terningane først.
illegal-already-thrown = Terningane er alt kasta.
illegal-no-such-hole = Brettet har ikkje noko hol { $subject }.
illegal-no-peg = Det står ingen pinne i { $subject }.
illegal-enemy-peg = Den pinnen høyrer til motstandaren.
illegal-not-first-sleeper = Berre den sovande pinnen lengst akter kan vekkjast.
illegal-asleep = Pinnen søv. { $x } vekkjer han og flyttar han eitt hol.
illegal-out-of-reach = Pinnen kjem ikkje dit med dette kastet.
illegal-lands-on-friend = Ein pinne kan ikkje lande på ein av sine eigne.
illegal-passes-friend = Ein pinne kan ikkje gå forbi ein av sine eigne.
illegal-strands = Då kan ikkje { $subject } spelast, og begge terningane må brukast.
illegal-nothing-to-capture = Det er ingenting å slå i { $subject }.
illegal-must-play = { $subject } kan spelast, og må då brukast.
illegal-not-your-turn = Det er ikkje din tur.
illegal-no-peg-chosen = Vel ein merkt pinne først.
illegal-order-matters = Her har rekkjefølgja noko å seie, så spel éin terning om gongen.
illegal-past-limit = Eit parti kan ha høgst 10 000 kast.

board = Brettet
keys = Rad a og rad b er heimeradene, og rad m er midtrada. Hola er nummererte frå akter. Piltastane går mellom hola, og Enter eller mellomrom vel. N går til neste val, T kastar, og P les opp stillinga.
figure = Eit daldøsabrett.
hole-empty = tomt
hole-awake =
    { $who ->
        [you] din pinne, vaken
        [computer] pinnen til maskina, vaken
       *[other] pinnen til { $name }, vaken
    }
hole-asleep =
    { $who ->
        [you] din pinne, søv
        [computer] pinnen til maskina, søv
       *[other] pinnen til { $name }, søv
    }
hole-reaches = kan gå til { $holes }
hole-capturing = { $hole } og slå
hole-target = flytt hit
hole-target-capture = slå her
hole-danger = kan bli slegen med { $count } av 16 kast
position-side =
    { $name }: { $count ->
        [one] { $count } pinne
       *[other] { $count } pinnar
    }. Vakne: { $awake }. Sovande: { $asleep }.
position-none = ingen
position-dice = Terningar å spele: { $dice }.
news-threw = { $name } kasta { $first } og { $second }.
news-moved = { $name } flytta frå { $first } til { $second }.
news-woke = { $name } vekte pinnen i { $first } og flytta han til { $second }.
news-captured = Pinnen i { $first } er slegen.
news-passed = Turen går vidare.
news-earlier = Det gjekk { $count } kast.
news-lost =
    { $count ->
        [one] { $name } miste { $count } pinne.
       *[other] { $name } miste { $count } pinnar.
    }

fault-load = Noko kunne ikkje lastast. Sjekk nettet og prøv igjen.
fault-crash = Spelet stoppa på grunn av ein feil hos oss. Du kan halde fram der du var.
recover = Hald fram
engine-failed = Maskina kunne ikkje lastast. Partiet er ikkje gått tapt.
keep-failed = Nettlesaren lagrar ikkje partiet. Du kan spele vidare, men det forsvinn når du lukkar sida.
keep-damaged = Noko som var lagra her, er skadd. Det er lagt til side, urørt.
keep-newer = Noko her er lagra av ein nyare versjon. Det er lagt til side, urørt.
keep-full = Lagringsplassen er full, så partiet blir ikkje lagra.
keep-room = Frigjer plass
keep-followed = Partiet har gått vidare i ei anna fane. Brettet er oppdatert.
keep-forked = Partiet har òg gått vidare i ei anna fane, så dette er no ein kopi. Begge ligg i Mine parti.
figure-marks = Merkt: { $holes }.
figure-arrow = Ei pil frå { $from } til { $to }.
figure-route = Ruta er teikna for { $side }.
loading = Lastar …
loading-size = Lastar … { $size } kB så langt.
alert-choose = Din tur
alert-send = Ei lenkje å sende
alert-resigned = Venen din har gjeve opp
alert-ended = Eit parti er slutt
menu-waiting = Meny. Parti som ventar på deg: { $count }
press-peg = Trykk på ein merkt pinne.
press-hole = Trykk på eit hol med ring.
story-comeback =
    { $own ->
        [one] Partiet snudde, frå éin pinne mot { $other }.
       *[other] Partiet snudde, frå { $own } pinnar mot { $other }.
    }
story-flawless = Og det utan å miste ein einaste pinne.
story-narrow = Utan ein einaste pinne til overs.
story-plain = Med { $pegs } pinnar att, i kast { $throws }.
