replay-start = Starten.
replay-start-text = Gå framover for å sjå partiet.
replay-position = Ei delt stilling.
replay-throw = Kast { $number } av { $count }.
replay-before = Før kast { $number }.
replay-excerpt-text = Gå framover for å følgje partiet til kast { $last }.
replay-excerpt-throw = Kast { $number }.
replay-excerpt-end = Kast { $number }, det siste som blir vist her.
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
replay-play = Spel av
replay-pause = Pause
replay-previous-comment = Førre kommentar
replay-next-comment = Neste kommentar
prose-open = Les heile teksten
prose-close = Vis brettet
replay-play-on = Spel herifrå
replay-players = Vel spelarar
analyse = Analyser
