## The rules page

rules-title = Reglane i daldøsa
rules-lead = To spelarar jagar kvarandre rundt i ein båt av tre. Vekk pinnane dine, få dei ut i kampen, og slå alle pinnane til motstandaren for å vinne.
rules-intro = Dei elleve nummererte reglane kjem frå kjelda vår. Der ho ikkje gjev svar, har vi måtta velje sjølve, og dei vala er merkte «Vår tolking».
contents = På denne sida
tag-reading = Vår tolking
tag-option = Variant

board-heading = Båten og pinnane
rule-1 = Brettet er ein båt med 37 hol: ei heimerad med tolv hol langs kvar side og ei midtrad med tretten. Du byrjar med tolv pinnar, som alle søv i heimerada di.
board-names = Vi kallar dei to sidene og heimeradene deira a og b, og midtrada m. Hola blir talde aktanfrå, så m13 er holet i baugen.
figure-start-caption = Klart til spel. Akter er den butte enden, baugen den spisse.
figure-start-alt = Ein båt med tre rader hol. Tolv sovande pinnar fyller kvar ytterrad, og midtrada er tom.

route-heading = Ruta
rule-2 = Ein pinne går akterover i heimerada, fram til baugen i midtrada og akterover att i rada til motstandaren. Så tek han midtrada på nytt, runde etter runde. Heim kjem han aldri.
figure-route-caption = Ruta til den eine sida. Den andre sida går spegelvendt.
figure-route-alt = Ruta til side a: frå a12 til a1, frå m1 til m13, frå b12 til b1 og så tilbake til m1.

dice-heading = Terningane
rule-3 = De kastar etter tur to firesidige terningar, merkte X, II, III og IIII. X tel som 1.
reading-start = For å avgjere kven som byrjar, kastar kvar spelar begge terningane, og på nytt om det står likt. Høgast sum byrjar, med eit nytt kast.

waking-heading = Å vekkje ein pinne
rule-4 = Ein pinne som søv, kan ikkje flyttast. Det må ein X til for å vekkje han: Vri pinnen ei kvart omdreiing og flytt han eitt hol. Du kan òg bruke X-en til å flytte ein vaken pinne eitt hol.
pegs-on-screen = På brettet vårt ser du ein sovande pinne frå kanten, smal og matt, medan ein vaken viser den breie, lyse sida.
rule-5 = Pinnane vaknar i rekkjefølgje. Av dei som søv, kan du berre vekkje den som står lengst akter.
rule-6 = Dobbel X gjev deg eit nytt kast.
figure-wake-caption = X vekkjer pinnen lengst akter, og han går inn i midtrada. Så kan III føre han vidare.
figure-wake-alt = Terningane viser X og III. Ei pil går frå den sovande pinnen i a1 til m1, og ei til frå m1 til m4.
reading-double = Spel begge X-ane før du kastar att, og hald fram så lenge du får dobbel X. Andre par er berre to vanlege trekk.

capture-heading = Å slå
rule-7 = Landar du på ein av pinnane til motstandaren, sovande eller vaken, er han ute av spelet for godt.
rule-8 = Du kan gå forbi pinnane til motstandaren.
figure-capture-caption = Med IIII går pinnen forbi éin fiende og slår den neste.
figure-capture-alt = Ein pinne frå side a i m3 flyttar fire hol. Han går forbi fienden i m5 og landar på fienden i m7.
reading-wake-capture = Ein pinne kan slå med det same han vaknar, dersom det står ein fiende i neste hol.

friends-heading = Eigne pinnar i vegen
rule-9 = Du kan ikkje gå forbi dine eigne pinnar.
figure-blocked-caption = Den merkte pinnen kan ikkje bruke III, for ein av hans eigne står i vegen. Pinnen framfor kan.
figure-blocked-alt = Side a har pinnar i m3 og m5 og skal spele III. Pinnen i m3 er merkt som sperra. Ei pil går frå m5 til m8.
reading-friend = Du kan heller ikkje lande på dei. Difor kan du ikkje vekkje ein pinne medan ein av dine eigne står rett framfor han.

