## Choosing

step-choose = Que voulez-vous créer ?
kind-game = Un jeu
kind-game-about = Le lecteur joue
kind-lessons = Les leçons
kind-lessons-about = Les règles en sept étapes
kind-figure = Une figure
kind-figure-about = Une image fixe ou animée, aussi pour l’impression
kind-exercise = Un exercice
kind-exercise-about = Le lecteur cherche le coup
kind-annotated = Une partie commentée
kind-annotated-about = Lancer après lancer
kind-analysis = Un plateau d’analyse
kind-analysis-about = Tous les coups, classés
kind-kiosk = Une borne
kind-kiosk-about = Pour l’écran tactile d’une exposition
paste = Modifier une création précédente
paste-label = Collez son code : script, iframe ou code court
paste-open = Ouvrir le code
paste-refused = Ce texte ne contient pas de code Daldøsa. Copiez-le en entier depuis la vue HTML de votre article.
paste-opened = Il est ouvert ci-dessous. Le bouton Retour du navigateur permet d’annuler.
paste-opened-first = Le texte en contient plusieurs. Le premier est ouvert ci-dessous ; collez les autres un par un.

## Making

make-game = Réglez le jeu
how-game = Voici ce que verra le lecteur. Essayez : ce que vous jouez ici n’ira pas dans l’article.
make-lessons = Réglez les leçons
how-lessons = Sept courtes leçons sur le plateau, suivies d’une partie.
make-figure = Composez la figure
how-figure = Posez les pions, puis ajoutez des flèches, des coups joués en boucle, un gros plan ou des étiquettes.
make-exercise = Composez l’exercice
how-exercise = Placez les pions, choisissez les dés et jouez la réponse. Rédigez ensuite la question.
make-annotated = Commentez une partie
how-annotated = Jouez les deux camps sur le plateau, ou ouvrez une partie déjà jouée. Commentez ensuite les lancers qui comptent.
make-analysis = Réglez le plateau d’analyse
how-analysis = Le lecteur compose une position et voit tous les coups classés. Le plateau s’ouvrira tel que vous le laissez ici.
make-kiosk = Réglez la borne
how-kiosk = Elle accueille chaque visiteur, n’enregistre rien et recommence à son départ. Ouvrez son adresse sur l’écran de l’exposition.
loading = Le plateau se charge.
view = Ce que montre le plateau
view-set-up = Composer
view-play = Jouer ici
view-reader = Vue du lecteur
strayed-game = Ce n’est pas la partie que vous commentez. La vôtre est intacte.
strayed-game-back = Revenir à votre partie
strayed-game-use = Commenter plutôt celle-ci
strayed-position = Vous essayez une partie. Le lecteur aura toujours la position que vous avez composée.
strayed-position-back = Revenir à votre position

## Fields

more = Autres réglages
lang-article = Celle de l’article
opponent-1 = 1 · Mousse
opponent-2 = 2 · Rameur
opponent-3 = 3 · Pêcheur
opponent-4 = 4 · Pilote
opponent-5 = 5 · Capitaine
field-lang = Langue
field-opponent = Adversaire
opponent-human = Un ami
field-theme = Thème
theme-auto = Automatique
theme-light = Clair
theme-dark = Sombre
field-rules = Plateau
rules-daldosa = Norvégien
rules-daldos = Danois
field-ending = Durée
ending-all = Tout prendre
ending-short = Partie courte (moderne)
field-speed = Vitesse
speed-normal = Normale
speed-slow = Lente
speed-fast = Rapide
speed-instant = Sans pause
field-height = Hauteur en pixels
field-route = Parcours
route-none = Aucun
route-a = De Rouge
route-b = De Blanc
height-automatic = Automatique
field-auto = Lancers
auto-on = Automatiques
auto-off = À la main
auto-guided = À la main au début
field-save = Nom de sauvegarde de la partie
hint-save = Avec un nom, le navigateur du lecteur garde la partie pour la prochaine fois.
field-position = Position de départ, en notation
hint-position = Laissez vide pour le départ habituel.
field-fallback = Texte affiché si le jeu ne se charge pas
example-fallback = À défaut, un texte standard est utilisé.
field-kiosk = Secondes d’inactivité avant l’accueil
means = C’est-à-dire { $address }
extras = Également repris de votre code
remove = Retirer

## A figure

field-alt = Description pour qui ne voit pas la figure
ready = Partir d’une figure toute prête
ready-wake = Un pion se réveille
ready-route = Tout le parcours
ready-raid = Un raid
ready-parts = Les parties du bateau
alt-automatic = Elle suit le plateau tant que vous ne la modifiez pas.
alt-own = Ce sont vos mots : ils ne suivent plus le plateau.
alt-reset = Suivre de nouveau le plateau
download = Télécharger l’image
download-png = PNG à imprimer
download-sea = Avec la mer
download-failed = Aucune image n’a été créée. { $cause }

