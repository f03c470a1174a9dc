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
        <source>Collect every kind of story in the scrapbook.</source>
        <translation>Reúne en el álbum un cuento de cada tipo.</translation>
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
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Juegos</translation>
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
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, three characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Tu rival siempre elige antes que tú y solo ve las rondas terminadas. El robot juega al azar, tres personajes tienen una manía por descubrir y la Adivina descubre las tuyas.</translation>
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
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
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
        <source>Pause to skip the last bricks.</source>
        <translation>Pausa para omitir el resto.</translation>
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
        <source>Click or press Space to launch the ball.</source>
        <translation>Haz clic o pulsa Espacio para lanzar la bola.</translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation>Haz clic o pulsa P para seguir.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárate!</translation>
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
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation>Mueve la paleta con el ratón o las flechas. Pausa con P, Esc o un clic derecho.</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Niveles arcade…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Pausa para usar los demás.</translation>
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
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Classic game</source>
        <translation>Clásico</translation>
    </message>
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
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>End the game in progress?</source>
        <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
        <source>Its score will count as it stands.</source>
        <translation>Sus puntos contarán tal como están.</translation>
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
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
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
        <source>A smaller grid would cut off bricks or drops. Erase those first.</source>
        <translation>Una cuadrícula menor recortaría bloques u objetos. Bórralos primero.</translation>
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
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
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
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These stay in the cage for good.</source>
        <translation>Se quedan en la jaula para siempre.</translation>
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
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>El número está entre %L1 y %L2, ambos incluidos.</translation>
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
        <source>Not until tomorrow</source>
        <translation>Espera a mañana</translation>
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
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation>Tu rata necesita un nombre. Escribe uno o elígelo arriba.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Un nombre puede tener %Ln carácter como máximo.</numerusform>
            <numerusform>Un nombre puede tener %Ln caracteres como máximo.</numerusform>
        </translation>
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
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <extracomment>The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.</extracomment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <translation>Michi</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <translation>Tictac</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <translation>Don Musgo</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Adivina</translation>
    </message>
    <message>
        <source>You found it: Marmalade mostly copies your last throw.</source>
        <translation>Lo descubriste: Michi suele copiar tu última jugada.</translation>
    </message>
    <message>
        <source>You found it: Tick-Tock mostly goes round rock, paper, scissors.</source>
        <translation>Lo descubriste: Tictac suele seguir el orden piedra, papel, tijera.</translation>
    </message>
    <message>
        <source>You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.</source>
        <translation>Lo descubriste: Don Musgo suele repetir jugada hasta que pierde, y entonces elige la que habría ganado.</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Juega al azar. Nadie puede predecirlo, y él no predice a nadie.</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand. Beat her to learn her habit.</source>
        <translation>No le quita ojo a tu mano. Gánale para conocer su manía.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork. Beat him to learn his habit.</source>
        <translation>Es exacto como un reloj. Gánale para conocer su manía.</translation>
    </message>
    <message>
        <source>Hates to change his mind. Beat him to learn his habit.</source>
        <translation>Odia cambiar de idea. Gánale para conocer su manía.</translation>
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
        <source>Marmalade wins.</source>
        <translation>Gana Michi.</translation>
    </message>
    <message>
        <source>Tick-Tock wins.</source>
        <translation>Gana Tictac.</translation>
    </message>
    <message>
        <source>Old Moss wins.</source>
        <translation>Gana Don Musgo.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <translation>Gana la Adivina.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>El robot gana la serie.</translation>
    </message>
    <message>
        <source>Marmalade takes the series.</source>
        <translation>Michi gana la serie.</translation>
    </message>
    <message>
        <source>Tick-Tock takes the series.</source>
        <translation>Tictac gana la serie.</translation>
    </message>
    <message>
        <source>Old Moss takes the series.</source>
        <translation>Don Musgo gana la serie.</translation>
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
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Tú: %1. Tu rival: %2.</translation>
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
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <translation>Así juegas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>La Adivina predijo %L1 de tus %L2 jugadas. Al azar acertaría cerca de %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>La Adivina habría predicho %L1 de tus %L2 jugadas. Al azar acertaría cerca de %L3.</translation>
    </message>
    <message>
        <source>No habit stands out from chance. Longer series show more.</source>
        <translation>Ninguna manía se distingue del azar. Las series largas revelan más.</translation>
    </message>
    <message>
        <source>Your lead, game by game. Luck mostly stays within the shaded band.</source>
        <translation>Tu ventaja, ronda a ronda. La suerte no suele salir de la franja sombreada.</translation>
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
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance.</source>
        <translation>«Subir» es elegir lo que gana a tu última jugada, y «bajar», lo que pierde con ella. La línea discontinua es el azar.</translation>
    </message>
    <message>
        <source>You favour rock: %L1 throws out of %L2.</source>
        <translation>Prefieres piedra: %L1 de %L2 jugadas.</translation>
    </message>
    <message>
        <source>You favour paper: %L1 throws out of %L2.</source>
        <translation>Prefieres papel: %L1 de %L2 jugadas.</translation>
    </message>
    <message>
        <source>You favour scissors: %L1 throws out of %L2.</source>
        <translation>Prefieres tijera: %L1 de %L2 jugadas.</translation>
    </message>
    <message>
        <source>You tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>You tend to go up to what beats your last throw: %L1 times out of %L2.</source>
        <translation>Sueles subir a lo que gana a tu última jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>You tend to go down to what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Sueles bajar a lo que pierde con tu última jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a win you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Tras ganar, sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a win you tend to go up: %L1 times out of %L2.</source>
        <translation>Tras ganar, sueles subir: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a win you tend to go down: %L1 times out of %L2.</source>
        <translation>Tras ganar, sueles bajar: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a loss you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Tras perder, sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a loss you tend to go up: %L1 times out of %L2.</source>
        <translation>Tras perder, sueles subir: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a loss you tend to go down: %L1 times out of %L2.</source>
        <translation>Tras perder, sueles bajar: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a tie you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Tras empatar, sueles repetir jugada: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a tie you tend to go up: %L1 times out of %L2.</source>
        <translation>Tras empatar, sueles subir: %L1 de %L2 veces.</translation>
    </message>
    <message>
        <source>After a tie you tend to go down: %L1 times out of %L2.</source>
        <translation>Tras empatar, sueles bajar: %L1 de %L2 veces.</translation>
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
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Meta: %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Ronda %L1 de %L2</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Resultado</translation>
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
        <translation>¡Ganas tú!</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Empate.</translation>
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
