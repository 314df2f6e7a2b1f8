### Indonesian. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    bot ({ $level ->
        [easy] mudah
        [medium] sedang
        [hard] sulit
        [expert] ahli
       *[other] { $level }
    })
forgotten = mantan pemain
remote-player = pemain di tempat lain
players = X: { $x }  ·  O: { $o }
heading = { $variant }  ·  { $players }
bot-played = Bot melangkah di { $cell }.
turn = Giliranmu, { $player } ({ $mark }).
waiting = Menunggu { $player } ({ $mark }) melangkah.
how-to-move = Baris dan kolom dihitung dari 0 di kiri atas. Contoh langkah: { $move }.
how-to-move-letters = Kolom diberi huruf dari kiri, dan baris dihitung dari 1 di bawah. Contoh langkah: { $move }.
how-to-move-column = Langkah ditulis dengan angka di bawah kolom. Contoh langkah: { $move }.
press-a-cell = Tekan kotak untuk melangkah. Baris dan kolom dihitung dari 0 di kiri atas, jadi kamu juga bisa mengetik { $move }.
press-a-cell-letters = Tekan kotak untuk melangkah. Kolom diberi huruf dan baris dihitung dari 1 di bawah, jadi kamu juga bisa mengetik { $move }.
press-a-column = Untuk menjatuhkan keping, tekan angka yang tertera di bawah kolomnya, atau ketik { $move }.
press-nearby = Tombol-tombol ini adalah kotak yang paling sering dimainkan. Untuk yang lain, tekan “{ $other }”.
press-a-row = Tekan satu baris, lalu kotak di dalamnya.
press-a-board = Tekan satu papan kecil, lalu kotak di dalamnya.
deadline = Waktu habis { $when }.
time-left = Waktu untuk langkah ini: { $left }.
banks = Sisa waktu: X { $x-time }  ·  O { $o-time }
outdated = Tombol itu dari papan lama, jadi tidak ada langkah yang dimainkan.
resign-by-command = Untuk menyerah, gunakan { $resign }.
fading = Tanda dalam kurung akan hilang berikutnya: tandamu di { $cell } hilang saat kamu melangkah.
forbidden-cells = Terlarang bagi X, dan ditandai di papan: { $cells }.
play-in = Mainlah di { $board }.
play-anywhere = Mainlah di papan mana pun yang masih terbuka.
under-way = Kamu sudah punya permainan di sini. Selesaikan, atau tinggalkan dengan { $resign }.
switch = Kamu sudah punya permainan di sini. Menyerah dan ganti ke { $variant } level { $level }?
resign-confirm = { $player } ({ $mark }), yakin ingin menyerah?
offer-undo = { $player } meminta untuk mengurungkan langkah. Kamu setuju, { $other }?
offer-draw = { $player } menawarkan seri. Kamu setuju, { $other }?
swap2-players = { $x } membuka melawan { $o }
swap2-place = { $player } sedang menyusun pembukaan. Batu berikutnya adalah { $mark }. Sisa batu yang harus ditaruh: { $left }.
swap2-choose = Sekarang { $player } memilih pihak. Setelah itu O melangkah.
swap2-choose-or-extend = Sekarang { $player } memilih pihak, atau menaruh dua batu lagi dan menyerahkan pilihan kepada { $other }. Setelah itu O melangkah.
swap2-extended = { $player } memilih menaruh dua batu lagi.
swap2-taken = { $player } memilih bermain sebagai { $mark }.
marks = Pada tombol, X adalah { $x } dan O adalah { $o }.
hinted = { $player } ({ $mark }) memakai petunjuk.
typed-buttons = Kamu bisa mengetik: { $commands }
person-wins = { $player } ({ $mark }) menang!
bot-wins = Bot ({ $mark }) menang!
game-is-rated = Permainan ini berperingkat.
best-win = Rekor baru: { $level } adalah level tertinggi yang kamu kalahkan di { $variant } tanpa bantuan!
auto-level = Level bot mengikuti hasilmu, supaya kamu memenangkan kira-kira separuh permainan.
unbeatable = Di level ini bot tidak bisa dikalahkan, jadi seri adalah hasil sempurna. Level yang lebih rendah bisa dikalahkan.
played-on-the-web = Permainan ini sedang dimainkan di web. Papan ini diperbarui sesekali, dan akan menampilkan hasilnya.
closed-idle = Sudah lama tidak ada yang melangkah, jadi permainan ditutup. Ini tidak dihitung menang atau kalah, tetapi memutus kemenangan beruntun.
practice = Ini latihan dari permainan sebelumnya, dan tidak dihitung dalam statistik apa pun.
draw = Hasilnya seri.
draw-endless = Hasilnya seri: permainan hanya berputar-putar.
draw-agreed = Hasilnya seri atas kesepakatan bersama.
aborted = Permainan dibatalkan sebelum kedua pemain sempat melangkah, dan tidak dihitung untuk siapa pun.
series = Skor pertemuan: { $x } { $x-wins } – { $o-wins } { $o }  ·  seri: { $draws }
pick-a-variant = Pilih permainan berikutnya:
resigned = { $player } ({ $mark }) menyerah.
timed-out = { $player } ({ $mark }) kehabisan waktu.
rematch-wanted = { $player } ingin tanding ulang. { $other }, jawab dengan { $rematch } untuk bermain.
reminder =
    { $variant ->
        [classic] { $player }, sekarang giliranmu di tic-tac-toe, dan waktumu tinggal { $left }. Lihat permainannya dengan { $board }.
       *[other] { $player }, sekarang giliranmu di { $variant }, dan waktumu tinggal { $left }. Lihat permainannya dengan { $board }.
    }
reminder-game = Permainannya { $variant } melawan { $other }: { $where }
accepted = { $player }, { $other } menerima tantanganmu.
last-warning = { $player }, waktumu hampir habis: tinggal { $left } untuk melangkah.
lost-on-time = { $player }, kamu kehabisan waktu dan kalah.

seconds = { $count } detik
minutes = { $count } menit
hours = { $count } jam
days = { $count } hari

variant = { $name } – { $summary }
summary-classic = tiga berderet
summary-vanishing = yang terlama dari empat tandamu hilang
summary-connect-four = jatuhkan keping, buat empat berderet
summary-ultimate = sembilan papan dalam satu
summary-k-in-a-row = { $k } berderet di papan { $rows }x{ $cols }
summary-exact-five = tepat lima sebaris di 15x15
summary-swap2 = gomoku turnamen, dengan pembukaan yang adil
summary-renju = lima sebaris, dengan langkah terlarang bagi X
rules-classic = Tiga tanda berderet menang: mendatar, menurun, atau diagonal.
rules-vanishing = Tiga tanda berderet menang, tetapi kamu hanya boleh punya tiga tanda: saat menaruh yang keempat, tanda terlamamu hilang. Posisi yang muncul untuk ketiga kalinya berarti seri.
rules-connect-four = Keping jatuh ke kotak kosong terbawah di kolomnya. Empat keping berderet menang: mendatar, menurun, atau diagonal.
rules-ultimate = Menangkan tiga papan kecil berderet. Kotak yang kamu pilih di papan kecil mengirim lawan ke papan yang letaknya sama; jika papan itu sudah dimenangkan atau penuh, lawan boleh main di papan lain mana pun.
rules-k-in-a-row = { $k } tanda atau lebih berderet menang di papan { $rows }x{ $cols }: mendatar, menurun, atau diagonal.
rules-exact-five = Tepat lima sebaris menang di 15x15: mendatar, menurun, atau diagonal. Enam atau lebih tidak dihitung.
rules-swap2 = Satu pemain menaruh tiga batu: X, O, X. Pemain lain memilih pihak, atau menaruh dua lagi dan menyerahkan pilihan kepada pemain pertama. Lalu O melangkah, dan tepat lima sebaris menang. Enam atau lebih tidak dihitung.
rules-renju = Lima sebaris menang di 15x15; bagi O, lebih dari lima juga. X dilarang membuat enam atau lebih, empat ganda, atau tiga terbuka ganda dengan satu batu, kecuali sekaligus membuat lima.
allowed-sizes = Ukuran apa pun bisa ditulis sebagai ROWSxCOLS:K, misalnya 7x7:4, dengan sisi { $least } sampai { $most } dan panjang deret K { $shortest } sampai { $longest }, tidak melebihi sisi terpanjang.
small-board =
    papan { $board ->
        [0] kiri atas
        [1] tengah atas
        [2] kanan atas
        [3] kiri tengah
        [4] tengah
        [5] kanan tengah
        [6] kiri bawah
        [7] tengah bawah
       *[8] kanan bawah
    } (baris { $rows }, kolom { $cols })

picture = Papan dengan { $rows } baris dan { $cols } kolom. { $x } { $o }
picture-marks = { $mark }, menurut baris lalu kolom: { $cells }.
picture-won = { $before } { $mark } telah memenangkan { $board }.
picture-none = { $mark } belum melangkah.
picture-graph = { $board } Di bawahnya ada grafik peluang menang.

offered =
    { $variant ->
        [classic] { $other }, { $player } menantangmu main tic-tac-toe!
       *[other] { $other }, { $player } menantangmu main { $variant }!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } ingin main tic-tac-toe. Siapa saja boleh menerima!
       *[other] { $player } ingin main { $variant }. Siapa saja boleh menerima!
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } per langkah
terms-bank = Masing-masing { $minutes } menit, ditambah { $seconds } detik per langkah
terms-untimed = Tanpa batas waktu
terms-first = { $player } melangkah duluan
terms-first-other = yang menerima melangkah duluan
terms-first-random = lempar koin menentukan siapa yang duluan
terms-rated = masuk rating
terms-rated-here = masuk rating jika diterima di sini
terms-unrated = tidak masuk rating
join-with-code = Untuk menerima dari server lain, obrolan pribadi, atau ruangan Matrix mana pun, gunakan { $join } di sana. Awalannya /ttt di Discord dan !ttt di Matrix.
declined = { $other } menolak tantangan dari { $player }.
withdrawn = { $player } membatalkan tantangan.
lapsed = Tantangan dari { $player } kedaluwarsa: tidak ada yang menerimanya tepat waktu.

button-accept = Terima
button-decline = Tolak
button-withdraw = Batalkan
button-resign = Menyerah
button-resign-confirm = Ya, menyerah
button-other-cell = Kotak lain
button-undo = Urungkan
button-draw = Ajak seri
button-hint = Petunjuk
button-hint-anyway = Lihat petunjuk
button-easier = Lebih mudah
button-harder = Lebih sulit
button-auto = Sesuai levelku
button-beatable = Lawan bot yang bisa kalah
button-review-last = Ulas permainan terakhir
button-open-board = Buka papan
button-watch = Tonton
button-other-game = Varian lain
button-switch = Ganti
button-take = Main sebagai { $mark }
button-two-more = Taruh dua lagi
button-rematch = Tanding ulang
button-review = Ulas
button-first = Langkah pertama
button-previous = Sebelumnya
button-next = Berikutnya
button-turning-point = Titik balik
button-summary = Ringkasan
button-next-mistake = Kesalahan berikutnya
button-retry = Coba lagi
button-share = Bagikan
button-details = Rincian
button-forget = Lupakan aku
button-reset = Reset klasemen
button-back = Kembali
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Baris { $row }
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

