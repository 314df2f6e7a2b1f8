### Polish. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot = bot ({ $level })
forgotten = były gracz
remote-player = gracz z innego czatu
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = Bot zagrał { $cell }.
turn = { $player } ({ $mark }), twój ruch.
waiting = Czekamy, aż { $player } ({ $mark }) wykona ruch.
how-to-move = Wiersze i kolumny liczymy od 0, od lewego górnego rogu. Przykład ruchu: { $move }.
how-to-move-letters = Kolumny mają litery, od lewej, a wiersze liczymy od 1, od dołu. Przykład ruchu: { $move }.
how-to-move-column = Ruch to numer pod kolumną. Przykład ruchu: { $move }.
press-a-cell = Naciśnij pole, aby wykonać ruch. Wiersze i kolumny liczymy od 0, od lewego górnego rogu, więc możesz też wpisać { $move }.
press-a-cell-letters = Naciśnij pole, aby wykonać ruch. Kolumny mają litery, a wiersze liczymy od 1, od dołu, więc możesz też wpisać { $move }.
press-a-column = Aby wrzucić żeton, naciśnij numer widoczny pod jego kolumną albo wpisz { $move }.
press-nearby = Przyciski to najczęściej wybierane pola. Aby wybrać inne, naciśnij „{ $other }”.
press-a-row = Naciśnij wiersz, a potem pole w nim.
press-a-board = Naciśnij małą planszę, a potem pole na niej.
deadline = Czas skończy się { $when }.
time-left = Czas na ten ruch: { $left }.
banks = Zegary: X { $x-time }  ·  O { $o-time }
outdated = Naciśnięto przycisk na starszej planszy, więc ruch nie został wykonany.
resign-by-command = Aby się poddać, użyj { $resign }.
fading = Znaki w okrągłych nawiasach znikną jako następne: twój na { $cell } zniknie, gdy wykonasz ruch.
forbidden-cells = Pola zakazane dla X, oznaczone na planszy: { $cells }.
play-in = Zagraj tutaj: { $board }.
play-anywhere = Zagraj na dowolnej otwartej planszy.
under-way = Masz tu już grę. Dokończ ją albo poddaj przez { $resign }.
switch = Masz tu już grę. Poddać ją i zacząć { $variant } na poziomie { $level }?
resign-confirm = { $player } ({ $mark }), czy na pewno chcesz się poddać?
offer-undo = { $player } prosi o cofnięcie ruchu. { $other }, zgadzasz się?
offer-draw = { $player } proponuje remis. { $other }, zgadzasz się?
swap2-players = Otwiera { $x }, odpowiada { $o }
swap2-place = { $player } ustawia otwarcie. Następny kamień to { $mark }. Zostało do postawienia: { $left }.
swap2-choose = { $player } wybiera teraz stronę. Następny ruch ma O.
swap2-choose-or-extend = { $player } wybiera teraz stronę albo stawia jeszcze dwa kamienie, a wtedy wybiera { $other }. Następny ruch ma O.
swap2-extended = { $player } stawia jeszcze dwa kamienie.
swap2-taken = { $player } wybiera grę jako { $mark }.
marks = Na przyciskach X to { $x }, a O to { $o }.
hinted = { $player } ({ $mark }) korzysta z podpowiedzi.
typed-buttons = Możesz wpisać: { $commands }
person-wins = Wygrywa { $player } ({ $mark })!
bot-wins = Wygrywa bot ({ $mark })!
game-is-rated = Ta gra jest rankingowa.
best-win = Nowy rekord: { $level } to najwyższy poziom pokonany przez ciebie w { $variant } bez pomocy!
auto-level = Poziom bota podąża za twoimi wynikami, tak by wygrana była mniej więcej co druga gra.
unbeatable = Na tym poziomie bota nie da się pokonać, więc remis to idealny wynik. Na niższych można z nim wygrać.
played-on-the-web = Ta gra toczy się w przeglądarce. Ta plansza odświeża się co jakiś czas i pokaże wynik.
closed-idle = Przez dłuższy czas nikt nie wykonał ruchu, więc grę zamknięto. Nie liczy się jako wygrana ani przegrana, ale przerywa serię wygranych.
practice = To ćwiczenie z wcześniejszej gry, które nie liczy się do żadnych statystyk.
draw = Remis.
draw-endless = Remis: gra kręciła się w kółko.
draw-agreed = Remis za zgodą obu stron.
aborted = Grę przerwano, zanim obie strony wykonały ruch, więc nikomu się nie liczy.
series = Seria: { $x } { $x-wins } – { $o-wins } { $o }  ·  remisy: { $draws }
pick-a-variant = Wybierz następną grę:
resigned = { $player } ({ $mark }) poddaje się.
timed-out = { $player } ({ $mark }) przekracza limit czasu.
rematch-wanted = { $player } chce rewanżu. { $other }, aby zagrać, użyj: { $rematch }.
reminder =
    { $variant ->
        [classic] { $player }, twój ruch w grze w kółko i krzyżyk. Pozostały czas: { $left }. { $board } pokaże grę.
       *[other] { $player }, twój ruch w grze { $variant }. Pozostały czas: { $left }. { $board } pokaże grę.
    }
reminder-game = Gra: { $variant }, przeciwnik: { $other } – { $where }
accepted = { $player }, { $other } przyjmuje twoje wyzwanie.
last-warning = { $player }, twój czas się kończy. Pozostały czas na ruch: { $left }.
lost-on-time = { $player }, twój czas minął, więc przegrywasz.

seconds =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
        [many] { $count } sekund
       *[other] { $count } sekundy
    }
minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
        [many] { $count } minut
       *[other] { $count } minuty
    }
hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
        [many] { $count } godzin
       *[other] { $count } godziny
    }
days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
        [many] { $count } dni
       *[other] { $count } dnia
    }

variant = { $name } – { $summary }
summary-classic = trzy w linii
summary-vanishing = najstarszy z twoich czterech znaków znika
summary-connect-four = wrzucaj żetony i ułóż cztery w linii
summary-ultimate = dziewięć plansz w jednej
summary-k-in-a-row = { $k } w linii na planszy { $rows }x{ $cols }
summary-exact-five = dokładnie pięć w rzędzie na 15x15
summary-swap2 = gomoku turniejowe z uczciwym otwarciem
summary-renju = pięć w rzędzie, z zakazami dla X
rules-classic = Wygrywają trzy znaki w linii: poziomo, pionowo lub na ukos.
rules-vanishing = Wygrywają trzy znaki w linii, ale możesz mieć tylko trzy: gdy stawiasz czwarty, najstarszy znika. Trzecie wystąpienie tej samej pozycji to remis.
rules-connect-four = Żeton spada na najniższe wolne pole kolumny. Wygrywają cztery w linii: poziomo, pionowo lub na ukos.
rules-ultimate = Wygraj trzy małe plansze w linii. Pole wybrane na małej planszy wysyła przeciwnika na odpowiadającą mu planszę; jeśli jest już wygrana lub pełna, przeciwnik może zagrać na dowolnej innej.
rules-k-in-a-row = Na planszy { $rows }x{ $cols } wygrywa linia o długości co najmniej { $k }: poziomo, pionowo lub na ukos.
rules-exact-five = Na planszy 15x15 wygrywa dokładnie pięć w rzędzie: poziomo, pionowo lub po skosie. Sześć lub więcej się nie liczy.
rules-swap2 = Jeden gracz stawia trzy kamienie: X, O, X. Drugi wybiera stronę albo stawia jeszcze dwa i zostawia wybór pierwszemu. Potem ruch ma O, a wygrywa dokładnie pięć w rzędzie. Sześć lub więcej się nie liczy.
rules-renju = Na 15x15 wygrywa pięć w rzędzie, a dla O także więcej. X nie może jednym kamieniem ułożyć sześciu lub więcej, dwóch czwórek ani dwóch otwartych trójek, chyba że tworzy też piątkę.
allowed-sizes = Własny rozmiar podaj jako ROWSxCOLS:K, np. 7x7:4: boki od { $least } do { $most }, a długość linii K od { $shortest } do { $longest }, nie większa niż dłuższy bok.
small-board =
    { $board ->
        [0] lewa górna
        [1] środkowa górna
        [2] prawa górna
        [3] lewa środkowa
        [4] centralna
        [5] prawa środkowa
        [6] lewa dolna
        [7] środkowa dolna
       *[8] prawa dolna
    } plansza (wiersze { $rows }, kolumny { $cols })

picture = Plansza. Wiersze: { $rows }, kolumny: { $cols }. { $x } { $o }
picture-marks = { $mark }, wiersz, a potem kolumny: { $cells }.
picture-won = { $before } Wygrana przez { $mark }: { $board }.
picture-none = { $mark } nie ma jeszcze znaków.
picture-graph = { $board } Poniżej jest wykres szans na wygraną.

offered =
    { $variant ->
        [classic] { $other }, { $player } wyzywa cię na partię w kółko i krzyżyk!
       *[other] { $other }, { $player } wyzywa cię na partię { $variant }!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } chce zagrać w kółko i krzyżyk. Każdy może przyjąć wyzwanie!
       *[other] { $player } chce zagrać w { $variant }. Każdy może przyjąć wyzwanie!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } na ruch
terms-bank = Po { $minutes } min oraz { $seconds } s za każdy ruch
terms-untimed = Bez zegara
terms-first = zaczyna { $player }
terms-first-other = zaczyna osoba, która przyjmie wyzwanie
terms-first-random = o pierwszym ruchu decyduje rzut monetą
terms-rated = gra rankingowa
terms-rated-here = gra rankingowa, jeśli zostanie przyjęta tutaj
terms-unrated = gra nierankingowa
join-with-code = Aby przyjąć wyzwanie na innym serwerze, w czacie prywatnym lub w pokoju Matrix, użyj tam { $join }. Na Discordzie zaczyna się to od /ttt, a w sieci Matrix od !ttt.
declined = { $player }, { $other } odrzuca twoje wyzwanie.
withdrawn = { $player } wycofuje wyzwanie.
lapsed = { $player }, twoje wyzwanie wygasło: nikt nie przyjął go na czas.

button-accept = Przyjmij
button-decline = Odrzuć
button-withdraw = Wycofaj
button-resign = Poddaj się
button-resign-confirm = Tak, poddaję
button-other-cell = Inne pole
button-undo = Cofnij
button-draw = Remis?
button-hint = Podpowiedź
button-hint-anyway = Podpowiedz
button-easier = Łatwiej
button-harder = Trudniej
button-auto = Na moim poziomie
button-beatable = Bot do pokonania
button-review-last = Analiza ostatniej gry
button-open-board = Otwórz planszę
button-watch = Oglądaj
button-other-game = Inna gra
button-switch = Zmień
button-take = Graj jako { $mark }
button-two-more = Postaw jeszcze dwa
button-rematch = Rewanż
button-review = Analiza
button-first = Pierwszy ruch
button-previous = Poprzedni
button-next = Następny
button-turning-point = Punkt zwrotny
button-summary = Podsumowanie
button-next-mistake = Następny błąd
button-retry = Spróbuj ponownie
button-share = Udostępnij
button-details = Szczegóły
button-forget = Zapomnij o mnie
button-reset = Wyzeruj ranking
button-back = Wstecz
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Wiersz { $row }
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

