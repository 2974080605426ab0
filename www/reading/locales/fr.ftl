## The rules page

rules-title = Les règles du daldøsa
rules-lead = Deux joueurs se poursuivent sur un bateau de bois. Réveillez vos pions, lancez-les dans la mêlée et prenez tous les pions adverses pour gagner.
rules-intro = Les onze règles numérotées viennent de notre source. Là où elle se tait, il nous a fallu trancher : ces choix portent la mention « Notre interprétation ».
contents = Sur cette page
tag-reading = Notre interprétation
tag-option = Variante

board-heading = Le bateau et les pions
rule-1 = Le plateau est un bateau percé de 37 trous : une rangée de départ de douze trous le long de chaque bord, et une rangée centrale de treize. Vous commencez avec douze pions, tous endormis dans votre rangée.
board-names = Nous appelons a et b les deux camps et leurs rangées, et m la rangée centrale. Les trous se comptent depuis la poupe : m13 est donc celui de la proue.
figure-start-caption = Tout est prêt. La poupe est le bout large, la proue le bout pointu.
figure-start-alt = Un bateau à trois rangées de trous. Douze pions endormis occupent chaque rangée extérieure ; la rangée centrale est vide.

route-heading = Le parcours
rule-2 = Un pion descend sa rangée jusqu’à la poupe, remonte la rangée centrale jusqu’à la proue, puis redescend par la rangée adverse. Il reprend alors la rangée centrale, et ainsi de suite. Il ne rentre jamais chez lui.
figure-route-caption = Le parcours d’un camp. Celui de l’autre est symétrique.
figure-route-alt = Le parcours du camp a : de a12 à a1, de m1 à m13, de b12 à b1, puis retour en m1.

dice-heading = Les dés
rule-3 = Chacun lance à son tour deux dés à quatre faces, marquées X, II, III et IIII. Le X vaut 1.
reading-start = Pour savoir qui commence, chacun lance les deux dés, et l’on recommence en cas d’égalité. Le total le plus fort ouvre la partie, avec un nouveau lancer.

waking-heading = Réveiller un pion
rule-4 = Un pion qui dort ne bouge pas. Il faut un X pour le réveiller : faites-le pivoter d’un quart de tour et avancez-le d’un trou. Le X peut aussi servir à avancer d’un trou un pion déjà éveillé.
pegs-on-screen = Sur notre plateau, un dormeur se voit par la tranche, mince et terne, et un pion éveillé montre sa face large et claire.
rule-5 = Vos pions se réveillent dans l’ordre. Seul le dormeur le plus proche de la poupe peut être réveillé.
rule-6 = Un double X vous donne un nouveau lancer.
figure-wake-caption = Le X réveille le pion le plus proche de la poupe, qui entre dans la rangée centrale. Le III peut ensuite le mener plus loin.
figure-wake-alt = Les dés montrent X et III. Une flèche va du pion endormi en a1 à m1, une autre de m1 à m4.
reading-double = Jouez les deux X avant de relancer, et continuez tant que le double X revient. Les autres doubles ne sont que deux coups ordinaires.

capture-heading = Prendre
rule-7 = Si vous vous posez sur un pion adverse, endormi ou éveillé, il quitte le plateau pour de bon.
rule-8 = Vous pouvez passer par-dessus les pions adverses.
figure-capture-caption = Avec un IIII, le pion dépasse un adversaire et prend le suivant.
figure-capture-alt = Un pion du camp a, en m3, avance de quatre trous. Il dépasse le pion adverse en m5 et se pose sur celui de m7.
reading-wake-capture = Un pion peut prendre en se réveillant, si un adversaire occupe le trou suivant.

friends-heading = Les alliés bloquent
rule-9 = Vous ne pouvez pas passer par-dessus vos propres pions.
figure-blocked-caption = Le pion marqué ne peut pas jouer le III, car un allié lui barre la route. Cet allié, lui, le peut.
figure-blocked-alt = Le camp a, avec des pions en m3 et m5, doit jouer un III. Le pion en m3 est marqué comme bloqué. Une flèche va de m5 à m8.
reading-friend = Vous ne pouvez pas non plus vous poser sur eux. Un pion ne peut donc pas se réveiller tant qu’un allié se tient juste devant lui.

