<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>Великі щурячі мандри</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Перші крихти</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Скажи «сир»</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Банки з варенням</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Попкорниця</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Автопортрет</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>З каменя на камінь</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Лузаємо насіння</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>Живопліт</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Як у воду впав</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Діло — труба</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Коловерть</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Пітьма</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Переїзд</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>При свічках</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Привид на горищі</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Клац!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Понад дахами</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Обережно, кіт!</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Останній трамвай</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Лабіринт науки</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>На старт!</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Пояс астероїдів</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Місячний сейф</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Його Сирність</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Новий друг</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Заведи щурика.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>Перша іграшка</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Купи щурикові іграшку.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Колекціонер</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Подаруй одному щурикові всі його іграшки.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Ласунчик</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Знайди улюблений смаколик щурика.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Хвалько</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Попроси щурика показати трюк.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Нерозлийвода</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Здобудь найміцнішу у світі дружбу.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Як огірочок</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Доведи здоров’я й радість до максимуму водночас.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Золоті роки</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Дбай про одного щурика %Ln день.</numerusform>
            <numerusform>Дбай про одного щурика %Ln дні.</numerusform>
            <numerusform>Дбай про одного щурика %Ln днів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Казкар</translation>
    </message>
    <message>
        <source>Collect every kind of story in the scrapbook.</source>
        <translation>Збери в альбомі історії всіх видів.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Чуйка</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Вгадай число щурика щонайбільше за %Ln спробу.</numerusform>
            <numerusform>Вгадай число щурика щонайбільше за %Ln спроби.</numerusform>
            <numerusform>Вгадай число щурика щонайбільше за %Ln спроб.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Щурячий палац</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Купи весь декор для клітки.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>На кишеню</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Виграй гроші в Breakout або в «Камінь, ножиці, папір».</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Понад стіною</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Закинь м’яч за класичну стіну.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Ефект доміно</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Розбий %Ln цеглинку, не торкнувшись ракетки.</numerusform>
            <numerusform>Розбий %Ln цеглинки, не торкнувшись ракетки.</numerusform>
            <numerusform>Розбий %Ln цеглинок, не торкнувшись ракетки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Ущент!</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Виграй класичну гру в Breakout.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Бездоганно</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Виграй класичний Breakout без жодного промаху.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Блискавка</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Розбий на найбільшій швидкості стіну щонайменше з %Ln цеглинки.</numerusform>
            <numerusform>Розбий на найбільшій швидкості стіну щонайменше з %Ln цеглинок.</numerusform>
            <numerusform>Розбий на найбільшій швидкості стіну щонайменше з %Ln цеглинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Легка рука</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Виграй серію в «Камінь, ножиці, папір».</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Хет-трик</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Виграй у серії %Ln раунд поспіль.</numerusform>
            <numerusform>Виграй у серії %Ln раунди поспіль.</numerusform>
            <numerusform>Виграй у серії %Ln раундів поспіль.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Без поразок</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Виграй серію щонайменше з %Ln раунду без жодної поразки.</numerusform>
            <numerusform>Виграй серію щонайменше з %Ln раундів без жодної поразки.</numerusform>
            <numerusform>Виграй серію щонайменше з %Ln раундів без жодної поразки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Дограй серію щонайменше з %Ln раунду.</numerusform>
            <numerusform>Дограй серію щонайменше з %Ln раундів.</numerusform>
            <numerusform>Дограй серію щонайменше з %Ln раундів.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Досягнення %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Досягнення!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang очікує код мови, як-от de чи ar_EG, а не %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab очікує pet, breakout або rps, а не %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed очікує ціле число від 0 до 18446744073709551615, а не %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir очікує папку, а не %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack потребує хоча б одного файлу.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Неочікуваний аргумент %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Домашній щурик, Breakout і «Камінь, ножиці, папір» в одному вікні.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показати цю довідку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показати версію.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Відкрити цю вкладку: pet, breakout або rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Запустити цього разу вказаною мовою, як-от de чи ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Зробити всі випадковості повторюваними за цим числом.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Тримати збереження й налаштування в цій папці.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Вивести рівні й цеглинки кожного набору PACK або помилки в ньому.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Набір рівнів Ratcade, LBreakout чи KBreakout, який слід відкрити.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Невідомий параметр %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::Format</name>
    <message>
        <source>$%1</source>
        <extracomment>An amount of the game&apos;s dollars.</extracomment>
        <translation>%1&#xa0;$</translation>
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
        <translation>Гаманець поповнено на %1.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Цього разу без виграшу.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>це тека</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>це іменований канал</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>це сокет</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>це пристрій</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>це посилання, яке нікуди не веде</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Ігри</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Погладь щурика, щоб привітатися. А тоді купи йому тут іграшку.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Обирай будь-яку.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Пограйтеся разом: щурикові — радість, тобі — приз.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Дограй гру в іншій вкладці, щоб виграти гроші для щурика.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Заведи щурика й дбай, щоб він був ситий і радісний. На обід, гру, нову іграшку чи відпочинок іде день. Поки тебе немає, час стоїть на місці.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Обід коштує %1 і зменшує голод на %2. Іграшка коштує %3. Гра з іграшкою підвищує радість на %4 і приносить %5, а в разі перемоги — %6.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Щоночі голод зростає на %1, радість спадає на %2, а свіжа підстилка коштує %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Потім здоров’я гіршає, якщо голод вищий за %L1 або радість нижча за %L2. Воно кращає, якщо голод нижчий за %L3, а радість вища за %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>Гра завершується, коли вичерпано здоров’я чи гроші, але тебе завжди попередять. Якнайшвидше купи іграшку, грайся двічі на кожен обід — і щурик житиме розкошуючи.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>У клітці клацни миску, щоб погодувати, або іграшку, щоб погратися. Поводи вказівником по щурику, щоб погладити його.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Кожен день, що скінчився ситно й радісно, зміцнює вашу дружбу, а з нею щурик вивчає нові трюки. Смаколики, трюки й декор дня не забирають.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Розбий м’ячем усі цеглинки. У тебе три життя, і щоразу, коли м’яч пролітає повз ракетку, одне зникає.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Клацни або натисни пробіл, щоб запустити м’яч. Рухай ракетку мишею чи стрілками. Що ближче до її краю падає м’яч, то більше він відскакує в той бік.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Вищі цеглинки дають більше очок. Пробий тунель і прорвися за стіну — далі м’яч усе зробить сам.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>В аркадних рівнях є бонуси й нові види цеглинок. Крім власних рівнів, Ratcade відкриває набори LBreakout і KBreakout: просто перетягни файл у вікно.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Щоб намалювати власні рівні, обери «Створити свої рівні» серед аркадних рівнів. Там же з’являються збережені набори, а кнопка «Файл» записує копію для друзів.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P, Esc або права кнопка миші ставлять гру на паузу. Так само буде, якщо перемкнутися з гри.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Завершена гра приносить по %1 за %Ln цеглинку. Розбий усю стіну — і виграш подвоїться.</numerusform>
            <numerusform>Завершена гра приносить по %1 за кожні %Ln цеглинки. Розбий усю стіну — і виграш подвоїться.</numerusform>
            <numerusform>Завершена гра приносить по %1 за кожні %Ln цеглинок. Розбий усю стіну — і виграш подвоїться.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Камінь ламає ножиці, ножиці ріжуть папір, а папір накриває камінь. Хто виграє більше раундів, той і бере серію.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, three characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Суперник завжди обирає раніше за тебе й бачить лише зіграні раунди. Комп’ютер ходить навмання, троє персонажів мають звичку, яку можна розгадати, а Віщунка розгадує твої.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Клацни руку, натисни цифру з її кнопки або введи слово й натисни Enter.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Кожен виграний раунд приносить %1. Виграй серію — і сума подвоїться.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Домашній щурик, Breakout і «Камінь, ножиці, папір». Усе, що виграєш, іде на догляд за щуриком.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Вільна програма за ліцензією MIT. Переклади виконано мовною моделлю.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Про Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Не вдалося зберегти останній поступ. Якщо вийдеш зараз, його буде втрачено.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Однаково вийти</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>Збереження не замінено.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Збереження завантажено. Попередня гра лишилася серед резервних копій.</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>Інше вікно закрито, і його новіше збереження тепер тут.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Те, що зіграно тут за цей час, лишилося серед резервних копій.</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Гра</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Нова гра…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;Відкрити набір…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Редактор рівнів</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Альбом</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Ви&amp;йти</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>Тема с&amp;истеми</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Світла</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Темна</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Менше руху</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Підказки новачкам</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>На весь &amp;екран</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Цю копію Ratcade зібрано без звуку</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звуку</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Гучність %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Мова</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>Мова &amp;системи</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Як грати</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Цеглинки й бонуси</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>&amp;Про Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Про &amp;Qt</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>&amp;Експорт збереження…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Імпорт збереження…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Відновити з &amp;копії…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Розмір тексту %L1%</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Гаразд</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Збереження</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Резервних копій ще немає. Вони з’являються щоразу, коли ти повертаєшся і граєш.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Це збереження замінить твою теперішню гру, а вона лишиться в резервній копії.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Завантажити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, вік: %Ln день</numerusform>
            <numerusform>%1, вік: %Ln дні</numerusform>
            <numerusform>%1, вік: %Ln днів</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Щурика ще немає</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 і %Ln досягнення</numerusform>
            <numerusform>%1 і %Ln досягнення</numerusform>
            <numerusform>%1 і %Ln досягнень</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Експорт збереження</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не вдалося записати файл %1 (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Твоє збереження записано у файл %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Імпорт збереження</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Перед грою %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Замінено %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Відновити з копії</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Його створено в новішій версії Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Не вдається прочитати файл (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Файл %1 не можна імпортувати як збереження. %2 Твоя гра лишилася без змін.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Файл не знайдено.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл порожній.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Розмір файлу перевищує %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>У файлі надто глибока вкладеність.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>У рядку %L1 помилка формату JSON.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>Поле «%1» відсутнє або має неприпустиме значення.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Не вдалося завантажити твоє збереження.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>Відновлено останнє ціле збереження.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Цілої резервної копії не знайшлося, тож почалася нова гра.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Пошкоджений файл збережено як %1.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Твоє збереження — з новішої версії Ratcade, тож його залишено без змін. Тут можна грати, але нічого не збережеться.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Файл %1 не вдається прочитати (%2), тож його залишено без змін. Тут можна грати, але нічого не збережеться.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не вдалося зберегти гру у файл %1 (%2). Останнє збереження ціле.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Твоє збереження відкрите в іншому вікні Ratcade. Тут можна грати, але доки те вікно відкрите, нічого не збережеться.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Цю гру не записано: файл потім не вдалося б прочитати. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Твій гаманець повний: у нього вміщається щонайбільше %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Щоденник заповнено (межа: %L1). Тепер кожен новий день замінює найдавніший.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Збірку історій заповнено (межа: %L1), тож цю історію не додано.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>Список колишніх щуриків заповнено (межа: %L1), тож найперший поступився місцем.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Серія не може тривати після раунду %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Рахунок зупиняється на %L1.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>Список зіграних наборів заповнено (межа: %L1), тож рекорди цього набору не збережуться.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 не можна використати (%2), там нічого не змінено. Те, що має там зберігатися, не збережеться.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Мій щурик</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Камінь, ножиці, папір</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>У тебе %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Твій гаманець. Виграш у будь-якій грі йде на догляд за щуриком.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>Рівень пройдено!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Щурик підсобить зубами!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Рівень %L1</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Комбо ×%L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Рівень %L1 з %L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Вправа</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Запас життів</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Ще цеглинок</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>Пропустити решту</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Коли більшість цеглинок розбито, можна йти далі без призових очок.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Рівень пройдено!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Усі рівні пройдено!</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Твої очки: %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1 — новий рекорд!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 — це місце №&#xa0;%L2 серед твоїх рекордів.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Кінець гри</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Вправи не дають ні грошей, ні рекордів.</translation>
    </message>
    <message>
        <source>Pause to skip the last bricks.</source>
        <translation>Пропустити можна на паузі.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Цеглинка</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Розбивається з одного удару, хай якого вона кольору.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Листяна цеглинка</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Виросла із зерна, розбивається з одного удару.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Міцна цеглинка</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Скільки заклепок, стільки й ударів.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Невидимка</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>З’являється після удару, а тоді треба ще три.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Живуча цеглинка</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>По удару на кожен хрестик, але гоїться, якщо не чіпати.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Треба три удари, і кожен дає очки.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Боязка цеглинка</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Ховається до першого удару. Лише тоді її треба розбити.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Підриває довкола всі цеглинки, які можна розбити.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Вогняна цеглинка</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Спалює чотири цеглинки, що торкаються її боків.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Розбий — і довкола виростуть нові цеглинки.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камінь</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Звичайний м’яч його не бере. Можна залишити.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Сталь</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Її беруть лише найсильніші м’ячі. Можна залишити.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Відбійник</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Твердий, як сталь, і жбурляє м’яч куди завгодно.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Мур</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Його не бере жоден м’яч.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очки</numerusform>
            <numerusform>%Ln очок</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Скарб, що додає очок.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Сирний дощ</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>З кожної порожньої цеглинки падає сир.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Плюс життя</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>На одне життя більше.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Плюс м’яч</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>З ракетки злітає ще один м’яч.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Двійнята</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>З кожного м’яча стає два.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Ширше</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>Ракетка трохи більшає.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Значно ширше</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>Ракетка дуже більшає.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Мед</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>М’ячі липнуть до ракетки, доки не клацнеш.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Клей</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Енергія</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>М’ячі пробивають усе, крім мурів.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Таран</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Вибухівка</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Цеглинки вибухають від удару.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Вогнем’яч</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Цеглинки спалахують від удару.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Сітка</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Жоден м’яч не пропаде.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Горохостріл</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>Ракетка стріляє по цеглинках.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Равлик</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>М’ячі ледве повзуть.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Повільніше</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>М’ячі сповільнюються.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Магніт</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Добрі бонуси тягнуться до ракетки.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Джокер</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Двічі бере кожен добрий бонус, що падає, а решту прибирає.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Плюс час</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Активні ефекти діють довше.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Чарівне око</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Показує всі боязкі цеглинки.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Чари</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Камені та ящики стають звичайними цеглинками.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Пожежа</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Вогняні цеглинки перекидаються на сусідні.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Навпростець</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Рівень одразу пройдено.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Сюрприз</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Може статися що завгодно.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Мінус життя</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>На одне життя менше.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Вужче</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>Ракетка трохи меншає.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Значно вужче</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>Ракетка дуже меншає.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Турбо</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>М’ячі мчать щодуху.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Швидше</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>М’ячі пришвидшуються.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Лихий магніт</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Лихі бонуси тягнуться до ракетки.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Капосник</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Припиняє всі тимчасові ефекти.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Мороз</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Ракетка не може рухатися.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Темрява</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Цеглинок не видно.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Хаос</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>М’ячі відскакують від цеглинок абикуди.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Привид</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>Ракетка зникає, поки стоїть на місці.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Слабак</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Багато ударів минає марно.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Діє до втрати життя.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Діє %Ln секунду.</numerusform>
            <numerusform>Діє %Ln секунди.</numerusform>
            <numerusform>Діє %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Червона цеглинка</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Оранжева цеглинка</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Жовта цеглинка</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Зелена цеглинка</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Блакитна цеглинка</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Синя цеглинка</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Рожева цеглинка</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Біла цеглинка</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Сіра цеглинка</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Зелена листяна цеглинка</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Синя листяна цеглинка</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Жовта листяна цеглинка</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Рожева листяна цеглинка</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Біла листяна цеглинка</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Сіра листяна цеглинка</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Міцна цеглинка, %Ln удар</numerusform>
            <numerusform>Міцна цеглинка, %Ln удари</numerusform>
            <numerusform>Міцна цеглинка, %Ln ударів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Живуча цеглинка, %Ln удар</numerusform>
            <numerusform>Живуча цеглинка, %Ln удари</numerusform>
            <numerusform>Живуча цеглинка, %Ln ударів</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Місто</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Комора</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Садок</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Водостік</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Горище</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Місяць</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Повільні м’ячі, довгі ефекти й жодних лихих бонусів, але вдвічі менше очок.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>Гра така, якою її задумали автори рівнів.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Важко</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Швидкі м’ячі, мала ракетка й обмаль життів, зате більше очок.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Відкрити набір рівнів</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>До редактора</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Ще %Ln життя</numerusform>
            <numerusform>Ще %Ln життя</numerusform>
            <numerusform>Ще %Ln життів</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Почнімо?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Ігрове поле Breakout</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball.</source>
        <translation>Клацни або натисни пробіл, щоб запустити м’яч.</translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation>Клацни або натисни P, щоб грати далі.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Приготуйся!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Прорив!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Нова гра…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Стіну розбито!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Кінець гри</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Розбито %Ln цеглинку. Твої очки: %L1.</numerusform>
            <numerusform>Розбито %Ln цеглинки. Твої очки: %L1.</numerusform>
            <numerusform>Розбито %Ln цеглинок. Твої очки: %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation>Рухай ракетку мишею чи стрілками. Пауза — P, Esc або права кнопка миші.</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Аркадні рівні…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Інші кнопки — на паузі.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Цеглинки й бонуси</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Лови круглі бонуси й ухиляйся від колючих.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Classic game</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Інший набір…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Цеглинки й бонуси</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Створити свої рівні</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>End the game in progress?</source>
        <translation>Завершити поточну гру?</translation>
    </message>
    <message>
        <source>Its score will count as it stands.</source>
        <translation>Набрані очки буде зараховано.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Почати нову гру</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Набори рівнів</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Не читається</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln рівень</numerusform>
            <numerusform>%Ln рівні</numerusform>
            <numerusform>%Ln рівнів</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Пройдено!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Відкрито рівень %L1 з %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Авторство: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Змінити</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Змінити копію</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>На цій складності рекордів ще немає.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Рекорди: %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Грати спочатку</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Нема що бити</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Рівень %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ще не відкрито</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Вправа: рівень %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, рядок %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Не вдається прочитати файл (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файлу немає.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Розмір файлу перевищує %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Це не набір рівнів Ratcade, LBreakout чи KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Цей набір потребує новішої версії Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>У файлі немає рівнів.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Набір уміщує щонайбільше %Ln рівень.</numerusform>
            <numerusform>Набір уміщує щонайбільше %Ln рівні.</numerusform>
            <numerusform>Набір уміщує щонайбільше %Ln рівнів.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Найбільший розмір рівня в цеглинках — %L1 завширшки й %L2 заввишки.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Глибина вкладення елементів перевищує %L1.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Кількість атрибутів елемента перевищує %L1.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XML пошкоджено (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Тут має бути «%1».</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Файл обривається посеред рівня.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Цей ряд закороткий: його довжина має бути %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Довжина цього ряду має бути така, як у першого: %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«%1» тут нічого не означає.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>«%1» не є правильним числом чи позицією.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Набір твоєї збереженої гри переміщено або змінено. Відкрий його знову, щоб грати далі.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>Позиція %1 лежить за межами рівня.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Рядок %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>«%1» — не назва рівня, тому його цеглинки пропущено.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>«%1» пропущено: перед ним бракує рівня.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>«%1» тут нічого не означає, тому пропускається.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Це тека, а не набір рівнів.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Це канал або пристрій, а не набір рівнів.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Ще раз</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Своя гра</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Ще %Ln життя</numerusform>
            <numerusform>Ще %Ln життя</numerusform>
            <numerusform>Ще %Ln життів</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Ще цеглинок</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Виграш</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Нова гра</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Якщо почнеш нову гру, ця пропаде разом із виграшем.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Грати в класику</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Або збудуй свою стіну:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряди</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Цеглинок у ряду</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Темп м’яча</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Почати свою гру</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>Цеглинки</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Бонуси</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>Сховати навмання</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Стільки ховатиметься в інших цеглинках на початку кожної гри.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Спершу обери бонус.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade закрилася до збереження. Ось твоя робота — її відновлено.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Не вдалося відновити незбережену роботу. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Мої рівні</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Це копія. Оригінал залишиться без змін.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Спершу зберегти рівні?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Інакше останні зміни буде втрачено.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Ще малювати</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Не зберігати</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Відкрити набір рівнів</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Збережено. Твій набір тепер серед аркадних рівнів.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Зберегти у файл</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Набір записано у файл %1.</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Видалити цей набір?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Усі його рівні зникнуть із гри.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks or drops. Erase those first.</source>
        <translation>Менша сітка обріже цеглинки чи бонуси. Спершу зітри їх.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Тягни по полю, щоб малювати. Права кнопка стирає.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Тягни від одного кута до іншого. Права кнопка стирає.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Клацни ділянку, щоб заповнити її. Права кнопка очищає.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Піпетка</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Клацни цеглинку чи бонус, щоб малювати ними.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Без бонусу</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Виймає бонус із цеглинки, а її саму залишає.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Гумка</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Прибирає цеглинку разом із бонусом.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Без цеглинки</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, всередині «%2»</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>Усе, що виходить за сітку %L1 × %L2, буде обрізано.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>З боків додадуться порожні стовпці, тож цеглинки повужчають.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Сховані навмання бонуси отримають сталі місця.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Бонуси, яким ніде сховатися, буде пропущено.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Рівні без цеглинок буде пропущено.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Довгі назви й імена авторів буде скорочено.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Авторів не буде вказано.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Тло не збережеться.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Розмір файлу перевищив би %1, тож його не записано. Твоя робота на місці.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не вдалося записати файл %1 (%2). Твоя робота на місці.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Рівні, де нема що бити, пропущено: вони б не скінчилися.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Є замуровані цеглинки: чи пройти рівень, вирішує бонус.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Є замуровані цеглинки: рівень не пройти.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Є замуровані цеглинки: їх доведеться пропустити.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (копія)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (копія %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Це стосується %Ln рівня.</numerusform>
            <numerusform>Це стосується %Ln рівнів.</numerusform>
            <numerusform>Це стосується %Ln рівнів.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Натомість буде «%1».</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Буде пропущено.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Експорт для %1</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Та гра підтримує не все, тож експортований файл матиме такі відмінності. Твій набір залишиться без змін.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Відмінності</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Номери рівнів: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Нічого експортувати: у жодному рівні нема що бити.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>У тій грі можна застрягти: щурик там не допоможе. Твій набір залишиться без змін.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Усі рівні підходять без змін.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout читає лише цей файл — замість власних рівнів:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Назва файлу стане назвою набору. LBreakout шукає в цій теці:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Поле для малювання рівня</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Стрілки рухають, пробіл малює, Delete стирає. Утримуй клавішу, щоб тягнути.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Стовпець %L1, ряд %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Назва цього рівня</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Стовпці</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряди</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Тло</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Набір уміщує щонайбільше %Ln рівень.</numerusform>
            <numerusform>Набір уміщує щонайбільше %Ln рівні.</numerusform>
            <numerusform>Набір уміщує щонайбільше %Ln рівнів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Додати рівень</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Дублювати цей рівень</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Пересунути ближче до початку</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Він і так перший.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Пересунути ближче до кінця</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Він і так останній.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Видалити цей рівень</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>«Скасувати» поверне його.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Нема що бити</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Є замуровані</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Рівень %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>До аркадних рівнів</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Назва набору</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Нічого скасовувати.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Нічого повторювати.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Збережено</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Спершу намалюй цеглинки.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Новий набір</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Відкрити набір із файлу…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Зберегти копію для друзів…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Експорт для %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Видалити цей набір…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Цеглинки</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Бонуси</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Сховай бонус у цеглинку — і він випаде, коли вона розіб’ється.</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Назва, розмір і тло</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>Спинити робота</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Чи можна пройти?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Спершу намалюй цеглинки.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Не вдається зберегти резервну копію: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Поки нічого розбивати. Обери цеглинку й потягни по полю.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Жодну з цих цеглинок не треба розбивати, тож гра пропустить цей рівень.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>Звичайний м’яч не дістане до %Ln позначеної цеглинки.</numerusform>
            <numerusform>Звичайний м’яч не дістане до %Ln позначених цеглинок.</numerusform>
            <numerusform>Звичайний м’яч не дістане до %Ln позначених цеглинок.</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Блідому бонусу ніде сховатися. Він випаде, лише якщо там виросте цеглинка.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Робот грає: спроба %L1 зі щонайбільше %L2…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Робот не пройшов рівень за %Ln спробу.</numerusform>
            <numerusform>Робот не пройшов рівень за %Ln спроби.</numerusform>
            <numerusform>Робот не пройшов рівень за %Ln спроб.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Ледве-ледве: робот упорався на складності «Легко», але не на «Нормі».</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Так, за %Ln секунду, але робот застряг, і щурик мусив підсобити зубами.</numerusform>
            <numerusform>Так, за %Ln секунди, але робот застряг, і щурик мусив підсобити зубами.</numerusform>
            <numerusform>Так, за %Ln секунд, але робот застряг, і щурик мусив підсобити зубами.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Так! Робот упорався за %Ln секунду.</numerusform>
            <numerusform>Так! Робот упорався за %Ln секунди.</numerusform>
            <numerusform>Так! Робот упорався за %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Лише з допомогою щурика.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Лише з бонусом чи вибухом.</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Зміну не внесено: набір не може бути більшим за %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Дзеркало</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Малює ліворуч і праворуч водночас.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Годувати</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, голод %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Гратися</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Радість %1 і приз</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Магазин</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Іграшки по %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Спати</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Хай мине день</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Смаколики</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Трюки</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Декор</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Лікар</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Усе куплено</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Іграшок ще немає</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 не має чим гратися. Зазирнемо до магазину?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>У магазин</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не зараз</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 у захваті від нової іграшки! Пограєтеся зараз? Ще одного дня це не забере.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Гратися</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Не сьогодні</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Візит коштує %1, забирає день і підвищує здоров’я на %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 не хворіє. Лікар приймає щуриків зі здоров’ям %2 або нижче.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Візит коштує %1. Решту можна виграти в інших вкладках.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>Лікар</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>До лікаря</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 не має на це сил і не доживе до ранку.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>На це підуть останні гроші, і %1 повернеться до Ренді. Виграти ще можна в інших вкладках.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>На цьому гра скінчиться</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Цього не станеться, якщо сьогодні погратися з новою іграшкою.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Хай буде</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>Лікар може допомогти.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Щоденник</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Історії</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Колишні щурики</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Тут залишиться згадка про кожного твого щурика.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Ви провели разом %Ln день.</numerusform>
            <numerusform>Ви провели разом %Ln дні.</numerusform>
            <numerusform>Ви провели разом %Ln днів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Ваша дружба зросла до %L1.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Тепер щасливо живе в Ренді.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Спить за веселкою.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Погодувати щурика за %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Свіжа вода</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Тут затишно дрімати</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Натисни пробіл, щоб погладити щурика. Стрілками обирай речі в клітці.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Справжнім щурам буває самотньо. Найкраще їм живеться принаймні вдвох.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Коли щур підстрибує з радощів, господарі кажуть, що він «попкорнить».</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Для справжніх щурів сир — лише рідкісний смаколик. Щодня вони їдять щурячий корм.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Від блаженства щур може так скреготати зубами, що аж очі дрижать. Це звуть боглінгом.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Ніколи не давай справжньому щурові шоколаду, цибулі, винограду чи ревеню.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Зуби в щура ростуть усе життя, тож він завжди радий щось погризти.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Щури найжвавіші в сутінках, уночі та на світанку. Не буди щура, коли він спить.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Вуса допомагають щурові тримати рівновагу й знаходити шлях. Стригти їх не можна.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Щури сміються від лоскоту й бачать сни.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Обирай керамічну миску: металева видає тонкі звуки, яких люди не чують.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Справжні щури можуть навчитися приносити речі й навіть давати п’ять.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Червонуваті сльози — не кров, але можуть означати, що щур хворіє чи нервується.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Виграш чекатиме в гаманці, доки не заведеш щурика.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Корм</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Іграшка</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Лікар</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Приз</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Підстилка</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Смаколик</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>На обід, гру, нову іграшку чи відпочинок іде день. Поки тебе немає, час стоїть на місці.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Щурик вивчив трюк: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Твій щурик виріс!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Твій щурик тепер старий і мудрий.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Щурик добре попоїв.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Ви погралися разом.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>У щурика нова іграшка.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Ви разом випробували нову іграшку.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Щурик продрімав цілий день.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>Лікар допоміг щурикові.</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Декор</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Щоденник</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Тут буде записано кожен день із твоїм щуриком.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Ще кілька гарних днів — і щурик покаже свою вдачу.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Улюблений смаколик: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Пригощай смаколиками, щоб знайти улюблений.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>День %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Так смачно, що аж вуса закрутилися.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>Ми гралися разом!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Нова іграшка, і вся моя!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Нова іграшка, і ми одразу погралися!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Цілий день солодко дрімалося.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>У лікаря холодні руки, але мені вже краще.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Мені дали улюблений смаколик.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Мені дали смаколик.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Ось і почалося доросле життя.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>У мене перша сива шерстинка.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Тепер я вмію новий трюк: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Мені недобре.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>У животику бурчить.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Мені так нудно.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Прощавай, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>Сил не лишилося: %1 згортається клубочком і засинає назавжди. Щурик не хворіє, коли його годують і з ним граються.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 повертається до Ренді</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Гроші скінчилися, тож відтепер %1 житиме під опікою Ренді. Кожна зіграна гра приносить іще трохи грошей.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Ви провели разом %Ln день.</numerusform>
            <numerusform>Ви провели разом %Ln дні.</numerusform>
            <numerusform>Ви провели разом %Ln днів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Коли заведеш нового щурика, Ренді поповнить твій гаманець до %1.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Завести нового щурика</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These stay in the cage for good.</source>
        <translation>Усе це лишиться в клітці назавжди.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Число вгадано за %Ln спробу.</numerusform>
            <numerusform>Число вгадано за %Ln спроби.</numerusform>
            <numerusform>Число вгадано за %Ln спроб.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Вгадай за %Ln спробу — і головний приз твій.</numerusform>
            <numerusform>Вгадай за %Ln спроби — і головний приз твій.</numerusform>
            <numerusform>Вгадай за %Ln спроб — і головний приз твій.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Не здавайся! Вгадаєш — приз однаково буде.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Клацни лінію або введи число</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Вгадати</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Назви ціле число від %L1 до %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>Яке число загадує %1?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 — замало.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 — забагато.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Так, це %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Графік показників щурика за днями</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоров’я</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Радість</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Голод</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Дружба</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>День %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Годі грати</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Ти отримуєш головний приз: %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Ти отримуєш %1 за участь.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>Загадано число від %L1 до %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>Перемога за тобою! %1 програє, рахунок %2:%3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 перемагає з рахунком %2:%3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Ти і %1 зіграли внічию, %2:%3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Раунд %1 з %2, рахунок %3:%4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Гарна гра!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 тримає лапку напоготові.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Перемога!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 перемагає.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Нічия.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Бурий щурик</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Чорний щурик</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Сірий щурик</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Сизий щурик</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Картонна труба</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Гамак</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Пакетик</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Клубок</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Кісточка</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Пуфик</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Бігове колесо</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Гілка яблуні</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Рулон паперу</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Пляшка з-під Gatorade</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Будиночок</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Лабіринт</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Вгадай число</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Камінь, ножиці, папір</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Вигадай історію</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Горошок</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Чорниця</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Банан</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Морква</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Броколі</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Дзиґа</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Дай п’ять</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Танок</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Перекид</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Апорт</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Сальто</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Прапорці</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Картина</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Трави</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Килимок</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Вогники</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Дискокуля</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Твій щурик допитливий: усе мусить обнюхати двічі.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Твій щурик грайливий: від іграшок не відтягнеш.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Твій щурик — сонько й майстер довгої дрімоти.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Твій щурик — чепурун: то вмивається, то стелить постіль.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Твій щурик лагідний: йому аби посидіти з тобою.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 хоче їсти.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 нудьгує й хоче гратися.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 почувається добре.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 на сьомому небі!</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Щурик ситий</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Потрібно %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Уже маєш</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Ще не куплено</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Залиш на підстилку</translation>
    </message>
    <message>
        <source>Not until tomorrow</source>
        <translation>Тепер аж завтра</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Нині хворіє</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Спершу нова іграшка</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 хворіє: потрібен лікар.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Історія %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Історії</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Тут зберігатимуться історії, які ви вигадаєте зі щуриком.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Копіювати історію</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Скопійовано!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>Вік: %Ln день</numerusform>
            <numerusform>Вік: %Ln дні</numerusform>
            <numerusform>Вік: %Ln днів</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Дружба</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>Дружба міцнішає з кожним днем, що скінчився ситно й радісно, а ще швидше — від погладжувань і улюбленого смаколика.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Голод</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Зголоднів!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоров’я</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Хворіє!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Радість</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Сумує!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Що менше, то краще. Голод понад %L1 щоночі забирає здоров’я.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>Здоров’я кращає за ніч, якщо голод нижчий за %L1, а радість вища за %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Якщо радість нижча за %L1, здоров’я щоночі гіршає.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (ще не куплено)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Зоомагазин Ренді</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Обери щурика й дай йому ім’я. У кожного — свої три улюблені іграшки.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Коржик|Перчик|Пончик|Кузя|Пушок</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Ім’я щурика</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Забрати</translation>
    </message>
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation>Щурикові потрібне ім’я. Введи своє або обери вгорі.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Ім’я вміщує щонайбільше %Ln символ.</numerusform>
            <numerusform>Ім’я вміщує щонайбільше %Ln символи.</numerusform>
            <numerusform>Ім’я вміщує щонайбільше %Ln символів.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Слово %1 з %2. У головній ролі — %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Або введи своє</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Де? Назви місце, як-от «у цирку».</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Хто чи що? Назви у множині, як-от «ложки».</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Назви щось їстівне, як-от «піца».</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Що робити? Назви дію на «-ти» чи «-тися».</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>у Парижі|на горищі|у зоопарку|в Єгипті|у бібліотеці|на пляжі|на Марсі|у цирку</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>шкарпетки|пінгвіни|ложки|трембіти|роботи|чайники|кульки|чарівники</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>піца|броколі|каша|вареники|попкорн|диня|пампушки|борщ</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>танцювати|співати|жонглювати|чхати|в’язати|ковзатися|хихотіти|хропіти</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>ти|тися|тись</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Тут історії потрібне слово. Введи своє або обери вгорі.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Тут немає жодної літери. Спробуй слово.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Щонайбільше %Ln символ.</numerusform>
            <numerusform>Щонайбільше %Ln символи.</numerusform>
            <numerusform>Щонайбільше %Ln символів.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Потрібне слово на «-ти» чи «-тися», як-от «танцювати».</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Нічне пограбування</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Плавання в чашці</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>Шоу талантів</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Вусатий детектив</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Політ на Місяць</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Предивний сон</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>Опівночі %1 вислизає з клітки й невдовзі опиняється %2. Там на варті стоять грізні %3, а за ними — найсмачніший у світі скарб: %4! Наш щурик починає %5, та так гарно, що варта ридає. Поки всі витирають сльози, від скарбу лишаються самі крихти.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Капітан %1 вирушає в плавання в чашці, щоб побувати %2. Матроси — %3, і всіх захитує. На третій день виринає морське чудовисько й реве: «Де тут у вас %4? Віддавайте!» Натомість капітан вчить його %5, і вдячне чудовисько дотягує чашку додому якраз до чаю.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Сьогодні %2 велике шоу талантів, і щурика там ніхто не чекає. Та ось %3 шикуються в хитку вежу, а %1 видирається на самий вершечок і починає %5. Судді мліють від захвату. Головний приз — %4, запас на цілий рік! Його вистачає аж до вівторка.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Нечувано: %2 зникли всі %3! Мер б’є на сполох, і за справу береться детектив %1. Досить раз нюхнути: злодій пахне, як %4! Слід веде до старого самотнього кота, якому просто бракувало товариства. Тепер усі збираються щонеділі, щоб годинку разом %5.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 майструє ракету, і в хід ідуть старі %3. Три, два, один — старт із космодрому %2! Виявляється, Місяць — це зовсім не сир, а %4. Цілу ніч можна гризти й %5, а вранці час додому. Ось чому Місяцю часом бракує шматочка.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>%1 спить і бачить себе на троні %2. Та й трон не простий: це %4! Усі %3 королівства приходять уклонитися, а новий закон велить кожному %5 перед сніданком. Ну й насниться ж таке! Але звідки тоді вранці в мисці крихітна корона?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Чим будемо гратися?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Кожна іграшка коштує %1.</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>У щурика вже є всі іграшки.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Один смаколик на день, за %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>Саме це %1 любить найбільше!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 їсть залюбки, але найбільше любить інше.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Ще не куштував</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Улюблений!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Смачненько</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Гарні дні зміцнюють дружбу, а дружба вчить трюків.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Покажи!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>З дружбою %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <extracomment>The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.</extracomment>
        <translation>Комп’ютер</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <translation>Іриска</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <translation>Тік-Так</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <translation>Дід Мох</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Віщунка</translation>
    </message>
    <message>
        <source>You found it: Marmalade mostly copies your last throw.</source>
        <translation>Розгадано: Іриска здебільшого повторює твій попередній хід.</translation>
    </message>
    <message>
        <source>You found it: Tick-Tock mostly goes round rock, paper, scissors.</source>
        <translation>Розгадано: Тік-Так здебільшого ходить по колу — камінь, папір, ножиці.</translation>
    </message>
    <message>
        <source>You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.</source>
        <translation>Розгадано: Дід Мох здебільшого повторює хід, доки не програє, а тоді обирає те, що виграло б.</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Ходить навмання. Його не розгадати, і сам він нікого не розгадує.</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand. Beat her to learn her habit.</source>
        <translation>Очей не зводить із твоєї руки. Переможи її, щоб дізнатися її звичку.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork. Beat him to learn his habit.</source>
        <translation>Точний, як годинник. Переможи його, щоб дізнатися його звичку.</translation>
    </message>
    <message>
        <source>Hates to change his mind. Beat him to learn his habit.</source>
        <translation>Не любить передумувати. Переможи його, щоб дізнатися його звичку.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Вивчає твої звички під час гри й пам’ятає їх.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Комп’ютер перемагає.</translation>
    </message>
    <message>
        <source>Marmalade wins.</source>
        <translation>Іриска перемагає.</translation>
    </message>
    <message>
        <source>Tick-Tock wins.</source>
        <translation>Тік-Так перемагає.</translation>
    </message>
    <message>
        <source>Old Moss wins.</source>
        <translation>Дід Мох перемагає.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <translation>Віщунка перемагає.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Комп’ютер виграє серію.</translation>
    </message>
    <message>
        <source>Marmalade takes the series.</source>
        <translation>Іриска виграє серію.</translation>
    </message>
    <message>
        <source>Tick-Tock takes the series.</source>
        <translation>Тік-Так виграє серію.</translation>
    </message>
    <message>
        <source>Old Moss takes the series.</source>
        <translation>Дід Мох виграє серію.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>Віщунка виграє серію.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Ви ще не грали між собою.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Твій рахунок: %L1:%L2 за серіями та %L3:%L4 за раундами.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Ти: %1. Суперник: %2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Перебіг</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Суперник уже обрав. Його хід приховано, доки не зробиш свій.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Виграш</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Програш</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Нічия</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Раунд %L1 виграно. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Раунд %L1 програно. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>Раунд %L1 — нічия. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Забудь мене</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Хай Віщунка тебе забуде?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Їй доведеться вивчати твої звички заново.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <translation>Твої звички</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>Віщунка передбачила твої ходи: %L1 з %L2. Навмання вийшло б десь %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>Віщунка передбачила б твої ходи: %L1 з %L2. Навмання вийшло б десь %L3.</translation>
    </message>
    <message>
        <source>No habit stands out from chance. Longer series show more.</source>
        <translation>Звичок не видно: усе схоже на випадковість. Довші серії покажуть більше.</translation>
    </message>
    <message>
        <source>Your lead, game by game. Luck mostly stays within the shaded band.</source>
        <translation>Твоя перевага, раунд за раундом. Просте везіння рідко виходить за зафарбовану смугу.</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Твої ходи</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Після виграшу</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Після програшу</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Після нічиєї</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Те саме</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вгору</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance.</source>
        <translation>«Вгору» — хід, що б’є твій попередній, а «вниз» — той, що йому програє. Пунктир — рівень випадковості.</translation>
    </message>
    <message>
        <source>You favour rock: %L1 throws out of %L2.</source>
        <translation>Ти полюбляєш камінь: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You favour paper: %L1 throws out of %L2.</source>
        <translation>Ти полюбляєш папір: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You favour scissors: %L1 throws out of %L2.</source>
        <translation>Ти полюбляєш ножиці: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Ти часто повторюєш свій хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You tend to go up to what beats your last throw: %L1 times out of %L2.</source>
        <translation>Ти часто йдеш вгору — до того, що б’є твій попередній хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You tend to go down to what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Ти часто йдеш вниз — до того, що програє твоєму попередньому ходу: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Після виграшу ти часто повторюєш хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to go up: %L1 times out of %L2.</source>
        <translation>Після виграшу ти часто йдеш вгору: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to go down: %L1 times out of %L2.</source>
        <translation>Після виграшу ти часто йдеш вниз: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Після програшу ти часто повторюєш хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to go up: %L1 times out of %L2.</source>
        <translation>Після програшу ти часто йдеш вгору: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to go down: %L1 times out of %L2.</source>
        <translation>Після програшу ти часто йдеш вниз: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Після нічиєї ти часто повторюєш хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to go up: %L1 times out of %L2.</source>
        <translation>Після нічиєї ти часто йдеш вгору: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to go down: %L1 times out of %L2.</source>
        <translation>Після нічиєї ти часто йдеш вниз: %L1 з %L2.</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Твоя перевага наприкінці: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Нова серія</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Здатися в цій серії?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Гроші приносить лише серія, зіграна до кінця.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Здатися</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Грати далі</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>З ким зіграєш?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Кожен виграний раунд приносить %1. Виграй серію — і сума подвоїться.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Відрив, який не поясниш везінням, дає значно більше.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Задане число раундів</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>До числа перемог</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>На раунд менше</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>На раунд більше</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Число перемог</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Число раундів</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Почати серію</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Введи ціле число від %L1 до %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Ти виграєш серію!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>Серію зіграно внічию.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>З них %1 — за майстерність.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Раунди</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Твої виграші</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>У комп’ютера</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>У суперника</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Нічиї</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Твої звички</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation>Ти</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До рахунку %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Раунд %L1 з %L2</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Підсумок</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln нічия</numerusform>
            <numerusform>%Ln нічиї</numerusform>
            <numerusform>%Ln нічиїх</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Твій хід!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Перемога!</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Нічия.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Клавіша: %1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Або введи свій хід</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Хід</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Такого ходу немає. Введи «камінь», «ножиці» чи «папір».</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Твій хід!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Камінь</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Папір</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ножиці</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>камінь|камінець|камінчик|каміння|камені|каменюка|камін|кулак|скеля|kamin</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>папір|папірець|папірчик|папери|аркуш|листок|долоня|papir</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>ножиці|ножички|ножниці|ножиця|nozhytsi</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>В обох камінь.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Камінь ламає ножиці.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>В обох папір.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>Папір накриває камінь.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>В обох ножиці.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Ножиці ріжуть папір.</translation>
    </message>
</context>
</TS>
