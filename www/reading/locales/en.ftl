## The rules page. Text between *stars* is set in italics.

rules-title = The rules of Daldøsa
rules-lead = Two players chase each other round a wooden boat. Wake your pegs, bring them out into the fight, and capture every enemy peg to win.
rules-intro = The eleven numbered rules come from our source. Where it is silent we have had to decide, and those decisions are marked “Our reading”.
contents = On this page
tag-reading = Our reading
tag-option = Option

board-heading = The boat and the pegs
rule-1 = The board is a boat with 37 holes: a home row of twelve along each side, and a middle row of thirteen. You begin with twelve pegs, all asleep in your home row.
board-names = We call the two sides and their home rows a and b, and the middle row m. Holes are counted from the stern, so m13 is the hole in the prow.
figure-start-caption = Ready to play. The stern is the blunt end, and the prow the pointed one.
figure-start-alt = A boat with three rows of holes. Twelve sleeping pegs fill each outer row, and the middle row is empty.

route-heading = The route
rule-2 = A peg goes along its home row to the stern, up the middle row to the prow, and back to the stern through the enemy’s row. Then it takes the middle row again, round and round. It never comes home.
figure-route-caption = One side’s route. The other side’s is its mirror image.
figure-route-alt = The route of side a: from a12 to a1, from m1 to m13, from b12 to b1, and then back to m1.

dice-heading = The dice
rule-3 = Take turns to throw two four-sided dice, marked X, II, III and IIII. The X counts as 1.
reading-start = To see who starts, each player throws both dice, and throws again after a tie. The higher total begins, with a fresh throw.

waking-heading = Waking a peg
rule-4 = A sleeping peg cannot move. It takes an X to wake it: give the peg a quarter turn and move it one hole. You may instead use the X to move a woken peg one hole.
pegs-on-screen = On our board a sleeper is seen edge-on, thin and dim, and a woken peg shows its broad, bright face.
rule-5 = Your pegs wake in order. Only the sleeper nearest the stern may wake.
rule-6 = A double X earns you another throw.
figure-wake-caption = The X wakes the peg nearest the stern, which steps into the middle row. The III can then take it further.
figure-wake-alt = The dice show X and III. An arrow leads from the sleeper in a1 to m1, and another from m1 to m4.
reading-double = Play both X’s before you throw again, and go on for as long as double X’s come. Any other double is just two moves.

capture-heading = Capturing
rule-7 = Land on an enemy peg, asleep or awake, and it leaves the board for good.
rule-8 = You may pass over enemy pegs.
figure-capture-caption = With a IIII, the peg passes one enemy and captures the next.
figure-capture-alt = A peg of side a in m3 moves four holes. It passes the enemy in m5 and lands on the enemy in m7.
reading-wake-capture = A peg can capture as it wakes, if an enemy stands in the next hole.

friends-heading = Friends in the way
rule-9 = You may not pass over a peg of your own.
figure-blocked-caption = The marked peg cannot play the III, for a friend is in its way. The friend can.
figure-blocked-alt = Side a has pegs in m3 and m5, and a III to play. The peg in m3 is marked as blocked. An arrow leads from m5 to m8.
reading-friend = Nor may you land on one. So a sleeper cannot wake while a friend stands just ahead of it.

moves-heading = Two dice, two moves
rule-10 = Play the dice one at a time, in the order you like. Move two pegs, or the same peg twice.
figure-twice-caption = One peg plays the II and then the III, and takes a sleeper each time.
figure-twice-alt = The dice show II and III. A peg of side a goes from m13 round the prow, takes the sleeper in b11, and goes on to take the one in b8.
reading-landings = A peg that plays both dice lands twice. Both landings must be legal, and both can capture.
reading-both = You must play both dice if you can, so you may not begin with a move that leaves the other die unplayable. If you can play either but not both, you choose. If you can play neither, the throw is lost.

