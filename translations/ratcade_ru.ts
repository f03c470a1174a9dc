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
        <source>Collect every kind of story in the scrapbook.</source>
        <translation>Собери в альбоме истории на все сюжеты.</translation>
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
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Игры</translation>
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
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, three characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Соперник всегда выбирает раньше тебя и видит только сыгранные раунды. Компьютер ходит наугад, у трёх персонажей есть привычки, которые можно разгадать, а Провидица разгадывает твои.</translation>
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
        <source>Combo ×%L1</source>
        <translation>Комбо ×%L1</translation>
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
        <source>Pause to skip the last bricks.</source>
        <translation>Пропустить можно на паузе.</translation>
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
        <source>Click or press Space to launch the ball.</source>
        <translation>Запусти мяч щелчком или пробелом.</translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation>Щёлкни или нажми P, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Приготовься!</translation>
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
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation>Двигай ракетку мышью или стрелками. Пауза&#xa0;— P, Esc или правая кнопка мыши.</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Аркада…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Другие кнопки — на паузе.</translation>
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
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Classic game</source>
        <translation>Классика</translation>
    </message>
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
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>End the game in progress?</source>
        <translation>Закончить начатую игру?</translation>
    </message>
    <message>
        <source>Its score will count as it stands.</source>
        <translation>Уже набранные очки будут засчитаны.</translation>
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
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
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
        <source>A smaller grid would cut off bricks or drops. Erase those first.</source>
        <translation>Поле поменьше обрежет блоки или бонусы. Сначала сотри их.</translation>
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
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These stay in the cage for good.</source>
        <translation>Декор останется в клетке навсегда.</translation>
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
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>Загадано число от %L1 до %L2.</translation>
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
        <source>Not until tomorrow</source>
        <translation>Только завтра</translation>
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
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation>Крыске нужно имя. Введи своё или выбери выше.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>В имени может быть не больше %Ln символа.</numerusform>
            <numerusform>В имени может быть не больше %Ln символов.</numerusform>
            <numerusform>В имени может быть не больше %Ln символов.</numerusform>
        </translation>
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
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <extracomment>The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.</extracomment>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <translation>Мурка</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <translation>Тик-Так</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <translation>Дед Мох</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Провидица</translation>
    </message>
    <message>
        <source>You found it: Marmalade mostly copies your last throw.</source>
        <translation>Разгадка: Мурка обычно повторяет твой прошлый ход.</translation>
    </message>
    <message>
        <source>You found it: Tick-Tock mostly goes round rock, paper, scissors.</source>
        <translation>Разгадка: Тик-Так обычно ходит по кругу&#xa0;— камень, бумага, ножницы.</translation>
    </message>
    <message>
        <source>You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.</source>
        <translation>Разгадка: Дед Мох обычно не меняет ход, пока не проиграет, а потом берёт тот, что победил бы.</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Ходит наугад. Его не разгадать, но и он никого не разгадывает.</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand. Beat her to learn her habit.</source>
        <translation>Не сводит глаз с твоей руки. Победи её и узнаешь её привычку.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork. Beat him to learn his habit.</source>
        <translation>Точен как часы. Победи его и узнаешь его привычку.</translation>
    </message>
    <message>
        <source>Hates to change his mind. Beat him to learn his habit.</source>
        <translation>Не любит менять решения. Победи его и узнаешь его привычку.</translation>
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
        <source>Marmalade wins.</source>
        <translation>Выиграла Мурка.</translation>
    </message>
    <message>
        <source>Tick-Tock wins.</source>
        <translation>Выиграл Тик-Так.</translation>
    </message>
    <message>
        <source>Old Moss wins.</source>
        <translation>Выиграл Дед Мох.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <translation>Выиграла Провидица.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Матч выиграл компьютер.</translation>
    </message>
    <message>
        <source>Marmalade takes the series.</source>
        <translation>Матч выиграла Мурка.</translation>
    </message>
    <message>
        <source>Tick-Tock takes the series.</source>
        <translation>Матч выиграл Тик-Так.</translation>
    </message>
    <message>
        <source>Old Moss takes the series.</source>
        <translation>Матч выиграл Дед Мох.</translation>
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
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Ты: %1. Соперник: %2.</translation>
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
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <translation>Твои привычки</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>Провидица предсказала твои ходы: %L1 из %L2. Наугад вышло бы примерно %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>Провидица предсказала бы твои ходы: %L1 из %L2. Наугад вышло бы примерно %L3.</translation>
    </message>
    <message>
        <source>No habit stands out from chance. Longer series show more.</source>
        <translation>Привычек не видно: всё похоже на случайность. Длинный матч покажет больше.</translation>
    </message>
    <message>
        <source>Your lead, game by game. Luck mostly stays within the shaded band.</source>
        <translation>Твой отрыв по раундам. Простое везение редко выходит за закрашенную полосу.</translation>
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
        <source>Up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance.</source>
        <translation>«Выше»&#xa0;— ход, который бьёт твой прошлый, а «ниже»&#xa0;— тот, что ему проигрывает. Пунктир&#xa0;— чистая случайность.</translation>
    </message>
    <message>
        <source>You favour rock: %L1 throws out of %L2.</source>
        <translation>Ты предпочитаешь камень: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You favour paper: %L1 throws out of %L2.</source>
        <translation>Ты предпочитаешь бумагу: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You favour scissors: %L1 throws out of %L2.</source>
        <translation>Ты предпочитаешь ножницы: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Ты часто повторяешь свой ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You tend to go up to what beats your last throw: %L1 times out of %L2.</source>
        <translation>Ты часто берёшь выше&#xa0;— то, что бьёт твой прошлый ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>You tend to go down to what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Ты часто берёшь ниже&#xa0;— то, что проигрывает твоему прошлому ходу: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>После победы ты часто повторяешь ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to go up: %L1 times out of %L2.</source>
        <translation>После победы ты часто берёшь выше: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to go down: %L1 times out of %L2.</source>
        <translation>После победы ты часто берёшь ниже: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>После проигрыша ты часто повторяешь ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to go up: %L1 times out of %L2.</source>
        <translation>После проигрыша ты часто берёшь выше: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to go down: %L1 times out of %L2.</source>
        <translation>После проигрыша ты часто берёшь ниже: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>После ничьей ты часто повторяешь ход: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to go up: %L1 times out of %L2.</source>
        <translation>После ничьей ты часто берёшь выше: %L1 из %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to go down: %L1 times out of %L2.</source>
        <translation>После ничьей ты часто берёшь ниже: %L1 из %L2.</translation>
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
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation>Ты</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>До %L1-й победы</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Раунд %L1 из %L2</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Итог</translation>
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
        <translation>Твоя взяла!</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Ничья.</translation>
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
