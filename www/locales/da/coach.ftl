hint-lead = Bedst: { $moves }.
hint-chance = Vinderchance: { $chance }.

reason-wins = Vinder partiet.
reason-captures =
    { $count ->
        [one] Slår en pind.
       *[other] Slår { $count } pinde.
    }
reason-escapes = Det undgår { $throws } af modstanderens 16 kast.
reason-keepsSafe = Bagefter kan ingen af pindene blive slået.
reason-leastRisk = Det er det sikreste: { $throws } af 16 kast kan slå.
reason-lessRisk = Så kan { $throws } af 16 kast slå, ikke { $instead }.
reason-raids =
    { $count ->
        [one] Indleder et togt mod én sovende pind.
       *[other] Indleder et togt mod { $count } sovende pinde.
    }
reason-threatens = Det truer med at slå på { $throws } af 16 kast.
reason-wakes =
    { $count ->
        [one] Vækker en pind.
       *[other] Vækker { $count } pinde.
    }
reason-holdsBack = Lader en vågen pind vente hjemme.
reason-bestPlaced = Så står pindene bedst til senere.
reason-forced = Der er ingen anden mulighed.
reason-lostThrow = Ingen terning kan spilles.

grade-best = Bedst
grade-good = Godt
grade-doubtful = Tvivlsomt
grade-bad = Dårligt
grade-veryBad = Meget dårligt
review-lead = Gennemgang.
review-working = Gennemgår partiet …
review-intro = Vælg et øjeblik på kurven eller et vendepunkt nedenfor.
review-throw = Kast { $number }, { $name }: { $moves }.
review-no-move = intet træk
review-no-choice = Der var intet at vælge.
review-better = { $points } procentpoint bedre: { $moves }.
review-chance =
    { $who ->
        [you] Din vinderchance: { $chance }
       *[other] Vinderchance for { $name }: { $chance }
    }
review-show-played = Vis det spillede træk
review-show-better = Vis bedste træk
review-turning-points = Vendepunkter
review-no-turning-points = Ingen af valgene kostede noget.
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
