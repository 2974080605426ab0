lesson-lead = { $number }/{ $count } { $title }.
lesson-solved = Bra!
lesson-missed = Ikke helt.
lesson-next = Neste leksjon
lesson-skip = Hopp over og spill
lesson-how-to-win = Slik vinner du
lesson-play = Spill et parti
exercise-show = Vis meg

lesson-wake = Vekking
lesson-wake-0 = Slå alle motstanderens pinner, så vinner du. Pinner som sover, er smale og matte. Trykk på terningene.
lesson-wake-1 = En X vekker pinnen lengst akter, i den butte enden. Trykk på hullet merket X.
lesson-wake-2 = Pinnen våknet og vendte den brede, lyse siden mot deg. Spill III: trykk på hullet med ring.
lesson-wake-done = Bare X vekker en pinne. X teller som 1, så den kan også flytte en våken pinne ett hull.

lesson-route = Ruten
lesson-route-0 = Pinnene går opp midtraden til baugen og så ned motstanderens rad. Spill begge terningene.
lesson-route-1 = Ved akterenden svinger ruten inn i midtraden igjen. Spill begge terningene.
lesson-route-done = Slik går en pinne rundt og rundt, og den kommer aldri hjem.

lesson-dice = To terninger
lesson-dice-0 = Spill én terning om gangen, med én pinne eller to. Få en pinne i hvert merket hull: trykk på pinnen, så på hullet.
lesson-dice-done = Du velger pinner og rekkefølge. Begge terningene må spilles hvis det går.

lesson-capture = Å slå
lesson-capture-0 = Land på en av motstanderens pinner for å slå den. Du kan hoppe over de andre. Slå to med dette kastet.
lesson-capture-done = Pinnen kan slå hver gang den lander, så rekkefølgen teller. En slått pinne er ute for godt.

lesson-friends = Egne pinner i veien
lesson-friends-0 = En pinne kan verken passere eller lande på sine egne. Rydd vei, og slå så den merkede pinnen.
lesson-friends-done = Pinner som står tett, kommer i veien for hverandre.

lesson-double = Dobbel X
lesson-double-0 = To X-er er et heldig kast. Bruk dem til å vekke to pinner.
lesson-double-1 = Dobbel X gir også et nytt kast. Slå motstanderens pinne i midtraden.
lesson-double-done = Hver dobbel X gir et nytt kast. Andre par er bare to trekk.

lesson-raid = Raidet
lesson-raid-0 = Sovende pinner kan også slås. Gå inn i motstanderens rad og slå to.
lesson-raid-1 = Den merkede pinnen kan ikke slå tilbake: de lenger akter må vekkes først. Slå to til.
lesson-raid-done = En pinne på raid er trygg for de sovende til alle foran den har våknet. Nå kan du reglene.
lesson-previous = Forrige leksjon
puzzle-in-set = Oppgave { $number } · { $set } { $place }/{ $size }.
puzzle-of-date = Oppgaven for { $date }.
puzzle-set-end = Det var den siste i denne serien.
puzzle-more = Flere oppgaver
puzzle-streak = { $count } dager på rad.
fault-no-puzzle = Den oppgaven finnes ikke. Du finner de andre i menyen.
puzzle-list = Alle oppgaver
puzzle-share = Del
puzzle-copied = Kopiert
shared-daily = Daldøsa-oppgaven for { $date }:
shared-puzzle = Daldøsa-oppgave { $number }:
shared-tries =
    { $count ->
        [one] løst på første forsøk.
       *[other] løst på { $count } forsøk.
    }
shared-shown = løst med litt hjelp.
task-question = Finn det beste trekket.
task-how = { $side } skal spille { $dice }. Trykk på en pinne, så på et hull.
task-judging = Sjekker trekket ditt …
task-solved = Riktig!
task-again = Begynn på nytt
