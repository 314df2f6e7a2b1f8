### Spanish. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    el bot ({ $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
       *[other] { $level }
    })
forgotten = alguien que ya no juega
remote-player = alguien de otro chat
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = El bot jugó { $cell }.
turn = Te toca, { $player } ({ $mark }).
waiting = Esperando a que juegue { $player } ({ $mark }).
how-to-move = Filas y columnas se cuentan desde 0, arriba a la izquierda. Se juega así: { $move }.
how-to-move-letters = Las columnas llevan letras desde la izquierda y las filas se cuentan desde 1, abajo. Se juega así: { $move }.
how-to-move-column = Una jugada es el número que hay bajo una columna. Se juega así: { $move }.
press-a-cell = Pulsa una casilla para jugar. Filas y columnas se cuentan desde 0, arriba a la izquierda, así que también puedes escribir { $move }.
press-a-cell-letters = Pulsa una casilla para jugar. Las columnas llevan letras y las filas se cuentan desde 1, abajo, así que también puedes escribir { $move }.
press-a-column = Para soltar una ficha, pulsa el número que hay bajo su columna o escribe { $move }.
press-nearby = Los botones son las casillas que más se juegan. Para otra, pulsa «{ $other }».
press-a-row = Pulsa una fila y luego una de sus casillas.
press-a-board = Pulsa un tablero pequeño y luego una de sus casillas.
deadline = El tiempo se acaba { $when }.
time-left = Tiempo para esta jugada: { $left }.
banks = Relojes: X { $x-time }  ·  O { $o-time }
outdated = Ese botón era de un tablero anterior, así que no se hizo ninguna jugada.
resign-by-command = Para rendirte, usa { $resign }.
fading = Las fichas entre paréntesis son las próximas en irse: la tuya en { $cell } desaparece cuando juegues.
forbidden-cells = Casillas prohibidas para X, marcadas en el tablero: { $cells }.
play-in = Juega en { $board }.
play-anywhere = Juega en cualquier tablero que siga abierto.
under-way = Ya tienes una partida aquí. Termínala o ríndete con { $resign }.
switch = Ya tienes una partida aquí. ¿Quieres rendirte para jugar a { $variant } en nivel { $level }?
resign-confirm = { $player } ({ $mark }), ¿de verdad quieres rendirte?
offer-undo = { $player } pide deshacer una jugada. ¿Aceptas, { $other }?
offer-draw = { $player } ofrece un empate. ¿Aceptas, { $other }?
swap2-players = { $x } abre contra { $o }
swap2-place = { $player } está preparando la apertura. La siguiente ficha es { $mark }. Fichas por colocar: { $left }.
swap2-choose = { $player } elige ahora un bando. Después juega O.
swap2-choose-or-extend = { $player } elige ahora un bando, o coloca dos fichas más y deja la elección a { $other }. Después juega O.
swap2-extended = { $player } ha decidido colocar dos fichas más.
swap2-taken = { $player } ha elegido jugar con { $mark }.
marks = En los botones, X es { $x } y O es { $o }.
hinted = { $player } ({ $mark }) usó una pista.
typed-buttons = Puedes escribir: { $commands }
person-wins = ¡Gana { $player } ({ $mark })!
bot-wins = ¡Gana el bot ({ $mark })!
game-is-rated = Esta partida es puntuada.
best-win = ¡Nuevo récord! { $level } es el nivel más alto que has vencido en { $variant } sin ayuda.
auto-level = El nivel del bot sigue tus resultados, para que ganes más o menos la mitad de tus partidas.
unbeatable = En este nivel el bot es invencible, así que un empate es un resultado perfecto. En los niveles más bajos sí puedes ganarle.
played-on-the-web = Esta partida se juega en la web. Este tablero se actualiza de vez en cuando y mostrará el resultado.
closed-idle = Nadie jugó durante un tiempo, así que la partida se cerró. No cuenta como victoria ni como derrota, pero corta una racha de victorias.
practice = Esto es una práctica a partir de una partida anterior, y no cuenta en ninguna estadística.
draw = Empate.
draw-endless = Empate: la partida daba vueltas sin avanzar.
draw-agreed = Empate de mutuo acuerdo.
aborted = La partida se canceló antes de que jugaran ambas partes y no cuenta para nadie.
series = Serie: { $x } { $x-wins } – { $o-wins } { $o }  ·  empates: { $draws }
pick-a-variant = Elige tu próximo juego:
resigned = { $player } ({ $mark }) se rindió.
timed-out = { $player } ({ $mark }) se quedó sin tiempo.
rematch-wanted = { $player } quiere la revancha. { $other }, responde con { $rematch } para jugar.
reminder =
    { $variant ->
        [classic] { $player }, te toca en el tres en raya y tienes { $left } para jugar. { $board } muestra la partida.
       *[other] { $player }, te toca en { $variant } y tienes { $left } para jugar. { $board } muestra la partida.
    }
reminder-game = Es la partida de { $variant } contra { $other }: { $where }
accepted = { $player }, { $other } aceptó tu desafío.
last-warning = { $player }, se te acaba el tiempo: tienes { $left } para jugar.
lost-on-time = { $player }, te quedaste sin tiempo y perdiste.

seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

variant = { $name } – { $summary }
summary-classic = tres en línea
summary-vanishing = tu cuarta ficha borra la más antigua
summary-connect-four = suelta fichas y haz cuatro en línea
summary-ultimate = nueve tableros en uno
summary-k-in-a-row = { $k } en línea en { $rows }x{ $cols }
summary-exact-five = exactamente cinco en línea en 15x15
summary-swap2 = gomoku de torneo, con una apertura justa
summary-renju = cinco en línea, con jugadas prohibidas para X
rules-classic = Gana quien haga tres en línea: en horizontal, vertical o diagonal.
rules-vanishing = Gana quien haga tres en línea, pero solo conservas tres fichas: al poner la cuarta, desaparece la más antigua. Si una posición se da por tercera vez, hay empate.
rules-connect-four = La ficha cae a la casilla libre más baja de su columna. Gana quien haga cuatro en línea: en horizontal, vertical o diagonal.
rules-ultimate = Gana tres tableros pequeños en línea. La casilla que eliges en un tablero pequeño envía a tu rival al tablero correspondiente; si ya está ganado o lleno, puede jugar en cualquier otro.
rules-k-in-a-row = Gana quien haga { $k } o más en línea en { $rows }x{ $cols }: en horizontal, vertical o diagonal.
rules-exact-five = Gana quien hace exactamente cinco en línea en 15x15: en horizontal, vertical o diagonal. Seis o más no valen.
rules-swap2 = Un jugador coloca tres fichas: X, O, X. El otro elige bando, o coloca dos más y deja la elección al primero. Luego juega O, y gana quien hace exactamente cinco en línea. Seis o más no valen.
rules-renju = Ganan cinco en línea en 15x15, y para O también más. X no puede hacer con una ficha seis o más, dos cuatros ni dos treses abiertos, salvo que haga también cinco.
allowed-sizes = Sirve cualquier tamaño escrito como ROWSxCOLS:K, por ejemplo 7x7:4, con lados de { $least } a { $most } y K en línea de { $shortest } a { $longest }, sin superar el lado más largo.
small-board =
    el tablero { $board ->
        [0] superior izquierdo
        [1] superior central
        [2] superior derecho
        [3] central izquierdo
        [4] central
        [5] central derecho
        [6] inferior izquierdo
        [7] inferior central
       *[8] inferior derecho
    } (filas { $rows }, columnas { $cols })

picture = Un tablero de { $rows } filas y { $cols } columnas. { $x } { $o }
picture-marks = { $mark }, por fila y luego columnas: { $cells }.
picture-won = { $before } { $mark } ganó { $board }.
picture-none = { $mark } aún no ha jugado.
picture-graph = { $board } Debajo hay un gráfico de las probabilidades de ganar.

offered =
    { $variant ->
        [classic] { $other }, ¡{ $player } te desafía al tres en raya!
       *[other] { $other }, ¡{ $player } te desafía a una partida de { $variant }!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } quiere jugar al tres en raya. ¡Cualquiera puede aceptar!
       *[other] { $player } quiere jugar una partida de { $variant }. ¡Cualquiera puede aceptar!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } por jugada
terms-bank = { $minutes } min por persona, más { $seconds } s por jugada
terms-untimed = Sin reloj
terms-first = empieza { $player }
terms-first-other = empieza quien acepte
terms-first-random = una moneda decide quién empieza
terms-rated = puntúa
terms-rated-here = puntúa si se acepta aquí
terms-unrated = no puntúa
join-with-code = Para aceptar desde cualquier otro servidor, chat directo o sala de Matrix, usa allí { $join }. Empieza por /ttt en Discord y por !ttt en Matrix.
declined = { $other } rechazó el desafío de { $player }.
withdrawn = { $player } retiró el desafío.
lapsed = El desafío de { $player } caducó: nadie lo aceptó a tiempo.

button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-resign = Rendirse
button-resign-confirm = Sí, rendirme
button-other-cell = Otra casilla
button-undo = Deshacer
button-draw = Ofrecer empate
button-hint = Pista
button-hint-anyway = Ver la pista
button-easier = Más fácil
button-harder = Más difícil
button-auto = A mi nivel
button-beatable = Contra un bot vencible
button-review-last = Revisar la última partida
button-open-board = Abrir tablero
button-watch = Ver
button-other-game = Otro juego
button-switch = Cambiar
button-take = Jugar con { $mark }
button-two-more = Colocar dos más
button-rematch = Revancha
button-review = Revisar
button-first = Primera jugada
button-previous = Anterior
button-next = Siguiente
button-turning-point = Momento clave
button-summary = Resumen
button-next-mistake = Siguiente error
button-retry = Reintentar
button-share = Compartir
button-details = Detalles
button-forget = Borrar mis datos
button-reset = Reiniciar la clasificación
button-back = Volver
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Fila { $row }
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

