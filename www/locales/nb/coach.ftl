hint-lead = Best: { $moves }.
hint-chance = Vinnersjanse: { $chance }.

reason-wins = Det vinner spillet.
reason-captures =
    { $count ->
        [one] Det slår en pinne.
       *[other] Det slår { $count } pinner.
    }
reason-escapes = Det unngår { $throws } av motstanderens 16 kast.
reason-keepsSafe = Ingen kast kan slå etterpå.
reason-leastRisk = Det er tryggest: { $throws } av 16 kast kan slå.
reason-lessRisk = Da kan { $throws } av 16 kast slå, ikke { $instead }.
reason-raids =
    { $count ->
        [one] Det starter et raid mot én sovende pinne.
       *[other] Det starter et raid mot { $count } sovende pinner.
    }
reason-threatens = Det truer med å slå på { $throws } av 16 kast.
reason-wakes =
    { $count ->
        [one] Det vekker en pinne.
       *[other] Det vekker { $count } pinner.
    }
reason-holdsBack = Det lar en våken pinne vente hjemme.
reason-bestPlaced = Da står pinnene best til senere.
reason-forced = Det finnes ingen annen mulighet.
reason-lostThrow = Ingen terning kan spilles.

grade-best = Best
grade-good = Godt
grade-doubtful = Tvilsomt
grade-bad = Dårlig
grade-veryBad = Svært dårlig
review-lead = Gjennomgang.
review-working = Går gjennom spillet …
review-intro = Velg et øyeblikk på kurven, eller et vendepunkt nedenfor.
review-throw = Kast { $number }, { $name }: { $moves }.
review-no-move = ingen trekk
review-no-choice = Det var ingenting å velge.
review-better = { $points } poeng bedre: { $moves }.
review-chance =
    { $who ->
        [you] Din vinnersjanse: { $chance }
       *[other] Vinnersjanse for { $name }: { $chance }
    }
review-show-played = Vis det spilte
review-show-better = Vis det beste
review-turning-points = Vendepunkter
review-no-turning-points = Ingen valg ga bort noe.
review-skill = Flaks og ferdighet
review-skill-note = Flaks er det terningene ga eller tok, og feil er det valgene ga bort, i prosentpoeng av vinnersjansen. Et valg som taper 2, 4 eller 8 poeng, er tvilsomt, dårlig eller svært dårlig.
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