raid-heading = The raid
rule-11 = A peg in the enemy’s row can pick off the sleepers there. None of those behind it can capture it until all those ahead of it have woken.
figure-raid-caption = The raider has a sleeper at its back. But the marked sleeper is nearer the stern, and must wake first.
figure-raid-alt = A peg of side a stands in b6. Side b has sleepers behind it from b7 to b9, and one ahead of it, marked, in b4.
reading-raid = This is advice that follows from rule 5, and it does not make the raider safe. With a double X, the last sleeper ahead can wake, and the one behind can then strike.

end-heading = Winning
end-text = You win when your opponent has no pegs left.
reading-last = The winning capture is always legal. It ends the game at once, even with a die still to play.
reading-draws = There are no draws, and no limit to the length of a game. An X can always be played, so the game never locks.

options-heading = Options
options-text = The game offers two options. Both are off until you choose them, and they can be combined.
option-danish = *The Danish board* has rows of 16, 17 and 16 holes, and sixteen pegs a side. Its dice show A in place of X.
option-short = With *the short ending*, a player who is down to one peg has lost. This is a modern suggestion, not a tradition.
figure-danish-caption = The Danish board.
figure-danish-alt = A longer boat with 49 holes, and sixteen sleeping pegs in each outer row.

origin-heading = Where these rules come from
origin-text = Our source is a French hobby page, “Le Daldøsa” (jeuxmedievauxkouviadenn.com). For who starts, and for playing both dice, we also lean on Wikipedia’s article “Daldøs”. Words such as “sleeping” are plain modern ones, not traditional terms.
translations = The text of this page and its translations are model-written, and have not been checked by a native speaker.

## How to win. The principles’ names and sentences are in www/locales/*/coach.ftl.

how-to-win-title = How to win at Daldøsa
how-to-win-lead = You cannot choose the dice, but you can choose the move. Here are six pieces of advice to take with you to any board.
how-to-win-proof = We tested them with a computer player that knows nothing else. Its opponent was greedy, and always took as many pegs as it could. Our player won { $wins } games in 100, and { $danish } on the Danish board.
how-to-win-sides = You have the red pegs. The blue arrows show the best play.
tag-worth = What it is worth
worth = Without this advice, our player wins about { $fewer } fewer games in every thousand. On the Danish board it wins about { $danish } fewer.
fails-heading = When it fails
try-heading = Try it
example-alt = The dice show { $dice }. Red is awake in { $red }. White is awake in { $white }. The arrows lead { $moves }.
example-nowhere = no hole
example-move = from { $from } to { $to }

hunt-why = A woken peg can chase yours, and your opponent spent an X to wake it. So it is a far bigger catch than a sleeper.
hunt-holds-caption = You could wake a peg with the X. It is better to use both dice, and take White’s only woken peg.
hunt-fails = Once in a while the catch is bait. Look at who stands behind the hole where you would land.
hunt-fails-caption = Your peg in White’s row could take the woken peg by the stern, but then { $other } of the 16 throws could hit it. Leave it, and creep up behind the one in the middle row.
hunt-question = Find the biggest catch.
hunt-answer = You woke a peg and took a woken one with it. That beats taking two sleepers.
hunt-points = For each woken peg that you take

feed-why = A sleeper cannot run away. Each one that you take now is a peg that will never wake up and chase you.
feed-holds-caption = Each of your woken pegs can reach a sleeper. Give them one die each, and take two.
feed-fails = An X is often too good to spend on a sleeper. It can wake one of your own pegs instead.
feed-fails-caption = You could take two sleepers here. It is better to take one, and wake a peg with the X.
feed-question = Take as many as you can.
feed-answer = Each peg took a sleeper. Any other way, you get one at most.
feed-points = For each sleeper that you take