no-game = No tienes ninguna partida aquí. Empieza una con { $start } o { $challenge }.
game-elsewhere = No tienes ninguna partida aquí. La tuya está en { $where }, y { $games } las muestra todas.
game-just-ended = Tu partida aquí ya terminó. { $result } Empieza otra con { $start } o { $challenge }.
they-have-no-game = { $player } no tiene ninguna partida en este canal. { $games } muestra las partidas de una persona.
unknown-game = No tengo aquí para ti ninguna partida terminada con ese ID. { $games } muestra los ID.
nothing-to-undo = No has hecho ninguna jugada que puedas deshacer.
no-draw-with-bot = No acepto empates. Sigue jugando, deshaz una jugada con { $undo } o ríndete con { $resign }.
offer-still-open = Ya lo pediste. Espera a que tu rival responda o juegue.
too-many-offers = Llegaste al límite de propuestas no aceptadas en esta partida ({ $most }). Sigue jugando.
no-offer = No hay ninguna propuesta pendiente de respuesta. Sigue jugando.
game-gone = Esa partida o desafío ya no está disponible. Empieza de nuevo con { $start } o { $challenge }.
unknown-button = No conozco ese botón. Usa { $board } para ver tu partida o { $start } para empezar otra.
not-your-game = Esta partida no es tuya. Empieza una con { $start }.
not-your-turn = No es tu turno. Espera a que juegue tu rival.
choose-first = Primero elige una de las opciones que ofrece el tablero. { $board } lo muestra de nuevo.
nothing-to-choose = Ahora no hay que elegir bando. Sigue jugando.
game-over = Esa partida ya terminó. Empieza otra con { $start }.
off-board = Eso queda fuera del tablero. Elige una fila de 0 a { $last-row } y una columna de 0 a { $last-col }.
off-board-letters = Eso queda fuera del tablero. Elige una columna de la a a la { $last-col } y una fila de 1 a { $last-row }.
off-board-column = Eso queda fuera del tablero. Elige una columna de 1 a { $last-col }.
taken = La casilla { $cell } ya está ocupada. Elige una libre.
full-column = La columna { $cell } está llena. Elige otra.
disc-falls = La ficha cae a la casilla libre más baja, así que indica solo el número que hay bajo su columna, como { $move }.
forbidden-double-three = La casilla { $cell } está prohibida para X, porque formaría dos treses abiertos a la vez. Elige otra.
forbidden-double-four = La casilla { $cell } está prohibida para X, porque formaría dos cuatros a la vez. Elige otra.
forbidden-overline = La casilla { $cell } está prohibida para X, porque formaría más de cinco en línea. Elige otra.
wrong-board = Ese no es el tablero que toca. Juega en { $board }.
closed-board = Ese tablero ya está ganado o lleno. Juega en uno que siga abierto.
challenged-self = No puedes desafiarte a ti. Elige a otra persona o juega conmigo con { $start }.
challenged-bot = Los bots no pueden aceptar desafíos. Elige a una persona o juega conmigo con { $start }.
nobody-to-challenge = Nadie más puede ver este chat. Desafía a alguien en un servidor o juega conmigo con { $start }.
replies-are-hidden = Aquí Discord solo te muestra mis respuestas a ti, así que nadie podría aceptar. Desafía a alguien donde me hayan añadido o juega conmigo con { $start }.
challenge-still-open = Ese desafío tuyo sigue abierto. Espera la respuesta; si el mensaje ya no está, usa { $board }.
not-your-challenge = Este desafío es para otra persona. Lanza el tuyo con { $challenge }.
own-challenge = No puedes aceptar tu propio desafío. Espera la respuesta o retíralo.
not-the-challenger = Solo quien lanzó el desafío puede retirarlo. Puedes dejar que caduque.
challenge-closed = Este desafío ya no está abierto. Lanza el tuyo con { $challenge }.
rematch-already-asked = Ya pediste la revancha. Espera a que tu rival responda con { $rematch }.
you-are-playing = Ya tienes una partida aquí. Primero termínala o usa { $resign }; puedes verla con { $board }.
they-are-playing = { $player } está en otra partida aquí. Inténtalo cuando termine o usa otro canal.
you-have-too-many-games = Llegaste al límite de partidas y desafíos abiertos ({ $most }). Primero termina una partida o ríndete.
they-have-too-many-games = { $player } tiene demasiadas partidas abiertas. Inténtalo cuando termine alguna.
remote-opponent-is-busy = Tu rival está jugando otras partidas. Inténtalo cuando termine alguna.
unknown-code = Ningún desafío abierto tiene ese código: puede que esté mal escrito, usado o caducado. Pide uno nuevo o crea el tuyo con { $anywhere }.
cannot-post-here = No puedo publicar aquí por mi cuenta, así que no podría mostrar las jugadas de tu rival. Inténtalo en un canal que yo pueda ver o en un chat directo conmigo.
no-challenge = No tienes ningún desafío pendiente aquí. Lanza el tuyo con { $challenge }.
takes-no-challenges = { $player } desactivó los desafíos. Si no indicas rival, cualquiera podrá aceptar.
they-declined = { $player } acaba de rechazar un desafío tuyo. Vuelve a intentarlo en { $left } o deja que te desafíe.
too-many-challenges = Desafiaste a { $most } personas que no han respondido. Espera su respuesta o no indiques rival, y cualquiera podrá aceptar.
they-may-not-play = { $player } no puede jugar aquí. Elige a otra persona.
banned = Quienes administran este lugar te han prohibido jugar. Habla con una de esas personas.
nothing-to-void = Esa partida no cambió ninguna puntuación que siga vigente, así que no hay nada que anular.
own-result = Tú participas ahí, así que no puedes decidirlo. Pídeselo a otra persona que administre.
no-finished-game = No has terminado ninguna partida aquí. Primero juega una hasta el final, o empieza una con { $start }.
nothing-to-explain = No he hecho ninguna jugada contra ti aquí. Juega conmigo con { $start } y vuelve a preguntar.
only-set-up = Las jugadas hasta ahora solo prepararon la partida. Pregunta otra vez tras mi próxima jugada.
hints-are-off = Aquí las pistas están desactivadas. Tras la partida, { $review } evalúa cada jugada.
no-help-in-rated-game = Esa posición es de una partida puntuada que estás jugando, así que no doy jugadas ni consejos para ella hasta que termine.
no-advice-in-rated-game = Estás jugando una partida puntuada de { $variant }, así que no doy consejos sobre ese tablero hasta que termine.
illegal-in-list = La jugada { $number } no se puede hacer en { $variant }. { $why }
after-the-end = Viene después del final de la partida.
nothing-to-retry = Esa partida no tiene tal jugada para reintentar. { $review } enumera sus errores.
bots-have-no-record = Los bots no tienen estadísticas. Elige a una persona, o a nadie para ver las tuyas.
not-a-person = Eso es un bot. Elige a una persona.
not-in-this-channel = No juego en este canal. Prueba en: { $channels }
not-with-your-roles = Para jugar aquí necesitas uno de estos roles: { $roles }
cooling-down = Aquí hay un tiempo de espera entre partidas. Vuelve a intentarlo en { $left }.
no-web-board = Quien aloja este bot no ha configurado el tablero web, así que se juega aquí, en el chat.
sign-in-again = No puedo confirmar que tengas permiso para jugar ahí. Escribe { $web } en ese canal y abre el nuevo enlace.
link-is-spent = Este enlace ya se usó o ha caducado. Para obtener otro, pulsa «Abrir tablero» o escribe { $web } en tu chat.
left-the-lobby = Eso ya no está disponible. { $lobby } muestra lo que hay.
only-in-a-server = Eso solo funciona en servidores o salas donde me hayan añadido.
only-for-managers = Solo quienes administran este servidor o sala pueden hacer eso. Pídeselo a una de esas personas.
list-full = Esa lista está llena (máximo: { $most }). Primero quita algo.
not-listed = Eso no está en la lista. Puedes verla con { $view }.
same-emoji = X, O y la casilla libre deben verse diferentes. Elige otro emoji.
too-fast = Vas demasiado rápido. Espera un momento y vuelve a intentarlo.
flooding = Se acaban de mostrar muchas listas en este chat. Espera un momento y vuelve a intentarlo.
overloaded = Ahora mismo tengo demasiado trabajo. Vuelve a intentarlo en un momento.
apology = Lo siento, algo falló por mi parte. Vuelve a intentarlo.

too-long = Esa línea es demasiado larga. Máximo de caracteres por comando: { $most }.
unknown-command = No conozco el comando { $given }. Se juega así: { $move }; { $help } muestra el resto.
unknown-setting = No conozco el ajuste { $given }. { $help } los muestra todos.
missing-option = Falta un valor para { $option }. Añádelo y vuelve a intentarlo.
missing-choice = Falta un valor para { $option }. Elige entre: { $choices }.
not-a-move-number = { $given } no es el número de una jugada. Prueba con { $review }.
not-a-time = { $given } no es un tiempo entre 1s y 30d. Escribe uno como 90s, 15m o 2h, o bien off o default.
not-a-clock = { $given } no es un ritmo de juego. Indica un tiempo por jugada entre 5s y 30d, como 30s o 2d, o minutos para la partida más segundos por jugada, como 5+3.
not-a-cell = { $given } no es una casilla. Indica una fila y una columna, como 1 1, o una letra y un número, como b2.
not-a-code = { $given } no es un código. Copia los diez caracteres (letras y cifras) del desafío.
not-a-record = No puedo leer ese registro SGF. Da sus jugadas, por ejemplo h8 i9 j10.
not-an-emoji = { $given } no es un solo emoji. Elige uno del menú de emojis.
half-a-move = Indica una fila y una columna, separadas por un espacio: { $move }.
not-a-number = El valor de { $option } debe ser un número entero, no { $given }. Se juega así: { $move }.
not-a-variant = No conozco el juego { $given }. Elige entre: { $choices }. { $sizes }
not-a-choice = { $given } no es un valor válido para { $option }. Elige entre: { $choices }.
unexpected = No esperaba { $given } ahí. Usa { $usage }.
unexpected-choice = No esperaba { $given } ahí. Usa { $usage }, con una palabra como máximo por opción. Los valores son: { $choices }.

help-rules = Cada cual pone su ficha por turnos. Empieza X.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Variantes: { $variants }. Niveles: { $levels }. { $rules } explica cada juego.
help-coach = Por ejemplo: { $analyze }. La probabilidad de ganar es una estimación, en la que un empate cuenta como media victoria.
help-levels =
    El bot tiene diez niveles. Elige uno al empezar, como en { $start }. Cuatro tienen nombre:
    • easy (1) a menudo no ve que estás a punto de ganar.
    • medium (4) suele ver tus amenazas, pero cae en trampas.
    • hard (7) siempre tapa y calcula algunas jugadas.
    • expert (10) es el motor completo, y nunca pierde en classic.
    Con auto, el nivel sigue tus resultados en cada tipo de juego, para que ganes más o menos la mitad.
    { $stats } muestra el nivel más alto que has vencido sin pistas ni deshacer.

