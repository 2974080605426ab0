principle-hunt = Jagt
principle-hunt-rule = Slå en vågen pind, når du kan.
principle-feed = Høst
principle-feed-rule = Slå sovende pinde, når de står på din vej.
principle-wake = Væk mandskabet
principle-wake-rule = Brug et X til at vække en pind.
principle-shelter = Søg ly
principle-shelter-rule = Lad de vågne pinde stå, hvor få kast kan ramme dem.
principle-aim = Tag sigte
principle-aim-rule = Stil dig, hvor dit næste kast kan slå en pind.
principle-wait = Vent
principle-wait-rule = Hold dig ude af midterrækken, hvor alle skal forbi.

hint-hunt =
    { $count ->
        [one] Slå den vågne pind.
       *[other] Slå begge de vågne pinde.
    }
hint-feed =
    { $count ->
        [one] Slå den sovende pind.
       *[other] Slå begge de sovende pinde.
    }
hint-wake =
    { $count ->
        [one] Væk denne pind.
       *[other] Væk to pinde.
    }
hint-shelter = Søg ly.
hint-aim = Tag sigte.
hint-wait = Undgå midterrækken.
hint-safe = Så kan intet kast ramme dine vågne pinde.
hint-arrows = Følg pilene.
hint-unnamed = Det er svært at sige med ord, hvorfor det er bedst.

why-wins = Trækket vinder partiet.
why-forced = Der er ingen anden mulighed.
why-hunt =
    { $count ->
        [one] Trækket slår en vågen pind.
       *[other] Trækket slår to vågne pinde.
    }
why-feed =
    { $count ->
        [one] Trækket slår en sovende pind.
       *[other] Trækket slår to sovende pinde.
    }
why-wake =
    { $count ->
        [one] Trækket vækker en pind.
       *[other] Trækket vækker to pinde.
    }
why-shelter =
    { $count ->
        [0] Trækket efterlader ingen vågen pind i fare.
       *[other] Trækket lader de vågne pinde stå mere sikkert.
    }
why-aim = Trækket giver flere pinde at slå i næste kast.
why-wait = Trækket lader færre pinde stå i den travle midterrække.
why-better = Der findes et bedre træk.
why-unnamed = Der findes et bedre træk, men det er svært at sige hvorfor.
why-reply =
    { $count ->
        [0] Som der blev spillet, er { $first } og { $second } kastet, der gør ondt.
        [1] Som der blev spillet, kan { $first } og { $second } slå en pind.
       *[other] Som der blev spillet, kan { $first } og { $second } slå to pinde.
    }

grade-best = Bedst
grade-good = Godt
grade-doubtful = Tvivlsomt
grade-bad = Dårligt
grade-veryBad = Meget dårligt
review-lead = Gennemgang.
review-working = Gennemgår partiet …
review-times =
    { $count ->
        [one] Én gang
       *[other] { $count } gange
    }
review-deed =
    { $principle ->
        [hunt] slå en vågen pind
        [feed] slå en sovende pind
        [wake] vække en pind
        [shelter] søge ly
        [aim] tage sigte på modstanderen
       *[wait] undgå midterrækken
    }
review-strength = { $times } fandt du den bedste måde at { $deed } på.
review-habit = { $times } havde det været bedre at { $deed }.
review-throw = Kast { $number }, { $name }.
review-before-throw = (før kastet)
review-faultless = Ingen af valgene kostede meget.
review-no-habit = Det, der gik galt, er svært at sige med ord.
review-retry =
    { $count ->
        [one] Prøv det værste valg igen
       *[other] Prøv de { $count } værste valg igen
    }
review-find = Kast { $number }: Find et bedre træk.
review-found = Sådan!
review-next = Næste valg
review-back = Tilbage
review-reply-arrows = Pilene viser svaret.
review-show-reply = Vis svaret
review-figures = Alle tallene
review-no-choice = Der var ikke noget at vælge imellem.
review-close = Under et halvt procentpoint fra det bedste.
review-better = { $points } procentpoint bedre: { $moves }.
review-chance =
    { $who ->
        [you] Din vinderchance: { $chance }
       *[other] Vinderchance for { $name }: { $chance }
    }
review-show-played = Vis det spillede træk
review-show-better = Vis bedste træk
review-turning-points = Vendepunkter
review-no-turning-points = Ingen af valgene kostede så meget som 2 procentpoint.
review-skill = Held og dygtighed
review-skill-note = Held er det, terningerne gav eller tog, og fejl er det, valgene kostede, målt i procentpoint vinderchance. Et valg, der koster 2, 4 eller 8 procentpoint, er tvivlsomt, dårligt eller meget dårligt.
review-luck = Held
review-loss = Fejl
review-choices = Reelle valg
review-dice = Terningerne
review-dice-note = I parentes: det, ærlige terninger viser i gennemsnit. Begge sider kaster de samme terninger, og computeren ser dem aldrig på forhånd.
review-double = Dobbelt { $x }
review-every-choice = Alle valg
review-no-choices = Ingen af siderne havde et valg.

puzzle-lead = Opgave { $number } af { $count }.
puzzle-task = Du kastede { $first } og { $second }. Én måde at spille på er klart bedst. Find den.
puzzle-solved = Rigtigt: { $moves }.
puzzle-missed = Ikke det bedste.
puzzle-missed-text = Der findes noget klart stærkere.
puzzle-compare = Det giver { $chance } vinderchance, mod { $second } for det næstbedste.
puzzle-previous = Forrige
puzzle-next = Næste opgave