no-game = Nie masz tu gry. Zacznij ją przez { $start } lub { $challenge }.
game-elsewhere = Nie masz tu gry. Twoja toczy się tutaj: { $where }, a { $games } pokaże wszystkie.
game-just-ended = Twoja gra tutaj już się skończyła. { $result } Zacznij nową przez { $start } lub { $challenge }.
they-have-no-game = { $player } nie ma gry na tym kanale. { $games } pokaże gry wybranej osoby.
unknown-game = Nie mam tu dla ciebie zakończonej gry o takim ID. { $games } pokaże listę ID.
nothing-to-undo = Nie masz ruchu do cofnięcia.
no-draw-with-bot = Nie przyjmuję remisów. Graj dalej, cofnij ruch przez { $undo } albo poddaj się przez { $resign }.
offer-still-open = Twoja propozycja już czeka. Poczekaj na odpowiedź lub ruch przeciwnika.
too-many-offers = Limit twoich nieprzyjętych propozycji w tej grze ({ $most }) został wyczerpany. Graj dalej.
no-offer = Żadna propozycja nie czeka na odpowiedź. Graj dalej.
game-gone = Ta gra lub to wyzwanie już się skończyło. Zacznij od nowa przez { $start } lub { $challenge }.
unknown-button = Nie znam tego przycisku. { $board } pokaże twoją grę, a { $start } zacznie nową.
not-your-game = To nie twoja gra. Zacznij własną przez { $start }.
not-your-turn = To nie twoja kolej. Poczekaj na ruch przeciwnika.
choose-first = Najpierw wybierz jedną z opcji przy planszy. { $board } pokaże ją ponownie.
nothing-to-choose = Teraz nie wybiera się strony. Graj dalej.
game-over = Ta gra już się skończyła. Zacznij nową przez { $start }.
off-board = To poza planszą. Wybierz wiersz od 0 do { $last-row } i kolumnę od 0 do { $last-col }.
off-board-letters = To poza planszą. Wybierz kolumnę od a do { $last-col } i wiersz od 1 do { $last-row }.
off-board-column = To poza planszą. Wybierz kolumnę od 1 do { $last-col }.
taken = Pole { $cell } jest już zajęte. Wybierz puste.
full-column = Kolumna { $cell } jest pełna. Wybierz inną.
disc-falls = Żeton spada na najniższe wolne pole, więc podaj tylko numer pod jego kolumną, np. { $move }.
forbidden-double-three = Pole { $cell } jest zakazane dla X, bo powstałyby dwie otwarte trójki naraz. Wybierz inne.
forbidden-double-four = Pole { $cell } jest zakazane dla X, bo powstałyby dwie czwórki naraz. Wybierz inne.
forbidden-overline = Pole { $cell } jest zakazane dla X, bo powstałoby więcej niż pięć w rzędzie. Wybierz inne.
wrong-board = To nie ta plansza. Zagraj tutaj: { $board }.
closed-board = Ta plansza jest już wygrana lub pełna. Zagraj na takiej, która jest otwarta.
challenged-self = Nie możesz wyzwać siebie. Wybierz kogoś innego albo zagraj ze mną: { $start }.
challenged-bot = Boty nie przyjmują wyzwań. Wybierz człowieka albo zagraj ze mną: { $start }.
nobody-to-challenge = Nikt inny nie widzi tego czatu. Wyzwij kogoś na serwerze albo zagraj ze mną: { $start }.
replies-are-hidden = Tutaj Discord pokazuje moje odpowiedzi tylko tobie, więc nikt nie mógłby przyjąć wyzwania. Wyzwij kogoś tam, gdzie mnie dodano, albo zagraj ze mną: { $start }.
challenge-still-open = Twoje wyzwanie jest nadal otwarte. Poczekaj na odpowiedź; jeśli wiadomość z nim zniknęła, użyj { $board }.
not-your-challenge = To wyzwanie jest dla kogoś innego. Rzuć własne przez { $challenge }.
own-challenge = Nie możesz przyjąć własnego wyzwania. Poczekaj na odpowiedź albo je wycofaj.
not-the-challenger = Wyzwanie może wycofać tylko osoba, która je rzuciła. Możesz poczekać, aż wygaśnie.
challenge-closed = To wyzwanie jest już nieaktualne. Rzuć własne przez { $challenge }.
rematch-already-asked = Twoja prośba o rewanż już czeka. Poczekaj, aż przeciwnik użyje: { $rematch }.
you-are-playing = Masz tu już grę. Najpierw ją dokończ albo użyj { $resign }; { $board } ją pokaże.
they-are-playing = { $player } ma tu już inną grę. Spróbuj po jej zakończeniu albo na innym kanale.
you-have-too-many-games = Masz już maksymalną liczbę otwartych gier i wyzwań: { $most }. Najpierw dokończ lub poddaj którąś grę albo wycofaj wyzwanie.
they-have-too-many-games = { $player } ma za dużo otwartych gier. Spróbuj, gdy któraś się skończy.
remote-opponent-is-busy = Twój przeciwnik jest zajęty innymi grami. Spróbuj, gdy któraś się skończy.
unknown-code = Żadne otwarte wyzwanie nie ma takiego kodu: może zawiera literówkę, został już użyty albo wygasł. Poproś o nowy albo rzuć własne wyzwanie przez { $anywhere }.
cannot-post-here = Nie mogę tu pisać z własnej inicjatywy, więc nie pokażę ruchów przeciwnika. Spróbuj na kanale, który widzę, albo w czacie prywatnym ze mną.
no-challenge = Nie czeka tu na ciebie żadne wyzwanie. Rzuć własne przez { $challenge }.
takes-no-challenges = { $player } ma wyłączone wyzwania. Nie podawaj przeciwnika, a wyzwanie przyjmie, kto zechce.
they-declined = Twoje wyzwanie zostało właśnie odrzucone przez: { $player }. Do kolejnej próby: { $left }. Możesz też poczekać na wyzwanie od tej osoby.
too-many-challenges = Masz już maksymalną liczbę wyzwań bez odpowiedzi: { $most }. Poczekaj albo nie podawaj przeciwnika, a wyzwanie przyjmie, kto zechce.
they-may-not-play = { $player } nie może tu grać. Wybierz kogoś innego.
banned = Osoby zarządzające zabroniły ci tu grać. Zwróć się do jednej z nich.
nothing-to-void = Ta gra nie zmieniła żadnych nadal obowiązujących punktów rankingowych, więc nie ma czego cofać.
own-result = Bierzesz w tym udział, więc decyzja nie należy do ciebie. Poproś inną osobę zarządzającą.
no-finished-game = Nie masz tu zakończonej gry. Najpierw rozegraj jakąś do końca albo zacznij nową przez { $start }.
nothing-to-explain = Nie wykonałem tu ruchu przeciwko tobie. Zagraj ze mną przez { $start } i zapytaj ponownie.
only-set-up = Dotychczasowe ruchy tylko ustawiły grę. Zapytaj ponownie po moim następnym ruchu.
hints-are-off = Podpowiedzi są tu wyłączone. Po grze { $review } oceni każdy ruch.
no-help-in-rated-game = Ta pozycja pochodzi z twojej trwającej gry rankingowej, więc do jej końca nie podam ruchu ani rady.
no-advice-in-rated-game = Grasz teraz rankingową grę { $variant }, więc do jej końca nie doradzam na tej planszy.
illegal-in-list = Ruchu { $number } nie da się zagrać w { $variant }. { $why }
after-the-end = Następuje po końcu gry.
nothing-to-retry = W tej grze nie ma takiego ruchu do powtórzenia. { $review } wymienia jej błędy.
bots-have-no-record = Boty nie mają statystyk. Wybierz człowieka albo nie wybieraj nikogo, aby zobaczyć swoje.
not-a-person = To jest bot. Wybierz człowieka.
not-in-this-channel = Nie gram na tym kanale. Spróbuj tutaj: { $channels }
not-with-your-roles = Aby tu grać, potrzebujesz jednej z tych ról: { $roles }
cooling-down = Obowiązuje tu przerwa między grami. Do kolejnej próby: { $left }.
no-web-board = Administrator tego bota nie skonfigurował planszy w przeglądarce, więc gramy tutaj, na czacie.
sign-in-again = Nie mogę potwierdzić, że wolno ci tam grać. Wpisz { $web } na tamtym kanale i otwórz nowy link.
link-is-spent = Ten link został już użyty albo wygasł. Aby dostać nowy, naciśnij „Otwórz planszę” lub wpisz { $web } na swoim czacie.
left-the-lobby = To już nieaktualne. { $lobby } pokaże, co jest otwarte.
only-in-a-server = To działa tylko na serwerze lub w pokoju, do którego mnie dodano.
only-for-managers = Mogą to zrobić tylko osoby zarządzające tym serwerem lub pokojem. Poproś jedną z nich.
list-full = Ta lista jest pełna (limit: { $most }). Najpierw coś z niej usuń.
not-listed = Tego nie ma na liście. { $view } pokaże, co na niej jest.
same-emoji = X, O i puste pole muszą się różnić. Wybierz inne emoji.
too-fast = Za szybko. Odczekaj chwilę i spróbuj ponownie.
flooding = Na tym czacie pokazano przed chwilą wiele list. Poczekaj chwilę i spróbuj ponownie.
overloaded = Jestem teraz zbyt zajęty. Spróbuj ponownie za chwilę.
apology = Przepraszam, coś poszło nie tak po mojej stronie. Spróbuj ponownie.

too-long = Ten tekst jest za długi. Limit znaków w komendzie: { $most }.
unknown-command = Nie znam komendy { $given }. Przykład ruchu: { $move }; resztę pokaże { $help }.
unknown-setting = Nie znam ustawienia { $given }. Listę pokaże { $help }.
missing-option = Brakuje wartości opcji { $option }. Dodaj ją i spróbuj ponownie.
missing-choice = Brakuje wartości opcji { $option }. Do wyboru: { $choices }.
not-a-move-number = { $given } to nie numer ruchu. Spróbuj { $review }.
not-a-time = { $given } to nie czas od 1s do 30d. Wpisz np. 90s, 15m lub 2h albo off lub default.
not-a-clock = { $given } to nie ustawienie zegara. Podaj czas na ruch od 5s do 30d, np. 30s lub 2d, albo minuty na grę plus sekundy za każdy ruch, np. 5+3.
not-a-cell = { $given } to nie pole. Podaj wiersz i kolumnę, np. 1 1, albo literę i liczbę, np. b2.
not-a-code = { $given } to nie kod. Skopiuj z wyzwania dziesięć liter i cyfr.
not-a-record = Nie umiem odczytać tego zapisu SGF. Podaj ruchy, np. h8 i9 j10.
not-an-emoji = { $given } to nie pojedyncze emoji. Wybierz jedno z menu emoji.
half-a-move = Podaj wiersz i kolumnę, oddzielone spacją: { $move }.
not-a-number = Wartość { $option } musi być liczbą całkowitą, a nie { $given }. Przykład ruchu: { $move }.
not-a-variant = Nie znam gry { $given }. Do wyboru: { $choices }. { $sizes }
not-a-choice = { $given } nie pasuje do opcji { $option }. Do wyboru: { $choices }.
unexpected = { $given } tu nie pasuje. Użyj { $usage }.
unexpected-choice = { $given } tu nie pasuje. Użyj { $usage }, podając najwyżej jedno słowo na opcję. Możliwe wartości: { $choices }.

help-rules = Stawiajcie znaki na zmianę. Zaczyna X.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Warianty: { $variants }. Poziomy: { $levels }. { $rules } objaśnia każdą grę.
help-coach = Na przykład: { $analyze }. Szansa na wygraną to szacunek, w którym remis liczy się jako pół wygranej.
help-levels =
    Bot ma dziesięć poziomów. Wybierz jeden na początku, np. { $start }. Cztery mają nazwy:
    • easy (1) często nie zauważa, że zaraz wygrasz.
    • medium (4) zwykle widzi twoje groźby, ale wpada w pułapki.
    • hard (7) zawsze blokuje i liczy kilka ruchów naprzód.
    • expert (10) to pełny silnik, który w classic nigdy nie przegrywa.
    Przy auto poziom podąża za twoimi wynikami w każdym rodzaju gry, tak by wygrana była mniej więcej co druga.
    { $stats } pokazuje najwyższy poziom pokonany bez podpowiedzi i cofania.

