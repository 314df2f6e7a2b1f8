### Brazilian Portuguese. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    o bot ({ $level ->
        [easy] fácil
        [medium] médio
        [hard] difícil
        [expert] especialista
       *[other] { $level }
    })
forgotten = alguém que não joga mais
remote-player = alguém de outra conversa
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = O bot jogou em { $cell }.
turn = Sua vez, { $player } ({ $mark }).
waiting = Esperando { $player } ({ $mark }) jogar.
how-to-move = Linhas e colunas contam a partir de 0, no canto superior esquerdo. Jogue assim: { $move }.
how-to-move-letters = As colunas têm letras a partir da esquerda, e as linhas contam a partir de 1, embaixo. Jogue assim: { $move }.
how-to-move-column = A jogada é o número embaixo de uma coluna. Jogue assim: { $move }.
press-a-cell = Toque em uma casa para jogar. Linhas e colunas contam a partir de 0, no canto superior esquerdo, então você também pode digitar { $move }.
press-a-cell-letters = Toque em uma casa para jogar. As colunas têm letras e as linhas contam a partir de 1, embaixo, então você também pode digitar { $move }.
press-a-column = Para soltar uma ficha, toque no número que aparece embaixo da coluna, ou digite { $move }.
press-nearby = Os botões são as casas mais jogadas. Para outra, toque em “{ $other }”.
press-a-row = Toque em uma linha e depois em uma casa dela.
press-a-board = Toque em um tabuleiro pequeno e depois em uma casa dele.
deadline = O tempo acaba { $when }.
time-left = Tempo para esta jogada: { $left }.
banks = Relógios: X { $x-time }  ·  O { $o-time }
outdated = Esse botão era de um tabuleiro antigo, então nenhuma jogada foi feita.
resign-by-command = Para desistir, use { $resign }.
fading = As peças entre parênteses são as próximas a sumir: a sua em { $cell } some quando você jogar.
forbidden-cells = Casas proibidas para X, marcadas no tabuleiro: { $cells }.
play-in = Jogue no { $board }.
play-anywhere = Jogue em qualquer tabuleiro ainda aberto.
under-way = Você já tem uma partida aqui. Termine-a ou desista com { $resign }.
switch = Você já tem uma partida aqui. Quer desistir dela para jogar { $variant } no nível { $level }?
resign-confirm = { $player } ({ $mark }), quer mesmo desistir?
offer-undo = { $player } pede para desfazer uma jogada. Você aceita, { $other }?
offer-draw = { $player } propõe empate. Você aceita, { $other }?
swap2-players = { $x } abre contra { $o }
swap2-place = { $player } está montando a abertura. A próxima peça é { $mark }. Peças a colocar: { $left }.
swap2-choose = Agora { $player } escolhe um lado. O joga em seguida.
swap2-choose-or-extend = Agora { $player } escolhe um lado, ou coloca mais duas peças e deixa a escolha para { $other }. O joga em seguida.
swap2-extended = { $player } escolheu colocar mais duas peças.
swap2-taken = { $player } escolheu jogar com { $mark }.
marks = Nos botões, X é { $x } e O é { $o }.
hinted = { $player } ({ $mark }) usou uma dica.
typed-buttons = Você pode digitar: { $commands }
person-wins = { $player } ({ $mark }) venceu!
bot-wins = O bot ({ $mark }) venceu!
game-is-rated = Esta partida é ranqueada.
best-win = Novo recorde: { $level } é o nível mais alto que você venceu em { $variant } sem ajuda!
auto-level = O nível do bot acompanha seus resultados, para que você vença cerca de metade das partidas.
unbeatable = Neste nível o bot é imbatível, então empatar é um resultado perfeito. Nos níveis mais baixos dá para vencer.
played-on-the-web = Esta partida está sendo jogada na web. Este tabuleiro é atualizado de vez em quando e vai mostrar o resultado.
closed-idle = Ninguém jogou por um tempo, então a partida foi encerrada. Ela não conta como vitória nem derrota, mas interrompe uma sequência de vitórias.
practice = Este é um treino a partir de uma partida anterior, e não conta em nenhuma estatística.
draw = Deu velha: empate.
draw-endless = Empate: a partida estava andando em círculos.
draw-agreed = Empate de comum acordo.
aborted = A partida foi cancelada antes de os dois lados jogarem e não conta para ninguém.
series = Série: { $x } { $x-wins } – { $o-wins } { $o }  ·  empates: { $draws }
pick-a-variant = Escolha seu próximo jogo:
resigned = { $player } ({ $mark }) desistiu.
timed-out = { $player } ({ $mark }) ficou sem tempo.
rematch-wanted = { $player } quer revanche. { $other }, responda com { $rematch } para jogar.
reminder =
    { $variant ->
        [classic] { $player }, é sua vez no jogo da velha, e você tem { $left } para jogar. { $board } mostra a partida.
       *[other] { $player }, é sua vez em { $variant }, e você tem { $left } para jogar. { $board } mostra a partida.
    }
reminder-game = É a partida de { $variant } contra { $other }: { $where }
accepted = { $player }, { $other } aceitou seu desafio.
last-warning = { $player }, seu tempo está acabando: você tem { $left } para jogar.
lost-on-time = { $player }, você ficou sem tempo e perdeu.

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
        [one] { $count } dia
       *[other] { $count } dias
    }

variant = { $name } – { $summary }
summary-classic = três em sequência
summary-vanishing = sua quarta peça apaga a mais antiga
summary-connect-four = solte fichas e faça quatro em linha
summary-ultimate = nove tabuleiros em um
summary-k-in-a-row = { $k } em sequência no { $rows }x{ $cols }
summary-exact-five = exatamente cinco em linha em 15x15
summary-swap2 = gomoku de torneio, com abertura justa
summary-renju = cinco em linha, com jogadas proibidas para X
rules-classic = Vence quem fizer três em sequência: na horizontal, vertical ou diagonal.
rules-vanishing = Vence quem fizer três em sequência, mas você só fica com três peças: ao colocar a quarta, a mais antiga some. Se uma posição ocorrer pela terceira vez, dá empate.
rules-connect-four = A ficha cai na casa vazia mais baixa da coluna. Vence quem fizer quatro em linha: na horizontal, vertical ou diagonal.
rules-ultimate = Vença três tabuleiros pequenos em sequência. A casa em que você joga num tabuleiro pequeno manda seu oponente para o tabuleiro correspondente; se este já estiver ganho ou cheio, vale jogar em qualquer outro.
rules-k-in-a-row = Vence quem fizer { $k } ou mais em sequência no { $rows }x{ $cols }: na horizontal, vertical ou diagonal.
rules-exact-five = Vence quem fizer exatamente cinco em linha em 15x15: na horizontal, vertical ou diagonal. Seis ou mais não valem.
rules-swap2 = Um jogador coloca três peças: X, O, X. O outro escolhe um lado, ou coloca mais duas e deixa a escolha para o primeiro. Depois O joga, e vence quem fizer exatamente cinco em linha. Seis ou mais não valem.
rules-renju = Cinco em linha vencem em 15x15; para O, mais também. X não pode fazer com uma peça seis ou mais, dois quatros nem dois três abertos, a menos que também faça cinco.
allowed-sizes = Vale qualquer tamanho no formato ROWSxCOLS:K, como 7x7:4, com lados de { $least } a { $most } e K em sequência de { $shortest } a { $longest }, sem passar do lado maior.
small-board =
    tabuleiro { $board ->
        [0] superior esquerdo
        [1] superior central
        [2] superior direito
        [3] central esquerdo
        [4] central
        [5] central direito
        [6] inferior esquerdo
        [7] inferior central
       *[8] inferior direito
    } (linhas { $rows }, colunas { $cols })

picture = Um tabuleiro de { $rows } linhas e { $cols } colunas. { $x } { $o }
picture-marks = { $mark }, por linha e depois colunas: { $cells }.
picture-won = { $before } { $mark } venceu o { $board }.
picture-none = { $mark } ainda não jogou.
picture-graph = { $board } Abaixo há um gráfico das chances de vitória.

offered =
    { $variant ->
        [classic] { $other }, { $player } desafiou você para o jogo da velha!
       *[other] { $other }, { $player } desafiou você para uma partida de { $variant }!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } quer jogar jogo da velha. Qualquer pessoa pode aceitar!
       *[other] { $player } quer jogar uma partida de { $variant }. Qualquer pessoa pode aceitar!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } por jogada
terms-bank = { $minutes } min para cada lado, mais { $seconds } s por jogada
terms-untimed = Sem relógio
terms-first = { $player } começa
terms-first-other = quem aceitar começa
terms-first-random = uma moeda decide quem começa
terms-rated = vale pontos
terms-rated-here = vale pontos se for aceito aqui
terms-unrated = não vale pontos
join-with-code = Para aceitar de qualquer outro servidor, conversa direta ou sala do Matrix, use { $join } por lá. O comando começa com /ttt no Discord e com !ttt no Matrix.
declined = { $other } recusou o desafio de { $player }.
withdrawn = { $player } cancelou o desafio.
lapsed = O desafio de { $player } expirou: ninguém aceitou a tempo.

button-accept = Aceitar
button-decline = Recusar
button-withdraw = Cancelar
button-resign = Desistir
button-resign-confirm = Sim, desistir
button-other-cell = Outra casa
button-undo = Desfazer
button-draw = Propor empate
button-hint = Dica
button-hint-anyway = Ver a dica
button-easier = Mais fácil
button-harder = Mais difícil
button-auto = No meu nível
button-beatable = Contra um bot que pode perder
button-review-last = Revisar a última partida
button-open-board = Abrir tabuleiro
button-watch = Assistir
button-other-game = Outro jogo
button-switch = Trocar
button-take = Jogar com { $mark }
button-two-more = Colocar mais duas
button-rematch = Revanche
button-review = Revisar
button-first = Primeira jogada
button-previous = Anterior
button-next = Próxima
button-turning-point = Momento decisivo
button-summary = Resumo
button-next-mistake = Próximo erro
button-retry = Tentar de novo
button-share = Compartilhar
button-details = Detalhes
button-forget = Apagar meus dados
button-reset = Zerar o ranking
button-back = Voltar
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Linha { $row }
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