wake-why = Fewer than half of all throws have an X, and nothing else wakes a peg. With more pegs awake, you have more moves to choose from.
wake-holds-caption = Two of your pegs are awake already. Use the X to wake a third, all the same.
wake-fails = If the X can take a woken peg, that nearly always comes first.
wake-fails-caption = White’s only woken peg stands right in front of yours. Take it with the X, and let your sleepers sleep.
wake-question = Make the most of your X.
wake-answer = Now you have three pegs awake, and White has only one.
wake-points = For each peg that you wake

shelter-why = Two dice can fall in 16 ways. Count how many of them would let White land on you. Pegs only go forward, so just in front of an enemy is a bad place, and just behind it is a good one.
shelter-holds-caption = One of your pegs stands in front of the next sleeper to wake, so it runs. The other stays behind its enemy. Now no throw can hit either.
shelter-fails = Being perfectly safe can cost too much. Take a small risk if you get something for it.
shelter-fails-caption = If you ran with both dice, no throw could hit your woken peg. It is better to wake another, even though { $best } of the 16 throws can then hit one.
shelter-question = Get both woken pegs to safety.
shelter-answer = One ran out of reach. The other was safe already, so it stayed.
shelter-points = For each of the 16 throws that could hit a woken peg of yours. Count peg by peg, but not after a double X

aim-why = When there is nothing to take, get ready for next time. Stop a few holes behind an enemy peg, or near the prow, with a row of sleepers just round the corner.
aim-holds-caption = Stop two holes behind White’s peg. If it stays there, most of your next throws can take something.
aim-fails = White throws before you do. A good aim is no use to a peg that is taken first.
aim-fails-caption = You could run on towards the prow and the sleepers. But you would pass White’s woken peg, and { $other } of the 16 throws could hit you. Stay behind it.
aim-question = Get ready to take something next time.
aim-answer = From there, almost every throw can take a sleeper.
aim-points = For every two pegs that you could take next time, added up over the 16 throws

wait-why = Every peg has to go up the middle row, so sooner or later an enemy comes up behind you there. If you have the choice, let a peg wait in an outer row.
wait-holds-caption = Play both dice with the peg that is out already. The other waits at home.
wait-fails = A peg waits so that it can pounce. When there is a woken peg to take, go.
wait-fails-caption = This puts a second peg in the middle row. It is well worth it, for it takes White’s only woken peg.
wait-question = Find a quiet place to wait.
wait-answer = You left the middle row, and White’s pegs cannot follow you there.
wait-points = For each of your pegs in the middle row

points-heading = When they disagree
points-text = Two pieces of advice can point different ways. Then you can count, as our player does. It takes a win if there is one. If not, it gives points to each way of playing the dice, and picks the one with the most.
points-advice = Advice
points-points = Points
points-count = What to count
points-measured = Each result on this page comes from { $games } games. The plays shown are those that the strongest computer player chooses.

## The history page

history-title = The history of Daldøsa
history-lead = A game from the coast of Jæren, with kin in Denmark, among the Sámi, and as far away as North Africa. Its oldest traces date from about 1800.

jaeren-heading = On Jæren
fact-farms = Daldøsa is known from farms on the coast of Jæren, in Rogaland. Several accounts say that it never quite died out there, as it did in Denmark.
fact-age = The game can be followed back to about 1800, and no further.
fact-revival = According to a second-hand account, it was much played during the Second World War and grew rare afterwards, until Ola Barkved stirred new interest in 1968 with his article “Eit gammalt morospel”.

set-heading = Boat, pegs and dice
fact-boat = The board has the shape of a boat, with one extra hole in the prow. Pegs that stand in holes would keep their places in a swell, but that the game was played at sea is only a guess.
fact-pegs = In the sets with sixteen pegs a side, as they are described, each peg has a blade. It stands across the row while the peg sleeps, and along the row once it is awake. One player’s pegs are broad and thin; the other’s resemble obelisks.
fact-dice = The dice are long pieces of wood with four sides, and ends that are pointed or rounded. The X is opposite the III, and the II opposite the IIII. On Danish dice an A takes the place of the X.
figure-set-caption = The board as this site draws it, in the middle of a game. It is not a picture of a surviving set.
figure-set-alt = A boat-shaped board with three rows of holes, pegs of two kinds, and two long dice.