moves-heading = To terningar, to trekk
rule-10 = Spel terningane éin om gongen, i den rekkjefølgja du vil. Flytt to pinnar, eller same pinnen to gonger.
figure-twice-caption = Éin pinne brukar først II og så III, og slår ein sovande pinne kvar gong.
figure-twice-alt = Terningane viser II og III. Ein pinne frå side a går frå m13 rundt baugen, slår den sovande pinnen i b11 og går vidare og slår den i b8.
reading-landings = Ein pinne som brukar begge terningane, landar to gonger. Begge landingane må vere lovlege, og begge kan slå.
reading-both = Du må spele begge terningane dersom du kan, og får altså ikkje byrje med eit trekk som gjer den andre ubrukeleg. Kan du spele kvar av dei, men ikkje begge, vel du sjølv. Kan du ikkje spele nokon, går turen vidare.

raid-heading = Raidet
rule-11 = Ein pinne i rada til motstandaren kan forsyne seg av dei som søv der. Ingen av dei som søv bak han, kan slå han før alle framfor han har vakna.
figure-raid-caption = Inntrengjaren har ein sovande pinne i ryggen. Men den merkte pinnen står lenger akter og må vekkjast først.
figure-raid-alt = Ein pinne frå side a står i b6. Side b har sovande pinnar bak han frå b7 til b9, og éin framfor han, merkt, i b4.
reading-raid = Dette er eit råd som følgjer av regel 5. Inntrengjaren er likevel ikkje freda: Med dobbel X kan motstandaren først vekkje den siste pinnen framfor og så slå med pinnen bak.

end-heading = Å vinne
end-text = Du vinn når motstandaren ikkje har fleire pinnar.
reading-last = Det er alltid lov å slå den pinnen som avgjer partiet. Då er det slutt med ein gong, jamvel om ein terning står att.
reading-draws = Eit parti kan ikkje ende uavgjort, og det er inga grense for kor lenge det varer. Ein X kan alltid spelast, så det låser seg aldri.

options-heading = Variantar
options-text = Spelet har to variantar. Ingen av dei gjeld før du vel dei, og dei kan kombinerast.
option-danish = *Det danske brettet* har rader med 16, 17 og 16 hol og seksten pinnar på kvar side. Terningane viser A i staden for X.
option-short = I eit *kort parti* har du tapt når du berre har éin pinne att. Dette er eit moderne framlegg, ikkje ein tradisjon.
figure-danish-caption = Det danske brettet.
figure-danish-alt = Ein lengre båt med 49 hol og seksten sovande pinnar i kvar ytterrad.

origin-heading = Kvar reglane kjem frå
origin-text = Kjelda vår er ei fransk hobbyside, «Le Daldøsa» (jeuxmedievauxkouviadenn.com). Når det gjeld kven som byrjar, og plikta til å spele begge terningane, stør vi oss òg på Wikipedia-artikkelen «Daldøs». Ord som «sove» er vanlege, moderne ord, ikkje tradisjonelle uttrykk.
translations = Teksten på denne sida og omsetjingane er skrivne av ein språkmodell og er ikkje kontrollerte av nokon med språket som morsmål.

## How to win

how-to-win-title = Slik vinn du i daldøsa
how-to-win-lead = Du kan ikkje velje kastet, men du kan velje trekket. Her er seks råd som du kan ta med deg til kva brett som helst.
how-to-win-proof = Vi har prøvd dei med ein maskinspelar som ikkje kan noko anna. Motstandaren var grådig og slo alltid så mange pinnar som råd. Spelaren vår vann { $wins } av 100 parti, og { $danish } på det danske brettet.
how-to-win-sides = Du har dei raude pinnane. Dei blå pilene viser dei beste trekka.
tag-worth = Kva det er verdt
worth = Utan dette rådet vinn spelaren vår om lag { $fewer } færre av tusen parti. På det danske brettet vinn han om lag { $danish } færre.
fails-heading = Når det ikkje held
try-heading = Prøv sjølv
example-alt = Terningane viser { $dice }. Raud har vakne pinnar i { $red }. Kvit har vakne pinnar i { $white }. Pilene går { $moves }.
example-nowhere = ingen hol
example-move = frå { $from } til { $to }

