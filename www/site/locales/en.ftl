## Every page

site = Site
language = Language
play = Play
learn = Learn
puzzles = Puzzles
rules = Rules
how-to-win = How to win
history = History
lesson = For teachers
editors = For editors
play-now = Play a game
learn-now = Learn on the board
licences = Licences

## The game and its frame

game-title = Daldøsa, a dice game from the coast of Norway
game-description = Wake your pegs and chase your opponent round a boat-shaped board. Play a friend or the computer.
needs-scripts = The game needs JavaScript and WebAssembly.
not-loaded = The game has not loaded here.
open-alone = Open it on its own page
read-rules = Read the rules
foreign-record = The game record (src) must be on the same site as embed.html.

## For editors

editors-title = Put Daldøsa in your article
editors-lead = Make a game, a figure, an exercise or an annotated game by pointing at the board. Then paste it into your page.
classroom = For a school class
classroom-about = A 45-minute plan, with a board, counters and a worksheet to print.

## The sample article

sample = A sample article
sample-title = The boat on the farmhouse table
sample-origin = On the coastal farms of Jæren, in Rogaland, people played a dice game called daldøsa. Its oldest traces date from about 1800. Denmark had it too, as daldøs, but several accounts say that only on Jæren did it never quite die out.
sample-board = The board is shaped like a boat, with one extra hole in the prow, and the two wooden dice are long and four-sided. A peg cannot move until an X wakes it. Then it runs up the middle row and on into the enemy’s.
sample-figure = With an X and a II, the peg nearest the stern wakes, steps into the middle row and takes the enemy two holes further on.
sample-replay-title = How a game can open
sample-replay = Nine throws are enough for an ambush, a revenge and a raid. Step through this made-up game between Åse and Ola.
sample-open = Open in the form
sample-lessons-title = Learn it on the board
sample-lessons = The rules are quicker to try than to read.
sample-exercise-title = Can you find it?
sample-exercise = Each die is a move of its own, so the order can decide what you hit.
sample-question = Red has a II and a III. How can Red take two pegs?
sample-explanation = The III first: it lands on one peg, and the II goes on to the next. The other way round passes the first.
sample-analysis-title = What would the computer play?
sample-analysis = Copy the board on your table, and see how each play changes the chances.
sample-kiosk-title = In the exhibition
sample-kiosk = In Denmark, Thisted Museum has a set. On a screen beside one, visitors could try the game for themselves.
sample-record = The same game as a plain text file
sample-game-title = Your turn
sample-game = The computer is at its gentlest here. Take all of its pegs and you have won.
sample-sources = More of the history, with sources

## Captions of the annotated game

throw-lost = Åse throws no X. All her pegs are asleep, so the throw is lost.
throw-wake = Ola’s X wakes the peg nearest the stern, and the II carries it up the middle row.
throw-capture = The same dice for Åse. Her peg wakes behind Ola’s and lands right on it.
throw-double = A double X wakes two pegs, and Ola throws again.
throw-revenge = The III takes Åse’s only woken peg. The same peg runs on with the IIII.
throw-chase = Åse wakes another and gives chase, three holes behind.
throw-flee = Ola spends both dice on running for the prow.
throw-follow = Åse closes in again, but cannot reach him.
throw-raid = Ola rounds the prow into Åse’s home row and takes a sleeper with each die.
