kiosk-lead = A dice game from the coast of Norway. Capture all the enemy’s pegs to win.
kiosk-play = Play
kiosk-pair = Two players
kiosk-language = Language
kiosk-there = Are you still there?
kiosk-returning = Back to the start in { $count } s.
kiosk-stay = I’m still here