hunt-why = Ein vaken pinne kan jage dine, og motstandaren har brukt ein X på å vekkje han. Difor er han ein mykje større fangst enn ein som søv.
hunt-holds-caption = Du kunne vekt ein pinne med X-en. Det er betre å bruke begge terningane og slå den einaste vakne pinnen til Kvit.
hunt-fails = Ein sjeldan gong er fangsten eit agn. Sjå kven som står bak holet der du ville landa.
hunt-fails-caption = Pinnen din i rada til Kvit kunne slått den vakne pinnen akter, men då kunne { $other } av 16 kast slå han. Lat det vere, og snik deg inn bak pinnen i midtrada.
hunt-question = Finn den største fangsten.
hunt-answer = Du vekte ein pinne og slo ein vaken med han. Det er betre enn å slå to som søv.
hunt-points = For kvar vaken pinne du slår

feed-why = Ein pinne som søv, kan ikkje rømme. Kvar du slår no, er ein pinne som aldri vaknar og jagar deg.
feed-holds-caption = Begge dei vakne pinnane dine når fram til ein som søv. Gjev dei ein terning kvar, og slå to.
feed-fails = Ein X er ofte for god til å bruke på ein pinne som søv i rada til motstandaren. Han kan vekkje ein av dine eigne i staden.
feed-fails-caption = Her kunne du slått to som søv. Det er betre å slå éin og vekkje ein pinne med X-en.
feed-question = Slå så mange du kan.
feed-answer = Pinnane slo ein kvar. På alle andre måtar får du høgst éin.
feed-points = For kvar sovande pinne du slår

wake-why = Under halvparten av kasta har ein X, og ikkje noko anna vekkjer ein pinne. Med fleire vakne pinnar har du fleire trekk å velje mellom.
wake-holds-caption = To av pinnane dine er alt vakne. Bruk likevel X-en til å vekkje ein tredje.
wake-fails = Kan X-en slå ein vaken pinne, går det nesten alltid føre.
wake-fails-caption = Den einaste vakne pinnen til Kvit står rett framfor din. Slå han med X-en, og lat dine eigne sove.
wake-question = Få mest mogleg ut av X-en.
wake-answer = No har du tre vakne pinnar, og Kvit har berre éin.
wake-points = For kvar pinne du vekkjer

shelter-why = To terningar kan falle på 16 måtar. Tel kor mange av dei som lèt Kvit lande på deg. Pinnane går berre framover, så rett framfor ein fiende er ein dårleg stad, og rett bak er ein god.
shelter-holds-caption = Den eine pinnen din står framfor den som skal vakne neste gong, så han stikk av. Den andre blir ståande bak fienden. No kan ingen kast slå nokon av dei.
shelter-fails = Det kan koste for mykje å vere heilt trygg. Ta ein liten sjanse dersom du får noko att for han.
shelter-fails-caption = Sprang du med begge terningane, kunne ingen kast slå den vakne pinnen din. Det er betre å vekkje ein til, sjølv om { $best } av 16 kast då kan slå ein av dei.
shelter-question = Få begge dei vakne pinnane i tryggleik.
shelter-answer = Den eine sprang utanfor rekkjevidd. Den andre var alt trygg og vart ståande.
shelter-points = For kvart av dei 16 kasta som kan slå ein av dei vakne pinnane dine. Tel pinne for pinne, men ikkje etter dobbel X

aim-why = Når det ikkje er noko å slå, kan du gjere deg klar til neste gong. Stopp nokre få hol bak ein fiende, eller nær baugen, med ei rad sovande pinnar rett rundt svingen.
aim-holds-caption = Stopp to hol bak den kvite pinnen. Blir han ståande, kan du slå noko med dei fleste kast neste gong.
aim-fails = Kvit kastar før deg. Det hjelper ikkje å sikte godt dersom pinnen blir slått først.
aim-fails-caption = Du kunne sprunge vidare mot baugen og dei sovande pinnane. Men då går du forbi den vakne pinnen til Kvit, og { $other } av 16 kast kan slå deg. Hald deg bak han.
aim-question = Gjer deg klar til å slå neste gong.
aim-answer = Derifrå kan nesten alle kast slå ein pinne som søv.
aim-points = For annankvar pinne du kan slå neste gong, lagt saman for alle dei 16 kasta

