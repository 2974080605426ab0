figure-pause = Pause
figure-play = Lecture
figure-crop = Seuls les trous { $first } à { $last } sont montrés.
figure-label = En { $hole } : { $text }.
figure-loop = Ces coups sont joués en boucle :

studio-tool-loop = Coup
studio-tool-crop = Gros plan
studio-tool-label = Étiquette
studio-help-loop = Faites glisser un pion vers un trou, ou touchez l’un puis l’autre. Le lecteur voit les coups en boucle.
studio-help-crop = Faites glisser sur les trous à montrer, ou touchez le premier et le dernier.
studio-help-label = Touchez un trou et écrivez son texte.
figure-crop-end = Touchez le dernier trou à montrer.
figure-uncrop = Montrer tout le bateau
figure-label-field = Texte pour { $hole }
figure-bad-loop = La boucle ne peut pas être jouée.
figure-parts = m1: Poupe; m13: Proue; a8: Rangée de Rouge; b8: Rangée de Blanc; m4: Rangée centrale
