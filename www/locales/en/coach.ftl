hint-lead = Best: { $moves }.
hint-chance = Chance to win: { $chance }.

## Why a play is good

reason-wins = It wins the game.
reason-captures =
    { $count ->
        [one] It captures a peg.
       *[other] It captures { $count } pegs.
    }
reason-escapes = It escapes { $throws } of the opponent’s 16 throws.
reason-keepsSafe = No throw can capture after it.
reason-leastRisk = It is the safest play: { $throws } of 16 throws can hit.
reason-lessRisk = It can be hit by { $throws } of 16 throws, not { $instead }.
reason-raids =
    { $count ->
        [one] It starts a raid, with a sleeper ahead.
       *[other] It starts a raid, with { $count } sleepers ahead.
    }
reason-threatens = It threatens to capture with { $throws } of 16 throws.
reason-wakes =
    { $count ->
        [one] It wakes a peg.
       *[other] It wakes { $count } pegs.
    }
reason-holdsBack = It keeps a woken peg waiting at home.
reason-bestPlaced = It leaves the pegs best placed for later.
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
review-better = Better by { $points } points: { $moves }.
review-chance =
    { $who ->
        [you] Your chance to win: { $chance }
       *[other] { $name }’s chance to win: { $chance }
    }
review-show-played = Show played
review-show-better = Show better
review-turning-points = Turning points
review-no-turning-points = No choice gave anything away.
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
