lesson-lead = { $number }/{ $count } { $title }.
lesson-solved = Well done!
lesson-missed = Not quite.
lesson-next = Next lesson
lesson-skip = Skip and play
lesson-how-to-win = How to win
lesson-play = Play a game
exercise-show = Show me

lesson-wake = Waking
lesson-wake-0 = Take all your opponent’s pegs to win. Every peg starts asleep: edge-on, thin and dim. Tap the dice.
lesson-wake-1 = An X wakes the sleeper nearest the stern, the blunt end. Tap the hole marked X.
lesson-wake-2 = The peg woke, and turned its broad, bright face to you. Play the III: tap the ringed hole.
lesson-wake-done = Only an X wakes a peg. It counts as 1, so it can also move a woken peg one hole.

lesson-route = The route
lesson-route-0 = Pegs run up the middle to the prow, then turn down the enemy’s row. Play both dice.
lesson-route-1 = At the stern the route turns into the middle again. Play both dice.
lesson-route-done = A peg goes round and round like this, and never comes home.

lesson-dice = Two dice
lesson-dice-0 = Play the dice one at a time, with one peg or two. Put a peg in each marked hole: tap a peg, then a hole.
lesson-dice-done = You choose the pegs and the order. Both dice must be played if they can be.

lesson-capture = Capturing
lesson-capture-0 = Land on an enemy peg to take it. You may jump over the others. Take two pegs with this throw.
lesson-capture-done = Every landing captures, so the order of the dice matters. A taken peg is gone for good.

lesson-friends = Friends block
lesson-friends-0 = A peg can’t pass a friend or land on one. Clear the way, then take the marked peg.
lesson-friends-done = Pegs that stand close together get in each other’s way.

lesson-double = Double X
lesson-double-0 = Two X’s are a lucky throw. Use them to wake two pegs.
lesson-double-1 = A double X also earns another throw. Take the enemy peg in the middle row.
lesson-double-done = Every double X gives you another throw. Other doubles are just two moves.

lesson-raid = The raid
lesson-raid-0 = Sleepers can be captured too. Go into the enemy’s row and take two.
lesson-raid-1 = The marked sleeper can’t strike back: those nearer the stern must wake first. Take two more.
lesson-raid-done = A raider is safe from sleepers until all those ahead of it have woken. Now you know the rules.
lesson-previous = Previous lesson
puzzle-in-set = Puzzle { $number } · { $set } { $place }/{ $size }.
puzzle-of-date = The puzzle of { $date }.
puzzle-set-end = That was the last in this set.
puzzle-more = More puzzles
puzzle-streak = { $count } days in a row.
fault-no-puzzle = There is no such puzzle. You will find the others in the menu.
puzzle-list = All puzzles
puzzle-share = Share
puzzle-copied = Copied
shared-daily = The Daldøsa puzzle of { $date }:
shared-puzzle = Daldøsa puzzle { $number }:
shared-tries =
    { $count ->
        [one] solved at the first try.
       *[other] solved in { $count } tries.
    }
shared-shown = solved with a peek.
task-question = Find the best play.
task-how = { $side } has { $dice } to play. Tap a peg, then a hole.
task-judging = Checking your play…
task-solved = Right!
task-again = Start over
