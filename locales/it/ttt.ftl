### Italian. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    il bot ({ $level ->
        [easy] facile
        [medium] medio
        [hard] difficile
        [expert] esperto
       *[other] { $level }
    })
forgotten = un ex giocatore
remote-player = un giocatore di un'altra chat
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = Il bot ha giocato in { $cell }.
turn = Tocca a te, { $player } ({ $mark }).
waiting = In attesa che { $player } ({ $mark }) faccia la sua mossa.
how-to-move = Righe e colonne si contano da 0, in alto a sinistra. Si gioca così: { $move }.
how-to-move-letters = Le colonne hanno lettere da sinistra e le righe si contano da 1, in basso. Si gioca così: { $move }.
how-to-move-column = Una mossa è il numero sotto una colonna. Si gioca così: { $move }.
press-a-cell = Premi una casella per muovere. Righe e colonne si contano da 0, in alto a sinistra, quindi puoi anche scrivere { $move }.
press-a-cell-letters = Premi una casella per muovere. Le colonne hanno lettere e le righe si contano da 1, in basso, quindi puoi anche scrivere { $move }.
press-a-column = Per far cadere un gettone, premi il numero che sta sotto la sua colonna, oppure scrivi { $move }.
press-nearby = I pulsanti sono le caselle giocate più spesso. Per un'altra, premi «{ $other }».
press-a-row = Premi una riga e poi una delle sue caselle.
press-a-board = Premi una griglia piccola e poi una delle sue caselle.
deadline = Il tempo scade { $when }.
time-left = Tempo per questa mossa: { $left }.
banks = Orologi: X { $x-time }  ·  O { $o-time }
outdated = Quel pulsante era di una griglia precedente, quindi non è stata fatta nessuna mossa.
resign-by-command = Per abbandonare, usa { $resign }.
fading = I segni tra parentesi tonde sono i prossimi a sparire: il tuo in { $cell } sparisce quando muovi.
forbidden-cells = Caselle vietate a X, segnate sulla griglia: { $cells }.
play-in = Gioca nella { $board }.
play-anywhere = Gioca in una qualsiasi griglia ancora aperta.
under-way = Hai già una partita qui. Finiscila o abbandonala con { $resign }.
switch = Hai già una partita qui. Vuoi abbandonarla per giocare a { $variant } al livello { $level }?
resign-confirm = { $player } ({ $mark }), vuoi davvero abbandonare?
offer-undo = { $player } chiede di annullare una mossa. Accetti, { $other }?
offer-draw = { $player } propone il pareggio. Accetti, { $other }?
swap2-players = { $x } apre contro { $o }
swap2-place = { $player } sta preparando l'apertura. La prossima pedina è { $mark }. Pedine da posare: { $left }.
swap2-choose = Ora { $player } sceglie con chi giocare. Poi muove O.
swap2-choose-or-extend = Ora { $player } sceglie con chi giocare, oppure posa altre due pedine e lascia la scelta a { $other }. Poi muove O.
swap2-extended = { $player } ha scelto di posare altre due pedine.
swap2-taken = { $player } ha scelto di giocare con { $mark }.
marks = Sui pulsanti, X è { $x } e O è { $o }.
hinted = { $player } ({ $mark }) ha usato un suggerimento.
typed-buttons = Puoi scrivere: { $commands }
person-wins = Vince { $player } ({ $mark })!
bot-wins = Vince il bot ({ $mark })!
game-is-rated = Questa partita è classificata.
best-win = Nuovo record: { $level } è il livello più alto che hai battuto in { $variant } senza aiuti!
auto-level = Il livello del bot segue i tuoi risultati, così vinci circa metà delle partite.
unbeatable = A questo livello il bot è imbattibile, quindi un pareggio è un risultato perfetto. Ai livelli più bassi puoi batterlo.
played-on-the-web = Questa partita si gioca sul web. Questa griglia si aggiorna ogni tanto e mostrerà il risultato.
closed-idle = Nessuno ha mosso per un po', quindi la partita è stata chiusa. Non conta né come vittoria né come sconfitta, ma interrompe una serie di vittorie.
practice = Questo è un allenamento tratto da una partita precedente, e non conta in nessuna statistica.
draw = Pareggio.
draw-endless = Pareggio: la partita girava in tondo.
draw-agreed = Pareggio di comune accordo.
aborted = La partita è stata annullata prima che entrambe le parti avessero mosso e non conta per nessuno.
series = Serie: { $x } { $x-wins } – { $o-wins } { $o }  ·  pareggi: { $draws }
pick-a-variant = Scegli il tuo prossimo gioco:
resigned = { $player } ({ $mark }) ha abbandonato.
timed-out = { $player } ({ $mark }) ha esaurito il tempo.
rematch-wanted = { $player } vuole la rivincita. { $other }, rispondi con { $rematch } per giocare.
reminder =
    { $variant ->
        [classic] { $player }, tocca a te nella partita a tris e hai ancora { $left }. { $board } mostra la partita.
       *[other] { $player }, tocca a te nella partita a { $variant } e hai ancora { $left }. { $board } mostra la partita.
    }
reminder-game = È la partita a { $variant } contro { $other }: { $where }
accepted = { $player }, { $other } ha accettato la tua sfida.
last-warning = { $player }, il tuo tempo sta per scadere: hai ancora { $left } per muovere.
lost-on-time = { $player }, hai esaurito il tempo e hai perso.

seconds =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }

variant = { $name } – { $summary }
summary-classic = tre in fila
summary-vanishing = il tuo quarto segno cancella il più vecchio
summary-connect-four = fai cadere i gettoni, quattro in fila
summary-ultimate = nove griglie in una
summary-k-in-a-row = { $k } in fila su { $rows }x{ $cols }
summary-exact-five = esattamente cinque in fila su 15x15
summary-swap2 = gomoku da torneo, con un'apertura equa
summary-renju = cinque in fila, con mosse vietate a X
rules-classic = Vince chi ne mette tre in fila: in orizzontale, verticale o diagonale.
rules-vanishing = Vince chi ne mette tre in fila, ma tieni solo tre segni: quando metti il quarto, il più vecchio sparisce. Se una posizione si presenta per la terza volta, è pareggio.
rules-connect-four = Il gettone cade nella casella libera più bassa della colonna. Vincono quattro in fila: in orizzontale, verticale o diagonale.
rules-ultimate = Vinci tre griglie piccole in fila. La casella che scegli in una griglia piccola manda l'avversario nella griglia corrispondente; se è già vinta o piena, può giocare in qualsiasi altra.
rules-k-in-a-row = Vince chi ne mette { $k } o più in fila su { $rows }x{ $cols }: in orizzontale, verticale o diagonale.
rules-exact-five = Vince chi mette esattamente cinque pedine in fila su 15x15: in orizzontale, verticale o diagonale. Sei o più non valgono.
rules-swap2 = Un giocatore posa tre pedine: X, O, X. L'altro sceglie con chi giocare, oppure ne posa altre due e lascia la scelta al primo. Poi muove O, e vincono esattamente cinque in fila. Sei o più non valgono.
rules-renju = Vincono cinque in fila su 15x15, per O anche di più. Con una pedina X non può farne sei o più, né due quattro o due tre aperti, a meno che ne faccia anche cinque.
allowed-sizes = Va bene qualsiasi dimensione nel formato ROWSxCOLS:K, come 7x7:4, con lati da { $least } a { $most } e K in fila da { $shortest } a { $longest }, senza superare il lato più lungo.
small-board =
    griglia { $board ->
        [0] in alto a sinistra
        [1] in alto al centro
        [2] in alto a destra
        [3] al centro a sinistra
        [4] centrale
        [5] al centro a destra
        [6] in basso a sinistra
        [7] in basso al centro
       *[8] in basso a destra
    } (righe { $rows }, colonne { $cols })

picture = Una griglia di { $rows } righe e { $cols } colonne. { $x } { $o }
picture-marks = { $mark }, per riga e poi colonne: { $cells }.
picture-won = { $before } { $mark } ha vinto la { $board }.
picture-none = { $mark } non ha ancora mosso.
picture-graph = { $board } Sotto c'è un grafico delle probabilità di vittoria.

offered =
    { $variant ->
        [classic] { $other }, { $player } ti sfida a tris!
       *[other] { $other }, { $player } ti sfida a una partita a { $variant }!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } vuole giocare a tris. Chiunque può accettare!
       *[other] { $player } vuole fare una partita a { $variant }. Chiunque può accettare!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } per mossa
terms-bank = { $minutes } min a testa, più { $seconds } s per mossa
terms-untimed = Senza orologio
terms-first = inizia { $player }
terms-first-other = inizia chi accetta
terms-first-random = una moneta decide chi inizia
terms-rated = vale per il punteggio
terms-rated-here = vale per il punteggio se accettata qui
terms-unrated = non vale per il punteggio
join-with-code = Per accettare da qualsiasi altro server, chat diretta o stanza Matrix, usa lì { $join }. Inizia con /ttt su Discord e con !ttt su Matrix.
declined = { $other } ha rifiutato la sfida di { $player }.
withdrawn = { $player } ha ritirato la sfida.
lapsed = La sfida di { $player } è scaduta: nessuno l'ha accettata in tempo.

button-accept = Accetta
button-decline = Rifiuta
button-withdraw = Ritira
button-resign = Abbandona
button-resign-confirm = Sì, abbandona
button-other-cell = Altra casella
button-undo = Annulla
button-draw = Offri pareggio
button-hint = Suggerimento
button-hint-anyway = Mostra comunque
button-easier = Più facile
button-harder = Più difficile
button-auto = Al mio livello
button-beatable = Sfida un bot battibile
button-review-last = Rivedi l'ultima partita
button-open-board = Apri griglia
button-watch = Guarda
button-other-game = Altro gioco
button-switch = Cambia
button-take = Gioca con { $mark }
button-two-more = Posane altre due
button-rematch = Rivincita
button-review = Revisione
button-first = Prima mossa
button-previous = Precedente
button-next = Successiva
button-turning-point = Punto di svolta
button-summary = Riepilogo
button-next-mistake = Errore successivo
button-retry = Riprova
button-share = Condividi
button-details = Dettagli
button-forget = Cancella i miei dati
button-reset = Azzera la classifica
button-back = Indietro
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Riga { $row }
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

