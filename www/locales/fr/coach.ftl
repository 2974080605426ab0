principle-hunt = Chasser
principle-hunt-rule = Prenez un pion éveillé dès que possible.
principle-feed = Récolter
principle-feed-rule = Prenez les dormeurs qui sont sur votre route.
principle-wake = Réveiller
principle-wake-rule = Servez-vous d’un X pour réveiller un pion.
principle-shelter = S’abriter
principle-shelter-rule = Laissez vos pions éveillés là où peu de lancers les atteignent.
principle-aim = Viser
principle-aim-rule = Placez-vous là où votre prochain lancer pourra prendre.
principle-wait = Attendre
principle-wait-rule = Évitez la rangée centrale, où tout le monde passe.

hint-hunt =
    { $count ->
        [one] Prenez le pion éveillé.
       *[other] Prenez les deux pions éveillés.
    }
hint-feed =
    { $count ->
        [one] Prenez le dormeur.
       *[other] Prenez les deux dormeurs.
    }
hint-wake =
    { $count ->
        [one] Réveillez ce pion.
       *[other] Réveillez deux pions.
    }
hint-shelter = Mettez-vous à l’abri.
hint-aim = Visez.
hint-wait = Évitez le centre.
hint-safe = Aucun lancer n’atteindra alors vos pions éveillés.
hint-arrows = Suivez les flèches.
hint-unnamed = Il est difficile de dire pourquoi c’est le mieux.

why-wins = Ce coup gagne la partie.
why-forced = Il n’y a pas d’autre coup.
why-hunt =
    { $count ->
        [one] Ce coup prend un pion éveillé.
       *[other] Ce coup prend deux pions éveillés.
    }
why-feed =
    { $count ->
        [one] Ce coup prend un dormeur.
       *[other] Ce coup prend deux dormeurs.
    }
why-wake =
    { $count ->
        [one] Ce coup réveille un pion.
       *[other] Ce coup réveille deux pions.
    }
why-shelter =
    { $count ->
        [0] Ce coup ne laisse aucun pion éveillé à portée.
       *[other] Ce coup expose moins les pions éveillés.
    }
why-aim = Ce coup donne plus à prendre au prochain lancer.
why-wait = Ce coup laisse moins de pions dans la rangée centrale.
why-better = Il y a un meilleur coup.
why-unnamed = Il y a un meilleur coup, mais il est difficile de dire pourquoi.
why-reply =
    { $count ->
        [0] Après le coup joué, c’est { $first } et { $second } qui fait mal.
        [1] Après le coup joué, { $first } et { $second } prennent un pion.
       *[other] Après le coup joué, { $first } et { $second } prennent deux pions.
    }

grade-best = Le meilleur
grade-good = Bon
grade-doubtful = Douteux
grade-bad = Mauvais
grade-veryBad = Très mauvais
review-lead = Analyse.
review-working = Examen de la partie…
review-times =
    { $count ->
        [one] Une fois
       *[other] { $count } fois
    }
review-deed =
    { $principle ->
        [hunt] prendre un pion éveillé
        [feed] prendre un dormeur
        [wake] réveiller un pion
        [shelter] fuir le danger
        [aim] préparer une prise
       *[wait] rester hors de la rangée centrale
    }
review-strength = { $times }, vous avez trouvé la meilleure façon de { $deed }.
review-habit = { $times }, il valait mieux { $deed }.
review-throw = Lancer { $number }, { $name }.
review-before-throw = (avant le lancer)
review-faultless = Aucun choix n’a coûté cher.
review-no-habit = Ce qui n’allait pas est difficile à dire.
review-retry =
    { $count ->
        [one] Rejouer le pire choix
       *[other] Rejouer les { $count } pires choix
    }
review-find = Lancer { $number } : trouvez mieux.
review-found = C’est ça !
review-next = Choix suivant
review-back = Retour
review-reply-arrows = Les flèches montrent la riposte.
review-show-reply = Voir la riposte
review-figures = Tous les chiffres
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
