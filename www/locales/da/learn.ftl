lesson-lead = { $number }/{ $count } { $title }.
lesson-solved = Flot!
lesson-missed = Ikke helt.
lesson-next = Næste lektion
lesson-skip = Spring over og spil
lesson-how-to-win = Sådan vinder du
lesson-play = Spil et parti
exercise-show = Vis mig det

lesson-wake = At vække
lesson-wake-0 = Slå alle modstanderens pinde, så vinder du. Sovende pinde er smalle og matte. Tryk på terningerne.
lesson-wake-1 = Et X vækker pinden længst agter, i den stumpe ende. Tryk på hullet med X.
lesson-wake-2 = Pinden vågnede og vendte sin brede, lyse side mod dig. Spil III: tryk på hullet med ring.
lesson-wake-done = Kun X vækker en pind. X tæller som 1, så det kan også flytte en vågen pind ét hul.

lesson-route = Ruten
lesson-route-0 = Pindene går op ad midterrækken til forstævnen og så ned ad modstanderens række. Spil begge terninger.
lesson-route-1 = Ved agterenden drejer ruten ind i midterrækken igen. Spil begge terninger.
lesson-route-done = Sådan går en pind rundt og rundt, og den kommer aldrig hjem.

lesson-dice = To terninger
lesson-dice-0 = Spil én terning ad gangen, med én pind eller to. Få en pind i hvert markeret hul: tryk på pinden, så på hullet.
lesson-dice-done = Du vælger pinde og rækkefølge. Begge terninger skal spilles, hvis det kan lade sig gøre.

lesson-capture = At slå
lesson-capture-0 = Land på en af modstanderens pinde for at slå den. Du må springe over de andre. Slå to med dette kast.
lesson-capture-done = Pinden kan slå, hver gang den lander, så rækkefølgen tæller. En slået pind er ude for altid.

lesson-friends = Egne pinde i vejen
lesson-friends-0 = En pind kan hverken passere eller lande på sine egne. Ryd vejen, og slå så den markerede pind.
lesson-friends-done = Pinde, der står tæt, kommer i vejen for hinanden.

lesson-double = Dobbelt X
lesson-double-0 = To X’er er et heldigt kast. Brug dem til at vække to pinde.
lesson-double-1 = Dobbelt X giver også et nyt kast. Slå modstanderens pind i midterrækken.
lesson-double-done = Hvert dobbelt X giver et nyt kast. Andre par er bare to træk.

lesson-raid = Togtet
lesson-raid-0 = Sovende pinde kan også slås. Gå ind i modstanderens række, og slå to.
lesson-raid-1 = Den markerede pind kan ikke slå din: de, der står længere agter, skal vækkes først. Slå to mere.
lesson-raid-done = En pind på togt er i sikkerhed for de sovende, til alle foran den er vågnet. Nu kan du reglerne.
lesson-previous = Forrige lektion
puzzle-in-set = Opgave { $number } · { $set } { $place }/{ $size }.
puzzle-of-date = Opgaven for { $date }.
puzzle-set-end = Det var den sidste i denne serie.
puzzle-more = Flere opgaver
puzzle-streak = { $count } dage i træk.
fault-no-puzzle = Den opgave findes ikke. Du finder de andre i menuen.
puzzle-list = Alle opgaver
puzzle-share = Del
puzzle-copied = Kopieret
shared-daily = Daldøsa-opgaven for { $date }:
shared-puzzle = Daldøsa-opgave { $number }:
shared-tries =
    { $count ->
        [one] løst i første forsøg.
       *[other] løst på { $count } forsøg.
    }
shared-shown = løst med lidt hjælp.
task-question = Find det bedste træk.
task-how = { $side } skal spille { $dice }. Tryk på en pind og så på et hul.
task-judging = Tjekker dit træk …
task-solved = Rigtigt!
task-again = Begynd forfra
