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
        <source>Collect every kind of story in the scrapbook.</source>
        <translation>お話ノートに全種類のお話を集める。</translation>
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
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>ゲーム</translation>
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
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, three characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>相手は必ず先に手を決め、終わった勝負しか見ていません。コンピュータの手はランダムです。3人のキャラクターにはそれぞれクセがあり、ヨミフクロウは逆にあなたのクセを見ぬきます。</translation>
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
        <source>Combo ×%L1</source>
        <translation>コンボ ×%L1</translation>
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
        <source>Pause to skip the last bricks.</source>
        <translation>スキップは一時停止中に。</translation>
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
        <source>Click or press Space to launch the ball.</source>
        <translation>クリックかスペースキーでボールを発射。</translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation>クリックかPキーで再開。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>よーい！</translation>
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
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation>パドルはマウスか矢印キーで操作。P、Esc、右クリックで一時停止。</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>アーケード…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>他のボタンは一時停止中に。</translation>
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
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Classic game</source>
        <translation>クラシック</translation>
    </message>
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
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>End the game in progress?</source>
        <translation>プレイ中のゲームを終わりにする？</translation>
    </message>
    <message>
        <source>Its score will count as it stands.</source>
        <translation>スコアはいまの点数で記録されます。</translation>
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
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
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
        <source>A smaller grid would cut off bricks or drops. Erase those first.</source>
        <translation>これより小さくすると、ブロックやアイテムがはみ出します。先に消してください。</translation>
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
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>アルバム</translation>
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
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These stay in the cage for good.</source>
        <translation>かざりはずっとケージに残ります。</translation>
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
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>答えは%L1から%L2までの数です。</translation>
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
        <source>Not until tomorrow</source>
        <translation>またあした</translation>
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
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation>名前をつけてあげてね。入力するか、上から選ぼう。</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>名前は%Ln文字までです。</numerusform>
        </translation>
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
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <extracomment>The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.</extracomment>
        <translation>コンピュータ</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <translation>ミカン</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <translation>チクタク</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <translation>コケじい</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>ヨミフクロウ</translation>
    </message>
    <message>
        <source>You found it: Marmalade mostly copies your last throw.</source>
        <translation>クセ発見！ミカンはたいてい、あなたの前の手をまねします。</translation>
    </message>
    <message>
        <source>You found it: Tick-Tock mostly goes round rock, paper, scissors.</source>
        <translation>クセ発見！チクタクはたいてい、グー、パー、チョキの順に出します。</translation>
    </message>
    <message>
        <source>You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.</source>
        <translation>クセ発見！コケじいはたいてい負けるまで同じ手を出し、負けると、勝てたはずの手に変えます。</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>手はランダム。だれにも読まれず、だれの手も読みません。</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand. Beat her to learn her habit.</source>
        <translation>あなたの手から目をはなしません。勝つとクセがわかります。</translation>
    </message>
    <message>
        <source>Is as regular as clockwork. Beat him to learn his habit.</source>
        <translation>時計じかけのように規則正しい相手。勝つとクセがわかります。</translation>
    </message>
    <message>
        <source>Hates to change his mind. Beat him to learn his habit.</source>
        <translation>考えを変えるのが大きらい。勝つとクセがわかります。</translation>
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
        <source>Marmalade wins.</source>
        <translation>ミカンの勝ち。</translation>
    </message>
    <message>
        <source>Tick-Tock wins.</source>
        <translation>チクタクの勝ち。</translation>
    </message>
    <message>
        <source>Old Moss wins.</source>
        <translation>コケじいの勝ち。</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <translation>ヨミフクロウの勝ち。</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>マッチはコンピュータの勝ち。</translation>
    </message>
    <message>
        <source>Marmalade takes the series.</source>
        <translation>マッチはミカンの勝ち。</translation>
    </message>
    <message>
        <source>Tick-Tock takes the series.</source>
        <translation>マッチはチクタクの勝ち。</translation>
    </message>
    <message>
        <source>Old Moss takes the series.</source>
        <translation>マッチはコケじいの勝ち。</translation>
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
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>あなた：%1。相手：%2。</translation>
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
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <translation>あなたのクセ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>ヨミフクロウは、あなたの手を%L2回中%L1回読み当てました。当てずっぽうなら約%L3回です。</translation>
    </message>
    <message>
        <source>The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>ヨミフクロウなら、あなたの手を%L2回中%L1回読み当てたはずです。当てずっぽうなら約%L3回です。</translation>
    </message>
    <message>
        <source>No habit stands out from chance. Longer series show more.</source>
        <translation>はっきりしたクセは見つかりません。長いマッチほどよくわかります。</translation>
    </message>
    <message>
        <source>Your lead, game by game. Luck mostly stays within the shaded band.</source>
        <translation>勝負ごとのあなたのリード。運だけなら、たいてい色つきの帯におさまります。</translation>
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
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance.</source>
        <translation>「上」は自分の前の手に勝つ手、「下」は負ける手です。点線は偶然の場合の目安です。</translation>
    </message>
    <message>
        <source>You favour rock: %L1 throws out of %L2.</source>
        <translation>グーが多め：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You favour paper: %L1 throws out of %L2.</source>
        <translation>パーが多め：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You favour scissors: %L1 throws out of %L2.</source>
        <translation>チョキが多め：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>同じ手を続けがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You tend to go up to what beats your last throw: %L1 times out of %L2.</source>
        <translation>前の手に勝つ「上」の手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>You tend to go down to what loses to your last throw: %L1 times out of %L2.</source>
        <translation>前の手に負ける「下」の手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a win you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>勝ったあとは同じ手を続けがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a win you tend to go up: %L1 times out of %L2.</source>
        <translation>勝ったあとは「上」の手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a win you tend to go down: %L1 times out of %L2.</source>
        <translation>勝ったあとは「下」の手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a loss you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>負けたあとは同じ手を続けがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a loss you tend to go up: %L1 times out of %L2.</source>
        <translation>負けたあとは「上」の手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a loss you tend to go down: %L1 times out of %L2.</source>
        <translation>負けたあとは「下」の手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a tie you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>あいこのあとは同じ手を続けがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a tie you tend to go up: %L1 times out of %L2.</source>
        <translation>あいこのあとは「上」の手を出しがち：%L2回中%L1回。</translation>
    </message>
    <message>
        <source>After a tie you tend to go down: %L1 times out of %L2.</source>
        <translation>あいこのあとは「下」の手を出しがち：%L2回中%L1回。</translation>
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
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1勝先取</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>勝負 %L1/%L2</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>最終スコア</translation>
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
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>あいこ。</translation>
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