denmark-heading = In Denmark
fact-denmark = The Danes played *daldøs* in Thy and on Mors and Fanø. Its rules were put in writing in 1927, and there is a set in Thisted Museum.
fact-novel = J. P. Jacobsen, who came from Thy, took the game from his home district into his novel *Fru Marie Grubbe* (1876). The novel is not evidence that it was played in the 1600s.

name-heading = The name
fact-name = *Døs* probably means the two on a die. *Dal* is the Danish name of the throw that wakes a peg, and the word has not been explained.
fact-words = From Jæren, only the name *daldøsa* is attested. Danish has *dal*, and *fordalle* for waking a peg. To say that pegs “sleep” is modern wording, and this site’s other game words are plain ones too, not traditional terms.

kin-heading = Relatives
fact-sahkku = The Sámi game *sáhkku* has almost the same dice, and similar rules.
fact-tab = The *tâb* games of North Africa and the Middle East are closely related. It is a hypothesis of Thierry Depaulis that the Varangians may have brought the idea north.
fact-manuscript = An English manuscript of the 13th century has a diagram with no label. It may show a related game, but that is no more than a possibility.

sources-heading = Sources
sources-text = These sources were read in excerpt.
source-number = Source { $number }
source-wikipedia = Wikipedia in English.
source-jokoenea = In Basque. It draws on Alf Næsheim and Peter Michaelsen.
source-michaelsen = article on daldøs
source-abstract = Abstract at bgs.ludicum.org.
sources-rules = The rules that we play come from a French hobby page, “Le Daldøsa” (jeuxmedievauxkouviadenn.com).

## The history page’s pictures

download = Download
download-as = Download “{ $title }” as { $format }
download-failed = The PNG could not be made. Try again, or take the SVG.
reuse-heading = Use the pictures
reuse-text = You may use the map, the timeline and the drawings in an article, an exhibition or a lesson, under this site’s MIT licence. Keep the note at the foot of each: it says what is uncertain.

map-title = Daldøsa and its kin
map-alt = A map of northern Europe. Daldøsa is marked on Jæren, in south-west Norway. An inset shows daldøs in Thy and on Mors, in north-west Denmark, and on Fanø, further south. Sáhkku covers a wide area in the far north. An arrow points off the map to tâb in the south, and a dotted line leads north from it: the hypothesis that the Varangians brought the idea.
map-caption = The game is known from Jæren, and from Thy, Mors and Fanø in Denmark. It has one relative far to the north, and others far to the south. That the Varangians carried the idea north is a hypothesis of Thierry Depaulis.
map-denmark = Denmark
map-sami = a Sámi game
map-tab = North Africa and the Middle East
map-varangians = With the Varangians?
map-note = The dotted way is a hypothesis, not a known route. Places and areas are approximate.
map-credit = Coastlines: Natural Earth (public domain).

piece-asleep = Asleep
piece-awake = Awake
drawn-note = Drawn from descriptions. This is not a picture of any one set.
pegs-title = The pegs of daldøsa
pegs-alt = Two kinds of wooden peg, each shown twice in a row of holes. One is broad and thin, and the other tapers to a point like an obelisk. Asleep, the blade stands across the row. After a quarter turn it is awake, and stands along the row.
pegs-caption = A quarter turn wakes a peg. The two shapes are those described for the sets with sixteen pegs a side.
pegs-asleep = across the row
pegs-awake = along the row
pegs-broad = Broad and thin
pegs-obelisk = Like an obelisk
dice-title = The long dice
dice-alt = Two long wooden dice with four sides, one with pointed ends and one with rounded ends. Below them, the faces in pairs: X is opposite III, and II opposite IIII. Last, a Danish die, with an A in place of the X.
dice-caption = Four long sides, and ends that are pointed or rounded. The Sámi game *sáhkku* has almost the same dice.
dice-pointed = Pointed ends
dice-rounded = Rounded ends
dice-opposite = On opposite sides
dice-danish = In Denmark, A for X

