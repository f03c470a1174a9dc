<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>رحلة الفأر الكبرى</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>أول الفتات</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>ابتسم للجبن!</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>برطمانات المربى</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>مقلاة الفشار</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>هذه صورتي!</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>من حجر إلى حجر</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>بذور دوّار الشمس</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>السياج الأخضر</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>إلى البالوعة!</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>أحلام في الأنابيب</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>الدوّامة</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>من أطفأ النور؟</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>صناديق الانتقال</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>على ضوء الشموع</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>شبح العلّية</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>طَق! مصيدة!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>فوق السطوح</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>احذر القط!</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>الترام الأخير</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>متاهة المختبر</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>انطلق يا صاروخ!</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>حزام الكويكبات</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>خزنة القمر</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>الجبنة العملاقة</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>عربة الشاي</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>حمّى السكر</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>مصعد الأطباق</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>مصنع البسكويت</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>فرد العجين</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>عقد الأقحوان</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>حلقة الجنيات</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>حوض الزهور</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>رشاش الحديقة</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>دوائر الحقول</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>البالوعة</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>المفقودات</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>كوع الأنبوب</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>بوابات السد</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>بالمقلوب</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>كرات العث</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>سباق الخنافس</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>ركن العناكب</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>ساعة الجد</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>صندوق الألعاب</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>جرس الباب</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>عملية البنك</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>يوم الهدم</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>ساعة الذروة</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>محطة الكهرباء</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>نسيم شمسي</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>ذيل المذنّب</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>رياح متعاكسة</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>زحل</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>ثقب أسود</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>صديق جديد</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>تبنَّ فأرًا.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>اللعبة الأولى</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>اشترِ لفأرك لعبة.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>جامع الألعاب</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>اشترِ لفأر واحد كل ألعابه.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>الذوّاق الصغير</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>اكتشف المكافأة المفضلة لفأرك.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>نجم الاستعراض</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>اطلب من فأرك أن يؤدي حيلة.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>أعز الأصدقاء</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>ابنِ أقوى صداقة ممكنة.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>صحة وهناء</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>أوصل الصحة والسعادة إلى أقصاهما في وقت واحد.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>العمر المديد</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>اعتنِ بفأر واحد أقل من يوم.</numerusform>
            <numerusform>اعتنِ بفأر واحد يومًا واحدًا.</numerusform>
            <numerusform>اعتنِ بفأر واحد يومين.</numerusform>
            <numerusform>اعتنِ بفأر واحد %Ln أيام.</numerusform>
            <numerusform>اعتنِ بفأر واحد %Ln يومًا.</numerusform>
            <numerusform>اعتنِ بفأر واحد %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>الحكواتي</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>تخمين موفّق</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>اعرف عدد فأرك دون تخمين.</numerusform>
            <numerusform>اعرف عدد فأرك بتخمين واحد.</numerusform>
            <numerusform>اعرف عدد فأرك خلال تخمينين.</numerusform>
            <numerusform>اعرف عدد فأرك خلال %Ln تخمينات.</numerusform>
            <numerusform>اعرف عدد فأرك خلال %Ln تخمينًا.</numerusform>
            <numerusform>اعرف عدد فأرك خلال %Ln تخمين.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>قصر الفأر</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>اشترِ كل قطع الزينة للقفص.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>مصروف الجيب</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>اربح نقودًا في كسّار الطوب أو حجر ورقة مقص.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>فوق الجدار</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>أوصل الكرة إلى ما فوق الجدار الكلاسيكي.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>طوبة وراء طوبة</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>اكسر %Ln طوبة دون أن تلمس الكرة المضرب.</numerusform>
            <numerusform>اكسر طوبة واحدة دون أن تلمس الكرة المضرب.</numerusform>
            <numerusform>اكسر طوبتين دون أن تلمس الكرة المضرب.</numerusform>
            <numerusform>اكسر %Ln طوبات دون أن تلمس الكرة المضرب.</numerusform>
            <numerusform>اكسر %Ln طوبة دون أن تلمس الكرة المضرب.</numerusform>
            <numerusform>اكسر %Ln طوبة دون أن تلمس الكرة المضرب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>هادم الجدران</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>فز بلعبة كلاسيكية من كسّار الطوب.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>ولا غلطة!</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>فز في كسّار الطوب الكلاسيكي دون أن تفلت الكرة.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>سريع كالبرق</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>اهدم بأقصى سرعة جدارًا من %Ln طوبة على الأقل.</numerusform>
            <numerusform>اهدم بأقصى سرعة جدارًا من طوبة واحدة على الأقل.</numerusform>
            <numerusform>اهدم بأقصى سرعة جدارًا من طوبتين على الأقل.</numerusform>
            <numerusform>اهدم بأقصى سرعة جدارًا من %Ln طوبات على الأقل.</numerusform>
            <numerusform>اهدم بأقصى سرعة جدارًا من %Ln طوبة على الأقل.</numerusform>
            <numerusform>اهدم بأقصى سرعة جدارًا من %Ln طوبة على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>اليد العليا</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>اكسب مباراة في حجر ورقة مقص.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>ثلاثية رائعة</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>فز بـ%Ln جولة متتالية في إحدى المباريات.</numerusform>
            <numerusform>فز بجولة واحدة في إحدى المباريات.</numerusform>
            <numerusform>فز بجولتين متتاليتين في إحدى المباريات.</numerusform>
            <numerusform>فز بـ%Ln جولات متتالية في إحدى المباريات.</numerusform>
            <numerusform>فز بـ%Ln جولة متتالية في إحدى المباريات.</numerusform>
            <numerusform>فز بـ%Ln جولة متتالية في إحدى المباريات.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>بطل لا يُهزم</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>اكسب مباراة من %Ln جولة أو أكثر دون خسارة أي جولة.</numerusform>
            <numerusform>اكسب مباراة من جولة واحدة أو أكثر دون خسارة أي جولة.</numerusform>
            <numerusform>اكسب مباراة من جولتين أو أكثر دون خسارة أي جولة.</numerusform>
            <numerusform>اكسب مباراة من %Ln جولات أو أكثر دون خسارة أي جولة.</numerusform>
            <numerusform>اكسب مباراة من %Ln جولة أو أكثر دون خسارة أي جولة.</numerusform>
            <numerusform>اكسب مباراة من %Ln جولة أو أكثر دون خسارة أي جولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>النفَس الطويل</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>أكمل مباراة من %Ln جولة على الأقل.</numerusform>
            <numerusform>أكمل مباراة من جولة واحدة على الأقل.</numerusform>
            <numerusform>أكمل مباراة من جولتين على الأقل.</numerusform>
            <numerusform>أكمل مباراة من %Ln جولات على الأقل.</numerusform>
            <numerusform>أكمل مباراة من %Ln جولة على الأقل.</numerusform>
            <numerusform>أكمل مباراة من %Ln جولة على الأقل.</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>اجمع في دفتر القصص قصصًا مختلفة عددها %L1.</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>الإنجازات %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>إنجاز جديد!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>يقبل الخيار ‎--lang رمز لغة مثل de أو ar_EG، وليس %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>يقبل الخيار ‎--tab القيمة pet أو breakout أو rps، وليس %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>يقبل الخيار ‎--seed عددًا صحيحًا من 0 إلى 18446744073709551615، وليس %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>يقبل الخيار ‎--data-dir مجلدًا، وليس %1.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>وسيط غير متوقع: %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>فأر أليف وكسّار الطوب وحجر ورقة مقص في نافذة واحدة.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>اعرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>اعرض رقم الإصدار.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>افتح هذا التبويب: pet أو breakout أو rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>استخدم هذه اللغة هذه المرة فقط، مثل de أو ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>اجعل الحظ قابلًا للتكرار بهذا العدد.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>احفظ اللعبة والإعدادات في هذا المجلد.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>خيار غير معروف: ‎%1‏.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>يحتاج الخيار ‎--check-pack إلى ملف واحد على الأقل.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>اعرض مراحل كل حزمة PACK وطوبها، أو ما فيها من خطأ.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>حزمة مراحل تريد فتحها، من Ratcade أو LBreakout أو KBreakout.</translation>
    </message>
