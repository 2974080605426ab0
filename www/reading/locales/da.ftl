## The rules page

rules-title = Reglerne i daldøsa
rules-lead = To spillere jager hinanden rundt i en båd af træ. Væk dine pinde, få dem ud i kampen, og slå alle modstanderens pinde for at vinde.
rules-intro = De elleve nummererede regler stammer fra vores kilde. Hvor den ikke giver svar, har vi selv måttet vælge, og de valg er mærket »Vores tolkning«.
contents = På denne side
tag-reading = Vores tolkning
tag-option = Variant

board-heading = Båden og pindene
rule-1 = Brættet er en båd med 37 huller: en hjemmerække med tolv huller langs hver side og en midterrække med tretten. Du begynder med tolv pinde, som alle sover i din hjemmerække.
board-names = Vi kalder de to sider og deres hjemmerækker a og b, og midterrækken m. Hullerne tælles agterfra, så m13 er hullet i forstævnen.
figure-start-caption = Klar til spil. Agter er den stumpe ende, forstævnen den spidse.
figure-start-alt = En båd med tre rækker huller. Tolv sovende pinde fylder hver yderrække, og midterrækken er tom.

route-heading = Ruten
rule-2 = En pind går agterover i sin hjemmerække, frem til forstævnen i midterrækken og agterover igen i modstanderens række. Så tager den midterrækken på ny, omgang efter omgang. Hjem kommer den aldrig.
figure-route-caption = Den ene sides rute. Den andens er spejlvendt.
figure-route-alt = Ruten for side a: fra a12 til a1, fra m1 til m13, fra b12 til b1 og så tilbage til m1.

dice-heading = Terningerne
rule-3 = I skiftes til at kaste to firesidede terninger, mærket X, II, III og IIII. X tæller som 1.
reading-start = For at afgøre, hvem der begynder, kaster hver spiller begge terninger, og om igen, hvis det står lige. Den højeste sum begynder, med et nyt kast.

waking-heading = At vække en pind
rule-4 = En sovende pind kan ikke flyttes. Der skal et X til at vække den: Drej pinden en kvart omgang, og flyt den ét hul. Du kan også bruge X’et til at flytte en vågen pind ét hul.
pegs-on-screen = På vores bræt ses en sovende pind fra kanten, smal og mat, mens en vågen viser sin brede, lyse side.
rule-5 = Pindene vågner i rækkefølge. Af de sovende må du kun vække den, der står længst agter.
rule-6 = Dobbelt X giver dig et nyt kast.
figure-wake-caption = X vækker pinden længst agter, og den træder ind i midterrækken. Derefter kan III føre den videre.
figure-wake-alt = Terningerne viser X og III. En pil går fra den sovende pind i a1 til m1, og endnu en fra m1 til m4.
reading-double = Spil begge X’er, før du kaster igen, og bliv ved, så længe du får dobbelt X. Andre par er blot to almindelige træk.

capture-heading = At slå
rule-7 = Lander du på en af modstanderens pinde, sovende eller vågen, er den ude af spillet for altid.
rule-8 = Du må gerne gå forbi modstanderens pinde.
figure-capture-caption = Med IIII går pinden forbi én fjende og slår den næste.
figure-capture-alt = En pind fra side a i m3 flytter fire huller. Den går forbi fjenden i m5 og lander på fjenden i m7.
reading-wake-capture = En pind kan slå, idet den vågner, hvis der står en fjende i det næste hul.

friends-heading = Egne pinde i vejen
rule-9 = Du må ikke gå forbi dine egne pinde.
figure-blocked-caption = Den markerede pind kan ikke bruge III, for en af dens egne står i vejen. Det kan pinden foran.
figure-blocked-alt = Side a har pinde i m3 og m5 og skal spille III. Pinden i m3 er markeret som spærret. En pil går fra m5 til m8.
reading-friend = Du må heller ikke lande på dem. En pind kan derfor ikke vækkes, mens en af dine egne står lige foran den.