timeline-heading = Timeline
timeline-title = Daldøsa through time
timeline-note = Not to scale. The dotted link is no more than a possibility.
when-manuscript = 13th century
event-manuscript = A diagram with no label, in an English manuscript, may show a related game. It is only a possibility.
when-traces = About 1800
event-traces = The oldest traces of the game. It can be followed no further back.
when-novel = 1876
event-novel = J. P. Jacobsen puts the game from his native Thy into the novel *Fru Marie Grubbe*. That is no evidence for the 1600s.
when-written = 1927
event-written = The rules of the Danish *daldøs* are written down.
when-war = Second World War
event-war = Daldøsa is widely played, and afterwards grows rare, by a second-hand account.
when-revival = 1968
event-revival = Ola Barkved’s article “Eit gammalt morospel” revives interest, by the same account.

## The sheets to print. Here, text between *stars* is bold.

print = Print
rules-sheet-title = The rules on one sheet
rules-sheet-lead = The rules of Daldøsa on one A4 sheet, to hand out or to lay beside the board.
paper-aim = Two players chase each other round a boat. Capture all your opponent’s counters to win.
paper-rule-1 = Each player fills one outer row with twelve counters, sleeping side up.
paper-rule-2 = A counter goes along its own row to the stern (the blunt end), up the middle to the prow, down the enemy’s row, and up the middle again. It never comes home.
paper-rule-3 = Take turns to throw two dice, marked X, II, III and IIII. Each moves a counter that many holes. The X counts as 1.
paper-rule-4 = A sleeping counter cannot move. An X wakes it: turn it over and move it one hole. An X may instead move a woken counter one hole.
paper-rule-5 = Only your sleeper nearest the stern may wake.
paper-rule-6 = A double X earns you another throw.
paper-rule-7 = Land on an enemy counter, asleep or awake, and it is out for good.
paper-rule-8 = You may pass over enemy counters.
paper-rule-9 = You may not pass over your own.
paper-rule-10 = Play the dice one at a time, in any order: two counters, or the same one twice.
paper-rule-11 = In the enemy’s row you can pick off the sleepers. None behind you can strike until all those ahead of you have woken.
paper-readings = *Our reading:* the higher total of two dice starts, with a fresh throw. You may not land on your own counter. Play both dice if you can; if you can play either but not both, you choose. If you can play neither, the throw is lost.
paper-route = Black’s route. White’s is its mirror image.
paper-route-alt = Arrows lead along Black’s row to the stern, up the middle row, back along White’s row, and into the middle again.
paper-wake = The X wakes the counter nearest the stern. The III takes it further.
paper-wake-alt = One arrow leads from Black’s first sleeper into the middle row, and another three holes on.
paper-capture = With a IIII, Black passes one enemy and captures the next.
paper-capture-alt = In the middle row, an arrow leads from a black counter over one white counter and onto another.
paper-blocked = The framed counter cannot play the III: a friend is in its way.
paper-blocked-alt = Two black counters stand two holes apart in the middle row. The one behind is framed, and an arrow leads on from the one in front.
sheet-source = Source: “Le Daldøsa” (jeuxmedievauxkouviadenn.com). Text and translations are model-written.
board-sheet-title = A board to print
board-sheet-lead = A board and two dice on one A4 sheet. Print it at actual size, and the paper counters fit its holes.
paper-board-alt = A boat with 37 round holes in three rows. An arrow in each hole points to the next.
paper-die-alt = A pattern for a long die, with the faces X, II, III and IIII, pointed ends and a flap for glue.
paper-setup = *Black fills row a, and White row b,* with twelve counters each, sleeping side up. When an X wakes a counter, turn it over and move it one hole.
paper-arrows = *Follow the arrows.* From the prow, go on into your opponent’s row.
dice-ordinary = *With two ordinary dice,* 1 is the X. If a die shows 5 or 6, throw that die again.
dice-paper = *Or make the long dice.* Cut along the solid line and fold along the dashes. Glue the flap under the X, and tape the tips together.
counters-sheet-title = Counters to cut out
counters-sheet-lead = Paper counters for the printed board, asleep on one side and awake on the other. Print them at actual size.
counters-heading = Counters
counters-count = A game needs { $each } black and { $each } white counters: one strip of each. This sheet has { $all } counters, enough for { $games } boards.
counters-making = *Cut* out a strip. *Fold* it along the dashes, with the pictures outside, and *glue* it shut. Then *cut* it into squares.
counters-black-alt = A strip of twelve black counters. Each has a bar for asleep above the fold, and a disc for awake below it.
counters-white-alt = The same strip in white.

