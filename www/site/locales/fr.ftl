## Every page

site = Site
language = Langue
play = Jouer
learn = Apprendre
rules = Règles
history = Histoire
editors = Intégrer
play-now = Jouer une partie
learn-now = Apprendre en jouant
licences = Licences

## The game and its frame

game-title = Daldøsa, un jeu de dés de la côte norvégienne
game-your-go = ● À vous de jouer – Daldøsa
game-description = Réveillez vos pions et poursuivez l’adversaire sur un plateau en forme de bateau. Jouez à deux ou contre l’ordinateur.
needs-scripts = Le jeu nécessite JavaScript et WebAssembly.
read-rules = Lire les règles
foreign-record = Le fichier de partie (src) doit se trouver sur le même site que embed.html.

## For editors

editors-title = Intégrez le Daldøsa à votre article
editors-lead = Un jeu, des leçons, une figure ou une partie commentée. Choisissez ce que verront vos lecteurs, puis collez deux lignes dans votre page.
step-choose = Choisissez
step-look = Essayez
step-copy = Copiez et collez
field-mode = Contenu
mode-play = Un jeu
mode-learn = Les leçons
mode-diagram = Une figure
mode-replay = Une partie jouée
field-lang = Langue
field-opponent = Adversaire
opponent-level = Niveau { $level }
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
route-a = Du camp a
route-b = Du camp b
field-position = Position (facultatif)
field-marks = Trous marqués
field-arrows = Flèches
field-alt = Description pour qui ne voit pas la figure
field-src = Adresse du fichier de partie
field-save = Nom de sauvegarde de la partie (facultatif)
field-folder = Emplacement des fichiers du jeu
method = Mode d’intégration
method-script = Script
method-script-about = Idéal si vous pouvez ajouter des scripts. Des fichiers hébergés ailleurs exigent un en-tête CORS.
method-iframe = Iframe
method-iframe-about = Pour les outils de publication qui suppriment les scripts. Un fichier de partie doit être hébergé sur le même site que le jeu.
snippet = Le code à coller
copy = Copier le code
copied = Copié.
not-copied = Le code est sélectionné : copiez-le.
promise = Le jeu attend le premier geste du lecteur. Il ne dépose aucun cookie, ne contacte aucun autre site et n’enregistre rien sans nom de sauvegarde.

## The sample article

sample = Un exemple d’article
sample-title = Un bateau sur la table de la ferme
sample-origin = Dans les fermes côtières du Jæren, au Rogaland, on jouait à un jeu de dés appelé daldøsa. Ses plus anciennes traces datent d’environ 1800. Le Danemark l’a connu aussi, sous le nom de daldøs, mais selon plusieurs sources, c’est seulement dans le Jæren qu’il n’a jamais tout à fait disparu.
sample-board = Le plateau a la forme d’un bateau, avec un trou de plus à la proue, et les deux dés de bois sont longs, à quatre faces. Un pion reste immobile tant qu’un X ne l’a pas réveillé. Il remonte alors la rangée centrale, puis entre dans celle de l’adversaire.
sample-figure = Avec un X et un II, le pion le plus proche de la poupe se réveille, entre dans la rangée centrale et prend le pion adverse deux trous plus loin.
sample-figure-alt = Le plateau et le parcours du camp a. Des flèches vont de a1 à m1, puis jusqu’à un pion adverse en m3.
sample-replay-title = Un début de partie
sample-replay = Neuf lancers suffisent pour une embuscade, une revanche et un raid. Parcourez cette partie imaginaire entre Åse et Ola.
sample-record = Cette partie est notée dans un simple fichier texte.
sample-game-title = À vous de jouer
sample-game = L’ordinateur joue ici à son niveau le plus doux. Prenez tous ses pions et vous avez gagné.
sample-sources = L’histoire du jeu et ses sources

## Captions of the annotated game

throw-lost = Åse n’obtient pas de X. Tous ses pions dorment : elle passe son tour.
throw-wake = Le X d’Ola réveille le pion le plus proche de la poupe, et le II lui fait remonter la rangée centrale.
throw-capture = Mêmes dés pour Åse. Son pion se réveille derrière celui d’Ola et tombe droit dessus.
throw-double = Un double X réveille deux pions, et Ola relance.
throw-revenge = Le III prend le seul pion éveillé d’Åse. Le même pion poursuit sa course avec le IIII.
throw-chase = Åse en réveille un autre et se lance à sa poursuite, à trois trous de distance.
throw-flee = Ola consacre ses deux dés à fuir vers la proue.
throw-follow = Åse se rapproche de nouveau, sans pouvoir l’atteindre.
throw-raid = Ola contourne la proue, entre dans la rangée d’Åse et prend un pion endormi avec chaque dé.