## An exercise

field-question = Question
example-question = Par exemple : comment Rouge peut-il prendre deux pions ?
field-explanation = Explication
example-explanation = Le lecteur la verra une fois l’exercice résolu.
puzzle-label = Ou un problème tout prêt
puzzle = Problème { $number }
puzzle-use = Utiliser
puzzle-changed = L’explication a été écrite pour le problème, mais le plateau a changé depuis. Réécrivez-la ou supprimez-la.

## An annotated game

kept-label = Une de vos parties
kept-use = Ouvrir la partie
link-label = Lien vers une partie
link-use = Ouvrir le lien
file-open = Ouvrir un fichier
open-failed = La partie n’a pas pu être ouverte. { $cause }
name-a = Nom de Rouge
name-b = Nom de Blanc
comments = Commentaires
comment-opening = Avant le premier lancer
comments-none = Chaque lancer apparaîtra ici, avec une place pour votre commentaire.
comments-dropped = Des lancers commentés ont été annulés. Le bouton Retour du navigateur les rétablit.
excerpt-first = Premier lancer montré
excerpt-last = Dernier lancer montré
excerpt-none = Montrer toute la partie
excerpt-outside = Hors de l’extrait que parcourt le lecteur.
field-src = Adresse du fichier de partie
hint-src = Seulement si vous préférez héberger la partie dans un fichier. Il remplace la partie ci-dessus.
hosted = Cette partie est lue dans un fichier en ligne. Pour la commenter ici, importez-la dans le code.
hosted-import = Importer dans le code
hosted-reload = Relire le fichier

## A kiosk

address-label = Adresse en plein écran
address-copy = Copier l’adresse
address-open = Ouvrir dans un onglet

## Copying

step-copy = Copiez et collez
method = Mode d’intégration
method-script = Script
method-script-about = Idéal, si votre site accepte les scripts.
method-iframe = Iframe
method-iframe-about = Pour les outils de publication qui suppriment les scripts.
method-shortcode = WordPress
method-shortcode-about = Un code court que tout auteur peut coller.
plugin-needed = L’administrateur du site installe une extension, une seule fois.
plugin-download = Télécharger l’extension
field-folder = Emplacement des fichiers du jeu
hint-folder = Laissez vide pour utiliser les fichiers d’ici. Avec un script, des fichiers hébergés ailleurs que l’article exigent un en-tête CORS.
folder-insecure = Un article en https:// ne peut pas charger de fichiers en http://. Utilisez https:// si le site le permet.
frame-language = Un iframe ou un plein écran ne voit pas la langue de l’article. Elle est donc réglée sur { $language }. Vous pouvez en choisir une autre sous « Langue ».
left-out = Ce mode d’intégration ignore : { $names }. Le script en tient compte.
snippet-label = Le code à coller
snippet-copy = Copier le code
copied = Copié.
not-copied = Le texte est sélectionné : copiez-le.
copy-refused = Rien n’a été copié.
promise = Le jeu attend le premier geste du lecteur. Il ne dépose aucun cookie, ne contacte aucun autre site et n’enregistre rien sans nom de sauvegarde.

## What stands in the way

obstacles = Pas encore prêt à copier
fault-height = La hauteur doit être un nombre entier de { $least } à { $most }.
fault-seconds = Les secondes doivent être un nombre entier de { $least } à { $most }.
fault-src = Le fichier de partie doit avoir une adresse web, comme https://musee.example/partie.txt.
fault-folder = Les fichiers du jeu doivent avoir une adresse web, comme https://musee.example/daldosa/.
fault-folder-disk = Ceci est un emplacement sur un disque. Indiquez l’adresse où un navigateur trouve le jeu, comme https://musee.example/daldosa/.
fault-folder-file = Cette adresse est celle d’une page ou d’un fichier. Indiquez le dossier qui contient daldosa.js.
fault-attribute = Retirez ceci, qui pourrait exécuter du code dans votre article ou l’abîmer : { $names }
fault-foreign = Un iframe ou un plein écran ne lit un fichier de partie que sur le site où sont les fichiers du jeu.
fault-relay = Un iframe ou un plein écran prend son relais dans relay.txt. Retirez relay, ou utilisez le script.
fault-long = C’est trop long pour l’adresse d’un iframe. Raccourcissez les textes, ou utilisez le script ou le code court.
fault-preview = Le lecteur verrait une erreur. { $cause }
fault-draft = Une partie de votre code est illisible : refaites-la sur le plateau. { $cause }
fault-no-game = Jouez un lancer sur le plateau, ou ouvrez une partie.