wait-why = Alle pinnar må gjennom midtrada, så før eller seinare får du ein fiende bak deg der. Kan du velje, så lat pinnen vente i ei ytterrad.
wait-holds-caption = Bruk begge terningane på pinnen som alt er ute. Den andre ventar heime.
wait-fails = Pinnen ventar for å kunne slå til. Er det ein vaken pinne å slå, så gå ut.
wait-fails-caption = No får du to pinnar i midtrada. Det er det vel verdt, for du slår den einaste vakne pinnen til Kvit.
wait-question = Finn ein roleg stad å vente.
wait-answer = Du kom deg ut av midtrada, og dit kan ikkje dei kvite pinnane følgje etter.
wait-points = For kvar pinne du har i midtrada

points-heading = Når råda sprikjer
points-text = To råd kan peike kvar sin veg. Då kan du telje, slik spelaren vår gjer. Kan han vinne med ein gong, gjer han det. Elles gjev han poeng til kvar måte å spele terningane på, og vel den som får flest.
points-advice = Råd
points-points = Poeng
points-count = Kva du tel
points-measured = Kvart resultat på denne sida byggjer på { $games } parti. Trekka som er viste, er dei som den sterkaste maskinspelaren vel.

## The history page

history-title = Historia om daldøsa
history-lead = Eit spel frå kysten av Jæren, med slektningar i Danmark, hos samane og så langt unna som i Nord-Afrika. Dei eldste spora er frå kring 1800.

jaeren-heading = På Jæren
fact-farms = Daldøsa er kjent frå gardar langs kysten av Jæren i Rogaland. Fleire kjelder fortel at spelet aldri døydde heilt ut der, slik det gjorde i Danmark.
fact-age = Det kan følgjast attende til om lag 1800, og ikkje lenger.
fact-revival = Ifølgje ei andrehands kjelde vart det mykje spela under andre verdskrigen og vart sidan sjeldsynt, til Ola Barkved vekte ny interesse i 1968 med artikkelen «Eit gammalt morospel».

set-heading = Båt, pinnar og terningar
fact-boat = Brettet er forma som ein båt, med eitt ekstra hol i baugen. Pinnar som står i hol, ville halde seg på plass i sjøgang, men at spelet vart brukt til sjøs, er berre ei gjetting.
fact-pegs = Ifølgje skildringane av setta med seksten pinnar på kvar side har kvar pinne eit blad. Bladet står på tvers av rada når pinnen søv, og på langs når han er vaken. Den eine spelaren har breie og tynne pinnar, den andre har pinnar som liknar obeliskar.
fact-dice = Terningane er av tre, avlange og firesidige, med spisse eller avrunda endar. X og III står på motsette sider, og det same gjer II og IIII. Danske terningar har A i staden for X.
figure-set-caption = Brettet slik denne nettstaden teiknar det, midt i eit parti. Teikninga viser ikkje eit bevart sett.
figure-set-alt = Eit båtforma brett med tre rader hol, pinnar av to slag og to avlange terningar.

denmark-heading = I Danmark
fact-denmark = Danskane spela *daldøs* i Thy og på Mors og Fanø. Reglane vart skrivne ned i 1927, og Thisted Museum har eit sett.
fact-novel = J. P. Jacobsen, som var frå Thy, tok spelet frå heimtraktene med i romanen *Fru Marie Grubbe* (1876). Romanen er ikkje noko belegg for at det vart spela på 1600-talet.

name-heading = Namnet
fact-name = *Døs* tyder truleg toaren på ein terning. *Dal* er det danske namnet på kastet som vekkjer ein pinne, og opphavet til ordet er ukjent.
fact-words = Frå Jæren er berre namnet *daldøsa* belagt. Dansk har *dal*, og *fordalle* om å vekkje ein pinne. At pinnane «søv», er ein moderne seiemåte, og dei andre spelorda på denne nettstaden er òg vanlege ord, ikkje tradisjonelle uttrykk.

kin-heading = Slektningar
fact-sahkku = Det samiske spelet *sáhkku* har nesten dei same terningane og liknande reglar.
fact-tab = *Tâb*-spela i Nord-Afrika og Midtausten er nære slektningar. Thierry Depaulis har sett fram den hypotesen at væringane kan ha ført ideen nordover.
fact-manuscript = Eit engelsk handskrift frå 1200-talet har ei teikning utan påskrift. Ho kan vise eit spel i same slekt, men det er usikkert.

