## The rules page

rules-title = Reglene i daldøsa
rules-lead = To spillere jager hverandre rundt i en båt av tre. Vekk pinnene dine, få dem ut i kampen, og slå alle motstanderens pinner for å vinne.
rules-intro = De elleve nummererte reglene kommer fra kilden vår. Der den ikke gir svar, har vi måttet velge selv, og de valgene er merket «Vår tolkning».
contents = På denne siden
tag-reading = Vår tolkning
tag-option = Variant

board-heading = Båten og pinnene
rule-1 = Brettet er en båt med 37 hull: en hjemmerad med tolv hull langs hver side og en midtrad med tretten. Du begynner med tolv pinner, som alle sover i hjemmeraden din.
board-names = Vi kaller de to sidene og hjemmeradene deres a og b, og midtraden m. Hullene telles aktenfra, så m13 er hullet i baugen.
figure-start-caption = Klart til spill. Akter er den butte enden, baugen den spisse.
figure-start-alt = En båt med tre rader hull. Tolv sovende pinner fyller hver ytterrad, og midtraden er tom.

route-heading = Ruten
rule-2 = En pinne går akterover i hjemmeraden, fram til baugen i midtraden og akterover igjen i motstanderens rad. Så tar den midtraden på nytt, runde etter runde. Hjem kommer den aldri.
figure-route-caption = Ruten til den ene siden. Den andre siden går speilvendt.
figure-route-alt = Ruten til side a: fra a12 til a1, fra m1 til m13, fra b12 til b1 og så tilbake til m1.

dice-heading = Terningene
rule-3 = Dere kaster etter tur to firesidige terninger, merket X, II, III og IIII. X teller som 1.
reading-start = For å avgjøre hvem som begynner, kaster hver spiller begge terningene, og på nytt om det står likt. Høyest sum begynner, med et nytt kast.

waking-heading = Å vekke en pinne
rule-4 = En pinne som sover, kan ikke flyttes. Det må en X til for å vekke den: Vri pinnen en kvart omdreining og flytt den ett hull. Du kan også bruke X-en til å flytte en våken pinne ett hull.
pegs-on-screen = På brettet vårt ser du en sovende pinne fra kanten, smal og matt, mens en våken viser den brede, lyse siden.
rule-5 = Pinnene våkner i rekkefølge. Av dem som sover, kan du bare vekke den som står lengst akter.
rule-6 = Dobbel X gir deg et nytt kast.
figure-wake-caption = X vekker pinnen lengst akter, og den går inn i midtraden. Så kan III føre den videre.
figure-wake-alt = Terningene viser X og III. En pil går fra den sovende pinnen i a1 til m1, og en til fra m1 til m4.
reading-double = Spill begge X-ene før du kaster igjen, og fortsett så lenge du får dobbel X. Andre par er bare to vanlige trekk.

capture-heading = Å slå
rule-7 = Lander du på en av motstanderens pinner, sovende eller våken, er den ute av spillet for godt.
rule-8 = Du kan gå forbi motstanderens pinner.
figure-capture-caption = Med IIII går pinnen forbi én fiende og slår den neste.
figure-capture-alt = En pinne fra side a i m3 flytter fire hull. Den går forbi fienden i m5 og lander på fienden i m7.
reading-wake-capture = En pinne kan slå idet den våkner, hvis det står en fiende i neste hull.

friends-heading = Egne pinner i veien
rule-9 = Du kan ikke gå forbi dine egne pinner.
figure-blocked-caption = Den merkede pinnen kan ikke bruke III, for en av dens egne står i veien. Pinnen foran kan.
figure-blocked-alt = Side a har pinner i m3 og m5 og skal spille III. Pinnen i m3 er merket som sperret. En pil går fra m5 til m8.
reading-friend = Du kan heller ikke lande på dem. En pinne kan derfor ikke vekkes mens en av dine egne står rett foran den.

