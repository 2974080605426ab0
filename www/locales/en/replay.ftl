replay-start = The start.
replay-start-text = Step forward to see the game.
replay-position = A shared position.
replay-throw = Throw { $number } of { $count }.
replay-before = Before throw { $number }.
replay-excerpt-text = Step forward to follow the game to throw { $last }.
replay-excerpt-throw = Throw { $number }.
replay-excerpt-end = Throw { $number }, the last shown here.
replay-played = { $name } threw { $dice }: { $moves }.
replay-lost = { $name } threw { $dice } and could not move.
replay-took =
    { $count ->
        [one] { $name } threw { $dice } and took a peg.
       *[other] { $name } threw { $dice } and took { $count } pegs.
    }
replay-threw = { $name } threw { $dice }.
replay-first = To the start
replay-back = Previous throw
replay-forward = Next throw
replay-last = To the end
replay-slider = Throw
replay-play = Play
replay-pause = Pause
replay-previous-comment = Previous comment
replay-next-comment = Next comment
prose-open = Read it all
prose-close = Show the board
replay-play-on = Play from here
replay-players = Choose players
analyse = Analyse