no-game = Non hai nessuna partita qui. Iniziane una con { $start } o { $challenge }.
game-elsewhere = Non hai nessuna partita qui. La tua è in { $where }, e { $games } le elenca tutte.
game-just-ended = La tua partita qui è finita. { $result } Iniziane un'altra con { $start } o { $challenge }.
they-have-no-game = { $player } non ha nessuna partita in questo canale. { $games } elenca le partite di una persona.
unknown-game = Qui non ho per te nessuna partita finita con quell'ID. { $games } elenca gli ID.
nothing-to-undo = Non hai fatto nessuna mossa da annullare.
no-draw-with-bot = Non accetto pareggi. Continua a giocare, annulla una mossa con { $undo } o abbandona con { $resign }.
offer-still-open = L'hai già chiesto. Aspetta che l'avversario risponda o muova.
too-many-offers = Hai raggiunto il limite di proposte non accettate in questa partita ({ $most }). Continua a giocare.
no-offer = Nessuna proposta è in attesa di risposta. Continua a giocare.
game-gone = Quella partita o sfida non è più aperta. Iniziane una nuova con { $start } o { $challenge }.
unknown-button = Non conosco quel pulsante. Usa { $board } per vedere la tua partita o { $start } per iniziarne una nuova.
not-your-game = Questa partita non è tua. Iniziane una con { $start }.
not-your-turn = Non è il tuo turno. Aspetta la mossa dell'avversario.
choose-first = Prima fai una delle scelte che il tabellone propone. { $board } lo mostra di nuovo.
nothing-to-choose = Ora non c'è niente da scegliere. Continua a giocare.
game-over = Quella partita è finita. Iniziane un'altra con { $start }.
off-board = Quella casella è fuori dalla griglia. Scegli una riga da 0 a { $last-row } e una colonna da 0 a { $last-col }.
off-board-letters = Quella casella è fuori dalla griglia. Scegli una colonna dalla a alla { $last-col } e una riga da 1 a { $last-row }.
off-board-column = Quella colonna è fuori dalla griglia. Scegline una da 1 a { $last-col }.
taken = La casella { $cell } è già occupata. Scegline una libera.
full-column = La colonna { $cell } è piena. Scegline un'altra.
disc-falls = Il gettone cade nella casella libera più bassa, quindi indica solo il numero sotto la sua colonna, come { $move }.
forbidden-double-three = La casella { $cell } è vietata a X, perché creerebbe due tre aperti insieme. Scegline un'altra.
forbidden-double-four = La casella { $cell } è vietata a X, perché creerebbe due quattro insieme. Scegline un'altra.
forbidden-overline = La casella { $cell } è vietata a X, perché metterebbe più di cinque pedine in fila. Scegline un'altra.
wrong-board = Non è la griglia giusta. Gioca nella { $board }.
closed-board = Quella griglia è già vinta o piena. Gioca in una ancora aperta.
challenged-self = Non puoi sfidarti. Scegli un'altra persona o gioca contro di me con { $start }.
challenged-bot = I bot non possono accettare sfide. Scegli una persona o gioca contro di me con { $start }.
nobody-to-challenge = Nessun altro può vedere questa chat. Sfida qualcuno in un server o gioca contro di me con { $start }.
replies-are-hidden = Qui Discord mostra le mie risposte solo a te, quindi nessuno potrebbe accettare. Sfida qualcuno dove sono stato aggiunto o gioca contro di me con { $start }.
challenge-still-open = Quella tua sfida è ancora aperta. Aspetta una risposta; se il messaggio non c'è più, usa { $board }.
not-your-challenge = Questa sfida è per un'altra persona. Lancia la tua con { $challenge }.
own-challenge = Non puoi accettare la tua stessa sfida. Aspetta una risposta o ritirala.
not-the-challenger = Solo chi ha lanciato la sfida può ritirarla. Puoi lasciarla scadere.
challenge-closed = Questa sfida non è più aperta. Lancia la tua con { $challenge }.
rematch-already-asked = Hai già chiesto la rivincita. Aspetta che l'avversario risponda con { $rematch }.
you-are-playing = Hai già una partita qui. Prima finiscila o usa { $resign }; puoi vederla con { $board }.
they-are-playing = { $player } sta giocando un'altra partita qui. Riprova quando finisce o usa un altro canale.
you-have-too-many-games = Hai raggiunto il limite di partite e sfide aperte ({ $most }). Prima finiscine o abbandonane una.
they-have-too-many-games = { $player } ha troppe partite aperte. Riprova quando ne finisce una.
remote-opponent-is-busy = Il tuo avversario è impegnato in altre partite. Riprova quando ne finisce una.
unknown-code = Nessuna sfida aperta ha quel codice: forse è scritto male, già usato o scaduto. Chiedine uno nuovo o crea il tuo con { $anywhere }.
cannot-post-here = Qui non posso scrivere di mia iniziativa, quindi non potrei mostrare le mosse del tuo avversario. Prova in un canale che posso vedere o in una chat diretta con me.
no-challenge = Non hai sfide in attesa qui. Lancia la tua con { $challenge }.
takes-no-challenges = { $player } ha disattivato le sfide. Se non indichi l'avversario, chiunque potrà accettare.
they-declined = { $player } ha appena rifiutato una tua sfida. Riprova tra { $left } o lascia che sia questa persona a sfidarti.
too-many-challenges = Hai sfidato { $most } persone che non hanno risposto. Aspettale, oppure non indicare l'avversario e chiunque potrà accettare.
they-may-not-play = { $player } non può giocare qui. Scegli un'altra persona.
banned = Chi gestisce questa community ti ha vietato di giocare. Chiedi a una di queste persone.
nothing-to-void = Quella partita non ha cambiato nessun punteggio ancora valido, quindi non c'è nulla da annullare.
own-result = Lì giochi anche tu, quindi non spetta a te decidere. Chiedi a un altro gestore.
no-finished-game = Non hai finito nessuna partita qui. Prima giocane una fino in fondo, o iniziane una con { $start }.
nothing-to-explain = Qui non ho fatto nessuna mossa contro di te. Gioca contro di me con { $start }, poi chiedimelo di nuovo.
only-set-up = Le mosse finora hanno solo preparato la partita. Richiedilo dopo la mia prossima mossa.
hints-are-off = Qui i suggerimenti sono disattivati. Dopo la partita, { $review } valuta ogni mossa.
no-help-in-rated-game = Quella posizione viene da una partita classificata che stai giocando, quindi non do mosse né consigli finché non finisce.
no-advice-in-rated-game = Stai giocando una partita classificata di { $variant }, quindi non do consigli su quella griglia finché non finisce.
illegal-in-list = La mossa { $number } non si può giocare in { $variant }. { $why }
after-the-end = Viene dopo la fine della partita.
nothing-to-retry = Quella partita non ha una mossa del genere da riprovare. { $review } ne elenca gli errori.
bots-have-no-record = I bot non hanno statistiche. Scegli una persona, o nessuno per vedere le tue.
not-a-person = Quello è un bot. Scegli una persona.
not-in-this-channel = Non gioco in questo canale. Prova in: { $channels }
not-with-your-roles = Per giocare qui ti serve uno di questi ruoli: { $roles }
cooling-down = Qui c'è un tempo di attesa tra le partite. Riprova tra { $left }.
no-web-board = Chi ospita questo bot non ha configurato la griglia web, quindi si gioca qui in chat.
sign-in-again = Non riesco a confermare che puoi giocare lì. Scrivi { $web } in quel canale e apri il nuovo link.
link-is-spent = Questo link è già stato usato o è scaduto. Per averne uno nuovo, premi «Apri griglia» o scrivi { $web } nella tua chat.
left-the-lobby = Non è più disponibile. { $lobby } mostra cosa c'è.
only-in-a-server = Funziona solo in un server o in una stanza a cui sono stato aggiunto.
only-for-managers = Può farlo solo chi gestisce questo server o questa stanza. Chiedi a una di queste persone.
list-full = L'elenco è pieno (massimo: { $most }). Prima rimuovi qualcosa.
not-listed = Non è nell'elenco. { $view } mostra cosa contiene.
same-emoji = X, O e la casella libera devono avere un aspetto diverso. Scegli un'altra emoji.
too-fast = Troppo veloce! Aspetta un attimo e riprova.
flooding = In questa chat sono appena stati mostrati molti elenchi. Aspetta un attimo e riprova.
overloaded = Ora ho troppo da fare. Riprova tra un attimo.
apology = Scusa, qualcosa è andato storto da parte mia. Riprova.

too-long = Il testo è troppo lungo. Numero massimo di caratteri per comando: { $most }.
unknown-command = Non conosco il comando { $given }. Si gioca così: { $move }; { $help } elenca il resto.
unknown-setting = Non conosco l'impostazione { $given }. { $help } le elenca tutte.
missing-option = Manca un valore per { $option }. Aggiungilo e riprova.
missing-choice = Manca un valore per { $option }. Scegli tra: { $choices }.
not-a-move-number = { $given } non è il numero di una mossa. Prova { $review }.
not-a-time = { $given } non è una durata tra 1s e 30d. Scrivine una come 90s, 15m o 2h, oppure off o default.
not-a-clock = { $given } non è un tempo di gioco. Indica una durata per mossa tra 5s e 30d, come 30s o 2d, oppure i minuti per la partita più i secondi per mossa, come 5+3.
not-a-cell = { $given } non è una casella. Indica una riga e una colonna, come 1 1, o una lettera e un numero, come b2.
not-a-code = { $given } non è un codice. Copia i dieci caratteri (lettere e cifre) dalla sfida.
not-a-record = Non riesco a leggere quel file SGF. Indica invece le mosse, come h8 i9 j10.
not-an-emoji = { $given } non è una singola emoji. Scegline una dal menu delle emoji.
half-a-move = Indica una riga e una colonna, separate da uno spazio: { $move }.
not-a-number = Il valore di { $option } deve essere un numero intero, non { $given }. Si gioca così: { $move }.
not-a-variant = Non conosco il gioco { $given }. Scegli tra: { $choices }. { $sizes }
not-a-choice = { $given } non è un valore valido per { $option }. Scegli tra: { $choices }.
unexpected = Non mi aspettavo { $given } lì. Usa { $usage }.
unexpected-choice = Non mi aspettavo { $given } lì. Usa { $usage }, con al massimo una parola per opzione. I valori sono: { $choices }.

help-rules = A turno, ognuno mette il proprio segno. Inizia X.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Varianti: { $variants }. Livelli: { $levels }. { $rules } spiega ogni gioco.
help-coach = Per esempio: { $analyze }. La probabilità di vittoria è una stima, in cui un pareggio vale mezza vittoria.
help-levels =
    Il bot ha dieci livelli. Scegline uno all'inizio, come in { $start }. Quattro hanno un nome:
    • easy (1) spesso non vede che stai per vincere.
    • medium (4) vede quasi sempre le tue minacce, ma cade nelle trappole.
    • hard (7) blocca sempre, e calcola qualche mossa.
    • expert (10) è il motore completo, e in classic non perde mai.
    Con auto, il livello segue i tuoi risultati in ogni tipo di gioco, così ne vinci circa metà.
    { $stats } mostra il livello più alto che hai battuto senza suggerimenti né mosse annullate.