moves-heading = To terninger, to træk
rule-10 = Spil terningerne én ad gangen, i den rækkefølge du vil. Flyt to pinde, eller den samme pind to gange.
figure-twice-caption = Én pind bruger først II og så III og slår en sovende pind hver gang.
figure-twice-alt = Terningerne viser II og III. En pind fra side a går fra m13 rundt om forstævnen, slår den sovende pind i b11 og går videre og slår den i b8.
reading-landings = En pind, der bruger begge terninger, lander to gange. Begge landinger skal være lovlige, og begge kan slå.
reading-both = Du skal spille begge terninger, hvis du kan, og må altså ikke begynde med et træk, der gør den anden ubrugelig. Kan du spille hver af dem, men ikke begge, vælger du selv. Kan du ikke spille nogen, går turen videre.

raid-heading = Togtet
rule-11 = En pind i modstanderens række kan tage for sig af dem, der sover der. Ingen af de sovende bag den kan slå den, før alle foran den er vågnet.
figure-raid-caption = Angriberen har en sovende pind i ryggen. Men den markerede pind står længere agter og skal vækkes først.
figure-raid-alt = En pind fra side a står i b6. Side b har sovende pinde bag den fra b7 til b9 og én foran den, markeret, i b4.
reading-raid = Det er et råd, som følger af regel 5. Angriberen er dog ikke fredet: Med dobbelt X kan modstanderen først vække den sidste pind foran og så slå med pinden bagved.

end-heading = At vinde
end-text = Du vinder, når modstanderen ikke har flere pinde.
reading-last = Det er altid tilladt at slå den pind, der afgør partiet. Så er det slut med det samme, også selv om der er en terning tilbage.
reading-draws = Et parti kan ikke ende uafgjort, og der er ingen grænse for, hvor længe det varer. Et X kan altid spilles, så det går aldrig i hårdknude.

options-heading = Varianter
options-text = Spillet har to varianter. Ingen af dem gælder, før du vælger dem, og de kan kombineres.
option-danish = *Det danske bræt* har rækker med 16, 17 og 16 huller og seksten pinde på hver side. Terningerne viser A i stedet for X.
option-short = I et *kort parti* har du tabt, når du kun har én pind tilbage. Det er et moderne forslag, ikke en tradition.
figure-danish-caption = Det danske bræt.
figure-danish-alt = En længere båd med 49 huller og seksten sovende pinde i hver yderrække.

origin-heading = Hvor reglerne kommer fra
origin-text = Vores kilde er en fransk hobbyside, »Le Daldøsa« (jeuxmedievauxkouviadenn.com). Når det gælder, hvem der begynder, og pligten til at spille begge terninger, støtter vi os også til Wikipedia-artiklen »Daldøs«. Ord som »sove« er almindelige, moderne ord, ikke traditionelle udtryk.
translations = Teksten på denne side og oversættelserne er skrevet af en sprogmodel og er ikke gennemset af nogen med sproget som modersmål.

## How to win

how-to-win-title = Sådan vinder du i daldøsa
how-to-win-lead = Du kan ikke vælge kastet, men du kan vælge trækket. Her er seks råd, som du kan tage med til ethvert bræt.
how-to-win-proof = Vi har afprøvet dem med en computerspiller, der ikke kan andet. Modstanderen var grådig og slog altid så mange pinde som muligt. Vores spiller vandt { $wins } af 100 partier, og { $danish } på det danske bræt.
how-to-win-sides = Du har de røde pinde. De blå pile viser de bedste træk.
tag-worth = Hvad det er værd
worth = Uden dette råd vinder vores spiller omkring { $fewer } færre ud af tusind partier. På det danske bræt vinder den omkring { $danish } færre.
fails-heading = Når det ikke holder
try-heading = Prøv selv
example-alt = Terningerne viser { $dice }. Rød har vågne pinde i { $red }. Hvid har vågne pinde i { $white }. Pilene går { $moves }.
example-nowhere = ingen huller
example-move = fra { $from } til { $to }

