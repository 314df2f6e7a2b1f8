### German. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    der Bot ({ $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
        [expert] Experte
       *[other] { $level }
    })
forgotten = ein ehemaliger Spieler
remote-player = ein Spieler anderswo
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = Der Bot hat { $cell } gespielt.
turn = Du bist am Zug, { $player } ({ $mark }).
waiting = Warten, bis { $player } ({ $mark }) zieht.
how-to-move = Zeilen und Spalten zählen ab 0, von oben links. Ein Zug sieht so aus: { $move }.
how-to-move-letters = Spalten haben Buchstaben, von links, und Zeilen zählen ab 1, von unten. Ein Zug sieht so aus: { $move }.
how-to-move-column = Ein Zug ist die Zahl unter einer Spalte und sieht so aus: { $move }.
press-a-cell = Drück auf ein Feld, um zu ziehen. Zeilen und Spalten zählen ab 0, von oben links, du kannst also auch { $move } eingeben.
press-a-cell-letters = Drück auf ein Feld, um zu ziehen. Spalten haben Buchstaben und Zeilen zählen ab 1, von unten, du kannst also auch { $move } eingeben.
press-a-column = Um einen Stein einzuwerfen, drück auf die Zahl, die unter seiner Spalte steht, oder gib { $move } ein.
press-nearby = Die Buttons sind die am häufigsten gespielten Felder. Für jedes andere drücke „{ $other }“.
press-a-row = Drück auf eine Zeile und dann auf ein Feld darin.
press-a-board = Drück auf ein kleines Brett und dann auf ein Feld darin.
deadline = Die Zeit läuft { $when } ab.
time-left = Zeit für diesen Zug: { $left }.
banks = Uhren: X { $x-time }  ·  O { $o-time }
outdated = Dieser Button gehörte zu einem älteren Brett, darum wurde kein Zug gemacht.
resign-by-command = Aufgeben kannst du mit { $resign }.
fading = Zeichen in runden Klammern verschwinden als Nächstes: deins auf { $cell }, sobald du ziehst.
forbidden-cells = Für X verboten und auf dem Brett markiert: { $cells }.
play-in = Spiel im { $board }.
play-anywhere = Spiel in einem beliebigen Brett, das noch offen ist.
under-way = Du hast hier schon eine Partie. Spiel sie zu Ende oder verlass sie mit { $resign }.
switch = Du hast hier schon eine Partie. Willst du sie für { $variant } auf Stufe { $level } aufgeben?
resign-confirm = { $player } ({ $mark }), willst du wirklich aufgeben?
offer-undo = { $player } möchte einen Zug zurücknehmen. Stimmst du zu, { $other }?
offer-draw = { $player } bietet ein Unentschieden an. Stimmst du zu, { $other }?
swap2-players = { $x } eröffnet gegen { $o }
swap2-place = { $player } baut die Eröffnung auf. Der nächste Stein ist { $mark }. Noch zu setzen: { $left }.
swap2-choose = { $player } wählt jetzt eine Seite. Danach zieht O.
swap2-choose-or-extend = { $player } wählt jetzt eine Seite oder setzt zwei weitere Steine und überlässt { $other } die Wahl. Danach zieht O.
swap2-extended = { $player } setzt zwei weitere Steine.
swap2-taken = { $player } hat { $mark } gewählt.
marks = Auf den Buttons steht { $x } für X und { $o } für O.
hinted = { $player } ({ $mark }) hat einen Tipp genutzt.
typed-buttons = Du kannst eingeben: { $commands }
person-wins = { $player } ({ $mark }) gewinnt!
bot-wins = Der Bot ({ $mark }) gewinnt!
game-is-rated = Diese Partie wird gewertet.
best-win = Neuer Rekord: { $level } ist die höchste Stufe, die du in { $variant } ohne Hilfe geschlagen hast!
auto-level = Die Stufe des Bots folgt deinen Ergebnissen, sodass du etwa die Hälfte deiner Partien gewinnst.
unbeatable = Auf dieser Stufe ist der Bot unschlagbar, ein Unentschieden ist also ein perfektes Ergebnis. Auf niedrigeren Stufen kannst du gewinnen.
played-on-the-web = Diese Partie wird im Web gespielt. Dieses Brett wird ab und zu aktualisiert und zeigt am Ende das Ergebnis.
closed-idle = Eine Weile hat niemand gezogen, darum wurde die Partie geschlossen. Sie zählt weder als Sieg noch als Niederlage, beendet aber eine Siegesserie.
practice = Dies ist eine Übung aus einer früheren Partie und zählt in keiner Statistik.
draw = Unentschieden.
draw-endless = Unentschieden: Die Partie hat sich im Kreis gedreht.
draw-agreed = Unentschieden: Beide haben sich darauf geeinigt.
aborted = Die Partie wurde abgebrochen, bevor beide gezogen hatten, und zählt für niemanden.
series = Serie: { $x } { $x-wins } – { $o-wins } { $o }  ·  unentschieden: { $draws }
pick-a-variant = Wähle dein nächstes Spiel:
resigned = { $player } ({ $mark }) hat aufgegeben.
timed-out = { $player } ({ $mark }) hat die Zeit überschritten.
rematch-wanted = { $player } will eine Revanche. { $other }, antworte mit { $rematch }, um zu spielen.
reminder =
    { $variant ->
        [classic] { $player }, du bist bei Tic-Tac-Toe am Zug und hast noch { $left }. { $board } zeigt die Partie.
       *[other] { $player }, du bist bei { $variant } am Zug und hast noch { $left }. { $board } zeigt die Partie.
    }
reminder-game = Es geht um die Partie { $variant } vs. { $other }: { $where }
accepted = { $player }, { $other } hat deine Herausforderung angenommen.
last-warning = { $player }, deine Zeit ist fast um: Du hast noch { $left } für deinen Zug.
lost-on-time = { $player }, du hast die Zeit überschritten und verloren.

seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

variant = { $name } – { $summary }
summary-classic = drei in einer Reihe
summary-vanishing = das älteste deiner vier Zeichen verschwindet
summary-connect-four = Steine einwerfen, vier in einer Reihe
summary-ultimate = neun Bretter in einem
summary-k-in-a-row = { $k } in einer Reihe auf { $rows }x{ $cols }
summary-exact-five = genau fünf in einer Reihe auf 15x15
summary-swap2 = Turnier-Gomoku mit fairer Eröffnung
summary-renju = fünf in einer Reihe, mit Verboten für X
rules-classic = Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
rules-vanishing = Drei in einer Reihe gewinnen, aber du behältst nur drei Zeichen: Setzt du ein viertes, verschwindet dein ältestes. Kommt eine Stellung zum dritten Mal vor, endet die Partie unentschieden.
rules-connect-four = Ein Stein fällt ins unterste freie Feld seiner Spalte. Vier in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
rules-ultimate = Gewinne drei kleine Bretter in einer Reihe. Das Feld, das du in einem kleinen Brett wählst, schickt deinen Gegner ins entsprechende Brett; ist es gewonnen oder voll, darf er in jedem anderen spielen.
rules-k-in-a-row = { $k } oder mehr in einer Reihe gewinnen auf { $rows }x{ $cols }: waagerecht, senkrecht oder diagonal.
rules-exact-five = Genau fünf in einer Reihe gewinnen auf 15x15: waagerecht, senkrecht oder diagonal. Sechs oder mehr zählen nicht.
rules-swap2 = Eine Person setzt drei Steine: X, O, X. Die andere wählt eine Seite oder setzt zwei weitere und überlässt der ersten die Wahl. Dann zieht O, und genau fünf in einer Reihe gewinnen. Sechs oder mehr zählen nicht.
rules-renju = Fünf in einer Reihe gewinnen auf 15x15, für O auch mehr. X darf mit einem Stein nicht sechs oder mehr, zwei Vierer oder zwei offene Dreier bilden, außer es entstehen zugleich fünf.
allowed-sizes = Jede Größe geht als ROWSxCOLS:K, etwa 7x7:4, mit Seitenlängen von { $least } bis { $most } und K in einer Reihe von { $shortest } bis { $longest }, höchstens so viele, wie die längere Seite Felder hat.
small-board =
    Brett { $board ->
        [0] oben links
        [1] oben in der Mitte
        [2] oben rechts
        [3] links in der Mitte
        [4] in der Mitte
        [5] rechts in der Mitte
        [6] unten links
        [7] unten in der Mitte
       *[8] unten rechts
    } (Zeilen { $rows }, Spalten { $cols })

picture = Ein Brett mit { $rows } Zeilen und { $cols } Spalten. { $x } { $o }
picture-marks = { $mark }, nach Zeile und dann Spalten: { $cells }.
picture-won = { $before } { $mark } hat das { $board } gewonnen.
picture-none = { $mark } hat noch nicht gezogen.
picture-graph = { $board } Darunter steht eine Kurve der Gewinnchancen.

offered =
    { $variant ->
        [classic] { $other }, { $player } fordert dich zu Tic-Tac-Toe heraus!
       *[other] { $other }, { $player } fordert dich zu einer Partie { $variant } heraus!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } will Tic-Tac-Toe spielen. Alle dürfen annehmen!
       *[other] { $player } will eine Partie { $variant } spielen. Alle dürfen annehmen!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } pro Zug
terms-bank = Je { $minutes } Min., plus { $seconds } Sek. pro Zug
terms-untimed = Ohne Uhr
terms-first = { $player } beginnt
terms-first-other = wer annimmt, beginnt
terms-first-random = eine Münze entscheidet, wer beginnt
terms-rated = gewertet
terms-rated-here = gewertet, wenn hier angenommen
terms-unrated = nicht gewertet
join-with-code = Um auf einem anderen Server, in einem Direktchat oder in einem Matrix-Raum anzunehmen, nutze dort { $join }. Der Befehl beginnt auf Discord mit /ttt und auf Matrix mit !ttt.
declined = { $other } hat die Herausforderung abgelehnt, die { $player } gestellt hat.
withdrawn = { $player } hat die Herausforderung zurückgezogen.
lapsed = Die Herausforderung, die { $player } gestellt hat, ist abgelaufen: Niemand hat sie rechtzeitig angenommen.

button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-resign = Aufgeben
button-resign-confirm = Ja, aufgeben
button-other-cell = Anderes Feld
button-undo = Zug zurück
button-draw = Remis anbieten
button-hint = Tipp
button-hint-anyway = Tipp zeigen
button-easier = Leichter
button-harder = Schwerer
button-auto = Passende Stufe
button-beatable = Gegen schlagbaren Bot
button-review-last = Letzte Partie analysieren
button-open-board = Brett öffnen
button-watch = Zuschauen
button-other-game = Anderes Spiel
button-switch = Wechseln
button-take = { $mark } spielen
button-two-more = Zwei weitere setzen
button-rematch = Revanche
button-review = Analyse
button-first = Erster Zug
button-previous = Vorheriger
button-next = Nächster
button-turning-point = Wendepunkt
button-summary = Übersicht
button-next-mistake = Nächster Fehler
button-retry = Noch einmal
button-share = Teilen
button-details = Details
button-forget = Vergiss mich
button-reset = Rangliste zurücksetzen
button-back = Zurück
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Zeile { $row }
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

