### Korean. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    봇({ $level ->
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
        [expert] 전문가
       *[other] { $level }
    })
forgotten = 이전 플레이어
remote-player = 다른 채팅의 플레이어
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = 봇이 { $cell }에 뒀어요.
turn = { $player } ({ $mark }) 차례예요.
waiting = { $player } ({ $mark }) 님이 두기를 기다리고 있어요.
how-to-move = 행과 열은 왼쪽 위에서 0부터 시작해요. 입력 예: { $move }
how-to-move-letters = 열은 왼쪽부터 알파벳으로 쓰고, 행은 아래에서 1부터 시작해요. 입력 예: { $move }
how-to-move-column = 열 아래에 있는 번호로 수를 둬요. 입력 예: { $move }
press-a-cell = 칸을 눌러서 두세요. 행과 열은 왼쪽 위에서 0부터 시작하니 { $move }처럼 입력해도 돼요.
press-a-cell-letters = 칸을 눌러서 두세요. 열은 알파벳이고 행은 아래에서 1부터 시작하니 { $move }처럼 입력해도 돼요.
press-a-column = 말을 떨어뜨리려면 열 아래에 적힌 번호를 누르거나 { $move }처럼 입력하세요.
press-nearby = 버튼은 가장 자주 두는 칸들이에요. 그 밖의 칸은 “{ $other }” 버튼을 누르세요.
press-a-row = 행을 누른 다음 그 안의 칸을 누르세요.
press-a-board = 작은 판을 누른 다음 그 안의 칸을 누르세요.
deadline = 시간 종료: { $when }
time-left = 이번 수의 제한 시간: { $left }
banks = 남은 시간: X { $x-time }  ·  O { $o-time }
outdated = 지난 판의 버튼을 눌러서 수가 놓이지 않았어요.
resign-by-command = 기권하려면 { $resign } 명령어를 쓰세요.
fading = 소괄호 안의 말은 다음에 사라져요. 이번 수를 두면 { $cell }에 있는 내 말이 사라져요.
forbidden-cells = X의 금수(판에 표시됨): { $cells }
play-in = { $board }에 두세요.
play-anywhere = 아직 열려 있는 아무 판에나 두세요.
under-way = 여기서 이미 게임 중이에요. 끝까지 두거나 { $resign } 명령어로 기권하세요.
switch = 여기서 이미 게임 중이에요. 기권하고 { $level } 난이도로 { $variant } 게임을 시작할까요?
resign-confirm = { $player } ({ $mark }) 님, 정말 기권할까요?
offer-undo = { $player } 님이 한 수 무르기를 요청했어요. { $other } 님, 동의하나요?
offer-draw = { $player } 님이 무승부를 제안했어요. { $other } 님, 동의하나요?
swap2-players = { $x } 오프닝, 상대는 { $o }
swap2-place = { $player } 님이 오프닝을 놓고 있어요. 다음 돌은 { $mark }. 남은 돌: { $left }개.
swap2-choose = 이제 { $player } 님이 편을 골라요. 다음은 O 차례예요.
swap2-choose-or-extend = 이제 { $player } 님이 편을 고르거나, 돌을 두 개 더 놓고 { $other } 님에게 선택을 넘겨요. 다음은 O 차례예요.
swap2-extended = { $player } 님이 돌을 두 개 더 놓기로 했어요.
swap2-taken = { $player } 님이 { $mark } 편을 골랐어요.
marks = 버튼 표시: X는 { $x }, O는 { $o }
hinted = { $player } ({ $mark }) 쪽에서 힌트를 썼어요.
typed-buttons = 이렇게 입력할 수 있어요: { $commands }
person-wins = { $player } ({ $mark }) 승리!
bot-wins = 봇({ $mark }) 승리!
game-is-rated = 이 게임은 레이팅에 반영돼요.
best-win = 최고 기록! { $variant }에서 도움 없이 이긴 가장 높은 레벨은 이제 { $level }입니다!
auto-level = 봇의 레벨은 성적에 맞춰 바뀌어서, 절반쯤 이기게 돼요.
unbeatable = 이 레벨의 봇은 이길 수 없어서 무승부가 최고의 결과예요. 더 낮은 레벨은 이길 수 있어요.
played-on-the-web = 이 게임은 웹에서 진행 중이에요. 이 판은 가끔 갱신되고, 결과도 표시돼요.
closed-idle = 한동안 아무도 두지 않아 게임이 종료됐어요. 승패로 치지는 않지만 연승은 끊겨요.
practice = 이전 게임에서 가져온 연습 게임이라 어떤 기록에도 들어가지 않아요.
draw = 무승부예요.
draw-endless = 같은 국면이 되풀이되어 무승부예요.
draw-agreed = 합의에 따라 무승부예요.
aborted = 양쪽이 모두 한 수씩 두기 전에 게임이 취소되어 누구의 전적에도 남지 않아요.
series = 연속 대결: { $x } { $x-wins } – { $o-wins } { $o }  ·  무승부: { $draws }
pick-a-variant = 다음 게임을 고르세요:
resigned = { $player } ({ $mark }) 쪽이 기권했어요.
timed-out = { $player } ({ $mark }) 쪽의 시간이 다 됐어요.
rematch-wanted = { $player } 님이 재대결을 원해요. { $other } 님, 함께하려면 이렇게 답하세요: { $rematch }
reminder =
    { $variant ->
        [classic] { $player } 님, 틱택토에서 둘 차례예요. { $left } 남았어요. { $board } 명령어로 게임을 볼 수 있어요.
       *[other] { $player } 님, { $variant } 게임에서 둘 차례예요. { $left } 남았어요. { $board } 명령어로 게임을 볼 수 있어요.
    }
reminder-game = { $other } 님과의 { $variant } 게임이에요: { $where }
accepted = { $player } 님, { $other } 님이 도전을 수락했어요.
last-warning = { $player } 님, 시간이 얼마 안 남았어요. { $left } 안에 두세요.
lost-on-time = { $player } 님, 시간이 다 돼서 졌어요.

seconds = { $count }초
minutes = { $count }분
hours = { $count }시간
days = { $count }일

variant = { $name } – { $summary }
summary-classic = 3개를 한 줄로
summary-vanishing = 네 번째 말을 놓으면 가장 오래된 내 말이 사라짐
summary-connect-four = 말을 떨어뜨려 4개를 한 줄로
summary-ultimate = 판 하나에 작은 판 아홉 개
summary-k-in-a-row = { $rows }x{ $cols } 판에서 { $k }개를 한 줄로
summary-exact-five = 15x15에서 정확히 다섯 개 잇기
summary-swap2 = 공정한 오프닝을 쓰는 대회 오목
summary-renju = X에게 금수가 있는 오목
rules-classic = 가로, 세로, 대각선 중 한 줄로 3개를 이으면 이겨요.
rules-vanishing = 3개를 한 줄로 이으면 이기지만, 말은 3개까지만 남아요. 네 번째 말을 놓으면 가장 오래된 내 말이 사라져요. 같은 국면이 세 번 나오면 무승부예요.
rules-connect-four = 말은 그 열의 가장 아래 빈칸으로 떨어져요. 가로, 세로, 대각선 중 한 줄로 4개를 이으면 이겨요.
rules-ultimate = 작은 판 3개를 한 줄로 따내세요. 작은 판에서 내가 둔 칸의 위치가 상대가 둘 판을 정해요. 그 판이 승부가 났거나 가득 찼다면 상대는 다른 아무 판에나 둘 수 있어요.
rules-k-in-a-row = { $rows }x{ $cols } 판에서 가로, 세로, 대각선 중 한 줄로 { $k }개 이상 이으면 이겨요.
rules-exact-five = 15x15 판에서 가로, 세로, 대각선 중 한 줄로 정확히 다섯 개를 이으면 이겨요. 여섯 개 이상은 승리가 아니에요.
rules-swap2 = 한 사람이 X, O, X 세 개를 놓아요. 상대는 편을 고르거나, 두 개를 더 놓고 선택을 넘겨요. 그다음 O부터 두고, 정확히 다섯 개를 이으면 이겨요. 여섯 개 이상은 승리가 아니에요.
rules-renju = 15x15 판에서 다섯 개를 이으면 이기고, O는 여섯 개 이상도 승리예요. X의 장목(여섯 개 이상), 4-4, 3-3은 동시에 오목이 되지 않는 한 금수예요.
allowed-sizes = 7x7:4처럼 ROWSxCOLS:K 형식으로 크기를 정할 수 있어요. 각 변은 { $least }~{ $most }칸, 이어야 하는 개수 K는 { $shortest }~{ $longest }개이고, K는 긴 변의 길이를 넘을 수 없어요.
small-board =
    { $board ->
        [0] 왼쪽 위
        [1] 가운데 위
        [2] 오른쪽 위
        [3] 왼쪽 가운데
        [4] 정중앙
        [5] 오른쪽 가운데
        [6] 왼쪽 아래
        [7] 가운데 아래
       *[8] 오른쪽 아래
    } 판({ $rows }행, { $cols }열)

picture = { $rows }행 { $cols }열의 판. { $x } { $o }
picture-marks = { $mark }의 위치(행, 열 순): { $cells }.
picture-won = { $before } { $mark }가 { $board }에서 이겼어요.
picture-none = { $mark }는 아직 두지 않았어요.
picture-graph = { $board } 그 아래에 승률 그래프가 있어요.

offered =
    { $variant ->
        [classic] { $other } 님, { $player } 님이 틱택토 도전을 신청했어요!
       *[other] { $other } 님, { $player } 님이 { $variant } 도전을 신청했어요!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } 님이 틱택토 상대를 찾고 있어요. 누구나 수락할 수 있어요!
       *[other] { $player } 님이 { $variant } 상대를 찾고 있어요. 누구나 수락할 수 있어요!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = 한 수에 { $time }
terms-bank = 각자 { $minutes }분, 한 수마다 { $seconds }초 추가
terms-untimed = 시간제한 없음
terms-first = { $player } 님 선공
terms-first-other = 수락한 사람이 선공
terms-first-random = 동전 던지기로 선공 결정
terms-rated = 레이팅 반영
terms-rated-here = 여기서 수락하면 레이팅 반영
terms-unrated = 레이팅 미반영
join-with-code = 다른 서버, 개인 채팅, Matrix 방에서 수락하려면 그곳에서 { $join } 명령어를 쓰세요. Discord에서는 /ttt, Matrix에서는 !ttt로 시작해요.
declined = { $other } 님이 { $player } 님의 도전을 거절했어요.
withdrawn = { $player } 님이 도전을 취소했어요.
lapsed = 시간 안에 수락한 사람이 없어 { $player } 님의 도전이 만료됐어요.

button-accept = 수락
button-decline = 거절
button-withdraw = 도전 취소
button-resign = 기권
button-resign-confirm = 네, 기권
button-other-cell = 다른 칸
button-undo = 무르기
button-draw = 무승부 제안
button-hint = 힌트
button-hint-anyway = 힌트 보기
button-easier = 더 쉽게
button-harder = 더 어렵게
button-auto = 내 실력에 맞추기
button-beatable = 이길 수 있는 봇과 대결
button-review-last = 지난 게임 복기
button-open-board = 판 열기
button-watch = 관전
button-other-game = 다른 게임
button-switch = 바꾸기
button-take = { $mark } 선택
button-two-more = 두 개 더 놓기
button-rematch = 재대결
button-review = 복기
button-first = 첫 수
button-previous = 이전
button-next = 다음
button-turning-point = 승부처
button-summary = 요약
button-next-mistake = 다음 실수
button-retry = 다시 두기
button-share = 공유
button-details = 자세히
button-forget = 내 데이터 삭제
button-reset = 순위표 초기화
button-back = 뒤로
button-cell = { $cell }
button-column = ↓ { $column }
button-row = { $row }행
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

