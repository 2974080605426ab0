fault-line = Linje { $line }: { $cause }
fault-attribute = Spillet kan ikke bruke { $subject }. Mulige verdier: { $allowed }
fault-download = Denne filen kunne ikke lastes: { $subject }

notation-side = «{ $subject }» er ikke en side. Skriv a eller b.
notation-hole = «{ $subject }» er ikke et hull. Skriv for eksempel a1 eller m13.
notation-move = «{ $subject }» er ikke et trekk. Skriv for eksempel a1-m1 eller m3xm5.
notation-die = Ingen terning viser { $subject }.
notation-dice = «{ $subject }» er ikke et kast. Skriv for eksempel 13.
notation-boat = «{ $subject }» er ikke et brett. Skriv daldosa eller daldos.
notation-ending = «{ $subject }» er ikke en avslutning. Skriv all eller short.
notation-shape = En stilling er tre rader skilt med /, så siden og terningene.
notation-row-lengths = Radene har { $subject } hull. De må ha 12/13/12 eller 16/17/16.
notation-peg = «{ $subject }» er ikke en pinne. En rad har bare a, b, A, B og punktum.
notation-shared-hole = Det står to pinner i { $subject }.
notation-sleeper-away = Den sovende pinnen i { $subject } står utenfor hjemmeraden sin.
notation-too-many-pegs = Side { $subject } har for mange pinner.
notation-woken-behind = Den våkne pinnen i { $subject } står nærmere baugen enn en av sine egne sovende.
notation-side-has-lost = Side { $subject } har turen, men har allerede tapt.
notation-dice-after-end = Spillet er slutt, så det er ingen terninger å spille.
notation-no-route = Ingen rute fører til { $subject } fra starten av den pilen.

record-empty = Det er ikke noe spill i denne teksten.
record-too-large = Et referat kan være på høyst 1 000 000 byte.
record-too-many-throws = Et referat kan ha høyst 10 000 kast.
record-newer = Dette er skrevet av en nyere versjon av spillet.
record-format = «{ $subject }» er ikke en formatversjon.
record-unreadable = «{ $subject }» kan ikke leses som et kast.
record-late-header = Feltet «{ $subject }» må stå før det første kastet.
record-wrong-side = Det er den andre siden som skal kaste.
record-one-die = Et kast har to terninger.
record-other-dice = Terningene som skal spilles her, er { $subject }.
record-extra-move = Det er ingen terning igjen til { $subject }.
record-damaged-link = Lenken er skadet eller avkortet.
record-damaged-save = Det lagrede spillet er skadet.

illegal-nothing-to-undo = Det er ingen trekk å angre.
illegal-on-show = Dette spillet er bare til å se på.
