hint-lead = Le mieux : { $moves }.
hint-chance = Chances de gain : { $chance }.

reason-wins = Ce coup gagne la partie.
reason-captures =
    { $count ->
        [one] Ce coup prend un pion.
       *[other] Ce coup prend { $count } pions.
    }
reason-escapes =
    { $left ->
        [0] Le danger est écarté : aucun lancer adverse ne permet de prendre.
       *[other] Le risque de prise passe de { $before } à { $left } sur 16.
    }
reason-keepsSafe = Ensuite, aucun lancer adverse ne permet de prendre.
reason-leastRisk = Aucun coup n’est plus sûr : le risque de prise est de { $throws } sur 16.
reason-lessRisk = Le risque de prise est de { $throws } sur 16, au lieu de { $instead }.
reason-raids =
    { $count ->
        [one] Un pion part en raid, avec un dormeur devant lui.
       *[other] Un pion part en raid, avec { $count } dormeurs devant lui.
    }
reason-threatens = Si rien ne bouge, { $throws } lancers sur 16 permettront ensuite de prendre.
reason-wakes =
    { $count ->
        [one] Ce coup réveille un pion.
       *[other] Ce coup réveille { $count } pions.
    }
reason-holdsBack = Ce coup garde un pion éveillé en réserve.
reason-forced = Il n’y a pas d’autre coup.
reason-lostThrow = Aucun dé ne peut être joué.

grade-best = Le meilleur
grade-good = Bon
grade-doubtful = Douteux
grade-bad = Mauvais
grade-veryBad = Très mauvais
review-lead = Analyse.
review-working = Examen de la partie…
review-intro = Choisissez un moment sur la courbe, ou un tournant ci-dessous.
review-throw = Lancer { $number }, { $name } : { $moves }.
review-no-move = aucun coup
review-no-choice = Il n’y avait pas de choix.
review-close = À moins d’un demi-point du meilleur coup.
review-better = Mieux de { $points } pt : { $moves }.
review-chance =
    { $who ->
        [you] Vos chances de gain : { $chance }
       *[other] Chances de gain pour { $name } : { $chance }
    }
review-show-played = Voir le coup joué
review-show-better = Voir le meilleur
review-turning-points = Tournants
review-no-turning-points = Aucun choix n’a coûté 2 points ou plus.
review-skill = Chance et maîtrise
review-skill-note = La chance est ce que les dés ont donné ou retiré, les erreurs ce que les choix ont coûté, en points de probabilité de gain. Un choix qui perd 2, 4 ou 8 points est douteux, mauvais ou très mauvais.
review-luck = Chance
review-loss = Erreurs
review-choices = Vrais choix
review-dice = Les dés
review-dice-note = Entre parenthèses : la moyenne de dés équilibrés. Les deux camps lancent les mêmes dés, et l’ordinateur ne les voit jamais à l’avance.
review-double = Double { $x }
review-every-choice = Tous les choix
review-no-choices = Aucun camp n’a eu de choix.

puzzle-lead = Problème { $number } sur { $count }.
puzzle-task = Vous avez obtenu { $first } et { $second }. Une façon de jouer est nettement meilleure. Trouvez-la.
puzzle-solved = Exact : { $moves }.
puzzle-missed = Ce n’est pas le meilleur.
puzzle-missed-text = Il y a nettement plus fort.
puzzle-compare = Chances de gain : { $chance }, contre { $second } pour le deuxième choix.
puzzle-previous = Précédent
puzzle-next = Problème suivant