moves-heading = To terninger, to trekk
rule-10 = Spill terningene én om gangen, i den rekkefølgen du vil. Flytt to pinner, eller samme pinne to ganger.
figure-twice-caption = Én pinne bruker først II og så III, og slår en sovende pinne hver gang.
figure-twice-alt = Terningene viser II og III. En pinne fra side a går fra m13 rundt baugen, slår den sovende pinnen i b11 og går videre og slår den i b8.
reading-landings = En pinne som bruker begge terningene, lander to ganger. Begge landingene må være lovlige, og begge kan slå.
reading-both = Du må spille begge terningene hvis du kan, og får altså ikke begynne med et trekk som gjør den andre ubrukelig. Kan du spille hver av dem, men ikke begge, velger du selv. Kan du ikke spille noen, går turen videre.

raid-heading = Raidet
rule-11 = En pinne i motstanderens rad kan forsyne seg av dem som sover der. Ingen av dem som sover bak den, kan slå den før alle foran den har våknet.
figure-raid-caption = Inntrengeren har en sovende pinne i ryggen. Men den merkede pinnen står lenger akter og må vekkes først.
figure-raid-alt = En pinne fra side a står i b6. Side b har sovende pinner bak den fra b7 til b9, og én foran den, merket, i b4.
reading-raid = Dette er et råd som følger av regel 5. Inntrengeren er likevel ikke fredet: Med dobbel X kan motstanderen først vekke den siste pinnen foran og så slå med pinnen bak.

end-heading = Å vinne
end-text = Du vinner når motstanderen ikke har flere pinner.
reading-last = Det er alltid lov å slå den pinnen som avgjør partiet. Da er det slutt med en gang, selv om en terning står igjen.
reading-draws = Et parti kan ikke ende uavgjort, og det er ingen grense for hvor lenge det varer. En X kan alltid spilles, så det låser seg aldri.

options-heading = Varianter
options-text = Spillet har to varianter. Ingen av dem gjelder før du velger dem, og de kan kombineres.
option-danish = *Det danske brettet* har rader med 16, 17 og 16 hull og seksten pinner på hver side. Terningene viser A i stedet for X.
option-short = I et *kort parti* har du tapt når du bare har én pinne igjen. Dette er et moderne forslag, ikke en tradisjon.
figure-danish-caption = Det danske brettet.
figure-danish-alt = En lengre båt med 49 hull og seksten sovende pinner i hver ytterrad.

origin-heading = Hvor reglene kommer fra
origin-text = Kilden vår er en fransk hobbyside, «Le Daldøsa» (jeuxmedievauxkouviadenn.com). Når det gjelder hvem som begynner, og plikten til å spille begge terningene, støtter vi oss også på Wikipedia-artikkelen «Daldøs». Ord som «sove» er vanlige, moderne ord, ikke tradisjonelle uttrykk.
translations = Teksten på denne siden og oversettelsene er skrevet av en språkmodell og er ikke kontrollert av noen med språket som morsmål.

## How to win

how-to-win-title = Slik vinner du i daldøsa
how-to-win-lead = Du kan ikke velge kastet, men du kan velge trekket. Her er seks råd som du kan ta med deg til ethvert brett.
how-to-win-proof = Vi har prøvd dem med en maskinspiller som ikke kan noe annet. Motstanderen var grådig og slo alltid så mange pinner som mulig. Spilleren vår vant { $wins } av 100 partier, og { $danish } på det danske brettet.
how-to-win-sides = Du har de røde pinnene. De blå pilene viser de beste trekkene.
tag-worth = Hva det er verdt
worth = Uten dette rådet vinner spilleren vår omtrent { $fewer } færre av tusen partier. På det danske brettet vinner den omtrent { $danish } færre.
fails-heading = Når det ikke holder
try-heading = Prøv selv
example-alt = Terningene viser { $dice }. Rød har våkne pinner i { $red }. Hvit har våkne pinner i { $white }. Pilene går { $moves }.
example-nowhere = ingen hull
example-move = fra { $from } til { $to }