hunt-why = En vågen pind kan jage dine, og modstanderen har brugt et X på at vække den. Derfor er den en langt større fangst end en sovende.
hunt-holds-caption = Du kunne vække en pind med X’et. Det er bedre at bruge begge terninger og slå Hvids eneste vågne pind.
hunt-fails = En sjælden gang er fangsten lokkemad. Se, hvem der står bag det hul, hvor du ville lande.
hunt-fails-caption = Din pind i Hvids række kunne slå den vågne pind agter, men så kunne { $other } af 16 kast ramme den. Lad være, og snig dig ind bag pinden i midterrækken.
hunt-question = Find den største fangst.
hunt-answer = Du vækkede en pind og slog en vågen med den. Det er bedre end at slå to sovende.
hunt-points = For hver vågen pind, du slår

feed-why = En sovende pind kan ikke stikke af. Hver eneste, du slår nu, er en pind, der aldrig vågner og jager dig.
feed-holds-caption = Begge dine vågne pinde kan nå en sovende. Giv dem en terning hver, og slå to.
feed-fails = Et X er tit for godt til at bruge på en af modstanderens sovende pinde. Det kan vække en af dine egne i stedet.
feed-fails-caption = Her kunne du slå to sovende. Det er bedre at slå én og vække en pind med X’et.
feed-question = Slå så mange, du kan.
feed-answer = Pindene slog en hver. På alle andre måder får du højst én.
feed-points = For hver sovende pind, du slår

wake-why = Under halvdelen af kastene har et X, og intet andet vækker en pind. Med flere vågne pinde har du flere træk at vælge imellem.
wake-holds-caption = To af dine pinde er allerede vågne. Brug alligevel X’et til at vække en tredje.
wake-fails = Kan X’et slå en vågen pind, kommer det næsten altid først.
wake-fails-caption = Hvids eneste vågne pind står lige foran din. Slå den med X’et, og lad dine egne sove.
wake-question = Få mest muligt ud af dit X.
wake-answer = Nu har du tre vågne pinde, og Hvid har kun én.
wake-points = For hver pind, du vækker

shelter-why = To terninger kan falde på 16 måder. Tæl, hvor mange af dem der lader Hvid lande på dig. Pindene går kun fremad, så lige foran en fjende er et dårligt sted, og lige bagved er et godt.
shelter-holds-caption = Din ene pind står foran den næste, der skal vågne, så den stikker af. Den anden bliver stående bag fjenden. Nu kan intet kast ramme nogen af dem.
shelter-fails = Det kan koste for meget at være helt i sikkerhed. Løb en lille risiko, hvis du får noget for det.
shelter-fails-caption = Løb du med begge terninger, kunne intet kast ramme din vågne pind. Det er bedre at vække en til, selv om { $best } af 16 kast så kan ramme en af dem.
shelter-question = Få begge vågne pinde i sikkerhed.
shelter-answer = Den ene løb uden for rækkevidde. Den anden var allerede i sikkerhed og blev stående.
shelter-points = For hvert af de 16 kast, der kan ramme en af dine vågne pinde. Tæl pind for pind, men ikke efter dobbelt X

aim-why = Når der ikke er noget at slå, kan du gøre klar til næste gang. Stands nogle få huller bag en fjende, eller nær forstævnen med en række sovende pinde lige rundt om hjørnet.
aim-holds-caption = Stands to huller bag den hvide pind. Bliver den stående, kan du slå noget med de fleste kast næste gang.
aim-fails = Hvid kaster før dig. Det nytter ikke at sigte godt, hvis pinden bliver slået først.
aim-fails-caption = Du kunne løbe videre mod forstævnen og de sovende pinde. Men så går du forbi Hvids vågne pind, og { $other } af 16 kast kan ramme dig. Bliv bag den.
aim-question = Gør klar til at slå næste gang.
aim-answer = Derfra kan næsten alle kast slå en sovende pind.
aim-points = For hver anden pind, du kan slå næste gang, lagt sammen for alle 16 kast

wait-why = Alle pinde skal gennem midterrækken, så før eller siden får du en fjende bag dig der. Kan du vælge, så lad pinden vente i en yderrække.
wait-holds-caption = Brug begge terninger på den pind, der allerede er ude. Den anden venter hjemme.
wait-fails = Pinden venter for at kunne slå til. Er der en vågen pind at slå, så gå ud.
wait-fails-caption = Nu får du to pinde i midterrækken. Det er det hele værd, for du slår Hvids eneste vågne pind.
wait-question = Find et roligt sted at vente.
wait-answer = Du kom ud af midterrækken, og derhen kan de hvide pinde ikke følge efter.
wait-points = For hver pind, du har i midterrækken