moves-heading = Deux dés, deux coups
rule-10 = Jouez les dés l’un après l’autre, dans l’ordre qui vous plaît. Déplacez deux pions, ou deux fois le même.
figure-twice-caption = Un même pion joue le II puis le III, et prend un dormeur à chaque fois.
figure-twice-alt = Les dés montrent II et III. Un pion du camp a part de m13, passe la proue, prend le dormeur en b11, puis celui de b8.
reading-landings = Un pion qui joue les deux dés se pose deux fois. Chaque arrêt doit être permis, et chacun peut être une prise.
reading-both = Vous devez jouer les deux dés si c’est possible : un premier coup qui rendrait l’autre dé injouable est alors interdit. Si vous pouvez jouer l’un ou l’autre, mais pas les deux, vous choisissez. Si aucun n’est jouable, vous passez votre tour.

raid-heading = Le raid
rule-11 = Un pion entré dans la rangée adverse peut y cueillir les dormeurs. Aucun de ceux qui sont derrière lui ne peut le prendre avant que tous ceux qui sont devant lui se soient réveillés.
figure-raid-caption = L’intrus a un dormeur dans le dos. Mais le pion marqué, plus proche de la poupe, doit se réveiller d’abord.
figure-raid-alt = Un pion du camp a se trouve en b6. Des pions du camp b dorment derrière lui, de b7 à b9, et un autre, marqué, devant lui en b4.
reading-raid = C’est un conseil qui découle de la règle 5, et non une immunité. Avec un double X, le dernier dormeur placé devant peut se réveiller, et celui de derrière frapper aussitôt.

end-heading = Gagner
end-text = Vous gagnez quand votre adversaire n’a plus de pions.
reading-last = La prise gagnante est toujours permise. Elle met fin à la partie sur-le-champ, même s’il reste un dé à jouer.
reading-draws = Il n’y a ni partie nulle ni limite de durée. Un X est toujours jouable, si bien que le jeu ne se bloque jamais.

options-heading = Variantes
options-text = Le jeu propose deux variantes, désactivées tant que vous ne les choisissez pas. Elles peuvent se combiner.
option-danish = *Le plateau danois* a des rangées de 16, 17 et 16 trous, et seize pions par camp. Ses dés portent un A à la place du X.
option-short = Dans une *partie courte*, le joueur réduit à un seul pion a perdu. C’est une proposition moderne, non une tradition.
figure-danish-caption = Le plateau danois.
figure-danish-alt = Un bateau plus long, de 49 trous, avec seize pions endormis dans chaque rangée extérieure.

origin-heading = D’où viennent ces règles
origin-text = Notre source est une page d’amateurs en français, « Le Daldøsa » (jeuxmedievauxkouviadenn.com). Pour le choix du premier joueur et l’obligation de jouer les deux dés, nous nous appuyons aussi sur l’article « Daldøs » de Wikipédia. Des mots comme « dormir » sont des mots courants d’aujourd’hui, non des termes traditionnels.
translations = Le texte de cette page et ses traductions ont été rédigés par un modèle de langage et n’ont pas été relus par un locuteur natif.

## How to win

how-to-win-title = Comment gagner au daldøsa
how-to-win-lead = On ne choisit pas ses dés, mais on choisit son coup. Voici six conseils à emporter devant n’importe quel plateau.
how-to-win-proof = Nous les avons testés avec un programme qui ne sait rien d’autre. Son adversaire, glouton, prenait toujours le plus de pions possible. Notre programme a gagné { $wins } parties sur 100, et { $danish } sur le plateau danois.
how-to-win-sides = Vous avez les pions rouges. Les flèches bleues montrent la meilleure façon de jouer.
tag-worth = Ce que cela rapporte
worth = Sans ce conseil, notre programme gagne environ { $fewer } parties de moins sur mille. Sur le plateau danois, il en gagne environ { $danish } de moins.
fails-heading = Quand cela ne marche pas
try-heading = À vous de jouer
example-alt = Les dés montrent { $dice }. Pions rouges éveillés : { $red }. Pions blancs éveillés : { $white }. Les flèches vont { $moves }.
example-nowhere = aucun
example-move = de { $from } à { $to }