no-game = Du hast hier keine Partie. Starte eine mit { $start } oder { $challenge }.
game-elsewhere = Du hast hier keine Partie. Deine läuft in { $where }, und { $games } zeigt alle.
game-just-ended = Deine Partie hier ist vorbei. { $result } Starte eine neue mit { $start } oder { $challenge }.
they-have-no-game = { $player } hat in diesem Kanal keine Partie. { $games } zeigt die Partien einer Person.
unknown-game = Ich finde hier für dich keine beendete Partie mit dieser ID. { $games } zeigt die IDs.
nothing-to-undo = Du hast keinen Zug gemacht, den du zurücknehmen könntest.
no-draw-with-bot = Ich nehme kein Unentschieden an. Spiel weiter, nimm mit { $undo } einen Zug zurück oder gib mit { $resign } auf.
offer-still-open = Du hast schon gefragt. Warte, bis dein Gegner antwortet oder zieht.
too-many-offers = Du hast in dieser Partie das Limit an nicht angenommenen Angeboten erreicht ({ $most }). Spiel weiter.
no-offer = Kein Angebot wartet auf eine Antwort. Spiel weiter.
game-gone = Diese Partie oder Herausforderung ist nicht mehr offen. Starte eine neue mit { $start } oder { $challenge }.
unknown-button = Diesen Button kenne ich nicht. { $board } zeigt deine Partie, { $start } startet eine neue.
not-your-game = Das ist nicht deine Partie. Starte deine eigene mit { $start }.
not-your-turn = Du bist nicht am Zug. Warte, bis dein Gegner gezogen hat.
choose-first = Triff zuerst eine Wahl, die das Brett anbietet. { $board } zeigt es noch einmal.
nothing-to-choose = Gerade gibt es keine Seite zu wählen. Spiel weiter.
game-over = Diese Partie ist vorbei. Starte eine neue mit { $start }.
off-board = Das liegt außerhalb des Bretts. Wähle eine Zeile von 0 bis { $last-row } und eine Spalte von 0 bis { $last-col }.
off-board-letters = Das liegt außerhalb des Bretts. Wähle eine Spalte von a bis { $last-col } und eine Zeile von 1 bis { $last-row }.
off-board-column = Das liegt außerhalb des Bretts. Wähle eine Spalte von 1 bis { $last-col }.
taken = { $cell } ist schon besetzt. Wähle ein leeres Feld.
full-column = Spalte { $cell } ist voll. Wähle eine andere.
disc-falls = Ein Stein fällt ins unterste freie Feld. Gib also nur die Zahl unter seiner Spalte an, etwa { $move }.
forbidden-double-three = { $cell } ist für X verboten, weil zwei offene Dreier zugleich entstünden. Wähle ein anderes Feld.
forbidden-double-four = { $cell } ist für X verboten, weil zwei Vierer zugleich entstünden. Wähle ein anderes Feld.
forbidden-overline = { $cell } ist für X verboten, weil mehr als fünf in einer Reihe entstünden. Wähle ein anderes Feld.
wrong-board = Das ist das falsche Brett. Spiel im { $board }.
closed-board = Dieses Brett ist schon gewonnen oder voll. Spiel in einem, das noch offen ist.
challenged-self = Du kannst dich nicht selbst herausfordern. Wähle jemand anderen oder spiel mit { $start } gegen mich.
challenged-bot = Bots können keine Herausforderung annehmen. Wähle einen Menschen oder spiel mit { $start } gegen mich.
nobody-to-challenge = Niemand sonst sieht diesen Chat. Fordere jemanden auf einem Server heraus oder spiel mit { $start } gegen mich.
replies-are-hidden = Hier zeigt Discord meine Antworten nur dir, also könnte niemand annehmen. Fordere jemanden dort heraus, wo ich hinzugefügt wurde, oder spiel mit { $start } gegen mich.
challenge-still-open = Deine Herausforderung ist noch offen. Warte auf eine Antwort; falls die Nachricht dazu weg ist, nutze { $board }.
not-your-challenge = Diese Herausforderung gilt jemand anderem. Starte deine eigene mit { $challenge }.
own-challenge = Du kannst deine eigene Herausforderung nicht annehmen. Warte auf eine Antwort oder zieh sie zurück.
not-the-challenger = Nur wer eine Herausforderung gestellt hat, kann sie zurückziehen. Du kannst sie ablaufen lassen.
challenge-closed = Diese Herausforderung ist nicht mehr offen. Starte deine eigene mit { $challenge }.
rematch-already-asked = Du hast schon um eine Revanche gebeten. Warte, bis dein Gegner mit { $rematch } antwortet.
you-are-playing = Du hast hier schon eine Partie. Spiel sie erst zu Ende oder nutze { $resign }; { $board } zeigt sie.
they-are-playing = { $player } spielt hier gerade eine andere Partie. Versuch es danach noch einmal oder nutze einen anderen Kanal.
you-have-too-many-games = Du hast das Limit an offenen Partien und Herausforderungen erreicht ({ $most }). Beende erst eine oder gib eine auf.
they-have-too-many-games = { $player } hat zu viele offene Partien. Versuch es noch einmal, wenn eine davon vorbei ist.
remote-opponent-is-busy = Dein Gegner ist mit anderen Partien beschäftigt. Versuch es noch einmal, wenn eine davon vorbei ist.
unknown-code = Keine offene Herausforderung hat diesen Code: Vielleicht ist er vertippt, schon benutzt oder abgelaufen. Bitte um einen neuen oder erstelle deinen eigenen mit { $anywhere }.
cannot-post-here = Ich kann hier nicht von mir aus schreiben und könnte die Züge deines Gegners deshalb nicht zeigen. Versuch es in einem Kanal, den ich sehen kann, oder im Direktchat mit mir.
no-challenge = Hier wartet keine Herausforderung auf dich. Starte deine eigene mit { $challenge }.
takes-no-challenges = { $player } hat Herausforderungen ausgeschaltet. Lass den Gegner weg, dann dürfen alle annehmen.
they-declined = { $player } hat gerade eine Herausforderung von dir abgelehnt. Versuch es in { $left } noch einmal oder lass dich von dieser Person herausfordern.
too-many-challenges = Du hast { $most } Personen herausgefordert, die noch nicht geantwortet haben. Warte auf sie oder lass den Gegner weg, dann dürfen alle annehmen.
they-may-not-play = { $player } darf hier nicht spielen. Wähle jemand anderen.
banned = Die Verwaltung hier hat dich fürs Spielen gesperrt. Frag dort nach.
nothing-to-void = Diese Partie hat keine Wertung geändert, die noch gilt, also gibt es nichts zurückzunehmen.
own-result = Du spielst dort selbst mit und kannst das deshalb nicht entscheiden. Frag jemand anderen aus der Verwaltung.
no-finished-game = Du hast hier noch keine Partie beendet. Spiel erst eine zu Ende oder starte eine mit { $start }.
nothing-to-explain = Ich habe hier noch keinen Zug gegen dich gemacht. Spiel mit { $start } gegen mich und frag dann noch einmal.
only-set-up = Die bisherigen Züge haben die Partie nur aufgebaut. Frag nach meinem nächsten Zug noch einmal.
hints-are-off = Tipps sind hier ausgeschaltet. Nach der Partie bewertet { $review } jeden Zug.
no-help-in-rated-game = Diese Stellung stammt aus einer gewerteten Partie, die du gerade spielst. Bis sie endet, gebe ich dazu weder Zug noch Rat.
no-advice-in-rated-game = Du spielst gerade eine gewertete Partie { $variant }. Bis sie endet, gebe ich zu diesem Brett keinen Rat.
illegal-in-list = Zug { $number } ist in { $variant } nicht möglich. { $why }
after-the-end = Er kommt nach dem Ende der Partie.
nothing-to-retry = Diese Partie hat keinen solchen Zug zum Wiederholen. { $review } nennt ihre Fehler.
bots-have-no-record = Bots haben keine Statistik. Wähle einen Menschen – oder niemanden, um deine eigene zu sehen.
not-a-person = Das ist ein Bot. Wähle einen Menschen.
not-in-this-channel = In diesem Kanal spiele ich nicht. Versuch es hier: { $channels }
not-with-your-roles = Um hier zu spielen, brauchst du eine dieser Rollen: { $roles }
cooling-down = Hier gilt eine Wartezeit zwischen Partien. Versuch es in { $left } noch einmal.
no-web-board = Der Betreiber dieses Bots hat das Web-Brett nicht eingerichtet, darum wird hier im Chat gespielt.
sign-in-again = Ich kann nicht bestätigen, dass du dort spielen darfst. Gib in dem Kanal { $web } ein und öffne den neuen Link.
link-is-spent = Dieser Link wurde schon benutzt oder ist abgelaufen. Für einen neuen drücke in deinem Chat „Brett öffnen“ oder gib dort { $web } ein.
left-the-lobby = Das ist nicht mehr offen. { $lobby } zeigt, was offen ist.
only-in-a-server = Das geht nur auf einem Server oder in einem Raum, zu dem ich hinzugefügt wurde.
only-for-managers = Das können nur die, die diesen Server oder Raum verwalten. Frag jemanden von ihnen.
list-full = Diese Liste ist voll (Maximum: { $most }). Entferne erst etwas daraus.
not-listed = Das steht nicht auf der Liste. { $view } zeigt, was darauf steht.
same-emoji = X, O und das leere Feld müssen verschieden aussehen. Wähle ein anderes Emoji.
too-fast = Das war zu schnell. Warte kurz und versuch es dann noch einmal.
flooding = In diesem Chat wurden gerade viele Listen gezeigt. Warte kurz und versuch es dann noch einmal.
overloaded = Ich bin gerade ausgelastet. Bitte versuch es gleich noch einmal.
apology = Tut mir leid, bei mir ist etwas schiefgelaufen. Bitte versuch es noch einmal.

too-long = Diese Zeile ist zu lang. Ein Befehl hat höchstens { $most } Zeichen.
unknown-command = Den Befehl { $given } kenne ich nicht. Ein Zug sieht so aus: { $move }; { $help } zeigt den Rest.
unknown-setting = Die Einstellung { $given } kenne ich nicht. { $help } zeigt alle.
missing-option = Für { $option } fehlt ein Wert. Ergänze ihn und versuch es noch einmal.
missing-choice = Für { $option } fehlt ein Wert. Zur Wahl stehen: { $choices }.
not-a-move-number = { $given } ist nicht die Nummer eines Zugs. Versuch es mit { $review }.
not-a-time = { $given } ist keine Dauer von 1s bis 30d. Schreib etwa 90s, 15m oder 2h, oder off oder default.
not-a-clock = { $given } ist keine Bedenkzeit. Gib eine Dauer pro Zug von 5s bis 30d an, etwa 30s oder 2d, oder Minuten für die Partie plus Sekunden pro Zug, etwa 5+3.
not-a-cell = { $given } ist kein Feld. Gib eine Zeile und eine Spalte an, etwa 1 1, oder einen Buchstaben und eine Zahl, etwa b2.
not-a-code = { $given } ist kein Code. Kopiere die zehn Buchstaben und Ziffern aus der Herausforderung.
not-a-record = Ich kann diese SGF-Aufzeichnung nicht lesen. Gib stattdessen die Züge an, etwa h8 i9 j10.
not-an-emoji = { $given } ist kein einzelnes Emoji. Wähle eins aus dem Emoji-Menü.
half-a-move = Gib eine Zeile und eine Spalte an, mit einem Leerzeichen dazwischen: { $move }.
not-a-number = Der Wert für { $option } muss eine ganze Zahl sein, nicht { $given }. Ein Zug sieht so aus: { $move }.
not-a-variant = { $given } ist kein Spiel, das ich kenne. Zur Wahl stehen: { $choices }. { $sizes }
not-a-choice = { $given } ist kein gültiger Wert für { $option }. Zur Wahl stehen: { $choices }.
unexpected = { $given } habe ich dort nicht erwartet. Nutze { $usage }.
unexpected-choice = { $given } habe ich dort nicht erwartet. Nutze { $usage }, mit höchstens einem Wort pro Angabe. Die Werte sind: { $choices }.

help-rules = Setzt abwechselnd euer Zeichen. X beginnt.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Varianten: { $variants }. Stufen: { $levels }. { $rules } erklärt jedes Spiel.
help-coach = Zum Beispiel: { $analyze }. Eine Gewinnchance ist eine Schätzung, in der ein Unentschieden als halber Sieg zählt.
help-levels =
    Der Bot hat zehn Stufen. Wähle zu Beginn eine, etwa mit { $start }. Vier haben Namen:
    • easy (1) übersieht oft, dass du gleich gewinnst.
    • medium (4) sieht deine Drohungen meistens, tappt aber in Fallen.
    • hard (7) blockt immer und rechnet einige Züge voraus.
    • expert (10) ist die volle Engine und verliert in classic nie.
    Mit auto folgt die Stufe deinen Ergebnissen in jeder Spielart, sodass du etwa die Hälfte gewinnst.
    { $stats } zeigt die höchste Stufe, die du ohne Tipp und ohne Rücknahme geschlagen hast.

