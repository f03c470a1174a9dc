<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>Большие крысиные бега</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Первые крошки</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Скажи «сы-ыр»</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>День варенья</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Жарим попкорн</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Автопортрет</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>По камушкам</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Семечки</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>Живая изгородь</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Всё в трубу</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Дело&#xa0;— труба</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Водоворот</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Туши свет!</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Переезд</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>При свечах</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Призрак чердака</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Щёлк!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>По крышам</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Осторожно, кот!</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Ночной трамвай</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Учёный лабиринт</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Поехали!</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Пояс астероидов</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Лунный сейф</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Царь-сыр</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>Чай на колёсах</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Сладкая жизнь</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Кухонный лифт</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Фабрика печенья</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Скалки-каталки</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Венок ромашек</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Хоровод фей</translation>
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
        <translation>Круги на полях</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Воронка</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Бюро находок</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Колено трубы</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Шлюзы</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Задом наперёд</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Нафталин</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Жучьи бега</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Паучий угол</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Дедушкины часы</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Сундук игрушек</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Дзынь-дзынь</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Налёт на банк</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Под снос</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Час пик</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Электростанция</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Солнечный бриз</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Хвост кометы</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>На семи ветрах</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Сатурн</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Чёрная дыра</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Новый друг</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Заведи крыску.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>С обновкой!</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Купи крыске игрушку.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Коллекционер</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Подари одной крыске все её игрушки.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Гурман</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Найди любимое лакомство крыски.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Алле-оп!</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Попроси крыску показать трюк.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Лучшие друзья</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Подружись так, что крепче некуда.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Живчик</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Доведи здоровье и радость до максимума одновременно.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Золотые годы</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Заботься об одной крыске %Ln день.</numerusform>
            <numerusform>Заботься об одной крыске %Ln дня.</numerusform>
            <numerusform>Заботься об одной крыске %Ln дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Сказочник</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>В яблочко</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Угадай число крыски максимум за %Ln попытку.</numerusform>
            <numerusform>Угадай число крыски максимум за %Ln попытки.</numerusform>
            <numerusform>Угадай число крыски максимум за %Ln попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Хоромы</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Купи весь декор для клетки.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>На семечки</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Выиграй деньги в Breakout или в «Камень, ножницы, бумага».</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Через стену</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Загони мяч за классическую стену.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Цепная реакция</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Разбей %Ln блок, не касаясь мяча ракеткой.</numerusform>
            <numerusform>Разбей %Ln блока, не касаясь мяча ракеткой.</numerusform>
            <numerusform>Разбей %Ln блоков, не касаясь мяча ракеткой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Под снос</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Победи в классической игре Breakout.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Без промаха</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Победи в классической игре Breakout, не упустив мяч.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Молния</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Снеси стену хотя бы из %Ln блока на высшей скорости.</numerusform>
            <numerusform>Снеси стену хотя бы из %Ln блоков на высшей скорости.</numerusform>
            <numerusform>Снеси стену хотя бы из %Ln блоков на высшей скорости.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Лёгкая рука</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Выиграй матч в «Камень, ножницы, бумага».</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Хет-трик</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Выиграй в матче %Ln раунд подряд.</numerusform>
            <numerusform>Выиграй в матче %Ln раунда подряд.</numerusform>
            <numerusform>Выиграй в матче %Ln раундов подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Всухую</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Выиграй без поражений матч хотя бы из %Ln раунда.</numerusform>
            <numerusform>Выиграй без поражений матч хотя бы из %Ln раундов.</numerusform>
            <numerusform>Выиграй без поражений матч хотя бы из %Ln раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Доиграй матч хотя бы из %Ln раунда.</numerusform>
            <numerusform>Доиграй матч хотя бы из %Ln раундов.</numerusform>
            <numerusform>Доиграй матч хотя бы из %Ln раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Собери разные истории в сборнике: всего %L1.</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Награды %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Награда!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>Для --lang нужен код языка, например de или ar_EG, а не %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>Для --tab нужно значение pet, breakout или rps, а не %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>Для --seed нужно целое число от 0 до 18446744073709551615, а не %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>Для --data-dir нужна папка, а не %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>Для --check-pack нужен хотя бы один файл.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Лишний аргумент %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Ручная крыска, Breakout и «Камень, ножницы, бумага» в одном окне.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Открыть эту вкладку: pet, breakout или rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Выбрать язык на этот запуск, например de или ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Сделать все случайности повторяемыми с помощью этого числа.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Держать сохранение и настройки в этой папке.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Вывести уровни и блоки каждого набора (PACK) или ошибки в нём.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Набор уровней Ratcade, LBreakout или KBreakout, который нужно открыть.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Неизвестный параметр %1.</translation>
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
        <translation>В кошельке прибавилось %1.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>На этот раз без выигрыша.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>это именованный канал</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>это сокет</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>это устройство</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>это ссылка, которая никуда не ведёт</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>За повторы платят меньше. Займись пока чем-то другим.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Призы — не больше %1 в минуту.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>За самодельные уровни не платят.</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Игры</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Находка для клетки: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Тебя ждёт сюрприз!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Погладь крыску, чтобы поздороваться. А потом купи ей здесь игрушку.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Выбирай любую.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Поиграйте вместе: крыске&#xa0;— радость, тебе&#xa0;— приз.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Доиграй игру в другой вкладке и получи деньги для крыски.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Заведи крыску и следи, чтобы она была сыта и довольна. На еду, игру, новую игрушку или отдых уходит день. Пока тебя нет, время стоит на месте.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Корм стоит %1 и снижает голод на %2. Игрушка стоит %3. Игра с ней повышает радость на %4 и приносит %5, а если победишь&#xa0;— %6.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Каждую ночь голод растёт на %1, радость падает на %2, а на свежую подстилку уходит %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Затем здоровье падает, если голод выше %L1 или радость ниже %L2. Оно растёт, если голод ниже %L3, а радость выше %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>Если кончится здоровье или деньги, кончится и игра, но тебя всегда предупредят. Купи игрушку пораньше, играй по два раза на каждое кормление&#xa0;— и крыска заживёт припеваючи.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>Щёлкни в клетке по миске, чтобы покормить, или по игрушке, чтобы поиграть. Поводи указателем по крыске, чтобы её погладить.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Если к вечеру крыска сыта и довольна, ваша дружба крепнет, а с дружбой приходят и новые трюки. На лакомства, трюки и декор день не тратится.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Разбей мячом все блоки. У тебя три жизни, и каждый мяч, пролетевший мимо ракетки, отнимает одну.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Запусти мяч щелчком или пробелом. Двигай ракетку мышью или стрелками. Чем ближе к её краю попадёт мяч, тем сильнее он отскочит в ту сторону.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Чем выше блок, тем больше очков. Пробей туннель, загони мяч за стену&#xa0;— и он всё сделает за тебя.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>В аркадных уровнях есть бонусы и новые виды блоков. Кроме своих уровней, Ratcade понимает наборы LBreakout и KBreakout: просто перетащи файл в окно.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Чтобы нарисовать свои уровни, нажми «Создать свои уровни» в списке аркадных. Там же появятся сохранённые наборы, а кнопка «Файл» запишет копию для друзей.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>Пауза&#xa0;— P, Esc или правая кнопка мыши. Если уйти из игры, она тоже встанет на паузу.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Доигранная игра приносит по %1 за %Ln блок. Снесёшь всю стену&#xa0;— получишь вдвое больше.</numerusform>
            <numerusform>Доигранная игра приносит по %1 за каждые %Ln блока. Снесёшь всю стену&#xa0;— получишь вдвое больше.</numerusform>
            <numerusform>Доигранная игра приносит по %1 за каждые %Ln блоков. Снесёшь всю стену&#xa0;— получишь вдвое больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Камень ломает ножницы, ножницы режут бумагу, а бумага накрывает камень. Кто выиграет больше раундов, тот и победит в матче.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Щёлкни по руке, нажми цифру с её кнопки или введи слово и нажми Enter.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Каждый выигранный раунд приносит %1. Выиграешь матч&#xa0;— получишь вдвое больше.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Кнопки у клетки открываются одна за другой, и день на них не тратится. Каждый настоящий день, когда ты заходишь, там ждёт сюрприз.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Если крысок несколько, щёлкни по той, которой хочешь заняться. Едят все вместе, а игра немного радует и остальных. Крыска, у которой кончилось здоровье, уезжает в другой дом.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>Карта мира ведёт через шестьдесят уровней. В каждом по три звезды, а звёзды открывают боковые тропы. Рядом с картой — походы с улучшениями, мини-игры, выбор игроков и управление.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Перед запуском мяча целься колёсиком. Удерживай среднюю кнопку, чтобы ускорить игру.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Соперник всегда выбирает раньше тебя и видит только сыгранные раунды. Компьютер ходит наугад, у одиннадцати персонажей есть привычка, которую надо разгадать, а Провидица разгадывает твои.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Поднимайся по лестнице и выигрывай трофеи для клетки. Воспользуйся привычкой соперника, потом назови её — и она попадёт в твой блокнот.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Ручная крыска, Breakout и «Камень, ножницы, бумага». Всё, что ты выиграешь, пойдёт на заботу о крыске.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Свободная программа под лицензией MIT. Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>О Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Не удалось сохранить твои последние успехи. Если выйти сейчас, они пропадут.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>Сохранение не заменено.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Сохранение загружено. Прежняя игра осталась среди резервных копий.</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>Другое окно закрыто, и его более новое сохранение теперь здесь.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>То, что сыграно здесь за это время, осталось среди резервных копий.</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;Открыть набор…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Редактор уровней</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Альбом</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлый</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмный</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Меньше анимации</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Подсказки новичкам</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Эта копия Ratcade собрана без звука</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Громкость %L1&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Блоки и бонусы</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>&amp;О Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>О &amp;Qt</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>&amp;Экспорт сохранения…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Импорт сохранения…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Восстановить из &amp;копии…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Размер текста %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Переведено с английского нейросетью</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>Это новинка!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Показать все режимы игры</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Понятно</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Резервных копий пока нет. Они появляются каждый раз, когда ты возвращаешься и играешь.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Это сохранение заменит твою нынешнюю игру, а она останется в резервной копии.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Загрузить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln день от роду</numerusform>
            <numerusform>%1, %Ln дня от роду</numerusform>
            <numerusform>%1, %Ln дней от роду</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Крыски пока нет</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 и %Ln награда</numerusform>
            <numerusform>%1 и %Ln награды</numerusform>
            <numerusform>%1 и %Ln наград</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Экспорт сохранения</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не удалось записать файл %1 (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Твоё сохранение записано в %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Импорт сохранения</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Перед игрой %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Заменено %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Восстановить из копии</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Он создан в более новой версии Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Файл не читается (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Файл %1 нельзя импортировать как сохранение. %2 Твоя игра осталась как была.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Файл не найден.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Размер файла превышает %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>В файле слишком глубокая вложенность.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>В строке %L1 ошибка формата JSON.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>Поле «%1» отсутствует или содержит недопустимое значение.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Не удалось загрузить твоё сохранение.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>Восстановлено последнее исправное сохранение.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Исправной копии не нашлось, поэтому началась новая игра.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Повреждённый файл оставлен под именем %1.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Твоё сохранение сделано в более новой версии Ratcade и осталось нетронутым. Играть здесь можно, но ничего не сохранится.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Файл %1 не читается (%2) и остался нетронутым. Играть здесь можно, но ничего не сохранится.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не удалось сохранить игру в %1 (%2). Прошлое сохранение цело.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Твоё сохранение занято другим окном Ratcade. Играть здесь можно, но пока то окно открыто, ничего не сохранится.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Эта игра не записана: файл потом не удалось бы прочитать. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Твой кошелёк полон: в него помещается не больше %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Дневник заполнен (предел: %L1). Теперь каждый новый день заменяет самый старый.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Сборник историй заполнен (предел: %L1), поэтому эта история в него не попала.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>Список прежних крысок заполнен (предел: %L1), поэтому самая первая уступила место.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Матч не может продолжаться после раунда %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Счёт останавливается на %L1.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>Список сыгранных наборов заполнен (предел: %L1), поэтому рекорды этого набора не сохранятся.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 нельзя использовать (%2), там ничего не тронуто. То, что должно там храниться, не сохранится.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>Альбом заполнен (предел: %L1), поэтому фото не сделано. Удали одно, чтобы освободить место.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Моя крыска</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Камень, ножницы, бумага</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>У тебя %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Твой кошелёк. Выигрыш из любой игры идёт на заботу о крыске.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>Уровень пройден!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Крыска поможет догрызть!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>The bonus game is over.</source>
        <translation>Мини-игра окончена.</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, твой ход!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Уровень %L1 из %L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Ещё ударов</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Звезда за время: %L1 с</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Звезда за время упущена</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>Пропустить остаток</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Когда блоков останется мало, можно пойти дальше без призовых очков.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Уровень пройден!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Все уровни пройдены!</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Твои очки: %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1&#xa0;— новый рекорд!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1&#xa0;— это %L2-е место среди твоих рекордов.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Конец игры</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Пробная игра не приносит ни денег, ни рекордов.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Продолжить: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Ничья!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Пропуск — на паузе, но без звёзд и бонуса.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Рядом с картой ждёт новый режим игры.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Бьётся с одного удара, какого бы цвета ни был.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Блок-кустик</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Вырос из семечка и бьётся с одного удара.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Прочный блок</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Сколько заклёпок, столько нужно ударов.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Невидимка</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Появляется после удара, а потом нужно ещё три.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Живучий блок</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>По удару на крестик. Если не трогать, заживает.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Нужно три удара, и за каждый дают очки.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Робкий блок</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Прячется, пока не заденешь. А заденешь&#xa0;— придётся разбить.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Взрывает вокруг все блоки, которые можно разбить.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Горючий блок</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Сжигает четыре блока по сторонам от себя.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Семечко</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Разобьёшь&#xa0;— вокруг вырастут новые блоки.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Обычным мячом не разбить. Можно оставить.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Сталь</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Поддаётся лишь самым сильным мячам. Можно оставить.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Бампер</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Твёрд как сталь и швыряет мяч куда попало.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Бетон</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Не разбить никаким мячом.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Сокровище, которое даёт очки.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Сыропад</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Из каждого пустого блока падает сыр.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Ещё жизнь</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>На одну жизнь больше.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Ещё мяч</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>С ракетки взлетает ещё один мяч.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Близнецы</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Каждый мяч раздваивается.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Пошире</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>Ракетка немного растёт.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Сильно шире</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>Ракетка сильно растёт.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Мёд</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Мячи липнут к ракетке и ждут щелчка.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Клей</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Энергия</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Мячи проходят сквозь всё, кроме бетона.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Напролом</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Динамит</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Блоки взрываются от удара.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Огонёк</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Блоки загораются от удара.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Ни один мяч не пропадёт.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Горохострел</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>Ракетка стреляет по блокам.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Мячи летят медленнее некуда.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Мячи замедляются.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Магнит</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Полезные бонусы тянутся к ракетке.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Джокер</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Даёт каждый падающий полезный бонус дважды, а прочие убирает.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Продление</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Текущие эффекты длятся дольше.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Чудо-глаз</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Показывает все робкие блоки.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Волшебство</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Валуны и ящики становятся обычными блоками.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Пожар</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Соседи горючих блоков тоже становятся горючими.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Лазейка</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Уровень сразу пройден.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Сюрприз</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Случиться может всё.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Вот горе!</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>На одну жизнь меньше.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Поуже</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>Ракетка немного сжимается.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Сильно уже</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>Ракетка сильно сжимается.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Турбо</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Мячи летят быстрее некуда.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Мячи ускоряются.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Злой магнит</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Вредные бонусы тянутся к ракетке.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Вредина</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Отменяет все временные эффекты.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Мороз</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Ракетка не двигается.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Темнота</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Блоков не видно.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Хаос</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Мячи отскакивают от блоков куда попало.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>Ракетка исчезает, когда стоит на месте.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Слабак</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Многие удары проходят впустую.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Действует до потери жизни.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Действует %Ln секунду.</numerusform>
            <numerusform>Действует %Ln секунды.</numerusform>
            <numerusform>Действует %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Красный блок</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Оранжевый блок</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Жёлтый блок</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Зелёный блок</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Голубой блок</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Синий блок</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Розовый блок</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Белый блок</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Серый блок</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Зелёный блок-кустик</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Синий блок-кустик</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Жёлтый блок-кустик</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Розовый блок-кустик</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Белый блок-кустик</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Серый блок-кустик</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Прочный блок, %Ln удар</numerusform>
            <numerusform>Прочный блок, %Ln удара</numerusform>
            <numerusform>Прочный блок, %Ln ударов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Живучий блок, %Ln удар</numerusform>
            <numerusform>Живучий блок, %Ln удара</numerusform>
            <numerusform>Живучий блок, %Ln ударов</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Кладовка</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Трубы</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Чердак</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Медленные мячи, долгие эффекты, нет вредных бонусов, но очков вдвое меньше.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>Игра, на которую и рассчитаны уровни.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Быстрые мячи, маленькая ракетка и мало жизней, зато больше очков.</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Очень медленный мяч, широкая ракетка, и жизни не теряются.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Играть после каждого четвёртого уровня набора</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>В этих играх дают очки, а не деньги.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Открыть набор</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Назад в редактор</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Ещё %Ln жизнь</numerusform>
            <numerusform>Ещё %Ln жизни</numerusform>
            <numerusform>Ещё %Ln жизней</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Начнём?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Игровое поле Breakout</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Приготовься!</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Комбо ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Щёлкни или нажми %1, чтобы запустить мяч.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Щёлкни или нажми %1, чтобы продолжить.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Прорыв!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Новая игра…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Стена снесена!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Конец игры</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Разбит %Ln блок. Твои очки: %L1.</numerusform>
            <numerusform>Разбито %Ln блока. Твои очки: %L1.</numerusform>
            <numerusform>Разбито %Ln блоков. Твои очки: %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Нажми новую клавишу или Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Щёлкни по команде, чтобы сменить клавишу.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Скорость мыши (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Держать курсор</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Он не покинет поле до паузы.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Звуки-подсказки</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Низкий звук — мяч слева от тебя, высокий — справа.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Аркада…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Другие кнопки — на паузе.</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Пауза — также Esc или правая кнопка.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Карта мира</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Блоки и бонусы</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Лови круглые бонусы и уворачивайся от колючих.</translation>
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
        <translation>Карта</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Походы</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Мини-игры</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Начать новую игру</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Продолжить игру или начать заново?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Если начать заново, уже набранные очки будут засчитаны.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Они и сами появляются один за другим, когда ты проходишь уровни на карте.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Продолжить: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Звёзды: %L2 из %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Предыдущий мир</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Следующий мир</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Пройти уровень</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Нужно звёзд: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ещё не открыт</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Звезда получена</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Размах</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>Ракетка на 20% шире.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Мячище</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Мячи в полтора раза больше.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Пёрышко</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Мячи на 10% медленнее.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Молот</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Каждый удар на один сильнее.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Магнитик</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Полезные бонусы тянутся к ракетке.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Усики</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>На взлёте мячи тянутся к блокам.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Про запас</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>На две жизни больше.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Часики</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Полезные эффекты вдвое дольше.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Алхимия</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Вредные бонусы станут полезными.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Жадина</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>На 30% больше очков.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>Ракетка не прерывает комбо.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Двойня</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Ещё мяч в начале каждой жизни.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Спасает один мяч за уровень.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Сапёр</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Три блока на уровне станут бомбами.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Ржавчина</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Прочные блоки сразу с трещиной.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Горохострел</translation>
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
        <translation>В яблочко</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Лезвие</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Попкорн</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Спички</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Коса</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Клевер</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Осколок</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Копилка</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Бур</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Краска</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Кураж</translation>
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
        <translation>Зеркала</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Разряд</translation>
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
        <translation>Феникс</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Стая</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Встряска</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Подарок</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Даёт выстрел.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Пять выстрелов.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Добавляет мяч.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Блок станет мячом.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Делит мячи.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Сносит столбец.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Сносит ряд.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Мячи бьют насквозь.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Мячи взрываются.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>Ракетка стреляет.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Ставит пол.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Расширяет ракетку.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Даёт взрыв.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Поджигает.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Взрывает верх.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Взрыв наугад.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Даёт три взрыва.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Бьёт блок наугад.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Бьёт четыре одинаковых.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Бьёт соседний блок.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Грызёт нижний блок.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Трясёт все столбцы.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Даёт полезный бонус.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Сыплет очки.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>Раз в %Ln отскок от ракетки.</numerusform>
            <numerusform>Раз в %Ln отскока от ракетки.</numerusform>
            <numerusform>Раз в %Ln отскоков от ракетки.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>Раз в %Ln удар центром.</numerusform>
            <numerusform>Раз в %Ln удара центром.</numerusform>
            <numerusform>Раз в %Ln ударов центром.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>Раз в %Ln удар краем.</numerusform>
            <numerusform>Раз в %Ln удара краем.</numerusform>
            <numerusform>Раз в %Ln ударов краем.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Раз в %Ln блок.</numerusform>
            <numerusform>Раз в %Ln блока.</numerusform>
            <numerusform>Раз в %Ln блоков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Раз в %Ln блок комбо.</numerusform>
            <numerusform>Раз в %Ln блока комбо.</numerusform>
            <numerusform>Раз в %Ln блоков комбо.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>Раз в %Ln удар о потолок.</numerusform>
            <numerusform>Раз в %Ln удара о потолок.</numerusform>
            <numerusform>Раз в %Ln ударов о потолок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>Раз в %Ln удар о борт.</numerusform>
            <numerusform>Раз в %Ln удара о борт.</numerusform>
            <numerusform>Раз в %Ln ударов о борт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Раз в %Ln взятый бонус.</numerusform>
            <numerusform>Раз в %Ln взятых бонуса.</numerusform>
            <numerusform>Раз в %Ln взятых бонусов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Раз в %Ln потерю мяча.</numerusform>
            <numerusform>Раз в %Ln потери мяча.</numerusform>
            <numerusform>Раз в %Ln потерь мяча.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Раз в %Ln секунду.</numerusform>
            <numerusform>Раз в %Ln секунды.</numerusform>
            <numerusform>Раз в %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Ночной поход</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Семь новых уровней, после каждого — улучшение.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Поход дня</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Сегодня один на всех.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Вечный поход</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Далеко ли зайдёшь?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Наудачу</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Уровни из всех твоих наборов.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Соло</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Один игрок.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Упустишь мяч — ход другому.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Одному мышь, другому клавиши.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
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
        <translation>Прицел влево</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Прицел вправо</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Ускорить</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Игрок %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Мир %L1, уровень %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>Открыть набор…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Блоки и бонусы</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Создать свои уровни</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Не читается</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln уровень</numerusform>
            <numerusform>%Ln уровня</numerusform>
            <numerusform>%Ln уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Пройден!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Открыт уровень %L1 из %L2</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Все</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Для начала</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Любимые</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Начатые</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>По имени</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Короткие</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Длинные</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Щёлкни, чтобы показать другие наборы.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Щёлкни, чтобы сменить порядок.</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Таких наборов нет.</translation>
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
        <translation>Править</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Править копию</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>На этой сложности рекордов пока нет.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Рекорды: %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Играть с начала</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Нечего разбивать</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ещё не открыт</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Проба уровня %L1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Любимый</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Установить набор</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Файл не читается (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Размер файла превышает %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Это не набор уровней Ratcade, LBreakout или KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Для этого набора нужна более новая версия Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>В файле нет уровней.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>В наборе может быть не больше %Ln уровня.</numerusform>
            <numerusform>В наборе может быть не больше %Ln уровней.</numerusform>
            <numerusform>В наборе может быть не больше %Ln уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Наибольший размер уровня в блоках: %L1 в ширину и %L2 в высоту.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Глубина вложенности элементов больше %L1.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>У элемента слишком много атрибутов: предел&#xa0;— %L1.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>Ошибка в XML (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Здесь должно быть «%1».</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Файл обрывается посреди уровня.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Этот ряд слишком короткий: его длина должна быть %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Длина этого ряда должна быть как у первого: %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«%1» здесь ничего не значит.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>«%1» не годится как число или позиция.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Набор из твоей сохранённой игры перемещён или изменён. Открой его снова, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>Позиция %1 находится за пределами уровня.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>«%1» — не название уровня, поэтому его блоки пропущены.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>«%1» пропущен: перед ним не хватает уровня.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>«%1» здесь ничего не значит и пропускается.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Это папка, а не набор уровней.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Это канал или устройство, а не набор уровней.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Не удалось установить набор (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Деталей в уровне может быть не больше %L1, а босс — только один.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>Блок «%1» не может двигаться.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Челнок</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Блок, который ездит туда-сюда.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Блоки, которые кружат вокруг точки.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Моль</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Порхает и отбивает мяч куда попало.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Жук</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>После трёх ударов оставляет полезный бонус.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Паук</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Его паутина ненадолго держит ракетку.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>Мяч влетает в один конец, а вылетает из другого.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Кнопка</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Попади в неё, чтобы убрать блоки на конце провода.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Ветер</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Сдувает мячи и бонусы вбок.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Сыр</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Задень его мячом и получишь звезду.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Босс</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Победи его, чтобы пройти уровень. Перед атакой он мигает.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Тостер</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Не стой под тостами.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>Царица ос</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Её жала летят прямо в тебя.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Трубодил</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Ныряет и всплывает в другом месте.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>Чердачная вдова</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Спускается на своей паутинке.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Заводной кот</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Бей по кнопкам, чтобы снять его щит.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Сырокрад</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Обращает ветер против тебя.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Попрыгун</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Попади в блок, пока не вышло время.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Нашествие</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Не дай скопиться десяти блокам.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Барьер</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Пробейся наверх, пока стена не опустилась.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Тир</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Отбей мяч в жёлтую мишень.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Охотник</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Бей по стрелкам, чтобы привести зелёный блок к жёлтому.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Защитник</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Разбей пришельцев, пока они не сели.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Убрать игрока</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Добавить игрока</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>От одного до четырёх игроков.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Крыска едет с тобой и даёт улучшение: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Заведи крыску: она поедет с тобой и даст улучшение.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорды</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>Пройден!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Нет установленных наборов.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Прошлые походы</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Здесь будут твои походы.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Продолжить: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Ещё %Ln жизнь</numerusform>
            <numerusform>Ещё %Ln жизни</numerusform>
            <numerusform>Ещё %Ln жизней</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Выигрыш</translation>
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
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>На этой сложности рекордов пока нет.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Если начать новую игру, эта пропадёт вместе с выигрышем.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Играть в классику</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Или построй свою стену:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Блоков в ряду</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Начать свою игру</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Блоки: %L1 · Время: %L2 с · Выигрыш: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Пройди</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>Успей за %L1 с</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Найди сыр</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Уровень пройден!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Выбери улучшение</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Усилит твоё.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Звёзды: %L1 из %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ещё не открыт</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>Спрятать наугад</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Столько штук в каждой игре заново прячется в случайные блоки.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Сначала выбери бонус.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Детали</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Программа закрылась до сохранения. Вот твоя работа.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Не удалось восстановить несохранённую работу. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Мои уровни</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Это копия. Оригинал останется как есть.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Сначала сохранить уровни?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Иначе последние изменения пропадут.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Открыть набор</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Сохранено. Твой набор теперь среди аркадных уровней.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Сохранить в файл</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Набор записан в %1.</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Удалить этот набор?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Все его уровни исчезнут из игры.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>На меньшем поле не поместятся блоки, бонусы или детали. Сначала сотри их.</translation>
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
        <translation>Зажми кнопку мыши и рисуй на поле. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Тяни из угла в угол. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Щёлкни по области, чтобы залить её. Правая кнопка очищает.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Щёлкни по блоку или бонусу, чтобы рисовать им.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Без бонуса</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Вынимает бонус, а блок оставляет.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Убирает блок вместе с бонусом.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Нет блока</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, внутри «%2»</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>Всё, что выходит за поле %L1 × %L2, обрезается.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>По бокам добавляются пустые столбцы, и блоки сужаются.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Бонусы, спрятанные наугад, получают постоянные места.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Бонусы без блока в файл не попадут.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Уровни без блоков в файл не попадут.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Длинные названия и имена авторов обрезаются.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Авторы в файл не попадут.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Фоны в файл не попадут.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Файл не записан: его размер превысил бы %1. Твоя работа на месте.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не удалось записать %1 (%2). Твоя работа на месте.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Уровни, где нечего разбивать, пропущены: они бы не кончились.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Блоки взаперти: пройти ли уровень, решает бонус.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Блоки взаперти: уровень не пройти.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Блоки взаперти: их придётся пропустить.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (копия %2)</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Тяни, чтобы выделить. Тяни выделенное, чтобы сдвинуть.</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Убирает деталь за любой конец, а блоки оставляет.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Ничего не выделено.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>Выделено: %L1 × %L2.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Уровни, где бить можно только детали, в файл не попадут.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Детали и нормы времени в файл не попадут.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>В уровне может быть не больше %Ln детали.</numerusform>
            <numerusform>В уровне может быть не больше %Ln деталей.</numerusform>
            <numerusform>В уровне может быть не больше %Ln деталей.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>В уровне может быть только один босс.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Этой детали нужны две разные клетки.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>Копия не помещается. Сначала увеличь поле.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Это касается %Ln уровня.</numerusform>
            <numerusform>Это касается %Ln уровней.</numerusform>
            <numerusform>Это касается %Ln уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Замена: «%1».</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>В файл не попадёт.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Экспорт для %1</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Та игра умеет не всё, поэтому в файле будут отличия из этого списка. Твой набор останется как есть.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Отличия</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Номера уровней: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Экспортировать нечего: ни в одном уровне нечего разбивать.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>В той игре можно застрять: крыска там не поможет. Твой набор останется как есть.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Все уровни подходят как есть.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout читает только этот файл — вместо своих уровней:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Имя файла станет названием набора. LBreakout ищет в этой папке:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Поле для рисования уровня</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Стрелки двигают курсор, пробел рисует, Delete стирает. Удерживай клавишу, чтобы тянуть.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Столбец %L1, ряд %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Название уровня</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Норма времени</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>За сколько секунд нужно успеть ради звезды; 0 — без нормы.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>В наборе может быть не больше %Ln уровня.</numerusform>
            <numerusform>В наборе может быть не больше %Ln уровней.</numerusform>
            <numerusform>В наборе может быть не больше %Ln уровней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Добавить уровень</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Дублировать уровень</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Сдвинуть уровень к началу</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Он и так первый.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Сдвинуть уровень к концу</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Он и так последний.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Удалить уровень</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Кнопка «Отменить» вернёт его.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Нечего разбивать</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Блоки взаперти</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Назад к аркадным уровням</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Название набора</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Повторять нечего.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Испытать</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Сначала нарисуй блоки.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Открыть набор из файла…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Сохранить копию для друзей…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Экспорт для %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Удалить этот набор…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Отразится весь уровень.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выделить всё</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Отразить слева направо</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Отразить сверху вниз</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Сначала что-нибудь скопируй.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Спрячь бонус в блок, и он выпадет, когда блок разобьётся.</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Название, размер и фон</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Челноки и кольца строятся из последнего выбранного блока.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>Стоп, робот!</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>А пройти можно?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Сначала нарисуй блоки.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Не удаётся сделать запасную копию: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Разбивать пока нечего. Выбери блок и рисуй им на поле.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Ни один из этих блоков разбивать не нужно, так что игра пропустит уровень.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>Обычный мяч не достанет до %Ln отмеченного блока.</numerusform>
            <numerusform>Обычный мяч не достанет до %Ln отмеченных блоков.</numerusform>
            <numerusform>Обычный мяч не достанет до %Ln отмеченных блоков.</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Бледному бонусу негде спрятаться. Он выпадет, только если там вырастет блок.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Робот играет: попытка %L1 из %L2 возможных…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Робот не прошёл уровень за %Ln попытку.</numerusform>
            <numerusform>Робот не прошёл уровень за %Ln попытки.</numerusform>
            <numerusform>Робот не прошёл уровень за %Ln попыток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Еле-еле: на сложности «Легко» робот справился, а на «Средне»&#xa0;— нет.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Да, за %Ln секунду, но робот застрял, и крыске пришлось догрызать.</numerusform>
            <numerusform>Да, за %Ln секунды, но робот застрял, и крыске пришлось догрызать.</numerusform>
            <numerusform>Да, за %Ln секунд, но робот застрял, и крыске пришлось догрызать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Да! Робот прошёл уровень за %Ln секунду.</numerusform>
            <numerusform>Да! Робот прошёл уровень за %Ln секунды.</numerusform>
            <numerusform>Да! Робот прошёл уровень за %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Только с помощью крыски.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Только с бонусом или взрывом.</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Изменение не внесено: набор не может быть больше %1.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>Щёлкни по клетке, чтобы поставить.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Тяни от первой клетки ко второй.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Рисует сразу слева и справа.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Кормить</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, голод %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Радость %1 и приз</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Лавка</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Игрушки по %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Пропустить день</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Лакомства</translation>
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
        <translation>Врач</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Всё куплено</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>Выиграй приз</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Игрушек пока нет</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 не может играть без игрушки. Заглянем в лавку?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>В лавку</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 в восторге от новой игрушки! Поиграете сразу? Лишний день на это не уйдёт.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Поиграть</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Не сегодня</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Приём стоит %1, занимает день и повышает здоровье на %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 не болеет. Врач принимает крыс, у которых здоровье %2 или ниже.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Приём стоит %1. Недостающее можно выиграть в других вкладках.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>Врач</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>К врачу</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>На это не хватит сил: %1 не переживёт ночь.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>На это уйдут последние деньги, и %1 вернётся к Рэнди. Выиграть ещё можно в других вкладках.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>На этом игра закончится</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Этого не случится, если сегодня поиграть с новой игрушкой.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Всё равно</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>Врач может помочь.</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>Крыска уедет от тебя</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>На это не хватит сил: %1 уедет в другой дом. Выбери эту крыску и отнеси её к врачу.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Дневник</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Истории</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Прежние крыски</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Здесь останется память о каждой твоей крыске.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Вы провели вместе %Ln день.</numerusform>
            <numerusform>Вы провели вместе %Ln дня.</numerusform>
            <numerusform>Вы провели вместе %Ln дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Ваша дружба выросла до %L1.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Теперь счастливо живёт у Рэнди.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Спит за радугой.</translation>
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
        <translation>Теперь живёт в другом доме.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>На пенсии, заходит в гости.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>В клетке</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>В кладовке</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Обставь клетку</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Твои вещи</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Места больше нет.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Перетащи вещи на место.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Поставить</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Сначала выбери вещь.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>На рынок</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Пробел выбирает следующую вещь, стрелки двигают её, а Delete убирает.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>На полу, %L1 % от левого края</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>На полке, %L1 % от левого края</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>На прутьях, %L1 % от левого края</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Книга открытий</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Породы: %L1 из %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Сюрпризы: %L1 из %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Ещё не знакомы</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Ещё впереди</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Бывает весной.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Бывает летом.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Бывает осенью.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Бывает зимой.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Нужно в клетке: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Нужна крыска с подходящим характером.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Нужна крыска подходящего возраста.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Бывает у крысок, живущих вместе.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Бывает, когда есть крыска на пенсии.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Бывает в любой день.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Любимая вещь уже в клетке. Скоро заглянет.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Покормить крыску за %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Свежая вода</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Здесь так уютно дремать</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Нажми пробел, чтобы погладить крыску. Стрелками выбирай предметы в клетке.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>Покормить крысок за %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Настоящим крысам бывает одиноко. Им лучше жить хотя бы вдвоём.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Когда крыса скачет от радости, хозяева говорят, что она «попкорнит».</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Сыр для настоящих крыс&#xa0;— лишь редкое лакомство. Каждый день они едят корм в гранулах.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>От блаженства крыса может так скрипеть зубами, что дрожат глаза. Это называют «богглинг».</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Никогда не давай настоящей крысе шоколад, лук, виноград и ревень.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Зубы у крысы растут всю жизнь, поэтому она всегда рада что-нибудь погрызть.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Крысы бодрее всего в сумерках, ночью и на рассвете. Не буди спящую крысу.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Усы помогают крысе держать равновесие и находить дорогу. Стричь их нельзя.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Крысы смеются от щекотки и видят сны.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Выбирай керамическую миску: металлическая звенит так тонко, что крыса слышит, а мы&#xa0;— нет.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Настоящую крысу можно научить приносить вещи и даже «давать пять».</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Красноватые слёзы&#xa0;— не кровь, но они могут означать, что крыса болеет или нервничает.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Выигрыш подождёт в кошельке, пока ты не заведёшь крыску.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Дорожка</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Изгородь</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Барьер</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Туннель</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Слалом</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Качалка</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Обруч</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Стрелками выбирай поле, а пробелом клади или убирай плитку.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Столбец %L1, ряд %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Старт лабиринта</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Лабиринт: %Ln очко</numerusform>
            <numerusform>Лабиринт: %Ln очка</numerusform>
            <numerusform>Лабиринт: %Ln очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Плитки</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>К финишу</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Старт!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Время последних забегов</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Прохода нет.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Рисуй плитками. Чем длиннее путь и больше преград, тем больше очков.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Давай, давай!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 с — и ни одной ошибки!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 с, %Ln ошибка.</numerusform>
            <numerusform>%1 с, %Ln ошибки.</numerusform>
            <numerusform>%1 с, %Ln ошибок.</numerusform>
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
        <translation>Фото уже в альбоме.</translation>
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
        <translation>Игрушка</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Врач</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Приз</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Подстилка</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Лакомство</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>На еду, игру, новую игрушку или отдых уходит день. Пока тебя нет, время стоит на месте.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Крыска выучила трюк «%1»!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Твоя крыска выросла!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Твоя крыска теперь старая и мудрая.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Крыска славно поела.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Вы поиграли вместе.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>У крыски новая игрушка.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Вы вместе опробовали новую игрушку.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Крыска продремала весь день.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>Врач помог твоей крыске.</translation>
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
        <translation>Засчитается, если к вечеру крыска сыта и довольна.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Дневник</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Здесь будет записан каждый ваш день с крыской.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Ещё несколько хороших дней&#xa0;— и крыска покажет свой характер.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Любимое лакомство: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Угощай крыску, чтобы найти любимое лакомство.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>День %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Вот это обед! Аж усы завились.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>Мы играли вместе!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Новая игрушка, и только моя!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Новая игрушка, и мы сразу поиграли!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Весь день так сладко дремалось.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>У врача холодные руки, но мне уже лучше.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Мне дали любимое лакомство.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Мне дали лакомство.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Вот и кончилось детство!</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>У меня первый седой волосок.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Теперь я умею делать трюк «%1».</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Мне нездоровится.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>В животике урчит.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Мне так скучно.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Прощай, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>Силы кончились: %1 сворачивается клубочком и засыпает навсегда. Чтобы крыска не болела, её нужно кормить и играть с ней.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 возвращается к Рэнди</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Деньги кончились, и теперь %1 будет жить у Рэнди. Каждая сыгранная игра приносит ещё немного денег.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Вы провели вместе %Ln день.</numerusform>
            <numerusform>Вы провели вместе %Ln дня.</numerusform>
            <numerusform>Вы провели вместе %Ln дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Когда заведёшь новую крыску, Рэнди пополнит твой кошелёк до %1.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Альбом</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Завести новую крыску</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Щёлкни, чтобы снять.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Щёлкни, чтобы надеть.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Твоя семья</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Имя твоей крыски</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Сменить имя</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Завести друга</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>На пенсию</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>С %L1-го дня</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>В сад к Рэнди</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>%1 уходит на пенсию?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Крыска насовсем переедет в сад к Рэнди, но останется в альбоме и будет заходить в гости.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Крыска насовсем переедет в сад к Рэнди и будет навещать твою следующую крыску.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Наряды</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Вместе могут жить до четырёх крысок. Корм стоит %1 на каждую, а игра с одной радует и остальных.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Вся семья в сборе</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Нужна клетка больше</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Через %Ln день</numerusform>
            <numerusform>Через %Ln дня</numerusform>
            <numerusform>Через %Ln дней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>С ними в клетке уютнее.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Тебя ждёт сюрприз!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Желание: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>Через %Ln день: %1</numerusform>
            <numerusform>Через %Ln дня: %1</numerusform>
            <numerusform>Через %Ln дней: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Новый гость — через %Ln день.</numerusform>
            <numerusform>Новый гость — через %Ln дня.</numerusform>
            <numerusform>Новый гость — через %Ln дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Нового гостя приманит: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>Денег мало. Выиграй ещё в Breakout или на лестнице!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Заходи завтра за новым сюрпризом.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Число угадано за %Ln попытку.</numerusform>
            <numerusform>Число угадано за %Ln попытки.</numerusform>
            <numerusform>Число угадано за %Ln попыток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Угадай за %Ln попытку&#xa0;— и главный приз твой.</numerusform>
            <numerusform>Угадай за %Ln попытки&#xa0;— и главный приз твой.</numerusform>
            <numerusform>Угадай за %Ln попыток&#xa0;— и главный приз твой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Не сдавайся! Угадаешь&#xa0;— приз всё равно будет.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Щёлкни по шкале или введи число</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Назови целое число от %L1 до %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>Какое число загадывает %1?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1&#xa0;— слишком мало.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1&#xa0;— слишком много.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Да, это %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Пёрышко</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Мячик</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Помпон</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Семечки</translation>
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
        <translation>Стрелками двигай руку, а пробелом бросай игрушку или прячь семечко.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Выбери игрушку.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Помаши пёрышком в клетке.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Поймано: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Катни мячик по клетке.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Пасов: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Потяни и отпусти для броска.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Принесено: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Щёлкай в клетке и прячь семечки.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Найдено: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Твоя рука в %L1 % от левого края.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Домик-кокос</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Миска</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Поилка</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Салфетки</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Колокольчик</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Чашка-кровать</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Канат</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Травка</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Овощная шпажка</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Иглу</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Качели</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Стопка книг</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Пруд с горошком</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Барабан</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Качалка</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Гнёздышко</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Скейт</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Сухой бассейн</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Мольберт</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Горка</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Баскетбол</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Пианино</translation>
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
        <translation>Старый тапок</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Тыква</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Шишка</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Ракушка</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Колпачок</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Шапочка</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Шляпка</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Колпак повара</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Треуголка</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Цилиндр</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Цветок</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Шляпа мага</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Шлем-напёрсток</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Бубенчик на шею</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Жабо</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Платочек</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Шарф</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Жемчужные бусы</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Первая клетка</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Особняк</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Дворец</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Рынок</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Гости</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Друг по клетке</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Выставки</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Помаши пёрышком, брось помпон, спрячь семечки или разучи трюк. День на это не тратится.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Покупай вещи для клетки и шляпы для крыски и расставляй всё как хочешь.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Другие крыски приходят погостить, если в клетке есть их любимая вещь. Какая — подскажет книга.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Вместе крыскам веселее. Загляни на страницу семьи: у Рэнди уже ждёт друг.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Построй лабиринт с преградами и смотри, как крыска осваивает его забег за забегом.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Выигрывай розетки за красоту, трюки и ловкость.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 и %2 пока сторонятся друг друга.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 и %2 ладят и обожают догонялки.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 и %2 дружат: борются и чистят шёрстку.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 и %2 неразлучны и спят в обнимку.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Новое для клетки: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Новый наряд: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Твои крыски стали дружнее.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Новое в книге: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Капюшон</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Тёмный капюшон и полоска на белой спине.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Беркшир</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Тёмный верх, белое брюшко и белые носочки.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Ирландская</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Ровный белый треугольник на груди.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Дамбо</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Большие круглые, низко посаженные уши.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Альбинос</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Белоснежная шубка и розовые глаза.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Рекс</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Кудрявая шёрстка и даже усы.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Агути</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Бурая с рябью, как у дикой крысы.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Кэппед</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Белая крыска в цветной шапочке.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Сиамская</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Бежевая, темнее у носа и хвоста.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Бэрбек</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Капюшон есть, а полоски на спине нет.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Сатин</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Тонкая шёрстка блестит, как шёлк.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Далматин</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Белая и вся в пятнышках.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Сфинкс</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Вся в тёплых складочках, любит уют.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Блейз</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Белый клинышек от носа до лба.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Гималайская</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Белая, а нос, уши и лапки тёмные.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Маскед</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>На глазах маска разбойника.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Бесхвостая</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Родилась без хвоста и кругла, как булочка.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Хаски</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Шубка с инеем, с возрастом светлеет.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Бристл</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Шёрстка жёсткая, как щётка.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Варигейтед</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Тёмная голова и пятна на спине.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Бурмиз</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Шоколадная, а нос и лапки темнее.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Харли</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Длинная лёгкая шёрстка вечно торчит.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Даунандер</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Полоска и на спине, и на брюшке.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Мерль</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Тёмные крапинки на жемчужной шубке.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Разноглазая</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Один глаз чёрный, другой рубиновый.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Пэчворк</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Клочки шёрстки то есть, то нет.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Трофей: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Забавы</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 встаёт столбиком, шерсть дыбом.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 закрывается лапками.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 тянется вперёд и шевелит усами.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>«Сердитой крыске нужен простор», — говорит Рэнди.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>«Робкую крыску выманит еда», — говорит Рэнди.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>«Любопытной надо понюхать», — говорит Рэнди.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Дать простор</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Дать горошка</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Дать понюхать</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Нос к носу! %1 обретает друга.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Забрать домой</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Какой трюк повторим?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Звёзд: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>При дружбе %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Угостить!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Одного урока в день хватит.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Дождись трюка.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Угости на звёздочке!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Рано.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Поздно.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Трюк заслужил звезду!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Почти. Попытки бесплатны.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>График состояния крыски по дням</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Радость</translation>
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
        <translation>Рынок</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Для клетки</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Наряды</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Лежит в кладовке. Поставь через «Интерьер».</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Это любит: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Приманит нового гостя.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Очки на выставке: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Место для %Ln крыски.</numerusform>
            <numerusform>Место для %Ln крысок.</numerusform>
            <numerusform>Место для %Ln крысок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Сперва купи поменьше</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Продать за %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Купить за %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>Продать за %1? Это половина цены.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Продать</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Зоолавка Рэнди</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>На ничьей земле</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Крысята Рэнди</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>У Рэнди есть и все породы, что гостили у тебя.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Ириска|Фунтик|Кнопка|Чижик|Орешек|Зефир|Тоша|Бублик|Вафля</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Имя крыски</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Познакомить</translation>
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
        <translation>Хватит</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Ты получаешь главный приз&#xa0;— %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Ты получаешь %1 за участие.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 уходит на пенсию</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 уезжает</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Солнечный сад, страница в альбоме и обещание заходить в гости.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Крыска совсем ослабла и уехала туда, где на неё будет больше времени.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>У тебя в гостях %1!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Новый гость: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Снова в гостях: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>Пенсия явно пошла старому другу на пользу.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Желание сбылось!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>У врача</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>«Ну вот, %1. Ешь вовремя, играй — и всё как рукой снимет».</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Вот ты и дома, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>«Берегите друг друга, — говорит Рэнди. — И заходите ещё».</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1: годы и мудрость</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 уже не малыш!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Старая крыска может остаться навсегда или уйти на пенсию на странице семьи.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Детство позади. Только посмотри, какой хвост!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Новый трюк: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 покажет его, только попроси.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Дружба крепнет</translation>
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
        <translation>Загадано число от %L1 до %L2.</translation>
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
        <translation>Семья</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Фото</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Забавы</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Интерьер</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Рынок</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Выставки</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Тебя ждёт сюрприз!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Откроется через %Ln день с крыской.</numerusform>
            <numerusform>Откроется через %Ln дня с крыской.</numerusform>
            <numerusform>Откроется через %Ln дней с крыской.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Сначала закончи начатое.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Больной крыске сперва нужен врач.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>На еду, игру или отдых уходит день.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>%1 проигрывает тебе. Счёт %2:%3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 побеждает со счётом %2:%3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Ты и %1 играете вничью, %2:%3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Раунд %1 из %2, счёт %3:%4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Славная игра!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 держит лапку наготове.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Твоя взяла!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 выигрывает.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Ничья.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Бурая крыска</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Чёрная крыска</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Серая крыска</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Голубая крыска</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Трубочка</translation>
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
        <translation>Косточка</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Пуфик</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Веточка</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Рулончик</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Бутылка из-под Gatorade</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Домик</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Угадай число</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Камень, ножницы, бумага</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Сочини историю</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Горох</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Черника</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Банан</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Морковь</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Брокколи</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Волчок</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Дай пять</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Танец</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Кувырок</translation>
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
        <translation>Флажки</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Картина</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Травы</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Коврик</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Огоньки</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Диско-шар</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Твоя крыска любопытна и всё обнюхивает дважды.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Твоя крыска&#xa0;— непоседа и не расстаётся с игрушками.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Твоя крыска&#xa0;— соня и мастер долгого сна.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Твоя крыска&#xa0;— чистюля: то умывается, то стелет постель.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Твоя крыска ласковая и больше всего любит сидеть с тобой.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 хочет есть.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 скучает и хочет играть.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 в хорошем настроении.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 на седьмом небе!</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Крыска сыта</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Нужно %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Уже есть</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Ещё не куплено</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Оставь на подстилку</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Сегодня болеет</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Сперва новая игрушка</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 болеет: нужен врач.</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>Крыске нужно имя.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>В имени — максимум %Ln символ.</numerusform>
            <numerusform>В имени — максимум %Ln символа.</numerusform>
            <numerusform>В имени — максимум %Ln символов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Освоено</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Только в новый день крыски</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Фото пока нет.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Страниц больше нет.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Сохранить PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Удалить это фото</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Фото поновее</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Фото постарше</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Удалить это фото?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Вернуть его будет нельзя.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Сохранить фото</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Не удалось сохранить фото в %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Сохранено в %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>Эти страницы заполнит камера у клетки.</translation>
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
        <translation>Сначала закончи начатое.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>История %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Истории</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Здесь будут храниться истории, которые вы сочините с крыской.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Копировать историю</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Готово!</translation>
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
        <translation>Выставки</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Красота</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Талант</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Ловкость</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Все розетки твои</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Очки: %L1 из %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Через %Ln день</numerusform>
            <numerusform>Через %Ln дня</numerusform>
            <numerusform>Через %Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>Участие бесплатное. Где выступит %1?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1 получает розетку!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Кубок села</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Кубок области</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Кубок страны</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Кубок мира</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>«Пока нет! Я ценю здоровье, радость, крепкую дружбу и красивый наряд».</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>«Пока нет! Каждая звезда за урок — это очко».</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>«Пока нет! Нужен лабиринт подлиннее, больше преград и ни одной ошибки».</translation>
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
            <numerusform>%Ln день</numerusform>
            <numerusform>%Ln дня</numerusform>
            <numerusform>%Ln дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Дружба</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>Дружба крепнет каждый день, если к вечеру крыска сыта и довольна. С лаской и любимым лакомством&#xa0;— ещё быстрее.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Голод</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Голодает!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Болеет!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Радость</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Грустит!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Чем меньше, тем лучше. Голод выше %L1 каждую ночь отнимает здоровье.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>Здоровье растёт за ночь, если голод ниже %L1, а радость выше %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Если радость ниже %L1, здоровье падает каждую ночь.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (ещё не куплено)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Зоолавка Рэнди</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Выбери крыску и дай ей имя. У каждой свои три любимые игрушки.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Пончик|Буся|Кузя|Плюша|Пикси</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Имя твоей крыски</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Завести</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Слово %1 из %2. В главной роли&#xa0;— %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Или введи своё</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Где? Назови место, например «в цирке».</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Кто или что? Пусть их будет много: «носки».</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Назови еду, например «пицца».</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Что делать? Например, «танцевать».</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>в Париже|на чердаке|в зоопарке|в Египте|в школе|на пляже|на Марсе|в цирке</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>носки|пингвины|ложки|барабаны|роботы|чайники|шарики|колдуны</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>пицца|брокколи|каша|макароны|попкорн|арбуз|пельмени|борщ</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>танцевать|квакать|свистеть|чихать|вязать|прыгать|хихикать|храпеть</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>ть|ти|чь|ться|тись|чься</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Здесь нужно слово. Введи своё или выбери выше.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Тут нет ни одной буквы. Введи слово.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Уложись в %Ln символ.</numerusform>
            <numerusform>Уложись в %Ln символа.</numerusform>
            <numerusform>Уложись в %Ln символов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Нужно слово на вопрос «что делать?», как «танцевать».</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Ограбление в полночь</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Плавание в чашке</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>Шоу талантов</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Усатый сыщик</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Полёт на Луну</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Очень странный сон</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>В полночь %1 тихонько выбирается из клетки: говорят, %2 спрятано сокровище&#xa0;— %4, самая большая порция в мире! На посту стоят грозные %3. Но наша крыска умеет так красиво %5, что вся стража рыдает. А когда слёзы высыхают, от сокровища остаются одни крошки.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Капитан %1 выходит в море в чайной чашке. Команда&#xa0;— %3, и всех укачивает. На третий день всплывает чудище и ревёт: «Где тут у вас %4?» Вместо угощения капитан учит его %5. Благодарное чудище берёт чашку на буксир, и как раз к чаю все уже %2.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Сегодня %2 большое шоу талантов, и крысу там никто не ждёт. Но вот %3 встают в шаткую пирамиду, а %1 забирается на самый верх&#xa0;— и давай %5! Жюри от восторга падает в обморок. Главный приз&#xa0;— %4, запас на целый год. Его хватает до вторника.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Переполох: %2 пропали все %3! Мэр в панике, но за дело берётся детектив %1. Стоит разок принюхаться, и ясно: любимая еда вора&#xa0;— %4! След ведёт к одинокому старому коту, которому просто не хватало друзей. Теперь по воскресеньям все приходят к нему в гости, чтобы вместе %5.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 строит ракету, и в дело идут старые %3. Космодром&#xa0;— прямо %2. Пуск! Оказывается, Луна&#xa0;— вовсе не сыр, а %4. Всю ночь можно лакомиться и %5, а утром пора домой. Вот почему у Луны иногда не хватает кусочка.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>%1 видит сон: %2 стоит трон, а на троне&#xa0;— кто бы вы думали? Слуги несут угощение: это %4! Все %3 страны спешат на поклон, а новый закон велит каждому %5 перед завтраком. Приснится же такое! Только откуда утром в миске крошечная корона?</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>Зарытый клад</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>Секрет повара</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Чары наперекосяк</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Дракон простудился</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Поезд без тормозов</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Летучая крыска</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>В синем море</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Три желания</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Снежная крыска</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>Финал кубка</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Большой концерт</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Шедевр</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Всё выше и выше</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Робот-помощник</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Робкое привидение</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Затерянный храм</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Особая посылка</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>Чудо-семечко</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Огромное яйцо</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Смотритель маяка</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Королевская свадьба</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>Большие гонки</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Новый учитель</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Новый шериф</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Старая карта не врёт: клад зарыт %2! Пират %1 копает три дня, а в сундуке — одни %3. Команда дуется и даже не хочет %5. С горя капитан грызёт карту. Да это же %4! И хватает на всех.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Самый капризный на свете король живёт %2. Сегодня он ждёт коронное блюдо шефа, и это — %4. Но шеф %1 начинает %5, и в кастрюлю летят %3. «Восхитительно! — кричит король. — Совсем как у мамы!»</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>Маг %1 колдует: «Пусть появится %4!» — и на полуслове икает. Бах! Теперь %2 вместо жителей одни %3, и все принимаются %5. Расколдовывать их приходится целую неделю, и почти все просят повторить.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>Говорят, %2 завёлся дракон! Рыцарь %1 скачет на бой и видит: кругом разбросаны %3, а дракон шмыгает носом. У него погас огонь! Лечение простое: %4 на обед и понемножку %5 перед сном. Теперь у рыцаря единственный в мире летающий тостер.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>У ночного поезда отказали тормоза, а в вагонах — %3, девятьсот штук! Машинист %1 перестаёт %5 и вываливает на рельсы свой ужин. Чвак! Вот что значит %4: поезд плавно тормозит на станции %2. Впервые в жизни он прибыл раньше срока.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>Смертельный номер: %1 вылетает из пушки! Внизу мелькают %3, впереди для мягкой посадки — %4. Перелёт! Говорят, теперь нашу звезду видят %2: она парит в небе и продолжает спокойно %5. Зрители всё ещё ждут, чтобы похлопать, так что поглядывай вверх.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 ныряет на дно морское, а там город: всё как %2, только мокрее. Царица осьминогов просит: «Научи меня %5! Награда — %3, по штуке с каждого щупальца». День выходит чудесный, но запомни: %4 — не лучшая еда для подводного пикника.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>%1 находит в пустыне лампу. Оттуда вылетает джинн — и давай %5! Первое желание — %3, сто штук. Второе — %4. «А третье, конечно, оказаться дома, %2?» — спрашивает джинн. Наша крыска крепко задумывается. «Мне того же, только побольше».</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 лепит снежную крыску: вместо ушей — %3, вместо носа — %4. Ночью она оживает и зовёт %5 до самой зари. А весной исчезает. Растаяла? Вот и нет! Пришла открытка: «Отдыхаю %2». И почти не мокрая.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>Финал кубка проходит %2. Соперники — могучие %3, счёт ноль — ноль. Вдруг %1 чует: у вратаря в кармане %4! Рывок через всё поле, мяч застрял на ухе… Гол! С тех пор все лучшие игроки, забив, начинают %5.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>Сегодня %2 концерт: в оркестре — %3, дирижирует %1. Вдруг на хвост дирижёру что-то шлёпается. Да это %4! Чем сильнее машет хвост, тем быстрее музыка, и вот уже весь зал принимается %5. Двухчасовой концерт занял четыре минуты.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 решает %5 прямо в музее, но под лапами — %4! Вжик — и крыска проезжает по чистому холсту. Знатоки собираются %2 на совет. «Несомненно, здесь изображены %3», — решают они. Теперь картина стоит миллионы и висит вверх ногами.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 летит на воздушном шаре, чтобы побывать %2, но шар вдруг снижается. За борт летят %3! За борт летит рояль! Пилот пробует даже %5 — без толку. Осталась огромная корзина, а в ней — %4. Пилот отважно съедает всё. Странно, но и это не помогает.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 строит робота-уборщика, и в дело идут %3. Робот наводит порядок в клетке, потом на улице, потом даже %2. Его не остановить! Но тут он узнаёт, что такое %4. Теперь он целыми днями валяется или ходит %5. Угадай, кто за ним убирает?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Каждую ночь %2 раздаётся жуткий стон, от которого дрожат даже %3. %1 крадётся на звук и видит маленькое привидение: оно тихонько учится %5. «Это не я, — шепчет оно. — Это твой животик». К счастью, на кухне есть %4. Одна тарелка — и стонов как не бывало.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>%1 летит на лиане через джунгли, а следом гонятся дикие %3. Вот и затерянный храм! Чтобы войти, нужно три минуты %5. Внутри — длинный-предлинный тайный ход. Кончается он %2, прямо у ларька с вывеской «%4». Лучший храм на свете!</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>Почтальон %1 несёт последнюю посылку. Буря такая, что с неба сыплются %3! Адресата нет нигде, даже %2, и совсем некогда %5. Наконец дождь смывает грязь с ярлыка. Там написано: «Внутри — %4. Подарок для крыски, которая носит почту».</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 сажает семечко, найденное %2, и принимается %5, чтобы оно лучше росло. К утру стебель уже до облаков, и на каждой ветке — %3. Сверху слезает великан и трясётся от страха. «Ай, крыса! — визжит он. — Вот тебе %4, только не трогай меня!»</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 находит %2 странное яйцо, катит его домой и неделю высиживает. Вылупляется динозавр! Ням — и где теперь %4? Хрусь — и где теперь %3? А как начнёт %5, весь дом трясётся. Он до сих пор считает себя крысой и требует верхний гамак.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>В бурную ночь гаснет маяк, а к скалам несётся корабль. В трюме — %3, их очень ждут %2! Смотритель %1 лезет наверх с фонариком и начинает %5. «Это ещё что такое?» — ахают моряки и тормозят, чтобы поглазеть. Спасены! Награда — %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Сегодня %2 королевская свадьба: жених и невеста — благородные %3. %1 сторожит торт в семь ярусов, и в каждом — %4. Наконец гости устают говорить речи и %5, и невеста режет торт. А там сладко спит сторож. «Это была проверка изнутри!»</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>Большие гонки стартуют %2. Топливо в баке — %4, и %1 съедает всё ещё до старта. Остальные гонщики, сплошь %3, так хохочут, что не могут рулить. А наша крыска катится под горку, успевает вволю %5 и побеждает, опередив всех на один ус.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>Учитель застрял %2, и уроки ведёт %1. На физкультуре все целый час учатся %5, на рисовании позируют %3. А вот и математика: «У меня десять тарелок, в каждой — %4. Вы просите три. Сколько у меня останется?» Правильный ответ — десять.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Бандиты-%3, которых боятся даже %2, врываются в город: их цель — %4! В полдень шериф %1 вызывает их на дуэль: кто умеет лучше %5? «Нам с тобой тесно в этом городе!» — рычат они. «Да я много места не займу», — отвечает шериф. Измерили — и правда.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Желание подождёт, пока ты его не исполнишь.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Ещё сюрприз</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Обещаю</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Как мило!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>На сегодня всё</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Каждый настоящий день, когда ты заходишь, тебя ждёт новый сюрприз. А пропустишь — не беда.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>В гостях Рэнди</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Рэнди из зоолавки заходит узнать, как поживает %1. Карман фартука шевелится, а ключи от лавки опять пропали.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Заглянуть в карман</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Оттуда выглядывает незнакомая крыска: она сидит на ключах. Рэнди вас знакомит.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Поискать ключи</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 чует их в другом кармане. Рэнди краснеет и вручает награду.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Врач на дом</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Соседский кот</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>В окно уставился большой рыжий кот. %1 глядит в ответ и, кажется, побеждает.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Глядеть дальше</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Кот моргает первым! Он со стыдом уходит, оставив победителю свой ошейник с бубенчиком.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Позвонить хозяйке</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>Кота ищут с самого завтрака. Хозяйка прибегает с наградой.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>Юный художник</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>Соседский малыш любуется картиной в клетке и берётся за мелки. %1 позирует. На портрете пять лап.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Послать на выставку</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Портрет получает приз! Жюри особенно хвалит пятую лапу.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Повесить в лавке</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Покупатель Рэнди в восторге и приносит свою крыску познакомиться с моделью.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Старый друг</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Твоя крыска-пенсионерка заходит на чай, и %1 узнаёт от неё про старый тайник. Сбережения всё ещё там!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Птичка на снегу</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>%1 видит очень круглую малиновку. Та пристально смотрит на семечки. Потом на тебя. Потом на семечки.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Угостить семечками</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Сфотографировать</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Малиновка позирует, как звезда, и фото покупают для зимней открытки.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Колючий вопрос</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>%1 встречает ёжика, у которого на спине застряло полсада. Самому ему ни до чего не дотянуться.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Снять шишку</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Чпок! Ёжик вздыхает с облегчением, а %1 забирает шишку себе.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Смахнуть листья</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Под третьим листом — монетка. Карманов у ёжика нет, так что она твоя.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Усталый шмель</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Первый весенний шмель врезается в тюльпан и садится передохнуть. %1 жужжит с ним за компанию.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Проводить до дома</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Он зигзагами летит к свежей травке. Ты сажаешь немного в горшок для клетки.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Позвать пасечника</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>Пасечник знает, как его взбодрить, и награждает тебя за заботу.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Божья коровка</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>%1 считает точки у божьей коровки. Семь! Это точно к счастью: прямо под её листом лежит монетка.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Почти цветок</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Бабочка летит к травам и садится на розу. %1 чихает: это же нос! В извинение бабочка дарит настоящий цветок.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Лягушка в пруду</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>В пруду сидит лягушка с горошиной на голове. %1 удивляется, а у неё такой вид, будто место заказано.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Взять плату</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>Лягушка живёт в колодце желаний, поэтому платит мокрыми монетками.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Пустить бесплатно</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>Слухи расходятся быстро. В другой раз лягушка приводит подружку — незнакомую крыску.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Неспешная гостья</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Улитка пришла пообедать травкой. Она в пути с прошлого вторника, так что %1 уступает ей первый кусочек.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Записать на гонки</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Остальные улитки засыпают, и твоя к ужину берёт приз.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Отнести домой</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Она живёт в сарае, рядом с крошечной соломенной шляпкой. %1 примеряет — в самый раз!</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>Бал мотылька</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Пушистый мотылёк решил, что огоньки — это маленькие луны, и танцует для каждой. %1 продаёт билеты.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Мудрая гостья</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Сова залетает за книжкой. %1 грызёт гранит науки уже в четвёртом томе, и за такую учёность сова дарит шляпу мага.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Мышка к чаю</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>В чашке сидит очень вежливая мышка. Она уверяет, что %1 ей родня: просто сама она троюродная и втрое меньше.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Спросить о родне</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>Мышка знает всех и знакомит вас с крыской — из тех родственников, что покрупнее.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Подать крошки</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>Мышка съедает одиннадцать крошек, кланяется и дарит свой лучший галстук-бабочку.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>Забывчивая белка</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Белка точно помнит, что зарыла что-то в песочнице. Или в парке? %1 берётся помочь.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Копать слева</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Жёлудь найден! Белка так рада, что %1 получает её запасную шишку.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Копать справа</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Желудей нет, одни монетки. Белка их не ест, так что забирай.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Дуэт</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Приходит сверчок со скрипкой, и %1 садится за барабан. Песня у них всего одна, но монеты так и сыплются.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Восемь спиц</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>По канату спускается паук с вязаньем. %1 стоит смирно, а он дважды снимает мерку и ждёт заказа.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Заказать шарф</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>В восемь лап работы на четыре минуты. Шарф почти не липнет.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Заказать кружево</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>Кружево такое тонкое, что на рынке его отрывают с руками.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>Сделка с сорокой</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Сорока влюбилась в птицу из зеркала. Ещё пять минуточек, просит она, — и %1 получит кое-что блестящее.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Взять жемчуг</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 примеряет жемчуг, а сорока осыпает себя комплиментами.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Взять монеты</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>Сорока отсчитывает монеты, не отрывая глаз от зеркала.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Вверх тормашками</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Летучая мышь висит на качелях и уверяет, что %1 живёт вверх ногами. За ночлег она платит монеткой, уронив её «вверх», на пол.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Орёл или решка?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 выкатывает из-под дивана блестящую монетку. Выпадает решка. Вот и хорошо: орлов крысы не любят.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Чудо-пуговица</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 находит большую синюю пуговицу и смотрит во все четыре дырочки. Вид везде одинаковый.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Пришить к ленте</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Чик, стежок — и пуговица красуется на очень нарядном галстуке-бабочке.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Найти её пальто</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>Её потерял почтальон и всю неделю мёрз. Он вручает тебе награду.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>Медный ключик</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 вытаскивает из-за плинтуса медный ключик. В доме заперты всего две вещи.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Открыть копилку</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Щёлк! Там полно монет, спрятанных так хорошо, что о них все забыли.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Открыть сундучок</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Скрип! Внутри колокольчик. %1 звонит в него до самой ночи.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Что-то блестит</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 вылезает из клумбы с бриллиантовым кольцом. Соседка напротив ищет его уже не первую неделю.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Отправить почтой</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>В ответ приходит открытка: тебе — награда, а %1 получает поцелуй.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Отнести самим</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Она так рада, что нанизывает из запасных жемчужин бусы крысиного размера.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>Шарик-беглец</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 дважды гонит шарик вокруг комнаты и загоняет в угол. Дзынь! Он стукается о потерянную монетку.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>Второй тапок</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Так вот где твой второй тапок! Там теперь живёт %1, и просить его обратно невежливо.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>В самый раз</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 роется в шкатулке с нитками и находит напёрсток. Думаешь, он для пальца? Ясно же, что это шлем.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Карта сокровищ</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 находит карту сокровищ и съедает всего один уголок. Остаются два красных крестика.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Копать у пальмы</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Банка с монетами! %1 немного грустит, что не с горошком.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Копать у воды</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Клад — большая розовая ракушка, и в ней всё ещё шумит море.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Редкая марка</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>%1 раскладывает бумажки по размеру и находит старую марку. Сыр на ней напечатан вверх ногами!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Продать</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Коллекционер щедро платит и даже не ворчит из-за следа зубов.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Отправить письмо</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Друг по переписке отвечает, а потом приезжает в гости. Это незнакомая крыска!</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Древняя улитка</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>На дне песочницы %1 находит окаменелый завиток. Для еды он слишком чёрствый, и его покупает музей.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Счастливый клевер</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 находит клевер с четырьмя листками и героически его не съедает. В тот же день ты выигрываешь в лотерею.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>Море в ракушке</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 находит ракушку и слушает её целую вечность. Придётся взять её домой, иначе не узнать, чем всё кончится.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>Большая тыква</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 находит на грядке тыкву и уже час толкает её домой. Тыква ни с места.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Сделать домик</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Ты вырезаешь дверь, и %1 получает единственный в городе дом со съедобными стенами.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Отвезти на ярмарку</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Тыква берёт приз! Надкушенным боком ты ставишь её к стене.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>Варежка-потеряшка</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 находит в снегу шерстяную варежку. Отличный спальный мешок, и даже с комнатой для хвоста.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Сделать шапочку</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>Из большого пальца выходит шапочка как раз по размеру. Ты даже пришиваешь помпон.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Найти хозяина</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Ты ищешь ребёнка с одной замёрзшей рукой. Его семья вручает тебе награду.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Хоть кусочек</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 живёт без лакомства целую вечность — минут пять. Угости, и взамен может найтись припрятанная монетка.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Чешется!</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>За ушами есть местечко, куда %1 никак не дотянется. Погладь крыску и получи чаевые за старание.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Жили-были</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 уже под одеялом и держит монетку для сказочника. Возьми игрушку и сочини историю.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Крупный план</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>Каждый ус вымыт, и %1 замирает в красивой позе. Сделай фото, и Рэнди купит копию для лавки.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Великий охотник</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>Сегодня %1 — тигр, а за дикое пёрышко объявлена награда. Маши пёрышком, пока его не поймают.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>Мяч в игре</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 смотрит на мячик, потом на тебя, потом на монетку. Это подкуп. Катни мячик, пусть крыска побегает.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Не хуже собаки</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 видит, как пёс носит палку, и спорит на монетку, что крысы умеют лучше. Брось помпон, пусть крыска принесёт.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Нюх на улики</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Детектив %1 ищет дело и обещает поделиться наградой. Спрячь семечки, и пусть крыска их найдёт.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Лучше всех в классе</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 приходит в школу раньше всех, и карандаш съеден лишь наполовину. Пройдите урок трюков и получите приз.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Перестановка</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 всё утро хмуро глядит на мебель. Передвинь что-нибудь в клетке: вдруг там лежат монетки?</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Нечего надеть</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Рэнди ищет модель и хорошо платит, а %1 ходит в одной шёрстке. Надень на крыску шляпу или ошейник.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>На старт, внимание, писк!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 с рассвета делает разминку, а на финише ждёт приз. Пробегите лабиринт вместе.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Гром гремит</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Бабах! %1 ничуть не боится грома, а под одеялом сидит, просто чтобы проверить, как там дела.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Построить укрытие</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Из коробки салфеток выходит мягкое, уютное укрытие. %1 решает оставить его насовсем.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Обняться покрепче</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Все жмутся друг к другу до последнего раската. Грозы полезны для дружбы.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Свет погас!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Отключили свет. Ты на всё натыкаешься, поэтому %1 идёт впереди и прокладывает путь усами.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Поискать под диваном</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Ты находишь фонарик и все монетки, что когда-либо туда закатились.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Поискать в буфете</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Свечей нет, зато %1 находит старую чашку и, когда дают свет, уже сидит в ней.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>Конец радуги</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Радуга упирается прямо в твой цветочный горшок. %1 на всякий случай копает — а там и правда немного золота.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Падающая звезда</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>По ночному небу проносится звезда. %1 крепко зажмуривается. Скорее загадывай желание!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Загадать богатство</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Утром в миске лежат монеты. %1 считает, что завтрак был бы лучше.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Загадать друга</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Утром кто-то скребётся в дверь. Это незнакомая крыска пришла поздороваться.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Загадочная посылка</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Пришла посылка с надписью «Крысе». %1 уже грызёт уголок.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>Это канат от тайного поклонника! %1 радуется ему почти так же, как коробке.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Прочитать адрес</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>Она для господина Крысецкого из дома девять. Он даёт тебе награду, а про уголок молчит.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Вроде день рождения</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 объявляет, что сегодня день рождения. Доказать обратное никто не может, так что будет торт.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Устроить праздник</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Игры, горошек и праздничный колпачок! %1 уже планирует повторить через неделю.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Прочитать открытку</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>Она от Рэнди: уж кто-кто, а Рэнди помнит всех крысок. Внутри деньги на подарок.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Розовый снег</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Вишня роняет лепестки, и %1 пытается поймать их все. Один целый цветок ложится точно за ушко.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Ну и жара</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Так жарко, что %1 растекается лужицей в форме крысы. Работают только усы.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Устроить тень</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Ты плетёшь соломенную шляпку. %1 понемногу снова становится крыской.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Продать ледяной горох</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>К твоему прилавку выстроилась вся улица. %1 сторожит горошек, лёжа на нём.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Куча листьев</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Только ты сгребаешь все листья, как %1 ныряет в них. Кучи больше нет, зато на дне нашлась монетка.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Снежный день</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>За ночь сад побелел! %1 пробует снег на вкус, задумывается и начинает стройку.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Построить иглу</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 в таком восторге, что в клетке появляется своё иглу — из тех, что не тают.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Слепить крыску</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Она побеждает в конкурсе снеговиков. Ты забираешь приз, а %1 съедает нос.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>Большой побег</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>Дверца клетки открыта, а по полу тянется цепочка крошечных следов. %1 исследует мир!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Пойти по следам</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>%1 сидит за шторой и болтает с незнакомой крыской.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Погреметь лакомством</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>Через две секунды %1 уже тут: в пыли и с монеткой в зубах.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>Тыгыдык</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 без всякой причины делает девять кругов по комнате. На последнем взлетает подушка, и из неё сыплются монетки.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>Лунатик</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 шагает по полу во сне, вытянув лапки вперёд. Похоже, по важному делу.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Отвести в постель</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 вместо этого залезает в твой тапок и храпит. Теперь это крысиная кровать.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Красться следом</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 приводит тебя прямо к потерянным монеткам, а утром ничего не помнит.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Большая уборка</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 подметает клетку и делит мусор на кучки: пух, ещё пух и деньги. Деньги можешь взять.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Крыска в рукаве</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 теперь живёт в рукаве твоего старого свитера и в этом году выходить не собирается.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Уступить рукав</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Ты отрезаешь манжету и шьёшь шапочку. Теперь %1 может носить рукав с собой.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Пощекотать сзади</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 вылетает, как пробка, а следом — монетки, потерянные прошлой зимой.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Ик!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>Кроха %1 икает и каждый раз подлетает в воздух. Ик! Ну вот, опять.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Дать воды</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Последний могучий «ик» — и %1 слетает с подстилки. А под ней монетка!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Крикнуть «Сюрприз!»</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Помогло! Для такого дела ты надеваешь праздничный колпачок, и %1 забирает его себе.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Старые добрые дни</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 дремлет над альбомом и видит во сне времена, когда горох был крупнее. За последней страницей — забытые деньги.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>Последняя горошина</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Крыски две, а горошина одна. %1 пищит: «Чур, моя!» — но другая крыска уже её понюхала. Никто ни с кем не разговаривает.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Разрезать пополам</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Крыски проверяют, равны ли половинки, и жуют бок о бок. Так-то лучше.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Бросить монетку</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>Монетка катится под миску, а там лежит ещё несколько. Тем временем горошина исчезает.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Пикник на двоих</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 устраивает пикник на носовом платке. Друзья берегут друг для друга лучшую ягодку и становятся ещё ближе.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>На помощь!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>Лучший друг застрял в лейке, и %1 тянет-потянет. Чпок! Местная газета платит за эту историю.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>Врач заходит по пути послушать крыске сердце. %1 в ответ слушает врача и получает платочек за отличный осмотр.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Малиновка приносит из гнезда полоску оранжевой шерсти. Отличный выходит шарф!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>С чем будем играть?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Любая игрушка стоит %1.</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>У крыски уже есть все игрушки.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Лакомство раз в день, за %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>%1 это просто обожает!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 ест с удовольствием, но больше любит другое.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Ещё не пробовали</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Самое любимое!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Вкусненько</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Хорошие дни укрепляют дружбу, а дружба учит трюкам.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Покажи!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>При дружбе %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>А вот и обманул!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Мой блеф раскрыт!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Бип. Тузы в рукаве. То есть готов.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Эти победы ничего не значат. Бип!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Проверяю проводки…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Ещё раунд. Вентиляторы на полную.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Победа! Сам не знаю как.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Сбой в расчётах. Отличная игра.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Какая у тебя славная лапка.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Мур. Я училась у лучших.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Ш-ш-ш! Это я придумала!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>У меня хвост подрагивает.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>После победы пора вздремнуть.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Так и было задумано.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Минута в минуту. Начнём?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Всё идёт как часы!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Кажется, я отстаю.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Без одной минуты полночь!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Дзинь! Твоё время вышло!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>У меня кончился завод.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Не спеши, молодёжь.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Тише едешь — дальше будешь.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Спрячусь-ка я в панцирь.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Такие волнения, в мои-то годы!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Заяц тоже не верил.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Ну и ну. Впервые за сто лет.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Я знала, что ты придёшь.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Ты для меня — открытая книга.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>Туман сгущается…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Я видела, чем это кончится.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Как я и предвидела.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Ух-ух ты! Такого я не предвидела.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Привет, кроха.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Хо-хо! Стою как скала.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Хм. Да что ж такое опять?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Р-р-р. Важный момент.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Всем мёду!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Разбуди меня весной.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Эгей, эгей!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Щёлк-щёлк! Щёлк-щёлк!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Полундра, полундра!</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Спокойно, спокойно…</translation>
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
        <translation>Никто не знает, что у меня на уме!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Прыг-скок, ура!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Откуда ты всё знаешь?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Ой, как сердечко стучит!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Всем морковки, я угощаю!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Неужели я что-то прохлопала?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ква! Прыгаем в игру!</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Вот это ква-лификация!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Теперь-то получится. Точно!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Ква-ква-кое волнение!</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Я царевна всего пруда!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Ква. Вернусь на свою кувшинку.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Я знаю все твои уловки.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Что, не перехитрить меня?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Но в прошлый раз это бы сработало!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>А теперь — мой хитрейший план.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Лиса не проведёшь!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Да и зелен был тот виноград.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Привет! … Привет!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Кто у нас умная птичка?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Кар-раул! Перья дыбом!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Последний шанс! … Последний шанс!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Сухарик победителю!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Бр-раво! … Бр-раво!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Раз, два, три. Все на месте.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Всё сходится.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Дай-ка пересчитаю.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>По моим подсчётам, развязка близко.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Тонна веселья. Я взвесила.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Этого я никогда не забуду.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Разве эта мордочка может врать?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Проще, чем стащить конфету из бака.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Тебя и грабить-то неинтересно.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Поверь мне. Хоть разок.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Это я заберу, спасибо!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Пойман с поличным.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 выигрывает матч!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Привычки</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Вас одинаково трудно разгадать: у обоих Провидица угадала %L1 из %L2.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Легче разгадать: %4. Провидица угадала %L1 из %L2, а у соперника — %L3.</translation>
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
        <translation>На табличке: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Уши свёрнуты.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Уши прижаты.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Уши скрещены.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Мурка</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Тик-Так</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Дед Мох</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Провидица</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Ходит наугад. Его не разгадать, но и он никого не разгадывает.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Изучает твои привычки по ходу игры и запоминает их.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Выиграл компьютер.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Выиграла Провидица.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Матч выиграл компьютер.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>Матч выиграла Провидица.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Вы ещё не играли друг с другом.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Пока счёт %L1:%L2 по матчам и %L3:%L4 по раундам.</translation>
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
        <translation>Ромашка</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Лужица</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Рыжик</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Эхо</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Считалочка</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Бандит</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Глаз не сводит с твоей руки.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>Всё делает по расписанию.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Терпеть не может менять решения.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Верен своим вкусам.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>У него две клешни, и каждая хочет сыграть.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Не умеет хранить секреты. Присмотрись к ней.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Сидит на месте, только когда дуется.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Всегда готов к тому, что было миг назад.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Откликается не сразу.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Всё считает и ничего не забывает.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Сам говорит, как пойдёт. Разве он соврёт?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 выигрывает.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 выигрывает матч.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Ты: %1. Соперник: %2.</translation>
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
        <translation>Игрок %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Повторюшка</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Обычно повторяет твой последний ход.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Выбирай то, что бьёт твой же последний ход.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Обычно ходит по кругу: камень, бумага, ножницы.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Выбирай то, что проигрывает последнему ходу соперника.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Работает — не трогай</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Обычно не меняет ход до проигрыша, а потом берёт тот, что выиграл бы.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>После победы выбирай то, что проигрывает твоему победному ходу. Иначе бей последний ход соперника.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Любимый ход</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Обычно выбирает камень.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Выбирай бумагу.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Всего по два</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Обычно делает каждый ход два раза подряд.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Видишь новый ход — бей его в следующем раунде.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Уши выдают</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Уши обычно выдают ход: свёрнуты — камень, прижаты — бумага, скрещены — ножницы.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Бей то, что показывают уши.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Ещё попытка</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Обычно повторяет проигравший ход, а иначе идёт по кругу в обратную сторону.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>После победы повторяй свой ход. Иначе повторяй последний ход соперника.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>На шаг позади</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Обычно выбирает то, что бьёт твой последний ход.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Выбирай то, что проигрывает твоему же последнему ходу.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Долгое эхо</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Обычно повторяет твой предпоследний ход.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Бей свой ход, сделанный два раунда назад.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Точный подсчёт</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Обычно выбирает то, что бьёт твой самый частый ход.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Выбирай то, что проигрывает твоему самому частому ходу.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Блеф</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Обычно выбирает то, что проигрывает табличке, но сразу после проигрыша не врёт.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Выбирай то, что на табличке. После победы бей то, что на ней.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, щёлкни, пока соперник не смотрит. Или оба жмите свои клавиши.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, твой ход!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: нажми %2 — камень, %3 — бумага, %4 — ножницы.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Соперник уже выбрал. Его ход скрыт, пока ты не сделаешь свой.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Раунд %L1: победа. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Раунд %L1: проигрыш. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>Раунд %L1: ничья. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Новые игроки</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Новый турнир</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Закончить без победителя?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Текущий счёт пропадёт.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Чемпион: %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Далее: %1 и %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До %L1-й победы</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Два игрока, один компьютер</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Турнир на выбывание</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Ходы скрыты, пока не сделаны оба. Кого легче разгадать?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Щёлкни по месту, чтобы отдать его человеку или тайному гостю.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Тайный гость</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln место</numerusform>
            <numerusform>%Ln места</numerusform>
            <numerusform>%Ln мест</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До %L1-й победы</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Вся лестница пройдена!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Лестница: пройдено %L1 из %L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Сначала победи всех, кто ниже.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Доведи счёт до %L1 раньше соперника и получи трофей для клетки.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Сразиться</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Ты</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Матчбол!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln ничья</numerusform>
            <numerusform>%Ln ничьи</numerusform>
            <numerusform>%Ln ничьих</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Твой ход!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Твоя взяла!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 выигрывает.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Ничья.</translation>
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
        <translation>Какая это привычка?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>На каждый матч — одна попытка.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Разгадано! Записываем в блокнот.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Верно! Но твои ходы этого пока не доказывают.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Сыграй ещё раз, пользуйся привычкой до самого конца и назови её снова.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Нет, не эта.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Сыграй ещё раз и следи по списку раундов, что за чем идёт.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Разгадано привычек: %L1 из %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Заметь привычку, побеждай раз за разом и назови её после матча.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ещё впереди</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Забудь меня</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Пусть Провидица тебя забудет?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Ей придётся изучать твои привычки заново.</translation>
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
        <translation>Матч</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Они и сами появляются один за другим, когда ты поднимаешься по лестнице.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Её новая догадка — в запечатанной записке с таким отпечатком:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Её догадка: камень.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Её догадка: бумага.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Её догадка: ножницы.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Сделай ход, чтобы открыть записку.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Только эта записка даёт отпечаток, показанный до твоего хода:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Пробная игра не приносит денег, и Провидица её забудет.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Копировать проверку</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>SHA-256 записки %1 равен %2. Чтобы проверить, выполни:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Твои привычки</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Твои ходы</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>После победы</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>После проигрыша</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>После ничьей</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Тот же</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Твой отрыв в конце: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>Твои привычки, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Провидица угадывала твои ходы: %L1 из %L2. Наугад вышло бы примерно %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Провидица следила за игрой и угадывала твои ходы: %L1 из %L2. Наугад вышло бы примерно %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Привычек пока не видно. Сыграй ещё, чтобы узнать больше.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Сильнее</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Слабее</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>«Сильнее» — ход бьёт твой прошлый, «слабее» — проигрывает ему. Пунктир — чистая случайность.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Сыграй с компьютером или Провидицей в два разных дня и узнай, труднее ли стало тебя разгадать.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>День ото дня тебя всё труднее разгадать!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>День ото дня разгадать тебя примерно так же трудно.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>День ото дня тебя всё легче разгадать.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Ты любишь камень: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Ты любишь бумагу: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Ты любишь ножницы: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Ты часто повторяешь свой ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Ты часто выбираешь то, что бьёт твой прошлый ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Ты часто выбираешь то, что проигрывает твоему прошлому ходу: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>После победы ты часто повторяешь ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>После победы ты часто берёшь ход сильнее: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>После победы ты часто берёшь ход слабее: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>После проигрыша ты часто повторяешь ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>После проигрыша ты часто берёшь ход сильнее: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>После проигрыша ты часто берёшь ход слабее: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>После ничьей ты часто повторяешь ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>После ничьей ты часто берёшь ход сильнее: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>После ничьей ты часто берёшь ход слабее: %L1 из %L2.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Твой отрыв по ходу игры. В закрашенной полосе это может быть просто везение.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Ещё впереди</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Следующий соперник</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Ступень %L1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Новый матч</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Сдаться в этом матче?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Деньги дают только за доигранный матч.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>К лестнице</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До %L1-й победы</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Раунд %L1 из %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>С кем сыграешь?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Каждый выигранный раунд приносит %1. Выиграешь матч&#xa0;— получишь вдвое больше.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>За отрыв, который не объяснить везением, дают куда больше.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>По числу раундов</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>По числу побед</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>На раунд меньше</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>На раунд больше</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Число побед</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Число раундов</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Начать матч</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Введи целое число от %L1 до %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Матч за тобой!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>Матч окончен вничью.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>Из них %1&#xa0;— за мастерство.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Твои победы</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>У компьютера</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>У соперника</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Твои привычки</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>Назвать привычку</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Новый соперник</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Ты получаешь трофей для клетки!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Клавиша: %1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Или введи свой ход</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Ход</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Такого хода нет. Введи «камень», «ножницы» или «бумага».</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Твой ход!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ножницы</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>камень|камни|камнем|камушек|камешек|булыжник|скала|кулак|kamen</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>бумага|бумагу|бумагой|бумажка|бумажку|лист|листок|листик|лист бумаги|ладонь|bumaga</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>ножницы|ножници|ножницами|ножнички|nozhnitsy|nozhnicy</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>У обоих камень.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Камень ломает ножницы.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>У обоих бумага.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>Бумага накрывает камень.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>У обоих ножницы.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Ножницы режут бумагу.</translation>
    </message>
</context>
</TS>