command = Zagraj w kółko i krzyżyk z botem lub inną osobą
command-start = Zacznij grę z botem
command-challenge = Wyzwij wybraną osobę lub kogokolwiek
command-join = Przyjmij wyzwanie z innego serwera lub czatu, podając jego kod
command-move = Postaw znak; wiersze i kolumny liczymy od 0, od lewego górnego rogu
command-board = Pokaż ponownie swoją grę
command-resign = Poddaj grę lub wycofaj wyzwanie
command-play = Postaw znak, podając pole, np. b2, lub kolumnę, np. 4
command-undo = Cofnij swój ostatni ruch; człowiek musi się zgodzić
command-draw = Zaproponuj remis lub zgódź się na niego
command-lobby = Znajdź otwarte wyzwania, trwające gry i turnieje
command-web = Odbierz swój link do gry w przeglądarce
command-games = Pokaż swoje trwające i zakończone gry
command-notify = Wybierz, gdzie dostajesz powiadomienia o swojej kolei
command-accept = Przyjmij wyzwanie
command-decline = Odrzuć wyzwanie
command-rematch = Zagraj rewanż za ostatnią grę, z zamianą stron
command-hint = Poznaj dobry ruch i jego uzasadnienie
command-explain = Zobacz, jak bot wybrał ostatni ruch
command-review = Oceń każdy ruch swojej ostatniej gry
command-analyze = Pokaż najlepsze ruchy w dowolnej pozycji
command-export = Pobierz grę jako zapis ruchów, plik SGF i obrazek z numerami
command-choose = Wybierz stronę w otwarciu Swap2 albo postaw jeszcze dwa kamienie
command-stats = Pokaż wygrane, remisy, przegrane i serie
command-leaderboard = Pokaż tutejszy ranking najlepszych graczy
command-challenges = Wybierz, czy inni mogą rzucać ci wyzwania
command-forget = Usuń swoje dane
command-help = Pokaż, jak grać

command-admin = Skonfiguruj kółko i krzyżyk dla tej społeczności
command-admin-view = Pokaż wszystkie ustawienia
command-admin-channels = Ogranicz kanały, na których można zaczynać gry; wątki dziedziczą ustawienie kanału
command-admin-roles = Ogranicz role, które mogą grać
command-admin-cooldown = Ustaw, ile każda osoba czeka między rozpoczęciem kolejnych gier
command-admin-variant = Ustaw domyślny wariant
command-admin-level = Ustaw domyślny poziom bota
command-admin-timeout = Ustaw limit czasu na ruch
command-admin-marks = Ustaw emoji na przyciskach zamiast X i O
command-admin-language = Ustaw język wspólnych plansz
command-admin-hints = Włącz lub wyłącz podpowiedzi
command-admin-notation = Wybierz sposób opisu plansz i nazywania pól
command-admin-ban = Wyklucz osobę z gry i rankingu lub przywróć ją
command-admin-void = Cofnij zmiany punktów rankingowych z jednej gry
command-admin-reset-leaderboard = Usuń wszystkie tutejsze punkty rankingowe

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 lub rozmiar, np. 7x7:4
option-level = Jak dobrze gra bot, od 1 do 10; auto dopasowuje się do ciebie
option-first = Kto zaczyna (domyślnie: me)
option-opponent = Z kim grać; pomiń, aby każdy mógł przyjąć wyzwanie
option-anywhere = on daje kod do przyjęcia wyzwania z dowolnego serwera, czatu prywatnego lub pokoju Matrix
option-clock = Czas na ruch, np. 30s lub 2d, albo minuty plus sekundy za ruch, np. 5+3
option-rated = off pozostawia punkty rankingowe bez zmian
option-cell = Pole, np. b2 lub 1 1, a w grze Czwórki kolumna, np. 4
option-side = x lub o wybiera tę stronę, a more stawia jeszcze dwa kamienie
option-where = channel (kanał), dm (wiadomość prywatna) lub off (wyłącz)
option-game = Zakończona gra: wybierz z ostatnich lub podaj ID
option-page = Którą stronę pokazać, od 1
option-whose-board = Czyją grę pokazać
option-whose-games = Czyje gry pokazać
option-whom-to-block = Osoba do zablokowania lub odblokowania; pomiń, aby objąć wszystkich
option-whom-to-ban = Osoba do wykluczenia lub przywrócenia
option-ban-action = add wyklucza osobę, a remove ją przywraca
option-code = Kod podany w wyzwaniu
option-row = Wiersz, od 0 u góry
option-col = Kolumna, od 0 po lewej
option-move = Numer ruchu do pokazania; pomiń, aby zobaczyć podsumowanie
option-moves = Dotychczasowe ruchy, najpierw X, np. h8 i9 j10 lub 1,1 0,2
option-player = Czyje statystyki pokazać, wraz z twoim bilansem z tą osobą
option-web-action = open (link, domyślnie) lub sign-out (wyloguj wszystkie przeglądarki)
option-reset-marks = reset przywraca X i O
option-switch = on (włącz) lub off (wyłącz)
option-topic = Którą stronę pokazać
option-action = add (dodaj), remove (usuń) lub clear (wyczyść listę, aby zezwolić na wszystkie)
option-channel = Kanał lub kategoria do dodania lub usunięcia
option-role = Rola do dodania lub usunięcia
option-time = Czas, np. 90s, 15m lub 2h, albo off lub default
option-language = Język; auto oznacza język serwera
option-notation = numbers zapisuje pole jako 1 1, a letters jako b2
option-x = Emoji dla X
option-o = Emoji dla O
option-empty = Emoji dla pustego pola

