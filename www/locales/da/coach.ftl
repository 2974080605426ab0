hint-lead = Bedst: { $moves }.
hint-chance = Vinderchance: { $chance }.

reason-wins = Vinder partiet.
reason-captures =
    { $count ->
        [one] Slår en pind.
       *[other] Slår { $count } pinde.
    }
reason-escapes =
    { $left ->
        [0] Faren er ovre: Ingen af pindene kan blive slået i næste kast.
       *[other] Risikoen for at blive slået falder fra { $before } til { $left } af 16 mulige kast.
    }
reason-keepsSafe = Ingen af pindene kan blive slået i næste kast.
reason-leastRisk = Intet træk er sikrere: Modstanderen kan slå en pind med { $throws } af 16 mulige kast.
reason-lessRisk = Så kan modstanderen slå en pind med { $throws } af 16 mulige kast, mod ellers { $instead }.
reason-raids =
    { $count ->
        [one] Går på togt med én sovende pind foran sig.
       *[other] Går på togt med { $count } sovende pinde foran sig.
    }
reason-threatens = Bliver pindene stående, kan { $throws } af 16 mulige kast slå en pind næste gang.
reason-wakes =
    { $count ->
        [one] Vækker en pind.
       *[other] Vækker { $count } pinde.
    }
reason-holdsBack = Holder en vågen pind i reserve hjemme.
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