hunt-why = Un pion éveillé peut poursuivre les vôtres, et votre adversaire a dépensé un X pour le réveiller. C’est donc une bien plus belle prise qu’un dormeur.
hunt-holds-caption = Vous pourriez réveiller un pion avec le X. Mieux vaut jouer les deux dés et prendre le seul pion blanc éveillé.
hunt-fails = De temps en temps, la prise est un appât. Regardez qui se tient derrière le trou où vous arriveriez.
hunt-fails-caption = Votre pion dans la rangée blanche pourrait prendre le pion éveillé près de la poupe, mais { $other } lancers sur 16 l’atteindraient alors. Glissez-vous plutôt derrière celui de la rangée centrale.
hunt-question = Trouvez la plus belle prise.
hunt-answer = Le pion réveillé prend un pion éveillé. Cela vaut mieux que deux dormeurs.
hunt-points = Par pion éveillé que vous prenez

feed-why = Un dormeur ne peut pas s’enfuir. Chacun de ceux que vous prenez est un pion qui ne viendra jamais vous poursuivre.
feed-holds-caption = Chacun de vos pions éveillés peut atteindre un dormeur. Donnez-leur un dé chacun, et prenez-en deux.
feed-fails = Un X est souvent trop précieux pour servir à prendre un dormeur. Il peut réveiller un de vos pions.
feed-fails-caption = Ici, vous pourriez prendre deux dormeurs. Mieux vaut en prendre un, et réveiller un pion avec le X.
feed-question = Prenez-en le plus possible.
feed-answer = Chaque pion a pris un dormeur. Autrement, vous en preniez un au plus.
feed-points = Par dormeur que vous prenez

wake-why = Moins d’un lancer sur deux contient un X, et rien d’autre ne réveille un pion. Plus vous avez de pions éveillés, plus vous avez de coups au choix.
wake-holds-caption = Deux de vos pions sont déjà éveillés. Servez-vous quand même du X pour en réveiller un troisième.
wake-fails = Si le X peut prendre un pion éveillé, cela passe presque toujours avant.
wake-fails-caption = Le seul pion blanc éveillé est juste devant le vôtre. Prenez-le avec le X, et laissez dormir les autres.
wake-question = Tirez le meilleur de votre X.
wake-answer = Vous avez maintenant trois pions éveillés, et Blanc un seul.
wake-points = Par pion que vous réveillez

shelter-why = Deux dés peuvent tomber de 16 façons. Comptez celles qui permettraient à Blanc de se poser sur vous. Les pions ne font qu’avancer : on est mal juste devant un adversaire, et bien juste derrière lui.
shelter-holds-caption = Un de vos pions est devant le prochain dormeur à se réveiller : il s’enfuit. L’autre reste derrière son adversaire. Aucun lancer ne peut plus les atteindre.
shelter-fails = Être tout à fait à l’abri peut coûter trop cher. Acceptez un petit risque s’il vous rapporte quelque chose.
shelter-fails-caption = En fuyant avec les deux dés, votre pion éveillé serait hors d’atteinte. Mieux vaut en réveiller un autre, même si { $best } lancer sur 16 peut alors en atteindre un.
shelter-question = Mettez vos deux pions éveillés à l’abri.
shelter-answer = L’un a fui hors d’atteinte. L’autre, déjà à l’abri, n’a pas bougé.
shelter-points = Pour chacun des 16 lancers qui atteindrait un de vos pions éveillés. Comptez pion par pion, sauf après un double X

aim-why = Quand il n’y a rien à prendre, préparez le tour suivant. Arrêtez-vous quelques trous derrière un adversaire, ou près de la proue, avec une rangée de dormeurs juste après le virage.
aim-holds-caption = Arrêtez-vous deux trous derrière le pion blanc. S’il reste là, la plupart de vos lancers pourront prendre un pion.
aim-fails = Blanc lance avant vous. Bien viser ne sert à rien si votre pion est pris d’abord.
aim-fails-caption = Vous pourriez filer vers la proue et les dormeurs. Mais vous dépasseriez le pion blanc éveillé, et { $other } lancers sur 16 vous atteindraient. Restez derrière lui.
aim-question = Préparez une prise pour le prochain tour.
aim-answer = De là, presque tous les lancers peuvent prendre un dormeur.
aim-points = Pour deux pions que vous pourriez prendre au tour suivant, en additionnant les 16 lancers

