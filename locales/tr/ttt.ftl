### Turkish. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    bot ({ $level ->
        [easy] kolay
        [medium] orta
        [hard] zor
        [expert] uzman
       *[other] { $level }
    })
forgotten = eski bir oyuncu
remote-player = başka sohbetteki bir oyuncu
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = Bot { $cell } oynadı.
turn = Sıra sende, { $player } ({ $mark }).
waiting = { $player } ({ $mark }) hamlesini yapana kadar bekleniyor.
how-to-move = Satırlar ve sütunlar sol üstten, 0'dan başlayarak sayılır. Örnek hamle: { $move }.
how-to-move-letters = Sütunlar soldan harflerle gösterilir, satırlar alttan 1'den başlayarak sayılır. Örnek hamle: { $move }.
how-to-move-column = Hamle, sütunun altındaki sayıdır. Örnek hamle: { $move }.
press-a-cell = Hamle yapmak için bir kareye bas. Satırlar ve sütunlar sol üstten, 0'dan başlayarak sayılır; yani şunu da yazabilirsin: { $move }.
press-a-cell-letters = Hamle yapmak için bir kareye bas. Sütunlar harflerle gösterilir, satırlar alttan 1'den başlayarak sayılır; yani şunu da yazabilirsin: { $move }.
press-a-column = Pul atmak için sütunun altında yazan sayıya bas ya da şunu yaz: { $move }.
press-nearby = Düğmeler en sık oynanan karelerdir. Diğerleri için: “{ $other }”.
press-a-row = Önce bir satıra, sonra o satırdaki bir kareye bas.
press-a-board = Önce bir küçük tahtaya, sonra içindeki bir kareye bas.
deadline = Süre { $when } doluyor.
time-left = Bu hamle için süre: { $left }.
banks = Saatler: X { $x-time }  ·  O { $o-time }
outdated = Eski bir tahtaya bastığın için hamle yapılmadı.
resign-by-command = Pes etmek için { $resign } yaz.
fading = Parantez içindeki işaretler silinmek üzere: hamle yapınca { $cell } karesindeki işaretin silinecek.
forbidden-cells = X için yasak olan ve tahtada işaretlenen kareler: { $cells }.
play-in = Oynayacağın yer: { $board }.
play-anywhere = Hâlâ açık olan herhangi bir tahtada oyna.
under-way = Burada zaten bir oyunun var. Onu bitir ya da { $resign } ile bırak.
switch = Burada zaten bir oyunun var. Pes edip { $level } seviyesinde { $variant } oynamak ister misin?
resign-confirm = { $player } ({ $mark }), gerçekten pes etmek istiyor musun?
offer-undo = { $player } bir hamleyi geri almak istiyor. Kabul ediyor musun, { $other }?
offer-draw = { $player } beraberlik teklif ediyor. Kabul ediyor musun, { $other }?
swap2-players = Açılışı { $x } yapıyor, rakibi { $o }
swap2-place = { $player } açılışı diziyor. Sıradaki taş { $mark }. Konacak taş sayısı: { $left }.
swap2-choose = { $player } şimdi taraf seçiyor. Ardından O oynar.
swap2-choose-or-extend = { $player } şimdi taraf seçiyor ya da iki taş daha koyuyor; o zaman seçimi { $other } yapar. Ardından O oynar.
swap2-extended = { $player } iki taş daha koymayı seçti.
swap2-taken = { $player }, { $mark } ile oynamayı seçti.
marks = Düğmelerde X yerine { $x }, O yerine { $o } görünür.
hinted = { $player } ({ $mark }) ipucu kullandı.
typed-buttons = Yazabileceklerin: { $commands }
person-wins = { $player } ({ $mark }) kazandı!
bot-wins = Bot ({ $mark }) kazandı!
game-is-rated = Bu oyun puanlı.
best-win = Yeni rekor: { $variant } oyununda yardımsız yendiğin en yüksek seviye artık { $level }!
auto-level = Botun seviyesi sonuçlarını izler; böylece oyunlarının yaklaşık yarısını kazanırsın.
unbeatable = Bu seviyede bot yenilmez, yani beraberlik kusursuz bir sonuçtur. Daha düşük seviyelerde onu yenebilirsin.
played-on-the-web = Bu oyun web'de oynanıyor. Bu tahta ara sıra güncellenir ve sonucu gösterir.
closed-idle = Bir süredir kimse hamle yapmadığı için oyun kapatıldı. Galibiyet ya da yenilgi sayılmaz ama galibiyet serisini bitirir.
practice = Bu, önceki bir oyundan alınan bir alıştırmadır ve hiçbir istatistiğe sayılmaz.
draw = Oyun berabere bitti.
draw-endless = Oyun berabere bitti: hamleler kısır döngüye girmişti.
draw-agreed = Oyun anlaşmayla berabere bitti.
aborted = Oyun, taraflardan en az biri henüz hamle yapmadan iptal edildi ve kimse için sayılmıyor.
series = Seri: { $x } { $x-wins } – { $o-wins } { $o }  ·  beraberlik: { $draws }
pick-a-variant = Sıradaki oyununu seç:
resigned = { $player } ({ $mark }) pes etti.
timed-out = { $player } ({ $mark }) süresini aştı.
rematch-wanted = { $player } rövanş istiyor. { $other }, oynamak için { $rematch } ile yanıt ver.
reminder =
    { $variant ->
        [classic] { $player }, XOX oyununda sıra sende ve { $left } süren kaldı. Oyunu { $board } ile görebilirsin.
       *[other] { $player }, { $variant } oyununda sıra sende ve { $left } süren kaldı. Oyunu { $board } ile görebilirsin.
    }
reminder-game = Oyun { $variant }, rakibin { $other }: { $where }
accepted = { $player }, { $other } davetini kabul etti.
last-warning = { $player }, süren dolmak üzere: hamle yapmak için { $left } kaldı.
lost-on-time = { $player }, süren doldu ve kaybettin.

seconds =
    { $count ->
        [one] { $count } saniye
       *[other] { $count } saniye
    }
minutes =
    { $count ->
        [one] { $count } dakika
       *[other] { $count } dakika
    }
hours =
    { $count ->
        [one] { $count } saat
       *[other] { $count } saat
    }
days =
    { $count ->
        [one] { $count } gün
       *[other] { $count } gün
    }

variant = { $name } – { $summary }
summary-classic = art arda üç işaret
summary-vanishing = dört işaretinden en eskisi silinir
summary-connect-four = pul at, art arda dört tane diz
summary-ultimate = dokuz tahta bir arada
summary-k-in-a-row = { $rows }x{ $cols } tahtada art arda { $k } işaret
summary-exact-five = 15x15 tahtada art arda tam beş
summary-swap2 = adil açılışlı turnuva gomokusu
summary-renju = art arda beş, X için yasak hamlelerle
rules-classic = Yatay, dikey ya da çapraz art arda üç işaret dizen kazanır.
rules-vanishing = Art arda üç işaret dizen kazanır ama tahtada yalnızca üç işaretin kalır: dördüncüyü koyduğunda en eskisi silinir. Aynı konum üçüncü kez oluşursa oyun berabere biter.
rules-connect-four = Pul, sütunun en alttaki boş karesine düşer. Yatay, dikey ya da çapraz art arda dört pul dizen kazanır.
rules-ultimate = Aynı hizada üç küçük tahta kazan. Küçük tahtada oynadığın kare, rakibini o kareye karşılık gelen tahtaya gönderir; o tahta kazanılmış ya da doluysa rakibin diğerlerinden istediğinde oynayabilir.
rules-k-in-a-row = { $rows }x{ $cols } tahtada yatay, dikey ya da çapraz art arda en az { $k } işaret dizen kazanır.
rules-exact-five = 15x15 tahtada yatay, dikey ya da çapraz art arda tam beş taş dizen kazanır. Altı ve fazlası sayılmaz.
rules-swap2 = Bir oyuncu üç taş koyar: X, O, X. Diğeri taraf seçer ya da iki taş daha koyup seçimi ilk oyuncuya bırakır. Sonra O oynar ve art arda tam beş taş dizen kazanır. Altı ve fazlası sayılmaz.
rules-renju = 15x15 tahtada art arda beş taş dizen kazanır; O için fazlası da sayılır. X, aynı anda beşli yapmıyorsa tek taşla altı ve fazlasını, iki dörtlü ya da iki açık üçlü yapamaz.
allowed-sizes = İstediğin boyutu ROWSxCOLS:K biçiminde yazabilirsin, örneğin 7x7:4. Kenarlar { $least } ile { $most } arasında, art arda dizilecek işaret sayısı K ise { $shortest } ile { $longest } arasında olmalı ve uzun kenarı aşmamalı.
small-board =
    { $board ->
        [0] sol üst
        [1] üst orta
        [2] sağ üst
        [3] sol orta
        [4] merkez
        [5] sağ orta
        [6] sol alt
        [7] alt orta
       *[8] sağ alt
    } tahta (satır { $rows }, sütun { $cols })

picture = { $rows } satır ve { $cols } sütunluk bir tahta. { $x } { $o }
picture-marks = { $mark }, önce satır sonra sütunlar: { $cells }.
picture-won = { $before } { $mark } şurayı kazandı: { $board }.
picture-none = { $mark } henüz hamle yapmadı.
picture-graph = { $board } Altında kazanma şanslarının grafiği var.

offered =
    { $variant ->
        [classic] { $other }, { $player } seni XOX oynamaya davet ediyor!
       *[other] { $other }, { $player } seni { $variant } oynamaya davet ediyor!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } XOX oynamak istiyor. Daveti herkes kabul edebilir!
       *[other] { $player }, { $variant } oynamak istiyor. Daveti herkes kabul edebilir!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = Hamle başına { $time }
terms-bank = Kişi başı { $minutes } dk, artı hamle başına { $seconds } sn
terms-untimed = Süresiz
terms-first = ilk hamleyi { $player } yapar
terms-first-other = daveti kabul eden başlar
terms-first-random = kimin başlayacağını yazı tura belirler
terms-rated = puanlı
terms-rated-here = burada kabul edilirse puanlı
terms-unrated = puansız
join-with-code = Daveti başka bir sunucudan, özel sohbetten ya da Matrix odasından kabul etmek için orada { $join } yaz. Komut Discord'da /ttt ile, Matrix'te !ttt ile başlar.
declined = { $other }, { $player } tarafından gönderilen daveti reddetti.
withdrawn = { $player } daveti geri çekti.
lapsed = { $player } tarafından gönderilen davetin süresi doldu: kimse zamanında kabul etmedi.

button-accept = Kabul et
button-decline = Reddet
button-withdraw = Geri çek
button-resign = Pes et
button-resign-confirm = Evet, pes et
button-other-cell = Başka kare
button-undo = Geri al
button-draw = Beraberlik?
button-hint = İpucu
button-hint-anyway = İpucunu göster
button-easier = Daha kolay
button-harder = Daha zor
button-auto = Seviyeme göre
button-beatable = Yenilebilir bot
button-review-last = Son oyunu incele
button-open-board = Tahtayı aç
button-watch = İzle
button-other-game = Başka oyun
button-switch = Değiştir
button-take = { $mark } ile oyna
button-two-more = İki taş daha koy
button-rematch = Rövanş
button-review = İncele
button-first = İlk hamle
button-previous = Önceki
button-next = Sonraki
button-turning-point = Dönüm noktası
button-summary = Özet
button-next-mistake = Sonraki hata
button-retry = Yeniden dene
button-share = Paylaş
button-details = Ayrıntılar
button-forget = Beni unut
button-reset = Sıralamayı sıfırla
button-back = Geri
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Satır { $row }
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

