### Vietnamese. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    bot ({ $level ->
        [easy] dễ
        [medium] trung bình
        [hard] khó
        [expert] cao thủ
       *[other] { $level }
    })
forgotten = một người chơi cũ
remote-player = một người chơi ở nơi khác
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = Bot đã đi ô { $cell }.
turn = Đến lượt bạn, { $player } ({ $mark }).
waiting = Đang chờ { $player } ({ $mark }) đi.
how-to-move = Hàng và cột đếm từ 0 ở góc trên bên trái. Ví dụ một nước đi: { $move }.
how-to-move-letters = Cột được đánh chữ cái từ trái sang, hàng đếm từ 1 ở dưới cùng. Ví dụ một nước đi: { $move }.
how-to-move-column = Nước đi là số ghi dưới cột. Ví dụ một nước đi: { $move }.
press-a-cell = Nhấn một ô để đi. Hàng và cột đếm từ 0 ở góc trên bên trái, nên bạn cũng có thể gõ { $move }.
press-a-cell-letters = Nhấn một ô để đi. Cột được đánh chữ cái, hàng đếm từ 1 ở dưới cùng, nên bạn cũng có thể gõ { $move }.
press-a-column = Để thả quân, hãy nhấn số ghi dưới cột bạn chọn, hoặc gõ { $move }.
press-nearby = Các nút là những ô hay được đi nhất. Để chọn ô khác, hãy nhấn “{ $other }”.
press-a-row = Nhấn một hàng, rồi một ô trong hàng đó.
press-a-board = Nhấn một bàn nhỏ, rồi một ô trong bàn đó.
deadline = Hết giờ { $when }.
time-left = Thời gian cho nước này: { $left }.
banks = Đồng hồ: X { $x-time }  ·  O { $o-time }
outdated = Bạn đã nhấn trên bàn cờ cũ, nên chưa có nước nào được đi.
resign-by-command = Để đầu hàng, dùng { $resign }.
fading = Quân trong ngoặc tròn sắp biến mất: quân của bạn ở ô { $cell } sẽ mất khi bạn đi.
forbidden-cells = Các ô cấm đối với X, được đánh dấu trên bàn cờ: { $cells }.
play-in = Hãy đi ở { $board }.
play-anywhere = Hãy đi ở bàn bất kỳ còn mở.
under-way = Bạn đang có một ván ở đây. Hãy chơi xong, hoặc bỏ ván bằng { $resign }.
switch = Bạn đang có một ván ở đây. Đầu hàng ván đó để chơi { $variant } ở cấp độ { $level }?
resign-confirm = { $player } ({ $mark }), bạn có chắc muốn đầu hàng không?
offer-undo = { $player } xin đi lại một nước. Bạn có đồng ý không, { $other }?
offer-draw = { $player } đề nghị hòa. Bạn có đồng ý không, { $other }?
swap2-players = { $x } khai cuộc với { $o }
swap2-place = { $player } đang bày khai cuộc. Quân tiếp theo là { $mark }. Số quân còn phải đặt: { $left }.
swap2-choose = Bây giờ { $player } chọn bên. Sau đó O đi.
swap2-choose-or-extend = Bây giờ { $player } chọn bên, hoặc đặt thêm hai quân và để { $other } chọn. Sau đó O đi.
swap2-extended = { $player } đã chọn đặt thêm hai quân.
swap2-taken = { $player } đã chọn cầm { $mark }.
marks = Trên các nút, X là { $x } và O là { $o }.
hinted = { $player } ({ $mark }) đã dùng gợi ý.
typed-buttons = Bạn có thể gõ: { $commands }
person-wins = { $player } ({ $mark }) thắng!
bot-wins = Bot ({ $mark }) thắng!
game-is-rated = Ván này được tính điểm.
best-win = Kỷ lục mới: { $level } là cấp cao nhất bạn đã thắng ở { $variant } mà không cần trợ giúp!
auto-level = Cấp của bot đi theo kết quả của bạn, để bạn thắng khoảng một nửa số ván.
unbeatable = Ở cấp này không thể thắng bot, nên hòa là kết quả hoàn hảo. Các cấp thấp hơn thì có thể thắng được.
played-on-the-web = Ván này đang được chơi trên web. Bàn cờ này thỉnh thoảng cập nhật và sẽ hiện kết quả.
closed-idle = Đã lâu không ai đi nên ván cờ bị đóng. Ván này không tính thắng hay thua, nhưng làm đứt chuỗi thắng.
practice = Đây là ván luyện tập từ một ván trước, và không tính vào thống kê nào.
draw = Ván này hòa.
draw-endless = Ván này hòa: các nước đi cứ lặp đi lặp lại.
draw-agreed = Ván này hòa theo thỏa thuận.
aborted = Ván cờ bị hủy khi hai bên chưa đi đủ lượt đầu, nên không tính cho ai.
series = Loạt đấu: { $x } { $x-wins } – { $o-wins } { $o }  ·  hòa: { $draws }
pick-a-variant = Hãy chọn trò tiếp theo:
resigned = { $player } ({ $mark }) đã đầu hàng.
timed-out = { $player } ({ $mark }) đã hết giờ.
rematch-wanted = { $player } muốn đấu lại. { $other }, hãy trả lời bằng { $rematch } để chơi.
reminder =
    { $variant ->
        [classic] { $player }, đến lượt bạn đi cờ ca-rô, bạn còn { $left }. Dùng { $board } để xem ván cờ.
       *[other] { $player }, đến lượt bạn trong ván { $variant }, bạn còn { $left }. Dùng { $board } để xem ván cờ.
    }
reminder-game = Đó là ván { $variant } với { $other }: { $where }
accepted = { $player } ơi, { $other } đã chấp nhận lời thách đấu của bạn.
last-warning = { $player }, sắp hết giờ rồi: bạn còn { $left } để đi.
lost-on-time = { $player }, bạn đã thua vì hết giờ.

seconds = { $count } giây
minutes = { $count } phút
hours = { $count } giờ
days = { $count } ngày

variant = { $name } – { $summary }
summary-classic = ba quân liên tiếp
summary-vanishing = quân cũ nhất trong bốn quân của bạn biến mất
summary-connect-four = thả quân, xếp bốn quân liên tiếp
summary-ultimate = chín bàn trong một
summary-k-in-a-row = { $k } quân liên tiếp trên bàn { $rows }x{ $cols }
summary-exact-five = đúng năm quân liên tiếp trên bàn 15x15
summary-swap2 = gomoku thi đấu, với khai cuộc công bằng
summary-renju = năm quân liên tiếp, X có nước cấm
rules-classic = Ba quân liên tiếp là thắng: ngang, dọc hoặc chéo.
rules-vanishing = Ba quân liên tiếp là thắng, nhưng bạn chỉ giữ được ba quân: khi đặt quân thứ tư, quân cũ nhất của bạn biến mất. Một thế cờ xuất hiện lần thứ ba thì hòa.
rules-connect-four = Quân rơi xuống ô trống thấp nhất của cột. Bốn quân liên tiếp là thắng: ngang, dọc hoặc chéo.
rules-ultimate = Hãy thắng ba bàn nhỏ thẳng hàng. Ô bạn đi trong bàn nhỏ sẽ đưa đối thủ đến bàn tương ứng; nếu bàn đó đã có bên thắng hoặc đã đầy, đối thủ được đi ở bàn khác bất kỳ.
rules-k-in-a-row = Từ { $k } quân liên tiếp trở lên là thắng trên bàn { $rows }x{ $cols }: ngang, dọc hoặc chéo.
rules-exact-five = Đúng năm quân liên tiếp là thắng trên bàn 15x15: ngang, dọc hoặc chéo. Sáu quân trở lên không tính.
rules-swap2 = Một người đặt ba quân: X, O, X. Người kia chọn bên, hoặc đặt thêm hai quân và để người đầu chọn. Sau đó O đi, và đúng năm quân liên tiếp là thắng. Sáu quân trở lên không tính.
rules-renju = Năm quân liên tiếp là thắng trên bàn 15x15; với O, nhiều hơn cũng thắng. X không được đi nước tạo sáu quân trở lên, hai đường bốn hoặc hai đường ba mở, trừ khi nước đó cũng tạo đúng năm quân.
allowed-sizes = Có thể chọn cỡ tùy ý theo dạng ROWSxCOLS:K, ví dụ 7x7:4, với mỗi cạnh từ { $least } đến { $most } và số quân liên tiếp K từ { $shortest } đến { $longest }, không quá cạnh dài hơn.
small-board =
    bàn { $board ->
        [0] trên bên trái
        [1] trên ở giữa
        [2] trên bên phải
        [3] giữa bên trái
        [4] trung tâm
        [5] giữa bên phải
        [6] dưới bên trái
        [7] dưới ở giữa
       *[8] dưới bên phải
    } (hàng { $rows }, cột { $cols })

picture = Bàn cờ gồm { $rows } hàng và { $cols } cột. { $x } { $o }
picture-marks = { $mark }, theo hàng rồi đến cột: { $cells }.
picture-won = { $before } { $mark } đã thắng { $board }.
picture-none = { $mark } chưa đi nước nào.
picture-graph = { $board } Bên dưới là biểu đồ cơ hội thắng.

offered =
    { $variant ->
        [classic] { $other } ơi, { $player } thách đấu cờ ca-rô với bạn!
       *[other] { $other } ơi, { $player } thách đấu một ván { $variant } với bạn!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } muốn chơi cờ ca-rô. Ai cũng có thể chấp nhận!
       *[other] { $player } muốn chơi một ván { $variant }. Ai cũng có thể chấp nhận!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } mỗi nước
terms-bank = Mỗi bên { $minutes } phút, cộng { $seconds } giây mỗi nước
terms-untimed = Không tính giờ
terms-first = { $player } đi trước
terms-first-other = người chấp nhận đi trước
terms-first-random = tung đồng xu chọn người đi trước
terms-rated = có tính điểm xếp hạng
terms-rated-here = tính điểm xếp hạng nếu chấp nhận ở đây
terms-unrated = không tính điểm xếp hạng
join-with-code = Để chấp nhận từ máy chủ khác, tin nhắn riêng hoặc phòng Matrix bất kỳ, hãy dùng { $join } ở đó. Lệnh bắt đầu bằng /ttt trên Discord và !ttt trên Matrix.
declined = { $other } đã từ chối lời thách đấu của { $player }.
withdrawn = { $player } đã rút lời thách đấu.
lapsed = Lời thách đấu của { $player } đã hết hạn: không ai kịp chấp nhận.

button-accept = Chấp nhận
button-decline = Từ chối
button-withdraw = Rút lại
button-resign = Đầu hàng
button-resign-confirm = Đầu hàng luôn
button-other-cell = Ô khác
button-undo = Đi lại
button-draw = Xin hòa
button-hint = Gợi ý
button-hint-anyway = Xem gợi ý
button-easier = Dễ hơn
button-harder = Khó hơn
button-auto = Vừa sức tôi
button-beatable = Chơi với bot có thể thua
button-review-last = Xem lại ván trước
button-open-board = Mở bàn cờ
button-watch = Xem
button-other-game = Trò khác
button-switch = Đổi ván
button-take = Cầm { $mark }
button-two-more = Đặt thêm hai quân
button-rematch = Đấu lại
button-review = Xem lại
button-first = Nước đầu
button-previous = Trước
button-next = Tiếp
button-turning-point = Bước ngoặt
button-summary = Tóm tắt
button-next-mistake = Lỗi tiếp theo
button-retry = Thử lại
button-share = Chia sẻ
button-details = Chi tiết
button-forget = Xóa dữ liệu của tôi
button-reset = Đặt lại bảng xếp hạng
button-back = Quay lại
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Hàng { $row }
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

