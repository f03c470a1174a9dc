<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>Büyük Fare Yolculuğu</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>İlk Kırıntılar</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>Çay Arabası</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Peyniiir!</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Şeker Coşkusu</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Mini Asansör</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Reçel Kavanozları</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Bisküvi Fırını</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Oklavalar</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Mısır Patlağı</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Otoportre</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Papatya Tacı</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Taştan Taşa</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Peri Halkası</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Çiçek Tarhı</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Ay Çekirdeği</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>Çim Fıskiyesi</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Ekin İzleri</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>Çalı Çit</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Giderden Aşağı</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Lavabo Deliği</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Boru Değil!</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Kayıp Eşya</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Dirsek Boru</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Girdap</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Bent Kapağı</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Tersyüz</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Karartma</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Gezgin Koliler</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Naftalin</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>Mum Işığında</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Böcek Geçidi</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Ağlı Köşe</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Çatıdaki Hayalet</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Dedemin Saati</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Oyuncak Sandığı</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Şak!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Damdan Dama</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Kapı Zili</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Dikkat, Kedi Var</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Banka Soygunu</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Yıkım Günü</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Son Tramvay</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>İş Çıkışı</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Santral</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Deney Labirenti</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Kalkış</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Güneş Meltemi</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Asteroit Kuşağı</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Kuyruklu Yıldız</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Yan Rüzgâr</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Ay Kasası</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Satürn</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Kara Delik</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Koca Peynir</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Yeni Dost</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Bir fare sahiplen.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>İlk Oyuncak</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Farene bir oyuncak al.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Koleksiyoncu</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Bir fareye tüm oyuncaklarını al.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Gurme</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Bir farenin en sevdiği ikramı bul.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Gösterişçi</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Farenden bir marifet iste.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Can Dostlar</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Olabilecek en güçlü bağı kur.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Turp Gibi</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Sağlığı ve neşeyi aynı anda doldur.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Altın Yıllar</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Bir fareye %Ln gün bak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Masalcı</translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Defterinde %L1 farklı öykü biriktir.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Şanslı Tahmin</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Farenin sayısını en çok %Ln tahminde bul.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Fare Sarayı</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Kafes için tüm süsleri al.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Harçlık</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Breakout’ta ya da Taş Kâğıt Makas’ta para kazan.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Duvarın Ardı</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Topu klasik duvarın üstüne çıkar.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Zincirleme</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Rakete değmeden %Ln tuğla kır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Yıkım</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Klasik bir Breakout oyunu kazan.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Kusursuz</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Klasik Breakout’u top kaçırmadan kazan.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Şimşek</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>En az %Ln tuğlalık bir duvarı son hızda yık.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Eli Kuvvetli</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Bir taş kâğıt makas serisi kazan.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Üçleme</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Bir seride üst üste %Ln el kazan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Yenilmez</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>En az %Ln ellik bir seriyi hiç yenilmeden kazan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>En az %Ln ellik bir seriyi bitir.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Başarılar %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Başarı!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang, de veya ar_EG gibi bir dil kodu alır; %1 geçersiz.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab için pet, breakout veya rps yazılmalı; %1 geçersiz.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed, 0 ile 18446744073709551615 arasında bir tam sayı alır; %1 geçersiz.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir bir klasör alır; %1 geçersiz.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack için en az bir dosya gerekir.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Beklenmeyen argüman: %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Evcil bir fare, Breakout ve taş kâğıt makas tek pencerede.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Bu yardımı göster.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Sürümü göster.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Bu sekmeyi aç: pet, breakout veya rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Bu seferlik bu dili kullan, örneğin de veya ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Şansa bağlı her şeyi bu sayıyla tekrarlanabilir yap.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Kaydı ve ayarları bu klasörde tut.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Her PACK için bölümleri ve tuğlaları ya da sorunun ne olduğunu yazdır.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Açılacak Ratcade, LBreakout veya KBreakout bölüm paketi.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Bilinmeyen seçenek: %1.</translation>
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
        <translation>Cüzdanına %1 girdi.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Bu sefer kazanç yok.</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Tekrarlar daha az kazandırır. Biraz da başka şey dene.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Dakikada en çok %1 kazanılır.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>Ev yapımı bölümler para vermez.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>bu bir klasör</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>bu bir adlandırılmış kanal</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>bu bir soket</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>bu bir aygıt</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>bu, hedefi olmayan bir bağlantı</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Kafes için buldun: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Bir sürpriz bekliyor!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Fareni okşayıp merhaba de. Sonra ona buradan bir oyuncak al.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Birini seç.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Birlikte oynayın. Faren neşelenir, sen de ödül alırsın.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Farene para kazanmak için salonda bir oyun bitir.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Bir fare sahiplen, onu tok ve mutlu tut. Yemek, oyun, yeni oyuncak ya da dinlenme birer gün sürer. Sen yokken zaman durur.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Bir öğün %1 tutar ve açlığı %2 azaltır. Bir oyuncak %3 tutar. Oyuncakla oynamak neşeyi %4 artırır ve %5 getirir; kazanırsan %6 alırsın.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Her gece açlık %1 artar, neşe %2 azalır ve temiz talaşa %3 gider.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Ardından açlık %L1 üstünde ya da neşe %L2 altındaysa sağlık düşer. Açlık %L3 altında ve neşe %L4 üstündeyse sağlık artar.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>Sağlık ya da para tükenince oyun biter, ama önce mutlaka uyarılırsın. Erkenden bir oyuncak al, her öğüne karşılık iki kez oyna; faren turp gibi olur.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>Kafeste beslemek için mama kabına, oynamak için bir oyuncağa tıkla. Fareni okşamak için imleci üstünde ileri geri gezdir.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Tok ve mutlu biten her gün bağınızı güçlendirir; bağ güçlendikçe faren marifetler öğrenir. İkram, marifet ve süsler gün harcamaz.</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Kafesin yanındaki düğmeler birer birer açılır ve hiçbiri gün harcamaz. Uğradığın her gerçek günde orada seni bir sürpriz bekler.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Birkaç faren varsa ilgilenmek istediğine tıkla. Yemek hepsine verilir, oyun da ötekileri biraz neşelendirir. Bu durumda sağlığı tükenen fare başka bir yuvaya gider.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Topla bütün tuğlaları kır. Üç hakkın var; top raketi geçince bir hakkın gider.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Topu fırlatmak için tıkla ya da Boşluk tuşuna bas. Raketi fareyle ya da ok tuşlarıyla oynat. Top raketin ucuna ne kadar yakın düşerse o yana o kadar çok seker.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Üstteki tuğlalar daha çok puan verir. Bir tünel açıp duvarın üstüne çık, gerisini top halleder.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>Arcade bölümlerinde güçler ve yeni tuğla türleri de var. Ratcade, kendi bölümlerinin yanında LBreakout ve KBreakout paketlerini de açar: birini pencereye bırakman yeter.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>Dünya haritası altmış bölümden geçer. Her bölümde üç yıldız vardır; yıldızlar yan yolları açar. Haritanın yanında geliştirmeli turlar, bonus oyunlar, çok oyunculu seçenekler ve kontroller bulunur.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Fırlatmadan önce tekerlekle nişan alırsın. Oyunu hızlandırmak için orta düğmeyi basılı tut.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Bölüm çizmek için arcade bölümleri arasından “Kendi bölümünü yap”ı seç. Kaydedilen paketler orada listelenir; Dosya düğmesi de paylaşmak için bir kopya yazar.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P, Esc ya da sağ tık oyunu duraklatır; oyundan ayrılmak da öyle.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Biten oyun her %Ln tuğla için %1 kazandırır. Duvarı tümüyle yıkarsan bu ikiye katlanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Taş makası kırar, makas kâğıdı keser, kâğıt taşı sarar. Daha çok el kazanan seriyi alır.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Bir ele tıkla, düğmesindeki sayıya bas ya da sözcüğü yazıp Enter’a bas.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Kazandığın her el %1 getirir. Seriyi alırsan bu ikiye katlanır.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Rakibin hep senden önce seçer ve yalnızca biten elleri görür. Bilgisayar rastgele oynar, on bir karakterin bulunacak birer huyu vardır, Kâhin ise seninkileri bulur.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Merdiveni tırman, kafes için kupalar kazan. Bir huydan yararlanıp adını koyarsan defterine yazılır.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>Öteki pencere kapandı; oradaki daha yeni ilerleme artık burada.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Bu arada burada oynadıkların yedeklerde duruyor.</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>Kayıt değiştirilmedi.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Kayıt yüklendi. Önceki oyunun yedeklerde duruyor.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Evcil bir fare, Breakout ve taş kâğıt makas. Salonda kazandıklarınla farene bakarsın.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>MIT lisanslı özgür yazılım. Çeviriler bir yapay zekâ modeliyle yapılmıştır.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Ratcade Hakkında</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Son ilerlemen kaydedilemedi. Şimdi çıkarsan kaybolacak.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Yine de çık</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Yeni Oyun…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>Bölüm &amp;Paketi Aç…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Bölüm &amp;Editörü</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Albüm</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>Kaydı &amp;Dışa Aktar…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Kaydı İçe Aktar…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Yedeği &amp;Geri Yükle…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Çık</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>&amp;Sistem Renkleri</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Açık</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Koyu</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Yazı Boyutu %%L1</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>Az &amp;Hareket</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Yeniler İçin İpuçları</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tam Ekran</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ses</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Bu Ratcade kopyası ses desteği olmadan derlenmiş</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Sessiz</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Ses Düzeyi %%L1</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Sistem Dili</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl Oynanır</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Tuğla ve Kapsüller</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>&amp;Ratcade Hakkında</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>&amp;Qt Hakkında</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>İngilizceden yapay zekâ modeliyle çevrildi</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>Bu yeni!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Daha fazla</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Tüm oyun türlerini göster</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Anladım</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Kayıtlar</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Henüz yedek yok. Her gelip oynadığında bir yedek alınır.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Bu kayıt şimdiki oyununun yerini alacak; oyunun önce yedeklenecek.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Bu kaydı kullan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln günlük</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Henüz fare yok</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 ve %Ln başarı</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Kaydı Dışa Aktar</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 yazılamadı (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Kaydın %1 dosyasına aktarıldı.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Kaydı İçe Aktar</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Oyundan önce: %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Değiştirildi: %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Yedeği Geri Yükle</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Daha yeni bir Ratcade sürümüne ait.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Dosya okunamıyor (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 içe aktarılabilecek bir kayıt değil. %2 Oyunun olduğu gibi duruyor.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Dosya yok.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Dosya boş.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Dosya %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Dosyada çok fazla iç içe katman var.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>%L1. satır geçerli JSON değil.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>“%1” eksik ya da değeri olanaksız.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Kaydın yüklenemedi.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>Son sağlam kayıt geri yüklendi.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Sağlam yedek olmadığından yeni bir oyun başladı.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Bozuk dosya %1 adıyla saklandı.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Kaydını başka bir Ratcade penceresi kullanıyor. Burada oynayabilirsin, ama o kapanana kadar hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Kaydın daha yeni bir Ratcade sürümüne ait olduğundan ona dokunulmadı. Burada oynayabilirsin, ama hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 okunamıyor (%2); dosyaya dokunulmadı. Burada oynayabilirsin, ama hiçbir şey kaydedilmez.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Oyunun %1 dosyasına kaydedilemedi (%2). Son kayıt hâlâ sağlam.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Dosya bir daha okunamayacağı için bu oyun yazılmadı. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Cüzdanın dolu: en çok %1 alıyor.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Günlük dolu (sınır: %L1). Artık her yeni gün en eskisinin yerini alacak.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Öykü defteri dolu (sınır: %L1), bu yüzden bu öykü eklenmedi.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>Eski fareler listesi dolu (sınır: %L1), bu yüzden en eskisi yerini bıraktı.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Bir seri en çok %L1 el sürebilir.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Puan en çok %L1 olabilir.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>Albüm dolu (sınır: %L1), bu yüzden fotoğraf çekilmedi. Yer açmak için birini sil.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>Oynanan paketler listesi dolu (sınır: %L1), bu yüzden bu paketin puanları saklanmayacak.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 kullanılamıyor (%2); ona dokunulmadı. Oraya yazılması gerekenler saklanmayacak.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Farem</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Taş Kâğıt Makas</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>%1 paran var.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Cüzdanın. Oyunlarda kazandıklarınla farene bakarsın.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>The bonus game is over.</source>
        <translation>Bonus oyun bitti.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Bölüm tamam!</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, sıra sende!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Bir fare diş atıyor!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Bölüm %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Practice</source>
        <translation>Deneme</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Bölüm %L1/%L2 · %3</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Kalan hak</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Raunt</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Kalan vuruş</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Kalan tuğla</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Süre yıldızı: %L1 sn kaldı</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Süre yıldızı kaçtı</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Tuğlaların çoğu kırılınca bonusu almadan geçebilirsin.</translation>
    </message>
    <message>
        <source>Skip the last bricks</source>
        <translation>Son tuğlaları atla</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Denemede para kazanılmaz, rekor kırılmaz.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Devam: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Berabere!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Oyun bitti</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Bölüm tamam!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Tüm bölümleri bitirdin!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Puanın: %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1 puanla yeni rekor!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 puan, rekorların arasında %L2. sırada.</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Atlamak için duraklat; yıldız ve bonus gider.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Haritanın yanında yeni bir oyun türü seni bekliyor.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Tuğla</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Rengi ne olursa olsun tek vuruşta kırılır.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Yapraklı tuğla</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Tohumdan çıkar, tek vuruşta kırılır.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Sert tuğla</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Her perçin için bir vuruş ister.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Görünmez tuğla</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>İlk vuruşta belirir, sonra üç vuruş daha ister.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>İyileşen tuğla</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Her artı için bir vuruş ister, ama bırakırsan iyileşir.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Sandık</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Üç vuruş ister, her biri puan verir.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Utangaç tuğla</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Vurulana dek saklanır. Ancak o zaman kırılması gerekir.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Çevresindeki kırılabilir tuğlaları patlatır.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Ateş tuğlası</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Kenarlarına değen dört tuğlayı yakar.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Kırılınca çevresinde yeni tuğlalar büyür.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Taş</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Sıradan top kıramaz. Kalsa da olur.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Çelik</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Yalnız en güçlü toplar kırar. Kalsa da olur.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Çelik kadar serttir, topu rastgele savurur.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Duvar</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Hiçbir top kıramaz.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln puan</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Puanına puan katar.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Peynir yağmuru</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Her boş tuğladan peynir düşer.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Ek can</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Bir hak daha.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Ek top</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Raketten bir top daha çıkar.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Bölünme</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Her top ikiye bölünür.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Geniş</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>Raket biraz büyür.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Çok geniş</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>Raket çok büyür.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Bal</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Toplar sen tıklayana dek rakete yapışır.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Tutkal</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Enerji</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Toplar duvar dışında her şeyi deler.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Durdurulamaz</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Patlayıcı</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Vurulan tuğlalar patlar.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Ateş topu</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Vurulan tuğlalar tutuşur.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Koruma ağı</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Hiçbir top kaçmaz.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Bezelye atar</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>Raket tuğlalara ateş eder.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Salyangoz</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Toplar en düşük hıza iner.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Toplar yavaşlar.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Mıknatıs</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>İyi kapsüller rakete doğru kayar.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Düşen her iyi kapsülü iki kez alır, gerisini siler.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Ek süre</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Süren etkiler uzar.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Sihirli göz</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Tüm utangaç tuğlaları gösterir.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Sihirli değnek</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Taşlar ve sandıklar düz tuğlaya dönüşür.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Yangın</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Ateş tuğlaları komşularına yayılır.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Kestirme</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Bölümü anında bitirir.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sürpriz</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Her şey olabilir.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Kırık kalp</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Bir hakkın gider.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Dar</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>Raket biraz küçülür.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Çok dar</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>Raket çok küçülür.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Telaş</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Toplar son hıza çıkar.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Toplar hızlanır.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Kötü mıknatıs</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Kötü kapsüller rakete doğru kayar.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Oyunbozan</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Tüm süreli etkileri bitirir.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Ayaz</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Raket kıpırdayamaz.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Karanlık</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Tuğlalar görünmez.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Kaos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Toplar tuğlalardan rastgele seker.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Hayalet</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>Raket dururken kaybolur.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Cılız</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Birçok vuruş boşa gider.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Bu hak boyunca sürer.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>%Ln saniye sürer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Kırmızı tuğla</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Turuncu tuğla</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Sarı tuğla</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Yeşil tuğla</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Turkuaz tuğla</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Mavi tuğla</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Pembe tuğla</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Beyaz tuğla</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Gri tuğla</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Yeşil yapraklı tuğla</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Mavi yapraklı tuğla</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Sarı yapraklı tuğla</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Pembe yapraklı tuğla</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Beyaz yapraklı tuğla</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Gri yapraklı tuğla</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Sert tuğla, %Ln vuruş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>İyileşen tuğla, %Ln vuruş</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Şehir</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Kiler</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Bahçe</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Lağım</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Çatı katı</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Yavaş toplar, uzun etkiler, kötü kapsül yok; puanlar yarı yarıya.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>Bölümler nasıl tasarlandıysa öyle.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Hızlı toplar, küçük raket, az hak; daha çok puan.</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Destek</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Çok yavaş top, geniş raket; hakların hiç eksilmez.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Pakette her dört bölümden sonra bir tane oyna</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Bu oyunlar puan içindir, para kazandırmaz.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Bölüm Paketi Aç</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Editöre dön</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>%Ln hak kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Hazır mısın?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Breakout oyun alanı</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Kombo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Fırlatmak için tıkla ya da %1 tuşuna bas.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Devam için tıkla ya da %1 tuşuna bas.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Hazır ol!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Duvarı aştın!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Yeni oyun…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Duvarı yıktın!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Oyun bitti</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>%Ln tuğla kırıp %L1 puan topladın.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Yeni tuşa ya da Esc’ye bas.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Tuşunu değiştirmek için bir komuta tıkla.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Fare hızı (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>İmleci kilitle</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Sen duraklatana dek alanda kalır.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Sesli ipucu</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Kalın ses topun solunda, ince ses sağında olduğunu söyler.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Sıfırla</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Öteki düğmeler için duraklat.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Esc ya da sağ tık da duraklatır.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Harita</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Bölümler…</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Tuğla ve kapsüller</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Yuvarlak kapsülleri yakala, dikenlilerden kaç.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Harita</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Turlar</translation>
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
        <translation>Oyuncu</translation>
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
        <translation>Yeni oyunu başlat</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Geri dön</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Oyuna devam mı, yeniden mi başlayalım?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Yeniden başlarsan şu ana kadarki puanın sayılır.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Haritada bölüm geçtikçe de birer birer görünürler.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Devam: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Yıldız: %L2/%L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Önceki dünya</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Sonraki dünya</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>İlk on</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Bu bölümü oyna</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Gereken yıldız: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Henüz açılmadı</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Yıldız kazanıldı</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Uzun Raket</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>Raket beşte bir genişler.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Koca Top</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Toplar bir buçuk kat olur.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Tüy</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Toplar onda bir yavaşlar.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Çekiç</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Her vuruş bir fazla sayılır.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Mıknatıs</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>İyi kapsüller rakete kayar.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Bıyıklar</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>Yükselen toplar tuğlalara yönelir.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Yedek Hak</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>İki hak daha alırsın.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Kum Saati</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>İyi etkiler iki kat sürer.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Simya</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Kötü kapsüller iyiye dönüşür.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Açgözlü</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Yüzde 30 fazla puan alırsın.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Zincir</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>Kombo rakette kesilmez.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>İkizler</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Her hak bir ek topla başlar.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Koruma Ağı</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Her bölümde bir top kurtarır.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Mayıncı</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Her bölümde üç tuğla bomba olur.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Sert tuğlalar çatlak başlar.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Bezelye Atar</translation>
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
        <translation>Lazer</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>Tam Orta</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Keskin Kenar</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Patlak</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Kibrit</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Şimşek</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Tırpan</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Yonca</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Kıymık</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Kumbara</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Matkap</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Boya</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Coşku</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trambolin</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Aynalı Oda</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Cızırtı</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Zıpkın</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fişek</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Çerez</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Anka</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Fare Çetesi</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Deprem</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Hediye</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Bir atış yapar.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Beş atış yapar.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Bir top ekler.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Bir tuğla top olur.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Topları böler.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Bir sütunu siler.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Bir satırı siler.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Toplar deler.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Toplar patlar.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>Raket ateş eder.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Bir taban kurar.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Raketi genişletir.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Patlama yaratır.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Yangın çıkarır.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Tepeyi patlatır.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Bir tuğla patlatır.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Üç patlama yaratır.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Bir tuğlaya çarpar.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Dört eş tuğla kırar.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Bir komşuyu kırar.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>En alt tuğlayı kemirir.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Her sütunu sarsar.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>İyi bir kapsül verir.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Puan yağdırır.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>Her %Ln karşılamada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>Her %Ln orta vuruşta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>Her %Ln kenar vuruşunda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Her %Ln tuğlada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Her %Ln kombo tuğlasında.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>Her %Ln tavan sekişinde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>Her %Ln yan sekişte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Yakalanan her %Ln kapsülde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Kaçan her %Ln topta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Her %Ln saniyede.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Gece Turu</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Yedi yeni bölüm, her birinden sonra bir geliştirme.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Günlük Tur</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Bugün herkese aynı tur.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Sonsuz Tur</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Ne kadar derine inebilirsin?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Piyango</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Kurulu tüm paketlerinden bölümler.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Tek</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Tek oyuncu.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Sırayla</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Top kaçınca raket el değiştirir.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Birlikte</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Fare birinde, tuşlar ötekinde.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Sola git</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa git</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Fırlat</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Sola nişan</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Sağa nişan</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Hızlandır</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Geri çağır</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Oyuncu %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Bölüm %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Dünya %L1, bölüm %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>Paket aç…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Tuğla ve kapsüller</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Kendi bölümünü yap</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Önerilen</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriler</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Bitmemiş</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Ada göre</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>En kısa</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>En uzun</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>En ileri</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Başka paketleri görmek için tıkla.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Sıralamayı değiştirmek için tıkla.</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Paketler</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Uyan paket yok.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Okunamıyor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln bölüm</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Bitti!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Varılan bölüm: %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Yapan: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopyayı düzenle</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Bölümler</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Bu zorlukta henüz rekor yok.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Rekorlar: %1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>İlk on</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Bu paketi kur</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Baştan oyna</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Kıracak şey yok</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Bölüm %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Henüz açılmadı</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>%L1. bölümü dene</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Satır %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, satır %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>“%1” bir bölüm adı değil, bu yüzden tuğlaları atlandı.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>Öncesindeki bir bölüm eksik olduğundan “%1” atlandı.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>“%1” burada anlamsız olduğundan atlandı.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Dosya okunamıyor (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Böyle bir dosya yok.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Bu bir bölüm paketi değil, bir klasör.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Bu bir bölüm paketi değil, bir kanal ya da aygıt.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Dosya %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Bu bir Ratcade, LBreakout veya KBreakout bölüm paketi değil.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Bu paket daha yeni bir Ratcade sürümü istiyor.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>Dosyada hiç bölüm yok.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Bir pakette en çok %Ln bölüm olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Bir bölümün eni en çok %L1, boyu en çok %L2 tuğla olabilir.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>İç içe öğeler %L1 katmanı aşıyor.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Bir öğenin öznitelik sayısı %L1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XML bozuk (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Buraya “%1” gelmeli.</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Dosya bir bölümün ortasında bitiyor.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Bu satır çok kısa: uzunluğu %1 olmalı.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Bu satırın uzunluğu ilk satırınki gibi %1 olmalı.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>“%1” burada anlamsız.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>“%1” geçerli bir sayı ya da konum değil.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Kayıtlı oyununun paketi taşınmış ya da değişmiş. Devam etmek için yeniden aç.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Paket kurulamadı (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Bir bölümde en çok %L1 parça ve bir canavar olabilir.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>“%1” tuğlası hareket edemez.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>%1 konumu bölümün dışında.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Mekik</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Gidip gelen bir tuğla.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Halka</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Bir noktanın çevresinde dönen tuğlalar.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Güve</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Uçuşur durur, topu rastgele savurur.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Böcek</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Üç vuruş ister, iyi bir kapsül bırakır.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Örümcek</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Ağları raketi bir an tutar.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Geçit</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>Bir ağzından giren top ötekinden çıkar.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Şalter</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Vurursan telinin ucundaki tuğlalar kalkar.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Rüzgâr</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Topları ve kapsülleri yana savurur.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Peynir</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Topla dokun, bir yıldız kazan.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Canavar</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Bölümü geçmek için onu yen. Saldırmadan önce parlar.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Tost Makinesi</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Tostların altında durma.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>Kraliçe Eşek Arısı</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>İğneleri durduğun yere uçar.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Lağım Timsahı</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Dalar, başka yerden çıkar.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>Çatıdaki Karadul</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>İpine tutunup aşağı sarkar.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Kurmalı Kedi</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Kalkanını indirmek için şalterlere vur.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Peynir Hırsızı</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Rüzgârı sana karşı çevirir.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Zıpzıp</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Süre dolmadan tuğlayı vur.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>İstila</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Aynı anda on tuğla birikmesin.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Bariyer</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Duvar inmeden delip tepeye ulaş.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Nişan Tahtası</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Topu sarı hedefe geri gönder.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Avcı</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Oklara vurarak yeşil tuğlayı sarıya götür.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Muhafız</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>İstilacıları yere inmeden kır.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Bir oyuncu çıkar</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Bir oyuncu ekle</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>En az bir, en çok dört kişi oynar.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Faren de seninle geliyor, bir de avantaj getiriyor: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Bir fare sahiplen; seninle gelsin, avantaj getirsin.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>İlk on</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>Bitti!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Kurulu paket yok.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>İlk on</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Eski turlar</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Turların burada listelenecek.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Devam: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Klasik oyun</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Özel oyun</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>%Ln hak kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Kalan tuğla</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Kazanç</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>İlk on</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Bu zorlukta henüz rekor yok.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Yeni oyun başlatırsan bu oyun ve kazancı gider.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Klasik oyun başlat</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Ya da kendi duvarını ör:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Satırdaki tuğla</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Top hızı</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Özel oyun başlat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Tuğla: %L1 · Süre: %L2 sn · Kazanç: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>%L1 sn içinde</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Peyniri bul</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Bölüm tamam!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Bir geliştirme seç</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Sendekine eklenir.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Yıldız: %L1/%L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Henüz açılmadı</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Hidden at random</source>
        <translation>Rastgele gizli</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Bölüm her oynandığında bu kadarı başka tuğlalara gizlenir.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Önce bir kapsül seç.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Tuğla</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Kapsül</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Parça</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Daha küçük ızgarada bazı tuğla, kapsül ya da parçalar dışarıda kalır. Önce onları sil.</translation>
    </message>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade sen kaydetmeden kapanmış. Çalışman işte burada.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Kaydedilmemiş çalışma kurtarılamadı. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Bölümlerim</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Bu bir kopya. Aslı olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Önce bölümlerin kaydedilsin mi?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Yoksa son değişikliklerin kaybolur.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Kaydetme</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Bu paket silinsin mi?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Tüm bölümleri oyundan kalkacak.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Bölüm Paketi Aç</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Kaydedildi. Paketin artık arcade bölümleri arasında.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Dosya Olarak Kaydet</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Paket %1 dosyasına yazıldı.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Kalem</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Çizmek için alanda sürükle. Sağ düğme siler.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Dörtgen</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Bir köşeden ötekine sürükle. Sağ düğme siler.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Doldur</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Doldurmak için bir alana tıkla. Sağ düğme boşaltır.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Damlalık</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Çizmek istediğin tuğlaya ya da kapsüle tıkla.</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Seç</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Seçmek için sürükle. Taşımak için seçimi sürükle.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Silgi</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Parçayı herhangi bir ucundan siler, tuğlaları bırakır.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Kapsül yok</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Tuğladaki kapsülü çıkarır, tuğlayı bırakır.</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Tuğlayı kapsülüyle birlikte siler.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Tuğla yok</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, içinde “%2”</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Hiçbir şey seçili değil.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>Seçimin boyutu %L1 × %L2.</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>%L1 × %L2 ızgaranın dışında kalanlar kesilir.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>Yanlara boş sütunlar eklenir, tuğlalar daralır.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Rastgele gizlenen kapsüllerin yeri sabitlenir.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Gizlenecek tuğlası olmayan kapsüller atlanır.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Tuğlasız bölümler atlanır.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Kırılacak şeyi olmayan bölümler atlanır: hiç bitmezlerdi.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Kırılacak yalnızca parçaları olan bölümler atlanır.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Parçalar ve hedef süreler atlanır.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Uzun başlıklar ve yazar adları kısaltılır.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Yazarlar atlanır.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Arka planlar atlanır.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Kapalı kalan tuğlalar var: bölümün bitmesi bir kapsüle bağlı.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Kapalı kalan tuğlalar var: bölüm bitirilemez.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Kapalı kalan tuğlalar var: oyuncu onları atlamak zorunda kalır.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Dosya %1 sınırını aşacağı için yazılmadı. Çalışman hâlâ burada.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 yazılamadı (%2). Çalışman hâlâ burada.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Bir bölümde en çok %Ln parça olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Bir bölümde tek canavar olabilir.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Bu parça iki ayrı hücre ister.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>Kopya sığmıyor. Önce ızgarayı büyüt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (kopya)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (kopya %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Bu, %Ln bölümü etkiliyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Yerine “%1” konur.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Atlanır.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>%1 için aktar</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Farklar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa aktar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Bölümler: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Aktarılacak bir şey yok: hiçbir bölümde kırılacak tuğla yok.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>O oyunda yardım eden fare yok, oyuncular takılıp kalabilir. Kendi paketin olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Her bölüm olduğu gibi uyuyor.</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>O oyun her şeyi desteklemiyor; aktarılan dosyada listedeki farklar olacak. Kendi paketin olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout, kendi bölümleri yerine yalnızca şu dosyayı açar:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Dosyanın adı paketin başlığı olur. LBreakout şu klasöre bakar:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Çizilecek bölüm</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Ok tuşları gezdirir, Boşluk çizer, Delete siler. Sürüklemek için tuşu basılı tut.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Sütun %L1, satır %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Bölümün başlığı</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Yazar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Hedef süre</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>Yıldız için aşılmaması gereken saniye; istemezsen 0.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Arka plan</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Bölümler</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Bir pakette en çok %Ln bölüm olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Bölüm ekle</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Bu bölümü çoğalt</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Bu bölümü öne al</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Zaten ilk sırada.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Bu bölümü arkaya al</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Zaten son sırada.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Bu bölümü sil</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>“Geri al” onu geri getirir.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Kıracak şey yok</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Kapalı tuğla var</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Bölüm %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Arcade bölümlerine dön</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Paketin başlığı</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Geri alınacak bir şey yok.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Yinelenecek bir şey yok.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Dosya…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Kaydedildi</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Önce birkaç tuğla çiz.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Yeni Paket</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Dosyadan Paket Aç…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Paylaşmak İçin Kopya Kaydet…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>%1 İçin Dışa Aktar…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Bu Paketi Sil…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Bu, tüm bölümü çevirir.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tümünü seç</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Yatay çevir</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Dikey çevir</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Kes</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Önce bir şey kopyala.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Tuğla</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Kapsül</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Bir tuğlaya gizle; tuğla kırılınca düşer.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Parça</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Mekikler ve halkalar son seçilen tuğladan yapılır.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Bölüm</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Başlık, boyut ve arka plan</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Bu değişiklik yapılmadı: bir paket %1 sınırını aşamaz.</translation>
    </message>
    <message>
        <source>Stop the robot</source>
        <translation>Robotu durdur</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Geçilebilir mi?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Önce birkaç tuğla çiz.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Güvenlik kopyası tutulamıyor: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Henüz kıracak bir şey yok. Bir tuğla seçip alanda sürükle.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Bu tuğlaların hiçbirini kırmak gerekmiyor; oyun bu bölümü atlar.</translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Soluk kapsülün gizlenecek tuğlası yok. Ancak orada tuğla büyürse düşer.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>Yerleştirmek için bir hücreye tıkla.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>İlk hücresinden ikincisine sürükle.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Robot oynuyor: %L1. oyun (en çok %L2)…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Robot %Ln oyunda geçemedi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Ucu ucuna: robot Kolay’da geçti, ama Normal’de geçemedi.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Evet, %Ln saniyede; ama robot takıldı, bir farenin diş atması gerekti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Evet! Robot %Ln saniyede geçti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Ancak bir farenin yardımıyla.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Ancak kapsül ya da patlamayla.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>İşaretli %Ln tuğlaya sıradan top ulaşamaz.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Ayna</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Aynı anda hem sola hem sağa çizer.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Besle</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, açlık %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Neşe %1 ve ödül</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Dükkân</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tükendi</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Oyuncak: %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Dinlen</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Bir gün geçsin</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>İkram</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Marifet</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Süs</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Veteriner</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>Ödül kazan</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Henüz oyuncak yok</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 oynamak için bir oyuncak istiyor. Dükkâna uğrayalım mı?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>Dükkâna git</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Şimdi değil</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 yeni oyuncağına bayıldı! Hemen oynayalım mı? Fazladan gün harcamaz.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Hemen oyna</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Bugün değil</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Muayene %1 tutar, bir gün sürer ve sağlığı %2 artırır.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 hasta değil. Veteriner, sağlığı %2 veya daha az olan farelere bakar.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Muayene %1 tutar. Eksiğini öteki sekmelerde kazanabilirsin.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>Veteriner</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>Veterinere git</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Yine de yap</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Geri dön</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>Bir faren ayrılır</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 bunun için çok halsiz, başka bir yuvaya gider. Onu seçip veterinere götür.</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 bunun için çok halsiz, sabaha çıkamaz.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Bu, son paranı da bitirir ve %1 Randy’ye geri döner. Öteki sekmelerde para kazanabilirsin.</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Bugün yeni oyuncakla oynamak bunu önler.</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>Veteriner yardım edebilir.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>Bu, oyunu bitirir</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Öyküler</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Eski fareler</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotolar</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Albüm</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Baktığın her fare burada anılacak.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Gökkuşağının ardında uyuyor.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Artık Randy’nin yanında mutlu.</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Başka bir yuva buldu.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>Emekli oldu, ziyarete geliyor.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Birlikte %Ln gün geçirdiniz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Bağınız %L1 puana ulaştı.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>Kafeste</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Depoda</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Kafesi düzenle</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Eşyaların</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Yer kalmadı.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Eşyaları yerine sürükle.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Koy</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Önce bir şey seç.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Al ya da sat</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Boşluk sonraki eşyayı seçer, ok tuşları taşır, Delete kaldırır.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>Yerde, soldan yüzde %L1</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>Rafta, soldan yüzde %L1</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>Parmaklıkta, soldan yüzde %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Koleksiyon</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Cinsler: %L1/%L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Sürprizler: %L1/%L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Tanışmadınız</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Henüz gelmedi</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>İlkbaharda gelir.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Yazın gelir.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Sonbaharda gelir.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Kışın gelir.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Kafese koy: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Kişiliği uyan bir fareye gelir.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Yaşı uyan bir fareye gelir.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Birlikte yaşayan farelere gelir.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Bir fare emekli olunca gelir.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Her gün gelebilir.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Sevdiği şey kafeste. Yakında uğrar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Fareni okşamak için Boşluk tuşuna bas. Ok tuşlarıyla kafesteki eşyalara ulaşırsın.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>Farelerini besle: %1</translation>
    </message>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Fareni besle: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Taze su</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Şekerlemelik sıcak bir köşe</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Gerçek fareler yalnızlık çeker. En az bir arkadaşla yaşamak onlara iyi gelir.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Fare sevinçten zıp zıp zıplayınca sahipleri buna “mısır gibi patlamak” der.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Gerçek farelere peynir kırk yılda bir verilir. Her gün pelet yem yerler.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Keyfi yerinde bir fare, gözleri titreyene dek dişlerini gıcırdatabilir.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Gerçek bir fareye asla çikolata, soğan, üzüm ya da ravent verme.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Farenin dişleri ömür boyu uzar; kemirecek şeylere bayılması bundandır.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Fareler en çok akşam, gece ve şafakta hareketlidir. Uyuyan fareyi uyandırma.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Bıyıklar farenin dengesini ve yolunu bulmasını sağlar. Asla kesilmemelidir.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Fareler gıdıklanınca güler, uyurken rüya görür.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Seramik kap seç: metal kap bizim duyamadığımız tiz seslerle çınlar.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Gerçek fareler atılanı getirmeyi, hatta beşlik çakmayı öğrenebilir.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Kırmızımsı gözyaşı kan değildir, ama hastalık ya da stres belirtisi olabilir.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Kazancın, sen bir fare sahiplenene dek cüzdanda bekler.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Yol</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Çit</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Engel</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tünel</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Tahterevalli</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Çember</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirent</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Ok tuşları karelerde gezdirir, Boşluk seçili karoyu koyar ya da kaldırır.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Sütun %L1, satır %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Labirentin başlangıcı</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Labirent: %Ln puan</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Sona atla</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Koş!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Son koşuların süreleri</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Çıkışa giden yol yok.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Karolarla çiz. Yol uzadıkça ve engeller arttıkça puan artar.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Haydi, haydi, haydi!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 sn, hem de hatasız!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 sn, %Ln hatayla.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Albüm</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>Fotoğraf albümünde.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Mama</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Oyuncak</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Veteriner</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Ödül</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Talaş</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>İkram</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Süs</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>Sevgi</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Bağ %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Gün tok ve mutlu biterse sayılır.</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Yemek, oyun, yeni oyuncak ya da dinlenme birer gün sürer. Sen yokken zaman durur.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Faren bir marifet öğrendi: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Faren büyüdü!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Faren artık yaşlı ve bilge.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Faren karnını güzelce doyurdu.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Birlikte oynadınız.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Farenin yeni bir oyuncağı oldu.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Yeni oyuncağı birlikte denediniz.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Faren bütün gün uyukladı.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>Veteriner farene iyi geldi.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Farenle geçen her gün buraya yazılacak.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Birkaç güzel gün sonra farenin kişiliği belli olur.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>En sevdiği ikram: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>En sevdiğini bulmak için ikramları dene.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>%L1. gün</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Bıyıklarım kıvrılana dek yedim.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>Birlikte oynadık!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Yeni oyuncak, hem de benim!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Yeni oyuncak geldi, hemen oynadık!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Bütün gün uyukladım.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>Veterinerin elleri soğuktu, ama daha iyiyim.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>En sevdiğim ikramı yedim.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Bir ikram yedim.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Kocaman oldum.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>İlk beyaz tüyümü buldum.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Bir marifet öğrendim: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Keyifsizim.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Karnım gurulduyor.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Çok sıkıldım.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Hoşça kal, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1 çok halsiz düştü, kıvrılıp yattı ve bir daha uyanmadı. Fareler beslenip oyun oynadıkça sağlıklı kalır.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 Randy’ye dönüyor</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Para bitti; %1 artık Randy’ye emanet. Oynadığın her oyun biraz daha para kazandırır.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Birlikte %Ln gün geçirdiniz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Yeniden sahiplendiğinde Randy cüzdanını %1 olana dek doldurur.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Albüm</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Yeni fare sahiplen</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Çıkarmak için tıkla.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Takmak için tıkla.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Ailen</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Farenin adı</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ad değiştir</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Arkadaş al</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Emekli et</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>En erken %L1. gün</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>Randy’nin bahçesine</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>%1 emekli olsun mu?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Faren temelli Randy’nin bahçesine taşınır, albümdeki sayfası kalır ve ziyarete gelir.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Faren temelli Randy’nin bahçesine taşınır ve sahipleneceğin yeni fareyi ziyarete gelir.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Şimdi değil</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Şapka ve tasmalar</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>En çok dört fare birlikte yaşayabilir. Her öğün fare başına %1 tutar; biriyle oynamak ötekileri de neşelendirir.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Aile tamamlandı</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Daha büyük kafes gerek</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln gün sonra</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>Bunlar kafesi yuva yapar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Bir sürpriz bekliyor!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Bir dilek: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>%Ln gün sonra: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln gün sonra yeni konuk geliyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Yeni konuk için kafese koy: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>Para azaldı. Breakout’ta ya da merdivende biraz kazan!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Yeni bir sürpriz için yarın yine uğra.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Sayıyı %Ln tahminde buldun.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Büyük ödül için en çok %Ln tahminde bul.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Devam et! Bulursan yine de ödül var.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Çizgiye tıkla ya da sayı yaz</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>%L1 ile %L2 arasında bir tam sayı söyle.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>%1 aklından hangi sayıyı tuttu?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 çok küçük.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 çok büyük.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Evet, %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Tüy</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Ponpon</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Ok tuşları elini oynatır, Boşluk oyuncağı atar ya da tohum saklar.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Bir oyuncak seç.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Tüyü kafeste salla.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Yakalama: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Topu kafeste yuvarla.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Paslaşma: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Atmak için sürükleyip bırak.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Getirdi: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Tohum saklamak için kafese tıkla.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Bulunan: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Elin soldan yüzde %L1 konumunda.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Ceviz kulübe</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Mama kabı</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Suluk</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Mendil kutusu</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Çıngırak</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Fincan yatak</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Tırmanma ipi</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Buğday çimi</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Ayna</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Kazı kutusu</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Sebze şiş</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>İglo</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Salıncak</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Kitap yığını</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Bezelye havuzu</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Davul</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Tahterevalli</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Asma yuva</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Kaykay</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Top havuzu</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Şövale</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Kaydırak</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Basket potası</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Mini piyano</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trambolin</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Mini araba</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Şato</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Roket</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Eski terlik</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Bal kabağı</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Kozalak</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Kabuk</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Parti külahı</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Yün bere</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Hasır şapka</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Aşçı şapkası</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Korsan şapkası</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Silindir</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Taç</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Çiçek</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Sihir şapkası</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Yüksük miğfer</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Papyon</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Zilli tasma</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Dantel yaka</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Fular</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Atkı</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>İnci kolye</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>İlk kafes</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Konak</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Fare sarayı</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Pazar</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Konuklar</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Kafes arkadaşı</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Labirent</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Yarışmalar</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Tüy salla, ponpon at, tohum sakla ya da marifet öğret. Gün harcamaz.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Kafese eşya, farene şapka al ve her şeyi dilediğin yere koy.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>En sevdikleri eşya kafesteyse başka fareler konuk gelir. Kim neyi sever, kitapta yazıyor.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Fareler en çok birlikteyken mutludur. Randy aile sayfasında bir arkadaşla bekliyor.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Engelli bir labirent kur, farenin her koşuda onu nasıl öğrendiğini izle.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Güzellik, marifet ve çeviklikte rozet kazan.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 ile %2 hâlâ birbirinden çekiniyor.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 ile %2 ahbap oldu, kovalamacaya bayılıyorlar.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 ile %2 dost oldu; birbirini tarıyor, güreşiyorlar.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 ile %2 ayrılmaz ikili, koyun koyuna uyuyorlar.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Kafes için yeni: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Yeni aksesuar: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Farelerin birbirine yakınlaştı.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Kitabında yeni: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Kapüşonlu</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Koyu bir kapüşon, beyaz sırtta bir şerit.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Üstü koyu, karnı ve çorapları beyaz.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>İrlanda</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Göğsünde düzgün, beyaz bir üçgen.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Aşağıda duran kocaman, yuvarlak kulaklar.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albino</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Kar beyazı tüyler, pembe gözler.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Tüyleri kıvırcık, bıyıkları bile.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Aguti</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Yabani farenin kırçıllı kahverengisi.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Takkeli</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Minik, renkli takkeli beyaz bir fare.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Siyam</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Bej; burnuna ve sağrısına doğru koyulaşır.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Ak sırtlı</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Kapüşonu var, ama şeridi yok.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Saten</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>İpek gibi parlayan ince tüyler.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dalmaçyalı</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Beyaz, her yanı benek benek.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Tüysüz</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Sıcacık, buruş buruş; yumuşak yatak sever.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Akıtmalı</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Burundan alna uzanan beyaz bir leke.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalaya</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Beyaz; burnu, kulakları ve ayakları koyu.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskeli</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>İki gözünü örten bir haydut maskesi.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Kuyruksuz</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Doğuştan kuyruksuz, poğaça gibi tostoparlak.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Yaşlandıkça açılan kırağılı bir kürk.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Fırça tüylü</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Fırça gibi sert, kaba tüyler.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Alaca</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Koyu bir baş, sırt boyunca lekeler.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Burma</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Sıcak kahve; burnu ve ayakları daha koyu.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Hiç yatışmayan uzun, ince tüyler.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Downunder</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Hem sırtında hem karnında bir şerit.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Açık, sedefli kürkte koyu benekler.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Ala gözlü</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Bir gözü siyah, öteki yakut rengi.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Yamalı</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Bir çıkıp bir dökülen tüy tutamları.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Kupa: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Eğlen</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 dikiliyor, tüyleri diken diken.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 patilerinin ardına saklanıyor.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 öne uzanıyor, bıyıkları kıpır kıpır.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>“Kızgın fare yer ister,” diyor Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>“Utangaç fare mamaya gelir,” diyor Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>“Meraklı fare koklamak ister,” diyor Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Rahat bırak</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Bezelye serp</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Koklaşsınlar</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Burun buruna! %1 yeni bir arkadaş buldu.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Eve götür</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Hangi marifeti çalışalım?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Yıldız: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Bağ %L1 olunca</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Dur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yine dene</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Ödül ver!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Günde bir ders yeter.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Marifeti bekle.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Yıldızda ödül ver!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Çok erken.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Harika!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Çok geç.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Bu marifet bir yıldız kazandı!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Tam olmadı. Çalışmak bedava.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Farenin gün gün durum grafiği</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Sağlık</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Neşe</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Açlık</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Bağ</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>%L1. gün</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Pazar</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Kafes için</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Aksesuar</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Kafes</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Depoda. “Düzenle” ile kafese koy.</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Buna bayılan: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Yeni bir konuk getirir.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Yarışma puanı: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>%Ln farelik yer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Önce küçüğünü al</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Sat: %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Al: %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>%1 karşılığında satılsın mı? Bu, fiyatının yarısı.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Sat</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Randy’nin Dükkânı</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>Tarafsız bölgede</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Randy’nin yavruları</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>Sana konuk olan her cins Randy’de de bulunur.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Tarçın|Zeytin|Düğme|Zıpır|Fıstık|Lokum|Nane|Boncuk|Simit</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Adı</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Tanıştır</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Oyunu bırak</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Büyük ödül senin: %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Oynadığın için %1 kazandın.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 emekli oluyor</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 taşınıyor</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Güneşli bir bahçe, albümünde bir sayfa ve bir ziyaret sözü.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Kalamayacak kadar halsiz düşen bu fare, ona daha çok vakit ayıracak bir yuvaya gitti.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1 ziyarete geldi!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Yeni konuk: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Konuk yine geldi: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>Emeklilik eski dostuna çok yaramış.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Bir dilek gerçek oldu!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>Veterinerde</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>“Geçti, %1. Düzenli yemek ve oyunla turp gibi olursun.”</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Evine hoş geldin, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>“Birbirinize iyi bakın,” diyor Randy. “Yine beklerim.”</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 yaşlı ve bilge</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 büyüdü!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Yaşlı bir fare hep seninle kalabilir ya da aile sayfasından huzurla emekli olabilir.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Yavruluk günleri bitti. Şu kuyruğa bir bak!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Yeni marifet: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 ne zaman istersen gösterecek.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Dostluk büyüyor</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Yeni bir şey: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>Sayı %L1 ile %L2 arasında.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Sürpriz</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Aile</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Eğlen</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Pazar</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Kitap</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirent</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Yarışma</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Bir sürpriz bekliyor!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Farenle %Ln gün daha geçirince açılır.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Önce elindeki işi bitir.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Hasta fare önce veterinere gitmeli.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Yemek, oyun ya da dinlenme birer gün sürer.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>%1 karşısında %2–%3 kazandın.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 seni %2–%3 yendi.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>%1 ile %2–%3 berabere kaldınız.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>El %1/%2, skor %3–%4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Güzel oyundu!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 patisini hazırladı.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 kazandı.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Berabere.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Kahve fare</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Siyah fare</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Gri fare</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Mavi fare</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Karton rulo</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Hamak</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Kese kâğıdı</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Yumak</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Kemik</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Puf</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Koşu çarkı</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Elma dalı</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Tuvalet kâğıdı</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Boş Gatorade şişesi</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Bebek evi</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Koli labirenti</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Sayıyı bil</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Taş kâğıt makas</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Öykü uydur</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Bezelye</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Mavi yemiş</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Muz</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Havuç</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brokoli</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Fırıldak</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Çak beşlik</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Dans</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Yuvarlan</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Getir</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Takla</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Flamalar</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Tablo</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Yeşillik</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Kilim</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Işıklar</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Disko topu</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Faren meraklı; her şeyi iki kez koklamadan duramaz.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Faren oyuncu; oyuncaklarını hiç rahat bırakmaz.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Faren uykucu; uzun şekerlemelerin ustası.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Faren titiz; ya yıkanır ya yatağını toplar.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Faren sokulgan; en çok yanında oturmayı sever.</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 hasta, veterinere gitmeli.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 acıktı.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 sıkıldı, oynamak istiyor.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 halinden memnun.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 sevinçten uçuyor!</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>Farene bir ad gerek.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Ad en çok %Ln karakter olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Faren tok</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>%1 gerekli</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Zaten senin</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Henüz alınmadı</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Talaşa para ayır</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Bugün çok hasta</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Önce yeni oyuncak</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Ustalaştı</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Farenin yeni gününü bekle</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Henüz fotoğraf yok.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Başka sayfa yok.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNG kaydet…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Bu fotoğrafı sil</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Yeni fotolar</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Eski fotolar</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Bu fotoğraf silinsin mi?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Geri getirilemez.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Fotoğrafı kaydet</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Fotoğraf %1 dosyasına kaydedilemedi (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>%1 dosyasına kaydedildi.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>Bu sayfaları kafesin yanındaki kamera doldurur.</translation>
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
        <translation>Önce elindeki işi bitir.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Öykü %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Öykü defteri</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Farenle uydurduğun öyküler burada saklanacak.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Öyküyü kopyala</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Kopyalandı!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Yarışmalar</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Güzellik</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Yetenek</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Çeviklik</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Tüm rozetler senin</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Puan: %L1/%L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln gün sonra</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>Katılım ücretsiz. %1 hangi yarışmayı denesin?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1 rozeti kaptı!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Köy yarışması</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>İl yarışması</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Ülke yarışması</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Dünya kupası</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>“Henüz değil! Sağlığa, neşeye, sıkı bir bağa ve şıklığa bakıyorum.”</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>“Henüz değil! Derslerden gelen her yıldız bir puan.”</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>“Henüz değil! Daha uzun, daha çok engelli bir labirenti hatasız koşun.”</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln günlük</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Bağ</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>Bağ, tok ve mutlu biten her gün güçlenir; okşamak ve en sevdiği ikram bunu hızlandırır.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Açlık</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Çok aç!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Sağlık</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Sağlık kötü!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Neşe</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Mutsuz!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Ne kadar düşükse o kadar iyi. Açlık %L1 üstündeyse her gece sağlık azalır.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>Açlığın %L1 altında, neşenin %L2 üstünde olduğu gecelerde sağlık artar.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Neşe %L1 altındaysa her gece sağlık azalır.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (henüz alınmadı)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Randy’nin Dükkânı</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Fareni seç, ona bir ad ver. Her birinin en sevdiği üç oyuncağı var.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Bisküvi|Biber|Şehriye|Yonca|Fındık</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Farenin adı</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Sahiplen</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>%3 hakkında bir öykü: sözcük %1/%2</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Ya da kendin yaz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>İleri</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Bir yer söyle, “orman” gibi.</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Tek bir eşya ya da canlı söyle, “çorap” gibi.</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Bir yiyecek söyle, “pizza” gibi.</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Bir eylem söyle, “zıplamak” gibi.</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>Paris|lunapark|orman|Kapadokya|kütüphane|plaj|Mars|sirk</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>çorap|penguen|kaşık|trompet|robot|çaydanlık|balon|büyücü</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>pizza|brokoli|sütlaç|makarna|mantı|kavun|tost|çorba</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>dans etmek|ıslık çalmak|takla atmak|hapşırmak|örgü örmek|zıplamak|kıkırdamak|horlamak</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>mak|mek</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Buraya bir sözcük gerek. Yaz ya da yukarıdan seç.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Bunda hiç harf yok. Bir sözcük dene.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>En çok %Ln karakter olsun.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Sözcük “mak” ya da “mek” ile bitmeli, “zıplamak” gibi.</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Gece Yarısı Soygunu</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Fincanla Yolculuk</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>Yetenek Yarışması</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Bıyıklı Dedektif</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Ay Görevi</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Çok Tuhaf Bir Rüya</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>Gömülü Hazine</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>Gizli Malzeme</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Karışan Büyü</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Nezleli Ejderha</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Frensiz Tren</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Uçan Fare</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>Derin Mavi Deniz</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Üç Dilek</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Kardan Fare</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>Kupa Finali</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Büyük Konser</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Başyapıt</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Göklere Doğru</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Hamarat Robot</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Utangaç Hayalet</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Kayıp Tapınak</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Özel Teslimat</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>Dev Tohum</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Koskoca Yumurta</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Fener Bekçisi</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Saray Düğünü</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>Büyük Yarış</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Yeni Öğretmen</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Yeni Şerif</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>%1 gece yarısı kafesten sıvışıp %2 yolunu tuttu. Orada kırk %3, dünyanın en büyük %4 tabağını koruyordu. Kahramanımız %5 konusunda öyle ustaydı ki nöbetçiler duygulanıp ağladı. Gözlerini sildiklerinde geriye yalnızca kırıntılar kalmıştı.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Kaptan %1 bir fincanla %2 yönüne yelken açtı. Tayfası, deniz tutan yedi %3 idi. Üçüncü gün bir deniz canavarı çıkıp bütün %4 stokunu istedi. Kaptan ona %5 nasıl olurmuş, öğretti. Canavar öyle sevindi ki onları çay saatine eve yetiştirdi.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Büyük yetenek yarışması %2 civarındaydı ve kimse bir fare beklemiyordu. Ama %1 sallanan bir %3 kulesine tırmandı ve %5 neymiş, herkese gösterdi. Jüri sevinçten bayıldı. Ödül bir yıllık %4 idi; salıya kadar yetti.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Biri %2 civarında ne kadar %3 varsa çalmıştı. Başkanın çağrısıyla Dedektif %1 geldi. Bir kez koklaması yetti: hırsız %4 kokuyordu! İzler, yalnızca arkadaş arayan yaşlı bir kediye çıktı. Artık her pazar %5 için buluşuyorlar.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 bir yığın eski %3 ile roket yapıp %2 üssünden havalandı. Meğer Ay peynir değil, koca bir %4 topuymuş! Astronotumuz bütün geceyi kemirmek ve %5 ile geçirip eve döndü. İşte Ay’ın bir parçası bu yüzden bazen eksiktir.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>%1 dün gece rüyasında %2 hükümdarıydı, tahtı da bir %4 yığınıydı. Ülkede ne kadar %3 varsa önünde eğildi; yeni yasayla kahvaltıdan önce %5 zorunlu oldu. Ne saçma rüya! Peki bu sabah mama kabında neden minicik bir taç vardı?</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Korsan %1 eski bir haritayla %2 yakınlarına gelip üç gün kazdı. Sandıktan çıka çıka on %3 çıktı! Tayfa somurttu, kimse %5 bile istemedi. Derken kaptan haritayı kemirdi. Harita düpedüz %4 idi, hem de herkese yetti.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Dünyanın en mızmız kralı %2 civarından kalkıp geldi, çünkü Şef %1 harika %4 yapardı. Ama şef %5 ile meşgulken tencereye altı %3 düşürdü. “Enfes!” diye bağırdı kral. “Tıpkı anneciğimin yaptığı gibi.”</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>Büyücü %1 sihirle biraz %4 yapacaktı ki hıçkırık tuttu. Bir anda %2 civarındaki herkes birer %3 oldu ve %5 için sıraya girdi. Hepsini eski haline döndürmek bir hafta sürdü; çoğu da “Bir daha!” dedi.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>Cesur %1 ejderhayla savaşmak için %2 yoluna düştü ve onu bir %3 yığınında burnunu çekerken buldu. Ateşi sönmüştü! Bir kâse sıcak %4 yemek ve biraz %5 iyi geldi. Artık dünyanın tek uçan tost makinesi şövalyemizde.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>Gece kalkan %2 treninin frenleri patladı, hem de içinde dokuz yüz %3 varken! Makinist %1 için %5 artık bekleyebilirdi; hemen raylara %4 sürdü. Vıcık! Tren kaya kaya istasyona girdi. İlk kez erken gelmişti.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>%1 gösteride toptan fırlayacak, on iki %3 üstünden aşıp yumuşak bir %4 yığınına düşecekti. Iskaladı. Yıldızımız en son %2 semalarında, sakin sakin %5 ile meşgulken görüldü. Seyirciler hâlâ alkış için bekliyor; arada bir yukarı bak.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 denizin dibinde bir şehir buldu: tıpkı %2 gibiydi, yalnızca daha ıslaktı. Ahtapot kraliçe %5 üzerine tek bir ders için sekiz %3 verdi. Harika bir gündü, ama dalgıcımızın sözünü dinle: su altı pikniğine sakın %4 götürme.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>Çölde kaybolan %1 bir lamba buldu; içinden %5 ile meşgul bir cin çıktı. İlk dileği yüz %3, ikincisi %4 oldu. “Son olarak da evine dönmek için bir %2 bileti mi?” diye sordu cin. Kahramanımız iyice düşündü. “Aynısından lütfen, ama daha büyük olsun.”</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 kardan bir fare yaptı; kulak yerine iki %3, burun yerine %4 koydu. O gece fare canlandı, ikisi sabaha dek %5 ile oyalandı. Baharda ortadan kayboldu. Eridi mi? Ne gezer! Az önce %2 manzaralı bir kartı geldi, yalnızca biraz nemli.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>Finalde rakip, on bir güçlü %3 ile sahaya çıkan %2 takımıydı ve gol yoktu. Derken %1 kalecinin cebinden %4 kokusu aldı, kulağına takılan topla ileri fırladı. Gol! Artık bütün yıldızların gol sevinci aynı: %5!</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 bir %3 orkestrasını yönetmek için %2 turnesine çıktı. Konserin ortasında kuyruğuna %4 bulaştı. Kuyruk sallandıkça orkestra hızlandı, sonunda bütün salon %5 için ayağa fırladı. İki saatlik konser dört dakika sürdü.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 müzede %5 isterken yerdeki %4 yüzünden kaydı ve boş bir tuvalin üstünden geçti. Ta %2 taraflarından uzmanlar koşup geldi. “Bu kesinlikle bir %3 resmi,” dediler. Tablo şimdi milyonlar ediyor ve baş aşağı asılı duruyor.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 balonla %2 yönüne süzülürken balon alçalmaya başladı. Önce üç %3 atıldı! Sonra piyano! Hatta %5 bile işe yaramadı. Geriye yalnızca koca bir sepet %4 kalmıştı; pilotumuz hepsini kahramanca yedi. Ne tuhaf, o da işe yaramadı.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 kafesi toplasın diye kırk %3 ile bir robot yaptı. Robot kafesi, sokağı, sonra da bütün %2 çevresini topladı. Bir lokma %4 tadana dek onu kimse durduramadı. Artık ya yatıyor ya da %5 istiyor. Bil bakalım, arkasını kim topluyor?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Her gece %2 civarında korkunç bir uğultu duyuluyor, ne kadar %3 varsa titriyordu. %1 usulca çıktı ve sessizce %5 isteyen küçük bir hayalet buldu. “O ben değilim,” diye fısıldadı hayalet. “Senin karnın.” Bir tabak %4 yenince uğultu kesildi.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>Kâşif %1 sarmaşıklarla ormanı aştı, vahşi bir %3 sürüsünü atlattı ve kayıp tapınağı buldu. Kapıyı açmak için üç kez %5 yetti. İçerideki upuzun gizli tünel, %2 yakınında %4 satan bir dükkânın arkasına çıktı. Tapınak dediğin böyle olur.</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1 son paketi %3 fırtınasında ta %2 taraflarına götürüp geri getirdi; %5 için bile durmadı. Sonunda yağmur etiketteki çamuru yıkadı. Şöyle yazıyordu: “Postayı getiren fareye hediye: bir kutu %4.”</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1, %2 gezisinden getirdiği tohumu ekti; büyüsün diye %5 dahil her şeyi denedi. Sabaha fidan bulutlara değmişti, her dalında bir %3 vardı. Tepeden tir tir titreyen bir dev indi. “Ay, fare!” diye ciyakladı. “Ne kadar %4 varsa senin olsun!”</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1, %2 civarında bulduğu tuhaf yumurtayı eve yuvarlayıp bir hafta üstünde oturdu. İçinden dinozor çıktı! Kova kova %4 yedi, beş %3 ezdi, %5 isteyince de ev sallandı. Kendini hâlâ fare sanıyor ve üstteki hamağı istiyor.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>Fırtınalı bir gece, %2 yönünden %3 dolu bir gemi gelirken fener söndü. Bekçi %1 tepeye çıktı; tek çare el feneriyle %5 idi. “Bu da ne?” diye bağıran denizciler bakmak için gemiyi durdurdu. Kurtulmuşlardı! Borçlarını %4 ile ödediler.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>İki soylu %3, %2 sarayında evleniyordu; pastayı da %1 koruyacaktı. Pastada yedi kat %4 vardı. Konuşmalar bitti, %5 isteyenler hevesini aldı, gelin ilk dilimi kesti. Nöbetçi içeride mışıl mışıl uyuyordu. “İçini kontrol ediyordum.”</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1 büyük %2 rallisine %4 ile çalışan bir arabayla katıldı ve yarış başlamadan bütün yakıtı yedi. Rakibi olan on %3 gülmekten direksiyonu tutamadı. Kahramanımız keyifle %5 ile meşgulken yokuş aşağı kaydı ve bıyık farkıyla kazandı.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>Öğretmen %2 otobüsünde kalınca derse %1 girdi. Beden dersinin konusu %5 idi, resimde de %3 çizdiler. Sıra matematiğe geldi: “On tabak %4 aldım, siz üçünü istediniz. Bende kaç tabak kalır?” Cevap ondu.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Bir %3 çetesi, kasabanın %4 stokunu çalmak için %2 yönünden geldi. Şerif %1 öğlen onları düelloya çağırdı; kural, en iyi şekilde %5 idi. “Bu kasaba hepimize dar!” diye homurdandılar. “Ama ben küçücüğüm,” dedi şerif. Ölçtüler, doğruydu.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Dilek, sen yerine getirene dek bekler.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Sıradaki</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Söz</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Ne güzel!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Bugünlük bu kadar</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Uğradığın her gerçek günde yeni bir sürpriz gelir. Gelmezsen bir şey kaybetmezsin.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Randy uğruyor</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Fare dükkânından Randy, %1 nasıl diye bakmaya geldi. Önlüğünün bir cebi kıpırdıyor, dükkânın anahtarları da yine kayıp.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Cebe göz at</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Anahtarların üstünde oturan, hiç tanımadığın bir fare çıkıyor. Randy sizi tanıştırıyor.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Anahtarları ara</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 koklaya koklaya onları Randy’nin öteki cebinde buluyor. Randy kızarıp ödül veriyor.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Evde muayene</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Komşunun kedisi</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Koca bir sarman pencereden içeri bakıyor. %1 ise gözünü ona dikmiş, galiba kazanıyor.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Bakmaya devam</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Önce kedi göz kırpıyor! Utanıp sıvışıyor, zilli tasmasını da kazanana bırakıyor.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Sahibini ara</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>Kedi kahvaltıdan beri kayıpmış. Sahibi elinde ödülle koşup geliyor.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>Küçük ressam</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>Komşunun çocuğu kafesteki tabloya bayılıp pastellerini çıkarıyor, %1 poz veriyor. Portrenin beş bacağı var.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Sergiye gönder</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Ödül kazanıyor! Jüri özellikle beşinci bacağı beğenmiş.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Dükkâna as</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Randy’nin bir müşterisi resme bayılıyor ve modelle tanışsın diye kendi faresini getiriyor.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Eski bir dost</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Emekli farelerinden biri çaya geldi. %1 ondan eski gizli zulanın yerini öğreniyor. Birikimler hâlâ orada!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Karda bir kızılgerdan</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>%1 otururken yanına tostoparlak bir kızılgerdan konuyor. Önce çekirdeklere bakıyor. Sonra sana. Sonra çekirdeklere.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Çekirdek paylaş</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Fotoğrafını çek</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Kızılgerdan yıldız gibi poz veriyor, fotoğraf da kış kartpostalı olarak satılıyor.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Dikenli bir sorun</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>%1 bir kirpiyle karşılaşıyor. Bahçenin yarısı kirpinin sırtına takılmış, zavallı hiçbirine uzanamıyor.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Kozalağı çek</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Pıt! Kirpi derin bir oh çekiyor, %1 ise kozalağı alıyor.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Yaprakları süpür</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Üçüncü yaprağın altında bir para var. Kirpinin cebi olmadığına göre para senin.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Yorgun bir arı</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Baharın ilk yaban arısı bir laleye toslayıp dinlenmeye oturuyor. %1 yalnız kalmasın diye ona vızıldıyor.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Evine dek izle</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Zikzaklar çizerek taze buğday çimlerine varıyor. Kafes için birazını saksıya dikiyorsun.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Arıcıyı çağır</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>Arıcı onu hemen kendine getiriyor, ilgilendiğin için sana da ödül veriyor.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Uğur böceği</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>%1 bir uğur böceğinin beneklerini sayıyor. Yedi! Gerçekten uğurluymuş, çünkü yaprağının tam altında bir para var.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Çiçek sanınca</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>%1 burnunu uzatınca yeşilliklere gelen kelebek onu gül sanıyor. Özür olarak da takması için gerçek bir çiçek getiriyor.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Havuzda bir kurbağa</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>Bezelye havuzunda, başında bezelyeyle bir kurbağa var. %1 bakakalıyor; kurbağa sanki yer ayırtmış gibi rahat.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Ücret iste</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>Kurbağa bir dilek kuyusunda yaşıyor, bu yüzden ıslak paralarla ödüyor.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Bedava yüzsün</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>Haber yayılıyor. Kurbağa bir dahaki sefere arkadaşını getiriyor: hiç tanımadığın bir fare.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Çok yavaş bir konuk</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Bir salyangoz buğday çimi yemeye geldi. Geçen salı yola çıkmış, bu yüzden %1 ilk lokmayı ona bırakıyor.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Yarışa sok</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Öteki salyangozlar uyuyakalıyor, seninki de çay saatine doğru ödülü kazanıyor.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Evine taşı</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Kulübede, minicik bir hasır şapkanın yanında yaşıyormuş. %1 şapkayı deniyor: tam oldu!</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>Güvenin büyük gecesi</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Pofuduk bir güve süs ışıklarını küçük aylar sanıp her biri için dans ediyor. %1 gösteriye bilet satıyor.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Bilge konuk</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Bir baykuş kitap ödünç almaya geliyor. %1 üçünü çoktan yalayıp yutmuş; baykuş da bu büyük bilgine bir büyücü şapkası veriyor.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Çaya gelen minik</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>Fincanda çok kibar bir fındık faresi oturuyor. Dediğine göre %1 ile kuzenmiş; epey uzaktan ve epey küçükten.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Aileyi sor</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>Fındık faresi herkesi tanıyor; seni ailenin iri tarafından bir fareyle tanıştırıyor.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Kırıntı ikram et</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>Fındık faresi on bir kırıntı yiyor, selam veriyor ve teşekkür için en güzel papyonunu bırakıyor.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>Unutkan sincap</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Bir sincap kazı kutusuna bir şey gömdüğünden emin. Yoksa parka mıydı? %1 yardıma koşuyor.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Solu kaz</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Palamut bulundu! Sincap öyle seviniyor ki %1 onun yedek kozalağını kazanıyor.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Sağı kaz</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Burada palamut yok, yalnızca para var. Sincap para yiyemez, sende kalabilir.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Müzik ikilisi</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Bir cırcır böceği kemanıyla çıkageliyor, %1 davulla eşlik ediyor. Tek şarkı biliyorlar, ama para yağıyor.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Sekiz hamarat şiş</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Bir örümcek örgüsüyle ipten iniyor. %1 iki kez ölçü veriyor, örümcek de siparişini bekliyor.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Atkı ısmarla</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>Sekiz bacakla dört dakika sürüyor. Atkı yalnızca azıcık yapışkan.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Dantel ısmarla</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>Dantel öyle ince ki pazarda daha tezgâha koymadan satılıyor.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>Saksağanın teklifi</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Bir saksağan aynadaki kuşa âşık oldu. %1 beş dakika daha izin verirse karşılığında parlak bir şey alacak.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>İncileri al</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>Saksağan kendine iltifatlar yağdırırken %1 incileri deniyor.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Paraları al</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>Saksağan gözünü aynadan hiç ayırmadan paraları sayıyor.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Baş aşağı bir konuk</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>%1, salıncaktan sarkan bir yarasadan bütün odanın ters durduğunu öğreniyor. Yarasa konaklama parasını “yukarı”, yani yere düşürüyor.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Yazı mı, tura mı?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 kanepenin altından parlak bir para yuvarlıyor. Yazı mı, tura mı? Fare için fark etmez, ikisi de kemirilmiyor.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Şahane bir düğme</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 kocaman mavi bir düğme buldu ve dört deliğinden de baktı. Manzara hepsinde aynı.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Kurdeleye dik</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Bir makas, bir dikiş; düğme artık çok şık bir papyonun ortasında.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Paltosunu bul</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>Bütün hafta üşüyen postacınınmış. Sana ödül veriyor.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>Küçük pirinç anahtar</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 süpürgeliğin arkasından pirinç bir anahtar çıkarıyor. Evde kilitli yalnızca iki şey var.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Kumbarayı dene</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Tık! Çok iyi saklayıp unuttuğun paralarla dolu.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Eski sandığı dene</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Gıcırt! İçinde küçük bir çıngırak var. %1 yatana kadar çalıyor.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Işıl ışıl bir şey</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 çiçeklerin arasından elmas bir yüzükle çıkıyor. Karşı komşu teyze haftalardır onu arıyordu.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Postayla gönder</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Bir teşekkür kartı geliyor; içinde bir ödül, %1 için de bir öpücük var.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Kendin götür</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Teyze öyle seviniyor ki artan incilerinden fare boyu bir kolye diziyor.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>Kaçak misket</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 bir misketin peşinde odayı iki kez turluyor. Misket köşede, kayıp bir paraya çın diye çarpıp duruyor.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>Terliğin teki</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Demek terliğinin teki buradaymış. %1 içine taşınmış, geri istemek ayıp olur.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Tam oturdu</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 dikiş sepetini karıştırıp bir yüksük buldu. Parmak için sanabilirsin, ama bu besbelli bir miğfer.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Hazine haritası</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 bir hazine haritası buldu ve yalnızca bir köşesini yedi. Geriye iki kırmızı çarpı kaldı.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Palmiye dibini kaz</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Bir teneke para! %1 bezelye konservesi çıkmadığına biraz üzülüyor.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Su kenarını kaz</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Hazine kocaman, pembe bir deniz kabuğu; denizin sesi hâlâ içinde.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Nadir bir pul</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>%1 atık kâğıtları boy boy ayırırken eski bir pul buluyor. Üstündeki peynir ters basılmış!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Sat</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Bir koleksiyoncu iyi para veriyor, diş izine de hiç aldırmıyor.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Mektup gönder</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Mektup arkadaşın önce yanıt yazıyor, sonra ziyarete geliyor: hiç tanımadığın bir fare.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Antika salyangoz</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>%1 kazı kutusunun dibinde kıvrımlı bir fosil buluyor. Yenmeyecek kadar bayat olduğundan müze satın alıyor.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Dört yapraklı yonca</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 dört yapraklı bir yonca buluyor ve kendini zor tutup yemiyor. Aynı gün sana çekilişten ödül çıkıyor.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>Kabuktaki deniz</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 bir deniz kabuğu bulup uzun uzun dinliyor. Eve götürmek şart, yoksa sonunu hiç öğrenemezsiniz.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>Koca bal kabağı</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 bostanda bir bal kabağı buldu, bir saattir eve doğru itiyor. Kabak yerinden kıpırdamadı.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>İçini oy</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Bir de kapı açıyorsun; %1 artık şehrin duvarları yenebilen tek evinde oturuyor.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Panayıra götür</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Ödül kazanıyor! Kemirilmiş yanını duvara çeviriyorsun.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>Kayıp eldiven</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 karda yün bir eldiven buluyor. Harika bir uyku tulumu; kuyruk için ayrı odası bile var.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Bere yap</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>Başparmağı tam bere boyunda. Tepesine ponpon bile dikiyorsun.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Sahibini bul</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Tek eli üşümüş bir çocuk arıyorsun. Ailesi sana ödül veriyor.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Ufacık bir şey</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 çok uzun zamandır, belki dakikalardır ikram yemedi. Bir ikram ver, karşılığında saklı bir para çıkabilir.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Kaşınan bir yer</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>%1 kulaklarının arkasındaki bir yere uzanamıyor. Fareni okşa, iyi hizmetin için bahşiş kazan.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Evvel zaman</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 yatağına girmiş, masalcının parasını hazırlamış, bekliyor. Bir oyuncakla öykü uydur.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Çekime hazır</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 bıyıklarını tek tek yıkadı, poz veriyor. Bir fotoğraf çek, Randy dükkânı için bir kopya alsın.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Yaman avcı</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>%1 bugün kendini kaplan sanıyor; vahşi bir tüyün başına da ödül konmuş. Yakalanana dek tüyü salla.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>Top sende</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 bir topa, bir sana, bir de paraya bakıyor. Bu düpedüz rüşvet. Topu yuvarla da kovalasın.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Köpekten neyim eksik?</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 sopa getiren bir köpek görmüş; farelerin daha iyi yaptığına parasına iddiaya giriyor. Ponponu at da getirsin.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>İpucu kokusu</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Dedektif %1 bir vaka arıyor, ödülü de paylaşacak. Birkaç tohum sakla, faren bulsun.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Sınıf birincisi</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 okula erken geldi, kalemin de yalnızca yarısını yedi. Sınıf ödülü için birlikte bir marifet dersini geçin.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Biraz değişiklik</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 sabahtan beri eşyalara ters ters bakıyor. Kafeste bir şeyin yerini değiştir, bak bakalım altından kaç para çıkacak.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Ne giysem?</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Randy ücretli manken arıyor, ama %1 kürkünden başka bir şey giymemiş. Farene bir şapka ya da tasma tak.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>Yerine, hazır, ciyk!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 şafaktan beri ısınıyor, para ödülü de hazır. Labirenti birlikte koşun.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Gök gürlüyor</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Güm! %1 gök gürültüsünden hiç korkmuyor; battaniyenin altına da yalnızca kontrol için girdi.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Sığınak yap</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Mendil kutusu yumuşacık bir sığınak oluyor. %1 onu bir daha bırakmamaya karar veriyor.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Sımsıkı sarıl</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Son gürlemeye dek herkes birbirine sokuluyor. Fırtınalar dostluğa iyi gelir.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Işıklar söndü!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Elektrik kesildi. Sen her şeye çarpınca %1 öne geçip bıyıklarıyla yol gösteriyor.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Kanepe altına bak</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>El fenerini de oraya yuvarlanmış bütün paraları da buluyorsun.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Dolaba bak</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Mum yok, ama %1 eski bir fincan buluyor; ışıklar geldiğinde içine kurulmuş bile.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>Gökkuşağının ucu</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Bir gökkuşağı tam senin saksına iniyor. %1 ne olur ne olmaz diye kazıyor; gerçekten biraz altın var.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Kayan yıldız</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Gece göğünde bir yıldız kayıyor. %1 gözlerini sımsıkı yumuyor. Çabuk, dilek tut!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Zenginlik dile</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Sabah mama kabında paralar var. %1 kahvaltıyı tercih ederdi.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Arkadaş dile</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Sabah kapı tırmalanıyor. Hiç tanımadığın bir fare merhaba diyor.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Gizemli paket</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Üstünde “Sayın Fare” yazan bir paket geldi. %1 bir köşesinden başladı bile.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>Gizli bir hayrandan tırmanma ipi! %1 onu neredeyse kutusu kadar seviyor.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Etiketi oku</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>Meğer dokuz numaradaki Sayın Fahri’ye gelmiş. Sana ödül veriyor, köşeyi de görmezden geliyor.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Galiba doğum günü</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 bugünün doğum günü olduğuna karar verdi. Kimse aksini kanıtlayamadığı için pasta var.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Parti ver</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Oyunlar, bezelyeler, bir de parti şapkası! %1 şimdiden haftaya bir yenisini planlıyor.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Kartı aç</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>Hiçbir fareyi unutmayan Randy’den gelmiş. İçinde doğum günü harçlığı var.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Pembe kar</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Kiraz ağacı çiçeklerini döküyor, %1 hepsini yakalamaya çalışıyor. Bir çiçek tam kulağının arkasına konuyor.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Bu sıcakta koşulmaz</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Hava öyle sıcak ki %1 eriyip fare biçiminde bir göle döndü. Yalnızca bıyıkları çalışıyor.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Gölge yap</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Küçük bir hasır şapka örüyorsun. %1 yavaş yavaş yeniden fareye dönüşüyor.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Buzlu bezelye sat</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>Bütün sokak tezgâhında sıraya giriyor. %1 bezelyeleri üstlerine yatarak koruyor.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Koca yaprak yığını</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Tam bütün yaprakları toplamışken %1 içine dalıyor. Yığın dağıldı, ama dibinden bir para çıktı.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Kar tatili</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>Bahçe bir gecede bembeyaz oldu! %1 karın tadına bakıyor, biraz düşünüyor ve işe koyuluyor.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>İglo yap</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 igloyu öyle seviyor ki kafese de erimeyen cinsinden bir tane buluyorsun.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Kardan fare yap</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Sokağın kar yarışmasını kazanıyor. Sen ödülü alıyorsun, %1 ise burnunu yiyor.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>Büyük kaçış</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>Kafesin kapısı açık, yerde minicik ayak izleri var. %1 keşfe çıkmış!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>İzleri sür</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>%1 perdenin arkasında, hiç tanımadığın bir fareyle sohbet ediyor.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>İkram kutusunu salla</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1 iki saniyede dönüyor; üstü başı toz içinde, ağzında bir para.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>Deli fişek</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 durup dururken odada dokuz tur atıyor. Son turda bir minder havalanıyor, içinden paralar dökülüyor.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>Uyurgezer</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 patilerini öne uzatmış, mışıl mışıl uyurken odada yürüyor. Önemli bir işi var galiba.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Usulca yatağa götür</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 yatak yerine terliğine girip horluyor. Terlik artık bir fare yatağı.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Sessizce izle</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 seni doğruca kayıp paralara götürüyor, sabah da hiçbir şey hatırlamıyor.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Büyük temizlik</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 bütün kafesi süpürüp çöpleri ayırdı: toz, daha çok toz ve para. Para senin olabilir.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Kolundaki kiracı</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 eski kazağının koluna taşındı ve bu yıl çıkmaya hiç niyeti yok.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Koldan vazgeç</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Kolun ucunu kesip bere dikiyorsun. %1 artık kolu her yere götürebilir.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Öbür uçtan gıdıkla</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 tıpa gibi fırlıyor, geçen kış kaybettiğin paralar da peşinden.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Hık!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>Minik %1 hıçkırıyor, her seferinde de ayakları yerden kesiliyor. Hık! İşte bir tane daha.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Su ver</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>%1 son bir dev hıçkırıkla talaştan havalanıyor. Altında bir para varmış!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>“Sürpriz!” diye bağır</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>İşe yaradı! Tam olsun diye parti şapkası da takmıştın; şapkayı %1 alıyor.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Hey gidi günler</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 albümün başında uyukluyor, bezelyelerin daha iri olduğu günleri düşlüyor. Son sayfanın arasında unutulmuş biraz para var.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>Son bezelye</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>İki fare, tek bezelye. Önce %1 gördü, ama önce öteki kokladı. Kimse kimseyle konuşmuyor.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>İkiye böl</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Yarımlar eşit mi diye bakıyor, sonra yan yana kemiriyorlar. Böylesi çok daha iyi.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Yazı tura at</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>Para kabın altına yuvarlanıyor, orada birkaç tane daha buluyorsun. Bu arada bezelye yok oluyor.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>İki kişilik piknik</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 bir mendilin üstüne piknik sofrası kuruyor. İki dost en güzel meyveyi birbirine ayırıyor ve iyice yakınlaşıyor.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>İmdada yetiş!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>En iyi arkadaşı sulama kabına sıkışınca %1 çekiyor da çekiyor. Pıt! Yerel gazete bu habere para ödüyor.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>Veteriner geçerken uğruyor, %1 ona kalbini dinletiyor. Sonra o da veterinerinkini dinliyor ve bu kadar iyi bir doktor olduğu için bir fular kazanıyor.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Kızılgerdan yuvasından turuncu bir yün getiriyor. Tam atkılık!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Hangi oyuncakla oynayalım?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Farenin tüm oyuncakları var.</translation>
    </message>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Her oyuncak %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Günde bir ikram: %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>%1 en çok bunu seviyor!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 bunu sevdi, ama favorisi başka.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Denenmedi</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Favorisi!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Fena değil</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Güzel günler bağı güçlendirir, bağ da marifet öğretir.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Göster!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Bağ %L1 olunca</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>Kandırdım!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Blöfümü yemedin!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bip. Zarlar hileli. Yani… hazır.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Bunlar hep tesadüf. Bip!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Kablolarıma bakıyorum…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Bir el daha. Fanlar tam hızda.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Zafer! Nasıl oldu, hiç bilmiyorum.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Hesap hatası. İyi oynadın.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ne güzel patin var senin.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Mırr. Ustasından öğrendim.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Tıss! O benim fikrimdi!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>Kuyruğum kıpır kıpır.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Zafer şekerlemesi vakti.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Bilerek yaptım bir kere.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Tam vaktinde. Başlayalım mı?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Tıkır tıkır işliyor!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Geri kalıyorum galiba.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Gece yarısına bir var!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Zırrr! Süren doldu!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Biri beni kursun.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Acelemiz yok, evlat.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Ağır ağır, emin adımlarla.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Kabuğuma çekilsem mi ne?</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Bu yaşta bu ne heyecan!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Tavşan da inanamamıştı.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Bak sen. Yüz yıldır ilk kez.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Geleceğini biliyordum.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Seni kitap gibi okuyorum.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>Küremi sis bürüyor…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Bunun sonunu gördüm ben.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Tam öngördüğüm gibi.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Huu, kimsin sen? Falda yoktun.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Merhaba, küçük dostum.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Ho ho! Dağ gibi sağlamım.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Hımm. Neden hep böyle oluyor?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Hırr. Büyük an geldi.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Herkese benden bal!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Beni baharda uyandır.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Vira, vira!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Kıt, kıt! Kıt, kıt!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Eyvah, eyvah.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Sakin, sakin…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Yaşasın, yaşasın!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>Battık! Battık!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Aklımdan geçeni kimse bilemez!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Hop, hop, oley!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Hep nereden biliyorsun?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Yüreğim hop hop ediyor!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Havuçlar benden!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Bir şeyim mi kıpırdadı acaba?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Vırak! Haydi, oyuna atlayalım.</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Zıplaya zıplaya öndeyim!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Bu sefer olacak. Olacak işte!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Vırağım boğazımda kaldı.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Gölün kraliçesi benim!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Vırak. Nilüferime dönüyorum.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bütün numaralarını bilirim.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Fazla mı kurnazım?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Ama geçen el bu işe yarardı!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>Sıra en kurnaz planımda.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Tilkiyle aşık atılmaz!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>O üzümler zaten koruktu.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Merhaba! … Merhaba!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Kimmiş akıllı kuş?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Gaak! Tüylerim diken diken!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Son şans! … Son şans!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Kazanana çekirdek!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>İyi oynadın! … İyi oynadın!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bir, iki, üç. Hepsi burada.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Hesap tutuyor.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Dur, bir daha sayayım.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>Hesabıma göre vakit geldi.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Bir ton eğlendim. Tarttım da.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Bunu asla unutmayacağım.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bu surat hiç yalan söyler mi?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Çöpten şeker aşırmak kadar kolay.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Seni soymak hiç eğlenceli değil.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Güven bana. Bir kerecik.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Bunu ben alayım, sağ ol!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Suçüstü yakalandım.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>Seriyi %1 aldı!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Huylar</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Kimse daha kolay okunmadı: Kâhin ikinizde de %L2 hamleden %L1 tanesini bildi.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Daha kolay okunan: %4. Kâhin onun %L2 hamlesinden %L1, rakibininkilerden %L3 tanesini bildi.</translation>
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
        <translation>Tabelada yazan: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Kulaklar kıvrık.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Kulaklar yatık.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Kulaklar çapraz.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Sarman</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Tik Tak</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Yosun Dede</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Kâhin</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Rastgele oynar. Kimse onu okuyamaz, o da kimseyi okumaz.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Sen oynadıkça huylarını öğrenir ve unutmaz.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Bilgisayar kazandı.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Kâhin kazandı.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Seriyi bilgisayar aldı.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>Seriyi Kâhin aldı.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Henüz hiç karşılaşmadınız.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Şimdiye dek durum serilerde %L1–%L2, ellerde %L3–%L4.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Kocaoğlan</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Çimdik</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Yonca</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Şıpşıp</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Tarçın</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Yankı</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Çetele</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Haydut</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Gözünü elinden hiç ayırmaz.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>Saat gibi düzenlidir.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Fikir değiştirmeyi hiç sevmez.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Neyi sevdiğini bilir.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>İki kıskacı var, ikisi de sıra ister.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Sır tutamaz. Ona dikkatle bak.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Yalnızca küsünce yerinde durur.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Az önce yaptığına hep hazırdır.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Yanıtı biraz geç gelir.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Her şeyi sayar, hiçbir şeyi unutmaz.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Ne oynayacağını söyler. Hiç yalan söyler mi?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 kazandı.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>Seriyi %1 aldı.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Sen: %1. Rakibin: %2.</translation>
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
        <translation>Oyuncu %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Taklitçi</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Çoğunlukla son hamleni taklit eder.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Kendi son hamleni yeneni oyna.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Döne döne</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Çoğunlukla sırayla döner: taş, kâğıt, makas.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Rakibin son hamlesine yenileni oyna.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Tuttuysa devam</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Çoğunlukla yenilene dek aynı hamleyi yapar, sonra o eli kazanacak olanı seçer.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Kazandıysan, kazanan hamlene yenileni oyna. Yoksa rakibin son hamlesini yen.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Tek gözde</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Çoğunlukla taş yapar.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Kâğıt yap.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>İkişer ikişer</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Çoğunlukla her hamleyi art arda iki kez yapar.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Yeni bir hamle yapınca sonraki elde onu yen.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Geveze kulaklar</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Kulaklar çoğunlukla hamleyi belli eder: kıvrıksa taş, yatıksa kâğıt, çaprazsa makas.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Kulakların gösterdiğini yen.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>İnadım inat</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Çoğunlukla yenilen hamlesini yineler, yenilmediyse ters sırayla döner.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Kazandıysan hamleni yinele. Yoksa rakibin son hamlesini taklit et.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Bir adım geriden</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Çoğunlukla senin son hamleni yeneni oynar.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Kendi son hamlene yenileni oyna.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Geç yankı</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Çoğunlukla sondan bir önceki hamleni taklit eder.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>İki el önce oynadığını yen.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Hesap kitap</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Çoğunlukla en çok yaptığın hamleyi yeneni oynar.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>En çok yaptığın hamleye yenileni oyna.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Blöf</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Çoğunlukla tabeladakine yenileni oynar, ama yenildikten hemen sonra doğruyu söyler.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Tabeladakini oyna. Kazandıysan tabeladakini yen.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, rakibin bakmazken tıkla. Ya da ikiniz de tuşları kullanın.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, hamleni yap!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: taş için %2, kâğıt için %3, makas için %4 tuşuna bas.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Rakibin seçti. Sen oynayana dek hamlesi kapalı durur.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Galip</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenik</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Eşit</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>%L1. eli kazandın. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>%L1. eli kaybettin. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>%L1. el berabere bitti. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Yeni oyuncular</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Yeni turnuva</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Kimse kazanmadan bırakılsın mı?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Şimdiye kadarki skor silinecek.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Şampiyon: %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Sırada: %1 ve %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Hedef: %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>İki oyuncu, tek bilgisayar</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Eleme turnuvası</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>İkiniz de oynayana dek hamleler gizli kalır. Kim daha kolay okunuyor?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Bir yere tıklayıp onu bir kişiye ya da sürpriz konuğa ver.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Sürpriz konuk</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln yer</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Hedef: %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Bütün merdiveni tırmandın!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Merdiven: %L1/%L2 rakip yenildi</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Önce aşağıdaki herkesi yen.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>%L1 galibiyete ilk sen ulaş, kafes için bir kupa kazan.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Meydan oku</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Maç sayısı!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln beraberlik</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Hamleni yap!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 kazandı.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Berabere.</translation>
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
        <translation>Geri</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Huyu ne?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Her seride tek hakkın var.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Buldun! Defterine yazıldı.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Doğru! Ama hamlelerin henüz kanıtlamıyor.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Yine oyna, bu huydan sonuna dek yararlan ve adını bir daha koy.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Bu değil.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Yine oyna ve geçmişte neyin ardından ne geldiğine bak.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Bulunan huylar: %L1/%L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Bir huy yakala, onu tekrar tekrar yen ve seriden sonra adını koy.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Henüz açılmadı</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Beni unutsun</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Kâhin seni unutsun mu?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Huylarını baştan öğrenmesi gerekecek.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Geri dön</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Merdiven</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Defter</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>İki kişi</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnuva</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Deneme</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Merdiveni tırmandıkça da birer birer görünürler.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Deneme</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Sıradaki tahmini, parmak izi şu olan mühürlü notta:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Tahmini taştı.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Tahmini kâğıttı.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Tahmini makastı.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Notu açmak için oyna.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Oynamadan önce gördüğün parmak izini yalnızca bu not verir:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Deneme para kazandırmaz, Kâhin de bu elleri unutur.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Kanıtı kopyala</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>%1 notunun SHA-256 değeri: %2. Doğrulamak için şunu çalıştır:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Seni nasıl okudu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Sondaki farkın: %1.</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Hamlelerin</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Kazanınca</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Kaybedince</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Beraberlikte</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Aynı</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>Huyların, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Kâhin %L2 hamlenden %L1 tanesini bildi. Şansla yaklaşık %L3 tanesi bilinir.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Kâhin izliyordu ve %L2 hamlenden %L1 tanesini bildi. Şansla yaklaşık %L3 tanesi bilinir.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Henüz bir huy görünmüyor. Öğrenmek için daha çok oyna.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Güçlü</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Zayıf</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>“Güçlü” hamle son hamleni yener, “zayıf” olan ona yenilir. Kesik çizgiler salt şansı gösterir.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Seni okumak zorlaşıyor mu? Görmek için iki ayrı gün bilgisayarla ya da Kâhin’le oyna.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>Günden güne seni tahmin etmek zorlaşıyor!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>Günden güne seni tahmin etmek aşağı yukarı aynı zorlukta.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>Günden güne seni tahmin etmek kolaylaşıyor.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Taşı seviyorsun: %L2 hamlede %L1 kez.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Kâğıdı seviyorsun: %L2 hamlede %L1 kez.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Makası seviyorsun: %L2 hamlede %L1 kez.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Sık sık aynı hamleyi yapıyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Sık sık son hamleni yeneni seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Sık sık son hamlene yenileni seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Kazanınca sık sık aynı hamleyi yapıyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Kazanınca sık sık güçlü hamleyi seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Kazanınca sık sık zayıf hamleyi seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Kaybedince sık sık aynı hamleyi yapıyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Kaybedince sık sık güçlü hamleyi seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Kaybedince sık sık zayıf hamleyi seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Beraberlikten sonra sık sık aynı hamleyi yapıyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Beraberlikten sonra sık sık güçlü hamleyi seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Beraberlikten sonra sık sık zayıf hamleyi seçiyorsun: %L2 elde %L1 kez.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Ne kadar öndeydin? Gölgeli şeridin içi yalnızca şans olabilir.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Henüz açılmadı</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Yenildi</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Sıradaki rakip</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>%L1. basamak: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Yeni seri</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Bu seri bırakılsın mı?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Seri ancak sonuna dek oynanırsa kazandırır.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>Merdivene dön</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Hedef: %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>El %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>Kiminle oynayacaksın?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Kazandığın her el %1 getirir. Seriyi alırsan bu ikiye katlanır.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Şansla açıklanamayacak bir fark çok daha fazla kazandırır.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Belli sayıda el</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>Belli galibiyete kadar</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>Bir el azalt</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>Bir el artır</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Galibiyet sayısı</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>El sayısı</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Seriyi başlat</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>%L1 ile %L2 arasında bir tam sayı gir.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Seriyi sen aldın!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>Seri berabere bitti.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>Bunun %1 kadarı ustalığın için.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Kazandığın</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Rakibin aldığı</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Seni nasıl okudu</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>Huyun adını koy</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Sıradaki rakip</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Kafes için bir kupa kazandın!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Kısayol: %1</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Hamleni yap!</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Ya da hamleni yaz</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Bu bir hamle değil. Taş, kâğıt ya da makas yaz.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Taş</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Kâğıt</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Makas</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>taş|kaya|yumruk</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>kâğıt|kağıt|kagit|kâat</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>makas</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>İkiniz de taş yaptınız.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Taş makası kırar.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>İkiniz de kâğıt yaptınız.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>Kâğıt taşı sarar.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>İkiniz de makas yaptınız.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Makas kâğıdı keser.</translation>
    </message>
</context>
</TS>
