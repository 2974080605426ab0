hint-lead = Best: { $moves }.
hint-chance = Vinnarsjanse: { $chance }.

reason-wins = Vinn partiet.
reason-captures =
    { $count ->
        [one] Slår ein pinne.
       *[other] Slår { $count } pinnar.
    }
reason-escapes =
    { $left ->
        [0] Faren er over: Ingen av pinnane kan bli slegne i neste kast.
       *[other] Faren for å bli slegen fell frå { $before } til { $left } av 16 moglege kast.
    }
reason-keepsSafe = Ingen av pinnane kan bli slegne i neste kast.
reason-leastRisk = Ingen trekk er tryggare: Motstandaren kan slå med { $throws } av 16 moglege kast.
reason-lessRisk = Då kan motstandaren slå med { $throws } av 16 moglege kast, mot elles { $instead }.
reason-raids =
    { $count ->
        [one] Går på raid, med éin sovande pinne framfor seg.
       *[other] Går på raid, med { $count } sovande pinnar framfor seg.
    }
reason-threatens = Blir pinnane ståande, kan { $throws } av 16 moglege kast slå ein pinne neste gong.
reason-wakes =
    { $count ->
        [one] Vekkjer ein pinne.
       *[other] Vekkjer { $count } pinnar.
    }
reason-holdsBack = Held ein vaken pinne i reserve heime.
reason-forced = Det finst ikkje noko anna val.
reason-lostThrow = Ingen terning kan spelast.

grade-best = Best
grade-good = Godt
grade-doubtful = Tvilsamt
grade-bad = Dårleg
grade-veryBad = Svært dårleg
review-lead = Gjennomgang.
review-working = Går gjennom partiet …
review-intro = Vel ein augneblink på kurva, eller eit vendepunkt nedanfor.
review-throw = Kast { $number }, { $name }: { $moves }.
review-no-move = ingen trekk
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
