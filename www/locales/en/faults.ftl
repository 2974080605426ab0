fault-line = Line { $line }: { $cause }
fault-attribute = The game cannot use { $subject }. It takes: { $allowed }
fault-download = This file could not be loaded: { $subject }

notation-side = “{ $subject }” is not a side. Write a or b.
notation-hole = “{ $subject }” is not a hole. Write one like a1 or m13.
notation-move = “{ $subject }” is not a move. Write one like a1-m1 or m3xm5.
notation-die = No die shows { $subject }.
notation-dice = “{ $subject }” is not a throw. Write one like 13.
notation-boat = “{ $subject }” is not a board. Write daldosa or daldos.
notation-ending = “{ $subject }” is not an ending. Write all or short.
notation-shape = A position is three rows joined by /, then the side and the dice.
notation-row-lengths = The rows have { $subject } holes. They must have 12/13/12 or 16/17/16.
notation-peg = “{ $subject }” is not a peg. A row holds only a, b, A, B and dots.
notation-shared-hole = Two pegs stand in { $subject }.
notation-sleeper-away = The sleeper in { $subject } is outside its home row.
notation-too-many-pegs = Side { $subject } has too many pegs.
notation-woken-behind = The woken peg in { $subject } stands on the prow side of one of its own sleepers.
notation-side-has-lost = Side { $subject } is to move, but has already lost.
notation-dice-after-end = The game is over, so there are no dice to play.
notation-no-route = No route leads to { $subject } from the start of that arrow.

record-empty = There is no game in this text.
record-too-large = A record can have at most 1,000,000 bytes.
record-too-many-throws = A record can have at most 10,000 throws.
record-newer = This was written by a newer version of the game.
record-format = “{ $subject }” is not a format version.
record-unreadable = “{ $subject }” cannot be read as a throw.
record-late-header = The header “{ $subject }” must come before the first throw.
record-wrong-side = It is the other side’s throw.
record-one-die = A throw has two dice.
record-other-dice = The dice to play here are { $subject }.
record-extra-move = No die is left for { $subject }.
record-damaged-link = This link is damaged or cut short.
record-damaged-save = This saved game is damaged.

illegal-nothing-to-undo = There is no move to undo.
illegal-on-show = This game is only on show.