no-game = Burada bir oyunun yok. { $start } ya da { $challenge } ile bir oyun başlat.
game-elsewhere = Burada bir oyunun yok. Oyunun şurada: { $where }; hepsini { $games } ile görebilirsin.
game-just-ended = Buradaki oyunun bitti. { $result } { $start } ya da { $challenge } ile yenisini başlat.
they-have-no-game = { $player } bu kanalda oynamıyor. Bir oyuncunun oyunlarını { $games } ile görebilirsin.
unknown-game = Burada senin için bu kimliğe sahip bitmiş bir oyun bulamadım. Kimlikleri { $games } ile görebilirsin.
nothing-to-undo = Geri alabileceğin bir hamle yapmadın.
no-draw-with-bot = Beraberlik teklifi kabul etmem. Oynamaya devam et, { $undo } ile bir hamleyi geri al ya da { $resign } ile pes et.
offer-still-open = Zaten teklif ettin. Rakibinin yanıt vermesini ya da hamle yapmasını bekle.
too-many-offers = Bu oyunda kabul edilmeyen { $most } teklif yaptın, sınır bu kadar. Oynamaya devam et.
no-offer = Yanıt bekleyen bir teklif yok. Oynamaya devam et.
game-gone = O oyun ya da davet artık açık değil. { $start } ya da { $challenge } ile yenisini başlat.
unknown-button = Bu düğmeyi tanımıyorum. Oyununu görmek için { $board }, yeni oyun için { $start } yaz.
not-your-game = Bu senin oyunun değil. { $start } ile kendi oyununu başlat.
not-your-turn = Sıra sende değil. Rakibinin hamlesini bekle.
choose-first = Önce tahtanın sunduğu seçeneklerden birini seç. { $board } tahtayı yeniden gösterir.
nothing-to-choose = Şu an seçilecek bir taraf yok. Oynamaya devam et.
game-over = O oyun bitti. { $start } ile yenisini başlat.
off-board = Orası tahtanın dışında. 0 ile { $last-row } arasında bir satır, 0 ile { $last-col } arasında bir sütun seç.
off-board-letters = Orası tahtanın dışında. a ile { $last-col } arasında bir sütun, 1 ile { $last-row } arasında bir satır seç.
off-board-column = Orası tahtanın dışında. 1 ile { $last-col } arasında bir sütun seç.
taken = { $cell } karesi dolu. Boş bir kare seç.
full-column = { $cell }. sütun dolu. Başka bir sütun seç.
disc-falls = Pul en alttaki boş kareye düşer; bu yüzden yalnızca sütunun altındaki sayıyı yaz. Örnek: { $move }.
forbidden-double-three = { $cell } karesi X için yasak, çünkü aynı anda iki açık üçlü oluşturur. Başka bir kare seç.
forbidden-double-four = { $cell } karesi X için yasak, çünkü aynı anda iki dörtlü oluşturur. Başka bir kare seç.
forbidden-overline = { $cell } karesi X için yasak, çünkü art arda beşten fazla taş dizilmiş olur. Başka bir kare seç.
wrong-board = Yanlış tahta. Oynayacağın yer: { $board }.
closed-board = O tahta kazanılmış ya da dolu. Hâlâ açık olan bir tahtada oyna.
challenged-self = Kendini davet edemezsin. Başka birini seç ya da { $start } yazıp benimle oyna.
challenged-bot = Botlar davet kabul edemez. Bir kişi seç ya da { $start } yazıp benimle oyna.
nobody-to-challenge = Bu sohbeti başka kimse göremiyor. Bir sunucuda birini davet et ya da { $start } yazıp benimle oyna.
replies-are-hidden = Burada Discord yanıtlarımı yalnızca sana gösteriyor, bu yüzden kimse kabul edemez. Eklendiğim bir yerde birini davet et ya da { $start } yazıp benimle oyna.
challenge-still-open = O davetin hâlâ açık. Yanıt bekle; mesajı kaybolduysa { $board } yaz.
not-your-challenge = Bu davet başkası için. { $challenge } ile kendi davetini gönder.
own-challenge = Kendi davetini kabul edemezsin. Yanıt bekle ya da daveti geri çek.
not-the-challenger = Daveti yalnızca gönderen geri çekebilir. Süresinin dolmasını bekleyebilirsin.
challenge-closed = Bu davet artık açık değil. { $challenge } ile kendi davetini gönder.
rematch-already-asked = Zaten rövanş istedin. Rakibinin { $rematch } ile yanıt vermesini bekle.
you-are-playing = Burada zaten bir oyunun var. Önce onu bitir ya da { $resign } ile pes et; oyunu { $board } ile görebilirsin.
they-are-playing = { $player } burada başka bir oyunda. O oyun bitince tekrar dene ya da başka bir kanal kullan.
you-have-too-many-games = Toplam { $most } açık oyunun ve davetin var, sınır bu kadar. Önce birini bitir ya da pes et.
they-have-too-many-games = { $player } aynı anda çok fazla oyun oynuyor. Biri bitince tekrar dene.
remote-opponent-is-busy = Rakibin başka oyunlarla meşgul. Biri bitince tekrar dene.
unknown-code = Bu koda sahip açık bir davet yok: kod yanlış yazılmış, kullanılmış ya da süresi dolmuş olabilir. Yenisini iste ya da { $anywhere } ile kendi davetini gönder.
cannot-post-here = Buraya kendiliğimden yazamıyorum, bu yüzden rakibinin hamlelerini gösteremem. Görebildiğim bir kanalda ya da benimle özel sohbette dene.
no-challenge = Burada seni bekleyen bir davet yok. { $challenge } ile kendi davetini gönder.
takes-no-challenges = { $player } davetleri kapatmış. Rakip belirtmezsen daveti herkes kabul edebilir.
they-declined = { $player } az önce davetini reddetti. { $left } sonra tekrar dene ya da onun seni davet etmesini bekle.
too-many-challenges = Davet ettiğin { $most } kişi henüz yanıt vermedi. Onları bekle ya da rakip belirtme; o zaman daveti herkes kabul edebilir.
they-may-not-play = { $player } burada oynayamaz. Başka birini seç.
banned = Yöneticiler burada oynamanı yasakladı. Onlardan birine sor.
nothing-to-void = O oyun, hâlâ geçerli olan hiçbir puanı değiştirmedi; geri alınacak bir şey yok.
own-result = Orada sen de oynuyorsun, bu yüzden karar senin değil. Başka bir yöneticiye sor.
no-finished-game = Burada bitirdiğin bir oyun yok. Önce bir oyunu sonuna kadar oyna ya da { $start } ile bir oyun başlat.
nothing-to-explain = Burada sana karşı hiç hamle yapmadım. { $start } yazıp benimle oyna, sonra tekrar sor.
only-set-up = Şimdiye kadarki hamleler yalnızca oyunu kurdu. Sonraki hamlemden sonra yeniden sor.
hints-are-off = Burada ipuçları kapalı. Oyundan sonra { $review } her hamleyi değerlendirir.
no-help-in-rated-game = Bu konum, sürmekte olan puanlı bir oyunundan. O oyun bitene kadar bunun için hamle ya da öneri vermem.
no-advice-in-rated-game = Puanlı bir { $variant } oyunu oynuyorsun. O bitene kadar bu tahta için öneri vermem.
illegal-in-list = { $number }. hamle { $variant } oyununda oynanamaz. { $why }
after-the-end = Oyun bittikten sonra geliyor.
nothing-to-retry = O oyunda yeniden denenecek böyle bir hamle yok. { $review } hataları listeler.
bots-have-no-record = Botların istatistiği yok. Bir kişi seç; kendi istatistiklerin için kimseyi seçme.
not-a-person = Bu bir bot. Bir kişi seç.
not-in-this-channel = Bu kanalda oynamıyorum. Şuraları dene: { $channels }
not-with-your-roles = Burada oynamak için şu rollerden birine sahip olmalısın: { $roles }
cooling-down = Burada oyunlar arasında bekleme süresi var. { $left } sonra tekrar dene.
no-web-board = Bu botu işleten kişi web tahtasını kurmamış, bu yüzden oyunlar burada, sohbette oynanıyor.
sign-in-again = Orada oynama iznin olduğunu doğrulayamıyorum. O kanalda { $web } yaz ve yeni bağlantıyı aç.
link-is-spent = Bu bağlantı kullanılmış ya da süresi dolmuş. Yenisi için sohbetinde “Tahtayı aç” düğmesine bas ya da { $web } yaz.
left-the-lobby = Bu artık açık değil. Açık olanları { $lobby } ile görebilirsin.
only-in-a-server = Bu yalnızca eklendiğim bir sunucuda ya da odada çalışır.
only-for-managers = Bunu yalnızca bu sunucuyu ya da odayı yönetenler yapabilir. Onlardan birine sor.
list-full = O liste dolu, sınır { $most }. Önce listeden bir şey çıkar.
not-listed = Bu, listede yok. Listedekileri { $view } ile görebilirsin.
same-emoji = X, O ve boş kare farklı görünmeli. Başka bir emoji seç.
too-fast = Çok hızlı oldu. Biraz bekleyip tekrar dene.
flooding = Bu sohbette az önce çok sayıda liste gösterildi. Biraz bekleyip yeniden dene.
overloaded = Şu an çok yoğunum. Lütfen birazdan tekrar dene.
apology = Üzgünüm, bende bir sorun oluştu. Lütfen tekrar dene.

too-long = Bu satır çok uzun. Bir komut en fazla { $most } karakter olabilir.
unknown-command = { $given } komutunu tanımıyorum. Örnek hamle: { $move }; diğer komutlar için { $help } yaz.
unknown-setting = { $given } ayarını tanımıyorum. Ayarların listesi için { $help } yaz.
missing-option = { $option } için değer eksik. Bir değer ekleyip tekrar dene.
missing-choice = { $option } için değer eksik. Şunlardan birini seç: { $choices }.
not-a-move-number = { $given } bir hamle numarası değil. Şunu dene: { $review }.
not-a-time = { $given }, 1s ile 30d arasında bir süre değil. 90s, 15m, 2h gibi bir süre ya da off veya default yaz.
not-a-clock = { $given } bir süre ayarı değil. Hamle başına 5s ile 30d arasında bir süre (örneğin 30s ya da 2d) veya oyun için dakika artı hamle başına saniye (örneğin 5+3) yaz.
not-a-cell = { $given } bir kare değil. 1 1 gibi bir satır ve sütun ya da b2 gibi bir harf ve sayı yaz.
not-a-code = { $given } bir kod değil. Davetteki harf ve rakamlardan oluşan on karakteri kopyala.
not-a-record = Bu SGF kaydını okuyamıyorum. Bunun yerine hamleleri yaz, örneğin h8 i9 j10.
not-an-emoji = { $given } tek bir emoji değil. Emoji menüsünden bir tane seç.
half-a-move = Satırı ve sütunu aralarında boşluk bırakarak yaz: { $move }.
not-a-number = { $option } değeri tam sayı olmalı, { $given } olamaz. Örnek hamle: { $move }.
not-a-variant = { $given } bildiğim bir oyun değil. Şunlardan birini seç: { $choices }. { $sizes }
not-a-choice = { $given }, { $option } için geçerli bir seçenek değil. Şunlardan birini seç: { $choices }.
unexpected = Orada { $given } beklemiyordum. Şöyle kullan: { $usage }.
unexpected-choice = Orada { $given } beklemiyordum. Her biri için en fazla bir sözcükle şöyle kullan: { $usage }. Değerler: { $choices }.

help-rules = Sırayla işaretinizi koyun. İlk hamleyi X yapar.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Oyun türleri: { $variants }. Seviyeler: { $levels }. { $rules } her oyunu açıklar.
help-coach = Örneğin: { $analyze }. Kazanma şansı bir tahmindir; beraberlik yarım galibiyet sayılır.
help-levels =
    Botun on seviyesi var. Başlarken birini seç, örneğin { $start }. Dördünün adı var:
    • easy (1) kazanmak üzere olduğunu sık sık gözden kaçırır.
    • medium (4) tehditlerini çoğunlukla görür ama tuzaklara düşer.
    • hard (7) her zaman engeller ve birkaç hamle ileriyi görür.
    • expert (10) tam motordur ve classic oyununda hiç kaybetmez.
    auto ile seviye her oyun türündeki sonuçlarını izler; böylece yaklaşık yarısını kazanırsın.
    { $stats } ipucu almadan ve geri almadan yendiğin en yüksek seviyeyi gösterir.

