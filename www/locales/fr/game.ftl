side-a = Rouge
side-b = Blanc
player-you = Vous
player-computer = L’ordinateur
level = Niveau { $level }
level-1 = Mousse
level-2 = Rameur
level-3 = Pêcheur
level-4 = Pilote
level-5 = Capitaine
pegs =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }

throw = Lancer
start = Jouer
undo = Annuler le coup
hint = Conseil
sound = Son
menu = Menu
close = Fermer
back = Retour
retry = Réessayer
leave = Retour à ma partie
rematch = Rejouer
review = Analyser la partie
next-level = Au suivant : { $name }
hand-over = Finir pour moi
take-back = Reprendre la main
offer-learn = Apprendre à jouer
daily = Problème du jour
read-position = Lire la position

lead-turn =
    { $who ->
        [you] À vous.
        [computer] À l’ordinateur.
       *[other] { $name } joue.
    }
lead-starts =
    { $who ->
        [you] Vous commencez.
       *[other] { $name } commence.
    }
lead-wins =
    { $who ->
        [you] Vous gagnez !
        [computer] L’ordinateur gagne.
       *[other] { $name } gagne !
    }
contest = Aux dés, { $high } contre { $low }.
goal = Prenez tous les pions adverses pour gagner.
prompt-begin = Touchez les dés.
prompt-throw = Touchez les dés pour les lancer.
prompt-throwAgain = Un double { $x } permet de relancer.
prompt-throwing = Les dés roulent.
prompt-lostAsleep = Aucun coup : il faut un { $x } pour réveiller un pion.
prompt-lostBlocked = Aucun coup : chaque pion éveillé est bloqué par un allié.
prompt-forced = Il n’y a qu’une façon de jouer : c’est fait pour vous.
prompt-choosePeg =
    { $count ->
        [1] Choisissez un pion marqué pour jouer le { $first }.
       *[other] Choisissez un pion marqué pour jouer { $first } et { $second }, un dé à la fois.
    }
prompt-choosePegToCapture = Choisissez un pion marqué. L’un d’eux peut prendre.
prompt-choosePegToWake = Choisissez un pion marqué. Un { $x } peut réveiller un dormeur.
prompt-chooseTarget = Touchez un trou cerclé pour y aller.
prompt-chooseTargetToWake = Touchez un trou cerclé pour réveiller le pion.
prompt-computer =
    { $count ->
        [1] Il lui reste le { $first } à jouer.
       *[other] Il a obtenu { $first } et { $second }.
    }
prompt-handedOver = L’ordinateur termine la partie pour les deux camps.
prompt-onShow = Cette partie est en consultation.
over-all =
    { $who ->
        [you] Vous n’avez plus de pions.
       *[other] { $name } n’a plus de pions.
    }
over-short =
    { $who ->
        [you] Vous n’avez plus qu’un pion.
       *[other] { $name } n’a plus qu’un pion.
    }
over-resigned =
    { $who ->
        [you] Vous avez abandonné.
       *[other] { $name } a abandonné.
    }
hint-thinking = Recherche du meilleur coup…
helped = C’est une victoire avec aide.
hurry-asleep = En attendant un { $x }.
hurry-run = Rien à choisir pour l’instant.
hurry-hunt = La chasse au dernier pion !
hurry-skip = Touchez pour avancer.
tip-asleep = Vos pions dorment tant que vous n’avez pas un { $x }.
tip-wake = Un { $x } vaut 1 et réveille un pion.
tip-awake = Éveillé, un pion montre sa face large et claire. Tout dé peut le déplacer.
tip-double =
    { $who ->
        [you] Votre double { $x } vous a valu un autre lancer.
        [computer] Son double { $x } a valu un autre lancer à l’ordinateur.
       *[other] Un double { $x } a valu un autre lancer à { $name }.
    }
tip-capture = Se poser sur un pion adverse le prend pour de bon, même endormi.
tip-prow = À la proue, vos pions tournent dans la rangée adverse.

