<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>鼠鼠大冒險</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>第一口麵包屑</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>下午茶推車</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>來，說起司</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>甜蜜暴衝</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>送菜電梯</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>果醬罐</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>餅乾工廠</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>擀麵棍</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>爆米花鍋</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>自畫像</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>雛菊花環</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>踏腳石</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>精靈蘑菇圈</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>花圃</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>葵瓜子</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>草坪灑水器</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>麥田圈</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>樹籬</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>溜進水溝</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>排水孔</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>水管白日夢</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>失物招領</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>U 型彎管</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩渦</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>水閘門</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>前後顛倒</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>熄燈囉</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>搬家紙箱</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>樟腦丸</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>燭光之下</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>甲蟲賽跑</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>蜘蛛網角落</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>閣樓阿飄</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>古老的大鐘</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>玩具箱</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>喀嚓！</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>飛越屋頂</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>叮咚門鈴</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>內有惡貓</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>銀行大盜</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>拆除大隊</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>末班電車</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>尖峰時段</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>發電廠</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>實驗室迷宮</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>火箭升空</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>太陽微風</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>小行星帶</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>彗星尾巴</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>側風來襲</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>月球金庫</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>起司老大</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>新朋友</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>領養一隻鼠鼠。</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>第一個玩具</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>買一個玩具給鼠鼠。</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>玩具收藏家</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>幫一隻鼠鼠買齊所有玩具。</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>美食家</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>找出鼠鼠最愛的點心。</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>愛現鬼</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>請鼠鼠表演才藝。</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>超級麻吉</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>讓親密度達到最高。</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>神采奕奕</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>讓健康和快樂同時全滿。</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>樂齡生活</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>照顧同一隻鼠鼠 %Ln 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>故事大王</translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>在故事簿收集 %L1 個不同的故事。</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>神準猜中</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>在 %Ln 次內猜中鼠鼠的數字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>鼠鼠皇宮</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>買齊籠子的所有裝飾。</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>零用錢</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>在 Breakout 或剪刀石頭布贏得獎金。</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>翻牆而過</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>把球打到經典磚牆的上方。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>連鎖反應</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>不碰擋板，連續打破 %Ln 個磚塊。</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>拆牆高手</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>贏得一場經典 Breakout。</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>完美無缺</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>一球不漏，贏得經典 Breakout。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>快如閃電</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>以最高速清空至少 %Ln 個磚塊的牆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>技高一籌</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>贏得一場剪刀石頭布比賽。</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>帽子戲法</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>在一場比賽中連贏 %Ln 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>不敗傳說</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>一局不輸，贏得至少 %Ln 局的比賽。</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>馬拉松</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>比完一場至少 %Ln 局的比賽。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>成就 %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>達成成就！</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang 需要 de 或 ar_EG 這類語系代碼，不能是 %1。</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab 需要 pet、breakout 或 rps，不能是 %1。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed 需要 0 到 18446744073709551615 的整數，不能是 %1。</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir 需要資料夾，不能是 %1。</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack 至少需要一個檔案。</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>多餘的引數 %1。</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>寵物鼠、Breakout 和剪刀石頭布，都在同一個視窗。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示這份說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>開啟這個分頁：pet、breakout 或 rps。</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>這次執行使用這個語言，例如 de 或 ar_EG。</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>用這個數字讓所有隨機結果都能重現。</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>把存檔和設定放在這個資料夾。</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>列出每個 PACK 的關卡和磚塊，或指出它的問題。</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>要開啟的 Ratcade、LBreakout 或 KBreakout 關卡包。</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>不明的選項 %1。</translation>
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
        <translation>%1 已放進你的錢包。</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>這次沒有獎金。</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>重複玩獎金會變少，先玩點別的吧。</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>獎金每分鐘最多 %1。</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>自製關卡沒有獎金。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>這是資料夾</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>這是具名管道</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>這是通訊端</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>這是裝置</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>這是失效的連結</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>找到可以放進籠子的東西：%1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>有驚喜等著你！</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>摸摸鼠鼠打個招呼，再到這裡買個玩具給牠。</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>隨便挑一個吧。</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>一起玩吧！鼠鼠會很開心，還有獎金可拿。</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>到遊樂場玩完一場遊戲，幫鼠鼠賺點錢。</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>領養一隻鼠鼠，讓牠吃飽又開心。吃飯、玩耍、買新玩具或休息，都會過一天。你不在的時候，時間會暫停。</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>一餐要 %1，可讓飢餓降低 %2。一個玩具要 %3。玩玩具可讓快樂增加 %4，還能賺到 %5，贏了則有 %6。</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>每天晚上，飢餓會增加 %1，快樂會減少 %2，換新墊料要花 %3。</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>接著，如果飢餓高於 %L1 或快樂低於 %L2，健康就會下降。如果飢餓低於 %L3 且快樂高於 %L4，健康就會上升。</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>健康或錢歸零，遊戲就會結束，不過一定會先提醒你。早點買個玩具，之後每餵一餐就玩兩次，鼠鼠就會頭好壯壯。</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>在籠子裡，點飼料碗可以餵食，點玩具可以玩耍。在鼠鼠身上來回移動游標，就能摸摸牠。</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>只要一天結束時吃飽又開心，親密度就會增加，鼠鼠也會跟著學會才藝。點心、才藝和裝飾都不花天數。</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>籠子旁的按鈕會陸續開放，全都不花天數。現實中的每一天，只要你來，那裡都有驚喜等著你。</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>養了好幾隻鼠鼠時，點一隻就能照顧牠。吃飯是大家一起吃，陪一隻玩，其他鼠鼠也會開心一點。這時健康歸零的鼠鼠會搬去別人家。</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>用球打破所有磚塊。你有三次機會，擋板漏接一球就少一次。</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>點一下或按空白鍵發球，用滑鼠或方向鍵移動擋板。球落得越靠近擋板的一端，就越往那一側彈。</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>越高的磚塊分數越多。打通一條隧道，把球送到磚牆上方，球就會自己幫你打。</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>街機關卡多了道具和新的磚塊。除了內建關卡，Ratcade 也能玩 LBreakout 和 KBreakout 的關卡包，拖進視窗就行了。</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>世界地圖共有六十關，每關有三顆星，星星可以開啟支線。地圖旁還有能升級的冒險、獎勵遊戲、多人遊戲和操作設定。</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>發球前可以用滾輪瞄準。按住滑鼠中鍵能讓遊戲加速。</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>想畫自己的關卡，請在街機關卡中選「自製關卡」。儲存的關卡包會列在那裡，按「檔案」還能另存一份來分享。</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>按 P、Esc 或滑鼠右鍵可以暫停，離開遊戲畫面也會暫停。</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>玩完一場，每 %Ln 個磚塊可得 %1。清空磚牆，獎金加倍。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>石頭砸剪刀，剪刀剪布，布包石頭。贏比較多局的一方拿下比賽。</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>點一個手勢、按下按鈕上的數字，或輸入名稱再按 Enter。</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>每贏一局可得 %1。拿下比賽，獎金加倍。</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>對手一定比你先選好，而且只看得到已經結束的局。電腦隨機出拳，十一位角色各有習慣等你發現，讀心大師則會找出你的習慣。</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>爬上天梯，贏獎盃擺進籠子。先利用對手的習慣，再把它指出來，就能記進筆記本。</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>另一個視窗已關閉，它較新的進度已經移到這裡。</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>這段期間你在這裡玩的進度已存入備份。</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>存檔沒有被取代。</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>存檔已載入，原本的進度已存入備份。</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>寵物鼠、Breakout 和剪刀石頭布。在遊樂場贏來的獎金，就拿來養鼠鼠。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>採用 MIT 授權條款的自由軟體。譯文由模型翻譯。</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>關於 Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>無法儲存最新的進度。現在結束的話，進度就會遺失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要結束</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新遊戲(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>開啟關卡包(&amp;O)…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>關卡編輯器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>紀念冊(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>匯出存檔(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>匯入存檔(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>還原備份(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>系統配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>文字大小 %L1%</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>減少動態效果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>新手提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>音效(&amp;S)</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>這個版本的 Ratcade 不含音效</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>音量 %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>系統語言(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>磚塊與道具(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>關於 Ratcade(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>關於 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>由語言模型譯自英文</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>這是新玩法！</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>顯示所有玩法</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>存檔</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>還沒有備份。你每次回來玩，都會建立一份。</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>這個存檔會取代目前的進度，目前的進度會先存成備份。</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>使用這個存檔</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1，%Ln 天大</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>還沒有鼠鼠</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 和 %Ln 項成就</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>匯出存檔</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>無法寫入 %1（%2）。</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>存檔已匯出到 %1。</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>匯入存檔</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>%1 開始玩之前</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>於 %1 被取代</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>它來自較新版本的 Ratcade。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>無法讀取檔案（%1）。</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 不是可以匯入的存檔。%2你的進度維持不變。</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>找不到檔案。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>檔案超過 %1。</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>檔案的巢狀結構太深。</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>第 %L1 行不是有效的 JSON。</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>缺少「%1」，或它的值不合理。</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>無法載入你的存檔。</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>已還原上一個完好的存檔。</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>沒有完好的備份，所以開始了新遊戲。</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>損毀的檔案已保留為 %1。</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>另一個 Ratcade 視窗正在使用你的存檔。你可以在這裡玩，但那個視窗關閉前都不會儲存。</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>你的存檔來自較新版本的 Ratcade，已原封不動保留。你可以在這裡玩，但進度不會儲存。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>無法讀取 %1（%2），已原封不動保留。你可以在這裡玩，但進度不會儲存。</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>無法將進度儲存到 %1（%2）。上一個存檔仍然完好。</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>沒有寫入這次的進度，因為寫入後檔案會無法讀取。%1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>錢包滿了，最多只能裝 %1。</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>日記寫滿了（上限：%L1）。之後每過一天，就會取代最早的一天。</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>故事簿滿了（上限：%L1），所以沒有收錄這個故事。</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>歷代鼠鼠名單滿了（上限：%L1），所以最早的一隻讓出了位置。</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>一場比賽最多只能比到第 %L1 局。</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>分數最高到 %L1。</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>相簿滿了（上限：%L1），所以沒有拍照。請移除一張來騰出空間。</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>玩過的關卡包清單滿了（上限：%L1），所以不會保留這個關卡包的分數。</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>無法使用 %1（%2），已原封不動保留。原本要存在那裡的內容不會保存。</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>我的鼠鼠</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>剪刀石頭布</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>你有 %1。</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>你的錢包。在任何遊戲贏來的錢，都能拿來養鼠鼠。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>The bonus game is over.</source>
        <translation>獎勵遊戲結束了。</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1，換你了！</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>鼠鼠來助你一牙之力！</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 關</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>第 %L1/%L2 關 · %3</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>剩餘機會</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>還需擊中</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>剩餘磚塊</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>時間星：還剩 %L1 秒</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>已錯過時間星</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>打掉大部分磚塊後，可以放棄加分，直接前進。</translation>
    </message>
    <message>
        <source>Skip the last bricks</source>
        <translation>跳過最後的磚塊</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>練習沒有獎金，也不留紀錄。</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>繼續：%1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>平手！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1贏了！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>全部破關了！</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>你得了 %L1 分。</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1 分，刷新紀錄！</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 分，在你的排行榜排第 %L2 名。</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>暫停就能跳過，但會失去星星和獎勵。</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>地圖旁有新玩法等著你。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>磚塊</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>不管什麼顏色，一打就破。</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>葉子磚</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>從種子長出來，一打就破。</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>硬磚</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>有幾顆鉚釘，就要打幾下。</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>隱形磚</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>打一下會現形，之後要再打三下。</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>再生磚</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>有幾個十字就要打幾下，放著不管會復原。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>要打三下，每一下都有分數。</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>害羞磚</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>被打到才會現身，現身後才需要打破。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>炸掉周圍所有打得破的磚塊。</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>火焰磚</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>燒掉上下左右的四個磚塊。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>打破後，周圍會長出新磚塊。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石塊</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>普通的球打不破，可以留著不打。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>鋼磚</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>只有最強的球打得破，可以留著不打。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>彈力磚</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>硬得像鋼，還會把球亂彈。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>什麼球都打不破。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>可以加分的寶物。</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>起司雨</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>每個空磚塊都會掉起司。</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>加一命</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>多一次機會。</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>加一球</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>擋板再發出一顆球。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>每顆球都變成兩顆。</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>變寬</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>擋板變寬一點。</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>超寬</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>擋板變寬很多。</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>球會黏在擋板上，點一下才放開。</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>膠水</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>球能穿透牆壁以外的一切。</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>勢不可擋</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>爆裂球</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>磚塊被打到就會爆炸。</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>火球</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>磚塊被打到就會著火。</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>安全網</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>球不會掉下去。</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>豌豆槍</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>擋板會朝磚塊射擊。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蝸牛</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>球速降到最慢。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>減速</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>球會變慢。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁鐵</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>好道具會飄向擋板。</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>鬼牌</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>掉落中的好道具各拿兩份，其餘的清掉。</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>延長時間</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>目前的效果會持續更久。</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>魔法眼</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>讓所有害羞磚現身。</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>魔杖</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>石塊和木箱變成普通磚塊。</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>火焰磚會蔓延到旁邊。</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>捷徑</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>立刻過關。</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>驚喜</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>什麼都可能發生。</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>心碎</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>少一次機會。</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>變窄</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>擋板變窄一點。</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>超窄</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>擋板變窄很多。</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>狂飆</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>球速飆到最快。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>球會變快。</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>壞磁鐵</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>壞道具會飄向擋板。</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>掃興鬼</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>結束所有限時效果。</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰凍</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>擋板動不了。</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>停電</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>看不見磚塊。</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>混亂</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>球碰到磚塊會亂彈。</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽靈</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>擋板不動時會消失。</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>軟趴趴</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>常常打了也沒用。</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>持續到這次機會用完。</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>持續 %Ln 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>紅色磚塊</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>橘色磚塊</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>黃色磚塊</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>綠色磚塊</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>青色磚塊</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>藍色磚塊</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>粉紅磚塊</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>白色磚塊</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>灰色磚塊</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>綠色葉子磚</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>藍色葉子磚</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>黃色葉子磚</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>粉紅葉子磚</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>白色葉子磚</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>灰色葉子磚</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>硬磚，要打 %Ln 下</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>再生磚，要打 %Ln 下</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>食物間</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>下水道</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>閣樓</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>球慢、效果久、沒有壞道具，但分數減半。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>關卡原本設計的玩法。</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>球快、擋板小、機會少，但分數更高。</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>輔助</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>球很慢、擋板很寬，而且永遠不扣機會。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>關卡包每過四關就玩一次</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>這些遊戲只計分，沒有獎金。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>開啟關卡包</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>回到編輯器</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>還有 %Ln 次機會</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>準備好了嗎？</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暫停中</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Breakout 場地</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>連擊 ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>點一下或按 %1 發球。</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>點一下或按 %1 繼續。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>準備！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>突破！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>新遊戲…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>你清空磚牆了！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>你打破 %Ln 個磚塊，得了 %L1 分。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>請按新的按鍵，或按 Esc。</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>點一個指令來更改按鍵。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>滑鼠速度（%）</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>鎖定游標</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>暫停之前，游標都會留在場地內。</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>聲音提示</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>低音表示球在你左邊，高音表示在右邊。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>先暫停才能用其他按鈕。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>按 Esc 或滑鼠右鍵也能暫停。</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>世界地圖</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>街機關卡…</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>磚塊與道具</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>接住圓圓的道具，閃開帶刺的。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>冒險</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>關卡包</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>獎勵</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>開始新遊戲</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>要繼續遊戲，還是重新開始？</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>如果重新開始，會以目前的分數結算。</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>在地圖上過關時，它們也會陸續出現。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>繼續：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · 星星：%L2/%L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>上一個世界</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>下一個世界</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>玩這一關</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>需要 %L1 顆星</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未抵達</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>已獲得星星</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>長擋板</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>擋板加寬五分之一。</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>大球</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>球變成 1.5 倍大。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>球速減慢一成。</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>鐵鎚</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>每打一下都多算一下。</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>磁石</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>好道具會飄向擋板。</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>鬍鬚</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>往上飛的球會彎向磚塊。</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>備用機會</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>多兩次機會。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>好效果的時間加倍。</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>鍊金術</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>壞道具變成好道具。</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>貪心</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>得分增加 30%。</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連連不斷</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>碰到擋板，連擊也不中斷。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>雙胞胎</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>每次機會開始時多一顆球。</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>安全網</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>每一關可以救回一顆球。</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>爆破兵</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>每一關有三個磚塊變成炸彈。</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>生鏽</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>硬磚一開始就有裂痕。</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>豌豆槍</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>齊射</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>複製機</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>雷射</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>甜蜜點</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>利刃</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>爆米花</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>火柴</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>閃電</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>鐮刀</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>幸運草</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>小豬撲滿</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>電鑽</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>染料</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>狂熱</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>彈跳床</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>隕石</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>鏡子屋</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>靜電</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>魚叉</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>煙火</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>零嘴</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>復仇</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>鼠鼠幫</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>地震</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>禮物</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>射擊一發。</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>射擊五發。</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>多一顆球。</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>一個磚塊變成球。</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>讓球分裂。</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>清除一直排。</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>清除一橫排。</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>球會穿透。</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>球會爆炸。</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>擋板會射擊。</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>鋪上地板。</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>擋板變寬。</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>引發爆炸。</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>點起一把火。</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>轟炸頂端。</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>隨機轟炸磚塊。</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>引發三次爆炸。</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>隨機擊中磚塊。</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>打破四個同類磚塊。</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>打破相鄰磚塊。</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>啃掉最低的磚塊。</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>震動每一直排。</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>送一個好道具。</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>掉出分數。</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>每接球 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>每用中央接球 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>每用兩側接球 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>每打破 %Ln 個磚塊。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>每連擊 %Ln 個磚塊。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>每撞天花板 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>每撞側牆 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>每接到 %Ln 個道具。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>每漏接 %Ln 顆球。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>每 %Ln 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>午夜冒險</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>七個新關卡，每過一關就升級。</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>每日冒險</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>今天大家都玩同一場。</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>無盡冒險</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>你能闖多遠？</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>戳戳樂</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>從所有已安裝的關卡包抽關卡。</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>單人</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>一位玩家。</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>輪流</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>漏接就換下一位。</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>一人用滑鼠，一人用鍵盤。</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>發球</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>向左瞄準</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>向右瞄準</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>召回</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>空白鍵</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>玩家 %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 關</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>世界 %L1，第 %L2 關</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>開啟關卡包…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>磚塊與道具</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>自製關卡</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>推薦</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>我的最愛</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未破關</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>依名稱</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>依進度</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>點一下列出其他關卡包。</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>點一下更換排序方式。</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>關卡包</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>沒有符合的關卡包。</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>無法讀取</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln 關</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>已破關！</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>已到第 %L1/%L2 關</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>關卡作者：%1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>編輯副本</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>這個難度還沒有紀錄。</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>排行榜：%1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>最愛</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>安裝關卡包</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>從頭開始玩</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>沒東西可打</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 關</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未抵達</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>練習第 %L1 關</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>「%1」不是關卡名稱，已略過它的磚塊。</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>前面少了一關，已略過「%1」。</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>「%1」在這裡沒有意義，已略過。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>無法讀取檔案（%1）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>沒有這個檔案。</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>這是資料夾，不是關卡包。</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>這是管道或裝置，不是關卡包。</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>檔案超過 %1。</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>這不是 Ratcade、LBreakout 或 KBreakout 的關卡包。</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>這個關卡包需要較新版本的 Ratcade。</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>檔案裡沒有關卡。</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>一個關卡包最多只能有 %Ln 關。</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>關卡最多只能寬 %L1 個磚塊、高 %L2 個磚塊。</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>元素的巢狀結構超過 %L1 層。</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>有個元素的屬性超過 %L1 個的上限。</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XML 格式有誤（%1）。</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>這裡應該是「%1」。</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>檔案在關卡中途就結束了。</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>這一列太短，長度應該是 %1。</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>這一列的長度應該和第一列一樣，也就是 %1。</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>「%1」在這裡沒有意義。</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>「%1」不是有效的數字或位置。</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>存檔所用的關卡包已被移動或更改。請重新開啟它再繼續。</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>無法安裝關卡包（%1）。</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>一關最多只能有 %L1 個機關和一個魔王。</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>磚塊「%1」不能移動。</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>位置 %1 在關卡範圍之外。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>穿梭磚</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>來回移動的磚塊。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>旋轉環</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>繞著一個點轉圈的磚塊。</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>飛蛾</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>到處飛舞，會把球亂彈。</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>甲蟲</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>要打三下，會留下好道具。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>牠的網會把擋板黏住一下。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>球從一頭進去，會從另一頭出來。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>開關</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>打中它，電線另一端的磚塊就會消失。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>會把球和道具吹向一旁。</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>起司</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>用球碰到它，就能拿一顆星。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>魔王</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>打倒它就能過關。它攻擊前會閃爍。</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>烤麵包機</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>別待在吐司下面。</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>虎頭蜂女王</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>她的毒針會朝你的位置飛來。</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>水溝鱷魚</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>牠會潛下水，再從別處冒出來。</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>閣樓黑寡婦</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>她會沿著蜘蛛絲垂下來。</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>發條貓</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>打中開關，解除它的護盾。</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>起司大盜</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>它會颳起逆風來對付你。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>打地鼠</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>在時間到之前打中磚塊。</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>大爆發</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>別讓場上同時有十個磚塊。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>路障</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>趁磚牆壓下來之前打穿到頂端。</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>活靶</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>把球打回黃色目標上。</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>獵人</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>打中箭頭，把綠色磚塊移到黃色磚塊上。</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>保衛戰</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>在入侵者著陸前打倒它們。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>減少一位玩家</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>增加一位玩家</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>可以一到四人玩。</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>鼠鼠會陪你上場，還帶來加成：%1。</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>領養一隻鼠鼠，牠就會陪你上場，還帶來加成。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>已破關！</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>還沒有安裝關卡包。</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>冒險紀錄</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>你的冒險會列在這裡。</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>繼續：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>經典遊戲</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>還有 %Ln 次機會</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>剩餘磚塊</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>獎金</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>這個難度還沒有紀錄。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>開始新遊戲，就會放棄這一場和它的獎金。</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>開始經典遊戲</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>或是自己砌一面牆：</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>每列磚塊數</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>球速</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>開始自訂遊戲</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>磚塊：%L1 · 時間：%L2 秒 · 獎金：%3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>過關</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>%L1 秒內</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>找到起司</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>過關！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>選一項升級</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>可以和現有的疊加。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>星星：%L1/%L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未抵達</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Hidden at random</source>
        <translation>隨機藏入</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>每次玩這一關，都會有這麼多個藏進其他磚塊。</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>請先選一個道具。</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>磚塊</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>機關</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>縮小格子會切掉磚塊、道具或機關，請先把它們擦掉。</translation>
    </message>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade 在你儲存前就關閉了，已幫你找回作品。</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>無法救回未儲存的作品。%1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>我的關卡</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>這是副本，原本的不會變動。</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>要先儲存關卡嗎？</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>否則最新的變更就會遺失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>繼續編輯</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>不要儲存</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>要刪除這個關卡包嗎？</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>裡面所有關卡都會從遊戲中消失。</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>開啟關卡包</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>已儲存。你的關卡包已加入街機關卡。</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>另存為檔案</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>關卡包已寫入 %1。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>畫筆</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>在場地上拖曳來畫，按右鍵可擦掉。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>從一角拖曳到對角，按右鍵可擦掉。</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>點一個區域來填滿，按右鍵可清空。</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>滴管</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>點一個磚塊或道具，就能用它來畫。</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>選取</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>拖曳來選取，拖曳選取範圍可移動它。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>點機關的任一端來移除它，磚塊會留下。</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>無道具</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>取出磚塊裡的道具，磚塊會留下。</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>移除磚塊和裡面的道具。</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>無磚塊</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1，藏有「%2」</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>沒有選取任何東西。</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>選取範圍是 %L1 × %L2。</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>超出 %L1 × %L2 格的部分會被切掉。</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>兩側會補上空白欄，所以磚塊會變窄。</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>隨機藏入的道具會改成固定位置。</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>沒有磚塊可藏的道具會被略過。</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>沒有磚塊的關卡會被略過。</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>沒東西可打的關卡永遠玩不完，會被略過。</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>只有機關可打的關卡會被略過。</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>機關和目標時間會被略過。</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>太長的名稱和作者會被截短。</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>作者會被略過。</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>背景會被略過。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>有磚塊被封住：能不能過關要看道具。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>有磚塊被封住：無法過關。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>有磚塊被封住：玩家只能跳過它們。</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>檔案會超過 %1，所以沒有寫入。你的作品還在。</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>無法寫入 %1（%2）。你的作品還在。</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>一關最多只能有 %Ln 個機關。</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>一關只能有一個魔王。</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>這個機關需要兩個不同的格子。</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>複製的內容放不下，請先加大格子範圍。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1（副本 %2）</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>有 %Ln 關受影響。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>會換成「%1」。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>會被略過。</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>匯出給 %1</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>關卡編號：%1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>沒有東西可匯出：每一關都沒有磚塊可打。</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>那個遊戲沒有鼠鼠幫忙，玩家可能會卡關。你自己的關卡包不會變動。</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>每一關都能原樣匯出。</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>那個遊戲無法容納所有內容，匯出的檔案會有下列差異。你自己的關卡包不會變動。</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout 只會讀這個檔案，用它取代內建關卡：</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>檔名會成為關卡包的名稱。LBreakout 會到這個資料夾尋找：</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>關卡畫布</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>方向鍵移動，空白鍵繪製，Delete 鍵擦除。按住不放可以拖曳。</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>第 %L1 欄，第 %L2 列：%3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>關卡名稱</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>目標時間</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>在這個秒數內過關可得一顆星，0 表示不設定。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>一個關卡包最多只能有 %Ln 關。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>新增關卡</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>複製這一關</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>把這一關往前移</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>已經是第一關了。</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>把這一關往後移</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>已經是最後一關了。</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>刪除這一關</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>按「復原」就能找回來。</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>沒東西可打</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>有磚塊被封住</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 關</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>回到街機關卡</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>關卡包名稱</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>沒有可復原的動作。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>沒有可重做的動作。</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>檔案…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>先畫幾個磚塊吧。</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>新增關卡包</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>從檔案開啟關卡包…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>另存副本來分享…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>匯出給 %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>刪除這個關卡包…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>這會翻轉整個關卡。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>左右翻轉</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>上下翻轉</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>請先複製一些東西。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>磚塊</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>藏在磚塊裡，磚塊破了就會掉下來。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>機關</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>穿梭磚和旋轉環會用最後選的磚塊來做。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>名稱、大小和背景</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>沒有套用這項變更：關卡包不能超過 %1。</translation>
    </message>
    <message>
        <source>Stop the robot</source>
        <translation>停止機器人</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>過得了關嗎？</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>先畫幾個磚塊吧。</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>無法保留備份：%1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>還沒有東西可打。選一種磚塊，在場地上拖曳吧。</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>這些磚塊都不必打破，所以遊戲會跳過這一關。</translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>變淡的道具沒有磚塊可藏，要等那裡長出磚塊才會掉落。</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>點一個格子來放置。</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>從第一格拖曳到第二格。</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>機器人試玩中：第 %L1 場，最多 %L2 場…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>機器人玩了 %Ln 場都過不了關。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>很勉強：機器人過得了「簡單」，但過不了「普通」。</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>可以，花了 %Ln 秒，但機器人卡關了，還得靠鼠鼠助一牙之力。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>可以！機器人花了 %Ln 秒過關。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>要靠鼠鼠幫忙才行。</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>要靠道具或爆炸才行。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>有 %Ln 個標記的磚塊是普通的球打不到的。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>左右兩邊同時畫。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>餵食</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1，飢餓 %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩耍</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>快樂 %1，還有獎金</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>賣完了</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>玩具每個 %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休息</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>度過一天</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>點心</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>才藝</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>裝飾</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>獸醫</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>贏得獎金</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>還沒有玩具</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1需要玩具才能玩。要去商店逛逛嗎？</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>去商店</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>先不要</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1好喜歡新玩具！現在就玩嗎？不會多花一天。</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>現在就玩</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>改天吧</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>看診要花 %1 和一天的時間，健康會增加 %2。</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1沒有生病。健康在 %2 以下才需要看獸醫。</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>看診要 %1。不夠的錢可以到其他分頁去贏。</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>獸醫</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>去看獸醫</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>還是要做</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>有鼠鼠會離開你</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1太虛弱了，這麼做牠就得搬去別人家。請選這隻鼠鼠，帶牠去看獸醫。</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1太虛弱了，這麼做牠會撐不過今晚。</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>這會花光你最後的錢，%1就得回藍迪那裡了。你可以到其他分頁多贏一點。</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>今天就玩新玩具，便能避免這件事。</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>獸醫幫得上忙。</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>這樣遊戲會結束</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>日記</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>故事簿</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>歷代鼠鼠</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>紀念冊</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>你照顧過的每一隻鼠鼠，都會記在這裡。</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>在彩虹的那一端安睡。</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>現在在藍迪那裡過得很開心。</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>找到了另一個家。</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>退休了，偶爾會回來玩。</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>你們一起度過了 %Ln 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>你們的親密度達到 %L1。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>籠子裡</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>收納中</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>布置籠子</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>你的物品</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>沒有空位了。</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>把東西拖到想放的位置。</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>擺出來</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起來</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>請先選一樣東西。</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>買賣</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>空白鍵選下一樣東西，方向鍵移動，Delete 鍵收起來。</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>在地板上，距左側百分之 %L1</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>在層板上，距左側百分之 %L1</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>在欄杆上，距左側百分之 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>收藏圖鑑</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>品種：%L1/%L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>驚喜：%L1/%L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>還沒遇過</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>敬請期待</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>會在春天出現。</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>會在夏天出現。</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>會在秋天出現。</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>會在冬天出現。</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>請擺出：%1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>個性對的鼠鼠才會遇到。</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>年紀對的鼠鼠才會遇到。</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>住在一起的鼠鼠才會遇到。</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>有鼠鼠退休後才會出現。</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>哪一天都可能出現。</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>牠喜歡的東西擺好了，牠很快就會來。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>按空白鍵摸摸鼠鼠，用方向鍵選籠子裡的東西。</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>花 %1 餵鼠鼠們</translation>
    </message>
    <message>
        <source>Feed your rat for %1</source>
        <translation>花 %1 餵鼠鼠</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>乾淨的水</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>舒服的午睡小窩</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>真正的大鼠會寂寞，最好至少有一個同伴一起住。</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>大鼠開心得蹦蹦跳跳時，飼主會說牠在跳「爆米花」。</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>對真正的大鼠來說，起司只是偶爾的點心，平常要吃大鼠飼料。</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>大鼠幸福極了會磨牙，磨到眼珠跟著抖動，這叫做「抖眼」。</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>千萬別給真正的大鼠吃巧克力、洋蔥、葡萄或大黃。</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>大鼠的牙齒一輩子都在長，所以很喜歡有東西可以啃。</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>大鼠在黃昏、夜晚和清晨最有活力。牠睡覺時別吵牠喔。</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>鬍鬚能幫大鼠保持平衡和探路，絕對不可以剪。</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>大鼠被搔癢會笑，睡覺時還會做夢。</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>請選陶瓷碗：金屬碗會發出我們聽不到的高音。</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>真正的大鼠能學會撿東西，甚至還會擊掌。</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>紅色的眼淚不是血，但可能表示大鼠生病了或壓力太大。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>獎金會先放在錢包裡，等你領養鼠鼠。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>小路</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>樹籬</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>跨欄</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>繞桿</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>蹺蹺板</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>跳圈</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>用方向鍵在格子間移動，按空白鍵放下或拿走選好的方塊。</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>第 %L1 欄，第 %L2 列：%3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>迷宮起點</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>迷宮：%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到結果</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>開跑！</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>最近幾次的成績</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>沒有路可以通過。</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>用方塊來畫。路越長、障礙越多，分數就越高。</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>衝啊，衝啊！</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 秒，完全沒失誤！</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 秒，失誤 %Ln 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>紀念冊</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>照片已放進紀念冊。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>飼料</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>玩具</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>獸醫</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>獎金</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>墊料</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>點心</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>裝飾</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>摸摸</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>親密度 %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>一天結束時吃飽又開心才算數。</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>吃飯、玩耍、買新玩具或休息，都會過一天。你不在的時候，時間會暫停。</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>鼠鼠學會了新才藝：%1！</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>鼠鼠長大了！</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>鼠鼠變成有智慧的長輩了。</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>鼠鼠飽餐了一頓。</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>你們一起玩耍。</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>鼠鼠有了新玩具。</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>你們一起試玩了新玩具。</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>鼠鼠打了一整天的瞌睡。</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>獸醫幫鼠鼠治療了。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>日記</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>和鼠鼠相處的每一天，都會記在這裡。</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>再過幾天好日子，就能看出鼠鼠的個性。</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>最愛的點心：%1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>試試各種點心，找出牠的最愛。</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>第 %L1 天</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>我吃到鬍鬚都捲起來了。</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>我們一起玩！</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>新玩具耶，是我的！</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>有新玩具，而且馬上就玩了！</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>我打了一整天的瞌睡。</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>獸醫的手好冰，不過我好多了。</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>我吃到最愛的點心了。</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>我吃了點心。</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>我長大了。</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>我發現了第一根白毛。</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>我學會了新才藝：%1。</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>我不太舒服。</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>我的肚子咕嚕咕嚕叫。</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>我好無聊喔。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>再見了，%1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1太虛弱了，縮成一團睡著後，就沒有再醒來。有東西吃、有人陪著玩，鼠鼠才會健康。</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1搬回藍迪那裡了</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>錢用完了，所以%1以後就交給藍迪照顧。每玩一場遊戲，都能多賺一點錢。</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>你們一起度過了 %Ln 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>再次領養時，藍迪會把你的錢包補到 %1。</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>紀念冊</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>領養新鼠鼠</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>點一下脫掉。</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>點一下戴上。</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>你的家族</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>鼠鼠的名字</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>領養同伴</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>退休</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>第 %L1 天起</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>去藍迪的花園</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>要讓%1退休嗎？</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>鼠鼠會從此搬到藍迪的花園，紀念冊會留著牠的那一頁，牠也會回來看你。</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>鼠鼠會從此搬到藍迪的花園，以後會來探望你領養的下一隻。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>先不要</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>帽子和項圈</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>最多可以四隻鼠鼠一起住。每餐每隻要 %1，陪一隻玩，其他鼠鼠也會開心。</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>全家都到齊了</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>需要更大的籠子</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天後</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>有了這些，籠子更像家。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>有驚喜等著你！</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>願望：%1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>%Ln 天後：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln 天後會有新客人。</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>想招來新客人，請擺出：%1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>錢不夠了。去 Breakout 或天梯贏一些吧！</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>明天再來，會有新的驚喜。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>你猜了 %Ln 次就猜中了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>在 %Ln 次內猜中，就能拿優勝獎金。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>加油！猜中還是有獎金。</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>點數線，或輸入數字</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>猜一個 %L1 到 %L2 的整數。</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>%1心裡想的是哪個數字？</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 太小了。</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 太大了。</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>答對了，就是 %L1！</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>毛球</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>瓜子</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>上課</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>用方向鍵移動你的手，按空白鍵丟玩具或藏瓜子。</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>選一個玩具。</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>在籠子裡晃晃羽毛。</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>抓到：%L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>把球彈到籠子另一頭。</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>來回：%L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>拖曳再放開，就能丟出去。</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>撿回：%L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>在籠子裡點一下來藏瓜子。</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>找到瓜子：%L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>你的手距左側百分之 %L1。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>椰殼小窩</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>飼料碗</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>飲水瓶</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>面紙盒</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>鈴鐺</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>茶杯床</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>攀爬繩</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>小麥草</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡子</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>挖挖箱</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>蔬菜串</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>冰屋</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>鞦韆</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>書堆</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>撈豌豆池</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>小鼓</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>蹺蹺板</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>吊掛小窩</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>滑板</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>球池</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>畫架</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>溜滑梯</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>籃球架</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>玩具鋼琴</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>彈跳床</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>望遠鏡</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>玩具車</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>舊拖鞋</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>松果</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>貝殼</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>派對帽</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>毛帽</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>草帽</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>廚師帽</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>海盜帽</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>紳士帽</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>皇冠</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>巫師帽</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>頂針頭盔</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>領結</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>鈴鐺項圈</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>蕾絲領圈</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>領巾</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>圍巾</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>珍珠項鍊</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>新手籠</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>透天厝</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>鼠鼠皇宮</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>市集</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>室友</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>鼠鼠大賽</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>晃羽毛、丟毛球、藏瓜子或教才藝，都不花天數。</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>幫籠子添點東西，幫鼠鼠買頂帽子，想怎麼擺就怎麼擺。</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>籠子裡有其他鼠鼠最愛的東西，牠們就會來作客。圖鑑會告訴你該放什麼。</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>鼠鼠有伴最開心。藍迪帶了一位朋友，正在家族頁面等你。</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>蓋一座有障礙的迷宮，看鼠鼠越跑越熟練。</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>靠外表、才藝和敏捷贏得獎章。</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1和%2還在互相提防。</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1和%2是玩伴，最愛追來追去。</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1和%2是好朋友，會互相理毛、打打鬧鬧。</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1和%2形影不離，睡覺都疊在一起。</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>籠子新物品：%1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>新配件：%1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>鼠鼠們的感情更好了。</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>圖鑑新收錄：%1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>頭巾</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>戴著深色頭巾，白色的背上有一條紋。</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>波克夏</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>背部深色，有白肚子和白襪子。</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>愛爾蘭</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>胸前有個整齊的白色三角形。</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>小飛象</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>又大又圓的耳朵，長得低低的。</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>白子</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>雪白的毛，粉紅的眼睛。</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>捲毛</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>毛捲捲的，連鬍鬚也是捲的。</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>野鼠色</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>像野生大鼠一樣的斑駁棕色。</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>小帽</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>戴著一頂有色小帽的白鼠。</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>暹羅</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>米色的毛，到鼻子和屁股漸漸變深。</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>白背</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>和頭巾鼠一樣有頭巾，但沒有背紋。</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>緞毛</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>細細的毛像絲綢一樣發亮。</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>大麥町</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>白色的底，全身灑滿斑點。</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>無毛</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>全身暖暖皺皺的，最愛舒服的被窩。</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>火焰紋</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>從鼻子到額頭有一道楔形白斑。</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>喜馬拉雅</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>全身白色，鼻子、耳朵和腳是深色。</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>面罩</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>雙眼像蒙著大盜的面罩。</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>無尾</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>天生沒有尾巴，圓得像顆包子。</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>哈士奇</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>毛像結了霜，年紀越大顏色越淡。</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>剛毛</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>毛又硬又粗，像刷子一樣。</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>花斑</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>頭是深色，背上有一塊塊斑紋。</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>緬甸</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>溫暖的棕色，鼻子和腳比較深。</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>哈雷</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>又長又細的毛，怎麼梳都不服貼。</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>澳洲腹紋</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>不只背上，連肚子也有一條紋。</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>隕石色</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>淡淡的珍珠色毛上有深色碎斑。</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>異色瞳</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>一隻眼睛黑，一隻像紅寶石。</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>拼布</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>一撮撮的毛，長了又掉，掉了又長。</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>獎盃：%1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>陪玩</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1站得高高的，毛都豎起來了。</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1用兩隻小手遮住臉。</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1伸長脖子，鬍鬚動個不停。</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>藍迪說：「生氣的鼠鼠需要空間。」</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>藍迪說：「害羞的鼠鼠有吃的就會出來。」</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>藍迪說：「好奇的鼠鼠會想聞聞看。」</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>給牠們空間</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>撒些豌豆</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>讓牠們聞聞</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>鼻子碰鼻子！%1有新同伴了。</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>帶牠們回家</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>要練習哪個才藝呢？</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>星星：%L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>需親密度 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>獎勵！</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>一天上一堂課就夠了。</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>等牠表演。</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>到星星時給獎勵！</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>太早了。</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>太晚了。</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>這個才藝得到一顆星！</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>還差一點。練習不用錢喔。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>鼠鼠每日狀態圖表</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>快樂</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>飢餓</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>親密度</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>第 %L1 天</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>市集</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>籠內用品</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>配件</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>籠子</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>目前收納中，可以到「布置」擺出來。</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>誰的最愛：%1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>會招來新客人。</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>大賽加分：%L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>可以住 %Ln 隻鼠鼠。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>請先買小一號的</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>以 %1 賣出</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>以 %1 購買</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>要以 %1 賣出嗎？這是原價的一半。</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>賣出</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>留著</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>藍迪的鼠鼠店</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>在中立地帶</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>藍迪的鼠寶寶</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>來你家作客過的品種，藍迪這裡也都有。</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>楓糖|芋圓|鈕扣|皮皮|花生|麻糬|豆花|米香|鬆餅</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>牠的名字</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>介紹認識</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>不玩了</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>你得到優勝獎金 %1！</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>你得到參加獎 %1。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1退休了</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1搬走了</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>灑滿陽光的花園、紀念冊裡的一頁，還有回來看你的約定。</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>這隻鼠鼠太虛弱，沒辦法留下，搬去了更有時間照顧牠的家。</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1回來看你了！</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>新客人：%1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>客人又來了：%1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>你的老朋友退休後過得真不錯。</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>願望實現了！</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>在動物醫院</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>「好囉，%1。按時吃飯、玩耍，很快又能活蹦亂跳了。」</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>歡迎回家，%1！</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>藍迪說：「要好好照顧彼此喔，有空再來玩。」</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1是有智慧的長輩了</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1長大了！</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>年老的鼠鼠可以一直留下，也可以在家族頁面安心退休。</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>不再是鼠寶寶了，看看那條尾巴！</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>新才藝：%1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>只要你開口，%1隨時都會表演。</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>友情加溫</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>新玩意：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>數字在 %L1 到 %L2 之間。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>驚喜</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>拍照</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>陪玩</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市集</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>圖鑑</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>大賽</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>有驚喜等著你！</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>再陪鼠鼠 %Ln 天就會開放。</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>先把手邊的事做完吧。</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>生病的鼠鼠要先看獸醫。</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>吃飯、玩耍或休息，都會過一天。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>你以 %2 比 %3 贏了%1。</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1以 %2 比 %3 贏了你。</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>你和%1以 %2 比 %3 打成平手。</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>第 %1/%2 局，比數 %3 比 %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>真精彩！</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1的小手準備好了。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1贏了。</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>平手。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>棕色鼠</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>黑色鼠</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>灰色鼠</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>藍色鼠</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>紙筒</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>吊床</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>紙袋</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>線球</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>牛皮骨</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>懶骨頭</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>蘋果枝</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>捲筒衛生紙</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>開特力空瓶</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>娃娃屋</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>汽水紙箱迷宮</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>猜數字</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>剪刀石頭布</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>編故事</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>豌豆</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>藍莓</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>紅蘿蔔</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>青花菜</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>轉圈圈</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>擊掌</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>跳舞</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>打滾</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>撿東西</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>後空翻</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>三角旗</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>掛畫</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>香草盆栽</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>地毯</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>燈串</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>迪斯可球</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>你的鼠鼠很好奇，什麼都要聞兩遍。</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>你的鼠鼠很愛玩，一刻也離不開玩具。</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>你的鼠鼠很愛睏，是睡午覺的高手。</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>你的鼠鼠愛乾淨，不是在洗臉就是在鋪床。</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>你的鼠鼠愛撒嬌，窩在你身邊最幸福。</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1生病了，需要看獸醫。</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1肚子餓了。</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1好無聊，想要玩。</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1很滿足。</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1開心極了！</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>鼠鼠需要一個名字。</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>名字最多 %Ln 個字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>鼠鼠吃飽了</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>已經有了</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>還沒買</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>留點錢買墊料</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>今天病得太重</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>先看看新玩具</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>已精通</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>等鼠鼠過完這一天</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>還沒有照片。</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>沒有其他頁了。</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>另存為 PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>移除這張照片</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>較新的照片</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>較舊的照片</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>要移除這張照片嗎？</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>移除後就找不回來了。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>留著</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>儲存照片</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>無法將照片儲存到 %1（%2）。</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>已儲存到 %1。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>用籠子旁的相機，把這裡貼滿照片吧。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>The caption of a photo. %1 is a rat&apos;s name and %2 a date.</extracomment>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Roster</name>
    <message>
        <source>First finish what you are doing.</source>
        <translation>先把手邊的事做完吧。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>故事 %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>故事簿</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>你和鼠鼠一起編的故事，都會收在這裡。</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>複製故事</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>已複製！</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>鼠鼠大賽</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外表</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>才藝</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>敏捷</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>獎章全都到手了</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>分數：%L1/%L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天後</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>報名免費。要讓%1參加哪一項呢？</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1得到獎章了！</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>社區賽</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>縣市賽</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>全國賽</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>世界賽</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>「還不行！我看的是健康、快樂、親密度，還有體面的打扮。」</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>「還不行！上課得到的每顆星都算一分。」</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>「還不行！跑更長、障礙更多的迷宮，而且別失誤。」</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln 天大</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>親密度</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>一天結束時吃飽又開心，親密度就會增加。摸摸牠、給牠最愛的點心，會增加得更快。</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>飢餓</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>太餓了！</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>身體虛弱！</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>快樂</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>不開心！</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>越低越好。飢餓高於 %L1，每晚都會扣健康。</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>晚上飢餓低於 %L1 且快樂高於 %L2，健康就會上升。</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>快樂低於 %L1，每晚都會扣健康。</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1（還沒買）</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>藍迪的鼠鼠店</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>選一隻鼠鼠，幫牠取個名字。每一隻都有自己最愛的三個玩具。</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>餅乾|胡椒|湯圓|布丁|豆豆</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>鼠鼠的名字</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>領養</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>%3的故事：第 %1/%2 個詞</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>或自己輸入</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>說一個地方。</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>說一種東西或人物。</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>說一種食物。</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>說一個動作，像是「跳舞」。</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>巴黎|閣樓|動物園|埃及|圖書館|夜市|火星|馬戲團</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>枕頭|雪人|布偶|喇叭|機器人|茶壺|氣球|巫師</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>披薩|青花菜|滷肉飯|義大利麵|爆米花|臭豆腐|吐司|玉米濃湯</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>跳舞|唱山歌|翻筋斗|打噴嚏|打毛線|溜冰|扮鬼臉|打呼</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>*</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>故事這裡需要一個詞。自己輸入，或點上面的一個。</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>裡面沒有文字喔，輸入一個詞試試看。</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>最多只能有 %Ln 個字。</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>這個詞要是一個動作，像是「跳舞」。</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>午夜大盜</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>茶杯歷險記</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>才藝大賽</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>鬍鬚神探</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>登月任務</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>好奇怪的夢</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>埋藏的寶藏</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>獨門祕方</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>唸錯的咒語</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>火龍感冒了</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>失控的火車</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>空中飛鼠</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>深深的藍海</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>三個願望</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>雪鼠</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>冠軍決賽</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>盛大的音樂會</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>曠世傑作</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>飛呀飛上天</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>熱心的機器人</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>害羞的幽靈</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>失落的神殿</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>限時專送</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>巨無霸種子</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>好大的蛋</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>燈塔守護員</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>皇家婚禮</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>超級大賽車</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>新來的老師</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>新來的警長</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>半夜，%1溜出籠子，一路偷偷摸到%2。那裡有全世界最大份的%4，由四十個%3看守。我們的主角開始%5，精彩得讓守衛都哭了。等他們擦乾眼淚，盤子早就見底了。</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>%1船長坐著茶杯航向%2，船員是一群暈船的%3。第三天，海怪冒了出來，要他們交出所有的%4。船長沒給，反而教牠%5。海怪感激得不得了，把他們拖回家，剛好趕上下午茶。</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>才藝大賽來到%2，誰也沒想到會有老鼠參加。只見%1爬上一座用%3疊成、搖搖晃晃的高塔，在塔頂開始%5。評審都樂昏了。冠軍獎品是一年份的%4，結果只吃到星期二。</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>%2的%3全被偷了，市長連忙請來%1偵探。偵探一聞就知道：小偷身上有%4的味道！線索指向一隻孤單的老貓，牠只是想要有人陪。現在大家每個星期天都聚在一起%5，整整一小時。</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1用舊的%3做了一艘火箭，從%2發射升空。原來月亮根本不是起司做的，而是%4做的。我們的太空人邊吃邊%5，開心了一整晚才飛回家。這就是為什麼月亮有時候會缺一塊。</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>昨晚%1夢見自己坐在%4做的王座上，統治著%2。全國的%3都來鞠躬，新法律還規定早餐前一定要%5。好傻的夢啊！可是，今天早上飼料碗裡怎麼會有一頂小皇冠呢？</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>海盜%1照著舊地圖來到%2，挖了三天三夜。寶箱裡竟然只有%3！船員們不再%5，全都生起悶氣。這時船長啃了一口地圖。原來地圖是%4做的，而且夠大家吃個飽。</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>世界上最挑嘴的國王從%2遠道而來，要品嚐%1主廚的招牌%4。可是主廚忙著%5，不小心把六個%3撞進鍋裡。「太完美了！」國王大叫，「就是媽媽的味道。」</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>巫師%1想變出一些%4，咒語唸到一半卻打了個嗝。一轉眼，從這裡到%2，所有人都變成了%3，還開始%5。花了一個星期才把大家變回來，結果大部分的人都說想再玩一次。</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>勇敢的%1騎馬到%2挑戰火龍，卻發現牠趴在一堆%3上吸鼻涕。牠噴不出火了！吃一碗熱呼呼的%4，再輕輕地%5，病很快就好了。現在我們的騎士有了全世界唯一會飛的烤麵包機。</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>開往%2的夜車煞車失靈了，車上還載著九百個%3！司機%1顧不得%5，趕緊把%4抹滿鐵軌。噗滋！火車滑進了車站。這是它有史以來第一次提早到站。</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>馬戲團用大砲把%1射出去，要飛過十二個%3，落在一堆軟軟的%4上。結果射偏了。最後有人看見我們的大明星在%2上空，不慌不忙地%5。觀眾還等著鼓掌，所以請你偶爾抬頭看看。</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1潛到海底，發現一座跟%2一模一樣的城市，只是比較溼。章魚女王拿出八個%3當學費，想學怎麼%5。那天真是愉快，不過請聽潛水員一句勸：到海底野餐，千萬別帶%4。</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>%1在沙漠迷了路，撿到一盞神燈，精靈一邊%5一邊冒了出來。第一個願望是一百個%3，第二個是%4。「最後一個，要送你回%2的家嗎？」精靈問。我們的主角想了很久。「麻煩再來一份，要加大。」</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1堆了一隻雪鼠，用%3當耳朵，用%4當鼻子。那天晚上雪鼠活了過來，他們倆一起%5，直到天亮。春天一到，雪鼠就不見了。融化了嗎？才沒有！剛剛才有張明信片從%2寄來，只是有一點點溼。</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>決賽對上來自%2的超強%3隊，比數零比零。這時%1聞到守門員口袋裡有%4，立刻往前衝，球還卡在一隻耳朵上。進球了！現在頂尖球員慶祝進球時，都會%5。</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1到%2指揮一支%3管弦樂團。演奏到一半，一坨%4掉在指揮的尾巴上。尾巴甩得越快，樂團就奏得越快，最後全場都開始%5。兩小時的音樂會，四分鐘就結束了。</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1正在美術館裡%5，不小心踩到%4，滑過一張空白畫布。專家們從%2火速趕來，一致表示：「這畫的顯然是%3。」現在這幅畫價值好幾百萬，而且還掛反了。</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1搭熱氣球飄向%2，氣球卻開始往下掉。把%3丟出去！把鋼琴丟出去！就連%5也沒用。最後只剩一大籃%4，我們的飛行員只好勇敢地全部吃光。奇怪，這樣居然也沒用。</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1用%3做了一個機器人來打掃籠子。它掃完籠子掃街道，接著掃遍整個%2。誰也攔不住它，直到它嚐了一口%4。現在它整天不是躺著就是在%5，猜猜看是誰跟在後面收拾？</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>每天晚上，%2都會傳來可怕的低吼，嚇得%3直發抖。%1踮著腳出去看，發現一個小幽靈正靜靜地%5。「不是我啦，」它小聲說，「是你的肚子在叫。」吃完一盤%4，就再也不鬧鬼了。</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>探險家%1盪過叢林，閃過野生的%3，又連續三次%5，終於打開失落的神殿。裡面有一條好幾公里長的密道，出口在%2附近，剛好就在一家賣%4的店後面。真是史上最棒的神殿。</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1帶著最後一件包裹，穿過漫天飛舞的%3，一路跑到%2又跑回來，一次也沒停下來%5。最後，雨水沖掉了標籤上的泥巴。上面寫著：「一份%4，送給辛苦的鼠郵差。」</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1種下一顆來自%2的種子，還對著它%5，希望它快快長大。到了早上，它已經長到雲端，每根樹枝都結滿%3。一個巨人發著抖爬了下來。「哇，有老鼠！」他尖叫，「我的%4全都給你！」</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1把一顆怪蛋從%2滾回家，孵了一個星期。跑出來的竟然是恐龍！牠吃光了%4，壓扁了%3，每次%5，整棟房子都跟著搖。牠到現在還以為自己是老鼠，而且想睡最上層的吊床。</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>一個暴風雨的夜晚，燈塔熄了，偏偏有艘載滿%3的船從%2開來。守護員%1爬上塔頂，拿著手電筒開始%5。「那是什麼啊？」水手們大叫，停下船來看呆了。得救了！他們送上%4當謝禮。</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>兩個皇室的%3來到%2結婚，請%1看守蛋糕。蛋糕足足疊了七層%4。大家致完詞，又一起%5，然後新娘切下第一刀。守衛就躺在裡面呼呼大睡。「我是在檢查內部啦。」</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1參加了開往%2的大賽車，車子的燃料是%4，還沒起跑就被駕駛吃光了。其他車手全是%3，個個笑到握不住方向盤。我們的主角一邊開心地%5，一邊滑下山坡，以一根鬍鬚之差獲勝。</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>老師被困在開往%2的公車上，只好請%1代課。體育課整堂都在%5，美勞課畫%3。接著是數學課：「我有十盤%4，你跟我要三盤，我還剩幾盤？」答案是十盤。</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>一幫%3從%2騎馬而來，要搶鎮上的%4。正午時分，%1警長出面決鬥，比賽%5。「這個小鎮容不下你和我們！」他們低吼。「我很小隻啊。」警長說。他們量了一下，還真的是。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>願望會一直等你來實現。</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>下一個驚喜</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>我答應你</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>太棒了！</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>今天就到這裡</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>現實中你來的每一天都有新驚喜。沒來也不會有任何損失。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>藍迪來串門子</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>鼠鼠店的藍迪順道來看%1。圍裙的一個口袋動來動去，而且店裡的鑰匙又不見了。</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>偷看口袋</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>一隻沒見過的鼠鼠探出頭來，正坐在鑰匙上。藍迪介紹你們認識。</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>幫忙找鑰匙</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1聞出鑰匙在藍迪的另一個口袋。藍迪紅著臉給了一筆謝禮。</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>到府看診</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>隔壁的貓</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>一隻大橘貓在窗外盯著看。%1也瞪回去，而且好像快贏了。</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>繼續瞪</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>貓先眨眼了！牠不好意思地溜走，把鈴鐺項圈留給贏家。</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>打給飼主</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>這隻貓從早餐後就不見了。飼主帶著謝禮匆匆趕來。</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>小小畫家</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>隔壁的小朋友欣賞了籠子裡的掛畫，再用蠟筆畫下%1。畫像上有五條腿。</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>送去參展</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>得獎了！評審特別喜歡第五條腿。</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>掛在店裡</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>藍迪的一位客人好喜歡這幅畫，還帶自己的鼠鼠來見模特兒。</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>老朋友</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>你的一隻退休鼠鼠回來喝茶，帶%1去看以前的祕密基地。私房錢還在呢！</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>雪地知更鳥</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>一隻圓滾滾的知更鳥停在%1旁邊，緊盯著瓜子。再看看你。再看看瓜子。</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>分牠一些瓜子</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>幫牠拍照</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>知更鳥像明星一樣擺姿勢，照片做成冬季卡片賣了出去。</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>棘手的問題</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>一隻刺蝟慢吞吞地走向%1，半個花園都插在背上，牠自己一樣也搆不到。</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>拔下松果</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>啵！刺蝟鬆了一口氣，松果就歸%1了。</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>撥掉落葉</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>第三片葉子下面有一枚硬幣。刺蝟沒有口袋，所以就給你了。</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>累壞的熊蜂</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>春天的第一隻熊蜂撞上鬱金香，只好坐下來休息。%1嗡嗡地哼著歌陪牠。</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>跟著牠回家</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>牠歪歪扭扭地飛到一片鮮嫩的小麥草上。你種了一盆，帶回籠子。</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>找養蜂人來</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>養蜂人很懂得怎麼讓牠恢復精神，還送你謝禮，感謝你的愛心。</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>幸運瓢蟲</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>瓢蟲讓%1數牠的點點。七個！這一定是好兆頭，因為牠的葉子下面就有一枚硬幣。</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>被當成花了</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>蝴蝶被香草吸引過來，卻把%1的鼻子當成玫瑰。為了道歉，牠送來一朵可以戴的真花。</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>池裡的青蛙</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>豌豆池裡有隻青蛙，頭上還頂著一顆豌豆。牠看著%1，一副早就訂好位的樣子。</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>收游泳費</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>青蛙住在許願井裡，所以付的硬幣都溼答答的。</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>讓牠免費游</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>消息傳開了。下一次青蛙帶了朋友來：一隻你沒見過的鼠鼠。</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>慢吞吞的客人</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>蝸牛來吃小麥草當午餐。牠上星期二就出發了，所以%1讓牠先吃第一口。</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>幫牠報名賽跑</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>其他蝸牛都睡著了，你的蝸牛在下午茶前贏得了獎金。</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>送牠回家</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>牠住在工具間，旁邊有一頂小草帽。%1戴起來剛剛好。</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>飛蛾之夜</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>毛茸茸的飛蛾以為燈串是好多個小月亮，對著每一個跳舞。%1在旁邊賣門票。</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>博學的訪客</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>貓頭鷹來借書。%1已經啃完三本了，於是貓頭鷹頒給這位大學者一頂巫師帽。</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>小老鼠來喝茶</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>茶杯裡坐著一隻很有禮貌的小老鼠，自稱是%1的遠房表親，只是小了好幾號。</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>聊聊親戚</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>小老鼠誰都認識，還介紹了一隻家族裡個頭比較大的鼠鼠給你。</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>招待麵包屑</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>小老鼠吃了十一粒麵包屑，鞠了個躬，留下最好的領結當謝禮。</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>健忘的松鼠</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>松鼠很確定自己在挖挖箱裡埋了東西。還是埋在公園？%1自願幫忙。</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>挖左邊</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>找到一顆橡實！松鼠太高興了，把多的松果送給%1。</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>挖右邊</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>這裡沒有橡實，只有硬幣。松鼠不能吃硬幣，所以你就收下吧。</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>雙人樂團</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>蟋蟀帶著小提琴來了，%1也打鼓加入。他們只會一首歌，打賞的硬幣卻源源不絕。</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>八根忙碌的棒針</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>蜘蛛帶著毛線活，沿著繩子滑下來。牠幫%1量了兩次尺寸，等你下訂單。</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>訂一條圍巾</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>有八隻腳，四分鐘就織好了。圍巾只有一點點黏。</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>訂一些蕾絲</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>蕾絲實在太精緻，拿到市集還沒放下就賣掉了。</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>喜鵲的提議</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>喜鵲愛上了鏡子裡的那隻鳥。牠想用亮晶晶的東西，跟%1換多看五分鐘。</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>收下珍珠</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1試戴珍珠的時候，喜鵲一直對著自己說「你真漂亮」。</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>收下硬幣</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>喜鵲數著硬幣，眼睛一刻也沒離開鏡子。</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>倒掛的客人</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>蝙蝠倒掛在鞦韆上，告訴%1整個房間都顛倒了。牠付了一枚硬幣當住宿費，硬幣「往上」掉到了地板。</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>人頭還是數字？</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1從沙發底下滾出一枚亮晶晶的硬幣。結果是數字朝上，每隻鼠鼠都知道，「鼠」字那面比較好。</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>漂亮的鈕扣</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1找到一顆藍色大鈕扣，四個洞都湊上去看過了。每個洞的風景都一樣。</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>縫在緞帶上</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>剪一刀，縫一針，鈕扣就成了帥氣領結的中心。</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>找出它的外套</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>原來是郵差的，他已經冷了一整個星期。他給了你一筆謝禮。</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>黃銅小鑰匙</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1從踢腳板後面拖出一把黃銅鑰匙。家裡只有兩樣東西上了鎖。</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>試試存錢筒</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>喀！裡面滿滿都是硬幣，你藏得太好，連自己都忘了。</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>試試舊玩具箱</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>嘎吱！裡面有個小鈴鐺。%1一直搖到睡覺時間。</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>閃亮亮的東西</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1叼著一枚鑽戒從花圃鑽出來。對面的阿姨已經找了好幾個星期。</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>寄還給她</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>她寄來一張感謝卡，裡面有謝禮，還有給%1的一個親親。</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>親自送過去</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>她高興極了，用多的珍珠串了一條鼠鼠尺寸的項鍊。</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>落跑的彈珠</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1追著彈珠繞了房間兩圈，一路追到牆角。叮的一聲，彈珠撞上一枚遺失的硬幣。</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>另一隻拖鞋</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>原來你的另一隻拖鞋在這裡。%1已經搬進去了，現在要回來就太失禮了。</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>大小剛剛好</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1翻遍針線籃，找到一個頂針。你也許以為那是套手指的，但它明明就是頭盔。</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>藏寶圖</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1找到一張藏寶圖，而且只吃掉一個角。上面還剩兩個紅叉叉。</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>挖棕櫚樹旁</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>是一罐硬幣！%1有點失望，怎麼不是一罐豌豆。</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>挖水邊</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>寶藏是一個粉紅色的大貝殼，裡面還有海的聲音。</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>稀有的郵票</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>%1把廢紙依大小分類時，發現一張舊郵票。上面的起司印反了！</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>賣掉它</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>收藏家出了好價錢，連上面的齒痕都不介意。</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>寄一封信</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>筆友回信了，後來還登門拜訪：是一隻你沒見過的鼠鼠。</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>好老的蝸牛</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>%1在挖挖箱底部找到一塊捲捲的化石。過期太久不能吃，只好賣給博物館。</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>四葉幸運草</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1找到一株四葉幸運草，好不容易才忍住沒吃。就在那一天，你摸彩中獎了。</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>貝殼裡的海</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1找到一個貝殼，聽了好久好久。一定得帶回家，不然就聽不到結局了。</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>超級大南瓜</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1在菜園找到一顆南瓜，往家裡推了一個小時。南瓜一動也沒動。</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>把它挖空</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>你加上一扇門，%1就有了全鎮唯一連牆壁都能吃的房子。</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>帶去園遊會</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>得獎了！你把被啃過的那一面轉向牆壁。</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>遺失的手套</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1在雪地裡找到一隻毛線手套。這是很棒的睡袋，還多一個房間給尾巴住。</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>做成帽子</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>大拇指的部分做成毛帽剛剛好。你還加了一顆小毛球。</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>尋找失主</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>你找到一個只有一隻手冷冰冰的小朋友。那家人給了你謝禮。</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>一小口就好</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1好久沒吃點心了，說不定有好幾分鐘。給牠一份點心，也許會換來一枚私藏的硬幣。</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>這裡好癢</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>%1耳朵後面有個地方怎麼也抓不到。摸摸鼠鼠，服務好還有小費。</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>很久很久以前</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1已經蓋好被子等著，還準備了一枚硬幣給說故事的人。用玩具編一個故事吧。</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>來張特寫</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1洗好了每一根鬍鬚，姿勢也擺好了。拍張照吧，藍迪會買一張放在店裡。</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>厲害的獵人</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>%1今天覺得自己是老虎，剛好有人懸賞捉拿一根野生羽毛。晃晃羽毛，直到牠抓到為止。</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>有球必應</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1一直看看球，看看你，再看看硬幣。這是在收買你。把球滾出去讓鼠鼠追吧。</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>狗會的我也會</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1看到狗狗撿樹枝，跟你賭一枚硬幣，說鼠鼠更厲害。丟出毛球讓鼠鼠撿回來吧。</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>聞出線索</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>%1偵探想找案子辦，賞金願意分你。藏一些瓜子讓鼠鼠找吧。</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>全班第一名</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1早早就到校，而且鉛筆只吃掉半枝。一起通過一堂才藝課，贏得班上的獎金吧。</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>換個氣氛</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1對著家具皺了一早上的眉頭。搬動籠子裡的東西，看看底下有多少硬幣。</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>沒衣服穿</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>藍迪正花錢徵求時裝模特兒，%1身上卻只有毛。幫鼠鼠戴上帽子或項圈吧。</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>各就各位，吱！</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1天一亮就在拉筋，還有獎金等著呢。一起去跑迷宮吧。</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>雷聲隆隆</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>轟隆！%1一點也不怕打雷，鑽到毯子底下只是為了檢查毯子。</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>蓋個避難所</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>面紙盒成了柔軟又舒服的避難所。%1決定要一直留著。</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>緊緊抱在一起</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>大家擠在一起，直到最後一聲雷響完。暴風雨真能增進感情。</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>停電了！</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>突然停電了。你到處撞來撞去，於是%1挺身而出，靠鬍鬚帶路。</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>找找沙發底下</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>你找到了手電筒，還有以前滾進去的所有硬幣。</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>找找櫥櫃</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>沒有蠟燭，不過%1找到一個舊茶杯。燈亮的時候，牠已經坐在裡面了。</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>彩虹的盡頭</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>彩虹正好落在你的花盆裡。%1姑且挖挖看，還真的有一點金子。</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>一顆流星咻地劃過夜空。%1緊緊閉上雙眼。快，許個願！</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>希望發大財</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>早上，飼料碗裡出現了硬幣。%1比較想要早餐。</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>希望交到朋友</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>早上，門口傳來抓門聲。一隻你沒見過的鼠鼠來打招呼。</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>神祕包裹</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>來了一個包裹，收件人寫著「老鼠收」。%1已經從一個角開始啃了。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打開它</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>是神祕粉絲送的攀爬繩！%1好喜歡，只比紙箱差一點點。</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>看清楚標籤</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>原來是給九號的「老舒」先生的。他給了你謝禮，還假裝沒看到那個角。</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>大概是生日</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1決定今天是自己的生日。沒人能證明不是，所以就有了蛋糕。</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>辦派對</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>有遊戲、豌豆，還有一頂派對帽。%1已經在計畫下星期再辦一次了。</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>打開卡片</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>是藍迪寄來的，藍迪從不會忘記任何一隻鼠鼠。裡面還有生日紅包。</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>粉紅色的雪</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>櫻花紛紛飄落，%1想全部接住。一整朵花剛好落在耳朵後面。</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>熱到跑不動</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>天氣太熱，%1融化成一灘鼠餅，只剩鬍鬚還會動。</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>幫牠遮陽</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>你編了一頂小草帽。%1慢慢變回了鼠鼠。</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>賣冷凍豌豆</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>整條街的人都來你的攤子排隊。%1趴在豌豆上負責看守。</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>大落葉堆</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>你才剛把落葉耙成一堆，%1就跳了進去。落葉堆毀了，不過底下有一枚硬幣。</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>下雪天</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>花園一夜之間變白了！%1嚐了一口雪，想了想，開始動工。</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>蓋冰屋</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1實在太喜歡了，於是你幫籠子也找來一座，是不會融化的那種。</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>堆雪鼠</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>它在街上的堆雪比賽得了冠軍。你領走獎金，%1吃掉鼻子。</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>大逃亡</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>籠門開著，一串小腳印穿過地板。%1跑去探險了！</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>跟著腳印走</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>你在窗簾後面找到%1，牠正和一隻你沒見過的鼠鼠聊天。</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>搖搖點心罐</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1兩秒就回來了，全身都是毛絮，還叼著一枚硬幣。</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>暴衝時間</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1沒來由地繞著房間跑了九圈。最後一圈撞飛了抱枕，掉出幾枚硬幣。</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>夢遊</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1睡得正熟，卻伸著兩隻小手大步走過地板，好像有什麼要緊事。</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>輕輕帶回床上</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1卻爬進你的拖鞋，打起呼來。現在那是鼠鼠的床了。</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>悄悄跟在後面</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1直接帶你找到一些遺失的硬幣，早上醒來卻什麼都不記得。</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>大掃除</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1把整個籠子掃了一遍，還做了垃圾分類：毛絮、更多毛絮，還有錢。錢可以給你。</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>袖裡乾坤</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1搬進了你舊毛衣的袖子，今年都不打算出來了。</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>把袖子讓給牠</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>你剪下袖口，縫成一頂毛帽。現在%1到哪裡都能帶著袖子了。</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>從另一頭搔癢</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1像軟木塞一樣噴了出來，連你去年冬天弄丟的硬幣也一起飛出來。</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>嗝！</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>小小的%1在打嗝，每打一次就彈離地面。嗝！又來了。</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>給牠喝點水</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>最後一個超級大嗝，把%1從墊料上彈了起來。底下竟然有一枚硬幣！</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>大喊「驚喜！」</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>有效耶！你為了做足效果還戴上派對帽，帽子就送給%1了。</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>美好的舊時光</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1看著相簿打起瞌睡，夢見豌豆還比較大顆的年代。最後一頁夾著一些被遺忘的錢。</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>最後一顆豌豆</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>兩隻鼠鼠，只有一顆豌豆。%1先看到，但另一隻先聞到。現在誰也不理誰。</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>切成兩半</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>牠們確認兩半一樣大，才肩並肩吃了起來。這樣好多了。</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>丟硬幣決定</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>硬幣滾到碗底下，你在那裡又找到好幾枚。這時候，豌豆不見了。</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>兩鼠野餐</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1在手帕上擺好野餐。兩個好朋友都把最棒的莓果留給對方，感情變得更好了。</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>我來救你！</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>%1最好的朋友卡在澆花壺裡，%1拉呀拉。啵！地方報社付錢買下了這則新聞。</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>獸醫剛好路過，就幫%1聽聽心跳。%1也幫她聽，因為是個好醫生，得到了一條領巾。</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>知更鳥從巢裡叼來一段橘色毛線，當圍巾剛剛好。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>要玩哪個玩具呢？</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Your rat has every toy.</source>
        <translation>鼠鼠已經有全部的玩具了。</translation>
    </message>
    <message>
        <source>Each toy costs %1.</source>
        <translation>每個玩具 %1。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>每天一份點心，每份 %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>這是%1的最愛！</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1喜歡這個，不過最愛的是別的。</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>還沒吃過</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>最愛！</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>還不錯</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>日子過得好，親密度就會增加，也能學會才藝。</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>表演一下！</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>需親密度 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>上當了吧！</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>被你識破了！</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>嗶。骰子已動手腳……不，已就緒。</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>連勝純屬巧合。嗶！</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>正在檢查線路…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>還差一局。風扇全速運轉。</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>勝利！原因不明。</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>無法計算。你真厲害。</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>你的小爪子真好看喵。</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>呼嚕嚕，名師出高徒嘛。</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>哈！那是我先想到的！</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>我的尾巴都抖起來了。</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>贏了，來睡個午覺慶祝。</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>本喵是故意的。</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>真準時。開始吧？</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>分秒不差！</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>我一定是走慢了。</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>離午夜只差一分鐘！</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>鈴鈴鈴！時間到！</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>我該上發條了。</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>別急，年輕人。</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>慢慢來，比較快。</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>我還是縮回殼裡好了。</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>一把年紀了，還這麼刺激！</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>當年兔子也是這麼說的。</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>哎呀，一百年來頭一遭。</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>我就知道你會來。</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>你的心思都寫在臉上。</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>迷霧越來越濃了…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>結局我早就看見了。</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>果然不出我所料。</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>咕咕？何方高人？真沒算到。</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>你好啊，小不點。</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>呵呵！穩如泰山。</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>嗯？怎麼老是這樣？</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>吼，關鍵時刻到了。</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>請大家吃蜂蜜！</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>春天到了再叫我起床。</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>啊喲喂，啊喲喂！</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>喀嚓喀嚓！喀嚓喀嚓！</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>糟了，糟了。</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>穩住，穩住…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>萬歲，萬歲！</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>翻船啦！翻船啦！</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>誰都看不出我在想什麼！</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>蹦蹦跳，哈哈笑！</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>你怎麼每次都知道？</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>我的心怦怦跳！</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>紅蘿蔔我請客！</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>難道是我哪裡亂動了？</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>呱！跳起來開始吧！</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>一跳就領先，頂呱呱！</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>這次一定行。一定！</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>緊張到呱不出來了。</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>我是池塘女王！</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>呱。回我的荷葉上去囉。</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>你的招數我全都知道。</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>我是不是太狡猾了？</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>這招在上一局明明會贏！</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>該使出我的妙計了。</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>還是狐狸技高一籌！</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>反正那葡萄是酸的。</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>你好！……你好！</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>誰是聰明的小鳥呀？</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>嘎！羽毛都亂了！</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>最後機會！……最後機會！</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>贏家有餅乾吃！</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>好厲害！……好厲害！</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>一、二、三，都到齊了。</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>跟我算的一樣。</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>讓我再數一遍。</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>數一數，就看這局了。</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>快樂足足一噸，我秤過了。</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>這一場我永遠忘不了。</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>看這張臉，像會騙人嗎？</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>比翻垃圾桶還簡單。</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>偷你的東西真不好玩。</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>相信我，就這一次。</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>那我就收下囉，謝啦！</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>認栽，我金盆洗手。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1拿下比賽！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>習慣</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>兩人一樣難猜：各出拳 %L2 次，讀心大師都猜中 %L1 次。</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>比較好猜的是%4：%L2 次出拳被讀心大師猜中 %L1 次，另一位被猜中 %L3 次。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BracketView</name>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>%1：%2。%3：%4。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterView</name>
    <message>
        <source>The sign says: %1.</source>
        <extracomment>%1 is Rock, Paper or Scissors.</extracomment>
        <translation>牌子上寫著：%1。</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>耳朵捲起來了。</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>耳朵攤平了。</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>耳朵交叉著。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>電腦</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>橘子醬</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>滴答</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>青苔爺爺</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>讀心大師</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>隨機出拳。誰也猜不透它，它也不猜別人。</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>會邊玩邊學你的習慣，而且都記得。</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>電腦贏了。</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>讀心大師贏了。</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>電腦拿下比賽。</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>讀心大師拿下比賽。</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>你們還沒交手過。</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>目前戰績：比賽 %L1 勝 %L2 敗，單局 %L3 勝 %L4 敗。</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>大石</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>夾夾</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>幸運草</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>小水窪</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>阿赤</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>回音</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>算盤</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>小怪盜</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>她總是盯著你的手不放。</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>像時鐘一樣規律。</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>最討厭改變主意。</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>他喜歡什麼就認定什麼。</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>有兩隻螯，每隻都想上場。</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>藏不住祕密。仔細看看她。</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>只有賭氣時才待著不動。</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>總是防著你剛才那一招。</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>總要過一會兒才回話。</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>什麼都數，什麼都不忘。</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>他會告訴你要出什麼。該不會騙人吧？</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1贏了。</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1拿下比賽。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>你：%1。對手：%2。</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its throw.</extracomment>
        <translation>%1：%2。%3：%4。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::EntrantLooks</name>
    <message>
        <source>Player %L1</source>
        <translation>玩家 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>學人精</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>多半會學你上一局出的拳。</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>出能贏你自己上一拳的拳。</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>轉圈圈</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>多半照石頭、布、剪刀的順序輪流出。</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>出會輸給對手上一拳的拳。</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>有用就不換</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>多半沒輸就不換，輸了就換成剛才能贏的拳。</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>你贏了之後，出會輸給你獲勝那一拳的拳；否則出能贏對手上一拳的拳。</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>情有獨鍾</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>多半出石頭。</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>出布。</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>好事成雙</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>多半每種拳連出兩次。</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>對手一換拳，下一局就出能贏它的拳。</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>耳朵露餡</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>耳朵多半會洩底：捲起是石頭，攤平是布，交叉是剪刀。</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>看耳朵比什麼，就出能贏它的拳。</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>輸了多半再出同一拳，否則照石頭、剪刀、布的順序輪流出。</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>你贏了之後，再出同一拳；否則學對手的上一拳。</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>慢一步</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>多半出能贏你上一拳的拳。</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>出會輸給你自己上一拳的拳。</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>遲到的回音</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>多半會學你上上局出的拳。</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>出能贏你自己上上局那一拳的拳。</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>心裡有數</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>多半出能贏你最常出那一拳的拳。</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>看你最常出哪一拳，就出會輸給它的拳。</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>虛張聲勢</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>多半出會輸給牌子的拳，但剛輸完會說實話。</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>牌子寫什麼就出什麼。你贏了之後，出能贏牌子的拳。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1，請對方別看再點選。也可以各用各的按鍵。</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1，出拳吧！</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1：按 %2 出石頭，%3 出布，%4 出剪刀。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>對手已經選好了，等你出拳才會翻開。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>贏</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>輸</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>第 %L1 局你贏了。%2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>第 %L1 局你輸了。%2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>第 %L1 局平手。%2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>更換玩家</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>新淘汰賽</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開賽</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>還沒分出勝負，要結束嗎？</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>目前的比數不會保留。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>繼續玩</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>冠軍：%1！</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>下一場：%1 對 %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先贏 %L1 局</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>兩個人，一台電腦</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>淘汰賽</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>兩人都出拳後才會翻開。誰比較好猜呢？</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>點一下席位，把它留給玩家或神祕嘉賓。</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>神祕嘉賓</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln 人</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先贏 %L1 局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>你爬到天梯頂端了！</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>天梯：已擊敗 %L1/%L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>先打敗下面所有對手吧。</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>先贏 %L1 局，就能拿到獎盃擺進籠子。</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑戰</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>最終比數</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>賽末點！</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>平手 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>出拳吧！</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1贏了。</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>平手。</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>%1：%2。%3：%4。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NamingPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>是什麼習慣呢？</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>每場比賽只能猜一次。</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>識破了！這就記進筆記本。</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>答對了！不過你出的拳還不足以證明。</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>再比一場，從頭到尾利用這個習慣，然後再指出來。</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>不是這個喔。</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>再比一場，留意紀錄，看看什麼後面接著什麼。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>已發現的習慣：%L1/%L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>發現習慣，靠它一贏再贏，賽後再把它指出來。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未抵達</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>讓牠忘記我</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>要讓讀心大師忘記你嗎？</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>牠得從頭學習你的習慣。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>比賽</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>筆記本</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>雙人</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>淘汰賽</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>攀登天梯時，它們也會陸續出現。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>牠的下一個猜測封在紙條裡，紙條的指紋是：</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>牠猜的是石頭。</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>牠猜的是布。</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>牠猜的是剪刀。</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>出拳就能打開紙條。</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>只有這張紙條能算出你出拳前看到的指紋：</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>練習沒有獎金，牠也不會記住這幾局。</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>複製證明</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>紙條 %1 的 SHA-256 是 %2。要驗證，請執行：</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>對手怎麼看穿你</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>你最後的領先幅度是 %1。</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>你出的拳</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>贏了之後</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>輸了之後</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>平手之後</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>不變</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>%1的習慣</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>你出拳 %L2 次，讀心大師猜中 %L1 次。光靠運氣約能猜中 %L3 次。</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>讀心大師在旁觀戰，你出拳 %L2 次，牠猜中 %L1 次。光靠運氣約能猜中 %L3 次。</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>還看不出什麼習慣。多玩幾局再看看吧。</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>更強</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>更弱</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>「更強」的拳能贏你的上一拳，「更弱」的會輸給它。虛線代表純靠運氣。</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>跟電腦或讀心大師玩個兩天，看看你有沒有變難猜。</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>你一天比一天難猜了！</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>這幾天來，你難猜的程度跟以前差不多。</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>你一天比一天好猜了。</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>你愛出石頭：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>你愛出布：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>你愛出剪刀：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>你常連出同一拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>你常出能贏自己上一拳的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>你常出會輸給自己上一拳的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>贏了之後，你常出同一拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>贏了之後，你常出更強的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>贏了之後，你常出更弱的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>輸了之後，你常出同一拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>輸了之後，你常出更強的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>輸了之後，你常出更弱的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>平手之後，你常出同一拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>平手之後，你常出更強的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>平手之後，你常出更弱的拳：%L2 次裡有 %L1 次。</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>你領先了多少。在陰影範圍內，可能只是運氣。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>尚未抵達</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>已擊敗</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>下一位對手</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>第 %L1 階：%2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>新比賽</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>要放棄這場比賽嗎？</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>比賽要比完才有獎金。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>繼續玩</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>返回天梯</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先贏 %L1 局</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>第 %L1/%L2 局</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>要跟誰比？</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>每贏一局可得 %1。拿下比賽，獎金加倍。</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>領先多到不像靠運氣，獎金會多更多。</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>固定局數</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>先達到指定勝局</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>少一局</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>多一局</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>勝局數</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>開始比賽</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>請輸入 %L1 到 %L2 的整數。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>你拿下比賽了！</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>這場比賽平手。</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>其中 %1 是實力獎金。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>你的勝局</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>電腦勝局</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>對手勝局</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>對手怎麼看穿你</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>指出習慣</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>下一位對手</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>你贏得一座獎盃，可以擺進籠子！</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>快速鍵：%1</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>出拳吧！</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>或輸入你要出的拳</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>出拳</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>沒有這種拳喔。請輸入剪刀、石頭或布。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>石頭</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>布</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>剪刀</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>石頭|石|拳頭|拳|石头|ㄕˊㄊㄡˊ|ㄕㄊㄡ|shitou|shi tou</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>布|紙|包|手掌|纸|ㄅㄨˋ|ㄅㄨ|bu</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>剪刀|剪|鉸刀|ㄐㄧㄢˇㄉㄠ|ㄐㄧㄢㄉㄠ|jiandao|jian dao</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>你們都出石頭。</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>石頭砸剪刀。</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>你們都出布。</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>布包石頭。</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>你們都出剪刀。</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>剪刀剪布。</translation>
    </message>
</context>
</TS>