command = Juega al tres en raya contra el bot u otra persona
command-start = Empieza una partida contra el bot
command-challenge = Desafía a alguien en concreto o a cualquiera
command-join = Acepta un desafío de otro servidor o chat con su código
command-move = Pon tu ficha; filas y columnas se cuentan desde 0, arriba a la izquierda
command-board = Vuelve a ver tu partida
command-resign = Ríndete o retira tu desafío
command-play = Pon tu ficha en una casilla como b2 o en una columna como 4
command-undo = Deshaz tu última jugada; una persona debe aceptarlo
command-draw = Ofrece un empate o acéptalo
command-lobby = Busca desafíos abiertos, partidas en curso y torneos
command-web = Obtén tu enlace al tablero web
command-games = Consulta tus partidas en curso y terminadas
command-notify = Elige dónde recibir el aviso de que te toca
command-accept = Acepta un desafío
command-decline = Rechaza un desafío
command-rematch = Juega la revancha de tu última partida, con las fichas intercambiadas
command-hint = Recibe una buena jugada y su porqué
command-explain = Mira cómo eligió el bot su última jugada
command-review = Evalúa cada jugada de tu última partida
command-analyze = Obtén las mejores jugadas en cualquier posición
command-export = Obtén una partida como lista de jugadas, archivo SGF e imagen numerada
command-choose = Elige bando en una apertura Swap2, o coloca dos fichas más
command-stats = Consulta victorias, empates, derrotas y rachas
command-leaderboard = Mira quiénes tienen la mejor puntuación aquí
command-challenges = Elige si pueden desafiarte
command-forget = Borra tus datos
command-help = Consulta cómo se juega

command-admin = Configura el tres en raya para esta comunidad
command-admin-view = Consulta todos los ajustes
command-admin-channels = Limita los canales donde se pueden empezar partidas; los hilos siguen a su canal
command-admin-roles = Limita los roles que pueden jugar
command-admin-cooldown = Define cuánto espera cada persona entre empezar una partida y la siguiente
command-admin-variant = Define la variante predeterminada
command-admin-level = Define el nivel predeterminado del bot
command-admin-timeout = Define cuánto puede durar un turno
command-admin-marks = Pon emojis en los botones en vez de X y O
command-admin-language = Define el idioma de los tableros compartidos
command-admin-hints = Activa o desactiva las pistas
command-admin-notation = Elige cómo se rotulan los tableros y se nombran las casillas
command-admin-ban = Excluye del juego y la clasificación, o readmite, a alguien
command-admin-void = Anula los cambios de puntuación de una partida
command-admin-reset-leaderboard = Borra todas las puntuaciones de aquí

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 o un tamaño como 7x7:4
option-level = Lo bien que juega el bot, de 1 a 10; auto se adapta a ti
option-first = Quién empieza (valor predeterminado: me)
option-opponent = Contra quién jugar; omítelo para que cualquiera pueda aceptar
option-anywhere = on da un código para aceptar desde cualquier servidor, chat directo o sala de Matrix
option-clock = Un tiempo por jugada, como 30s o 2d, o minutos más segundos por jugada, como 5+3
option-rated = off deja las puntuaciones como están
option-cell = Una casilla, como b2 o 1 1, o en Conecta 4 una columna, como 4
option-side = x u o elige ese bando, y more coloca dos fichas más
option-where = channel para el canal, dm para un mensaje directo u off
option-game = Una partida terminada: una de tus últimas, o su ID
option-page = La página que quieres ver, desde 1
option-whose-board = De quién ver la partida
option-whose-games = De quién ver las partidas
option-whom-to-block = Una persona a la que bloquear o permitir; omítelo para aplicarlo a todo el mundo
option-whom-to-ban = La persona a la que excluir o readmitir
option-ban-action = add excluye a la persona y remove la readmite
option-code = El código que muestra el desafío
option-row = La fila, desde 0 arriba
option-col = La columna, desde 0 a la izquierda
option-move = El número de la jugada que quieres ver; omítelo para ver el resumen
option-moves = Las jugadas hasta ahora, X primero, como h8 i9 j10 o 1,1 0,2
option-player = De quién ver las estadísticas, junto con tus resultados contra esa persona
option-web-action = open da un enlace (predeterminado); sign-out cierra todas tus sesiones
option-reset-marks = reset vuelve a X y O
option-switch = on (activar) u off (desactivar)
option-topic = Qué página mostrar
option-action = add para añadir, remove para quitar o clear para vaciar la lista y permitir todos
option-channel = El canal o la categoría que quieres añadir o quitar
option-role = El rol que quieres añadir o quitar
option-time = Un tiempo como 90s, 15m o 2h, o bien off o default
option-language = El idioma; auto usa el del servidor
option-notation = numbers nombra una casilla como 1 1, y letters como b2
option-x = El emoji para X
option-o = El emoji para O
option-empty = El emoji para una casilla libre

tally = victorias: { $wins }, empates: { $draws }, derrotas: { $losses }
stats = Todas las partidas de { $player } – { $tally }
stats-none = { $player } aún no ha terminado ninguna partida. Con { $start } se empieza una.
stats-against-bot =
    • { $variant } contra el bot ({ $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
       *[other] { $level }
    }) – { $tally }