hunt-why = En våken pinne kan jage dine, og motstanderen har brukt en X på å vekke den. Derfor er den en mye større fangst enn en som sover.
hunt-holds-caption = Du kunne vekket en pinne med X-en. Det er bedre å bruke begge terningene og slå den eneste våkne pinnen til Hvit.
hunt-fails = En sjelden gang er fangsten et agn. Se hvem som står bak hullet der du ville landet.
hunt-fails-caption = Pinnen din i raden til Hvit kunne slått den våkne pinnen akter, men da kunne { $other } av 16 kast slå den. La det være, og snik deg inn bak pinnen i midtraden.
hunt-question = Finn den største fangsten.
hunt-answer = Du vekket en pinne og slo en våken med den. Det er bedre enn å slå to som sover.
hunt-points = For hver våken pinne du slår

feed-why = En pinne som sover, kan ikke rømme. Hver du slår nå, er en pinne som aldri våkner og jager deg.
feed-holds-caption = Begge de våkne pinnene dine når fram til en som sover. Gi dem en terning hver, og slå to.
feed-fails = En X er ofte for god til å bruke på en pinne som sover i motstanderens rad. Den kan vekke en av dine egne i stedet.
feed-fails-caption = Her kunne du slått to som sover. Det er bedre å slå én og vekke en pinne med X-en.
feed-question = Slå så mange du kan.
feed-answer = Pinnene slo en hver. På alle andre måter får du høyst én.
feed-points = For hver sovende pinne du slår

wake-why = Under halvparten av kastene har en X, og ikke noe annet vekker en pinne. Med flere våkne pinner har du flere trekk å velge mellom.
wake-holds-caption = To av pinnene dine er våkne allerede. Bruk likevel X-en til å vekke en tredje.
wake-fails = Kan X-en slå en våken pinne, går det nesten alltid foran.
wake-fails-caption = Den eneste våkne pinnen til Hvit står rett foran din. Slå den med X-en, og la dine egne sove.
wake-question = Få mest mulig ut av X-en.
wake-answer = Nå har du tre våkne pinner, og Hvit har bare én.
wake-points = For hver pinne du vekker

shelter-why = To terninger kan falle på 16 måter. Tell hvor mange av dem som lar Hvit lande på deg. Pinnene går bare framover, så rett foran en fiende er et dårlig sted, og rett bak er et godt.
shelter-holds-caption = Den ene pinnen din står foran den som skal våkne neste gang, så den stikker av. Den andre blir stående bak fienden. Nå kan ingen kast slå noen av dem.
shelter-fails = Det kan koste for mye å være helt trygg. Ta en liten sjanse hvis du får noe igjen for den.
shelter-fails-caption = Løp du med begge terningene, kunne ingen kast slå den våkne pinnen din. Det er bedre å vekke en til, selv om { $best } av 16 kast da kan slå en av dem.
shelter-question = Få begge de våkne pinnene i sikkerhet.
shelter-answer = Den ene løp utenfor rekkevidde. Den andre var allerede trygg og ble stående.
shelter-points = For hvert av de 16 kastene som kan slå en av de våkne pinnene dine. Tell pinne for pinne, men ikke etter dobbel X

aim-why = Når det ikke er noe å slå, kan du gjøre deg klar til neste gang. Stopp noen få hull bak en fiende, eller nær baugen, med en rad sovende pinner rett rundt svingen.
aim-holds-caption = Stopp to hull bak den hvite pinnen. Blir den stående, kan du slå noe med de fleste kast neste gang.
aim-fails = Hvit kaster før deg. Det hjelper ikke å sikte godt hvis pinnen blir slått først.
aim-fails-caption = Du kunne løpt videre mot baugen og de sovende pinnene. Men da går du forbi den våkne pinnen til Hvit, og { $other } av 16 kast kan slå deg. Hold deg bak den.
aim-question = Gjør deg klar til å slå neste gang.
aim-answer = Derfra kan nesten alle kast slå en pinne som sover.
aim-points = For hver andre pinne du kan slå neste gang, lagt sammen for alle de 16 kastene

wait-why = Alle pinner må gjennom midtraden, så før eller siden får du en fiende bak deg der. Kan du velge, så la pinnen vente i en ytterrad.
wait-holds-caption = Bruk begge terningene på pinnen som allerede er ute. Den andre venter hjemme.
wait-fails = Pinnen venter for å kunne slå til. Er det en våken pinne å slå, så gå ut.
wait-fails-caption = Nå får du to pinner i midtraden. Det er det vel verdt, for du slår den eneste våkne pinnen til Hvit.
wait-question = Finn et rolig sted å vente.
wait-answer = Du kom deg ut av midtraden, og dit kan ikke de hvite pinnene følge etter.
wait-points = For hver pinne du har i midtraden

