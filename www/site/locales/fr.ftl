## Every page

site = Site
language = Langue
play = Jouer
learn = Apprendre
puzzles = Problèmes
rules = Règles
how-to-win = Comment gagner
history = Histoire
lesson = En classe
editors = Intégrer
play-now = Jouer une partie
learn-now = Apprendre en jouant
licences = Licences

## The game and its frame

game-title = Daldøsa, un jeu de dés de la côte norvégienne
game-description = Réveillez vos pions et poursuivez l’adversaire sur un plateau en forme de bateau. Jouez à deux ou contre l’ordinateur.
needs-scripts = Le jeu nécessite JavaScript et WebAssembly.
not-loaded = Le jeu n’est pas chargé ici.
open-alone = L’ouvrir sur une page à part
read-rules = Lire les règles
foreign-record = Le fichier de partie (src) doit se trouver sur le même site que embed.html.

## For editors

editors-title = Intégrez le Daldøsa à votre article
editors-lead = Créez un jeu, une figure, un exercice ou une partie commentée directement sur le plateau, puis collez le résultat dans votre page.
classroom = Pour une classe
classroom-about = Un plan de 45 minutes, avec plateau, pions et fiche à imprimer.

## The sample article

sample = Un exemple d’article
sample-title = Un bateau sur la table de la ferme
sample-origin = Dans les fermes côtières du Jæren, au Rogaland, on jouait à un jeu de dés appelé daldøsa. Ses plus anciennes traces datent d’environ 1800. Le Danemark l’a connu aussi, sous le nom de daldøs, mais selon plusieurs sources, c’est seulement dans le Jæren qu’il n’a jamais tout à fait disparu.
sample-board = Le plateau a la forme d’un bateau, avec un trou de plus à la proue, et les deux dés de bois sont longs, à quatre faces. Un pion reste immobile tant qu’un X ne l’a pas réveillé. Il remonte alors la rangée centrale, puis entre dans celle de l’adversaire.
sample-figure = Avec un X et un II, le pion le plus proche de la poupe se réveille, entre dans la rangée centrale et prend le pion adverse deux trous plus loin.
sample-replay-title = Un début de partie
sample-replay = Neuf lancers suffisent pour une embuscade, une revanche et un raid. Parcourez cette partie imaginaire entre Åse et Ola.
sample-open = Ouvrir dans le formulaire
sample-lessons-title = Apprendre sur le plateau
sample-lessons = Les règles s’essaient plus vite qu’elles ne se lisent.
sample-exercise-title = Saurez-vous le trouver ?
sample-exercise = Chaque dé est un coup à part : l’ordre peut décider de ce que vous prenez.
sample-question = Rouge a un II et un III. Comment peut-il prendre deux pions ?
sample-explanation = Le III d’abord : il tombe sur un pion, et le II mène au suivant. Dans l’ordre inverse, on dépasse le premier.
sample-analysis-title = Que jouerait l’ordinateur ?
sample-analysis = Reproduisez le plateau posé sur votre table, et voyez ce que chaque coup change aux chances.
sample-kiosk-title = Dans l’exposition
sample-kiosk = Au Danemark, le musée de Thisted conserve un jeu. Sur un écran placé près d’un tel objet, les visiteurs pourraient s’y essayer.
sample-record = La même partie dans un simple fichier texte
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