wait-why = Tous les pions remontent la rangée centrale : tôt ou tard, un adversaire y arrive derrière vous. Si vous avez le choix, laissez votre pion attendre dans une rangée extérieure.
wait-holds-caption = Jouez les deux dés avec le pion déjà sorti. L’autre attend dans sa rangée.
wait-fails = Un pion attend pour mieux bondir. S’il y a un pion éveillé à prendre, allez-y.
wait-fails-caption = Vous voilà avec deux pions dans la rangée centrale. Cela en vaut la peine : vous prenez le seul pion blanc éveillé.
wait-question = Trouvez un endroit calme où attendre.
wait-answer = Vous avez quitté la rangée centrale, et les pions blancs ne peuvent pas vous suivre là.
wait-points = Par pion à vous dans la rangée centrale

points-heading = Quand ils se contredisent
points-text = Deux conseils peuvent s’opposer. Comptez alors, comme notre programme. S’il peut gagner tout de suite, il le fait. Sinon, il donne des points à chaque façon de jouer les dés, et choisit celle qui en a le plus.
points-advice = Conseil
points-points = Points
points-count = Que compter
points-measured = Chaque résultat de cette page repose sur { $games } parties. Les coups montrés sont ceux que choisit l’ordinateur à son plus haut niveau.

## The history page

history-title = L’histoire du daldøsa
history-lead = Un jeu de la côte du Jæren, qui a des parents au Danemark, chez les Samis et jusqu’en Afrique du Nord. Ses plus anciennes traces datent d’environ 1800.

jaeren-heading = Dans le Jæren
fact-farms = Le daldøsa est connu dans des fermes côtières du Jæren, dans le Rogaland. Plusieurs sources rapportent qu’il n’y a jamais tout à fait disparu, contrairement à ce qui s’est passé au Danemark.
fact-age = On peut en suivre la trace jusque vers 1800, mais pas plus haut.
fact-revival = Selon une source de seconde main, on y jouait beaucoup pendant la Seconde Guerre mondiale ; il s’est ensuite fait rare, jusqu’à ce qu’Ola Barkved ravive l’intérêt en 1968 avec son article « Eit gammalt morospel ».

set-heading = Le bateau, les pions et les dés
fact-boat = Le plateau a la forme d’un bateau, avec un trou de plus à la proue. Des pions fichés dans des trous tiendraient en place dans la houle, mais l’usage du jeu en mer n’est qu’une supposition.
fact-pegs = Dans les jeux à seize pions par camp, tels qu’ils sont décrits, chaque pion porte une lame. Elle est en travers de la rangée quand il dort, et dans son axe une fois qu’il est éveillé. Les pions d’un joueur sont larges et minces ; ceux de l’autre ressemblent à des obélisques.
fact-dice = Les dés sont en bois, allongés, à quatre faces, avec des bouts pointus ou arrondis. Le X est opposé au III, et le II au IIII. Sur les dés danois, un A remplace le X.
figure-set-caption = Le plateau tel que ce site le dessine, en cours de partie. Il ne représente pas un exemplaire conservé.
figure-set-alt = Un plateau en forme de bateau, avec trois rangées de trous, deux sortes de pions et deux dés allongés.

denmark-heading = Au Danemark
fact-denmark = Les Danois jouaient au *daldøs* dans le Thy, à Mors et à Fanø. Ses règles ont été mises par écrit en 1927, et le musée de Thisted conserve un jeu.
fact-novel = J. P. Jacobsen a fait entrer ce jeu de son Thy natal dans son roman *Fru Marie Grubbe* (1876). Le roman ne prouve en rien qu’on y jouait au XVIIᵉ siècle.

name-heading = Le nom
fact-name = *Døs* désigne probablement le deux d’un dé. *Dal* est le nom danois du lancer qui réveille un pion ; l’origine du mot est inconnue.
fact-words = Pour le Jæren, seul le nom *daldøsa* est attesté. Le danois a *dal*, ainsi que *fordalle*, réveiller un pion. Dire que les pions « dorment » est une façon de parler moderne, et les autres mots du jeu employés sur ce site sont eux aussi des mots courants, non des termes traditionnels.

kin-heading = Les jeux parents
fact-sahkku = Le *sáhkku*, un jeu sami, a presque les mêmes dés et des règles voisines.
fact-tab = Les jeux de *tâb* d’Afrique du Nord et du Moyen-Orient sont de proches parents. Selon une hypothèse de Thierry Depaulis, les Varègues pourraient en avoir porté l’idée vers le nord.
fact-manuscript = Un manuscrit anglais du XIIIᵉ siècle contient un schéma sans légende. Il représente peut-être un jeu apparenté, mais cela reste incertain.