sources-heading = Kjelder
sources-text = Kjeldene er lesne i utdrag.
source-number = Kjelde { $number }
source-wikipedia = Engelsk Wikipedia.
source-jokoenea = På baskisk. Byggjer på Alf Næsheim og Peter Michaelsen.
source-michaelsen = artikkel om daldøs
source-abstract = Samandrag på bgs.ludicum.org.
sources-rules = Reglane vi spelar etter, kjem frå ei fransk hobbyside, «Le Daldøsa» (jeuxmedievauxkouviadenn.com).

## The history page’s pictures

download = Last ned
download-as = Last ned «{ $title }» som { $format }
download-failed = PNG-fila kunne ikkje lagast. Prøv igjen, eller bruk SVG.
reuse-heading = Bruk bileta
reuse-text = Du kan bruke kartet, tidslinja og teikningane i ein artikkel, ei utstilling eller ein skuletime, på vilkåra i MIT-lisensen til nettstaden. Ta med merknaden nedst på kvart bilete: Han seier kva som er usikkert.

map-title = Daldøsa og slekta
map-alt = Eit kart over Nord-Europa. Daldøsa er merkt av på Jæren, sørvest i Noreg. Eit utsnitt viser daldøs i Thy og på Mors, nordvest i Danmark, og på Fanø lenger sør. Sáhkku dekkjer eit stort område lengst nord. Ei pil peikar ut av kartet mot tâb i sør, og ei prikka linje går nordover frå henne: hypotesen om at væringane førte ideen med seg.
map-caption = Spelet er kjent frå Jæren, og frå Thy, Mors og Fanø i Danmark. Det har éin slektning langt mot nord og andre langt mot sør. At væringane førte ideen nordover, er ein hypotese frå Thierry Depaulis.
map-denmark = Danmark
map-sami = samisk spel
map-tab = Nord-Afrika og Midtausten
map-varangians = Med væringane?
map-note = Den prikka vegen er ein hypotese, ikkje ei kjend rute. Stader og område er omtrentlege.
map-credit = Kystlinjer: Natural Earth (fri bruk).

piece-asleep = Sovande
piece-awake = Vaken
drawn-note = Teikna etter skildringar. Teikninga viser ikkje eitt bestemt sett.
pegs-title = Pinnane i daldøsa
pegs-alt = To slags trepinnar, kvar vist to gonger i ei rad med hol. Den eine er brei og tynn, den andre smalnar mot ein spiss som ein obelisk. Når pinnen søv, står bladet på tvers av rada. Etter ei kvart omdreiing er han vaken, og bladet står på langs.
pegs-caption = Ei kvart omdreiing vekkjer pinnen. Dei to formene er slik dei er skildra for setta med seksten pinnar på kvar side.
pegs-asleep = på tvers av rada
pegs-awake = langs rada
pegs-broad = Brei og tynn
pegs-obelisk = Som ein obelisk
dice-title = Dei lange terningane
dice-alt = To avlange treterningar med fire sider, éin med spisse og éin med avrunda endar. Under dei står sidene parvis: X og III står på motsette sider, og det same gjer II og IIII. Nedst ein dansk terning, med A i staden for X.
dice-caption = Fire lange sider, og endar som er spisse eller avrunda. Det samiske spelet *sáhkku* har nesten dei same terningane.
dice-pointed = Spisse endar
dice-rounded = Avrunda endar
dice-opposite = På motsette sider
dice-danish = I Danmark: A for X

timeline-heading = Tidslinje
timeline-title = Daldøsa gjennom tidene
timeline-note = Ikkje i målestokk. Det prikka sambandet er usikkert.
when-manuscript = 1200-talet
event-manuscript = Ei teikning utan påskrift i eit engelsk handskrift kan vise eit spel i same slekt, men det er usikkert.
when-traces = Kring 1800
event-traces = Dei eldste spora av spelet. Lenger attende kan det ikkje følgjast.
when-novel = 1876
event-novel = J. P. Jacobsen tek spelet frå heimtraktene i Thy med i romanen *Fru Marie Grubbe*. Det er ikkje noko belegg for 1600-talet.
when-written = 1927
event-written = Reglane for det danske *daldøs* blir skrivne ned.
when-war = Andre verdskrigen
event-war = Daldøsa blir mykje spela, og sidan sjeldsynt, ifølgje ei andrehands kjelde.
when-revival = 1968
event-revival = Artikkelen «Eit gammalt morospel» av Ola Barkved vekkjer ny interesse, ifølgje same kjelda.

