# $who is "you", "computer", or "other" for a player called $name. $x is the mark that wakes: X, or A on Danish dice.

side-a = Red
side-b = White
player-you = You
player-computer = Computer
level = Level { $level }
level-1 = Deckhand
level-2 = Rower
level-3 = Fisher
level-4 = Pilot
level-5 = Skipper
pegs =
    { $count ->
        [one] { $count } peg
       *[other] { $count } pegs
    }

## Controls

throw = Throw
start = Start
undo = Undo
hint = Hint
sound = Sound
menu = Menu
close = Close
back = Back
retry = Try again
leave = Back to my game
rematch = Play again
review = Review the game
next-level = Next: { $name }
hand-over = Finish it for me
take-back = Let me play
offer-learn = Learn to play
daily = Today’s puzzle
read-position = Read out the position

## The status line: a lead, then a sentence

lead-turn =
    { $who ->
        [you] Your turn.
        [computer] Computer’s turn.
       *[other] { $name } to play.
    }
lead-starts =
    { $who ->
        [you] You start.
        [computer] The computer starts.
       *[other] { $name } starts.
    }
lead-wins =
    { $who ->
        [you] You win!
        [computer] The computer wins.
       *[other] { $name } wins!
    }
contest = Opening throws: { $high } to { $low }.
goal = Capture all the enemy’s pegs to win.
prompt-begin = Tap the dice.
prompt-throw = Tap the dice to throw.
prompt-throwAgain = A double { $x } earns another throw.
prompt-throwing = The dice are rolling.
prompt-lostAsleep = No move: it takes an { $x } to wake a peg.
prompt-lostBlocked = No move: every woken peg has a friend in the way.
prompt-forced = There is only one way to play this, so it is played for you.
prompt-choosePeg =
    { $count ->
        [1] Choose a marked peg to play the { $first }.
       *[other] Choose a marked peg to play { $first } and { $second }, one at a time.
    }
prompt-choosePegToCapture = Choose a marked peg. One of them can capture.
prompt-choosePegToWake = Choose a marked peg. An { $x } can wake a sleeper.
prompt-chooseTarget = Tap a ringed hole to move there.
prompt-chooseTargetToWake = Tap a ringed hole to wake the peg.
prompt-computer =
    { $count ->
        [1] It has the { $first } left to play.
       *[other] It threw { $first } and { $second }.
    }
prompt-handedOver = The computer is playing both sides to the end.
prompt-onShow = This game is on show.
over-all =
    { $who ->
        [you] Your last peg is taken.
        [computer] The computer’s last peg is taken.
       *[other] { $name } has no pegs left.
    }
over-short =
    { $who ->
        [you] You are down to one peg.
        [computer] The computer is down to one peg.
       *[other] { $name } is down to one peg.
    }
over-resigned =
    { $who ->
        [you] You resigned.
        [computer] The computer resigned.
       *[other] { $name } resigned.
    }
hint-thinking = Looking for the best play…
helped = It counts as a win with help.
hurry-asleep = Waiting for an { $x }.
hurry-run = Nothing to choose yet.
hurry-hunt = The hunt for the last peg!
hurry-skip = Tap to skip ahead.
tip-asleep = Your pegs sleep until you throw an { $x }.
tip-wake = An { $x } counts as 1, and wakes a peg.
tip-awake = A woken peg shows its broad, bright face. Any die can move it.
tip-double =
    { $who ->
        [you] Your double { $x } earned you another throw.
        [computer] The computer’s double { $x } earned it another throw.
       *[other] A double { $x } earned { $name } another throw.
    }
tip-capture = Landing on an enemy peg captures it for good, even a sleeper.
tip-prow = At the prow, your pegs turn down the enemy’s row.

## Why a move is illegal

