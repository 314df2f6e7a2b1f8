### Japanese. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    ボット（{ $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 達人
       *[other] { $level }
    }）
forgotten = 元プレイヤー
remote-player = 別のチャットのプレイヤー
players = X：{ $x }  ·  O：{ $o }
heading = { $variant }  ·  { $players }
bot-played = ボットは { $cell } に打ちました。
turn = { $player }（{ $mark }）の番です。
waiting = { $player }（{ $mark }）が打つのを待っています。
how-to-move = 行と列は左上から、0 始まりで数えます。入力例：{ $move }
how-to-move-letters = 列は左からアルファベットで表し、行は下から 1 始まりで数えます。入力例：{ $move }
how-to-move-column = 列の下にある番号で手を指定します。入力例：{ $move }
press-a-cell = マスを押して打ちます。行と列は左上から 0 始まりで数え、{ $move } のように入力しても打てます。
press-a-cell-letters = マスを押して打ちます。列はアルファベット、行は下から 1 始まりで、{ $move } のように入力しても打てます。
press-a-column = コマを落とすには、列の下にある番号と同じボタンを押すか、{ $move } のように入力します。
press-nearby = ボタンは特によく打たれるマスです。それ以外は「{ $other }」を押してください。
press-a-row = 行を押してから、その中のマスを押してください。
press-a-board = 小盤を押してから、その中のマスを押してください。
deadline = 時間切れ：{ $when }
time-left = この手の制限時間：{ $left }
banks = 持ち時間：X { $x-time }  ·  O { $o-time }
outdated = 古い盤のボタンが押されたため、手は打たれていません。
resign-by-command = 投了するには { $resign } を使ってください。
fading = 丸かっこ付きのマークが次に消えます。あなたが打つと、{ $cell } にある自分のマークが消えます。
forbidden-cells = X の禁手（盤上に印があります）：{ $cells }
play-in = { $board }に打ってください。
play-anywhere = まだ決着していない小盤ならどこにでも打てます。
under-way = ここではすでに対局中です。最後まで打つか、{ $resign } で投了してください。
switch = ここではすでに対局中です。投了して、レベル { $level } の { $variant } を始めますか？
resign-confirm = { $player }（{ $mark }）、本当に投了しますか？
offer-undo = { $player } が「待った」を求めています。{ $other }、応じますか？
offer-draw = { $player } が引き分けを提案しています。{ $other }、応じますか？
swap2-players = { $x } が初形を作り、{ $o } が受けます
swap2-place = { $player } が初形を作っています。次の石は { $mark } です。残り：{ $left }個。
swap2-choose = { $player } がどちらを持つか選びます。次は O の手番です。
swap2-choose-or-extend = { $player } がどちらを持つか選ぶか、石をあと2個置いて { $other } に選ばせます。次は O の手番です。
swap2-extended = { $player } は石をあと2個置くことにしました。
swap2-taken = { $player } は { $mark } を選びました。
marks = ボタンでは X が { $x }、O が { $o } です。
hinted = { $player }（{ $mark }）がヒントを使いました。
typed-buttons = 入力できるコマンド：{ $commands }
person-wins = { $player }（{ $mark }）の勝ちです！
bot-wins = ボット（{ $mark }）の勝ちです！
game-is-rated = この対局はレート戦です。
best-win = 自己ベスト更新！{ $variant } で助けなしに勝った最高レベルは { $level } になりました。
auto-level = ボットのレベルは成績に合わせて変わり、勝率がおよそ半分になります。
unbeatable = このレベルのボットには勝てないため、引き分けが最高の結果です。下のレベルなら勝てます。
played-on-the-web = この対局はウェブで進行中です。この盤はときどき更新され、結果も表示されます。
closed-idle = しばらく誰も打たなかったため、対局を終了しました。勝ちにも負けにも数えませんが、連勝は途切れます。
practice = これは以前の対局からの練習で、成績には数えません。
draw = 引き分けです。
draw-endless = 同じ局面の繰り返しになったため、引き分けです。
draw-agreed = 合意により引き分けです。
aborted = 双方の初手がそろう前に中止されたため、この対局はどちらの戦績にも入りません。
series = 対戦成績：{ $x } { $x-wins } – { $o-wins } { $o }  ·  引き分け：{ $draws }
pick-a-variant = 次のモードを選んでください：
resigned = { $player }（{ $mark }）が投了しました。
timed-out = { $player }（{ $mark }）が時間切れになりました。
rematch-wanted = { $player } が再戦を希望しています。{ $other }、受けるなら { $rematch } で応じてください。
reminder =
    { $variant ->
        [classic] { $player }、三目並べはあなたの番です。残り時間は{ $left }です。{ $board } で対局を表示できます。
       *[other] { $player }、{ $variant } の対局はあなたの番です。残り時間は{ $left }です。{ $board } で対局を表示できます。
    }
reminder-game = { $other } との { $variant } の対局です： { $where }
accepted = { $player }、{ $other } があなたの挑戦を受けました。
last-warning = { $player }、まもなく時間切れです。あと{ $left }以内に打ってください。
lost-on-time = { $player }、時間切れであなたの負けになりました。

seconds = { $count }秒
minutes = { $count }分
hours = { $count }時間
days = { $count }日

variant = { $name } – { $summary }
summary-classic = 3つ並べたら勝ち
summary-vanishing = 4つ目を置くと自分の一番古いマークが消える
summary-connect-four = コマを落として4つ並べる
summary-ultimate = 9つの盤がひとつに
summary-k-in-a-row = { $rows }x{ $cols } の盤で{ $k }個並べたら勝ち
summary-exact-five = 15x15 でちょうど5個並べる
summary-swap2 = 公平な開局ルールの競技五目並べ
summary-renju = X に禁手がある五目並べ
rules-classic = 縦・横・斜めのどれかに3つ並べたら勝ちです。
rules-vanishing = 3つ並べたら勝ちですが、残せるマークは3つまで。4つ目を置くと、自分の一番古いマークが消えます。同じ局面が3回現れたら引き分けです。
rules-connect-four = コマは列の一番下の空きマスに落ちます。縦・横・斜めのどれかに4つ並べたら勝ちです。
rules-ultimate = 小盤を3つ一直線に取れば勝ちです。小盤のどのマスに打ったかに応じて、相手は同じ位置の小盤に打ちます。その小盤がすでに取られているか埋まっていれば、ほかのどの小盤にでも打てます。
rules-k-in-a-row = { $rows }x{ $cols } の盤で、縦・横・斜めのどれかに{ $k }個以上並べたら勝ちです。
rules-exact-five = 15x15 の盤で、縦・横・斜めのどれかにちょうど5個並べたら勝ちです。6個以上は勝ちになりません。
rules-swap2 = 一方が X、O、X の3個を置きます。もう一方はどちらを持つか選ぶか、あと2個置いて相手に選ばせます。その後は O から打ち、ちょうど5個並べたら勝ちです。6個以上は勝ちになりません。
rules-renju = 15x15 の盤で5個並べたら勝ちで、O は6個以上でも勝ちです。X の長連（6個以上）・四四・三三は、同時に五ができる場合を除き禁手です。
allowed-sizes = 7x7:4 のように ROWSxCOLS:K の形で好きなサイズを指定できます。辺の長さは { $least }～{ $most }、並べる数 K は { $shortest }～{ $longest } で、長いほうの辺の長さまでです。
small-board =
    { $board ->
        [0] 左上
        [1] 中央上
        [2] 右上
        [3] 左中央
        [4] 中央
        [5] 右中央
        [6] 左下
        [7] 中央下
       *[8] 右下
    }の小盤（行 { $rows }、列 { $cols }）

picture = { $rows }行{ $cols }列の盤です。{ $x } { $o }
picture-marks = { $mark } の位置（行、列の順）：{ $cells }。
picture-won = { $before } { $mark } は{ $board }を取っています。
picture-none = { $mark } はまだ打っていません。
picture-graph = { $board } その下に勝率のグラフがあります。

offered =
    { $variant ->
        [classic] { $other }、{ $player } から三目並べの挑戦が届きました！
       *[other] { $other }、{ $player } から { $variant } の挑戦が届きました！
    }