no-game = Kamu tidak punya permainan di sini. Mulai dengan { $start } atau { $challenge }.
game-elsewhere = Kamu tidak punya permainan di sini. Permainanmu ada di { $where }; lihat semuanya dengan { $games }.
game-just-ended = Permainanmu di sini sudah selesai. { $result } Mulai lagi dengan { $start } atau { $challenge }.
they-have-no-game = { $player } tidak punya permainan di channel ini. Lihat daftar permainan seseorang dengan { $games }.
unknown-game = Tidak ada permainan selesai dengan ID itu untukmu di sini. Lihat daftar ID dengan { $games }.
nothing-to-undo = Kamu belum punya langkah untuk diurungkan.
no-draw-with-bot = Aku tidak menerima tawaran seri. Lanjutkan bermain, urungkan langkah dengan { $undo }, atau menyerah dengan { $resign }.
offer-still-open = Kamu sudah meminta. Tunggu lawanmu menjawab atau melangkah.
too-many-offers = Sudah { $most } tawaranmu tidak diterima dalam permainan ini, dan itu batasnya. Lanjutkan bermain.
no-offer = Tidak ada tawaran yang menunggu jawaban. Lanjutkan bermain.
game-gone = Permainan atau tantangan itu sudah tidak aktif. Mulai yang baru dengan { $start } atau { $challenge }.
unknown-button = Aku tidak mengenal tombol itu. Gunakan { $board } untuk melihat permainanmu, atau { $start } untuk memulai yang baru.
not-your-game = Ini bukan permainanmu. Mulai permainanmu sendiri dengan { $start }.
not-your-turn = Belum giliranmu. Tunggu lawanmu melangkah.
choose-first = Ambil dulu salah satu pilihan yang ditawarkan papan. { $board } menampilkannya lagi.
nothing-to-choose = Sekarang tidak ada pihak yang perlu dipilih. Lanjutkan bermain.
game-over = Permainan itu sudah selesai. Mulai lagi dengan { $start }.
off-board = Itu di luar papan. Pilih baris 0 sampai { $last-row } dan kolom 0 sampai { $last-col }.
off-board-letters = Itu di luar papan. Pilih kolom a sampai { $last-col } dan baris 1 sampai { $last-row }.
off-board-column = Itu di luar papan. Pilih kolom 1 sampai { $last-col }.
taken = Kotak { $cell } sudah terisi. Pilih kotak kosong.
full-column = Kolom { $cell } sudah penuh. Pilih kolom lain.
disc-falls = Keping jatuh ke kotak kosong terbawah, jadi cukup ketik angka di bawah kolomnya, seperti { $move }.
forbidden-double-three = Kotak { $cell } terlarang bagi X, karena akan membuat dua buah tiga terbuka sekaligus. Pilih kotak lain.
forbidden-double-four = Kotak { $cell } terlarang bagi X, karena akan membuat dua deret empat sekaligus. Pilih kotak lain.
forbidden-overline = Kotak { $cell } terlarang bagi X, karena akan membuat lebih dari lima sebaris. Pilih kotak lain.
wrong-board = Salah papan. Mainlah di { $board }.
closed-board = Papan itu sudah dimenangkan atau penuh. Mainlah di papan yang masih terbuka.
challenged-self = Kamu tidak bisa menantang diri sendiri. Pilih orang lain, atau lawan aku dengan { $start }.
challenged-bot = Bot tidak bisa menerima tantangan. Pilih seseorang, atau lawan aku dengan { $start }.
nobody-to-challenge = Tidak ada orang lain yang bisa melihat obrolan ini. Tantang seseorang di server, atau lawan aku dengan { $start }.
replies-are-hidden = Di sini Discord hanya menampilkan jawabanku kepadamu, jadi tidak ada yang bisa menerima. Tantang seseorang di tempat aku sudah ditambahkan, atau lawan aku dengan { $start }.
challenge-still-open = Tantanganmu itu masih aktif. Tunggu jawabannya; jika pesannya hilang, gunakan { $board }.
not-your-challenge = Tantangan ini untuk orang lain. Buat tantanganmu sendiri dengan { $challenge }.
own-challenge = Kamu tidak bisa menerima tantanganmu sendiri. Tunggu jawaban, atau batalkan.
not-the-challenger = Hanya penantang yang bisa membatalkan tantangan. Kamu bisa membiarkannya kedaluwarsa.
challenge-closed = Tantangan ini sudah tidak aktif. Buat tantanganmu sendiri dengan { $challenge }.
rematch-already-asked = Kamu sudah meminta tanding ulang. Tunggu lawanmu menjawab dengan { $rematch }.
you-are-playing = Kamu sudah punya permainan di sini. Selesaikan atau gunakan { $resign } dulu; lihat permainannya dengan { $board }.
they-are-playing = { $player } sedang dalam permainan lain di sini. Coba lagi setelah selesai, atau gunakan channel lain.
you-have-too-many-games = Kamu punya { $most } permainan dan tantangan aktif, dan itu batasnya. Selesaikan atau menyerah di salah satunya dulu.
they-have-too-many-games = { $player } punya terlalu banyak permainan aktif. Coba lagi setelah salah satunya selesai.
remote-opponent-is-busy = Lawanmu sedang sibuk dengan permainan lain. Coba lagi setelah salah satunya selesai.
unknown-code = Tidak ada tantangan aktif dengan kode itu: mungkin salah ketik, sudah dipakai, atau kedaluwarsa. Minta kode baru, atau buat sendiri dengan { $anywhere }.
cannot-post-here = Aku tidak bisa mengirim pesan sendiri di sini, jadi langkah lawanmu tidak akan bisa kutampilkan. Coba di channel yang bisa kulihat, atau di obrolan pribadi denganku.
no-challenge = Tidak ada tantangan untukmu di sini. Buat tantanganmu sendiri dengan { $challenge }.
takes-no-challenges = { $player } menonaktifkan tantangan. Kosongkan pilihan lawan agar siapa saja bisa menerima.
they-declined = { $player } baru saja menolak tantanganmu. Coba lagi dalam { $left }, atau biarkan dia yang menantangmu.
too-many-challenges = Kamu sudah menantang { $most } orang yang belum menjawab. Tunggu mereka, atau kosongkan pilihan lawan agar siapa saja bisa menerima.
they-may-not-play = { $player } tidak boleh bermain di sini. Pilih orang lain.
banned = Pengelola di sini melarangmu bermain. Tanyakan kepada salah satu dari mereka.
nothing-to-void = Tidak ada perubahan rating dari permainan itu yang masih berlaku, jadi tidak ada yang bisa dibatalkan.
own-result = Kamu ikut bermain di situ, jadi bukan kamu yang memutuskan. Minta pengelola lain.
no-finished-game = Kamu belum menyelesaikan permainan di sini. Mainkan satu sampai selesai dulu, atau mulai dengan { $start }.
nothing-to-explain = Aku belum melangkah melawanmu di sini. Lawan aku dengan { $start }, lalu tanya lagi.
only-set-up = Langkah sejauh ini hanya menyiapkan permainan. Tanyakan lagi setelah langkahku berikutnya.
hints-are-off = Petunjuk dinonaktifkan di sini. Seusai permainan, { $review } menilai setiap langkah.
no-help-in-rated-game = Posisi itu berasal dari permainan berperingkat yang sedang kamu mainkan, jadi aku tidak memberi langkah atau saran sampai selesai.
no-advice-in-rated-game = Kamu sedang memainkan { $variant } berperingkat, jadi aku tidak memberi saran untuk papan itu sampai selesai.
illegal-in-list = Langkah { $number } tidak bisa dimainkan di { $variant }. { $why }
after-the-end = Langkah itu datang setelah permainan berakhir.
nothing-to-retry = Permainan itu tidak punya langkah seperti itu untuk dicoba lagi. { $review } mendaftar kesalahannya.
bots-have-no-record = Bot tidak punya statistik. Pilih seseorang, atau kosongkan untuk melihat statistikmu.
not-a-person = Itu bot. Pilih seseorang.
not-in-this-channel = Aku tidak bermain di channel ini. Coba di: { $channels }
not-with-your-roles = Untuk bermain di sini, kamu perlu salah satu role ini: { $roles }
cooling-down = Di sini ada jeda antarpermainan. Coba lagi dalam { $left }.
no-web-board = Pengelola bot ini belum menyiapkan papan web, jadi permainan berlangsung di obrolan ini.
sign-in-again = Aku tidak bisa memastikan bahwa kamu boleh bermain di sana. Ketik { $web } di channel itu, lalu buka tautan barunya.
link-is-spent = Tautan ini sudah dipakai atau kedaluwarsa. Untuk mendapat yang baru, tekan “Buka papan” atau ketik { $web } di obrolanmu.
left-the-lobby = Itu sudah tidak aktif. Lihat yang masih aktif dengan { $lobby }.
only-in-a-server = Itu hanya bisa dilakukan di server atau ruangan tempat aku sudah ditambahkan.
only-for-managers = Hanya pengelola server atau ruangan ini yang bisa melakukannya. Minta bantuan salah satu dari mereka.
list-full = Daftar itu penuh, batasnya { $most }. Hapus salah satu isinya dulu.
not-listed = Itu tidak ada di daftar. Lihat isinya dengan { $view }.
same-emoji = X, O, dan kotak kosong harus tampak berbeda. Pilih emoji lain.
too-fast = Terlalu cepat. Tunggu sebentar, lalu coba lagi.
flooding = Banyak daftar baru saja ditampilkan di obrolan ini. Tunggu sebentar, lalu coba lagi.
overloaded = Aku sedang terlalu sibuk. Coba sebentar lagi, ya.
apology = Maaf, ada masalah di pihakku. Coba lagi, ya.

too-long = Baris itu terlalu panjang. Satu perintah maksimal { $most } karakter.
unknown-command = Aku tidak mengenal perintah { $given }. Contoh langkah: { $move }; perintah lainnya ada di { $help }.
unknown-setting = Aku tidak mengenal pengaturan { $given }. Daftarnya ada di { $help }.
missing-option = Nilai untuk { $option } belum diisi. Tambahkan, lalu coba lagi.
missing-choice = Nilai untuk { $option } belum diisi. Pilih salah satu: { $choices }.
not-a-move-number = { $given } bukan nomor langkah. Coba { $review }.
not-a-time = { $given } bukan durasi antara 1s dan 30d. Tulis misalnya 90s, 15m, atau 2h, atau off, atau default.
not-a-clock = { $given } bukan aturan waktu. Tulis waktu per langkah dari 5s sampai 30d, misalnya 30s atau 2d, atau menit per permainan ditambah detik per langkah, misalnya 5+3.
not-a-cell = { $given } bukan kotak. Tulis baris dan kolom, misalnya 1 1, atau huruf dan angka, misalnya b2.
not-a-code = { $given } bukan kode. Salin kesepuluh huruf dan angka dari tantangannya.
not-a-record = Aku tidak bisa membaca catatan SGF itu. Berikan langkah-langkahnya, misalnya h8 i9 j10.
not-an-emoji = { $given } bukan satu emoji. Pilih satu dari menu emoji.
half-a-move = Tulis baris dan kolom, dipisahkan spasi: { $move }.
not-a-number = Nilai { $option } harus bilangan bulat, bukan { $given }. Contoh langkah: { $move }.
not-a-variant = { $given } bukan permainan yang kukenal. Pilih salah satu: { $choices }. { $sizes }
not-a-choice = { $given } bukan pilihan untuk { $option }. Pilih salah satu: { $choices }.
unexpected = { $given } tidak seharusnya ada di situ. Gunakan { $usage }.
unexpected-choice = { $given } tidak seharusnya ada di situ. Gunakan { $usage }, masing-masing maksimal satu kata. Nilainya: { $choices }.

