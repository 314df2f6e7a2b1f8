### Arabic. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    البوت ({ $level ->
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] خبير
       *[other] { $level }
    })
forgotten = لاعب سابق
remote-player = لاعب في مكان آخر
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = لعب البوت في { $cell }.
turn = دورك يا { $player } ({ $mark }).
waiting = بانتظار نقلة { $player } ({ $mark }).
how-to-move = يبدأ ترقيم الصفوف والأعمدة من 0 في أعلى اليسار. مثال على نقلة: { $move }.
how-to-move-letters = تُسمّى الأعمدة بحروف من اليسار، ويبدأ ترقيم الصفوف من 1 في الأسفل. مثال على نقلة: { $move }.
how-to-move-column = النقلة هي الرقم المكتوب تحت العمود. مثال على نقلة: { $move }.
press-a-cell = اضغط على خانة لتلعب. يبدأ ترقيم الصفوف والأعمدة من 0 في أعلى اليسار، لذا يمكنك أيضًا كتابة { $move }.
press-a-cell-letters = اضغط على خانة لتلعب. تُسمّى الأعمدة بحروف، ويبدأ ترقيم الصفوف من 1 في الأسفل، لذا يمكنك أيضًا كتابة { $move }.
press-a-column = لإسقاط قرص، اضغط على الرقم المكتوب تحت عموده، أو اكتب { $move }.
press-nearby = الأزرار هي الخانات الأكثر لعبًا. لغيرها اضغط «{ $other }».
press-a-row = اضغط على صف، ثم على خانة فيه.
press-a-board = اضغط على لوحة صغيرة، ثم على خانة فيها.
deadline = ينفد الوقت { $when }.
time-left = الوقت المتاح لهذه النقلة: { $left }.
banks = الوقت المتبقي: ⁦X { $x-time }⁩  ·  ⁦O { $o-time }⁩
outdated = كانت تلك الضغطة على لوحة أقدم، فلم تُلعب أي نقلة.
resign-by-command = للاستسلام استخدم { $resign }.
fading = العلامات التي بين قوسين هلاليين تختفي أولًا: علامتك في { $cell } تختفي حين تلعب.
forbidden-cells = الخانات المحظورة على X، وهي مُعلَّمة على اللوحة: { $cells }.
play-in = العب في { $board }.
play-anywhere = العب في أي لوحة ما زالت مفتوحة.
under-way = لديك مباراة هنا بالفعل. أكملها أو غادرها بالأمر { $resign }.
switch = لديك مباراة هنا بالفعل. هل تريد الاستسلام فيها وبدء { $variant } بالمستوى { $level }؟
resign-confirm = يا { $player } ({ $mark })، هل تريد الاستسلام حقًا؟
offer-undo = طلب تراجع عن نقلة من { $player }. ما ردك يا { $other }؟
offer-draw = عرض تعادل من { $player }. ما ردك يا { $other }؟
swap2-players = يفتتح { $x } ضد { $o }
swap2-place = يرتّب { $player } الافتتاح. الحجر التالي هو { $mark }. الأحجار المتبقية: { $left }.
swap2-choose = يختار { $player } الآن طرفًا. بعدها يلعب O.
swap2-choose-or-extend = يختار { $player } الآن طرفًا، أو يضع حجرين آخرين ويترك الاختيار لـ { $other }. بعدها يلعب O.
swap2-extended = اختار { $player } أن يضع حجرين آخرين.
swap2-taken = اختار { $player } أن يلعب بـ { $mark }.
marks = على الأزرار، رمز X هو { $x } ورمز O هو { $o }.
hinted = استُخدم تلميح لصالح { $player } ({ $mark }).
typed-buttons = يمكنك كتابة: { $commands }
person-wins = الفوز من نصيب { $player } ({ $mark })!
bot-wins = فاز البوت ({ $mark })!
game-is-rated = هذه المباراة مصنّفة.
best-win = رقم قياسي جديد: { $level } هو أعلى مستوى هزمته في { $variant } دون مساعدة!
auto-level = يتبع مستوى البوت نتائجك، لتفوز بنحو نصف مبارياتك.
unbeatable = لا يمكن هزيمة البوت في هذا المستوى، فالتعادل أفضل نتيجة ممكنة. أما في المستويات الأدنى فيمكن هزيمته.
played-on-the-web = تُلعب هذه المباراة على الويب. تُحدَّث هذه اللوحة من حين لآخر، وستعرض النتيجة.
closed-idle = لم يلعب أحد منذ مدة، فأُغلقت المباراة. لا تُحتسب فوزًا ولا خسارة، لكنها تنهي سلسلة الفوز.
practice = هذا تمرين من مباراة سابقة، ولا يُحسب في أي إحصاء.
draw = انتهت المباراة بالتعادل.
draw-endless = تعادل: كان اللعب يدور في حلقة مفرغة.
draw-agreed = انتهت المباراة بالتعادل بالاتفاق.
aborted = أُلغيت المباراة قبل أن يلعب كلا الطرفين، ولا تُحتسب لأحد.
series = السلسلة: { $x } { $x-wins } – { $o-wins } { $o }  ·  تعادل: { $draws }
pick-a-variant = اختر لعبتك التالية:
resigned = انتهت المباراة باستسلام { $player } ({ $mark }).
timed-out = نفد وقت { $player } ({ $mark }).
rematch-wanted = طلب إعادة المباراة من { $player }. يا { $other }، للعب استخدم { $rematch }.
reminder =
    { $variant ->
        [classic] يا { $player }، حان دورك في إكس أو، والوقت المتبقي: { $left }. لعرض المباراة استخدم { $board }.
       *[other] يا { $player }، حان دورك في { $variant }، والوقت المتبقي: { $left }. لعرض المباراة استخدم { $board }.
    }
reminder-game = المباراة هي { $variant } ضد { $other }: { $where }
accepted = يا { $player }، حظي تحديك بقبول { $other }.
last-warning = يا { $player }، أوشك وقتك على النفاد، والمتبقي لنقلتك: { $left }.
lost-on-time = يا { $player }، نفد وقتك وخسرت المباراة.

