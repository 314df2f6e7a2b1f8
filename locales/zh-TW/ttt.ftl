### Traditional Chinese (Taiwan). Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    機器人（{ $level ->
        [easy] 簡單
        [medium] 普通
        [hard] 困難
        [expert] 專家
       *[other] { $level }
    }）
forgotten = 一位以前的玩家
remote-player = 一位別處的玩家
players = X：{ $x }  ·  O：{ $o }
heading = { $variant }  ·  { $players }
bot-played = 機器人下在 { $cell }。
turn = { $player }（{ $mark }），換你了。
waiting = 正在等 { $player }（{ $mark }）下這一步。
how-to-move = 橫列和直欄都從左上角的 0 算起。下法範例：{ $move }。
how-to-move-letters = 直欄從左起用字母表示，橫列從最下方的 1 算起。下法範例：{ $move }。
how-to-move-column = 用直欄下方的數字表示下子位置。下法範例：{ $move }。
press-a-cell = 按一個格子就能下子。橫列和直欄都從左上角的 0 算起，所以也可以輸入 { $move }。
press-a-cell-letters = 按一個格子就能下子。直欄用字母表示，橫列從最下方的 1 算起，所以也可以輸入 { $move }。
press-a-column = 想把棋子投進哪一欄，就按和那一欄下方數字相同的按鈕，也可以輸入 { $move }。
press-nearby = 按鈕是最常下的幾個格子。要下在別處，請按「{ $other }」。
press-a-row = 先按一個橫列，再按其中的格子。
press-a-board = 先按一個小棋盤，再按其中的格子。
deadline = 截止時間：{ $when }。
time-left = 這一步的時限：{ $left }。
banks = 剩餘時間：X { $x-time }  ·  O { $o-time }
outdated = 你按的是舊棋盤，所以沒有下子。
resign-by-command = 想認輸請用 { $resign }。
fading = 小括號裡的棋子即將消失：這一步下完，你在 { $cell } 的棋子就會不見。
forbidden-cells = X 的禁手點（已標在棋盤上）：{ $cells }。
play-in = 請下在{ $board }。
play-anywhere = 可以下在任何一個還沒結束的小棋盤。
under-way = 你在這裡已經有一局了。請先下完，或用 { $resign } 認輸。
switch = 你在這裡已經有一局了。要認輸並改玩難度 { $level } 的 { $variant } 嗎？
resign-confirm = { $player }（{ $mark }），確定要認輸嗎？
offer-undo = { $player } 想悔一步棋。{ $other }，你同意嗎？
offer-draw = { $player } 提議平手。{ $other }，你同意嗎？
swap2-players = { $x } 開局，對手是 { $o }
swap2-place = { $player } 正在擺開局。下一子是 { $mark }。還要擺 { $left } 子。
swap2-choose = 現在由 { $player } 選邊。接下來換 O 下。
swap2-choose-or-extend = 現在由 { $player } 選邊，或再擺兩子並讓 { $other } 選。接下來換 O 下。
swap2-extended = { $player } 選擇再擺兩子。
swap2-taken = { $player } 選擇執 { $mark }。
marks = 按鈕上的 X 是 { $x }，O 是 { $o }。
hinted = { $player }（{ $mark }）用了提示。
typed-buttons = 你可以輸入：{ $commands }
person-wins = { $player }（{ $mark }）贏了！
bot-wins = 機器人（{ $mark }）贏了！
game-is-rated = 本局計分。
best-win = 新紀錄：{ $level } 是你在 { $variant } 中不靠幫助戰勝的最高難度！
auto-level = 機器人的難度會跟著你的戰績調整，讓你大約贏一半。
unbeatable = 這個難度的機器人無法戰勝，所以平手就是完美的結果。較低的難度是可以戰勝的。
played-on-the-web = 這局正在網頁上進行。這個棋盤會不時更新，也會顯示結果。
closed-idle = 有一陣子沒人下子，這局已關閉。不計勝敗，但會中斷連勝。
practice = 這是從先前對局開始的練習，不計入任何戰績。
draw = 雙方平手。
draw-endless = 雙方平手：盤面一直在重複。
draw-agreed = 雙方同意平手。
aborted = 這局在雙方都下過子之前就取消了，不計入任何人的戰績。
series = 系列賽：{ $x } { $x-wins } – { $o-wins } { $o }  ·  平手：{ $draws }
pick-a-variant = 選擇下一局的玩法：
resigned = { $player }（{ $mark }）認輸了。
timed-out = { $player }（{ $mark }）的時間用完了。
rematch-wanted = { $player } 想再來一局。{ $other }，要玩的話請用 { $rematch } 回覆。
reminder =
    { $variant ->
        [classic] { $player }，圈圈叉叉輪到你了，還剩 { $left }。用 { $board } 可以查看對局。
       *[other] { $player }，{ $variant } 對局輪到你了，還剩 { $left }。用 { $board } 可以查看對局。
    }
reminder-game = 這是你跟 { $other } 的 { $variant } 對局： { $where }
accepted = { $player }，{ $other } 接受了你的挑戰。
last-warning = { $player }，時間快到了：請在 { $left }內下這一步。
lost-on-time = { $player }，你的時間用完，這局輸了。

seconds = { $count } 秒
minutes = { $count } 分鐘
hours = { $count } 小時
days = { $count } 天

variant = { $name } – { $summary }
summary-classic = 三子連線
summary-vanishing = 下第四子時，自己最早的一子會消失
summary-connect-four = 投下棋子，四子連線
summary-ultimate = 九個棋盤合而為一
summary-k-in-a-row = { $rows }x{ $cols } 棋盤，{ $k } 子連線
summary-exact-five = 15x15 棋盤上剛好連成五子
summary-swap2 = 開局公平的比賽五子棋
summary-renju = X 有禁手的五子棋
rules-classic = 三子連成一線就贏，橫的、直的、斜的都算。
rules-vanishing = 三子連成一線就贏，但每人只能保留三顆棋子：下第四顆時，自己最早的那顆會消失。同樣的盤面出現第三次就算平手。
rules-connect-four = 棋子會落到該欄最下方的空格。四子連成一線就贏，橫的、直的、斜的都算。
rules-ultimate = 拿下連成一線的三個小棋盤就贏。你下在小棋盤的哪一格，對手就必須下在對應位置的小棋盤；如果那裡已分出勝負或已下滿，對手可以另外任選一個。
rules-k-in-a-row = 在 { $rows }x{ $cols } 棋盤上，至少 { $k } 子連成一線就贏，橫的、直的、斜的都算。
rules-exact-five = 在 15x15 棋盤上，橫、直或斜向剛好連成五子就獲勝。六子以上不算。
rules-swap2 = 一方先擺三子：X、O、X。另一方選邊，或再擺兩子並讓對方選。接著換 O 下，剛好連成五子就獲勝。六子以上不算。
rules-renju = 在 15x15 棋盤上連成五子就獲勝，O 長連（六子以上）也算。X 的長連、四四、三三是禁手，同時連成五子則除外。
allowed-sizes = 可以用 ROWSxCOLS:K 自訂大小，例如 7x7:4。邊長為 { $least } 到 { $most }，連線子數 K 為 { $shortest } 到 { $longest }，且不能超過長邊。
small-board =
    { $board ->
        [0] 左上角
        [1] 正上方
        [2] 右上角
        [3] 正左方
        [4] 正中央
        [5] 正右方
        [6] 左下角
        [7] 正下方
       *[8] 右下角
    }的小棋盤（第 { $rows } 列，第 { $cols } 欄）

picture = { $rows } 列 { $cols } 欄的棋盤。{ $x } { $o }
picture-marks = { $mark } 的位置，先列後欄：{ $cells }。
picture-won = { $before } { $mark } 已拿下{ $board }。
picture-none = { $mark } 還沒下過。
picture-graph = { $board } 下方是勝率曲線圖。

offered =
    { $variant ->
        [classic] { $other }，{ $player } 向你挑戰圈圈叉叉！
       *[other] { $other }，{ $player } 向你挑戰一局 { $variant }！
    }