no-game = 여기서 진행 중인 게임이 없어요. { $start } 또는 { $challenge } 명령어로 시작하세요.
game-elsewhere = 여기서 진행 중인 게임이 없어요. 내 게임은 { $where }에 있고, { $games } 명령어로 모두 볼 수 있어요.
game-just-ended = 여기서 하던 게임은 끝났어요. { $result } { $start } 또는 { $challenge } 명령어로 새로 시작하세요.
they-have-no-game = { $player } 님은 이 채널에서 진행 중인 게임이 없어요. { $games } 명령어로 플레이어의 게임 목록을 볼 수 있어요.
unknown-game = 여기서 볼 수 있는 끝난 게임 중에 그 ID는 없어요. { $games } 명령어로 ID를 확인하세요.
nothing-to-undo = 아직 둔 수가 없어서 무를 수 없어요.
no-draw-with-bot = 저는 무승부 제안을 받지 않아요. 계속 두거나, { $undo } 명령어로 무르거나, { $resign } 명령어로 기권하세요.
offer-still-open = 이미 요청했어요. 상대가 답하거나 둘 때까지 기다려 주세요.
too-many-offers = 이 게임에서 수락되지 않은 제안이 한도인 { $most }번이에요. 계속 두세요.
no-offer = 답을 기다리는 제안이 없어요. 계속 두세요.
game-gone = 이미 끝난 게임이나 도전이에요. { $start } 또는 { $challenge } 명령어로 새로 시작하세요.
unknown-button = 알 수 없는 버튼이에요. { $board } 명령어로 내 게임을 보거나 { $start } 명령어로 새로 시작하세요.
not-your-game = 다른 사람의 게임이에요. { $start } 명령어로 직접 시작해 보세요.
not-your-turn = 아직 차례가 아니에요. 상대가 둘 때까지 기다려 주세요.
choose-first = 먼저 판에 나온 선택지 중 하나를 골라 주세요. { $board } 명령으로 다시 볼 수 있어요.
nothing-to-choose = 지금은 고를 편이 없어요. 계속 두세요.
game-over = 이미 끝난 게임이에요. { $start } 명령어로 새로 시작하세요.
off-board = 판을 벗어났어요. 행은 0~{ $last-row }, 열은 0~{ $last-col } 중에서 고르세요.
off-board-letters = 판을 벗어났어요. 열은 a~{ $last-col }, 행은 1~{ $last-row } 중에서 고르세요.
off-board-column = 판을 벗어났어요. 열은 1~{ $last-col } 중에서 고르세요.
taken = { $cell }에는 이미 말이 있어요. 빈칸을 고르세요.
full-column = { $cell }열은 가득 찼어요. 다른 열을 고르세요.
disc-falls = 말은 가장 아래 빈칸으로 떨어지니 { $move }처럼 열 아래의 번호만 입력하세요.
forbidden-double-three = { $cell } 칸은 열린 3이 한꺼번에 두 개 생기는 3-3이라 X의 금수예요. 다른 칸을 고르세요.
forbidden-double-four = { $cell } 칸은 4가 한꺼번에 두 개 생기는 4-4라 X의 금수예요. 다른 칸을 고르세요.
forbidden-overline = { $cell } 칸은 여섯 개 이상이 이어지는 장목이라 X의 금수예요. 다른 칸을 고르세요.
wrong-board = 그 판이 아니에요. { $board }에 두세요.
closed-board = 이미 승부가 났거나 가득 찬 판이에요. 아직 열려 있는 판에 두세요.
challenged-self = 자신에게는 도전할 수 없어요. 다른 사람을 고르거나 { $start } 명령어로 저와 겨뤄 보세요.
challenged-bot = 봇은 도전을 수락할 수 없어요. 사람을 고르거나 { $start } 명령어로 저와 겨뤄 보세요.
nobody-to-challenge = 이 채팅은 다른 사람이 볼 수 없어요. 서버에서 도전하거나 { $start } 명령어로 저와 겨뤄 보세요.
replies-are-hidden = 여기서는 Discord가 제 답변을 본인에게만 보여 줘서 아무도 수락할 수 없어요. 제가 추가된 곳에서 도전하거나 { $start } 명령어로 저와 겨뤄 보세요.
challenge-still-open = 신청한 도전이 아직 열려 있어요. 답을 기다려 주세요. 메시지가 사라졌다면 { $board } 명령어를 쓰세요.
not-your-challenge = 다른 사람에게 온 도전이에요. { $challenge } 명령어로 직접 도전해 보세요.
own-challenge = 자신의 도전은 수락할 수 없어요. 답을 기다리거나 도전을 취소하세요.
not-the-challenger = 도전은 신청한 사람만 취소할 수 있어요. 만료되도록 그냥 둬도 돼요.
challenge-closed = 이미 끝난 도전이에요. { $challenge } 명령어로 직접 도전해 보세요.
rematch-already-asked = 이미 재대결을 신청했어요. 상대의 응답({ $rematch })을 기다려 주세요.
you-are-playing = 여기서 이미 게임 중이에요. 먼저 끝까지 두거나 { $resign } 명령어를 쓰세요. { $board } 명령어로 게임을 볼 수 있어요.
they-are-playing = { $player } 님은 여기서 다른 게임 중이에요. 끝난 뒤에 다시 시도하거나 다른 채널을 이용하세요.
you-have-too-many-games = 진행 중인 게임과 도전이 한도인 { $most }개예요. 먼저 하나를 끝내거나 기권하세요.
they-have-too-many-games = { $player } 님은 진행 중인 게임이 너무 많아요. 하나가 끝나면 다시 시도하세요.
remote-opponent-is-busy = 상대가 다른 게임을 하느라 바빠요. 하나가 끝나면 다시 시도하세요.
unknown-code = 그 코드로 열려 있는 도전이 없어요. 잘못 입력했거나 이미 사용됐거나 만료됐을 수 있어요. 새 코드를 요청하거나 { $anywhere } 명령어로 직접 도전해 보세요.
cannot-post-here = 여기서는 제가 먼저 메시지를 보낼 수 없어서 상대의 수를 보여 드릴 수 없어요. 제가 볼 수 있는 채널이나 저와의 개인 채팅에서 시도하세요.
no-challenge = 여기서 받은 도전이 없어요. { $challenge } 명령어로 직접 도전해 보세요.
takes-no-challenges = { $player } 님은 도전 받기를 꺼 뒀어요. 상대를 지정하지 않으면 누구나 수락할 수 있어요.
they-declined = { $player } 님이 방금 도전을 거절했어요. { $left } 후에 다시 시도하거나 상대가 도전해 오기를 기다리세요.
too-many-challenges = 도전을 받은 { $most }명이 아직 답하지 않았어요. 답을 기다리거나, 누구나 수락할 수 있게 상대를 비워 두세요.
they-may-not-play = { $player } 님은 여기서 게임할 수 없어요. 다른 사람을 고르세요.
banned = 이곳의 관리자가 게임 참여를 금지했어요. 관리자에게 문의해 보세요.
nothing-to-void = 그 게임으로 생긴 레이팅 변동 중 남아 있는 것이 없어서 되돌릴 것이 없어요.
own-result = 직접 참가하고 있어서 결정할 수 없어요. 다른 관리자에게 요청하세요.
no-finished-game = 여기서 끝낸 게임이 없어요. 먼저 게임을 끝까지 두거나 { $start } 명령어로 시작하세요.
nothing-to-explain = 여기서는 아직 제가 상대로 둔 수가 없어요. { $start } 명령어로 저와 겨룬 뒤 다시 물어보세요.
only-set-up = 지금까지의 수는 시작 국면을 만들었을 뿐이에요. 제가 다음 수를 둔 뒤에 다시 물어보세요.
hints-are-off = 여기서는 힌트가 꺼져 있어요. 게임이 끝나면 { $review } 명령어로 모든 수를 평가받을 수 있어요.
no-help-in-rated-game = 지금 진행 중인 레이팅 게임의 국면이라서, 그 게임이 끝날 때까지 수도 조언도 드리지 않아요.
no-advice-in-rated-game = { $variant } 레이팅 게임을 진행 중이라서, 끝날 때까지 그 판에 대한 조언은 드리지 않아요.
illegal-in-list = { $number }번째 수는 { $variant }에서 둘 수 없어요. { $why }
after-the-end = 게임이 끝난 뒤의 수예요.
nothing-to-retry = 그 게임에는 다시 둘 그런 수가 없어요. { $review } 명령어로 실수를 볼 수 있어요.
bots-have-no-record = 봇은 전적이 없어요. 사람을 고르거나, 내 전적을 보려면 비워 두세요.
not-a-person = 그건 봇이에요. 사람을 고르세요.
not-in-this-channel = 이 채널에서는 게임할 수 없어요. 가능한 채널: { $channels }
not-with-your-roles = 여기서 게임하려면 다음 역할 중 하나가 필요해요: { $roles }
cooling-down = 여기서는 게임 사이에 대기 시간이 있어요. { $left } 후에 다시 시도하세요.
no-web-board = 이 봇의 운영자가 웹 게임판을 설정하지 않아서 게임은 여기 채팅에서 해요.
sign-in-again = 그곳에서 게임할 수 있는지 확인할 수 없어요. 그 채널에서 { $web } 명령어를 입력하고 새 링크를 여세요.
link-is-spent = 이미 사용했거나 만료된 링크예요. 새 링크를 받으려면 채팅에서 “판 열기” 버튼을 누르거나 { $web } 명령어를 입력하세요.
left-the-lobby = 더 이상 열려 있지 않아요. 열려 있는 것은 { $lobby } 명령어로 볼 수 있어요.
only-in-a-server = 제가 추가된 서버나 방에서만 쓸 수 있어요.
only-for-managers = 이 서버나 방의 관리자만 할 수 있어요. 관리자에게 부탁해 보세요.
list-full = 목록이 한도인 { $most }개로 가득 찼어요. 먼저 항목을 하나 빼세요.
not-listed = 목록에 없는 항목이에요. { $view } 명령어로 목록을 확인하세요.
same-emoji = X, O, 빈칸은 서로 달라 보여야 해요. 다른 이모지를 고르세요.
too-fast = 너무 빨라요. 잠시 기다렸다가 다시 시도하세요.
flooding = 이 채팅에 방금 목록이 많이 표시됐어요. 잠시 후 다시 시도하세요.
overloaded = 지금은 너무 바빠요. 잠시 후 다시 시도해 주세요.
apology = 죄송해요, 제 쪽에서 문제가 생겼어요. 다시 시도해 주세요.

too-long = 입력이 너무 길어요. 명령어는 최대 { $most }자예요.
unknown-command = { $given } 명령어는 모르겠어요. 수는 { $move }처럼 입력하고, 나머지는 { $help }에서 확인하세요.
unknown-setting = { $given } 설정은 모르겠어요. { $help }에서 설정 목록을 확인하세요.
missing-option = { $option } 값이 빠졌어요. 값을 넣고 다시 시도하세요.
missing-choice = { $option } 값이 빠졌어요. 다음 중에서 고르세요: { $choices }.
not-a-move-number = { $given }: 올바른 수 번호가 아니에요. { $review } 명령어를 써 보세요.
not-a-time = { $given }: 1s부터 30d까지의 시간이 아니에요. 90s, 15m, 2h처럼 쓰거나 off 또는 default를 입력하세요.
not-a-clock = { $given }: 올바른 시간 설정이 아니에요. 30s, 2d처럼 한 수의 제한 시간(5s~30d)을 쓰거나, 5+3처럼 전체 시간(분)과 한 수마다 더할 시간(초)을 쓰세요.
not-a-cell = { $given }: 올바른 칸이 아니에요. 1 1처럼 행과 열을 쓰거나 b2처럼 알파벳과 숫자를 쓰세요.
not-a-code = { $given }: 코드가 아니에요. 도전에 표시된 영문과 숫자 10자를 복사하세요.
not-a-record = 그 SGF 기보를 읽을 수 없어요. h8 i9 j10처럼 수순을 입력해 주세요.
not-an-emoji = { $given }: 이모지 한 개가 아니에요. 이모지 메뉴에서 하나를 고르세요.
half-a-move = 행과 열을 띄어서 입력하세요: { $move }
not-a-number = { $option } 값은 정수여야 해요(입력한 값: { $given }). 수는 { $move }처럼 입력하세요.
not-a-variant = { $given }: 제가 모르는 게임이에요. 다음 중에서 고르세요: { $choices }. { $sizes }
not-a-choice = { $given }: { $option }에 쓸 수 없는 값이에요. 다음 중에서 고르세요: { $choices }.
unexpected = { $given }: 그 자리에는 쓸 수 없어요. 사용법: { $usage }
unexpected-choice = { $given }: 그 자리에는 쓸 수 없어요. { $usage } 형식으로, 항목마다 한 단어까지만 쓰세요. 가능한 값: { $choices }.