command = Bota ya da başka birine karşı XOX oyna
command-start = Bota karşı bir oyun başlat
command-challenge = Birini ya da herkesi oyuna davet et
command-join = Başka bir sunucudaki ya da sohbetteki daveti koduyla kabul et
command-move = İşaretini koy; satırlar ve sütunlar sol üstten, 0'dan başlayarak sayılır
command-board = Oyununu yeniden göster
command-resign = Pes et ya da davetini geri çek
command-play = İşaretini b2 gibi bir kareye ya da 4 gibi bir sütuna koy
command-undo = Son hamleni geri al; rakip insansa onayı gerekir
command-draw = Beraberlik teklif et ya da teklifi kabul et
command-lobby = Açık davetleri, süren oyunları ve turnuvaları bul
command-web = Web tahtası bağlantını al
command-games = Süren ve biten oyunlarını listele
command-notify = Sıranın sana geldiğini nereden öğreneceğini seç
command-accept = Bir daveti kabul et
command-decline = Bir daveti reddet
command-rematch = Son oyununu tarafları değiştirerek yeniden oyna
command-hint = İyi bir hamleyi gerekçesiyle öğren
command-explain = Botun son hamlesini nasıl seçtiğini gör
command-review = Son oyunundaki her hamleyi değerlendir
command-analyze = Herhangi bir konumdaki en iyi hamleleri gör
command-export = Bir oyunu hamle dizisi, SGF dosyası ve numaralı resim olarak al
command-choose = Swap2 açılışında taraf seç ya da iki taş daha koy
command-stats = Galibiyetleri, beraberlikleri, yenilgileri ve serileri göster
command-leaderboard = Buradaki en yüksek puanlı oyuncuları göster
command-challenges = Başkalarının seni oyuna davet edip edemeyeceğini seç
command-forget = Verilerini sil
command-help = Nasıl oynandığını göster

command-admin = Bu topluluk için XOX ayarlarını yap
command-admin-view = Tüm ayarları göster
command-admin-channels = Oyun başlatılabilecek kanalları sınırla; alt başlıklar kendi kanalına uyar
command-admin-roles = Oynayabilecek rolleri sınırla
command-admin-cooldown = Her kişinin iki oyun başlatma arasında ne kadar bekleyeceğini ayarla
command-admin-variant = Varsayılan oyun türünü ayarla
command-admin-level = Botun varsayılan seviyesini ayarla
command-admin-timeout = Bir hamlenin ne kadar sürebileceğini ayarla
command-admin-marks = Düğmelere X ve O yerine emoji koy
command-admin-language = Ortak tahtaların dilini ayarla
command-admin-hints = İpuçlarını aç ya da kapat
command-admin-notation = Tahtaların nasıl etiketleneceğini ve karelerin nasıl adlandırılacağını seç
command-admin-ban = Birini buradaki oyunlardan ve sıralamadan çıkar ya da geri al
command-admin-void = Bir oyunun puan değişikliklerini geri al
command-admin-reset-leaderboard = Buradaki tüm puanları sil

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2 ya da 7x7:4 gibi bir boyut
option-level = Botun ne kadar iyi oynayacağı, 1 ile 10 arası; auto sana uyar
option-first = İlk hamleyi kimin yapacağı (varsayılan: me)
option-opponent = Kiminle oynayacağın; boş bırakırsan herkes kabul edebilir
option-anywhere = on, her sunucudan, özel sohbetten ya da Matrix odasından kabul için bir kod verir
option-clock = 30s ya da 2d gibi bir hamle süresi veya 5+3 gibi dakika artı hamle başına saniye
option-rated = off, puanları olduğu gibi bırakır
option-cell = b2 ya da 1 1 gibi bir kare veya Hedef 4 oyununda 4 gibi bir sütun
option-side = x ya da o o tarafı seçer, more iki taş daha koyar
option-where = channel (kanal), dm (özel mesaj) ya da off (kapalı)
option-game = Bitmiş bir oyun: son oyunlarından seç ya da kimliğini yaz
option-page = Gösterilecek sayfa; ilki 1
option-whose-board = Oyununa bakmak istediğin kişi
option-whose-games = Oyunları listelenecek kişi
option-whom-to-block = Engellenecek ya da izin verilecek kişi; herkes için boş bırak
option-whom-to-ban = Yasaklanacak ya da yasağı kaldırılacak kişi
option-ban-action = add kişiyi yasaklar, remove yasağı kaldırır
option-code = Davette gösterilen kod
option-row = Satır; en üstteki 0
option-col = Sütun; en soldaki 0
option-move = Gösterilecek hamlenin numarası; özet için boş bırak
option-moves = Şimdiye kadarki hamleler, önce X; örneğin h8 i9 j10 ya da 1,1 0,2
option-player = İstatistiklerini ve aranızdaki sonuçları görmek istediğin kişi
option-web-action = open bağlantı verir (varsayılan); sign-out tüm tarayıcılarından çıkış yapar
option-reset-marks = reset, X ve O'yu geri getirir
option-switch = on (açık) ya da off (kapalı)
option-topic = Gösterilecek sayfa
option-action = add ile ekle, remove ile çıkar ya da clear ile listeyi temizleyip hepsine izin ver
option-channel = Eklenecek ya da çıkarılacak kanal veya kategori
option-role = Eklenecek ya da çıkarılacak rol
option-time = 90s, 15m, 2h gibi bir süre ya da off veya default
option-language = Dil; auto, sunucunun dilini kullanır
option-notation = numbers bir kareyi 1 1 gibi, letters ise b2 gibi adlandırır
option-x = X için emoji
option-o = O için emoji
option-empty = Boş kare için emoji

tally = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
stats = { $player } için tüm oyunlar: { $tally }
stats-none = { $player } henüz hiç oyun bitirmedi. { $start } bir oyun başlatır.
stats-against-bot =
    • { $variant }, bota karşı ({ $level ->
        [easy] kolay
        [medium] orta
        [hard] zor
        [expert] uzman
       *[other] { $level }
    }): { $tally }
stats-against-people = • { $variant }, insanlara karşı: { $tally }
stats-with-streak = { $record } · galibiyet serisi { $streak }, rekor { $best }
stats-best-wins = Yardımsız yenilen en yüksek seviye: { $wins }
stats-head-to-head = { $player }, { $other } karşısında: { $tally }
games = { $player } için oyun listesi
games-none = { $player } için listelenecek oyun yok. { $start } bir oyun başlatır.
games-to-move = • Hamle sırası: { $variant }, { $other } karşısında · { $where }
games-waiting = • Bekliyor: { $variant }, { $other } karşısında · { $where }
games-more = • Süren diğer oyunlar: { $count }
games-won = • Galibiyet: { $variant }, { $other } karşısında · { $id }
games-drawn = • Beraberlik: { $variant }, { $other } karşısında · { $id }
games-lost = • Yenilgi: { $variant }, { $other } karşısında · { $id }
recent-game = { $result }: { $variant }, { $other } karşısında · { $time } önce
games-review = { $review }, kimliğini yazdığın oyunu değerlendirir.
watching = Bu bir kopya. Oyun şurada: { $where }
export-moves = Hamleler: { $moves }
leaderboard = { $variant } sıralaması
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Sıralamadaki yerin: { $entry }
leaderboard-page = Sayfa { $page }
leaderboard-unplaced = Henüz sıralamada yoksun: burada bir kişiye karşı bu türde puanlı bir oyun bitir.
leaderboard-provisional = Yanında ? olan puan, sahibi { $count } farklı rakiple karşılaşana kadar diğerlerinin altında yer alır.
leaderboard-empty = Burada henüz kimsenin { $variant } puanı yok. { $challenge } yazıp biriyle oyna.
rated = Puanlar: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Oyuncular farklı sohbetlerde olduğu için puana sayılmadı.
unrated-casual = Davette belirtildiği gibi puana sayılmadı.
unrated-voided = Puana sayılmadı: bir yönetici bu oyunun puan değişikliklerini geri aldı.
hint-confirm = Bu oyun puanlı. İpucu alırsan bu oyundan puan kazanamazsın, yenilgi ise yine sayılır. Rakibine haber verilir ve o puan kaybetmez.

lobby-empty = Şu an oynayan ya da bekleyen yok. { $challenge } ile davet gönder ya da { $start } yazıp botla oyna.
lobby-challenges = Açık davetler:
lobby-games = Süren oyunlar:
lobby-tournaments = Turnuvalar:
lobby-numbered = { $number }. { $text }
lobby-own = Senin: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Listelenmeyen: { $count }
lobby-begun = Oyunun başladı: { $where }
lobby-held-in = Oynandığı yer: { $where }.

sign-in-link = Web tahtası bağlantın: { $link }
sign-in-terms = Tarayıcıda senin adına oturum açar, bu yüzden kimseyle paylaşma. Bir kez çalışır ve { $link-time } sonra süresi dolar. Oturum { $session-time } boyunca ya da sen { $sign-out } yazana kadar açık kalır.
signed-out = Tüm tarayıcılarda oturumun kapatıldı; kullanmadığın bağlantılar artık çalışmıyor.
watch-on-the-web = Canlı izle: { $link }

settings = Buradaki ayarlar:
settings-change = Nasıl değiştirileceklerini { $help } ile görebilirsin.
settings-changed = Bu ayarı değiştirdim:
settings-unchanged = Bu ayar aynı kaldı:
setting-banned = • Oynaması yasaklananlar: { $count }
ban-added = { $player } artık burada oynayamaz; buradaki oyunlarında pes etmiş sayıldı ve sıralamadan çıkarıldı.
ban-removed = { $player } burada yeniden oynayabilir; puanları geri verildi.
voided = O oyunun puan değişikliklerini geri aldım: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Bu sunucuda komutlarım var ama bot yok; bu yüzden hatırlatma gönderemem, sürenin dolduğunu gösteremem ve eski tahtaları kaldıramam. Bir yönetici botu ekleyebilir: { $link }
setting-on = açık
setting-off = kapalı
setting-all = tümü
setting-defaults = • Varsayılan oyun: { $variant }, seviye: { $level }
setting-timeout = • Hamle süresi sınırı: { $value }
setting-cooldown = • Oyunlar arası bekleme süresi: { $value }
setting-hints = • İpuçları: { $value }
setting-notation = • Notasyon: { $value }
setting-language = • Dil: { $value }
setting-language-auto = • Dil: otomatik
setting-channels = • Kanallar: { $value }
setting-roles = • Roller: { $value }
setting-marks = • Düğmeler: X için { $x }, O için { $o }, boş kare için { $empty }
reset-confirm = Bu işlem, tüm oyun türlerinde buradaki bu sezonun puanlarını siler ve geri alınamaz. Herkesin istatistikleri korunur.
reset-done = Sıralama sıfırlandı.
challenges-on = Başkaları seni oyuna davet edebilir.
challenges-off = Artık hiçbir toplulukta kimse seni oyuna davet edemez. { $undo } ile yeniden açabilirsin.
challenges-on-for = { $player } seni oyuna davet edebilir.
challenges-off-for = { $player } artık hiçbir toplulukta seni oyuna davet edemez.
notify-channel = Sıra sana gelince oyunun kanalında haber vereceğim.
notify-dm = Sıra sana gelince özel mesajla haber vereceğim. Oradan ulaşamazsam oyunun kanalını kullanacağım.
notify-off = Sıra sana gelince haber vermeyeceğim. Süren yine de işler; oyunlarını { $games } ile görebilirsin.
forget-confirm = Bu işlemle süren oyunlarında pes etmiş olursun; tüm topluluklardaki oyunların, bulmacaların, istatistiklerin, puanların ve tercihlerin silinir. Rakiplerinin sonuçları, adın olmadan korunur. Bu işlem geri alınamaz.
forget-done = Verilerin silindi. Yeniden oynarsan sıfırdan başlarsın.

