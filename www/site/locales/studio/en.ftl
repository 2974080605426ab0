## Choosing

step-choose = What will you make?
kind-game = A game
kind-game-about = The reader plays
kind-lessons = The lessons
kind-lessons-about = The rules in seven steps
kind-figure = A figure
kind-figure-about = A picture that may move, also for print
kind-exercise = An exercise
kind-exercise-about = The reader finds the move
kind-annotated = An annotated game
kind-annotated-about = Told throw by throw
kind-analysis = An analysis board
kind-analysis-about = Every play, ranked
kind-kiosk = A kiosk
kind-kiosk-about = For an exhibition’s touch screen
paste = Edit something that you made earlier
paste-label = Paste its code: a script, an iframe or a shortcode
paste-open = Open the code
paste-refused = There is no Daldøsa code in this text. Copy all of it from your article’s HTML view.
paste-opened = It is open below. The browser’s Back button undoes this.
paste-opened-first = The text has several. The first is open below; paste the others one at a time.

## Making

make-game = Set up the game
how-game = This is what the reader gets. Try it: nothing that you play here goes into the article.
make-lessons = Set up the lessons
how-lessons = Seven short lessons on the board, which end in a game.
make-figure = Make the figure
how-figure = Place the pegs, then add arrows, moves that play by themselves, a close-up or labels.
make-exercise = Make the exercise
how-exercise = Place the pegs, choose the dice and play the answer. Then write the question.
make-annotated = Annotate a game
how-annotated = Play both sides on the board, or open a game that has been played. Then write beside the throws that matter.
make-analysis = Set up the analysis board
how-analysis = The reader sets up any position and sees every play ranked. The board opens as you leave it here.
make-kiosk = Set up the kiosk
how-kiosk = It welcomes each visitor, stores nothing, and starts again when they walk away. Open its address on the exhibition’s screen.
loading = The board is loading.
view = What the board shows
view-set-up = Set it up
view-play = Play it here
view-reader = As the reader sees it
strayed-game = This is not the game that you are annotating. Yours is unchanged.
strayed-game-back = Back to your game
strayed-game-use = Annotate this game instead
strayed-position = You are trying a game. The reader still gets the position that you set up.
strayed-position-back = Back to your position

## Fields

more = More settings
lang-article = As the article
opponent-1 = 1 · Deckhand
opponent-2 = 2 · Rower
opponent-3 = 3 · Fisher
opponent-4 = 4 · Pilot
opponent-5 = 5 · Skipper
field-lang = Language
field-opponent = Opponent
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
route-a = Red’s
route-b = White’s
height-automatic = Automatic
field-auto = Throwing
auto-on = Automatic
auto-off = By hand
auto-guided = By hand at first
field-save = Name to keep the reader’s game under
hint-save = With any name here, the reader’s browser keeps the game until next time.
field-position = Starting position, in notation
hint-position = Leave it empty for the usual start.
field-fallback = Text to show if the game does not load
example-fallback = A standard text is used if you write none.
field-kiosk = Seconds idle before it starts again
means = This means { $address }
extras = Also kept from your code
remove = Remove

## A figure

field-alt = Description for readers who cannot see it
ready = Start from a ready figure
ready-wake = A peg wakes
ready-route = The whole route
ready-raid = A raid
ready-parts = The parts of the boat
alt-automatic = It follows the board until you change it.
alt-own = These are your words, and they no longer follow the board.
alt-reset = Follow the board again
download = Download as a picture
download-png = PNG for print
download-sea = With the sea
download-failed = No picture was made. { $cause }

## An exercise

field-question = Question
example-question = For example: How can Red take two pegs?
field-explanation = Explanation
example-explanation = The reader sees this once it is solved.
puzzle-label = Or take a built-in puzzle
puzzle = Puzzle { $number }
puzzle-use = Use the puzzle
puzzle-changed = The explanation was written for the puzzle, and the board has changed since. Rewrite it or remove it.

## An annotated game

kept-label = One of your games
kept-use = Open the game
link-label = A link to a game
link-use = Open the link
file-open = Open a file
open-failed = The game could not be opened. { $cause }
name-a = Red’s name
name-b = White’s name
comments = Comments
comment-opening = Before the first throw
comments-none = Each throw will appear here, with room for your comment.
comments-dropped = Throws with comments were taken back. The browser’s Back button restores them.
excerpt-first = First throw to show
excerpt-last = Last throw to show
excerpt-none = Show the whole game
excerpt-outside = Outside the part that the reader steps through.
field-src = Address of the game record
hint-src = Only if you would rather host the game as a file. It replaces the game above.
hosted = This game is read from a file on the web. To write comments here, take it into the code.
hosted-import = Take it into the code
hosted-reload = Read the file again

## A kiosk

address-label = Full-screen address
address-copy = Copy the address
address-open = Open in a new tab

## Copying

step-copy = Copy and paste
method = How to embed
method-script = Script
method-script-about = Best, where your site lets you add scripts.
method-iframe = Iframe
method-iframe-about = For publishing systems that remove scripts.
method-shortcode = WordPress
method-shortcode-about = A shortcode that any author may paste.
plugin-needed = The site’s administrator installs a plugin once.
plugin-download = Download the plugin
field-folder = Where the game’s files are
hint-folder = Leave it empty to use the files here. For a script, files on another site than the article need a CORS header.
folder-insecure = An article on https:// cannot load files from http://. Use https:// if the site has it.
frame-language = An iframe or a full screen cannot see the article’s language, so it is set to { $language }. You can choose another under “Language”.
left-out = This way of pasting has no use for: { $names }. The script has.
snippet-label = The code to paste
snippet-copy = Copy the code
copied = Copied.
not-copied = The text is selected. Copy it from there.
copy-refused = Nothing was copied.
promise = The game waits for the reader’s first tap. It sets no cookies, contacts no other site, and stores nothing unless you give it a name to save under.

## What stands in the way

obstacles = Not ready to copy yet
fault-height = The height must be a whole number from { $least } to { $most }.
fault-seconds = The seconds must be a whole number from { $least } to { $most }.
fault-src = The game record needs a web address, such as https://museum.example/game.txt.
fault-folder = The game’s files need a web address, such as https://museum.example/daldosa/.
fault-folder-disk = This is a place on a disk. Give the address at which a browser finds the game, such as https://museum.example/daldosa/.
fault-folder-file = This address is of a page or a file. Give the folder that holds daldosa.js.
fault-attribute = Remove this, since it could run code in your article or break it: { $names }
fault-foreign = An iframe or a full screen reads a game record only from the site where the game’s files are.
fault-relay = An iframe or a full screen takes its relay from relay.txt. Remove relay, or use the script.
fault-long = This is too long for an iframe’s address. Shorten the texts, or use the script or the shortcode.
fault-preview = The reader would get an error. { $cause }
fault-draft = Part of your code cannot be read, so make it anew on the board. { $cause }
fault-no-game = Play a throw on the board, or open a game.
