<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>La grande vadrouille</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Mise en bouche</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Tout un fromage</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Déconfiture</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Pop-corn&#xa0;!</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Autoportrait</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Pas japonais</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Tournesols</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>Haie d’honneur</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Tout-à-l’égout</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Un bon tuyau</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Tourbillon</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Nuit noire</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>Ça cartonne</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>Aux chandelles</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Grenier hanté</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Clac&#xa0;!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Sur les toits</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Gare au chat</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>Le dernier tram</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Rat de laboratoire</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Décollage</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Astéroïdes</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>Coffre lunaire</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>Maxi-meule</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Nouvel ami</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Adopte un rat.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>Joujou</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Achète un jouet à ton rat.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Coffre à jouets</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Offre à un rat tous ses jouets.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Fin gourmet</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Trouve la friandise préférée d’un rat.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>En piste&#xa0;!</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Demande un tour à ton rat.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Inséparables</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Noue la plus forte des amitiés.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>La pêche&#xa0;!</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Remplis la santé et la joie en même temps.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>L’âge d’or</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Prends soin d’un même rat pendant %Ln jour.</numerusform>
            <numerusform>Prends soin d’un même rat pendant %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Ra-conteur</translation>
    </message>
    <message>
        <source>Collect every kind of story in the scrapbook.</source>
        <translation>Réunis toutes les sortes d’histoires dans l’album.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Dans le mille</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Trouve le nombre de ton rat en %Ln essai au plus.</numerusform>
            <numerusform>Trouve le nombre de ton rat en %Ln essais au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Rat-palace</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Achète toute la déco de la cage.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Petits sous</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Gagne de l’argent à Breakout ou au chifoumi.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Faire le mur</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Envoie la balle au-dessus du mur classique.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Effet domino</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Casse %Ln brique sans toucher la raquette.</numerusform>
            <numerusform>Casse %Ln briques sans toucher la raquette.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Démolition</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Gagne une partie classique de Breakout.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Sans faute</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Gagne une partie classique sans rater une balle.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Abats un mur d’au moins %Ln brique à vitesse maximale.</numerusform>
            <numerusform>Abats un mur d’au moins %Ln briques à vitesse maximale.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Haut la main</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Remporte un match de chifoumi.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Triplé</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Gagne %Ln manche de suite dans un match.</numerusform>
            <numerusform>Gagne %Ln manches de suite dans un match.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Imbattable</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Remporte un match d’au moins %Ln manche sans en perdre une.</numerusform>
            <numerusform>Remporte un match d’au moins %Ln manches sans en perdre une.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Termine un match d’au moins %Ln manche.</numerusform>
            <numerusform>Termine un match d’au moins %Ln manches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Succès %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Succès&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang attend un code de langue comme de ou ar_EG, et non %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab attend pet, breakout ou rps, et non %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed attend un nombre entier de 0 à 18446744073709551615, et non %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir attend un dossier, et non %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack attend au moins un fichier.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Argument inattendu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Un rat de compagnie, Breakout et le chifoumi dans une même fenêtre.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Ouvrir cet onglet&#xa0;: pet, breakout ou rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Utiliser cette langue pour cette fois, par exemple de ou ar_EG.</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Rendre le hasard reproductible grâce à ce nombre.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Garder la sauvegarde et les réglages dans ce dossier.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Afficher les niveaux et les briques de chaque PACK, ou ses erreurs.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Un pack de niveaux Ratcade, LBreakout ou KBreakout à ouvrir.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Option inconnue&#xa0;: %1.</translation>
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
        <translation>Et hop, %1 dans ta tirelire.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Pas de gains cette fois.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>c’est un tube nommé</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>c’est un socket</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>c’est un périphérique</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>c’est un lien qui ne mène nulle part</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Jeux</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Caresse ton rat pour lui dire bonjour, puis achète-lui un jouet ici.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Choisis-en un.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Jouez ensemble&#xa0;: ton rat sera ravi et tu gagneras un prix.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Termine une partie d’arcade pour gagner de quoi gâter ton rat.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Adopte un rat, nourris-le et rends-le heureux. Un repas, un jeu, un nouveau jouet ou du repos prend une journée. Le temps s’arrête en ton absence.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Un repas coûte %1 et réduit la faim de %2. Un jouet coûte %3. Y jouer augmente la joie de %4 et rapporte %5, ou %6 si tu gagnes.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Chaque nuit, la faim monte de %1, la joie baisse de %2 et la litière propre coûte %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Ensuite, la santé baisse si la faim dépasse %L1 ou si la joie est sous %L2. Elle remonte si la faim est sous %L3 et que la joie dépasse %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>La partie s’arrête quand il n’y a plus de santé ou plus d’argent, mais jamais sans prévenir. Achète vite un jouet, puis joue deux fois pour chaque repas&#xa0;: ton rat se portera à merveille.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>Dans la cage, clique sur la gamelle pour nourrir ton rat et sur un jouet pour jouer. Passe et repasse le pointeur sur lui pour le caresser.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Chaque journée finie dans la joie et le ventre plein renforce votre amitié, et plus elle grandit, plus ton rat apprend de tours. Friandises, tours et déco ne prennent pas de temps.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Casse toutes les briques avec la balle. Tu as trois vies, et tu en perds une quand la balle échappe à la raquette.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Clique ou appuie sur Espace pour lancer la balle. Déplace la raquette avec la souris ou les flèches. Plus la balle tombe près d’un bout, plus elle repart de ce côté.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Les briques du haut rapportent plus. Creuse un tunnel pour passer au-dessus du mur, et la balle travaillera pour toi.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>Les niveaux d’arcade ajoutent des bonus et de nouvelles briques. En plus de ses propres niveaux, Ratcade lit les packs de LBreakout et de KBreakout&#xa0;: déposes-en un sur la fenêtre.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Pour dessiner tes propres niveaux, choisis «&#xa0;Créer tes niveaux&#xa0;» parmi les niveaux d’arcade. Tu y retrouveras tes packs enregistrés, et le bouton Fichier en fait une copie à partager.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>P, Échap ou un clic droit met en pause. Sortir du jeu aussi.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Une partie terminée rapporte %1 pour %Ln brique. Abats tout le mur, et c’est le double.</numerusform>
            <numerusform>Une partie terminée rapporte %1 toutes les %Ln briques. Abats tout le mur, et c’est le double.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>La pierre casse les ciseaux, les ciseaux coupent la feuille et la feuille enveloppe la pierre. Qui gagne le plus de manches remporte le match.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, three characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Ton adversaire choisit toujours avant toi et ne voit que les manches passées. L’ordinateur joue au hasard, trois personnages ont une manie à découvrir, et la Voyante découvre les tiennes.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Clique sur une main, appuie sur le chiffre de son bouton, ou tape le mot puis appuie sur Entrée.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Chaque manche gagnée rapporte %1. Remporte le match, et c’est le double.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Un rat de compagnie, Breakout et le chifoumi. Ce que tu gagnes aux jeux d’arcade fait vivre ton rat.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Logiciel libre sous licence MIT. Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>À propos de Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Tes derniers progrès n’ont pas pu être enregistrés. Si tu quittes maintenant, ils seront perdus.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>La sauvegarde n’a pas été remplacée.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>La sauvegarde est chargée. Ton ancienne partie se trouve parmi les copies de secours.</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>L’autre fenêtre est fermée, et sa progression, plus récente, est maintenant ici.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>Ce que tu as joué ici entre-temps se trouve parmi les copies de secours.</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;Ouvrir un pack…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>É&amp;diteur</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>&amp;Album</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>Thème &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Moins animé</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Astuces de départ</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Cette version de Ratcade a été compilée sans le son</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Volume %L1&#xa0;%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>Langue &amp;système</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Briques et bonus</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>À propos de &amp;Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>E&amp;xporter ta sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Importer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Restaurer une copie…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Taille du texte %L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Pas encore de copie de secours. Il s’en crée une chaque fois que tu reviens jouer.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Cette sauvegarde remplacera ta partie actuelle, qui sera d’abord gardée comme copie de secours.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln jour</numerusform>
            <numerusform>%1, %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Pas encore de rat</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 et %Ln succès</numerusform>
            <numerusform>%1 et %Ln succès</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Exporter ta sauvegarde</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Impossible d’écrire le fichier %1 (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Ta sauvegarde a été exportée dans %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Importer une sauvegarde</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Avant de jouer le %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Remplacée le %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurer une copie de secours</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Ce fichier vient d’une version plus récente de Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Le fichier est illisible (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Impossible d’importer %1 comme sauvegarde. %2 Ta partie n’a pas changé.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>Le fichier est introuvable.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Le fichier dépasse %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Le fichier a trop de niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>La ligne %L1 n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>«&#xa0;%1&#xa0;» manque ou a une valeur impossible.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Ta sauvegarde n’a pas pu être chargée.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>La dernière sauvegarde intacte a été restaurée.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Faute de copie de secours intacte, une nouvelle partie a commencé.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Le fichier abîmé est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Ta sauvegarde vient d’une version plus récente de Ratcade et n’a pas été modifiée. Tu peux jouer ici, mais rien ne sera enregistré.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Le fichier %1 est illisible (%2) et n’a pas été modifié. Tu peux jouer ici, mais rien ne sera enregistré.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Ta partie n’a pas pu être enregistrée dans %1 (%2). La dernière sauvegarde reste intacte.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Une autre fenêtre de Ratcade utilise ta sauvegarde. Tu peux jouer ici, mais rien ne sera enregistré avant sa fermeture.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Cette partie n’a pas été enregistrée, car le fichier ne pourrait pas être relu. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Ta tirelire est pleine&#xa0;: elle contient au plus %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>Le journal est plein (limite&#xa0;: %L1). Chaque nouveau jour remplace désormais le plus ancien.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>Le recueil d’histoires est plein (limite&#xa0;: %L1), celle-ci n’y a donc pas été ajoutée.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>La liste des anciens rats est pleine (limite&#xa0;: %L1), le plus ancien a donc cédé sa place.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Un match ne peut pas aller au-delà de la manche %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>Le score s’arrête à %L1.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>La liste des packs joués est pleine (limite&#xa0;: %L1), les scores de celui-ci ne seront donc pas gardés.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 est inutilisable (%2) et n’a pas été modifié. Ce qui doit y aller ne sera pas enregistré.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Mon rat</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Chifoumi</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>Tu as %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Ta tirelire. Ce que tu gagnes à tous les jeux fait vivre ton rat.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>Niveau réussi&#xa0;!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Un petit coup de dent&#xa0;!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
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
        <translation>Niveau %L1/%L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Briques</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>Passer la fin</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Quand il reste peu de briques, tu peux passer à la suite, sans la prime.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Niveau réussi&#xa0;!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Tout est réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Ton score&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1, nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>Avec %L1, tu prends la place nº&#xa0;%L2 de tes records.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie finie</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Un essai ne rapporte ni argent ni record.</translation>
    </message>
    <message>
        <source>Pause to skip the last bricks.</source>
        <translation>Pause pour passer la fin.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Brique</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Se casse en un coup, quelle que soit sa couleur.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Brique feuillue</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Née d’une graine, elle se casse en un coup.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Brique dure</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Il faut un coup par rivet.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Brique invisible</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Apparaît au premier coup, puis il en faut trois autres.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Brique vivace</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Il faut un coup par croix, mais elle guérit si on la laisse.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Il faut trois coups, et chacun rapporte.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Brique timide</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Se cache tant qu’on ne la touche pas. Ensuite, il faut la casser.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Fait sauter les briques cassables tout autour.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Brique de feu</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Brûle les quatre briques qui touchent ses côtés.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Quand elle se casse, des briques poussent autour.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Résiste à une balle normale. Elle peut rester.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acier</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Ne cède qu’aux balles les plus fortes. Il peut rester.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Butoir</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Dur comme l’acier, il renvoie la balle n’importe où.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Aucune balle ne le casse.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Un trésor pour ton score.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Fromage&#xa0;!</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Chaque brique vide lâche du fromage.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vie bonus</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Tu gagnes une vie.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Multiballe</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Une autre balle part de la raquette.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Jumelles</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Chaque balle se dédouble.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Large</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>La raquette grandit un peu.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Très large</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>La raquette grandit beaucoup.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>Les balles collent à la raquette jusqu’à ton clic.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Colle</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>Les balles traversent tout, sauf les murs.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Bulldozer</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosif</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Les briques touchées explosent.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Comète</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Les briques touchées prennent feu.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Filet</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Impossible de perdre une balle.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Sarbacane</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>La raquette tire sur les briques.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Les balles vont au plus lent.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>Les balles ralentissent.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Aimant</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>La raquette attire les bonus.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Ramasse en double les bonus qui tombent et efface les malus.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Rallonge</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Les effets en cours durent plus longtemps.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Œil magique</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Révèle les briques timides.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Baguette</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Roches et caisses deviennent de simples briques.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incendie</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Les briques de feu enflamment leurs voisines.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Termine aussitôt le niveau.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Tout peut arriver.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Cœur brisé</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Tu perds une vie.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Étroite</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>La raquette rétrécit un peu.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Très étroite</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>La raquette rétrécit beaucoup.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Les balles vont au plus vite.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>Les balles accélèrent.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Poisse</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>La raquette attire les malus.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Rabat-joie</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Met fin aux effets temporaires.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Gel</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>La raquette ne bouge plus.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Panne</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>On ne voit plus les briques.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>Les briques renvoient les balles n’importe où.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>La raquette disparaît à l’arrêt.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Mollo</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Bien des coups sont sans effet.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Dure le temps de cette vie.</translation>
    </message>
    <message numerus="yes">
        <source>Lasts %Ln second(s).</source>
        <translation>
            <numerusform>Dure %Ln seconde.</numerusform>
            <numerusform>Dure %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Brique rouge</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Brique orange</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Brique jaune</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Brique verte</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Brique cyan</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Brique bleue</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Brique rose</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Brique blanche</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Brique grise</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Brique feuillue verte</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Brique feuillue bleue</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Brique feuillue jaune</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Brique feuillue rose</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Brique feuillue blanche</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Brique feuillue grise</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Brique dure, %Ln coup</numerusform>
            <numerusform>Brique dure, %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Brique vivace, %Ln coup</numerusform>
            <numerusform>Brique vivace, %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Cellier</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Égout</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Grenier</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Balles lentes, effets longs et aucun malus, pour moitié moins de points.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>Le jeu tel que ses niveaux ont été pensés.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Dur</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Balles rapides, petite raquette et peu de vies, pour plus de points.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Ouvrir un pack</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Encore %Ln vie</numerusform>
            <numerusform>Encore %Ln vies</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Prêt&#xa0;?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Terrain de Breakout</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball.</source>
        <translation>Clique ou appuie sur Espace pour lancer la balle.</translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation>Un clic ou P pour reprendre.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Prépare-toi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Percée&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Recommencer…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Le mur est tombé&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie finie</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Tu as cassé %Ln brique, pour un score de %L1.</numerusform>
            <numerusform>Tu as cassé %Ln briques, pour un score de %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation>Déplace la raquette avec la souris ou les flèches. Pause&#xa0;: P, Échap ou clic droit.</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Mode arcade…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Pause pour les autres boutons.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Briques et bonus</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Attrape les bonus tout ronds, évite les malus à piquants.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Classic game</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Briques et bonus</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Créer tes niveaux</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>End the game in progress?</source>
        <translation>Arrêter la partie en cours&#xa0;?</translation>
    </message>
    <message>
        <source>Its score will count as it stands.</source>
        <translation>Son score comptera tel quel.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Packs</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln niveau</numerusform>
            <numerusform>%Ln niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Niveau %L1 sur %L2 atteint</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Niveaux par %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Éditer</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Éditer une copie</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Pas encore de record à cette difficulté.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Records&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Jouer du début</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Rien à casser</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Pas encore atteint</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Essai&#xa0;: niveau %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Le fichier est illisible (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>Le fichier dépasse %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Ce n’est pas un pack de niveaux Ratcade, LBreakout ou KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Ce pack demande une version plus récente de Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>Le fichier ne contient aucun niveau.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Un pack contient au plus %Ln niveau.</numerusform>
            <numerusform>Un pack contient au plus %Ln niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Un niveau fait au plus %L1 briques de large et %L2 de haut.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>L’imbrication des éléments dépasse une profondeur de %L1.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Un élément a trop d’attributs&#xa0;: la limite est de %L1.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>Le XML est incorrect (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Il devrait y avoir «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>Le fichier s’arrête au milieu d’un niveau.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Cette rangée est trop courte&#xa0;: sa longueur devrait être de %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Cette rangée devrait avoir la longueur de la première, soit %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens ici.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre ni une position valide.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>Le pack de ta partie enregistrée a été déplacé ou modifié. Rouvre-le pour continuer.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>La position %1 est en dehors du niveau.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas un niveau&#xa0;: ses briques sont omises.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>«&#xa0;%1&#xa0;» est omis, car il manque un niveau avant lui.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens ici et est omis.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Ceci est un dossier, pas un pack de niveaux.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Ceci est un tube ou un périphérique, pas un pack de niveaux.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Encore %Ln vie</numerusform>
            <numerusform>Encore %Ln vies</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Gains</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Recommencer, c’est abandonner cette partie et ses gains.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Partie classique</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Ou bâtis ton propre mur&#xa0;:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Briques/rangée</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Partie sur mesure</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::BrushPalette</name>
    <message>
        <source>Bricks</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>Cachés au hasard</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Le nombre à cacher dans d’autres briques à chaque partie.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Choisis d’abord un bonus.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>Ratcade s’est arrêté avant l’enregistrement. Revoici ton travail.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Impossible de récupérer le travail non enregistré. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Mes niveaux</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Ceci est une copie. L’original reste tel quel.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Enregistrer tes niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Sinon, tes dernières modifications seront perdues.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Ouvrir un pack</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Enregistré. Ton pack a rejoint les niveaux d’arcade.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>Le pack a été enregistré dans %1.</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Supprimer ce pack&#xa0;?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Tous ses niveaux disparaîtront du jeu.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks or drops. Erase those first.</source>
        <translation>Une grille plus petite couperait des briques ou des bonus. Efface-les d’abord.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Glisse sur le terrain pour dessiner. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Glisse d’un coin à l’autre. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Clique sur une zone pour la remplir. Le bouton droit la vide.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Clique sur une brique ou un bonus pour t’en servir.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Sans bonus</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Retire le bonus d’une brique et laisse la brique.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Retire une brique et son bonus.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Sans brique</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, qui cache «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>Ce qui dépasse d’une grille de %L1 × %L2 est coupé.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>Des colonnes vides sont ajoutées sur les côtés&#xa0;: les briques rétrécissent.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Les bonus cachés au hasard reçoivent une place fixe.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Les bonus sans brique où se cacher sont omis.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>Les niveaux sans briques sont omis.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Les titres et noms d’auteur trop longs sont coupés.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Les auteurs sont omis.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Les fonds sont omis.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>Le fichier dépasserait %1&#xa0;: il n’a pas été enregistré. Ton travail est toujours là.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Impossible d’enregistrer %1 (%2). Ton travail est toujours là.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Les niveaux sans rien à casser sont omis&#xa0;: ils seraient sans fin.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Briques emmurées&#xa0;: finir le niveau dépend d’un bonus.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Briques emmurées&#xa0;: le niveau est impossible à finir.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Briques emmurées&#xa0;: il faudra les passer.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (copie %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Cela concerne %Ln niveau.</numerusform>
            <numerusform>Cela concerne %Ln niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Cède sa place à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Cet élément est omis.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Exporter pour %1</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Ce jeu ne peut pas tout reprendre&#xa0;: voici ce qui changera dans le fichier exporté. Ton pack, lui, reste tel quel.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Level numbers: %1</source>
        <extracomment>%1 is a list of one or more level numbers.</extracomment>
        <translation>Numéros des niveaux&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Rien à exporter&#xa0;: aucun niveau n’a de brique à casser.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>On peut rester coincé dans ce jeu, où aucun rat ne vient aider. Ton pack, lui, reste tel quel.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Tous les niveaux passent tels quels.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>KBreakout ne joue que ce fichier, à la place de ses propres niveaux&#xa0;:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>Le nom du fichier devient le titre du pack. LBreakout cherche dans ce dossier&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Niveau à dessiner</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>Les flèches déplacent, Espace dessine et Suppr efface. Maintiens la touche pour faire glisser.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Colonne %L1, rangée %L2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Titre du niveau</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fond</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Un pack contient au plus %Ln niveau.</numerusform>
            <numerusform>Un pack contient au plus %Ln niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Dupliquer ce niveau</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Avancer ce niveau</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>C’est déjà le premier.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Reculer ce niveau</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>C’est déjà le dernier.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Supprimer ce niveau</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>«&#xa0;Annuler&#xa0;» le fait revenir.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Rien à casser</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Briques emmurées</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Retour aux niveaux d’arcade</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Titre du pack</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Dessine d’abord des briques.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Nouveau pack</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Copie à partager…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Exporter pour %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Supprimer ce pack…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Briques</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Caches-en un dans une brique&#xa0;: il tombera quand elle cassera.</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Titre, taille et fond</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>Stop, robot&#xa0;!</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Est-ce faisable&#xa0;?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Dessine d’abord des briques.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Copie de secours impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Rien à casser pour l’instant. Choisis une brique et glisse sur le terrain.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Aucune de ces briques n’est à casser&#xa0;: le jeu sauterait ce niveau.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>%Ln brique marquée est hors d’atteinte d’une balle normale.</numerusform>
            <numerusform>%Ln briques marquées sont hors d’atteinte d’une balle normale.</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Un bonus pâle n’a pas de brique où se cacher. Il ne tombe que s’il en pousse une.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>Le robot joue&#xa0;: partie %L1 sur %L2 au plus…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>Le robot n’a pas réussi en %Ln partie.</numerusform>
            <numerusform>Le robot n’a pas réussi en %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>De justesse&#xa0;: le robot a réussi en Facile, mais pas en Normal.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Oui, en %Ln seconde, mais le robot a calé et un rat a dû donner un coup de dent.</numerusform>
            <numerusform>Oui, en %Ln secondes, mais le robot a calé et un rat a dû donner un coup de dent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Oui&#xa0;! Le robot a réussi en %Ln seconde.</numerusform>
            <numerusform>Oui&#xa0;! Le robot a réussi en %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Seulement avec l’aide d’un rat.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Seulement avec un bonus ou une explosion.</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>Cette modification n’a pas été faite&#xa0;: un pack ne peut pas dépasser %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Dessine à gauche et à droite à la fois.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActionPanel</name>
    <message>
        <source>Feed</source>
        <translation>Nourrir</translation>
    </message>
    <message>
        <source>%1, hunger %2</source>
        <extracomment>%1 is a price; %2 is a change such as &quot;−20&quot;.</extracomment>
        <translation>%1, faim %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Joie %1 et un prix</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Achats</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Jouets à %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Un jour passe</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Friandises</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Déco</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Véto</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tout est vendu</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Pas encore de jouet</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 a besoin d’un jouet. On passe au magasin&#xa0;?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>Au magasin</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 adore son nouveau jouet&#xa0;! On y joue&#xa0;? Cela ne prend pas un jour de plus.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>On joue&#xa0;!</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>Une visite coûte %1, prend la journée et augmente la santé de %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 n’est pas malade. Le véto reçoit les rats dont la santé est de %2 ou moins.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>Une visite coûte %1. Tu peux gagner ce qui manque dans les autres onglets.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>Le véto</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>Voir le véto</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 est trop faible pour cela et ne passerait pas la nuit.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Tes derniers sous y passeraient, et %1 retournerait chez Randy. Tu peux en gagner dans les autres onglets.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>Ce serait la fin de la partie</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Jouer aujourd’hui avec le nouveau jouet l’éviterait.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Tant pis</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>Le véto peut l’aider.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Histoires</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Anciens rats</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Chaque rat dont tu as pris soin aura son souvenir ici.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Vous avez passé %Ln jour ensemble.</numerusform>
            <numerusform>Vous avez passé %Ln jours ensemble.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>Votre amitié a atteint %L1.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Coule des jours heureux chez Randy.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Dort au-delà de l’arc-en-ciel.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CageView</name>
    <message>
        <source>Feed your rat for %1</source>
        <translation>Nourrir ton rat pour %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Eau fraîche</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Un coin douillet pour la sieste</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Appuie sur Espace pour caresser ton rat. Les flèches mènent aux objets de la cage.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Les vrais rats souffrent de la solitude. Il leur faut au moins un autre rat pour compagnon.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Quand un rat sautille de joie, on dit qu’il fait du pop-corn.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Pour un vrai rat, le fromage doit rester une friandise rare. Au quotidien, il mange des granulés.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Un rat aux anges grince parfois des dents à en faire vibrer ses yeux. On dit qu’il craquotte.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Ne donne jamais de chocolat, d’oignon, de raisin ni de rhubarbe à un vrai rat.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Les dents du rat poussent toute sa vie&#xa0;: il aime avoir de quoi ronger.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Les rats s’activent surtout le soir, la nuit et à l’aube. Ne réveille pas le rat qui dort.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Ses moustaches aident le rat à garder l’équilibre et à se repérer. Il ne faut jamais les couper.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Les rats rient quand on les chatouille et rêvent quand ils dorment.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Choisis une gamelle en céramique&#xa0;: le métal émet des sons trop aigus pour nos oreilles.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Un vrai rat peut apprendre à rapporter, et même à taper dans ta main.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Les larmes rougeâtres ne sont pas du sang, mais le rat est peut-être malade ou stressé.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Tes gains attendront dans la tirelire que tu adoptes un rat.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Dashboard</name>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DayCard</name>
    <message>
        <source>Food</source>
        <translation>Repas</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Jouet</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Véto</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Litière</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Friandise</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Un repas, un jeu, un nouveau jouet ou du repos prend une journée. Le temps s’arrête en ton absence.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Ton rat a appris un tour&#xa0;: %1&#xa0;!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Ton rat est devenu grand&#xa0;!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Ton rat est un vieux sage, à présent.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Ton rat a bien mangé.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Vous avez joué ensemble.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Ton rat a un nouveau jouet.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Vous avez essayé le nouveau jouet.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Ton rat a somnolé tout le jour.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>Le véto a soigné ton rat.</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Déco</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Chaque journée avec ton rat sera notée ici.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Encore quelques bonnes journées, et ton rat montrera son caractère.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Friandise préférée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Fais-lui goûter les friandises pour trouver sa préférée.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Jour %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>J’ai mangé à m’en friser les moustaches.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>On a joué ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Un nouveau jouet, rien qu’à moi&#xa0;!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Un nouveau jouet, et on y a joué tout de suite&#xa0;!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>J’ai somnolé toute la journée.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>Le véto avait les mains froides, mais je vais mieux.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>J’ai eu ma friandise préférée.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>J’ai eu une friandise.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Ça y est, je suis adulte.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>J’ai trouvé mon premier poil blanc.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>J’ai appris un tour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Je me sens patraque.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Mon ventre gargouille.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Qu’est-ce que je m’ennuie&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Adieu, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>À bout de forces, %1 a fermé les yeux pour ne plus les rouvrir. Pour rester en forme, un rat a besoin de repas et de jeux.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 retourne chez Randy</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>Il n’y a plus d’argent, alors %1 vivra désormais chez Randy. Chaque partie que tu joues te rapporte quelques sous.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Vous avez passé %Ln jour ensemble.</numerusform>
            <numerusform>Vous avez passé %Ln jours ensemble.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>À ta prochaine adoption, Randy remplira ta tirelire jusqu’à %1.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Adopter un autre rat</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These stay in the cage for good.</source>
        <translation>La déco reste dans la cage pour de bon.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Tu as trouvé le nombre en %Ln essai.</numerusform>
            <numerusform>Tu as trouvé le nombre en %Ln essais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Trouve-le en %Ln essai au plus pour le grand prix.</numerusform>
            <numerusform>Trouve-le en %Ln essais au plus pour le grand prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Continue&#xa0;! Il y a encore un prix à gagner.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Vise la ligne ou tape un nombre</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tenter</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Propose un nombre entier de %L1 à %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>À quel nombre pense %1&#xa0;?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1, c’est trop petit.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1, c’est trop grand.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Oui, c’est %L1&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Courbes de ton rat, jour après jour</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Joie</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Faim</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Amitié</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Jour %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Tu remportes le grand prix&#xa0;: %1&#xa0;!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Tu reçois %1 pour avoir joué.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>Le nombre est compris entre %L1 et %L2 inclus.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>Tu bats %1 par %2 à %3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 te bat par %2 à %3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>%1 et toi faites match nul, %2 à %3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Manche %1 sur %2, score&#xa0;: %3 à %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 tient sa patte prête.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gagne.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Égalité.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Rat brun</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Rat noir</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Rat gris</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Rat bleu</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Tube en carton</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Hamac</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Sachet</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Pelote</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Nonos</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Pouf</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Roue</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Brindille</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Papier WC</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Bouteille de Gatorade</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Mini-maison</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Dédale en carton</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Nombre mystère</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Chifoumi</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Histoire à inventer</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Myrtille</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Carotte</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brocoli</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Pirouette</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Tope là</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Danse</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Roulade</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Rapporte</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Fanions</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Herbes</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lampes</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Ton rat est curieux&#xa0;: il faut qu’il renifle tout deux fois.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Ton rat est joueur&#xa0;: il ne lâche jamais ses jouets.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Ton rat est un gros dormeur, champion de la sieste.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Ton rat est soigneux&#xa0;: toujours à faire sa toilette ou son lit.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Ton rat est câlin&#xa0;: son bonheur, c’est d’être près de toi.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 a faim.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 s’ennuie et veut jouer.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 se sent bien.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 est aux anges&#xa0;!</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Ton rat n’a pas faim</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Il te faut %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Déjà à toi</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>À acheter</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Pense à la litière</translation>
    </message>
    <message>
        <source>Not until tomorrow</source>
        <translation>Pas avant demain</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Trop malade</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Le nouveau jouet d’abord</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 est malade et doit voir le véto.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>Histoire %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Histoires</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>Les histoires inventées avec ton rat seront gardées ici.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Copier l’histoire</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copiée&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln jour</numerusform>
            <numerusform>%Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Amitié</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>L’amitié grandit à chaque journée finie dans la joie et le ventre plein, et plus vite avec des caresses et la friandise préférée.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Faim</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Trop faim&#xa0;!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Malade&#xa0;!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Joie</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Triste&#xa0;!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Plus c’est bas, mieux c’est. Au-dessus de %L1, la faim fait baisser la santé chaque nuit.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>La santé remonte la nuit si la faim est sous %L1 et que la joie dépasse %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Si la joie est sous %L1, la santé baisse chaque nuit.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (à acheter)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Aux Rats de Randy</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Choisis ton rat et donne-lui un nom. Chacun a ses trois jouets préférés.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Biscuit|Réglisse|Nouille|Praline|Pépin</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nom de ton rat</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adopter</translation>
    </message>
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation>Il faut un nom à ton rat. Écris-en un ou choisis ci-dessus.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Un nom compte au plus %Ln caractère.</numerusform>
            <numerusform>Un nom compte au plus %Ln caractères.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Mot %1 sur %2 pour une histoire avec %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Ou écris le tien</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suite</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryWords</name>
    <message>
        <source>Name a place.</source>
        <extracomment>The four prompts ask for words in whatever grammatical form fits all the stories in your language.</extracomment>
        <translation>Où&#xa0;? Donne un lieu, comme «&#xa0;au zoo&#xa0;».</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Donne un mot au pluriel, comme «&#xa0;robots&#xa0;».</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>On mange quoi&#xa0;? Par exemple «&#xa0;du melon&#xa0;».</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Donne un verbe, comme «&#xa0;danser&#xa0;».</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>à Paris|au grenier|au zoo|en Égypte|à l’école|à la plage|sur Mars|au cirque</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>chaussettes|pingouins|cuillères|trompettes|robots|théières|ballons|sorciers</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>de la pizza|du brocoli|du flan|des pâtes|du pop-corn|du melon|des crêpes|de la soupe</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>danser|chanter|jongler|éternuer|tricoter|patiner|glousser|ronfler</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>er|ir|re|ïr</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>Il manque un mot. Écris-en un ou choisis ci-dessus.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Il n’y a aucune lettre. Essaie un mot.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Pas plus de %Ln caractère.</numerusform>
            <numerusform>Pas plus de %Ln caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>Il faut un verbe en -er, -ir ou -re, comme «&#xa0;danser&#xa0;».</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>Le casse de minuit</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>Le voyage en tasse de thé</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>Graine de star</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Détective Moustache</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Mission Lune</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Un drôle de rêve</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>À minuit, %1 fila de sa cage pour se rendre %2. Là, quarante %3 veillaient sur un trésor&#xa0;: %4 à perte de vue&#xa0;! Notre rat se mit à %5 avec tant de grâce que les gardes fondirent en larmes. Le temps de sécher leurs yeux, il ne restait que des miettes.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>Capitaine %1 partit %2 dans une tasse de thé, avec douze %3 qui avaient le mal de mer. Le troisième jour, un monstre surgit des flots et réclama %4. Notre rat lui apprit plutôt à %5, et le monstre, ravi, les remorqua jusqu’au port pour le goûter.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Au grand concours de talents organisé %2, personne n’attendait un rat. Mais %1 empila trente %3, grimpa sur cette tour branlante et se mit à %5 tout en haut. Le jury s’évanouit de joie. Premier prix&#xa0;: %4 pour un an. Le mardi, il n’en restait plus.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Scandale %2&#xa0;: on avait volé les %3&#xa0;! Le maire appela Détective %1. Un coup de museau suffit&#xa0;: le voleur avait mangé %4&#xa0;! La piste menait à un vieux chat solitaire, qui cherchait juste des amis. Depuis, tout le monde passe le dimanche à %5 avec lui.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>Un soir, %2, %1 bricola une fusée avec des %3 et décolla. Surprise&#xa0;: sur la Lune, pas de fromage, mais %4 partout&#xa0;! Après une belle nuit à grignoter et à %5, notre astronaute rentra à la maison. Voilà pourquoi il manque parfois un morceau à la Lune.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>Cette nuit, %1 a rêvé de régner %2 en grignotant %4 sur un trône. Les %3 du royaume venaient faire la révérence, et une loi obligeait chacun à %5 avant le petit déjeuner. Quel rêve idiot&#xa0;! Mais alors, que faisait ce matin cette petite couronne dans la gamelle&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Avec quel jouet on joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Chaque jouet coûte %1.</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Ton rat a déjà tous les jouets.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Une friandise par jour&#xa0;: %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>%1 en raffole&#xa0;!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 aime bien, mais en préfère une autre.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>À goûter</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>Sa préférée&#xa0;!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Pas mal</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Les bons jours font l’amitié, et l’amitié, les tours.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Montre&#xa0;!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Amitié&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <extracomment>The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.</extracomment>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <translation>Minette</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <translation>Tic-Tac</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <translation>Mathurin</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Voyante</translation>
    </message>
    <message>
        <source>You found it: Marmalade mostly copies your last throw.</source>
        <translation>Bien vu&#xa0;: Minette copie le plus souvent ton dernier coup.</translation>
    </message>
    <message>
        <source>You found it: Tick-Tock mostly goes round rock, paper, scissors.</source>
        <translation>Bien vu&#xa0;: Tic-Tac enchaîne le plus souvent pierre, feuille, ciseaux.</translation>
    </message>
    <message>
        <source>You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.</source>
        <translation>Bien vu&#xa0;: Mathurin garde souvent son coup jusqu’à ce qu’il perde, puis prend celui qui aurait gagné.</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Joue au hasard. Personne ne le devine, et il ne devine personne.</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand. Beat her to learn her habit.</source>
        <translation>Ne quitte pas ta main des yeux. Bats-la pour connaître sa manie.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork. Beat him to learn his habit.</source>
        <translation>Est réglé comme une horloge. Bats-le pour connaître sa manie.</translation>
    </message>
    <message>
        <source>Hates to change his mind. Beat him to learn his habit.</source>
        <translation>Déteste changer d’avis. Bats-le pour connaître sa manie.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Apprend tes manies au fil du jeu, et s’en souvient.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>L’ordinateur gagne.</translation>
    </message>
    <message>
        <source>Marmalade wins.</source>
        <translation>Minette gagne.</translation>
    </message>
    <message>
        <source>Tick-Tock wins.</source>
        <translation>Tic-Tac gagne.</translation>
    </message>
    <message>
        <source>Old Moss wins.</source>
        <translation>Mathurin gagne.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <translation>La Voyante gagne.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>L’ordinateur remporte le match.</translation>
    </message>
    <message>
        <source>Marmalade takes the series.</source>
        <translation>Minette remporte le match.</translation>
    </message>
    <message>
        <source>Tick-Tock takes the series.</source>
        <translation>Tic-Tac remporte le match.</translation>
    </message>
    <message>
        <source>Old Moss takes the series.</source>
        <translation>Mathurin remporte le match.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>La Voyante remporte le match.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Vous n’avez pas encore joué ensemble.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Tu en es à %L1 contre %L2 en matchs, et à %L3 contre %L4 en manches.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Toi&#xa0;: %1. Ton adversaire&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Ton adversaire a choisi. Son coup reste caché tant que tu n’as pas joué.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Tu as gagné la manche %L1. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Tu as perdu la manche %L1. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>Égalité à la manche %L1. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Oublie-moi</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Veux-tu que la Voyante t’oublie&#xa0;?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Elle devra réapprendre tes manies depuis le début.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <translation>Tes manies</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>La Voyante a prédit %L1 de tes coups sur %L2. Le hasard en donnerait environ %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>La Voyante aurait prédit %L1 de tes coups sur %L2. Le hasard en donnerait environ %L3.</translation>
    </message>
    <message>
        <source>No habit stands out from chance. Longer series show more.</source>
        <translation>Aucune manie ne se détache du hasard. Un long match en dit plus.</translation>
    </message>
    <message>
        <source>Your lead, game by game. Luck mostly stays within the shaded band.</source>
        <translation>Ton avance, manche par manche. La chance sort rarement de la zone colorée.</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Tes coups</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Si victoire</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Si défaite</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Si égalité</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Pareil</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baisse</translation>
    </message>
    <message>
        <source>“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance.</source>
        <translation>«&#xa0;Monte&#xa0;»&#xa0;: le coup qui bat ton précédent. «&#xa0;Baisse&#xa0;»&#xa0;: celui qui perd contre lui. Les pointillés marquent le hasard.</translation>
    </message>
    <message>
        <source>You favour rock: %L1 throws out of %L2.</source>
        <translation>Tu préfères la pierre&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>You favour paper: %L1 throws out of %L2.</source>
        <translation>Tu préfères la feuille&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>You favour scissors: %L1 throws out of %L2.</source>
        <translation>Tu préfères les ciseaux&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>You tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Tu rejoues souvent pareil&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>You tend to go up to what beats your last throw: %L1 times out of %L2.</source>
        <translation>Tu montes souvent vers le coup qui bat ton précédent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>You tend to go down to what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Tu baisses souvent vers le coup battu par ton précédent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Après une victoire, tu rejoues souvent pareil&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to go up: %L1 times out of %L2.</source>
        <translation>Après une victoire, tu montes souvent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a win you tend to go down: %L1 times out of %L2.</source>
        <translation>Après une victoire, tu baisses souvent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Après une défaite, tu rejoues souvent pareil&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to go up: %L1 times out of %L2.</source>
        <translation>Après une défaite, tu montes souvent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a loss you tend to go down: %L1 times out of %L2.</source>
        <translation>Après une défaite, tu baisses souvent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Après une égalité, tu rejoues souvent pareil&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to go up: %L1 times out of %L2.</source>
        <translation>Après une égalité, tu montes souvent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a tie you tend to go down: %L1 times out of %L2.</source>
        <translation>Après une égalité, tu baisses souvent&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Ton avance à la fin est de %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Autre match</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Abandonner ce match&#xa0;?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Un match ne rapporte que s’il est joué jusqu’au bout.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSetup</name>
    <message>
        <source>Whom will you play?</source>
        <translation>Contre qui joues-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Chaque manche gagnée rapporte %1. Remporte le match, et c’est le double.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Trop d’avance pour être de la chance&#xa0;? Tu gagnes bien plus.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>En manches</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>En manches gagnantes</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>Une manche de moins</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>Une manche de plus</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Nombre de manches</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Lancer le match</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Donne un nombre entier de %L1 à %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Tu remportes le match&#xa0;!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>Match nul.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>Dont %1 pour ton talent.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Égalités</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Tes manies</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Manche %L1/%L2</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Score final</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln égalité</numerusform>
            <numerusform>%Ln égalités</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>À toi de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Égalité.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Ou écris ton coup</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Ce n’est pas un coup. Écris pierre, feuille ou ciseaux.</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>À toi de jouer&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Ciseaux</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>pierre|pierres|la pierre|une pierre|caillou|cailloux|le caillou|un caillou|roche|rocher|roc|poing</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>feuille|feuilles|la feuille|une feuille|papier|papiers|le papier|du papier|feuille de papier</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>ciseaux|ciseau|les ciseaux|des ciseaux|le ciseau|un ciseau|paire de ciseaux</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>Pierre contre pierre.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>La pierre casse les ciseaux.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>Feuille contre feuille.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>La feuille enveloppe la pierre.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>Ciseaux contre ciseaux.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Les ciseaux coupent la feuille.</translation>
    </message>
</context>
</TS>