no-game = Bạn không có ván nào ở đây. Hãy bắt đầu bằng { $start } hoặc { $challenge }.
game-elsewhere = Bạn không có ván nào ở đây. Ván của bạn ở { $where }; dùng { $games } để xem tất cả.
game-just-ended = Ván của bạn ở đây đã kết thúc. { $result } Hãy bắt đầu ván khác bằng { $start } hoặc { $challenge }.
they-have-no-game = { $player } không có ván nào ở kênh này. Dùng { $games } để xem các ván của một người chơi.
unknown-game = Mình không thấy ván đã kết thúc nào có ID đó cho bạn ở đây. Dùng { $games } để xem các ID.
nothing-to-undo = Bạn chưa đi nước nào nên không thể đi lại.
no-draw-with-bot = Mình không nhận hòa. Hãy chơi tiếp, đi lại bằng { $undo }, hoặc đầu hàng bằng { $resign }.
offer-still-open = Bạn đã đề nghị rồi. Hãy chờ đối thủ trả lời hoặc đi.
too-many-offers = Bạn đã có { $most } đề nghị không được chấp nhận trong ván này, đã chạm giới hạn. Hãy chơi tiếp.
no-offer = Không có đề nghị nào đang chờ trả lời. Hãy chơi tiếp.
game-gone = Ván hoặc lời thách đấu đó không còn mở. Hãy bắt đầu ván mới bằng { $start } hoặc { $challenge }.
unknown-button = Mình không biết nút đó. Dùng { $board } để xem ván của bạn, hoặc { $start } để chơi ván mới.
not-your-game = Đây không phải ván của bạn. Hãy bắt đầu ván riêng bằng { $start }.
not-your-turn = Chưa đến lượt bạn. Hãy chờ đối thủ đi.
choose-first = Trước hết hãy chọn một trong các lựa chọn ở bàn cờ. { $board } sẽ hiện lại bàn cờ.
nothing-to-choose = Lúc này không cần chọn bên. Hãy chơi tiếp.
game-over = Ván đó đã kết thúc. Hãy bắt đầu ván khác bằng { $start }.
off-board = Ô đó nằm ngoài bàn cờ. Hãy chọn hàng từ 0 đến { $last-row } và cột từ 0 đến { $last-col }.
off-board-letters = Ô đó nằm ngoài bàn cờ. Hãy chọn cột từ a đến { $last-col } và hàng từ 1 đến { $last-row }.
off-board-column = Cột đó nằm ngoài bàn cờ. Hãy chọn cột từ 1 đến { $last-col }.
taken = Ô { $cell } đã có quân. Hãy chọn một ô trống.
full-column = Cột { $cell } đã đầy. Hãy chọn cột khác.
disc-falls = Quân rơi xuống ô trống thấp nhất, nên bạn chỉ cần gõ số ghi dưới cột, như { $move }.
forbidden-double-three = Ô { $cell } là nước cấm đối với X, vì sẽ tạo hai đường ba mở cùng lúc. Hãy chọn ô khác.
forbidden-double-four = Ô { $cell } là nước cấm đối với X, vì sẽ tạo hai đường bốn cùng lúc. Hãy chọn ô khác.
forbidden-overline = Ô { $cell } là nước cấm đối với X, vì sẽ tạo hơn năm quân liên tiếp. Hãy chọn ô khác.
wrong-board = Nhầm bàn rồi. Hãy đi ở { $board }.
closed-board = Bàn đó đã có bên thắng hoặc đã đầy. Hãy đi ở một bàn còn mở.
challenged-self = Bạn không thể tự thách đấu bản thân. Hãy chọn người khác, hoặc chơi với mình bằng { $start }.
challenged-bot = Bot không thể chấp nhận lời thách đấu. Hãy chọn một người, hoặc chơi với mình bằng { $start }.
nobody-to-challenge = Không ai khác thấy cuộc trò chuyện này. Hãy thách đấu ai đó trong máy chủ, hoặc chơi với mình bằng { $start }.
replies-are-hidden = Ở đây Discord chỉ hiện câu trả lời của mình cho riêng bạn, nên không ai nhận lời được. Hãy thách đấu ở nơi mình đã được thêm vào, hoặc chơi với mình bằng { $start }.
challenge-still-open = Lời thách đấu đó của bạn vẫn còn mở. Hãy chờ trả lời; nếu tin nhắn đã mất, dùng { $board }.
not-your-challenge = Lời thách đấu này dành cho người khác. Hãy tự thách đấu bằng { $challenge }.
own-challenge = Bạn không thể chấp nhận lời thách đấu của chính bạn. Hãy chờ trả lời, hoặc rút lại.
not-the-challenger = Chỉ người thách đấu mới rút lại được. Bạn có thể để lời thách đấu tự hết hạn.
challenge-closed = Lời thách đấu này không còn mở. Hãy tự thách đấu bằng { $challenge }.
rematch-already-asked = Bạn đã đề nghị đấu lại rồi. Hãy chờ đối thủ trả lời bằng { $rematch }.
you-are-playing = Bạn đang có một ván ở đây. Hãy chơi xong hoặc dùng { $resign } trước; dùng { $board } để xem ván đó.
they-are-playing = { $player } đang chơi ván khác ở đây. Hãy thử lại khi ván đó kết thúc, hoặc dùng kênh khác.
you-have-too-many-games = Bạn đang có { $most } ván và lời thách đấu còn mở, đã chạm giới hạn. Hãy chơi xong hoặc đầu hàng một ván trước.
they-have-too-many-games = { $player } đang có quá nhiều ván. Hãy thử lại khi một ván kết thúc.
remote-opponent-is-busy = Đối thủ của bạn đang bận chơi các ván khác. Hãy thử lại khi một ván kết thúc.
unknown-code = Không có lời thách đấu nào đang mở với mã đó: có thể mã bị gõ sai, đã dùng hoặc đã hết hạn. Hãy xin mã mới, hoặc tự thách đấu bằng { $anywhere }.
cannot-post-here = Mình không thể tự gửi tin ở đây, nên sẽ không hiện được nước đi của đối thủ. Hãy thử ở kênh mà mình xem được, hoặc nhắn riêng với mình.
no-challenge = Không có lời thách đấu nào chờ bạn ở đây. Hãy tự thách đấu bằng { $challenge }.
takes-no-challenges = { $player } đã tắt nhận thách đấu. Hãy bỏ trống đối thủ để ai cũng có thể chấp nhận.
they-declined = { $player } vừa từ chối lời thách đấu của bạn. Hãy thử lại sau { $left }, hoặc để họ thách đấu bạn.
too-many-challenges = Bạn đã thách đấu { $most } người mà họ chưa trả lời. Hãy chờ họ, hoặc bỏ trống đối thủ để ai cũng có thể chấp nhận.
they-may-not-play = { $player } không được chơi ở đây. Hãy chọn người khác.
banned = Người quản lý ở đây đã cấm bạn chơi. Hãy hỏi một người trong số họ.
nothing-to-void = Ván đó không có thay đổi điểm xếp hạng nào còn hiệu lực, nên không có gì để hủy.
own-result = Bạn cũng tham gia trong đó, nên bạn không thể tự quyết định. Hãy nhờ một người quản lý khác.
no-finished-game = Bạn chưa chơi xong ván nào ở đây. Hãy chơi hết một ván trước, hoặc bắt đầu bằng { $start }.
nothing-to-explain = Mình chưa đi nước nào với bạn ở đây. Hãy chơi với mình bằng { $start } rồi hỏi lại nhé.
only-set-up = Các nước vừa qua chỉ để bày ván cờ. Hãy hỏi lại sau nước tiếp theo của tôi.
hints-are-off = Gợi ý đã bị tắt ở đây. Sau ván cờ, { $review } sẽ đánh giá từng nước.
no-help-in-rated-game = Thế cờ đó thuộc một ván tính điểm mà bạn đang chơi, nên tôi không đưa nước đi hay lời khuyên cho đến khi ván đó kết thúc.
no-advice-in-rated-game = Bạn đang chơi một ván { $variant } tính điểm, nên mình không đưa lời khuyên cho bàn cờ đó cho đến khi ván kết thúc.
illegal-in-list = Nước { $number } không đi được trong { $variant }. { $why }
after-the-end = Nước đó đến sau khi ván đã kết thúc.
nothing-to-retry = Ván đó không có nước như vậy để thử lại. { $review } liệt kê các lỗi của ván.
bots-have-no-record = Bot không có thành tích. Hãy chọn một người, hoặc bỏ trống để xem thành tích của bạn.
not-a-person = Đó là bot. Hãy chọn một người.
not-in-this-channel = Mình không chơi ở kênh này. Hãy thử: { $channels }
not-with-your-roles = Để chơi ở đây, bạn cần một trong các vai trò sau: { $roles }
cooling-down = Ở đây có thời gian chờ giữa các ván. Hãy thử lại sau { $left }.
no-web-board = Người vận hành bot này chưa thiết lập bàn cờ web, nên các ván được chơi ngay trong cuộc trò chuyện này.
sign-in-again = Mình không xác nhận được bạn có quyền chơi ở đó. Hãy gõ { $web } trong kênh đó rồi mở liên kết mới.
link-is-spent = Liên kết này đã được dùng hoặc đã hết hạn. Để lấy liên kết mới, hãy nhấn “Mở bàn cờ” hoặc gõ { $web } trong cuộc trò chuyện của bạn.
left-the-lobby = Mục đó không còn mở. Dùng { $lobby } để xem những gì đang mở.
only-in-a-server = Việc này chỉ làm được trong máy chủ hoặc phòng mà mình đã được thêm vào.
only-for-managers = Chỉ người quản lý máy chủ hoặc phòng này mới làm được việc đó. Hãy nhờ một người trong số họ.
list-full = Danh sách đó đã đủ { $most } mục. Hãy xóa bớt trước.
not-listed = Mục đó không có trong danh sách. Dùng { $view } để xem danh sách.
same-emoji = X, O và ô trống phải trông khác nhau. Hãy chọn emoji khác.
too-fast = Nhanh quá rồi. Hãy chờ một chút rồi thử lại.
flooding = Cuộc trò chuyện này vừa hiện nhiều danh sách. Hãy đợi một chút rồi thử lại.
overloaded = Mình đang bận quá. Lát nữa bạn thử lại nhé.
apology = Xin lỗi, bên mình gặp trục trặc. Bạn thử lại nhé.

too-long = Dòng đó dài quá. Một lệnh có tối đa { $most } ký tự.
unknown-command = Mình không biết lệnh { $given }. Ví dụ một nước đi: { $move }; dùng { $help } để xem các lệnh còn lại.
unknown-setting = Mình không biết cài đặt { $given }. Dùng { $help } để xem danh sách.
missing-option = Thiếu giá trị cho { $option }. Hãy thêm vào rồi thử lại.
missing-choice = Thiếu giá trị cho { $option }. Hãy chọn một trong: { $choices }.
not-a-move-number = { $given } không phải số thứ tự của một nước đi. Hãy thử { $review }.
not-a-time = { $given } không phải khoảng thời gian từ 1s đến 30d. Hãy viết kiểu 90s, 15m hay 2h, hoặc off, hoặc default.
not-a-clock = { $given } không phải cách tính giờ. Hãy nhập thời gian mỗi nước từ 5s đến 30d, như 30s hay 2d, hoặc số phút cả ván cộng số giây mỗi nước, như 5+3.
not-a-cell = { $given } không phải một ô. Hãy nhập hàng và cột, như 1 1, hoặc một chữ cái và một số, như b2.
not-a-code = { $given } không phải là mã. Hãy sao chép mười ký tự gồm chữ và số trong lời thách đấu.
not-a-record = Tôi không đọc được bản ghi SGF đó. Hãy nhập các nước đi, ví dụ h8 i9 j10.
not-an-emoji = { $given } không phải đúng một emoji. Hãy chọn một cái trong bảng emoji.
half-a-move = Hãy nhập hàng và cột, cách nhau bằng dấu cách: { $move }.
not-a-number = Giá trị { $option } phải là số nguyên, không phải { $given }. Ví dụ một nước đi: { $move }.
not-a-variant = Mình không biết trò { $given }. Hãy chọn một trong: { $choices }. { $sizes }
not-a-choice = { $given } không phải lựa chọn cho { $option }. Hãy chọn một trong: { $choices }.
unexpected = Mình không hiểu { $given } ở chỗ đó. Hãy dùng { $usage }.
unexpected-choice = Mình không hiểu { $given } ở chỗ đó. Hãy dùng { $usage }, mỗi mục tối đa một từ. Các giá trị là: { $choices }.

