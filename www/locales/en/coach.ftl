hint-lead = Best: { $moves }.
hint-chance = Chance to win: { $chance }.

## Why a play is good

reason-wins = It wins the game.
reason-captures =
    { $count ->
        [one] It captures a peg.
       *[other] It captures { $count } pegs.
    }
reason-escapes =
    { $left ->
        [0] It ends the danger: no throw can capture after it.
       *[other] It cuts the risk of capture from { $before } to { $left } in 16.
    }
reason-keepsSafe = No throw can capture after it.
reason-leastRisk = No play is safer: the risk of capture is { $throws } in 16.
reason-lessRisk = It leaves a risk of capture of { $throws } in 16, rather than { $instead }.
reason-raids =
    { $count ->
        [one] It goes raiding, with a sleeper ahead.
       *[other] It goes raiding, with { $count } sleepers ahead.
    }
reason-threatens = As the pegs then stand, { $throws } of 16 throws give a capture next time.
reason-wakes =
    { $count ->
        [one] It wakes a peg.
       *[other] It wakes { $count } pegs.
    }
reason-holdsBack = It keeps a woken peg in reserve at home.
reason-forced = There is no other play.
reason-lostThrow = No die can be played.

## The review

grade-best = Best
grade-good = Good
grade-doubtful = Doubtful
grade-bad = Bad
grade-veryBad = Very bad
review-lead = Review.
review-working = Going through the game…
review-intro = Pick a moment on the graph, or a turning point below.
review-throw = Throw { $number }, { $name }: { $moves }.
review-no-move = no move
review-no-choice = There was nothing to choose.
review-close = It was within half a point of the best.
review-better = Better by { $points } points: { $moves }.
review-chance =
    { $who ->
        [you] Your chance to win: { $chance }
       *[other] { $name }’s chance to win: { $chance }
    }
review-show-played = Show played
review-show-better = Show better
review-turning-points = Turning points
review-no-turning-points = No choice cost as much as 2 points.
review-skill = Luck and skill
review-skill-note = Luck is what the dice gave or took, and mistakes are what the choices gave away, in percentage points of winning chance. A choice that loses 2, 4 or 8 points is doubtful, bad or very bad.
review-luck = Luck
review-loss = Mistakes
review-choices = Real choices
review-dice = The dice
review-dice-note = In brackets: what fair dice show on average. Both sides throw the same dice, and the computer never sees them in advance.
review-double = Double { $x }
review-every-choice = Every choice
review-no-choices = Neither side had a choice.

## Puzzles

puzzle-lead = Puzzle { $number } of { $count }.
puzzle-task = You threw { $first } and { $second }. One play is clearly best. Find it.
puzzle-solved = Right: { $moves }.
puzzle-missed = Not the best.
puzzle-missed-text = There is a clearly stronger play.
puzzle-compare = Chance to win: { $chance }, against { $second } for the next best play.
puzzle-previous = Previous
puzzle-next = Next puzzle
