lesson-lead = { $number }/{ $count } { $title }.
lesson-solved = Bra!
lesson-missed = Ikkje heilt.
lesson-next = Neste leksjon
lesson-skip = Hopp over og spel
lesson-how-to-win = Slik vinn du
lesson-play = Spel eit parti
exercise-show = Vis meg

lesson-wake = Vekking
lesson-wake-0 = Slå alle pinnane til motstandaren, så vinn du. Pinnar som søv, er smale og matte. Trykk på terningane.
lesson-wake-1 = Ein X vekkjer pinnen lengst akter, i den butte enden. Trykk på holet merkt X.
lesson-wake-2 = Pinnen vakna og vende den breie, lyse sida mot deg. Spel III: trykk på holet med ring.
lesson-wake-done = Berre X vekkjer ein pinne. X tel som 1, så han kan òg flytte ein vaken pinne eitt hol.

lesson-route = Ruta
lesson-route-0 = Pinnane går opp midtrada til baugen og så ned rada til motstandaren. Spel begge terningane.
lesson-route-1 = Ved akterenden svingar ruta inn i midtrada att. Spel begge terningane.
lesson-route-done = Slik går ein pinne rundt og rundt, og han kjem aldri heim.

lesson-dice = To terningar
lesson-dice-0 = Spel éin terning om gongen, med éin pinne eller to. Få ein pinne i kvart merkt hol: trykk på pinnen, så på holet.
lesson-dice-done = Du vel pinnar og rekkjefølgje. Begge terningane må spelast om det går.

lesson-capture = Å slå
lesson-capture-0 = Land på ein av pinnane til motstandaren for å slå han. Du kan hoppe over dei andre. Slå to med dette kastet.
lesson-capture-done = Pinnen kan slå kvar gong han landar, så rekkjefølgja tel. Ein slegen pinne er ute for godt.

lesson-friends = Eigne pinnar i vegen
lesson-friends-0 = Ein pinne kan korkje passere eller lande på sine eigne. Rydd veg, og slå så den merkte pinnen.
lesson-friends-done = Pinnar som står tett, kjem i vegen for kvarandre.

lesson-double = Dobbel X
lesson-double-0 = To X-ar er eit heldig kast. Bruk dei til å vekkje to pinnar.
lesson-double-1 = Dobbel X gjev òg eit nytt kast. Slå pinnen til motstandaren i midtrada.
lesson-double-done = Kvar dobbel X gjev eit nytt kast. Andre par er berre to trekk.

lesson-raid = Raidet
lesson-raid-0 = Sovande pinnar kan òg slåast. Gå inn i rada til motstandaren og slå to.
lesson-raid-1 = Den merkte pinnen kan ikkje slå tilbake: dei lenger akter må vekkjast først. Slå to til.
lesson-raid-done = Ein pinne på raid er trygg for dei sovande til alle framfor han har vakna. No kan du reglane.
lesson-previous = Førre leksjon
puzzle-in-set = Oppgåve { $number } · { $set } { $place }/{ $size }.
puzzle-of-date = Oppgåva for { $date }.
puzzle-set-end = Det var den siste i denne serien.
puzzle-more = Fleire oppgåver
puzzle-streak = { $count } dagar på rad.
fault-no-puzzle = Den oppgåva finst ikkje. Du finn dei andre i menyen.
puzzle-list = Alle oppgåver
puzzle-share = Del
puzzle-copied = Kopiert
shared-daily = Daldøsa-oppgåva for { $date }:
shared-puzzle = Daldøsa-oppgåve { $number }:
shared-tries =
    { $count ->
        [one] løyst på første forsøk.
       *[other] løyst på { $count } forsøk.
    }
shared-shown = løyst med litt hjelp.
task-question = Finn det beste trekket.
task-how = { $side } skal spele { $dice }. Trykk på ein pinne, så på eit hol.
task-judging = Sjekkar trekket ditt …
task-solved = Rett!
task-again = Byrj på nytt
