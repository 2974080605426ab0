menu-new = Nouvelle partie
menu-invite = Jouer avec un ami
menu-learn = Apprendre à jouer
menu-puzzles = Problèmes
menu-moves = Coups joués
menu-share = Partager la partie
menu-open = Ouvrir une partie
menu-games = Mes parties
menu-settings = Réglages
menu-rules = Règles
menu-keys = Touches
menu-resign = Abandonner
cancel = Annuler
resign-question = Abandonner cette partie ?
resign-who = Qui abandonne cette partie ?
resign-side = { $name } abandonne

new-opponent = Adversaire
new-human = Deux joueurs
new-side = Votre camp
new-your-name = Votre nom
new-name = Nom de { $side }
new-options = Variantes
new-danish = Plateau danois
new-danish-note = Seize pions par camp.
new-short = Partie courte
new-short-note = Un camp réduit à un pion a perdu. Une proposition moderne.
new-start = Commencer la partie
new-invite = Obtenir le lien

settings-speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Sans pause
settings-auto-throw = Lancer les dés pour moi
settings-auto-move = Jouer les coups forcés pour moi
settings-danger = Montrer mes pions menacés
settings-danger-note = Le nombre de lancers adverses, sur 16, qui permettent de prendre le pion.
settings-contrast = Plateau sobre à fort contraste
settings-full-screen = Plein écran
settings-theme = Thème
theme-auto = Automatique
theme-light = Clair
theme-dark = Sombre
settings-language = Langue

moves-none = Aucun lancer pour l’instant.
moves-number = Nº
moves-player = Joueur
moves-dice = Dés
moves-moves = Coups
moves-lost = aucun coup

share-game-link = Lien vers toute la partie
share-position-link = Lien vers cette position
share-record = Fichier de partie
share-copy = Copier
share-download = Télécharger
share-copied = Copié.
share-not-copied = Le texte est sélectionné : vous pouvez le copier vous-même.

open-paste = Collez un lien, une position ou le texte d’un fichier de partie
open-text = Ouvrir
open-file = Ouvrir un fichier

games-score = Score contre l’ordinateur
games-level = Adversaire
games-won = Gagnées
games-helped = Gagnées avec aide
games-lost = Perdues
games-list = Parties
games-none = Vos parties seront conservées ici.
games-more = Afficher la suite
games-against = Contre { $name }, niveau { $level }
games-between = { $a } contre { $b }
games-choose = À vous de jouer
games-send = Un lien à envoyer
games-wait = En attente de votre ami
games-was-helped = Avec aide.
games-aside =
    { $count ->
        [one] Télécharger { $count } sauvegarde illisible
       *[other] Télécharger { $count } sauvegardes illisibles
    }
games-clear = Tout effacer
games-clear-question = Effacer de ce navigateur toutes les parties, les scores et les réglages ?
games-delete = Supprimer cette partie
games-delete-question = Elle sera retirée de ce navigateur et du score.
games-export = Exporter toutes les parties
games-import = Importer des parties
games-export-note = Certains navigateurs effacent tout cela après une semaine d’absence. Un fichier exporté le rétablit.
import-done = Parties ajoutées : { $added }. Déjà présentes : { $known }.
import-unreadable = Endommagées ou d’une version plus récente : { $count }.
import-refused = Refusées faute de place : { $count }.
import-foreign = Ce n’est pas un fichier complet de parties exportées.
room-question = Pour conserver la partie en cours, retirez les parties terminées. Exportez-les d’abord si vous y tenez. Votre score reste.
room-drop =
    { $count ->
        [one] Retirer { $count } partie terminée
       *[other] Retirer { $count } parties terminées
    }
keys-arrows = Aller de trou en trou, ou parcourir une partie affichée
keys-enter-name = Entrée, Espace
keys-enter = Choisir le pion ou le trou
keys-next = Aller au choix suivant
keys-escape = Lâcher le pion, ou fermer ce qui est ouvert
keys-any-name = Toute touche
keys-any = Passer une attente
puzzles-solved = Vous en avez résolu { $solved } sur { $count }.
puzzles-mixed = Divers
puzzles-mixed-note = Aucun principe ne suffit à les résoudre.
puzzles-progress = { $solved } sur { $count }
puzzles-daily-note = Il change chaque jour à minuit.
habit = L’habitude qui vous coûte le plus
habit-games =
    { $count ->
        [one] D’après votre dernière partie.
       *[other] D’après vos { $count } dernières parties.
    }
habit-practise = Problèmes : { $set }
import-puzzles = Problèmes résolus ajoutés : { $count }.
skill = Votre niveau, hors effet des dés
skill-like = Vous jouez comme { $name }, niveau { $level }.
skill-rough = Ce n’est qu’une estimation, à affiner en jouant.
skill-loss = Ces derniers temps, un choix vous coûte en moyenne { $points } pt de chances de gagner.
skill-too-few = Terminez quelques parties contre l’ordinateur, sans aide, pour connaître votre niveau.
skill-measuring = Analyse de vos parties…
skill-plot = Perte par choix dans chaque partie, de la plus ancienne à la plus récente
skill-note = Chaque point est la perte par choix d’une partie, de gauche à droite. Plus haut, c’est mieux. Les parties avec aide sont exclues.
menu-analyse = Plateau d’étude
new-friend-live = Vous recevez un lien à envoyer, sans créer de compte. Sur ce site, la partie se joue ensuite en direct.
new-friend-links = Aucun compte n’est nécessaire. Sur ce site, vous vous envoyez un lien à chaque tour.
menu-withdraw = Retirer l’invitation
withdraw-question = Personne n’a encore répondu. Retirer l’invitation ?
games-withdrawn = Invitation retirée.
games-invited = Invitation envoyée
games-on-board = Sur le plateau
games-friend = Contre { $name }, partie { $number }
games-nameless = Contre un ami, partie { $number }
games-pegs = Pions : { $own }–{ $other }
games-delete-running = Cette partie n’est pas finie. Supprimée, elle ne pourra plus continuer, et votre ami n’en saura rien.
menu-game = Cette partie
undo-question = La défaite sera retirée de votre score, et une victoire comptera comme aidée.
new-score = Victoires : { $won }. Défaites : { $lost }.
new-human-note = Deux personnes jouent tour à tour sur cet écran.
style-1 = Joue souvent mal, et perd en général contre qui se contente de prendre.
style-2 = Fait jeu égal avec qui prend dès qu’il le peut.
style-3 = Se trompe parfois, mais bat deux fois sur trois qui se contente de prendre.
style-4 = Se trompe peu, et bat quatre fois sur cinq qui se contente de prendre.
style-5 = Anticipe, et joue toujours le meilleur coup qu’il trouve.
