<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ratcade::AchievementLabels</name>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Care for one rat for %Ln day.</numerusform>
            <numerusform>Care for one rat for %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Find your rat’s number within %Ln guess.</numerusform>
            <numerusform>Find your rat’s number within %Ln guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Break %Ln brick without touching the paddle.</numerusform>
            <numerusform>Break %Ln bricks without touching the paddle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Clear a wall of at least %Ln brick at top speed.</numerusform>
            <numerusform>Clear a wall of at least %Ln bricks at top speed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Win %Ln game of a series in a row.</numerusform>
            <numerusform>Win %Ln games of a series in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Take a series of at least %Ln game without losing one.</numerusform>
            <numerusform>Take a series of at least %Ln games without losing one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Finish a series of at least %Ln game.</numerusform>
            <numerusform>Finish a series of at least %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>A finished game pays %1 for every %Ln brick. Clear the wall, and that is doubled.</numerusform>
            <numerusform>A finished game pays %1 for every %Ln bricks. Clear the wall, and that is doubled.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln day old</numerusform>
            <numerusform>%1, %Ln days old</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 and %Ln achievement</numerusform>
            <numerusform>%1 and %Ln achievements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Lasts %Ln second.</numerusform>
            <numerusform>Lasts %Ln seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Tough brick, %Ln hit</numerusform>
            <numerusform>Tough brick, %Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Healing brick, %Ln hit</numerusform>
            <numerusform>Healing brick, %Ln hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>%Ln turn left</numerusform>
            <numerusform>%Ln turns left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>You broke %Ln brick for a score of %L1.</numerusform>
            <numerusform>You broke %Ln bricks for a score of %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>At every return.</numerusform>
            <numerusform>Every %Ln returns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>At every central return.</numerusform>
            <numerusform>Every %Ln central returns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>At every off-centre return.</numerusform>
            <numerusform>Every %Ln off-centre returns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>At every brick.</numerusform>
            <numerusform>Every %Ln bricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>At every brick of a combo.</numerusform>
            <numerusform>Every %Ln bricks of a combo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>At every hit on the ceiling.</numerusform>
            <numerusform>Every %Ln hits on the ceiling.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>At every hit on a side.</numerusform>
            <numerusform>Every %Ln hits on a side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>At every drop caught.</numerusform>
            <numerusform>Every %Ln drops caught.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>At every lost ball.</numerusform>
            <numerusform>Every %Ln lost balls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Every second.</numerusform>
            <numerusform>Every %Ln seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln level</numerusform>
            <numerusform>%Ln levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>A pack can have at most %Ln level.</numerusform>
            <numerusform>A pack can have at most %Ln levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>%Ln turn left</numerusform>
            <numerusform>%Ln turns left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>A level can have at most %Ln part.</numerusform>
            <numerusform>A level can have at most %Ln parts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>This concerns %Ln level.</numerusform>
            <numerusform>This concerns %Ln levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>A pack can have at most %Ln level.</numerusform>
            <numerusform>A pack can have at most %Ln levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>%Ln marked brick cannot be reached by a plain ball.</numerusform>
            <numerusform>%Ln marked bricks cannot be reached by a plain ball.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>The robot could not clear it in %Ln game.</numerusform>
            <numerusform>The robot could not clear it in %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Yes, in %Ln second, but the robot got stuck and a rat had to lend a tooth.</numerusform>
            <numerusform>Yes, in %Ln seconds, but the robot got stuck and a rat had to lend a tooth.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Yes! The robot cleared it in %Ln second.</numerusform>
            <numerusform>Yes! The robot cleared it in %Ln seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>You had %Ln day together.</numerusform>
            <numerusform>You had %Ln days together.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>The maze: %Ln point</numerusform>
            <numerusform>The maze: %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 s, with %Ln fault.</numerusform>
            <numerusform>%1 s, with %Ln faults.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>You had %Ln day together.</numerusform>
            <numerusform>You had %Ln days together.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>In %Ln day</numerusform>
            <numerusform>In %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>In %Ln day: %1</numerusform>
            <numerusform>In %Ln days: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>A new guest comes in %Ln day.</numerusform>
            <numerusform>A new guest comes in %Ln days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>You found the number with %Ln guess.</numerusform>
            <numerusform>You found the number with %Ln guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Find it within %Ln guess for the winner’s prize.</numerusform>
            <numerusform>Find it within %Ln guesses for the winner’s prize.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Room for %Ln rat.</numerusform>
            <numerusform>Room for %Ln rats.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Opens in %Ln day with your rat.</numerusform>
            <numerusform>Opens in %Ln days with your rat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>A name can have at most %Ln character.</numerusform>
            <numerusform>A name can have at most %Ln characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>In %Ln day</numerusform>
            <numerusform>In %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln day old</numerusform>
            <numerusform>%Ln days old</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Keep it to at most %Ln character.</numerusform>
            <numerusform>Keep it to at most %Ln characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln place</numerusform>
            <numerusform>%Ln places</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln tie</numerusform>
            <numerusform>%Ln ties</numerusform>
        </translation>
    </message>
</context>
</TS>