help-rules = Hai bên lần lượt đặt quân. X đi trước.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Biến thể: { $variants }. Cấp độ: { $levels }. { $rules } giải thích từng trò.
help-coach = Ví dụ: { $analyze }. Cơ hội thắng là ước lượng, trong đó hòa được tính là nửa trận thắng.
help-levels =
    Bot có mười cấp. Hãy chọn một cấp khi bắt đầu, ví dụ { $start }. Bốn cấp có tên:
    • easy (1) thường không thấy bạn sắp thắng.
    • medium (4) thường thấy đòn dọa của bạn, nhưng hay mắc bẫy.
    • hard (7) luôn chặn, và tính trước vài nước.
    • expert (10) là bộ máy đầy đủ, không bao giờ thua ở classic.
    Với auto, cấp độ đi theo kết quả của bạn ở từng loại cờ, để bạn thắng khoảng một nửa.
    { $stats } cho biết cấp cao nhất bạn đã thắng mà không dùng gợi ý hay đi lại.

command = Chơi cờ ca-rô (tic-tac-toe) với bot hoặc người khác
command-start = Bắt đầu một ván với bot
command-challenge = Thách đấu một người, hoặc bất kỳ ai
command-join = Chấp nhận lời thách đấu từ máy chủ hoặc cuộc trò chuyện khác bằng mã
command-move = Đặt quân; hàng và cột đếm từ 0 ở góc trên bên trái
command-board = Hiện lại ván cờ của bạn
command-resign = Đầu hàng, hoặc rút lời thách đấu của bạn
command-play = Đặt quân vào một ô, như b2, hoặc một cột, như 4
command-undo = Đi lại nước vừa rồi; nếu đấu với người thì cần họ đồng ý
command-draw = Đề nghị hòa, hoặc đồng ý hòa
command-lobby = Tìm lời thách đấu mở, ván đang chơi và giải đấu
command-web = Lấy liên kết riêng đến bàn cờ web
command-games = Xem các ván đang chơi và đã kết thúc của bạn
command-notify = Chọn nơi nhận thông báo khi đến lượt bạn
command-accept = Chấp nhận lời thách đấu
command-decline = Từ chối lời thách đấu
command-rematch = Đấu lại ván gần nhất, hai bên đổi quân
command-hint = Nhận gợi ý một nước hay, kèm lý do
command-explain = Xem cách bot chọn nước vừa đi
command-review = Đánh giá từng nước trong ván gần nhất của bạn
command-analyze = Xem các nước hay nhất ở thế cờ bất kỳ
command-export = Lấy một ván dưới dạng chuỗi nước đi, tệp SGF và hình có đánh số
command-choose = Chọn bên trong khai cuộc Swap2, hoặc đặt thêm hai quân
command-stats = Xem số ván thắng, hòa, thua và chuỗi thắng
command-leaderboard = Xem những người có điểm xếp hạng cao nhất ở đây
command-challenges = Chọn có cho người khác thách đấu bạn hay không
command-forget = Xóa dữ liệu của bạn
command-help = Xem cách chơi

command-admin = Thiết lập cờ ca-rô cho cộng đồng này
command-admin-view = Xem tất cả cài đặt
command-admin-channels = Giới hạn các kênh được bắt đầu ván; chủ đề áp dụng theo kênh chứa nó
command-admin-roles = Giới hạn các vai trò được chơi
command-admin-cooldown = Đặt thời gian mỗi người phải chờ giữa hai lần bắt đầu ván
command-admin-variant = Đặt biến thể mặc định
command-admin-level = Đặt cấp độ mặc định của bot
command-admin-timeout = Đặt thời gian tối đa cho mỗi lượt
command-admin-marks = Thay X và O trên các nút bằng emoji
command-admin-language = Đặt ngôn ngữ cho các bàn cờ chung
command-admin-hints = Bật hoặc tắt gợi ý
command-admin-notation = Chọn cách ghi tọa độ bàn cờ và gọi tên ô
command-admin-ban = Cấm một người chơi và lên bảng xếp hạng ở đây, hoặc bỏ cấm
command-admin-void = Hủy thay đổi điểm xếp hạng của một ván
command-admin-reset-leaderboard = Xóa toàn bộ điểm xếp hạng ở đây

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2, hoặc một cỡ bàn như 7x7:4
option-level = Bot chơi giỏi đến mức nào, từ 1 đến 10; auto theo sức bạn
option-first = Ai đi trước (mặc định: me)
option-opponent = Chơi với ai; bỏ trống để ai cũng có thể chấp nhận
option-anywhere = on tạo mã để chấp nhận từ bất kỳ máy chủ, tin nhắn riêng hay phòng Matrix nào
option-clock = Thời gian mỗi nước, như 30s hay 2d, hoặc số phút cộng số giây mỗi nước, như 5+3
option-rated = off giữ nguyên điểm xếp hạng
option-cell = Một ô, như b2 hay 1 1, hoặc một cột trong Cờ thả, như 4
option-side = x hoặc o để chọn bên đó, more để đặt thêm hai quân
option-where = channel (kênh), dm (tin nhắn riêng) hoặc off (tắt)
option-game = Ván đã kết thúc: chọn một ván gần đây hoặc nhập ID
option-page = Trang cần xem, đếm từ 1
option-whose-board = Người bạn muốn xem ván cờ
option-whose-games = Người bạn muốn xem danh sách ván
option-whom-to-block = Một người cần chặn hoặc cho phép; bỏ trống để áp dụng cho mọi người
option-whom-to-ban = Người cần cấm hoặc bỏ cấm
option-ban-action = add để cấm người đó, remove để bỏ cấm
option-code = Mã hiện trong lời thách đấu
option-row = Hàng, đếm từ 0 ở trên cùng
option-col = Cột, đếm từ 0 ở bên trái
option-move = Số thứ tự của nước cần xem; bỏ trống để xem tóm tắt
option-moves = Các nước đã đi, X trước, ví dụ h8 i9 j10 hoặc 1,1 0,2
option-player = Người bạn muốn xem thành tích, kèm kết quả đối đầu của bạn với họ
option-web-action = open để lấy liên kết (mặc định); sign-out để đăng xuất mọi trình duyệt
option-reset-marks = reset để dùng lại X và O
option-switch = on (bật) hoặc off (tắt)
option-topic = Trang cần xem
option-action = add để thêm, remove để bỏ một mục, hoặc clear để xóa danh sách và cho phép tất cả
option-channel = Kênh hoặc danh mục cần thêm hoặc bỏ
option-role = Vai trò cần thêm hoặc bỏ
option-time = Khoảng thời gian như 90s, 15m hay 2h, hoặc off, hoặc default
option-language = Ngôn ngữ; auto là theo ngôn ngữ của máy chủ
option-notation = numbers gọi ô theo kiểu 1 1, còn letters theo kiểu b2
option-x = Emoji cho X
option-o = Emoji cho O
option-empty = Emoji cho ô trống

tally = { $wins } thắng, { $draws } hòa, { $losses } thua
stats = Tất cả các ván của { $player }: { $tally }
stats-none = { $player } chưa chơi xong ván nào. Dùng { $start } để bắt đầu.
stats-against-bot =
    • { $variant } đấu với bot ({ $level ->
        [easy] dễ
        [medium] trung bình
        [hard] khó
        [expert] cao thủ
       *[other] { $level }
    }): { $tally }