command = Tic-Tac-Toe gegen den Bot oder einen Menschen spielen
command-start = Eine Partie gegen den Bot starten
command-challenge = Eine Person oder alle herausfordern
command-join = Eine Herausforderung von einem anderen Server oder Chat per Code annehmen
command-move = Dein Zeichen setzen; Zeilen und Spalten zählen ab 0, von oben links
command-board = Deine Partie erneut anzeigen
command-resign = Deine Partie aufgeben oder deine Herausforderung zurückziehen
command-play = Dein Zeichen auf ein Feld wie b2 oder in eine Spalte wie 4 setzen
command-undo = Deinen letzten Zug zurücknehmen; ein Mensch muss zustimmen
command-draw = Ein Unentschieden anbieten oder annehmen
command-lobby = Offene Herausforderungen, laufende Partien und Turniere finden
command-web = Deinen Link zum Web-Brett holen
command-games = Deine laufenden und beendeten Partien anzeigen
command-notify = Festlegen, wo du erfährst, dass du am Zug bist
command-accept = Eine Herausforderung annehmen
command-decline = Eine Herausforderung ablehnen
command-rematch = Deine letzte Partie mit getauschten Seiten wiederholen
command-hint = Einen guten Zug samt Begründung erhalten
command-explain = Sehen, wie der Bot seinen letzten Zug gewählt hat
command-review = Jeden Zug deiner letzten Partie bewerten
command-analyze = Die besten Züge in einer beliebigen Stellung zeigen
command-export = Eine Partie als Zugfolge, SGF-Datei und nummeriertes Bild erhalten
command-choose = In einer Swap2-Eröffnung eine Seite wählen oder zwei weitere Steine setzen
command-stats = Siege, Unentschieden, Niederlagen und Serien anzeigen
command-leaderboard = Die Spieler mit der höchsten Wertung hier anzeigen
command-challenges = Festlegen, ob andere dich herausfordern dürfen
command-forget = Deine Daten löschen
command-help = Die Spielanleitung anzeigen

command-admin = Tic-Tac-Toe für diese Community einrichten
command-admin-view = Alle Einstellungen anzeigen
command-admin-channels = Einschränken, in welchen Kanälen Partien starten dürfen; Threads folgen ihrem Kanal
command-admin-roles = Einschränken, welche Rollen spielen dürfen
command-admin-cooldown = Die Wartezeit pro Person zwischen zwei Partiestarts festlegen
command-admin-variant = Die Standardvariante festlegen
command-admin-level = Die Standardstufe des Bots festlegen
command-admin-timeout = Festlegen, wie lange ein Zug dauern darf
command-admin-marks = Emojis statt X und O auf die Buttons setzen
command-admin-language = Die Sprache gemeinsamer Bretter festlegen
command-admin-hints = Tipps ein- oder ausschalten
command-admin-notation = Festlegen, wie Bretter beschriftet und Felder benannt werden
command-admin-ban = Jemanden für Spiel und Rangliste hier sperren oder entsperren
command-admin-void = Die Wertungsänderungen einer Partie zurücknehmen
command-admin-reset-leaderboard = Alle Wertungen hier löschen

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 oder eine Größe wie 7x7:4
option-level = Wie gut der Bot spielt, von 1 bis 10; auto passt sich dir an
option-first = Wer beginnt (Standard: me)
option-opponent = Gegen wen du spielst; ohne Angabe dürfen alle annehmen
option-anywhere = on liefert einen Code zum Annehmen von jedem Server, Direktchat oder Matrix-Raum aus
option-clock = Eine Dauer pro Zug wie 30s oder 2d, oder Minuten plus Sekunden pro Zug wie 5+3
option-rated = off lässt die Wertungen, wie sie sind
option-cell = Ein Feld wie b2 oder 1 1, oder bei Vier gewinnt eine Spalte wie 4
option-side = x oder o wählt diese Seite, more setzt zwei weitere Steine
option-where = channel für den Kanal, dm für eine Direktnachricht oder off
option-game = Eine beendete Partie: eine deiner letzten oder ihre ID
option-page = Die Seite, die du sehen willst, ab 1
option-whose-board = Wessen Partie du sehen willst
option-whose-games = Wessen Partien du sehen willst
option-whom-to-block = Eine Person, die du blockierst oder zulässt; ohne Angabe gilt es für alle
option-whom-to-ban = Die Person, die gesperrt oder entsperrt wird
option-ban-action = add sperrt die Person, remove entsperrt sie
option-code = Der Code, der in der Herausforderung steht
option-row = Die Zeile, ab 0 von oben
option-col = Die Spalte, ab 0 von links
option-move = Die Nummer des Zugs, den du sehen willst; ohne Angabe die Übersicht
option-moves = Die bisherigen Züge, X zuerst, etwa h8 i9 j10 oder 1,1 0,2
option-player = Wessen Statistik du sehen willst, samt deiner gegen diese Person
option-web-action = open gibt dir einen Link (Standard); sign-out meldet dich überall ab
option-reset-marks = reset bringt X und O zurück
option-switch = on oder off
option-topic = Welche Seite du sehen willst
option-action = add fügt hinzu, remove entfernt, clear leert die Liste und erlaubt alle
option-channel = Der Kanal oder die Kategorie zum Hinzufügen oder Entfernen
option-role = Die Rolle, die hinzugefügt oder entfernt wird
option-time = Eine Dauer wie 90s, 15m oder 2h, oder off oder default
option-language = Die Sprache; auto folgt der des Servers
option-notation = numbers benennt ein Feld wie 1 1, letters wie b2
option-x = Das Emoji für X
option-o = Das Emoji für O
option-empty = Das Emoji für ein leeres Feld

tally = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
stats = { $player } – alle Partien: { $tally }
stats-none = { $player } hat noch keine Partie beendet. { $start } startet eine.
stats-against-bot =
    • { $variant } gegen den Bot ({ $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
        [expert] Experte
       *[other] { $level }
    }): { $tally }