no-game = Você não tem nenhuma partida aqui. Comece uma com { $start } ou { $challenge }.
game-elsewhere = Você não tem nenhuma partida aqui. A sua está em { $where }, e { $games } lista todas.
game-just-ended = Sua partida aqui acabou. { $result } Comece outra com { $start } ou { $challenge }.
they-have-no-game = { $player } não tem nenhuma partida neste canal. { $games } lista as partidas de uma pessoa.
unknown-game = Não tenho aqui para você nenhuma partida terminada com esse ID. { $games } lista os IDs.
nothing-to-undo = Você não fez nenhuma jogada para desfazer.
no-draw-with-bot = Não aceito empates. Continue jogando, desfaça uma jogada com { $undo } ou desista com { $resign }.
offer-still-open = Você já pediu. Espere seu oponente responder ou jogar.
too-many-offers = Você atingiu o limite de propostas não aceitas nesta partida ({ $most }). Continue jogando.
no-offer = Não há nenhuma proposta esperando resposta. Continue jogando.
game-gone = Essa partida ou desafio não está mais em aberto. Comece de novo com { $start } ou { $challenge }.
unknown-button = Não conheço esse botão. Use { $board } para ver sua partida ou { $start } para começar outra.
not-your-game = Esta partida não é sua. Comece a sua com { $start }.
not-your-turn = Não é sua vez. Espere seu oponente jogar.
choose-first = Primeiro faça uma das escolhas que o tabuleiro oferece. { $board } o mostra de novo.
nothing-to-choose = Não há lado a escolher agora. Continue jogando.
game-over = Essa partida já acabou. Comece outra com { $start }.
off-board = Isso fica fora do tabuleiro. Escolha uma linha de 0 a { $last-row } e uma coluna de 0 a { $last-col }.
off-board-letters = Isso fica fora do tabuleiro. Escolha uma coluna de a até { $last-col } e uma linha de 1 a { $last-row }.
off-board-column = Isso fica fora do tabuleiro. Escolha uma coluna de 1 a { $last-col }.
taken = A casa { $cell } já está ocupada. Escolha uma vazia.
full-column = A coluna { $cell } está cheia. Escolha outra.
disc-falls = A ficha cai na casa vazia mais baixa, então informe só o número embaixo da coluna, como { $move }.
forbidden-double-three = A casa { $cell } é proibida para X, porque formaria dois três abertos de uma vez. Escolha outra.
forbidden-double-four = A casa { $cell } é proibida para X, porque formaria dois quatros de uma vez. Escolha outra.
forbidden-overline = A casa { $cell } é proibida para X, porque formaria mais de cinco em linha. Escolha outra.
wrong-board = Esse é o tabuleiro errado. Jogue no { $board }.
closed-board = Esse tabuleiro já está ganho ou cheio. Jogue em um que ainda esteja aberto.
challenged-self = Você não pode se desafiar. Escolha outra pessoa ou jogue comigo usando { $start }.
challenged-bot = Bots não podem aceitar desafios. Escolha uma pessoa ou jogue comigo usando { $start }.
nobody-to-challenge = Ninguém mais vê esta conversa. Desafie alguém em um servidor ou jogue comigo usando { $start }.
replies-are-hidden = Aqui o Discord mostra minhas respostas só para você, então ninguém poderia aceitar. Desafie alguém onde eu tenha sido adicionado ou jogue comigo usando { $start }.
challenge-still-open = Esse seu desafio ainda está aberto. Espere a resposta; se a mensagem sumiu, use { $board }.
not-your-challenge = Este desafio é para outra pessoa. Faça o seu com { $challenge }.
own-challenge = Você não pode aceitar seu próprio desafio. Espere a resposta ou cancele-o.
not-the-challenger = Só quem fez o desafio pode cancelá-lo. Você pode deixá-lo expirar.
challenge-closed = Este desafio não está mais aberto. Faça o seu com { $challenge }.
rematch-already-asked = Você já pediu revanche. Espere seu oponente responder com { $rematch }.
you-are-playing = Você já tem uma partida aqui. Termine-a ou use { $resign } primeiro; para vê-la, use { $board }.
they-are-playing = { $player } está em outra partida aqui. Tente de novo quando ela acabar ou use outro canal.
you-have-too-many-games = Você atingiu o limite de partidas e desafios em aberto ({ $most }). Primeiro termine uma partida ou desista dela.
they-have-too-many-games = { $player } tem partidas demais em aberto. Tente de novo quando uma delas acabar.
remote-opponent-is-busy = Seu oponente está ocupado com outras partidas. Tente de novo quando uma delas acabar.
unknown-code = Nenhum desafio em aberto tem esse código: ele pode estar errado, já ter sido usado ou ter expirado. Peça um novo ou crie o seu com { $anywhere }.
cannot-post-here = Não posso postar aqui por conta própria, então não conseguiria mostrar as jogadas do seu oponente. Tente em um canal que eu possa ver ou em uma conversa direta comigo.
no-challenge = Não há nenhum desafio esperando por você aqui. Faça o seu com { $challenge }.
takes-no-challenges = { $player } desativou os desafios. Se você não indicar oponente, qualquer pessoa poderá aceitar.
they-declined = { $player } acabou de recusar um desafio seu. Tente de novo em { $left } ou deixe essa pessoa desafiar você.
too-many-challenges = Você desafiou { $most } pessoas que não responderam. Espere por elas ou não indique oponente, e qualquer pessoa poderá aceitar.
they-may-not-play = { $player } não pode jogar aqui. Escolha outra pessoa.
banned = Quem gerencia esta comunidade proibiu você de jogar. Fale com uma dessas pessoas.
nothing-to-void = Essa partida não alterou nenhuma pontuação que ainda valha, então não há o que anular.
own-result = Você participa disso, então a decisão não é sua. Peça a outra pessoa que gerencia.
no-finished-game = Você não terminou nenhuma partida aqui. Primeiro jogue uma até o fim, ou comece uma com { $start }.
nothing-to-explain = Não fiz nenhuma jogada contra você aqui. Jogue comigo usando { $start } e pergunte de novo.
only-set-up = As jogadas até aqui só prepararam a partida. Pergunte de novo após minha próxima jogada.
hints-are-off = As dicas estão desativadas aqui. Depois da partida, { $review } avalia cada jogada.
no-help-in-rated-game = Essa posição é de uma partida ranqueada que você está jogando, então não dou jogada nem conselho até ela terminar.
no-advice-in-rated-game = Você está jogando uma partida ranqueada de { $variant }, então não dou conselhos sobre esse tabuleiro até ela terminar.
illegal-in-list = A jogada { $number } não pode ser feita em { $variant }. { $why }
after-the-end = Ela vem depois do fim da partida.
nothing-to-retry = Essa partida não tem essa jogada para tentar de novo. { $review } lista os erros dela.
bots-have-no-record = Bots não têm estatísticas. Escolha uma pessoa, ou deixe em branco para ver as suas.
not-a-person = Isso é um bot. Escolha uma pessoa.
not-in-this-channel = Não jogo neste canal. Tente em: { $channels }
not-with-your-roles = Para jogar aqui, você precisa de um destes cargos: { $roles }
cooling-down = Aqui há um tempo de espera entre partidas. Tente de novo em { $left }.
no-web-board = Quem hospeda este bot não configurou o tabuleiro web, então as partidas são aqui no chat.
sign-in-again = Não consigo confirmar que você pode jogar lá. Digite { $web } naquele canal e abra o novo link.
link-is-spent = Este link já foi usado ou expirou. Para receber outro, toque em “Abrir tabuleiro” ou digite { $web } no seu chat.
left-the-lobby = Isso não está mais em aberto. { $lobby } mostra o que está.
only-in-a-server = Isso só funciona em servidores ou salas a que fui adicionado.
only-for-managers = Só quem gerencia este servidor ou sala pode fazer isso. Peça a uma dessas pessoas.
list-full = Essa lista está cheia (máximo: { $most }). Remova algo dela primeiro.
not-listed = Isso não está na lista. { $view } mostra o que está.
same-emoji = X, O e a casa vazia precisam ter aparências diferentes. Escolha outro emoji.
too-fast = Rápido demais! Espere um pouco e tente de novo.
flooding = Muitas listas acabaram de ser mostradas neste chat. Espere um pouco e tente de novo.
overloaded = Estou muito ocupado agora. Tente de novo daqui a pouco.
apology = Desculpe, algo deu errado do meu lado. Tente de novo.

too-long = Esse texto é longo demais. Máximo de caracteres por comando: { $most }.
unknown-command = Não conheço o comando { $given }. Jogue assim: { $move }; { $help } lista o resto.
unknown-setting = Não conheço a configuração { $given }. { $help } lista todas.
missing-option = Falta um valor para { $option }. Informe um e tente de novo.
missing-choice = Falta um valor para { $option }. Escolha entre: { $choices }.
not-a-move-number = { $given } não é o número de uma jogada. Tente { $review }.
not-a-time = { $given } não é um tempo entre 1s e 30d. Escreva algo como 90s, 15m ou 2h, ou então off ou default.
not-a-clock = { $given } não é um ritmo de jogo. Informe um tempo por jogada entre 5s e 30d, como 30s ou 2d, ou minutos para a partida mais segundos por jogada, como 5+3.
not-a-cell = { $given } não é uma casa. Informe uma linha e uma coluna, como 1 1, ou uma letra e um número, como b2.
not-a-code = { $given } não é um código. Copie os dez caracteres (letras e números) do desafio.
not-a-record = Não consigo ler esse registro SGF. Informe as jogadas, como h8 i9 j10.
not-an-emoji = { $given } não é um único emoji. Escolha um no menu de emojis.
half-a-move = Informe uma linha e uma coluna, separadas por um espaço: { $move }.
not-a-number = O valor de { $option } deve ser um número inteiro, não { $given }. Jogue assim: { $move }.
not-a-variant = Não conheço o jogo { $given }. Escolha entre: { $choices }. { $sizes }
not-a-choice = { $given } não é um valor válido para { $option }. Escolha entre: { $choices }.
unexpected = Eu não esperava { $given } aí. Use { $usage }.
unexpected-choice = Eu não esperava { $given } aí. Use { $usage }, com no máximo uma palavra por opção. Os valores são: { $choices }.