worth-win-in =
    { $plies ->
        [1] Kanıtlandı: { $winner }, { $cell } ile oyunu hemen kazanır.
        [one] Kanıtlandı: { $cell } ile { $winner }, iki tarafın toplam { $plies } hamlesinde kazanmayı garantileyebilir.
       *[other] Kanıtlandı: { $cell } ile { $winner }, iki tarafın toplam { $plies } hamlesinde kazanmayı garantileyebilir.
    }
worth-win = Kanıtlandı: { $cell } ile { $winner } kazanmayı garantileyebilir.
worth-draw = Kanıtlandı: { $cell } ile, en iyi hamleler oynanırsa oyun berabere biter.
worth-unknown = { $cell } hamlesinin neye yol açacağı bilinmiyor.
chances = Kazanma şansları: X yaklaşık { $x }, O yaklaşık { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Bu hamle bir diziyi tamamlayıp kazandırıyor.
reason-only-move = Kalan tek hamle bu.
reason-blocks = Rakibi engelliyor: { $other } oraya oynayarak kazanabilirdi.
reason-forks = Çatal atıyor: { $mark } birden fazla yerde ({ $cells }) kazanma tehdidi kuruyor ve { $other } hepsini durduramaz.
reason-stops-fork = Bir çatalı önlüyor: { $other }, { $cell } ile aynı anda iki tehdit kurmak üzereydi.
reason-threatens = { $cell } karesinde kazanma tehdidi kuruyor.
reason-prepares-fork = Çatal hazırlıyor: engellenmezse { $mark }, { $cell } ile aynı anda iki tehdit kurar.
reason-wins-board = Bir küçük tahtayı kazandırıyor.
reason-sends = Rakibi ({ $other }) şuraya gönderiyor: { $board }.
reason-frees = Bu hamleden sonra { $other } istediği açık tahtada oynayabilir.
reason-sends-to-win = Rakibi ({ $other }) şuraya gönderiyor: { $board }. { $other } o tahtayı kazanabilir.
reason-blocks-board = Rakibin ({ $other }) bu küçük tahtayı o kareyle kazanmasını engelliyor.
reason-threatens-board = Bu küçük tahtayı kazanmakla tehdit ediyor.
reason-still-loses = Ama { $other } şimdi { $cell } ile hemen kazanabilir.
reason-leaves-win = Rakibin ({ $other }) { $cell } ile hemen kazanmasına izin veriyor.
reason-open-four = Açık dörtlü yapıyor: iki ucu da boş, art arda dört taş. { $other } ikisini birden kapatamaz.
reason-four = Dörtlü yapıyor: { $mark }, { $cell } ile beşli tehdidi kuruyor; { $other } orayı kapatmak zorunda.
reason-four-three = Çifte tehdit kuruyor: rakibin ({ $other }) { $cell } ile kapatması gereken bir dörtlü ve başka bir çizgide açık üçlü.
reason-double-three = Çifte tehdit kuruyor: iki açık üçlü; tek taş ikisini birden kapatamaz.
reason-open-three = Açık üçlü yapıyor: bir taş daha, kapatılamayan bir dörtlü verir.
reason-open-two = Açık ikili kuruyor: iki ucunda da yer olan, aynı çizgide iki taş.
reason-blocks-four = Bir dörtlüyü kapatıyor: { $other } burada art arda beş yapabilirdi.
reason-blocks-three = Bir açık üçlüyü kapatıyor; { $other } onu kapatılamayan bir dörtlüye çevirebilirdi.
reason-stops-double = Rakibin ({ $other }) iki çizgide birden çifte tehdit kurabileceği kareyi alıyor.
reason-stops-three = Rakibin ({ $other }) açık üçlü, yani iki ucunda da yer olan üç taş yapabileceği bir kareyi alıyor.
reason-quiet = Henüz tehdit kurmayan sakin bir hamle.
reason-forces-forbidden = Rakibin ({ $other }) kapatamayacağı bir dörtlü yapıyor, çünkü { $cell } karesi { $other } için yasak.
reason-stacks-threats = { $cell }. sütunda üst üste iki tehdit kuruyor: { $other } ilkini kapatınca { $mark } ikincisiyle kazanır.
reason-later-threat = İlerisi için tehdit kuruyor: { $mark }, { $cell }. sütunun { $row }. satırında kazanabilir; bu yüzden { $other } o karenin hemen altına oynamamalı.
reason-odd-threat = { $cell }. sütunun { $row }. satırında tehdit kuruyor; bu yüzden { $other } o karenin hemen altına oynamamalı. Tek numaralı satırlar { $mark } için elverişli, çünkü tahta dolarken genellikle ona kalır.
reason-even-threat = { $cell }. sütunun { $row }. satırında tehdit kuruyor; bu yüzden { $other } o karenin hemen altına oynamamalı. Çift numaralı satırlar { $mark } için elverişli, çünkü tahta dolarken genellikle ona kalır.
reason-gives-up-threat = { $cell }. sütunda kendi tehdidinin hemen altına oynuyor; { $other } o tehdidi şimdi kapatmak zorunda.
reason-leaves-win-above = Rakibin ({ $other }) { $cell }. sütunda bu pulun üstüne oynayıp kazanmasına izin veriyor.
reason-lines = { $mark } için geliştirdiği açık diziler: { $own }. { $other } için kapattığı diziler: { $theirs }.

chart = Boş kareler, en iyi hamlelerle { $mark } için sonucu gösterir: +3 ise 3 hamlede galibiyet (iki taraf da sayılır), -2 ise 2 hamlede yenilgi, = ise beraberlik.
chart-columns = Her sütun, en iyi hamlelerle { $mark } için sonucu gösterir: +3 ise 3 hamlede galibiyet (iki taraf da sayılır), -2 ise 2 hamlede yenilgi, = ise beraberlik.
chart-gaps = Tek başına + ya da - kanıtlanmıştır ama kaç hamle süreceği belli değildir; ? kanıtlanmamıştır.
pointer = Tahtadaki ! işareti { $cell } karesini gösteriyor.

hint = { $mark } için ipucu: { $cell } oyna.
hint-only-draw = Kanıtlandı: beraberliği sağlayan tek hamle bu. Diğerlerinin hepsi kaybettirir.
hint-lost = Kanıtlandı: ne oynarsan oyna { $other } kazanmayı garantileyebilir; tek umudun hata yapması.
hint-unproven = Sonuç kanıtlanmadı, yani bu hamle motorun tahmini.
hint-take = İpucu: { $mark } daha iyi taraf gibi görünüyor.
hint-level-stones = İpucu: açılış böyle aşağı yukarı dengede kalır: { $cells }.

explain = Bot ({ $mark }) neden { $cell } oynadı:
explain-mistake = Bu bir hataydı: { $cell } hamlesinin daha iyi olduğu kanıtlandı.
explain-doubtful = Bu muhtemelen bir hataydı: { $cell } daha iyi görünüyor.
explain-slight = İkinci bakışta { $cell } daha iyi görünüyor.
explain-varies = { $level } seviyesinde bot en iyi hamleyi aramaz ve oyununu çeşitlendirir.
explain-own-search = Bot kendi aramasıyla seçti; birbirine yakın bulduğu hamlelerden her zaman ilkini almaz.
explain-others = Diğer hamleler ve her birinden sonra { $mark } için kazanma şansı:
workings = Bot ({ $mark }) { $cell } hamlesini nasıl buldu:
explain-on-purpose = Bot, { $level } seviyesinde bazen yeterince ileriye bakmayarak bilerek hata yapar.
explain-hurried = Bot, elindeki sürede bunu göremedi.
explain-line = Beklenen devam yolu: { $moves }
explain-nodes = Sona kadar aramak için bakılan konumlar: yalın minimax { $minimax }, alfa-beta { $alpha-beta }, tam motor { $engine }.
explain-nodes-to-depth = { $depth } derinliğine kadar aramak için bakılan konumlar: yalın minimax { $minimax }, alfa-beta { $alpha-beta }, tam motor { $engine }.
explain-table = Burada tam motor arama yapmaz: bu konumları oyunun sonuna kadar hesaplanmış bir tablodan okur.
explain-tree = Arama görselinde altın rengi, botun devam yoludur. { $mark } için +1 galibiyet, 0 beraberlik, −1 yenilgi, ≈ ise kanıtlanmamış demektir. Aşağıdan yukarıya MIN ({ $other }) en düşük, MAX ({ $mark }) en yüksek değeri seçer. ≤ "en fazla" demektir: tek bir yanıt hamlenin daha iyi olmadığını gösterir, bu yüzden ✂ kalanını atlar. Yığınlar, çizilmeyen hamlelerin sayısını gösterir.
picture-tree = Bir arama ağacı: en üstte konum, altında bazı hamleler ve her birine bir yanıt. Hamleler ve değerleri: { $moves }.

method-classic = Oyunun sonuna kadar alfa-beta aramasıyla seçildi. Bot, eşit hamleler arasından genellikle sıkça yanlış yanıtlanan birini tablodan seçer.
method-short-sighted = { $level } seviyesinde çoğu zaman birkaç hamle sonra duran alfa-beta aramasıyla seçildi.
method-retrograde = Bitmiş oyunlardan geriye doğru hesaplanan ve tüm dizilimleri içeren bir tablodan seçildi.
method-solver = Kesin bir çözücüyle seçildi. Beraberlik getiren hamleler arasında ya da kanıt zamanında bulunamazsa kararı, dizi örüntülerine dayalı bir alfa-beta araması verir.
method-book = Açılış kitabından ya da açılıştan sonra kesin bir çözücüyle, yani oyunun sonuna kadar alfa-beta aramasıyla seçildi.
method-lines = Alfa-betanın bir türü olan ana varyant aramasıyla, dizi örüntülerine ve tehditlere bakılarak seçildi.
method-at-sight = Dizilerin görünüşüne göre seçildi: bot, { $level } seviyesinde arama yapmaz.
method-ultimate = Alfa-betanın bir türü olan ana varyant aramasıyla, her konum öğrenilmiş bir değerlendirmeyle tartılarak seçildi.
method-glimpse = Kısa bir alfa-beta aramasıyla seçildi: bot, { $level } seviyesinde yalnızca biraz ileriye bakar ve bazı hamleleri gözden kaçırabilir.

review =
    { $count ->
        [one] { $count } hamlenin incelemesi
       *[other] { $count } hamlenin incelemesi
    }
review-step = Hamle { $number }/{ $count }: { $mark }, { $cell } oynadı.
review-turn = Sonuç { $number }. hamlede, { $mark } { $cell } oynayınca değişti.
review-likely-turn = Oyun muhtemelen { $number }. hamlede, { $mark } { $cell } oynayınca döndü. Bu bir tahmin.
review-decided = Oyun { $number }. hamlede, { $mark } { $cell } oynadığında belli oldu.
review-costliest = { $mark } en pahalı hatasını daha önce, { $number }. hamlede ({ $cell }) yaptı.
review-flawless = Kanıtlandı: hiçbir hamle, en iyi hamlelerle varılacak sonucu değiştirmedi.
review-no-turn = Sonucu değiştiren bir hamle bulunamadı ama hamlelerin hepsi kanıtlanmış değil.
review-empty = Hiç hamle yapılmadığı için değerlendirilecek bir şey yok.
review-better = { $cell } daha iyiydi; tahtada ! ile gösteriliyor.
review-try = { $cell } muhtemelen daha iyiydi; tahtada ! ile gösteriliyor.
review-fell = { $mark } için kazanma şansı düştü: yaklaşık { $from } iken { $to } oldu.
review-win-drawn = { $winner } artık zorla kazanabilir. Tahtadaki sayılar bir yolu gösteriyor; tek sayıları { $winner } oynar.
review-win-written = { $winner } için bir kazanma yolu: { $moves }
review-mistakes = { $mark } hataları, hamle numarasıyla: { $moves }
review-no-mistakes = { $mark } için hata bulunamadı.
review-graph = Grafik her hamleden sonraki kazanma şanslarını gösterir: yukarısı X, aşağısı O için iyidir. Her nokta bir hatadır.
review-bars = İlk hamleden sonuncuya X için kazanma şansı: { $bars }

grade-sound = Daha iyi sonuç veren bir hamle yoktu.
grade-slow = Yine kazandırıyor ama daha hızlı bir yol vardı.
grade-missed-win = Galibiyeti kaçırıyor.
grade-losing = Kurtarılabilecek bir oyunu kaybettiriyor.
grade-hasty = Çabuk kaybettiriyor; oysa başka bir hamle çok daha uzun dayanırdı.
grade-already-lost = Rakip en iyi hamleleri oynarsa burada her hamle kaybettirir.
grade-plausible = İyi görünüyor ama bu bir tahmin.
grade-doubtful = Hata gibi görünüyor ama bu bir tahmin.
grade-unexamined = Bu hamleyi değerlendirmeye zaman kalmadı.
grade-opening = Bu hamle yalnızca oyunu kurdu ve değerlendirilmez.

analysis-won = { $mark } kazandı.
analysis-wins =
    { $plies ->
        [1] { $mark } oynar ve hemen kazanır.
        [one] { $mark } oynar ve iki tarafın toplam { $plies } hamlesinde kazanır.
       *[other] { $mark } oynar ve iki tarafın toplam { $plies } hamlesinde kazanır.
    }
analysis-can-win = { $mark } oynar ve kazanmayı garantileyebilir.
analysis-must-lose = { $mark } oynar ve en iyi hamlelere karşı kaybeder.
analysis-unknown = Hamle sırası: { $mark }. Sonuç kanıtlanmadı, yani en iyi hamle bir tahmin.
analysis-draws = Hamle sırası: { $mark }. En iyi hamlelerle oyun berabere biter.
analysis-loses = { $mark } oynar ve iki tarafın toplam { $plies } hamlesinde kaybeder.
analysis-level = Bot, { $level } seviyesinde { $cell } oynar.
analysis-best =
    { $count ->
        [one] En iyi hamle: { $moves }
       *[other] En iyi hamleler: { $moves }
    }
analysis-nodes = Aranan konumlar: { $nodes }
assessment = Bu { $variant } konumunun analizi
assessment-to-move = Sıra: { $mark }.
assessment-candidates = En iyi hamleler ve her birinden sonra { $mark } için kazanma şansı:
assessment-guess = Bu hamleleri { $variant } olarak okudum. Başka bir oyun için adını yaz, örneğin { $analyze }.

puzzle-daily = Günlük bulmaca  ·  { $date }  ·  { $variant }
puzzle-practice = Bulmaca { $number }  ·  { $variant }  ·  puanı { $rating }
puzzle-last-move = { $other } az önce { $cell } oynadı.
puzzle-task =
    { $count ->
        [one] { $mark } oynar ve bu hamleyle kazanır.
       *[other] { $mark } oynar ve { $count } hamlede kazanır; yalnızca senin hamlelerin sayılır.
    }
puzzle-order = İşaretler şu sırayla silinir. X: { $x }. O: { $o }.
puzzle-right = Doğru! { $other }, { $cell } ile karşılık veriyor.
puzzle-wrong = { $cell } yeterince hızlı kazandırmıyor, çünkü { $other }, { $reply } ile karşılık veriyor.
puzzle-wrong-loses = { $cell } kaybettiriyor, çünkü { $other }, { $reply } ile hemen kazanıyor.
puzzle-wrong-draws = { $cell } yalnızca beraberlik sağlıyor.
puzzle-taken-back = İki hamle de tahtada kalmaz: seninki ? ile, karşılığı ! ile gösteriliyor.
puzzle-repeated = Bu hamleyi zaten denemiştin, bu yüzden başka hak gitmedi.
puzzle-tries = Kalan deneme: { $count }
puzzle-hint = 💡 İpucu: { $cell } oyna.
puzzle-skipped = Bir bulmacayı atladın; çözülmemiş sayılır. Bulmaca puanın: { $rating }
typed-puzzle-hint = { $command } sonraki hamleyi gösterir ve bir hakkını götürür.
typed-skip = { $command } bu bulmacayı atlar; bulmaca çözülmemiş sayılır.
puzzle-use-buttons = Burada yazdığın hamleler oyununa gider, bu yüzden bulmaca için düğmeleri kullan.
puzzle-use-solve = Burada normal hamleler oyununa gider. Bulmaca için örnek hamle: { $solve }.
puzzle-solved = Çözüldü! { $tries }
puzzle-failed = Bu sefer çözülemedi. { $tries }
puzzle-solution = Çözüm: { $moves }
puzzle-rating = Bulmaca puanın: { $rating }
puzzle-first-try-only = Yalnızca ilk deneme puanlanır.
puzzle-streak = Üst üste çözülen günlük bulmaca: { $count }
puzzle-late = Bu bulmaca önceki bir güne ait, bu yüzden hiçbir seriye sayılmaz.
puzzle-tomorrow = Sonraki günlük bulmacaya kalan süre: { $left }.
puzzle-shared-solved = { $player } çözdü! { $tries }
puzzle-shared-failed = { $player } denedi. { $tries }
puzzle-in-direct-chat = Burada hamlelerini herkes görür. Benimle özel sohbette { $puzzle } yaz; sonucun burada da sayılır. Özel sohbetimiz yoksa davetime bak.
stats-puzzles = Bulmacalar: puan { $rating } · çözülen: { $solved } · gün serisi: { $streak }, rekor { $best }
puzzlers = Bulmaca sıralaması
puzzlers-entry = #{ $place } { $player } · { $rating } · çözülen: { $solved }
puzzlers-unplaced = Henüz sıralamada yoksun: burada { $puzzle } ile bir bulmaca bitir.
puzzlers-provisional = Yanında ? olan puan, sahibi daha çok bulmaca deneyene kadar diğerlerinin altında yer alır.
puzzlers-empty = Burada henüz kimsenin bulmaca puanı yok. { $puzzle } ile ilk sen ol.
option-leaderboard-kind = Hangi sıralama: people (varsayılan), puzzles ya da engines
button-solve = Çöz
button-puzzle-hint = İpucu (bir hak gider)
button-skip = Atla (başarısız sayılır)
button-solution = Çözümü göster
button-next-puzzle = Sonraki bulmaca
button-more-of = Bir { $variant } daha
no-puzzle = Burada açık bir bulmacan yok. Bugünün bulmacasını { $puzzle } ile aç.
not-in-a-puzzle = Bulmacada geri alma yoktur. Yanlış hamle kendiliğinden geri alınır ve üç hakkından birini götürür.
no-try-for-a-hint = İpucu bir hak götürür, bu ise son hakkın. Bir hamle yap.
already-shared = Bu sonucu zaten paylaştın. Yarın yeni bir bulmaca var.
no-such-puzzles = Bende { $variant } bulmacası yok. Şunlardan birini seç: { $choices }.
no-more-puzzles = Bu türdeki tüm bulmacaları gördün. { $puzzle } yine de her gün yeni bir tane sunar.
puzzle-tried-already = Bugünün bulmacasını zaten denedin. { $next } sana başka bir tane verir.
after-puzzle = Sana son gösterdiğim tahta bir bulmacaydı, bu yüzden o hamleyi oynamadım. Bu oyunda oynamak için yeniden gönder.
nothing-to-share = Henüz paylaşacak bir sonucun yok. Önce { $puzzle } ile bugünün bulmacasını bitir.
no-help-with-puzzle = Bu konum, başkalarının hâlâ çözmekte olduğu bir günlük bulmacadan. Bu yüzden burada öneri vermem. { $puzzle } ile kendin dene.
command-puzzle = Günün bulmacasını çöz ya da pratik yap
command-solve = Bulmacanda hamle yap
option-kind = daily (herkes için bugünün bulmacası) ya da next (seviyene uygun yenisi; açık olanı atlar)
option-puzzle-variant = Alıştırma yapılacak oyun: classic, vanishing, 5x5, connect-four, ultimate, renju ya da gomoku

daily-in-direct-chat = Çözmek için benimle özel sohbette { $puzzle } yaz. Gece yarısından sonra { $yesterday } yaz.
daily-today = ✅ Bugün çözenler ({ $count }): { $people }
daily-solvers = Dünkü bulmacayı çözenler:
daily-row =
    { $tries ->
        [1] İlk deneme
        [2] İkinci deneme
       *[3] Üçüncü deneme
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row } ve { $count } kişi daha
daily-nobody = Dünkü bulmacayı burada kimse çözmedi.
daily-streak = 🔥 Burada bulmacanın üst üste çözüldüğü gün sayısı: { $count }. Serinin sürmesi için birinizin çözmesi yeter.
daily-last = Bir süredir kimse günlük bulmacayı denemedi, bu yüzden biri { $puzzle } kullanana kadar bu gönderiye ara veriyorum.
setting-daily = • Günlük bulmaca: { $value }
setting-daily-at = her gün saat { $time } ({ $zone })
setting-daily-in = her gün saat { $time } ({ $zone }), { $channel } kanalında
setting-daily-how = Açmak için: { $daily }
setting-daily-stop = Kapatmak için: { $daily }
setting-daily-next = Sonraki gönderiye kalan süre: { $left }.
setting-daily-paused = Bir süredir kimse günlük bulmacayı denemediği için gönderiye ara verildi. Biri { $puzzle } kullanınca yeniden başlar.
setting-daily-lost = Son günlük bulmacayı gönderemedim. O kanalı görmeme ve orada mesaj göndermeme izin ver ya da başka bir kanal seç.
cannot-post-there = { $channel } kanalına yazamıyorum, bu yüzden hiçbir şey değişmedi. O kanalı görmeme ve orada mesaj göndermeme izin ver ya da başka bir kanal seç. Özel bir alt başlıkta önce benden bahset.
not-a-time-of-day = { $given } geçerli bir saat değil. 09:00 ya da 18:30 gibi bir saat yaz.
not-a-zone = { $given } bildiğim bir saat dilimi değil. Europe/Berlin ya da America/New_York gibi bir bölge ve şehir veya UTC yaz.
ambiguous-zone = { $given } birden çok saat dilimini belirtir. America/Chicago ya da Asia/Kolkata gibi bir bölge ve şehir yaz.
command-admin-daily = Her gün bir bulmaca gönder
option-daily-channel = Nereye gönderileceği; başlangıçta bu kanal
option-time-of-day = Ne zaman gönderileceği, örneğin 18:30; başlangıçta 09:00
option-zone = Saat dilimi, örneğin Europe/Berlin; başlangıçta UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Turnuva
format-arena = arena
format-knockout = eleme
format-swiss = İsviçre sistemi
format-round-robin = döner turnuva
format-arena-rules = İstediğin zaman katıl ya da ara ver; boşta olan biriyle eşleşirsin. Galibiyet 2, beraberlik 1 puandır; üst üste iki galibiyetten sonra puanlar ikiye katlanır. Anlaşmalı hızlı beraberlik puan getirmez.
format-knockout-rules = Eşleşmeyi kaybeden elenir. Eşitlikte bir oyun daha oynanır.
format-swiss-rules = Herkes her turda, skoru kendisine yakın biriyle oynar.
format-round-robin-rules = Herkes herkesle oynar.
tournament-two-games = Her eşleşmede taraflar değiştirilerek iki oyun oynanır. Süre: { $clock }.
tournament-one-game = Her eşleşmede tek oyun oynanır. Süre: { $clock }.
arena-terms = Turnuva { $time } sürer; o zamana kadar bitmeyen oyunlar turnuvada sayılmaz. Süre: { $clock }.
tournament-rounds = Tur sayısı: { $count }
tournament-daily = 🔁 Her gün tekrarlanır, saat { $time } ({ $zone }).
tournament-weekly = 🔁 Her hafta aynı gün tekrarlanır, saat { $time } ({ $zone }).
tournament-series-over = Üst üste üç kez kimse oynamadığı için turnuva artık tekrarlanmayacak.
tournament-series-cancelled = Biri yeniden oluşturmadıkça turnuva tekrarlanmayacak.
tournament-prize = Şampiyon { $role } rolünü alır.
tournament-starts = Turnuva { $when } başlıyor. Oluşturan kişi ya da bir yönetici daha erken başlatabilir.
tournament-starts-in = Başlamasına kalan süre: { $left }. Oluşturan kişi ya da bir yönetici daha erken başlatabilir.
tournament-check-in = Başlangıçtan önceki son { $time } içinde { $join } ile katılımını onayla, yoksa dışarıda kalırsın. Sana hatırlatırım.
tournament-not-checked-in = Henüz onaylamayanlar: { $people }
tournament-checked-in = { $player } katılımını onayladı.
tournament-moved = Başlangıç şu zamana alındı: { $start }.
tournament-moved-once = Sonrakiler her zamanki saatinde başlar.
tournament-soon = Turnuva { $when } başlıyor.
tournament-soon-in = Başlamasına kalan süre: { $left }.
tournament-get-ready = Hazırlanın: { $people }
tournament-check-in-now = Şimdi { $join } ile katılımınızı onaylayın, yoksa dışarıda kalırsınız: { $people }
tournament-under-way = Turnuva başladı.
tournament-nobody = Henüz kimse katılmadı.
tournament-players = Oyuncular ({ $count }): { $people }
tournament-joined = { $player } turnuvaya katıldı. Oyuncu sayısı: { $count }.
tournament-other-game = Burada başka bir oyunun var. Önce onu bitir, çünkü yazdığın hamleler turnuva oyunlarına gidecek.
tournament-left = { $player } turnuvadan ayrıldı.
arena-paused = { $player } ara verdi ve yeni oyun almayacak. { $join } ile dönebilir.
tournament-removed = { $player } turnuvadan çıkarıldı.
tournament-starting = Turnuva şimdi başlıyor.
tournament-cancelled = Turnuva iptal edildi. İki oyuncunun da hamle yaptığı oyunlar sürüyor, diğerleri kimse için sayılmıyor.
tournament-too-few = İkiden az oyuncu geldiği için turnuva iptal edildi.
tournament-round = Şu an oynanan: { $stage }
tournament-break = Kısa bir ara. Sırada: { $stage }
stage-round = Tur { $round }/{ $rounds }
stage-semi-final = Yarı final
stage-final = Final
arena-ends = Arena sürüyor ve { $when } bitiyor.
arena-ends-in = Arena sürüyor. Kalan süre: { $left }.
tournament-being-played = Şu an oynayanlar: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Rakip bekleyenler: { $people }
arena-drop-in = Herkes { $join } ile katılabilir, { $pause } ile mola alabilir.
tournament-no-opponent = Bu turda oyunu olmayanlar: { $people }
tournament-come-back = Turnuvadan çıkarılanlar { $join } ile sonraki turda dönebilir.
situation-entered = Kaydın yapıldı. Başlangıçtan kısa süre önce katılımını onaylaman için hatırlatma alacaksın.
situation-must-check-in = Başlangıçtan önce katılımını onayla, yoksa dışarıda kalırsın.
situation-ready = Turnuvadasın; ilk oyunun başlayınca çağrılacaksın.
situation-playing = Turnuvadaki oyunun sürüyor.
situation-between-games = Bu turdaki sonraki oyunun birazdan başlıyor.
situation-awaits-round = Turnuvanın sonraki turunu bekliyorsun. Hâlâ süren eşleşme sayısı: { $count }.
situation-on-break = Sonraki tur kısa bir aradan sonra başlıyor.
situation-awaits-opponent = Turnuvadasın; bir rakip boşa çıkar çıkmaz eşleşeceksin.
situation-awaits-end = Başka oyunun kalmadı, turnuva ise henüz bitmedi.
situation-paused = Şu an eşleştirilmiyorsun. { $join } ile turnuvaya dönebilirsin.
situation-out = Artık bu turnuvada değilsin.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = tek oyun
leg-first = oyun 1/2
leg-second = oyun 2/2
leg-decider = belirleyici oyun, beraberlikte O kazanır
decider-drawn = Böylece eşleşmeyi { $player } ({ $mark }) kazandı.
tournament-no-show = { $player } ({ $mark }) süresi içinde hiç hamle yapmadı ve turnuvadan çıkarıldı.
arena-no-show = { $player } ({ $mark }) süresi içinde hiç hamle yapmadı ve molaya alındı. { $join } ile dönebilir.
arena-first-move = Arenada ilk hamle { $time } içinde yapılmalıdır.
arena-called-off = Arena bittiğinde iki oyuncudan en az biri hamle yapmamıştı, bu yüzden bu oyun kimse için sayılmıyor.
tournament-next-game = Turnuvada başka bir oyunun olursa çağrılacaksın.
tournament-same-board = { $x } ve { $o }, sonraki oyununuz aynı tahtada başladı: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · elendi: { $stage }
standing-withdrawn = { $line } · çekildi
arena-standing = { $place }. { $player } · { $points } · galibiyet: { $wins }/{ $games }
standing-paused = { $line } · molada
standings-more = Diğer oyuncular: { $count }
standings-tie-breaks = Galibiyet 1, beraberlik 0,5 puandır. Eşitlikte önce aralarındaki sonuç, sonra SB (her puan çarpı rakibin skoru), sonra başlangıç sırası (#) belirler.
arena-tie-breaks = Puanlar eşitse daha çok galibiyeti olan üstte yer alır.
arena-streak = 🔥 varsa sonraki oyun iki kat sayılır.
tournament-champion = 🥇 Şampiyon { $player }!
tournament-no-champion = Kimse oynamadığı için şampiyon yok.
arena-no-champion = Hiçbir oyun zamanında bitmediği için şampiyon yok.
tournament-medal = { $medal } { $people }
tournament-role-failed = Şampiyona { $role } rolünü veremedim. Rolün hiç izni olmamalı ve benimkinin altında olmalı; bana da “Rolleri Yönet” izni gerekiyor. Sunucu moderatörlerden 2FA istiyorsa sahibimin de açması gerekir.
picture-table = Tablo olarak puan durumu. Aynı bilgiler mesajda metin olarak var.
picture-bracket = Tur tur eleme tablosu, her oyuncunun başlangıç sırası ve puanlarıyla: { $rounds }
stats-titles = Turnuvalar: { $medals }
button-join = Katıl
button-leave = Ayrıl
button-pause = Ara ver
button-check-in = Katılımı onayla
button-start = Şimdi başlat
button-standings = Puan durumu
no-tournament = Bu kanalda açık turnuva yok. { $create } ile bir tane oluştur.
tournament-here = Bu kanalda zaten bir turnuva var; { $standings } onu gösterir. Bitmesini bekle ya da başka bir kanal kullan.
too-many-tournaments = Oluşturduğun { $most } turnuva henüz bitmedi, sınır bu kadar. Birinin bitmesini bekle ya da birini iptal et.
tournament-full = Turnuva { $most } oyuncuyla doldu.
tournament-closed = Turnuva başladığı için artık çok geç. { $standings } ile takip edebilirsin.
already-joined = Zaten bu turnuvadasın.
not-joined = Bu turnuvada değilsin.
they-have-not-joined = { $player } bu turnuvada değil.
disqualified = Bu turnuvadan çıkarıldın ve yeniden katılamazsın.
not-your-tournament = Bunu yalnızca turnuvayı oluşturan kişi ya da bir yönetici yapabilir.
too-few-players = Turnuva için en az iki oyuncu gerekir. Başkalarının katılmasını bekle.
not-in-a-tournament = Turnuvada ipucu, geri alma ve rövanş yoktur.
role-is-not-yours = Bir rol belirtmek için “Rolleri Yönet” iznine ve o rolün üstünde bir role sahip olmalısın.
role-has-permissions = O rolün izinleri var, bu yüzden onu vermem. İzni olmayan bir rol seç.
role-is-out-of-reach = O rolü veremem. Benimkinin altında sıradan bir rol olmalı; bana da “Rolleri Yönet” izni gerekiyor. Ya da rolü boş bırak.
not-a-start = { $given } anlayabildiğim bir başlangıç değil. 15m ya da 2h gibi en fazla 30d olan bir bekleme süresi veya friday 20:00 Europe/Berlin gibi bir saat yaz.
ambiguous-start = { $given } birden çok zaman anlamına gelebilir. in 1h30 gibi bir bekleme, 20:00 ya da 8pm gibi bir saat veya 2027-02-01 20:00 gibi bir tarih yaz.
start-has-passed = Bu zaman geçmiş. İleride bir zaman yaz.
start-out-of-range = Bu zaman 30 günden daha uzak. Daha erken bir zaman yaz.
not-rounds = Tur sayısı yalnızca swiss için verilir ve 1 ile { $most } arasında olur.
not-a-duration = Turnuva süresi yalnızca arena için verilir ve { $least } ile { $most } arasında olur. 30m ya da 1h30 gibi yaz.
clock-or-duration = { $given } değerini hamle başına süre olarak anladım; bu, arena için çok uzun. Arenanın uzunluğu için başına duration: yaz. Oyun süresi için 3+2 gibi bir değer yaz.
command-tournament = Kendiliğinden ilerleyen bir turnuvada oyna
command-tournament-create = Bu kanalda bir turnuva aç
command-tournament-join = Bu kanalın turnuvasına katıl, katılımını onayla ya da geri dön
command-tournament-leave = Arenada ara ver; diğer sistemlerde turnuvadan ayrıl ve oyununda pes et
command-tournament-start = Oluşturan kişi ya da yönetici olarak turnuvayı şimdi başlat
command-tournament-standings = Eleme tablosunu ya da puan durumunu göster
command-tournament-edit = Oluşturan kişi ya da yönetici olarak başlangıç zamanını değiştir
command-tournament-remove = Oluşturan kişi ya da yönetici olarak bir oyuncuyu kalıcı biçimde çıkar
command-tournament-cancel = Oluşturan kişi ya da yönetici olarak turnuvayı iptal et
option-format = arena sohbete uygundur, isteyen girip çıkar; knockout, swiss ve round-robin turlarla oynanır
option-starts = 15m gibi bir bekleme süresi ya da 20:00 Europe/Berlin gibi bir saat (varsayılan: 10m)
option-new-start = 15m gibi bir bekleme süresi ya da 20:00 Europe/Berlin gibi bir saat
option-duration = Arenanın ne kadar süreceği, örneğin 45m ya da 2h (varsayılan: 30m)
option-repeat = Aynı saatte tekrarla: daily (her gün) ya da weekly (her hafta)
option-whom-to-remove = Çıkarılacak oyuncu
option-rounds = swiss turnuvasının tur sayısı
option-name = Turnuvanın adı
option-champions-role = Şampiyona verilecek, hiç izni olmayan bir rol
help-tournaments = Örneğin: { $create }. Arenada isteyen girip çıkar, ben de boşta olanları eşleştiririm. Tahtaları gönderir ve şampiyonu duyururum. repeat ile her gün ya da her hafta tekrarlanır. Diğer sistemlerde 2d gibi günlerle ölçülen süre, turnuvayı lig yapar.
button-help-basics = Temel bilgiler
button-help-commands = Oynama
button-help-rules = Kurallar
button-help-levels = Seviyeler
button-help-coach = Koç
button-help-records = İstatistik ve tercih
button-help-tournaments = Turnuvalar
button-help-admin = Yönetim

season-confirm = Bu işlem sezonu bitirir. Kazananları bu kanalda duyurur, son sıralamaları saklar ve buradaki bütün puanları baştan başlatırım. Geri alınamaz.
button-end-season = Sezonu bitir
season-over = 🏁 { $season }. sezon bitti! Kazananlar:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Herkesin puanı baştan başlıyor. { $leaderboard } sezon sonu sıralamasını gösterir.
stats-trophies = Kupalar: { $trophies }
trophy = { $medal } { $variant } ({ $season }. sezon)
leaderboard-season = { $season }. sezonun son sıralaması
season-had-none = { $season }. sezonda kimsenin { $variant } puanı yoktu.
season-is-empty = Bu sezon burada henüz kimsenin puanı yok, yani bitirilecek bir şey yok.
season-is-over = O sezon zaten bitirildi.
no-such-season = Burada böyle bir sezon yok. Şu an { $present }. sezondayız.
command-admin-season = Sezonu bitir: kazananları duyur ve puanları baştan başlat
option-season = Önceki bir sezonun numarası, 1'den başlar

web-play = Oyna
web-puzzles = Bulmacalar
web-leaderboard = Sıralama
web-privacy = Gizlilik
web-language = Dil
web-close = Kapat
web-quoted = “{ $text }”
web-tagline = XOX, gomoku ve benzerleri
web-pick-a-game = Bir oyun seç, botla ya da bir arkadaşınla oyna. Üyelik gerekmez.
web-name-classic = Klasik
web-name-vanishing = Silinen
web-name-5x5 = 5×5
web-name-connect-four = Hedef 4
web-name-ultimate = Süper XOX
web-name-gomoku = Gomoku
web-name-exact-five = Tam beş
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, art arda { $k }
web-other-size = Başka boyut
web-other-size-summary = tahtayı ve dizi uzunluğunu sen seç
web-size = Boyut
web-play-bot = Botla oyna
web-level = Seviye { $number }
web-levels = Seviye 1 kolaydır, seviye 10'da bot tüm gücüyle oynar.
web-play-friend = Arkadaşınla oyna
web-pick-a-clock = Bir süre seç, göndereceğin bağlantıyı al. 5+3, kişi başı 5 dakika, artı hamle başına 3 saniye demektir.
web-your-name = Adın (isteğe bağlı)
web-options = Diğer seçenekler
web-who-begins = Kim başlasın
web-first-me = Ben
web-first-them = Rakibim
web-first-random = Yazı tura
web-own-clock = Bota ya da arkadaşına karşı özel süre
web-challenge-here = Bir süre seç, davetin kanalında görünsün. 5+3, kişi başı 5 dakika, artı hamle başına 3 saniye demektir.
web-play-somebody = Biriyle oyna
web-rated = Puanlı
web-challenges = Açık davetler
web-live-games = Süren oyunlar
web-tournaments = Turnuvalar
web-your-games = Oyunların
web-finished-games = Son sonuçların
web-your-turn = Sıra sende
web-their-turn = Sıra rakipte
web-invited = Bağlantı açık
web-challenge-open = Davet açık
web-won = Galibiyet
web-lost = Yenilgi
web-drawn = Berabere
web-waiting-for-friend = Rakip bekleniyor
web-challenge-is-posted = Davet kanalda ve lobide görünüyor.
web-join-in-chat = Kabul etmek için bu botun olduğu bir sohbette { $join } yaz; başına Discord'da /, Matrix'te ! koy.
web-you-begin = İlk hamle senin
web-send-link = Bu bağlantıyı bir arkadaşına gönder. İlk kabul eden seninle oynar.
web-keep-open = Bu sayfayı açık tut: arkadaşın kabul eder etmez oyun başlar.
web-copy = Bağlantıyı kopyala
web-copied = Kopyalandı
web-link-lapses = Bağlantının kalan süresi: { $left }.
web-link-is-local = Bu bağlantı yalnızca bu bilgisayarda çalışır. Ağ üzerinden oynamak için ttt web komutunu TTT_WEB_ADDR=0.0.0.0:8777 ile başlat ve gösterdiği adresi aç.
web-invites-you = { $player } seni oyuna davet ediyor
web-guest = Misafir
web-bot = Bot, seviye { $number }
web-open-seat = Boş yer
web-you = sen
web-connected = çevrimiçi
web-not-connected = uzakta
web-onlookers = İzleyen:
web-your-move = Sıra sende ({ $mark })
web-opening = Açılış sürüyor
web-you-place = Açılışı diz. Sıradaki taş { $mark }. Konacak taş sayısı: { $left }.
web-you-choose = Taraf seç. Ardından O oynar.
web-you-choose-or-extend = Taraf seç ya da iki taş daha koyup seçimi rakibine bırak. Ardından O oynar.
web-looking-back = Önceki konum
web-you-win = Kazandın!
web-fading = { $cell } karesindeki soluk işaretin bu hamleyle silinecek.
web-offers-draw = { $player } beraberlik teklif ediyor.
web-asks-undo = { $player } bir hamleyi geri almak istiyor.
web-wants-rematch = { $player } rövanş istiyor.
web-you-offer-draw = Beraberlik teklif ettin.
web-you-ask-undo = Bir hamleyi geri almak istedin.
web-you-want-rematch = Rövanş istedin.
web-declined = Rakibin reddetti.
web-keep-playing = Oyuna devam et
web-go-to-rematch = Rövanşa git
web-new-game = Yeni oyun
web-export = Dışa aktar:
web-moves = Hamleler
web-start-position = Boş tahta
web-type-a-move = Hamle yaz, örneğin b2
web-type-a-column = Sütun yaz, örneğin 4
web-make-move = Oyna
web-sound = Ses
web-two-taps = İki dokunuşla hamle
web-tap-again = Oynamak için aynı noktaya yeniden dokun.
web-reviewing = Koç oyunu inceliyor…
web-chances = Hamle hamle kazanma şansları
web-offline = Bağlantı koptu. Geri gelir gelmez bu sayfa kendiliğinden güncellenir.
web-board = Tahta
web-played = { $mark }, { $cell } oynadı.
web-taken-back = Bir hamle geri alındı.
web-empty = boş
web-closed = oynanamaz
web-forbidden = X için yasak
web-last-move = Son hamle
web-winning-line = kazanan dizi
web-vanishes-next = silinmek üzere
web-daily = Günlük bulmaca
web-practice = Seviyene göre pratik
web-more-puzzles = Daha fazla bulmaca
web-sign-in = Oturum aç
web-sign-in-as = { $player } olarak oturum açılsın mı?
web-sign-in-terms = Yalnızca bu sensen devam et. Bu tarayıcıda oturumun { $time } boyunca açık kalır.
web-sign-in-replaces = Bu tarayıcıda başka biri oynuyordu. Oturum açarsan burada onun yerini alırsın.
web-signed-in-as = { $player } olarak oturum açtın.
web-sign-out = Oturumu kapat
web-player = Oyuncu
web-rating = Puan
web-tally = Galibiyet / beraberlik / yenilgi
web-solved = Çözülen
web-games = Oyunlar
web-season = { $season }. sezon
web-your-page = Sayfan
web-trophies = Kupalar
web-stats = İstatistikler
web-rating-graph = Oyun oyun puan: başta { $first }, sonda { $last }.
web-begins-in = Başlamasına kalan süre
web-ends-in = Kalan süre
web-points = Puan
web-recent-games = Son oyunlar
web-on-a-streak = Sonraki oyun iki kat sayılır
web-is-playing = oynuyor
web-is-paused = molada
web-is-withdrawn = çekildi
web-not-checked-in = onaylamadı
web-go-to-game = Oyununa git
web-next-game = Sonraki oyun
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Şimdi ayrılırsan bu turda kalan oyunlarını kaybedersin. Turnuvadan ayrılmak istiyor musun?
web-join-from-chat = Oynamak için turnuvanın kanalından oturum aç: Discord'da turnuva mesajının altındaki “Tahtayı aç” düğmesine bas ya da Matrix'te !ttt web yaz.
web-not-your-tournament = Bu turnuva bitti ya da oturum açtığın topluluğa ait değil.
web-tournament-closed = Bu turnuvaya katılmak için artık çok geç.
web-privacy-kept = İlk kez oynadığında bu sunucu, tarayıcına rastgele bir anahtar içeren bir çerez verir ve seni sonra bununla tanır. Oyunlarını, bulmacalarını, sonuçlarını ve verirsen adını saklar. E-posta adresi ya da parola istemez.
web-privacy-members = Bir sohbetten oturum açarsan tarayıcına rastgele bir anahtar içeren bir çerez verilir. Bu sunucu onunla birlikte o sohbetteki kimliğini ve adını, rollerini ve bağlantıyı istediğin kanalı { $time } boyunca ya da oturumu kapatana kadar saklar. Oyunların, puanların ve bulmacaların sohbettekilerle aynıdır.
web-privacy-seen = Bir oyunun bağlantısına sahip olan herkes hamleleri, oyuncuların adlarını ve çevrimiçi olup olmadıklarını görebilir. Bir turnuvanın bağlantısına sahip olan herkes oyuncularının adlarını, sonuçlarını ve turnuvanın oyunlarını görebilir. Bir sohbet kanalındaki oyun, o kanalı görebilenler için listelenir. Diğer oyunlar yalnızca kendi oyuncuları için listelenir. Bir topluluğun üyeleri, bulmacalar dahil, birbirlerinin oradaki istatistiklerini, kupalarını ve puanlarını görebilir.
web-privacy-network = Bu sayfalar başka hiçbir siteden bir şey yüklemez ve seni izlemez. Ağ adresin kötüye kullanımı sınırlamak için bellekte tutulur; ne saklanır ne de günlüğe yazılır. Dil, ses ve dokunma tercihlerin tarayıcında kalır.
web-privacy-expiry = { $time } boyunca geri gelmezsen verilerin kendiliğinden silinir.
web-erase = Verilerimi sil
web-erase-confirm = Bu işlemle süren oyunlarında pes etmiş olursun; adın, oyunların, bulmacaların ve sonuçların silinir. Rakiplerinin seninle oynadığı oyunlar, adın olmadan korunur. Bu işlem geri alınamaz.
web-erase-yes = Evet, her şeyi sil
web-erase-in-chat = Verilerini silmek için sohbetinde { $forget } yaz; başına Discord'da /, Matrix'te ! koy.
web-nothing-kept = Bu sunucu, bu tarayıcı hakkında hiçbir şey saklamıyor.
web-home = Ana sayfaya git
web-not-found = Bu adreste bir şey yok. Bağlantı eksik ya da oyunu silinmiş olabilir. Bağlantıyı kontrol et ya da yeni bir oyun başlat.
web-outdated = Oyun ilerlemiş olduğu için o hamle oynanmadı. Tahtaya bak ve yeniden dene.
web-not-over = O oyun henüz bitmedi. Bitince yeniden dene.
web-no-session = Bu sunucu seni tanımıyor ya da artık hatırlamıyor. Baştan başlamak için ana sayfaya git.
web-guests-are-off = Burada oynamak için sohbetinden oturum aç: orada { $web } yaz; başına Discord'da /, Matrix'te ! koy. Oturum açmadan da bağlantısı sende olan her oyunu izleyebilirsin.
web-not-from-there = Oturum açtığın kanalda oyun başlatılamaz. Oyunlara ayrılmış bir kanalda { $web } yaz ve yeni bağlantıyı aç.
web-lacks-role = Topluluğunda yalnızca belirli rollere sahip olanlar oynayabilir. Yöneticilerden birine sor.
web-no-connection = Sunucuya ulaşılamıyor. Bağlantını kontrol et ve yeniden dene.
web-needs-scripts = Bu sayfa için JavaScript gerekli. Etkinleştir ve sayfayı yeniden yükle.
web-wrong-host = Bu sunucu o ada yanıt vermiyor. Başlarken gösterdiği adresi kullan ya da sunucuyu işleten kişiden TTT_WEB_URL değişkenini ayarlamasını iste.
web-wrong-origin = O istek bu sunucunun kendi adresinden farklı bir adresten geldiği için hiçbir şey yapılmadı. Doğru sayfa buysa, sunucuyu işleten kişiden TTT_WEB_URL değişkenini bu sayfanın adresine ayarlamasını iste.
web-unreadable = İstek okunamıyor: { $why }. API'nin açıklaması /api/v1/openapi.json adresinde.

terminal-no-account = Ayarlanmış bir sohbet hesabı olmadığı için bu oyun terminalde oynanıyor. Discord'da oynamak için .env dosyasına DISCORD_TOKEN ekle.
terminal-greeting =
    XOX oyununa hoş geldin! { $move } gibi bir hamle yaz.
    Ya da şunları dene: { $easy }, { $gomoku }, { $help } veya { $quit }.
terminal-help = Burada { $challenge } bu klavyedeki iki kişi içindir; çıkmak için { $quit } yaz.
terminal-play-again = Ya da yeni oyun için { $start }, çıkmak için { $quit } yaz.
terminal-player = Oyuncu { $number }
terminal-goodbye = Oynadığın için teşekkürler!

matrix-greeting =
    Merhaba! Ben XOX oynarım. Benimle oynamak için { $start }, buradan biriyle oynamak için { $challenge } yaz.
    Örnek hamle: { $move }; özel sohbette ya da tahtana yanıt verirken iki sayı yeterli. Diğer komutlar için { $help } yaz.
matrix-cannot-decrypt = O mesajın şifresini çözemedim. Bana yazdıysan uygulamanın doğrulanmamış oturumlara göndermesine izin ver, (Element'te) { $discard } yaz ve mesajı yeniden gönder.
matrix-sent-directly = Bu gizli olduğu için özel sohbetimize gönderdim. Henüz sohbetimiz yoksa davetimi kabul et.
matrix-needs-direct-chat = Yanıt gizli olduğu için yalnızca özelden gönderebilirim. Benimle özel sohbet başlat, sonra burada { $command } yaz.
matrix-unknown-person = Bu odada { $given } diye birini bulamıyorum. Bir üyeden bahset ya da tam Matrix kimliğini yaz.

## Outside engines

command-engine = Kendi programın burada oynasın
command-engine-add = Bir motor ekle ve belirtecini al
command-engine-token = Motorun için yeni bir belirteç al; eskisi geçersiz olur
command-engine-remove = Motorunu puanlarıyla birlikte kaldır
command-engine-list = Motorlarını, maçlarını ve kimin çevrimiçi olduğunu göster
command-engine-match = Motorunu botun bir seviyesiyle ya da başka bir motorla karşılaştır
command-admin-engines = Üyelerin motor ekleyip ekleyemeyeceğini seç
command-admin-results = Bir betiğin buradaki sonuçları okuması için yeni belirteç al ya da onu sonlandır
option-engine = Bir kişi yerine oynanacak çevrimiçi bir motor
option-own-engine = Birden çok motorun varsa hangisi
option-engine-name = Motor için kısa bir ad
option-engine-to-remove = Kaldırılacak motor; yöneticiler herkesinkini kaldırabilir
option-games = Oyun sayısı (varsayılan: 20)
option-match-level = Oynanacak bot seviyesi
option-rival = Bir seviye yerine oynanacak diğer motor
option-entrants = Kimler oynar: people (varsayılan) ya da engines
help-engines = Motor, kendi bilgisayarında çalışan ve web tahtası üzerinden oynayan bir programdır. Bir yönetici { $allow } ile izin verir. Herkes { $challenge } ile bir motorla oynayabilir.
engines-are-off = Burada motorlar kapalı. Bir yönetici { $allow } ile izin verebilir.
no-such-engine = Burada { $engine } adında bir motor yok. Adı kontrol et.
not-your-engine = O motor başkasına ait.
no-engine = Burada henüz motorun yok. { $add } ile başla.
which-engine = Birden çok motorun var, birini belirt: { $engines }.
engine-name-taken = Burada { $engine } adında bir motor zaten var. Başka bir ad seç.
too-many-engines = Burada bir kişinin sahip olabileceği kadar motorun var ({ $most }). Önce birini kaldır.
engine-is-offline = { $engine } motoru çevrimdışı. Programı çalışırken yeniden dene.
engine-is-busy = { $engine } motorunun çok fazla oyunu var. Biri bitince yeniden dene.
engine-does-not-play = { $engine } motoru { $variant } oynamıyor.
not-with-an-engine = Motorla oynanan bir oyunda bu mümkün değil.
only-for-people = Bu turnuva insanlar için, motorlar oynayamaz.
not-an-engine-name = { $given } bir motor adı olamaz. Harf, rakam ve kısa çizgi kullan; en çok { $most }.
not-a-game-count = Oyun sayısı 1 ile { $most } arasında olmalı.
not-one-rival = Tam olarak bir rakip belirt, örneğin level:3 ya da engine:AD.
role-for-engines = Bir motorun rolü olamaz. role seçeneğini çıkar.
engine-token = { $engine } için belirteç: { $token }
token-terms = Belirteç yalnızca bu kez gösterilir. Şimdi kopyala ve kimseyle paylaşma.
engine-first-program = İlk program olarak { $link } dosyasını indir ve { $address } adresiyle, belirteç TTT_ENGINE_TOKEN içindeyken çalıştır.
engine-removed = { $engine }, belirteci ve puanlarıyla birlikte kaldırıldı.
engines-yours = Motorların:
engine-online = çevrimiçi
engine-offline = çevrimdışı
engines-online = Çevrimiçi motorlar: { $engines }
engine-missing = { $engine } bir oyunu süreden kaybetti ve çevrimdışı. Programını yeniden başlat.
match-begun = Maç başladı, skoru buraya yazacağım. Oyun sayısı: { $games }.
match-awaits-program = { $engine } çevrimdışı ve saati işliyor. Programını şimdi başlat.
match-running = Maç sürüyor ({ $played }/{ $games }).
match-over = Maç bitti ({ $played }/{ $games }).
match-stopped = Maç erken durduruldu ({ $played }/{ $games }).
match-score = { $tally }. Skor: { $score } (%95 aralığı: { $low } ile { $high }).
engines-leaderboard = { $variant } için motor sıralaması
engines-legend = Botun seviyeleri sabit ölçütlerdir. Bir motor maç oynayarak yerini alır; ? işaretli bir puan az sayıda oyuna dayanır.
unrated-engine = Puansız, çünkü rakip bir motor.
tournament-for-engines = Bu turnuva motorlar içindir; onları yazarları kaydeder.
setting-engines = • Üyelerin motorları: { $value }
setting-results = • Sonuçlar için belirteç: { $value }
results-token = Bu topluluğun sonuçları için belirteç: { $token }
results-how = Bununla bir betik, bundan sonra burada biten her oyunu oyuncuların kimlikleriyle şu adresten okur: { $link }
web-engines = Motorlar
web-engines-lead = Kendi programın burada oynasın. Senin bilgisayarında çalışır, sırasını sorar ve hamlesini gönderir; yaklaşık otuz satırda.
web-add-engine = Motor ekle
web-engine-name = Motorun adı
web-add = Ekle
web-first-program = Bu iki komut ilk programı başlatır:
web-your-engines = Motorların
web-opponent = Rakip
web-variant = Oyun
web-play-match = Maç oyna
web-play-engine = Bir motorla oyna
web-stop = Durdur
web-new-token = Yeni belirteç
web-new-token-confirm = Şimdiki belirteç çalışmayacak. Yenisi oluşturulsun mu?
web-remove = Kaldır
web-remove-confirm = Bu, motoru puanlarıyla birlikte siler ve geri alınamaz. Kaldırılsın mı?
web-new-tournament = Motor turnuvası aç
web-format = Biçim
web-cancel = İptal et
web-cancel-confirm = Bu turnuva iptal edilsin mi?
web-tournament-here = Burada zaten açık bir turnuva var. Bitmesini bekle ya da önce iptal et.
web-unknown-token = Bu belirteç bilinmiyor. Değiştirilmiş ya da motoru kaldırılmış olabilir. Yenisini al.
web-wrong-token = Bu belirteç bunun için değil. Motor belirteci yalnızca oynar; sonuçlar için motor belirteci ya da sonuç belirteci gerekir.
web-privacy-engines = Bir motor eklersen bu sunucu, sen onu kaldırana ya da verilerini silene kadar adını, yanında senin adını, belirtecinin özetini, oyunlarını ve puanlarını saklar. Motoru olan bir konuk, uğramadığı için silinmez. Bir topluluğun yöneticileri, orada biten oyunları oyuncuların kimlikleriyle bir betiğe okutabilir.
button-help-engines = Motorlar
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = { $cell } oyna
defence-longest = { $cell } en uzun savunmadır.
defence-natural = { $cell } doğal savunmadır.
try = Denemen: { $cell }.
try-once-more = Bir daha denemek için { $undo } kullan. Ardından { $hint } cevabı gösterir.
terminal-interrupted = Çıkmak için yeniden Ctrl-C'ye bas.
web-find-better = { $mark } burada { $cell } oynadı. Daha iyi bir hamle bul.
web-learn-from-mistakes = Hatalarından öğren
web-show-answer = Cevabı göster
web-analysis = Analiz
web-engine-values = Motorun değerlerini göster
web-open-record = Hamleleri yapıştır ya da bir kayıt aç
web-open = Aç
web-learn = Öğren
web-lesson-title = Bot nasıl arar
web-lesson-lead = Max yüksek, Min düşük bir değer ister. Minimax her düğümü gezer. Alfa-beta aynı değeri daha azıyla bulur: α, Max'in şimdiden garantilediği, β ise Min'in garantilediği değerdir.
web-lesson-scale = Max, { $mark } tarafıdır. +1 { $mark } için galibiyet, 0 beraberlik, −1 yenilgidir.
web-lesson-start = Aramayı başlatmak için sağ oka bas.
web-step-enter = Burada { $side } seçer ve dallarına soldan sağa bakar.
web-step-read = Bu yaprağın değeri { $value }.
web-step-folded = Aşağıdaki arama gösterilmiyor. Sonucu { $value }. Orada gezilen düğüm: { $count }.
web-step-compare = { $side } için şimdiye dek en iyisi { $value }.
web-step-cut = Budama: α={ $alpha } ≥ β={ $beta }. Diğer taraf oyunun buraya gelmesine izin vermez, bu yüzden kalan dalların önemi yok.
web-step-return = { $side } şu değerde karar kılar: { $value }.
web-ask-me = Bana sor
web-ask-value = Soru işaretli düğüm hangi değeri alır?
web-ask-cut = Kalan dalları budanabilir mi?
web-check = Kontrol et
web-cut = Buda
web-go-on = Aramayı sürdür
web-right = Doğru!
web-wrong = Tam değil.
web-visited = Gezilen düğüm
web-whole-tree = Tüm ağaçta
web-saved = Atlanan düğüm
web-own-tree = Kendi ağacın, her düğüm parantez içinde
web-classic-moves = Ya da klasik bir oyunun şimdiye kadarki hamleleri
web-not-a-tree = Bu ağaç aranamıyor. ((3 12) (2 4)) gibi, her yaprağa bir sayı vererek yaz. En çok yaprak sayısı: { $most }.{ $why }
