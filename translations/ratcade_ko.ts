<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>찍찍 대모험</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>첫 부스러기</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>간식 수레</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>웃어요, 치즈!</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>달콤 폭주</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>음식 승강기</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>잼 단지</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>비스킷 공장</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>데굴데굴 밀대</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>팝콘 냄비</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>자화상</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>데이지 화관</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>징검다리</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>요정의 고리</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>꽃밭</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>해바라기씨</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>스프링클러</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>미스터리 서클</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>산울타리</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>하수구로 풍덩</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>배수구</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>파이프의 꿈</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>분실물</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>U자 배관</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>소용돌이</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>수문</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>거꾸로</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>깜깜해!</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>이삿짐 상자</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>좀약</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>촛불 아래서</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>딱정벌레 행진</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>거미줄 구석</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>다락방 유령</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>괘종시계</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>장난감 상자</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>철컥!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>지붕 너머로</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>초인종</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>고양이 조심</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>은행 털기</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>철거하는 날</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>마지막 전차</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>출근길</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>발전소</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>실험실 미로</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>발사!</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>태양 산들바람</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>소행성대</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>혜성 꼬리</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>옆바람</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>달나라 금고</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>토성</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>블랙홀</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>대왕 치즈</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>새 친구</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>쥐를 입양하세요.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>첫 장난감</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>쥐에게 장난감을 사 주세요.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>장난감 수집가</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>한 쥐에게 장난감을 모두 사 주세요.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>미식가</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>쥐의 최애 간식을 찾으세요.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>재주꾼</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>쥐에게 재주를 부탁하세요.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>단짝 친구</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>친밀도를 끝까지 올리세요.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>초롱초롱</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>건강과 행복을 동시에 채우세요.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>황금빛 노년</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>한 쥐를 %Ln일 동안 돌보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>이야기꾼</translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>이야기책에 서로 다른 이야기 %L1편을 모으세요.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>족집게</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>쥐가 생각한 숫자를 %Ln번 안에 맞히세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>쥐 궁전</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>케이지 장식을 모두 사세요.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>용돈</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Breakout이나 가위바위보에서 상금을 받으세요.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>벽을 넘어서</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>클래식에서 공을 벽 위로 보내세요.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>연쇄 반응</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>패들에 닿지 않고 벽돌 %Ln개를 깨세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>철거 완료</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>클래식 Breakout을 클리어하세요.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>완벽 그 자체</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>클래식 Breakout을 실수 없이 깨세요.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>번개</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>벽돌 %Ln개 이상인 벽을 최고 속도로 깨세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>한 수 위</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>가위바위보 대결에서 이기세요.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>해트트릭</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>한 대결에서 %Ln연승을 하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>무패 행진</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>%Ln판 이상의 대결을 무패로 이기세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>마라톤</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>%Ln판 이상의 대결을 마치세요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>업적 %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>업적 달성!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang에는 de나 ar_EG 같은 로캘이 필요해요. 입력한 값: %1</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab에는 pet, breakout, rps 중 하나가 필요해요. 입력한 값: %1</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed에는 0부터 18446744073709551615까지의 정수가 필요해요. 입력한 값: %1</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir에는 폴더가 필요해요. 입력한 값: %1</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack에는 파일이 하나 이상 필요해요.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>예상하지 못한 인수: %1</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>반려쥐, Breakout, 가위바위보를 창 하나에서.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시해요.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시해요.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>이 탭을 열어요: pet, breakout, rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>이번 실행에 이 언어를 써요(예: de, ar_EG).</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>이 숫자로 모든 운을 똑같이 재현해요.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>저장 파일과 설정을 이 폴더에 보관해요.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>각 PACK의 레벨과 벽돌 또는 문제점을 출력해요.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>열려는 Ratcade, LBreakout, KBreakout 레벨 팩.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>알 수 없는 옵션: %1</translation>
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
        <translation>지갑에 %1 들어왔어요.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>이번에는 상금이 없어요.</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>반복하면 상금이 줄어요. 잠시 다른 걸 해 보세요.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>상금은 1분에 %1까지예요.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>직접 만든 레벨에는 상금이 없어요.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>폴더임</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>명명된 파이프임</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>소켓임</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>장치임</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>대상이 없는 링크임</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>게임</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>케이지에 둘 물건 발견: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>깜짝 소식이 있어요!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>쥐를 쓰다듬어 인사하고, 여기서 장난감을 사 주세요.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>아무거나 골라 보세요.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>같이 놀아요. 쥐도 신나고 상금도 받아요.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>오락실 게임을 끝까지 하고 쥐를 위한 상금을 받으세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>쥐를 입양해 배부르고 행복하게 돌봐 주세요. 식사, 놀이, 새 장난감, 휴식에는 하루가 걸려요. 자리를 비운 동안에는 시간이 멈춰요.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>한 끼에 %1의 돈이 들고 배고픔이 %2만큼 줄어요. 장난감은 하나에 %3씩이에요. 장난감으로 놀면 행복이 %4만큼 오르고 %5, 이기면 %6의 상금을 받아요.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>밤마다 배고픔은 %1만큼 늘고, 행복은 %2만큼 줄고, 새 깔짚에 %3의 돈이 들어요.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>그다음 배고픔이 %L1보다 높거나 행복이 %L2보다 낮으면 건강이 나빠져요. 배고픔이 %L3보다 낮고 행복이 %L4보다 높으면 좋아져요.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>건강이나 돈이 바닥나면 게임이 끝나지만, 그 전에 꼭 알려 드려요. 장난감을 일찍 사고 한 끼마다 두 번씩 놀아 주면 쥐가 무럭무럭 자라요.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>케이지에서 밥그릇을 클릭하면 밥을 주고, 장난감을 클릭하면 놀아요. 쥐 위에서 포인터를 왔다 갔다 하면 쓰다듬어요.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>배부르고 행복하게 하루를 마칠 때마다 친밀도가 오르고, 그에 따라 쥐가 재주를 배워요. 간식, 재주, 장식에는 날짜가 지나지 않아요.</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>케이지 옆 버튼은 하나씩 열리고, 어느 것도 날짜가 지나지 않아요. 실제로 찾아오는 날마다 깜짝 소식이 기다려요.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>쥐가 여럿이면 돌볼 쥐를 클릭하세요. 밥은 다 같이 먹고, 놀아 주면 다른 쥐들도 조금 즐거워져요. 이때 건강이 바닥난 쥐는 다른 집으로 떠나요.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>공으로 벽돌을 모두 깨세요. 기회는 세 번이고, 패들이 공을 놓치면 하나씩 줄어요.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>클릭하거나 스페이스를 눌러 공을 쏘세요. 패들은 마우스나 방향키로 움직여요. 공이 패들 끝에 가깝게 맞을수록 그쪽으로 많이 꺾여요.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>높은 벽돌일수록 점수가 커요. 굴을 뚫어 공을 벽 위로 보내면 공이 알아서 깨 줘요.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>아케이드 레벨에는 아이템과 새로운 벽돌이 나와요. Ratcade에서는 기본 레벨 말고도 LBreakout과 KBreakout의 팩을 즐길 수 있어요. 창에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>월드 맵에는 레벨이 60개 있어요. 레벨마다 별이 세 개 있고, 별을 모으면 샛길이 열려요. 지도 옆에는 업그레이드가 있는 모험, 보너스 게임, 여럿이 하기, 조작 설정이 있어요.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>쏘기 전에 휠로 조준할 수 있어요. 가운데 버튼을 누르고 있으면 게임이 빨라져요.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>레벨을 직접 그리려면 아케이드 레벨에서 “나만의 레벨 만들기”를 고르세요. 저장한 팩은 그 목록에 나오고, 파일 버튼으로 공유할 사본을 만들 수 있어요.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P, Esc, 오른쪽 클릭으로 일시 정지해요. 게임을 벗어나도 멈춰요.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>게임을 마치면 벽돌 %Ln개마다 %1씩 받아요. 벽을 다 깨면 두 배예요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>바위는 가위를 부수고, 가위는 보를 자르고, 보는 바위를 감싸요. 더 많은 판을 이긴 쪽이 대결의 승자예요.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>손을 클릭하거나, 버튼의 숫자를 누르거나, 낱말을 쓰고 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>한 판 이길 때마다 %1씩 받아요. 대결에서 이기면 두 배예요.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>상대는 늘 나보다 먼저 고르고, 끝난 판만 볼 수 있어요. 컴퓨터는 무작위로 내고, 열한 캐릭터에게는 찾아낼 버릇이 있고, 독심술사는 내 버릇을 찾아내요.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>사다리를 올라 케이지에 둘 트로피를 모으세요. 버릇을 이용한 뒤에 맞히면 수첩에 적혀요.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>다른 창이 닫혀서 그 창의 최신 진행 상황을 가져왔어요.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>그동안 여기서 플레이한 내용은 백업에 있어요.</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>저장 파일을 바꾸지 않았어요.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>저장 파일을 불러왔어요. 이전 게임은 백업에 있어요.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>반려쥐, Breakout, 가위바위보. 오락실에서 받은 상금으로 쥐를 돌봐요.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>MIT 라이선스를 따르는 자유 소프트웨어예요. 번역은 AI 모델이 했어요.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Ratcade 정보</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>최근 진행 상황을 저장하지 못했어요. 지금 끝내면 사라져요.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>그래도 끝내기</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>새 게임(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>레벨 팩 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>레벨 편집기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>앨범(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>저장 파일 내보내기(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>저장 파일 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>백업 복원(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>시스템 색상(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>글자 크기 %L1%</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>움직임 줄이기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>초보자 힌트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>소리(&amp;S)</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>이 Ratcade는 소리 기능 없이 빌드되었어요</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>음소거(&amp;M)</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>음량 %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>시스템 언어(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>벽돌과 아이템(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>Ratcade 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt 정보(&amp;Q)</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>언어 모델이 영어에서 번역함</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>새로 나왔어요!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>모든 놀이 방법 보기</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>알겠어요</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>저장 파일</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>아직 백업이 없어요. 다시 와서 플레이할 때마다 하나씩 생겨요.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>지금 게임을 먼저 백업한 뒤 이 저장 파일로 바꿔요.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>이 파일 쓰기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, 생후 %Ln일</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>아직 쥐가 없어요</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1, 업적 %Ln개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>저장 파일 내보내기</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 파일을 쓸 수 없어요(%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>저장 파일을 %1에 내보냈어요.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>저장 파일 가져오기</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>%1 플레이 전</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>%1에 교체됨</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>더 새로운 Ratcade 버전의 파일이에요.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>파일을 읽을 수 없어요(%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 파일은 가져올 수 있는 저장 파일이 아니에요. %2 게임은 그대로예요.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>파일이 없어요.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있어요.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>파일이 %1보다 커요.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>파일의 중첩이 너무 깊어요.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>%L1번째 줄이 올바른 JSON이 아니에요.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>“%1” 항목이 없거나 값이 잘못됐어요.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>저장 파일을 불러오지 못했어요.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>마지막 정상 저장 파일을 복원했어요.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>쓸 수 있는 백업이 없어서 새 게임을 시작했어요.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>손상된 파일은 %1에 보관했어요.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>다른 Ratcade 창이 저장 파일을 쓰고 있어요. 여기서도 플레이할 수 있지만 그 창을 닫을 때까지는 저장되지 않아요.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>더 새로운 Ratcade 버전의 저장 파일이라 그대로 두었어요. 플레이는 할 수 있지만 저장되지 않아요.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 파일을 읽을 수 없어서(%2) 그대로 두었어요. 플레이는 할 수 있지만 저장되지 않아요.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>게임을 %1에 저장하지 못했어요(%2). 마지막 저장 파일은 무사해요.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>파일을 다시 읽을 수 없게 되므로 이 게임은 저장하지 않았어요. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>지갑이 꽉 찼어요. %1까지만 들어가요.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>일기장이 꽉 찼어요(최대 %L1). 이제 새 일기를 쓰면 가장 오래된 일기가 지워져요.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>이야기책이 꽉 차서(최대 %L1) 이 이야기는 넣지 못했어요.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>옛 친구 목록이 꽉 차서(최대 %L1) 가장 오래된 친구가 자리를 내줬어요.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>대결은 %L1판까지만 할 수 있어요.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>점수는 %L1점에서 멈춰요.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>앨범이 꽉 차서(최대 %L1) 사진을 찍지 못했어요. 한 장을 지워 자리를 만드세요.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>플레이한 팩 목록이 꽉 차서(최대 %L1) 이 팩의 점수는 남지 않아요.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 경로를 쓸 수 없어서(%2) 그대로 두었어요. 그곳에 들어갈 내용은 보관되지 않아요.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>나의 쥐</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>가위바위보</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>가진 돈: %1</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>내 지갑이에요. 어느 게임에서 받은 상금이든 쥐를 돌보는 데 써요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>The bonus game is over.</source>
        <translation>보너스 게임이 끝났어요.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>레벨 클리어!</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1 차례예요!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>쥐가 갉갉 도와줘요!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>레벨 %L1/%L2 · %3</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>남은 기회</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>라운드</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>남은 타격</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>남은 벽돌</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>시간 별: %L1초 남음</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>시간 별을 놓쳤어요</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>벽돌을 거의 다 깨면 보너스 없이 넘어갈 수 있어요.</translation>
    </message>
    <message>
        <source>Skip the last bricks</source>
        <translation>남은 벽돌 건너뛰기</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>연습에는 상금도 기록도 없어요.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>계속: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>무승부예요!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 승리!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>레벨 클리어!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>모든 레벨을 깼어요!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>점수는 %L1점이에요.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1점, 신기록이에요!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1점으로 내 기록 중 %L2위예요.</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>일시 정지로 건너뛰기 (별·보너스 없음)</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>지도 옆에 새 놀이 방법이 기다려요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>무슨 색이든 한 번에 깨져요.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>잎사귀 벽돌</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>씨앗에서 자랐고, 한 번에 깨져요.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>단단한 벽돌</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>못 개수만큼 맞혀야 해요.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>투명 벽돌</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>한 번 맞으면 나타나고, 세 번 더 맞혀야 해요.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>회복 벽돌</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>십자 개수만큼 맞혀야 하고, 놔두면 회복해요.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>나무 상자</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>세 번 맞혀야 하고, 그때마다 점수를 줘요.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>수줍은 벽돌</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>맞을 때까지 숨어 있어요. 나타나면 깨야 해요.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>폭탄</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>주변의 깰 수 있는 벽돌을 터뜨려요.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>불 벽돌</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>맞닿은 벽돌 네 개를 태워요.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>씨앗</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>깨지면 주변에 새 벽돌이 자라요.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>돌</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>보통 공으로는 못 깨요. 남겨도 돼요.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>강철</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>가장 센 공만 깰 수 있어요. 남겨도 돼요.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>범퍼</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>강철만큼 단단하고, 공을 아무 데나 튕겨요.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>어떤 공으로도 못 깨요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln점</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>점수를 올려 주는 보물이에요.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>치즈 비</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>빈 벽돌마다 치즈가 떨어져요.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>기회 추가</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>기회가 하나 늘어요.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>공 추가</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>패들에서 공이 하나 더 나가요.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>분열</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>모든 공이 둘로 나뉘어요.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>넓게</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>패들이 조금 커져요.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>아주 넓게</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>패들이 많이 커져요.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>꿀</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>클릭할 때까지 공이 패들에 붙어요.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>접착제</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>에너지</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>공이 벽만 빼고 다 뚫어요.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>무적</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>폭발</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>맞은 벽돌이 폭발해요.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>불덩이</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>맞은 벽돌에 불이 붙어요.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>안전망</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>공을 잃지 않아요.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>콩알총</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>패들이 벽돌을 쏴요.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>달팽이</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>공이 가장 느려져요.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>공이 느려져요.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>자석</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>좋은 아이템이 패들로 끌려와요.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>조커</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>떨어지는 좋은 아이템은 두 번씩 받고, 나머지는 없애요.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>시간 연장</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>지금 효과가 더 오래가요.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>마법의 눈</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>수줍은 벽돌이 모두 보여요.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>요술 지팡이</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>돌과 나무 상자가 보통 벽돌이 돼요.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>들불</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>불 벽돌이 옆으로 번져요.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>지름길</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>레벨을 바로 클리어해요.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>깜짝 상자</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>무슨 일이 생길지 몰라요.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>깨진 하트</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>기회가 하나 줄어요.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>좁게</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>패들이 조금 작아져요.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>아주 좁게</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>패들이 많이 작아져요.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>질주</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>공이 가장 빨라져요.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>공이 빨라져요.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>나쁜 자석</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>나쁜 아이템이 패들로 끌려와요.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>훼방꾼</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>시간제 효과가 모두 끝나요.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>꽁꽁</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>패들이 움직이지 않아요.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>정전</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>벽돌이 보이지 않아요.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>뒤죽박죽</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>공이 벽돌에서 아무 데나 튀어요.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>유령</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>가만히 있으면 패들이 사라져요.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>비실비실</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>맞혀도 안 깨질 때가 많아요.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>이번 기회 동안 이어져요.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>%Ln초 동안 이어져요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>빨간 벽돌</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>주황 벽돌</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>노란 벽돌</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>초록 벽돌</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>청록 벽돌</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>파란 벽돌</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>분홍 벽돌</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>하얀 벽돌</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>회색 벽돌</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>초록 잎사귀 벽돌</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>파란 잎사귀 벽돌</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>노란 잎사귀 벽돌</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>분홍 잎사귀 벽돌</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>하얀 잎사귀 벽돌</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>회색 잎사귀 벽돌</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>단단한 벽돌, %Ln번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>회복 벽돌, %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>도시</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>식품 창고</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>정원</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>하수도</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>다락방</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>달</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>느린 공, 긴 효과, 나쁜 아이템 없음. 점수는 절반이에요.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>레벨이 의도한 그대로의 게임이에요.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>빠른 공, 작은 패들, 적은 기회. 점수는 더 높아요.</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>도우미</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>아주 느린 공과 넓은 패들. 기회가 줄지 않아요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>팩의 네 레벨마다 한 번씩 하기</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>이 게임들은 점수만 주고 돈은 주지 않아요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>레벨 팩 열기</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>편집기로</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>남은 기회 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>준비됐나요?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Breakout 게임판</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>콤보 ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>클릭하거나 %1 키를 눌러 공을 쏘세요.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>클릭하거나 %1 키를 눌러 계속하세요.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>준비!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>돌파!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>새 게임…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>벽을 다 깼어요!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>벽돌 %Ln개를 깨고 %L1점을 얻었어요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>새 키나 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>키를 바꿀 명령을 클릭하세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>마우스 속도(%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>포인터 가두기</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>일시 정지할 때까지 게임판 안에 머물러요.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>소리 안내</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>낮은 소리는 공이 왼쪽에, 높은 소리는 오른쪽에 있다는 뜻이에요.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>다른 버튼을 쓰려면 일시 정지하세요.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Esc나 오른쪽 클릭으로도 멈춰요.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>월드 맵</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>아케이드 레벨…</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>벽돌과 아이템</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>둥근 아이템은 받고, 뾰족한 아이템은 피하세요.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>지도</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>모험</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>보너스</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>새 게임 시작</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>돌아가기</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>이어서 할까요, 새로 시작할까요?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>새로 시작하면 지금까지의 점수로 기록돼요.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>지도의 레벨을 클리어해도 하나씩 나타나요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>계속: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · 별: %L2/%L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>이전 월드</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>다음 월드</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>톱 10</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>이 레벨 시작</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>필요한 별: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>아직 못 왔어요</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>별 획득</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>긴 패들</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>패들이 20% 넓어져요.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>큰 공</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>공이 1.5배 커져요.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>깃털</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>공이 10% 느려져요.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>망치</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>맞힐 때마다 한 번 더 쳐요.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>자철석</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>좋은 아이템이 패들로 끌려와요.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>수염</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>올라가는 공이 벽돌 쪽으로 휘어요.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>여분의 기회</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>기회가 두 번 늘어요.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>모래시계</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>좋은 효과가 두 배 오래가요.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>연금술</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>나쁜 아이템이 좋게 바뀌어요.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>욕심쟁이</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>점수를 30% 더 받아요.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>연타</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>패들에 닿아도 콤보가 이어져요.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>쌍둥이</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>매번 공 하나를 더 갖고 시작해요.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>안전망</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>레벨마다 공 하나를 구해 줘요.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>폭파 대원</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>레벨마다 벽돌 세 개가 폭탄이 돼요.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>녹</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>단단한 벽돌이 금 간 채로 나와요.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>콩알총</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>일제 사격</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>복제기</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>레이저</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>정타</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>날 선 모서리</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>팝콘</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>성냥</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>번개</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>큰 낫</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>클로버</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>파편</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>돼지 저금통</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>드릴</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>물감</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>열광</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>트램펄린</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>운석</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>거울의 방</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>정전기</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>작살</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>불꽃놀이</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>군것질</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>복수</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>불사조</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>쥐 떼</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>지진</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>선물</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>한 발 쏴요.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>다섯 발 쏴요.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>공이 하나 늘어요.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>벽돌 하나가 공이 돼요.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>공이 나뉘어요.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>세로 한 줄을 없애요.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>가로 한 줄을 없애요.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>공이 관통해요.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>공이 폭발해요.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>패들이 총을 쏴요.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>바닥이 생겨요.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>패들이 넓어져요.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>폭발을 일으켜요.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>불을 붙여요.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>맨 위를 터뜨려요.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>아무 벽돌이나 터뜨려요.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>폭발을 세 번 일으켜요.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>아무 벽돌이나 때려요.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>같은 벽돌 네 개를 깨요.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>옆 벽돌을 깨요.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>맨 아래 벽돌을 갉아요.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>모든 세로줄을 흔들어요.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>좋은 아이템을 줘요.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>점수 아이템이 나와요.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>%Ln번 받아칠 때마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>가운데로 %Ln번 칠 때마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>가장자리로 %Ln번 칠 때마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>벽돌 %Ln개마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>콤보 중 벽돌 %Ln개마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>천장에 %Ln번 맞을 때마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>옆벽에 %Ln번 맞을 때마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>아이템 %Ln개를 받을 때마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>공 %Ln개를 놓칠 때마다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>%Ln초마다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>한밤의 모험</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>새 레벨 일곱 개, 깰 때마다 업그레이드.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>오늘의 모험</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>오늘은 모두가 같은 모험을 해요.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>끝없는 모험</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>어디까지 갈 수 있을까요?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>복불복</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>설치한 모든 팩에서 레벨을 뽑아요.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>혼자</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>혼자서 해요.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>번갈아</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>공을 놓치면 패들을 넘겨요.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>함께</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>한 명은 마우스, 한 명은 키보드.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>왼쪽 이동</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽 이동</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>발사</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>왼쪽 조준</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>오른쪽 조준</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>빨리 감기</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>공 부르기</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>스페이스</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>플레이어 %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>월드 %L1, 레벨 %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>팩 열기…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>벽돌과 아이템</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>나만의 레벨 만들기</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>전체</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>추천</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>즐겨찾기</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>제목순</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>짧은 순</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>긴 순</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>진행순</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>클릭하면 다른 팩을 보여 줘요.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>클릭하면 정렬 방식이 바뀌어요.</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>레벨 팩</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>맞는 팩이 없어요.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>읽을 수 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>레벨 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>완료!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>레벨 %L1/%L2 도달</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>만든 이: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>사본 편집</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>이 난이도에는 아직 기록이 없어요.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>최고 기록: %1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>톱 10</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>즐겨찾기</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>이 팩 설치</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>처음부터 하기</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>깰 것이 없음</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>아직 못 왔어요</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>레벨 %L1 연습</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, %2번째 줄: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>“%1” 항목은 레벨 이름이 아니라서 그 벽돌은 뺐어요.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>앞 레벨이 없어서 “%1” 항목은 뺐어요.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>“%1” 항목은 여기서 뜻이 없어서 뺐어요.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>파일을 읽을 수 없어요(%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>그런 파일이 없어요.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>레벨 팩이 아니라 폴더예요.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>레벨 팩이 아니라 파이프나 장치예요.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>파일이 %1보다 커요.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Ratcade, LBreakout, KBreakout 레벨 팩이 아니에요.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>이 팩에는 더 새로운 Ratcade 버전이 필요해요.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>파일에 레벨이 없어요.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>팩에는 레벨을 %Ln개까지 넣을 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>레벨 크기는 최대 가로 %L1칸, 세로 %L2칸이에요.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>요소가 %L1단계보다 깊게 중첩되어 있어요.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>요소의 속성이 한도인 %L1개보다 많아요.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>XML이 손상됐어요(%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>여기에는 “%1” 항목이 와야 해요.</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>파일이 레벨 중간에서 끝나요.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>이 줄은 너무 짧아요. %1칸이어야 해요.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>이 줄은 첫 줄과 같은 %1칸이어야 해요.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>“%1” 항목은 여기서 뜻이 없어요.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>“%1” 값은 올바른 숫자나 위치가 아니에요.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>저장된 게임의 팩이 옮겨졌거나 바뀌었어요. 계속하려면 다시 여세요.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>팩을 설치하지 못했어요(%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>레벨에는 장치 %L1개와 보스 하나까지 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>“%1” 벽돌은 움직일 수 없어요.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>%1 위치는 레벨 밖이에요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>셔틀</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>왔다 갔다 하는 벽돌이에요.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>한 점을 빙빙 도는 벽돌이에요.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>나방</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>팔랑거리며 공을 아무 데나 보내요.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>딱정벌레</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>세 번 맞히면 좋은 아이템을 남겨요.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>거미</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>거미줄로 패들을 잠깐 붙잡아요.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>포털</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>한쪽으로 들어간 공이 다른 쪽으로 나와요.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>스위치</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>맞히면 전선 끝의 벽돌이 사라져요.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>공과 아이템을 옆으로 날려요.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>치즈</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>공으로 건드리면 별을 받아요.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>보스</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>물리치면 레벨 클리어. 공격하기 전에 번쩍여요.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>토스터</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>떨어지는 토스트를 피하세요.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>말벌 여왕</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>내가 있는 곳으로 침을 쏴요.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>하수구 악어</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>잠수했다가 다른 데서 나와요.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>다락방 독거미</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>줄을 타고 내려와요.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>태엽 고양이</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>스위치를 맞혀 방패를 내리세요.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>치즈 도둑</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>맞바람을 일으켜요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>폴짝 벽돌</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>시간이 다 되기 전에 벽돌을 맞히세요.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>대번식</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>벽돌이 열 개가 되지 않게 하세요.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>장벽</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>벽이 내려오기 전에 꼭대기까지 뚫으세요.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>과녁 맞히기</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>공을 받아쳐 노란 과녁을 맞히세요.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>사냥꾼</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>화살표를 맞혀 초록 벽돌을 노란 벽돌로 보내세요.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>수비대</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>침략자가 내려앉기 전에 깨세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>한 명 줄이기</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>한 명 늘리기</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>한 명부터 네 명까지 할 수 있어요.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>쥐가 함께 타고 특기를 보태요: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>쥐를 입양하면 함께 타고 특기를 보태요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>톱 10</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>완료!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>설치된 팩이 없어요.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>톱 10</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>지난 모험</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>모험 기록이 여기에 나와요.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>계속: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>클래식 게임</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>맞춤 게임</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>남은 기회 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>남은 벽돌</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>상금</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>톱 10</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>이 난이도에는 아직 기록이 없어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>새 게임을 시작하면 지금 게임과 상금은 사라져요.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>클래식 게임 시작</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>또는 벽을 직접 쌓기:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>줄 수</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>한 줄의 벽돌</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>공 속도</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>맞춤 게임 시작</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>벽돌: %L1 · 시간: %L2초 · 상금: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>%L1초 안에</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>치즈 찾기</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>레벨 클리어!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>업그레이드를 고르세요</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>가진 것과 중첩돼요.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>별: %L1/%L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>아직 못 왔어요</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Hidden at random</source>
        <translation>무작위로 숨기기</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>플레이할 때마다 이만큼이 다른 벽돌에 들어가요.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>아이템을 먼저 고르세요.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>장치</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>격자를 줄이면 벽돌, 아이템, 장치가 잘려요. 먼저 지워 주세요.</translation>
    </message>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>저장하기 전에 Ratcade가 꺼졌어요. 하던 작업을 되살렸어요.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>저장하지 않은 작업을 되살리지 못했어요. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>나의 레벨</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>이것은 사본이에요. 원본은 그대로예요.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>레벨을 먼저 저장할까요?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>저장하지 않으면 최근에 바꾼 내용이 사라져요.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>계속 편집</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>저장 안 함</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>이 팩을 삭제할까요?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>팩의 모든 레벨이 게임에서 사라져요.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>레벨 팩 열기</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>저장했어요. 이제 아케이드 레벨에 이 팩이 나와요.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>파일로 저장</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>팩을 %1에 저장했어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>펜</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>게임판을 드래그해 그려요. 오른쪽 버튼은 지워요.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>한 모서리에서 맞은편으로 드래그하세요. 오른쪽 버튼은 지워요.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>클릭한 영역을 채워요. 오른쪽 버튼은 비워요.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>그릴 벽돌이나 아이템을 클릭해 집어요.</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>선택</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>드래그해 선택하고, 선택 영역을 끌어 옮겨요.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>장치의 한쪽 끝을 누르면 벽돌은 두고 장치만 없애요.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>아이템 없음</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>벽돌은 두고 아이템만 빼요.</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>벽돌과 그 안의 아이템을 없애요.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>벽돌 없음</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, “%2” 숨김</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>선택한 것이 없어요.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>선택 영역: %L1 × %L2</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>%L1 × %L2 격자를 벗어난 부분은 잘려요.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>양옆에 빈 열이 생겨서 벽돌이 좁아져요.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>무작위로 숨긴 아이템의 자리가 고정돼요.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>숨을 벽돌이 없는 아이템은 빠져요.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>벽돌이 없는 레벨은 빠져요.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>깰 것이 없는 레벨은 끝나지 않으므로 빠져요.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>깰 것이 장치뿐인 레벨은 빠져요.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>장치와 목표 시간은 빠져요.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>긴 제목과 만든 이 이름은 잘려요.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>만든 이는 빠져요.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>배경은 빠져요.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>갇힌 벽돌이 있어요. 아이템에 따라 레벨을 못 깰 수도 있어요.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>갇힌 벽돌이 있어서 레벨을 깰 수 없어요.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>갇힌 벽돌이 있어서 플레이어가 건너뛰어야 해요.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>파일이 %1보다 커져서 저장하지 않았어요. 작업은 그대로 있어요.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 파일을 쓸 수 없어요(%2). 작업은 그대로 있어요.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>레벨에는 장치를 %Ln개까지 넣을 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>보스는 레벨마다 하나만 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>이 장치에는 서로 다른 두 칸이 필요해요.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>복사한 내용이 안 들어가요. 격자를 먼저 키우세요.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (사본)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (사본 %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>레벨 %Ln개가 해당돼요.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>대신 들어가는 것: “%1”</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>이 항목은 빠져요.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>%1용으로 내보내기</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>달라지는 점</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>레벨 번호: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>내보낼 것이 없어요. 깰 벽돌이 있는 레벨이 없어요.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>그 게임에는 도와주는 쥐가 없어서 막힐 수 있어요. 내 팩은 그대로예요.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>모든 레벨이 그대로 들어가요.</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>그 게임에 다 담을 수 없어서 내보낸 파일은 목록처럼 달라져요. 내 팩은 그대로예요.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout은 기본 레벨 대신 이 파일만 읽어요:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>파일 이름이 팩 제목이 돼요. LBreakout은 이 폴더에서 찾아요:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>그릴 레벨</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>방향키로 움직이고, 스페이스로 그리고, Delete로 지워요. 키를 누른 채 움직이면 드래그해요.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>%L1열 %L2행: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>이 레벨의 제목</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>만든 이</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>목표 시간</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>별을 받을 수 있는 제한 시간(초). 없으면 0.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>배경</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>팩에는 레벨을 %Ln개까지 넣을 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>레벨 추가</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>이 레벨 복제</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>이 레벨을 앞으로</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>이미 맨 앞이에요.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>이 레벨을 뒤로</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>이미 맨 뒤예요.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>이 레벨 삭제</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>실행 취소로 되살릴 수 있어요.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>깰 것이 없음</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>갇힌 벽돌 있음</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>아케이드 레벨로 돌아가기</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>팩 제목</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>취소할 작업이 없어요.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>다시 실행할 작업이 없어요.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>파일…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장됨</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>벽돌을 먼저 그리세요.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>새 팩</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>파일에서 팩 열기…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>공유할 사본 저장…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>%1용으로 내보내기…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>이 팩 삭제…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>레벨 전체를 뒤집어요.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>좌우 뒤집기</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>상하 뒤집기</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>먼저 복사하세요.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>아이템</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>벽돌에 숨겨 두면 깨질 때 떨어져요.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>장치</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>셔틀과 고리는 마지막에 고른 벽돌로 만들어요.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>제목, 크기, 배경</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>바꾸지 못했어요. 팩은 %1보다 클 수 없어요.</translation>
    </message>
    <message>
        <source>Stop the robot</source>
        <translation>로봇 멈추기</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>깰 수 있을까?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>벽돌을 먼저 그리세요.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>예비 사본을 보관할 수 없어요: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>아직 깰 것이 없어요. 벽돌을 골라 게임판에 드래그하세요.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>꼭 깨야 할 벽돌이 없어서 게임이 이 레벨을 건너뛰어요.</translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>흐린 아이템은 숨을 벽돌이 없어요. 그 자리에 벽돌이 자라야 떨어져요.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>놓을 칸을 클릭하세요.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>첫 칸에서 둘째 칸까지 드래그하세요.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>로봇이 플레이 중: 최대 %L2판 중 %L1판째…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>로봇이 %Ln판을 해도 못 깼어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>아슬아슬해요. 로봇이 쉬움에서는 깼지만 보통에서는 못 깼어요.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>네, %Ln초 만에요. 하지만 로봇이 막혀서 쥐가 갉아 줬어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>네! 로봇이 %Ln초 만에 깼어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>쥐가 도와줘야만 돼요.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>아이템이나 폭발이 있어야만 돼요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>표시된 벽돌 %Ln개에는 보통 공이 닿지 않아요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>왼쪽과 오른쪽에 동시에 그려요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>밥 주기</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, 배고픔 %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>놀기</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>행복 %1, 상금</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>가게</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>품절</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>장난감 %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>쉬기</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>하루 보내기</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>간식</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>재주</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>장식</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>병원</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>상금 받기</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>아직 장난감이 없어요</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1에게 장난감이 필요해요. 가게에 가 볼까요?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>가게로 가기</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>새 장난감이 %1 마음에 쏙 들었어요! 지금 놀까요? 하루가 더 들지 않아요.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>지금 놀기</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>오늘은 그만</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>진료에는 %1의 돈과 하루가 들고, 건강이 %2만큼 올라요.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1, 아프지 않아요. 병원은 건강이 %2 이하일 때 가요.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>진료비는 %1. 모자란 돈은 다른 탭에서 벌 수 있어요.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>동물 병원</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>병원 가기</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>그래도 하기</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>돌아가기</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>쥐 한 마리가 떠나게 돼요</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1의 몸이 너무 약해서 다른 집으로 가게 돼요. 그 쥐를 골라 병원에 데려가세요.</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1의 몸이 너무 약해서 오늘 밤을 넘기지 못해요.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>돈이 바닥나서 %1도 랜디에게 돌아가게 돼요. 다른 탭에서 돈을 더 벌 수 있어요.</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>오늘 새 장난감으로 놀면 막을 수 있어요.</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>병원에 가면 나아져요.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>이러면 게임이 끝나요</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>일기</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>이야기책</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>옛 친구들</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>사진</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>앨범</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>돌봐 준 모든 쥐의 추억이 여기에 남아요.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>무지개다리 너머에 잠들었어요.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>지금은 랜디네에서 잘 지내요.</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>다른 집을 찾았어요.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>은퇴했고, 가끔 놀러 와요.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>%Ln일을 함께했어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>친밀도가 %L1까지 올랐어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>케이지 안</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>보관 중</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>케이지 꾸미기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>내 물건</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>자리가 없어요.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>물건을 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>꺼내기</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>치우기</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>물건을 먼저 고르세요.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>사고팔기</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>스페이스로 다음 물건을 고르고, 방향키로 옮기고, Delete로 치워요.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>바닥, 왼쪽에서 %L1퍼센트</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>선반, 왼쪽에서 %L1퍼센트</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>창살, 왼쪽에서 %L1퍼센트</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>수집 도감</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>품종: %L1/%L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>깜짝 소식: %L1/%L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>아직 못 만남</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>아직 비밀</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>봄에 찾아와요.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>여름에 찾아와요.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>가을에 찾아와요.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>겨울에 찾아와요.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>놓아둘 것: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>성격이 맞는 쥐에게 찾아와요.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>나이가 맞는 쥐에게 찾아와요.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>함께 사는 쥐들에게 찾아와요.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>은퇴한 쥐가 있으면 찾아와요.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>언제든 찾아올 수 있어요.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>좋아하는 것을 놓아뒀어요. 곧 찾아와요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>스페이스로 쥐를 쓰다듬어요. 방향키로 케이지 안의 물건을 골라요.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>쥐들에게 밥 주기: %1</translation>
    </message>
    <message>
        <source>Feed your rat for %1</source>
        <translation>쥐에게 밥 주기: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>깨끗한 물</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>포근한 낮잠 자리</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>진짜 쥐는 외로움을 타요. 적어도 친구 한 마리와 함께 사는 게 좋아요.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>쥐가 신나서 폴짝폴짝 뛰는 걸 ‘팝코닝’이라고 해요.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>진짜 쥐에게 치즈는 가끔 먹는 간식일 뿐이에요. 평소에는 전용 사료를 먹어요.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>쥐는 행복하면 눈이 들썩일 만큼 이를 갈기도 해요. 이걸 ‘보글링’이라고 해요.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>진짜 쥐에게 초콜릿, 양파, 포도, 루바브는 절대 주지 마세요.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>쥐의 이빨은 평생 자라서 갉을 것이 있으면 좋아해요.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>쥐는 해 질 녘과 밤, 새벽에 가장 활발해요. 자는 쥐는 깨우지 마세요.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>수염은 균형을 잡고 길을 찾게 도와줘요. 절대 자르면 안 돼요.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>쥐는 간지럼을 태우면 웃고, 자면서 꿈도 꿔요.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>그릇은 도자기가 좋아요. 금속 그릇은 우리가 못 듣는 높은 소리로 울려요.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>진짜 쥐도 물어 오기를 배우고, 하이파이브까지 할 수 있어요.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>붉은 눈물은 피가 아니지만, 아프거나 스트레스를 받는다는 신호일 수 있어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>상금은 쥐를 입양할 때까지 지갑에 모아 둘게요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>길</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>울타리</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>허들</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>터널</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>지그재그 봉</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>시소</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>방향키로 칸을 옮기고, 스페이스로 고른 타일을 놓거나 치워요.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>%L1열 %L2행: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>미로 출발점</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>미로: %Ln점</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>끝으로 넘기기</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>달려!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>최근 달리기 기록</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>지나갈 길이 없어요.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>타일로 그리세요. 길이 길고 장애물이 많을수록 점수가 높아요.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>달려라, 달려!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1초, 실수도 없어요!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1초, 실수 %Ln번.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>앨범</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>사진을 앨범에 넣었어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>먹이</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>장난감</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>병원</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>상금</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>깔짚</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>간식</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>장식</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>쓰담쓰담</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>친밀도 %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>배부르고 행복하게 하루를 마치면 반영돼요.</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>식사, 놀이, 새 장난감, 휴식에는 하루가 걸려요. 자리를 비운 동안에는 시간이 멈춰요.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>쥐가 재주를 배웠어요: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>쥐가 어른이 됐어요!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>쥐가 지혜로운 어르신이 됐어요.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>쥐가 밥을 맛있게 먹었어요.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>함께 놀았어요.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>쥐에게 새 장난감이 생겼어요.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>새 장난감으로 함께 놀았어요.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>쥐가 하루 종일 졸았어요.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>병원에서 치료를 받았어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>일기</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>쥐와 보낸 하루하루가 여기에 적혀요.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>좋은 날을 며칠 더 보내면 쥐의 성격을 알 수 있어요.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>최애 간식: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>이것저것 줘 보며 최애 간식을 찾아보세요.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>%L1일째</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>수염이 말릴 만큼 먹었다.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>같이 놀았다!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>새 장난감, 다 내 거다!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>새 장난감으로 바로 놀았다!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>하루 종일 졸았다.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>의사 선생님 손은 찼지만 몸은 나아졌다.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>제일 좋아하는 간식을 먹었다.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>간식을 먹었다.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>이제 나도 어른이다.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>첫 흰 털을 발견했다.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>재주를 배웠다: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>몸이 안 좋다.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>배에서 꼬르륵 소리가 난다.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>너무 심심하다.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>잘 가, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>너무 약해진 %1, 몸을 동그랗게 말고 잠들어 다시 깨지 않았어요. 쥐는 잘 먹고 잘 놀아야 건강해요.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1, 랜디네로 돌아가요</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>돈이 다 떨어져서 이제 랜디가 %1의 보호자가 돼요. 게임을 할 때마다 돈을 조금씩 벌 수 있어요.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>%Ln일을 함께했어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>다시 입양하면 랜디가 지갑을 %1까지 채워 줘요.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>앨범</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>새 쥐 입양하기</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>클릭하면 벗어요.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>클릭하면 착용해요.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>우리 가족</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>쥐 이름</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 변경</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>친구 입양</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>은퇴</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>%L1일째부터</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>랜디의 정원으로</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>%1, 은퇴시킬까요?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>쥐가 랜디의 정원으로 아주 이사해요. 앨범에 남고, 가끔 놀러 와요.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>쥐가 랜디의 정원으로 아주 이사하고, 다음에 입양할 쥐를 만나러 와요.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>모자와 목걸이</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>네 마리까지 함께 살 수 있어요. 밥값은 한 마리에 %1씩이고, 한 마리와 놀면 다른 쥐들도 즐거워요.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>가족이 다 모였어요</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>더 큰 케이지 필요</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln일 뒤</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>케이지를 아늑한 집으로 꾸며요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>깜짝 소식이 있어요!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>소원: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>%Ln일 뒤: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln일 뒤에 새 손님이 와요.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>새 손님을 부를 물건: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>돈이 부족해요. Breakout이나 사다리에서 벌어 보세요!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>내일 다시 오면 새 깜짝 소식이 있어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>%Ln번 만에 숫자를 맞혔어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>%Ln번 안에 맞히면 우승 상금을 받아요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>힘내요! 맞히기만 해도 상금이 있어요.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>선을 클릭하거나 숫자 입력</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>맞히기</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>%L1부터 %L2까지의 정수를 맞혀 보세요.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>%1의 머릿속 숫자는 뭘까요?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1보다 커요.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1보다 작아요.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>맞아요, 정답은 %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>깃털</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>털방울</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>씨앗</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>수업</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>방향키로 손을 움직이고, 스페이스로 장난감을 던지거나 씨앗을 숨겨요.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>장난감을 고르세요.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>케이지 안에서 깃털을 흔드세요.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>잡은 횟수: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>케이지 저편으로 공을 튕기세요.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>주고받기: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>끌었다 놓아서 던지세요.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>물어 온 횟수: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>케이지를 클릭해 씨앗을 숨기세요.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>찾은 씨앗: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>손이 왼쪽에서 %L1퍼센트 위치에 있어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>코코넛 은신처</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>밥그릇</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>물병</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>티슈 상자</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>방울</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>찻잔 침대</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>등반 밧줄</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>밀싹</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>거울</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>땅파기 상자</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>채소 꼬치</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>이글루</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>그네</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>책 더미</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>완두콩 낚시터</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>북</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>시소</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>매달린 둥지</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>스케이트보드</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>볼풀</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>이젤</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>미끄럼틀</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>농구 골대</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>장난감 피아노</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>트램펄린</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>망원경</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>장난감 자동차</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>성</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>로켓</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>낡은 슬리퍼</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>호박</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>솔방울</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>조개껍데기</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>고깔모자</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>털모자</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>밀짚모자</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>요리사 모자</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>해적 모자</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>신사 모자</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>왕관</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>꽃</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>마법사 모자</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>골무 투구</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>나비넥타이</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>방울 목걸이</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>레이스 깃</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>스카프</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>목도리</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>진주 목걸이</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>첫 케이지</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>타운 하우스</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>쥐 궁전</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>장터</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>케이지 친구</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>쥐 대회</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>깃털을 흔들고, 털방울을 던지고, 씨앗을 숨기고, 재주를 가르쳐요. 날짜는 지나지 않아요.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>케이지에 둘 물건과 쥐에게 씌울 모자를 사고, 마음대로 배치해요.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>좋아하는 물건이 케이지에 있으면 다른 쥐들이 놀러 와요. 무엇인지는 도감에 나와요.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>쥐는 함께일 때 가장 행복해요. 가족 페이지에서 랜디가 새 친구와 기다려요.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>장애물 미로를 만들고, 쥐가 달릴수록 길을 익히는 모습을 지켜보세요.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>외모, 재주, 민첩성으로 리본을 따세요.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1, %2 둘은 아직 서로 경계해요.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1, %2 둘은 술래잡기 동무예요.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1, %2 둘은 털도 골라 주고 씨름도 하는 친구예요.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1, %2 둘은 포개져 자는 단짝이에요.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>새 케이지 물건: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>새 옷차림: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>쥐들이 더 가까워졌어요.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>도감에 추가: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>후디드</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>짙은 두건을 쓰고, 하얀 등에 줄무늬가 있어요.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>버크셔</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>등은 짙고, 하얀 배에 하얀 양말을 신었어요.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>아이리시</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>가슴에 반듯한 흰 세모가 하나 있어요.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>덤보</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>크고 둥근 귀가 낮게 달렸어요.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>알비노</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>눈처럼 하얀 털에 분홍 눈.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>렉스</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>털도 곱슬, 수염까지 곱슬.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>아구티</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>야생 쥐처럼 희끗희끗한 갈색이에요.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>캡드</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>작은 색깔 모자를 쓴 흰 쥐예요.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>샴</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>베이지색이고, 코와 엉덩이로 갈수록 짙어요.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>베어백</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>후디드처럼 두건은 있지만 줄무늬는 없어요.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>새틴</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>고운 털이 비단처럼 빛나요.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>달마시안</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>하얀 몸에 온통 점이 박혔어요.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>헤어리스</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>따끈한 주름투성이. 포근한 잠자리를 좋아해요.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>블레이즈</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>코에서 이마까지 흰 쐐기 무늬가 있어요.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>히말라얀</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>하얀 몸에 코, 귀, 발이 짙어요.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>두 눈에 도둑 가면을 썼어요.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>테일리스</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>꼬리 없이 태어나 찐빵처럼 동글동글해요.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>허스키</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>서리 내린 듯한 털이 나이 들수록 옅어져요.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>브리슬 코트</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>솔처럼 뻣뻣하고 거친 털이에요.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>배리게이티드</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>머리는 짙고 등은 얼룩덜룩해요.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>버미즈</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>따뜻한 갈색에 코와 발은 더 짙어요.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>할리</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>길고 가는 털이 늘 부스스해요.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>다운언더</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>등에도 배에도 줄무늬가 있어요.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>멀</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>옅은 진줏빛 털에 짙은 반점이 있어요.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>오드아이</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>한쪽 눈은 검정, 한쪽은 루비색.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>패치워크</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>털이 군데군데 났다 빠졌다 해요.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>트로피: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>뛰놀기</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1, 털을 곤두세우고 벌떡 섰어요.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1, 두 앞발 뒤에 숨었어요.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1, 수염을 씰룩이며 몸을 내밀어요.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>랜디: “화난 쥐에겐 공간이 필요하단다.”</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>랜디: “수줍은 쥐도 먹이엔 나오지.”</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>랜디: “궁금한 쥐는 냄새를 맡고 싶어 해.”</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>거리 두기</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>완두콩 뿌리기</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>냄새 맡게 하기</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>코와 코가 콕! %1에게 새 친구가 생겼어요.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>집에 데려가기</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>어떤 재주를 연습할까요?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>별: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>친밀도 %L1부터</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>그만</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>칭찬!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>수업은 하루 한 번이면 충분해요.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>재주를 기다리세요.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>별에 맞춰 칭찬하세요!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>너무 빨라요.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>완벽해요!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>너무 늦어요.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>재주에 별이 붙었어요!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>아쉬워요. 연습은 공짜예요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>날짜별 쥐 상태 그래프</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>건강</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>행복</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>배고픔</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>친밀도</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>%L1일째</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>장터</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>케이지 용품</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>옷차림</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>케이지</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>보관 중이에요. “꾸미기”에서 꺼내세요.</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>좋아하는 쥐: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>새 손님을 불러와요.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>대회 점수: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>%Ln마리까지 살 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>작은 것부터 사세요</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>%1에 팔기</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>%1에 사기</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>%1에 팔까요? 원래 값의 절반이에요.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>팔기</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>그냥 두기</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>랜디네 쥐 가게</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>중립 지대에서</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>랜디네 아기 쥐</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>손님으로 왔던 품종도 모두 랜디네에 있어요.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>호두|보리|단추|두부|땅콩|모찌|율무|앵두|와플</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>소개하기</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>그만 놀기</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>우승 상금 %1 획득!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>참가상으로 %1 받았어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1의 은퇴</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1의 이사</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>햇살 가득한 정원, 앨범의 한 페이지, 그리고 놀러 오겠다는 약속.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>몸이 너무 약해져서 더 오래 돌봐 줄 수 있는 집으로 갔어요.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1, 놀러 왔어요!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>새 손님: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>다시 온 손님: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>옛 친구에게 은퇴 생활이 아주 잘 맞나 봐요.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>소원이 이루어졌어요!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>동물 병원에서</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>“됐다, %1. 잘 먹고 잘 놀면 금방 쌩쌩해질 거야.”</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>어서 와, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>랜디가 말해요. “서로 잘 돌봐 주렴. 또 놀러 오고.”</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>지혜로운 어르신 %1</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1, 어른이 됐어요!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>나이 든 쥐는 계속 함께 살아도 되고, 가족 페이지에서 편히 은퇴해도 돼요.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>아기 시절은 끝났어요. 저 꼬리 좀 보세요!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>새 재주: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1에게 부탁하면 언제든 보여 줘요.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>깊어지는 우정</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>새로 열림: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>숫자는 %L1부터 %L2 사이에 있어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>깜짝 소식</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>가족</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>사진</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>뛰놀기</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>꾸미기</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>장터</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>도감</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>대회</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>깜짝 소식이 있어요!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>쥐와 %Ln일 더 지내면 열려요.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>하던 일을 먼저 끝내세요.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>아픈 쥐는 병원부터 가야 해요.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>식사, 놀이, 휴식에는 하루가 걸려요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>%1에게 %2 대 %3 승리!</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1의 %2 대 %3 승리!</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>%1하고 %2 대 %3 무승부!</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>%2판 중 %1판째, 점수 %3 대 %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>좋은 승부였어요!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1의 앞발이 준비됐어요.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1의 승리.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>비겼어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>갈색 쥐</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>검은 쥐</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>회색 쥐</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>푸른 쥐</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>종이 터널</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>해먹</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>종이봉투</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>실뭉치</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>개껌</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>빈백</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>쳇바퀴</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>사과나무 가지</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>두루마리 휴지</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>빈 게토레이 병</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>인형의 집</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>음료 상자 미로</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>숫자 맞히기</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>가위바위보</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>이야기 짓기</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>완두콩</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>블루베리</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>바나나</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>당근</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>브로콜리</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>빙글빙글</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>하이파이브</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>춤추기</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>구르기</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>물어 오기</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>공중제비</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>깃발 장식</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>허브</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>러그</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>꼬마전구</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>미러볼</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>호기심이 많아서 뭐든 두 번씩 냄새를 맡아요.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>장난꾸러기라서 장난감을 가만두지 못해요.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>잠꾸러기라서 긴 낮잠의 달인이에요.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>깔끔쟁이라서 늘 세수하거나 잠자리를 정리해요.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>애교쟁이라서 곁에 앉아 있을 때 가장 행복해요.</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1, 아파서 병원에 가야 해요.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1, 배가 고파요.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1, 심심해서 놀고 싶어요.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1, 기분이 좋아요.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1, 너무너무 행복해요!</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>쥐에게 이름이 필요해요.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>이름은 %Ln자까지 쓸 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>배가 불러요</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>%1 필요</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>이미 있어요</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>아직 안 샀어요</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>깔짚값은 남겨요</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>오늘은 아파요</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>새 장난감부터</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>마스터</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>쥐의 하루가 지난 뒤에</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>아직 사진이 없어요.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>페이지가 더 없어요.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNG로 저장…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>이 사진 지우기</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>최근 사진</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>예전 사진</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>이 사진을 지울까요?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>되살릴 수 없어요.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>그냥 두기</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>사진 저장</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>사진을 %1에 저장하지 못했어요(%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>%1에 저장했어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>케이지 옆 카메라로 이 페이지를 채워요.</translation>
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
        <translation>하던 일을 먼저 끝내세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>이야기 %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>이야기책</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>쥐와 함께 지은 이야기가 여기에 모여요.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>이야기 복사</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>복사했어요!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>쥐 대회</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>외모</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>재주</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>민첩성</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>리본을 모두 땄어요</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>점수: %L1/%L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>%Ln일 뒤</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>참가는 무료예요. %1, 어느 대회에 나갈까요?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>%1에게 리본을!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>마을 대회</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>지역 대회</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>전국 대회</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>세계 대회</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>“아직입니다! 저는 건강, 행복, 친밀도, 멋진 옷차림을 봅니다.”</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>“아직입니다! 수업에서 받은 별 하나가 1점입니다.”</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>“아직입니다! 더 길고 장애물 많은 미로를 실수 없이 달려 보세요.”</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>생후 %Ln일</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>친밀도</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>배부르고 행복하게 하루를 마치면 친밀도가 올라요. 쓰다듬고 최애 간식을 주면 더 빨리 올라요.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>배고픔</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>배고파요!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>건강</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>아파요!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>행복</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>우울해요!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>낮을수록 좋아요. 배고픔이 %L1보다 높으면 밤마다 건강이 나빠져요.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>배고픔이 %L1보다 낮고 행복이 %L2보다 높은 밤에는 건강이 좋아져요.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>행복이 %L1보다 낮으면 밤마다 건강이 나빠져요.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (아직 안 삼)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>랜디네 쥐 가게</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>쥐를 고르고 이름을 지어 주세요. 저마다 좋아하는 장난감이 세 개씩 있어요.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>쿠키|후추|만두|초코|콩이</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>쥐 이름</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>입양하기</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>%3 이야기에 넣을 낱말 %1/%2</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>직접 써도 돼요</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>장소를 하나 말해 주세요.</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>물건이나 동물을 하나 말해 주세요.</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>음식을 하나 말해 주세요.</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>“기”로 끝나는 행동을 말해 주세요.</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>파리|다락방|동물원|이집트|도서관|바닷가|화성|서커스장</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>양말|펭귄|숟가락|나팔|로봇|주전자|풍선|마법사</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>피자|브로콜리|호박죽|스파게티|팝콘|멜론|토스트|떡볶이</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>춤추기|노래하기|저글링하기|재채기|뜨개질하기|줄넘기|깔깔 웃기|코 골기</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>기</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>여기에 낱말이 필요해요. 직접 쓰거나 위에서 고르세요.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>글자가 하나도 없어요. 낱말을 써 보세요.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>%Ln자 이내로 써 주세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>“춤추기”처럼 “기”로 끝나야 해요.</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>한밤의 대작전</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>찻잔 항해</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>장기 자랑</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>수염 탐정</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>달 탐사</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>아주 이상한 꿈</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>땅속의 보물</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>비밀 재료</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>엉망진창 주문</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>감기 걸린 용</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>폭주 기관차</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>하늘을 나는 쥐</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>깊고 푸른 바다</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>세 가지 소원</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>눈사람 쥐</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>결승전</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>대음악회</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>걸작</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>두둥실 하늘로</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>도우미 로봇</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>수줍은 유령</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>사라진 신전</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>특급 배달</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>거대한 씨앗</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>아주 큰 알</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>등대지기</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>왕실 결혼식</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>위대한 경주</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>새 선생님</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>새 보안관</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>한밤중에 %1 대장은 케이지를 빠져나와 살금살금 %2까지 갔어요. 그곳에서는 %3 경비대 마흔이 세상에서 가장 큰 %4 한 접시를 지키고 있었죠. 대장이 %5를 어찌나 아름답게 했던지 경비대는 펑펑 울었어요. 눈물을 닦고 보니 부스러기만 남아 있었답니다.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>%1 선장은 뱃멀미하는 %3 선원들과 찻잔을 타고 %2까지 항해를 떠났어요. 사흘째 날, 바다 괴물이 솟아올라 %4 상자를 몽땅 내놓으라고 했죠. 선장은 그 대신 %5를 가르쳐 주었고, 감동한 괴물은 간식 시간에 맞춰 배를 집까지 끌어다 주었답니다.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>%2에서 큰 장기 자랑이 열렸는데, 쥐가 나올 줄은 아무도 몰랐어요. %1 선수는 흔들흔들 %3 탑에 올라 꼭대기에서 %5를 시작했죠. 심사위원들은 기뻐서 기절했어요. 1등 상품은 %4 1년 치였고, 화요일에 동났답니다.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>누군가 %2에 있던 %3들을 몽땅 훔쳐 가자 시장님이 %1 탐정을 불렀어요. 킁, 한 번이면 충분했죠. 도둑에게서 %4 냄새가 났거든요! 범인은 친구가 그리웠던 외로운 늙은 고양이였어요. 이제 모두 일요일마다 모여 한 시간씩 %5를 한답니다.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 박사는 낡은 %3들로 로켓을 만들어 %2에서 날아올랐어요. 알고 보니 달은 치즈가 아니라 %4 덩어리였죠. 밤새 신나게 갉아 먹고 %5를 하다가 박사는 집으로 돌아왔어요. 그래서 가끔 달 한쪽이 비어 있는 거랍니다.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>어젯밤 %1의 꿈 이야기예요. %4 왕좌에 앉아 %2의 임금님이 되었지 뭐예요. 온 나라의 %3들이 와서 절을 했고, 아침 먹기 전에 꼭 %5를 하라는 법도 생겼죠. 참 엉뚱한 꿈이죠! 그런데 오늘 아침 밥그릇에 왜 작은 왕관이 있었을까요?</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>해적 %1 선장은 낡은 지도를 따라 %2까지 가서 사흘 동안 땅을 팠어요. 그런데 상자에는 %3뿐! 선원들은 %5를 멈추고 토라졌죠. 그때 선장이 지도를 갉아 보았어요. 지도는 진짜 %4 맛이었고, 모두 배불리 먹었답니다.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>세상에서 가장 까다로운 임금님이 %1 주방장의 소문난 %4 요리를 맛보러 %2에서 왔어요. 그런데 주방장은 %5를 하느라 냄비에 %3 여섯을 빠뜨렸죠. 임금님이 외쳤어요. “완벽하도다! 엄마가 해 주던 바로 그 맛이야.”</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>%1 마법사는 마법으로 %4 한 접시를 만들려다 그만 딸꾹질을 했어요. 그러자 여기서 %2까지 모든 사람이 %3 모습으로 변해 %5를 시작했죠. 되돌리는 데 일주일이 걸렸는데, 다들 한 번 더 해 달라고 졸랐답니다.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>용감한 %1 기사는 용과 싸우러 %2까지 달려갔어요. 그런데 용은 %3 더미 위에서 훌쩍이고 있었죠. 불이 꺼져 버린 거예요! 뜨끈한 %4 한 그릇을 먹고 가볍게 %5를 하자 금세 나았어요. 이제 기사에게는 세상에 하나뿐인 하늘을 나는 토스터가 있답니다.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>%3 승객 구백을 태운 %2행 밤 기차의 브레이크가 고장 났어요! %1 기관사는 %5를 멈추고 철길에 %4 반죽을 잔뜩 발랐죠. 철퍼덕! 기차는 역으로 미끄러져 들어갔어요. 일찍 도착한 건 그날이 처음이었답니다.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>서커스 대포가 펑! %1 단원은 %3 열둘을 넘어 푹신한 %4 더미로 날아갔어요. 그런데 빗나갔죠. %2 하늘 높이에서 태연히 %5를 하던 게 마지막 모습이래요. 관객들이 아직 박수 치려고 기다리니, 가끔 하늘을 올려다봐 주세요.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 잠수부는 바다 밑에서 %2처럼 생긴 도시를 찾았어요. 좀 더 축축했지만요. 문어 여왕은 %3 여덟을 줄 테니 %5를 한 번만 가르쳐 달라고 했죠. 멋진 하루였지만 잠수부의 충고를 기억하세요. 물속 소풍에 %4 도시락은 절대 안 돼요.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>사막에서 길을 잃은 %1 대장이 램프를 줍자 요정이 %5를 하며 나왔어요. 첫 소원은 %3 백 개, 둘째 소원은 %4 한 접시였죠. “마지막 소원은 %2에 있는 집으로 가는 거겠죠?” 요정이 물었어요. 대장은 곰곰이 생각했죠. “아까 그거 또 주세요. 곱빼기로요.”</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 대장은 눈으로 쥐를 만들고 %3 귀와 %4 코를 달았어요. 그날 밤 눈 쥐가 살아나서 둘은 새벽까지 %5를 했죠. 봄이 되자 눈 쥐는 사라졌어요. 녹았냐고요? 천만에요! 방금 %2에서 엽서가 왔는걸요. 조금 축축할 뿐이에요.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>%2의 강호 %3 팀과 맞붙은 결승전, 점수는 0 대 0이었어요. 그때 %1 선수가 골키퍼 주머니에서 %4 냄새를 맡고 한쪽 귀에 공을 붙인 채 내달렸죠. 골인! 이제 최고의 선수들은 모두 골 세리머니로 %5를 한답니다.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 선생님은 %3 악단을 지휘하러 %2에 갔어요. 연주 도중 %4 한 덩이가 꼬리에 툭 떨어졌죠. 꼬리를 흔들수록 연주는 빨라졌고, 마침내 온 객석이 %5를 했어요. 두 시간짜리 음악회가 4분 만에 끝났답니다.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 화백은 미술관에서 %5를 하다가 %4 조각을 밟고 빈 캔버스 위로 쭉 미끄러졌어요. %2에서 전문가들이 달려와 입을 모았죠. “이건 틀림없이 %3 그림이군요.” 그 그림은 이제 수십억짜리이고, 거꾸로 걸려 있답니다.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 기장이 %2까지 두둥실 날아가는데 열기구가 가라앉기 시작했어요. %3도 던지고! 피아노도 던지고! %5를 해 봐도 소용없었죠. 남은 건 커다란 %4 바구니뿐이라 기장은 용감하게 다 먹어 치웠어요. 이상하게 그것도 소용없었답니다.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 박사는 케이지를 치우려고 %3들로 로봇을 만들었어요. 로봇은 케이지를, 골목을, 나중에는 %2 전체를 치웠죠. 아무도 못 말렸어요. %4 맛을 보기 전까지는요. 이제 로봇은 종일 뒹굴거나 %5만 해요. 뒷정리는 누가 할까요?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>밤마다 %2에 으스스한 소리가 울려 %3들이 벌벌 떨었어요. %1 대장이 살금살금 나가 보니 꼬마 유령이 조용히 %5를 하고 있었죠. 유령이 속삭였어요. “나 아니야. 네 배에서 나는 소리야.” %4 한 접시를 먹고 나자 유령 소동은 끝났답니다.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>%1 탐험가는 덩굴을 타고 정글을 누비며 야생 %3들을 피하고, %5를 세 번 해서 사라진 신전을 열었어요. 안에는 비밀 터널이 끝없이 이어졌죠. 나와 보니 %2 근처, 바로 %4 가게 뒤였어요. 역시 최고의 신전이에요.</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1 집배원은 마지막 소포를 들고 %3 폭풍을 뚫으며 %2까지 갔다가 돌아왔어요. %5도 한 번 안 하고요. 마침내 빗물에 주소의 진흙이 씻겼어요. 이렇게 적혀 있었죠. “우편을 배달하는 쥐에게 보내는 %4 선물.”</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 농부는 %2에서 가져온 씨앗을 심고 쑥쑥 자라라고 %5를 했어요. 아침이 되자 줄기는 구름에 닿았고 가지마다 %3들이 주렁주렁 열렸죠. 거인이 벌벌 떨며 내려와 소리쳤어요. “꺅, 쥐다! 내 %4 다 가져가!”</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 대장은 %2에서 이상한 알을 굴려 와 일주일 동안 품었어요. 알에서 나온 건 공룡! 공룡은 %4 접시를 싹 비우고, %3들을 깔아뭉개고, %5로 집을 흔들었죠. 아직도 자기가 쥐인 줄 알고 맨 위 해먹을 탐낸답니다.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>폭풍우 치던 밤, %3들을 가득 실은 배가 %2에서 들어오는데 등대가 꺼졌어요. 등대지기 %1 씨는 꼭대기에 올라 손전등을 들고 %5를 시작했죠. “저게 대체 뭐야?” 선원들은 배를 멈추고 구경했어요. 살았다! 사례는 %4 한 상자였답니다.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>%3 왕자와 공주가 %2에서 결혼하는 날, %1 경비원은 케이크를 지키게 됐어요. 7단짜리 %4 케이크였죠. 축사와 %5가 끝나고 신부가 첫 조각을 잘랐어요. 그 안에 경비원이 쿨쿨 자고 있었죠. “안쪽을 살피던 중이었어요.”</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1 선수는 %4 연료로 달리는 차로 %2까지 가는 경주에 나갔는데, 출발도 전에 연료를 다 먹어 버렸어요. 다른 %3 선수들은 웃느라 운전을 못 했죠. 우리 선수는 신나게 %5를 하며 내리막을 굴러, 수염 한 올 차이로 우승했답니다.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>담임 선생님이 %2행 버스에 갇혀서 %1 선생님이 수업을 맡았어요. 체육은 한 시간 내내 %5, 미술은 %3 그리기였죠. 다음은 수학. “나한테 %4 열 접시가 있는데 여러분이 세 접시를 달라고 하면 몇 접시가 남을까요?” 정답은 열 접시였답니다.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>%3 일당이 마을의 %4 창고를 털려고 %2에서 말을 달려 왔어요. %1 보안관은 정오에 %5 결투로 맞섰죠. “이 마을은 우리가 다 같이 살기엔 너무 좁아!” 일당이 으르렁댔어요. “난 조그만데.” 보안관이 말했죠. 재 보니 정말이었답니다.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>소원은 들어줄 때까지 기다려요.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>다음 소식</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>약속할게</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>멋져라!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>오늘은 조용하네요</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>실제로 찾아오는 날마다 새 깜짝 소식이 와요. 한동안 못 와도 손해는 없어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>랜디의 방문</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>쥐 가게의 랜디가 %1의 얼굴을 보러 들렀어요. 앞치마 주머니 하나가 꼼지락거리고, 가게 열쇠는 또 없어졌대요.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>주머니 엿보기</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>처음 보는 쥐가 열쇠를 깔고 앉아 있다가 쏙 나와요. 랜디가 소개해 줘요.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>열쇠 찾기</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1의 코가 랜디의 다른 주머니에서 열쇠를 찾아냈어요. 랜디가 얼굴을 붉히며 사례금을 줘요.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>왕진</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>옆집 고양이</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>커다란 치즈 고양이가 창문으로 노려봐요. %1도 마주 노려보는데, 이기고 있는 것 같아요.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>계속 노려보기</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>고양이가 먼저 깜빡였어요! 승자에게 방울 목걸이를 남기고 슬그머니 사라져요.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>주인에게 전화하기</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>아침부터 안 보이던 고양이래요. 주인이 사례금을 들고 달려와요.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>꼬마 화가</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>옆집 아이가 케이지 속 그림에 감탄하더니 크레파스로 %1의 초상화를 그려요. 다리가 다섯 개네요.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>미술 대회에 내기</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>상을 받았어요! 심사위원은 다섯째 다리가 특히 좋대요.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>가게에 걸기</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>그림에 반한 랜디네 손님이 모델을 만나러 자기 쥐를 데려와요.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>옛 친구</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>은퇴한 쥐가 차를 마시러 와서 %1에게 옛 비밀 장소를 알려 줘요. 모아 둔 돈이 그대로 있어요!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>눈 속의 울새</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>동글동글한 울새가 %1 옆에 앉아 씨앗을 빤히 봐요. 그다음엔 나를, 그다음엔 또 씨앗을요.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>씨앗 나눠 주기</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>사진 찍기</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>울새가 스타처럼 포즈를 잡고, 사진은 겨울 카드로 팔려요.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>따끔한 고민</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>고슴도치가 등에 정원의 절반을 꽂고 %1에게 뒤뚱뒤뚱 다가와요. 하나도 손이 닿지 않는대요.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>솔방울 떼 주기</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>뽁! 고슴도치는 한숨 돌리고, 솔방울은 %1 차지가 돼요.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>낙엽 털어 주기</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>셋째 잎 밑에 동전이 있어요. 고슴도치는 주머니가 없으니 가지래요.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>지친 호박벌</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>올봄 첫 호박벌이 튤립에 부딪혀 잠시 쉬어요. %1도 곁에서 붕붕 콧노래를 불러요.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>집까지 따라가기</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>지그재그 따라가니 싱싱한 밀싹밭이에요. 케이지에 두려고 화분에 조금 담아요.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>양봉가 부르기</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>양봉가가 벌의 기운을 금세 되찾아 주고, 마음 써 줘서 고맙다며 사례해요.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>행운의 무당벌레</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>무당벌레가 %1에게 점을 세어 보래요. 일곱 개! 정말 행운인가 봐요. 잎 바로 밑에 동전이 있네요.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>꽃인 줄 알았어</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>허브를 찾아온 나비가 %1의 코를 장미로 착각해요. 미안하다며 머리에 꽂을 진짜 꽃을 가져와요.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>낚시터의 개구리</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>완두콩 낚시터에 개구리가 콩 한 알을 이고 앉아 있어요. 예약이라도 한 듯 %1 쪽을 쳐다봐요.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>입장료 받기</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>소원의 우물에 사는 개구리라 젖은 동전으로 내요.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>공짜로 놀게 하기</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>소문이 퍼졌어요. 다음에는 개구리가 친구를 데려와요. 처음 보는 쥐예요.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>아주 느린 손님</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>달팽이가 점심으로 밀싹을 먹으러 왔어요. 지난 화요일에 출발했다니 %1도 첫입을 양보해요.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>경주에 내보내기</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>다른 달팽이들이 잠드는 바람에 간식 시간쯤 우승해요.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>집에 데려다주기</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>달팽이는 헛간의 작은 밀짚모자 옆에 살아요. 모자가 %1에게 꼭 맞아요.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>나방의 화려한 밤</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>복슬복슬한 나방이 꼬마전구를 작은 달들로 알고 하나하나 춤을 바쳐요. 공연 표 판매는 %1 담당이에요.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>지혜로운 손님</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>부엉이가 책을 빌리러 왔어요. 벌써 세 권이나 씹어 삼킨 대학자 %1에게 부엉이가 마법사 모자를 수여해요.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>차 마시러 온 생쥐</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>아주 예의 바른 생쥐가 찻잔에 앉아 있어요. %1의 친척인데, 촌수는 멀고 몸집은 훨씬 작대요.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>집안 안부 묻기</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>마당발 생쥐가 덩치 큰 쪽 집안의 쥐를 소개해 줘요.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>부스러기 대접하기</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>생쥐는 부스러기 열한 개를 먹고 꾸벅 절하더니, 답례로 가장 좋은 나비넥타이를 두고 가요.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>깜빡쟁이 다람쥐</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>다람쥐가 땅파기 상자에 분명 뭘 묻었대요. 아니, 공원이었나? %1도 돕겠다고 나서요.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>왼쪽 파기</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>도토리 발견! 신난 다람쥐가 %1에게 남는 솔방울을 줘요.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>오른쪽 파기</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>도토리는 없고 동전뿐이에요. 다람쥐는 못 먹으니 가지래요.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>2인조 밴드</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>귀뚜라미가 바이올린을 들고 오자 %1도 북을 쳐요. 아는 곡은 하나뿐이지만 동전이 쏟아져요.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>바쁜 바늘 여덟 개</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>거미가 뜨갯거리를 들고 밧줄을 타고 내려와요. %1의 치수를 두 번 재고 주문을 기다려요.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>목도리 주문하기</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>다리가 여덟이라 4분이면 끝나요. 목도리는 아주 조금만 끈적여요.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>레이스 주문하기</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>레이스가 어찌나 고운지 장터에 내려놓기도 전에 팔려요.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>까치의 제안</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>까치가 거울 속 새와 사랑에 빠졌어요. 5분만 더 보게 해 주면 %1에게 반짝이는 걸 주겠대요.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>진주 받기</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>까치가 제 미모를 칭찬하는 동안 %1도 진주를 걸어 봐요.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>동전 받기</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>까치는 거울에서 눈 한 번 떼지 않고 동전을 세어 줘요.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>거꾸로 손님</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>박쥐가 그네에 매달려 %1에게 방이 온통 뒤집혔다고 해요. 숙박비로 동전을 바닥에 “올려” 떨어뜨려요.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>앞면? 뒷면?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1, 소파 밑에서 반짝이는 동전을 굴려 와요. 뒷면이 나왔네요. 쥐라면 다 알죠. 멋진 꼬리도 뒤에 있잖아요.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>근사한 단추</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>커다란 파란 단추를 찾은 %1, 구멍 네 개를 다 들여다봤어요. 경치는 전부 똑같네요.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>리본에 달기</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>싹둑, 한 땀. 단추가 아주 멋진 나비넥타이의 한가운데가 됐어요.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>외투 찾아 주기</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>일주일 내내 추위에 떨던 집배원의 단추였어요. 사례금을 받아요.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>작은 놋쇠 열쇠</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1, 벽 틈에서 놋쇠 열쇠를 끌고 나와요. 집에 잠긴 것은 딱 두 개예요.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>저금통 열어 보기</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>찰칵! 너무 잘 숨겨서 잊고 있던 동전이 가득해요.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>장난감 상자 열기</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>끼익! 안에 작은 방울이 있어요. %1 덕분에 잘 때까지 딸랑딸랑해요.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>반짝이는 것</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1, 꽃밭에서 다이아몬드 반지를 물고 나와요. 길 건너 아주머니가 몇 주째 찾던 거예요.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>우편으로 보내기</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>감사 카드가 왔어요. 사례금과 %1에게 보내는 뽀뽀가 들어 있어요.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>직접 갖다주기</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>아주머니가 무척 기뻐하며 남는 진주를 꿰어 쥐에게 맞는 목걸이를 만들어 줘요.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>도망가는 구슬</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1, 구슬을 쫓아 방을 두 바퀴 돌고 구석까지 가요. 구슬은 잃어버린 동전에 짤랑 부딪혀 멈춰요.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>슬리퍼 한 짝</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>슬리퍼 한 짝이 여기 있었군요. 벌써 %1의 집이 되었으니 돌려 달라면 실례겠죠.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>안성맞춤</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1, 반짇고리를 뒤져 골무를 찾았어요. 손가락에 끼는 것 같겠지만, 이건 누가 봐도 투구예요.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>보물 지도</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>보물 지도를 찾은 %1, 한 귀퉁이밖에 안 먹었어요. 빨간 가위표가 두 개 남았네요.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>야자수 옆 파기</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>동전 깡통이에요! 완두콩 통조림이 아니라서 %1만 조금 서운해요.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>물가 파기</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>보물은 커다란 분홍 조개껍데기예요. 아직 바닷소리가 들어 있어요.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>희귀한 우표</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>폐지를 크기별로 정리하던 %1의 눈에 낡은 우표가 띄어요. 치즈 그림이 거꾸로 찍혔네요!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>팔기</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>수집가가 값을 두둑이 쳐줘요. 이빨 자국도 괜찮대요.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>편지 부치기</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>펜팔 친구가 답장을 하더니 놀러 와요. 처음 보는 쥐예요.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>아주 오래된 달팽이</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>%1, 땅파기 상자 바닥에서 돌돌 말린 화석을 찾아요. 먹기엔 너무 묵어서 박물관에 팔아요.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>네잎클로버</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>네잎클로버를 찾은 %1, 먹고 싶은 걸 꾹 참아요. 바로 그날 경품에 당첨돼요.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>조개 속 바다</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1, 조개껍데기를 주워 한참 귀를 기울여요. 집에 가져가야겠어요. 안 그러면 결말을 못 듣잖아요.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>왕호박</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>텃밭에서 호박을 찾은 %1, 한 시간째 집으로 밀고 있어요. 호박은 꿈쩍도 안 했어요.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>속 파내기</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>문까지 달아 주니 %1의 집은 동네에서 하나뿐인, 벽을 먹을 수 있는 집이 됐어요.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>품평회에 내기</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>상을 받았어요! 갉은 쪽은 벽으로 돌려놓았죠.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>주인 잃은 장갑</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1, 눈 속에서 털장갑을 찾아요. 꼬리 방까지 딸린 훌륭한 침낭이에요.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>모자 만들기</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>엄지 부분이 털모자로 딱이에요. 방울도 달아 줘요.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>주인 찾기</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>한 손만 시린 아이를 찾아냈어요. 그 가족이 사례금을 줘요.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>딱 한 입만</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1, 간식을 못 먹은 지 한참이에요. 몇 분이나 됐을걸요. 간식을 주면 숨겨 둔 동전이 나올지도 몰라요.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>가려운 곳</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>귀 뒤에 %1의 발이 닿지 않는 곳이 있어요. 쓰다듬어 주고 서비스 팁을 받으세요.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>옛날 옛적에</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1, 이야기꾼에게 줄 동전을 들고 이불 속에서 기다려요. 장난감으로 이야기를 지어 주세요.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>촬영 준비 완료</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1, 수염을 한 올 한 올 닦고 포즈를 잡았어요. 사진을 찍으면 랜디가 가게에 걸려고 한 장 사 줄 거예요.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>용맹한 사냥꾼</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>오늘 %1의 기분은 호랑이예요. 마침 야생 깃털에 현상금이 걸렸네요. 잡을 때까지 깃털을 흔들어 주세요.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>공 들인 부탁</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1의 눈길이 공으로, 나에게로, 동전으로 자꾸 옮겨 가요. 뇌물이네요. 쫓아갈 수 있게 공을 굴려 주세요.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>강아지만 하나?</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>막대기를 물어 오는 개를 본 %1, 쥐가 더 잘한다는 데 동전을 걸어요. 물어 오게 털방울을 던져 주세요.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>단서의 냄새</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>%1 탐정에게 사건이 필요해요. 사례금은 나눠 준대요. 씨앗을 숨기고 찾게 해 주세요.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>우리 반 1등</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>일찍 등교한 %1, 연필도 절반밖에 안 먹었어요. 재주 수업을 함께 통과하고 우등상을 받으세요.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>기분 전환</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1, 아침 내내 가구를 보며 찡그리고 있어요. 케이지 물건을 옮기고 밑에 동전이 있는지 보세요.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>입을 게 없어</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>랜디가 모델료를 준다는데 %1에게는 걸친 게 털뿐이에요. 모자나 목걸이로 꾸며 주세요.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>준비, 찍!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1, 새벽부터 몸을 풀고 있어요. 상금도 기다리고요. 함께 미로를 달리세요.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>우르릉 천둥</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>쾅! %1에게 천둥쯤은 하나도 안 무서워요. 이불 속은 그냥 점검하러 들어간 거예요.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>대피소 만들기</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>티슈 상자가 폭신하고 아늑한 대피소가 됐어요. %1 마음에 들어 계속 쓰기로 해요.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>꼭 붙어 있기</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>천둥이 그칠 때까지 다 같이 꼭 붙어 있어요. 폭풍은 우정에 좋네요.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>정전이다!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>전기가 나갔어요. 내가 여기저기 부딪히자 %1 대장이 수염으로 길을 안내해요.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>소파 밑 보기</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>손전등과 함께 그동안 굴러 들어간 동전을 몽땅 찾아요.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>찬장 열어 보기</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>양초는 없네요. 불이 켜지고 보니 %1, 낡은 찻잔을 찾아 들어앉아 있어요.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>무지개의 끝</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>무지개가 우리 화분에 딱 내려앉았어요. 혹시나 하고 파 본 %1 앞에 정말 금이 조금 나와요.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>별똥별</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>별이 밤하늘을 쌩 가로질러요. %1도 두 눈을 꼭 감아요. 어서 소원을 빌어요!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>부자 되게 해 주세요</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>아침에 보니 밥그릇에 동전이 있어요. %1에게는 아침밥이 더 좋았겠지만요.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>친구를 주세요</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>아침에 문 긁는 소리가 나요. 처음 보는 쥐가 인사해요.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>수수께끼 소포</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>“쥐 귀하”라고 적힌 소포가 왔어요. 한 귀퉁이에는 벌써 %1의 이빨 자국이 났어요.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>열어 보기</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>비밀 팬이 보낸 등반 밧줄이에요! 거의 상자만큼이나 %1 마음에 들어요.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>주소 읽어 보기</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>9번지 주 씨에게 온 거였어요. 귀퉁이는 못 본 척하고 사례금을 줘요.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>아마도 생일</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1의 말로는 오늘이 생일이래요. 아니라는 증거도 없으니 케이크를 준비해요.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>파티 열기</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>놀이에 완두콩에 고깔모자까지. %1의 머릿속은 벌써 다음 주 생일 계획으로 가득해요.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>카드 열기</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>쥐라면 절대 잊지 않는 랜디가 보냈어요. 생일 용돈이 들어 있어요.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>분홍 눈</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>벚꽃이 흩날리자 %1, 전부 잡으려고 뛰어요. 꽃 한 송이가 귀 뒤에 살포시 내려앉아요.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>너무 더워 못 뛰어</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>너무 더워서 %1의 몸이 쥐 모양 웅덩이로 녹아 버렸어요. 수염만 움직여요.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>그늘 만들기</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>작은 밀짚모자를 엮어 줘요. %1, 천천히 쥐로 돌아와요.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>얼린 완두콩 팔기</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>온 동네가 가판대에 줄을 서요. %1도 완두콩 위에 드러누워 콩을 지켜요.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>커다란 낙엽 더미</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>낙엽을 다 모으자마자 %1의 다이빙! 더미는 엉망이 됐지만 바닥에 동전이 있었어요.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>눈 오는 날</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>밤새 정원이 하얘졌어요! %1, 눈을 맛보고 곰곰이 생각하더니 뭔가 만들기 시작해요.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>이글루 짓기</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 마음에 쏙 들어서, 녹지 않는 이글루를 구해 케이지에 넣어 줘요.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>눈사람 쥐 만들기</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>동네 눈 조각 대회에서 우승해요. 상금은 내 차지, 코는 %1 차지예요.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>대탈출</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>케이지 문이 열려 있고 바닥에 작은 발자국이 이어져요. %1의 탐험이 시작됐어요!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>발자국 따라가기</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>커튼 뒤에서 %1 발견! 처음 보는 쥐와 수다를 떨고 있어요.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>간식 통 흔들기</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1, 먼지투성이로 동전을 물고 2초 만에 돌아와요.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>우다다</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1, 아무 이유 없이 방을 아홉 바퀴 돌아요. 마지막 바퀴에 쿠션이 날아가고 동전이 쏟아져요.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>잠결 산책</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1, 쿨쿨 자면서 앞발을 내밀고 행진해요. 중요한 볼일이 있나 봐요.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>살살 침대로 이끌기</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1, 침대 대신 내 슬리퍼에 들어가 코를 골아요. 이제 쥐 침대네요.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>살금살금 따라가기</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1의 뒤를 따라가니 잃어버린 동전이 나와요. 아침에는 아무것도 기억 못 해요.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>대청소</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>케이지를 싹 쓴 %1, 쓰레기를 먼지, 또 먼지, 돈으로 나눠 놨어요. 돈은 가져도 된대요.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>소매 속으로</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>내 낡은 스웨터 소매로 이사한 %1, 올해 안에는 나올 생각이 없어요.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>소매 내주기</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>소맷부리를 잘라 털모자로 꿰매 줘요. 이제 %1의 머리에는 늘 소매가 함께해요.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>반대쪽 간질이기</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1, 코르크 마개처럼 뽕 튀어나와요. 지난겨울 잃어버린 동전도 함께요.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>딸꾹!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>꼬마 %1, 딸꾹질할 때마다 몸이 붕 떠요. 딸꾹! 또 떴네요.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>물 주기</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>마지막 왕딸꾹질에 %1의 몸이 깔짚에서 튀어 올라요. 밑에 동전이 있었네요!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>“짜잔!” 외치기</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>멈췄어요! 제대로 놀래 주려고 쓴 고깔모자는 %1 차지가 돼요.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>좋았던 옛날</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1, 앨범을 보다 졸며 완두콩이 더 컸던 시절 꿈을 꿔요. 마지막 장에 잊고 있던 돈이 끼어 있어요.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>마지막 완두콩</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>쥐는 둘인데 완두콩은 하나. 먼저 본 건 %1, 먼저 냄새 맡은 건 다른 쥐예요. 서로 말도 안 해요.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>반으로 자르기</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>둘은 똑같이 나뉘었는지 확인하고 나란히 오물거려요. 훨씬 좋네요.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>동전 던지기</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>동전이 굴러간 밥그릇 밑에서 몇 개를 더 찾아요. 그사이 완두콩은 사라졌어요.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>둘만의 소풍</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1, 손수건 위에 소풍 상을 차려요. 두 친구는 가장 좋은 열매를 서로 양보하다 더 가까워져요.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>구조 출동!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>단짝이 물뿌리개에 끼자 %1 대원이 당기고 또 당겨요. 뽁! 동네 신문이 기삿값을 줘요.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>지나가던 수의사 선생님이 %1의 심장 소리를 들어요. %1도 선생님 심장 소리를 듣고, 명의라며 스카프를 받아요.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>울새가 둥지에서 주황색 털실을 물어 와요. 목도리로 딱이에요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>어떤 장난감으로 놀까요?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Your rat has every toy.</source>
        <translation>장난감이 모두 있어요.</translation>
    </message>
    <message>
        <source>Each toy costs %1.</source>
        <translation>장난감은 하나에 %1씩이에요.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>간식은 하루 한 번, %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>%1의 최애 간식이에요!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1의 입에 맞지만 최애는 따로 있어요.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>안 먹어 봄</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>최애 간식!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>꽤 맛있음</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>좋은 날을 보내 친밀도가 오르면 재주를 배워요.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>보여 줘!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>친밀도 %L1부터</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>속았지롱!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>속임수가 들통났네!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>삑. 주사위 조작… 아니, 준비 완료.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>이 연승은 의미 없음. 삑!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>배선 점검 중…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>앞으로 한 판. 냉각 팬 최대 가동.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>승리! 이유는 알 수 없음.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>계산 불가. 훌륭합니다.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>앞발이 참 예쁘다냥.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>골골. 고수한테 배웠다냥.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>하악! 내가 먼저 생각했다냥!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>꼬리가 움찔거린다냥.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>승리의 낮잠 시간이다냥.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>일부러 져 준 거다냥.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>딱 제시간이군요. 시작할까요?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>시계처럼 척척!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>제가 좀 느려졌나 봐요.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>자정 1분 전!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>따르릉! 시간 끝!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>태엽 좀 감아 주세요.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>서두를 것 없네, 젊은이.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>느려도 꾸준한 게 제일이지.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>등딱지 속에 들어가야겠구먼.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>이 나이에 이렇게 떨리다니!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>토끼도 그렇게 말했었지.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>허허, 백 년 만에 처음이구먼.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>그대가 올 줄 알고 있었지.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>그대 속이 훤히 보이는군.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>안개가 짙어지는군…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>결말은 이미 보았다네.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>내가 내다본 대로군.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>부엉? 그대는 누구지? 못 읽었네.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>안녕, 꼬마 친구.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>허허! 산처럼 끄떡없지.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>흠. 곰곰이 생각해도 모르겠네.</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>크르릉. 중요한 순간이군.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>모두에게 꿀을 쏜다!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>봄이 오면 깨워 줘.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>어서 오게, 어서 오게!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>싹둑싹둑! 싹둑싹둑!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>이럴 수가, 이럴 수가.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>침착하게, 침착하게…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>만세, 만세!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>침몰이다! 침몰이다!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>내 생각은 아무도 모를걸!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>깡충깡충, 야호!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>어떻게 자꾸 아는 거야?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>심장이 콩닥콩닥해!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>당근은 내가 쏠게!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>내가 뭘 쫑긋거렸나?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>개굴! 폴짝 시작해 볼까?</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>폴짝폴짝 앞서간다!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>이번엔 될 거야. 꼭!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>떨려서 개굴 소리도 안 나와.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>내가 연못의 여왕이야!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>개굴. 연잎으로 돌아갈래.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>네 수는 다 알고 있어.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>여우한테 홀린 기분이지?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>아까였으면 통했을 텐데!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>이제 비장의 꾀를 쓸 차례군.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>여우 꾀는 못 당하지!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>어차피 신 포도였어.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>안녕! … 안녕!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>똑똑한 새가 누구게?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>꽥! 깃털이 곤두섰어!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>마지막 기회! … 마지막 기회!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>승자에게 과자를!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>잘했어! … 잘했어!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>하나, 둘, 셋. 다 있네요.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>계산이 딱 맞네요.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>다시 세어 볼게요.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>세어 보니 지금이 고비네요.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>재미가 1톤이네요. 달아 봤어요.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>오늘 일은 절대 잊지 않겠어요.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>이 얼굴이 거짓말할 얼굴이야?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>쓰레기통 뒤지기보다 쉽네.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>너는 터는 재미가 없어.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>믿어 봐. 이번 한 번만.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>이건 내가 가져간다, 고마워!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>딱 걸렸네. 이제 손 씻을게.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>대결의 승자는 %1!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>버릇</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>읽기 쉬운 정도는 같아요. 독심술사가 둘 다 %L2번 중 %L1번 맞혔어요.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>더 읽기 쉬운 쪽: %4. 독심술사가 %L2번 중 %L1번 맞혔고, 다른 쪽은 %L3번 맞혔어요.</translation>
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
        <translation>팻말에 적힌 것: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>귀가 말려 있어요.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>귀가 납작 누워 있어요.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>귀가 엇갈려 있어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>마멀레이드</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>똑딱이</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>이끼 영감</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>독심술사</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>무작위로 내요. 읽히지도 않고 읽지도 않아요.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>겨루면서 내 버릇을 배우고 기억해요.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>컴퓨터가 이겼어요.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>독심술사가 이겼어요.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>대결의 승자는 컴퓨터예요.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>대결의 승자는 독심술사예요.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>아직 겨뤄 본 적이 없어요.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>지금까지 대결은 %L1승 %L2패, 판으로는 %L3승 %L4패예요.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>돌쇠</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>집게</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>클로버</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>퐁당이</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>여울이</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>메아리</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>셈순이</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>슬쩍이</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>내 손에서 눈을 떼지 않아요.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>시계처럼 규칙적이에요.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>마음 바꾸는 걸 싫어해요.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>취향이 확실해요.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>집게가 둘인데, 둘 다 한 번씩 하고 싶대요.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>비밀을 못 숨겨요. 잘 살펴보세요.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>토라졌을 때만 가만히 있어요.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>내가 조금 전에 한 일에는 늘 대비돼 있어요.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>대답이 한참 뒤에 돌아와요.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>뭐든지 세고, 아무것도 잊지 않아요.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>뭘 낼지 미리 알려 줘요. 설마 거짓말일까요?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1의 승리.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>대결의 승자는 %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>나: %1. 상대: %2.</translation>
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
        <translation>플레이어 %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>따라쟁이</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>주로 내가 직전에 낸 손을 따라 내요.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>내가 직전에 낸 손을 이기는 손을 내세요.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>빙글빙글</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>주로 바위, 보, 가위 순서로 돌아요.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>상대가 직전에 낸 손에 지는 손을 내세요.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>통하면 그대로</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>주로 질 때까지 같은 손을 내고, 지면 그 판을 이겼을 손으로 바꿔요.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>이긴 뒤에는 내가 이긴 그 손에 지는 손을, 아니면 상대의 직전 손을 이기는 손을 내세요.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>일편단심</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>주로 바위를 내요.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>보를 내세요.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>두 번씩</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>주로 같은 손을 두 번씩 연달아 내요.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>상대가 새 손을 내면, 다음 판에 그걸 이기는 손을 내세요.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>솔직한 귀</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>주로 귀에 낼 손이 드러나요. 말리면 바위, 누우면 보, 엇갈리면 가위.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>귀가 알려 주는 손을 이기는 손을 내세요.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>칠전팔기</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>주로 진 손을 또 내고, 그 밖에는 바위, 가위, 보 순서로 돌아요.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>이긴 뒤에는 같은 손을 또 내고, 아니면 상대의 직전 손을 따라 내세요.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>한발 늦게</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>주로 내가 직전에 낸 손을 이기는 손을 내요.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>내가 직전에 낸 손에 지는 손을 내세요.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>느린 메아리</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>주로 내가 두 판 전에 낸 손을 따라 내요.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>내가 두 판 전에 낸 손을 이기는 손을 내세요.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>하나하나 세기</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>주로 내가 가장 많이 낸 손을 이기는 손을 내요.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>내가 가장 많이 낸 손에 지는 손을 내세요.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>속임수</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>주로 팻말의 손에 지는 손을 내지만, 진 직후에는 팻말대로 내요.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>팻말과 같은 손을 내세요. 이긴 뒤에는 팻말을 이기는 손을 내세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, 상대가 안 볼 때 클릭하세요. 둘 다 키로 내도 돼요.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, 낼 차례예요!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: 바위는 %2, 보는 %3, 가위는 %4 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>상대는 이미 골랐어요. 내가 낼 때까지 엎어 둬요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>승</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>무</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>%L1판째는 이겼어요. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>%L1판째는 졌어요. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>%L1판째는 비겼어요. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>선수 바꾸기</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>새 토너먼트</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>겨루기</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>승자가 나오기 전에 그만둘까요?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>지금까지의 점수는 사라져요.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>우승: %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>다음 대결: %1 대 %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1승 먼저</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>컴퓨터 한 대로 둘이서</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>토너먼트</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>둘 다 낼 때까지 손은 보이지 않아요. 누가 더 읽기 쉬울까요?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>자리를 클릭해서 사람이나 깜짝 손님에게 주세요.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>깜짝 손님</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln명</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1승 먼저</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>사다리 끝까지 올랐어요!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>사다리: %L2명 중 %L1명 이김</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>먼저 아래 상대를 모두 이기세요.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>먼저 %L1승을 거두고 케이지에 둘 트로피를 받으세요.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>도전</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>최종 점수</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>매치 포인트!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>무승부 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>가위, 바위, 보!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1의 승리.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>비겼어요.</translation>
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
        <translation>뒤로</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>어떤 버릇일까요?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>대결마다 기회는 한 번이에요.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>알아냈어요! 수첩에 적어 둘게요.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>맞아요! 하지만 낸 손으로는 아직 증명이 안 돼요.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>다시 겨루면서 끝까지 버릇을 이용한 뒤, 한 번 더 맞혀 보세요.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>그게 아니에요.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>다시 겨루면서 무엇 다음에 무엇이 나오는지 기록을 살펴보세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>찾은 버릇: %L1/%L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>버릇을 찾아 몇 번이고 이긴 다음, 대결이 끝나면 맞혀 보세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>아직 못 왔어요</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>나를 잊게 하기</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>독심술사가 나를 잊게 할까요?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>내 버릇을 처음부터 다시 배우게 돼요.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>돌아가기</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>대결</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>사다리</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>수첩</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>둘이서</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>토너먼트</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>사다리를 올라가도 하나씩 나타나요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>다음 예측은 봉인된 쪽지에 있어요. 쪽지의 지문:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>바위를 예측했어요.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>보를 예측했어요.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>가위를 예측했어요.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>손을 내면 쪽지가 열려요.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>내기 전에 본 지문은 이 쪽지에서만 나와요:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>연습에는 상금이 없고, 상대도 이 판들을 잊어요.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>증거 복사</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>쪽지 %1의 SHA-256 값은 %2입니다. 확인하려면 다음을 실행하세요:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>내 수 분석</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>마지막 점수 차: %1</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>내가 낸 손</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>이긴 뒤</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>진 뒤</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>비긴 뒤</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>같음</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>%1의 버릇</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>독심술사가 내 손을 %L2번 중 %L1번 맞혔어요. 운만으로는 약 %L3번이에요.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>지켜보던 독심술사가 내 손을 %L2번 중 %L1번 맞혔어요. 운만으로는 약 %L3번이에요.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>아직 드러난 버릇이 없어요. 더 겨뤄 보세요.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>강함</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>약함</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>‘강함’은 내 직전 손을 이기는 손, ‘약함’은 그 손에 지는 손이에요. 점선은 순전히 운일 때예요.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>컴퓨터나 독심술사와 이틀 겨루면 내가 읽기 어려워지는지 알 수 있어요.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>날이 갈수록 읽기 어려워지고 있어요!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>날이 지나도 읽기 어려운 정도는 비슷해요.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>날이 갈수록 읽기 쉬워지고 있어요.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>바위를 좋아해요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>보를 좋아해요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>가위를 좋아해요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>같은 손을 자주 또 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>내 직전 손을 이기는 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>내 직전 손에 지는 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>이긴 뒤에 같은 손을 자주 또 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>이긴 뒤에 강한 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>이긴 뒤에 약한 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>진 뒤에 같은 손을 자주 또 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>진 뒤에 강한 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>진 뒤에 약한 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>비긴 뒤에 같은 손을 자주 또 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>비긴 뒤에 강한 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>비긴 뒤에 약한 손을 자주 내요: %L2번 중 %L1번.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>내가 앞선 정도예요. 색칠된 띠 안이면 그냥 운일 수도 있어요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>아직 못 왔어요</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>이김</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>다음 상대</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>%L1단: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>새 대결</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>이 대결을 포기할까요?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>대결은 끝까지 해야 상금을 받아요.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>사다리로</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>%L1승 먼저</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>%L2판 중 %L1판째</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>누구와 겨룰까요?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>한 판 이길 때마다 %1씩 받아요. 대결에서 이기면 두 배예요.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>운이라 할 수 없을 만큼 앞서면 훨씬 더 받아요.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>정해진 판 수</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>목표 승수 먼저</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>한 판 줄이기</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>한 판 늘리기</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>목표 승수</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>판 수</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>대결 시작</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>%L1부터 %L2까지의 정수를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>대결에서 이겼어요!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>대결은 무승부예요.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>그중 실력 보너스: %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>판 수</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>내 승리</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>컴퓨터 승리</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>상대 승리</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>내 수 분석</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>버릇 맞히기</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>다음 상대</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>케이지에 둘 트로피를 받았어요!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>단축키: %1</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>가위, 바위, 보!</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>글자로 내도 돼요</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>내기</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>그런 손은 없어요. 가위, 바위, 보 중에서 입력하세요.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>바위</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>보</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>가위</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>바위|주먹|묵|돌|bawi|qkdnl</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>보|보자기|빠|종이|bo|qh</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>가위|찌|gawi|rkdnl</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>둘 다 바위를 냈어요.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>바위가 가위를 부숴요.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>둘 다 보를 냈어요.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>보가 바위를 감싸요.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>둘 다 가위를 냈어요.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>가위가 보를 잘라요.</translation>
    </message>
</context>
</TS>