help-rules = Cada um coloca uma peça na sua vez. X começa.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Variantes: { $variants }. Níveis: { $levels }. { $rules } explica cada jogo.
help-coach = Por exemplo: { $analyze }. A chance de vitória é uma estimativa, em que um empate vale meia vitória.
help-levels =
    O bot tem dez níveis. Escolha um ao começar, como em { $start }. Quatro têm nome:
    • easy (1) muitas vezes não vê que você está para vencer.
    • medium (4) costuma ver suas ameaças, mas cai em armadilhas.
    • hard (7) sempre bloqueia, e calcula algumas jogadas.
    • expert (10) é o motor completo, e nunca perde no classic.
    Com auto, o nível acompanha seus resultados em cada tipo de jogo, para que você vença cerca de metade.
    { $stats } mostra o nível mais alto que você venceu sem dica e sem desfazer.

command = Jogue o jogo da velha contra o bot ou outra pessoa
command-start = Comece uma partida contra o bot
command-challenge = Desafie uma pessoa ou quem quiser aceitar
command-join = Aceite um desafio de outro servidor ou conversa usando o código
command-move = Coloque sua peça; linhas e colunas contam a partir de 0, no canto superior esquerdo
command-board = Veja sua partida de novo
command-resign = Desista da partida ou cancele seu desafio
command-play = Coloque sua peça em uma casa como b2 ou em uma coluna como 4
command-undo = Desfaça sua última jogada; uma pessoa precisa aceitar
command-draw = Proponha ou aceite um empate
command-lobby = Veja desafios abertos, partidas em andamento e torneios
command-web = Receba seu link para o tabuleiro web
command-games = Veja suas partidas em andamento e terminadas
command-notify = Escolha onde receber o aviso de que é sua vez
command-accept = Aceite um desafio
command-decline = Recuse um desafio
command-rematch = Jogue a revanche da sua última partida, com os lados trocados
command-hint = Receba uma boa jogada e o motivo dela
command-explain = Veja como o bot escolheu a última jogada
command-review = Avalie cada jogada da sua última partida
command-analyze = Veja as melhores jogadas em qualquer posição
command-export = Receba uma partida como lista de jogadas, arquivo SGF e imagem numerada
command-choose = Escolha um lado em uma abertura Swap2, ou coloque mais duas peças
command-stats = Veja vitórias, empates, derrotas e séries de vitórias
command-leaderboard = Veja quem tem a melhor pontuação aqui
command-challenges = Escolha se podem desafiar você
command-forget = Apague seus dados
command-help = Veja como jogar

command-admin = Configure o jogo da velha para esta comunidade
command-admin-view = Veja todas as configurações
command-admin-channels = Limite os canais onde partidas podem começar; os tópicos seguem o canal deles
command-admin-roles = Limite os cargos que podem jogar
command-admin-cooldown = Defina quanto cada pessoa espera entre começar uma partida e a próxima
command-admin-variant = Defina a variante padrão
command-admin-level = Defina o nível padrão do bot
command-admin-timeout = Defina o tempo limite por jogada
command-admin-marks = Troque X e O por emojis nos botões
command-admin-language = Defina o idioma dos tabuleiros compartilhados
command-admin-hints = Ative ou desative as dicas
command-admin-notation = Escolha como rotular os tabuleiros e nomear as casas
command-admin-ban = Barre uma pessoa do jogo e do ranking daqui, ou libere-a
command-admin-void = Anule as mudanças de pontuação de uma partida
command-admin-reset-leaderboard = Apague todas as pontuações daqui

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 ou um tamanho como 7x7:4
option-level = O nível de habilidade do bot, de 1 a 10; auto se ajusta a você
option-first = Quem começa (padrão: me)
option-opponent = Contra quem jogar; deixe em branco para qualquer pessoa poder aceitar
option-anywhere = on gera um código para aceitar de qualquer servidor, conversa direta ou sala do Matrix
option-clock = Um tempo por jogada, como 30s ou 2d, ou minutos mais segundos por jogada, como 5+3
option-rated = off deixa as pontuações como estão
option-cell = Uma casa, como b2 ou 1 1, ou no Lig 4 uma coluna, como 4
option-side = x ou o escolhe esse lado, e more coloca mais duas peças
option-where = channel para o canal, dm para uma mensagem direta ou off
option-game = Uma partida terminada: uma das suas últimas, ou o ID
option-page = A página a mostrar, a partir de 1
option-whose-board = De quem mostrar a partida
option-whose-games = De quem listar as partidas
option-whom-to-block = Uma pessoa a bloquear ou permitir; deixe em branco para valer para todo mundo
option-whom-to-ban = A pessoa a barrar ou liberar
option-ban-action = add barra a pessoa e remove a libera
option-code = O código que aparece no desafio
option-row = A linha, a partir de 0 no topo
option-col = A coluna, a partir de 0 à esquerda
option-move = O número da jogada a mostrar; deixe em branco para ver o resumo
option-moves = As jogadas até aqui, X primeiro, como h8 i9 j10 ou 1,1 0,2
option-player = De quem mostrar as estatísticas, junto com seus resultados contra essa pessoa
option-web-action = open dá um link (padrão); sign-out encerra todas as suas sessões
option-reset-marks = reset volta a X e O
option-switch = on (ativar) ou off (desativar)
option-topic = Qual página mostrar
option-action = add para adicionar, remove para remover ou clear para limpar a lista e permitir todos
option-channel = O canal ou a categoria a adicionar ou remover
option-role = O cargo a adicionar ou remover
option-time = Um tempo como 90s, 15m ou 2h, ou então off ou default
option-language = O idioma; auto segue o do servidor
option-notation = numbers nomeia uma casa como 1 1, e letters como b2
option-x = O emoji para X
option-o = O emoji para O
option-empty = O emoji para uma casa vazia

tally = vitórias: { $wins }, empates: { $draws }, derrotas: { $losses }
stats = Todas as partidas de { $player } – { $tally }
stats-none = { $player } ainda não terminou nenhuma partida. { $start } começa uma.
stats-against-bot =
    • { $variant } contra o bot ({ $level ->
        [easy] fácil
        [medium] médio
        [hard] difícil
        [expert] especialista
       *[other] { $level }
    }) – { $tally }
