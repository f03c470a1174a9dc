<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>Wielki szczurzy rajd</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Pierwsze okruszki</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>Wózek z herbatą</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Sercem za serem</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Cukrowy szał</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Winda kuchenna</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Słoiki z dżemem</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Fabryka ciastek</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Wałki do ciasta</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Garnek popcornu</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Autoportret</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Wianek</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Po kamykach</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Czarci krąg</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Rabatka</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Słonecznik</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>Zraszacz</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Kręgi w zbożu</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>Żywopłot</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Prosto do ścieku</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Odpływ</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Ale rura!</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Rzeczy znalezione</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Syfon</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Wir</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Śluzy</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Tył na przód</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Gaś światło</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Przeprowadzka</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Naftalina</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>Przy świecach</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Parada żuków</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Pajęczy kąt</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Duch ze strychu</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Stary zegar</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Kufer zabawek</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Kłap!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Po dachach</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Dzwonek</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Uwaga, zły kot</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Skok na bank</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Dzień rozbiórki</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Ostatni tramwaj</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Godzina szczytu</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Elektrownia</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Labirynt uczonych</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Start rakiety</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Wiatr słoneczny</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Pas asteroid</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Warkocz komety</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Boczny wiatr</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Księżycowy sejf</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Czarna dziura</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Wielki Ser</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Nowy przyjaciel</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Przygarnij szczurka.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>Pierwsza zabawka</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Kup szczurkowi zabawkę.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Kolekcjoner</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Daj szczurkowi wszystkie jego zabawki.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Smakosz</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Odkryj ulubiony smakołyk szczurka.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Popis</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Poproś szczurka o sztuczkę.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Nierozłączni</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Zbuduj najsilniejszą więź.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Błysk w oku</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Napełnij naraz zdrowie i radość.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Złota jesień</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Dbaj o jednego szczurka przez %Ln dzień.</numerusform>
            <numerusform>Dbaj o jednego szczurka przez %Ln dni.</numerusform>
            <numerusform>Dbaj o jednego szczurka przez %Ln dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Bajarz</translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Zbierz w zeszycie różne bajki: %L1.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Szczęśliwy traf</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Zgadnij liczbę szczurka w %Ln próbie.</numerusform>
            <numerusform>Zgadnij liczbę szczurka w %Ln próbach.</numerusform>
            <numerusform>Zgadnij liczbę szczurka w %Ln próbach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Szczurzy pałac</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Kup wszystkie ozdoby do klatki.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Kieszonkowe</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Zarób w Breakout lub w papier, kamień, nożyce.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Za murem</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Wbij piłkę nad klasyczny mur.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Efekt domina</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Rozbij %Ln cegłę, nie dotykając paletki.</numerusform>
            <numerusform>Rozbij %Ln cegły, nie dotykając paletki.</numerusform>
            <numerusform>Rozbij %Ln cegieł, nie dotykając paletki.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Rozbiórka</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Wygraj klasyczny Breakout.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Bez skazy</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Wygraj klasyczny Breakout bez pudła.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Błyskawica</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Zburz mur z min. %Ln cegły w najwyższym tempie.</numerusform>
            <numerusform>Zburz mur z min. %Ln cegieł w najwyższym tempie.</numerusform>
            <numerusform>Zburz mur z min. %Ln cegieł w najwyższym tempie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Dobra ręka</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Wygraj mecz w papier, kamień, nożyce.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Hat-trick</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Wygraj w meczu %Ln rundę z rzędu.</numerusform>
            <numerusform>Wygraj w meczu %Ln rundy z rzędu.</numerusform>
            <numerusform>Wygraj w meczu %Ln rund z rzędu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Bez porażki</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Wygraj mecz z min. %Ln rundy, nie tracąc żadnej.</numerusform>
            <numerusform>Wygraj mecz z min. %Ln rund, nie tracąc żadnej.</numerusform>
            <numerusform>Wygraj mecz z min. %Ln rund, nie tracąc żadnej.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Ukończ mecz z co najmniej %Ln rundy.</numerusform>
            <numerusform>Ukończ mecz z co najmniej %Ln rund.</numerusform>
            <numerusform>Ukończ mecz z co najmniej %Ln rund.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Odznaki %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Odznaka!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang przyjmuje kod języka, np. de lub ar_EG, a nie %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab przyjmuje pet, breakout lub rps, a nie %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed przyjmuje liczbę całkowitą od 0 do 18446744073709551615, a nie %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir przyjmuje folder, a nie %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack wymaga co najmniej jednego pliku.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Nieoczekiwany argument %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Szczurek, Breakout oraz papier, kamień, nożyce w jednym oknie.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokaż wersję.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Otwórz tę kartę: pet, breakout lub rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Użyj tym razem tego języka, np. de lub ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Użyj tej liczby, by losowania były powtarzalne.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Trzymaj zapis i ustawienia w tym folderze.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Wypisz poziomy i cegły każdego zestawu PACK albo jego błędy.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Zestaw poziomów Ratcade, LBreakout lub KBreakout do otwarcia.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Nieznana opcja %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::Format</name>
    <message>
        <source>$%1</source>
        <extracomment>An amount of the game&apos;s dollars.</extracomment>
        <translation>%1 $</translation>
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
        <translation>Do portfela trafia %1.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Tym razem bez wygranej.</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Powtórki dają mniej. Zagraj teraz w coś innego.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Nagrody to najwyżej %1 na minutę.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>Własne poziomy nie dają pieniędzy.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>to folder</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>to potok nazwany</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>to gniazdo</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>to urządzenie</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>to dowiązanie prowadzące donikąd</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Gry</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Znalezisko do klatki: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Czeka niespodzianka!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Pogłaszcz szczurka na powitanie. Potem kup mu tu zabawkę.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Wybierz dowolną.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Pobawcie się. Szczurek się ucieszy, a ty dostaniesz nagrodę.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Ukończ grę w salonie gier, by zarobić na szczurka.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Przygarnij szczurka i dbaj, by był syty i wesoły. Posiłek, zabawa, nowa zabawka lub drzemka zajmują dzień. Gdy cię nie ma, czas stoi w miejscu.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Posiłek kosztuje %1 i zmniejsza głód o %2. Zabawka kosztuje %3. Zabawa zwiększa radość o %4 i daje %5, a jeśli wygrasz – %6.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Co noc głód rośnie o %1, radość spada o %2, a świeża ściółka kosztuje %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Potem zdrowie spada, jeśli głód jest powyżej %L1 lub radość poniżej %L2. Rośnie, jeśli głód jest poniżej %L3, a radość powyżej %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>Gra się kończy, gdy zabraknie zdrowia lub pieniędzy, ale zawsze najpierw dostaniesz ostrzeżenie. Szybko kup zabawkę i baw się dwa razy na każdy posiłek, a szczurek rozkwitnie.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>W klatce kliknij miskę, by nakarmić szczurka, lub zabawkę, by się pobawić. Aby go pogłaskać, przesuwaj po nim kursor.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Każdy dzień, który szczurek kończy syty i wesoły, wzmacnia waszą więź, a z nią przychodzą sztuczki. Smakołyki, sztuczki i ozdoby nie zajmują dnia.</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Przyciski obok klatki odblokowują się po kolei i żaden nie zajmuje dnia. Każdego prawdziwego dnia, gdy zajrzysz, czeka tam niespodzianka.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Gdy masz kilka szczurków, kliknij tego, którym chcesz się zająć. Posiłek jest dla wszystkich, a zabawa trochę cieszy też resztę. Szczurek, któremu zabraknie zdrowia, trafia wtedy do innego domu.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Rozbij piłką wszystkie cegły. Masz trzy życia i tracisz jedno, gdy piłka minie paletkę.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Kliknij lub naciśnij spację, by wybić piłkę. Paletką steruj myszą lub strzałkami. Im bliżej końca paletki trafi piłka, tym bardziej odbije w tę stronę.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Wyższe cegły dają więcej punktów. Przebij tunel nad mur, a piłka zrobi resztę za ciebie.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>Poziomy arcade dodają bonusy i nowe rodzaje cegieł. Oprócz naszych poziomów Ratcade otwiera zestawy z LBreakout i KBreakout: przeciągnij taki na okno.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>Mapa świata wiedzie przez sześćdziesiąt poziomów. Każdy ma trzy gwiazdki, a gwiazdki otwierają boczne ścieżki. Obok mapy są wyprawy z ulepszeniami, minigry, gra w kilka osób i sterowanie.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Przed wybiciem celuj kółkiem myszy. Przytrzymaj środkowy przycisk, by przyspieszyć grę.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Aby rysować poziomy, wybierz „Twórz własne poziomy” wśród poziomów arcade. Są tam też zapisane zestawy, a przycisk Plik tworzy kopię do udostępnienia.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P, Esc lub prawy przycisk myszy włącza pauzę. Wyjście z gry także.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Ukończona gra daje %1 za %Ln cegłę. Zburz cały mur, a dostaniesz dwa razy tyle.</numerusform>
            <numerusform>Ukończona gra daje %1 za każde %Ln cegły. Zburz cały mur, a dostaniesz dwa razy tyle.</numerusform>
            <numerusform>Ukończona gra daje %1 za każde %Ln cegieł. Zburz cały mur, a dostaniesz dwa razy tyle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Kamień tępi nożyce, nożyce tną papier, a papier owija kamień. Kto wygra więcej rund, wygrywa mecz.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Kliknij dłoń, naciśnij cyfrę z jej przycisku albo wpisz słowo i naciśnij Enter.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Każda wygrana runda daje %1. Wygraj mecz, a dostaniesz dwa razy tyle.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Rywal zawsze wybiera przed tobą i widzi tylko zakończone rundy. Komputer gra losowo, jedenaście postaci ma nawyk do odkrycia, a Telepatka odkrywa twoje.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Wspinaj się po drabinie i zdobywaj trofea do klatki. Wykorzystaj nawyk rywala, potem go wskaż, a trafi do twojego notesu.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>Drugie okno zostało zamknięte, a jego nowsze postępy są już tutaj.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Tutejsze postępy z tego czasu są w kopiach zapasowych.</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>Zapis nie został zastąpiony.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Zapis wczytany. Poprzednia gra jest w kopiach zapasowych.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Szczurek, Breakout oraz papier, kamień, nożyce. Wygrane z salonu gier idą na utrzymanie szczurka.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Wolne oprogramowanie na licencji MIT. Tłumaczenia wykonał model językowy.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>O Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Nie udało się zapisać ostatnich postępów. Jeśli teraz wyjdziesz, przepadną.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Wyjdź mimo to</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nowa gra…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;Otwórz zestaw poziomów…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Edytor poziomów</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Album</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>E&amp;ksportuj zapis…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Importuj zapis…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Przywróć kopię…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Zakończ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>Kolory &amp;systemowe</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Jasne</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Ciemne</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Rozmiar tekstu %L1%</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Mniej animacji</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Wskazówki na start</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pełny ekran</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Dźwięk</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Ta wersja Ratcade nie ma dźwięku</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>W&amp;ycisz</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Głośność %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Języ&amp;k</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>Język &amp;systemu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>Cegły i &amp;bonusy</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>O &amp;Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>O &amp;Qt</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Przetłumaczone z angielskiego przez model językowy</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>To nowość!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Pokaż wszystkie tryby gry</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Jasne</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Zapisy</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Nie ma jeszcze kopii zapasowej. Powstaje za każdym razem, gdy wracasz do gry.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Ten zapis zastąpi obecną grę, która najpierw trafi do kopii zapasowych.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Użyj tego zapisu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, ma %Ln dzień</numerusform>
            <numerusform>%1, ma %Ln dni</numerusform>
            <numerusform>%1, ma %Ln dni</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Jeszcze bez szczurka</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 i %Ln odznaka</numerusform>
            <numerusform>%1 i %Ln odznaki</numerusform>
            <numerusform>%1 i %Ln odznak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Eksportuj zapis</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Nie udało się zapisać %1 (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Zapis wyeksportowano do %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Importuj zapis</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Przed grą: %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Zastąpiono: %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Przywróć kopię</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Pochodzi z nowszej wersji Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Nie można odczytać pliku (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 nie jest zapisem, który da się zaimportować. %2 Twoja gra się nie zmieniła.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Brakuje pliku.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Plik jest większy niż %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Plik ma zbyt głębokie zagnieżdżenia.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>Wiersz %L1 to niepoprawny JSON.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>Pola „%1” brakuje albo ma niemożliwą wartość.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Nie udało się wczytać zapisu.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>Przywrócono ostatni dobry zapis.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Nie było dobrej kopii, więc zaczyna się nowa gra.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Uszkodzony plik zachowano jako %1.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Inne okno Ratcade używa twojego zapisu. Możesz tu grać, ale nic się nie zapisze, dopóki tamto jest otwarte.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Twój zapis pochodzi z nowszej wersji Ratcade i pozostał nietknięty. Możesz tu grać, ale nic się nie zapisze.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Pliku %1 nie da się odczytać (%2), więc pozostał nietknięty. Możesz tu grać, ale nic się nie zapisze.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Nie udało się zapisać gry w %1 (%2). Ostatni zapis jest cały.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Gry nie zapisano, bo pliku nie dałoby się potem odczytać. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Portfel jest pełny: mieści najwyżej %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Pamiętnik jest pełny (limit: %L1). Każdy nowy dzień zastąpi teraz najstarszy.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Zeszyt jest pełny (limit: %L1), więc tej bajki nie dodano.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>Lista dawnych szczurków jest pełna (limit: %L1), więc najdawniejszy ustąpił miejsca.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Mecz nie może trwać dłużej niż do rundy %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Wynik zatrzymuje się na %L1.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>Album jest pełny (limit: %L1), więc zdjęcia nie zrobiono. Usuń jakieś, by zwolnić miejsce.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>Lista rozegranych zestawów jest pełna (limit: %L1), więc wyniki z tego się nie zachowają.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>Nie można użyć %1 (%2), więc nic tam nie zmieniono. To, co powinno tam trafić, nie zostanie zachowane.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Mój szczurek</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Papier, kamień, nożyce</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>Masz %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Twój portfel. Wygrane z każdej gry idą na szczurka.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>The bonus game is over.</source>
        <translation>Koniec minigry.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Poziom ukończony!</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, twoja kolej!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Szczurek służy ząbkiem!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Poziom %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Poziom %L1 z %L2 · %3</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Życia</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Trafienia</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Cegły</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Gwiazdka za czas: %L1 s</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Bez gwiazdki za czas</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Gdy zniknie większość cegieł, możesz iść dalej bez premii.</translation>
    </message>
    <message>
        <source>Skip the last bricks</source>
        <translation>Pomiń resztę cegieł</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Trening nie daje pieniędzy ani rekordów.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Dalej: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Remis!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 wygrywa!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Poziom ukończony!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Wszystkie poziomy za tobą!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Twój wynik to %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1 to nowy rekord!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 daje %L2. miejsce wśród twoich rekordów.</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Pomiń w pauzie, tracąc gwiazdki i premię.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Obok mapy czeka nowy tryb gry.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Cegła</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Pęka od razu, bez względu na kolor.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Liściasta cegła</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Wyrosła z nasionka i pęka od razu.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Twarda cegła</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Wymaga trafienia na każdy nit.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Niewidzialna cegła</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Widać ją po trafieniu, potem trzeba jeszcze trzech.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Gojąca się cegła</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Jedno trafienie na krzyżyk, ale z czasem się goi.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Skrzynka</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Wymaga trzech trafień, a każde daje punkty.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Nieśmiała cegła</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Kryje się do trafienia. Dopiero wtedy trzeba ją rozbić.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Wysadza wokół cegły, które da się rozbić.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Ognista cegła</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Spala cztery przyległe cegły.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Nasionko</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Gdy pęknie, wokół rosną nowe cegły.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Kamień</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Zwykła piłka go nie rozbije. Może zostać.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stal</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Ulega tylko najsilniejszym piłkom. Może zostać.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Odbojnik</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Twardy jak stal, odbija piłkę gdzie popadnie.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ściana</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Żadna piłka jej nie rozbije.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punkt</numerusform>
            <numerusform>%Ln punkty</numerusform>
            <numerusform>%Ln punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Skarb, który podbija wynik.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Serowy deszcz</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Z każdej pustej cegły wypada ser.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Nowe życie</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Jedno życie więcej.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Nowa piłka</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Z paletki startuje kolejna piłka.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Podział</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Z każdej piłki robią się dwie.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Szerzej</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>Paletka trochę rośnie.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Dużo szerzej</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>Paletka mocno rośnie.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miód</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Piłki lepią się do paletki, aż klikniesz.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Klej</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Piłki przebijają wszystko oprócz ścian.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Taran</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Dynamit</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Trafione cegły wybuchają.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Kula ognia</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Trafione cegły się zapalają.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Siatka</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Żadna piłka nie przepadnie.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Grochomiot</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>Paletka strzela do cegieł.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Ślimak</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Piłki lecą najwolniej.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Piłki zwalniają.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnes</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Dobre bonusy lecą do paletki.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Dżoker</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Łapie podwójnie spadające dobre bonusy i usuwa resztę.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Dogrywka</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Aktywne efekty trwają dłużej.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Magiczne oko</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Odkrywa nieśmiałe cegły.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Różdżka</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Kamienie i skrzynki stają się cegłami.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Pożar</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Ogniste cegły zapalają sąsiednie.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Skrót</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Od razu kończy poziom.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Niespodzianka</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Wszystko może się zdarzyć.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Złamane serce</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Jedno życie mniej.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Węziej</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>Paletka trochę maleje.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Dużo węziej</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>Paletka mocno maleje.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Pęd</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Piłki lecą najszybciej.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Piłki przyspieszają.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Zły magnes</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Złe bonusy lecą do paletki.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Psuja</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Kończy efekty czasowe.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Mróz</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Paletka nie może się ruszyć.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Ciemność</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Nie widać cegieł.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Piłki odbijają się od cegieł losowo.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Duch</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>Paletka znika, gdy stoi.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Słabość</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Wiele trafień nic nie daje.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Trwa do utraty życia.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Trwa %Ln sekundę.</numerusform>
            <numerusform>Trwa %Ln sekundy.</numerusform>
            <numerusform>Trwa %Ln sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Czerwona cegła</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Pomarańczowa cegła</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Żółta cegła</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Zielona cegła</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Turkusowa cegła</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Niebieska cegła</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Różowa cegła</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Biała cegła</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Szara cegła</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Zielona liściasta cegła</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Niebieska liściasta cegła</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Żółta liściasta cegła</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Różowa liściasta cegła</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Biała liściasta cegła</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Szara liściasta cegła</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Twarda cegła, %Ln trafienie</numerusform>
            <numerusform>Twarda cegła, %Ln trafienia</numerusform>
            <numerusform>Twarda cegła, %Ln trafień</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Gojąca się cegła, %Ln trafienie</numerusform>
            <numerusform>Gojąca się cegła, %Ln trafienia</numerusform>
            <numerusform>Gojąca się cegła, %Ln trafień</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Miasto</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Spiżarnia</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Ogród</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Kanały</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Strych</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Księżyc</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Wolne piłki, długie efekty i brak złych bonusów za połowę punktów.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykły</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>Gra taka, do jakiej stworzono poziomy.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Szybkie piłki, mała paletka i mało żyć, ale więcej punktów.</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Asysta</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Bardzo wolna piłka, szeroka paletka i nigdy nie tracisz życia.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Minigra po co czwartym poziomie zestawu</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Te gry dają punkty, a nie pieniądze.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Otwórz zestaw poziomów</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Wróć do edytora</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Masz %Ln życie</numerusform>
            <numerusform>Masz %Ln życia</numerusform>
            <numerusform>Masz %Ln żyć</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Gramy?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Plansza gry Breakout</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Kombo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Kliknij lub naciśnij %1, by wybić piłkę.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Kliknij lub naciśnij %1, by grać dalej.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Uwaga!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Przebicie!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Nowa gra…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Mur zburzony!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Rozbito %Ln cegłę, a twój wynik to %L1.</numerusform>
            <numerusform>Rozbito %Ln cegły, a twój wynik to %L1.</numerusform>
            <numerusform>Rozbito %Ln cegieł, a twój wynik to %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Naciśnij nowy klawisz lub Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Kliknij polecenie, by zmienić klawisz.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Czułość myszy (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Blokuj kursor</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Zostaje na planszy aż do pauzy.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Sygnały</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Niski ton oznacza, że piłka jest po lewej, a wysoki – że po prawej.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Resetuj</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Włącz pauzę, by użyć innych przycisków.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Pauzę włącza też Esc lub prawy przycisk.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Mapa świata</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Poziomy arcade…</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Cegły i bonusy</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Łap okrągłe bonusy, a unikaj kolczastych.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Wyprawy</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Zestawy</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Minigry</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Zacznij nową grę</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Grasz dalej czy zaczynasz od nowa?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Jeśli zaczniesz od nowa, liczyć się będzie obecny wynik.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Pojawiają się też po kolei, gdy kończysz poziomy na mapie.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Graj dalej: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Gwiazdki: %L2 z %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Poprzedni świat</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Następny świat</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Graj ten poziom</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Wymaga gwiazdek: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Jeszcze zamknięty</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Gwiazdka zdobyta</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Długa paletka</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>Paletka jest o 20% szersza.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Duża piłka</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Piłki są o połowę większe.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Piórko</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Piłki lecą o 10% wolniej.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Młot</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Każde trafienie liczy się raz więcej.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Magnetyt</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Dobre bonusy lecą do paletki.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Wąsiki</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>Piłki w locie w górę skręcają ku cegłom.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Zapas żyć</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>Dostajesz dwa życia.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Klepsydra</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Dobre efekty trwają dwa razy dłużej.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Alchemia</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Złe bonusy zmieniają się w dobre.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Chciwość</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Masz o 30% więcej punktów.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Passa</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>Paletka nie przerywa kombo.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Bliźniaki</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Każde życie zaczynasz z dodatkową piłką.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Siatka</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Ratuje jedną piłkę na poziom.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Saper</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Trzy cegły na poziom stają się bombami.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rdza</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Twarde cegły są od razu pęknięte.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Grochomiot</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salwa</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Kloner</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>W punkt</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Ostry kant</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Popcorn</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zapałki</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Piorun</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Kosa</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Koniczyna</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Odłamek</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Skarbonka</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Wiertło</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Farba</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Szał</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolina</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Gabinet luster</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Iskra</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpun</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fajerwerki</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Przekąska</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Zemsta</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Feniks</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Szczurza banda</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Wstrząs</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Prezent</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Oddaje strzał.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Oddaje pięć strzałów.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Dodaje piłkę.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Cegła staje się piłką.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Dzieli piłki.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Czyści kolumnę.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Czyści rząd.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Piłki przebijają.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Piłki wybuchają.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>Paletka strzela.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Stawia podłogę.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Poszerza paletkę.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Wywołuje wybuch.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Wznieca ogień.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Wysadza górę.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Wysadza losową cegłę.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Wywołuje trzy wybuchy.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Trafia losową cegłę.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Rozbija cztery takie same.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Rozbija sąsiednią.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Gryzie najniższą cegłę.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Trzęsie każdą kolumną.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Daje dobry bonus.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Zrzuca punkty.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>Co %Ln odbicie.</numerusform>
            <numerusform>Co %Ln odbicia.</numerusform>
            <numerusform>Co %Ln odbić.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>Co %Ln odbicie środkiem.</numerusform>
            <numerusform>Co %Ln odbicia środkiem.</numerusform>
            <numerusform>Co %Ln odbić środkiem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>Co %Ln odbicie brzegiem.</numerusform>
            <numerusform>Co %Ln odbicia brzegiem.</numerusform>
            <numerusform>Co %Ln odbić brzegiem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Co %Ln cegłę.</numerusform>
            <numerusform>Co %Ln cegły.</numerusform>
            <numerusform>Co %Ln cegieł.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Co %Ln cegłę w kombo.</numerusform>
            <numerusform>Co %Ln cegły w kombo.</numerusform>
            <numerusform>Co %Ln cegieł w kombo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>Co %Ln trafienie w sufit.</numerusform>
            <numerusform>Co %Ln trafienia w sufit.</numerusform>
            <numerusform>Co %Ln trafień w sufit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>Co %Ln trafienie w bok.</numerusform>
            <numerusform>Co %Ln trafienia w bok.</numerusform>
            <numerusform>Co %Ln trafień w bok.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Co %Ln złapany bonus.</numerusform>
            <numerusform>Co %Ln złapane bonusy.</numerusform>
            <numerusform>Co %Ln złapanych bonusów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Co %Ln straconą piłkę.</numerusform>
            <numerusform>Co %Ln stracone piłki.</numerusform>
            <numerusform>Co %Ln straconych piłek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Co %Ln sekundę.</numerusform>
            <numerusform>Co %Ln sekundy.</numerusform>
            <numerusform>Co %Ln sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Nocna wyprawa</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Siedem nowych poziomów, po każdym ulepszenie.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Wyprawa dnia</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Dziś ta sama dla wszystkich.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Jak daleko zajdziesz?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Kot w worku</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Poziomy ze wszystkich twoich zestawów.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Jeden gracz.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Na zmianę</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Kto straci piłkę, oddaje paletkę.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Jedna osoba ma mysz, druga klawisze.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Wybij</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Celuj w lewo</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Celuj w prawo</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Przywołaj</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Gracz %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Poziom %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Świat %L1, poziom %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>Otwórz zestaw…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Cegły i bonusy</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Twórz własne poziomy</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Polecane</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Ulubione</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Do przejścia</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Wg tytułu</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Najkrótsze</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Najdłuższe</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Wg postępu</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Kliknij, by zobaczyć inne zestawy.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Kliknij, by posortować inaczej.</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Zestawy</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Żaden zestaw nie pasuje.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Błąd odczytu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln poziom</numerusform>
            <numerusform>%Ln poziomy</numerusform>
            <numerusform>%Ln poziomów</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Ukończono!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Osiągnięto poziom %L1 z %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edytuj</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Edytuj kopię</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Brak rekordów dla tej trudności.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Rekordy: %1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Ulubiony</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Zainstaluj zestaw</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Graj od początku</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nic do rozbicia</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Poziom %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Jeszcze zamknięty</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Trenuj poziom %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, wiersz %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>„%1” nie oznacza poziomu, więc te cegły pominięto.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>Pominięto „%1”, bo brakuje wcześniejszego poziomu.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>Pominięto „%1”, bo nic tu nie znaczy.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Nie można odczytać pliku (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>To folder, a nie zestaw poziomów.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>To potok lub urządzenie, a nie zestaw poziomów.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Plik jest większy niż %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>To nie jest zestaw poziomów Ratcade, LBreakout ani KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Ten zestaw wymaga nowszej wersji Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>Plik nie zawiera poziomów.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Zestaw może mieć najwyżej %Ln poziom.</numerusform>
            <numerusform>Zestaw może mieć najwyżej %Ln poziomy.</numerusform>
            <numerusform>Zestaw może mieć najwyżej %Ln poziomów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Największy rozmiar poziomu w cegłach to %L1 wszerz i %L2 wzwyż.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Zagnieżdżenie elementów jest głębsze niż %L1.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Element przekracza limit atrybutów (%L1).</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XML jest uszkodzony (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Tu powinno być „%1”.</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Plik kończy się w środku poziomu.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Ten rząd jest za krótki: powinien mieć długość %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Ten rząd powinien mieć długość pierwszego, czyli %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>„%1” nic tu nie znaczy.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>„%1” nie jest poprawną liczbą ani pozycją.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Zestaw z zapisanej gry przeniesiono lub zmieniono. Otwórz go ponownie, by grać dalej.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Nie udało się zainstalować zestawu (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Limit elementów na poziomie to %L1, a boss może być jeden.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>Cegła „%1” nie może się poruszać.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>Pozycja %1 leży poza poziomem.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Wózek</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Cegła, która jeździ tam i z powrotem.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Pierścień</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Cegły krążące wokół punktu.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Ćma</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Fruwa i odbija piłkę gdzie popadnie.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Żuk</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Po trzech trafieniach zostawia dobry bonus.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Pająk</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Jego sieci na chwilę łapią paletkę.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>Piłka wpada jednym otworem, a wypada drugim.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Przełącznik</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Traf go, by usunąć cegły na końcu kabla.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wiatr</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Znosi piłki i bonusy na bok.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Ser</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Dotknij go piłką, by zdobyć gwiazdkę.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Pokonaj go, by przejść poziom. Miga przed atakiem.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Toster</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Nie stój pod tostami.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>Królowa Os</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Jej żądła lecą prosto w ciebie.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Krokodyl z Rury</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Nurkuje i wynurza się gdzie indziej.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>Wdowa ze Strychu</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Zjeżdża w dół po nitce.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Nakręcany Kot</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Trafiaj w przełączniki, by zdjąć mu tarczę.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Porywacz Sera</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Obraca wiatr przeciw tobie.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Pajacyk</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Traf w cegłę, zanim minie czas.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Plaga</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Nie dopuść do dziesięciu cegieł naraz.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Zapora</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Przebij się na górę, zanim mur zjedzie.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Strzelnica</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Odbij piłkę w żółty cel.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Łowca</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Trafiaj w strzałki, by naprowadzić zieloną cegłę na żółtą.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Obrońca</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Rozbij najeźdźców, zanim wylądują.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>O gracza mniej</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>O gracza więcej</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>Może grać od 1 do 4 osób.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Szczurek jedzie z tobą i daje ulepszenie: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Przygarnij szczurka, a pojedzie z tobą i da ulepszenie.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Rekordy</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>Ukończono!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Nie zainstalowano zestawów.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Dawne wyprawy</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Tu pojawią się twoje wyprawy.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Graj dalej: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Gra klasyczna</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Gra własna</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Masz %Ln życie</numerusform>
            <numerusform>Masz %Ln życia</numerusform>
            <numerusform>Masz %Ln żyć</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Cegły</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Wygrana</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Brak rekordów dla tej trudności.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Zaczynając nową grę, tracisz tę i wygraną z niej.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Zacznij grę klasyczną</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Albo zbuduj własny mur:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rzędy</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Cegły w rzędzie</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Tempo piłki</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Zacznij grę własną</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Cegły: %L1 · Czas: %L2 s · Zysk: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Ukończ</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>W %L1 s</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Znajdź ser</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Poziom ukończony!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Wybierz ulepszenie</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Sumuje się z twoim.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Gwiazdki: %L1 z %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Jeszcze zamknięty</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Hidden at random</source>
        <translation>Ukryte losowo</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Tyle trafia do innych cegieł przy każdej grze na tym poziomie.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Najpierw wybierz bonus.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Cegły</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Bonusy</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Elementy</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Mniejsza siatka ucięłaby cegły, bonusy lub elementy. Najpierw je wymaż.</translation>
    </message>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade zamknięto przed zapisaniem. Oto twoja odzyskana praca.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Nie udało się odzyskać niezapisanej pracy. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Moje poziomy</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>To kopia. Oryginał się nie zmieni.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Najpierw zapisać poziomy?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Inaczej ostatnie zmiany przepadną.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Edytuj dalej</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Nie zapisuj</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Usunąć ten zestaw?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Wszystkie jego poziomy znikną z gry.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Otwórz zestaw poziomów</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Zapisano. Twój zestaw jest wśród poziomów arcade.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Zapisz jako plik</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Zestaw zapisano w %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Ołówek</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Przeciągaj po planszy, by rysować. Prawy przycisk wymazuje.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Prostokąt</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Przeciągnij od rogu do rogu. Prawy przycisk wymazuje.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Wypełnij</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Kliknij obszar, by go wypełnić. Prawy przycisk go czyści.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Pipeta</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Kliknij cegłę lub bonus, by nimi rysować.</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Zaznacz</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Przeciągnij, by zaznaczyć. Przeciągnij zaznaczenie, by je przesunąć.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gumka</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Usuwa element za dowolny koniec, a cegły zostawia.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Bez bonusu</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Wyjmuje bonus z cegły, a cegłę zostawia.</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Usuwa cegłę razem z bonusem.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Brak cegły</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, w środku „%2”</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Nic nie zaznaczono.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>Zaznaczenie: %L1 × %L2.</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>To, co wystaje poza siatkę %L1 × %L2, zostanie ucięte.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>Po bokach dojdą puste kolumny, więc cegły będą węższe.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Losowo ukryte bonusy dostaną stałe miejsca.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Bonusy bez cegły zostaną pominięte.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Poziomy bez cegieł zostaną pominięte.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Poziomy bez niczego do rozbicia zostaną pominięte: nie miałyby końca.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Poziomy, gdzie rozbija się tylko elementy, zostaną pominięte.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Elementy i czasy do pobicia zostaną pominięte.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Długie tytuły i nazwy autorów zostaną skrócone.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Autorzy zostaną pominięci.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Tła zostaną pominięte.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Cegły są zamurowane: ukończenie poziomu zależy od bonusu.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Cegły są zamurowane: poziomu nie da się ukończyć.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Cegły są zamurowane: gracz będzie musiał je pominąć.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Plik byłby większy niż %1, więc go nie zapisano. Twoja praca wciąż tu jest.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Nie udało się zapisać %1 (%2). Twoja praca wciąż tu jest.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Poziom może mieć najwyżej %Ln element.</numerusform>
            <numerusform>Poziom może mieć najwyżej %Ln elementy.</numerusform>
            <numerusform>Poziom może mieć najwyżej %Ln elementów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Poziom może mieć tylko jednego bossa.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Ten element wymaga dwóch różnych pól.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>Kopia się nie mieści. Najpierw powiększ siatkę.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (kopia)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (kopia %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Dotyczy to %Ln poziomu.</numerusform>
            <numerusform>Dotyczy to %Ln poziomów.</numerusform>
            <numerusform>Dotyczy to %Ln poziomów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>W zamian będzie „%1”.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Nie trafi do pliku.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Eksport do %1</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Różnice</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Numery poziomów: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Nie ma czego eksportować: żaden poziom nie ma cegły do rozbicia.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>W tamtej grze można utknąć, bo nie pomaga w niej szczurek. Twój zestaw się nie zmieni.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Każdy poziom pasuje bez zmian.</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Tamta gra nie obsługuje wszystkiego, więc plik będzie się różnił jak na liście. Twój zestaw się nie zmieni.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout czyta tylko ten plik, zamiast własnych poziomów:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Nazwa pliku będzie tytułem zestawu. LBreakout szuka w tym folderze:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Poziom do rysowania</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Strzałki przesuwają, spacja rysuje, a Delete wymazuje. Przytrzymaj klawisz, by przeciągać.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Kolumna %L1, rząd %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Tytuł poziomu</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rzędy</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>Czas w sekundach do pobicia na gwiazdkę; 0 to brak.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Tło</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Zestaw może mieć najwyżej %Ln poziom.</numerusform>
            <numerusform>Zestaw może mieć najwyżej %Ln poziomy.</numerusform>
            <numerusform>Zestaw może mieć najwyżej %Ln poziomów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Dodaj poziom</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Powiel ten poziom</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Przesuń poziom wcześniej</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Już jest pierwszy.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Przesuń poziom dalej</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Już jest ostatni.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Usuń ten poziom</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>„Cofnij” go przywróci.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nic do rozbicia</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Zamurowane cegły</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Poziom %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Wróć do poziomów arcade</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Tytuł zestawu</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Nie ma czego cofnąć.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Nie ma czego ponowić.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Plik…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisano</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Testuj</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Najpierw narysuj cegły.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nowy zestaw</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Otwórz zestaw z pliku…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Zapisz kopię dla innych…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Eksportuj do %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Usuń ten zestaw…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>To odwraca cały poziom.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Zaznacz całość</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Odbij w poziomie</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Odbij w pionie</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Wytnij</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Najpierw coś skopiuj.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Cegły</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Bonusy</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Ukryj bonus w cegle, a wypadnie, gdy ona pęknie.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Elementy</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Wózki i pierścienie powstają z ostatnio wybranej cegły.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Tytuł, rozmiar i tło</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Nie wprowadzono zmiany: zestaw nie może być większy niż %1.</translation>
    </message>
    <message>
        <source>Stop the robot</source>
        <translation>Zatrzymaj robota</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Da się przejść?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Najpierw narysuj cegły.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Nie można zachować kopii zapasowej: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Nie ma jeszcze czego rozbijać. Wybierz cegłę i przeciągnij po planszy.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Żadnej z tych cegieł nie trzeba rozbić, więc gra pominie ten poziom.</translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Wyblakły bonus nie ma cegły. Wypadnie tylko, jeśli jakaś tam wyrośnie.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>Kliknij pole, by to umieścić.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Przeciągnij od pierwszego pola do drugiego.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Robot gra: próba %L1 z najwyżej %L2…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Robot nie przeszedł poziomu w %Ln próbie.</numerusform>
            <numerusform>Robot nie przeszedł poziomu w %Ln próbach.</numerusform>
            <numerusform>Robot nie przeszedł poziomu w %Ln próbach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Ledwo: robot dał radę w trybie łatwym, ale nie w zwykłym.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Tak, w %Ln sekundę, ale robot utknął i szczurek musiał użyć ząbków.</numerusform>
            <numerusform>Tak, w %Ln sekundy, ale robot utknął i szczurek musiał użyć ząbków.</numerusform>
            <numerusform>Tak, w %Ln sekund, ale robot utknął i szczurek musiał użyć ząbków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Tak! Robot dał radę w %Ln sekundę.</numerusform>
            <numerusform>Tak! Robot dał radę w %Ln sekundy.</numerusform>
            <numerusform>Tak! Robot dał radę w %Ln sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Tylko z pomocą szczurka.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Tylko z bonusem lub wybuchem.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>Zwykła piłka nie dosięgnie %Ln oznaczonej cegły.</numerusform>
            <numerusform>Zwykła piłka nie dosięgnie %Ln oznaczonych cegieł.</numerusform>
            <numerusform>Zwykła piłka nie dosięgnie %Ln oznaczonych cegieł.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Lustro</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Rysuje naraz po lewej i po prawej.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Nakarm</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, głód %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Zabawa</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Radość %1 i nagroda</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Sklep</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Zabawki po %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Drzemka</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Mija dzień</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Smakołyki</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Sztuczki</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Ozdoby</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Lecznica</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>Wygraj nagrodę</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Brak zabawek</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 potrzebuje zabawki. Zajrzymy do sklepu?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>Idź do sklepu</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 uwielbia nową zabawkę! Pobawicie się teraz? To nie zajmie kolejnego dnia.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Bawmy się</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Nie dziś</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Wizyta kosztuje %1, zajmuje dzień i poprawia zdrowie o %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 nie choruje. Lecznica przyjmuje szczurki, gdy zdrowie spadnie do %2.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Wizyta kosztuje %1. Resztę możesz wygrać w innych kartach.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>Lecznica</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>Do lecznicy</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Mimo wszystko</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>Szczurek by odszedł</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 nie ma na to siły i trafi do innego domu. Wybierz tego szczurka i zabierz go do lecznicy.</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 nie ma na to siły i nie przeżyje nocy.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Wydasz na to ostatnie pieniądze i %1 wróci do Randy’ego. Więcej możesz wygrać w innych kartach.</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Zapobiegnie temu dzisiejsza zabawa nową zabawką.</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>Lecznica może pomóc.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>To zakończy grę</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Pamiętnik</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Bajki</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Dawne szczurki</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Zdjęcia</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Tu zostanie wspomnienie po każdym twoim szczurku.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Śpi za tęczowym mostem.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Żyje szczęśliwie u Randy’ego.</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Ma już inny dom.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>Jest na emeryturze i wpada w gości.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Za wami %Ln wspólny dzień.</numerusform>
            <numerusform>Za wami %Ln wspólne dni.</numerusform>
            <numerusform>Za wami %Ln wspólnych dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Wasza więź urosła do %L1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>W klatce</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>W schowku</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Urządź klatkę</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Twoje rzeczy</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Nie ma już miejsca.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Przeciągnij rzeczy na miejsce.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Wstaw</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Schowaj</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Najpierw coś wybierz.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Kup lub sprzedaj</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Spacja wybiera następną rzecz, strzałki ją przesuwają, a Delete chowa.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>Na podłodze, %L1 procent od lewej</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>Na półce, %L1 procent od lewej</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>Na prętach, %L1 procent od lewej</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Księga odkryć</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Odmiany: %L1 z %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Niespodzianki: %L1 z %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Nieznana</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Przed tobą</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Pojawia się wiosną.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Pojawia się latem.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Pojawia się jesienią.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Pojawia się zimą.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Do wstawienia: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Spotyka szczurka o pasującym charakterze.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Spotyka szczurka w odpowiednim wieku.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Spotyka szczurki, które mieszkają razem.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Pojawia się, gdy szczurek przejdzie na emeryturę.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Może się zdarzyć każdego dnia.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>To, co lubi, już czeka. Wkrótce wpadnie.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Naciśnij spację, by pogłaskać szczurka. Strzałkami wybierasz rzeczy w klatce.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>Nakarm szczurki za %1</translation>
    </message>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Nakarm szczurka za %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Świeża woda</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Przytulny kącik na drzemkę</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Prawdziwe szczury źle znoszą samotność. Potrzebują choć jednego szczurzego towarzysza.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Gdy szczur podskakuje z radości, opiekunowie mówią, że „popcornuje”.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Dla prawdziwych szczurów ser to rzadki smakołyk. Na co dzień jedzą granulat.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Szczęśliwy szczur zgrzyta ząbkami, aż drgają mu oczy. To tak zwane pulsowanie.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Nigdy nie dawaj prawdziwemu szczurowi czekolady, cebuli, winogron ani rabarbaru.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Zęby szczura rosną całe życie, więc lubi mieć coś do gryzienia.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Szczury są najżwawsze o zmierzchu, w nocy i o świcie. Nie budź śpiącego szczura.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Wąsy pomagają szczurowi trzymać równowagę i znajdować drogę. Nie wolno ich ścinać.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Szczury śmieją się, gdy je łaskotać, i mają sny.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Wybierz miskę ceramiczną: metalowa wydaje dźwięki za wysokie dla naszych uszu.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Prawdziwego szczura można nauczyć aportować, a nawet przybijać piątkę.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Czerwonawe łzy to nie krew, ale mogą oznaczać chorobę lub stres.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Wygrane poczekają w portfelu, aż przygarniesz szczurka.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Ścieżka</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Żywopłot</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Płotek</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunel</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Równoważnia</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Obręcz</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Strzałki przesuwają po polach, a spacja kładzie lub zabiera wybrany kafelek.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Kolumna %L1, rząd %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Start labiryntu</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Labirynt: %Ln punkt</numerusform>
            <numerusform>Labirynt: %Ln punkty</numerusform>
            <numerusform>Labirynt: %Ln punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kafelki</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Od razu meta</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Start!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Czasy ostatnich biegów</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Nie ma przejścia.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Układaj kafelki. Dłuższa droga i więcej przeszkód to więcej punktów.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Dalej, dalej!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 s i ani jednego błędu!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 s i %Ln błąd.</numerusform>
            <numerusform>%1 s i %Ln błędy.</numerusform>
            <numerusform>%1 s i %Ln błędów.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>Zdjęcie jest w albumie.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Karma</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Zabawka</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Lecznica</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Nagroda</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Ściółka</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Smakołyk</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Ozdoby</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>Czułości</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Więź %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Liczy się, gdy szczurek zaśnie syty i wesoły.</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Posiłek, zabawa, nowa zabawka lub drzemka zajmują dzień. Gdy cię nie ma, czas stoi.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Szczurek zna nową sztuczkę: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Twój szczurek dorósł!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Szczurek jest już stary i mądry.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Szczurek dobrze podjadł.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Dzień minął na zabawie.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Szczurek dostał zabawkę.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Nowa zabawka od razu poszła w ruch.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Szczurek drzemał cały dzień.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>Pani weterynarz pomogła.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Pamiętnik</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Tu zapisze się każdy dzień z twoim szczurkiem.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Jeszcze kilka dobrych dni i poznasz charakter szczurka.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Ulubiony smakołyk: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Dawaj smakołyki, by odkryć ulubiony.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Dzień %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Uczta taka, że aż wąsy się trzęsły.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>Była wspólna zabawa!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Nowa zabawka, tylko moja!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Nowa zabawka i od razu zabawa!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Cały dzień drzemki.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>Pani doktor ma zimne ręce, ale już mi lepiej.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Był mój ulubiony smakołyk.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Trafił mi się smakołyk.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Już nie jestem maluchem.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>Mam pierwszy siwy włos.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Znam nową sztuczkę: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Kiepsko się czuję.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Burczy mi w brzuszku.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Ale mi się nudzi.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Żegnaj, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>Twój szczurek %1 opadł z sił, zwinął się w kłębek i już się nie obudził. Szczurek jest zdrowy, gdy ma jedzenie i zabawę.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 wraca do Randy’ego</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Pieniądze się skończyły, więc %1 będzie odtąd pod opieką Randy’ego. Każda gra pozwala trochę zarobić.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Za wami %Ln wspólny dzień.</numerusform>
            <numerusform>Za wami %Ln wspólne dni.</numerusform>
            <numerusform>Za wami %Ln wspólnych dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Przy kolejnej adopcji Randy uzupełni twój portfel do %1.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Przygarnij nowego</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Kliknij, by zdjąć.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Kliknij, by założyć.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Twoja rodzinka</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Imię szczurka</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień imię</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Nowy kompan</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Emerytura</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>Od dnia %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>Do ogrodu Randy’ego</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>Czy %1 ma iść na emeryturę?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Szczurek na stałe zamieszka w ogrodzie Randy’ego, zachowa stronę w albumie i będzie wpadać w gości.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Szczurek na stałe zamieszka w ogrodzie Randy’ego i odwiedzi następnego, którego przygarniesz.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Czapki i obroże</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Razem mogą mieszkać cztery szczurki. Posiłek kosztuje %1 na każdego, a zabawa z jednym cieszy też resztę.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Rodzinka w komplecie</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Za mała klatka</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Za %Ln dzień</numerusform>
            <numerusform>Za %Ln dni</numerusform>
            <numerusform>Za %Ln dni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>Z nimi klatka staje się domem.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Czeka niespodzianka!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Życzenie: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>Za %Ln dzień: %1</numerusform>
            <numerusform>Za %Ln dni: %1</numerusform>
            <numerusform>Za %Ln dni: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Nowy gość przyjdzie za %Ln dzień.</numerusform>
            <numerusform>Nowy gość przyjdzie za %Ln dni.</numerusform>
            <numerusform>Nowy gość przyjdzie za %Ln dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Nowego gościa zwabi: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>Brakuje pieniędzy. Wygraj trochę w Breakout lub na drabinie!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Zajrzyj jutro po nową niespodziankę.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Liczba odgadnięta w %Ln próbie.</numerusform>
            <numerusform>Liczba odgadnięta w %Ln próbach.</numerusform>
            <numerusform>Liczba odgadnięta w %Ln próbach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Zgadnij w %Ln próbie, by zdobyć główną nagrodę.</numerusform>
            <numerusform>Zgadnij w %Ln próbach, by zdobyć główną nagrodę.</numerusform>
            <numerusform>Zgadnij w %Ln próbach, by zdobyć główną nagrodę.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Próbuj dalej! Nadal czeka nagroda.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Kliknij oś lub wpisz liczbę</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Zgaduj</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Zgadnij liczbę całkowitą od %L1 do %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>O jakiej liczbie myśli %1?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 to za mało.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 to za dużo.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Tak, to %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Piórko</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Piłka</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Pompon</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Ziarenka</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Strzałki poruszają ręką, a spacja rzuca zabawkę lub chowa ziarenko.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Wybierz zabawkę.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Pomachaj piórkiem w klatce.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Złapane: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Pstryknij piłkę przez klatkę.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Podania: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Przeciągnij i puść, by rzucić.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Aporty: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Klikaj w klatce, by chować ziarenka.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Znalezione: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Twoja ręka jest %L1 procent od lewej.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Domek z kokosa</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Miska</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Poidełko</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Chusteczki</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Dzwonek</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Filiżanka</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Lina</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Trawka</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Lusterko</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Piaskownica</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Szaszłyk z warzyw</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Huśtawka</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Stos książek</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Basen z groszkiem</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Bębenek</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Równoważnia</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Wiszący kokon</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Deskorolka</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Basen z kulkami</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Sztaluga</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Zjeżdżalnia</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Kosz do gry</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Pianinko</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolina</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Teleskop</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Autko</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Zamek</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakieta</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Stary kapeć</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Dynia</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Szyszka</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Muszla</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Czapeczka</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Wełniana czapka</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Słomkowy kapelusz</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Czapka kucharza</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Czapka pirata</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Cylinder</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Korona</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Kwiatek</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Kapelusz maga</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Hełm z naparstka</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Muszka</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Obroża z dzwonkiem</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Kryza</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Apaszka</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Szalik</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Sznur pereł</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Pierwsza klatka</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Kamienica</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Szczurzy pałac</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Targ</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Goście</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Kompan w klatce</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Wystawy</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Pomachaj piórkiem, rzuć pompon, schowaj ziarenka lub naucz sztuczki. To nie zajmuje dnia.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Kupuj rzeczy do klatki i czapki dla szczurka, a potem ustaw wszystko po swojemu.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Inne szczurki wpadają w gości, gdy w klatce jest ich ulubiona rzecz. Księga podpowie jaka.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Szczurkom najlepiej razem. Na stronie rodzinki czeka przyjaciel od Randy’ego.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Zbuduj labirynt z przeszkodami i patrz, jak szczurek uczy się go z każdym biegiem.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Zdobywaj rozety za urodę, sztuczki i zwinność.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 i %2 jeszcze sobie nie ufają.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 i %2 kumplują się i lubią gonitwy.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 i %2 przyjaźnią się, iskają i mocują.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 i %2 to papużki nierozłączki. Śpią w jednym kłębku.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Nowość do klatki: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Nowość do noszenia: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Twoje szczurki bardziej się zżyły.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Nowość w księdze: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Kapturek</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Ciemny kaptur i pręga na białym grzbiecie.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Ciemny wierzch, biały brzuszek i skarpetki.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irish</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Równy biały trójkąt na piersi.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Duże, okrągłe, nisko osadzone uszy.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albinos</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Śnieżnobiałe futerko i różowe oczy.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Kręcone futerko, a nawet wąsy.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agouti</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Nakrapiany brąz dzikiego szczura.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Capped</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Biały szczurek w kolorowej czapeczce.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Syjam</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Beżowy, ciemniejszy na nosie i zadku.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Bareback</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Kaptur jak u kapturka, ale bez pręgi.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Satynowy</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Delikatne futerko lśniące jak jedwab.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dalmatyńczyk</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Biały i cały w cętki.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Łysy</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Same ciepłe fałdki. Lubi przytulne legowisko.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Ze strzałką</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Biały klin od nosa po czoło.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalajski</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Biały, z ciemnym nosem, uszami i łapkami.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Z maską</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>Maska rozbójnika na oczach.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Bezogonowy</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Urodzony bez ogona i okrągły jak bułeczka.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Oszronione futerko, które z wiekiem jaśnieje.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Szorstkowłosy</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Futerko sztywne i szorstkie jak szczotka.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Variegated</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Ciemna głowa i łatki na grzbiecie.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Burmski</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Ciepły brąz, ciemniejszy nos i łapki.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Długie, zwiewne, wiecznie potargane futerko.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Downunder</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Pręga i na grzbiecie, i na brzuszku.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Ciemne plamki na jasnym, perłowym futerku.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Różnooki</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Jedno oko czarne, drugie rubinowe.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Kępki futra, które rosną i znikają.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Trofeum: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Harce</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 staje słupka i jeży futerko.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 chowa się za łapkami.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 wyciąga nosek i rusza wąsami.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>„Zły szczurek potrzebuje miejsca” – mówi Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>„Nieśmiałego skusi jedzenie” – mówi Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>„Ciekawski chce powąchać” – mówi Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Daj im miejsce</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Rozsyp groszek</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Daj powąchać</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Nosek w nosek! %1 ma nowego kompana.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Zabierz do domu</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Którą sztuczkę ćwiczymy?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Gwiazdki: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Od więzi %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Przerwij</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Nagródź!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Jedna lekcja dziennie wystarczy.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Czekaj na sztuczkę.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Nagródź przy gwiazdce!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Za wcześnie.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Idealnie!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Za późno.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Gwiazdka za sztuczkę!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Prawie. Ćwiczenia są za darmo.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Wykres stanu szczurka dzień po dniu</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zdrowie</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Radość</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Głód</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Więź</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Dzień %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Targ</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Do klatki</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Stroje</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Klatki</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Jest w schowku. Wstawisz to przez „Urządź”.</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Lubi to: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Zwabi nowego gościa.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Punkty na wystawie: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Mieści %Ln szczurka.</numerusform>
            <numerusform>Mieści %Ln szczurki.</numerusform>
            <numerusform>Mieści %Ln szczurków.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Najpierw kup mniejszą</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Sprzedaj za %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Kup za %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>Sprzedać za %1? To połowa ceny.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Sprzedaj</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zostaw</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Szczurki u Randy’ego</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>Na neutralnym gruncie</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Maluchy Randy’ego</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>Randy ma też każdą odmianę, która była u ciebie w gościach.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Migdał|Oliwka|Guzik|Zyzio|Orzeszek|Pyza|Bazyl|Makówka|Gofr</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Zapoznaj</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Koniec zabawy</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Zdobywasz główną nagrodę: %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Za zabawę dostajesz %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 idzie na emeryturę</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 się wyprowadza</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Słoneczny ogród, strona w albumie i obietnica odwiedzin.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Ten szczurek był za słaby, by zostać. Trafił do domu, gdzie mają dla niego więcej czasu.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1 wpada w gości!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Nowy gość: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Gość powraca: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>Emerytura wyraźnie służy twojemu przyjacielowi.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Życzenie się spełniło!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>W lecznicy</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>„No już, %1. Regularne posiłki i zabawa, a szybko staniesz na łapki”.</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Witaj w domu, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>„Dbajcie o siebie” – mówi Randy. „I zajrzyjcie jeszcze”.</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 to już mądry senior</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 to już nie maluch!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Stary szczurek może zostać na zawsze albo przejść na emeryturę na stronie rodzinki.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Dzieciństwo minęło. Spójrz tylko na ten ogon!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Nowa sztuczka: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 pokaże ją, kiedy tylko poprosisz.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Przyjaźń rośnie</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Coś nowego: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>To liczba od %L1 do %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Prezent</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Rodzinka</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Zdjęcie</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Harce</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Urządź</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Targ</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Księga</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Wystawy</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Czeka niespodzianka!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Otworzy się po %Ln dniu ze szczurkiem.</numerusform>
            <numerusform>Otworzy się po %Ln dniach ze szczurkiem.</numerusform>
            <numerusform>Otworzy się po %Ln dniach ze szczurkiem.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Najpierw skończ to, co robisz.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Chory szczurek musi najpierw iść do lecznicy.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Posiłek, zabawa lub drzemka zajmują dzień.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>%1 przegrywa z tobą. Wynik: %2 do %3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 wygrywa z tobą %2 do %3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Ty i %1 remisujecie %2 do %3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Runda %1 z %2, wynik %3 do %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Dobra gra!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 ma już gotową łapkę.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 wygrywa.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Remis.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Brązowy</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Czarny</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Szary</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Tekturowa rura</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Hamak</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Torebka</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Kłębek</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Gryzak</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Pufa</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Kołowrotek</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Gałązka jabłoni</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Papier toaletowy</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Butelka po Gatorade</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Domek dla lalek</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Labirynt z kartonu</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Zgadnij liczbę</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Papier, kamień, nożyce</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Wymyśl bajkę</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Groszek</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Borówka</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banan</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Marchew</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brokuł</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Piątka</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Taniec</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Turlanie</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Aport</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Girlanda</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Zioła</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Dywanik</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lampki</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Kula disco</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Twój szczurek jest ciekawski i wszystko wącha dwa razy.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Twój szczurek to figlarz i nie odstępuje zabawek.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Twój szczurek to śpioch i mistrz długich drzemek.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Twój szczurek to czyścioch: wciąż się myje lub ściele łóżko.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Twój szczurek to pieszczoch i najchętniej siedzi z tobą.</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 choruje i musi iść do lecznicy.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 chce jeść.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 nudzi się i chce się bawić.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 ma się dobrze.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 skacze z radości!</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>Szczurek potrzebuje imienia.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Imię może mieć najwyżej %Ln znak.</numerusform>
            <numerusform>Imię może mieć najwyżej %Ln znaki.</numerusform>
            <numerusform>Imię może mieć najwyżej %Ln znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Szczurek jest syty</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Potrzeba %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Już to masz</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Nie kupiono</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Zostaw na ściółkę</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Dziś choruje</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Najpierw nowa zabawka</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Opanowana</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Dopiero w kolejnym dniu szczurka</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Nie ma jeszcze zdjęć.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Nie ma więcej stron.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Zapisz jako PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Usuń to zdjęcie</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Nowsze zdjęcia</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Starsze zdjęcia</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Usunąć to zdjęcie?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Nie da się go przywrócić.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Zapisz zdjęcie</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Nie udało się zapisać zdjęcia w %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Zapisano w %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>Te strony zapełni aparat obok klatki.</translation>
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
        <translation>Najpierw skończ to, co robisz.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Bajka %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Zeszyt bajek</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Tu trafią bajki, które wymyślisz ze szczurkiem.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Kopiuj bajkę</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Skopiowano!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Wystawy</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Uroda</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Zwinność</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Masz wszystkie rozety</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Punkty: %L1 z %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Za %Ln dzień</numerusform>
            <numerusform>Za %Ln dni</numerusform>
            <numerusform>Za %Ln dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>Udział jest darmowy. W czym wystąpi %1?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1 zdobywa rozetę!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Wystawa gminna</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Wystawa powiatu</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Wystawa krajowa</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Wystawa światowa</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>„Jeszcze nie! Oceniam zdrowie, radość, bliską więź i elegancki strój”.</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>„Jeszcze nie! Każda gwiazdka z lekcji to punkt”.</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>„Jeszcze nie! Trzeba dłuższego labiryntu, więcej przeszkód i biegu bez błędu”.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>Ma %Ln dzień</numerusform>
            <numerusform>Ma %Ln dni</numerusform>
            <numerusform>Ma %Ln dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Więź</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>Więź rośnie każdego dnia, gdy szczurek zasypia syty i wesoły, a szybciej dzięki głaskaniu i ulubionemu smakołykowi.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Głód</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Głoduje!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zdrowie</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Słabnie!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Radość</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Smutno!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Im mniej, tym lepiej. Głód powyżej %L1 co noc odbiera zdrowie.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>Zdrowie rośnie nocą, gdy głód jest poniżej %L1, a radość powyżej %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Radość poniżej %L1 co noc odbiera zdrowie.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (nie kupiono)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Szczurki u Randy’ego</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Wybierz szczurka i nadaj mu imię. Każdy ma trzy ulubione zabawki.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Biszkopt|Pieprzyk|Kluska|Fistaszek|Pestka</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Imię szczurka</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Przygarnij</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Słowo %1 z %2 do bajki, w której gra %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Albo wpisz własne</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Gdzie? Podaj miejsce, np. „w cyrku”.</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Podaj rzeczy w liczbie mnogiej, np. „łyżki”.</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Co chcesz zjeść? Na przykład „pizzę”.</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Co robić? Na przykład „tańczyć”.</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>w Paryżu|na strychu|w zoo|w Egipcie|w bibliotece|na plaży|na Marsie|w cyrku</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>skarpetki|pingwiny|łyżki|trąbki|roboty|czajniki|balony|krasnale</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>pizzę|brokuły|owsiankę|spaghetti|popcorn|pierogi|tosty|zupę</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>tańczyć|jodłować|żonglować|kichać|skakać|gwizdać|chichotać|chrapać</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>ć|c|się</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Bajka potrzebuje tu słowa. Wpisz je lub kliknij powyżej.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Tu nie ma liter. Wpisz słowo.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Wpisz najwyżej %Ln znak.</numerusform>
            <numerusform>Wpisz najwyżej %Ln znaki.</numerusform>
            <numerusform>Wpisz najwyżej %Ln znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Słowo ma mówić, co robić, np. „tańczyć”.</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Skok o północy</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Rejs filiżanką</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>Konkurs talentów</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Wąsaty detektyw</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Misja na Księżyc</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Przedziwny sen</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>Zakopany skarb</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>Tajny składnik</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Pomylone zaklęcie</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Smoczy katar</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Rozpędzony pociąg</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Latający szczurek</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>Morska głębina</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Trzy życzenia</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Śniegowy szczur</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>Finał pucharu</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Wielki koncert</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Arcydzieło</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Balonem w świat</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Uczynny robot</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Nieśmiały duszek</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Zaginiona świątynia</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Przesyłka specjalna</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>Olbrzymie ziarno</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Ogromne jajo</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Latarnik</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Królewskie wesele</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>Wielki wyścig</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Nowy nauczyciel</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Nowy szeryf</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>O północy szczurek %1 wymknął się z klatki i zatrzymał dopiero %2. Tam groźne %3 strzegły skarbca, w którym trzymano %4. Nasz bohater zaczął %5 tak pięknie, że straż zalała się łzami. Nim otarła oczy, zostały same okruszki.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Kapitan %1 wsiadł %2 do filiżanki i wypłynął w rejs, a za załogę miał %3. Trzeciego dnia z fal wyłonił się potwór i ryknął: „Oddajcie %4!”. Kapitan nauczył go za to %5, a wdzięczny potwór odholował ich do domu na podwieczorek.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Wielki konkurs talentów odbywał się %2 i nikt nie spodziewał się gryzonia. Lecz szczurek %1 ustawił %3 w chwiejną wieżę i zaczął %5 na samym szczycie. Jury zemdlało z zachwytu. Wygrał %4 na cały rok. Starczyło do wtorku.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Ktoś ukradł %2 wszystkie %3, więc do akcji wkroczył detektyw %1. Wystarczył jeden niuch: złodziej jadł %4! Trop wiódł do starego, samotnego kota, który szukał tylko towarzystwa. Teraz spotykają się co niedzielę, żeby przez godzinę %5.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>Szczurek %1 przerobił stare %3 na rakietę i odpalił ją %2. Okazało się, że Księżyc wcale nie jest z sera, za to w smaku przypomina %4. Nasz astronauta mógł całą noc chrupać i %5, a rano wrócił do domu. Dlatego Księżycowi czasem brakuje kawałka.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>Tej nocy szczurek %1 śnił, że króluje %2 i je na tronie %4. Kłaniały mu się wszystkie %3 w kraju, a nowe prawo kazało każdemu %5 przed śniadaniem. Co za niemądry sen! Tylko skąd rano wzięła się w misce maleńka korona?</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Pirat %1 przez trzy dni kopał %2, bo tak kazała stara mapa. W skrzyni były tylko %3! Załoga przestała %5 i zaczęła się dąsać. Wtedy kapitan nadgryzł mapę. W smaku przypominała %4 i starczyło dla wszystkich.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Najwybredniejszy król świata usłyszał %2, że kucharz %1 wspaniale przyrządza %4. Ale kucharz zaczął akurat %5 i strącił do garnka %3. „Wyborne!” – zawołał król. „Zupełnie jak u mamusi”.</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>Czarodziej %1 chciał wyczarować %4, ale w pół słowa dostał czkawki. W jednej chwili wszyscy %2 zamienili się w %3 i zaczęli %5. Odczarowanie trwało tydzień, a większość prosiła o jeszcze raz.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>Dzielny rycerz %1 miał %2 walczyć ze smokiem, lecz ten tylko kichał, wtulony w %3. Zgasł mu ogień! Wystarczyło podać mu %4 na gorąco i kazać trochę %5. Teraz nasz rycerz ma jedyny na świecie latający toster.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>Nocny pociąg wiozący %3 stracił hamulce, a miał stanąć %2! Maszynista %1 przestał %5 i rozsmarował na torach %4. Plask! Pociąg gładko wjechał na stację. Po raz pierwszy w życiu przed czasem.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>Akrobata %1 miał wystrzelić z armaty, przelecieć przez %3 i wpaść miękko w %4. Pudło. Ostatnio widziano go %2, gdzie wysoko na niebie zaczął spokojnie %5. Publiczność wciąż czeka z brawami, więc zerkaj czasem w górę.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>Szczurek %1 zanurkował na dno morza i znalazł miasto, gdzie było jak %2, tylko bardziej mokro. Królowa ośmiornic dała mu %3, byle nauczył ją %5. Dzień był cudny, ale nasz nurek ostrzega: kto bierze %4 na podwodny piknik, ten żałuje.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>Szczurek %1 zgubił się na pustyni i znalazł lampę. Wyskoczył z niej dżin i zaczął %5. Najpierw szczurek poprosił o %3, potem o %4. „A na koniec chcesz być w domu, %2?” – spytał dżin. Nasz bohater długo myślał. „Jeszcze raz to samo, tylko większe”.</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>Szczurek %1 ulepił śniegowego szczura. Zamiast uszu dał mu %3, a zamiast nosa %4. Nocą bałwanek ożył i poszli razem %5 do świtu. Wiosną zniknął. Stopniał? Skądże! Właśnie napisał, że jest %2, a pocztówka była tylko trochę wilgotna.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>W finale %2 potężne %3 wciąż broniły remisu zero do zera. Wtem napastnik %1 wywęszył %4 w kieszeni bramkarza i pognał przez boisko z piłką na uchu. Gol! Odtąd najlepsi piłkarze po każdej bramce zaczynają %5.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>Maestro %1 dyrygował %2 orkiestrą, w której grały same %3. W połowie ktoś upuścił mu na ogon %4. Im mocniej nim machał, tym szybciej grały, aż cała sala zaczęła %5. Dwugodzinny koncert trwał cztery minuty.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>Szczurek %1 zaczął %5 w muzeum, wdepnął w %4 i przejechał po pustym płótnie. Znawcy zebrali się %2. „Obraz wyraźnie przedstawia %3” – orzekli. Dziś jest wart miliony i wisi do góry nogami.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>Pilot %1 miał lądować %2, lecz balon zaczął opadać za wcześnie. Za burtę poleciały %3! Za burtę fortepian! Próbował nawet %5, ale na nic. Miał już tylko %4 w wielkim koszu, więc dzielnie zjadł wszystko. O dziwo, to też nie pomogło.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>Szczurek %1 przerobił %3 na robota do sprzątania. Robot posprzątał klatkę, potem ulicę, a potem wszystko %2. Nic nie mogło go zatrzymać, póki nie odkrył, że lubi %4. Teraz całymi dniami leży albo chodzi %5. Zgadnij, kto po nim sprząta?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Co noc rozlegał się %2 straszny jęk, od którego drżały %3. Szczurek %1 wyszedł na paluszkach i znalazł duszka, który próbował po cichu %5. „To nie ja” – szepnął duszek. „To twój brzuszek”. Wystarczyło zjeść %4 i przestało straszyć.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>Odkrywca %1 przedarł się przez dżunglę i ominął dzikie %3. By otworzyć zaginioną świątynię, musiał przez chwilę %5. W środku był długi tajny tunel. Kończył się %2, tuż za sklepem, gdzie sprzedają %4. Najlepsza świątynia na świecie.</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>Listonosz %1 niósł ostatnią paczkę, choć z nieba leciały %3. Szukał adresata nawet %2 i ani razu nie stanął, by %5. Wreszcie deszcz zmył błoto z nalepki. Napisano na niej: „Przesyłamy %4 dla szczurka, który nosi pocztę”.</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>Szczurek %1 zasadził ziarno znalezione %2 i zaczął %5, żeby szybciej rosło. Rano sięgało chmur, a na każdej gałęzi wisiały %3. Z góry zszedł olbrzym, drżąc ze strachu. „Aaa, szczur!” – pisnął. „Masz tu %4, tylko mnie nie rusz!”</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>Szczurek %1 znalazł %2 dziwne jajo i wysiadywał je przez tydzień. Wykluł się dinozaur! Zjadł %4, rozdeptał %3, a gdy zaczął %5, zatrząsł się cały dom. Do dziś myśli, że jest szczurem, i chce spać w górnym hamaku.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>W burzliwą noc latarnia zgasła, a właśnie nadpływał statek wiozący %3 kupione %2. Latarnik %1 wbiegł na górę i zaczął %5 z latarką. „A cóż to takiego?” – zawołali marynarze i stanęli popatrzeć. Uratowani! W podzięce dali mu %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Królewskie %3 brały ślub %2, a szczurek %1 miał pilnować tortu. W każdej z siedmiu warstw ukryto %4. Gdy goście skończyli przemawiać i %5, panna młoda ukroiła pierwszy kawałek. W środku smacznie spał strażnik. „Sprawdzałem wnętrze”.</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>Kierowca %1 stanął %2 do wyścigu autem na %4 i zjadł całe paliwo przed startem. Jego rywale, same %3, ze śmiechu nie mogli kierować. Nasz bohater stoczył się z górki, nie przestając %5, i wygrał o długość wąsa.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>Nauczycielka utknęła %2, więc lekcje poprowadził szczurek %1. Na WF-ie kazał przez godzinę %5, a na plastyce malować %3. Potem matematyka: „Mam %4 na dziesięciu talerzach, a wy prosicie o trzy. Ile mi zostaje?”. Odpowiedź brzmiała: dziesięć.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Groźne %3, poszukiwane %2, wjechały do miasta, by ukraść %4. Szeryf %1 wyzwał je w południe na pojedynek: kto umie lepiej %5. „To miasto jest za małe dla nas wszystkich!” – warknęły. „Ale ja jestem malutki” – odparł szeryf. Zmierzyły go i miał rację.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Życzenie poczeka, aż je spełnisz.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Następna</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Obiecuję</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Jak miło!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Na dziś to wszystko</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Każdego prawdziwego dnia, gdy zajrzysz, czeka nowa niespodzianka. Za nieobecność nic nie tracisz.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Wpada Randy</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Randy ze sklepu wpada zobaczyć, jak się ma %1. Kieszeń jego fartucha się rusza, a klucze znów zginęły.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Zajrzyj do kieszeni</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Wygląda z niej nieznajomy szczurek, który siedzi na kluczach. Randy was sobie przedstawia.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Poszukaj kluczy</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 węszy i znajduje je w drugiej kieszeni. Randy się rumieni i daje znaleźne.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Wizyta domowa</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Kot sąsiadów</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Wielki rudy kot gapi się przez okno. %1 gapi się na niego i chyba wygrywa.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Gap się dalej</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Kot mruga pierwszy! Zmyka ze wstydem i zostawia zwycięzcy obrożę z dzwonkiem.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Dzwoń do sąsiadów</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>Kota szukają od śniadania. Właściciel przybiega z nagrodą.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>Młody talent</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>Dziecko sąsiadów podziwia obraz w klatce i sięga po kredki. %1 pozuje. Portret ma pięć nóg.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Zgłoś na konkurs</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Jest nagroda! Jury szczególnie chwali piątą nogę.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Powieś w sklepie</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Klient Randy’ego jest zachwycony i przynosi własnego szczurka, by poznał modela.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Stary przyjaciel</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Twój szczurzy emeryt wpada na herbatkę, a %1 poznaje jego dawną tajną skrytkę. Oszczędności wciąż tam są!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Rudzik na śniegu</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>%1 ma gościa: okrąglutki rudzik wpatruje się w ziarenka. Potem w ciebie. Potem w ziarenka.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Podziel się</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Zrób mu zdjęcie</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Rudzik pozuje jak gwiazda, a ty sprzedajesz zdjęcie na zimową pocztówkę.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Kłujący kłopot</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>%1 spotyka jeża, który niesie na grzbiecie pół ogrodu. Sam niczego nie może dosięgnąć.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Zdejmij szyszkę</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Pyk! Jeż wzdycha z ulgą, a %1 zatrzymuje szyszkę.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Strzepnij liście</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Pod trzecim liściem jest moneta. Jeż nie ma kieszeni, więc jest twoja.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Zmęczony trzmiel</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Pierwszy wiosenny trzmiel wpada na tulipan i siada odpocząć. %1 bzyczy mu do towarzystwa.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Idź za nim</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Leci zygzakiem do kępy świeżej trawki. Sadzisz trochę w doniczce do klatki.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Wezwij pszczelarza</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>Pszczelarz wie, jak postawić go na nogi, i nagradza cię za troskę.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Biedronka na szczęście</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>%1 liczy biedronce kropki. Siedem! To na pewno na szczęście, bo pod jej listkiem leży moneta.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Prawie kwiatek</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Motyl leci do ziół i bierze szczurzy nosek za różę. Na przeprosiny %1 dostaje prawdziwy kwiatek do noszenia.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Żaba w basenie</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>W basenie siedzi żaba z groszkiem na głowie. %1 się dziwi, a ona patrzy, jakby miała rezerwację.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Sprzedaj bilet</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>Żaba mieszka w studni życzeń, więc płaci mokrymi monetami.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Wpuść za darmo</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>Wieść się niesie. Następnym razem żaba przyprowadza kolegę: nieznajomego szczurka.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Bardzo powolny gość</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Ślimak przyszedł na obiad z trawki. Wyruszył w zeszły wtorek, więc %1 odstępuje mu pierwszy kęs.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Zgłoś do wyścigu</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Inne ślimaki zasypiają, a twój wygrywa jeszcze przed podwieczorkiem.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Odnieś do domu</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Mieszka w szopie, obok maleńkiego słomkowego kapelusza. %1 przymierza: pasuje jak ulał.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>Wielki występ ćmy</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Puchata ćma bierze lampki za małe księżyce i tańczy dla każdego. %1 sprzedaje bilety na występ.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Mądry gość</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Sowa chce pożyczyć książkę. %1 ma już trzy przegryzione, więc za taką uczoność dostaje kapelusz maga.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Mysz na herbatce</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>W filiżance siedzi bardzo grzeczna mysz. Twierdzi, że ona i %1 to rodzina, tylko daleka i różnych rozmiarów.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Spytaj o rodzinę</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>Mysz zna wszystkich i przedstawia szczurka z tej roślejszej gałęzi rodu.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Podaj okruszki</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>Mysz zjada jedenaście okruszków, kłania się i w podzięce zostawia swoją najlepszą muszkę.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>Roztargniona wiewiórka</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Wiewiórka na pewno zakopała coś w piaskownicy. A może w parku? %1 chce pomóc.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Kop po lewej</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Jest żołądź! Wiewiórka tak się cieszy, że %1 dostaje jej zapasową szyszkę.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Kop po prawej</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Żołędzi brak, same monety. Wiewiórka ich nie zje, więc są twoje.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Zgrany duet</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Zjawia się świerszcz ze skrzypcami, a %1 wtóruje na bębenku. Znają jedną piosenkę, ale monety się sypią.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Osiem drutów</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Pająk zjeżdża po linie z robótką. %1 daje się dwa razy zmierzyć, a pająk czeka na zamówienie.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Zamów szalik</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>Z ośmioma nogami to cztery minuty pracy. Szalik tylko trochę się lepi.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Zamów koronkę</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>Koronka jest tak piękna, że na targu schodzi, zanim ją wyłożysz.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>Oferta sroki</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Sroka zakochała się w ptaku z lusterka. Za jeszcze pięć minut %1 może dostać błyskotkę.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Weź perły</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 przymierza perły, a sroka powtarza sobie, jaka jest śliczna.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Weź monety</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>Sroka odlicza monety, ani na chwilę nie odrywając oczu od lusterka.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Gość do góry nogami</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Nietoperz zwisa z huśtawki, a %1 słyszy od niego, że pokój stoi na głowie. Gość płaci monetą, którą upuszcza „w górę”, na podłogę.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Orzeł czy reszka?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 wytacza spod kanapy lśniącą monetę. Wypada reszka. I dobrze, bo żaden szczur nie lubi spotykać orła.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Wspaniały guzik</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 znajduje duży niebieski guzik i zagląda przez wszystkie cztery dziurki. Widok w każdej jest ten sam.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Przyszyj do wstążki</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Ciach, parę ściegów i guzik zdobi bardzo elegancką muszkę.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Znajdź płaszcz</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>To guzik listonosza, który marznie od tygodnia. Dostajesz znaleźne.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>Mosiężny kluczyk</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 wyciąga zza listwy mosiężny kluczyk. W domu tylko dwie rzeczy są zamknięte.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Otwórz skarbonkę</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Klik! Pełno w niej monet schowanych tak dobrze, że poszły w zapomnienie.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Otwórz stary kufer</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Skrzyp! W środku jest dzwoneczek. %1 dzwoni nim aż do wieczora.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Coś się błyszczy</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 wychodzi z rabatki z pierścionkiem z brylantem. Pani z naprzeciwka szuka go od tygodni.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Wyślij go pocztą</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Przychodzi kartka z podziękowaniem. Ty dostajesz nagrodę, a %1 całusa.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Zanieś go</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Pani tak się cieszy, że nawleka kilka pereł na naszyjnik w szczurzym rozmiarze.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>Kulka ucieka</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 goni szklaną kulkę dwa razy wokół pokoju, aż do kąta. Tam kulka z brzękiem wpada na zgubioną monetę.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>Drugi kapeć</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>A więc tu jest twój drugi kapeć. %1 już w nim mieszka i nie wypada prosić o zwrot.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Jak ulał</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 buszuje w przyborach do szycia i znajduje naparstek. Myślisz, że to na palec? Przecież to hełm.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Mapa skarbów</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 znajduje mapę skarbów i zjada tylko jeden róg. Zostały dwa czerwone krzyżyki.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Kop pod palmą</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Puszka monet! %1 trochę żałuje, że to nie puszka groszku.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Kop nad wodą</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Skarb to wielka różowa muszla, w której wciąż szumi morze.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Rzadki znaczek</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>Układając makulaturę według wielkości, %1 znajduje stary znaczek. Ser wydrukowano na nim do góry nogami!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Sprzedaj go</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Kolekcjoner dobrze płaci i nawet nie przeszkadza mu ślad ząbków.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Wyślij list</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Adresat odpisuje, a potem wpada w gości. To nieznajomy szczurek.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Bardzo stary ślimak</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>Na dnie piaskownicy %1 znajduje kręconą skamielinę. Jest zbyt czerstwa do jedzenia, więc kupuje ją muzeum.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Cztery listki</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 znajduje czterolistną koniczynę i z wielkim trudem jej nie zjada. Tego samego dnia wygrywasz na loterii.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>Morze w muszli</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 znajduje muszlę i słucha jej bez końca. Trzeba ją zabrać do domu, bo inaczej nie poznacie zakończenia.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>Wielka dynia</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 znajduje na grządce dynię i od godziny pcha ją do domu. Dynia ani drgnie.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Wydrąż ją</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Wycinasz drzwi i %1 ma jedyny w mieście dom z jadalnymi ścianami.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Zawieź na festyn</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Jest nagroda! Nadgryziony bok odwracasz do ściany.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>Zgubiona rękawiczka</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 znajduje w śniegu wełnianą rękawiczkę. Świetny śpiwór, i to z osobnym pokojem na ogon.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Zrób czapkę</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>Kciuk jest w sam raz na czapeczkę. Doszywasz nawet pompon.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Znajdź właściciela</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Szukasz dziecka z jedną zmarzniętą ręką. Jego rodzina daje ci nagrodę.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Małe co nieco</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 czeka na smakołyk całe wieki, może nawet kilka minut. Daj coś dobrego, a w zamian może znajdzie się moneta.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Ale swędzi!</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>Za uszami jest takie miejsce, którego %1 nie dosięga. Pogłaszcz szczurka, a dostaniesz napiwek.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Dawno, dawno temu</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 czeka już pod kołderką, z monetą dla bajarza. Weź zabawkę i wymyśl bajkę.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Uśmiech, proszę</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 ma umyty każdy wąsik i już pozuje. Zrób zdjęcie, a Randy kupi odbitkę do sklepu.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Wielki łowca</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>%1 czuje się dziś jak tygrys, a za dzikie piórko wyznaczono nagrodę. Machaj piórkiem, aż je złapie.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>Piłka w grze</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 patrzy na piłkę, na ciebie, a potem na monetę. To łapówka. Poturlaj piłkę, by szczurek mógł ją gonić.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Lepiej niż pies</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 widzi psa z patykiem i zakłada się o monetę, że szczury aportują lepiej. Rzuć szczurkowi pompon.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Nos do zagadek</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Detektyw %1 szuka sprawy i podzieli się nagrodą. Schowaj ziarenka i daj szczurkowi je znaleźć.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Prymus</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 jest w szkole przed dzwonkiem i ma jeszcze pół ołówka. Zaliczcie razem lekcję sztuczki, by zdobyć nagrodę.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Przemeblowanie</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 od rana krzywo patrzy na meble. Przestaw coś w klatce i sprawdź, jakie monety leżą pod spodem.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Nie ma co włożyć</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Randy płaci za pokaz mody, a %1 ma na sobie tylko futro. Załóż szczurkowi czapkę lub obrożę.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>Do biegu, gotowi, pisk!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 rozciąga się od świtu, a nagroda już czeka. Przebiegnijcie razem labirynt.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Pomruk burzy</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Bum! %1 wcale nie boi się grzmotów, a pod kocem tylko sprawdza, czy z kocem wszystko dobrze.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Zbuduj schron</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Pudełko chusteczek to miękki, przytulny schron. %1 postanawia zatrzymać je na zawsze.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Przytulcie się</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Wszyscy tulą się do ostatniego grzmotu. Burze służą przyjaźni.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Ciemno!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Nie ma prądu. Wpadasz na wszystko, więc %1 przejmuje dowodzenie i prowadzi na wąs.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Zajrzyj pod kanapę</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Znajdujesz latarkę i wszystkie monety, jakie się tam kiedyś wturlały.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Sprawdź kredens</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Świec nie ma, ale %1 znajduje starą filiżankę. Gdy wraca światło, już w niej siedzi.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>Koniec tęczy</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Tęcza kończy się w twojej doniczce. %1 kopie na wszelki wypadek i naprawdę jest tam trochę złota.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Spadająca gwiazda</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Po nocnym niebie mknie gwiazda. %1 mocno zaciska oczy. Szybko, pomyśl życzenie!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Chcę bogactwa</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Rano w misce leżą monety. %1 woli jednak śniadanie.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Chcę przyjaciela</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Rano ktoś skrobie do drzwi. To nieznajomy szczurek przyszedł się przywitać.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Tajemnicza paczka</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Przyszła paczka z napisem „Szczur”. %1 już dobiera się do rogu.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Otwórz ją</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>To lina od tajemniczego wielbiciela! %1 lubi ją prawie tak jak pudełko.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Przeczytaj adres</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>To do pana Szczura spod dziewiątki. Daje ci nagrodę i udaje, że nie widzi rogu.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Chyba urodziny</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 ogłasza, że ma dziś urodziny. Nikt nie udowodni, że nie, więc jest tort.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Urządź przyjęcie</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Są zabawy, groszek i czapeczka. %1 już planuje kolejne za tydzień.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Otwórz kopertę</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>To od Randy’ego, który pamięta o każdym szczurku. W środku są urodzinowe pieniądze.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Różowy śnieg</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Wiśnia gubi płatki, a %1 próbuje złapać wszystkie. Jeden cały kwiatek ląduje prosto za uchem.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Za gorąco na harce</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Jest tak gorąco, że %1 rozpływa się w kałużę o kształcie szczura. Działają już tylko wąsy.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Zrób trochę cienia</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Wyplatasz słomkowy kapelusik. %1 powoli znów staje się szczurem.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Sprzedaj mrożonki</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>Cała ulica stoi w kolejce po mrożony groszek. %1 pilnuje towaru, leżąc na nim.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Wielka sterta liści</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Ledwo kończysz grabić liście, a %1 daje w nie nura. Po stercie, ale na dnie była moneta.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Spadł śnieg</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>Ogród przez noc zrobił się biały! %1 kosztuje śniegu, chwilę myśli i zaczyna lepić.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Zbuduj igloo</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 tak je uwielbia, że znajdujesz drugie do klatki: takie, które nie topnieje.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Ulep szczura</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Wygrywa osiedlowy konkurs bałwanów. Ty odbierasz nagrodę, a %1 zjada nos.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>Wielka ucieczka</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>Klatka jest otwarta, a po podłodze biegną maleńkie ślady. %1 zwiedza świat!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Idź po śladach</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>%1 siedzi za zasłoną i gawędzi z nieznajomym szczurkiem.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Potrząśnij puszką</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>Smakołyki! %1 wraca w dwie sekundy, z kurzem na futrze i z monetą.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>Głupawka</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 bez powodu robi dziewięć okrążeń pokoju. Na ostatnim strąca poduszkę, z której sypią się monety.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>Lunatyk</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 maszeruje przez sen po podłodze, z łapkami przed sobą. To chyba ważna sprawa.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Skieruj do łóżka</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 włazi jednak do twojego kapcia i chrapie. Teraz to szczurze łóżko.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Idź na paluszkach</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 prowadzi cię prosto do zgubionych monet, a rano nic nie pamięta.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Wielkie porządki</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 zamiata całą klatkę i segreguje śmieci: kłaczki, więcej kłaczków i pieniądze. Pieniądze możesz wziąć.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>As w rękawie</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 mieszka teraz w rękawie twojego starego swetra i w tym roku nie planuje wychodzić.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Oddaj rękaw</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Odcinasz mankiet i szyjesz z niego czapkę. Teraz %1 może zabrać rękaw wszędzie.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Połaskocz z tyłu</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 wystrzeliwuje jak korek, razem z monetami zgubionymi zeszłej zimy.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Hep!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>%1 ma czkawkę i za każdym razem odrywa się od ziemi. Hep! O, znowu.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Podaj wodę</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Ostatnie wielkie czknięcie i %1 wylatuje ze ściółki. Pod spodem była moneta!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Krzyknij „A kuku!”</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Działa! Dla lepszego efektu wkładasz czapeczkę, a potem dostaje ją %1.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Stare dobre czasy</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 drzemie nad albumem i śni o czasach, gdy groszek był większy. Za ostatnią stroną tkwią zapomniane pieniądze.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>Ostatni groszek</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Dwa szczurki i jeden groszek. %1 mówi, że liczy się, kto zobaczył, a drugi – że kto powąchał. Teraz oba milczą.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Przekrój na pół</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Sprawdzają, czy połówki są równe, i chrupią bok w bok. Od razu lepiej.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Rzuć monetą</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>Moneta wpada pod miskę, gdzie znajdujesz kilka innych. Tymczasem groszek znika.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Piknik we dwoje</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 urządza piknik na chusteczce. Przyjaciele zostawiają sobie nawzajem najlepszą jagodę i lubią się jak nigdy.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>Na ratunek!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>Przyjaciel utknął w konewce, więc %1 ciągnie i ciągnie. Pyk! Lokalna gazeta płaci za tę historię.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>Pani weterynarz jest w pobliżu, więc osłuchuje szczurka. Potem %1 osłuchuje ją i za świetne badanie dostaje apaszkę.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Rudzik wraca z kawałkiem pomarańczowej włóczki z gniazda. W sam raz na szalik.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Czym się pobawimy?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Szczurek ma wszystkie zabawki.</translation>
    </message>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Każda zabawka kosztuje %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Jeden smakołyk dziennie, za %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>%1 lubi to najbardziej!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 to lubi, ale woli coś innego.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Do spróbowania</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Ulubiony!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Niezły</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Dobre dni budują więź, a więź uczy sztuczek.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Pokaż!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Od więzi %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>Nabrałem cię!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Mój blef się wydał!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bip. Asy w rękawie. To znaczy: gotów.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Ta passa nic nie znaczy. Bip!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Sprawdzam kabelki…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Jeszcze runda. Wiatraki na pełną moc.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Zwycięstwo! Nie mam pojęcia jak.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Błąd obliczeń. Dobra gra.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Jaką masz śliczną łapkę.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Mrr. Uczyłam się od najlepszych.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Fyy! To był mój pomysł!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>Ogon mi drga.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Czas na zwycięską drzemkę.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Tak właśnie miało być.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Co do minuty. Zaczynamy?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Jak w zegarku!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Chyba się późnię.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Za minutę północ!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Drrryń! Twój czas minął!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Trzeba mnie nakręcić.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bez pośpiechu, młodzieży.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Śpiesz się powoli.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Chyba schowam się do skorupy.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Takie emocje, w moim wieku!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Zając też nie dowierzał.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>No, no. Pierwszy raz od stu lat.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Wiedziałam, że przyjdziesz.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Czytam w tobie jak w księdze.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>Mgła gęstnieje…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Widziałam, jak to się skończy.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Tak jak przewidziałam.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Hu-hu! Tego nie przewidziałam.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Witaj, maleństwo.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Ho, ho! Twardy jak skała.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Hm. Czemu wciąż tak się dzieje?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Wrr. Wielka chwila.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Miód dla wszystkich!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Obudź mnie na wiosnę.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ahoj, ahoj!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Ciach, ciach! Ciach, ciach!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Ojej, ojej.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Spokojnie, spokojnie…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Hura, hura!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>Zatopiony! Zatopiony!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Nikt nie zgadnie, o czym myślę!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Kic, kic, hura!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Skąd ty to ciągle wiesz?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Ale mi serce wali!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Stawiam wszystkim marchewki!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Czyżbym czymś zastrzygła?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Kum! Wskakujmy do gry.</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Kumasz? Jestem o skok dalej!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Tym razem się uda. Na pewno!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Z nerwów aż zzieleniałam.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Królowa stawu to ja!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Rech. Wracam na swój liść.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Znam wszystkie twoje sztuczki.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Za chytry dla ciebie?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Ale poprzednio to by zadziałało!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>A teraz mój najchytrzejszy plan.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Lisa nie przechytrzysz!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Te winogrona i tak były kwaśne.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Cześć! … Cześć!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Kto jest mądrym ptaszkiem?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Rrrety! Pióra dęba!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Ostatnia szansa! … Ostatnia szansa!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Krakersy dla zwycięzcy!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Brrrawo! … Brrrawo!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Raz, dwa, trzy. Wszyscy obecni.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Rachunek się zgadza.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Policzę to jeszcze raz.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>Z moich obliczeń wynika, że to już.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Tona zabawy. Zważyłam.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Nigdy tego nie zapomnę.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Czy te oczy mogą kłamać?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Łatwe jak buchnąć cukierka z kosza.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Żadna frajda cię okradać.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Zaufaj mi. Ten jeden raz.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Ja to wezmę, dziękuję!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Przyłapany na gorącym uczynku.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 wygrywa mecz!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Nawyki</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Równie trudno was przejrzeć: po obu stronach Telepatka odgadła %L1 z %L2 ruchów.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Łatwiej przejrzeć: %4. Telepatka odgadła %L1 z %L2 ruchów, a u rywala %L3.</translation>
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
        <translation>Na tabliczce: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Uszy są zwinięte.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Uszy leżą płasko.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Uszy są skrzyżowane.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Marmolada</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Tik-Tak</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Stary Mech</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Telepatka</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Gra losowo. Nikt go nie przejrzy i on nikogo też nie.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Poznaje w grze twoje nawyki i je pamięta.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Wygrywa komputer.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Wygrywa Telepatka.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Komputer wygrywa mecz.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>Telepatka wygrywa mecz.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>To będzie wasz pierwszy mecz.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Twój bilans: %L1 do %L2 w meczach i %L3 do %L4 w rundach.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Głazek</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Szczypek</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Koniczynka</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Kałużka</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Rudzielec</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Wyliczanka</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Zbój</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Nie spuszcza oka z twojej ręki.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>Chodzi jak w zegarku.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Nie znosi zmieniać zdania.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Wie, co lubi.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>Ma lewe i prawe szczypce, a każde chcą zagrać.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Nie umie dochować sekretu. Przyjrzyj się jej.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Siedzi w miejscu tylko wtedy, gdy się dąsa.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Zawsze gotów na to, co było przed chwilą.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Odpowiada dopiero po chwili.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Wszystko liczy i niczego nie zapomina.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Mówi ci, co zagra. Czy mógłby skłamać?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 wygrywa.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 wygrywa mecz.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Ty: %1. Rywal: %2.</translation>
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
        <translation>Gracz %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Małpowanie</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Zwykle powtarza twój ostatni ruch.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Graj to, co bije twój własny ostatni ruch.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>W kółko</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Zwykle gra w kółko: kamień, papier, nożyce.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Graj to, co przegrywa z ostatnim ruchem rywala.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Działa? Nie ruszaj</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Zwykle trzyma się ruchu aż do porażki, a potem wybiera to, co by wygrało.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Po wygranej graj to, co przegrywa z twoim zwycięskim ruchem. Inaczej bij ostatni ruch rywala.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Ulubiony ruch</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Zwykle gra kamień.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Graj papier.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Po dwa razy</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Zwykle robi każdy ruch dwa razy z rzędu.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Gdy ruch jest nowy, pobij go w następnej rundzie.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Zdradliwe uszy</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Uszy zwykle zdradzają ruch: zwinięte to kamień, płaskie to papier, skrzyżowane to nożyce.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Bij to, co pokazują uszy.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Do skutku</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Zwykle powtarza przegrany ruch, a poza tym gra w kółko wspak.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Po wygranej powtórz swój ruch. Inaczej powtórz ostatni ruch rywala.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>O krok za późno</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Zwykle gra to, co bije twój ostatni ruch.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Graj to, co przegrywa z twoim własnym ostatnim ruchem.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Powolne echo</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Zwykle powtarza twój przedostatni ruch.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Bij swój ruch sprzed dwóch rund.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Rachuba</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Zwykle gra to, co bije twój najczęstszy ruch.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Graj to, co przegrywa z twoim najczęstszym ruchem.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Blef</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Zwykle gra to, co przegrywa z tabliczką, ale tuż po porażce mówi prawdę.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Graj to, co jest na tabliczce. Po wygranej bij to, co na niej jest.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, kliknij, gdy rywal nie patrzy. Albo użyjcie swoich klawiszy.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, twój ruch!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: naciśnij %2 – kamień, %3 – papier, %4 – nożyce.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Rywal już wybrał. Jego ruch jest zakryty, dopóki nie zrobisz swojego.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Porażka</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Runda %L1 wygrana. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Runda %L1 przegrana. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>Remis w rundzie %L1. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Nowi gracze</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nowy turniej</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Skończyć bez zwycięzcy?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Dotychczasowy wynik przepadnie.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Poddaj</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Turniej wygrywa %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Teraz grają: %1 i %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Gra do %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Dwoje graczy, jeden komputer</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Turniej pucharowy</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Ruchy są zakryte, dopóki nie padną oba. Kogo łatwiej przejrzeć?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Kliknij miejsce, by oddać je człowiekowi albo tajnemu gościowi.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Tajny gość</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln miejsce</numerusform>
            <numerusform>%Ln miejsca</numerusform>
            <numerusform>%Ln miejsc</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Gra do %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Cała drabina zdobyta!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Drabina: pokonano %L1 z %L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Najpierw pokonaj wszystkich poniżej.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Dojdź do %L1 przed rywalem i zdobądź trofeum do klatki.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Wyzwij</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Wynik meczu</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Meczbol!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln remis</numerusform>
            <numerusform>%Ln remisy</numerusform>
            <numerusform>%Ln remisów</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Twój ruch!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 wygrywa.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Remis.</translation>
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
        <translation>Wróć</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Jaki to nawyk?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Masz jedną próbę na mecz.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Odkryty! Trafia do twojego notesu.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Dobrze! Ale twoje ruchy jeszcze tego nie dowodzą.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Zagraj jeszcze raz, wykorzystuj nawyk do samego końca i wskaż go ponownie.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>To nie ten.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Zagraj jeszcze raz i patrz w historii, co następuje po czym.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Odkryte nawyki: %L1 z %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Wypatrz nawyk, pokonuj go raz za razem i wskaż go po meczu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Jeszcze przed tobą</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Niech zapomni</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Czy Telepatka ma cię zapomnieć?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Będzie musiała poznać twoje nawyki od nowa.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Mecz</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Drabina</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>We dwoje</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turniej</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Pojawiają się też po kolei, gdy wspinasz się po drabinie.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Jej następny typ jest w zapieczętowanym liściku o takim odcisku:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Typowała kamień.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Typowała papier.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Typowała nożyce.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Zrób ruch, by otworzyć liścik.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Tylko ten liścik daje odcisk pokazany przed twoim ruchem:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Trening nie daje pieniędzy, a Telepatka zapomni te rundy.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Kopiuj dowód</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>SHA-256 liściku %1 to %2. Aby to sprawdzić, uruchom:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Twoje nawyki</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Twoja przewaga na koniec: %1.</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Twoje ruchy</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Po wygranej</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Po porażce</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Po remisie</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Ten sam</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>%1: twoje nawyki</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Telepatka odgadła %L1 z %L2 twoich ruchów. Sam przypadek daje około %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Telepatka patrzyła i odgadła %L1 z %L2 twoich ruchów. Sam przypadek daje około %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Nie widać jeszcze nawyków. Pograj dłużej, by dowiedzieć się więcej.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Wyższy</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Niższy</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>„Wyższy” ruch bije twój poprzedni, a „niższy” z nim przegrywa. Przerywane linie to czysty przypadek.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Zagraj z komputerem lub Telepatką w dwa różne dni i zobacz, czy trudniej cię przejrzeć.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>Z dnia na dzień coraz trudniej cię przejrzeć!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>Z dnia na dzień mniej więcej tak samo trudno cię przejrzeć.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>Z dnia na dzień coraz łatwiej cię przejrzeć.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Lubisz kamień: %L1 z %L2 ruchów.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Lubisz papier: %L1 z %L2 ruchów.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Lubisz nożyce: %L1 z %L2 ruchów.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Często powtarzasz swój ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Często wybierasz to, co bije twój poprzedni ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Często wybierasz to, co przegrywa z twoim poprzednim ruchem: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Po wygranej często powtarzasz ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Po wygranej często wybierasz wyższy ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Po wygranej często wybierasz niższy ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Po porażce często powtarzasz ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Po porażce często wybierasz wyższy ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Po porażce często wybierasz niższy ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Po remisie często powtarzasz ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Po remisie często wybierasz wyższy ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Po remisie często wybierasz niższy ruch: %L1 z %L2 razy.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Twoja przewaga w trakcie gry. W zacienionym pasie to może być zwykły przypadek.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Jeszcze przed tobą</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Pokonano</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Następny rywal</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Szczebel %L1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Nowy mecz</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Poddać ten mecz?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Nagroda jest tylko za mecz rozegrany do końca.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Poddaj</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>Wróć do drabiny</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Gra do %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Runda %L1 z %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>Z kim zagrasz?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Każda wygrana runda daje %1. Wygraj mecz, a dostaniesz dwa razy tyle.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Przewaga zbyt duża na przypadek daje dużo więcej.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Stała liczba rund</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>Do liczby wygranych</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>O rundę mniej</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>O rundę więcej</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Liczba wygranych</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Liczba rund</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Zacznij mecz</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Podaj liczbę całkowitą od %L1 do %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Wygrywasz mecz!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>Mecz kończy się remisem.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>W tym %1 za spryt.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Twoje wygrane</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Wygrane komputera</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Wygrane rywala</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Remisy</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Twoje nawyki</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>Wskaż nawyk</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Następny rywal</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Zdobywasz trofeum do klatki!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Skrót: %1</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Twój ruch!</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Albo wpisz swój ruch</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Nie ma takiego ruchu. Wpisz papier, kamień lub nożyce.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Kamień</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Nożyce</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>kamień|kamien|kamyk|kamienie|głaz|glaz|skała|skala|pięść|piesc</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>papier|papierek|kartka|kartkę|kartke|kartka papieru</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>nożyce|nozyce|nożyczki|nozyczki</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>Po obu stronach kamień.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Kamień tępi nożyce.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>Po obu stronach papier.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>Papier owija kamień.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>Po obu stronach nożyce.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Nożyce tną papier.</translation>
    </message>
</context>
</TS>