seconds =
    { $count ->
        [zero] { $count } ثانية
        [one] { $count } ثانية
        [two] ثانيتان
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] { $count } دقيقة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
hours =
    { $count ->
        [zero] { $count } ساعة
        [one] { $count } ساعة
        [two] ساعتان
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
days =
    { $count ->
        [zero] { $count } يوم
        [one] { $count } يوم
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }

variant = { $name } – { $summary }
summary-classic = ثلاث علامات على خط واحد
summary-vanishing = تختفي أقدم علاماتك الأربع
summary-connect-four = أسقط الأقراص واجعل أربعة على خط واحد
summary-ultimate = تسع لوحات في لوحة واحدة
summary-k-in-a-row = { $k } على خط واحد في لوحة ⁦{ $rows }x{ $cols }⁩
summary-exact-five = خمسة متتالية بالضبط في لوحة ⁦15x15⁩
summary-swap2 = غوموكو البطولات، بافتتاح عادل
summary-renju = خمسة متتالية، مع نقلات محظورة على X
rules-classic = تفوز بثلاث علامات على خط واحد: أفقيًا أو عموديًا أو قطريًا.
rules-vanishing = تفوز بثلاث علامات على خط واحد، لكنك تحتفظ بثلاث فقط: حين تضع الرابعة تختفي أقدم علاماتك. وإذا ظهرت الوضعية نفسها للمرة الثالثة فالنتيجة تعادل.
rules-connect-four = يسقط القرص إلى أدنى خانة فارغة في عموده. تفوز بأربعة على خط واحد: أفقيًا أو عموديًا أو قطريًا.
rules-ultimate = اكسب ثلاث لوحات صغيرة على خط واحد. موضع نقلتك في اللوحة الصغيرة يرسل خصمك إلى اللوحة المناظرة؛ فإن كانت محسومة أو ممتلئة فله أن يلعب في أي لوحة أخرى.
rules-k-in-a-row = تفوز بعلامات متتالية عددها { $k } أو أكثر في لوحة ⁦{ $rows }x{ $cols }⁩: أفقيًا أو عموديًا أو قطريًا.
rules-exact-five = تفوز بخمسة أحجار متتالية بالضبط في لوحة ⁦15x15⁩: أفقيًا أو عموديًا أو قطريًا. الستة فأكثر لا تُحتسب.
rules-swap2 = يضع لاعب ثلاثة أحجار: X ثم O ثم X. يختار الآخر طرفًا، أو يضع حجرين آخرين ويترك الاختيار للأول. ثم يلعب O، وتفوز خمسة متتالية بالضبط. الستة فأكثر لا تُحتسب.
rules-renju = تفوز بخمسة متتالية في لوحة ⁦15x15⁩، ويفوز O بأكثر منها أيضًا. يُحظر على X أن يصنع بحجر واحد ستة فأكثر أو رباعيتين أو ثلاثيتين مفتوحتين، إلا إذا صنع به خمسة أيضًا.
allowed-sizes = يمكنك اختيار أي حجم بالصيغة ⁦ROWSxCOLS:K⁩، مثل ⁦7x7:4⁩، بأضلاع من { $least } إلى { $most }، وعدد علامات متتالية K من { $shortest } إلى { $longest } لا يتجاوز الضلع الأطول.
small-board =
    اللوحة { $board ->
        [0] العليا اليسرى
        [1] العليا الوسطى
        [2] العليا اليمنى
        [3] الوسطى اليسرى
        [4] المركزية
        [5] الوسطى اليمنى
        [6] السفلى اليسرى
        [7] السفلى الوسطى
       *[8] السفلى اليمنى
    } (الصفوف { $rows }، الأعمدة { $cols })

picture = لوحة عدد صفوفها { $rows } وعدد أعمدتها { $cols }. { $x } { $o }
picture-marks = علامات { $mark }، بالصف ثم الأعمدة: { $cells }.
picture-won = { $before } كسب { $mark } { $board }.
picture-none = لم يلعب { $mark } بعد.
picture-graph = { $board } وتحتها رسم بياني لفرص الفوز.

offered =
    { $variant ->
        [classic] يا { $other }، وصلك تحدٍّ في إكس أو من { $player }!
       *[other] يا { $other }، وصلك تحدٍّ في { $variant } من { $player }!
    }
offered-to-all =
    { $variant ->
        [classic] تحدٍّ في إكس أو من { $player }. يمكن لأي شخص قبوله!
       *[other] تحدٍّ في { $variant } من { $player }. يمكن لأي شخص قبوله!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } لكل نقلة
terms-bank = { $minutes } د لكل طرف، مع { $seconds } ث إضافية لكل نقلة
terms-untimed = بلا توقيت
terms-first = النقلة الأولى من نصيب { $player }
terms-first-other = النقلة الأولى لمن يقبل التحدي
terms-first-random = تُحدَّد النقلة الأولى بالقرعة
terms-rated = تُحتسب في التصنيف
terms-rated-here = تُحتسب في التصنيف إن قُبل التحدي هنا
terms-unrated = لا تُحتسب في التصنيف
join-with-code = للقبول من أي خادم آخر أو محادثة مباشرة أو غرفة Matrix، استخدم { $join } هناك. يبدأ الأمر بالبادئة ⁦/ttt⁩ على Discord وبالبادئة ⁦!ttt⁩ على Matrix.
declined = قوبل تحدي { $player } بالرفض من { $other }.
withdrawn = سُحب تحدي { $player }.
lapsed = انتهت مهلة تحدي { $player }: لم يقبله أحد في الوقت المحدد.

button-accept = قبول
button-decline = رفض
button-withdraw = سحب التحدي
button-resign = استسلام
button-resign-confirm = نعم، أستسلم
button-other-cell = خانة أخرى
button-undo = تراجع
button-draw = عرض تعادل
button-hint = تلميح
button-hint-anyway = عرض التلميح
button-easier = أسهل
button-harder = أصعب
button-auto = على قدر مستواي
button-beatable = بوت يمكن هزيمته
button-review-last = مراجعة آخر مباراة
button-open-board = فتح اللوحة
button-watch = مشاهدة
button-other-game = لعبة أخرى
button-switch = تبديل
button-take = العب بـ { $mark }
button-two-more = ضع حجرين آخرين
button-rematch = إعادة المباراة
button-review = مراجعة
button-first = النقلة الأولى
button-previous = السابقة
button-next = التالية
button-turning-point = نقطة التحول
button-summary = الملخص
button-next-mistake = الخطأ التالي
button-retry = حاول مجددًا
button-share = مشاركة
button-details = التفاصيل
button-forget = امسح بياناتي
button-reset = تصفير لوحة الصدارة
button-back = رجوع
button-cell = { $cell }
button-column = ↓ { $column }
button-row = الصف { $row }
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

no-game = ليست لديك مباراة هنا. ابدأ واحدة بالأمر { $start } أو { $challenge }.
game-elsewhere = ليست لديك مباراة هنا. مباراتك في { $where }، ولعرض كل مبارياتك استخدم { $games }.
game-just-ended = انتهت مباراتك هنا. { $result } ابدأ أخرى بالأمر { $start } أو { $challenge }.
they-have-no-game = ليست لدى { $player } مباراة في هذه القناة. لعرض مباريات لاعب استخدم { $games }.
unknown-game = لا أجد لك هنا مباراة مكتملة بهذا المعرّف. لعرض المعرّفات استخدم { $games }.
nothing-to-undo = ليست لك نقلة يمكن التراجع عنها.
no-draw-with-bot = لا أقبل عروض التعادل. تابع اللعب، أو تراجع عن نقلة بالأمر { $undo }، أو استسلم بالأمر { $resign }.
offer-still-open = سبق أن طلبت ذلك. انتظر حتى يرد خصمك أو يلعب.
too-many-offers = بلغت الحد الأقصى للعروض غير المقبولة في هذه المباراة، وهو { $most }. تابع اللعب.
no-offer = لا يوجد عرض بانتظار الرد. تابع اللعب.
game-gone = لم تعد هذه المباراة أو هذا التحدي قائمًا. ابدأ من جديد بالأمر { $start } أو { $challenge }.
unknown-button = لا أعرف هذا الزر. استخدم { $board } لعرض مباراتك، أو { $start } لبدء مباراة جديدة.
not-your-game = هذه ليست مباراتك. ابدأ مباراتك بالأمر { $start }.
not-your-turn = ليس دورك الآن. انتظر حتى يلعب خصمك.
choose-first = اختر أولًا أحد الخيارات التي تعرضها اللوحة. يعرضها { $board } من جديد.
nothing-to-choose = لا يوجد طرف لاختياره الآن. تابع اللعب.
game-over = انتهت هذه المباراة. ابدأ أخرى بالأمر { $start }.
off-board = هذا خارج اللوحة. اختر صفًا من 0 إلى { $last-row } وعمودًا من 0 إلى { $last-col }.
off-board-letters = هذا خارج اللوحة. اختر عمودًا من a إلى { $last-col } وصفًا من 1 إلى { $last-row }.
off-board-column = هذا خارج اللوحة. اختر عمودًا من 1 إلى { $last-col }.
taken = الخانة { $cell } مشغولة. اختر خانة فارغة.
full-column = العمود { $cell } ممتلئ. اختر عمودًا آخر.
disc-falls = يسقط القرص إلى أدنى خانة فارغة، لذا اكتب فقط الرقم الذي تحت عموده، مثل { $move }.
forbidden-double-three = الخانة { $cell } محظورة على X، لأن اللعب فيها يصنع ثلاثيتين مفتوحتين معًا. اختر خانة أخرى.
forbidden-double-four = الخانة { $cell } محظورة على X، لأن اللعب فيها يصنع رباعيتين معًا. اختر خانة أخرى.
forbidden-overline = الخانة { $cell } محظورة على X، لأن اللعب فيها يصنع أكثر من خمسة متتالية. اختر خانة أخرى.
wrong-board = هذه ليست اللوحة الصحيحة. العب في { $board }.
closed-board = هذه اللوحة محسومة أو ممتلئة. العب في لوحة ما زالت مفتوحة.
challenged-self = لا يمكنك تحدي نفسك. اختر شخصًا آخر، أو العب معي بالأمر { $start }.
challenged-bot = لا يمكن للبوتات قبول التحديات. اختر شخصًا، أو العب معي بالأمر { $start }.
nobody-to-challenge = لا أحد غيرك يرى هذه المحادثة. تحدَّ شخصًا في خادم، أو العب معي بالأمر { $start }.
replies-are-hidden = هنا لا يعرض Discord ردودي إلا لك، فلن يستطيع أحد القبول. تحدَّ شخصًا في مكان أُضفتُ إليه، أو العب معي بالأمر { $start }.
challenge-still-open = تحديك ما زال قائمًا. انتظر الرد؛ وإن اختفت رسالته فاستخدم { $board }.
not-your-challenge = هذا التحدي موجّه إلى شخص آخر. أطلق تحديك بالأمر { $challenge }.
own-challenge = لا يمكنك قبول تحدٍّ أطلقته بنفسك. انتظر الرد أو اسحب التحدي.
not-the-challenger = لا يسحب التحدي إلا صاحبه. يمكنك تركه حتى تنتهي مهلته.
challenge-closed = لم يعد هذا التحدي قائمًا. أطلق تحديك بالأمر { $challenge }.
rematch-already-asked = سبق أن طلبت إعادة المباراة. انتظر حتى يرد خصمك باستخدام { $rematch }.
you-are-playing = لديك مباراة هنا بالفعل. أكملها أو استخدم { $resign } أولًا؛ ولعرضها استخدم { $board }.
they-are-playing = لدى { $player } مباراة أخرى هنا. حاول مجددًا حين تنتهي، أو استخدم قناة أخرى.
you-have-too-many-games = بلغت الحد الأقصى للمباريات والتحديات القائمة، وهو { $most }. أكمل إحداها أو استسلم فيها أولًا.
they-have-too-many-games = لدى { $player } مباريات قائمة أكثر من اللازم. حاول مجددًا حين تنتهي إحداها.
remote-opponent-is-busy = خصمك مشغول بمباريات أخرى. حاول مجددًا حين تنتهي إحداها.
unknown-code = لا يوجد تحدٍّ قائم بهذا الرمز: ربما كُتب خطأً أو استُخدم أو انتهت مهلته. اطلب رمزًا جديدًا، أو أطلق تحديك بالأمر { $anywhere }.
cannot-post-here = لا أستطيع النشر هنا من تلقاء نفسي، لذا لن أتمكن من عرض نقلات خصمك. حاول في قناة أستطيع رؤيتها، أو في محادثة مباشرة معي.
no-challenge = لا يوجد تحدٍّ بانتظارك هنا. أطلق تحديك بالأمر { $challenge }.
takes-no-challenges = التحديات معطّلة لدى { $player }. لا تحدد خصمًا ليتمكن أي شخص من القبول.
they-declined = قوبل تحديك للتو بالرفض من { $player }. المتبقي حتى المحاولة التالية: { $left }. أو انتظر تحديًا من الطرف الآخر.
too-many-challenges = بلغت الحد الأقصى للتحديات التي لم يُرد عليها، وهو { $most }. انتظر الرد، أو لا تحدد خصمًا ليتمكن أي شخص من القبول.
they-may-not-play = ليس بإمكان { $player } اللعب هنا. اختر شخصًا آخر.
banned = منعك المديرون من اللعب هنا. اسأل أحدهم.
nothing-to-void = لم تغيّر تلك المباراة أي تصنيف ما زال قائمًا، فلا شيء لإلغائه.
own-result = أنت مشارك في ذلك، لذا ليس القرار لك. اطلب من مدير آخر.
no-finished-game = لم تكمل أي مباراة هنا. العب واحدة حتى نهايتها أولًا، أو ابدأ واحدة بالأمر { $start }.
nothing-to-explain = لم ألعب أي نقلة ضدك هنا. العب معي بالأمر { $start }، ثم اسأل مجددًا.
only-set-up = النقلات حتى الآن هيّأت المباراة فقط. اسأل مجددًا بعد نقلتي التالية.
hints-are-off = التلميحات معطّلة هنا. بعد المباراة، يقيّم الأمر { $review } كل نقلة.
no-help-in-rated-game = هذه الوضعية من مباراة مصنّفة تلعبها الآن، لذا لا أقدّم لها نقلة ولا نصيحة حتى تنتهي.
no-advice-in-rated-game = أنت تلعب مباراة { $variant } مصنّفة، لذا لا أقدّم نصيحة على تلك اللوحة حتى تنتهي.
illegal-in-list = لا يمكن لعب النقلة { $number } في { $variant }. { $why }
after-the-end = إنها تأتي بعد نهاية المباراة.
nothing-to-retry = ليس في تلك المباراة نقلة كهذه لتعيدها. يعرض الأمر { $review } أخطاءها.
bots-have-no-record = ليس للبوتات سجل. اختر شخصًا، أو لا تختر أحدًا لعرض سجلك.
not-a-person = هذا بوت. اختر شخصًا.
not-in-this-channel = لا ألعب في هذه القناة. جرّب: { $channels }
not-with-your-roles = للعب هنا تحتاج إلى أحد هذه الأدوار: { $roles }
cooling-down = توجد هنا فترة انتظار بين المباريات. حاول مجددًا بعد انقضائها، والمتبقي منها: { $left }.
no-web-board = لم يُعِدّ مشغّل هذا البوت لوحة الويب، لذا تُلعب المباريات هنا في المحادثة.
sign-in-again = لا أستطيع التأكد من أن اللعب مسموح لك هناك. اكتب { $web } في تلك القناة، وافتح الرابط الجديد.
link-is-spent = استُخدم هذا الرابط أو انتهت صلاحيته. للحصول على رابط جديد اضغط «فتح اللوحة» أو اكتب { $web } في محادثتك.
left-the-lobby = لم يعد هذا متاحًا. لعرض المتاح استخدم { $lobby }.
only-in-a-server = لا يعمل هذا إلا في خادم أو غرفة تمت إضافتي إليها.
only-for-managers = هذا متاح فقط لمن يديرون هذا الخادم أو هذه الغرفة. اطلب ذلك من أحدهم.
list-full = القائمة ممتلئة، وحدّها الأقصى { $most }. أزل منها شيئًا أولًا.
not-listed = هذا ليس في القائمة. لعرض ما فيها استخدم { $view }.
same-emoji = يجب أن تختلف أشكال X وO والخانة الفارغة. اختر إيموجي آخر.
too-fast = كان ذلك سريعًا جدًا. انتظر لحظة ثم حاول مجددًا.
flooding = عُرضت قوائم كثيرة في هذه المحادثة للتو. انتظر قليلًا ثم حاول مجددًا.
overloaded = أنا مشغول جدًا الآن. حاول مجددًا بعد قليل من فضلك.
apology = عذرًا، حدث خطأ من جهتي. حاول مجددًا من فضلك.

too-long = هذا السطر طويل جدًا. الحد الأقصى لعدد أحرف الأمر: { $most }.
unknown-command = لا أعرف الأمر { $given }. مثال على نقلة: { $move }؛ ولبقية الأوامر استخدم { $help }.
unknown-setting = لا أعرف الإعداد { $given }. لعرض الإعدادات استخدم { $help }.
missing-option = قيمة { $option } ناقصة. أضفها ثم حاول مجددًا.
missing-choice = قيمة { $option } ناقصة. اختر واحدة من: { $choices }.
not-a-move-number = { $given } ليس رقم نقلة. جرّب { $review }.
not-a-time = { $given } ليس مدة بين ⁦1s⁩ و⁦30d⁩. اكتب مدة مثل ⁦90s⁩ أو ⁦15m⁩ أو ⁦2h⁩، أو off، أو default.
not-a-clock = { $given } ليس توقيتًا. اكتب مدة لكل نقلة بين ⁦5s⁩ و⁦30d⁩، مثل ⁦30s⁩ أو ⁦2d⁩، أو دقائق للمباراة مع ثوانٍ إضافية لكل نقلة، مثل ⁦5+3⁩.
not-a-cell = { $given } ليس خانة. اكتب صفًا وعمودًا مثل ⁦1 1⁩، أو حرفًا ورقمًا مثل ⁦b2⁩.
not-a-code = { $given } ليس رمزًا. انسخ الحروف والأرقام العشرة من التحدي.
not-a-record = لا أستطيع قراءة سجل SGF هذا. اكتب نقلاته، مثل ⁦h8 i9 j10⁩.
not-an-emoji = { $given } ليس إيموجي واحدًا. اختر واحدًا من قائمة الإيموجي.
half-a-move = اكتب الصف والعمود وبينهما مسافة: { $move }.
not-a-number = يجب أن تكون قيمة { $option } عددًا صحيحًا، لا { $given }. مثال على نقلة: { $move }.
not-a-variant = لا أعرف لعبة باسم { $given }. اختر واحدة من: { $choices }. { $sizes }
not-a-choice = { $given } ليس من خيارات { $option }. اختر واحدًا من: { $choices }.
unexpected = لم أتوقع { $given } في هذا الموضع. استخدم { $usage }.
unexpected-choice = لم أتوقع { $given } في هذا الموضع. استخدم { $usage }، بكلمة واحدة على الأكثر لكل خيار. القيم هي: { $choices }.

help-rules = يتناوب اللاعبان على وضع علامتيهما، ويبدأ X.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = الأنماط: { $variants }. المستويات: { $levels }. لشرح كل لعبة استخدم { $rules }.
help-coach = مثال: { $analyze }. فرصة الفوز تقدير، يُحسب فيه التعادل نصف فوز.
help-levels =
    للبوت عشرة مستويات. اختر واحدًا عند البدء، مثل { $start }. لأربعة منها أسماء:
    • المستوى easy (1) كثيرًا ما يغفل عن أنك توشك أن تفوز.
    • المستوى medium (4) يرى تهديداتك غالبًا، لكنه يقع في الفخاخ.
    • المستوى hard (7) يسدّ دائمًا، وينظر بضع نقلات إلى الأمام.
    • المستوى expert (10) هو المحرك الكامل، ولا يخسر أبدًا في classic.
    مع auto يتبع المستوى نتائجك في كل نوع من اللعب، لتفوز بنحو النصف.
    يعرض الأمر { $stats } أعلى مستوى هزمته دون تلميح أو تراجع.

command = العب إكس أو ضد البوت أو ضد شخص آخر
command-start = ابدأ مباراة ضد البوت
command-challenge = تحدَّ شخصًا بعينه أو أي شخص
command-join = اقبل تحديًا من خادم آخر أو محادثة أخرى باستخدام رمزه
command-move = ضع علامتك؛ يبدأ ترقيم الصفوف والأعمدة من 0 في أعلى اليسار
command-board = اعرض مباراتك مجددًا
command-resign = استسلم في مباراتك أو اسحب تحديك
command-play = ضع علامتك في خانة مثل ⁦b2⁩ أو في عمود مثل 4
command-undo = تراجع عن نقلتك الأخيرة؛ وتلزم موافقة الخصم البشري
command-draw = اعرض التعادل أو اقبله
command-lobby = اعرض التحديات المفتوحة والمباريات الجارية والبطولات
command-web = احصل على رابطك إلى لوحة الويب
command-games = اعرض مبارياتك الجارية والمكتملة
command-notify = اختر أين يصلك التنبيه حين يأتي دورك
command-accept = اقبل تحديًا
command-decline = ارفض تحديًا
command-rematch = أعد مباراتك الأخيرة مع تبادل العلامتين
command-hint = احصل على نقلة جيدة مع سببها
command-explain = اعرف كيف اختار البوت نقلته الأخيرة
command-review = قيّم كل نقلة في مباراتك الأخيرة
command-analyze = اعرف أفضل النقلات في أي وضعية
command-export = احصل على مباراة كسلسلة نقلات وملف SGF وصورة مرقّمة
command-choose = اختر طرفًا في افتتاح Swap2، أو ضع حجرين آخرين
command-stats = اعرض مرات الفوز والتعادل والخسارة وسلاسل الفوز
command-leaderboard = اعرض أعلى اللاعبين تصنيفًا هنا
command-challenges = اختر هل يمكن للآخرين تحديك
command-forget = امسح بياناتك
command-help = اعرض طريقة اللعب

command-admin = اضبط لعبة إكس أو لهذا المجتمع
command-admin-view = اعرض كل الإعدادات
command-admin-channels = حدد القنوات التي يمكن بدء المباريات فيها؛ وتتبع سلاسل المحادثات قناتها
command-admin-roles = حدد الأدوار المسموح لها باللعب
command-admin-cooldown = حدد فترة انتظار كل شخص بين بدء مباراة وأخرى
command-admin-variant = حدد النمط الافتراضي
command-admin-level = حدد مستوى البوت الافتراضي
command-admin-timeout = حدد مهلة النقلة
command-admin-marks = ضع إيموجي على الأزرار بدل X وO
command-admin-language = حدد لغة اللوحات المشتركة
command-admin-hints = فعّل التلميحات أو عطّلها
command-admin-notation = اختر طريقة ترقيم اللوحات وتسمية الخانات
command-admin-ban = احظر شخصًا من اللعب هنا ومن لوحة الصدارة، أو ارفع حظره
command-admin-void = ألغِ تغييرات التصنيف الناتجة عن مباراة واحدة
command-admin-reset-leaderboard = امسح كل التصنيفات هنا

option-variant = النمط: classic، vanishing، ⁦5x5⁩، connect-four، ultimate، gomoku، renju، swap2، أو حجم مثل ⁦7x7:4⁩
option-level = مدى براعة البوت، من 1 إلى 10؛ ويتكيّف auto معك
option-first = من يلعب أولًا (الافتراضي: me)
option-opponent = الخصم؛ اتركه فارغًا ليتمكن أي شخص من القبول
option-anywhere = اكتب on للحصول على رمز للقبول من أي خادم أو محادثة مباشرة أو غرفة Matrix
option-clock = مدة لكل نقلة مثل ⁦30s⁩ أو ⁦2d⁩، أو دقائق مع ثوانٍ إضافية لكل نقلة مثل ⁦5+3⁩
option-rated = اكتب off لتبقى التصنيفات كما هي
option-cell = خانة مثل ⁦b2⁩ أو ⁦1 1⁩، أو عمود مثل 4 في لعبة «أربعة في صف»
option-side = اكتب x أو o لاختيار ذلك الطرف، أو more لوضع حجرين آخرين
option-where = اكتب channel للقناة، أو dm لرسالة مباشرة، أو off
option-game = مباراة مكتملة: اختر من آخر مبارياتك أو اكتب معرّفها
option-page = الصفحة المراد عرضها، بدءًا من 1
option-whose-board = من تريد مشاهدة مباراته
option-whose-games = من تريد عرض مبارياته
option-whom-to-block = شخص واحد لمنعه أو السماح له؛ اتركه فارغًا ليشمل الجميع
option-whom-to-ban = الشخص المراد حظره أو رفع حظره
option-ban-action = اكتب add لحظر الشخص، أو remove لرفع حظره
option-code = الرمز الظاهر في التحدي
option-row = الصف، بدءًا من 0 في الأعلى
option-col = العمود، بدءًا من 0 في اليسار
option-move = رقم النقلة المراد عرضها؛ اتركه فارغًا لعرض الملخص
option-moves = النقلات حتى الآن، بدءًا بـ X، مثل ⁦h8 i9 j10⁩ أو ⁦1,1 0,2⁩
option-player = من تريد عرض سجله ونتائجك ضده
option-web-action = اكتب open لرابط (الافتراضي)، أو ⁦sign-out⁩ للخروج من كل متصفحاتك
option-reset-marks = اكتب reset لاستعادة X وO
option-switch = اكتب on أو off
option-topic = الصفحة المراد عرضها
option-action = اكتب add للإضافة، أو remove للإزالة، أو clear لإفراغ القائمة والسماح بالكل
option-channel = القناة أو الفئة المراد إضافتها أو إزالتها
option-role = الدور المراد إضافته أو إزالته
option-time = مدة مثل ⁦90s⁩ أو ⁦15m⁩ أو ⁦2h⁩، أو off، أو default
option-language = اللغة؛ والقيمة auto تتبع لغة الخادم
option-notation = الخيار numbers يسمّي الخانة مثل 1 1، والخيار letters مثل b2
option-x = إيموجي X
option-o = إيموجي O
option-empty = إيموجي الخانة الفارغة

tally = فوز: { $wins }، تعادل: { $draws }، خسارة: { $losses }
stats = كل مباريات { $player } – { $tally }
stats-none = لا توجد مباريات مكتملة في سجل { $player } بعد. لبدء مباراة استخدم { $start }.
stats-against-bot =
    • { $variant } ضد البوت ({ $level ->
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] خبير
       *[other] { $level }
    }) – { $tally }
