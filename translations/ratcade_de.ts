<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>Die große Rattenreise</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Erste Krümel</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Alles Käse</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Marmeladengläser</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Popcornpfanne</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Selbstporträt</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Über Stock und Stein</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Sonnenblumenkerne</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>Ab durch die Hecke</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Ab in den Gully</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Rohrpost</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Im Strudel</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Licht aus!</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Umzugskisten</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>Bei Kerzenschein</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Spuk unterm Dach</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Schnapp!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Über den Dächern</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Vorsicht, Katze!</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Die letzte Bahn</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Das Labor-Labyrinth</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Raketenstart</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Asteroidengürtel</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Der Mondtresor</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Der Riesenkäse</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>Teewagen</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Zuckerschock</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Speiseaufzug</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Keksfabrik</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Nudelhölzer</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Gänseblümchen</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Hexenring</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Blumenbeet</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>Rasensprenger</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Kornkreise</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Stöpsel raus!</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Fundbüro</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Siphon</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Schleusentore</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Verkehrt herum</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Mottenkugeln</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Käferrennen</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Spinnwebwinkel</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Die Standuhr</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Die Spielzeugkiste</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Klingelstreich</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Der Bankraub</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Abrisstag</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Stoßzeit</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Kraftwerk</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Sonnenbrise</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Kometenschweif</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Seitenwind</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Schwarzes Loch</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Hallo, Ratte!</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Adoptiere eine Ratte.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>Spielkamerad</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Kauf deiner Ratte ein Spielzeug.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Volle Spielkiste</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Schenk einer Ratte alle ihre Spielzeuge.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Leckermäulchen</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Finde das Lieblingsleckerli einer Ratte.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Manege frei!</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Lass deine Ratte einen Trick zeigen.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Beste Freunde</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Erreiche die stärkste Bindung, die es gibt.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Putzmunter</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Fülle Gesundheit und Freude zugleich ganz auf.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Goldene Jahre</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Sorge %Ln Tag lang für eine Ratte.</numerusform>
            <numerusform>Sorge %Ln Tage lang für dieselbe Ratte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Leseratte</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Glückstreffer</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Errate die Zahl deiner Ratte mit %Ln Versuch.</numerusform>
            <numerusform>Errate die Zahl mit höchstens %Ln Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Rattenpalast</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Kauf die ganze Deko für den Käfig.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Taschengeld</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Gewinne Geld bei Breakout oder Schere, Stein, Papier.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Über die Mauer</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Bring den Ball über die klassische Mauer.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Kettenreaktion</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Triff %Ln Stein, ohne den Schläger zu berühren.</numerusform>
            <numerusform>Triff %Ln Steine, ohne den Schläger zu berühren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Abrissbirne</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Gewinne ein klassisches Breakout-Spiel.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Weiße Weste</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Gewinne klassisches Breakout ohne Ballverlust.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Wie der Blitz</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Räum bei Höchsttempo eine Mauer ab %Ln Stein leer.</numerusform>
            <numerusform>Räum bei Höchsttempo eine Mauer ab %Ln Steinen leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Gutes Händchen</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Gewinne eine Partie Schere, Stein, Papier.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Hattrick</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Gewinne in einer Partie %Ln Runde in Folge.</numerusform>
            <numerusform>Gewinne in einer Partie %Ln Runden in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Unschlagbar</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Gewinne eine Partie ab %Ln Runde, verliere keine.</numerusform>
            <numerusform>Gewinne eine Partie ab %Ln Runden, verliere keine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Spiel eine Partie ab %Ln Runde zu Ende.</numerusform>
            <numerusform>Spiel eine Partie ab %Ln Runden zu Ende.</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Sammle %L1 verschiedene Geschichten im Album.</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Erfolge %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Neuer Erfolg!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang erwartet ein Sprachkürzel wie de oder ar_EG, nicht %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab erwartet pet, breakout oder rps, nicht %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed erwartet eine ganze Zahl von 0 bis 18446744073709551615, nicht %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir erwartet einen Ordner, nicht %1.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Unerwartetes Argument %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Eine Ratte als Haustier, Breakout und Schere, Stein, Papier in einem Fenster.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Diesen Tab öffnen: pet, breakout oder rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Für diesen Start diese Sprache verwenden, etwa de oder ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Mit dieser Zahl jeden Zufall wiederholbar machen.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Spielstand und Einstellungen in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Unbekannte Option %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack erwartet mindestens eine Datei.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Für jedes PACK die Level und Steine ausgeben oder zeigen, was daran nicht stimmt.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Ein Levelpaket für Ratcade, LBreakout oder KBreakout, das geöffnet werden soll.</translation>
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
        <translation>Du bekommst %1 in deinen Geldbeutel.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Diesmal kein Gewinn.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>es ist eine benannte Pipe</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>es ist ein Socket</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>es ist ein Gerät</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>es ist ein Link, der ins Leere führt</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Wiederholungen bringen weniger. Spiel mal etwas anderes.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Pro Minute gibt es höchstens %1.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>Eigene Level bringen kein Geld.</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Ein Fund für den Käfig: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Eine Überraschung wartet!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Streichle deine Ratte. Kauf ihr dann hier ein Spielzeug.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Such dir eins aus.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Spiel mit deiner Ratte. Das bringt Freude und einen Gewinn.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Spiel hier ein Spiel zu Ende und gewinne Geld für deine Ratte.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Eine Mahlzeit kostet %1 und senkt den Hunger um %2. Ein Spielzeug kostet %3. Damit zu spielen steigert die Freude um %4 und bringt dir %5, bei einem Sieg sogar %6.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Jede Nacht steigt der Hunger um %1, die Freude sinkt um %2, und frische Einstreu kostet %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Danach sinkt die Gesundheit, wenn der Hunger über %L1 oder die Freude unter %L2 liegt. Sie steigt, wenn der Hunger unter %L3 und die Freude über %L4 liegt.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>Das Spiel endet, wenn Gesundheit oder Geld aufgebraucht sind, aber du wirst vorher immer gewarnt. Kauf früh ein Spielzeug und spiel dann zweimal pro Mahlzeit, so geht es deiner Ratte prächtig.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Triff alle Steine mit dem Ball. Du hast drei Versuche. Ein Versuch endet, wenn der Ball am Schläger vorbeifliegt.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Klicke oder drücke die Leertaste, um den Ball zu starten. Bewege den Schläger mit der Maus oder den Pfeiltasten. Je weiter außen der Ball ihn trifft, desto stärker prallt er zu dieser Seite ab.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Höhere Steine bringen mehr Punkte. Grab einen Tunnel durch die Mauer bis nach oben, dann erledigt der Ball die Arbeit für dich.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>Mit P, Esc oder Rechtsklick machst du Pause. Auch wenn du das Spiel verlässt, hält es an.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Am Spielende bekommst du %1 für je %Ln Stein. Räumst du die Mauer ab, gibt es das Doppelte.</numerusform>
            <numerusform>Am Spielende bekommst du %1 für je %Ln Steine. Räumst du die Mauer ab, gibt es das Doppelte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Stein zerschlägt Schere, Schere schneidet Papier, und Papier wickelt Stein ein. Wer mehr Runden gewinnt, holt sich die Partie.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Klicke auf eine Hand, drücke die Zahl auf ihrem Knopf oder tippe das Wort und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Jede gewonnene Runde bringt dir %1. Gewinnst du die Partie, gibt es das Doppelte.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>Klicke im Käfig zum Füttern auf den Napf und zum Spielen auf ein Spielzeug. Bewege den Mauszeiger über deiner Ratte hin und her, um sie zu streicheln.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Jeder Tag, an dessen Ende deine Ratte satt und froh ist, stärkt eure Bindung. Wächst die Bindung, lernt deine Ratte Tricks. Leckerlis, Tricks und Deko kosten keinen Tag.</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Adoptiere eine Ratte und halte sie satt und froh. Füttern, Spielen, ein Spielzeugkauf oder Ruhen dauert einen Tag. Wenn du weg bist, steht die Zeit still.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>In den Arcade-Leveln gibt es Extras und neue Arten von Steinen. Neben unseren Leveln kannst du auch die Pakete von LBreakout und KBreakout spielen: Zieh einfach eins ins Fenster.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Um eigene Level zu zeichnen, wähle bei den Arcade-Leveln „Eigene Level bauen“. Dort findest du auch deine gespeicherten Pakete. Mit dem Knopf „Datei“ speicherst du eine Kopie zum Teilen.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Die Knöpfe neben dem Käfig werden nach und nach frei, und keiner kostet einen Tag. An jedem echten Tag, an dem du kommst, wartet dort eine Überraschung.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Hast du mehrere Ratten, klicke eine an, um sie zu versorgen. Futter gibt es für alle, und ein Spiel freut auch die anderen ein wenig. Ist die Gesundheit einer Ratte aufgebraucht, zieht sie in ein anderes Zuhause.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>Die Weltkarte führt durch sechzig Level. Jedes hat drei Sterne, und Sterne öffnen die Nebenwege. Neben der Karte findest du Touren mit Upgrades, Bonusspiele, weitere Spieler und die Steuerung.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Vor dem Abschuss zielst du mit dem Mausrad. Halte die mittlere Maustaste gedrückt, um das Spiel zu beschleunigen.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Dein Gegner wählt immer vor dir und sieht nur die beendeten Runden. Der Computer wählt zufällig, elf Figuren haben eine Gewohnheit zum Entdecken, und die Hellseherin entdeckt deine.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Erklimme die Leiter und gewinne Trophäen für den Käfig. Nutze eine Gewohnheit aus und errate sie dann, so kommt sie in dein Notizbuch.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Eine Ratte als Haustier, Breakout und Schere, Stein, Papier. Mit deinen Gewinnen versorgst du die Ratte.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem KI-Modell.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Über Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Dein letzter Fortschritt konnte nicht gespeichert werden. Wenn du jetzt aufhörst, geht er verloren.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>Der Spielstand wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Der Spielstand ist geladen. Dein bisheriges Spiel findest du bei den Sicherungen.</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>Das andere Fenster ist geschlossen, und sein neuerer Spielstand ist jetzt hier.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Was du inzwischen hier gespielt hast, findest du bei den Sicherungen.</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>&amp;Systemfarben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Systemsprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>Über &amp;Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Album</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Tipps für den Anfang</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;Levelpaket öffnen…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Diese Ratcade-Version hat keinen Ton</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Lautstärke %L1&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>Steine und &amp;Extras</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Level-&amp;Editor</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>Spielstand e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>Spielstand &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Sicherung laden…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Textgröße %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Per Sprachmodell aus dem Englischen übersetzt</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>Das ist neu!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Alle Spielarten zeigen</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Es gibt noch keine Sicherung. Immer wenn du wiederkommst und spielst, wird eine angelegt.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Dieser Spielstand ersetzt dein jetziges Spiel. Davon wird vorher eine Sicherung angelegt.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Spielstand laden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln Tag alt</numerusform>
            <numerusform>%1, %Ln Tage alt</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Noch keine Ratte</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 und %Ln Erfolg</numerusform>
            <numerusform>%1 und %Ln Erfolge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Spielstand exportieren</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 konnte nicht geschrieben werden (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Dein Spielstand wurde nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Spielstand importieren</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Vor dem Spielen am %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Ersetzt am %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Sicherung laden</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Die Datei stammt aus einer neueren Version von Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 lässt sich nicht als Spielstand importieren. %2 Dein Spiel bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Die Datei ist größer als %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Die Datei ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>Zeile %L1 ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>„%1“ fehlt oder hat einen unmöglichen Wert.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Dein Spielstand konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>Der letzte heile Spielstand wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Es gab keine heile Sicherung, darum hat ein neues Spiel begonnen.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Die beschädigte Datei wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Dein Spielstand stammt aus einer neueren Version von Ratcade und bleibt unverändert. Du kannst hier spielen, aber es wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 lässt sich nicht lesen (%2) und bleibt unverändert. Du kannst hier spielen, aber es wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Dein Spiel konnte nicht in %1 gespeichert werden (%2). Der letzte Spielstand ist noch heil.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Ein anderes Ratcade-Fenster benutzt deinen Spielstand. Du kannst hier spielen, aber gespeichert wird erst, wenn es geschlossen ist.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Dieser Spielstand wurde nicht geschrieben, weil sich die Datei nicht wieder lesen ließe. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Dein Geldbeutel ist voll: Er fasst höchstens %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Das Tagebuch ist voll (Grenze: %L1). Jeder neue Tag ersetzt nun den ältesten.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Das Geschichtenbuch ist voll (Grenze: %L1), darum kam diese Geschichte nicht hinein.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>Die Liste der früheren Ratten ist voll (Grenze: %L1), darum hat die erste Platz gemacht.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Eine Partie endet spätestens mit Runde %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Der Punktestand bleibt bei %L1 stehen.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>Die Liste der gespielten Pakete ist voll (Grenze: %L1), darum werden die Rekorde dieses Pakets nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 lässt sich nicht verwenden (%2) und bleibt unverändert. Was dorthin gehört, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>Kein Foto: Das Album ist voll (höchstens %L1). Lösch eins, um Platz zu schaffen.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Meine Ratte</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Schere, Stein, Papier</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>Du hast %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Dein Geldbeutel. Mit den Gewinnen aus allen Spielen versorgst du deine Ratte.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Eine Ratte knabbert mit!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>The bonus game is over.</source>
        <translation>Das Bonusspiel ist vorbei.</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, du bist dran!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Level %L1 von %L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Versuche übrig</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Steine übrig</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Treffer übrig</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Zeitstern: noch %L1 s</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Zu spät für den Zeitstern</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>Rest überspringen</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Sind die meisten Steine weg, darfst du ohne Bonus ins nächste Level.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Alle Level geschafft!</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Deine Punkte: %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1 ist ein neuer Rekord!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>Mit %L1 kommst du auf Platz %L2 deiner Bestenliste.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Beim Üben gibt es kein Geld und keinen Rekord.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Pause zum Überspringen: kostet Sterne und Bonus.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Neben der Karte wartet eine neue Spielart.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Zerbricht beim ersten Treffer, egal in welcher Farbe.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Blätterstein</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Wächst aus einem Samen und zerbricht beim ersten Treffer.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Harter Stein</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Braucht einen Treffer pro Niete.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Tarnstein</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Zeigt sich nach einem Treffer und braucht dann noch drei.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Heilender Stein</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Braucht einen Treffer pro Kreuz, heilt aber, wenn er Ruhe hat.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Braucht drei Treffer, und jeder bringt Punkte.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Scheuer Stein</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Versteckt sich bis zum ersten Treffer. Erst dann muss er weg.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Sprengt alle zerbrechlichen Steine ringsum.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Feuerstein</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Verbrennt die vier Steine an seinen Seiten.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Samen</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Zerbricht er, wachsen ringsum neue Steine.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Ein normaler Ball knackt ihn nicht. Er darf bleiben.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Nur die stärksten Bälle knacken ihn. Er darf bleiben.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Prellbock</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Ist hart wie Stahl und schleudert den Ball irgendwohin.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Kein Ball kann sie knacken.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Ein Schatz, der Punkte bringt.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Käseregen</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Aus jedem leeren Stein fällt Käse.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Ein Versuch mehr.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Extraball</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Noch ein Ball startet vom Schläger.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Aus jedem Ball werden zwei.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Breiter</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>Der Schläger wächst ein wenig.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Viel breiter</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>Der Schläger wächst stark.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Bälle kleben am Schläger, bis du klickst.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Kleber</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Bälle sausen durch alles außer Wände.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Unaufhaltsam</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Sprengball</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Getroffene Steine explodieren.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Feuerball</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Getroffene Steine fangen Feuer.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Fangnetz</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Kein Ball kann verloren gehen.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Erbsenkanone</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>Der Schläger schießt auf die Steine.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Bälle fliegen so langsam wie möglich.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Bälle werden langsamer.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Gute Extras schweben zum Schläger.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Holt jedes fallende gute Extra doppelt und räumt den Rest weg.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Extrazeit</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Laufende Effekte halten länger.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Zauberauge</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Zeigt alle scheuen Steine.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Felsen und Kisten werden zu normalen Steinen.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Lauffeuer</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Feuersteine stecken ihre Nachbarn an.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Das Level ist sofort geschafft.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Alles kann passieren.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Herzschmerz</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Ein Versuch weniger.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Schmaler</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>Der Schläger schrumpft ein wenig.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Viel schmaler</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>Der Schläger schrumpft stark.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Bälle fliegen mit Höchsttempo.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Bälle werden schneller.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Pechmagnet</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Schlechte Extras schweben zum Schläger.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Spielverderber</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Beendet alle Effekte mit Zeitlimit.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>Der Schläger friert fest.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Stromausfall</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Die Steine sind nicht zu sehen.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Bälle prallen kreuz und quer von Steinen ab.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>Der Schläger verschwindet, solange er stillsteht.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Schlapp</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Viele Treffer bewirken nichts.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Gilt für diesen Versuch.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Hält %Ln Sekunde.</numerusform>
            <numerusform>Hält %Ln Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Langsame Bälle, lange Effekte und keine schlechten Extras, dafür halbe Punktzahl.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>So, wie die Level gedacht sind.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Schnelle Bälle, ein kleiner Schläger und wenige Versuche, dafür mehr Punkte.</translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Roter Stein</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Oranger Stein</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Gelber Stein</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Grüner Stein</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Türkiser Stein</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Blauer Stein</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Rosa Stein</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Weißer Stein</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Grauer Stein</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Grüner Blätterstein</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Blauer Blätterstein</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Gelber Blätterstein</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Rosa Blätterstein</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Weißer Blätterstein</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Grauer Blätterstein</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Harter Stein, %Ln Treffer</numerusform>
            <numerusform>Harter Stein, %Ln Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Heilender Stein, %Ln Treffer</numerusform>
            <numerusform>Heilender Stein, %Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Speisekammer</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Dachboden</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Ein sehr langsamer Ball, ein breiter Schläger, und kein Versuch geht verloren.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Eins nach jedem vierten Level eines Pakets spielen</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Hier gibt es Punkte, aber kein Geld.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Levelpaket öffnen</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Noch %Ln Versuch</numerusform>
            <numerusform>Noch %Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Breakout-Spielfeld</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Gleich geht’s los!</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Kombo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Klicke oder drücke %1, um den Ball zu starten.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Klicke oder drücke %1, um weiterzuspielen.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Durchbruch!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Mauer abgeräumt!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Du hast %Ln Stein getroffen. Punkte: %L1.</numerusform>
            <numerusform>Du hast %Ln Steine getroffen. Punkte: %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Drücke die neue Taste oder Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Klicke auf einen Befehl, um seine Taste zu ändern.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Maustempo (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Zeiger festhalten</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Er bleibt bis zur Pause im Feld.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Signaltöne</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Bei einem tiefen Ton ist der Ball links von dir, bei einem hohen rechts.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Arcade-Level…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Andere Knöpfe: erst Pause.</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Auch Esc oder Rechtsklick pausiert.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Weltkarte</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Steine und Extras</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Fang die runden Extras und weich den stacheligen aus.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Touren</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Neues Spiel starten</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Weiterspielen oder neu anfangen?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Fängst du neu an, zählen die bisherigen Punkte.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Sie erscheinen auch nach und nach, wenn du Level auf der Karte schaffst.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Weiter: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Sterne: %L2 von %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Vorige Welt</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Nächste Welt</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Level spielen</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Nötige Sterne: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Stern gewonnen</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>XL-Schläger</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>Der Schläger ist 20&#xa0;% breiter.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Riesenball</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Bälle sind 50&#xa0;% größer.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Bälle sind 10&#xa0;% langsamer.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Jeder Treffer zählt einmal mehr.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Magnetstein</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Gute Extras schweben zum Schläger.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Tasthaare</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>Steigende Bälle steuern Steine an.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>Zwei Versuche mehr.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Gute Effekte halten doppelt so lang.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Alchemie</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Schlechte Extras werden gut.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Gier</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Du bekommst 30&#xa0;% mehr Punkte.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>Der Schläger beendet keine Kombo.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Doppel</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Jeder Versuch beginnt mit Extraball.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Fangnetz</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Rettet einen Ball pro Level.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Sprengmeister</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Drei Steine pro Level werden Bomben.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rost</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Harte Steine haben schon einen Riss.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Erbsenkanone</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salve</translation>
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
        <translation>Volltreffer</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Scharfe Kante</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Popcorn</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zündhölzer</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Sense</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Splitter</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Sparschwein</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Bohrer</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Farbtopf</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Raserei</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolin</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Spiegelsaal</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Knistern</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpune</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Snack</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Rache</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Phönix</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Rattenbande</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Beben</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Geschenk</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Schießt einmal.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Schießt fünfmal.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Ein Ball mehr.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Ein Stein wird zum Ball.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Teilt die Bälle.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Räumt eine Spalte ab.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Räumt eine Reihe ab.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Bälle schlagen durch.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Bälle explodieren.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>Der Schläger schießt.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Baut einen Boden.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Breiterer Schläger.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Eine Explosion.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Legt ein Feuer.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Sprengt ganz oben.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Sprengt irgendeinen Stein.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Drei Explosionen.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Trifft irgendeinen Stein.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Knackt vier gleiche.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Knackt einen Nachbarn.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Nagt am untersten Stein.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Rüttelt an jeder Spalte.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Gibt ein gutes Extra.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Lässt Punkte fallen.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>Bei jedem Schlag.</numerusform>
            <numerusform>Alle %Ln Schläge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>Bei jedem Mittelschlag.</numerusform>
            <numerusform>Alle %Ln Mittelschläge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>Bei jedem Randschlag.</numerusform>
            <numerusform>Alle %Ln Randschläge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Bei jedem Stein.</numerusform>
            <numerusform>Alle %Ln Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Bei jedem Kombo-Stein.</numerusform>
            <numerusform>Alle %Ln Kombo-Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>Bei jedem Deckentreffer.</numerusform>
            <numerusform>Alle %Ln Deckentreffer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>Bei jedem Seitentreffer.</numerusform>
            <numerusform>Alle %Ln Seitentreffer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Bei jedem gefangenen Extra.</numerusform>
            <numerusform>Alle %Ln gefangenen Extras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Bei jedem Ballverlust.</numerusform>
            <numerusform>Alle %Ln Ballverluste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Jede Sekunde.</numerusform>
            <numerusform>Alle %Ln Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Nachttour</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Sieben neue Level, nach jedem ein Upgrade.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Tagestour</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Heute für alle dieselbe Tour.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Endlostour</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Wie weit kommst du?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Wundertüte</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Level aus all deinen Paketen.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Ein Spieler.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Nach Ballverlust wird gewechselt.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Einer mit Maus, einer mit Tasten.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Links zielen</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Rechts zielen</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Zurückrufen</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Spieler %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Welt %L1, Level %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>Paket öffnen…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Steine und Extras</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Levelpakete</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln Level</numerusform>
            <numerusform>%Ln Level</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Level %L1 von %L2 erreicht</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Eigene Level bauen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Nach Titel</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzeste</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Weiteste</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Klicke, um andere Pakete zu sehen.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Klicke, um anders zu sortieren.</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Kein Paket passt.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Level von %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Noch keine Rekorde auf dieser Stufe.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Bestenliste: %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Von vorn spielen</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nichts abzuräumen</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Level %L1 üben</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Paket installieren</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Die Datei ist größer als %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Das ist kein Levelpaket für Ratcade, LBreakout oder KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Dieses Paket braucht eine neuere Version von Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>Die Datei enthält keine Level.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Ein Paket darf höchstens %Ln Level haben.</numerusform>
            <numerusform>Ein Paket darf höchstens %Ln Level haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Ein Level darf höchstens %L1 Steine breit und %L2 hoch sein.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Elemente sind mehr als %L1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>Das XML ist fehlerhaft (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Hier sollte „%1“ stehen.</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Die Datei endet mitten in einem Level.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Diese Reihe ist zu kurz: Sie sollte die Länge %1 haben.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Diese Reihe sollte so lang sein wie die erste, also %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>„%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>„%1“ ist keine gültige Zahl oder Position.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Das Paket zu deinem Spielstand wurde verschoben oder geändert. Öffne es erneut, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>Position %1 liegt außerhalb des Levels.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Ein Element hat mehr Attribute als die erlaubten %L1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>„%1“ benennt kein Level, daher werden seine Steine weggelassen.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>„%1“ wird weggelassen, weil ein Level davor fehlt.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>„%1“ hat hier keine Bedeutung und wird weggelassen.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Das ist ein Ordner, kein Levelpaket.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Das ist eine Pipe oder ein Gerät, kein Levelpaket.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Das Paket konnte nicht installiert werden (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Ein Level darf höchstens %L1 Teile und einen Boss haben.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>Der Stein „%1“ kann sich nicht bewegen.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Pendler</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Ein Stein, der hin und her fährt.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Steine, die um einen Punkt kreisen.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Motte</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Flattert umher und lenkt den Ball irgendwohin.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Braucht drei Treffer und hinterlässt ein gutes Extra.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Ihre Netze halten den Schläger kurz fest.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>Der Ball fliegt in eine Öffnung und kommt aus der anderen.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Triff ihn, und die Steine am Ende seines Kabels verschwinden.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Bläst Bälle und Extras zur Seite.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Käse</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Triff ihn mit dem Ball und gewinne einen Stern.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Besiege ihn, um das Level zu schaffen. Vor dem Angriff blinkt er.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Der Toaster</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Weich dem fallenden Toast aus.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>Die Wespenkönigin</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Ihre Stacheln fliegen dorthin, wo du bist.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Das Kanalkroko</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Es taucht ab und woanders wieder auf.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>Die Dachbodenwitwe</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Sie seilt sich an ihrem Faden ab.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Die Aufziehkatze</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Triff die Schalter, um ihren Schild zu senken.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Der Käseklau</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Er dreht den Wind gegen dich.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Springteufel</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Triff den Stein, bevor die Zeit abläuft.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Wildwuchs</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Lass nie zehn Steine zugleich stehen.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Brich nach oben durch, bevor die Mauer unten ist.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Schießbude</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Schlag den Ball auf das gelbe Ziel.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Triff die Pfeile und lenk den grünen Stein auf den gelben.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Triff die Angreifer, bevor sie landen.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Ein Spieler weniger</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Ein Spieler mehr</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>Für ein bis vier Spieler.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Deine Ratte fährt mit und bringt einen Vorteil: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Adoptiere eine Ratte, dann fährt sie mit und bringt einen Vorteil.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::RunsPage</name>
    <message>
        <source>Finished!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Keine Pakete installiert.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Frühere Touren</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Hier erscheinen deine Touren.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Weiter: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Noch %Ln Versuch</numerusform>
            <numerusform>Noch %Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Steine übrig</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Gewinn</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Noch keine Rekorde auf dieser Stufe.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Mit einem neuen Spiel gibst du dieses und seinen Gewinn auf.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Klassisch spielen</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Oder bau deine eigene Mauer:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Steine pro Reihe</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Balltempo</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Eigenes Spiel starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Steine: %L1 · Zeit: %L2 s · Gewinn: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Schaff es</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>In %L1 s</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Finde den Käse</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Level geschafft!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Wähle ein Upgrade</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Verstärkt deins.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Sterne: %L1 von %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>Zufällig versteckt</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>So viele werden bei jedem Start des Levels in anderen Steinen versteckt.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Wähle zuerst ein Extra.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade wurde beendet, bevor du gespeichert hast. Hier ist deine Arbeit wieder.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Deine ungespeicherte Arbeit ließ sich nicht wiederherstellen. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Das ist eine Kopie. Das Original bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Deine Level erst speichern?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Sonst gehen deine letzten Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiterbauen</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Levelpaket öffnen</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Gespeichert. Du findest dein Paket jetzt bei den Arcade-Leveln.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Das Paket wurde in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Dieses Paket löschen?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Alle seine Level verschwinden aus dem Spiel.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Ein kleineres Raster würde Steine, Extras oder Teile abschneiden. Radiere sie zuerst weg.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Zieh zum Zeichnen über das Feld. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Zieh von einer Ecke zur anderen. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Klicke auf eine Fläche, um sie zu füllen. Die rechte Maustaste leert sie.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Klicke auf einen Stein oder ein Extra, um damit zu zeichnen.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Kein Extra</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Nimmt das Extra aus einem Stein. Der Stein bleibt.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Entfernt einen Stein samt Extra.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Kein Stein</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, darin „%2“</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>Was nicht in ein Raster von %L1 × %L2 passt, wird abgeschnitten.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>An den Seiten kommen leere Spalten dazu, die Steine werden also schmaler.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Zufällig versteckte Extras bekommen feste Plätze.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Extras ohne Stein als Versteck werden weggelassen.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Level ohne Steine werden weggelassen.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Lange Titel und Autorennamen werden gekürzt.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Autorennamen werden weggelassen.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Hintergründe werden weggelassen.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Die Datei wäre größer als %1 und wurde darum nicht gespeichert. Deine Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 konnte nicht gespeichert werden (%2). Deine Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Level, in denen nichts abzuräumen ist, entfallen: Sie würden nie enden.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Steine sind eingemauert: Ob das Level endet, hängt von einem Extra ab.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Steine sind eingemauert: Das Level ist nicht zu schaffen.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Steine sind eingemauert: Man muss sie überspringen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (Kopie %2)</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Zieh zum Auswählen. Zieh die Auswahl, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Entfernt ein Teil an einem seiner Enden und lässt die Steine stehen.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Nichts ist ausgewählt.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>Die Auswahl misst %L1 × %L2.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Level, in denen nur Teile abzuräumen sind, werden weggelassen.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Teile und Zielzeiten werden weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Ein Level darf höchstens %Ln Teil haben.</numerusform>
            <numerusform>Ein Level darf höchstens %Ln Teile haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Ein Level darf nur einen Boss haben.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Dieses Teil braucht zwei verschiedene Zellen.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>Die Kopie passt nicht. Vergrößere zuerst das Raster.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Das betrifft %Ln Level.</numerusform>
            <numerusform>Das betrifft %Ln Level.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Wird durch „%1“ ersetzt.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Wird weggelassen.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Export für %1</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>In dieses Spiel passt nicht alles. Die Liste zeigt, was in der exportierten Datei anders ist. Dein eigenes Paket bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Levelnummern: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Es gibt nichts zu exportieren: In keinem Level ist ein Stein abzuräumen.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>In diesem Spiel kann man stecken bleiben, denn dort hilft keine Ratte. Dein eigenes Paket bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Alle Level passen, wie sie sind.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout spielt nur diese Datei, anstelle seiner eigenen Level:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Der Dateiname wird zum Titel des Pakets. LBreakout sucht in diesem Ordner:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Zeichenfläche des Levels</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Die Pfeiltasten bewegen, die Leertaste zeichnet und Entf radiert. Halte die Taste zum Ziehen gedrückt.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Spalte %L1, Reihe %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Titel dieses Levels</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Zielzeit</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>Die Sekunden, die für einen Stern zu schlagen sind, oder 0 für keine.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Ein Paket darf höchstens %Ln Level haben.</numerusform>
            <numerusform>Ein Paket darf höchstens %Ln Level haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Dieses Level kopieren</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Dieses Level nach vorn schieben</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Es ist schon das erste.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Dieses Level nach hinten schieben</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Es ist schon das letzte.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Dieses Level löschen</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>„Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nichts abzuräumen</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Steine eingemauert</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Zurück zu den Arcade-Leveln</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Titel des Pakets</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Zeichne zuerst ein paar Steine.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Paket aus Datei öffnen…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Kopie zum Teilen speichern…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Für %1 exportieren…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Dieses Paket löschen…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Das spiegelt das ganze Level.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Links und rechts tauschen</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Oben und unten tauschen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Kopiere zuerst etwas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Versteck eins in einem Stein. Zerbricht er, fällt es heraus.</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Titel, Größe und Hintergrund</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Pendler und Ringe bestehen aus dem zuletzt gewählten Stein.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>Roboter stoppen</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Ist es zu schaffen?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Zeichne zuerst ein paar Steine.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Keine Sicherung möglich: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Noch gibt es nichts abzuräumen. Wähle einen Stein und zieh über das Feld.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Keiner dieser Steine muss weg, darum würde das Spiel dieses Level überspringen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>%Ln markierter Stein ist für einen normalen Ball unerreichbar.</numerusform>
            <numerusform>%Ln markierte Steine sind für einen normalen Ball unerreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Einem blassen Extra fehlt der Stein als Versteck. Es fällt nur, wenn dort einer wächst.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Der Roboter spielt: Spiel %L1 von höchstens %L2…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Der Roboter hat es in %Ln Spiel nicht geschafft.</numerusform>
            <numerusform>Der Roboter hat es in %Ln Spielen nicht geschafft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Nur knapp: Der Roboter hat es auf „Leicht“ geschafft, aber nicht auf „Normal“.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Ja, in %Ln Sekunde, aber der Roboter steckte fest und eine Ratte musste mitknabbern.</numerusform>
            <numerusform>Ja, in %Ln Sekunden, aber der Roboter steckte fest und eine Ratte musste mitknabbern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Ja! Der Roboter hat es in %Ln Sekunde geschafft.</numerusform>
            <numerusform>Ja! Der Roboter hat es in %Ln Sekunden geschafft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Nur mit Hilfe einer Ratte.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Nur mit einem Extra oder einer Explosion.</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Diese Änderung geht nicht: Ein Paket darf nicht größer als %1 sein.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>Klicke zum Platzieren auf eine Zelle.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Zieh von der ersten Zelle zur zweiten.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Zeichnet links und rechts zugleich.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Füttern</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, Hunger %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Spielzeug für %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhen</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Ein Tag vergeht</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Freude %1 und Gewinn</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Leckerlis</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Tricks</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Deko</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Tierarzt</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Ausverkauft</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>Hol dir einen Gewinn</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Noch kein Spielzeug</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 braucht etwas zum Spielen. Gehen wir in den Laden?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>Zum Laden</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 liebt das neue Spielzeug! Gleich damit spielen? Das kostet keinen weiteren Tag.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Jetzt spielen</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Heute nicht</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 ist dafür zu schwach und würde die Nacht nicht überleben.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Damit wäre dein letztes Geld weg, und %1 müsste zurück zu Randy. In den anderen Tabs kannst du mehr gewinnen.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>Damit wäre das Spiel vorbei</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Spielt ihr heute mit dem neuen Spielzeug, passiert das nicht.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Trotzdem</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Ein Besuch kostet %1, dauert einen Tag und steigert die Gesundheit um %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 ist nicht krank. Der Tierarzt hilft Ratten mit Gesundheit %2 oder weniger.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Ein Besuch kostet %1. Den Rest kannst du in den anderen Tabs gewinnen.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>Der Tierarzt</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>Zum Tierarzt</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>Der Tierarzt kann helfen.</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>Eine Ratte würde gehen</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 ist dafür zu schwach und käme in ein anderes Zuhause. Wähle diese Ratte und bring sie zum Tierarzt.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Frühere Ratten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Hier bleibt jede Ratte in Erinnerung, für die du gesorgt hast.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Ihr habt %Ln Tag zusammen verbracht.</numerusform>
            <numerusform>Ihr habt %Ln Tage zusammen verbracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Eure Bindung ist auf %L1 gewachsen.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Lebt jetzt glücklich bei Randy.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Schläft hinter dem Regenbogen.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Hat ein neues Zuhause.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>Ist in Rente und kommt zu Besuch.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>Im Käfig</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Im Lager</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Käfig einrichten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Deine Sachen</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Es ist kein Platz mehr.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Zieh alles an seinen Platz.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Wegräumen</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Wähle erst etwas aus.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Zum Markt</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Die Leertaste wählt das nächste Ding, die Pfeiltasten bewegen es, und Entf räumt es weg.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>Am Boden, %L1 Prozent von links</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>Auf einer Etage, %L1 Prozent von links</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>Am Gitter, %L1 Prozent von links</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Sammelbuch</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Arten: %L1 von %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Überraschungen: %L1 von %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Kommt noch</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Kommt im Frühling.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Kommt im Sommer.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Kommt im Herbst.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Kommt im Winter.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Stell auf: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Kommt zu einer Ratte mit dem passenden Wesen.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Kommt zu einer Ratte im richtigen Alter.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Kommt zu Ratten, die zusammenleben.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Kommt, wenn eine Ratte in Rente ist.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Kann jeden Tag kommen.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Was sie mag, steht bereit. Sie kommt bald.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Füttere deine Ratte für %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Frisches Wasser</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Ein Kuschelplatz für ein Nickerchen</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Mit der Leertaste streichelst du deine Ratte. Mit den Pfeiltasten erreichst du die Dinge im Käfig.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>Füttere deine Ratten für %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Echte Ratten werden allein einsam. Am besten leben sie mit mindestens einer anderen Ratte.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Hüpft eine Ratte vor Freude herum, nennen ihre Halter das „Popcornen“.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Käse ist für echte Ratten nur ein seltenes Leckerli. Ihr tägliches Futter sind Rattenpellets.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Eine selige Ratte knirscht manchmal mit den Zähnen, bis ihre Augen wackeln. Das heißt „Boggling“.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Gib einer echten Ratte nie Schokolade, Zwiebeln, Weintrauben oder Rhabarber.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Die Zähne einer Ratte wachsen ihr Leben lang. Darum freut sie sich über etwas zum Nagen.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Ratten sind in der Dämmerung und nachts am muntersten. Lass eine schlafende Ratte schlafen.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Tasthaare helfen einer Ratte, die Balance zu halten und den Weg zu finden. Schneide sie nie ab.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Ratten lachen, wenn man sie kitzelt, und träumen, wenn sie schlafen.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Nimm einen Napf aus Keramik: Einer aus Metall macht Töne, die zu hoch für unsere Ohren sind.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Echte Ratten können lernen, Dinge zu holen und sogar ein High Five zu geben.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Rötliche Tränen sind kein Blut, können aber bedeuten, dass eine Ratte krank oder gestresst ist.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Deine Gewinne warten im Geldbeutel, bis du eine Ratte adoptierst.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Hürde</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Mit den Pfeiltasten gehst du über die Felder. Die Leertaste legt das gewählte Teil oder nimmt es weg.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Spalte %L1, Reihe %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Start des Labyrinths</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Labyrinth: %Ln Punkt</numerusform>
            <numerusform>Labyrinth: %Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Die Zeiten der letzten Läufe</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Es führt kein Weg hindurch.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Bau mit den Teilen. Längere Wege und mehr Hindernisse geben mehr Punkte.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Los, los, los!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1&#xa0;s, ganz ohne Fehler!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1&#xa0;s, mit %Ln Fehler.</numerusform>
            <numerusform>%1&#xa0;s, mit %Ln Fehlern.</numerusform>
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
        <translation>Das Foto ist im Album.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Spielzeug</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Einstreu</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Deine Ratte hat gut gefressen.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Ihr habt zusammen gespielt.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Deine Ratte hat ein neues Spielzeug.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Ihr habt das neue Spielzeug ausprobiert.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Deine Ratte hat den Tag verdöst.</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Tierarzt</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Deine Ratte hat einen Trick gelernt: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Deine Ratte ist jetzt erwachsen!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Deine Ratte ist jetzt alt und weise.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>Der Tierarzt hat deiner Ratte geholfen.</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Leckerli</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Füttern, Spielen, ein Spielzeugkauf oder Ruhen dauert einen Tag. Wenn du weg bist, steht die Zeit still.</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Deko</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>Kuscheln</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Bindung %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Zählt, wenn der Tag satt und froh endet.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Hier wird jeder Tag mit deiner Ratte aufgeschrieben.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Noch ein paar gute Tage, dann zeigt deine Ratte ihr Wesen.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Lieblingsleckerli: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Probier die Leckerlis aus und finde das Lieblingsleckerli.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Tag %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Ich habe gefuttert, bis sich meine Tasthaare kringelten.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>Wir haben zusammen gespielt!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Ein neues Spielzeug, nur für mich!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Ein neues Spielzeug, und wir haben gleich gespielt!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Ich habe den ganzen Tag gedöst.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>Der Tierarzt hatte kalte Hände, aber mir geht’s besser.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Es gab mein Lieblingsleckerli.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Es gab ein Leckerli.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Jetzt bin ich erwachsen.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>Ich habe mein erstes weißes Haar entdeckt.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Ich habe einen Trick gelernt: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Mir geht’s nicht gut.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Mein Magen knurrt.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Mir ist so langweilig.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Leb wohl, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1 wurde zu schwach, rollte sich ein und wachte nicht mehr auf. Eine Ratte bleibt gesund, wenn du sie fütterst und mit ihr spielst.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 zieht zurück zu Randy</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Das Geld ist aufgebraucht, darum kümmert sich jetzt Randy um %1. Mit jedem Spiel kannst du etwas dazuverdienen.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Ihr habt %Ln Tag zusammen verbracht.</numerusform>
            <numerusform>Ihr habt %Ln Tage zusammen verbracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Adoptierst du wieder eine Ratte, füllt Randy dein Geld auf %1 auf.</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Neue Ratte adoptieren</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Klicke zum Ausziehen.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Klicke zum Anziehen.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Deine Familie</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Name deiner Ratte</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Freund holen</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>In Rente</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>Ab Tag %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>In Randys Garten</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>Soll %1 in Rente gehen?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Deine Ratte zieht für immer in Randys Garten, behält ihre Seite im Album und kommt zu Besuch.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Deine Ratte zieht für immer in Randys Garten und wird deine nächste Ratte besuchen.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Hüte und Kragen</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Bis zu vier Ratten können zusammenleben. Futter kostet %1 pro Ratte, und ein Spiel mit einer freut auch die anderen.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Die Familie ist komplett</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Der Käfig ist zu klein</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>In %Ln Tag</numerusform>
            <numerusform>In %Ln Tagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>So wird der Käfig gemütlich.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Eine Überraschung wartet!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Ein Wunsch: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>In %Ln Tag: %1</numerusform>
            <numerusform>In %Ln Tagen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>In %Ln Tag kommt ein neuer Gast.</numerusform>
            <numerusform>In %Ln Tagen kommt ein neuer Gast.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Stell für einen neuen Gast auf: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>Das Geld ist knapp. Gewinne welches in Breakout oder auf der Leiter!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Komm morgen wieder, zur nächsten Überraschung.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Du hast die Zahl mit %Ln Versuch gefunden.</numerusform>
            <numerusform>Du hast die Zahl mit %Ln Versuchen gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Für den Hauptgewinn hast du noch %Ln Versuch.</numerusform>
            <numerusform>Für den Hauptgewinn hast du noch %Ln Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Rate weiter! Einen Gewinn gibt es trotzdem.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Linie anklicken oder Zahl tippen</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Rate eine ganze Zahl von %L1 bis %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>An welche Zahl denkt %1?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 ist zu klein.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 ist zu groß.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Ja, es ist die %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Bommel</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Körner</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Die Pfeiltasten bewegen deine Hand. Die Leertaste wirft das Spielzeug oder versteckt ein Korn.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Wähle ein Spielzeug.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Lass die Feder im Käfig baumeln.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Gefangen: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Schnips den Ball durch den Käfig.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Pässe: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Zum Werfen ziehen und loslassen.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Gebracht: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Versteck Körner per Klick im Käfig.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Gefunden: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Deine Hand ist %L1 Prozent von links.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Kokoshöhle</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Futternapf</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Trinkflasche</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Tücherbox</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glöckchen</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Tassenbett</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Kletterseil</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Weizengras</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Buddelkiste</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Gemüsespieß</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schaukel</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Bücherstapel</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Erbsenteich</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Hängehöhle</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Bällebad</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Staffelei</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Rutsche</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Basketballkorb</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Miniklavier</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolin</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Fernrohr</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Spielauto</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Pantoffel</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Kürbis</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Zapfen</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Muschel</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Partyhut</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Wollmütze</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Strohhut</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Kochmütze</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Piratenhut</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Zauberhut</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Fingerhut-Helm</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Fliege</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Glöckchenband</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Halskrause</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Halstuch</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Schal</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Perlenkette</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Startkäfig</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Stadthaus</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Rattenpalast</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Der Markt</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Ein Käfigfreund</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Das Labyrinth</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Rattenshows</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Lass eine Feder baumeln, wirf die Bommel, versteck Körner oder üb einen Trick. Das kostet keinen Tag.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Kauf Sachen für den Käfig und Hüte für deine Ratte, und stell alles hin, wo du magst.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Andere Ratten kommen zu Besuch, wenn ihr Lieblingsding im Käfig steht. Das Buch verrät, welches.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Zusammen sind Ratten am glücklichsten. Unter „Familie“ wartet Randy mit einem Freund.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Bau ein Labyrinth mit Hindernissen und sieh zu, wie deine Ratte Lauf für Lauf dazulernt.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Gewinne Rosetten für Schönheit, Tricks und Geschick.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 und %2 trauen sich noch nicht über den Weg.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 und %2 sind Kumpel und spielen gern Fangen.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 und %2 sind Freunde, putzen sich und raufen.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 und %2 sind unzertrennlich und schlafen im Knäuel.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Neu für den Käfig: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Neu zum Anziehen: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Deine Ratten mögen sich nun mehr.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Neu im Buch: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Haube</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Dunkle Haube und ein Streifen auf weißem Rücken.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Oben dunkel, mit weißem Bauch und weißen Socken.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irish</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Ein feines weißes Dreieck auf der Brust.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Große, runde Ohren, tief am Kopf.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albino</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Schneeweißes Fell und rosa Augen.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Locken im Fell und sogar in den Tasthaaren.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agouti</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Braun meliert wie eine wilde Ratte.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Capped</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Eine weiße Ratte mit farbigem Käppchen.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Siam</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Beige, an Nase und Po dunkler.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Bareback</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Mit Haube, aber ohne Rückenstreifen.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Satin</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Feines Fell, das wie Seide glänzt.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dalmatiner</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Weiß und über und über getupft.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Nacktratte</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Warm, faltig und gern im Kuschelbett.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Blesse</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Ein weißer Keil von der Nase zur Stirn.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalaya</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Weiß, an Nase, Ohren und Pfoten dunkel.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>Eine Räubermaske über beiden Augen.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Schwanzlos</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Ohne Schwanz geboren und kugelrund.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Fell wie Raureif, das im Alter heller wird.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Borstenfell</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Steifes, raues Fell wie eine Bürste.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Variegated</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Dunkler Kopf und Flecken auf dem Rücken.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Burmese</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Warmes Braun, an Nase und Pfoten dunkler.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Langes, feines Fell, das immer absteht.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Downunder</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Ein Streifen am Rücken und einer am Bauch.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Dunkle Sprenkel auf perlhellem Fell.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Odd-Eyed</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Ein Auge schwarz, eins rubinrot.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Fellbüschel, die kommen und gehen.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Trophäe: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Toben</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 macht sich groß und sträubt das Fell.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 versteckt sich hinter den Pfoten.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 reckt sich vor, die Tasthaare zucken.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>„Wer wütend ist, braucht Platz“, sagt Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>„Futter lockt scheue Ratten“, sagt Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>„Neugierige wollen schnuppern“, sagt Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Platz lassen</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Erbsen streuen</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Schnuppern lassen</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Nase an Nase! %1 hat einen neuen Freund.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Ab nach Hause</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Welchen Trick üben wir?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Sterne: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Ab Bindung %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Belohnen!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Eine Übung am Tag reicht.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Warte auf den Trick.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Belohne beim Stern!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Zu früh.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Zu spät.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Ein Stern für diesen Trick!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Nicht ganz. Üben kostet nichts.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Diagramm: die Werte deiner Ratte, Tag für Tag</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Freude</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Tag %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Für den Käfig</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Kleidung</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Liegt im Lager. Aufstellen geht unter „Einrichten“.</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Beliebt bei: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Lockt einen neuen Gast an.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Punkte bei Shows: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Platz für %Ln Ratte.</numerusform>
            <numerusform>Platz für %Ln Ratten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Kauf erst den kleineren</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Verkaufen: %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Kaufen: %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>Für %1 verkaufen? Das ist der halbe Preis.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Randys Rattenladen</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>Auf neutralem Boden</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Randys Rattenkinder</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>Randy hat auch jede Art, die schon dein Gast war.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Zimt|Olive|Knopf|Flitzi|Erdnuss|Mochi|Fussel|Brezel|Waffel</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Vorstellen</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Du bekommst den Hauptgewinn: %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Du bekommst %1 fürs Mitspielen.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 geht in Rente</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 zieht aus</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Ein sonniger Garten, eine Seite im Album und das Versprechen, dich zu besuchen.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Diese Ratte war zu schwach zum Bleiben. Im neuen Zuhause hat man mehr Zeit für sie.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1 ist zu Besuch!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Ein neuer Gast: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Wieder zu Gast: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>Die Rente tut deiner alten Ratte richtig gut.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Ein Wunsch ist erfüllt!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>Beim Tierarzt</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>„So, %1. Regelmäßig fressen und spielen, dann bist du bald wieder topfit.“</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Willkommen, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>„Passt aufeinander auf“, sagt Randy. „Und schaut mal wieder rein.“</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 ist alt und weise</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 ist erwachsen!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Eine alte Ratte darf für immer bleiben oder unter „Familie“ gemütlich in Rente gehen.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Die Kindheit ist vorbei. Sieh dir nur diesen Schwanz an!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Neuer Trick: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 zeigt ihn, wann immer du willst.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Die Freundschaft wächst</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Etwas Neues: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>Die Zahl liegt im Bereich von %L1 bis %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Wundertüte</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Toben</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Shows</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Eine Überraschung wartet!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Noch %Ln Tag mit deiner Ratte, dann geht’s los.</numerusform>
            <numerusform>Noch %Ln Tage mit deiner Ratte, dann geht’s los.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Mach erst fertig, was du gerade tust.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Eine kranke Ratte muss erst zum Tierarzt.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Füttern, Spielen oder Ruhen dauert einen Tag.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>Du besiegst %1 mit %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 besiegt dich mit %2 zu %3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Zwischen dir und %1 endet es %2 zu %3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Runde %1 von %2, es steht %3 zu %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 hält die Pfote bereit.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gewinnt.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Unentschieden.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Braune Ratte</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Schwarze Ratte</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Graue Ratte</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Blaue Ratte</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Pappröhre</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Hängematte</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Papiertüte</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Knäuel</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Kauknochen</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Sitzsack</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Laufrad</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Apfelzweig</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Klopapier</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Leere Gatorade-Flasche</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Puppenhaus</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Karton-Labyrinth</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Zahlenraten</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Schere, Stein, Papier</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Geschichte erfinden</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 hat Hunger.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 langweilt sich und will spielen.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 ist zufrieden.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 ist überglücklich!</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Deine Ratte ist satt</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Du brauchst %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Hast du schon</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Noch nicht gekauft</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Erbsen</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Blaubeere</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Möhre</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brokkoli</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Pirouette</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>High Five</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Tanz</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Bring’s!</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Wimpel</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Gemälde</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Kräuter</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Discokugel</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Deine Ratte ist neugierig und muss alles zweimal beschnuppern.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Deine Ratte ist verspielt und lässt ihr Spielzeug nie in Ruhe.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Deine Ratte ist verschlafen und liebt lange Nickerchen.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Deine Ratte ist ordentlich: Ständig putzt sie sich oder macht ihr Bett.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Deine Ratte ist verschmust und sitzt am liebsten einfach bei dir.</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Spar für die Einstreu</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Heute zu krank</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Erst das neue Spielzeug</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 ist krank und muss zum Tierarzt.</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>Deine Ratte braucht einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Ein Name hat höchstens %Ln Zeichen.</numerusform>
            <numerusform>Ein Name hat höchstens %Ln Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gemeistert</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Erst am nächsten Rattentag</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Es gibt noch kein Foto.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Mehr Seiten gibt es nicht.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Als PNG speichern…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Foto löschen</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Neuere Fotos</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Ältere Fotos</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Dieses Foto löschen?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Es ist dann für immer weg.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Foto speichern</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Das Foto ließ sich nicht unter %1 speichern (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Gespeichert unter %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>Die Kamera neben dem Käfig füllt diese Seiten.</translation>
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
        <translation>Mach erst fertig, was du gerade tust.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Geschichte %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Geschichte kopieren</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Kopiert!</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Hier werden die Geschichten gesammelt, die du mit deiner Ratte erfindest.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Rattenshows</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Schönheit</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Geschick</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Du hast alle Rosetten</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Punkte: %L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>In %Ln Tag</numerusform>
            <numerusform>In %Ln Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>Mitmachen ist gratis. Wo soll %1 antreten?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>Eine Rosette für %1!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Dorfshow</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Kreisshow</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Landesshow</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Weltshow</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>„Noch nicht! Ich achte auf Gesundheit, Freude, Bindung und schicke Kleidung.“</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>„Noch nicht! Jeder Stern vom Üben ist ein Punkt.“</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>„Noch nicht! Schaff ein längeres Labyrinth mit mehr Hindernissen ohne Fehler.“</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln Tag alt</numerusform>
            <numerusform>%Ln Tage alt</numerusform>
        </translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Zu hungrig!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Krank!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Freude</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Traurig!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Weniger ist besser. Hunger über %L1 kostet jede Nacht Gesundheit.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>Die Gesundheit steigt nachts, wenn der Hunger unter %L1 und die Freude über %L2 liegt.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Freude unter %L1 kostet jede Nacht Gesundheit.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (noch nicht gekauft)</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>Die Bindung wächst an jedem Tag, an dessen Ende deine Ratte satt und froh ist. Mit Streicheln und dem Lieblingsleckerli geht es schneller.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Randys Rattenladen</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Wähle deine Ratte und gib ihr einen Namen. Jede hat ihre drei Lieblingsspielzeuge.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Keks|Krümel|Nudel|Flocke|Pieps</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Name deiner Ratte</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adoptieren</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Wort %1 von %2 für eine Geschichte über %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Oder schreib selbst etwas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Wo? Nenne einen Ort, wie „im Zoo“.</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Nenne mehrere Dinge, wie „Socken“.</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Nenne ein Essen, wie „Pizza“.</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Nenne ein Tunwort, wie „tanzen“.</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>in Paris|im Keller|im Zoo|in Ägypten|in der Schule|am Strand|auf dem Mars|im Zirkus</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>Socken|Pinguine|Löffel|Trompeten|Roboter|Teekannen|Ballons|Zauberer</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>Pizza|Brokkoli|Grießbrei|Spaghetti|Popcorn|Melone|Toast|Suppe</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>tanzen|jodeln|jonglieren|niesen|stricken|hüpfen|kichern|schnarchen</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>n</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Hier fehlt ein Wort. Tippe eins oder wähle oben.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Da sind keine Buchstaben drin. Nimm ein Wort.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Nimm höchstens %Ln Zeichen.</numerusform>
            <numerusform>Nimm höchstens %Ln Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Das Wort muss auf „n“ enden, wie „tanzen“.</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Der Mitternachtsraub</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Die Reise in der Teetasse</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>Die Talentshow</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Ein Fall für die Spürnase</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Der Flug zum Mond</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Der seltsame Traum</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>Um Mitternacht schlich %1 aus dem Käfig. Denn %2 gab es bergeweise %4! Zwar passten dort vierzig %3 auf, doch unsere Ratte konnte so schön %5, dass alle Wachen weinten. Als ihre Tränen getrocknet waren, lagen nur noch Krümel da.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Käpt’n %1 segelte in einer Teetasse los, an Bord lauter seekranke %3. Am dritten Tag tauchte ein Ungeheuer auf und verlangte %4. Stattdessen lernte es vom Käpt’n %5. Zum Dank zog es die Tasse an Land, und pünktlich zum Tee waren alle %2.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Bei der großen Talentshow %2 rechnete niemand mit einer Ratte. Doch %1 stapelte %3 zu einem Wackelturm und konnte ganz oben sogar %5. Die Jury fiel vor Freude um. Als Preis gab es %4 für ein ganzes Jahr. Der Vorrat hielt bis Dienstag.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Jemand hatte %2 alle %3 gestohlen! Ein Fall für Spürnase %1. Einmal schnuppern genügte: Der Dieb hatte %4 gegessen! Die Spur führte zu einem einsamen alten Kater, der nur Freunde suchte. Jetzt darf er jeden Sonntag mit allen eine Stunde lang %5.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 baute alte %3 zu einer Rakete um und hob %2 ab. Und siehe da: Auf dem Mond gibt es gar keinen Käse, sondern nur %4! Die ganze Nacht konnte unsere Ratte knabbern und %5, dann flog sie heim. Und darum fehlt dem Mond manchmal ein Stück.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>Letzte Nacht träumte %1 davon, %2 zu regieren und auf dem Thron %4 zu futtern. Alle %3 im Land verneigten sich, und laut Gesetz musste jeder vor dem Frühstück %5. So ein alberner Traum! Aber warum lag dann heute Morgen eine winzige Krone im Napf?</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>Der vergrabene Schatz</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>Die geheime Zutat</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Der verpatzte Zauber</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Der Drachenschnupfen</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Zug ohne Bremsen</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Die fliegende Ratte</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>Tief im blauen Meer</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Die drei Wünsche</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Die Schneeratte</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>Das Pokalfinale</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Das große Konzert</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Das Meisterwerk</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Auf und davon</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Der fleißige Roboter</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Das scheue Gespenst</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Der vergessene Tempel</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Die Eilzustellung</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>Der Riesensamen</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Das sehr große Ei</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Nachts im Leuchtturm</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Die Königshochzeit</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>Das große Rennen</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Die Vertretungsstunde</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Der neue Sheriff</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Käpt’n %1 folgte einer alten Karte und grub drei Tage lang %2. Doch in der Truhe lagen nur %3! Die Piraten schmollten und wollten nicht mal mehr %5. Da knabberte der Käpt’n an der Karte. Sie schmeckte wie %4 und reichte für alle.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Der mäkeligste König der Welt bestellte %2 einmal %4. Doch %1 musste beim Kochen unbedingt %5 und stieß dabei sechs %3 in den Topf. „Perfekt!“, rief der König. „Genau wie früher bei Mama.“</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>%1 wollte %4 herbeizaubern, bekam aber mitten im Spruch Schluckauf. Schwups, verwandelten sich %2 alle Leute in %3 und mussten immerzu %5. Das Zurückzaubern dauerte eine Woche, und die meisten wollten gleich noch mal.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>Mutig ritt %1 los, um %2 einen Drachen zu besiegen. Doch der bewachte schniefend seine %3. Sein Feuer war aus! Er musste nur %4 essen und ein bisschen %5, schon war er gesund. Jetzt hat unsere Ratte den einzigen Toaster, der fliegen kann.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>Im Nachtzug saßen neunhundert %3, da versagten die Bremsen! %1 wollte in der Lok gerade %5, schmierte nun aber schnell %4 auf die Schienen. Flatsch! Der Zug hielt genau %2. Zum allerersten Mal war er zu früh.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>Eine Kanone schoss %1 durch die Manege, hoch über zwölf %3. Für die weiche Landung gab es bergeweise %4. Daneben! Zuletzt sah man unseren Star hoch in der Luft seelenruhig %5, und zwar %2. Das Publikum will noch klatschen, also schau ab und zu nach oben.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 tauchte zum Meeresgrund. Dort war es wie %2, nur nasser. Die Krakenkönigin wollte unbedingt %5 lernen und zahlte acht %3 für eine Stunde. Ein herrlicher Tag! Aber unsere Ratte rät: Nimm nie %4 mit zum Picknick unter Wasser.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>%1 fand in der Wüste eine Lampe. Heraus kam ein Geist, der zaubern und %5 konnte. Der erste Wunsch: hundert %3. Der zweite: %4. „Und zuletzt? Wärst du gern wieder %2?“, fragte der Geist. Unsere Ratte grübelte. „Noch mal dasselbe, bitte, nur größer.“</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 baute eine Schneeratte und nahm %3 als Ohren und %4 als Nase. Nachts wurde sie lebendig, und die zwei konnten bis zum Morgen %5. Im Frühling war sie weg. Geschmolzen? Von wegen! Sie macht Urlaub %2, und ihre Postkarte ist nur ein bisschen feucht.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>Im Finale %2 stand es null zu null gegen elf bärenstarke %3. Da witterte %1 in der Tasche des Torwarts %4 und flitzte los. Der Ball blieb an einem Ohr hängen. Tor! Seitdem wollen alle Profis beim Jubeln %5.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 dirigierte %2 ein Orchester, in dem nur %3 spielten. Da kleckerte jemand unserer Ratte %4 auf den Schwanz. Je wilder der wedelte, desto schneller spielten alle, bis das ganze Publikum %5 musste. Das Zwei-Stunden-Konzert dauerte vier Minuten.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 wollte im Museum %5, trat dabei in %4 und schlitterte über eine leere Leinwand. Die Fachleute waren sich einig: „Das Bild zeigt ganz klar %3, und zwar %2.“ Heute ist es Millionen wert und hängt verkehrt herum.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 wollte mit dem Ballon %2 landen, doch der sank viel zu früh. Raus flogen die %3! Raus flog das Klavier! Nicht mal %5 half. Übrig war nur der Proviant: körbeweise %4. Tapfer aß unsere Ratte alles auf. Komisch, das half auch nicht.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 baute alte %3 zu einem Putzroboter um. Er putzte den Käfig, dann die Straße und dann sogar %2. Nichts hielt ihn auf, bis er %4 probierte. Jetzt will er nur noch faulenzen oder %5. Und rate mal, wer hinter ihm herputzt?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Jede Nacht grollte es %2 so schaurig, dass alle %3 zitterten. %1 schlich hin und fand ein kleines Gespenst, das nur leise %5 wollte. „Das bin nicht ich“, flüsterte es. „Das ist dein Magen.“ Also gab es %4, und der Spuk war vorbei.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>%1 schwang sich durch den Dschungel, überlistete wilde %3 und fand den vergessenen Tempel. Dreimal %5, schon ging das Tor auf! Drinnen begann ein langer Geheimgang. Er endete %2, gleich hinter einem Laden für %4. Der beste Tempel aller Zeiten.</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>Es stürmte und hagelte %3, doch %1 musste noch ein Paket austragen, suchte sogar %2 und wollte nicht mal zwischendurch %5. Endlich wusch der Regen den Matsch vom Etikett. Da stand: „Einmal %4 für die Ratte, die die Post bringt.“</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 pflanzte %2 einen Samen und ging jeden Abend bei ihm %5, damit er wuchs. Bald reichte er bis in die Wolken, und an jedem Ast hingen %3. Zitternd stieg ein Riese herab. „Iih, eine Ratte!“, quiekte er. „Tu mir nichts, du kriegst auch %4!“</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 fand %2 ein seltsames Ei, rollte es heim und brütete eine Woche. Heraus kam ein Dino! Er fraß eimerweise %4, trat alle %3 platt und konnte %5, dass die Wände wackelten. Er hält sich bis heute für eine Ratte und will die oberste Hängematte.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>Im Sturm ging der Leuchtturm aus, gerade als ein Schiff kam, das %2 lauter %3 geladen hatte. %1 stieg hinauf und zeigte, wie man mit einer Taschenlampe %5 kann. „Was ist denn das?“, riefen die Seeleute und hielten an. Gerettet! Zum Dank gab es %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Zwei königliche %3 heirateten %2, und %1 sollte die Torte bewachen: siebenmal %4 übereinander! Erst gab es Reden, dann durften alle %5, dann schnitt die Braut die Torte an. Und wer schlief darin? Die Wache. „Ich habe nur innen nachgesehen.“</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>Für das große Rennen %2 tankte %1 nur %4 und fraß den Tank noch vor dem Start leer. Die Gegner, lauter %3, konnten vor Lachen nicht lenken. Unsere Ratte rollte bergab, konnte dabei gemütlich %5 und gewann um ein Tasthaar.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>Die Lehrerin saß %2 fest, also übernahm %1 die Klasse. In Sport mussten alle %5, in Kunst malten sie %3. Dann kam Mathe: „Ich habe zehnmal %4, und ihr wollt drei Portionen abhaben. Wie viele habe ich dann?“ Die Antwort war zehn.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Zwölf finstere %3 hatten schon %2 geplündert. Nun ritten sie in die Stadt und wollten %4 rauben. Sheriff %1 rief zum Duell: Wer kann besser %5? „Die Stadt ist zu klein für uns alle!“, knurrten sie. „Ich bin doch winzig“, sagte der Sheriff. Sie maßen nach, und es stimmte.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Der Wunsch wartet, bis du ihn erfüllst.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Die nächste</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Versprochen</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Wie schön!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Das war’s für heute</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>An jedem echten Tag, an dem du kommst, gibt es eine Überraschung. Wegbleiben kostet nichts.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Randy schaut vorbei</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Randy aus dem Rattenladen besucht %1. In einer Schürzentasche zappelt es, und die Ladenschlüssel sind schon wieder weg.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>In die Tasche spähen</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Eine fremde Ratte guckt heraus. Sie sitzt auf den Schlüsseln! Randy stellt euch vor.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Schlüssel suchen</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 erschnüffelt sie in der anderen Tasche. Randy wird rot und zahlt Finderlohn.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Ein Hausbesuch</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Nachbars Katze</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Eine große rote Katze starrt zum Fenster herein. %1 starrt zurück und scheint zu gewinnen.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Weiterstarren</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Die Katze blinzelt zuerst! Beschämt schleicht sie davon und lässt ihr Glöckchenband als Preis da.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Frauchen anrufen</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>Die Katze wird seit dem Frühstück vermisst. Ihr Frauchen eilt mit Finderlohn herbei.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>Junge Kunst</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>Das Nachbarskind bewundert das Gemälde im Käfig und malt dann %1 mit Wachsstiften. Das Porträt hat fünf Beine.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Zum Wettbewerb damit</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Es gewinnt einen Preis! Der Jury gefällt vor allem das fünfte Bein.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Im Laden aufhängen</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Ein Kunde bei Randy ist begeistert und bringt seine Ratte mit, damit sie das Modell kennenlernt.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Alte Freunde</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Eine deiner Ratten in Rente kommt zum Tee und zeigt %1 das alte Geheimversteck. Das Ersparte ist noch da!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Rotkehlchen im Schnee</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>Ein kugelrundes Rotkehlchen landet neben %1 und starrt auf die Körner. Dann auf dich. Dann auf die Körner.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Körner teilen</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Ein Foto machen</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Das Rotkehlchen posiert wie ein Star, und du verkaufst das Foto als Winterkarte.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Ein stachliger Fall</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>Ein Igel tappt auf %1 zu. Auf seinem Rücken steckt der halbe Garten, und er kommt nicht dran.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Zapfen abziehen</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Plopp! Der Igel seufzt erleichtert, und %1 behält den Zapfen.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Laub abbürsten</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Unter dem dritten Blatt steckt eine Münze. Der Igel hat keine Taschen, also gehört sie dir.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Die müde Hummel</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Die erste Hummel des Frühlings rempelt eine Tulpe an und macht erst mal Pause. %1 setzt sich dazu und summt mit.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Ihr nach Hause folgen</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Sie fliegt im Zickzack zu frischem Weizengras. Du topfst etwas für den Käfig ein.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Den Imker rufen</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>Der Imker weiß, wie sie wieder munter wird, und belohnt dich für deine Hilfe.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Ein Glückskäfer</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>%1 darf die Punkte eines Marienkäfers zählen. Sieben! Das bringt wohl Glück, denn unter seinem Blatt liegt eine Münze.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Von wegen Blume</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Ein Falter will zu den Kräutern und hält die Nase von %1 für eine Rose. Als Entschuldigung bringt er eine echte Blume zum Anstecken.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Ein Frosch im Teich</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>Im Erbsenteich sitzt ein Frosch mit einer Erbse auf dem Kopf. Er sieht %1 an, als hätte er reserviert.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Eintritt verlangen</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>Der Frosch wohnt im Wunschbrunnen und zahlt mit nassen Münzen.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Gratis baden lassen</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>Das spricht sich herum. Nächstes Mal bringt der Frosch eine Ratte mit, die du noch nicht kennst.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Ein langsamer Gast</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Eine Schnecke kommt zum Weizengras-Essen. Sie ist seit Dienstag unterwegs, also lässt %1 ihr den ersten Bissen.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Zum Rennen anmelden</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Die anderen Schnecken schlafen ein, und deine siegt noch vor dem Abendbrot.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Nach Hause tragen</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Sie wohnt im Schuppen, neben einem winzigen Strohhut. Der passt %1 wie angegossen.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>Die Nacht der Motte</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Eine flauschige Motte hält die Lichter für lauter kleine Monde und tanzt für jeden. %1 verkauft Eintrittskarten.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Weiser Besuch</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Eine Eule will ein Buch leihen. %1 hat schon drei verschlungen. Für so viel Bildung verleiht die Eule einen Zauberhut.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Eine Maus zum Tee</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>In der Teetasse sitzt eine sehr höfliche Maus. Sie sagt, sie sei mit %1 verwandt, um zwei Ecken und drei Nummern kleiner.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Nach Familie fragen</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>Die Maus kennt jeden und stellt dir eine Ratte aus dem größeren Zweig der Familie vor.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Krümel servieren</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>Die Maus isst elf Krümel, verbeugt sich und lässt zum Dank ihre beste Fliege da.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>Wo war das noch?</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Ein Eichhörnchen hat ganz sicher etwas in der Buddelkiste vergraben. Oder war es im Park? %1 hilft suchen.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Links graben</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Eine Eichel! Das Eichhörnchen freut sich so, dass es %1 seinen Ersatzzapfen schenkt.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Rechts graben</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Keine Eicheln, nur Münzen. Die kann das Eichhörnchen nicht essen, also behältst du sie.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Ein Duo</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Eine Grille kommt mit ihrer Geige, und %1 trommelt dazu. Sie können nur ein Lied, aber es regnet Münzen.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Acht flinke Nadeln</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Eine Spinne rutscht mit ihrem Strickzeug am Seil herab. Sie nimmt bei %1 zweimal Maß und wartet auf deine Bestellung.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Schal bestellen</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>Mit acht Beinen dauert das vier Minuten. Der Schal klebt nur ein bisschen.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Spitze bestellen</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>Die Spitze ist so fein, dass man sie dir auf dem Markt aus der Hand kauft.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>Die eitle Elster</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Eine Elster hat sich in den Vogel im Spiegel verliebt. Für fünf Minuten mehr bietet sie %1 etwas Glänzendes.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Perlen nehmen</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 probiert die Perlen an, während die Elster sich selbst Komplimente macht.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Münzen nehmen</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>Die Elster zählt die Münzen ab, ohne auch nur einmal vom Spiegel wegzusehen.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Ein Gast kopfüber</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Eine Fledermaus hängt an der Schaukel und erklärt %1, das Zimmer stehe kopf. Sie zahlt mit einer Münze, die zum Boden „hinauffällt“.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Kopf oder Zahl?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 rollt eine blanke Münze unter dem Sofa hervor. Kopf oder Zahl? Egal! Ratten tippen immer auf Schwanz.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Ein prächtiger Knopf</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 hat einen großen blauen Knopf gefunden und durch alle vier Löcher geguckt. Die Aussicht ist überall gleich.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>An ein Band nähen</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Ein Schnitt, ein Stich, und der Knopf sitzt mitten auf einer schicken Fliege.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Den Mantel suchen</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>Er gehört dem Postboten, der schon die ganze Woche friert. Du bekommst Finderlohn.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>Der kleine Schlüssel</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 zerrt einen Messingschlüssel hinter der Fußleiste hervor. Nur zwei Dinge im Haus sind abgeschlossen.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Die Spardose öffnen</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Klick! Lauter Münzen, so gut versteckt, dass du sie vergessen hast.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Die Spielkiste öffnen</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Knarz! Darin liegt ein Glöckchen. %1 bimmelt bis zur Schlafenszeit.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Da funkelt was</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 kommt mit einem Diamantring aus dem Blumenbeet. Die Dame von gegenüber sucht ihn seit Wochen.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Per Post schicken</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Zurück kommt eine Dankeskarte mit Finderlohn und einem Küsschen für %1.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Hinüberbringen</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Vor lauter Freude fädelt sie ein paar Perlen zu einer Kette in Rattengröße auf.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>Die flinke Murmel</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 jagt eine Murmel zweimal durchs Zimmer und in eine Ecke. Kling! Da stößt sie an eine verlorene Münze.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>Der zweite Pantoffel</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Da ist also dein zweiter Pantoffel! %1 ist eingezogen, und ihn zurückzufordern wäre unhöflich.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Passt genau</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 hat im Nähkorb einen Fingerhut gefunden. Du denkst vielleicht, der sei für Finger, aber das ist eindeutig ein Helm.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Eine Schatzkarte</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 hat eine Schatzkarte gefunden und nur eine Ecke gefressen. Zwei rote Kreuze sind übrig.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>An der Palme graben</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Eine Dose Münzen! %1 ist ein bisschen traurig, dass es keine Dose Erbsen ist.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Am Wasser graben</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Der Schatz ist eine große rosa Muschel, in der noch das Meer rauscht.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Eine seltene Marke</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>%1 sortiert Altpapier nach Größe und findet eine alte Briefmarke. Der Käse darauf ist verkehrt herum gedruckt!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Ein Sammler zahlt gut dafür. Nicht mal die Bissspur stört ihn.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Einen Brief schicken</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Eine Brieffreundin antwortet und kommt zu Besuch: eine Ratte, die du noch nicht kennst.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Eine uralte Schnecke</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>Tief in der Buddelkiste findet %1 ein geringeltes Fossil. Zum Essen ist es viel zu altbacken, also kauft es das Museum.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Glücksklee</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 findet ein vierblättriges Kleeblatt und schafft es mit Mühe, es nicht zu fressen. Prompt gewinnst du bei der Tombola.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>Meer in der Muschel</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 findet eine Muschel und lauscht ihr ewig. Sie muss mit nach Hause, sonst erfahrt ihr nie, wie es ausgeht.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>Der Riesenkürbis</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 hat im Gemüsebeet einen Kürbis gefunden und schiebt ihn seit einer Stunde heim. Er hat sich nicht bewegt.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Aushöhlen</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Du baust eine Tür ein, und %1 hat das einzige Haus der Stadt mit essbaren Wänden.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Zum Erntefest bringen</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Er gewinnt einen Preis! Die angeknabberte Seite drehst du zur Wand.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>Der verlorene Fäustling</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 findet im Schnee einen Fäustling. Ein prima Schlafsack, mit Gästezimmer für den Schwanz!</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Eine Mütze machen</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>Der Daumen ist genau richtig für eine Mütze. Du nähst sogar eine Bommel an.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Besitzer suchen</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Du suchst ein Kind mit einer kalten Hand. Die Familie gibt dir Finderlohn.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Nur ein Häppchen</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 hatte ewig kein Leckerli, womöglich seit Minuten. Gib eins, dann taucht vielleicht eine versteckte Münze auf.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Da juckt es</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>An eine Stelle hinter den Ohren kommt %1 einfach nicht dran. Streichle deine Ratte, dann gibt es Trinkgeld.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Es war einmal</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 liegt im Bett und hält eine Münze fürs Erzählen bereit. Erfinde mit einem Spielzeug eine Geschichte.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Bitte recht freundlich</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 hat jedes Tasthaar geputzt und posiert. Mach ein Foto, dann kauft Randy einen Abzug für den Laden.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Die große Jagd</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>%1 fühlt sich heute wie ein Tiger, und auf eine wilde Feder ist eine Belohnung ausgesetzt. Lass sie baumeln, bis sie gefangen ist.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>Am Ball bleiben</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 schaut zum Ball, dann zu dir, dann zu einer Münze. Das ist Bestechung! Roll den Ball, damit deine Ratte ihn jagen kann.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Besser als jeder Hund</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 sah einen Hund Stöckchen holen und wettet eine Münze, dass Ratten das besser können. Wirf die Bommel und lass sie dir bringen.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Der richtige Riecher</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Spürnase %1 braucht einen Fall und teilt die Belohnung mit dir. Versteck Körner und lass deine Ratte suchen.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Eins mit Sternchen</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 ist früh in der Schule und hat erst den halben Bleistift gefressen. Besteht eine Trick-Übung und holt euch den Klassenpreis.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Tapetenwechsel</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 beäugt schon den ganzen Morgen mürrisch die Möbel. Verschieb etwas im Käfig und schau, ob Münzen darunter liegen.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Nichts anzuziehen</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Randy sucht ein Model und zahlt gut, doch %1 trägt nichts als Fell. Zieh deiner Ratte einen Hut oder Kragen an.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>Achtung, fertig, quiek!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 dehnt sich seit dem Morgengrauen, und es winkt ein Preisgeld. Lauft zusammen durchs Labyrinth.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Donnergrollen</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Rums! %1 hat gar keine Angst vor dem Donner und sieht nur mal unter der Decke nach dem Rechten.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Ein Versteck bauen</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Eine Tücherbox ist ein weiches, warmes Versteck. %1 gibt sie nie wieder her.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Eng kuscheln</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Alle kuscheln bis zum letzten Grollen. Gewitter sind gut für die Freundschaft.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Licht aus!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Stromausfall! Du stößt überall an, also geht %1 voran, immer den Tasthaaren nach.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Unters Sofa schauen</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Du findest die Taschenlampe und alle Münzen, die je daruntergerollt sind.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Im Schrank suchen</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Keine Kerzen, aber eine alte Teetasse. Als das Licht angeht, sitzt %1 darin.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>Der Regenbogen</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Ein Regenbogen endet genau in deinem Blumentopf. %1 gräbt vorsichtshalber nach und findet wirklich etwas Gold.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Eine Sternschnuppe</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Ein Stern saust über den Nachthimmel. %1 kneift die Augen zu. Schnell, wünsch dir was!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Reichtum wünschen</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Am Morgen liegen Münzen im Napf. %1 hätte lieber Frühstück gehabt.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Freunde wünschen</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Am Morgen kratzt es an der Tür. Eine fremde Ratte sagt Hallo.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Das Rätselpaket</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Ein Paket ist da, adressiert an „Ratte“. %1 hat an einer Ecke schon mal angefangen.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Auspacken</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>Ein Kletterseil von einem heimlichen Fan! %1 mag es fast so sehr wie den Karton.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Etikett lesen</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>Es ist für Herrn Ratke aus Nummer neun. Er gibt dir Finderlohn und übersieht die Ecke.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Geburtstag, vermutlich</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 hat beschlossen, heute Geburtstag zu haben. Niemand kann das Gegenteil beweisen, also gibt es Kuchen.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Eine Party feiern</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Es gibt Spiele, Erbsen und einen Partyhut. %1 plant schon den nächsten Geburtstag für Montag.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Die Karte öffnen</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>Sie ist von Randy, denn Randy vergisst keine Ratte. Es steckt Geburtstagsgeld darin.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Rosa Schnee</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Vom Kirschbaum rieseln Blüten, und %1 will sie alle fangen. Eine landet genau hinter dem Ohr.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Zu heiß zum Flitzen</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Es ist so heiß, dass %1 zu einer Pfütze in Rattenform zerlaufen ist. Nur die Tasthaare gehen noch.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Schatten spenden</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Du flichtst einen kleinen Strohhut. Langsam wird %1 wieder zur Ratte.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Erbseneis verkaufen</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>Die ganze Straße steht bei dir an. %1 liegt auf den kalten Erbsen, natürlich nur als Wache.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Der Laubhaufen</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Kaum hast du alles Laub geharkt, springt %1 hinein. Der Haufen ist hin, aber ganz unten lag eine Münze.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Schneetag</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>Über Nacht ist der Garten weiß geworden! %1 kostet den Schnee, überlegt und fängt an zu bauen.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Iglu bauen</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 liebt es so sehr, dass du eins für den Käfig besorgst. Eins, das nicht schmilzt.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Schneeratte bauen</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Sie wird zur schönsten der Straße gekürt. Du holst den Preis ab, und %1 frisst die Nase.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>Der große Ausbruch</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>Die Käfigtür steht offen, und winzige Spuren führen über den Boden. %1 ist auf Entdeckungsreise!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Den Spuren folgen</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>Du findest %1 hinter dem Vorhang, beim Plausch mit einer fremden Ratte.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Mit Leckerlis rasseln</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>In zwei Sekunden ist %1 zurück, voller Fusseln und mit einer Münze.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>Die wilden fünf Minuten</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 dreht ohne jeden Grund neun Runden durchs Zimmer. In der letzten fliegt ein Kissen, und Münzen purzeln heraus.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>Schlafwandeln</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 marschiert im Tiefschlaf durchs Zimmer, die Pfoten vorgestreckt. Es scheint wichtig zu sein.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Sanft ins Bett lenken</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 klettert lieber in deinen Pantoffel und schnarcht. Der ist jetzt ein Rattenbett.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Hinterherschleichen</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 führt dich direkt zu verlorenen Münzen und weiß am Morgen von nichts.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Großputz</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 hat den Käfig gefegt und den Müll getrennt: Fusseln, noch mehr Fusseln und Geld. Das Geld darfst du haben.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Ratte im Ärmel</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 ist in den Ärmel deines alten Pullis gezogen und will dieses Jahr nicht mehr herauskommen.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Den Ärmel opfern</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Du nähst aus dem Bündchen eine Mütze. Jetzt kann %1 den Ärmel überallhin mitnehmen.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Am Ende kitzeln</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 schießt heraus wie ein Korken, samt den Münzen, die du letzten Winter verloren hast.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Hicks!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>Klein %1 hat Schluckauf und hebt jedes Mal ab. Hicks! Schon wieder.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Wasser anbieten</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Ein letzter Riesenhickser hebt %1 aus der Einstreu. Darunter lag eine Münze!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>„Überraschung!“ rufen</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Es klappt! Du hast extra einen Partyhut aufgesetzt, und %1 darf ihn behalten.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Die gute alte Zeit</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 döst über dem Fotoalbum und träumt von früher, als die Erbsen größer waren. Auf der letzten Seite steckt vergessenes Geld.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>Die letzte Erbse</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Zwei Ratten, eine Erbse. %1 hat sie zuerst gesehen, aber die andere Ratte hat sie zuerst gerochen. Nun herrscht Funkstille.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Halbieren</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Sie prüfen, ob die Hälften gleich groß sind, und mampfen Seite an Seite. Schon viel besser.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Eine Münze werfen</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>Die Münze rollt unter den Napf, wo du noch mehr findest. Inzwischen verschwindet die Erbse.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Picknick zu zweit</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 deckt ein Taschentuch zum Picknick. Beide Freunde heben einander die beste Beere auf und mögen sich mehr denn je.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>Rettung naht!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>Der beste Freund von %1 steckt in der Gießkanne fest. %1 zieht und zieht. Plopp! Die Zeitung zahlt für die Geschichte.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>Besuch aus der Tierarztpraxis! %1 wird abgehört, hört dann selbst ab und bekommt für die gute Untersuchung ein Halstuch.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Das Rotkehlchen holt einen orangen Wollstreifen aus seinem Nest. Ein perfekter Schal!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Womit wollen wir spielen?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Jedes Spielzeug kostet %1.</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Deine Ratte hat schon jedes Spielzeug.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Ein Leckerli am Tag, für %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>Das mag %1 am liebsten!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 mag das, aber etwas anderes noch lieber.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Noch nicht probiert</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Schmeckt am besten!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Ganz lecker</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Gute Tage stärken die Bindung, und die bringt neue Tricks.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Zeig mal!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Ab Bindung %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>Reingelegt!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Mein Bluff ist aufgeflogen!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Piep. Würfel gezinkt. Äh: gezückt.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Diese Serie bedeutet nichts. Piep!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Ich prüfe meine Kabel…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Noch eine Runde. Lüfter auf Vollgas.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Sieg! Keine Ahnung, wie.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Nicht berechenbar. Gut gespielt.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Was für eine hübsche Pfote du hast.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Schnurr. Alles bei dir abgeguckt.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Fauch! Das war meine Idee!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>Meine Schwanzspitze zuckt.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Zeit für ein Siegesnickerchen.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Das war Absicht.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Auf die Minute. Wollen wir?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Läuft wie ein Uhrwerk!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Ich ticke wohl nicht richtig.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Es ist fünf vor zwölf!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Rrring! Deine Zeit ist um!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Zieh mich bitte wieder auf.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Nur keine Eile, mein Kind.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Eile mit Weile.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Ich verkrieche mich gleich im Panzer.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>So eine Aufregung, in meinem Alter!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Der Hase hat auch so geguckt.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Na so was. Das erste Mal in 100 Jahren.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ich wusste, dass du kommst.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Du bist ein offenes Buch.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>Die Nebel werden dichter…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Ich habe das Ende schon gesehen.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Wie ich es vorhersah.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Schuhuu! Das sah ich nicht kommen.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Hallo, du Winzling.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Hoho! Fest wie ein Berg.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Hm. Warum passiert das dauernd?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Brumm. Großer Moment.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Honig für alle!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Weck mich im Frühling.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ahoi, ahoi!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Schnipp, schnapp! Schnipp, schnapp!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Oje, oje.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Sachte, sachte…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Hurra, hurra!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>Versenkt! Versenkt!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Niemand merkt, was ich denke!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Hopp, hopp, hurra!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Woher weißt du das nur immer?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Mein Herz schlägt Haken!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Die Möhren gehen auf mich!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Hab ich mit irgendwas gewackelt?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Quak! Sei kein Frosch, spiel mit.</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Dir einen Sprung voraus!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Diesmal klappt es. Bestimmt!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Ich hab einen Frosch im Hals.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Königin des Teichs!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Quak. Zurück aufs Seerosenblatt.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ich kenne alle deine Tricks.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Zu ausgefuchst für dich?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Eben hätte das noch geklappt!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>Jetzt kommt mein schlauster Plan.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Na, fuchst dich das?</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Die Trauben waren eh sauer.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Hallo! … Hallo!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Wer ist ein schlauer Vogel?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Krah! Ich muss Federn lassen!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Letzte Chance! … Letzte Chance!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Kekse für den Sieger!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Gut gespielt! … Gut gespielt!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Eins, zwei, drei. Alle da.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Die Rechnung geht auf.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Ich zähle lieber noch mal nach.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>Jetzt zählt’s. Ich hab nachgezählt.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Eine Tonne Spaß. Selbst gewogen.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Das vergesse ich nie.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Können diese Augen lügen?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Leichter als Mülltonnen knacken.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Dich zu beklauen macht keinen Spaß.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Vertrau mir. Nur dieses eine Mal.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Das nehme ich mit, danke!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Na gut, erwischt.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 gewinnt die Partie!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Spielstil</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Niemand war leichter zu durchschauen: Die Hellseherin lag bei beiden in %L1 von %L2 Runden richtig.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Leichter zu durchschauen: %4. Die Hellseherin lag hier in %L1 von %L2 Runden richtig, beim Gegenüber in %L3.</translation>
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
        <translation>Auf dem Schild steht: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Die Ohren sind eingerollt.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Die Ohren liegen flach.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Die Ohren sind gekreuzt.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Minka</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Ticktack</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Opa Moos</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Hellseherin</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Wählt zufällig. Niemand durchschaut ihn, und er durchschaut niemanden.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Lernt beim Spielen deine Gewohnheiten und merkt sie sich.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Der Computer gewinnt.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Die Hellseherin gewinnt.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Der Computer gewinnt die Partie.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>Die Hellseherin gewinnt die Partie.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Ihr habt noch nicht gegeneinander gespielt.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Bisher steht es %L1 zu %L2 nach Partien und %L3 zu %L4 nach Runden.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Brocken</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Zwick</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Kleechen</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Pfütze</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Reineke</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Zähline</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Bandit</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Lässt deine Hand nie aus den Augen.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>Läuft so regelmäßig wie ein Uhrwerk.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Ändert nur ungern seine Meinung.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Weiß, was er mag.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>Hat zwei Zangen, und beide wollen mal.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Kann nichts geheim halten. Sieh sie dir genau an.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Sitzt nur still, wenn sie schmollt.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Ist immer auf das gefasst, was du eben getan hast.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Braucht für die Antwort ein Weilchen.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Zählt alles und vergisst nichts.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Sagt dir, was er wählen wird. Ob er lügt?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gewinnt.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 gewinnt die Partie.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Du: %1. Dein Gegner: %2.</translation>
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
        <translation>Spieler %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Nachmachen</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Macht meist deine letzte Wahl nach.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Wähle, was deine eigene letzte Wahl schlägt.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Immer im Kreis</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Geht meist reihum: Stein, Papier, Schere.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Wähle, was gegen die letzte Wahl des Gegners verliert.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Was klappt, bleibt</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Bleibt meist bei einer Wahl, bis sie verliert, und nimmt dann, was gewonnen hätte.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Hast du gewonnen, wähle, was gegen deine Siegerwahl verliert. Sonst schlage die letzte Wahl des Gegners.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Ein Liebling</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Wählt meist Stein.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Wähle Papier.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Alles doppelt</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Wählt meist alles zweimal hintereinander.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Ist eine Wahl neu, schlage sie in der nächsten Runde.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Plauderohren</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Die Ohren verraten meist die Wahl: eingerollt für Stein, flach für Papier, gekreuzt für Schere.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Schlage, was die Ohren zeigen.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Jetzt erst recht</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Wiederholt meist eine Wahl, die verloren hat, und geht sonst rückwärts reihum.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Hast du gewonnen, wiederhole deine Wahl. Sonst mach die letzte Wahl des Gegners nach.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Einen Schritt zu spät</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Wählt meist, was deine letzte Wahl schlägt.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Wähle, was gegen deine eigene letzte Wahl verliert.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Spätes Echo</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Macht meist deine vorletzte Wahl nach.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Schlage, was du vor zwei Runden gewählt hast.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Mitgezählt</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Wählt meist, was deine häufigste Wahl schlägt.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Wähle, was gegen deine häufigste Wahl verliert.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Der Bluff</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Wählt meist, was gegen das Schild verliert, sagt aber direkt nach einer Niederlage die Wahrheit.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Wähle, was das Schild zeigt. Hast du gewonnen, schlage das Schild.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, klicke, während dein Gegenüber wegsieht. Oder nehmt beide eure Tasten.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, du bist dran!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: Drücke %2 für Stein, %3 für Papier, %4 für Schere.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Dein Gegner hat gewählt. Die Wahl bleibt verdeckt, bis du gewählt hast.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Du hast Runde %L1 gewonnen. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Du hast Runde %L1 verloren. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>Runde %L1 ging unentschieden aus. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Neue Spieler</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Aufhören, bevor jemand gewonnen hat?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Der Spielstand geht verloren.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Der Titel geht an %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Jetzt dran: %1 und %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Sieg bei %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Zu zweit an einem Computer</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>K.-o.-Turnier</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Alles bleibt verdeckt, bis beide gewählt haben. Wer ist leichter zu durchschauen?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Klicke auf einen Platz, um ihn einer Person oder einem Überraschungsgast zu geben.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln Platz</numerusform>
            <numerusform>%Ln Plätze</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Sieg bei %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Du hast die ganze Leiter erklommen!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Die Leiter: %L1 von %L2 besiegt</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Besiege erst alle darunter.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Hol zuerst %L1 Siege und gewinne eine Trophäe für den Käfig.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Antreten</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Matchball!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln-mal gleich</numerusform>
            <numerusform>%Ln-mal gleich</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gewinnt.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Unentschieden.</translation>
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
        <translation>Zurück</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Was ist die Gewohnheit?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Du hast einen Versuch pro Partie.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Durchschaut! Das kommt in dein Notizbuch.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Richtig! Aber dein Spiel beweist es noch nicht.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Spiel noch mal, nutze die Gewohnheit bis zum Schluss aus und nenne sie erneut.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Das ist es nicht.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Spiel noch mal und achte im Verlauf darauf, was worauf folgt.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Gewohnheiten entdeckt: %L1 von %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Entdecke eine Gewohnheit, nutze sie immer wieder aus und nenne sie nach der Partie.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Vergiss mich</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Soll die Hellseherin dich vergessen?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Sie muss deine Gewohnheiten dann ganz neu lernen.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notizbuch</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Sie erscheinen auch nach und nach, wenn du die Leiter hochkletterst.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Ihr nächster Tipp steht auf einem versiegelten Zettel mit diesem Fingerabdruck:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Ihr Tipp war Stein.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Ihr Tipp war Papier.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Ihr Tipp war Schere.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Wähle, um den Zettel zu öffnen.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Nur dieser Zettel ergibt den Fingerabdruck, den du vor deiner Wahl gesehen hast:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Üben bringt kein Geld, und sie vergisst diese Runden.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Beweis kopieren</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>Der SHA-256 des Zettels %1 ist %2. Zum Prüfen führe aus:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>So spielst du</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Deine Wahl</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Nach Sieg</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Nach Niederlage</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Nach Gleichstand</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Dein Vorsprung am Ende: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>So spielst du, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Die Hellseherin lag in %L1 von %L2 Runden richtig. Reines Glück schafft etwa %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>Die Hellseherin sah zu und lag in %L1 von %L2 Runden richtig. Reines Glück schafft etwa %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Noch zeigt sich keine Gewohnheit. Spiel mehr Runden, um mehr zu erfahren.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>„Stark“ schlägt deine letzte Wahl, „Schwach“ verliert gegen sie. Gestrichelte Linien zeigen reinen Zufall.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Spiel an zwei Tagen gegen Computer oder Hellseherin und sieh, ob du unberechenbarer wirst.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>Von Tag zu Tag bist du schwerer zu durchschauen!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>Von Tag zu Tag bleibst du etwa gleich schwer zu durchschauen.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>Von Tag zu Tag bist du leichter zu durchschauen.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Du magst Stein: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Du magst Papier: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Du magst Schere: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Du wählst oft wieder dasselbe: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Du wählst oft, was deine letzte Wahl schlägt: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Du wählst oft, was gegen deine letzte Wahl verliert: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Nach einem Sieg wählst du oft wieder dasselbe: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Nach einem Sieg wählst du oft das Stärkere: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Nach einem Sieg wählst du oft das Schwächere: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Nach einer Niederlage wählst du oft wieder dasselbe: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Nach einer Niederlage wählst du oft das Stärkere: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Nach einer Niederlage wählst du oft das Schwächere: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Nach Gleichstand wählst du oft wieder dasselbe: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Nach Gleichstand wählst du oft das Stärkere: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Nach Gleichstand wählst du oft das Schwächere: %L1 von %L2 Mal.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>So weit lagst du vorn. Im schattierten Bereich kann es bloß Glück sein.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Nächster Gegner</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Sprosse %L1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Geld gibt es nur, wenn du die Partie zu Ende spielst.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>Zur Leiter</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Sieg bei %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Runde %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Jede gewonnene Runde bringt dir %1. Gewinnst du die Partie, gibt es das Doppelte.</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>Eine Runde weniger</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>Eine Runde mehr</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Anzahl der Runden</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Whom will you play?</source>
        <translation>Gegen wen spielst du?</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Ein Vorsprung, der kein Glück mehr ist, bringt viel mehr.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Feste Rundenzahl</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>Bis zu einer Siegzahl</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Anzahl der Siege</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Gib eine ganze Zahl von %L1 bis %L2 ein.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Du gewinnst die Partie!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Deine Siege</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Computer-Siege</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>%1 davon gibt es fürs Können.</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Gegner-Siege</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>So spielst du</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>Gewohnheit raten</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Nächster Gegner</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Du gewinnst eine Trophäe für den Käfig!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Taste: %1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Oder tippe deine Wahl</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Los</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Das gilt nicht. Tippe Schere, Stein oder Papier.</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Du bist dran!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Schere</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>Stein|Steine|Fels|Felsen|Kiesel|Faust|der Stein|ein Stein</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>Papier|Blatt|Zettel|Blatt Papier|das Papier|ein Blatt</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>Schere|Scheren|Scheere|die Schere|eine Schere</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>Ihr habt beide Stein gewählt.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Stein zerschlägt Schere.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>Ihr habt beide Papier gewählt.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>Papier wickelt Stein ein.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>Ihr habt beide Schere gewählt.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Schere schneidet Papier.</translation>
    </message>
</context>
</TS>
