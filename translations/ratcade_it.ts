<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>Il giro dei ratti</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Prime briciole</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>Tè a rotelle</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Che cacio!</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Tutto zucchero</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Montavivande</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Marmellate</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Biscottificio</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Mattarelli</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Popcorn a gogò</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Autoritratto</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>M’ama non m’ama</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Di sasso in sasso</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Cerchio fatato</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>L’aiuola</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Semi di girasole</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>L’irrigatore</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Cerchi nel grano</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>La siepe</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Giù nel tombino</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Via il tappo!</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Che tubo!</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Cose smarrite</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Il sifone</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Mulinello</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Le chiuse</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Alla rovescia</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Luci spente</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Il trasloco</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Naftalina</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>A lume di candela</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Scarabei</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Tra le ragnatele</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Il fantasmino</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>La pendola</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Il baule dei giochi</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Zac!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Sopra i tetti</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Din don</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Attenti al gatto</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Colpo in banca</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Tutto giù!</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>L’ultimo tram</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Ora di punta</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Alta tensione</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Dedalo in laboratorio</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Decollo</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Brezza solare</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Tra gli asteroidi</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Coda di cometa</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Venti contrari</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Il caveau lunare</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Buco nero</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Il Formaggione</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Nuovo amico</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Adotta un ratto.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>Primo gioco</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Compra un giocattolo al tuo ratto.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Collezionista</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Regala a un ratto tutti i suoi giocattoli.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Buongustaio</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Scopri lo snack preferito di un ratto.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Che artista!</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Chiedi un trucco al tuo ratto.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Amici del cuore</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Crea il legame più forte che ci sia.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Occhi vispi</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Porta al massimo salute e felicità insieme.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Anni d’oro</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Accudisci un ratto per %Ln giorno.</numerusform>
            <numerusform>Accudisci un ratto per %Ln giorni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Cantastorie</translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Raccogli %L1 storie diverse nel quaderno.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Che fiuto!</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Trova il numero del tuo ratto in %Ln tentativo.</numerusform>
            <numerusform>Trova il numero del tuo ratto entro %Ln tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Una reggia</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Compra tutti gli addobbi per la gabbia.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Paghetta</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Vinci soldi a Breakout o a Sasso Carta Forbici.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Oltre il muro</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Manda la pallina sopra il muro classico.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Effetto domino</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Rompi %Ln mattone senza toccare la racchetta.</numerusform>
            <numerusform>Rompi %Ln mattoni senza toccare la racchetta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Demolizione</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Vinci una partita classica a Breakout.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Impeccabile</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Vinci a Breakout classico senza errori.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Fulmine</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Abbatti un muro di almeno %Ln mattone a velocità massima.</numerusform>
            <numerusform>Abbatti un muro di almeno %Ln mattoni a velocità massima.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Mano felice</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Vinci una serie a sasso, carta, forbici.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Tripletta</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Vinci %Ln partita di fila in una serie.</numerusform>
            <numerusform>Vinci %Ln partite di fila in una serie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Imbattibile</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Vinci una serie di almeno %Ln partita senza sconfitte.</numerusform>
            <numerusform>Vinci una serie di almeno %Ln partite senza sconfitte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Finisci una serie di almeno %Ln partita.</numerusform>
            <numerusform>Finisci una serie di almeno %Ln partite.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Trofei %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Trofeo!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang richiede un codice di lingua come de o ar_EG, non %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab richiede pet, breakout o rps, non %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed richiede un numero intero da 0 a 18446744073709551615, non %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir richiede una cartella, non %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack richiede almeno un file.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Argomento inatteso: %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Un ratto da accudire, Breakout e sasso, carta, forbici in una sola finestra.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Apre questa scheda: pet, breakout o rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Usa questa lingua per questo avvio, ad esempio de o ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Rende ripetibile il caso con questo numero.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Tiene salvataggio e impostazioni in questa cartella.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Stampa livelli e mattoni di ogni PACK, o che cosa non va.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Un pacchetto di livelli di Ratcade, LBreakout o KBreakout da aprire.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Opzione sconosciuta: %1.</translation>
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
        <translation>Hai messo %1 nel borsellino.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Stavolta niente vincita.</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Ripetere rende meno. Prova qualcos’altro per un po’.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Puoi vincere al massimo %1 al minuto.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>I livelli fatti in casa non pagano.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>è una cartella</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>è una pipe con nome</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>è un socket</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>è un dispositivo</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>è un collegamento che non porta a nulla</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Giochi</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Un tesoro per la gabbia: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>C’è una sorpresa per te!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Saluta il tuo ratto con una carezza. Poi compragli qui un giocattolo.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Scegline uno.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Giocate insieme: il ratto si diverte e tu vinci un premio.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Finisci una partita in sala giochi e vinci soldi per il tuo ratto.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Adotta un ratto e tienilo sazio e felice. Un pasto, un gioco, un giocattolo nuovo o un riposo durano un giorno. Quando non ci sei, il tempo si ferma.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Un pasto costa %1 e riduce la fame di %2. Un giocattolo costa %3. Giocarci aumenta la felicità di %4 e frutta %5, o %6 se vinci.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Ogni notte la fame sale di %1, la felicità scende di %2 e la lettiera pulita costa %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Poi la salute cala se la fame è sopra %L1 o la felicità è sotto %L2. Cresce se la fame è sotto %L3 e la felicità è sopra %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>Il gioco termina quando finiscono la salute o i soldi, ma prima ricevi sempre un avviso. Compra presto un giocattolo, poi gioca due volte per ogni pasto e il tuo ratto starà benone.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>Nella gabbia, clicca la ciotola per dare la pappa e un giocattolo per giocare. Muovi il puntatore avanti e indietro sul ratto per accarezzarlo.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Ogni giorno che finisce a pancia piena e in allegria rafforza il legame, e man mano il ratto impara dei trucchi. Snack, trucchi e addobbi non fanno passare il giorno.</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>I pulsanti accanto alla gabbia si sbloccano uno alla volta e nessuno fa passare il giorno. Lì trovi una sorpresa ogni giorno vero in cui passi.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Se hai più ratti, cliccane uno per occupartene. Il pasto è per tutti, e un gioco rallegra un po’ anche gli altri. In questo caso, un ratto che esaurisce la salute va in un’altra casa.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Rompi tutti i mattoni con la pallina. Hai tre vite, e ne perdi una quando la pallina supera la racchetta.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Clicca o premi Spazio per lanciare la pallina. Muovi la racchetta con il mouse o le frecce. Più la pallina cade vicino a un’estremità, più rimbalza da quella parte.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>I mattoni più in alto valgono di più. Scava un tunnel e sbuca sopra il muro: la pallina lavorerà per te.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>I livelli arcade aggiungono extra e nuovi tipi di mattoni. Oltre ai nostri livelli, Ratcade apre i pacchetti di LBreakout e KBreakout: trascinane uno sulla finestra.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>La mappa attraversa sessanta livelli. Ognuno ha tre stelle, e le stelle aprono i sentieri laterali. Accanto alla mappa trovi corse con poteri da scegliere, giochi bonus, altri giocatori e i comandi.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Prima del lancio, mira con la rotellina. Tieni premuto il tasto centrale per accelerare il gioco.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Per disegnare i tuoi livelli, scegli «Crea i tuoi livelli» tra i livelli arcade. I pacchetti salvati compaiono lì, e il pulsante File ne crea una copia da condividere.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P, Esc o un clic destro mettono in pausa, e così pure uscire dal gioco.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Una partita finita paga %1 per ogni mattone. Abbatti il muro e la vincita raddoppia.</numerusform>
            <numerusform>Una partita finita paga %1 ogni %Ln mattoni. Abbatti il muro e la vincita raddoppia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Il sasso rompe le forbici, le forbici tagliano la carta e la carta avvolge il sasso. Chi vince più partite conquista la serie.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Clicca una mano, premi il numero sul suo pulsante oppure scrivi la parola e premi Invio.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Ogni partita vinta paga %1. Conquista la serie e la vincita raddoppia.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>L’avversario sceglie sempre prima di te e vede solo le partite finite. Il computer gioca a caso, undici personaggi hanno un’abitudine da scoprire e l’Indovino scopre le tue.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Sali la scala e vinci trofei per la gabbia. Indica un’abitudine dopo averla sfruttata, e finirà nel tuo taccuino.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>L’altra finestra si è chiusa e i suoi progressi più recenti ora sono qui.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Quello che hai giocato qui nel frattempo è tra i backup.</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>Il salvataggio non è stato sostituito.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Salvataggio caricato. La partita che ha sostituito è tra i backup.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Un ratto da accudire, Breakout e sasso, carta, forbici. Con le vincite in sala giochi mantieni il ratto.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Software libero con licenza MIT. Le traduzioni sono opera di un modello di IA.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Informazioni su Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Impossibile salvare gli ultimi progressi. Se esci ora, andranno persi.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Esci comunque</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>Apri &amp;pacchetto di livelli…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>Editor di &amp;livelli</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Album</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>E&amp;sporta salvataggio…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Importa salvataggio…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Ripristina un backup…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>Colori di &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Chiaro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>Sc&amp;uro</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Testo al %L1%</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Meno animazioni</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>Consigli &amp;per iniziare</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Schermo &amp;intero</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Suono</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Questa copia di Ratcade è senza suono</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muto</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Volume %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>Lingua di &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Mattoni ed extra</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>&amp;Informazioni su Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Informazioni su &amp;Qt</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Tradotto dall’inglese da un modello linguistico</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>È una novità!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Mostra tutti i modi di giocare</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Ho capito</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Salvataggi</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Non c’è ancora un backup. Ne viene creato uno ogni volta che torni a giocare.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Questo salvataggio prenderà il posto della partita attuale, che prima verrà messa tra i backup.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Usa questo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln giorno</numerusform>
            <numerusform>%1, %Ln giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Nessun ratto</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 e %Ln trofeo</numerusform>
            <numerusform>%1 e %Ln trofei</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Esporta il salvataggio</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Impossibile scrivere %1 (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Il salvataggio è stato esportato in %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Importa un salvataggio</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Prima di giocare: %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Sostituito: %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Ripristina un backup</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Viene da una versione più recente di Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Impossibile leggere il file (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 non è un salvataggio che si può importare. %2 La tua partita è rimasta com’era.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Il file non c’è.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Il file supera %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Il file ha troppi livelli di annidamento.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>La riga %L1 non è JSON valido.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>«%1» manca o ha un valore impossibile.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Impossibile caricare il salvataggio.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>È stato ripristinato l’ultimo salvataggio integro.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Non c’era un backup integro, quindi è iniziata una nuova partita.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Il file danneggiato è conservato come %1.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Un’altra finestra di Ratcade sta usando il salvataggio. Puoi giocare qui, ma non si salva nulla finché quella è aperta.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Il salvataggio viene da una versione più recente di Ratcade e non è stato toccato. Puoi giocare qui, ma non si salverà nulla.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>%1 non si può leggere (%2) e non è stato toccato. Puoi giocare qui, ma non si salverà nulla.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Impossibile salvare la partita in %1 (%2). L’ultimo salvataggio è ancora integro.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>La partita non è stata salvata, perché poi non si potrebbe rileggere il file. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Il borsellino è pieno: contiene al massimo %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Il diario è pieno (limite: %L1). Ora ogni nuovo giorno prende il posto del più vecchio.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Il quaderno è pieno (limite: %L1), quindi questa storia non è stata aggiunta.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>L’elenco dei vecchi amici è pieno (limite: %L1), quindi il primo ha ceduto il posto.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Una serie non può andare oltre la partita %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Il punteggio si ferma a %L1.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>L’album è pieno (limite: %L1), quindi niente foto. Togline una per fare spazio.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>L’elenco dei pacchetti giocati è pieno (limite: %L1), quindi i punteggi di questo non saranno conservati.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 non si può usare (%2) e non è stato toccato. Quello che andrebbe lì non sarà conservato.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Il mio ratto</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Sasso Carta Forbici</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>Hai %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Il tuo borsellino. Con le vincite di ogni gioco mantieni il tuo ratto.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>The bonus game is over.</source>
        <translation>Il gioco bonus è finito.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Livello superato!</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, tocca a te!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Un ratto ti dà un dente!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Livello %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Practice</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Livello %L1/%L2 · %3</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Vite rimaste</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Colpi rimasti</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Mattoni</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Stella del tempo: %L1 s</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Stella del tempo persa</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Quando restano pochi mattoni, puoi proseguire senza il bonus.</translation>
    </message>
    <message>
        <source>Skip the last bricks</source>
        <translation>Salta il resto</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>In prova non vinci soldi e non fai record.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continua: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Pareggio!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partita finita</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Livello superato!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Hai finito tutti i livelli!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Il tuo punteggio è %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1: nuovo record!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 va al posto n. %L2 tra i tuoi record.</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Pausa per saltare, ma perdi stelle e bonus.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Accanto alla mappa ti aspetta un nuovo modo di giocare.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Mattone</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Si rompe con un colpo, di qualunque colore sia.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Mattone foglia</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>È nato da un seme e si rompe con un colpo.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Mattone duro</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Serve un colpo per ogni chiodo.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Mattone invisibile</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Appare dopo un colpo, poi ne servono altri tre.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Mattone curativo</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Serve un colpo per ogni croce, ma se lo lasci stare guarisce.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Cassa</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Servono tre colpi, e ognuno dà punti.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Mattone timido</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Si nasconde finché non lo colpisci. Solo allora va rotto.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Fa saltare i mattoni fragili tutt’intorno.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Mattone fuoco</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Brucia i quattro mattoni che lo toccano.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Quando si rompe, intorno crescono nuovi mattoni.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pietra</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Una pallina normale non la rompe. Può restare.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acciaio</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Solo le palline più forti lo rompono. Può restare.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Respingente</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Duro come l’acciaio, scaglia la pallina a caso.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Nessuna pallina lo rompe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Un tesoro per il tuo punteggio.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Piove cacio</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Da ogni mattone vuoto cade formaggio.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vita extra</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Una vita in più.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Pallina +1</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Un’altra pallina parte dalla racchetta.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Raddoppio</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Ogni pallina si divide in due.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Più larga</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>La racchetta cresce un po’.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Larghissima</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>La racchetta cresce molto.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miele</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Le palline restano sulla racchetta finché non clicchi.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Colla</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Le palline trapassano tutto tranne i muri.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Inarrestabile</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Esplosivo</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>I mattoni colpiti esplodono.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Infuocata</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>I mattoni colpiti prendono fuoco.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Nessuna pallina va persa.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Cerbottana</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>La racchetta spara ai mattoni.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Lumaca</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Le palline vanno lentissime.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Più piano</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Le palline rallentano.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Calamita</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Gli extra buoni vanno verso la racchetta.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Jolly</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Prende due volte ogni extra buono che cade ed elimina gli altri.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Tempo extra</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Gli effetti attivi durano di più.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Occhio magico</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Mostra tutti i mattoni timidi.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Bacchetta</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Pietre e casse diventano mattoni normali.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>I mattoni di fuoco si estendono ai vicini.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Scorciatoia</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Superi subito il livello.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Può succedere di tutto.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Crepacuore</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Una vita in meno.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Più stretta</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>La racchetta si accorcia un po’.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Strettissima</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>La racchetta si accorcia molto.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Le palline vanno velocissime.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Più veloce</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Le palline accelerano.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Calamità</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Gli extra cattivi vanno verso la racchetta.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Guastafeste</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Annulla tutti gli effetti a tempo.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>La racchetta non si muove.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Blackout</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>I mattoni non si vedono.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Le palline rimbalzano a caso sui mattoni.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>La racchetta sparisce quando sta ferma.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Fiacca</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Molti colpi vanno a vuoto.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Dura per questa vita.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Dura %Ln secondo.</numerusform>
            <numerusform>Dura %Ln secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Mattone rosso</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Mattone arancione</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Mattone giallo</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Mattone verde</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Mattone azzurro</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Mattone blu</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Mattone rosa</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Mattone bianco</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Mattone grigio</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Mattone foglia verde</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Mattone foglia blu</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Mattone foglia giallo</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Mattone foglia rosa</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Mattone foglia bianco</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Mattone foglia grigio</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Mattone duro, %Ln colpo</numerusform>
            <numerusform>Mattone duro, %Ln colpi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Mattone curativo, %Ln colpo</numerusform>
            <numerusform>Mattone curativo, %Ln colpi</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Città</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Dispensa</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Giardino</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Fogna</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Soffitta</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Palline lente, effetti lunghi e niente extra cattivi, per metà dei punti.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>Il gioco per cui sono nati i livelli.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Palline veloci, racchetta piccola e poche vite, per più punti.</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Pallina lentissima, racchetta larga e non perdi mai una vita.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Giocane uno ogni quattro livelli di un pacchetto</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Questi giochi danno punti, non soldi.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Apri un pacchetto di livelli</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Torna all’editor</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Resta %Ln vita</numerusform>
            <numerusform>Restano %Ln vite</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Pronti?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Campo di Breakout</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Clicca o premi %1 per lanciare la pallina.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Clicca o premi %1 per continuare.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Preparati!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Breakout!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Nuova partita…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Hai abbattuto il muro!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partita finita</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Hai rotto %Ln mattone. Punteggio: %L1.</numerusform>
            <numerusform>Hai rotto %Ln mattoni. Punteggio: %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Premi il nuovo tasto, o Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Clicca un comando per cambiarne il tasto.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Velocità mouse (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Blocca puntatore</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Resta sul campo finché non metti in pausa.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Guida sonora</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Un suono grave indica che la pallina è alla tua sinistra, uno acuto alla tua destra.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ripristina</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Metti in pausa per usare gli altri pulsanti.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Anche Esc o un clic destro mettono in pausa.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Livelli arcade…</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Mattoni ed extra</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Prendi gli extra tondi e schiva quelli a punte.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Corse</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pacchetti</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Inizia la nuova</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Continui la partita o ricominci?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Se ricominci, varrà il punteggio fatto finora.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Compaiono anche uno alla volta quando superi i livelli della mappa.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continua: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Stelle: %L2 su %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Mondo precedente</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Mondo successivo</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Gioca il livello</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Stelle minime: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Da raggiungere</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Stella vinta</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Racchettone</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>La racchetta è più larga di un quinto.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Pallone</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Le palline sono più grandi del 50%.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Piuma</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Le palline rallentano di un decimo.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martello</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Ogni colpo conta una volta in più.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Magnete</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>La racchetta attira gli extra buoni.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Baffi</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>Salendo, le palline curvano verso i mattoni.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>Ricevi due vite in più.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Clessidra</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Gli effetti buoni durano il doppio.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Alchimia</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Gli extra cattivi diventano buoni.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Avidità</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Fai il 30% di punti in più.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Filotto</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>La racchetta non ferma la combo.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelle</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Ogni vita inizia con una pallina in più.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Salva una pallina in ogni livello.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Artificiere</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Tre mattoni per livello diventano bombe.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Ruggine</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>I mattoni duri partono già crepati.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Cerbottana</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Raffica</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Clone</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>Centro pieno</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Di taglio</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Popcorn</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Fiammiferi</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Fulmine</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Falce</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trifoglio</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Scheggia</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Salvadanaio</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Trapano</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Tintura</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Frenesia</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolino</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteora</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Mille specchi</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Scossa</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Arpione</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Girandola</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Snack</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Fenice</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>La banda</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Sisma</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Regalo</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Spara un colpo.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Spara cinque colpi.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Aggiunge una pallina.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Un mattone diventa pallina.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Sdoppia le palline.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Spazza una colonna.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Spazza una riga.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Le palline perforano.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Le palline esplodono.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>La racchetta spara.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Crea un pavimento.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Allarga la racchetta.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Causa uno scoppio.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Accende un fuoco.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Fa saltare la cima.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Fa saltare un mattone.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Causa tre scoppi.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Colpisce un mattone.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Ne rompe quattro uguali.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Rompe un vicino.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Rode il mattone più basso.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Scuote ogni colonna.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Dà un extra buono.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Fa cadere punti.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>A ogni risposta.</numerusform>
            <numerusform>Ogni %Ln risposte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>A ogni risposta centrale.</numerusform>
            <numerusform>Ogni %Ln risposte centrali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>A ogni risposta di lato.</numerusform>
            <numerusform>Ogni %Ln risposte di lato.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>A ogni mattone.</numerusform>
            <numerusform>Ogni %Ln mattoni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>A ogni mattone in combo.</numerusform>
            <numerusform>Ogni %Ln mattoni in combo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>A ogni colpo al soffitto.</numerusform>
            <numerusform>Ogni %Ln colpi al soffitto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>A ogni colpo di sponda.</numerusform>
            <numerusform>Ogni %Ln colpi di sponda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>A ogni extra preso.</numerusform>
            <numerusform>Ogni %Ln extra presi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>A ogni pallina persa.</numerusform>
            <numerusform>Ogni %Ln palline perse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Ogni secondo.</numerusform>
            <numerusform>Ogni %Ln secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Corsa notturna</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Sette livelli nuovi, con un potere dopo ognuno.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Corsa di oggi</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Oggi è la stessa per tutti.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Corsa infinita</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Fin dove arriverai?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Lotteria</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Livelli da tutti i pacchetti installati.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Singolo</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Un giocatore.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>A turno</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Chi perde la pallina passa la racchetta.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Insieme</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Uno usa il mouse, l’altro i tasti.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>A sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>A destra</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancia</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Mira a sin.</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Mira a des.</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Accelera</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Richiama</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Giocatore %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Livello %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Mondo %L1, livello %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>Apri pacchetto…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Mattoni ed extra</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Crea i tuoi livelli</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Da provare</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Preferiti</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Da finire</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Per titolo</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Più corti</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Più lunghi</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Più avanti</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Clicca per vedere altri pacchetti.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Clicca per cambiare l’ordine.</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Pacchetti</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Nessun risultato.</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illeggibile</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln livello</numerusform>
            <numerusform>%Ln livelli</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Finito!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Sei al livello %L1 di %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Livelli di %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifica copia</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Livelli</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Ancora nessun record a questa difficoltà.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Record: %1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Preferito</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Installa pacchetto</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Gioca dall’inizio</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nulla da rompere</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Livello %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Da raggiungere</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Prova il livello %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Riga %1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, riga %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>«%1» non indica un livello, quindi i suoi mattoni sono esclusi.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>«%1» è escluso, perché manca un livello che lo precede.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>«%1» qui non significa nulla ed è escluso.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Impossibile leggere il file (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>È una cartella, non un pacchetto di livelli.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>È una pipe o un dispositivo, non un pacchetto di livelli.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Il file supera %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Non è un pacchetto di livelli di Ratcade, LBreakout o KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Questo pacchetto richiede una versione più recente di Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>Il file non contiene livelli.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Un pacchetto può avere al massimo %Ln livello.</numerusform>
            <numerusform>Un pacchetto può avere al massimo %Ln livelli.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Un livello può essere al massimo largo %L1 mattoni e alto %L2.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Gli elementi sono annidati oltre la profondità %L1.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Un elemento supera il limite di %L1 attributi.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>L’XML è danneggiato (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Qui dovrebbe esserci «%1».</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Il file finisce a metà di un livello.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Questa riga è troppo corta: dovrebbe essere lunga %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Questa riga dovrebbe essere lunga come la prima, cioè %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«%1» qui non significa nulla.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>«%1» non è un numero o una posizione valida.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Il pacchetto della partita salvata è stato spostato o modificato. Riaprilo per continuare.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Impossibile installare il pacchetto (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Un livello può avere al massimo %L1 pezzi e un boss.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>Il mattone «%1» non può muoversi.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>La posizione %1 è fuori dal livello.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Navetta</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Un mattone che va avanti e indietro.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anello</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Mattoni che girano intorno a un punto.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Falena</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Svolazza qua e là e devia la pallina a caso.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Scarabeo</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Regge tre colpi e lascia un extra buono.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Ragno</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Le sue tele bloccano la racchetta per un attimo.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>La pallina entra da una bocca ed esce dall’altra.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Pulsante</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Colpiscilo per togliere i mattoni in fondo al suo filo.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Soffia di lato palline ed extra.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Formaggio</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Toccalo con la pallina per vincere una stella.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Battilo per superare il livello. Lampeggia prima di attaccare.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Il Tostapane</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Non stare sotto i toast.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>La Vespa Regina</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>I suoi pungiglioni volano verso di te.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Il Fognodrillo</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Si tuffa e riemerge altrove.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>La Vedova del Solaio</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Si cala giù con il suo filo.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Il Gatto a Molla</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Colpisci i pulsanti per abbassargli lo scudo.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Il Rubaformaggio</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Ti rivolta contro il vento.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Saltimbanco</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Colpisci il mattone prima che scada il tempo.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Contagio</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Non lasciare mai dieci mattoni insieme.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barriera</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Sfonda fino in cima prima che il muro scenda.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Tiro a segno</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Rimanda la pallina sul bersaglio giallo.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cacciatore</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Colpisci le frecce per portare il mattone verde su quello giallo.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Difensore</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Rompi gli invasori prima che atterrino.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Un giocatore in meno</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Un giocatore in più</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>Da uno a quattro giocatori.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Il tuo ratto sale a bordo e porta un vantaggio: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Adotta un ratto: salirà a bordo e porterà un vantaggio.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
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
        <translation>Finita!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Nessun pacchetto installato.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Corse passate</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Qui compariranno le tue corse.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continua: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Resta %Ln vita</numerusform>
            <numerusform>Restano %Ln vite</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Mattoni</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Vincita</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Ancora nessun record a questa difficoltà.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Se inizi una nuova partita, rinunci a questa e alla sua vincita.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Partita classica</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Oppure crea il tuo muro:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Mattoni per riga</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Partita su misura</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Mattoni: %L1 · Tempo: %L2 s · Vincita: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Superalo</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>Entro %L1 s</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Trova il cacio</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Livello superato!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Scegli un potere</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Si somma al tuo.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Stelle: %L1 su %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Da raggiungere</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Hidden at random</source>
        <translation>Nascosti a caso</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Quanti ne finiscono in altri mattoni ogni volta che si gioca il livello.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Prima scegli un extra.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Mattoni</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pezzi</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Una griglia più piccola taglierebbe mattoni, extra o pezzi. Prima cancellali.</translation>
    </message>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade si è chiuso prima che salvassi. Ecco di nuovo il tuo lavoro.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Impossibile recuperare il lavoro non salvato. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>I miei livelli</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Questa è una copia. L’originale resta com’è.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Vuoi prima salvare i livelli?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Altrimenti le ultime modifiche andranno perse.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Non salvare</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Eliminare il pacchetto?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Tutti i suoi livelli spariranno dal gioco.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Apri un pacchetto di livelli</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Salvato. Ora il tuo pacchetto è tra i livelli arcade.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Salva come file</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Il pacchetto è stato salvato in %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Penna</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Trascina sul campo per disegnare. Il tasto destro cancella.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rettangolo</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Trascina da un angolo all’altro. Il tasto destro cancella.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Riempi</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Clicca un’area per riempirla. Il tasto destro la svuota.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Preleva</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Clicca un mattone o un extra per disegnare con quello.</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Seleziona</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Trascina per selezionare. Trascina la selezione per spostarla.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomma</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Toglie un pezzo da uno dei due capi e lascia i mattoni.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Nessun extra</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Toglie l’extra da un mattone e lascia il mattone.</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Toglie un mattone e il suo extra.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Nessun mattone</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, nasconde «%2»</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Nessuna selezione.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>La selezione è %L1 × %L2.</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>Ciò che esce da una griglia %L1 × %L2 viene tagliato.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>Ai lati si aggiungono colonne vuote, quindi i mattoni si stringono.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Gli extra nascosti a caso ricevono un posto fisso.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Gli extra senza un mattone in cui nascondersi sono esclusi.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>I livelli senza mattoni sono esclusi.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>I livelli senza nulla da rompere sono esclusi: non finirebbero mai.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>I livelli con solo pezzi da rompere sono esclusi.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Pezzi e tempi da battere sono esclusi.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Titoli e autori lunghi vengono accorciati.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Gli autori sono esclusi.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Gli sfondi sono esclusi.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Ci sono mattoni murati: finire il livello dipende da un extra.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Ci sono mattoni murati: il livello non si può finire.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Ci sono mattoni murati: chi gioca dovrà saltarli.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Il file supererebbe %1, quindi non è stato scritto. Il tuo lavoro è ancora qui.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Impossibile scrivere %1 (%2). Il tuo lavoro è ancora qui.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Un livello può avere al massimo %Ln pezzo.</numerusform>
            <numerusform>Un livello può avere al massimo %Ln pezzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Un livello può avere un solo boss.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Questo pezzo richiede due caselle diverse.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>La copia non ci sta. Prima ingrandisci la griglia.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (copia %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Riguarda %Ln livello.</numerusform>
            <numerusform>Riguarda %Ln livelli.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Al suo posto c’è «%1».</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Resta fuori.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Esporta per %1</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Differenze</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Numeri dei livelli: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Non c’è nulla da esportare: nessun livello ha mattoni da rompere.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>In quel gioco nessun ratto aiuta e si può restare bloccati. Il tuo pacchetto resta com’è.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Tutti i livelli vanno bene così.</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Quel gioco non può contenere tutto, quindi il file esportato avrà queste differenze. Il tuo pacchetto resta com’è.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout usa solo questo file, al posto dei suoi livelli:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Il nome del file diventa il titolo del pacchetto. LBreakout cerca in questa cartella:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Livello su cui disegnare</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Le frecce spostano, Spazio disegna e Canc cancella. Tieni premuto il tasto per trascinare.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Colonna %L1, riga %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Titolo del livello</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>I secondi da battere per una stella, o 0 per nessun tempo.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Sfondo</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Livelli</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Un pacchetto può avere al massimo %Ln livello.</numerusform>
            <numerusform>Un pacchetto può avere al massimo %Ln livelli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Aggiungi un livello</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Duplica questo livello</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Sposta prima questo livello</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>È già il primo.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Sposta dopo questo livello</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>È già l’ultimo.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Elimina questo livello</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Con Annulla lo recuperi.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nulla da rompere</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Ha mattoni murati</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Livello %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Torna ai livelli arcade</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Titolo del pacchetto</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Non c’è nulla da annullare.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Non c’è nulla da ripetere.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>File…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvato</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Prima disegna qualche mattone.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nuovo pacchetto</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Apri pacchetto da file…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Salva copia da condividere…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Esporta per %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Elimina pacchetto…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Così ribalti tutto il livello.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleziona tutto</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Scambia sinistra e destra</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Scambia sopra e sotto</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Prima copia qualcosa.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Mattoni</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Nascondine uno in un mattone: cadrà quando il mattone si rompe.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Pezzi</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Navette e anelli sono fatti dell’ultimo mattone scelto.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Titolo, dimensioni e sfondo</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Modifica non eseguita: un pacchetto non può superare %1.</translation>
    </message>
    <message>
        <source>Stop the robot</source>
        <translation>Ferma il robot</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Si può superare?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Prima disegna qualche mattone.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Impossibile tenere una copia di sicurezza: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Non c’è ancora nulla da rompere. Scegli un mattone e trascina sul campo.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Nessuno di questi mattoni va rotto, quindi il gioco salterebbe il livello.</translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Un extra sbiadito non ha un mattone in cui stare. Cade solo se lì ne cresce uno.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>Clicca una casella per piazzarlo.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Trascina dalla prima casella alla seconda.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Il robot gioca: partita %L1 di %L2 al massimo…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Il robot non l’ha superato in %Ln partita.</numerusform>
            <numerusform>Il robot non l’ha superato in %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Per un pelo: il robot l’ha superato a Facile, ma non a Normale.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Sì, in %Ln secondo, ma il robot si è bloccato e un ratto gli ha dato un dente.</numerusform>
            <numerusform>Sì, in %Ln secondi, ma il robot si è bloccato e un ratto gli ha dato un dente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Sì! Il robot l’ha superato in %Ln secondo.</numerusform>
            <numerusform>Sì! Il robot l’ha superato in %Ln secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Solo con l’aiuto di un ratto.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Solo con un extra o uno scoppio.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>Una pallina normale non raggiunge %Ln mattone segnato.</numerusform>
            <numerusform>Una pallina normale non raggiunge %Ln mattoni segnati.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Specchio</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Disegna a sinistra e a destra insieme.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Pappa</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, fame %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Felicità %1 e premio</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Negozio</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esaurito</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Giocattoli a %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Riposo</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Passa un giorno</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Snack</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Trucchi</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Addobbi</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Cure</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>Vinci un premio</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Niente giocattoli</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>A %1 serve un giocattolo. Andiamo al negozio?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>Vai al negozio</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 adora il nuovo giocattolo! Ci giocate subito? Non serve un altro giorno.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Gioca ora</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Non oggi</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Una visita costa %1, dura un giorno e aumenta la salute di %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 non sta male. La veterinaria visita i ratti con salute pari a %2 o meno.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Una visita costa %1. Puoi vincere il resto nelle altre schede.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>La veterinaria</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>Vai alla visita</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Fallo pure</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>Un ratto ti lascerebbe</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 è troppo debole e andrebbe in un’altra casa. Scegli quel ratto e portalo dalla veterinaria.</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 è troppo debole e non supererebbe la notte.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Finiresti gli ultimi soldi e %1 tornerebbe da Randy. Puoi vincerne altri nelle altre schede.</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Per evitarlo basta giocare oggi con il nuovo giocattolo.</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>La veterinaria può aiutarti.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>Così il gioco finirebbe</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Quaderno</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Vecchi amici</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Qui resterà il ricordo di ogni ratto che hai accudito.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Dorme oltre l’arcobaleno.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Ora vive felice da Randy.</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Ha trovato un’altra casa.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>È in pensione e viene a trovarti.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Avete passato %Ln giorno insieme.</numerusform>
            <numerusform>Avete passato %Ln giorni insieme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Il vostro legame è arrivato a %L1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>Nella gabbia</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Da parte</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Arreda la gabbia</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Le tue cose</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Non c’è più posto.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Trascina le cose dove vuoi.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Metti</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Prima scegli qualcosa.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Al mercato</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Spazio sceglie l’oggetto successivo, le frecce lo spostano e Canc lo mette via.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>Sul fondo, %L1 per cento da sinistra</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>Su un ripiano, %L1 per cento da sinistra</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>Sulle sbarre, %L1 per cento da sinistra</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>La tua collezione</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Varietà: %L1 su %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Sorprese: %L1 su %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Da conoscere</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Da scoprire</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Arriva in primavera.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Arriva in estate.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Arriva in autunno.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Arriva in inverno.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Metti in gabbia: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Capita a un ratto con il carattere giusto.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Capita a un ratto dell’età giusta.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Capita ai ratti che vivono insieme.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Arriva quando un ratto è andato in pensione.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Può arrivare in qualsiasi giorno.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Ciò che ama è in gabbia. Passerà presto.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Premi Spazio per accarezzare il ratto. Con le frecce raggiungi le cose nella gabbia.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>Dai la pappa ai ratti per %1</translation>
    </message>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Dai la pappa al ratto per %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Acqua fresca</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Un bel posticino per un pisolino</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>I ratti veri soffrono la solitudine. Stanno meglio con almeno un altro ratto.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Quando un ratto saltella di gioia, si dice che fa «popcorning».</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Per i ratti veri il formaggio è uno sfizio raro. Ogni giorno mangiano pellet per ratti.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Un ratto beato può sfregare i denti fino a far vibrare gli occhi. Si chiama «boggling».</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Non dare mai a un ratto vero cioccolato, cipolla, uva o rabarbaro.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>I denti del ratto crescono per tutta la vita, perciò ama avere cose da rosicchiare.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>I ratti sono più vivaci al tramonto, di notte e all’alba. Non svegliare il ratto che dorme.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>I baffi aiutano il ratto a stare in equilibrio e a orientarsi. Non vanno mai tagliati.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>I ratti ridono per il solletico e sognano quando dormono.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Scegli una ciotola di ceramica: il metallo fa suoni così acuti che noi non li sentiamo.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>I ratti veri possono imparare il riporto e perfino a battere il cinque.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Le lacrime rossastre non sono sangue, ma possono indicare malattia o stress.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Le vincite aspetteranno nel borsellino finché non adotti un ratto.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Siepe</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Ostacolo</translation>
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
        <translation>Bascula</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Cerchio</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Le frecce spostano tra le caselle e Spazio mette o toglie la tessera scelta.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Colonna %L1, riga %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Partenza del labirinto</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Labirinto: %Ln punto</numerusform>
            <numerusform>Labirinto: %Ln punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tessere</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Salta alla fine</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Via!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>I tempi delle ultime corse</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Non c’è un passaggio.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Disegna con le tessere. Più strada e più ostacoli danno più punti.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Dai, dai, dai!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 s, senza un errore!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 s, con %Ln errore.</numerusform>
            <numerusform>%1 s, con %Ln errori.</numerusform>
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
        <translation>La foto è nel tuo album.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Cibo</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Giocattolo</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Cure</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Lettiera</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Snack</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Addobbi</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>Coccole</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Legame %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Conta se il giorno finisce a pancia piena e in allegria.</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Un pasto, un gioco, un giocattolo nuovo o un riposo durano un giorno. Se non ci sei, il tempo si ferma.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Il tuo ratto ha imparato un trucco: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Il tuo ratto è diventato grande!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Ora il tuo ratto è vecchio e saggio.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Il tuo ratto ha mangiato di gusto.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Avete giocato insieme.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Il tuo ratto ha un giocattolo nuovo.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Avete provato il nuovo giocattolo.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Il tuo ratto ha dormito tutto il giorno.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>La veterinaria ha curato il tuo ratto.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Qui verrà annotato ogni giorno con il tuo ratto.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Ancora qualche bella giornata e scoprirai il suo carattere.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Snack preferito: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Prova gli snack per trovare il preferito.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Giorno %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Una mangiata da leccarsi i baffi.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>Abbiamo giocato insieme!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Un giocattolo nuovo, tutto mio!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Un giocattolo nuovo, provato subito!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Ho sonnecchiato tutto il giorno.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>La veterinaria aveva le mani fredde, ma sto meglio.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Ho avuto il mio snack preferito.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Ho avuto uno snack.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Ormai sono grande.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>Ho trovato il mio primo pelo bianco.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Ho imparato un trucco: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Non mi sento bene.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Mi brontola la pancia.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Uffa, che noia.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Addio, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1 era troppo debole: ha chiuso gli occhi e non li ha più riaperti. Un ratto sta bene se ha cibo e qualcuno con cui giocare.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 torna da Randy</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>I soldi sono finiti, quindi d’ora in poi Randy si occuperà di %1. Ogni partita che fai ti frutta qualcosa.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Avete passato %Ln giorno insieme.</numerusform>
            <numerusform>Avete passato %Ln giorni insieme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Alla prossima adozione, Randy ti riempie il borsellino fino a %1.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Adotta un altro ratto</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Clicca per togliere.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Clicca per indossare.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>La tua famiglia</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nome del ratto</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Nuovo amico</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Pensione</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>Dal giorno %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>Da Randy</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>Mandare %1 in pensione?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Il tuo ratto va per sempre nel giardino di Randy, conserva la sua pagina nell’album e verrà a trovarti.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Il tuo ratto va per sempre nel giardino di Randy e verrà a trovare il prossimo che adotti.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Cappelli e collari</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Possono convivere fino a quattro ratti. Ogni pasto costa %1 a ratto, e giocare con uno rallegra anche gli altri.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Famiglia al completo</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Serve più spazio</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Tra %Ln giorno</numerusform>
            <numerusform>Tra %Ln giorni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>Così la gabbia diventa una casa.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>C’è una sorpresa per te!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Un desiderio: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>Tra %Ln giorno: %1</numerusform>
            <numerusform>Tra %Ln giorni: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Tra %Ln giorno arriva un nuovo ospite.</numerusform>
            <numerusform>Tra %Ln giorni arriva un nuovo ospite.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Per un nuovo ospite, metti in gabbia: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>I soldi scarseggiano. Vincine un po’ a Breakout o sulla scala!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Torna domani per un’altra sorpresa.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Hai trovato il numero in %Ln tentativo.</numerusform>
            <numerusform>Hai trovato il numero in %Ln tentativi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Trovalo in %Ln tentativo per il primo premio.</numerusform>
            <numerusform>Trovalo entro %Ln tentativi per il primo premio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Continua! Se lo trovi c’è comunque un premio.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Clicca la linea o scrivi un numero</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tenta</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Prova un numero intero da %L1 a %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>A che numero pensa %1?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 è troppo basso.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 è troppo alto.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Sì, è %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Piuma</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Palla</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Pompon</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semi</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Le frecce muovono la mano e Spazio lancia il giocattolo o nasconde un seme.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Scegli un giocattolo.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Agita la piuma nella gabbia.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Prese: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Fai rotolare la pallina nella gabbia.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Scambi: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Trascina e lascia per lanciarlo.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Riporti: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Clicca in gabbia e nascondi i semi.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Semi trovati: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>La tua mano è al %L1 per cento da sinistra.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Tana di cocco</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Ciotola</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Beverino</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Fazzoletti</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campanella</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Tazza letto</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Fune</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Erba grano</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Specchio</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Cassa scavi</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Spiedino veggie</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Altalena</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Pila di libri</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Vasca dei piselli</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tamburo</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Bascula</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Nido sospeso</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Palline</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Cavalletto</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Scivolo</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Canestro</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Pianola</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampolino</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Macchinina</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castello</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Razzo</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Ciabatta</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Zucca</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Pigna</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Conchiglia</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Cappellino</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Berretto</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Paglietta</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Tocco da chef</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Tricorno</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fiore</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Cono da mago</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Elmo a ditale</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Collare a sonaglio</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Gorgiera</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Bandana</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Sciarpa</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Collana di perle</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Prima gabbia</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Villetta</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Reggia</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Il mercato</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Ospiti</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Un coinquilino</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Il labirinto</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Concorsi</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Agita una piuma, lancia un pompon, nascondi semi o insegna un trucco. Non fa passare il giorno.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Compra cose per la gabbia e cappelli per il tuo ratto, e metti tutto dove ti piace.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Altri ratti vengono in visita se nella gabbia c’è la loro cosa preferita. Il libro ti dice quale.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>I ratti sono più felici insieme. Randy ha un amico che aspetta nella pagina della famiglia.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Costruisci un labirinto a ostacoli e guarda il tuo ratto impararlo corsa dopo corsa.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Vinci coccarde per bellezza, trucchi e agilità.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 e %2 si guardano ancora con sospetto.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 e %2 vanno d’accordo e adorano rincorrersi.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 e %2 hanno fatto amicizia: si lisciano il pelo e fanno la lotta.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 e %2 sono inseparabili e dormono in un mucchietto.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Novità per la gabbia: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Novità da indossare: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>I tuoi ratti sono più uniti.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Novità nel tuo libro: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Hooded</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Cappuccio scuro e una striscia sul dorso bianco.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Scuro sopra, con pancia e calzini bianchi.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irish</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Un bel triangolo bianco sul petto.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Grandi orecchie tonde, basse sulla testa.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albino</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Pelo bianco neve e occhi rosa.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Pelo riccio, e ricci perfino i baffi.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agouti</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Il bruno screziato del ratto selvatico.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Capped</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Un ratto bianco con un berrettino colorato.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Siamese</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Beige, più scuro sul naso e sulla groppa.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Bareback</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Cappuccio come l’hooded, ma senza striscia.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Satin</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Pelo fine che brilla come seta.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dalmata</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Bianco e tutto spruzzato di macchie.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Nudo</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Tutto grinze tiepide, ama i letti caldi.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Blazed</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Un cuneo bianco dal naso alla fronte.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalayano</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Bianco, con naso, orecchie e zampe scuri.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Masked</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>Una mascherina da bandito sugli occhi.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Senza coda</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Nato senza coda, tondo come un panino.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Un manto brinato che schiarisce con l’età.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Bristle</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Pelo duro e ispido come una spazzola.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Variegato</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Testa scura e chiazze lungo il dorso.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Burmese</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Marrone caldo, con naso e zampe più scuri.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Pelo lungo e vaporoso, sempre spettinato.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Downunder</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Una striscia sulla pancia, oltre che sul dorso.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Macchioline scure su un manto perlato.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Odd-eyed</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Un occhio nero e uno rubino.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Ciuffi di pelo che vanno e vengono.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Trofeo: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Svago</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 si alza sulle zampe, con il pelo ritto.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 si nasconde dietro le zampine.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 si allunga in avanti, con i baffi frementi.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>«Un ratto arrabbiato vuole spazio», dice Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>«Un ratto timido esce per il cibo», dice Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>«Un ratto curioso vuole annusare», dice Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Lascia spazio</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Spargi piselli</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Falli annusare</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Naso a naso! Ora %1 ha compagnia.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Portali a casa</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Quale trucco proviamo?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Stelle: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Con legame %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Basta</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Premia!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Una lezione al giorno basta.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Aspetta il trucco.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Premialo alla stella!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Troppo presto.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfetto!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Troppo tardi.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Il trucco vale una stella!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Quasi. Provare non costa nulla.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Grafico dei valori del tuo ratto giorno per giorno</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salute</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicità</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Fame</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Legame</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Giorno %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Mercato</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Per la gabbia</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Accessori</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Gabbie</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>È da parte. Per usarlo, vai su «Arreda».</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Piace molto a: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Attirerà un nuovo ospite.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Punti ai concorsi: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>C’è posto per %Ln ratto.</numerusform>
            <numerusform>C’è posto per %Ln ratti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Prima compra la più piccola</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Vendi: %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Compra: %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>Vendere per %1? È metà del prezzo.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vendi</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Tieni</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>La Ratteria di Randy</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>In campo neutro</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>I cuccioli di Randy</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>Randy ha anche tutte le varietà che hai ospitato.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Nocciola|Oliva|Bottone|Ziggy|Pinolo|Mochi|Basilico|Viola|Cialda</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Presentali</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Basta giocare</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Vinci il primo premio: %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Ricevi %1 per aver giocato.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 va in pensione</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 cambia casa</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Un giardino al sole, una pagina nel tuo album e la promessa di venirti a trovare.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Troppo debole per restare, questo ratto è andato da chi ha più tempo per lui.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>C’è %1 in visita!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Un nuovo ospite: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Torna un ospite: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>La pensione fa proprio bene al tuo vecchio amico.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Desiderio esaudito!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>Dalla veterinaria</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>«Ecco fatto, %1. Pasti regolari e tanti giochi, e tornerai in gran forma.»</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Eccoti a casa, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>«Vogliatevi bene», dice Randy. «E tornate a trovarmi.»</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 ha una bella età</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 ormai è grande!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Un ratto anziano può restare per sempre, o andare in pensione dalla pagina della famiglia.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Non è più un cucciolo. Guarda che coda!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Un nuovo trucco: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 te lo mostrerà ogni volta che vuoi.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Cresce un’amicizia</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Una novità: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>Il numero è tra %L1 e %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famiglia</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Svago</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Arreda</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercato</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Concorsi</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>C’è una sorpresa per te!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Si apre tra %Ln giorno con il tuo ratto.</numerusform>
            <numerusform>Si apre tra %Ln giorni con il tuo ratto.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Prima finisci quello che stai facendo.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Un ratto malato deve prima andare dalla veterinaria.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Un pasto, un gioco o un riposo durano un giorno.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>Batti %1 per %2 a %3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 ti batte per %2 a %3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Tu e %1 pareggiate %2 a %3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Partita %1 di %2, siete %3 a %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bella partita!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 ha la zampa pronta.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Vince %1.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Pareggio.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Ratto bruno</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Ratto nero</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Ratto grigio</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Ratto blu</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Tubo di cartone</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Amaca</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Sacchetto</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Gomitolo</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Ossetto</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Pouf</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Rametto</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Carta igienica</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Bottiglia di Gatorade</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Casetta</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Dedalo di scatole</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Indovina il numero</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Sasso carta forbici</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Inventa una storia</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Piselli</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Mirtillo</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banana</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Carota</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Broccoli</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Piroetta</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Batti 5</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Ballo</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Rotola</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Riporto</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Capriola</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Festoni</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Erbette</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Tappeto</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lucine</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Sfera disco</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Il tuo ratto è curioso e deve annusare tutto due volte.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Il tuo ratto è giocherellone e non molla mai i giocattoli.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Il tuo ratto è un dormiglione, maestro di lunghi pisolini.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Il tuo ratto è ordinato: si lava o rifà il letto di continuo.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Il tuo ratto è un coccolone e adora starti vicino.</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 sta male: serve la veterinaria.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 ha fame.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 si annoia e vuole giocare.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 sta bene.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 è al settimo cielo!</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>Al tuo ratto serve un nome.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Un nome può avere al massimo %Ln carattere.</numerusform>
            <numerusform>Un nome può avere al massimo %Ln caratteri.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Il ratto è sazio</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Ti servono %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Ce l’hai già</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Da comprare</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Servono per la lettiera</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Oggi sta male</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Prima il nuovo giocattolo</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Imparato</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Aspetta il prossimo giorno del ratto</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Non c’è ancora una foto.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Non ci sono altre pagine.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Salva come PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Togli questa foto</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Più recenti</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Più vecchie</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Togliere questa foto?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Non si potrà recuperare.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Tieni</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Salva la foto</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Impossibile salvare la foto in %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Salvata in %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>La fotocamera accanto alla gabbia riempie queste pagine.</translation>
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
        <translation>Prima finisci quello che stai facendo.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Storia %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Quaderno</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Qui resteranno le storie che inventi con il tuo ratto.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Copia la storia</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copiata!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Concorsi</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Bellezza</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talento</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilità</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Hai tutte le coccarde</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Punti: %L1 su %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Tra %Ln giorno</numerusform>
            <numerusform>Tra %Ln giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>L’iscrizione è gratis. A quale concorso va %1?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>Una coccarda per %1!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Gara di paese</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Gara regionale</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Gara nazionale</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Gara mondiale</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>«Non ancora! Cerco salute, allegria, un legame forte e un po’ di eleganza.»</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>«Non ancora! Ogni stella presa a lezione vale un punto.»</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>«Non ancora! Serve un labirinto più lungo, con più ostacoli e senza errori.»</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>Ha %Ln giorno</numerusform>
            <numerusform>Ha %Ln giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Legame</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>Il legame cresce ogni giorno che finisce a pancia piena e in allegria, e più in fretta con le carezze e lo snack preferito.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Fame</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Che fame!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salute</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Sta male!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Felicità</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>È triste!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Più è bassa, meglio è. Sopra %L1, la fame toglie salute ogni notte.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>La salute sale nelle notti con fame sotto %L1 e felicità sopra %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Sotto %L1 di felicità, la salute cala ogni notte.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (da comprare)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>La Ratteria di Randy</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Scegli il tuo ratto e dagli un nome. Ognuno ha i suoi tre giocattoli preferiti.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Biscotto|Pepe|Gnocco|Briciola|Pippi</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nome del ratto</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adotta</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Parola %1 di %2 per una storia su %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>O scrivi la tua</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Dove? Di’ un posto, come «allo zoo».</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Di’ delle cose, come «calzini».</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Di’ un cibo, come «pizza».</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Di’ un verbo, come «ballare».</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>a Parigi|in soffitta|allo zoo|in Egitto|a scuola|in spiaggia|su Marte|al circo</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>calzini|pinguini|cucchiai|trombette|robot|teiere|palloncini|maghi</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>pizza|broccoli|polenta|spaghetti|popcorn|melone|lasagne|zuppa</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>ballare|cantare|fischiare|starnutire|saltellare|pattinare|ridere|russare</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>are|ere|ire|rre|rsi</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Qui alla storia serve una parola. Scrivine una o cliccane una sopra.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Qui non ci sono lettere. Prova con una parola.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Usa al massimo %Ln carattere.</numerusform>
            <numerusform>Usa al massimo %Ln caratteri.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Serve un verbo all’infinito, come «ballare» o «ridere».</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Il colpo di mezzanotte</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>In viaggio in una tazza</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>La gara di talenti</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Detective coi baffi</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Missione Luna</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Un sogno stranissimo</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>Il tesoro sepolto</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>L’ingrediente segreto</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>La magia pasticciata</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Il drago raffreddato</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Il treno impazzito</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Il ratto volante</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>In fondo al mare</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>I tre desideri</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Il ratto di neve</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>La finale di coppa</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Il gran concerto</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Il capolavoro</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Su, su, nel cielo</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Il robot servizievole</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Il fantasma timido</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Il tempio perduto</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Consegna speciale</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>Il seme gigante</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Un uovo enorme</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Il guardiano del faro</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Le nozze reali</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>La grande corsa</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Supplente a sorpresa</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Il nuovo sceriffo</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>A mezzanotte %1 sgusciò dalla gabbia e andò di nascosto %2. Lì quaranta %3 sorvegliavano la porzione di %4 più grande del mondo. Il nostro eroe si mise a %5 così bene che le guardie piansero. Quando si asciugarono gli occhi, restavano solo le briciole.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Capitan %1 salpò in una tazza per andare %2, con una ciurma di %3 col mal di mare. Il terzo giorno emerse un mostro marino e pretese tutte le scorte di %4. Invece ebbe una lezione su come %5, e ne fu così grato che li trainò a casa in tempo per la merenda.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>La grande gara di talenti arrivò %2, e nessuno si aspettava un ratto. Ma %1 scalò una torre traballante di %3 e, proprio in cima, si mise a %5. La giuria svenne dalla gioia. Il primo premio era una scorta di %4 per un anno, e durò fino a martedì.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Qualcuno aveva rubato un carico di %3 %2, e il sindaco chiamò Detective %1. Bastò un’annusata: il ladro odorava di %4! La pista portava a un vecchio gatto solo, che voleva un po’ di compagnia. Ora ogni domenica si trovano tutti a %5 per un’oretta.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 costruì un razzo con un mucchio di %3, lo portò %2 e decollò. Sorpresa: la luna non è fatta di formaggio, ma di %4. Dopo una bella notte passata a rosicchiare e a %5, il nostro astronauta tornò a casa. Ecco perché a volte alla luna manca un pezzo.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>Stanotte %1 ha sognato di regnare %2 da un trono di %4. Folle di %3 venivano a inchinarsi, e una nuova legge obbligava tutti a %5 prima di colazione. Che sogno sciocco! Ma allora perché stamattina c’era una coroncina nella ciotola?</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Seguendo una vecchia mappa, Capitan %1 portò i suoi pirati %2 e scavò per tre giorni. Nel forziere c’erano solo %3! La ciurma smise di %5 e mise il broncio. Allora %1 rosicchiò la mappa. Era fatta di %4, e ce n’era per tutti.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Il re più schizzinoso del mondo venne %2 per il famoso piatto di %4 di Chef %1. Ma %1 pensava solo a %5 e fece cadere sei %3 nella pentola. «Perfetto!» gridò il re. «Proprio come lo faceva la mia mamma.»</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>%1 provò a far apparire per magia un po’ di %4, ma a metà formula ebbe il singhiozzo. Di colpo, qui e perfino %2, tutti diventarono %3 e si misero a %5. Ci volle una settimana per ritrasformarli, e quasi tutti chiesero il bis.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>%1, prode cavaliere, andò %2 a sfidare un drago e lo trovò col naso che colava su un mucchio di %3. Gli si era spento il fuoco! Per guarire gli bastò una scodella calda di %4 e %5 un pochino. Ora il nostro eroe ha l’unico tostapane che sa volare.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>Il treno notturno che andava %2 era senza freni, con novecento %3 a bordo! %1, alla guida, smise di %5 e spalmò %4 su tutti i binari. Splash! Il treno scivolò in stazione. Era la prima volta che arrivava in anticipo.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>Il circo sparò %1 da un cannone, sopra dodici %3 e verso un soffice mucchio di %4. Mancato! L’ultimo avvistamento fu %2: la nostra star, alta nel cielo, continuava a %5 con calma. Il pubblico aspetta ancora di applaudire, quindi ogni tanto guarda in su.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 scese in fondo al mare e trovò una città: pareva di stare %2, ma più a mollo. La regina piovra offrì otto %3 per imparare a %5. Fu una giornata stupenda, ma ascolta il nostro sub: mai portare %4 a un picnic sott’acqua.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>Nel deserto %1 trovò una lampada, e ne uscì un genio che non smetteva di %5. Primo desiderio: cento %3. Secondo: %4. «E infine vuoi che ti riporti a casa, %2?» chiese il genio. Il nostro eroe ci pensò su. «Vorrei il bis, grazie, ma più grande.»</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 fece un ratto di neve con due %3 per orecchie e un naso di %4. Quella notte prese vita, e i due andarono a %5 fino all’alba. In primavera sparì. Sciolto? Macché! Ora è %2: è appena arrivata la sua cartolina, solo un po’ umida.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>Zero a zero nella finale %2 contro undici temibili %3. Poi %1 sentì odore di %4 nella tasca del portiere e scattò per tutto il campo, con il pallone incastrato su un orecchio. Gol! Ora tutti i campioni, per esultare, si mettono a %5.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 andò %2 a dirigere un’orchestra di %3. A metà concerto, un po’ di %4 finì sulla sua coda. Più la agitava, più l’orchestra correva, finché tutta la sala si mise a %5. Il concerto di due ore durò quattro minuti.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 si divertiva a %5 al museo, quando scivolò su un po’ di %4 e slittò su una tela bianca. Accorsero esperti che avevano studiato %2. «È chiaro: raffigura un gruppo di %3», sentenziarono. Ora vale milioni, ed è appesa a testa in giù.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 stava andando %2 quando la mongolfiera cominciò a scendere. Giù il carico di %3! Giù il pianoforte! Neppure %5 servì. Restava solo l’enorme cesta di %4, e il nostro pilota, con coraggio, mangiò tutto. Strano, non servì neanche quello.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 costruì un robot fatto di %3 per pulire la gabbia. Pulì la gabbia, poi la strada, poi andò a pulire perfino %2. Nulla poteva fermarlo, finché non assaggiò un po’ di %4. Ora poltrisce tutto il giorno o va a %5, e indovina chi deve pulire?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Ogni notte, %2, un lamento spaventoso faceva tremare file intere di %3. %1 uscì in punta di zampe e trovò un fantasmino tutto intento a %5. «Non sono io», sussurrò. «È la tua pancia.» Dopo un piatto di %4, non si sentì più nulla.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>%1 attraversò la giungla di liana in liana, schivò un branco di %3 e aprì il tempio perduto: bastava %5 tre volte. Dentro, un tunnel segreto correva per chilometri. Sbucava %2, proprio dietro un negozio di %4. Il miglior tempio di sempre.</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1 portò l’ultimo pacco %2 e poi indietro, sotto una bufera di %3, senza mai fermarsi a %5. Alla fine la pioggia lavò il fango dall’etichetta. C’era scritto: «Un po’ di %4 in regalo, per il ratto che porta la posta».</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 piantò un seme trovato %2 e provò a %5 per farlo crescere. Al mattino la pianta toccava le nuvole, con %3 su ogni ramo. Ne scese un gigante, tremante di paura. «Iiih, un ratto!» strillò. «Prendi tutta la mia scorta di %4!»</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 trovò uno strano uovo %2, lo fece rotolare a casa e lo covò per una settimana. Ne uscì un dinosauro! Divorò le scorte di %4, schiacciò venti %3 e fece tremare la casa a furia di %5. Crede ancora di essere un ratto e vuole l’amaca più alta.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>In una notte di tempesta il faro si spense, proprio mentre passava una nave che portava %3 %2. %1 salì in cima e si mise a %5 con una torcia. «E quello cos’è?» gridarono i marinai, e si fermarono a guardare. Salvi! Pagarono in %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Due %3 di sangue blu vennero a sposarsi %2, e a %1 toccò sorvegliare la torta: sette strati di %4. Quando tutti ebbero finito di brindare e di %5, la sposa tagliò la prima fetta. Lì, nel mondo dei sogni, c’era la guardia. «Controllavo l’interno.»</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1 si iscrisse alla grande corsa %2 con un’auto che andava a %4, e mangiò tutto il carburante prima del via. Gli altri piloti, dieci %3, risero tanto da non riuscire a sterzare. Il nostro eroe andò giù in discesa senza smettere di %5, e vinse per un baffo.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>La maestra era bloccata su un bus %2, così %1 fece lezione. A ginnastica, un’ora a %5; ad arte, tutti a dipingere %3. Poi matematica: «Se ho dieci piatti di %4 e tu me ne chiedi tre, quanti me ne restano?» La risposta era dieci.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Una banda di %3, ricercata perfino %2, venne a rubare le scorte di %4. A mezzogiorno %1, con la stella da sceriffo, la sfidò a %5. «Questa città è troppo piccola per tutti noi!» ringhiò il capo. «Io occupo poco posto», disse %1. Misurarono, ed era vero.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Il desiderio aspetterà finché non lo esaudisci.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Altra sorpresa</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Promesso</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Che bello!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Per oggi è tutto</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Ogni giorno vero in cui passi trovi una nuova sorpresa. Se non vieni, non perdi nulla.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Passa Randy</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Randy della Ratteria passa a trovare %1. Una tasca del grembiule si muove, e le chiavi del negozio sono sparite di nuovo.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Sbircia in tasca</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Spunta un ratto mai visto, seduto sulle chiavi. Randy fa le presentazioni.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Cerca le chiavi</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 le fiuta nell’altra tasca. Randy arrossisce e ti dà una ricompensa.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Visita a domicilio</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Il gatto dei vicini</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Un gattone rosso guarda fisso dalla finestra. %1 ricambia lo sguardo, e pare stia vincendo.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Fissalo ancora</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Il gatto cede per primo! Se ne va mogio e lascia in premio il suo collare a sonaglio.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Chiama il padrone</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>Il gatto era sparito da stamattina. Il padrone accorre con una ricompensa.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>La piccola artista</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>La bimba dei vicini ammira il quadro nella gabbia, poi disegna %1 con i pastelli. Il ritratto ha cinque zampe.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Mandalo in mostra</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Vince un premio! Alla giuria piace soprattutto la quinta zampa.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Appendilo da Randy</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Un cliente di Randy lo adora e porta il suo ratto a conoscere chi ha posato.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Un vecchio amico</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Uno dei tuoi ratti in pensione torna per merenda e mostra a %1 il vecchio nascondiglio. I risparmi ci sono ancora!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Pettirosso nella neve</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>Un pettirosso tondo tondo si posa accanto a %1 e fissa i semi. Poi te. Poi i semi.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Dividi i semi</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Fagli una foto</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Il pettirosso posa come un divo, e vendi la foto come cartolina d’auguri.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Un problema spinoso</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>Un riccio si avvicina a %1 con mezzo giardino infilzato sulla schiena. Da solo non ci arriva.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Stacca la pigna</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Pop! Il riccio sospira di sollievo e %1 si tiene la pigna.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Togli le foglie</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Sotto la terza foglia c’è una moneta. Il riccio non ha tasche, quindi è tua.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Un bombo stanco</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Il primo bombo di primavera sbatte contro un tulipano e si siede a riposare. %1 ronza per fargli compagnia.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Seguilo a casa</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Vola a zigzag fino a un ciuffo di erba di grano. Ne invasi un po’ per la gabbia.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Chiama l’apicoltore</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>L’apicoltore sa come rimetterlo in forze, e ti premia per la tua premura.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Coccinella fortunata</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>Una coccinella lascia che %1 le conti i puntini. Sette! Porta fortuna davvero: sotto la sua foglia c’è una moneta.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Pareva un fiore</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Una farfalla viene per le erbette e scambia il naso di %1 per una rosa. Per scusarsi, porta un fiore vero da indossare.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Una rana nella vasca</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>Nella vasca c’è una rana con un baccello per cappello. Guarda %1 come se avesse prenotato.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Falle pagare il bagno</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>La rana abita in un pozzo dei desideri, quindi paga in monete bagnate.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Falla nuotare gratis</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>La voce si sparge. La volta dopo la rana porta un amico: un ratto mai visto.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Un’ospite lentissima</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Una lumaca viene a pranzo sull’erba di grano. È partita martedì scorso, così %1 le cede il primo morso.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Iscrivila a una gara</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Le altre lumache si addormentano, e la tua vince il premio per l’ora di merenda.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Portala a casa</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Abita nel capanno, accanto a una minuscola paglietta. A %1 sta a pennello.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>La notte della falena</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Una soffice falena scambia le lucine per tante piccole lune e danza per ognuna. %1 vende i biglietti dello spettacolo.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Un ospite saggio</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Un gufo viene a chiedere un libro. %1 ne ha già divorati tre, e il gufo premia tanta cultura con un cappello da mago.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Un topo per il tè</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>Nella tazza siede un topolino molto educato. Dice di essere cugino di %1, di terzo grado e di taglia ridotta.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Chiedi dei parenti</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>Il topolino conosce tutti e ti presenta un ratto del ramo grande della famiglia.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Offri briciole</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>Il topolino mangia undici briciole, s’inchina e per ringraziare lascia il suo papillon più bello.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>Scoiattolo smemorato</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Uno scoiattolo è sicuro di aver sepolto qualcosa nella cassa da scavo. O era al parco? %1 si offre di aiutare.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Scava a sinistra</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Ecco la ghianda! Lo scoiattolo è così contento che regala a %1 la sua pigna di scorta.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Scava a destra</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Niente ghiande, solo monete. Lo scoiattolo non può mangiarle, quindi tienile tu.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Un bel duetto</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Arriva un grillo col violino e %1 lo accompagna al tamburo. Sanno una canzone sola, ma piovono monete.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Otto ferri al lavoro</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Un ragno scende dalla fune con il suo lavoro a maglia. Prende due volte le misure a %1 e aspetta il tuo ordine.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Una sciarpa</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>Con otto zampe bastano quattro minuti. La sciarpa appiccica appena appena.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Un pizzo</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>Il pizzo è così fine che al mercato lo vendi prima ancora di posarlo.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>L’offerta della gazza</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Una gazza si è innamorata della sua immagine allo specchio. Per altri cinque minuti offre a %1 qualcosa che luccica.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Prendi le perle</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 si prova le perle mentre la gazza si riempie di complimenti.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Prendi le monete</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>La gazza conta le monete senza mai staccare gli occhi dallo specchio.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Ospite a testa in giù</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Un pipistrello appeso all’altalena dice a %1 che la stanza è capovolta. Paga l’alloggio con una moneta, che cade «su» fino al pavimento.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Testa o croce?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 fa rotolare una moneta lucente da sotto il divano. Testa o croce? Ogni ratto sa che il lato migliore sarebbe la coda.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Un bottone splendido</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 ha trovato un grosso bottone blu e ha guardato in tutti e quattro i buchi. Il panorama è sempre lo stesso.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Cucilo su un nastro</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Un taglio, un punto, e il bottone è al centro di un elegantissimo papillon.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Cerca il cappotto</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>È del postino, che ha avuto freddo tutta la settimana. Ti dà una ricompensa.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>La chiavetta d’ottone</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 tira fuori una chiave d’ottone da dietro il battiscopa. In casa solo due cose sono chiuse a chiave.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Prova il salvadanaio</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Clic! È pieno di monete nascoste così bene che le avevi dimenticate.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Prova il vecchio baule</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Criiic! Dentro c’è una campanella. %1 la suona fino all’ora della nanna.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Qualcosa luccica</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 esce dall’aiuola con un anello di diamanti. La signora di fronte lo cerca da settimane.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Spediscilo</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Arriva un biglietto di grazie, con dentro una ricompensa e un bacio per %1.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Portaglielo</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>È così felice che infila qualche perla avanzata in una collana a misura di ratto.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>La biglia in fuga</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 insegue una biglia per due giri della stanza, fino a un angolo. Tin! Si ferma contro una moneta perduta.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>L’altra ciabatta</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Ecco dov’era finita l’altra ciabatta. Ora ci abita %1, e sarebbe scortese chiederla indietro.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 ha frugato nel cestino del cucito e ha trovato un ditale. Tu dirai che serve per le dita, ma è chiaramente un elmo.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>La mappa del tesoro</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 ha trovato una mappa del tesoro e ne ha mangiato solo un angolo. Restano due croci rosse.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Scava alla palma</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Un barattolo di monete! A %1 spiace un po’ che non sia di piselli.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Scava sulla riva</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Il tesoro è una grande conchiglia rosa, con ancora dentro il rumore del mare.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Un francobollo raro</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>Riordinando la carta straccia, %1 trova un vecchio francobollo. Il formaggio è stampato al contrario!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Vendilo</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Un collezionista lo paga bene, e non bada nemmeno al segno dei denti.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Manda una lettera</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Un amico di penna risponde, poi viene a trovarti: è un ratto mai visto.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Una lumaca antica</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>In fondo alla cassa da scavo %1 trova un fossile a spirale. È troppo raffermo da mangiare, così lo compra il museo.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Un quadrifoglio</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 trova un quadrifoglio e, con grande sforzo, non lo mangia. Quel giorno stesso vinci alla lotteria.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>Il mare in un guscio</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 trova una conchiglia e la ascolta per ore. Dovete portarla a casa, o non saprete mai come va a finire.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>La grande zucca</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 ha trovato una zucca nell’orto e da un’ora la spinge verso casa. Non si è mossa.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Svuotala</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Aggiungi una porta, e %1 ha l’unica casa in città con i muri da mangiare.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Portala alla fiera</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Vince un premio! Il lato rosicchiato lo giri verso il muro.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>La muffola smarrita</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 trova una muffola di lana nella neve. È un ottimo sacco a pelo, con una stanza in più per la coda.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Fanne un berretto</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>Il pollice è della misura giusta per un berretto. Ci aggiungi anche un pompon.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Scopri di chi è</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Cerchi un bambino con una mano fredda. La famiglia ti dà una ricompensa.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Solo un assaggino</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 non vede uno snack da secoli, forse da minuti. Offri uno snack, e in cambio potrebbe saltar fuori una moneta.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Che prurito!</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>C’è un punto dietro le orecchie dove %1 non arriva. Accarezza il tuo ratto e guadagna la mancia per il servizio.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>C’era una volta</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 aspetta sotto le coperte, con una moneta per chi racconta. Inventa una storia con un giocattolo.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>In posa!</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 ha lavato i baffi uno a uno e sta in posa. Scatta una foto, e Randy ne comprerà una copia per il negozio.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Caccia grossa</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>Oggi %1 si sente una tigre, e c’è una taglia su una piuma selvaggia. Agita la piuma finché non la cattura.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>La palla al balzo</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 guarda la pallina, poi te, poi una moneta. Ti vuole corrompere. Fai rotolare la pallina per il tuo ratto.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Meglio di un cane</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 ha visto un cane riportare un bastone e scommette una moneta che i ratti sono più bravi. Lancia il pompon e fattelo riportare.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Fiuto da detective</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Detective %1 cerca un caso e dividerà la ricompensa. Nascondi dei semi e falli trovare al tuo ratto.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Dieci e lode</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 è a scuola in anticipo e ha mangiato solo mezza matita. Superate insieme una lezione di trucchi per vincere il premio della classe.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Aria nuova</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>È tutta la mattina che %1 guarda storto i mobili. Sposta qualcosa nella gabbia e scopri le monete che c’erano sotto.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Niente da mettere</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Randy paga chi fa una sfilata, e %1 ha addosso solo la pelliccia. Metti al tuo ratto un cappello o un collare.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>Pronti, partenza, squit!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 fa stretching dall’alba, e c’è un premio in palio. Fate insieme il labirinto.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Un rombo di tuono</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Bum! %1 non ha affatto paura dei tuoni: è sotto la coperta solo per controllarla.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Fai un rifugio</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Una scatola di fazzoletti è un rifugio soffice e caldo. %1 decide di tenerla per sempre.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Stringetevi forte</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Tutti stretti stretti fino all’ultimo tuono. I temporali fanno bene all’amicizia.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Tutto buio!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>È saltata la corrente. Tu sbatti dappertutto, così %1 prende il comando e fa strada con i baffi.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Sotto il divano</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Trovi la torcia, e tutte le monete mai rotolate là sotto.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Nella credenza</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Niente candele, ma %1 trova una vecchia tazza, e quando torna la luce ci sta già dentro.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>L’arcobaleno</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Un arcobaleno finisce proprio nel tuo vaso di fiori. %1 scava, non si sa mai, e c’è davvero un po’ d’oro.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Una stella cadente</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Una stella sfreccia nel cielo della notte. %1 chiude forte gli occhi. Presto, esprimi un desiderio!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Chiedi ricchezze</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Al mattino nella ciotola ci sono delle monete. %1 avrebbe preferito la colazione.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Chiedi un amico</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Al mattino qualcuno gratta alla porta. Un ratto mai visto ti saluta.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Un pacco misterioso</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>È arrivato un pacco indirizzato «Al Ratto». %1 ha già assaggiato un angolo.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Aprilo</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>È una fune da arrampicata, da un ammiratore segreto! A %1 piace quasi quanto la scatola.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Leggi l’etichetta</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>È per un certo signor Ratti, al numero nove. Ti dà una ricompensa e sorvola sull’angolo.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Un compleanno, forse</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 ha deciso che oggi è il suo compleanno. Nessuno può provare il contrario, quindi c’è la torta.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Fai una festa</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Ci sono giochi, piselli e un cappellino. %1 ne progetta già un’altra per la prossima settimana.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Apri il biglietto</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>È di Randy, che non dimentica mai un ratto. Dentro c’è qualche soldo in regalo.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Neve rosa</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Il ciliegio perde i fiori e %1 prova a prenderli tutti. Uno, intero, si posa proprio dietro un orecchio.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Un caldo da ratti</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Fa così caldo che %1 è ormai una pozzanghera a forma di ratto. Funzionano solo i baffi.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Fai un po’ d’ombra</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Intrecci una piccola paglietta. Piano piano %1 ridiventa un ratto.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Vendi piselli gelati</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>Tutta la via fa la fila al tuo banchetto. %1 sorveglia i piselli sdraiandosi sopra.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Il mucchio di foglie</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Hai appena rastrellato tutte le foglie, e %1 ci si tuffa. Addio mucchio, ma in fondo c’era una moneta.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Giorno di neve</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>Stanotte il giardino si è imbiancato! %1 assaggia la neve, ci pensa su e si mette a costruire.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Un igloo</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>A %1 piace tanto che ne trovi uno per la gabbia, di quelli che non si sciolgono.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Un ratto di neve</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Vince la gara di pupazzi del quartiere. Tu ritiri il premio e %1 mangia il naso.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>La grande fuga</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>La gabbia è aperta e una fila di piccole orme attraversa il pavimento. %1 è in esplorazione!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Segui le orme</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>Trovi %1 dietro la tenda, a chiacchierare con un ratto mai visto.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Scuoti gli snack</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1 torna in due secondi, con tanta polvere addosso e una moneta.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>I cinque minuti</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 fa nove giri della stanza senza alcun motivo. All’ultimo vola via un cuscino e ne cadono delle monete.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>A spasso nel sonno</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 marcia per la stanza dormendo, con le zampe tese in avanti. Sembra una commissione importante.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Riporta a letto</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 s’infila invece nella tua ciabatta e russa. Ormai è un letto per ratti.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Segui in silenzio</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 ti porta dritto a delle monete perdute, e al mattino non ricorda nulla.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Grandi pulizie</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 ha spazzato tutta la gabbia e ha fatto tre mucchietti: polvere, altra polvere e soldi. I soldi puoi tenerli.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>L’asso nella manica</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 ha traslocato nella manica del tuo vecchio maglione e per quest’anno non intende uscire.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Cedi la manica</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Tagli il polsino e ne fai un berretto. Ora %1 può portarsi la manica ovunque.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Fai il solletico</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 schizza fuori come un tappo, insieme alle monete che hai perso l’inverno scorso.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Hic!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>Quello scricciolo di %1 ha il singhiozzo e ogni volta si stacca da terra. Hic! Eccone un altro.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Offri dell’acqua</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Un ultimo enorme singhiozzo fa saltare %1 dalla lettiera. Sotto c’era una moneta!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Grida «Sorpresa!»</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Funziona! Per fare le cose per bene metti un cappellino da festa, e poi lo regali a %1.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>I bei tempi andati</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 sonnecchia sull’album e sogna i tempi in cui le carote erano più dolci. Nell’ultima pagina ci sono dei soldi dimenticati.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>L’ultimo mirtillo</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Due ratti e un solo mirtillo. %1 l’ha visto prima, ma l’altro ratto l’ha annusato prima. Nessuno si parla.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Taglialo a metà</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Controllano che le metà siano uguali, poi sgranocchiano fianco a fianco. Così va molto meglio.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Lancia una moneta</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>La moneta rotola sotto la ciotola, dove ne trovi altre. Intanto il mirtillo sparisce.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Picnic per due</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 prepara un picnic su un fazzoletto. Ognuno dei due ratti lascia all’altro la bacca migliore, e sono più uniti che mai.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>Al salvataggio!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>L’amico del cuore di %1 è incastrato in un annaffiatoio, e %1 tira e tira. Pop! Il giornale locale paga per la storia.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>La veterinaria passa di qui e ascolta il cuore di %1. %1 ascolta il suo, e riceve una bandana per l’ottima visita.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Il pettirosso torna con una striscia di lana arancione del suo nido. È una sciarpa perfetta.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Con che cosa giochiamo?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Il tuo ratto ha tutti i giocattoli.</translation>
    </message>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Ogni giocattolo costa %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Uno snack al giorno, a %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>È il preferito di %1!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>A %1 piace, ma preferisce altro.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Da provare</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Il preferito!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Niente male</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Le belle giornate creano il legame che insegna i trucchi.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Fai vedere!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Con legame %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>Te l’ho fatta!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Hai scoperto il mio bluff!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bip. Dadi truccati. Cioè: pronti.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>È solo un caso. Bip!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Controllo i miei cavi…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Ancora una. Ventole al massimo.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Vittoria! Non so proprio come.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Errore di calcolo. Bella partita.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Che bella zampa che hai.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Prrr. Ho imparato dai migliori.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Fsss! Era una mia idea!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>Mi freme la coda.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Ora, pisolino della vittoria.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>L’ho fatto apposta.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>In perfetto orario. Cominciamo?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Spacco il secondo!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Mi sa che resto indietro.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Un minuto a mezzanotte!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Driiin! Tempo scaduto!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Qualcuno mi dia la carica.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Senza fretta, gioventù.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Chi va piano va lontano.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Quasi quasi torno nel guscio.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Che emozioni, alla mia età!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Non ci credeva neanche la lepre.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Ma guarda. Prima volta in un secolo.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Sapevo del tuo arrivo.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Sei un libro aperto.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>La nebbia si infittisce…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Ho già visto come finisce.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Proprio come avevo previsto.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Uh-uh! Questa non l’avevo prevista.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ciao, scricciolo.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Oh oh! Saldo come una montagna.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Mmh. Perché va sempre così?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Grr. Il grande momento.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Miele per tutti!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Svegliami a primavera.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ehilà, ehilà!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Zic, zac! Zic, zac!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Ohimè, ohimè.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Calma, calma…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Urrà, urrà!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>Affondato! Affondato!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Nessuno capisce cosa penso!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Hop, hop, urrà!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Ma come fai a saperlo sempre?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Il cuore mi fa i salti!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Carote per tutti, offro io!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Ho mosso qualcosa che non dovevo?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Cra! Buttiamoci!</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Avanzo a grandi balzi!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Stavolta funziona. Sì che funziona!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Ho l’acqua alla gola.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Regina dello stagno!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Cra. Torno sulla mia ninfea.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Conosco tutti i tuoi trucchi.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Troppo furbo per te?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Ma prima avrebbe funzionato!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>E ora, il mio piano più astuto.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Sono una vecchia volpe!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Tanto quell’uva era acerba.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ciao! … Ciao!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Chi è un bravo pappagallo?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Craaa! Ci rimetto le penne!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Ora o mai più! … Ora o mai più!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Un biscotto al vincitore!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Ben fatto! … Ben fatto!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Uno, due, tre. Tutti presenti.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>I conti tornano.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Fammi ricontare.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>A conti fatti, ci siamo.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Una tonnellata di gioia. L’ho pesata.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Questa non la scorderò mai.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ti pare una faccia da bugiardo?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Come rubare caramelle a un bidone.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Non c’è gusto a derubarti.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Fidati. Solo per stavolta.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Questa la prendo io, grazie!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Preso con le zampe nel sacco.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 vince la serie!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Abitudini</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Nessuno è stato più prevedibile: l’Indovino ne ha azzeccate %L1 su %L2 per entrambi.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Più prevedibile: %4. L’Indovino ha previsto %L1 delle sue %L2 mosse, contro %L3 dell’avversario.</translation>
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
        <translation>Il cartello dice: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Le orecchie sono arrotolate.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Le orecchie sono distese.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Le orecchie sono incrociate.</translation>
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
        <translation>Marmellata</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Tic-Tac</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Zio Muschio</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Indovino</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Gioca a caso. Nessuno lo prevede, e lui non prevede nessuno.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Impara le tue abitudini mentre giochi, e se le ricorda.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Vince il computer.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Vince l’Indovino.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>Il computer vince la serie.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>L’Indovino vince la serie.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Non avete ancora giocato insieme.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Finora sei %L1 a %L2 nelle serie e %L3 a %L4 nelle partite.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Macigno</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Pizzico</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Trifoglia</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Pozzetta</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Ruggine</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Contarella</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Bandito</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Non stacca mai gli occhi dalla tua mano.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>È regolare come un orologio.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Odia cambiare idea.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Sa cosa gli piace.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>Ha due chele, e ognuna vuole il suo turno.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Non sa tenere un segreto. Guardala bene.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Sta ferma solo quando tiene il broncio.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>È sempre pronto per ciò che hai appena fatto.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Ci mette un po’ a rispondere.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Conta tutto e non dimentica nulla.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Ti dice cosa giocherà. Mentirebbe mai?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Vince %1.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 vince la serie.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Tu: %1. Avversario: %2.</translation>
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
        <translation>Giocatore %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Copia copia</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Di solito copia la tua ultima mossa.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Gioca ciò che batte la tua ultima mossa.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Girotondo</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Di solito gira in tondo: sasso, carta, forbici.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Gioca ciò che perde contro la sua ultima mossa.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Se va, non si cambia</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Di solito tiene una mossa finché non perde, poi sceglie quella che avrebbe vinto.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Se hai vinto, gioca ciò che perde contro la tua mossa vincente. Altrimenti batti la sua ultima mossa.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>La preferita</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Di solito gioca sasso.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Gioca carta.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>A due a due</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Di solito fa ogni mossa due volte di fila.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Quando una mossa è nuova, battila la volta dopo.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Orecchie spione</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Di solito le orecchie svelano la mossa: arrotolate sasso, distese carta, incrociate forbici.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Batti ciò che mostrano le orecchie.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Prova e riprova</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Di solito ripete una mossa che ha perso, altrimenti gira in tondo al contrario.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Se hai vinto, ripeti la tua mossa. Altrimenti copia la sua ultima mossa.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Un passo indietro</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Di solito gioca ciò che batte la tua ultima mossa.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Gioca ciò che perde contro la tua ultima mossa.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Eco in ritardo</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Di solito copia la tua penultima mossa.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Batti ciò che hai giocato due partite fa.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Tenere il conto</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Di solito gioca ciò che batte la tua mossa più usata.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Gioca ciò che perde contro la tua mossa più usata.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Il bluff</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Di solito gioca ciò che perde contro il cartello, ma dice il vero subito dopo aver perso.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Gioca ciò che mostra il cartello. Se hai vinto, batti il cartello.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, clicca mentre l’avversario non guarda. O usate i vostri tasti.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, fai la tua mossa!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: premi %2 per sasso, %3 per carta, %4 per forbici.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Storico</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>L’avversario ha scelto. La sua mossa resta coperta finché non fai la tua.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Hai vinto la partita %L1. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Hai perso la partita %L1. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>La partita %L1 è finita pari. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Altri giocatori</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nuovo torneo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Smettere prima che qualcuno vinca?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Il punteggio andrà perso.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abbandona</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Il titolo va a %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Tocca a %1 e %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primo a %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Due giocatori, un computer</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Torneo a eliminazione</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Le mosse restano coperte finché non ci sono entrambe. Chi è più prevedibile?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Clicca su un posto per darlo a una persona o a un ospite a sorpresa.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln posto</numerusform>
            <numerusform>%Ln posti</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primo a %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Hai salito tutta la scala!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>La scala: %L1 su %L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Prima batti tutti quelli sotto.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Arriva a %L1 prima del rivale e vinci un trofeo per la gabbia.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Sfida</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Punto decisivo!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln pareggio</numerusform>
            <numerusform>%Ln pareggi</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Fai la tua mossa!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Vince %1.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Pareggio.</translation>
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
        <translation>Indietro</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Qual è l’abitudine?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Hai un tentativo per ogni serie.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Scoperta! Finisce nel tuo taccuino.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Giusto! Ma le tue mosse non lo provano ancora.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Rigioca, sfrutta l’abitudine fino alla fine e indicala di nuovo.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Non è questa.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Rigioca e guarda nello storico cosa viene dopo cosa.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Abitudini scoperte: %L1 su %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Scopri un’abitudine, battila più e più volte e indicala dopo la serie.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Da raggiungere</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Dimenticami</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Vuoi che l’Indovino ti dimentichi?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Dovrà imparare da capo le tue abitudini.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Taccuino</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>In due</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Compaiono anche uno alla volta quando sali la scala.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>La sua prossima previsione è su un biglietto sigillato con questa impronta:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Ha previsto sasso.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Ha previsto carta.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Ha previsto forbici.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Gioca per aprire il biglietto.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Solo questo biglietto dà l’impronta che hai visto prima di giocare:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>In prova non vinci soldi, e lui dimentica queste partite.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Copia la verifica</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>Lo SHA-256 del biglietto %1 è %2. Per verificarlo, esegui:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Cosa ha capito</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Il tuo vantaggio finale è %1.</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Le tue mosse</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Se vinci</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Se perdi</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Se pareggi</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Uguale</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 su %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>Le tue abitudini, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>L’Indovino ha previsto %L1 delle tue %L2 mosse. La sola fortuna ne azzecca circa %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>L’Indovino guardava e ha previsto %L1 delle tue %L2 mosse. La sola fortuna ne azzecca circa %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Ancora nessuna abitudine. Gioca altre partite per saperne di più.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Debole</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>Una mossa «forte» batte la tua ultima, una «debole» ci perde. Il tratteggio indica il puro caso.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Sfida il computer o l’Indovino in due giorni diversi per vedere se diventi meno prevedibile.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>Giorno dopo giorno diventi meno prevedibile!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>Giorno dopo giorno resti prevedibile più o meno come prima.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>Giorno dopo giorno diventi più prevedibile.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Ti piace il sasso: %L1 mosse su %L2.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Ti piace la carta: %L1 mosse su %L2.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Ti piacciono le forbici: %L1 mosse su %L2.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Ripeti spesso la stessa mossa: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Scegli spesso ciò che batte la tua ultima mossa: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Scegli spesso ciò che perde contro la tua ultima mossa: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Dopo una vittoria ripeti spesso la mossa: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Dopo una vittoria scegli spesso la mossa forte: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Dopo una vittoria scegli spesso la mossa debole: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Dopo una sconfitta ripeti spesso la mossa: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Dopo una sconfitta scegli spesso la mossa forte: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Dopo una sconfitta scegli spesso la mossa debole: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Dopo un pareggio ripeti spesso la mossa: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Dopo un pareggio scegli spesso la mossa forte: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Dopo un pareggio scegli spesso la mossa debole: %L1 volte su %L2.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Il tuo vantaggio. Dentro la fascia ombreggiata può essere solo fortuna.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Da raggiungere</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Sfida vinta</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Prossimo rivale</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Gradino %L1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Nuova serie</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Abbandonare la serie?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Una serie paga solo se la giochi fino in fondo.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abbandona</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>Torna alla scala</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Primo a %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Partita %L1 di %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>Chi vuoi sfidare?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Ogni partita vinta paga %1. Vinci la serie e la somma raddoppia.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Un vantaggio che va oltre la fortuna paga molto di più.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Partite fisse</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>Traguardo di vittorie</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>Una partita in meno</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>Una partita in più</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Numero di vittorie</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Numero di partite</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Inizia la serie</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Scrivi un numero intero da %L1 a %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>La serie è tua!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>La serie finisce pari.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>Di questi, %1 sono per l’abilità.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Vinte da te</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Vinte dal PC</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Vinte dal rivale</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Pareggi</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Cosa ha capito</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>Che abitudine?</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Prossimo rivale</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Vinci un trofeo per la gabbia!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Tasto: %1</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Fai la tua mossa!</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>O scrivi la mossa</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Non è una mossa. Scrivi sasso, carta o forbici.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Sasso</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Forbici</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>sasso|sassi|pietra|roccia|pugno|il sasso|un sasso|la pietra</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>carta|foglio|la carta|un foglio|foglio di carta</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>forbici|forbice|le forbici|la forbice</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>Sasso contro sasso.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Il sasso rompe le forbici.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>Carta contro carta.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>La carta avvolge il sasso.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>Forbici contro forbici.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Le forbici tagliano la carta.</translation>
    </message>
</context>
</TS>