command = Gioca a tris contro il bot o un'altra persona
command-start = Inizia una partita contro il bot
command-challenge = Sfida una persona, o chiunque
command-join = Accetta una sfida da un altro server o un'altra chat, con il suo codice
command-move = Metti il tuo segno; righe e colonne si contano da 0, in alto a sinistra
command-board = Mostra di nuovo la tua partita
command-resign = Abbandona la partita o ritira la tua sfida
command-play = Metti il tuo segno in una casella come b2 o in una colonna come 4
command-undo = Annulla la tua ultima mossa; una persona deve accettare
command-draw = Proponi un pareggio o accettalo
command-lobby = Trova sfide aperte, partite in corso e tornei
command-web = Ottieni il tuo link alla griglia web
command-games = Elenca le tue partite in corso e finite
command-notify = Scegli dove ricevere l'avviso che tocca a te
command-accept = Accetta una sfida
command-decline = Rifiuta una sfida
command-rematch = Gioca la rivincita della tua ultima partita, a parti invertite
command-hint = Ricevi una buona mossa e il suo perché
command-explain = Scopri come il bot ha scelto l'ultima mossa
command-review = Valuta ogni mossa della tua ultima partita
command-analyze = Ottieni le mosse migliori in qualsiasi posizione
command-export = Ottieni una partita come elenco di mosse, file SGF e immagine numerata
command-choose = Scegli con chi giocare in un'apertura Swap2, o posa altre due pedine
command-stats = Mostra vittorie, pareggi, sconfitte e serie
command-leaderboard = Mostra chi ha il punteggio più alto qui
command-challenges = Scegli se gli altri possono sfidarti
command-forget = Cancella i tuoi dati
command-help = Mostra come si gioca

command-admin = Configura il tris per questa community
command-admin-view = Mostra tutte le impostazioni
command-admin-channels = Limita i canali in cui si possono iniziare partite; i thread seguono il loro canale
command-admin-roles = Limita i ruoli che possono giocare
command-admin-cooldown = Imposta quanto deve attendere ogni persona tra l'inizio di una partita e la successiva
command-admin-variant = Imposta la variante predefinita
command-admin-level = Imposta il livello predefinito del bot
command-admin-timeout = Imposta quanto può durare un turno
command-admin-marks = Metti emoji sui pulsanti al posto di X e O
command-admin-language = Imposta la lingua delle griglie condivise
command-admin-hints = Attiva o disattiva i suggerimenti
command-admin-notation = Scegli come etichettare le griglie e chiamare le caselle
command-admin-ban = Escludi una persona da gioco e classifica, o riammettila
command-admin-void = Annulla le variazioni di punteggio di una partita
command-admin-reset-leaderboard = Cancella tutti i punteggi di questa community

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 o una dimensione come 7x7:4
option-level = Quanto gioca bene il bot, da 1 a 10; auto si adatta a te
option-first = Chi inizia (valore predefinito: me)
option-opponent = Contro chi giocare; lascia vuoto perché chiunque possa accettare
option-anywhere = on dà un codice per accettare da qualsiasi server, chat diretta o stanza Matrix
option-clock = Una durata per mossa, come 30s o 2d, oppure minuti più secondi per mossa, come 5+3
option-rated = off lascia i punteggi come sono
option-cell = Una casella, come b2 o 1 1, o a Forza 4 una colonna, come 4
option-side = x oppure o sceglie quel simbolo, e more posa altre due pedine
option-where = channel per il canale, dm per un messaggio diretto oppure off
option-game = Una partita finita: una delle tue ultime, o il suo ID
option-page = La pagina da mostrare, da 1
option-whose-board = Di chi mostrare la partita
option-whose-games = Di chi elencare le partite
option-whom-to-block = Una persona da bloccare o ammettere; lascia vuoto perché valga per chiunque
option-whom-to-ban = La persona da escludere o riammettere
option-ban-action = add esclude la persona e remove la riammette
option-code = Il codice indicato nella sfida
option-row = La riga, da 0 in alto
option-col = La colonna, da 0 a sinistra
option-move = Il numero della mossa da mostrare; lascia vuoto per il riepilogo
option-moves = Le mosse finora, prima X, come h8 i9 j10 o 1,1 0,2
option-player = Di chi mostrare le statistiche, insieme ai tuoi risultati contro questa persona
option-web-action = open dà un link (predefinito); sign-out ti disconnette ovunque
option-reset-marks = reset ripristina X e O
option-switch = on (attiva) oppure off (disattiva)
option-topic = Quale pagina mostrare
option-action = add per aggiungere, remove per rimuovere o clear per svuotare l'elenco e ammettere tutti
option-channel = Il canale o la categoria da aggiungere o rimuovere
option-role = Il ruolo da aggiungere o rimuovere
option-time = Una durata come 90s, 15m o 2h, oppure off o default
option-language = La lingua; auto segue quella del server
option-notation = numbers indica una casella come 1 1, letters come b2
option-x = L'emoji per X
option-o = L'emoji per O
option-empty = L'emoji per una casella libera

tally = vittorie: { $wins }, pareggi: { $draws }, sconfitte: { $losses }
stats = Tutte le partite di { $player } – { $tally }
stats-none = { $player } non ha ancora finito nessuna partita. Con { $start } se ne inizia una.
stats-against-bot =
    • { $variant } contro il bot ({ $level ->
        [easy] facile
        [medium] medio
        [hard] difficile
        [expert] esperto
       *[other] { $level }
    }) – { $tally }
