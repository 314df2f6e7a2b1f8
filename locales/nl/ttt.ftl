### Dutch. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    de bot ({ $level ->
        [easy] makkelijk
        [medium] gemiddeld
        [hard] moeilijk
        [expert] expert
       *[other] { $level }
    })
forgotten = een oud-speler
remote-player = een speler elders
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = De bot speelde { $cell }.
turn = Jij bent aan zet, { $player } ({ $mark }).
waiting = Wachten op de zet van { $player } ({ $mark }).
how-to-move = Rijen en kolommen tellen vanaf 0, linksboven. Een zet ziet er zo uit: { $move }.
how-to-move-letters = Kolommen hebben letters, vanaf links, en rijen tellen vanaf 1, onderaan. Een zet ziet er zo uit: { $move }.
how-to-move-column = Een zet is het nummer onder een kolom en ziet er zo uit: { $move }.
press-a-cell = Druk op een vakje om een zet te doen. Rijen en kolommen tellen vanaf 0, linksboven, dus je kunt ook { $move } typen.
press-a-cell-letters = Druk op een vakje om een zet te doen. Kolommen hebben letters en rijen tellen vanaf 1, onderaan, dus je kunt ook { $move } typen.
press-a-column = Druk op het nummer dat onder een kolom staat om er een schijf in te laten vallen, of typ { $move }.
press-nearby = De knoppen zijn de meest gespeelde vakjes. Druk voor een ander op “{ $other }”.
press-a-row = Druk op een rij en dan op een vakje daarin.
press-a-board = Druk op een klein bord en dan op een vakje daarin.
deadline = De tijd verloopt { $when }.
time-left = Tijd voor deze zet: { $left }.
banks = Klokken: X { $x-time }  ·  O { $o-time }
outdated = Die knop hoorde bij een ouder bord, dus er is geen zet gedaan.
resign-by-command = Opgeven kan met { $resign }.
fading = Tekens tussen ronde haakjes verdwijnen als eerste: dat van jou op { $cell } zodra je een zet doet.
forbidden-cells = Verboden voor X, en gemarkeerd op het bord: { $cells }.
play-in = Speel in { $board }.
play-anywhere = Speel in een bord naar keuze dat nog open is.
under-way = Je hebt hier al een partij. Speel die uit of stop ermee via { $resign }.
switch = Je hebt hier al een partij. Wil je die opgeven voor { $variant } op niveau { $level }?
resign-confirm = { $player } ({ $mark }), wil je echt opgeven?
offer-undo = { $player } wil een zet terugnemen. Ga je akkoord, { $other }?
offer-draw = { $player } biedt gelijkspel aan. Ga je akkoord, { $other }?
swap2-players = { $x } opent tegen { $o }
swap2-place = { $player } zet de opening op. De volgende steen is { $mark }. Nog te plaatsen: { $left }.
swap2-choose = { $player } kiest nu een kant. Daarna is O aan zet.
swap2-choose-or-extend = { $player } kiest nu een kant, of plaatst nog twee stenen en laat de keuze aan { $other }. Daarna is O aan zet.
swap2-extended = { $player } plaatst nog twee stenen.
swap2-taken = { $player } heeft { $mark } gekozen.
marks = Op de knoppen staat { $x } voor X en { $o } voor O.
hinted = { $player } ({ $mark }) heeft een hint gebruikt.
typed-buttons = Je kunt typen: { $commands }
person-wins = { $player } ({ $mark }) wint!
bot-wins = De bot ({ $mark }) wint!
game-is-rated = Deze partij telt voor de rating.
best-win = Nieuw record: { $level } is het hoogste niveau dat je in { $variant } zonder hulp hebt verslagen!
auto-level = Het niveau van de bot volgt je resultaten, zodat je ongeveer de helft van je partijen wint.
unbeatable = Op dit niveau is de bot onverslaanbaar, dus gelijkspel is een perfect resultaat. Op lagere niveaus kun je wel winnen.
played-on-the-web = Deze partij wordt op het web gespeeld. Dit bord wordt af en toe bijgewerkt en toont straks de uitslag.
closed-idle = Er is een tijd geen zet gedaan, dus de partij is gesloten. Die telt niet als winst of verlies, maar beëindigt wel een winstreeks.
practice = Dit is een oefening uit een eerdere partij, en telt in geen enkele statistiek mee.
draw = Gelijkspel.
draw-endless = Gelijkspel: de partij draaide in kringetjes rond.
draw-agreed = Gelijkspel in onderling overleg.
aborted = De partij is afgebroken voordat beide spelers een zet hadden gedaan, en telt voor niemand.
series = Reeks: { $x } { $x-wins } – { $o-wins } { $o }  ·  gelijk: { $draws }
pick-a-variant = Kies je volgende spel:
resigned = { $player } ({ $mark }) heeft opgegeven.
timed-out = { $player } ({ $mark }) heeft de tijd overschreden.
rematch-wanted = { $player } wil revanche. { $other }, antwoord met { $rematch } om te spelen.
reminder =
    { $variant ->
        [classic] { $player }, je bent aan zet bij boter-kaas-en-eieren en je hebt nog { $left }. { $board } toont de partij.
       *[other] { $player }, je bent aan zet bij { $variant } en je hebt nog { $left }. { $board } toont de partij.
    }
reminder-game = Het gaat om de partij { $variant } tegen { $other }: { $where }
accepted = { $player }, { $other } heeft je uitdaging aangenomen.
last-warning = { $player }, je tijd is bijna om: je hebt nog { $left } voor je zet.
lost-on-time = { $player }, je hebt de tijd overschreden en verloren.

seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } seconden
    }
minutes =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }
hours =
    { $count ->
        [one] { $count } uur
       *[other] { $count } uur
    }
days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }

variant = { $name } – { $summary }
summary-classic = drie op een rij
summary-vanishing = het oudste van je vier tekens verdwijnt
summary-connect-four = laat schijven vallen, maak vier op een rij
summary-ultimate = negen borden in één
summary-k-in-a-row = { $k } op een rij op { $rows }x{ $cols }
summary-exact-five = precies vijf op een rij op 15x15
summary-swap2 = toernooigomoku met een eerlijke opening
summary-renju = vijf op een rij, met verboden zetten voor X
rules-classic = Drie op een rij wint: horizontaal, verticaal of diagonaal.
rules-vanishing = Drie op een rij wint, maar je houdt slechts drie tekens: zet je een vierde, dan verdwijnt je oudste. Komt een stelling voor de derde keer voor, dan is het gelijkspel.
rules-connect-four = Een schijf valt in het laagste lege vakje van de kolom. Vier op een rij wint: horizontaal, verticaal of diagonaal.
rules-ultimate = Win drie kleine borden op een rij. Het vakje dat je in een klein bord kiest, stuurt je tegenstander naar het bijbehorende bord; is dat gewonnen of vol, dan mag je tegenstander in elk ander bord spelen.
rules-k-in-a-row = { $k } of meer op een rij wint op { $rows }x{ $cols }: horizontaal, verticaal of diagonaal.
rules-exact-five = Precies vijf op een rij wint op 15x15: horizontaal, verticaal of diagonaal. Zes of meer tellen niet.
rules-swap2 = Eén speler plaatst drie stenen: X, O, X. De ander kiest een kant, of plaatst er nog twee en laat die keuze aan de eerste. Dan is O aan zet, en precies vijf op een rij wint. Zes of meer tellen niet.
rules-renju = Vijf op een rij wint op 15x15, voor O ook meer. X mag met één steen geen zes of meer, twee vieren of twee open drieën maken, tenzij die ook vijf maakt.
allowed-sizes = Elk formaat kan als ROWSxCOLS:K, zoals 7x7:4, met zijden van { $least } tot en met { $most } en K op een rij van { $shortest } tot en met { $longest }, hoogstens de langste zijde.
small-board =
    het bord { $board ->
        [0] linksboven
        [1] middenboven
        [2] rechtsboven
        [3] links in het midden
        [4] in het midden
        [5] rechts in het midden
        [6] linksonder
        [7] middenonder
       *[8] rechtsonder
    } (rijen { $rows }, kolommen { $cols })

picture = Een bord van { $rows } rijen en { $cols } kolommen. { $x } { $o }
picture-marks = { $mark }, per rij en dan kolommen: { $cells }.
picture-won = { $before } { $mark } heeft { $board } gewonnen.
picture-none = { $mark } heeft nog geen zet gedaan.
picture-graph = { $board } Eronder staat een grafiek van de winstkansen.

offered =
    { $variant ->
        [classic] { $other }, { $player } daagt je uit voor boter-kaas-en-eieren!
       *[other] { $other }, { $player } daagt je uit voor een partij { $variant }!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } wil boter-kaas-en-eieren spelen. Iedereen mag de uitdaging aannemen!
       *[other] { $player } wil een partij { $variant } spelen. Iedereen mag de uitdaging aannemen!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } per zet
terms-bank = Elk { $minutes } min, plus { $seconds } s per zet
terms-untimed = Zonder klok
terms-first = { $player } begint
terms-first-other = wie aanneemt, begint
terms-first-random = kop of munt bepaalt wie begint
terms-rated = telt voor de rating
terms-rated-here = telt voor de rating indien hier aangenomen
terms-unrated = telt niet voor de rating
join-with-code = Wil je de uitdaging aannemen op een andere server, in een privéchat of in een Matrix-kamer, gebruik daar dan { $join }. Het begint met /ttt op Discord en met !ttt op Matrix.
declined = { $other } heeft de uitdaging van { $player } geweigerd.
withdrawn = { $player } heeft de uitdaging ingetrokken.
lapsed = De uitdaging van { $player } is verlopen: niemand heeft die op tijd aangenomen.

button-accept = Aannemen
button-decline = Weigeren
button-withdraw = Intrekken
button-resign = Opgeven
button-resign-confirm = Ja, opgeven
button-other-cell = Ander vak
button-undo = Zet terug
button-draw = Bied gelijkspel
button-hint = Hint
button-hint-anyway = Toon hint
button-easier = Makkelijker
button-harder = Moeilijker
button-auto = Op mijn niveau
button-beatable = Tegen verslaanbare bot
button-review-last = Analyseer laatste partij
button-open-board = Bord openen
button-watch = Kijken
button-other-game = Ander spel
button-switch = Wisselen
button-take = Speel { $mark }
button-two-more = Nog twee plaatsen
button-rematch = Revanche
button-review = Analyse
button-first = Eerste zet
button-previous = Vorige
button-next = Volgende
button-turning-point = Keerpunt
button-summary = Overzicht
button-next-mistake = Volgende fout
button-retry = Opnieuw proberen
button-share = Delen
button-details = Details
button-forget = Vergeet mij
button-reset = Ranglijst wissen
button-back = Terug
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Rij { $row }
button-board-won = { $mark }
button-board =
    { $board ->
        [0] ↖
        [1] ↑
        [2] ↗
        [3] ←
        [4] •
        [5] →
        [6] ↙
        [7] ↓
       *[8] ↘
    }

