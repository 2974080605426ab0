lesson-lead = { $number }/{ $count } { $title }.
lesson-solved = Bravo !
lesson-missed = Pas tout à fait.
lesson-next = Leçon suivante
lesson-skip = Passer et jouer
lesson-how-to-win = Comment gagner
lesson-play = Jouer une partie
exercise-show = Montrez-moi

lesson-wake = Le réveil
lesson-wake-0 = Prenez tous les pions adverses pour gagner. Un pion qui dort est mince et terne. Touchez les dés.
lesson-wake-1 = Un X réveille le pion le plus proche de la poupe, le bout large. Touchez le trou marqué X.
lesson-wake-2 = Éveillé, le pion montre sa face large et claire. Il peut jouer le III : touchez le trou cerclé.
lesson-wake-done = Seul un X réveille un pion. Il vaut 1 et peut donc aussi avancer un pion éveillé d’un trou.

lesson-route = Le parcours
lesson-route-0 = Les pions remontent la rangée centrale jusqu’à la proue, puis descendent la rangée adverse. Jouez les deux dés.
lesson-route-1 = À la poupe, le parcours revient dans la rangée centrale. Jouez les deux dés.
lesson-route-done = Un pion tourne ainsi sans fin, et ne rentre jamais chez lui.

lesson-dice = Deux dés
lesson-dice-0 = Jouez un dé à la fois, avec un pion ou deux. Placez un pion dans chaque trou marqué : touchez le pion, puis le trou.
lesson-dice-done = Vous choisissez les pions et l’ordre. Il faut jouer les deux dés quand c’est possible.

lesson-capture = La prise
lesson-capture-0 = Posez-vous sur un pion adverse pour le prendre. Vous pouvez sauter les autres. Prenez-en deux avec ce lancer.
lesson-capture-done = Le pion peut prendre à chaque dé : l’ordre des dés compte donc. Un pion pris ne revient pas.

lesson-friends = Les alliés bloquent
lesson-friends-0 = Un pion ne peut ni dépasser un allié ni se poser sur lui. Dégagez la voie, puis prenez le pion marqué.
lesson-friends-done = Des pions trop serrés se gênent entre eux.

lesson-double = Double X
lesson-double-0 = Deux X, quelle chance ! Servez-vous-en pour réveiller deux pions.
lesson-double-1 = Un double X permet aussi de relancer. Prenez le pion adverse de la rangée centrale.
lesson-double-done = Chaque double X fait relancer. Les autres doubles ne sont que deux coups.

lesson-raid = Le raid
lesson-raid-0 = Les dormeurs aussi se prennent. Entrez dans la rangée adverse et prenez-en deux.
lesson-raid-1 = Le dormeur marqué ne peut pas riposter : ceux plus près de la poupe se réveillent avant lui. Prenez-en deux autres.
lesson-raid-done = Un intrus ne craint pas les dormeurs tant qu’il en reste devant lui. Vous connaissez les règles.
lesson-previous = Leçon précédente
puzzle-in-set = Problème { $number } · { $set } { $place }/{ $size }.
puzzle-of-date = Problème du { $date }.
puzzle-set-end = C’était le dernier de cette série.
puzzle-more = Autres problèmes
puzzle-streak = { $count } jours de suite.
fault-no-puzzle = Ce problème n’existe pas. Vous trouverez les autres dans le menu.
puzzle-list = Tous les problèmes
puzzle-share = Partager
puzzle-copied = Copié
shared-daily = Le problème de Daldøsa du { $date } :
shared-puzzle = Problème de Daldøsa nº { $number } :
shared-tries =
    { $count ->
        [one] résolu du premier coup.
       *[other] résolu en { $count } essais.
    }
shared-shown = résolu avec un coup de pouce.
task-question = Trouvez le meilleur coup.
task-how = { $side } doit jouer { $dice }. Touchez un pion, puis un trou.
task-judging = Vérification de votre coup…
task-solved = Exact !
task-again = Recommencer