## The lesson for a class

lesson-title = A lesson for a class
lesson-lead = History, play and probability in 45 minutes: a plan for the teacher, and everything to print.
lesson-heading = Daldøsa in 45 minutes
lesson-aim = The pupils learn an old game, and find out its chances by counting the 16 throws.
lesson-before = To print for { $pupils } pupils
lesson-needs = Make the counters beforehand, with scissors and glue. Each pair also needs two ordinary dice, and a phone, tablet or computer.
lesson-plan = Minute by minute
step-story = *Tell.* Show the map on the history page. The game is known from farms on Jæren, and can be traced to about 1800, no further. Ask: why might the board be a boat? That it was played at sea is only a guess.
step-learn = *Learn.* Each pair scans the code and takes the seven short lessons. With only one screen, take them together.
step-play = *Play* on paper. Each pair keeps a tally of its throws, and of those with an X. When time is up, whoever has more counters left wins.
step-count = *Count.* Hand out the worksheet. The last question is for those who finish early.
step-talk = *Talk.* Add up the tallies. How near is the class to the worksheet’s share of throws with an X? Is the class nearer than most pairs are? Where is it safest to stand?
lesson-untried = The plan and its translations are model-written, and have not been tried with a class.
code-alt = A QR code that opens the seven lessons
code-link = The seven lessons
code-show = Show the QR code large
code-close = Close

## The worksheet. Each ___ is a line for an answer, and their order must be kept.

work-sheet-title = A worksheet on the 16 throws
work-sheet-lead = Six questions on chance in Daldøsa, on one A4 sheet for each pupil.
answers-sheet-title = The worksheet’s answers
answers-sheet-lead = For the teacher. The answers are worked out with the game’s own rules.
work-title = The 16 throws
work-name = Name
work-solved = Answers
work-intro = Each die shows X, II, III or IIII, and X counts as 1. So two dice can fall in 16 ways, all equally likely. The table has a square for each.
work-table = The sum of each throw
work-sums = *Write the sum* in each square. The most common sum is ___, with ___ of the 16 throws.
work-wake = *Ring the throws* that can wake a counter. There are ___ of them, and ___ of those earns another throw.
work-expect = *You throw { $throws } times.* About how many of the throws will have an X? ___
work-capture = *Black is chasing White,* who stands in one of the holes ahead. For each hole, how many of the 16 throws can capture White there? Black may hit with one die or with both. Don’t count the extra throw after a double X.
work-distance = Holes ahead of Black
work-throws = Throws
work-danger = *The most dangerous hole* for White is number ___. The chance of being captured there is ___%.
work-challenge = *A hard one.* Black has two counters, and one may not pass the other. How many throws can capture White? ___ With which throw can only the counter behind do it? ___
work-challenge-alt = Five holes in a row: black, black, empty, empty, white.
