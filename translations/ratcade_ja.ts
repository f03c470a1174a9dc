<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>ネズミの大冒険</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>はじめのひとかじり</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>はい、チーズ</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>ジャムのびん</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>はじけろポップコーン</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>自画像</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>飛び石ぴょんぴょん</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>ひまわりのタネ</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>生け垣をぬけて</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>水に流して</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>ドカンと土管</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>ぐるぐるうずまき</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>消灯時間</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>おひっこし</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>ろうそくのあかり</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>屋根裏のおばけ</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>パッチン！</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>屋根から屋根へ</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>猛ネコチュー意</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>最終電車</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>実験室の迷路</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>うチューへ発進</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>小惑星帯</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>月の大金庫</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>チーズの王さま</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>お茶のワゴン</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>シュガーラッシュ</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>お皿のエレベーター</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>ビスケット工場</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>ころころめん棒</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>花のくさり</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>妖精の輪</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>花だん</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>スプリンクラー</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>ミステリーサークル</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>排水口</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>落とし物</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>くねくねパイプ</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>水門</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>あべこべ</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>虫よけ玉</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>カブトムシレース</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>クモの巣横丁</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>大きな古時計</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>おもちゃ箱</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>ピンポーン</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>金庫やぶり</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>取りこわしの日</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>ラッシュアワー</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>発電所</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>太陽のそよ風</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>すい星のしっぽ</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>横風注意</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>ブラックホール</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>新しい友だち</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>ネズミをおむかえする。</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>初おもちゃ</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>ネズミにおもちゃを買う。</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>おもちゃ持ち</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>1匹のネズミのおもちゃを全部そろえる。</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>グルメ</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>ネズミの大好物のおやつを見つける。</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>芸達者</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>ネズミに芸を見せてもらう。</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>大親友</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>きずなを最高まで深める。</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>元気いっぱい</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>体力とごきげんを同時に満タンにする。</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>ご長寿</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>1匹のネズミを%Ln日間お世話する。</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>お話名人</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>さえてる！</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>ネズミの考えた数を%Ln回以内に当てる。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>ネズミ御殿</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>ケージのかざりを全部買う。</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>おこづかい</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>ブロックくずしかじゃんけんで賞金をもらう。</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>壁のむこうへ</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>クラシックでボールを壁の上に出す。</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>連鎖反応</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>パドルにふれずにブロックを%Ln個こわす。</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>こわし屋</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>ブロックくずしのクラシックをクリアする。</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>パーフェクト</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>ブロックくずしのクラシックをミスなしでクリアする。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>電光石火</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>ブロック%Ln個以上の壁を最高速度でクリアする。</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>一枚うわて</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>じゃんけんのマッチに勝つ。</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>ハットトリック</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>1つのマッチで%Ln連勝する。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>負け知らず</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>%Ln回以上のマッチに、一度も負けずに勝つ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>%Ln回以上のマッチを最後まで戦う。</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>お話ノートに%L1種類のお話を集める。</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>実績 %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>実績ゲット！</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang には de や ar_EG などのロケールを指定してください。%1 は使えません。</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab には pet、breakout、rps のどれかを指定してください。%1 は使えません。</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed には 0 から 18446744073709551615 までの整数を指定してください。%1 は使えません。</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir にはフォルダーを指定してください。%1 は使えません。</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack にはファイルが1つ以上必要です。</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>余分な引数があります：%1</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>ペットのネズミ、ブロックくずし、じゃんけんをひとつのウィンドウで。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>指定したタブを開きます：pet、breakout、rps。</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>今回だけ、指定した言語（de や ar_EG など）を使います。</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>この数で乱数を固定し、同じ結果を再現できるようにします。</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>セーブデータと設定をこのフォルダーに保存します。</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>各 PACK のステージとブロック、または問題点を表示します。</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>開くステージパック（Ratcade、LBreakout、KBreakout 形式）。</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>不明なオプションです：%1</translation>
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
        <translation>おさいふに%1入りました。</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>今回は賞金なしです。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>フォルダーです</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>名前付きパイプです</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>ソケットです</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>デバイスです</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>リンク先がありません</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>くり返すと賞金が減ります。しばらく別の遊びをどうぞ。</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>賞金は1分に%1までです。</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>自作のステージでは賞金は出ません。</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>ケージ用品を発見：%1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>サプライズが待ってるよ！</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>ネズミをなでてごあいさつ。それから、ここでおもちゃを買ってあげよう。</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>どれでも好きなものを選ぼう。</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>いっしょに遊ぼう。ネズミはごきげんになり、賞金ももらえるよ。</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>アーケードのゲームを最後まで遊んで、お世話のお金をかせごう。</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>ネズミをおむかえして、おなかも心も満たしてあげましょう。ごはん、遊び、おもちゃの買い物、お休みには、それぞれ1日かかります。留守のあいだ、時間は止まっています。</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>ごはんは%1で、空腹が%2下がります。おもちゃは%3です。おもちゃで遊ぶとごきげんが%4上がり、%5もらえます。勝てば%6です。</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>毎晩、空腹が%1上がり、ごきげんが%2下がり、床材の交換に%3かかります。</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>そのあと、空腹が%L1より高いか、ごきげんが%L2より低いと、体力が下がります。空腹が%L3より低く、ごきげんが%L4より高いと、体力が上がります。</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>体力かお金がなくなるとゲームは終わりですが、その前に必ずお知らせします。早めにおもちゃを買い、ごはん1回につき2回遊べば、すくすく育ちます。</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>ケージのお皿をクリックするとごはんをあげられ、おもちゃをクリックすると遊べます。ネズミの上でポインターを行ったり来たりさせると、なでられます。</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>おなかも心も満たされて1日を終えるたびにきずなが深まり、深まるにつれて芸を覚えます。おやつ、芸、かざりでは日は進みません。</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>ボールでブロックを全部こわしましょう。ライフは3つ。ボールをパドルで受けそこねると1つ減ります。</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>クリックかスペースキーでボールを発射します。パドルはマウスか矢印キーで動かします。パドルの端に近いところで受けるほど、ボールはその方向へ大きくはね返ります。</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>上のブロックほど高得点。トンネルをほって壁の上にぬければ、あとはボールがどんどんこわしてくれます。</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>アーケードステージには、アイテムや新しいブロックが登場します。Ratcadeのステージのほか、LBreakoutやKBreakoutのパックも遊べます。ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>自分でステージを作るには、アーケードステージの画面で「ステージを作る」を選びます。保存したパックはその画面に並び、「ファイル」ボタンで共有用のコピーを書き出せます。</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P、Esc、右クリックで一時停止します。ゲーム画面をはなれたときも止まります。</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>最後まで遊ぶと、ブロック%Ln個ごとに%1もらえます。壁を全部こわせば2倍です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>グーはチョキに、チョキはパーに、パーはグーに勝ちます。勝った回数の多いほうがマッチの勝者です。</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>手をクリックするか、ボタンの数字キーを押すか、手の名前を入力してEnterを押します。</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>1勝ごとに%1もらえます。マッチに勝てば2倍です。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>ケージの横のボタンは、ひとつずつ使えるようになります。どれを使っても日は進みません。現実の1日ごとに、遊びに来るとサプライズが待っています。</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>何匹かいるときは、お世話したい子をクリックします。ごはんは全員で食べ、1匹と遊ぶとほかの子も少しごきげんになります。この場合、体力がなくなった子はよその家に引っこします。</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>ワールドマップには60のステージがあります。星は各ステージに3つあり、集めるとわき道が開きます。マップの横では、強化しながら進む冒険、ボーナスゲーム、人数、操作を選べます。</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>発射の前に、ホイールでねらいを決められます。中ボタンを押しているあいだは早送りになります。</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>相手はいつもあなたより先に手を決め、見ているのは終わった勝負だけです。コンピュータの手はランダム。11人のキャラクターには見破れるクセがあり、ヨミフクロウはあなたのクセを見破ります。</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>はしごを登って、ケージにかざるトロフィーを集めよう。クセを利用してから言い当てると、ノートにのります。</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>ペットのネズミ、ブロックくずし、じゃんけん。アーケードの賞金でネズミをお世話しよう。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>MITライセンスのフリーソフトウェアです。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Ratcadeについて</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>最新の進み具合を保存できませんでした。いま終了すると失われます。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>それでも終了</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>セーブデータは置きかえられませんでした。</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>セーブデータを読みこみました。それまでのゲームはバックアップに残してあります。</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>別のウィンドウが閉じたので、そちらの新しいセーブデータを読みこみました。</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>その間にここで遊んだ分は、バックアップに残してあります。</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>ステージパックを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>ステージエディター(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>アルバム(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>システムの配色(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>動きを減らす(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>初心者向けヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>サウンド(&amp;S)</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>このRatcadeはサウンドなしでビルドされています</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>音量 %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>システムの言語(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>ブロックとアイテム(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>Ratcadeについて(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qtについて(&amp;Q)</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>セーブデータを書き出す(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>セーブデータを読みこむ(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>バックアップから復元(&amp;R)…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>文字サイズ %L1%</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>言語モデルによる英語からの翻訳</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>新しく登場！</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>もっと</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>遊び方をすべて表示</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>わかった</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>バックアップはまだありません。また遊びに来るたびに、1つずつ作られます。</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>いまのゲームをバックアップに残してから、このセーブデータに置きかえます。</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>このデータを使う</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1、生後%Ln日</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>ネズミはまだいません</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1、実績%Ln個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>セーブデータを書き出す</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 に書きこめませんでした（%2）。</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>セーブデータを %1 に書き出しました。</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>セーブデータを読みこむ</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>%1 に遊ぶ前</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>%1 に置きかえる前</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>新しいバージョンのRatcadeのものです。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>ファイルを読みこめません（%1）。</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 はセーブデータとして読みこめません。%2いまのゲームはそのままです。</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>ファイルのサイズが%1をこえています。</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>ファイルの入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>%L1行目が正しいJSONではありません。</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>「%1」がないか、値が正しくありません。</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>セーブデータを読みこめませんでした。</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>最後の正常なセーブデータを復元しました。</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>正常なバックアップがなかったため、新しいゲームを始めました。</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>こわれたファイルは %1 として残してあります。</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>セーブデータは新しいバージョンのRatcadeのものなので、そのままにしてあります。ここでも遊べますが、保存はされません。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 を読みこめないため（%2）、そのままにしてあります。ここでも遊べますが、保存はされません。</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>ゲームを %1 に保存できませんでした（%2）。前回のセーブデータは無事です。</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>別のRatcadeのウィンドウがセーブデータを使っています。ここでも遊べますが、そちらを閉じるまで保存はされません。</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>あとで読みこめなくなるため、このデータは書きこみませんでした。%1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>おさいふがいっぱいです。入るのは %1 までです。</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>日記がいっぱいです（上限：%L1）。これからは、いちばん古い日が新しい日と入れかわります。</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>お話ノートがいっぱいなので（上限：%L1）、このお話は追加されませんでした。</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>歴代の子の一覧がいっぱいなので（上限：%L1）、いちばん昔の子が場所をゆずりました。</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>マッチは %L1 回戦までです。</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>スコアは %L1 で止まります。</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>遊んだパックの一覧がいっぱいなので（上限：%L1）、このパックのスコアは保存されません。</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 は使えないため（%2）、そのままにしてあります。そこに入るはずの内容は保存されません。</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>アルバムがいっぱいで（上限：%L1）、写真をとれませんでした。1枚消して空きを作りましょう。</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>うちの子</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>ブロックくずし</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>じゃんけん</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>所持金は%1です。</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>あなたのおさいふ。どのゲームの賞金も、ネズミのお世話に使えます。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>ステージクリア！</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>ネズミがガリッとお手伝い！</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>ステージ%L1</translation>
    </message>
    <message>
        <source>The bonus game is over.</source>
        <translation>ボーナスゲーム終了。</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1の番だよ！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>ステージ%L1/%L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>残りブロック</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>残りヒット</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>タイムの星：あと%L1秒</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>タイムの星は時間切れ</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>残りをスキップ</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>ブロックが残りわずかになったら、ボーナスなしで先へ進めます。</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>ステージクリア！</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>全ステージクリア！</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>スコアは%L1点です。</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1点、ハイスコア更新！</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1点で、ハイスコア第%L2位です。</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>練習では賞金は出ず、記録も残りません。</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>つづきから：%1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>引き分け！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>一時停止でスキップ（星とボーナスなし）</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>マップの横に新しい遊び方が待っています。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>どの色でも1回でこわれる。</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>葉っぱブロック</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>タネから生えたもの。1回でこわれる。</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>かたいブロック</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>ビスの数だけ当てるとこわれる。</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>透明ブロック</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>1回当てると現れ、あと3回でこわれる。</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>回復ブロック</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>十字の数だけ当てるとこわれる。放っておくと回復する。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>3回でこわれる。当てるたびに得点。</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>てれやブロック</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>当たるまでかくれている。現れたらこわさないといけない。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>爆弾</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>まわりのこわせるブロックをふき飛ばす。</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>炎ブロック</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>上下左右の4つのブロックを燃やす。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>タネ</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>こわすと、まわりに新しいブロックが生える。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>ふつうのボールではこわせない。残してもいい。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>鋼鉄</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>最強のボールでしかこわせない。残してもいい。</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>バンパー</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>鋼鉄なみにかたく、ボールをでたらめにはじく。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>どんなボールでもこわせない。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln点</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>スコアが増えるお宝。</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>チーズの雨</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>空っぽのブロックから必ずチーズが落ちる。</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>ライフ追加</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>ライフが1つ増える。</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>ボール追加</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>パドルからボールがもう1つ出る。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>どのボールも2つになる。</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>ワイド</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>パドルが少しのびる。</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>超ワイド</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>パドルがぐんとのびる。</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>はちみつ</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>クリックするまでボールがパドルにくっつく。</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>のり</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>ボールが壁以外のすべてをつらぬく。</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>無敵</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>当たったブロックが爆発する。</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>火の玉</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>当たったブロックに火がつく。</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>安全ネット</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>ボールが落ちなくなる。</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>豆でっぽう</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>パドルがブロックをうつ。</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>カタツムリ</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>ボールがいちばんおそくなる。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>減速</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>ボールがおそくなる。</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁石</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>よいアイテムがパドルに寄ってくる。</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>落下中のよいアイテムを2回ずつ取り、ほかは消す。</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>時間延長</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>いまの効果が長持ちする。</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>魔法の目</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>てれやブロックが全部現れる。</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>魔法のつえ</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>石と木箱がふつうのブロックになる。</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>山火事</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>炎ブロックがとなりに燃え広がる。</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>近道</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>すぐにステージクリア。</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>びっくり箱</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>何が起きるかお楽しみ。</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>われたハート</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>ライフが1つ減る。</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>ミニ</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>パドルが少し縮む。</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>超ミニ</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>パドルがぐっと縮む。</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>暴走</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>ボールがいちばん速くなる。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>ボールが速くなる。</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>いじわる磁石</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>悪いアイテムがパドルに寄ってくる。</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>おじゃま虫</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>時間制限のある効果が全部消える。</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>カチコチ</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>パドルが動かなくなる。</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>停電</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>ブロックが見えなくなる。</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>大混乱</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>ブロックに当たったボールがでたらめにはね返る。</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>止まっているあいだ、パドルが消える。</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>へなちょこ</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>当てても効かないことが多くなる。</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>このライフのあいだ続く。</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>%Ln秒間続く。</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>赤いブロック</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>オレンジのブロック</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>黄色いブロック</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>緑のブロック</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>水色のブロック</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>青いブロック</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>ピンクのブロック</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>白いブロック</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>灰色のブロック</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>緑の葉っぱブロック</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>青い葉っぱブロック</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>黄色い葉っぱブロック</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>ピンクの葉っぱブロック</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>白い葉っぱブロック</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>灰色の葉っぱブロック</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>かたいブロック（%Ln回）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>回復ブロック（%Ln回）</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>街</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>食料庫</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>庭</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>下水道</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>屋根裏</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>ボールはゆっくり、効果は長め、悪いアイテムなし。得点は半分。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>ステージ本来の難しさ。</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難しい</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>ボールは速く、パドルは小さく、ライフは少なめ。そのぶん高得点。</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>アシスト</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>とてもおそいボールと広いパドル。ライフも減らない。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>パックの4ステージごとに1回遊ぶ</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>スコアをきそうゲームです。お金はもらえません。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>ステージパックを開く</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>エディターに戻る</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>残りライフ%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>準備はいい？</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>ブロックくずしのフィールド</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>よーい！</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>コンボ ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>クリックか%1でボールを発射。</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>クリックか%1で続ける。</translation>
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
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>壁を全部こわした！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>ブロックを%Ln個こわして、%L1点でした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>新しいキーかEscを押してください。</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>操作をクリックすると、キーを変えられます。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>マウス速度（%）</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>ポインターを固定</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>一時停止するまで、フィールドの外に出ません。</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>音のガイド</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>低い音ならボールは左、高い音なら右にあります。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>アーケード…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>他のボタンは一時停止中に。</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Escや右クリックでも一時停止できます。</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>ワールドマップ</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>ブロックとアイテム</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>丸いアイテムは取って、トゲトゲはよけよう。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>冒険</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>新しく始める</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>つづきから遊ぶ？新しく始める？</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>新しく始めると、スコアはいまの点数で記録されます。</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>マップのステージをクリアしても、ひとつずつ現れます。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>つづきから：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · 星：%L2/%L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>前のワールド</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>次のワールド</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>トップ10</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>これで遊ぶ</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>必要な星：%L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>獲得した星</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>ロングパドル</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>パドルの幅が1.2倍。</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>でかボール</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>ボールの大きさが1.5倍。</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>羽根</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>ボールが1割おそくなる。</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>ハンマー</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>当てるたびに1回分おまけ。</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>磁鉄鉱</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>よいアイテムがパドルに寄ってくる。</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>ひげ</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>上るボールがブロックへ曲がる。</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>予備ライフ</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>ライフが2つ増える。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>よい効果が2倍続く。</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>錬金術</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>悪いアイテムがよいものに変わる。</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>よくばり</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>スコアが30%アップ。</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>ノンストップ</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>パドルにふれてもコンボが続く。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>ふたご</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>ライフごとにボール1つ追加で開始。</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>安全ネット</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>各ステージでボールを1つ救う。</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>爆破職人</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>各ステージのブロック3つが爆弾に。</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>サビ</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>かたいブロックに最初からヒビ。</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>豆でっぽう</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>一斉射撃</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>クローン</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>どまんなか</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>するどいフチ</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>ポップコーン</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>電光石火</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>大ガマ</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>クローバー</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>かけら</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>貯金箱</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>絵の具</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>大あばれ</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>トランポリン</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>いん石</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>鏡の間</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静電気</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>モリ</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>花火</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>おやつ</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>しかえし</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>不死鳥</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>チュー軍団</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>地ひびき</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>プレゼント</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>1発うつ。</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>5発うつ。</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>ボールを1つ追加。</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>ブロックがボールに。</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>ボールが分裂。</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>たて1列を消す。</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>横1行を消す。</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>ボールが貫通。</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>ボールが爆発。</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>パドルが弾をうつ。</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>床を張る。</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>パドルがのびる。</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>爆発を起こす。</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>火をつける。</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>上のほうを爆破。</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>どれか1つを爆破。</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>3回爆発する。</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>どれか1つを直撃。</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>同じ種類を4つこわす。</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>となりを1つこわす。</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>一番下のブロックをかじる。</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>全部の列をゆらす。</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>よいアイテムが出る。</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>得点が降る。</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>打ち返し%Ln回ごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>中央で%Ln回返すごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>はしで%Ln回返すごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>ブロック%Ln個ごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>コンボ中%Ln個ごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>天井に%Ln回当たるごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>横の壁に%Ln回当たるごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>アイテムを%Ln個取るごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>ボールを%Ln個落とすごと。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>%Ln秒ごと。</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>真夜中の冒険</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>新しい7ステージ。クリアごとに強化。</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>今日の冒険</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>今日はみんな同じコース。</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>果てなき冒険</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>どこまで行けるかな？</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>おたのしみ袋</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>手持ちの全パックから登場。</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>ひとりで</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>1人プレイ。</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>交代で</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>ボールを落としたら交代。</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>いっしょに</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>1人はマウス、1人はキー。</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>発射</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>左をねらう</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>右をねらう</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>早送り</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>呼び戻す</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>プレイヤー%L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>ステージ%L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>ワールド%L1・ステージ%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>パックを開く…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>ブロックとアイテム</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>ステージを作る</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>ステージパック</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読みこめません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Lnステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>ステージ%L1/%L2に到達</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>おすすめ</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>名前順</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>短い順</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>長い順</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>進んだ順</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>クリックでほかのパックを表示します。</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>クリックで並び順を変えます。</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>当てはまるパックはありません。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>コピーを編集</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>この難易度のハイスコアはまだありません。</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>ハイスコア：%1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>こわすものなし</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>ステージ%L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>ステージ%L1を練習</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>トップ10</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>パックを追加</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1、%2行目：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>ファイルを読みこめません（%1）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>ファイルのサイズが%1をこえています。</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Ratcade、LBreakout、KBreakoutのステージパックではありません。</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>このパックには新しいバージョンのRatcadeが必要です。</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>ファイルにステージがありません。</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>1つのパックに入るのは%Lnステージまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>ステージの大きさは、ブロック横%L1個、縦%L2個までです。</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>要素の入れ子が%L1段をこえています。</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>要素の属性が上限の%L1個をこえています。</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XMLがこわれています（%1）。</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>ここには「%1」が必要です。</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>ファイルがステージの途中で終わっています。</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>この行は短すぎます。必要な長さは%1です。</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>この行の長さは、最初の行と同じ%1にしてください。</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>「%1」は正しい数や位置ではありません。</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>セーブしたゲームのパックが移動または変更されています。続けるには開き直してください。</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>位置%1はステージの外です。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>「%1」はステージの名前ではないため、そのブロックは省かれます。</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>前のステージが抜けているため、「%1」は省かれます。</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>「%1」はここでは使えないため、省かれます。</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>これはフォルダーで、ステージパックではありません。</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>これはパイプかデバイスで、ステージパックではありません。</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>パックを追加できませんでした（%1）。</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>1つのステージに置けるのは、しかけ%L1個とボス1体までです。</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>ブロック「%1」は動かせません。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>シャトル</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>行ったり来たりするブロック。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>点のまわりを回るブロック。</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>パタパタ蛾</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>ひらひら飛んで、ボールをでたらめにはね返す。</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>カブトムシ</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>3回当てると、よいアイテムを落とす。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>クモ</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>巣でパドルを少しのあいだ止める。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>片方に入ったボールが、もう片方から出てくる。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>当てると、線の先のブロックが消える。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>ボールやアイテムを横に流す。</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>チーズ</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>ボールでふれると星がもらえる。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>たおせばステージクリア。攻撃の前に光る。</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>こげこげトースター</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>トーストの下に入らないで。</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>女王バチ</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>こちらをねらって針を飛ばす。</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>下水のヌシワニ</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>もぐって、別の場所から出てくる。</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>屋根裏のクモ夫人</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>糸を伝って下りてくる。</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>ぜんまいネコ</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>スイッチに当ててバリアを消そう。</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>怪盗チーズ</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>風をあやつってじゃまをする。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>びっくり箱</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>時間切れの前にブロックに当てよう。</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>大発生</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>ブロックを10個ためないで。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>バリケード</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>壁が下りきる前に上までつきぬけよう。</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>的当て</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>黄色い的にボールを打ち返そう。</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>ハンター</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>矢印に当てて、緑のブロックを黄色まで動かそう。</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>防衛隊</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>着地される前に侵略者をこわそう。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>1人減らす</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>1人増やす</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>1～4人で遊べます。</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>ネズミがいっしょに乗って、特典をくれます：%1。</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>ネズミをおむかえすると、いっしょに乗って特典をくれます。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>トップ10</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>パックが1つもありません。</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>トップ10</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>これまでの冒険</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>冒険の記録がここに並びます。</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>つづきから：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>残りライフ%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>残りブロック</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>賞金</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>トップ10</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>この難易度のハイスコアはまだありません。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>新しく始めると、いまのゲームと賞金はなくなります。</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>クラシックで始める</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>または、好きな壁を作ろう：</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行の数</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>1行のブロック</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>ボール速度</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>カスタムで始める</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>ブロック：%L1 · タイム：%L2秒 · 賞金：%3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>クリアする</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>%L1秒以内</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>チーズを見つける</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>ステージクリア！</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>強化を選ぼう</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>効果は重なる。</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>星：%L1/%L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>ランダム配置</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>ステージを遊ぶたびに、この数だけほかのブロックにかくされます。</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>先にアイテムを選んでください。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>しかけ</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>保存する前にRatcadeが終了しました。作業内容を復元しました。</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>保存していない作業内容を復元できませんでした。%1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>マイステージ</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>これはコピーです。元のパックは変わりません。</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>先にステージを保存する？</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>保存しないと、最新の変更は失われます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>編集を続ける</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>ステージパックを開く</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>保存しました。パックがアーケードステージに加わりました。</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>パックを %1 に書き出しました。</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>このパックを削除する？</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>中のステージはすべてゲームからなくなります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>削除</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>マス目を小さくすると、ブロックやアイテム、しかけがはみ出します。先に消してください。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>ペン</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>フィールドをドラッグしてかきます。右ボタンで消します。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>角から反対の角までドラッグします。右ボタンで消します。</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>ぬる</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>クリックした範囲をぬりつぶします。右ボタンで空にします。</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>ブロックやアイテムをクリックして、かくものに選びます。</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>アイテムなし</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>ブロックは残して、中のアイテムだけ取り出します。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>ブロックをアイテムごと消します。</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>ブロックなし</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1（「%2」入り）</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>%L1 × %L2マスからはみ出す部分は切り取られます。</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>左右に空の列が足されるため、ブロックの幅がせまくなります。</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>ランダム配置のアイテムは、場所が固定されます。</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>かくれるブロックのないアイテムは省かれます。</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>ブロックのないステージは省かれます。</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>長いタイトルや作者名は短く切られます。</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>作者名は省かれます。</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>背景は省かれます。</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>ファイルのサイズが%1をこえるため、書き出しませんでした。作業内容は残っています。</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 に書きこめませんでした（%2）。作業内容は残っています。</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>こわすもののないステージは、終わらないため省かれます。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>届かないブロックがあり、クリアできるかはアイテムしだいです。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>届かないブロックがあり、クリアできません。</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>届かないブロックがあり、スキップするしかありません。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1（コピー%2）</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>選択</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>ドラッグで選択します。選択範囲をドラッグすると動かせます。</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>しかけをどちらかのはしから消します。ブロックは残ります。</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>何も選択されていません。</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>選択範囲は%L1 × %L2です。</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>こわすものがしかけだけのステージは省かれます。</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>しかけと目標タイムは省かれます。</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>1つのステージに置けるしかけは%Ln個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>ボスは1つのステージに1体だけです。</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>このしかけには別々の2マスが必要です。</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>コピーが入りきりません。先にマス目を大きくしてください。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>対象は%Lnステージです。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>「%1」に置きかえられます。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>省かれます。</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>%1用に書き出す</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>そのゲームでは使えないものがあるため、書き出すファイルは一覧のとおりに変わります。元のパックは変わりません。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>変わるところ</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>ステージ番号：%1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>こわせるブロックのあるステージがないため、書き出せません。</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>そのゲームではネズミが手伝わないため、行きづまることがあります。元のパックは変わりません。</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>どのステージもそのまま書き出せます。</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakoutは、もとのステージのかわりにこのファイルだけを読みます：</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>ファイル名がパックのタイトルになります。LBreakoutはこのフォルダーをさがします：</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>編集中のステージ</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>矢印キーで移動、スペースキーでかき、Deleteで消します。キーを押したまま動かすとドラッグになります。</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>%L1列目、%L2行目：%3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>ステージのタイトル</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列の数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行の数</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>目標タイム</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>星がもらえる秒数です。0なら目標なし。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>1つのパックに入るのは%Lnステージまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>ステージを追加</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>このステージを複製</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>このステージを前へ</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>すでに最初のステージです。</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>このステージを後ろへ</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>すでに最後のステージです。</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>このステージを削除</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>「元に戻す」で復活できます。</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>こわすものなし</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>届かないブロック</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>ステージ%L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>アーケードステージに戻る</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>パックのタイトル</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻せる操作はありません。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直せる操作はありません。</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>試し遊び</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>先にブロックをかいてください。</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>ファイルからパックを開く…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>共有用のコピーを保存…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>%1用に書き出す…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>このパックを削除…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>ステージ全体を反転します。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>先に何かコピーしてください。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>ブロックにかくしておくと、こわれたときに落ちてきます。</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>タイトル・大きさ・背景</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>しかけ</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>シャトルとリングは、最後に選んだブロックで作られます。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>ロボットを止める</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>クリアできる？</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>先にブロックをかいてください。</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>バックアップを残せません：%1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>こわすものがまだありません。ブロックを選んで、フィールドをドラッグしよう。</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>こわす必要のあるブロックがないため、このステージはスキップされます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>印のついたブロック%Ln個には、ふつうのボールが届きません。</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>うすい色のアイテムには、かくれるブロックがありません。そこにブロックが生えたときだけ落ちてきます。</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>ロボットが挑戦中：%L1回目（最大%L2回）…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>ロボットは%Ln回挑戦しても、クリアできませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>ぎりぎり！ロボットは「かんたん」ならクリアできましたが、「ふつう」では無理でした。</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>%Ln秒でクリア。ただ、ロボットが行きづまり、ネズミがガリッとお手伝いしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>できます！ロボットが%Ln秒でクリアしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>ネズミの手伝いがないとクリアできません。</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>アイテムか爆発がないとクリアできません。</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>この変更はできません。パックの大きさは %1 までです。</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>マスをクリックして置きます。</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>1つ目のマスから2つ目のマスへドラッグします。</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>左と右に同時にかきます。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>ごはん</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1、空腹%2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>ごきげん%1と賞金</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>お店</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>おもちゃ %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>休む</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>1日すごす</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>おやつ</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>芸</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>かざり</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>売り切れ</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>賞金をねらおう</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>おもちゃがまだないよ</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1と遊ぶにはおもちゃが必要です。お店に行ってみる？</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>お店に行く</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1は新しいおもちゃに夢中！いま遊ぶ？もう1日かかることはありません。</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>いま遊ぶ</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>また今度</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>診察には%1と1日がかかり、体力が%2上がります。</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1は病気ではありません。みてもらえるのは、体力が%2以下のときです。</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>診察には%1かかります。足りない分は、ほかのタブでかせげます。</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>動物病院</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>病院に行く</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1はとても弱っていて、これをすると朝までもちません。</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>これをするとお金がなくなり、%1はランディさんのお店に戻ることになります。お金はほかのタブでかせげます。</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>ゲームが終わってしまいます</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>今日のうちに新しいおもちゃで遊べば、だいじょうぶです。</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>それでもやる</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>動物病院なら助けてくれます。</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>1匹とお別れになります</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1はとても弱っていて、これをするとよその家に行くことになります。この子を選んで、病院へ連れていきましょう。</translation>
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
        <translation>お話ノート</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>歴代の子</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>お世話したネズミたちの思い出が、ここに残ります。</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>%Ln日間、いっしょにすごしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>きずなは%L1まで深まりました。</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>いまはランディさんのお店で元気にくらしています。</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>虹の橋のむこうで眠っています。</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>アルバム</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>新しい家が見つかりました。</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>引退して、ときどき遊びに来ます。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>ケージの中</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>物置の中</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>もようがえ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>持ちもの</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>もう置く場所がありません。</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>ドラッグして置こう。</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>置く</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>しまう</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>まず何か選んでね。</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>売り買い</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>スペースキーで次のものを選び、矢印キーで動かし、Deleteキーでしまいます。</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>床の上、左から%L1パーセント</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>たなの上、左から%L1パーセント</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>金網の上、左から%L1パーセント</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>品種：%L1/%L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>サプライズ：%L1/%L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>まだ会っていません</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>これからのお楽しみ</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>春に起こります。</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>夏に起こります。</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>秋に起こります。</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>冬に起こります。</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>置くもの：%1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>ぴったりの性格の子に起こります。</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>ぴったりの年ごろの子に起こります。</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>なかまとくらす子に起こります。</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>だれかが引退すると起こります。</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>いつでも起こります。</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>好きなものを置いてあります。もうすぐ来ますよ。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>ごはんをあげる（%1）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>新鮮なお水</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>お昼寝にぴったりの場所</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>スペースキーでネズミをなでます。矢印キーでケージの中のものを選べます。</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>みんなにごはんをあげる（%1）</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>本物のネズミはさびしがりや。2匹以上でくらすのがいちばんです。</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>ネズミがうれしくてぴょんぴょんはねることを、「ポップコーンジャンプ」と呼びます。</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>本物のネズミには、チーズはたまのおやつ。ふだんのごはんは専用のペレットです。</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>幸せなネズミは、目がぷるぷるするほど歯ぎしりすることも。これを「ボグリング」といいます。</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>本物のネズミには、チョコレート、タマネギ、ブドウ、ルバーブを絶対にあげないでください。</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>ネズミの歯は一生のび続けます。かじるものがあるとよろこびます。</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>ネズミが元気なのは、夕方と夜と明け方。寝ている子は起こさないであげて。</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>ひげは、バランスをとったり道をさぐったりするのに役立ちます。絶対に切らないで。</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>ネズミはくすぐられると笑い、眠ると夢を見ます。</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>お皿は陶器がおすすめ。金属のお皿は、人には聞こえない高い音がひびきます。</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>本物のネズミも「とってこい」や、ハイタッチまで覚えられます。</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>赤っぽい涙は血ではありませんが、病気やストレスのサインかもしれません。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>賞金は、ネズミをおむかえするまでおさいふにとっておきます。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>道</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>生けがき</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>ハードル</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>トンネル</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>スラローム</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>シーソー</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>輪くぐり</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>矢印キーでマスを移動し、スペースキーで選んだパーツを置いたり外したりします。</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>%L1列、%L2行：%3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>迷路のスタート</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>この迷路：%Ln点</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>最後までとばす</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>最近のタイム</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>ゴールまで通れません。</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>パーツをならべよう。道が長く、障害物が多いほど高得点。</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>行け行けー！</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1秒、ノーミス！</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1秒、ミス%Ln回。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>アルバム</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>写真をアルバムに入れました。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>ごはん</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>おもちゃ</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>賞金</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>床材</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>おやつ</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>ごはん、遊び、おもちゃの買い物、お休みで1日が進みます。留守中は時間が止まります。</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>新しい芸「%1」を覚えました！</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>おとなのネズミになりました！</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>年をとって、もの知りになりました。</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>ごはんをたっぷり食べました。</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>いっしょに遊びました。</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>新しいおもちゃを買ってあげました。</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>新しいおもちゃで、さっそく遊びました。</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>一日中うとうとしていました。</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>病院でみてもらいました。</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>かざり</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>なでなで</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>きずな%1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>おなかも心も満たされて1日を終えると、加算されます。</translation>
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
        <translation>ネズミとの毎日が、ここにつづられます。</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>楽しい日をもう何日かすごすと、性格がわかります。</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>大好物：%1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>いろいろなおやつで、大好物を見つけよう。</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>%L1日目</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>ひげがくるんとなるまで食べた。</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>いっしょに遊んだ！</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>新しいおもちゃ、ひとりじめ！</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>新しいおもちゃで、さっそく遊んだ！</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>一日中うとうとした。</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>先生の手は冷たかったけど、楽になった。</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>大好物のおやつを食べた。</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>おやつを食べた。</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>もうすっかりおとなだ。</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>初めて白い毛を見つけた。</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>芸を覚えた。「%1」だよ。</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>なんだか具合が悪い。</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>おなかがぐうぐう鳴る。</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>たいくつだなあ。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>さようなら、%1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1は弱りきって、丸くなったまま目を覚ましませんでした。ネズミは、ごはんをあげて遊んであげると元気でいられます。</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1はランディさんのお店へ</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>お金がなくなったので、これからはランディさんが%1のお世話をします。ゲームで遊ぶたびに、お金は少しずつたまります。</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>%Ln日間、いっしょにすごしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>次におむかえするときは、おさいふが%1になるようにランディさんが足してくれます。</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>アルバム</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>次の子をおむかえ</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>クリックで外します。</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>クリックでつけます。</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>あなたの家族</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>ネズミの名前</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変える</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>なかまをおむかえ</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>引退</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>生後%L1日から</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>ランディさんの庭へ</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>%1を引退させる？</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>この子はこれからずっと、ランディさんの庭でくらします。アルバムのページは残り、遊びにも来ます。</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>この子はこれからずっと、ランディさんの庭でくらします。次におむかえする子に会いに来ます。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>ぼうしと首かざり</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>4匹までいっしょにくらせます。ごはんは1匹につき%1。1匹と遊ぶと、ほかの子もごきげんになります。</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>家族は全員そろいました</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>大きなケージが必要</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>あと%Ln日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>ケージがすてきなおうちになります。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>サプライズが待ってるよ！</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>おねがい：%1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>あと%Ln日：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>あと%Ln日で新しいお客さんが来ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>お客さんを呼ぶには：%1を置こう</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>お金が足りません。ブロックくずしやはしごでかせごう！</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>あした来ると、新しいサプライズ。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>%Ln回で当たりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>%Ln回以内に当てると、勝ちの賞金がもらえるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>あきらめないで！当てれば賞金はもらえるよ。</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>線をクリックか、数を入力</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>答える</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>%L1から%L2までの整数で答えてね。</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>%1が考えている数はいくつ？</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1より大きいよ。</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1より小さいよ。</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>当たり！%L1でした！</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>羽根</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>ポンポン</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>タネ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>矢印キーで手を動かし、スペースキーでおもちゃを投げたりタネをかくしたりします。</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>おもちゃを選ぼう。</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>ケージの中で羽根をゆらそう。</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>キャッチ：%L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>ボールをはじいて転がそう。</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>ラリー：%L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>ドラッグして、はなすと投げるよ。</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>とってきた数：%L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>ケージをクリックしてタネをかくそう。</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>見つけたタネ：%L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>手は左から%L1パーセントの位置です。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>ココナッツの家</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>ごはんのお皿</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>給水ボトル</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>ティッシュ箱</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>ベル</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>カップのベッド</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>のぼりロープ</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>小麦の若葉</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>かがみ</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>穴ほり箱</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>野菜のくし</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>かまくら</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>ブランコ</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>本の山</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>豆すくいプール</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>たいこ</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>シーソー</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>つり下げハウス</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>スケボー</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>ボールプール</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>イーゼル</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>すべり台</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>バスケのゴール</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>トイピアノ</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>トランポリン</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>望遠鏡</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>おもちゃの車</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>お城</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>古いスリッパ</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>カボチャ</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>松ぼっくり</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>貝がら</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>パーティー帽</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>ニット帽</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>麦わら帽子</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>コック帽</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>海賊の帽子</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>シルクハット</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>お花</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>魔法の帽子</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>指ぬきかぶと</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>ちょうネクタイ</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>鈴つき首輪</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>レースのえり</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>バンダナ</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>マフラー</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>真珠の首かざり</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>はじめのケージ</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>まちのおうち</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>ネズミ宮殿</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>市場</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>お客さん</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>ケージのなかま</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>ネズミの大会</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>羽根をゆらしたり、ポンポンを投げたり、タネをかくしたり、芸を教えたり。日は進みません。</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>ケージに置くものやぼうしを買って、好きなところにならべよう。</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>お気に入りのものをケージに置くと、よそのネズミがとまりに来ます。何が好きかは図鑑を見てね。</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>ネズミはなかまといるのがいちばん。家族のページで、ランディさんと新しい友だちが待っています。</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>障害物のある迷路を作ろう。走るたびに道を覚えていくよ。</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>見た目、芸、すばやさで入賞リボンをめざそう。</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1と%2は、まだおたがいに様子見中。</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1と%2は遊びなかま。追いかけっこが大好き。</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1と%2は友だち。毛づくろいしたり、じゃれあったり。</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1と%2は大親友。重なりあって眠ります。</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>新しいケージ用品：%1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>新しいおしゃれ：%1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>ネズミたちがもっと仲よくなりました。</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>図鑑に追加：%1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>フーデッド</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>濃い色のずきんに、白い背中の一本線。</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>バークシャー</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>背中は濃い色、おなかとくつしたは白。</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>アイリッシュ</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>胸にきれいな白い三角がひとつ。</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>ダンボ</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>低い位置についた、大きな丸い耳。</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>アルビノ</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>雪のように白い毛と、ピンクの目。</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>レックス</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>毛もひげも、くるくる。</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>アグーチ</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>野生のネズミと同じ、しもふりの茶色。</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>キャップド</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>白い体に、色つきの小さなぼうし。</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>シャム</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>ベージュで、鼻とおしりほど濃い色。</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>ベアバック</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>フーデッドと同じずきんで、背中の線はなし。</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>サテン</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>絹のようにつやつやの細い毛。</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>ダルメシアン</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>白い体いっぱいに、ぶちもよう。</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>ヘアレス</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>しわしわでぽかぽか。あたたかい寝床が好き。</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>ブレイズ</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>鼻からおでこへのびる、白いすじ。</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>ヒマラヤン</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>白い体で、鼻と耳と足は濃い色。</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>マスクド</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>両目をおおう、怪盗のマスク。</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>テイルレス</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>生まれつきしっぽがなく、おまんじゅうみたい。</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>ハスキー</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>しもがおりたような毛は、年とともに白っぽく。</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>ブリッスルコート</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>ブラシのように、かたくてごわごわの毛。</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>バリエゲイテッド</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>頭は濃い色、背中はまだらもよう。</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>バーミーズ</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>あたたかな茶色で、鼻と足は濃いめ。</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>ハーレー</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>いつもふわふわ立っている、細くて長い毛。</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>ダウンアンダー</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>背中だけでなく、おなかにも一本線。</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>マール</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>あわい真珠色の毛に、濃い色の点々。</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>オッドアイ</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>片目は黒、片目はルビー色。</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>パッチワーク</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>あちこちの毛が、生えたりぬけたり。</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>トロフィー：%1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>ふれあい</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1は毛をさか立てて、立ち上がっています。</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1は両手で顔をかくしています。</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1はひげをぴくぴく、身を乗り出しています。</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>「おこっている子は、そっとしておこう」とランディさん。</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>「はずかしがりやには食べものだよ」とランディさん。</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>「知りたがりは、かぎたいんだよ」とランディさん。</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>そっとしておく</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>豆をまく</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>においをかがせる</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>鼻と鼻でごあいさつ！%1になかまができました。</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>連れて帰る</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>どの芸を練習する？</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>星：%L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>きずな%L1で</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>ごほうび！</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>レッスンは1日1回で十分。</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>芸をするまで待とう。</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>星のところでごほうび！</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>早すぎ。</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>ばっちり！</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>おそすぎ。</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>この芸に星がつきました！</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>おしい！練習は何度でも。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>ネズミの毎日の調子のグラフ</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>ごきげん</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>きずな</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>%L1日目</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>市場</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>ケージ用品</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>おしゃれ</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>物置にあります。「もようがえ」で置こう。</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>%1のお気に入り</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>新しいお客さんが来ます。</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>大会での点数：%L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>%Ln匹までくらせます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>先に小さいほうを買おう</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>%1で売る</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>%1で買う</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>%1で売る？値段の半分です。</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>売る</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>とっておく</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>ランディのネズミ屋さん</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>なわばりの外でご対面</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>ランディさんの子ネズミ</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>お客さんに来たことのある品種も、みんなお店にいます。</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>もなか|くるみ|ぼたん|こむぎ|だいず|みかん|よもぎ|さくら|プリン</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>この子の名前</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>会わせる</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>遊びをやめる</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>勝ちの賞金%1をゲット！</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>参加賞の%1をもらいました。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1の引退</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1のお引っこし</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>日当たりのいい庭と、アルバムの1ページと、また来るねの約束。</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>すっかり弱ってしまったので、もっとお世話してもらえる家に行きました。</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1が遊びに来ました！</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>新しいお客さん：%1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>また来たよ：%1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>なつかしい友だちは、引退生活を楽しんでいるようです。</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>おねがいがかないました！</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>動物病院で</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>「はい、おしまい。%1、しっかり食べて遊べば、すっかり元気になりますよ」</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>%1、わが家へようこそ！</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>「仲よくね」とランディさん。「また顔を見せにおいで」</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1はもの知りのお年寄りに</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1がおとなになりました！</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>年をとっても、ずっといっしょにいられます。家族のページで、のんびり引退もできます。</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>もう子ネズミではありません。見て、このりっぱなしっぽ！</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>新しい芸：%1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>たのめば、%1がいつでも見せてくれます。</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>深まる友情</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>新登場：%1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>答えは%L1から%L2までの数です。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>サプライズ</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>ふれあい</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>もようがえ</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>市場</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>図鑑</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷路</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>サプライズが待ってるよ！</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>ネズミとあと%Ln日すごすと開きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>いましていることを先に終わらせよう。</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>病気の子は、まず病院へ。</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>ごはん、遊び、お休みで1日が進みます。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>%2対%3で、%1に勝ちました。</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%2対%3で、%1の勝ちです。</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>%2対%3で、%1と引き分けです。</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>勝負 %1/%2、スコア %3対%4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>いい勝負！</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1が前足をかまえています。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1の勝ち。</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>あいこ。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>茶色のネズミ</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>黒いネズミ</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>灰色のネズミ</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>青いネズミ</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>紙のつつ</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>ハンモック</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>紙ぶくろ</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>ひもの玉</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>ほねガム</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>クッション</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>回し車</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>リンゴの枝</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>ロール紙</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>空のペットボトル</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>ドールハウス</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>空き箱の迷路</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>数当て</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>じゃんけん</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>お話づくり</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>えんどう豆</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>ブルーベリー</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>ニンジン</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>ブロッコリー</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>おまわり</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>ハイタッチ</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>ダンス</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>ごろん</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>とってこい</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>バク転</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>旗かざり</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>ハーブ</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>ラグ</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>ミラーボール</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>この子は知りたがり。何でも2回かがないと気がすみません。</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>この子は遊び好き。おもちゃを放っておけません。</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>この子はねぼすけ。長いお昼寝の名人です。</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>この子はきれい好き。いつも毛づくろいや寝床の手入れをしています。</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>この子はあまえんぼう。あなたのそばにいるだけで幸せです。</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1はおなかがぺこぺこです。</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1はたいくつで、遊びたがっています。</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1は満足そうです。</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1は大よろこび！</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>おなかいっぱい</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>%1必要です</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>持っています</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>未購入</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>床材代を残そう</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>今日は具合が悪い</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>まず新しいおもちゃ</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1は病気です。動物病院へ行きましょう。</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>名前をつけてあげてね。</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>名前は%Ln文字までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>マスター済み</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>ネズミの次の日までおあずけ</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>写真はまだありません。</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>これ以上ページはありません。</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNGで保存…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>この写真を消す</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>新しい写真</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>前の写真</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>この写真を消す？</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>元には戻せません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>とっておく</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>写真を保存</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>写真を%1に保存できませんでした（%2）。</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>%1に保存しました。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>ケージの横のカメラでとった写真が、ここにならびます。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>The caption of a photo. %1 is a rat&apos;s name and %2 a date.</extracomment>
        <translation>%1、%2</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Roster</name>
    <message>
        <source>First finish what you are doing.</source>
        <translation>いましていることを先に終わらせよう。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>第%L1話</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>お話ノート</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>ネズミといっしょに作ったお話が、ここに残ります。</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>お話をコピー</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>コピー完了！</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>ネズミの大会</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>芸</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>すばやさ</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>リボンを全部ゲット</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>点数：%L1/%L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>あと%Ln日</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>参加は無料。%1はどの大会に出る？</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1に入賞リボン！</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>村の大会</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>県大会</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>全国大会</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>世界大会</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>「まだまだ！見るのは、体力、ごきげん、きずな、それにおしゃれです」</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>「まだまだ！レッスンの星ひとつが1点になります」</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>「まだまだ！もっと長くて障害物の多い迷路を、ノーミスで走りましょう」</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>生後%Ln日</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>きずな</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>おなかも心も満たされて1日を終えると、きずなが深まります。なでたり大好物をあげたりすると、もっと早く深まります。</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>空腹</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>ぺこぺこ！</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>ぐったり！</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>ごきげん</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>しょんぼり！</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>低いほうが安心です。空腹が%L1より高いと、毎晩体力が下がります。</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>空腹が%L1より低く、ごきげんが%L2より高い夜には、体力が上がります。</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>ごきげんが%L1より低いと、毎晩体力が下がります。</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1（未購入）</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>ランディのネズミ屋さん</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>ネズミを選んで、名前をつけよう。どの子にも、お気に入りのおもちゃが3つあるよ。</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>きなこ|ごま|おもち|あずき|チュー</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>ネズミの名前</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>おむかえ</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>%3のお話づくり：ことば %1/%2</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>自分で入力してもいいよ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>場所をひとつ教えて。</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>ものや生きものをひとつ教えて。</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>食べものをひとつ教えて。</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>「○○をする」の○○に入ることばは？</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>パリ|屋根裏|動物園|エジプト|図書館|砂浜|火星|サーカス</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>くつした|ペンギン|スプーン|ラッパ|ロボット|やかん|風船|忍者</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>ピザ|ブロッコリー|おかゆ|ラーメン|納豆|メロン|トースト|たこ焼き</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>ダンス|ヨーデル|お手玉|くしゃみ|あみもの|スケート|ものまね|さか立ち</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>*</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>ここにはことばが必要だよ。入力するか、上から選ぼう。</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>数字や記号だけでなく、ことばを入れてね。</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>%Ln文字までにしてね。</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>「ダンス」のように、「をする」が続くことばにしてね。</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>真夜中の大どろぼう</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>ティーカップの大航海</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>かくし芸大会</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>おひげの名探偵</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>月への大冒険</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>へんてこな夢</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>真夜中、%1はケージをぬけ出し、はるばる%2までしのんで行きました。そこでは40もの%3が、世界一大盛りの%4を見張っていました。われらが主人公が%5を始めると、あまりの美しさに見張りたちは大泣き。涙をふいたときには、もう食べかすしか残っていませんでした。</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>%1船長は、船酔いした%3たちをティーカップに乗せ、%2めざして船を出しました。3日目、海の怪物が現れて「%4を全部よこせ」と言いました。船長がかわりに%5を教えてあげると、怪物は大よろこび。おやつの時間に間に合うように、家まで船を引っぱってくれました。</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>%2で、かくし芸大会が開かれました。まさかネズミが出るなんて、だれも思いません。ところが%1は、ぐらぐらゆれる%3のタワーによじ登り、てっぺんで%5を始めたのです。審査員は感激のあまり気絶。優勝賞品の%4一年分は、火曜日までもちました。</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>%2から、%3がひとつ残らずぬすまれました。市長が呼んだのは、名探偵%1。くんとひとかぎで十分です。犯人は%4のにおいがする！たどっていくと、そこにいたのは、友だちがほしかっただけのさびしい年寄りネコでした。いまでは日曜日ごとにみんなで集まり、1時間%5をしています。</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1は古い%3でロケットを作り、%2から飛び立ちました。着いてびっくり、月はチーズでもおもちでもなく、%4でできていたのです。ひと晩じゅう、かじったり%5をしたりして楽しむと、われらが宇宙飛行士は家に帰りました。月がときどき欠けているのは、そういうわけなのです。</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>ゆうべ%1は、%4の玉座にすわって%2をおさめる夢を見ました。国じゅうの%3がおじぎをしにやって来て、朝ごはんの前には必ず%5をするという法律までできました。なんてへんてこな夢！でも、それならどうして今朝、ごはんのお皿に小さな王冠が入っていたのでしょう？</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>うもれた宝物</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>ひみつのかくし味</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>あべこべの呪文</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>ドラゴンのかぜ</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>止まらない列車</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>空とぶネズミ</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>深くて青い海</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>3つの願い</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>雪ネズミ</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>決勝戦</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>大演奏会</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>世紀の名画</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>気球でふわり</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>お手伝いロボット</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>内気なおばけ</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>まぼろしの神殿</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>特別なお届けもの</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>とんでもないタネ</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>大きな大きなたまご</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>灯台守</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>お城の結婚式</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>大レース</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>新しい先生</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>新しい保安官</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>海賊%1は古い地図をたよりに%2へ行き、3日間ほり続けました。ところが宝箱の中は%3ばかり！子分たちは%5をするのもやめて、ふくれっつらです。そのとき船長が地図をひとかじり。なんと地図は%4でできていて、みんなでおなかいっぱい食べられました。</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>世界一味にうるさい王さまが、%1シェフの名物の%4を食べに、%2からやって来ました。ところがシェフは%5をするのに夢中で、なべに%3をどぼどぼ落としてしまいます。「これじゃ！」と王さまはさけびました。「ママの味とそっくりじゃ」</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>魔法使いの%1は、魔法で%4を出そうとして、呪文のとちゅうで「ひっく」。たちまち、ここから%2までの人がみんな%3になって、%5を始めました。元に戻すのに1週間かかりましたが、ほとんどの人が「もう1回！」と言いました。</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>勇者%1がドラゴン退治に%2へ行くと、ドラゴンは%3の山の上で鼻をぐすぐす。火がふけなくなっていたのです！あつあつの%4を食べさせ、軽く%5をさせると、すぐに治りました。こうして勇者は、世界でただひとつの空とぶトースターを手に入れました。</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>900もの%3を乗せた%2行きの夜行列車で、ブレーキがこわれました！運転士の%1は%5をするのをやめ、線路いっぱいに%4をぶちまけます。べちゃっ！列車はするすると駅にすべりこみました。予定より早く着いたのは、これが初めてでした。</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>サーカスの大砲から、%1がドーン！ずらりとならんだ%3を飛びこえ、ふかふかの%4の山に着地……のはずが、大はずれ。われらがスターは%2のはるか上空で、のんびり%5をしていたそうです。お客さんはまだ拍手を待っているので、ときどき空を見上げてくださいね。</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1が海の底にもぐると、%2そっくりの町がありました。ちがうのは、びしょぬれなことだけ。タコの女王さまは「%5を教えて」と、8本の足いっぱいに%3をさし出しました。楽しい1日でしたが、ひとつだけご注意を。海の中のピクニックに、%4を持っていってはいけません。</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>砂漠で迷った%1がランプを見つけると、魔人が%5をしながら出てきました。1つ目の願いは、山ほどの%3。2つ目は%4。「最後は、%2のおうちまでお送りしましょうか？」と魔人。われらが主人公は、じっくり考えて言いました。「さっきのおかわり。大盛りで」</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1は、耳が%3で鼻が%4の雪ネズミを作りました。その夜、雪ネズミは動きだし、ふたりは夜明けまで%5をしました。春になると、雪ネズミはいなくなりました。とけちゃった？いえいえ！ついさっき%2から、ちょっとだけしめった絵はがきが届きましたよ。</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>決勝の相手は、%2の強豪、%3チーム。0対0のそのとき、%1はキーパーのポケットの%4をかぎつけ、ボールを耳に引っかけたまま一直線。ゴール！いまでは一流選手はみんな、点を決めると%5をします。</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1は%2へ行き、%3のオーケストラを指揮しました。ところがとちゅうで、しっぽに%4がべちゃり。しっぽをふればふるほど演奏は速くなり、ついには会場じゅうが%5をする大さわぎ。2時間の演奏会は、4分で終わりました。</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>美術館で%5をしていた%1は、%4をふんで、まっ白なキャンバスの上をつるーり。%2から専門家たちがかけつけ、「これはどう見ても%3の絵だ」とうなずきました。いまでは何億円もする名画ですが、上下さかさまにかざってあります。</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1が気球で%2へ向かっていると、気球がしずみ始めました。%3をぽい！ピアノもぽい！%5をしてみてもだめです。残るは大きなかごいっぱいの%4だけ。われらがパイロットは、勇気を出して全部食べました。ふしぎなことに、それでも軽くなりませんでした。</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1はケージのかたづけ用に、%3でロボットを作りました。ロボットはケージを、通りを、ついには%2をまるごとかたづけます。だれにも止められません。ところが%4の味を覚えてからは、一日中ごろごろしたり%5をしたり。さて、あとかたづけはだれがしているでしょう？</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>毎晩、%2におそろしいうなり声がひびき、%3までぶるぶるふるえていました。%1がそっと見に行くと、小さなおばけが静かに%5をしています。「ぼくじゃないよ」と、おばけはささやきました。「きみのおなかの音だよ」。%4をひと皿食べると、おばけさわぎはおさまりました。</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>探検家%1はジャングルをつき進み、野生の%3をかわし、%5を3回して、まぼろしの神殿のとびらを開けました。中には、どこまでも続くひみつのトンネル。出たところは%2のすぐそばの、%4のお店のうらでした。こんなにすばらしい神殿は、ほかにありません。</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1は最後の小包をかかえ、%3がふりしきる嵐の中、%2まで行って戻ってきました。%5をするひまもありません。やがて雨が、あて名のどろを洗い流しました。そこにはこう書いてありました。「郵便屋のネズミさんへ。お礼の%4です」</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1は%2でもらったタネをまき、早く育つように%5をしました。朝には雲まで届き、どの枝にも%3が鈴なりです。そこへ大男が、がたがたふるえながらおりてきました。「きゃー、ネズミ！うちの%4は全部あげるから、ゆるして！」</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1は%2からふしぎなたまごを転がして帰り、1週間あたためました。生まれたのは、なんと恐竜！%4を食べつくし、%3をおしりでつぶし、%5をすれば家じゅうがぐらぐら。いまでも自分をネズミだと思っていて、いちばん上のハンモックで寝たがります。</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>嵐の夜、灯台の明かりが消えました。そこへ%3をいっぱいに乗せた船が、%2からやって来ます。灯台守の%1はてっぺんに登り、懐中電灯を持って%5を始めました。「なんだありゃ？」船乗りたちは思わず船を止めて、命びろい！お礼は%4でした。</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>%3の国の王子とお姫さまが%2で結婚式をあげることになり、%1はケーキの見張りをたのまれました。%4を7段に重ねたケーキです。スピーチとお祝いの%5が終わり、花よめがナイフを入れると、中で見張りがぐっすり。「内側を点検していたんです」</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1は%4で走る車で%2までの大レースに出ましたが、スタート前に燃料を全部食べてしまいました。ライバルの%3たちは、笑いすぎてハンドルが切れません。われらが主人公は、ごきげんで%5をしながら坂を転がり、ひげ1本の差で優勝しました。</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>先生が%2行きのバスから降りられなくなり、%1が代わりに授業をしました。体育は1時間ずっと%5、図工は%3の絵。そして算数です。「先生は%4を10皿持っています。きみが3皿ちょうだいと言いました。残りは何皿？」答えは10皿でした。</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>町の%4をねらって、%2から%3のギャング団がやって来ました。保安官%1は、真昼の決闘に%5でいどみます。「この町に、おれたちとおまえの両方がいる場所はねえ！」「でも、こんなに小さいよ」と保安官。はかってみると、ちゃんと場所はありました。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>おねがいは、かなえるまで待っていてくれます。</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>次のサプライズ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>約束する</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>やったね！</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>今日はこれでおしまい</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>現実の1日ごとに、遊びに来ると新しいサプライズがあります。来ない日があっても損はしません。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>ランディさんが来た</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>ネズミ屋のランディさんが、%1に会いに来ました。エプロンのポケットがもぞもぞ。お店のかぎは、また行方不明です。</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>ポケットをのぞく</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>顔を出したのは初めて会うネズミ。かぎの上にすわっていました。ランディさんが紹介してくれます。</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>かぎをさがす</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1がかぎつけたのは、反対側のポケット。ランディさんは赤くなって、お礼をくれました。</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>先生の往診</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>おとなりのネコ</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>大きな茶トラが、窓からじっと見ています。%1もにらみ返します。どうやら勝てそうです。</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>にらめっこを続ける</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>先にまばたきしたのはネコ！勝者に鈴つき首輪を残して、すごすご帰っていきました。</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>飼い主に電話する</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>ネコは朝ごはんのときから迷子でした。飼い主がお礼を持って飛んできました。</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>小さな画家</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>おとなりの子がケージの絵に感心して、クレヨンで%1をかいてくれました。足が5本あります。</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>コンクールに出す</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>みごと入賞！審査員は、5本目の足がとくに気に入ったそうです。</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>お店にかざる</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>ランディさんのお客さんが絵を気に入って、モデルに会わせようと自分のネズミを連れてきました。</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>なつかしい友だち</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>引退したネズミがお茶に来て、昔のひみつのかくし場所を%1に教えました。へそくりは、まだそこにありました！</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>雪の中のコマドリ</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>まんまるのコマドリが%1の横におりてきて、タネをじーっ。あなたをじーっ。またタネをじーっ。</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>タネを分ける</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>写真をとる</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>コマドリはスターのようにポーズ。写真は冬の絵はがきになって売れました。</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>ちくちくのなやみ</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>ハリネズミが、庭の半分を背中にさしたまま%1のところへ来ました。自分ではどれにも手が届きません。</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>松ぼっくりを取る</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>すぽん！ハリネズミはほっとひと息。松ぼっくりは%1がもらいました。</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>落ち葉をはらう</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>3枚目の葉っぱの下にコインが。ハリネズミにはポケットがないので、あなたのものです。</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>くたびれたハチ</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>この春最初のマルハナバチが、チューリップにぶつかってひと休み。%1もブーンと歌っておつきあいします。</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>家までついていく</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>ジグザグ飛んだ先には、青々とした小麦の若葉。少し鉢に植えて、ケージ用にしました。</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>ハチ飼いを呼ぶ</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>ハチ飼いさんはすぐにハチを元気にして、やさしいあなたにお礼をくれました。</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>幸運のテントウムシ</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>テントウムシが%1に星を数えさせてくれました。7つ！やっぱりラッキーです。その葉っぱの真下にコインがありました。</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>お花とまちがえて</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>ハーブに来たチョウが、%1の鼻をバラとまちがえました。おわびに、本物のお花のかざりを持ってきてくれました。</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>プールのカエル</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>豆のプールに、頭に豆をのせたカエルがいます。「予約してますけど」という顔で%1を見ています。</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>料金をもらう</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>カエルの家は願いごとの泉。ぬれたコインではらってくれました。</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>ただで泳がせる</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>うわさは広まるもの。次に来たとき、カエルは初めて会うネズミを連れていました。</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>のんびりなお客さん</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>カタツムリが、小麦の若葉のランチに来ました。家を出たのは先週の火曜日。%1は最初のひと口をゆずってあげます。</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>レースに出す</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>ほかのカタツムリはみんな居眠り。おやつの時間には、優勝が決まりました。</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>家まで運ぶ</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>家は物置小屋の、小さな麦わら帽子のとなりでした。帽子は%1にぴったりです。</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>ガの晴れ舞台</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>ふわふわのガが、ライトをたくさんの小さな月だと思って、ひとつひとつにダンスをささげます。%1はショーのチケットを売りました。</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>かしこいお客さん</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>フクロウが本を借りに来ました。%1はもう3冊もかじっています。フクロウはこの大学者に、魔法の帽子をおくりました。</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>ハツカネズミとお茶</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>礼儀正しいハツカネズミが、ティーカップにすわっています。%1の、とても遠くてとても小さい親せきだそうです。</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>親せきの話を聞く</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>ハツカネズミは顔が広く、一族の大きいほうのネズミを紹介してくれました。</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>パンくずを出す</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>パンくずを11つぶ食べておじぎをすると、お礼にとっておきのちょうネクタイを置いていきました。</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>忘れんぼうのリス</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>リスが、穴ほり箱に何かうめたはずだと言います。あれ、公園だったかな？%1がお手伝いします。</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>左をほる</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>どんぐり発見！リスは大よろこびで、予備の松ぼっくりを%1にくれました。</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>右をほる</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>どんぐりはなくて、コインばかり。リスには食べられないので、もらっていいそうです。</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>ふたりの楽団</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>コオロギがバイオリンを持って現れ、%1もたいこで参加。できる曲はひとつだけですが、コインが次々に飛んできます。</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>8本のあみ棒</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>クモがあみものを持って、ロープをおりてきました。%1のサイズを2回はかって、注文を待っています。</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>マフラーをたのむ</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>足が8本あるので、4分で完成。マフラーは、ほんの少しべたべたするだけです。</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>レースをたのむ</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>あまりにみごとなレースで、市場にならべる前に売れてしまいました。</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>カササギのたのみ</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>カササギが、かがみの中の鳥に恋をしました。あと5分見せてくれたら、%1に光るものをあげると言います。</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>真珠をもらう</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1が真珠をつけてみる間も、カササギは自分に「なんてきれい」とささやいています。</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>コインをもらう</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>カササギは、かがみから一度も目をはなさずにコインを数えました。</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>さかさまのお客さん</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>ブランコにぶら下がったコウモリが、この部屋はさかさまだと%1に言います。宿代のコインは、床へ「落ち上がって」いきました。</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>表か、裏か</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1がソファの下から、ぴかぴかのコインを転がしてきました。出たのは裏。ネズミなら、家具もコインも裏がいちばんです。</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>すてきなボタン</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1は大きな青いボタンを見つけて、4つの穴を全部のぞきました。景色はどれも同じでした。</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>リボンにぬいつける</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>ちょきん、ちくちく。ボタンは、おしゃれなちょうネクタイのまん中になりました。</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>持ち主をさがす</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>郵便屋さんのコートのボタンでした。1週間ずっと寒かったそうで、お礼をくれました。</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>小さな金色のかぎ</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1が、かべのすき間から真ちゅうのかぎを引っぱり出しました。家でかぎがかかっているものは、2つだけです。</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>貯金箱をためす</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>カチッ！上手にかくしすぎて忘れていたコインが、ぎっしり。</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>おもちゃ箱をためす</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>ギイッ！中には小さなベル。%1は寝る時間まで鳴らし続けました。</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>きらきら光るもの</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1が花だんから、ダイヤの指輪を持って出てきました。お向かいのおばさんが何週間もさがしていたものです。</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>郵便で送る</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>お返しのカードが届きました。中にはお礼と、%1へのキスマーク。</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>届けに行く</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>おばさんは大よろこび。余った真珠で、ネズミサイズの首かざりを作ってくれました。</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>にげるビー玉</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1はビー玉を追いかけて部屋を2周し、すみっこへ。ビー玉はチリンと、なくしたコインに当たって止まりました。</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>もう片方のスリッパ</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>もう片方のスリッパは、こんなところに。もう%1が住んでいるので、返してと言うのは失礼ですね。</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>ぴったりサイズ</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1がさいほう箱をあさって、キャップ形の指ぬきを見つけました。指にはめるもの？いいえ、どう見てもかぶとです。</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>宝の地図</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1が宝の地図を見つけました。食べたのは角をひとつだけ。赤いバツ印が2つ残っています。</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>ヤシの木の下をほる</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>コインの缶です！豆の缶づめではなくて、%1はちょっとがっかり。</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>水辺をほる</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>宝物は大きなピンクの貝がら。中にはまだ、海の音が入っています。</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>めずらしい切手</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>紙くずを大きさ順にならべていた%1が、古い切手を見つけました。チーズの絵がさかさまに印刷されています！</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>売る</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>コレクターが高く買ってくれました。歯形がついていても気にしません。</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>手紙を出す</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>文通相手から返事が来て、やがて遊びに来ました。初めて会うネズミです。</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>大昔のカタツムリ</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>穴ほり箱の底で、%1がうずまきの化石を見つけました。古すぎて食べられないので、博物館に買ってもらいました。</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>四つ葉のクローバー</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1は四つ葉のクローバーを見つけ、食べるのを必死でがまんしました。その日、あなたは福引きに当たりました。</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>貝がらの中の海</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1は貝がらを見つけて、いつまでも耳を当てています。持って帰らないと、お話の結末が聞けません。</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>大きなカボチャ</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1は畑でカボチャを見つけ、家に向かってもう1時間もおしています。びくともしません。</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>中をくりぬく</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>ドアをつけたら、%1は町でただひとつの、かべが食べられる家の持ち主です。</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>品評会に出す</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>みごと入賞！かじったところは、かべ側に向けておきました。</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>落としものの手ぶくろ</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1が雪の中で、毛糸のミトンを見つけました。しっぽの部屋までついた、りっぱな寝ぶくろです。</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>ぼうしを作る</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>親指のところがニット帽にぴったり。ポンポンもつけました。</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>持ち主をさがす</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>片手だけ冷たい子をさがしました。おうちの人がお礼をくれました。</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>ほんのひと口</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1はもうずっと、たぶん何分も、おやつを食べていません。おやつをあげたら、お返しにへそくりのコインが出てくるかも。</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>かゆいところ</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>耳のうしろに、%1の手が届かないところがあります。なでてあげて、サービスのチップをもらいましょう。</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>むかしむかし</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1はおふとんの中で、お話のお礼のコインを持って待っています。おもちゃで遊んで、お話を作りましょう。</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>はい、チーズ</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1はひげを1本ずつみがいて、ポーズを決めています。写真をとれば、ランディさんがお店用に1枚買ってくれます。</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>すご腕ハンター</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>今日の%1はトラの気分。野生の羽根には賞金がかかっています。つかまえるまで羽根をゆらしましょう。</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>ボールはともだち</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1はボールを見て、あなたを見て、コインを見ます。これはわいろですね。ボールを転がして、追いかけさせましょう。</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>イヌには負けない</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>棒をとってくるイヌを見た%1。ネズミのほうが上手だと、コインを1枚かけてきました。ポンポンを投げて、とってこさせましょう。</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>名探偵の鼻</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>名探偵%1が事件をさがしています。お礼は山分けです。タネをかくして、見つけてもらいましょう。</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>クラスで一番</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1は早めに登校し、えんぴつもまだ半分しか食べていません。いっしょに芸のレッスンに合格して、優等賞をもらいましょう。</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>気分転換</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1は朝からずっと、家具を見てむずかしい顔。ケージの中のものを動かして、下にコインがないか見てみましょう。</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>着るものがない</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>ランディさんがお礼つきでモデルを募集中。でも%1は毛皮しか着ていません。ぼうしか首かざりをつけてあげましょう。</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>よーい、チュー！</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1は夜明けから準備体操をしています。賞金も待っています。いっしょに迷路を走りましょう。</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>かみなりゴロゴロ</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>ドーン！%1はかみなりなんて、ちっともこわくありません。毛布の下にいるのは、毛布の点検のためです。</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>かくれがを作る</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>ティッシュ箱は、ふかふかのかくれがになりました。%1はずっと使うことにしました。</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>ぎゅっとくっつく</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>最後のゴロゴロまで、みんなでくっついていました。嵐は友情を深めます。</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>停電だ！</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>電気が消えました。あなたがあちこちにぶつかるので、%1がひげをたよりに案内してくれます。</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>ソファの下を見る</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>懐中電灯と、これまでに転がりこんだコインが全部見つかりました。</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>戸だなをさがす</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>ろうそくはありませんでした。電気がつくと、%1は見つけた古いティーカップの中にすわっていました。</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>虹のふもと</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>虹が、ちょうど植木鉢におりてきました。%1が念のためほってみると、本当に金が少し出てきました。</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>流れ星</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>夜空を星がすーっと流れます。%1はぎゅっと目をつぶりました。早く、願いごとを！</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>お金持ちになりたい</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>朝になると、お皿にコインが入っていました。%1は朝ごはんのほうがよかったようです。</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>友だちがほしい</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>朝になると、ドアをかりかりする音。初めて会うネズミが、あいさつに来ました。</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>なぞの小包</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>「ネズミさま」あての小包が届きました。%1はもう角をかじり始めています。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開ける</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>ひみつのファンから、のぼりロープです！%1は、箱の次くらいに気に入りました。</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>あて名をよく見る</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>9番地の根津見さんあてでした。根津見さんはお礼をくれて、角は見ないふりをしてくれました。</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>たぶん誕生日</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1は、今日を誕生日に決めました。ちがうという証拠もないので、ケーキの登場です。</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>パーティーを開く</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>ゲームに豆にパーティー帽。%1はもう、来週の誕生日の計画を立てています。</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>カードを開く</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>ネズミのことは決して忘れない、ランディさんからです。お祝いのお金が入っていました。</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>ピンクの雪</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>桜がはらはら散って、%1は全部受け止めようとしています。まるごと1輪が、ちょうど耳のうしろに乗りました。</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>暑くて走れない</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>あまりの暑さに、%1はとけてネズミ形の水たまりになりました。動いているのはひげだけです。</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>日かげを作る</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>小さな麦わら帽子をあみました。%1は少しずつネズミに戻っていきます。</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>こおらせた豆を売る</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>ご近所じゅうがお店に行列。%1は豆の上に寝そべって、見張りをしました。</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>落ち葉の山</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>落ち葉を集め終えたとたん、%1がダイブ。山はめちゃくちゃですが、底からコインが出てきました。</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>雪の日</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>ひと晩で庭がまっ白！%1は雪を味見して、しばらく考えてから、何か作り始めました。</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>かまくらを作る</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1があまりに気に入ったので、ケージ用に、とけないかまくらを見つけてあげました。</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>雪ネズミを作る</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>町内の雪像コンテストで優勝！あなたは賞金をもらい、%1は鼻を食べました。</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>大脱走</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>ケージのとびらが開いていて、床には小さな足あとが点々と。%1が探検に出かけました！</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>足あとをたどる</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>%1はカーテンのうしろで、初めて会うネズミとおしゃべりしていました。</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>おやつの缶をふる</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1は2秒で戻ってきました。ほこりだらけで、コインをくわえています。</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>とつぜんの大運動会</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1がわけもなく部屋を9周。最後の1周でクッションがふっ飛び、コインが落ちてきました。</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>ねぼけてお散歩</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1がぐっすり眠ったまま、前足をつき出して床を行進しています。大事な用事があるようです。</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>そっと寝床へ導く</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1はあなたのスリッパにもぐりこんで、ぐうぐう。もうネズミのベッドです。</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>こっそりついていく</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1は、なくしたコインのところへまっしぐら。朝には何も覚えていませんでした。</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>大そうじ</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1がケージじゅうをはいて、ごみを分別しました。ほこり、またほこり、そしてお金。お金はあなたにくれるそうです。</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>そでの中</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1が古いセーターのそでに引っこしました。今年中に出てくる予定はありません。</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>そでをあげる</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>そで口を切って、ニット帽にしました。これで%1は、どこへでもそでといっしょです。</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>反対側をくすぐる</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1がコルクのせんのように、ぽん！去年の冬になくしたコインも飛び出しました。</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>ひっく！</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>小さな%1のしゃっくりが止まりません。そのたびに体がうきます。ひっく！ほら、また。</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>お水をあげる</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>最後の特大しゃっくりで、%1が床材からぴょーん。その下にコインがありました！</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>「わっ！」とおどかす</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>大成功！本格的にやろうとかぶったパーティー帽は、%1のものになりました。</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>古きよき日々</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1はアルバムを見ながらうとうと。豆がもっと大きかったころの夢を見ています。最後のページに、忘れていたお金がはさんでありました。</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>最後のひと粒</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>ネズミは2匹、豆はひと粒。先に見たのは%1、先にかいだのはもう1匹。どちらも口をききません。</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>半分こにする</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>同じ大きさかよく確かめてから、ならんでもぐもぐ。これで仲直りです。</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>コインで決める</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>コインはお皿の下へころころ。そこでもう何枚か見つかりました。その間に、豆は消えていました。</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>ふたりのピクニック</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1がハンカチにごちそうを広げました。2匹はいちばんおいしい実をおたがいにゆずりあって、ますます仲よしになりました。</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>いま助けるよ！</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>親友がじょうろにはまってしまい、%1はうんとこしょ、どっこいしょ。すぽん！町の新聞が、取材のお礼をくれました。</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>通りかかった獣医さんが、%1の胸の音を聞きました。%1も先生の胸の音を聞いてあげて、名医のしるしにバンダナをもらいました。</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>コマドリは巣からオレンジ色の毛糸を持ってきてくれました。マフラーにぴったりです。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>どのおもちゃで遊ぶ？</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>おもちゃはどれも%1です。</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>おもちゃは全部そろっています。</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>おやつは1日1回、%1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>これが%1の大好物！</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1はこれも好き。でも大好物はほかにあるみたい。</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>お試し前</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>大好物！</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>まあまあ好き</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>楽しい毎日できずなが深まると、芸を覚えます。</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>見せて！</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>きずな%L1で</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>ひっかかった！</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>ハッタリがばれた！</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>ピッ。イカサマ…イエ、準備完了。</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>コノ連勝ニ意味ハナシ。ピッ！</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>配線ヲ点検中…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>アト1勝。ファン全開。</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>勝利！理由ハ不明デス。</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>計算不能。オミゴトデス。</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>すてきなおててだニャ。</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>ゴロゴロ。お手本がいいのニャ。</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>シャーッ！まねしないでニャ！</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>しっぽがムズムズするニャ。</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>勝ったからお昼寝ニャ。</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>わざと負けたのニャ。</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>時間ぴったり。始めますか？</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>1秒のくるいもなし！</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>どうも遅れぎみのようです。</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>12時まで、あと1分！</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>ジリリリ！時間切れです！</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>ねじを巻いてください。</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>あわてなさんな、お若いの。</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>急がば回れじゃよ。</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>こうらに引っこもうかのう。</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>この年でドキドキするとはのう！</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>ウサギもそう言っておったわい。</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>ほほう。負けたのは百年ぶりじゃ。</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>来ることはわかっていましたよ。</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>すべてお見通しです。</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>霧が深くなってきました…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>結末はもう見えています。</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>予言どおりです。</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>ホーッ、何者？読めませんでした。</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>やあ、小さなお友だち。</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>わっはっは！山のごとしだ。</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>うーむ。クマったなあ。</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>ガルル。ここが勝負だ。</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>みんなにハチミツをおごるぞ！</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>春になったら起こしてくれ。</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>ヨーソロー、ヨーソロー！</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>チョッキン！チョッキン！</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>あわわ、あわわ。</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>あわてない、あわてない…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>バンザイ、バンザイ！</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>沈没だ！沈没だ！</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>わたしの考えは、だれにもナイショ！</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>ぴょん、ぴょん、やったー！</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>どうしてわかっちゃうの？</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>胸がドキドキしちゃう！</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>ニンジン、ごちそうするね！</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>わたし、どこかピクピクしてた？</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>ケロッ！ぴょんと始めましょ。</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>ひとっ跳びでリードよ！</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>今度こそいけるわ。ぜったい！</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>緊張で声がひっくりカエル。</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>池の女王はわたしよ！</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>ケロ…。ハスの葉にカエルわ。</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>きみの手口はお見通しさ。</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>キツネにつままれた気分かい？</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>さっきならこれで勝てたのに！</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>さあ、とっておきの作戦だ。</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>コンな作戦、読めないだろ！</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>どうせあのブドウはすっぱいさ。</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>コンニチハ！…コンニチハ！</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>おりこうさんは、だあれ？</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>ギャー！羽がボサボサ！</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>あとがない！…あとがない！</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>勝ったらクラッカーちょうだい！</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>オミゴト！…オミゴト！</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>いち、に、さん。そろってるわね。</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>計算どおりだゾウ。</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>もう一度、数えさせて。</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>数えたところ、ここが大づめね。</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>楽しさ1トン。ちゃんと量ったわ。</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>このことは一生忘れないゾウ。</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>この顔がウソつきに見えるかい？</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>ゴミ箱あさりより楽勝だぜ。</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>盗みがいのないやつだなあ。</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>信じてくれよ。今回だけ。</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>勝ちはいただき！あばよ！</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>まいった。足をアライます。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>マッチは%1の勝ち！</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>クセ</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>読まれやすさは同じ。ヨミフクロウはどちらの手も%L2回中%L1回当てました。</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>読まれやすいのは%4。ヨミフクロウは%L2回中%L1回当てました。もう1人は%L3回です。</translation>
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
        <translation>看板には「%1」。</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>耳が丸まっています。</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>耳がぺたんとねています。</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>耳が交差しています。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>コンピュータ</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>ミカン</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>チクタク</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>コケじい</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>ヨミフクロウ</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>手はランダム。だれにも読まれず、だれの手も読みません。</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>勝負しながらあなたのクセを学び、ずっと覚えています。</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>コンピュータの勝ち。</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>ヨミフクロウの勝ち。</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>マッチはコンピュータの勝ち。</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>マッチはヨミフクロウの勝ち。</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>まだ対戦したことがありません。</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>通算成績は、マッチが%L1勝%L2敗、勝負が%L3勝%L4敗です。</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>ガンテツ</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>カニスケ</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>クローバー</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>シズク</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>コンタ</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>コダマ</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>カズコ</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>ルパン</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>あなたの手から目をはなしません。</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>時計じかけの規則正しさ。</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>考えを変えるのが大きらい。</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>好きなものは決まっています。</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>ハサミは2つ。どちらも出番がほしい。</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>かくしごとが苦手。よく見てみよう。</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>じっとしているのは、すねたときだけ。</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>さっきの手への対策なら、いつも万全。</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>返事に少し時間がかかります。</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>なんでも数えて、なにも忘れません。</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>出す手を教えてくれます。ほんとかな？</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1の勝ち。</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>マッチは%1の勝ち。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>あなた：%1。相手：%2。</translation>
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
        <translation>プレイヤー%L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>まねっこ</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>たいてい、あなたの前回の手をまねします。</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>自分の前回の手に勝つ手を出そう。</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>ぐるぐる</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>たいてい、グー、パー、チョキの順に出します。</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>相手の前回の手に負ける手を出そう。</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>負けるまでそのまま</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>たいてい負けるまで同じ手で、負けたら、勝てたはずの手に変えます。</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>勝ったあとは、自分が勝った手に負ける手を。それ以外は、相手の前回の手に勝つ手を。</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>たいてい、グーを出します。</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>パーを出そう。</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>2回ずつ</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>たいてい、同じ手を2回ずつ続けて出します。</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>相手が手を変えたら、次はそれに勝つ手を出そう。</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>正直な耳</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>たいてい耳に手が表れます。丸まればグー、ねていればパー、交差ならチョキ。</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>耳が示す手に勝つ手を出そう。</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>今度こそ</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>たいてい負けた手をもう一度出し、それ以外はグー、チョキ、パーの順に回ります。</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>勝ったあとは同じ手をもう一度。それ以外は、相手の前回の手をまねしよう。</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>一歩おくれ</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>たいてい、あなたの前回の手に勝つ手を出します。</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>自分の前回の手に負ける手を出そう。</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>のんびりこだま</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>たいてい、あなたの2回前の手をまねします。</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>自分の2回前の手に勝つ手を出そう。</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>数え上手</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>たいてい、あなたがいちばん多く出した手に勝つ手を出します。</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>自分がいちばん多く出した手に負ける手を出そう。</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>ハッタリ</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>たいてい看板の手に負ける手を出しますが、負けた直後は看板どおりに出します。</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>看板と同じ手を出そう。勝ったあとは、看板に勝つ手を。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1、相手がよそを向いている間にクリック。2人ともキーで出してもOK。</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1、手を出してね！</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1：グーは%2、パーは%3、チョキは%4を押してね。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>相手は手を決めました。あなたが出すまで、ふせてあります。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>あいこ</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>%L1回目は勝ち。%2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>%L1回目は負け。%2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>%L1回目はあいこ。%2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>メンバー交代</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>新しい大会</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>決着がつく前にやめる？</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>ここまでのスコアは消えます。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>優勝は%1！</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>次の対戦：%1 対 %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1勝先取</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>1台で2人対戦</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>勝ちぬき大会</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>2人とも出すまで、手は見えません。読まれやすいのはどっち？</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>枠をクリックして、人か、なぞのゲストかを選ぼう。</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>なぞのゲスト</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln人</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1勝先取</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>はしごを登りきりました！</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>はしご：%L2人中%L1人に勝利</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>まず下の相手全員に勝とう。</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>先に%L1勝して、ケージにかざるトロフィーをもらおう。</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑戦する</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>最終スコア</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>マッチポイント！</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>あいこ%Ln回</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>じゃん、けん…</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1の勝ち。</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>あいこ。</translation>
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
        <translation>戻る</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>どんなクセ？</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>答えられるのは1マッチにつき1回です。</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>見破った！ノートにのります。</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>正解！でも、出した手ではまだ証明できていません。</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>もう一度戦って、最後までクセを利用してから、また当ててみよう。</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>それじゃないみたい。</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>もう一度戦って、どの手のあとに何が来るか、記録を見てみよう。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>見つけたクセ：%L1/%L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>クセを見つけて何度も勝ち、マッチのあとで言い当てよう。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>クセを忘れさせる</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>ヨミフクロウにクセを忘れさせる？</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>あなたのクセを、はじめから覚え直すことになります。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>2人対戦</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>はしごを登っても、ひとつずつ現れます。</translation>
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
        <translation>次の予想は、封をしたメモの中。メモの指紋はこちら：</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>予想はグーでした。</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>予想はパーでした。</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>予想はチョキでした。</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>手を出すとメモが開きます。</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>手を出す前に見た指紋になるのは、このメモだけです：</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>練習では賞金は出ず、相手もこの勝負を覚えません。</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>証拠をコピー</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>メモ %1 のSHA-256は %2 です。確かめるには、次を実行してください：</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>あなたのクセ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>出した手</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>勝ったあと</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>負けたあと</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>あいこのあと</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>同じ</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>あなたの最終的なリードは%1です。</translation>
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
        <translation>%1のクセ</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>ヨミフクロウはあなたの手を%L2回中%L1回当てました。運だけなら約%L3回です。</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>見ていたヨミフクロウは、あなたの手を%L2回中%L1回当てました。運だけなら約%L3回です。</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>まだクセは見えません。もっと勝負してみよう。</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>強い</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>弱い</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>「強い」は自分の前回の手に勝つ手、「弱い」は負ける手。点線は運だけの場合です。</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>コンピュータかヨミフクロウと2日遊ぶと、読まれにくくなったかがわかります。</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>日に日に、読まれにくくなっています！</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>読まれにくさは、前とほぼ同じです。</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>日に日に、読まれやすくなっています。</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>グーが好き：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>パーが好き：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>チョキが好き：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>同じ手を続けがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>自分の前回の手に勝つ手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>自分の前回の手に負ける手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>勝ったあとは同じ手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>勝ったあとは強い手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>勝ったあとは弱い手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>負けたあとは同じ手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>負けたあとは強い手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>負けたあとは弱い手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>あいこのあとは同じ手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>あいこのあとは強い手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>あいこのあとは弱い手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>リードの移り変わり。色の帯の中なら、ただの運かも。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>勝利ずみ</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>次の相手</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>%L1段目：%2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>新しいマッチ</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>このマッチをあきらめる？</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>最後まで戦わないと、賞金はもらえません。</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>あきらめる</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>はしごに戻る</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1勝先取</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>勝負 %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>だれと対戦する？</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>1勝ごとに%1もらえます。マッチに勝てば2倍です。</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>運だけでは出ない大差をつけると、賞金がぐんと増えます。</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>回数を決める</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>先取する勝ち数を決める</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>1回減らす</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>1回増やす</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>勝ち数</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>勝負の回数</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>マッチ開始</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>%L1から%L2までの整数を入れてね。</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>マッチはあなたの勝ち！</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>マッチは引き分け。</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>そのうち%1は実力ボーナスです。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>勝負数</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>自分の勝ち</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>相手の勝ち</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>相手の勝ち</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>あいこ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>あなたのクセ</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>クセを当てる</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>次の相手</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>ケージにかざるトロフィーをゲット！</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>ショートカット：%1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>手を入力してもいいよ</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>ぽん！</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>その手はないよ。グー、チョキ、パーのどれかを入力してね。</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>じゃん、けん…</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>グー</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>チョキ</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>グー|ぐー|グ|ぐ|グウ|ぐう|グゥ|ぐぅ|石|いし|イシ|岩|いわ|イワ|gu|guu|gu-|goo|ishi|isi|iwa</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>パー|ぱー|パ|ぱ|パア|ぱあ|パァ|ぱぁ|紙|かみ|カミ|pa|paa|pa-|kami</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>チョキ|ちょき|チー|ちー|鋏|はさみ|ハサミ|choki|tyoki|cyoki|hasami</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>どちらもグー。</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>グーはチョキをくだく。</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>どちらもパー。</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>パーはグーを包む。</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>どちらもチョキ。</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>チョキはパーを切る。</translation>
    </message>
</context>
</TS>
