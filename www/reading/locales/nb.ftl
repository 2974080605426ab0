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
rule-4 = En pinne som sover, kan ikke flyttes. Det må en X til for å vekke den: Vri pinnen en kvart omdreining og flytt den ett hull. Du kan også bruke X-en til å flytte en våken pinne ett hull. På brettet vårt ser du en sovende pinne fra kanten, smal og matt, mens en våken viser den brede, lyse siden.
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
figure-twice-caption = Én pinne bruker først II og så III, og slår begge gangene.
figure-twice-alt = Terningene viser II og III. En pinne fra side a går fra m2 til fienden i m4, og videre til fienden i m7.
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

## The sheets to print. Here, text between *stars* is bold.

print = Skriv ut
rules-sheet-title = Reglene på ett ark
rules-sheet-lead = Reglene i daldøsa på ett A4-ark, til å dele ut eller legge ved siden av brettet.
sheet-ends = Akter er den butte enden, og baugen er den spisse.
sheet-friend = Du kan ikke lande på dine egne pinner.
sheet-source = Kilde: «Le Daldøsa» (jeuxmedievauxkouviadenn.com). Teksten og oversettelsene er skrevet av en språkmodell.
board-sheet-title = Et brett til å skrive ut
board-sheet-lead = Spill daldøsa med mynter på ett A4-ark. Skriv ut i faktisk størrelse, så får mynter på inntil 21 mm plass i hullene.
paper-board-alt = En båt med 37 runde hull i tre rader. En pil i hvert hull peker mot det neste.
paper-die-alt = Et mønster til en lang terning, med sidene X, II, III og IIII, spisse ender og en limflik.
coins-setup = *Myntene er pinnene.* Hver spiller trenger tolv mynter på inntil 21 mm, for eksempel kronestykker. Bruk to slag, eller merk den enes mynter med teip. Den ene fyller rad a, den andre rad b.
coins-waking = *En mynt sover* med verdien ned. *Når du vekker den* med en X, snur du verdien opp og flytter den ett hull.
coins-route = *Følg pilene.* Fra baugen går du videre inn i motstanderens rad.
dice-ordinary = *Med to vanlige terninger* er 1 det samme som X. Viser en terning 5 eller 6, kaster du den om igjen.
dice-paper = *Eller lag de lange terningene.* Klipp langs den hele streken og brett langs de stiplede. Lim fliken under X-en, og teip spissene sammen.
