### Simplified Chinese. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    机器人（{ $level ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
       *[other] { $level }
    }）
forgotten = 一位曾经的玩家
remote-player = 一位别处的玩家
players = X：{ $x }  ·  O：{ $o }
heading = { $variant }  ·  { $players }
bot-played = 机器人下在了 { $cell }。
turn = { $player }（{ $mark }），轮到你了。
waiting = 正在等待 { $player }（{ $mark }）落子。
how-to-move = 行和列都从左上角的 0 数起。落子示例：{ $move }。
how-to-move-letters = 列从左起用字母表示，行从最下方的 1 数起。落子示例：{ $move }。
how-to-move-column = 用列下方的数字表示落子位置。落子示例：{ $move }。
press-a-cell = 点一个格子即可落子。行和列都从左上角的 0 数起，所以也可以输入 { $move }。
press-a-cell-letters = 点一个格子即可落子。列用字母表示，行从最下方的 1 数起，所以也可以输入 { $move }。
press-a-column = 想把棋子投入哪一列，就点与该列下方数字相同的按钮，也可以输入 { $move }。
press-nearby = 按钮是最常下的几个格子。要下在别处，请按“{ $other }”。
press-a-row = 先点一行，再点其中的格子。
press-a-board = 先点一个小棋盘，再点其中的格子。
deadline = 超时时间：{ $when }。
time-left = 这一步限时：{ $left }。
banks = 剩余时间：X { $x-time }  ·  O { $o-time }
outdated = 你点的是旧棋盘，所以没有落子。
resign-by-command = 想认输请用 { $resign }。
fading = 圆括号里的棋子即将消失：你落子后，你在 { $cell } 的棋子就会消失。
forbidden-cells = X 的禁手点（已在棋盘上标出）：{ $cells }。
play-in = 请下在{ $board }。
play-anywhere = 可以下在任意一个未结束的小棋盘。
under-way = 你在这里已经有一局了。请先下完，或用 { $resign } 认输。
switch = 你在这里已经有一局了。要认输并改下 { $level } 难度的 { $variant } 吗？
resign-confirm = { $player }（{ $mark }），确定要认输吗？
offer-undo = { $player } 请求悔一步棋。{ $other }，你同意吗？
offer-draw = { $player } 提议平局。{ $other }，你同意吗？
swap2-players = { $x } 开局，对手是 { $o }
swap2-place = { $player } 正在摆开局。下一子是 { $mark }。还要摆 { $left } 子。
swap2-choose = 现在由 { $player } 选边。接下来 O 落子。
swap2-choose-or-extend = 现在由 { $player } 选边，或再摆两子并让 { $other } 选。接下来 O 落子。
swap2-extended = { $player } 选择再摆两子。
swap2-taken = { $player } 选择执 { $mark }。
marks = 按钮上的 X 是 { $x }，O 是 { $o }。
hinted = { $player }（{ $mark }）使用了提示。
typed-buttons = 你可以输入：{ $commands }
person-wins = { $player }（{ $mark }）赢了！
bot-wins = 机器人（{ $mark }）赢了！
game-is-rated = 本局计分。
best-win = 新纪录：{ $level } 是你在 { $variant } 中不靠帮助战胜的最高难度！
auto-level = 机器人的难度会跟随你的战绩，让你大约赢一半。
unbeatable = 这个难度的机器人无法战胜，所以平局就是完美的结果。更低的难度是可以战胜的。
played-on-the-web = 本局正在网页上进行。这个棋盘会不时更新，并会显示结果。
closed-idle = 有一阵子没人落子，本局已关闭。不计胜负，但会中断连胜。
practice = 这是从之前对局开始的练习，不计入任何战绩。
draw = 平局。
draw-endless = 平局：局面一直在循环。
draw-agreed = 双方同意平局。
aborted = 本局在双方都落过子之前就已取消，不计入任何人的战绩。
series = 系列赛：{ $x } { $x-wins } – { $o-wins } { $o }  ·  平局：{ $draws }
pick-a-variant = 选择下一局的玩法：
resigned = { $player }（{ $mark }）认输了。
timed-out = { $player }（{ $mark }）超时了。
rematch-wanted = { $player } 想再来一局。{ $other }，愿意的话请用 { $rematch } 回应。
reminder =
    { $variant ->
        [classic] { $player }，井字棋轮到你了，还剩 { $left }。用 { $board } 可查看对局。
       *[other] { $player }，{ $variant } 对局轮到你了，还剩 { $left }。用 { $board } 可查看对局。
    }
reminder-game = 这是你和 { $other } 的 { $variant } 对局： { $where }
accepted = { $player }，{ $other } 接受了你的挑战。
last-warning = { $player }，时间快到了：请在 { $left }内落子。
lost-on-time = { $player }，你已超时判负。

seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
days = { $count } 天

variant = { $name } – { $summary }
summary-classic = 三子连线
summary-vanishing = 下第四子时，自己最早的一子消失
summary-connect-four = 投下棋子，四子连线
summary-ultimate = 九个棋盘合而为一
summary-k-in-a-row = { $rows }x{ $cols } 棋盘，{ $k } 子连线
summary-exact-five = 15x15 棋盘上恰好连成五子
summary-swap2 = 开局公平的比赛五子棋
summary-renju = X 有禁手的五子棋
rules-classic = 横、竖或斜向三子连线即获胜。
rules-vanishing = 三子连线即获胜，但每方只能保留三枚棋子：下第四枚时，自己最早的一枚会消失。同一局面第三次出现即为平局。
rules-connect-four = 棋子会落到该列最下方的空格。横、竖或斜向四子连线即获胜。
rules-ultimate = 赢下连成一线的三个小棋盘即获胜。你下在小棋盘的哪个位置，对手就得去对应位置的小棋盘落子；如果它已分出胜负或已下满，对手可以另外任选一个。
rules-k-in-a-row = 在 { $rows }x{ $cols } 棋盘上，横、竖或斜向连成 { $k } 子或更多即获胜。
rules-exact-five = 在 15x15 棋盘上，横、竖或斜向恰好连成五子即获胜。六子或更多不算。
rules-swap2 = 一方先摆三子：X、O、X。另一方选边，或再摆两子并让对方选。随后 O 落子，恰好连成五子即获胜。六子或更多不算。
rules-renju = 在 15x15 棋盘上连成五子即获胜，O 长连（六子或更多）也算。X 的长连、四四、三三是禁手，同时连成五子则除外。
allowed-sizes = 可以用 ROWSxCOLS:K 自定义尺寸，如 7x7:4。边长为 { $least } 到 { $most }，连子数 K 为 { $shortest } 到 { $longest }，且不能超过长边。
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
    }的小棋盘（第 { $rows } 行，第 { $cols } 列）

picture = { $rows } 行 { $cols } 列的棋盘。{ $x } { $o }
picture-marks = { $mark } 的位置，先行后列：{ $cells }。
picture-won = { $before } { $mark } 已赢下{ $board }。
picture-none = { $mark } 还没有落子。
picture-graph = { $board } 下方是胜率曲线图。

offered =
    { $variant ->
        [classic] { $other }，{ $player } 向你发起了井字棋挑战！
       *[other] { $other }，{ $player } 向你发起了 { $variant } 挑战！
    }