offered-to-all =
    { $variant ->
        [classic] { $player } が三目並べの相手を募集中です。誰でも挑戦を受けられます！
       *[other] { $player } が { $variant } の相手を募集中です。誰でも挑戦を受けられます！
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = 一手{ $time }
terms-bank = 持ち時間は各{ $minutes }分、一手ごとに{ $seconds }秒加算
terms-untimed = 時間制限なし
terms-first = { $player } が先手
terms-first-other = 受けた人が先手
terms-first-random = 先手はコイントスで決定
terms-rated = レーティング対象
terms-rated-here = ここで受ければレーティング対象
terms-unrated = レーティング対象外
join-with-code = ほかのサーバー、ダイレクトメッセージ、Matrix のルームから挑戦を受けるには、そこで { $join } を使ってください。先頭は Discord では /ttt、Matrix では !ttt です。
declined = { $other } が { $player } の挑戦を断りました。
withdrawn = { $player } が挑戦を取り下げました。
lapsed = 時間内に誰も受けなかったため、{ $player } の挑戦は期限切れになりました。

button-accept = 受ける
button-decline = 断る
button-withdraw = 取り下げる
button-resign = 投了
button-resign-confirm = 投了する
button-other-cell = ほかのマス
button-undo = 待った
button-draw = 引き分け提案
button-hint = ヒント
button-hint-anyway = ヒントを見る
button-easier = やさしく
button-harder = 難しく
button-auto = 実力に合わせる
button-beatable = 勝てるボットと対局
button-review-last = 前局を振り返る
button-open-board = 盤を開く
button-watch = 観戦
button-other-game = 別のモード
button-switch = 切り替える
button-take = { $mark } を持つ
button-two-more = あと2個置く
button-rematch = 再戦
button-review = 振り返り
button-first = 初手
button-previous = 前へ
button-next = 次へ
button-turning-point = 勝負の分かれ目
button-summary = まとめ
button-next-mistake = 次の悪手
button-retry = やり直す
button-share = 共有
button-details = 詳細
button-forget = 自分のデータを消去
button-reset = ランキングをリセット
button-back = 戻る
button-cell = { $cell }
button-column = ↓ { $column }
button-row = 行 { $row }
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

no-game = ここにあなたの対局はありません。{ $start } か { $challenge } で始めましょう。
game-elsewhere = ここにあなたの対局はありません。あなたの対局は { $where } にあります。{ $games } で一覧を確認できます。
game-just-ended = ここでのあなたの対局は終了しています。{ $result } { $start } か { $challenge } で次の対局を始めましょう。
they-have-no-game = このチャンネルに { $player } の対局はありません。{ $games } でプレイヤーの対局一覧を確認できます。
unknown-game = ここであなたが参照できる終了済みの対局に、その ID のものはありません。{ $games } で ID を確認できます。
nothing-to-undo = 取り消せる手がまだありません。
no-draw-with-bot = 私は引き分けの提案を受けません。対局を続けるか、{ $undo } で一手戻すか、{ $resign } で投了してください。
offer-still-open = すでに申し込み済みです。相手が返事をするか打つのを待ってください。
too-many-offers = この対局で受け入れられなかった提案が上限の{ $most }回に達しています。対局を続けてください。
no-offer = 返事待ちの提案はありません。対局を続けてください。
game-gone = その対局や挑戦はもう終了しています。{ $start } か { $challenge } で新しく始めましょう。
unknown-button = そのボタンはわかりません。{ $board } で対局を表示するか、{ $start } で新しく始めてください。
not-your-game = これはあなたの対局ではありません。{ $start } で自分の対局を始めましょう。
not-your-turn = あなたの番ではありません。相手が打つのを待ってください。
choose-first = 先に、盤に出ている選択肢から選んでください。{ $board } でもう一度表示できます。
nothing-to-choose = いまは選ぶものがありません。対局を続けてください。
game-over = その対局は終了しています。{ $start } で次の対局を始めましょう。
off-board = そこは盤の外です。行は 0～{ $last-row }、列は 0～{ $last-col } から選んでください。
off-board-letters = そこは盤の外です。列は a～{ $last-col }、行は 1～{ $last-row } から選んでください。
off-board-column = そこは盤の外です。列は 1～{ $last-col } から選んでください。
taken = { $cell } はすでに埋まっています。空きマスを選んでください。
full-column = 列 { $cell } はすでに埋まっています。ほかの列を選んでください。
disc-falls = コマは一番下の空きマスに落ちるので、{ $move } のように列の下の番号だけを指定してください。
forbidden-double-three = { $cell } は三三（活三が同時に2つ）になるため、X の禁手です。ほかのマスを選んでください。
forbidden-double-four = { $cell } は四四（四が同時に2つ）になるため、X の禁手です。ほかのマスを選んでください。
forbidden-overline = { $cell } は長連（6個以上の並び）になるため、X の禁手です。ほかのマスを選んでください。
wrong-board = その小盤には打てません。{ $board }に打ってください。
closed-board = その小盤はすでに取られているか、埋まっています。まだ決着していない小盤に打ってください。
challenged-self = 自分には挑戦できません。ほかの人を選ぶか、{ $start } で私と対局しましょう。
challenged-bot = ボットは挑戦を受けられません。人を選ぶか、{ $start } で私と対局しましょう。
nobody-to-challenge = このチャットはほかの人には見えません。サーバーで誰かに挑戦するか、{ $start } で私と対局しましょう。
replies-are-hidden = ここでは私の返信があなたにしか表示されないため、誰も挑戦を受けられません。私が追加されている場所で挑戦するか、{ $start } で私と対局しましょう。
challenge-still-open = その挑戦はまだ有効です。返事を待ってください。メッセージが消えていたら { $board } を使ってください。
not-your-challenge = これはほかの人への挑戦です。{ $challenge } で自分から挑戦してみましょう。
own-challenge = 自分の挑戦は受けられません。返事を待つか、取り下げてください。
not-the-challenger = 挑戦を取り下げられるのは挑戦者だけです。そのままにしておけば期限切れになります。
challenge-closed = この挑戦はもう終了しています。{ $challenge } で自分から挑戦してみましょう。
rematch-already-asked = 再戦は申し込み済みです。相手が { $rematch } で応じるのを待ってください。
you-are-playing = ここではすでに対局中です。先に最後まで打つか、{ $resign } で投了してください。{ $board } で対局を表示できます。
they-are-playing = { $player } はここで別の対局中です。終わってから試すか、ほかのチャンネルを使ってください。
you-have-too-many-games = 進行中の対局と挑戦が上限の{ $most }件に達しています。先にどれかを終えるか、投了してください。
they-have-too-many-games = { $player } は進行中の対局が多すぎます。どれかが終わってから試してください。
remote-opponent-is-busy = 相手はほかの対局で手がふさがっています。どれかが終わってから試してください。
unknown-code = そのコードで受付中の挑戦はありません。入力ミス、使用済み、期限切れのいずれかかもしれません。新しいコードをもらうか、{ $anywhere } で自分から挑戦してみましょう。
cannot-post-here = ここでは私から投稿できないため、相手の手を表示できません。私が見られるチャンネルか、私とのダイレクトメッセージで試してください。
no-challenge = ここにあなたへの挑戦は届いていません。{ $challenge } で自分から挑戦してみましょう。
takes-no-challenges = { $player } は挑戦の受け付けをオフにしています。相手を指定しなければ、誰でも受けられる挑戦になります。
they-declined = { $player } はあなたの挑戦を断ったばかりです。{ $left }後にもう一度試すか、相手からの挑戦を待ってください。
too-many-challenges = 挑戦した{ $most }人からまだ返事がありません。返事を待つか、相手を指定せずに誰でも受けられる挑戦にしてください。
they-may-not-play = { $player } はここでは対局できません。ほかの人を選んでください。
banned = ここの管理者により、あなたの対局は禁止されています。管理者に問い合わせてください。
nothing-to-void = その対局によるレーティング変動は残っていないため、取り消すものがありません。
own-result = ご自身が参加しているため、この操作はできません。ほかの管理者に頼んでください。
no-finished-game = ここで終えた対局はまだありません。まず最後まで打つか、{ $start } で対局を始めてください。
nothing-to-explain = ここではまだあなたを相手に一手も打っていません。{ $start } で私と対局してから、また聞いてください。
only-set-up = ここまでの手は開始局面を作っただけです。ボットが次に打ってから、もう一度どうぞ。
hints-are-off = ここではヒントがオフになっています。対局後に { $review } ですべての手を評価できます。
no-help-in-rated-game = その局面は対局中のレート戦のものなので、終わるまで着手も助言もしません。
no-advice-in-rated-game = { $variant } のレート戦を対局中なので、終わるまでその盤についての助言はしません。
illegal-in-list = { $number }手目は { $variant } では打てません。{ $why }
after-the-end = 対局が終わった後の手です。
nothing-to-retry = その対局には、やり直せるそのような手がありません。{ $review } で悪手を確認できます。
bots-have-no-record = ボットに戦績はありません。人を選ぶか、指定なしで自分の戦績を見てください。
not-a-person = それはボットです。人を選んでください。
not-in-this-channel = このチャンネルでは対局できません。こちらへどうぞ：{ $channels }
not-with-your-roles = ここで対局するには、次のいずれかのロールが必要です：{ $roles }
cooling-down = ここでは対局の間にクールダウンがあります。{ $left }後にもう一度試してください。
no-web-board = このボットの運営者がウェブ盤を設定していないため、対局はこのチャットで行います。
sign-in-again = あなたがそこで対局できるか確認できません。そのチャンネルで { $web } と入力し、新しいリンクを開いてください。
link-is-spent = このリンクは使用済みか期限切れです。新しいリンクを受け取るには、チャットで「盤を開く」を押すか、{ $web } と入力してください。
left-the-lobby = それはもう終了しています。受付中や進行中のものは { $lobby } で確認できます。
only-in-a-server = それは私が追加されているサーバーやルームでのみ使えます。
only-for-managers = それができるのは、このサーバーやルームの管理者だけです。管理者に頼んでください。
list-full = そのリストは上限の{ $most }件に達しています。先にどれかを削除してください。
not-listed = それはリストにありません。{ $view } で内容を確認できます。
same-emoji = X、O、空きマスは見た目を変える必要があります。別の絵文字を選んでください。
too-fast = 操作が速すぎます。少し待ってから、もう一度試してください。
flooding = このチャットでは今、一覧が続けて表示されています。少し待ってからもう一度お試しください。
overloaded = ただいま混み合っています。少ししてから、もう一度試してください。
apology = すみません、こちらで問題が起きました。もう一度試してください。

too-long = 入力が長すぎます。コマンドは{ $most }文字までです。
unknown-command = { $given } というコマンドはありません。打つときは { $move } のように入力します。ほかのコマンドは { $help } で確認できます。
unknown-setting = { $given } という設定はありません。{ $help } で一覧を確認できます。
missing-option = { $option } の値がありません。値を付けて、もう一度試してください。
missing-choice = { $option } の値がありません。次から選んでください：{ $choices }
not-a-move-number = { $given } は手の番号ではありません。{ $review } を試してください。
not-a-time = { $given } は 1s～30d の時間ではありません。90s、15m、2h のような時間か、off または default を入力してください。
not-a-clock = { $given } は時間設定ではありません。30s や 2d のような一手の制限時間（5s～30d）か、5+3 のような持ち時間（分）と一手ごとの加算（秒）を入力してください。
not-a-cell = { $given } はマスではありません。1 1 のような行と列か、b2 のような英字と数字を入力してください。
not-a-code = { $given } はコードではありません。挑戦に表示されている10文字の英数字をコピーしてください。
not-a-record = その SGF 棋譜は読めません。h8 i9 j10 のように手順を入力してください。
not-an-emoji = { $given } は1つの絵文字ではありません。絵文字メニューから1つ選んでください。
half-a-move = 行と列をスペースで区切って入力してください：{ $move }
not-a-number = { $option } には { $given } ではなく整数を指定してください。入力例：{ $move }
not-a-variant = { $given } というモードはありません。次から選んでください：{ $choices }。{ $sizes }
not-a-choice = { $given } は { $option } に指定できません。次から選んでください：{ $choices }
unexpected = そこに { $given } は指定できません。使い方：{ $usage }
unexpected-choice = そこに { $given } は指定できません。{ $usage } の形で、各項目に1語まで指定してください。使える値：{ $choices }

help-rules = 交互に自分のマークを置きます。先手は X です。
help-variant = • { $name }：{ $rules }
help-command = { $usage } – { $description }
help-more = モード：{ $variants }。レベル：{ $levels }。各モードのルールは { $rules } で確認できます。
help-coach = 例：{ $analyze }。勝率は推定値で、引き分けは0.5勝と数えます。
help-levels =
    ボットのレベルは10段階です。{ $start } のように開始時に選びます。4つには名前があります：
    • easy (1) は、あなたのリーチをよく見落とします。
    • medium (4) は、狙いにはたいてい気づきますが、罠にかかります。
    • hard (7) は、必ず止めて、数手先を読みます。
    • expert (10) は、エンジンの全力で、classic では負けません。
    auto では、ゲームの種類ごとの成績に合わせてレベルが変わり、勝率がおよそ半分になります。
    { $stats } には、ヒントも待ったも使わずに勝った最高レベルが出ます。

command = ボットやほかの人と三目並べで遊ぶ
command-start = ボットとの対局を始める
command-challenge = 相手を指名または募集して挑戦する
command-join = ほかのサーバーやチャットからの挑戦をコードで受ける
command-move = マークを置く（行と列は左上から、0 始まり）
command-board = 自分の対局をもう一度表示する
command-resign = 投了する、または挑戦を取り下げる
command-play = b2 のようなマスか 4 のような列を指定してマークを置く
command-undo = 直前の自分の手を取り消す（対人戦では相手の同意が必要）
command-draw = 引き分けを提案する、または提案に応じる
command-lobby = 募集中の挑戦、進行中の対局、大会を探す
command-web = 自分専用のウェブ盤リンクを受け取る
command-games = 自分の進行中・終了済みの対局を一覧表示する
command-notify = 自分の番の通知をどこで受け取るか選ぶ
command-accept = 挑戦を受ける
command-decline = 挑戦を断る
command-rematch = 直前の対局の先手と後手を入れ替えて再戦する
command-hint = 良い手とその理由を教えてもらう
command-explain = ボットが直前の手をどう選んだかを見る
command-review = 直前の対局を振り返り、一手ずつ評価する
command-analyze = 好きな局面の最善手を調べる
command-export = 対局を棋譜文字列、SGF ファイル、手順入りの画像で受け取る
command-choose = Swap2 の開局でどちらを持つか選ぶ、または石をあと2個置く
command-stats = 勝ち・引き分け・負けの数と連勝記録を表示する
command-leaderboard = ここのレーティング上位者を表示する
command-challenges = ほかの人からの挑戦を受け付けるか選ぶ
command-forget = 自分のデータを消去する
command-help = 遊び方を表示する

command-admin = このコミュニティの三目並べを設定する
command-admin-view = すべての設定を表示する
command-admin-channels = 対局を始められるチャンネルを制限する（スレッドは親チャンネルに従う）
command-admin-roles = 対局できるロールを制限する
command-admin-cooldown = 各自が対局を始めてから次を始めるまでのクールダウンを設定する
command-admin-variant = デフォルトのモードを設定する
command-admin-level = ボットのデフォルトのレベルを設定する
command-admin-timeout = 一手の制限時間を設定する
command-admin-marks = ボタンの X と O を絵文字にする
command-admin-language = 共有される盤の言語を設定する
command-admin-hints = ヒントのオン・オフを切り替える
command-admin-notation = 盤の座標とマスの表記を選ぶ
command-admin-ban = ここでの対局を禁止してランキングから外す、または禁止を解除する
command-admin-void = 1局分のレーティング変動を取り消す
command-admin-reset-leaderboard = ここのレーティングをすべて消去する

option-variant = classic、vanishing、5x5、connect-four、ultimate、gomoku、renju、swap2、または 7x7:4 のようなサイズ
option-level = ボットの強さ（1〜10）。auto は実力に合わせます
option-first = どちらが先手か（デフォルト：me）
option-opponent = 対局する相手（省略すると誰でも受けられる）
option-anywhere = on にすると、どのサーバー、ダイレクトメッセージ、Matrix のルームからでも挑戦を受けられるコードを発行
option-clock = 30s や 2d のような一手の制限時間、または 5+3 のような持ち時間（分）と一手ごとの加算（秒）
option-rated = off にするとレーティングは変動しない
option-cell = b2 や 1 1 のようなマス、コネクトフォーでは 4 のような列
option-side = x か o でその側を持ち、more で石をあと2個置きます
option-where = channel（チャンネル）、dm（ダイレクトメッセージ）、または off
option-game = 終了した対局（最近の対局から選ぶか、ID を入力）
option-page = 表示するページ（最初は 1）
option-whose-board = 対局を見たい人
option-whose-games = 対局一覧を見たい人
option-whom-to-block = ブロックまたは許可する人（省略すると全員）
option-whom-to-ban = 対局を禁止する人、または禁止を解除する人
option-ban-action = add で対局を禁止、remove で解除
option-code = 挑戦に表示されているコード
option-row = 行（一番上が 0）
option-col = 列（一番左が 0）
option-move = 表示する手の番号（省略するとまとめを表示）
option-moves = ここまでの手順（X から）。例：h8 i9 j10 または 1,1 0,2
option-player = 戦績を見たい人（あなたとの対戦成績も表示）
option-web-action = open でリンクを発行（デフォルト）、sign-out で全ブラウザーからログアウト
option-reset-marks = reset で X と O に戻す
option-switch = on または off
option-topic = 表示するページ
option-action = add で追加、remove で削除、clear でリストを空にしてすべて許可
option-channel = 追加または削除するチャンネルやカテゴリー
option-role = 追加または削除するロール
option-time = 90s、15m、2h のような時間、または off か default
option-language = 言語（auto はサーバーの言語に合わせる）
option-notation = numbers は 1 1、letters は b2 のようにマスを表します
option-x = X に使う絵文字
option-o = O に使う絵文字
option-empty = 空きマスに使う絵文字

tally = { $wins }勝 { $losses }敗 { $draws }分
stats = { $player } の通算戦績：{ $tally }
stats-none = { $player } が終えた対局はまだありません。{ $start } で始められます。
stats-against-bot =
    • { $variant } 対ボット戦（{ $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 達人
       *[other] { $level }
    }）：{ $tally }
stats-against-people = • { $variant } 対人戦：{ $tally }
stats-with-streak = { $record } · 現在の連勝 { $streak }、最高 { $best }
stats-best-wins = 助けなしに勝った最高レベル：{ $wins }
stats-head-to-head = { $player } の対 { $other } 戦績：{ $tally }
games = { $player } の対局
games-none = { $player } には表示できる対局がありません。{ $start } で始められます。
games-to-move = • 手番：{ $variant } 対 { $other } 戦 · { $where }
games-waiting = • 相手待ち：{ $variant } 対 { $other } 戦 · { $where }
games-more = • ほかの進行中の対局：{ $count }
games-won = • 勝ち：{ $variant } 対 { $other } 戦 · { $id }
games-drawn = • 引き分け：{ $variant } 対 { $other } 戦 · { $id }
games-lost = • 負け：{ $variant } 対 { $other } 戦 · { $id }
recent-game = { $result }：{ $variant } 対 { $other } 戦 · { $time }前
games-review = { $review } に ID を付けると、その対局を評価できます。
watching = これはコピーです。対局はこちら： { $where }
export-moves = 棋譜：{ $moves }
leaderboard = { $variant } のランキング
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = あなたの順位：{ $entry }
leaderboard-page = { $page }ページ目
leaderboard-unplaced = まだ順位がありません。ここでこのモードのレーティング対象の対人戦を1局終えましょう。
leaderboard-provisional = レーティングに ? が付いている人は、{ $count }人の異なる相手と対局するまで、ほかの人より下に並びます。
leaderboard-empty = ここにはまだ { $variant } のレーティングを持つ人がいません。{ $challenge } で誰かと対局しましょう。
rated = レーティング：{ $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = 別々のチャットからの対局のため、レーティング対象外です。
unrated-casual = 挑戦の条件どおり、レーティング対象外です。
unrated-voided = 管理者がこの対局のレーティング変動を取り消したため、レーティング対象外です。
hint-confirm = この対局はレーティング対象です。ヒントを使うとポイントは得られず、負けた場合は通常どおり反映されます。相手には使ったことが伝わり、相手のポイントは減らなくなります。

lobby-empty = いまは対局中の人も待っている人もいません。{ $challenge } で相手を募集するか、{ $start } でボットと対局しましょう。
lobby-challenges = 募集中の挑戦：
lobby-games = 進行中の対局：
lobby-tournaments = 大会：
lobby-numbered = { $number }. { $text }
lobby-own = 自分：{ $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = ほか{ $count }件
lobby-begun = 対局が始まりました： { $where }
lobby-held-in = 開催場所は { $where } です。

sign-in-link = あなた専用のウェブ盤リンク： { $link }
sign-in-terms = 開いたブラウザーがあなたとしてログインするため、ほかの人には教えないでください。使えるのは1回だけで、{ $link-time }後に期限切れになります。ログインは{ $session-time }たつか、{ $sign-out } を使うまで続きます。
signed-out = すべてのブラウザーからログアウトしました。未使用のリンクも無効になりました。
watch-on-the-web = ライブで観戦： { $link }

settings = ここの設定：
settings-change = 変更方法は { $help } で確認できます。
settings-changed = この設定を変更しました：
settings-unchanged = この設定は変わっていません：
setting-banned = • 対局禁止：{ $count }
ban-added = { $player } はここで対局できなくなりました。ここで進行中の対局は投了扱いとなり、ランキングからも外れました。
ban-removed = { $player } はここで再び対局できます。レーティングも元に戻りました。
voided = その対局のレーティング変動を取り消しました：{ $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = このサーバーにはコマンドだけがあり、ボットがいません。そのため、リマインダーの送信、時間切れの表示、古い盤の削除ができません。管理者はここから追加できます: { $link }
setting-on = オン
setting-off = オフ
setting-all = すべて
setting-defaults = • デフォルトのモード：{ $variant }、レベル { $level }
setting-timeout = • 一手の制限時間：{ $value }
setting-cooldown = • 対局間のクールダウン：{ $value }
setting-hints = • ヒント：{ $value }
setting-notation = • 座標の表記：{ $value }
setting-language = • 言語：{ $value }
setting-language-auto = • 言語：自動
setting-channels = • チャンネル：{ $value }
setting-roles = • ロール：{ $value }
setting-marks = • ボタン：X は { $x }、O は { $o }、空きマスは { $empty }
reset-confirm = ここの今シーズンのレーティングを全モードですべて消去します。元には戻せません。各自の戦績は残ります。
reset-done = ランキングをリセットしました。
challenges-on = ほかの人からの挑戦を受け付けます。
challenges-off = どのコミュニティでも、あなたへの挑戦はできなくなりました。{ $undo } で元に戻せます。
challenges-on-for = { $player } からの挑戦を受け付けます。
challenges-off-for = { $player } はどのコミュニティでも、あなたに挑戦できなくなりました。
notify-channel = あなたの番になったら、対局のチャンネルでお知らせします。
notify-dm = あなたの番になったら、ダイレクトメッセージでお知らせします。届かない場合は対局のチャンネルを使います。
notify-off = あなたの番になってもお知らせしません。その間も残り時間は減ります。{ $games } で対局一覧を確認できます。
forget-confirm = 進行中の対局をすべて投了し、全コミュニティでのあなたの対局、パズル、戦績、レーティング、個人設定を消去します。相手の結果は、あなたの名前を除いて残ります。元には戻せません。
forget-done = データを消去しました。次に遊ぶときは最初からのスタートです。

worth-win-in =
    { $plies ->
        [1] 証明済み：{ $cell } に打てば、その場で { $winner } の勝ちです。
       *[other] 証明済み：{ $cell } に打つと、{ $winner } は双方合わせて{ $plies }手で必ず勝てます。
    }
worth-win = 証明済み：{ $cell } に打つと、{ $winner } の必勝です。
worth-draw = 証明済み：{ $cell } に打つと、双方最善で引き分けです。
worth-unknown = { $cell } に打った場合の結果は不明です。
chances = 勝率：X 約{ $x }、O 約{ $o }。
candidate = { $letter } – { $cell }：{ $chance }
paragraph = { $sentences }

reason-wins = ラインがそろって勝ちになる手です。
reason-only-move = 残っている手はこれだけです。
reason-blocks = そこに打てば勝てた { $other } を止める手です。
reason-forks = ダブルリーチです。{ $mark } は複数のマス（{ $cells }）で勝ちを狙え、{ $other } はすべてを止めることができません。
reason-stops-fork = ダブルリーチを防ぐ手です。{ $other } は { $cell } で2つのリーチを同時にかけられるところでした。
reason-threatens = 次に { $cell } で勝てるリーチの手です。
reason-prepares-fork = ダブルリーチを狙う手です。放っておくと、{ $mark } は { $cell } で2つのリーチを同時にかけます。
reason-wins-board = 小盤を1つ取る手です。
reason-sends = { $other } を{ $board }に送る手です。
reason-frees = この手の後、{ $other } はまだ決着していないどの小盤にも打てます。
reason-sends-to-win = { $other } を{ $board }に送る手で、{ $other } はその盤を取れます。
reason-blocks-board = { $other } がそのマスでこの小盤を取るのを防ぐ手です。
reason-threatens-board = この小盤を取る狙いの手です。
reason-still-loses = ただし { $other } は { $cell } ですぐに勝てます。
reason-leaves-win = { $other } に { $cell } ですぐ勝たれる手です。
reason-open-four = 達四（両端が空いた四つの並び）を作る手です。{ $other } は両方を止められません。
reason-four = 四を作る手です。{ $mark } は { $cell } で五が並ぶので、{ $other } はそこを止めるしかありません。
reason-four-three = 四三（2つの狙い）です。{ $other } が { $cell } で止めるべき四と、別の列の活三ができます。
reason-double-three = 三三（2つの狙い）です。活三が2つでき、1手では両方を止められません。
reason-open-three = 活三を作る手です。あと1つ置くと、止められない四になります。
reason-open-two = 活二（両端に余地のある2つの石）を作る手です。
reason-blocks-four = 四を止める手です。{ $other } はここで五を並べられました。
reason-blocks-three = 活三を止める手です。{ $other } はそれを止められない四にできました。
reason-stops-double = { $other } が2つの列で同時に狙いを作れたマスを先に取る手です。
reason-stops-three = { $other } が活三（両端に余地のある3つの石）を作れたマスを先に取る手です。
reason-quiet = まだ狙いのない、静かな手です。
reason-forces-forbidden = { $other } が止められない四を作る手です。{ $cell } は { $other } の禁手だからです。
reason-stacks-threats = 列 { $cell } に上下に重なる2つのリーチを作る手です。{ $other } が1つ目を止めると、{ $mark } は2つ目で勝ちます。
reason-later-threat = 後で効くリーチを作る手です。{ $mark } は列 { $cell } の行 { $row } で勝てるので、{ $other } はその真下に打つと負けます。
reason-odd-threat = 列 { $cell } の行 { $row } にリーチを作る手で、{ $other } はその真下に打つと負けます。奇数行は盤が埋まるにつれてたいてい { $mark } に回るので、{ $mark } に有利です。
reason-even-threat = 列 { $cell } の行 { $row } にリーチを作る手で、{ $other } はその真下に打つと負けます。偶数行は盤が埋まるにつれてたいてい { $mark } に回るので、{ $mark } に有利です。
reason-gives-up-threat = 列 { $cell } で自分のリーチの真下に打つ手です。{ $other } はそのリーチをすぐに止めるしかありません。
reason-leaves-win-above = { $other } に列 { $cell } で真上に打たれて負ける手です。
reason-lines = { $mark } がまだそろえられるラインを{ $own }本伸ばし、{ $other } のラインを{ $theirs }本ふさぎます。

chart = 空きマスは双方最善のときの { $mark } の結果です。+3 は3手で勝ち（双方の手の合計）、-2 は2手で負け、= は引き分けです。
chart-columns = 各列の表示は双方最善のときの { $mark } の結果です。+3 は3手で勝ち（双方の手の合計）、-2 は2手で負け、= は引き分けです。
chart-gaps = + や - だけのマスは、勝敗は証明済みですが手数は不明です。? は未証明です。
pointer = 盤上の ! が { $cell } です。

hint = { $mark } へのヒント：{ $cell } に打ちましょう。
hint-only-draw = 証明済み：引き分けにできるのはこの手だけです。ほかの手はすべて負けます。
hint-lost = 証明済み：どこに打っても { $other } の必勝です。相手のミスに期待しましょう。
hint-unproven = 結果は未証明なので、この手はエンジンの推定です。
hint-take = ヒント：{ $mark } のほうが有利に見えます。
hint-level-stones = ヒント：こう置けばほぼ互角になります：{ $cells }。

explain = ボット（{ $mark }）が { $cell } に打った理由：
explain-mistake = これはミスでした。{ $cell } のほうが良いことは証明済みです。
explain-doubtful = これはおそらくミスでした。{ $cell } のほうが良さそうです。
explain-slight = 調べ直すと、{ $cell } のほうが高い評価です。
explain-varies = { $level } のボットは最善手を追求せず、打ち方に変化をつけます。
explain-own-search = ボットは独自の探索で選んでおり、僅差の手の中では常に一番上を選ぶとは限りません。
explain-others = ほかの手と、打った後の { $mark } の勝率：
workings = ボット（{ $mark }）が { $cell } を見つけた方法：
explain-on-purpose = レベル { $level } のボットは、ときどき読みを浅くしてわざとミスをします。
explain-hurried = ボットは時間内にそこまで読めませんでした。
explain-line = 読み筋：{ $moves }
explain-nodes = 終局までの探索で調べた局面数：単純なミニマックス法 { $minimax }、アルファベータ法 { $alpha-beta }、全機能のエンジン { $engine }。
explain-nodes-to-depth = 深さ { $depth } までの探索で調べた局面数：単純なミニマックス法 { $minimax }、アルファベータ法 { $alpha-beta }、全機能のエンジン { $engine }。
explain-table = このゲームでは全機能のエンジンは探索せず、終局まで分かる表でそれらの局面を調べます。
explain-tree = 探索の図では、金色がボットの読み筋です。+1 は { $mark } の勝ち、0 は引き分け、−1 は負け、≈ は未証明です。下から順に、MIN（{ $other }）は最小の値を、MAX（{ $mark }）は最大の値を選びます。≤ は「以下」の意味で、応手1つでその手がほかを上回らないとわかるため、✂ で残りを省きます。積み重なった部分は、描かれていない手の数を表します。
picture-tree = 探索木です。一番上に局面、その下にいくつかの手と、それぞれへの応手があります。手とその値：{ $moves }。

method-classic = アルファベータ法で終局まで読んで選びました。同じ価値の手が複数あるときは通常、相手が応手を間違えやすい手を表から選びます。
method-short-sighted = アルファベータ法で選びました。レベル { $level } では、数手で読みを打ち切ることがよくあります。
method-retrograde = 終局から逆算して作った、全配置の表から選びました。
method-solver = 厳密なソルバーで選びました。引き分けの手から選ぶときや、時間内に証明できないときは、ラインの形に基づくアルファベータ法の探索で決めます。
method-book = 序盤は定石データから、その後は厳密なソルバー（アルファベータ法で終局まで読む）で選びました。
method-lines = アルファベータ法の一種である PVS（Principal Variation Search）で、ラインの形とリーチをもとに選びました。
method-at-sight = ラインの見た目だけで選びました。レベル { $level } のボットは探索をしません。
method-ultimate = アルファベータ法の一種である PVS（Principal Variation Search）で、学習した局面評価を使って選びました。
method-glimpse = アルファベータ法の浅い探索で選びました。レベル { $level } のボットは少し先までしか読まず、手を見落とすことがあります。

review = 全{ $count }手の振り返り
review-step = { $number }手目（全{ $count }手）：{ $mark } が { $cell } に打ちました。
review-turn = { $number }手目、{ $mark } が { $cell } に打ったところで結果が変わりました。
review-likely-turn = 勝負の分かれ目はおそらく{ $number }手目、{ $mark } が { $cell } に打ったところです。これは推定です。
review-decided = 勝負が決まったのは{ $number }手目、{ $mark } が { $cell } に打ったときです。
review-costliest = { $mark } のいちばん痛い悪手はもっと前の{ $number }手目（{ $cell }）でした。
review-flawless = 証明済み：双方最善のときの結果を変えた手はありませんでした。
review-no-turn = 結果を変えた手は見つかりませんでしたが、未証明の手もあります。
review-empty = 一手も打たれていないため、評価する手がありません。
review-better = { $cell }（盤上の !）のほうが良い手でした。
review-try = おそらく { $cell }（盤上の !）のほうが良い手でした。
review-fell = { $mark } の勝率は約{ $from }から{ $to }に下がりました。
review-win-drawn = これで { $winner } に必勝手順があります。盤上の数字がその一例で、奇数が { $winner } の手です。
review-win-written = { $winner } の勝ち方の一例：{ $moves }
review-mistakes = { $mark } の悪手（手数）：{ $moves }
review-no-mistakes = { $mark } の悪手は見つかりませんでした。
review-graph = グラフは各手の後の勝率です。上ほど X、下ほど O が有利で、丸印は悪手です。
review-bars = 初手から最終手までの X の勝率：{ $bars }

grade-sound = これより良い結果になる手はありません。
grade-slow = これでも勝てますが、もっと早く勝つ手がありました。
grade-missed-win = 勝ちを逃す手です。
grade-losing = まだ助かる対局を負けにする手です。
grade-hasty = この手ではすぐに負けますが、別の手ならずっと長く粘れました。
grade-already-lost = 相手が最善を尽くせば、ここではどの手でも負けです。
grade-plausible = 推定ですが、問題なさそうです。
grade-doubtful = 推定ですが、ミスのようです。
grade-unexamined = この手を評価する時間がありませんでした。
grade-opening = この手は開始局面を作っただけなので、評価しません。

analysis-won = { $mark } の勝ちです。
analysis-wins =
    { $plies ->
        [1] { $mark } の番で、すぐに勝てます。
       *[other] { $mark } の番で、双方合わせて{ $plies }手で勝てます。
    }
analysis-can-win = { $mark } の番で、必勝の手順があります。
analysis-must-lose = { $mark } の番ですが、相手が最善を尽くせば負けます。
analysis-unknown = { $mark } の番です。結果は未証明なので、最善手は推定です。
analysis-draws = { $mark } の番です。双方最善で引き分けです。
analysis-loses = { $mark } の番ですが、双方合わせて{ $plies }手で負けます。
analysis-level = レベル { $level } のボットは { $cell } に打ちます。
analysis-best =
    { $count ->
       *[other] 最善手：{ $moves }
    }
analysis-nodes = 探索した局面数：{ $nodes }
assessment = この { $variant } の局面の解析
assessment-to-move = { $mark } の手番です。
assessment-candidates = 有力な手と、打った後の { $mark } の勝率：
assessment-guess = この手順は { $variant } として読みました。別のゲームなら { $analyze } のように指定してください。

puzzle-daily = デイリーパズル  ·  { $date }  ·  { $variant }
puzzle-practice = パズル { $number }  ·  { $variant }  ·  レーティング { $rating }
puzzle-last-move = { $other } が { $cell } に打ったところです。
puzzle-task = { $mark } の番です。自分の手だけを数えて{ $count }手で勝ってください。
puzzle-order = マークは次の順に消えます。X：{ $x }。O：{ $o }。
puzzle-right = 正解です！{ $other } は { $cell } に応じました。
puzzle-wrong = { $cell } では、{ $other } に { $reply } と応じられて、手数内に勝てません。
puzzle-wrong-loses = { $cell } では、{ $other } が { $reply } に打ってすぐに勝つため、負けになります。
puzzle-wrong-draws = { $cell } では引き分けにしかなりません。
puzzle-taken-back = どちらの手も盤上には残りません。? があなたの手、! が相手の応手です。
puzzle-repeated = その手はすでに試したので、残り回数は減りません。
puzzle-tries = 残りの挑戦回数：{ $count }
puzzle-hint = 💡 ヒント：{ $cell } に打ちましょう。
puzzle-skipped = パズルをスキップしたため、不正解扱いになります。あなたのパズルレーティング：{ $rating }
typed-puzzle-hint = { $command } で次の一手を表示します。挑戦回数を1回使います。
typed-skip = { $command } でこのパズルをスキップします。不正解扱いになります。
puzzle-use-buttons = ここで入力した手は対局のほうに打たれるため、パズルにはボタンを使ってください。
puzzle-use-solve = ここで普通に入力した手は対局のほうに打たれます。パズルでの入力例：{ $solve }
puzzle-solved = 解けました！{ $tries }
puzzle-failed = 今回は解けませんでした。{ $tries }
puzzle-solution = 正解手順：{ $moves }
puzzle-rating = あなたのパズルレーティング：{ $rating }
puzzle-first-try-only = レーティングの対象は最初の挑戦だけです。
puzzle-streak = デイリーパズルの連続正解数：{ $count }
puzzle-late = これは過去の日のパズルなので、連続記録には数えません。
puzzle-tomorrow = 次のデイリーパズルまで：{ $left }
puzzle-shared-solved = { $player } が解きました！{ $tries }
puzzle-shared-failed = { $player } が挑戦しました。{ $tries }
puzzle-in-direct-chat = ここではあなたの手が全員に見えてしまいます。私とのダイレクトメッセージで { $puzzle } と入力すれば、ここの記録にも数えます。まだダイレクトメッセージがなければ、私からの招待を確認してください。
stats-puzzles = パズル：レーティング { $rating } · 正解 { $solved } · 連続日数 { $streak }、最高 { $best }
puzzlers = パズルのランキング
puzzlers-entry = #{ $place } { $player } · { $rating } · 正解 { $solved }
puzzlers-unplaced = まだ順位がありません。ここで { $puzzle } を使ってパズルを1問終えましょう。
puzzlers-provisional = レーティングに ? が付いている人は、もっと多くのパズルに挑戦するまで、ほかの人より下に並びます。
puzzlers-empty = ここにはまだパズルレーティングを持つ人がいません。{ $puzzle } で一番乗りしましょう。
option-leaderboard-kind = ランキングの種類：people（既定）、puzzles、engines
button-solve = 解く
button-puzzle-hint = ヒント（挑戦1回分）
button-skip = スキップ（不正解扱い）
button-solution = 正解を見る
button-next-puzzle = 次のパズル
button-more-of = { $variant } をもう1問
no-puzzle = ここに挑戦中のパズルはありません。{ $puzzle } で今日のパズルを始めましょう。
not-in-a-puzzle = パズルに待ったはありません。間違えた手は自動で戻り、3回の挑戦のうち1回を使います。
no-try-for-a-hint = ヒントには挑戦回数を1回使いますが、これが最後の1回です。手を打ってください。
already-shared = この結果はすでに共有しています。明日また新しいパズルが出ます。
no-such-puzzles = { $variant } のパズルはありません。次から選んでください：{ $choices }。
no-more-puzzles = その種類のパズルはすべて出題済みです。{ $puzzle } には引き続き毎日新しいパズルが出ます。
puzzle-tried-already = 今日のパズルにはすでに挑戦しています。{ $next } で別のパズルを出します。
after-puzzle = 最後にお見せした盤面はパズルだったため、その手は打っていません。この対局で打つには、もう一度送ってください。
nothing-to-share = 共有できる結果がまだありません。まず { $puzzle } で今日のパズルを終えてください。
no-help-with-puzzle = その局面はまだ解いている人がいるデイリーパズルのものなので、ここでは助言しません。{ $puzzle } で挑戦してみてください。
command-puzzle = 今日のパズルを解く、または練習する
command-solve = パズルで一手打つ
option-kind = daily（全員共通の今日のパズル）または next（実力に合った新しいパズル。挑戦中のものはスキップ）
option-puzzle-variant = 練習するモード：classic、vanishing、5x5、connect-four、ultimate、renju、gomoku

daily-in-direct-chat = 解くには、私とのダイレクトメッセージで { $puzzle } と入力してください。日付が変わった後は { $yesterday } と入力してください。
daily-today = ✅ 今日の正解者（{ $count }人）：{ $people }
daily-solvers = 昨日の正解者：
daily-row =
    { $tries ->
        [1] 1回目で正解
        [2] 2回目で正解
       *[3] 3回目で正解
    }：{ $people }
daily-crown = 👑 { $row }
list-more = { $row }、ほか{ $count }人
daily-nobody = ここでは昨日のパズルの正解者はいませんでした。
daily-streak = 🔥 ここで正解者が出た連続日数：{ $count }。誰か1人が解けば記録は続きます。
daily-last = しばらく誰もデイリーパズルに挑戦していないため、誰かが { $puzzle } を使うまでこの投稿を休止します。
setting-daily = • デイリーパズル：{ $value }
setting-daily-at = 毎日 { $time }（{ $zone }）
setting-daily-in = 毎日 { $time }（{ $zone }）、投稿先は { $channel }
setting-daily-how = { $daily } でオンになります。
setting-daily-stop = { $daily } でオフになります。
setting-daily-next = 次の投稿まで：{ $left }
setting-daily-paused = しばらく誰もデイリーパズルに挑戦していないため、投稿を休止しています。誰かが { $puzzle } を使うと再開します。
setting-daily-lost = 前回のデイリーパズルを投稿できませんでした。そのチャンネルの閲覧とメッセージの送信を私に許可するか、別のチャンネルを選んでください。
cannot-post-there = { $channel } には投稿できないため、何も変更していません。そのチャンネルの閲覧とメッセージの送信を私に許可するか、別のチャンネルを選んでください。プライベートスレッドでは、先に私をメンションしてください。
not-a-time-of-day = { $given } は時刻ではありません。09:00 や 18:30 のように入力してください。
not-a-zone = { $given } というタイムゾーンはわかりません。Europe/Berlin や America/New_York のような地域と都市か、UTC を入力してください。
ambiguous-zone = { $given } は複数のタイムゾーンを指します。America/Chicago や Asia/Kolkata のように地域と都市を入力してください。
command-admin-daily = パズルを毎日投稿する
option-daily-channel = 投稿先（初期値：このチャンネル）
option-time-of-day = 18:30 のような投稿時刻（初期値：09:00）
option-zone = Europe/Berlin のようなタイムゾーン（初期値：UTC）

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = 大会
format-arena = アリーナ
format-knockout = 勝ち抜き戦
format-swiss = スイス式
format-round-robin = 総当たり戦
format-arena-rules = 参加も休憩も自由で、手の空いている人と対局します。勝ちは2点、引き分けは1点で、2連勝した後は2倍になります。序盤での合意の引き分けは0点です。
format-knockout-rules = 対戦に負けると敗退です。同点の場合は、もう1局で決めます。
format-swiss-rules = 全員が毎ラウンド、得点の近い相手と対戦します。
format-round-robin-rules = 全員がほかの全員と対戦します。
tournament-two-games = 各対戦は、先手と後手を入れ替えて2局行います。制限時間：{ $clock }
tournament-one-game = 各対戦は1局です。制限時間：{ $clock }
arena-terms = 開催時間は{ $time }で、それまでに終わらない対局は大会の成績に入りません。制限時間：{ $clock }
tournament-rounds = ラウンド数：{ $count }
tournament-daily = 🔁 毎日 { $time }（{ $zone }）に開催します。
tournament-weekly = 🔁 毎週同じ曜日の { $time }（{ $zone }）に開催します。
tournament-series-over = 3回続けて誰も対局しなかったため、定期開催を終了します。
tournament-series-cancelled = 誰かが作り直さない限り、今後は開催されません。
tournament-prize = 優勝者にはロール { $role } が贈られます。
tournament-starts = 開始：{ $when }。作成者か管理者は、それより早く開始できます。
tournament-starts-in = 開始まで：{ $left }。作成者か管理者は、それより早く開始できます。
tournament-check-in = 開始前の{ $time }以内に { $join } でチェックインしないと、出場できません。リマインダーが届きます。
tournament-not-checked-in = 未チェックイン：{ $people }
tournament-checked-in = { $player } がチェックインしました。
tournament-moved = 開始日時を { $start } に変更しました。
tournament-moved-once = 次回以降はいつもの時刻のままです。
tournament-soon = 開始：{ $when }
tournament-soon-in = 開始まで：{ $left }
tournament-get-ready = 準備してください：{ $people }
tournament-check-in-now = 今すぐ { $join } でチェックインしないと、出場できません：{ $people }
tournament-under-way = 大会は始まっています。
tournament-nobody = まだ参加者はいません。
tournament-players = 参加者（{ $count }人）：{ $people }
tournament-joined = { $player } が大会に参加しました。参加者は{ $count }人です。
tournament-other-game = ここで別の対局が進行中です。入力した手は大会の対局に使われるようになるので、先に終えてください。
tournament-left = { $player } が大会への参加をやめました。
arena-paused = { $player } が休憩に入ったため、新しい対局は組まれません。{ $join } で復帰できます。
tournament-removed = { $player } が大会から除外されました。
tournament-starting = 大会を開始します。
tournament-cancelled = 大会は中止されました。両者が着手済みの対局は続行し、それ以外は誰の戦績にも入りません。
tournament-too-few = 集まった参加者が2人に満たなかったため、大会は中止です。
tournament-round = 進行中：{ $stage }
tournament-break = 少し休憩します。次：{ $stage }
stage-round = ラウンド { $round }/{ $rounds }
stage-semi-final = 準決勝
stage-final = 決勝
arena-ends = アリーナ開催中です。終了：{ $when }
arena-ends-in = アリーナ開催中です。残り時間：{ $left }
tournament-being-played = 対局中：{ $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = 相手待ち：{ $people }
arena-drop-in = 誰でも { $join } で参加でき、{ $pause } で休憩できます。
tournament-no-opponent = このラウンドで対局がない人：{ $people }
tournament-come-back = 棄権扱いになった人は、{ $join } で次のラウンドから復帰できます。
situation-entered = 参加登録済みです。開始の少し前に、チェックインのリマインダーが届きます。
situation-must-check-in = 開始前にチェックインしないと、出場できません。
situation-ready = 出場が決まりました。最初の対局が始まったらお知らせします。
situation-playing = あなたの大会の対局が進行中です。
situation-between-games = このラウンドの次の対局がまもなく始まります。
situation-awaits-round = 大会の次のラウンドを待っています。進行中の対戦：{ $count }組
situation-on-break = 短い休憩の後、次のラウンドが始まります。
situation-awaits-opponent = 大会に参加中です。相手が空きしだい対局が組まれます。
situation-awaits-end = あなたの対局はもうありませんが、大会はまだ続いています。
situation-paused = 今は対局が組まれません。{ $join } で大会に復帰できます。
situation-out = この大会でのあなたの出場は終了しました。
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 アリーナ
    { $heading }
leg-only = 一番勝負
leg-first = 第1局（全2局）
leg-second = 第2局（全2局）
leg-decider = 決定局（引き分けは O の勝ち）
decider-drawn = よって、この対戦は { $player }（{ $mark }）の勝ちです。
tournament-no-show = { $player }（{ $mark }）は時間内に一手も打たなかったため、大会を棄権した扱いになります。
arena-no-show = { $player }（{ $mark }）は時間内に一手も打たなかったため、休憩扱いになります。{ $join } で復帰できます。
arena-first-move = アリーナでは、最初の一手を{ $time }以内に打つ必要があります。
arena-called-off = 両者が着手する前にアリーナが終了したため、この対局は誰の戦績にも入りません。
tournament-next-game = 大会で次の対局があれば、お知らせします。
tournament-same-board = { $x } と { $o } の次の対局が同じ盤で始まりました： { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · 敗退：{ $stage }
standing-withdrawn = { $line } · 棄権
arena-standing = { $place }. { $player } · { $points } · { $games }局中{ $wins }勝
standing-paused = { $line } · 休憩中
standings-more = ほかの参加者：{ $count }人
standings-tie-breaks = 勝ちは1点、引き分けは0.5点です。同点なら直接対決、SB（各得点に相手の総得点を掛けた合計）、シード順（#）の順で決めます。
arena-tie-breaks = 同点なら、勝ち数の多い人が上位です。
arena-streak = 🔥 が付いている人は、次の対局の得点が2倍です。
tournament-champion = 🥇 優勝は { $player } です！
tournament-no-champion = 誰も対局しなかったため、優勝者はいません。
arena-no-champion = 時間内に最後まで打たれた対局がないため、優勝者はいません。
tournament-medal = { $medal } { $people }
tournament-role-failed = 優勝者にロール { $role } を付与できませんでした。ロールは権限がなく、私のロールより下にある必要があります。また、私に「ロールの管理」権限が必要です。サーバーが管理操作に二要素認証を求めている場合は、私の所有者にも必要です。
picture-table = 順位表です。同じ内容がメッセージの本文にもあります。
picture-bracket = 各参加者のシード順と得点をラウンドごとに示したトーナメント表：{ $rounds }
stats-titles = 大会：{ $medals }
button-join = 参加する
button-leave = 参加をやめる
button-pause = 休憩する
button-check-in = チェックイン
button-start = 今すぐ開始
button-standings = 順位表
no-tournament = このチャンネルで開催中の大会はありません。{ $create } で作成できます。
tournament-here = このチャンネルにはすでに大会があり、{ $standings } で確認できます。終わるのを待つか、ほかのチャンネルを使ってください。
too-many-tournaments = あなたが作成した未終了の大会が上限の{ $most }件に達しています。どれかが終わるのを待つか、中止してください。
tournament-full = この大会は定員の{ $most }人に達しています。
tournament-closed = 大会がすでに始まっているため、それはできません。経過は { $standings } で確認できます。
already-joined = この大会にはすでに参加しています。
not-joined = この大会には参加していません。
they-have-not-joined = { $player } はこの大会に参加していません。
disqualified = この大会から除外されたため、再参加はできません。
not-your-tournament = それができるのは、大会の作成者か管理者だけです。
too-few-players = 大会には2人以上が必要です。参加者が増えるのを待ってください。
not-in-a-tournament = 大会では、ヒント、待った、再戦は使えません。
role-is-not-yours = ロールを指定するには、「ロールの管理」権限と、そのロールより上のロールが必要です。
role-has-permissions = そのロールには権限があるため、付与しません。権限のないロールを選んでください。
role-is-out-of-reach = そのロールは付与できません。私のロールより下にある通常のロールで、私に「ロールの管理」権限があることが必要です。ロールは省略してもかまいません。
not-a-start = { $given } は開始時刻として読み取れません。15m や 2h のような 30d までの待ち時間か、friday 20:00 Europe/Berlin のような時刻を入力してください。
ambiguous-start = { $given } は複数の時刻に読み取れます。in 1h30 のような待ち時間、20:00 や 8pm のような時刻、または 2027-02-01 20:00 のような日時を入力してください。
start-has-passed = その時刻は過ぎています。これからの時刻を入力してください。
start-out-of-range = その時刻は30日より先です。もっと早い時刻を入力してください。
not-rounds = ラウンド数を指定できるのは swiss だけで、範囲は 1～{ $most } です。
not-a-duration = 開催時間を指定できるのは arena だけで、範囲は{ $least }～{ $most }です。30m や 1h30 のように書いてください。
clock-or-duration = { $given } を一手の制限時間と解釈しましたが、アリーナには長すぎます。開催時間なら、前に duration: を付けてください。制限時間なら、3+2 のように書いてください。
command-tournament = 自動で進行する大会で対局する
command-tournament-create = このチャンネルで大会を開く
command-tournament-join = このチャンネルの大会に参加、チェックイン、または復帰する
command-tournament-leave = アリーナでは休憩する。ほかの形式では参加をやめ、対局を投了する
command-tournament-start = 大会を今すぐ開始する（作成者か管理者のみ）
command-tournament-standings = トーナメント表または順位表を表示する
command-tournament-edit = 大会の開始時刻を変更する（作成者か管理者のみ）
command-tournament-remove = 参加者を除外し、再参加できなくする（作成者か管理者のみ）
command-tournament-cancel = 大会を中止する（作成者か管理者のみ）
option-format = arena は出入り自由でチャット向け、knockout、swiss、round-robin はラウンド制
option-starts = 15m のような待ち時間、または 20:00 Europe/Berlin のような時刻（デフォルト：10m）
option-new-start = 15m のような待ち時間、または 20:00 Europe/Berlin のような時刻
option-duration = 45m や 2h のようなアリーナの開催時間（デフォルト：30m）
option-repeat = 同じ時刻に定期開催する：daily（毎日）または weekly（毎週）
option-whom-to-remove = 除外する参加者
option-rounds = swiss のラウンド数
option-name = 大会の名前
option-champions-role = 優勝者に贈る、権限のないロール
help-tournaments = 例：{ $create }。アリーナは出入り自由で、手の空いている人同士を私が組み合わせます。盤面の投稿と優勝者の発表も行います。repeat を付けると、毎日または毎週開催します。ほかの形式では、制限時間を 2d のように日単位にすると、長期のリーグ戦になります。
button-help-basics = 基本
button-help-commands = 対局
button-help-rules = ルール
button-help-levels = レベル
button-help-coach = コーチ
button-help-records = 戦績と個人設定
button-help-tournaments = 大会
button-help-admin = 管理

season-confirm = シーズンを終了します。このチャンネルで入賞者を発表し、最終ランキングを保存して、ここのレーティングをすべてリセットします。元には戻せません。
button-end-season = シーズンを終了
season-over = 🏁 シーズン{ $season }が終了しました！入賞者：
season-podium = • { $variant }：{ $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = 全員のレーティングがリセットされました。最終ランキングは { $leaderboard } で確認できます。
stats-trophies = トロフィー：{ $trophies }
trophy = { $medal } { $variant }（シーズン{ $season }）
leaderboard-season = シーズン{ $season }の最終ランキング
season-had-none = シーズン{ $season }に { $variant } のレーティングを持つ人はいませんでした。
season-is-empty = 今シーズンはここにまだレーティングを持つ人がいないため、終了できません。
season-is-over = そのシーズンはすでに終了しています。
no-such-season = ここにそのシーズンはありません。現在はシーズン{ $present }です。
command-admin-season = シーズンを終了する（入賞者を発表し、レーティングをリセット）
option-season = 過去のシーズンの番号（1 から）

web-play = 対局
web-puzzles = パズル
web-leaderboard = ランキング
web-privacy = プライバシー
web-language = 言語
web-close = 閉じる
web-quoted = 「{ $text }」

web-tagline = 三目並べ、五目並べとその仲間たち
web-pick-a-game = モードを選んで、ボットや友達と対局しましょう。登録は不要です。
web-name-classic = クラシック
web-name-vanishing = 消えるマーク
web-name-5x5 = 5×5
web-name-connect-four = コネクトフォー
web-name-ultimate = アルティメット
web-name-gomoku = 五目並べ
web-name-exact-five = ぴったり五目
web-name-swap2 = Swap2
web-name-renju = 連珠
web-name-k-in-a-row = { $rows }×{ $cols }、{ $k }目並べ
web-other-size = ほかのサイズ
web-other-size-summary = 盤の大きさと並べる数を自由に設定
web-size = サイズ
web-play-bot = ボットと対局
web-level = レベル { $number }
web-levels = レベル 1 はやさしく、レベル 10 は全力で打ちます。
web-play-friend = 友達と対局
web-pick-a-clock = 時間設定を選ぶと、相手に送るリンクができます。5+3 は持ち時間が各5分、一手ごとに3秒加算という意味です。
web-your-name = 名前（任意）
web-options = その他の設定
web-who-begins = 先手
web-first-me = 自分
web-first-them = 相手
web-first-random = コイントスで決定
web-own-clock = 好きな時間設定（ボット・友達との対局用）
web-challenge-here = 時間設定を選ぶと、あなたのチャンネルに挑戦が表示されます。5+3 は持ち時間が各5分、一手ごとに3秒加算という意味です。
web-play-somebody = ほかの人と対局
web-rated = レーティング対象
web-challenges = 募集中の挑戦
web-live-games = 進行中の対局
web-tournaments = 大会
web-your-games = あなたの対局
web-finished-games = 最近の結果
web-your-turn = あなたの番
web-their-turn = 相手の番
web-invited = 招待中
web-challenge-open = 挑戦中
web-won = 勝ち
web-lost = 負け
web-drawn = 引き分け

web-waiting-for-friend = 相手を待っています
web-challenge-is-posted = 挑戦はチャンネルとロビーに表示されています。
web-join-in-chat = 挑戦を受けるには、このボットがいるチャットで { $join } と入力してください。先頭に Discord では / を、Matrix では ! を付けます。
web-you-begin = あなたが先手
web-send-link = このリンクを友達に送ってください。最初に受けた人が相手になります。
web-keep-open = このページは開いたままにしてください。友達が受けるとすぐに対局が始まります。
web-copy = リンクをコピー
web-copied = コピーしました
web-link-lapses = リンクの期限切れまで：{ $left }
web-link-is-local = このリンクはこのコンピューターでしか使えません。ネットワーク越しに遊ぶには、TTT_WEB_ADDR=0.0.0.0:8777 を指定して ttt web を起動し、表示されたアドレスを開いてください。
web-invites-you = { $player } から対局の招待が届きました

web-guest = ゲスト
web-bot = ボット（レベル { $number }）
web-open-seat = 空席
web-you = あなた
web-connected = オンライン
web-not-connected = 離席中
web-onlookers = 観戦者：
web-your-move = あなたの番です（{ $mark }）
web-opening = 開局の手順を進めています
web-you-place = 初形を作ってください。次の石は { $mark } です。残り：{ $left }個。
web-you-choose = どちらを持つか選んでください。次は O の手番です。
web-you-choose-or-extend = どちらを持つか選ぶか、石をあと2個置いて相手に選ばせてください。次は O の手番です。
web-looking-back = 過去の局面
web-you-win = あなたの勝ちです！
web-fading = この手を打つと、{ $cell } にある自分の薄いマークが消えます。
web-offers-draw = { $player } が引き分けを提案しています。
web-asks-undo = { $player } が「待った」を求めています。
web-wants-rematch = { $player } が再戦を希望しています。
web-you-offer-draw = 引き分けを提案しました。
web-you-ask-undo = 「待った」を申し込みました。
web-you-want-rematch = 再戦を申し込みました。
web-declined = 相手が断りました。
web-keep-playing = 対局を続ける
web-go-to-rematch = 再戦へ進む
web-new-game = 新しい対局
web-export = エクスポート：
web-moves = 棋譜
web-start-position = 開始局面
web-type-a-move = 手を入力（例：b2）
web-type-a-column = 列を入力（例：4）
web-make-move = 打つ
web-sound = 効果音
web-two-taps = 2回タップで打つ
web-tap-again = 同じ場所をもう一度タップすると打てます。
web-reviewing = コーチが対局を振り返っています…
web-chances = 一手ごとの勝率
web-offline = 接続が切れました。つながり次第、このページは自動で最新の状態になります。

web-board = 盤
web-played = { $mark } は { $cell } に打ちました。
web-taken-back = 手が取り消されました。
web-empty = 空き
web-closed = 打てません
web-forbidden = X の禁手
web-last-move = 最後の手
web-winning-line = 勝ちのライン
web-vanishes-next = 次に消えます

web-daily = デイリーパズル
web-practice = 実力に合わせて練習
web-more-puzzles = ほかのパズル

web-sign-in = ログイン
web-sign-in-as = { $player } としてログインしますか？
web-sign-in-terms = ご本人の場合のみ進んでください。このブラウザーでのログインは、{ $time }たつまで続きます。
web-sign-in-replaces = このブラウザーでは別の人が遊んでいました。ログインすると、その人からあなたに切り替わります。
web-signed-in-as = { $player } としてログイン中です。
web-sign-out = ログアウト

web-player = プレイヤー
web-rating = レーティング
web-tally = 勝 / 分 / 敗
web-solved = 正解数
web-games = 対局
web-season = シーズン{ $season }
web-your-page = マイページ
web-trophies = トロフィー
web-stats = 戦績
web-rating-graph = 対局ごとのレーティングの推移（{ $first } から { $last } まで）。
web-begins-in = 開始まで
web-ends-in = 残り時間
web-points = 得点
web-recent-games = 最近の対局
web-on-a-streak = 次の対局は得点2倍
web-is-playing = 対局中
web-is-paused = 休憩中
web-is-withdrawn = 棄権
web-not-checked-in = 未チェックイン
web-go-to-game = 自分の対局へ
web-next-game = 次の対局
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = 今やめると、このラウンドの残りの対局は負けになります。大会への参加をやめますか？
web-join-from-chat = 対局するには、大会のチャンネルからログインしてください。Discord では大会のメッセージの下の「盤を開く」を押し、Matrix では !ttt web と入力します。
web-not-your-tournament = この大会は終了したか、ログイン元のコミュニティの大会ではありません。
web-tournament-closed = この大会の参加受付は終了しました。

web-privacy-kept = 初めて遊ぶとき、このサーバーはランダムなキーを含む Cookie をブラウザーに渡し、次回からそれであなたを識別します。保存するのは、あなたの対局、パズル、結果と、入力した場合は名前です。メールアドレスやパスワードは求めません。
web-privacy-members = チャットからログインすると、ブラウザーにランダムなキーを含む Cookie が渡されます。このサーバーはそのキーとともに、そのチャットでのあなたの ID と名前、ロール、リンクを求めたチャンネルを、{ $time }たつかログアウトするまで保存します。対局、レーティング、パズルはチャットと共通です。
web-privacy-seen = 対局のリンクを知っている人は誰でも、棋譜、プレイヤーの名前、オンラインかどうかを見られます。大会のリンクを知っている人は誰でも、参加者の名前と成績、大会の対局を見られます。チャットのチャンネルでの対局は、そのチャンネルを見られる人の一覧に載ります。それ以外の対局は、対局者本人の一覧にしか載りません。コミュニティのメンバーは、そこでのお互いの戦績、トロフィー、レーティングを、パズルのものも含めて見られます。
web-privacy-network = これらのページはほかのサイトから何も読み込まず、トラッキングも行いません。あなたのネットワークアドレスは不正利用を抑えるためにメモリ上で保持するだけで、保存もログへの記録もしません。言語、効果音、タップの設定はブラウザー内に残ります。
web-privacy-expiry = { $time }にわたってアクセスがないと、あなたのデータは自動で消去されます。
web-erase = 自分のデータを消去
web-erase-confirm = 進行中の対局をすべて投了し、あなたの名前、対局、パズル、結果を消去します。相手側には、あなたとの対局があなたの名前を除いて残ります。元には戻せません。
web-erase-yes = すべて消去する
web-erase-in-chat = 自分のデータを消去するには、チャットで { $forget } と入力してください。先頭に Discord では / を、Matrix では ! を付けます。
web-nothing-kept = このサーバーは、このブラウザーについて何も保存していません。

web-home = ホームへ
web-not-found = このアドレスには何もありません。リンクが途中で切れているか、対局が消去された可能性があります。リンクを確認するか、新しい対局を始めてください。
web-outdated = 対局が先に進んでいたため、その手は打たれていません。盤を確認して、もう一度お試しください。
web-not-over = その対局はまだ終わっていません。終了してからもう一度お試しください。
web-no-session = このサーバーにはあなたの情報がないか、すでに残っていません。ホームに戻って、最初から始めてください。
web-guests-are-off = ここで対局するには、チャットで { $web } と入力してログインしてください。先頭に Discord では / を、Matrix では ! を付けます。ログインしなくても、リンクを知っている対局は観戦できます。
web-not-from-there = ログイン元のチャンネルでは対局を始められません。対局用のチャンネルで { $web } と入力し、新しいリンクを開いてください。
web-lacks-role = あなたのコミュニティでは、特定のロールを持つ人だけが対局できます。管理者に問い合わせてください。
web-no-connection = サーバーに接続できません。接続を確認して、もう一度お試しください。
web-needs-scripts = このページには JavaScript が必要です。有効にして、ページを再読み込みしてください。
web-wrong-host = このサーバーはその名前には応答しません。起動時に表示されたアドレスを使うか、運営者に TTT_WEB_URL の設定を頼んでください。
web-wrong-origin = このサーバーとは別のアドレスからのリクエストだったため、何も行いませんでした。このページで間違いなければ、TTT_WEB_URL をこのページのアドレスに設定するよう運営者に頼んでください。
web-unreadable = リクエストを読み取れません：{ $why }。API の説明は /api/v1/openapi.json にあります。

terminal-no-account = チャットのアカウントが未設定なので、ターミナルで対局します。Discord で遊ぶには、.env に DISCORD_TOKEN を設定してください。
terminal-greeting =
    三目並べへようこそ！{ $move } のように手を入力してください。
    ほかに { $easy }、{ $gomoku }、{ $help }、{ $quit } も使えます。
terminal-help = ここでは { $challenge } で1つのキーボードを使った2人対局ができ、{ $quit } で終了します。
terminal-play-again = または { $start } で新しい対局、{ $quit } で終了です。
terminal-player = プレイヤー{ $number }
terminal-goodbye = 遊んでくれてありがとう！

matrix-greeting =
    こんにちは！三目並べのボットです。{ $start } で私と、{ $challenge } でここにいる人と対局できます。
    打つときは { $move } のように入力します。ダイレクトメッセージや自分の盤への返信なら、数字2つだけで大丈夫です。ほかのコマンドは { $help } で確認できます。
matrix-cannot-decrypt = そのメッセージを復号できませんでした。私宛てなら、アプリで未認証のセッションへの送信を許可し、{ $discard } と入力して（Element の場合）、もう一度送ってください。
matrix-sent-directly = 秘密の内容なので、ダイレクトチャットに送りました。まだチャットがなければ、招待を承認してください。
matrix-needs-direct-chat = 答えは秘密なので、個別にしか送れません。私とダイレクトチャットを始めてから、ここで { $command } と入力してください。
matrix-unknown-person = このルームに { $given } は見つかりません。メンバーをメンションするか、完全な Matrix ID を指定してください。

## Outside engines

command-engine = 自作のプログラムをここで対局させる
command-engine-add = エンジンを追加してトークンを受け取る
command-engine-token = エンジンのトークンを再発行する（古いものは無効になります）
command-engine-remove = 自分のエンジンをレーティングごと削除する
command-engine-list = 自分のエンジン、そのマッチ、オンラインのエンジンを表示する
command-engine-match = 自分のエンジンをボットのレベルや他のエンジンと対戦させる
command-admin-engines = メンバーがエンジンを追加できるかを選ぶ
command-admin-results = ここの結果をスクリプトで読むためのトークンを発行する、または無効にする
option-engine = 人の代わりに対戦する、オンラインのエンジン
option-own-engine = エンジンが複数ある場合、どれを使うか
option-engine-name = エンジンの短い名前
option-engine-to-remove = 削除するエンジン。管理者は誰のものでも削除できます
option-games = 対局数（既定：20）
option-match-level = 対戦するボットのレベル
option-rival = レベルの代わりに対戦する他のエンジン
option-entrants = 参加者：people（既定）または engines
help-engines = エンジンとは、自分のコンピューターで動き、ウェブ盤を通して対局するプログラムです。管理者が { $allow } で許可します。誰でも { $challenge } で対戦できます。
engines-are-off = ここではエンジンが無効です。管理者が { $allow } で許可できます。
no-such-engine = { $engine } という名前のエンジンはここにありません。名前を確認してください。
not-your-engine = そのエンジンは他の人のものです。
no-engine = ここにはまだあなたのエンジンがありません。{ $add } から始めてください。
which-engine = エンジンが複数あるので、1つ指定してください：{ $engines }
engine-name-taken = { $engine } という名前のエンジンはすでにあります。別の名前にしてください。
too-many-engines = ここで持てるエンジンの上限（{ $most }）に達しています。先に1つ削除してください。
engine-is-offline = エンジン { $engine } はオフラインです。プログラムが動いているときに試してください。
engine-is-busy = エンジン { $engine } は対局が多すぎます。どれかが終わってから試してください。
engine-does-not-play = エンジン { $engine } は { $variant } に対応していません。
not-with-an-engine = エンジンとの対局ではできません。
only-for-people = この大会は人向けなので、エンジンは参加できません。
not-an-engine-name = { $given } はエンジンの名前にできません。文字、数字、ハイフンで { $most } 字以内にしてください。
not-a-game-count = 対局数は 1 から { $most } までです。
not-one-rival = 相手を1つだけ指定してください。例：level:3 または engine:名前
role-for-engines = エンジンはロールを持てません。role を外してください。
engine-token = { $engine } のトークン：{ $token }
token-terms = トークンの表示はこの一度だけです。今コピーして、他の人には教えないでください。
engine-first-program = 最初のプログラムとして { $link } をダウンロードし、TTT_ENGINE_TOKEN にトークンを入れて、アドレス { $address } を渡して実行してください。
engine-removed = { $engine } をトークンとレーティングごと削除しました。
engines-yours = あなたのエンジン：
engine-online = オンライン
engine-offline = オフライン
engines-online = オンラインのエンジン：{ $engines }
engine-missing = { $engine } は時間切れで負け、オフラインになっています。プログラムをもう一度起動してください。
match-begun = マッチが始まりました。結果はここに投稿します。対局数：{ $games }
match-awaits-program = { $engine } はオフラインで、時計が進んでいます。今すぐプログラムを起動してください。
match-running = マッチは進行中です（{ $played }/{ $games }）。
match-over = マッチは終了しました（{ $played }/{ $games }）。
match-stopped = マッチは途中で止まりました（{ $played }/{ $games }）。
match-score = { $tally }。得点率：{ $score }（95%区間：{ $low }〜{ $high }）。
engines-leaderboard = { $variant } のエンジンランキング
engines-legend = ボットのレベルは固定の目安です。エンジンはマッチを行うと順位が付きます。? 付きのレーティングは対局数が少ないものです。
unrated-engine = 相手がエンジンのため、レーティング対象外です。
tournament-for-engines = この大会はエンジン向けで、作者がエントリーします。
setting-engines = • メンバーのエンジン：{ $value }
setting-results = • 結果用トークン：{ $value }
results-token = このコミュニティの結果用トークン：{ $token }
results-how = これを使うと、今後ここで終わる対局をプレイヤーの ID とともにスクリプトで読めます：{ $link }
web-engines = エンジン
web-engines-lead = 自作のプログラムをここで対局させましょう。自分のコンピューターで動き、手番を尋ねて手を送るだけ。約30行で書けます。
web-add-engine = エンジンを追加
web-engine-name = エンジンの名前
web-add = 追加
web-first-program = 次の2つのコマンドで最初のプログラムが動きます：
web-your-engines = あなたのエンジン
web-opponent = 相手
web-variant = ゲーム
web-play-match = マッチを行う
web-play-engine = エンジンと対局
web-stop = 停止
web-new-token = トークンを再発行
web-new-token-confirm = 今のトークンは使えなくなります。再発行しますか？
web-remove = 削除
web-remove-confirm = エンジンをレーティングごと消去します。元に戻せません。削除しますか？
web-new-tournament = エンジンの大会を開く
web-format = 形式
web-cancel = 中止
web-cancel-confirm = この大会を中止しますか？
web-tournament-here = ここではすでに大会が開かれています。終わるのを待つか、先に中止してください。
web-unknown-token = このトークンは不明です。再発行されたか、エンジンが削除された可能性があります。新しいものを取得してください。
web-wrong-token = このトークンはその用途には使えません。エンジンのトークンは対局専用で、結果にはエンジンのトークンか結果用トークンが必要です。
web-privacy-engines = エンジンを追加すると、削除するかデータを消去するまで、このサーバーはその名前、あなたの名前、トークンのハッシュ、対局、レーティングを保存します。エンジンを持つゲストは、長く来なくても消去されません。コミュニティの管理者は、そこで終わった対局をプレイヤーの ID とともにスクリプトで読むことができます。
button-help-engines = エンジン
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }：{ $text }

## Trying again, the analysis board and the lesson

button-play-cell = { $cell } に打つ
defence-longest = { $cell } が最も長く粘れる受けです。
defence-natural = { $cell } が自然な受けです。
try = あなたの手：{ $cell }。
try-once-more = もう一度試すには { $undo } を使います。そのあと { $hint } で答えが見られます。
terminal-interrupted = 終了するには、もう一度 Ctrl-C を押してください。
web-find-better = ここで { $mark } は { $cell } に打ちました。もっと良い手を探してください。
web-learn-from-mistakes = ミスから学ぶ
web-show-answer = 答えを見る
web-analysis = 解析
web-engine-values = エンジンの評価を表示
web-open-record = 手順を貼り付けるか、棋譜を開く
web-open = 開く
web-learn = 学ぶ
web-lesson-title = ボットの探索のしくみ
web-lesson-lead = Max は高い値を、Min は低い値を求めます。ミニマックスはすべてのノードを調べます。アルファベータはより少ないノードで同じ値を見つけます。α は Max が、β は Min がすでに確保した値です。
web-lesson-scale = Max は { $mark } です。+1 は { $mark } の勝ち、0 は引き分け、−1 は負けです。
web-lesson-start = 右矢印を押すと探索が始まります。
web-step-enter = ここでは { $side } が選びます。枝を左から右へ調べます。
web-step-read = この葉の値は { $value } です。
web-step-folded = この下の探索は表示されません。結果は { $value } です。調べたノード数：{ $count }。
web-step-compare = { $side } にとってここまでの最善は { $value } です。
web-step-cut = 枝刈り：α={ $alpha } ≥ β={ $beta }。相手はこの局面を選ばないので、残りの枝は結果に影響しません。
web-step-return = { $side } は { $value } に決めます。
web-ask-me = 問題を出す
web-ask-value = 「?」のノードの値はいくつですか？
web-ask-cut = 残りの枝は刈れますか？
web-check = 答え合わせ
web-cut = 刈る
web-go-on = 探索を続ける
web-right = 正解！
web-wrong = 違います。
web-visited = 調べたノード
web-whole-tree = 木全体
web-saved = 省いたノード
web-own-tree = 自分の木（各ノードを括弧で囲む）
web-classic-moves = またはクラシックのここまでの手順
web-not-a-tree = その木は探索できません。((3 12) (2 4)) のように、各葉に数を書いてください。葉は { $most } 個までです。{ $why }
