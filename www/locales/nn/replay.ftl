replay-start = Starten.
replay-start-text = Gå framover for å sjå partiet.
replay-position = Ei delt stilling.
replay-throw = Kast { $number } av { $count }.
replay-played = { $name } kasta { $dice }: { $moves }.
replay-lost = { $name } kasta { $dice } og kunne ikkje flytte.
replay-took =
    { $count ->
        [one] { $name } kasta { $dice } og slo ein pinne.
       *[other] { $name } kasta { $dice } og slo { $count } pinnar.
    }
replay-threw = { $name } kasta { $dice }.
replay-first = Til starten
replay-back = Førre kast
replay-forward = Neste kast
replay-last = Til slutten
replay-slider = Kast
replay-play-on = Spel herifrå
replay-players = Vel spelarar
analyse = Analyser