illegal-game-over = The game is over.
illegal-not-thrown = Throw the dice first.
illegal-already-thrown = The dice are already thrown.
illegal-no-such-hole = This board has no hole { $subject }.
illegal-no-peg = There is no peg in { $subject }.
illegal-enemy-peg = That peg belongs to the other side.
illegal-not-first-sleeper = Only the sleeper nearest the stern can wake.
illegal-asleep = That peg is asleep. An { $x } wakes it and moves it one hole.
illegal-out-of-reach = No die takes the peg there.
illegal-lands-on-friend = A peg cannot land on a friend.
illegal-passes-friend = A peg cannot pass a friend.
illegal-strands = That would strand the { $subject }, and both dice must be played.
illegal-nothing-to-capture = There is nothing to capture in { $subject }.
illegal-must-play = The { $subject } can be played, so it must be.
illegal-not-your-turn = It is not your turn.
illegal-no-peg-chosen = Choose a marked peg first.
illegal-order-matters = The order matters here, so play one die at a time.
illegal-past-limit = A game can have at most 10,000 throws.

## For screen readers

board = The board
keys = Row a and row b are the home rows, and row m is the middle. Holes are numbered from the stern. Arrow keys move between holes, and Enter or Space chooses. N goes to the next choice, T throws, and P reads out the position.
figure = A Daldøsa board.
hole-empty = empty
hole-awake =
    { $who ->
        [you] your peg, awake
        [computer] the computer’s peg, awake
       *[other] { $name }’s peg, awake
    }
hole-asleep =
    { $who ->
        [you] your peg, asleep
        [computer] the computer’s peg, asleep
       *[other] { $name }’s peg, asleep
    }
hole-reaches = can go to { $holes }
hole-capturing = { $hole } with a capture
hole-target = move here
hole-target-capture = capture here
hole-danger = can be hit by { $count } of 16 throws
position-side =
    { $name }: { $count ->
        [one] { $count } peg
       *[other] { $count } pegs
    }. Awake: { $awake }. Asleep: { $asleep }.
position-none = none
position-dice = Dice to play: { $dice }.
news-threw = { $name } threw { $first } and { $second }.
news-moved = { $name } moved from { $first } to { $second }.
news-woke = { $name } woke the peg in { $first } and moved it to { $second }.
news-captured = The peg in { $first } is captured.
news-passed = The throw is lost.
news-earlier =
    { $count ->
        [one] { $count } throw went by.
       *[other] { $count } throws went by.
    }
news-lost =
    { $count ->
        [one] { $name } lost { $count } peg.
       *[other] { $name } lost { $count } pegs.
    }

## Trouble

fault-load = Part of the game could not be loaded. Check the connection and try again.
fault-crash = The game stopped because of an error of ours. You can go on from where you were.
recover = Go on
engine-failed = The computer player could not be loaded. Your game is safe.
keep-failed = This browser won’t store the game. You can play on, but it will be gone when you leave.
keep-damaged = Something saved here was damaged. It has been set aside, untouched.
keep-newer = Something here was saved by a newer version. It has been set aside, untouched.
keep-full = Storage is full, so this game is not being kept.
keep-room = Make room
keep-followed = This game went on in another tab. The board has caught up.
keep-forked = This game also went on in another tab, so this is now a copy. Both are in My games.
figure-marks = Marked: { $holes }.
figure-arrow = An arrow from { $from } to { $to }.
figure-route = The route is drawn for { $side }.
loading = Loading…
loading-size = Loading… { $size } KB so far.
alert-choose = Your go
alert-send = A link to send
alert-resigned = Your friend has resigned
alert-ended = A game has ended
menu-waiting = Menu. Games that wait for you: { $count }
press-peg = Tap a marked peg.
press-hole = Tap a ringed hole.
story-comeback =
    { $own ->
        [one] A comeback, from one peg against { $other }.
       *[other] A comeback, from { $own } pegs against { $other }.
    }
story-flawless = And without losing a single peg.
story-narrow = With not one peg to spare.
story-plain = With { $pegs } pegs left, on throw { $throws }.
