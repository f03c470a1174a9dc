<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>Petualangan Si Tikus</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Remah Pertama</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>Troli Teh</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Senyum Keju</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Demam Gula</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Lift Makanan</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Stoples Selai</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Pabrik Biskuit</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Gilas Adonan</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Wajan Popcorn</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Potret Diri</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Untaian Aster</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Batu Pijakan</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Cincin Peri</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Petak Bunga</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Kuaci</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>Penyiram Rumput</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Jejak UFO</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>Pagar Tanaman</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Masuk Got</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Lubang Air</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Lika-liku Pipa</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Barang Hilang</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Pipa U</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Pusaran Air</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Pintu Air</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Serba Terbalik</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Mati Lampu</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Pindahan</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Kapur Barus</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>Cahaya Lilin</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Pawai Kumbang</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Sarang Laba-laba</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Hantu Loteng</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Jam Kakek</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Peti Mainan</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Hap!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Di Atas Genting</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Bel Pintu</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Awas Kucing Galak</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Bobol Bank</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Hari Bongkar</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Trem Terakhir</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Jam Macet</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Gardu Listrik</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Labirin Laboratorium</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Lepas Landas</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Semilir Surya</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Sabuk Asteroid</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Ekor Komet</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Angin Silang</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Brankas Bulan</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturnus</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Lubang Hitam</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Juragan Keju</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Teman Baru</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Adopsi seekor tikus.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>Mainan Baru</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Belikan tikusmu mainan.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Kolektor Mainan</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Lengkapi mainan seekor tikus.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Jago Makan</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Temukan camilan favorit tikus.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Tukang Pamer</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Minta tikusmu unjuk trik.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Sahabat Sejati</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Jalin ikatan yang paling erat.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Segar Bugar</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Isi penuh kesehatan dan keceriaan sekaligus.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Masa Emas</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Rawat seekor tikus selama %Ln hari.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Pendongeng</translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Kumpulkan %L1 cerita berbeda di buku cerita.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Tebakan Jitu</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Temukan angka tikusmu dalam %Ln tebakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Istana Tikus</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Beli semua hiasan kandang.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Uang Jajan</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Menangkan uang di Breakout atau Batu Gunting Kertas.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Lewati Tembok</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Bawa bola ke atas tembok klasik.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reaksi Berantai</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Pecahkan %Ln bata tanpa menyentuh papan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Bongkar Habis</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Menangkan Breakout klasik.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Tanpa Cela</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Menangkan Breakout klasik tanpa meleset.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Kilat</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Habiskan tembok minimal %Ln bata pada laju tertinggi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Di Atas Angin</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Menangkan laga batu gunting kertas.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Hatrik</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Menangkan %Ln ronde beruntun dalam satu laga.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Pantang Kalah</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Menangkan laga minimal %Ln ronde tanpa pernah kalah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Tuntaskan laga minimal %Ln ronde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Prestasi %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Prestasi!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang perlu kode lokal seperti de atau ar_EG, bukan %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab perlu pet, breakout, atau rps, bukan %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed perlu bilangan bulat dari 0 sampai 18446744073709551615, bukan %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir perlu folder, bukan %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack perlu setidaknya satu berkas.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Argumen tak terduga: %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Tikus peliharaan, Breakout, dan batu gunting kertas dalam satu jendela.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Tampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Tampilkan versi.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Buka tab ini: pet, breakout, atau rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Pakai bahasa ini untuk kali ini, misalnya de atau ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Buat semua hasil acak bisa diulang dengan angka ini.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Taruh simpanan dan pengaturan di folder ini.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Tampilkan level dan bata tiap PACK, atau kesalahannya.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Paket level Ratcade, LBreakout, atau KBreakout yang akan dibuka.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Opsi tak dikenal: %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::Format</name>
    <message>
        <source>$%1</source>
        <extracomment>An amount of the game&apos;s dollars.</extracomment>
        <translation>$%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <comment>a fall</comment>
        <translation>−%1</translation>
    </message>
    <message>
        <source>+%1</source>
        <comment>a rise</comment>
        <translation>+%1</translation>
    </message>
    <message>
        <source>%1 went into your wallet.</source>
        <translation>%1 masuk ke dompetmu.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Kali ini tak ada hadiah.</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Kalau diulang, hadiahnya berkurang. Coba yang lain dulu.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Hadiah dibatasi %1 per menit.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>Level buatan sendiri tidak berhadiah.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>itu folder</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>itu pipa bernama</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>itu soket</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>itu perangkat</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>itu tautan buntu</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Temuan untuk kandang: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Ada kejutan menanti!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Sapa tikusmu dengan elusan. Lalu belikan mainan di sini.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Pilih mana saja.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Main bersama, yuk. Tikusmu senang, kamu dapat hadiah.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Selesaikan permainan di arkade agar dapat uang untuk tikusmu.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cara Bermain</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Adopsi tikus dan jaga agar tetap kenyang dan ceria. Makan, main, mainan baru, atau rehat menghabiskan satu hari. Waktu berhenti selama kamu pergi.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Sekali makan harganya %1 dan mengurangi lapar sebanyak %2. Harga mainan %3. Memainkannya menambah keceriaan sebanyak %4 dan menghasilkan %5, atau %6 jika kamu menang.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Tiap malam, lapar naik %1, keceriaan turun %2, dan alas kandang baru harganya %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Lalu kesehatan turun jika lapar di atas %L1 atau keceriaan di bawah %L2. Kesehatan naik jika lapar di bawah %L3 dan keceriaan di atas %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>Permainan berakhir saat kesehatan atau uang habis, tapi kamu selalu diperingatkan dulu. Beli mainan sejak awal, lalu main dua kali tiap sekali makan, dan tikusmu akan sehat selalu.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>Di kandang, klik mangkuk untuk memberi makan dan klik mainan untuk bermain. Gerakkan penunjuk bolak-balik di atas tikusmu untuk mengelusnya.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Tiap hari yang berakhir kenyang dan ceria mempererat ikatan kalian, dan makin erat, makin banyak trik yang dipelajari tikusmu. Camilan, trik, dan hiasan tidak menghabiskan hari.</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Tombol di samping kandang terbuka satu per satu, dan tak ada yang menghabiskan hari. Ada kejutan di sana pada setiap hari nyata kamu datang.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Jika tikusmu lebih dari satu, klik yang ingin dirawat. Makanan dibagi untuk semua, dan bermain juga sedikit menghibur yang lain. Tikus yang kesehatannya habis akan pindah ke rumah lain.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Pecahkan semua bata dengan bola. Kamu punya tiga giliran, dan giliran berakhir saat bola lolos dari papan.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Klik atau tekan Spasi untuk meluncurkan bola. Gerakkan papan dengan mouse atau tombol panah. Makin ke ujung bola mendarat, makin miring pantulannya ke sisi itu.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Makin tinggi bata, makin besar skornya. Gali terowongan sampai tembus ke atas tembok, dan biarkan bola bekerja untukmu.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>Level arkade punya item kekuatan dan jenis bata baru. Selain level bawaan, Ratcade bisa memainkan paket LBreakout dan KBreakout: seret saja ke jendela.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>Peta dunia berisi enam puluh level. Tiap level punya tiga bintang, dan bintang membuka jalur samping. Di sebelah peta ada tur dengan peningkatan, gim bonus, pemain tambahan, dan kontrol.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Sebelum meluncur, bidik bola dengan roda mouse. Tahan tombol tengah untuk mempercepat permainan.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Untuk menggambar levelmu sendiri, pilih “Buat level sendiri” di daftar level arkade. Paket yang disimpan muncul di sana, dan tombol Berkas membuat salinan untuk dibagikan.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P, Esc, atau klik kanan menjeda permainan, begitu juga saat kamu meninggalkannya.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Permainan yang selesai berhadiah %1 tiap %Ln bata. Habiskan temboknya, hadiahnya jadi dua kali lipat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Batu menghancurkan gunting, gunting memotong kertas, dan kertas membungkus batu. Siapa yang menang lebih banyak ronde memenangkan laga.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Klik gambar tangan, tekan angka di tombolnya, atau ketik katanya lalu tekan Enter.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Tiap ronde yang kamu menangkan berhadiah %1. Menangkan laga, hadiahnya jadi dua kali lipat.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Lawanmu selalu memilih lebih dulu, dan hanya melihat ronde yang sudah usai. Komputer memilih acak, sebelas tokoh punya kebiasaan untuk ditemukan, dan Si Peramal menemukan kebiasaanmu.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Naiki tangga untuk meraih piala bagi kandang. Manfaatkan kebiasaan lawan, lalu tebak, dan itu masuk catatanmu.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>Jendela lain sudah ditutup, dan kemajuannya yang lebih baru kini ada di sini.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Yang sempat kamu mainkan di sini ada di cadangan.</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>Simpanan tidak diganti.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Simpanan sudah dimuat. Permainan yang digantikannya ada di cadangan.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Tikus peliharaan, Breakout, dan batu gunting kertas. Hasil menang di arkade dipakai untuk merawat si tikus.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Perangkat lunak bebas berlisensi MIT. Terjemahannya dibuat oleh model AI.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Tentang Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Kemajuan terakhirmu gagal disimpan dan akan hilang jika kamu keluar sekarang.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Tetap keluar</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Permainan</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>Permainan &amp;Baru…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>Buka &amp;Paket Level…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Editor &amp;Level</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Album</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>&amp;Ekspor Simpanan…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Impor Simpanan…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Pulihkan &amp;Cadangan…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>Warna &amp;Sistem</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Terang</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Gelap</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Ukuran Teks %L1%</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Kurangi Gerakan</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Petunjuk Pemula</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Layar Penuh</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Suara</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Salinan Ratcade ini dibuat tanpa suara</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Bisukan</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Volume %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Bahasa</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>Bahasa &amp;Sistem</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ba&amp;ntuan</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cara Bermain</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Bata dan Item</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>Tentang &amp;Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Tentang &amp;Qt</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Diterjemahkan model AI dari bahasa Inggris</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>Ini baru!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Lainnya</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Tampilkan semua cara bermain</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Oke</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Simpanan</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Belum ada cadangan. Cadangan dibuat tiap kali kamu kembali bermain.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Simpanan ini akan menggantikan permainanmu sekarang, yang dicadangkan lebih dulu.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Pakai yang ini</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, umur %Ln hari</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Belum ada tikus</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 dan %Ln prestasi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Ekspor Simpanan</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 gagal ditulis (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Simpananmu sudah diekspor ke %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Impor Simpanan</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Sebelum main pada %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Diganti pada %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Pulihkan Cadangan</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Asalnya dari Ratcade versi lebih baru.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Berkas tidak bisa dibaca (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 bukan simpanan yang bisa diimpor. %2 Permainanmu tidak berubah.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Berkasnya tidak ada.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Berkasnya kosong.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Berkasnya lebih besar dari %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Isi berkas bertingkat terlalu dalam.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>Baris %L1 bukan JSON yang valid.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>“%1” tidak ada atau nilainya mustahil.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Simpananmu gagal dimuat.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>Simpanan utuh terakhir sudah dipulihkan.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Tak ada cadangan yang utuh, jadi permainan baru dimulai.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Berkas yang rusak disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Jendela Ratcade lain sedang memakai simpananmu. Kamu bisa main di sini, tapi tak ada yang disimpan sampai jendela itu ditutup.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Simpananmu berasal dari Ratcade versi lebih baru dan tidak diubah. Kamu bisa main di sini, tapi tak ada yang akan disimpan.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 tidak bisa dibaca (%2) dan tidak diubah. Kamu bisa main di sini, tapi tak ada yang akan disimpan.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Permainanmu gagal disimpan ke %1 (%2). Simpanan terakhir masih utuh.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Permainan ini tidak disimpan, karena berkasnya tak akan bisa dibaca lagi. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Dompetmu penuh: isinya paling banyak %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Diari penuh (batas: %L1). Tiap hari baru kini menggantikan yang terlama.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Buku cerita penuh (batas: %L1), jadi cerita ini tidak ditambahkan.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>Daftar tikus terdahulu penuh (batas: %L1), jadi yang paling awal dihapus.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Laga tidak bisa melebihi ronde %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Skor berhenti di %L1.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>Album penuh (batas: %L1), jadi foto tidak diambil. Hapus satu agar ada tempat.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>Daftar paket yang dimainkan penuh (batas: %L1), jadi skor paket ini tidak akan disimpan.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 tidak bisa dipakai (%2) dan tidak diubah. Data yang mestinya ada di sana tidak akan disimpan.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Tikusku</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Batu Gunting Kertas</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>Uangmu %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Dompetmu. Hasil menang di permainan mana pun dipakai untuk merawat tikusmu.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>The bonus game is over.</source>
        <translation>Gim bonus selesai.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level tuntas!</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, giliranmu!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Tikus bantu menggerogoti!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Level %L1 dari %L2 · %3</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Sisa giliran</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Sisa pukulan</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Sisa bata</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Bintang waktu: %L1 dtk</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Bintang waktu terlewat</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Jika bata tinggal sedikit, kamu boleh lanjut tanpa bonus.</translation>
    </message>
    <message>
        <source>Skip the last bricks</source>
        <translation>Lewati sisa bata</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Latihan tidak memberi uang atau rekor.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Lanjut: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Hasilnya seri!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 menang!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level tuntas!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Semua level tamat!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Skormu %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>Rekor baru: %L1!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 masuk peringkat %L2 di daftar rekormu.</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Jeda untuk lewati, tanpa bintang dan bonus.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Ada cara bermain baru di samping peta.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Bata</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Pecah sekali pukul, apa pun warnanya.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Bata daun</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Tumbuh dari benih, pecah sekali pukul.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Bata keras</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Perlu satu pukulan untuk tiap paku.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Bata gaib</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Muncul setelah satu pukulan, lalu perlu tiga lagi.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Bata pulih</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Perlu satu pukulan tiap tanda plus, tapi pulih jika dibiarkan.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Peti</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Perlu tiga pukulan, semuanya menambah skor.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Bata pemalu</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Sembunyi sampai terpukul. Baru setelah itu wajib dipecahkan.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bom</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Meledakkan bata di sekelilingnya yang bisa pecah.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Bata api</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Membakar empat bata yang menempel di sisinya.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Benih</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Saat pecah, bata baru tumbuh di sekitarnya.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Batu</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Tak mempan bola biasa. Boleh dibiarkan.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Hanya pecah oleh bola terkuat. Boleh dibiarkan.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Sekeras baja, melontarkan bola ke mana saja.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Tembok</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Tak mempan bola apa pun.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln poin</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Harta penambah skor.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Hujan keju</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Tiap bata kosong menjatuhkan keju.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Nyawa ekstra</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Tambah satu giliran.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Bola ekstra</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Satu bola lagi meluncur dari papan.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Belah</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Tiap bola menjadi dua.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Lebar</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>Papan sedikit melebar.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Amat lebar</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>Papan jauh lebih lebar.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Madu</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Bola menempel di papan sampai kamu klik.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Lem</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energi</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Bola menembus semua kecuali tembok.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Tak tertahan</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Peledak</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Bata meledak saat terpukul.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Bola api</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Bata terbakar saat terpukul.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Jaring aman</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Bola tak bisa lolos.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Pistol kacang</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>Papan menembaki bata.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Siput</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Bola jadi paling lambat.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Lambat</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Bola melambat.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Item baik tertarik ke papan.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Mengambil dua kali tiap item baik yang jatuh, dan membuang sisanya.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Waktu ekstra</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Efek aktif bertahan lebih lama.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Mata ajaib</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Menampakkan semua bata pemalu.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Sihir</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Batu dan peti jadi bata biasa.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Api liar</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Bata api menjalar ke sebelahnya.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Pintasan</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Langsung menuntaskan level.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Kejutan</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Apa pun bisa terjadi.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Patah hati</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Giliran berkurang satu.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Sempit</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>Papan sedikit menyusut.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Amat sempit</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>Papan jauh lebih sempit.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Ngebut</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Bola jadi paling cepat.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Cepat</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Bola makin cepat.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Magnet sial</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Item buruk tertarik ke papan.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Si Usil</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Mengakhiri semua efek sementara.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Beku</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Papan tak bisa bergerak.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Mati lampu</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Bata tak terlihat.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Kacau</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Bola memantul dari bata ke mana saja.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Hantu</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>Papan menghilang saat diam.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Loyo</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Banyak pukulan tak mempan.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Berlaku selama giliran ini.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Berlaku %Ln detik.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Bata merah</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Bata oranye</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Bata kuning</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Bata hijau</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Bata toska</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Bata biru</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Bata pink</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Bata putih</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Bata abu-abu</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Bata daun hijau</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Bata daun biru</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Bata daun kuning</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Bata daun pink</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Bata daun putih</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Bata daun abu-abu</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Bata keras, %Ln pukulan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Bata pulih, %Ln pukulan</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Kota</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Dapur</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Kebun</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Selokan</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Loteng</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Bulan</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Bola lambat, efek lama, tanpa item buruk, tapi poin separuh.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>Sesuai rancangan asli levelnya.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Bola cepat, papan kecil, sedikit giliran, tapi poin lebih banyak.</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Dibantu</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Bola amat lambat, papan lebar, dan giliran tak pernah habis.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Mainkan satu tiap empat level dalam paket</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Gim ini memberi poin, bukan uang.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Buka Paket Level</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Kembali ke editor</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Sisa %Ln giliran</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Siap?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Arena Breakout</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Kombo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Klik atau tekan %1 untuk melepas bola.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Klik atau tekan %1 untuk lanjut.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Bersiap!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Tembus!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Main baru…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Temboknya habis!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Selesai</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Kamu memecahkan %Ln bata dengan skor %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Tekan tombol baru, atau Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Klik perintah untuk ganti tombolnya.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Laju mouse (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Kunci penunjuk</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Tetap di arena sampai kamu menjeda.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Nada bantu</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Nada rendah berarti bola di kirimu, nada tinggi di kananmu.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Atur ulang</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Jeda untuk memakai tombol lain.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Esc atau klik kanan juga menjeda.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Peta dunia</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Level arkade…</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Bata dan item</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Tangkap item bulat, hindari yang berduri.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Peta</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Mulai yang baru</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Lanjutkan permainan, atau mulai baru?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Jika mulai baru, skornya dihitung apa adanya.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Semuanya juga muncul satu per satu saat kamu menuntaskan level di peta.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Lanjut: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Bintang: %L2/%L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Dunia sebelumnya</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Dunia berikutnya</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>10 besar</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Main level ini</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Perlu %L1 bintang</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Belum tercapai</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Bintang diraih</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Papan Lebar</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>Papan 20% lebih lebar.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Bola Besar</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Bola 50% lebih besar.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Bulu</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Bola 10% lebih lambat.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Palu</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Tiap pukulan dihitung sekali lagi.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Besi Berani</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Item baik tertarik ke papan.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Kumis</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>Bola yang naik berbelok ke bata.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Cadangan</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>Tambah dua giliran.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Jam Pasir</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Efek baik dua kali lebih lama.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Alkimia</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Item buruk jadi baik.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Rakus</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Skormu 30% lebih besar.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Beruntun</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>Kombo tak terputus oleh papan.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Kembar</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Satu bola ekstra di awal giliran.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Jaring Aman</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Menyelamatkan satu bola per level.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Juru Ledak</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Tiga bata di tiap level jadi bom.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Karat</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Bata keras sudah retak dari awal.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Pistol Kacang</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Klon</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>Titik Jitu</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Tepi Tajam</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Popcorn</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Korek Api</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Petir</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Sabit</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Semanggi</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Serpihan</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Celengan</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Bor</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Pewarna</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Amukan</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolin</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Rumah Cermin</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Setrum</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpun</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Petasan</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Jajan</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Balasan</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Feniks</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Geng Tikus</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Gempa</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Kado</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Menembak sekali.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Menembak lima kali.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Menambah bola.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Satu bata jadi bola.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Membelah bola.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Menyapu satu kolom.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Menyapu satu baris.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Bola menembus.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Bola meledak.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>Papan menembak.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Memasang lantai.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Melebarkan papan.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Memicu ledakan.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Menyulut api.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Meledakkan puncak.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Meledakkan bata acak.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Memicu tiga ledakan.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Menyambar bata acak.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Memecah empat sejenis.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Memecah bata sebelah.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Menggigit bata terbawah.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Mengguncang tiap kolom.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Memberi item baik.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Menjatuhkan poin.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>Tiap %Ln tangkisan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>Tiap %Ln tangkisan tengah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>Tiap %Ln tangkisan tepi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Tiap %Ln bata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Tiap %Ln bata dalam kombo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>Tiap %Ln kali kena atap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>Tiap %Ln kali kena sisi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Tiap %Ln item tertangkap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Tiap %Ln bola lolos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Tiap %Ln detik.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Tur Malam</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Tujuh level baru, masing-masing berhadiah peningkatan.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Tur Harian</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Tur yang sama untuk semua hari ini.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Tur Abadi</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Kuat sampai mana?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Gado-gado</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Level dari semua paket terpasang.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Sendiri</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Satu pemain.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Gantian</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Bola lolos, ganti pemain.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Bersama</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Satu pakai mouse, satu pakai tombol.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ke kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ke kanan</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lepas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Bidik kiri</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Bidik kanan</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Percepat</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Tarik bola</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Pemain %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Dunia %L1, level %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>Buka paket…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Bata dan item</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Buat level sendiri</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Coba dulu</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Tertunda</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Judul A–Z</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Pendek</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Panjang</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Terjauh</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Klik untuk melihat paket lain.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Klik untuk mengubah urutan.</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Paket level</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Tak ada yang cocok.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Tak terbaca</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Tamat!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Sampai level %L1 dari %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Level karya %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edit</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Edit salinan</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Belum ada rekor di tingkat ini.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Rekor: %1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>10 besar</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Pasang paket ini</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Main dari awal</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Tanpa sasaran</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Belum tercapai</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Latihan level %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Baris %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, baris %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>“%1” bukan nama level, jadi batanya diabaikan.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>“%1” diabaikan, karena ada level sebelumnya yang hilang.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>“%1” tak ada artinya di sini, jadi diabaikan.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Berkas tidak bisa dibaca (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Berkas itu tidak ada.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Ini folder, bukan paket level.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Ini pipa atau perangkat, bukan paket level.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Berkasnya lebih besar dari %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Ini bukan paket level Ratcade, LBreakout, atau KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Paket ini perlu Ratcade versi lebih baru.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>Berkas ini tidak berisi level.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Satu paket berisi paling banyak %Ln level.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Lebar level paling banyak %L1 bata dan tingginya %L2.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Elemen bertingkat lebih dari %L1 lapis.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Ada elemen yang atributnya melebihi batas %L1.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XML-nya rusak (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Seharusnya ada “%1” di sini.</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Berkas terputus di tengah level.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Baris ini terlalu pendek: panjangnya harus %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Baris ini harus sepanjang baris pertama, yaitu %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>“%1” tak ada artinya di sini.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>“%1” bukan angka atau posisi yang valid.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Paket permainan simpananmu pindah atau berubah. Buka lagi untuk melanjutkan.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Paket gagal dipasang (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Satu level memuat paling banyak %L1 objek dan satu bos.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>Bata “%1” tidak bisa bergerak.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>Posisi %1 ada di luar level.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Ulang-alik</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Bata yang mondar-mandir.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Cincin</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Bata yang mengitari satu titik.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Ngengat</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Terbang ke sana kemari, memantulkan bola ke mana saja.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Kumbang</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Perlu tiga pukulan, lalu menjatuhkan item baik.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Laba-laba</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Jaringnya menahan papan sejenak.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>Bola masuk di satu lubang, keluar di lubang lainnya.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Sakelar</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Pukul untuk melenyapkan bata di ujung kabelnya.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Angin</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Meniup bola dan item ke samping.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Keju</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Sentuh dengan bola untuk meraih bintang.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Bos</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Kalahkan agar level tuntas. Ia berkedip sebelum menyerang.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Si Pemanggang</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Awas, jangan tertimpa roti.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>Ratu Tawon</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Sengatnya melesat ke arahmu.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Buaya Got</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Ia menyelam, lalu muncul di tempat lain.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>Nyai Loteng</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Ia turun bergantung pada benangnya.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Kucing Mesin</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Pukul sakelar untuk membuka perisainya.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Maling Keju</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Ia membalikkan angin melawanmu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Kutu Loncat</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Pukul bata sebelum waktu habis.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Wabah</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Jangan sampai ada sepuluh bata sekaligus.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barikade</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Tembus ke atas sebelum temboknya turun.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Sasaran Empuk</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Pantulkan bola ke sasaran kuning.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Pemburu</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Pukul panah untuk menggiring bata hijau ke bata kuning.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Penjaga</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Hancurkan penyerbu sebelum mendarat.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Kurangi pemain</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Tambah pemain</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>Untuk satu sampai empat pemain.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Tikusmu ikut naik dan membawa bonus: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Adopsi tikus, nanti ia ikut naik dan membawa bonus.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>10 besar</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>Tamat!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Belum ada paket terpasang.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>10 besar</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Riwayat tur</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Turmu akan tercatat di sini.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Lanjut: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Mode klasik</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Mode bebas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Sisa %Ln giliran</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Sisa bata</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Hadiah</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>10 besar</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Belum ada rekor di tingkat ini.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Main baru</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Jika mulai baru, permainan ini dan hadiahnya hangus.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Mulai mode klasik</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Atau buat tembok sendiri:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Bata per baris</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Laju bola</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Mulai mode bebas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Bata: %L1 · Waktu: %L2 dtk · Hadiah: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Tuntaskan</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>Dalam %L1 dtk</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Temukan keju</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level tuntas!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Pilih peningkatan</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Menambah yang sudah ada.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Bintang: %L1/%L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Belum tercapai</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Hidden at random</source>
        <translation>Disebar acak</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Sebanyak ini masuk ke bata lain tiap kali level dimainkan.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Pilih item dulu.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Bata</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Objek</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Kisi yang lebih kecil akan memotong bata, item, atau objek. Hapus itu dulu.</translation>
    </message>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade berhenti sebelum kamu menyimpan. Ini karyamu kembali.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Karya yang belum disimpan gagal dipulihkan. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Levelku</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Ini salinan. Aslinya tidak berubah.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Simpan levelmu dulu?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Jika tidak, perubahan terakhirmu akan hilang.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Lanjut edit</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Jangan simpan</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Hapus paket ini?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Semua levelnya akan hilang dari permainan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Buka Paket Level</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Tersimpan. Paketmu kini ada di daftar level arkade.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Simpan sebagai Berkas</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Paket disimpan ke %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Pena</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Seret di arena untuk menggambar. Tombol kanan menghapus.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Persegi</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Seret dari sudut ke sudut. Tombol kanan menghapus.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Isi</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Klik area untuk mengisinya. Tombol kanan mengosongkan.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Pipet</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Klik bata atau item untuk dipakai menggambar.</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Pilih</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Seret untuk memilih. Seret pilihan untuk memindahkan.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Penghapus</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Menghapus objek dari salah satu ujungnya. Bata tetap ada.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Tanpa item</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Mengeluarkan item dari bata. Bata tetap ada.</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Menghapus bata beserta itemnya.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Tanpa bata</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, berisi “%2”</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Belum ada yang dipilih.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>Ukuran pilihan %L1 × %L2.</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>Bagian di luar kisi %L1 × %L2 dipotong.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>Kolom kosong ditambahkan di sisi, jadi bata menyempit.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Item yang disebar acak diberi tempat tetap.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Item tanpa bata untuk bersembunyi dihilangkan.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Level tanpa bata dihilangkan.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Level tanpa sasaran dihilangkan karena tak akan pernah selesai.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Level yang sasarannya hanya objek dihilangkan.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Objek dan target waktu dihilangkan.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Judul dan nama pembuat yang panjang dipotong.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Nama pembuat dihilangkan.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Latar dihilangkan.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Ada bata terkurung: tuntas tidaknya level bergantung pada item.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Ada bata terkurung: level tidak bisa dituntaskan.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Ada bata terkurung: pemain harus melewatinya.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Berkas akan melebihi %1, jadi tidak ditulis. Karyamu masih ada.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 gagal ditulis (%2). Karyamu masih ada.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Satu level memuat paling banyak %Ln objek.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Satu level hanya boleh punya satu bos.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Objek ini perlu dua petak berbeda.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>Salinannya tidak muat. Perbesar kisi dulu.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (salinan)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (salinan %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Ini berlaku untuk %Ln level.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Diganti dengan “%1”.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Ini dihilangkan.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Ekspor untuk %1</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Perbedaan</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Ekspor…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Nomor level: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Tak ada yang bisa diekspor: tak satu level pun punya bata untuk dipecahkan.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>Pemain bisa buntu di gim itu, karena tak ada bantuan tikus. Paketmu sendiri tidak berubah.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Semua level sudah cocok.</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Gim itu tak bisa memuat semuanya, jadi hasil ekspor akan berbeda sesuai daftar. Paketmu sendiri tidak berubah.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout hanya memainkan berkas ini, sebagai ganti level bawaannya:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Nama berkas menjadi judul paket. LBreakout mencari di folder ini:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Level untuk digambar</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Tombol panah menggerakkan, Spasi menggambar, dan Delete menghapus. Tahan tombol untuk menyeret.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Kolom %L1, baris %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Judul level ini</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Pembuat</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>Target detik untuk meraih bintang, atau 0 jika tak ada.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Latar</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Satu paket berisi paling banyak %Ln level.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Tambah level</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Gandakan level ini</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Majukan level ini</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Sudah paling awal.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Mundurkan level ini</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Sudah paling akhir.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Hapus level ini</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Bisa dikembalikan dengan Urungkan.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Tanpa sasaran</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Ada bata terkurung</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Kembali ke level arkade</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Judul paket</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Tak ada yang bisa diurungkan.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Tak ada yang bisa diulangi.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Berkas…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Tersimpan</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Uji main</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Gambar beberapa bata dulu.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Paket Baru</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Buka Paket dari Berkas…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Simpan Salinan untuk Dibagi…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Ekspor untuk %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Hapus Paket Ini…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Ini membalik seluruh level.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Pilih semua</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Tukar kiri dan kanan</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Tukar atas dan bawah</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Potong</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Salin sesuatu dulu.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Bata</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Sembunyikan di bata, nanti jatuh saat batanya pecah.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Objek</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Ulang-alik dan cincin dibuat dari bata yang terakhir dipilih.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Judul, ukuran, dan latar</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Perubahan dibatalkan: paket tidak boleh melebihi %1.</translation>
    </message>
    <message>
        <source>Stop the robot</source>
        <translation>Hentikan robot</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Bisa dituntaskan?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Gambar beberapa bata dulu.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Salinan pengaman tak bisa disimpan: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Belum ada yang bisa dipecahkan. Pilih bata, lalu seret di arena.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Tak ada bata yang wajib dipecahkan, jadi level ini akan dilewati.</translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Item yang pudar tak punya bata. Ia hanya jatuh jika bata tumbuh di situ.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>Klik petak untuk menaruhnya.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Seret dari petak pertama ke petak kedua.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Robot sedang main: percobaan %L1 dari maksimal %L2…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Robot gagal menuntaskannya dalam %Ln percobaan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Nyaris gagal: robot berhasil di Mudah, tapi tidak di Normal.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Bisa, dalam %Ln detik, tapi robot sempat buntu dan perlu bantuan tikus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Bisa! Robot menuntaskannya dalam %Ln detik.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Hanya dengan bantuan tikus.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Hanya dengan item atau ledakan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>%Ln bata bertanda tak terjangkau bola biasa.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Cermin</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Menggambar di kiri dan kanan sekaligus.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Makan</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, lapar %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Ceria %1 dan hadiah</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Toko</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Habis</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Mainan %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rehat</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Lewati sehari</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Camilan</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Trik</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Hiasan</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Dokter</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>Raih hadiah</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Belum ada mainan</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 butuh mainan. Mau mampir ke toko?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>Ke toko</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nanti saja</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 suka mainan barunya! Main sekarang? Tak perlu hari tambahan.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Ayo main</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Lain hari</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Berobat biayanya %1, perlu sehari, dan menambah kesehatan %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 tidak sakit. Dokter memeriksa tikus dengan kesehatan %2 atau kurang.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Berobat biayanya %1. Kekurangannya bisa kamu menangkan di tab lain.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>Dokter hewan</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>Ke dokter</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Tetap lakukan</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>Seekor tikus akan pergi</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 terlalu lemah untuk ini dan akan pindah ke rumah lain. Pilih tikus itu dan bawa ke dokter.</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 terlalu lemah untuk ini dan tak akan bertahan sampai pagi.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Uangmu akan habis, dan %1 harus kembali ke Randy. Kamu bisa menang uang lagi di tab lain.</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Memainkan mainan baru hari ini bisa mencegahnya.</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>Dokter bisa menolong.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>Permainan akan berakhir</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Diari</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Buku cerita</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Tikus lama</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Semua tikus yang pernah kamu rawat akan dikenang di sini.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Tidur di balik pelangi.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Kini bahagia di tempat Randy.</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Sudah punya rumah baru.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>Sudah pensiun, dan suka mampir.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Kalian bersama selama %Ln hari.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Ikatan kalian mencapai %L1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>Di kandang</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Di gudang</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Tata kandang</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Barangmu</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Tak ada tempat lagi.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Seret barang ke tempatnya.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Pasang</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Pilih sesuatu dulu.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Jual beli</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Spasi memilih barang berikutnya, tombol panah menggesernya, dan Delete menyimpannya.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>Di lantai, %L1 persen dari kiri</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>Di rak, %L1 persen dari kiri</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>Di jeruji, %L1 persen dari kiri</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Buku koleksi</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Jenis: %L1 dari %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Kejutan: %L1 dari %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Belum kenal</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Akan datang</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Datang di musim semi.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Datang di musim panas.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Datang di musim gugur.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Datang di musim dingin.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Pasang: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Datang pada tikus yang sifatnya cocok.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Datang pada tikus yang umurnya cocok.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Datang pada tikus yang tinggal bersama.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Datang setelah ada tikus yang pensiun.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Bisa datang kapan saja.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Kesukaannya sudah dipasang. Ia segera mampir.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Tekan Spasi untuk mengelus tikusmu. Tombol panah memilih barang di kandang.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>Beri makan semua: %1</translation>
    </message>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Beri makan tikusmu: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Air segar</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Tempat nyaman untuk tidur</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Tikus sungguhan bisa kesepian. Sebaiknya ia tinggal dengan minimal satu tikus lain.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Saat tikus melompat-lompat kegirangan, pemiliknya menyebutnya “popcorning”.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Bagi tikus sungguhan, keju hanya camilan sesekali. Makanan hariannya pelet tikus.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Tikus yang bahagia bisa menggesek gigi sampai matanya bergetar. Itu disebut “boggling”.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Jangan pernah beri tikus sungguhan cokelat, bawang, anggur, atau rubarb.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Gigi tikus tumbuh seumur hidup, jadi ia senang punya benda untuk digerogoti.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Tikus paling aktif saat senja, malam, dan fajar. Jangan ganggu tikus yang tidur.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Kumis membantu tikus menjaga keseimbangan dan mencari jalan. Jangan dipotong.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Tikus tertawa saat digelitik, dan bermimpi saat tidur.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Pilih mangkuk keramik: yang logam berdenging dengan nada terlalu tinggi untuk kita dengar.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Tikus sungguhan bisa belajar mengambil barang, bahkan tos.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Air mata kemerahan bukan darah, tapi bisa berarti tikus sakit atau stres.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Hadiahmu tersimpan di dompet sampai kamu mengadopsi tikus.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Jalan</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Semak</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Palang</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Lorong</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Tiang slalom</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Jungkitan</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Simpai</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirin</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Tombol panah berpindah petak, dan Spasi memasang atau mengangkat ubin yang dipilih.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Kolom %L1, baris %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Awal labirin</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Labirin: %Ln poin</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Ubin</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Lompat ke akhir</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Lari!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Catatan waktu terakhir</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Jalannya buntu.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Susun ubinnya. Makin panjang jalan dan banyak rintangan, makin besar poinnya.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Ayo, ayo, ayo!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 dtk, tanpa kesalahan!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 dtk, dengan %Ln kesalahan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>Fotonya sudah masuk album.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Makanan</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Mainan</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Dokter</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Hadiah</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Alas</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Camilan</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Hiasan</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>Elusan</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Ikatan %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Dihitung jika hari berakhir kenyang dan ceria.</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Makan, main, mainan baru, atau rehat menghabiskan sehari. Waktu berhenti saat kamu pergi.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Tikusmu bisa trik baru: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Tikusmu sudah dewasa!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Tikusmu kini tua dan bijak.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Tikusmu makan dengan lahap.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Kalian bermain bersama.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Tikusmu dapat mainan baru.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Kalian mencoba mainan baru bersama.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Tikusmu tiduran seharian.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>Dokter sudah mengobati tikusmu.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Diari</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Hari-harimu bersama si tikus akan dicatat di sini.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Beberapa hari ceria lagi, sifat tikusmu akan terlihat.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Camilan favorit: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Coba tiap camilan untuk tahu favoritnya.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Hari %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Aku makan sampai kumisku keriting.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>Kami main bersama!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Mainan baru, punyaku sendiri!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Mainan baru, langsung kami mainkan!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Aku tiduran seharian.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>Tangan dokternya dingin, tapi aku jadi enakan.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Aku dapat camilan favoritku.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Aku dapat camilan.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Aku sudah besar.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>Aku menemukan uban pertamaku.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Aku belajar trik: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Aku tak enak badan.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Perutku keroncongan.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Aku bosan sekali.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Selamat jalan, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1 terlalu lemah, meringkuk, dan tak bangun lagi. Tikus tetap sehat jika diberi makan dan diajak main.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 kembali ke Randy</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Uangmu habis, jadi mulai sekarang Randy yang merawat %1. Tiap permainan menambah sedikit uangmu.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Kalian bersama selama %Ln hari.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Randy mengisi dompetmu hingga %1 saat kamu mengadopsi lagi.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Adopsi tikus baru</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Klik untuk melepasnya.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Klik untuk memakainya.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Keluargamu</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nama tikusmu</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ganti nama</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Adopsi teman</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Pensiun</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>Mulai hari %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>Ke kebun Randy</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>Biarkan %1 pensiun?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Tikusmu pindah ke kebun Randy selamanya, tetap punya halaman di album, dan akan berkunjung.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Tikusmu pindah ke kebun Randy selamanya, dan akan mengunjungi tikusmu yang berikutnya.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nanti saja</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Topi dan kalung</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Hingga empat tikus bisa tinggal bersama. Sekali makan %1 per tikus, dan main dengan satu ikut menghibur yang lain.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Keluarga sudah lengkap</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Perlu kandang besar</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln hari lagi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>Ini membuat kandang terasa rumah.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Ada kejutan menanti!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Keinginan: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>%Ln hari lagi: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Tamu baru datang %Ln hari lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Agar ada tamu baru, pasang: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>Uang menipis. Menangkan lagi di Breakout atau di tangga!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Datang lagi besok untuk kejutan baru.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Kamu menemukan angkanya dalam %Ln tebakan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Temukan dalam %Ln tebakan untuk hadiah juara.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Teruskan! Kalau ketemu tetap ada hadiah.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Klik garis, atau ketik angka</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tebak</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Tebak bilangan bulat dari %L1 sampai %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>Angka berapa yang dipikirkan %1?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 terlalu kecil.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 terlalu besar.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Betul, angkanya %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Bulu</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Pompom</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Biji</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Tombol panah menggerakkan tanganmu, dan Spasi melempar mainan atau menyembunyikan biji.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Pilih mainan.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Ayunkan bulu di kandang.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Tangkapan: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Sentil bola melintasi kandang.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Operan: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Seret lalu lepas untuk melempar.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Diambil: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Klik kandang untuk sembunyikan biji.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Biji ketemu: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Tanganmu %L1 persen dari kiri.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Rumah batok</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Mangkuk</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Botol minum</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Kotak tisu</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Lonceng</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Kasur cangkir</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Tali panjat</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Rumput gandum</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Cermin</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Kotak gali</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Satai sayur</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglo</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Ayunan</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Tumpukan buku</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Kolam polong</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Gendang</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Jungkitan</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Kepompong</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Kolam bola</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Papan lukis</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Perosotan</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Ring basket</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Piano mini</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolin</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Mobil mini</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Kastel</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Roket</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Selop usang</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Labu</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Buah pinus</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Kerang</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Topi pesta</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Kupluk</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Topi jerami</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Topi koki</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Topi perompak</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Topi tinggi</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Mahkota</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Bunga</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Topi penyihir</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Helm bidal</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Dasi kupu</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Kalung lonceng</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Kerah renda</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Bandana</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Syal</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Kalung mutiara</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Kandang awal</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Rumah kota</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Istana tikus</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Tamu</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Teman sekandang</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Labirin</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Kontes tikus</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Ayunkan bulu, lempar pompom, sembunyikan biji, atau ajarkan trik. Tak menghabiskan hari.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Beli isi kandang dan topi untuk tikusmu, lalu tata semuanya sesukamu.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Tikus lain datang menginap jika barang favoritnya ada di kandang. Lihat petunjuknya di buku.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Tikus paling senang jika berteman. Randy punya teman yang menunggu di halaman keluarga.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Buat labirin berintangan, dan lihat tikusmu makin hafal tiap kali berlari.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Raih pita juara untuk penampilan, trik, dan ketangkasan.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 dan %2 masih saling curiga.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 dan %2 berteman, dan suka kejar-kejaran.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 dan %2 bersahabat, saling merapikan bulu dan bergulat.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 dan %2 tak terpisahkan, tidur pun bertumpuk.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Baru untuk kandang: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Baru untuk dipakai: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Tikus-tikusmu makin akrab.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Baru di bukumu: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Hooded</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Tudung gelap, dan garis di punggung putih.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Atasnya gelap, perut dan kakinya putih.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irish</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Satu segitiga putih rapi di dada.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Telinga bulat besar, rendah di sisi kepala.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albino</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Bulu seputih salju dan mata merah muda.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Bulunya keriting, kumisnya pun keriting.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agouti</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Cokelat berbintik seperti tikus liar.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Capped</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Tikus putih berpeci kecil berwarna.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Siam</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Krem, makin gelap di hidung dan pinggul.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Bareback</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Bertudung seperti Hooded, tapi tanpa garis.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Satin</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Bulu halus berkilau bak sutra.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dalmatian</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Putih, bertotol di sekujur badan.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Tanpa bulu</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Keriput dan hangat, suka kasur yang nyaman.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Blaze</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Corak putih dari hidung sampai dahi.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalaya</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Putih, dengan hidung, telinga, dan kaki gelap.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Bertopeng</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>Topeng bandit menutupi kedua mata.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Tanpa ekor</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Lahir tanpa ekor, bulat seperti bakpao.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Bulu keperakan yang memucat seiring usia.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Bulu sikat</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Bulu kaku dan kasar seperti sikat.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Belang</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Kepala gelap, dan bercak di punggung.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Burma</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Cokelat hangat, hidung dan kaki lebih gelap.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Bulu panjang tipis yang tak pernah rapi.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Downunder</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Bergaris di perut dan juga di punggung.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Bintik gelap pada bulu sepucat mutiara.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Beda mata</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Satu mata hitam, satu merah delima.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Jumput bulu yang tumbuh dan rontok.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Piala: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Canda</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 berdiri tegak, bulunya meremang.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 menutup muka dengan kedua tangan.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 menjulurkan badan, kumisnya bergetar.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>“Tikus yang kesal butuh ruang,” kata Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>“Tikus pemalu keluar demi makanan,” kata Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>“Tikus penasaran ingin mengendus,” kata Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Beri ruang</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Tebar polong</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Biar mengendus</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Hidung ketemu hidung! %1 punya teman baru.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Bawa pulang</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Mau latihan trik apa?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Bintang: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Ikatan %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Hadiahi!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Satu latihan sehari sudah cukup.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Tunggu triknya.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Hadiahi tepat di bintang!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Terlalu cepat.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Sempurna!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Terlambat.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Trik ini meraih bintang!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Belum pas. Latihan gratis, kok.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Grafik kondisi harian tikusmu</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Kesehatan</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Keceriaan</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Lapar</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Ikatan</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Hari %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Isi kandang</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Busana</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Kandang</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Ada di gudang. Pasang lewat “Tata”.</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Disukai: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Ini akan mengundang tamu baru.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Poin di kontes: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Muat %Ln tikus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Beli yang kecil dulu</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Jual %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Beli %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>Jual seharga %1? Itu separuh harganya.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Jual</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Simpan</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Toko Tikus Randy</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>Di tempat netral</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Anak tikus Randy</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>Randy juga punya semua jenis yang pernah jadi tamumu.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Klepon|Onde|Kancing|Cimol|Kacang|Moci|Pandan|Melati|Serabi</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Namanya</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Kenalkan</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Berhenti main</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Kamu dapat hadiah juara %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Kamu dapat %1 karena sudah main.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 pensiun</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 pindah</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Kebun yang cerah, satu halaman di albummu, dan janji untuk berkunjung.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Terlalu lemah untuk tinggal, tikus ini pindah ke rumah yang lebih sempat merawatnya.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1 datang berkunjung!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Tamu baru: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Tamu kembali: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>Teman lamamu sangat menikmati masa pensiun.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Keinginan terkabul!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>Di dokter hewan</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>“Nah, %1. Makan dan main yang teratur, nanti kamu segar lagi.”</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Selamat datang, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>“Saling jaga, ya,” kata Randy. “Jangan lupa mampir lagi.”</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 kini tua dan bijak</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 sudah dewasa!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Tikus tua boleh tinggal selamanya, atau pensiun dengan tenang lewat halaman keluarga.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Masa kecilnya sudah lewat. Lihat saja ekornya!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Trik baru: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 akan memamerkannya kapan pun kamu minta.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Makin bersahabat</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Ada yang baru: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>Angkanya antara %L1 dan %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Kejutan</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Keluarga</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Canda</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Tata</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buku</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirin</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Kontes</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Ada kejutan menanti!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Terbuka setelah %Ln hari lagi bersama tikusmu.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Selesaikan dulu kegiatanmu.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Tikus yang sakit harus ke dokter dulu.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Makan, main, atau rehat menghabiskan sehari.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>Kamu mengalahkan %1, %2–%3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 mengalahkanmu, %2–%3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Kamu dan %1 seri, %2–%3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Ronde %1 dari %2, skor %3–%4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Seru sekali!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 sudah siap suit.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 menang.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Hasilnya seri.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Tikus cokelat</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Tikus hitam</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Tikus kelabu</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Tikus biru</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Tabung karton</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Buaian</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Tas kertas</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Benang</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Tulang</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Sofa empuk</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Roda putar</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Ranting apel</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Tisu gulung</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Botol Gatorade kosong</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Rumah boneka</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Labirin kardus</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Tebak angka</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Batu gunting kertas</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Karang cerita</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Polong</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Bluberi</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Pisang</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Wortel</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brokoli</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Putar</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Tos</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Joget</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Guling</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Ambil</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Bendera</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Lukisan</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Herba</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Karpet</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lampu</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Bola disko</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Tikusmu serba ingin tahu, semua diendus dua kali.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Tikusmu lincah, tak bisa lepas dari mainannya.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Tikusmu tukang tidur, juara tidur siang.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Tikusmu rapi, selalu mandi atau menata kasurnya.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Tikusmu manja, paling senang duduk bersamamu.</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 sakit dan perlu ke dokter.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 lapar.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 bosan dan ingin main.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 senang.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 girang sekali!</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>Tikusmu perlu nama.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Nama paling banyak %Ln karakter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Tikusmu kenyang</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Perlu %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Sudah punya</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Belum dibeli</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Sisakan uang untuk alas</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Sedang sakit</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Urus mainan baru dulu</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Mahir</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Tunggu tikusmu berganti hari</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Belum ada foto.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Tak ada halaman lagi.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Simpan PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Hapus foto ini</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Foto lebih baru</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Foto lebih lama</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Hapus foto ini?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Foto tak bisa dikembalikan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Biarkan</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Simpan foto</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Foto gagal disimpan ke %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Disimpan ke %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>Isi halaman ini dengan kamera di samping kandang.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>The caption of a photo. %1 is a rat&apos;s name and %2 a date.</extracomment>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Roster</name>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Selesaikan dulu kegiatanmu.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Cerita %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Buku cerita</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Cerita yang kamu karang bersama tikusmu akan disimpan di sini.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Salin cerita</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Tersalin!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Kontes tikus</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Gaya</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Bakat</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Tangkas</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Semua pita sudah diraih</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Poin: %L1 dari %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln hari lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>Daftarnya gratis. %1 mau ikut kontes apa?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>Pita juara untuk %1!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Kontes desa</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Kontes daerah</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Kontes nasional</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Kontes dunia</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>“Belum! Saya menilai kesehatan, keceriaan, ikatan erat, dan busana rapi.”</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>“Belum! Tiap bintang dari latihan bernilai satu poin.”</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>“Belum! Coba labirin lebih panjang, lebih banyak rintangan, tanpa kesalahan.”</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>Umur %Ln hari</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Ikatan</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>Ikatan bertambah tiap hari yang berakhir kenyang dan ceria, lebih cepat dengan elusan dan camilan favorit.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Lapar</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Kelaparan!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Kesehatan</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Kurang sehat!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Keceriaan</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Murung!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Makin rendah makin baik. Lapar di atas %L1 mengurangi kesehatan tiap malam.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>Kesehatan naik di malam hari jika lapar di bawah %L1 dan keceriaan di atas %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Keceriaan di bawah %L1 mengurangi kesehatan tiap malam.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (belum dibeli)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Toko Tikus Randy</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Pilih tikusmu dan beri nama. Masing-masing punya tiga mainan favorit.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Bolu|Lada|Bihun|Cilok|Cici</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nama tikusmu</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adopsi</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Kata %1 dari %2 untuk cerita tentang %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Atau ketik sendiri</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Sebutkan sebuah tempat.</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Sebutkan benda atau hewan.</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Sebutkan makanan.</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Sebutkan kegiatan, misalnya “menari”.</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>Bandung|loteng|kebun binatang|Mesir|perpustakaan|pantai|Mars|pasar malam</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>kaus kaki|penguin|sendok|trompet|robot|teko|balon|penyihir</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>piza|brokoli|bubur|bakso|martabak|melon|nasi goreng|soto</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>menari|bersiul|berjoget|bersin|merajut|berguling|cekikikan|mendengkur</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>*</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Ceritanya perlu satu kata. Ketik, atau klik salah satu di atas.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Itu tak ada hurufnya. Coba sebuah kata.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Paling banyak %Ln karakter, ya.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Katanya harus berupa kegiatan, seperti “menari”.</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Aksi Tengah Malam</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Berlayar Naik Cangkir</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>Ajang Bakat</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Detektif Berkumis</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Misi ke Bulan</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Mimpi yang Aneh</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>Harta Karun Terpendam</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>Bumbu Rahasia</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Salah Mantra</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Naga Pilek</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Kereta Rem Blong</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Tikus Terbang</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>Di Dasar Laut Biru</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Tiga Permintaan</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Tikus Salju</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>Final Piala</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Konser Akbar</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Sang Mahakarya</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Terbang Tinggi</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Robot yang Rajin</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Hantu Pemalu</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Candi yang Hilang</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Kiriman Istimewa</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>Benih Raksasa</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Telur Jumbo</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Penjaga Mercusuar</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Pernikahan Kerajaan</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>Balapan Akbar</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Guru Baru</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Sherif Baru</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>Tengah malam, %1 menyelinap dari kandang dan mengendap-endap sampai ke %2. Di sana, dijaga empat puluh %3, ada seporsi %4 terbesar di dunia. Jagoan kita mulai %5 begitu indahnya sampai para penjaga menangis. Saat air mata mereka kering, yang tersisa tinggal remah.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Kapten %1 berlayar ke %2 naik cangkir, bersama awak %3 yang mabuk laut. Di hari ketiga, monster laut muncul dan meminta semua %4 mereka. Sang kapten malah mengajarinya %5. Saking senangnya, si monster menarik mereka pulang tepat waktu untuk minum teh.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Ajang bakat akbar digelar di %2, dan tak ada yang menyangka tikus akan ikut. Tapi %1 memanjat menara %3 yang goyah, lalu %5 di puncaknya. Para juri pingsan kegirangan. Hadiahnya persediaan %4 untuk setahun, yang habis hari Selasa.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Ada yang mencuri semua %3 dari %2, jadi wali kota memanggil Detektif %1. Sekali endus saja cukup: pencurinya bau %4! Jejaknya menuju seekor kucing tua kesepian yang cuma ingin ditemani. Kini tiap Minggu mereka berkumpul untuk %5 selama sejam.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 membuat roket dari %3 bekas dan meluncur dari %2. Ternyata bulan sama sekali bukan terbuat dari keju, melainkan dari %4. Setelah semalaman asyik mengemil dan %5, astronaut kita pun pulang. Itulah sebabnya bulan kadang tampak tinggal sepotong.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>Semalam %1 bermimpi memerintah %2 dari singgasana %4. Semua %3 di negeri itu datang menyembah, dan aturan baru mewajibkan rakyat %5 sebelum sarapan. Mimpi yang konyol! Tapi kenapa pagi ini ada mahkota mungil di mangkuk makan?</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Perompak %1 mengikuti peta tua ke %2 dan menggali tiga hari lamanya. Isi petinya cuma %3! Para awak berhenti %5 dan mulai merajuk. Lalu sang kapten menggigit petanya. Ternyata peta itu terbuat dari %4, dan semua kebagian.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Raja paling rewel sedunia datang dari %2 untuk mencicipi %4 tersohor buatan Koki %1. Tapi sang koki sibuk %5, dan menyenggol enam %3 hingga masuk panci. “Sempurna!” seru Raja. “Persis masakan Ibunda.”</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>Penyihir %1 ingin menyulap %4, tapi cegukan di tengah mantra. Seketika, semua orang dari sini sampai %2 berubah jadi %3 dan mulai %5. Perlu seminggu untuk memulihkan mereka, dan kebanyakan malah minta lagi.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>%1 yang gagah berkuda ke %2 untuk melawan naga, yang ternyata sedang pilek di atas tumpukan %3. Apinya padam! Setelah makan %4 hangat dan %5 pelan-pelan, si naga pun sembuh. Kini kesatria kita punya satu-satunya pemanggang roti yang bisa terbang.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>Rem kereta malam ke %2 blong, padahal ada sembilan ratus %3 di dalamnya! Masinis %1 berhenti %5 dan menebar %4 di sepanjang rel. Ceprot! Kereta meluncur mulus ke stasiun. Baru kali itu ia tiba lebih awal.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>Sirkus menembakkan %1 dari meriam, melewati dua belas %3 menuju tumpukan %4 yang empuk. Meleset. Bintang kita terakhir terlihat tinggi di atas %2, sedang %5 dengan santai. Penonton masih menunggu untuk bertepuk tangan, jadi sesekali tengoklah langit.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 menyelam ke dasar laut dan menemukan kota yang mirip %2, hanya lebih basah. Ratu guritanya menawarkan delapan %3 asal diajari %5. Hari itu menyenangkan, tapi ingat pesan penyelam kita: jangan bawa bekal %4 untuk piknik di dalam air.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>Tersesat di gurun, %1 menemukan lampu, dan jin keluar sambil %5. Permintaan pertama: seratus %3. Yang kedua: %4. “Terakhir, diantar pulang ke %2?” tanya jin. Jagoan kita berpikir keras. “Yang tadi lagi, dong, tapi lebih besar.”</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 membuat tikus salju bertelinga %3 dan berhidung %4. Malamnya tikus itu hidup, dan mereka berdua %5 sampai fajar. Di musim semi ia lenyap. Meleleh? Tidak, kok! Baru saja ada kartu pos dari %2, dan cuma sedikit lembap.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>Skor masih kosong-kosong di final melawan tim %3 yang perkasa dari %2. Lalu %1 mencium bau %4 di saku kiper dan melesat maju, dengan bola tersangkut di telinga. Gol! Kini semua pemain top merayakan gol dengan %5.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 pergi ke %2 untuk memimpin orkestra %3. Di tengah lagu, sesendok %4 jatuh di ekor sang dirigen. Makin dikibaskan, makin cepat mereka bermain, sampai seisi gedung ikut %5. Konser dua jam itu selesai dalam empat menit.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 sedang %5 di museum, terpeleset %4, lalu meluncur di atas kanvas kosong. Para ahli bergegas datang dari %2. “Jelas ini lukisan %3,” kata mereka kompak. Kini harganya miliaran, dan dipajang terbalik.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 sedang melayang ke %2 ketika balon udaranya mulai turun. Buang semua %3! Buang pianonya! Bahkan %5 pun tak menolong. Tinggal sekeranjang besar %4, jadi pilot kita dengan berani melahap semuanya. Anehnya, itu juga tak menolong.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 membuat robot dari %3 untuk merapikan kandang. Robot itu merapikan kandang, lalu jalanan, lalu seluruh %2. Tak ada yang bisa menghentikannya, sampai ia mencicipi %4. Kini kerjanya cuma rebahan atau %5, dan tebak siapa yang harus beres-beres?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Tiap malam, erangan seram terdengar di %2 dan membuat semua %3 gemetar. %1 berjingkat keluar dan menemukan hantu kecil yang diam-diam sedang %5. “Itu bukan aku,” bisiknya. “Itu perutmu.” Setelah sepiring %4, suara seram itu pun hilang.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>Penjelajah %1 berayun menembus rimba, menghindari %3 liar, dan membuka candi yang hilang dengan %5 tiga kali. Di dalamnya ada lorong rahasia yang amat panjang. Ujungnya di dekat %2, tepat di belakang warung %4. Candi terbaik sedunia.</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1 membawa paket terakhir menembus badai %3, jauh sampai ke %2 dan kembali lagi, tanpa sekali pun berhenti untuk %5. Akhirnya hujan membilas lumpur di labelnya. Tulisannya: “Hadiah %4, untuk tikus pengantar pos.”</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 menanam benih dari %2 dan mencoba %5 agar benih itu tumbuh. Paginya pohon itu sudah mencapai awan, dengan %3 di tiap dahan. Turunlah raksasa yang gemetar ketakutan. “Hiii, tikus!” jeritnya. “Ambil saja semua %4 milikku!”</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 menggelindingkan telur aneh pulang dari %2 dan mengeraminya seminggu. Keluarlah dinosaurus! Ia melahap semua %4, menginjak %3, dan mengguncang rumah tiap kali %5. Sampai kini ia mengira dirinya tikus, dan minta buaian paling atas.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>Di suatu malam berbadai, mercusuar padam tepat saat kapal penuh %3 datang dari %2. %1 si penjaga naik ke puncak, lalu %5 sambil memegang senter. “Apa pula itu?” seru para pelaut, lalu berhenti untuk menonton. Selamat! Mereka membayar dengan %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Sepasang %3 bangsawan datang ke %2 untuk menikah, dan %1 diminta menjaga kuenya. Kue itu terbuat dari tujuh lapis %4. Setelah pidato dan acara %5, pengantin memotong kue. Di dalamnya, si penjaga tidur pulas. “Aku sedang memeriksa isinya.”</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1 ikut balapan akbar ke %2 dengan mobil berbahan bakar %4, dan melahap habis bahan bakarnya sebelum start. Pembalap lain, semuanya %3, tertawa sampai tak bisa menyetir. Jagoan kita meluncur menuruni bukit sambil asyik %5, dan menang setipis kumis.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>Bu Guru terjebak macet di bus ke %2, jadi %1 yang mengajar. Olahraganya %5 selama sejam, dan keseniannya melukis %3. Lalu matematika: “Kalau aku punya sepuluh piring %4 dan kamu minta tiga, berapa sisanya?” Jawabannya sepuluh.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Gerombolan %3 berkuda dari %2 untuk merampok %4 milik warga. Tengah hari, Sherif %1 menantang mereka adu %5. “Kota ini terlalu sempit untuk kita semua!” geram mereka. “Aku kan kecil,” kata Sherif. Setelah diukur, ternyata benar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Keinginan ini menunggu sampai kamu kabulkan.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Kejutan lagi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Aku janji</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Asyik!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Hari ini tenang saja</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Ada kejutan baru tiap hari nyata kamu datang. Kalau tak datang pun, kamu tak rugi apa-apa.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Randy mampir</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Randy dari toko tikus mampir menengok %1. Satu saku celemeknya bergerak-gerak, dan kunci tokonya hilang lagi.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Intip sakunya</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Muncul tikus yang belum kamu kenal, duduk di atas kunci. Randy memperkenalkan kalian.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Cari kuncinya</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 mengendusnya di saku Randy yang satu lagi. Randy tersipu dan memberi imbalan.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Kunjungan dokter</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Kucing tetangga</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Kucing oranye besar melotot dari jendela. %1 balas melotot, dan sepertinya unggul.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Terus melotot</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Si kucing berkedip duluan! Ia pergi dengan malu, meninggalkan kalung loncengnya untuk sang juara.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Telepon pemilik</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>Kucing itu hilang sejak sarapan. Pemiliknya bergegas datang membawa imbalan.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>Pelukis cilik</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>Anak tetangga mengagumi lukisan di kandang, lalu menggambar %1 dengan krayon. Kakinya ada lima.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Ikutkan lomba</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Gambarnya menang! Juri paling suka kaki yang kelima.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Pajang di toko</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Pelanggan Randy menyukainya, dan mengajak tikusnya menemui sang model.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Teman lama</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Tikusmu yang sudah pensiun mampir minum teh, dan menunjukkan tempat rahasianya dulu kepada %1. Tabungannya masih ada!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Burung robin di salju</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>Burung robin yang bulat hinggap di sebelah %1 dan menatap biji-bijian. Lalu menatapmu. Lalu biji lagi.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Bagi bijinya</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Potret dia</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Si robin bergaya bak bintang, dan fotonya laku sebagai kartu musim dingin.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Masalah berduri</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>Seekor landak menghampiri %1 dengan separuh isi kebun tersangkut di punggung. Tak satu pun bisa diraihnya.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Cabut buah pinus</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Plop! Si landak bernapas lega, dan buah pinusnya jadi milik %1.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Sapu daunnya</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Di bawah daun ketiga ada koin. Landak tak punya saku, jadi itu untukmu.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Lebah yang lelah</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Lebah pertama musim semi menabrak tulip, lalu duduk melepas lelah. %1 ikut berdengung menemaninya.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Ikuti pulang</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Ia terbang zig-zag ke rumpun rumput gandum segar. Kamu menanam sedikit di pot untuk kandang.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Panggil peternak</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>Peternak lebah tahu cara menyegarkannya, dan memberimu imbalan karena sudah peduli.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Kepik mujur</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>Seekor kepik membiarkan %1 menghitung bintiknya. Tujuh! Pasti angka mujur, sebab ada koin tepat di bawah daunnya.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Dikira bunga</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Kupu-kupu mendatangi herba dan mengira hidung %1 mawar. Sebagai tanda maaf, ia membawakan bunga asli untuk dipakai.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Katak di kolam</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>Ada katak di kolam polong, dengan sebutir polong di kepala. Ia menatap %1 seolah sudah pesan tempat.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Minta bayaran</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>Si katak tinggal di sumur harapan, jadi ia membayar dengan koin basah.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Gratiskan saja</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>Kabar pun tersebar. Si katak datang lagi membawa teman: tikus yang belum kamu kenal.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Tamu yang lamban</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Seekor siput datang untuk makan siang rumput gandum. Ia berangkat Selasa lalu, jadi %1 mempersilakannya duluan.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Ikutkan balapan</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Siput lain tertidur, dan sore harinya siputmu jadi juara.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Antar pulang</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Ia tinggal di gudang, di sebelah topi jerami mungil. Topinya pas sekali untuk %1.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>Pentas si ngengat</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Ngengat berbulu mengira lampu hias itu bulan-bulan kecil, dan menari untuk semuanya. %1 menjual karcisnya.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Tamu yang bijak</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Burung hantu mampir meminjam buku. %1 sudah melahap tiga buku, jadi sang cendekiawan dianugerahi topi penyihir.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Mencit bertamu</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>Seekor mencit yang amat sopan duduk di cangkir. Ia mengaku sepupu jauh %1, dan jauh lebih kecil.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Tanya kabar keluarga</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>Si mencit kenal semua kerabat, dan mengenalkan tikus dari pihak keluarga yang berbadan besar.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Suguhkan remah</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>Si mencit makan sebelas remah, membungkuk, dan memberikan dasi kupu terbaiknya sebagai terima kasih.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>Tupai pelupa</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Seekor tupai yakin pernah mengubur sesuatu di kotak gali. Atau di taman, ya? %1 menawarkan bantuan.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Gali di kiri</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Biji eknya ketemu! Saking senangnya, si tupai memberi %1 buah pinus cadangannya.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Gali di kanan</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Tak ada biji ek, cuma koin. Tupai tak bisa memakannya, jadi boleh untukmu.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Duet musisi</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Jangkrik datang membawa biola, dan %1 ikut menabuh gendang. Mereka cuma bisa satu lagu, tapi koin terus mengalir.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Delapan jarum sibuk</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Laba-laba meluncur di tali membawa rajutannya. Ia mengukur %1 dua kali, lalu menunggu pesananmu.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Pesan syal</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>Dengan delapan kaki, empat menit pun jadi. Syalnya cuma sedikit lengket.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Pesan renda</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>Rendanya begitu halus sampai laku di pasar sebelum sempat kamu pajang.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>Tawaran si murai</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Seekor murai jatuh cinta pada burung di cermin. Ia menawari %1 benda berkilau demi lima menit lagi.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Ambil mutiara</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 mencoba mutiaranya, sementara si murai sibuk memuji diri sendiri.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Ambil koin</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>Si murai menghitung koin tanpa sekali pun berpaling dari cermin.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Tamu terbalik</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Kelelawar bergantung di ayunan dan bilang kepada %1 bahwa ruangan ini terbalik. Ia membayar dengan koin yang jatuh “ke atas”, ke lantai.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Angka atau gambar?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 menggelindingkan koin berkilau dari kolong sofa. Setelah digigit, ternyata bukan biskuit. Ya sudah, untukmu saja.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Kancing yang indah</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 menemukan kancing biru besar, dan sudah mengintip lewat keempat lubangnya. Pemandangannya sama semua.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Jahit di pita</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Gunting sedikit, jahit sedikit, dan kancing itu jadi bagian tengah dasi kupu yang keren.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Cari mantelnya</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>Ternyata milik Pak Pos, yang sudah seminggu kedinginan. Ia memberimu imbalan.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>Kunci kuningan kecil</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 menyeret kunci kuningan dari celah dinding. Hanya ada dua benda yang terkunci di rumah.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Coba celengan</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Klik! Isinya penuh koin yang kamu sembunyikan begitu rapi sampai lupa.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Coba peti mainan</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Kriet! Di dalamnya ada lonceng kecil. %1 membunyikannya sampai jam tidur.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Ada yang berkilau</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 keluar dari petak bunga membawa cincin berlian. Ibu di seberang jalan sudah berminggu-minggu mencarinya.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Kirim lewat pos</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Datang kartu ucapan terima kasih, berisi imbalan dan cium sayang untuk %1.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Antar langsung</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Saking senangnya, ia merangkai sisa mutiaranya jadi kalung seukuran tikus.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>Kelereng kabur</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 mengejar kelereng keliling ruangan dua kali, sampai ke pojok. Ting! Kelerengnya membentur koin yang hilang.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>Selop yang sebelah</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Jadi di situ selopmu yang sebelah. %1 sudah tinggal di dalamnya, dan tak enak kalau diminta kembali.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Pas sekali</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 membongkar keranjang jahit dan menemukan bidal. Kamu mungkin mengira itu untuk jari, padahal jelas itu helm.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Peta harta karun</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 menemukan peta harta karun dan baru memakan satu sudutnya. Masih ada dua tanda silang merah.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Gali dekat palem</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Sekaleng koin! %1 agak sedih karena isinya bukan polong.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Gali dekat air</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Hartanya kerang besar merah muda, yang masih menyimpan suara laut.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Prangko langka</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>Saat memilah kertas bekas menurut ukuran, %1 menemukan prangko tua. Gambar kejunya tercetak terbalik!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Jual saja</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Seorang kolektor membayar mahal, dan tak keberatan dengan bekas gigitannya.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Kirim surat</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Sahabat pena membalas, lalu berkunjung: tikus yang belum kamu kenal.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Siput purba</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>Di dasar kotak gali, %1 menemukan fosil melingkar. Sudah terlalu basi untuk dimakan, jadi museum membelinya.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Semanggi empat daun</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 menemukan semanggi berdaun empat dan susah payah menahan diri tak memakannya. Hari itu juga, kamu menang undian.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>Laut dalam kerang</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 menemukan kerang dan mendengarkannya lama sekali. Kerang itu harus dibawa pulang, supaya tahu akhir ceritanya.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>Labu raksasa</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 menemukan labu di kebun sayur, dan sudah sejam mendorongnya pulang. Labunya belum bergeser.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Keruk isinya</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Kamu menambahkan pintu, dan %1 punya satu-satunya rumah di kota yang dindingnya bisa dimakan.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Bawa ke pameran</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Labunya menang! Sisi bekas gigitan kamu hadapkan ke dinding.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>Sarung tangan hilang</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 menemukan sarung tangan wol di salju. Cocok jadi kantong tidur, lengkap dengan kamar untuk ekor.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Jadikan topi</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>Bagian jempolnya pas untuk kupluk. Kamu bahkan menambahkan pompom.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Cari pemiliknya</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Kamu mencari anak yang sebelah tangannya dingin. Keluarganya memberimu imbalan.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Sedikit saja, kok</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 sudah lama tak dapat camilan, mungkin sampai beberapa menit. Beri camilan, siapa tahu dibalas dengan koin simpanan.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Aduh, gatal</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>Ada satu titik di belakang telinga yang tak terjangkau %1. Elus tikusmu, dan dapatkan tip atas layananmu.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Pada suatu hari</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 sudah berselimut dan menunggu, dengan koin untuk pendongengnya. Karang cerita lewat sebuah mainan.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Siap difoto</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 sudah mencuci tiap helai kumis dan sedang berpose. Ambil foto, nanti Randy membeli salinannya untuk toko.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Pemburu perkasa</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>Hari ini %1 merasa seperti harimau, dan ada sayembara menangkap bulu liar. Ayunkan bulu sampai tertangkap.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>Jemput bola</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 terus melirik bola, lalu kamu, lalu sebuah koin. Ini rayuan. Gulirkan bola untuk dikejar tikusmu.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Tak kalah dari anjing</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 melihat anjing mengambil tongkat, dan menjanjikan koin untuk membuktikan tikus lebih jago. Lempar pompom untuk diambilnya.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Hidung detektif</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Detektif %1 butuh kasus, dan mau berbagi imbalan. Sembunyikan biji, lalu biarkan tikusmu mencarinya.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Juara kelas</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 datang pagi ke sekolah dan baru memakan separuh pensil. Luluslah latihan trik bersama untuk meraih hadiah kelas.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Ganti suasana</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>Sepanjang pagi %1 cemberut menatap perabot. Geser sesuatu di kandang, dan lihat koin apa yang ada di bawahnya.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Tak punya baju</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Randy mau membayar model busana, tapi %1 cuma berbalut bulu. Pakaikan tikusmu topi atau kalung.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>Bersedia, siap, cit!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 sudah pemanasan sejak fajar, dan ada hadiah uang menanti. Taklukkan labirin bersama.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Gemuruh guntur</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Jeder! %1 sama sekali tak takut guntur, dan masuk ke bawah selimut cuma untuk memeriksanya.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Buat naungan</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Kotak tisu jadi tempat berlindung yang empuk dan nyaman. %1 tak mau mengembalikannya.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Peluk erat</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Semua berpelukan sampai gemuruh terakhir. Badai memang bagus untuk persahabatan.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Mati lampu!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Listrik padam. Kamu menabrak ini itu, jadi %1 mengambil alih dan memandu jalan dengan kumisnya.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Cek kolong sofa</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Kamu menemukan senter, dan semua koin yang pernah menggelinding ke sana.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Cek lemari</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Tak ada lilin, tapi %1 menemukan cangkir tua dan sudah duduk di dalamnya saat lampu menyala.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>Ujung pelangi</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Pelangi turun tepat di pot bungamu. %1 menggali, siapa tahu, dan ternyata memang ada sedikit emas.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Bintang jatuh</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Sebuah bintang melesat di langit malam. %1 memejamkan mata rapat-rapat. Cepat, ucapkan keinginan!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Ingin kaya</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Paginya ada koin di mangkuk makan. %1 sebenarnya lebih suka sarapan.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Ingin teman</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Paginya ada yang menggaruk pintu. Tikus yang belum kamu kenal datang menyapa.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Paket misterius</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Ada paket datang, untuk “Si Tikus”. %1 sudah mulai menggigiti satu sudutnya.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Buka saja</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>Isinya tali panjat dari pengagum rahasia! %1 menyukainya hampir seperti menyukai kardusnya.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Baca labelnya</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>Ternyata untuk Pak Sitikus di nomor sembilan. Ia memberimu imbalan, dan pura-pura tak melihat sudutnya.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Ulang tahun, mungkin</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 memutuskan hari ini ulang tahunnya. Tak ada yang bisa membantah, jadi ada kue.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Adakan pesta</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Ada permainan, polong, dan topi pesta. %1 sudah merencanakan satu lagi minggu depan.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Buka kartunya</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>Dari Randy, yang tak pernah lupa tikus mana pun. Di dalamnya ada uang ulang tahun.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Salju merah muda</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Bunga sakura berguguran, dan %1 berusaha menangkap semuanya. Sekuntum mendarat manis di belakang telinga.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Gerah sekali</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Saking panasnya, %1 meleleh jadi genangan berbentuk tikus. Tinggal kumisnya yang masih bergerak.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Buat peneduh</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Kamu menganyam topi jerami kecil. Pelan-pelan %1 kembali jadi tikus.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Jual es polong</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>Warga sekampung antre di lapakmu. %1 menjaga polongnya dengan tiduran di atasnya.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Gunung daun</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Baru saja kamu menyapu semua daun, %1 langsung terjun. Tumpukannya buyar, tapi ada koin di dasarnya.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Hari bersalju</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>Kebun memutih dalam semalam! %1 mencicipi salju, berpikir sejenak, lalu mulai membangun.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Buat iglo</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 suka sekali, sampai kamu mencarikan satu untuk kandang, yang tak bisa meleleh.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Buat tikus salju</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Karyanya menang lomba salju sekampung. Kamu mengambil hadiahnya, dan %1 memakan hidungnya.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>Kabur!</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>Pintu kandang terbuka, dan ada jejak kaki mungil di lantai. %1 pergi menjelajah!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Ikuti jejaknya</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>Kamu menemukan %1 di balik tirai, mengobrol dengan tikus yang belum kamu kenal.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Kocok kaleng camilan</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>Dalam dua detik %1 sudah kembali, penuh debu dan membawa koin.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>Lari kegirangan</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 lari keliling ruangan sembilan kali tanpa alasan. Di putaran terakhir, bantal terpental dan koin berjatuhan.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>Tidur berjalan</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 berbaris melintasi lantai sambil tidur pulas, tangan terjulur. Sepertinya ada urusan penting.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Tuntun ke kasur</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 malah masuk ke selopmu, lalu mendengkur. Sekarang itu kasur tikus.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Ikuti diam-diam</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 membawamu langsung ke koin-koin yang hilang, dan paginya tak ingat apa-apa.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Kerja bakti</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 menyapu seisi kandang dan memilah sampahnya: debu, debu lagi, dan uang. Uangnya boleh untukmu.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Di lengan baju</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 pindah ke lengan sweter lamamu, dan tak berniat keluar tahun ini.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Relakan lengannya</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Kamu menggunting ujungnya dan menjahitnya jadi kupluk. Kini %1 bisa membawanya ke mana-mana.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Gelitik ujungnya</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 melesat keluar seperti gabus botol, bersama koin yang hilang musim dingin lalu.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Hik!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>Si kecil %1 cegukan, dan tiap kali badannya ikut terlonjak. Hik! Tuh, lagi.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Beri minum</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Satu cegukan besar terakhir melontarkan %1 dari alasnya. Ada koin di bawahnya!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Teriak “Kejutan!”</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Berhasil! Kamu sampai memakai topi pesta biar meyakinkan, dan topinya jadi milik %1.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Tempo dulu</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 tertidur di atas album foto, memimpikan zaman polong masih besar-besar. Di halaman terakhir terselip uang yang terlupa.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>Polong terakhir</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Tikusnya dua, polongnya satu. %1 melihatnya duluan, tapi temannya mengendus duluan. Keduanya saling diam.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Belah dua</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Mereka memastikan belahannya sama besar, lalu mengunyah berdampingan. Nah, begitu lebih enak.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Lempar koin</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>Koinnya menggelinding ke bawah mangkuk, dan di sana ada beberapa lagi. Sementara itu, polongnya raib.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Piknik berdua</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 menggelar piknik di atas saputangan. Kedua sahabat saling menyisakan buah beri terbaik, dan jadi makin akrab.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>Aku datang!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>Sahabat %1 tersangkut di penyiram tanaman, jadi %1 menarik sekuat tenaga. Plop! Koran setempat membeli kisahnya.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>Bu Dokter kebetulan lewat, lalu memeriksa jantung %1. %1 balas memeriksanya, dan dapat bandana karena pintar jadi dokter.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Si robin kembali membawa wol oranye dari sarangnya. Pas sekali untuk syal.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Mau main yang mana?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Mainan tikusmu sudah lengkap.</translation>
    </message>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Harga tiap mainan %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Satu camilan sehari, %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>Itu favorit %1!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 suka, tapi favoritnya bukan ini.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Belum dicoba</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Favorit!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Lumayan</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Hari ceria mempererat ikatan dan membuka trik.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Tunjukkan!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Ikatan %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>Kena tipu!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Yah, gertakanku ketahuan!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bip. Dadu diakali. Eh, disiapkan.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Menang terus cuma kebetulan. Bip!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Memeriksa kabel…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Satu ronde lagi. Kipas maksimal.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Menang! Entah bagaimana caranya.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Sistem bingung. Mainmu bagus.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Cakarmu cantik juga, ya.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Meong. Guruku memang hebat.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Hsss! Itu kan ideku!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>Ekorku tak mau diam.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Saatnya tidur siang sang juara.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Memang sengaja, kok.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Tepat waktu. Kita mulai?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Tik tok, semua sesuai jadwal!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Jangan-jangan aku jam karet.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Semenit lagi tengah malam!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Kriiing! Waktumu habis!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Aku perlu diputar lagi.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Pelan-pelan saja, Cu.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Biar lambat asal selamat.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Mbah masuk tempurung saja, ah.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Sudah setua ini, masih deg-degan!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Si kelinci dulu juga tak percaya.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Wah, wah. Baru sekali dalam seabad.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Aku tahu kamu akan datang.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Pikiranmu terbaca jelas.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>Kabut menutupi terawanganku…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Aku sudah melihat akhirnya.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Persis seperti ramalanku.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Huu-huu! Ini di luar ramalanku.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Halo, teman kecil.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Ho ho! Kokoh bagai gunung.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Hm. Kok begini terus, ya?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Grr. Ini saatnya.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Madu untuk semua!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Bangunkan aku di musim semi.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ahoi, ahoi!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Capit, capit! Capit, capit!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Aduh, aduh.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Tenang, tenang…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Hore, hore!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>Karam! Karam!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Tak ada yang tahu isi pikiranku!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Hop, hop, hore!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Kok kamu tahu terus?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Jantungku melompat-lompat!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Aku traktir wortel!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Apa tadi ada yang goyang, ya?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Kwebek! Ayo, langsung nyebur.</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Aku melompat jauh di depan!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Kali ini pasti berhasil. Pasti!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Saking tegangnya, lupa mengorek.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Akulah ratu kolam!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Kwok. Pulang ke teratai, deh.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Aku tahu semua akalmu.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Aku terlalu cerdik, ya?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Padahal tadi ini pasti manjur!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>Saatnya siasat terbaikku.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Kamu kalah cerdik!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Ah, anggurnya juga masam.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Halo! … Halo!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Siapa burung pintar?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Kraak! Buluku jadi kusut!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Penentuan! … Penentuan!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Biskuit untuk sang juara!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Hebat! … Hebat!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Satu, dua, tiga. Lengkap.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Hitunganku pas.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Coba kuhitung ulang.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>Menurut hitunganku, ini saatnya.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Serunya satu ton. Sudah kutimbang.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Ini tak akan pernah kulupakan.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Masa wajah begini bohong?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Semudah ambil permen di tong sampah.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Mencuri darimu tidak seru.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Percayalah. Sekali ini saja.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Ini kuambil, ya. Makasih!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Aku tertangkap basah.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 menang laga ini!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Tak ada yang lebih mudah ditebak: Si Peramal menebak %L1 dari %L2 pilihan masing-masing.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Lebih mudah ditebak: %4. Si Peramal menebak %L1 dari %L2 pilihannya, dan %L3 pilihan lawannya.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BracketView</name>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>%1: %2. %3: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterView</name>
    <message>
        <source>The sign says: %1.</source>
        <extracomment>%1 is Rock, Paper or Scissors.</extracomment>
        <translation>Di papan tertulis: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Telinganya tergulung.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Telinganya rebah.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Telinganya bersilang.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Si Oyen</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Si Beker</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Mbah Lumut</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Si Peramal</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Memilih acak. Tak bisa ditebak, dan tak menebak siapa pun.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Mempelajari kebiasaanmu saat bermain, dan mengingatnya.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Komputer menang.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Si Peramal menang.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Komputer menang laga ini.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>Si Peramal menang laga ini.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Kalian belum pernah bertanding.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Sejauh ini, skor laga %L1–%L2 dan skor ronde %L3–%L4.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Si Bongkah</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Si Capit</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Semanggi</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Si Becek</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Si Jingga</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Si Gema</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Bu Sempoa</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Si Bandit</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Matanya tak pernah lepas dari tanganmu.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>Teratur seperti jarum jam.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Tak suka berubah pikiran.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Tahu betul apa kesukaannya.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>Capitnya dua, dan keduanya minta giliran.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Tak bisa simpan rahasia. Amati baik-baik.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Hanya diam kalau sedang merajuk.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Selalu siap menghadapi langkahmu yang tadi.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Butuh waktu untuk menyahut.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Menghitung segalanya, tak pernah lupa.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Memberi tahu pilihannya. Masa dia bohong?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 menang.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 menang laga ini.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Kamu: %1. Lawanmu: %2.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its throw.</extracomment>
        <translation>%1: %2. %3: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::EntrantLooks</name>
    <message>
        <source>Player %L1</source>
        <translation>Pemain %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Tukang tiru</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Biasanya meniru pilihan terakhirmu.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Pilih yang mengalahkan pilihan terakhirmu sendiri.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Putar terus</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Biasanya berputar: batu, kertas, gunting.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Pilih yang kalah dari pilihan terakhir lawan.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Manjur? Ulangi</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Biasanya bertahan pada satu pilihan sampai kalah, lalu memilih yang tadinya bisa menang.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Usai menang, pilih yang kalah dari pilihanmu tadi. Selain itu, kalahkan pilihan terakhir lawan.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Satu favorit</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Biasanya memilih batu.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Pilih kertas.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Dua-dua</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Biasanya memakai tiap pilihan dua kali berturut-turut.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Saat pilihannya baru, kalahkan itu di ronde berikutnya.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Telinga pembocor</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Telinga biasanya menunjukkan pilihannya: tergulung batu, rebah kertas, bersilang gunting.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Kalahkan yang ditunjukkan telinganya.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Coba, coba lagi</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Biasanya mengulang pilihan yang kalah; selain itu berputar mundur.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Usai menang, ulangi pilihanmu. Selain itu, tiru pilihan terakhir lawan.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Telat selangkah</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Biasanya memilih yang mengalahkan pilihan terakhirmu.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Pilih yang kalah dari pilihan terakhirmu sendiri.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Gema lambat</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Biasanya meniru pilihanmu dua ronde lalu.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Kalahkan pilihanmu dua ronde lalu.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Rajin berhitung</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Biasanya memilih yang mengalahkan pilihan terseringmu.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Pilih yang kalah dari pilihan terseringmu.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Gertak sambal</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Biasanya memilih yang kalah dari isi papan, tetapi jujur tepat setelah kalah.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Pilih yang ada di papan. Usai menang, kalahkan isi papan.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, klik saat lawan tak melihat. Atau pakai tombol masing-masing.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, ayo pilih!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: tekan %2 untuk batu, %3 untuk kertas, %4 untuk gunting.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Lawanmu sudah memilih. Pilihannya tertutup sampai kamu memilih.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Kamu menang di ronde %L1. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Kamu kalah di ronde %L1. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>Ronde %L1 seri. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Pemain baru</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Turnamen baru</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Berhenti sebelum ada pemenang?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Skor sejauh ini akan hilang.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Lanjut main</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Juaranya: %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Berikutnya: %1 dan %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Duluan %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Dua pemain, satu komputer</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Turnamen sistem gugur</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Pilihan tertutup sampai keduanya memilih. Siapa lebih mudah ditebak?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Klik satu tempat untuk diisi orang atau tamu kejutan.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Tamu kejutan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln tempat</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Duluan %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Kamu sampai di puncak tangga!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Tangga: %L1 dari %L2 takluk</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Kalahkan dulu semua yang di bawah.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Capai skor %L1 duluan, dan raih piala untuk kandang.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Tantang</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Kamu</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Skor akhir</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Poin penentu!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln seri</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Ayo pilih!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 menang.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Hasilnya seri.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>%1: %2. %3: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NamingPage</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Apa kebiasaannya?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Satu tebakan untuk tiap laga.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Ketahuan! Ini masuk catatanmu.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Benar! Tapi mainmu belum membuktikannya.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Main lagi, manfaatkan kebiasaannya sampai akhir, lalu tebak sekali lagi.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Bukan itu.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Main lagi, dan amati urutan pilihan di riwayat.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Kebiasaan ditemukan: %L1 dari %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Temukan kebiasaan, kalahkan berkali-kali, lalu tebak seusai laga.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Belum tercapai</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Lupakan aku</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Buat Si Peramal melupakanmu?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Ia harus mempelajari kebiasaanmu dari awal.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Laga</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Tangga</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Berdua</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnamen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Semuanya juga muncul satu per satu saat kamu menaiki tangga.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Tebakan berikutnya ada di surat tersegel dengan sidik jari ini:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Ia menebak batu.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Ia menebak kertas.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Ia menebak gunting.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Pilih untuk membuka surat.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Hanya surat ini yang cocok dengan sidik jari sebelum kamu memilih:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Latihan tak berhadiah, dan ia melupakan ronde-ronde ini.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Salin bukti</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>SHA-256 dari surat %1 adalah %2. Untuk memeriksanya, jalankan:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Pola mainmu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Keunggulan akhirmu %1.</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Pilihanmu</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Usai menang</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Usai kalah</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Usai seri</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Sama</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 dari %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>Kebiasaanmu, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Si Peramal menebak %L1 dari %L2 pilihanmu. Asal tebak dapat sekitar %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Si Peramal mengamati, dan menebak %L1 dari %L2 pilihanmu. Asal tebak dapat sekitar %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Belum tampak kebiasaan. Main lagi agar lebih jelas.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Kuat</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Lemah</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>Pilihan “kuat” mengalahkan pilihan terakhirmu, yang “lemah” kalah darinya. Garis putus-putus: murni acak.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Lawan komputer atau Si Peramal di dua hari berbeda: makin sulitkah kamu ditebak?</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>Hari demi hari, kamu makin sulit ditebak!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>Hari demi hari, kamu kira-kira sama sulitnya ditebak.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>Hari demi hari, kamu makin mudah ditebak.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Kamu suka batu: %L1 dari %L2 pilihan.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Kamu suka kertas: %L1 dari %L2 pilihan.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Kamu suka gunting: %L1 dari %L2 pilihan.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Kamu sering mengulang pilihan: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Kamu sering memilih yang mengalahkan pilihan terakhirmu: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Kamu sering memilih yang kalah dari pilihan terakhirmu: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Usai menang, kamu sering mengulang pilihan: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Usai menang, kamu sering memilih yang kuat: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Usai menang, kamu sering memilih yang lemah: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Usai kalah, kamu sering mengulang pilihan: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Usai kalah, kamu sering memilih yang kuat: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Usai kalah, kamu sering memilih yang lemah: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Usai seri, kamu sering mengulang pilihan: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Usai seri, kamu sering memilih yang kuat: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Usai seri, kamu sering memilih yang lemah: %L1 dari %L2 kali.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Seberapa jauh kamu unggul. Di area berarsir, bisa jadi cuma mujur.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Belum tercapai</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Takluk</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Lawan berikutnya</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Anak tangga %L1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Laga baru</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Menyerah di laga ini?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Laga hanya berhadiah jika dimainkan sampai selesai.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Lanjut main</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>Kembali ke tangga</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Duluan %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Ronde %L1 dari %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>Mau lawan siapa?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Tiap ronde yang kamu menangkan berhadiah %1. Menang laga, hadiahnya dobel.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Unggul jauh melebihi mujur, hadiahnya jauh lebih besar.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Sejumlah ronde</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>Sampai sekian kali menang</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>Kurangi satu ronde</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>Tambah satu ronde</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Jumlah menang</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Jumlah ronde</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Mulai laga</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Isi bilangan bulat dari %L1 sampai %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Kamu menang laga ini!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>Laga berakhir seri.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>Termasuk %1 untuk keahlian.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Kamu menang</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Komputer menang</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Lawan menang</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Pola mainmu</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>Tebak kebiasaan</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Lawan berikutnya</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Kamu dapat piala untuk kandang!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Pintasan: %1</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Ayo pilih!</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Atau ketik pilihanmu</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Suit</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Itu bukan pilihan. Ketik batu, gunting, atau kertas.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Batu</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kertas</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Gunting</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>batu|kerikil|kepal|kepalan</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>kertas|kain|telapak</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>gunting</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>Kalian sama-sama batu.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Batu hancurkan gunting.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>Kalian sama-sama kertas.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>Kertas membungkus batu.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>Kalian sama-sama gunting.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Gunting memotong kertas.</translation>
    </message>
</context>
</TS>