points-heading = Når rådene er uenige
points-text = To råd kan pege hver sin vej. Så kan du tælle, som vores spiller gør. Kan den vinde med det samme, gør den det. Ellers giver den point til hver måde at spille terningerne på og vælger den, der får flest.
points-advice = Råd
points-points = Point
points-count = Hvad du tæller
points-measured = Hvert resultat på denne side bygger på { $games } partier. De viste træk er dem, som den stærkeste computerspiller vælger.

## The history page

history-title = Historien om daldøsa
history-lead = Et spil fra Jærens kyst med slægtninge i Danmark, hos samerne og så langt borte som i Nordafrika. De ældste spor er fra omkring 1800.

jaeren-heading = På Jæren
fact-farms = Daldøsa kendes fra gårde langs kysten af Jæren i Rogaland. Flere kilder beretter, at spillet aldrig uddøde helt der, sådan som det gjorde i Danmark.
fact-age = Det kan følges tilbage til omkring 1800 og ikke længere.
fact-revival = Ifølge en andenhåndskilde blev det spillet meget under Anden Verdenskrig og blev siden sjældent, indtil Ola Barkved i 1968 vakte ny interesse med artiklen »Eit gammalt morospel«.

set-heading = Båd, pinde og terninger
fact-boat = Brættet har form som en båd, med ét ekstra hul i forstævnen. Pinde, der står i huller, ville blive på plads i søgang, men at spillet blev brugt til søs, er kun et gæt.
fact-pegs = Ifølge beskrivelserne af sættene med seksten pinde på hver side har hver pind et blad. Bladet står på tværs af rækken, når pinden sover, og på langs, når den er vågen. Den ene spillers pinde er brede og tynde, den andens ligner obelisker.
fact-dice = Terningerne er af træ, aflange og firesidede, med spidse eller afrundede ender. X sidder over for III, og II over for IIII. Danske terninger har A i stedet for X.
figure-set-caption = Brættet, som dette websted tegner det, midt i et parti. Tegningen viser ikke et bevaret sæt.
figure-set-alt = Et bådformet bræt med tre rækker huller, to slags pinde og to aflange terninger.

denmark-heading = I Danmark
fact-denmark = I Danmark spillede man *daldøs* i Thy og på Mors og Fanø. Reglerne blev skrevet ned i 1927, og Thisted Museum har et sæt.
fact-novel = J. P. Jacobsen, der var fra Thy, tog spillet fra sin hjemegn med i romanen *Fru Marie Grubbe* (1876). Romanen er ikke belæg for, at det blev spillet i 1600-tallet.

name-heading = Navnet
fact-name = *Døs* betyder sandsynligvis toeren på en terning. *Dal* er det danske navn på det kast, der vækker en pind, og ordets oprindelse er ukendt.
fact-words = Fra Jæren er kun navnet *daldøsa* belagt. Dansk har *dal*, og *fordalle* om at vække en pind. At pindene »sover«, er en moderne udtryksmåde, og webstedets øvrige spilleord er også almindelige ord, ikke traditionelle udtryk.

kin-heading = Slægtninge
fact-sahkku = Det samiske spil *sáhkku* har næsten de samme terninger og lignende regler.
fact-tab = *Tâb*-spillene i Nordafrika og Mellemøsten er nære slægtninge. Thierry Depaulis har fremsat den hypotese, at væringerne kan have bragt idéen nordpå.
fact-manuscript = Et engelsk håndskrift fra 1200-tallet rummer en tegning uden påskrift. Den viser måske et beslægtet spil, men det er usikkert.