points-heading = Når rådene spriker
points-text = To råd kan peke hver sin vei. Da kan du telle, slik spilleren vår gjør. Kan den vinne med en gang, gjør den det. Ellers gir den poeng til hver måte å spille terningene på, og velger den som får flest.
points-advice = Råd
points-points = Poeng
points-count = Hva du teller
points-measured = Hvert resultat på denne siden bygger på { $games } partier. Trekkene som vises, er de som den sterkeste maskinspilleren velger.

## The history page

history-title = Historien om daldøsa
history-lead = Et spill fra kysten av Jæren, med slektninger i Danmark, hos samene og så langt unna som i Nord-Afrika. De eldste sporene er fra rundt 1800.

jaeren-heading = På Jæren
fact-farms = Daldøsa er kjent fra gårder langs kysten av Jæren i Rogaland. Flere kilder forteller at spillet aldri døde helt ut der, slik det gjorde i Danmark.
fact-age = Det kan følges tilbake til omkring 1800, og ikke lenger.
fact-revival = Ifølge en annenhånds kilde ble det mye spilt under andre verdenskrig og ble siden sjeldent, til Ola Barkved vekket ny interesse i 1968 med artikkelen «Eit gammalt morospel».

set-heading = Båt, pinner og terninger
fact-boat = Brettet er formet som en båt, med ett ekstra hull i baugen. Pinner som står i hull, ville holde seg på plass i sjøgang, men at spillet ble brukt til sjøs, er bare en gjetning.
fact-pegs = Ifølge beskrivelsene av settene med seksten pinner på hver side har hver pinne et blad. Bladet står på tvers av raden når pinnen sover, og på langs når den er våken. Den ene spillerens pinner er brede og tynne, den andres ligner obelisker.
fact-dice = Terningene er av tre, avlange og firesidige, med spisse eller avrundede ender. X og III står på motsatte sider, og det samme gjør II og IIII. Danske terninger har A i stedet for X.
figure-set-caption = Brettet slik dette nettstedet tegner det, midt i et parti. Tegningen viser ikke et bevart sett.
figure-set-alt = Et båtformet brett med tre rader hull, pinner av to slag og to avlange terninger.

denmark-heading = I Danmark
fact-denmark = Danskene spilte *daldøs* i Thy og på Mors og Fanø. Reglene ble skrevet ned i 1927, og Thisted Museum har et sett.
fact-novel = J. P. Jacobsen, som var fra Thy, tok spillet fra hjemtraktene med i romanen *Fru Marie Grubbe* (1876). Romanen er ikke noe belegg for at det ble spilt på 1600-tallet.

name-heading = Navnet
fact-name = *Døs* betyr trolig toeren på en terning. *Dal* er det danske navnet på kastet som vekker en pinne, og opphavet til ordet er ukjent.
fact-words = Fra Jæren er bare navnet *daldøsa* belagt. Dansk har *dal*, og *fordalle* om å vekke en pinne. At pinnene «sover», er en moderne uttrykksmåte, og de andre spillordene på dette nettstedet er også vanlige ord, ikke tradisjonelle uttrykk.

kin-heading = Slektninger
fact-sahkku = Det samiske spillet *sáhkku* har nesten de samme terningene og lignende regler.
fact-tab = *Tâb*-spillene i Nord-Afrika og Midtøsten er nære slektninger. Thierry Depaulis har satt fram den hypotesen at væringene kan ha brakt ideen nordover.
fact-manuscript = Et engelsk håndskrift fra 1200-tallet har en tegning uten påskrift. Den kan vise et beslektet spill, men det er usikkert.