stats-against-people = • { $variant } contra pessoas – { $tally }
stats-with-streak = { $record } · série de vitórias: { $streak }, recorde: { $best }
stats-best-wins = Nível mais alto vencido sem ajuda: { $wins }
stats-head-to-head = { $player } contra { $other } – { $tally }
games = Partidas de { $player }
games-none = { $player } não tem partidas para listar. { $start } começa uma.
games-to-move = • Na vez de jogar: { $variant } contra { $other } · { $where }
games-waiting = • Esperando: { $variant } contra { $other } · { $where }
games-more = • Outras partidas em andamento: { $count }
games-won = • Vitória: { $variant } contra { $other } · { $id }
games-drawn = • Empate: { $variant } contra { $other } · { $id }
games-lost = • Derrota: { $variant } contra { $other } · { $id }
recent-game = { $result }: { $variant } contra { $other } · há { $time }
games-review = { $review } com um ID avalia essa partida.
watching = Isto é uma cópia. A partida está em { $where }
export-moves = Jogadas: { $moves }
leaderboard = Ranking de { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Sua colocação: { $entry }
leaderboard-page = Página { $page }
leaderboard-unplaced = Você ainda não tem colocação: termine aqui uma partida ranqueada desta variante contra uma pessoa.
leaderboard-provisional = Uma pontuação com ? fica abaixo das outras até a pessoa enfrentar o mínimo de oponentes diferentes ({ $count }).
leaderboard-empty = Ninguém aqui tem pontuação em { $variant } ainda. Jogue contra alguém com { $challenge }.
rated = Pontuações: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Não vale pontos, porque os jogadores estavam em conversas diferentes.
unrated-casual = Não vale pontos, como dizia o desafio.
unrated-voided = Não vale pontos: alguém da administração anulou as mudanças de pontuação desta partida.
hint-confirm = Esta partida vale pontos. Com uma dica, você não ganha pontos nela, e uma derrota ainda conta. Quem joga contra você fica sabendo e não pode perder pontos.

lobby-empty = Ninguém está jogando ou esperando agora. Peça uma partida com { $challenge } ou jogue contra o bot com { $start }.
lobby-challenges = Desafios abertos:
lobby-games = Partidas em andamento:
lobby-tournaments = Torneios:
lobby-numbered = { $number }. { $text }
lobby-own = Seu: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Outros não listados: { $count }
lobby-begun = Sua partida começou: { $where }
lobby-held-in = Acontece em { $where }.

sign-in-link = Seu link para o tabuleiro web: { $link }
sign-in-terms = Ele conecta um navegador em seu nome, então não o compartilhe. Funciona uma só vez e expira em { $link-time }. O navegador fica conectado por { $session-time }, ou até você usar { $sign-out }.
signed-out = Sua sessão foi encerrada em todos os navegadores, e seus links não usados não funcionam mais.
watch-on-the-web = Assista ao vivo: { $link }

settings = As configurações daqui:
settings-change = { $help } mostra como alterá-las.
settings-changed = Alterei esta configuração:
settings-unchanged = Essa configuração continua como estava:
setting-banned = • Pessoas barradas do jogo: { $count }
ban-added = { $player } não pode mais jogar aqui, desistiu das partidas que tivesse aqui e está fora do ranking.
ban-removed = { $player } pode jogar aqui de novo e recuperou suas pontuações.
voided = Anulei as mudanças de pontuação dessa partida: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Este servidor tem meus comandos, mas não o bot, então não posso enviar lembretes, mostrar que o tempo acabou nem remover tabuleiros antigos. Quem o gerencia pode adicioná-lo: { $link }
setting-on = ativado
setting-off = desativado
setting-all = todos
setting-defaults = • Jogo padrão: { $variant }, no nível { $level }
setting-timeout = • Tempo limite por jogada: { $value }
setting-cooldown = • Tempo de espera entre partidas: { $value }
setting-hints = • Uso de dicas: { $value }
setting-notation = • Notação: { $value }
setting-language = • Idioma: { $value }
setting-language-auto = • Idioma: automático
setting-channels = • Canais: { $value }
setting-roles = • Cargos: { $value }
setting-marks = • Botões: X é { $x }, O é { $o } e uma casa vazia é { $empty }
reset-confirm = Isso apaga as pontuações desta temporada aqui, em todas as variantes, e não pode ser desfeito. As estatísticas de cada pessoa são mantidas.
reset-done = O ranking está vazio de novo.
challenges-on = Outras pessoas podem desafiar você.
challenges-off = Agora ninguém pode desafiar você, em nenhuma comunidade. { $undo } reativa os desafios.
challenges-on-for = { $player } pode desafiar você.
challenges-off-for = { $player } não pode mais desafiar você, em nenhuma comunidade.
notify-channel = Vou avisar no canal da partida quando for sua vez.
notify-dm = Vou avisar por mensagem direta quando for sua vez. Se não conseguir falar com você por lá, vou usar o canal da partida.
notify-off = Não vou avisar quando for sua vez. Seu relógio continua correndo, e { $games } lista suas partidas.
forget-confirm = Com isso, você desiste das partidas em andamento e apaga suas partidas, problemas, estatísticas, pontuações e preferências em todas as comunidades. Seus oponentes mantêm os resultados deles, sem o seu nome. Não é possível desfazer.
forget-done = Seus dados foram apagados. Se jogar de novo, você começa do zero.

worth-win-in =
    { $plies ->
        [1] Comprovado: com { $cell }, { $winner } vence a partida.
        [one] Comprovado: com { $cell }, { $winner } pode forçar a vitória em { $plies } jogada, contando os dois lados.
       *[other] Comprovado: com { $cell }, { $winner } pode forçar a vitória em { $plies } jogadas, contando os dois lados.
    }
worth-win = Comprovado: com { $cell }, { $winner } pode forçar a vitória.
worth-draw = Comprovado: com { $cell }, o jogo perfeito termina em empate.
worth-unknown = Não se sabe a que { $cell } leva.
chances = Chances de vitória: X cerca de { $x }, O cerca de { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Completa uma sequência e vence.
reason-only-move = É a única jogada que resta.
reason-blocks = Bloqueia { $other }, que poderia vencer jogando ali.
reason-forks = Cria uma ameaça dupla: { $mark } ameaça vencer em mais de uma casa ({ $cells }), e { $other } não consegue bloquear todas.
reason-stops-fork = Impede uma ameaça dupla: { $other } podia criar duas ameaças de uma vez com { $cell }.
reason-threatens = Ameaça vencer em { $cell }.
reason-prepares-fork = Prepara uma ameaça dupla: se nada impedir, { $mark } cria duas ameaças de uma vez com { $cell }.
reason-wins-board = Vence um tabuleiro pequeno.
reason-sends = Manda { $other } para o { $board }.
reason-frees = Deixa { $other } jogar em qualquer tabuleiro aberto.
reason-sends-to-win = Manda { $other } para o { $board }, que { $other } pode vencer.
reason-blocks-board = Impede { $other } de vencer este tabuleiro pequeno com essa casa.
reason-threatens-board = Ameaça vencer este tabuleiro pequeno.
reason-still-loses = Mas agora { $other } pode vencer na hora, em { $cell }.
reason-leaves-win = Deixa { $other } vencer na hora, em { $cell }.
reason-open-four = Forma um quatro aberto: quatro em linha com as duas pontas livres. { $other } não consegue bloquear as duas.
reason-four = Forma um quatro: { $mark } ameaça cinco em linha em { $cell }, então { $other } precisa bloquear ali.
reason-four-three = Cria uma ameaça dupla: um quatro, que { $other } precisa bloquear em { $cell }, e um três aberto em outra linha.
reason-double-three = Cria uma ameaça dupla: dois três abertos, e uma só pedra não bloqueia os dois.
reason-open-three = Forma um três aberto: mais uma pedra daria um quatro impossível de bloquear.
reason-open-two = Forma um dois aberto: duas pedras em uma linha, com espaço nas duas pontas.
reason-blocks-four = Bloqueia um quatro: { $other } faria cinco em linha aqui.
reason-blocks-three = Bloqueia um três aberto, que { $other } podia transformar em um quatro impossível de bloquear.
reason-stops-double = Ocupa a casa em que { $other } podia criar uma ameaça dupla, em duas linhas ao mesmo tempo.
reason-stops-three = Ocupa uma casa em que { $other } podia formar um três aberto: três pedras em uma linha, com espaço nas duas pontas.
reason-quiet = É uma jogada calma, que ainda não ameaça nada.
reason-forces-forbidden = Forma um quatro que { $other } não consegue bloquear, porque a casa { $cell } é proibida para { $other }.
reason-stacks-threats = Cria duas ameaças na coluna { $cell }, uma em cima da outra: quando { $other } bloqueia a primeira, { $mark } vence com a segunda.
reason-later-threat = Cria uma ameaça para depois: { $mark } venceria na linha { $row } da coluna { $cell }, então { $other } não deve jogar logo abaixo.
reason-odd-threat = Cria uma ameaça na linha { $row } da coluna { $cell }, então { $other } não deve jogar logo abaixo. As linhas ímpares favorecem { $mark }, que costuma ficar com elas quando o tabuleiro enche.
reason-even-threat = Cria uma ameaça na linha { $row } da coluna { $cell }, então { $other } não deve jogar logo abaixo. As linhas pares favorecem { $mark }, que costuma ficar com elas quando o tabuleiro enche.
reason-gives-up-threat = Joga logo abaixo da própria ameaça na coluna { $cell }, então { $other } precisa bloqueá-la agora.
reason-leaves-win-above = Deixa { $other } jogar logo acima, na coluna { $cell }, e vencer.
reason-lines = Sequências abertas que reforça para { $mark }: { $own }. Sequências que fecha para { $other }: { $theirs }.

chart = As casas vazias mostram o resultado para { $mark } com jogo perfeito: +3 vence em 3 jogadas (dos dois lados), -2 perde em 2, = empata.
chart-columns = Cada coluna mostra o resultado para { $mark } com jogo perfeito: +3 vence em 3 jogadas (dos dois lados), -2 perde em 2, = empata.
chart-gaps = Um + ou - sem número está comprovado, mas não em quantas jogadas; ? não está comprovado.
pointer = No tabuleiro, ! indica { $cell }.

hint = Dica para { $mark }: jogue em { $cell }.
hint-only-draw = Comprovado: é a única jogada que empata. Todas as outras perdem.
hint-lost = Comprovado: { $other } pode forçar a vitória seja qual for a sua jogada, então torça por um deslize.
hint-unproven = O resultado não está comprovado, então esta jogada é uma estimativa do motor.
hint-take = Dica: { $mark } parece ser o melhor lado.
hint-level-stones = Dica: assim a abertura fica mais ou menos equilibrada: { $cells }.

explain = Por que o bot ({ $mark }) jogou em { $cell }:
explain-mistake = Foi um erro: está comprovado que { $cell } é melhor.
explain-doubtful = Provavelmente foi um erro: { $cell } parece melhor.
explain-slight = Em uma segunda análise, { $cell } se sai melhor.
explain-varies = No nível { $level } o bot não procura a melhor jogada possível, e varia o jogo.
explain-own-search = O bot escolheu com uma busca própria, e entre jogadas que acha parecidas nem sempre pega a primeira.
explain-others = Outras jogadas, com a chance de vitória de { $mark } após cada uma:
workings = Como o bot ({ $mark }) encontrou { $cell }:
explain-on-purpose = No nível { $level }, o bot erra de propósito: nem sempre calcula o bastante.
explain-hurried = O bot não viu isso no tempo que tinha.
explain-line = Continuação prevista: { $moves }
explain-nodes = Posições visitadas na busca até o fim: minimax simples { $minimax }, alfa-beta { $alpha-beta }, motor completo { $engine }.
explain-nodes-to-depth = Posições visitadas na busca até a profundidade { $depth }: minimax simples { $minimax }, alfa-beta { $alpha-beta }, motor completo { $engine }.
explain-table = Aqui o motor completo não faz busca: consulta essas posições em uma tabela que vai até o fim.
explain-tree = Na imagem da busca, a continuação do bot está em dourado. +1 é vitória de { $mark }; 0, empate; −1, derrota; ≈, não comprovado. De baixo para cima, MIN ({ $other }) escolhe o menor valor e MAX ({ $mark }), o maior. ≤ é "no máximo": uma resposta já mostra que a jogada não é melhor, então ✂ poda o resto. As pilhas contam as jogadas não desenhadas.
picture-tree = Uma árvore de busca: a posição no topo, algumas jogadas abaixo dela e uma resposta a cada uma. As jogadas e seus valores: { $moves }.

method-classic = Escolhida por alfa-beta até o fim da partida. Entre jogadas iguais, o bot costuma tirar de uma tabela uma que muitas vezes é mal respondida.
method-short-sighted = Escolhida por alfa-beta, que no nível { $level } costuma parar depois de poucas jogadas.
method-retrograde = Escolhida em uma tabela de todas as posições, calculada de trás para frente a partir das partidas terminadas.
method-solver = Escolhida por um algoritmo exato. Entre jogadas que empatam, ou sem comprovação a tempo, decide uma busca alfa-beta sobre padrões de sequências.
method-book = Escolhida de um livro de aberturas ou, depois da abertura, por um algoritmo exato: alfa-beta até o fim da partida.
method-lines = Escolhida por busca de variante principal, uma forma de alfa-beta, sobre padrões de sequências e ameaças.
method-at-sight = Escolhida pela aparência das sequências: no nível { $level }, o bot não faz busca.
method-ultimate = Escolhida por busca de variante principal, uma forma de alfa-beta, com uma avaliação aprendida de cada posição.
method-glimpse = Escolhida por uma busca alfa-beta curta: no nível { $level }, o bot olha só um pouco à frente e pode deixar passar jogadas.

review =
    { $count ->
        [one] Revisão de { $count } jogada
       *[other] Revisão de { $count } jogadas
    }
review-step = Jogada { $number } de { $count }: { $mark } jogou em { $cell }.
review-turn = O resultado mudou na jogada { $number }, quando { $mark } jogou em { $cell }.
review-likely-turn = O momento decisivo provavelmente foi a jogada { $number }, quando { $mark } jogou em { $cell }. É uma estimativa.
review-decided = A partida se decidiu na jogada { $number }, quando { $mark } jogou em { $cell }.
review-costliest = O erro mais caro de { $mark } veio antes, na jogada { $number } ({ $cell }).
review-flawless = Comprovado: nenhuma jogada mudou o resultado do jogo perfeito.
review-no-turn = Não foi encontrada nenhuma jogada que mudasse o resultado, mas isso não está comprovado para todas.
review-empty = Nenhuma jogada foi feita, então não há o que avaliar.
review-better = Era melhor { $cell }, indicada com ! no tabuleiro.
review-try = Provavelmente era melhor { $cell }, indicada com ! no tabuleiro.
review-fell = A chance de vitória de { $mark } caiu de cerca de { $from } para { $to }.
review-win-drawn = Agora { $winner } pode forçar a vitória. Os números no tabuleiro mostram um caminho, e { $winner } joga os ímpares.
review-win-written = Um caminho para { $winner } vencer: { $moves }
review-mistakes = Erros de { $mark }, por número de jogada: { $moves }
review-no-mistakes = Nenhum erro de { $mark } foi encontrado.
review-graph = O gráfico mostra as chances de vitória após cada jogada: em cima é bom para X, e embaixo para O. Cada ponto é um erro.
review-bars = A chance de vitória de X, da primeira jogada à última: { $bars }

grade-sound = Nenhuma jogada dava resultado melhor.
grade-slow = Ainda vence, mas havia um caminho mais rápido.
grade-missed-win = Deixa a vitória escapar.
grade-losing = Perde uma partida que dava para salvar.
grade-hasty = Perde rápido, enquanto outra jogada teria resistido por muito mais tempo.
grade-already-lost = Contra o jogo perfeito, qualquer jogada perde aqui.
grade-plausible = Parece boa, mas é uma estimativa.
grade-doubtful = Parece um erro, mas é uma estimativa.
grade-unexamined = Não deu tempo de avaliar esta jogada.
grade-opening = Esta jogada só preparou a partida, e não é avaliada.

analysis-won = { $mark } venceu.
analysis-wins =
    { $plies ->
        [1] { $mark } joga e vence de imediato.
        [one] { $mark } joga e vence em { $plies } jogada, contando os dois lados.
       *[other] { $mark } joga e vence em { $plies } jogadas, contando os dois lados.
    }
analysis-can-win = { $mark } joga e pode forçar a vitória.
analysis-must-lose = { $mark } joga e perde contra o jogo perfeito.
analysis-unknown = É a vez de { $mark }. O resultado não está comprovado, então a melhor jogada é uma estimativa.
analysis-draws = É a vez de { $mark }. Com jogo perfeito, dá empate.
analysis-loses = { $mark } joga e perde em { $plies } jogadas, contando os dois lados.
analysis-level = No nível { $level }, o bot joga em { $cell }.
analysis-best =
    { $count ->
        [one] Melhor jogada: { $moves }
       *[other] Melhores jogadas: { $moves }
    }
analysis-nodes = Posições exploradas: { $nodes }
assessment = Análise desta posição de { $variant }
assessment-to-move = É a vez de { $mark }.
assessment-candidates = As melhores jogadas, com a chance de vitória de { $mark } após cada uma:
assessment-guess = Entendi estas jogadas como { $variant }. Para outro jogo, diga qual, como em { $analyze }.

puzzle-daily = Problema do dia  ·  { $date }  ·  { $variant }
puzzle-practice = Problema { $number }  ·  { $variant }  ·  pontuação { $rating }
puzzle-last-move = { $other } acabou de jogar em { $cell }.
puzzle-task =
    { $count ->
        [one] { $mark } joga e vence em { $count } jogada.
       *[other] { $mark } joga e vence em { $count } jogadas, contando só as suas.
    }
puzzle-order = As peças somem nesta ordem. X: { $x }. O: { $o }.
puzzle-right = Certo! { $other } responde em { $cell }.
puzzle-wrong = { $cell } não vence a tempo, porque { $other } responde em { $reply }.
puzzle-wrong-loses = { $cell } perde, porque { $other } vence na hora em { $reply }.
puzzle-wrong-draws = { $cell } só empata.
puzzle-taken-back = Nenhuma das duas jogadas fica no tabuleiro: ? indica a sua, e ! a resposta.
puzzle-repeated = Você já tinha tentado essa jogada, então ela não custa outra tentativa.
puzzle-tries = Tentativas restantes: { $count }
puzzle-hint = 💡 Dica: jogue em { $cell }.
puzzle-skipped = Você pulou um problema, que conta como não resolvido. Sua pontuação em problemas: { $rating }
typed-puzzle-hint = { $command } mostra a próxima jogada e custa uma tentativa.
typed-skip = { $command } pula este problema, que conta como não resolvido.
puzzle-use-buttons = Aqui as jogadas digitadas vão para a sua partida, então use os botões para o problema.
puzzle-use-solve = Aqui as jogadas comuns vão para a sua partida. No problema, jogue assim: { $solve }.
puzzle-solved = Resolvido! { $tries }
puzzle-failed = Não foi desta vez. { $tries }
puzzle-solution = A solução: { $moves }
puzzle-rating = Sua pontuação em problemas: { $rating }
puzzle-first-try-only = Só a primeira tentativa vale para o rating.
puzzle-streak = Problemas do dia resolvidos em sequência: { $count }
puzzle-late = Este problema é de um dia anterior, então não conta para nenhuma série.
puzzle-tomorrow = Tempo até o próximo problema do dia: { $left }.
puzzle-shared-solved = { $player } resolveu! { $tries }
puzzle-shared-failed = { $player } tentou. { $tries }
puzzle-in-direct-chat = Aqui todos veriam as suas jogadas. Digite { $puzzle } em uma conversa direta comigo, e o resultado vale aqui também. Se ainda não temos uma, procure o meu convite.
stats-puzzles = Problemas: pontuação { $rating } · resolvidos: { $solved } · dias seguidos: { $streak }, recorde: { $best }
puzzlers = Ranking de problemas
puzzlers-entry = #{ $place } { $player } · { $rating } · resolvidos: { $solved }
puzzlers-unplaced = Você ainda não tem colocação: termine um problema aqui, com { $puzzle }.
puzzlers-provisional = Uma pontuação com ? fica abaixo das outras até a pessoa tentar mais problemas.
puzzlers-empty = Ninguém aqui tem pontuação em problemas ainda. Comece você, com { $puzzle }.
option-leaderboard-kind = O que classificar: people (padrão), puzzles ou engines
button-solve = Resolver
button-puzzle-hint = Dica (custa uma tentativa)
button-skip = Pular (conta como erro)
button-solution = Ver a solução
button-next-puzzle = Próximo problema
button-more-of = Mais { $variant }
no-puzzle = Você não tem nenhum problema aberto aqui. Abra o de hoje com { $puzzle }.
not-in-a-puzzle = Problemas não têm volta de jogada. Uma jogada errada se desfaz sozinha e custa uma das suas três tentativas.
no-try-for-a-hint = Uma dica custa uma tentativa, e esta é a sua última. Faça uma jogada.
already-shared = Você já compartilhou este resultado. Amanhã tem um problema novo.
no-such-puzzles = Não tenho problemas de { $variant }. Escolha entre: { $choices }.
no-more-puzzles = Você já viu todos os problemas desse tipo. { $puzzle } continua trazendo um novo a cada dia.
puzzle-tried-already = Você já tentou o problema de hoje. { $next } traz outro.
after-puzzle = O último tabuleiro que mostrei a você era um problema, então não fiz essa jogada. Envie de novo para jogá-la nesta partida.
nothing-to-share = Você ainda não tem resultado para compartilhar. Termine primeiro o problema de hoje, com { $puzzle }.
no-help-with-puzzle = Essa posição é de um problema do dia que outras pessoas ainda estão resolvendo, então não dou conselho sobre ela aqui. Tente você com { $puzzle }.
command-puzzle = Resolva o problema do dia ou treine
command-solve = Faça uma jogada no seu problema
option-kind = daily é o problema de hoje para todos; next é um novo do seu nível, e pula o que estiver aberto
option-puzzle-variant = O jogo para treinar: classic, vanishing, 5x5, connect-four, ultimate, renju ou gomoku

daily-in-direct-chat = Para resolver, digite { $puzzle } em uma conversa direta comigo. Depois da meia-noite, digite { $yesterday }.
daily-today = ✅ Quem resolveu hoje ({ $count }): { $people }
daily-solvers = Quem resolveu o de ontem:
daily-row =
    { $tries ->
        [1] Primeira tentativa
        [2] Segunda tentativa
       *[3] Terceira tentativa
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } e mais { $count }
daily-nobody = Ninguém aqui resolveu o problema de ontem.
daily-streak = 🔥 Dias seguidos em que alguém daqui resolveu: { $count }. Basta uma pessoa para manter a série.
daily-last = Faz tempo que ninguém tenta o problema do dia, então esta postagem fica pausada até alguém usar { $puzzle }.
setting-daily = • Problema do dia: { $value }
setting-daily-at = todo dia às { $time } ({ $zone })
setting-daily-in = todo dia às { $time } ({ $zone }), em { $channel }
setting-daily-how = { $daily } o ativa.
setting-daily-stop = { $daily } o desativa.
setting-daily-next = Tempo até a próxima postagem: { $left }.
setting-daily-paused = A postagem está pausada porque faz tempo que ninguém tenta o problema do dia. Ela volta quando alguém usar { $puzzle }.
setting-daily-lost = Não consegui postar o último problema do dia. Permita que eu veja esse canal e envie mensagens nele, ou escolha outro.
cannot-post-there = Não posso postar em { $channel }, então nada mudou. Permita que eu veja esse canal e envie mensagens nele, ou escolha outro. Em um tópico privado, me mencione primeiro.
not-a-time-of-day = { $given } não é um horário. Escreva algo como 09:00 ou 18:30.
not-a-zone = Não conheço o fuso horário { $given }. Escreva uma região e uma cidade, como Europe/Berlin ou America/New_York, ou então UTC.
ambiguous-zone = { $given } designa vários fusos horários. Escreva uma região e uma cidade, como America/Chicago ou Asia/Kolkata.
command-admin-daily = Poste um problema por dia
option-daily-channel = Onde postar; no início, este canal
option-time-of-day = Quando postar, como 18:30; no início, 09:00
option-zone = O fuso horário, como Europe/Berlin; no início, UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Torneio
format-arena = arena
format-knockout = mata-mata
format-swiss = suíço
format-round-robin = todos contra todos
format-arena-rules = Entre e pause quando quiser: você enfrenta quem estiver livre. Vitória vale 2 pontos e empate, 1; o dobro após duas vitórias seguidas. Um empate rápido por acordo não vale nada.
format-knockout-rules = Quem perde um confronto está fora. O empate é decidido em mais uma partida.
format-swiss-rules = Todo mundo joga em todas as rodadas, contra alguém com mais ou menos os mesmos pontos.
format-round-robin-rules = Cada pessoa joga contra todas as outras.
tournament-two-games = Cada confronto tem duas partidas, com os lados trocados. Relógio: { $clock }.
tournament-one-game = Cada confronto tem uma partida. Relógio: { $clock }.
arena-terms = Dura { $time }, e as partidas que não acabarem até lá não contam para o torneio. Relógio: { $clock }.
tournament-rounds = Rodadas: { $count }
tournament-daily = 🔁 Ele se repete todo dia às { $time } ({ $zone }).
tournament-weekly = 🔁 Ele se repete toda semana, no mesmo dia, às { $time } ({ $zone }).
tournament-series-over = Foram três vezes seguidas sem ninguém jogar, então ele não vai mais se repetir.
tournament-series-cancelled = Ele não se repetirá, a menos que alguém o crie de novo.
tournament-prize = Quem vencer o torneio ganha o cargo { $role }.
tournament-starts = Começa { $when }, ou antes, se quem o criou ou quem gerencia a comunidade der início.
tournament-starts-in = Tempo até começar: { $left }. Quem o criou ou quem gerencia a comunidade pode iniciá-lo antes.
tournament-check-in = Confirme presença com { $join } nos { $time } antes do início, ou você fica de fora. Você receberá um lembrete.
tournament-not-checked-in = Falta confirmar presença: { $people }
tournament-checked-in = { $player } confirmou presença.
tournament-moved = O início foi mudado para { $start }.
tournament-moved-once = Os próximos torneios mantêm o horário de sempre.
tournament-soon = Começa { $when }.
tournament-soon-in = Tempo até começar: { $left }.
tournament-get-ready = Hora de se preparar: { $people }
tournament-check-in-now = Quem não confirmar presença agora com { $join } fica de fora: { $people }
tournament-under-way = Já começou.
tournament-nobody = Ninguém entrou ainda.
tournament-players = Participantes ({ $count }): { $people }
tournament-joined = { $player } entrou no torneio. Participantes: { $count }.
tournament-other-game = Você tem outra partida aqui. Termine-a primeiro, porque as jogadas que você digitar irão para as suas partidas do torneio.
tournament-left = { $player } saiu do torneio.
arena-paused = { $player } pausou e não recebe novas partidas. Pode voltar com { $join }.
tournament-removed = Removi { $player } do torneio.
tournament-starting = O torneio começa agora.
tournament-cancelled = O torneio foi cancelado. As partidas em que os dois já jogaram continuam, e as outras não contam para ninguém.
tournament-too-few = O torneio foi cancelado porque menos de duas pessoas compareceram.
tournament-round = Em andamento: { $stage }
tournament-break = Um breve intervalo. A seguir: { $stage }
stage-round = Rodada { $round } de { $rounds }
stage-semi-final = Semifinal
stage-final = Final
arena-ends = A arena está em andamento e termina { $when }.
arena-ends-in = A arena está em andamento. Tempo restante: { $left }.
tournament-being-played = Jogando agora: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Esperando um oponente: { $people }
arena-drop-in = Qualquer pessoa pode participar com { $join } e descansar com { $pause }.
tournament-no-opponent = Sem partida nesta rodada: { $people }
tournament-come-back = Quem ficou de fora pode voltar na próxima rodada com { $join }.
situation-entered = Você se inscreveu e, pouco antes do início, receberá um lembrete para confirmar presença.
situation-must-check-in = Confirme presença antes do início, ou você fica de fora.
situation-ready = Você está dentro e receberá um aviso quando sua primeira partida começar.
situation-playing = Sua partida do torneio está em andamento.
situation-between-games = Sua próxima partida desta rodada começa em instantes.
situation-awaits-round = Você está esperando a próxima rodada do torneio. Confrontos ainda em andamento: { $count }.
situation-on-break = A próxima rodada começa após um breve intervalo.
situation-awaits-opponent = Você está no torneio e joga assim que alguém ficar livre.
situation-awaits-end = Você não tem mais partidas, e o torneio ainda não acabou.
situation-paused = Você não está recebendo partidas. Com { $join } você volta ao torneio.
situation-out = Você está fora deste torneio.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = partida única
leg-first = partida 1 de 2
leg-second = partida 2 de 2
leg-decider = desempate, em que o empate vale vitória para O
decider-drawn = Com isso, { $player } ({ $mark }) vence o confronto.
tournament-no-show = { $player } ({ $mark }) não fez nenhuma jogada a tempo e está fora do torneio.
arena-no-show = { $player } ({ $mark }) não fez nenhuma jogada a tempo e está em pausa. Pode voltar com { $join }.
arena-first-move = Em uma arena, a primeira jogada deve ser feita em até { $time }.
arena-called-off = A arena acabou antes de os dois jogarem, então esta partida não conta para ninguém.
tournament-next-game = Se o torneio tiver outra partida para você, você receberá um aviso.
tournament-same-board = { $x } e { $o }, a próxima partida de vocês começou no mesmo tabuleiro: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · caiu: { $stage }
standing-withdrawn = { $line } · saiu
arena-standing = { $place }. { $player } · { $points } · venceu { $wins } de { $games }
standing-paused = { $line } · em pausa
standings-more = Outros participantes: { $count }
standings-tie-breaks = Vitória vale 1 ponto e empate, 0,5. O desempate é pelo confronto direto, depois por SB (cada ponto vezes os pontos do oponente) e pelo número inicial (#).
arena-tie-breaks = Com os mesmos pontos, fica na frente quem tem mais vitórias.
arena-streak = Com 🔥, a próxima partida vale o dobro.
tournament-champion = 🥇 { $player } vence o torneio!
tournament-no-champion = Ninguém jogou, então ninguém vence o torneio.
arena-no-champion = Nenhuma partida foi jogada até o fim a tempo, então ninguém vence o torneio.
tournament-medal = { $medal } { $people }
tournament-role-failed = Não consegui dar o cargo { $role } a quem venceu. Ele não pode ter permissões e deve ficar abaixo do meu, e eu preciso da permissão “Gerenciar cargos”. Se o servidor exige 2FA para moderar, meu dono também precisa dela.
picture-table = A classificação em uma tabela. A mensagem traz o mesmo em texto.
picture-bracket = A chave, rodada a rodada, com o número inicial e os pontos de cada participante: { $rounds }
stats-titles = Torneios: { $medals }
button-join = Entrar
button-leave = Sair
button-pause = Pausar
button-check-in = Confirmar presença
button-start = Começar agora
button-standings = Classificação
no-tournament = Não há torneio aberto neste canal. Crie um com { $create }.
tournament-here = Este canal já tem um torneio, que você vê com { $standings }. Espere ele acabar ou use outro canal.
too-many-tournaments = Você atingiu o limite de torneios criados e não terminados ({ $most }). Espere um acabar ou cancele um.
tournament-full = O torneio está lotado, com { $most } participantes.
tournament-closed = É tarde para isso, porque o torneio já começou. Você pode acompanhá-lo com { $standings }.
already-joined = Você já está neste torneio.
not-joined = Você não está neste torneio.
they-have-not-joined = { $player } não está neste torneio.
disqualified = Removeram você deste torneio, e não é possível entrar de novo.
not-your-tournament = Só quem criou o torneio ou quem gerencia a comunidade pode fazer isso.
too-few-players = Um torneio precisa de pelo menos duas pessoas. Espere mais gente entrar.
not-in-a-tournament = Em um torneio não há dicas nem revanches, e não dá para desfazer jogadas.
role-is-not-yours = Para indicar um cargo, você precisa da permissão “Gerenciar cargos” e de um cargo seu acima dele.
role-has-permissions = Esse cargo tem permissões, então não vou dá-lo. Escolha um que não tenha nenhuma.
role-is-out-of-reach = Não posso dar esse cargo. Ele deve ser um cargo comum abaixo do meu, e eu preciso da permissão “Gerenciar cargos”. Ou então não informe o cargo.
not-a-start = Não entendi { $given } como início. Escreva uma espera de até 30d, como 15m ou 2h, ou um horário, como friday 20:00 Europe/Berlin.
ambiguous-start = { $given } pode significar mais de um momento. Escreva uma espera como in 1h30, um horário como 20:00 ou 8pm, ou uma data como 2027-02-01 20:00.
start-has-passed = Esse horário já passou. Escreva um que ainda esteja por vir.
start-out-of-range = Esse horário fica a mais de 30 dias. Escreva um mais próximo.
not-rounds = Só swiss aceita um número de rodadas, de 1 a { $most }.
not-a-duration = Só arena aceita uma duração, de { $least } a { $most }. Escreva algo como 30m ou 1h30.
clock-or-duration = Entendi { $given } como o tempo por jogada, o que é muito para uma arena. Para a duração da arena, escreva duration: antes. Para um relógio, escreva algo como 3+2.
command-tournament = Jogue um torneio que se organiza sozinho
command-tournament-create = Abra um torneio neste canal
command-tournament-join = Entre no torneio deste canal, confirme presença ou volte a ele
command-tournament-leave = Pause em uma arena; nos outros formatos, saia e desista da sua partida
command-tournament-start = Inicie o torneio agora, se você o criou ou gerencia a comunidade
command-tournament-standings = Veja a chave ou a classificação
command-tournament-edit = Remarque o início do torneio, se você o criou ou gerencia a comunidade
command-tournament-remove = Remova alguém do torneio de vez, se você o criou ou gerencia a comunidade
command-tournament-cancel = Cancele o torneio, se você o criou ou gerencia a comunidade
option-format = arena combina com um chat, onde as pessoas vêm e vão; knockout, swiss e round-robin têm rodadas
option-starts = Uma espera, como 15m, ou um horário, como 20:00 Europe/Berlin (padrão: 10m)
option-new-start = Uma espera, como 15m, ou um horário, como 20:00 Europe/Berlin
option-duration = Quanto dura uma arena, como 45m ou 2h (padrão: 30m)
option-repeat = Repita no mesmo horário: daily (todo dia) ou weekly (toda semana)
option-whom-to-remove = A pessoa a remover
option-rounds = O número de rodadas de um torneio swiss
option-name = Um nome para o torneio
option-champions-role = Um cargo sem permissões, para quem vencer o torneio
help-tournaments = Por exemplo: { $create }. Em uma arena as pessoas vêm e vão, e eu emparceiro quem está livre. Posto os tabuleiros e anuncio quem venceu. Com repeat, o torneio volta todo dia ou toda semana. Nos outros formatos, com um relógio de dias, como 2d, vira uma liga.
button-help-basics = Básico
button-help-commands = Jogar
button-help-rules = Regras
button-help-levels = Níveis
button-help-coach = Treinador
button-help-records = Estatísticas e opções
button-help-tournaments = Torneios
button-help-admin = Administração

season-confirm = Isso encerra a temporada. Vou anunciar neste canal quem venceu, guardar os rankings finais e reiniciar todas as pontuações daqui. Não pode ser desfeito.
button-end-season = Encerrar a temporada
season-over = 🏁 A temporada { $season } acabou! Quem venceu:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Todas as pontuações recomeçam. { $leaderboard } mostra um ranking final.
stats-trophies = Troféus: { $trophies }
trophy = { $medal } { $variant } (temporada { $season })
leaderboard-season = Ranking final da temporada { $season }
season-had-none = Ninguém teve pontuação em { $variant } na temporada { $season }.
season-is-empty = Ninguém aqui tem pontuação nesta temporada ainda, então não há o que encerrar.
season-is-over = Essa temporada já foi encerrada.
no-such-season = Essa temporada não existe aqui. A atual é a de número { $present }.
command-admin-season = Encerre a temporada: anuncie quem venceu e reinicie as pontuações
option-season = O número de uma temporada anterior, a partir de 1

web-play = Jogar
web-puzzles = Problemas
web-leaderboard = Ranking
web-privacy = Privacidade
web-language = Idioma
web-close = Fechar
web-quoted = “{ $text }”

web-tagline = Jogo da velha, gomoku e companhia
web-pick-a-game = Escolha um jogo e enfrente o bot ou um amigo. Não precisa de cadastro.
web-name-classic = Clássico
web-name-vanishing = Some-some
web-name-5x5 = 5×5
web-name-connect-four = Lig 4
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Cinco exatas
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } em sequência
web-other-size = Outro tamanho
web-other-size-summary = tabuleiro e sequência sob medida
web-size = Tamanho
web-play-bot = Jogar contra o bot
web-level = Nível { $number }
web-levels = O nível 1 é fácil, e no 10 o bot dá o seu melhor.
web-play-friend = Jogar contra um amigo
web-pick-a-clock = Escolha um relógio e receba um link para enviar. 5+3 significa 5 minutos para cada lado, mais 3 segundos por jogada.
web-your-name = Seu nome, se quiser
web-options = Mais opções
web-who-begins = Quem começa
web-first-me = Eu
web-first-them = Meu oponente
web-first-random = Cara ou coroa
web-own-clock = Relógio sob medida, contra o bot ou um amigo
web-challenge-here = Escolha um relógio e seu desafio aparece no seu canal. 5+3 significa 5 minutos para cada lado, mais 3 segundos por jogada.
web-play-somebody = Jogar contra alguém
web-rated = Ranqueada
web-challenges = Desafios abertos
web-live-games = Partidas em andamento
web-tournaments = Torneios
web-your-games = Suas partidas
web-finished-games = Seus últimos resultados
web-your-turn = Sua vez
web-their-turn = Vez do oponente
web-invited = Link ativo
web-challenge-open = Desafio aberto
web-won = Vitória
web-lost = Derrota
web-drawn = Empate

web-waiting-for-friend = Esperando um oponente
web-challenge-is-posted = O desafio aparece no canal e no lobby.
web-join-in-chat = Para aceitar, digite { $join } em um chat que tenha este bot, com / na frente no Discord e ! no Matrix.
web-you-begin = Você começa
web-send-link = Envie este link a um amigo. Quem aceitar primeiro joga contra você.
web-keep-open = Deixe esta página aberta: a partida começa assim que seu amigo aceitar.
web-copy = Copiar link
web-copied = Copiado
web-link-lapses = Tempo até o link expirar: { $left }.
web-link-is-local = Este link só funciona neste computador. Para jogar em rede, inicie ttt web com TTT_WEB_ADDR=0.0.0.0:8777 e abra o endereço que aparecer.
web-invites-you = { $player } convida você para uma partida

web-guest = Visitante
web-bot = Bot, nível { $number }
web-open-seat = Lugar livre
web-you = você
web-connected = online
web-not-connected = ausente
web-onlookers = Assistindo:
web-your-move = Sua vez ({ $mark })
web-opening = Abertura em andamento
web-you-place = Monte a abertura. A próxima peça é { $mark }. Peças a colocar: { $left }.
web-you-choose = Escolha um lado. O joga em seguida.
web-you-choose-or-extend = Escolha um lado, ou coloque mais duas peças e deixe a escolha para seu oponente. O joga em seguida.
web-looking-back = Posição anterior
web-you-win = Você venceu!
web-fading = Sua peça esmaecida em { $cell } some com esta jogada.
web-offers-draw = { $player } propõe empate.
web-asks-undo = { $player } pede para desfazer uma jogada.
web-wants-rematch = { $player } quer revanche.
web-you-offer-draw = Você propôs empate.
web-you-ask-undo = Você pediu para desfazer uma jogada.
web-you-want-rematch = Você pediu revanche.
web-declined = Seu oponente recusou.
web-keep-playing = Continuar
web-go-to-rematch = Ir para a revanche
web-new-game = Nova partida
web-export = Exportar:
web-moves = Jogadas
web-start-position = Tabuleiro vazio
web-type-a-move = Digite a jogada, ex.: b2
web-type-a-column = Digite a coluna, ex.: 4
web-make-move = Jogar
web-sound = Som
web-two-taps = Tocar duas vezes para jogar
web-tap-again = Toque de novo no mesmo ponto para jogar ali.
web-reviewing = O treinador está revisando a partida…
web-chances = Chances de vitória, jogada a jogada
web-offline = A conexão caiu. Assim que ela voltar, esta página se atualiza sozinha.

web-board = Tabuleiro
web-played = { $mark } jogou em { $cell }.
web-taken-back = Uma jogada foi desfeita.
web-empty = vazia
web-closed = indisponível
web-forbidden = proibida para X
web-last-move = Última jogada
web-winning-line = sequência vencedora
web-vanishes-next = a próxima a sumir

web-daily = Problema do dia
web-practice = Treine no seu nível
web-more-puzzles = Mais problemas

web-sign-in = Entrar
web-sign-in-as = Entrar como { $player }?
web-sign-in-terms = Continue só se for você. Este navegador ficará conectado por { $time }.
web-sign-in-replaces = Outra pessoa estava jogando neste navegador. Ao entrar, você assume o lugar dela aqui.
web-signed-in-as = Você entrou como { $player }.
web-sign-out = Sair

web-player = Jogador
web-rating = Pontuação
web-tally = Vitórias / empates / derrotas
web-solved = Resolvidos
web-games = Partidas
web-season = Temporada { $season }
web-your-page = Sua página
web-trophies = Troféus
web-stats = Estatísticas
web-rating-graph = A pontuação, partida a partida, de { $first } a { $last }.
web-begins-in = Tempo até começar
web-ends-in = Tempo restante
web-points = Pontos
web-recent-games = Últimas partidas
web-on-a-streak = A próxima partida vale o dobro
web-is-playing = jogando
web-is-paused = em pausa
web-is-withdrawn = saiu
web-not-checked-in = não confirmou presença
web-go-to-game = Ir para a sua partida
web-next-game = Próxima partida
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Se sair agora, você perde o resto das suas partidas desta rodada. Sair do torneio?
web-join-from-chat = Para jogar, entre pelo canal do torneio: aperte “Abrir tabuleiro” abaixo da mensagem dele no Discord, ou digite !ttt web no Matrix.
web-not-your-tournament = Este torneio já acabou, ou não é da comunidade pela qual você entrou.
web-tournament-closed = É tarde para entrar neste torneio.

web-privacy-kept = Na primeira vez que você joga, este servidor dá ao seu navegador um cookie com uma chave aleatória, pela qual reconhece você depois. Ele guarda suas partidas, seus problemas, seus resultados e seu nome, se você informar um. Não pede e-mail nem senha.
web-privacy-members = Se você entrar a partir de um chat, seu navegador recebe um cookie com uma chave aleatória. Com ela, este servidor guarda seu ID e seu nome nesse chat, seus cargos e o canal onde você pediu o link, por { $time } ou até você sair. Suas partidas, pontuações e problemas são os mesmos do chat.
web-privacy-seen = Quem tem o link de uma partida pode ver as jogadas, os nomes dos jogadores e se eles estão online. Quem tem o link de um torneio pode ver os nomes dos participantes, seus resultados e as partidas do torneio. Uma partida em um canal de chat é listada para quem pode ver esse canal. As demais só são listadas para os próprios jogadores. Os membros de uma comunidade podem ver as estatísticas, os troféus e as pontuações uns dos outros nela, inclusive em problemas.
web-privacy-network = Estas páginas não carregam nada de outros sites e não têm rastreamento. Seu endereço de rede fica na memória para limitar abusos, e não é armazenado nem registrado em logs. Suas preferências de idioma, som e toques ficam no seu navegador.
web-privacy-expiry = Se você ficar { $time } sem voltar, seus dados são apagados automaticamente.
web-erase = Apagar meus dados
web-erase-confirm = Com isso, você desiste das partidas em andamento e apaga seu nome, suas partidas, problemas e resultados. Seus oponentes mantêm as partidas que jogaram com você, sem o seu nome. Isso não pode ser desfeito.
web-erase-yes = Sim, apagar tudo
web-erase-in-chat = Para apagar seus dados, digite { $forget } no seu chat, com / na frente no Discord e ! no Matrix.
web-nothing-kept = Este servidor não guarda nada sobre este navegador.

web-home = Ir para o início
web-not-found = Não há nada neste endereço. O link pode estar incompleto, ou a partida pode ter sido apagada. Confira o link ou comece uma nova partida.
web-outdated = A partida já tinha avançado, então a jogada não foi feita. Olhe o tabuleiro e tente de novo.
web-not-over = Essa partida ainda não acabou. Tente de novo quando ela terminar.
web-no-session = Este servidor não conhece você, ou não reconhece mais. Vá para o início para recomeçar.
web-guests-are-off = Para jogar aqui, entre a partir do seu chat: digite { $web } por lá, com / na frente no Discord e ! no Matrix. Sem isso, você pode assistir a qualquer partida se tiver o link.
web-not-from-there = Não é permitido começar partidas no canal pelo qual você entrou. Digite { $web } em um canal destinado a jogos e abra o novo link.
web-lacks-role = Na sua comunidade, só quem tem certos cargos pode jogar. Fale com alguém que a gerencia.
web-no-connection = Não foi possível acessar o servidor. Confira sua conexão e tente de novo.
web-needs-scripts = Esta página precisa de JavaScript. Ative-o e recarregue a página.
web-wrong-host = Este servidor não responde por esse nome. Use o endereço que ele mostrou ao iniciar, ou peça a quem o administra para definir TTT_WEB_URL.
web-wrong-origin = Essa solicitação veio de um endereço diferente do deste servidor, então nada foi feito. Se esta é a página certa, peça a quem a administra para definir TTT_WEB_URL com o endereço dela.
web-unreadable = Não foi possível ler a solicitação: { $why }. A API está descrita em /api/v1/openapi.json.

terminal-no-account = Nenhuma conta de chat está configurada, então esta partida é no terminal. Para jogar no Discord, coloque DISCORD_TOKEN no .env.
terminal-greeting =
    Boas-vindas ao jogo da velha! Digite uma jogada, como { $move }.
    Ou experimente { $easy }, { $gomoku }, { $help } ou { $quit }.
terminal-help = Aqui, { $challenge } é para duas pessoas neste teclado, e { $quit } serve para sair.
terminal-play-again = Ou { $start } para uma nova partida, ou { $quit } para sair.
terminal-player = Jogador { $number }
terminal-goodbye = Obrigado por jogar!

matrix-greeting =
    Olá! Sou o bot do jogo da velha. Jogue comigo usando { $start } ou com alguém daqui usando { $challenge }.
    Jogue assim: { $move }; em uma conversa direta ou em resposta ao seu tabuleiro, bastam os dois números. { $help } lista o resto.
matrix-cannot-decrypt = Não consegui descriptografar essa mensagem. Se era para mim, permita que seu aplicativo envie para sessões não verificadas, digite { $discard } (no Element) e envie de novo.
matrix-sent-directly = Isso é segredo, então enviei na nossa conversa direta. Se ainda não tínhamos uma, aceite meu convite.
matrix-needs-direct-chat = A resposta é segredo, então só posso enviá-la em particular. Inicie uma conversa direta comigo e depois digite { $command } aqui.
matrix-unknown-person = Não encontrei { $given } nesta sala. Mencione um membro ou informe o ID Matrix completo da pessoa.

## Outside engines

command-engine = Deixe um programa seu jogar aqui
command-engine-add = Adicione um motor e receba o token dele
command-engine-token = Gere um novo token para o seu motor; o antigo deixa de valer
command-engine-remove = Remova o seu motor, com os ratings dele
command-engine-list = Mostre os seus motores, os duelos deles e quem está on-line
command-engine-match = Ponha o seu motor contra um nível do bot ou outro motor
command-admin-engines = Escolha se os membros podem adicionar motores
command-admin-results = Gere um novo token para um script ler os resultados daqui, ou encerre-o
option-engine = Um motor on-line, para enfrentar no lugar de uma pessoa
option-own-engine = Qual dos seus motores, se você tiver vários
option-engine-name = Um nome curto para o motor
option-engine-to-remove = O motor a remover; um administrador pode remover qualquer um
option-games = O número de partidas (padrão: 20)
option-match-level = O nível do bot a enfrentar
option-rival = O outro motor a enfrentar, no lugar de um nível
option-entrants = Quem joga: people (padrão) ou engines
help-engines = Um motor é um programa que roda na sua máquina e joga pelo tabuleiro web. Um administrador os permite com { $allow }. Qualquer pessoa pode enfrentar um com { $challenge }.
engines-are-off = Os motores estão desativados aqui. Um administrador pode permiti-los com { $allow }.
no-such-engine = Nenhum motor aqui se chama { $engine }. Confira o nome.
not-your-engine = Esse motor é de outra pessoa.
no-engine = Você ainda não tem um motor aqui. Comece com { $add }.
which-engine = Você tem vários motores, então indique um: { $engines }.
engine-name-taken = Já existe aqui um motor chamado { $engine }. Escolha outro nome.
too-many-engines = Você já tem aqui o máximo de motores por pessoa ({ $most }). Remova um primeiro.
engine-is-offline = O motor { $engine } está off-line. Tente de novo quando o programa dele estiver rodando.
engine-is-busy = O motor { $engine } tem partidas demais. Tente de novo quando alguma terminar.
engine-does-not-play = O motor { $engine } não joga { $variant }.
not-with-an-engine = Isso não é possível em uma partida com um motor.
only-for-people = Este torneio é para pessoas, então nenhum motor pode jogar nele.
not-an-engine-name = { $given } não pode ser o nome de um motor. Use letras, dígitos e hifens, no máximo { $most }.
not-a-game-count = O número de partidas deve ser de 1 a { $most }.
not-one-rival = Indique exatamente um adversário, como level:3 ou engine:NOME.
role-for-engines = Um motor não pode ter um cargo. Omita role.
engine-token = O token de { $engine }: { $token }
token-terms = O token só é mostrado desta vez. Copie-o agora e guarde-o só para você.
engine-first-program = Como primeiro programa, baixe { $link } e execute-o com o endereço { $address } e o token em TTT_ENGINE_TOKEN.
engine-removed = { $engine } foi removido, com o token e os ratings dele.
engines-yours = Seus motores:
engine-online = on-line
engine-offline = off-line
engines-online = Motores on-line: { $engines }
engine-missing = { $engine } perdeu uma partida por tempo e está off-line. Inicie o programa dele de novo.
match-begun = O duelo começou, e vou publicar o resultado aqui. Partidas: { $games }.
match-awaits-program = { $engine } está off-line, e o relógio dele está correndo. Inicie o programa agora.
match-running = O duelo está em andamento ({ $played }/{ $games }).
match-over = O duelo terminou ({ $played }/{ $games }).
match-stopped = O duelo foi interrompido ({ $played }/{ $games }).
match-score = { $tally }. Aproveitamento: { $score } (intervalo de 95%: de { $low } a { $high }).
engines-leaderboard = A classificação dos motores em { $variant }
engines-legend = Os níveis do bot são marcas fixas. Um motor ganha sua posição jogando um duelo, e um rating com ? se baseia em poucas partidas.
unrated-engine = Sem rating, porque o adversário é um motor.
tournament-for-engines = Este torneio é para motores, inscritos por seus autores.
setting-engines = • Motores dos membros: { $value }
setting-results = • Um token para resultados: { $value }
results-token = O token para os resultados desta comunidade: { $token }
results-how = Com ele, um script lê cada partida que terminar aqui de agora em diante, com os ids dos jogadores, em { $link }
web-engines = Motores
web-engines-lead = Deixe um programa seu jogar aqui. Ele roda na sua máquina, pede a vez e envia uma jogada, em cerca de trinta linhas.
web-add-engine = Adicionar um motor
web-engine-name = Nome do motor
web-add = Adicionar
web-first-program = Estes dois comandos iniciam um primeiro programa:
web-your-engines = Seus motores
web-opponent = Adversário
web-variant = Jogo
web-play-match = Jogar um duelo
web-play-engine = Jogar contra um motor
web-stop = Parar
web-new-token = Novo token
web-new-token-confirm = O token atual deixará de funcionar. Gerar um novo?
web-remove = Remover
web-remove-confirm = Isso apaga o motor com os ratings dele e não pode ser desfeito. Remover?
web-new-tournament = Abrir um torneio de motores
web-format = Formato
web-cancel = Cancelar
web-cancel-confirm = Cancelar este torneio?
web-tournament-here = Já há um torneio aberto aqui. Espere ele terminar ou cancele-o primeiro.
web-unknown-token = Este token é desconhecido. Talvez tenha sido substituído, ou o motor dele removido. Gere um novo.
web-wrong-token = Este token não serve para isso. O token de um motor só joga, e os resultados exigem o de um motor ou um de resultados.
web-privacy-engines = Se você adicionar um motor, este servidor guarda o nome dele, o seu nome ao lado, um hash do token, as partidas e os ratings dele, até você removê-lo ou apagar seus dados. Um convidado que tem um motor não é apagado por ausência. Os administradores de uma comunidade podem fazer um script ler as partidas que terminam lá, com os ids dos jogadores.
button-help-engines = Motores
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Jogar { $cell }
defence-longest = { $cell } é a defesa mais longa.
defence-natural = { $cell } é a defesa natural.
try = Sua tentativa: { $cell }.
try-once-more = Para tentar de novo, use { $undo }. Depois, { $hint } mostra a resposta.
terminal-interrupted = Pressione Ctrl-C de novo para sair.
web-find-better = { $mark } jogou { $cell } aqui. Encontre uma jogada melhor.
web-learn-from-mistakes = Aprenda com seus erros
web-show-answer = Ver a resposta
web-analysis = Análise
web-engine-values = Mostrar os valores do motor
web-open-record = Cole jogadas ou abra uma partida
web-open = Abrir
web-learn = Aprender
web-lesson-title = Como o bot busca
web-lesson-lead = Max quer um valor alto, e Min um baixo. O minimax visita todos os nós. O alfa-beta acha o mesmo valor com menos: α é o que Max já garantiu, e β o que Min já garantiu.
web-lesson-scale = Max é { $mark }. +1 é vitória de { $mark }, 0 é empate e −1 é derrota.
web-lesson-start = Pressione a seta para a direita para começar a busca.
web-step-enter = Aqui { $side } escolhe e examina seus ramos da esquerda para a direita.
web-step-read = Esta folha vale { $value }.
web-step-folded = A busca abaixo não é mostrada. Ela dá { $value }. Nós visitados ali: { $count }.
web-step-compare = O melhor para { $side } até agora é { $value }.
web-step-cut = Poda: α={ $alpha } ≥ β={ $beta }. O outro lado nunca deixaria o jogo chegar aqui, então os outros ramos não importam.
web-step-return = { $side } fica com { $value }.
web-ask-me = Pergunte-me
web-ask-value = Que valor recebe o nó com a interrogação?
web-ask-cut = Os outros ramos dele podem ser podados?
web-check = Conferir
web-cut = Podar
web-go-on = Continuar
web-right = Certo!
web-wrong = Não exatamente.
web-visited = Nós visitados
web-whole-tree = Na árvore toda
web-saved = Nós poupados
web-own-tree = Sua própria árvore, com parênteses em cada nó
web-classic-moves = Ou as jogadas de uma partida clássica até aqui
web-not-a-tree = Não dá para buscar nessa árvore. Escreva-a como ((3 12) (2 4)), com um número em cada folha e não mais folhas que { $most }.{ $why }