sources-heading = Kilder
sources-text = Kilderne er læst i uddrag.
source-number = Kilde { $number }
source-wikipedia = Engelsk Wikipedia.
source-jokoenea = På baskisk. Bygger på Alf Næsheim og Peter Michaelsen.
source-michaelsen = artikel om daldøs
source-abstract = Resumé på bgs.ludicum.org.
sources-rules = De regler, vi spiller efter, stammer fra en fransk hobbyside, »Le Daldøsa« (jeuxmedievauxkouviadenn.com).

## The history page’s pictures

download = Hent
download-as = Hent »{ $title }« som { $format }
download-failed = PNG-filen kunne ikke laves. Prøv igen, eller brug SVG.
reuse-heading = Brug billederne
reuse-text = Du må bruge kortet, tidslinjen og tegningerne i en artikel, en udstilling eller en skoletime på vilkårene i webstedets MIT-licens. Behold noten nederst på hvert billede: Den fortæller, hvad der er usikkert.

map-title = Daldøsa og slægten
map-alt = Et kort over Nordeuropa. Daldøsa er afmærket på Jæren i det sydvestlige Norge. Et udsnit viser daldøs i Thy og på Mors i det nordvestlige Danmark og på Fanø længere mod syd. Sáhkku dækker et stort område længst mod nord. En pil peger ud af kortet mod tâb i syd, og en prikket linje fører nordpå fra den: hypotesen om, at væringerne bragte idéen med sig.
map-caption = Spillet kendes fra Jæren og fra Thy, Mors og Fanø i Danmark. Det har én slægtning langt mod nord og andre langt mod syd. At væringerne bragte idéen nordpå, er en hypotese af Thierry Depaulis.
map-denmark = Danmark
map-sami = samisk spil
map-tab = Nordafrika og Mellemøsten
map-varangians = Med væringerne?
map-note = Den prikkede vej er en hypotese, ikke en kendt rute. Steder og områder er omtrentlige.
map-credit = Kystlinjer: Natural Earth (fri brug).

piece-asleep = Sovende
piece-awake = Vågen
drawn-note = Tegnet efter beskrivelser. Tegningen viser ikke ét bestemt sæt.
pegs-title = Pindene i daldøsa
pegs-alt = To slags træpinde, hver vist to gange i en række huller. Den ene er bred og tynd, den anden spidser til som en obelisk. Når pinden sover, står bladet på tværs af rækken. Efter en kvart omgang er den vågen, og bladet står på langs.
pegs-caption = En kvart omgang vækker pinden. De to former er dem, der er beskrevet for sættene med seksten pinde på hver side.
pegs-asleep = på tværs af rækken
pegs-awake = langs rækken
pegs-broad = Bred og tynd
pegs-obelisk = Som en obelisk
dice-title = De lange terninger
dice-alt = To aflange træterninger med fire sider, én med spidse og én med afrundede ender. Under dem ses siderne parvis: X sidder over for III, og II over for IIII. Nederst en dansk terning med A i stedet for X.
dice-caption = Fire lange sider og ender, der er spidse eller afrundede. Det samiske spil *sáhkku* har næsten de samme terninger.
dice-pointed = Spidse ender
dice-rounded = Afrundede ender
dice-opposite = På modsatte sider
dice-danish = I Danmark: A for X

timeline-heading = Tidslinje
timeline-title = Daldøsa gennem tiden
timeline-note = Ikke målfast. Den prikkede forbindelse er usikker.
when-manuscript = 1200-tallet
event-manuscript = En tegning uden påskrift i et engelsk håndskrift viser måske et beslægtet spil, men det er usikkert.
when-traces = Omkring 1800
event-traces = De ældste spor af spillet. Længere tilbage kan det ikke følges.
when-novel = 1876
event-novel = J. P. Jacobsen tager spillet fra sin hjemegn Thy med i romanen *Fru Marie Grubbe*. Det er ikke belæg for 1600-tallet.
when-written = 1927
event-written = Reglerne for det danske *daldøs* bliver skrevet ned.
when-war = Anden Verdenskrig
event-war = Daldøsa spilles meget og bliver siden sjældent, ifølge en andenhåndskilde.
when-revival = 1968
event-revival = Ola Barkveds artikel »Eit gammalt morospel« vækker ny interesse, ifølge samme kilde.