tally = wygrane: { $wins }, remisy: { $draws }, przegrane: { $losses }
stats = { $player }, wszystkie gry – { $tally }
stats-none = { $player } nie ma jeszcze zakończonych gier. { $start } zaczyna nową.
stats-against-bot = • { $variant } z botem ({ $level }) – { $tally }
stats-against-people = • { $variant } z ludźmi – { $tally }
stats-with-streak = { $record } · seria wygranych: { $streak }, rekord: { $best }
stats-best-wins = Najwyższy poziom pokonany bez pomocy: { $wins }
stats-head-to-head = { $player } kontra { $other } – { $tally }
games = Gry: { $player }
games-none = { $player } nie ma gier do pokazania. { $start } zaczyna nową.
games-to-move = • Do ruchu: { $variant } kontra { $other } · { $where }
games-waiting = • Oczekiwanie: { $variant } kontra { $other } · { $where }
games-more = • Pozostałe trwające gry: { $count }
games-won = • Wygrana: { $variant } kontra { $other } · { $id }
games-drawn = • Remis: { $variant } kontra { $other } · { $id }
games-lost = • Przegrana: { $variant } kontra { $other } · { $id }
recent-game = { $result }: { $variant } kontra { $other } · od końca: { $time }
games-review = { $review } z podanym ID oceni tę grę.
watching = To kopia. Gra toczy się tutaj: { $where }
export-moves = Ruchy: { $moves }
leaderboard = Ranking wariantu { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Twoje miejsce: { $entry }
leaderboard-page = Strona { $page }
leaderboard-unplaced = Nie masz jeszcze miejsca w rankingu: ukończ tu grę rankingową w tym wariancie z człowiekiem.
leaderboard-provisional = Wynik ze znakiem ? jest niżej od pozostałych, dopóki gracz nie zmierzy się z wymaganą liczbą różnych przeciwników ({ $count }).
leaderboard-empty = Nikt nie ma tu jeszcze punktów rankingowych w wariancie { $variant }. Zagraj z kimś przez { $challenge }.
rated = Punkty rankingowe: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Gra nierankingowa, bo gracze byli na różnych czatach.
unrated-casual = Gra nierankingowa, zgodnie z wyzwaniem.
unrated-voided = Gra nierankingowa: osoba zarządzająca cofnęła zmiany punktów z tej gry.
hint-confirm = To gra rankingowa. Z podpowiedzią nie zdobędziesz w niej punktów, a przegrana nadal się liczy. Przeciwnik dowie się o tym i nie straci punktów.

lobby-empty = Nikt teraz nie gra ani nie czeka. Rzuć wyzwanie przez { $challenge } albo zagraj z botem: { $start }.
lobby-challenges = Otwarte wyzwania:
lobby-games = Trwające gry:
lobby-tournaments = Turnieje:
lobby-numbered = { $number }. { $text }
lobby-own = Twoje: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Poza listą: { $count }
lobby-begun = Twoja gra się zaczęła: { $where }
lobby-held-in = Odbywa się tutaj: { $where }.

sign-in-link = Twój link do gry w przeglądarce: { $link }
sign-in-terms = Loguje przeglądarkę jako ciebie, więc nikomu go nie pokazuj. Działa raz, a jego ważność to { $link-time }. Czas zalogowania przeglądarki to { $session-time }, chyba że wcześniej użyjesz { $sign-out }.
signed-out = Wylogowano cię ze wszystkich przeglądarek, a twoje nieużyte linki już nie działają.
watch-on-the-web = Oglądaj na żywo: { $link }

settings = Tutejsze ustawienia:
settings-change = { $help } pokaże, jak je zmienić.
settings-changed = Zmieniłem to ustawienie:
settings-unchanged = To ustawienie pozostaje bez zmian:
setting-banned = • Osoby wykluczone z gry: { $count }
ban-added = { $player } nie może już tu grać, poddaje wszystkie tutejsze gry i znika z rankingu.
ban-removed = { $player } znów może tu grać i odzyskuje punkty rankingowe.
voided = Cofnąłem zmiany punktów rankingowych z tej gry: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Ten serwer ma moje polecenia, ale nie ma bota, więc nie mogę wysyłać przypomnień, pokazywać końca czasu ani usuwać starych plansz. Osoba zarządzająca może go dodać: { $link }
setting-on = wł.
setting-off = wył.
setting-all = wszystkie
setting-defaults = • Domyślna gra: { $variant }, poziom { $level }
setting-timeout = • Limit czasu na ruch: { $value }
setting-cooldown = • Przerwa między grami: { $value }
setting-hints = • Podpowiedzi: { $value }
setting-notation = • Notacja: { $value }
setting-language = • Język: { $value }
setting-language-auto = • Język: automatyczny
setting-channels = • Kanały: { $value }
setting-roles = • Role: { $value }
setting-marks = • Przyciski: X to { $x }, O to { $o }, a puste pole to { $empty }
reset-confirm = To usunie tutejsze punkty rankingowe z tego sezonu, we wszystkich wariantach, i nie da się tego cofnąć. Statystyki graczy zostaną.
reset-done = Ranking znów jest pusty.
challenges-on = Inni mogą rzucać ci wyzwania.
challenges-off = Teraz nikt nie może rzucić ci wyzwania, w żadnej społeczności. { $undo } włącza je z powrotem.
challenges-on-for = { $player } może rzucać ci wyzwania.
challenges-off-for = { $player } nie może już rzucać ci wyzwań, w żadnej społeczności.
notify-channel = O twojej kolei powiadomię cię na kanale gry.
notify-dm = O twojej kolei powiadomię cię w wiadomości prywatnej. Jeśli się nie uda, napiszę na kanale gry.
notify-off = Nie będę cię powiadamiać o twojej kolei. Twój czas nadal biegnie, a { $games } pokaże twoje gry.
forget-confirm = To podda twoje trwające gry oraz usunie twoje gry, zadania, statystyki, punkty rankingowe i ustawienia we wszystkich społecznościach. Przeciwnicy zachowają swoje wyniki, bez twojej nazwy. Nie da się tego cofnąć.
forget-done = Twoje dane zostały usunięte. Jeśli znów zagrasz, zaczniesz od zera.

worth-win-in =
    { $plies ->
        [1] Udowodnione: ruchem { $cell } { $winner } wygrywa grę.
        [one] Udowodnione: przy ruchu { $cell } { $winner } może wymusić wygraną w { $plies } ruchu, licząc obie strony.
        [few] Udowodnione: przy ruchu { $cell } { $winner } może wymusić wygraną w { $plies } ruchach, licząc obie strony.
        [many] Udowodnione: przy ruchu { $cell } { $winner } może wymusić wygraną w { $plies } ruchach, licząc obie strony.
       *[other] Udowodnione: przy ruchu { $cell } { $winner } może wymusić wygraną w { $plies } ruchach, licząc obie strony.
    }
worth-win = Udowodnione: przy ruchu { $cell } { $winner } może wymusić wygraną.
worth-draw = Udowodnione: po { $cell } najlepsza gra kończy się remisem.
worth-unknown = Nie wiadomo, do czego prowadzi { $cell }.
chances = Szanse na wygraną: X około { $x }, O około { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Ten ruch kończy linię i wygrywa.
reason-only-move = To jedyny możliwy ruch.
reason-blocks = Blokuje pole, na którym { $other } może wygrać.
reason-forks = Tworzy widełki: { $mark } grozi wygraną w kilku miejscach ({ $cells }), a { $other } nie zablokuje wszystkich.
reason-stops-fork = Zapobiega widełkom: ruch { $cell } dałby { $other } dwie groźby naraz.
reason-threatens = Grozi wygraną na { $cell }.
reason-prepares-fork = Przygotowuje widełki: jeśli nic nie przeszkodzi, { $mark } stworzy dwie groźby naraz ruchem { $cell }.
reason-wins-board = Wygrywa małą planszę.
reason-sends = Wysyła { $other } tutaj: { $board }.
reason-frees = Pozwala { $other } zagrać na dowolnej otwartej planszy.
reason-sends-to-win = Wysyła { $other } tutaj: { $board }, a { $other } może wygrać tę planszę.
reason-blocks-board = Nie pozwala { $other } wygrać tej małej planszy tym polem.
reason-threatens-board = Grozi wygraniem tej małej planszy.
reason-still-loses = Ale { $other } może teraz od razu wygrać na polu { $cell }.
reason-leaves-win = Pozwala { $other } od razu wygrać na polu { $cell }.
reason-open-four = Tworzy otwartą czwórkę: cztery w rzędzie z oboma końcami wolnymi. { $other } nie zablokuje obu.
reason-four = Tworzy czwórkę: { $mark } grozi piątką na polu { $cell }, więc { $other } musi tam blokować.
reason-four-three = Tworzy podwójną groźbę: czwórkę, którą { $other } musi zablokować na polu { $cell }, i otwartą trójkę na innej linii.
reason-double-three = Tworzy podwójną groźbę: dwie otwarte trójki, a jeden kamień nie zablokuje obu.
reason-open-three = Tworzy otwartą trójkę: jeszcze jeden kamień dałby czwórkę nie do zablokowania.
reason-open-two = Tworzy otwartą dwójkę: dwa kamienie na linii, z miejscem na obu końcach.
reason-blocks-four = Blokuje czwórkę: { $other } mógł tu ułożyć pięć w rzędzie.
reason-blocks-three = Blokuje otwartą trójkę, z której { $other } mógł zrobić czwórkę nie do zablokowania.
reason-stops-double = Zajmuje pole, na którym { $other } mógł stworzyć podwójną groźbę na dwóch liniach naraz.
reason-stops-three = Zajmuje pole, na którym { $other } mógł stworzyć otwartą trójkę: trzy kamienie na linii, z miejscem na obu końcach.
reason-quiet = To cichy ruch, który jeszcze niczym nie grozi.
reason-forces-forbidden = Tworzy czwórkę, której { $other } nie zablokuje, bo pole { $cell } jest zakazane dla { $other }.
reason-stacks-threats = Tworzy dwie groźby w kolumnie { $cell }, jedną nad drugą: gdy { $other } zablokuje pierwszą, { $mark } wygra dzięki drugiej.
reason-later-threat = Tworzy groźbę na później: { $mark } może wygrać w wierszu { $row } kolumny { $cell }, więc { $other } nie powinien grać tuż pod tym polem.
reason-odd-threat = Tworzy groźbę w wierszu { $row } kolumny { $cell }, więc { $other } nie powinien grać tuż pod nią. Wiersze nieparzyste są korzystne dla { $mark }, który zwykle je dostaje, gdy plansza się zapełnia.
reason-even-threat = Tworzy groźbę w wierszu { $row } kolumny { $cell }, więc { $other } nie powinien grać tuż pod nią. Wiersze parzyste są korzystne dla { $mark }, który zwykle je dostaje, gdy plansza się zapełnia.
reason-gives-up-threat = Zajmuje pole tuż pod własną groźbą w kolumnie { $cell }, więc { $other } musi ją teraz zablokować.
reason-leaves-win-above = Pozwala { $other } zagrać tuż nad tym żetonem w kolumnie { $cell } i wygrać.
reason-lines = Otwarte linie, które rozwija dla { $mark }: { $own }. Linie, które zamyka dla { $other }: { $theirs }.

chart = Wolne pola pokazują wynik dla { $mark } przy najlepszej grze: +3 to wygrana w 3 ruchach (licząc obie strony), -2 to przegrana w 2, = to remis.
chart-columns = Każda kolumna pokazuje wynik dla { $mark } przy najlepszej grze: +3 to wygrana w 3 ruchach (licząc obie strony), -2 to przegrana w 2, = to remis.
chart-gaps = Sam + lub - to wynik udowodniony, lecz bez liczby ruchów; ? to nieudowodniony.
pointer = Znak ! na planszy wskazuje { $cell }.

hint = Podpowiedź dla { $mark }: zagraj { $cell }.
hint-only-draw = Udowodnione: tylko ten ruch daje remis. Każdy inny przegrywa.
hint-lost = Udowodnione: { $other } może wymusić wygraną, cokolwiek zagrasz, więc licz na błąd.
hint-unproven = Wynik nie jest udowodniony, więc ten ruch to szacunek silnika.
hint-take = Podpowiedź: { $mark } wygląda na lepszą stronę.
hint-level-stones = Podpowiedź: tak otwarcie pozostanie mniej więcej równe: { $cells }.

explain = Dlaczego bot ({ $mark }) zagrał { $cell }:
explain-mistake = To był błąd: udowodniono, że ruch { $cell } jest lepszy.
explain-doubtful = To chyba był błąd: { $cell } wygląda lepiej.
explain-slight = Po ponownym sprawdzeniu ruch { $cell } wypada lepiej.
explain-varies = Na poziomie { $level } bot nie szuka najlepszego możliwego ruchu i urozmaica grę.
explain-own-search = Bot wybierał własnym przeszukiwaniem i spośród zbliżonych ruchów nie zawsze bierze pierwszy.
explain-others = Inne ruchy i szansa { $mark } na wygraną po każdym z nich:
workings = Jak bot ({ $mark }) znalazł { $cell }:
explain-on-purpose = Na poziomie { $level } bot myli się celowo: nie zawsze liczy dość daleko.
explain-hurried = Bot nie zdążył tego dostrzec.
explain-line = Oczekiwany ciąg dalszy: { $moves }
explain-nodes = Pozycje odwiedzone przy przeszukiwaniu do końca: zwykły minimax { $minimax }, alfa-beta { $alpha-beta }, pełny silnik { $engine }.
explain-nodes-to-depth = Pozycje odwiedzone przy przeszukiwaniu do głębokości { $depth }: zwykły minimax { $minimax }, alfa-beta { $alpha-beta }, pełny silnik { $engine }.
explain-table = Tutaj pełny silnik nie przeszukuje: odczytuje te pozycje z tablicy, która sięga do końca gry.
explain-tree = Na rysunku przeszukiwania ścieżka bota jest złota. +1 to wygrana { $mark }, 0 remis, −1 przegrana, ≈ brak dowodu. Idąc od dołu, MIN ({ $other }) wybiera najniższą wartość, a MAX ({ $mark }) najwyższą. ≤ to „najwyżej”: jedna odpowiedź pokazuje, że ruch nie jest lepszy, więc ✂ odcina resztę. Stosy podają liczbę nienarysowanych ruchów.
picture-tree = Drzewo przeszukiwania: u góry pozycja, pod nią kilka ruchów i odpowiedź na każdy z nich. Ruchy i ich wartości: { $moves }.

method-classic = Ruch wybrany przeszukiwaniem alfa-beta do końca gry. Z równych ruchów bot zwykle bierze z tabeli taki, na który często pada błędna odpowiedź.
method-short-sighted = Ruch wybrany przeszukiwaniem alfa-beta, które na poziomie { $level } często kończy się po kilku ruchach.
method-retrograde = Ruch wybrany z tabeli wszystkich układów, wyliczonej wstecz od zakończonych gier.
method-solver = Ruch wybrany przez dokładny solver. Wśród ruchów remisowych lub gdy brak czasu na dowód, decyduje przeszukiwanie alfa-beta według wzorców linii.
method-book = Ruch wybrany z książki otwarć, a po otwarciu przez dokładny solver: przeszukiwaniem alfa-beta do końca gry.
method-lines = Ruch wybrany przeszukiwaniem wariantu głównego (odmianą alfa-beta) według wzorców linii i gróźb.
method-at-sight = Ruch wybrany na oko, według układu linii: na poziomie { $level } bot nie przeszukuje.
method-ultimate = Ruch wybrany przeszukiwaniem wariantu głównego (odmianą alfa-beta), z wyuczoną oceną każdej pozycji.
method-glimpse = Ruch wybrany krótkim przeszukiwaniem alfa-beta: na poziomie { $level } bot patrzy tylko trochę naprzód i może przeoczyć ruchy.

review =
    { $count ->
        [one] Analiza { $count } ruchu
        [few] Analiza { $count } ruchów
        [many] Analiza { $count } ruchów
       *[other] Analiza { $count } ruchu
    }
review-step = Ruch { $number } z { $count }: { $mark } gra { $cell }.
review-turn = Wynik zmienił się w ruchu { $number }: { $mark } gra { $cell }.
review-likely-turn = Punktem zwrotnym był prawdopodobnie ruch { $number }: { $mark } gra { $cell }. To tylko szacunek.
review-decided = Gra rozstrzygnęła się w ruchu { $number }, gdy { $mark } zagrał { $cell }.
review-costliest = Najkosztowniejszy błąd { $mark } zdarzył się wcześniej, w ruchu { $number } ({ $cell }).
review-flawless = Udowodnione: żaden ruch nie zmienił wyniku osiąganego przy najlepszej grze.
review-no-turn = Nie znaleziono ruchu, który zmienił wynik, ale nie wszystkie oceny są udowodnione.
review-empty = Nie wykonano żadnego ruchu, więc nie ma czego oceniać.
review-better = Lepszy był ruch { $cell }, oznaczony znakiem ! na planszy.
review-try = Prawdopodobnie lepszy był ruch { $cell }, oznaczony znakiem ! na planszy.
review-fell = Szansa { $mark } na wygraną spadła z około { $from } do { $to }.
review-win-drawn = { $winner } może teraz wymusić wygraną. Liczby na planszy pokazują jedną z dróg, a { $winner } gra nieparzyste.
review-win-written = Jedna z dróg { $winner } do wygranej: { $moves }
review-mistakes = Błędy { $mark }, według numeru ruchu: { $moves }
review-no-mistakes = Nie znaleziono żadnego błędu { $mark }.
review-graph = Wykres pokazuje szanse na wygraną po każdym ruchu: góra jest dobra dla X, dół dla O. Każda kropka to błąd.
review-bars = Szansa X na wygraną, od pierwszego do ostatniego ruchu: { $bars }

grade-sound = Żaden ruch nie dawał lepszego wyniku.
grade-slow = Nadal wygrywa, ale była szybsza droga.
grade-missed-win = Wypuszcza wygraną z rąk.
grade-losing = Przegrywa grę, którą dało się uratować.
grade-hasty = Szybko przegrywa, a inny ruch pozwoliłby bronić się znacznie dłużej.
grade-already-lost = Przy najlepszej grze przeciwnika każdy ruch tu przegrywa.
grade-plausible = Wygląda dobrze, choć to tylko szacunek.
grade-doubtful = Wygląda na błąd, choć to tylko szacunek.
grade-unexamined = Zabrakło czasu na ocenę tego ruchu.
grade-opening = Ten ruch tylko ustawił grę i nie jest oceniany.

analysis-won = Wygrywa { $mark }.
analysis-wins =
    { $plies ->
        [1] { $mark } ma ruch i od razu wygrywa.
        [one] { $mark } ma ruch i wygrywa w { $plies } ruchu, licząc obie strony.
        [few] { $mark } ma ruch i wygrywa w { $plies } ruchach, licząc obie strony.
        [many] { $mark } ma ruch i wygrywa w { $plies } ruchach, licząc obie strony.
       *[other] { $mark } ma ruch i wygrywa w { $plies } ruchach, licząc obie strony.
    }
analysis-can-win = { $mark } ma ruch i może wymusić wygraną.
analysis-must-lose = { $mark } ma ruch i przegrywa przy najlepszej grze przeciwnika.
analysis-unknown = { $mark } ma ruch. Wynik nie jest udowodniony, więc najlepszy ruch to tylko szacunek.
analysis-draws = { $mark } ma ruch. Przy najlepszej grze będzie remis.
analysis-loses = { $mark } ma ruch i przegrywa w { $plies } ruchach, licząc obie strony.
analysis-level = Na poziomie { $level } bot gra { $cell }.
analysis-best =
    { $count ->
        [one] Najlepszy ruch: { $moves }
        [few] Najlepsze ruchy: { $moves }
        [many] Najlepsze ruchy: { $moves }
       *[other] Najlepsze ruchy: { $moves }
    }
analysis-nodes = Przeszukane pozycje: { $nodes }
assessment = Analiza tej pozycji w { $variant }
assessment-to-move = Ruch ma { $mark }.
assessment-candidates = Najlepsze ruchy i szansa { $mark } na wygraną po każdym z nich:
assessment-guess = Odczytuję te ruchy jako { $variant }. Inną grę wskaż tak: { $analyze }.

puzzle-daily = Zadanie dnia  ·  { $date }  ·  { $variant }
puzzle-practice = Zadanie { $number }  ·  { $variant }  ·  ranking { $rating }
puzzle-last-move = Ostatni ruch { $other }: { $cell }.
puzzle-task =
    { $count ->
        [one] { $mark } ma ruch i wygrywa tym ruchem.
        [few] { $mark } ma ruch i wygrywa w { $count } własnych ruchach.
        [many] { $mark } ma ruch i wygrywa w { $count } własnych ruchach.
       *[other] { $mark } ma ruch i wygrywa w { $count } własnego ruchu.
    }
puzzle-order = Znaki znikają w tej kolejności. X: { $x }. O: { $o }.
puzzle-right = Dobrze! { $other } odpowiada { $cell }.
puzzle-wrong = Ruch { $cell } nie wygrywa dość szybko, bo { $other } odpowiada { $reply }.
puzzle-wrong-loses = Ruch { $cell } przegrywa, bo { $other } od razu wygrywa na { $reply }.
puzzle-wrong-draws = Ruch { $cell } daje tylko remis.
puzzle-taken-back = Żaden z tych ruchów nie zostaje na planszy: znak ? wskazuje twój, a znak ! odpowiedź.
puzzle-repeated = Ten ruch był już próbowany, więc nie kosztuje kolejnej próby.
puzzle-tries = Pozostałe próby: { $count }
puzzle-hint = 💡 Podpowiedź: zagraj { $cell }.
puzzle-skipped = Pominięte zadanie liczy się jako nierozwiązane. Twoje punkty rankingowe w zadaniach: { $rating }
typed-puzzle-hint = { $command } pokazuje następny ruch i kosztuje próbę.
typed-skip = { $command } pomija to zadanie, które liczy się wtedy jako nierozwiązane.
puzzle-use-buttons = Wpisane ruchy trafiają tu do twojej gry, więc w zadaniu używaj przycisków.
puzzle-use-solve = Zwykłe ruchy trafiają tu do twojej gry. Przykład ruchu w zadaniu: { $solve }.
puzzle-solved = Rozwiązane! { $tries }
puzzle-failed = Tym razem się nie udało. { $tries }
puzzle-solution = Rozwiązanie: { $moves }
puzzle-rating = Twoje punkty rankingowe w zadaniach: { $rating }
puzzle-first-try-only = Do rankingu liczy się tylko pierwsza próba.
puzzle-streak = Zadania dnia rozwiązane z rzędu: { $count }
puzzle-late = To zadanie z wcześniejszego dnia, więc nie liczy się do żadnej serii.
puzzle-tomorrow = Czas do następnego zadania dnia: { $left }.
puzzle-shared-solved = { $player } rozwiązuje zadanie! { $tries }
puzzle-shared-failed = { $player } ma za sobą próbę. { $tries }
puzzle-in-direct-chat = Tutaj wszyscy widzieliby twoje ruchy. Wpisz { $puzzle } w czacie prywatnym ze mną, a wynik policzy się też tutaj. Jeśli nie mamy takiego czatu, poszukaj mojego zaproszenia.
stats-puzzles = Zadania: ranking { $rating } · rozwiązane: { $solved } · dni z rzędu: { $streak }, rekord: { $best }
puzzlers = Ranking w zadaniach
puzzlers-entry = #{ $place } { $player } · { $rating } · rozwiązane: { $solved }
puzzlers-unplaced = Nie masz jeszcze miejsca w rankingu: ukończ tu zadanie przez { $puzzle }.
puzzlers-provisional = Wynik ze znakiem ? jest niżej od pozostałych, dopóki gracz nie zmierzy się z większą liczbą zadań.
puzzlers-empty = Nikt nie ma tu jeszcze punktów rankingowych w zadaniach. Zacznij przez { $puzzle }.
option-leaderboard-kind = Który ranking: people (domyślnie), puzzles lub engines
button-solve = Rozwiąż
button-puzzle-hint = Podpowiedź (za próbę)
button-skip = Pomiń (jako porażkę)
button-solution = Pokaż rozwiązanie
button-next-puzzle = Następne zadanie
button-more-of = Więcej { $variant }
no-puzzle = Nie masz tu otwartego zadania. Otwórz dzisiejsze przez { $puzzle }.
not-in-a-puzzle = W zadaniach nie ma cofania ruchów. Błędny ruch cofa się sam i kosztuje jedną z trzech prób.
no-try-for-a-hint = Podpowiedź kosztuje próbę, a to twoja ostatnia. Wykonaj ruch.
already-shared = Ten wynik jest już udostępniony. Jutro będzie nowe zadanie.
no-such-puzzles = Nie mam zadań z gry { $variant }. Do wyboru: { $choices }.
no-more-puzzles = Znasz już wszystkie zadania tego rodzaju. W { $puzzle } nadal codziennie czeka nowe.
puzzle-tried-already = Dzisiejsze zadanie masz już za sobą. { $next } da ci inne.
after-puzzle = Ostatnia pokazana ci plansza to zadanie, więc ten ruch nie został wykonany. Wyślij go ponownie, aby zagrać go w tej grze.
nothing-to-share = Nie masz jeszcze wyniku do udostępnienia. Najpierw ukończ dzisiejsze zadanie przez { $puzzle }.
no-help-with-puzzle = Ta pozycja pochodzi z zadania dnia, które inni jeszcze rozwiązują, więc nie podam tu rady. Spróbuj samodzielnie przez { $puzzle }.
command-puzzle = Rozwiąż zadanie dnia lub poćwicz
command-solve = Wykonaj ruch w zadaniu
option-kind = daily (dzisiejsze zadanie dla wszystkich) lub next (nowe na twoim poziomie, pomija otwarte)
option-puzzle-variant = Gra do ćwiczenia: classic, vanishing, 5x5, connect-four, ultimate, renju lub gomoku

daily-in-direct-chat = Aby je rozwiązać, wpisz { $puzzle } w czacie prywatnym ze mną. Po północy wpisz { $yesterday }.
daily-today = ✅ Dziś rozwiązali ({ $count }): { $people }
daily-solvers = Wczorajsze zadanie rozwiązali:
daily-row =
    { $tries ->
        [1] Pierwsza próba
        [2] Druga próba
       *[3] Trzecia próba
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } i jeszcze { $count }
daily-nobody = Nikt tutaj nie rozwiązał wczorajszego zadania.
daily-streak = 🔥 Dni z rzędu, w których ktoś tu rozwiązał zadanie: { $count }. Wystarczy jedna osoba, aby seria trwała.
daily-last = Od jakiegoś czasu nikt nie rozwiązuje zadania dnia, więc wstrzymuję publikację, dopóki ktoś nie użyje { $puzzle }.
setting-daily = • Zadanie dnia: { $value }
setting-daily-at = codziennie o { $time } ({ $zone })
setting-daily-in = codziennie o { $time } ({ $zone }), na kanale { $channel }
setting-daily-how = Włączysz je przez { $daily }.
setting-daily-stop = Wyłączysz je przez { $daily }.
setting-daily-next = Czas do następnej publikacji: { $left }.
setting-daily-paused = Publikacja jest wstrzymana, bo od jakiegoś czasu nikt nie rozwiązuje zadania dnia. Wznowię ją, gdy ktoś użyje { $puzzle }.
setting-daily-lost = Nie udało mi się opublikować ostatniego zadania dnia. Pozwól mi widzieć ten kanał i wysyłać na nim wiadomości albo wybierz inny.
cannot-post-there = Nie mogę pisać na kanale { $channel }, więc nic się nie zmieniło. Pozwól mi widzieć ten kanał i wysyłać na nim wiadomości albo wybierz inny. W prywatnym wątku najpierw o mnie wspomnij.
not-a-time-of-day = { $given } to nie godzina. Wpisz np. 09:00 lub 18:30.
not-a-zone = Nie znam strefy czasowej { $given }. Wpisz region i miasto, np. Europe/Berlin lub America/New_York, albo UTC.
ambiguous-zone = { $given } oznacza kilka stref czasowych. Wpisz region i miasto, np. America/Chicago lub Asia/Kolkata.
command-admin-daily = Publikuj codziennie zadanie
option-daily-channel = Gdzie publikować; na początku ten kanał
option-time-of-day = Kiedy publikować, np. 18:30; na początku 09:00
option-zone = Strefa czasowa, np. Europe/Berlin; na początku UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Turniej
format-arena = arena
format-knockout = system pucharowy
format-swiss = system szwajcarski
format-round-robin = system kołowy
format-arena-rules = Dołączasz i robisz przerwy, kiedy chcesz, a grasz z tym, kto jest wolny. Wygrana to 2 punkty, remis 1, a po dwóch wygranych z rzędu liczą się podwójnie. Szybki remis za zgodą nic nie daje.
format-knockout-rules = Kto przegra mecz, odpada. Przy remisie rozstrzyga dodatkowa gra.
format-swiss-rules = Wszyscy grają w każdej rundzie, z kimś o podobnej liczbie punktów.
format-round-robin-rules = Każdy gra z każdym.
tournament-two-games = Każdy mecz to dwie gry, z zamianą stron. Tempo gry: { $clock }.
tournament-one-game = Każdy mecz to jedna gra. Tempo gry: { $clock }.
arena-terms = Czas trwania to { $time }, a gry nieukończone do tej pory nie liczą się w turnieju. Tempo gry: { $clock }.
tournament-rounds = Liczba rund: { $count }
tournament-daily = 🔁 Powtarza się codziennie o { $time } ({ $zone }).
tournament-weekly = 🔁 Powtarza się co tydzień w ten sam dzień, o { $time } ({ $zone }).
tournament-series-over = Trzy razy z rzędu nikt nie zagrał, więc turniej już się nie powtórzy.
tournament-series-cancelled = Turniej nie powtórzy się, chyba że ktoś utworzy go od nowa.
tournament-prize = Kto wygra turniej, otrzyma rolę { $role }.
tournament-starts = Turniej zacznie się { $when } albo wcześniej, jeśli uruchomi go jego twórca lub osoba zarządzająca.
tournament-starts-in = Czas do rozpoczęcia: { $left }. Twórca turnieju lub osoba zarządzająca może zacząć go wcześniej.
tournament-check-in = Potwierdź obecność przez { $join }, gdy do startu zostanie najwyżej { $time }, inaczej nie zagrasz. Dostaniesz przypomnienie.
tournament-not-checked-in = Jeszcze bez potwierdzenia: { $people }
tournament-checked-in = { $player } potwierdza obecność.
tournament-moved = Początek przeniesiono na { $start }.
tournament-moved-once = Kolejne turnieje odbędą się o zwykłej porze.
tournament-soon = Turniej zacznie się { $when }.
tournament-soon-in = Czas do rozpoczęcia: { $left }.
tournament-get-ready = Czas się przygotować: { $people }
tournament-check-in-now = Potwierdź teraz obecność przez { $join }, inaczej nie zagrasz: { $people }
tournament-under-way = Turniej już trwa.
tournament-nobody = Nikt jeszcze nie dołączył.
tournament-players = Gracze ({ $count }): { $people }
tournament-joined = { $player } dołącza do turnieju. Liczba graczy: { $count }.
tournament-other-game = Masz tu inną grę. Najpierw ją dokończ, bo wpisywane ruchy będą trafiać do twoich gier turniejowych.
tournament-left = { $player } opuszcza turniej.
arena-paused = { $player } robi przerwę i nie dostaje nowych gier. Wrócić można przez { $join }.
tournament-removed = Usunięto z turnieju: { $player }.
tournament-starting = Turniej właśnie się zaczyna.
tournament-cancelled = Turniej odwołano. Gry, w których obie strony wykonały ruch, trwają dalej, a pozostałe nikomu się nie liczą.
tournament-too-few = Turniej zostaje odwołany, bo stawiły się mniej niż dwie osoby.
tournament-round = Teraz trwa: { $stage }
tournament-break = Krótka przerwa. Potem: { $stage }
stage-round = Runda { $round } z { $rounds }
stage-semi-final = Półfinał
stage-final = Finał
arena-ends = Arena trwa i skończy się { $when }.
arena-ends-in = Arena trwa. Pozostały czas: { $left }.
tournament-being-played = Teraz grają: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Czekają na przeciwnika: { $people }
arena-drop-in = Każdy może dołączyć przez { $join } i zrobić przerwę przez { $pause }.
tournament-no-opponent = Bez gry w tej rundzie: { $people }
tournament-come-back = Osoby wycofane mogą wrócić od następnej rundy przez { $join }.
situation-entered = Jesteś na liście. Krótko przed startem dostaniesz przypomnienie, by potwierdzić obecność.
situation-must-check-in = Potwierdź obecność przed startem, inaczej nie zagrasz.
situation-ready = Bierzesz udział. Dam ci znać, gdy zacznie się twoja pierwsza gra.
situation-playing = Twoja gra turniejowa trwa.
situation-between-games = Twoja następna gra w tej rundzie zacznie się za chwilę.
situation-awaits-round = Czekasz na następną rundę turnieju. Mecze, które jeszcze trwają: { $count }.
situation-on-break = Następna runda zacznie się po krótkiej przerwie.
situation-awaits-opponent = Jesteś w turnieju i zagrasz, gdy tylko ktoś będzie wolny.
situation-awaits-end = Nie masz już gier, a turniej jeszcze trwa.
situation-paused = Nie dostajesz nowych gier. Do turnieju wrócisz przez { $join }.
situation-out = Nie grasz już w tym turnieju.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = jedna gra
leg-first = gra 1 z 2
leg-second = gra 2 z 2
leg-decider = dogrywka, w której remis oznacza wygraną O
decider-drawn = Mecz wygrywa więc { $player } ({ $mark }).
tournament-no-show = { $player } ({ $mark }) nie wykonuje na czas żadnego ruchu i wypada z turnieju.
arena-no-show = { $player } ({ $mark }) nie wykonuje na czas żadnego ruchu i ma teraz przerwę. Wrócić można przez { $join }.
arena-first-move = Czas na pierwszy ruch na arenie: { $time }.
arena-called-off = Arena skończyła się, zanim obie strony wykonały ruch, więc ta gra nikomu się nie liczy.
tournament-next-game = Jeśli w turnieju będzie dla ciebie kolejna gra, dam ci znać.
tournament-same-board = { $x } i { $o }, wasza następna gra zaczęła się na tej samej planszy: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · odpada: { $stage }
standing-withdrawn = { $line } · wycofano
arena-standing = { $place }. { $player } · { $points } · wygrane: { $wins } z { $games }
standing-paused = { $line } · przerwa
standings-more = Pozostali gracze: { $count }
standings-tie-breaks = Wygrana to 1 punkt, remis 0,5. Przy równych punktach decyduje wynik bezpośredni, potem SB (każdy punkt razy wynik przeciwnika), potem numer startowy (#).
arena-tie-breaks = Przy równych punktach wyżej jest ten, kto ma więcej wygranych.
arena-streak = Z 🔥 następna gra liczy się podwójnie.
tournament-champion = 🥇 Turniej wygrywa { $player }!
tournament-no-champion = Nikt nie zagrał, więc nikt nie wygrywa turnieju.
arena-no-champion = Żadna gra nie skończyła się na czas, więc nikt nie wygrywa turnieju.
tournament-medal = { $medal } { $people }
tournament-role-failed = Nie udało mi się nadać roli { $role } za wygraną. Musi być bez uprawnień i niżej od mojej, a ja potrzebuję uprawnienia „Zarządzanie rolami”. Jeśli serwer wymaga 2FA od moderatorów, mój właściciel też musi je mieć.
picture-table = Wyniki w formie tabeli. Wiadomość zawiera to samo jako tekst.
picture-bracket = Drabinka, runda po rundzie, z numerem startowym i punktami każdego gracza: { $rounds }
stats-titles = Turnieje: { $medals }
button-join = Dołącz
button-leave = Opuść
button-pause = Przerwa
button-check-in = Potwierdź obecność
button-start = Zacznij teraz
button-standings = Tabela
no-tournament = Na tym kanale nie ma otwartego turnieju. Utwórz go przez { $create }.
tournament-here = Na tym kanale jest już turniej; pokaże go { $standings }. Poczekaj na jego koniec albo użyj innego kanału.
too-many-tournaments = Masz już maksymalną liczbę własnych niezakończonych turniejów: { $most }. Poczekaj, aż któryś się skończy, albo odwołaj jeden.
tournament-full = Turniej ma już komplet graczy: { $most }.
tournament-closed = Na to już za późno, bo turniej się zaczął. Możesz go śledzić przez { $standings }.
already-joined = Już bierzesz udział w tym turnieju.
not-joined = Nie bierzesz udziału w tym turnieju.
they-have-not-joined = { $player } nie bierze udziału w tym turnieju.
disqualified = Usunięto cię z tego turnieju i nie możesz dołączyć ponownie.
not-your-tournament = Może to zrobić tylko twórca turnieju lub osoba zarządzająca.
too-few-players = Turniej wymaga co najmniej dwóch graczy. Poczekaj, aż dołączą kolejni.
not-in-a-tournament = W turnieju nie ma podpowiedzi, cofania ruchów ani rewanżów.
role-is-not-yours = Aby wskazać rolę, potrzebujesz uprawnienia „Zarządzanie rolami” i własnej roli wyższej od niej.
role-has-permissions = Ta rola ma uprawnienia, więc jej nie nadam. Wybierz taką, która ich nie ma.
role-is-out-of-reach = Nie mogę nadać tej roli. Musi to być zwykła rola niżej od mojej, a ja potrzebuję uprawnienia „Zarządzanie rolami”. Możesz też pominąć rolę.
not-a-start = Nie rozumiem terminu rozpoczęcia { $given }. Podaj czas oczekiwania do 30d, np. 15m lub 2h, albo godzinę, np. friday 20:00 Europe/Berlin.
ambiguous-start = { $given } może oznaczać różne terminy. Wpisz czas oczekiwania, np. in 1h30, godzinę, np. 20:00 lub 8pm, albo datę, np. 2027-02-01 20:00.
start-has-passed = Ten termin już minął. Podaj termin w przyszłości.
start-out-of-range = Ten termin wypada za ponad 30 dni. Podaj wcześniejszy.
not-rounds = Liczbę rund można podać tylko dla swiss, od 1 do { $most }.
not-a-duration = Czas trwania można podać tylko dla areny: minimum to { $least }, maksimum to { $most }. Wpisz np. 30m lub 1h30.
clock-or-duration = Rozumiem { $given } jako czas na każdy ruch, a na arenę to bardzo dużo. Jeśli to czas trwania areny, wpisz przed nim duration: (z dwukropkiem). Jeśli tempo gry, wpisz np. 3+2.
command-tournament = Zagraj w turnieju, który prowadzi się sam
command-tournament-create = Otwórz turniej na tym kanale
command-tournament-join = Dołącz do turnieju na tym kanale, potwierdź obecność lub wróć do gry
command-tournament-leave = Zrób przerwę na arenie; w innych systemach opuść turniej i poddaj swoją grę
command-tournament-start = Zacznij turniej teraz, jako jego twórca lub osoba zarządzająca
command-tournament-standings = Pokaż drabinkę lub tabelę
command-tournament-edit = Przesuń start turnieju, jako jego twórca lub osoba zarządzająca
command-tournament-remove = Usuń gracza z turnieju na stałe, jako jego twórca lub osoba zarządzająca
command-tournament-cancel = Odwołaj turniej, jako jego twórca lub osoba zarządzająca
option-format = arena pasuje do czatu, bo można wchodzić i wychodzić; knockout, swiss i round-robin mają rundy
option-starts = Czas oczekiwania, np. 15m, albo godzina, np. 20:00 Europe/Berlin (domyślnie: 10m)
option-new-start = Czas oczekiwania, np. 15m, albo godzina, np. 20:00 Europe/Berlin
option-duration = Jak długo trwa arena, np. 45m lub 2h (domyślnie: 30m)
option-repeat = Powtarzaj o tej samej porze: daily (codziennie) lub weekly (co tydzień)
option-whom-to-remove = Gracz do usunięcia
option-rounds = Liczba rund w turnieju swiss
option-name = Nazwa turnieju
option-champions-role = Rola bez uprawnień, nadawana za wygranie turnieju
help-tournaments = Na przykład: { $create }. Na arenie można wchodzić i wychodzić, a ja kojarzę wolnych graczy. Publikuję plansze i ogłaszam, kto wygrał. Z repeat turniej wraca co dzień lub co tydzień. W innych systemach tempo w dniach, np. 2d, tworzy ligę.
button-help-basics = Podstawy
button-help-commands = Gra
button-help-rules = Zasady
button-help-levels = Poziomy
button-help-coach = Trener
button-help-records = Statystyki i opcje
button-help-tournaments = Turnieje
button-help-admin = Administracja

season-confirm = To zakończy sezon. Ogłoszę zwycięzców na tym kanale, zachowam końcowe rankingi i zacznę liczyć wszystkie tutejsze punkty rankingowe od nowa. Nie da się tego cofnąć.
button-end-season = Zakończ sezon
season-over = 🏁 Sezon { $season } dobiegł końca! Zwycięzcy:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Punkty rankingowe wszystkich liczą się od nowa. { $leaderboard } pokaże tabelę końcową.
stats-trophies = Trofea: { $trophies }
trophy = { $medal } { $variant } (sezon { $season })
leaderboard-season = Tabela końcowa sezonu { $season }
season-had-none = W sezonie { $season } nikt nie miał punktów rankingowych w wariancie { $variant }.
season-is-empty = W tym sezonie nikt nie ma tu jeszcze punktów rankingowych, więc nie ma czego kończyć.
season-is-over = Ten sezon został już zakończony.
no-such-season = Nie ma tu takiego sezonu. Obecny ma numer { $present }.
command-admin-season = Zakończ sezon: ogłoś zwycięzców i zacznij ranking od nowa
option-season = Numer wcześniejszego sezonu, od 1

web-play = Graj
web-puzzles = Zadania
web-leaderboard = Ranking
web-privacy = Prywatność
web-language = Język
web-close = Zamknij
web-quoted = „{ $text }”
web-tagline = Kółko i krzyżyk, gomoku i gry pokrewne
web-pick-a-game = Wybierz grę i zagraj z botem lub ze znajomym. Bez rejestracji.
web-name-classic = Klasyczna
web-name-vanishing = Znikające
web-name-5x5 = 5×5
web-name-connect-four = Czwórki
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Dokładnie pięć
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } w linii
web-other-size = Inny rozmiar
web-other-size-summary = własna plansza i długość linii
web-size = Rozmiar
web-play-bot = Zagraj z botem
web-level = Poziom { $number }
web-levels = Poziom 1 jest łatwy, a na poziomie 10 bot gra najlepiej, jak umie.
web-play-friend = Zagraj ze znajomym
web-pick-a-clock = Wybierz tempo gry, a dostaniesz link do wysłania. 5+3 to po 5 minut oraz 3 sekundy za każdy ruch.
web-your-name = Twoja nazwa, jeśli chcesz
web-options = Więcej opcji
web-who-begins = Kto zaczyna
web-first-me = Ja
web-first-them = Przeciwnik
web-first-random = Rzut monetą
web-own-clock = Własne tempo gry, z botem lub ze znajomym
web-challenge-here = Wybierz tempo gry, a wyzwanie pojawi się na twoim kanale. 5+3 to po 5 minut oraz 3 sekundy za każdy ruch.
web-play-somebody = Zagraj z kimś
web-rated = Gra rankingowa
web-challenges = Otwarte wyzwania
web-live-games = Trwające gry
web-tournaments = Turnieje
web-your-games = Twoje gry
web-finished-games = Twoje ostatnie wyniki
web-your-turn = Twój ruch
web-their-turn = Ruch przeciwnika
web-invited = Link aktywny
web-challenge-open = Wyzwanie otwarte
web-won = Wygrana
web-lost = Przegrana
web-drawn = Remis
web-waiting-for-friend = Czekamy na przeciwnika
web-challenge-is-posted = Wyzwanie widać na kanale i w lobby.
web-join-in-chat = Aby przyjąć wyzwanie, wpisz { $join } na czacie z tym botem, zaczynając od / na Discordzie lub od ! w sieci Matrix.
web-you-begin = Ty zaczynasz
web-send-link = Wyślij ten link znajomemu. Zagra z tobą osoba, która pierwsza przyjmie wyzwanie.
web-keep-open = Nie zamykaj tej strony: gra zacznie się, gdy tylko znajomy przyjmie wyzwanie.
web-copy = Kopiuj link
web-copied = Skopiowano
web-link-lapses = Czas do wygaśnięcia linku: { $left }.
web-link-is-local = Ten link działa tylko na tym komputerze. Aby grać przez sieć, uruchom ttt web z TTT_WEB_ADDR=0.0.0.0:8777 i otwórz wyświetlony adres.
web-invites-you = { $player } zaprasza cię do gry
web-guest = Gość
web-bot = Bot, poziom { $number }
web-open-seat = Wolne miejsce
web-you = ty
web-connected = online
web-not-connected = offline
web-onlookers = Widzowie:
web-your-move = Twój ruch ({ $mark })
web-opening = Trwa otwarcie
web-you-place = Ustaw otwarcie. Następny kamień to { $mark }. Zostało do postawienia: { $left }.
web-you-choose = Wybierz stronę. Następny ruch ma O.
web-you-choose-or-extend = Wybierz stronę albo postaw jeszcze dwa kamienie i zostaw wybór przeciwnikowi. Następny ruch ma O.
web-looking-back = Wcześniejsza pozycja
web-you-win = Wygrywasz!
web-fading = Twój blady znak na { $cell } zniknie po tym ruchu.
web-offers-draw = { $player } proponuje remis.
web-asks-undo = { $player } prosi o cofnięcie ruchu.
web-wants-rematch = { $player } chce rewanżu.
web-you-offer-draw = Proponujesz remis.
web-you-ask-undo = Prosisz o cofnięcie ruchu.
web-you-want-rematch = Prosisz o rewanż.
web-declined = Przeciwnik odmawia.
web-keep-playing = Graj dalej
web-go-to-rematch = Przejdź do rewanżu
web-new-game = Nowa gra
web-export = Eksport:
web-moves = Ruchy
web-start-position = Pusta plansza
web-type-a-move = Wpisz ruch, np. b2
web-type-a-column = Wpisz kolumnę, np. 4
web-make-move = Zagraj
web-sound = Dźwięk
web-two-taps = Ruch dwoma dotknięciami
web-tap-again = Dotknij tego samego punktu ponownie, aby tam zagrać.
web-reviewing = Trener analizuje grę…
web-chances = Szanse na wygraną, ruch po ruchu
web-offline = Utracono połączenie. Gdy tylko wróci, strona sama się zaktualizuje.
web-board = Plansza
web-played = { $mark } gra { $cell }.
web-taken-back = Cofnięto ruch.
web-empty = puste
web-closed = nie można tu zagrać
web-forbidden = zakazane dla X
web-last-move = Ostatni ruch
web-winning-line = zwycięska linia
web-vanishes-next = zniknie jako następny
web-daily = Zadanie dnia
web-practice = Ćwicz na swoim poziomie
web-more-puzzles = Więcej zadań
web-sign-in = Zaloguj się
web-sign-in-as = Zalogować się jako { $player }?
web-sign-in-terms = Kontynuuj tylko, jeśli to ty. Czas zalogowania tej przeglądarki to { $time }.
web-sign-in-replaces = W tej przeglądarce grał ktoś inny. Logując się, zajmiesz tu jego miejsce.
web-signed-in-as = Zalogowano jako { $player }.
web-sign-out = Wyloguj się
web-player = Gracz
web-rating = Punkty
web-tally = Wygrane / remisy / przegrane
web-solved = Rozwiązane
web-games = Gry
web-season = Sezon { $season }
web-your-page = Twoja strona
web-trophies = Trofea
web-stats = Statystyki
web-rating-graph = Punkty rankingowe, gra po grze, od { $first } do { $last }.
web-begins-in = Czas do rozpoczęcia
web-ends-in = Pozostały czas
web-points = Punkty
web-recent-games = Ostatnie gry
web-on-a-streak = Następna gra liczy się podwójnie
web-is-playing = gra
web-is-paused = przerwa
web-is-withdrawn = wycofano
web-not-checked-in = bez potwierdzenia
web-go-to-game = Przejdź do swojej gry
web-next-game = Następna gra
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Jeśli teraz odejdziesz, przegrasz resztę swoich gier w tej rundzie. Opuścić turniej?
web-join-from-chat = Aby zagrać, zaloguj się z kanału turnieju: na Discordzie naciśnij „Otwórz planszę” pod jego wiadomością, a w sieci Matrix wpisz !ttt web.
web-not-your-tournament = Ten turniej się skończył albo nie należy do społeczności, z której się zalogowano.
web-tournament-closed = Już za późno, by dołączyć do tego turnieju.
web-privacy-kept = Gdy grasz po raz pierwszy, ten serwer zapisuje w twojej przeglądarce plik cookie z losowym kluczem, po którym cię później rozpoznaje. Przechowuje twoje gry, zadania i wyniki, a także nazwę, jeśli ją podasz. Nie prosi o adres e-mail ani o hasło.
web-privacy-members = Gdy logujesz się z czatu, twoja przeglądarka dostaje plik cookie z losowym kluczem. Wraz z nim ten serwer przechowuje twoje ID i nazwę z tego czatu, twoje role oraz kanał, na którym poproszono o link. Czas przechowywania to { $time }, chyba że wcześniej się wylogujesz. Twoje gry, punkty rankingowe i zadania są te same co na czacie.
web-privacy-seen = Każdy, kto ma link do gry, widzi jej ruchy, nazwy graczy i to, czy są online. Każdy, kto ma link do turnieju, widzi nazwy jego graczy, ich wyniki i jego gry. Grę z kanału czatu widzą na liście osoby, które widzą ten kanał. Każdą inną grę widzą na liście tylko jej gracze. Członkowie społeczności widzą nawzajem swoje statystyki, trofea i punkty rankingowe z tej społeczności, także w zadaniach.
web-privacy-network = Te strony nie wczytują niczego z innych witryn i cię nie śledzą. Twój adres sieciowy jest trzymany w pamięci, aby ograniczać nadużycia, i nie jest zapisywany na stałe ani w logach. Ustawienia języka, dźwięku i dotknięć zostają w twojej przeglądarce.
web-privacy-expiry = Jeśli twoja nieobecność potrwa zbyt długo ({ $time }), twoje dane zostaną usunięte automatycznie.
web-erase = Usuń moje dane
web-erase-confirm = To podda twoje trwające gry oraz usunie twoją nazwę, gry, zadania i wyniki. Przeciwnicy zachowają swoje gry z tobą, bez twojej nazwy. Nie da się tego cofnąć.
web-erase-yes = Tak, usuń wszystko
web-erase-in-chat = Aby usunąć swoje dane, wpisz { $forget } na swoim czacie, zaczynając od / na Discordzie lub od ! w sieci Matrix.
web-nothing-kept = Ten serwer nie przechowuje niczego o tej przeglądarce.
web-home = Na stronę główną
web-not-found = Pod tym adresem nic nie ma. Link może być ucięty albo gra została usunięta. Sprawdź link lub zacznij nową grę.
web-outdated = Gra potoczyła się dalej, więc ten ruch nie został wykonany. Spójrz na planszę i spróbuj ponownie.
web-not-over = Ta gra jeszcze trwa. Spróbuj ponownie, gdy się skończy.
web-no-session = Ten serwer cię nie zna albo już nie pamięta. Przejdź na stronę główną, aby zacząć od nowa.
web-guests-are-off = Aby tu grać, zaloguj się ze swojego czatu: wpisz tam { $web }, zaczynając od / na Discordzie lub od ! w sieci Matrix. Bez tego możesz oglądać każdą grę, do której masz link.
web-not-from-there = Na kanale, z którego się zalogowano, nie można zaczynać gier. Wpisz { $web } na kanale przeznaczonym do gry i otwórz nowy link.
web-lacks-role = W twojej społeczności mogą grać tylko osoby z określonymi rolami. Zwróć się do osoby zarządzającej.
web-no-connection = Nie można połączyć się z serwerem. Sprawdź połączenie i spróbuj ponownie.
web-needs-scripts = Ta strona wymaga JavaScriptu. Włącz go i odśwież stronę.
web-wrong-host = Ten serwer nie odpowiada pod tą nazwą. Użyj adresu, który wyświetlił przy uruchomieniu, albo poproś jego administratora o ustawienie TTT_WEB_URL.
web-wrong-origin = To żądanie przyszło z innego adresu niż adres tego serwera, więc nic nie zrobiono. Jeśli to właściwa strona, poproś jej administratora o ustawienie TTT_WEB_URL na jej adres.
web-unreadable = Nie można odczytać żądania: { $why }. Opis API jest pod adresem /api/v1/openapi.json.

terminal-no-account = Nie skonfigurowano konta czatu, więc gra toczy się w terminalu. Aby grać na Discordzie, wpisz DISCORD_TOKEN do pliku .env.
terminal-greeting =
    Witaj w grze w kółko i krzyżyk! Wpisz ruch, np. { $move }.
    Albo wypróbuj { $easy }, { $gomoku }, { $help } lub { $quit }.
terminal-help = Tutaj { $challenge } to gra dla dwóch osób przy jednej klawiaturze, a { $quit } to wyjście.
terminal-play-again = Albo { $start }, aby zacząć nową grę, lub { $quit }, aby wyjść.
terminal-player = Gracz { $number }
terminal-goodbye = Dzięki za grę!

matrix-greeting =
    Cześć! Gram w kółko i krzyżyk. Zagraj ze mną przez { $start } albo z kimś stąd przez { $challenge }.
    Przykład ruchu: { $move }; w czacie prywatnym lub w odpowiedzi na twoją planszę wystarczą dwie liczby. Resztę pokaże { $help }.
matrix-cannot-decrypt = Nie udało mi się odszyfrować tej wiadomości. Jeśli była do mnie, zezwól aplikacji na wysyłanie do niezweryfikowanych sesji, wpisz { $discard } (w aplikacji Element) i wyślij ją ponownie.
matrix-sent-directly = To poufne, więc wysyłam to na naszym czacie prywatnym. Jeśli go jeszcze nie było, przyjmij moje zaproszenie.
matrix-needs-direct-chat = Odpowiedź jest poufna, więc mogę ją wysłać tylko prywatnie. Zacznij ze mną czat prywatny, a potem wpisz tutaj { $command }.
matrix-unknown-person = Nie widzę w tym pokoju osoby { $given }. Oznacz kogoś z pokoju albo podaj pełny identyfikator Matrix tej osoby.

## Outside engines

command-engine = Pozwól tu grać własnemu programowi
command-engine-add = Dodaj silnik i odbierz jego token
command-engine-token = Pobierz nowy token dla swojego silnika; stary wygasa
command-engine-remove = Usuń swój silnik wraz z rankingami
command-engine-list = Pokaż swoje silniki, ich mecze i kto jest online
command-engine-match = Wystaw swój silnik przeciw poziomowi bota lub innemu silnikowi
command-admin-engines = Wybierz, czy członkowie mogą dodawać silniki
command-admin-results = Pobierz nowy token, którym skrypt czyta tutejsze wyniki, albo go unieważnij
option-engine = Silnik, który jest online, jako przeciwnik zamiast osoby
option-own-engine = Który z twoich silników, jeśli masz kilka
option-engine-name = Krótka nazwa silnika
option-engine-to-remove = Silnik do usunięcia; zarządca może usunąć każdy
option-games = Liczba partii (domyślnie: 20)
option-match-level = Poziom bota jako przeciwnika
option-rival = Inny silnik jako przeciwnik, zamiast poziomu
option-entrants = Kto gra: people (domyślnie) lub engines
help-engines = Silnik to program, który działa na twoim komputerze i gra przez planszę w sieci. Zarządca zezwala na nie przez { $allow }. Każdy może z nim zagrać przez { $challenge }.
engines-are-off = Silniki są tu wyłączone. Zarządca może na nie zezwolić przez { $allow }.
no-such-engine = Żaden silnik tutaj nie nazywa się { $engine }. Sprawdź nazwę.
not-your-engine = Ten silnik należy do kogoś innego.
no-engine = Nie masz tu jeszcze silnika. Zacznij od { $add }.
which-engine = Masz kilka silników, więc wskaż jeden: { $engines }.
engine-name-taken = Jest tu już silnik o nazwie { $engine }. Wybierz inną nazwę.
too-many-engines = Masz tu już najwięcej silników, ile wolno jednej osobie ({ $most }). Najpierw jeden usuń.
engine-is-offline = Silnik { $engine } jest offline. Spróbuj, gdy jego program będzie działał.
engine-is-busy = Silnik { $engine } ma za dużo partii. Spróbuj, gdy któraś się skończy.
engine-does-not-play = Silnik { $engine } nie gra w { $variant }.
not-with-an-engine = W partii z silnikiem nie jest to możliwe.
only-for-people = Ten turniej jest dla ludzi, więc silnik nie może w nim grać.
not-an-engine-name = { $given } nie może być nazwą silnika. Użyj liter, cyfr i łączników, najwyżej { $most }.
not-a-game-count = Liczba partii musi wynosić od 1 do { $most }.
not-one-rival = Wskaż dokładnie jednego przeciwnika, np. level:3 lub engine:NAZWA.
role-for-engines = Silnik nie może mieć roli. Pomiń role.
engine-token = Token silnika { $engine }: { $token }
token-terms = Token jest pokazywany tylko ten jeden raz. Skopiuj go teraz i zachowaj dla siebie.
engine-first-program = Jako pierwszy program pobierz { $link } i uruchom go z adresem { $address } oraz tokenem w TTT_ENGINE_TOKEN.
engine-removed = Silnik { $engine } został usunięty wraz z tokenem i rankingami.
engines-yours = Twoje silniki:
engine-online = online
engine-offline = offline
engines-online = Silniki online: { $engines }
engine-missing = Silnik { $engine } przegrał partię na czas i jest offline. Uruchom jego program ponownie.
match-begun = Mecz się zaczął, a wynik podam tutaj. Partie: { $games }.
match-awaits-program = Silnik { $engine } jest offline, a jego zegar idzie. Uruchom teraz jego program.
match-running = Mecz trwa ({ $played }/{ $games }).
match-over = Mecz się skończył ({ $played }/{ $games }).
match-stopped = Mecz został przerwany ({ $played }/{ $games }).
match-score = { $tally }. Wynik: { $score } (przedział 95%: od { $low } do { $high }).
engines-leaderboard = Ranking silników w { $variant }
engines-legend = Poziomy bota to stałe punkty odniesienia. Silnik zdobywa miejsce, grając mecz, a ranking ze znakiem ? opiera się na niewielu partiach.
unrated-engine = Nierankingowa, bo przeciwnikiem jest silnik.
tournament-for-engines = Ten turniej jest dla silników, które zgłaszają ich autorzy.
setting-engines = • Silniki członków: { $value }
setting-results = • Token do wyników: { $value }
results-token = Token do wyników tej społeczności: { $token }
results-how = Skrypt odczyta nim każdą partię, która się tu odtąd skończy, wraz z identyfikatorami graczy, pod adresem { $link }
web-engines = Silniki
web-engines-lead = Pozwól tu grać własnemu programowi. Działa na twoim komputerze, pyta o swoją kolej i wysyła ruch, w około trzydziestu wierszach.
web-add-engine = Dodaj silnik
web-engine-name = Nazwa silnika
web-add = Dodaj
web-first-program = Te dwa polecenia uruchamiają pierwszy program:
web-your-engines = Twoje silniki
web-opponent = Przeciwnik
web-variant = Gra
web-play-match = Zagraj mecz
web-play-engine = Zagraj z silnikiem
web-stop = Zatrzymaj
web-new-token = Nowy token
web-new-token-confirm = Obecny token przestanie działać. Utworzyć nowy?
web-remove = Usuń
web-remove-confirm = To usuwa silnik wraz z rankingami i nie da się tego cofnąć. Usunąć?
web-new-tournament = Otwórz turniej silników
web-format = System
web-cancel = Odwołaj
web-cancel-confirm = Odwołać ten turniej?
web-tournament-here = Turniej jest tu już otwarty. Poczekaj na jego koniec albo najpierw go odwołaj.
web-unknown-token = Ten token jest nieznany. Mógł zostać zastąpiony albo jego silnik usunięty. Pobierz nowy.
web-wrong-token = Ten token do tego nie służy. Token silnika służy tylko do gry, a wyniki wymagają tokenu silnika lub tokenu do wyników.
web-privacy-engines = Gdy dodasz silnik, ten serwer przechowuje jego nazwę, twoją nazwę obok niej, skrót jego tokenu, jego partie i rankingi, dopóki go nie usuniesz lub nie wymażesz swoich danych. Gość, który ma silnik, nie jest usuwany z powodu nieobecności. Zarządcy społeczności mogą odczytywać skryptem partie, które się tam kończą, wraz z identyfikatorami graczy.
button-help-engines = Silniki
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Zagraj { $cell }
defence-longest = { $cell } to najdłuższa obrona.
defence-natural = { $cell } to naturalna obrona.
try = Twoja próba: { $cell }.
try-once-more = Aby spróbować jeszcze raz, użyj { $undo }. Potem { $hint } pokaże odpowiedź.
terminal-interrupted = Naciśnij Ctrl-C jeszcze raz, aby wyjść.
web-find-better = { $mark } zagrał tu { $cell }. Znajdź lepszy ruch.
web-learn-from-mistakes = Ucz się na swoich błędach
web-show-answer = Pokaż odpowiedź
web-analysis = Analiza
web-engine-values = Pokaż oceny silnika
web-open-record = Wklej ruchy lub otwórz zapis
web-open = Otwórz
web-learn = Nauka
web-lesson-title = Jak bot szuka
web-lesson-lead = Max chce wysokiej wartości, a Min niskiej. Minimax odwiedza każdy węzeł. Alfa-beta znajduje tę samą wartość mniejszym kosztem: α to to, co Max ma już pewne, a β to, co ma Min.
web-lesson-scale = Max to { $mark }. +1 to wygrana { $mark }, 0 remis, a −1 przegrana.
web-lesson-start = Naciśnij strzałkę w prawo, aby zacząć przeszukiwanie.
web-step-enter = Tu wybiera { $side } i przegląda gałęzie od lewej do prawej.
web-step-read = Ten liść ma wartość { $value }.
web-step-folded = Przeszukiwanie poniżej nie jest pokazane. Daje { $value }. Odwiedzone tam węzły: { $count }.
web-step-compare = Najlepsze dotąd dla { $side } to { $value }.
web-step-cut = Odcięcie: α={ $alpha } ≥ β={ $beta }. Druga strona nigdy nie dopuści do tej pozycji, więc pozostałe gałęzie nie mają znaczenia.
web-step-return = { $side } wybiera { $value }.
web-ask-me = Pytaj mnie
web-ask-value = Jaką wartość dostaje węzeł ze znakiem zapytania?
web-ask-cut = Czy można odciąć jego pozostałe gałęzie?
web-check = Sprawdź
web-cut = Odetnij
web-go-on = Szukaj dalej
web-right = Dobrze!
web-wrong = Niezupełnie.
web-visited = Odwiedzone węzły
web-whole-tree = W całym drzewie
web-saved = Zaoszczędzone węzły
web-own-tree = Twoje drzewo, z nawiasami wokół każdego węzła
web-classic-moves = Albo dotychczasowe ruchy klasycznej partii
web-not-a-tree = Tego drzewa nie da się przeszukać. Zapisz je jak ((3 12) (2 4)), z liczbą w każdym liściu. Najwięcej liści: { $most }.{ $why }
