replay-start = Starten.
replay-start-text = Gå framover for å se partiet.
replay-position = En delt stilling.
replay-throw = Kast { $number } av { $count }.
replay-before = Før kast { $number }.
replay-excerpt-text = Gå framover for å følge partiet til kast { $last }.
replay-excerpt-throw = Kast { $number }.
replay-excerpt-end = Kast { $number }, det siste som vises her.
replay-played = { $name } kastet { $dice }: { $moves }.
replay-lost = { $name } kastet { $dice } og kunne ikke flytte.
replay-took =
    { $count ->
        [one] { $name } kastet { $dice } og slo en pinne.
       *[other] { $name } kastet { $dice } og slo { $count } pinner.
    }
replay-threw = { $name } kastet { $dice }.
replay-first = Til starten
replay-back = Forrige kast
replay-forward = Neste kast
replay-last = Til slutten
replay-slider = Kast
replay-play = Spill av
replay-pause = Pause
replay-previous-comment = Forrige kommentar
replay-next-comment = Neste kommentar
prose-open = Les hele teksten
prose-close = Vis brettet
replay-play-on = Spill herfra
replay-players = Velg spillere
analyse = Analyser