## The sheets to print. Here, text between *stars* is bold.

print = Udskriv
rules-sheet-title = Reglerne på ét ark
rules-sheet-lead = Reglerne i daldøsa på ét A4-ark, til at dele ud eller lægge ved siden af brættet.
paper-aim = To spillere jager hinanden rundt i en båd. Slå alle modstanderens brikker, så vinder du.
paper-rule-1 = Hver spiller fylder en yderrække med tolv brikker, med den sovende side opad.
paper-rule-2 = En brik går langs sin egen række til agterenden (den stumpe), op ad midten til forstævnen, ned ad modstanderens række og op ad midten igen. Hjem kommer den aldrig.
paper-rule-3 = Kast på skift to terninger, mærket X, II, III og IIII. Hver flytter en brik så mange huller. X tæller som 1.
paper-rule-4 = En sovende brik kan ikke flyttes. Et X vækker den: Vend den, og flyt den ét hul. Et X kan i stedet flytte en vågen brik ét hul.
paper-rule-5 = Du må kun vække den sovende brik, der ligger længst agter.
paper-rule-6 = Dobbelt X giver dig et nyt kast.
paper-rule-7 = Lander du på en af modstanderens brikker, sovende eller vågen, er den ude.
paper-rule-8 = Du må gå forbi modstanderens brikker.
paper-rule-9 = Du må ikke gå forbi dine egne.
paper-rule-10 = Spil terningerne én ad gangen, i valgfri rækkefølge: to brikker, eller den samme to gange.
paper-rule-11 = I modstanderens række kan du slå de sovende. Ingen af dem bag dig kan slå dig, før alle foran dig er vågnet.
paper-readings = *Vores tolkning:* Den højeste sum med to terninger begynder, med et nyt kast. Du må ikke lande på egne brikker. Spil begge terninger, hvis du kan. Kan du spille hver af dem, men ikke begge, vælger du selv. Kan ingen spilles, går turen videre.
paper-route = Sorts rute. Hvids er spejlvendt.
paper-route-alt = Pile fører langs sorts række til agterenden, op ad midterrækken, tilbage langs hvids række og ind i midten igen.
paper-wake = X vækker brikken længst agter. III fører den videre.
paper-wake-alt = Én pil fører fra sorts første sovende brik ind i midterrækken, og endnu en tre huller videre.
paper-capture = Med IIII går sort forbi én fjende og slår den næste.
paper-capture-alt = I midterrækken fører en pil fra en sort brik, over en hvid og hen til en anden hvid.
paper-blocked = Brikken i rammen kan ikke bruge III: En af dens egne er i vejen.
paper-blocked-alt = To sorte brikker ligger i midterrækken med ét hul imellem. Den bageste er indrammet, og en pil fører videre fra den forreste.
sheet-source = Kilde: »Le Daldøsa« (jeuxmedievauxkouviadenn.com). Teksten og oversættelserne er skrevet af en sprogmodel.
board-sheet-title = Et bræt til at udskrive
board-sheet-lead = Et bræt og to terninger på ét A4-ark. Udskriv i faktisk størrelse, så passer papirbrikkerne i hullerne.
paper-board-alt = En båd med 37 runde huller i tre rækker. En pil i hvert hul peger mod det næste.
paper-die-alt = En skabelon til en lang terning med siderne X, II, III og IIII, spidse ender og en limflap.
paper-setup = *Sort fylder række a og hvid række b,* med tolv brikker hver og den sovende side opad. Når et X vækker en brik, vender du den og flytter den ét hul.
paper-arrows = *Følg pilene.* Fra forstævnen går du videre ind i modstanderens række.
dice-ordinary = *Med to almindelige terninger* er 1 det samme som X. Viser en terning 5 eller 6, kaster du den om.
dice-paper = *Eller lav de lange terninger.* Klip langs den fuldt optrukne streg, og fold langs de stiplede. Lim flappen under X’et, og tape spidserne sammen.
counters-sheet-title = Brikker til at klippe ud
counters-sheet-lead = Papirbrikker til det udskrevne bræt, sovende på den ene side og vågne på den anden. Udskriv i faktisk størrelse.
counters-heading = Brikker
counters-count = Til ét parti skal der bruges { $each } sorte og { $each } hvide brikker: én strimmel af hver. Arket har { $all } brikker, nok til { $games } brætter.
counters-making = *Klip* en strimmel ud. *Fold* den langs den stiplede linje med billederne udad, og *lim* den sammen. *Klip* den så i firkanter.
counters-black-alt = En strimmel med tolv sorte brikker. Hver har en stav for sovende over folden og en skive for vågen under den.
counters-white-alt = Den samme strimmel i hvidt.