sources-heading = Kilder
sources-text = Kildene er lest i utdrag.
source-number = Kilde { $number }
source-wikipedia = Engelsk Wikipedia.
source-jokoenea = På baskisk. Bygger på Alf Næsheim og Peter Michaelsen.
source-michaelsen = artikkel om daldøs
source-abstract = Sammendrag på bgs.ludicum.org.
sources-rules = Reglene vi spiller etter, kommer fra en fransk hobbyside, «Le Daldøsa» (jeuxmedievauxkouviadenn.com).

## The history page’s pictures

download = Last ned
download-as = Last ned «{ $title }» som { $format }
download-failed = PNG-filen kunne ikke lages. Prøv igjen, eller bruk SVG.
reuse-heading = Bruk bildene
reuse-text = Du kan bruke kartet, tidslinjen og tegningene i en artikkel, en utstilling eller en skoletime, på vilkårene i nettstedets MIT-lisens. Behold merknaden nederst på hvert bilde: Den sier hva som er usikkert.

map-title = Daldøsa og slekten
map-alt = Et kart over Nord-Europa. Daldøsa er avmerket på Jæren, sørvest i Norge. Et utsnitt viser daldøs i Thy og på Mors, nordvest i Danmark, og på Fanø lenger sør. Sáhkku dekker et stort område lengst nord. En pil peker ut av kartet mot tâb i sør, og en prikket linje går nordover fra den: hypotesen om at væringene brakte ideen med seg.
map-caption = Spillet er kjent fra Jæren, og fra Thy, Mors og Fanø i Danmark. Det har én slektning langt mot nord og andre langt mot sør. At væringene brakte ideen nordover, er en hypotese fra Thierry Depaulis.
map-denmark = Danmark
map-sami = samisk spill
map-tab = Nord-Afrika og Midtøsten
map-varangians = Med væringene?
map-note = Den prikkede veien er en hypotese, ikke en kjent rute. Steder og områder er omtrentlige.
map-credit = Kystlinjer: Natural Earth (fri bruk).

piece-asleep = Sovende
piece-awake = Våken
drawn-note = Tegnet etter beskrivelser. Tegningen viser ikke ett bestemt sett.
pegs-title = Pinnene i daldøsa
pegs-alt = To slags trepinner, hver vist to ganger i en rad med hull. Den ene er bred og tynn, den andre smalner mot en spiss som en obelisk. Når pinnen sover, står bladet på tvers av raden. Etter en kvart omdreining er den våken, og bladet står på langs.
pegs-caption = En kvart omdreining vekker pinnen. De to formene er slik de er beskrevet for settene med seksten pinner på hver side.
pegs-asleep = på tvers av raden
pegs-awake = langs raden
pegs-broad = Bred og tynn
pegs-obelisk = Som en obelisk
dice-title = De lange terningene
dice-alt = To avlange treterninger med fire sider, én med spisse og én med avrundede ender. Under dem vises sidene parvis: X og III står på motsatte sider, og det samme gjør II og IIII. Nederst en dansk terning, med A i stedet for X.
dice-caption = Fire lange sider, og ender som er spisse eller avrundede. Det samiske spillet *sáhkku* har nesten de samme terningene.
dice-pointed = Spisse ender
dice-rounded = Avrundede ender
dice-opposite = På motsatte sider
dice-danish = I Danmark: A for X

timeline-heading = Tidslinje
timeline-title = Daldøsa gjennom tidene
timeline-note = Ikke i målestokk. Den prikkede forbindelsen er usikker.
when-manuscript = 1200-tallet
event-manuscript = En tegning uten påskrift i et engelsk håndskrift kan vise et beslektet spill, men det er usikkert.
when-traces = Rundt 1800
event-traces = De eldste sporene av spillet. Lenger tilbake kan det ikke følges.
when-novel = 1876
event-novel = J. P. Jacobsen tar spillet fra hjemtraktene i Thy med i romanen *Fru Marie Grubbe*. Det er ikke noe belegg for 1600-tallet.
when-written = 1927
event-written = Reglene for danskenes *daldøs* blir skrevet ned.
when-war = Andre verdenskrig
event-war = Daldøsa blir mye spilt, og siden sjeldent, ifølge en annenhånds kilde.
when-revival = 1968
event-revival = Ola Barkveds artikkel «Eit gammalt morospel» vekker ny interesse, ifølge samme kilde.