no-game = Je hebt hier geen partij. Begin er een met { $start } of { $challenge }.
game-elsewhere = Je hebt hier geen partij. Die van jou is in { $where }, en { $games } toont ze allemaal.
game-just-ended = Je partij hier is afgelopen. { $result } Begin een nieuwe met { $start } of { $challenge }.
they-have-no-game = { $player } heeft geen partij in dit kanaal. { $games } toont iemands partijen.
unknown-game = Ik heb hier voor jou geen afgelopen partij met die ID. { $games } toont de ID's.
nothing-to-undo = Je hebt geen zet gedaan om terug te nemen.
no-draw-with-bot = Ik neem geen gelijkspel aan. Speel door, neem een zet terug met { $undo }, of geef op met { $resign }.
offer-still-open = Je hebt het al gevraagd. Wacht tot je tegenstander antwoordt of een zet doet.
too-many-offers = Je zit in deze partij aan het maximum van niet aangenomen voorstellen ({ $most }). Speel door.
no-offer = Er wacht geen voorstel op antwoord. Speel door.
game-gone = Die partij of uitdaging is niet meer open. Begin een nieuwe met { $start } of { $challenge }.
unknown-button = Die knop ken ik niet. Gebruik { $board } om je partij te zien, of { $start } voor een nieuwe.
not-your-game = Dit is niet jouw partij. Begin er zelf een met { $start }.
not-your-turn = Je bent niet aan zet. Wacht op de zet van je tegenstander.
choose-first = Maak eerst een van de keuzes die het bord biedt. { $board } toont het opnieuw.
nothing-to-choose = Er valt nu geen kant te kiezen. Speel verder.
game-over = Die partij is afgelopen. Begin een nieuwe met { $start }.
off-board = Dat ligt buiten het bord. Kies een rij van 0 tot en met { $last-row } en een kolom van 0 tot en met { $last-col }.
off-board-letters = Dat ligt buiten het bord. Kies een kolom van a tot en met { $last-col } en een rij van 1 tot en met { $last-row }.
off-board-column = Dat ligt buiten het bord. Kies een kolom van 1 tot en met { $last-col }.
taken = { $cell } is al bezet. Kies een leeg vakje.
full-column = Kolom { $cell } is vol. Kies een andere.
disc-falls = Een schijf valt in het laagste lege vakje, dus geef alleen het nummer onder de kolom, zoals { $move }.
forbidden-double-three = { $cell } is verboden voor X, want dat zou twee open drieën tegelijk maken. Kies een ander vakje.
forbidden-double-four = { $cell } is verboden voor X, want dat zou twee vieren tegelijk maken. Kies een ander vakje.
forbidden-overline = { $cell } is verboden voor X, want dat zou meer dan vijf op een rij maken. Kies een ander vakje.
wrong-board = Dat is het verkeerde bord. Speel in { $board }.
closed-board = Dat bord is al gewonnen of vol. Speel in een bord dat nog open is.
challenged-self = Je kunt jezelf niet uitdagen. Kies iemand anders, of speel tegen mij met { $start }.
challenged-bot = Bots kunnen geen uitdaging aannemen. Kies een persoon, of speel tegen mij met { $start }.
nobody-to-challenge = Niemand anders kan deze chat zien. Daag iemand uit op een server, of speel tegen mij met { $start }.
replies-are-hidden = Hier toont Discord mijn antwoorden alleen aan jou, dus niemand zou kunnen aannemen. Daag iemand uit waar ik ben toegevoegd, of speel tegen mij met { $start }.
challenge-still-open = Je uitdaging staat nog open. Wacht op antwoord; is het bericht weg, gebruik dan { $board }.
not-your-challenge = Deze uitdaging is voor iemand anders. Daag zelf iemand uit met { $challenge }.
own-challenge = Je kunt je eigen uitdaging niet aannemen. Wacht op antwoord, of trek de uitdaging in.
not-the-challenger = Alleen de uitdager kan een uitdaging intrekken. Je kunt die laten verlopen.
challenge-closed = Deze uitdaging staat niet meer open. Daag zelf iemand uit met { $challenge }.
rematch-already-asked = Je hebt al om revanche gevraagd. Wacht tot je tegenstander antwoordt met { $rematch }.
you-are-playing = Je hebt hier al een partij. Speel die eerst uit of gebruik { $resign }; { $board } toont de partij.
they-are-playing = { $player } speelt hier al een andere partij. Probeer het daarna opnieuw, of gebruik een ander kanaal.
you-have-too-many-games = Je zit aan het maximum van open partijen en uitdagingen ({ $most }). Speel er eerst een uit of geef er een op.
they-have-too-many-games = { $player } heeft te veel open partijen. Probeer het opnieuw als er een is afgelopen.
remote-opponent-is-busy = Je tegenstander is bezig met andere partijen. Probeer het opnieuw als er een is afgelopen.
unknown-code = Geen enkele open uitdaging heeft die code: misschien is die verkeerd getypt, al gebruikt of verlopen. Vraag om een nieuwe, of maak er zelf een met { $anywhere }.
cannot-post-here = Ik kan hier niet uit mezelf berichten plaatsen, dus ik zou de zetten van je tegenstander niet kunnen tonen. Probeer het in een kanaal dat ik kan zien, of in een privéchat met mij.
no-challenge = Er wacht hier geen uitdaging op je. Daag zelf iemand uit met { $challenge }.
takes-no-challenges = { $player } heeft uitdagingen uitgezet. Laat de tegenstander weg, dan mag iedereen je uitdaging aannemen.
they-declined = { $player } heeft net een uitdaging van je geweigerd. Probeer het over { $left } opnieuw, of laat die persoon jou uitdagen.
too-many-challenges = Je hebt { $most } mensen uitgedaagd die nog niet hebben geantwoord. Wacht op hen, of laat de tegenstander weg, dan mag iedereen je uitdaging aannemen.
they-may-not-play = { $player } mag hier niet spelen. Kies iemand anders.
banned = De beheerders hier hebben je uitgesloten van het spel. Vraag het een van hen.
nothing-to-void = Die partij heeft geen rating gewijzigd die nog geldt, dus er valt niets terug te draaien.
own-result = Je speelt daar zelf mee, dus jij kunt dat niet beslissen. Vraag het een andere beheerder.
no-finished-game = Je hebt hier nog geen partij uitgespeeld. Speel er eerst een uit, of begin er een met { $start }.
nothing-to-explain = Ik heb hier nog geen zet tegen je gedaan. Speel tegen mij met { $start } en vraag het dan opnieuw.
only-set-up = De zetten tot nu toe zetten de partij alleen op. Vraag het opnieuw na mijn volgende zet.
hints-are-off = Hints staan hier uit. Na de partij beoordeelt { $review } elke zet.
no-help-in-rated-game = Die stelling komt uit een partij met rating die je nu speelt, dus ik geef er geen zet of advies voor tot die voorbij is.
no-advice-in-rated-game = Je speelt nu een partij { $variant } met rating, dus ik geef geen advies over dat bord tot die voorbij is.
illegal-in-list = Zet { $number } kan niet in { $variant }. { $why }
after-the-end = Hij komt na het einde van de partij.
nothing-to-retry = Die partij heeft niet zo'n zet om opnieuw te proberen. { $review } noemt de fouten.
bots-have-no-record = Bots hebben geen statistieken. Kies een persoon, of niemand om die van jezelf te zien.
not-a-person = Dat is een bot. Kies een persoon.
not-in-this-channel = In dit kanaal speel ik niet. Probeer: { $channels }
not-with-your-roles = Om hier te spelen heb je een van deze rollen nodig: { $roles }
cooling-down = Hier geldt een wachttijd tussen partijen. Probeer het over { $left } opnieuw.
no-web-board = De host van deze bot heeft het webbord niet ingesteld, dus je speelt hier in de chat.
sign-in-again = Ik kan niet bevestigen dat je daar mag spelen. Typ { $web } in dat kanaal en open de nieuwe link.
link-is-spent = Deze link is al gebruikt of verlopen. Druk voor een nieuwe op “Bord openen” of typ { $web } in je chat.
left-the-lobby = Dat is niet meer open. { $lobby } toont wat wel open is.
only-in-a-server = Dat werkt alleen op een server of in een kamer waaraan ik ben toegevoegd.
only-for-managers = Alleen beheerders van deze server of kamer kunnen dat. Vraag het een van hen.
list-full = Die lijst is vol (maximaal { $most }). Verwijder er eerst iets uit.
not-listed = Dat staat niet op de lijst. { $view } toont wat er wel op staat.
same-emoji = X, O en het lege vakje moeten er verschillend uitzien. Kies een andere emoji.
too-fast = Dat ging te snel. Wacht even en probeer het dan opnieuw.
flooding = In deze chat zijn net veel lijsten getoond. Wacht even en probeer het dan opnieuw.
overloaded = Ik heb het nu te druk. Probeer het zo opnieuw.
apology = Sorry, er ging bij mij iets mis. Probeer het opnieuw.

too-long = Die regel is te lang. Een opdracht heeft hoogstens { $most } tekens.
unknown-command = De opdracht { $given } ken ik niet. Een zet ziet er zo uit: { $move }; { $help } toont de rest.
unknown-setting = De instelling { $given } ken ik niet. { $help } toont ze allemaal.
missing-option = Er ontbreekt een waarde voor { $option }. Voeg die toe en probeer het opnieuw.
missing-choice = Er ontbreekt een waarde voor { $option }. Kies uit: { $choices }.
not-a-move-number = { $given } is niet het nummer van een zet. Probeer { $review }.
not-a-time = { $given } is geen tijdsduur van 1s tot en met 30d. Schrijf bijvoorbeeld 90s, 15m of 2h, of anders off of default.
not-a-clock = { $given } is geen bedenktijd. Geef een tijd per zet van 5s tot en met 30d, zoals 30s of 2d, of minuten voor de partij plus seconden per zet, zoals 5+3.
not-a-cell = { $given } is geen vakje. Geef een rij en een kolom, zoals 1 1, of een letter en een getal, zoals b2.
not-a-code = { $given } is geen code. Kopieer de tien letters en cijfers uit de uitdaging.
not-a-record = Ik kan dat SGF-verslag niet lezen. Geef de zetten, zoals h8 i9 j10.
not-an-emoji = { $given } is niet precies één emoji. Kies er een uit het emojimenu.
half-a-move = Geef een rij en een kolom, met een spatie ertussen: { $move }.
not-a-number = De waarde voor { $option } moet een geheel getal zijn, niet { $given }. Een zet ziet er zo uit: { $move }.
not-a-variant = { $given } is geen spel dat ik ken. Kies uit: { $choices }. { $sizes }
not-a-choice = { $given } is geen geldige keuze voor { $option }. Kies uit: { $choices }.
unexpected = { $given } had ik daar niet verwacht. Gebruik { $usage }.
unexpected-choice = { $given } had ik daar niet verwacht. Gebruik { $usage }, met hoogstens één woord per optie. De waarden zijn: { $choices }.