## The lesson for a class

lesson-title = En time med klassen
lesson-lead = Historie, spil og sandsynlighed på 45 minutter: en plan til læreren og alt, hvad der skal udskrives.
lesson-heading = Daldøsa på 45 minutter
lesson-aim = Eleverne lærer et gammelt spil og finder chancerne i det ved at tælle de 16 kast.
lesson-before = Udskriv til { $pupils } elever
lesson-needs = Lav brikkerne i forvejen med saks og lim. Hvert par skal også bruge to almindelige terninger og en telefon, tablet eller computer.
lesson-plan = Minut for minut
step-story = *Fortæl.* Vis kortet på historiesiden. Spillet kendes fra gårde på Jæren og kan følges tilbage til omkring 1800, ikke længere. Spørg: Hvorfor mon brættet er en båd? At det blev spillet til søs, er kun et gæt.
step-learn = *Lær.* Hvert par scanner koden og tager de syv korte lektioner. Har I kun én skærm, så tag dem i fællesskab.
step-play = *Spil* på papir. Hvert par sætter en streg for hvert kast og tæller dem, der har X. Når tiden er gået, vinder den, der har flest brikker tilbage.
step-count = *Tæl.* Del opgavearket ud. Den sidste opgave er til dem, der bliver hurtigt færdige.
step-talk = *Tal sammen.* Læg optællingerne sammen. Hvor tæt er klassen på opgavearkets andel af kast med X? Er klassen tættere på end de fleste par? Hvor er det sikrest at stå?
lesson-untried = Planen og oversættelserne er skrevet af en sprogmodel og er ikke afprøvet i en klasse.
code-alt = En QR-kode, der åbner de syv lektioner
code-link = De syv lektioner
code-show = Vis QR-koden stort
code-close = Luk

## The worksheet. Each ___ is a line for an answer, and their order must be kept.

work-sheet-title = Opgaveark om de 16 kast
work-sheet-lead = Seks opgaver om chancer i daldøsa, på ét A4-ark til hver elev.
answers-sheet-title = Facit til opgavearket
answers-sheet-lead = Til læreren. Svarene er regnet ud med spillets egne regler.
work-title = De 16 kast
work-name = Navn
work-solved = Facit
work-intro = Hver terning viser X, II, III eller IIII, og X tæller som 1. To terninger kan altså falde på 16 måder, der alle er lige sandsynlige. Tabellen har ét felt til hver.
work-table = Summen af hvert kast
work-sums = *Skriv summen* i hvert felt. Den hyppigste sum er ___, med ___ af de 16 kast.
work-wake = *Sæt ring om de kast,* der kan vække en brik. Der er ___ af dem, og ___ af disse giver et nyt kast.
work-expect = *Du kaster { $throws } gange.* Cirka hvor mange af kastene vil have et X? ___
work-capture = *Sort jager hvid,* der står i et af hullerne foran. Hvor mange af de 16 kast kan slå hvid i hvert af hullerne? Sort kan ramme med én terning eller med begge. Regn ikke ekstrakastet efter dobbelt X med.
work-distance = Huller foran sort
work-throws = Kast
work-danger = *Det farligste hul* for hvid er nummer ___. Risikoen for at blive slået dér er ___ %.
work-challenge = *En svær en.* Sort har to brikker, og den ene må ikke gå forbi den anden. Hvor mange kast kan slå hvid? ___ Med hvilket kast er det kun den bageste, der kan? ___
work-challenge-alt = Fem huller på række: sort, sort, tomt, tomt, hvid.
