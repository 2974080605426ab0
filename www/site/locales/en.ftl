## Every page

site = Site
language = Language
play = Play
learn = Learn
rules = Rules
history = History
editors = For editors
play-now = Play a game
learn-now = Learn on the board
licences = Licences

## The game and its frame

game-title = Daldøsa, a dice game from the coast of Norway
game-your-go = ● Your go – Daldøsa
game-description = Wake your pegs and chase your opponent round a boat-shaped board. Play a friend or the computer.
needs-scripts = The game needs JavaScript and WebAssembly.
read-rules = Read the rules
foreign-record = The game record (src) must be on the same site as embed.html.

## For editors

editors-title = Put Daldøsa in your article
editors-lead = A game, a lesson, a figure or an annotated replay. Choose what your readers will see, then paste two lines into your page.
step-choose = Choose
step-look = Try it
step-copy = Copy and paste
field-mode = What to show
mode-play = A game
mode-learn = The lessons
mode-diagram = A figure
mode-replay = A replay
field-lang = Language
field-opponent = Opponent
opponent-level = Level { $level }
opponent-human = A friend
field-theme = Theme
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
field-rules = Board
rules-daldosa = Norwegian
rules-daldos = Danish
field-ending = Ending
ending-all = Take every peg
ending-short = Short (modern)
field-speed = Speed
speed-normal = Normal
speed-slow = Slow
speed-fast = Fast
speed-instant = Instant
field-height = Height in pixels
field-route = Show the route
route-none = No
route-a = For side a
route-b = For side b
field-position = Position (optional)
field-marks = Marked holes
field-arrows = Arrows
field-alt = Description for readers who cannot see it
field-src = Address of the game record
field-save = Name to save the reader’s game under (optional)
field-folder = Where the game’s files are
method = How to embed
method-script = Script
method-script-about = Best where you may add scripts. Files on another site must be served with a CORS header.
method-iframe = Iframe
method-iframe-about = For publishing systems that remove scripts. A game record must be on the same site as the game.
snippet = The code to paste
copy = Copy the code
copied = Copied.
not-copied = The code is selected. Copy it from there.
promise = The game waits for the reader’s first tap. It sets no cookies, contacts no other site, and stores nothing unless you give it a name to save under.

## The sample article

sample = A sample article
sample-title = The boat on the farmhouse table
sample-origin = On the coastal farms of Jæren, in Rogaland, people played a dice game called daldøsa. Its oldest traces date from about 1800. Denmark had it too, as daldøs, but several accounts say that only on Jæren did it never quite die out.
sample-board = The board is shaped like a boat, with one extra hole in the prow, and the two wooden dice are long and four-sided. A peg cannot move until an X wakes it. Then it runs up the middle row and on into the enemy’s.
sample-figure = With an X and a II, the peg nearest the stern wakes, steps into the middle row and takes the enemy two holes further on.
sample-figure-alt = The board, with the route of side a. Arrows lead from a1 to m1, and on to an enemy peg on m3.
sample-replay-title = How a game can open
sample-replay = Nine throws are enough for an ambush, a revenge and a raid. Step through this made-up game between Åse and Ola.
sample-record = The record behind this replay is a plain text file.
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
