kiosk-lead = Et terningspil fra Norges kyst. Slå alle modstanderens pinde for at vinde.
kiosk-play = Spil
kiosk-pair = To spillere
kiosk-language = Sprog
kiosk-there = Er du der stadig?
kiosk-returning = Tilbage til start om { $count } s.
kiosk-stay = Jeg er her