illegal-game-over = La partie est terminée.
illegal-not-thrown = Lancez d’abord les dés.
illegal-already-thrown = Les dés sont déjà lancés.
illegal-no-such-hole = Ce plateau n’a pas de trou { $subject }.
illegal-no-peg = Il n’y a pas de pion en { $subject }.
illegal-enemy-peg = Ce pion appartient à l’adversaire.
illegal-not-first-sleeper = Seul le dormeur le plus proche de la poupe peut se réveiller.
illegal-asleep = Ce pion dort. Un { $x } le réveille et l’avance d’un trou.
illegal-out-of-reach = Aucun dé ne mène ce pion là.
illegal-lands-on-friend = Un pion ne peut pas se poser sur un allié.
illegal-passes-friend = Un pion ne peut pas dépasser un allié.
illegal-strands = Le { $subject } deviendrait injouable, or il faut jouer les deux dés.
illegal-nothing-to-capture = Il n’y a rien à prendre en { $subject }.
illegal-must-play = Le { $subject } peut être joué, il doit donc l’être.
illegal-not-your-turn = Ce n’est pas à vous.
illegal-no-peg-chosen = Choisissez d’abord un pion marqué.
illegal-order-matters = Ici l’ordre compte : jouez un dé à la fois.
illegal-past-limit = Une partie compte au plus 10 000 lancers.

board = Le plateau
keys = a et b sont les rangées de départ, m la rangée centrale. Les trous sont numérotés depuis la poupe. Les flèches passent d’un trou à l’autre, Entrée ou Espace choisit. N va au choix suivant, T lance les dés et P lit la position.
figure = Un plateau de daldøsa.
hole-empty = vide
hole-awake =
    { $who ->
        [you] votre pion, éveillé
        [computer] pion de l’ordinateur, éveillé
       *[other] pion du camp { $name }, éveillé
    }
hole-asleep =
    { $who ->
        [you] votre pion, endormi
        [computer] pion de l’ordinateur, endormi
       *[other] pion du camp { $name }, endormi
    }
hole-reaches = peut aller en { $holes }
hole-capturing = { $hole } avec prise
hole-target = aller ici
hole-target-capture = prendre ici
hole-danger = risque de prise : { $count } sur 16
position-side =
    { $name } : { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }. Éveillés : { $awake }. Endormis : { $asleep }.
position-none = aucun
position-dice = Dés à jouer : { $dice }.
news-threw =
    { $who ->
        [you] Vous avez obtenu { $first } et { $second }.
       *[other] { $name } a obtenu { $first } et { $second }.
    }
news-moved =
    { $who ->
        [you] Vous avez joué de { $first } à { $second }.
       *[other] { $name } a joué de { $first } à { $second }.
    }
news-woke =
    { $who ->
        [you] Vous avez réveillé le pion en { $first }, qui passe en { $second }.
       *[other] { $name } a réveillé le pion en { $first }, qui passe en { $second }.
    }
news-captured = Le pion en { $first } est pris.
news-passed = Le tour passe.
news-earlier = Lancers écoulés : { $count }.
news-lost = { $name }, pions perdus : { $count }.

fault-load = Un fichier n’a pas pu être chargé. Vérifiez la connexion et réessayez.
fault-crash = Le jeu s’est arrêté à cause d’une erreur de notre part. Vous pouvez reprendre où vous en étiez.
recover = Reprendre
engine-failed = L’ordinateur n’a pas pu être chargé. Votre partie est intacte.
keep-failed = Ce navigateur n’enregistre pas la partie. Vous pouvez continuer, mais elle sera perdue en quittant la page.
keep-damaged = Une sauvegarde était endommagée. Elle a été mise de côté, telle quelle.
keep-newer = Une sauvegarde vient d’une version plus récente. Elle a été mise de côté, telle quelle.
keep-full = Le stockage est plein : cette partie n’est pas conservée.
keep-room = Faire de la place
keep-followed = Cette partie a continué dans un autre onglet. Le plateau est à jour.
keep-forked = Cette partie a aussi continué dans un autre onglet : ceci en est une copie. Les deux sont dans Mes parties.
figure-marks = Marqué : { $holes }.
figure-arrow = Une flèche de { $from } à { $to }.
figure-route = Le parcours est tracé pour { $side }.
loading = Chargement…
loading-size = Chargement… { $size } ko reçus.
alert-choose = À vous
alert-send = Un lien à envoyer
alert-resigned = Votre ami a abandonné
alert-ended = Une partie est finie
menu-waiting = Menu. Parties qui vous attendent : { $count }
press-peg = Touchez un pion marqué.
press-hole = Touchez un trou cerclé.
story-comeback =
    { $own ->
        [one] Une remontée, avec un seul pion contre { $other }.
       *[other] Une remontée, avec { $own } pions contre { $other }.
    }
story-flawless = Et sans perdre un seul pion.
story-narrow = Sans un seul pion de marge.
story-plain = Avec encore { $pegs } pions, au lancer { $throws }.
