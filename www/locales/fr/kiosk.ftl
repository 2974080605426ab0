kiosk-lead = Un jeu de dés de la côte norvégienne. Prenez tous les pions adverses pour gagner.
kiosk-play = Jouer
kiosk-pair = À deux
kiosk-language = Langue
kiosk-there = Êtes-vous encore là ?
kiosk-returning = Retour à l’accueil dans { $count } s.
kiosk-stay = Je suis là