sources-heading = Sources
sources-text = Ces sources ont été lues par extraits.
source-number = Source { $number }
source-wikipedia = Wikipédia en anglais.
source-jokoenea = En basque. S’appuie sur Alf Næsheim et Peter Michaelsen.
source-michaelsen = article sur le daldøs
source-abstract = Résumé sur bgs.ludicum.org.
sources-rules = Les règles que nous suivons viennent d’une page d’amateurs en français, « Le Daldøsa » (jeuxmedievauxkouviadenn.com).

## The history page’s pictures

download = Télécharger
download-as = Télécharger « { $title } » en { $format }
download-failed = Le PNG n’a pas pu être créé. Réessayez, ou prenez le SVG.
reuse-heading = Réutiliser les images
reuse-text = Vous pouvez utiliser la carte, la chronologie et les dessins dans un article, une exposition ou un cours, sous la licence MIT de ce site. Gardez la note au bas de chaque image : elle dit ce qui est incertain.

map-title = Daldøsa et ses parents
map-alt = Une carte de l’Europe du Nord. Le daldøsa est indiqué dans le Jæren, au sud-ouest de la Norvège. Un encart montre le daldøs dans le Thy et à Mors, au nord-ouest du Danemark, et à Fanø, plus au sud. Le sáhkku couvre une vaste zone du Grand Nord. Une flèche sort de la carte vers le tâb, au sud, et des pointillés en partent vers le nord : l’hypothèse d’une idée apportée par les Varègues.
map-caption = Le jeu est connu dans le Jæren et, au Danemark, dans le Thy, à Mors et à Fanø. Il a un parent loin au nord, et d’autres loin au sud. Que les Varègues en aient porté l’idée vers le nord est une hypothèse de Thierry Depaulis.
map-denmark = Danemark
map-sami = jeu sami
map-tab = Afrique du Nord et Moyen-Orient
map-varangians = Avec les Varègues ?
map-note = Les pointillés sont une hypothèse, non un trajet connu. Lieux et zones sont approximatifs.
map-credit = Côtes : Natural Earth (domaine public).

piece-asleep = Endormi
piece-awake = Éveillé
drawn-note = Dessiné d’après des descriptions, sans représenter un jeu en particulier.
pegs-title = Les pions du daldøsa
pegs-alt = Deux sortes de pions de bois, chacun montré deux fois dans une rangée de trous. L’un est large et mince, l’autre s’effile en pointe comme un obélisque. Endormi, il a la lame en travers de la rangée. Après un quart de tour, il est éveillé, la lame dans l’axe de la rangée.
pegs-caption = Un quart de tour réveille le pion. Les deux formes sont celles que l’on décrit pour les jeux à seize pions par camp.
pegs-asleep = en travers
pegs-awake = dans l’axe
pegs-broad = Large et mince
pegs-obelisk = En obélisque
dice-title = Les dés longs
dice-alt = Deux dés de bois allongés à quatre faces, l’un à bouts pointus, l’autre à bouts arrondis. Dessous, les faces par paires : le X est opposé au III, et le II au IIII. Enfin, un dé danois, avec un A à la place du X.
dice-caption = Quatre longues faces, et des bouts pointus ou arrondis. Le *sáhkku*, un jeu sami, a presque les mêmes dés.
dice-pointed = Bouts pointus
dice-rounded = Bouts arrondis
dice-opposite = Faces opposées
dice-danish = Au Danemark, A pour X

timeline-heading = Chronologie
timeline-title = Le daldøsa au fil du temps
timeline-note = Sans échelle. Le lien en pointillé n’est qu’une possibilité.
when-manuscript = XIIIᵉ siècle
event-manuscript = Un schéma sans légende, dans un manuscrit anglais, montre peut-être un jeu apparenté. Rien n’est sûr.
when-traces = Vers 1800
event-traces = Les plus anciennes traces du jeu. On ne peut pas remonter plus haut.
when-novel = 1876
event-novel = J. P. Jacobsen fait entrer le jeu de son Thy natal dans le roman *Fru Marie Grubbe*. Cela ne prouve rien pour le XVIIᵉ siècle.
when-written = 1927
event-written = Les règles du *daldøs* danois sont mises par écrit.
when-war = Seconde Guerre mondiale
event-war = On joue beaucoup au daldøsa, qui se fait ensuite rare, selon une source de seconde main.
when-revival = 1968
event-revival = L’article d’Ola Barkved, « Eit gammalt morospel », ravive l’intérêt, selon la même source.

