hint-lead = Best: { $moves }.
hint-chance = Vinnersjanse: { $chance }.

reason-wins = Vinner partiet.
reason-captures =
    { $count ->
        [one] Slår en pinne.
       *[other] Slår { $count } pinner.
    }
reason-escapes =
    { $left ->
        [0] Faren er over: Ingen av pinnene kan bli slått i neste kast.
       *[other] Faren for å bli slått synker fra { $before } til { $left } av 16 mulige kast.
    }
reason-keepsSafe = Ingen av pinnene kan bli slått i neste kast.
reason-leastRisk = Ingen trekk er tryggere: Motstanderen kan slå med { $throws } av 16 mulige kast.
reason-lessRisk = Da kan motstanderen slå med { $throws } av 16 mulige kast, mot ellers { $instead }.
reason-raids =
    { $count ->
        [one] Går på raid, med én sovende pinne foran seg.
       *[other] Går på raid, med { $count } sovende pinner foran seg.
    }
reason-threatens = Blir pinnene stående, kan { $throws } av 16 mulige kast slå en pinne neste gang.
reason-wakes =
    { $count ->
        [one] Vekker en pinne.
       *[other] Vekker { $count } pinner.
    }
reason-holdsBack = Holder en våken pinne i reserve hjemme.
reason-forced = Det finnes ingen annen mulighet.
reason-lostThrow = Ingen terning kan spilles.

grade-best = Best
grade-good = Godt
grade-doubtful = Tvilsomt
grade-bad = Dårlig
grade-veryBad = Svært dårlig
review-lead = Gjennomgang.
review-working = Går gjennom partiet …
review-intro = Velg et øyeblikk på kurven, eller et vendepunkt nedenfor.
review-throw = Kast { $number }, { $name }: { $moves }.
review-no-move = ingen trekk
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