stats-against-people = • { $variant } contra personas – { $tally }
stats-with-streak = { $record } · racha de victorias: { $streak }, récord: { $best }
stats-best-wins = Nivel más alto vencido sin ayuda: { $wins }
stats-head-to-head = { $player } contra { $other } – { $tally }
games = Partidas de { $player }
games-none = { $player } no tiene partidas que mostrar. Con { $start } se empieza una.
games-to-move = • Toca jugar: { $variant } contra { $other } · { $where }
games-waiting = • En espera: { $variant } contra { $other } · { $where }
games-more = • Otras partidas en curso: { $count }
games-won = • Victoria: { $variant } contra { $other } · { $id }
games-drawn = • Empate: { $variant } contra { $other } · { $id }
games-lost = • Derrota: { $variant } contra { $other } · { $id }
recent-game = { $result }: { $variant } contra { $other } · hace { $time }
games-review = { $review } con un ID evalúa esa partida.
watching = Esto es una copia. La partida está en { $where }
export-moves = Jugadas: { $moves }
leaderboard = Clasificación de { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Tu puesto: { $entry }
leaderboard-page = Página { $page }
leaderboard-unplaced = Aún no tienes puesto: termina aquí una partida puntuada de esta variante contra una persona.
leaderboard-provisional = Una puntuación con ? queda por debajo de las demás hasta que esa persona se enfrente a suficientes rivales diferentes ({ $count }).
leaderboard-empty = Aquí nadie tiene puntuación en { $variant } todavía. Juega contra alguien con { $challenge }.
rated = Puntuaciones: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = No puntúa, porque se jugó desde chats distintos.
unrated-casual = No puntúa, como decía el desafío.
unrated-voided = No puntúa: alguien de la administración anuló los cambios de puntuación de esta partida.
hint-confirm = Esta partida puntúa. Con una pista no ganas puntos en ella, y una derrota sigue contando. Tu rival recibe un aviso y no puede perder puntos.

lobby-empty = Ahora nadie juega ni espera. Pide una partida con { $challenge } o juega contra el bot con { $start }.
lobby-challenges = Desafíos abiertos:
lobby-games = Partidas en curso:
lobby-tournaments = Torneos:
lobby-numbered = { $number }. { $text }
lobby-own = Tuyo: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Más sin mostrar: { $count }
lobby-begun = Tu partida ha empezado: { $where }
lobby-held-in = Se juega en { $where }.

sign-in-link = Tu enlace al tablero web: { $link }
sign-in-terms = Inicia sesión en tu nombre en un navegador, así que no lo compartas. Sirve una sola vez y caduca en { $link-time }. La sesión dura { $session-time }, o hasta que uses { $sign-out }.
signed-out = Se cerró tu sesión en todos los navegadores, y tus enlaces sin usar ya no funcionan.
watch-on-the-web = Mírala en directo: { $link }

settings = Los ajustes de aquí:
settings-change = { $help } muestra cómo cambiarlos.
settings-changed = Cambié este ajuste:
settings-unchanged = Ese ajuste sigue igual:
setting-banned = • Personas excluidas del juego: { $count }
ban-added = { $player } ya no puede jugar aquí, se rindió en las partidas que tuviera aquí y queda fuera de la clasificación.
ban-removed = { $player } puede volver a jugar aquí y recupera sus puntuaciones.
voided = Anulé los cambios de puntuación de esa partida: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Este servidor tiene mis comandos, pero no el bot, así que no puedo enviar recordatorios, avisar del fin del tiempo ni quitar tableros viejos. Quien lo gestione puede añadirlo: { $link }
setting-on = activado
setting-off = desactivado
setting-all = todos
setting-defaults = • Juego predeterminado: { $variant }, en nivel { $level }
setting-timeout = • Límite de tiempo por turno: { $value }
setting-cooldown = • Tiempo de espera entre partidas: { $value }
setting-hints = • Uso de pistas: { $value }
setting-notation = • Notación: { $value }
setting-language = • Idioma: { $value }
setting-language-auto = • Idioma: automático
setting-channels = • Canales: { $value }
setting-roles = • Roles: { $value }
setting-marks = • Botones: X es { $x }, O es { $o } y una casilla libre es { $empty }
reset-confirm = Esto borra aquí las puntuaciones de esta temporada, en todas las variantes, y no se puede deshacer. Las estadísticas de cada persona se conservan.
reset-done = La clasificación vuelve a estar vacía.
challenges-on = Otras personas pueden desafiarte.
challenges-off = Ya nadie puede desafiarte, en ninguna comunidad. { $undo } vuelve a permitirlo.
challenges-on-for = { $player } puede desafiarte.
challenges-off-for = { $player } ya no puede desafiarte, en ninguna comunidad.
notify-channel = Te avisaré en el canal de la partida cuando te toque.
notify-dm = Te avisaré por mensaje directo cuando te toque. Si no puedo escribirte ahí, usaré el canal de la partida.
notify-off = No te avisaré cuando te toque. Tu reloj sigue corriendo, y { $games } muestra tus partidas.
forget-confirm = Con esto te rindes en tus partidas en curso y se borran tus partidas, problemas, estadísticas, puntuaciones y preferencias en todas las comunidades. Tus rivales conservan sus resultados, sin tu nombre. No se puede deshacer.
forget-done = Tus datos se han borrado. Si vuelves a jugar, empezarás de cero.

worth-win-in =
    { $plies ->
        [1] Demostrado: con { $cell }, { $winner } gana la partida.
        [one] Demostrado: con { $cell }, { $winner } puede forzar la victoria en { $plies } jugada, contando ambos bandos.
       *[other] Demostrado: con { $cell }, { $winner } puede forzar la victoria en { $plies } jugadas, contando ambos bandos.
    }
worth-win = Demostrado: con { $cell }, { $winner } puede forzar la victoria.
worth-draw = Demostrado: con { $cell }, el juego perfecto termina en empate.
worth-unknown = No se sabe a qué lleva { $cell }.
chances = Probabilidades de ganar: X cerca del { $x }, O cerca del { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Completa una línea y gana.
reason-only-move = Es la única jugada que queda.
reason-blocks = Bloquea a { $other }, que podía ganar jugando ahí.
reason-forks = Crea una doble amenaza: { $mark } amenaza con ganar en más de una casilla ({ $cells }) y { $other } no puede taparlas todas.
reason-stops-fork = Evita una doble amenaza: { $other } podía crear dos amenazas a la vez con { $cell }.
reason-threatens = Amenaza con ganar en { $cell }.
reason-prepares-fork = Prepara una doble amenaza: si nada lo impide, { $mark } crea dos amenazas a la vez con { $cell }.
reason-wins-board = Gana un tablero pequeño.
reason-sends = Obliga a { $other } a jugar en { $board }.
reason-frees = Permite a { $other } jugar en cualquier tablero abierto.
reason-sends-to-win = Obliga a { $other } a jugar en { $board }, y { $other } puede ganar ese tablero.
reason-blocks-board = Impide que { $other } gane este tablero pequeño con esa casilla.
reason-threatens-board = Amenaza con ganar este tablero pequeño.
reason-still-loses = Pero { $other } puede ganar ahora mismo, en { $cell }.
reason-leaves-win = Deja que { $other } gane de inmediato, en { $cell }.
reason-open-four = Forma un cuatro abierto: cuatro en línea con ambos extremos libres. { $other } no puede tapar los dos.
reason-four = Forma un cuatro: { $mark } amenaza con cinco en línea en { $cell }, así que { $other } debe tapar ahí.
reason-four-three = Crea una doble amenaza: un cuatro, que { $other } debe tapar en { $cell }, y un tres abierto en otra línea.
reason-double-three = Crea una doble amenaza: dos treses abiertos, y una sola piedra no puede tapar ambos.
reason-open-three = Forma un tres abierto: una piedra más daría un cuatro imposible de tapar.
reason-open-two = Forma un dos abierto: dos piedras en una línea, con espacio en ambos extremos.
reason-blocks-four = Tapa un cuatro: { $other } habría hecho cinco en línea aquí.
reason-blocks-three = Tapa un tres abierto, que { $other } podía convertir en un cuatro imposible de tapar.
reason-stops-double = Ocupa la casilla donde { $other } podía crear una doble amenaza, en dos líneas a la vez.
reason-stops-three = Ocupa una casilla donde { $other } podía formar un tres abierto: tres piedras en una línea, con espacio en ambos extremos.
reason-quiet = Es una jugada tranquila, que aún no amenaza nada.
reason-forces-forbidden = Forma un cuatro que { $other } no puede tapar, porque la casilla { $cell } está prohibida para { $other }.
reason-stacks-threats = Crea dos amenazas en la columna { $cell }, una encima de otra: cuando { $other } tapa la primera, { $mark } gana con la segunda.
reason-later-threat = Crea una amenaza para más tarde: { $mark } ganaría en la fila { $row } de la columna { $cell }, así que { $other } no debe jugar justo debajo.
reason-odd-threat = Crea una amenaza en la fila { $row } de la columna { $cell }, así que { $other } no debe jugar justo debajo. Las filas impares favorecen a { $mark }, que suele quedarse con ellas al llenarse el tablero.
reason-even-threat = Crea una amenaza en la fila { $row } de la columna { $cell }, así que { $other } no debe jugar justo debajo. Las filas pares favorecen a { $mark }, que suele quedarse con ellas al llenarse el tablero.
reason-gives-up-threat = Juega justo debajo de su propia amenaza en la columna { $cell }, así que { $other } debe taparla ahora.
reason-leaves-win-above = Deja que { $other } juegue justo encima en la columna { $cell } y gane.
reason-lines = Líneas abiertas que refuerza para { $mark }: { $own }. Líneas que le cierra a { $other }: { $theirs }.

chart = Las casillas libres dan el resultado para { $mark } con juego perfecto: +3 gana en 3 jugadas (de ambos bandos), -2 pierde en 2, = empata.
chart-columns = Cada columna da el resultado para { $mark } con juego perfecto: +3 gana en 3 jugadas (de ambos bandos), -2 pierde en 2, = empata.
chart-gaps = Un + o - sin número está demostrado, pero no en cuántas jugadas; ? no está demostrado.
pointer = En el tablero, ! señala { $cell }.

hint = Pista para { $mark }: juega { $cell }.
hint-only-draw = Demostrado: es la única jugada que empata. Todas las demás pierden.
hint-lost = Demostrado: { $other } puede forzar la victoria juegues lo que juegues, así que solo queda esperar un descuido.
hint-unproven = El resultado no está demostrado, así que esta jugada es una estimación del motor.
hint-take = Pista: { $mark } parece el mejor bando.
hint-level-stones = Pista: así la apertura queda más o menos igualada: { $cells }.

explain = Por qué el bot ({ $mark }) jugó { $cell }:
explain-mistake = Fue un error: está demostrado que { $cell } es mejor.
explain-doubtful = Probablemente fue un error: { $cell } parece mejor.
explain-slight = En un segundo análisis, { $cell } sale mejor valorada.
explain-varies = En { $level } el bot no busca la mejor jugada posible, y varía su juego.
explain-own-search = El bot eligió con su propia búsqueda, y entre jugadas que ve parecidas no siempre toma la primera.
explain-others = Otras jugadas, con la probabilidad de ganar de { $mark } tras cada una:
workings = Cómo encontró el bot ({ $mark }) { $cell }:
explain-on-purpose = En nivel { $level } el bot falla a propósito: no siempre calcula lo suficiente.
explain-hurried = El bot no lo vio en el tiempo que tenía.
explain-line = Secuencia prevista: { $moves }
explain-nodes = Posiciones visitadas para buscar hasta el final: minimax simple { $minimax }, alfa-beta { $alpha-beta }, motor completo { $engine }.
explain-nodes-to-depth = Posiciones visitadas hasta la profundidad { $depth }: minimax simple { $minimax }, alfa-beta { $alpha-beta }, motor completo { $engine }.
explain-table = Aquí el motor completo no busca: consulta esas posiciones en una tabla que llega hasta el final.
explain-tree = En la imagen de la búsqueda, la secuencia del bot va en dorado. +1 es victoria de { $mark }; 0, empate; −1, derrota; ≈, sin demostrar. De abajo arriba, MIN ({ $other }) elige el valor más bajo y MAX ({ $mark }), el más alto. ≤ es «como máximo»: una respuesta basta para ver que la jugada no es mejor, y ✂ poda el resto. Las pilas cuentan las jugadas no dibujadas.
picture-tree = Un árbol de búsqueda: arriba la posición, debajo algunas jugadas y una respuesta a cada una. Las jugadas y sus valores: { $moves }.

method-classic = Elegida con alfa-beta hasta el final de la partida. Entre jugadas iguales, el bot suele tomar de una tabla una que a menudo se responde mal.
method-short-sighted = Elegida con alfa-beta, que en nivel { $level } suele detenerse tras unas pocas jugadas.
method-retrograde = Elegida de una tabla con todas las posiciones, calculada hacia atrás desde las partidas terminadas.
method-solver = Elegida por un algoritmo exacto. Entre jugadas que empatan, o sin demostración a tiempo, decide una búsqueda alfa-beta sobre patrones de líneas.
method-book = Elegida de un libro de aperturas o, tras la apertura, por un algoritmo exacto: alfa-beta hasta el final de la partida.
method-lines = Elegida con búsqueda de variante principal, una forma de alfa-beta, sobre patrones de líneas y amenazas.
method-at-sight = Elegida por el aspecto de las líneas: en nivel { $level } el bot no hace ninguna búsqueda.
method-ultimate = Elegida con búsqueda de variante principal, una forma de alfa-beta, con una evaluación aprendida de cada posición.
method-glimpse = Elegida con una búsqueda alfa-beta corta: en nivel { $level } el bot anticipa poco y puede pasar por alto jugadas.

review =
    { $count ->
        [one] Revisión de { $count } jugada
       *[other] Revisión de { $count } jugadas
    }
review-step = Jugada { $number } de { $count }: { $mark } jugó { $cell }.
review-turn = El resultado cambió en la jugada { $number }, cuando { $mark } jugó { $cell }.
review-likely-turn = El momento clave fue probablemente la jugada { $number }, cuando { $mark } jugó { $cell }. Es una estimación.
review-decided = La partida se decidió en la jugada { $number }, cuando { $mark } jugó { $cell }.
review-costliest = El error más caro de { $mark } llegó antes, en la jugada { $number } ({ $cell }).
review-flawless = Demostrado: ninguna jugada cambió el resultado del juego perfecto.
review-no-turn = No se encontró ninguna jugada que cambiara el resultado, pero no está demostrado para todas.
review-empty = No se hizo ninguna jugada, así que no hay nada que evaluar.
review-better = Era mejor { $cell }, señalada con ! en el tablero.
review-try = Probablemente era mejor { $cell }, señalada con ! en el tablero.
review-fell = La probabilidad de ganar de { $mark } bajó de cerca del { $from } al { $to }.
review-win-drawn = Ahora { $winner } puede forzar la victoria. Los números del tablero muestran un camino, y { $winner } juega los impares.
review-win-written = Un camino a la victoria para { $winner }: { $moves }
review-mistakes = Errores de { $mark }, por número de jugada: { $moves }
review-no-mistakes = No se encontró ningún error de { $mark }.
review-graph = El gráfico muestra las probabilidades de ganar tras cada jugada: arriba es bueno para X, y abajo para O. Cada punto es un error.
review-bars = La probabilidad de ganar de X, de la primera jugada a la última: { $bars }

grade-sound = Ninguna jugada daba mejor resultado.
grade-slow = Sigue ganando, pero había un camino más rápido.
grade-missed-win = Deja escapar la victoria.
grade-losing = Pierde una partida que se podía salvar.
grade-hasty = Pierde rápido, cuando otra jugada habría resistido mucho más.
grade-already-lost = Contra el juego perfecto, aquí todas las jugadas pierden.
grade-plausible = Parece buena, aunque es una estimación.
grade-doubtful = Parece un error, aunque es una estimación.
grade-unexamined = No hubo tiempo para evaluar esta jugada.
grade-opening = Esta jugada solo preparó la partida, y no se evalúa.

analysis-won = Ganó { $mark }.
analysis-wins =
    { $plies ->
        [1] Juega { $mark } y gana de inmediato.
        [one] Juega { $mark } y gana en { $plies } jugada, contando ambos bandos.
       *[other] Juega { $mark } y gana en { $plies } jugadas, contando ambos bandos.
    }
analysis-can-win = Juega { $mark } y puede forzar la victoria.
analysis-must-lose = Juega { $mark } y pierde contra el juego perfecto.
analysis-unknown = Juega { $mark }. El resultado no está demostrado, así que la mejor jugada es una estimación.
analysis-draws = Juega { $mark }. Con juego perfecto, es empate.
analysis-loses = Juega { $mark } y pierde en { $plies } jugadas, contando ambos bandos.
analysis-level = En nivel { $level }, el bot juega { $cell }.
analysis-best =
    { $count ->
        [one] Mejor jugada: { $moves }
       *[other] Mejores jugadas: { $moves }
    }
analysis-nodes = Posiciones exploradas: { $nodes }
assessment = Análisis de esta posición de { $variant }
assessment-to-move = Juega { $mark }.
assessment-candidates = Las mejores jugadas, con la probabilidad de ganar de { $mark } tras cada una:
assessment-guess = He tomado estas jugadas por { $variant }. Para otro juego, indícalo, como en { $analyze }.

puzzle-daily = Problema del día  ·  { $date }  ·  { $variant }
puzzle-practice = Problema { $number }  ·  { $variant }  ·  puntuación { $rating }
puzzle-last-move = { $other } acaba de jugar { $cell }.
puzzle-task =
    { $count ->
        [one] Juega { $mark } y gana con esta jugada.
       *[other] Juega { $mark } y gana en { $count } jugadas propias.
    }
puzzle-order = Las fichas desaparecen en este orden. X: { $x }. O: { $o }.
puzzle-right = ¡Correcto! { $other } responde { $cell }.
puzzle-wrong = { $cell } no gana a tiempo, porque { $other } responde { $reply }.
puzzle-wrong-loses = { $cell } pierde, porque { $other } gana de inmediato en { $reply }.
puzzle-wrong-draws = { $cell } solo empata.
puzzle-taken-back = Ninguna de las dos jugadas se queda en el tablero: ? señala la tuya y ! la respuesta.
puzzle-repeated = Ya habías probado esa jugada, así que no cuesta otro intento.
puzzle-tries = Intentos restantes: { $count }
puzzle-hint = 💡 Pista: juega { $cell }.
puzzle-skipped = Saltaste un problema, que cuenta como no resuelto. Tu puntuación en problemas: { $rating }
typed-puzzle-hint = { $command } muestra la siguiente jugada y cuesta un intento.
typed-skip = { $command } salta este problema, que cuenta como no resuelto.
puzzle-use-buttons = Aquí las jugadas escritas van a tu partida, así que usa los botones para el problema.
puzzle-use-solve = Aquí las jugadas normales van a tu partida. En el problema se juega así: { $solve }.
puzzle-solved = ¡Resuelto! { $tries }
puzzle-failed = Esta vez no lo has resuelto. { $tries }
puzzle-solution = La solución: { $moves }
puzzle-rating = Tu puntuación en problemas: { $rating }
puzzle-first-try-only = Solo puntúa el primer intento.
puzzle-streak = Problemas del día resueltos seguidos: { $count }
puzzle-late = Este problema es de un día anterior, así que no cuenta para ninguna racha.
puzzle-tomorrow = Tiempo hasta el próximo problema del día: { $left }.
puzzle-shared-solved = ¡{ $player } lo resolvió! { $tries }
puzzle-shared-failed = { $player } lo intentó. { $tries }
puzzle-in-direct-chat = Aquí todos verían tus jugadas. Escribe { $puzzle } en un chat directo conmigo y contará también aquí. Si no tenemos ninguno, busca mi invitación.
stats-puzzles = Problemas: puntuación { $rating } · resueltos: { $solved } · días seguidos: { $streak }, récord: { $best }
puzzlers = Clasificación de problemas
puzzlers-entry = #{ $place } { $player } · { $rating } · resueltos: { $solved }
puzzlers-unplaced = Aún no tienes puesto: termina aquí un problema con { $puzzle }.
puzzlers-provisional = Una puntuación con ? queda por debajo de las demás hasta que esa persona intente más problemas.
puzzlers-empty = Aquí nadie tiene puntuación en problemas todavía. Empieza tú con { $puzzle }.
option-leaderboard-kind = Qué clasificar: people (por defecto), puzzles o engines
button-solve = Resolver
button-puzzle-hint = Pista (cuesta un intento)
button-skip = Saltar (cuenta como fallo)
button-solution = Ver la solución
button-next-puzzle = Siguiente problema
button-more-of = Más de { $variant }
no-puzzle = No tienes ningún problema abierto aquí. Pide el de hoy con { $puzzle }.
not-in-a-puzzle = En los problemas no puedes deshacer jugadas. Una jugada errónea se deshace sola y cuesta uno de tus tres intentos.
no-try-for-a-hint = Una pista cuesta un intento, y este es el último que te queda. Haz una jugada.
already-shared = Ya compartiste este resultado. Mañana habrá un problema nuevo.
no-such-puzzles = No tengo problemas de { $variant } que proponerte. Elige entre: { $choices }.
no-more-puzzles = Ya has visto todos los problemas de ese tipo. En { $puzzle } sigue habiendo uno nuevo cada día.
puzzle-tried-already = Ya intentaste el problema de hoy. { $next } te da otro.
after-puzzle = El último tablero que te mostré era un problema, así que no hice esa jugada. Envíala otra vez para jugarla en esta partida.
nothing-to-share = Aún no tienes ningún resultado que compartir. Termina primero el problema de hoy con { $puzzle }.
no-help-with-puzzle = Esa posición es de un problema del día que otros aún están resolviendo, así que aquí no doy consejos sobre ella. Inténtalo tú con { $puzzle }.
command-puzzle = Resuelve el problema del día o practica
command-solve = Haz una jugada en tu problema
option-kind = daily es el problema de hoy para todos; next da uno nuevo de tu nivel y salta el que tengas abierto
option-puzzle-variant = El juego que quieres practicar: classic, vanishing, 5x5, connect-four, ultimate, renju o gomoku

daily-in-direct-chat = Para resolverlo, escribe { $puzzle } en un chat directo conmigo. Después de medianoche, escribe { $yesterday }.
daily-today = ✅ Resuelto hoy ({ $count }): { $people }
daily-solvers = Resolvieron el de ayer:
daily-row =
    { $tries ->
        [1] Primer intento
        [2] Segundo intento
       *[3] Tercer intento
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } y { $count } más
daily-nobody = Aquí nadie resolvió el problema de ayer.
daily-streak = 🔥 Días seguidos en que alguien de aquí lo resolvió: { $count }. Basta una persona para mantener la racha.
daily-last = Hace tiempo que nadie intenta el problema del día, así que esta publicación queda en pausa hasta que alguien use { $puzzle }.
setting-daily = • Problema del día: { $value }
setting-daily-at = cada día a las { $time } ({ $zone })
setting-daily-in = cada día a las { $time } ({ $zone }), en { $channel }
setting-daily-how = { $daily } lo activa.
setting-daily-stop = { $daily } lo desactiva.
setting-daily-next = Tiempo hasta la próxima publicación: { $left }.
setting-daily-paused = La publicación está en pausa porque hace tiempo que nadie intenta el problema del día. Se reanudará cuando alguien use { $puzzle }.
setting-daily-lost = No pude publicar el último problema del día. Dame permiso para ver ese canal y enviar mensajes en él, o elige otro.
cannot-post-there = No puedo publicar en { $channel }, así que no ha cambiado nada. Dame permiso para ver ese canal y enviar mensajes en él, o elige otro. En un hilo privado, mencióname primero.
not-a-time-of-day = { $given } no es una hora del día. Escribe una como 09:00 o 18:30.
not-a-zone = No conozco la zona horaria { $given }. Escribe una región y una ciudad, como Europe/Berlin o America/New_York, o bien UTC.
ambiguous-zone = { $given } designa varias zonas horarias. Escribe una región y una ciudad, como America/Chicago o Asia/Kolkata.
command-admin-daily = Publica un problema cada día
option-daily-channel = Dónde publicar; al principio, este canal
option-time-of-day = Cuándo publicar, como 18:30; al principio, 09:00
option-zone = La zona horaria, como Europe/Berlin; al principio, UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Torneo
format-arena = arena
format-knockout = eliminatoria
format-swiss = suizo
format-round-robin = todos contra todos
format-arena-rules = Únete y haz pausas cuando quieras: juegas contra quien esté libre. Ganar da 2 puntos y empatar, 1; el doble tras dos victorias seguidas. Un empate rápido acordado no da nada.
format-knockout-rules = Si pierdes un enfrentamiento, quedas fuera. Un empate se resuelve con una partida más.
format-swiss-rules = Todo el mundo juega en cada ronda, contra alguien con más o menos los mismos puntos.
format-round-robin-rules = Cada persona juega contra todas las demás.
tournament-two-games = Cada enfrentamiento es a dos partidas, con las fichas intercambiadas. Reloj: { $clock }.
tournament-one-game = Cada enfrentamiento es a una partida. Reloj: { $clock }.
arena-terms = Dura { $time }, y las partidas que no terminen a tiempo no cuentan para el torneo. Reloj: { $clock }.
tournament-rounds = Rondas: { $count }
tournament-daily = 🔁 Se repite cada día a las { $time } ({ $zone }).
tournament-weekly = 🔁 Se repite cada semana, el mismo día, a las { $time } ({ $zone }).
tournament-series-over = Van tres veces seguidas sin que nadie juegue, así que no se repetirá.
tournament-series-cancelled = No se repetirá, salvo que alguien lo cree de nuevo.
tournament-prize = Quien gane el torneo recibe el rol { $role }.
tournament-starts = Empieza { $when }, o antes si lo inicia quien lo creó o alguien que administre este lugar.
tournament-starts-in = Tiempo hasta que empiece: { $left }. Quien lo creó o alguien que administre este lugar puede iniciarlo antes.
tournament-check-in = Confirma tu asistencia con { $join } en los { $time } previos al inicio, o quedas fuera. Recibirás un recordatorio.
tournament-not-checked-in = Sin confirmar asistencia: { $people }
tournament-checked-in = { $player } confirmó su asistencia.
tournament-moved = El inicio se ha cambiado a { $start }.
tournament-moved-once = Los siguientes torneos mantienen su hora habitual.
tournament-soon = Empieza { $when }.
tournament-soon-in = Tiempo hasta que empiece: { $left }.
tournament-get-ready = A prepararse: { $people }
tournament-check-in-now = Quien no confirme ya su asistencia con { $join } queda fuera: { $people }
tournament-under-way = Ya ha empezado.
tournament-nobody = Aún no se ha unido nadie.
tournament-players = Participantes ({ $count }): { $people }
tournament-joined = { $player } se unió al torneo. Participantes: { $count }.
tournament-other-game = Tienes otra partida aquí. Termínala primero, porque las jugadas que escribas irán a tus partidas del torneo.
tournament-left = { $player } dejó el torneo.
arena-paused = { $player } está en pausa y no recibe más partidas. Puede volver con { $join }.
tournament-removed = Se expulsó a { $player } del torneo.
tournament-starting = El torneo empieza ahora.
tournament-cancelled = El torneo se canceló. Las partidas en las que ambos ya movieron continúan, y las demás no cuentan para nadie.
tournament-too-few = El torneo se cancela porque se presentaron menos de dos personas.
tournament-round = En juego: { $stage }
tournament-break = Un breve descanso. A continuación: { $stage }
stage-round = Ronda { $round } de { $rounds }
stage-semi-final = Semifinal
stage-final = Final
arena-ends = La arena está en curso y termina { $when }.
arena-ends-in = La arena está en curso. Tiempo restante: { $left }.
tournament-being-played = Jugando ahora: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Esperando rival: { $people }
arena-drop-in = Cualquiera puede entrar con { $join } y descansar con { $pause }.
tournament-no-opponent = Sin partida en esta ronda: { $people }
tournament-come-back = Quien haya quedado de baja puede volver en la próxima ronda con { $join }.
situation-entered = Ya te inscribiste. Poco antes del inicio recibirás un recordatorio para confirmar tu asistencia.
situation-must-check-in = Confirma tu asistencia antes del inicio, o quedas fuera.
situation-ready = Estás dentro, y recibirás un aviso cuando empiece tu primera partida.
situation-playing = Tu partida del torneo está en curso.
situation-between-games = Tu siguiente partida de esta ronda empieza en un momento.
situation-awaits-round = Estás esperando la próxima ronda del torneo. Enfrentamientos aún en juego: { $count }.
situation-on-break = La próxima ronda empieza tras un breve descanso.
situation-awaits-opponent = Estás en el torneo y jugarás en cuanto haya alguien libre.
situation-awaits-end = No te quedan partidas, y el torneo aún no ha terminado.
situation-paused = Ahora no se te asignan partidas. Con { $join } vuelves al torneo.
situation-out = Estás fuera de este torneo.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = partida única
leg-first = partida 1 de 2
leg-second = partida 2 de 2
leg-decider = desempate, en el que un empate cuenta como victoria de O
decider-drawn = Así que { $player } ({ $mark }) gana el enfrentamiento.
tournament-no-show = { $player } ({ $mark }) no hizo ninguna jugada a tiempo y causa baja en el torneo.
arena-no-show = { $player } ({ $mark }) no hizo ninguna jugada a tiempo y queda en pausa. Puede volver con { $join }.
arena-first-move = En una arena, la primera jugada debe hacerse en { $time } como máximo.
arena-called-off = La arena terminó antes de que ambos movieran, así que esta partida no cuenta para nadie.
tournament-next-game = Si el torneo tiene otra partida para ti, recibirás un aviso.
tournament-same-board = { $x } y { $o }, la siguiente partida ya empezó en el mismo tablero: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · fuera: { $stage }
standing-withdrawn = { $line } · baja
arena-standing = { $place }. { $player } · { $points } · ganó { $wins } de { $games }
standing-paused = { $line } · en pausa
standings-more = Más participantes: { $count }
standings-tie-breaks = Ganar da 1 punto y empatar, 0,5. Desempata el resultado directo, luego el SB (cada punto multiplicado por los puntos del rival) y luego el número inicial (#).
arena-tie-breaks = A igualdad de puntos, queda por delante quien tenga más victorias.
arena-streak = Con 🔥, la siguiente partida vale el doble.
tournament-champion = 🥇 ¡{ $player } gana el torneo!
tournament-no-champion = Nadie jugó, así que nadie gana el torneo.
arena-no-champion = Ninguna partida se jugó hasta el final a tiempo, así que nadie gana el torneo.
tournament-medal = { $medal } { $people }
tournament-role-failed = No pude dar el rol { $role } a quien ganó. Debe carecer de permisos y estar por debajo del mío, y necesito el permiso «Gestionar roles». Si el servidor exige 2FA para moderar, mi propietario también la necesita.
picture-table = La clasificación en una tabla. El mensaje dice lo mismo en texto.
picture-bracket = El cuadro, ronda por ronda, con el número inicial y los puntos de cada participante: { $rounds }
stats-titles = Torneos: { $medals }
button-join = Unirse
button-leave = Salir
button-pause = Pausar
button-check-in = Confirmar asistencia
button-start = Empezar ya
button-standings = Clasificación
no-tournament = No hay ningún torneo abierto en este canal. Crea uno con { $create }.
tournament-here = Este canal ya tiene un torneo, que puedes ver con { $standings }. Espera a que termine o usa otro canal.
too-many-tournaments = Llegaste al límite de torneos creados y sin terminar ({ $most }). Espera a que termine alguno o cancela uno.
tournament-full = El torneo está completo, con { $most } participantes.
tournament-closed = Ya es tarde para eso, porque el torneo ha empezado. Puedes seguirlo con { $standings }.
already-joined = Ya estás en este torneo.
not-joined = No estás en este torneo.
they-have-not-joined = { $player } no está en este torneo.
disqualified = Te expulsaron de este torneo y no puedes volver a unirte.
not-your-tournament = Solo puede hacer eso quien creó el torneo o alguien que administre este lugar.
too-few-players = Un torneo necesita al menos dos participantes. Espera a que se una más gente.
not-in-a-tournament = En un torneo no hay pistas ni revanchas, ni se pueden deshacer jugadas.
role-is-not-yours = Para indicar un rol necesitas el permiso «Gestionar roles» y un rol propio por encima de él.
role-has-permissions = Ese rol tiene permisos, así que no lo daré. Elige uno que no tenga ninguno.
role-is-out-of-reach = No puedo dar ese rol. Debe ser un rol normal por debajo del mío, y necesito el permiso «Gestionar roles». También puedes omitir el rol.
not-a-start = No entiendo { $given } como inicio. Escribe una espera de hasta 30d, como 15m o 2h, o una hora, como friday 20:00 Europe/Berlin.
ambiguous-start = { $given } puede significar varios momentos. Escribe una espera como in 1h30, una hora como 20:00 u 8pm, o una fecha como 2027-02-01 20:00.
start-has-passed = Ese momento ya pasó. Escribe uno que esté por llegar.
start-out-of-range = Ese momento queda a más de 30 días. Escribe uno anterior.
not-rounds = Solo swiss admite un número de rondas, de 1 a { $most }.
not-a-duration = Solo arena admite una duración, de { $least } a { $most }. Escribe una como 30m o 1h30.
clock-or-duration = Entiendo { $given } como el tiempo por jugada, y es mucho para una arena. Para la duración de la arena, escribe duration: delante. Para un reloj, escribe uno como 3+2.
command-tournament = Juega en un torneo que se organiza solo
command-tournament-create = Abre un torneo en este canal
command-tournament-join = Únete al torneo de este canal, confirma tu asistencia o vuelve a él
command-tournament-leave = Haz una pausa en una arena; en otros formatos, sal y ríndete en tu partida
command-tournament-start = Inicia el torneo ya, si lo creaste o administras este lugar
command-tournament-standings = Mira el cuadro o la clasificación
command-tournament-edit = Cambia el inicio del torneo, si lo creaste o administras este lugar
command-tournament-remove = Expulsa a alguien del torneo definitivamente, si lo creaste o administras este lugar
command-tournament-cancel = Cancela el torneo, si lo creaste o administras este lugar
option-format = arena va bien en un chat, donde la gente entra y sale; knockout, swiss y round-robin tienen rondas
option-starts = Una espera, como 15m, o una hora, como 20:00 Europe/Berlin (valor predeterminado: 10m)
option-new-start = Una espera, como 15m, o una hora, como 20:00 Europe/Berlin
option-duration = Cuánto dura una arena, como 45m o 2h (valor predeterminado: 30m)
option-repeat = Repítelo a la misma hora: daily (cada día) o weekly (cada semana)
option-whom-to-remove = La persona que quieres expulsar
option-rounds = El número de rondas de un torneo swiss
option-name = Un nombre para el torneo
option-champions-role = Un rol sin permisos, para quien gane el torneo
help-tournaments = Por ejemplo: { $create }. En una arena la gente entra y sale, y emparejo a quien esté libre. Publico los tableros y anuncio quién gana. Con repeat, se repite cada día o semana. En los demás formatos, con un reloj de días, como 2d, tienes una liga.
button-help-basics = Lo básico
button-help-commands = Jugar
button-help-rules = Reglas
button-help-levels = Niveles
button-help-coach = Entrenador
button-help-records = Estadísticas y ajustes
button-help-tournaments = Torneos
button-help-admin = Administración

season-confirm = Esto termina la temporada. Anunciaré en este canal quiénes ganaron, guardaré las clasificaciones finales y reiniciaré todas las puntuaciones de aquí. No se puede deshacer.
button-end-season = Terminar la temporada
season-over = 🏁 ¡Terminó la temporada { $season }! Ganaron:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Todas las puntuaciones empiezan de nuevo. { $leaderboard } muestra una clasificación final.
stats-trophies = Trofeos: { $trophies }
trophy = { $medal } { $variant } (temporada { $season })
leaderboard-season = Clasificación final de la temporada { $season }
season-had-none = Nadie tuvo puntuación en { $variant } en la temporada { $season }.
season-is-empty = Aquí nadie tiene puntuación todavía en esta temporada, así que no hay nada que terminar.
season-is-over = Esa temporada ya ha terminado.
no-such-season = Aquí no existe esa temporada. La actual es la número { $present }.
command-admin-season = Termina la temporada: anuncia quiénes ganaron y reinicia las puntuaciones
option-season = El número de una temporada anterior, desde 1

web-play = Jugar
web-puzzles = Problemas
web-leaderboard = Clasificación
web-privacy = Privacidad
web-language = Idioma
web-close = Cerrar
web-quoted = «{ $text }»

web-tagline = Tres en raya, gomoku y compañía
web-pick-a-game = Elige un juego y enfréntate al bot o a un amigo. No hace falta registrarse.
web-name-classic = Clásico
web-name-vanishing = Fugaz
web-name-5x5 = 5×5
web-name-connect-four = Conecta 4
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Cinco exactas
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } en línea
web-other-size = Otro tamaño
web-other-size-summary = tablero y línea a tu medida
web-size = Tamaño
web-play-bot = Jugar contra el bot
web-level = Nivel { $number }
web-levels = El nivel 1 es fácil, y en el 10 el bot lo da todo.
web-play-friend = Jugar contra un amigo
web-pick-a-clock = Elige un reloj y obtendrás un enlace para enviar. 5+3 significa 5 minutos por persona, más 3 segundos por jugada.
web-your-name = Tu nombre, si quieres
web-options = Más opciones
web-who-begins = Quién empieza
web-first-me = Yo
web-first-them = Mi rival
web-first-random = Lo decide una moneda
web-own-clock = Reloj a tu medida, contra el bot o un amigo
web-challenge-here = Elige un reloj y tu desafío aparecerá en tu canal. 5+3 significa 5 minutos por persona, más 3 segundos por jugada.
web-play-somebody = Jugar contra alguien
web-rated = Puntuada
web-challenges = Desafíos abiertos
web-live-games = Partidas en curso
web-tournaments = Torneos
web-your-games = Tus partidas
web-finished-games = Tus últimos resultados
web-your-turn = Te toca
web-their-turn = Turno del rival
web-invited = Enlace activo
web-challenge-open = Desafío abierto
web-won = Victoria
web-lost = Derrota
web-drawn = Empate

web-waiting-for-friend = Esperando rival
web-challenge-is-posted = El desafío aparece en el canal y en el lobby.
web-join-in-chat = Para aceptar, escribe { $join } en un chat que tenga este bot, con / delante en Discord y ! en Matrix.
web-you-begin = Empiezas tú
web-send-link = Envía este enlace a un amigo. Quien acepte primero jugará contra ti.
web-keep-open = Deja esta página abierta: la partida empieza en cuanto tu amigo acepte.
web-copy = Copiar enlace
web-copied = Copiado
web-link-lapses = Tiempo hasta que caduque el enlace: { $left }.
web-link-is-local = Este enlace solo funciona en este equipo. Para jugar en red, inicia ttt web con TTT_WEB_ADDR=0.0.0.0:8777 y abre la dirección que muestre.
web-invites-you = { $player } te invita a una partida

web-guest = Visitante
web-bot = Bot, nivel { $number }
web-open-seat = Puesto libre
web-you = tú
web-connected = en línea
web-not-connected = ausente
web-onlookers = Espectadores:
web-your-move = Te toca ({ $mark })
web-opening = Apertura en curso
web-you-place = Prepara la apertura. La siguiente ficha es { $mark }. Fichas por colocar: { $left }.
web-you-choose = Elige un bando. Después juega O.
web-you-choose-or-extend = Elige un bando, o coloca dos fichas más y deja la elección a tu rival. Después juega O.
web-looking-back = Posición anterior
web-you-win = ¡Ganaste!
web-fading = Tu ficha atenuada en { $cell } desaparece con esta jugada.
web-offers-draw = { $player } ofrece un empate.
web-asks-undo = { $player } pide deshacer una jugada.
web-wants-rematch = { $player } quiere la revancha.
web-you-offer-draw = Ofreciste un empate.
web-you-ask-undo = Pediste deshacer una jugada.
web-you-want-rematch = Pediste la revancha.
web-declined = Tu rival no aceptó.
web-keep-playing = Seguir jugando
web-go-to-rematch = Ir a la revancha
web-new-game = Nueva partida
web-export = Exportar:
web-moves = Jugadas
web-start-position = Tablero vacío
web-type-a-move = Escribe una jugada: b2
web-type-a-column = Escribe una columna: 4
web-make-move = Jugar
web-sound = Sonido
web-two-taps = Tocar dos veces para jugar
web-tap-again = Toca otra vez el mismo punto para jugar ahí.
web-reviewing = El entrenador está revisando la partida…
web-chances = Probabilidades de ganar, jugada a jugada
web-offline = Se perdió la conexión. Esta página se pondrá al día sola en cuanto vuelva.

web-board = Tablero
web-played = { $mark } jugó { $cell }.
web-taken-back = Se deshizo una jugada.
web-empty = vacía
web-closed = no se puede jugar
web-forbidden = prohibida para X
web-last-move = Última jugada
web-winning-line = línea ganadora
web-vanishes-next = la próxima en desaparecer

web-daily = Problema del día
web-practice = Practica a tu nivel
web-more-puzzles = Más problemas

web-sign-in = Iniciar sesión
web-sign-in-as = ¿Iniciar sesión como { $player }?
web-sign-in-terms = Continúa solo si eres tú. La sesión seguirá abierta en este navegador durante { $time }.
web-sign-in-replaces = Otra persona ha estado jugando en este navegador. Si inicias sesión, ocuparás su lugar aquí.
web-signed-in-as = Iniciaste sesión como { $player }.
web-sign-out = Cerrar sesión

web-player = Jugador
web-rating = Puntuación
web-tally = Victorias / empates / derrotas
web-solved = Resueltos
web-games = Partidas
web-season = Temporada { $season }
web-your-page = Tu página
web-trophies = Trofeos
web-stats = Estadísticas
web-rating-graph = La puntuación, partida a partida, de { $first } a { $last }.
web-begins-in = Tiempo hasta que empiece
web-ends-in = Tiempo restante
web-points = Puntos
web-recent-games = Últimas partidas
web-on-a-streak = La siguiente partida vale el doble
web-is-playing = jugando
web-is-paused = en pausa
web-is-withdrawn = baja
web-not-checked-in = sin confirmar
web-go-to-game = Ir a tu partida
web-next-game = Siguiente partida
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Si sales ahora, pierdes las partidas que te quedan en esta ronda. ¿Salir del torneo?
web-join-from-chat = Para jugar, inicia sesión desde el canal del torneo: pulsa «Abrir tablero» bajo su mensaje en Discord, o escribe !ttt web en Matrix.
web-not-your-tournament = Este torneo ya terminó, o no es de la comunidad desde la que iniciaste sesión.
web-tournament-closed = Ya es tarde para unirse a este torneo.

web-privacy-kept = La primera vez que juegas, este servidor le da a tu navegador una cookie con una clave aleatoria, con la que te reconoce después. Guarda tus partidas, tus problemas, tus resultados y tu nombre, si das uno. No pide correo electrónico ni contraseña.
web-privacy-members = Si inicias sesión desde un chat, tu navegador recibe una cookie con una clave aleatoria. Con ella, este servidor guarda tu ID y tu nombre en ese chat, tus roles y el canal donde pediste el enlace, durante { $time } o hasta que cierres sesión. Tus partidas, puntuaciones y problemas son los mismos que en el chat.
web-privacy-seen = Quien tenga el enlace de una partida puede ver sus jugadas, los nombres de quienes juegan y si están en línea. Quien tenga el enlace de un torneo puede ver los nombres de sus participantes, sus resultados y las partidas del torneo. Una partida de un canal de chat aparece en las listas de quienes pueden ver ese canal. Las demás solo aparecen en las de quienes las juegan. Los miembros de una comunidad pueden ver las estadísticas, los trofeos y las puntuaciones de los demás en ella, también en problemas.
web-privacy-network = Estas páginas no cargan nada de otros sitios ni hacen ningún rastreo. Tu dirección de red se mantiene en memoria para limitar los abusos, y no se almacena ni se registra. Tus preferencias de idioma, sonido y toques se quedan en tu navegador.
web-privacy-expiry = Si pasas { $time } sin volver, tus datos se borran automáticamente.
web-erase = Borrar mis datos
web-erase-confirm = Con esto te rindes en tus partidas en curso y se borran tu nombre, tus partidas, problemas y resultados. Tus rivales conservan sus partidas contigo, sin tu nombre. No se puede deshacer.
web-erase-yes = Sí, borrar todo
web-erase-in-chat = Para borrar tus datos, escribe { $forget } en tu chat, con / delante en Discord y ! en Matrix.
web-nothing-kept = Este servidor no guarda nada sobre este navegador.

web-home = Ir al inicio
web-not-found = No hay nada en esta dirección. Puede que el enlace esté incompleto o que su partida se haya borrado. Revisa el enlace o empieza una nueva partida.
web-outdated = La partida ya había avanzado, así que eso no se jugó. Mira el tablero e inténtalo de nuevo.
web-not-over = Esa partida no ha terminado. Inténtalo de nuevo cuando acabe.
web-no-session = Este servidor no te conoce, o ya no te recuerda. Ve al inicio para empezar de nuevo.
web-guests-are-off = Para jugar aquí, inicia sesión desde tu chat: escribe allí { $web }, con / delante en Discord y ! en Matrix. Sin hacerlo, puedes ver cualquier partida cuyo enlace tengas.
web-not-from-there = No se pueden empezar partidas en el canal desde el que iniciaste sesión. Escribe { $web } en un canal destinado a jugar y abre el nuevo enlace.
web-lacks-role = En tu comunidad solo pueden jugar quienes tienen ciertos roles. Habla con alguien que la administre.
web-no-connection = No se puede conectar con el servidor. Revisa tu conexión e inténtalo de nuevo.
web-needs-scripts = Esta página necesita JavaScript. Actívalo y vuelve a cargarla.
web-wrong-host = Este servidor no responde a ese nombre. Usa la dirección que mostró al iniciarse, o pide a quien lo administra que configure TTT_WEB_URL.
web-wrong-origin = Esa solicitud vino de una dirección distinta a la de este servidor, así que no se hizo nada. Si esta página es la correcta, pide a quien la administra que ponga su dirección en TTT_WEB_URL.
web-unreadable = No se puede leer la solicitud: { $why }. La API se describe en /api/v1/openapi.json.

terminal-no-account = No hay ninguna cuenta de chat configurada, así que esta partida se juega en la terminal. Para jugar en Discord, pon DISCORD_TOKEN en .env.
terminal-greeting =
    ¡Te doy la bienvenida al tres en raya! Escribe una jugada como { $move }.
    O prueba { $easy }, { $gomoku }, { $help } o { $quit }.
terminal-help = Aquí { $challenge } es para dos personas en este teclado, y { $quit } sirve para salir.
terminal-play-again = O { $start } para una nueva partida, o { $quit } para salir.
terminal-player = Jugador { $number }
terminal-goodbye = ¡Gracias por jugar!

matrix-greeting =
    ¡Hola! Juego al tres en raya. Juega conmigo con { $start } o contra alguien de aquí con { $challenge }.
    Se juega así: { $move }; en un chat directo o al responder a tu tablero, bastan los dos números. { $help } muestra el resto.
matrix-cannot-decrypt = No pude descifrar ese mensaje. Si era para mí, permite que tu aplicación envíe a sesiones sin verificar, escribe { $discard } (en Element) y vuelve a enviarlo.
matrix-sent-directly = Eso es secreto, así que lo he enviado a nuestro chat directo. Si aún no teníamos uno, acepta mi invitación.
matrix-needs-direct-chat = La respuesta es secreta, así que solo puedo enviarla en privado. Abre un chat directo conmigo y luego escribe aquí { $command }.
matrix-unknown-person = No encuentro a { $given } en esta sala. Menciona a un miembro o indica su ID de Matrix completo.

## Outside engines

command-engine = Deja que tu propio programa juegue aquí
command-engine-add = Añade un motor y recibe su token
command-engine-token = Obtén un token nuevo para tu motor; el anterior deja de valer
command-engine-remove = Elimina tu motor, con sus puntuaciones
command-engine-list = Muestra tus motores, sus duelos y quién está en línea
command-engine-match = Enfrenta tu motor a un nivel del bot o a otro motor
command-admin-engines = Elige si los miembros pueden añadir motores
command-admin-results = Obtén un token nuevo para que un script lea los resultados de aquí, o anúlalo
option-engine = Un motor en línea, para jugar en lugar de una persona
option-own-engine = Cuál de tus motores, si tienes varios
option-engine-name = Un nombre corto para el motor
option-engine-to-remove = El motor que se elimina; un administrador puede eliminar cualquiera
option-games = El número de partidas (por defecto: 20)
option-match-level = El nivel del bot contra el que jugar
option-rival = El otro motor contra el que jugar, en lugar de un nivel
option-entrants = Quién juega: people (por defecto) o engines
help-engines = Un motor es un programa que corre en tu equipo y juega por el tablero web. Un administrador los permite con { $allow }. Cualquiera puede jugar contra uno con { $challenge }.
engines-are-off = Aquí los motores están desactivados. Un administrador puede permitirlos con { $allow }.
no-such-engine = Aquí ningún motor se llama { $engine }. Revisa el nombre.
not-your-engine = Ese motor es de otra persona.
no-engine = Aún no tienes ningún motor aquí. Empieza con { $add }.
which-engine = Tienes varios motores, así que indica uno: { $engines }.
engine-name-taken = Aquí ya hay un motor llamado { $engine }. Elige otro nombre.
too-many-engines = Ya tienes aquí el máximo de motores por persona ({ $most }). Elimina uno primero.
engine-is-offline = El motor { $engine } está desconectado. Inténtalo cuando su programa esté en marcha.
engine-is-busy = El motor { $engine } tiene demasiadas partidas. Inténtalo cuando termine alguna.
engine-does-not-play = El motor { $engine } no juega a { $variant }.
not-with-an-engine = Eso no es posible en una partida con un motor.
only-for-people = Este torneo es para personas, así que ningún motor puede jugar en él.
not-an-engine-name = { $given } no puede ser el nombre de un motor. Usa letras, cifras y guiones, como máximo { $most }.
not-a-game-count = El número de partidas debe estar entre 1 y { $most }.
not-one-rival = Indica exactamente un rival, como level:3 o engine:NOMBRE.
role-for-engines = Un motor no puede tener un rol. Omite role.
engine-token = El token de { $engine }: { $token }
token-terms = El token solo se muestra esta vez. Cópialo ahora y no lo compartas.
engine-first-program = Como primer programa, descarga { $link } y ejecútalo con la dirección { $address } y el token en TTT_ENGINE_TOKEN.
engine-removed = { $engine } se ha eliminado, con su token y sus puntuaciones.
engines-yours = Tus motores:
engine-online = en línea
engine-offline = desconectado
engines-online = Motores en línea: { $engines }
engine-missing = { $engine } ha perdido una partida por tiempo y está desconectado. Vuelve a iniciar su programa.
match-begun = El duelo ha empezado y publicaré aquí su resultado. Partidas: { $games }.
match-awaits-program = { $engine } está desconectado y su reloj corre. Inicia su programa ya.
match-running = El duelo está en curso ({ $played }/{ $games }).
match-over = El duelo ha terminado ({ $played }/{ $games }).
match-stopped = El duelo se detuvo antes de tiempo ({ $played }/{ $games }).
match-score = { $tally }. Resultado: { $score } (intervalo del 95 %: de { $low } a { $high }).
engines-leaderboard = La clasificación de motores de { $variant }
engines-legend = Los niveles del bot son marcas fijas. Un motor obtiene su puesto jugando un duelo, y una puntuación con ? se basa en pocas partidas.
unrated-engine = No puntúa, porque el rival es un motor.
tournament-for-engines = Este torneo es para motores, a los que inscriben sus autores.
setting-engines = • Motores de los miembros: { $value }
setting-results = • Un token para resultados: { $value }
results-token = El token para los resultados de esta comunidad: { $token }
results-how = Con él, un script lee cada partida que termine aquí desde ahora, con los id de sus jugadores, en { $link }
web-engines = Motores
web-engines-lead = Deja que tu propio programa juegue aquí. Corre en tu equipo, pide su turno y envía una jugada, en unas treinta líneas.
web-add-engine = Añadir un motor
web-engine-name = Nombre del motor
web-add = Añadir
web-first-program = Estos dos comandos inician un primer programa:
web-your-engines = Tus motores
web-opponent = Rival
web-variant = Juego
web-play-match = Jugar un duelo
web-play-engine = Jugar contra un motor
web-stop = Detener
web-new-token = Nuevo token
web-new-token-confirm = El token actual dejará de funcionar. ¿Crear uno nuevo?
web-remove = Eliminar
web-remove-confirm = Esto borra el motor con sus puntuaciones y no se puede deshacer. ¿Eliminarlo?
web-new-tournament = Abrir un torneo de motores
web-format = Formato
web-cancel = Cancelar
web-cancel-confirm = ¿Cancelar este torneo?
web-tournament-here = Aquí ya hay un torneo abierto. Espera a que termine o cancélalo primero.
web-unknown-token = Este token es desconocido. Puede que se haya sustituido o que su motor se haya eliminado. Obtén uno nuevo.
web-wrong-token = Este token no sirve para eso. El token de un motor solo juega, y los resultados requieren el de un motor o uno de resultados.
web-privacy-engines = Si añades un motor, este servidor guarda su nombre, tu nombre junto a él, un hash de su token, sus partidas y sus puntuaciones, hasta que lo elimines o borres tus datos. Un invitado que tiene un motor no se borra por ausentarse. Los administradores de una comunidad pueden hacer que un script lea las partidas que terminan allí, con los id de sus jugadores.
button-help-engines = Motores
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Jugar { $cell }
defence-longest = { $cell } es la defensa más larga.
defence-natural = { $cell } es la defensa natural.
try = Tu intento: { $cell }.
try-once-more = Para intentarlo otra vez, usa { $undo }. Después, { $hint } muestra la respuesta.
terminal-interrupted = Pulsa Ctrl-C otra vez para salir.
web-find-better = { $mark } jugó { $cell } aquí. Encuentra una jugada mejor.
web-learn-from-mistakes = Aprende de tus errores
web-show-answer = Ver la respuesta
web-analysis = Análisis
web-engine-values = Mostrar los valores del motor
web-open-record = Pega jugadas o abre una partida
web-open = Abrir
web-learn = Aprender
web-lesson-title = Cómo busca el bot
web-lesson-lead = Max quiere un valor alto y Min uno bajo. Minimax visita todos los nodos. Alfa-beta halla el mismo valor con menos: α es lo que Max ya tiene asegurado, y β lo que tiene Min.
web-lesson-scale = Max es { $mark }. +1 es una victoria de { $mark }, 0 un empate y −1 una derrota.
web-lesson-start = Pulsa la flecha derecha para empezar la búsqueda.
web-step-enter = Aquí elige { $side }, que mira sus ramas de izquierda a derecha.
web-step-read = Esta hoja vale { $value }.
web-step-folded = La búsqueda de abajo no se muestra. Da { $value }. Nodos visitados allí: { $count }.
web-step-compare = Lo mejor para { $side } hasta ahora es { $value }.
web-step-cut = Poda: α={ $alpha } ≥ β={ $beta }. El otro bando nunca dejaría llegar aquí, así que las demás ramas no importan.
web-step-return = { $side } se queda con { $value }.
web-ask-me = Pregúntame
web-ask-value = ¿Qué valor recibe el nodo con la interrogación?
web-ask-cut = ¿Se pueden podar sus demás ramas?
web-check = Comprobar
web-cut = Podar
web-go-on = Seguir buscando
web-right = ¡Correcto!
web-wrong = No exactamente.
web-visited = Nodos visitados
web-whole-tree = En todo el árbol
web-saved = Nodos ahorrados
web-own-tree = Tu propio árbol, con paréntesis en cada nodo
web-classic-moves = O las jugadas de una partida clásica hasta ahora
web-not-a-tree = No se puede buscar en ese árbol. Escríbelo como ((3 12) (2 4)), con un número en cada hoja y no más hojas que { $most }.{ $why }