stats-against-people = • { $variant } ضد الأشخاص – { $tally }
stats-with-streak = { $record } · سلسلة الفوز: { $streak }، الأطول: { $best }
stats-best-wins = أعلى مستوى هُزم دون مساعدة: { $wins }
stats-head-to-head = { $player } ضد { $other } – { $tally }
games = مباريات { $player }
games-none = لا توجد مباريات لعرضها في سجل { $player }. لبدء مباراة استخدم { $start }.
games-to-move = • حان الدور: { $variant } ضد { $other } · { $where }
games-waiting = • في الانتظار: { $variant } ضد { $other } · { $where }
games-more = • مباريات جارية أخرى: { $count }
games-won = • فوز: { $variant } ضد { $other } · { $id }
games-drawn = • تعادل: { $variant } ضد { $other } · { $id }
games-lost = • خسارة: { $variant } ضد { $other } · { $id }
recent-game = { $result }: { $variant } ضد { $other } · مضى عليها { $time }
games-review = لتقييم مباراة استخدم { $review } مع معرّفها.
watching = هذه نسخة. المباراة في { $where }
export-moves = النقلات: { $moves }
leaderboard = لوحة الصدارة في { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = مركزك: { $entry }
leaderboard-page = الصفحة { $page }
leaderboard-unplaced = ليس لك مركز بعد: أكمل مباراة مصنفة من هذا النمط ضد شخص هنا.
leaderboard-provisional = يبقى التصنيف الذي يحمل ? أسفل البقية حتى يبلغ عدد الخصوم المختلفين الذين واجههم صاحبه { $count }.
leaderboard-empty = ليس لأحد هنا تصنيف في { $variant } بعد. العب ضد شخص بالأمر { $challenge }.
rated = التصنيفات: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = لا تُحتسب في التصنيف لأن اللاعبَين كانا في محادثتين مختلفتين.
unrated-casual = لا تُحتسب في التصنيف، كما ورد في التحدي.
unrated-voided = لا تُحتسب في التصنيف: ألغى أحد المديرين تغييرات التصنيف الناتجة عن هذه المباراة.
hint-confirm = هذه المباراة تُحتسب في التصنيف. مع التلميح لن تكسب منها نقاطًا، وتبقى الخسارة محسوبة. سيُبلَّغ خصمك، ولن يخسر أي نقاط.

lobby-empty = لا أحد يلعب أو ينتظر الآن. اطلب مباراة بالأمر { $challenge }، أو العب ضد البوت بالأمر { $start }.
lobby-challenges = التحديات المفتوحة:
lobby-games = المباريات الجارية:
lobby-tournaments = البطولات:
lobby-numbered = { $number }. { $text }
lobby-own = لك: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = أخرى غير معروضة: { $count }
lobby-begun = بدأت مباراتك: { $where }
lobby-held-in = تُقام في { $where }.

sign-in-link = رابطك إلى لوحة الويب: { $link }
sign-in-terms = يسجّل هذا الرابط دخول المتصفح باسمك، فاحتفظ به لنفسك. يعمل مرة واحدة، ومدة صلاحيته { $link-time }. مدة بقاء المتصفح مسجّلًا { $session-time }، أو حتى تستخدم { $sign-out }.
signed-out = سُجّل خروجك من كل المتصفحات، ولم تعد روابطك غير المستخدمة تعمل.
watch-on-the-web = شاهدها مباشرة: { $link }

settings = الإعدادات هنا:
settings-change = لمعرفة كيفية تغييرها استخدم { $help }.
settings-changed = غيّرتُ هذا الإعداد:
settings-unchanged = بقي هذا الإعداد كما كان:
setting-banned = • المحظورون من اللعب: { $count }
ban-added = لم يعد بإمكان { $player } اللعب هنا، وانتهت أي مباريات جارية لهذا الحساب هنا بالاستسلام، وأُزيل من لوحة الصدارة.
ban-removed = بإمكان { $player } اللعب هنا مجددًا، وقد أُعيدت التصنيفات.
voided = ألغيتُ تغييرات التصنيف الناتجة عن تلك المباراة: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = في هذا الخادم أوامري دون البوت، فلا أستطيع إرسال التذكيرات ولا إظهار انتهاء الوقت ولا إزالة اللوحات القديمة. يستطيع أحد المديرين إضافته: { $link }
setting-on = مفعّلة
setting-off = معطّلة
setting-all = الكل
setting-defaults = • اللعبة الافتراضية: { $variant }، بالمستوى { $level }
setting-timeout = • مهلة النقلة: { $value }
setting-cooldown = • فترة الانتظار بين المباريات: { $value }
setting-hints = • التلميحات: { $value }
setting-notation = • التدوين: { $value }
setting-language = • اللغة: { $value }
setting-language-auto = • اللغة: تلقائية
setting-channels = • القنوات: { $value }
setting-roles = • الأدوار: { $value }
setting-marks = • الأزرار: رمز X هو { $x }، ورمز O هو { $o }، ورمز الخانة الفارغة هو { $empty }
reset-confirm = سيمسح هذا تصنيفات هذا الموسم هنا في جميع الأنماط، ولا يمكن التراجع عنه. وتبقى إحصاءات كل شخص.
reset-done = عادت لوحة الصدارة فارغة.
challenges-on = يمكن للآخرين تحديك.
challenges-off = لا يمكن لأحد تحديك الآن في أي مجتمع. لإعادة تفعيل التحديات استخدم { $undo }.
challenges-on-for = بإمكان { $player } تحديك.
challenges-off-for = لم يعد بإمكان { $player } تحديك في أي مجتمع.
notify-channel = سأخبرك في قناة المباراة حين يأتي دورك.
notify-dm = سأخبرك برسالة مباشرة حين يأتي دورك. وإن تعذّر الوصول إليك هناك فسأستخدم قناة المباراة.
notify-off = لن أخبرك حين يأتي دورك. يستمر احتساب وقتك، ولعرض مبارياتك استخدم { $games }.
forget-confirm = يعني هذا استسلامك في مبارياتك الجارية، ومسح مبارياتك وألغازك وإحصاءاتك وتصنيفاتك واختياراتك في كل المجتمعات. يحتفظ خصومك بنتائجهم دون اسمك. ولا يمكن التراجع عن ذلك.
forget-done = مُسحت بياناتك. إن لعبت مجددًا فستبدأ من الصفر.

worth-win-in =
    { $plies ->
        [1] مُثبَت: النقلة { $cell } تحسم المباراة لصالح { $winner }.
        [zero] مُثبَت: بالنقلة { $cell } يستطيع { $winner } فرض الفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
        [one] مُثبَت: بالنقلة { $cell } يستطيع { $winner } فرض الفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
        [two] مُثبَت: بالنقلة { $cell } يستطيع { $winner } فرض الفوز في نقلتين، باحتساب نقلات الطرفين.
        [few] مُثبَت: بالنقلة { $cell } يستطيع { $winner } فرض الفوز في { $plies } نقلات، باحتساب نقلات الطرفين.
        [many] مُثبَت: بالنقلة { $cell } يستطيع { $winner } فرض الفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
       *[other] مُثبَت: بالنقلة { $cell } يستطيع { $winner } فرض الفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
    }
worth-win = مُثبَت: بالنقلة { $cell } يستطيع { $winner } فرض الفوز.
worth-draw = مُثبَت: بالنقلة { $cell } ينتهي اللعب الأمثل بالتعادل.
worth-unknown = لا يُعرف ما تؤدي إليه النقلة { $cell }.
chances = فرص الفوز: لـ X نحو { $x }، ولـ O نحو { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = إنها تكمل خطًا وتفوز.
reason-only-move = إنها النقلة الوحيدة المتبقية.
reason-blocks = إنها تصدّ { $other }، إذ كان بإمكانه الفوز باللعب هناك.
reason-forks = إنها تصنع شوكة: يهدد { $mark } بالفوز في أكثر من خانة ({ $cells })، ولا يستطيع { $other } سدّها كلها.
reason-stops-fork = إنها تمنع شوكة: كان { $other } على وشك صنع تهديدين معًا بالنقلة { $cell }.
reason-threatens = إنها تهدد بالفوز في { $cell }.
reason-prepares-fork = إنها تمهّد لشوكة: إن لم يُمنع { $mark } فسيصنع تهديدين معًا بالنقلة { $cell }.
reason-wins-board = إنها تكسب لوحة صغيرة.
reason-sends = إنها ترسل { $other } إلى { $board }.
reason-frees = إنها تدع { $other } يلعب في أي لوحة مفتوحة.
reason-sends-to-win = إنها ترسل { $other } إلى { $board }، ويستطيع { $other } أن يكسب تلك اللوحة.
reason-blocks-board = إنها تمنع { $other } من كسب هذه اللوحة الصغيرة بتلك الخانة.
reason-threatens-board = إنها تهدد بكسب هذه اللوحة الصغيرة.
reason-still-loses = لكن { $other } يستطيع الآن الفوز فورًا في { $cell }.
reason-leaves-win = إنها تتيح لـ { $other } الفوز فورًا في { $cell }.
reason-open-four = إنها تصنع رباعية مفتوحة: أربعة متتالية وطرفاها خاليان. لا يستطيع { $other } سدّهما معًا.
reason-four = إنها تصنع رباعية: يهدد { $mark } بخمسة متتالية في { $cell }، فعلى { $other } أن يسدّ هناك.
reason-four-three = إنها تصنع تهديدًا مزدوجًا: رباعية على { $other } أن يسدّها في { $cell }، وثلاثية مفتوحة على خط آخر.
reason-double-three = إنها تصنع تهديدًا مزدوجًا: ثلاثيتين مفتوحتين، ولا يسدّهما حجر واحد.
reason-open-three = إنها تصنع ثلاثية مفتوحة: حجر آخر يجعلها رباعية لا تُسدّ.
reason-open-two = إنها تصنع ثنائية مفتوحة: حجران على خط، مع متّسع عند الطرفين.
reason-blocks-four = إنها تسدّ رباعية: كان بوسع { $other } أن يصنع هنا خمسة متتالية.
reason-blocks-three = إنها تسدّ ثلاثية مفتوحة، كان بوسع { $other } أن يجعلها رباعية لا تُسدّ.
reason-stops-double = إنها تأخذ الخانة التي كان بوسع { $other } أن يصنع فيها تهديدًا مزدوجًا على خطين معًا.
reason-stops-three = إنها تأخذ خانة كان بوسع { $other } أن يصنع فيها ثلاثية مفتوحة: ثلاثة أحجار على خط، مع متّسع عند الطرفين.
reason-quiet = إنها نقلة هادئة، لا تهدد بشيء بعد.
reason-forces-forbidden = إنها تصنع رباعية لا يستطيع { $other } سدّها، لأن الخانة { $cell } محظورة على { $other }.
reason-stacks-threats = إنها تصنع تهديدين في العمود { $cell }، أحدهما فوق الآخر: حين يسدّ { $other } الأول يفوز { $mark } بالثاني.
reason-later-threat = إنها تصنع تهديدًا مؤجلًا: يمكن أن يفوز { $mark } في الصف { $row } من العمود { $cell }، فعلى { $other } ألّا يلعب تحت تلك الخانة مباشرة.
reason-odd-threat = إنها تصنع تهديدًا في الصف { $row } من العمود { $cell }، فعلى { $other } ألّا يلعب تحته مباشرة. الصفوف الفردية في صالح { $mark }، إذ تكون عادةً من نصيبه حين تمتلئ اللوحة.
reason-even-threat = إنها تصنع تهديدًا في الصف { $row } من العمود { $cell }، فعلى { $other } ألّا يلعب تحته مباشرة. الصفوف الزوجية في صالح { $mark }، إذ تكون عادةً من نصيبه حين تمتلئ اللوحة.
reason-gives-up-threat = إنها تضع قرصًا تحت تهديد صاحبها مباشرة في العمود { $cell }، فعلى { $other } أن يسدّ ذلك التهديد الآن.
reason-leaves-win-above = إنها تتيح لـ { $other } أن يلعب فوقها في العمود { $cell } ويفوز.
reason-lines = الخطوط المفتوحة التي تعززها لصالح { $mark }: { $own }. الخطوط التي تغلقها أمام { $other }: { $theirs }.

chart = تعرض الخانات الفارغة نتيجة { $mark } مع اللعب الأمثل: ⁦+3⁩ فوز في 3 نقلات (باحتساب الطرفين)، و⁦-2⁩ خسارة في نقلتين، و= تعادل.
chart-columns = يعرض كل عمود نتيجة { $mark } مع اللعب الأمثل: ⁦+3⁩ فوز في 3 نقلات (باحتساب الطرفين)، و⁦-2⁩ خسارة في نقلتين، و= تعادل.
chart-gaps = الرمز + أو - وحده يعني نتيجة مُثبَتة لا يُعرف موعدها؛ والرمز ? يعني أنها غير مُثبَتة.
pointer = على اللوحة، يشير الرمز ! إلى { $cell }.

hint = تلميح لصاحب { $mark }: العب في { $cell }.
hint-only-draw = مُثبَت: إنها النقلة الوحيدة التي تحقق التعادل، وكل ما عداها يخسر.
hint-lost = مُثبَت: يستطيع { $other } فرض الفوز مهما لعبت، فلا أمل إلا في هفوة منه.
hint-unproven = النتيجة غير مُثبَتة، لذا فهذه النقلة تقدير من المحرك.
hint-take = تلميح: يبدو { $mark } الطرف الأفضل.
hint-level-stones = تلميح: هكذا يبقى الافتتاح متكافئًا تقريبًا: { $cells }.

explain = لماذا لعب البوت ({ $mark }) في { $cell }:
explain-mistake = كان ذلك خطأً: من المُثبَت أن { $cell } أفضل.
explain-doubtful = كان ذلك خطأً على الأرجح: تبدو { $cell } أفضل.
explain-slight = عند إعادة النظر، تنال { $cell } تقييمًا أعلى.
explain-varies = في المستوى { $level } لا يبحث البوت عن أفضل نقلة على الإطلاق، وينوّع لعبه.
explain-own-search = اختار البوت ببحث خاص به، ولا يأخذ دائمًا الأولى بين نقلات يراها متقاربة.
explain-others = نقلات أخرى، مع فرصة فوز { $mark } بعد كل منها:
workings = كيف وجد البوت ({ $mark }) النقلة { $cell }:
explain-on-purpose = في المستوى { $level } يخطئ البوت عمدًا، إذ لا ينظر دائمًا بعيدًا بما يكفي.
explain-hurried = لم يرَ البوت ذلك في الوقت المتاح له.
explain-line = المسار المتوقع: { $moves }
explain-nodes = الوضعيات المفحوصة للبحث حتى النهاية: مينيماكس البسيط { $minimax }، ألفا-بيتا { $alpha-beta }، المحرك الكامل { $engine }.
explain-nodes-to-depth = الوضعيات المفحوصة للبحث حتى العمق { $depth }: مينيماكس البسيط { $minimax }، ألفا-بيتا { $alpha-beta }، المحرك الكامل { $engine }.
explain-table = المحرك الكامل لا يبحث هنا، بل يقرأ تلك الوضعيات من جدول يرى حتى نهاية المباراة.
explain-tree = في صورة البحث، الذهبي هو مسار البوت. ⁦+1⁩ فوز لصالح { $mark }، و0 تعادل، و⁦−1⁩ خسارة، و≈ غير مُثبَت. من الأسفل إلى الأعلى، يختار MIN ({ $other }) أدنى قيمة ويختار MAX ({ $mark }) أعلاها. الرمز ⁦≤⁩ يعني «على الأكثر»: يكفي رد واحد لإظهار أن النقلة ليست أفضل، فيتخطى ✂ البقية. وتبيّن الأكوام عدد النقلات غير المرسومة.
picture-tree = شجرة بحث: الوضعية في الأعلى، وتحتها بعض النقلات ورد على كل منها. النقلات وقيمها: { $moves }.

method-classic = اختيرت ببحث ألفا-بيتا حتى نهاية المباراة. وعند تساوي النقلات يختار البوت عادةً، من جدول، نقلة يكثر الخطأ في الرد عليها.
method-short-sighted = اختيرت ببحث ألفا-بيتا، وهو في المستوى { $level } كثيرًا ما يتوقف بعد بضع نقلات.
method-retrograde = اختيرت من جدول يضم كل التشكيلات، حُسب عكسيًا من المباريات المنتهية.
method-solver = اختيرت بخوارزمية حل دقيقة. وللمفاضلة بين نقلات التعادل، أو إن لم يكفِ الوقت للإثبات، يحسم الأمر بحث ألفا-بيتا في أشكال الخطوط.
method-book = اختيرت من كتاب افتتاحيات، أو بعد الافتتاح بخوارزمية حل دقيقة: بحث ألفا-بيتا حتى نهاية المباراة.
method-lines = اختيرت ببحث المسار الرئيسي، وهو نوع من ألفا-بيتا، في أشكال الخطوط والتهديدات.
method-at-sight = اختيرت بمجرد النظر إلى الخطوط: في المستوى { $level } لا يجري البوت بحثًا.
method-ultimate = اختيرت ببحث المسار الرئيسي، وهو نوع من ألفا-بيتا، مع تقييم مُتعلَّم لكل وضعية.
method-glimpse = اختيرت ببحث ألفا-بيتا قصير: في المستوى { $level } لا يستبق البوت إلا قليلًا، وقد تفوته نقلات.

review =
    { $count ->
        [zero] مراجعة { $count } نقلة
        [one] مراجعة { $count } نقلة
        [two] مراجعة نقلتين
        [few] مراجعة { $count } نقلات
        [many] مراجعة { $count } نقلة
       *[other] مراجعة { $count } نقلة
    }
review-step = النقلة { $number } من { $count }: لعب { $mark } في { $cell }.
review-turn = تغيّرت النتيجة في النقلة { $number }، حين لعب { $mark } في { $cell }.
review-likely-turn = تحوّلت المباراة على الأرجح في النقلة { $number }، حين لعب { $mark } في { $cell }. وهذا تقدير.
review-decided = حُسمت المباراة في النقلة { $number }، حين لعب { $mark } في { $cell }.
review-costliest = أفدح أخطاء { $mark } جاء قبل ذلك، في النقلة { $number } ({ $cell }).
review-flawless = مُثبَت: لم تغيّر أي نقلة نتيجة اللعب الأمثل.
review-no-turn = لم يُعثر على نقلة غيّرت النتيجة، لكن ليست كل النقلات مُثبَتة.
review-empty = لم تُلعب أي نقلة، فلا شيء لتقييمه.
review-better = كان الأفضل اللعب في { $cell }، حيث الرمز ! على اللوحة.
review-try = كان الأفضل على الأرجح اللعب في { $cell }، حيث الرمز ! على اللوحة.
review-fell = هبطت فرصة فوز { $mark } من نحو { $from } إلى { $to }.
review-win-drawn = يستطيع { $winner } الآن أن يفرض الفوز. تبيّن الأرقام على اللوحة طريقًا لذلك، ويلعب { $winner } الفردية منها.
review-win-written = طريق لفوز { $winner }: { $moves }
review-mistakes = أخطاء { $mark }، بأرقام النقلات: { $moves }
review-no-mistakes = لم يُعثر على خطأ لـ { $mark }.
review-graph = يبيّن الرسم فرص الفوز بعد كل نقلة: الأعلى لصالح X، والأدنى لصالح O. وكل نقطة خطأ.
review-bars = فرصة فوز X، من النقلة الأولى إلى الأخيرة: { $bars }

grade-sound = لم تكن هناك نقلة بنتيجة أفضل.
grade-slow = ما زالت تفوز، لكن كان هناك طريق أسرع.
grade-missed-win = إنها تضيّع فوزًا.
grade-losing = إنها تخسر مباراة كان يمكن إنقاذها.
grade-hasty = تخسر بسرعة، بينما كانت نقلة أخرى ستصمد وقتًا أطول بكثير.
grade-already-lost = أمام اللعب الأمثل، كل النقلات هنا خاسرة.
grade-plausible = تبدو جيدة، لكن هذا تقدير.
grade-doubtful = تبدو خطأً، لكن هذا تقدير.
grade-unexamined = لم يتسع الوقت لتقييم هذه النقلة.
grade-opening = هذه النقلة هيّأت المباراة فقط، ولا تُقيَّم.

analysis-won = فاز { $mark }.
analysis-wins =
    { $plies ->
        [1] الدور على { $mark }، ويفوز فورًا.
        [zero] الدور على { $mark }، ويفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
        [one] الدور على { $mark }، ويفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
        [two] الدور على { $mark }، ويفوز في نقلتين، باحتساب نقلات الطرفين.
        [few] الدور على { $mark }، ويفوز في { $plies } نقلات، باحتساب نقلات الطرفين.
        [many] الدور على { $mark }، ويفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
       *[other] الدور على { $mark }، ويفوز في { $plies } نقلة، باحتساب نقلات الطرفين.
    }
analysis-can-win = الدور على { $mark }، ويستطيع فرض الفوز.
analysis-must-lose = الدور على { $mark }، ويخسر أمام اللعب الأمثل.
analysis-unknown = الدور على { $mark }. النتيجة غير مُثبَتة، لذا فأفضل نقلة مجرد تقدير.
analysis-draws = الدور على { $mark }. مع اللعب الأمثل تكون النتيجة تعادلًا.
analysis-loses =
    الدور على { $mark }، ويخسر في { $plies ->
        [zero] { $plies } نقلة
        [one] { $plies } نقلة
        [two] نقلتين
        [few] { $plies } نقلات
        [many] { $plies } نقلة
       *[other] { $plies } نقلة
    }، باحتساب نقلات الطرفين.
analysis-level = في المستوى { $level }، يلعب البوت في { $cell }.
analysis-best =
    { $count ->
        [zero] أفضل النقلات: { $moves }
        [one] أفضل نقلة: { $moves }
        [two] أفضل نقلتين: { $moves }
        [few] أفضل النقلات: { $moves }
        [many] أفضل النقلات: { $moves }
       *[other] أفضل النقلات: { $moves }
    }
analysis-nodes = الوضعيات المفحوصة: { $nodes }
assessment = تحليل هذه الوضعية في { $variant }
assessment-to-move = الدور على { $mark }.
assessment-candidates = أفضل النقلات، مع فرصة فوز { $mark } بعد كل منها:
assessment-guess = قرأت هذه النقلات على أنها من { $variant }. للعبة أخرى اذكر اسمها، مثل { $analyze }.

puzzle-daily = لغز اليوم  ·  { $date }  ·  { $variant }
puzzle-practice = اللغز { $number }  ·  { $variant }  ·  التصنيف: { $rating }
puzzle-last-move = لعب { $other } للتو في { $cell }.
puzzle-task =
    { $count ->
        [zero] الدور على { $mark }، والمطلوب الفوز في { $count } نقلة من نقلاتك.
        [one] الدور على { $mark }، والمطلوب الفوز بهذه النقلة.
        [two] الدور على { $mark }، والمطلوب الفوز في نقلتين من نقلاتك.
        [few] الدور على { $mark }، والمطلوب الفوز في { $count } نقلات من نقلاتك.
        [many] الدور على { $mark }، والمطلوب الفوز في { $count } نقلة من نقلاتك.
       *[other] الدور على { $mark }، والمطلوب الفوز في { $count } نقلة من نقلاتك.
    }
puzzle-order = تختفي العلامات بهذا الترتيب. علامات X: { $x }. علامات O: { $o }.
puzzle-right = صحيح! يرد { $other } في { $cell }.
puzzle-wrong = اللعب في { $cell } لا يحقق الفوز بالعدد المطلوب من النقلات، لأن { $other } يرد في { $reply }.
puzzle-wrong-loses = اللعب في { $cell } يخسر، لأن { $other } يفوز فورًا في { $reply }.
puzzle-wrong-draws = اللعب في { $cell } لا يحقق إلا التعادل.
puzzle-taken-back = لا تبقى أي من النقلتين على اللوحة: الرمز ? يشير إلى نقلتك، والرمز ! إلى الرد.
puzzle-repeated = سبق أن جرّبت هذه النقلة، فلا تُحتسب محاولة أخرى.
puzzle-tries = المحاولات المتبقية: { $count }
puzzle-hint = 💡 تلميح: العب في { $cell }.
puzzle-skipped = تخطّيت لغزًا، فيُحتسب غير محلول. تصنيفك في الألغاز: { $rating }
typed-puzzle-hint = يعرض الأمر { $command } النقلة التالية، ويكلّفك محاولة.
typed-skip = يتخطى الأمر { $command } هذا اللغز، فيُحتسب غير محلول.
puzzle-use-buttons = النقلات المكتوبة هنا تذهب إلى مباراتك، لذا استخدم الأزرار للغز.
puzzle-use-solve = النقلات العادية هنا تذهب إلى مباراتك. مثال على نقلة في اللغز: { $solve }.
puzzle-solved = تم الحل! { $tries }
puzzle-failed = لم يُحل اللغز هذه المرة. { $tries }
puzzle-solution = الحل: { $moves }
puzzle-rating = تصنيفك في الألغاز: { $rating }
puzzle-first-try-only = تُحتسب المحاولة الأولى فقط في التصنيف.
puzzle-streak = الألغاز اليومية المحلولة على التوالي: { $count }
puzzle-late = هذا اللغز من يوم سابق، لذا لا يُحسب في أي سلسلة.
puzzle-tomorrow = الوقت المتبقي حتى اللغز اليومي التالي: { $left }.
puzzle-shared-solved = حل صحيح من { $player }! { $tries }
puzzle-shared-failed = محاولة من { $player }. { $tries }
puzzle-in-direct-chat = سيرى الجميع هنا نقلاتك. اكتب { $puzzle } في محادثة مباشرة معي، وستُحسب النتيجة هنا أيضًا. وإن لم تكن بيننا محادثة فابحث عن دعوتي.
stats-puzzles = الألغاز: التصنيف { $rating } · المحلولة: { $solved } · أيام متتالية: { $streak }، الأطول: { $best }
puzzlers = لوحة الصدارة في الألغاز
puzzlers-entry = #{ $place } { $player } · { $rating } · المحلولة: { $solved }
puzzlers-unplaced = ليس لك مركز بعد: أكمل لغزًا هنا بالأمر { $puzzle }.
puzzlers-provisional = يبقى التصنيف الذي يحمل ? أسفل البقية حتى يجرّب صاحبه مزيدًا من الألغاز.
puzzlers-empty = ليس لأحد هنا تصنيف في الألغاز بعد. بادر بالأمر { $puzzle }.
option-leaderboard-kind = أي ترتيب: people (الافتراضي) أو puzzles أو engines
button-solve = حل اللغز
button-puzzle-hint = تلميح (يكلّف محاولة)
button-skip = تخطٍّ (يُحتسب إخفاقًا)
button-solution = عرض الحل
button-next-puzzle = اللغز التالي
button-more-of = المزيد من { $variant }
no-puzzle = ليس لديك لغز مفتوح هنا. احصل على لغز اليوم بالأمر { $puzzle }.
not-in-a-puzzle = لا تراجع في الألغاز. تُلغى النقلة الخاطئة تلقائيًا، وتكلّفك إحدى محاولاتك الثلاث.
no-try-for-a-hint = يكلّف التلميح محاولة، وهذه محاولتك الأخيرة. العب نقلة.
already-shared = سبق أن شاركت هذه النتيجة. غدًا لغز جديد.
no-such-puzzles = ليست لدي ألغاز من نمط { $variant }. اختر واحدًا من: { $choices }.
no-more-puzzles = رأيت كل الألغاز من هذا النوع. لكن الأمر { $puzzle } يقدّم لغزًا جديدًا كل يوم.
puzzle-tried-already = سبق أن حاولت حل لغز اليوم. يعطيك { $next } لغزًا آخر.
after-puzzle = آخر لوحة عرضتها عليك كانت لغزًا، لذا لم ألعب تلك النقلة. أرسلها مرة أخرى لتُلعب في هذه المباراة.
nothing-to-share = ليست لديك نتيجة لمشاركتها بعد. أكمل لغز اليوم أولًا بالأمر { $puzzle }.
no-help-with-puzzle = هذه الوضعية من لغز يومي ما زال الناس يحلّونه، لذا لا أقدّم لها نصيحة هنا. جرّبه بنفسك بالأمر { $puzzle }.
command-puzzle = حل لغز اليوم أو تدرّب
command-solve = العب نقلة في لغزك
option-kind = اكتب daily للغز اليوم المشترك، أو next للغز جديد في مستواك مع تخطي اللغز المفتوح
option-puzzle-variant = نمط التدريب: classic أو vanishing أو ⁦5x5⁩ أو connect-four أو ultimate أو renju أو gomoku

daily-in-direct-chat = لحلّه، اكتب { $puzzle } في محادثة مباشرة معي. وبعد منتصف الليل اكتب { $yesterday }.
daily-today = ✅ من حلّوه اليوم ({ $count }): { $people }
daily-solvers = من حلّوا لغز الأمس:
daily-row =
    { $tries ->
        [1] المحاولة الأولى
        [2] المحاولة الثانية
       *[3] المحاولة الثالثة
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row }، وغيرهم: { $count }
daily-nobody = لم يحل أحد هنا لغز الأمس.
daily-streak = 🔥 الأيام المتتالية التي حُلّ فيها اللغز هنا: { $count }. يكفي أن يحلّه أحدكم لتستمر السلسلة.
daily-last = لم يجرّب أحد لغز اليوم منذ مدة، لذا يتوقف هذا المنشور إلى أن يستخدم أحد الأمر { $puzzle }.
setting-daily = • الألغاز اليومية: { $value }
setting-daily-at = كل يوم في الساعة { $time } ({ $zone })
setting-daily-in = كل يوم في الساعة { $time } ({ $zone })، في { $channel }
setting-daily-how = لتشغيله استخدم { $daily }.
setting-daily-stop = لإيقافه استخدم { $daily }.
setting-daily-next = الوقت المتبقي حتى المنشور التالي: { $left }.
setting-daily-paused = النشر متوقف مؤقتًا لأن أحدًا لم يجرّب لغز اليوم منذ مدة. يُستأنف حين يستخدم أحد الأمر { $puzzle }.
setting-daily-lost = لم أتمكن من نشر آخر لغز يومي. اسمح لي برؤية تلك القناة وإرسال الرسائل فيها، أو اختر قناة أخرى.
cannot-post-there = لا أستطيع النشر في { $channel }، لذا لم يتغير شيء. اسمح لي برؤية تلك القناة وإرسال الرسائل فيها، أو اختر قناة أخرى. في سلسلة خاصة، أشِر إليّ أولًا.
not-a-time-of-day = { $given } ليس وقتًا من اليوم. اكتب وقتًا مثل ⁦09:00⁩ أو ⁦18:30⁩.
not-a-zone = لا أعرف منطقة زمنية باسم { $given }. اكتب منطقة ومدينة، مثل ⁦Europe/Berlin⁩ أو ⁦America/New_York⁩، أو UTC.
ambiguous-zone = يشير { $given } إلى عدة مناطق زمنية. اكتب منطقة ومدينة، مثل ⁦America/Chicago⁩ أو ⁦Asia/Kolkata⁩.
command-admin-daily = انشر لغزًا كل يوم
option-daily-channel = مكان النشر؛ في البداية هذه القناة
option-time-of-day = وقت النشر، مثل ⁦18:30⁩؛ في البداية ⁦09:00⁩
option-zone = المنطقة الزمنية، مثل ⁦Europe/Berlin⁩؛ في البداية UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = بطولة
format-arena = ساحة
format-knockout = خروج المغلوب
format-swiss = النظام السويسري
format-round-robin = دوري كامل
format-arena-rules = انضم وتوقف مؤقتًا متى شئت، وستواجه أي خصم متاح. للفوز نقطتان وللتعادل نقطة، وتتضاعف النقاط بعد فوزين متتاليين. لا نقاط للتعادل السريع بالاتفاق.
format-knockout-rules = من يخسر مواجهة يخرج من البطولة. ويُحسم التعادل بمباراة إضافية.
format-swiss-rules = يلعب الجميع في كل جولة، كلٌّ ضد خصم قريب منه في النقاط.
format-round-robin-rules = يلعب الجميع ضد الجميع.
tournament-two-games = كل مواجهة مباراتان، مع تبادل العلامتين. الوقت: { $clock }.
tournament-one-game = كل مواجهة مباراة واحدة. الوقت: { $clock }.
arena-terms = مدتها { $time }، ولا تُحتسب فيها المباريات التي لم تنتهِ حتى ذلك الحين. الوقت: { $clock }.
tournament-rounds = عدد الجولات: { $count }
tournament-daily = 🔁 تتكرر كل يوم في الساعة { $time } ({ $zone }).
tournament-weekly = 🔁 تتكرر كل أسبوع في اليوم نفسه، في الساعة { $time } ({ $zone }).
tournament-series-over = أُقيمت البطولة ثلاث مرات متتالية دون أن يلعب أحد، لذا لن تتكرر.
tournament-series-cancelled = لن تتكرر البطولة ما لم يُنشئها أحد من جديد.
tournament-prize = جائزة المركز الأول هي الدور { $role }.
tournament-starts = تبدأ البطولة { $when }، أو قبل ذلك إن بدأها منشئها أو أحد المديرين.
tournament-starts-in = الوقت المتبقي حتى البداية: { $left }. يمكن لمنشئ البطولة أو أحد المديرين بدؤها قبل ذلك.
tournament-check-in = أكّد حضورك عبر { $join } حين يتبقى على البداية { $time } أو أقل، وإلا فلن تشارك. سيصلك تذكير.
tournament-not-checked-in = بانتظار تأكيد الحضور: { $people }
tournament-checked-in = تأكّد حضور { $player }.
tournament-moved = نُقل موعد البدء إلى { $start }.
tournament-moved-once = تبقى البطولات التالية في موعدها المعتاد.
tournament-soon = تبدأ البطولة { $when }.
tournament-soon-in = الوقت المتبقي حتى البداية: { $left }.
tournament-get-ready = حان وقت الاستعداد: { $people }
tournament-check-in-now = يلزم تأكيد الحضور الآن عبر { $join }، وإلا أُلغيت المشاركة: { $people }
tournament-under-way = بدأت البطولة.
tournament-nobody = لم ينضم أحد بعد.
tournament-players = اللاعبون ({ $count }): { $people }
tournament-joined = سُجّل انضمام { $player } إلى البطولة. عدد اللاعبين: { $count }.
tournament-other-game = لديك مباراة أخرى هنا. أكملها أولًا، لأن النقلات التي تكتبها ستذهب إلى مبارياتك في البطولة.
tournament-left = سُجّل انسحاب { $player } من البطولة.
arena-paused = توقفت مشاركة { $player } مؤقتًا، فلا مباريات جديدة. يمكن العودة عبر { $join }.
tournament-removed = تم استبعاد { $player } من البطولة.
tournament-starting = تبدأ البطولة الآن.
tournament-cancelled = أُلغيت البطولة. تستمر المباريات التي لعب فيها الطرفان، ولا تُحتسب البقية لأحد.
tournament-too-few = أُلغيت البطولة لأن عدد الحاضرين أقل من اثنين.
tournament-round = تُلعب الآن: { $stage }
tournament-break = استراحة قصيرة. التالي: { $stage }
stage-round = الجولة { $round } من { $rounds }
stage-semi-final = نصف النهائي
stage-final = النهائي
arena-ends = بطولة الساحة جارية، وتنتهي { $when }.
arena-ends-in = بطولة الساحة جارية. الوقت المتبقي: { $left }.
tournament-being-played = المواجهات الجارية: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = بانتظار خصم: { $people }
arena-drop-in = يمكن للجميع الانضمام عبر { $join }، وأخذ استراحة عبر { $pause }.
tournament-no-opponent = بلا مباراة في هذه الجولة: { $people }
tournament-come-back = يمكن لمن سُحب من البطولة العودة في الجولة التالية بالأمر { $join }.
situation-entered = اسمك مسجّل، وسيصلك تذكير بتأكيد الحضور قبيل البداية.
situation-must-check-in = أكّد حضورك قبل البداية، وإلا فلن تشارك.
situation-ready = مشاركتك مؤكدة، وسيصلك تنبيه حين تبدأ مباراتك الأولى.
situation-playing = مباراتك في البطولة جارية.
situation-between-games = تبدأ مباراتك التالية في هذه الجولة بعد لحظات.
situation-awaits-round = أنت بانتظار الجولة التالية من البطولة. المواجهات التي ما زالت جارية: { $count }.
situation-on-break = تبدأ الجولة التالية بعد استراحة قصيرة.
situation-awaits-opponent = أنت في البطولة، وتبدأ مباراتك فور توفّر خصم.
situation-awaits-end = لم تبقَ لك مباريات، ولم تنتهِ البطولة بعد.
situation-paused = لا تُحدَّد لك مواجهات الآن. يمكنك العودة إلى البطولة عبر { $join }.
situation-out = انتهت مشاركتك في هذه البطولة.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 الساحة
    { $heading }
leg-only = مباراة واحدة
leg-first = المباراة 1 من 2
leg-second = المباراة 2 من 2
leg-decider = مباراة فاصلة، يُحسب التعادل فيها فوزًا لـ O
decider-drawn = وبذلك تُحسم المواجهة لصالح { $player } ({ $mark }).
tournament-no-show = انتهى الوقت دون أي نقلة من { $player } ({ $mark })، فسُحبت المشاركة من البطولة.
arena-no-show = انتهى الوقت دون أي نقلة من { $player } ({ $mark })، فأُوقفت المشاركة مؤقتًا. يمكن العودة عبر { $join }.
arena-first-move = مهلة النقلة الأولى في الساحة: { $time }.
arena-called-off = انتهت بطولة الساحة قبل أن يلعب كلا الطرفين، فلا تُحتسب هذه المباراة لأحد.
tournament-next-game = إن كانت لك مباراة أخرى في البطولة، فسيصلك تنبيه بها.
tournament-same-board = بدأت المباراة التالية بين { $x } و{ $o } على اللوحة نفسها: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · خروج: { $stage }
standing-withdrawn = { $line } · انسحاب
arena-standing = { $place }. { $player } · { $points } · الفوز: { $wins } من { $games }
standing-paused = { $line } · توقف مؤقت
standings-more = لاعبون آخرون: { $count }
standings-tie-breaks = للفوز نقطة وللتعادل 0.5. عند التساوي يُحتكم إلى المواجهة المباشرة، ثم إلى SB، الذي يزن كل نقطة بنقاط الخصم، ثم إلى رقم البداية (#).
arena-tie-breaks = عند التساوي في النقاط يتقدم الأكثر فوزًا.
arena-streak = مع 🔥 تتضاعف نقاط المباراة التالية.
tournament-champion = 🥇 لقب البطولة من نصيب { $player }!
tournament-no-champion = لم يلعب أحد، لذا لا بطل للبطولة.
arena-no-champion = لم تكتمل أي مباراة في الوقت المحدد، لذا لا بطل للبطولة.
tournament-medal = { $medal } { $people }
tournament-role-failed = تعذّر عليّ منح الدور { $role } لصاحب المركز الأول. يجب أن يكون بلا صلاحيات وأدنى من دوري، وأحتاج إلى صلاحية إدارة الأدوار (⁦Manage Roles⁩). إذا اشترط الخادم المصادقة الثنائية على المشرفين، فيحتاج إليها مالكي أيضًا.
picture-table = الترتيب في جدول. تتضمن الرسالة المعلومات نفسها نصًا.
picture-bracket = شجرة البطولة، جولة بجولة، مع رقم البداية والنقاط لكل لاعب: { $rounds }
stats-titles = البطولات: { $medals }
button-join = انضمام
button-leave = مغادرة
button-pause = توقف مؤقت
button-check-in = تأكيد الحضور
button-start = ابدأ الآن
button-standings = الترتيب
no-tournament = لا توجد بطولة قائمة في هذه القناة. أنشئ واحدة بالأمر { $create }.
tournament-here = في هذه القناة بطولة بالفعل، يعرضها الأمر { $standings }. انتظر نهايتها، أو استخدم قناة أخرى.
too-many-tournaments = بلغت الحد الأقصى للبطولات التي أنشأتها ولم تنتهِ، وهو { $most }. انتظر نهاية إحداها، أو ألغِ واحدة.
tournament-full = اكتمل عدد اللاعبين في البطولة، وهو { $most }.
tournament-closed = فات الأوان، فقد بدأت البطولة. يمكنك متابعتها بالأمر { $standings }.
already-joined = اسمك مسجّل في هذه البطولة بالفعل.
not-joined = اسمك غير مسجّل في هذه البطولة.
they-have-not-joined = اسم { $player } غير مسجّل في هذه البطولة.
disqualified = تم استبعادك من هذه البطولة، ولا يمكنك الانضمام إليها مجددًا.
not-your-tournament = هذا متاح فقط لمنشئ البطولة أو أحد المديرين.
too-few-players = تحتاج البطولة إلى لاعبَين على الأقل. انتظر انضمام آخرين.
not-in-a-tournament = لا تلميحات في البطولة، ولا تراجع عن النقلات، ولا إعادة للمباريات.
role-is-not-yours = لتحديد دور تحتاج إلى صلاحية إدارة الأدوار (⁦Manage Roles⁩)، وإلى أن يكون لديك دور أعلى منه.
role-has-permissions = لهذا الدور صلاحيات، لذا لن أمنحه. اختر دورًا بلا صلاحيات.
role-is-out-of-reach = لا أستطيع منح هذا الدور. يجب أن يكون دورًا عاديًا أدنى من دوري، وأحتاج إلى صلاحية إدارة الأدوار (⁦Manage Roles⁩). أو لا تحدد دورًا.
not-a-start = لم أفهم موعد البداية { $given }. اكتب مدة انتظار أقصاها ⁦30d⁩، مثل ⁦15m⁩ أو ⁦2h⁩، أو وقتًا مثل ⁦friday 20:00 Europe/Berlin⁩.
ambiguous-start = قد يعني { $given } أكثر من موعد. اكتب مدة انتظار مثل ⁦in 1h30⁩، أو وقتًا مثل ⁦20:00⁩ أو ⁦8pm⁩، أو تاريخًا مثل ⁦2027-02-01 20:00⁩.
start-has-passed = هذا الموعد قد مضى. اكتب موعدًا قادمًا.
start-out-of-range = هذا الموعد يبعد أكثر من 30 يومًا. اكتب موعدًا أقرب.
not-rounds = يُحدَّد عدد الجولات في swiss فقط، من 1 إلى { $most }.
not-a-duration = تُحدَّد المدة في arena فقط، وأقلها { $least } وأقصاها { $most }. اكتب مدة مثل ⁦30m⁩ أو ⁦1h30⁩.
clock-or-duration = فهمت { $given } على أنه وقت كل نقلة، وهو طويل جدًا لبطولة ساحة. لتحديد مدة الساحة اكتب ⁦duration:⁩ قبله. ولتحديد وقت اللعب اكتب مثلًا ⁦3+2⁩.
command-tournament = العب في بطولة تُدار تلقائيًا
command-tournament-create = أنشئ بطولة في هذه القناة
command-tournament-join = انضم إلى بطولة هذه القناة، أو أكّد حضورك، أو عُد إليها
command-tournament-leave = توقف مؤقتًا في الساحة، أو غادر واستسلم في مباراتك في الأنظمة الأخرى
command-tournament-start = ابدأ البطولة الآن، لمنشئها أو للمديرين
command-tournament-standings = اعرض شجرة البطولة أو جدول الترتيب
command-tournament-edit = غيّر موعد بداية البطولة، لمنشئها أو للمديرين
command-tournament-remove = استبعد لاعبًا من البطولة نهائيًا، لمنشئها أو للمديرين
command-tournament-cancel = ألغِ البطولة، لمنشئها أو للمديرين
option-format = يناسب arena المحادثات لحرية الدخول والخروج، أما knockout و swiss و round-robin ففيها جولات
option-starts = مدة انتظار مثل ⁦15m⁩، أو وقت مثل ⁦20:00 Europe/Berlin⁩ (الافتراضي: ⁦10m⁩)
option-new-start = مدة انتظار مثل ⁦15m⁩، أو وقت مثل ⁦20:00 Europe/Berlin⁩
option-duration = مدة بطولة الساحة، مثل ⁦45m⁩ أو ⁦2h⁩ (الافتراضي: ⁦30m⁩)
option-repeat = كرّر البطولة في الموعد نفسه: daily كل يوم، أو weekly كل أسبوع
option-whom-to-remove = اللاعب المراد استبعاده
option-rounds = عدد الجولات في نظام swiss
option-name = اسم للبطولة
option-champions-role = دور بلا صلاحيات، يُمنح لصاحب المركز الأول
help-tournaments = مثال: { $create }. في الساحة يدخل اللاعبون ويخرجون، وأجمع بين المتاحين منهم. أنشر اللوحات وأعلن البطل. ومع repeat تتكرر البطولة كل يوم أو أسبوع. وفي الأنظمة الأخرى، إذا كان الوقت بالأيام، مثل ⁦2d⁩، صارت البطولة دوريًا طويلًا.
button-help-basics = الأساسيات
button-help-commands = اللعب
button-help-rules = القواعد
button-help-levels = المستويات
button-help-coach = المدرب
button-help-records = الإحصاءات والخيارات
button-help-tournaments = البطولات
button-help-admin = الإدارة

season-confirm = سينهي هذا الموسم. سأعلن الفائزين في هذه القناة، وأحفظ لوحات الصدارة النهائية، وأبدأ كل التصنيفات هنا من جديد. لا يمكن التراجع عن ذلك.
button-end-season = إنهاء الموسم
season-over = 🏁 انتهى الموسم { $season }! الفائزون:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = تبدأ تصنيفات الجميع من جديد. لعرض الترتيب النهائي استخدم { $leaderboard }.
stats-trophies = الكؤوس: { $trophies }
trophy = { $medal } { $variant } (الموسم { $season })
leaderboard-season = الترتيب النهائي للموسم { $season }
season-had-none = لم يكن لأحد تصنيف في { $variant } في الموسم { $season }.
season-is-empty = ليس لأحد هنا تصنيف في هذا الموسم بعد، فلا شيء لإنهائه.
season-is-over = انتهى ذلك الموسم بالفعل.
no-such-season = لا يوجد موسم بهذا الرقم هنا. رقم الموسم الحالي { $present }.
command-admin-season = أنهِ الموسم: أعلن الفائزين وابدأ التصنيفات من جديد
option-season = رقم موسم سابق، بدءًا من 1

web-play = العب
web-puzzles = الألغاز
web-leaderboard = لوحة الصدارة
web-privacy = الخصوصية
web-language = اللغة
web-close = إغلاق
web-quoted = «{ $text }»
web-tagline = إكس أو وغوموكو وأخواتهما
web-pick-a-game = اختر لعبة، والعب ضد البوت أو مع صديق. لا حاجة إلى التسجيل.
web-name-classic = الكلاسيكية
web-name-vanishing = المتلاشية
web-name-5x5 = ⁦5×5⁩
web-name-connect-four = أربعة في صف
web-name-ultimate = الكبرى
web-name-gomoku = غوموكو
web-name-exact-five = خمسة بالضبط
web-name-swap2 = Swap2
web-name-renju = رينجو
web-name-k-in-a-row = ⁦{ $rows }×{ $cols }⁩، { $k } على خط واحد
web-other-size = حجم آخر
web-other-size-summary = لوحة وطول خط من اختيارك
web-size = الحجم
web-play-bot = العب ضد البوت
web-level = المستوى { $number }
web-levels = المستوى 1 سهل، وفي المستوى 10 يلعب البوت بكل قوته.
web-play-friend = العب مع صديق
web-pick-a-clock = اختر توقيتًا لتحصل على رابط ترسله. ⁦5+3⁩ تعني 5 دقائق لكل طرف، مع 3 ثوانٍ إضافية لكل نقلة.
web-your-name = اسمك، إن شئت
web-options = خيارات أخرى
web-who-begins = من يبدأ
web-first-me = أنا
web-first-them = خصمي
web-first-random = بالقرعة
web-own-clock = توقيت من اختيارك، ضد البوت أو صديق
web-challenge-here = اختر توقيتًا ليظهر تحديك في قناتك. ⁦5+3⁩ تعني 5 دقائق لكل طرف، مع 3 ثوانٍ إضافية لكل نقلة.
web-play-somebody = العب مع شخص آخر
web-rated = مصنّفة
web-challenges = التحديات المفتوحة
web-live-games = المباريات الجارية
web-tournaments = البطولات
web-your-games = مبارياتك
web-finished-games = آخر نتائجك
web-your-turn = دورك
web-their-turn = دور الخصم
web-invited = الرابط مفتوح
web-challenge-open = التحدي قائم
web-won = فوز
web-lost = خسارة
web-drawn = تعادل
web-waiting-for-friend = بانتظار خصم
web-challenge-is-posted = يظهر التحدي في القناة وفي الردهة.
web-join-in-chat = للقبول اكتب { $join } في محادثة فيها هذا البوت، بالبادئة ⁦/⁩ على Discord وبالبادئة ⁦!⁩ على Matrix.
web-you-begin = النقلة الأولى لك
web-send-link = أرسل هذا الرابط إلى صديق. أول من يقبل يلعب معك.
web-keep-open = أبقِ هذه الصفحة مفتوحة: تبدأ المباراة فور قبول صديقك.
web-copy = نسخ الرابط
web-copied = تم النسخ
web-link-lapses = الوقت المتبقي حتى تنتهي صلاحية الرابط: { $left }.
web-link-is-local = يعمل هذا الرابط على هذا الحاسوب فقط. للعب عبر شبكة، شغّل ⁦ttt web⁩ مع ⁦TTT_WEB_ADDR=0.0.0.0:8777⁩، وافتح العنوان الذي يعرضه.
web-invites-you = وصلتك دعوة إلى مباراة من { $player }
web-guest = ضيف
web-bot = البوت، المستوى { $number }
web-open-seat = مقعد شاغر
web-you = أنت
web-connected = متصل
web-not-connected = غير متصل
web-onlookers = المشاهدون:
web-your-move = دورك ({ $mark })
web-opening = الافتتاح جارٍ
web-you-place = رتّب الافتتاح. الحجر التالي هو { $mark }. الأحجار المتبقية: { $left }.
web-you-choose = اختر طرفًا. بعدها يلعب O.
web-you-choose-or-extend = اختر طرفًا، أو ضع حجرين آخرين واترك الاختيار لخصمك. بعدها يلعب O.
web-looking-back = وضعية سابقة
web-you-win = لقد فزت!
web-fading = علامتك الباهتة في { $cell } تختفي مع هذه النقلة.
web-offers-draw = عرض تعادل من { $player }.
web-asks-undo = طلب تراجع عن نقلة من { $player }.
web-wants-rematch = طلب إعادة المباراة من { $player }.
web-you-offer-draw = لقد عرضت التعادل.
web-you-ask-undo = لقد طلبت التراجع عن نقلة.
web-you-want-rematch = لقد طلبت إعادة المباراة.
web-declined = رفض خصمك الطلب.
web-keep-playing = متابعة اللعب
web-go-to-rematch = إلى مباراة الإعادة
web-new-game = مباراة جديدة
web-export = تصدير:
web-moves = النقلات
web-start-position = لوحة فارغة
web-type-a-move = اكتب نقلة، مثل b2
web-type-a-column = اكتب رقم عمود، مثل 4
web-make-move = العب
web-sound = الصوت
web-two-taps = اضغط مرتين للعب
web-tap-again = اضغط النقطة نفسها مرة أخرى لتلعب فيها.
web-reviewing = يراجع المدرب المباراة…
web-chances = فرص الفوز، نقلة بنقلة
web-offline = انقطع الاتصال. ستُحدَّث هذه الصفحة تلقائيًا فور عودته.
web-board = اللوحة
web-played = لعب { $mark } في { $cell }.
web-taken-back = تم التراجع عن نقلة.
web-empty = فارغة
web-closed = لا يمكن اللعب فيها
web-forbidden = محظورة على X
web-last-move = النقلة الأخيرة
web-winning-line = خط الفوز
web-vanishes-next = التالية في الاختفاء
web-daily = لغز اليوم
web-practice = تدرّب في مستواك
web-more-puzzles = ألغاز أخرى
web-sign-in = تسجيل الدخول
web-sign-in-as = هل تريد تسجيل الدخول باسم { $player }؟
web-sign-in-terms = لا تتابع إلا إن كان هذا حسابك. بعدها يبقى هذا المتصفح مسجّلًا لفترة مدتها { $time }.
web-sign-in-replaces = كان شخص آخر يلعب في هذا المتصفح. بتسجيل دخولك تحلّ محله هنا.
web-signed-in-as = سجّلت الدخول باسم { $player }.
web-sign-out = تسجيل الخروج
web-player = اللاعب
web-rating = التصنيف
web-tally = فوز / تعادل / خسارة
web-solved = المحلولة
web-games = المباريات
web-season = الموسم { $season }
web-your-page = صفحتك
web-trophies = الكؤوس
web-stats = الإحصاءات
web-rating-graph = التصنيف، مباراة بمباراة، من { $first } إلى { $last }.
web-begins-in = الوقت المتبقي حتى البداية
web-ends-in = الوقت المتبقي
web-points = النقاط
web-recent-games = آخر المباريات
web-on-a-streak = تتضاعف نقاط المباراة التالية
web-is-playing = في مباراة
web-is-paused = توقف مؤقت
web-is-withdrawn = انسحاب
web-not-checked-in = لم يتأكد الحضور
web-go-to-game = إلى مباراتك
web-next-game = المباراة التالية
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = إن غادرت الآن، خسرت بقية مبارياتك في هذه الجولة. هل تريد مغادرة البطولة؟
web-join-from-chat = للعب، سجّل الدخول من قناة البطولة: اضغط «فتح اللوحة» أسفل رسالتها على Discord، أو اكتب ⁦!ttt web⁩ على Matrix.
web-not-your-tournament = انتهت هذه البطولة، أو أنها لا تتبع المجتمع الذي سجّلت الدخول منه.
web-tournament-closed = فات أوان الانضمام إلى هذه البطولة.
web-privacy-kept = حين تلعب أول مرة، يعطي هذا الخادم متصفحك ملف تعريف ارتباط فيه مفتاح عشوائي يتعرّف به عليك لاحقًا. ويحتفظ بمبارياتك وألغازك ونتائجك، وباسمك إن ذكرته. ولا يطلب بريدًا إلكترونيًا ولا كلمة مرور.
web-privacy-members = إن سجّلت الدخول من محادثة، يحصل متصفحك على ملف تعريف ارتباط فيه مفتاح عشوائي. ويحتفظ هذا الخادم معه بمعرّفك واسمك في تلك المحادثة، وأدوارك، والقناة التي طلبت فيها الرابط، لفترة مدتها { $time } أو حتى تسجّل الخروج. مبارياتك وتصنيفاتك وألغازك هي نفسها التي في المحادثة.
web-privacy-seen = كل من لديه رابط مباراة يمكنه رؤية نقلاتها واسمَي اللاعبَين وحالة اتصالهما. وكل من لديه رابط بطولة يمكنه رؤية أسماء لاعبيها ونتائجهم ومبارياتها. تُدرج المباراة التي تجري في قناة محادثة في قائمة يراها من يرون تلك القناة. أما غيرها فلا تُدرج إلا للاعبيها. ويمكن لأعضاء المجتمع أن يرى بعضهم إحصاءات بعض وكؤوسهم وتصنيفاتهم فيه، بما في ذلك الألغاز.
web-privacy-network = لا تحمّل هذه الصفحات شيئًا من أي موقع آخر، وليس فيها تتبّع. يبقى عنوانك الشبكي في الذاكرة للحد من إساءة الاستخدام، ولا يُخزَّن ولا يُسجَّل. أما اختياراتك للغة والصوت والضغطات فتبقى في متصفحك.
web-privacy-expiry = إن مضى على آخر زيارة لك { $time }، تُمسح بياناتك تلقائيًا.
web-erase = امسح بياناتي
web-erase-confirm = يعني هذا استسلامك في مبارياتك الجارية، ومسح اسمك ومبارياتك وألغازك ونتائجك. يحتفظ خصومك بمبارياتهم معك دون اسمك. ولا يمكن التراجع عن ذلك.
web-erase-yes = نعم، امسح كل شيء
web-erase-in-chat = لمسح بياناتك اكتب { $forget } في محادثتك، بالبادئة ⁦/⁩ على Discord وبالبادئة ⁦!⁩ على Matrix.
web-nothing-kept = لا يحتفظ هذا الخادم بأي شيء عن هذا المتصفح.
web-home = إلى الصفحة الرئيسية
web-not-found = لا يوجد شيء في هذا العنوان. ربما كان الرابط ناقصًا أو مُسحت مباراته. تحقق من الرابط، أو ابدأ مباراة جديدة.
web-outdated = تغيّر وضع المباراة، فلم تُلعب تلك النقلة. انظر إلى اللوحة وحاول مجددًا.
web-not-over = لم تنتهِ تلك المباراة بعد. حاول مجددًا بعد انتهائها.
web-no-session = هذا الخادم لا يعرفك، أو لم يعد يعرفك. اذهب إلى الصفحة الرئيسية لتبدأ من جديد.
web-guests-are-off = للعب هنا سجّل الدخول من محادثتك: اكتب { $web } هناك، بالبادئة ⁦/⁩ على Discord وبالبادئة ⁦!⁩ على Matrix. ودون ذلك يمكنك مشاهدة أي مباراة لديك رابطها.
web-not-from-there = لا يُسمح ببدء المباريات في القناة التي سجّلت الدخول منها. اكتب { $web } في قناة مخصصة للعب، وافتح الرابط الجديد.
web-lacks-role = لا يسمح مجتمعك باللعب إلا لأصحاب أدوار معيّنة. اسأل أحد مديريه.
web-no-connection = تعذّر الوصول إلى الخادم. تحقق من اتصالك وحاول مجددًا.
web-needs-scripts = تحتاج هذه الصفحة إلى JavaScript. فعّله، ثم أعد تحميل الصفحة.
web-wrong-host = لا يستجيب هذا الخادم لذلك الاسم. استخدم العنوان الذي عرضه عند تشغيله، أو اطلب من مشغّله ضبط TTT_WEB_URL.
web-wrong-origin = جاء ذلك الطلب من عنوان غير عنوان هذا الخادم، فلم يُنفَّذ شيء. إن كانت هذه هي الصفحة الصحيحة، فاطلب من مشغّل الخادم ضبط TTT_WEB_URL على عنوانها.
web-unreadable = تعذّرت قراءة الطلب: { $why }. تجد وصف الواجهة البرمجية في ⁦/api/v1/openapi.json⁩.

terminal-no-account = لم يُضبط أي حساب محادثة، لذا تجري هذه المباراة في الطرفية. للعب على Discord، ضع DISCORD_TOKEN في الملف ⁦.env⁩.
terminal-greeting =
    مرحبًا بك في إكس أو! اكتب نقلة مثل { $move }.
    أو جرّب { $easy } أو { $gomoku } أو { $help } أو { $quit }.
terminal-help = الأمر { $challenge } هنا لشخصين على لوحة المفاتيح نفسها، والأمر { $quit } للخروج.
terminal-play-again = أو { $start } لمباراة جديدة، أو { $quit } للخروج.
terminal-player = اللاعب { $number }
terminal-goodbye = شكرًا على اللعب!

matrix-greeting =
    مرحبًا! أنا ألعب إكس أو. العب معي بالأمر { $start }، أو مع شخص هنا بالأمر { $challenge }.
    مثال على نقلة: { $move }؛ وفي محادثة مباشرة أو في رد على لوحتك يكفي الرقمان. ولبقية الأوامر استخدم { $help }.
matrix-cannot-decrypt = تعذّر عليّ فك تشفير تلك الرسالة. إن كانت لي، فاسمح لتطبيقك بالإرسال إلى الجلسات غير الموثّقة، واكتب { $discard } (في Element)، ثم أعد إرسالها.
matrix-sent-directly = هذا سر، لذا أرسلته في محادثتنا الخاصة. إن لم تكن لدينا محادثة بعد، فاقبل دعوتي.
matrix-needs-direct-chat = الجواب سر، فلا يمكنني إرساله إلا على الخاص. ابدأ محادثة خاصة معي، ثم اكتب هنا { $command }.
matrix-unknown-person = لم أجد { $given } في هذه الغرفة. أشِر إلى عضو، أو اكتب معرّفه الكامل في Matrix.

## Outside engines

command-engine = دع برنامجك يلعب هنا
command-engine-add = أضف محركًا واحصل على رمزه
command-engine-token = احصل على رمز جديد لمحركك، فينتهي القديم
command-engine-remove = احذف محركك مع تصنيفاته
command-engine-list = اعرض محركاتك ومواجهاتها ومن هو متصل
command-engine-match = ضع محركك في مواجهة أحد مستويات البوت أو محرك آخر
command-admin-engines = اختر هل يمكن للأعضاء إضافة محركات
command-admin-results = احصل على رمز جديد يقرأ به سكربت نتائج هذا المجتمع، أو أنهِه
option-engine = محرك متصل تلعب ضده بدلًا من شخص
option-own-engine = أي محركاتك، إن كان لديك عدة محركات
option-engine-name = اسم قصير للمحرك
option-engine-to-remove = المحرك المراد حذفه؛ يمكن للمدير حذف محرك أي شخص
option-games = عدد المباريات (الافتراضي: 20)
option-match-level = مستوى البوت الخصم
option-rival = المحرك الآخر الخصم، بدلًا من مستوى
option-entrants = من يلعب: people (الافتراضي) أو engines
help-engines = المحرك برنامج يعمل على جهازك ويلعب عبر لوحة الويب. يسمح المدير بالمحركات عبر { $allow }. ويمكن لأي شخص اللعب ضد محرك عبر { $challenge }.
engines-are-off = المحركات معطلة هنا. يمكن للمدير السماح بها عبر { $allow }.
no-such-engine = لا يوجد هنا محرك اسمه { $engine }. تحقق من الاسم.
not-your-engine = هذا المحرك لشخص آخر.
no-engine = ليس لديك محرك هنا بعد. ابدأ عبر { $add }.
which-engine = لديك عدة محركات، فحدد واحدًا: { $engines }.
engine-name-taken = يوجد هنا محرك اسمه { $engine } بالفعل. اختر اسمًا آخر.
too-many-engines = بلغت هنا أقصى عدد من المحركات للشخص الواحد ({ $most }). احذف واحدًا أولًا.
engine-is-offline = المحرك { $engine } غير متصل. حاول مجددًا عندما يعمل برنامجه.
engine-is-busy = لدى المحرك { $engine } مباريات كثيرة جدًا. حاول مجددًا عندما تنتهي إحداها.
engine-does-not-play = المحرك { $engine } لا يلعب { $variant }.
not-with-an-engine = هذا غير ممكن في مباراة مع محرك.
only-for-people = هذه البطولة للأشخاص، فلا يمكن لمحرك اللعب فيها.
not-an-engine-name = لا يصلح { $given } اسمًا لمحرك. استخدم الحروف والأرقام والشرطات، بحد أقصى { $most }.
not-a-game-count = يجب أن يكون عدد المباريات من 1 إلى { $most }.
not-one-rival = حدد خصمًا واحدًا فقط، مثل ⁦level:3⁩ أو ⁦engine:NAME⁩.
role-for-engines = لا يمكن للمحرك أن يحمل رتبة. احذف role.
engine-token = رمز { $engine }: { $token }
token-terms = يظهر الرمز هذه المرة فقط. انسخه الآن واحتفظ به لنفسك.
engine-first-program = كبرنامج أول، نزّل { $link } وشغّله بالعنوان { $address } مع وضع الرمز في TTT_ENGINE_TOKEN.
engine-removed = حُذف { $engine } مع رمزه وتصنيفاته.
engines-yours = محركاتك:
engine-online = متصل
engine-offline = غير متصل
engines-online = المحركات المتصلة: { $engines }
engine-missing = خسر { $engine } مباراة بانتهاء الوقت وهو غير متصل. شغّل برنامجه من جديد.
match-begun = بدأت المواجهة، وسأنشر نتيجتها هنا. المباريات: { $games }.
match-awaits-program = المحرك { $engine } غير متصل وساعته تعمل. شغّل برنامجه الآن.
match-running = المواجهة جارية ({ $played } من { $games }).
match-over = انتهت المواجهة ({ $played } من { $games }).
match-stopped = أُوقفت المواجهة مبكرًا ({ $played } من { $games }).
match-score = { $tally }. النتيجة: { $score } (مجال الثقة 95%: من { $low } إلى { $high }).
engines-leaderboard = ترتيب المحركات في { $variant }
engines-legend = مستويات البوت علامات ثابتة. ينال المحرك مركزه بلعب مواجهة، والتصنيف المتبوع بعلامة ? مبني على مباريات قليلة.
unrated-engine = غير مصنفة، لأن الخصم محرك.
tournament-for-engines = هذه البطولة للمحركات، ويسجلها أصحابها.
setting-engines = • محركات الأعضاء: { $value }
setting-results = • رمز للنتائج: { $value }
results-token = رمز نتائج هذا المجتمع: { $token }
results-how = به يقرأ سكربت كل مباراة تنتهي هنا من الآن، مع معرّفات لاعبيها، على { $link }
web-engines = المحركات
web-engines-lead = دع برنامجك يلعب هنا. يعمل على جهازك، ويسأل عن دوره ويرسل نقلته، في نحو ثلاثين سطرًا.
web-add-engine = إضافة محرك
web-engine-name = اسم المحرك
web-add = إضافة
web-first-program = هذان الأمران يشغّلان برنامجًا أول:
web-your-engines = محركاتك
web-opponent = الخصم
web-variant = اللعبة
web-play-match = العب مواجهة
web-play-engine = العب ضد محرك
web-stop = إيقاف
web-new-token = رمز جديد
web-new-token-confirm = سيتوقف الرمز الحالي عن العمل. هل تريد رمزًا جديدًا؟
web-remove = حذف
web-remove-confirm = هذا يمحو المحرك مع تصنيفاته، ولا يمكن التراجع عنه. هل تريد حذفه؟
web-new-tournament = افتح بطولة للمحركات
web-format = النظام
web-cancel = إلغاء
web-cancel-confirm = هل تريد إلغاء هذه البطولة؟
web-tournament-here = توجد هنا بطولة مفتوحة بالفعل. انتظر نهايتها أو ألغها أولًا.
web-unknown-token = هذا الرمز غير معروف. ربما استُبدل أو حُذف محركه. احصل على رمز جديد.
web-wrong-token = هذا الرمز ليس لهذا الغرض. رمز المحرك للعب فقط، والنتائج تحتاج إلى رمز محرك أو رمز للنتائج.
web-privacy-engines = إذا أضفت محركًا، يحتفظ هذا الخادم باسمه واسمك بجانبه وبصمة رمزه ومبارياته وتصنيفاته، إلى أن تحذفه أو تمحو بياناتك. لا يُمحى الضيف الذي لديه محرك بسبب غيابه. ويمكن لمديري المجتمع قراءة المباريات التي تنتهي فيه بسكربت، مع معرّفات لاعبيها.
button-help-engines = المحركات
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = العب { $cell }
defence-longest = { $cell } هو أطول دفاع.
defence-natural = { $cell } هو الدفاع الطبيعي.
try = محاولتك: { $cell }.
try-once-more = للمحاولة مرة أخرى استخدم { $undo }. بعد ذلك يعرض { $hint } الإجابة.
terminal-interrupted = اضغط Ctrl-C مرة أخرى للخروج.
web-find-better = لعب { $mark } هنا { $cell }. ابحث عن نقلة أفضل.
web-learn-from-mistakes = تعلّم من أخطائك
web-show-answer = اعرض الإجابة
web-analysis = التحليل
web-engine-values = اعرض تقييمات المحرك
web-open-record = الصق النقلات أو افتح سجلًا
web-open = افتح
web-learn = تعلّم
web-lesson-title = كيف يبحث البوت
web-lesson-lead = يريد Max قيمة عالية، ويريد Min قيمة منخفضة. يزور Minimax كل عقدة. ويجد ألفا-بيتا القيمة نفسها بعقد أقل: α هي ما ضمنه Max، و β هي ما ضمنه Min.
web-lesson-scale = الطرف Max هو { $mark }. القيمة ‎+1 فوز لـ { $mark }، و0 تعادل، و‎−1 خسارة.
web-lesson-start = اضغط السهم الأيمن لبدء البحث.
web-step-enter = هنا يختار { $side }، ويفحص فروعه من اليسار إلى اليمين.
web-step-read = قيمة هذه الورقة { $value }.
web-step-folded = البحث في الأسفل غير معروض. نتيجته { $value }. العقد المزارة هناك: { $count }.
web-step-compare = الأفضل لـ { $side } حتى الآن هو { $value }.
web-step-cut = تقليم: α={ $alpha } ≥ β={ $beta }. لن يسمح الطرف الآخر بوصول اللعب إلى هنا، فلا أهمية لبقية الفروع.
web-step-return = يستقر { $side } على { $value }.
web-ask-me = اسألني
web-ask-value = ما القيمة التي تأخذها العقدة ذات علامة الاستفهام؟
web-ask-cut = هل يمكن تقليم بقية فروعها؟
web-check = تحقّق
web-cut = قلّم
web-go-on = تابع البحث
web-right = صحيح!
web-wrong = ليس تمامًا.
web-visited = العقد المزارة
web-whole-tree = في الشجرة كلها
web-saved = العقد الموفَّرة
web-own-tree = شجرتك، مع أقواس حول كل عقدة
web-classic-moves = أو نقلات مباراة كلاسيكية حتى الآن
web-not-a-tree = لا يمكن البحث في هذه الشجرة. اكتبها مثل ((3 12) (2 4))، برقم لكل ورقة. أقصى عدد للأوراق: { $most }.{ $why }
