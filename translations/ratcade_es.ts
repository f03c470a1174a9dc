<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>La gran ratodisea</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Primeras migas</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>¡Di queso!</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Dulces frascos</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Palomitas</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Autorratrato</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Entre girasoles</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>El seto</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Por el desagüe</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>¡Agua va!</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>A oscuras</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>La mudanza</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>A media luz</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Desván embrujado</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>¡Zas!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Por los tejados</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>¡Ojo con el gato!</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Último tranvía</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>El laberintorio</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>¡Despegue!</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Entre asteroides</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Bóveda lunar</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>El Gran Queso</translation>
    </message>
    <message>
        <source>Tea Trolley</source>
        <translation>Carrito del té</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Subidón de azúcar</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Montaplatos</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>La galletería</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Rodillos</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Margaritas</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Corro de hadas</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Entre flores</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>El aspersor</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Círculos de trigo</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>¡Fuera el tapón!</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Objetos perdidos</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>El sifón</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Compuertas</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Naftalina</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Escarabajeo</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Telarañas</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Reloj de péndulo</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Baúl de juguetes</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>¡Din, don!</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>El gran golpe</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Día de derribo</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Hora punta</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Alta tensión</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Brisa solar</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Cola de cometa</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Vientos cruzados</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Agujero negro</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>¡Hola, rata!</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Adopta una rata.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Cómprale un juguete a tu rata.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Coleccionista</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Dale a una rata todos sus juguetes.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Paladar fino</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Descubre la golosina favorita de una rata.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>¡A lucirse!</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Pídele un truco a tu rata.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Inseparables</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Crea el vínculo más fuerte que existe.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Radiante</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Llena la salud y la alegría a la vez.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Años dorados</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Cuida a una misma rata durante %Ln día.</numerusform>
            <numerusform>Cuida a una misma rata durante %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Puro cuento</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Buen olfato</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Adivina el número de tu rata en %Ln intento.</numerusform>
            <numerusform>Adivina el número de tu rata en %Ln intentos o menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Ratipalacio</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Compra todos los adornos de la jaula.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Dinerito</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Gana dinero en Breakout o en Piedra, papel o tijera.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Sobre el muro</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Lleva la bola por encima del muro clásico.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Efecto dominó</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Rompe %Ln bloque sin tocar la paleta.</numerusform>
            <numerusform>Rompe %Ln bloques sin tocar la paleta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Demolición</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Gana una partida clásica de Breakout.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Impecable</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Gana el Breakout clásico sin fallar.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relámpago</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Derriba un muro de al menos %Ln bloque a máxima velocidad.</numerusform>
            <numerusform>Derriba un muro de al menos %Ln bloques a máxima velocidad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Buena mano</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Gana una serie de piedra, papel o tijera.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Triplete</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Gana %Ln ronda seguida en una serie.</numerusform>
            <numerusform>Gana %Ln rondas seguidas en una serie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Invencible</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Gana una serie de al menos %Ln ronda sin perder ninguna.</numerusform>
            <numerusform>Gana una serie de al menos %Ln rondas sin perder ninguna.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Termina una serie de al menos %Ln ronda.</numerusform>
            <numerusform>Termina una serie de al menos %Ln rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Reúne %L1 cuentos distintos en el libro de cuentos.</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Logros %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>¡Nuevo logro!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang admite un código de idioma como de o ar_EG, no %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab admite pet, breakout o rps, no %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed admite un número entero de 0 a 18446744073709551615, no %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir admite una carpeta, no %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack necesita al menos un archivo.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Argumento inesperado: %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Una rata de mascota, Breakout y piedra, papel o tijera en una sola ventana.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Abre esta pestaña: pet, breakout o rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Usa este idioma solo esta vez; por ejemplo, de o ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Hace repetible todo el azar con este número.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Guarda la partida y los ajustes en esta carpeta.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Muestra los niveles y bloques de cada PACK, o qué error tiene.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Paquete de niveles de Ratcade, LBreakout o KBreakout que se abrirá.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Opción desconocida: %1.</translation>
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
        <translation>Sumas %1 a tu monedero.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Esta vez no hay premio.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>es una tubería con nombre</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>es un socket</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>es un dispositivo</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>es un enlace que no lleva a ninguna parte</translation>
    </message>
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Repetir paga menos. Prueba otra cosa un rato.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Los premios tienen un tope de %1 por minuto.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>Los niveles caseros no pagan.</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Un hallazgo para la jaula: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>¡Hay una sorpresa!</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Acaricia a tu rata para saludarla. Luego cómprale aquí un juguete.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Elige el que quieras.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Juega con tu rata. Ella se alegra y tú ganas un premio.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Termina una partida en otra pestaña y gana dinero para tu rata.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Adopta una rata y mantenla contenta y bien alimentada. Comer, jugar, recibir un juguete o dormir lleva un día. El tiempo se detiene cuando no estás.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Una comida cuesta %1 y baja el hambre en %2. Un juguete cuesta %3. Jugar con él sube la alegría en %4 y te da %5, o %6 si ganas.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Cada noche, el hambre sube %1, la alegría baja %2 y el lecho limpio cuesta %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Después, la salud baja si el hambre pasa de %L1 o la alegría no llega a %L2. Sube si el hambre no llega a %L3 y la alegría pasa de %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>La partida termina cuando se acaba la salud o el dinero, pero siempre hay un aviso antes. Compra pronto un juguete, juega dos veces por cada comida y tu rata estará de maravilla.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>En la jaula, haz clic en el plato para darle de comer y en un juguete para jugar. Mueve el puntero de un lado a otro sobre tu rata para acariciarla.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Cada día que tu rata termina contenta y sin hambre, el vínculo crece, y con él llegan los trucos. Las golosinas, los trucos y los adornos no gastan el día.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Rompe todos los bloques con la bola. Tienes tres vidas y pierdes una cuando la bola se le escapa a la paleta.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Haz clic o pulsa Espacio para lanzar la bola. Mueve la paleta con el ratón o las flechas. Cuanto más cerca de un extremo caiga la bola, más rebotará hacia ese lado.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Los bloques de arriba valen más. Abre un túnel hasta lo alto del muro y la bola trabajará por ti.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>Los niveles arcade traen objetos con poderes y nuevos tipos de bloque. Además de sus propios niveles, Ratcade abre los paquetes de LBreakout y KBreakout: arrastra uno a la ventana.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Para dibujar tus propios niveles, elige «Crea tus niveles» en los niveles arcade. Allí aparecen los paquetes guardados, y el botón Archivo crea una copia para compartir.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>El juego se pausa con P, Esc o un clic derecho, y también al salir de él.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Una partida terminada paga %1 por cada %Ln bloque. Si derribas el muro, ganas el doble.</numerusform>
            <numerusform>Una partida terminada paga %1 por cada %Ln bloques. Si derribas el muro, ganas el doble.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>La piedra aplasta la tijera, la tijera corta el papel y el papel envuelve la piedra. Quien gana más rondas se lleva la serie.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Haz clic en una mano, pulsa el número de su botón o escribe la palabra y pulsa Enter.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Cada ronda ganada paga %1. Si te llevas la serie, ganas el doble.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Los botones junto a la jaula se activan uno a uno, y ninguno gasta un día. Allí te espera una sorpresa cada día real que vengas.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Si tienes varias ratas, haz clic en una para cuidarla. La comida es para todas, y jugar alegra un poco a las demás. La que se quede sin salud se irá a otro hogar.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>El mapa del mundo recorre sesenta niveles. Cada uno tiene tres estrellas, y las estrellas abren los caminos laterales. Junto al mapa hay rutas con mejoras, minijuegos, más jugadores y los controles.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Antes de lanzar, apunta la bola con la rueda. Mantén pulsado el botón central para acelerar el juego.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Tu rival siempre elige antes que tú y solo ve las rondas ya jugadas. El robot juega al azar, once personajes tienen una manía por descubrir y la Adivina descubre las tuyas.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Sube la escalera y gana trofeos para la jaula. Aprovecha una manía, di cuál es y quedará en tu cuaderno.</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Una rata de mascota, Breakout y piedra, papel o tijera. Con lo que ganas jugando, mantienes a tu rata.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Software libre con licencia MIT. Las traducciones son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Acerca de Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>No se pudo guardar tu último progreso. Si sales ahora, se perderá.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>No se reemplazó la partida guardada.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>Partida cargada. La anterior está entre las copias de seguridad.</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>La otra ventana se ha cerrado y su progreso, más reciente, ya está aquí.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Lo que has jugado aquí mientras tanto está entre las copias de seguridad.</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;Abrir paquete…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Editor de niveles</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>Ál&amp;bum</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>Del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Menos movimiento</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>Consejos &amp;iniciales</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Esta copia de Ratcade se compiló sin sonido</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silencio</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Volumen %L1&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>Idioma del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Bloques y objetos</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>&amp;Acerca de Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>E&amp;xportar partida…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Importar partida…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Restaurar copia…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Tamaño del texto %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Traducido del inglés por un modelo de IA</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>¡Esto es nuevo!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Mostrar todas las formas de jugar</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Aún no hay copias de seguridad. Se crea una cada vez que vuelves y juegas.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Esta partida reemplazará a la actual, de la que antes se guardará una copia de seguridad.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Usar partida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln día de vida</numerusform>
            <numerusform>%1, %Ln días de vida</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Aún no hay rata</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 y %Ln logro</numerusform>
            <numerusform>%1 y %Ln logros</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Exportar partida</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>No se pudo escribir el archivo %1 (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Tu partida se exportó a %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Importar partida</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Antes de jugar el %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Reemplazada el %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurar copia</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Es de una versión más reciente de Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>No se puede leer el archivo (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 no es una partida que se pueda importar. %2 Tu partida sigue como estaba.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>No se encuentra el archivo.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>El archivo ocupa más de %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>El archivo tiene demasiados niveles de anidación.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>La línea %L1 no es JSON válido.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>«%1» falta o tiene un valor imposible.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>No se pudo cargar tu partida guardada.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>Se restauró la última copia en buen estado.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>No había ninguna copia en buen estado, así que empieza una nueva partida.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Tu partida guardada es de una versión más reciente de Ratcade y queda intacta. Puedes jugar aquí, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>El archivo %1 no se puede leer (%2) y queda intacto. Puedes jugar aquí, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>No se pudo guardar tu partida en %1 (%2). La última que se guardó sigue intacta.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Otra ventana de Ratcade está usando tu partida guardada. Puedes jugar aquí, pero no se guardará nada hasta que se cierre.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Esta partida no se guardó, porque el archivo no se podría volver a leer. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Tu monedero está lleno: caben como máximo %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>El diario está lleno (límite: %L1). Cada día nuevo sustituye ahora al más antiguo.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>El libro de cuentos está lleno (límite: %L1), así que este cuento no se añadió.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>La lista de ratas de antes está llena (límite: %L1), así que la primera dejó su sitio.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Una serie no puede pasar de la ronda %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>La puntuación se detiene en %L1.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>La lista de paquetes jugados está llena (límite: %L1), así que los récords de este no se guardarán.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 no se puede usar (%2) y queda intacto. Lo que va ahí no se guardará.</translation>
    </message>
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>El álbum está lleno (límite: %L1), así que no se tomó la foto. Borra una para hacer sitio.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Mi rata</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Piedra, papel o tijera</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>Tienes %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Tu monedero. Con lo que ganas en cualquier juego, mantienes a tu rata.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>¡Una rata echa un diente!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>The bonus game is over.</source>
        <translation>Se acabó el minijuego.</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>¡%1, te toca!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScoreCard</name>
    <message>
        <source>Level %L1 of %L2 · %3</source>
        <extracomment>%3 is a difficulty, or the word for practice.</extracomment>
        <translation>Nivel %L1 de %L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Por romper</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Estrella de tiempo: %L1 s</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Sin estrella de tiempo</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>Omitir el resto</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Cuando queden pocos bloques, podrás avanzar sin la bonificación.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>¡Todo superado!</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Tus puntos: %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>¡%L1 es un nuevo récord!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>%L1 ocupa el puesto %L2 entre tus récords.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>La práctica no da dinero ni marca récords.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Seguir: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Pausa para omitir, sin estrellas ni bonus.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Junto al mapa te espera otra forma de jugar.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Se rompe de un golpe, sea del color que sea.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Bloque hoja</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Brotó de una semilla y se rompe de un golpe.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Bloque duro</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Necesita un golpe por cada remache.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Bloque invisible</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Aparece con un golpe y luego necesita tres más.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Bloque sanador</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Necesita un golpe por cruz, pero se cura si lo dejas en paz.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Necesita tres golpes, y todos dan puntos.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Bloque tímido</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Se esconde hasta que le das. Solo entonces hay que romperlo.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Hace estallar los bloques rompibles que la rodean.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Bloque fuego</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Quema los cuatro bloques que tocan sus lados.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Al romperse, brotan bloques a su alrededor.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Una bola normal no la rompe. Puede quedarse.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Solo lo rompen las bolas más fuertes. Puede quedarse.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Rebotador</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Duro como el acero, lanza la bola a cualquier lado.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Ninguna bola la rompe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Un tesoro que da puntos.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Llueve queso</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Cada bloque vacío suelta queso.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vida extra</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Una vida más.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Bola extra</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Sale otra bola de la paleta.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Gemelas</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Cada bola se divide en dos.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Ancha</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>La paleta crece un poco.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Muy ancha</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>La paleta crece mucho.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Las bolas se pegan a la paleta hasta que haces clic.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Pegote</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Las bolas lo atraviesan todo, menos las paredes.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Imparable</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosiva</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Los bloques explotan al golpearlos.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Llamarada</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Los bloques arden al golpearlos.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>No se pierde ninguna bola.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Cerbatana</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>La paleta dispara a los bloques.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Las bolas van lentísimas.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lenta</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Las bolas frenan.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>La paleta atrae los objetos buenos.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Te da dos veces cada objeto bueno que cae y quita los demás.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Los efectos activos duran más.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Ojo mágico</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Muestra los bloques tímidos.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Las rocas y las cajas se vuelven bloques normales.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Los bloques fuego contagian a sus vecinos.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Supera el nivel al instante.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Todo puede pasar.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Corazón roto</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Una vida menos.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Estrecha</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>La paleta se encoge un poco.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Muy estrecha</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>La paleta se encoge mucho.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Las bolas van rapidísimas.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más veloz</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Las bolas aceleran.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Imán malo</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>La paleta atrae los objetos malos.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Aguafiestas</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Anula todos los efectos temporales.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>La paleta no puede moverse.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Apagón</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Los bloques no se ven.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Las bolas rebotan al azar en los bloques.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>La paleta desaparece mientras está quieta.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Muchos golpes no hacen nada.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Dura toda esta vida.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Dura %Ln segundo.</numerusform>
            <numerusform>Dura %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Bloque rojo</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Bloque naranja</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Bloque amarillo</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Bloque verde</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Bloque celeste</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Bloque azul</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Bloque rosa</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Bloque blanco</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Bloque gris</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Bloque hoja verde</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Bloque hoja azul</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Bloque hoja amarillo</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Bloque hoja rosa</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Bloque hoja blanco</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Bloque hoja gris</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Bloque duro, %Ln golpe</numerusform>
            <numerusform>Bloque duro, %Ln golpes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Bloque sanador, %Ln golpe</numerusform>
            <numerusform>Bloque sanador, %Ln golpes</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Despensa</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Cloaca</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Desván</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Bolas lentas, efectos largos y sin objetos malos, por la mitad de puntos.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>El juego tal como se pensaron sus niveles.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Bolas rápidas, paleta pequeña y pocas vidas, por más puntos.</translation>
    </message>
    <message>
        <source>Assist</source>
        <translation>Asistido</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Bola muy lenta, paleta ancha y nunca pierdes vidas.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Jugar uno cada cuatro niveles de un paquete</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Estos juegos dan puntos, pero no dinero.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Queda %Ln vida</numerusform>
            <numerusform>Quedan %Ln vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>¿Vamos?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Campo de Breakout</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárate!</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Haz clic o pulsa %1 para lanzar la bola.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Haz clic o pulsa %1 para seguir.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>¡Gran fuga!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>¡Muro derribado!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Rompiste %Ln bloque. Tus puntos: %L1.</numerusform>
            <numerusform>Rompiste %Ln bloques. Tus puntos: %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Pulsa la nueva tecla o Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Haz clic en una acción para cambiar su tecla.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Velocidad del ratón (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Retener el puntero</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>No sale del campo hasta que pauses.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Pistas sonoras</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Un tono grave indica que la bola está a tu izquierda; uno agudo, a tu derecha.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Niveles arcade…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Pausa para usar los demás.</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Esc o un clic derecho también pausan.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Mapa del mundo</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Bloques y objetos</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Atrapa los objetos redondos y esquiva los de púas.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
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
        <translation>Rutas</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Minijuegos</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Empezar la nueva</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>¿Seguir tu partida o empezar otra?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Si empiezas otra, sus puntos contarán tal como están.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>También aparecen una a una al superar niveles del mapa.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Seguir: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Estrellas: %L2 de %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Mundo anterior</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Mundo siguiente</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Jugar este nivel</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Estrellas necesarias: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Aún sin alcanzar</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Estrella ganada</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Paleta larga</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>La paleta es un 20&#xa0;% más ancha.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Bola grande</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Bolas un 50&#xa0;% más grandes.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Pluma</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Bolas un 10&#xa0;% más lentas.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Cada golpe cuenta una vez más.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Piedra imán</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>La paleta atrae los objetos buenos.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Bigotes</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>Al subir, las bolas buscan los bloques.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Más vidas</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>Ganas dos vidas.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Los efectos buenos duran el doble.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Alquimia</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Los objetos malos se vuelven buenos.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Codicia</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Ganas un 30&#xa0;% más de puntos.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>La paleta no corta el combo.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Dúo</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Cada vida empieza con otra bola más.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Salva una bola por nivel.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Dinamitero</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Tres bloques por nivel se vuelven bombas.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Los bloques duros empiezan agrietados.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Cerbatana</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Clonador</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Filo</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Palomitas</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Fósforos</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Guadaña</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Astilla</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Hucha</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Taladro</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Frenesí</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Cama elástica</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Chispazo</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Arpón</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Pirotecnia</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Bocado</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Fénix</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Ratipandilla</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Temblor</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Regalo</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Dispara una vez.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Dispara cinco veces.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Añade una bola.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Un bloque se hace bola.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Divide las bolas.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Barre una columna.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Barre una fila.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Las bolas perforan.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Las bolas explotan.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>La paleta dispara.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Pone un suelo.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Ensancha la paleta.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Causa una explosión.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Prende fuego.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Explosión arriba.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Vuela un bloque al azar.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Causa tres explosiones.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Golpea un bloque al azar.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Rompe cuatro iguales.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Rompe un vecino.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Roe el bloque más bajo.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Sacude cada columna.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Da un objeto bueno.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Suelta puntos.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>En cada devolución.</numerusform>
            <numerusform>Cada %Ln devoluciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>En cada devolución central.</numerusform>
            <numerusform>Cada %Ln devoluciones centrales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>En cada devolución lateral.</numerusform>
            <numerusform>Cada %Ln devoluciones laterales.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Con cada bloque.</numerusform>
            <numerusform>Cada %Ln bloques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Con cada bloque de un combo.</numerusform>
            <numerusform>Cada %Ln bloques de un combo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>En cada golpe al techo.</numerusform>
            <numerusform>Cada %Ln golpes al techo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>En cada golpe a un lado.</numerusform>
            <numerusform>Cada %Ln golpes a los lados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Con cada objeto atrapado.</numerusform>
            <numerusform>Cada %Ln objetos atrapados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Con cada bola perdida.</numerusform>
            <numerusform>Cada %Ln bolas perdidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Cada segundo.</numerusform>
            <numerusform>Cada %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Ruta nocturna</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Siete niveles nuevos, con una mejora tras cada uno.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Ruta diaria</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Hoy, la misma ruta para todos.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Ruta sin fin</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>¿Hasta dónde llegarás?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Tómbola</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Niveles de todos tus paquetes.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Un jugador.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Si pierdes la bola, cedes la paleta.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Uno con ratón y otro con teclas.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Apuntar izq.</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Apuntar der.</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Jugador %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Mundo %L1, nivel %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Open a pack…</source>
        <translation>Abrir paquete…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Bloques y objetos</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Crea tus niveles</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Ilegible</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>¡Superado!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Alcanzado: nivel %L1 de %L2</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Sugeridos</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin acabar</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Por título</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Más cortos</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más largos</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Por avance</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Haz clic para ver otros paquetes.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Haz clic para cambiar el orden.</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Ningún paquete coincide.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Niveles de %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar copia</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Aún no hay récords en esta dificultad.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Récords: %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nada que romper</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Aún sin alcanzar</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Practicar nivel %L1</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Instalar paquete</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>No se puede leer el archivo (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>El archivo ocupa más de %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Esto no es un paquete de niveles de Ratcade, LBreakout ni KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Este paquete necesita una versión más reciente de Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>El archivo no contiene niveles.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Un paquete puede tener %Ln nivel como máximo.</numerusform>
            <numerusform>Un paquete puede tener %Ln niveles como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Un nivel puede medir como máximo %L1 bloques de ancho y %L2 de alto.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Hay elementos con más de %L1 niveles de anidación.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Un elemento supera el límite de %L1 atributos.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>El XML está dañado (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Aquí debería ir «%1».</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>El archivo termina en mitad de un nivel.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Esta fila es demasiado corta: su longitud debería ser %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Esta fila debería tener la longitud de la primera, que es %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«%1» no significa nada aquí.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>«%1» no es un número ni una posición válidos.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>El paquete de tu partida guardada se movió o cambió. Ábrelo de nuevo para seguir.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>La posición %1 queda fuera del nivel.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>«%1» no nombra un nivel, así que se omiten sus bloques.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>Se omite «%1» porque falta un nivel anterior.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>«%1» no significa nada aquí y se omite.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Esto es una carpeta, no un paquete de niveles.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Esto es una tubería o un dispositivo, no un paquete de niveles.</translation>
    </message>
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>No se pudo instalar el paquete (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Un nivel admite como máximo %L1 piezas y un jefe.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>El bloque «%1» no puede moverse.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Un bloque que va y viene.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Bloques que giran en torno a un punto.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Polilla</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Revolotea y manda la bola a cualquier lado.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Cae con tres golpes y deja un objeto bueno.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Sus telas atrapan la paleta un momento.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>La bola entra por una boca y sale por la otra.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Golpéalo para quitar los bloques al final de su cable.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Empuja bolas y objetos hacia un lado.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queso</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Tócalo con la bola para ganar una estrella.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Jefe</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Véncelo para superar el nivel. Parpadea antes de atacar.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>La Tostadora</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>No te pongas bajo las tostadas.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>La Avispa Reina</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Sus aguijones vuelan hacia donde estás.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>El Cloacodrilo</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Se sumerge y sale por otro lado.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>La Viuda del Desván</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Se descuelga por su hilo.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>El Gato de Cuerda</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Golpea los interruptores para bajar su escudo.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>El Robaquesos</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Pone el viento en tu contra.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Saltarín</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Dale al bloque antes de que acabe el tiempo.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Plaga</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>No dejes que se junten diez bloques.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Ábrete paso hasta arriba antes de que baje el muro.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Tiro al blanco</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Devuelve la bola al objetivo amarillo.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Cazador</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Dale a las flechas para llevar el bloque verde al amarillo.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Rompe a los invasores antes de que aterricen.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Un jugador menos</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Un jugador más</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>Pueden jugar de uno a cuatro.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Tu rata te acompaña y trae una ventaja: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Adopta una rata: te acompañará y traerá una ventaja.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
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
        <translation>¡Superado!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>No hay paquetes instalados.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Rutas anteriores</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Tus rutas aparecerán aquí.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Seguir: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>A tu medida</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Queda %Ln vida</numerusform>
            <numerusform>Quedan %Ln vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Por romper</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Premio</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Aún no hay récords en esta dificultad.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Si empiezas otra partida, pierdes esta y su premio.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Jugar al clásico</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>O construye tu propio muro:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Bloques por fila</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Jugar a tu medida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Bloques: %L1 · Tiempo: %L2 s · Premio: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Supéralo</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>En %L1 s</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Halla el queso</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>¡Nivel superado!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Elige una mejora</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Se suma a la tuya.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Estrellas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Aún sin alcanzar</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>Ocultos al azar</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Cuántos se esconden en otros bloques cada vez que se juega el nivel.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Elige primero un objeto.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade se cerró antes de que guardaras. Aquí tienes tu trabajo.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>No se pudo recuperar el trabajo sin guardar. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Mis niveles</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Esto es una copia. El original no cambia.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>¿Guardar antes tus niveles?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Si no, se perderán tus últimos cambios.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Guardado. Tu paquete ya está entre los niveles arcade.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Guardar como archivo</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>El paquete se guardó en %1.</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>¿Borrar este paquete?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Todos sus niveles desaparecerán del juego.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Una cuadrícula menor recortaría bloques, objetos o piezas. Bórralos primero.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Arrastra por el campo para dibujar. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Arrastra de una esquina a la otra. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Haz clic en una zona para rellenarla. El botón derecho la vacía.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Gotero</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Haz clic en un bloque o un objeto para dibujar con él.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Sin objeto</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Saca el objeto de un bloque y deja el bloque.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Quita un bloque y su objeto.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Sin bloque</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, esconde «%2»</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>Se recorta lo que queda fuera de una cuadrícula de %L1 × %L2.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>Se añaden columnas vacías a los lados, así que los bloques se estrechan.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Los objetos ocultos al azar pasan a tener un lugar fijo.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Se omiten los objetos sin bloque donde esconderse.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Se omiten los niveles sin bloques.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Se acortan los títulos y nombres de autor largos.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Se omiten los autores.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Se omiten los fondos.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>El archivo ocuparía más de %1, así que no se guardó. Tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>No se pudo guardar %1 (%2). Tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Se omiten los niveles sin nada que romper: nunca acabarían.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Hay bloques aislados: acabar el nivel depende de un objeto.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Hay bloques aislados: el nivel no se puede acabar.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Hay bloques aislados: habrá que saltárselos.</translation>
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
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Arrastra para seleccionar. Arrastra la selección para moverla.</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Quita una pieza por cualquier extremo y deja los bloques.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>No hay nada seleccionado.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>La selección mide %L1 × %L2.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Se omiten los niveles donde solo hay piezas que romper.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Se omiten las piezas y los tiempos meta.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Un nivel puede tener como máximo %Ln pieza.</numerusform>
            <numerusform>Un nivel puede tener como máximo %Ln piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Un nivel solo puede tener un jefe.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Esta pieza necesita dos casillas distintas.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>La copia no cabe. Agranda primero la cuadrícula.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Afecta a %Ln nivel.</numerusform>
            <numerusform>Afecta a %Ln niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Se cambia por «%1».</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Se omite.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Exportar a %1</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Ese juego no lo admite todo, así que el archivo exportado tendrá estas diferencias. Tu paquete no cambia.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Números de nivel: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>No hay nada que exportar: ningún nivel tiene bloques que romper.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>En ese juego es posible atascarse, pues allí no ayuda ninguna rata. Tu paquete no cambia.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Todos los niveles sirven tal cual.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout solo juega este archivo, en lugar de sus propios niveles:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>El nombre del archivo será el título del paquete. LBreakout busca en esta carpeta:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Nivel donde dibujar</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Las flechas mueven, Espacio dibuja y Supr borra. Mantén la tecla pulsada para arrastrar.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Columna %L1, fila %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Título del nivel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Par time</source>
        <translation>Tiempo meta</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>Los segundos a batir para ganar una estrella, o 0 si no hay.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Un paquete puede tener %Ln nivel como máximo.</numerusform>
            <numerusform>Un paquete puede tener %Ln niveles como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Añadir nivel</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Duplicar este nivel</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Adelantar este nivel</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Ya es el primero.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Retrasar este nivel</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Ya es el último.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Borrar este nivel</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nada que romper</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Bloques aislados</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Volver a los niveles arcade</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Título del paquete</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Primero dibuja bloques.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Abrir desde un archivo…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Copia para compartir…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Exportar a %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Borrar este paquete…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Esto voltea todo el nivel.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Primero copia algo.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Esconde uno en un bloque y caerá cuando se rompa.</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Título, tamaño y fondo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Los vaivenes y anillos se hacen con el último bloque elegido.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>Parar el robot</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>¿Se puede superar?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Primero dibuja bloques.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>No se puede guardar una copia de seguridad: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Aún no hay nada que romper. Elige un bloque y arrastra por el campo.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>No hace falta romper ninguno de estos bloques: el juego se saltaría el nivel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>Una bola normal no llega a %Ln bloque marcado.</numerusform>
            <numerusform>Una bola normal no llega a %Ln bloques marcados.</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Un objeto atenuado no tiene bloque donde esconderse. Solo cae si allí brota uno.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>El robot está jugando: partida %L1 de %L2 como máximo…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>El robot no pudo superarlo en %Ln partida.</numerusform>
            <numerusform>El robot no pudo superarlo en %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Por poco: el robot lo superó en Fácil, pero no en Normal.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Sí, en %Ln segundo, pero el robot se atascó y una rata tuvo que echarle un diente.</numerusform>
            <numerusform>Sí, en %Ln segundos, pero el robot se atascó y una rata tuvo que echarle un diente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>¡Sí! El robot lo superó en %Ln segundo.</numerusform>
            <numerusform>¡Sí! El robot lo superó en %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Solo con ayuda de una rata.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Solo con un objeto o una explosión.</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>No se hizo ese cambio: un paquete no puede superar %1.</translation>
    </message>
    <message>
        <source>Click a cell to place it.</source>
        <translation>Haz clic en una casilla para colocar la pieza.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Arrastra de su primera casilla a la segunda.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Dibuja a la izquierda y a la derecha a la vez.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Comer</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, hambre %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Alegría %1 y premio</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Juguetes a %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Dormir</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Pasa un día</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Golosinas</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Trucos</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Adornos</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Clínica</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Win a prize</source>
        <translation>Gana un premio</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Aún sin juguetes</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 necesita un juguete para jugar. ¿Vamos a la tienda?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>A la tienda</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>¡A %1 le encanta su juguete nuevo! ¿Lo estrenamos? No gasta otro día.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Jugar ahora</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Hoy no</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>La consulta cuesta %1, lleva todo el día y sube la salud en %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 está bien. La clínica atiende a ratas con %2 de salud o menos.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>La consulta cuesta %1. Puedes ganar lo que falta en las otras pestañas.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>La clínica</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>A la clínica</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 está demasiado débil para esto y no pasaría de esta noche.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Te quedarías sin dinero y %1 volvería con Randy. Puedes ganar más en las otras pestañas.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>Sería el fin de la partida</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Estrenar hoy el juguete nuevo lo evitaría.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Aun así</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>En la clínica pueden ayudar.</translation>
    </message>
    <message>
        <source>A rat would leave you</source>
        <translation>Una rata se iría</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 está demasiado débil para esto y se iría a otro hogar. Elige esa rata y llévala a la clínica.</translation>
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
        <translation>Cuentos</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Ratas de antes</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Aquí quedará el recuerdo de cada rata que hayas cuidado.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Pasaste %Ln día a su lado.</numerusform>
            <numerusform>Pasaste %Ln días a su lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>El vínculo llegó a %L1.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Ahora vive feliz con Randy.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Duerme más allá del arcoíris.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Encontró otro hogar.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>Se jubiló y viene de visita.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>En la jaula</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>En la caja</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Ordena la jaula</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Tus cosas</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Ya no queda sitio.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Arrastra las cosas.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Primero elige algo.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Al mercado</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Espacio elige la siguiente cosa, las flechas la mueven y Supr la guarda.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>En el suelo, al %L1 por ciento desde la izquierda</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>En un estante, al %L1 por ciento desde la izquierda</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>En los barrotes, al %L1 por ciento desde la izquierda</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Tu colección</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Variedades: %L1 de %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Sorpresas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Por conocer</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Por llegar</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Llega en primavera.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Llega en verano.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Llega en otoño.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Llega en invierno.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Pon: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Le llega a una rata con cierto carácter.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Le llega a una rata de cierta edad.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Les llega a ratas que viven juntas.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Llega tras jubilarse una rata.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Puede llegar cualquier día.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Ya está puesto lo que le gusta. Vendrá pronto.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Alimenta a tu rata por %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Agua fresca</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Un rinconcito para la siesta</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Pulsa Espacio para acariciar a tu rata. Con las flechas llegas a las cosas de la jaula.</translation>
    </message>
    <message>
        <source>Feed your rats for %1</source>
        <translation>Alimenta a tus ratas por %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Las ratas de verdad se sienten solas. Viven mejor con al menos otra rata.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Cuando una rata da saltitos de alegría, se dice que salta como una palomita de maíz.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Para las ratas de verdad, el queso es un capricho. A diario comen alimento para ratas.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Una rata muy feliz puede rechinar los dientes hasta que le vibran los ojos. ¡Es puro gusto!</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Nunca le des chocolate, cebolla, uvas ni ruibarbo a una rata de verdad.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Los dientes de una rata crecen toda la vida, así que le encanta tener algo que roer.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Las ratas son más activas al atardecer, de noche y al amanecer. Si duermen, déjalas dormir.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Los bigotes ayudan a la rata a equilibrarse y orientarse. Nunca hay que cortarlos.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Las ratas se ríen con las cosquillas y sueñan cuando duermen.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Elige un plato de cerámica: los de metal hacen ruidos tan agudos que nosotros no los oímos.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Las ratas de verdad pueden aprender a traer cosas y hasta a chocar los cinco.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Las lágrimas rojizas no son sangre, pero pueden indicar que la rata está enferma o estresada.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Tus premios esperarán en el monedero hasta que adoptes una rata.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Valla</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Eslalon</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Balancín</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Las flechas recorren las casillas, y Espacio pone o quita la pieza elegida.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Columna %L1, fila %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Inicio del laberinto</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Laberinto: %Ln punto</numerusform>
            <numerusform>Laberinto: %Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>¡Corre!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Tiempos de las últimas carreras</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>No hay por dónde pasar.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Dibuja con las piezas. Más camino y más obstáculos dan más puntos.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>¡Vamos, vamos!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>¡%1 s, y ni una falta!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 s, con %Ln falta.</numerusform>
            <numerusform>%1 s, con %Ln faltas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>The photo is in your album.</source>
        <translation>La foto está en tu álbum.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Juguete</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Clínica</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Lecho</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Golosina</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Comer, jugar, recibir un juguete o dormir lleva un día. El tiempo se detiene cuando no estás.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>¡Tu rata aprendió un truco: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>¡Tu rata ya es adulta!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Tu rata ya es vieja y sabia.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Tu rata comió muy bien.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Jugaste con tu rata.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Tu rata tiene un juguete nuevo.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Estrenaste el juguete con tu rata.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Tu rata durmió todo el día.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>En la clínica ayudaron a tu rata.</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Adornos</translation>
    </message>
    <message>
        <source>Cuddles</source>
        <translation>Mimos</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Vínculo %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Cuenta si acaba el día feliz y sin hambre.</translation>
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
        <translation>Aquí quedará escrito cada día con tu rata.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Unos días buenos más y conocerás el carácter de tu rata.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Golosina favorita: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Prueba las golosinas para descubrir su favorita.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Día %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Comí hasta que se me rizaron los bigotes.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>¡Hoy jugamos!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>¡Un juguete nuevo, todo mío!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>¡Un juguete nuevo, y ya lo estrenamos!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Dormí todo el día.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>La veterinaria tenía las manos frías, pero estoy mejor.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Comí mi golosina favorita.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Comí una golosina.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Ya soy grande.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>Me encontré la primera cana.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Aprendí un truco: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Me siento mal.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Me ruge la barriga.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Me aburro mucho.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Adiós, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1 se quedó sin fuerzas, se acurrucó y ya no despertó. Una rata sigue sana si le das de comer y juegas con ella.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 vuelve con Randy</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Se acabó el dinero, así que Randy cuidará de %1 a partir de ahora. Con cada partida que juegas ganas un poco más.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Pasaste %Ln día a su lado.</numerusform>
            <numerusform>Pasaste %Ln días a su lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>Cuando adoptes otra vez, Randy llenará tu monedero hasta %1.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Adoptar otra rata</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Haz clic para quitárselo.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Haz clic para ponérselo.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Tu familia</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nombre de tu rata</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Adoptar otra</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Jubilar</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>Desde el día %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>Al jardín de Randy</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>¿Jubilar a %1?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Tu rata se muda para siempre al jardín de Randy, sigue en el álbum y vendrá de visita.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Tu rata se muda para siempre al jardín de Randy y visitará a la próxima que adoptes.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Gorros y collares</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Pueden vivir juntas hasta cuatro ratas. Comer cuesta %1 por rata, y jugar con una alegra a todas.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Familia completa</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Falta una jaula mayor</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>En %Ln día</numerusform>
            <numerusform>En %Ln días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>Hacen de la jaula un hogar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>¡Hay una sorpresa!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Un deseo: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>En %Ln día: %1</numerusform>
            <numerusform>En %Ln días: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Nueva visita en %Ln día.</numerusform>
            <numerusform>Nueva visita en %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Para atraer otra visita, pon: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>Queda poco dinero. ¡Gana más en Breakout o en la escalera!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Vuelve mañana por otra sorpresa.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Adivinaste el número en %Ln intento.</numerusform>
            <numerusform>Adivinaste el número en %Ln intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Adivínalo en %Ln intento y gana el premio mayor.</numerusform>
            <numerusform>Adivínalo en %Ln intentos o menos y gana el premio mayor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>¡Sigue! Si lo adivinas, aún hay premio.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Haz clic en la línea o escribe un número</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Prueba con un número entero de %L1 a %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>¿En qué número piensa %1?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>Es mayor que %L1.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>Es menor que %L1.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>¡Sí, es el %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Pluma</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Pompón</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Las flechas mueven tu mano, y Espacio lanza el juguete o esconde una semilla.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Elige un juguete.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Agita la pluma en la jaula.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Capturas: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Haz rodar la pelota por la jaula.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Pases: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Arrastra y suelta para lanzar.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Entregas: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Haz clic en la jaula y esconde semillas.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Semillas halladas: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Tu mano está al %L1 por ciento desde la izquierda.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Casa de coco</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Comedero</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Bebedero</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Caja de pañuelos</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Taza cama</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Pasto de trigo</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Arenero</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Brocheta</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglú</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Columpio</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Pila de libros</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Pesca de guisantes</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Balancín</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Nido colgante</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Monopatín</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Piscina de bolas</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Caballete</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Tobogán</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Canasta</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Pianito</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Cama elástica</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescopio</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Cochecito</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Pantufla</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Calabaza</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Piña</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Caracola</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Gorro de fiesta</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Gorro de lana</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Sombrero de paja</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Gorro de chef</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Gorro pirata</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Chistera</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Gorro de mago</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Casco de dedal</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Pajarita</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Cascabel</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Cuello de encaje</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Pañuelo</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Bufanda</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Collar de perlas</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Jaula básica</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Casa de ciudad</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Ratipalacio</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>El mercado</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Una compañera</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>El laberinto</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Concursos</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Agita una pluma, lanza un pompón, esconde semillas o enseña un truco. No gasta el día.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Compra cosas para la jaula y gorros para tu rata, y ponlo todo donde quieras.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Otras ratas vienen de visita si su cosa favorita está en la jaula. El libro te dice cuál.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Las ratas son más felices juntas. Randy tiene una amiga esperando en «Familia».</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Crea un laberinto con obstáculos y mira cómo tu rata lo aprende carrera a carrera.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Gana medallas de belleza, talento y agilidad.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 y %2 aún se miran con recelo.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 y %2 se llevan bien y juegan a perseguirse.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 y %2 se quieren, se asean y juegan a luchar.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 y %2 son inseparables y duermen en un ovillo.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Nuevo para la jaula: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Nuevo para lucir: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Tus ratas están más unidas.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Nuevo en tu libro: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Encapuchada</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Capucha oscura y una raya en el lomo blanco.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Oscura por arriba, con panza y patitas blancas.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irlandesa</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Un triangulito blanco en el pecho.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Orejas grandes, redondas y bajas.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albina</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Pelo de nieve y ojos rosados.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Pelo rizado, ¡y hasta los bigotes!</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agutí</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>El pardo jaspeado de una rata silvestre.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Con gorra</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Una rata blanca con gorrita de color.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Siamesa</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Beis, más oscura en el hocico y la grupa.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Espalda blanca</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Como la encapuchada, pero sin raya.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Satinada</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Pelo fino que brilla como la seda.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dálmata</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Blanca y toda salpicada de manchas.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Sin pelo</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Toda arruguitas tibias; adora una buena cama.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Con lucero</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Una cuña blanca del hocico a la frente.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalaya</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Blanca, con hocico, orejas y patas oscuros.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Enmascarada</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>Un antifaz de bandido en los ojos.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Sin cola</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Nació sin cola y redonda como un bollo.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Pelo escarchado que se aclara con la edad.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Pelo duro</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Pelo tieso y áspero como un cepillo.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Variegada</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Cabeza oscura y manchas por el lomo.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Birmana</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Marrón cálido, más oscura en hocico y patas.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Pelo largo y fino, siempre despeinado.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Downunder</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Una raya en el lomo y otra en la panza.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Motas oscuras sobre un manto color perla.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Ojos dispares</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Un ojo negro y otro rubí.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Mechones de pelo que van y vienen.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Trofeo: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Recreo</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 se yergue con el pelo erizado.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 se esconde tras sus patitas.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 se estira y mueve los bigotes.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>«Si se enfada, dale espacio», dice Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>«Si es tímida, sale por comida», dice Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>«Si es curiosa, quiere oler», dice Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Dar espacio</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Dar guisantes</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Dejar que huelan</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>¡Nariz con nariz! %1 ya tiene compañía.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>¡A casa!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>¿Qué truco practicamos?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Estrellas: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Con vínculo %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>¡Premio!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Basta con una clase al día.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Espera al truco.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>¡Premia en la estrella!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Muy pronto.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Muy tarde.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>¡El truco ganó una estrella!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Casi. Practicar es gratis.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Gráfico del estado de tu rata día a día</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Alegría</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Vínculo</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Día %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Para la jaula</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Ropa</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Está en la caja. Sácalo en «Ordenar».</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Le encanta a: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Atraerá una nueva visita.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Puntos de concurso: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Cabe %Ln rata.</numerusform>
            <numerusform>Caben %Ln ratas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Antes, compra la menor</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Vender por %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Comprar por %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>¿Vender por %1? Es la mitad de su precio.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Las Ratas de Randy</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>En terreno neutral</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Las crías de Randy</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>Randy también tiene cada variedad que te ha visitado.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Miel|Oliva|Botón|Chispa|Maní|Mochi|Churro|Trufa|Turrón</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Presentar</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>¡Te llevas el premio mayor: %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Te llevas %1 por jugar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 se jubila</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 se muda</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Un jardín soleado, una página en tu álbum y la promesa de venir a verte.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Muy débil para quedarse, se fue a un hogar con más tiempo para ella.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>¡%1 vino de visita!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Nueva visita: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Vuelve de visita: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>A tu vieja amiga le sienta bien la jubilación.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>¡Deseo cumplido!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>En la clínica</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>«Ya está, %1. Come y juega a diario, y te sentirás de maravilla».</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>¡Ya estás en casa, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>«Cuídense mucho», dice Randy. «Y vuelvan cuando quieran».</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 ya peina canas</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>¡%1 ya es grande!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Una rata mayor puede quedarse siempre o jubilarse en «Familia».</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Ya no es una cría. ¡Mira qué cola!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Nuevo truco: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 lo hará cuando se lo pidas.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Crece una amistad</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Novedad: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>El número está entre %L1 y %L2, ambos incluidos.</translation>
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
        <translation>Familia</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Recreo</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Concursos</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>¡Hay una sorpresa!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Se abre tras %Ln día más con tu rata.</numerusform>
            <numerusform>Se abre tras %Ln días más con tu rata.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Antes, termina lo que haces.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Si está mal, antes a la clínica.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Comer, jugar o dormir lleva un día.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>Le ganas a %1 por %2 a %3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 te gana por %2 a %3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Empatas con %1, %2 a %3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Ronda %1 de %2, marcador: %3 a %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 tiene la pata lista.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganas tú!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Empate.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Rata marrón</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Rata negra</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Rata gris</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Rata azul</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Tubo de cartón</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Hamaca</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Bolsita</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Ovillo</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Puf</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Ramita</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Rollito</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Botella de Gatorade</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Casita</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Adivina el número</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Piedra, papel o tijera</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Inventa un cuento</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Guisantes</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Arándano</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banana</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Zanahoria</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brócoli</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Pirueta</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Chocar 5</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Bailar</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Rodar</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Traer</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Voltereta</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Hierbas</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Alfombra</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Bola disco</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Tu rata es curiosa y tiene que olerlo todo dos veces.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Tu rata es juguetona y no suelta sus juguetes.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Tu rata es dormilona y experta en siestas largas.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Tu rata es limpia: siempre se está lavando o haciendo la cama.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Tu rata es mimosa y nada le gusta más que estar contigo.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 tiene hambre.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 se aburre y quiere jugar.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 está a gusto.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>¡%1 salta de alegría!</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Tu rata está llena</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Necesitas %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Ya lo tienes</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Aún sin comprar</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Ahorra para el lecho</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Hoy está mal</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Antes, el juguete nuevo</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 está mal y necesita ir a la clínica.</translation>
    </message>
    <message>
        <source>Your rat needs a name.</source>
        <translation>Tu rata necesita un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>El nombre admite hasta %Ln carácter.</numerusform>
            <numerusform>El nombre admite hasta %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominado</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Espera al próximo día de tu rata</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Aún no hay fotos.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>No hay más páginas.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Guardar PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Borrar esta foto</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Fotos más nuevas</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Fotos anteriores</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>¿Borrar esta foto?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>No se podrá recuperar.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Guardar la foto</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>No se pudo guardar la foto en %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Guardada en %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>La cámara junto a la jaula llena estas páginas.</translation>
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
        <translation>Antes, termina lo que haces.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Cuento %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Cuentos</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Aquí se guardarán los cuentos que inventes con tu rata.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Copiar el cuento</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>¡Copiado!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Concursos</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Belleza</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talento</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilidad</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Medallas completas</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Puntos: %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>En %Ln día</numerusform>
            <numerusform>En %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>Participar es gratis. ¿En qué concursa %1?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>¡Medalla para %1!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Copa local</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Copa regional</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Copa nacional</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Copa mundial</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>«¡Aún no! Busco salud, alegría, un buen vínculo y ropa elegante».</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>«¡Aún no! Cada estrella de clase es un punto».</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>«¡Aún no! Corre un laberinto más largo, con más obstáculos y sin faltas».</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>Tiene %Ln día</numerusform>
            <numerusform>Tiene %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Vínculo</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>El vínculo crece cada día que tu rata termina contenta y sin hambre, y más rápido con caricias y su golosina favorita.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hambre</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>¡Qué hambre!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>¡Mala salud!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Alegría</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>¡Triste!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Cuanto menos, mejor. Con más de %L1 de hambre, pierde salud cada noche.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>La salud sube las noches con menos de %L1 de hambre y más de %L2 de alegría.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Con menos de %L1 de alegría, pierde salud cada noche.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (aún sin comprar)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Las Ratas de Randy</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Elige tu rata y ponle nombre. Cada una tiene sus tres juguetes favoritos.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Galleta|Canela|Fideo|Pelusa|Coco</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nombre de tu rata</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adoptar</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Palabra %1 de %2 para un cuento sobre %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>O escribe la tuya</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Di un lugar, como «París» o «el circo».</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Di cosas en plural, como «globos».</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Di una comida, como «pizza».</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Di un verbo en infinitivo, como «bailar».</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>París|el desván|el zoo|Egipto|la escuela|la playa|Marte|el circo</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>botas|pingüinos|cucharas|trompetas|robots|teteras|globos|magos</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>pizza|brócoli|flan|espaguetis|churros|melón|tortilla|sopa</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>bailar|cantar|silbar|estornudar|tejer|patinar|reír|roncar</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>ar|er|ir|ír|arse|erse|irse|írse</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Al cuento le falta una palabra. Escribe una o elígela arriba.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Eso no tiene letras. Prueba con una palabra.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Usa %Ln carácter como máximo.</numerusform>
            <numerusform>Usa %Ln caracteres como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>El verbo debe terminar en «ar», «er» o «ir», como «bailar».</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Robo a medianoche</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Travesía en taza</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>El gran concurso</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Un caso con bigotes</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Misión a la Luna</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Un sueño rarísimo</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>A medianoche, %1 se escapó de la jaula y fue de puntillas hasta %2. Allí, cuarenta %3 custodiaban la ración de %4 más grande del mundo. Nuestra rata se puso a %5 con tanto arte que toda la guardia se echó a llorar. Cuando se secaron los ojos, solo quedaban las migas.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>%1 zarpó hacia %2 en una taza, al mando de una tripulación de %3 con mareo. Al tercer día, surgió un monstruo marino y exigió todo el cargamento de %4. En vez de dárselo, nuestra rata le enseñó a %5, y el monstruo, agradecido, remolcó la taza hasta casa justo a tiempo para merendar.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>El gran concurso de talentos se celebró en %2, y nadie esperaba a una rata. Pero %1 trepó a una torre tambaleante de %3 y se puso a %5 en lo más alto. El jurado se desmayó de emoción. El primer premio fue una provisión de %4 para todo un año, y le duró hasta el martes.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Alguien había robado cientos de %3 en %2, así que el alcalde llamó a %1, detective de fino olfato. Le bastó con olfatear una vez: ¡el ladrón olía a %4! El rastro llevaba hasta un gato viejo y solitario que solo quería compañía. Ahora se reúnen todos los domingos para %5 un rato.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 construyó un cohete con %3 de segunda mano y despegó desde %2. Resulta que la Luna no está hecha de queso, sino de %4. Tras una noche feliz sin parar de %5 ni de mordisquear, nuestra rata astronauta volvió a casa. Y por eso a la Luna a veces le falta un pedazo.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>Anoche, %1 soñó que reinaba en %2 desde un trono de %4. Miles de %3 venían a hacerle reverencias, y una nueva ley obligaba a %5 antes del desayuno. ¡Qué sueño tan absurdo! Pero entonces, ¿por qué había una coronita en su plato esta mañana?</translation>
    </message>
    <message>
        <source>The Buried Treasure</source>
        <translation>El tesoro enterrado</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>El toque secreto</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Un lío de hechizo</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>El dragón resfriado</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>El tren sin frenos</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>La rata voladora</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>En el fondo del mar</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Los tres deseos</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>La rata de nieve</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>La gran final</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>El gran concierto</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>La obra maestra</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Viaje en globo</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>El robot servicial</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>El fantasma tímido</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>El templo perdido</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Entrega especial</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>La semilla gigante</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Un huevo enorme</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Noche en el faro</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>La boda real</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>La gran carrera</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Una rata da clase</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>La ley del Oeste</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>%1, pirata sin igual, siguió un mapa hasta %2 y cavó tres días. ¡En el cofre solo había %3! La tripulación, muy triste, dejó de %5. Entonces nuestra rata mordió el mapa: estaba hecho de %4, y alcanzó para todos.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>El rey más quisquilloso del mundo vino desde %2 a probar la famosa receta de %4 de %1. Pero nuestra rata se puso a %5 y tiró seis %3 a la olla. «¡Perfecto!», gritó el rey. «¡Igual que lo hacía mi mamá!».</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>%1 quiso hacer aparecer un plato de %4, pero le dio hipo a medio hechizo. Desde aquí hasta %2, todos se convirtieron en %3 y se pusieron a %5. Arreglarlo llevó una semana, y casi todos pidieron repetir.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>%1 cabalgó hasta %2 para vencer a un dragón, y lo halló moqueando sobre un montón de %3. ¡No tenía fuego! Se curó con un tazón de %4 y un ratito de %5. Ahora nuestra rata tiene la única tostadora que vuela.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>¡El tren nocturno iba sin frenos hacia %2, con un millar de %3 a bordo! %1, su maquinista, dejó de %5 y cubrió las vías de %4. ¡Chof! El tren entró resbalando en la estación. Fue la primera vez que llegó temprano.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>El circo lanzó a %1 de un cañonazo, por encima de doce %3, hacia un blando montón de %4. Falló. Vieron a nuestra estrella volar sobre %2, sin dejar de %5. El público aún espera para aplaudir, así que mira al cielo de vez en cuando.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 buceó hasta el fondo del mar y halló una ciudad igual que %2, pero más mojada. La reina pulpo le dio ocho %3 por enseñarle a %5. Fue un gran día, pero hazle caso a nuestra rata: nunca lleves %4 a un pícnic submarino.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>En pleno desierto, %1 frotó una lámpara y salió un genio que no paraba de %5. Primero pidió cien %3. Luego, un plato de %4. «Y por último, ¿te llevo hasta %2?», dijo el genio. Nuestra rata lo pensó bien. «Otro plato, por favor, pero más grande».</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 hizo una rata de nieve con orejas de %3 y nariz de %4. Esa noche cobró vida, y no pararon de %5 hasta el alba. En primavera desapareció. ¿Se derritió? ¡Qué va! Acaba de mandar una postal desde %2, y solo está un poco húmeda.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>La final se jugaba en %2 contra un equipo de temibles %3, e iban cero a cero. Entonces %1 olió %4 en el bolsillo del portero y echó a correr con el balón en una oreja. ¡Gol! Ahora los mejores jugadores se ponen a %5 para celebrar.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 viajó hasta %2 para dirigir una orquesta de %3. En plena función le cayó un poco de %4 en la cola. Cuanto más la sacudía, más rápido tocaban, y toda la sala se puso a %5. El concierto de dos horas duró cuatro minutos.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 se puso a %5 en el museo, pisó un poco de %4 y resbaló por un lienzo en blanco. Llegaron expertos desde %2. «Está claro que son %3», dijeron. Ahora el cuadro vale millones, y está colgado al revés.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 volaba hacia %2 cuando el globo empezó a caer. ¡Fuera el saco de %3! ¡Fuera el piano! Ni ponerse a %5 sirvió de nada. Solo quedaba una enorme cesta de %4, y nuestra valiente rata se la comió entera. Qué raro: tampoco sirvió.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 construyó un robot con %3 para limpiar la jaula. Limpió la jaula, luego la calle y luego %2. Nada lo detenía, hasta que probó un bocado de %4. Ahora solo quiere hacer el vago y %5, ¿y adivinas quién limpia lo que ensucia?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Cada noche, un horrible gemido recorría %2 y hacía temblar a miles de %3. %1 salió de puntillas y halló un fantasmita que solo quería %5. «No soy yo», susurró. «Es tu barriga». Con un plato de %4 se acabó el misterio.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>%1 cruzó la selva en liana, esquivó una manada de %3 salvajes y abrió el templo perdido con solo %5 tres veces. Dentro, un larguísimo túnel secreto llevaba hasta %2, justo detrás de un puesto de %4. ¡El mejor templo del mundo!</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1 llevó el último paquete bajo una tormenta de %3, hasta %2 y de vuelta, sin parar ni una vez a %5. Al fin, la lluvia limpió el barro de la etiqueta. Decía: «Una ración de %4 de regalo, para la rata que trae el correo».</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 plantó una semilla que encontró en %2 y se puso a %5 para que creciera. Al amanecer tocaba las nubes, con %3 en cada rama. Por ella bajó un gigante temblando de miedo. «¡Ay, una rata!», chilló. «¡Llévate toda mi ración de %4!».</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 trajo rodando un huevo raro desde %2 y lo empolló una semana. ¡Salió un dinosaurio! No dejó ni rastro de %4, aplastó veinte %3 y sacudió la casa de tanto %5. Todavía se cree una rata, y quiere la hamaca de arriba.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>Una noche de tormenta se apagó el faro, justo cuando un barco lleno de %3 llegaba desde %2. %1 subió y se puso a %5 con una linterna. «¿Qué es eso?», gritaron los marineros, y pararon a mirar. ¡Salvados! Le pagaron con %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Dos %3 de sangre azul se casaban en %2, y a %1 le tocó vigilar el pastel. Tenía siete pisos de %4. Después de brindar y de %5, la novia cortó el primer trozo. Allí dentro dormía nuestra rata. «Lo estaba vigilando por dentro».</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1 entró en la gran carrera hasta %2 con un coche que funcionaba con %4, y se comió el combustible antes de salir. Sus rivales, diez %3, no podían ni conducir de la risa. Nuestra rata rodó cuesta abajo sin dejar de %5 y ganó por un bigote.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>La maestra estaba en un atasco en %2, así que %1 dio la clase. En gimnasia tocó %5, y en dibujo, pintar %3. Luego, matemáticas: «Si tengo diez platos de %4 y me pides tres, ¿cuántos me quedan?». La respuesta era diez.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Una banda de %3 llegó desde %2 a robar las reservas de %4. %1, sheriff del pueblo, propuso un duelo: a ver quién sabía %5 mejor. «¡En este pueblo no cabemos todos!», gruñeron. «Yo ocupo poquito», dijo. Midieron, y era verdad.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>El deseo esperará a que lo cumplas.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Otra sorpresa</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Prometido</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>¡Qué bien!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Nada más por hoy</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Cada día real que vengas habrá una sorpresa nueva. Si faltas, no pierdes nada.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Llega Randy</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Randy, el de la tienda, pasa a ver a %1. Algo se mueve en un bolsillo de su delantal, y otra vez perdió las llaves.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Mirar el bolsillo</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Asoma una rata que no conocías, sentada sobre las llaves. Randy te la presenta.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Buscar las llaves</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 las olfatea en el otro bolsillo. Randy se sonroja y te da una recompensa.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Consulta en casa</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>El gato de al lado</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Un gatazo naranja mira fijamente por la ventana. %1 le sostiene la mirada, y parece que va ganando.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Seguir mirando</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>¡El gato parpadea primero! Se va avergonzado y deja su cascabel como trofeo.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Llamar a su dueña</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>El gato faltaba desde el desayuno. Su dueña llega corriendo con una recompensa.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>La joven artista</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>La niña de al lado admira el cuadro de la jaula y dibuja a %1 con sus colores. El retrato tiene cinco patas.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Llevarlo a concurso</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>¡Gana un premio! Al jurado le gusta sobre todo la quinta pata.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Colgarlo en la tienda</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>A un cliente de Randy le encanta, y trae a su rata a conocer a la modelo.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Una vieja amiga</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Una de tus ratas jubiladas viene a merendar y le enseña a %1 su viejo escondite. ¡Los ahorros siguen ahí!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Petirrojo en la nieve</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>Un petirrojo muy redondo se posa junto a %1 y mira las semillas. Luego a ti. Luego las semillas.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Darle semillas</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Sacarle una foto</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>El petirrojo posa como una estrella, y la foto se vende como postal de invierno.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Un asunto espinoso</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>Un erizo se acerca a %1 con medio jardín pegado a la espalda. No alcanza a quitarse nada.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Quitarle la piña</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>¡Plop! El erizo suspira de alivio, y %1 se queda con la piña.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Quitarle las hojas</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Bajo la tercera hoja hay una moneda. El erizo no tiene bolsillos, así que es tuya.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Un abejorro cansado</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>El primer abejorro de la primavera choca con un tulipán y se sienta a descansar. %1 zumba para hacerle compañía.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Seguirlo a casa</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Vuela en zigzag hasta un pasto de trigo tierno. Plantas un poco para la jaula.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Llamar al apicultor</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>El apicultor sabe cómo animarlo, y te da una recompensa por cuidarlo.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Mariquita de la suerte</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>Una mariquita deja que %1 le cuente los puntos. ¡Siete! Debe de dar suerte, porque bajo su hoja hay una moneda.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>¿Flor o nariz?</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Una mariposa viene por las hierbas y confunde la nariz de %1 con una rosa. Para disculparse, le trae una flor de verdad.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Una rana al agua</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>Hay una rana en la piscina, con un guisante en la cabeza. Mira a %1 como si tuviera reserva.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Cobrarle el baño</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>La rana vive en un pozo de los deseos, así que paga con monedas mojadas.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Que nade gratis</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>Se corre la voz. La rana vuelve con una amiga: una rata que no conocías.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Una visita muy lenta</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Un caracol viene a almorzar pasto de trigo. Salió el martes pasado, así que %1 le cede el primer bocado.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Llevarlo a una carrera</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Los demás caracoles se duermen, y el tuyo gana el premio hacia la merienda.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Llevarlo a su casa</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Vive en el cobertizo, junto a un sombrerito de paja. A %1 le queda perfecto.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>La noche de la polilla</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Una polilla peluda cree que las luces son lunitas y baila para cada una. %1 vende entradas para la función.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Una visita sabia</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Un búho viene a pedir un libro. %1 ya ha devorado tres, a mordiscos, y el búho premia tanto saber con un gorro de mago.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Un ratón a merendar</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>Hay un ratón muy educado sentado en la taza. Dice ser primo de %1, muy lejano y mucho más pequeño.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Hablar de la familia</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>El ratón conoce a todos, y te presenta a una rata de la rama grande de la familia.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Servirle migas</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>El ratón come once migas, hace una reverencia y te regala su mejor pajarita.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>La ardilla olvidadiza</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Una ardilla jura que enterró algo en el arenero. ¿O fue en el parque? %1 se ofrece a ayudar.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Cavar a la izquierda</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>¡Una bellota! La ardilla se alegra tanto que le regala a %1 su piña de repuesto.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Cavar a la derecha</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Aquí no hay bellotas, solo monedas. La ardilla no puede comérselas, así que son tuyas.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Vaya dúo</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Llega un grillo con su violín, y %1 lo acompaña al tambor. Solo se saben una canción, pero llueven las monedas.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Ocho agujas a la vez</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Una araña baja por la cuerda con su tejido. Mide a %1 dos veces y espera tu encargo.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Pedir una bufanda</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>Con ocho patas, tarda cuatro minutos. La bufanda solo se pega un poquito.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Pedir encaje</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>El encaje es tan fino que en el mercado te lo quitan de las manos, y a buen precio.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>El trato de la urraca</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Una urraca se enamoró del pájaro del espejo. Le ofrece a %1 algo brillante por cinco minutos más.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Elegir las perlas</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 se prueba las perlas mientras la urraca se dice lo guapa que está.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Elegir las monedas</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>La urraca cuenta las monedas sin apartar la vista del espejo.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>Visita patas arriba</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Un murciélago se cuelga del columpio y le dice a %1 que el cuarto está al revés. Paga su estancia con una moneda, que «sube» hasta el suelo.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>¿Cara o cruz?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 saca rodando una moneda de debajo del sofá. Ni cara ni cruz: como toda rata, habría preferido que saliera cola.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Un botón magnífico</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 encontró un gran botón azul y miró por los cuatro agujeros. Por todos se ve lo mismo.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Coserlo a una cinta</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Un corte, una puntada, y el botón es el centro de una pajarita muy elegante.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Buscar su abrigo</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>Es del cartero, que lleva toda la semana pasando frío. Te da una recompensa.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>La llavecita dorada</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 saca una llave dorada de detrás del zócalo. En casa solo hay dos cosas cerradas con llave.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Probar en la alcancía</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>¡Clic! Está llena de monedas que escondiste tan bien que las olvidaste.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Probar en el baúl</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>¡Ñiiic! Dentro hay una campanita. %1 la toca hasta la hora de dormir.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Algo que brilla</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 sale de entre las flores con un anillo de diamantes. La vecina de enfrente lleva semanas buscándolo.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Enviárselo</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Llega una tarjeta de agradecimiento, con una recompensa y un beso para %1.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Llevárselo</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Se alegra tanto que ensarta unas perlas sueltas en un collar tamaño rata.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>La canica fugitiva</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 persigue una canica dos vueltas por el cuarto, hasta un rincón. ¡Clin! Choca con una moneda perdida.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>La otra pantufla</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Así que ahí estaba tu otra pantufla. %1 ya vive en ella, y sería de mala educación pedírsela.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>A la medida</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 revolvió el costurero y encontró un dedal. Creerás que es para el dedo, pero está claro que es un casco.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Mapa del tesoro</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 encontró un mapa del tesoro y solo se comió una esquina. Quedan dos cruces rojas.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Cavar bajo la palmera</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>¡Una lata de monedas! A %1 le da un poco de pena que no sea de guisantes.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Cavar junto al agua</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>El tesoro es una gran caracola rosa, con el sonido del mar todavía dentro.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Un sello raro</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>Al ordenar papeles por tamaño, %1 encuentra un sello antiguo. ¡Tiene un queso impreso al revés!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Venderlo</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Un coleccionista lo paga bien, y ni le importa la marca de dientes.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Enviar una carta</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Alguien te contesta y luego viene de visita: una rata que no conocías.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Un caracol viejísimo</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>Al fondo del arenero, %1 halla un fósil en espiral. Está demasiado duro para comerlo, así que lo compra el museo.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Trébol de la suerte</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 encuentra un trébol de cuatro hojas y, con gran esfuerzo, no se lo come. Ese mismo día ganas una rifa.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>El mar en una caracola</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 encuentra una caracola y la escucha un buen rato. Hay que llevarla a casa, o nunca sabrás cómo termina.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>La gran calabaza</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 encontró una calabaza en el huerto y lleva una hora empujándola a casa. No se ha movido.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Vaciarla</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Le abres una puerta, y %1 tiene la única casa del pueblo con paredes comestibles.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Llevarla a la feria</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>¡Gana un premio! Pones el lado mordido contra la pared.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>La manopla perdida</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 encuentra una manopla en la nieve. Es un buen saco de dormir, con cuarto aparte para la cola.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Hacer un gorro</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>El pulgar tiene el tamaño justo para un gorrito. Hasta le pones una borla.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Buscar a su dueño</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Buscas a un niño con una mano fría. Su familia te da una recompensa.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Un bocadito</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 lleva siglos sin golosinas, puede que minutos. Dale una, y quizá aparezca una moneda a cambio.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>¡Cómo pica!</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>Hay un punto tras las orejas al que %1 no llega. Acaricia a tu rata y gánate una propina por el servicio.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Érase una vez</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 espera en la cama, con una moneda para quien le cuente algo. Inventa un cuento con un juguete.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 se lavó cada bigote y está posando. Sácale una foto, y Randy comprará una copia para la tienda.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>Toda una fiera</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>Hoy %1 se siente un tigre, y hay recompensa por una pluma salvaje. Agita la pluma hasta que la atrape.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>Pásame la pelota</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 mira la pelota, luego a ti, luego una moneda. Es un soborno. Haz rodar la pelota para que la persiga.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Mejor que un perro</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 vio a un perro traer un palo y apuesta una moneda a que las ratas lo hacen mejor. Lánzale el pompón para que lo traiga.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Olfato de detective</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>%1, detective, busca un caso y compartirá la recompensa. Esconde semillas para que las encuentre.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Sobresaliente</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 llega temprano a clase y solo se ha comido medio lápiz. Supera con tu rata una clase de trucos y gana el premio.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Cambio de aires</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 lleva toda la mañana mirando mal los muebles. Mueve algo de la jaula, a ver qué monedas había debajo.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Nada que ponerse</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Randy paga por una modelo, y %1 solo lleva su pelaje. Ponle a tu rata un gorro o un collar.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>¡Patas, listas, ya!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 lleva estirando desde el alba, y hay un premio en juego. Haz que corra el laberinto.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Retumba un trueno</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>¡Bum! %1 no le teme nada al trueno: solo está bajo la manta para revisarla.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Hacer un refugio</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Una caja de pañuelos es un refugio suave y calentito. %1 decide quedársela.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Acurrucarse</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Todos se acurrucan hasta el último trueno. Las tormentas son buenas para la amistad.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>¡Apagón!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Se fue la luz. Tú chocas con todo, así que %1 toma el mando y te guía con los bigotes.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Mirar bajo el sofá</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Encuentras la linterna y todas las monedas que han rodado hasta ahí.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Mirar en la alacena</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>No hay velas, pero %1 encuentra una taza vieja, y ya está dentro cuando vuelve la luz.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>Al final del arcoíris</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Un arcoíris termina justo en tu maceta. %1 cava, por si acaso, y de verdad hay un poco de oro.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Una estrella fugaz</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Una estrella cruza el cielo nocturno. %1 cierra fuerte los ojos. ¡Rápido, pide un deseo!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Pedir riquezas</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Por la mañana hay monedas en el comedero. %1 habría preferido el desayuno.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Pedir una amiga</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Por la mañana alguien rasca la puerta. Te saluda una rata que no conocías.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Paquete misterioso</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Llegó un paquete a nombre de «Rata». %1 ya empezó por una esquina.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>¡Es una cuerda de un admirador secreto! A %1 le gusta casi tanto como la caja.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Leer la etiqueta</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>Es para el señor Mata, del número nueve. Te da una recompensa y no dice nada de la esquina.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Cumpleaños, quizá</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 decidió que hoy cumple años. Nadie puede demostrar lo contrario, así que hay pastel.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Dar una fiesta</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Hay juegos, guisantes y un gorro de fiesta. %1 ya planea otra para la semana que viene.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Abrir la tarjeta</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>Es de Randy, que nunca olvida a una rata. Dentro hay dinero de regalo.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Nieve rosa</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Caen las flores del cerezo, y %1 intenta atraparlas todas. Una entera le cae justo detrás de la oreja.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>¡Qué calor!</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Hace tanto calor que %1 ya es un charco con forma de rata. Solo le funcionan los bigotes.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Darle sombra</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Tejes un sombrerito de paja. Poco a poco, %1 vuelve a ser una rata.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Vender guisantes fríos</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>Toda la calle hace fila en tu puesto. %1 vigila los guisantes tumbándose encima.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>El montón de hojas</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Acabas de juntar todas las hojas cuando %1 se zambulle. Adiós al montón, pero en el fondo había una moneda.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Día de nieve</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>¡El jardín amaneció blanco! %1 prueba la nieve, lo piensa un poco y se pone a construir.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Hacer un iglú</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>A %1 le gusta tanto que le buscas uno para la jaula, de los que no se derriten.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Hacer rata de nieve</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Gana el concurso de nieve del barrio. Tú recoges el premio, y %1 se come la nariz.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>La gran fuga</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>La jaula está abierta, y unas huellas diminutas cruzan el suelo. ¡%1 salió a explorar!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Seguir las huellas</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>Encuentras a %1 tras la cortina, charlando con una rata que no conocías.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Agitar las golosinas</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1 vuelve en dos segundos, con pelusa hasta las orejas y una moneda.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>A toda mecha</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 da nueve vueltas al cuarto porque sí. En la última, un cojín sale volando y caen unas monedas.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>La rata sonámbula</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 marcha en sueños por el suelo, con las patas por delante. Parece un recado importante.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Guiar a la cama</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 prefiere meterse en tu pantufla, y ronca. Ahora es una cama de rata.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Seguir de puntillas</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 te lleva directo a unas monedas perdidas, y por la mañana no recuerda nada.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Limpieza a fondo</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 barrió toda la jaula e hizo tres montones: pelusa, más pelusa y dinero. Puedes quedarte el dinero.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Rata en la manga</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 se mudó a la manga de tu viejo suéter y no piensa salir este año.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Cederle la manga</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Cortas el puño y coses un gorrito. Ahora %1 puede llevarse la manga a todas partes.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Hacerle cosquillas</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 sale como un corcho, junto con las monedas que perdiste el invierno pasado.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>¡Hip!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>%1, tan peque, tiene hipo y despega del suelo cada vez. ¡Hip! Ahí va otra vez.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Darle agua</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Un último hipo enorme levanta a %1 del lecho. ¡Debajo había una moneda!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Gritar «¡Sorpresa!»</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>¡Funciona! Te pones un gorro de fiesta para hacerlo bien, y %1 se lo queda.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Qué tiempos aquellos</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 dormita sobre el álbum y sueña con cuando los guisantes eran más grandes. En la última página hay dinero olvidado.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>El último guisante</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Hay dos ratas y un solo guisante. %1 lo vio primero, pero la otra lo olió primero. No se hablan.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Partirlo en dos</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Comprueban que las mitades son iguales y comen juntas. Así está mucho mejor.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Lanzar una moneda</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>La moneda rueda bajo el comedero, donde hay varias más. Mientras, el guisante desaparece.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Pícnic para dos</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 prepara un pícnic sobre un pañuelo. Cada rata guarda la mejor mora para la otra, y acaban más unidas que nunca.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>¡Al rescate!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>La mejor amiga de %1 se atascó en una regadera, y %1 tira y tira. ¡Plop! El periódico local paga por la noticia.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>La veterinaria pasaba por aquí y le escucha el corazón a %1. %1 escucha el de ella y gana un pañuelo por hacerlo tan bien.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>El petirrojo vuelve con una tira de lana naranja de su nido. Es una bufanda perfecta.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>¿Con qué jugamos?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Cada juguete cuesta %1.</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Tu rata ya tiene todos los juguetes.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Una golosina al día, por %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>¡Es la favorita de %1!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>A %1 le gusta, pero su favorita es otra.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Aún sin probar</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>¡Su favorita!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Le gusta</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Los días buenos crean el vínculo que enseña trucos.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>¡A ver!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Con vínculo %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>¡Te engañé!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>¡Descubriste mi engaño!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bip. Dados cargados. Digo… listos.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Esta racha no significa nada. ¡Bip!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Revisando mis cables…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Una ronda más. Ventiladores a tope.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>¡Victoria! No tengo ni idea de cómo.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Error de cálculo. Bien jugado.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Qué patita tan linda tienes.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Prrr. Todo lo aprendí de ti.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>¡Fsss! ¡Esa idea era mía!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>Me tiembla la cola.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Hora de la siesta triunfal.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Lo hice a propósito.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Justo a tiempo. ¿Empezamos?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>¡Voy como un reloj!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Debo de estar atrasado.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>¡Un minuto para la medianoche!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>¡Riiing! ¡Se te acabó el tiempo!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Necesito que me den cuerda.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Sin prisa, criatura.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Sin prisa, pero sin pausa.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Mejor vuelvo a mi caparazón.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>¡Cuánta emoción, a mi edad!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Lo mismo le pasó a la liebre.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Vaya, vaya. La primera en un siglo.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Sabía que vendrías.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Eres un libro abierto.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>La niebla me nubla la visión…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Ya vi cómo acaba esto.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Tal como lo predije.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>¿Quién eres tuuú? No lo vi venir.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Hola, personita.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>¡Jo, jo! Firme como una montaña.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Mmm. ¿Por qué siempre me pasa esto?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Grr. Momento grandi-oso.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>¡Miel para todos!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Despiértame en primavera.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>¡Al abordaje, al abordaje!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>¡Chas, chas! ¡Chas, chas!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Ay, no. Ay, no.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Calma, calma…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>¡Hurra, hurra!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>¡Hundido! ¡Hundido!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>¡Nadie sabe lo que pienso!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>¡Hop, hop, hurra!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>¿Cómo es que siempre lo sabes?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>¡Me da brincos el corazón!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>¡Yo invito a las zanahorias!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>¿Habré movido algo sin querer?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>¡Croac! ¡Al agua, ranas!</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>¡Avanzo a grandes saltos!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Esta vez no saldrá rana. ¡Que no!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Tengo un croac en la garganta.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>¡La reina del estanque!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Croac. Me vuelvo a mi nenúfar.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Me sé todos tus trucos.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>¿Demasiado astuto para ti?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>¡Pero antes habría funcionado!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>Y ahora, mi plan más astuto.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>¡Más sabe el zorro por zorro!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Total, las uvas estaban verdes.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>¡Hola! … ¡Hola!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>¿Quién es un lorito listo?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>¡Cruac! ¡Me estás desplumando!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>¡Ahora o nunca! … ¡Ahora o nunca!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>¡Galletas para el ganador!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>¡Bien jugado! … ¡Bien jugado!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Uno, dos, tres. No falta nada.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Me salen las cuentas.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Déjame contar otra vez.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>Según mis cuentas, llegó la hora.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Una tonelada de diversión. La pesé.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Esto no lo olvidaré jamás.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>¿Te mentiría esta carita?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Como quitarle un dulce a un basurero.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Robarte a ti no tiene gracia.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Confía en mí. Solo esta vez.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>¡Esto me lo llevo, gracias!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Me atrapaste con las patas en la masa.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>¡%1 gana la serie!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Manías</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Nadie fue más predecible: la Adivina acertó %L1 de %L2 jugadas de cada cual.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Más predecible: %4. La Adivina acertó %L1 de sus %L2 jugadas, y %L3 de las de su rival.</translation>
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
        <translation>El cartel dice: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Las orejas están enroscadas.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Las orejas están planas.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Las orejas están cruzadas.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Michi</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Tictac</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Don Musgo</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Adivina</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Juega al azar. Nadie puede predecirlo, y él no predice a nadie.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Aprende tus manías mientras juegas, y no las olvida.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>Gana el robot.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>Gana la Adivina.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>El robot gana la serie.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>La Adivina gana la serie.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Aún no has jugado contra este rival.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Por ahora vas %L1 a %L2 en series y %L3 a %L4 en rondas.</translation>
    </message>
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Peñasco</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Pellizco</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Charquita</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Canelo</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Sumita</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Bandido</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>No le quita el ojo a tu mano.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>Es constante como un reloj.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Odia cambiar de idea.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Sabe lo que le gusta.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>Tiene dos pinzas, y las dos quieren jugar.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>No sabe guardar un secreto. Mírala bien.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Solo se queda quieta cuando se enfurruña.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Siempre está listo para lo que acabas de hacer.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Tarda un poco en responder.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Lo cuenta todo y no olvida nada.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Te dice qué va a sacar. ¿Acaso mentiría?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 gana la serie.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Tú: %1. Tu rival: %2.</translation>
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
        <translation>Jugador %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Copiar y pegar</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Suele copiar tu última jugada.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Saca lo que gana a tu propia última jugada.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Vuelta y vuelta</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Suele ir en círculo: piedra, papel, tijera.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Saca lo que pierde contra su última jugada.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Si funciona, repite</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Suele repetir jugada hasta que pierde; entonces elige la que habría ganado.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Si ganaste, saca lo que pierde contra tu jugada ganadora. Si no, gana a su última jugada.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>La favorita</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Suele sacar piedra.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Saca papel.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Suele hacer cada jugada dos veces seguidas.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Cuando cambie de jugada, gana a esa en la siguiente ronda.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Orejas delatoras</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Las orejas suelen delatar la jugada: enroscadas, piedra; planas, papel; cruzadas, tijera.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Gana a lo que muestran las orejas.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Dale que dale</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Suele repetir la jugada que perdió; si no perdió, va en círculo al revés.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Si ganaste, repite tu jugada. Si no, copia su última jugada.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Un paso por detrás</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Suele sacar lo que gana a tu última jugada.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Saca lo que pierde contra tu propia última jugada.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Eco lento</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Suele copiar tu penúltima jugada.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Gana a lo que sacaste hace dos rondas.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Lleva la cuenta</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Suele sacar lo que gana a tu jugada más usada.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Saca lo que pierde contra tu jugada más usada.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>El engaño</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Suele sacar lo que pierde contra el cartel, pero dice la verdad justo después de perder.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Saca lo que dice el cartel. Si ganaste, saca lo que gana al cartel.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, haz clic sin que tu rival mire. O cada cual con sus teclas.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, ¡haz tu jugada!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: pulsa %2 para piedra, %3 para papel, %4 para tijera.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Tu rival ya eligió. Su jugada queda boca abajo hasta que hagas la tuya.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Ganaste la ronda %L1. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Perdiste la ronda %L1. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>Empate en la ronda %L1. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>¿Parar antes de que gane alguien?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Se perderá el marcador actual.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>¡%1 gana el torneo!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>Ahora: %1 contra %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Meta: %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Dos jugadores, una pantalla</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Torneo eliminatorio</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Las jugadas se ocultan hasta que estén las dos. ¿Quién es más predecible?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Haz clic en un puesto para dárselo a una persona o a un rival sorpresa.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Rival sorpresa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln puesto</numerusform>
            <numerusform>%Ln puestos</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Meta: %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>¡Subiste toda la escalera!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Escalera: %L1 de %L2 vencidos</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Vence antes a todos los de abajo.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Llega a %L1 antes que tu rival y gana un trofeo para la jaula.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafiar</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>¡Punto decisivo!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln empate</numerusform>
            <numerusform>%Ln empates</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>¡Haz tu jugada!</translation>
    </message>
    <message>
        <source>You win!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>¡Ganas tú!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Empate.</translation>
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
        <translation>Volver</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>¿Cuál es su manía?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Tienes un intento por serie.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>¡Descubierta! Va a tu cuaderno.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>¡Sí! Pero tus jugadas aún no lo demuestran.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Juega otra vez, aprovecha la manía hasta el final y vuelve a decir cuál es.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>No es esa.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Juega otra vez y mira en el historial qué viene después de qué.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Manías descubiertas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Descubre una manía, aprovéchala una y otra vez y di cuál es tras la serie.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Aún sin alcanzar</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Que me olvide</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>¿Quieres que la Adivina te olvide?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Tendrá que aprender tus manías desde cero.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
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
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Para dos</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>También aparecen una a una al subir la escalera.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Su próxima predicción está en una nota sellada con esta huella:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Predijo piedra.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Predijo papel.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Predijo tijera.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Juega para abrir la nota.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Solo esta nota da la huella que viste antes de jugar:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>La práctica no da premio, y ella olvida estas rondas.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Copiar prueba</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>El SHA-256 de la nota %1 es %2. Para comprobarlo, ejecuta:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Así juegas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Tus jugadas</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Tras ganar</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Tras perder</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Tras empatar</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Igual</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Tu ventaja al final es de %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>Tus manías, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>La Adivina acertó %L1 de tus %L2 jugadas. Por pura suerte serían cerca de %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>La Adivina miraba y acertó %L1 de tus %L2 jugadas. Por pura suerte serían cerca de %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Aún no se ve ninguna manía. Juega más para saber más.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Débil</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>La jugada «fuerte» gana a tu anterior; la «débil» pierde contra ella. La línea a trazos es el puro azar.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Juega dos días con el robot o la Adivina para ver si te vuelves menos predecible.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>¡Cada día eres menos predecible!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>Día a día, sigues más o menos igual de predecible.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>Cada día eres más predecible.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Te gusta la piedra: %L1 de %L2 jugadas.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Te gusta el papel: %L1 de %L2 jugadas.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Te gusta la tijera: %L1 de %L2 jugadas.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Sueles elegir lo que gana a tu última jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Sueles elegir lo que pierde contra tu última jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Tras ganar sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Tras ganar sueles elegir la jugada fuerte: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Tras ganar sueles elegir la jugada débil: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Tras perder sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Tras perder sueles elegir la jugada fuerte: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Tras perder sueles elegir la jugada débil: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Tras empatar sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Tras empatar sueles elegir la jugada fuerte: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Tras empatar sueles elegir la jugada débil: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Tu ventaja. Dentro de la franja sombreada, puede ser pura suerte.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Aún sin alcanzar</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Próximo rival</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Peldaño %L1: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Nueva serie</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>¿Abandonar esta serie?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Una serie solo da premio si se juega hasta el final.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Back to the ladder</source>
        <translation>A la escalera</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Meta: %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Ronda %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>¿Contra quién juegas?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Cada ronda ganada paga %1. Si te llevas la serie, ganas el doble.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Una ventaja que la suerte no explica paga mucho más.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Por rondas</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>Por victorias</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>Una ronda menos</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>Una ronda más</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Empezar la serie</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Escribe un número entero de %L1 a %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>¡Ganas la serie!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>La serie acaba en empate.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>Eso incluye %1 por tu habilidad.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Así juegas</translation>
    </message>
    <message>
        <source>Name the habit</source>
        <translation>Di su manía</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Próximo rival</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>¡Ganas un trofeo para la jaula!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Tecla: %1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>O escribe tu jugada</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Eso no es una jugada. Escribe piedra, papel o tijera.</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>¡Haz tu jugada!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tijera</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>piedra|piedras|roca|rocas</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>papel|papeles|hoja</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>tijera|tijeras</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>Piedra contra piedra.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>La piedra aplasta la tijera.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>Papel contra papel.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>El papel envuelve la piedra.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>Tijera contra tijera.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>La tijera corta el papel.</translation>
    </message>
</context>
</TS>
