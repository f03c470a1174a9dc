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
        <source>Collect every kind of story in the scrapbook.</source>
        <translation>在故事本里集齐每一种故事。</translation>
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
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>游戏</translation>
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
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, three characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>对手总是比你先选好，而且只能看到已经结束的各局。电脑随机出拳；三位角色各有一个习惯等你发现；读心大师则会找出你的习惯。</translation>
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
        <source>Combo ×%L1</source>
        <translation>连击 ×%L1</translation>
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
        <source>Pause to skip the last bricks.</source>
        <translation>暂停后可跳过剩余砖块。</translation>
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
        <source>Click or press Space to launch the ball.</source>
        <translation>点击或按空格键发球。</translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation>点击或按 P 继续。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>预备！</translation>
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
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation>用鼠标或方向键移动挡板。按 P、Esc 或点击右键暂停。</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>街机关卡…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>暂停后可使用其他按钮。</translation>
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
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Classic game</source>
        <translation>经典游戏</translation>
    </message>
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
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>End the game in progress?</source>
        <translation>要结束正在进行的游戏吗？</translation>
    </message>
    <message>
        <source>Its score will count as it stands.</source>
        <translation>将按目前的得分结算。</translation>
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
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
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
        <source>A smaller grid would cut off bricks or drops. Erase those first.</source>
        <translation>网格再小就会裁掉砖块或道具。先把它们擦掉吧。</translation>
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
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>纪念册</translation>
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
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These stay in the cage for good.</source>
        <translation>这些装饰会一直留在笼子里。</translation>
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
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>这个数字在 %L1 到 %L2 之间。</translation>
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
        <source>Not until tomorrow</source>
        <translation>明天再来吧</translation>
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
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation>鼠鼠还没有名字呢。输入一个，或者从上面选一个吧。</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>名字最多只能有 %Ln 个字符。</numerusform>
        </translation>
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
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <extracomment>The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.</extracomment>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <translation>橘子</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <translation>嘀嗒</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <translation>青苔爷爷</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>读心大师</translation>
    </message>
    <message>
        <source>You found it: Marmalade mostly copies your last throw.</source>
        <translation>被你看穿了：橘子多半会照着你上一局的手势出。</translation>
    </message>
    <message>
        <source>You found it: Tick-Tock mostly goes round rock, paper, scissors.</source>
        <translation>被你看穿了：嘀嗒多半按石头、布、剪刀的顺序轮着出。</translation>
    </message>
    <message>
        <source>You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.</source>
        <translation>被你看穿了：青苔爷爷多半不输就不换，输了就改出刚才能赢的手势。</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>随机出拳。谁也猜不透它，它也不猜别人。</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand. Beat her to learn her habit.</source>
        <translation>总是紧盯着你的手。赢了她，就能知道她的习惯。</translation>
    </message>
    <message>
        <source>Is as regular as clockwork. Beat him to learn his habit.</source>
        <translation>像钟表一样有规律。赢了他，就能知道他的习惯。</translation>
    </message>
    <message>
        <source>Hates to change his mind. Beat him to learn his habit.</source>
        <translation>最不爱改主意。赢了他，就能知道他的习惯。</translation>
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
        <source>Marmalade wins.</source>
        <translation>橘子赢了。</translation>
    </message>
    <message>
        <source>Tick-Tock wins.</source>
        <translation>嘀嗒赢了。</translation>
    </message>
    <message>
        <source>Old Moss wins.</source>
        <translation>青苔爷爷赢了。</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <translation>读心大师赢了。</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>电脑赢得了比赛。</translation>
    </message>
    <message>
        <source>Marmalade takes the series.</source>
        <translation>橘子赢得了比赛。</translation>
    </message>
    <message>
        <source>Tick-Tock takes the series.</source>
        <translation>嘀嗒赢得了比赛。</translation>
    </message>
    <message>
        <source>Old Moss takes the series.</source>
        <translation>青苔爷爷赢得了比赛。</translation>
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
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>你：%1。对手：%2。</translation>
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
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <translation>读心报告</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>你出拳 %L2 次，读心大师料中了 %L1 次。瞎猜大约能中 %L3 次。</translation>
    </message>
    <message>
        <source>The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>你出拳 %L2 次，换作读心大师，能料中 %L1 次。瞎猜大约能中 %L3 次。</translation>
    </message>
    <message>
        <source>No habit stands out from chance. Longer series show more.</source>
        <translation>还看不出明显的习惯。比赛越长，看得越清楚。</translation>
    </message>
    <message>
        <source>Your lead, game by game. Luck mostly stays within the shaded band.</source>
        <translation>你每局过后的领先局数。光靠运气，多半不会超出阴影区域。</translation>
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
        <source>Up</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance.</source>
        <translation>“升级”是改出能赢你上一拳的手势，“降级”是改出会输给它的手势。虚线表示随机水平。</translation>
    </message>
    <message>
        <source>You favour rock: %L1 throws out of %L2.</source>
        <translation>你偏爱石头：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>You favour paper: %L1 throws out of %L2.</source>
        <translation>你偏爱布：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>You favour scissors: %L1 throws out of %L2.</source>
        <translation>你偏爱剪刀：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>You tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>你常出同样的手势：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>You tend to go up to what beats your last throw: %L1 times out of %L2.</source>
        <translation>你常会升级，改出能赢上一拳的手势：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>You tend to go down to what loses to your last throw: %L1 times out of %L2.</source>
        <translation>你常会降级，改出会输给上一拳的手势：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>赢了之后，你常出同样的手势：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you tend to go up: %L1 times out of %L2.</source>
        <translation>赢了之后，你常会升级：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a win you tend to go down: %L1 times out of %L2.</source>
        <translation>赢了之后，你常会降级：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>输了之后，你常出同样的手势：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you tend to go up: %L1 times out of %L2.</source>
        <translation>输了之后，你常会升级：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a loss you tend to go down: %L1 times out of %L2.</source>
        <translation>输了之后，你常会降级：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>平局之后，你常出同样的手势：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you tend to go up: %L1 times out of %L2.</source>
        <translation>平局之后，你常会升级：%L2 次中有 %L1 次。</translation>
    </message>
    <message>
        <source>After a tie you tend to go down: %L1 times out of %L2.</source>
        <translation>平局之后，你常会降级：%L2 次中有 %L1 次。</translation>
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
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>先赢 %L1 局者胜</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>第 %L1/%L2 局</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>最终比分</translation>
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
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>平局。</translation>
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