help-rules = Taruh tanda secara bergiliran. X melangkah duluan.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Varian: { $variants }. Level: { $levels }. { $rules } menjelaskan tiap permainan.
help-coach = Contoh: { $analyze }. Peluang menang adalah perkiraan, dan seri dihitung setengah kemenangan.
help-levels =
    Bot punya sepuluh level. Pilih satu saat memulai, misalnya { $start }. Empat di antaranya punya nama:
    • easy (1) sering tidak sadar bahwa kamu hampir menang.
    • medium (4) biasanya melihat ancamanmu, tetapi masuk perangkap.
    • hard (7) selalu menghadang, dan melihat beberapa langkah ke depan.
    • expert (10) adalah mesin penuh, dan tidak pernah kalah di classic.
    Dengan auto, level mengikuti hasilmu di tiap jenis permainan, supaya kamu menang kira-kira separuhnya.
    { $stats } menampilkan level tertinggi yang kamu kalahkan tanpa petunjuk atau mengurungkan langkah.

command = Main tic-tac-toe melawan bot atau orang lain
command-start = Mulai permainan melawan bot
command-challenge = Tantang seseorang, atau siapa saja
command-join = Terima tantangan dari server atau obrolan lain dengan kodenya
command-move = Taruh tandamu; baris dan kolom dihitung dari 0 di kiri atas
command-board = Tampilkan lagi permainanmu
command-resign = Menyerah, atau batalkan tantanganmu
command-play = Taruh tandamu di kotak seperti b2 atau kolom seperti 4
command-undo = Urungkan langkah terakhirmu; lawan manusia harus setuju
command-draw = Tawarkan atau setujui seri
command-lobby = Cari tantangan terbuka, permainan aktif, dan turnamen
command-web = Dapatkan tautanmu ke papan web
command-games = Tampilkan permainanmu yang aktif dan yang sudah selesai
command-notify = Pilih tempat kamu diberi tahu saat giliranmu tiba
command-accept = Terima tantangan
command-decline = Tolak tantangan
command-rematch = Tanding ulang permainan terakhirmu dengan bertukar tanda
command-hint = Dapatkan langkah bagus beserta alasannya
command-explain = Lihat cara bot memilih langkah terakhirnya
command-review = Nilai setiap langkah dalam permainan terakhirmu
command-analyze = Lihat langkah terbaik di posisi apa pun
command-export = Dapatkan permainan sebagai deretan langkah, berkas SGF, dan gambar bernomor
command-choose = Pilih pihak dalam pembukaan Swap2, atau taruh dua batu lagi
command-stats = Tampilkan jumlah menang, seri, kalah, dan menang beruntun
command-leaderboard = Tampilkan pemain dengan rating tertinggi di sini
command-challenges = Pilih apakah orang lain boleh menantangmu
command-forget = Hapus datamu
command-help = Tampilkan cara bermain

command-admin = Atur tic-tac-toe untuk komunitas ini
command-admin-view = Tampilkan semua pengaturan
command-admin-channels = Batasi channel tempat permainan boleh dimulai; thread mengikuti channel-nya
command-admin-roles = Batasi role yang boleh bermain
command-admin-cooldown = Atur jeda tiap orang sebelum boleh memulai permainan lagi
command-admin-variant = Atur varian bawaan
command-admin-level = Atur level bawaan bot
command-admin-timeout = Atur batas waktu tiap giliran
command-admin-marks = Ganti X dan O pada tombol dengan emoji
command-admin-language = Atur bahasa papan bersama
command-admin-hints = Aktifkan atau nonaktifkan petunjuk
command-admin-notation = Pilih cara memberi label papan dan menamai kotak
command-admin-ban = Larang seseorang main dan masuk klasemen di sini, atau izinkan lagi
command-admin-void = Batalkan perubahan rating dari satu permainan
command-admin-reset-leaderboard = Hapus semua rating di sini

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2, atau ukuran seperti 7x7:4
option-level = Seberapa jago bot bermain, dari 1 sampai 10; auto menyesuaikan
option-first = Siapa yang melangkah duluan (bawaan: me)
option-opponent = Siapa lawanmu; kosongkan agar siapa saja bisa menerima
option-anywhere = on memberi kode untuk menerima dari server, obrolan pribadi, atau ruangan Matrix mana pun
option-clock = Waktu per langkah, seperti 30s atau 2d, atau menit ditambah detik per langkah, seperti 5+3
option-rated = off membuat rating tidak berubah
option-cell = Kotak, seperti b2 atau 1 1, atau kolom di Connect Four, seperti 4
option-side = x atau o memilih pihak itu, dan more menaruh dua batu lagi
option-where = channel, dm untuk pesan pribadi, atau off
option-game = Permainan yang selesai: pilih dari yang terbaru, atau tulis ID-nya
option-page = Halaman yang ditampilkan, mulai dari 1
option-whose-board = Permainan siapa yang ingin dilihat
option-whose-games = Daftar permainan siapa yang ditampilkan
option-whom-to-block = Satu orang yang diblokir atau diizinkan; kosongkan untuk semua orang
option-whom-to-ban = Orang yang dilarang atau diizinkan lagi
option-ban-action = add melarang orang itu, dan remove mengizinkannya lagi
option-code = Kode yang tertera di tantangan
option-row = Baris, mulai dari 0 di atas
option-col = Kolom, mulai dari 0 di kiri
option-move = Nomor langkah yang ditampilkan; kosongkan untuk ringkasan
option-moves = Langkah sejauh ini, X dulu, misalnya h8 i9 j10 atau 1,1 0,2
option-player = Statistik siapa yang ditampilkan, beserta hasilmu melawannya
option-web-action = open memberi tautan (bawaan); sign-out mengeluarkanmu dari semua browser
option-reset-marks = reset mengembalikan X dan O
option-switch = on (aktif) atau off (nonaktif)
option-topic = Halaman yang ditampilkan
option-action = add (tambah) atau remove (hapus) satu, atau clear (kosongkan daftar) untuk mengizinkan semua
option-channel = Channel atau kategori yang ditambahkan atau dihapus
option-role = Role yang ditambahkan atau dihapus
option-time = Durasi seperti 90s, 15m, atau 2h, atau off, atau default
option-language = Bahasa; auto mengikuti bahasa server
option-notation = numbers menamai kotak seperti 1 1, dan letters seperti b2
option-x = Emoji untuk X
option-o = Emoji untuk O
option-empty = Emoji untuk kotak kosong

tally = { $wins } menang, { $draws } seri, { $losses } kalah
stats = Semua permainan { $player }: { $tally }
stats-none = { $player } belum menyelesaikan satu permainan pun. Mulai dengan { $start }.
stats-against-bot =
    • { $variant } melawan bot ({ $level ->
        [easy] mudah
        [medium] sedang
        [hard] sulit
        [expert] ahli
       *[other] { $level }
    }): { $tally }
