menu-new = New game
menu-invite = Play a friend
menu-learn = Learn to play
menu-puzzles = Puzzles
menu-moves = Moves
menu-share = Share this game
menu-open = Open a game
menu-games = My games
menu-settings = Settings
menu-rules = Rules
menu-keys = Keys
menu-resign = Resign
cancel = Cancel
resign-question = Give up this game?
resign-who = Who gives up this game?
resign-side = { $name } resigns

new-opponent = Opponent
new-human = Two players
new-side = You play
new-your-name = Your name
new-name = Name for { $side }
new-options = Options
new-danish = Danish board
new-danish-note = Sixteen pegs a side.
new-short = Short ending
new-short-note = A side with one peg left has lost. A modern suggestion.
new-start = Start the game
new-invite = Get the link

settings-speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
settings-auto-throw = Throw the dice for me
settings-auto-move = Play forced moves for me
settings-danger = Show the danger to my pegs
settings-danger-note = How many of the opponent’s 16 throws could hit each one.
settings-contrast = Plain board with high contrast
settings-full-screen = Full screen
settings-theme = Theme
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
settings-language = Language

moves-none = Nothing has been thrown yet.
moves-number = No.
moves-player = Player
moves-dice = Dice
moves-moves = Moves
moves-lost = no move

share-game-link = Link to the whole game
share-position-link = Link to this position
share-record = Game record
share-copy = Copy
share-download = Download
share-copied = Copied.
share-not-copied = It is selected, so you can copy it yourself.

open-paste = Paste a game record, a position or a link
open-text = Open
open-file = Open a file

games-score = Score against the computer
games-level = Opponent
games-won = Won
games-helped = Won with help
games-lost = Lost
games-list = Games
games-none = Your games will be kept here.
games-more = Show more
games-against = Against { $name }, level { $level }
games-between = { $a } against { $b }
games-choose = Your go
games-send = A link to send
games-wait = Waiting for your friend
games-was-helped = With help.
games-aside =
    { $count ->
        [one] Download { $count } unreadable save
       *[other] Download { $count } unreadable saves
    }
games-clear = Clear everything
games-clear-question = Remove all games, scores and settings from this browser?
games-delete = Delete this game
games-delete-question = It is removed from this browser, and from the score.
games-export = Export all games
games-import = Import games
games-export-note = Some browsers clear what is kept here after a week away. An exported file brings it back.
import-done = Games added: { $added }. Already here: { $known }.
import-unreadable = Damaged, or from a newer version: { $count }.
import-refused = No room in storage for: { $count }.
import-foreign = This is not a whole file of exported games.
room-question = To keep the game in progress, remove the finished games. Export them first if you want them. Your score stays.
room-drop =
    { $count ->
        [one] Remove { $count } finished game
       *[other] Remove { $count } finished games
    }
keys-arrows = Go from hole to hole, or step through a game on show
keys-enter-name = Enter, Space
keys-enter = Choose the peg or the hole
keys-next = Go to the next choice
keys-escape = Let go of the peg, or close what is open
keys-any-name = Any key
keys-any = Skip a wait
puzzles-solved = You have solved { $solved } of { $count }.
puzzles-mixed = Mixed
puzzles-mixed-note = No single principle decides these.
puzzles-progress = { $solved } of { $count }
puzzles-daily-note = A new one comes every midnight.
habit = Your costliest habit
habit-games =
    { $count ->
        [one] From your last game.
       *[other] From your last { $count } games.
    }
habit-practise = Puzzles: { $set }
import-puzzles = Solved puzzles added: { $count }.
skill = Your skill, with the dice taken out
skill-like = You play like { $name }, level { $level }.
skill-rough = That is a rough guess until you have played more.
skill-loss = Lately a choice has cost you { $points } percentage points of winning chance on average.
skill-too-few = Finish a few games against the computer without help, and see which level you play like.
skill-measuring = Going through your games…
skill-plot = Loss per choice in each game, oldest first
skill-note = Each dot is a game’s loss per choice, oldest first. Higher up is better. Games with help are left out.
menu-analyse = Analysis board
new-friend-live = You get a link to send, and need no account. On this site the game is then played live.
new-friend-links = You need no account. On this site you send each other a link for every turn.
menu-withdraw = Withdraw the invitation
withdraw-question = Nobody has answered yet. Withdraw the invitation?
games-withdrawn = Withdrawn.
games-invited = Invitation sent
games-on-board = On the board
games-friend = Against { $name }, game { $number }
games-nameless = Against a friend, game { $number }
games-pegs = Pegs: { $own }–{ $other }
games-delete-running = This game is not over. Once it is deleted it cannot go on, and your friend is not told.
menu-game = This game
undo-question = This takes the loss out of your score, and a win from here counts as helped.
new-score = Won: { $won }. Lost: { $lost }.
new-human-note = Two people take turns at this screen.
style-1 = Often picks a poor move, and usually loses to someone who just captures.
style-2 = An even match for someone who captures whenever they can.
style-3 = Slips now and then, but beats someone who just captures two games in three.
style-4 = Slips little, and beats someone who just captures four games in five.
style-5 = Looks ahead, and always plays the best move that he can find.