offered-to-all =
    { $variant ->
        [classic] { $player } 想下一局井字棋，谁都可以接受挑战！
       *[other] { $player } 想下一局 { $variant }，谁都可以接受挑战！
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = 每步 { $time }
terms-bank = 每方 { $minutes } 分钟，每步加 { $seconds } 秒
terms-untimed = 不限时
terms-first = { $player } 先手
terms-first-other = 接受者先手
terms-first-random = 抛硬币决定先手
terms-rated = 计等级分
terms-rated-here = 在这里接受则计等级分
terms-unrated = 不计等级分
join-with-code = 要在其他服务器、私聊或 Matrix 房间接受挑战，请在那里使用 { $join }。命令在 Discord 上以 /ttt 开头，在 Matrix 上以 !ttt 开头。
declined = { $other } 拒绝了 { $player } 的挑战。
withdrawn = { $player } 撤回了挑战。
lapsed = { $player } 的挑战已过期：没有人及时接受。

button-accept = 接受
button-decline = 拒绝
button-withdraw = 撤回
button-resign = 认输
button-resign-confirm = 确认认输
button-other-cell = 其他格子
button-undo = 悔棋
button-draw = 求和
button-hint = 提示
button-hint-anyway = 查看提示
button-easier = 简单点
button-harder = 难一点
button-auto = 匹配我的水平
button-beatable = 换个会输的机器人
button-review-last = 复盘上一局
button-open-board = 打开棋盘
button-watch = 观战
button-other-game = 换个玩法
button-switch = 切换
button-take = 执 { $mark }
button-two-more = 再摆两子
button-rematch = 再来一局
button-review = 复盘
button-first = 第一步
button-previous = 上一步
button-next = 下一步
button-turning-point = 转折点
button-summary = 总结
button-next-mistake = 下一个失误
button-retry = 再试一次
button-share = 分享
button-details = 详情
button-forget = 删除我的数据
button-reset = 重置排行榜
button-back = 返回
button-cell = { $cell }
button-column = ↓ { $column }
button-row = 第 { $row } 行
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

no-game = 你在这里没有对局。用 { $start } 或 { $challenge } 开一局吧。
game-elsewhere = 你在这里没有对局。你的对局在 { $where } ，用 { $games } 可查看全部。
game-just-ended = 你在这里的对局已结束。{ $result }用 { $start } 或 { $challenge } 再开一局吧。
they-have-no-game = { $player } 在这个频道没有对局。用 { $games } 可查看玩家的对局列表。
unknown-game = 你在这里可查看的已结束对局中没有这个 ID。用 { $games } 可查看 ID。
nothing-to-undo = 你还没有落子，无棋可悔。
no-draw-with-bot = 我不接受求和。请继续下，或用 { $undo } 悔棋，或用 { $resign } 认输。
offer-still-open = 你已经提出过了。请等对手回应或落子。
too-many-offers = 你在本局已有 { $most } 次提议未被接受，达到了上限。请继续下。
no-offer = 没有等待回应的提议。请继续下。
game-gone = 该对局或挑战已结束。用 { $start } 或 { $challenge } 重新开一局吧。
unknown-button = 我不认识这个按钮。用 { $board } 查看你的对局，或用 { $start } 开新的一局。
not-your-game = 这不是你的对局。用 { $start } 自己开一局吧。
not-your-turn = 还没轮到你，请等对手落子。
choose-first = 请先从棋盘给出的选项中选一个。{ $board } 可再次显示棋盘。
nothing-to-choose = 现在不需要选边，请继续下。
game-over = 这局已经结束了。用 { $start } 再开一局吧。
off-board = 这个位置在棋盘外。行请选 0 到 { $last-row }，列请选 0 到 { $last-col }。
off-board-letters = 这个位置在棋盘外。列请选 a 到 { $last-col }，行请选 1 到 { $last-row }。
off-board-column = 这个位置在棋盘外。列请选 1 到 { $last-col }。
taken = { $cell } 已经有棋子了，请选一个空格。
full-column = 第 { $cell } 列已经满了，请另选一列。
disc-falls = 棋子会落到最下方的空格，所以只需输入列下方的数字，如 { $move }。
forbidden-double-three = { $cell } 是 X 的三三禁手：下在这里会同时形成两个活三。请另选一格。
forbidden-double-four = { $cell } 是 X 的四四禁手：下在这里会同时形成两个四。请另选一格。
forbidden-overline = { $cell } 是 X 的长连禁手：下在这里会连成六子或更多。请另选一格。
wrong-board = 不是这个小棋盘。请下在{ $board }。
closed-board = 这个小棋盘已分出胜负或已下满。请选一个未结束的。
challenged-self = 不能挑战自己。换个人，或用 { $start } 和我下吧。
challenged-bot = 机器人不能接受挑战。请选一位真人，或用 { $start } 和我下。
nobody-to-challenge = 没有其他人能看到这个聊天。去服务器里挑战别人，或用 { $start } 和我下吧。
replies-are-hidden = 在这里，Discord 只把我的回复显示给你，所以没人能接受挑战。去已添加我的地方挑战别人，或用 { $start } 和我下吧。
challenge-still-open = 你的那个挑战仍然有效，请等待回应；如果消息不见了，请用 { $board }。
not-your-challenge = 这个挑战是发给别人的。你可以用 { $challenge } 自己发起一个。
own-challenge = 不能接受自己的挑战。请等待回应，或将它撤回。
not-the-challenger = 只有发起者才能撤回挑战。你可以等它自动过期。
challenge-closed = 这个挑战已失效。你可以用 { $challenge } 自己发起一个。
rematch-already-asked = 你已经提出再来一局了。请等对手用 { $rematch } 回应。
you-are-playing = 你在这里已经有一局了。请先下完或用 { $resign } 认输；用 { $board } 可查看对局。
they-are-playing = { $player } 正在这里下另一局。请等那局结束再试，或换个频道。
you-have-too-many-games = 你未结束的对局和挑战已达 { $most } 个的上限。请先下完或认输一局。
they-have-too-many-games = { $player } 未结束的对局太多了。请等其中一局结束再试。
remote-opponent-is-busy = 你的对手正忙于其他对局。请等其中一局结束再试。
unknown-code = 没有与这个挑战码对应的待接受挑战：可能输错了、已被使用或已过期。请再要一个新的，或用 { $anywhere } 自己发起挑战。
cannot-post-here = 我不能在这里主动发消息，所以无法显示对手的落子。请到我能看到的频道里再试，或和我私聊。
no-challenge = 这里没有等你回应的挑战。你可以用 { $challenge } 自己发起一个。
takes-no-challenges = { $player } 已设为不接受挑战。不指定对手的话，任何人都可以接受。
they-declined = { $player } 刚刚拒绝了你的挑战。请在 { $left }后再试，或等对方来挑战你。
too-many-challenges = 你挑战的人中已有 { $most } 位还没回应。请等待回应，或不指定对手，让任何人都可以接受。
they-may-not-play = { $player } 不能在这里下棋。请换个人。
banned = 这里的管理员已禁止你下棋，请找他们询问。
nothing-to-void = 那局没有仍然有效的等级分变动，所以没有可撤销的。
own-result = 你自己也参与其中，所以不能由你决定。请找另一位管理员。
no-finished-game = 你在这里还没下完过一局。请先下完一局，或用 { $start } 开一局。
nothing-to-explain = 我在这里还没和你下过一步。先用 { $start } 和我下，再来问吧。
only-set-up = 目前的着法只是摆出开局。等我下了下一步再问吧。
hints-are-off = 这里已关闭提示。对局结束后，可以用 { $review } 点评每一步。
no-help-in-rated-game = 这个局面来自你正在下的计分对局，所以在那局结束前，我不会给出着法或建议。
no-advice-in-rated-game = 你正在下一局计分的 { $variant }，所以在那局结束前，我不会就这种棋盘给出建议。
illegal-in-list = 第 { $number } 步在 { $variant } 中不能下。{ $why }
after-the-end = 它在对局结束之后。
nothing-to-retry = 那局里没有这样一步可以重试。{ $review } 会列出其中的失误。
bots-have-no-record = 机器人没有战绩。请选一位真人，或留空查看自己的战绩。
not-a-person = 那是机器人。请选一位真人。
not-in-this-channel = 我不在这个频道下棋。试试这里：{ $channels }
not-with-your-roles = 在这里下棋需要以下任一身份组：{ $roles }
cooling-down = 这里两局之间有冷却时间。请在 { $left }后再试。
no-web-board = 这个机器人的运营者没有设置网页棋盘，所以对局就在聊天里进行。
sign-in-again = 我无法确认你能否在那里下棋。请在那个频道输入 { $web }，再打开新链接。
link-is-spent = 这个链接已被使用或已过期。要获取新链接，请在聊天中按“打开棋盘”或输入 { $web }。
left-the-lobby = 这一项已不再开放。用 { $lobby } 可查看仍开放的。
only-in-a-server = 这个功能只能在已添加我的服务器或房间里使用。
only-for-managers = 只有这个服务器或房间的管理员才能这样做，请找他们帮忙。
list-full = 列表已满，最多 { $most } 项。请先移除一项。
not-listed = 列表里没有这一项。用 { $view } 可查看列表。
same-emoji = X、O 和空格的样子必须各不相同。请换一个表情符号。
too-fast = 操作太快了，请稍等再试。
flooding = 这个聊天刚刚显示了很多列表。请稍等片刻再试。
overloaded = 我现在有点忙不过来，请稍后再试。
apology = 抱歉，我这边出了点问题，请再试一次。

too-long = 这一行太长了。命令最多 { $most } 个字符。
unknown-command = 我不认识 { $given } 这个命令。落子示例：{ $move }；其他命令见 { $help }。
unknown-setting = 没有 { $given } 这项设置。用 { $help } 可查看所有设置项。
missing-option = 缺少 { $option } 的值。请补上再试。
missing-choice = 缺少 { $option } 的值。请从中选一个：{ $choices }。
not-a-move-number = { $given } 不是有效的步数编号。试试 { $review }。
not-a-time = { $given } 不是 1s 到 30d 之间的时长。请写成 90s、15m、2h 这样，或填 off 或 default。
not-a-clock = { $given } 不是有效的计时方式。请填 5s 到 30d 之间的每步限时，如 30s 或 2d；或填整局分钟数加每步加秒数，如 5+3。
not-a-cell = { $given } 不是有效的格子。请给出行和列，如 1 1；或字母加数字，如 b2。
not-a-code = { $given } 不是挑战码。请复制挑战里的十位字母和数字。
not-a-record = 我读不懂这份 SGF 棋谱。请直接给出着法，例如 h8 i9 j10。
not-an-emoji = { $given } 不是单个表情符号。请从表情菜单里选一个。
half-a-move = 请给出行和列，中间用空格隔开：{ $move }。
not-a-number = { $option } 必须是整数，不能是 { $given }。落子示例：{ $move }。
not-a-variant = 我不会 { $given } 这种玩法。请从中选一个：{ $choices }。{ $sizes }
not-a-choice = { $given } 不是 { $option } 的可选值。请从中选一个：{ $choices }。
unexpected = 这里不该出现 { $given }。用法：{ $usage }。
unexpected-choice = 这里不该出现 { $given }。用法：{ $usage }，每项最多填一个词。可选值：{ $choices }。

help-rules = 双方轮流落子，X 先手。
help-variant = • { $name }：{ $rules }
help-command = { $usage } – { $description }
help-more = 玩法：{ $variants }。难度：{ $levels }。各玩法的规则见 { $rules }。
help-coach = 例如：{ $analyze }。胜率是估计值，其中平局算半场胜利。
help-levels =
    机器人有十个难度，开局时选择，例如 { $start }。其中四个有名字：
    • easy (1) 常常没发现你就要赢了。
    • medium (4) 多半能看到你的威胁，但会落入陷阱。
    • hard (7) 总会挡住，还能往后算几步。
    • expert (10) 是完整的引擎，在 classic 中从不输。
    选 auto 时，难度会跟随你在每种棋里的战绩，让你大约赢一半。
    { $stats } 会显示你不用提示和悔棋战胜的最高难度。

command = 和机器人或其他人下井字棋
command-start = 和机器人开一局
command-challenge = 挑战某个人或公开挑战
command-join = 用挑战码接受来自其他服务器或聊天的挑战
command-move = 落子；行和列都从左上角的 0 数起
command-board = 重新显示你的对局
command-resign = 认输，或撤回你的挑战
command-play = 在指定的格子（如 b2）或列（如 4）落子
command-undo = 悔一步棋；对手是真人时需对方同意
command-draw = 提议平局，或同意平局
command-lobby = 查找公开挑战、进行中的对局和锦标赛
command-web = 获取你的网页棋盘专属链接
command-games = 查看你进行中和已结束的对局
command-notify = 选择轮到你时在哪里通知你
command-accept = 接受挑战
command-decline = 拒绝挑战
command-rematch = 交换先后手，再来一局
command-hint = 获取一步好棋及其理由
command-explain = 看看机器人上一步是怎么选的
command-review = 复盘你的上一局，点评每一步
command-analyze = 查看任意局面的最佳着法
command-export = 获取一局的棋谱字符串、SGF 文件和带手数的图片
command-choose = 在 Swap2 开局中选边，或再摆两子
command-stats = 查看胜、平、负和连胜记录
command-leaderboard = 查看这里等级分最高的玩家
command-challenges = 设置是否允许别人挑战你
command-forget = 删除你的数据
command-help = 查看怎么玩

command-admin = 为本社区设置井字棋
command-admin-view = 查看所有设置
command-admin-channels = 限制可以开局的频道；子区跟随所属频道
command-admin-roles = 限制可以下棋的身份组
command-admin-cooldown = 设置每人两次开局之间的冷却时间
command-admin-variant = 设置默认玩法
command-admin-level = 设置机器人的默认难度
command-admin-timeout = 设置每步限时
command-admin-marks = 用表情符号代替按钮上的 X 和 O
command-admin-language = 设置公共棋盘的语言
command-admin-hints = 开启或关闭提示
command-admin-notation = 选择棋盘坐标和格子的记法
command-admin-ban = 禁止某人在这里下棋和上榜，或解除禁止
command-admin-void = 撤销某一局的等级分变动
command-admin-reset-leaderboard = 清除这里的所有等级分

option-variant = classic、vanishing、5x5、connect-four、ultimate、gomoku、renju、swap2，或 7x7:4 这样的尺寸
option-level = 机器人的难度，从 1 到 10；auto 会匹配你的水平
option-first = 谁先手（默认：me）
option-opponent = 和谁下；留空则任何人都可以接受
option-anywhere = on 会生成挑战码，可在任何服务器、私聊或 Matrix 房间用它接受挑战
option-clock = 每步限时，如 30s 或 2d；或整局分钟数加每步加秒数，如 5+3
option-rated = off 表示不计等级分
option-cell = 格子，如 b2 或 1 1；四子棋则填列号，如 4
option-side = x 或 o 表示执该方，more 表示再摆两子
option-where = channel（频道）、dm（私聊）或 off（关闭）
option-game = 已结束的对局：从最近几局中选，或填 ID
option-page = 要看哪一页，从 1 数起
option-whose-board = 要看谁的对局
option-whose-games = 要列出谁的对局
option-whom-to-block = 要屏蔽或允许的某个人；留空则针对所有人
option-whom-to-ban = 要禁止下棋或解除禁止的人
option-ban-action = add 禁止此人下棋，remove 解除禁止
option-code = 挑战里显示的挑战码
option-row = 行号，最上面是 0
option-col = 列号，最左边是 0
option-move = 要看第几步；留空则显示总结
option-moves = 到目前为止的着法，X 先，例如 h8 i9 j10 或 1,1 0,2
option-player = 要看谁的战绩，以及你和对方的交手记录
option-web-action = open 获取链接（默认）；sign-out 在所有浏览器退出登录
option-reset-marks = reset 恢复为 X 和 O
option-switch = on（开启）或 off（关闭）
option-topic = 要看哪一页
option-action = add 添加一项，remove 移除一项，clear 清空列表以允许全部
option-channel = 要添加或移除的频道或类别
option-role = 要添加或移除的身份组
option-time = 90s、15m、2h 这样的时长，或 off、default
option-language = 语言；auto 表示跟随服务器的语言
option-notation = numbers 把格子记作 1 1，letters 记作 b2
option-x = 代表 X 的表情符号
option-o = 代表 O 的表情符号
option-empty = 代表空格的表情符号

tally = { $wins } 胜 { $draws } 平 { $losses } 负
stats = { $player } 的总战绩：{ $tally }
stats-none = { $player } 还没有下完过一局。用 { $start } 可以开局。
stats-against-bot =
    • { $variant } 对战机器人（{ $level ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
       *[other] { $level }
    }）：{ $tally }
stats-against-people = • { $variant } 对战真人：{ $tally }
stats-with-streak = { $record } · 当前连胜 { $streak }，最高 { $best }
stats-best-wins = 不靠帮助战胜的最高难度：{ $wins }
stats-head-to-head = { $player } 对战 { $other }：{ $tally }
games = { $player } 的对局
games-none = { $player } 没有可列出的对局。用 { $start } 可以开局。
games-to-move = • 待落子：{ $variant } 对战 { $other } · { $where }
games-waiting = • 等待对手：{ $variant } 对战 { $other } · { $where }
games-more = • 其他进行中的对局：{ $count }
games-won = • 胜：{ $variant } 对战 { $other } · { $id }
games-drawn = • 平：{ $variant } 对战 { $other } · { $id }
games-lost = • 负：{ $variant } 对战 { $other } · { $id }
recent-game = { $result }：{ $variant } 对战 { $other } · { $time }前
games-review = 用 { $review } 加上 ID 可点评那一局。
watching = 这是副本。对局在 { $where }
export-moves = 棋谱：{ $moves }
leaderboard = { $variant } 排行榜
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = 你的排名：{ $entry }
leaderboard-page = 第 { $page } 页
leaderboard-unplaced = 你还没有排名：先在这里和真人下完一局这种玩法的计分对局吧。
leaderboard-provisional = 等级分带 ? 的玩家会排在其他人之后，直到与 { $count } 位不同的对手交过手。
leaderboard-empty = 这里还没有人获得 { $variant } 的等级分。用 { $challenge } 找人下一局吧。
rated = 等级分：{ $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = 本局双方在不同的聊天中，不计等级分。
unrated-casual = 按挑战的约定，本局不计等级分。
unrated-voided = 本局不计等级分：管理员已撤销本局的等级分变动。
hint-confirm = 本局计等级分。使用提示后，你本局无法得分，输了仍照常计算。对手会得知此事，且不会被扣分。

lobby-empty = 现在没有人在下棋或等待。用 { $challenge } 找人下一局，或用 { $start } 和机器人下吧。
lobby-challenges = 公开挑战：
lobby-games = 进行中的对局：
lobby-tournaments = 锦标赛：
lobby-numbered = { $number }. { $text }
lobby-own = 你的：{ $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = 另有 { $count } 项未列出
lobby-begun = 你的对局已开始： { $where }
lobby-held-in = 比赛在 { $where } 举行。

sign-in-link = 你的网页棋盘链接： { $link }
sign-in-terms = 它会让浏览器以你的身份登录，请勿分享。链接只能用一次，{ $link-time }后过期。浏览器会保持登录 { $session-time }，或直到你使用 { $sign-out }。
signed-out = 你已在所有浏览器退出登录，未使用的链接也已失效。
watch-on-the-web = 实时观战： { $link }

settings = 这里的设置：
settings-change = 修改方法见 { $help }。
settings-changed = 我已修改这项设置：
settings-unchanged = 这项设置没有变化：
setting-banned = • 禁止下棋：{ $count }
ban-added = { $player } 不能再在这里下棋，在这里进行中的对局已按认输处理，并已移出排行榜。
ban-removed = { $player } 又可以在这里下棋了，等级分也已恢复。
voided = 我已撤销那局的等级分变动：{ $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = 这个服务器有我的命令，但没有机器人，所以我无法发送提醒、显示超时或移除旧棋盘。管理员可以在这里添加： { $link }
setting-on = 开启
setting-off = 关闭
setting-all = 全部
setting-defaults = • 默认玩法：{ $variant }，难度 { $level }
setting-timeout = • 每步限时：{ $value }
setting-cooldown = • 两局之间的冷却时间：{ $value }
setting-hints = • 提示：{ $value }
setting-notation = • 坐标记法：{ $value }
setting-language = • 语言：{ $value }
setting-language-auto = • 语言：自动
setting-channels = • 频道：{ $value }
setting-roles = • 身份组：{ $value }
setting-marks = • 按钮：X 是 { $x }，O 是 { $o }，空格是 { $empty }
reset-confirm = 这会清除这里所有玩法本赛季的等级分，且无法撤销。每个人的战绩会保留。
reset-done = 排行榜已清空。
challenges-on = 别人可以挑战你。
challenges-off = 现在任何社区里都没有人能挑战你了。用 { $undo } 可重新开启。
challenges-on-for = { $player } 可以挑战你。
challenges-off-for = 现在 { $player } 在任何社区都不能挑战你了。
notify-channel = 轮到你时，我会在对局所在的频道通知你。
notify-dm = 轮到你时，我会私聊通知你。如果私聊发不出去，就改在对局所在的频道通知。
notify-off = 轮到你时，我不会通知你。你的计时仍会继续，用 { $games } 可查看你的对局。
forget-confirm = 你正在进行的对局将按认输处理，你在所有社区的对局、谜题、战绩、等级分和个人设置都将被删除。对手的成绩会保留，但不再带有你的名字。此操作无法撤销。
forget-done = 你的数据已删除。如果再来玩，一切从头开始。

worth-win-in =
    { $plies ->
        [1] 已证明：下在 { $cell }，{ $winner } 立即获胜。
       *[other] 已证明：下在 { $cell }，{ $winner } 必能在 { $plies } 步内获胜（双方合计）。
    }
worth-win = 已证明：下在 { $cell }，{ $winner } 必胜。
worth-draw = 已证明：下在 { $cell }，双方都按最佳下法则为平局。
worth-unknown = 下在 { $cell } 的结果还不清楚。
chances = 胜率：X 约 { $x }，O 约 { $o }。
candidate = { $letter } – { $cell }：{ $chance }
paragraph = { $sentences }

reason-wins = 这步连成一线，直接获胜。
reason-only-move = 只剩这一步可下了。
reason-blocks = 这步挡住了 { $other }，否则对方下在那里就能赢。
reason-forks = 这步形成双重威胁：{ $mark } 有不止一处可以获胜（{ $cells }），{ $other } 无法全部挡住。
reason-stops-fork = 这步化解了双重威胁：{ $other } 原本下在 { $cell } 就能同时制造两个威胁。
reason-threatens = 这步形成威胁：接着下在 { $cell } 就能赢。
reason-prepares-fork = 这步为双重威胁做准备：如果对方不理，{ $mark } 下在 { $cell } 就能同时制造两个威胁。
reason-wins-board = 这步赢下了一个小棋盘。
reason-sends = 这步把 { $other } 送到{ $board }。
reason-frees = 这步让 { $other } 可以任选一个未结束的小棋盘。
reason-sends-to-win = 这步把 { $other } 送到{ $board }，而 { $other } 可以赢下那个棋盘。
reason-blocks-board = 这步不让 { $other } 靠这一格赢下这个小棋盘。
reason-threatens-board = 这步威胁赢下这个小棋盘。
reason-still-loses = 但 { $other } 现在下在 { $cell } 就能立刻获胜。
reason-leaves-win = 这步让 { $other } 可以下在 { $cell } 立刻获胜。
reason-open-four = 这步形成活四：四子相连，两端都空着。{ $other } 无法两头都挡。
reason-four = 这步形成冲四：{ $mark } 下在 { $cell } 就连成五子，所以 { $other } 必须挡在那里。
reason-four-three = 这步形成双重威胁：一个 { $other } 必须在 { $cell } 挡住的冲四，加上另一条线上的活三。
reason-double-three = 这步形成双重威胁：两个活三，一子无法同时挡住。
reason-open-three = 这步形成活三：再下一子就是挡不住的四。
reason-open-two = 这步形成活二：一条线上有两子，两端都有空间。
reason-blocks-four = 这步挡住了冲四：{ $other } 本可以在这里连成五子。
reason-blocks-three = 这步挡住了活三：{ $other } 本可以把它变成挡不住的四。
reason-stops-double = 这步抢占了 { $other } 可以在两条线上同时做出威胁的位置。
reason-stops-three = 这步抢占了 { $other } 可以做活三的位置。活三是一条线上有三子，两端都有空间。
reason-quiet = 这是一步平稳的棋，暂时没有威胁。
reason-forces-forbidden = 这步形成 { $other } 挡不了的冲四，因为 { $cell } 是 { $other } 的禁手点。
reason-stacks-threats = 这步在第 { $cell } 列形成上下相邻的两个威胁：{ $other } 挡住第一个，{ $mark } 就靠第二个获胜。
reason-later-threat = 这步埋下一个威胁：{ $mark } 下到第 { $cell } 列第 { $row } 行就能赢，所以 { $other } 不能下在它下面那一格。
reason-odd-threat = 这步在第 { $cell } 列第 { $row } 行形成威胁，所以 { $other } 不能下在它下面那一格。奇数行对 { $mark } 有利，因为棋盘快下满时，这些行通常归这一方。
reason-even-threat = 这步在第 { $cell } 列第 { $row } 行形成威胁，所以 { $other } 不能下在它下面那一格。偶数行对 { $mark } 有利，因为棋盘快下满时，这些行通常归这一方。
reason-gives-up-threat = 这步下在第 { $cell } 列己方威胁点的下面一格，所以 { $other } 必须立刻挡住这个威胁。
reason-leaves-win-above = 这步让 { $other } 可以在第 { $cell } 列紧接着下在它上面获胜。
reason-lines = 为 { $mark } 发展了 { $own } 条仍可连成的线，封住了 { $other } 的 { $theirs } 条线。

chart = 空格里是双方都按最佳下法时 { $mark } 的结果：+3 表示 3 步获胜（双方合计），-2 表示 2 步落败，= 表示平局。
chart-columns = 每列显示双方都按最佳下法时 { $mark } 的结果：+3 表示 3 步获胜（双方合计），-2 表示 2 步落败，= 表示平局。
chart-gaps = 单独的 + 或 - 表示胜负已证明，但步数未知；? 表示未证明。
pointer = 棋盘上的 ! 标出了 { $cell }。

hint = 给 { $mark } 的提示：下在 { $cell }。
hint-only-draw = 已证明：只有这步能保住平局，其他下法都会输。
hint-lost = 已证明：无论你怎么下，{ $other } 都有必胜下法，只能盼对方失误了。
hint-unproven = 结果尚未证明，这步只是引擎的估计。
hint-take = 提示：{ $mark } 一方看起来更好。
hint-level-stones = 提示：这样摆，开局大致均势：{ $cells }。

explain = 机器人（{ $mark }）为什么下在 { $cell }：
explain-mistake = 这步是失误：已证明 { $cell } 更好。
explain-doubtful = 这步可能是失误：{ $cell } 看起来更好。
explain-slight = 再看一遍，{ $cell } 的评价更高。
explain-varies = 在 { $level } 难度下，机器人不追求最佳着法，而且会变换下法。
explain-own-search = 机器人靠它自己的搜索来选择，在它认为相近的着法中并不总选第一个。
explain-others = 其他着法，以及下完后 { $mark } 的胜率：
workings = 机器人（{ $mark }）是怎样找到 { $cell } 的：
explain-on-purpose = 在 { $level } 难度下，机器人有时不会算得足够远，以此故意犯错。
explain-hurried = 机器人没能在有限的时间内算到这一点。
explain-line = 预想的后续下法：{ $moves }
explain-nodes = 搜索到终局所访问的局面数：朴素极小化极大算法 { $minimax }，α-β 剪枝 { $alpha-beta }，完整引擎 { $engine }。
explain-nodes-to-depth = 搜索到深度 { $depth } 所访问的局面数：朴素极小化极大算法 { $minimax }，α-β 剪枝 { $alpha-beta }，完整引擎 { $engine }。
explain-table = 这里完整引擎并不搜索：它在一张已算到终局的表中查找这些局面。
explain-tree = 搜索图中，金色是机器人选择的路线。+1 表示 { $mark } 获胜，0 表示平局，−1 表示落败，≈ 表示未证明。自下而上，MIN（{ $other }）取最小值，MAX（{ $mark }）取最大值。≤ 表示“至多”：一种应手就足以说明这步不会更好，所以 ✂ 跳过其余应手。叠起来的部分标明了有多少种下法没有画出。
picture-tree = 一棵搜索树：顶部是局面，下方是几种下法及各自的一种应手。各下法及其分值：{ $moves }。

method-classic = 用 α-β 剪枝搜索到终局后选出。几种下法一样好时，机器人通常会查表，挑一种对手经常应错的。
method-short-sighted = 用 α-β 剪枝选出，在 { $level } 难度下往往只算几步就停。
method-retrograde = 查表选出，这张表由终局倒推而来，涵盖所有局面。
method-solver = 由精确求解器选出。若要在几种平局下法中取舍，或来不及证明，则由基于棋形的 α-β 剪枝搜索决定。
method-book = 从开局库选出；开局之后则由精确求解器用 α-β 剪枝搜索到终局后选出。
method-lines = 用主要变例搜索（α-β 剪枝的一种），根据棋形和威胁选出。
method-at-sight = 只看棋形选出：在 { $level } 难度下，机器人不做搜索。
method-ultimate = 用主要变例搜索（α-β 剪枝的一种）选出，每个局面由学习得来的评估判断。
method-glimpse = 用浅层 α-β 剪枝搜索选出：在 { $level } 难度下，机器人只往后算一点点，可能漏看某些下法。

review = 复盘：共 { $count } 步
review-step = 第 { $number } 步（共 { $count } 步）：{ $mark } 下在 { $cell }。
review-turn = 第 { $number } 步 { $mark } 下在 { $cell }，结果就此改变。
review-likely-turn = 转折点可能是第 { $number } 步，{ $mark } 下在了 { $cell }。这只是估计。
review-decided = 胜负在第 { $number } 步决定，当时 { $mark } 下在 { $cell }。
review-costliest = { $mark } 代价最大的失误出现得更早，在第 { $number } 步（{ $cell }）。
review-flawless = 已证明：没有哪一步改变最佳下法应有的结果。
review-no-turn = 没有发现改变结果的一步，但并非每一步都已证明。
review-empty = 这局一步都没下，没有可点评的。
review-better = 更好的下法是 { $cell }，棋盘上已用 ! 标出。
review-try = 下在 { $cell } 可能更好，棋盘上已用 ! 标出。
review-fell = { $mark } 的胜率从约 { $from } 降到了 { $to }。
review-win-drawn = 现在 { $winner } 有必胜下法。棋盘上的数字是其中一种，奇数是 { $winner } 的着法。
review-win-written = { $winner } 的一种取胜下法：{ $moves }
review-mistakes = { $mark } 的失误（步数）：{ $moves }
review-no-mistakes = 没有发现 { $mark } 的失误。
review-graph = 曲线是每一步之后的胜率：越高对 X 越有利，越低对 O 越有利。每个圆点是一次失误。
review-bars = 从第一步到最后一步 X 的胜率：{ $bars }

grade-sound = 没有结果更好的下法。
grade-slow = 仍然能赢，但有更快的赢法。
grade-missed-win = 这步错失了胜局。
grade-losing = 这步输掉了本可挽救的一局。
grade-hasty = 这步很快就会输，而换一步可以坚持久得多。
grade-already-lost = 只要对手按最佳下法，这里怎么下都会输。
grade-plausible = 看起来没问题，不过这只是估计。
grade-doubtful = 看起来是失误，不过这只是估计。
grade-unexamined = 来不及点评这一步。
grade-opening = 这步只是摆出开局，不作点评。

analysis-won = { $mark } 已获胜。
analysis-wins =
    { $plies ->
        [1] 轮到 { $mark }，可立即获胜。
       *[other] 轮到 { $mark }，可在 { $plies } 步内获胜（双方合计）。
    }
analysis-can-win = 轮到 { $mark }，有必胜下法。
analysis-must-lose = 轮到 { $mark }，对手按最佳下法则必败。
analysis-unknown = 轮到 { $mark }。结果尚未证明，所以最佳下法只是估计。
analysis-draws = 轮到 { $mark }。双方都按最佳下法则为平局。
analysis-loses = 轮到 { $mark }，将在 { $plies } 步内落败（双方合计）。
analysis-level = 在 { $level } 难度下，机器人会下在 { $cell }。
analysis-best =
    { $count ->
       *[other] 最佳下法：{ $moves }
    }
analysis-nodes = 已搜索的局面数：{ $nodes }
assessment = 这个 { $variant } 局面的分析
assessment-to-move = 轮到 { $mark }。
assessment-candidates = 最佳着法，以及下完后 { $mark } 的胜率：
assessment-guess = 我把这些着法当作 { $variant }。如果是别的棋，请写明，例如 { $analyze }。

puzzle-daily = 每日谜题  ·  { $date }  ·  { $variant }
puzzle-practice = 谜题 { $number }  ·  { $variant }  ·  等级分 { $rating }
puzzle-last-move = { $other } 刚刚下在了 { $cell }。
puzzle-task = 轮到 { $mark }，请在 { $count } 步内获胜（只算己方）。
puzzle-order = 棋子按以下顺序消失。X：{ $x }。O：{ $o }。
puzzle-right = 正确！{ $other } 应在 { $cell }。
puzzle-wrong = 下在 { $cell } 无法在规定步数内获胜，因为 { $other } 会应在 { $reply }。
puzzle-wrong-loses = 下在 { $cell } 会输，因为 { $other } 下在 { $reply } 就立即获胜。
puzzle-wrong-draws = 下在 { $cell } 只能得到平局。
puzzle-taken-back = 这两步都不会留在棋盘上：? 标出你的落子，! 标出对方的应手。
puzzle-repeated = 这步棋已经试过，不再消耗机会。
puzzle-tries = 剩余尝试次数：{ $count }
puzzle-hint = 💡 提示：下在 { $cell }。
puzzle-skipped = 你跳过了一道谜题，按未解出计。你的谜题等级分：{ $rating }
typed-puzzle-hint = { $command } 可显示下一步，消耗一次机会。
typed-skip = { $command } 可跳过这道谜题，按未解出计。
puzzle-use-buttons = 在这里输入的着法会下到你的对局里，所以请用按钮解题。
puzzle-use-solve = 在这里直接输入的着法会下到你的对局里。谜题的落子示例：{ $solve }。
puzzle-solved = 解出来了！{ $tries }
puzzle-failed = 这次没能解出。{ $tries }
puzzle-solution = 答案：{ $moves }
puzzle-rating = 你的谜题等级分：{ $rating }
puzzle-first-try-only = 只有第一次尝试计入等级分。
puzzle-streak = 连续解出的每日谜题：{ $count }
puzzle-late = 这是往日的谜题，不计入连续纪录。
puzzle-tomorrow = 距离下一道每日谜题还有：{ $left }。
puzzle-shared-solved = { $player } 解出来了！{ $tries }
puzzle-shared-failed = { $player } 尝试过了。{ $tries }
puzzle-in-direct-chat = 在这里，大家都会看到你的落子。请和我私聊并输入 { $puzzle }，成绩同样会计入这里。如果我们还没有私聊，请查看我发出的邀请。
stats-puzzles = 谜题：等级分 { $rating } · 已解出 { $solved } · 连续天数 { $streak }，最高 { $best }
puzzlers = 谜题排行榜
puzzlers-entry = #{ $place } { $player } · { $rating } · 已解出 { $solved }
puzzlers-unplaced = 你还没有排名：先在这里用 { $puzzle } 做完一道谜题吧。
puzzlers-provisional = 等级分带 ? 的玩家会排在其他人之后，直到尝试过更多谜题。
puzzlers-empty = 这里还没有人获得谜题等级分。用 { $puzzle } 来当第一个吧。
option-leaderboard-kind = 排行榜种类：people（默认）、puzzles 或 engines
button-solve = 解题
button-puzzle-hint = 提示（消耗一次机会）
button-skip = 跳过（算作失败）
button-solution = 查看答案
button-next-puzzle = 下一题
button-more-of = 再来一题 { $variant }
no-puzzle = 你在这里没有进行中的谜题。用 { $puzzle } 获取今天的谜题吧。
not-in-a-puzzle = 谜题不能悔棋。下错的棋会自动撤回，并消耗三次机会中的一次。
no-try-for-a-hint = 提示要消耗一次机会，而你只剩最后一次了。请走一步。
already-shared = 你已经分享过这个成绩了。明天会有新的谜题。
no-such-puzzles = 我没有 { $variant } 的谜题。请从中选一个：{ $choices }。
no-more-puzzles = 这类谜题你已经全部看过了。{ $puzzle } 每天仍会有一道新题。
puzzle-tried-already = 你已经尝试过今天的谜题。{ $next } 可以给你另一道。
after-puzzle = 我上次给你看的棋盘是谜题，所以没有下这一步。再发一次，就会下在本局中。
nothing-to-share = 你还没有可分享的成绩。请先用 { $puzzle } 完成今天的谜题。
no-help-with-puzzle = 这个局面来自大家还在解的每日谜题，所以我不会在这里给出建议。用 { $puzzle } 自己试试吧。
command-puzzle = 解今天的谜题，或多做练习
command-solve = 在谜题中落子
option-kind = daily（所有人共同的今日谜题）或 next（适合你水平的新题，会跳过进行中的谜题）
option-puzzle-variant = 要练习的玩法：classic、vanishing、5x5、connect-four、ultimate、renju 或 gomoku

daily-in-direct-chat = 要解题，请和我私聊并输入 { $puzzle }。过了午夜，请输入 { $yesterday }。
daily-today = ✅ 今天已解出（{ $count } 人）：{ $people }
daily-solvers = 解出昨天谜题的人：
daily-row =
    { $tries ->
        [1] 第一次尝试
        [2] 第二次尝试
       *[3] 第三次尝试
    }：{ $people }
daily-crown = 👑 { $row }
list-more = { $row }，另有 { $count } 人
daily-nobody = 这里没有人解出昨天的谜题。
daily-streak = 🔥 这里已连续 { $count } 天有人解出谜题。任何一人解出，纪录就能延续。
daily-last = 已经有一阵子没人尝试每日谜题了，所以每日发布将暂停，直到有人使用 { $puzzle }。
setting-daily = • 每日谜题：{ $value }
setting-daily-at = 每天 { $time }（{ $zone }）
setting-daily-in = 每天 { $time }（{ $zone }），发布到 { $channel }
setting-daily-how = 用 { $daily } 可以开启。
setting-daily-stop = 用 { $daily } 可以关闭。
setting-daily-next = 距离下次发布还有：{ $left }。
setting-daily-paused = 已经有一阵子没人尝试每日谜题了，所以发布已暂停。有人使用 { $puzzle } 后就会恢复。
setting-daily-lost = 我没能发布上一道每日谜题。请允许我查看那个频道并在其中发消息，或另选一个频道。
cannot-post-there = 我不能在 { $channel } 发消息，所以没有做任何更改。请允许我查看那个频道并在其中发消息，或另选一个频道。在私密子区中，请先提及我。
not-a-time-of-day = { $given } 不是有效的时刻。请写成 09:00 或 18:30 这样。
not-a-zone = 我不认识 { $given } 这个时区。请写地区和城市，例如 Europe/Berlin 或 America/New_York，或填 UTC。
ambiguous-zone = { $given } 可以指多个时区。请写地区和城市，例如 America/Chicago 或 Asia/Kolkata。
command-admin-daily = 每天发布一道谜题
option-daily-channel = 发布到哪里；初始为本频道
option-time-of-day = 发布时间，例如 18:30；初始为 09:00
option-zone = 时区，例如 Europe/Berlin；初始为 UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = 锦标赛
format-arena = 竞技场
format-knockout = 淘汰赛
format-swiss = 瑞士制
format-round-robin = 循环赛
format-arena-rules = 可随时加入或暂停，对手是当时空闲的人。胜得 2 分，平得 1 分，两连胜后得分翻倍。过早议和不得分。
format-knockout-rules = 输掉一场对阵即被淘汰。打平则加赛一局。
format-swiss-rules = 每轮人人都上场，对手是得分相近的人。
format-round-robin-rules = 每个人都与其他所有人交手。
tournament-two-games = 每场对阵下两局，交换先后手。用时：{ $clock }。
tournament-one-game = 每场对阵下一局。用时：{ $clock }。
arena-terms = 比赛持续 { $time }，届时未下完的对局不计入比赛成绩。用时：{ $clock }。
tournament-rounds = 轮数：{ $count }
tournament-daily = 🔁 每天 { $time }（{ $zone }）举行。
tournament-weekly = 🔁 每周同一天的 { $time }（{ $zone }）举行。
tournament-series-over = 连续三届都没有人下棋，所以不再举行。
tournament-series-cancelled = 除非有人重新创建，否则不会再举行。
tournament-prize = 冠军将获得身份组 { $role }。
tournament-starts = 开始时间：{ $when }。创建者或管理员可以提前开始。
tournament-starts-in = 距离开始还有：{ $left }。创建者或管理员可以提前开始。
tournament-check-in = 请在开始前 { $time }内用 { $join } 签到，否则无法参赛。届时会提醒你。
tournament-not-checked-in = 尚未签到：{ $people }
tournament-checked-in = { $player } 已签到。
tournament-moved = 开始时间已改为 { $start }。
tournament-moved-once = 之后各届仍按原定时间举行。
tournament-soon = 开始时间：{ $when }。
tournament-soon-in = 距离开始还有：{ $left }。
tournament-get-ready = 请做好准备：{ $people }
tournament-check-in-now = 请立即用 { $join } 签到，否则无法参赛：{ $people }
tournament-under-way = 比赛已经开始。
tournament-nobody = 还没有人报名。
tournament-players = 选手（{ $count } 人）：{ $people }
tournament-joined = { $player } 加入了锦标赛。现有 { $count } 名选手。
tournament-other-game = 你在这里还有另一局。请先下完，因为你输入的落子将用于锦标赛的对局。
tournament-left = { $player } 退出了锦标赛。
arena-paused = { $player } 已暂停，不会被安排新对局。用 { $join } 即可回来。
tournament-removed = { $player } 已被移出锦标赛。
tournament-starting = 锦标赛现在开始。
tournament-cancelled = 锦标赛已取消。双方都已落子的对局继续进行，其余的不计入任何人的战绩。
tournament-too-few = 到场选手不足两人，锦标赛取消。
tournament-round = 正在进行：{ $stage }
tournament-break = 休息片刻。接下来：{ $stage }
stage-round = 第 { $round }/{ $rounds } 轮
stage-semi-final = 半决赛
stage-final = 决赛
arena-ends = 竞技场正在进行。结束时间：{ $when }。
arena-ends-in = 竞技场正在进行。剩余时间：{ $left }。
tournament-being-played = 正在对局：{ $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = 等待对手：{ $people }
arena-drop-in = 任何人都可以用 { $join } 参赛，用 { $pause } 休息。
tournament-no-opponent = 本轮轮空：{ $people }
tournament-come-back = 被退赛的人可以用 { $join } 在下一轮回来。
situation-entered = 你已报名，临近开始时会收到签到提醒。
situation-must-check-in = 请在开始前签到，否则无法参赛。
situation-ready = 你已确认参赛，第一局开始时会通知你。
situation-playing = 你的锦标赛对局正在进行。
situation-between-games = 你本轮的下一局即将开始。
situation-awaits-round = 你正在等待锦标赛的下一轮。还有 { $count } 场对阵在进行。
situation-on-break = 休息片刻后开始下一轮。
situation-awaits-opponent = 你已在锦标赛中，一有空闲的对手就会为你配对。
situation-awaits-end = 你没有后续对局了，锦标赛尚未结束。
situation-paused = 目前不会为你配对。用 { $join } 可回到锦标赛。
situation-out = 你已从这场锦标赛出局。
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 竞技场
    { $heading }
leg-only = 一局定胜负
leg-first = 第 1 局，共 2 局
leg-second = 第 2 局，共 2 局
leg-decider = 决胜局，平局算 O 胜
decider-drawn = 因此 { $player }（{ $mark }）赢得这场对阵。
tournament-no-show = { $player }（{ $mark }）在时限内一步未下，按退赛处理。
arena-no-show = { $player }（{ $mark }）在时限内一步未下，已被暂停。用 { $join } 即可回来。
arena-first-move = 在竞技场中，第一步必须在 { $time }内下出。
arena-called-off = 竞技场结束时还有一方或双方未落子，所以这局不计入任何人的战绩。
tournament-next-game = 如果你在锦标赛中还有对局，届时会通知你。
tournament-same-board = { $x } 和 { $o }，你们的下一局已在同一个棋盘上开始： { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · 淘汰：{ $stage }
standing-withdrawn = { $line } · 已退赛
arena-standing = { $place }. { $player } · { $points } · { $games } 局 { $wins } 胜
standing-paused = { $line } · 已暂停
standings-more = 其他选手：{ $count } 人
standings-tie-breaks = 胜得 1 分，平得 0.5 分。同分先比相互战绩，再比 SB（每一分乘以对手的总分），最后比种子序号（#）。
arena-tie-breaks = 同分时，胜局多的排在前面。
arena-streak = 带 🔥 的选手下一局得分翻倍。
tournament-champion = 🥇 冠军是 { $player }！
tournament-no-champion = 没有人下棋，所以没有冠军。
arena-no-champion = 没有一局在时间内下完，所以没有冠军。
tournament-medal = { $medal } { $people }
tournament-role-failed = 我没能把身份组 { $role } 授予冠军。它必须没有任何权限且低于我的身份组，我还需要“管理身份组”权限。如果服务器要求管理者开启双重认证，我的所有者也需要开启。
picture-table = 成绩表。消息中有相同内容的文字版。
picture-bracket = 逐轮的对阵图，含每位选手的种子序号和得分：{ $rounds }
stats-titles = 锦标赛：{ $medals }
button-join = 加入
button-leave = 退出
button-pause = 暂停
button-check-in = 签到
button-start = 立即开始
button-standings = 成绩表
no-tournament = 这个频道目前没有锦标赛。用 { $create } 创建一个吧。
tournament-here = 这个频道已经有锦标赛了，可用 { $standings } 查看。请等它结束，或换个频道。
too-many-tournaments = 你创建且未结束的锦标赛已达 { $most } 个的上限。请等其中一个结束，或取消一个。
tournament-full = 锦标赛已满员，共 { $most } 人。
tournament-closed = 锦标赛已经开始，来不及了。你可以用 { $standings } 关注赛况。
already-joined = 你已经加入这场锦标赛了。
not-joined = 你没有参加这场锦标赛。
they-have-not-joined = { $player } 没有参加这场锦标赛。
disqualified = 你已被移出这场锦标赛，不能再加入。
not-your-tournament = 只有锦标赛的创建者或管理员才能这样做。
too-few-players = 锦标赛至少需要两名选手。请等更多人加入。
not-in-a-tournament = 锦标赛中不能使用提示、悔棋或再来一局。
role-is-not-yours = 要指定身份组，你需要“管理身份组”权限，并且自己有更高的身份组。
role-has-permissions = 这个身份组带有权限，所以我不会授予。请选一个没有权限的。
role-is-out-of-reach = 我无法授予这个身份组。它必须是低于我的普通身份组，我还需要“管理身份组”权限。也可以不填身份组。
not-a-start = 我看不懂 { $given } 这个开始时间。请写不超过 30d 的等待时长，如 15m 或 2h；或写一个时刻，如 friday 20:00 Europe/Berlin。
ambiguous-start = { $given } 可能指不止一个时间。请写等待时长，如 in 1h30；时刻，如 20:00 或 8pm；或日期，如 2027-02-01 20:00。
start-has-passed = 这个时间已经过去。请写一个将来的时间。
start-out-of-range = 这个时间在 30 天以后。请写一个更早的时间。
not-rounds = 只有 swiss 可以设置轮数，范围是 1 到 { $most }。
not-a-duration = 只有 arena 可以设置时长，范围是 { $least }到 { $most }。请写成 30m 或 1h30 这样的形式。
clock-or-duration = 我把 { $given } 理解为每步限时，这对竞技场来说太长了。如果是竞技场的时长，请在前面加上 duration: 字样。如果是对局用时，请写成 3+2 这样的形式。
command-tournament = 参加自动进行的锦标赛
command-tournament-create = 在这个频道创建锦标赛
command-tournament-join = 加入这个频道的锦标赛、签到或重返比赛
command-tournament-leave = 在竞技场中暂停；其他赛制下则退出并认输
command-tournament-start = 立即开始锦标赛（限创建者或管理员）
command-tournament-standings = 查看对阵图或成绩表
command-tournament-edit = 更改锦标赛的开始时间（限创建者或管理员）
command-tournament-remove = 移出一名选手，且不得再加入（限创建者或管理员）
command-tournament-cancel = 取消锦标赛（限创建者或管理员）
option-format = arena 可随时进出，适合群聊；knockout、swiss 和 round-robin 分轮进行
option-starts = 等待时长，如 15m；或时刻，如 20:00 Europe/Berlin（默认：10m）
option-new-start = 等待时长，如 15m；或时刻，如 20:00 Europe/Berlin
option-duration = 竞技场的时长，如 45m 或 2h（默认：30m）
option-repeat = 在同一时间重复举行：daily（每天）或 weekly（每周）
option-whom-to-remove = 要移出的选手
option-rounds = swiss 的轮数
option-name = 锦标赛的名称
option-champions-role = 授予冠军的身份组，不能带有权限
help-tournaments = 例如：{ $create }。竞技场可随时进出，我会为空闲的人配对。我还会发布棋盘并宣布冠军。加上 repeat，比赛就会每天或每周举行。在其他赛制下，把用时设为按天计，如 2d，就成了联赛。
button-help-basics = 入门
button-help-commands = 对局
button-help-rules = 规则
button-help-levels = 难度
button-help-coach = 教练
button-help-records = 战绩与偏好
button-help-tournaments = 锦标赛
button-help-admin = 管理

season-confirm = 这会结束本赛季。我会在这个频道公布获胜者，保留最终排行榜，并重置这里的全部等级分。此操作无法撤销。
button-end-season = 结束赛季
season-over = 🏁 第 { $season } 赛季结束了！获胜者：
season-podium = • { $variant }：{ $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = 所有人的等级分重新开始计算。用 { $leaderboard } 可查看最终排行榜。
stats-trophies = 奖杯：{ $trophies }
trophy = { $medal } { $variant }（第 { $season } 赛季）
leaderboard-season = 第 { $season } 赛季最终排行榜
season-had-none = 第 { $season } 赛季没有人获得 { $variant } 的等级分。
season-is-empty = 本赛季这里还没有人获得等级分，所以无需结束。
season-is-over = 该赛季已经结束。
no-such-season = 这里没有这个赛季。当前是第 { $present } 赛季。
command-admin-season = 结束赛季：公布获胜者，并重置等级分
option-season = 以往赛季的编号，从 1 开始

web-play = 下棋
web-puzzles = 谜题
web-leaderboard = 排行榜
web-privacy = 隐私
web-language = 语言
web-close = 关闭
web-quoted = “{ $text }”

web-tagline = 井字棋、五子棋及更多玩法
web-pick-a-game = 选一种玩法，和机器人或朋友下一局。无需注册。
web-name-classic = 经典
web-name-vanishing = 消失棋
web-name-5x5 = 5×5
web-name-connect-four = 四子棋
web-name-ultimate = 终极井字棋
web-name-gomoku = 五子棋
web-name-exact-five = 恰好五子
web-name-swap2 = Swap2
web-name-renju = 连珠
web-name-k-in-a-row = { $rows }×{ $cols }，{ $k } 子连线
web-other-size = 其他尺寸
web-other-size-summary = 自定义棋盘和连子数
web-size = 尺寸
web-play-bot = 和机器人下
web-level = 难度 { $number }
web-levels = 难度 1 很简单，难度 10 会全力以赴。
web-play-friend = 和朋友下
web-pick-a-clock = 选择计时方式，即可获得邀请链接。5+3 表示每方 5 分钟，每步加 3 秒。
web-your-name = 你的名字（选填）
web-options = 更多选项
web-who-begins = 谁先手
web-first-me = 我
web-first-them = 对手
web-first-random = 抛硬币决定
web-own-clock = 自定义计时，和机器人或朋友下都适用
web-challenge-here = 选择计时方式，挑战就会出现在你的频道里。5+3 表示每方 5 分钟，每步加 3 秒。
web-play-somebody = 和别人下
web-rated = 计等级分
web-challenges = 公开挑战
web-live-games = 进行中的对局
web-tournaments = 锦标赛
web-your-games = 你的对局
web-finished-games = 最近战绩
web-your-turn = 轮到你了
web-their-turn = 轮到对手
web-invited = 邀请中
web-challenge-open = 等待应战
web-won = 胜
web-lost = 负
web-drawn = 平局

web-waiting-for-friend = 正在等待对手
web-challenge-is-posted = 挑战已显示在频道和大厅里。
web-join-in-chat = 要接受挑战，请在有这个机器人的聊天中输入 { $join }，在 Discord 上以 / 开头，在 Matrix 上以 ! 开头。
web-you-begin = 你先手
web-send-link = 把这个链接发给朋友。最先接受的人就是你的对手。
web-keep-open = 请不要关闭本页：朋友一接受，对局就会开始。
web-copy = 复制链接
web-copied = 已复制
web-link-lapses = 距离链接过期还有：{ $left }。
web-link-is-local = 这个链接只能在这台电脑上使用。想通过网络对战，请用 TTT_WEB_ADDR=0.0.0.0:8777 启动 ttt web，再打开它显示的地址。
web-invites-you = { $player } 邀请你下一局

web-guest = 游客
web-bot = 机器人（难度 { $number }）
web-open-seat = 空位
web-you = 你
web-connected = 在线
web-not-connected = 离开
web-onlookers = 观战人数：
web-your-move = 轮到你了（{ $mark }）
web-opening = 开局进行中
web-you-place = 请摆开局。下一子是 { $mark }。还要摆 { $left } 子。
web-you-choose = 请选边。接下来 O 落子。
web-you-choose-or-extend = 请选边，或再摆两子并让对手选。接下来 O 落子。
web-looking-back = 回看中
web-you-win = 你赢了！
web-fading = 下完这一步，你在 { $cell } 的浅色棋子就会消失。
web-offers-draw = { $player } 提议平局。
web-asks-undo = { $player } 请求悔一步棋。
web-wants-rematch = { $player } 想再来一局。
web-you-offer-draw = 你已提议平局。
web-you-ask-undo = 你已请求悔一步棋。
web-you-want-rematch = 你已提出再来一局。
web-declined = 对手拒绝了。
web-keep-playing = 继续下
web-go-to-rematch = 进入下一局
web-new-game = 新对局
web-export = 导出：
web-moves = 棋谱
web-start-position = 空棋盘
web-type-a-move = 输入落子位置，如 b2
web-type-a-column = 输入列号，如 4
web-make-move = 落子
web-sound = 音效
web-two-taps = 点两次落子
web-tap-again = 再点一次同一位置即可落子。
web-reviewing = 教练正在复盘…
web-chances = 每一步的胜率
web-offline = 连接已断开。恢复后，本页会自动同步。

web-board = 棋盘
web-played = { $mark } 下在了 { $cell }。
web-taken-back = 已悔一步棋。
web-empty = 空格
web-closed = 不能落子
web-forbidden = X 的禁手点
web-last-move = 最后一步
web-winning-line = 获胜连线
web-vanishes-next = 即将消失

web-daily = 每日谜题
web-practice = 按你的水平练习
web-more-puzzles = 更多谜题

web-sign-in = 登录
web-sign-in-as = 要以 { $player } 的身份登录吗？
web-sign-in-terms = 请确认是你本人再继续。之后这个浏览器会保持登录 { $time }。
web-sign-in-replaces = 之前有别人在这个浏览器里玩。登录后，你会在这里取代对方。
web-signed-in-as = 你已以 { $player } 的身份登录。
web-sign-out = 退出登录

web-player = 玩家
web-rating = 等级分
web-tally = 胜 / 平 / 负
web-solved = 已解出
web-games = 对局
web-season = 第 { $season } 赛季
web-your-page = 你的主页
web-trophies = 奖杯
web-stats = 战绩
web-rating-graph = 等级分的逐局变化，从 { $first } 到 { $last }。
web-begins-in = 距离开始还有
web-ends-in = 剩余时间
web-points = 得分
web-recent-games = 最近对局
web-on-a-streak = 下一局得分翻倍
web-is-playing = 对局中
web-is-paused = 已暂停
web-is-withdrawn = 已退赛
web-not-checked-in = 未签到
web-go-to-game = 前往你的对局
web-next-game = 下一局
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = 如果现在退出，你本轮剩余的对局都将判负。要退出锦标赛吗？
web-join-from-chat = 要参赛，请从锦标赛所在的频道登录：在 Discord 上点击比赛消息下方的“打开棋盘”，或在 Matrix 上输入 !ttt web 命令。
web-not-your-tournament = 这场锦标赛已经结束，或不属于你登录时所在的社区。
web-tournament-closed = 这场锦标赛已截止报名。

web-privacy-kept = 你第一次玩时，本服务器会给你的浏览器一个含随机密钥的 Cookie，以便下次认出你。服务器会保存你的对局、谜题和成绩，如果你填了名字，也会保存名字。它不会索要电子邮箱或密码。
web-privacy-members = 如果你从聊天登录，浏览器会得到一个含随机密钥的 Cookie。本服务器会随密钥保存你在该聊天中的 ID 和名字、你的身份组，以及你索取链接的频道，保存 { $time }或直到你退出登录。你的对局、等级分和谜题与聊天中的相同。
web-privacy-seen = 任何拿到对局链接的人都能看到棋谱、玩家的名字以及他们是否在线。任何拿到锦标赛链接的人都能看到选手的名字、成绩和比赛中的对局。聊天频道里的对局会列给能看到该频道的人。其他对局只会列给对局双方。同一社区的成员能看到彼此在该社区的战绩、奖杯和等级分，谜题的也包括在内。
web-privacy-network = 这些页面不会从其他网站加载任何内容，也没有任何跟踪。你的网络地址只暂存在内存中以限制滥用，既不保存，也不写入日志。你的语言、音效和点按设置留在你的浏览器里。
web-privacy-expiry = 如果你连续 { $time }没有回来，你的数据会自动删除。
web-erase = 删除我的数据
web-erase-confirm = 你正在进行的对局将按认输处理，你的名字、对局、谜题和成绩都将被删除。对手与你的对局会为他们保留，但不再带有你的名字。此操作无法撤销。
web-erase-yes = 确认全部删除
web-erase-in-chat = 要删除你的数据，请在聊天中输入 { $forget }，在 Discord 上以 / 开头，在 Matrix 上以 ! 开头。
web-nothing-kept = 本服务器没有保存关于这个浏览器的任何信息。

web-home = 返回首页
web-not-found = 这个地址没有内容。可能是链接不完整，或对局已被删除。请检查链接，或开新的一局。
web-outdated = 局面已经变化，所以这一步没有生效。请看看棋盘再试一次。
web-not-over = 该对局还没结束。请等结束后再试。
web-no-session = 本服务器不认识你，或已不再记得你。请返回首页重新开始。
web-guests-are-off = 要在这里下棋，请从聊天登录：在那里输入 { $web }，在 Discord 上以 / 开头，在 Matrix 上以 ! 开头。不登录的话，只要有对局链接也可以观战。
web-not-from-there = 你登录时所在的频道不允许开局。请在用于下棋的频道输入 { $web }，再打开新链接。
web-lacks-role = 你的社区只允许特定身份组的人下棋，请找管理员询问。
web-no-connection = 无法连接服务器。请检查网络后再试。
web-needs-scripts = 本页需要 JavaScript。请启用后重新加载页面。
web-wrong-host = 本服务器不响应这个名称。请使用它启动时显示的地址，或请运营者设置 TTT_WEB_URL。
web-wrong-origin = 该请求并非来自本服务器自己的地址，所以没有执行任何操作。如果确实是这个页面，请让运营者把 TTT_WEB_URL 设为本页的地址。
web-unreadable = 无法读取请求：{ $why }。API 说明见 /api/v1/openapi.json。

terminal-no-account = 尚未设置聊天账号，所以这局在终端里进行。想在 Discord 上玩，请把 DISCORD_TOKEN 写入 .env。
terminal-greeting =
    欢迎来玩井字棋！输入 { $move } 这样的内容即可落子。
    也可以试试 { $easy }、{ $gomoku }、{ $help } 或 { $quit }。
terminal-help = 在这里，{ $challenge } 用于两人共用键盘对战，{ $quit } 用于退出。
terminal-play-again = 也可以用 { $start } 开新的一局，或用 { $quit } 退出。
terminal-player = 玩家 { $number }
terminal-goodbye = 谢谢你来玩！

matrix-greeting =
    你好！我会下井字棋。用 { $start } 和我下，或用 { $challenge } 挑战这里的人。
    落子示例：{ $move }；私聊或回复你的棋盘时，只发两个数字就行。其他命令见 { $help }。
matrix-cannot-decrypt = 我无法解密那条消息。如果是发给我的，请允许你的应用向未验证的会话发送消息，输入 { $discard }（在 Element 中），然后重新发送。
matrix-sent-directly = 这是机密内容，所以我发到了我们的私聊里。如果还没有私聊，请接受我的邀请。
matrix-needs-direct-chat = 回复是机密内容，我只能私下发送。请先和我开始私聊，再在这里输入 { $command }。
matrix-unknown-person = 我在这个房间里找不到 { $given }。请提及一位成员，或给出对方完整的 Matrix ID。

## Outside engines

command-engine = 让你自己的程序在这里对局
command-engine-add = 添加一个引擎并获取它的令牌
command-engine-token = 为你的引擎获取新令牌，旧令牌随即失效
command-engine-remove = 移除你的引擎及其等级分
command-engine-list = 查看你的引擎、它们的对抗赛以及谁在线
command-engine-match = 让你的引擎与机器人的某个级别或另一个引擎对抗
command-admin-engines = 选择成员是否可以添加引擎
command-admin-results = 获取供脚本读取本社区结果的新令牌，或让它失效
option-engine = 一个在线的引擎，代替真人作为对手
option-own-engine = 如果你有多个引擎，选哪一个
option-engine-name = 引擎的简短名称
option-engine-to-remove = 要移除的引擎；管理员可以移除任何人的
option-games = 对局数（默认：20）
option-match-level = 作为对手的机器人级别
option-rival = 代替级别作为对手的另一个引擎
option-entrants = 参赛者：people（默认）或 engines
help-engines = 引擎是在你自己的电脑上运行、通过网页棋盘对局的程序。管理员用 { $allow } 允许引擎。任何人都可以用 { $challenge } 与引擎对局。
engines-are-off = 这里未开启引擎。管理员可以用 { $allow } 开启。
no-such-engine = 这里没有名为 { $engine } 的引擎。请检查名称。
not-your-engine = 那是别人的引擎。
no-engine = 你在这里还没有引擎。请从 { $add } 开始。
which-engine = 你有多个引擎，请指定一个：{ $engines }。
engine-name-taken = 这里已有名为 { $engine } 的引擎。请换一个名称。
too-many-engines = 你在这里的引擎已达每人上限（{ $most }）。请先移除一个。
engine-is-offline = 引擎 { $engine } 已离线。请等它的程序运行时再试。
engine-is-busy = 引擎 { $engine } 的对局太多。请等有对局结束后再试。
engine-does-not-play = 引擎 { $engine } 不下 { $variant }。
not-with-an-engine = 与引擎的对局中不能这样做。
only-for-people = 这场比赛面向真人，引擎不能参加。
not-an-engine-name = { $given } 不能作为引擎名称。请使用文字、数字和连字符，最多 { $most } 个。
not-a-game-count = 对局数必须在 1 到 { $most } 之间。
not-one-rival = 请只指定一个对手，例如 level:3 或 engine:名称。
role-for-engines = 引擎不能拥有身份组。请去掉 role。
engine-token = { $engine } 的令牌：{ $token }
token-terms = 令牌只显示这一次。请立即复制，不要告诉别人。
engine-first-program = 可以先下载 { $link } 作为第一个程序，把令牌放进 TTT_ENGINE_TOKEN，再用地址 { $address } 运行它。
engine-removed = 已移除 { $engine } 及其令牌和等级分。
engines-yours = 你的引擎：
engine-online = 在线
engine-offline = 离线
engines-online = 在线的引擎：{ $engines }
engine-missing = { $engine } 因超时输掉一局，现已离线。请重新启动它的程序。
match-begun = 对抗赛已开始，我会在这里公布成绩。对局数：{ $games }。
match-awaits-program = { $engine } 已离线，而它的棋钟正在走。请立即启动它的程序。
match-running = 对抗赛进行中（{ $played }/{ $games }）。
match-over = 对抗赛已结束（{ $played }/{ $games }）。
match-stopped = 对抗赛已提前停止（{ $played }/{ $games }）。
match-score = { $tally }。得分率：{ $score }（95% 区间：{ $low } 至 { $high }）。
engines-leaderboard = { $variant } 的引擎排行榜
engines-legend = 机器人的各级别是固定的标尺。引擎下完对抗赛即可上榜，带 ? 的等级分所依据的对局还很少。
unrated-engine = 不计等级分，因为对手是引擎。
tournament-for-engines = 这场比赛面向引擎，由作者为其报名。
setting-engines = • 成员的引擎：{ $value }
setting-results = • 结果令牌：{ $value }
results-token = 本社区的结果令牌：{ $token }
results-how = 脚本可用它读取今后在这里结束的每一局及棋手的 ID，地址是 { $link }
web-engines = 引擎
web-engines-lead = 让你自己的程序在这里对局。它在你的电脑上运行，询问是否轮到自己并发送着法，大约三十行就够了。
web-add-engine = 添加引擎
web-engine-name = 引擎名称
web-add = 添加
web-first-program = 这两条命令可以启动第一个程序：
web-your-engines = 你的引擎
web-opponent = 对手
web-variant = 玩法
web-play-match = 开始对抗赛
web-play-engine = 与引擎对局
web-stop = 停止
web-new-token = 新令牌
web-new-token-confirm = 当前令牌将失效。要生成新令牌吗？
web-remove = 移除
web-remove-confirm = 这会清除该引擎及其等级分，且无法撤销。要移除吗？
web-new-tournament = 举办引擎比赛
web-format = 赛制
web-cancel = 取消
web-cancel-confirm = 要取消这场比赛吗？
web-tournament-here = 这里已有一场比赛。请等它结束，或先取消它。
web-unknown-token = 无法识别这个令牌。它可能已被更换，或引擎已被移除。请获取新令牌。
web-wrong-token = 这个令牌不能用于此操作。引擎的令牌只用于对局，读取结果需要引擎的令牌或结果令牌。
web-privacy-engines = 如果你添加引擎，本服务器会保存它的名称、旁边的你的名字、令牌的哈希值、它的对局和等级分，直到你移除它或清除你的数据。拥有引擎的访客不会因长期未访问而被清除。社区管理员可以用脚本读取在那里结束的对局及棋手的 ID。
button-help-engines = 引擎
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }：{ $text }

## Trying again, the analysis board and the lesson

button-play-cell = 下在 { $cell }
defence-longest = { $cell } 是最顽强的防守。
defence-natural = { $cell } 是自然的防守。
try = 你的尝试：{ $cell }。
try-once-more = 想再试一次，请用 { $undo }。之后 { $hint } 会给出答案。
terminal-interrupted = 再按一次 Ctrl-C 退出。
web-find-better = { $mark } 在这里下了 { $cell }。请找出更好的一步。
web-learn-from-mistakes = 从失误中学习
web-show-answer = 查看答案
web-analysis = 分析
web-engine-values = 显示引擎的评估
web-open-record = 粘贴着法或打开棋谱
web-open = 打开
web-learn = 学习
web-lesson-title = 机器人如何搜索
web-lesson-lead = Max 想要高分，Min 想要低分。极小化极大算法访问每个节点。Alpha-beta 用更少的节点得到同样的值：α 是 Max 已确保的值，β 是 Min 已确保的值。
web-lesson-scale = Max 是 { $mark }。+1 表示 { $mark } 获胜，0 表示平局，−1 表示落败。
web-lesson-start = 按右箭头开始搜索。
web-step-enter = 这里由 { $side } 选择，从左到右查看各分支。
web-step-read = 这个叶节点的值是 { $value }。
web-step-folded = 下面的搜索未显示，结果是 { $value }。其中访问的节点：{ $count }。
web-step-compare = 目前对 { $side } 最好的是 { $value }。
web-step-cut = 剪枝：α={ $alpha } ≥ β={ $beta }。对方不会让局面走到这里，所以其余分支无关紧要。
web-step-return = { $side } 选定 { $value }。
web-ask-me = 考考我
web-ask-value = 带问号的节点得到什么值？
web-ask-cut = 它的其余分支可以剪掉吗？
web-check = 检查
web-cut = 剪掉
web-go-on = 继续搜索
web-right = 正确！
web-wrong = 不太对。
web-visited = 已访问的节点
web-whole-tree = 整棵树
web-saved = 省下的节点
web-own-tree = 你自己的树，每个节点用括号括起
web-classic-moves = 或经典对局到目前的着法
web-not-a-tree = 无法搜索这棵树。请写成 ((3 12) (2 4)) 的形式，每个叶节点一个数，最多 { $most } 个叶节点。{ $why }
