fault-line = Linje { $line }: { $cause }
fault-attribute = Spelet kan ikkje bruke { $subject }. Moglege verdiar: { $allowed }
fault-download = Denne fila kunne ikkje lastast: { $subject }

notation-side = «{ $subject }» er ikkje ei side. Skriv a eller b.
notation-hole = «{ $subject }» er ikkje eit hol. Skriv til dømes a1 eller m13.
notation-move = «{ $subject }» er ikkje eit trekk. Skriv til dømes a1-m1 eller m3xm5.
notation-die = Ingen terning viser { $subject }.
notation-dice = «{ $subject }» er ikkje eit kast. Skriv til dømes 13.
notation-boat = «{ $subject }» er ikkje eit brett. Skriv daldosa eller daldos.
notation-ending = «{ $subject }» er ikkje ei avslutning. Skriv all eller short.
notation-shape = Ei stilling er tre rader skilde med /, så sida og terningane.
notation-row-lengths = Radene har { $subject } hol. Dei må ha 12/13/12 eller 16/17/16.
notation-peg = «{ $subject }» er ikkje ein pinne. Ei rad har berre a, b, A, B og punktum.
notation-shared-hole = Det står to pinnar i { $subject }.
notation-sleeper-away = Den sovande pinnen i { $subject } står utanfor heimerada si.
notation-too-many-pegs = Side { $subject } har for mange pinnar.
notation-woken-behind = Den vakne pinnen i { $subject } står nærare baugen enn ein av sine eigne sovande.
notation-side-has-lost = Side { $subject } har turen, men har alt tapt.
notation-dice-after-end = Spelet er slutt, så det er ingen terningar å spele.
notation-no-route = Inga rute fører til { $subject } frå starten av den pila.

record-empty = Det er ikkje noko spel i denne teksten.
record-too-large = Eit referat kan vere på høgst 1 000 000 byte.
record-too-many-throws = Eit referat kan ha høgst 10 000 kast.
record-newer = Dette er skrive av ein nyare versjon av spelet.
record-format = «{ $subject }» er ikkje ein formatversjon.
record-unreadable = «{ $subject }» kan ikkje lesast som eit kast.
record-late-header = Feltet «{ $subject }» må stå før det første kastet.
record-wrong-side = Det er den andre sida som skal kaste.
record-one-die = Eit kast har to terningar.
record-other-dice = Terningane som skal spelast her, er { $subject }.
record-extra-move = Det er ingen terning att til { $subject }.
record-damaged-link = Lenkja er skadd eller avkorta.
record-damaged-save = Det lagra spelet er skadd.

illegal-nothing-to-undo = Det er ingen trekk å angre.
illegal-on-show = Dette spelet er berre til å sjå på.
