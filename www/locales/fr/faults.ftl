fault-line = Ligne { $line } : { $cause }
fault-attribute = Le jeu ne peut pas utiliser { $subject }. Valeurs possibles : { $allowed }
fault-download = Ce fichier n’a pas pu être chargé : { $subject }

notation-side = « { $subject } » n’est pas un camp. Écrivez a ou b.
notation-hole = « { $subject } » n’est pas un trou. Écrivez par exemple a1 ou m13.
notation-move = « { $subject } » n’est pas un coup. Écrivez par exemple a1-m1 ou m3xm5.
notation-die = Aucun dé ne porte { $subject }.
notation-dice = « { $subject } » n’est pas un lancer. Écrivez par exemple 13.
notation-boat = « { $subject } » n’est pas un plateau. Écrivez daldosa ou daldos.
notation-ending = « { $subject } » n’est pas une fin de partie. Écrivez all ou short.
notation-shape = Une position comprend trois rangées séparées par /, puis le camp et les dés.
notation-row-lengths = Les rangées ont { $subject } trous. Il en faut 12/13/12 ou 16/17/16.
notation-peg = « { $subject } » n’est pas un pion. Une rangée ne contient que a, b, A, B et des points.
notation-shared-hole = Deux pions occupent { $subject }.
notation-sleeper-away = Le dormeur en { $subject } est hors de sa rangée de départ.
notation-too-many-pegs = Le camp { $subject } a trop de pions.
notation-woken-behind = Le pion éveillé en { $subject } est plus près de la proue qu’un dormeur de son camp.
notation-side-has-lost = Le camp { $subject } a le trait, mais il a déjà perdu.
notation-dice-after-end = La partie est terminée : il n’y a pas de dés à jouer.
notation-no-route = Aucun parcours ne mène à { $subject } depuis le départ de cette flèche.

record-empty = Ce texte ne contient aucune partie.
record-too-large = Un relevé ne peut dépasser 1 000 000 d’octets.
record-too-many-throws = Un relevé ne peut dépasser 10 000 lancers.
record-newer = Ceci vient d’une version plus récente du jeu.
record-format = « { $subject } » n’est pas une version du format.
record-unreadable = « { $subject } » ne se lit pas comme un lancer.
record-late-header = L’en-tête « { $subject } » doit précéder le premier lancer.
record-wrong-side = C’est à l’autre camp de lancer.
record-one-die = Un lancer compte deux dés.
record-other-dice = Les dés à jouer ici sont { $subject }.
record-extra-move = Il ne reste aucun dé pour { $subject }.
record-damaged-link = Ce lien est endommagé ou tronqué.
record-damaged-save = Cette sauvegarde est endommagée.

illegal-nothing-to-undo = Il n’y a aucun coup à annuler.
illegal-on-show = Cette partie est seulement en consultation.