help-rules = Zet om de beurt je teken. X begint.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Varianten: { $variants }. Niveaus: { $levels }. { $rules } legt elk spel uit.
help-coach = Bijvoorbeeld: { $analyze }. Een winstkans is een schatting, waarin gelijkspel als een halve winst telt.
help-levels =
    De bot heeft tien niveaus. Kies er een als je begint, zoals in { $start }. Vier hebben een naam:
    • easy (1) ziet vaak niet dat je gaat winnen.
    • medium (4) ziet je dreigingen meestal, maar loopt in vallen.
    • hard (7) blokkeert altijd, en kijkt een paar zetten vooruit.
    • expert (10) is de volle engine, en verliest nooit bij classic.
    Met auto volgt het niveau je resultaten in elk soort spel, zodat je ongeveer de helft wint.
    { $stats } toont het hoogste niveau dat je zonder hint of terugnemen hebt verslagen.

command = Speel boter-kaas-en-eieren tegen de bot of iemand anders
command-start = Begin een partij tegen de bot
command-challenge = Daag één persoon uit, of wie maar wil
command-join = Neem een uitdaging van een andere server of chat aan met de code
command-move = Zet je teken; rijen en kolommen tellen vanaf 0, linksboven
command-board = Toon je partij opnieuw
command-resign = Geef je partij op, of trek je uitdaging in
command-play = Zet je teken in een vakje zoals b2 of een kolom zoals 4
command-undo = Neem je laatste zet terug; een persoon moet akkoord gaan
command-draw = Bied gelijkspel aan, of ga ermee akkoord
command-lobby = Vind open uitdagingen, lopende partijen en toernooien
command-web = Vraag je link naar het webbord op
command-games = Toon je lopende en afgelopen partijen
command-notify = Kies waar je hoort dat je aan zet bent
command-accept = Neem een uitdaging aan
command-decline = Weiger een uitdaging
command-rematch = Speel je laatste partij opnieuw, met X en O omgewisseld
command-hint = Krijg een goede zet, met de reden erbij
command-explain = Bekijk hoe de bot zijn laatste zet koos
command-review = Laat elke zet van je laatste partij beoordelen
command-analyze = Krijg de beste zetten in elke stelling
command-export = Ontvang een partij als zettenreeks, SGF-bestand en genummerde afbeelding
command-choose = Kies een kant in een Swap2-opening, of plaats nog twee stenen
command-stats = Toon winst, gelijkspel, verlies en reeksen
command-leaderboard = Toon de spelers met de hoogste rating hier
command-challenges = Kies of anderen je mogen uitdagen
command-forget = Wis je gegevens
command-help = Toon hoe je speelt

command-admin = Stel boter-kaas-en-eieren in voor deze community
command-admin-view = Toon alle instellingen
command-admin-channels = Beperk in welke kanalen partijen mogen beginnen; threads volgen hun kanaal
command-admin-roles = Beperk welke rollen mogen spelen
command-admin-cooldown = Stel de wachttijd per persoon in tussen het beginnen van partijen
command-admin-variant = Stel de standaardvariant in
command-admin-level = Stel het standaardniveau van de bot in
command-admin-timeout = Stel in hoelang een zet mag duren
command-admin-marks = Zet emoji op de knoppen in plaats van X en O
command-admin-language = Stel de taal van gedeelde borden in
command-admin-hints = Zet hints aan of uit
command-admin-notation = Kies hoe borden en vakjes worden aangeduid
command-admin-ban = Weer iemand hier uit spel en ranglijst, of laat weer toe
command-admin-void = Draai de ratingwijzigingen van één partij terug
command-admin-reset-leaderboard = Wis alle ratings hier

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 of een formaat zoals 7x7:4
option-level = Hoe goed de bot speelt, van 1 tot 10; auto past zich aan
option-first = Wie begint (standaard: me)
option-opponent = Tegen wie je speelt; laat leeg zodat iedereen de uitdaging kan aannemen
option-anywhere = on geeft een code om aan te nemen vanuit elke server, privéchat of Matrix-kamer
option-clock = Een tijd per zet, zoals 30s of 2d, of minuten plus seconden per zet, zoals 5+3
option-rated = off laat de ratings zoals ze zijn
option-cell = Een vakje, zoals b2 of 1 1, of bij Vier op een rij een kolom, zoals 4
option-side = x of o kiest die kant, en more plaatst nog twee stenen
option-where = channel voor het kanaal, dm voor een privébericht, of off
option-game = Een afgelopen partij: een van je laatste, of de ID
option-page = De pagina die je wilt zien, vanaf 1
option-whose-board = Van wie je de partij wilt zien
option-whose-games = Van wie je de partijen wilt zien
option-whom-to-block = Eén persoon om te blokkeren of toe te staan; laat leeg voor iedereen
option-whom-to-ban = De persoon om uit te sluiten of weer toe te laten
option-ban-action = add sluit de persoon uit, remove laat die weer toe
option-code = De code die in de uitdaging staat
option-row = De rij, vanaf 0 bovenaan
option-col = De kolom, vanaf 0 links
option-move = Het nummer van de zet die je wilt zien; laat leeg voor het overzicht
option-moves = De zetten tot nu toe, X eerst, zoals h8 i9 j10 of 1,1 0,2
option-player = Van wie je de statistieken wilt zien, plus die van jou tegen die persoon
option-web-action = open geeft een link (standaard); sign-out logt je overal uit
option-reset-marks = reset zet X en O terug
option-switch = on of off
option-topic = Welke pagina je wilt zien
option-action = add voegt toe, remove verwijdert, clear wist de lijst en staat alles toe
option-channel = Het kanaal of de categorie om toe te voegen of te verwijderen
option-role = De rol om toe te voegen of te verwijderen
option-time = Een tijdsduur zoals 90s, 15m of 2h, of anders off of default
option-language = De taal; auto volgt die van de server
option-notation = numbers noemt een vakje zoals 1 1, en letters zoals b2
option-x = De emoji voor X
option-o = De emoji voor O
option-empty = De emoji voor een leeg vakje

tally = { $wins } gewonnen, { $draws } gelijk, { $losses } verloren
stats = Alle partijen van { $player }: { $tally }
stats-none = { $player } heeft nog geen partij uitgespeeld. Begin er een met { $start }.
stats-against-bot =
    • { $variant } tegen de bot ({ $level ->
        [easy] makkelijk
        [medium] gemiddeld
        [hard] moeilijk
        [expert] expert
       *[other] { $level }
    }): { $tally }