help-rules = 번갈아 가며 말을 놓아요. X가 먼저 둬요.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = 모드: { $variants }. 난이도: { $levels }. 각 게임의 설명은 { $rules }에서 볼 수 있어요.
help-coach = 예: { $analyze }. 승률은 추정치이고, 무승부는 반 승으로 쳐요.
help-levels =
    봇의 레벨은 열 단계예요. { $start }처럼 시작할 때 고르세요. 넷에는 이름이 있어요:
    • easy (1): 상대가 곧 이긴다는 것을 자주 놓쳐요.
    • medium (4): 위협은 대개 보지만 함정에 빠져요.
    • hard (7): 항상 막고 몇 수 앞을 읽어요.
    • expert (10): 엔진의 전력이고, classic에서는 지지 않아요.
    auto를 고르면 게임 종류별 성적에 맞춰 레벨이 바뀌어서 절반쯤 이기게 돼요.
    { $stats } 명령어는 힌트나 무르기 없이 이긴 가장 높은 레벨을 보여 줘요.

command = 봇이나 다른 사람과 틱택토 하기
command-start = 봇과 게임 시작하기
command-challenge = 특정 상대 또는 아무에게나 도전하기
command-join = 다른 서버나 채팅의 도전을 코드로 수락하기
command-move = 말 놓기(행과 열은 왼쪽 위에서 0부터 시작)
command-board = 내 게임 다시 보기
command-resign = 기권하거나 도전 취소하기
command-play = b2 같은 칸이나 4 같은 열을 지정해 말 놓기
command-undo = 내 마지막 수 무르기(상대가 사람이면 동의 필요)
command-draw = 무승부 제안하거나 수락하기
command-lobby = 열린 도전, 진행 중인 게임, 대회 찾기
command-web = 내 전용 웹 게임판 링크 받기
command-games = 진행 중인 내 게임과 끝난 게임 보기
command-notify = 내 차례 알림을 받을 곳 정하기
command-accept = 도전 수락하기
command-decline = 도전 거절하기
command-rematch = 선후공을 바꿔 지난 게임 다시 하기
command-hint = 좋은 수와 그 이유 보기
command-explain = 봇이 마지막 수를 어떻게 골랐는지 보기
command-review = 지난 게임의 수를 하나씩 평가하기
command-analyze = 어떤 국면이든 최선의 수 보기
command-export = 게임을 기보 문자열, SGF 파일, 수순 그림으로 받기
command-choose = Swap2 오프닝에서 편을 고르거나 돌을 두 개 더 놓기
command-stats = 승, 무, 패와 연승 기록 보기
command-leaderboard = 이곳의 레이팅 상위 플레이어 보기
command-challenges = 다른 사람의 도전을 받을지 정하기
command-forget = 내 데이터 삭제하기
command-help = 게임 방법 보기

command-admin = 이 커뮤니티의 틱택토 설정하기
command-admin-view = 모든 설정 보기
command-admin-channels = 게임을 시작할 수 있는 채널 제한하기(스레드는 소속 채널을 따름)
command-admin-roles = 게임할 수 있는 역할 제한하기
command-admin-cooldown = 각자 다음 게임을 시작하기까지의 대기 시간 정하기
command-admin-variant = 기본 모드 정하기
command-admin-level = 봇의 기본 난이도 정하기
command-admin-timeout = 한 차례의 제한 시간 정하기
command-admin-marks = 버튼의 X와 O를 이모지로 바꾸기
command-admin-language = 함께 보는 판의 언어 정하기
command-admin-hints = 힌트 켜거나 끄기
command-admin-notation = 판의 좌표와 칸의 표기법 고르기
command-admin-ban = 이곳의 게임과 순위표에서 특정인을 제외하거나 다시 허용하기
command-admin-void = 한 게임의 레이팅 변동 되돌리기
command-admin-reset-leaderboard = 이곳의 모든 레이팅 삭제하기

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 또는 7x7:4 같은 크기
option-level = 봇의 실력, 1부터 10까지. auto는 내 실력에 맞춰요
option-first = 먼저 둘 쪽(기본값: me)
option-opponent = 겨룰 상대(비워 두면 누구나 수락 가능)
option-anywhere = on이면 어느 서버, 개인 채팅, Matrix 방에서든 수락할 수 있는 코드 발급
option-clock = 30s, 2d 같은 한 수의 제한 시간, 또는 5+3 같은 전체 시간(분)과 한 수마다 더할 시간(초)
option-rated = off면 레이팅이 바뀌지 않음
option-cell = b2나 1 1 같은 칸, 커넥트 포에서는 4 같은 열
option-side = x 또는 o는 그 편을 고르고, more는 돌을 두 개 더 놓아요
option-where = channel(채널), dm(개인 채팅) 또는 off
option-game = 끝난 게임(최근 게임에서 고르거나 ID 입력)
option-page = 보고 싶은 페이지(1부터 시작)
option-whose-board = 게임을 볼 플레이어
option-whose-games = 게임 목록을 볼 플레이어
option-whom-to-block = 차단하거나 허용할 한 사람(비워 두면 모두)
option-whom-to-ban = 참여를 금지하거나 다시 허용할 사람
option-ban-action = add로 참여 금지, remove로 다시 허용
option-code = 도전에 표시된 코드
option-row = 행(맨 위가 0)
option-col = 열(맨 왼쪽이 0)
option-move = 보고 싶은 수의 번호(비워 두면 요약 표시)
option-moves = 지금까지의 수순, X부터. 예: h8 i9 j10 또는 1,1 0,2
option-player = 전적과 나와의 상대 전적을 볼 플레이어
option-web-action = open은 링크 받기(기본값), sign-out은 모든 브라우저에서 로그아웃
option-reset-marks = reset은 X와 O로 복원
option-switch = on 또는 off
option-topic = 보고 싶은 페이지
option-action = add로 추가, remove로 제거, clear로 목록을 비워 모두 허용
option-channel = 추가하거나 제거할 채널 또는 카테고리
option-role = 추가하거나 제거할 역할
option-time = 90s, 15m, 2h 같은 시간, 또는 off나 default
option-language = 언어(auto는 서버 언어를 따름)
option-notation = numbers는 1 1처럼, letters는 b2처럼 칸을 나타내요
option-x = X에 쓸 이모지
option-o = O에 쓸 이모지
option-empty = 빈칸에 쓸 이모지

tally = { $wins }승 { $draws }무 { $losses }패
stats = { $player } 님의 전체 전적: { $tally }
stats-none = { $player } 님은 아직 끝낸 게임이 없어요. { $start } 명령어로 시작할 수 있어요.
stats-against-bot =
    • { $variant }, 봇({ $level ->
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
        [expert] 전문가
       *[other] { $level }
    }) 상대: { $tally }
stats-against-people = • { $variant }, 사람 상대: { $tally }
stats-with-streak = { $record } · 현재 { $streak }연승, 최고 { $best }연승
stats-best-wins = 도움 없이 이긴 가장 높은 레벨: { $wins }
stats-head-to-head = { $player } 대 { $other }: { $tally }
games = { $player } 님의 게임
games-none = { $player } 님은 표시할 게임이 없어요. { $start } 명령어로 시작할 수 있어요.
games-to-move = • 둘 차례: { $variant }, { $other } 상대 · { $where }
games-waiting = • 대기 중: { $variant }, { $other } 상대 · { $where }
games-more = • 그 밖에 진행 중인 게임: { $count }
games-won = • 승리: { $variant }, { $other } 상대 · { $id }
games-drawn = • 무승부: { $variant }, { $other } 상대 · { $id }
games-lost = • 패배: { $variant }, { $other } 상대 · { $id }
recent-game = { $result }: { $variant }, { $other } 상대 · { $time } 전
games-review = { $review } 명령어에 ID를 붙이면 그 게임을 평가해요.
watching = 이건 사본이에요. 게임 위치: { $where }
export-moves = 기보: { $moves }
leaderboard = { $variant } 순위표
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = 내 순위: { $entry }
leaderboard-page = { $page }페이지
leaderboard-unplaced = 아직 순위가 없어요. 여기서 사람과 이 모드의 레이팅 게임을 끝까지 해 보세요.
leaderboard-provisional = ? 표시가 붙은 레이팅은 서로 다른 상대 { $count }명과 겨루기 전까지 다른 레이팅보다 아래에 놓여요.
leaderboard-empty = 여기에는 아직 { $variant } 레이팅이 있는 사람이 없어요. { $challenge } 명령어로 사람과 겨뤄 보세요.
rated = 레이팅: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = 서로 다른 채팅에서 겨뤄서 레이팅에 반영되지 않아요.
unrated-casual = 도전 조건에 따라 레이팅에 반영되지 않아요.
unrated-voided = 관리자가 이 게임의 레이팅 변동을 되돌려서 레이팅에 반영되지 않아요.
hint-confirm = 이 게임은 레이팅에 반영돼요. 힌트를 쓰면 점수를 얻을 수 없고, 패배는 그대로 반영돼요. 상대에게도 알려지며, 상대는 점수를 잃지 않아요.

lobby-empty = 지금은 게임 중이거나 기다리는 사람이 없어요. { $challenge } 명령어로 상대를 찾거나 { $start } 명령어로 봇과 겨뤄 보세요.
lobby-challenges = 열린 도전:
lobby-games = 진행 중인 게임:
lobby-tournaments = 대회:
lobby-numbered = { $number }. { $text }
lobby-own = 내 도전: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = 그 외 { $count }개
lobby-begun = 게임이 시작됐어요: { $where }
lobby-held-in = 열리는 곳: { $where }

sign-in-link = 내 웹 게임판 링크: { $link }
sign-in-terms = 이 링크를 연 브라우저는 내 계정으로 로그인되니 남에게 알려 주지 마세요. 한 번만 쓸 수 있고 { $link-time } 후에 만료돼요. 로그인은 { $session-time } 동안, 또는 { $sign-out } 명령어를 쓸 때까지 유지돼요.
signed-out = 모든 브라우저에서 로그아웃했고, 쓰지 않은 링크도 이제 쓸 수 없어요.
watch-on-the-web = 실시간 관전: { $link }

settings = 이곳의 설정:
settings-change = 바꾸는 방법은 { $help }에서 확인하세요.
settings-changed = 이 설정을 바꿨어요:
settings-unchanged = 이 설정은 그대로예요:
setting-banned = • 게임 참여 금지: { $count }
ban-added = { $player } 님은 이제 여기서 게임할 수 없어요. 여기서 진행 중이던 게임은 기권 처리됐고 순위표에서도 빠졌어요.
ban-removed = { $player } 님은 여기서 다시 게임할 수 있고, 레이팅도 복원됐어요.
voided = 그 게임의 레이팅 변동을 되돌렸어요: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = 이 서버에는 명령어만 있고 봇이 없어서 알림을 보내거나, 시간 초과를 표시하거나, 지난 판을 지울 수 없어요. 관리자가 여기서 추가할 수 있어요: { $link }
setting-on = 켜짐
setting-off = 꺼짐
setting-all = 전체
setting-defaults = • 기본 게임: { $variant }, 난이도 { $level }
setting-timeout = • 차례당 제한 시간: { $value }
setting-cooldown = • 게임 사이 대기 시간: { $value }
setting-hints = • 힌트: { $value }
setting-notation = • 표기법: { $value }
setting-language = • 언어: { $value }
setting-language-auto = • 언어: 자동
setting-channels = • 채널: { $value }
setting-roles = • 역할: { $value }
setting-marks = • 버튼: X는 { $x }, O는 { $o }, 빈칸은 { $empty }
reset-confirm = 이곳의 이번 시즌 레이팅이 모든 모드에서 전부 삭제되며 되돌릴 수 없어요. 각자의 전적은 남아요.
reset-done = 순위표를 초기화했어요.
challenges-on = 다른 사람의 도전을 받을 수 있어요.
challenges-off = 이제 어느 커뮤니티에서도 도전을 받지 않아요. { $undo } 명령어로 다시 켤 수 있어요.
challenges-on-for = { $player } 님의 도전을 받을 수 있어요.
challenges-off-for = 이제 어느 커뮤니티에서도 { $player } 님의 도전을 받지 않아요.
notify-channel = 차례가 되면 게임 채널에서 알려 드릴게요.
notify-dm = 차례가 되면 개인 채팅으로 알려 드릴게요. 보낼 수 없으면 게임 채널에서 알려 드려요.
notify-off = 차례가 돼도 알리지 않을게요. 시간은 계속 흐르고, { $games } 명령어로 내 게임 목록을 볼 수 있어요.
forget-confirm = 진행 중인 게임은 기권 처리되고, 모든 커뮤니티에서 내 게임, 퍼즐, 전적, 레이팅, 설정이 삭제돼요. 상대의 결과는 내 이름 없이 남아요. 되돌릴 수 없어요.
forget-done = 데이터를 삭제했어요. 다시 게임하면 처음부터 시작해요.