## The sheets to print. Here, text between *stars* is bold.

print = Skriv ut
rules-sheet-title = Reglene på ett ark
rules-sheet-lead = Reglene i daldøsa på ett A4-ark, til å dele ut eller legge ved siden av brettet.
paper-aim = To spillere jager hverandre rundt i en båt. Slå ut alle motstanderens brikker, så vinner du.
paper-rule-1 = Hver spiller fyller en ytterrad med tolv brikker, med den sovende siden opp.
paper-rule-2 = En brikke går langs egen rad til akterenden (den butte), opp midtraden til baugen, ned motstanderens rad og opp midtraden igjen. Hjem kommer den aldri.
paper-rule-3 = Kast etter tur to terninger, merket X, II, III og IIII. Hver flytter en brikke så mange hull. X teller som 1.
paper-rule-4 = En sovende brikke kan ikke flyttes. En X vekker den: Snu den og flytt den ett hull. En X kan i stedet flytte en våken brikke ett hull.
paper-rule-5 = Du kan bare vekke den sovende brikken som ligger lengst akter.
paper-rule-6 = Dobbel X gir deg et nytt kast.
paper-rule-7 = Lander du på en av motstanderens brikker, sovende eller våken, er den ute.
paper-rule-8 = Du kan gå forbi motstanderens brikker.
paper-rule-9 = Du kan ikke gå forbi dine egne.
paper-rule-10 = Spill terningene én om gangen, i valgfri rekkefølge: to brikker, eller samme brikke to ganger.
paper-rule-11 = I motstanderens rad kan du slå dem som sover. Ingen av dem bak deg kan slå deg før alle foran deg har våknet.
paper-readings = *Vår tolkning:* Høyest sum med to terninger begynner, med et nytt kast. Du kan ikke lande på egne brikker. Spill begge terningene hvis du kan. Kan du spille hver av dem, men ikke begge, velger du selv. Kan ingen spilles, går turen videre.
paper-route = Ruten til svart. Hvit går speilvendt.
paper-route-alt = Piler går langs svarts rad til akterenden, opp midtraden, tilbake langs hvits rad og inn i midtraden igjen.
paper-wake = X vekker brikken lengst akter. III fører den videre.
paper-wake-alt = Én pil går fra svarts første sovende brikke inn i midtraden, og en ny går tre hull videre.
paper-capture = Med IIII går svart forbi én fiende og slår den neste.
paper-capture-alt = I midtraden går en pil fra en svart brikke, over en hvit og fram til en annen hvit.
paper-blocked = Brikken i rammen kan ikke bruke III: En av dens egne ligger i veien.
paper-blocked-alt = To svarte brikker ligger i midtraden med ett hull imellom. Den bakerste er rammet inn, og en pil går videre fra den fremste.
sheet-source = Kilde: «Le Daldøsa» (jeuxmedievauxkouviadenn.com). Teksten og oversettelsene er skrevet av en språkmodell.
board-sheet-title = Et brett til å skrive ut
board-sheet-lead = Et brett og to terninger på ett A4-ark. Skriv ut i faktisk størrelse, så passer papirbrikkene i hullene.
paper-board-alt = En båt med 37 runde hull i tre rader. En pil i hvert hull peker mot det neste.
paper-die-alt = Et mønster til en lang terning, med sidene X, II, III og IIII, spisse ender og en limflik.
paper-setup = *Svart fyller rad a og hvit rad b,* med tolv brikker hver og den sovende siden opp. Når en X vekker en brikke, snur du den og flytter den ett hull.
paper-arrows = *Følg pilene.* Fra baugen går du videre inn i motstanderens rad.
dice-ordinary = *Med to vanlige terninger* er 1 det samme som X. Viser en terning 5 eller 6, kaster du den om igjen.
dice-paper = *Eller lag de lange terningene.* Klipp langs den hele streken og brett langs de stiplede. Lim fliken under X-en, og teip spissene sammen.
counters-sheet-title = Brikker til å klippe ut
counters-sheet-lead = Papirbrikker til brettet du skriver ut, sovende på den ene siden og våkne på den andre. Skriv ut i faktisk størrelse.
counters-heading = Brikker
counters-count = Til ett parti trengs { $each } svarte og { $each } hvite brikker: én remse av hver. Arket har { $all } brikker, nok til { $games } brett.
counters-making = *Klipp* ut en remse. *Brett* den langs den stiplede linjen med bildene ut, og *lim* den sammen. *Klipp* den så i ruter.
counters-black-alt = En remse med tolv svarte brikker. Hver har en stav for sovende over bretten og en skive for våken under den.
counters-white-alt = Den samme remsen i hvitt.

