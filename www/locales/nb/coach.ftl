principle-hunt = Jakt
principle-hunt-rule = Slå en våken pinne når du kan.
principle-feed = Høst inn
principle-feed-rule = Slå sovende pinner når de står i veien for deg.
principle-wake = Vekk mannskapet
principle-wake-rule = Bruk en X til å vekke en pinne.
principle-shelter = Søk ly
principle-shelter-rule = La de våkne pinnene stå der få kast kan slå dem.
principle-aim = Ta sikte
principle-aim-rule = Still deg der neste kast kan slå noe.
principle-wait = Vent
principle-wait-rule = Hold deg unna midtraden, der alle skal forbi.

hint-hunt =
    { $count ->
        [one] Slå den våkne pinnen.
       *[other] Slå begge de våkne pinnene.
    }
hint-feed =
    { $count ->
        [one] Slå den sovende pinnen.
       *[other] Slå begge de sovende pinnene.
    }
hint-wake =
    { $count ->
        [one] Vekk denne pinnen.
       *[other] Vekk to pinner.
    }
hint-shelter = Søk ly.
hint-aim = Ta sikte.
hint-wait = Unngå midtraden.
hint-safe = Da kan ingen kast slå de våkne pinnene dine.
hint-arrows = Følg pilene.
hint-unnamed = Det er vanskelig å si med ord hvorfor dette er best.

why-wins = Trekket vinner partiet.
why-forced = Det finnes ingen annen mulighet.
why-hunt =
    { $count ->
        [one] Trekket slår en våken pinne.
       *[other] Trekket slår to våkne pinner.
    }
why-feed =
    { $count ->
        [one] Trekket slår en sovende pinne.
       *[other] Trekket slår to sovende pinner.
    }
why-wake =
    { $count ->
        [one] Trekket vekker en pinne.
       *[other] Trekket vekker to pinner.
    }
why-shelter =
    { $count ->
        [0] Trekket lar ingen våken pinne stå utsatt.
       *[other] Trekket lar de våkne pinnene stå tryggere.
    }
why-aim = Trekket gir mer å slå i neste kast.
why-wait = Trekket lar færre pinner stå i den travle midtraden.
why-better = Det finnes et bedre trekk.
why-unnamed = Det finnes et bedre trekk, men det er vanskelig å si hvorfor.
why-reply =
    { $count ->
        [0] Slik det ble spilt, er { $first } og { $second } kastet som svir.
        [1] Slik det ble spilt, kan { $first } og { $second } slå en pinne.
       *[other] Slik det ble spilt, kan { $first } og { $second } slå to pinner.
    }

grade-best = Best
grade-good = Godt
grade-doubtful = Tvilsomt
grade-bad = Dårlig
grade-veryBad = Svært dårlig
review-lead = Gjennomgang.
review-working = Går gjennom partiet …
review-times =
    { $count ->
        [one] Én gang
       *[other] { $count } ganger
    }
review-deed =
    { $principle ->
        [hunt] slå en våken pinne
        [feed] slå en sovende pinne
        [wake] vekke en pinne
        [shelter] søke ly
        [aim] ta sikte på motstanderen
       *[wait] unngå midtraden
    }
review-strength = { $times } fant du den beste måten å { $deed } på.
review-habit = { $times } hadde det vært bedre å { $deed }.
review-throw = Kast { $number }, { $name }.
review-before-throw = (før kastet)
review-faultless = Ingen av valgene kostet stort.
review-no-habit = Det som gikk galt, er vanskelig å si med ord.
review-retry =
    { $count ->
        [one] Prøv det verste valget igjen
       *[other] Prøv de { $count } verste valgene igjen
    }
review-find = Kast { $number }: Finn et bedre trekk.
review-found = Der satt den!
review-next = Neste valg
review-back = Tilbake
review-reply-arrows = Pilene viser svaret.
review-show-reply = Vis svaret
review-figures = Alle tallene
review-no-choice = Det var ikke noe å velge mellom.
review-close = Under et halvt prosentpoeng fra det beste.
review-better = { $points } prosentpoeng bedre: { $moves }.
review-chance =
    { $who ->
        [you] Din vinnersjanse: { $chance }
       *[other] Vinnersjanse for { $name }: { $chance }
    }
review-show-played = Vis spilt trekk
review-show-better = Vis beste trekk
review-turning-points = Vendepunkter
review-no-turning-points = Ingen av valgene kostet så mye som 2 prosentpoeng.
review-skill = Flaks og ferdighet
review-skill-note = Flaks er det terningene ga eller tok, og feil er det valgene kostet, målt i prosentpoeng vinnersjanse. Et valg som koster 2, 4 eller 8 prosentpoeng, er tvilsomt, dårlig eller svært dårlig.
review-luck = Flaks
review-loss = Feil
review-choices = Reelle valg
review-dice = Terningene
review-dice-note = I parentes: det rettferdige terninger viser i snitt. Begge sider kaster de samme terningene, og maskinen ser dem aldri på forhånd.
review-double = Dobbel { $x }
review-every-choice = Alle valg
review-no-choices = Ingen av sidene hadde noe valg.

puzzle-lead = Oppgave { $number } av { $count }.
puzzle-task = Du kastet { $first } og { $second }. Én måte å spille på er klart best. Finn den.
puzzle-solved = Riktig: { $moves }.
puzzle-missed = Ikke det beste.
puzzle-missed-text = Det finnes noe klart sterkere.
puzzle-compare = Det gir { $chance } vinnersjanse, mot { $second } for det nest beste.
puzzle-previous = Forrige
puzzle-next = Neste oppgave