## The sheets to print. Here, text between *stars* is bold.

print = Skriv ut
rules-sheet-title = Reglane på eitt ark
rules-sheet-lead = Reglane i daldøsa på eitt A4-ark, til å dele ut eller leggje ved sida av brettet.
paper-aim = To spelarar jagar kvarandre rundt i ein båt. Slå ut alle brikkene til motstandaren, så vinn du.
paper-rule-1 = Kvar spelar fyller ei ytterrad med tolv brikker, med den sovande sida opp.
paper-rule-2 = Ei brikke går langs eiga rad til akterenden (den butte), opp midtrada til baugen, ned rada til motstandaren og opp midtrada att. Heim kjem ho aldri.
paper-rule-3 = Kast etter tur to terningar, merkte X, II, III og IIII. Kvar flyttar ei brikke så mange hol. X tel som 1.
paper-rule-4 = Ei sovande brikke kan ikkje flyttast. Ein X vekkjer henne: Snu henne og flytt henne eitt hol. Ein X kan i staden flytte ei vaken brikke eitt hol.
paper-rule-5 = Du kan berre vekkje den sovande brikka som ligg lengst akter.
paper-rule-6 = Dobbel X gjev deg eit nytt kast.
paper-rule-7 = Landar du på ei av brikkene til motstandaren, sovande eller vaken, er ho ute.
paper-rule-8 = Du kan gå forbi brikkene til motstandaren.
paper-rule-9 = Du kan ikkje gå forbi dine eigne.
paper-rule-10 = Spel terningane éin om gongen, i valfri rekkjefølgje: to brikker, eller same brikka to gonger.
paper-rule-11 = I rada til motstandaren kan du slå dei som søv. Ingen av dei bak deg kan slå deg før alle framfor deg har vakna.
paper-readings = *Vår tolking:* Høgast sum med to terningar byrjar, med eit nytt kast. Du kan ikkje lande på eigne brikker. Spel begge terningane om du kan. Kan du spele kvar av dei, men ikkje begge, vel du sjølv. Kan ingen spelast, går turen vidare.
paper-route = Ruta til svart. Kvit går spegelvendt.
paper-route-alt = Piler går langs rada til svart mot akterenden, opp midtrada, attende langs rada til kvit og inn i midtrada att.
paper-wake = X vekkjer brikka lengst akter. III fører henne vidare.
paper-wake-alt = Éi pil går frå den første sovande brikka til svart inn i midtrada, og ei ny går tre hol vidare.
paper-capture = Med IIII går svart forbi éin fiende og slår den neste.
paper-capture-alt = I midtrada går ei pil frå ei svart brikke, over ei kvit og fram til ei anna kvit.
paper-blocked = Brikka i ramma kan ikkje bruke III: Ei av hennar eigne ligg i vegen.
paper-blocked-alt = To svarte brikker ligg i midtrada med eitt hol imellom. Den bakarste er ramma inn, og ei pil går vidare frå den fremste.
sheet-source = Kjelde: «Le Daldøsa» (jeuxmedievauxkouviadenn.com). Teksten og omsetjingane er skrivne av ein språkmodell.
board-sheet-title = Eit brett til å skrive ut
board-sheet-lead = Eit brett og to terningar på eitt A4-ark. Skriv ut i faktisk storleik, så passar papirbrikkene i hola.
paper-board-alt = Ein båt med 37 runde hol i tre rader. Ei pil i kvart hol peikar mot det neste.
paper-die-alt = Eit mønster til ein lang terning, med sidene X, II, III og IIII, spisse endar og ein limflik.
paper-setup = *Svart fyller rad a og kvit rad b,* med tolv brikker kvar og den sovande sida opp. Når ein X vekkjer ei brikke, snur du henne og flyttar henne eitt hol.
paper-arrows = *Følg pilene.* Frå baugen går du vidare inn i rada til motstandaren.
dice-ordinary = *Med to vanlege terningar* er 1 det same som X. Viser ein terning 5 eller 6, kastar du han om att.
dice-paper = *Eller lag dei lange terningane.* Klipp langs den heile streken og brett langs dei stipla. Lim fliken under X-en, og teip spissane saman.
counters-sheet-title = Brikker til å klippe ut
counters-sheet-lead = Papirbrikker til brettet du skriv ut, sovande på den eine sida og vakne på den andre. Skriv ut i faktisk storleik.
counters-heading = Brikker
counters-count = Til eitt parti trengst { $each } svarte og { $each } kvite brikker: éi remse av kvar. Arket har { $all } brikker, nok til { $games } brett.
counters-making = *Klipp* ut ei remse. *Brett* henne langs den stipla linja med bileta ut, og *lim* henne saman. *Klipp* henne så i ruter.
counters-black-alt = Ei remse med tolv svarte brikker. Kvar har ein stav for sovande over bretten og ei skive for vaken under han.
counters-white-alt = Den same remsa i kvitt.

