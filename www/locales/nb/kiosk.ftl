kiosk-lead = Et terningspill fra norskekysten. Slå alle motstanderens pinner for å vinne.
kiosk-play = Spill
kiosk-pair = To spillere
kiosk-language = Språk
kiosk-there = Er du der ennå?
kiosk-returning = Tilbake til start om { $count } s.
kiosk-stay = Jeg er her
