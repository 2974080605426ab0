kiosk-lead = Eit terningspel frå norskekysten. Slå alle pinnane til motstandaren for å vinne.
kiosk-play = Spel
kiosk-pair = To spelarar
kiosk-language = Språk
kiosk-there = Er du der enno?
kiosk-returning = Tilbake til start om { $count } s.
kiosk-stay = Eg er her