## The lesson for a class

lesson-title = Ein time med klassen
lesson-lead = Historie, spel og sannsyn på 45 minutt: ein plan for læraren, og alt som skal skrivast ut.
lesson-heading = Daldøsa på 45 minutt
lesson-aim = Elevane lærer eit gammalt spel, og finn sjansane i det ved å telje dei 16 kasta.
lesson-before = Skriv ut til { $pupils } elevar
lesson-needs = Lag brikkene på førehand, med saks og lim. Kvart par treng òg to vanlege terningar og ein mobil, eit nettbrett eller ein PC.
lesson-plan = Minutt for minutt
step-story = *Fortel.* Vis kartet på historiesida. Spelet er kjent frå gardar på Jæren og kan følgjast attende til kring 1800, ikkje lenger. Spør: Kvifor er brettet ein båt, tru? At det vart spela til sjøs, er berre ei gjetting.
step-learn = *Lær.* Kvart par skannar koden og tek dei sju korte leksjonane. Har de berre éin skjerm, tek de dei i lag.
step-play = *Spel* på papir. Kvart par set ein strek for kvart kast, og tel dei som har X. Når tida er ute, vinn den som har flest brikker att.
step-count = *Tel.* Del ut oppgåvearket. Den siste oppgåva er for dei som blir tidleg ferdige.
step-talk = *Snakk saman.* Legg saman teljingane. Kor nær kjem klassen delen av kast med X på oppgåvearket? Er klassen nærare enn dei fleste para? Kvar er det tryggast å stå?
lesson-untried = Planen og omsetjingane er skrivne av ein språkmodell og er ikkje prøvde i ein klasse.
code-alt = Ein QR-kode som opnar dei sju leksjonane
code-link = Dei sju leksjonane
code-show = Vis QR-koden stort
code-close = Lukk

## The worksheet. Each ___ is a line for an answer, and their order must be kept.

work-sheet-title = Oppgåveark om dei 16 kasta
work-sheet-lead = Seks oppgåver om sjansar i daldøsa, på eitt A4-ark til kvar elev.
answers-sheet-title = Fasit til oppgåvearket
answers-sheet-lead = For læraren. Svara er rekna ut med reglane i sjølve spelet.
work-title = Dei 16 kasta
work-name = Namn
work-solved = Fasit
work-intro = Kvar terning viser X, II, III eller IIII, og X tel som 1. To terningar kan altså falle på 16 måtar, som alle er like sannsynlege. Tabellen har éi rute for kvar.
work-table = Summen av kvart kast
work-sums = *Skriv summen* i kvar rute. Den vanlegaste summen er ___, med ___ av dei 16 kasta.
work-wake = *Set ring rundt kasta* som kan vekkje ei brikke. Det er ___ av dei, og ___ av desse gjev eit nytt kast.
work-expect = *Du kastar { $throws } gonger.* Om lag kor mange av kasta vil ha ein X? ___
work-capture = *Svart jagar kvit,* som står i eit av hola framfor. Kor mange av dei 16 kasta kan slå kvit i kvart av hola? Svart kan treffe med éin terning eller med begge. Ikkje rekn med ekstrakastet etter dobbel X.
work-distance = Hol framfor svart
work-throws = Kast
work-danger = *Det farlegaste holet* for kvit er nummer ___. Sjansen for å bli slått der er ___ %.
work-challenge = *Ei nøtt.* Svart har to brikker, og den eine kan ikkje gå forbi den andre. Kor mange kast kan slå kvit? ___ Med kva kast er det berre den bakarste som klarer det? ___
work-challenge-alt = Fem hol på rad: svart, svart, tomt, tomt, kvit.