## The lesson for a class

lesson-title = En time med klassen
lesson-lead = Historie, spill og sannsynlighet på 45 minutter: en plan for læreren, og alt som skal skrives ut.
lesson-heading = Daldøsa på 45 minutter
lesson-aim = Elevene lærer et gammelt spill, og finner sjansene i det ved å telle de 16 kastene.
lesson-before = Skriv ut til { $pupils } elever
lesson-needs = Lag brikkene på forhånd, med saks og lim. Hvert par trenger også to vanlige terninger og en mobil, et nettbrett eller en PC.
lesson-plan = Minutt for minutt
step-story = *Fortell.* Vis kartet på historiesiden. Spillet er kjent fra gårder på Jæren og kan følges tilbake til rundt 1800, ikke lenger. Spør: Hvorfor er brettet en båt, tro? At det ble spilt til sjøs, er bare en gjetning.
step-learn = *Lær.* Hvert par skanner koden og tar de sju korte leksjonene. Har dere bare én skjerm, tar dere dem i fellesskap.
step-play = *Spill* på papir. Hvert par setter en strek for hvert kast, og teller dem som har X. Når tiden er ute, vinner den som har flest brikker igjen.
step-count = *Tell.* Del ut oppgavearket. Den siste oppgaven er for dem som blir tidlig ferdige.
step-talk = *Snakk sammen.* Legg sammen tellingene. Hvor nær kommer klassen andelen kast med X på oppgavearket? Er klassen nærmere enn de fleste parene? Hvor er det tryggest å stå?
lesson-untried = Planen og oversettelsene er skrevet av en språkmodell og er ikke prøvd i en klasse.
code-alt = En QR-kode som åpner de sju leksjonene
code-link = De sju leksjonene
code-show = Vis QR-koden stort
code-close = Lukk

## The worksheet. Each ___ is a line for an answer, and their order must be kept.

work-sheet-title = Oppgaveark om de 16 kastene
work-sheet-lead = Seks oppgaver om sjanser i daldøsa, på ett A4-ark til hver elev.
answers-sheet-title = Fasit til oppgavearket
answers-sheet-lead = For læreren. Svarene er regnet ut med spillets egne regler.
work-title = De 16 kastene
work-name = Navn
work-solved = Fasit
work-intro = Hver terning viser X, II, III eller IIII, og X teller som 1. To terninger kan altså falle på 16 måter, som alle er like sannsynlige. Tabellen har én rute for hver.
work-table = Summen av hvert kast
work-sums = *Skriv summen* i hver rute. Den vanligste summen er ___, med ___ av de 16 kastene.
work-wake = *Sett ring rundt kastene* som kan vekke en brikke. Det er ___ av dem, og ___ av disse gir et nytt kast.
work-expect = *Du kaster { $throws } ganger.* Omtrent hvor mange av kastene vil ha en X? ___
work-capture = *Svart jager hvit,* som står i et av hullene foran. Hvor mange av de 16 kastene kan slå hvit i hvert av hullene? Svart kan treffe med én terning eller med begge. Ikke regn med ekstrakastet etter dobbel X.
work-distance = Hull foran svart
work-throws = Kast
work-danger = *Det farligste hullet* for hvit er nummer ___. Sjansen for å bli slått der er ___ %.
work-challenge = *En nøtt.* Svart har to brikker, og den ene kan ikke gå forbi den andre. Hvor mange kast kan slå hvit? ___ Med hvilket kast er det bare den bakerste som klarer det? ___
work-challenge-alt = Fem hull på rad: svart, svart, tomt, tomt, hvit.