worth-win-in =
    { $plies ->
        [1] 증명됨: { $cell }에 두면 { $winner }가 바로 이겨요.
       *[other] 증명됨: { $cell }에 두면 { $winner }가 양쪽 합쳐 { $plies }수 만에 반드시 이길 수 있어요.
    }
worth-win = 증명됨: { $cell }에 두면 { $winner }가 반드시 이길 수 있어요.
worth-draw = 증명됨: { $cell }에 두면 서로 최선으로 둘 때 무승부예요.
worth-unknown = { $cell }에 두면 어떻게 될지는 알 수 없어요.
chances = 승률: X 약 { $x }, O 약 { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = 한 줄을 완성해 이기는 수예요.
reason-only-move = 남은 유일한 수예요.
reason-blocks = { $other }가 두면 이기는 자리를 막는 수예요.
reason-forks = 양수겸장이에요. { $mark }가 여러 곳({ $cells })에서 승리를 노리고, { $other }는 전부 막을 수 없어요.
reason-stops-fork = 양수겸장을 막는 수예요. { $other }가 { $cell }에 둬서 두 곳을 동시에 노릴 수 있었어요.
reason-threatens = { $cell }에서 승리를 노리는 수예요.
reason-prepares-fork = 양수겸장을 준비하는 수예요. 막지 않으면 { $mark }가 { $cell }에 둬서 두 곳을 동시에 노려요.
reason-wins-board = 작은 판 하나를 따내는 수예요.
reason-sends = { $other }가 { $board }에 두게 하는 수예요.
reason-frees = { $other }가 열려 있는 아무 판에나 둘 수 있게 돼요.
reason-sends-to-win = { $other }가 { $board }에 두게 하는 수인데, { $other }는 그 판을 따낼 수 있어요.
reason-blocks-board = { $other }가 그 칸으로 이 작은 판을 따내지 못하게 하는 수예요.
reason-threatens-board = 이 작은 판을 따내겠다고 위협하는 수예요.
reason-still-loses = 하지만 { $other }는 { $cell }에 두어 바로 이길 수 있어요.
reason-leaves-win = { $other }가 { $cell }에 두어 바로 이기게 하는 수예요.
reason-open-four = 열린 4를 만들어요. 네 개가 이어지고 양 끝이 비어 있어서 { $other }는 둘 다 막을 수 없어요.
reason-four = 4를 만들어요. { $mark }가 { $cell }에 두면 다섯 개가 되니 { $other }는 그곳을 막아야 해요.
reason-four-three = 이중 위협이에요. { $other }가 { $cell }에서 막아야 하는 4와, 다른 줄의 열린 3이 생겨요.
reason-double-three = 이중 위협이에요. 열린 3이 두 개라서 돌 하나로는 둘 다 막을 수 없어요.
reason-open-three = 열린 3을 만들어요. 하나만 더 두면 막을 수 없는 4가 돼요.
reason-open-two = 열린 2를 만들어요. 한 줄에 돌이 두 개이고 양 끝에 여유가 있어요.
reason-blocks-four = 4를 막아요. { $other }는 여기서 다섯 개를 이을 수 있었어요.
reason-blocks-three = 열린 3을 막아요. { $other }는 그것을 막을 수 없는 4로 만들 수 있었어요.
reason-stops-double = { $other }가 두 줄에서 한꺼번에 위협할 수 있던 칸을 차지해요.
reason-stops-three = { $other }가 열린 3(양 끝에 여유가 있는 돌 세 개)을 만들 수 있던 칸을 차지해요.
reason-quiet = 아직 위협이 없는 조용한 수예요.
reason-forces-forbidden = { $other }가 막을 수 없는 4를 만들어요. { $cell } 칸이 { $other }의 금수이기 때문이에요.
reason-stacks-threats = { $cell }열에 위아래로 붙은 위협 두 개를 만들어요. { $other }가 첫 번째를 막으면 { $mark }가 두 번째로 이겨요.
reason-later-threat = 나중을 위한 위협을 만들어요. { $mark }가 { $cell }열 { $row }행에 두면 이기니 { $other }는 그 바로 아래에 두면 안 돼요.
reason-odd-threat = { $cell }열 { $row }행에 위협을 만들어서 { $other }는 그 바로 아래에 두면 안 돼요. 홀수 행은 판이 차면서 보통 { $mark }의 차지가 되니 { $mark }에게 유리해요.
reason-even-threat = { $cell }열 { $row }행에 위협을 만들어서 { $other }는 그 바로 아래에 두면 안 돼요. 짝수 행은 판이 차면서 보통 { $mark }의 차지가 되니 { $mark }에게 유리해요.
reason-gives-up-threat = { $cell }열에서 자기가 노리던 칸 바로 아래에 두는 수예요. { $other }는 지금 그 칸을 막아야 해요.
reason-leaves-win-above = { $other }가 { $cell }열에서 바로 위에 두어 이기게 하는 수예요.
reason-lines = { $mark }가 이어 가는 열린 줄: { $own }개. 차단하는 { $other }의 줄: { $theirs }개.

chart = 빈칸은 서로 최선으로 둘 때 { $mark }의 결과예요. +3은 3수 만에 승리(양쪽 합산), -2는 2수 만에 패배, = 표시는 무승부예요.
chart-columns = 각 열의 표시는 서로 최선으로 둘 때 { $mark }의 결과예요. +3은 3수 만에 승리(양쪽 합산), -2는 2수 만에 패배, = 표시는 무승부예요.
chart-gaps = 숫자 없는 + 또는 - 표시는 결과만 증명되고 몇 수 뒤인지는 모른다는 뜻이고, ? 표시는 증명되지 않았다는 뜻이에요.
pointer = 판의 ! 표시가 { $cell } 칸이에요.

hint = { $mark } 힌트: { $cell }에 두세요.
hint-only-draw = 증명됨: 무승부가 되는 유일한 수예요. 다른 수는 모두 져요.
hint-lost = 증명됨: 어디에 둬도 { $other }가 반드시 이길 수 있어요. 실수를 기대해 봐요.
hint-unproven = 결과가 증명되지 않아서 이 수는 엔진의 추정이에요.
hint-take = 힌트: { $mark } 편이 더 좋아 보여요.
hint-level-stones = 힌트: 이렇게 놓으면 오프닝이 대체로 대등해요: { $cells }.

explain = 봇({ $mark })이 { $cell }에 둔 이유:
explain-mistake = 실수였어요. { $cell } 칸이 더 낫다는 것이 증명됐어요.
explain-doubtful = 아마 실수였을 거예요. { $cell } 칸이 더 나아 보여요.
explain-slight = 다시 살펴보니 { $cell } 칸의 평가가 더 높아요.
explain-varies = { $level } 레벨의 봇은 최선의 수를 찾지 않고, 수에 변화를 줘요.
explain-own-search = 봇은 자체 탐색으로 골랐고, 비슷하다고 본 수 중에서 항상 맨 위를 고르지는 않아요.
explain-others = 다른 수와, 그 뒤 { $mark }의 승률:
workings = 봇({ $mark })이 { $cell } 칸을 찾은 방법:
explain-on-purpose = { $level } 난이도에서는 봇이 가끔 수를 덜 읽어서 일부러 실수해요.
explain-hurried = 봇이 주어진 시간 안에 그 수를 보지 못했어요.
explain-line = 예상 수순: { $moves }
explain-nodes = 끝까지 탐색하며 살펴본 국면 수: 기본 미니맥스 { $minimax }, 알파-베타 { $alpha-beta }, 전체 엔진 { $engine }.
explain-nodes-to-depth = 깊이 { $depth }까지 탐색하며 살펴본 국면 수: 기본 미니맥스 { $minimax }, 알파-베타 { $alpha-beta }, 전체 엔진 { $engine }.
explain-table = 여기서 전체 엔진은 탐색하지 않고, 끝까지 계산된 표에서 그 국면들을 찾아봅니다.
explain-tree = 탐색 그림에서 금색은 봇의 수순이에요. +1은 { $mark }의 승리, 0은 무승부, −1은 패배, ≈ 표시는 증명되지 않은 값이에요. 아래에서 위로 MIN({ $other })은 가장 낮은 값을, MAX({ $mark })는 가장 높은 값을 골라요. ≤ 표시는 "이하"라는 뜻이에요. 응수 하나로 그 수가 더 낫지 않다는 것이 드러나면 나머지는 ✂ 표시로 건너뛰어요. 더미는 그리지 않은 수의 개수를 나타내요.
picture-tree = 탐색 트리: 맨 위에 국면이 있고, 그 아래에 몇 가지 수와 각각의 응수가 있어요. 수와 그 값: { $moves }.

method-classic = 알파-베타로 게임 끝까지 탐색해서 골랐어요. 값이 같은 수 중에서는 보통 표를 보고 상대가 자주 잘못 응수하는 수를 골라요.
method-short-sighted = 알파-베타로 골랐어요. { $level } 난이도에서는 몇 수만 읽고 멈출 때가 많아요.
method-retrograde = 끝난 게임에서부터 거꾸로 계산한, 모든 배치가 담긴 표에서 골랐어요.
method-solver = 정확한 해를 구하는 솔버로 골랐어요. 무승부 수 중에서 고를 때나 시간 안에 증명하지 못했을 때는 줄 패턴을 보는 알파-베타 탐색으로 정해요.
method-book = 초반에는 오프닝 북에서, 그 뒤에는 알파-베타로 게임 끝까지 탐색해 정확한 해를 구하는 솔버로 골랐어요.
method-lines = 알파-베타의 일종인 주요 변화 탐색(PVS)으로 줄 패턴과 위협을 살펴 골랐어요.
method-at-sight = 줄의 모양만 보고 골랐어요. { $level } 난이도에서는 봇이 탐색하지 않아요.
method-ultimate = 알파-베타의 일종인 주요 변화 탐색(PVS)과 학습된 형세 판단으로 골랐어요.
method-glimpse = 짧은 알파-베타 탐색으로 골랐어요. { $level } 난이도에서는 봇이 조금만 내다봐서 수를 놓칠 수 있어요.

review = 총 { $count }수 복기
review-step = { $count }수 중 { $number }번째: { $mark }가 { $cell }에 뒀어요.
review-turn = { $number }번째 수에서 { $mark }가 { $cell }에 두면서 결과가 바뀌었어요.
review-likely-turn = { $mark }가 { $cell }에 둔 { $number }번째 수가 승부처였던 것 같아요. 이건 추정이에요.
review-decided = 승부는 { $number }번째 수, { $mark }가 { $cell }에 두었을 때 갈렸어요.
review-costliest = { $mark }의 가장 뼈아픈 실수는 그보다 앞선 { $number }번째 수({ $cell })였어요.
review-flawless = 증명됨: 최선으로 둘 때의 결과를 바꾼 수가 없었어요.
review-no-turn = 결과를 바꾼 수는 찾지 못했지만, 모든 수가 증명된 것은 아니에요.
review-empty = 둔 수가 없어서 평가할 것이 없어요.
review-better = 판에 ! 표시된 { $cell } 칸이 더 나았어요.
review-try = 판에 ! 표시된 { $cell } 칸이 아마 더 나았을 거예요.
review-fell = { $mark }의 승률이 약 { $from }에서 { $to }로 떨어졌어요.
review-win-drawn = 이제 { $winner }에게 필승 수순이 있어요. 판의 숫자가 한 가지 예이고, 홀수가 { $winner }의 수예요.
review-win-written = { $winner }가 이기는 한 가지 길: { $moves }
review-mistakes = { $mark }의 실수(수 번호): { $moves }
review-no-mistakes = { $mark }의 실수는 찾지 못했어요.
review-graph = 그래프는 각 수 뒤의 승률이에요. 높을수록 X, 낮을수록 O에게 유리하고, 점은 실수예요.
review-bars = 첫 수부터 마지막 수까지 X의 승률: { $bars }

grade-sound = 결과가 더 좋은 수는 없었어요.
grade-slow = 여전히 이기지만 더 빠른 길이 있었어요.
grade-missed-win = 승리를 놓친 수예요.
grade-losing = 지지 않을 수 있던 게임을 지게 만든 수예요.
grade-hasty = 이 수는 금방 지지만, 다른 수였다면 훨씬 오래 버틸 수 있었어요.
grade-already-lost = 상대가 최선으로 두면 여기서는 어떤 수를 둬도 져요.
grade-plausible = 추정이지만 괜찮아 보여요.
grade-doubtful = 추정이지만 실수로 보여요.
grade-unexamined = 이 수를 평가할 시간이 없었어요.
grade-opening = 이 수는 시작 국면을 만들었을 뿐이라 평가하지 않아요.

analysis-won = { $mark }가 이겼어요.
analysis-wins =
    { $plies ->
        [1] { $mark } 차례이고, 바로 이겨요.
       *[other] { $mark } 차례이고, 양쪽 합쳐 { $plies }수 만에 이겨요.
    }
analysis-can-win = { $mark } 차례이고, 반드시 이길 수 있어요.
analysis-must-lose = { $mark } 차례이고, 상대가 최선으로 두면 져요.
analysis-unknown = { $mark } 차례예요. 결과가 증명되지 않아서 최선의 수는 추정이에요.
analysis-draws = { $mark } 차례예요. 서로 최선으로 두면 무승부예요.
analysis-loses = { $mark } 차례이고, 양쪽 합쳐 { $plies }수 만에 져요.
analysis-level = { $level } 난이도에서 봇은 { $cell }에 둬요.
analysis-best = 최선의 수({ $count }개): { $moves }
analysis-nodes = 탐색한 국면 수: { $nodes }
assessment = 이 { $variant } 국면의 분석
assessment-to-move = { $mark } 차례예요.
assessment-candidates = 좋은 수와, 그 뒤 { $mark }의 승률:
assessment-guess = 이 수순을 { $variant } 게임으로 읽었어요. 다른 게임이라면 { $analyze }처럼 지정하세요.

puzzle-daily = 일일 퍼즐  ·  { $date }  ·  { $variant }
puzzle-practice = 퍼즐 { $number }  ·  { $variant }  ·  레이팅 { $rating }
puzzle-last-move = { $other }가 방금 { $cell }에 뒀어요.
puzzle-task = { $mark } 차례예요. 내 수만 세어 { $count }수 만에 이기세요.
puzzle-order = 말은 이 순서로 사라져요. X: { $x }. O: { $o }.
puzzle-right = 정답이에요! { $other }가 { $cell }에 응수했어요.
puzzle-wrong = { $cell }에 두면 { $other }가 { $reply }에 응수해서 정해진 수 안에 이길 수 없어요.
puzzle-wrong-loses = { $cell }에 두면 { $other }가 { $reply }에 둬서 바로 이기기 때문에 져요.
puzzle-wrong-draws = { $cell }에 두면 무승부에 그쳐요.
puzzle-taken-back = 두 수 모두 판에 남지 않아요. ? 표시는 내 수, ! 표시는 상대의 응수예요.
puzzle-repeated = 이미 시도한 수라서 기회가 줄지 않습니다.
puzzle-tries = 남은 기회: { $count }
puzzle-hint = 💡 힌트: { $cell }에 두세요.
puzzle-skipped = 퍼즐을 건너뛰어서 풀지 못한 것으로 처리돼요. 내 퍼즐 레이팅: { $rating }
typed-puzzle-hint = { $command } 명령어는 다음 수를 보여 주고, 기회를 한 번 써요.
typed-skip = { $command } 명령어는 이 퍼즐을 건너뛰고, 풀지 못한 것으로 처리해요.
puzzle-use-buttons = 여기서 입력한 수는 진행 중인 게임에 들어가니, 퍼즐은 버튼으로 푸세요.
puzzle-use-solve = 여기서 그냥 입력한 수는 진행 중인 게임에 들어가요. 퍼즐 입력 예: { $solve }
puzzle-solved = 풀었어요! { $tries }
puzzle-failed = 이번에는 풀지 못했어요. { $tries }
puzzle-solution = 정답: { $moves }
puzzle-rating = 내 퍼즐 레이팅: { $rating }
puzzle-first-try-only = 첫 시도만 레이팅에 반영됩니다.
puzzle-streak = 연속으로 푼 일일 퍼즐: { $count }
puzzle-late = 지난 날짜의 퍼즐이라 연속 기록에는 들어가지 않아요.
puzzle-tomorrow = 다음 일일 퍼즐까지 남은 시간: { $left }
puzzle-shared-solved = { $player } 님이 풀었어요! { $tries }
puzzle-shared-failed = { $player } 님이 도전했어요. { $tries }
puzzle-in-direct-chat = 여기서는 두는 수가 모두에게 보여요. 저와의 개인 채팅에서 { $puzzle } 명령어를 입력하면 여기에도 기록돼요. 개인 채팅이 아직 없다면 제가 보낸 초대를 확인하세요.
stats-puzzles = 퍼즐: 레이팅 { $rating } · { $solved }개 해결 · 현재 { $streak }일 연속, 최고 { $best }일
puzzlers = 퍼즐 순위표
puzzlers-entry = #{ $place } { $player } · { $rating } · { $solved }개 해결
puzzlers-unplaced = 아직 순위가 없어요. 여기서 { $puzzle } 명령어로 퍼즐 하나를 끝까지 해 보세요.
puzzlers-provisional = ? 표시가 붙은 레이팅은 퍼즐에 더 도전하기 전까지 다른 레이팅보다 아래에 놓여요.
puzzlers-empty = 여기에는 아직 퍼즐 레이팅이 있는 사람이 없어요. { $puzzle } 명령어로 가장 먼저 도전해 보세요.
option-leaderboard-kind = 순위 종류: people(기본값), puzzles 또는 engines
button-solve = 풀기
button-puzzle-hint = 힌트(기회 1회 차감)
button-skip = 건너뛰기(실패 처리)
button-solution = 정답 보기
button-next-puzzle = 다음 퍼즐
button-more-of = { $variant } 더 풀기
no-puzzle = 여기서 풀고 있는 퍼즐이 없어요. { $puzzle } 명령어로 오늘의 퍼즐을 받으세요.
not-in-a-puzzle = 퍼즐에는 무르기가 없어요. 틀린 수는 저절로 되돌려지고, 세 번의 기회 중 한 번이 줄어요.
no-try-for-a-hint = 힌트에는 기회가 한 번 드는데, 이번이 마지막 기회예요. 수를 두세요.
already-shared = 이 결과는 이미 공유했어요. 내일 새 퍼즐이 나와요.
no-such-puzzles = { $variant } 퍼즐은 없어요. 다음 중에서 고르세요: { $choices }.
no-more-puzzles = 그 종류의 퍼즐은 모두 봤어요. 그래도 { $puzzle } 명령어로 매일 새 퍼즐을 받을 수 있어요.
puzzle-tried-already = 오늘의 퍼즐은 이미 도전했어요. { $next } 명령으로 다른 퍼즐을 받을 수 있어요.
after-puzzle = 마지막으로 보여 드린 판이 퍼즐이라서 그 수는 두지 않았어요. 이 게임에 두려면 다시 보내세요.
nothing-to-share = 아직 공유할 결과가 없어요. 먼저 { $puzzle } 명령어로 오늘의 퍼즐을 끝내세요.
no-help-with-puzzle = 아직 사람들이 풀고 있는 일일 퍼즐의 국면이라서, 여기서는 조언을 드리지 않아요. { $puzzle } 명령어로 직접 풀어 보세요.
command-puzzle = 오늘의 퍼즐 풀기 또는 연습하기
command-solve = 퍼즐에서 한 수 두기
option-kind = daily(모두가 푸는 오늘의 퍼즐) 또는 next(내 수준에 맞는 새 퍼즐, 풀던 퍼즐은 건너뜀)
option-puzzle-variant = 연습할 게임: classic, vanishing, 5x5, connect-four, ultimate, renju 또는 gomoku

daily-in-direct-chat = 풀려면 저와의 개인 채팅에서 { $puzzle } 명령어를 입력하세요. 자정이 지나면 { $yesterday } 명령어를 입력하세요.
daily-today = ✅ 오늘의 정답자({ $count }명): { $people }
daily-solvers = 어제의 정답자:
daily-row =
    { $tries ->
        [1] 첫 번째 시도
        [2] 두 번째 시도
       *[3] 세 번째 시도
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } 외 { $count }명
daily-nobody = 여기서는 어제의 퍼즐을 푼 사람이 없어요.
daily-streak = 🔥 여기서 { $count }일 연속으로 정답자가 나왔어요. 누구든 한 명만 풀면 기록이 이어져요.
daily-last = 한동안 아무도 일일 퍼즐을 풀지 않아서, 누군가 { $puzzle } 명령어를 쓸 때까지 게시를 멈춰요.
setting-daily = • 일일 퍼즐: { $value }
setting-daily-at = 매일 { $time } ({ $zone })
setting-daily-in = 매일 { $time } ({ $zone }), { $channel }에 게시
setting-daily-how = { $daily } 명령으로 켤 수 있습니다.
setting-daily-stop = { $daily } 명령어로 끌 수 있어요.
setting-daily-next = 다음 게시까지 남은 시간: { $left }
setting-daily-paused = 한동안 아무도 일일 퍼즐을 풀지 않아서 게시를 멈췄어요. 누군가 { $puzzle } 명령어를 쓰면 다시 시작해요.
setting-daily-lost = 지난 일일 퍼즐을 게시하지 못했어요. 제가 그 채널을 보고 메시지를 보낼 수 있게 하거나 다른 채널을 고르세요.
cannot-post-there = { $channel }에 게시할 수 없어서 아무것도 바꾸지 않았어요. 제가 그 채널을 보고 메시지를 보낼 수 있게 하거나 다른 채널을 고르세요. 비공개 스레드에서는 먼저 저를 멘션하세요.
not-a-time-of-day = { $given }: 시각이 아니에요. 09:00 또는 18:30처럼 쓰세요.
not-a-zone = { $given }: 제가 모르는 시간대예요. Europe/Berlin, America/New_York처럼 지역과 도시를 쓰거나 UTC를 입력하세요.
ambiguous-zone = { $given }: 여러 시간대를 가리켜요. America/Chicago, Asia/Kolkata처럼 지역과 도시를 쓰세요.
command-admin-daily = 매일 퍼즐 게시하기
option-daily-channel = 게시할 곳(초깃값: 이 채널)
option-time-of-day = 18:30 같은 게시 시각(초깃값: 09:00)
option-zone = Europe/Berlin 같은 시간대(초깃값: UTC)

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = 대회
format-arena = 아레나
format-knockout = 토너먼트
format-swiss = 스위스
format-round-robin = 풀리그
format-arena-rules = 언제든 참가하거나 쉴 수 있고, 대기 중인 사람과 겨뤄요. 승리는 2점, 무승부는 1점이고, 2연승 뒤에는 두 배가 돼요. 초반에 합의한 무승부는 점수가 없어요.
format-knockout-rules = 매치에서 지면 탈락해요. 동점이면 한 게임을 더 해서 가려요.
format-swiss-rules = 모두가 매 라운드 점수가 비슷한 상대와 겨뤄요.
format-round-robin-rules = 모두가 서로 한 번씩 만나요.
tournament-two-games = 각 매치는 선후공을 바꿔 두 게임을 해요. 제한 시간: { $clock }
tournament-one-game = 각 매치는 한 게임이에요. 제한 시간: { $clock }
arena-terms = { $time } 동안 진행되고, 그때까지 끝나지 않은 게임은 대회 성적에 들어가지 않아요. 제한 시간: { $clock }
tournament-rounds = 라운드 수: { $count }
tournament-daily = 🔁 매일 { $time }({ $zone })에 다시 열려요.
tournament-weekly = 🔁 매주 같은 요일 { $time }({ $zone })에 다시 열려요.
tournament-series-over = 세 번 연속으로 아무도 두지 않아서 더는 열리지 않아요.
tournament-series-cancelled = 누군가 새로 만들지 않는 한 다시 열리지 않습니다.
tournament-prize = 우승자는 { $role } 역할을 받아요.
tournament-starts = 시작: { $when }. 대회를 만든 사람이나 관리자가 더 일찍 시작할 수 있어요.
tournament-starts-in = 시작까지 남은 시간: { $left }. 대회를 만든 사람이나 관리자가 더 일찍 시작할 수 있어요.
tournament-check-in = 시작 전 { $time } 이내에 { $join }(으)로 체크인하지 않으면 명단에서 빠져요. 알림을 보내 드려요.
tournament-not-checked-in = 아직 체크인하지 않은 사람: { $people }
tournament-checked-in = { $player } 님이 체크인했어요.
tournament-moved = 시작 시각을 옮겼습니다: { $start }
tournament-moved-once = 이후 대회는 평소 시각에 열려요.
tournament-soon = 시작: { $when }
tournament-soon-in = 시작까지 남은 시간: { $left }
tournament-get-ready = 준비하세요: { $people }
tournament-check-in-now = 지금 { $join }(으)로 체크인하지 않으면 명단에서 빠져요: { $people }
tournament-under-way = 대회가 시작됐어요.
tournament-nobody = 아직 참가자가 없어요.
tournament-players = 참가자({ $count }명): { $people }
tournament-joined = { $player } 님이 대회에 참가했어요. 참가자는 { $count }명이에요.
tournament-other-game = 여기서 진행 중인 다른 게임이 있어요. 입력한 수는 대회 게임에 들어가게 되니 그 게임을 먼저 끝내세요.
tournament-left = { $player } 님이 대회에서 나갔어요.
arena-paused = { $player } 님이 휴식에 들어가서 새 게임이 배정되지 않아요. { $join }(으)로 복귀할 수 있어요.
tournament-removed = { $player } 님이 대회에서 제외됐어요.
tournament-starting = 지금 대회를 시작해요.
tournament-cancelled = 대회가 취소됐어요. 두 사람 모두 수를 둔 게임은 계속되고, 나머지는 누구의 전적에도 남지 않아요.
tournament-too-few = 모인 참가자가 두 명이 안 돼서 대회가 취소됐어요.
tournament-round = 진행 중: { $stage }
tournament-break = 잠시 쉬어요. 다음: { $stage }
stage-round = { $round }/{ $rounds } 라운드
stage-semi-final = 준결승
stage-final = 결승
arena-ends = 아레나가 진행 중이에요. 종료: { $when }
arena-ends-in = 아레나가 진행 중이에요. 남은 시간: { $left }
tournament-being-played = 게임 중: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = 상대를 기다리는 사람: { $people }
arena-drop-in = 누구나 { $join }(으)로 들어오고, { $pause }(으)로 쉴 수 있어요.
tournament-no-opponent = 이번 라운드에 게임이 없는 사람: { $people }
tournament-come-back = 기권 처리된 사람은 { $join } 명령어로 다음 라운드부터 복귀할 수 있어요.
situation-entered = 참가 신청이 됐어요. 시작 직전에 체크인 알림을 보내 드려요.
situation-must-check-in = 시작 전에 체크인하지 않으면 명단에서 빠져요.
situation-ready = 참가가 확정됐어요. 첫 게임이 시작되면 알려 드려요.
situation-playing = 내 대회 게임이 진행 중이에요.
situation-between-games = 이번 라운드의 다음 게임이 곧 시작돼요.
situation-awaits-round = 대회의 다음 라운드를 기다리고 있어요. 아직 진행 중인 매치: { $count }개
situation-on-break = 잠시 쉰 뒤 다음 라운드가 시작돼요.
situation-awaits-opponent = 대회에 참가 중이에요. 상대가 생기는 대로 게임이 배정돼요.
situation-awaits-end = 내 게임은 더 없지만, 대회는 아직 끝나지 않았어요.
situation-paused = 지금은 게임이 배정되지 않아요. { $join }(으)로 대회에 복귀할 수 있어요.
situation-out = 이 대회에서는 더 이상 겨루지 않아요.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 아레나
    { $heading }
leg-only = 단판
leg-first = 2게임 중 첫 번째
leg-second = 2게임 중 두 번째
leg-decider = 결정전(무승부는 O의 승리)
decider-drawn = 따라서 { $player } ({ $mark }) 쪽이 매치에서 이겼어요.
tournament-no-show = { $player } ({ $mark }) 쪽이 시간 안에 한 수도 두지 않아 대회에서 기권 처리됐어요.
arena-no-show = { $player } ({ $mark }) 쪽이 시간 안에 한 수도 두지 않아 휴식 처리됐어요. { $join }(으)로 복귀할 수 있어요.
arena-first-move = 아레나에서는 첫 수를 { $time } 안에 둬야 해요.
arena-called-off = 두 사람이 모두 수를 두기 전에 아레나가 끝나서, 이 게임은 누구의 전적에도 남지 않아요.
tournament-next-game = 대회에서 다음 게임이 잡히면 알려 드려요.
tournament-same-board = { $x } 님, { $o } 님, 같은 판에서 다음 게임이 시작됐어요: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · 탈락: { $stage }
standing-withdrawn = { $line } · 기권
arena-standing = { $place }. { $player } · { $points } · { $games }전 { $wins }승
standing-paused = { $line } · 휴식 중
standings-more = 그 외 참가자: { $count }명
standings-tie-breaks = 승리는 1점, 무승부는 0.5점이에요. 동점이면 맞대결 결과, SB(각 점수에 상대의 총점을 곱한 합), 시드(#) 순이에요.
arena-tie-breaks = 동점이면 더 많이 이긴 사람의 순위가 높아요.
arena-streak = 🔥 표시가 있으면 다음 게임의 점수가 두 배예요.
tournament-champion = 🥇 우승자는 { $player } 님이에요!
tournament-no-champion = 아무도 두지 않아서 우승자가 없어요.
arena-no-champion = 시간 안에 끝까지 둔 게임이 없어서 우승자가 없어요.
tournament-medal = { $medal } { $people }
tournament-role-failed = 우승자에게 { $role } 역할을 주지 못했어요. 권한이 없고 제 역할보다 아래에 있는 역할이어야 하며, 저에게 “역할 관리하기” 권한이 필요해요. 서버가 관리에 2단계 인증을 요구하면 제 소유자도 켜야 해요.
picture-table = 대회 순위를 나타낸 표예요. 같은 내용이 메시지에 글로도 있어요.
picture-bracket = 각 참가자의 시드와 점수를 라운드별로 나타낸 대진표: { $rounds }
stats-titles = 대회: { $medals }
button-join = 참가
button-leave = 나가기
button-pause = 휴식
button-check-in = 체크인
button-start = 지금 시작
button-standings = 대회 순위
no-tournament = 이 채널에는 열려 있는 대회가 없어요. { $create } 명령어로 만들어 보세요.
tournament-here = 이 채널에는 이미 대회가 있고, { $standings } 명령어로 볼 수 있어요. 끝날 때까지 기다리거나 다른 채널을 이용하세요.
too-many-tournaments = 직접 만든 대회 중 끝나지 않은 것이 한도인 { $most }개예요. 하나가 끝나기를 기다리거나 취소하세요.
tournament-full = 대회 정원 { $most }명이 다 찼어요.
tournament-closed = 대회가 이미 시작돼서 지금은 할 수 없어요. { $standings } 명령어로 진행 상황을 볼 수 있어요.
already-joined = 이미 이 대회에 참가하고 있어요.
not-joined = 이 대회에 참가하고 있지 않아요.
they-have-not-joined = { $player } 님은 이 대회에 참가하고 있지 않아요.
disqualified = 이 대회에서 제외돼서 다시 참가할 수 없어요.
not-your-tournament = 대회를 만든 사람이나 관리자만 할 수 있어요.
too-few-players = 대회에는 두 명 이상이 필요해요. 더 참가할 때까지 기다리세요.
not-in-a-tournament = 대회에서는 힌트, 무르기, 재대결을 쓸 수 없어요.
role-is-not-yours = 역할을 지정하려면 “역할 관리하기” 권한과 그 역할보다 높은 역할이 있어야 해요.
role-has-permissions = 그 역할에는 권한이 있어서 주지 않아요. 권한이 없는 역할을 고르세요.
role-is-out-of-reach = 그 역할은 줄 수 없어요. 제 역할보다 아래에 있는 일반 역할이어야 하고, 저에게 “역할 관리하기” 권한이 필요해요. 역할을 비워 둬도 돼요.
not-a-start = { $given }: 시작 시간으로 읽을 수 없어요. 15m, 2h처럼 30d 이하의 대기 시간이나 friday 20:00 Europe/Berlin 같은 시각을 입력하세요.
ambiguous-start = { $given }: 여러 시각으로 읽힐 수 있어요. in 1h30 같은 대기 시간, 20:00이나 8pm 같은 시각, 또는 2027-02-01 20:00 같은 날짜를 쓰세요.
start-has-passed = 그 시각은 이미 지났어요. 앞으로의 시각을 입력하세요.
start-out-of-range = 그 시각은 30일보다 뒤예요. 더 이른 시각을 입력하세요.
not-rounds = 라운드 수는 swiss에서만 1부터 { $most }까지 정할 수 있어요.
not-a-duration = 진행 시간은 arena에서만 { $least }부터 { $most }까지 정할 수 있어요. 30m이나 1h30처럼 적어 주세요.
clock-or-duration = { $given } 값을 한 수의 제한 시간으로 읽었는데, 아레나에는 너무 길어요. 아레나의 진행 시간이라면 앞에 duration: 표시를 붙이세요. 제한 시간이라면 3+2처럼 적어 주세요.
command-tournament = 자동으로 진행되는 대회에서 겨루기
command-tournament-create = 이 채널에서 대회 열기
command-tournament-join = 이 채널의 대회에 참가, 체크인 또는 복귀하기
command-tournament-leave = 아레나에서는 쉬기, 다른 방식에서는 대회에서 나가고 게임 기권하기
command-tournament-start = 대회 지금 시작하기(만든 사람이나 관리자만)
command-tournament-standings = 대진표 또는 대회 순위 보기
command-tournament-edit = 대회 시작 시각 바꾸기(만든 사람이나 관리자만)
command-tournament-remove = 참가자를 대회에서 완전히 제외하기(만든 사람이나 관리자만)
command-tournament-cancel = 대회 취소하기(만든 사람이나 관리자만)
option-format = arena는 자유롭게 드나들 수 있어 채팅에 맞고, knockout, swiss, round-robin은 라운드제예요
option-starts = 15m 같은 대기 시간 또는 20:00 Europe/Berlin 같은 시각(기본값: 10m)
option-new-start = 15m 같은 대기 시간 또는 20:00 Europe/Berlin 같은 시각
option-duration = 45m, 2h 같은 아레나 진행 시간(기본값: 30m)
option-repeat = 같은 시각에 다시 열기: daily(매일) 또는 weekly(매주)
option-whom-to-remove = 제외할 참가자
option-rounds = swiss의 라운드 수
option-name = 대회 이름
option-champions-role = 우승자에게 줄, 권한이 없는 역할
help-tournaments = 예: { $create }. 아레나는 자유롭게 드나들 수 있고, 제가 대기 중인 사람끼리 짝지어요. 게임을 올리고 우승자도 발표해요. repeat 옵션을 쓰면 매일 또는 매주 다시 열려요. 다른 방식에서는 제한 시간을 2d처럼 며칠로 하면 장기 리그가 돼요.
button-help-basics = 기본
button-help-commands = 게임하기
button-help-rules = 규칙
button-help-levels = 난이도
button-help-coach = 코치
button-help-records = 전적과 개인 설정
button-help-tournaments = 대회
button-help-admin = 관리

season-confirm = 시즌을 종료해요. 이 채널에 입상자를 발표하고, 최종 순위표를 보관하고, 이곳의 모든 레이팅을 초기화해요. 되돌릴 수 없어요.
button-end-season = 시즌 종료
season-over = 🏁 시즌 { $season } 종료! 입상자:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = 모두의 레이팅이 새로 시작돼요. 최종 순위표는 { $leaderboard } 명령어로 볼 수 있어요.
stats-trophies = 트로피: { $trophies }
trophy = { $medal } { $variant }(시즌 { $season })
leaderboard-season = 시즌 { $season } 최종 순위표
season-had-none = 시즌 { $season }에는 { $variant } 레이팅이 있는 사람이 없었어요.
season-is-empty = 이번 시즌에는 아직 여기에 레이팅이 있는 사람이 없어서 종료할 것이 없어요.
season-is-over = 그 시즌은 이미 끝났어요.
no-such-season = 여기에는 그런 시즌이 없어요. 지금은 { $present }번째 시즌이에요.
command-admin-season = 시즌 종료하기(입상자 발표, 레이팅 초기화)
option-season = 지난 시즌의 번호, 1부터

web-play = 게임
web-puzzles = 퍼즐
web-leaderboard = 순위표
web-privacy = 개인정보
web-language = 언어
web-close = 닫기
web-quoted = “{ $text }”

web-tagline = 틱택토, 오목, 그리고 닮은 게임들
web-pick-a-game = 게임을 골라 봇이나 친구와 겨뤄 보세요. 가입은 필요 없어요.
web-name-classic = 클래식
web-name-vanishing = 사라지는 말
web-name-5x5 = 5×5
web-name-connect-four = 커넥트 포
web-name-ultimate = 얼티밋
web-name-gomoku = 오목
web-name-exact-five = 정확히 다섯
web-name-swap2 = Swap2
web-name-renju = 렌주
web-name-k-in-a-row = { $rows }×{ $cols }, { $k }개 잇기
web-other-size = 다른 크기
web-other-size-summary = 판 크기와 이을 개수를 내 마음대로
web-size = 크기
web-play-bot = 봇과 대결
web-level = 레벨 { $number }
web-levels = 레벨 1은 쉽고, 레벨 10은 온 힘을 다해 둬요.
web-play-friend = 친구와 대결
web-pick-a-clock = 제한 시간을 고르면 보낼 링크가 생겨요. 5+3은 각자 5분에 한 수마다 3초가 추가된다는 뜻이에요.
web-your-name = 내 이름(선택)
web-options = 추가 설정
web-who-begins = 선공
web-first-me = 나
web-first-them = 상대
web-first-random = 동전 던지기
web-own-clock = 제한 시간 직접 입력(봇 또는 친구와 대결)
web-challenge-here = 제한 시간을 고르면 내 채널에 도전이 올라가요. 5+3은 각자 5분에 한 수마다 3초가 추가된다는 뜻이에요.
web-play-somebody = 다른 사람과 대결
web-rated = 레이팅 반영
web-challenges = 열린 도전
web-live-games = 진행 중인 게임
web-tournaments = 대회
web-your-games = 내 게임
web-finished-games = 최근 결과
web-your-turn = 내 차례
web-their-turn = 상대 차례
web-invited = 초대 중
web-challenge-open = 도전 대기 중
web-won = 승리
web-lost = 패배
web-drawn = 무승부

web-waiting-for-friend = 상대를 기다리는 중
web-challenge-is-posted = 도전이 채널과 로비에 표시돼요.
web-join-in-chat = 수락하려면 이 봇이 있는 채팅에서 { $join } 명령어를 입력하세요. 앞에 Discord에서는 /, Matrix에서는 ! 기호를 붙이세요.
web-you-begin = 내가 선공
web-send-link = 이 링크를 친구에게 보내세요. 가장 먼저 수락한 사람이 상대가 돼요.
web-keep-open = 이 페이지를 열어 두세요. 친구가 수락하면 바로 게임이 시작돼요.
web-copy = 링크 복사
web-copied = 복사했어요
web-link-lapses = 링크 만료까지 남은 시간: { $left }
web-link-is-local = 이 링크는 이 컴퓨터에서만 열려요. 네트워크로 게임하려면 TTT_WEB_ADDR=0.0.0.0:8777 설정으로 ttt web 명령어를 실행하고, 표시되는 주소를 여세요.
web-invites-you = { $player } 님이 게임에 초대했어요

web-guest = 게스트
web-bot = 봇(레벨 { $number })
web-open-seat = 빈자리
web-you = 나
web-connected = 접속 중
web-not-connected = 자리 비움
web-onlookers = 관전자:
web-your-move = 내 차례예요 ({ $mark })
web-opening = 오프닝 진행 중
web-you-place = 오프닝을 놓으세요. 다음 돌은 { $mark }. 남은 돌: { $left }개.
web-you-choose = 편을 고르세요. 다음은 O 차례예요.
web-you-choose-or-extend = 편을 고르거나, 돌을 두 개 더 놓고 상대에게 선택을 넘기세요. 다음은 O 차례예요.
web-looking-back = 지난 국면
web-you-win = 이겼어요!
web-fading = 이번 수를 두면 { $cell }에 있는 흐릿한 내 말이 사라져요.
web-offers-draw = { $player } 님이 무승부를 제안했어요.
web-asks-undo = { $player } 님이 한 수 무르기를 요청했어요.
web-wants-rematch = { $player } 님이 재대결을 원해요.
web-you-offer-draw = 무승부를 제안했어요.
web-you-ask-undo = 한 수 무르기를 요청했어요.
web-you-want-rematch = 재대결을 신청했어요.
web-declined = 상대가 거절했어요.
web-keep-playing = 계속 두기
web-go-to-rematch = 재대결로 이동
web-new-game = 새 게임
web-export = 내보내기:
web-moves = 기보
web-start-position = 빈 판
web-type-a-move = 수 입력(예: b2)
web-type-a-column = 열 입력(예: 4)
web-make-move = 두기
web-sound = 소리
web-two-taps = 두 번 눌러서 두기
web-tap-again = 같은 자리를 한 번 더 누르면 수가 놓여요.
web-reviewing = 코치가 게임을 복기하고 있어요…
web-chances = 수별 승률
web-offline = 연결이 끊겼어요. 다시 연결되면 이 페이지는 자동으로 최신 상태가 돼요.

web-board = 게임판
web-played = { $mark }가 { $cell }에 뒀어요.
web-taken-back = 한 수를 물렀어요.
web-empty = 빈칸
web-closed = 둘 수 없음
web-forbidden = X의 금수
web-last-move = 마지막 수
web-winning-line = 승리한 줄
web-vanishes-next = 다음에 사라짐

web-daily = 일일 퍼즐
web-practice = 내 실력에 맞춰 연습
web-more-puzzles = 다른 퍼즐

web-sign-in = 로그인
web-sign-in-as = { $player } 님으로 로그인할까요?
web-sign-in-terms = 본인일 때만 계속하세요. 이 브라우저는 { $time } 동안 로그인 상태로 유지돼요.
web-sign-in-replaces = 이 브라우저에서 다른 사람이 게임하고 있었어요. 로그인하면 그 사람 대신 내 계정으로 바뀌어요.
web-signed-in-as = { $player } 님으로 로그인되어 있어요.
web-sign-out = 로그아웃

web-player = 플레이어
web-rating = 레이팅
web-tally = 승 / 무 / 패
web-solved = 푼 퍼즐
web-games = 게임
web-season = 시즌 { $season }
web-your-page = 내 페이지
web-trophies = 트로피
web-stats = 전적
web-rating-graph = { $first }에서 { $last }까지의 게임별 레이팅 변화예요.
web-begins-in = 시작까지 남은 시간
web-ends-in = 남은 시간
web-points = 점수
web-recent-games = 최근 게임
web-on-a-streak = 다음 게임은 점수 두 배
web-is-playing = 게임 중
web-is-paused = 휴식 중
web-is-withdrawn = 기권
web-not-checked-in = 체크인 전
web-go-to-game = 내 게임으로 가기
web-next-game = 다음 게임
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = 지금 나가면 이번 라운드의 남은 게임은 패배로 처리돼요. 대회에서 나갈까요?
web-join-from-chat = 참가하려면 대회 채널에서 로그인하세요. Discord에서는 대회 메시지 아래의 “판 열기” 버튼을 누르고, Matrix에서는 !ttt web 명령어를 입력하세요.
web-not-your-tournament = 이미 끝난 대회이거나, 내가 로그인한 커뮤니티의 대회가 아니에요.
web-tournament-closed = 이 대회는 참가가 마감됐어요.

web-privacy-kept = 처음 게임할 때 이 서버는 무작위 키가 담긴 쿠키를 브라우저에 주고, 다음부터 그 키로 나를 알아봐요. 서버는 내 게임, 퍼즐, 결과를 보관하고, 이름을 입력했다면 이름도 보관해요. 이메일 주소나 비밀번호는 묻지 않아요.
web-privacy-members = 채팅에서 로그인하면 브라우저가 무작위 키가 담긴 쿠키를 받아요. 이 서버는 그 키와 함께 그 채팅에서의 내 ID와 이름, 역할, 링크를 요청한 채널을 { $time } 동안 또는 로그아웃할 때까지 보관해요. 게임, 레이팅, 퍼즐은 채팅에서와 같아요.
web-privacy-seen = 게임 링크가 있는 사람은 누구나 기보, 플레이어의 이름, 접속 여부를 볼 수 있어요. 대회 링크가 있는 사람은 누구나 참가자의 이름과 성적, 대회의 게임을 볼 수 있어요. 채팅 채널의 게임은 그 채널을 볼 수 있는 사람의 목록에 표시돼요. 그 밖의 게임은 그 게임의 플레이어에게만 목록에 표시돼요. 커뮤니티 멤버는 그곳에서의 전적, 트로피, 레이팅을 퍼즐 기록까지 서로 볼 수 있어요.
web-privacy-network = 이 페이지들은 다른 사이트에서 아무것도 불러오지 않고, 추적도 하지 않아요. 네트워크 주소는 악용을 제한하려고 메모리에만 두고, 저장하거나 로그에 남기지 않아요. 언어, 소리, 누르기 설정은 내 브라우저에 남아요.
web-privacy-expiry = { $time } 동안 다시 방문하지 않으면 내 데이터는 자동으로 삭제돼요.
web-erase = 내 데이터 삭제
web-erase-confirm = 진행 중인 게임은 기권 처리되고, 내 이름, 게임, 퍼즐, 결과가 삭제돼요. 나와 둔 게임은 상대에게 내 이름 없이 남아요. 되돌릴 수 없어요.
web-erase-yes = 네, 모두 삭제
web-erase-in-chat = 내 데이터를 삭제하려면 채팅에서 { $forget } 명령어를 입력하세요. 앞에 Discord에서는 /, Matrix에서는 ! 기호를 붙이세요.
web-nothing-kept = 이 서버는 이 브라우저에 대해 아무것도 보관하고 있지 않아요.

web-home = 홈으로
web-not-found = 이 주소에는 아무것도 없어요. 링크가 잘렸거나 게임이 삭제됐을 수 있어요. 링크를 확인하거나 새 게임을 시작하세요.
web-outdated = 그사이 게임이 진행돼서 그 수는 놓이지 않았어요. 판을 보고 다시 시도하세요.
web-not-over = 아직 끝나지 않은 게임이에요. 끝난 뒤에 다시 시도하세요.
web-no-session = 이 서버에 내 정보가 없거나 더 이상 남아 있지 않아요. 홈으로 가서 새로 시작하세요.
web-guests-are-off = 여기서 게임하려면 채팅에서 { $web } 명령어를 입력해 로그인하세요. 앞에 Discord에서는 /, Matrix에서는 ! 기호를 붙이세요. 로그인하지 않아도 링크가 있는 게임은 관전할 수 있어요.
web-not-from-there = 로그인한 채널에서는 게임을 시작할 수 없어요. 게임용 채널에서 { $web } 명령어를 입력하고 새 링크를 여세요.
web-lacks-role = 이 커뮤니티에서는 특정 역할이 있는 사람만 게임할 수 있어요. 관리자에게 문의해 보세요.
web-no-connection = 서버에 연결할 수 없어요. 연결 상태를 확인하고 다시 시도하세요.
web-needs-scripts = 이 페이지에는 JavaScript가 필요해요. 켠 다음 페이지를 새로 고치세요.
web-wrong-host = 이 서버는 그 이름으로는 응답하지 않아요. 서버가 시작할 때 표시한 주소를 쓰거나, 운영자에게 TTT_WEB_URL 설정을 요청하세요.
web-wrong-origin = 이 서버의 주소가 아닌 곳에서 온 요청이라 아무것도 처리하지 않았어요. 이 페이지가 맞다면 운영자에게 TTT_WEB_URL 값을 이 페이지의 주소로 설정해 달라고 하세요.
web-unreadable = 요청을 읽을 수 없어요: { $why }. API 설명은 /api/v1/openapi.json 경로에 있어요.

terminal-no-account = 설정된 채팅 계정이 없어 터미널에서 게임해요. Discord에서 하려면 .env에 DISCORD_TOKEN을 넣으세요.
terminal-greeting =
    틱택토에 오신 걸 환영해요! { $move }처럼 수를 입력하세요.
    또는 { $easy }, { $gomoku }, { $help }, { $quit } 명령어도 써 보세요.
terminal-help = 여기서는 { $challenge } 명령어로 두 사람이 한 키보드로 겨루고, { $quit } 명령어로 나가요.
terminal-play-again = 또는 { $start } 명령어로 새 게임을 시작하거나 { $quit } 명령어로 나가세요.
terminal-player = 플레이어 { $number }
terminal-goodbye = 함께해 줘서 고마워요!

matrix-greeting =
    안녕하세요! 틱택토 봇이에요. { $start } 명령어로 저와, { $challenge } 명령어로 여기 있는 사람과 겨뤄 보세요.
    수는 { $move }처럼 입력해요. 개인 채팅이나 내 판에 보내는 답장에서는 숫자 두 개면 돼요. 나머지는 { $help }에서 확인하세요.
matrix-cannot-decrypt = 메시지를 복호화하지 못했어요. 제게 보낸 것이라면 앱에서 검증되지 않은 세션에도 전송하도록 허용하고, { $discard } 명령어를 입력한 뒤(Element 기준) 다시 보내 주세요.
matrix-sent-directly = 비밀이라서 개인 채팅으로 보냈어요. 아직 채팅이 없었다면 초대를 수락하세요.
matrix-needs-direct-chat = 답이 비밀이라서 개인적으로만 보낼 수 있어요. 저와 개인 채팅을 시작한 뒤 여기에 입력하세요: { $command }
matrix-unknown-person = 이 방에서 { $given } 님을 찾을 수 없어요. 멤버를 멘션하거나 전체 Matrix ID를 입력하세요.

## Outside engines

command-engine = 직접 만든 프로그램이 여기서 두게 하기
command-engine-add = 엔진을 추가하고 토큰 받기
command-engine-token = 엔진의 새 토큰 받기(이전 토큰은 만료돼요)
command-engine-remove = 내 엔진을 레이팅과 함께 삭제하기
command-engine-list = 내 엔진과 매치, 온라인인 엔진 보기
command-engine-match = 내 엔진을 봇의 레벨이나 다른 엔진과 겨루게 하기
command-admin-engines = 멤버가 엔진을 추가할 수 있는지 정하기
command-admin-results = 스크립트가 이곳의 결과를 읽을 새 토큰을 받거나 만료시키기
option-engine = 사람 대신 상대할 온라인 엔진
option-own-engine = 엔진이 여러 개라면 그중 어느 것
option-engine-name = 엔진의 짧은 이름
option-engine-to-remove = 삭제할 엔진. 관리자는 누구의 것이든 삭제할 수 있어요
option-games = 게임 수(기본값: 20)
option-match-level = 상대할 봇의 레벨
option-rival = 레벨 대신 상대할 다른 엔진
option-entrants = 참가자: people(기본값) 또는 engines
help-engines = 엔진은 내 컴퓨터에서 실행되어 웹 게임판을 통해 두는 프로그램이에요. 관리자가 { $allow } 명령으로 허용해요. 누구나 { $challenge } 명령으로 엔진과 둘 수 있어요.
engines-are-off = 여기서는 엔진이 꺼져 있어요. 관리자가 { $allow } 명령으로 허용할 수 있어요.
no-such-engine = 여기에 { $engine } 엔진은 없어요. 이름을 확인하세요.
not-your-engine = 그 엔진은 다른 사람의 것이에요.
no-engine = 여기에 아직 내 엔진이 없어요. 먼저 추가하세요: { $add }
which-engine = 엔진이 여러 개이니 하나를 지정하세요: { $engines }
engine-name-taken = 여기에 { $engine } 엔진이 이미 있어요. 다른 이름을 고르세요.
too-many-engines = 여기서 한 사람이 가질 수 있는 엔진 수({ $most })를 다 채웠어요. 먼저 하나를 삭제하세요.
engine-is-offline = { $engine } 엔진은 오프라인이에요. 프로그램이 실행 중일 때 다시 해 보세요.
engine-is-busy = { $engine } 엔진은 게임이 너무 많아요. 하나가 끝나면 다시 해 보세요.
engine-does-not-play = { $engine } 엔진은 { $variant } 게임을 두지 않아요.
not-with-an-engine = 엔진과의 게임에서는 할 수 없어요.
only-for-people = 이 토너먼트는 사람을 위한 것이라 엔진은 참가할 수 없어요.
not-an-engine-name = 엔진 이름으로 쓸 수 없어요: { $given }. 글자, 숫자, 하이픈으로 { $most }자 이내로 쓰세요.
not-a-game-count = 게임 수는 1부터 { $most }까지여야 해요.
not-one-rival = 상대를 하나만 지정하세요. 예: level:3 또는 engine:이름
role-for-engines = 엔진은 역할을 가질 수 없어요. role을 빼세요.
engine-token = { $engine }의 토큰: { $token }
token-terms = 토큰은 이번 한 번만 표시돼요. 지금 복사하고 다른 사람에게 알리지 마세요.
engine-first-program = 첫 프로그램으로 { $link } 파일을 내려받고, TTT_ENGINE_TOKEN에 토큰을 넣은 뒤 { $address } 주소로 실행하세요.
engine-removed = { $engine } 엔진을 토큰, 레이팅과 함께 삭제했어요.
engines-yours = 내 엔진:
engine-online = 온라인
engine-offline = 오프라인
engines-online = 온라인인 엔진: { $engines }
engine-missing = { $engine } 엔진이 시간패했고 오프라인이에요. 프로그램을 다시 실행하세요.
match-begun = 매치가 시작됐어요. 결과는 여기에 올릴게요. 게임 수: { $games }
match-awaits-program = { $engine } 엔진은 오프라인이고 시계가 가고 있어요. 지금 프로그램을 실행하세요.
match-running = 매치가 진행 중이에요({ $played }/{ $games }).
match-over = 매치가 끝났어요({ $played }/{ $games }).
match-stopped = 매치가 도중에 멈췄어요({ $played }/{ $games }).
match-score = { $tally }. 득점률: { $score }(95% 구간: { $low }~{ $high }).
engines-leaderboard = { $variant } 엔진 순위표
engines-legend = 봇의 레벨은 고정된 기준이에요. 엔진은 매치를 치르면 순위가 생기고, ?가 붙은 레이팅은 게임 수가 적은 것이에요.
unrated-engine = 상대가 엔진이라 레이팅에 반영되지 않아요.
tournament-for-engines = 이 토너먼트는 엔진을 위한 것이며, 만든 사람이 등록해요.
setting-engines = • 멤버의 엔진: { $value }
setting-results = • 결과용 토큰: { $value }
results-token = 이 커뮤니티의 결과용 토큰: { $token }
results-how = 이 토큰으로 스크립트가 앞으로 여기서 끝나는 모든 게임을 플레이어 ID와 함께 읽어요: { $link }
web-engines = 엔진
web-engines-lead = 직접 만든 프로그램이 여기서 두게 해 보세요. 내 컴퓨터에서 실행되어 차례를 묻고 수를 보내요. 서른 줄쯤이면 돼요.
web-add-engine = 엔진 추가
web-engine-name = 엔진 이름
web-add = 추가
web-first-program = 이 두 명령으로 첫 프로그램을 실행해요:
web-your-engines = 내 엔진
web-opponent = 상대
web-variant = 게임
web-play-match = 매치 시작
web-play-engine = 엔진과 두기
web-stop = 중지
web-new-token = 새 토큰
web-new-token-confirm = 지금 토큰은 더 이상 쓸 수 없게 돼요. 새로 만들까요?
web-remove = 삭제
web-remove-confirm = 엔진이 레이팅과 함께 지워지며 되돌릴 수 없어요. 삭제할까요?
web-new-tournament = 엔진 토너먼트 열기
web-format = 방식
web-cancel = 취소
web-cancel-confirm = 이 토너먼트를 취소할까요?
web-tournament-here = 여기에 이미 열린 토너먼트가 있어요. 끝나기를 기다리거나 먼저 취소하세요.
web-unknown-token = 알 수 없는 토큰이에요. 교체됐거나 엔진이 삭제됐을 수 있어요. 새 토큰을 받으세요.
web-wrong-token = 이 토큰은 그 용도가 아니에요. 엔진 토큰은 게임을 두는 데만 쓰이고, 결과에는 엔진 토큰이나 결과용 토큰이 필요해요.
web-privacy-engines = 엔진을 추가하면 이 서버는 엔진을 삭제하거나 데이터를 지울 때까지 엔진 이름, 그 옆의 내 이름, 토큰의 해시, 게임과 레이팅을 보관해요. 엔진이 있는 게스트는 오래 오지 않아도 지워지지 않아요. 커뮤니티 관리자는 그곳에서 끝난 게임을 플레이어 ID와 함께 스크립트로 읽을 수 있어요.
button-help-engines = 엔진
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = { $cell }에 두기
defence-longest = 가장 오래 버티는 수는 { $cell }입니다.
defence-natural = 자연스러운 방어는 { $cell }입니다.
try = 시도한 수: { $cell }.
try-once-more = 다시 시도하려면 { $undo }을(를) 사용하세요. 그다음 { $hint }(으)로 답을 볼 수 있습니다.
terminal-interrupted = 나가려면 Ctrl-C를 한 번 더 누르세요.
web-find-better = 여기서 { $mark }은(는) { $cell }에 두었습니다. 더 좋은 수를 찾아보세요.
web-learn-from-mistakes = 실수에서 배우기
web-show-answer = 답 보기
web-analysis = 분석
web-engine-values = 엔진의 평가 표시
web-open-record = 수순을 붙여 넣거나 기보 열기
web-open = 열기
web-learn = 배우기
web-lesson-title = 봇이 탐색하는 방법
web-lesson-lead = Max는 높은 값을, Min은 낮은 값을 원합니다. 미니맥스는 모든 노드를 방문합니다. 알파-베타는 더 적은 노드로 같은 값을 찾습니다. α는 Max가, β는 Min이 이미 확보한 값입니다.
web-lesson-scale = Max는 { $mark }입니다. +1은 { $mark }의 승리, 0은 무승부, −1은 패배입니다.
web-lesson-start = 오른쪽 화살표를 눌러 탐색을 시작하세요.
web-step-enter = 여기서는 { $side }이(가) 고르며, 가지를 왼쪽부터 살펴봅니다.
web-step-read = 이 잎의 값은 { $value }입니다.
web-step-folded = 아래의 탐색은 표시되지 않습니다. 결과는 { $value }입니다. 방문한 노드: { $count }.
web-step-compare = 지금까지 { $side }의 최선은 { $value }입니다.
web-step-cut = 가지치기: α={ $alpha } ≥ β={ $beta }. 상대가 이 국면을 허용하지 않으므로 나머지 가지는 상관없습니다.
web-step-return = { $side }의 선택은 { $value }입니다.
web-ask-me = 문제 내기
web-ask-value = 물음표가 있는 노드의 값은 얼마인가요?
web-ask-cut = 나머지 가지를 잘라도 될까요?
web-check = 확인
web-cut = 자르기
web-go-on = 계속 탐색
web-right = 정답!
web-wrong = 아니에요.
web-visited = 방문한 노드
web-whole-tree = 트리 전체
web-saved = 절약한 노드
web-own-tree = 나만의 트리(각 노드를 괄호로 묶기)
web-classic-moves = 또는 클래식 게임의 지금까지 수순
web-not-a-tree = 그 트리는 탐색할 수 없습니다. ((3 12) (2 4))처럼 잎마다 숫자를 쓰세요. 잎은 { $most }개까지입니다.{ $why }
