fault-line = Linje { $line }: { $cause }
fault-attribute = Spillet kan ikke bruge { $subject }. Mulige værdier: { $allowed }
fault-download = Denne fil kunne ikke indlæses: { $subject }

notation-side = »{ $subject }« er ikke en side. Skriv a eller b.
notation-hole = »{ $subject }« er ikke et hul. Skriv for eksempel a1 eller m13.
notation-move = »{ $subject }« er ikke et træk. Skriv for eksempel a1-m1 eller m3xm5.
notation-die = Ingen terning viser { $subject }.
notation-dice = »{ $subject }« er ikke et kast. Skriv for eksempel 13.
notation-boat = »{ $subject }« er ikke et bræt. Skriv daldosa eller daldos.
notation-ending = »{ $subject }« er ikke en afslutning. Skriv all eller short.
notation-shape = En stilling er tre rækker adskilt af /, derefter siden og terningerne.
notation-row-lengths = Rækkerne har { $subject } huller. De skal have 12/13/12 eller 16/17/16.
notation-peg = »{ $subject }« er ikke en pind. En række har kun a, b, A, B og punktummer.
notation-shared-hole = Der står to pinde i { $subject }.
notation-sleeper-away = Den sovende pind i { $subject } står uden for sin hjemmerække.
notation-too-many-pegs = Side { $subject } har for mange pinde.
notation-woken-behind = Den vågne pind i { $subject } står nærmere stævnen end en af sine egne sovende.
notation-side-has-lost = Side { $subject } har turen, men har allerede tabt.
notation-dice-after-end = Spillet er slut, så der er ingen terninger at spille.
notation-no-route = Ingen rute fører til { $subject } fra starten af den pil.

record-empty = Der er intet spil i denne tekst.
record-too-large = Et referat må højst fylde 1.000.000 byte.
record-too-many-throws = Et referat må højst have 10.000 kast.
record-newer = Dette er skrevet af en nyere version af spillet.
record-format = »{ $subject }« er ikke en formatversion.
record-unreadable = »{ $subject }« kan ikke læses som et kast.
record-late-header = Feltet »{ $subject }« skal stå før det første kast.
record-wrong-side = Det er den anden side, der skal kaste.
record-one-die = Et kast har to terninger.
record-other-dice = Terningerne, der skal spilles her, er { $subject }.
record-extra-move = Der er ingen terning tilbage til { $subject }.
record-damaged-link = Linket er beskadiget eller afkortet.
record-damaged-save = Det gemte spil er beskadiget.

illegal-nothing-to-undo = Der er intet træk at fortryde.
illegal-on-show = Dette spil er kun til at se på.
