replay-start = Le départ.
replay-start-text = Avancez pour voir la partie.
replay-position = Une position partagée.
replay-throw = Lancer { $number } sur { $count }.
replay-before = Avant le lancer { $number }.
replay-excerpt-text = Avancez pour suivre la partie jusqu’au lancer { $last }.
replay-excerpt-throw = Lancer { $number }.
replay-excerpt-end = Lancer { $number }, le dernier montré ici.
replay-played =
    { $who ->
        [you] Vous avez obtenu { $dice } : { $moves }.
       *[other] { $name } a obtenu { $dice } : { $moves }.
    }
replay-lost =
    { $who ->
        [you] Vous avez obtenu { $dice }, sans coup possible.
       *[other] { $name } a obtenu { $dice }, sans coup possible.
    }
replay-took =
    { $who ->
        [you] Vous avez obtenu { $dice } et pris
       *[other] { $name } a obtenu { $dice } et pris
    } { $count ->
        [one] un pion.
       *[other] { $count } pions.
    }
replay-threw =
    { $who ->
        [you] Vous avez obtenu { $dice }.
       *[other] { $name } a obtenu { $dice }.
    }
replay-first = Au début
replay-back = Lancer précédent
replay-forward = Lancer suivant
replay-last = À la fin
replay-slider = Lancer
replay-play = Lecture
replay-pause = Pause
replay-previous-comment = Commentaire précédent
replay-next-comment = Commentaire suivant
prose-open = Lire tout le texte
prose-close = Voir le plateau
replay-play-on = Jouer d’ici
replay-players = Choisir les joueurs
analyse = Étudier