offered-to-all =
    { $variant ->
        [classic] { $player } 想玩圈圈叉叉，誰都可以接受挑戰！
       *[other] { $player } 想玩一局 { $variant }，誰都可以接受挑戰！
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = 每步 { $time }
terms-bank = 每人 { $minutes } 分鐘，每步加 { $seconds } 秒
terms-untimed = 不限時
terms-first = { $player } 先手
terms-first-other = 接受的人先手
terms-first-random = 擲硬幣決定先手
terms-rated = 計積分
terms-rated-here = 在這裡接受才計積分
terms-unrated = 不計積分
join-with-code = 要從其他伺服器、私訊或 Matrix 聊天室接受挑戰，請在那裡使用 { $join }。指令在 Discord 上以 /ttt 開頭，在 Matrix 上以 !ttt 開頭。
declined = { $other } 拒絕了 { $player } 的挑戰。
withdrawn = { $player } 收回了挑戰。
lapsed = { $player } 的挑戰過期了：沒有人在時限內接受。

button-accept = 接受
button-decline = 拒絕
button-withdraw = 收回
button-resign = 認輸
button-resign-confirm = 確定認輸
button-other-cell = 其他格子
button-undo = 悔棋
button-draw = 提議平手
button-hint = 提示
button-hint-anyway = 查看提示
button-easier = 簡單一點
button-harder = 難一點
button-auto = 配合我的程度
button-beatable = 換個會輸的機器人
button-review-last = 覆盤上一局
button-open-board = 開啟棋盤
button-watch = 觀戰
button-other-game = 換個玩法
button-switch = 切換
button-take = 執 { $mark }
button-two-more = 再擺兩子
button-rematch = 再來一局
button-review = 覆盤
button-first = 第一步
button-previous = 上一步
button-next = 下一步
button-turning-point = 轉捩點
button-summary = 摘要
button-next-mistake = 下一個失誤
button-retry = 再試一次
button-share = 分享
button-details = 詳細資訊
button-forget = 刪除我的資料
button-reset = 重設排行榜
button-back = 返回
button-cell = { $cell }
button-column = ↓ { $column }
button-row = 第 { $row } 列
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

no-game = 你在這裡沒有對局。用 { $start } 或 { $challenge } 開一局吧。
game-elsewhere = 你在這裡沒有對局。你的對局在 { $where } ，用 { $games } 可以查看全部。
game-just-ended = 你在這裡的對局已經結束。{ $result }用 { $start } 或 { $challenge } 再開一局吧。
they-have-no-game = { $player } 在這個頻道沒有對局。用 { $games } 可以查看玩家的對局清單。
unknown-game = 你在這裡能查看的已結束對局中沒有這個 ID。用 { $games } 可以查看 ID。
nothing-to-undo = 你還沒下過任何一步，沒辦法悔棋。
no-draw-with-bot = 我不接受平手的提議喔。請繼續下，或用 { $undo } 悔棋，或用 { $resign } 認輸。
offer-still-open = 你已經提過了。請等對手回覆或下子。
too-many-offers = 你在這局已有 { $most } 次提議沒被接受，達到上限了。請繼續下。
no-offer = 沒有等待回覆的提議。請繼續下。
game-gone = 那場對局或挑戰已經結束。用 { $start } 或 { $challenge } 重開一局吧。
unknown-button = 我不認得這個按鈕。請用 { $board } 查看你的對局，或用 { $start } 開新的一局。
not-your-game = 這不是你的對局。用 { $start } 自己開一局吧。
not-your-turn = 還沒輪到你，請等對手下完這一步。
choose-first = 請先從棋盤提供的選項中選一個。{ $board } 可再次顯示棋盤。
nothing-to-choose = 現在不需要選邊，請繼續下。
game-over = 這局已經結束了。用 { $start } 再開一局吧。
off-board = 這個位置超出棋盤了。橫列請選 0 到 { $last-row }，直欄請選 0 到 { $last-col }。
off-board-letters = 這個位置超出棋盤了。直欄請選 a 到 { $last-col }，橫列請選 1 到 { $last-row }。
off-board-column = 這個位置超出棋盤了。直欄請選 1 到 { $last-col }。
taken = { $cell } 已經有棋子了，請選一個空格。
full-column = 第 { $cell } 欄已經滿了，請另選一欄。
disc-falls = 棋子會落到最下方的空格，所以只要輸入直欄下方的數字，例如 { $move }。
forbidden-double-three = { $cell } 是 X 的三三禁手：下在這裡會同時形成兩個活三。請另選一格。
forbidden-double-four = { $cell } 是 X 的四四禁手：下在這裡會同時形成兩個四。請另選一格。
forbidden-overline = { $cell } 是 X 的長連禁手：下在這裡會連成六子以上。請另選一格。
wrong-board = 不是這個小棋盤喔。請下在{ $board }。
closed-board = 這個小棋盤已分出勝負或已下滿。請選一個還沒結束的。
challenged-self = 不能挑戰自己喔。換個人，或用 { $start } 跟我玩吧。
challenged-bot = 機器人不能接受挑戰。請選一位真人，或用 { $start } 跟我玩。
nobody-to-challenge = 沒有其他人看得到這段對話。到伺服器裡挑戰別人，或用 { $start } 跟我玩吧。
replies-are-hidden = 在這裡，Discord 只會把我的回覆顯示給你，所以沒有人能接受挑戰。到已加入我的地方挑戰別人，或用 { $start } 跟我玩吧。
challenge-still-open = 你的那個挑戰還有效，請等候回覆；如果訊息不見了，請用 { $board }。
not-your-challenge = 這個挑戰是給別人的。你可以用 { $challenge } 自己發起挑戰。
own-challenge = 不能接受自己的挑戰。請等候回覆，或把它收回。
not-the-challenger = 只有發起的人才能收回挑戰。你可以放著等它過期。
challenge-closed = 這個挑戰已經失效。你可以用 { $challenge } 自己發起挑戰。
rematch-already-asked = 你已經邀請對手再來一局了。請等對方用 { $rematch } 回覆。
you-are-playing = 你在這裡已經有一局了。請先下完或用 { $resign } 認輸；用 { $board } 可以查看對局。
they-are-playing = { $player } 正在這裡玩另一局。請等那局結束再試，或換個頻道。
you-have-too-many-games = 你進行中的對局和挑戰已達上限 { $most } 個。請先下完或認輸一局。
they-have-too-many-games = { $player } 進行中的對局太多了。請等其中一局結束再試。
remote-opponent-is-busy = 你的對手正忙著玩其他對局。請等其中一局結束再試。
unknown-code = 沒有等待回覆的挑戰使用這組代碼：可能打錯、已被使用或過期了。請再要一組新的，或用 { $anywhere } 自己發起挑戰。
cannot-post-here = 我不能在這裡主動發訊息，所以無法顯示對手下的每一步。請到我看得到的頻道再試，或私訊我。
no-challenge = 這裡沒有等你回覆的挑戰。你可以用 { $challenge } 自己發起挑戰。
takes-no-challenges = { $player } 已設定不接受挑戰。不指定對手的話，任何人都可以接受。
they-declined = { $player } 剛剛拒絕了你的挑戰。請在 { $left }後再試，或等對方來挑戰你。
too-many-challenges = 你挑戰的人已有 { $most } 位還沒回覆。請等候回覆，或不指定對手，讓任何人都可以接受。
they-may-not-play = { $player } 不能在這裡玩。請換個人。
banned = 這裡的管理員已禁止你玩，請找他們詢問。
nothing-to-void = 那局沒有仍然有效的積分變動，所以沒有可以撤銷的。
own-result = 你自己也參與其中，所以不能由你決定。請找另一位管理員。
no-finished-game = 你在這裡還沒下完任何一局。請先下完一局，或用 { $start } 開一局。
nothing-to-explain = 我在這裡還沒跟你下過任何一步。先用 { $start } 跟我玩，再來問吧。
only-set-up = 目前的著法只是擺出開局。等我下了下一步再問吧。
hints-are-off = 這裡已關閉提示。對局結束後，可以用 { $review } 講評每一步。
no-help-in-rated-game = 這個局面來自你正在下的計分對局，所以在那局結束前，我不會提供著法或建議。
no-advice-in-rated-game = 你正在下一局計分的 { $variant }，所以在那局結束前，我不會就這種棋盤提供建議。
illegal-in-list = 第 { $number } 步在 { $variant } 中不能下。{ $why }
after-the-end = 它在對局結束之後。
nothing-to-retry = 那局裡沒有這樣一步可以重試。{ $review } 會列出其中的失誤。
bots-have-no-record = 機器人沒有戰績。請選一位真人，或留空查看自己的戰績。
not-a-person = 那是機器人。請選一位真人。
not-in-this-channel = 我不在這個頻道玩喔。試試這裡：{ $channels }
not-with-your-roles = 要在這裡玩，你需要下列任一身分組：{ $roles }
cooling-down = 這裡每局之間有冷卻時間。請在 { $left }後再試。
no-web-board = 這個機器人的架設者沒有設定網頁棋盤，所以對局就在聊天中進行。
sign-in-again = 我無法確認你能不能在那裡玩。請在那個頻道輸入 { $web }，再開啟新連結。
link-is-spent = 這個連結已被使用或已過期。要取得新連結，請在聊天中按「開啟棋盤」或輸入 { $web }。
left-the-lobby = 這一項已不再開放。用 { $lobby } 可以查看仍開放的。
only-in-a-server = 這個功能只能在我已加入的伺服器或聊天室使用。
only-for-managers = 只有這個伺服器或聊天室的管理員才能這麼做，請找他們幫忙。
list-full = 清單已滿，最多 { $most } 項。請先移除一項。
not-listed = 清單裡沒有這一項。用 { $view } 可以查看清單。
same-emoji = X、O 和空格必須長得不一樣。請換一個表情符號。
too-fast = 動作太快了，請稍等一下再試。
flooding = 這個聊天剛剛顯示了很多列表。請稍等一下再試。
overloaded = 我現在忙不過來，請稍後再試。
apology = 抱歉，我這邊出了點問題，請再試一次。

too-long = 輸入的內容太長了。指令最多 { $most } 個字元。
unknown-command = 我不認得 { $given } 這個指令。下法範例：{ $move }；其他指令請見 { $help }。
unknown-setting = 沒有 { $given } 這項設定。用 { $help } 可以查看所有設定項目。
missing-option = 少了 { $option } 的值。請補上再試一次。
missing-choice = 少了 { $option } 的值。請從中選一個：{ $choices }。
not-a-move-number = { $given } 不是有效的步數編號。試試 { $review }。
not-a-time = { $given } 不是 1s 到 30d 之間的時間。請寫成 90s、15m、2h 這樣，或填 off 或 default。
not-a-clock = { $given } 不是有效的計時方式。請填 5s 到 30d 之間的每步時限，例如 30s 或 2d；或填整局分鐘數加上每步加秒數，例如 5+3。
not-a-cell = { $given } 不是有效的格子。請輸入橫列和直欄，例如 1 1；或字母加數字，例如 b2。
not-a-code = { $given } 不是代碼。請複製挑戰裡的十碼英數字。
not-a-record = 我讀不懂這份 SGF 棋譜。請直接給出著法，例如 h8 i9 j10。
not-an-emoji = { $given } 不是單一表情符號。請從表情符號選單挑一個。
half-a-move = 請輸入橫列和直欄，中間空一格：{ $move }。
not-a-number = { $option } 必須是整數，不能是 { $given }。下法範例：{ $move }。
not-a-variant = 我不會 { $given } 這種玩法。請從中選一個：{ $choices }。{ $sizes }
not-a-choice = { $given } 不是 { $option } 可用的值。請從中選一個：{ $choices }。
unexpected = 這裡不該出現 { $given }。用法：{ $usage }。
unexpected-choice = 這裡不該出現 { $given }。用法：{ $usage }，每項最多填一個單字。可用的值：{ $choices }。

help-rules = 雙方輪流下子，X 先手。
help-variant = • { $name }：{ $rules }
help-command = { $usage } – { $description }
help-more = 玩法：{ $variants }。難度：{ $levels }。各玩法的規則請見 { $rules }。
help-coach = 例如：{ $analyze }。勝率是估計值，其中平手算半場勝利。
help-levels =
    機器人有十個難度，開局時選擇，例如 { $start }。其中四個有名字：
    • easy (1) 常常沒發現你就要贏了。
    • medium (4) 多半看得到你的威脅，但會掉進陷阱。
    • hard (7) 一定會擋，還能往後算幾步。
    • expert (10) 是完整的引擎，在 classic 中從不會輸。
    選 auto 時，難度會跟著你在每種棋裡的戰績調整，讓你大約贏一半。
    { $stats } 會顯示你不用提示和悔棋戰勝的最高難度。

command = 跟機器人或其他人玩圈圈叉叉
command-start = 跟機器人開一局
command-challenge = 挑戰某個人或公開挑戰
command-join = 用代碼接受來自其他伺服器或對話的挑戰
command-move = 下一子；橫列和直欄都從左上角的 0 算起
command-board = 重新顯示你的對局
command-resign = 認輸，或收回你的挑戰
command-play = 在指定的格子（例如 b2）或直欄（例如 4）下子
command-undo = 悔一步棋；對手是真人時需要對方同意
command-draw = 提議平手，或同意平手
command-lobby = 尋找公開挑戰、進行中的對局和錦標賽
command-web = 取得你的網頁棋盤專屬連結
command-games = 查看你進行中和已結束的對局
command-notify = 選擇輪到你時要在哪裡通知你
command-accept = 接受挑戰
command-decline = 拒絕挑戰
command-rematch = 交換先後手，再來一局
command-hint = 取得一步好棋和理由
command-explain = 看看機器人上一步是怎麼選的
command-review = 覆盤你的上一局，講評每一步
command-analyze = 查看任何局面的最佳著法
command-export = 取得一局的棋譜字串、SGF 檔案和標有手數的圖片
command-choose = 在 Swap2 開局中選邊，或再擺兩子
command-stats = 查看勝、敗、平手和連勝紀錄
command-leaderboard = 查看這裡積分最高的玩家
command-challenges = 設定是否允許別人挑戰你
command-forget = 刪除你的資料
command-help = 查看怎麼玩

command-admin = 設定這個社群的圈圈叉叉
command-admin-view = 查看所有設定
command-admin-channels = 限制可以開局的頻道；討論串比照所屬頻道
command-admin-roles = 限制可以玩的身分組
command-admin-cooldown = 設定每人兩次開局之間的冷卻時間
command-admin-variant = 設定預設玩法
command-admin-level = 設定機器人的預設難度
command-admin-timeout = 設定每步的時限
command-admin-marks = 用表情符號取代按鈕上的 X 和 O
command-admin-language = 設定共用棋盤的語言
command-admin-hints = 開啟或關閉提示
command-admin-notation = 選擇棋盤座標和格子的記法
command-admin-ban = 禁止某人在這裡玩和上榜，或解除禁止
command-admin-void = 撤銷某一局的積分變動
command-admin-reset-leaderboard = 清除這裡的所有積分

option-variant = classic、vanishing、5x5、connect-four、ultimate、gomoku、renju、swap2，或 7x7:4 這類自訂大小
option-level = 機器人的難度，從 1 到 10；auto 會配合你的程度
option-first = 誰先手（預設：me）
option-opponent = 要跟誰玩；留空則任何人都可以接受
option-anywhere = on 會產生代碼，可在任何伺服器、私訊或 Matrix 聊天室用它接受挑戰
option-clock = 每步時限，例如 30s 或 2d；或整局分鐘數加上每步加秒數，例如 5+3
option-rated = off 代表不計積分
option-cell = 格子，例如 b2 或 1 1；四子棋則填直欄，例如 4
option-side = x 或 o 表示執該方，more 表示再擺兩子
option-where = channel（頻道）、dm（私訊）或 off（關閉）
option-game = 已結束的對局：從最近幾局中選，或填 ID
option-page = 要看哪一頁，從 1 算起
option-whose-board = 要看誰的對局
option-whose-games = 要列出誰的對局
option-whom-to-block = 要封鎖或允許的某個人；留空則套用到所有人
option-whom-to-ban = 要禁止或解除禁止的人
option-ban-action = add 禁止這個人玩，remove 解除禁止
option-code = 挑戰裡顯示的代碼
option-row = 第幾橫列，最上面是 0
option-col = 第幾直欄，最左邊是 0
option-move = 要看第幾步；留空則顯示摘要
option-moves = 到目前為止的著法，X 先，例如 h8 i9 j10 或 1,1 0,2
option-player = 要看誰的戰績，以及你跟對方的對戰紀錄
option-web-action = open 取得連結（預設）；sign-out 登出所有瀏覽器
option-reset-marks = reset 還原成 X 和 O
option-switch = on（開啟）或 off（關閉）
option-topic = 要看哪一頁
option-action = add 新增一項，remove 移除一項，clear 清空清單以允許全部
option-channel = 要新增或移除的頻道或類別
option-role = 要新增或移除的身分組
option-time = 90s、15m、2h 這類時間，或 off、default
option-language = 語言；auto 會沿用伺服器的語言
option-notation = numbers 把格子記作 1 1，letters 記作 b2
option-x = 代表 X 的表情符號
option-o = 代表 O 的表情符號
option-empty = 代表空格的表情符號

tally = { $wins } 勝 { $draws } 平 { $losses } 敗
stats = { $player } 的總戰績：{ $tally }
stats-none = { $player } 還沒下完任何一局。用 { $start } 就能開局。
stats-against-bot =
    • { $variant } 對戰機器人（{ $level ->
        [easy] 簡單
        [medium] 普通
        [hard] 困難
        [expert] 專家
       *[other] { $level }
    }）：{ $tally }
stats-against-people = • { $variant } 對戰真人：{ $tally }
stats-with-streak = { $record } · 目前連勝 { $streak }，最高 { $best }
stats-best-wins = 不靠幫助戰勝的最高難度：{ $wins }
stats-head-to-head = { $player } 對戰 { $other }：{ $tally }
games = { $player } 的對局
games-none = { $player } 沒有可以列出的對局。用 { $start } 就能開局。
games-to-move = • 待下子：{ $variant } 對戰 { $other } · { $where }
games-waiting = • 等待對手：{ $variant } 對戰 { $other } · { $where }
games-more = • 其他進行中的對局：{ $count }
games-won = • 勝：{ $variant } 對戰 { $other } · { $id }
games-drawn = • 平：{ $variant } 對戰 { $other } · { $id }
games-lost = • 敗：{ $variant } 對戰 { $other } · { $id }
recent-game = { $result }：{ $variant } 對戰 { $other } · { $time }前
games-review = 用 { $review } 加上 ID 可以講評那一局。
watching = 這是副本。對局在 { $where }
export-moves = 棋譜：{ $moves }
leaderboard = { $variant } 排行榜
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = 你的名次：{ $entry }
leaderboard-page = 第 { $page } 頁
leaderboard-unplaced = 你還沒有名次：先在這裡跟真人下完一局這種玩法的積分對局吧。
leaderboard-provisional = 積分帶有 ? 的玩家會排在其他人後面，直到跟 { $count } 位不同的對手交手過為止。
leaderboard-empty = 這裡還沒有人有 { $variant } 的積分。用 { $challenge } 找人玩一局吧。
rated = 積分：{ $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = 這局雙方在不同的對話中，不計積分。
unrated-casual = 依照挑戰的約定，這局不計積分。
unrated-voided = 這局不計積分：管理員已撤銷這局的積分變動。
hint-confirm = 這局會計積分。用了提示，你這局就拿不到分數，輸了仍會照算。對手會得知這件事，而且不會被扣分。

lobby-empty = 現在沒有人在玩或等待。用 { $challenge } 找人玩一局，或用 { $start } 跟機器人下吧。
lobby-challenges = 公開挑戰：
lobby-games = 進行中的對局：
lobby-tournaments = 錦標賽：
lobby-numbered = { $number }. { $text }
lobby-own = 你的：{ $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = 另有 { $count } 項未列出
lobby-begun = 你的對局已開始： { $where }
lobby-held-in = 比賽在 { $where } 舉行。

sign-in-link = 你的網頁棋盤連結： { $link }
sign-in-terms = 它會讓瀏覽器以你的身分登入，請不要分享。連結只能用一次，{ $link-time }後過期。瀏覽器會保持登入 { $session-time }，或直到你使用 { $sign-out }。
signed-out = 你已從所有瀏覽器登出，還沒用過的連結也已失效。
watch-on-the-web = 即時觀戰： { $link }

settings = 這裡的設定：
settings-change = 變更方式請見 { $help }。
settings-changed = 我已變更這項設定：
settings-unchanged = 這項設定維持不變：
setting-banned = • 禁止遊玩：{ $count }
ban-added = { $player } 不能再在這裡玩，在這裡進行中的對局已視為認輸，也已從排行榜移除。
ban-removed = { $player } 又可以在這裡玩了，積分也已恢復。
voided = 我已撤銷那局的積分變動：{ $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = 這個伺服器有我的指令，但沒有機器人，所以我無法傳送提醒、顯示逾時或移除舊棋盤。管理員可以在這裡加入： { $link }
setting-on = 開啟
setting-off = 關閉
setting-all = 全部
setting-defaults = • 預設玩法：{ $variant }，難度 { $level }
setting-timeout = • 每步時限：{ $value }
setting-cooldown = • 每局之間的冷卻時間：{ $value }
setting-hints = • 提示：{ $value }
setting-notation = • 座標記法：{ $value }
setting-language = • 語言：{ $value }
setting-language-auto = • 語言：自動
setting-channels = • 頻道：{ $value }
setting-roles = • 身分組：{ $value }
setting-marks = • 按鈕：X 是 { $x }，O 是 { $o }，空格是 { $empty }
reset-confirm = 這會清除這裡所有玩法本賽季的積分，而且無法復原。每個人的戰績會保留。
reset-done = 排行榜已清空。
challenges-on = 別人可以挑戰你。
challenges-off = 現在不論在哪個社群，都沒有人能挑戰你了。用 { $undo } 可以重新開啟。
challenges-on-for = { $player } 可以挑戰你。
challenges-off-for = 現在不論在哪個社群，{ $player } 都不能挑戰你了。
notify-channel = 輪到你時，我會在對局所在的頻道通知你。
notify-dm = 輪到你時，我會私訊通知你。如果私訊傳不過去，就改在對局所在的頻道通知。
notify-off = 輪到你時，我不會通知你。你的時間仍會繼續倒數，用 { $games } 可以查看你的對局。
forget-confirm = 你進行中的對局會視為認輸，你在所有社群的對局、謎題、戰績、積分和個人設定都會刪除。對手的成績會保留，但不會留下你的名字。這個動作無法復原。
forget-done = 你的資料已刪除。下次再玩就從頭開始。

worth-win-in =
    { $plies ->
        [1] 已證明：下在 { $cell }，{ $winner } 立刻獲勝。
       *[other] 已證明：下在 { $cell }，{ $winner } 必能在 { $plies } 步內獲勝（雙方合計）。
    }
worth-win = 已證明：下在 { $cell }，{ $winner } 必勝。
worth-draw = 已證明：下在 { $cell }，雙方都用最佳下法就會平手。
worth-unknown = 下在 { $cell } 的結果還不清楚。
chances = 勝率：X 約 { $x }，O 約 { $o }。
candidate = { $letter } – { $cell }：{ $chance }
paragraph = { $sentences }

reason-wins = 這步連成一線，直接獲勝。
reason-only-move = 只剩這一步可以下了。
reason-blocks = 這步擋住了 { $other }，不然對方下在那裡就贏了。
reason-forks = 這步形成雙重威脅：{ $mark } 有不只一處可以獲勝（{ $cells }），{ $other } 沒辦法全部擋下。
reason-stops-fork = 這步化解了雙重威脅：{ $other } 原本下在 { $cell } 就能同時製造兩個威脅。
reason-threatens = 這步形成威脅：接著下在 { $cell } 就能贏。
reason-prepares-fork = 這步為雙重威脅鋪路：如果對方不理，{ $mark } 下在 { $cell } 就能同時製造兩個威脅。
reason-wins-board = 這步拿下了一個小棋盤。
reason-sends = 這步把 { $other } 送到{ $board }。
reason-frees = 這步讓 { $other } 可以任選一個還沒結束的小棋盤。
reason-sends-to-win = 這步把 { $other } 送到{ $board }，而 { $other } 可以拿下那個棋盤。
reason-blocks-board = 這步不讓 { $other } 靠這一格拿下這個小棋盤。
reason-threatens-board = 這步威脅拿下這個小棋盤。
reason-still-loses = 但 { $other } 現在下在 { $cell } 就能立刻獲勝。
reason-leaves-win = 這步讓 { $other } 可以下在 { $cell } 立刻獲勝。
reason-open-four = 這步形成活四：四子相連，兩端都空著。{ $other } 沒辦法兩頭都擋。
reason-four = 這步形成衝四：{ $mark } 下在 { $cell } 就連成五子，所以 { $other } 必須擋在那裡。
reason-four-three = 這步形成雙重威脅：一個 { $other } 必須在 { $cell } 擋下的衝四，加上另一條線上的活三。
reason-double-three = 這步形成雙重威脅：兩個活三，一子沒辦法同時擋下。
reason-open-three = 這步形成活三：再下一子就是擋不住的四。
reason-open-two = 這步形成活二：一條線上有兩子，兩端都有空間。
reason-blocks-four = 這步擋下了衝四：{ $other } 原本可以在這裡連成五子。
reason-blocks-three = 這步擋下了活三：{ $other } 原本可以把它變成擋不住的四。
reason-stops-double = 這步搶下了 { $other } 可以在兩條線上同時做出威脅的位置。
reason-stops-three = 這步搶下了 { $other } 可以做活三的位置。活三是一條線上有三子，兩端都有空間。
reason-quiet = 這是一步平穩的棋，暫時沒有威脅。
reason-forces-forbidden = 這步形成 { $other } 擋不了的衝四，因為 { $cell } 是 { $other } 的禁手點。
reason-stacks-threats = 這步在第 { $cell } 欄形成上下相鄰的兩個威脅：{ $other } 擋下第一個，{ $mark } 就靠第二個獲勝。
reason-later-threat = 這步埋下一個威脅：{ $mark } 下到第 { $cell } 欄第 { $row } 列就能贏，所以 { $other } 不能下在它下面那一格。
reason-odd-threat = 這步在第 { $cell } 欄第 { $row } 列形成威脅，所以 { $other } 不能下在它下面那一格。奇數橫列對 { $mark } 有利，因為棋盤快下滿時，這些橫列通常歸這一方。
reason-even-threat = 這步在第 { $cell } 欄第 { $row } 列形成威脅，所以 { $other } 不能下在它下面那一格。偶數橫列對 { $mark } 有利，因為棋盤快下滿時，這些橫列通常歸這一方。
reason-gives-up-threat = 這步下在第 { $cell } 欄己方威脅點的下面一格，所以 { $other } 必須立刻擋下這個威脅。
reason-leaves-win-above = 這步讓 { $other } 可以在第 { $cell } 欄緊接著下在它上面獲勝。
reason-lines = 替 { $mark } 推進了 { $own } 條還能連成的線，也封住 { $other } 的 { $theirs } 條線。

chart = 空格裡是雙方都用最佳下法時 { $mark } 的結果：+3 代表 3 步獲勝（雙方合計），-2 代表 2 步落敗，= 代表平手。
chart-columns = 每一欄顯示雙方都用最佳下法時 { $mark } 的結果：+3 代表 3 步獲勝（雙方合計），-2 代表 2 步落敗，= 代表平手。
chart-gaps = 只有 + 或 - 代表勝負已證明，但不知道要幾步；? 代表未證明。
pointer = 棋盤上的 ! 就是 { $cell }。

hint = 給 { $mark } 的提示：下在 { $cell }。
hint-only-draw = 已證明：只有這步能守成平手，其他下法都會輸。
hint-lost = 已證明：不管你怎麼下，{ $other } 都有必勝下法，只能等對方失誤了。
hint-unproven = 結果尚未證明，這步只是引擎的估計。
hint-take = 提示：{ $mark } 這一方看起來比較好。
hint-level-stones = 提示：這樣擺，開局大致均勢：{ $cells }。

explain = 機器人（{ $mark }）為什麼下在 { $cell }：
explain-mistake = 這步是失誤：已證明 { $cell } 比較好。
explain-doubtful = 這步可能是失誤：{ $cell } 看起來比較好。
explain-slight = 再看一遍，{ $cell } 的評價更高。
explain-varies = 在 { $level } 難度下，機器人不追求最佳著法，而且會變換下法。
explain-own-search = 機器人靠它自己的搜尋來選擇，在它認為相近的著法中不一定選第一個。
explain-others = 其他著法，以及下完後 { $mark } 的勝率：
workings = 機器人（{ $mark }）是怎麼找到 { $cell } 的：
explain-on-purpose = 難度為 { $level } 時，機器人會故意犯錯：它不一定會算得夠遠。
explain-hurried = 機器人在有限的時間內沒算到這一點。
explain-line = 預期的後續下法：{ $moves }
explain-nodes = 搜尋到終局所走訪的盤面數：單純的極小化極大演算法 { $minimax }，α-β 剪枝 { $alpha-beta }，完整引擎 { $engine }。
explain-nodes-to-depth = 搜尋到深度 { $depth } 所走訪的盤面數：單純的極小化極大演算法 { $minimax }，α-β 剪枝 { $alpha-beta }，完整引擎 { $engine }。
explain-table = 這裡完整引擎並不搜尋：它在一張已算到終局的表中查詢這些盤面。
explain-tree = 搜尋圖中，金色是機器人選的路線。+1 代表 { $mark } 獲勝，0 是平手，−1 是落敗，≈ 是未證明。由下往上，MIN（{ $other }）取最小值，MAX（{ $mark }）取最大值。≤ 代表「最多」：一種應手就能看出這步不會更好，所以 ✂ 略過其餘應手。疊起來的部分標示有幾種下法沒畫出來。
picture-tree = 一棵搜尋樹：最上面是盤面，下方是幾種下法和各自的一種應手。各下法與分數：{ $moves }。

method-classic = 用 α-β 剪枝搜尋到終局後選出。幾種下法一樣好時，機器人通常會查表，挑一種對手常常應錯的。
method-short-sighted = 用 α-β 剪枝選出，難度為 { $level } 時常常只算幾步就停。
method-retrograde = 查表選出，這張表從終局倒推而來，涵蓋所有盤面。
method-solver = 由精確求解器選出。若要在幾種會平手的下法中取捨，或來不及證明，就交給依據棋形的 α-β 剪枝搜尋決定。
method-book = 從開局庫選出；開局之後則由精確求解器用 α-β 剪枝搜尋到終局後選出。
method-lines = 用主要變例搜尋（α-β 剪枝的一種），依據棋形和威脅選出。
method-at-sight = 只看棋形選出：難度為 { $level } 時，機器人不做搜尋。
method-ultimate = 用主要變例搜尋（α-β 剪枝的一種）選出，每個局面由學習得來的評估判斷。
method-glimpse = 用淺層的 α-β 剪枝搜尋選出：難度為 { $level } 時，機器人只往後算一點點，可能會漏看某些下法。

review = 覆盤：共 { $count } 步
review-step = 第 { $number } 步（共 { $count } 步）：{ $mark } 下在 { $cell }。
review-turn = 第 { $number } 步 { $mark } 下在 { $cell }，結果就此改變。
review-likely-turn = 轉捩點可能是第 { $number } 步，當時 { $mark } 下在 { $cell }。這只是估計。
review-decided = 勝負在第 { $number } 步決定，當時 { $mark } 下在 { $cell }。
review-costliest = { $mark } 代價最大的失誤出現得更早，在第 { $number } 步（{ $cell }）。
review-flawless = 已證明：沒有任何一步改變最佳下法會得到的結果。
review-no-turn = 沒有找到改變結果的一步，但不是每一步都已證明。
review-empty = 這局一步都沒下，沒有可以講評的。
review-better = 下在 { $cell } 比較好，棋盤上以 ! 標示。
review-try = 下在 { $cell } 可能比較好，棋盤上以 ! 標示。
review-fell = { $mark } 的勝率從約 { $from } 降到了 { $to }。
review-win-drawn = 現在 { $winner } 有必勝下法。棋盤上的數字是其中一種，奇數是 { $winner } 的著法。
review-win-written = { $winner } 的一種取勝下法：{ $moves }
review-mistakes = { $mark } 的失誤（步數）：{ $moves }
review-no-mistakes = 沒有發現 { $mark } 的失誤。
review-graph = 曲線是每一步之後的勝率：越高對 X 越有利，越低對 O 越有利。每個圓點是一次失誤。
review-bars = 從第一步到最後一步 X 的勝率：{ $bars }

grade-sound = 沒有結果更好的下法。
grade-slow = 還是會贏，但有更快的贏法。
grade-missed-win = 這步讓到手的勝利溜走了。
grade-losing = 這步輸掉了原本還有救的一局。
grade-hasty = 這步很快就會輸，換一步則可以撐得久得多。
grade-already-lost = 只要對手用最佳下法，這裡怎麼下都會輸。
grade-plausible = 看起來沒問題，不過這只是估計。
grade-doubtful = 看起來是失誤，不過這只是估計。
grade-unexamined = 來不及講評這一步。
grade-opening = 這步只是擺出開局，不作講評。

analysis-won = { $mark } 已經獲勝。
analysis-wins =
    { $plies ->
        [1] 輪到 { $mark }，可以立刻獲勝。
       *[other] 輪到 { $mark }，可在 { $plies } 步內獲勝（雙方合計）。
    }
analysis-can-win = 輪到 { $mark }，有必勝下法。
analysis-must-lose = 輪到 { $mark }，遇上對手的最佳下法就會輸。
analysis-unknown = 輪到 { $mark }。結果尚未證明，所以最佳下法只是估計。
analysis-draws = 輪到 { $mark }。雙方都用最佳下法就會平手。
analysis-loses = 輪到 { $mark }，會在 { $plies } 步內落敗（雙方合計）。
analysis-level = 難度為 { $level } 時，機器人會下在 { $cell }。
analysis-best =
    { $count ->
       *[other] 最佳下法：{ $moves }
    }
analysis-nodes = 已搜尋的盤面數：{ $nodes }
assessment = 這個 { $variant } 局面的分析
assessment-to-move = 輪到 { $mark }。
assessment-candidates = 最佳著法，以及下完後 { $mark } 的勝率：
assessment-guess = 我把這些著法當作 { $variant }。如果是別的棋，請寫明，例如 { $analyze }。

puzzle-daily = 每日謎題  ·  { $date }  ·  { $variant }
puzzle-practice = 謎題 { $number }  ·  { $variant }  ·  積分 { $rating }
puzzle-last-move = { $other } 剛剛下在 { $cell }。
puzzle-task = 輪到 { $mark }，請在 { $count } 步內獲勝（只算己方）。
puzzle-order = 棋子會依下列順序消失。X：{ $x }。O：{ $o }。
puzzle-right = 答對了！{ $other } 應在 { $cell }。
puzzle-wrong = 下在 { $cell } 無法在規定步數內獲勝，因為 { $other } 會應在 { $reply }。
puzzle-wrong-loses = 下在 { $cell } 會輸，因為 { $other } 下在 { $reply } 就立刻獲勝。
puzzle-wrong-draws = 下在 { $cell } 只能平手。
puzzle-taken-back = 這兩步都不會留在棋盤上：? 標示你下的那步，! 標示對方的應手。
puzzle-repeated = 這步棋已經試過，不再消耗機會。
puzzle-tries = 剩餘嘗試次數：{ $count }
puzzle-hint = 💡 提示：下在 { $cell }。
puzzle-skipped = 你跳過了一道謎題，視為未解開。你的謎題積分：{ $rating }
typed-puzzle-hint = { $command } 可以顯示下一步，會消耗一次機會。
typed-skip = { $command } 可以跳過這道謎題，視為未解開。
puzzle-use-buttons = 在這裡輸入的著法會下到你的對局裡，所以請用按鈕解題。
puzzle-use-solve = 在這裡直接輸入的著法會下到你的對局裡。謎題的下法範例：{ $solve }。
puzzle-solved = 解開了！{ $tries }
puzzle-failed = 這次沒能解開。{ $tries }
puzzle-solution = 解答：{ $moves }
puzzle-rating = 你的謎題積分：{ $rating }
puzzle-first-try-only = 只有第一次嘗試計入等級分。
puzzle-streak = 連續解開的每日謎題：{ $count }
puzzle-late = 這是先前日期的謎題，不計入連續紀錄。
puzzle-tomorrow = 距離下一道每日謎題還有：{ $left }。
puzzle-shared-solved = { $player } 解開了！{ $tries }
puzzle-shared-failed = { $player } 試過了。{ $tries }
puzzle-in-direct-chat = 在這裡，大家都會看到你下的每一步。請私訊我並輸入 { $puzzle }，成績一樣會計入這裡。如果我們還沒有私訊，請查看我送出的邀請。
stats-puzzles = 謎題：積分 { $rating } · 已解開 { $solved } · 連續天數 { $streak }，最高 { $best }
puzzlers = 謎題排行榜
puzzlers-entry = #{ $place } { $player } · { $rating } · 已解開 { $solved }
puzzlers-unplaced = 你還沒有名次：先在這裡用 { $puzzle } 做完一道謎題吧。
puzzlers-provisional = 積分帶有 ? 的玩家會排在其他人後面，直到嘗試過更多謎題為止。
puzzlers-empty = 這裡還沒有人有謎題積分。用 { $puzzle } 來當第一個吧。
option-leaderboard-kind = 排行榜種類：people（預設）、puzzles 或 engines
button-solve = 解題
button-puzzle-hint = 提示（消耗一次機會）
button-skip = 跳過（視為失敗）
button-solution = 查看解答
button-next-puzzle = 下一題
button-more-of = 再來一題 { $variant }
no-puzzle = 你在這裡沒有進行中的謎題。用 { $puzzle } 取得今天的謎題吧。
not-in-a-puzzle = 謎題不能悔棋。下錯的棋會自動收回，並消耗三次機會中的一次。
no-try-for-a-hint = 提示要消耗一次機會，而你只剩最後一次了。請走一步。
already-shared = 你已經分享過這個成績了。明天會有新的謎題。
no-such-puzzles = 我沒有 { $variant } 的謎題。請從中選一個：{ $choices }。
no-more-puzzles = 這類謎題你已經全部看過了。{ $puzzle } 每天還是會有一道新題目。
puzzle-tried-already = 你已經嘗試過今天的謎題。{ $next } 可以給你另一題。
after-puzzle = 我上次給你看的棋盤是謎題，所以沒有下這一步。再傳一次，就會下在本局中。
nothing-to-share = 你還沒有可以分享的成績。請先用 { $puzzle } 完成今天的謎題。
no-help-with-puzzle = 這個局面來自大家還在解的每日謎題，所以我不會在這裡提供建議。用 { $puzzle } 自己試試看吧。
command-puzzle = 解今天的謎題，或多做練習
command-solve = 在謎題中下一子
option-kind = daily（所有人共同的今日謎題）或 next（適合你程度的新題目，會跳過進行中的謎題）
option-puzzle-variant = 要練習的玩法：classic、vanishing、5x5、connect-four、ultimate、renju 或 gomoku

daily-in-direct-chat = 要解題，請私訊我並輸入 { $puzzle }。過了午夜，請輸入 { $yesterday }。
daily-today = ✅ 今天已解開（{ $count } 人）：{ $people }
daily-solvers = 解開昨天謎題的人：
daily-row =
    { $tries ->
        [1] 第一次嘗試
        [2] 第二次嘗試
       *[3] 第三次嘗試
    }：{ $people }
daily-crown = 👑 { $row }
list-more = { $row }，另有 { $count } 人
daily-nobody = 這裡沒有人解開昨天的謎題。
daily-streak = 🔥 這裡已連續 { $count } 天有人解開謎題。只要有一人解開，紀錄就能延續。
daily-last = 已經有一陣子沒人嘗試每日謎題了，所以每日發布會暫停，直到有人使用 { $puzzle }。
setting-daily = • 每日謎題：{ $value }
setting-daily-at = 每天 { $time }（{ $zone }）
setting-daily-in = 每天 { $time }（{ $zone }），發布到 { $channel }
setting-daily-how = 用 { $daily } 可以開啟。
setting-daily-stop = 用 { $daily } 可以關閉。
setting-daily-next = 距離下次發布還有：{ $left }。
setting-daily-paused = 已經有一陣子沒人嘗試每日謎題了，所以發布已暫停。有人使用 { $puzzle } 後就會恢復。
setting-daily-lost = 我沒能發布上一道每日謎題。請允許我檢視那個頻道並在其中發訊息，或另選一個頻道。
cannot-post-there = 我不能在 { $channel } 發訊息，所以沒有做任何變更。請允許我檢視那個頻道並在其中發訊息，或另選一個頻道。在私人討論串中，請先提及我。
not-a-time-of-day = { $given } 不是有效的時刻。請寫成 09:00 或 18:30 這樣。
not-a-zone = 我不認得 { $given } 這個時區。請寫地區和城市，例如 Europe/Berlin 或 America/New_York，或填 UTC。
ambiguous-zone = { $given } 可以指多個時區。請寫地區和城市，例如 America/Chicago 或 Asia/Kolkata。
command-admin-daily = 每天發布一道謎題
option-daily-channel = 發布到哪裡；一開始是這個頻道
option-time-of-day = 發布時間，例如 18:30；一開始是 09:00
option-zone = 時區，例如 Europe/Berlin；一開始是 UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = 錦標賽
format-arena = 競技場
format-knockout = 淘汰賽
format-swiss = 瑞士制
format-round-robin = 循環賽
format-arena-rules = 可以隨時加入或暫停，對手是當時有空的人。獲勝得 2 分，平手得 1 分，兩連勝後得分加倍。太早協議平手不得分。
format-knockout-rules = 輸掉一場對戰就淘汰。戰成平手則加賽一局。
format-swiss-rules = 每輪人人都上場，對手是得分相近的人。
format-round-robin-rules = 每個人都會跟其他所有人交手。
tournament-two-games = 每場對戰下兩局，交換先後手。時限：{ $clock }。
tournament-one-game = 每場對戰下一局。時限：{ $clock }。
arena-terms = 比賽持續 { $time }，到時還沒下完的對局不計入比賽成績。時限：{ $clock }。
tournament-rounds = 輪數：{ $count }
tournament-daily = 🔁 每天 { $time }（{ $zone }）舉行。
tournament-weekly = 🔁 每週同一天的 { $time }（{ $zone }）舉行。
tournament-series-over = 連續三屆都沒有人下棋，所以不再舉行。
tournament-series-cancelled = 除非有人重新建立，否則不會再舉行。
tournament-prize = 冠軍會獲得身分組 { $role }。
tournament-starts = 開始時間：{ $when }。建立者或管理員可以提早開始。
tournament-starts-in = 距離開始還有：{ $left }。建立者或管理員可以提早開始。
tournament-check-in = 請在開始前 { $time }內用 { $join } 報到，否則無法參賽。到時會提醒你。
tournament-not-checked-in = 尚未報到：{ $people }
tournament-checked-in = { $player } 已報到。
tournament-moved = 開始時間已改為 { $start }。
tournament-moved-once = 之後各屆仍照原定時間舉行。
tournament-soon = 開始時間：{ $when }。
tournament-soon-in = 距離開始還有：{ $left }。
tournament-get-ready = 請做好準備：{ $people }
tournament-check-in-now = 請立即用 { $join } 報到，否則無法參賽：{ $people }
tournament-under-way = 比賽已經開始。
tournament-nobody = 還沒有人報名。
tournament-players = 選手（{ $count } 人）：{ $people }
tournament-joined = { $player } 加入了錦標賽。目前有 { $count } 位選手。
tournament-other-game = 你在這裡還有另一局。請先下完，因為你輸入的棋步會用在錦標賽的對局。
tournament-left = { $player } 退出了錦標賽。
arena-paused = { $player } 已暫停，不會排入新對局。用 { $join } 就能回來。
tournament-removed = { $player } 已被移出錦標賽。
tournament-starting = 錦標賽現在開始。
tournament-cancelled = 錦標賽已取消。雙方都已落子的對局繼續進行，其餘的不計入任何人的戰績。
tournament-too-few = 到場選手不到兩人，錦標賽取消。
tournament-round = 正在進行：{ $stage }
tournament-break = 休息一下。接下來：{ $stage }
stage-round = 第 { $round }/{ $rounds } 輪
stage-semi-final = 準決賽
stage-final = 決賽
arena-ends = 競技場正在進行。結束時間：{ $when }。
arena-ends-in = 競技場正在進行。剩餘時間：{ $left }。
tournament-being-played = 正在對局：{ $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = 等待對手：{ $people }
arena-drop-in = 任何人都可以用 { $join } 參賽，用 { $pause } 休息。
tournament-no-opponent = 本輪輪空：{ $people }
tournament-come-back = 被退賽的人可以用 { $join } 在下一輪回來。
situation-entered = 你已報名，快開始時會收到報到提醒。
situation-must-check-in = 請在開始前報到，否則無法參賽。
situation-ready = 你已確定參賽，第一局開始時會通知你。
situation-playing = 你的錦標賽對局正在進行。
situation-between-games = 你本輪的下一局即將開始。
situation-awaits-round = 你正在等待錦標賽的下一輪。還有 { $count } 場對戰在進行。
situation-on-break = 稍作休息後開始下一輪。
situation-awaits-opponent = 你已在錦標賽中，一有對手空下來就會為你配對。
situation-awaits-end = 你沒有後續對局了，錦標賽還沒結束。
situation-paused = 目前不會為你配對。用 { $join } 可以回到錦標賽。
situation-out = 你已從這場錦標賽出局。
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 競技場
    { $heading }
leg-only = 一局定勝負
leg-first = 第 1 局，共 2 局
leg-second = 第 2 局，共 2 局
leg-decider = 決勝局，平手算 O 獲勝
decider-drawn = 因此 { $player }（{ $mark }）贏得這場對戰。
tournament-no-show = { $player }（{ $mark }）在時限內一步都沒下，視為退賽。
arena-no-show = { $player }（{ $mark }）在時限內一步都沒下，已被暫停。用 { $join } 就能回來。
arena-first-move = 在競技場中，第一步必須在 { $time }內下出。
arena-called-off = 競技場結束時還有一方或雙方未落子，所以這局不計入任何人的戰績。
tournament-next-game = 如果你在錦標賽中還有對局，到時會通知你。
tournament-same-board = { $x } 和 { $o }，你們的下一局已在同一個棋盤上開始： { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · 淘汰：{ $stage }
standing-withdrawn = { $line } · 已退賽
arena-standing = { $place }. { $player } · { $points } · { $games } 局 { $wins } 勝
standing-paused = { $line } · 已暫停
standings-more = 其他選手：{ $count } 人
standings-tie-breaks = 獲勝得 1 分，平手得 0.5 分。同分先比對戰成績，再比 SB（每一分乘以對手的總分），最後比種子序號（#）。
arena-tie-breaks = 同分時，勝局多的排在前面。
arena-streak = 帶有 🔥 的選手下一局得分加倍。
tournament-champion = 🥇 冠軍是 { $player }！
tournament-no-champion = 沒有人下棋，所以沒有冠軍。
arena-no-champion = 沒有任何一局在時間內下完，所以沒有冠軍。
tournament-medal = { $medal } { $people }
tournament-role-failed = 我沒能把身分組 { $role } 頒給冠軍。它必須沒有任何權限且低於我的身分組，我也需要「管理身分組」權限。如果伺服器要求管理者啟用雙重驗證，我的擁有者也需要啟用。
picture-table = 成績表。訊息中有相同內容的文字版。
picture-bracket = 逐輪的賽程圖，含每位選手的種子序號和得分：{ $rounds }
stats-titles = 錦標賽：{ $medals }
button-join = 加入
button-leave = 退出
button-pause = 暫停
button-check-in = 報到
button-start = 立即開始
button-standings = 成績表
no-tournament = 這個頻道目前沒有錦標賽。用 { $create } 建立一個吧。
tournament-here = 這個頻道已經有錦標賽了，可以用 { $standings } 查看。請等它結束，或換個頻道。
too-many-tournaments = 你建立且尚未結束的錦標賽已達上限 { $most } 個。請等其中一個結束，或取消一個。
tournament-full = 錦標賽已額滿，共 { $most } 人。
tournament-closed = 錦標賽已經開始，來不及了。你可以用 { $standings } 追蹤賽況。
already-joined = 你已經加入這場錦標賽了。
not-joined = 你沒有參加這場錦標賽。
they-have-not-joined = { $player } 沒有參加這場錦標賽。
disqualified = 你已被移出這場錦標賽，不能再加入。
not-your-tournament = 只有錦標賽的建立者或管理員才能這麼做。
too-few-players = 錦標賽至少需要兩位選手。請等更多人加入。
not-in-a-tournament = 錦標賽中不能使用提示、悔棋或再來一局。
role-is-not-yours = 要指定身分組，你需要「管理身分組」權限，而且自己要有更高的身分組。
role-has-permissions = 這個身分組帶有權限，所以我不會頒發。請選一個沒有權限的。
role-is-out-of-reach = 我無法頒發這個身分組。它必須是低於我的一般身分組，我也需要「管理身分組」權限。也可以不填身分組。
not-a-start = 我看不懂 { $given } 這個開始時間。請寫不超過 30d 的等待時間，例如 15m 或 2h；或寫一個時刻，例如 friday 20:00 Europe/Berlin。
ambiguous-start = { $given } 可能指不只一個時間。請寫等待時間，例如 in 1h30；時刻，例如 20:00 或 8pm；或日期，例如 2027-02-01 20:00。
start-has-passed = 這個時間已經過了。請寫一個未來的時間。
start-out-of-range = 這個時間在 30 天以後。請寫一個更早的時間。
not-rounds = 只有 swiss 可以設定輪數，範圍是 1 到 { $most }。
not-a-duration = 只有 arena 可以設定比賽長度，範圍是 { $least }到 { $most }。請寫成 30m 或 1h30 這樣的格式。
clock-or-duration = 我把 { $given } 當成每步時限，這對競技場來說太長了。如果是競技場的長度，請在前面加上 duration: 字樣。如果是對局時限，請寫成 3+2 這樣的格式。
command-tournament = 參加自動進行的錦標賽
command-tournament-create = 在這個頻道建立錦標賽
command-tournament-join = 加入這個頻道的錦標賽、報到或重返比賽
command-tournament-leave = 在競技場中暫停；其他賽制則是退出並認輸
command-tournament-start = 立即開始錦標賽（限建立者或管理員）
command-tournament-standings = 查看賽程圖或成績表
command-tournament-edit = 變更錦標賽的開始時間（限建立者或管理員）
command-tournament-remove = 移出一位選手，且不得再加入（限建立者或管理員）
command-tournament-cancel = 取消錦標賽（限建立者或管理員）
option-format = arena 可以隨時進出，適合聊天室；knockout、swiss 和 round-robin 分輪進行
option-starts = 等待時間，例如 15m；或時刻，例如 20:00 Europe/Berlin（預設：10m）
option-new-start = 等待時間，例如 15m；或時刻，例如 20:00 Europe/Berlin
option-duration = 競技場持續多久，例如 45m 或 2h（預設：30m）
option-repeat = 在同一時間重複舉行：daily（每天）或 weekly（每週）
option-whom-to-remove = 要移出的選手
option-rounds = swiss 的輪數
option-name = 錦標賽的名稱
option-champions-role = 頒給冠軍的身分組，不能帶有權限
help-tournaments = 例如：{ $create }。競技場可以隨時進出，我會為有空的人配對。我也會發布棋盤並宣布冠軍。加上 repeat，比賽就會每天或每週舉行。在其他賽制中，把時限設成以天計，例如 2d，就成了聯賽。
button-help-basics = 入門
button-help-commands = 對局
button-help-rules = 規則
button-help-levels = 難度
button-help-coach = 教練
button-help-records = 戰績與偏好
button-help-tournaments = 錦標賽
button-help-admin = 管理

season-confirm = 這會結束本賽季。我會在這個頻道公布優勝者、保留最終排行榜，並重設這裡的全部積分。這無法復原。
button-end-season = 結束賽季
season-over = 🏁 第 { $season } 賽季結束了！優勝者：
season-podium = • { $variant }：{ $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = 所有人的積分重新開始計算。用 { $leaderboard } 可以查看最終排行榜。
stats-trophies = 獎盃：{ $trophies }
trophy = { $medal } { $variant }（第 { $season } 賽季）
leaderboard-season = 第 { $season } 賽季最終排行榜
season-had-none = 第 { $season } 賽季沒有人有 { $variant } 的積分。
season-is-empty = 本賽季這裡還沒有人有積分，所以不需要結束。
season-is-over = 該賽季已經結束。
no-such-season = 這裡沒有這個賽季。目前是第 { $present } 賽季。
command-admin-season = 結束賽季：公布優勝者，並重設積分
option-season = 過去賽季的編號，從 1 開始

web-play = 下棋
web-puzzles = 謎題
web-leaderboard = 排行榜
web-privacy = 隱私權
web-language = 語言
web-close = 關閉
web-quoted = 「{ $text }」

web-tagline = 圈圈叉叉、五子棋和更多玩法
web-pick-a-game = 選一種玩法，跟機器人或朋友下一局。不用註冊。
web-name-classic = 經典
web-name-vanishing = 消失棋
web-name-5x5 = 5×5
web-name-connect-four = 四子棋
web-name-ultimate = 終極圈圈叉叉
web-name-gomoku = 五子棋
web-name-exact-five = 剛好五子
web-name-swap2 = Swap2
web-name-renju = 連珠
web-name-k-in-a-row = { $rows }×{ $cols }，{ $k } 子連線
web-other-size = 其他大小
web-other-size-summary = 自訂棋盤和連線子數
web-size = 大小
web-play-bot = 跟機器人下
web-level = 難度 { $number }
web-levels = 難度 1 很簡單，難度 10 會全力以赴。
web-play-friend = 跟朋友下
web-pick-a-clock = 選擇計時方式，就能取得邀請連結。5+3 表示每人 5 分鐘，每步加 3 秒。
web-your-name = 你的名字（選填）
web-options = 更多選項
web-who-begins = 誰先手
web-first-me = 我
web-first-them = 對手
web-first-random = 擲硬幣決定
web-own-clock = 自訂計時，跟機器人或朋友下都適用
web-challenge-here = 選擇計時方式，挑戰就會出現在你的頻道裡。5+3 表示每人 5 分鐘，每步加 3 秒。
web-play-somebody = 跟別人下
web-rated = 計積分
web-challenges = 公開挑戰
web-live-games = 進行中的對局
web-tournaments = 錦標賽
web-your-games = 你的對局
web-finished-games = 最近戰績
web-your-turn = 換你了
web-their-turn = 輪到對手
web-invited = 邀請中
web-challenge-open = 等待應戰
web-won = 勝
web-lost = 敗
web-drawn = 平手

web-waiting-for-friend = 正在等待對手
web-challenge-is-posted = 挑戰已顯示在頻道和大廳裡。
web-join-in-chat = 要接受挑戰，請在有這個機器人的聊天中輸入 { $join }，在 Discord 上以 / 開頭，在 Matrix 上以 ! 開頭。
web-you-begin = 你先手
web-send-link = 把這個連結傳給朋友。最先接受的人就是你的對手。
web-keep-open = 請不要關閉本頁：朋友一接受，對局就會開始。
web-copy = 複製連結
web-copied = 已複製
web-link-lapses = 距離連結過期還有：{ $left }。
web-link-is-local = 這個連結只能在這台電腦上使用。想透過網路對戰，請用 TTT_WEB_ADDR=0.0.0.0:8777 啟動 ttt web，再開啟它顯示的網址。
web-invites-you = { $player } 邀請你下一局

web-guest = 訪客
web-bot = 機器人（難度 { $number }）
web-open-seat = 空位
web-you = 你
web-connected = 線上
web-not-connected = 離開
web-onlookers = 觀戰人數：
web-your-move = 換你了（{ $mark }）
web-opening = 開局進行中
web-you-place = 請擺開局。下一子是 { $mark }。還要擺 { $left } 子。
web-you-choose = 請選邊。接下來換 O 下。
web-you-choose-or-extend = 請選邊，或再擺兩子並讓對手選。接下來換 O 下。
web-looking-back = 回顧中
web-you-win = 你贏了！
web-fading = 這一步下完，你在 { $cell } 的淡色棋子就會消失。
web-offers-draw = { $player } 提議平手。
web-asks-undo = { $player } 想悔一步棋。
web-wants-rematch = { $player } 想再來一局。
web-you-offer-draw = 你已提議平手。
web-you-ask-undo = 你已要求悔一步棋。
web-you-want-rematch = 你已邀請對手再來一局。
web-declined = 對手拒絕了。
web-keep-playing = 繼續下
web-go-to-rematch = 前往下一局
web-new-game = 新對局
web-export = 匯出：
web-moves = 棋譜
web-start-position = 空棋盤
web-type-a-move = 輸入位置，例如 b2
web-type-a-column = 輸入直欄編號，例如 4
web-make-move = 下子
web-sound = 音效
web-two-taps = 按兩次下子
web-tap-again = 再按一次同一個位置就能下子。
web-reviewing = 教練正在覆盤…
web-chances = 每一步的勝率
web-offline = 連線已中斷。恢復後，本頁會自動同步。

web-board = 棋盤
web-played = { $mark } 下在 { $cell }。
web-taken-back = 已悔一步棋。
web-empty = 空格
web-closed = 不能下子
web-forbidden = X 的禁手點
web-last-move = 最後一步
web-winning-line = 獲勝連線
web-vanishes-next = 即將消失

web-daily = 每日謎題
web-practice = 依你的程度練習
web-more-puzzles = 更多謎題

web-sign-in = 登入
web-sign-in-as = 要以 { $player } 的身分登入嗎？
web-sign-in-terms = 請確認是你本人再繼續。之後這個瀏覽器會保持登入 { $time }。
web-sign-in-replaces = 先前有別人在這個瀏覽器裡玩。登入後，你會在這裡取代對方。
web-signed-in-as = 你已以 { $player } 的身分登入。
web-sign-out = 登出

web-player = 玩家
web-rating = 積分
web-tally = 勝 / 平 / 敗
web-solved = 已解開
web-games = 對局
web-season = 第 { $season } 賽季
web-your-page = 你的頁面
web-trophies = 獎盃
web-stats = 戰績
web-rating-graph = 積分的逐局變化，從 { $first } 到 { $last }。
web-begins-in = 距離開始還有
web-ends-in = 剩餘時間
web-points = 得分
web-recent-games = 最近對局
web-on-a-streak = 下一局得分加倍
web-is-playing = 對局中
web-is-paused = 已暫停
web-is-withdrawn = 已退賽
web-not-checked-in = 未報到
web-go-to-game = 前往你的對局
web-next-game = 下一局
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = 如果現在退出，你本輪剩下的對局都會判輸。要退出錦標賽嗎？
web-join-from-chat = 要參賽，請從錦標賽所在的頻道登入：在 Discord 上按比賽訊息下方的「開啟棋盤」，或在 Matrix 上輸入 !ttt web 指令。
web-not-your-tournament = 這場錦標賽已經結束，或不屬於你登入時所在的社群。
web-tournament-closed = 這場錦標賽已截止報名。

web-privacy-kept = 你第一次玩時，本伺服器會給你的瀏覽器一個含有隨機金鑰的 Cookie，以便下次認出你。伺服器會保存你的對局、謎題和成績，如果你填了名字，也會保存名字。它不會要求電子郵件地址或密碼。
web-privacy-members = 如果你從聊天登入，瀏覽器會得到一個含有隨機金鑰的 Cookie。本伺服器會隨金鑰保存你在該聊天中的 ID 和名字、你的身分組，以及你索取連結的頻道，保存 { $time }或直到你登出。你的對局、積分和謎題跟聊天中的相同。
web-privacy-seen = 任何拿到對局連結的人都能看到棋譜、玩家的名字，以及他們是否在線上。任何拿到錦標賽連結的人都能看到選手的名字、成績和比賽中的對局。聊天頻道裡的對局會列給看得到該頻道的人。其他對局只會列給對局雙方。同一社群的成員能看到彼此在該社群的戰績、獎盃和積分，謎題的也包括在內。
web-privacy-network = 這些頁面不會從其他網站載入任何內容，也沒有任何追蹤。你的網路位址只暫存在記憶體中以限制濫用，不會儲存，也不會寫入記錄檔。你的語言、音效和點按設定會留在你的瀏覽器裡。
web-privacy-expiry = 如果你連續 { $time }沒有回來，你的資料會自動刪除。
web-erase = 刪除我的資料
web-erase-confirm = 你進行中的對局會視為認輸，你的名字、對局、謎題和成績都會刪除。對手仍會保有跟你的對局，但不會留下你的名字。這個動作無法復原。
web-erase-yes = 確定全部刪除
web-erase-in-chat = 要刪除你的資料，請在聊天中輸入 { $forget }，在 Discord 上以 / 開頭，在 Matrix 上以 ! 開頭。
web-nothing-kept = 本伺服器沒有保存這個瀏覽器的任何資料。

web-home = 回到首頁
web-not-found = 這個網址沒有內容。可能是連結不完整，或對局已被刪除。請檢查連結，或開新的一局。
web-outdated = 盤面已經變了，所以這一步沒有生效。請看看棋盤再試一次。
web-not-over = 那場對局還沒結束。請等結束後再試。
web-no-session = 本伺服器不認得你，或已經不記得你了。請回到首頁重新開始。
web-guests-are-off = 要在這裡下棋，請從聊天登入：在那裡輸入 { $web }，在 Discord 上以 / 開頭，在 Matrix 上以 ! 開頭。不登入的話，只要有對局連結也可以觀戰。
web-not-from-there = 你登入時所在的頻道不允許開局。請在用來下棋的頻道輸入 { $web }，再開啟新連結。
web-lacks-role = 你的社群只允許特定身分組的人玩，請找管理員詢問。
web-no-connection = 無法連上伺服器。請檢查連線後再試。
web-needs-scripts = 本頁需要 JavaScript。請啟用後重新載入頁面。
web-wrong-host = 本伺服器不回應這個名稱。請使用它啟動時顯示的網址，或請架設者設定 TTT_WEB_URL。
web-wrong-origin = 這個請求不是來自本伺服器自己的網址，所以沒有執行任何動作。如果確實是這個頁面，請架設者把 TTT_WEB_URL 設為本頁的網址。
web-unreadable = 無法讀取請求：{ $why }。API 說明請見 /api/v1/openapi.json。

terminal-no-account = 還沒設定聊天帳號，所以這局在終端機裡進行。想在 Discord 上玩，請把 DISCORD_TOKEN 寫進 .env。
terminal-greeting =
    歡迎來玩圈圈叉叉！像 { $move } 這樣輸入就能下子。
    也可以試試 { $easy }、{ $gomoku }、{ $help } 或 { $quit }。
terminal-help = 在這裡，{ $challenge } 是讓兩個人共用鍵盤對戰，{ $quit } 則是離開。
terminal-play-again = 也可以用 { $start } 開新的一局，或用 { $quit } 離開。
terminal-player = 玩家 { $number }
terminal-goodbye = 謝謝你來玩！

matrix-greeting =
    哈囉！我會玩圈圈叉叉。用 { $start } 跟我玩，或用 { $challenge } 挑戰這裡的人。
    下法範例：{ $move }；私訊或回覆你的棋盤時，只要打兩個數字就好。其他指令請見 { $help }。
matrix-cannot-decrypt = 我無法解密那則訊息。如果是傳給我的，請允許你的應用程式傳送訊息給未驗證的工作階段，輸入 { $discard }（在 Element 中），然後再傳一次。
matrix-sent-directly = 這是機密內容，所以我傳到了我們的私訊裡。如果還沒有私訊，請接受我的邀請。
matrix-needs-direct-chat = 回覆是機密內容，我只能私下傳送。請先和我開始私訊，再在這裡輸入 { $command }。
matrix-unknown-person = 我在這個聊天室找不到 { $given }。請提及一位成員，或提供對方完整的 Matrix ID。

## Outside engines

command-engine = 讓你自己的程式在這裡對局
command-engine-add = 新增一個引擎並取得它的權杖
command-engine-token = 為你的引擎取得新權杖，舊權杖隨即失效
command-engine-remove = 移除你的引擎及其等級分
command-engine-list = 查看你的引擎、它們的對抗賽以及誰在線上
command-engine-match = 讓你的引擎與機器人的某個等級或另一個引擎對抗
command-admin-engines = 選擇成員是否可以新增引擎
command-admin-results = 取得供指令碼讀取本社群結果的新權杖，或讓它失效
option-engine = 一個在線上的引擎，代替真人作為對手
option-own-engine = 如果你有多個引擎，選哪一個
option-engine-name = 引擎的簡短名稱
option-engine-to-remove = 要移除的引擎；管理員可以移除任何人的
option-games = 對局數（預設：20）
option-match-level = 作為對手的機器人等級
option-rival = 代替等級作為對手的另一個引擎
option-entrants = 參賽者：people（預設）或 engines
help-engines = 引擎是在你自己的電腦上執行、透過網頁棋盤對局的程式。管理員用 { $allow } 允許引擎。任何人都可以用 { $challenge } 與引擎對局。
engines-are-off = 這裡未開啟引擎。管理員可以用 { $allow } 開啟。
no-such-engine = 這裡沒有名為 { $engine } 的引擎。請檢查名稱。
not-your-engine = 那是別人的引擎。
no-engine = 你在這裡還沒有引擎。請從 { $add } 開始。
which-engine = 你有多個引擎，請指定一個：{ $engines }。
engine-name-taken = 這裡已有名為 { $engine } 的引擎。請換一個名稱。
too-many-engines = 你在這裡的引擎已達每人上限（{ $most }）。請先移除一個。
engine-is-offline = 引擎 { $engine } 已離線。請等它的程式執行時再試。
engine-is-busy = 引擎 { $engine } 的對局太多。請等有對局結束後再試。
engine-does-not-play = 引擎 { $engine } 不下 { $variant }。
not-with-an-engine = 與引擎的對局中不能這麼做。
only-for-people = 這場比賽是給真人的，引擎不能參加。
not-an-engine-name = { $given } 不能作為引擎名稱。請使用文字、數字和連字號，最多 { $most } 個。
not-a-game-count = 對局數必須在 1 到 { $most } 之間。
not-one-rival = 請只指定一個對手，例如 level:3 或 engine:名稱。
role-for-engines = 引擎不能擁有身分組。請去掉 role。
engine-token = { $engine } 的權杖：{ $token }
token-terms = 權杖只顯示這一次。請立即複製，不要告訴別人。
engine-first-program = 可以先下載 { $link } 作為第一個程式，把權杖放進 TTT_ENGINE_TOKEN，再用位址 { $address } 執行它。
engine-removed = 已移除 { $engine } 及其權杖和等級分。
engines-yours = 你的引擎：
engine-online = 線上
engine-offline = 離線
engines-online = 在線上的引擎：{ $engines }
engine-missing = { $engine } 因超時輸掉一局，現已離線。請重新啟動它的程式。
match-begun = 對抗賽已開始，我會在這裡公布成績。對局數：{ $games }。
match-awaits-program = { $engine } 已離線，而它的棋鐘正在走。請立即啟動它的程式。
match-running = 對抗賽進行中（{ $played }/{ $games }）。
match-over = 對抗賽已結束（{ $played }/{ $games }）。
match-stopped = 對抗賽已提前停止（{ $played }/{ $games }）。
match-score = { $tally }。得分率：{ $score }（95% 區間：{ $low } 至 { $high }）。
engines-leaderboard = { $variant } 的引擎排行榜
engines-legend = 機器人的各等級是固定的標尺。引擎下完對抗賽即可上榜，帶 ? 的等級分所依據的對局還很少。
unrated-engine = 不計等級分，因為對手是引擎。
tournament-for-engines = 這場比賽是給引擎的，由作者為其報名。
setting-engines = • 成員的引擎：{ $value }
setting-results = • 結果權杖：{ $value }
results-token = 本社群的結果權杖：{ $token }
results-how = 指令碼可用它讀取今後在這裡結束的每一局及棋手的 ID，位址是 { $link }
web-engines = 引擎
web-engines-lead = 讓你自己的程式在這裡對局。它在你的電腦上執行，詢問是否輪到自己並送出著法，大約三十行就夠了。
web-add-engine = 新增引擎
web-engine-name = 引擎名稱
web-add = 新增
web-first-program = 這兩個指令可以啟動第一個程式：
web-your-engines = 你的引擎
web-opponent = 對手
web-variant = 玩法
web-play-match = 開始對抗賽
web-play-engine = 與引擎對局
web-stop = 停止
web-new-token = 新權杖
web-new-token-confirm = 目前的權杖將失效。要產生新權杖嗎？
web-remove = 移除
web-remove-confirm = 這會清除該引擎及其等級分，且無法復原。要移除嗎？
web-new-tournament = 舉辦引擎比賽
web-format = 賽制
web-cancel = 取消
web-cancel-confirm = 要取消這場比賽嗎？
web-tournament-here = 這裡已有一場比賽。請等它結束，或先取消它。
web-unknown-token = 無法辨識這個權杖。它可能已被更換，或引擎已被移除。請取得新權杖。
web-wrong-token = 這個權杖不能用於此操作。引擎的權杖只用於對局，讀取結果需要引擎的權杖或結果權杖。
web-privacy-engines = 如果你新增引擎，本伺服器會保存它的名稱、旁邊的你的名字、權杖的雜湊值、它的對局和等級分，直到你移除它或清除你的資料。擁有引擎的訪客不會因長期未造訪而被清除。社群管理員可以用指令碼讀取在那裡結束的對局及棋手的 ID。
button-help-engines = 引擎
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }：{ $text }

## Trying again, the analysis board and the lesson

button-play-cell = 下在 { $cell }
defence-longest = { $cell } 是最頑強的防守。
defence-natural = { $cell } 是自然的防守。
try = 你的嘗試：{ $cell }。
try-once-more = 想再試一次，請用 { $undo }。之後 { $hint } 會給出答案。
terminal-interrupted = 再按一次 Ctrl-C 離開。
web-find-better = { $mark } 在這裡下了 { $cell }。請找出更好的一步。
web-learn-from-mistakes = 從失誤中學習
web-show-answer = 查看答案
web-analysis = 分析
web-engine-values = 顯示引擎的評估
web-open-record = 貼上棋步或開啟棋譜
web-open = 開啟
web-learn = 學習
web-lesson-title = 機器人如何搜尋
web-lesson-lead = Max 想要高分，Min 想要低分。極小化極大演算法造訪每個節點。Alpha-beta 用更少的節點得到同樣的值：α 是 Max 已確保的值，β 是 Min 已確保的值。
web-lesson-scale = Max 是 { $mark }。+1 表示 { $mark } 獲勝，0 表示平手，−1 表示落敗。
web-lesson-start = 按右方向鍵開始搜尋。
web-step-enter = 這裡由 { $side } 選擇，從左到右查看各分支。
web-step-read = 這個葉節點的值是 { $value }。
web-step-folded = 下面的搜尋未顯示，結果是 { $value }。其中造訪的節點：{ $count }。
web-step-compare = 目前對 { $side } 最好的是 { $value }。
web-step-cut = 剪枝：α={ $alpha } ≥ β={ $beta }。對方不會讓局面走到這裡，所以其餘分支無關緊要。
web-step-return = { $side } 選定 { $value }。
web-ask-me = 考考我
web-ask-value = 帶問號的節點得到什麼值？
web-ask-cut = 它的其餘分支可以剪掉嗎？
web-check = 檢查
web-cut = 剪掉
web-go-on = 繼續搜尋
web-right = 正確！
web-wrong = 不太對。
web-visited = 已造訪的節點
web-whole-tree = 整棵樹
web-saved = 省下的節點
web-own-tree = 你自己的樹，每個節點用括號括起
web-classic-moves = 或經典對局到目前的棋步
web-not-a-tree = 無法搜尋這棵樹。請寫成 ((3 12) (2 4)) 的形式，每個葉節點一個數，最多 { $most } 個葉節點。{ $why }
