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
    <message>
        <source>Tea Trolley</source>
        <translation>Чай на колесах</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Солодке життя</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Кухонний ліфт</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Фабрика печива</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Качалки</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Віночок</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Танок фей</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Клумба</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>Поливалка</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Кола на полях</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Вирва</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Бюро знахідок</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Коліно труби</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Шлюзи</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Задом наперед</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Нафталін</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Жучині перегони</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Павучий куток</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Дідів годинник</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Скриня іграшок</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Дзень-дзелень</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Наліт на банк</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Під знесення</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Година пік</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Електростанція</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Сонячний бриз</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Хвіст комети</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>На семи вітрах</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Сатурн</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Чорна діра</translation>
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
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Збери різні історії у збірці: усього %L1.</translation>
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
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>За повтори платять менше. Спробуй поки щось інше.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Призи — щонайбільше %1 за хвилину.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>За саморобні рівні не платять.</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Знахідка для клітки: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>На тебе чекає сюрприз!</translation>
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
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Кнопки біля клітки відкриваються одна за одною, і дня вони не забирають. Кожного справжнього дня, коли ти заходиш, там чекає сюрприз.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Якщо щуриків кілька, клацни того, про кого хочеш подбати. Обідають усі разом, а гра трохи тішить і решту. Щурик, у якого вичерпалося здоров’я, їде в інший дім.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>Мапа світу веде через шістдесят рівнів. У кожному по три зірки, а зірки відкривають бічні стежки. Поруч із мапою — походи з покращеннями, мініігри, вибір гравців і керування.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Перед запуском м’яча цілься коліщатком. Утримуй середню кнопку, щоб пришвидшити гру.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Суперник завжди обирає раніше за тебе й бачить лише зіграні раунди. Комп’ютер ходить навмання, одинадцять персонажів мають звичку, яку треба розгадати, а Віщунка розгадує твої.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Піднімайся драбиною та вигравай трофеї для клітки. Скористайся звичкою суперника, тоді назви її — і вона потрапить у твій записник.</translation>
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
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Перекладено з англійської нейромережею</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>Це новинка!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Ще</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Показати всі режими гри</translation>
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
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>Альбом заповнено (межа: %L1), тож фото не зроблено. Видали одне, щоб звільнити місце.</translation>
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
        <source>The bonus game is over.</source>
        <translation>Мінігру завершено.</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, твій хід!</translation>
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
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Ще ударів</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Зірка за час: ще %L1 с</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Зірку за час втрачено</translation>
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
        <source>Continue: %1</source>
        <translation>Продовжити: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Нічия!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Перемагає %1!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Пропуск — на паузі, але без зірок і бонусу.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Біля мапи чекає новий режим гри.</translation>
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
    <message>
        <source>Assist</source>
        <translation>Поміч</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Дуже повільний м’яч, широка ракетка, і життя не втрачаються.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Грати після кожного четвертого рівня набору</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>У цих іграх дають очки, а не гроші.</translation>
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
        <source>Get ready!</source>
        <translation>Приготуйся!</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Комбо ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Клацни або натисни %1, щоб запустити м’яч.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Клацни або натисни %1, щоб продовжити.</translation>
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
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Натисни нову клавішу або Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Клацни команду, щоб змінити клавішу.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Швидкість миші (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Тримати курсор</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Він не покине поле до паузи.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Звуки-підказки</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Низький звук — м’яч ліворуч від тебе, високий — праворуч.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Скинути</translation>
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
        <source>Arcade levels…</source>
        <translation>Аркадні рівні…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Інші кнопки — на паузі.</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Пауза — також Esc або права кнопка.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Мапа світу</translation>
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
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Мапа</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Походи</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Набори</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Мініігри</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Гравці</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Керування</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класика</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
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
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Продовжити гру чи почати заново?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Якщо почати заново, набрані очки буде зараховано.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Вони й самі з’являються один за одним, коли ти проходиш рівні на мапі.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Продовжити: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Зірки: %L2 з %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Попередній світ</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Наступний світ</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Грати рівень</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Потрібно зірок: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ще не відкрито</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Зірку здобуто</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Розмах</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>Ракетка на 20% ширша.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>М’ячище</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>М’ячі в півтора раза більші.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Пір’їнка</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>М’ячі на 10% повільніші.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Молот</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Кожен удар на один сильніший.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Магнітик</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Добрі бонуси тягнуться до ракетки.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Вусики</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>На злеті м’ячі тягнуться до цеглинок.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Про запас</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>На два життя більше.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Годинник</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Добрі ефекти вдвічі довші.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Алхімія</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Лихі бонуси стають добрими.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Жаднюга</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>На 30% більше очок.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серія</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>Ракетка не перериває комбо.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Близнюки</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Ще м’яч на початку кожного життя.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Сітка</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Рятує один м’яч за рівень.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Сапер</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Три цеглинки на рівні стають бомбами.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Іржа</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Міцні цеглинки одразу з тріщиною.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Горохостріл</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Клон</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Лазер</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>В яблучко</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Лезо</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Попкорн</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Сірники</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Блискавка</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Коса</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Конюшина</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Скалка</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Скарбничка</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Бур</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Фарба</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Шал</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Батут</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Метеор</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Дзеркала</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Розряд</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Гарпун</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Салют</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Перекус</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Фенікс</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Зграя</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Землетрус</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Дарунок</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Робить постріл.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>П’ять пострілів.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Додає м’яч.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Цеглинка стає м’ячем.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Ділить м’ячі.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Зносить стовпець.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Зносить ряд.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>М’ячі б’ють наскрізь.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>М’ячі вибухають.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>Ракетка стріляє.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Ставить підлогу.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Розширює ракетку.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Дає вибух.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Підпалює.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Підриває верх.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Вибух навмання.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Дає три вибухи.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Б’є навмання.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Б’є чотири однакові.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Розбиває сусідню.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Гризе нижню цеглинку.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Трясе всі стовпці.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Дає добрий бонус.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Сипле очки.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>Раз на %Ln відбиття.</numerusform>
            <numerusform>Раз на %Ln відбиття.</numerusform>
            <numerusform>Раз на %Ln відбиттів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>Раз на %Ln відбиття центром.</numerusform>
            <numerusform>Раз на %Ln відбиття центром.</numerusform>
            <numerusform>Раз на %Ln відбиттів центром.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>Раз на %Ln відбиття краєм.</numerusform>
            <numerusform>Раз на %Ln відбиття краєм.</numerusform>
            <numerusform>Раз на %Ln відбиттів краєм.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Раз на %Ln цеглинку.</numerusform>
            <numerusform>Раз на %Ln цеглинки.</numerusform>
            <numerusform>Раз на %Ln цеглинок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Раз на %Ln цеглинку комбо.</numerusform>
            <numerusform>Раз на %Ln цеглинки комбо.</numerusform>
            <numerusform>Раз на %Ln цеглинок комбо.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>Раз на %Ln удар об стелю.</numerusform>
            <numerusform>Раз на %Ln удари об стелю.</numerusform>
            <numerusform>Раз на %Ln ударів об стелю.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>Раз на %Ln удар об борт.</numerusform>
            <numerusform>Раз на %Ln удари об борт.</numerusform>
            <numerusform>Раз на %Ln ударів об борт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Раз на %Ln взятий бонус.</numerusform>
            <numerusform>Раз на %Ln взяті бонуси.</numerusform>
            <numerusform>Раз на %Ln взятих бонусів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Раз на %Ln втрату м’яча.</numerusform>
            <numerusform>Раз на %Ln втрати м’яча.</numerusform>
            <numerusform>Раз на %Ln втрат м’яча.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Раз на %Ln секунду.</numerusform>
            <numerusform>Раз на %Ln секунди.</numerusform>
            <numerusform>Раз на %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Нічний похід</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Сім нових рівнів, після кожного — покращення.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Похід дня</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Сьогодні один для всіх.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Вічний похід</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Чи далеко зайдеш?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Навмання</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Рівні з усіх твоїх наборів.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Соло</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Один гравець.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>По черзі</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Упустиш м’яч — хід іншому.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Разом</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Одному миша, іншому клавіші.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Приціл вліво</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Приціл вправо</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Швидше</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Пробіл</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Гравець %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Рівень %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Світ %L1, рівень %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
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
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Усі</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>На початок</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Улюблені</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Розпочаті</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>За назвою</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Короткі</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Довгі</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Поступ</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Клацни, щоб показати інші набори.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Клацни, щоб змінити порядок.</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Таких наборів немає.</translation>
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
    <message>
        <source>Top ten</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Улюблений</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Встановити набір</translation>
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
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Не вдалося встановити набір (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Деталей у рівні може бути щонайбільше %L1, а бос — лише один.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>Цеглинка «%1» не може рухатися.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Човник</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Цеглинка, що їздить туди-сюди.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кільце</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Цеглинки, що кружляють довкола точки.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Міль</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Пурхає й відбиває м’яч абикуди.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Жук</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Після трьох ударів залишає добрий бонус.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Павук</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Його павутина на мить утримує ракетку.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>М’яч влітає в один кінець, а вилітає з іншого.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Вимикач</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Влуч у нього, щоб прибрати цеглинки на кінці дроту.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Вітер</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Здуває м’ячі й бонуси вбік.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Сир</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Зачепи його м’ячем і отримаєш зірку.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Бос</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Здолай його, щоб пройти рівень. Перед атакою він блимає.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Тостер</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Не стій під грінками.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>Королева ос</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Її жала летять просто в тебе.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Трубодил</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Пірнає й виринає деінде.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>Вдова з горища</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Спускається на своїй павутинці.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Заводний кіт</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Бий по вимикачах, щоб зняти його щит.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Сирокрад</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Обертає вітер проти тебе.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Стрибунець</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Влуч у цеглинку, доки не сплив час.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Навала</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Не дай зібратися десяти цеглинкам.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Бар’єр</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Пробийся нагору, доки стіна не опустилася.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Тир</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Відбий м’яч у жовту мішень.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Мисливець</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Бий по стрілках, щоб привести зелену цеглинку до жовтої.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Захисник</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Розбий прибульців, доки вони не сіли.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Прибрати гравця</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Додати гравця</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>Від одного до чотирьох гравців.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Щурик їде з тобою й дає покращення: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Заведи щурика: він поїде з тобою й дасть покращення.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорди</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>Пройдено!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Немає встановлених наборів.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Минулі походи</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Тут будуть твої походи.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Продовжити: %1</translation>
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
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>На цій складності рекордів ще немає.</translation>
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
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Цеглинки: %L1 · Час: %L2 с · Виграш: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Пройди</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>Встигни за %L1 с</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Знайди сир</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Рівень пройдено!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Обери покращення</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Підсилить твоє.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Зірки: %L1 з %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ще не відкрито</translation>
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
    <message>
        <source>Parts</source>
        <translation>Деталі</translation>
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
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Менша сітка обріже цеглинки, бонуси чи деталі. Спершу зітри їх.</translation>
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
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Виділення</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Тягни, щоб виділити. Тягни виділене, щоб пересунути.</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Прибирає деталь за будь-який кінець, а цеглинки залишає.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Нічого не виділено.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>Виділено: %L1 × %L2.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Рівні, де бити можна лише деталі, буде пропущено.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Деталі й норми часу буде пропущено.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Рівень уміщує щонайбільше %Ln деталь.</numerusform>
            <numerusform>Рівень уміщує щонайбільше %Ln деталі.</numerusform>
            <numerusform>Рівень уміщує щонайбільше %Ln деталей.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>У рівні може бути лише один бос.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Цій деталі потрібні дві різні клітинки.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>Копія не вміщується. Спершу збільш сітку.</translation>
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
    <message>
        <source>Par time</source>
        <translation>Норма часу</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>За скільки секунд треба встигнути заради зірки; 0 — без норми.</translation>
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
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Віддзеркалиться весь рівень.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Виділити все</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Віддзеркалити зліва направо</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Віддзеркалити згори вниз</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вирізати</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Спершу щось скопіюй.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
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
    <message>
        <source>Parts</source>
        <translation>Деталі</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Човники й кільця складаються з останньої обраної цеглинки.</translation>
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
    <message>
        <source>Click a cell to place it.</source>
        <translation>Клацни клітинку, щоб поставити.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Тягни від першої клітинки до другої.</translation>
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
    <message>
        <source>Win a prize</source>
        <translation>Виграй приз</translation>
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
    <message>
        <source>A rat would leave you</source>
        <translation>Щурик поїде від тебе</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 не має на це сил і поїде в інший дім. Обери цього щурика й віднеси до лікаря.</translation>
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
    <message>
        <source>Photos</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Тепер живе в іншому домі.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>На пенсії, заходить у гості.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>У клітці</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>У коморі</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Облаштуй клітку</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Твої речі</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Місця більше немає.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Перетягни речі на місце.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Поставити</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Прибрати</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Спершу обери річ.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>На ринок</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Пробіл обирає наступну річ, стрілки рухають її, а Delete прибирає.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>На підлозі, %L1 % від лівого краю</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>На полиці, %L1 % від лівого краю</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>На ґратах, %L1 % від лівого краю</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Книга відкриттів</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Породи: %L1 з %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Сюрпризи: %L1 з %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Ще не знайомі</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Ще попереду</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Буває навесні.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Буває влітку.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Буває восени.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Буває взимку.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Потрібно в клітці: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Потрібен щурик із відповідною вдачею.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Потрібен щурик відповідного віку.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Буває в щуриків, які живуть разом.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Буває, коли є щурик на пенсії.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Буває будь-якого дня.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Улюблена річ уже в клітці. Скоро завітає.</translation>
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
    <message>
        <source>Feed your rats for %1</source>
        <translation>Погодувати щуриків за %1</translation>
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
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Стежка</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Живопліт</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Бар’єр</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Тунель</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Слалом</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Балансир</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Обруч</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабіринт</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Стрілками обирай поле, а пробілом клади чи прибирай плитку.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Стовпець %L1, ряд %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Старт лабіринту</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Лабіринт: %Ln очко</numerusform>
            <numerusform>Лабіринт: %Ln очки</numerusform>
            <numerusform>Лабіринт: %Ln очок</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Плитки</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>До фінішу</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Руш!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Час останніх забігів</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Проходу немає.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Малюй плитками. Що довший шлях і більше перешкод, то більше очок.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Нумо, нумо!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 с — і жодної помилки!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 с, %Ln помилка.</numerusform>
            <numerusform>%1 с, %Ln помилки.</numerusform>
            <numerusform>%1 с, %Ln помилок.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>Фото вже в альбомі.</translation>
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
    <message>
        <source>Cuddles</source>
        <translation>Ласка</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Дружба %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Зарахується, якщо день скінчиться ситно й радісно.</translation>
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
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Клацни, щоб зняти.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Клацни, щоб надіти.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Твоя родина</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Ім’я щурика</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Змінити ім’я</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Завести друга</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>На пенсію</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>З %L1-го дня</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>У сад до Ренді</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>%1 іде на пенсію?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Щурик назавжди переїде в сад до Ренді, але лишиться в альбомі й заходитиме в гості.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Щурик назавжди переїде в сад до Ренді й навідуватиме твого наступного щурика.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не зараз</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Вбрання</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Разом можуть жити до чотирьох щуриків. Обід коштує %1 на кожного, а гра з одним тішить і решту.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Уся родина в зборі</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Треба більшу клітку</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>За %Ln день</numerusform>
            <numerusform>За %Ln дні</numerusform>
            <numerusform>За %Ln днів</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>З ними в клітці затишніше.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>На тебе чекає сюрприз!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Бажання: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>За %Ln день: %1</numerusform>
            <numerusform>За %Ln дні: %1</numerusform>
            <numerusform>За %Ln днів: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Новий гість буде за %Ln день.</numerusform>
            <numerusform>Новий гість буде за %Ln дні.</numerusform>
            <numerusform>Новий гість буде за %Ln днів.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Нового гостя привабить: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>Грошей обмаль. Виграй ще у Breakout або на драбині!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Заходь завтра по новий сюрприз.</translation>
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
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Пір’їнка</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>М’ячик</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Помпон</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Зернятка</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Стрілками рухай руку, а пробілом кидай іграшку чи ховай зернятко.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Обери іграшку.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Помахай пір’їнкою в клітці.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Спіймано: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Покоти м’ячик кліткою.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Пасів: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Потягни й відпусти, щоб кинути.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Принесено: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Клацай у клітці й ховай зернятка.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Знайдено: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Твоя рука за %L1 % від лівого краю.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Хатка-кокос</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Миска</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Поїлка</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Серветки</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Дзвіночок</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Чашка-ліжко</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Канат</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Травичка</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Дзеркало</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Пісочниця</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Овочева шпажка</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Іглу</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Гойдалка</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Стос книжок</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Ставок з горошком</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Барабан</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Балансир</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Кубельце</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Скейт</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Сухий басейн</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Мольберт</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Гірка</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Баскетбол</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Піаніно</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Батут</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Телескоп</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Машинка</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Ракета</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Старий капець</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Гарбуз</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Шишка</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Мушля</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Ковпачок</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Шапочка</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Брилик</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Ковпак кухаря</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Капелюх пірата</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Циліндр</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Квітка</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Капелюх мага</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Шолом-наперсток</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Метелик</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Дзвоник на шию</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Жабо</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Хустинка</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Шарф</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Намисто з перлів</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Перша клітка</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Маєток</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Палац</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Ринок</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Гості</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Друг у клітці</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Лабіринт</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Виставки</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Помахай пір’їнкою, кинь помпон, сховай зернятка чи навчи трюку. Дня це не забирає.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Купуй речі для клітки й капелюхи для щурика та розставляй усе як хочеш.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Інші щурики приходять у гості, коли в клітці є їхня улюблена річ. Яка саме — підкаже книга.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Разом щурикам веселіше. Зазирни на сторінку родини: у Ренді вже чекає друг.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Збудуй лабіринт із перешкодами й дивись, як щурик вивчає його забіг за забігом.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Вигравай розетки за красу, трюки та спритність.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 і %2 ще стороняться одне одного.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 і %2 ладнають і люблять квача.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 і %2 дружать: борюкаються й чепуряться.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 і %2 нерозлучні та сплять в обіймах.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Нове для клітки: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Нове вбрання: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Твої щурики стали дружнішими.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Нове в книзі: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Капюшон</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Темний капюшон і смужка на білій спині.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Беркшир</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Темний верх, біле черевце й білі шкарпетки.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Ірландський</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Рівний білий трикутник на грудях.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Дамбо</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Великі круглі, низько посаджені вуха.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Альбінос</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Білосніжне хутро й рожеві очі.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Рекс</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Кучеряве хутро й навіть вуса.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Агуті</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Рябенько-бурий, як дикий щур.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Кепед</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Білий щурик у кольоровій шапочці.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Сіамський</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Бежевий, темніший біля носа й хвоста.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Бербек</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Капюшон є, а смужки на спині немає.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Сатин</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Тонке хутро блищить, як шовк.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Далматин</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Білий і весь у цяточках.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Сфінкс</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Увесь у теплих зморшках, любить затишок.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Блейз</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Білий клинчик від носа до чола.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Гімалайський</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Білий, а ніс, вуха й лапки темні.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Маскед</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>На очах маска розбійника.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Безхвостий</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Зроду без хвоста й круглий, як пампушка.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Хаскі</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Хутро з памороззю, з віком світлішає.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Брістл</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Хутро цупке, як щітка.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Варієгейтед</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Темна голова й плями на спині.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Бурміз</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Шоколадний, а ніс і лапки темніші.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Харлі</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Довге легке хутро завжди стирчить.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Даунандер</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Смужка і на спині, і на черевці.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Мерль</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Темні цятки на перлистому хутрі.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Різноокий</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Одне око чорне, друге рубінове.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Печворк</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Клаптики хутра то є, то нема.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Трофей: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Забави</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 стає стовпчиком, шерсть дибки.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 затуляється лапками.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 тягнеться вперед і ворушить вусами.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>«Сердитому щурикові треба місця», — каже Ренді.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>«Боязкого щурика виманить їжа», — каже Ренді.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>«Допитливому треба понюхати», — каже Ренді.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Дати місце</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Дати горошку</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Дати понюхати</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Ніс до носа! %1 має нового друга.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Забрати додому</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Який трюк повторимо?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Зірок: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>З дружбою %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Годі</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Пригостити!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Одного уроку на день досить.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Дочекайся трюку.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Пригости на зірочці!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Зарано.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Чудово!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Запізно.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Трюк заслужив зірку!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Майже. Спроби безплатні.</translation>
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
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Ринок</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Для клітки</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Вбрання</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Клітки</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Лежить у коморі. Постав через «Інтер’єр».</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Це любить: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Привабить нового гостя.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Очки на виставці: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Вміщає %Ln щурика.</numerusform>
            <numerusform>Вміщає %Ln щуриків.</numerusform>
            <numerusform>Вміщає %Ln щуриків.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Спершу купи меншу</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Продати за %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Купити за %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>Продати за %1? Це половина ціни.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Продати</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Залишити</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Зоомагазин Ренді</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>На нічийній землі</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Щуренята Ренді</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>У Ренді є й усі породи, що гостювали в тебе.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Іриска|Бублик|Ґудзик|Чижик|Горішок|Зефір|Мачок|Цьомик|Вафля</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Ім’я щурика</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Познайомити</translation>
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
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 іде на пенсію</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 переїжджає</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Сонячний сад, сторінка в альбомі й обіцянка заходити в гості.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Щурик геть заслаб і поїхав туди, де на нього матимуть більше часу.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>У тебе в гостях %1!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Новий гість: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Знову в гостях: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>Пенсія вочевидь пішла давньому другові на користь.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Бажання здійснилося!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>У лікаря</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>«Ну от, %1. Вчасно їж, грайся — і все як рукою зніме».</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Ось ти і вдома, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>«Бережіть одне одного, — каже Ренді. — І заходьте ще».</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1: роки й мудрість</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 уже не маля!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Старий щурик може лишитися назавжди або піти на пенсію на сторінці родини.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Дитинство позаду. Лишень поглянь, який хвіст!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Новий трюк: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 покаже його, тільки попроси.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Дружба міцнішає</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Новинка: %1</translation>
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
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Сюрприз</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Родина</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Забави</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Інтер’єр</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Ринок</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабіринт</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Виставки</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>На тебе чекає сюрприз!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Відкриється за %Ln день зі щуриком.</numerusform>
            <numerusform>Відкриється за %Ln дні зі щуриком.</numerusform>
            <numerusform>Відкриється за %Ln днів зі щуриком.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Спершу закінчи почате.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Хворому щурикові спершу треба до лікаря.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>На обід, гру чи відпочинок іде день.</translation>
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
    <message>
        <source>Your rat needs a name.</source>
        <translation>Щурикові потрібне ім’я.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>В імені — щонайбільше %Ln символ.</numerusform>
            <numerusform>В імені — щонайбільше %Ln символи.</numerusform>
            <numerusform>В імені — щонайбільше %Ln символів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Опановано</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Аж наступного дня щурика</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Фото ще немає.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Сторінок більше немає.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Зберегти PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Видалити це фото</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Новіші фото</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Давніші фото</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Видалити це фото?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Повернути його не вдасться.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Залишити</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Зберегти фото</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не вдалося зберегти фото у файл %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Збережено у файл %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>Ці сторінки заповнить камера біля клітки.</translation>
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
        <translation>Спершу закінчи почате.</translation>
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
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Виставки</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Краса</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Талант</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Спритність</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Усі розетки твої</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Очки: %L1 з %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>За %Ln день</numerusform>
            <numerusform>За %Ln дні</numerusform>
            <numerusform>За %Ln днів</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>Участь безплатна. Де виступить %1?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1 отримує розетку!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Кубок села</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Кубок області</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Кубок країни</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Кубок світу</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>«Ще ні! Я ціную здоров’я, радість, міцну дружбу й гарне вбрання».</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>«Ще ні! Кожна зірка за урок — це очко».</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>«Ще ні! Потрібен довший лабіринт, більше перешкод і жодної помилки».</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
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
    <message>
        <source>The Buried Treasure</source>
        <translation>Закопаний скарб</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>Секрет кухаря</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Переплутані чари</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Дракон застудився</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Потяг без гальм</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Летючий щурик</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>У синьому морі</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Три бажання</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Сніговий щурик</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>Фінал кубка</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Великий концерт</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Шедевр</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Усе вище й вище</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Робот-помічник</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Боязкий привид</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Загублений храм</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Особлива посилка</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>Диво-зернятко</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Величезне яйце</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Доглядач маяка</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Королівське весілля</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>Великі перегони</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Новий учитель</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Новий шериф</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Стара мапа не бреше: скарб закопано %2! Пірат %1 копає три дні, а в скрині — самі %3. Команда дметься й навіть не хоче %5. З горя капітан гризе мапу. Та це ж %4! І вистачає на всіх.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Найвередливіший у світі король живе %2. Сьогодні він чекає на коронну страву шефа, і це — %4. Та шеф %1 починає %5, і в каструлю летять %3. «Неперевершено! — вигукує король. — Точнісінько як у мами!»</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>Маг %1 чаклує: «Хай буде %4!» — і на півслові гикає. Бах! Тепер %2 замість мешканців самі %3, і всі беруться %5. Знімати чари доводиться цілий тиждень, і майже всі просять повторити.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>Кажуть, %2 завівся дракон! Лицар %1 мчить на бій і бачить: довкола розкидані %3, а дракон шморгає носом. У нього згас вогонь! Ліки прості: %4 на обід і потроху %5 перед сном. Тепер лицар має єдиний у світі летючий тостер.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>У нічного потяга відмовили гальма, а у вагонах — %3, дев’ятсот штук! Машиніст %1 кидає %5 й вивалює на рейки свою вечерю. Чвак! Ось що значить %4: потяг плавно спиняється на станції %2. Уперше в житті він прибув завчасно.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>Смертельний номер: %1 вилітає з гармати! Унизу миготять %3, попереду для м’якої посадки — %4. Переліт! Кажуть, тепер нашу зірку бачать %2: вона ширяє в небі й не перестає %5. Глядачі досі чекають, щоб поплескати, тож поглядай угору.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 пірнає на дно моря, а там місто: усе як %2, тільки мокріше. Цариця восьминогів просить: «Навчи мене %5! Нагорода — %3, по штуці з кожного щупальця». День видається чудовий, та запам’ятай: %4 — не найкраща їжа для підводного пікніка.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>%1 знаходить у пустелі лампу. Звідти вилітає джин — і ну %5! Перше бажання — %3, сто штук. Друге — %4. «А третє, звісно, опинитися вдома, %2?» — питає джин. Наш щурик добряче замислюється. «Мені того самого, тільки більше».</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 ліпить снігового щурика: замість вух — %3, замість носа — %4. Уночі той оживає й кличе %5 аж до світанку. А навесні зникає. Розтанув? Аж ніяк! Прийшла листівка: «Відпочиваю %2». І майже не мокра.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>Фінал кубка грають %2. Суперники — могутні %3, рахунок нуль — нуль. Раптом %1 чує носом: у воротаря в кишені %4! Ривок через усе поле, м’яч застряг на вушку… Гол! Відтоді всі найкращі гравці, забивши, починають %5.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>Сьогодні %2 концерт: в оркестрі — %3, диригує %1. Раптом на хвіст диригентові щось ляпає. Та це ж %4! Що дужче махає хвіст, то швидша музика, і ось уже вся зала починає %5. Двогодинний концерт тривав чотири хвилини.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 вирішує %5 просто в музеї, а під лапами — %4! Шусть — і щурик проїжджає чистим полотном. Знавці збираються %2 на раду. «Безперечно, тут зображені %3», — вирішують вони. Тепер картина коштує мільйони й висить догори дриґом.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 летить на повітряній кулі, щоб побувати %2, та куля раптом знижується. За борт летять %3! За борт летить рояль! Пілот пробує навіть %5 — марно. Лишився величезний кошик, а в ньому — %4. Пілот хоробро з’їдає все. Дивно, але й це не допомагає.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 майструє робота-прибиральника, і в хід ідуть %3. Робот наводить лад у клітці, тоді на вулиці, тоді навіть %2. Його не спинити! Аж ось він дізнається, що таке %4. Тепер він цілими днями вилежується або ходить %5. Вгадай, хто за ним прибирає?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Щоночі %2 лунає моторошний стогін, від якого тремтять навіть %3. %1 скрадається на звук і бачить маленького привида: той тихенько вчиться %5. «Це не я, — шепоче він. — Це твій животик». На щастя, на кухні є %4. Одна тарілка — і стогонів як не було.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>%1 летить на ліані крізь джунглі, а слідом женуться дикі %3. Ось і загублений храм! Щоб увійти, треба три хвилини %5. Усередині — довжелезний таємний хід. Закінчується він %2, просто біля ятки з вивіскою «%4». Найкращий храм у світі!</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>Листоноша %1 несе останню посилку. Буря така, що з неба сиплються %3! Адресата немає ніде, навіть %2, і зовсім ніколи %5. Нарешті дощ змиває бруд із наліпки. Там написано: «Усередині — %4. Дарунок для щурика, який носить пошту».</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 садить зернятко, знайдене %2, і береться %5, щоб воно краще росло. На ранок стебло вже до хмар, і на кожній гілці — %3. Згори злазить велетень і труситься зі страху. «Ой, щур! — верещить він. — Ось тобі %4, тільки не чіпай мене!»</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 знаходить %2 дивне яйце, котить його додому й тиждень висиджує. Вилуплюється динозавр! Гам — і де тепер %4? Хрусь — і де тепер %3? А як почне %5, увесь дім двигтить. Він досі вважає себе щуром і вимагає верхній гамак.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>Буремної ночі гасне маяк, а на скелі мчить корабель. У трюмі — %3, на них дуже чекають %2! Доглядач %1 лізе нагору з ліхтариком і починає %5. «Це ще що таке?» — дивуються моряки й спиняються подивитися. Урятовані! Нагорода — %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Сьогодні %2 королівське весілля: молодята — шляхетні %3. %1 стереже торт на сім ярусів, і в кожному — %4. Нарешті гості втомлюються виголошувати промови й %5, і наречена крає торт. А там солодко спить сторож. «Це була перевірка зсередини!»</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>Великі перегони стартують %2. Пальне в баку — %4, і %1 з’їдає все ще до старту. Інші гонщики, самі %3, так регочуть, що не можуть кермувати. А наш щурик котиться з гірки, встигає досхочу %5 й перемагає, випередивши всіх на один вус.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>Учитель застряг %2, тож уроки веде %1. На фізкультурі всі цілу годину вчаться %5, на малюванні позують %3. А ось і математика: «У мене десять тарілок, у кожній — %4. Ви просите три. Скільки в мене лишиться?» Правильна відповідь — десять.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Бандити-%3, яких бояться навіть %2, вдираються в місто: їхня мета — %4! Опівдні шериф %1 викликає їх на дуель: хто вміє краще %5? «Нам із тобою затісно в цьому місті!» — гарчать вони. «Та я багато місця не займу», — каже шериф. Поміряли — і справді.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Бажання почекає, доки ти його здійсниш.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Ще сюрприз</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Обіцяю</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Як мило!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>На сьогодні все</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Кожного справжнього дня, коли ти заходиш, на тебе чекає новий сюрприз. А пропустиш — не біда.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>У гостях Ренді</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Ренді із зоомагазину заходить дізнатися, як ся має %1. Кишеня фартуха ворушиться, а ключі від магазину знову зникли.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Зазирнути в кишеню</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Звідти визирає незнайомий щурик: він сидить на ключах. Ренді вас знайомить.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Пошукати ключі</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 винюхує їх в іншій кишені. Ренді червоніє й дає винагороду.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Лікар удома</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Сусідський кіт</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>У вікно витріщається великий рудий кіт. %1 дивиться у відповідь і, здається, перемагає.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Дивитися далі</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Кіт кліпає перший! Він присоромлено йде, лишивши переможцеві свій нашийник із дзвоником.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Подзвонити господині</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>Кота шукають від самого сніданку. Господиня прибігає з винагородою.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>Юний художник</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>Сусідський малюк милується картиною в клітці й береться за олівці. %1 позує. На портреті п’ять лап.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Подати на виставку</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Портрет здобуває приз! Журі особливо хвалить п’яту лапу.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Повісити в магазині</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Покупець Ренді в захваті й приносить свого щурика познайомитися з моделлю.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Давній друг</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Твій щурик-пенсіонер заходить на чай, і %1 дізнається від нього про стару схованку. Заощадження досі там!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Пташка на снігу</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>%1 бачить дуже круглу вільшанку. Та пильно дивиться на зернятка. Тоді на тебе. Тоді на зернятка.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Дати зерняток</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Сфотографувати</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Вільшанка позує, як зірка, і фото купують для зимової листівки.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Колюче питання</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>%1 зустрічає їжачка, у якого на спині застрягло пів саду. Сам він ні до чого не дотягнеться.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Зняти шишку</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Чпок! Їжачок полегшено зітхає, а %1 забирає шишку собі.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Змахнути листя</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Під третім листком — монетка. Кишень їжачок не має, тож вона твоя.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Стомлений джміль</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Перший весняний джміль врізається в тюльпан і сідає перепочити. %1 гуде з ним за компанію.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Провести додому</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Він зигзагами летить до свіжої травички. Ти садиш трохи в горщик для клітки.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Покликати пасічника</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>Пасічник знає, як його підбадьорити, і винагороджує тебе за турботу.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Щасливе сонечко</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>%1 рахує цятки в сонечка. Сім! Це точно на щастя: просто під його листком лежить монетка.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Майже квітка</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Метелик летить до трав і сідає на троянду. %1 чхає: це ж ніс! На знак вибачення метелик дарує справжню квітку.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Жабка у ставку</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>У ставку сидить жабка з горошиною на голові. %1 дивується, а в неї такий вигляд, ніби місце замовлено.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Узяти плату</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>Жабка живе в криниці бажань, тож платить мокрими монетками.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Пустити задарма</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>Чутки ширяться швидко. Наступного разу жабка приводить друга — незнайомого щурика.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Неквапливий гість</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Равлик прийшов пообідати травичкою. Він у дорозі з минулого вівторка, тож %1 віддає йому перший шматочок.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Записати на перегони</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Інші равлики засинають, і твій до вечері здобуває приз.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Віднести додому</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Він живе в повітці, поруч із крихітним солом’яним бриликом. %1 приміряє — саме враз!</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>Бал метелика</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Пухнастий нічний метелик вирішив, що вогники — це маленькі місяці, і танцює для кожного. %1 продає квитки.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Мудра гостя</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Сова залітає по книжку. %1 гризе граніт науки вже в четвертому томі, і за таку вченість сова дарує капелюх мага.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Мишка на чаюванні</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>У чашці сидить дуже чемна мишка. Вона запевняє, що %1 їй рідня: просто сама вона троюрідна і втричі менша.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Спитати про рідню</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>Мишка знає всіх і знайомить вас зі щуриком — із тих родичів, що більші.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Подати крихти</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>Мишка з’їдає одинадцять крихт, кланяється й дарує свою найкращу краватку-метелика.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>Білка-забудько</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Білка точно пам’ятає, що закопала щось у пісочниці. Чи в парку? %1 береться допомогти.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Копати ліворуч</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Жолудь знайдено! Білка така рада, що %1 отримує її запасну шишку.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Копати праворуч</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Жолудів немає, самі монетки. Білка їх не їсть, тож забирай.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Дует</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Приходить цвіркун зі скрипкою, і %1 сідає за барабан. Пісня в них лише одна, та монети так і сиплються.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Вісім спиць</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Канатом спускається павук із плетивом. %1 стоїть струнко, а він двічі знімає мірку й чекає на замовлення.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Замовити шарф</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>У вісім лап роботи на чотири хвилини. Шарф майже не липне.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Замовити мереживо</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>Мереживо таке тонке, що на ринку його відривають з руками.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>Угода із сорокою</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Сорока закохалася в пташку із дзеркала. Ще п’ять хвилинок, просить вона, — і %1 отримає щось блискуче.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Узяти перли</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 приміряє перли, а сорока обсипає себе компліментами.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Узяти монети</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>Сорока відлічує монети, не зводячи очей із дзеркала.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Догори дриґом</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Кажан висить на гойдалці й запевняє, що %1 живе догори дриґом. За нічліг він платить монеткою, впустивши її «вгору», на підлогу.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Орел чи решка?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 викочує з-під дивана блискучу монетку. Випадає решка. От і добре: орлів щури не люблять.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Диво-ґудзик</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 знаходить великий синій ґудзик і дивиться в усі чотири дірочки. Краєвид усюди однаковий.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Пришити до стрічки</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Чик, стібок — і ґудзик красується на дуже ошатній краватці-метелику.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Знайти його пальто</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>Його загубив листоноша й цілий тиждень мерз. Він дає тобі винагороду.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>Мідний ключик</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 витягає з-за плінтуса мідний ключик. У домі замкнено лише дві речі.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Відімкнути скарбничку</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Клац! Там повно монет, схованих так добре, що про них усі забули.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Відімкнути скриньку</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Рип! Усередині дзвіночок. %1 дзеленчить ним аж до ночі.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Щось блищить</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 вилазить із клумби з діамантовою каблучкою. Сусідка навпроти шукає її вже не перший тиждень.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Надіслати поштою</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>У відповідь приходить листівка: тобі — винагорода, а %1 отримує цьомчик.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Віднести самим</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Вона така рада, що нанизує із запасних перлин намисто щурячого розміру.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>Кулька-втікачка</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 двічі жене кульку довкола кімнати й заганяє в куток. Дзень! Вона стукається об загублену монетку.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>Другий капець</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>То ось де твій другий капець! Там тепер живе %1, і просити його назад нечемно.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Саме враз</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 порпається в кошику з нитками й знаходить наперсток. Гадаєш, він для пальця? Ясно ж, що це шолом.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Мапа скарбів</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 знаходить мапу скарбів і з’їдає лише один ріжок. Лишаються два червоні хрестики.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Копати біля пальми</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Бляшанка з монетами! %1 трохи сумує, що не з горошком.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Копати біля води</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Скарб — велика рожева мушля, і в ній досі шумить море.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Рідкісна марка</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>%1 розкладає папірці за розміром і знаходить стару марку. Сир на ній надруковано догори дриґом!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Продати</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Колекціонер щедро платить і навіть не зважає на слід зубів.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Надіслати листа</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Друг за листуванням відповідає, а тоді приїздить у гості. Це незнайомий щурик!</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Прадавній равлик</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>На дні пісочниці %1 знаходить скам’янілий завиток. Їсти його годі — надто черствий, тож його купує музей.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Щаслива конюшина</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 знаходить чотирилисту конюшину й героїчно її не з’їдає. Того ж дня ти виграєш у лотерею.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>Море в мушлі</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 знаходить мушлю й слухає її цілу вічність. Доведеться взяти її додому, бо інакше не дізнатися, чим усе скінчиться.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>Великий гарбуз</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 знаходить на грядці гарбуз і вже годину штовхає його додому. Гарбуз ані руш.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Зробити хатку</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Ти вирізаєш двері, і %1 має єдиний у місті дім з їстівними стінами.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Відвезти на ярмарок</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Гарбуз здобуває приз! Надгризеним боком ти ставиш його до стіни.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>Загублена рукавичка</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 знаходить у снігу вовняну рукавичку. Чудовий спальний мішок, ще й з кімнатою для хвоста.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Зробити шапочку</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>З великого пальця виходить шапочка якраз до міри. Ти навіть пришиваєш помпон.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Знайти власника</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Ти шукаєш дитину з однією змерзлою рукою. Її родина дає тобі винагороду.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Хоч шматочок</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 живе без смаколика цілу вічність — хвилин зо п’ять. Пригости, і навзамін може знайтися прихована монетка.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Свербить!</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>За вухами є місцинка, куди %1 ніяк не дістане. Погладь щурика й отримай чайові за старанність.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Жили-були</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 уже під ковдрою й тримає монетку для казкаря. Візьми іграшку й вигадай історію.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Великий план</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>Кожен вус вимито, і %1 завмирає в гарній позі. Зроби фото, і Ренді купить копію для магазину.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Великий мисливець</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>Сьогодні %1 — тигр, а за дику пір’їнку оголошено винагороду. Махай пір’їнкою, доки її не спіймають.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>М’яч у грі</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 дивиться на м’ячик, тоді на тебе, тоді на монетку. Це підкуп. Покоти м’ячик, хай щурик побігає.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Не гірше за собаку</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 бачить, як пес носить палицю, і закладається на монетку, що щури вміють краще. Кинь помпон, хай щурик принесе.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Нюх на докази</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Детектив %1 шукає справу й обіцяє поділитися винагородою. Сховай зернятка, і хай щурик їх знайде.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Найкращі в класі</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 приходить до школи раніше за всіх, і олівець з’їдено лише наполовину. Пройдіть урок трюків і здобудьте приз.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Перестановка</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 увесь ранок похмуро дивиться на меблі. Пересунь щось у клітці: а раптом там лежать монетки?</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Нічого вдягти</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Ренді шукає модель і добре платить, а %1 ходить у самому хутрі. Надінь на щурика капелюх чи нашийник.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>На старт, увага, писк!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 від світанку розминається, а на фініші чекає приз. Пробіжіть лабіринт разом.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Грім гримить</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Бабах! %1 анітрохи не боїться грому, а під ковдрою сидить, просто щоб перевірити, як там справи.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Збудувати сховок</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>З коробки серветок виходить м’який, затишний сховок. %1 вирішує лишити його назавжди.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Міцно обійнятися</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Усі туляться одне до одного до останнього гуркоту. Грози корисні для дружби.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Світло згасло!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Зникло світло. Ти на все натикаєшся, тож %1 іде попереду й прокладає шлях вусами.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Пошукати під диваном</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Ти знаходиш ліхтарик і всі монетки, що будь-коли туди закотилися.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Пошукати в буфеті</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Свічок немає, зате %1 знаходить стару чашку і, коли вмикається світло, уже сидить у ній.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>Кінець веселки</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Веселка впирається просто у твій вазон. %1 про всяк випадок копає — а там і справді трохи золота.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Зірка падає</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Нічним небом пролітає зірка. %1 міцно заплющує очі. Мерщій загадуй бажання!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Загадати багатство</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Уранці в мисці лежать монети. %1 вважає, що сніданок був би кращий.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Загадати друга</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Уранці хтось шкребеться у двері. Це незнайомий щурик прийшов привітатися.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Загадкова посилка</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Прийшла посилка з написом «Щурові». %1 уже гризе ріжок.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>Це канат від таємного шанувальника! %1 радіє йому майже так само, як коробці.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Прочитати адресу</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>Вона для пана Щуровського з дев’ятого будинку. Він дає тобі винагороду, а про ріжок мовчить.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Мабуть, уродини</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 оголошує, що сьогодні день народження. Довести протилежне ніхто не може, тож буде торт.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Улаштувати свято</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Ігри, горошок і святковий ковпачок! %1 уже планує повторити за тиждень.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Прочитати листівку</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>Вона від Ренді: хто-хто, а Ренді пам’ятає всіх щуриків. Усередині гроші на подарунок.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Рожевий сніг</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Вишня ронить цвіт, і %1 намагається впіймати його весь. Одна ціла квітка лягає точно за вушко.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Ну й спека</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Так спекотно, що %1 розтікається калюжкою у формі щура. Працюють самі вуса.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Зробити затінок</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Ти плетеш солом’яний брилик. %1 потроху знову стає щуриком.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Продати мерзлий горох</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>До твоєї ятки вишикувалася вся вулиця. %1 стереже горошок, лежачи на ньому.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Купа листя</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Щойно ти згрібаєш усе листя, як %1 пірнає в нього. Купи більше немає, зате на дні знайшлася монетка.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Сніжний день</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>За ніч сад побілів! %1 куштує сніг, замислюється й починає будувати.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Збудувати іглу</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 у такому захваті, що ти знаходиш іглу й для клітки — з тих, що не тануть.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Зліпити щурика</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Він перемагає в конкурсі сніговиків. Ти забираєш приз, а %1 з’їдає носа.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>Велика втеча</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>Дверцята клітки відчинені, а підлогою тягнеться вервечка крихітних слідів. %1 досліджує світ!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Піти слідами</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>%1 сидить за фіранкою й теревенить із незнайомим щуриком.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Потрусити смаколики</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>За дві секунди %1 уже тут: у пилюці й з монеткою в зубах.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>Тигидик</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 без жодної причини намотує дев’ять кіл кімнатою. На останньому злітає подушка, і з неї сиплються монетки.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>Сновида</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 крокує підлогою уві сні, простягнувши лапки вперед. Схоже, у важливій справі.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Відвести в ліжко</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 натомість залазить у твій капець і хропе. Тепер це щуряче ліжко.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Скрадатися слідом</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 приводить тебе просто до загублених монеток, а вранці нічого не пам’ятає.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Велике прибирання</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 підмітає клітку й ділить сміття на купки: пух, іще пух і гроші. Гроші можеш узяти.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Щурик у рукаві</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 тепер живе в рукаві твого старого светра й цього року виходити не збирається.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Віддати рукав</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Ти відрізаєш манжету й шиєш шапочку. Тепер %1 може носити рукав із собою.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Полоскотати ззаду</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 вилітає, як корок, а слідом — монетки, загублені минулої зими.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Гик!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>Крихітка %1 гикає й щоразу підлітає в повітря. Гик! Ну от, знову.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Дати води</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Останній могутній «гик» — і %1 злітає з підстилки. А під нею монетка!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Гукнути «Сюрприз!»</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Допомогло! Заради такого ти надіваєш святковий ковпачок, і %1 забирає його собі.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Старі добрі часи</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 дрімає над альбомом і бачить уві сні часи, коли горох був більший. За останньою сторінкою — забуті гроші.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>Остання горошина</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Щуриків двоє, а горошина одна. %1 пищить: «Цур, моя!» — та інший щурик уже її понюхав. Ніхто ні з ким не розмовляє.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Розрізати навпіл</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Щурики перевіряють, чи рівні половинки, і хрумають пліч-о-пліч. Отак значно краще.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Кинути монетку</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>Монетка котиться під миску, а там лежить іще кілька. Тим часом горошина зникає.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Пікнік на двох</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 влаштовує пікнік на хустинці. Друзі бережуть одне для одного найкращу ягідку й стають іще ближчими.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>На допомогу!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>Найкращий друг застряг у лійці, і %1 тягне-потягне. Чпок! Місцева газета платить за цю історію.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>Лікарка заходить дорогою послухати щурикові серце. %1 у відповідь слухає її й отримує хустинку за чудовий огляд.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Вільшанка приносить із гнізда смужку помаранчевої вовни. Чудовий виходить шарф!</translation>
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
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>А от і надурив!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Мій блеф розкрито!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Біп. Тузи в рукаві. Тобто готовий.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Ці виграші нічого не значать. Біп!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Перевіряю дроти…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Ще раунд. Вентилятори на повну.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Перемога! Сам не знаю як.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Збій в обчисленнях. Гарна гра.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Яка в тебе гарна лапка.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Мур. Я вчилася в найкращих.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Ш-ш-ш! Це я придумала!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>У мене хвіст посмикується.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Після перемоги час подрімати.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Так і було задумано.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Хвилина в хвилину. Почнімо?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Усе йде як годинник!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Здається, я відстаю.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>За хвилину північ!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Дзень! Твій час вийшов!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Мене треба завести.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Не поспішай, дитино.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Тихше їдеш — далі будеш.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Сховаюся я, мабуть, у панцир.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Таке хвилювання, у мої літа!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Заєць теж не вірив.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Отакої. Уперше за сто років.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Я знала, що ти прийдеш.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Ти для мене — відкрита книга.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>Туман густішає…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Я бачила, чим це скінчиться.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Як я й віщувала.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Пу-гу! Такого я не передбачила.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Привіт, малечо.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Хо-хо! Стою як скеля.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Гм. Та що ж це знову таке?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Р-р-р. Важлива мить.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Усім меду!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Розбуди мене навесні.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Агов, агов!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Клац-клац! Клац-клац!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Ой лишенько, ой лишенько.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Спокійно, спокійно…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Ура, ура!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>На дно! На дно!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ніхто не знає, що в мене на думці!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Стриб-скік, ура!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Звідки ти все знаєш?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Ой, як серденько калатає!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Усім моркви, я пригощаю!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Невже я десь розвісила вуха?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Кум-кум! Стрибаймо до гри.</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Оце так ква-ліфікація!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Цього разу вийде. Точно!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Тільки не ква-ква-пся!</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Я царівна всього ставка!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Ква. Вертаюся на своє латаття.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Я знаю всі твої хитрощі.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Що, не перехитрити мене?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Але минулого разу це б спрацювало!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>А тепер — мій найхитріший план.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Лиса не обдуриш!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Та й кислий був той виноград.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Привіт! … Привіт!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Хто тут розумна пташка?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Р-рятуйте! Пір’я дибки!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Останній шанс! … Останній шанс!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Сухарик переможцеві!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Бр-раво! … Бр-раво!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Раз, два, три. Усі на місці.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Усе сходиться.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Дай-но перерахую.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>За моїми підрахунками, це розв’язка.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Тонна веселощів. Я зважила.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Цього я ніколи не забуду.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Хіба цей писочок може брехати?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Легше, ніж поцупити цукерку з бака.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Тебе й грабувати нецікаво.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Повір мені. Хоч разочок.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Це я заберу, дякую!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Спіймали на гарячому.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 виграє серію!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Звички</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Вас однаково важко розгадати: в обох Віщунка вгадала %L1 з %L2.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Легше розгадати: %4. Віщунка вгадала %L1 з %L2, а в суперника — %L3.</translation>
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
        <translation>На табличці: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Вуха згорнуті.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Вуха прищулені.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Вуха схрещені.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Комп’ютер</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Іриска</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Тік-Так</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Дід Мох</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Віщунка</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Ходить навмання. Його не розгадати, і сам він нікого не розгадує.</translation>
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
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Віщунка перемагає.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Комп’ютер виграє серію.</translation>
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
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Щипун</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Конюшинка</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Калюжка</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Рудько</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Відлунько</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Лічилка</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Бандит</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Очей не зводить із твоєї руки.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>Усе робить за розкладом.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Терпіти не може змінювати думку.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Вірний своїм смакам.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>Має дві клешні, і кожна хоче зіграти.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Не вміє берегти таємниць. Придивися до неї.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Сидить на місці, лише коли дметься.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Завжди готовий до того, що було мить тому.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Відгукується не одразу.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Усе рахує й нічого не забуває.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Сам каже, який зробить хід. Хіба ж він збреше?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 перемагає.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 виграє серію.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Ти: %1. Суперник: %2.</translation>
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
        <translation>Гравець %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Мавпування</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Зазвичай повторює твій останній хід.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Обирай те, що б’є твій власний останній хід.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>По колу</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Зазвичай ходить по колу: камінь, папір, ножиці.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Обирай те, що програє останньому ходу суперника.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Працює — не чіпай</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Зазвичай не змінює хід до програшу, а тоді бере той, що виграв би.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Після виграшу обирай те, що програє твоєму переможному ходу. Інакше бий останній хід суперника.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Улюблений хід</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Зазвичай обирає камінь.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Обирай папір.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Усього по два</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Зазвичай робить кожен хід двічі поспіль.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Бачиш новий хід — бий його в наступному раунді.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Вуха виказують</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Вуха зазвичай виказують хід: згорнуті — камінь, прищулені — папір, схрещені — ножиці.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Бий те, що показують вуха.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Ще одна спроба</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Зазвичай повторює хід, що програв, а інакше йде по колу у зворотний бік.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Після виграшу повторюй свій хід. Інакше повторюй останній хід суперника.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>На крок позаду</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Зазвичай обирає те, що б’є твій останній хід.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Обирай те, що програє твоєму власному останньому ходу.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Повільна луна</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Зазвичай повторює твій передостанній хід.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Бий свій хід, зроблений два раунди тому.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Точний підрахунок</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Зазвичай обирає те, що б’є твій найчастіший хід.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Обирай те, що програє твоєму найчастішому ходу.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Блеф</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Зазвичай обирає те, що програє табличці, але одразу після програшу не бреше.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Обирай те, що на табличці. Після виграшу бий те, що на ній.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, клацни, поки суперник не дивиться. Або тисніть кожен свої клавіші.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, твій хід!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: натисни %2 — камінь, %3 — папір, %4 — ножиці.</translation>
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
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Нові гравці</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Новий турнір</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Грати</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Закінчити без переможця?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Поточний рахунок буде втрачено.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Здатися</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Грати далі</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Чемпіон: %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Далі: %1 та %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До рахунку %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Два гравці, один комп’ютер</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Турнір на вибування</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Ходи приховано, доки не зроблено обидва. Кого легше розгадати?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Клацни місце, щоб віддати його людині або таємному гостю.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Таємний гість</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ім’я</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln місце</numerusform>
            <numerusform>%Ln місця</numerusform>
            <numerusform>%Ln місць</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До рахунку %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Почати</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Усю драбину пройдено!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Драбина: пройдено %L1 з %L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Спершу переможи всіх, хто нижче.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Доведи рахунок до %L1 раніше за суперника й отримай трофей для клітки.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Позмагатися</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Ти</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Підсумок</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Матчбол!</translation>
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
        <extracomment>%1 is a player&apos;s name.</extracomment>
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
        <translation>Назад</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Яка це звичка?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>На кожну серію — одна спроба.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Розгадано! Нотуємо в записник.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Правильно! Але твої ходи цього ще не доводять.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Зіграй ще раз, користайся звичкою до самого кінця й назви її знову.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Ні, не ця.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Зіграй ще раз і стеж у перебігу гри, що за чим іде.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Розгадано звичок: %L1 з %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Поміть звичку, перемагай раз у раз і назви її після серії.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ще не відкрито</translation>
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
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Серія</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Драбина</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Записник</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Удвох</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнір</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Вправа</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Вони й самі з’являються один за одним, коли ти піднімаєшся драбиною.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Вправа</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Її новий здогад — у запечатаній записці з таким відбитком:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Її здогад: камінь.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Її здогад: папір.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Її здогад: ножиці.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Зроби хід, щоб відкрити записку.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Лише ця записка дає відбиток, показаний до твого ходу:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Вправи не дають грошей, і Віщунка забуде ці раунди.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Копіювати доказ</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>SHA-256 записки %1 дорівнює %2. Щоб перевірити, виконай:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Твої звички</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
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
        <source>Your lead at the end is %1.</source>
        <translation>Твоя перевага наприкінці: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 з %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>%1: твої звички</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Віщунка вгадувала твої ходи: %L1 з %L2. Навмання вийшло б приблизно %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Віщунка стежила за грою і вгадувала твої ходи: %L1 з %L2. Навмання вийшло б приблизно %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Звичок поки не видно. Зіграй ще, щоб дізнатися більше.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Дужчий</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Слабший</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>«Дужчий» хід б’є твій попередній, а «слабший» програє йому. Пунктир — чиста випадковість.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Зіграй із комп’ютером чи Віщункою у два різні дні й дізнайся, чи важче стало тебе розгадати.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>День у день тебе дедалі важче розгадати!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>День у день розгадати тебе приблизно так само важко.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>День у день тебе дедалі легше розгадати.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Ти любиш камінь: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Ти любиш папір: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Ти любиш ножиці: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Ти часто повторюєш свій хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Ти часто обираєш те, що б’є твій попередній хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Ти часто обираєш те, що програє твоєму попередньому ходу: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Після виграшу ти часто повторюєш хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Після виграшу ти часто обираєш дужчий хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Після виграшу ти часто обираєш слабший хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Після програшу ти часто повторюєш хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Після програшу ти часто обираєш дужчий хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Після програшу ти часто обираєш слабший хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Після нічиєї ти часто повторюєш хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Після нічиєї ти часто обираєш дужчий хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Після нічиєї ти часто обираєш слабший хід: %L1 з %L2.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Твоя перевага впродовж гри. У зафарбованій смузі це може бути просто везіння.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Ще не відкрито</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Переможено</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Наступний суперник</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Щабель %L1: %2</translation>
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
    <message>
        <source>Back to the ladder</source>
        <translation>До драбини</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До рахунку %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Раунд %L1 з %L2</translation>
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
    <message>
        <source>Name the habit</source>
        <translation>Назвати звичку</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Новий суперник</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Ти отримуєш трофей для клітки!</translation>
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
