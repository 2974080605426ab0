## The principles: a name and a sentence each

principle-hunt = Hunt
principle-hunt-rule = Take a woken peg when you can.
principle-feed = Feed
principle-feed-rule = Take sleepers when they lie in your way.
principle-wake = Wake
principle-wake-rule = Use an X to wake a peg.
principle-shelter = Shelter
principle-shelter-rule = Leave your woken pegs where few throws can hit them.
principle-aim = Aim
principle-aim-rule = Stand where your next throw can take something.
principle-wait = Wait
principle-wait-rule = Keep out of the middle row, where everyone passes.

## Hints

hint-hunt =
    { $count ->
        [one] Take the woken peg.
       *[other] Take both woken pegs.
    }
hint-feed =
    { $count ->
        [one] Take the sleeper.
       *[other] Take both sleepers.
    }
hint-wake =
    { $count ->
        [one] Wake this peg.
       *[other] Wake two pegs.
    }
hint-shelter = Play it safe.
hint-aim = Take aim.
hint-wait = Keep the middle clear.
hint-safe = No throw can then hit your woken pegs.
hint-arrows = Follow the arrows.
hint-unnamed = It is hard to put in words why this is best.

## Why a play is good

why-wins = It wins the game.
why-forced = There is no other play.
why-hunt =
    { $count ->
        [one] It takes a woken peg.
       *[other] It takes two woken pegs.
    }
why-feed =
    { $count ->
        [one] It takes a sleeper.
       *[other] It takes two sleepers.
    }
why-wake =
    { $count ->
        [one] It wakes a peg.
       *[other] It wakes two pegs.
    }
why-shelter =
    { $count ->
        [0] It leaves no woken peg in reach.
       *[other] It leaves the woken pegs in less danger.
    }
why-aim = It lines up more to take on the next throw.
why-wait = It leaves fewer pegs in the busy middle row.
why-better = There is a better play.
why-unnamed = There is a better play, but it is hard to put in words why.
why-reply =
    { $count ->
        [0] As played, { $first } and { $second } is the throw that hurts.
        [1] As played, a throw of { $first } and { $second } takes a peg.
       *[other] As played, a throw of { $first } and { $second } takes two pegs.
    }

## The review

grade-best = Best
grade-good = Good
grade-doubtful = Doubtful
grade-bad = Bad
grade-veryBad = Very bad
review-lead = Review.
review-working = Going through the game…
review-times =
    { $count ->
        [one] Once
        [2] Twice
       *[other] { $count } times
    }
review-deed =
    { $principle ->
        [hunt] take a woken peg
        [feed] take a sleeper
        [wake] wake a peg
        [shelter] shelter your pegs
        [aim] line up a capture
       *[wait] keep out of the middle row
    }
review-strength = { $times }, you found the best way to { $deed }.
review-habit = { $times }, it would have been better to { $deed }.
review-throw = Throw { $number }, { $name }.
review-before-throw = (before the throw)
review-faultless = No choice gave much away.
review-no-habit = What went wrong is hard to put in words.
review-retry =
    { $count ->
        [one] Try the worst choice again
       *[other] Try the { $count } worst choices again
    }
review-find = Throw { $number }: find a better play.
review-found = That’s it!
review-next = Next choice
review-back = Back
review-reply-arrows = The arrows show the reply.
review-show-reply = Show reply
review-figures = All the figures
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