stats-against-people = • { $variant } melawan orang: { $tally }
stats-with-streak = { $record } · menang beruntun { $streak }, terbaik { $best }
stats-best-wins = Level tertinggi yang dikalahkan tanpa bantuan: { $wins }
stats-head-to-head = { $player } melawan { $other }: { $tally }
games = Permainan { $player }
games-none = { $player } belum punya permainan untuk ditampilkan. Mulai dengan { $start }.
games-to-move = • Giliran melangkah: { $variant } melawan { $other } · { $where }
games-waiting = • Menunggu: { $variant } melawan { $other } · { $where }
games-more = • Permainan aktif lainnya: { $count }
games-won = • Menang: { $variant } melawan { $other } · { $id }
games-drawn = • Seri: { $variant } melawan { $other } · { $id }
games-lost = • Kalah: { $variant } melawan { $other } · { $id }
recent-game = { $result }: { $variant } melawan { $other } · { $time } lalu
games-review = Gunakan { $review } dengan ID untuk menilai permainan itu.
watching = Ini salinan. Permainannya ada di { $where }
export-moves = Langkah: { $moves }
leaderboard = Klasemen { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Peringkatmu: { $entry }
leaderboard-page = Halaman { $page }
leaderboard-unplaced = Kamu belum punya peringkat: selesaikan satu permainan berating di varian ini melawan orang lain di sini.
leaderboard-provisional = Rating dengan ? berada di bawah yang lain sampai pemainnya menghadapi { $count } lawan berbeda.
leaderboard-empty = Belum ada yang punya rating { $variant } di sini. Lawan seseorang dengan { $challenge }.
rated = Rating: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Tidak masuk rating karena para pemain berada di obrolan yang berbeda.
unrated-casual = Tidak masuk rating, sesuai ketentuan tantangan.
unrated-voided = Tidak masuk rating: pengelola membatalkan perubahan rating dari permainan ini.
hint-confirm = Permainan ini masuk rating. Dengan petunjuk, kamu tidak mendapat poin darinya, dan kekalahan tetap dihitung. Lawanmu diberi tahu, dan tidak bisa kehilangan poin.

lobby-empty = Belum ada yang bermain atau menunggu. Cari lawan dengan { $challenge }, atau lawan bot dengan { $start }.
lobby-challenges = Tantangan terbuka:
lobby-games = Permainan aktif:
lobby-tournaments = Turnamen:
lobby-numbered = { $number }. { $text }
lobby-own = Milikmu: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Lainnya yang tidak ditampilkan: { $count }
lobby-begun = Permainanmu sudah dimulai: { $where }
lobby-held-in = Diadakan di { $where }

sign-in-link = Tautanmu ke papan web: { $link }
sign-in-terms = Tautan ini membuat browser masuk sebagai dirimu, jadi jangan dibagikan. Hanya bisa dipakai sekali, dan kedaluwarsa setelah { $link-time }. Browser tetap masuk selama { $session-time }, atau sampai kamu memakai { $sign-out }.
signed-out = Kamu sudah keluar dari semua browser, dan tautanmu yang belum dipakai tidak berlaku lagi.
watch-on-the-web = Tonton langsung: { $link }

settings = Pengaturan di sini:
settings-change = Cara mengubahnya ada di { $help }.
settings-changed = Aku sudah mengubah pengaturan ini:
settings-unchanged = Pengaturan itu tidak berubah:
setting-banned = • Dilarang bermain: { $count }
ban-added = { $player } tidak bisa lagi bermain di sini, dianggap menyerah di semua permainannya di sini, dan dikeluarkan dari klasemen.
ban-removed = { $player } boleh bermain lagi di sini, dan ratingnya dipulihkan.
voided = Aku sudah membatalkan perubahan rating dari permainan itu: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Server ini punya perintahku tetapi tidak botnya, jadi aku tidak bisa mengirim pengingat, menampilkan waktu habis, atau menghapus papan lama. Pengelola bisa menambahkannya: { $link }
setting-on = aktif
setting-off = nonaktif
setting-all = semua
setting-defaults = • Permainan bawaan: { $variant }, level { $level }
setting-timeout = • Batas waktu giliran: { $value }
setting-cooldown = • Jeda antarpermainan: { $value }
setting-hints = • Petunjuk: { $value }
setting-notation = • Notasi: { $value }
setting-language = • Bahasa: { $value }
setting-language-auto = • Bahasa: otomatis
setting-channels = • Channel: { $value }
setting-roles = • Role: { $value }
setting-marks = • Tombol: X adalah { $x }, O adalah { $o }, dan kotak kosong adalah { $empty }
reset-confirm = Ini menghapus rating musim ini di sini, di semua varian, dan tidak bisa dibatalkan. Statistik tiap orang tetap ada.
reset-done = Klasemen kembali kosong.
challenges-on = Orang lain bisa menantangmu.
challenges-off = Sekarang tidak ada yang bisa menantangmu, di komunitas mana pun. Aktifkan lagi dengan { $undo }.
challenges-on-for = { $player } bisa menantangmu.
challenges-off-for = { $player } tidak bisa lagi menantangmu, di komunitas mana pun.
notify-channel = Aku akan memberitahumu di channel permainan saat giliranmu tiba.
notify-dm = Aku akan memberitahumu lewat pesan pribadi saat giliranmu tiba. Jika tidak bisa, aku akan memakai channel permainan.
notify-off = Aku tidak akan memberitahumu saat giliranmu tiba. Waktumu tetap berjalan; lihat daftar permainanmu dengan { $games }.
forget-confirm = Dengan ini kamu menyerah di semua permainanmu yang sedang berjalan, lalu permainan, teka-teki, statistik, rating, dan pilihanmu di semua komunitas dihapus. Hasil lawan-lawanmu tetap tersimpan, tanpa namamu. Ini tidak bisa dibatalkan.
forget-done = Datamu sudah dihapus. Jika bermain lagi, kamu mulai dari awal.

worth-win-in =
    { $plies ->
        [1] Terbukti: { $cell } membuat { $winner } langsung menang.
       *[other] Terbukti: dengan { $cell }, { $winner } bisa memaksakan kemenangan dalam { $plies } langkah, dihitung dari kedua pihak.
    }
worth-win = Terbukti: dengan { $cell }, { $winner } bisa memaksakan kemenangan.
worth-draw = Terbukti: dengan { $cell }, permainan terbaik berakhir seri.
worth-unknown = Hasil dari { $cell } belum diketahui.
chances = Peluang menang: X sekitar { $x }, O sekitar { $o }.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

reason-wins = Langkah ini melengkapi satu deret dan menang.
reason-only-move = Ini satu-satunya langkah yang tersisa.
reason-blocks = Langkah ini menghadang { $other }, yang bisa menang dengan melangkah di sana.
reason-forks = Langkah ini membuat garpu: { $mark } mengancam menang di lebih dari satu tempat ({ $cells }), dan { $other } tidak bisa menghadang semuanya.
reason-stops-fork = Langkah ini mencegah garpu: { $other } sudah siap membuat dua ancaman sekaligus dengan { $cell }.
reason-threatens = Langkah ini mengancam menang di { $cell }.
reason-prepares-fork = Langkah ini menyiapkan garpu: jika dibiarkan, { $mark } membuat dua ancaman sekaligus dengan { $cell }.
reason-wins-board = Langkah ini memenangkan satu papan kecil.
reason-sends = Langkah ini mengirim { $other } ke { $board }.
reason-frees = Langkah ini membebaskan { $other } main di papan mana pun yang terbuka.
reason-sends-to-win = Langkah ini mengirim { $other } ke { $board }, dan { $other } bisa memenangkan papan itu.
reason-blocks-board = Langkah ini mencegah { $other } memenangkan papan kecil ini lewat kotak itu.
reason-threatens-board = Langkah ini mengancam memenangkan papan kecil ini.
reason-still-loses = Tetapi kini { $other } bisa langsung menang, di { $cell }.
reason-leaves-win = Langkah ini membiarkan { $other } langsung menang, di { $cell }.
reason-open-four = Langkah ini membuat empat terbuka: empat sebaris dengan kedua ujung kosong. { $other } tidak bisa menghadang keduanya.
reason-four = Langkah ini membuat empat: { $mark } mengancam lima sebaris di { $cell }, jadi { $other } harus menghadang di sana.
reason-four-three = Langkah ini membuat ancaman ganda: empat, yang harus dihadang { $other } di { $cell }, dan tiga terbuka di garis lain.
reason-double-three = Langkah ini membuat ancaman ganda: dua buah tiga terbuka, dan satu batu tidak bisa menghadang keduanya.
reason-open-three = Langkah ini membuat tiga terbuka: satu batu lagi menghasilkan empat yang tidak bisa dihadang.
reason-open-two = Langkah ini membuat dua terbuka: dua batu segaris, dengan ruang di kedua ujung.
reason-blocks-four = Langkah ini menghadang empat: { $other } bisa membuat lima sebaris di sini.
reason-blocks-three = Langkah ini menghadang tiga terbuka, yang bisa dijadikan { $other } empat yang tidak bisa dihadang.
reason-stops-double = Langkah ini mengambil kotak tempat { $other } bisa membuat ancaman ganda, di dua garis sekaligus.
reason-stops-three = Langkah ini mengambil kotak tempat { $other } bisa membuat tiga terbuka: tiga batu segaris, dengan ruang di kedua ujung.
reason-quiet = Ini langkah tenang, yang belum mengancam apa pun.
reason-forces-forbidden = Langkah ini membuat empat yang tidak bisa dihadang { $other }, karena { $cell } terlarang bagi { $other }.
reason-stacks-threats = Langkah ini membuat dua ancaman bertumpuk di kolom { $cell }: saat { $other } menghadang yang pertama, { $mark } menang dengan yang kedua.
reason-later-threat = Langkah ini membuat ancaman untuk nanti: { $mark } bisa menang di baris { $row } kolom { $cell }, jadi { $other } tidak boleh melangkah tepat di bawahnya.
reason-odd-threat = Langkah ini membuat ancaman di baris { $row } kolom { $cell }, jadi { $other } tidak boleh melangkah tepat di bawahnya. Baris ganjil menguntungkan { $mark }, yang biasanya mendapatkannya saat papan makin penuh.
reason-even-threat = Langkah ini membuat ancaman di baris { $row } kolom { $cell }, jadi { $other } tidak boleh melangkah tepat di bawahnya. Baris genap menguntungkan { $mark }, yang biasanya mendapatkannya saat papan makin penuh.
reason-gives-up-threat = Langkah ini mengisi kotak tepat di bawah ancaman sendiri di kolom { $cell }, jadi { $other } harus menghadang ancaman itu sekarang.
reason-leaves-win-above = Langkah ini membiarkan { $other } melangkah tepat di atasnya di kolom { $cell }, lalu menang.
reason-lines = Deret terbuka yang diperkuat untuk { $mark }: { $own }. Deret yang ditutup bagi { $other }: { $theirs }.

chart = Kotak kosong menunjukkan hasil bagi { $mark } dengan permainan terbaik: +3 menang dalam 3 langkah (kedua pihak dihitung), -2 kalah dalam 2, = seri.
chart-columns = Tiap kolom menunjukkan hasil bagi { $mark } dengan permainan terbaik: +3 menang dalam 3 langkah (kedua pihak dihitung), -2 kalah dalam 2, = seri.
chart-gaps = + atau - tanpa angka sudah terbukti, tetapi belum diketahui seberapa cepat; ? belum terbukti.
pointer = Di papan, ! menandai { $cell }.

hint = Petunjuk untuk { $mark }: melangkahlah di { $cell }.
hint-only-draw = Terbukti: hanya langkah ini yang berakhir seri. Semua langkah lain kalah.
hint-lost = Terbukti: { $other } bisa memaksakan kemenangan apa pun langkahmu, jadi berharaplah ia keliru.
hint-unproven = Hasilnya belum terbukti, jadi langkah ini adalah perkiraan mesin.
hint-take = Petunjuk: { $mark } tampaknya pihak yang lebih baik.
hint-level-stones = Petunjuk: ini menjaga pembukaan kira-kira seimbang: { $cells }.

explain = Alasan bot ({ $mark }) melangkah di { $cell }:
explain-mistake = Itu kesalahan: { $cell } terbukti lebih baik.
explain-doubtful = Itu kemungkinan kesalahan: { $cell } tampak lebih baik.
explain-slight = Setelah dilihat lagi, { $cell } bernilai lebih tinggi.
explain-varies = Di level { $level } bot tidak mencari langkah yang paling baik, dan memvariasikan permainannya.
explain-own-search = Bot memilih dengan pencariannya sendiri, dan di antara langkah yang mirip tidak selalu mengambil yang teratas.
explain-others = Langkah lain, dengan peluang menang { $mark } setelah masing-masing:
workings = Cara bot ({ $mark }) menemukan { $cell }:
explain-on-purpose = Di level { $level }, bot sengaja berbuat salah dengan tidak selalu melihat cukup jauh.
explain-hurried = Bot tidak melihatnya dalam waktu yang tersedia.
explain-line = Kelanjutan yang diharapkan: { $moves }
explain-nodes = Posisi yang ditelusuri untuk mencari sampai akhir: minimax biasa { $minimax }, alpha-beta { $alpha-beta }, mesin lengkap { $engine }.
explain-nodes-to-depth = Posisi yang ditelusuri untuk mencari sampai kedalaman { $depth }: minimax biasa { $minimax }, alpha-beta { $alpha-beta }, mesin lengkap { $engine }.
explain-table = Di sini mesin lengkap tidak mencari: ia membaca posisi itu dari tabel yang menjangkau sampai akhir.
explain-tree = Pada gambar pencarian, warna emas adalah kelanjutan pilihan bot. +1 berarti { $mark } menang, 0 seri, −1 kalah, ≈ belum terbukti. Dari bawah ke atas, MIN ({ $other }) memilih nilai terendah dan MAX ({ $mark }) yang tertinggi. ≤ berarti "paling tinggi": satu balasan menunjukkan bahwa suatu langkah tidak lebih baik, jadi ✂ melewati sisanya. Tumpukan menunjukkan jumlah langkah yang tidak digambar.
picture-tree = Pohon pencarian: posisi di paling atas, beberapa langkah di bawahnya, dan satu balasan untuk tiap langkah. Langkah dan nilainya: { $moves }.

method-classic = Dipilih dengan alpha-beta sampai akhir permainan. Di antara langkah yang setara, bot biasanya mengambil dari tabel satu langkah yang sering dibalas keliru.
method-short-sighted = Dipilih dengan alpha-beta, yang di level { $level } sering berhenti setelah beberapa langkah.
method-retrograde = Dipilih dari tabel semua susunan, yang dihitung mundur dari permainan yang sudah selesai.
method-solver = Dipilih dengan pemecah eksak. Di antara langkah yang seri, atau jika bukti tidak ditemukan tepat waktu, pencarian alpha-beta atas pola deret yang menentukan.
method-book = Dipilih dari buku pembukaan, atau setelah pembukaan dengan pemecah eksak: alpha-beta sampai akhir permainan.
method-lines = Dipilih dengan pencarian variasi utama, salah satu bentuk alpha-beta, atas pola deret dan ancaman.
method-at-sight = Dipilih dengan melihat deret sekilas: di level { $level }, bot tidak melakukan pencarian.
method-ultimate = Dipilih dengan pencarian variasi utama, salah satu bentuk alpha-beta, dengan penilaian hasil belajar atas tiap posisi.
method-glimpse = Dipilih dengan pencarian alpha-beta singkat: di level { $level }, bot hanya melihat sedikit ke depan dan bisa melewatkan langkah.

review = Ulasan { $count } langkah
review-step = Langkah { $number } dari { $count }: { $mark } melangkah di { $cell }.
review-turn = Hasil berubah pada langkah ke-{ $number }, saat { $mark } melangkah di { $cell }.
review-likely-turn = Permainan kemungkinan berbalik pada langkah ke-{ $number }, saat { $mark } melangkah di { $cell }. Ini perkiraan.
review-decided = Permainan ditentukan pada langkah { $number }, saat { $mark } melangkah di { $cell }.
review-costliest = Kesalahan termahal { $mark } terjadi lebih awal, pada langkah { $number } ({ $cell }).
review-flawless = Terbukti: tidak ada langkah yang mengubah hasil permainan terbaik.
review-no-turn = Tidak ditemukan langkah yang mengubah hasil, tetapi belum semuanya terbukti.
review-empty = Tidak ada langkah yang dimainkan, jadi tidak ada yang bisa dinilai.
review-better = Yang lebih baik adalah { $cell }, ditandai ! di papan.
review-try = Yang kemungkinan lebih baik adalah { $cell }, ditandai ! di papan.
review-fell = Peluang menang { $mark } turun dari sekitar { $from } ke { $to }.
review-win-drawn = Kini { $winner } bisa memaksakan kemenangan. Angka di papan menunjukkan satu caranya, dan { $winner } memainkan yang ganjil.
review-win-written = Satu cara { $winner } untuk menang: { $moves }
review-mistakes = Kesalahan { $mark }, menurut nomor langkah: { $moves }
review-no-mistakes = Tidak ditemukan kesalahan { $mark }.
review-graph = Grafik menunjukkan peluang menang setelah tiap langkah: tinggi baik untuk X, rendah untuk O. Tiap titik adalah kesalahan.
review-bars = Peluang menang X, dari langkah pertama sampai terakhir: { $bars }

grade-sound = Tidak ada langkah dengan hasil lebih baik.
grade-slow = Tetap menang, tetapi ada cara yang lebih cepat.
grade-missed-win = Langkah ini menyia-nyiakan kemenangan.
grade-losing = Langkah ini membuat kalah, padahal permainan masih bisa diselamatkan.
grade-hasty = Langkah ini cepat kalah, padahal langkah lain bisa bertahan jauh lebih lama.
grade-already-lost = Melawan permainan terbaik, semua langkah di sini kalah.
grade-plausible = Tampak baik, tetapi ini perkiraan.
grade-doubtful = Tampak seperti kesalahan, tetapi ini perkiraan.
grade-unexamined = Tidak ada waktu untuk menilai langkah ini.
grade-opening = Langkah ini hanya menyiapkan permainan, dan tidak dinilai.

analysis-won = { $mark } telah menang.
analysis-wins =
    { $plies ->
        [1] { $mark } mendapat giliran dan langsung menang.
       *[other] { $mark } mendapat giliran dan menang dalam { $plies } langkah, dihitung dari kedua pihak.
    }
analysis-can-win = { $mark } mendapat giliran dan bisa memaksakan kemenangan.
analysis-must-lose = { $mark } mendapat giliran dan kalah melawan permainan terbaik.
analysis-unknown = { $mark } mendapat giliran. Hasilnya belum terbukti, jadi langkah terbaiknya hanya perkiraan.
analysis-draws = { $mark } mendapat giliran. Dengan permainan terbaik, hasilnya seri.
analysis-loses = { $mark } mendapat giliran dan kalah dalam { $plies } langkah, dihitung dari kedua pihak.
analysis-level = Di level { $level }, bot melangkah di { $cell }.
analysis-best =
    { $count ->
        [1] Langkah terbaik: { $moves }
       *[other] Langkah-langkah terbaik: { $moves }
    }
analysis-nodes = Posisi yang ditelusuri: { $nodes }
assessment = Analisis posisi { $variant } ini
assessment-to-move = Giliran { $mark }.
assessment-candidates = Langkah terbaik, dengan peluang menang { $mark } setelah masing-masing:
assessment-guess = Aku menganggap langkah ini untuk { $variant }. Untuk permainan lain, sebutkan namanya, misalnya { $analyze }.

puzzle-daily = Teka-teki harian  ·  { $date }  ·  { $variant }
puzzle-practice = Teka-teki { $number }  ·  { $variant }  ·  rating { $rating }
puzzle-last-move = { $other } baru saja melangkah di { $cell }.
puzzle-task = Giliran { $mark }. Menangkan dalam { $count } langkah, hanya langkahmu yang dihitung.
puzzle-order = Tanda hilang dengan urutan ini. X: { $x }. O: { $o }.
puzzle-right = Benar! { $other } membalas di { $cell }.
puzzle-wrong = { $cell } tidak cukup cepat untuk menang, karena { $other } membalas di { $reply }.
puzzle-wrong-loses = { $cell } kalah, karena { $other } langsung menang di { $reply }.
puzzle-wrong-draws = { $cell } hanya berakhir seri.
puzzle-taken-back = Kedua langkah itu tidak disimpan di papan: ? menandai langkahmu, dan ! balasannya.
puzzle-repeated = Langkah itu sudah pernah dicoba, jadi tidak mengurangi kesempatan.
puzzle-tries = Sisa percobaan: { $count }
puzzle-hint = 💡 Petunjuk: melangkahlah di { $cell }.
puzzle-skipped = Kamu melewati satu teka-teki, yang dihitung tidak terpecahkan. Rating teka-tekimu: { $rating }
typed-puzzle-hint = { $command } menunjukkan langkah berikutnya, dan memakai satu percobaan.
typed-skip = { $command } melewati teka-teki ini, yang dihitung tidak terpecahkan.
puzzle-use-buttons = Langkah yang diketik di sini masuk ke permainanmu, jadi pakai tombol untuk teka-teki.
puzzle-use-solve = Langkah biasa di sini masuk ke permainanmu. Contoh langkah untuk teka-teki: { $solve }.
puzzle-solved = Terpecahkan! { $tries }
puzzle-failed = Kali ini belum terpecahkan. { $tries }
puzzle-solution = Solusinya: { $moves }
puzzle-rating = Rating teka-tekimu: { $rating }
puzzle-first-try-only = Hanya percobaan pertama yang dinilai.
puzzle-streak = Teka-teki harian yang dipecahkan beruntun: { $count }
puzzle-late = Teka-teki ini dari hari yang sudah lewat, jadi tidak menambah hitungan beruntun.
puzzle-tomorrow = Waktu hingga teka-teki harian berikutnya: { $left }.
puzzle-shared-solved = { $player } berhasil memecahkannya! { $tries }
puzzle-shared-failed = { $player } sudah mencobanya. { $tries }
puzzle-in-direct-chat = Semua orang di sini akan melihat langkahmu. Ketik { $puzzle } di obrolan pribadi denganku, dan hasilnya dihitung di sini juga. Jika obrolan itu belum ada, cari undangan dariku.
stats-puzzles = Teka-teki: rating { $rating } · terpecahkan: { $solved } · hari beruntun: { $streak }, terbaik { $best }
puzzlers = Klasemen teka-teki
puzzlers-entry = #{ $place } { $player } · { $rating } · terpecahkan: { $solved }
puzzlers-unplaced = Kamu belum punya peringkat: selesaikan satu teka-teki di sini dengan { $puzzle }.
puzzlers-provisional = Rating dengan ? berada di bawah yang lain sampai pemainnya mencoba lebih banyak teka-teki.
puzzlers-empty = Belum ada yang punya rating teka-teki di sini. Jadilah yang pertama dengan { $puzzle }.
option-leaderboard-kind = Peringkat apa: people (bawaan), puzzles, atau engines
button-solve = Pecahkan
button-puzzle-hint = Petunjuk (−1 percobaan)
button-skip = Lewati (dihitung gagal)
button-solution = Lihat solusi
button-next-puzzle = Teka-teki berikutnya
button-more-of = { $variant } lagi
no-puzzle = Kamu tidak punya teka-teki yang terbuka di sini. Ambil teka-teki hari ini dengan { $puzzle }.
not-in-a-puzzle = Teka-teki tidak punya pembatalan langkah. Langkah yang salah batal sendiri, dan memakai satu dari tiga percobaanmu.
no-try-for-a-hint = Petunjuk memakai satu percobaan, dan ini percobaan terakhirmu. Melangkahlah.
already-shared = Kamu sudah membagikan hasil ini. Besok ada teka-teki baru.
no-such-puzzles = Aku tidak punya teka-teki { $variant }. Pilih salah satu: { $choices }.
no-more-puzzles = Kamu sudah melihat semua teka-teki jenis itu. { $puzzle } tetap punya yang baru setiap hari.
puzzle-tried-already = Kamu sudah mencoba teka-teki hari ini. { $next } memberimu yang lain.
after-puzzle = Papan terakhir yang kutunjukkan adalah teka-teki, jadi langkah itu tidak kumainkan. Kirim lagi untuk memainkannya di permainan ini.
nothing-to-share = Kamu belum punya hasil untuk dibagikan. Selesaikan dulu teka-teki hari ini dengan { $puzzle }.
no-help-with-puzzle = Posisi itu berasal dari teka-teki harian yang masih dikerjakan orang, jadi aku tidak memberi saran di sini. Coba sendiri dengan { $puzzle }.
command-puzzle = Teka-teki hari ini, atau latihan
command-solve = Melangkah di teka-tekimu
option-kind = daily: teka-teki hari ini untuk semua; next: yang baru sesuai levelmu, melewati yang masih terbuka
option-puzzle-variant = Permainan untuk latihan: classic, vanishing, 5x5, connect-four, ultimate, renju, atau gomoku

daily-in-direct-chat = Untuk memecahkannya, ketik { $puzzle } di obrolan pribadi denganku. Setelah tengah malam, ketik { $yesterday }.
daily-today = ✅ Yang memecahkan hari ini ({ $count }): { $people }
daily-solvers = Yang memecahkan teka-teki kemarin:
daily-row =
    { $tries ->
        [1] Percobaan pertama
        [2] Percobaan kedua
       *[3] Percobaan ketiga
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row }, dan { $count } lainnya
daily-nobody = Tidak ada yang memecahkan teka-teki kemarin di sini.
daily-streak = 🔥 Hari beruntun teka-teki terpecahkan di sini: { $count }. Satu orang saja cukup untuk meneruskannya.
daily-last = Sudah lama tidak ada yang mencoba teka-teki harian, jadi kiriman ini dijeda sampai ada yang memakai { $puzzle }.
setting-daily = • Teka-teki harian: { $value }
setting-daily-at = setiap hari pukul { $time } ({ $zone })
setting-daily-in = setiap hari pukul { $time } ({ $zone }), di { $channel }
setting-daily-how = { $daily } menyalakannya.
setting-daily-stop = Matikan dengan { $daily }.
setting-daily-next = Waktu hingga kiriman berikutnya: { $left }.
setting-daily-paused = Kiriman dijeda karena sudah lama tidak ada yang mencoba teka-teki harian. Kiriman berlanjut saat ada yang memakai { $puzzle }.
setting-daily-lost = Aku tidak bisa mengirim teka-teki harian terakhir. Izinkan aku melihat channel itu dan mengirim pesan di sana, atau pilih channel lain.
cannot-post-there = Aku tidak bisa mengirim pesan di { $channel }, jadi tidak ada yang berubah. Izinkan aku melihat channel itu dan mengirim pesan di sana, atau pilih channel lain. Di thread privat, sebut aku dulu.
not-a-time-of-day = { $given } bukan jam yang valid. Tulis misalnya 09:00 atau 18:30.
not-a-zone = { $given } bukan zona waktu yang kukenal. Tulis wilayah dan kota, misalnya Europe/Berlin atau America/New_York, atau UTC.
ambiguous-zone = { $given } dipakai untuk beberapa zona waktu. Tulis wilayah dan kota, misalnya America/Chicago atau Asia/Kolkata.
command-admin-daily = Kirim teka-teki setiap hari
option-daily-channel = Tempat mengirim; awalnya channel ini
option-time-of-day = Waktu mengirim, misalnya 18:30; awalnya 09:00
option-zone = Zona waktu, misalnya Europe/Berlin; awalnya UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Turnamen
format-arena = arena
format-knockout = sistem gugur
format-swiss = sistem Swiss
format-round-robin = round robin
format-arena-rules = Gabung dan jeda kapan saja, dan kamu dipasangkan dengan yang sedang senggang. Menang 2 poin, seri 1, dikali dua setelah dua kali menang beruntun. Seri cepat atas kesepakatan tidak mendapat poin.
format-knockout-rules = Kalah dalam satu pertemuan berarti gugur. Jika imbang, satu permainan lagi menjadi penentu.
format-swiss-rules = Semua bermain di setiap babak, melawan pemain yang poinnya kurang lebih sama.
format-round-robin-rules = Semua pemain saling bertemu.
tournament-two-games = Tiap pertemuan terdiri dari dua permainan, dengan bertukar tanda. Waktu: { $clock }.
tournament-one-game = Tiap pertemuan terdiri dari satu permainan. Waktu: { $clock }.
arena-terms = Berlangsung { $time }, dan permainan yang belum selesai saat itu tidak dihitung di arena. Waktu: { $clock }.
tournament-rounds = Jumlah babak: { $count }
tournament-daily = 🔁 Diadakan lagi setiap hari, pukul { $time } ({ $zone }).
tournament-weekly = 🔁 Diadakan lagi setiap minggu pada hari yang sama, pukul { $time } ({ $zone }).
tournament-series-over = Sudah tiga kali berturut-turut tidak ada yang bermain, jadi turnamen tidak diadakan lagi.
tournament-series-cancelled = Turnamen ini tidak akan diulang, kecuali ada yang membuatnya lagi.
tournament-prize = Juaranya mendapat role { $role }.
tournament-starts = Turnamen dimulai { $when }, atau lebih awal jika pembuatnya atau pengelola memulainya.
tournament-starts-in = Waktu sampai dimulai: { $left }. Pembuatnya atau pengelola bisa memulainya lebih awal.
tournament-check-in = Check-in dengan { $join } dalam { $time } terakhir sebelum mulai, atau kamu tidak diikutkan. Kamu akan diingatkan.
tournament-not-checked-in = Belum check-in: { $people }
tournament-checked-in = { $player } sudah check-in.
tournament-moved = Waktu mulai dipindahkan ke { $start }.
tournament-moved-once = Turnamen berikutnya tetap pada waktu biasanya.
tournament-soon = Turnamen dimulai { $when }.
tournament-soon-in = Waktu sampai dimulai: { $left }.
tournament-get-ready = Bersiaplah: { $people }
tournament-check-in-now = Check-in sekarang dengan { $join }, atau kamu tidak diikutkan: { $people }
tournament-under-way = Turnamen sudah dimulai.
tournament-nobody = Belum ada yang bergabung.
tournament-players = Pemain ({ $count }): { $people }
tournament-joined = { $player } bergabung ke turnamen. Pemain: { $count }.
tournament-other-game = Kamu punya permainan lain di sini. Selesaikan dulu, karena langkah yang kamu ketik akan masuk ke permainan turnamenmu.
tournament-left = { $player } keluar dari turnamen.
arena-paused = { $player } mengambil jeda, dan tidak mendapat permainan baru. Pakai { $join } untuk kembali.
tournament-removed = { $player } dikeluarkan dari turnamen.
tournament-starting = Turnamen dimulai sekarang.
tournament-cancelled = Turnamen dibatalkan. Permainan yang kedua pemainnya sudah melangkah tetap berlanjut, dan sisanya tidak dihitung untuk siapa pun.
tournament-too-few = Turnamen batal karena pemain yang hadir kurang dari dua orang.
tournament-round = Sedang berlangsung: { $stage }
tournament-break = Istirahat sebentar. Berikutnya: { $stage }
stage-round = Babak { $round } dari { $rounds }
stage-semi-final = Semifinal
stage-final = Final
arena-ends = Arena sedang berlangsung, dan berakhir { $when }.
arena-ends-in = Arena sedang berlangsung. Sisa waktu: { $left }.
tournament-being-played = Sedang bermain: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Menunggu lawan: { $people }
arena-drop-in = Siapa pun bisa ikut dengan { $join }, dan beristirahat dengan { $pause }.
tournament-no-opponent = Tidak bermain di babak ini: { $people }
tournament-come-back = Yang dianggap mundur bisa kembali di babak berikutnya dengan { $join }.
situation-entered = Kamu sudah terdaftar, dan akan diingatkan untuk check-in sesaat sebelum mulai.
situation-must-check-in = Check-in sebelum mulai, atau kamu tidak diikutkan.
situation-ready = Kamu sudah ikut, dan akan dipanggil saat permainan pertamamu dimulai.
situation-playing = Permainan turnamenmu sedang berlangsung.
situation-between-games = Permainanmu berikutnya di babak ini segera dimulai.
situation-awaits-round = Kamu menunggu babak turnamen berikutnya. Pertemuan yang masih berlangsung: { $count }.
situation-on-break = Babak berikutnya dimulai setelah istirahat sebentar.
situation-awaits-opponent = Kamu ikut turnamen, dan akan dipasangkan begitu ada lawan yang senggang.
situation-awaits-end = Kamu tidak punya permainan lagi, dan turnamen belum selesai.
situation-paused = Kamu sedang tidak dipasangkan. Pakai { $join } untuk kembali ke turnamen.
situation-out = Kamu sudah tidak bermain di turnamen ini.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = satu permainan
leg-first = permainan 1 dari 2
leg-second = permainan 2 dari 2
leg-decider = penentuan, seri dihitung sebagai kemenangan O
decider-drawn = Jadi, { $player } ({ $mark }) memenangi pertemuan ini.
tournament-no-show = { $player } ({ $mark }) tidak melangkah sampai waktu habis, dan dianggap mundur dari turnamen.
arena-no-show = { $player } ({ $mark }) tidak melangkah sampai waktu habis, dan dijeda. Pakai { $join } untuk kembali.
arena-first-move = Langkah pertama di arena harus dibuat dalam { $time }.
arena-called-off = Arena berakhir sebelum kedua pemain melangkah, jadi permainan ini tidak dihitung untuk siapa pun.
tournament-next-game = Jika masih ada permainan untukmu di turnamen, kamu akan dipanggil.
tournament-same-board = { $x } dan { $o }, permainan kalian berikutnya sudah dimulai di papan yang sama: { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · gugur: { $stage }
standing-withdrawn = { $line } · mundur
arena-standing = { $place }. { $player } · { $points } · menang { $wins } dari { $games }
standing-paused = { $line } · jeda
standings-more = Pemain lainnya: { $count }
standings-tie-breaks = Menang 1 poin, seri 0,5. Jika poin sama, penentunya hasil pertemuan langsung, lalu SB (tiap poin dikali skor lawan), lalu nomor unggulan (#).
arena-tie-breaks = Jika poin sama, yang lebih banyak menang berada di atas.
arena-streak = Dengan 🔥, poin permainan berikutnya dikali dua.
tournament-champion = 🥇 Juaranya adalah { $player }!
tournament-no-champion = Tidak ada yang bermain, jadi tidak ada juara.
arena-no-champion = Tidak ada permainan yang dituntaskan sebelum waktu habis, jadi tidak ada juara.
tournament-medal = { $medal } { $people }
tournament-role-failed = Aku tidak bisa memberikan role { $role } kepada sang juara. Role itu harus tanpa izin dan berada di bawah role-ku, dan aku perlu izin Kelola Role (Manage Roles). Jika server mewajibkan 2FA bagi moderator, pemilikku juga memerlukannya.
picture-table = Klasemen dalam bentuk tabel. Pesannya memuat hal yang sama dalam teks.
picture-bracket = Bagan turnamen, babak demi babak, dengan nomor unggulan dan poin tiap pemain: { $rounds }
stats-titles = Turnamen: { $medals }
button-join = Gabung
button-leave = Keluar
button-pause = Jeda
button-check-in = Check-in
button-start = Mulai sekarang
button-standings = Klasemen
no-tournament = Tidak ada turnamen yang dibuka di channel ini. Buat dengan { $create }.
tournament-here = Channel ini sudah punya turnamen, yang bisa dilihat dengan { $standings }. Tunggu sampai selesai, atau gunakan channel lain.
too-many-tournaments = Kamu sudah membuat { $most } turnamen yang belum selesai, dan itu batasnya. Tunggu salah satunya selesai, atau batalkan satu.
tournament-full = Turnamen sudah penuh, dengan { $most } pemain.
tournament-closed = Sudah terlambat, karena turnamen sudah dimulai. Kamu bisa memantaunya dengan { $standings }.
already-joined = Kamu sudah ikut turnamen ini.
not-joined = Kamu tidak ikut turnamen ini.
they-have-not-joined = { $player } tidak ikut turnamen ini.
disqualified = Kamu dikeluarkan dari turnamen ini, dan tidak bisa bergabung lagi.
not-your-tournament = Hanya pembuat turnamen atau pengelola yang bisa melakukannya.
too-few-players = Turnamen perlu setidaknya dua pemain. Tunggu yang lain bergabung.
not-in-a-tournament = Dalam turnamen tidak ada petunjuk, pengurungan langkah, atau tanding ulang.
role-is-not-yours = Untuk menentukan role, kamu perlu izin Kelola Role (Manage Roles) dan punya role yang lebih tinggi darinya.
role-has-permissions = Role itu punya izin, jadi aku tidak akan memberikannya. Pilih yang tanpa izin.
role-is-out-of-reach = Aku tidak bisa memberikan role itu. Harus role biasa di bawah role-ku, dan aku perlu izin Kelola Role (Manage Roles). Atau kosongkan saja role-nya.
not-a-start = { $given } bukan waktu mulai yang kupahami. Tulis lama tunggu hingga 30d, misalnya 15m atau 2h, atau jam, misalnya friday 20:00 Europe/Berlin.
ambiguous-start = { $given } bisa berarti beberapa waktu. Tulis lama tunggu seperti in 1h30, jam seperti 20:00 atau 8pm, atau tanggal seperti 2027-02-01 20:00.
start-has-passed = Waktu itu sudah lewat. Tulis waktu yang akan datang.
start-out-of-range = Waktu itu lebih dari 30 hari lagi. Tulis waktu yang lebih awal.
not-rounds = Hanya swiss yang bisa diberi jumlah babak, dari 1 sampai { $most }.
not-a-duration = Hanya arena yang bisa diberi durasi, dari { $least } sampai { $most }. Tulis seperti 30m atau 1h30.
clock-or-duration = Aku membaca { $given } sebagai waktu per langkah, yang sangat lama untuk arena. Untuk durasi arena, tulis duration: di depannya. Untuk waktu permainan, tulis seperti 3+2.
command-tournament = Main di turnamen yang berjalan otomatis
command-tournament-create = Buka turnamen di channel ini
command-tournament-join = Gabung ke turnamen di channel ini, check-in, atau kembali
command-tournament-leave = Jeda di arena; di format lain, keluar dan menyerah di permainanmu
command-tournament-start = Mulai turnamen sekarang, sebagai pembuatnya atau pengelola
command-tournament-standings = Tampilkan bagan atau klasemen
command-tournament-edit = Ubah waktu mulai turnamen, sebagai pembuatnya atau pengelola
command-tournament-remove = Keluarkan pemain dari turnamen secara permanen, sebagai pembuatnya atau pengelola
command-tournament-cancel = Batalkan turnamen, sebagai pembuatnya atau pengelola
option-format = arena cocok untuk obrolan karena bebas keluar masuk; knockout, swiss, dan round-robin punya babak
option-starts = Lama tunggu seperti 15m, atau jam seperti 20:00 Europe/Berlin (bawaan: 10m)
option-new-start = Lama tunggu seperti 15m, atau jam seperti 20:00 Europe/Berlin
option-duration = Durasi arena, seperti 45m atau 2h (bawaan: 30m)
option-repeat = Adakan lagi pada jam yang sama: daily (harian) atau weekly (mingguan)
option-whom-to-remove = Pemain yang akan dikeluarkan
option-rounds = Jumlah babak untuk swiss
option-name = Nama untuk turnamen
option-champions-role = Role tanpa izin, yang diberikan kepada juara
help-tournaments = Contoh: { $create }. Di arena orang bebas keluar masuk, dan aku memasangkan yang senggang. Aku mengirim papan dan mengumumkan juara. Dengan repeat, turnamen berulang tiap hari atau minggu. Di format lain, waktu dalam hitungan hari, seperti 2d, menjadikannya liga.
button-help-basics = Dasar
button-help-commands = Bermain
button-help-rules = Aturan
button-help-levels = Level
button-help-coach = Pelatih
button-help-records = Statistik dan pilihan
button-help-tournaments = Turnamen
button-help-admin = Admin

season-confirm = Ini mengakhiri musim. Aku akan mengumumkan pemenangnya di channel ini, menyimpan klasemen akhirnya, dan memulai semua rating di sini dari awal. Ini tidak bisa dibatalkan.
button-end-season = Akhiri musim
season-over = 🏁 Musim { $season } telah berakhir! Para pemenang:
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Rating semua orang dimulai dari awal. { $leaderboard } menampilkan klasemen akhir.
stats-trophies = Trofi: { $trophies }
trophy = { $medal } { $variant } (musim { $season })
leaderboard-season = Klasemen akhir musim { $season }
season-had-none = Tidak ada yang punya rating { $variant } di musim { $season }.
season-is-empty = Belum ada yang punya rating di sini pada musim ini, jadi tidak ada yang perlu diakhiri.
season-is-over = Musim itu sudah diakhiri.
no-such-season = Musim itu tidak ada di sini. Sekarang musim { $present }.
command-admin-season = Akhiri musim: umumkan pemenangnya dan mulai rating dari awal
option-season = Nomor musim yang sudah lewat, mulai dari 1

web-play = Main
web-puzzles = Teka-teki
web-leaderboard = Klasemen
web-privacy = Privasi
web-language = Bahasa
web-close = Tutup
web-quoted = “{ $text }”

web-tagline = Tic-tac-toe, gomoku, dan sejenisnya
web-pick-a-game = Pilih permainan, lalu lawan bot atau teman. Tidak perlu mendaftar.
web-name-classic = Klasik
web-name-vanishing = Menghilang
web-name-5x5 = 5×5
web-name-connect-four = Connect Four
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Tepat lima
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } berderet
web-other-size = Ukuran lain
web-other-size-summary = papan dan panjang deret pilihanmu
web-size = Ukuran
web-play-bot = Lawan bot
web-level = Level { $number }
web-levels = Level 1 mudah, dan di level 10 bot bermain sekuat tenaga.
web-play-friend = Lawan teman
web-pick-a-clock = Pilih aturan waktu, dan dapatkan tautan untuk dikirim. 5+3 berarti masing-masing 5 menit, ditambah 3 detik per langkah.
web-your-name = Namamu, kalau mau
web-options = Opsi lainnya
web-who-begins = Siapa yang duluan
web-first-me = Aku
web-first-them = Lawanku
web-first-random = Lempar koin
web-own-clock = Aturan waktumu sendiri, melawan bot atau teman
web-challenge-here = Pilih aturan waktu, dan tantanganmu muncul di channel-mu. 5+3 berarti masing-masing 5 menit, ditambah 3 detik per langkah.
web-play-somebody = Lawan orang lain
web-rated = Masuk rating
web-challenges = Tantangan terbuka
web-live-games = Permainan aktif
web-tournaments = Turnamen
web-your-games = Permainanmu
web-finished-games = Hasil terakhirmu
web-your-turn = Giliranmu
web-their-turn = Giliran lawan
web-invited = Tautan aktif
web-challenge-open = Tantangan aktif
web-won = Menang
web-lost = Kalah
web-drawn = Seri

web-waiting-for-friend = Menunggu lawan
web-challenge-is-posted = Tantangan ini ditampilkan di channel dan di lobi.
web-join-in-chat = Untuk menerima, ketik { $join } di obrolan yang punya bot ini, diawali / di Discord dan ! di Matrix.
web-you-begin = Kamu melangkah duluan
web-send-link = Kirim tautan ini ke teman. Yang pertama menerima akan jadi lawanmu.
web-keep-open = Biarkan halaman ini terbuka: permainan dimulai begitu temanmu menerima.
web-copy = Salin tautan
web-copied = Tersalin
web-link-lapses = Waktu hingga tautan kedaluwarsa: { $left }.
web-link-is-local = Tautan ini hanya berfungsi di komputer ini. Untuk bermain lewat jaringan, jalankan ttt web dengan TTT_WEB_ADDR=0.0.0.0:8777, lalu buka alamat yang ditampilkannya.
web-invites-you = { $player } mengajakmu bermain

web-guest = Tamu
web-bot = Bot, level { $number }
web-open-seat = Kursi kosong
web-you = kamu
web-connected = online
web-not-connected = offline
web-onlookers = Penonton:
web-your-move = Giliranmu ({ $mark })
web-opening = Pembukaan sedang berlangsung
web-you-place = Susun pembukaannya. Batu berikutnya adalah { $mark }. Sisa batu yang harus ditaruh: { $left }.
web-you-choose = Pilih pihak. Setelah itu O melangkah.
web-you-choose-or-extend = Pilih pihak, atau taruh dua batu lagi dan serahkan pilihan kepada lawanmu. Setelah itu O melangkah.
web-looking-back = Posisi sebelumnya
web-you-win = Kamu menang!
web-fading = Tandamu yang pudar di { $cell } hilang dengan langkah ini.
web-offers-draw = { $player } menawarkan seri.
web-asks-undo = { $player } meminta untuk mengurungkan langkah.
web-wants-rematch = { $player } ingin tanding ulang.
web-you-offer-draw = Kamu sudah menawarkan seri.
web-you-ask-undo = Kamu sudah meminta untuk mengurungkan langkah.
web-you-want-rematch = Kamu sudah meminta tanding ulang.
web-declined = Lawanmu menolak.
web-keep-playing = Lanjut main
web-go-to-rematch = Ke tanding ulang
web-new-game = Permainan baru
web-export = Ekspor:
web-moves = Daftar langkah
web-start-position = Papan kosong
web-type-a-move = Ketik langkah, misalnya b2
web-type-a-column = Ketik kolom, misalnya 4
web-make-move = Mainkan
web-sound = Suara
web-two-taps = Ketuk dua kali untuk melangkah
web-tap-again = Ketuk lagi titik yang sama untuk melangkah.
web-reviewing = Pelatih sedang mengulas permainan…
web-chances = Peluang menang di tiap langkah
web-offline = Koneksi terputus. Halaman ini akan diperbarui sendiri begitu tersambung lagi.

web-board = Papan
web-played = { $mark } melangkah di { $cell }.
web-taken-back = Satu langkah diurungkan.
web-empty = kosong
web-closed = tidak bisa dimainkan
web-forbidden = terlarang bagi X
web-last-move = Langkah terakhir
web-winning-line = deret kemenangan
web-vanishes-next = hilang berikutnya

web-daily = Teka-teki harian
web-practice = Latihan sesuai levelmu
web-more-puzzles = Teka-teki lainnya

web-sign-in = Masuk
web-sign-in-as = Masuk sebagai { $player }?
web-sign-in-terms = Lanjutkan hanya jika itu kamu. Browser ini akan tetap masuk selama { $time }.
web-sign-in-replaces = Ada orang lain yang bermain di browser ini. Jika masuk, kamu menggantikannya di sini.
web-signed-in-as = Kamu masuk sebagai { $player }.
web-sign-out = Keluar

web-player = Pemain
web-rating = Rating
web-tally = Menang / seri / kalah
web-solved = Terpecahkan
web-games = Permainan
web-season = Musim { $season }
web-your-page = Halamanmu
web-trophies = Trofi
web-stats = Statistik
web-rating-graph = Rating di tiap permainan, dari { $first } ke { $last }.
web-begins-in = Waktu sampai dimulai
web-ends-in = Sisa waktu
web-points = Poin
web-recent-games = Permainan terakhir
web-on-a-streak = Poin permainan berikutnya dikali dua
web-is-playing = bermain
web-is-paused = jeda
web-is-withdrawn = mundur
web-not-checked-in = belum check-in
web-go-to-game = Ke permainanmu
web-next-game = Permainan berikutnya
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Jika keluar sekarang, kamu kalah di sisa permainanmu di babak ini. Keluar dari turnamen?
web-join-from-chat = Untuk bermain, masuklah dari channel turnamen: tekan Buka papan di bawah pesannya di Discord, atau ketik !ttt web di Matrix.
web-not-your-tournament = Turnamen ini sudah selesai, atau bukan milik komunitas tempat kamu masuk.
web-tournament-closed = Sudah terlambat untuk bergabung ke turnamen ini.

web-privacy-kept = Saat kamu pertama kali bermain, server ini memberi browsermu cookie berisi kunci acak untuk mengenalimu lagi. Server menyimpan permainan, teka-teki, dan hasilmu, serta namamu jika kamu mengisinya. Server tidak meminta alamat email maupun kata sandi.
web-privacy-members = Jika kamu masuk dari obrolan, browsermu mendapat cookie berisi kunci acak. Bersama kunci itu, server ini menyimpan ID dan namamu di obrolan tersebut, role-mu, dan channel tempat kamu meminta tautan, selama { $time } atau sampai kamu keluar. Permainan, rating, dan teka-tekimu sama dengan yang di obrolan.
web-privacy-seen = Siapa pun yang punya tautan sebuah permainan bisa melihat langkah-langkahnya, nama para pemain, dan apakah mereka online. Siapa pun yang punya tautan sebuah turnamen bisa melihat nama para pemainnya, hasil mereka, dan permainannya. Permainan di channel obrolan tercantum di daftar bagi mereka yang bisa melihat channel itu. Permainan lain hanya tercantum bagi para pemainnya. Anggota sebuah komunitas bisa saling melihat statistik, trofi, dan rating di sana, termasuk untuk teka-teki.
web-privacy-network = Halaman-halaman ini tidak memuat apa pun dari situs lain, dan tidak memakai pelacakan. Alamat jaringanmu hanya ditahan di memori untuk membatasi penyalahgunaan, tidak disimpan maupun dicatat di log. Pilihan bahasa, suara, dan ketukanmu tetap berada di browsermu.
web-privacy-expiry = Jika kamu tidak kembali selama { $time }, datamu terhapus dengan sendirinya.
web-erase = Hapus dataku
web-erase-confirm = Dengan ini kamu menyerah di semua permainanmu yang sedang berjalan, lalu nama, permainan, teka-teki, dan hasilmu dihapus. Lawan-lawanmu tetap menyimpan permainan mereka denganmu, tanpa namamu. Ini tidak bisa dibatalkan.
web-erase-yes = Ya, hapus semuanya
web-erase-in-chat = Untuk menghapus datamu, ketik { $forget } di obrolanmu, diawali / di Discord dan ! di Matrix.
web-nothing-kept = Server ini tidak menyimpan apa pun tentang browser ini.

web-home = Ke beranda
web-not-found = Tidak ada apa-apa di alamat ini. Mungkin tautannya terpotong, atau permainannya sudah dihapus. Periksa tautannya, atau mulai permainan baru.
web-outdated = Permainan sudah berlanjut, jadi langkah itu tidak dimainkan. Lihat papannya, lalu coba lagi.
web-not-over = Permainan itu belum selesai. Coba lagi setelah berakhir.
web-no-session = Server ini belum mengenalmu, atau sudah tidak mengenalmu lagi. Buka beranda untuk memulai dari awal.
web-guests-are-off = Untuk bermain di sini, masuklah dari obrolanmu: ketik { $web } di sana, diawali / di Discord dan ! di Matrix. Tanpa masuk, kamu bisa menonton permainan mana pun yang tautannya kamu punya.
web-not-from-there = Permainan tidak boleh dimulai di channel yang kamu pakai untuk masuk. Ketik { $web } di channel untuk bermain, lalu buka tautan barunya.
web-lacks-role = Komunitasmu hanya mengizinkan orang dengan role tertentu untuk bermain. Tanyakan kepada salah satu pengelolanya.
web-no-connection = Server tidak bisa dihubungi. Periksa koneksimu, lalu coba lagi.
web-needs-scripts = Halaman ini membutuhkan JavaScript. Aktifkan, lalu muat ulang halaman.
web-wrong-host = Server ini tidak melayani nama itu. Gunakan alamat yang ditampilkannya saat dijalankan, atau minta pengelolanya mengatur TTT_WEB_URL.
web-wrong-origin = Permintaan itu datang dari alamat yang bukan milik server ini, jadi tidak ada yang dilakukan. Jika halaman ini memang benar, minta pengelolanya mengisi TTT_WEB_URL dengan alamat halaman ini.
web-unreadable = Permintaan tidak bisa dibaca: { $why }. API dijelaskan di /api/v1/openapi.json.

terminal-no-account = Belum ada akun obrolan yang diatur, jadi permainan ini berlangsung di terminal. Untuk bermain di Discord, isi DISCORD_TOKEN di .env.
terminal-greeting =
    Selamat datang di tic-tac-toe! Ketik langkah, misalnya { $move }.
    Atau coba { $easy }, { $gomoku }, { $help }, atau { $quit }.
terminal-help = Di sini { $challenge } untuk dua orang di keyboard ini, dan { $quit } untuk keluar.
terminal-play-again = Atau { $start } untuk permainan baru, atau { $quit } untuk keluar.
terminal-player = Pemain { $number }
terminal-goodbye = Terima kasih sudah bermain!

matrix-greeting =
    Halo! Aku bisa main tic-tac-toe. Lawan aku dengan { $start }, atau lawan seseorang di sini dengan { $challenge }.
    Contoh langkah: { $move }; di obrolan pribadi atau saat membalas papanmu, dua angkanya saja sudah cukup. Perintah lainnya ada di { $help }.
matrix-cannot-decrypt = Aku tidak bisa mendekripsi pesan itu. Jika itu untukku, izinkan aplikasimu mengirim ke sesi yang belum diverifikasi, ketik { $discard } (di Element), lalu kirim lagi.
matrix-sent-directly = Itu rahasia, jadi sudah kukirim di obrolan pribadi kita. Jika belum ada, terima undanganku.
matrix-needs-direct-chat = Jawabannya rahasia, jadi hanya bisa kukirim secara pribadi. Mulai obrolan pribadi denganku, lalu ketik { $command } di sini.
matrix-unknown-person = Aku tidak menemukan { $given } di ruangan ini. Sebut seorang anggota, atau tulis ID Matrix lengkapnya.

## Outside engines

command-engine = Biarkan programmu sendiri bermain di sini
command-engine-add = Tambahkan mesin dan dapatkan tokennya
command-engine-token = Dapatkan token baru untuk mesinmu; yang lama tidak berlaku lagi
command-engine-remove = Hapus mesinmu beserta ratingnya
command-engine-list = Tampilkan mesinmu, pertandingannya, dan siapa yang daring
command-engine-match = Adu mesinmu dengan satu level bot atau mesin lain
command-admin-engines = Pilih apakah anggota boleh menambahkan mesin
command-admin-results = Dapatkan token baru agar skrip bisa membaca hasil di sini, atau akhiri token itu
option-engine = Mesin yang sedang daring, sebagai lawan pengganti orang
option-own-engine = Mesinmu yang mana, jika ada beberapa
option-engine-name = Nama singkat untuk mesin
option-engine-to-remove = Mesin yang dihapus; pengelola boleh menghapus milik siapa pun
option-games = Jumlah permainan (bawaan: 20)
option-match-level = Level bot yang dilawan
option-rival = Mesin lain yang dilawan, sebagai ganti level
option-entrants = Siapa yang bermain: people (bawaan) atau engines
help-engines = Mesin adalah program yang berjalan di komputermu dan bermain lewat papan web. Pengelola mengizinkannya dengan { $allow }. Siapa pun bisa melawannya dengan { $challenge }.
engines-are-off = Mesin dimatikan di sini. Pengelola bisa mengizinkannya dengan { $allow }.
no-such-engine = Tidak ada mesin bernama { $engine } di sini. Periksa namanya.
not-your-engine = Mesin itu milik orang lain.
no-engine = Kamu belum punya mesin di sini. Mulailah dengan { $add }.
which-engine = Kamu punya beberapa mesin, jadi sebutkan satu: { $engines }.
engine-name-taken = Sudah ada mesin bernama { $engine } di sini. Pilih nama lain.
too-many-engines = Mesinmu di sini sudah mencapai batas per orang ({ $most }). Hapus satu dulu.
engine-is-offline = Mesin { $engine } sedang luring. Coba lagi saat programnya berjalan.
engine-is-busy = Mesin { $engine } punya terlalu banyak permainan. Coba lagi setelah ada yang selesai.
engine-does-not-play = Mesin { $engine } tidak memainkan { $variant }.
not-with-an-engine = Itu tidak bisa dilakukan dalam permainan melawan mesin.
only-for-people = Turnamen ini untuk orang, jadi mesin tidak bisa ikut.
not-an-engine-name = { $given } tidak bisa menjadi nama mesin. Gunakan huruf, angka, dan tanda hubung, paling banyak { $most }.
not-a-game-count = Jumlah permainan harus dari 1 sampai { $most }.
not-one-rival = Sebutkan tepat satu lawan, misalnya level:3 atau engine:NAMA.
role-for-engines = Mesin tidak bisa memegang peran. Hilangkan role.
engine-token = Token { $engine }: { $token }
token-terms = Token hanya ditampilkan sekali ini. Salin sekarang dan jangan dibagikan.
engine-first-program = Sebagai program pertama, unduh { $link } lalu jalankan dengan alamat { $address } dan token di TTT_ENGINE_TOKEN.
engine-removed = { $engine } telah dihapus beserta token dan ratingnya.
engines-yours = Mesinmu:
engine-online = daring
engine-offline = luring
engines-online = Mesin yang sedang daring: { $engines }
engine-missing = { $engine } kalah waktu dalam satu permainan dan sedang luring. Jalankan lagi programnya.
match-begun = Pertandingan telah dimulai, dan skornya akan kukirim di sini. Permainan: { $games }.
match-awaits-program = { $engine } sedang luring, dan jamnya berjalan. Jalankan programnya sekarang.
match-running = Pertandingan sedang berlangsung ({ $played }/{ $games }).
match-over = Pertandingan selesai ({ $played }/{ $games }).
match-stopped = Pertandingan dihentikan lebih awal ({ $played }/{ $games }).
match-score = { $tally }. Skor: { $score } (selang 95%: { $low } sampai { $high }).
engines-leaderboard = Papan peringkat mesin untuk { $variant }
engines-legend = Level bot adalah patokan tetap. Mesin mendapat tempat dengan bertanding, dan rating bertanda ? didasarkan pada sedikit permainan.
unrated-engine = Tanpa rating, karena lawannya mesin.
tournament-for-engines = Turnamen ini untuk mesin, yang didaftarkan oleh pembuatnya.
setting-engines = • Mesin anggota: { $value }
setting-results = • Token untuk hasil: { $value }
results-token = Token untuk hasil komunitas ini: { $token }
results-how = Dengan token itu, skrip membaca setiap permainan yang berakhir di sini mulai sekarang, beserta id pemainnya, di { $link }
web-engines = Mesin
web-engines-lead = Biarkan programmu sendiri bermain di sini. Ia berjalan di komputermu, menanyakan gilirannya, dan mengirim langkah, dalam sekitar tiga puluh baris.
web-add-engine = Tambahkan mesin
web-engine-name = Nama mesin
web-add = Tambahkan
web-first-program = Dua perintah ini menjalankan program pertama:
web-your-engines = Mesinmu
web-opponent = Lawan
web-variant = Permainan
web-play-match = Mulai pertandingan
web-play-engine = Lawan mesin
web-stop = Hentikan
web-new-token = Token baru
web-new-token-confirm = Token yang sekarang tidak akan berlaku lagi. Buat yang baru?
web-remove = Hapus
web-remove-confirm = Ini menghapus mesin beserta ratingnya dan tidak bisa dibatalkan. Hapus?
web-new-tournament = Buka turnamen mesin
web-format = Format
web-cancel = Batalkan
web-cancel-confirm = Batalkan turnamen ini?
web-tournament-here = Sudah ada turnamen yang terbuka di sini. Tunggu sampai selesai, atau batalkan dulu.
web-unknown-token = Token ini tidak dikenal. Mungkin sudah diganti, atau mesinnya dihapus. Dapatkan yang baru.
web-wrong-token = Token ini bukan untuk itu. Token mesin hanya untuk bermain, dan hasil memerlukan token mesin atau token hasil.
web-privacy-engines = Jika kamu menambahkan mesin, server ini menyimpan namanya, namamu di sampingnya, hash tokennya, permainan dan ratingnya, sampai kamu menghapusnya atau menghapus datamu. Tamu yang punya mesin tidak dihapus karena lama tidak datang. Pengelola komunitas bisa memakai skrip untuk membaca permainan yang berakhir di sana, beserta id pemainnya.
button-help-engines = Mesin
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Mainkan { $cell }
defence-longest = { $cell } adalah pertahanan terlama.
defence-natural = { $cell } adalah pertahanan yang wajar.
try = Percobaanmu: { $cell }.
try-once-more = Untuk mencoba lagi, gunakan { $undo }. Setelah itu, { $hint } menunjukkan jawabannya.
terminal-interrupted = Tekan Ctrl-C lagi untuk keluar.
web-find-better = { $mark } memainkan { $cell } di sini. Temukan langkah yang lebih baik.
web-learn-from-mistakes = Belajar dari kesalahanmu
web-show-answer = Lihat jawaban
web-analysis = Analisis
web-engine-values = Tampilkan nilai mesin
web-open-record = Tempel langkah atau buka rekaman
web-open = Buka
web-learn = Belajar
web-lesson-title = Cara bot mencari
web-lesson-lead = Max ingin nilai tinggi, dan Min nilai rendah. Minimax mengunjungi setiap simpul. Alfa-beta menemukan nilai yang sama dengan lebih sedikit: α adalah yang sudah pasti bagi Max, dan β yang pasti bagi Min.
web-lesson-scale = Max adalah { $mark }. +1 berarti { $mark } menang, 0 seri, dan −1 kalah.
web-lesson-start = Tekan panah kanan untuk memulai pencarian.
web-step-enter = Di sini { $side } memilih, dan melihat cabangnya dari kiri ke kanan.
web-step-read = Daun ini bernilai { $value }.
web-step-folded = Pencarian di bawahnya tidak ditampilkan. Hasilnya { $value }. Simpul yang dikunjungi di sana: { $count }.
web-step-compare = Yang terbaik bagi { $side } sejauh ini adalah { $value }.
web-step-cut = Pangkas: α={ $alpha } ≥ β={ $beta }. Pihak lain tidak akan membiarkan permainan sampai ke sini, jadi cabang lainnya tidak berpengaruh.
web-step-return = { $side } memilih { $value }.
web-ask-me = Tanyai aku
web-ask-value = Berapa nilai simpul yang bertanda tanya?
web-ask-cut = Bisakah cabang lainnya dipangkas?
web-check = Periksa
web-cut = Pangkas
web-go-on = Lanjut mencari
web-right = Benar!
web-wrong = Belum tepat.
web-visited = Simpul dikunjungi
web-whole-tree = Di seluruh pohon
web-saved = Simpul dihemat
web-own-tree = Pohonmu sendiri, dengan kurung di tiap simpul
web-classic-moves = Atau langkah permainan klasik sejauh ini
web-not-a-tree = Pohon itu tidak bisa ditelusuri. Tulis seperti ((3 12) (2 4)), dengan angka di tiap daun dan paling banyak { $most } daun.{ $why }