stats-against-people = • { $variant } gegen Menschen: { $tally }
stats-with-streak = { $record } · Siegesserie { $streak }, Rekord { $best }
stats-best-wins = Höchste ohne Hilfe geschlagene Stufe: { $wins }
stats-head-to-head = { $player } vs. { $other }: { $tally }
games = { $player } – Partien
games-none = { $player } hat keine Partien zum Anzeigen. { $start } startet eine.
games-to-move = • Am Zug: { $variant } vs. { $other } · { $where }
games-waiting = • Wartet: { $variant } vs. { $other } · { $where }
games-more = • Weitere laufende Partien: { $count }
games-won = • Gewonnen: { $variant } vs. { $other } · { $id }
games-drawn = • Unentschieden: { $variant } vs. { $other } · { $id }
games-lost = • Verloren: { $variant } vs. { $other } · { $id }
recent-game = { $result }: { $variant } vs. { $other } · { $time } her
games-review = { $review } mit einer ID bewertet die Züge dieser Partie.
watching = Das ist eine Kopie. Die Partie findest du hier: { $where }
export-moves = Züge: { $moves }
leaderboard = Die Rangliste für { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Dein Platz: { $entry }
leaderboard-page = Seite { $page }
leaderboard-unplaced = Du hast noch keinen Platz: Beende hier eine gewertete Partie dieser Variante gegen einen Menschen.
leaderboard-provisional = Eine Wertung mit ? steht unter den anderen, bis die Person gegen { $count } verschiedene Gegner gespielt hat.
leaderboard-empty = Hier hat noch niemand eine Wertung in { $variant }. Spiel mit { $challenge } gegen einen Menschen.
rated = Wertungen: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Nicht gewertet, weil die Spieler in verschiedenen Chats waren.
unrated-casual = Nicht gewertet, wie in der Herausforderung angegeben.
unrated-voided = Nicht gewertet: Die Verwaltung hat die Wertungsänderungen dieser Partie zurückgenommen.
hint-confirm = Diese Partie wird gewertet. Mit einem Tipp bringt sie dir keine Punkte, und eine Niederlage zählt trotzdem. Dein Gegner erfährt davon und kann keine Punkte verlieren.

lobby-empty = Gerade spielt oder wartet niemand. Such mit { $challenge } eine Partie oder spiel mit { $start } gegen den Bot.
lobby-challenges = Offene Herausforderungen:
lobby-games = Laufende Partien:
lobby-tournaments = Turniere:
lobby-numbered = { $number }. { $text }
lobby-own = Von dir: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Weitere, nicht gezeigt: { $count }
lobby-begun = Deine Partie hat begonnen: { $where }
lobby-held-in = Gespielt wird in { $where }.

sign-in-link = Dein Link zum Web-Brett: { $link }
sign-in-terms = Er meldet einen Browser in deinem Namen an, also behalte ihn für dich. Er funktioniert einmal und gilt { $link-time } lang. Der Browser bleibt { $session-time } lang angemeldet, oder bis du { $sign-out } nutzt.
signed-out = Du bist in allen Browsern abgemeldet, und deine unbenutzten Links gelten nicht mehr.
watch-on-the-web = Live zuschauen: { $link }

settings = Die Einstellungen hier:
settings-change = { $help } zeigt, wie man sie ändert.
settings-changed = Ich habe diese Einstellung geändert:
settings-unchanged = Diese Einstellung ist unverändert:
setting-banned = • Fürs Spielen gesperrt: { $count }
ban-added = { $player } kann hier nicht mehr spielen, hat alle laufenden Partien hier aufgegeben und steht nicht mehr in der Rangliste.
ban-removed = { $player } darf hier wieder spielen und hat die eigenen Wertungen zurück.
voided = Ich habe die Wertungsänderungen dieser Partie zurückgenommen: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Dieser Server hat meine Befehle, aber nicht den Bot. Darum kann ich nicht erinnern, keinen Zeitablauf anzeigen und keine alten Bretter entfernen. Wer den Server verwaltet, kann ihn hinzufügen: { $link }
setting-on = an
setting-off = aus
setting-all = alle
setting-defaults = • Standardspiel: { $variant }, auf Stufe { $level }
setting-timeout = • Zeitlimit pro Zug: { $value }
setting-cooldown = • Wartezeit zwischen Partien: { $value }
setting-hints = • Tipps: { $value }
setting-notation = • Notation: { $value }
setting-language = • Sprache: { $value }
setting-language-auto = • Sprache: automatisch
setting-channels = • Kanäle: { $value }
setting-roles = • Rollen: { $value }
setting-marks = • Buttons: { $x } für X, { $o } für O und { $empty } für ein leeres Feld
reset-confirm = Das löscht hier die Wertungen dieser Saison, in allen Varianten, und lässt sich nicht rückgängig machen. Die persönlichen Statistiken bleiben.
reset-done = Die Rangliste ist wieder leer.
challenges-on = Andere können dich herausfordern.
challenges-off = Jetzt kann dich niemand mehr herausfordern, in keiner Community. { $undo } schaltet das wieder ein.
challenges-on-for = { $player } kann dich herausfordern.
challenges-off-for = { $player } kann dich nicht mehr herausfordern, in keiner Community.
notify-channel = Ich sage dir im Kanal der Partie Bescheid, wenn du am Zug bist.
notify-dm = Ich sage dir per Direktnachricht Bescheid, wenn du am Zug bist. Erreiche ich dich dort nicht, nutze ich den Kanal der Partie.
notify-off = Ich sage dir nicht Bescheid, wenn du am Zug bist. Deine Uhr läuft trotzdem, und { $games } zeigt deine Partien.
forget-confirm = Damit gibst du deine laufenden Partien auf und löschst deine Partien, Aufgaben, Statistiken, Wertungen und Einstellungen in allen Communitys. Deine Gegner behalten ihre Ergebnisse, ohne deinen Namen. Das lässt sich nicht rückgängig machen.
forget-done = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.

worth-win-in =
    { $plies ->
        [1] Bewiesen: Mit { $cell } gewinnt { $winner } die Partie.
        [one] Bewiesen: Mit { $cell } kann { $winner } den Sieg in { $plies } Zug erzwingen, beide Seiten gezählt.
       *[other] Bewiesen: Mit { $cell } kann { $winner } den Sieg in { $plies } Zügen erzwingen, beide Seiten gezählt.
    }
worth-win = Bewiesen: Mit { $cell } kann { $winner } den Sieg erzwingen.
worth-draw = Bewiesen: Mit { $cell } endet die Partie bei bestem Spiel unentschieden.
worth-unknown = Wozu { $cell } führt, ist nicht bekannt.
chances = Gewinnchancen: X etwa { $x }, O etwa { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Der Zug vervollständigt eine Reihe und gewinnt.
reason-only-move = Es ist der einzige verbliebene Zug.
reason-blocks = Der Zug blockiert { $other }, denn dort hätte { $other } gewinnen können.
reason-forks = Der Zug ist eine Gabel: { $mark } droht an mehreren Stellen zu gewinnen ({ $cells }), und { $other } kann nicht alle abwehren.
reason-stops-fork = Der Zug verhindert eine Gabel: { $other } hätte mit { $cell } zwei Drohungen zugleich aufstellen können.
reason-threatens = Der Zug droht mit dem Sieg auf { $cell }.
reason-prepares-fork = Der Zug bereitet eine Gabel vor: Ohne Gegenwehr stellt { $mark } mit { $cell } zwei Drohungen zugleich auf.
reason-wins-board = Der Zug gewinnt ein kleines Brett.
reason-sends = Der Zug schickt { $other } ins { $board }.
reason-frees = Der Zug lässt { $other } in jedem offenen Brett spielen.
reason-sends-to-win = Der Zug schickt { $other } ins { $board }, und { $other } kann dieses Brett gewinnen.
reason-blocks-board = Der Zug hindert { $other } daran, dieses kleine Brett mit diesem Feld zu gewinnen.
reason-threatens-board = Der Zug droht, dieses kleine Brett zu gewinnen.
reason-still-loses = Aber { $other } kann jetzt sofort gewinnen, mit { $cell }.
reason-leaves-win = Der Zug lässt { $other } sofort gewinnen, mit { $cell }.
reason-open-four = Der Zug bildet einen offenen Vierer: vier in einer Reihe, beide Enden frei. { $other } kann nicht beide blocken.
reason-four = Der Zug bildet einen Vierer: { $mark } droht mit { $cell } fünf in einer Reihe, also muss { $other } dort blocken.
reason-four-three = Der Zug ist eine Doppeldrohung: ein Vierer, den { $other } auf { $cell } blocken muss, und ein offener Dreier auf einer anderen Linie.
reason-double-three = Der Zug ist eine Doppeldrohung: zwei offene Dreier, und ein Stein kann nicht beide blocken.
reason-open-three = Der Zug bildet einen offenen Dreier: Ein weiterer Stein ergäbe einen Vierer, der nicht zu blocken ist.
reason-open-two = Der Zug bildet einen offenen Zweier: zwei Steine auf einer Linie, mit Platz an beiden Enden.
reason-blocks-four = Der Zug blockt einen Vierer: { $other } hätte hier fünf in einer Reihe gehabt.
reason-blocks-three = Der Zug blockt einen offenen Dreier, aus dem { $other } einen nicht zu blockenden Vierer hätte machen können.
reason-stops-double = Der Zug nimmt das Feld, auf dem { $other } eine Doppeldrohung auf zwei Linien hätte aufstellen können.
reason-stops-three = Der Zug nimmt ein Feld, auf dem { $other } einen offenen Dreier hätte bilden können: drei Steine auf einer Linie, mit Platz an beiden Enden.
reason-quiet = Es ist ein stiller Zug, der noch nichts droht.
reason-forces-forbidden = Der Zug bildet einen Vierer, den { $other } nicht blocken kann, weil { $cell } für { $other } verboten ist.
reason-stacks-threats = Der Zug stellt in Spalte { $cell } zwei Drohungen direkt übereinander auf: Blockt { $other } die erste, gewinnt { $mark } mit der zweiten.
reason-later-threat = Der Zug stellt eine Drohung für später auf: { $mark } würde in Zeile { $row } von Spalte { $cell } gewinnen, also darf { $other } nicht direkt darunter spielen.
reason-odd-threat = Der Zug stellt eine Drohung in Zeile { $row } von Spalte { $cell } auf, also darf { $other } nicht direkt darunter spielen. Ungerade Zeilen sind gut für { $mark }, denn { $mark } bekommt sie meist, wenn sich das Brett füllt.
reason-even-threat = Der Zug stellt eine Drohung in Zeile { $row } von Spalte { $cell } auf, also darf { $other } nicht direkt darunter spielen. Gerade Zeilen sind gut für { $mark }, denn { $mark } bekommt sie meist, wenn sich das Brett füllt.
reason-gives-up-threat = Der Stein landet direkt unter der eigenen Drohung in Spalte { $cell }, also muss { $other } sie jetzt blocken.
reason-leaves-win-above = Der Zug lässt { $other } in Spalte { $cell } direkt darüber spielen und gewinnen.
reason-lines = Offene Reihen, die er für { $mark } ausbaut: { $own }. Reihen, die er für { $other } sperrt: { $theirs }.

chart = Leere Felder zeigen das Ergebnis für { $mark } bei bestem Spiel: +3 gewinnt in 3 Zügen (beide Seiten gezählt), -2 verliert in 2, = ist unentschieden.
chart-columns = Jede Spalte zeigt das Ergebnis für { $mark } bei bestem Spiel: +3 gewinnt in 3 Zügen (beide Seiten gezählt), -2 verliert in 2, = ist unentschieden.
chart-gaps = Ein bloßes + oder - ist bewiesen, die Zahl der Züge aber nicht; ? ist nicht bewiesen.
pointer = Auf dem Brett ist { $cell } mit ! markiert.

hint = Tipp für { $mark }: Spiel { $cell }.
hint-only-draw = Bewiesen: Nur dieser Zug hält das Unentschieden. Jeder andere verliert.
hint-lost = Bewiesen: { $other } kann den Sieg erzwingen, egal was du spielst. Hoff also auf einen Patzer.
hint-unproven = Das Ergebnis ist nicht bewiesen, dieser Zug ist also eine Schätzung der Engine.
hint-take = Tipp: { $mark } scheint die bessere Seite zu sein.
hint-level-stones = Tipp: So bleibt die Eröffnung etwa ausgeglichen: { $cells }.

explain = Warum der Bot ({ $mark }) { $cell } gespielt hat:
explain-mistake = Das war ein Fehler: Es ist bewiesen, dass { $cell } besser ist.
explain-doubtful = Das war wahrscheinlich ein Fehler: { $cell } sieht besser aus.
explain-slight = Auf den zweiten Blick schneidet { $cell } besser ab.
explain-varies = Auf { $level } sucht der Bot nicht den allerbesten Zug und wechselt ab.
explain-own-search = Der Bot hat mit einer eigenen Suche gewählt und nimmt unter fast gleich guten Zügen nicht immer den obersten.
explain-others = Andere Züge, jeweils mit der Gewinnchance für { $mark } danach:
workings = Wie der Bot ({ $mark }) { $cell } gefunden hat:
explain-on-purpose = Auf Stufe { $level } macht der Bot absichtlich Fehler, indem er nicht immer weit genug vorausschaut.
explain-hurried = Das hat der Bot in der verfügbaren Zeit nicht gesehen.
explain-line = Erwartete Zugfolge: { $moves }
explain-nodes = Besuchte Stellungen bei der Suche bis zum Ende: reines Minimax { $minimax }, Alpha-Beta { $alpha-beta }, die volle Engine { $engine }.
explain-nodes-to-depth = Besuchte Stellungen bei der Suche bis Tiefe { $depth }: reines Minimax { $minimax }, Alpha-Beta { $alpha-beta }, die volle Engine { $engine }.
explain-table = Hier sucht die volle Engine nicht: Sie schlägt diese Stellungen in einer Tabelle nach, die bis zum Ende reicht.
explain-tree = Im Bild der Suche ist die Zugfolge des Bots golden. +1 ist ein Sieg für { $mark }, 0 ein Unentschieden, −1 eine Niederlage, ≈ unbewiesen. Von unten nach oben wählt MIN ({ $other }) den niedrigsten Wert und MAX ({ $mark }) den höchsten. ≤ heißt „höchstens“: Eine Antwort zeigt schon, dass ein Zug nicht besser ist, also überspringt ✂ den Rest. Stapel zählen nicht gezeichnete Züge.
picture-tree = Ein Suchbaum: oben die Stellung, darunter einige Züge und zu jedem eine Antwort. Die Züge und ihre Werte: { $moves }.

method-classic = Gewählt per Alpha-Beta-Suche bis zum Partieende. Unter gleich guten Zügen nimmt der Bot normalerweise aus einer Tabelle einen, der oft falsch beantwortet wird.
method-short-sighted = Gewählt per Alpha-Beta-Suche, die auf Stufe { $level } oft nach wenigen Zügen abbricht.
method-retrograde = Gewählt aus einer Tabelle aller Anordnungen, rückwärts berechnet aus den beendeten Partien.
method-solver = Gewählt von einem exakten Löser. Unter Zügen, die zum Unentschieden führen, oder ohne rechtzeitigen Beweis entscheidet eine Alpha-Beta-Suche über Reihenmuster.
method-book = Gewählt aus einem Eröffnungsbuch oder, nach der Eröffnung, von einem exakten Löser: per Alpha-Beta-Suche bis zum Partieende.
method-lines = Gewählt per Hauptvariantensuche, einer Form von Alpha-Beta, über Reihenmuster und Drohungen.
method-at-sight = Gewählt nach einem Blick auf die Reihen: Auf Stufe { $level } sucht der Bot nicht.
method-ultimate = Gewählt per Hauptvariantensuche, einer Form von Alpha-Beta, mit einer gelernten Bewertung jeder Stellung.
method-glimpse = Gewählt per kurzer Alpha-Beta-Suche: Auf Stufe { $level } schaut der Bot nur wenig voraus und kann Züge übersehen.

review =
    { $count ->
        [one] Analyse von { $count } Zug
       *[other] Analyse von { $count } Zügen
    }
review-step = Zug { $number } von { $count }: { $mark } hat { $cell } gespielt.
review-turn = Das Ergebnis änderte sich in Zug { $number }, als { $mark } { $cell } spielte.
review-likely-turn = Die Partie kippte wahrscheinlich in Zug { $number }, als { $mark } { $cell } spielte. Das ist eine Schätzung.
review-decided = Die Partie entschied sich in Zug { $number }, als { $mark } { $cell } spielte.
review-costliest = Der teuerste Fehler von { $mark } kam früher, in Zug { $number } ({ $cell }).
review-flawless = Bewiesen: Kein Zug hat das Ergebnis bei bestem Spiel geändert.
review-no-turn = Es wurde kein Zug gefunden, der das Ergebnis geändert hat, aber nicht alle sind bewiesen.
review-empty = Es wurde kein Zug gespielt, also gibt es nichts zu bewerten.
review-better = Besser war { $cell }, auf dem Brett mit ! markiert.
review-try = Wahrscheinlich besser war { $cell }, auf dem Brett mit ! markiert.
review-fell = Die Gewinnchance für { $mark } fiel von etwa { $from } auf { $to }.
review-win-drawn = { $winner } kann jetzt den Sieg erzwingen. Die Zahlen auf dem Brett zeigen einen Weg, und { $winner } spielt die ungeraden.
review-win-written = Ein Weg zum Sieg für { $winner }: { $moves }
review-mistakes = Fehler von { $mark }, nach Zugnummer: { $moves }
review-no-mistakes = Von { $mark } wurde kein Fehler gefunden.
review-graph = Die Kurve zeigt die Gewinnchancen nach jedem Zug: Oben ist gut für X, unten für O. Jeder Punkt ist ein Fehler.
review-bars = Die Gewinnchance für X, vom ersten bis zum letzten Zug: { $bars }

grade-sound = Kein Zug hatte ein besseres Ergebnis.
grade-slow = Der Zug gewinnt noch, aber es ging schneller.
grade-missed-win = Der Zug verschenkt einen Sieg.
grade-losing = Der Zug verliert eine Partie, die zu retten war.
grade-hasty = Der Zug verliert schnell; ein anderer hätte viel länger standgehalten.
grade-already-lost = Gegen bestes Spiel verliert hier jeder Zug.
grade-plausible = Der Zug sieht gut aus, das ist aber eine Schätzung.
grade-doubtful = Der Zug sieht nach einem Fehler aus, das ist aber eine Schätzung.
grade-unexamined = Die Zeit hat nicht gereicht, um diesen Zug zu bewerten.
grade-opening = Dieser Zug hat die Partie nur aufgebaut und wird nicht bewertet.

analysis-won = { $mark } hat gewonnen.
analysis-wins =
    { $plies ->
        [1] { $mark } ist am Zug und gewinnt sofort.
        [one] { $mark } ist am Zug und gewinnt in { $plies } Zug, beide Seiten gezählt.
       *[other] { $mark } ist am Zug und gewinnt in { $plies } Zügen, beide Seiten gezählt.
    }
analysis-can-win = { $mark } ist am Zug und kann den Sieg erzwingen.
analysis-must-lose = { $mark } ist am Zug und verliert gegen bestes Spiel.
analysis-unknown = { $mark } ist am Zug. Das Ergebnis ist nicht bewiesen, der beste Zug ist also eine Schätzung.
analysis-draws = { $mark } ist am Zug. Bei bestem Spiel endet es unentschieden.
analysis-loses = { $mark } ist am Zug und verliert in { $plies } Zügen, beide Seiten gezählt.
analysis-level = Auf Stufe { $level } spielt der Bot { $cell }.
analysis-best =
    { $count ->
        [one] Bester Zug: { $moves }
       *[other] Beste Züge: { $moves }
    }
analysis-nodes = Durchsuchte Stellungen: { $nodes }
assessment = Analyse dieser Stellung in { $variant }
assessment-to-move = { $mark } ist am Zug.
assessment-candidates = Die besten Züge, jeweils mit der Gewinnchance für { $mark } danach:
assessment-guess = Ich habe diese Züge als { $variant } gelesen. Nenne ein anderes Spiel so: { $analyze }.

puzzle-daily = Tagesaufgabe  ·  { $date }  ·  { $variant }
puzzle-practice = Aufgabe { $number }  ·  { $variant }  ·  Wertung { $rating }
puzzle-last-move = { $other } hat gerade { $cell } gespielt.
puzzle-task =
    { $count ->
        [one] { $mark } ist am Zug und gewinnt mit diesem Zug.
       *[other] { $mark } ist am Zug und gewinnt in { $count } eigenen Zügen.
    }
puzzle-order = Die Zeichen verschwinden in dieser Reihenfolge. X: { $x }. O: { $o }.
puzzle-right = Richtig! { $other } antwortet mit { $cell }.
puzzle-wrong = { $cell } gewinnt nicht schnell genug, denn { $other } antwortet mit { $reply }.
puzzle-wrong-loses = { $cell } verliert, denn { $other } gewinnt sofort mit { $reply }.
puzzle-wrong-draws = { $cell } führt nur zum Unentschieden.
puzzle-taken-back = Keiner der beiden Züge bleibt auf dem Brett: ? markiert deinen und ! die Antwort.
puzzle-repeated = Diesen Zug hattest du schon versucht, er kostet also keinen weiteren Versuch.
puzzle-tries = Verbleibende Versuche: { $count }
puzzle-hint = 💡 Tipp: Spiel { $cell }.
puzzle-skipped = Du hast eine Aufgabe übersprungen; sie zählt als nicht gelöst. Deine Aufgabenwertung: { $rating }
typed-puzzle-hint = { $command } zeigt den nächsten Zug und kostet einen Versuch.
typed-skip = { $command } überspringt diese Aufgabe; sie zählt als nicht gelöst.
puzzle-use-buttons = Getippte Züge gelten hier für deine Partie. Nutze für die Aufgabe die Buttons.
puzzle-use-solve = Normale Züge gelten hier für deine Partie. Ein Zug in der Aufgabe sieht so aus: { $solve }.
puzzle-solved = Gelöst! { $tries }
puzzle-failed = Diesmal nicht gelöst. { $tries }
puzzle-solution = Die Lösung: { $moves }
puzzle-rating = Deine Aufgabenwertung: { $rating }
puzzle-first-try-only = Nur der erste Versuch wird gewertet.
puzzle-streak = In Folge gelöste Tagesaufgaben: { $count }
puzzle-late = Diese Aufgabe ist von einem früheren Tag und zählt deshalb für keine Serie.
puzzle-tomorrow = Zeit bis zur nächsten Tagesaufgabe: { $left }.
puzzle-shared-solved = { $player } hat die Aufgabe gelöst! { $tries }
puzzle-shared-failed = { $player } hat es versucht. { $tries }
puzzle-in-direct-chat = Hier wären deine Züge für alle sichtbar. Schreib { $puzzle } im Direktchat mit mir, dann zählt es auch hier. Falls wir noch keinen haben, schau nach meiner Einladung.
stats-puzzles = Aufgaben: Wertung { $rating } · gelöst: { $solved } · Tage in Folge: { $streak }, Rekord { $best }
puzzlers = Die Rangliste für Aufgaben
puzzlers-entry = #{ $place } { $player } · { $rating } · gelöst: { $solved }
puzzlers-unplaced = Du hast noch keinen Platz: Beende hier eine Aufgabe mit { $puzzle }.
puzzlers-provisional = Eine Wertung mit ? steht unter den anderen, bis die Person mehr Aufgaben versucht hat.
puzzlers-empty = Hier hat noch niemand eine Aufgabenwertung. Mach mit { $puzzle } den Anfang.
option-leaderboard-kind = Welche Rangliste: people (Standard), puzzles oder engines
button-solve = Lösen
button-puzzle-hint = Tipp (kostet 1 Versuch)
button-skip = Überspringen (gilt als ungelöst)
button-solution = Lösung zeigen
button-next-puzzle = Nächste Aufgabe
button-more-of = Mehr { $variant }
no-puzzle = Du hast hier keine offene Aufgabe. Die heutige bekommst du mit { $puzzle }.
not-in-a-puzzle = Bei Aufgaben gibt es keine Rücknahmen. Ein falscher Zug wird von selbst zurückgenommen und kostet einen deiner drei Versuche.
no-try-for-a-hint = Ein Tipp kostet einen Versuch, und das ist dein letzter. Mach einen Zug.
already-shared = Dieses Ergebnis hast du schon geteilt. Morgen gibt es eine neue Aufgabe.
no-such-puzzles = Für { $variant } habe ich keine Aufgaben. Zur Wahl stehen: { $choices }.
no-more-puzzles = Du hast schon alle Aufgaben dieser Art gesehen. Mit { $puzzle } gibt es weiterhin jeden Tag eine neue.
puzzle-tried-already = Die heutige Aufgabe hast du schon versucht. Mit { $next } bekommst du eine andere.
after-puzzle = Zuletzt habe ich dir eine Aufgabe gezeigt, deshalb habe ich den Zug nicht gespielt. Sende ihn noch einmal, um ihn in dieser Partie zu spielen.
nothing-to-share = Du hast noch kein Ergebnis zum Teilen. Beende zuerst die heutige Aufgabe mit { $puzzle }.
no-help-with-puzzle = Diese Stellung stammt aus einer Tagesaufgabe, an der andere noch knobeln. Deshalb gebe ich hier keinen Rat dazu. Versuch es selbst mit { $puzzle }.
command-puzzle = Tagesaufgabe lösen oder üben
command-solve = In deiner Aufgabe ziehen
option-kind = daily ist die Tagesaufgabe für alle; next ist eine neue auf deinem Niveau, überspringt eine offene
option-puzzle-variant = Das Spiel zum Üben: classic, vanishing, 5x5, connect-four, ultimate, renju oder gomoku

daily-in-direct-chat = Schreib zum Lösen { $puzzle } im Direktchat mit mir. Nach Mitternacht schreib { $yesterday }.
daily-today = ✅ Heute gelöst ({ $count }): { $people }
daily-solvers = Gestern gelöst von:
daily-row =
    { $tries ->
        [1] Erster Versuch
        [2] Zweiter Versuch
       *[3] Dritter Versuch
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } und { $count } mehr
daily-nobody = Die gestrige Aufgabe hat hier niemand gelöst.
daily-streak = 🔥 Tage in Folge, an denen hier jemand die Aufgabe gelöst hat: { $count }. Eine Person genügt, damit die Serie hält.
daily-last = Seit einer Weile hat niemand die Tagesaufgabe versucht. Dieser Beitrag pausiert deshalb, bis jemand { $puzzle } nutzt.
setting-daily = • Tagesaufgabe: { $value }
setting-daily-at = täglich um { $time } ({ $zone })
setting-daily-in = täglich um { $time } ({ $zone }) in { $channel }
setting-daily-how = { $daily } schaltet sie ein.
setting-daily-stop = { $daily } schaltet sie aus.
setting-daily-next = Zeit bis zum nächsten Beitrag: { $left }.
setting-daily-paused = Der Beitrag pausiert, weil seit einer Weile niemand die Tagesaufgabe versucht hat. Es geht weiter, sobald jemand { $puzzle } nutzt.
setting-daily-lost = Ich konnte die letzte Tagesaufgabe nicht posten. Erlaube mir, den Kanal zu sehen und dort Nachrichten zu senden, oder wähle einen anderen.
cannot-post-there = Ich kann in { $channel } nicht schreiben, deshalb hat sich nichts geändert. Erlaube mir, den Kanal zu sehen und dort Nachrichten zu senden, oder wähle einen anderen. Erwähne mich in einem privaten Thread zuerst.
not-a-time-of-day = { $given } ist keine Uhrzeit. Schreib etwa 09:00 oder 18:30.
not-a-zone = { $given } ist keine Zeitzone, die ich kenne. Schreib eine Region und eine Stadt, etwa Europe/Berlin oder America/New_York, oder UTC.
ambiguous-zone = { $given } steht für mehrere Zeitzonen. Schreib eine Region und eine Stadt, etwa America/Chicago oder Asia/Kolkata.
command-admin-daily = Täglich eine Aufgabe posten
option-daily-channel = Wo gepostet wird; anfangs in diesem Kanal
option-time-of-day = Wann gepostet wird, etwa 18:30; anfangs 09:00
option-zone = Die Zeitzone, etwa Europe/Berlin; anfangs UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Turnier
format-arena = Arena
format-knockout = K.-o.-System
format-swiss = Schweizer System
format-round-robin = Rundenturnier
format-arena-rules = Steig ein und pausiere, wann du willst; du spielst gegen jemanden, der frei ist. Sieg: 2 Punkte, Unentschieden: 1, nach zwei Siegen in Folge doppelt. Ein schnell vereinbartes Unentschieden bringt nichts.
format-knockout-rules = Wer eine Begegnung verliert, scheidet aus. Bei Gleichstand entscheidet eine weitere Partie.
format-swiss-rules = Alle spielen in jeder Runde, gegen jemanden mit etwa gleich vielen Punkten.
format-round-robin-rules = Alle spielen gegen alle.
tournament-two-games = Jede Begegnung hat zwei Partien, mit getauschten Seiten. Bedenkzeit: { $clock }.
tournament-one-game = Jede Begegnung hat eine Partie. Bedenkzeit: { $clock }.
arena-terms = Es dauert { $time }; Partien, die dann noch laufen, zählen dafür nicht. Bedenkzeit: { $clock }.
tournament-rounds = Runden: { $count }
tournament-daily = 🔁 Es findet täglich um { $time } ({ $zone }) statt.
tournament-weekly = 🔁 Es findet jede Woche am selben Tag um { $time } ({ $zone }) statt.
tournament-series-over = Dreimal in Folge hat niemand gespielt, deshalb wird es nicht mehr wiederholt.
tournament-series-cancelled = Es wird nicht mehr wiederholt, außer jemand erstellt es neu.
tournament-prize = Wer das Turnier gewinnt, erhält die Rolle { $role }.
tournament-starts = Es beginnt { $when }, oder früher, wenn die Turnierleitung oder die Verwaltung es startet.
tournament-starts-in = Zeit bis zum Beginn: { $left }. Die Turnierleitung oder die Verwaltung kann es früher starten.
tournament-check-in = Check in den letzten { $time } vor dem Beginn mit { $join } ein, sonst bist du nicht dabei. Du bekommst eine Erinnerung.
tournament-not-checked-in = Noch nicht eingecheckt: { $people }
tournament-checked-in = { $player } hat eingecheckt.
tournament-moved = Der Beginn wurde auf { $start } verschoben.
tournament-moved-once = Die späteren Turniere bleiben bei der üblichen Zeit.
tournament-soon = Es beginnt { $when }.
tournament-soon-in = Zeit bis zum Beginn: { $left }.
tournament-get-ready = Bitte bereithalten: { $people }
tournament-check-in-now = Nur wer jetzt mit { $join } eincheckt, ist dabei: { $people }
tournament-under-way = Es hat begonnen.
tournament-nobody = Noch hat sich niemand angemeldet.
tournament-players = Spieler ({ $count }): { $people }
tournament-joined = { $player } nimmt am Turnier teil. Spieler: { $count }.
tournament-other-game = Du hast hier noch eine andere Partie. Beende sie zuerst, denn deine getippten Züge gelten dann für deine Turnierpartien.
tournament-left = { $player } hat das Turnier verlassen.
arena-paused = { $player } pausiert und bekommt keine neue Partie. Mit { $join } geht es weiter.
tournament-removed = { $player } wurde aus dem Turnier entfernt.
tournament-starting = Das Turnier beginnt jetzt.
tournament-cancelled = Das Turnier wurde abgesagt. Partien, in denen beide gezogen haben, gehen weiter. Die übrigen zählen für niemanden.
tournament-too-few = Das Turnier fällt aus, weil weniger als zwei Personen gekommen sind.
tournament-round = Jetzt läuft: { $stage }
tournament-break = Kurze Pause. Danach: { $stage }
stage-round = Runde { $round } von { $rounds }
stage-semi-final = Halbfinale
stage-final = Finale
arena-ends = Die Arena läuft und endet { $when }.
arena-ends-in = Die Arena läuft. Verbleibende Zeit: { $left }.
tournament-being-played = Gerade spielen: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Warten auf einen Gegner: { $people }
arena-drop-in = Alle können mit { $join } einsteigen und mit { $pause } eine Pause machen.
tournament-no-opponent = Spielfrei in dieser Runde: { $people }
tournament-come-back = Wer abgemeldet wurde, kann mit { $join } zur nächsten Runde zurückkehren.
situation-entered = Du bist angemeldet und wirst kurz vor dem Beginn ans Einchecken erinnert.
situation-must-check-in = Check vor dem Beginn ein, sonst bist du nicht dabei.
situation-ready = Du bist dabei und wirst gerufen, wenn deine erste Partie beginnt.
situation-playing = Deine Turnierpartie läuft.
situation-between-games = Deine nächste Partie in dieser Runde beginnt gleich.
situation-awaits-round = Du wartest auf die nächste Runde des Turniers. Noch laufende Begegnungen: { $count }.
situation-on-break = Die nächste Runde beginnt nach einer kurzen Pause.
situation-awaits-opponent = Du bist im Turnier und bekommst eine Partie, sobald jemand frei ist.
situation-awaits-end = Du hast keine Partien mehr, und das Turnier ist noch nicht vorbei.
situation-paused = Du bekommst gerade keine Partien. Mit { $join } kehrst du ins Turnier zurück.
situation-out = Du bist aus diesem Turnier ausgeschieden.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = eine Partie
leg-first = Partie 1 von 2
leg-second = Partie 2 von 2
leg-decider = Entscheidungspartie, bei Unentschieden gewinnt O
decider-drawn = Damit gewinnt { $player } ({ $mark }) die Begegnung.
tournament-no-show = { $player } ({ $mark }) hat nicht rechtzeitig gezogen und wird vom Turnier abgemeldet.
arena-no-show = { $player } ({ $mark }) hat nicht rechtzeitig gezogen und pausiert jetzt. Mit { $join } geht es weiter.
arena-first-move = In einer Arena muss der erste Zug innerhalb von { $time } erfolgen.
arena-called-off = Die Arena endete, bevor beide gezogen hatten. Diese Partie zählt daher für niemanden.
tournament-next-game = Wenn das Turnier eine weitere Partie für dich hat, wirst du gerufen.
tournament-same-board = { $x } und { $o }, eure nächste Partie hat auf demselben Brett begonnen: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · raus: { $stage }
standing-withdrawn = { $line } · abgemeldet
arena-standing = { $place }. { $player } · { $points } · { $wins } von { $games } gewonnen
standing-paused = { $line } · pausiert
standings-more = Weitere Spieler: { $count }
standings-tie-breaks = Sieg: 1 Punkt, Unentschieden: 0,5. Bei Gleichstand zählt der direkte Vergleich, dann SB (jeder Punkt mal die Punktzahl des Gegners), dann der Setzplatz (#).
arena-tie-breaks = Bei gleicher Punktzahl steht höher, wer mehr Siege hat.
arena-streak = Mit 🔥 zählt die nächste Partie doppelt.
tournament-champion = 🥇 { $player } gewinnt das Turnier!
tournament-no-champion = Niemand hat gespielt, also gewinnt niemand das Turnier.
arena-no-champion = Keine Partie wurde rechtzeitig zu Ende gespielt, also gewinnt niemand das Turnier.
tournament-medal = { $medal } { $people }
tournament-role-failed = Ich konnte die Rolle { $role } für den Turniersieg nicht vergeben. Sie darf keine Berechtigungen haben und muss unter meiner stehen, und ich brauche „Rollen verwalten“. Verlangt der Server 2FA für die Moderation, braucht sie auch, wer mich betreibt.
picture-table = Der Turnierstand als Tabelle. Die Nachricht enthält dasselbe als Text.
picture-bracket = Der Turnierbaum, Runde für Runde, mit Setzplatz und Punkten aller Spieler: { $rounds }
stats-titles = Turniere: { $medals }
button-join = Teilnehmen
button-leave = Verlassen
button-pause = Pausieren
button-check-in = Einchecken
button-start = Jetzt starten
button-standings = Tabelle
no-tournament = In diesem Kanal gibt es gerade kein Turnier. Erstelle eins mit { $create }.
tournament-here = In diesem Kanal gibt es schon ein Turnier; { $standings } zeigt es. Warte, bis es endet, oder nutze einen anderen Kanal.
too-many-tournaments = Du hast das Limit an eigenen offenen Turnieren erreicht ({ $most }). Warte, bis eins endet, oder sag eins ab.
tournament-full = Das Turnier ist mit { $most } Spielern voll.
tournament-closed = Dafür ist es zu spät, denn das Turnier hat begonnen. Du kannst es mit { $standings } verfolgen.
already-joined = Du nimmst an diesem Turnier schon teil.
not-joined = Du nimmst an diesem Turnier nicht teil.
they-have-not-joined = { $player } nimmt an diesem Turnier nicht teil.
disqualified = Du wurdest aus diesem Turnier entfernt und kannst nicht wieder teilnehmen.
not-your-tournament = Das kann nur, wer das Turnier erstellt hat, oder die Verwaltung.
too-few-players = Ein Turnier braucht mindestens zwei Spieler. Warte auf weitere Anmeldungen.
not-in-a-tournament = Im Turnier gibt es keine Tipps, Zugrücknahmen oder Revanchen.
role-is-not-yours = Um eine Rolle anzugeben, brauchst du „Rollen verwalten“ und eine eigene Rolle, die über ihr steht.
role-has-permissions = Diese Rolle hat Berechtigungen, daher vergebe ich sie nicht. Wähle eine ohne.
role-is-out-of-reach = Diese Rolle kann ich nicht vergeben. Es muss eine gewöhnliche Rolle unter meiner sein, und ich brauche „Rollen verwalten“. Oder lass die Rolle weg.
not-a-start = { $given } verstehe ich nicht als Beginn. Gib eine Wartezeit bis 30d an, etwa 15m oder 2h, oder eine Uhrzeit wie friday 20:00 Europe/Berlin.
ambiguous-start = { $given } ist mehrdeutig. Schreib eine Wartezeit wie in 1h30, eine Uhrzeit wie 20:00 oder 8pm oder ein Datum wie 2027-02-01 20:00.
start-has-passed = Dieser Zeitpunkt ist vorbei. Gib einen an, der noch kommt.
start-out-of-range = Dieser Zeitpunkt ist mehr als 30 Tage entfernt. Gib einen früheren an.
not-rounds = Eine Rundenzahl gibt es nur bei swiss, von 1 bis { $most }.
not-a-duration = Eine Dauer gibt es nur bei arena, von { $least } bis { $most }. Schreib etwa 30m oder 1h30.
clock-or-duration = Ich verstehe { $given } als Zeit pro Zug, und das ist für eine Arena sehr lang. Für die Dauer der Arena schreib duration: davor. Für eine Bedenkzeit schreib etwa 3+2.
command-tournament = In einem Turnier spielen, das von selbst abläuft
command-tournament-create = Ein Turnier in diesem Kanal eröffnen
command-tournament-join = Am Turnier dieses Kanals teilnehmen, einchecken oder zurückkehren
command-tournament-leave = In einer Arena pausieren; sonst das Turnier verlassen und deine Partie aufgeben
command-tournament-start = Das Turnier jetzt starten, als Turnierleitung oder Verwaltung
command-tournament-standings = Den Turnierbaum oder die Tabelle anzeigen
command-tournament-edit = Den Beginn verschieben, als Turnierleitung oder Verwaltung
command-tournament-remove = Jemanden endgültig aus dem Turnier entfernen, als Turnierleitung oder Verwaltung
command-tournament-cancel = Das Turnier absagen, als Turnierleitung oder Verwaltung
option-format = arena passt zum Chat, wo Leute kommen und gehen; knockout, swiss und round-robin haben Runden
option-starts = Eine Wartezeit wie 15m oder eine Uhrzeit wie 20:00 Europe/Berlin (Standard: 10m)
option-new-start = Eine Wartezeit wie 15m oder eine Uhrzeit wie 20:00 Europe/Berlin
option-duration = Wie lange eine Arena dauert, etwa 45m oder 2h (Standard: 30m)
option-repeat = Zur selben Zeit wiederholen: daily (täglich) oder weekly (wöchentlich)
option-whom-to-remove = Wer entfernt werden soll
option-rounds = Die Zahl der Runden bei swiss
option-name = Ein Name für das Turnier
option-champions-role = Eine Rolle ohne Berechtigungen, als Preis für den Turniersieg
help-tournaments = Zum Beispiel: { $create }. In einer Arena kommt und geht man, und ich lasse spielen, wer frei ist. Ich poste die Partien und verkünde, wer gewonnen hat. Mit repeat findet es täglich oder wöchentlich statt. Andere Formate werden mit einer Bedenkzeit in Tagen, etwa 2d, zur Liga.
button-help-basics = Grundlagen
button-help-commands = Spielen
button-help-rules = Regeln
button-help-levels = Stufen
button-help-coach = Coach
button-help-records = Statistik und Optionen
button-help-tournaments = Turniere
button-help-admin = Admin

season-confirm = Das beendet die Saison. Ich verkünde in diesem Kanal, wer gewonnen hat, bewahre die Abschlussranglisten auf und setze alle Wertungen hier zurück. Das lässt sich nicht rückgängig machen.
button-end-season = Saison beenden
season-over = 🏁 Saison { $season } ist vorbei! Gewonnen haben:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Alle Wertungen beginnen von vorn. { $leaderboard } zeigt eine Abschlusstabelle.
stats-trophies = Trophäen: { $trophies }
trophy = { $medal } { $variant } (Saison { $season })
leaderboard-season = Die Abschlusstabelle der Saison { $season }
season-had-none = In Saison { $season } hatte niemand eine Wertung in { $variant }.
season-is-empty = In dieser Saison hat hier noch niemand eine Wertung, also gibt es nichts zu beenden.
season-is-over = Diese Saison wurde schon beendet.
no-such-season = Diese Saison gibt es hier nicht. Die aktuelle hat die Nummer { $present }.
command-admin-season = Die Saison beenden: die Besten verkünden und die Wertungen zurücksetzen
option-season = Die Nummer einer früheren Saison, ab 1

web-play = Spielen
web-puzzles = Aufgaben
web-leaderboard = Rangliste
web-privacy = Datenschutz
web-language = Sprache
web-close = Schließen
web-quoted = „{ $text }“

web-tagline = Tic-Tac-Toe, Gomoku und Verwandte
web-pick-a-game = Wähle ein Spiel und tritt gegen den Bot oder Freunde an. Ganz ohne Anmeldung.
web-name-classic = Klassisch
web-name-vanishing = Flüchtig
web-name-5x5 = 5×5
web-name-connect-four = Vier gewinnt
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Genau fünf
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } in einer Reihe
web-other-size = Andere Größe
web-other-size-summary = Brett und Reihenlänge nach Wahl
web-size = Größe
web-play-bot = Gegen den Bot spielen
web-level = Stufe { $number }
web-levels = Stufe 1 ist leicht, auf Stufe 10 gibt der Bot alles.
web-play-friend = Gegen Freunde spielen
web-pick-a-clock = Wähle eine Uhr, und du bekommst einen Link zum Verschicken. 5+3 heißt je 5 Minuten, plus 3 Sekunden pro Zug.
web-your-name = Dein Name, wenn du magst
web-options = Weitere Optionen
web-who-begins = Wer beginnt
web-first-me = Ich
web-first-them = Mein Gegner
web-first-random = Eine Münze entscheidet
web-own-clock = Eigene Uhr, gegen den Bot oder Freunde
web-challenge-here = Wähle eine Uhr, und deine Herausforderung erscheint in deinem Kanal. 5+3 heißt je 5 Minuten, plus 3 Sekunden pro Zug.
web-play-somebody = Gegen jemanden spielen
web-rated = Gewertet
web-challenges = Offene Herausforderungen
web-live-games = Laufende Partien
web-tournaments = Turniere
web-your-games = Deine Partien
web-finished-games = Deine letzten Ergebnisse
web-your-turn = Du bist dran
web-their-turn = Gegner ist dran
web-invited = Link ist aktiv
web-challenge-open = Herausforderung offen
web-won = Gewonnen
web-lost = Verloren
web-drawn = Unentschieden

web-waiting-for-friend = Warten auf einen Gegner
web-challenge-is-posted = Die Herausforderung steht im Kanal und in der Lobby.
web-join-in-chat = Zum Annehmen gib { $join } in einem Chat mit diesem Bot ein, mit / davor auf Discord und ! auf Matrix.
web-you-begin = Du beginnst
web-send-link = Schick diesen Link an Freunde. Wer zuerst annimmt, spielt gegen dich.
web-keep-open = Lass diese Seite offen: Die Partie beginnt, sobald jemand annimmt.
web-copy = Link kopieren
web-copied = Kopiert
web-link-lapses = Zeit, bis der Link abläuft: { $left }.
web-link-is-local = Dieser Link funktioniert nur auf diesem Computer. Um über ein Netzwerk zu spielen, starte ttt web mit TTT_WEB_ADDR=0.0.0.0:8777 und öffne die Adresse, die dann angezeigt wird.
web-invites-you = { $player } lädt dich zu einer Partie ein

web-guest = Gast
web-bot = Bot, Stufe { $number }
web-open-seat = Freier Platz
web-you = du
web-connected = online
web-not-connected = abwesend
web-onlookers = Zuschauer:
web-your-move = Du bist am Zug ({ $mark })
web-opening = Die Eröffnung läuft
web-you-place = Bau die Eröffnung auf. Der nächste Stein ist { $mark }. Noch zu setzen: { $left }.
web-you-choose = Wähle eine Seite. Danach zieht O.
web-you-choose-or-extend = Wähle eine Seite oder setz zwei weitere Steine und überlass deinem Gegner die Wahl. Danach zieht O.
web-looking-back = Rückblick
web-you-win = Du gewinnst!
web-fading = Dein blasses Zeichen auf { $cell } verschwindet mit diesem Zug.
web-offers-draw = { $player } bietet ein Unentschieden an.
web-asks-undo = { $player } möchte einen Zug zurücknehmen.
web-wants-rematch = { $player } will eine Revanche.
web-you-offer-draw = Du hast ein Unentschieden angeboten.
web-you-ask-undo = Du hast gebeten, einen Zug zurückzunehmen.
web-you-want-rematch = Du hast um eine Revanche gebeten.
web-declined = Dein Gegner hat abgelehnt.
web-keep-playing = Weiterspielen
web-go-to-rematch = Zur Revanche
web-new-game = Neue Partie
web-export = Exportieren:
web-moves = Züge
web-start-position = Leeres Brett
web-type-a-move = Zug eingeben, etwa b2
web-type-a-column = Spalte eingeben, etwa 4
web-make-move = Ziehen
web-sound = Ton
web-two-taps = Zum Ziehen zweimal tippen
web-tap-again = Tippe noch einmal auf denselben Punkt, um dort zu setzen.
web-reviewing = Der Coach geht die Partie durch…
web-chances = Gewinnchancen, Zug für Zug
web-offline = Die Verbindung ist unterbrochen. Sobald sie wieder steht, aktualisiert sich diese Seite von selbst.

web-board = Brett
web-played = { $mark } hat { $cell } gespielt.
web-taken-back = Ein Zug wurde zurückgenommen.
web-empty = leer
web-closed = nicht spielbar
web-forbidden = für X verboten
web-last-move = Letzter Zug
web-winning-line = Gewinnreihe
web-vanishes-next = verschwindet als Nächstes

web-daily = Tagesaufgabe
web-practice = Auf deiner Stufe üben
web-more-puzzles = Weitere Aufgaben

web-sign-in = Anmelden
web-sign-in-as = Als { $player } anmelden?
web-sign-in-terms = Mach nur weiter, wenn du das bist. Dieser Browser bleibt dann { $time } lang angemeldet.
web-sign-in-replaces = In diesem Browser hat bisher jemand anderes gespielt. Wenn du dich anmeldest, löst du diese Person hier ab.
web-signed-in-as = Du bist als { $player } angemeldet.
web-sign-out = Abmelden

web-player = Spieler
web-rating = Wertung
web-tally = Siege / Remis / Niederlagen
web-solved = Gelöst
web-games = Partien
web-season = Saison { $season }
web-your-page = Deine Seite
web-trophies = Trophäen
web-stats = Statistik
web-rating-graph = Die Wertung, Partie für Partie, von { $first } bis { $last }.
web-begins-in = Zeit bis zum Beginn
web-ends-in = Verbleibende Zeit
web-points = Punkte
web-recent-games = Letzte Partien
web-on-a-streak = Die nächste Partie zählt doppelt
web-is-playing = spielt
web-is-paused = pausiert
web-is-withdrawn = abgemeldet
web-not-checked-in = nicht eingecheckt
web-go-to-game = Zu deiner Partie
web-next-game = Nächste Partie
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Wenn du jetzt gehst, verlierst du deine restlichen Partien in dieser Runde. Turnier verlassen?
web-join-from-chat = Melde dich zum Spielen aus dem Kanal des Turniers an: Drück auf Discord „Brett öffnen“ unter der Turniernachricht, oder schreib auf Matrix !ttt web.
web-not-your-tournament = Dieses Turnier ist vorbei oder gehört nicht zu der Community, aus der du dich angemeldet hast.
web-tournament-closed = Für die Teilnahme an diesem Turnier ist es zu spät.

web-privacy-kept = Wenn du zum ersten Mal spielst, gibt dieser Server deinem Browser ein Cookie mit einem zufälligen Schlüssel, an dem er dich wiedererkennt. Er speichert deine Partien, deine Aufgaben, deine Ergebnisse und deinen Namen, falls du einen angibst. Er fragt weder nach einer E-Mail-Adresse noch nach einem Passwort.
web-privacy-members = Wenn du dich aus einem Chat anmeldest, bekommt dein Browser ein Cookie mit einem zufälligen Schlüssel. Dazu speichert dieser Server deine ID und deinen Namen in diesem Chat, deine Rollen und den Kanal, in dem du den Link angefordert hast, { $time } lang oder bis du dich abmeldest. Deine Partien, Wertungen und Aufgaben sind dieselben wie im Chat.
web-privacy-seen = Wer den Link zu einer Partie hat, sieht ihre Züge, die Namen der Spieler und ob sie online sind. Wer den Link zu einem Turnier hat, sieht die Namen der Spieler, ihre Ergebnisse und die Partien des Turniers. Eine Partie in einem Chat-Kanal wird für alle aufgelistet, die diesen Kanal sehen können. Jede andere Partie wird nur für ihre Spieler aufgelistet. Die Mitglieder einer Community sehen voneinander die dortigen Statistiken, Trophäen und Wertungen, auch für Aufgaben.
web-privacy-network = Diese Seiten laden nichts von anderen Websites und enthalten kein Tracking. Deine Netzwerkadresse wird im Arbeitsspeicher gehalten, um Missbrauch zu begrenzen, und weder gespeichert noch protokolliert. Deine Einstellungen für Sprache, Ton und Tippen bleiben in deinem Browser.
web-privacy-expiry = Wenn du { $time } lang nicht wiederkommst, werden deine Daten automatisch gelöscht.
web-erase = Meine Daten löschen
web-erase-confirm = Damit gibst du deine laufenden Partien auf und löschst deinen Namen, deine Partien, Aufgaben und Ergebnisse. Deine Gegner behalten ihre Partien gegen dich, ohne deinen Namen. Das lässt sich nicht rückgängig machen.
web-erase-yes = Ja, alles löschen
web-erase-in-chat = Um deine Daten zu löschen, gib { $forget } in deinem Chat ein, mit / davor auf Discord und ! auf Matrix.
web-nothing-kept = Dieser Server speichert nichts über diesen Browser.

web-home = Zur Startseite
web-not-found = Unter dieser Adresse gibt es nichts. Vielleicht ist der Link unvollständig oder die Partie gelöscht. Prüf den Link oder starte eine neue Partie.
web-outdated = Die Partie war schon weiter, darum wurde das nicht gespielt. Sieh dir das Brett an und versuch es noch einmal.
web-not-over = Diese Partie ist noch nicht vorbei. Versuch es wieder, wenn sie zu Ende ist.
web-no-session = Dieser Server kennt dich nicht oder nicht mehr. Geh zur Startseite, um neu anzufangen.
web-guests-are-off = Um hier zu spielen, melde dich aus deinem Chat an: Gib dort { $web } ein, mit / davor auf Discord und ! auf Matrix. Auch ohne Anmeldung kannst du bei jeder Partie zuschauen, deren Link du hast.
web-not-from-there = In dem Kanal, aus dem du dich angemeldet hast, dürfen keine Partien beginnen. Gib { $web } in einem Kanal ein, der fürs Spielen gedacht ist, und öffne den neuen Link.
web-lacks-role = In deiner Community dürfen nur Personen mit bestimmten Rollen spielen. Frag jemanden aus der Verwaltung.
web-no-connection = Der Server ist nicht erreichbar. Prüf deine Verbindung und versuch es noch einmal.
web-needs-scripts = Diese Seite braucht JavaScript. Schalte es ein und lade die Seite neu.
web-wrong-host = Dieser Server antwortet nicht auf diesen Namen. Nutze die Adresse, die er beim Start angezeigt hat, oder bitte den Betreiber, TTT_WEB_URL zu setzen.
web-wrong-origin = Diese Anfrage kam von einer anderen Adresse als der dieses Servers, darum wurde nichts ausgeführt. Wenn dies die richtige Seite ist, bitte den Betreiber, TTT_WEB_URL auf ihre Adresse zu setzen.
web-unreadable = Die Anfrage ist nicht lesbar: { $why }. Die API ist unter /api/v1/openapi.json beschrieben.

terminal-no-account = Es ist kein Chat-Konto eingerichtet, daher läuft diese Partie im Terminal. Um auf Discord zu spielen, trag DISCORD_TOKEN in .env ein.
terminal-greeting =
    Willkommen bei Tic-Tac-Toe! Gib einen Zug ein, etwa { $move }.
    Oder probier { $easy }, { $gomoku }, { $help } oder { $quit }.
terminal-help = Hier ist { $challenge } für zwei Personen an dieser Tastatur, und { $quit } beendet das Programm.
terminal-play-again = Oder { $start } für eine neue Partie oder { $quit } zum Beenden.
terminal-player = Spieler { $number }
terminal-goodbye = Danke fürs Spielen!

matrix-greeting =
    Hallo! Ich spiele Tic-Tac-Toe. Spiel mit { $start } gegen mich oder mit { $challenge } gegen jemanden hier.
    Ein Zug sieht so aus: { $move }; im Direktchat oder als Antwort auf dein Brett reichen die beiden Zahlen. { $help } zeigt den Rest.
matrix-cannot-decrypt = Ich konnte diese Nachricht nicht entschlüsseln. Falls sie für mich war, erlaube deiner App, an nicht verifizierte Sitzungen zu senden, gib { $discard } ein (in Element) und sende sie noch einmal.
matrix-sent-directly = Das ist geheim, daher habe ich es in unserem Direktchat geschickt. Falls wir noch keinen hatten, nimm meine Einladung an.
matrix-needs-direct-chat = Die Antwort ist geheim, daher kann ich sie nur privat schicken. Beginne einen Direktchat mit mir und tippe dann hier { $command }.
matrix-unknown-person = Ich finde { $given } in diesem Raum nicht. Erwähne ein Mitglied oder gib seine vollständige Matrix-ID an.

## Outside engines

command-engine = Lass hier dein eigenes Programm spielen
command-engine-add = Eine Engine hinzufügen und ihr Token erhalten
command-engine-token = Ein neues Token für deine Engine holen; das alte endet
command-engine-remove = Deine Engine samt Wertungen entfernen
command-engine-list = Deine Engines, ihre Matches und wer online ist
command-engine-match = Deine Engine gegen eine Stufe des Bots oder eine andere Engine antreten lassen
command-admin-engines = Festlegen, ob Mitglieder Engines hinzufügen dürfen
command-admin-results = Ein neues Token holen, mit dem ein Skript die Ergebnisse hier liest, oder es beenden
option-engine = Eine Engine, die online ist, als Gegner statt einer Person
option-own-engine = Welche deiner Engines, falls du mehrere hast
option-engine-name = Ein kurzer Name für die Engine
option-engine-to-remove = Die Engine, die entfernt wird; Verwalter dürfen jede entfernen
option-games = Die Zahl der Partien (Standard: 20)
option-match-level = Die Stufe des Bots als Gegner
option-rival = Die andere Engine als Gegner, statt einer Stufe
option-entrants = Wer spielt: people (Standard) oder engines
help-engines = Eine Engine ist ein Programm, das auf deinem Rechner läuft und über das Web-Brett spielt. Ein Verwalter erlaubt sie mit { $allow }. Mit { $challenge } können alle gegen eine spielen.
engines-are-off = Engines sind hier ausgeschaltet. Ein Verwalter kann sie mit { $allow } erlauben.
no-such-engine = Keine Engine hier heißt { $engine }. Prüfe den Namen.
not-your-engine = Diese Engine gehört jemand anderem.
no-engine = Du hast hier noch keine Engine. Beginne mit { $add }.
which-engine = Du hast mehrere Engines, nenne also eine: { $engines }.
engine-name-taken = Eine Engine hier heißt schon { $engine }. Wähle einen anderen Namen.
too-many-engines = Du hast hier schon so viele Engines, wie erlaubt sind ({ $most }). Entferne erst eine.
engine-is-offline = Die Engine { $engine } ist offline. Versuche es wieder, wenn ihr Programm läuft.
engine-is-busy = Die Engine { $engine } hat zu viele Partien. Versuche es wieder, wenn eine zu Ende ist.
engine-does-not-play = Die Engine { $engine } spielt kein { $variant }.
not-with-an-engine = Das geht in einer Partie mit einer Engine nicht.
only-for-people = Dieses Turnier ist für Menschen, daher kann keine Engine mitspielen.
not-an-engine-name = { $given } kann kein Name einer Engine sein. Nimm Buchstaben, Ziffern und Bindestriche, höchstens { $most }.
not-a-game-count = Die Zahl der Partien muss zwischen 1 und { $most } liegen.
not-one-rival = Nenne genau einen Gegner, etwa level:3 oder engine:NAME.
role-for-engines = Eine Engine kann keine Rolle haben. Lass role weg.
engine-token = Das Token von { $engine }: { $token }
token-terms = Das Token wird nur dieses eine Mal gezeigt. Kopiere es jetzt und behalte es für dich.
engine-first-program = Lade als erstes Programm { $link } herunter und starte es mit der Adresse { $address } und dem Token in TTT_ENGINE_TOKEN.
engine-removed = { $engine } ist samt Token und Wertungen entfernt.
engines-yours = Deine Engines:
engine-online = online
engine-offline = offline
engines-online = Engines, die online sind: { $engines }
engine-missing = { $engine } hat eine Partie auf Zeit verloren und ist offline. Starte das Programm neu.
match-begun = Das Match hat begonnen, und ich poste hier das Ergebnis. Partien: { $games }.
match-awaits-program = { $engine } ist offline, und die Uhr läuft. Starte das Programm jetzt.
match-running = Das Match läuft ({ $played }/{ $games }).
match-over = Das Match ist zu Ende ({ $played }/{ $games }).
match-stopped = Das Match wurde vorzeitig beendet ({ $played }/{ $games }).
match-score = { $tally }. Ergebnis: { $score } (95-%-Intervall: { $low } bis { $high }).
engines-leaderboard = Die Rangliste der Engines für { $variant }
engines-legend = Die Stufen des Bots sind feste Marken. Eine Engine erhält ihren Platz durch ein Match, und eine Wertung mit ? beruht auf wenigen Partien.
unrated-engine = Ungewertet, weil der Gegner eine Engine ist.
tournament-for-engines = Dieses Turnier ist für Engines, die von ihren Autoren angemeldet werden.
setting-engines = • Engines der Mitglieder: { $value }
setting-results = • Ein Token für Ergebnisse: { $value }
results-token = Das Token für die Ergebnisse dieser Community: { $token }
results-how = Damit liest ein Skript jede Partie, die hier ab jetzt endet, samt den IDs der Spieler, unter { $link }
web-engines = Engines
web-engines-lead = Lass hier dein eigenes Programm spielen. Es läuft auf deinem Rechner, fragt, ob es am Zug ist, und schickt einen Zug, in etwa dreißig Zeilen.
web-add-engine = Engine hinzufügen
web-engine-name = Name der Engine
web-add = Hinzufügen
web-first-program = Diese zwei Befehle starten ein erstes Programm:
web-your-engines = Deine Engines
web-opponent = Gegner
web-variant = Spiel
web-play-match = Match spielen
web-play-engine = Gegen eine Engine spielen
web-stop = Stoppen
web-new-token = Neues Token
web-new-token-confirm = Das bisherige Token gilt dann nicht mehr. Ein neues erzeugen?
web-remove = Entfernen
web-remove-confirm = Das löscht die Engine samt Wertungen und lässt sich nicht rückgängig machen. Entfernen?
web-new-tournament = Engine-Turnier eröffnen
web-format = Modus
web-cancel = Absagen
web-cancel-confirm = Dieses Turnier absagen?
web-tournament-here = Hier ist schon ein Turnier offen. Warte auf sein Ende oder sage es erst ab.
web-unknown-token = Dieses Token ist unbekannt. Vielleicht wurde es ersetzt oder seine Engine entfernt. Hol dir ein neues.
web-wrong-token = Dafür ist dieses Token nicht gedacht. Das Token einer Engine spielt nur, und Ergebnisse brauchen das Token einer Engine oder eines für Ergebnisse.
web-privacy-engines = Wenn du eine Engine hinzufügst, speichert dieser Server ihren Namen, deinen Namen daneben, einen Hash ihres Tokens, ihre Partien und ihre Wertungen, bis du sie entfernst oder deine Daten löschst. Ein Gast mit einer Engine wird nicht wegen Abwesenheit gelöscht. Die Verwalter einer Community können ein Skript die dort beendeten Partien samt den IDs der Spieler lesen lassen.
button-help-engines = Engines
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = { $cell } spielen
defence-longest = { $cell } ist die längste Verteidigung.
defence-natural = { $cell } ist die naheliegende Verteidigung.
try = Dein Versuch: { $cell }.
try-once-more = Für einen weiteren Versuch nutze { $undo }. Danach zeigt { $hint } die Antwort.
terminal-interrupted = Drück noch einmal Strg+C zum Beenden.
web-find-better = { $mark } hat hier { $cell } gespielt. Finde einen besseren Zug.
web-learn-from-mistakes = Aus deinen Fehlern lernen
web-show-answer = Antwort zeigen
web-analysis = Analyse
web-engine-values = Bewertungen der Engine zeigen
web-open-record = Züge einfügen oder eine Partie öffnen
web-open = Öffnen
web-learn = Lernen
web-lesson-title = Wie der Bot sucht
web-lesson-lead = Max will einen hohen Wert, Min einen niedrigen. Minimax besucht jeden Knoten. Alpha-Beta findet denselben Wert mit weniger: α ist, was Max schon sicher hat, und β, was Min sicher hat.
web-lesson-scale = Max ist { $mark }. +1 ist ein Sieg für { $mark }, 0 ein Unentschieden und −1 eine Niederlage.
web-lesson-start = Drück den Pfeil nach rechts, um die Suche zu beginnen.
web-step-enter = Hier wählt { $side } und prüft die Zweige von links nach rechts.
web-step-read = Dieses Blatt hat den Wert { $value }.
web-step-folded = Die Suche darunter wird nicht gezeigt. Sie ergibt { $value }. Dort besuchte Knoten: { $count }.
web-step-compare = Das Beste für { $side } ist bisher { $value }.
web-step-cut = Schnitt: α={ $alpha } ≥ β={ $beta }. Die Gegenseite ließe es nie hierher kommen, also sind die übrigen Zweige egal.
web-step-return = { $side } entscheidet sich für { $value }.
web-ask-me = Frag mich
web-ask-value = Welchen Wert bekommt der Knoten mit dem Fragezeichen?
web-ask-cut = Können seine übrigen Zweige abgeschnitten werden?
web-check = Prüfen
web-cut = Abschneiden
web-go-on = Weitersuchen
web-right = Richtig!
web-wrong = Nicht ganz.
web-visited = Besuchte Knoten
web-whole-tree = Im ganzen Baum
web-saved = Gesparte Knoten
web-own-tree = Dein eigener Baum, mit Klammern um jeden Knoten
web-classic-moves = Oder die bisherigen Züge einer klassischen Partie
web-not-a-tree = Dieser Baum lässt sich nicht durchsuchen. Schreib ihn wie ((3 12) (2 4)), mit einer Zahl für jedes Blatt und nicht mehr Blättern als { $most }.{ $why }