## The sheets to print. Here, text between *stars* is bold.

print = Imprimer
rules-sheet-title = Les règles sur une feuille
rules-sheet-lead = Les règles du daldøsa sur une feuille A4, à distribuer ou à poser près du plateau.
paper-aim = Deux joueurs se poursuivent sur un bateau. Prenez tous les pions adverses pour gagner.
paper-rule-1 = Chacun remplit une rangée du bord avec douze pions, face endormie visible.
paper-rule-2 = Un pion descend sa rangée jusqu’à la poupe (le bout large), remonte le centre jusqu’à la proue, descend la rangée adverse, puis reprend le centre. Il ne rentre jamais chez lui.
paper-rule-3 = Lancez à tour de rôle deux dés marqués X, II, III et IIII. Chacun avance un pion d’autant de trous. Le X vaut 1.
paper-rule-4 = Un pion endormi ne bouge pas. Un X le réveille : retournez-le et avancez-le d’un trou. Un X peut aussi avancer d’un trou un pion éveillé.
paper-rule-5 = Seul le dormeur le plus proche de la poupe peut se réveiller.
paper-rule-6 = Un double X donne un nouveau lancer.
paper-rule-7 = Posez-vous sur un pion adverse, endormi ou éveillé : il est pris pour de bon.
paper-rule-8 = On peut dépasser les pions adverses.
paper-rule-9 = On ne dépasse jamais les siens.
paper-rule-10 = Jouez les dés l’un après l’autre, dans l’ordre voulu : deux pions, ou deux fois le même.
paper-rule-11 = Dans la rangée adverse, cueillez les dormeurs. Ceux de derrière ne peuvent vous prendre qu’une fois ceux de devant réveillés.
paper-readings = *Notre interprétation :* le plus fort total aux deux dés commence, avec un nouveau lancer. On ne se pose pas sur ses propres pions. Jouez les deux dés si possible ; sinon un seul, au choix. Si aucun n’est jouable, le tour passe.
paper-route = Le parcours des noirs. Celui des blancs est symétrique.
paper-route-alt = Des flèches suivent la rangée noire jusqu’à la poupe, remontent le centre, reviennent par la rangée blanche et reprennent le centre.
paper-wake = Le X réveille le pion le plus proche de la poupe. Le III le mène plus loin.
paper-wake-alt = Une flèche mène le premier dormeur noir dans la rangée centrale, une autre trois trous plus loin.
paper-capture = Avec un IIII, le pion noir dépasse un adversaire et prend le suivant.
paper-capture-alt = Dans la rangée centrale, une flèche part d’un pion noir, passe un pion blanc et arrive sur un autre.
paper-blocked = Le pion encadré ne peut pas jouer le III : un allié le bloque.
paper-blocked-alt = Deux pions noirs sont séparés par un trou dans la rangée centrale. Celui de derrière est encadré, et une flèche part de celui de devant.
sheet-source = Source : « Le Daldøsa » (jeuxmedievauxkouviadenn.com). Texte et traductions rédigés par un modèle de langage.
board-sheet-title = Un plateau à imprimer
board-sheet-lead = Un plateau et deux dés sur une feuille A4. Imprimez-la en taille réelle : les pions de papier tiennent dans ses trous.
paper-board-alt = Un bateau à 37 trous ronds, sur trois rangées. Dans chaque trou, une flèche indique le suivant.
paper-die-alt = Le patron d’un dé long, avec les faces X, II, III et IIII, des bouts pointus et une languette à coller.
paper-setup = *Les noirs remplissent la rangée a, les blancs la rangée b :* douze pions chacun, face endormie visible. Quand un X réveille un pion, retournez-le et avancez-le d’un trou.
paper-arrows = *Suivez les flèches.* Depuis la proue, continuez dans la rangée adverse.
dice-ordinary = *Avec deux dés ordinaires,* le 1 tient lieu de X. Si un dé montre 5 ou 6, relancez ce dé.
dice-paper = *Ou fabriquez les dés longs.* Découpez le trait plein et pliez sur les pointillés. Collez la languette sous le X, et fermez les pointes au ruban adhésif.
counters-sheet-title = Des pions à découper
counters-sheet-lead = Des pions de papier pour le plateau imprimé, endormis d’un côté et éveillés de l’autre. Imprimez-les en taille réelle.
counters-heading = Pions
counters-count = Une partie demande { $each } pions noirs et { $each } blancs : une bande de chaque. Cette feuille porte { $all } pions, de quoi garnir { $games } plateaux.
counters-making = *Découpez* une bande. *Pliez-la* sur les pointillés, dessins à l’extérieur, et *collez-la*. Puis *coupez-la* en carrés.
counters-black-alt = Une bande de douze pions noirs. Chacun a une barre (endormi) au-dessus du pli, et un disque (éveillé) au-dessous.
counters-white-alt = La même bande en blanc.