stats-against-people = • { $variant } đấu với người: { $tally }
stats-with-streak = { $record } · chuỗi thắng { $streak }, kỷ lục { $best }
stats-best-wins = Cấp cao nhất đã thắng mà không cần trợ giúp: { $wins }
stats-head-to-head = { $player } đấu với { $other }: { $tally }
games = Các ván của { $player }
games-none = { $player } chưa có ván nào để hiện. Dùng { $start } để bắt đầu.
games-to-move = • Đến lượt: { $variant } với { $other } · { $where }
games-waiting = • Đang chờ: { $variant } với { $other } · { $where }
games-more = • Các ván đang chơi khác: { $count }
games-won = • Thắng: { $variant } với { $other } · { $id }
games-drawn = • Hòa: { $variant } với { $other } · { $id }
games-lost = • Thua: { $variant } với { $other } · { $id }
recent-game = { $result }: { $variant } với { $other } · { $time } trước
games-review = Dùng { $review } kèm ID để đánh giá ván đó.
watching = Đây là bản sao. Ván cờ ở { $where }
export-moves = Các nước đi: { $moves }
leaderboard = Bảng xếp hạng { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Thứ hạng của bạn: { $entry }
leaderboard-page = Trang { $page }
leaderboard-unplaced = Bạn chưa có thứ hạng: hãy chơi xong một ván tính điểm của biến thể này với người khác ở đây.
leaderboard-provisional = Điểm xếp hạng có dấu ? đứng dưới các điểm khác cho đến khi người đó đã gặp { $count } đối thủ khác nhau.
leaderboard-empty = Ở đây chưa ai có điểm xếp hạng { $variant }. Hãy chơi với người khác bằng { $challenge }.
rated = Điểm xếp hạng: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Không tính điểm xếp hạng vì hai người chơi ở hai cuộc trò chuyện khác nhau.
unrated-casual = Không tính điểm xếp hạng, như đã nêu trong lời thách đấu.
unrated-voided = Không tính điểm xếp hạng: người quản lý đã hủy thay đổi điểm của ván này.
hint-confirm = Ván này có tính điểm xếp hạng. Nếu dùng gợi ý, bạn không được cộng điểm, còn thua thì vẫn bị tính. Đối thủ sẽ được báo và không thể mất điểm.

lobby-empty = Hiện không có ai đang chơi hay đang chờ. Hãy tìm đối thủ bằng { $challenge }, hoặc chơi với bot bằng { $start }.
lobby-challenges = Lời thách đấu đang mở:
lobby-games = Ván đang chơi:
lobby-tournaments = Giải đấu:
lobby-numbered = { $number }. { $text }
lobby-own = Của bạn: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Chưa liệt kê: { $count }
lobby-begun = Ván của bạn đã bắt đầu: { $where }
lobby-held-in = Giải diễn ra ở { $where }

sign-in-link = Liên kết đến bàn cờ web của bạn: { $link }
sign-in-terms = Liên kết này đăng nhập trình duyệt dưới tên bạn, nên đừng chia sẻ. Nó chỉ dùng được một lần và hết hạn sau { $link-time }. Trình duyệt giữ đăng nhập trong { $session-time }, hoặc đến khi bạn dùng { $sign-out }.
signed-out = Bạn đã đăng xuất khỏi mọi trình duyệt, và các liên kết chưa dùng của bạn không còn hiệu lực.
watch-on-the-web = Xem trực tiếp: { $link }

settings = Cài đặt ở đây:
settings-change = Dùng { $help } để xem cách thay đổi.
settings-changed = Mình đã đổi cài đặt này:
settings-unchanged = Cài đặt đó vẫn như cũ:
setting-banned = • Bị cấm chơi: { $count }
ban-added = { $player } không còn được chơi ở đây, bị xử đầu hàng mọi ván đang chơi ở đây và bị gỡ khỏi bảng xếp hạng.
ban-removed = { $player } lại được chơi ở đây và được khôi phục điểm xếp hạng.
voided = Mình đã hủy thay đổi điểm xếp hạng của ván đó: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Máy chủ này có các lệnh của mình nhưng chưa có bot, nên mình không thể nhắc lượt, báo hết giờ hay xóa bàn cờ cũ. Người quản lý có thể thêm bot: { $link }
setting-on = bật
setting-off = tắt
setting-all = tất cả
setting-defaults = • Trò mặc định: { $variant }, cấp độ { $level }
setting-timeout = • Giới hạn thời gian mỗi lượt: { $value }
setting-cooldown = • Thời gian chờ giữa các ván: { $value }
setting-hints = • Gợi ý: { $value }
setting-notation = • Ký hiệu: { $value }
setting-language = • Ngôn ngữ: { $value }
setting-language-auto = • Ngôn ngữ: tự động
setting-channels = • Kênh: { $value }
setting-roles = • Vai trò: { $value }
setting-marks = • Nút: X là { $x }, O là { $o }, ô trống là { $empty }
reset-confirm = Thao tác này xóa điểm xếp hạng mùa giải này ở đây, trong mọi biến thể, và không thể hoàn tác. Thành tích của từng người vẫn được giữ.
reset-done = Bảng xếp hạng đã trống trở lại.
challenges-on = Người khác có thể thách đấu bạn.
challenges-off = Giờ không ai thách đấu bạn được, ở bất kỳ cộng đồng nào. Dùng { $undo } để bật lại.
challenges-on-for = { $player } có thể thách đấu bạn.
challenges-off-for = { $player } không còn thách đấu bạn được nữa, ở bất kỳ cộng đồng nào.
notify-channel = Mình sẽ báo trong kênh của ván cờ khi đến lượt bạn.
notify-dm = Mình sẽ nhắn riêng khi đến lượt bạn. Nếu không nhắn được, mình sẽ báo trong kênh của ván cờ.
notify-off = Mình sẽ không báo khi đến lượt bạn. Đồng hồ của bạn vẫn chạy; dùng { $games } để xem các ván của bạn.
forget-confirm = Thao tác này sẽ đầu hàng các ván bạn đang chơi, đồng thời xóa các ván, câu đố, thành tích, điểm xếp hạng và lựa chọn của bạn ở mọi cộng đồng. Đối thủ vẫn giữ kết quả của họ, nhưng không có tên bạn. Không thể hoàn tác.
forget-done = Dữ liệu của bạn đã được xóa. Nếu chơi tiếp, bạn sẽ bắt đầu lại từ đầu.

worth-win-in =
    { $plies ->
        [1] Đã chứng minh: nước { $cell } giúp { $winner } thắng ngay.
       *[other] Đã chứng minh: với nước { $cell }, { $winner } có cách chắc thắng trong { $plies } nước, tính cả hai bên.
    }
worth-win = Đã chứng minh: với nước { $cell }, { $winner } có cách chắc thắng.
worth-draw = Đã chứng minh: với nước { $cell }, hai bên chơi tối ưu thì sẽ hòa.
worth-unknown = Chưa biết nước { $cell } dẫn đến kết quả gì.
chances = Cơ hội thắng: X khoảng { $x }, O khoảng { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Nước này hoàn thành một đường và thắng.
reason-only-move = Đây là nước duy nhất còn lại.
reason-blocks = Nước này chặn { $other }, bên có thể thắng nếu đi vào đó.
reason-forks = Đây là nước đôi: { $mark } dọa thắng ở nhiều chỗ ({ $cells }), và { $other } không thể chặn hết.
reason-stops-fork = Nước này chặn nước đôi: { $other } sắp tạo hai mối đe dọa cùng lúc ở ô { $cell }.
reason-threatens = Nước này dọa thắng ở ô { $cell }.
reason-prepares-fork = Nước này chuẩn bị nước đôi: nếu không bị chặn, { $mark } sẽ tạo hai mối đe dọa cùng lúc ở ô { $cell }.
reason-wins-board = Nước này thắng một bàn nhỏ.
reason-sends = Nước này đưa { $other } đến { $board }.
reason-frees = Nước này cho { $other } đi ở bàn bất kỳ còn mở.
reason-sends-to-win = Nước này đưa { $other } đến { $board }, và { $other } có thể thắng bàn đó.
reason-blocks-board = Nước này không cho { $other } thắng bàn nhỏ này bằng ô đó.
reason-threatens-board = Nước này dọa thắng bàn nhỏ này.
reason-still-loses = Nhưng giờ { $other } có thể thắng ngay, ở ô { $cell }.
reason-leaves-win = Nước này để { $other } thắng ngay, ở ô { $cell }.
reason-open-four = Nước này tạo bốn mở: bốn quân liên tiếp, hai đầu đều trống. { $other } không thể chặn cả hai.
reason-four = Nước này tạo bốn: { $mark } dọa có năm quân ở ô { $cell }, nên { $other } phải chặn ở đó.
reason-four-three = Đây là nước đôi: một đường bốn mà { $other } phải chặn ở ô { $cell }, và một đường ba mở ở hướng khác.
reason-double-three = Đây là nước đôi: hai đường ba mở, một quân không thể chặn cả hai.
reason-open-three = Nước này tạo ba mở: thêm một quân nữa sẽ thành đường bốn không thể chặn.
reason-open-two = Nước này tạo hai mở: hai quân trên một đường, hai đầu còn chỗ.
reason-blocks-four = Nước này chặn đường bốn: { $other } đã có thể có năm quân liên tiếp ở đây.
reason-blocks-three = Nước này chặn đường ba mở mà { $other } có thể biến thành đường bốn không thể chặn.
reason-stops-double = Nước này chiếm ô mà { $other } có thể tạo nước đôi trên hai đường cùng lúc.
reason-stops-three = Nước này chiếm một ô mà { $other } có thể tạo ba mở: ba quân trên một đường, hai đầu còn chỗ.
reason-quiet = Đây là nước êm, chưa dọa gì.
reason-forces-forbidden = Nước này tạo đường bốn mà { $other } không thể chặn, vì ô { $cell } là nước cấm đối với { $other }.
reason-stacks-threats = Nước này tạo hai mối đe dọa chồng lên nhau ở cột { $cell }: khi { $other } chặn ô dưới, { $mark } thắng ở ô trên.
reason-later-threat = Nước này tạo mối đe dọa về sau: { $mark } sẽ thắng nếu đi được vào hàng { $row } của cột { $cell }, nên { $other } phải tránh đi ngay dưới ô đó.
reason-odd-threat = Nước này tạo mối đe dọa ở hàng { $row } của cột { $cell }, nên { $other } phải tránh đi ngay dưới ô đó. Hàng lẻ có lợi cho { $mark }, bên thường chiếm được các hàng này khi bàn cờ đầy dần.
reason-even-threat = Nước này tạo mối đe dọa ở hàng { $row } của cột { $cell }, nên { $other } phải tránh đi ngay dưới ô đó. Hàng chẵn có lợi cho { $mark }, bên thường chiếm được các hàng này khi bàn cờ đầy dần.
reason-gives-up-threat = Nước này đi ngay dưới ô mà bên mình đang dọa thắng ở cột { $cell }, nên { $other } phải chặn ô đó ngay.
reason-leaves-win-above = Nước này để { $other } đi ngay bên trên ở cột { $cell } và thắng.
reason-lines = Số đường mở được nối thêm cho { $mark }: { $own }. Số đường của { $other } bị chặn: { $theirs }.

chart = Các ô trống cho biết kết quả của { $mark } khi chơi tối ưu: +3 là thắng trong 3 nước (tính cả hai bên), -2 là thua trong 2 nước, = là hòa.
chart-columns = Mỗi cột cho biết kết quả của { $mark } khi chơi tối ưu: +3 là thắng trong 3 nước (tính cả hai bên), -2 là thua trong 2 nước, = là hòa.
chart-gaps = Dấu + hoặc - đứng riêng là đã chứng minh, nhưng chưa rõ sau mấy nước; ? là chưa chứng minh.
pointer = Trên bàn cờ, dấu ! chỉ ô { $cell }.

hint = Gợi ý cho { $mark }: đi ô { $cell }.
hint-only-draw = Đã chứng minh: đây là nước duy nhất giữ hòa. Mọi nước khác đều thua.
hint-lost = Đã chứng minh: bạn đi đâu thì { $other } cũng có cách chắc thắng, nên chỉ còn mong đối thủ sơ suất.
hint-unproven = Kết quả chưa được chứng minh, nên nước này là ước tính của engine.
hint-take = Gợi ý: { $mark } có vẻ là bên tốt hơn.
hint-level-stones = Gợi ý: đặt thế này thì khai cuộc gần như cân bằng: { $cells }.

explain = Vì sao bot ({ $mark }) đi ô { $cell }:
explain-mistake = Đó là một sai lầm: nước { $cell } đã được chứng minh là tốt hơn.
explain-doubtful = Đó có lẽ là một sai lầm: nước { $cell } có vẻ tốt hơn.
explain-slight = Xem xét lại thì { $cell } được đánh giá cao hơn.
explain-varies = Ở cấp { $level }, bot không tìm nước hay nhất, và thay đổi cách đi.
explain-own-search = Bot đã chọn bằng lượt tìm kiếm riêng, và giữa các nước gần bằng nhau không phải lúc nào cũng lấy nước đầu.
explain-others = Các nước khác, kèm cơ hội thắng của { $mark } sau mỗi nước:
workings = Cách bot ({ $mark }) tìm ra ô { $cell }:
explain-on-purpose = Ở cấp độ { $level }, bot cố ý mắc lỗi bằng cách đôi khi không tính đủ xa.
explain-hurried = Bot không kịp nhận ra điều đó trong thời gian cho phép.
explain-line = Diễn biến dự kiến: { $moves }
explain-nodes = Số thế cờ đã duyệt để tìm kiếm đến hết ván: minimax thuần { $minimax }, alpha-beta { $alpha-beta }, engine đầy đủ { $engine }.
explain-nodes-to-depth = Số thế cờ đã duyệt để tìm kiếm đến độ sâu { $depth }: minimax thuần { $minimax }, alpha-beta { $alpha-beta }, engine đầy đủ { $engine }.
explain-table = Ở đây engine đầy đủ không tìm kiếm: nó tra các thế cờ đó trong một bảng đã tính đến hết ván.
explain-tree = Trong hình cây tìm kiếm, màu vàng là diễn biến bot chọn. +1 là { $mark } thắng, 0 là hòa, −1 là thua, ≈ là chưa chứng minh. Từ dưới lên, MIN ({ $other }) chọn giá trị thấp nhất còn MAX ({ $mark }) chọn giá trị cao nhất. ≤ là "tối đa": một nước đáp đã cho thấy nước đi đó không tốt hơn, nên ✂ bỏ qua phần còn lại. Các chồng cho biết số nước không được vẽ.
picture-tree = Cây tìm kiếm: thế cờ ở trên cùng, bên dưới là một số nước đi và một nước đáp cho mỗi nước. Các nước đi và giá trị: { $moves }.

method-classic = Được chọn bằng alpha-beta đến hết ván. Giữa các nước ngang nhau, bot thường tra bảng để lấy một nước hay bị đáp sai.
method-short-sighted = Được chọn bằng alpha-beta, mà ở cấp độ { $level } thường dừng sau vài nước.
method-retrograde = Được chọn từ bảng gồm mọi cách xếp quân, tính ngược từ các ván đã kết thúc.
method-solver = Được chọn bằng bộ giải chính xác. Giữa các nước hòa, hoặc khi không kịp chứng minh, tìm kiếm alpha-beta theo các mẫu đường sẽ quyết định.
method-book = Được chọn từ sách khai cuộc, hoặc sau khai cuộc thì bằng bộ giải chính xác: alpha-beta đến hết ván.
method-lines = Được chọn bằng tìm kiếm biến chính (PVS), một dạng alpha-beta, dựa trên các mẫu đường và mối đe dọa.
method-at-sight = Được chọn bằng cách nhìn qua các đường: ở cấp độ { $level }, bot không tìm kiếm.
method-ultimate = Được chọn bằng tìm kiếm biến chính (PVS), một dạng alpha-beta, với cách đánh giá thế cờ do máy tự học.
method-glimpse = Được chọn bằng tìm kiếm alpha-beta ngắn: ở cấp độ { $level }, bot chỉ tính trước một chút và có thể bỏ sót nước đi.

review = Xem lại { $count } nước đi
review-step = Nước { $number }/{ $count }: { $mark } đi ô { $cell }.
review-turn = Kết quả thay đổi ở nước thứ { $number }, khi { $mark } đi ô { $cell }.
review-likely-turn = Ván cờ có lẽ xoay chiều ở nước thứ { $number }, khi { $mark } đi ô { $cell }. Đây là ước tính.
review-decided = Ván cờ được định đoạt ở nước { $number }, khi { $mark } đi ô { $cell }.
review-costliest = Lỗi đắt giá nhất của { $mark } đến sớm hơn, ở nước { $number } ({ $cell }).
review-flawless = Đã chứng minh: không nước nào làm thay đổi kết quả khi chơi tối ưu.
review-no-turn = Không tìm thấy nước nào làm thay đổi kết quả, nhưng không phải nước nào cũng đã được chứng minh.
review-empty = Chưa có nước đi nào nên không có gì để đánh giá.
review-better = Nước tốt hơn là { $cell }, có dấu ! trên bàn cờ.
review-try = Nước có lẽ tốt hơn là { $cell }, có dấu ! trên bàn cờ.
review-fell = Cơ hội thắng của { $mark } giảm từ khoảng { $from } xuống { $to }.
review-win-drawn = Giờ { $winner } có thể ép thắng. Các số trên bàn cờ chỉ một cách, và { $winner } đi các số lẻ.
review-win-written = Một cách để { $winner } thắng: { $moves }
review-mistakes = Lỗi của { $mark }, theo số thứ tự nước: { $moves }
review-no-mistakes = Không tìm thấy lỗi nào của { $mark }.
review-graph = Biểu đồ cho thấy cơ hội thắng sau mỗi nước: cao thì tốt cho X, thấp thì tốt cho O. Mỗi chấm là một lỗi.
review-bars = Cơ hội thắng của X, từ nước đầu đến nước cuối: { $bars }

grade-sound = Không nước nào cho kết quả tốt hơn.
grade-slow = Nước này vẫn thắng, nhưng có cách nhanh hơn.
grade-missed-win = Nước này bỏ lỡ chiến thắng.
grade-losing = Nước này làm thua một ván còn cứu được.
grade-hasty = Nước này thua nhanh, trong khi nước khác có thể cầm cự lâu hơn nhiều.
grade-already-lost = Nếu đối thủ chơi tối ưu, ở đây đi nước nào cũng thua.
grade-plausible = Nước này có vẻ ổn, nhưng đó chỉ là ước tính.
grade-doubtful = Nước này có vẻ sai lầm, nhưng đó chỉ là ước tính.
grade-unexamined = Không đủ thời gian để đánh giá nước này.
grade-opening = Nước này chỉ để bày ván cờ, và không được đánh giá.

analysis-won = { $mark } đã thắng.
analysis-wins =
    { $plies ->
        [1] { $mark } đến lượt đi và thắng ngay.
       *[other] { $mark } đến lượt đi và thắng trong { $plies } nước, tính cả hai bên.
    }
analysis-can-win = { $mark } đến lượt đi và có cách chắc thắng.
analysis-must-lose = { $mark } đến lượt đi và sẽ thua nếu đối thủ chơi tối ưu.
analysis-unknown = { $mark } đến lượt đi. Kết quả chưa được chứng minh, nên nước tốt nhất chỉ là ước tính.
analysis-draws = { $mark } đến lượt đi. Hai bên chơi tối ưu thì sẽ hòa.
analysis-loses = { $mark } đến lượt đi và thua trong { $plies } nước, tính cả hai bên.
analysis-level = Ở cấp độ { $level }, bot đi ô { $cell }.
analysis-best =
    { $count ->
        [1] Nước tốt nhất: { $moves }
       *[other] Các nước tốt nhất: { $moves }
    }
analysis-nodes = Số thế cờ đã duyệt: { $nodes }
assessment = Phân tích thế cờ { $variant } này
assessment-to-move = Đến lượt { $mark }.
assessment-candidates = Các nước hay nhất, kèm cơ hội thắng của { $mark } sau mỗi nước:
assessment-guess = Tôi hiểu các nước này là của { $variant }. Với loại cờ khác, hãy nêu tên, ví dụ { $analyze }.

puzzle-daily = Câu đố hằng ngày  ·  { $date }  ·  { $variant }
puzzle-practice = Câu đố { $number }  ·  { $variant }  ·  điểm xếp hạng { $rating }
puzzle-last-move = { $other } vừa đi ô { $cell }.
puzzle-task = { $mark } đến lượt đi và thắng trong { $count } nước, chỉ tính nước của bạn.
puzzle-order = Các quân biến mất theo thứ tự này. X: { $x }. O: { $o }.
puzzle-right = Đúng rồi! { $other } đáp lại ở ô { $cell }.
puzzle-wrong = Nước { $cell } không kịp thắng, vì { $other } đáp lại ở ô { $reply }.
puzzle-wrong-loses = Nước { $cell } thua, vì { $other } thắng ngay ở ô { $reply }.
puzzle-wrong-draws = Nước { $cell } chỉ hòa.
puzzle-taken-back = Cả hai nước đều không được giữ lại trên bàn cờ: dấu ? là nước của bạn, còn dấu ! là nước đáp.
puzzle-repeated = Bạn đã thử nước này rồi nên không mất thêm lượt thử.
puzzle-tries = Số lần thử còn lại: { $count }
puzzle-hint = 💡 Gợi ý: hãy đi ô { $cell }.
puzzle-skipped = Bạn đã bỏ qua một câu đố, tính là không giải được. Điểm xếp hạng câu đố của bạn: { $rating }
typed-puzzle-hint = { $command } cho xem nước tiếp theo, và tốn một lượt thử.
typed-skip = { $command } bỏ qua câu đố này, tính là không giải được.
puzzle-use-buttons = Nước đi gõ ở đây sẽ tính vào ván của bạn, nên hãy dùng các nút để giải câu đố.
puzzle-use-solve = Nước đi thông thường ở đây sẽ tính vào ván của bạn. Ví dụ một nước trong câu đố: { $solve }.
puzzle-solved = Đã giải được! { $tries }
puzzle-failed = Lần này chưa giải được. { $tries }
puzzle-solution = Lời giải: { $moves }
puzzle-rating = Điểm xếp hạng câu đố của bạn: { $rating }
puzzle-first-try-only = Chỉ lần thử đầu tiên được tính điểm.
puzzle-streak = Số câu đố hằng ngày giải được liên tiếp: { $count }
puzzle-late = Câu đố này là của một ngày trước đây, nên không tính vào chuỗi nào.
puzzle-tomorrow = Thời gian đến câu đố hằng ngày tiếp theo: { $left }.
puzzle-shared-solved = { $player } đã giải được! { $tries }
puzzle-shared-failed = { $player } đã thử sức. { $tries }
puzzle-in-direct-chat = Ở đây ai cũng sẽ thấy nước đi của bạn. Hãy nhắn riêng { $puzzle } cho mình, kết quả vẫn được tính ở đây. Nếu chưa có cuộc trò chuyện riêng, hãy tìm lời mời của mình.
stats-puzzles = Câu đố: điểm { $rating } · đã giải: { $solved } · chuỗi ngày: { $streak }, kỷ lục { $best }
puzzlers = Bảng xếp hạng câu đố
puzzlers-entry = #{ $place } { $player } · { $rating } · đã giải: { $solved }
puzzlers-unplaced = Bạn chưa có thứ hạng: hãy làm xong một câu đố ở đây bằng { $puzzle }.
puzzlers-provisional = Điểm xếp hạng có dấu ? đứng dưới các điểm khác cho đến khi người đó thử thêm câu đố.
puzzlers-empty = Ở đây chưa ai có điểm xếp hạng câu đố. Hãy là người đầu tiên với { $puzzle }.
option-leaderboard-kind = Xếp hạng gì: people (mặc định), puzzles hoặc engines
button-solve = Giải
button-puzzle-hint = Gợi ý (tốn 1 lượt thử)
button-skip = Bỏ qua (tính là sai)
button-solution = Xem lời giải
button-next-puzzle = Câu đố tiếp theo
button-more-of = Thêm { $variant }
no-puzzle = Bạn không có câu đố nào đang mở ở đây. Hãy lấy câu đố hôm nay bằng { $puzzle }.
not-in-a-puzzle = Câu đố không cho đi lại. Nước sai sẽ tự được rút lại, và tốn một trong ba lượt thử của bạn.
no-try-for-a-hint = Gợi ý tốn một lượt thử, mà đây là lượt cuối của bạn. Hãy đi một nước.
already-shared = Bạn đã chia sẻ kết quả này rồi. Ngày mai sẽ có câu đố mới.
no-such-puzzles = Mình không có câu đố { $variant }. Hãy chọn một trong: { $choices }.
no-more-puzzles = Bạn đã xem hết các câu đố loại đó. { $puzzle } vẫn có một câu mới mỗi ngày.
puzzle-tried-already = Bạn đã thử câu đố hôm nay rồi. { $next } sẽ cho bạn câu khác.
after-puzzle = Bàn cờ gần nhất mình đưa bạn là một câu đố, nên mình chưa đi nước đó. Hãy gửi lại để đi nước đó trong ván này.
nothing-to-share = Bạn chưa có kết quả để chia sẻ. Hãy hoàn thành câu đố hôm nay trước, bằng { $puzzle }.
no-help-with-puzzle = Thế cờ đó thuộc một câu đố hằng ngày mà mọi người vẫn đang giải, nên mình không đưa lời khuyên ở đây. Hãy tự thử bằng { $puzzle }.
command-puzzle = Giải câu đố hôm nay hoặc luyện thêm
command-solve = Đi một nước trong câu đố của bạn
option-kind = daily (câu đố hôm nay cho mọi người) hoặc next (câu mới vừa sức bạn, bỏ qua câu đang mở)
option-puzzle-variant = Trò muốn luyện: classic, vanishing, 5x5, connect-four, ultimate, renju hoặc gomoku

daily-in-direct-chat = Để giải, hãy nhắn riêng { $puzzle } cho mình. Sau nửa đêm, hãy gõ { $yesterday }.
daily-today = ✅ Đã giải được hôm nay ({ $count }): { $people }
daily-solvers = Những người giải được câu đố hôm qua:
daily-row =
    { $tries ->
        [1] Lần thử đầu
        [2] Lần thử thứ hai
       *[3] Lần thử thứ ba
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } và { $count } người khác
daily-nobody = Ở đây không ai giải được câu đố hôm qua.
daily-streak = 🔥 Số ngày liên tiếp ở đây có người giải được: { $count }. Chỉ cần một người giải được là chuỗi tiếp tục.
daily-last = Đã lâu không ai thử câu đố hằng ngày, nên bài đăng này tạm dừng cho đến khi có người dùng { $puzzle }.
setting-daily = • Câu đố hằng ngày: { $value }
setting-daily-at = mỗi ngày lúc { $time } ({ $zone })
setting-daily-in = mỗi ngày lúc { $time } ({ $zone }), trong { $channel }
setting-daily-how = Dùng { $daily } để bật.
setting-daily-stop = Dùng { $daily } để tắt.
setting-daily-next = Thời gian đến bài đăng tiếp theo: { $left }.
setting-daily-paused = Bài đăng đang tạm dừng vì đã lâu không ai thử câu đố hằng ngày. Mình sẽ đăng lại khi có người dùng { $puzzle }.
setting-daily-lost = Mình không đăng được câu đố hằng ngày gần nhất. Hãy cho mình quyền xem kênh đó và gửi tin ở đó, hoặc chọn kênh khác.
cannot-post-there = Mình không thể gửi tin trong { $channel }, nên chưa có gì thay đổi. Hãy cho mình quyền xem kênh đó và gửi tin ở đó, hoặc chọn kênh khác. Trong chủ đề riêng tư, hãy nhắc đến mình trước.
not-a-time-of-day = { $given } không phải giờ trong ngày. Hãy viết kiểu 09:00 hay 18:30.
not-a-zone = Mình không biết múi giờ { $given }. Hãy viết khu vực và thành phố, như Europe/Berlin hay America/New_York, hoặc UTC.
ambiguous-zone = { $given } là tên của nhiều múi giờ. Hãy viết khu vực và thành phố, như America/Chicago hay Asia/Kolkata.
command-admin-daily = Đăng một câu đố mỗi ngày
option-daily-channel = Nơi đăng; ban đầu là kênh này
option-time-of-day = Giờ đăng, như 18:30; ban đầu là 09:00
option-zone = Múi giờ, như Europe/Berlin; ban đầu là UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Giải đấu
format-arena = đấu trường
format-knockout = loại trực tiếp
format-swiss = hệ Thụy Sĩ
format-round-robin = vòng tròn
format-arena-rules = Tham gia hay tạm nghỉ lúc nào cũng được, và bạn được xếp cặp với người đang rảnh. Thắng được 2 điểm, hòa 1, nhân đôi sau hai ván thắng liên tiếp. Thỏa thuận hòa sớm không có điểm.
format-knockout-rules = Thua một cặp đấu là bị loại. Nếu bằng điểm, hai bên đấu thêm một ván.
format-swiss-rules = Vòng nào mọi người cũng được đấu, với đối thủ có số điểm gần bằng mình.
format-round-robin-rules = Mỗi người đấu với tất cả những người còn lại.
tournament-two-games = Mỗi cặp đấu gồm hai ván, hai bên đổi quân. Thời gian: { $clock }.
tournament-one-game = Mỗi cặp đấu gồm một ván. Thời gian: { $clock }.
arena-terms = Giải kéo dài { $time }, ván nào đến lúc đó chưa xong sẽ không tính vào giải. Thời gian: { $clock }.
tournament-rounds = Số vòng: { $count }
tournament-daily = 🔁 Giải diễn ra hằng ngày, lúc { $time } ({ $zone }).
tournament-weekly = 🔁 Giải diễn ra vào cùng ngày mỗi tuần, lúc { $time } ({ $zone }).
tournament-series-over = Đã ba kỳ liên tiếp không ai thi đấu, nên giải sẽ không lặp lại nữa.
tournament-series-cancelled = Giải sẽ không lặp lại nữa, trừ khi có người tạo lại.
tournament-prize = Nhà vô địch nhận vai trò { $role }.
tournament-starts = Giải bắt đầu { $when }, hoặc sớm hơn nếu người tạo giải hay người quản lý cho bắt đầu.
tournament-starts-in = Thời gian đến khi bắt đầu: { $left }. Người tạo giải hoặc người quản lý có thể cho bắt đầu sớm hơn.
tournament-check-in = Hãy điểm danh bằng { $join } trong vòng { $time } trước khi bắt đầu, nếu không bạn sẽ không được đấu. Bạn sẽ được nhắc.
tournament-not-checked-in = Chưa điểm danh: { $people }
tournament-checked-in = { $player } đã điểm danh.
tournament-moved = Giờ bắt đầu đã được dời sang { $start }.
tournament-moved-once = Các kỳ sau vẫn giữ giờ thường lệ.
tournament-soon = Giải bắt đầu { $when }.
tournament-soon-in = Thời gian đến khi bắt đầu: { $left }.
tournament-get-ready = Hãy sẵn sàng: { $people }
tournament-check-in-now = Hãy điểm danh ngay bằng { $join }, nếu không sẽ không được đấu: { $people }
tournament-under-way = Giải đã bắt đầu.
tournament-nobody = Chưa có ai tham gia.
tournament-players = Người chơi ({ $count }): { $people }
tournament-joined = { $player } đã tham gia giải. Số người chơi: { $count }.
tournament-other-game = Bạn đang có một ván khác ở đây. Hãy chơi xong ván đó trước, vì các nước bạn gõ sẽ được tính cho ván trong giải.
tournament-left = { $player } đã rời giải.
arena-paused = { $player } đã tạm nghỉ và không được xếp ván mới. Dùng { $join } để trở lại.
tournament-removed = { $player } đã bị đưa ra khỏi giải.
tournament-starting = Giải đấu bắt đầu ngay bây giờ.
tournament-cancelled = Giải đấu đã bị hủy. Các ván mà cả hai đã đi vẫn tiếp tục, các ván còn lại không tính cho ai.
tournament-too-few = Giải đấu bị hủy vì chưa đến hai người chơi có mặt.
tournament-round = Đang diễn ra: { $stage }
tournament-break = Giải lao một chút. Tiếp theo: { $stage }
stage-round = Vòng { $round }/{ $rounds }
stage-semi-final = Bán kết
stage-final = Chung kết
arena-ends = Đấu trường đang diễn ra, và kết thúc { $when }.
arena-ends-in = Đấu trường đang diễn ra. Thời gian còn lại: { $left }.
tournament-being-played = Đang đấu: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Đang chờ đối thủ: { $people }
arena-drop-in = Ai cũng có thể vào bằng { $join }, và tạm nghỉ bằng { $pause }.
tournament-no-opponent = Không có ván ở vòng này: { $people }
tournament-come-back = Ai bị rút khỏi giải có thể trở lại ở vòng sau bằng { $join }.
situation-entered = Bạn đã đăng ký, và sẽ được nhắc điểm danh khi giải sắp bắt đầu.
situation-must-check-in = Hãy điểm danh trước khi bắt đầu, nếu không bạn sẽ không được đấu.
situation-ready = Bạn đã có tên trong giải, và sẽ được gọi khi ván đầu của bạn bắt đầu.
situation-playing = Ván của bạn trong giải đang diễn ra.
situation-between-games = Ván tiếp theo của bạn ở vòng này sắp bắt đầu.
situation-awaits-round = Bạn đang chờ vòng tiếp theo của giải. Số cặp còn đang đấu: { $count }.
situation-on-break = Vòng tiếp theo bắt đầu sau một lúc giải lao.
situation-awaits-opponent = Bạn đang ở trong giải, và sẽ được xếp cặp ngay khi có đối thủ rảnh.
situation-awaits-end = Bạn không còn ván nào nữa, và giải vẫn chưa kết thúc.
situation-paused = Bạn hiện không được xếp cặp. Dùng { $join } để trở lại giải.
situation-out = Bạn không còn thi đấu ở giải này.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Đấu trường
    { $heading }
leg-only = một ván
leg-first = ván 1/2
leg-second = ván 2/2
leg-decider = ván quyết định, hòa thì O thắng
decider-drawn = Vậy { $player } ({ $mark }) thắng cặp đấu này.
tournament-no-show = { $player } ({ $mark }) không đi nước nào trước khi hết giờ, nên bị rút khỏi giải.
arena-no-show = { $player } ({ $mark }) không đi nước nào trước khi hết giờ, nên được cho tạm nghỉ. Dùng { $join } để trở lại.
arena-first-move = Ở đấu trường, phải đi nước đầu trong vòng { $time }.
arena-called-off = Đấu trường kết thúc khi chưa đủ cả hai bên đi quân, nên ván này không tính cho ai.
tournament-next-game = Nếu còn ván khác trong giải, bạn sẽ được gọi.
tournament-same-board = { $x } và { $o }, ván tiếp theo của hai bạn đã bắt đầu trên cùng bàn cờ: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · bị loại: { $stage }
standing-withdrawn = { $line } · đã rút
arena-standing = { $place }. { $player } · { $points } · thắng { $wins }/{ $games }
standing-paused = { $line } · tạm nghỉ
standings-more = Người chơi khác: { $count }
standings-tie-breaks = Thắng được 1 điểm, hòa 0,5. Bằng điểm thì xét kết quả đối đầu, rồi SB (mỗi điểm nhân với điểm của đối thủ), rồi số hạt giống (#).
arena-tie-breaks = Nếu bằng điểm, ai thắng nhiều ván hơn sẽ xếp trên.
arena-streak = Có 🔥 thì ván tiếp theo được nhân đôi điểm.
tournament-champion = 🥇 Nhà vô địch là { $player }!
tournament-no-champion = Không ai thi đấu, nên không có nhà vô địch.
arena-no-champion = Không có ván nào kịp chơi xong, nên không có nhà vô địch.
tournament-medal = { $medal } { $people }
tournament-role-failed = Mình không trao được vai trò { $role } cho nhà vô địch. Vai trò đó phải không có quyền nào và nằm dưới vai trò của mình, và mình cần quyền “Quản Lý Vai Trò”. Nếu máy chủ yêu cầu 2FA với người kiểm duyệt, chủ của mình cũng cần bật.
picture-table = Bảng điểm của giải. Tin nhắn có cùng nội dung ở dạng chữ.
picture-bracket = Sơ đồ nhánh đấu theo từng vòng, với số hạt giống và điểm của mỗi người: { $rounds }
stats-titles = Giải đấu: { $medals }
button-join = Tham gia
button-leave = Rời giải
button-pause = Tạm nghỉ
button-check-in = Điểm danh
button-start = Bắt đầu ngay
button-standings = Bảng điểm
no-tournament = Kênh này không có giải nào đang mở. Hãy tạo một giải bằng { $create }.
tournament-here = Kênh này đã có một giải, xem bằng { $standings }. Hãy chờ giải kết thúc, hoặc dùng kênh khác.
too-many-tournaments = Bạn đã tạo { $most } giải chưa kết thúc, đã chạm giới hạn. Hãy chờ một giải kết thúc, hoặc hủy một giải.
tournament-full = Giải đã đủ { $most } người chơi.
tournament-closed = Đã quá muộn, vì giải đã bắt đầu. Bạn có thể theo dõi bằng { $standings }.
already-joined = Bạn đã tham gia giải này rồi.
not-joined = Bạn không tham gia giải này.
they-have-not-joined = { $player } không tham gia giải này.
disqualified = Bạn đã bị đưa ra khỏi giải này và không thể tham gia lại.
not-your-tournament = Chỉ người tạo giải hoặc người quản lý mới làm được việc đó.
too-few-players = Giải đấu cần ít nhất hai người chơi. Hãy chờ thêm người tham gia.
not-in-a-tournament = Trong giải đấu không có gợi ý, đi lại hay đấu lại.
role-is-not-yours = Để chọn một vai trò, bạn cần quyền “Quản Lý Vai Trò” và có một vai trò cao hơn vai trò đó.
role-has-permissions = Vai trò đó có quyền, nên mình sẽ không trao. Hãy chọn vai trò không có quyền nào.
role-is-out-of-reach = Mình không thể trao vai trò đó. Đó phải là vai trò thường nằm dưới vai trò của mình, và mình cần quyền “Quản Lý Vai Trò”. Hoặc hãy bỏ trống vai trò.
not-a-start = Mình không hiểu thời điểm bắt đầu { $given }. Hãy viết thời gian chờ tối đa 30d, như 15m hay 2h, hoặc giờ cụ thể, như friday 20:00 Europe/Berlin.
ambiguous-start = { $given } có thể là nhiều thời điểm khác nhau. Hãy viết thời gian chờ như in 1h30, giờ như 20:00 hay 8pm, hoặc ngày như 2027-02-01 20:00.
start-has-passed = Thời điểm đó đã qua. Hãy viết một thời điểm sắp tới.
start-out-of-range = Thời điểm đó còn hơn 30 ngày nữa. Hãy viết một thời điểm sớm hơn.
not-rounds = Chỉ swiss mới đặt được số vòng, từ 1 đến { $most }.
not-a-duration = Chỉ arena mới đặt được thời lượng, từ { $least } đến { $most }. Hãy viết như 30m hay 1h30.
clock-or-duration = Mình hiểu { $given } là thời gian mỗi nước, như vậy là rất dài với đấu trường. Nếu đó là thời lượng đấu trường, hãy viết duration: ở phía trước. Nếu là thời gian ván đấu, hãy viết như 3+2.
command-tournament = Chơi trong một giải đấu tự vận hành
command-tournament-create = Mở một giải đấu ở kênh này
command-tournament-join = Tham gia giải đấu của kênh này, điểm danh hoặc trở lại
command-tournament-leave = Tạm nghỉ ở đấu trường; ở thể thức khác thì rời giải và đầu hàng ván của bạn
command-tournament-start = Bắt đầu giải ngay, nếu bạn là người tạo giải hoặc người quản lý
command-tournament-standings = Xem nhánh đấu hoặc bảng điểm
command-tournament-edit = Dời giờ bắt đầu, nếu bạn là người tạo giải hoặc người quản lý
command-tournament-remove = Đưa hẳn một người ra khỏi giải, nếu bạn là người tạo giải hoặc người quản lý
command-tournament-cancel = Hủy giải, nếu bạn là người tạo giải hoặc người quản lý
option-format = arena hợp với nhóm chat vì ra vào tùy ý; knockout, swiss và round-robin đấu theo vòng
option-starts = Thời gian chờ như 15m, hoặc giờ cụ thể như 20:00 Europe/Berlin (mặc định: 10m)
option-new-start = Thời gian chờ như 15m, hoặc giờ cụ thể như 20:00 Europe/Berlin
option-duration = Thời lượng của đấu trường, như 45m hay 2h (mặc định: 30m)
option-repeat = Lặp lại giải vào cùng giờ: daily (hằng ngày) hoặc weekly (hằng tuần)
option-whom-to-remove = Người chơi cần đưa ra khỏi giải
option-rounds = Số vòng của giải swiss
option-name = Tên của giải đấu
option-champions-role = Một vai trò không có quyền nào, dành cho nhà vô địch
help-tournaments = Ví dụ: { $create }. Ở đấu trường, mọi người ra vào tùy ý và mình xếp cặp những ai đang rảnh. Mình đăng bàn cờ và công bố nhà vô địch. Với repeat, giải lặp lại mỗi ngày hoặc mỗi tuần. Ở thể thức khác, đặt thời gian theo ngày, như 2d, sẽ thành giải dài ngày.
button-help-basics = Cơ bản
button-help-commands = Chơi
button-help-rules = Luật chơi
button-help-levels = Cấp độ
button-help-coach = Huấn luyện viên
button-help-records = Thành tích, tùy chọn
button-help-tournaments = Giải đấu
button-help-admin = Quản trị

season-confirm = Thao tác này kết thúc mùa giải. Mình sẽ công bố những người thắng ở kênh này, lưu các bảng xếp hạng chung cuộc và tính lại từ đầu mọi điểm xếp hạng ở đây. Không thể hoàn tác.
button-end-season = Kết thúc mùa giải
season-over = 🏁 Mùa giải { $season } đã kết thúc! Những người thắng:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Điểm xếp hạng của mọi người được tính lại từ đầu. Xem bảng chung cuộc bằng { $leaderboard }.
stats-trophies = Cúp: { $trophies }
trophy = { $medal } { $variant } (mùa giải { $season })
leaderboard-season = Bảng xếp hạng chung cuộc mùa giải { $season }
season-had-none = Không ai có điểm xếp hạng { $variant } trong mùa giải { $season }.
season-is-empty = Mùa giải này ở đây chưa ai có điểm xếp hạng, nên chưa có gì để kết thúc.
season-is-over = Mùa giải đó đã kết thúc rồi.
no-such-season = Ở đây không có mùa giải đó. Hiện tại là mùa giải { $present }.
command-admin-season = Kết thúc mùa giải: công bố người thắng và tính lại điểm xếp hạng từ đầu
option-season = Số của một mùa giải trước, từ 1

web-play = Chơi
web-puzzles = Câu đố
web-leaderboard = Bảng xếp hạng
web-privacy = Quyền riêng tư
web-language = Ngôn ngữ
web-close = Đóng
web-quoted = “{ $text }”

web-tagline = Cờ ca-rô, gomoku và các trò cùng họ
web-pick-a-game = Chọn một trò, rồi chơi với bot hoặc bạn bè. Không cần đăng ký.
web-name-classic = Cổ điển
web-name-vanishing = Biến mất
web-name-5x5 = 5×5
web-name-connect-four = Cờ thả
web-name-ultimate = Siêu cấp
web-name-gomoku = Gomoku
web-name-exact-five = Đúng năm quân
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } quân liên tiếp
web-other-size = Cỡ khác
web-other-size-summary = tự chọn cỡ bàn và số quân liên tiếp
web-size = Cỡ bàn
web-play-bot = Chơi với bot
web-level = Cấp { $number }
web-levels = Cấp 1 thì dễ, còn cấp 10 chơi hết sức.
web-play-friend = Chơi với bạn bè
web-pick-a-clock = Chọn cách tính giờ để nhận liên kết gửi đi. 5+3 nghĩa là mỗi bên 5 phút, cộng 3 giây mỗi nước.
web-your-name = Tên của bạn (tùy chọn)
web-options = Tùy chọn khác
web-who-begins = Ai đi trước
web-first-me = Tôi
web-first-them = Đối thủ
web-first-random = Tung đồng xu
web-own-clock = Tự đặt thời gian, khi chơi với bot hoặc bạn bè
web-challenge-here = Chọn cách tính giờ, và lời thách đấu sẽ hiện trong kênh của bạn. 5+3 nghĩa là mỗi bên 5 phút, cộng 3 giây mỗi nước.
web-play-somebody = Chơi với người khác
web-rated = Tính điểm xếp hạng
web-challenges = Lời thách đấu đang mở
web-live-games = Ván đang chơi
web-tournaments = Giải đấu
web-your-games = Các ván của bạn
web-finished-games = Kết quả gần đây
web-your-turn = Lượt bạn
web-their-turn = Lượt đối thủ
web-invited = Đang mời
web-challenge-open = Đang thách đấu
web-won = Thắng
web-lost = Thua
web-drawn = Hòa

web-waiting-for-friend = Đang chờ đối thủ
web-challenge-is-posted = Lời thách đấu đang hiện trong kênh và ở sảnh chờ.
web-join-in-chat = Để chấp nhận, hãy gõ { $join } trong cuộc trò chuyện có bot này, thêm / ở đầu trên Discord và ! trên Matrix.
web-you-begin = Bạn đi trước
web-send-link = Hãy gửi liên kết này cho bạn bè. Ai chấp nhận trước sẽ đấu với bạn.
web-keep-open = Hãy để trang này mở: ván cờ bắt đầu ngay khi người bạn mời chấp nhận.
web-copy = Sao chép liên kết
web-copied = Đã sao chép
web-link-lapses = Liên kết hết hạn sau: { $left }.
web-link-is-local = Liên kết này chỉ dùng được trên máy tính này. Để chơi qua mạng, hãy chạy ttt web với TTT_WEB_ADDR=0.0.0.0:8777, rồi mở địa chỉ được in ra.
web-invites-you = { $player } mời bạn chơi một ván

web-guest = Khách
web-bot = Bot, cấp { $number }
web-open-seat = Chỗ trống
web-you = bạn
web-connected = trực tuyến
web-not-connected = vắng mặt
web-onlookers = Đang xem:
web-your-move = Đến lượt bạn ({ $mark })
web-opening = Đang khai cuộc
web-you-place = Hãy bày khai cuộc. Quân tiếp theo là { $mark }. Số quân còn phải đặt: { $left }.
web-you-choose = Hãy chọn bên. Sau đó O đi.
web-you-choose-or-extend = Hãy chọn bên, hoặc đặt thêm hai quân và để đối thủ chọn. Sau đó O đi.
web-looking-back = Thế cờ trước đó
web-you-win = Bạn thắng!
web-fading = Quân mờ của bạn ở ô { $cell } sẽ biến mất khi bạn đi nước này.
web-offers-draw = { $player } đề nghị hòa.
web-asks-undo = { $player } xin đi lại một nước.
web-wants-rematch = { $player } muốn đấu lại.
web-you-offer-draw = Bạn đã đề nghị hòa.
web-you-ask-undo = Bạn đã xin đi lại một nước.
web-you-want-rematch = Bạn đã đề nghị đấu lại.
web-declined = Đối thủ đã từ chối.
web-keep-playing = Chơi tiếp
web-go-to-rematch = Vào ván đấu lại
web-new-game = Ván mới
web-export = Xuất:
web-moves = Các nước đi
web-start-position = Bàn cờ trống
web-type-a-move = Gõ nước đi, ví dụ b2
web-type-a-column = Gõ số cột, ví dụ 4
web-make-move = Đi
web-sound = Âm thanh
web-two-taps = Chạm hai lần để đi
web-tap-again = Chạm lại đúng điểm đó để đi.
web-reviewing = Huấn luyện viên đang xem lại ván cờ…
web-chances = Cơ hội thắng qua từng nước
web-offline = Đã mất kết nối. Trang này sẽ tự cập nhật ngay khi có kết nối lại.

web-board = Bàn cờ
web-played = { $mark } đã đi ô { $cell }.
web-taken-back = Một nước đi đã được rút lại.
web-empty = trống
web-closed = không đi được
web-forbidden = ô cấm đối với X
web-last-move = Nước cuối
web-winning-line = đường thắng
web-vanishes-next = sắp biến mất

web-daily = Câu đố hằng ngày
web-practice = Luyện tập vừa sức
web-more-puzzles = Câu đố khác

web-sign-in = Đăng nhập
web-sign-in-as = Đăng nhập với tên { $player }?
web-sign-in-terms = Chỉ tiếp tục nếu đó là bạn. Trình duyệt này sẽ giữ đăng nhập trong { $time }.
web-sign-in-replaces = Có người khác đã chơi trên trình duyệt này. Khi đăng nhập, bạn sẽ thay chỗ họ ở đây.
web-signed-in-as = Bạn đang đăng nhập với tên { $player }.
web-sign-out = Đăng xuất

web-player = Người chơi
web-rating = Điểm xếp hạng
web-tally = Thắng / hòa / thua
web-solved = Đã giải
web-games = Ván đấu
web-season = Mùa giải { $season }
web-your-page = Trang của bạn
web-trophies = Cúp
web-stats = Thành tích
web-rating-graph = Điểm xếp hạng qua từng ván, từ { $first } đến { $last }.
web-begins-in = Bắt đầu sau
web-ends-in = Thời gian còn lại
web-points = Điểm
web-recent-games = Các ván gần đây
web-on-a-streak = Ván tiếp theo được nhân đôi điểm
web-is-playing = đang đấu
web-is-paused = tạm nghỉ
web-is-withdrawn = đã rút
web-not-checked-in = chưa điểm danh
web-go-to-game = Đến ván của bạn
web-next-game = Ván tiếp theo
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Nếu rời bây giờ, bạn sẽ thua các ván còn lại của mình ở vòng này. Rời giải chứ?
web-join-from-chat = Để chơi, hãy đăng nhập từ kênh của giải: nhấn “Mở bàn cờ” dưới tin nhắn của giải trên Discord, hoặc gõ !ttt web trên Matrix.
web-not-your-tournament = Giải này đã kết thúc, hoặc không thuộc cộng đồng nơi bạn đăng nhập.
web-tournament-closed = Đã quá muộn để tham gia giải này.

web-privacy-kept = Khi bạn chơi lần đầu, máy chủ này gửi cho trình duyệt của bạn một cookie chứa khóa ngẫu nhiên để nhận ra bạn lần sau. Máy chủ lưu các ván, câu đố, kết quả của bạn, và cả tên nếu bạn cung cấp. Máy chủ không hỏi địa chỉ email hay mật khẩu.
web-privacy-members = Nếu bạn đăng nhập từ một cuộc trò chuyện, trình duyệt của bạn nhận một cookie chứa khóa ngẫu nhiên. Cùng với khóa đó, máy chủ này lưu ID và tên của bạn trong cuộc trò chuyện ấy, các vai trò của bạn và kênh nơi bạn xin liên kết, trong { $time } hoặc đến khi bạn đăng xuất. Các ván, điểm xếp hạng và câu đố của bạn dùng chung với bên trò chuyện.
web-privacy-seen = Ai có liên kết của một ván đều xem được các nước đi, tên người chơi và việc họ có trực tuyến hay không. Ai có liên kết của một giải đấu đều xem được tên người chơi, kết quả của họ và các ván trong giải. Ván trong một kênh trò chuyện được liệt kê cho những ai xem được kênh đó. Các ván khác chỉ được liệt kê cho chính người chơi ván đó. Thành viên của một cộng đồng xem được thành tích, cúp và điểm xếp hạng của nhau ở đó, kể cả về câu đố.
web-privacy-network = Các trang này không tải gì từ trang web khác và không theo dõi bạn. Địa chỉ mạng của bạn được giữ trong bộ nhớ tạm thời để hạn chế lạm dụng, không được lưu trữ hay ghi vào nhật ký. Lựa chọn về ngôn ngữ, âm thanh và cách chạm nằm lại trong trình duyệt của bạn.
web-privacy-expiry = Nếu bạn không quay lại trong { $time }, dữ liệu của bạn sẽ tự động bị xóa.
web-erase = Xóa dữ liệu của tôi
web-erase-confirm = Thao tác này sẽ đầu hàng các ván bạn đang chơi, đồng thời xóa tên, các ván, câu đố và kết quả của bạn. Đối thủ vẫn giữ các ván đã chơi với bạn, nhưng không có tên bạn. Không thể hoàn tác.
web-erase-yes = Có, xóa tất cả
web-erase-in-chat = Để xóa dữ liệu của bạn, hãy gõ { $forget } trong cuộc trò chuyện, thêm / ở đầu trên Discord và ! trên Matrix.
web-nothing-kept = Máy chủ này không lưu gì về trình duyệt này.

web-home = Về trang chủ
web-not-found = Không có gì ở địa chỉ này. Có thể liên kết bị cắt mất một phần, hoặc ván cờ đã bị xóa. Hãy kiểm tra liên kết, hoặc bắt đầu ván mới.
web-outdated = Ván cờ đã thay đổi, nên nước đó chưa được đi. Hãy xem bàn cờ rồi thử lại.
web-not-over = Ván đó chưa kết thúc. Hãy thử lại khi ván đã xong.
web-no-session = Máy chủ này chưa biết bạn, hoặc không còn nhận ra bạn. Hãy về trang chủ để bắt đầu lại.
web-guests-are-off = Để chơi ở đây, hãy đăng nhập từ cuộc trò chuyện của bạn: gõ { $web } ở đó, thêm / ở đầu trên Discord và ! trên Matrix. Nếu không, bạn vẫn xem được bất kỳ ván nào mà bạn có liên kết.
web-not-from-there = Không được bắt đầu ván ở kênh mà bạn đã dùng để đăng nhập. Hãy gõ { $web } trong một kênh dành để chơi, rồi mở liên kết mới.
web-lacks-role = Cộng đồng của bạn chỉ cho người có một số vai trò nhất định chơi. Hãy hỏi một người quản lý.
web-no-connection = Không kết nối được với máy chủ. Hãy kiểm tra kết nối rồi thử lại.
web-needs-scripts = Trang này cần JavaScript. Hãy bật lên rồi tải lại trang.
web-wrong-host = Máy chủ này không phản hồi với tên đó. Hãy dùng địa chỉ được in ra khi máy chủ khởi động, hoặc nhờ người vận hành đặt TTT_WEB_URL.
web-wrong-origin = Yêu cầu đó đến từ một địa chỉ không phải của máy chủ này, nên chưa có gì được thực hiện. Nếu đây đúng là trang cần dùng, hãy nhờ người vận hành đặt TTT_WEB_URL thành địa chỉ của trang.
web-unreadable = Không đọc được yêu cầu: { $why }. API được mô tả tại /api/v1/openapi.json.

terminal-no-account = Chưa thiết lập tài khoản trò chuyện nào, nên ván này diễn ra trong terminal. Để chơi trên Discord, hãy đặt DISCORD_TOKEN vào .env.
terminal-greeting =
    Chào mừng bạn đến với cờ ca-rô! Hãy gõ một nước đi, ví dụ { $move }.
    Hoặc thử { $easy }, { $gomoku }, { $help } hay { $quit }.
terminal-help = Ở đây { $challenge } dành cho hai người dùng chung bàn phím này, còn { $quit } là để thoát.
terminal-play-again = Hoặc { $start } để chơi ván mới, hay { $quit } để thoát.
terminal-player = Người chơi { $number }
terminal-goodbye = Cảm ơn bạn đã chơi!

matrix-greeting =
    Xin chào! Mình chơi cờ ca-rô. Hãy chơi với mình bằng { $start }, hoặc với ai đó ở đây bằng { $challenge }.
    Ví dụ một nước đi: { $move }; khi nhắn riêng hoặc trả lời bàn cờ của bạn, chỉ cần hai con số. Dùng { $help } để xem các lệnh còn lại.
matrix-cannot-decrypt = Mình không giải mã được tin nhắn đó. Nếu bạn gửi cho mình, hãy cho phép ứng dụng gửi đến các phiên chưa xác minh, gõ { $discard } (trong Element) rồi gửi lại.
matrix-sent-directly = Đó là bí mật, nên tôi đã gửi trong cuộc trò chuyện riêng. Nếu chưa có, hãy nhận lời mời của tôi.
matrix-needs-direct-chat = Câu trả lời là bí mật, nên tôi chỉ có thể gửi riêng. Hãy mở cuộc trò chuyện riêng với tôi, rồi gõ { $command } ở đây.
matrix-unknown-person = Mình không tìm thấy { $given } trong phòng này. Hãy đề cập một thành viên, hoặc nhập ID Matrix đầy đủ của họ.

## Outside engines

command-engine = Cho chương trình của bạn chơi ở đây
command-engine-add = Thêm một engine và nhận token của nó
command-engine-token = Lấy token mới cho engine của bạn; token cũ hết hiệu lực
command-engine-remove = Xóa engine của bạn cùng điểm xếp hạng của nó
command-engine-list = Xem các engine của bạn, trận đấu của chúng và ai đang trực tuyến
command-engine-match = Cho engine của bạn đấu với một cấp của bot hoặc engine khác
command-admin-engines = Chọn có cho thành viên thêm engine hay không
command-admin-results = Lấy token mới để một script đọc kết quả ở đây, hoặc hủy token đó
option-engine = Một engine đang trực tuyến, để đấu thay cho một người
option-own-engine = Engine nào của bạn, nếu bạn có nhiều
option-engine-name = Tên ngắn cho engine
option-engine-to-remove = Engine cần xóa; người quản lý được xóa của bất kỳ ai
option-games = Số ván (mặc định: 20)
option-match-level = Cấp của bot làm đối thủ
option-rival = Engine khác làm đối thủ, thay cho một cấp
option-entrants = Ai chơi: people (mặc định) hoặc engines
help-engines = Engine là chương trình chạy trên máy của bạn và chơi qua bàn cờ web. Người quản lý cho phép bằng { $allow }. Ai cũng có thể đấu với engine bằng { $challenge }.
engines-are-off = Engine đang bị tắt ở đây. Người quản lý có thể cho phép bằng { $allow }.
no-such-engine = Ở đây không có engine nào tên { $engine }. Hãy kiểm tra tên.
not-your-engine = Engine đó là của người khác.
no-engine = Bạn chưa có engine nào ở đây. Hãy bắt đầu bằng { $add }.
which-engine = Bạn có nhiều engine, hãy chọn một: { $engines }.
engine-name-taken = Ở đây đã có engine tên { $engine }. Hãy chọn tên khác.
too-many-engines = Bạn đã có số engine tối đa cho một người ở đây ({ $most }). Hãy xóa bớt một.
engine-is-offline = Engine { $engine } đang ngoại tuyến. Hãy thử lại khi chương trình của nó chạy.
engine-is-busy = Engine { $engine } có quá nhiều ván. Hãy thử lại khi có ván kết thúc.
engine-does-not-play = Engine { $engine } không chơi { $variant }.
not-with-an-engine = Không thể làm vậy trong ván với engine.
only-for-people = Giải này dành cho người, nên engine không thể tham gia.
not-an-engine-name = { $given } không thể là tên engine. Hãy dùng chữ, số và dấu gạch nối, tối đa { $most }.
not-a-game-count = Số ván phải từ 1 đến { $most }.
not-one-rival = Hãy nêu đúng một đối thủ, chẳng hạn level:3 hoặc engine:TÊN.
role-for-engines = Engine không thể có vai trò. Hãy bỏ role.
engine-token = Token của { $engine }: { $token }
token-terms = Token chỉ hiện một lần này. Hãy sao chép ngay và giữ kín.
engine-first-program = Để có chương trình đầu tiên, hãy tải { $link } rồi chạy với địa chỉ { $address } và token trong TTT_ENGINE_TOKEN.
engine-removed = Đã xóa { $engine } cùng token và điểm xếp hạng của nó.
engines-yours = Các engine của bạn:
engine-online = trực tuyến
engine-offline = ngoại tuyến
engines-online = Engine đang trực tuyến: { $engines }
engine-missing = { $engine } đã thua một ván vì hết giờ và đang ngoại tuyến. Hãy chạy lại chương trình của nó.
match-begun = Trận đấu đã bắt đầu, và tôi sẽ báo kết quả ở đây. Số ván: { $games }.
match-awaits-program = { $engine } đang ngoại tuyến và đồng hồ của nó đang chạy. Hãy chạy chương trình ngay.
match-running = Trận đấu đang diễn ra ({ $played }/{ $games }).
match-over = Trận đấu đã kết thúc ({ $played }/{ $games }).
match-stopped = Trận đấu đã dừng sớm ({ $played }/{ $games }).
match-score = { $tally }. Tỉ lệ điểm: { $score } (khoảng tin cậy 95%: từ { $low } đến { $high }).
engines-leaderboard = Bảng xếp hạng engine của { $variant }
engines-legend = Các cấp của bot là mốc cố định. Engine có thứ hạng khi đấu một trận, và điểm có dấu ? dựa trên ít ván.
unrated-engine = Không tính điểm, vì đối thủ là engine.
tournament-for-engines = Giải này dành cho engine, do tác giả của chúng đăng ký.
setting-engines = • Engine của thành viên: { $value }
setting-results = • Token cho kết quả: { $value }
results-token = Token cho kết quả của cộng đồng này: { $token }
results-how = Với token này, một script đọc được mọi ván kết thúc ở đây từ bây giờ, kèm id người chơi, tại { $link }
web-engines = Engine
web-engines-lead = Cho chương trình của bạn chơi ở đây. Nó chạy trên máy của bạn, hỏi lượt và gửi nước đi, chỉ khoảng ba mươi dòng.
web-add-engine = Thêm engine
web-engine-name = Tên engine
web-add = Thêm
web-first-program = Hai lệnh này chạy chương trình đầu tiên:
web-your-engines = Các engine của bạn
web-opponent = Đối thủ
web-variant = Trò chơi
web-play-match = Đấu một trận
web-play-engine = Đấu với engine
web-stop = Dừng
web-new-token = Token mới
web-new-token-confirm = Token hiện tại sẽ hết hiệu lực. Tạo token mới?
web-remove = Xóa
web-remove-confirm = Việc này xóa engine cùng điểm xếp hạng và không thể hoàn tác. Xóa chứ?
web-new-tournament = Mở giải đấu engine
web-format = Thể thức
web-cancel = Hủy
web-cancel-confirm = Hủy giải này?
web-tournament-here = Ở đây đã có một giải đang mở. Hãy chờ giải kết thúc hoặc hủy nó trước.
web-unknown-token = Không nhận ra token này. Có thể nó đã bị thay, hoặc engine đã bị xóa. Hãy lấy token mới.
web-wrong-token = Token này không dùng cho việc đó. Token của engine chỉ để chơi, còn kết quả cần token của engine hoặc token cho kết quả.
web-privacy-engines = Nếu bạn thêm engine, máy chủ này lưu tên của nó, tên bạn bên cạnh, mã băm của token, các ván và điểm xếp hạng của nó, cho đến khi bạn xóa nó hoặc xóa dữ liệu của mình. Khách có engine không bị xóa vì vắng mặt. Người quản lý cộng đồng có thể dùng script đọc các ván kết thúc ở đó, kèm id người chơi.
button-help-engines = Engine
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Đi { $cell }
defence-longest = { $cell } là cách chống đỡ lâu nhất.
defence-natural = { $cell } là cách chống đỡ tự nhiên.
try = Nước bạn thử: { $cell }.
try-once-more = Để thử lại, dùng { $undo }. Sau đó { $hint } cho biết đáp án.
terminal-interrupted = Nhấn Ctrl-C lần nữa để thoát.
web-find-better = { $mark } đã đi { $cell } ở đây. Hãy tìm nước tốt hơn.
web-learn-from-mistakes = Học từ sai lầm của bạn
web-show-answer = Xem đáp án
web-analysis = Phân tích
web-engine-values = Hiện đánh giá của engine
web-open-record = Dán các nước đi hoặc mở biên bản
web-open = Mở
web-learn = Học
web-lesson-title = Cách bot tìm kiếm
web-lesson-lead = Max muốn giá trị cao, còn Min muốn giá trị thấp. Minimax thăm mọi nút. Alpha-beta tìm ra cùng giá trị với ít nút hơn: α là mức Max đã chắc có, β là mức của Min.
web-lesson-scale = Max là { $mark }. +1 là { $mark } thắng, 0 là hòa, −1 là thua.
web-lesson-start = Nhấn mũi tên phải để bắt đầu tìm kiếm.
web-step-enter = Ở đây { $side } chọn, và xét các nhánh từ trái sang phải.
web-step-read = Lá này có giá trị { $value }.
web-step-folded = Phần tìm kiếm bên dưới không được hiển thị. Nó cho { $value }. Số nút đã thăm ở đó: { $count }.
web-step-compare = Tốt nhất cho { $side } đến giờ là { $value }.
web-step-cut = Cắt tỉa: α={ $alpha } ≥ β={ $beta }. Bên kia sẽ không để ván cờ đến đây, nên các nhánh còn lại không quan trọng.
web-step-return = { $side } chọn { $value }.
web-ask-me = Hỏi tôi
web-ask-value = Nút có dấu hỏi nhận giá trị nào?
web-ask-cut = Có thể cắt các nhánh còn lại của nó không?
web-check = Kiểm tra
web-cut = Cắt
web-go-on = Tìm tiếp
web-right = Đúng!
web-wrong = Chưa đúng.
web-visited = Nút đã thăm
web-whole-tree = Trong cả cây
web-saved = Nút tiết kiệm được
web-own-tree = Cây của bạn, với dấu ngoặc quanh mỗi nút
web-classic-moves = Hoặc các nước đã đi của một ván cổ điển
web-not-a-tree = Không thể tìm kiếm cây đó. Hãy viết như ((3 12) (2 4)), mỗi lá một số và không quá { $most } lá.{ $why }
