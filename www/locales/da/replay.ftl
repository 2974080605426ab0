replay-start = Starten.
replay-start-text = Gå fremad for at se partiet.
replay-position = En delt stilling.
replay-throw = Kast { $number } af { $count }.
replay-before = Før kast { $number }.
replay-excerpt-text = Gå fremad for at følge partiet til kast { $last }.
replay-excerpt-throw = Kast { $number }.
replay-excerpt-end = Kast { $number }, det sidste, der vises her.
replay-played = { $name } kastede { $dice }: { $moves }.
replay-lost = { $name } kastede { $dice } og kunne ikke flytte.
replay-took =
    { $count ->
        [one] { $name } kastede { $dice } og slog en pind.
       *[other] { $name } kastede { $dice } og slog { $count } pinde.
    }
replay-threw = { $name } kastede { $dice }.
replay-first = Til starten
replay-back = Forrige kast
replay-forward = Næste kast
replay-last = Til slutningen
replay-slider = Kast
replay-play = Afspil
replay-pause = Pause
replay-previous-comment = Forrige kommentar
replay-next-comment = Næste kommentar
prose-open = Læs hele teksten
prose-close = Vis brættet
replay-play-on = Spil herfra
replay-players = Vælg spillere
analyse = Analysér
