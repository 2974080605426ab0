principle-hunt = Jakt
principle-hunt-rule = Slå ein vaken pinne når du kan.
principle-feed = Haust inn
principle-feed-rule = Slå sovande pinnar når dei står i vegen for deg.
principle-wake = Vekk mannskapet
principle-wake-rule = Bruk ein X til å vekkje ein pinne.
principle-shelter = Søk ly
principle-shelter-rule = La dei vakne pinnane stå der få kast kan slå dei.
principle-aim = Ta sikte
principle-aim-rule = Still deg der neste kast kan slå noko.
principle-wait = Vent
principle-wait-rule = Hald deg unna midtrada, der alle skal forbi.

hint-hunt =
    { $count ->
        [one] Slå den vakne pinnen.
       *[other] Slå begge dei vakne pinnane.
    }
hint-feed =
    { $count ->
        [one] Slå den sovande pinnen.
       *[other] Slå begge dei sovande pinnane.
    }
hint-wake =
    { $count ->
        [one] Vekk denne pinnen.
       *[other] Vekk to pinnar.
    }
hint-shelter = Søk ly.
hint-aim = Ta sikte.
hint-wait = Unngå midtrada.
hint-safe = Då kan ingen kast slå dei vakne pinnane dine.
hint-arrows = Følg pilene.
hint-unnamed = Det er vanskeleg å seie med ord kvifor dette er best.

why-wins = Trekket vinn partiet.
why-forced = Det finst ikkje noko anna val.
why-hunt =
    { $count ->
        [one] Trekket slår ein vaken pinne.
       *[other] Trekket slår to vakne pinnar.
    }
why-feed =
    { $count ->
        [one] Trekket slår ein sovande pinne.
       *[other] Trekket slår to sovande pinnar.
    }
why-wake =
    { $count ->
        [one] Trekket vekkjer ein pinne.
       *[other] Trekket vekkjer to pinnar.
    }
why-shelter =
    { $count ->
        [0] Trekket lèt ingen vaken pinne stå utsett.
       *[other] Trekket lèt dei vakne pinnane stå tryggare.
    }
why-aim = Trekket gjev meir å slå i neste kast.
why-wait = Trekket lèt færre pinnar stå i den travle midtrada.
why-better = Det finst eit betre trekk.
why-unnamed = Det finst eit betre trekk, men det er vanskeleg å seie kvifor.
why-reply =
    { $count ->
        [0] Slik det vart spela, er { $first } og { $second } kastet som svir.
        [1] Slik det vart spela, kan { $first } og { $second } slå ein pinne.
       *[other] Slik det vart spela, kan { $first } og { $second } slå to pinnar.
    }

grade-best = Best
grade-good = Godt
grade-doubtful = Tvilsamt
grade-bad = Dårleg
grade-veryBad = Svært dårleg
review-lead = Gjennomgang.
review-working = Går gjennom partiet …
review-times =
    { $count ->
        [one] Éin gong
       *[other] { $count } gonger
    }
review-deed =
    { $principle ->
        [hunt] slå ein vaken pinne
        [feed] slå ein sovande pinne
        [wake] vekkje ein pinne
        [shelter] søkje ly
        [aim] ta sikte på motstandaren
       *[wait] unngå midtrada
    }
review-strength = { $times } fann du den beste måten å { $deed } på.
review-habit = { $times } hadde det vore betre å { $deed }.
review-throw = Kast { $number }, { $name }.
review-before-throw = (før kastet)
review-faultless = Ingen av vala kosta stort.
review-no-habit = Det som gjekk gale, er vanskeleg å seie med ord.
review-retry =
    { $count ->
        [one] Prøv det verste valet att
       *[other] Prøv dei { $count } verste vala att
    }
review-find = Kast { $number }: Finn eit betre trekk.
review-found = Der sat den!
review-next = Neste val
review-back = Tilbake
review-reply-arrows = Pilene viser svaret.
review-show-reply = Vis svaret
review-figures = Alle tala
review-no-choice = Det var ikkje noko å velje mellom.
review-close = Under eit halvt prosentpoeng frå det beste.
review-better = { $points } prosentpoeng betre: { $moves }.
review-chance =
    { $who ->
        [you] Vinnarsjansen din: { $chance }
       *[other] Vinnarsjanse for { $name }: { $chance }
    }
review-show-played = Vis trekket som vart spela
review-show-better = Vis beste trekk
review-turning-points = Vendepunkt
review-no-turning-points = Ingen av vala kosta så mykje som 2 prosentpoeng.
review-skill = Flaks og ferdigheit
review-skill-note = Flaks er det terningane gav eller tok, og feil er det vala kosta, målt i prosentpoeng vinnarsjanse. Eit val som kostar 2, 4 eller 8 prosentpoeng, er tvilsamt, dårleg eller svært dårleg.
review-luck = Flaks
review-loss = Feil
review-choices = Reelle val
review-dice = Terningane
review-dice-note = I parentes: det rettferdige terningar viser i snitt. Begge sider kastar dei same terningane, og maskina ser dei aldri på førehand.
review-double = Dobbel { $x }
review-every-choice = Alle val
review-no-choices = Ingen av sidene hadde noko val.

puzzle-lead = Oppgåve { $number } av { $count }.
puzzle-task = Du kasta { $first } og { $second }. Éin måte å spele på er klart best. Finn han.
puzzle-solved = Rett: { $moves }.
puzzle-missed = Ikkje det beste.
puzzle-missed-text = Det finst noko klart sterkare.
puzzle-compare = Det gjev { $chance } vinnarsjanse, mot { $second } for det nest beste.
puzzle-previous = Førre
puzzle-next = Neste oppgåve
