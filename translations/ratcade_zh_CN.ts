<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>鼠鼠大冒险</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>第一口面包屑</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>芝士就是力量</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>果酱罐罐</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>爆米花开锅啦</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>鼠鼠自画像</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>踩着石头过河</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>嗑瓜子</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>钻树篱</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>溜进下水道</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>管它通到哪儿</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡团团转</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>黑灯瞎火</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>翻箱倒柜</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>秉烛夜游</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>阁楼捣蛋鬼</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>啪嗒！</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>飞檐走壁</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>内有恶猫</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>末班电车</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>实验室迷宫</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>一飞冲天</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>小行星带</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>月宫宝库</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>奶酪非我莫鼠</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>茶点推车</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>甜蜜冲刺</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>送餐电梯</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>饼干工厂</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>滚滚擀面杖</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>雏菊花环</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>仙女环</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>花坛</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>草坪洒水器</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>麦田怪圈</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>失物招领</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>弯弯水管</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>水闸</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>前后颠倒</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>樟脑丸</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>甲虫赛跑</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>蛛网角落</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>爷爷的老钟</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>玩具箱</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>门铃叮咚</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>金库行动</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>拆楼日</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>高峰时段</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>发电站</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>太阳微风</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>彗星尾巴</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>侧风来袭</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>黑洞</translation>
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
        <translation>领养一只鼠鼠。</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>第一件玩具</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>给鼠鼠买一件玩具。</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>玩具收藏家</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>为一只鼠鼠集齐它的玩具。</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>美食家</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>找到鼠鼠最爱的零食。</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>露一手</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>请鼠鼠表演一个绝活。</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>最好的朋友</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>把亲密度提升到最高。</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>神采奕奕</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>让健康值和快乐值同时全满。</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>幸福晚年</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>照顾同一只鼠鼠 %Ln 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>故事大王</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>一猜就中</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>在 %Ln 次以内猜中鼠鼠想的数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>鼠鼠宫殿</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>买齐笼子里的所有装饰。</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>零花钱</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>在打砖块或石头剪刀布中赢得奖金。</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>破墙而出</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>把球打到经典砖墙的上方。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>球不碰挡板，连续打碎 %Ln 块砖。</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>拆墙高手</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>赢得一次经典打砖块游戏。</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>完美无缺</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>一球不漏，赢得经典打砖块游戏。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>快如闪电</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>以最高球速清空一面至少有 %Ln 块砖的墙。</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>技高一“手”</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>赢得一场石头剪刀布比赛。</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>帽子戏法</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>在一场比赛中连赢 %Ln 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>不败之王</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>一局不输，赢得一场至少 %Ln 局的比赛。</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>完成一场至少 %Ln 局的比赛。</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>在故事本里收集 %L1 个不同的故事。</translation>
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
        <translation>成就达成！</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang 需要 de 或 ar_EG 这样的语言代码，而不是 %1。</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab 只接受 pet、breakout 或 rps，而不是 %1。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed 需要 0 到 18446744073709551615 之间的整数，而不是 %1。</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir 需要一个文件夹，而不是 %1。</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack 需要至少一个文件。</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>多余的参数：%1。</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>宠物鼠、打砖块和石头剪刀布，尽在一个窗口。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>打开指定的标签页：pet、breakout 或 rps。</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>指定本次运行的语言，如 de 或 ar_EG。</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>用这个数字让所有随机结果都能重现。</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>把存档和设置保存在这个文件夹中。</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>输出每个关卡包（PACK）的关卡数和砖块数，或指出其中的问题。</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>要打开的 Ratcade、LBreakout 或 KBreakout 关卡包。</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>未知选项：%1。</translation>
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
        <translation>%1 已存入你的钱包。</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>这次没有奖金。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是文件夹</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>这是命名管道</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>这是套接字</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>这是设备</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>这是无效的链接</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>重复玩，奖金会变少。先玩点别的吧。</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>每分钟的奖金最多 %1。</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>自制关卡没有奖金。</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>捡到新摆设：%1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>有个惊喜在等你！</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>摸摸鼠鼠，打个招呼，再来这里给它买件玩具吧。</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>随便挑一件吧。</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>一起玩吧！鼠鼠会开心，你还能拿奖金。</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>去游戏厅把一个游戏玩到底，给鼠鼠赢点生活费吧。</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>领养一只鼠鼠，让它吃得饱、玩得开心。喂食、玩耍、买新玩具或休息都要花一天。你不在的时候，时间会停住。</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>喂食一次花费 %1，饥饿值降低 %2。一件玩具 %3。玩玩具能让快乐值提高 %4，还能得到 %5，赢了则能得到 %6。</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>每天夜里，饥饿值上升 %1，快乐值下降 %2，换新垫料还要花 %3。</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>接着，如果饥饿值高于 %L1 或快乐值低于 %L2，健康值就会下降；如果饥饿值低于 %L3 且快乐值高于 %L4，健康值就会上升。</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>健康值归零或钱花光时，游戏就会结束，不过事先一定会提醒你。早点买件玩具，之后每喂一次就玩两次，鼠鼠准能茁壮成长。</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>在笼子里，点击食盆喂食，点击玩具玩耍。把指针放在鼠鼠身上来回移动，就能抚摸它。</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>只要一天结束时鼠鼠又饱又开心，亲密度就会增加；越亲密，它会的绝活就越多。喂零食、表演绝活和添置装饰都不花时间。</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>用球打碎所有砖块。你有三条命，挡板每漏接一次球，就少一条命。</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>点击或按空格键发球，用鼠标或方向键移动挡板。球的落点越靠近挡板的一端，就越往那一边弹。</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>砖块越高，得分越多。打通一条隧道，把球送到砖墙上方，球就会自己替你干活啦。</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>街机关卡里还有道具和新的砖块。除了自带的关卡，Ratcade 也能玩 LBreakout 和 KBreakout 的关卡包：把文件拖进窗口就行。</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>想自己画关卡，就在街机关卡中选择“自制关卡”。保存的关卡包会列在那里，用“文件”按钮还能另存一份，分享给别人。</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>按 P、Esc 或点击右键可以暂停，离开游戏时也会暂停。</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>游戏结束时，每打碎 %Ln 块砖奖励 %1。清空砖墙，奖金翻倍。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>石头砸剪刀，剪刀剪布，布包石头。谁赢的局数多，谁就赢得整场比赛。</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>点击一个手势，或按下按钮上的数字，也可以输入手势的名称再按 Enter。</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>每赢一局奖励 %1。赢得整场比赛，奖金翻倍。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>笼子旁边的按钮会一个个开放，用哪个都不花天数。现实中的每一天，只要你来，那里就有一个惊喜等着你。</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>养了几只鼠鼠时，点哪只就照顾哪只。喂食时大家一起吃，陪一只玩，其他几只也会开心一点。这时，健康值耗尽的鼠鼠会搬去别人家。</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>世界地图上共有六十关。每关有三颗星，星星能开启支线。地图旁边还有带升级的探险、奖励游戏、多人玩法和操作设置。</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>发球前可用滚轮瞄准。按住中键可让游戏加速。</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>对手总是比你先选好，而且只看得到已经结束的对局。电脑随机出拳，十一位角色各有习惯等你发现，读心大师则会找出你的习惯。</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>爬上天梯，赢奖杯摆进笼子。先利用对手的习惯，再把它指出来，就能记进笔记本。</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>宠物鼠、打砖块和石头剪刀布。在游戏厅赢来的钱，正好用来养鼠鼠。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>以 MIT 许可证发布的自由软件。各语言的译文由模型翻译。</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>关于 Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>无法保存最新进度。如果现在退出，这些进度就会丢失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>存档没有被替换。</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>存档已载入。原来的进度可以在备份里找到。</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>另一个窗口已关闭，那边较新的进度已载入到这里。</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>这期间你在这里玩的进度可以在备份里找到。</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>打开关卡包(&amp;O)…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>关卡编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>纪念册(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>系统配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>减少动画(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>新手提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>这个版本的 Ratcade 不含声音功能</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>音量 %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>系统语言(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>砖块与道具(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>关于 Ratcade(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>导出存档(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>导入存档(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>恢复备份(&amp;R)…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>文字大小 %L1%</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>由语言模型译自英文</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>这是新玩法！</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>显示所有玩法</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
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
        <translation>存档</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>还没有备份。你每次回来玩，都会自动备份一次。</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>这份存档会替换你当前的进度，替换前会先为当前进度留一份备份。</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>使用这份存档</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1，年龄 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>还没有鼠鼠</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1，%Ln 项成就</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>导出存档</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>无法写入 %1（%2）。</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>存档已导出到 %1。</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>导入存档</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>%1 开始玩之前</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>%1 被替换之前</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>它来自更新版本的 Ratcade。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 不是可以导入的存档。%2你的进度没有改变。</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>文件大小超过了 %1。</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>文件的嵌套层数太多。</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>第 %L1 行不是有效的 JSON。</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>缺少“%1”，或它的值无效。</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>无法载入你的存档。</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>已恢复最近一份完好的存档。</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>没有完好的备份，所以开始了新游戏。</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>损坏的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>你的存档来自更新版本的 Ratcade，已原样保留。你可以在这里玩，但进度不会保存。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>无法读取 %1（%2），文件已原样保留。你可以在这里玩，但进度不会保存。</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>无法把游戏保存到 %1（%2）。上一份存档仍然完好。</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>另一个 Ratcade 窗口正在使用你的存档。你可以在这里玩，但那个窗口关闭之前，进度不会保存。</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>这份进度没有写入，因为文件之后将无法读取。%1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>钱包满了：最多只能装 %1。</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>日记写满了（上限：%L1）。以后每新的一天都会替换最早的一天。</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>故事本写满了（上限：%L1），这个故事没有收进去。</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>以前的鼠鼠名单满了（上限：%L1），最早的一只让出了位置。</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>一场比赛最多进行到第 %L1 局。</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>得分最高为 %L1。</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>玩过的关卡包列表满了（上限：%L1），这个关卡包的得分不会保存。</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>无法使用 %1（%2），已原样保留。本该存在那里的内容不会保存。</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>纪念册满了（上限：%L1），没能拍照。删掉一张，腾个位置吧。</translation>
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
        <translation>打砖块</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>石头剪刀布</translation>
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
        <translation>你的钱包。在任何游戏里赢来的钱，都能用来养鼠鼠。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>过关啦！</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>鼠鼠来助你一牙之力！</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>The bonus game is over.</source>
        <translation>奖励游戏结束了。</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1，轮到你啦！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>第 %L1/%L2 关 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>剩余生命</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>剩余砖块</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>还需击中</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>时间星：还剩 %L1 秒</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>已错过时间星</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>跳过剩余砖块</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>打掉大部分砖块后，可以放弃奖励分，直接进入下一关。</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>过关啦！</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>全部通关啦！</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>你得了 %L1 分。</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1 分，新纪录！</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 分，在你的高分榜上排第 %L2 名。</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>练习没有奖金，也不计入纪录。</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢啦！</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>暂停后可跳过，但会失去星星和奖励。</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>地图旁边有新玩法等着你。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>普通砖</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>不管什么颜色，一打就碎。</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>叶子砖</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>由种子长成，一打就碎。</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>加固砖</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>有几颗铆钉，就要打几下。</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>隐形砖</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>打一下才现身，再打三下才会碎。</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>自愈砖</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>有几个十字就要打几下，放着不管会复原。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>要打三下，每一下都得分。</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>害羞砖</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>被打中前一直躲着，现身后才需要打碎。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>炸弹</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>炸掉周围一圈能打碎的砖块。</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>火焰砖</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>烧掉上下左右紧挨着的四块砖。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>打碎后，周围会长出新砖块。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石块</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>普通的球打不碎，留着也能过关。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢块</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>最强的球才打得碎，留着也能过关。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>弹力砖</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>硬如钢铁，还会把球胡乱弹开。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>什么球都打不碎。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>能加分的宝贝。</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>奶酪雨</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>每块没藏道具的砖都会掉奶酪。</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>额外生命</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>多一条命。</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>多一个球</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>从挡板再发出一个球。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>每个球都一分为二。</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>加宽</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>挡板变宽一点。</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>大幅加宽</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>挡板变宽很多。</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>球会粘在挡板上，点击后才发出。</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>胶水</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>球能穿透墙壁以外的一切。</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>势不可挡</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>爆破</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>砖块被打中就会爆炸。</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>火球</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>砖块被打中就会着火。</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>安全网</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>球不会掉下去。</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>豌豆枪</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>挡板会向砖块射击。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>球速降到最慢。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>球速变慢。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>好道具会飘向挡板。</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>王牌</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>正在掉落的好道具全部双倍收下，其余的清除。</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>加时</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>当前效果持续更久。</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>魔法眼</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>让所有害羞砖现身。</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>魔杖</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>把石块和木箱变成普通砖。</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>火焰砖会蔓延到相邻的砖块。</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>立即过关。</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>惊喜</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>什么都可能发生。</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>心碎</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>少一条命。</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>缩窄</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>挡板变窄一点。</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>大幅缩窄</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>挡板变窄很多。</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>狂飙</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>球速升到最快。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>球速变快。</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>坏磁铁</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>坏道具会飘向挡板。</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>扫兴鬼</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>结束所有限时效果。</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰冻</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>挡板动不了。</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>停电</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>砖块都看不见了。</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>混乱</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>球碰到砖块会胡乱反弹。</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>挡板一停下就会消失。</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>虚弱</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>球常常打不动砖块。</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>在这条命内有效。</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>持续 %Ln 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>红色砖</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>橙色砖</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>黄色砖</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>绿色砖</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>青色砖</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>蓝色砖</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>粉色砖</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>白色砖</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>灰色砖</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>绿色叶子砖</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>蓝色叶子砖</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>黄色叶子砖</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>粉色叶子砖</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>白色叶子砖</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>灰色叶子砖</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>加固砖（打 %Ln 下）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>自愈砖（打 %Ln 下）</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>储藏室</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>下水道</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>阁楼</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>球速慢，效果久，没有坏道具，但得分减半。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>关卡原本设计的难度。</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>球速快，挡板小，生命少，但得分更高。</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>球很慢，挡板很宽，永远不会丢命。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>关卡包中每过四关玩一次</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>这些游戏只计分，没有奖金。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>打开关卡包</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>返回编辑器</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 条命</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>打砖块游戏区</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>预备！</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>连击 ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>点击或按 %1 发球。</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>点击或按 %1 继续。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>破墙而出！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>你清空了砖墙！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>你打碎了 %Ln 块砖，得了 %L1 分。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>请按新按键，或按 Esc。</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>点击一项操作，就能更改按键。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>鼠标速度（%）</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>锁定指针</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>暂停前，指针不会离开场地。</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>声音提示</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>低音表示球在你左边，高音表示在右边。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>街机关卡…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>暂停后可使用其他按钮。</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>按 Esc 或点右键也能暂停。</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>世界地图</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>砖块与道具</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>接住圆圆的道具，躲开带刺的。</translation>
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
        <translation>地图</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>探险</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>奖励</translation>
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
        <translation>经典</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>开始新游戏</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>继续游戏，还是重新开始？</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>如果重新开始，将按目前的得分结算。</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>在地图上过关时，它们也会一个个出现。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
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
        <translation>上一个世界</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>下一个世界</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>玩这一关</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>所需星星：%L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未解锁</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>已获得星星</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>长挡板</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>挡板加宽两成。</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>大球</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>球增大一半。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽毛</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>球速减慢一成。</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>锤子</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>每次击中多算一下。</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>吸铁石</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>好道具会飘向挡板。</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>胡须</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>上升的球会拐向砖块。</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>备用生命</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>多两条命。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>好效果的时间翻倍。</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>炼金术</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>坏道具变成好道具。</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>得分增加 30%。</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连绵不断</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>碰到挡板，连击不断。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>每条命开始时多一个球。</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>安全网</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>每关救回一个球。</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>爆破手</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>每关有三块砖变成炸弹。</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>铁锈</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>加固砖一开始就有裂缝。</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>豌豆枪</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>克隆机</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>正中红心</translation>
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
        <translation>快如闪电</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>镰刀</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>存钱罐</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>钻头</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>染料</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>狂热</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>蹦床</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>陨石</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>镜子屋</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静电</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>鱼叉</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>零食</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>复仇</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>凤凰</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>鼠鼠帮</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>地动山摇</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>礼物</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>射出一发。</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>射出五发。</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>增加一个球。</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>一块砖变成球。</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>球会分裂。</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>清除一列。</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>清除一行。</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>球能穿透。</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>球会爆炸。</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>挡板会射击。</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>铺上地板。</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>挡板变宽。</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>引发爆炸。</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>点起火焰。</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>轰炸顶部。</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>随机炸一块砖。</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>引发三次爆炸。</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>随机击中一块砖。</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>打碎四块同类砖。</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>打碎一块相邻的砖。</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>啃掉最低的砖。</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>震动每一列。</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>送一个好道具。</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>掉落分数。</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>每接球 %Ln 次触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>每用中心接球 %Ln 次触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>每用两端接球 %Ln 次触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>每 %Ln 块砖触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>每连击 %Ln 块砖触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>每撞顶 %Ln 次触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>每撞侧墙 %Ln 次触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>每接 %Ln 个道具触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>每丢 %Ln 个球触发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>每 %Ln 秒触发。</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>午夜探险</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>七个新关卡，每关过后升级。</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>每日探险</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>今天大家的路线都一样。</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>无尽探险</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>你能走多远？</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>关卡盲盒</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>关卡来自所有已安装的包。</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>一名玩家。</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>丢球就换人。</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合作</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>一人用鼠标，一人用键盘。</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>发球</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>向左瞄准</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>向右瞄准</translation>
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
        <translation>空格</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>玩家 %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>世界 %L1，第 %L2 关</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>打开关卡包…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>砖块与道具</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>自制关卡</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>共 %Ln 关</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>已通关！</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>已到第 %L1/%L2 关</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未通关</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>按标题</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>按进度</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>点击列出其他关卡包。</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>点击更换排序方式。</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>没有符合的关卡包。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>关卡作者：%1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>这个难度还没有高分纪录。</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>高分榜：%1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>无砖可打</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未解锁</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>练习第 %L1 关</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>安装关卡包</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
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
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>文件大小超过了 %1。</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>这不是 Ratcade、LBreakout 或 KBreakout 的关卡包。</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>这个关卡包需要更新版本的 Ratcade。</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>文件里没有关卡。</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>一个关卡包最多只能有 %Ln 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>关卡最多宽 %L1 块砖、高 %L2 块砖。</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>元素嵌套超过了 %L1 层。</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>某个元素的属性超过了 %L1 个的上限。</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XML 格式有误（%1）。</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>这里应该是“%1”。</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>关卡还没写完，文件就结束了。</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>这一行太短了：长度应为 %1。</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>这一行的长度应与第一行相同，即 %1。</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>无法识别这里的“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>“%1”不是有效的数字或位置。</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>存档所用的关卡包已被移动或修改。请重新打开它再继续。</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>位置 %1 超出了关卡范围。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>“%1”不是关卡名，其中的砖块已略去。</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>前面缺少一关，所以略去了“%1”。</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>无法识别这里的“%1”，已略去。</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>这是文件夹，不是关卡包。</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>这是管道或设备，不是关卡包。</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>无法安装关卡包（%1）。</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>一关最多只能有 %L1 个机关和一个首领。</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>砖块“%1”不能移动。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>穿梭砖</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>来回移动的砖块。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>砖环</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>绕着一点转圈的砖块。</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>飞蛾</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>到处扑腾，会把球胡乱弹开。</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>甲虫</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>要打三下，会留下一个好道具。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>蛛网会把挡板粘住一会儿。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>球从一头进去，从另一头出来。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>打中它，电线那头的砖块就会消失。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>把球和道具吹向一边。</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>用球碰到它，就能得一颗星。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>打败它就能过关。它攻击前会闪光。</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>吐司机大王</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>别待在吐司下面。</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>黄蜂女王</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>她的毒刺会朝你飞来。</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>下水道鳄霸</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>它会潜下去，再从别处冒出来。</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>阁楼蛛夫人</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>她会顺着蛛丝垂下来。</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>发条猫</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>打中开关，解除它的护盾。</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>奶酪大盗</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>它会让风跟你作对。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>蹦蹦砖</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>在时间用完前打中砖块。</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>砖块泛滥</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>别让砖块攒到十块。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>突破屏障</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>趁墙还没压下来，打通到顶。</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>活靶子</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>把球弹到黄色靶子上。</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>猎手</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>击打箭头，把绿色砖引到黄色砖上。</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>守卫者</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>在入侵者落地前打碎它们。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>减少一名玩家</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>增加一名玩家</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>可供一到四人玩。</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>你的鼠鼠会同行，还带来加成：%1。</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>领养一只鼠鼠，它就会同行并带来加成。</translation>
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
        <translation>已通关！</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>还没有安装关卡包。</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>前十名</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>探险记录</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>你的探险会列在这里。</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>经典游戏</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>自定义游戏</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 条命</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>剩余砖块</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>奖金</translation>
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
        <translation>这个难度还没有高分纪录。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>开始新游戏，就会放弃当前的游戏和奖金。</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>开始经典游戏</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>或者自己砌一面墙：</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>每行砖块数</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>球速</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>开始自定义游戏</translation>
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
        <translation>砖块：%L1 · 用时：%L2 秒 · 奖金：%3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>%L1 秒内</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>找到奶酪</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>过关啦！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>选择一项升级</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>可与已有的叠加。</translation>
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
        <translation>尚未解锁</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>随机藏入</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>每次玩这一关时，都会把这么多个道具藏进其他砖块。</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>请先选一个道具。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>机关</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>上次还没保存，Ratcade 就关闭了。你的作品已经找回来啦。</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>无法恢复未保存的作品。%1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>我的关卡</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>这是一份副本，原关卡包不会改变。</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>要先保存关卡吗？</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>不保存的话，最近的修改就会丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>打开关卡包</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>已保存。在街机关卡里就能找到你的关卡包。</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>另存为文件</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>关卡包已保存到 %1。</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>要删除这个关卡包吗？</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>里面的所有关卡都会从游戏中移除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>删除</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>缩小网格会切掉砖块、道具或机关。请先擦掉它们。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>在画布上拖动来绘制，用右键擦除。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>从一角拖到对角，用右键擦除。</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>点击一片区域来填充，用右键清空。</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>点击砖块或道具，就能用它来画。</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>无道具</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>取出砖块里的道具，保留砖块。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>擦掉砖块和里面的道具。</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>无砖块</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1，藏有“%2”</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>超出 %L1 × %L2 网格的部分会被裁掉。</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>两侧会补上空列，砖块因此变窄。</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>随机藏入的道具会改为固定位置。</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>没有砖块可藏的道具会被略去。</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>没有砖块的关卡会被略去。</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>过长的标题和作者名会被截短。</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>作者名会被略去。</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>背景会被略去。</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>文件大小会超过 %1，所以没有写入。你的作品还在这里。</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>无法写入 %1（%2）。你的作品还在这里。</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>无砖可打的关卡永远不会结束，会被略去。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>有砖块被封住：能否过关取决于道具。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>有砖块被封住：这一关无法完成。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>有砖块被封住：玩家只能跳过它们。</translation>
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
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>拖动即可选择。拖动选区可以移动它。</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>点任意一端擦掉机关，保留砖块。</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>未选择任何内容。</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>选区大小为 %L1 × %L2。</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>只有机关可打的关卡会被略去。</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>机关和目标时间会被略去。</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>一关最多只能有 %Ln 个机关。</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>一关只能有一个首领。</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>这个机关需要两个不同的格子。</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>复制的内容放不下。请先扩大网格。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>涉及 %Ln 个关卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>会被替换为“%1”。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>会被略去。</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>导出为 %1 格式</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>那款游戏不支持部分内容，导出的文件会有下列差异。你自己的关卡包不会改变。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>关卡编号：%1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>没有可导出的内容：所有关卡都无砖可打。</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>那款游戏里没有鼠鼠帮忙，玩家可能会卡住。你自己的关卡包不会改变。</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>所有关卡都能原样导出。</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout 只读取这个文件，并用它代替自带的关卡：</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>文件名将成为关卡包的标题。LBreakout 会在这个文件夹里查找：</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>用方向键移动，空格键绘制，Delete 擦除。按住不放即可拖动。</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>第 %L1 列，第 %L2 行：%3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>本关标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>目标时间</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>在这么多秒内过关可得一颗星，0 表示不设。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>一个关卡包最多只能有 %Ln 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>复制这一关</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>前移这一关</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>已经是第一关了。</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>后移这一关</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>已经是最后一关了。</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>删除这一关</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>可以用“撤销”找回。</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>无砖可打</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>有砖块被封住</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>返回街机关卡</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>关卡包标题</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>先画几块砖吧。</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>新建关卡包</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>从文件打开关卡包…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>另存副本以便分享…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>导出为 %1 格式…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>删除这个关卡包…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>这会翻转整个关卡。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>请先复制一些内容。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>把道具藏进砖块，砖块一碎它就会掉下来。</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>标题、大小和背景</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>机关</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>穿梭砖和砖环由最后选中的砖块构成。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>停止机器人</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>能过关吗？</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>先画几块砖吧。</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>无法保存备份：%1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>还没有砖可打。选一种砖块，在画布上拖动试试。</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>这些砖块都不必打碎，所以游戏会跳过这一关。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>标出的 %Ln 块砖，普通的球打不到。</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>变淡的道具没有砖块可藏，只有那里长出砖块后才可能掉落。</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>机器人正在试玩：第 %L1 次，最多 %L2 次…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>机器人试了 %Ln 次，都没能过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>有点悬：机器人过了简单难度，但没过普通难度。</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>能，用了 %Ln 秒，不过机器人卡住了，多亏鼠鼠助了一牙之力。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>能！机器人用 %Ln 秒过了关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>只有靠鼠鼠帮忙才行。</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>只有靠道具或爆炸才行。</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>这次修改没有生效：关卡包不能大于 %1。</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>点击格子即可放置。</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>从第一个格子拖到第二个格子。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>左右两边同时绘制。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>喂食</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1，饥饿值 %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩耍</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>快乐值 %1，有奖金</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>玩具每件 %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休息</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>度过一天</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>零食</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>绝活</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>装饰</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>兽医</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>已售完</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>赢取奖金</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>还没有玩具</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1得有玩具才能玩。去商店逛逛吧？</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>去商店</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1好喜欢新玩具！现在就玩吗？不用多花一天哦。</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>现在就玩</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>今天不了</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>看一次病要花 %1 和一天时间，健康值提高 %2。</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1没有生病。兽医只给健康值不高于 %2 的鼠鼠看病。</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>看一次病要花 %1。不够的钱可以去其他标签页赢。</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>兽医</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>去看兽医</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1太虚弱了，这样会撑不过今晚的。</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>这样会花光你最后的钱，%1就得回兰迪那里了。你可以去其他标签页再赢一些。</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>这样做，游戏就会结束</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>今天玩一玩新玩具，就不会这样了。</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>兽医可以帮忙。</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>有只鼠鼠会离开你</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1太虚弱了，这样就得搬去别人家了。选中它，带它去看兽医吧。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>日记</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>故事本</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>以前的鼠鼠</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>你照顾过的每一只鼠鼠，都会被记在这里。</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>你们一起度过了 %Ln 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>你们的亲密度达到了 %L1。</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>如今在兰迪那里过得很开心。</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>在彩虹的那一边安睡。</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>纪念册</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>找到了新家。</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>退休了，常回来串门。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>在笼子里</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>在仓库里</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>布置笼子</translation>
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
        <translation>没地方放了。</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>把东西拖到想放的位置。</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>摆出来</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起来</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>先选一样东西。</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>买卖</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>按空格键选下一样东西，用方向键移动，按 Delete 键收起来。</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>在地上，距左侧百分之 %L1</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>在搁板上，距左侧百分之 %L1</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>在栏杆上，距左侧百分之 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>品种：%L1/%L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>惊喜：%L1/%L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>还没见过</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>敬请期待</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>春天才会遇到。</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>夏天才会遇到。</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>秋天才会遇到。</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>冬天才会遇到。</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>需摆出：%1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>性格合适的鼠鼠才会遇到。</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>年龄合适的鼠鼠才会遇到。</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>有同伴的鼠鼠才会遇到。</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>有鼠鼠退休后才会遇到。</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>哪天都可能遇到。</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>它喜欢的东西摆好了，它很快就会来。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>花 %1 给鼠鼠喂食</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>干净的水</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>舒舒服服打盹的小窝</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>按空格键抚摸鼠鼠，用方向键选择笼子里的东西。</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>花 %1 给鼠鼠们喂食</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>真正的宠物鼠独自生活会很孤单，最好至少有一只同伴。</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>鼠鼠高兴得蹦来蹦去时，主人们管这叫“爆米花跳”。</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>真正的宠物鼠只能偶尔吃点奶酪解馋，平时的主食是鼠粮。</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>鼠鼠特别幸福时会磨牙，磨得眼珠都一抖一抖的，这叫“抖眼”。</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>千万别给真正的宠物鼠吃巧克力、洋葱、葡萄或大黄。</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>鼠鼠的牙齿一辈子都在长，所以它很喜欢有东西可啃。</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>鼠鼠在黄昏、夜里和黎明最有精神。它睡着了，就别吵醒它。</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>胡须能帮鼠鼠保持平衡、辨认方向，千万不能剪。</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>鼠鼠被挠痒痒时会笑，睡觉时还会做梦。</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>食盆要选陶瓷的：金属食盆会发出我们听不见的尖锐声音。</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>真正的宠物鼠能学会把东西捡回来，甚至还能和你击掌。</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>红色的眼泪不是血，但可能说明鼠鼠生病了或者很紧张。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>奖金会先存在钱包里，等你领养鼠鼠后再用。</translation>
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
        <translation>树篱</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>跨栏</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>绕杆</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>跳圈</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>用方向键在格子间移动，按空格键放下或拿走选中的图块。</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>第 %L1 列，第 %L2 行：%3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>迷宫起点</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>迷宫：%Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到最后</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>开跑！</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>最近几次的用时</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>这条路走不通。</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>用图块来画吧。路越长，障碍越多，得分越高。</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>冲呀，冲呀！</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 秒，零失误！</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 秒，失误 %Ln 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>纪念册</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>照片已放进纪念册。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>玩具</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>兽医</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>奖金</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>垫料</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>零食</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>喂食、玩耍、买新玩具或休息都要花一天。你不在的时候，时间会停住。</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>鼠鼠学会了新绝活：%1！</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>鼠鼠长大啦！</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>鼠鼠上了年纪，也更有智慧了。</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>鼠鼠美美地吃了一顿。</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>你们一起玩了游戏。</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>鼠鼠得到了新玩具。</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>你们一起玩了新玩具。</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>鼠鼠打了一整天盹。</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>兽医给鼠鼠看了病。</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>摸摸</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>亲密度 %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>一天结束时又饱又开心才算数。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>日记</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>你和鼠鼠的每一天都会记在这里。</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>再好好相处几天，就能看出鼠鼠的性格了。</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>最爱的零食：%1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>每种零食都试试，找出它的最爱。</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>第 %L1 天</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>我吃得胡子都翘起来了。</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>我们一起玩啦！</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>新玩具，全归我！</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>有了新玩具，我们马上就玩起来啦！</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>我打了一整天盹。</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>兽医的手好凉，不过我舒服多了。</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>我吃到了最爱的零食。</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>我吃了零食。</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>我长大啦。</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>我发现了自己的第一根白毛。</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>我学会了新绝活：%1。</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>我不太舒服。</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>我的肚子咕咕叫。</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>我好无聊呀。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>再见了，%1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1太虚弱了，蜷起身子睡去，再也没有醒来。吃得饱，又有人陪着玩，鼠鼠才会健康。</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1搬回了兰迪那里</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>钱花光了，以后就由兰迪来照顾%1。每玩一次游戏，都能多赚一点钱哦。</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>你们一起度过了 %Ln 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>再次领养时，兰迪会把你钱包里的钱补到 %1。</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>纪念册</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>再领养一只</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>点击摘下。</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>点击戴上。</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>你的家人</translation>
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
        <translation>领养同伴</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>退休</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>满 %L1 天才行</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>去兰迪的花园</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>让%1退休吗？</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>鼠鼠会搬去兰迪的花园长住。纪念册里会留着它的那一页，它也会回来串门。</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>鼠鼠会搬去兰迪的花园长住，以后会来看望你领养的下一只。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>帽子和颈饰</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>最多可以四只一起住。每顿饭每只花 %1；陪一只玩，其他几只也会开心。</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>一家子到齐啦</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>需要更大的笼子</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>还要 %Ln 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>有了这些，笼子才像家。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>有个惊喜在等你！</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>心愿：%1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>%Ln 天后：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln 天后有新客人来。</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>想引来新客人，请摆出：%1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>钱不够了。去打砖块或天梯赢一些吧！</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>明天再来，又有新惊喜。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>你猜了 %Ln 次，猜中啦。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>在 %Ln 次以内猜中，就能拿到获胜奖金。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>加油！猜中了还是有奖金的。</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>点击数轴，或输入数字</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>请猜一个 %L1 到 %L2 之间的整数。</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>%1心里想的是哪个数字？</translation>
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
        <translation>没错，就是 %L1！</translation>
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
        <translation>绒球</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>瓜子</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>上课</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>用方向键移动你的手，按空格键扔玩具或藏瓜子。</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>选一件玩具吧。</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>在笼子里晃晃羽毛。</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>抓到：%L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>把小球弹到笼子那头。</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>来回：%L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>拖动后松手，就能扔出去。</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>捡回：%L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>在笼子里点一点，藏好瓜子。</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>找到瓜子：%L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>你的手距左侧百分之 %L1。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>椰壳小窝</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>食盆</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>水壶</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>纸巾盒</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>茶杯小床</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>攀爬绳</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>小麦草</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>挖土箱</translation>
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
        <translation>秋千</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>书堆</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>捞豆池</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>小鼓</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>吊窝</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>滑板</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>海洋球池</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>画架</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑梯</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>篮球架</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>玩具钢琴</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>蹦床</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>望远镜</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>玩具车</translation>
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
        <translation>旧拖鞋</translation>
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
        <translation>海螺</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>派对帽</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>毛线帽</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>草帽</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>厨师帽</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>海盗帽</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>礼帽</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>巫师帽</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>顶针头盔</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>领结</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>铃铛项圈</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>蕾丝领</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>领巾</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>围巾</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>珍珠项链</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>入门小笼</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>小洋楼</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>鼠鼠宫殿</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>集市</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>同笼伙伴</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>鼠鼠大赛</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>晃羽毛、扔绒球、藏瓜子、教绝活，都不花天数。</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>给笼子添东西，给鼠鼠买帽子，想怎么摆就怎么摆。</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>笼子里有别的鼠鼠最爱的东西，它们就会来做客。看看图鉴就知道该摆什么。</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>鼠鼠有伴才最开心。兰迪带着一位新朋友，在家庭页等你呢。</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>搭一座有障碍的迷宫，看鼠鼠一遍遍越跑越熟。</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>比外表、比才艺、比敏捷，赢取奖花。</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1和%2还互相提防着。</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1和%2是玩伴，最爱你追我赶。</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1和%2是朋友，会互相梳毛、打闹。</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1和%2形影不离，睡觉都挤成一团。</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>新摆设：%1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>新服饰：%1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>鼠鼠们更亲近了。</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>图鉴新增：%1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>头巾</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>深色的头巾，白背上一道条纹。</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>伯克夏</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>深色的背，白肚皮配白袜子。</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>爱尔兰</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>胸前一块整齐的白三角。</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>小飞象</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>耳朵又大又圆，长得低低的。</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>白化</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>雪白的毛，粉红的眼睛。</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>卷毛</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>毛是卷的，连胡须也是卷的。</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>野鼠色</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>像野鼠一样的麻棕色。</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>一身白毛，戴顶有颜色的小帽。</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>暹罗</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>米色的毛，到鼻子和屁股渐渐变深。</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>白背</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>和头巾鼠一样戴头巾，但没有条纹。</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>缎毛</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>细细的毛像丝绸一样亮。</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>大麦町</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>白底上洒满了斑点。</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>无毛</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>皱巴巴、暖乎乎，最爱暖和的窝。</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>火焰脸</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>从鼻尖到额头有一道白。</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>喜马拉雅</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>一身白，鼻子、耳朵和脚是深色。</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>面具</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>两只眼睛上蒙着大盗的眼罩。</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>无尾</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>天生没尾巴，圆得像个包子。</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>哈士奇</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>毛上像结了霜，越长大颜色越浅。</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>刚毛</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>毛又硬又糙，像把刷子。</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>碎花</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>深色的脑袋，背上一块块花斑。</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>缅甸</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>暖棕色的毛，鼻子和脚更深。</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>哈雷</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>又长又细的毛，怎么也不服帖。</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>澳洲腹纹</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>背上有条纹，肚子上也有。</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>陨石</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>浅浅的珍珠色上点着深色斑。</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>异瞳</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>一只眼睛黑，一只像红宝石。</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>一撮撮毛，长了又掉，掉了又长。</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>奖杯：%1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>互动</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1直起身子，毛都竖起来了。</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1用两只爪子捂住了脸。</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1探出身子，胡须一抖一抖。</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>兰迪说：“生气的鼠鼠要自己静静。”</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>兰迪说：“害羞的鼠鼠见了吃的就出来。”</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>兰迪说：“好奇的鼠鼠想闻一闻。”</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>让它们静静</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>撒点豌豆</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>让它们闻闻</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>碰鼻子啦！%1有新同伴了。</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>带它们回家</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>我们练哪个绝活呢？</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>星星：%L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>需亲密度 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>停下</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>奖励！</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>一天上一节课就够啦。</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>等它做动作。</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>到星星时给奖励！</translation>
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
        <translation>这个绝活得了一颗星！</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>差一点。练习不花钱哦。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>鼠鼠的每日状态图</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康值</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>快乐值</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>饥饿值</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>亲密度</translation>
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
        <translation>集市</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>摆设</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>服饰</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>笼子</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>在仓库里，去“布置”把它摆出来吧。</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>最爱它的是：%1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>它会引来新客人。</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>比赛加分：%L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>能住 %Ln 只鼠鼠。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>先买小一号的</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>%1 卖出</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>%1 买下</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>以 %1 卖掉吗？这是原价的一半。</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>卖掉</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>留着</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>兰迪的鼠鼠小店</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>在中立地带见面</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>兰迪的鼠宝宝</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>来你家做过客的品种，兰迪这里也都有。</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>糖糖|橄榄|扣扣|皮皮|花生|麻薯|薄荷|桃桃|饼饼</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>它的名字</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>见个面</translation>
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
        <translation>你赢得了获胜奖金 %1！</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>你得到了参与奖金 %1。</translation>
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
        <translation>一座阳光花园，一页纪念册，还有一个常回来看看的约定。</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>这只鼠鼠太虚弱了，搬去了更有空照顾它的人家。</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1来串门啦！</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>新客人：%1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>客人又来啦：%1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>老朋友的退休生活过得真滋润。</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>心愿实现啦！</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>在兽医那里</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>“好啦，%1。按时吃饭，多多玩耍，很快就能活蹦乱跳。”</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>欢迎回家，%1！</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>“要互相照顾哦，”兰迪说，“有空常来。”</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1年长又聪明</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1长大啦！</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>年老的鼠鼠可以一直留下，也可以在家庭页安心退休。</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>不再是鼠宝宝啦。瞧瞧这条尾巴！</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>新绝活：%1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>只要你想看，%1随时露一手。</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>友情更深了</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>新玩法：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>这个数字在 %L1 到 %L2 之间。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>惊喜</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家庭</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>拍照</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>互动</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>集市</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>图鉴</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>有个惊喜在等你！</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>再陪鼠鼠 %Ln 天就会开放。</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>先做完手头的事吧。</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>鼠鼠病了，得先看兽医。</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>喂食、玩耍或休息都要花一天。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>你以 %2 比 %3 赢了%1。</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1以 %2 比 %3 赢了你。</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>你和%1以 %2 比 %3 打平。</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>第 %1/%2 局，比分 %3 比 %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>玩得真开心！</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1的小爪子准备好了。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1赢了。</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>平局。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>棕鼠</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>黑鼠</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>灰鼠</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>蓝鼠</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>纸筒</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>吊床</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>纸袋</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>线团</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>磨牙骨</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>懒人沙发</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>跑轮</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>苹果枝</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>卷纸</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>佳得乐空瓶</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>娃娃屋</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>汽水纸箱迷宫</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>猜数字</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>石头剪刀布</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>编故事</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>豌豆</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>蓝莓</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>胡萝卜</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>西兰花</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>转圈</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>击掌</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>跳舞</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>打滚</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>捡东西</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>后空翻</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>彩旗</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>挂画</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>香草</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>地毯</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>彩灯</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>迪斯科球</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>你的鼠鼠很好奇，什么都要闻上两遍。</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>你的鼠鼠很贪玩，一刻也离不开玩具。</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>你的鼠鼠是个瞌睡虫，最擅长睡大觉。</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>你的鼠鼠爱干净，不是在洗脸，就是在铺床。</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>你的鼠鼠很黏人，只要挨着你就最开心。</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1饿了。</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1好无聊，想玩一会儿。</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1心满意足。</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1乐开了花！</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>鼠鼠吃饱了</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>已拥有</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>尚未购买</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>要留钱买垫料</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>今天病得没力气</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>先看看新玩具</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1生病了，需要看兽医。</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>鼠鼠需要一个名字。</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>名字最多 %Ln 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>已精通</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>等鼠鼠过完这一天</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>还没有照片。</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>没有更多页了。</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>另存为 PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>删除这张照片</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>较新的照片</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>较早的照片</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>删除这张照片吗？</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>删掉就找不回来了。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>留着</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>保存照片</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>无法把照片保存到 %1（%2）。</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>用笼子旁的相机拍的照片都会收在这里。</translation>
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
        <translation>先做完手头的事吧。</translation>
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
        <translation>故事本</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>你和鼠鼠一起编的故事都会收在这里。</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>复制故事</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>已复制！</translation>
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
        <translation>鼠鼠大赛</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外表</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>才艺</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>敏捷</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>奖花全归你啦</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>得分：%L1/%L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>还要 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>报名免费。%1要参加哪一场？</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1赢得了奖花！</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>乡村赛</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>全省赛</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>全国赛</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>世界赛</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>“还不行！我看的是健康、快乐、亲密度，还有漂亮的打扮。”</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>“还不行！上课得的每颗星都算一分。”</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>“还不行！跑一座更长、障碍更多的迷宫，还不能失误。”</translation>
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
            <numerusform>年龄 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>亲密度</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>只要一天结束时鼠鼠又饱又开心，亲密度就会增加。抚摸它、喂它最爱的零食，还能加得更快。</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>饥饿值</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>太饿了！</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康值</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>身体虚弱！</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>快乐值</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>不开心！</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>越低越好。饥饿值高于 %L1 时，健康值每晚都会下降。</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>夜里饥饿值低于 %L1 且快乐值高于 %L2 时，健康值就会上升。</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>快乐值低于 %L1 时，健康值每晚都会下降。</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1（尚未购买）</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>兰迪的鼠鼠小店</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>挑一只鼠鼠，给它起个名字吧。每只都有自己最爱的三件玩具。</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>汤圆|芝麻|布丁|年糕|豆豆</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>鼠鼠的名字</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>领养</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>%3的故事：第 %1 个词，共 %2 个</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>或者自己写一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>说一个地方。</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>说一种东西或动物。</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>说一种食物。</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>说一个动作，比如“跳舞”。</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>巴黎|阁楼|动物园|埃及|图书馆|海滩|火星|马戏团</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>袜子|企鹅|勺子|喇叭|机器人|茶壶|气球|不倒翁</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>比萨|西兰花|八宝粥|炸酱面|爆米花|西瓜|小笼包|糖葫芦</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>跳舞|唱山歌|耍杂技|打喷嚏|织毛衣|溜冰|傻笑|打呼噜</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>*</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>故事里还缺一个词。输入一个，或者从上面选一个吧。</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>这里面没有文字哦，写个词试试吧。</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>最多只能写 %Ln 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>要写一个表示动作的词，比如“跳舞”。</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>午夜大盗</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>茶杯历险记</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>才艺大赛</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>胡须神探</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>登月行动</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>好奇怪的梦</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>半夜里，%1钻出笼子，蹑手蹑脚地一路溜到了%2。那里摆着全世界最大的一份%4，由整整四十名%3卫兵看守。我们的小英雄当场开始%5，精彩得让卫兵们热泪盈眶。等他们擦干眼泪一看，就只剩下一点渣渣啦。</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>%1船长驾着茶杯驶向%2，船员是一群晕船的%3。第三天，一只海怪冒出水面，要他们交出所有的%4。船长没给，却教会了它%5。海怪感激极了，拖着茶杯把大家送回了家，正好赶上吃晚饭。</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>盛大的才艺大赛在%2开幕了，谁也没想到会来一只鼠鼠。只见%1爬上一座用%3叠成的高塔，在摇摇晃晃的塔尖上开始%5。评委们全都乐晕了过去。冠军的奖品是够吃一整年的%4，结果星期二就吃光了。</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>%2的%3全被偷走了，市长连忙请来大侦探%1。大侦探一闻就知道：小偷身上有一股%4味儿！顺着气味，大家找到了一只孤单的老猫，原来它只是想有个伴。如今每到星期天，大家都会聚在一起%5，一玩就是一个钟头。</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1用一堆%3造了一枚火箭，从%2飞上了天。到了才发现，月亮上根本没有月饼，整个月亮都是%4做的！我们的宇航员一会儿大吃，一会儿%5，开开心心玩了一夜才飞回家。所以呀，月亮有时候才会缺一块。</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>昨天夜里，%1梦见自己坐在%4做的宝座上，当上了%2的大王。全国的%3都赶来朝拜，新法律还规定：人人都得先%5，才能吃早饭。多傻的梦呀！可是，今天早上的食盆里，怎么会有一顶小小的王冠呢？</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>地下的宝藏</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>独门秘方</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>念错的咒语</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>巨龙感冒了</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>刹不住的火车</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>空中飞鼠</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>蓝色的深海</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>三个愿望</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>雪鼠</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>冠军争夺战</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>盛大音乐会</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>旷世名画</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>飞呀，热气球</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>勤快的机器人</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>害羞的幽灵</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>失落的神庙</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>特别的包裹</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>了不得的种子</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>好大一个蛋</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>灯塔看守员</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>王室婚礼</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>赛车大会</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>新来的老师</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>新来的警长</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>海盗%1照着一张旧地图来到%2，挖了整整三天。可宝箱里除了%3，什么也没有！船员们不再%5，一个个生起了闷气。这时，船长啃了一口地图。原来地图是%4做的，足够大家吃个饱。</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>世上最挑嘴的国王从%2赶来，要尝尝%1大厨的招牌%4。可大厨正忙着%5，一不小心把一堆%3碰进了锅里。“太妙了！”国王叫道，“就是妈妈当年做的味道。”</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>魔法师%1想变出一些%4，咒语念到一半却打了个嗝。一眨眼，从这里到%2，所有人都变成了%3，还开始%5。花了一个星期才把大家变回来，结果好多人都说还想再来一次。</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>勇敢的%1骑马到%2去斗巨龙，却见它趴在一堆%3上吸鼻涕。它喷不出火啦！吃一碗热乎乎的%4，再轻轻地%5，病很快就好了。如今，我们的骑士有了全世界唯一会飞的烤面包机。</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>开往%2的夜班火车刹车失灵了，车上还有九百箱%3！司机%1顾不上%5，赶紧把%4铺满了铁轨。吧唧！火车稳稳地滑进了车站。这还是它头一回提前到站呢。</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>马戏团用大炮把%1射了出去，本该飞过一长排%3，落在一堆软软的%4上。可惜打偏了。有人最后一次看见我们的明星，是在%2的上空，正不慌不忙地%5。观众还等着鼓掌呢，请你有空就抬头看看。</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1潜到海底，发现了一座城，和%2一模一样，就是湿了点。章鱼女王八只手都捧着%3，只求学一学怎么%5。这一天开心极了，不过我们的潜水员有句忠告：去水下野餐，千万别带%4。</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>%1在沙漠里迷了路，捡到一盏神灯，灯神一边%5一边钻了出来。第一个愿望是一大堆%3，第二个是%4。“最后一个，送你回%2的家？”灯神问。我们的小英雄想了又想：“刚才的再来一份，要大份的。”</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1堆了一只雪鼠，用%3当耳朵，用%4当鼻子。夜里雪鼠活了，它俩一起%5，直到天亮。春天一到，雪鼠不见了。化掉了？才没有！刚刚从%2寄来一张明信片，只有一点点湿。</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>决赛的对手是来自%2的强队——%3队，比分还是零比零。忽然，%1闻到守门员口袋里有%4，耳朵上挂着球就冲了过去。球进啦！如今，大球星们进了球都要%5来庆祝。</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1到%2去指挥一支%3乐团。演到一半，一团%4掉在了指挥的尾巴上。尾巴甩得越快，乐团就奏得越快，最后全场都跟着%5。两个小时的音乐会，四分钟就演完了。</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1在美术馆里%5，一脚踩上%4，哧溜滑过一张空白画布。专家们从%2赶来，一致认定：“这画的分明是%3。”如今这幅画价值连城，只不过挂倒了。</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1正坐着热气球飘向%2，气球却开始往下掉。%3，扔！钢琴，扔！就连%5也不管用。最后只剩一大篮%4，我们的飞行员勇敢地把它全吃了。奇怪，居然还是不管用。</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1用%3造了个机器人来收拾笼子。它收拾完笼子收拾大街，又收拾了整个%2。谁也拦不住它，直到它尝了一口%4。现在它整天不是躺着就是%5，猜猜是谁跟在后面收拾？</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>每天夜里，%2都会传来可怕的呜呜声，吓得%3直发抖。%1踮着脚出去一看，有个小幽灵正在悄悄地%5。“不是我，”它小声说，“是你的肚子在叫。”一盘%4下肚，就再也不闹鬼了。</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>探险家%1荡过丛林，躲开野生的%3，又接连三次%5，终于打开了失落的神庙。庙里有条好长好长的密道，出口就在%2附近，正对着一家%4店的后门。这真是天下最棒的神庙。</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>天上下着%3暴雨，%1扛着最后一个包裹，一路跑到%2又跑回来，一次也没停下来%5。终于，雨水冲掉了标签上的泥。上面写着：“%4一份，送给鼠鼠邮递员。”</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1种下一颗从%2带回的种子，还在旁边%5，催它快快长。第二天早上，它就长到了云里，每根枝上都结满了%3。一个巨人哆哆嗦嗦地爬了下来。“呀，有老鼠！”他尖叫道，“我的%4全给你！”</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1从%2滚回来一个怪蛋，孵了一个星期，竟孵出一只恐龙！它吃光了%4，坐扁了%3，一%5，整座房子都跟着晃。它到现在还以为自己是鼠鼠，非要睡最上面的吊床。</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>暴风雨的夜里，灯塔突然灭了，偏偏有艘装满%3的船从%2驶来。看守员%1爬上塔顶，举着手电筒开始%5。“那是什么呀？”水手们大叫，停下船来看热闹。得救啦！他们的谢礼是%4。</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>%3王国的王子和公主来%2举行婚礼，请%1看守蛋糕。蛋糕足足有七层，全是%4做的。大家致完辞，又一起%5，新娘这才切下第一块。只见卫兵正在里面呼呼大睡。“我是在检查里面啦。”</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1开着一辆烧%4的车，参加开往%2的大赛，可还没出发就把燃料吃光了。别的车手全是%3，个个笑得握不住方向盘。我们的小英雄一边开心地%5，一边顺坡滑下去，以一根胡须的优势夺了冠。</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>老师被困在开往%2的公交车上，只好由%1代课。体育课是%5一小时，美术课是画%3。接着是数学课：“我有十盘%4，你问我要三盘，我还剩几盘？”答案是十盘。</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>一伙%3强盗从%2骑马赶来，要抢镇上的%4。正午，%1警长和他们决斗，比的是%5。“这个镇子太小，有我们就容不下你！”强盗们吼道。“可我只有一丁点大呀。”警长说。大家量了量，还真容得下。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>心愿会一直等着你来实现。</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>下一个惊喜</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>我答应你</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>真好！</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>今天没别的事啦</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>现实中的每一天，来了都有一个新惊喜。不来也不会有任何损失。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>兰迪来串门</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>鼠鼠小店的兰迪来看%1。围裙的一个口袋动来动去，店里的钥匙又不见了。</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>看看口袋</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>一只没见过的鼠鼠探出头来，屁股底下正是钥匙。兰迪给你们做了介绍。</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>帮忙找钥匙</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1一闻，钥匙就在另一个口袋里。兰迪红着脸给了谢礼。</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>上门看诊</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>隔壁的猫</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>一只大橘猫隔着窗户往里瞪。%1也瞪了回去，好像还占了上风。</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>继续瞪</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>猫先眨眼啦！它灰溜溜地走了，把铃铛项圈留给了赢家。</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>给主人打电话</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>这只猫早饭后就不见了。主人连忙带着谢礼赶来。</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>小画家</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>隔壁的小朋友欣赏完笼子里的挂画，用蜡笔给%1画了张像。画上有五条腿。</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>送去参展</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>得奖啦！评委特别喜欢第五条腿。</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>挂到店里</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>兰迪的一位顾客很喜欢这幅画，带着自家的鼠鼠来见模特。</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>老朋友</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>一只退休的鼠鼠回来喝茶，带%1去看当年的秘密藏宝处。私房钱还在呢！</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>雪中的知更鸟</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>一只圆滚滚的知更鸟落在%1身边，盯着瓜子看。再看看你。再看看瓜子。</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>分它点瓜子</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>给它拍照</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>知更鸟摆出明星的架势，照片印成冬日贺卡卖了出去。</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>扎手的难题</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>一只刺猬慢吞吞地来找%1，背上扎着半个花园，它自己一样也够不着。</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>拔下松果</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>啵！刺猬松了一口气，松果归%1了。</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>扫掉落叶</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>第三片叶子下有枚硬币。刺猬没有口袋，就归你啦。</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>累坏的熊蜂</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>春天的第一只熊蜂撞上了郁金香，只好坐下歇歇。%1嗡嗡地哼着歌陪它。</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>跟它回家</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>它左拐右拐，飞到一片嫩嫩的小麦草旁。你挖了一盆，好放进笼子。</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>叫养蜂人来</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>养蜂人一下就让它有了精神，还奖励了你的好心。</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>幸运瓢虫</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>瓢虫让%1数它背上的点。七个！果然幸运，它的叶子下面就有一枚硬币。</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>认错了花</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>一只蝴蝶来找香草，把%1的鼻子当成了玫瑰。为了赔礼，它送来一朵真花给鼠鼠戴。</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>池里的青蛙</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>捞豆池里有只青蛙，头上顶着一颗豌豆。它看着%1，一副早就预约过的样子。</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>收门票</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>青蛙住在许愿井里，付的全是湿漉漉的硬币。</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>让它免费游</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>消息传开了。下一回，青蛙带来个朋友：一只你没见过的鼠鼠。</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>慢吞吞的客人</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>一只蜗牛来吃小麦草午餐。它上星期二就出发了，所以%1让它先吃第一口。</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>送它去赛跑</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>别的蜗牛都睡着了，你的这只赶在晚饭前拿了冠军。</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>送它回家</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>它住在工具棚里，旁边有顶小草帽。%1戴上正合适。</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>飞蛾的演出之夜</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>一只毛茸茸的飞蛾把彩灯当成了许多小月亮，挨个为它们跳舞。%1在一旁卖起了门票。</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>博学的访客</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>猫头鹰上门借书。%1已经啃完了三本，猫头鹰便给这位大学问家颁了一顶巫师帽。</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>小家鼠来喝茶</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>一只很有礼貌的小家鼠坐在茶杯里，自称是%1的表亲，关系远了点，个头也小了点。</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>聊聊亲戚</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>小家鼠谁都认识，给你介绍了家族里大个子那一支的鼠鼠。</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>端上面包屑</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>小家鼠吃了十一粒面包屑，鞠了个躬，留下最好的领结当谢礼。</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>健忘的松鼠</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>松鼠肯定自己在挖土箱里埋了东西。还是埋在公园了？%1自告奋勇来帮忙。</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>挖左边</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>找到一颗橡果！松鼠高兴极了，把备用的松果送给了%1。</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>挖右边</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>没有橡果，只有硬币。松鼠又不能吃，就都归你啦。</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>二人乐队</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>蟋蟀带着小提琴来了，%1敲起小鼓伴奏。它们只会一首曲子，硬币却哗哗地来。</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>八根毛衣针</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>蜘蛛带着毛线活儿顺着绳子滑下来。它给%1量了两遍尺寸，等着你下单。</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>订一条围巾</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>八条腿一起织，四分钟就好。围巾只有一点点黏。</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>订一块蕾丝</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>蕾丝太精致了，拿到集市上，还没放下就卖掉了。</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>喜鹊的交易</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>喜鹊爱上了镜子里的鸟。它想再照五分钟，愿意送%1一样亮晶晶的东西。</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>收下珍珠</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1试戴珍珠的时候，喜鹊一直在夸自己真好看。</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>收下硬币</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>喜鹊数出硬币，眼睛一刻也没离开镜子。</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>倒挂的客人</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>蝙蝠倒挂在秋千上，告诉%1整个房间都颠倒了。它付了一枚硬币当房钱，硬币“往上”掉到了地板上。</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>正面还是反面？</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1从沙发底下滚出一枚亮闪闪的硬币。是正面还是反面？鼠鼠咬了一口：反正不是方便面。</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>漂亮的纽扣</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1找到一颗蓝色的大纽扣，把四个扣眼挨个看了一遍。风景都一样。</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>缝到丝带上</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>剪一剪，缝一缝，纽扣就成了一个神气领结的中心。</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>找找失主</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>是邮递员大衣上的，他已经冷了一个星期。他给了你谢礼。</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>小铜钥匙</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1从墙脚缝里拖出一把铜钥匙。家里上了锁的东西只有两样。</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>试试存钱罐</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>咔嗒！里面满是硬币，你藏得太好，自己都忘了。</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>试试旧玩具箱</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>吱呀！里面有个小铃铛。%1一直摇到睡觉。</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>亮晶晶的东西</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1从花坛里叼出一枚钻戒。对门的阿姨已经找了好几个星期。</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>寄给她</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>她寄回一张感谢卡，里面有谢礼，还有给%1的一个吻。</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>送上门</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>她高兴极了，用多余的珍珠串了一条鼠鼠戴的小项链。</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>逃跑的弹珠</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1追着弹珠绕了房间两圈，一直追到墙角。叮！弹珠撞上了一枚丢失的硬币。</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>另一只拖鞋</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>原来另一只拖鞋在这儿。%1已经住进去了，再要回来可不礼貌。</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>大小正合适</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1翻遍针线篮，找到一个顶针。你也许以为它是戴在手指上的，可这分明是头盔。</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>藏宝图</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1找到一张藏宝图，只吃掉了一个角。上面还剩两个红叉。</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>挖棕榈树下</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>一罐硬币！可惜不是豌豆罐头，%1有点失望。</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>挖水边</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>宝藏是一只粉色的大海螺，里面还留着大海的声音。</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>稀有邮票</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>%1按大小整理废纸时，发现一张旧邮票。上面的奶酪印倒了！</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>卖掉</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>一位收藏家出了好价钱，连牙印都不介意。</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>寄一封信</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>笔友回了信，后来还上门做客：是一只你没见过的鼠鼠。</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>古老的蜗牛</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>%1在挖土箱底下找到一块卷卷的化石。早就过期不能吃了，只好卖给博物馆。</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1找到一棵四叶草，费了好大劲才忍住没吃。就在当天，你抽奖中了。</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>海螺里的大海</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1找到一只海螺，听了好久好久。只好带回家，不然就听不到结局啦。</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>大南瓜</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1在菜地里找到一个南瓜，已经往家推了一个钟头。南瓜纹丝不动。</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>把它掏空</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>你再开上一扇门，%1就有了全镇唯一连墙都能吃的房子。</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>送去评比</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>得奖啦！你把啃过的那面朝向了墙。</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>丢失的手套</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1在雪地里捡到一只毛线连指手套。这是个好睡袋，连尾巴都有单间。</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>做顶帽子</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>大拇指那截做毛线帽正合适。你还加了个小绒球。</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>找找失主</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>你找到了一个只有一只手冰凉的孩子。那家人给了你谢礼。</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>就吃一小口</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1好久没吃零食了，说不定都有几分钟了。喂份零食吧，也许能换来一枚私藏的硬币。</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>痒痒的地方</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>耳朵后面有个地方，%1怎么也挠不到。摸摸鼠鼠吧，服务好还有小费。</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>很久很久以前</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1盖好被子等着，还给讲故事的人备了一枚硬币。用玩具编个故事吧。</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>来张特写</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1洗净了每根胡须，摆好了姿势。拍张照吧，兰迪会买一张挂在店里。</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>威猛的猎手</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>%1今天觉得自己是老虎，正好有根野羽毛被悬赏捉拿。晃动羽毛，直到它被抓住。</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>有球必应</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1看看球，看看你，又看看硬币。这是想收买你呢。把球滚出去让鼠鼠追吧。</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>不比小狗差</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1看见小狗捡树枝，跟你赌一枚硬币，说鼠鼠捡得更好。扔出绒球，让鼠鼠捡回来吧。</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>神探的鼻子</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>%1侦探正缺案子，赏金可以分你一份。藏几颗瓜子，让鼠鼠找出来吧。</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>全班第一</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1早早来上学，铅笔也只吃了一半。一起通过一节绝活课，赢下班级奖吧。</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>换个样子</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1对着家具皱了一上午眉头。挪一挪笼子里的东西，看看下面压着几枚硬币。</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>没衣服穿</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>兰迪花钱请时装模特，可%1除了一身毛什么也没穿。给鼠鼠戴上帽子或颈饰吧。</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>各就各位，吱！</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1天一亮就在热身，奖金也准备好了。一起去跑迷宫吧。</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>雷声隆隆</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>轰隆！%1一点也不怕打雷，钻到毯子下面只是为了检查毯子。</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>搭个避难所</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>纸巾盒成了又软又舒服的避难所。%1决定再也不还了。</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>紧紧抱在一起</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>大家挤在一起，直到最后一声雷响过。暴风雨能加深友情。</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>停电啦！</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>停电了。你到处乱撞，%1只好出马，靠胡须给你带路。</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>看看沙发底下</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>你找到了手电筒，还有这些年滚进去的所有硬币。</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>翻翻橱柜</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>没有蜡烛，不过%1找到一只旧茶杯，来电时正坐在里面呢。</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>彩虹的尽头</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>彩虹正好落在你的花盆里。%1试着挖了挖，还真有一点金子。</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>一颗流星划过夜空。%1紧紧闭上眼睛。快，许个愿！</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>想要发财</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>早上，食盆里出现了硬币。%1倒宁愿是早饭。</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>想要朋友</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>早上传来了挠门声。一只你没见过的鼠鼠来打招呼。</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>神秘包裹</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>来了一个包裹，写着“老鼠收”。%1已经啃起了一个角。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>拆开</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>是神秘粉丝送的攀爬绳！%1很喜欢，都快赶上喜欢那个纸箱了。</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>细看标签</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>原来是寄给九号的老舒的。他给了你谢礼，还假装没看见那个角。</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>大概是生日</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1认定今天是生日。谁也没法证明不是，那就上蛋糕吧。</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>开个派对</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>有游戏，有豌豆，还有派对帽。%1已经在计划下星期再过一次了。</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>打开贺卡</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>是兰迪寄的，哪只鼠鼠都不会被忘记。里面还有生日红包。</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>粉红色的雪</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>樱花纷纷飘落，%1想全都接住。一整朵花不偏不倚，落在了耳朵后面。</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>热得跑不动</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>天太热，%1化成了一摊鼠饼，只剩胡须还在动。</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>遮遮太阳</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>你编了一顶小草帽。%1慢慢变回了鼠鼠。</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>卖冰豌豆</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>整条街的人都来你的摊前排队。%1趴在豌豆上负责看守。</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>一大堆落叶</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>你刚把落叶扫成一堆，%1就一头扎了进去。白扫了，不过底下有枚硬币。</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>下雪天</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>花园一夜之间全白了！%1尝了尝雪，想了想，动手堆了起来。</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>盖座冰屋</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1太喜欢了，你只好给笼子也找了一座，不会化的那种。</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>堆只雪鼠</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>它在街道堆雪比赛中夺冠了。你领走奖金，%1吃掉了鼻子。</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>胜利大逃亡</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>笼门开着，一串小脚印穿过地板。%1去探险啦！</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>跟着脚印找</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>你在窗帘后面找到了%1，它正和一只你没见过的鼠鼠聊天。</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>摇摇零食罐</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>两秒钟%1就回来了，浑身毛絮，还叼着一枚硬币。</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>撒欢啦</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1无缘无故绕着房间跑了九圈。最后一圈撞飞了靠垫，掉出几枚硬币。</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>梦游的鼠鼠</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1睡得正香，却伸着两只前爪在地板上大步走，像是有要紧事。</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>轻轻引回床上</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1却爬进你的拖鞋，打起了呼噜。现在它是鼠鼠的床了。</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>悄悄跟着</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1径直带你找到几枚丢失的硬币，早上醒来却什么也不记得。</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>大扫除</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1扫遍了笼子，还把垃圾分了类：毛絮、更多毛絮，还有钱。钱可以给你。</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>袖里乾坤</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1搬进了你旧毛衣的袖子，今年都不打算出来了。</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>把袖子送它</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>你剪下袖口，缝成一顶毛线帽。这下%1走到哪儿都能带着袖子了。</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>从另一头挠痒</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1像瓶塞一样弹了出来，还带出了你去年冬天丢的硬币。</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>嗝！</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>小%1打起了嗝，每打一个就蹦离地面。嗝！又来一个。</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>喂点水</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>最后一个大嗝把%1从垫料上弹了起来。下面有枚硬币！</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>大喊“惊喜！”</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>管用了！为了喊得像样，你还戴了顶派对帽，现在它归%1了。</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>想当年</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1看着相册打起了盹，梦见豌豆比现在大的年月。最后一页里夹着一些被忘掉的钱。</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>最后一颗豌豆</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>两只鼠鼠，只有一颗豌豆。%1先看见，可另一只先闻到。现在谁也不理谁。</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>切成两半</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>它们确认两半一样大，才肩并肩吃起来。这下心里舒服多了。</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>抛硬币决定</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>硬币滚到食盆底下，你在那儿又找到好几枚。一转眼，豌豆不见了。</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>两只鼠的野餐</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1在手帕上摆好野餐。两个好朋友都把最好的莓果留给对方，感情更好了。</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>我来救你！</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>好朋友卡在洒水壶里了，%1拔呀拔呀。啵！本地报社花钱买下了这条新闻。</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>兽医正好路过，听了听%1的心跳。%1也听了听她的，因为医术高明，得到一条领巾。</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>知更鸟从窝里衔来一段橙色毛线，当围巾正合适。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>我们玩哪件玩具呢？</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>每件玩具 %1。</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>鼠鼠已经有全部玩具了。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>每天一份零食，每份 %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>这是%1的最爱！</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1挺喜欢，不过最爱的是另一种。</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>还没尝过</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>最爱！</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>还不错</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>过好每一天，亲密度高了就能学会绝活。</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>露一手！</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>需亲密度 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>上当啦！</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>被你识破了！</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>哔。骰子已动手脚……不，已就绪。</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>连胜纯属巧合。哔！</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>正在检查线路…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>还差一局。风扇全速运转。</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>胜利！原因不明。</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>无法计算。打得漂亮。</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>你的小爪子真好看喵。</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>呼噜噜，名师出高徒嘛。</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>哈！那是我先想到的！</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>我的尾巴都抖起来了。</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>赢啦，该睡个美觉了。</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>本喵是故意的。</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>真准时。开始吧？</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>分秒不差！</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>我准是走慢了。</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>离午夜只差一分钟！</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>丁零零！时间到！</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>我该上发条了。</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>别着急，小家伙。</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>慢慢来，稳稳赢。</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>我还是缩回壳里吧。</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>一把年纪了，还这么刺激！</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>当年兔子也是这么说的。</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>哎哟，一百年来头一回。</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>我就知道你会来。</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>你的心思全写在脸上。</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>迷雾越来越浓了…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>结局我早已看见。</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>果然不出我所料。</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>咕咕？何方高人？真没算到。</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>你好呀，小不点。</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>嗬嗬！稳如泰山。</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>嗯？怎么老是这样？</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>吼，关键时刻到了。</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>请大家吃蜂蜜！</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>到了春天再叫醒我。</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>啊嗬，啊嗬！</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>咔嚓咔嚓！咔嚓咔嚓！</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>糟了，糟了。</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>稳住，稳住…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>好耶，好耶！</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>翻船啦！翻船啦！</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>谁也看不出我在想什么！</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>蹦蹦跳，哈哈笑！</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>你怎么每次都知道？</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>心里像揣了只兔子！</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>胡萝卜我请客！</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>难道是我哪里乱动了？</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>呱！蹦起来吧！</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>一蹦领先，顶呱呱！</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>这次一定行。一定！</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>紧张得都呱不出来了。</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>我是池塘女王！</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>呱。回我的荷叶上去喽。</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>你的招数我全知道。</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>我是不是太狡猾了？</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>这招放在上一局明明能赢！</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>该使出我的妙计了。</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>还是狐狸技高一筹！</translation>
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
        <translation>谁是聪明的小鸟呀？</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>嘎！羽毛都炸啦！</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>最后机会！……最后机会！</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>赢家有饼干吃！</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>真棒！……真棒！</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>一、二、三，都到齐了。</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>和我算的一样。</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>让我再数一遍。</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>数下来，就看这局了。</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>快乐足有一吨，我称过了。</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>这一场我永远忘不了。</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>看这张脸，像会骗人吗？</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>比翻垃圾桶还容易。</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>偷你的东西真没劲。</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>相信我，就这一次。</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>那我就收下啦，多谢！</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>认栽，我金盆洗手。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1赢得了比赛！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>习惯</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>两人一样难猜：各出拳 %L2 次，读心大师都猜中了 %L1 次。</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>更好猜的是%4：%L2 次出拳被读心大师猜中 %L1 次，另一位被猜中 %L3 次。</translation>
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
        <translation>牌子上写着：%1。</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>耳朵卷起来了。</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>耳朵放平了。</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>耳朵交叉着。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>橘子</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>嘀嗒</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>青苔爷爷</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>读心大师</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>随机出拳。谁也猜不透它，它也不猜别人。</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>边玩边摸清你的习惯，还会一直记着。</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>电脑赢了。</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>读心大师赢了。</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>电脑赢得了比赛。</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>读心大师赢得了比赛。</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>你们还没交过手。</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>你目前的战绩：比赛 %L1 胜 %L2 负，单局 %L3 胜 %L4 负。</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>石墩</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>钳钳</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>四叶草</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>洼洼</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>阿赤</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>回声</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>算盘</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>小飞贼</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>她总盯着你的手不放。</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>像钟表一样有规律。</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>最讨厌改主意。</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>他喜欢什么就认准什么。</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>有两只钳子，哪只都想上场。</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>藏不住秘密。仔细看看她。</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>只有赌气时才待着不动。</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>总能防住你刚才那一招。</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>总要过一会儿才回话。</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>什么都数，什么都不忘。</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>他会告诉你要出什么。该不会骗人吧？</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1赢了。</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1赢得了比赛。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>你：%1。对手：%2。</translation>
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
        <translation>学人精</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>多半照搬你上一局的手势。</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>出能赢你自己上一局手势的那个。</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>转圈圈</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>多半按石头、布、剪刀的顺序轮着出。</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>出会输给对手上一局手势的那个。</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>管用就不换</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>多半不输就不换，输了就换成刚才能赢的手势。</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>你赢了之后，出会输给你获胜手势的那个；否则出能赢对手上一局手势的。</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>情有独钟</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>多半出石头。</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>出布。</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>好事成双</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>多半每个手势连出两次。</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>对手一换手势，下一局就出能赢它的。</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>耳朵露馅</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>耳朵多半会泄露手势：卷起是石头，放平是布，交叉是剪刀。</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>看耳朵比的是什么，就出能赢它的。</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>输了多半再出同一个，否则按石头、剪刀、布的顺序轮着出。</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>你赢了之后，再出同一个；否则照搬对手上一局的手势。</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>慢一步</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>多半出能赢你上一局手势的那个。</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>出会输给你自己上一局手势的那个。</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>迟到的回声</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>多半照搬你上上局的手势。</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>出能赢你自己上上局手势的那个。</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>心里有数</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>多半出能赢你最常用手势的那个。</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>出会输给你最常用手势的那个。</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>虚张声势</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>多半出会输给牌子的手势，但刚输过就会说真话。</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>牌子写什么就出什么。你赢了之后，出能赢牌子的手势。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1，请让对方转过头再点击。也可以各用各的按键。</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1，出拳吧！</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1：按 %2 出石头，%3 出布，%4 出剪刀。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>对局记录</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>对手已经选好了，等你出拳后才会揭晓。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>第 %L1 局你赢了。%2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>第 %L1 局你输了。%2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>第 %L1 局是平局。%2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>新淘汰赛</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开赛</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>还没分出胜负，要结束吗？</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>目前的比分不会保留。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>冠军：%1！</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>下一场：%1 对 %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先赢 %L1 局</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>两个人，一台电脑</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>两人都出拳后才会揭晓。谁更好猜呢？</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>点击席位，把它留给玩家或神秘嘉宾。</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>神秘嘉宾</translation>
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
        <translation>先赢 %L1 局</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>你登上了天梯之顶！</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>天梯：已击败 %L1/%L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>先击败下面所有对手吧。</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>先赢 %L1 局，就能得到奖杯摆进笼子。</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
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
        <translation>最终比分</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>赛点！</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>平 %Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>出拳吧！</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1赢了。</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>平局。</translation>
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
        <translation>是什么习惯呢？</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>每场比赛只能猜一次。</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>识破了！这就记进笔记本。</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>答对了！不过你的出拳还证明不了。</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>再比一场，从头到尾利用这个习惯，然后再指出来。</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>不是这个哦。</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>再比一场，留意对局记录，看看什么后面跟着什么。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>已发现的习惯：%L1/%L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>发现习惯，靠它一赢再赢，赛后再把它指出来。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未解锁</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>让它忘了我</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>要让读心大师忘了你吗？</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>它得从头开始摸清你的习惯。</translation>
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
        <translation>比赛</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>攀登天梯时，它们也会一个个出现。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>它的下一次猜测封在纸条里，纸条的指纹是：</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>它猜的是石头。</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>它猜的是布。</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>它猜的是剪刀。</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>出拳就能打开纸条。</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>只有这张纸条能算出你出拳前看到的指纹：</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>练习没有奖金，它也不会记住这些对局。</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>复制证明</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>纸条 %1 的 SHA-256 是 %2。要验证，请运行：</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>读心报告</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>你的出拳</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>赢了之后</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>输了之后</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>平局之后</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>不变</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>你最终的领先局数是 %1。</translation>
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
        <translation>%1的习惯</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>你出拳 %L2 次，读心大师猜中了 %L1 次。光靠运气约能猜中 %L3 次。</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>读心大师在旁观战，你出拳 %L2 次，它猜中了 %L1 次。光靠运气约能猜中 %L3 次。</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>还看不出什么习惯。多玩几局再看看吧。</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>更强</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>更弱</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>“更强”的手势能赢你上一局的手势，“更弱”的会输给它。虚线表示纯靠运气。</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>和电脑或读心大师玩上两天，看看你是不是更难猜了。</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>你一天比一天难猜了！</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>这些天来，你难猜的程度和以前差不多。</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>你一天比一天好猜了。</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>你爱出石头：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>你爱出布：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>你爱出剪刀：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>你常连出同一个手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>你常出能赢自己上一局的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>你常出会输给自己上一局的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>赢了之后，你常出同一个手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>赢了之后，你常出更强的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>赢了之后，你常出更弱的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>输了之后，你常出同一个手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>输了之后，你常出更强的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>输了之后，你常出更弱的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>平局之后，你常出同一个手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>平局之后，你常出更强的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>平局之后，你常出更弱的手势：%L2 次里有 %L1 次。</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>你领先了多少。在阴影带内，可能只是运气。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>尚未解锁</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>已击败</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>下一位对手</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>第 %L1 阶：%2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>要放弃这场比赛吗？</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>比完整场才有奖金。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>返回天梯</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先赢 %L1 局</translation>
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
        <translation>你想和谁比？</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>每赢一局奖励 %1。赢得整场比赛，奖金翻倍。</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>如果大幅领先，明显不是靠运气，奖金还会多得多。</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>固定局数</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>先赢够指定局数</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>减少一局</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>增加一局</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>获胜所需局数</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>请输入 %L1 到 %L2 之间的整数。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>你赢得了比赛！</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>这场比赛打平了。</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>其中 %1 是实力奖励。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>你获胜</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>电脑获胜</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>对手获胜</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一场</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>读心报告</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>指出习惯</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>下一位对手</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>你赢得了一座奖杯，可以摆进笼子！</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>快捷键：%1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>或者输入手势名称</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>出拳</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>没有这个手势哦。请输入石头、剪刀或布。</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>出拳吧！</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>石头</translation>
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
        <translation>石头|石|石块|拳头|拳|锤子|锤|石頭|shitou|shi tou|shítou|shi|quantou|chuizi|chui</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>布|纸|包|包袱|手掌|巴掌|帕子|紙|bu|bù|zhi|bao|baofu</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>剪刀|剪子|剪|剪刀手|jiandao|jian dao|jiǎndāo|jianzi|jian</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>你们都出了石头。</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>石头砸剪刀。</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>你们都出了布。</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>布包石头。</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>你们都出了剪刀。</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>剪刀剪布。</translation>
    </message>
</context>
</TS>