stats-against-people = • { $variant } tegen mensen: { $tally }
stats-with-streak = { $record } · winstreeks { $streak }, record { $best }
stats-best-wins = Hoogste niveau verslagen zonder hulp: { $wins }
stats-head-to-head = { $player } tegen { $other }: { $tally }
games = Partijen van { $player }
games-none = { $player } heeft geen partijen om te tonen. Begin er een met { $start }.
games-to-move = • Aan zet: { $variant } tegen { $other } · { $where }
games-waiting = • Wacht: { $variant } tegen { $other } · { $where }
games-more = • Overige lopende partijen: { $count }
games-won = • Gewonnen: { $variant } tegen { $other } · { $id }
games-drawn = • Gelijk: { $variant } tegen { $other } · { $id }
games-lost = • Verloren: { $variant } tegen { $other } · { $id }
recent-game = { $result }: { $variant } tegen { $other } · { $time } geleden
games-review = { $review } met een ID beoordeelt die partij.
watching = Dit is een kopie. De partij vind je hier: { $where }
export-moves = Zetten: { $moves }
leaderboard = De ranglijst voor { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Jouw plaats: { $entry }
leaderboard-page = Pagina { $page }
leaderboard-unplaced = Je hebt nog geen plaats: speel hier een partij om rating in deze variant tegen een persoon uit.
leaderboard-provisional = Een rating met ? staat onder de andere tot de speler { $count } verschillende tegenstanders heeft gehad.
leaderboard-empty = Niemand heeft hier al een rating in { $variant }. Speel tegen een persoon met { $challenge }.
rated = Ratings: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Telt niet voor de rating, omdat de spelers in verschillende chats zaten.
unrated-casual = Telt niet voor de rating, zoals in de uitdaging stond.
unrated-voided = Telt niet voor de rating: een beheerder heeft de ratingwijzigingen van deze partij teruggedraaid.
hint-confirm = Deze partij telt voor de rating. Met een hint levert die je geen punten op, en verlies telt nog steeds. Je tegenstander krijgt het te horen en kan geen punten verliezen.

lobby-empty = Er speelt of wacht nu niemand. Vraag om een partij met { $challenge }, of speel tegen de bot met { $start }.
lobby-challenges = Open uitdagingen:
lobby-games = Lopende partijen:
lobby-tournaments = Toernooien:
lobby-numbered = { $number }. { $text }
lobby-own = Van jou: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Overige, niet getoond: { $count }
lobby-begun = Je partij is begonnen: { $where }
lobby-held-in = Er wordt gespeeld in { $where }.

sign-in-link = Je link naar het webbord: { $link }
sign-in-terms = Hij logt een browser in onder jouw naam, dus houd hem voor jezelf. Hij werkt één keer en verloopt na { $link-time }. De browser blijft { $session-time } ingelogd, of tot je { $sign-out } gebruikt.
signed-out = Je bent in elke browser uitgelogd, en je ongebruikte links werken niet meer.
watch-on-the-web = Kijk live mee: { $link }

settings = De instellingen hier:
settings-change = { $help } toont hoe je ze wijzigt.
settings-changed = Ik heb deze instelling gewijzigd:
settings-unchanged = Die instelling is ongewijzigd:
setting-banned = • Uitgesloten van het spel: { $count }
ban-added = { $player } kan hier niet meer spelen, heeft eventuele partijen hier opgegeven en staat niet meer op de ranglijst.
ban-removed = { $player } mag hier weer spelen en heeft de eigen ratings terug.
voided = Ik heb de ratingwijzigingen van die partij teruggedraaid: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Deze server heeft mijn commando's maar niet de bot, dus ik kan geen herinneringen sturen, geen verlopen tijd tonen en geen oude borden verwijderen. Een beheerder kan hem toevoegen: { $link }
setting-on = aan
setting-off = uit
setting-all = alle
setting-defaults = • Standaardspel: { $variant }, op niveau { $level }
setting-timeout = • Tijdslimiet per zet: { $value }
setting-cooldown = • Wachttijd tussen partijen: { $value }
setting-hints = • Hints: { $value }
setting-notation = • Notatie: { $value }
setting-language = • Taal: { $value }
setting-language-auto = • Taal: automatisch
setting-channels = • Kanalen: { $value }
setting-roles = • Rollen: { $value }
setting-marks = • Knoppen: { $x } voor X, { $o } voor O en { $empty } voor een leeg vakje
reset-confirm = Dit wist hier de ratings van dit seizoen, in elke variant, en kan niet ongedaan worden gemaakt. Ieders statistieken blijven bewaard.
reset-done = De ranglijst is weer leeg.
challenges-on = Anderen kunnen je uitdagen.
challenges-off = Niemand kan je nu nog uitdagen, in geen enkele community. Met { $undo } zet je dat weer aan.
challenges-on-for = { $player } kan je uitdagen.
challenges-off-for = { $player } kan je niet meer uitdagen, in geen enkele community.
notify-channel = Ik laat het je in het kanaal van de partij weten als je aan zet bent.
notify-dm = Ik laat het je in een privébericht weten als je aan zet bent. Kan ik je daar niet bereiken, dan gebruik ik het kanaal van de partij.
notify-off = Ik laat het je niet weten als je aan zet bent. Je klok loopt wel door, en { $games } toont je partijen.
forget-confirm = Hiermee geef je je lopende partijen op en wis je je partijen, puzzels, statistieken, ratings en voorkeuren in elke community. Je tegenstanders houden hun resultaten, zonder jouw naam. Dit kan niet ongedaan worden gemaakt.
forget-done = Je gegevens zijn gewist. Als je weer speelt, begin je met een schone lei.

worth-win-in =
    { $plies ->
        [1] Bewezen: met { $cell } wint { $winner } de partij.
        [one] Bewezen: met { $cell } kan { $winner } in { $plies } zet winst afdwingen, beide kanten meegeteld.
       *[other] Bewezen: met { $cell } kan { $winner } in { $plies } zetten winst afdwingen, beide kanten meegeteld.
    }
worth-win = Bewezen: met { $cell } kan { $winner } winst afdwingen.
worth-draw = Bewezen: met { $cell } wordt het bij perfect spel gelijkspel.
worth-unknown = Waar { $cell } toe leidt, is niet bekend.
chances = Winstkansen: X ongeveer { $x }, O ongeveer { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = De zet maakt een lijn af en wint.
reason-only-move = Het is de enige zet die over is.
reason-blocks = De zet blokkeert { $other }, die daar had kunnen winnen.
reason-forks = De zet is een vork: { $mark } dreigt op meerdere plekken te winnen ({ $cells }) en { $other } kan ze niet allemaal blokkeren.
reason-stops-fork = De zet voorkomt een vork: { $other } kon met { $cell } twee dreigingen tegelijk maken.
reason-threatens = De zet dreigt met winst op { $cell }.
reason-prepares-fork = De zet bereidt een vork voor: zonder tegenspel maakt { $mark } met { $cell } twee dreigingen tegelijk.
reason-wins-board = De zet wint een klein bord.
reason-sends = De zet stuurt { $other } naar { $board }.
reason-frees = De zet laat { $other } in elk open bord spelen.
reason-sends-to-win = De zet stuurt { $other } naar { $board }, en { $other } kan dat bord winnen.
reason-blocks-board = De zet belet { $other } dit kleine bord met dat vak te winnen.
reason-threatens-board = De zet dreigt dit kleine bord te winnen.
reason-still-loses = Maar { $other } kan nu meteen winnen, op { $cell }.
reason-leaves-win = De zet laat { $other } meteen winnen, op { $cell }.
reason-open-four = De zet maakt een open vier: vier op een rij met beide uiteinden vrij. { $other } kan ze niet allebei blokkeren.
reason-four = De zet maakt een vier: { $mark } dreigt vijf op een rij op { $cell }, dus { $other } moet daar blokkeren.
reason-four-three = De zet is een dubbele dreiging: een vier, die { $other } op { $cell } moet blokkeren, en een open drie op een andere lijn.
reason-double-three = De zet is een dubbele dreiging: twee open drieën, en één steen kan ze niet allebei blokkeren.
reason-open-three = De zet maakt een open drie: nog één steen geeft een vier die niet te blokkeren is.
reason-open-two = De zet maakt een open twee: twee stenen op een lijn, met ruimte aan beide kanten.
reason-blocks-four = De zet blokkeert een vier: { $other } had hier vijf op een rij kunnen maken.
reason-blocks-three = De zet blokkeert een open drie, waarvan { $other } een niet te blokkeren vier had kunnen maken.
reason-stops-double = De zet neemt het vak waar { $other } een dubbele dreiging had kunnen maken, op twee lijnen tegelijk.
reason-stops-three = De zet neemt een vak waar { $other } een open drie had kunnen maken: drie stenen op een lijn, met ruimte aan beide kanten.
reason-quiet = Het is een stille zet, die nog niets dreigt.
reason-forces-forbidden = De zet maakt een vier die { $other } niet kan blokkeren, want { $cell } is verboden voor { $other }.
reason-stacks-threats = De zet maakt twee dreigingen in kolom { $cell }, recht boven elkaar: als { $other } de eerste blokkeert, wint { $mark } met de tweede.
reason-later-threat = De zet maakt een dreiging voor later: { $mark } zou winnen op rij { $row } van kolom { $cell }, dus { $other } mag niet direct daaronder spelen.
reason-odd-threat = De zet maakt een dreiging op rij { $row } van kolom { $cell }, dus { $other } mag niet direct daaronder spelen. Oneven rijen zijn gunstig voor { $mark }, die ze meestal krijgt als het bord vol raakt.
reason-even-threat = De zet maakt een dreiging op rij { $row } van kolom { $cell }, dus { $other } mag niet direct daaronder spelen. Even rijen zijn gunstig voor { $mark }, die ze meestal krijgt als het bord vol raakt.
reason-gives-up-threat = De schijf komt direct onder de eigen dreiging in kolom { $cell }, dus { $other } moet die nu blokkeren.
reason-leaves-win-above = De zet laat { $other } in kolom { $cell } erbovenop spelen en winnen.
reason-lines = Open lijnen die hij voor { $mark } uitbouwt: { $own }. Lijnen die hij voor { $other } afsluit: { $theirs }.

chart = Lege vakjes tonen het resultaat voor { $mark } bij perfect spel: +3 wint in 3 zetten (beide kanten meegeteld), -2 verliest in 2, = is gelijkspel.
chart-columns = Elke kolom toont het resultaat voor { $mark } bij perfect spel: +3 wint in 3 zetten (beide kanten meegeteld), -2 verliest in 2, = is gelijkspel.
chart-gaps = Een losse + of - is bewezen, maar niet hoe snel; ? is niet bewezen.
pointer = Op het bord is { $cell } met ! gemarkeerd.

hint = Hint voor { $mark }: speel { $cell }.
hint-only-draw = Bewezen: alleen deze zet levert gelijkspel op. Elke andere verliest.
hint-lost = Bewezen: { $other } kan winst afdwingen, wat je ook speelt. Hoop dus op een misser.
hint-unproven = Het resultaat is niet bewezen, dus deze zet is een schatting van de engine.
hint-take = Hint: { $mark } lijkt de betere kant.
hint-level-stones = Hint: zo blijft de opening ongeveer in evenwicht: { $cells }.

explain = Waarom de bot ({ $mark }) { $cell } speelde:
explain-mistake = Dat was een fout: het is bewezen dat { $cell } beter is.
explain-doubtful = Dat was waarschijnlijk een fout: { $cell } lijkt beter.
explain-slight = Bij nader inzien scoort { $cell } hoger.
explain-varies = Op { $level } zoekt de bot niet de allerbeste zet, en wisselt hij af.
explain-own-search = De bot koos met een eigen zoektocht, en neemt van bijna gelijke zetten niet altijd de bovenste.
explain-others = Andere zetten, met de winstkans voor { $mark } na elk:
workings = Hoe de bot ({ $mark }) { $cell } vond:
explain-on-purpose = Op niveau { $level } maakt de bot expres fouten, door niet altijd ver genoeg vooruit te kijken.
explain-hurried = Dat zag de bot niet in de tijd die hij had.
explain-line = Verwacht vervolg: { $moves }
explain-nodes = Bezochte stellingen bij zoeken tot het einde: gewone minimax { $minimax }, alfa-bèta { $alpha-beta }, de volledige engine { $engine }.
explain-nodes-to-depth = Bezochte stellingen bij zoeken tot diepte { $depth }: gewone minimax { $minimax }, alfa-bèta { $alpha-beta }, de volledige engine { $engine }.
explain-table = Hier zoekt de volledige engine niet: hij leest die stellingen uit een tabel die tot het einde reikt.
explain-tree = In de afbeelding van de zoekboom is het vervolg van de bot goudkleurig. +1 is winst voor { $mark }, 0 gelijkspel, −1 verlies, ≈ onbewezen. Van onder naar boven kiest MIN ({ $other }) de laagste waarde en MAX ({ $mark }) de hoogste. ≤ is "hoogstens": één antwoord toont al dat een zet niet beter is, dus ✂ slaat de rest over. Stapels tellen de niet getekende zetten.
picture-tree = Een zoekboom: bovenaan de stelling, daaronder enkele zetten en op elke zet een antwoord. De zetten en hun waarden: { $moves }.

method-classic = Gekozen met alfa-bèta tot het einde van de partij. Bij even goede zetten neemt de bot er normaal een uit een tabel, een zet die vaak verkeerd wordt beantwoord.
method-short-sighted = Gekozen met alfa-bèta, dat op niveau { $level } vaak na een paar zetten stopt.
method-retrograde = Gekozen uit een tabel van alle opstellingen, teruggerekend vanaf de afgelopen partijen.
method-solver = Gekozen door een exacte oplosser. Tussen zetten die gelijkspel opleveren, of zonder tijdig bewijs, beslist een alfa-bètazoektocht over lijnpatronen.
method-book = Gekozen uit een openingsboek, of na de opening door een exacte oplosser: alfa-bèta tot het einde van de partij.
method-lines = Gekozen met principal variation search, een vorm van alfa-bèta, over lijnpatronen en dreigingen.
method-at-sight = Gekozen op het oog, aan de hand van de lijnen: op niveau { $level } zoekt de bot niet.
method-ultimate = Gekozen met principal variation search, een vorm van alfa-bèta, met een aangeleerd oordeel over elke stelling.
method-glimpse = Gekozen met een korte alfa-bètazoektocht: op niveau { $level } kijkt de bot maar een beetje vooruit en kan hij zetten over het hoofd zien.

review =
    { $count ->
        [one] Analyse van { $count } zet
       *[other] Analyse van { $count } zetten
    }
review-step = Zet { $number } van { $count }: { $mark } speelde { $cell }.
review-turn = Het resultaat veranderde bij zet { $number }, toen { $mark } { $cell } speelde.
review-likely-turn = De partij kantelde waarschijnlijk bij zet { $number }, toen { $mark } { $cell } speelde. Dat is een schatting.
review-decided = De partij werd beslist bij zet { $number }, toen { $mark } { $cell } speelde.
review-costliest = De duurste fout van { $mark } kwam eerder, bij zet { $number } ({ $cell }).
review-flawless = Bewezen: geen enkele zet veranderde het resultaat bij perfect spel.
review-no-turn = Er is geen zet gevonden die het resultaat veranderde, maar niet alle zetten zijn bewezen.
review-empty = Er is geen zet gespeeld, dus er valt niets te beoordelen.
review-better = Beter was { $cell }, op het bord met ! gemarkeerd.
review-try = Waarschijnlijk beter was { $cell }, op het bord met ! gemarkeerd.
review-fell = De winstkans voor { $mark } daalde van ongeveer { $from } naar { $to }.
review-win-drawn = { $winner } kan nu de winst afdwingen. De nummers op het bord tonen één weg, en { $winner } speelt de oneven.
review-win-written = Eén weg naar de winst voor { $winner }: { $moves }
review-mistakes = Fouten van { $mark }, op zetnummer: { $moves }
review-no-mistakes = Er is geen fout van { $mark } gevonden.
review-graph = De grafiek toont de winstkansen na elke zet: hoog is goed voor X, laag voor O. Elke stip is een fout.
review-bars = De winstkans voor X, van de eerste tot de laatste zet: { $bars }

grade-sound = Geen enkele zet had een beter resultaat.
grade-slow = De zet wint nog steeds, maar het kon sneller.
grade-missed-win = De zet laat de winst glippen.
grade-losing = De zet verliest een partij die nog te redden was.
grade-hasty = De zet verliest snel, terwijl een andere veel langer had standgehouden.
grade-already-lost = Tegen perfect spel verliest hier elke zet.
grade-plausible = De zet lijkt goed, al is dat een schatting.
grade-doubtful = De zet lijkt een fout, al is dat een schatting.
grade-unexamined = Er was geen tijd om deze zet te beoordelen.
grade-opening = Deze zet zette de partij alleen op, en wordt niet beoordeeld.

analysis-won = { $mark } heeft gewonnen.
analysis-wins =
    { $plies ->
        [1] { $mark } is aan zet en wint meteen.
        [one] { $mark } is aan zet en wint in { $plies } zet, beide kanten meegeteld.
       *[other] { $mark } is aan zet en wint in { $plies } zetten, beide kanten meegeteld.
    }
analysis-can-win = { $mark } is aan zet en kan winst afdwingen.
analysis-must-lose = { $mark } is aan zet en verliest tegen perfect spel.
analysis-unknown = { $mark } is aan zet. Het resultaat is niet bewezen, dus de beste zet is een schatting.
analysis-draws = { $mark } is aan zet. Bij perfect spel wordt het gelijkspel.
analysis-loses = { $mark } is aan zet en verliest in { $plies } zetten, beide kanten meegeteld.
analysis-level = Op niveau { $level } speelt de bot { $cell }.
analysis-best =
    { $count ->
        [one] Beste zet: { $moves }
       *[other] Beste zetten: { $moves }
    }
analysis-nodes = Doorzochte stellingen: { $nodes }
assessment = Analyse van deze stelling in { $variant }
assessment-to-move = { $mark } is aan zet.
assessment-candidates = De beste zetten, met de winstkans voor { $mark } na elk:
assessment-guess = Ik heb deze zetten als { $variant } gelezen. Noem een ander spel zo: { $analyze }.

puzzle-daily = Dagelijkse puzzel  ·  { $date }  ·  { $variant }
puzzle-practice = Puzzel { $number }  ·  { $variant }  ·  rating { $rating }
puzzle-last-move = { $other } speelde zojuist { $cell }.
puzzle-task =
    { $count ->
        [one] { $mark } is aan zet en wint met deze zet.
       *[other] { $mark } is aan zet en wint in { $count } eigen zetten.
    }
puzzle-order = De tekens verdwijnen in deze volgorde. X: { $x }. O: { $o }.
puzzle-right = Goed! { $other } antwoordt met { $cell }.
puzzle-wrong = { $cell } wint niet snel genoeg, want { $other } antwoordt met { $reply }.
puzzle-wrong-loses = { $cell } verliest, want { $other } wint meteen met { $reply }.
puzzle-wrong-draws = { $cell } levert alleen gelijkspel op.
puzzle-taken-back = Geen van beide zetten blijft op het bord: ? markeert die van jou en ! het antwoord.
puzzle-repeated = Die zet had je al geprobeerd, dus hij kost geen extra poging.
puzzle-tries = Pogingen over: { $count }
puzzle-hint = 💡 Hint: speel { $cell }.
puzzle-skipped = Je hebt een puzzel overgeslagen; die telt als niet opgelost. Je puzzelrating: { $rating }
typed-puzzle-hint = { $command } toont de volgende zet en kost een poging.
typed-skip = { $command } slaat deze puzzel over; die telt dan als niet opgelost.
puzzle-use-buttons = Getypte zetten gaan hier naar je partij, dus gebruik de knoppen voor de puzzel.
puzzle-use-solve = Gewone zetten gaan hier naar je partij. Een zet in de puzzel ziet er zo uit: { $solve }.
puzzle-solved = Opgelost! { $tries }
puzzle-failed = Deze keer niet opgelost. { $tries }
puzzle-solution = De oplossing: { $moves }
puzzle-rating = Je puzzelrating: { $rating }
puzzle-first-try-only = Alleen de eerste poging telt voor je rating.
puzzle-streak = Dagelijkse puzzels op rij opgelost: { $count }
puzzle-late = Deze puzzel is van een eerdere dag en telt dus niet mee voor een reeks.
puzzle-tomorrow = Tijd tot de volgende dagelijkse puzzel: { $left }.
puzzle-shared-solved = { $player } heeft hem opgelost! { $tries }
puzzle-shared-failed = { $player } heeft het geprobeerd. { $tries }
puzzle-in-direct-chat = Hier zou iedereen je zetten zien. Typ { $puzzle } in een privéchat met mij, dan telt het hier ook. Hebben we die nog niet, zoek dan mijn uitnodiging.
stats-puzzles = Puzzels: rating { $rating } · opgelost: { $solved } · dagen op rij: { $streak }, record { $best }
puzzlers = De ranglijst voor puzzels
puzzlers-entry = #{ $place } { $player } · { $rating } · opgelost: { $solved }
puzzlers-unplaced = Je hebt nog geen plaats: maak hier een puzzel af, met { $puzzle }.
puzzlers-provisional = Een rating met ? staat onder de andere tot de speler meer puzzels heeft geprobeerd.
puzzlers-empty = Niemand heeft hier al een puzzelrating. Wees de eerste, met { $puzzle }.
option-leaderboard-kind = Welke ranglijst: people (standaard), puzzles of engines
button-solve = Oplossen
button-puzzle-hint = Hint (kost een poging)
button-skip = Overslaan (telt als fout)
button-solution = Oplossing tonen
button-next-puzzle = Volgende puzzel
button-more-of = Meer { $variant }
no-puzzle = Je hebt hier geen puzzel open. Haal die van vandaag op met { $puzzle }.
not-in-a-puzzle = In een puzzel kun je niets terugnemen. Een foute zet gaat vanzelf terug en kost een van je drie pogingen.
no-try-for-a-hint = Een hint kost een poging, en dit is je laatste. Doe een zet.
already-shared = Je hebt dit resultaat al gedeeld. Morgen is er een nieuwe puzzel.
no-such-puzzles = Ik heb geen puzzels voor { $variant }. Kies uit: { $choices }.
no-more-puzzles = Je hebt alle puzzels van die soort gezien. { $puzzle } heeft nog wel elke dag een nieuwe.
puzzle-tried-already = Je hebt de puzzel van vandaag al geprobeerd. Met { $next } krijg je een andere.
after-puzzle = Het laatste bord dat ik je liet zien was een puzzel, dus ik heb die zet niet gespeeld. Stuur hem nog eens om hem in deze partij te spelen.
nothing-to-share = Je hebt nog geen resultaat om te delen. Maak eerst de puzzel van vandaag af, met { $puzzle }.
no-help-with-puzzle = Die stelling komt uit een dagelijkse puzzel waar mensen nog mee bezig zijn, dus ik geef er hier geen advies over. Probeer het zelf met { $puzzle }.
command-puzzle = Los de puzzel van vandaag op, of oefen
command-solve = Doe een zet in je puzzel
option-kind = daily is de dagpuzzel voor iedereen; next is een nieuwe op jouw niveau en slaat een open puzzel over
option-puzzle-variant = Het spel om te oefenen: classic, vanishing, 5x5, connect-four, ultimate, renju of gomoku

daily-in-direct-chat = Typ { $puzzle } in een privéchat met mij om hem op te lossen. Typ na middernacht { $yesterday }.
daily-today = ✅ Vandaag opgelost ({ $count }): { $people }
daily-solvers = Gisteren opgelost door:
daily-row =
    { $tries ->
        [1] Eerste poging
        [2] Tweede poging
       *[3] Derde poging
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } en nog { $count }
daily-nobody = Niemand hier heeft de puzzel van gisteren opgelost.
daily-streak = 🔥 Dagen op rij dat iemand hier de puzzel oploste: { $count }. Eén van jullie is genoeg om de reeks voort te zetten.
daily-last = Er heeft al een tijd niemand de dagelijkse puzzel geprobeerd, dus dit bericht pauzeert tot iemand { $puzzle } gebruikt.
setting-daily = • Dagelijkse puzzel: { $value }
setting-daily-at = elke dag om { $time } ({ $zone })
setting-daily-in = elke dag om { $time } ({ $zone }), in { $channel }
setting-daily-how = { $daily } zet hem aan.
setting-daily-stop = { $daily } zet hem uit.
setting-daily-next = Tijd tot het volgende bericht: { $left }.
setting-daily-paused = Het bericht is gepauzeerd, omdat er al een tijd niemand de dagelijkse puzzel heeft geprobeerd. Het gaat verder zodra iemand { $puzzle } gebruikt.
setting-daily-lost = Ik kon de laatste dagelijkse puzzel niet plaatsen. Geef me toestemming om dat kanaal te zien en er berichten te sturen, of kies een ander.
cannot-post-there = Ik kan geen berichten plaatsen in { $channel }, dus er is niets veranderd. Geef me toestemming om dat kanaal te zien en er berichten te sturen, of kies een ander. Noem me in een privéthread eerst.
not-a-time-of-day = { $given } is geen tijdstip. Schrijf bijvoorbeeld 09:00 of 18:30.
not-a-zone = { $given } is geen tijdzone die ik ken. Schrijf een regio en een stad, zoals Europe/Berlin of America/New_York, of anders UTC.
ambiguous-zone = { $given } staat voor meerdere tijdzones. Schrijf een regio en een stad, zoals America/Chicago of Asia/Kolkata.
command-admin-daily = Plaats elke dag een puzzel
option-daily-channel = Waar de puzzel komt; in het begin dit kanaal
option-time-of-day = Wanneer de puzzel komt, zoals 18:30; in het begin 09:00
option-zone = De tijdzone, zoals Europe/Berlin; in het begin UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Toernooi
format-arena = arena
format-knockout = knock-out
format-swiss = Zwitsers
format-round-robin = rondtoernooi
format-arena-rules = Doe mee en pauzeer wanneer je wilt; je speelt tegen wie vrij is. Winst is 2 punten en gelijkspel 1, dubbel na twee keer winst op rij. Een snel afgesproken gelijkspel levert niets op.
format-knockout-rules = Verlies je een duel, dan lig je eruit. Bij een gelijke stand beslist één extra partij.
format-swiss-rules = Iedereen speelt elke ronde, tegen iemand met ongeveer dezelfde score.
format-round-robin-rules = Iedereen speelt tegen iedereen.
tournament-two-games = Elk duel bestaat uit twee partijen, met X en O omgewisseld. Bedenktijd: { $clock }.
tournament-one-game = Elk duel bestaat uit één partij. Bedenktijd: { $clock }.
arena-terms = Het duurt { $time }, en partijen die dan nog bezig zijn, tellen er niet voor mee. Bedenktijd: { $clock }.
tournament-rounds = Rondes: { $count }
tournament-daily = 🔁 Het komt elke dag terug, om { $time } ({ $zone }).
tournament-weekly = 🔁 Het komt elke week op dezelfde dag terug, om { $time } ({ $zone }).
tournament-series-over = Drie keer op rij heeft niemand gespeeld, dus het komt niet meer terug.
tournament-series-cancelled = Het komt niet meer terug, tenzij iemand het opnieuw aanmaakt.
tournament-prize = De kampioen krijgt de rol { $role }.
tournament-starts = Het begint { $when }, of eerder als de maker of een beheerder het start.
tournament-starts-in = Tijd tot het begin: { $left }. De maker of een beheerder kan het eerder starten.
tournament-check-in = Check in met { $join } in de laatste { $time } voor het begin, anders doe je niet mee. Je krijgt een herinnering.
tournament-not-checked-in = Nog niet ingecheckt: { $people }
tournament-checked-in = { $player } heeft ingecheckt.
tournament-moved = De start is verplaatst naar { $start }.
tournament-moved-once = De latere toernooien houden hun gewone tijd.
tournament-soon = Het begint { $when }.
tournament-soon-in = Tijd tot het begin: { $left }.
tournament-get-ready = Maak je klaar: { $people }
tournament-check-in-now = Check nu in met { $join }, anders doe je niet mee: { $people }
tournament-under-way = Het is begonnen.
tournament-nobody = Er doet nog niemand mee.
tournament-players = Spelers ({ $count }): { $people }
tournament-joined = { $player } doet mee aan het toernooi. Spelers: { $count }.
tournament-other-game = Je hebt hier nog een andere partij. Speel die eerst uit, want je getypte zetten gaan straks naar je toernooipartijen.
tournament-left = { $player } heeft het toernooi verlaten.
arena-paused = { $player } pauzeert en krijgt geen nieuwe partij. Terugkomen kan met { $join }.
tournament-removed = { $player } is uit het toernooi verwijderd.
tournament-starting = Het toernooi begint nu.
tournament-cancelled = Het toernooi is geannuleerd. Partijen waarin beiden hebben gezet, gaan door. De andere tellen voor niemand.
tournament-too-few = Het toernooi gaat niet door, omdat er minder dan twee spelers zijn gekomen.
tournament-round = Nu bezig: { $stage }
tournament-break = Een korte pauze. Hierna: { $stage }
stage-round = Ronde { $round } van { $rounds }
stage-semi-final = Halve finale
stage-final = Finale
arena-ends = De arena is bezig en eindigt { $when }.
arena-ends-in = De arena is bezig. Resterende tijd: { $left }.
tournament-being-played = Nu aan het spelen: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Wachten op een tegenstander: { $people }
arena-drop-in = Iedereen kan instappen met { $join } en pauze nemen met { $pause }.
tournament-no-opponent = Geen partij in deze ronde voor: { $people }
tournament-come-back = Wie is afgemeld, kan de volgende ronde weer meedoen met { $join }.
situation-entered = Je bent aangemeld en krijgt kort voor het begin een herinnering om in te checken.
situation-must-check-in = Check in voor het begin, anders doe je niet mee.
situation-ready = Je doet mee en wordt opgeroepen als je eerste partij begint.
situation-playing = Je toernooipartij is bezig.
situation-between-games = Je volgende partij in deze ronde begint zo.
situation-awaits-round = Je wacht op de volgende ronde van het toernooi. Duels die nog bezig zijn: { $count }.
situation-on-break = De volgende ronde begint na een korte pauze.
situation-awaits-opponent = Je doet mee aan het toernooi en wordt ingedeeld zodra er een tegenstander vrij is.
situation-awaits-end = Je hebt geen partijen meer, en het toernooi is nog niet afgelopen.
situation-paused = Je wordt nu niet ingedeeld. Met { $join } kom je terug in het toernooi.
situation-out = Je ligt uit dit toernooi.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = één partij
leg-first = partij 1 van 2
leg-second = partij 2 van 2
leg-decider = beslissingspartij, waarin gelijkspel telt als winst voor O
decider-drawn = Daarmee wint { $player } ({ $mark }) het duel.
tournament-no-show = { $player } ({ $mark }) heeft niet op tijd een zet gedaan en is afgemeld voor het toernooi.
arena-no-show = { $player } ({ $mark }) heeft niet op tijd een zet gedaan en staat op pauze. Terugkomen kan met { $join }.
arena-first-move = In een arena moet de eerste zet binnen { $time } komen.
arena-called-off = De arena eindigde voordat beiden hadden gezet, dus deze partij telt voor niemand.
tournament-next-game = Als het toernooi nog een partij voor je heeft, word je opgeroepen.
tournament-same-board = { $x } en { $o }, jullie volgende partij is begonnen op hetzelfde bord: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · eruit: { $stage }
standing-withdrawn = { $line } · afgemeld
arena-standing = { $place }. { $player } · { $points } · { $wins } van { $games } gewonnen
standing-paused = { $line } · pauzeert
standings-more = Overige spelers: { $count }
standings-tie-breaks = Winst is 1 punt, gelijkspel 0,5. Bij gelijke stand beslist het onderlinge resultaat, dan SB (elk punt maal de score van de tegenstander), dan de plaatsing (#).
arena-tie-breaks = Bij evenveel punten staat wie vaker won hoger.
arena-streak = Met 🔥 telt de volgende partij dubbel.
tournament-champion = 🥇 De kampioen is { $player }!
tournament-no-champion = Niemand heeft gespeeld, dus er is geen kampioen.
arena-no-champion = Geen enkele partij is op tijd uitgespeeld, dus er is geen kampioen.
tournament-medal = { $medal } { $people }
tournament-role-failed = Ik kon de kampioen de rol { $role } niet geven. Die mag geen machtigingen hebben en moet onder de mijne staan, en ik heb “Rollen beheren” nodig. Als de server 2FA eist van moderators, heeft mijn eigenaar die ook nodig.
picture-table = De stand als tabel. In het bericht staat hetzelfde als tekst.
picture-bracket = Het schema, ronde voor ronde, met de plaatsing en punten van elke speler: { $rounds }
stats-titles = Toernooien: { $medals }
button-join = Meedoen
button-leave = Verlaten
button-pause = Pauzeren
button-check-in = Inchecken
button-start = Nu starten
button-standings = Stand
no-tournament = Er is geen toernooi open in dit kanaal. Maak er een met { $create }.
tournament-here = Dit kanaal heeft al een toernooi; { $standings } toont het. Wacht tot het is afgelopen, of gebruik een ander kanaal.
too-many-tournaments = Je zit aan het maximum van eigen open toernooien ({ $most }). Wacht tot er een is afgelopen, of annuleer er een.
tournament-full = Het toernooi is vol, met { $most } spelers.
tournament-closed = Daarvoor is het te laat, want het toernooi is begonnen. Je kunt het volgen met { $standings }.
already-joined = Je doet al mee aan dit toernooi.
not-joined = Je doet niet mee aan dit toernooi.
they-have-not-joined = { $player } doet niet mee aan dit toernooi.
disqualified = Je bent uit dit toernooi verwijderd en kunt niet opnieuw meedoen.
not-your-tournament = Alleen de maker van het toernooi of een beheerder kan dat.
too-few-players = Een toernooi heeft minstens twee spelers nodig. Wacht tot er meer meedoen.
not-in-a-tournament = In een toernooi zijn er geen hints of revanches, en kun je geen zet terugnemen.
role-is-not-yours = Om een rol op te geven heb je “Rollen beheren” nodig, en een eigen rol die erboven staat.
role-has-permissions = Die rol heeft machtigingen, dus die deel ik niet uit. Kies er een zonder.
role-is-out-of-reach = Die rol kan ik niet geven. Het moet een gewone rol onder de mijne zijn, en ik heb “Rollen beheren” nodig. Of laat de rol weg.
not-a-start = { $given } is geen begintijd die ik kan lezen. Geef een wachttijd van hoogstens 30d, zoals 15m of 2h, of een tijdstip, zoals friday 20:00 Europe/Berlin.
ambiguous-start = { $given } kan meer dan één tijdstip betekenen. Schrijf een wachttijd zoals in 1h30, een tijd zoals 20:00 of 8pm, of een datum zoals 2027-02-01 20:00.
start-has-passed = Dat tijdstip is voorbij. Geef er een dat nog moet komen.
start-out-of-range = Dat tijdstip ligt meer dan 30 dagen vooruit. Geef een eerder tijdstip.
not-rounds = Alleen bij swiss kun je een aantal rondes opgeven, van 1 tot en met { $most }.
not-a-duration = Alleen bij arena kun je een duur opgeven, van { $least } tot en met { $most }. Schrijf bijvoorbeeld 30m of 1h30.
clock-or-duration = Ik lees { $given } als de tijd per zet, en dat is erg lang voor een arena. Bedoel je de duur van de arena, zet er dan duration: voor. Schrijf voor een bedenktijd bijvoorbeeld 3+2.
command-tournament = Speel in een toernooi dat zichzelf regelt
command-tournament-create = Open een toernooi in dit kanaal
command-tournament-join = Doe mee aan het toernooi van dit kanaal, check in of kom terug
command-tournament-leave = Pauzeer in een arena; verlaat elk ander toernooi en geef je partij op
command-tournament-start = Start het toernooi nu, als maker of beheerder
command-tournament-standings = Toon het schema of de stand
command-tournament-edit = Verzet het begin, als maker of beheerder
command-tournament-remove = Verwijder een speler voorgoed uit het toernooi, als maker of beheerder
command-tournament-cancel = Annuleer het toernooi, als maker of beheerder
option-format = arena past bij een chat, waar mensen komen en gaan; knockout, swiss en round-robin hebben rondes
option-starts = Een wachttijd zoals 15m, of een tijdstip zoals 20:00 Europe/Berlin (standaard: 10m)
option-new-start = Een wachttijd zoals 15m, of een tijdstip zoals 20:00 Europe/Berlin
option-duration = Hoelang een arena duurt, zoals 45m of 2h (standaard: 30m)
option-repeat = Herhaal het op dezelfde tijd: daily (elke dag) of weekly (elke week)
option-whom-to-remove = De speler die je wilt verwijderen
option-rounds = Het aantal rondes bij swiss
option-name = Een naam voor het toernooi
option-champions-role = Een rol zonder machtigingen, die naar de kampioen gaat
help-tournaments = Bijvoorbeeld: { $create }. In een arena komen en gaan mensen, en deel ik in wie vrij is. Ik plaats de borden en roep de kampioen uit. Met repeat komt het elke dag of week terug. Andere vormen worden met een bedenktijd in dagen, zoals 2d, een competitie.
button-help-basics = Basis
button-help-commands = Spelen
button-help-rules = Regels
button-help-levels = Niveaus
button-help-coach = Coach
button-help-records = Statistiek en keuzes
button-help-tournaments = Toernooien
button-help-admin = Beheer

season-confirm = Dit beëindigt het seizoen. Ik maak de winnaars bekend in dit kanaal, bewaar de laatste ranglijsten en laat alle ratings hier opnieuw beginnen. Dit kan niet ongedaan worden gemaakt.
button-end-season = Seizoen beëindigen
season-over = 🏁 Seizoen { $season } is voorbij! De winnaars:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Ieders rating begint opnieuw. { $leaderboard } toont een eindstand.
stats-trophies = Trofeeën: { $trophies }
trophy = { $medal } { $variant } (seizoen { $season })
leaderboard-season = De eindstand van seizoen { $season }
season-had-none = Niemand had in seizoen { $season } een rating in { $variant }.
season-is-empty = Niemand heeft hier dit seizoen al een rating, dus er valt niets te beëindigen.
season-is-over = Dat seizoen is al beëindigd.
no-such-season = Dat seizoen bestaat hier niet. Het huidige is nummer { $present }.
command-admin-season = Beëindig het seizoen: maak de winnaars bekend en laat de ratings opnieuw beginnen
option-season = Het nummer van een eerder seizoen, vanaf 1

web-play = Spelen
web-puzzles = Puzzels
web-leaderboard = Ranglijst
web-privacy = Privacy
web-language = Taal
web-close = Sluiten
web-quoted = “{ $text }”

web-tagline = Boter-kaas-en-eieren, gomoku en meer
web-pick-a-game = Kies een spel en speel tegen de bot of een vriend. Aanmelden hoeft niet.
web-name-classic = Klassiek
web-name-vanishing = Verdwijnend
web-name-5x5 = 5×5
web-name-connect-four = Vier op een rij
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Precies vijf
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } op een rij
web-other-size = Ander formaat
web-other-size-summary = kies zelf het bord en de rijlengte
web-size = Formaat
web-play-bot = Speel tegen de bot
web-level = Niveau { $number }
web-levels = Niveau 1 is makkelijk, op niveau 10 speelt de bot op zijn best.
web-play-friend = Speel tegen een vriend
web-pick-a-clock = Kies een klok en je krijgt een link om te versturen. 5+3 betekent elk 5 minuten, plus 3 seconden per zet.
web-your-name = Je naam, als je wilt
web-options = Meer opties
web-who-begins = Wie begint
web-first-me = Ik
web-first-them = Mijn tegenstander
web-first-random = Kop of munt
web-own-clock = Je eigen klok, tegen de bot of een vriend
web-challenge-here = Kies een klok en je uitdaging verschijnt in je kanaal. 5+3 betekent elk 5 minuten, plus 3 seconden per zet.
web-play-somebody = Speel tegen iemand
web-rated = Telt voor de rating
web-challenges = Open uitdagingen
web-live-games = Lopende partijen
web-tournaments = Toernooien
web-your-games = Je partijen
web-finished-games = Je laatste resultaten
web-your-turn = Jouw beurt
web-their-turn = Beurt van de ander
web-invited = Link is actief
web-challenge-open = Uitdaging staat open
web-won = Gewonnen
web-lost = Verloren
web-drawn = Gelijkspel

web-waiting-for-friend = Wachten op een tegenstander
web-challenge-is-posted = De uitdaging staat in het kanaal en in de lobby.
web-join-in-chat = Typ om aan te nemen { $join } in een chat met deze bot, met / ervoor op Discord en ! op Matrix.
web-you-begin = Jij begint
web-send-link = Stuur deze link naar een vriend. Wie de uitdaging als eerste aanneemt, speelt tegen jou.
web-keep-open = Houd deze pagina open: de partij begint zodra je vriend de uitdaging aanneemt.
web-copy = Link kopiëren
web-copied = Gekopieerd
web-link-lapses = Tijd tot de link verloopt: { $left }.
web-link-is-local = Deze link werkt alleen op deze computer. Wil je via een netwerk spelen, start dan ttt web met TTT_WEB_ADDR=0.0.0.0:8777 en open het adres dat verschijnt.
web-invites-you = { $player } nodigt je uit voor een partij

web-guest = Gast
web-bot = Bot, niveau { $number }
web-open-seat = Vrije plek
web-you = jij
web-connected = online
web-not-connected = afwezig
web-onlookers = Toeschouwers:
web-your-move = Jij bent aan zet ({ $mark })
web-opening = De opening is bezig
web-you-place = Zet de opening op. De volgende steen is { $mark }. Nog te plaatsen: { $left }.
web-you-choose = Kies een kant. Daarna is O aan zet.
web-you-choose-or-extend = Kies een kant, of plaats nog twee stenen en laat de keuze aan je tegenstander. Daarna is O aan zet.
web-looking-back = Terugblik
web-you-win = Je wint!
web-fading = Je vage teken op { $cell } verdwijnt met deze zet.
web-offers-draw = { $player } biedt gelijkspel aan.
web-asks-undo = { $player } wil een zet terugnemen.
web-wants-rematch = { $player } wil revanche.
web-you-offer-draw = Je hebt gelijkspel aangeboden.
web-you-ask-undo = Je hebt gevraagd om een zet terug te nemen.
web-you-want-rematch = Je hebt om revanche gevraagd.
web-declined = Je tegenstander heeft geweigerd.
web-keep-playing = Doorspelen
web-go-to-rematch = Naar de revanche
web-new-game = Nieuwe partij
web-export = Exporteren:
web-moves = Zetten
web-start-position = Leeg bord
web-type-a-move = Typ een zet, zoals b2
web-type-a-column = Typ een kolom, zoals 4
web-make-move = Zet
web-sound = Geluid
web-two-taps = Tik twee keer voor een zet
web-tap-again = Tik nog eens op hetzelfde punt om daar te spelen.
web-reviewing = De coach neemt de partij door…
web-chances = Winstkansen, zet voor zet
web-offline = De verbinding is verbroken. Zodra die terug is, wordt deze pagina vanzelf bijgewerkt.

web-board = Bord
web-played = { $mark } speelde { $cell }.
web-taken-back = Er is een zet teruggenomen.
web-empty = leeg
web-closed = niet speelbaar
web-forbidden = verboden voor X
web-last-move = Laatste zet
web-winning-line = winnende rij
web-vanishes-next = verdwijnt als eerste

web-daily = Dagelijkse puzzel
web-practice = Oefen op je niveau
web-more-puzzles = Meer puzzels

web-sign-in = Inloggen
web-sign-in-as = Inloggen als { $player }?
web-sign-in-terms = Ga alleen verder als jij dat bent. Deze browser blijft dan { $time } ingelogd.
web-sign-in-replaces = Iemand anders heeft in deze browser gespeeld. Als je inlogt, neem je hier diens plaats in.
web-signed-in-as = Je bent ingelogd als { $player }.
web-sign-out = Uitloggen

web-player = Speler
web-rating = Rating
web-tally = Winst / gelijk / verlies
web-solved = Opgelost
web-games = Partijen
web-season = Seizoen { $season }
web-your-page = Je pagina
web-trophies = Trofeeën
web-stats = Statistieken
web-rating-graph = De rating, partij voor partij, van { $first } naar { $last }.
web-begins-in = Tijd tot het begin
web-ends-in = Resterende tijd
web-points = Punten
web-recent-games = Laatste partijen
web-on-a-streak = De volgende partij telt dubbel
web-is-playing = speelt
web-is-paused = pauzeert
web-is-withdrawn = afgemeld
web-not-checked-in = niet ingecheckt
web-go-to-game = Naar je partij
web-next-game = Volgende partij
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Als je nu weggaat, verlies je de rest van je partijen in deze ronde. Toernooi verlaten?
web-join-from-chat = Log in vanuit het kanaal van het toernooi om te spelen: druk in Discord op “Bord openen” onder het toernooibericht, of typ !ttt web in Matrix.
web-not-your-tournament = Dit toernooi is afgelopen, of hoort niet bij de community van waaruit je bent ingelogd.
web-tournament-closed = Het is te laat om aan dit toernooi mee te doen.

web-privacy-kept = Als je voor het eerst speelt, geeft deze server je browser een cookie met een willekeurige sleutel, waaraan hij je later herkent. Hij bewaart je partijen, je puzzels, je resultaten en je naam, als je die opgeeft. Hij vraagt niet om een e-mailadres of wachtwoord.
web-privacy-members = Als je vanuit een chat inlogt, krijgt je browser een cookie met een willekeurige sleutel. Daarbij bewaart deze server je ID en naam in die chat, je rollen en het kanaal waar je de link hebt opgevraagd, gedurende { $time } of tot je uitlogt. Je partijen, ratings en puzzels zijn dezelfde als in de chat.
web-privacy-seen = Wie de link van een partij heeft, ziet de zetten, de namen van de spelers en of ze online zijn. Wie de link van een toernooi heeft, ziet de namen van de spelers, hun resultaten en de partijen van het toernooi. Een partij in een chatkanaal staat in de lijst voor wie dat kanaal kan zien. Elke andere partij staat alleen in de lijst van de spelers zelf. De leden van een community zien elkaars statistieken, trofeeën en ratings in die community, ook voor puzzels.
web-privacy-network = Deze pagina's laden niets van andere sites en bevatten geen tracking. Je netwerkadres blijft in het werkgeheugen om misbruik te beperken, en wordt niet opgeslagen of gelogd. Je voorkeuren voor taal, geluid en tikken blijven in je browser.
web-privacy-expiry = Als je { $time } niet terugkomt, worden je gegevens vanzelf gewist.
web-erase = Wis mijn gegevens
web-erase-confirm = Hiermee geef je je lopende partijen op en wis je je naam, partijen, puzzels en resultaten. Je tegenstanders houden hun partijen tegen jou, zonder jouw naam. Dit kan niet ongedaan worden gemaakt.
web-erase-yes = Ja, alles wissen
web-erase-in-chat = Typ { $forget } in je chat om je gegevens te wissen, met / ervoor op Discord en ! op Matrix.
web-nothing-kept = Deze server bewaart niets over deze browser.

web-home = Naar de startpagina
web-not-found = Op dit adres staat niets. Misschien is de link onvolledig of is de partij gewist. Controleer de link of begin een nieuwe partij.
web-outdated = De partij was al verder, dus dat is niet gespeeld. Bekijk het bord en probeer het opnieuw.
web-not-over = Die partij is nog niet afgelopen. Probeer het na afloop opnieuw.
web-no-session = Deze server kent je niet, of niet meer. Ga naar de startpagina om opnieuw te beginnen.
web-guests-are-off = Log in vanuit je chat om hier te spelen: typ daar { $web }, met / ervoor op Discord en ! op Matrix. Zonder inloggen kun je elke partij bekijken waarvan je de link hebt.
web-not-from-there = In het kanaal van waaruit je bent ingelogd, mogen geen partijen beginnen. Typ { $web } in een kanaal dat voor partijen bedoeld is en open de nieuwe link.
web-lacks-role = In je community mogen alleen mensen met bepaalde rollen spelen. Vraag het een van de beheerders.
web-no-connection = De server is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.
web-needs-scripts = Deze pagina heeft JavaScript nodig. Zet het aan en laad de pagina opnieuw.
web-wrong-host = Deze server reageert niet op die naam. Gebruik het adres dat hij bij het starten toonde, of vraag de beheerder om TTT_WEB_URL in te stellen.
web-wrong-origin = Dat verzoek kwam van een ander adres dan dat van deze server, dus er is niets gedaan. Is dit de juiste pagina, vraag de beheerder dan om TTT_WEB_URL op het adres ervan in te stellen.
web-unreadable = Het verzoek is niet leesbaar: { $why }. De API staat beschreven op /api/v1/openapi.json.

terminal-no-account = Er is geen chataccount ingesteld, dus deze partij speel je in de terminal. Zet DISCORD_TOKEN in .env om op Discord te spelen.
terminal-greeting =
    Welkom bij boter-kaas-en-eieren! Typ een zet, zoals { $move }.
    Of probeer { $easy }, { $gomoku }, { $help } of { $quit }.
terminal-help = Hier is { $challenge } voor twee personen aan dit toetsenbord, en met { $quit } sluit je af.
terminal-play-again = Of { $start } voor een nieuwe partij, of { $quit } om af te sluiten.
terminal-player = Speler { $number }
terminal-goodbye = Bedankt voor het spelen!

matrix-greeting =
    Hallo! Ik speel boter-kaas-en-eieren. Speel tegen mij met { $start }, of tegen iemand hier met { $challenge }.
    Een zet ziet er zo uit: { $move }; in een privéchat of als antwoord op je bord zijn de twee getallen genoeg. { $help } toont de rest.
matrix-cannot-decrypt = Ik kon dat bericht niet ontsleutelen. Was het voor mij, laat je app dan naar niet-geverifieerde sessies sturen, typ { $discard } (in Element) en stuur het opnieuw.
matrix-sent-directly = Dat is geheim, dus ik heb het in onze privéchat gestuurd. Hadden we die nog niet, accepteer dan mijn uitnodiging.
matrix-needs-direct-chat = Het antwoord is geheim, dus ik kan het alleen privé sturen. Begin een privéchat met mij en typ dan hier { $command }.
matrix-unknown-person = Ik kan { $given } niet vinden in deze kamer. Vermeld een lid, of geef de volledige Matrix-ID.

## Outside engines

command-engine = Laat hier je eigen programma spelen
command-engine-add = Voeg een engine toe en ontvang het token
command-engine-token = Haal een nieuw token voor je engine; het oude vervalt
command-engine-remove = Verwijder je engine, met zijn ratings
command-engine-list = Toon je engines, hun matches en wie online is
command-engine-match = Zet je engine tegenover een niveau van de bot of een andere engine
command-admin-engines = Kies of leden engines mogen toevoegen
command-admin-results = Haal een nieuw token waarmee een script de uitslagen hier leest, of trek het in
option-engine = Een engine die online is, als tegenstander in plaats van een persoon
option-own-engine = Welke van je engines, als je er meer hebt
option-engine-name = Een korte naam voor de engine
option-engine-to-remove = De engine die weg moet; een beheerder mag die van iedereen verwijderen
option-games = Het aantal partijen (standaard: 20)
option-match-level = Het niveau van de bot als tegenstander
option-rival = De andere engine als tegenstander, in plaats van een niveau
option-entrants = Wie er speelt: people (standaard) of engines
help-engines = Een engine is een programma dat op je eigen computer draait en via het webbord speelt. Een beheerder staat ze toe met { $allow }. Iedereen kan er een uitdagen met { $challenge }.
engines-are-off = Engines staan hier uit. Een beheerder kan ze toestaan met { $allow }.
no-such-engine = Geen engine hier heet { $engine }. Controleer de naam.
not-your-engine = Die engine is van iemand anders.
no-engine = Je hebt hier nog geen engine. Begin met { $add }.
which-engine = Je hebt meerdere engines, dus noem er een: { $engines }.
engine-name-taken = Een engine hier heet al { $engine }. Kies een andere naam.
too-many-engines = Je hebt hier al het maximale aantal engines per persoon ({ $most }). Verwijder er eerst een.
engine-is-offline = De engine { $engine } is offline. Probeer het opnieuw als het programma draait.
engine-is-busy = De engine { $engine } heeft te veel partijen. Probeer het opnieuw als er een is afgelopen.
engine-does-not-play = De engine { $engine } speelt geen { $variant }.
not-with-an-engine = Dat kan niet in een partij met een engine.
only-for-people = Dit toernooi is voor mensen, dus er kan geen engine meespelen.
not-an-engine-name = { $given } kan geen naam van een engine zijn. Gebruik letters, cijfers en streepjes, hoogstens { $most }.
not-a-game-count = Het aantal partijen moet van 1 tot en met { $most } zijn.
not-one-rival = Noem precies één tegenstander, zoals level:3 of engine:NAAM.
role-for-engines = Een engine kan geen rol hebben. Laat role weg.
engine-token = Het token van { $engine }: { $token }
token-terms = Het token wordt alleen deze ene keer getoond. Kopieer het nu en houd het voor jezelf.
engine-first-program = Download als eerste programma { $link } en start het met het adres { $address } en het token in TTT_ENGINE_TOKEN.
engine-removed = { $engine } is verwijderd, met token en ratings.
engines-yours = Je engines:
engine-online = online
engine-offline = offline
engines-online = Engines die online zijn: { $engines }
engine-missing = { $engine } heeft een partij op tijd verloren en is offline. Start het programma opnieuw.
match-begun = De match is begonnen en ik plaats de score hier. Partijen: { $games }.
match-awaits-program = { $engine } is offline en de klok loopt. Start het programma nu.
match-running = De match is bezig ({ $played }/{ $games }).
match-over = De match is afgelopen ({ $played }/{ $games }).
match-stopped = De match is voortijdig gestopt ({ $played }/{ $games }).
match-score = { $tally }. Score: { $score } (95%-interval: { $low } tot { $high }).
engines-leaderboard = De ranglijst van engines voor { $variant }
engines-legend = De niveaus van de bot zijn vaste ijkpunten. Een engine krijgt zijn plaats door een match te spelen, en een rating met ? berust op weinig partijen.
unrated-engine = Zonder rating, omdat de tegenstander een engine is.
tournament-for-engines = Dit toernooi is voor engines, die door hun makers worden ingeschreven.
setting-engines = • Engines van leden: { $value }
setting-results = • Een token voor uitslagen: { $value }
results-token = Het token voor de uitslagen van deze community: { $token }
results-how = Daarmee leest een script elke partij die hier vanaf nu eindigt, met de id's van de spelers, op { $link }
web-engines = Engines
web-engines-lead = Laat hier je eigen programma spelen. Het draait op jouw computer, vraagt om zijn beurt en stuurt een zet, in zo'n dertig regels.
web-add-engine = Engine toevoegen
web-engine-name = Naam van de engine
web-add = Toevoegen
web-first-program = Deze twee opdrachten starten een eerste programma:
web-your-engines = Je engines
web-opponent = Tegenstander
web-variant = Spel
web-play-match = Match spelen
web-play-engine = Tegen een engine spelen
web-stop = Stoppen
web-new-token = Nieuw token
web-new-token-confirm = Het huidige token werkt dan niet meer. Een nieuw maken?
web-remove = Verwijderen
web-remove-confirm = Dit wist de engine met zijn ratings en kan niet ongedaan worden gemaakt. Verwijderen?
web-new-tournament = Toernooi voor engines openen
web-format = Vorm
web-cancel = Afgelasten
web-cancel-confirm = Dit toernooi afgelasten?
web-tournament-here = Hier is al een toernooi open. Wacht tot het voorbij is, of gelast het eerst af.
web-unknown-token = Dit token is onbekend. Misschien is het vervangen, of is de engine verwijderd. Haal een nieuw token.
web-wrong-token = Daar is dit token niet voor. Het token van een engine speelt alleen, en uitslagen vragen het token van een engine of een voor uitslagen.
web-privacy-engines = Als je een engine toevoegt, bewaart deze server de naam, jouw naam erbij, een hash van het token, de partijen en de ratings, tot je hem verwijdert of je gegevens wist. Een gast met een engine wordt niet gewist wegens afwezigheid. De beheerders van een community kunnen een script de partijen laten lezen die daar eindigen, met de id's van de spelers.
button-help-engines = Engines
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Speel { $cell }
defence-longest = { $cell } is de langste verdediging.
defence-natural = { $cell } is de natuurlijke verdediging.
try = Jouw poging: { $cell }.
try-once-more = Gebruik { $undo } om het nog eens te proberen. Daarna toont { $hint } het antwoord.
terminal-interrupted = Druk nog eens op Ctrl-C om te stoppen.
web-find-better = { $mark } speelde hier { $cell }. Vind een betere zet.
web-learn-from-mistakes = Leer van je fouten
web-show-answer = Toon het antwoord
web-analysis = Analyse
web-engine-values = Waarden van de engine tonen
web-open-record = Plak zetten of open een partij
web-open = Openen
web-learn = Leren
web-lesson-title = Hoe de bot zoekt
web-lesson-lead = Max wil een hoge waarde, Min een lage. Minimax bezoekt elke knoop. Alfa-bèta vindt dezelfde waarde met minder: α is wat Max al zeker heeft, en β wat Min zeker heeft.
web-lesson-scale = Max is { $mark }. +1 is winst voor { $mark }, 0 gelijkspel en −1 verlies.
web-lesson-start = Druk op de pijl naar rechts om het zoeken te beginnen.
web-step-enter = Hier kiest { $side }, en bekijkt de takken van links naar rechts.
web-step-read = Dit blad is { $value } waard.
web-step-folded = Het zoeken hieronder wordt niet getoond. Het geeft { $value }. Daar bezochte knopen: { $count }.
web-step-compare = Het beste voor { $side } is tot nu toe { $value }.
web-step-cut = Snoei: α={ $alpha } ≥ β={ $beta }. De andere kant laat het nooit zover komen, dus de overige takken doen er niet toe.
web-step-return = { $side } kiest { $value }.
web-ask-me = Overhoor mij
web-ask-value = Welke waarde krijgt de knoop met het vraagteken?
web-ask-cut = Kunnen de overige takken worden gesnoeid?
web-check = Controleren
web-cut = Snoeien
web-go-on = Verder zoeken
web-right = Goed!
web-wrong = Niet helemaal.
web-visited = Bezochte knopen
web-whole-tree = In de hele boom
web-saved = Bespaarde knopen
web-own-tree = Je eigen boom, met haakjes om elke knoop
web-classic-moves = Of de zetten tot nu toe van een klassieke partij
web-not-a-tree = Die boom kan niet worden doorzocht. Schrijf hem als ((3 12) (2 4)), met een getal voor elk blad en niet meer bladeren dan { $most }.{ $why }