## The lesson for a class

lesson-title = Une séance en classe
lesson-lead = Histoire, jeu et probabilités en 45 minutes : un plan pour l’enseignant, et tout ce qu’il faut imprimer.
lesson-heading = Le daldøsa en 45 minutes
lesson-aim = Les élèves apprennent un jeu ancien, et en calculent les chances en comptant les 16 lancers.
lesson-before = À imprimer pour { $pupils } élèves
lesson-needs = Préparez les pions à l’avance (ciseaux, colle). Il faut aussi, par binôme, deux dés ordinaires et un téléphone, une tablette ou un ordinateur.
lesson-plan = Minute par minute
step-story = *Raconter.* Montrez la carte de la page d’histoire. Le jeu est connu dans des fermes du Jæren ; sa trace remonte à 1800 environ, pas plus. Pourquoi un bateau ? L’usage en mer n’est qu’une supposition.
step-learn = *Apprendre.* Chaque binôme scanne le code et suit les sept courtes leçons. Avec un seul écran, suivez-les ensemble.
step-play = *Jouer* sur papier. Chaque binôme compte ses lancers, et ceux qui ont un X. À la fin du temps, celui qui a le plus de pions gagne.
step-count = *Compter.* Distribuez la fiche. La dernière question est pour les plus rapides.
step-talk = *Discuter.* Additionnez les relevés. La classe approche-t-elle la part de lancers avec un X trouvée sur la fiche ? Mieux que la plupart des binômes ? Où est-on le plus à l’abri ?
lesson-untried = Plan et traductions rédigés par un modèle de langage, et non essayés en classe.
code-alt = Un code QR qui ouvre les sept leçons
code-link = Les sept leçons
code-show = Agrandir le code QR
code-close = Fermer

## The worksheet. Each ___ is a line for an answer, and their order must be kept.

work-sheet-title = Une fiche sur les 16 lancers
work-sheet-lead = Six questions sur le hasard au daldøsa, sur une feuille A4 par élève.
answers-sheet-title = Le corrigé de la fiche
answers-sheet-lead = Pour l’enseignant. Les réponses sont calculées avec les règles du jeu lui-même.
work-title = Les 16 lancers
work-name = Nom
work-solved = Corrigé
work-intro = Chaque dé montre X, II, III ou IIII, et le X vaut 1. Deux dés peuvent donc tomber de 16 façons, toutes aussi probables. Le tableau a une case pour chacune.
work-table = La somme de chaque lancer
work-sums = *Écris la somme* dans chaque case. La plus fréquente est ___, avec ___ lancers sur 16.
work-wake = *Entoure les lancers* qui peuvent réveiller un pion. Il y en a ___, dont ___ avec le droit de relancer.
work-expect = *Tu lances { $throws } fois.* Combien de lancers environ auront un X ? ___
work-capture = *Le pion noir poursuit un pion blanc,* placé dans l’un des trous devant lui. Pour chaque trou, combien des 16 lancers permettent de l’y prendre, avec un seul dé ou avec les deux ? Ne compte pas le lancer gagné par un double X.
work-distance = Trous devant le pion noir
work-throws = Lancers
work-danger = *Le trou le plus dangereux* pour le pion blanc est le numéro ___. Le risque d’y être pris est de ___ %.
work-challenge = *Un défi.* Il y a deux pions noirs, et l’un ne peut pas dépasser l’autre. Combien de lancers permettent de prendre le blanc ? ___ Avec lequel seul le pion de derrière y parvient-il ? ___
work-challenge-alt = Cinq trous à la suite : noir, noir, vide, vide, blanc.
