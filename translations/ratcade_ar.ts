<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::Format</name>
    <message>
        <source>$%1</source>
        <extracomment>An amount of the game&apos;s dollars.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1</source>
        <comment>a fall</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1</source>
        <comment>a rise</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went into your wallet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. Each thing that you do takes one day. Time stands still while you are away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer chooses at random before you do. Its throw lies face down until you have made yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your save was missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your save was damaged: the file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your save was damaged: it is larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your save was damaged: it is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your save was damaged: line %L1 is not valid JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your save was damaged: “%1” is missing or has an impossible value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing will be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::TabFaces</name>
    <message>
        <source>My Rat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>You cleared the wall!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−30&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each thing that you do takes a day. Time stands still while you are away.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ill and needs food and play.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody expected a rat to enter the great talent show in %2. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 in %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShelf</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which toy shall we play with?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer has chosen. Its throw lies face down until you make yours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RpsPage</name>
    <message>
        <source>New series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Rock, paper, scissors!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One game more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A series has a whole number of games, from %L1 to %L2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the number of games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final score</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