stats-against-people = • { $variant } contro persone – { $tally }
stats-with-streak = { $record } · serie di vittorie: { $streak }, record: { $best }
stats-best-wins = Livello più alto battuto senza aiuti: { $wins }
stats-head-to-head = { $player } contro { $other } – { $tally }
games = Partite di { $player }
games-none = { $player } non ha partite da elencare. Con { $start } se ne inizia una.
games-to-move = • Deve muovere: { $variant } contro { $other } · { $where }
games-waiting = • In attesa: { $variant } contro { $other } · { $where }
games-more = • Altre partite in corso: { $count }
games-won = • Vittoria: { $variant } contro { $other } · { $id }
games-drawn = • Pareggio: { $variant } contro { $other } · { $id }
games-lost = • Sconfitta: { $variant } contro { $other } · { $id }
recent-game = { $result }: { $variant } contro { $other } · { $time } fa
games-review = { $review } con un ID valuta quella partita.
watching = Questa è una copia. La partita si trova qui: { $where }
export-moves = Mosse: { $moves }
leaderboard = Classifica di { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Il tuo posto: { $entry }
leaderboard-page = Pagina { $page }
leaderboard-unplaced = Non sei ancora in classifica: finisci qui una partita classificata di questa variante contro una persona.
leaderboard-provisional = Un punteggio con ? resta sotto gli altri finché la persona non ha affrontato abbastanza avversari diversi ({ $count }).
leaderboard-empty = Qui nessuno ha ancora un punteggio in { $variant }. Gioca contro una persona con { $challenge }.
rated = Punteggi: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Non vale per il punteggio, perché i giocatori erano in chat diverse.
unrated-casual = Non vale per il punteggio, come indicato nella sfida.
unrated-voided = Non vale per il punteggio: chi gestisce la community ha annullato le variazioni di punteggio di questa partita.
hint-confirm = Questa partita vale per il punteggio. Con un suggerimento non guadagni punti, e una sconfitta conta comunque. Chi gioca contro di te lo viene a sapere e non può perdere punti.

lobby-empty = Ora nessuno gioca o aspetta. Proponi una partita con { $challenge } o gioca contro il bot con { $start }.
lobby-challenges = Sfide aperte:
lobby-games = Partite in corso:
lobby-tournaments = Tornei:
lobby-numbered = { $number }. { $text }
lobby-own = Tua: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Altri non in elenco: { $count }
lobby-begun = La tua partita è iniziata: { $where }
lobby-held-in = Si gioca in { $where }.

sign-in-link = Il tuo link alla griglia web: { $link }
sign-in-terms = Fa accedere un browser a tuo nome, quindi tienilo per te. Funziona una sola volta e scade dopo { $link-time }. Il browser resta connesso per { $session-time }, o finché non usi { $sign-out }.
signed-out = Tutti i tuoi browser sono disconnessi e i tuoi link non usati non funzionano più.
watch-on-the-web = Guarda in diretta: { $link }

settings = Le impostazioni in uso qui:
settings-change = { $help } mostra come cambiarle.
settings-changed = Ho cambiato questa impostazione:
settings-unchanged = Quell'impostazione resta com'era:
setting-banned = • Persone escluse dal gioco: { $count }
ban-added = { $player } non può più giocare qui, ha abbandonato le eventuali partite in corso qui ed è fuori dalla classifica.
ban-removed = { $player } può di nuovo giocare qui e ha riavuto i suoi punteggi.
voided = Ho annullato le variazioni di punteggio di quella partita: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Questo server ha i miei comandi ma non il bot, quindi non posso inviare promemoria, segnalare il tempo scaduto né rimuovere le vecchie griglie. Chi lo gestisce può aggiungerlo: { $link }
setting-on = attivato
setting-off = disattivato
setting-all = tutti
setting-defaults = • Gioco predefinito: { $variant }, al livello { $level }
setting-timeout = • Tempo limite per turno: { $value }
setting-cooldown = • Tempo di attesa tra le partite: { $value }
setting-hints = • Uso dei suggerimenti: { $value }
setting-notation = • Notazione: { $value }
setting-language = • Lingua: { $value }
setting-language-auto = • Lingua: automatica
setting-channels = • Canali: { $value }
setting-roles = • Ruoli: { $value }
setting-marks = • Pulsanti: X è { $x }, O è { $o } e una casella libera è { $empty }
reset-confirm = Così cancelli i punteggi di questa stagione in questa community, in ogni variante, e non si può annullare. Le statistiche di ogni persona restano.
reset-done = La classifica è di nuovo vuota.
challenges-on = Gli altri possono sfidarti.
challenges-off = Ora nessuno può sfidarti, in nessuna community. { $undo } riattiva le sfide.
challenges-on-for = { $player } può sfidarti.
challenges-off-for = { $player } non può più sfidarti, in nessuna community.
notify-channel = Ti avviserò nel canale della partita quando tocca a te.
notify-dm = Ti avviserò con un messaggio diretto quando tocca a te. Se non riesco a raggiungerti lì, userò il canale della partita.
notify-off = Non ti avviserò quando tocca a te. Il tuo tempo scorre comunque, e { $games } elenca le tue partite.
forget-confirm = Così abbandoni le partite in corso e cancelli le tue partite, i problemi, le statistiche, i punteggi e le preferenze in ogni community. I tuoi avversari conservano i loro risultati, senza il tuo nome. Non si può annullare.
forget-done = I tuoi dati sono stati cancellati. Se giochi di nuovo, riparti da zero.

worth-win-in =
    { $plies ->
        [1] Dimostrato: con { $cell }, { $winner } vince la partita.
        [one] Dimostrato: con { $cell }, { $winner } può forzare la vittoria in { $plies } mossa, contando entrambe le parti.
       *[other] Dimostrato: con { $cell }, { $winner } può forzare la vittoria in { $plies } mosse, contando entrambe le parti.
    }
worth-win = Dimostrato: con { $cell }, { $winner } può forzare la vittoria.
worth-draw = Dimostrato: con { $cell }, il gioco perfetto porta al pareggio.
worth-unknown = Non si sa a cosa porti { $cell }.
chances = Probabilità di vittoria: X circa { $x }, O circa { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Completa una linea e vince.
reason-only-move = È l'unica mossa rimasta.
reason-blocks = Blocca { $other }, che poteva vincere giocando lì.
reason-forks = Crea una doppia minaccia: { $mark } minaccia di vincere in più caselle ({ $cells }) e { $other } non può bloccarle tutte.
reason-stops-fork = Sventa una doppia minaccia: { $other } poteva creare due minacce insieme con { $cell }.
reason-threatens = Minaccia di vincere in { $cell }.
reason-prepares-fork = Prepara una doppia minaccia: se nulla lo impedisce, { $mark } crea due minacce insieme con { $cell }.
reason-wins-board = Vince una griglia piccola.
reason-sends = Manda { $other } nella { $board }.
reason-frees = Lascia giocare { $other } in qualsiasi griglia aperta.
reason-sends-to-win = Manda { $other } nella { $board }, che { $other } può vincere.
reason-blocks-board = Impedisce a { $other } di vincere questa griglia piccola con quella casella.
reason-threatens-board = Minaccia di vincere questa griglia piccola.
reason-still-loses = Ma ora { $other } può vincere subito, in { $cell }.
reason-leaves-win = Lascia vincere subito { $other }, in { $cell }.
reason-open-four = Crea un quattro aperto: quattro in fila con entrambe le estremità libere. { $other } non può bloccarle tutte e due.
reason-four = Crea un quattro: { $mark } minaccia cinque in fila in { $cell }, quindi { $other } deve bloccare lì.
reason-four-three = Crea una doppia minaccia: un quattro, che { $other } deve bloccare in { $cell }, e un tre aperto su un'altra linea.
reason-double-three = Crea una doppia minaccia: due tre aperti, e una sola pietra non può bloccarli entrambi.
reason-open-three = Crea un tre aperto: un'altra pietra darebbe un quattro impossibile da bloccare.
reason-open-two = Crea un due aperto: due pietre su una linea, con spazio alle due estremità.
reason-blocks-four = Blocca un quattro: qui { $other } avrebbe fatto cinque in fila.
reason-blocks-three = Blocca un tre aperto, che { $other } poteva trasformare in un quattro impossibile da bloccare.
reason-stops-double = Occupa la casella in cui { $other } poteva creare una doppia minaccia, su due linee insieme.
reason-stops-three = Occupa una casella in cui { $other } poteva creare un tre aperto: tre pietre su una linea, con spazio alle due estremità.
reason-quiet = È una mossa tranquilla, che ancora non minaccia nulla.
reason-forces-forbidden = Crea un quattro che { $other } non può bloccare, perché la casella { $cell } è vietata a { $other }.
reason-stacks-threats = Crea due minacce nella colonna { $cell }, una sopra l'altra: quando { $other } blocca la prima, { $mark } vince con la seconda.
reason-later-threat = Crea una minaccia per dopo: { $mark } vincerebbe alla riga { $row } della colonna { $cell }, quindi { $other } non deve giocare subito sotto.
reason-odd-threat = Crea una minaccia alla riga { $row } della colonna { $cell }, quindi { $other } non deve giocare subito sotto. Le righe dispari favoriscono { $mark }, che di solito le ottiene quando la griglia si riempie.
reason-even-threat = Crea una minaccia alla riga { $row } della colonna { $cell }, quindi { $other } non deve giocare subito sotto. Le righe pari favoriscono { $mark }, che di solito le ottiene quando la griglia si riempie.
reason-gives-up-threat = Gioca subito sotto la propria minaccia nella colonna { $cell }, quindi { $other } deve bloccarla ora.
reason-leaves-win-above = Permette a { $other } di giocare subito sopra, nella colonna { $cell }, e vincere.
reason-lines = Linee aperte che rafforza per { $mark }: { $own }. Linee che chiude a { $other }: { $theirs }.

chart = Le caselle libere mostrano il risultato per { $mark } con gioco perfetto: +3 vince in 3 mosse (di entrambe le parti), -2 perde in 2, = pareggia.
chart-columns = Ogni colonna mostra il risultato per { $mark } con gioco perfetto: +3 vince in 3 mosse (di entrambe le parti), -2 perde in 2, = pareggia.
chart-gaps = Un + o - senza numero è dimostrato, ma non in quante mosse; ? non è dimostrato.
pointer = Sulla griglia, ! indica { $cell }.

hint = Suggerimento per { $mark }: gioca in { $cell }.
hint-only-draw = Dimostrato: è l'unica mossa che pareggia. Tutte le altre perdono.
hint-lost = Dimostrato: { $other } può forzare la vittoria qualunque mossa tu faccia, quindi spera in una svista.
hint-unproven = Il risultato non è dimostrato, quindi questa mossa è una stima del motore.
hint-take = Suggerimento: { $mark } sembra la scelta migliore.
hint-level-stones = Suggerimento: così l'apertura resta più o meno in equilibrio: { $cells }.

explain = Perché il bot ({ $mark }) ha giocato in { $cell }:
explain-mistake = È stato un errore: è dimostrato che { $cell } è migliore.
explain-doubtful = Probabilmente è stato un errore: { $cell } sembra migliore.
explain-slight = A un secondo esame, { $cell } risulta migliore.
explain-varies = Al livello { $level } il bot non cerca la mossa migliore in assoluto, e varia il gioco.
explain-own-search = Il bot ha scelto con una ricerca propria, e tra mosse che trova simili non prende sempre la prima.
explain-others = Altre mosse, con la probabilità di vittoria di { $mark } dopo ciascuna:
workings = Come il bot ({ $mark }) ha trovato { $cell }:
explain-on-purpose = Al livello { $level } il bot sbaglia apposta: non sempre guarda abbastanza avanti.
explain-hurried = Il bot non l'ha visto nel tempo che aveva.
explain-line = Seguito previsto: { $moves }
explain-nodes = Posizioni visitate per cercare fino alla fine: minimax semplice { $minimax }, alfa-beta { $alpha-beta }, motore completo { $engine }.
explain-nodes-to-depth = Posizioni visitate fino a profondità { $depth }: minimax semplice { $minimax }, alfa-beta { $alpha-beta }, motore completo { $engine }.
explain-table = Qui il motore completo non cerca: legge quelle posizioni da una tabella che arriva fino alla fine.
explain-tree = Nell'immagine della ricerca, il seguito del bot è in oro. +1 è una vittoria di { $mark }, 0 un pareggio, −1 una sconfitta, ≈ non dimostrato. Dal basso in alto, MIN ({ $other }) sceglie il valore più basso e MAX ({ $mark }) il più alto. ≤ è «al massimo»: una risposta basta a mostrare che la mossa non è migliore, quindi ✂ pota il resto. Le pile contano le mosse non disegnate.
picture-tree = Un albero di ricerca: in alto la posizione, sotto alcune mosse e una risposta a ciascuna. Le mosse e i loro valori: { $moves }.

method-classic = Scelta con alfa-beta fino a fine partita. Tra mosse equivalenti, di solito il bot ne prende da una tabella una a cui spesso si risponde male.
method-short-sighted = Scelta con alfa-beta, che al livello { $level } spesso si ferma dopo poche mosse.
method-retrograde = Scelta da una tabella di tutte le posizioni, calcolata a ritroso dalle partite finite.
method-solver = Scelta da un risolutore esatto. Tra mosse che pareggiano, o senza una dimostrazione in tempo, decide una ricerca alfa-beta sugli schemi delle linee.
method-book = Scelta da un libro di aperture o, dopo l'apertura, da un risolutore esatto: alfa-beta fino a fine partita.
method-lines = Scelta con la ricerca della variante principale, una forma di alfa-beta, su schemi delle linee e minacce.
method-at-sight = Scelta in base all'aspetto delle linee: al livello { $level } il bot non fa ricerche.
method-ultimate = Scelta con la ricerca della variante principale, una forma di alfa-beta, con una valutazione appresa di ogni posizione.
method-glimpse = Scelta con una breve ricerca alfa-beta: al livello { $level } il bot guarda solo poco avanti e può lasciarsi sfuggire delle mosse.

review =
    { $count ->
        [one] Revisione di { $count } mossa
       *[other] Revisione di { $count } mosse
    }
review-step = Mossa { $number } di { $count }: { $mark } ha giocato in { $cell }.
review-turn = Il risultato è cambiato alla mossa { $number }, quando { $mark } ha giocato in { $cell }.
review-likely-turn = Il punto di svolta è stato probabilmente la mossa { $number }, quando { $mark } ha giocato in { $cell }. È una stima.
review-decided = La partita si è decisa alla mossa { $number }, quando { $mark } ha giocato in { $cell }.
review-costliest = L'errore più costoso di { $mark } è arrivato prima, alla mossa { $number } ({ $cell }).
review-flawless = Dimostrato: nessuna mossa ha cambiato il risultato del gioco perfetto.
review-no-turn = Non è stata trovata nessuna mossa che abbia cambiato il risultato, ma non è dimostrato per tutte.
review-empty = Non è stata giocata nessuna mossa, quindi non c'è nulla da valutare.
review-better = Era meglio { $cell }, indicata con ! sulla griglia.
review-try = Probabilmente era meglio { $cell }, indicata con ! sulla griglia.
review-fell = La probabilità di vittoria di { $mark } è scesa da circa { $from } a { $to }.
review-win-drawn = Ora { $winner } può forzare la vittoria. I numeri sulla griglia mostrano una via, e { $winner } gioca i dispari.
review-win-written = Una via per la vittoria di { $winner }: { $moves }
review-mistakes = Errori di { $mark }, per numero di mossa: { $moves }
review-no-mistakes = Non è stato trovato alcun errore di { $mark }.
review-graph = Il grafico mostra le probabilità di vittoria dopo ogni mossa: in alto è bene per X, in basso per O. Ogni punto è un errore.
review-bars = La probabilità di vittoria di X, dalla prima mossa all'ultima: { $bars }

grade-sound = Nessuna mossa dava un risultato migliore.
grade-slow = Vince comunque, ma c'era una via più rapida.
grade-missed-win = Si lascia sfuggire la vittoria.
grade-losing = Perde una partita che si poteva salvare.
grade-hasty = Perde in fretta, mentre un'altra mossa avrebbe resistito molto più a lungo.
grade-already-lost = Contro il gioco perfetto, qui ogni mossa perde.
grade-plausible = Sembra buona, ma è una stima.
grade-doubtful = Sembra un errore, ma è una stima.
grade-unexamined = Non c'è stato tempo per valutare questa mossa.
grade-opening = Questa mossa ha solo preparato la partita, e non viene valutata.

analysis-won = Ha vinto { $mark }.
analysis-wins =
    { $plies ->
        [1] { $mark } muove e vince subito.
        [one] { $mark } muove e vince in { $plies } mossa, contando entrambe le parti.
       *[other] { $mark } muove e vince in { $plies } mosse, contando entrambe le parti.
    }
analysis-can-win = { $mark } muove e può forzare la vittoria.
analysis-must-lose = { $mark } muove e perde contro il gioco perfetto.
analysis-unknown = Tocca a { $mark }. Il risultato non è dimostrato, quindi la mossa migliore è una stima.
analysis-draws = Tocca a { $mark }. Con gioco perfetto è pareggio.
analysis-loses = { $mark } muove e perde in { $plies } mosse, contando entrambe le parti.
analysis-level = Al livello { $level }, il bot gioca in { $cell }.
analysis-best =
    { $count ->
        [one] Mossa migliore: { $moves }
       *[other] Mosse migliori: { $moves }
    }
analysis-nodes = Posizioni esplorate: { $nodes }
assessment = Analisi di questa posizione di { $variant }
assessment-to-move = Tocca a { $mark }.
assessment-candidates = Le mosse migliori, con la probabilità di vittoria di { $mark } dopo ciascuna:
assessment-guess = Ho letto queste mosse come { $variant }. Per un altro gioco, indicalo, come in { $analyze }.

puzzle-daily = Problema del giorno  ·  { $date }  ·  { $variant }
puzzle-practice = Problema { $number }  ·  { $variant }  ·  punteggio { $rating }
puzzle-last-move = { $other } ha appena giocato in { $cell }.
puzzle-task =
    { $count ->
        [one] { $mark } muove e vince con questa mossa.
       *[other] { $mark } muove e vince in { $count } mosse, contando solo le tue.
    }
puzzle-order = I segni spariscono in quest'ordine. X: { $x }. O: { $o }.
puzzle-right = Giusto! { $other } risponde in { $cell }.
puzzle-wrong = { $cell } non vince in tempo, perché { $other } risponde in { $reply }.
puzzle-wrong-loses = { $cell } perde, perché { $other } vince subito in { $reply }.
puzzle-wrong-draws = { $cell } porta solo al pareggio.
puzzle-taken-back = Nessuna delle due mosse resta sulla griglia: ? indica la tua e ! la risposta.
puzzle-repeated = Avevi già provato questa mossa, quindi non costa un altro tentativo.
puzzle-tries = Tentativi rimasti: { $count }
puzzle-hint = 💡 Suggerimento: gioca in { $cell }.
puzzle-skipped = Hai saltato un problema, che conta come non risolto. Il tuo punteggio nei problemi: { $rating }
typed-puzzle-hint = { $command } mostra la prossima mossa e costa un tentativo.
typed-skip = { $command } salta questo problema, che conta come non risolto.
puzzle-use-buttons = Qui le mosse scritte vanno alla tua partita, quindi per il problema usa i pulsanti.
puzzle-use-solve = Qui le mosse normali vanno alla tua partita. Nel problema si gioca così: { $solve }.
puzzle-solved = Risolto! { $tries }
puzzle-failed = Stavolta non l'hai risolto. { $tries }
puzzle-solution = La soluzione: { $moves }
puzzle-rating = Il tuo punteggio nei problemi: { $rating }
puzzle-first-try-only = Solo il primo tentativo conta per il punteggio.
puzzle-streak = Problemi del giorno risolti di fila: { $count }
puzzle-late = Questo problema è di un giorno passato, quindi non conta per nessuna serie.
puzzle-tomorrow = Tempo al prossimo problema del giorno: { $left }.
puzzle-shared-solved = { $player } l'ha risolto! { $tries }
puzzle-shared-failed = { $player } ci ha provato. { $tries }
puzzle-in-direct-chat = Qui tutti vedrebbero le tue mosse. Scrivi { $puzzle } in una chat diretta con me, e conterà anche qui. Se non ne abbiamo una, cerca il mio invito.
stats-puzzles = Problemi: punteggio { $rating } · risolti: { $solved } · giorni di fila: { $streak }, record: { $best }
puzzlers = Classifica dei problemi
puzzlers-entry = #{ $place } { $player } · { $rating } · risolti: { $solved }
puzzlers-unplaced = Non sei ancora in classifica: finisci qui un problema, con { $puzzle }.
puzzlers-provisional = Un punteggio con ? resta sotto gli altri finché la persona non ha tentato più problemi.
puzzlers-empty = Qui nessuno ha ancora un punteggio nei problemi. Comincia tu, con { $puzzle }.
option-leaderboard-kind = Cosa classificare: people (predefinito), puzzles o engines
button-solve = Risolvi
button-puzzle-hint = Suggerimento (-1 tentativo)
button-skip = Salta (conta come fallito)
button-solution = Mostra la soluzione
button-next-puzzle = Problema successivo
button-more-of = Ancora { $variant }
no-puzzle = Non hai nessun problema aperto qui. Apri quello di oggi con { $puzzle }.
not-in-a-puzzle = Nei problemi non puoi annullare le mosse. Una mossa sbagliata si annulla da sola e costa uno dei tuoi tre tentativi.
no-try-for-a-hint = Un suggerimento costa un tentativo, e questo è l'ultimo che hai. Fai una mossa.
already-shared = Hai già condiviso questo risultato. Domani c'è un nuovo problema.
no-such-puzzles = Non ho problemi di { $variant } da proporti. Scegli tra: { $choices }.
no-more-puzzles = Hai già visto tutti i problemi di quel tipo. Con { $puzzle } ne trovi comunque uno nuovo ogni giorno.
puzzle-tried-already = Hai già tentato il problema di oggi. { $next } te ne dà un altro.
after-puzzle = L'ultima griglia che ti ho mostrato era un problema, quindi non ho giocato quella mossa. Inviala di nuovo per giocarla in questa partita.
nothing-to-share = Non hai ancora un risultato da condividere. Prima finisci il problema di oggi, con { $puzzle }.
no-help-with-puzzle = Quella posizione viene da un problema del giorno che altri stanno ancora risolvendo, quindi qui non do consigli. Provaci tu con { $puzzle }.
command-puzzle = Risolvi il problema di oggi o allenati
command-solve = Fai una mossa nel tuo problema
option-kind = daily è il problema di oggi per tutti; next è uno nuovo al tuo livello, e salta quello aperto
option-puzzle-variant = Il gioco su cui allenarti: classic, vanishing, 5x5, connect-four, ultimate, renju o gomoku

daily-in-direct-chat = Per risolverlo, scrivi { $puzzle } in una chat diretta con me. Dopo mezzanotte, scrivi { $yesterday }.
daily-today = ✅ Risolto oggi ({ $count }): { $people }
daily-solvers = Hanno risolto quello di ieri:
daily-row =
    { $tries ->
        [1] Primo tentativo
        [2] Secondo tentativo
       *[3] Terzo tentativo
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } e { $count } in più
daily-nobody = Qui nessuno ha risolto il problema di ieri.
daily-streak = 🔥 Giorni di fila in cui qualcuno qui l'ha risolto: { $count }. Basta una persona per continuare la serie.
daily-last = Nessuno prova il problema del giorno da un po', quindi questo post va in pausa finché qualcuno non usa { $puzzle }.
setting-daily = • Problema del giorno: { $value }
setting-daily-at = ogni giorno alle { $time } ({ $zone })
setting-daily-in = ogni giorno alle { $time } ({ $zone }), in { $channel }
setting-daily-how = { $daily } lo attiva.
setting-daily-stop = { $daily } lo disattiva.
setting-daily-next = Tempo al prossimo post: { $left }.
setting-daily-paused = Il post è in pausa, perché nessuno prova il problema del giorno da un po'. Riprende quando qualcuno usa { $puzzle }.
setting-daily-lost = Non ho potuto pubblicare l'ultimo problema del giorno. Permettimi di vedere quel canale e di inviarci messaggi, oppure scegline un altro.
cannot-post-there = Non posso scrivere in { $channel }, quindi non è cambiato nulla. Permettimi di vedere quel canale e di inviarci messaggi, oppure scegline un altro. In un thread privato, prima menzionami.
not-a-time-of-day = { $given } non è un orario. Scrivine uno come 09:00 o 18:30.
not-a-zone = Non conosco il fuso orario { $given }. Scrivi una regione e una città, come Europe/Berlin o America/New_York, oppure UTC.
ambiguous-zone = { $given } indica più fusi orari. Scrivi una regione e una città, come America/Chicago o Asia/Kolkata.
command-admin-daily = Pubblica un problema ogni giorno
option-daily-channel = Dove pubblicare; all'inizio, questo canale
option-time-of-day = Quando pubblicare, ad esempio 18:30; all'inizio, 09:00
option-zone = Il fuso orario, come Europe/Berlin; all'inizio, UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Torneo
format-arena = arena
format-knockout = eliminazione diretta
format-swiss = svizzero
format-round-robin = girone all'italiana
format-arena-rules = Entra e fai pausa quando vuoi: giochi contro chi è disponibile. Vittoria: 2 punti, pareggio: 1, il doppio dopo due vittorie di fila. Un pareggio rapido concordato non dà nulla.
format-knockout-rules = Chi perde un incontro è fuori. In caso di parità decide un'altra partita.
format-swiss-rules = Tutti giocano a ogni turno, contro chi ha più o meno gli stessi punti.
format-round-robin-rules = Tutti giocano contro tutti.
tournament-two-games = Ogni incontro è di due partite, a parti invertite. Tempo: { $clock }.
tournament-one-game = Ogni incontro è di una partita. Tempo: { $clock }.
arena-terms = Dura { $time }, e le partite non finite entro allora non contano per il torneo. Tempo: { $clock }.
tournament-rounds = Turni: { $count }
tournament-daily = 🔁 Si ripete ogni giorno alle { $time } ({ $zone }).
tournament-weekly = 🔁 Si ripete ogni settimana, lo stesso giorno, alle { $time } ({ $zone }).
tournament-series-over = Per tre volte di fila non ha giocato nessuno, quindi non si ripeterà.
tournament-series-cancelled = Non si ripeterà, a meno che qualcuno non lo crei di nuovo.
tournament-prize = Chi vince il torneo riceve il ruolo { $role }.
tournament-starts = Inizia { $when }, o prima se lo avvia chi l'ha creato o chi gestisce la community.
tournament-starts-in = Tempo all'inizio: { $left }. Chi l'ha creato o chi gestisce la community può avviarlo prima.
tournament-check-in = Fai il check-in con { $join } nei { $time } prima dell'inizio, o resti fuori. Riceverai un promemoria.
tournament-not-checked-in = Ancora senza check-in: { $people }
tournament-checked-in = { $player } ha fatto il check-in.
tournament-moved = L'inizio è stato spostato: { $start }.
tournament-moved-once = I tornei successivi restano al solito orario.
tournament-soon = Inizia { $when }.
tournament-soon-in = Tempo all'inizio: { $left }.
tournament-get-ready = È ora di prepararsi: { $people }
tournament-check-in-now = Chi non fa ora il check-in con { $join } resta fuori: { $people }
tournament-under-way = È iniziato.
tournament-nobody = Ancora nessuna iscrizione.
tournament-players = Partecipanti ({ $count }): { $people }
tournament-joined = { $player } partecipa al torneo. Partecipanti: { $count }.
tournament-other-game = Hai un'altra partita qui. Finiscila prima, perché le mosse che scrivi andranno alle tue partite del torneo.
tournament-left = { $player } ha lasciato il torneo.
arena-paused = { $player } è in pausa e non riceve nuove partite. Può rientrare con { $join }.
tournament-removed = Ho escluso { $player } dal torneo.
tournament-starting = Il torneo inizia ora.
tournament-cancelled = Il torneo è stato annullato. Le partite in cui entrambi hanno mosso continuano, le altre non contano per nessuno.
tournament-too-few = Il torneo è annullato, perché si sono presentate meno di due persone.
tournament-round = In corso: { $stage }
tournament-break = Breve pausa. A seguire: { $stage }
stage-round = Turno { $round } di { $rounds }
stage-semi-final = Semifinale
stage-final = Finale
arena-ends = L'arena è in corso e finisce { $when }.
arena-ends-in = L'arena è in corso. Tempo rimasto: { $left }.
tournament-being-played = Stanno giocando: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = In attesa di un avversario: { $people }
arena-drop-in = Chiunque può entrare con { $join } e fare una pausa con { $pause }.
tournament-no-opponent = Senza partita in questo turno: { $people }
tournament-come-back = Dopo un ritiro si può rientrare al turno successivo con { $join }.
situation-entered = L'iscrizione è fatta. Poco prima dell'inizio riceverai un promemoria per il check-in.
situation-must-check-in = Fai il check-in prima dell'inizio, o resti fuori.
situation-ready = Sei in gara, e riceverai un avviso quando inizia la tua prima partita.
situation-playing = La tua partita del torneo è in corso.
situation-between-games = La tua prossima partita di questo turno inizia tra un attimo.
situation-awaits-round = Stai aspettando il prossimo turno del torneo. Incontri ancora in corso: { $count }.
situation-on-break = Il prossimo turno inizia dopo una breve pausa.
situation-awaits-opponent = Sei nel torneo e giocherai appena si libera qualcuno.
situation-awaits-end = Non hai altre partite, e il torneo non è ancora finito.
situation-paused = Per ora non ricevi abbinamenti. Con { $join } rientri nel torneo.
situation-out = Sei fuori da questo torneo.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = partita unica
leg-first = partita 1 di 2
leg-second = partita 2 di 2
leg-decider = spareggio, in cui un pareggio vale come vittoria di O
decider-drawn = Quindi { $player } ({ $mark }) vince l'incontro.
tournament-no-show = { $player } ({ $mark }) non ha fatto nessuna mossa in tempo ed esce dal torneo.
arena-no-show = { $player } ({ $mark }) non ha fatto nessuna mossa in tempo e va in pausa. Può rientrare con { $join }.
arena-first-move = In un'arena la prima mossa va fatta entro { $time }.
arena-called-off = L'arena è finita prima che entrambi avessero mosso, quindi questa partita non conta per nessuno.
tournament-next-game = Se il torneo ha un'altra partita per te, riceverai un avviso.
tournament-same-board = { $x } e { $o }, la vostra nuova partita è iniziata sulla stessa griglia: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · fuori: { $stage }
standing-withdrawn = { $line } · ritiro
arena-standing = { $place }. { $player } · { $points } · vittorie: { $wins } su { $games }
standing-paused = { $line } · in pausa
standings-more = Altri partecipanti: { $count }
standings-tie-breaks = Vittoria: 1 punto, pareggio: 0,5. A pari punti decide lo scontro diretto, poi SB (ogni punto per i punti dell'avversario), poi il numero di partenza (#).
arena-tie-breaks = A pari punti sta più in alto chi ha più vittorie.
arena-streak = Con 🔥, la prossima partita vale doppio.
tournament-champion = 🥇 { $player } vince il torneo!
tournament-no-champion = Nessuno ha giocato, quindi nessuno vince il torneo.
arena-no-champion = Nessuna partita è stata giocata fino in fondo in tempo, quindi nessuno vince il torneo.
tournament-medal = { $medal } { $people }
tournament-role-failed = Non ho potuto dare il ruolo { $role } a chi ha vinto. Deve essere senza permessi e sotto il mio, e mi serve il permesso «Gestire i ruoli». Se il server richiede la 2FA per moderare, serve anche al mio proprietario.
picture-table = La classifica in una tabella. Il messaggio riporta lo stesso come testo.
picture-bracket = Il tabellone, turno per turno, con numero di partenza e punti di ogni partecipante: { $rounds }
stats-titles = Tornei: { $medals }
button-join = Partecipa
button-leave = Esci
button-pause = Pausa
button-check-in = Check-in
button-start = Inizia ora
button-standings = Classifica
no-tournament = In questo canale non c'è nessun torneo aperto. Creane uno con { $create }.
tournament-here = Questo canale ha già un torneo, che puoi vedere con { $standings }. Aspetta che finisca o usa un altro canale.
too-many-tournaments = Hai raggiunto il limite di tornei creati e non finiti ({ $most }). Aspetta che ne finisca uno o annullane uno.
tournament-full = Il torneo è al completo, con { $most } partecipanti.
tournament-closed = È troppo tardi, perché il torneo è iniziato. Puoi seguirlo con { $standings }.
already-joined = Partecipi già a questo torneo.
not-joined = Non partecipi a questo torneo.
they-have-not-joined = { $player } non partecipa a questo torneo.
disqualified = La tua iscrizione a questo torneo è stata revocata, e non puoi rientrare.
not-your-tournament = Può farlo solo chi ha creato il torneo o chi gestisce la community.
too-few-players = Per un torneo servono almeno due partecipanti. Aspetta altre iscrizioni.
not-in-a-tournament = In un torneo non ci sono suggerimenti, mosse annullate né rivincite.
role-is-not-yours = Per indicare un ruolo ti servono il permesso «Gestire i ruoli» e un tuo ruolo più in alto di quello.
role-has-permissions = Quel ruolo ha dei permessi, quindi non lo assegno. Scegline uno che non ne abbia.
role-is-out-of-reach = Non posso dare quel ruolo. Deve essere un ruolo normale sotto il mio, e mi serve il permesso «Gestire i ruoli». Oppure non indicare il ruolo.
not-a-start = Non capisco { $given } come inizio. Scrivi un'attesa fino a 30d, come 15m o 2h, oppure un orario, come friday 20:00 Europe/Berlin.
ambiguous-start = { $given } può indicare più momenti. Scrivi un'attesa come in 1h30, un orario come 20:00 o 8pm, oppure una data come 2027-02-01 20:00.
start-has-passed = Quel momento è passato. Scrivine uno futuro.
start-out-of-range = Quel momento è tra più di 30 giorni. Scrivine uno più vicino.
not-rounds = Solo swiss accetta un numero di turni, da 1 a { $most }.
not-a-duration = Solo arena accetta una durata, da { $least } a { $most }. Scrivine una come 30m o 1h30.
clock-or-duration = Leggo { $given } come tempo per mossa, che è molto lungo per un'arena. Per la durata dell'arena, scrivi duration: davanti. Per il tempo di gioco, scrivi ad esempio 3+2.
command-tournament = Gioca in un torneo che si gestisce da solo
command-tournament-create = Apri un torneo in questo canale
command-tournament-join = Partecipa al torneo di questo canale, fai il check-in o rientra
command-tournament-leave = Fai pausa in un'arena; negli altri formati, esci e abbandona la tua partita
command-tournament-start = Avvia ora il torneo, se l'hai creato o gestisci la community
command-tournament-standings = Mostra il tabellone o la classifica
command-tournament-edit = Sposta l'inizio del torneo, se l'hai creato o gestisci la community
command-tournament-remove = Escludi definitivamente qualcuno dal torneo, se l'hai creato o gestisci la community
command-tournament-cancel = Annulla il torneo, se l'hai creato o gestisci la community
option-format = arena è adatta a una chat, dove si va e si viene; knockout, swiss e round-robin sono a turni
option-starts = Un'attesa come 15m, o un orario come 20:00 Europe/Berlin (valore predefinito: 10m)
option-new-start = Un'attesa come 15m, o un orario come 20:00 Europe/Berlin
option-duration = Quanto dura un'arena, ad esempio 45m o 2h (valore predefinito: 30m)
option-repeat = Ripetilo alla stessa ora: daily (ogni giorno) o weekly (ogni settimana)
option-whom-to-remove = La persona da escludere
option-rounds = Il numero di turni di un torneo swiss
option-name = Un nome per il torneo
option-champions-role = Un ruolo senza permessi, che va a chi vince il torneo
help-tournaments = Per esempio: { $create }. In un'arena si va e si viene, e io abbino chi è disponibile. Pubblico le partite e annuncio chi vince. Con repeat si ripete ogni giorno o settimana. Negli altri formati, con un tempo in giorni, come 2d, diventa un campionato.
button-help-basics = Le basi
button-help-commands = Giocare
button-help-rules = Regole
button-help-levels = Livelli
button-help-coach = Allenatore
button-help-records = Statistiche e scelte
button-help-tournaments = Tornei
button-help-admin = Amministrazione

season-confirm = Così chiudi la stagione. Annuncio in questo canale chi ha vinto, conservo le classifiche finali e faccio ripartire da capo tutti i punteggi di questa community. Non si può annullare.
button-end-season = Chiudi la stagione
season-over = 🏁 La stagione { $season } è finita! Hanno vinto:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Tutti i punteggi ripartono da capo. { $leaderboard } mostra una classifica finale.
stats-trophies = Trofei: { $trophies }
trophy = { $medal } { $variant } (stagione { $season })
leaderboard-season = Classifica finale della stagione { $season }
season-had-none = Nessuno aveva un punteggio in { $variant } nella stagione { $season }.
season-is-empty = Qui nessuno ha ancora un punteggio in questa stagione, quindi non c'è niente da chiudere.
season-is-over = Quella stagione è già terminata.
no-such-season = Qui quella stagione non esiste. Quella attuale è la numero { $present }.
command-admin-season = Chiudi la stagione: annuncia chi ha vinto e fai ripartire i punteggi
option-season = Il numero di una stagione passata, da 1

web-play = Gioca
web-puzzles = Problemi
web-leaderboard = Classifica
web-privacy = Privacy
web-language = Lingua
web-close = Chiudi
web-quoted = «{ $text }»

web-tagline = Tris, gomoku e simili
web-pick-a-game = Scegli un gioco e sfida il bot o un amico. Non serve registrarsi.
web-name-classic = Classico
web-name-vanishing = Evanescente
web-name-5x5 = 5×5
web-name-connect-four = Forza 4
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Cinque esatti
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } in fila
web-other-size = Altra dimensione
web-other-size-summary = griglia e lunghezza della fila a scelta
web-size = Dimensione
web-play-bot = Gioca contro il bot
web-level = Livello { $number }
web-levels = Il livello 1 è facile, al 10 il bot dà il massimo.
web-play-friend = Gioca contro un amico
web-pick-a-clock = Scegli un orologio e ottieni un link da inviare. 5+3 significa 5 minuti a testa, più 3 secondi per mossa.
web-your-name = Il tuo nome, se vuoi
web-options = Altre opzioni
web-who-begins = Chi inizia
web-first-me = Io
web-first-them = Il mio avversario
web-first-random = Testa o croce
web-own-clock = Orologio su misura, contro il bot o un amico
web-challenge-here = Scegli un orologio e la tua sfida compare nel tuo canale. 5+3 significa 5 minuti a testa, più 3 secondi per mossa.
web-play-somebody = Gioca contro qualcuno
web-rated = Partita classificata
web-challenges = Sfide aperte
web-live-games = Partite in corso
web-tournaments = Tornei
web-your-games = Le tue partite
web-finished-games = I tuoi ultimi risultati
web-your-turn = Tocca a te
web-their-turn = Turno avversario
web-invited = Link attivo
web-challenge-open = Sfida aperta
web-won = Vittoria
web-lost = Sconfitta
web-drawn = Pareggio

web-waiting-for-friend = In attesa di un avversario
web-challenge-is-posted = La sfida compare nel canale e nella lobby.
web-join-in-chat = Per accettare, scrivi { $join } in una chat in cui c'è questo bot, preceduto da / su Discord e da ! su Matrix.
web-you-begin = Inizi tu
web-send-link = Invia questo link a un amico. Chi accetta per primo gioca contro di te.
web-keep-open = Tieni aperta questa pagina: la partita inizia appena il tuo amico accetta.
web-copy = Copia il link
web-copied = Copiato
web-link-lapses = Tempo alla scadenza del link: { $left }.
web-link-is-local = Questo link funziona solo su questo computer. Per giocare in rete, avvia ttt web con TTT_WEB_ADDR=0.0.0.0:8777 e apri l'indirizzo che mostra.
web-invites-you = { $player } ti invita a una partita

web-guest = Ospite
web-bot = Bot, livello { $number }
web-open-seat = Posto libero
web-you = tu
web-connected = online
web-not-connected = assente
web-onlookers = Spettatori:
web-your-move = Tocca a te ({ $mark })
web-opening = Apertura in corso
web-you-place = Prepara l'apertura. La prossima pedina è { $mark }. Pedine da posare: { $left }.
web-you-choose = Scegli con chi giocare. Poi muove O.
web-you-choose-or-extend = Scegli con chi giocare, oppure posa altre due pedine e lascia la scelta all'avversario. Poi muove O.
web-looking-back = Posizione precedente
web-you-win = Hai vinto!
web-fading = Il tuo segno sbiadito in { $cell } sparisce con questa mossa.
web-offers-draw = { $player } propone il pareggio.
web-asks-undo = { $player } chiede di annullare una mossa.
web-wants-rematch = { $player } vuole la rivincita.
web-you-offer-draw = Hai proposto il pareggio.
web-you-ask-undo = Hai chiesto di annullare una mossa.
web-you-want-rematch = Hai chiesto la rivincita.
web-declined = Il tuo avversario ha rifiutato.
web-keep-playing = Continua
web-go-to-rematch = Vai alla rivincita
web-new-game = Nuova partita
web-export = Esporta:
web-moves = Mosse
web-start-position = Griglia vuota
web-type-a-move = Scrivi una mossa, es. b2
web-type-a-column = Scrivi una colonna, es. 4
web-make-move = Muovi
web-sound = Suono
web-two-taps = Tocca due volte per muovere
web-tap-again = Tocca di nuovo lo stesso punto per giocare lì.
web-reviewing = L'allenatore sta rivedendo la partita…
web-chances = Probabilità di vittoria, mossa per mossa
web-offline = La connessione si è interrotta. Appena torna, questa pagina si aggiorna da sola.

web-board = Griglia
web-played = { $mark } ha giocato in { $cell }.
web-taken-back = Una mossa è stata annullata.
web-empty = vuota
web-closed = non giocabile
web-forbidden = vietata a X
web-last-move = Ultima mossa
web-winning-line = fila vincente
web-vanishes-next = il prossimo a sparire

web-daily = Problema del giorno
web-practice = Allenati al tuo livello
web-more-puzzles = Altri problemi

web-sign-in = Accedi
web-sign-in-as = Accedere come { $player }?
web-sign-in-terms = Continua solo se sei tu. Questo browser resterà poi connesso per { $time }.
web-sign-in-replaces = In questo browser ha giocato un'altra persona. Accedendo, qui prendi il suo posto.
web-signed-in-as = Hai effettuato l'accesso come { $player }.
web-sign-out = Esci

web-player = Giocatore
web-rating = Punteggio
web-tally = Vittorie / pareggi / sconfitte
web-solved = Risolti
web-games = Partite
web-season = Stagione { $season }
web-your-page = La tua pagina
web-trophies = Trofei
web-stats = Statistiche
web-rating-graph = Il punteggio, partita per partita, da { $first } a { $last }.
web-begins-in = Tempo all'inizio
web-ends-in = Tempo rimasto
web-points = Punti
web-recent-games = Ultime partite
web-on-a-streak = La prossima partita vale doppio
web-is-playing = in gioco
web-is-paused = in pausa
web-is-withdrawn = ritiro
web-not-checked-in = senza check-in
web-go-to-game = Vai alla tua partita
web-next-game = Partita successiva
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Se esci ora, perdi le partite che ti restano in questo turno. Uscire dal torneo?
web-join-from-chat = Per giocare, accedi dal canale del torneo: premi «Apri griglia» sotto il suo messaggio su Discord, oppure scrivi !ttt web su Matrix.
web-not-your-tournament = Questo torneo è finito, o non è della community da cui hai effettuato l'accesso.
web-tournament-closed = È troppo tardi per partecipare a questo torneo.

web-privacy-kept = La prima volta che giochi, questo server dà al tuo browser un cookie con una chiave casuale, con cui poi ti riconosce. Conserva le tue partite, i tuoi problemi, i tuoi risultati e il tuo nome, se ne indichi uno. Non chiede né indirizzo e-mail né password.
web-privacy-members = Se accedi da una chat, il tuo browser riceve un cookie con una chiave casuale. Con essa, questo server conserva il tuo ID e il tuo nome in quella chat, i tuoi ruoli e il canale in cui hai chiesto il link, per { $time } o finché non esci. Partite, punteggi e problemi sono gli stessi che hai in chat.
web-privacy-seen = Chi ha il link di una partita può vederne le mosse, i nomi dei giocatori e se sono online. Chi ha il link di un torneo può vederne i nomi dei partecipanti, i loro risultati e le partite. Una partita in un canale di chat compare negli elenchi di chi può vedere quel canale. Le altre compaiono solo in quelli di chi le gioca. I membri di una community possono vedere statistiche, trofei e punteggi degli altri in quella community, anche nei problemi.
web-privacy-network = Queste pagine non caricano nulla da altri siti e non fanno alcun tracciamento. Il tuo indirizzo di rete è tenuto in memoria per limitare gli abusi, e non viene né salvato né registrato nei log. Le tue preferenze di lingua, suono e tocchi restano nel tuo browser.
web-privacy-expiry = Se non torni per { $time }, i tuoi dati vengono cancellati automaticamente.
web-erase = Cancella i miei dati
web-erase-confirm = Così abbandoni le partite in corso e cancelli il tuo nome, le partite, i problemi e i risultati. I tuoi avversari conservano le partite giocate con te, senza il tuo nome. Non si può annullare.
web-erase-yes = Sì, cancella tutto
web-erase-in-chat = Per cancellare i tuoi dati, scrivi { $forget } nella tua chat, preceduto da / su Discord e da ! su Matrix.
web-nothing-kept = Questo server non conserva nulla riguardo a questo browser.

web-home = Vai alla pagina iniziale
web-not-found = A questo indirizzo non c'è nulla. Forse il link è incompleto o la partita è stata cancellata. Controlla il link o inizia una nuova partita.
web-outdated = La partita era già andata avanti, quindi la mossa non è stata giocata. Guarda la griglia e riprova.
web-not-over = Quella partita non è finita. Riprova quando sarà conclusa.
web-no-session = Questo server non ti conosce, o non ti riconosce più. Vai alla pagina iniziale per ricominciare.
web-guests-are-off = Per giocare qui, accedi dalla tua chat: scrivi lì { $web }, preceduto da / su Discord e da ! su Matrix. Anche senza accedere puoi guardare ogni partita di cui hai il link.
web-not-from-there = Non si possono iniziare partite nel canale da cui hai effettuato l'accesso. Scrivi { $web } in un canale dedicato al gioco e apri il nuovo link.
web-lacks-role = Nella tua community può giocare solo chi ha certi ruoli. Chiedi a chi la gestisce.
web-no-connection = Il server non è raggiungibile. Controlla la connessione e riprova.
web-needs-scripts = Questa pagina richiede JavaScript. Attivalo e ricarica la pagina.
web-wrong-host = Questo server non risponde a quel nome. Usa l'indirizzo che ha mostrato all'avvio, o chiedi a chi lo gestisce di impostare TTT_WEB_URL.
web-wrong-origin = Quella richiesta veniva da un indirizzo diverso da quello di questo server, quindi non è stato fatto nulla. Se questa è la pagina giusta, chiedi a chi la gestisce di impostare TTT_WEB_URL sul suo indirizzo.
web-unreadable = Impossibile leggere la richiesta: { $why }. L'API è descritta in /api/v1/openapi.json.

terminal-no-account = Non è configurato nessun account di chat, quindi questa partita si gioca nel terminale. Per giocare su Discord, metti DISCORD_TOKEN in .env.
terminal-greeting =
    Ciao, giochiamo a tris! Scrivi una mossa come { $move }.
    Oppure prova { $easy }, { $gomoku }, { $help } o { $quit }.
terminal-help = Qui { $challenge } è per due persone a questa tastiera, e { $quit } serve per uscire.
terminal-play-again = Oppure { $start } per una nuova partita, o { $quit } per uscire.
terminal-player = Giocatore { $number }
terminal-goodbye = Grazie per aver giocato!

matrix-greeting =
    Ciao! Io gioco a tris. Gioca contro di me con { $start } o contro qualcuno qui con { $challenge }.
    Si gioca così: { $move }; in una chat diretta o in risposta alla tua griglia bastano i due numeri. { $help } elenca il resto.
matrix-cannot-decrypt = Non ho potuto decifrare quel messaggio. Se era per me, consenti alla tua app di inviare a sessioni non verificate, scrivi { $discard } (in Element) e invialo di nuovo.
matrix-sent-directly = È un segreto, quindi l'ho inviato nella nostra chat diretta. Se non ne avevamo ancora una, accetta il mio invito.
matrix-needs-direct-chat = La risposta è un segreto, quindi posso inviarla solo in privato. Avvia una chat diretta con me, poi scrivi qui { $command }.
matrix-unknown-person = Non trovo { $given } in questa stanza. Menziona un membro o indica il suo ID Matrix completo.

## Outside engines

command-engine = Fai giocare qui un tuo programma
command-engine-add = Aggiungi un motore e ricevi il suo token
command-engine-token = Ottieni un nuovo token per il tuo motore; il vecchio smette di valere
command-engine-remove = Rimuovi il tuo motore, con i suoi punteggi
command-engine-list = Mostra i tuoi motori, i loro match e chi è online
command-engine-match = Metti il tuo motore contro un livello del bot o un altro motore
command-admin-engines = Scegli se i membri possono aggiungere motori
command-admin-results = Ottieni un nuovo token con cui uno script legge i risultati di qui, o revocalo
option-engine = Un motore online, da affrontare al posto di una persona
option-own-engine = Quale dei tuoi motori, se ne hai più di uno
option-engine-name = Un nome breve per il motore
option-engine-to-remove = Il motore da rimuovere; un gestore può rimuovere quello di chiunque
option-games = Il numero di partite (predefinito: 20)
option-match-level = Il livello del bot da affrontare
option-rival = L'altro motore da affrontare, al posto di un livello
option-entrants = Chi gioca: people (predefinito) o engines
help-engines = Un motore è un programma che gira sul tuo computer e gioca tramite la tavola web. Un gestore li consente con { $allow }. Chiunque può sfidarne uno con { $challenge }.
engines-are-off = Qui i motori sono disattivati. Un gestore può consentirli con { $allow }.
no-such-engine = Qui nessun motore si chiama { $engine }. Controlla il nome.
not-your-engine = Quel motore è di qualcun altro.
no-engine = Non hai ancora un motore qui. Comincia con { $add }.
which-engine = Hai più motori, quindi indicane uno: { $engines }.
engine-name-taken = Qui un motore si chiama già { $engine }. Scegli un altro nome.
too-many-engines = Hai già qui il massimo di motori per persona ({ $most }). Prima rimuovine uno.
engine-is-offline = Il motore { $engine } è offline. Riprova quando il suo programma è in esecuzione.
engine-is-busy = Il motore { $engine } ha troppe partite. Riprova quando ne sarà finita una.
engine-does-not-play = Il motore { $engine } non gioca a { $variant }.
not-with-an-engine = Non è possibile in una partita con un motore.
only-for-people = Questo torneo è per persone, quindi nessun motore può giocarci.
not-an-engine-name = { $given } non può essere il nome di un motore. Usa lettere, cifre e trattini, al massimo { $most }.
not-a-game-count = Il numero di partite deve essere da 1 a { $most }.
not-one-rival = Indica un solo avversario, come level:3 o engine:NOME.
role-for-engines = Un motore non può avere un ruolo. Ometti role.
engine-token = Il token di { $engine }: { $token }
token-terms = Il token è mostrato solo questa volta. Copialo ora e tienilo per te.
engine-first-program = Come primo programma, scarica { $link } ed eseguilo con l'indirizzo { $address } e il token in TTT_ENGINE_TOKEN.
engine-removed = { $engine } è stato rimosso, con il suo token e i suoi punteggi.
engines-yours = I tuoi motori:
engine-online = online
engine-offline = offline
engines-online = Motori online: { $engines }
engine-missing = { $engine } ha perso una partita per il tempo ed è offline. Riavvia il suo programma.
match-begun = Il match è iniziato e pubblicherò qui il risultato. Partite: { $games }.
match-awaits-program = { $engine } è offline e il suo orologio corre. Avvia ora il suo programma.
match-running = Il match è in corso ({ $played }/{ $games }).
match-over = Il match è finito ({ $played }/{ $games }).
match-stopped = Il match è stato interrotto ({ $played }/{ $games }).
match-score = { $tally }. Risultato: { $score } (intervallo al 95%: da { $low } a { $high }).
engines-leaderboard = La classifica dei motori per { $variant }
engines-legend = I livelli del bot sono riferimenti fissi. Un motore ottiene il suo posto giocando un match, e un punteggio con ? si basa su poche partite.
unrated-engine = Non classificata, perché l'avversario è un motore.
tournament-for-engines = Questo torneo è per motori, iscritti dai loro autori.
setting-engines = • Motori dei membri: { $value }
setting-results = • Un token per i risultati: { $value }
results-token = Il token per i risultati di questa comunità: { $token }
results-how = Con esso uno script legge ogni partita che finisce qui d'ora in poi, con gli id dei giocatori, su { $link }
web-engines = Motori
web-engines-lead = Fai giocare qui un tuo programma. Gira sul tuo computer, chiede il suo turno e invia una mossa, in una trentina di righe.
web-add-engine = Aggiungi un motore
web-engine-name = Nome del motore
web-add = Aggiungi
web-first-program = Questi due comandi avviano un primo programma:
web-your-engines = I tuoi motori
web-opponent = Avversario
web-variant = Gioco
web-play-match = Gioca un match
web-play-engine = Gioca contro un motore
web-stop = Ferma
web-new-token = Nuovo token
web-new-token-confirm = Il token attuale smetterà di funzionare. Crearne uno nuovo?
web-remove = Rimuovi
web-remove-confirm = Questo cancella il motore con i suoi punteggi e non si può annullare. Rimuoverlo?
web-new-tournament = Apri un torneo di motori
web-format = Formato
web-cancel = Annulla
web-cancel-confirm = Annullare questo torneo?
web-tournament-here = Qui c'è già un torneo aperto. Aspetta che finisca o annullalo prima.
web-unknown-token = Questo token è sconosciuto. Forse è stato sostituito, o il suo motore rimosso. Ottienine uno nuovo.
web-wrong-token = Questo token non serve a questo. Il token di un motore serve solo a giocare, e i risultati richiedono quello di un motore o uno per i risultati.
web-privacy-engines = Se aggiungi un motore, questo server conserva il suo nome, il tuo nome accanto, un hash del suo token, le sue partite e i suoi punteggi, finché non lo rimuovi o cancelli i tuoi dati. Un ospite che ha un motore non viene cancellato per assenza. I gestori di una comunità possono far leggere a uno script le partite che vi finiscono, con gli id dei giocatori.
button-help-engines = Motori
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Gioca { $cell }
defence-longest = { $cell } è la difesa più lunga.
defence-natural = { $cell } è la difesa naturale.
try = Il tuo tentativo: { $cell }.
try-once-more = Per riprovare, usa { $undo }. Poi { $hint } mostra la risposta.
terminal-interrupted = Premi di nuovo Ctrl-C per uscire.
web-find-better = Qui { $mark } ha giocato { $cell }. Trova una mossa migliore.
web-learn-from-mistakes = Impara dai tuoi errori
web-show-answer = Mostra la risposta
web-analysis = Analisi
web-engine-values = Mostra i valori del motore
web-open-record = Incolla mosse o apri una partita
web-open = Apri
web-learn = Impara
web-lesson-title = Come cerca il bot
web-lesson-lead = Max vuole un valore alto, Min uno basso. Minimax visita ogni nodo. Alfa-beta trova lo stesso valore con meno nodi: α è ciò di cui Max è già sicuro, β ciò di cui lo è Min.
web-lesson-scale = Max è { $mark }. +1 è una vittoria di { $mark }, 0 un pareggio e −1 una sconfitta.
web-lesson-start = Premi la freccia destra per iniziare la ricerca.
web-step-enter = Qui sceglie { $side }, che esamina i rami da sinistra a destra.
web-step-read = Questa foglia vale { $value }.
web-step-folded = La ricerca sottostante non è mostrata. Dà { $value }. Nodi visitati lì: { $count }.
web-step-compare = Finora il meglio per { $side } è { $value }.
web-step-cut = Taglio: α={ $alpha } ≥ β={ $beta }. L'altro lato non farebbe mai arrivare qui il gioco, quindi gli altri rami non contano.
web-step-return = { $side } sceglie { $value }.
web-ask-me = Interrogami
web-ask-value = Che valore prende il nodo con il punto interrogativo?
web-ask-cut = Si possono tagliare gli altri suoi rami?
web-check = Verifica
web-cut = Taglia
web-go-on = Continua
web-right = Giusto!
web-wrong = Non proprio.
web-visited = Nodi visitati
web-whole-tree = In tutto l'albero
web-saved = Nodi risparmiati
web-own-tree = Il tuo albero, con parentesi attorno a ogni nodo
web-classic-moves = Oppure le mosse finora di una partita classica
web-not-a-tree = Non si può cercare in quell'albero. Scrivilo come ((3 12) (2 4)), con un numero per foglia e non più foglie di { $most }.{ $why }