</context>
<context>
    <name>ratcade::Format</name>
    <message>
        <source>$%1</source>
        <extracomment>An amount of the game&apos;s dollars.</extracomment>
        <translation>‏%1&#xa0;$</translation>
    </message>
    <message>
        <source>−%1</source>
        <comment>a fall</comment>
        <translation>‏−%1</translation>
    </message>
    <message>
        <source>+%1</source>
        <comment>a rise</comment>
        <translation>‏+%1</translation>
    </message>
    <message>
        <source>%1 went into your wallet.</source>
        <translation>أُضيف %1 إلى محفظتك.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>لا أرباح هذه المرة.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>إنه مجلد</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>إنه أنبوب مسمّى</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>إنه مقبس</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>إنه جهاز</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>إنه رابط لا يؤدي إلى شيء</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>التكرار يُكسبك أقل. جرّب شيئًا آخر لبعض الوقت.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>لا تتجاوز الجوائز %1 في الدقيقة.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>لا أرباح من المراحل التي تصنعها.</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>لقية للقفص: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>مفاجأة بانتظارك!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>ربّت على فأرك لتحيّيه، ثم اشترِ له لعبة من هنا.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>اختر ما يعجبك.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>العبا معًا! اللعب يُسعد فأرك ويُكسبك جائزة.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>أكمل إحدى الألعاب الأخرى لتربح نقودًا لفأرك.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>ثمن الوجبة %1، وهي تُنقص الجوع بمقدار %2. وثمن اللعبة %3. واللعب بها يزيد السعادة بمقدار %4 ويُكسبك %5، أو %6 إذا فزت.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>في كل ليلة يزيد الجوع بمقدار %1، وتنقص السعادة بمقدار %2، وتدفع %3 ثمنًا لفراش نظيف.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>ثم تضعف الصحة إذا كان الجوع فوق %L1 أو السعادة تحت %L2. وتتحسن إذا كان الجوع تحت %L3 والسعادة فوق %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>ينتهي اللعب إذا نفدت الصحة أو النقود، لكننا ننبّهك دائمًا قبل ذلك. اشترِ لعبة مبكرًا، ثم العب مرتين مقابل كل وجبة، وسيعيش فأرك في أحسن حال.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>اكسر الطوب كله بالكرة. لديك ثلاث محاولات، وتنتهي المحاولة إذا أفلتت الكرة من المضرب.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>انقر أو اضغط مفتاح المسافة لإطلاق الكرة. حرّك المضرب بالفأرة أو بمفاتيح الأسهم. كلما وقعت الكرة أقرب إلى طرفه، مالت أكثر نحو تلك الجهة.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>الطوب الأعلى يمنحك نقاطًا أكثر. احفر نفقًا واعبر إلى ما فوق الجدار، وستتولى الكرة العمل عنك.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>للإيقاف المؤقت اضغط P أو Esc أو انقر بالزر الأيمن. وتتوقف اللعبة أيضًا إذا غادرتها.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>عند انتهاء اللعبة تربح %1 عن كل %Ln طوبة. وإذا هدمت الجدار كله تضاعف ربحك.</numerusform>
            <numerusform>عند انتهاء اللعبة تربح %1 عن كل طوبة. وإذا هدمت الجدار كله تضاعف ربحك.</numerusform>
            <numerusform>عند انتهاء اللعبة تربح %1 عن كل طوبتين. وإذا هدمت الجدار كله تضاعف ربحك.</numerusform>
            <numerusform>عند انتهاء اللعبة تربح %1 عن كل %Ln طوبات. وإذا هدمت الجدار كله تضاعف ربحك.</numerusform>
            <numerusform>عند انتهاء اللعبة تربح %1 عن كل %Ln طوبة. وإذا هدمت الجدار كله تضاعف ربحك.</numerusform>
            <numerusform>عند انتهاء اللعبة تربح %1 عن كل %Ln طوبة. وإذا هدمت الجدار كله تضاعف ربحك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>الحجر يكسر المقص، والمقص يقص الورقة، والورقة تغطي الحجر. ومن يفز بجولات أكثر يكسب المباراة.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>انقر على يد، أو اضغط الرقم الظاهر على زرها، أو اكتب الكلمة واضغط مفتاح الإدخال.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>تربح %1 عن كل جولة تفوز بها. وإذا كسبت المباراة تضاعف ربحك.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>في القفص، انقر على الصحن لتطعم فأرك، وعلى لعبة لتلاعبه. حرّك المؤشر فوقه ذهابًا وإيابًا لتربّت عليه.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>كل يوم ينتهي وفأرك شبعان وسعيد يقوّي صداقتكما، وكلما قويت تعلّم حيلًا جديدة. المكافآت والحيل والزينة لا تستغرق يومًا.</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>تبنَّ فأرًا وأبقِه شبعان سعيدًا. الوجبة أو اللعب أو شراء لعبة أو الراحة يستغرق يومًا. ويتوقف الزمن في غيابك.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>تضيف مراحل المغامرة هدايا تمنحك قدرات خاصة، وأنواعًا جديدة من الطوب. وإلى جانب مراحلنا، يشغّل Ratcade حزم LBreakout وKBreakout: اسحب حزمة وأفلتها في النافذة.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>لترسم مراحلك بنفسك، اختر «اصنع مراحلك» في مراحل المغامرة. ستجد هناك حزمك المحفوظة، ويمكنك حفظ نسخة للمشاركة بزر «ملف».</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>تُفتح الأزرار بجانب القفص واحدًا بعد الآخر، ولا يستغرق أي منها يومًا. وهناك تنتظرك مفاجأة في كل يوم حقيقي تأتي فيه.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>إذا كان لديك عدة فئران، فانقر على أحدها لتعتني به. الوجبة للجميع، واللعب يُسعد الآخرين قليلًا أيضًا. والفأر الذي تنفد صحته يرحل عندئذ إلى بيت آخر.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>تأخذك خريطة العالم عبر ستين مرحلة. لكل منها ثلاث نجوم، والنجوم تفتح طرق الخريطة الجانبية. وبجانب الخريطة تجد رحلات بترقيات، وألعابًا إضافية، ومزيدًا من اللاعبين، وإعدادات التحكم.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>قبل الإطلاق، وجّه الكرة بعجلة الفأرة. اضغط مطولًا على الزر الأوسط لتسريع اللعب.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>يختار خصمك قبلك دائمًا، ولا يرى إلا الجولات المنتهية. الحاسوب يختار عشوائيًا، ولكل من الشخصيات الإحدى عشرة عادة تكتشفها، أما قارئة الأفكار فتكتشف عاداتك.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>اصعد السلّم لتربح كؤوسًا للقفص. استغلّ عادة خصمك ثم سمِّها، فتُسجَّل في دفترك.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>فأر أليف وكسّار الطوب وحجر ورقة مقص. ما تربحه في الألعاب تنفقه على فأرك.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>برنامج حر برخصة MIT. الترجمات من إنتاج نموذج ذكاء اصطناعي.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>حول Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>تعذّر حفظ آخر تقدّم لك. إذا خرجت الآن فسيضيع.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>اخرج رغم ذلك</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>لم يُستبدل ملف الحفظ.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>تم تحميل ملف الحفظ. ستجد لعبتك السابقة بين النسخ الاحتياطية.</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>أُغلقت النافذة الأخرى، وأصبح تقدّمها الأحدث هنا.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>ستجد ما لعبته هنا في الأثناء بين النسخ الاحتياطية.</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>لعبة &amp;جديدة…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>ألوان ال&amp;نظام</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;فاتح</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;داكن</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>لغة ال&amp;نظام</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>&amp;حول Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>ح&amp;ول Qt</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>الأل&amp;بوم</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;تقليل الحركة</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>إ&amp;رشادات للمبتدئين</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;فتح حزمة مراحل…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>ال&amp;صوت</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>هذه النسخة من Ratcade لا تدعم الصوت</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;كتم الصوت</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>مستوى الصوت %L1٪</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>الطوب وال&amp;هدايا</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;محرر المراحل</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>&amp;تصدير ملف الحفظ…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>ا&amp;ستيراد ملف حفظ…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>استعادة &amp;نسخة احتياطية…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>حجم النص %L1٪</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>ترجمها نموذج لغوي عن الإنجليزية</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>هذا جديد!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>أظهر كل طرق اللعب</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>فهمت</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>ملفات الحفظ</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>لا توجد نسخة احتياطية بعد. ننشئ واحدة كلما عدت ولعبت.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>سيحل ملف الحفظ هذا محل لعبتك الحالية، وسنحتفظ أولًا بنسخة احتياطية منها.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>استخدم هذا الملف</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>‏%1، عمره أقل من يوم</numerusform>
            <numerusform>‏%1، عمره يوم واحد</numerusform>
            <numerusform>‏%1، عمره يومان</numerusform>
            <numerusform>‏%1، عمره %Ln أيام</numerusform>
            <numerusform>‏%1، عمره %Ln يومًا</numerusform>
            <numerusform>‏%1، عمره %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>لا فأر بعد</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>‏%1 ولا إنجازات</numerusform>
            <numerusform>‏%1 وإنجاز واحد</numerusform>
            <numerusform>‏%1 وإنجازان</numerusform>
            <numerusform>‏%1 و%Ln إنجازات</numerusform>
            <numerusform>‏%1 و%Ln إنجازًا</numerusform>
            <numerusform>‏%1 و%Ln إنجاز</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>تصدير ملف الحفظ</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>تعذّرت كتابة %1‏ (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>تم تصدير ملف الحفظ إلى %1‏.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>استيراد ملف حفظ</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>قبل اللعب بتاريخ %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>استُبدلت بتاريخ %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>إنه من إصدار أحدث من Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>تعذّرت قراءة الملف (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>الملف %1 ليس ملف حفظ يمكن استيراده. %2 بقيت لعبتك كما هي.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>الملف غير موجود.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>حجم الملف أكبر من %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>بنية الملف متداخلة أكثر من اللازم.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>السطر %L1 ليس بصيغة JSON صحيحة.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>الحقل «%1» مفقود أو قيمته غير صالحة.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>تعذّر تحميل ملف الحفظ.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>استعدنا آخر نسخة سليمة.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>لم نجد نسخة احتياطية سليمة، فبدأنا لعبة جديدة.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>احتفظنا بالملف التالف باسم %1.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>ملف الحفظ من إصدار أحدث من Ratcade، فتركناه كما هو. يمكنك اللعب هنا، لكن لن يُحفظ شيء.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>تعذّرت قراءة %1‏ (%2)، فتركناه كما هو. يمكنك اللعب هنا، لكن لن يُحفظ شيء.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>تعذّر حفظ لعبتك في %1‏ (%2). آخر نسخة محفوظة ما زالت سليمة.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>نافذة Ratcade أخرى تستخدم ملف الحفظ. يمكنك اللعب هنا، لكن لن يُحفظ شيء حتى تُغلق تلك النافذة.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>لم تُحفظ هذه اللعبة، لأن الملف لن يمكن قراءته من جديد. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>محفظتك ممتلئة: لا تتسع لأكثر من %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>امتلأت اليوميات (الحد: %L1). كل يوم جديد يحل الآن محل أقدم يوم.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>امتلأ دفتر القصص (الحد: %L1)، فلم تُضف هذه القصة.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>امتلأت قائمة الفئران السابقة (الحد: %L1)، فأفسح أقدمها المكان.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>لا يمكن أن تستمر المباراة بعد الجولة %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>تتوقف النقاط عند %L1.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>امتلأت قائمة الحزم التي لعبتها (الحد: %L1)، فلن تُحفظ نتائج هذه الحزمة.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>تعذّر استخدام %1‏ (%2)، فتركناه كما هو. لن يُحفظ ما يُفترض أن يوضع فيه.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>الألبوم ممتلئ (الحد: %L1)، فلم تُلتقط الصورة. احذف صورة لتفسح مكانًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>فأري</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>كسّار الطوب</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>حجر ورقة مقص</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>معك %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>هذه محفظتك. ما تربحه في أي لعبة تنفقه على فأرك.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>أنهيت المرحلة!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>فأر يساعدك بقضمة!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المرحلة %L1</translation>
    </message>
    <message>
        <source>The bonus game is over.</source>
        <translation>انتهت اللعبة الإضافية.</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>حان دورك يا %1!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>المرحلة %L1 من %L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>المحاولات الباقية</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>الطوب الباقي</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>الضربات الباقية</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>نجمة الوقت: بقي %L1 ث</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>فاتتك نجمة الوقت</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>تخطَّ الطوب الباقي</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>بعد كسر معظم الطوب، يمكنك الانتقال إلى ما بعد هذه المرحلة دون النقاط الإضافية.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>أنهيت المرحلة!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>أنهيت المراحل كلها!</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>نتيجتك %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>نتيجتك %L1 رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>نتيجتك %L1 في المركز %L2 بين أفضل نتائجك.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت اللعبة</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>لا نقود ولا أرقام قياسية في التدريب.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>تابع: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>تعادل!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>أوقف اللعب للتخطي، بلا نجوم ولا مكافأة.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>طريقة لعب جديدة تنتظرك بجانب الخريطة.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>طوبة</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>تنكسر بضربة واحدة، مهما كان لونها.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>طوبة مورقة</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>نبتت من بذرة، وتنكسر بضربة واحدة.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>طوبة متينة</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>تحتاج إلى ضربة لكل مسمار فيها.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>طوبة خفية</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>تظهر بعد ضربة، ثم تحتاج إلى ثلاث ضربات أخرى.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>طوبة تتعافى</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>تحتاج إلى ضربة لكل علامة زائد، لكنها تتعافى إذا تركتها.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>صندوق</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>يحتاج إلى ثلاث ضربات، ولكل ضربة نقاط.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>طوبة خجولة</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>تختبئ حتى تُضرب، وعندها فقط يجب كسرها.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>قنبلة</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>تفجّر كل ما حولها من طوب قابل للكسر.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>طوبة نارية</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>تحرق الطوبات الأربع الملاصقة لجوانبها.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>بذرة</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>ينبت حولها طوب جديد حين تنكسر.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>حجر</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>لا تكسره الكرة العادية. يمكنك تركه.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>فولاذ</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>لا تكسره إلا أقوى الكرات. يمكنك تركه.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>مِصَدّ</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>صلب كالفولاذ، ويقذف الكرة في أي اتجاه.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>جدار</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>لا تكسره أي كرة.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>لا نقاط</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>‏%Ln نقاط</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
            <numerusform>‏%Ln نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>كنز يزيد نقاطك.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>مطر الجبن</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>يسقط الجبن من كل طوبة فارغة.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>محاولة إضافية</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>تزيد محاولاتك واحدة.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>كرة إضافية</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>تنطلق كرة أخرى من المضرب.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>انقسام</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>تصير كل كرة كرتين.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>أعرض</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>يكبر المضرب قليلًا.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>أعرض بكثير</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>يكبر المضرب كثيرًا.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>عسل</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>تلتصق الكرات بالمضرب حتى تنقر.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>صمغ</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>طاقة</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>تخترق الكرات كل شيء إلا الجدران.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>كرة خارقة</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>كرة متفجرة</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>ينفجر الطوب حين يُضرب.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>كرة نارية</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>يشتعل الطوب حين يُضرب.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>شبكة أمان</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>لن تفلت منك أي كرة.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>قاذف البازلاء</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>يطلق المضرب البازلاء على الطوب.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>تتحرك الكرات بأبطأ سرعة.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>تقلّ سرعة الكرات.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>مغناطيس</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>تنجذب الهدايا المفيدة إلى المضرب.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>جوكر</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>يمنحك كل هدية مفيدة تسقط الآن مرتين، ويزيل الباقي.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>وقت إضافي</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>تدوم التأثيرات الحالية وقتًا أطول.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>عين سحرية</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>تكشف كل الطوب الخجول.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>عصا سحرية</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>تصير الأحجار والصناديق طوبًا عاديًا.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>حريق</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>تمتد النار من الطوب الناري إلى جيرانه.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>طريق مختصر</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>ينهي المرحلة فورًا.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>مفاجأة</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>قد يحدث أي شيء.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>قلب مكسور</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>تنقص محاولاتك واحدة.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>أضيق</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>يصغر المضرب قليلًا.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>أضيق بكثير</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>يصغر المضرب كثيرًا.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>اندفاع</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>تتحرك الكرات بأقصى سرعة.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>تزيد سرعة الكرات.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>مغناطيس شرير</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>تنجذب الهدايا الضارة إلى المضرب.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>مفسد المرح</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>ينهي كل التأثيرات المؤقتة.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>صقيع</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>لا يستطيع المضرب أن يتحرك.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>ظلام</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>لا يمكنك رؤية الطوب.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>فوضى</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>ترتد الكرات عن الطوب في أي اتجاه.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>شبح</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>يختفي المضرب ما دام ساكنًا.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>كرة ضعيفة</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>ضربات كثيرة تضيع بلا أثر.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>يدوم التأثير طوال هذه المحاولة.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>يدوم التأثير أقل من ثانية.</numerusform>
            <numerusform>يدوم التأثير ثانية واحدة.</numerusform>
            <numerusform>يدوم التأثير ثانيتين.</numerusform>
            <numerusform>يدوم التأثير %Ln ثوانٍ.</numerusform>
            <numerusform>يدوم التأثير %Ln ثانية.</numerusform>
            <numerusform>يدوم التأثير %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>كرات بطيئة وتأثيرات طويلة ولا هدايا ضارة، مقابل نصف النقاط.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>اللعبة كما أرادها مصممو مراحلها.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>كرات سريعة ومضرب صغير ومحاولات قليلة، مقابل نقاط أكثر.</translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>طوبة حمراء</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>طوبة برتقالية</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>طوبة صفراء</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>طوبة خضراء</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>طوبة سماوية</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>طوبة زرقاء</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>طوبة وردية</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>طوبة بيضاء</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>طوبة رمادية</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>طوبة مورقة خضراء</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>طوبة مورقة زرقاء</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>طوبة مورقة صفراء</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>طوبة مورقة وردية</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>طوبة مورقة بيضاء</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>طوبة مورقة رمادية</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>طوبة متينة، %Ln ضربة</numerusform>
            <numerusform>طوبة متينة، ضربة واحدة</numerusform>
            <numerusform>طوبة متينة، ضربتان</numerusform>
            <numerusform>طوبة متينة، %Ln ضربات</numerusform>
            <numerusform>طوبة متينة، %Ln ضربة</numerusform>
            <numerusform>طوبة متينة، %Ln ضربة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>طوبة تتعافى، %Ln ضربة</numerusform>
            <numerusform>طوبة تتعافى، ضربة واحدة</numerusform>
            <numerusform>طوبة تتعافى، ضربتان</numerusform>
            <numerusform>طوبة تتعافى، %Ln ضربات</numerusform>
            <numerusform>طوبة تتعافى، %Ln ضربة</numerusform>
            <numerusform>طوبة تتعافى، %Ln ضربة</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>المدينة</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>غرفة المؤن</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>الحديقة</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>المجاري</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>العلّية</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>القمر</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>كرة بطيئة جدًا ومضرب عريض، ولا تخسر أي محاولة.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>العب واحدة بعد كل أربع مراحل من الحزمة</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>هذه الألعاب للنقاط، ولا تمنح نقودًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>فتح حزمة مراحل</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>عد إلى المحرر</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>لم تبقَ محاولات</numerusform>
            <numerusform>بقيت محاولة واحدة</numerusform>
            <numerusform>بقيت محاولتان</numerusform>
            <numerusform>بقيت %Ln محاولات</numerusform>
            <numerusform>بقيت %Ln محاولة</numerusform>
            <numerusform>بقيت %Ln محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>مستعد؟</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>ملعب كسّار الطوب</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>استعد!</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>سلسلة ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>انقر أو اضغط %1 لإطلاق الكرة.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>انقر أو اضغط %1 للمتابعة.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>اختراق!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>لعبة جديدة…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>هدمت الجدار كله!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت اللعبة</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>لم تكسر أي طوبة، ونتيجتك %L1.</numerusform>
            <numerusform>كسرت طوبة واحدة، ونتيجتك %L1.</numerusform>
            <numerusform>كسرت طوبتين، ونتيجتك %L1.</numerusform>
            <numerusform>كسرت %Ln طوبات، ونتيجتك %L1.</numerusform>
            <numerusform>كسرت %Ln طوبة، ونتيجتك %L1.</numerusform>
            <numerusform>كسرت %Ln طوبة، ونتيجتك %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>اضغط المفتاح الجديد أو Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>انقر على أمر لتغيير مفتاحه.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>سرعة الفأرة (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>احجز المؤشر</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>يبقى في الملعب حتى توقف اللعب.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>إشارات صوتية</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>النغمة الغليظة تعني أن الكرة على يسارك، والحادة أنها على يمينك.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>إعادة ضبط</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>مراحل المغامرة…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>أوقف اللعب لاستخدام بقية الأزرار.</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>يمكنك الإيقاف أيضًا بمفتاح Esc أو بالزر الأيمن.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>خريطة العالم</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>الطوب والهدايا</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>التقط الهدايا المستديرة، وتجنّب ذات الأشواك.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>الرحلات</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>الحزم</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>إضافية</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكية</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>‏%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>ابدأ لعبة جديدة</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>هل تتابع لعبتك أم تبدأ من جديد؟</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>إن بدأت من جديد، فستُحسب نتيجتها كما هي الآن.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>وهي تظهر أيضًا واحدة بعد الأخرى كلما أنهيت مراحل على الخريطة.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>تابع: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>‏%1 · النجوم: %L2 من %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>العالم السابق</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>العالم التالي</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>أفضل عشرة</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>العب المرحلة</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>النجوم اللازمة: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>لم تبلغها بعد</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>نلت النجمة</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>مضرب طويل</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>المضرب أعرض بمقدار الخُمس.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>كرة كبيرة</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>الكرات أكبر بمقدار النصف.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>ريشة</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>الكرات أبطأ بمقدار العُشر.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>مطرقة</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>كل ضربة تُحسب مرة إضافية.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>حجر الجذب</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>تنجذب الهدايا المفيدة إلى المضرب.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>شوارب</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>الكرات الصاعدة تميل نحو الطوب.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>محاولات زائدة</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>تنال محاولتين إضافيتين.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>ساعة رملية</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>تتضاعف مدة التأثيرات المفيدة.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>خيمياء</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>الهدايا الضارة تصير مفيدة.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>طمع</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>تزيد نقاطك 30%.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>تتابع</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>لا يقطع المضرب السلسلة.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>توأم</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>تبدأ كل محاولة بكرة إضافية.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>شبكة أمان</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>تنقذ كرة في كل مرحلة.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>خبير تفجير</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>تصير ثلاث طوبات قنابل في كل مرحلة.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>صدأ</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>يبدأ الطوب المتين متشققًا.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>قاذف بازلاء</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>وابل</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>ناسخ</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>ليزر</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>في الصميم</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>حافة حادة</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>فشار</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>كبريت</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>سريع كالبرق</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>منجل</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>نبتة الحظ</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>شظية</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>حصالة</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>مثقاب</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>صبغة</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>هيجان</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>نطّاطة</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>نيزك</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>قاعة المرايا</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>شرارة</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>حربة</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>ألعاب نارية</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>لقمة</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>انتقام</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>عنقاء</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>عصابة الفئران</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>زلزال</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>مفاجأة</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>طلقة واحدة.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>خمس طلقات.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>كرة إضافية.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>تصير طوبة كرة.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>تنقسم الكرات.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>يُمسح عمود.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>يُمسح صف.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>تخترق الكرات الطوب.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>تنفجر الكرات.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>يطلق المضرب البازلاء.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>تظهر أرضية.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>يتسع المضرب.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>يقع انفجار.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>تشتعل نار.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>انفجار في الأعلى.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>تنفجر طوبة عشوائية.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>ثلاثة انفجارات.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>تُصعق طوبة عشوائية.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>تنكسر أربع طوبات متماثلة.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>تنكسر طوبة مجاورة.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>تُقرض أدنى طوبة.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>تهتز كل الأعمدة.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>هدية مفيدة.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>تتساقط نقاط.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>كل %Ln صدة.</numerusform>
            <numerusform>مع كل صدة.</numerusform>
            <numerusform>كل صدتين.</numerusform>
            <numerusform>كل %Ln صدات.</numerusform>
            <numerusform>كل %Ln صدة.</numerusform>
            <numerusform>كل %Ln صدة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>كل %Ln صدة بالوسط.</numerusform>
            <numerusform>مع كل صدة بالوسط.</numerusform>
            <numerusform>كل صدتين بالوسط.</numerusform>
            <numerusform>كل %Ln صدات بالوسط.</numerusform>
            <numerusform>كل %Ln صدة بالوسط.</numerusform>
            <numerusform>كل %Ln صدة بالوسط.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>كل %Ln صدة بالطرف.</numerusform>
            <numerusform>مع كل صدة بالطرف.</numerusform>
            <numerusform>كل صدتين بالطرف.</numerusform>
            <numerusform>كل %Ln صدات بالطرف.</numerusform>
            <numerusform>كل %Ln صدة بالطرف.</numerusform>
            <numerusform>كل %Ln صدة بالطرف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>كل %Ln طوبة.</numerusform>
            <numerusform>مع كل طوبة.</numerusform>
            <numerusform>كل طوبتين.</numerusform>
            <numerusform>كل %Ln طوبات.</numerusform>
            <numerusform>كل %Ln طوبة.</numerusform>
            <numerusform>كل %Ln طوبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>كل %Ln طوبة في سلسلة.</numerusform>
            <numerusform>مع كل طوبة في سلسلة.</numerusform>
            <numerusform>كل طوبتين في سلسلة.</numerusform>
            <numerusform>كل %Ln طوبات في سلسلة.</numerusform>
            <numerusform>كل %Ln طوبة في سلسلة.</numerusform>
            <numerusform>كل %Ln طوبة في سلسلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>كل %Ln ضربة للسقف.</numerusform>
            <numerusform>مع كل ضربة للسقف.</numerusform>
            <numerusform>كل ضربتين للسقف.</numerusform>
            <numerusform>كل %Ln ضربات للسقف.</numerusform>
            <numerusform>كل %Ln ضربة للسقف.</numerusform>
            <numerusform>كل %Ln ضربة للسقف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>كل %Ln ضربة للجانب.</numerusform>
            <numerusform>مع كل ضربة للجانب.</numerusform>
            <numerusform>كل ضربتين للجانب.</numerusform>
            <numerusform>كل %Ln ضربات للجانب.</numerusform>
            <numerusform>كل %Ln ضربة للجانب.</numerusform>
            <numerusform>كل %Ln ضربة للجانب.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>كل %Ln هدية تلتقطها.</numerusform>
            <numerusform>مع كل هدية تلتقطها.</numerusform>
            <numerusform>كل هديتين تلتقطهما.</numerusform>
            <numerusform>كل %Ln هدايا تلتقطها.</numerusform>
            <numerusform>كل %Ln هدية تلتقطها.</numerusform>
            <numerusform>كل %Ln هدية تلتقطها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>كل %Ln كرة ضائعة.</numerusform>
            <numerusform>مع كل كرة ضائعة.</numerusform>
            <numerusform>كل كرتين ضائعتين.</numerusform>
            <numerusform>كل %Ln كرات ضائعة.</numerusform>
            <numerusform>كل %Ln كرة ضائعة.</numerusform>
            <numerusform>كل %Ln كرة ضائعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>كل %Ln ثانية.</numerusform>
            <numerusform>كل ثانية.</numerusform>
            <numerusform>كل ثانيتين.</numerusform>
            <numerusform>كل %Ln ثوانٍ.</numerusform>
            <numerusform>كل %Ln ثانية.</numerusform>
            <numerusform>كل %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>رحلة الليل</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>سبع مراحل جديدة، وترقية بعد كل منها.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>رحلة اليوم</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>رحلة واحدة للجميع اليوم.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>رحلة بلا نهاية</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>إلى أي عمق ستصل؟</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>سحبة الحظ</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>مراحل من كل حزمك المثبتة.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>فردي</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>لاعب واحد.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>تضيع الكرة فينتقل المضرب.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>معًا</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>لاعب بالفأرة وآخر بالمفاتيح.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>تحرّك يسارًا</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحرّك يمينًا</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>إطلاق</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>صوّب يسارًا</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>صوّب يمينًا</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>تسريع</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>استرجاع</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>اللاعب %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المرحلة %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>العالم %L1، المرحلة %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>افتح حزمة…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>الطوب والهدايا</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>حزم المراحل</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>تعذّرت قراءتها</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>لا مراحل</numerusform>
            <numerusform>مرحلة واحدة</numerusform>
            <numerusform>مرحلتان</numerusform>
            <numerusform>‏%Ln مراحل</numerusform>
            <numerusform>‏%Ln مرحلة</numerusform>
            <numerusform>‏%Ln مرحلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>اكتملت!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>بلغت المرحلة %L1 من %L2</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>اصنع مراحلك</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>ابدأ بها</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>المفضلة</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>لم تكتمل</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>بالعنوان</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>الأقصر</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>الأطول</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>حسب التقدم</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>انقر لعرض حزم أخرى.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>انقر لتغيير الترتيب.</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>لا حزمة مطابقة.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>تصميم المراحل: %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>لا نتائج بعد في مستوى الصعوبة هذا.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>أفضل النتائج: %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>العب من البداية</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>لا شيء لتكسره</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المرحلة %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>لم تبلغها بعد</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>تدرّب على المرحلة %L1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>تعديل نسخة</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>أفضل عشرة</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>مفضلة</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>ثبّت الحزمة</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>‏%1‏، السطر %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>تعذّرت قراءة الملف (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>هذا الملف غير موجود.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>حجم الملف أكبر من %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>هذه ليست حزمة مراحل من Ratcade أو LBreakout أو KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>تحتاج هذه الحزمة إلى إصدار أحدث من Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>لا يحتوي الملف على أي مرحلة.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>لا تتسع الحزمة لأي مرحلة.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على مرحلة واحدة.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على مرحلتين.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على %Ln مراحل.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على %Ln مرحلة.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على %Ln مرحلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>يجب ألا يزيد عدد الطوب في المرحلة على %L1 عرضًا و%L2 ارتفاعًا.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>يزيد عمق تداخل العناصر على %L1.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>صيغة XML غير سليمة (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>يجب أن يأتي هنا «%1».</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>ينتهي الملف في منتصف مرحلة.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>هذا الصف قصير جدًا: يجب أن يكون طوله %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>يجب أن يكون هذا الصف بطول الصف الأول، أي %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>لا معنى هنا لـ«%1».</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>ليس «%1» عددًا أو موضعًا صالحًا.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>نُقلت حزمة لعبتك المحفوظة أو تغيّرت. افتحها من جديد للمتابعة.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>يقع الموضع %1 خارج المرحلة.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>لأحد العناصر سمات أكثر من الحد المسموح، وهو %L1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>السطر %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>«%1» ليس اسم مرحلة، لذا يُستبعد طوبه.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>يُستبعد «%1» لأن مرحلة قبله مفقودة.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>لا معنى هنا لـ«%1»، لذا يُستبعد.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>هذا مجلد وليس حزمة مراحل.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>هذا أنبوب أو جهاز وليس حزمة مراحل.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>تعذّر تثبيت الحزمة (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>الحد الأقصى للقطع في المرحلة %L1، مع زعيم واحد.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>لا يمكن للطوبة «%1» أن تتحرك.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>مكوك</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>طوبة تتحرك ذهابًا وإيابًا.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>حلقة</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>طوب يدور حول نقطة.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>عثة</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>ترفرف هنا وهناك، وتردّ الكرة في أي اتجاه.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>خنفساء</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>تحتاج إلى ثلاث ضربات، وتترك هدية مفيدة.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>عنكبوت</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>شباكه تقيّد المضرب لحظة.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>بوابة</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>تدخل الكرة من فتحة وتخرج من الأخرى.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>اضربه لتزيل الطوب عند طرف سلكه.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>ريح</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>تدفع الكرات والهدايا جانبًا.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>جبن</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>المسه بالكرة لتنال نجمة.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>زعيم</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>اهزمه لتنهي المرحلة. يومض قبل أن يهجم.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>المحمصة</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>لا تقف تحت الخبز المحمص.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>ملكة الدبابير</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>تطير إبرها نحو مكانك.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>تمساح المجاري</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>يغوص ثم يظهر في مكان آخر.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>أرملة العلّية</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>تتدلى على خيطها.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>قط الزنبرك</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>اضرب المفاتيح لتُسقط درعه.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>خاطف الجبن</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>يقلب الريح ضدك.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>عفريت العلبة</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>اضرب الطوبة قبل نفاد الوقت.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>اجتياح</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>لا تدع عشر طوبات تجتمع.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>الحاجز</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>اخترق الجدار إلى الأعلى قبل أن يهبط.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>صيد سهل</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>صُدّ الكرة نحو الهدف الأصفر.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>الصياد</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>اضرب الأسهم لتقود الطوبة الخضراء إلى الصفراء.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>المدافع</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>حطّم الغزاة قبل أن يهبطوا.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>أنقص لاعبًا</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>أضف لاعبًا</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>من لاعب واحد إلى أربعة.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>يرافقك فأرك ويمنحك ميزة: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>تبنَّ فأرًا ليرافقك ويمنحك ميزة.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>أفضل عشرة</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>اكتملت!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>لا حزم مثبتة.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>أفضل عشرة</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>رحلات سابقة</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>ستظهر رحلاتك هنا.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>تابع: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>لعبة كلاسيكية</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>لعبة مخصصة</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>لم تبقَ محاولات</numerusform>
            <numerusform>بقيت محاولة واحدة</numerusform>
            <numerusform>بقيت محاولتان</numerusform>
            <numerusform>بقيت %Ln محاولات</numerusform>
            <numerusform>بقيت %Ln محاولة</numerusform>
            <numerusform>بقيت %Ln محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>الطوب الباقي</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>الأرباح</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>أفضل عشرة</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>لا نتائج بعد في مستوى الصعوبة هذا.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>إذا بدأت لعبة جديدة فستخسر هذه اللعبة وأرباحها.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>ابدأ لعبة كلاسيكية</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>أو ابنِ جدارك بنفسك:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>طوب كل صف</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>سرعة الكرة</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>ابدأ لعبة مخصصة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>الطوب: %L1 · الوقت: %L2 ث · الربح: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>أنهِ المرحلة</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>خلال %L1 ث</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>اعثر على الجبن</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>أنهيت المرحلة!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>اختر ترقية</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>تُضاف إلى ما لديك.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>النجوم: %L1 من %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>لم تبلغها بعد</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>الطوب</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>الهدايا</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>مخبأة عشوائيًا</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>يُخبَّأ هذا العدد منها في طوبات أخرى كلما لُعبت المرحلة.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>اختر هدية أولًا.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>القطع</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>توقف Ratcade قبل أن تحفظ عملك. ها هو عملك من جديد.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>تعذّرت استعادة عملك غير المحفوظ. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>مراحلي</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>هذه نسخة، ويبقى الأصل كما هو.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>هل تحفظ مراحلك أولًا؟</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>إن لم تحفظها فستضيع آخر تعديلاتك.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>احفظ</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>واصل التعديل</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>لا تحفظ</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>فتح حزمة مراحل</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>تم الحفظ. حزمتك الآن بين مراحل المغامرة.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>حفظ في ملف</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>حُفظت الحزمة في %1‏.</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>هل تحذف هذه الحزمة؟</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>ستختفي كل مراحلها من اللعبة.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>احذف</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>تصغير الشبكة سيقتطع طوبًا أو هدايا أو قطعًا. امحُها أولًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>قلم</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>اسحب فوق الملعب لترسم. الزر الأيمن يمحو.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>مستطيل</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>اسحب من زاوية إلى الزاوية المقابلة. الزر الأيمن يمحو.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>تعبئة</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>انقر على منطقة لتملأها. الزر الأيمن يفرغها.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>قطّارة</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>انقر على طوبة أو هدية لترسم بها.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>بلا هدية</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>تُزال الهدية من الطوبة، وتبقى الطوبة.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>تزيل الطوبة وهديتها.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>بلا طوبة</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>‏%1، وفي الداخل «%2»</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>يُقصّ ما يقع خارج شبكة أعمدتها %L1 وصفوفها %L2.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>تُضاف أعمدة فارغة على الجانبين، فيصير الطوب أضيق.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>تأخذ الهدايا المخبأة عشوائيًا أماكن ثابتة.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>تُستبعد الهدايا التي لا تجد طوبة تختبئ فيها.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>تُستبعد المراحل الخالية من الطوب.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>يُختصر الطويل من العناوين وأسماء المصممين.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>تُستبعد أسماء المصممين.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>تُستبعد الخلفيات.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>لم يُحفظ الملف لأن حجمه سيزيد على %1. عملك ما زال هنا.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>تعذّر حفظ %1‏ (%2). عملك ما زال هنا.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>تُستبعد المراحل التي لا شيء فيها لتكسره، فهي لن تنتهي.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>هناك طوب محاصَر: إنهاء المرحلة مرهون بهدية.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>هناك طوب محاصَر: لا يمكن إنهاء المرحلة.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>هناك طوب محاصَر: سيضطر اللاعب إلى تخطّيه.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (نسخة)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (نسخة %2)</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>تحديد</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>اسحب للتحديد. واسحب التحديد لنقله.</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>تزيل القطعة من أي من طرفيها، وتترك الطوب.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>لا شيء محدد.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>حجم التحديد %L1 × %L2.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>تُستبعد المراحل التي لا يُكسر فيها إلا القطع.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>تُستبعد القطع والأوقات المستهدفة.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>لا تتسع المرحلة لأي قطعة.</numerusform>
            <numerusform>تتسع المرحلة لقطعة واحدة على الأكثر.</numerusform>
            <numerusform>تتسع المرحلة لقطعتين على الأكثر.</numerusform>
            <numerusform>تتسع المرحلة لـ%Ln قطع على الأكثر.</numerusform>
            <numerusform>تتسع المرحلة لـ%Ln قطعة على الأكثر.</numerusform>
            <numerusform>تتسع المرحلة لـ%Ln قطعة على الأكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>لا تتسع المرحلة إلا لزعيم واحد.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>تحتاج هذه القطعة إلى خانتين مختلفتين.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>لا مكان يكفي للنسخة. كبّر الشبكة أولًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>لا يخص هذا أي مرحلة.</numerusform>
            <numerusform>يخص هذا مرحلة واحدة.</numerusform>
            <numerusform>يخص هذا مرحلتين.</numerusform>
            <numerusform>يخص هذا %Ln مراحل.</numerusform>
            <numerusform>يخص هذا %Ln مرحلة.</numerusform>
            <numerusform>يخص هذا %Ln مرحلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>البديل: «%1».</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>يُستبعد هذا العنصر.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>تصدير إلى %1</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>لا تتسع تلك اللعبة لكل شيء، لذا سيختلف الملف المصدَّر كما في القائمة. أما حزمتك فتبقى كما هي.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>الفروق</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>أرقام المراحل: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>لا شيء لتصدّره: ليس في أي مرحلة طوب يُكسر.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>قد يعلق اللاعب في تلك اللعبة، فلا فأر يساعد فيها. أما حزمتك فتبقى كما هي.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>كل المراحل مناسبة كما هي.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>لا تشغّل KBreakout إلا هذا الملف، بدلًا من مراحلها:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>سيصير اسم الملف عنوانًا للحزمة. تبحث LBreakout في هذا المجلد:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>لوحة رسم المرحلة</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>تحرّك بالأسهم، وارسم بمفتاح المسافة، وامحُ بمفتاح Delete. أبقِ المفتاح مضغوطًا لتسحب.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>العمود %L1، الصف %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>عنوان هذه المرحلة</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>المصمم</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>الخلفية</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>الوقت المستهدف</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>عدد الثواني اللازم سبقه لنيل نجمة، أو 0 لإلغائه.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>المراحل</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>لا تتسع الحزمة لأي مرحلة.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على مرحلة واحدة.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على مرحلتين.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على %Ln مراحل.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على %Ln مرحلة.</numerusform>
            <numerusform>يجب ألا تزيد الحزمة على %Ln مرحلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>أضف مرحلة</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>كرّر هذه المرحلة</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>قدّم هذه المرحلة</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>إنها الأولى بالفعل.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>أخّر هذه المرحلة</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>إنها الأخيرة بالفعل.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>احذف هذه المرحلة</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>زر «تراجع» يعيدها.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>لا شيء لتكسره</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>فيها طوب محاصَر</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المرحلة %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>عد إلى مراحل المغامرة</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>عنوان الحزمة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>لا شيء لتتراجع عنه.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>لا شيء لتعيده.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ملف…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>تم الحفظ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>احفظ</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>جرّب</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>ارسم بعض الطوب أولًا.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>حزمة جديدة</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>فتح حزمة من ملف…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>حفظ نسخة للمشاركة…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>تصدير إلى %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>حذف هذه الحزمة…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>هذا يقلب المرحلة كلها.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>حدّد الكل</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>اقلب أفقيًا</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>اقلب رأسيًا</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>انسخ شيئًا أولًا.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>الطوب</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>الهدايا</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>خبّئ هدية في طوبة، فتسقط حين تنكسر الطوبة.</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>العنوان والحجم والخلفية</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المرحلة</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>تُصنع المكوكات والحلقات من آخر طوبة اخترتها.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>أوقف الروبوت</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>هل يمكن إنهاؤها؟</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>ارسم بعض الطوب أولًا.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>تعذّر حفظ نسخة احتياطية: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>لا شيء لتكسره بعد. اختر طوبة واسحب فوق الملعب.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>لا يلزم كسر أي طوبة هنا، لذا ستتخطى اللعبة هذه المرحلة.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>تصل الكرة العادية إلى كل الطوب.</numerusform>
            <numerusform>لا تصل الكرة العادية إلى الطوبة المعلَّمة.</numerusform>
            <numerusform>لا تصل الكرة العادية إلى الطوبتين المعلَّمتين.</numerusform>
            <numerusform>لا تصل الكرة العادية إلى %Ln طوبات معلَّمة.</numerusform>
            <numerusform>لا تصل الكرة العادية إلى %Ln طوبة معلَّمة.</numerusform>
            <numerusform>لا تصل الكرة العادية إلى %Ln طوبة معلَّمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>الهدية الباهتة لا تجد طوبة تختبئ فيها، ولن تسقط إلا إذا نبتت طوبة مكانها.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>الروبوت يلعب: اللعبة %L1 من %L2 على الأكثر…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>لم يستطع الروبوت إنهاءها.</numerusform>
            <numerusform>لعب الروبوت مرة واحدة ولم يستطع إنهاءها.</numerusform>
            <numerusform>لعب الروبوت مرتين ولم يستطع إنهاءها.</numerusform>
            <numerusform>لعب الروبوت %Ln مرات ولم يستطع إنهاءها.</numerusform>
            <numerusform>لعب الروبوت %Ln مرة ولم يستطع إنهاءها.</numerusform>
            <numerusform>لعب الروبوت %Ln مرة ولم يستطع إنهاءها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>بالكاد: أنهاها الروبوت في مستوى «سهل»، ولم يُنهِها في مستوى «عادي».</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>نعم، في أقل من ثانية، لكن الروبوت علِق فساعده فأر بقضمة.</numerusform>
            <numerusform>نعم، في ثانية واحدة، لكن الروبوت علِق فساعده فأر بقضمة.</numerusform>
            <numerusform>نعم، في ثانيتين، لكن الروبوت علِق فساعده فأر بقضمة.</numerusform>
            <numerusform>نعم، في %Ln ثوانٍ، لكن الروبوت علِق فساعده فأر بقضمة.</numerusform>
            <numerusform>نعم، في %Ln ثانية، لكن الروبوت علِق فساعده فأر بقضمة.</numerusform>
            <numerusform>نعم، في %Ln ثانية، لكن الروبوت علِق فساعده فأر بقضمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>نعم! أنهاها الروبوت في أقل من ثانية.</numerusform>
            <numerusform>نعم! أنهاها الروبوت في ثانية واحدة.</numerusform>
            <numerusform>نعم! أنهاها الروبوت في ثانيتين.</numerusform>
            <numerusform>نعم! أنهاها الروبوت في %Ln ثوانٍ.</numerusform>
            <numerusform>نعم! أنهاها الروبوت في %Ln ثانية.</numerusform>
            <numerusform>نعم! أنهاها الروبوت في %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>بمساعدة فأر فقط.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>بهدية أو انفجار فقط.</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>لم يُجرَ هذا التغيير: لا يمكن أن يزيد حجم الحزمة على %1.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>انقر على خانة لوضع القطعة.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>اسحب من خانة القطعة الأولى إلى الثانية.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>مرآة</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>ترسم على اليمين واليسار معًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>إطعام</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>‏%1، الجوع %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>تسوّق</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>اللعبة بسعر %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>راحة</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>دع يومًا يمر</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>السعادة %1 وجائزة</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>مكافآت</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>حِيَل</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>زينة</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>الطبيب</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفدت الألعاب</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>اربح جائزة</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>لا ألعاب بعد</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>يحتاج %1 إلى لعبة يلعب بها. هل نزور المتجر؟</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>إلى المتجر</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>أحبّ %1 لعبته الجديدة! هل تلعبان بها الآن؟ لن يستغرق ذلك يومًا آخر.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>العب الآن</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>ليس اليوم</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>‏%1 أضعف من أن يتحمل هذا، ولن يعيش حتى الصباح.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>هكذا ستنفد نقودك، وسيعود %1 إلى راندي. يمكنك ربح المزيد في الألعاب الأخرى.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>هذا سيُنهي اللعب</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>يمكنك تجنّب ذلك إذا لعبتما باللعبة الجديدة اليوم.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>تابع رغم ذلك</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>تكلّف الزيارة %1، وتستغرق اليوم كله، وتزيد الصحة بمقدار %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>ليس %1 مريضًا. يستقبل الطبيب الفئران التي صحتها %2 أو أقل.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>تكلّف الزيارة %1. يمكنك ربح الباقي في الألعاب الأخرى.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>الطبيب البيطري</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>إلى الطبيب</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>يمكن للطبيب البيطري أن يساعد.</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>سيرحل عنك فأر</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>‏%1 أضعف من أن يتحمل هذا، وسيرحل إلى بيت آخر. اختره وخذه إلى الطبيب.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>اليوميات</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>دفتر القصص</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>فئراني السابقة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>هنا تبقى ذكرى كل فأر اعتنيت به.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>قضيتما معًا أقل من يوم.</numerusform>
            <numerusform>قضيتما معًا يومًا واحدًا.</numerusform>
            <numerusform>قضيتما معًا يومين.</numerusform>
            <numerusform>قضيتما معًا %Ln أيام.</numerusform>
            <numerusform>قضيتما معًا %Ln يومًا.</numerusform>
            <numerusform>قضيتما معًا %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>بلغت صداقتكما %L1.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>يعيش الآن سعيدًا عند راندي.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>ينام وراء قوس قزح.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>الألبوم</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>الصور</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>وجد بيتًا آخر.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>تقاعد، ويأتي لزيارتك.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>في القفص</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>في المخزن</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>رتّب القفص</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>أغراضك</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>لم يبقَ مكان.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>اسحب الأغراض إلى أماكنها.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>ضع</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>خزّن</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>اختر شيئًا أولًا.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>بيع وشراء</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>مفتاح المسافة يختار الغرض التالي، والأسهم تحرّكه، ومفتاح الحذف يخزّنه.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>على الأرض، %L1 بالمئة من اليسار</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>على رف، %L1 بالمئة من اليسار</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>على القضبان، %L1 بالمئة من اليسار</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>كتاب المجموعة</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>السلالات: %L1 من %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>المفاجآت: %L1 من %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>لم تقابله بعد</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>لم تأتِ بعد</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>تأتي في الربيع.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>تأتي في الصيف.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>تأتي في الخريف.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>تأتي في الشتاء.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>ضع في القفص: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>تأتي لفأر له الشخصية المناسبة.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>تأتي لفأر في العمر المناسب.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>تأتي لفئران تعيش معًا.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>تأتي بعد أن يتقاعد فأر.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>قد تأتي في أي يوم.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>ما يحبه في القفص. سيزورك قريبًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>أطعم فأرك مقابل %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>ماء عذب</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>مكان دافئ للقيلولة</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>اضغط مفتاح المسافة لتربّت على فأرك. وتنقّل بين أغراض القفص بمفاتيح الأسهم.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>أطعم فئرانك مقابل %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>تشعر الفئران الحقيقية بالوحدة، والأفضل لها أن تعيش مع فأر آخر على الأقل.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>حين يتقافز الفأر فرحًا، يسمّي مربّوه ذلك «قفز الفشار».</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>لا يُقدَّم الجبن للفئران الحقيقية إلا مكافأةً نادرة. طعامها اليومي حبيبات مخصصة للفئران.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>قد يصرّ الفأر بأسنانه من شدة السعادة حتى تهتز عيناه. يُسمّى ذلك «رجرجة العينين».</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>لا تطعم فأرًا حقيقيًا الشوكولاتة أو البصل أو العنب أو الراوند أبدًا.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>تنمو أسنان الفأر طوال حياته، لذا يفرح بأشياء يقرضها.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>أكثر ما تنشط الفئران عند الغسق وفي الليل وعند الفجر. دع الفأر النائم ينام.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>تساعد الشوارب الفأر على التوازن ومعرفة طريقه. لا يجوز قصّها أبدًا.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>تضحك الفئران حين تُدغدَغ، وتحلم حين تنام.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>اختر صحنًا من الخزف، فالصحن المعدني يرنّ بأصوات أكثر حدّة من أن نسمعها.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>يمكن للفئران الحقيقية أن تتعلم إحضار الأشياء، وحتى ضرب كفّها بكفّك.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>الدموع المحمرّة ليست دمًا، لكنها قد تعني أن الفأر مريض أو متوتر.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>ستبقى أرباحك في المحفظة حتى تتبنى فأرًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>ممر</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>سياج</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>حاجز</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>نفق</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>أعمدة تعرّج</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>لوح توازن</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>طوق</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>المتاهة</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>تنقّل بين المربعات بالأسهم، واضغط المسافة لوضع القطعة المختارة أو إزالتها.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>العمود %L1، الصف %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>بداية المتاهة</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>المتاهة: بلا نقاط</numerusform>
            <numerusform>المتاهة: نقطة واحدة</numerusform>
            <numerusform>المتاهة: نقطتان</numerusform>
            <numerusform>المتاهة: %Ln نقاط</numerusform>
            <numerusform>المتاهة: %Ln نقطة</numerusform>
            <numerusform>المتاهة: %Ln نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>إلى النهاية</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>انطلق!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>أزمنة آخر الجولات</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>لا طريق للعبور.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>ارسم بالقطع. كلما طال الطريق وكثرت العقبات زادت النقاط.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>هيا، هيا، هيا!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>‏%1 ث، ودون أي خطأ!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>‏%1 ث، بلا أخطاء.</numerusform>
            <numerusform>‏%1 ث، مع خطأ واحد.</numerusform>
            <numerusform>‏%1 ث، مع خطأين.</numerusform>
            <numerusform>‏%1 ث، مع %Ln أخطاء.</numerusform>
            <numerusform>‏%1 ث، مع %Ln خطأً.</numerusform>
            <numerusform>‏%1 ث، مع %Ln خطأ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>الألبوم</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>الصورة في ألبومك.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>طعام</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>لعبة</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>جائزة</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>فراش</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>تناول فأرك وجبة شهية.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>لعبتما معًا.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>حصل فأرك على لعبة جديدة.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>جرّبتما اللعبة الجديدة معًا.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>غفا فأرك طوال اليوم.</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>طبيب</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>تعلّم فأرك حيلة: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>لقد كبر فأرك!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>صار فأرك عجوزًا حكيمًا.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>عالج الطبيب فأرك.</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>مكافأة</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>الوجبة أو اللعب أو شراء لعبة أو الراحة يستغرق يومًا. ويتوقف الزمن في غيابك.</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>زينة</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>عناق</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>الصداقة %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>يُحتسب إن أنهى يومه شبعان وسعيدًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>اليوميات</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>سيُكتب هنا كل يوم تقضيه مع فأرك.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>بعد بضعة أيام سعيدة أخرى ستظهر شخصية فأرك.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>المكافأة المفضلة: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>جرّب المكافآت لتعرف أيّها يفضّل.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>اليوم %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>أكلت حتى التفّت شواربي.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>لعبنا معًا!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>لعبة جديدة، لي وحدي!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>لعبة جديدة، ولعبنا بها فورًا!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>غفوت طوال اليوم.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>كانت يدا الطبيب باردتين، لكنني أشعر بتحسّن.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>أكلت مكافأتي المفضلة.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>أكلت مكافأة لذيذة.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>لقد صرت كبيرًا.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>وجدت أول شعرة بيضاء في فروي.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>تعلّمت حيلة: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>أشعر أنني مريض.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>بطني يقرقر.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>أشعر بملل شديد.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>وداعًا يا %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>ضعف %1 كثيرًا، فتكوّر ونام ولم يستيقظ. يبقى الفأر بخير ما دمت تطعمه وتلاعبه.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>يعود %1 إلى متجر راندي</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>نفدت النقود، لذا سيتولى راندي رعاية %1 من الآن. كل لعبة تلعبها تُكسبك بعض النقود.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>قضيتما معًا أقل من يوم.</numerusform>
            <numerusform>قضيتما معًا يومًا واحدًا.</numerusform>
            <numerusform>قضيتما معًا يومين.</numerusform>
            <numerusform>قضيتما معًا %Ln أيام.</numerusform>
            <numerusform>قضيتما معًا %Ln يومًا.</numerusform>
            <numerusform>قضيتما معًا %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>سيكمل راندي ما في محفظتك إلى %1 عندما تتبنى فأرًا آخر.</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>تبنَّ فأرًا جديدًا</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>الألبوم</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>انقر للخلع.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>انقر للارتداء.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>عائلتك</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>اسم فأرك</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>غيّر الاسم</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>تبنَّ رفيقًا</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>تقاعُد</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>من اليوم %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>إلى حديقة راندي</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>هل يتقاعد %1؟</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>ينتقل فأرك إلى حديقة راندي نهائيًا، وتبقى صفحته في الألبوم، ويأتي لزيارتك.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>ينتقل فأرك إلى حديقة راندي نهائيًا، وسيزور الفأر التالي الذي تتبناه.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>قبعات وأطواق</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>يمكن أن تعيش معًا أربعة فئران على الأكثر. تكلّف الوجبة %1 لكل فأر، واللعب مع أحدها يُسعد البقية أيضًا.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>اكتملت العائلة</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>يلزم قفص أكبر</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>اليوم</numerusform>
            <numerusform>بعد يوم</numerusform>
            <numerusform>بعد يومين</numerusform>
            <numerusform>بعد %Ln أيام</numerusform>
            <numerusform>بعد %Ln يومًا</numerusform>
            <numerusform>بعد %Ln يوم</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>بهذه يصير القفص بيتًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>مفاجأة بانتظارك!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>أمنية: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>اليوم: %1</numerusform>
            <numerusform>بعد يوم: %1</numerusform>
            <numerusform>بعد يومين: %1</numerusform>
            <numerusform>بعد %Ln أيام: %1</numerusform>
            <numerusform>بعد %Ln يومًا: %1</numerusform>
            <numerusform>بعد %Ln يوم: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>يأتي ضيف جديد اليوم.</numerusform>
            <numerusform>يأتي ضيف جديد بعد يوم.</numerusform>
            <numerusform>يأتي ضيف جديد بعد يومين.</numerusform>
            <numerusform>يأتي ضيف جديد بعد %Ln أيام.</numerusform>
            <numerusform>يأتي ضيف جديد بعد %Ln يومًا.</numerusform>
            <numerusform>يأتي ضيف جديد بعد %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>لجذب ضيف جديد، ضع: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>النقود قليلة. اربح بعضها في كسّار الطوب أو على السلّم!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>زرنا غدًا لتجد مفاجأة جديدة.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>عرفت العدد دون أي تخمين.</numerusform>
            <numerusform>عرفت العدد من أول تخمين.</numerusform>
            <numerusform>عرفت العدد بتخمينين.</numerusform>
            <numerusform>عرفت العدد بعد %Ln تخمينات.</numerusform>
            <numerusform>عرفت العدد بعد %Ln تخمينًا.</numerusform>
            <numerusform>عرفت العدد بعد %Ln تخمين.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>اعرفه دون تخمين لتنال جائزة الفوز.</numerusform>
            <numerusform>اعرفه بتخمين واحد لتنال جائزة الفوز.</numerusform>
            <numerusform>اعرفه خلال تخمينين لتنال جائزة الفوز.</numerusform>
            <numerusform>اعرفه خلال %Ln تخمينات لتنال جائزة الفوز.</numerusform>
            <numerusform>اعرفه خلال %Ln تخمينًا لتنال جائزة الفوز.</numerusform>
            <numerusform>اعرفه خلال %Ln تخمين لتنال جائزة الفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>واصل! ما زالت لك جائزة إذا عرفته.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>انقر على الخط أو اكتب عددًا</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>خمّن</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>خمّن عددًا صحيحًا من %L1 إلى %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>ما العدد الذي يفكر فيه %1؟</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>عددي أكبر من %L1.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>عددي أصغر من %L1.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>نعم، إنه %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>ريشة</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>كرة</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>كبكوبة</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>بذور</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>دروس</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>حرّك يدك بالأسهم، واضغط المسافة لرمي اللعبة أو إخفاء بذرة.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>اختر لعبة.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>لوّح بالريشة في القفص.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>مرات الإمساك: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>ادفع الكرة عبر القفص.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>التمريرات: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>اسحبها وأفلتها لترميها.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>مرات الجلب: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>انقر في القفص لتخبئ البذور.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>بذور وجدها: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>يدك على بعد %L1 بالمئة من اليسار.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>مخبأ جوز الهند</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>صحن طعام</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>قارورة ماء</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>علبة مناديل</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>جرس</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>سرير الفنجان</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>حبل تسلق</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>عشب القمح</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>مرآة</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>صندوق حفر</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>سيخ خضار</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>كوخ ثلجي</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>أرجوحة</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>كومة كتب</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>بركة البازلاء</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>طبل</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>لوح توازن</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>عش معلّق</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>لوح تزلج</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>حوض كرات</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>حامل رسم</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>زحليقة</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>كرة سلة</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>بيانو صغير</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>نطّاطة</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>تلسكوب</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>سيارة صغيرة</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>قلعة</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>خُفّ قديم</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>يقطينة</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>كوز صنوبر</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>صدفة بحر</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>قبعة حفلات</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>قبعة صوف</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>قبعة قش</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>قبعة طاهٍ</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>قبعة قرصان</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>قبعة عالية</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>قبعة ساحر</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>خوذة كشتبان</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>ربطة فراشة</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>طوق بجرس</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>ياقة دانتيل</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>منديل عنق</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>وشاح</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>عقد لؤلؤ</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>قفص البداية</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>بيت المدينة</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>قصر الفئران</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>السوق</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>الضيوف</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>رفيق في القفص</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>المتاهة</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>مسابقات الفئران</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>لوّح بريشة، أو ارمِ كبكوبة، أو خبّئ بذورًا، أو علّمه حيلة. لا يستغرق ذلك يومًا.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>اشترِ أغراضًا للقفص وقبعات لفأرك، وضع كل شيء حيث تحب.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>تزورك فئران أخرى حين تجد غرضها المفضل في القفص. والكتاب يخبرك ما هو.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>الفئران أسعد معًا. لدى راندي صديق ينتظر في صفحة العائلة.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>ابنِ متاهة بعقبات، وشاهد فأرك يتعلمها جولة بعد جولة.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>اربح أوسمة في الجمال والحيل والرشاقة.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>ما زال %1 و%2 حذرَين من بعضهما.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>‏%1 و%2 صاحبان يحبان المطاردة.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>‏%1 و%2 صديقان يتصارعان وينظف كلٌّ منهما الآخر.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>‏%1 و%2 لا يفترقان، وينامان متلاصقَين.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>جديد للقفص: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>جديد للارتداء: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>قويت الصداقة بين فئرانك.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>جديد في كتابك: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>ذو القلنسوة</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>قلنسوة داكنة، وخط على ظهر أبيض.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>بيركشاير</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>ظهر داكن، وبطن أبيض، وجوارب بيضاء.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>أيرلندي</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>مثلث أبيض أنيق على الصدر.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>دامبو</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>أذنان كبيرتان مستديرتان ومنخفضتان.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>ألبينو</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>فرو أبيض كالثلج وعينان ورديتان.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>ريكس</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>فرو مجعّد، وحتى الشوارب مجعّدة.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>أغوتي</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>بني مرقّش كالفأر البري.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>ذو الطاقية</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>فأر أبيض بطاقية صغيرة ملونة.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>سيامي</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>لون رملي يغمق عند الأنف وأسفل الظهر.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>أبيض الظهر</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>مثل ذي القلنسوة، لكن بلا خط.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>ساتان</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>فرو ناعم يلمع كالحرير.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>دلماسي</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>أبيض تتناثر عليه البقع.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>عديم الشعر</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>كله تجاعيد دافئة، ويحب الفراش الوثير.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>ذو الغُرّة</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>غُرّة بيضاء من الأنف إلى الجبين.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>هيمالايا</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>أبيض، داكن الأنف والأذنين والأقدام.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>مقنّع</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>قناع لصّ على العينين.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>عديم الذيل</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>وُلد بلا ذيل، ومدوّر كالكعكة.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>هاسكي</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>فرو كالصقيع يبهت مع العمر.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>خشن الفرو</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>فرو قاسٍ خشن كالفرشاة.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>مبرقش</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>رأس داكن، وبقع على طول الظهر.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>بورمي</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>بني دافئ، وأنفه وأقدامه أغمق.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>هارلي</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>فرو طويل خفيف، منفوش دائمًا.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>داون أندر</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>خط على البطن وآخر على الظهر.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>ميرل</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>نقاط داكنة على فرو لؤلؤي فاتح.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>مختلف العينين</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>عين سوداء وأخرى بلون الياقوت.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>مرقّع</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>خصل من الفرو تظهر وتختفي.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>كأس: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>مرح</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>يقف %1 منتصبًا وقد نفش فروه.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>يختبئ %1 خلف كفّيه.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>يمدّ %1 رأسه وشواربه تهتز.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>يقول راندي: «الفأر الغاضب يحتاج إلى مساحة».</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>يقول راندي: «الفأر الخجول يُخرجه الطعام».</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>يقول راندي: «الفأر الفضولي يريد أن يشمّ».</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>أفسح لهما</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>انثر البازلاء</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>دعهما يشمّان</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>أنفًا لأنف! وجد %1 رفيقًا جديدًا.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>خذهما إلى البيت</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>على أي حيلة نتدرب؟</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>النجوم: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>عندما تبلغ الصداقة %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>كافئه!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>يكفي درس واحد في اليوم.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>انتظر الحيلة.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>كافئه عند النجمة!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>مبكر جدًا.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>ممتاز!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>فات الوقت.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>نالت الحيلة نجمة!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>ليس تمامًا. التدريب مجاني.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>رسم بياني لحالة فأرك يومًا بيوم</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>الصحة</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>السعادة</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>الجوع</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>الصداقة</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>اليوم %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>السوق</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>للقفص</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>ملابس</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>أقفاص</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>هذا في المخزن. أخرجه من «ترتيب».</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>مفضّل لدى: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>سيجذب ضيفًا جديدًا.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>نقاط المسابقة: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>لا يتسع لأي فأر.</numerusform>
            <numerusform>يتسع لفأر واحد.</numerusform>
            <numerusform>يتسع لفأرين.</numerusform>
            <numerusform>يتسع لـ%Ln فئران.</numerusform>
            <numerusform>يتسع لـ%Ln فأرًا.</numerusform>
            <numerusform>يتسع لـ%Ln فأر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>اشترِ الأصغر أولًا</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>بِع بسعر %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>اشترِ بسعر %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>هل تبيعه مقابل %1؟ هذا نصف ثمنه.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>بِع</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>احتفظ به</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>متجر راندي للفئران</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>على أرض محايدة</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>صغار راندي</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>لدى راندي أيضًا كل سلالة حلّت ضيفة عليك.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>سكّر|زيتون|كعكوع|زعتر|لوز|كمّون|ريحان|ترمس|عسل</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>اسمه</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>عرّفهما</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>إنهاء اللعب</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>نلت جائزة الفوز: %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>نلت %1 على مشاركتك.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>‏%1 يتقاعد</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>‏%1 يرحل</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>حديقة مشمسة، وصفحة في ألبومك، ووعد بالزيارة.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>ضعف هذا الفأر كثيرًا، فانتقل إلى بيت يتفرغ أهله له.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>جاء %1 لزيارتك!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>ضيف جديد: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>ضيف يعود: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>صديقك القديم سعيد جدًا بتقاعده.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>تحققت أمنية!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>عند الطبيب</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>«سلامتك يا %1. بالطعام واللعب المنتظمَين ستعود كما كنت.»</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>أهلًا بك في بيتك يا %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>يقول راندي: «ليعتنِ كلٌّ منكما بالآخر، ولا تطيلا الغياب».</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>صار %1 عجوزًا حكيمًا</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>لقد كبر %1!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>يمكن للفأر العجوز أن يبقى دائمًا، أو يتقاعد مكرّمًا من صفحة العائلة.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>انتهت أيام الطفولة. انظر إلى هذا الذيل!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>حيلة جديدة: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>سيؤديها %1 متى طلبت.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>صداقة تكبر</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>شيء جديد: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>يقع العدد في المدى من %L1 إلى %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>مفاجأة</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>العائلة</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>مرح</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>ترتيب</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>السوق</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>الكتاب</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>المتاهة</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>مسابقات</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>مفاجأة بانتظارك!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>يُفتح اليوم.</numerusform>
            <numerusform>يُفتح بعد يوم مع فأرك.</numerusform>
            <numerusform>يُفتح بعد يومين مع فأرك.</numerusform>
            <numerusform>يُفتح بعد %Ln أيام مع فأرك.</numerusform>
            <numerusform>يُفتح بعد %Ln يومًا مع فأرك.</numerusform>
            <numerusform>يُفتح بعد %Ln يوم مع فأرك.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>أكمل ما بدأته أولًا.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>الفأر المريض يحتاج إلى الطبيب أولًا.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>الوجبة أو اللعب أو الراحة يستغرق يومًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>فزت على %1 بنتيجة %2 مقابل %3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>فاز عليك %1 بنتيجة %2 مقابل %3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>تعادلت مع %1 بنتيجة %2 مقابل %3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>الجولة %1 من %2، لك %3 وله %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>مباراة ممتعة!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>جهّز %1 كفّه.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>أنت الفائز!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>فاز %1.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>تعادل.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>فأر بني</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>فأر أسود</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>فأر رمادي</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>فأر أزرق</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>أنبوب كرتون</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>أرجوحة نوم</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>كيس ورقي</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>كرة خيط</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>عظمة مضغ</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>مقعد طري</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>عجلة جري</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>غصن تفاح</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>ورق حمّام</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>قارورة جاتوريد فارغة</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>بيت دمى</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>متاهة علب الصودا</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>خمّن العدد</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>حجر ورقة مقص</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>ألّف قصة</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>‏%1 جائع.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>يشعر %1 بالملل ويريد أن يلعب.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>‏%1 مرتاح.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>يطير %1 من الفرح!</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>فأرك شبعان</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>تحتاج إلى %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>اشتريتها من قبل</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>لم تشترِها بعد</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>بازلاء</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>توت أزرق</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>موز</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>جزر</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>بروكلي</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>دوران</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>ضربة كف</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>رقص</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>دحرجة</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>جلب الكرة</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>شقلبة</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>رايات</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>لوحة</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>أعشاب</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>سجادة</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>أضواء</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>كرة مرايا</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>فأرك فضولي، لا بد أن يشمّ كل شيء مرتين.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>فأرك مرح، لا يفارق ألعابه.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>فأرك يحب النوم، وهو بطل القيلولة الطويلة.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>فأرك مرتّب، تراه دائمًا يغتسل أو يسوّي فراشه.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>فأرك حنون، وأسعد أوقاته حين يجلس معك.</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>وفّر نقودًا للفراش</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>مريض جدًا اليوم</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>اللعبة الجديدة أولًا</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>‏%1 مريض ويحتاج إلى الطبيب البيطري.</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>يحتاج فأرك إلى اسم.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>لا يتسع الاسم لأي حرف.</numerusform>
            <numerusform>يجب ألا يزيد الاسم على حرف واحد.</numerusform>
            <numerusform>يجب ألا يزيد الاسم على حرفين.</numerusform>
            <numerusform>يجب ألا يزيد الاسم على %Ln أحرف.</numerusform>
            <numerusform>يجب ألا يزيد الاسم على %Ln حرفًا.</numerusform>
            <numerusform>يجب ألا يزيد الاسم على %Ln حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>أتقنها</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>انتظر يوم فأرك التالي</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>لا صور بعد.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>لا صفحات أخرى.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>حفظ بصيغة PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>احذف هذه الصورة</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>صور أحدث</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>صور أقدم</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>هل تحذف هذه الصورة؟</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>لا يمكن استعادتها.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>احتفظ بها</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>حفظ الصورة</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>تعذّر حفظ الصورة في %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>حُفظت في %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>الكاميرا بجانب القفص تملأ هذه الصفحات.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>The caption of a photo. %1 is a rat&apos;s name and %2 a date.</extracomment>
        <translation>‏%1، %2</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Roster</name>
    <message>
        <source>First finish what you are doing.</source>
        <translation>أكمل ما بدأته أولًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>القصة %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>دفتر القصص</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>انسخ القصة</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>تم النسخ!</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>ستُحفظ هنا القصص التي تؤلفها مع فأرك.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>مسابقات الفئران</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>الجمال</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>الموهبة</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>الرشاقة</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>كل الأوسمة لك</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>النقاط: %L1 من %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>اليوم</numerusform>
            <numerusform>بعد يوم</numerusform>
            <numerusform>بعد يومين</numerusform>
            <numerusform>بعد %Ln أيام</numerusform>
            <numerusform>بعد %Ln يومًا</numerusform>
            <numerusform>بعد %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>الاشتراك مجاني. أي مسابقة يجرّب %1؟</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>نال %1 وسامًا!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>مسابقة القرية</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>مسابقة المحافظة</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>المسابقة الوطنية</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>مسابقة العالم</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>«ليس بعد! أبحث عن الصحة والفرح والصداقة القوية والزي الأنيق.»</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>«ليس بعد! كل نجمة من الدروس بنقطة.»</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>«ليس بعد! اقطع متاهة أطول، بعقبات أكثر، ودون أي خطأ.»</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>وُلد اليوم</numerusform>
            <numerusform>عمره يوم واحد</numerusform>
            <numerusform>عمره يومان</numerusform>
            <numerusform>عمره %Ln أيام</numerusform>
            <numerusform>عمره %Ln يومًا</numerusform>
            <numerusform>عمره %Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>الجوع</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>جائع جدًا!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>الصحة</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>صحته ضعيفة!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>السعادة</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>حزين!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>الأقل أفضل. الجوع فوق %L1 يُضعف الصحة كل ليلة.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>تتحسن الصحة ليلًا إذا كان الجوع تحت %L1 والسعادة فوق %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>تضعف الصحة كل ليلة إذا كانت السعادة تحت %L1.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>‏%1 (لم تشترِها بعد)</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>الصداقة</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>تقوى الصداقة كل يوم ينتهي وفأرك شبعان وسعيد، وتقوى أسرع بالتربيت والمكافأة المفضلة.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>متجر راندي للفئران</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>اختر فأرك وأعطه اسمًا. لكل فأر ثلاث ألعاب يحبها.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>بندق|فلفل|سمسم|مشمش|فستق</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>اسم فأرك</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>تبنَّه</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>الكلمة %1 من %2 لقصة عن %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>أو اكتب كلمة من عندك</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>اذكر مكانًا، مثل «الحديقة».</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>اذكر جمعًا مع «ال»، مثل «الكتب».</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>اذكر طعامًا مع «ال»، مثل «الأرز».</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>اذكر نشاطًا مع «ال»، مثل «القفز».</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>باريس|المطبخ|الغابة|مصر|المكتبة|الصحراء|المريخ|السيرك</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>الجوارب|البطاريق|الملاعق|الأبواق|الروبوتات|الأباريق|البالونات|الضفادع</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>البيتزا|الفلافل|الكنافة|المعكرونة|الفشار|البطيخ|الملوخية|الحساء</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>الرقص|الغناء|الشقلبة|العطس|الحياكة|التزلج|القهقهة|الشخير</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>*</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>تحتاج القصة إلى كلمة هنا. اكتبها أو اخترها من الأعلى.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>لا حروف فيما كتبت. جرّب كلمة.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>لا مكان لأي حرف.</numerusform>
            <numerusform>اكتب حرفًا واحدًا على الأكثر.</numerusform>
            <numerusform>اكتب حرفين على الأكثر.</numerusform>
            <numerusform>اكتب %Ln أحرف على الأكثر.</numerusform>
            <numerusform>اكتب %Ln حرفًا على الأكثر.</numerusform>
            <numerusform>اكتب %Ln حرف على الأكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>اكتب اسم نشاط مع «ال»، مثل «الرقص».</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>غارة منتصف الليل</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>رحلة في فنجان</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>مسابقة المواهب</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>المحقق أبو الشوارب</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>مهمة إلى القمر</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>الحلم العجيب</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>في منتصف الليل، تسلل %1 من قفصه ومشى حتى وصل إلى %2. وهناك وجد أكبر طبق من %4 في العالم، يحرسه جيش من %3. فبدأ بطلنا في %5 ببراعة أبكت الحراس. ولما مسحوا دموعهم، لم يجدوا إلا طبقًا فارغًا.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>أبحر القبطان %1 إلى %2 في فنجان، ومعه طاقم من %3 أصابه دوار البحر. وفي اليوم الثالث ظهر وحش بحري وطلب كل ما معهم من %4. لكن القبطان أعطاه درسًا في %5، ففرح الوحش وسحب فنجانهم إلى البيت قبل موعد الشاي.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>لم يتوقع أحد أن يشارك فأر في مسابقة المواهب الكبرى في %2. لكن %1 تسلق برجًا متمايلًا من %3 وبدأ في %5 على قمته. فأُغمي على الحكام من الفرح! وكانت الجائزة مؤونة سنة من %4، ولم تكفِه إلا إلى يوم الثلاثاء.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>سرق أحدهم كل %3 في %2، فاستدعى العمدة المحقق %1. وكفته شمّة واحدة: اللص تفوح منه رائحة %4! وقاده الأثر إلى قط عجوز وحيد، لا يريد إلا أصدقاء. والآن يلتقي الجميع كل جمعة لقضاء ساعة في %5.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>بنى %1 صاروخًا من %3 وانطلق به من %2. واكتشف أن القمر ليس مصنوعًا من الحجارة، بل من %4! وبعد ليلة سعيدة من الأكل ثم %5، عاد رائد الفضاء الصغير إلى بيته. ولهذا نرى القمر أحيانًا وقد نقصت منه قطعة.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>حلم %1 ليلة أمس أنه ملك على %2، وله عرش من %4. وجاءت وفود %3 من كل مكان لتحيته، وصدر قانون يُلزم الجميع بساعة من %5 قبل الفطور. يا له من حلم مضحك! ولكن من أين جاء التاج الصغير في صحنه هذا الصباح؟</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>الكنز المدفون</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>المكوّن السري</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>التعويذة الملخبطة</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>زكام التنين</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>القطار الهارب</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>الفأر الطائر</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>في أعماق البحر</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>الأمنيات الثلاث</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>فأر الثلج</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>نهائي الكأس</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>الحفل الكبير</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>التحفة الفنية</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>رحلة بالمنطاد</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>الروبوت الخدوم</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>الشبح الخجول</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>المعبد المفقود</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>طرد خاص</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>البذرة العملاقة</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>البيضة الضخمة</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>حارس المنارة</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>الزفاف الملكي</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>السباق الكبير</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>المعلم الجديد</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>المأمور الجديد</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>تبع القرصان %1 خريطة قديمة إلى %2 وحفر ثلاثة أيام. ولم يجد في الصندوق غير %3! فكفّ البحارة عن %5 وعبسوا. ثم قضم القبطان طرف الخريطة، فإذا هي مصنوعة من %4، وأكل الجميع حتى شبعوا.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>جاء أصعب الملوك إرضاءً من %2 ليذوق طبق %4 الشهير عند الطاهي %1. لكن الطاهي انشغل في %5، فأوقع في القِدر ستة من %3. فصاح الملك: «رائع! تمامًا كما كانت تطبخه ماما».</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>أراد الساحر %1 أن يُحضر بسحره طبقًا من %4، لكنه أصيب بالفواق في منتصف التعويذة. فتحوّل كل الناس من هنا إلى %2 إلى حشد من %3 وبدؤوا في %5. استغرقت إعادتهم أسبوعًا، وطلب أكثرهم دورًا آخر.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>انطلق %1 الشجاع إلى %2 ليقاتل تنينًا، فوجده مزكومًا فوق كومة من %3. لقد انطفأت ناره! فعالجه بطبق ساخن من %4 وقليل من %5. والآن يملك فارسنا محمصة الخبز الوحيدة التي تطير.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>تعطلت مكابح قطار الليل المتجه إلى %2، وعلى متنه تسعمئة من %3! فتوقف السائق %1 عن %5 وغطّى السكة بطبقة من %4. فانزلق القطار بهدوء إلى المحطة. وكانت أول مرة في حياته يصل فيها مبكرًا.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>في عرض الليلة، انطلق %1 من مدفع فوق صف من %3 نحو كومة طرية من %4. لكنه أخطأها! وشوهد نجمنا آخر مرة في سماء %2، منهمكًا في %5. وما زال الجمهور ينتظر ليصفّق، فانظروا إلى الأعلى من حين لآخر.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>غاص %1 إلى قاع البحر، فوجد مدينة مثل %2 تمامًا، لكنها مبللة. وعرضت عليه ملكة الأخطبوطات ثمانية من %3 مقابل درس في %5. كان يومًا جميلًا، لكن اسمع نصيحة غوّاصنا: لا تأخذ طبق %4 إلى نزهة تحت الماء.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>تاه %1 بين الرمال فوجد مصباحًا، وخرج منه مارد منهمك في %5. فتمنّى أولًا مئة من %3، ثم طبقًا من %4. سأله المارد: «والأخيرة أن أعيدك إلى %2، صحيح؟» ففكّر بطلنا طويلًا وقال: «بل طبق آخر من فضلك، لكن أكبر».</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>صنع %1 فأرًا من الثلج، له أذنان من %3 وأنف من %4. وفي الليل تحرّك فأر الثلج، وسهر الاثنان في %5 حتى الفجر. ثم اختفى في الربيع. هل ذاب؟ أبدًا! فقد وصلت منه بطاقة من %2، وليس بها إلا بلل خفيف.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>كان النهائي بلا أهداف أمام فريق %3 القادم من %2. ثم شمّ %1 رائحة %4 في جيب حارس المرمى، فانطلق كالسهم والكرة عالقة بأذنه. هدف! ومن يومها يحتفل كبار اللاعبين بدقيقة من %5.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>سافر %1 إلى %2 ليقود فرقة موسيقية من %3. وفي منتصف الحفل سقطت لقمة من %4 على ذيله. وكلما نفضه أسرع العازفون، حتى غرقت القاعة كلها في %5. وانتهى حفل الساعتين في أربع دقائق.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>كان %1 يتدرب على %5 في المتحف، فداس على بقايا %4 وانزلق فوق لوحة فارغة. وهرع الخبراء من %2 وأجمعوا: «واضح أنها صورة مجموعة من %3». واللوحة اليوم تساوي الملايين، وهي معلّقة بالمقلوب.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>كان %1 يطير إلى %2 حين بدأ منطاده يهبط. فرمى كل ما معه من %3! ورمى البيانو! ولجأ إلى %5 بلا فائدة. ولم تبقَ إلا سلة ضخمة من %4، فأكلها طيّارنا كلها بشجاعة. والغريب أن هذا أيضًا لم ينفع.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>صنع %1 روبوتًا من %3 ليرتّب القفص. فرتّب القفص، ثم الشارع، ثم كل شبر في %2. ولم يوقفه شيء حتى ذاق طعم %4. والآن يقضي يومه في الكسل أو في %5. فاحزر من يرتّب وراءه؟</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>كل ليلة، كان أنين مخيف يتردد في %2 وينشر الرعب بين %3. فتسلل %1 ووجد شبحًا صغيرًا يتدرب بهدوء على %5. همس الشبح: «هذا ليس صوتي، إنه بطنك!» وبعد طبق واحد من %4، اختفى الأنين إلى الأبد.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>شقّ المستكشف %1 الأدغال، وأفلت من قطيع من %3، وفتح المعبد المفقود بثلاث جولات من %5. ووجد في داخله نفقًا سريًا طويلًا ينتهي قرب %2، خلف دكان لبيع %4 تمامًا. يا له من معبد رائع!</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>حمل %1 آخر طرد وسط عاصفة من %3، ذهابًا إلى %2 وإيابًا، دون أن يتوقف لحظة من أجل %5. وأخيرًا غسل المطر الوحل عن العنوان، فإذا المكتوب: «هدية من %4، إلى الفأر الذي يوزّع البريد».</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>زرع %1 بذرة من %2، وشجّعها على النمو بقليل من %5. وفي الصباح بلغت الغيوم، وعلى كل غصن عنقود من %3. ونزل منها عملاق يرتجف وصرخ: «النجدة، فأر! خذ كل ما عندي من %4!»</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>دحرج %1 بيضة غريبة من %2 إلى بيته، ورقد عليها أسبوعًا. فخرج منها ديناصور! التهم مخزون %4، وداس على %3، وهزّ البيت من كثرة %5. وما زال يظن نفسه فأرًا، ويريد أرجوحة النوم العليا.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>في ليلة عاصفة انطفأت المنارة، وسفينة محمّلة بأكوام من %3 قادمة من %2. فصعد الحارس %1 وبدأ في %5 وبيده مصباح. صاح البحارة: «ما هذا؟» وتوقفوا ليتفرجوا، فنجوا! وكافؤوه بصندوق من %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>أقيم في %2 زفاف أمير وأميرة من %3، وكُلّف %1 بحراسة الكعكة، وهي سبع طبقات من %4. وبعد الخُطب وفقرة %5، قطعت العروس أول قطعة، فإذا الحارس نائم هناك! قال: «كنت أحرسها من الداخل».</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>دخل %1 السباق الكبير إلى %2 بسيارة وقودها من %4، فأكل الوقود كله قبل البداية. وضحك منافسوه، وكلهم من %3، حتى عجزوا عن القيادة. أما بطلنا فانحدر من التل منهمكًا في %5، وفاز بفارق شعرة من شاربه.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>علق المعلم في حافلة متجهة إلى %2، فتولّى %1 الصف. فكانت حصة الرياضة ساعة من %5، وحصة الفنون لرسم %3. ثم جاء الحساب: «معي عشرة أطباق من %4، وطلبتَ مني ثلاثة، فكم يبقى معي؟» والجواب: عشرة.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>جاءت عصابة من %3 من جهة %2 لتسرق مخزون البلدة من %4. فواجهها المأمور %1 ظهرًا في مبارزة في %5. زمجر الزعيم: «هذه البلدة لا تتسع لنا جميعًا!» قال المأمور: «لكنني صغير جدًا». فقاسوه، ووجدوه على حق.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>ستنتظرك الأمنية حتى تحققها.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>المفاجأة التالية</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>أعدك</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>ما أجمل هذا!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>لا جديد اليوم</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>تأتي مفاجأة جديدة في كل يوم حقيقي تزورنا فيه. ولن تخسر شيئًا إن غبت.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>زيارة من راندي</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>يمرّ راندي صاحب المتجر ليرى %1. في جيب مريلته شيء يتحرك، ومفاتيح المتجر ضاعت مجددًا.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>انظر في الجيب</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>يطلّ فأر لم تره من قبل، جالسًا على المفاتيح. ويعرّفك راندي به.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>ابحث عن المفاتيح</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>يشمّها %1 في جيب راندي الآخر. فيحمرّ راندي خجلًا ويدفع مكافأة.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>زيارة منزلية</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>قط الجيران</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>قط برتقالي ضخم يحدّق من النافذة. ويحدّق فيه %1 أيضًا، ويبدو أنه سيفوز.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>واصل التحديق</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>يرمش القط أولًا! فينسحب خجلًا، ويترك للفائز طوقه ذا الجرس.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>اتصل بصاحبه</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>القط مفقود منذ الفطور. فيأتي صاحبه مسرعًا ومعه مكافأة.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>الرسام الصغير</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>يُعجب ابن الجيران باللوحة في القفص، ثم يرسم %1 بألوان الشمع. وفي الرسمة خمس أرجل.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>قدّمها لمعرض</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>تفوز بجائزة! وأكثر ما أعجب الحكم الرِّجل الخامسة.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>علّقها في المتجر</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>تُعجب زبونًا عند راندي، فيُحضر فأره ليقابل صاحب الصورة.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>صديق قديم</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>يعود أحد فئرانك المتقاعدة لشرب الشاي، ويدلّ %1 على المخبأ السري القديم. ما زالت المدّخرات هناك!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>عصفور في الثلج</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>يحطّ عصفور مدوّر كالكرة بجانب %1 ويحدّق في البذور. ثم فيك. ثم في البذور.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>شاركه البذور</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>التقط له صورة</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>يقف العصفور كالنجوم، وتُباع صورته بطاقةً شتوية.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>مشكلة شائكة</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>يأتي قنفذ إلى %1 ونصف الحديقة عالق بظهره، ولا يطول منه شيئًا.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>انزع كوز الصنوبر</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>طَق! يتنهد القنفذ مرتاحًا، ويحتفظ %1 بكوز الصنوبر.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>انفض الأوراق</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>تحت الورقة الثالثة قطعة نقود. ليس للقنفذ جيوب، فهي لك.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>نحلة متعبة</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>تصطدم أول نحلة في الربيع بزهرة توليب، فتجلس لترتاح. ويدندن %1 ليؤنسها.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>اتبعها إلى بيتها</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>تطير متعرجة إلى عشب قمح طازج. فتزرع بعضه في أصيص للقفص.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>اتصل بالنحّال</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>يعرف النحّال كيف ينعشها، ويكافئك على اهتمامك.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>دعسوقة الحظ</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>تدع دعسوقةٌ %1 يعدّ نقاطها. سبع! لا بد أنه رقم الحظ، فتحت ورقتها قطعة نقود.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>ظنّته زهرة</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>تأتي فراشة إلى الأعشاب فتحسب أنف %1 وردة. ولتعتذر، تهديه زهرة حقيقية يتزيّن بها.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>ضفدع في البركة</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>في بركة البازلاء ضفدع على رأسه حبة بازلاء. ينظر إلى %1 كأنه حجز المكان.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>اطلب أجرة السباحة</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>يسكن الضفدع بئر الأمنيات، فيدفع نقودًا مبللة.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>دعه يسبح مجانًا</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>ينتشر الخبر، فيعود الضفدع ومعه صديق: فأر لم تره من قبل.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>ضيف بطيء جدًا</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>جاء حلزون ليتغدى بعشب القمح. لقد انطلق يوم الثلاثاء الماضي، فيترك له %1 اللقمة الأولى.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>أشركه في سباق</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>تنام الحلزونات الأخرى، ويفوز حلزونك بالجائزة عند العصر.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>احمله إلى بيته</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>يسكن في الكوخ، بجوار قبعة قش صغيرة. وهي على مقاس %1 تمامًا.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>سهرة فراشة الليل</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>تحسب فراشة ليل منفوشة الأضواء أقمارًا صغيرة، فترقص لكل قمر. ويبيع %1 تذاكر العرض.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>زائرة حكيمة</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>تأتي بومة لتستعير كتابًا. وقد التهم %1 ثلاثة كتب حتى الآن، فتمنح هذا العلّامة قبعة ساحر.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>ضيف على الشاي</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>في الفنجان فأر حقل مهذب جدًا. يقول إن %1 ابن عمه، لكن القرابة بعيدة والمقاس أبعد.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>اسأله عن العائلة</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>يعرف فأر الحقل الجميع، ويعرّفك بفأر من فرع العائلة الأكبر حجمًا.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>قدّم له الفتات</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>يأكل الضيف إحدى عشرة فتاتة، وينحني، ويشكرك بأجمل ربطة فراشة عنده.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>سنجاب كثير النسيان</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>سنجاب متأكد أنه دفن شيئًا في صندوق الحفر. أم كان ذلك في الحديقة؟ يعرض %1 المساعدة.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>احفر يسارًا</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>ها هي حبة البلوط! يفرح السنجاب فيهدي %1 كوز صنوبر زائدًا عنده.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>احفر يمينًا</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>لا بلوط هنا، بل نقود فقط. والسنجاب لا يأكلها، فهي لك.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>فرقة من اثنين</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>يأتي صرصور الليل بكمانه، ويرافقه %1 على الطبل. لا يعرفان إلا أغنية واحدة، لكن النقود تنهال.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>ثماني إبر نشيطة</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>تنزل عنكبوت على الحبل ومعها عدّة الحياكة. تأخذ مقاس %1 مرتين وتنتظر طلبك.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>اطلب وشاحًا</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>بثماني أرجل، يكتمل في أربع دقائق. وهو لزج قليلًا فقط.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>اطلب دانتيل</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>الدانتيل بديع، حتى إنه يُباع في السوق قبل أن تضعه من يدك.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>صفقة العقعق</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>وقع طائر عقعق في حب الطائر الذي في المرآة. ويعرض على %1 شيئًا لامعًا مقابل خمس دقائق أخرى.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>خذ اللؤلؤ</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>يجرّب %1 عقد اللؤلؤ، بينما يتغزّل العقعق بنفسه.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>خذ النقود</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>يعدّ العقعق النقود دون أن يرفع عينه عن المرآة.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>ضيف بالمقلوب</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>يتدلى خفاش من الأرجوحة ويخبر %1 أن الغرفة كلها مقلوبة. ويدفع أجرة إقامته قطعة نقود «تصعد» إلى الأرض.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>صورة أم كتابة؟</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>يدحرج %1 قطعة نقود لامعة من تحت الأريكة. يقلّبها مرتين، ثم يتركها لك: ليس عليها صورة فأر!</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>زر بديع</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>وجد %1 زرًا أزرق كبيرًا، ونظر من ثقوبه الأربعة. المنظر نفسه في كل ثقب.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>خِطه على شريط</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>قصّة وغرزة، ويتوسط الزر ربطة فراشة أنيقة جدًا.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>ابحث عن معطفه</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>إنه زر ساعي البريد الذي يرتجف بردًا منذ أسبوع. فيعطيك مكافأة.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>المفتاح النحاسي</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>يجرّ %1 مفتاحًا نحاسيًا من شق في الجدار. وليس في البيت إلا شيئان مقفلان.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>جرّب الحصّالة</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>طَق! إنها مليئة بنقود أحسنتَ إخفاءها حتى نسيتها.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>جرّب صندوق الألعاب</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>يصرّ الغطاء، وفي الداخل جرس صغير. يقرعه %1 حتى موعد النوم.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>شيء يلمع</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>يخرج %1 من حوض الزهور بخاتم ألماس. جارتكم تبحث عنه منذ أسابيع.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>أرسله بالبريد</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>تصلك بطاقة شكر، فيها مكافأة لك وقبلة إلى %1.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>خذه إليها</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>تفرح كثيرًا، فتصنع من لآلئ عندها عقدًا على مقاس فأر.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>البِلية الهاربة</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>يطارد %1 بِلية حول الغرفة مرتين، حتى الزاوية. وهناك ترنّ على قطعة نقود ضائعة.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>الخُفّ الآخر</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>إذن هنا اختفى خُفّك الآخر! لقد سكن فيه %1، وليس من الذوق أن تطلبه منه.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>على المقاس</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>فتّش %1 سلة الخياطة فوجد كشتبانًا. قد تظنه للأصابع، لكن من الواضح أنه خوذة.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>خريطة كنز</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>وجد %1 خريطة كنز، ولم يأكل منها إلا زاوية. بقيت علامتان حمراوان.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>احفر عند النخلة</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>علبة نقود! يحزن %1 قليلًا لأنها ليست علبة بازلاء.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>احفر قرب الماء</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>الكنز صدفة وردية كبيرة، ما زال فيها صوت البحر.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>طابع نادر</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>بينما يرتّب %1 الورق القديم حسب الحجم، يجد طابعًا عتيقًا. الجبنة عليه مطبوعة بالمقلوب!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>بِعه</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>يدفع فيه هاوي طوابع ثمنًا جيدًا، ولا يزعجه حتى أثر الأسنان.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>أرسل رسالة</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>يردّ عليك صديق بالمراسلة، ثم يزورك: فأر لم تره من قبل.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>حلزون قديم جدًا</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>في قاع صندوق الحفر، يجد %1 أحفورة ملتفّة. إنها بائتة جدًا ولا تؤكل، فيشتريها المتحف.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>ورقة الحظ</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>يجد %1 برسيمة حظ بأربع أوراق، وبجهد كبير لا يأكلها. وفي اليوم نفسه تربح جائزة.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>البحر في صدفة</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>يجد %1 صدفة ويصغي إليها طويلًا. لا بد أن تأخذاها إلى البيت، وإلا فاتتكما نهاية الحكاية.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>اليقطينة الكبيرة</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>وجد %1 يقطينة في حوض الخضار، وهو يدفعها إلى البيت منذ ساعة. ولم تتحرك.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>جوّفها</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>تضيف بابًا، فيملك %1 البيت الوحيد في البلدة الذي تؤكل جدرانه.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>خذها إلى المعرض</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>تفوز بجائزة! بعد أن أدرتَ جانبها المقضوم نحو الحائط.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>القفاز الضائع</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>يجد %1 قفاز صوف في الثلج. إنه كيس نوم ممتاز، وفيه غرفة إضافية للذيل.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>اصنع قبعة</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>الإبهام على مقاس قبعة صوف تمامًا. وتزيّنها بكرة صغيرة أيضًا.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>ابحث عن صاحبه</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>تبحث عن طفل إحدى يديه باردة. فتعطيك عائلته مكافأة.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>لقمة صغيرة فقط</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>لم يذق %1 مكافأة منذ زمن طويل، ربما منذ دقائق. أعطه واحدة، فقد يُخرج لك قطعة نقود مخبأة.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>حكّة صغيرة</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>خلف أذنَي %1 موضع لا يصل إليه. ربّت على فأرك، واكسب إكرامية على حسن الخدمة.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>كان يا ما كان</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>ينتظر %1 في فراشه، ومعه قطعة نقود للحكواتي. اختر لعبة وألّف قصة.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>جاهز للتصوير</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>غسل %1 شواربه شعرة شعرة ووقف للتصوير. التقط صورة، وسيشتري راندي نسخة للمتجر.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>الصياد الجبار</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>يشعر %1 اليوم أنه نمر، وهناك جائزة لمن يصطاد ريشة برية. لوّح بالريشة حتى يمسكها.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>الكرة في ملعبك</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>ينظر %1 إلى الكرة، ثم إليك، ثم إلى قطعة نقود. إنها رشوة! دحرج الكرة ليطاردها.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>أمهر من الكلب</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>رأى %1 كلبًا يجلب عصا، ويعدك بقطعة نقود إن تركته يثبت أن الفئران أمهر. ارمِ الكبكوبة ليجلبها.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>أنف المحقق</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>يبحث المحقق %1 عن قضية، وسيقاسمك المكافأة. خبّئ بعض البذور ودعه يجدها.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>الأول على الصف</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>وصل %1 إلى المدرسة مبكرًا، ولم يأكل إلا نصف القلم. انجحا معًا في درس حيلة لتنالا جائزة الصف.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>قليل من التغيير</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>يعبس %1 في وجه الأثاث منذ الصباح. حرّك شيئًا في القفص، وانظر كم تحته من النقود.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>ماذا ألبس؟</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>يريد راندي عارض أزياء بأجر، وليس على %1 إلا فروه. ألبس فأرك قبعة أو طوقًا.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>مكانك، استعد، اركض!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>يمارس %1 تمارين الإحماء منذ الفجر، وهناك جائزة مالية تنتظر. اقطعا المتاهة معًا.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>دويّ الرعد</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>بوم! لا يخاف %1 من الرعد أبدًا، وهو تحت البطانية ليطمئن عليها فقط.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>ابنِ ملجأ</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>تصير علبة المناديل ملجأً ناعمًا دافئًا. ويقرر %1 أن يحتفظ بها.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>تعانقوا</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>يتلاصق الجميع حتى آخر دويّ. العواصف تقوّي الصداقات.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>انطفأ النور!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>انقطعت الكهرباء، وأنت تصطدم بكل شيء. فيتولى %1 القيادة مستدلًا بشواربه.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>انظر تحت الأريكة</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>تجد المصباح، وكل النقود التي تدحرجت يومًا إلى هناك.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>جرّب الخزانة</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>لا شموع، لكن %1 يجد فنجانًا قديمًا. وحين يعود النور تراه جالسًا فيه.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>طرف قوس قزح</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>ينزل قوس قزح في أصيص زهورك تمامًا. يحفر %1 من باب الاحتياط، فيجد قليلًا من الذهب فعلًا.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>شهاب في السماء</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>يعبر شهاب سماء الليل، فيغمض %1 عينيه بقوة. أسرع، تمنَّ أمنية!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>تمنَّ ثروة</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>في الصباح تجد نقودًا في صحن الطعام. كان %1 يفضّل الفطور.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>تمنَّ صديقًا</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>في الصباح تسمع خربشة على الباب. فأر لم تره من قبل يلقي التحية.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>طرد غامض</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>وصل طرد مكتوب عليه «إلى الفأر». وقد بدأ %1 بقضم إحدى زواياه.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>افتحه</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>إنه حبل تسلق من معجب مجهول! يحبه %1 بقدر حبه للعلبة تقريبًا.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>اقرأ العنوان</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>إنه للسيد «الفار» في البيت رقم تسعة. يعطيك مكافأة، ويتغاضى عن الزاوية.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>عيد ميلاد، ربما</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>قرر %1 أن اليوم عيد ميلاده. ولا أحد يستطيع إثبات العكس، فها هي الكعكة.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>أقم حفلة</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>ألعاب وبازلاء وقبعة حفلات! ويخطط %1 من الآن لعيد آخر في الأسبوع القادم.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>افتح البطاقة</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>إنها من راندي الذي لا ينسى فأرًا أبدًا. وفي داخلها عيدية.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>ثلج وردي</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>تتساقط أزهار شجرة الكرز، ويحاول %1 التقاطها كلها. فتستقر زهرة كاملة خلف أذنه.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>يا له من حرّ!</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>اشتد الحر حتى ذاب %1 وصار بركة على شكل فأر. لم يعد يعمل فيه إلا الشوارب.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>اصنع له ظلًا</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>تنسج قبعة قش صغيرة. فيعود %1 فأرًا شيئًا فشيئًا.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>بِع بازلاء مثلجة</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>يصطف الشارع كله أمام كشكك. ويحرس %1 البازلاء بالاستلقاء عليها.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>كومة الأوراق</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>ما إن تجمع كل أوراق الشجر حتى يقفز فيها %1. ضاعت الكومة، لكن تحتها قطعة نقود.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>يوم الثلج</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>ابيضّت الحديقة في ليلة واحدة! يذوق %1 الثلج، ويفكر قليلًا، ثم يبدأ البناء.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>ابنِ كوخًا ثلجيًا</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>يحبه %1 كثيرًا، فتُحضر للقفص واحدًا من النوع الذي لا يذوب.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>اصنع فأر ثلج</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>يفوز بمسابقة الثلج في الحي. تتسلّم أنت الجائزة، ويأكل %1 الأنف.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>الهروب الكبير</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>باب القفص مفتوح، وعلى الأرض آثار أقدام صغيرة. لقد خرج %1 يستكشف!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>اتبع الآثار</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>تجد %1 خلف الستارة، يدردش مع فأر لم تره من قبل.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>هزّ علبة المكافآت</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>يعود %1 في ثانيتين، مغطى بالوبر ومعه قطعة نقود.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>نوبة ركض</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>يدور %1 حول الغرفة تسع مرات بلا أي سبب. وفي الدورة الأخيرة تطير وسادة وتتساقط منها نقود.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>السائر في نومه</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>يمشي %1 في الغرفة وهو نائم، وكفّاه ممدودتان أمامه. يبدو أنه مشوار مهم.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>أعده برفق إلى فراشه</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>لكن %1 يدخل خُفّك ويبدأ الشخير. لقد صار سرير فأر الآن.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>اتبعه بهدوء</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>يقودك %1 مباشرة إلى نقود ضائعة، ولا يتذكر شيئًا في الصباح.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>حملة تنظيف</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>كنس %1 القفص كله وفرز المهملات أكوامًا: وبر، ومزيد من الوبر، ونقود. يمكنك أخذ النقود.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>ساكن الكُمّ</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>انتقل %1 إلى كُمّ كنزتك القديمة، ولا ينوي الخروج هذه السنة.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>تنازل عن الكُمّ</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>تقصّ طرف الكُمّ وتخيطه قبعة صوف. الآن يأخذ %1 الكُمّ معه أينما ذهب.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>دغدغ الطرف الآخر</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>ينطلق %1 كالصاروخ، ومعه النقود التي أضعتها في الشتاء الماضي.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>هِق!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>أصيب %1 الصغير بالفواق، وهو يرتفع عن الأرض كل مرة. هِق! وها هي واحدة أخرى.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>قدّم له ماء</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>شهقة أخيرة هائلة تطيّر %1 عن فراشه. وكانت تحته قطعة نقود!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>اصرخ: «مفاجأة!»</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>نجحت! لبستَ قبعة حفلات لتتقن الدور، والآن يحتفظ بها %1.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>أيام زمان</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>يغفو %1 فوق ألبوم الصور، ويحلم بأيام كانت البازلاء فيها أكبر. وفي الصفحة الأخيرة نقود منسية.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>آخر حبة بازلاء</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>فأران وحبة بازلاء واحدة. رآها %1 أولًا، لكن الآخر شمّها أولًا. ولا أحد يكلّم أحدًا.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>اقسمها نصفين</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>يتأكدان أن النصفين متساويان، ثم يأكلان جنبًا إلى جنب. هكذا أفضل بكثير.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>اقترع بقطعة نقود</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>تتدحرج القطعة تحت الصحن، فتجد هناك قطعًا أخرى. وفي الأثناء تختفي حبة البازلاء.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>نزهة لاثنين</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>يفرش %1 طعام النزهة على منديل. ويترك كل صديق أطيب حبة توت للآخر، فتقوى صداقتهما أكثر.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>إلى الإنقاذ!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>علق أعز أصدقاء %1 في مرشّة الزرع، فيشدّه %1 ويشدّه. طَق! وتدفع جريدة الحي ثمن القصة.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>تمرّ الطبيبة البيطرية فتستمع إلى قلب %1. ويستمع %1 إلى قلبها، فينال منديل عنق لأنه طبيب ماهر.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>يعود العصفور بشريط صوف برتقالي من عشه. يا له من وشاح رائع!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>بأي لعبة نلعب؟</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>ثمن كل لعبة %1.</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>لدى فأرك كل الألعاب.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>مكافأة واحدة في اليوم، بسعر %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>هذه هي المفضلة عند %1!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>أحبّها %1، لكنه يفضّل غيرها.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>لم يذقها بعد</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>المفضلة!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>لا بأس بها</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>الأيام السعيدة تقوّي صداقتكما، فيتعلم فأرك الحيل.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>أرِني!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>عندما تبلغ الصداقة %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>خدعتك!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>كشفت خدعتي!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>بيب. النرد مغشوش. أقصد: جاهز.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>هذه الانتصارات لا تعني شيئًا. بيب!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>أفحص أسلاكي…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>جولة أخرى. المراوح بأقصى سرعة.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>انتصرت! ولا أدري كيف.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>خطأ في الحساب. أحسنت اللعب.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>ما أجمل كفّك!</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>مياو. تعلّمت من الأفضل.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>فسسس! كانت تلك فكرتي!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>ذيلي يرتعش.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>حان وقت قيلولة النصر.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>فعلت ذلك عن قصد.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>في الموعد تمامًا. أنبدأ؟</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>بدقة الساعة!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>يبدو أن عقاربي متأخرة.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>دقيقة على منتصف الليل!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>تررررن! انتهى وقتك!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>أحتاج إلى من يدير زنبركي.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>على مهلك يا صغيري.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>في التأني السلامة.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>قد أعود إلى صدفتي.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>كل هذه الإثارة في سنّي!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>الأرنب أيضًا لم يصدّق.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>عجبًا! أول مرة منذ مئة عام.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>كنت أعلم أنك ستأتي.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>أنت كتاب مفتوح.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>الضباب يتكاثف…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>رأيت كيف ستكون النهاية.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>تمامًا كما توقعت.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>هوو هوو! لم أتوقع هذا أبدًا.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>أهلًا يا صديقي الصغير.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>هو هو! ثابت كالجبل.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>همم. لماذا يتكرر هذا؟</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>غررر. لحظة حاسمة.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>عسل للجميع!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>أيقظني في الربيع.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>مرحبًا، مرحبًا!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>طق، طق! طق، طق!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>يا ويلي، يا ويلي.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>مهلًا، مهلًا…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>مرحى، مرحى!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>غرقت! غرقت!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>لا أحد يعرف ما أفكر فيه!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>نطّة، نطّة، مرحى!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>كيف تعرف كل مرة؟</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>قلبي يدق بقوة!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>الجزر على حسابي!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>هل حرّكتُ شيئًا فضحني؟</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>نق نق! لنقفز إلى اللعب.</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>أسبقك بقفزات!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>ستنجح هذه المرة. ستنجح!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>علق النقيق في حلقي.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>أنا ملكة البركة!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>نق. سأعود إلى ورقة الزنبق.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>أعرف كل حيلك.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>هل غلبك مكري؟</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>لكنها كانت ستنجح في المرة الماضية!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>والآن، أدهى خططي.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>لا أحد يغلب الثعلب!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>كان العنب حامضًا على أي حال.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>أهلًا! … أهلًا!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>من الطائر الذكي؟</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>واااك! انتفش ريشي!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>آخر فرصة! … آخر فرصة!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>البسكويت للفائز!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>أحسنت! … أحسنت!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>واحد، اثنان، ثلاثة. الكل حاضر.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>الحساب مضبوط.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>دعني أعدّ من جديد.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>بحساباتي، حانت لحظة الحسم.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>طنّ من المرح. وزنته بنفسي.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>لن أنسى هذا أبدًا.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>أيكذب عليك هذا الوجه؟</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>أسهل من خطف حلوى من سلة.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>لا متعة في سرقتك.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>ثق بي. هذه المرة فقط.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>سآخذ هذا، شكرًا!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>ضبطتني متلبسًا.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>المباراة من نصيب %1!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>العادات</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>لم يكن أحدكما أسهل قراءة: خمّنت قارئة الأفكار %L1 من %L2 لكل منكما.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>الأسهل قراءة: %4. خمّنت قارئة الأفكار %L1 من %L2، مقابل %L3 للطرف الآخر.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BracketView</name>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>‏%1: %2. ‏%3: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterView</name>
    <message>
        <source>The sign says: %1.</source>
        <extracomment>%1 is Rock, Paper or Scissors.</extracomment>
        <translation>على اللافتة: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>الأذنان ملفوفتان.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>الأذنان منبسطتان.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>الأذنان متقاطعتان.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>مشمشة</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>تِك تاك</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>العم طحلب</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>قارئة الأفكار</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>يختار عشوائيًا. لا يقرأ أحدًا ولا يقرؤه أحد.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>تتعلم عاداتك وأنت تلعب، وتتذكرها.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>فاز الحاسوب.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>فازت قارئة الأفكار.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>كسب الحاسوب المباراة.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>كسبت قارئة الأفكار المباراة.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>لم تتواجها بعد.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>النتيجة حتى الآن %L1 مقابل %L2 في المباريات، و%L3 مقابل %L4 في الجولات.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>جلمود</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>قرّوص</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>برسيمة</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>قطورة</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>ثعلوب</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>صدى</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>حسّوبة</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>حرامي</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>لا ترفع عينيها عن يدك.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>منتظم كعقارب الساعة.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>يكره أن يغيّر رأيه.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>يعرف ما يحب.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>له كلّابتان، وكل واحدة تريد دورها.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>لا تكتم سرًا. راقبها جيدًا.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>لا تثبت في مكانها إلا حين تعبس.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>مستعد دائمًا لما فعلته قبل لحظة.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>يتأخر قليلًا في الرد.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>تعدّ كل شيء ولا تنسى شيئًا.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>يخبرك بما سيختار. فهل يكذب؟</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>الفوز من نصيب %1.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>المباراة من نصيب %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>أنت: %1. خصمك: %2.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its throw.</extracomment>
        <translation>‏%1: %2. ‏%3: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::EntrantLooks</name>
    <message>
        <source>Player %L1</source>
        <translation>اللاعب %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>التقليد</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>غالبًا يقلّد اختيارك الأخير.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>اختر ما يغلب اختيارك الأخير.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>لفّ ودوران</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>غالبًا يدور بالترتيب: حجر، ورقة، مقص.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>اختر ما يخسر أمام آخر اختيار لخصمك.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>ما ينجح يبقى</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>غالبًا يبقى على اختياره حتى يخسر، ثم يختار ما كان سيفوز.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>بعد فوزك اختر ما يخسر أمام اختيارك الفائز. وإلا فاغلب آخر اختيار لخصمك.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>المفضّل الوحيد</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>غالبًا يختار الحجر.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>اختر الورقة.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>مرتين مرتين</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>غالبًا يلعب كل اختيار مرتين متتاليتين.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>إذا ظهر اختيار جديد فاغلبه في الجولة التالية.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>أذنان فاضحتان</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>غالبًا تكشف الأذنان الاختيار: ملفوفتان للحجر، منبسطتان للورقة، متقاطعتان للمقص.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>اغلب ما تُظهره الأذنان.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>حاول ثم حاول</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>غالبًا يكرر الاختيار الذي خسر، وإلا دار بالترتيب المعكوس.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>بعد فوزك كرّر اختيارك. وإلا فقلّد آخر اختيار لخصمك.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>متأخر بخطوة</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>غالبًا يختار ما يغلب اختيارك الأخير.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>اختر ما يخسر أمام اختيارك الأخير.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>صدى بطيء</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>غالبًا يقلّد اختيارك قبل الأخير.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>اغلب ما اخترته أنت قبل جولتين.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>العدّ والحساب</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>غالبًا يختار ما يغلب أكثر اختياراتك تكرارًا.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>اختر ما يخسر أمام أكثر اختياراتك تكرارًا.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>الخدعة</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>غالبًا يختار ما يخسر أمام اللافتة، لكنه يصدق بعد خسارته مباشرة.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>اختر ما على اللافتة. وبعد فوزك اختر ما يغلبها.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>‏%1، انقر والآخر لا ينظر. أو ليستخدم كل منكما مفاتيحه.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>دورك يا %1!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>‏%1: اضغط %2 للحجر، و%3 للورقة، و%4 للمقص.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>اختار خصمك، ويبقى اختياره مقلوبًا حتى تختار أنت.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>فزت بالجولة %L1. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>خسرت الجولة %L1. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>تعادلتما في الجولة %L1. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>لاعبون جدد</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>هل تتوقف قبل أن يفوز أحد؟</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>ستضيع النتيجة الحالية.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>انسحب</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>البطولة من نصيب %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>التالي: %1 ضد %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>الأسبق إلى %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>لاعبان وحاسوب واحد</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>بطولة خروج المغلوب</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>يبقى الاختياران مخفيين حتى يختار كلاكما. من الأسهل قراءة؟</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>انقر مقعدًا لتعطيه لشخص أو لضيف مفاجئ.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>ضيف مفاجئ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>لا مقاعد</numerusform>
            <numerusform>مقعد واحد</numerusform>
            <numerusform>مقعدان</numerusform>
            <numerusform>‏%Ln مقاعد</numerusform>
            <numerusform>‏%Ln مقعدًا</numerusform>
            <numerusform>‏%Ln مقعد</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>الأسبق إلى %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>صعدت السلّم كله!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>السلّم: هزمت %L1 من %L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>اهزم أولًا كل من في الأسفل.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>كن الأسبق إلى %L1 واربح كأسًا للقفص.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>تحدَّ</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>النتيجة النهائية</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>نقطة الحسم!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>لا تعادلات</numerusform>
            <numerusform>تعادل واحد</numerusform>
            <numerusform>تعادلان</numerusform>
            <numerusform>‏%Ln تعادلات</numerusform>
            <numerusform>‏%Ln تعادلًا</numerusform>
            <numerusform>‏%Ln تعادل</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>هيا، اختر!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>أنت الفائز!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>الفوز من نصيب %1.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>تعادل.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>‏%1: %2. ‏%3: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NamingPage</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>ما العادة؟</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>لك محاولة واحدة في كل مباراة.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>كشفتها! سُجّلت في دفترك.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>صحيح! لكن اختياراتك لا تثبت ذلك بعد.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>العب مجددًا، واستغلّ العادة حتى النهاية، ثم سمِّها مرة أخرى.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>ليست هذه.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>العب مجددًا، وراقب السجل لتعرف ماذا يأتي بعد ماذا.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>العادات المكتشفة: %L1 من %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>لاحظ عادة، واغلبها مرة بعد مرة، ثم سمِّها بعد المباراة.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>لم تصل إلى هنا بعد</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>اجعلها تنساني</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>هل تريد أن تنساك قارئة الأفكار؟</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>سيكون عليها أن تتعلم عاداتك من البداية.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>مباراة</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>الدفتر</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>بطولة</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>وهي تظهر أيضًا واحدة بعد الأخرى كلما صعدت السلّم.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>تخمينها التالي في رسالة مختومة، وهذه بصمتها:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>خمّنت الحجر.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>خمّنت الورقة.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>خمّنت المقص.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>اختر لتفتح الرسالة.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>هذه الرسالة وحدها تعطي البصمة التي رأيتها قبل أن تختار:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>لا نقود في التدريب، وستنسى قارئة الأفكار هذه الجولات.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>انسخ الدليل</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>بصمة SHA-256 للرسالة %1 هي %2. للتحقق منها شغّل:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>كيف تلعب أنت</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>اختياراتك</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>بعد الفوز</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>بعد الخسارة</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>بعد التعادل</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>نفسه</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>تقدّمك في النهاية: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>عاداتك يا %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>خمّنت قارئة الأفكار %L1 من أصل %L2 من اختياراتك. الحظ وحده يصيب نحو %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>كانت قارئة الأفكار تراقب، وخمّنت %L1 من أصل %L2 من اختياراتك. الحظ وحده يصيب نحو %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>لم تظهر أي عادة بعد. العب جولات أكثر لتعرف المزيد.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>أقوى</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>أضعف</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>الاختيار «الأقوى» يغلب اختيارك السابق، و«الأضعف» يخسر أمامه. الخطوط المتقطعة تمثل الحظ وحده.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>العب ضد الحاسوب أو قارئة الأفكار في يومين مختلفين لترى هل صار توقّعك أصعب.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>يومًا بعد يوم، يصعب توقّع اختياراتك أكثر!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>يومًا بعد يوم، تبقى صعوبة توقّع اختياراتك كما هي تقريبًا.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>يومًا بعد يوم، يسهل توقّع اختياراتك أكثر.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>تحب الحجر: %L1 من %L2.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>تحب الورقة: %L1 من %L2.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>تحب المقص: %L1 من %L2.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>كثيرًا ما تكرر اختيارك: %L1 من %L2.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>كثيرًا ما تختار ما يغلب اختيارك السابق: %L1 من %L2.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>كثيرًا ما تختار ما يخسر أمام اختيارك السابق: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>بعد الفوز كثيرًا ما تكرر اختيارك: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>بعد الفوز كثيرًا ما تختار الأقوى: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>بعد الفوز كثيرًا ما تختار الأضعف: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>بعد الخسارة كثيرًا ما تكرر اختيارك: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>بعد الخسارة كثيرًا ما تختار الأقوى: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>بعد الخسارة كثيرًا ما تختار الأضعف: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>بعد التعادل كثيرًا ما تكرر اختيارك: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>بعد التعادل كثيرًا ما تختار الأقوى: %L1 من %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>بعد التعادل كثيرًا ما تختار الأضعف: %L1 من %L2.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>مقدار تقدّمك. داخل الشريط المظلل قد يكون مجرد حظ.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>لم تصل إلى هنا بعد</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>تمّ الفوز</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>الخصم التالي</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>الدرجة %L1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>هل تنسحب من هذه المباراة؟</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>لن تربح شيئًا من المباراة إلا إذا أكملتها.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>انسحب</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>عودة إلى السلّم</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>الأسبق إلى %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>الجولة %L1 من %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>تربح %1 عن كل جولة تفوز بها. وإذا كسبت المباراة تضاعف ربحك.</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>أنقص جولة</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>زد جولة</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>عدد الجولات</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>ابدأ المباراة</translation>
    </message>
    <message>
        <source>Whom will you play?</source>
        <translation>من ستواجه؟</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>والتقدّم الذي يفوق الحظ يُربحك أكثر بكثير.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>عدد من الجولات</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>السباق إلى عدد انتصارات</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>عدد الانتصارات</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>اكتب عددًا صحيحًا من %L1 إلى %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>كسبت المباراة!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>انتهت المباراة بالتعادل.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>مرات فوزك</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>مرات فوز الحاسوب</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>التعادلات</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>منها %1 لمهارتك.</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>مرات فوز الخصم</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>كيف تلعب أنت</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>سمِّ العادة</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>الخصم التالي</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>ربحت كأسًا للقفص!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>الاختصار: %1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>أو اكتب اختيارك</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>العب</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>هذا ليس من الخيارات. اكتب: حجر أو ورقة أو مقص.</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>هيا، اختر!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>حجر</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>ورقة</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>مقص</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>حجر|الحجر|حجرة|الحجرة|حجره|الحجره|حجارة|الحجارة|حجاره|الحجاره|صخرة|الصخرة|صخره|الصخره|صخر|الصخر|طوبة|الطوبة|طوبه|الطوبه</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>ورقة|الورقة|ورقه|الورقه|ورق|الورق</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>مقص|المقص|مقصات|المقصات</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>كلاكما اختار الحجر.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>الحجر يكسر المقص.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>كلاكما اختار الورقة.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>الورقة تغطي الحجر.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>كلاكما اختار المقص.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>المقص يقص الورقة.</translation>
    </message>
</context>
</TS>
