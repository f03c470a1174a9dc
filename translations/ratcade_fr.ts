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
    <message>
        <source>Tea Trolley</source>
        <translation>Table roulante</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Ruée vers le sucre</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Monte-plats</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>La biscuiterie</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Au bout du rouleau</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>À la folie</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Ronde des fées</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Plate-bande</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>L’arroseur arrosé</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Ronds dans les blés</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>La bonde</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Objets trouvés</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Siphon, font, font</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Les écluses</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>À l’envers</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Naphtaline</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Rallye scarabée</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Toile de maître</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>La vieille horloge</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Coffre à jouets</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Ding dong&#xa0;!</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Le casse du siècle</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Démolition</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Heure de pointe</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Haute tension</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Brise solaire</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Queue de comète</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Vents contraires</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturne</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Trou noir</translation>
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
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Réunis %L1 histoires différentes dans l’album.</translation>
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
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Rejouer rapporte moins. Change un peu de jeu.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>Les gains sont limités à %1 par minute.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>Les niveaux maison ne rapportent rien.</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Une trouvaille pour la cage&#xa0;: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Une surprise t’attend&#xa0;!</translation>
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
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Les boutons à côté de la cage se débloquent un à un, et aucun ne prend de journée. Une surprise t’y attend chaque vrai jour où tu viens.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Si tu as plusieurs rats, clique sur l’un d’eux pour t’en occuper. Un repas les nourrit tous, et un jeu égaie aussi un peu les autres. Un rat qui n’a plus de santé part alors dans un autre foyer.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>La carte du monde parcourt soixante niveaux. Chacun a trois étoiles, et les étoiles ouvrent les chemins de traverse. À côté de la carte, tu trouves les virées avec atouts, les mini-jeux, le jeu à plusieurs et les commandes.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Avant de lancer la balle, vise avec la molette. Maintiens le bouton du milieu pour accélérer le jeu.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Ton adversaire choisit toujours avant toi et ne voit que les manches finies. L’ordinateur joue au hasard, onze personnages ont une manie à trouver, et la Voyante trouve les tiennes.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Grimpe à l’échelle pour gagner des trophées pour la cage. Nomme une manie après en avoir profité, et elle ira dans ton carnet.</translation>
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
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Traduit de l’anglais par un modèle de langage</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>C’est nouveau !</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Montrer toutes les façons de jouer</translation>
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
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>Pas de photo&#xa0;: l’album est plein (%L1 au plus). Supprimes-en une pour faire de la place.</translation>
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
        <source>The bonus game is over.</source>
        <translation>Le mini-jeu est fini.</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, à toi de jouer&#xa0;!</translation>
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
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Étoile chrono&#xa0;: %L1 s</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Étoile chrono manquée</translation>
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
        <source>Continue: %1</source>
        <translation>Reprendre&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Match nul&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Pause pour passer, sans étoiles ni prime.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Une nouvelle façon de jouer t’attend à côté de la carte.</translation>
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
    <message>
        <source>Assist</source>
        <translation>Assisté</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Une balle très lente, une raquette large, et jamais de vie perdue.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>En jouer un tous les quatre niveaux d’un pack</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Ces jeux rapportent des points, pas d’argent.</translation>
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
        <source>Get ready!</source>
        <translation>Prépare-toi&#xa0;!</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Clique ou appuie sur %1 pour lancer la balle.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Clique ou appuie sur %1 pour continuer.</translation>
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
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Appuie sur la nouvelle touche ou Échap.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Clique sur une commande pour changer sa touche.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Vitesse de la souris (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Retenir le pointeur</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Il reste sur le terrain jusqu’à la pause.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Repères sonores</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Un son grave indique que la balle est à ta gauche, un son aigu à ta droite.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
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
        <source>Arcade levels…</source>
        <translation>Mode arcade…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Pause pour les autres boutons.</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Échap ou un clic droit met aussi en pause.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Carte du monde</translation>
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
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Virées</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Packs</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Mini-jeux</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1&#xa0;: %2.</translation>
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
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Continuer ta partie ou recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Si tu recommences, son score comptera tel quel.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Elles apparaissent aussi une à une quand tu réussis des niveaux de la carte.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::LobbyPage</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Reprendre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Étoiles&#xa0;: %L2 sur %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Monde précédent</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Monde suivant</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Jouer ce niveau</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Étoiles requises&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Pas encore atteint</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Étoile gagnée</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Raquette XL</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>La raquette s’élargit de 20&#xa0;%.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Grosse balle</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>Les balles grossissent de 50&#xa0;%.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Plume</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Les balles ralentissent de 10&#xa0;%.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Marteau</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Chaque coup compte une fois de plus.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Magnétite</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>La raquette attire les bonus.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Moustaches</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>En montant, les balles virent vers les briques.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Vies en plus</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>Tu gagnes deux vies.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Les bons effets durent le double.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Alchimie</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Les malus deviennent des bonus.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Avidité</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Tu marques 30&#xa0;% de plus.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>La raquette ne coupe pas le combo.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Duo</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Chaque vie débute avec une balle de plus.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Filet</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Sauve une balle par niveau.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Artificier</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Trois briques par niveau deviennent des bombes.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rouille</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Les briques dures sont déjà fêlées.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Sarbacane</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Cloneur</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>Dans le mille</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Tranchant</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Pop-corn</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Allumettes</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trèfle</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Éclat</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Tirelire</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Perceuse</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Teinture</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Frénésie</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampoline</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Météore</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Miroirs</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Étincelle</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Harpon</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feu d’artifice</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>En-cas</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Phénix</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Bande de rats</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Séisme</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Cadeau</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Tire un coup.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Tire cinq coups.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Ajoute une balle.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Une brique devient balle.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Dédouble les balles.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Vide une colonne.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Vide une rangée.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Les balles percent.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Les balles explosent.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>La raquette tire.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Pose un plancher.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Élargit la raquette.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Une explosion.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Allume un feu.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Fait sauter le haut.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Une brique saute au hasard.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Trois explosions.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Frappe une brique au hasard.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Casse quatre briques pareilles.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Casse une voisine.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Ronge la brique du bas.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Secoue chaque colonne.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Donne un bonus.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Lâche des points.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>Après %Ln renvoi.</numerusform>
            <numerusform>Tous les %Ln renvois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>Après %Ln renvoi centré.</numerusform>
            <numerusform>Tous les %Ln renvois centrés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>Après %Ln renvoi décentré.</numerusform>
            <numerusform>Tous les %Ln renvois décentrés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>Après %Ln brique.</numerusform>
            <numerusform>Toutes les %Ln briques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>Après %Ln brique d’un combo.</numerusform>
            <numerusform>Toutes les %Ln briques d’un combo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>Après %Ln rebond au plafond.</numerusform>
            <numerusform>Tous les %Ln rebonds au plafond.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>Après %Ln rebond latéral.</numerusform>
            <numerusform>Tous les %Ln rebonds latéraux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>Après %Ln bonus attrapé.</numerusform>
            <numerusform>Tous les %Ln bonus attrapés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>Après %Ln balle perdue.</numerusform>
            <numerusform>Toutes les %Ln balles perdues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>Après %Ln seconde.</numerusform>
            <numerusform>Toutes les %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Virée de minuit</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Sept niveaux inédits, un atout après chacun.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Virée du jour</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>La même pour tous aujourd’hui.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Virée sans fin</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Jusqu’où iras-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Pêle-mêle</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Des niveaux de tous tes packs.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Un joueur.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Balle perdue, on passe la raquette.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>L’un à la souris, l’autre au clavier.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Viser à gauche</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Viser à droite</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Rappeler</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Joueur %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Monde %L1, niveau %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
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
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>These eight have room for about ten letters each.</extracomment>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Try first</source>
        <translation>Conseillés</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevés</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Par titre</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Plus courts</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Plus longs</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Clique pour voir d’autres packs.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Clique pour trier autrement.</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Aucun pack ne correspond.</translation>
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
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Install this pack</source>
        <translation>Installer ce pack</translation>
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
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Impossible d’installer le pack (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Un niveau contient au plus %L1 pièces et un boss.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>La brique «&#xa0;%1&#xa0;» ne peut pas bouger.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Navette</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Une brique qui va et vient.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Des briques qui tournent autour d’un point.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Mite</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Elle volette et renvoie la balle n’importe où.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Scarabée</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Il cède en trois coups et laisse un bonus.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araignée</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Ses toiles retiennent un instant la raquette.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>La balle entre d’un côté et ressort de l’autre.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interrupteur</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Touche-le pour ôter les briques au bout de son fil.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Il pousse balles et bonus de côté.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Fromage</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Touche-le avec la balle pour gagner une étoile.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Bats-le pour finir le niveau. Il clignote avant d’attaquer.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Le Grille-pain</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Ne reste pas sous les tartines.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>La Reine des guêpes</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Ses dards filent là où tu es.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Le Croco d’égout</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Il plonge et ressort ailleurs.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>La Veuve du grenier</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Elle descend au bout de son fil.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Le Chat mécanique</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Touche les interrupteurs pour baisser son bouclier.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Le Chipe-fromage</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Il tourne le vent contre toi.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Saute-brique</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Touche la brique avant la fin du temps.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Épidémie</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Ne laisse jamais dix briques à la fois.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrière</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Perce jusqu’en haut avant que le mur ne descende.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Chamboule-tout</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Renvoie la balle sur la cible jaune.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Touche les flèches pour mener la brique verte sur la jaune.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Casse les envahisseurs avant qu’ils se posent.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Un joueur de moins</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Un joueur de plus</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>De un à quatre joueurs.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Ton rat t’accompagne et apporte un atout&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Adopte un rat&#xa0;: il t’accompagnera et apportera un atout.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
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
        <translation>Terminé&#xa0;!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Aucun pack n’est installé.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Virées passées</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Tes virées s’afficheront ici.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Reprendre&#xa0;: %1</translation>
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
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Pas encore de record à cette difficulté.</translation>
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
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Briques&#xa0;: %L1 · Temps&#xa0;: %L2 s · Gain&#xa0;: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Termine-le</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>En %L1 s</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Trouve le fromage</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Niveau réussi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Choisis un atout</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>S’ajoute au tien.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Étoiles&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Pas encore atteint</translation>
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
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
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
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Une grille plus petite couperait des briques, des bonus ou des pièces. Efface-les d’abord.</translation>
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
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Glisse pour sélectionner. Fais glisser la sélection pour la déplacer.</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Enlève une pièce par l’un de ses bouts et laisse les briques.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Rien n’est sélectionné.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>La sélection fait %L1 × %L2.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>Les niveaux qui n’ont que des pièces à casser sont omis.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>Les pièces et les temps à battre sont omis.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Un niveau peut avoir au plus %Ln pièce.</numerusform>
            <numerusform>Un niveau peut avoir au plus %Ln pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Un niveau ne peut avoir qu’un boss.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Cette pièce demande deux cases différentes.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>La copie ne tient pas. Agrandis d’abord la grille.</translation>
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
    <message>
        <source>Par time</source>
        <translation>Temps à battre</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>Les secondes à battre pour une étoile, ou 0 pour aucun temps.</translation>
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
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Cela retourne tout le niveau.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Inverser gauche et droite</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Inverser haut et bas</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Copie d’abord quelque chose.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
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
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Navettes et anneaux sont faits de la dernière brique choisie.</translation>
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
    <message>
        <source>Click a cell to place it.</source>
        <translation>Clique sur une case pour placer la pièce.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Glisse de sa première case à la seconde.</translation>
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
    <message>
        <source>Win a prize</source>
        <translation>Gagne un prix</translation>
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
    <message>
        <source>A rat would leave you</source>
        <translation>Un rat te quitterait</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 est trop faible pour cela et partirait dans un autre foyer. Choisis ce rat et emmène-le chez le véto.</translation>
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
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>A trouvé un autre foyer.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>À la retraite, te rend visite.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>Dans la cage</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Aménager la cage</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Tes objets</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Il n’y a plus de place.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Fais glisser les objets.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Choisis d’abord un objet.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Au marché</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Espace choisit l’objet suivant, les flèches le déplacent et Suppr le range.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>Au sol, à %L1 pour cent depuis la gauche</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>Sur une étagère, à %L1 pour cent depuis la gauche</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>Aux barreaux, à %L1 pour cent depuis la gauche</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Livre de collection</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Variétés&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Surprises&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>À rencontrer</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Arrive au printemps.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Arrive en été.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Arrive en automne.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Arrive en hiver.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>À placer&#xa0;: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Arrive à un rat qui a le bon caractère.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Arrive à un rat qui a le bon âge.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Arrive aux rats qui vivent ensemble.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Arrive quand un rat est à la retraite.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Peut arriver à tout moment.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>Ce qu’il aime est en place. Il viendra bientôt.</translation>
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
    <message>
        <source>Feed your rats for %1</source>
        <translation>Nourrir tes rats pour %1</translation>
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
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Barrière</translation>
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
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Cerceau</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>Les flèches parcourent les cases, et Espace pose ou retire la pièce choisie.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Colonne %L1, ligne %L2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Départ du labyrinthe</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Labyrinthe&#xa0;: %Ln point</numerusform>
            <numerusform>Labyrinthe&#xa0;: %Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Voir la fin</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Cours&#xa0;!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Les temps des dernières courses</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Il n’y a pas de passage.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Pose des pièces. Un long trajet et des obstacles donnent plus de points.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Allez, allez&#xa0;!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1&#xa0;s, et sans faute&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1&#xa0;s, avec %Ln faute.</numerusform>
            <numerusform>%1&#xa0;s, avec %Ln fautes.</numerusform>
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
        <translation>La photo est dans l’album.</translation>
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
    <message>
        <source>Cuddles</source>
        <translation>Câlins</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Amitié %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Compte si le jour finit dans la joie, ventre plein.</translation>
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
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Clique pour l’enlever.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Clique pour l’enfiler.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Ta famille</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nom de ton rat</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Adopter un ami</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retraite</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>Dès le jour %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>Au jardin de Randy</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>La retraite pour %1&#xa0;?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Ton rat part pour de bon au jardin de Randy, garde sa page dans l’album et viendra te voir.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Ton rat part pour de bon au jardin de Randy, et rendra visite au prochain que tu adopteras.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Chapeaux et colliers</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Jusqu’à quatre rats peuvent vivre ensemble. Un repas coûte %1 par rat, et jouer avec l’un égaie aussi les autres.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>La famille est au complet</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Cage trop petite</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Dans %Ln jour</numerusform>
            <numerusform>Dans %Ln jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>Pour une cage douillette.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Une surprise t’attend&#xa0;!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Un vœu&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>Dans %Ln jour&#xa0;: %1</numerusform>
            <numerusform>Dans %Ln jours&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Un nouvel invité dans %Ln jour.</numerusform>
            <numerusform>Un nouvel invité dans %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Pour un nouvel invité, place&#xa0;: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>L’argent manque. Gagnes-en à Breakout ou sur l’échelle&#xa0;!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Reviens demain pour une autre surprise.</translation>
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
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Plume</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Balle</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Pompon</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>Les flèches déplacent ta main, et Espace lance le jouet ou cache une graine.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Choisis un jouet.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Agite la plume dans la cage.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Prises&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Fais rouler la balle dans la cage.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Échanges&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Glisse et lâche pour le lancer.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Rapporté&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Clique pour cacher des graines.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Trouvées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Ta main est à %L1 pour cent depuis la gauche.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Noix de coco</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Gamelle</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Biberon</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Boîte à mouchoirs</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Clochette</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Lit-tasse</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Herbe de blé</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Bac à fouille</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Brochette</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Igloo</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balançoire</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Pile de livres</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Pêche aux pois</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambour</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Nid suspendu</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skate</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Bac à balles</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Chevalet</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Toboggan</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Panier de basket</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Mini-piano</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Trampoline</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Télescope</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Petite auto</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Pantoufle</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Citrouille</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Pomme de pin</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Coquillage</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Chapeau de fête</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Bonnet</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Chapeau de paille</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Tricorne</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Haut-de-forme</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Chapeau de mage</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Dé à coudre</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Nœud papillon</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Collier à grelot</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Collerette</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Foulard</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Écharpe</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Collier de perles</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Petite cage</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Pavillon</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Rat-palace</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Le marché</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Les invités</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Un compagnon</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Le labyrinthe</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Les concours</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Agite une plume, lance un pompon, cache des graines ou enseigne un tour. Cela ne prend pas de journée.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Achète des objets pour la cage et des chapeaux pour ton rat, et place tout à ton goût.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>D’autres rats viennent quand leur objet préféré est dans la cage. Le livre te dit lequel.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Les rats sont plus heureux ensemble. Un ami attend chez Randy, sur la page Famille.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Construis un labyrinthe à obstacles, et regarde ton rat l’apprendre de course en course.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Gagne des cocardes de beauté, de talent et d’agilité.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 et %2 se méfient encore un peu.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 et %2 s’entendent bien et jouent à chat.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 et %2 s’adorent, se toilettent et chahutent.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 et %2 sont inséparables et dorment en tas.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Nouveau pour la cage&#xa0;: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Nouveau à porter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Tes rats se sont rapprochés.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Nouveau dans ton livre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Hooded</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Un capuchon sombre et une raie sur un dos blanc.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Dos sombre, ventre blanc et chaussettes blanches.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irish</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Un joli triangle blanc sur le poitrail.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>De grandes oreilles rondes, placées bas.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albinos</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Poil blanc neige et yeux roses.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Tout frisé, jusqu’aux moustaches.</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agouti</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>Le brun moucheté du rat sauvage.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Capé</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Un rat blanc à petit bonnet coloré.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Siamois</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Beige, plus foncé au nez et à la croupe.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Bareback</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Le capuchon du hooded, mais sans la raie.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Satin</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Un poil fin, brillant comme la soie.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dalmatien</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Blanc, et éclaboussé de taches.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Tout chaud, tout ridé, il aime les lits douillets.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Fléché</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Une pointe blanche du nez au front.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalayen</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Blanc, avec nez, oreilles et pattes sombres.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>Un masque de bandit sur les yeux.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Manx</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Né sans queue, rond comme une brioche.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Un pelage givré qui pâlit avec l’âge.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Poil dur</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Un poil raide et rêche comme une brosse.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Variegated</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>La tête sombre et des taches sur le dos.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Burmese</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Brun chaud, plus foncé au nez et aux pattes.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Un poil long et fin, toujours en bataille.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Down under</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Une raie sur le dos, une autre sur le ventre.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Des mouchetures sombres sur un poil nacré.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Yeux vairons</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Un œil noir, l’autre rubis.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Des touffes qui vont et viennent.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Trophée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Chahut</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 se dresse, le poil hérissé.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 se cache derrière ses pattes.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 tend le cou, moustaches frémissantes.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>«&#xa0;Un rat fâché veut de l’espace&#xa0;», dit Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>«&#xa0;Un rat timide sort pour manger&#xa0;», dit Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>«&#xa0;Un rat curieux veut renifler&#xa0;», dit Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Les écarter</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Semer des pois</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Laisser renifler</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Nez à nez&#xa0;! %1 a un nouvel ami.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>À la maison&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Quel tour on travaille&#xa0;?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Étoiles&#xa0;: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Amitié&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Récompense&#xa0;!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Une leçon par jour suffit.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Attends le tour.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Récompense-le à l’étoile&#xa0;!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Trop tôt.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Trop tard.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>Ce tour gagne une étoile&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Presque. Réessaie, c’est gratuit.</translation>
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
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Marché</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Pour la cage</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>À porter</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>En réserve. À placer avec «&#xa0;Aménager&#xa0;».</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Plaît à&#xa0;: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Attirera un nouvel invité.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Points en concours&#xa0;: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Pour %Ln rat.</numerusform>
            <numerusform>Pour %Ln rats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>La plus petite d’abord</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Vendre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>Acheter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sell it for %1? That is half of its price.</source>
        <translation>Vendre pour %1&#xa0;? C’est la moitié du prix.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vendre</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Aux Rats de Randy</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>En terrain neutre</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Les ratons de Randy</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>Randy a aussi toutes les variétés déjà venues chez toi.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Caramel|Olive|Bouton|Zigzag|Noisette|Mochi|Basilic|Pistache|Gaufre</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Présenter</translation>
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
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 prend sa retraite</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 déménage</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Un jardin au soleil, une page dans ton album et la promesse de venir te voir.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Trop faible pour rester, ce rat est parti dans un foyer qui a plus de temps pour lui.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1 te rend visite&#xa0;!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Nouvel invité&#xa0;: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Un invité revient&#xa0;: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>La retraite réussit bien à ton vieux compagnon.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Un vœu s’est réalisé&#xa0;!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>Chez le véto</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>«&#xa0;Voilà, %1. Des repas réguliers, des jeux, et tu seras en pleine forme.&#xa0;»</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Bienvenue, %1&#xa0;!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>«&#xa0;Prenez soin les uns des autres, dit Randy. Et revenez me voir.&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 a l’âge de la sagesse</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 a bien grandi&#xa0;!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Un vieux rat peut rester pour toujours, ou prendre une douce retraite sur la page Famille.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Ce n’est plus un raton. Regarde-moi cette queue&#xa0;!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Nouveau tour&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 le fera quand tu voudras.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Une amitié grandit</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Du nouveau&#xa0;: %1</translation>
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
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Chahut</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Aménager</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Marché</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Concours</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Une surprise t’attend&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>S’ouvre dans %Ln jour avec ton rat.</numerusform>
            <numerusform>S’ouvre dans %Ln jours avec ton rat.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Finis d’abord ce que tu fais.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Un rat malade doit d’abord voir le véto.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Un repas, un jeu ou du repos prend une journée.</translation>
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
    <message>
        <source>Your rat needs a name.</source>
        <translation>Il faut un nom à ton rat.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>Un nom a %Ln caractère au plus.</numerusform>
            <numerusform>Un nom a %Ln caractères au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Maîtrisé</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Attends le prochain jour de ton rat</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Pas encore de photo.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Il n’y a plus de pages.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Exporter en PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Supprimer la photo</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Plus récentes</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Plus anciennes</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Supprimer la photo&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Elle sera perdue pour de bon.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Enregistrer la photo</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Impossible d’enregistrer la photo dans %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Enregistrée dans %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>L’appareil photo près de la cage remplit ces pages.</translation>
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
        <translation>Finis d’abord ce que tu fais.</translation>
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
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Concours</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Beauté</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilité</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Tu as toutes les cocardes</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Points&#xa0;: %L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Dans %Ln jour</numerusform>
            <numerusform>Dans %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>C’est gratuit. Quel concours pour %1&#xa0;?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>Une cocarde pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Prix du village</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Prix régional</translation>
    </message>
    <message>
        <source>National show</source>
        <translation>Prix national</translation>
    </message>
    <message>
        <source>World show</source>
        <translation>Prix mondial</translation>
    </message>
    <message>
        <source>“Not yet! I look for health, joy, a close bond and a smart outfit.”</source>
        <translation>«&#xa0;Pas encore&#xa0;! Je note la santé, la joie, l’amitié et l’élégance.&#xa0;»</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>«&#xa0;Pas encore&#xa0;! Chaque étoile de leçon vaut un point.&#xa0;»</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>«&#xa0;Pas encore&#xa0;! Il faut un labyrinthe plus long, plus d’obstacles et zéro faute.&#xa0;»</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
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
    <message>
        <source>The Buried Treasure</source>
        <translation>Le trésor enfoui</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>L’ingrédient secret</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>Le sort raté</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>Le rhume du dragon</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>Le train fou</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>Le rat volant</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>Au fond de la mer</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Les trois vœux</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>Le rat de neige</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>La grande finale</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>Le grand concert</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>Le chef-d’œuvre</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Voyage en ballon</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>Le robot serviable</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>Le fantôme timide</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>Le temple perdu</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Livraison spéciale</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>La graine géante</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Le très gros œuf</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Le gardien du phare</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>Le mariage royal</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>La grande course</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Le remplaçant</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>Le nouveau shérif</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>Sur la foi d’une vieille carte, Capitaine %1 creusa trois jours %2. Dans le coffre, rien que des %3&#xa0;! Les pirates boudaient et ne voulaient même plus %5. Alors notre rat grignota la carte. C’était %4, et il y en eut pour tout le monde.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>Le roi le plus difficile du monde vint %2 goûter la spécialité du chef %1&#xa0;: %4. Mais notre rat, trop occupé à %5, fit tomber six %3 dans la marmite. «&#xa0;Parfait&#xa0;! s’écria le roi. Tout comme chez maman.&#xa0;»</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>D’un coup de baguette, %1 voulut faire apparaître %4, mais eut le hoquet en pleine formule. Aussitôt, %2, tout le monde se changea en %3 et se mit à %5. Il fallut une semaine pour tout réparer, et la plupart en redemandèrent.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>%1 partit %2 combattre un dragon, et le trouva qui reniflait sur ses %3. Son feu s’était éteint&#xa0;! Le remède&#xa0;: avaler %4, puis %5 tout doucement. Depuis, notre brave rat possède le seul grille-pain qui vole.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>Le train de nuit n’avait plus de freins, et neuf cents %3 à bord&#xa0;! Aux commandes, %1, qui s’amusait à %5, courut étaler %4 sur les rails. Splotch&#xa0;! Le train s’arrêta pile %2. C’était bien la première fois qu’il était en avance.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>Le canon du cirque lança %1 par-dessus douze %3. Pour amortir la chute, on avait prévu %4. Raté&#xa0;! Aux dernières nouvelles, on a vu notre vedette %5 tranquillement en plein ciel, %2. Le public attend toujours pour applaudir, alors lève les yeux de temps en temps.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 plongea au fond de la mer et trouva une ville. C’était comme %2, en plus mouillé. La reine pieuvre offrit huit %3 pour apprendre à %5. Quelle belle journée&#xa0;! Mais crois-en notre rat&#xa0;: emporter %4 pour pique-niquer sous l’eau, c’est une mauvaise idée.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>En plein désert, %1 frotta une lampe. Un génie en sortit et se mit à %5. Premier vœu&#xa0;: cent %3. Deuxième vœu&#xa0;: %4. «&#xa0;Et pour finir, je te ramène %2&#xa0;?&#xa0;» demanda le génie. Notre rat réfléchit bien. «&#xa0;La même chose, s’il te plaît, mais en plus gros.&#xa0;»</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 fit un rat de neige, avec des %3 pour les oreilles et %4 pour le nez. Le soir, il prit vie, et tous deux passèrent la nuit à %5. Au printemps, il disparut. Fondu&#xa0;? Pas du tout&#xa0;! Il est en vacances %2, et sa carte postale est à peine humide.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>Zéro à zéro en finale, %2, contre les redoutables %3. Soudain, %1 flaira %4 dans la poche du gardien et traversa le terrain, le ballon coincé sur une oreille. But&#xa0;! Depuis, les plus grands joueurs se mettent à %5 quand ils marquent.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 alla %2 diriger un orchestre de cent %3. En plein concert, notre rat reçut %4 sur la queue. Plus elle s’agitait, plus on jouait vite, et toute la salle se mit à %5. Le concert de deux heures dura quatre minutes.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 s’amusait à %5 au musée, marcha dans %4 et dérapa sur une toile blanche. Les experts accoururent. «&#xa0;C’est évident, dirent-ils, ce sont des %3 %2.&#xa0;» Aujourd’hui, le tableau vaut des millions, et il est accroché à l’envers.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 se rendait %2 quand son ballon se mit à descendre. Par-dessus bord, les %3&#xa0;! Par-dessus bord, le piano&#xa0;! Même %5 ne servit à rien. Restait un énorme panier avec %4&#xa0;: notre pilote mangea tout, bravement. Bizarre, cela n’aida pas non plus.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>Avec des %3, %1 bricola un robot pour ranger la cage. Il rangea la cage, puis la rue, puis alla tout ranger %2. Rien ne l’arrêtait, jusqu’au jour où il goûta %4. Depuis, il passe son temps à traîner ou à %5. Et devine qui range derrière lui&#xa0;?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Chaque nuit, %2, une plainte affreuse faisait trembler les %3. %1 sortit à pas de loup et trouva un petit fantôme occupé à %5 tout doucement. «&#xa0;Ce n’est pas moi, souffla-t-il. C’est ton ventre.&#xa0;» Notre rat mangea %4, et on n’entendit plus rien.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>De liane en liane, %1 traversa la jungle et échappa aux %3 sauvages. Pour ouvrir le temple perdu, il fallut %5 trois fois. Dedans, un long tunnel secret débouchait %2, juste derrière une boutique qui vendait %4. Le meilleur temple du monde.</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>Il pleuvait des %3, mais %1 porta son dernier colis %2, puis le rapporta, sans même s’arrêter pour %5. Enfin, l’averse lava la boue de l’étiquette. On y lisait&#xa0;: «&#xa0;Cadeau&#xa0;: %4, pour le rat qui apporte le courrier.&#xa0;»</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 planta une graine trouvée %2 et se mit à %5 pour la faire pousser. Au matin, elle touchait les nuages, avec des %3 à chaque branche. Un géant en descendit, tout tremblant. «&#xa0;Hiii, un rat&#xa0;! couina-t-il. Pitié, j’ai %4, prends tout&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 trouva %2 un drôle d’œuf et le couva une semaine. Il en sortit un dinosaure&#xa0;! Il engloutit %4, écrasa les %3 et se mit à %5 si fort que la maison trembla. Il se prend toujours pour un rat, et il veut le hamac du haut.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>Un soir de tempête, le phare s’éteignit alors qu’un navire emportait des %3 %2. %1 grimpa tout en haut et se mit à %5 avec une lampe de poche. «&#xa0;Mais qu’est-ce que c’est&#xa0;?&#xa0;» crièrent les marins, qui s’arrêtèrent pour voir. Sauvés&#xa0;! Ils payèrent avec %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Deux %3 de sang royal se mariaient %2, et %1 devait garder le gâteau&#xa0;: %4 sur sept étages&#xa0;! Après les discours, on se mit à %5, puis la mariée coupa la première part. Et qui dormait dedans&#xa0;? Le garde. «&#xa0;Je vérifiais l’intérieur.&#xa0;»</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>Pour la grande course organisée %2, %1 fit le plein avec %4, puis mangea tout avant le départ. Les autres pilotes, des %3, riaient trop pour tenir le volant. Notre rat n’eut qu’à dévaler la pente et à %5 gaiement pour gagner d’une moustache.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>La maîtresse était coincée %2, alors %1 fit la classe. En sport, il fallut %5 une heure, et en dessin, peindre des %3. Puis vint le calcul&#xa0;: «&#xa0;J’ai %4 dans dix assiettes. Vous m’en demandez trois. Combien m’en reste-t-il&#xa0;?&#xa0;» La réponse était dix.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Après un mauvais coup %2, douze %3 vinrent en ville voler %4. À midi, Shérif %1 lança un duel&#xa0;: qui saurait le mieux %5&#xa0;? «&#xa0;Cette ville est trop petite pour nous tous&#xa0;!&#xa0;» grogna la bande. «&#xa0;Je prends peu de place&#xa0;», dit le shérif. On mesura&#xa0;: c’était vrai.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>Le vœu attendra que tu l’exauces.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>La suivante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Promis</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Chouette&#xa0;!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Une surprise arrive chaque vrai jour où tu viens. T’absenter ne te coûte rien.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Randy passe par là</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>Randy quitte sa boutique pour voir %1. Une poche de son tablier gigote, et ses clés ont encore disparu.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Regarder dans la poche</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Un rat inconnu pointe son nez, assis sur les clés. Randy fait les présentations.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Chercher les clés</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 les flaire dans l’autre poche. Randy rougit et offre une récompense.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Visite à domicile</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>Le chat d’à côté</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Un gros chat roux regarde fixement par la fenêtre. %1 soutient son regard, et semble gagner.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Ne pas ciller</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>Le chat cligne le premier&#xa0;! Il file, tout honteux, et laisse son collier à grelot en trophée.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Appeler son maître</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>On cherchait ce chat depuis le matin. Son maître accourt avec une récompense.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>Graine d’artiste</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>L’enfant d’à côté admire le tableau de la cage, puis dessine %1 au pastel. Le portrait a cinq pattes.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Tenter un concours</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Il gagne un prix&#xa0;! Le jury aime surtout la cinquième patte.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>L’exposer chez Randy</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Un client de Randy l’adore, et amène son propre rat rencontrer le modèle.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Un vieil ami</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Un de tes rats retraités vient goûter et montre à %1 sa vieille cachette. Les économies y sont toujours&#xa0;!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Le rouge-gorge</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>Un rouge-gorge tout rond se pose dans la neige, rejoint %1 et fixe les graines. Puis toi. Puis les graines.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Partager les graines</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Le prendre en photo</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>Le rouge-gorge pose comme une star, et la photo se vend en carte de vœux.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Un problème épineux</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>Un hérisson trottine vers %1, la moitié du jardin plantée sur le dos. Il n’arrive à rien attraper.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Ôter la pomme de pin</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Pop&#xa0;! Le hérisson soupire d’aise, et %1 garde la pomme de pin.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Brosser les feuilles</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Sous la troisième feuille, une pièce&#xa0;! Le hérisson n’a pas de poches&#xa0;: elle est à toi.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Un bourdon fatigué</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>Le premier bourdon du printemps se cogne à une tulipe et fait une pause. %1 fredonne pour lui tenir compagnie.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Le suivre chez lui</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Il zigzague jusqu’à un carré d’herbe de blé. Tu en mets en pot pour la cage.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Appeler l’apiculteur</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>L’apiculteur sait comment le requinquer, et te récompense de ta gentillesse.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>La coccinelle</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>Une coccinelle laisse %1 compter ses points. Sept&#xa0;! Ça doit porter bonheur&#xa0;: il y a une pièce juste sous sa feuille.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Drôle de fleur</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Attiré par les herbes, un papillon se pose sur %1&#xa0;: il a pris son nez pour une rose. Pour s’excuser, il offre une vraie fleur à porter.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Grenouille au bain</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>Une grenouille trempe dans le bassin, un petit pois sur la tête. Elle regarde %1 comme si elle avait réservé.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Faire payer le bain</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>La grenouille habite un puits à vœux, alors elle paie en pièces mouillées.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Offrir le bain</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>La nouvelle circule. La fois suivante, la grenouille amène un ami&#xa0;: un rat inconnu.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Un invité très lent</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Un escargot vient déjeuner d’herbe de blé. Il est parti mardi dernier, alors %1 lui laisse la première bouchée.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Tenter une course</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Les autres escargots s’endorment, et le tien gagne le prix avant le goûter.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Le porter chez lui</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Il vit dans la remise, près d’un tout petit chapeau de paille. Le chapeau va à %1 comme un gant.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>Le bal du papillon</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Un papillon de nuit prend les lampes pour des petites lunes, et danse pour chacune. %1 vend les billets du spectacle.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Un sage en visite</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Un hibou vient emprunter un livre. %1 en a déjà dévoré trois&#xa0;: tant de science mérite bien un chapeau de mage.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Une souris pour le thé</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>Une souris très polie est assise dans la tasse. Elle dit à %1 être sa petite-cousine. Très, très petite.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Parler de la famille</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>La souris connaît tout le monde, et te présente un rat de la branche des grands.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Servir des miettes</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>La souris mange onze miettes, salue et laisse en cadeau son plus beau nœud papillon.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>L’écureuil étourdi</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Un écureuil est sûr d’avoir enterré quelque chose dans le bac à fouille. Ou au parc&#xa0;? %1 propose son aide.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Creuser à gauche</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Un gland&#xa0;! Ravi, l’écureuil offre à %1 sa pomme de pin de rechange.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Creuser à droite</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Pas de glands, juste des pièces. Ça ne se mange pas, alors l’écureuil te les laisse.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Un sacré duo</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Un grillon arrive avec son violon, et %1 se met au tambour. Ils ne savent qu’un air, mais les pièces pleuvent.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Huit aiguilles</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Une araignée descend la corde avec son tricot. Elle mesure %1 deux fois et attend ta commande.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Demander une écharpe</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>À huit pattes, cela prend quatre minutes. L’écharpe colle à peine.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Choisir la dentelle</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>La dentelle est si fine qu’au marché, elle est vendue avant même d’être posée.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>L’offre de la pie</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Une pie est amoureuse de l’oiseau du miroir. Pour cinq minutes de plus, elle offre à %1 quelque chose qui brille.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Prendre les perles</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 essaie les perles pendant que la pie se fait des compliments.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Prendre les pièces</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>La pie compte les pièces sans quitter le miroir des yeux.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>La tête en bas</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Pendue à la balançoire, une chauve-souris dit à %1 que tout est à l’envers. Elle paie sa nuit d’une pièce, qui «&#xa0;monte&#xa0;» jusqu’au sol.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Pile ou face&#xa0;?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 fait rouler une belle pièce de sous le canapé. Pile ou face&#xa0;? Peu importe&#xa0;: elle tombe pile dans ta poche.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Un superbe bouton</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 a trouvé un gros bouton bleu et regardé par les quatre trous. La vue est la même partout.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Le coudre à un ruban</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Un coup de ciseaux, un point, et le bouton orne un nœud papillon très chic.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Chercher son manteau</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>Il est au facteur, qui a eu froid toute la semaine. Il te donne une récompense.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>La petite clé dorée</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 tire une clé en laiton de derrière la plinthe. Dans la maison, seules deux choses sont fermées à clé.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Essayer la tirelire</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Clic&#xa0;! Elle est pleine de pièces, si bien cachées que tu les avais oubliées.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Essayer le coffre</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Criii&#xa0;! Dedans, une clochette. %1 la fait tinter jusqu’au coucher.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Ça brille&#xa0;!</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 sort des fleurs avec une bague en diamant. La dame d’en face la cherche depuis des semaines.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>La lui envoyer</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Tu reçois une carte de remerciement, avec une récompense et un bisou pour %1.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>La lui rapporter</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Folle de joie, elle enfile quelques perles pour faire un collier taille rat.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>La bille en fuite</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 poursuit une bille&#xa0;: deux tours de salon, puis droit dans un coin. Ding&#xa0;! Elle bute sur une pièce perdue.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>L’autre pantoufle</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Voilà donc où était ton autre pantoufle. %1 y a emménagé, et ce serait impoli de la réclamer.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Pile à sa taille</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 a fouillé la boîte à couture et trouvé un dé. Tu crois peut-être que ça va sur le doigt, mais c’est clairement un casque.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>La carte au trésor</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 a trouvé une carte au trésor et n’en a mangé qu’un coin. Il reste deux croix rouges.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Creuser au palmier</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Une boîte de pièces&#xa0;! %1 aurait préféré une boîte de petits pois.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Creuser près de l’eau</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>Le trésor est un gros coquillage rose, avec le bruit de la mer encore dedans.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Un timbre rare</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>En triant les vieux papiers par taille, %1 trouve un timbre ancien. Le fromage y est imprimé à l’envers&#xa0;!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Le vendre</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Un collectionneur en donne un bon prix, malgré la trace de dents.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Poster une lettre</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Un correspondant répond, puis vient te voir&#xa0;: c’est un rat inconnu.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Un très vieil escargot</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>Au fond du bac à fouille, %1 trouve un fossile en spirale. Bien trop rassis pour être mangé&#xa0;! Le musée l’achète.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Le trèfle porte-bonheur</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 trouve un trèfle à quatre feuilles et, au prix d’un gros effort, ne le mange pas. Le jour même, tu gagnes à la tombola.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>La mer en coquille</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 trouve un coquillage et l’écoute pendant des heures. Il faut le rapporter, sinon vous ne saurez jamais la fin.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>La grosse citrouille</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 a trouvé une citrouille au potager et la pousse vers la maison depuis une heure. Elle n’a pas bougé.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>La creuser</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Tu ajoutes une porte, et %1 a la seule maison de la ville dont les murs se mangent.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>La porter à la foire</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Elle gagne un prix&#xa0;! Tu tournes le côté grignoté vers le mur.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>La moufle perdue</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 trouve une moufle dans la neige. Un beau sac de couchage, avec chambre d’amis pour la queue&#xa0;!</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Faire un bonnet</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>Le pouce a juste la taille d’un bonnet. Tu ajoutes même un pompon.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>La rendre</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Tu cherches un enfant qui a froid à une main. Sa famille te récompense.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Un petit creux</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 n’a pas eu de friandise depuis une éternité, voire des minutes. Donnes-en une, et une pièce cachée pourrait apparaître.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Ça gratte&#xa0;!</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>%1 n’arrive pas à se gratter juste là, derrière les oreilles. Caresse ton rat, et tu auras un pourboire.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Il était une fois</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 attend sous la couette, avec une pièce pour qui racontera. Invente une histoire avec un jouet.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Souriez&#xa0;!</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 a lissé chaque moustache et tient la pose. Prends une photo, et Randy en achètera une pour sa boutique.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>La grande chasse</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>Aujourd’hui, %1 se prend pour un tigre, et une plume sauvage est mise à prix. Agite la plume jusqu’à sa capture.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>La balle au bond</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 regarde la balle, puis toi, puis une pièce. On essaie de t’acheter&#xa0;! Fais rouler la balle pour ton rat.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Mieux qu’un chien</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 a vu un chien rapporter un bâton, et parie une pièce que les rats font mieux. Lance le pompon pour que ton rat le rapporte.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Quel flair&#xa0;!</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Détective %1 cherche une enquête et partagera la prime. Cache des graines et laisse ton rat les trouver.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Tête de classe</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 est en avance à l’école et n’a mangé que la moitié du crayon. Réussissez une leçon pour gagner le prix de la classe.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Changement de décor</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 regarde les meubles de travers depuis ce matin. Déplace un objet de la cage pour voir les pièces cachées dessous.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Rien à se mettre</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>Randy paie pour un mannequin, mais %1 n’a que ses poils sur le dos. Mets un chapeau ou un collier à ton rat.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>À vos marques, couine&#xa0;!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 s’étire depuis l’aube, et il y a un prix à gagner. Faites le labyrinthe ensemble.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Coup de tonnerre</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Boum&#xa0;! %1 n’a pas du tout peur du tonnerre, et inspecte juste le dessous de la couverture.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Faire un abri</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Une boîte à mouchoirs fait un abri bien douillet. %1 décide de la garder pour de bon.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Faire un gros câlin</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Tout le monde se blottit jusqu’au dernier grondement. L’orage, ça rapproche.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Panne de courant</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Plus de lumière&#xa0;! Tu te cognes partout, alors %1 prend les choses en patte et te guide à la moustache.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Voir sous le canapé</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Tu trouves la lampe de poche, et toutes les pièces qui ont un jour roulé là.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Fouiller le placard</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Pas de bougies, mais une vieille tasse. Quand la lumière revient, %1 trône dedans.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>L’arc-en-ciel</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Un arc-en-ciel finit pile dans ton pot de fleurs. %1 creuse, au cas où, et il y a vraiment un peu d’or.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Une étoile filante</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Une étoile file dans la nuit. %1 ferme les yeux très fort. Vite, fais un vœu&#xa0;!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Souhaiter la fortune</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>Au matin, il y a des pièces dans la gamelle. %1 aurait préféré un petit déjeuner.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Souhaiter un ami</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>Au matin, on gratte à la porte. Un rat inconnu vient dire bonjour.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Le colis mystère</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Un colis est arrivé, adressé à «&#xa0;Le Rat&#xa0;». %1 a déjà entamé un coin.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>Une corde à grimper, d’un admirateur secret&#xa0;! %1 l’aime presque autant que le carton.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Lire l’étiquette</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>C’est pour M. Lerat, au numéro neuf. Il te récompense, et ferme les yeux sur le coin.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Anniversaire ou pas</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 a décidé que c’était son anniversaire. Personne ne peut prouver le contraire, alors il y a un gâteau.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Faire la fête</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Des jeux, des petits pois, un chapeau de fête&#xa0;! %1 en prévoit déjà un autre la semaine prochaine.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Ouvrir la carte</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>Elle vient de Randy, qui n’oublie jamais un rat. Il y a des sous dedans.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Neige rose</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>Le cerisier perd ses pétales, et %1 veut tous les attraper. Une fleur entière se pose pile derrière son oreille.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Trop chaud pour trotter</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Quelle chaleur&#xa0;! %1 a fondu en une flaque en forme de rat. Seules les moustaches marchent encore.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Faire de l’ombre</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Tu tresses un petit chapeau de paille. Peu à peu, %1 redevient un rat.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Vendre des pois glacés</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>Toute la rue fait la queue à ton stand. %1 garde les pois en se couchant dessus.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>Le tas de feuilles</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>À peine as-tu ratissé les feuilles… %1 plonge dedans&#xa0;! Le tas est fichu, mais il y avait une pièce au fond.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Jour de neige</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>Cette nuit, le jardin est devenu tout blanc&#xa0;! %1 goûte la neige, réfléchit et se met au travail.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Faire un igloo</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 l’aime tant que tu en trouves un pour la cage, un qui ne fond pas.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Faire un rat de neige</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Il gagne le concours de la rue. Tu reçois le prix, et %1 mange le nez.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>La grande évasion</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>La cage est ouverte, et de minuscules empreintes filent sur le sol. %1 explore le monde&#xa0;!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Suivre les traces</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>Tu trouves %1 derrière le rideau, qui papote avec un rat inconnu.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Agiter les friandises</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1 revient en deux secondes, avec plein de poussière et une pièce.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>Quart d’heure de folie</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 fait neuf tours de salon sans aucune raison. Au dernier, un coussin s’envole et des pièces en tombent.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>Somnambule</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 traverse la chambre en dormant, les pattes tendues. L’affaire a l’air importante.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Guider vers le lit</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 préfère grimper dans ta pantoufle, et ronfle. C’est un lit de rat, désormais.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Suivre sans bruit</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 te mène droit à des pièces perdues, et au matin, ne se souvient de rien.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Le grand ménage</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 a balayé toute la cage et fait trois tas&#xa0;: poussière, encore poussière, et sous. Tu peux garder les sous.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Dans ta manche</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 a emménagé dans la manche de ton vieux pull, et ne compte pas en sortir cette année.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Céder la manche</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Tu coupes le poignet et en fais un bonnet. %1 peut emporter sa manche partout.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Chatouiller le bout</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 jaillit comme un bouchon, avec les pièces que tu as perdues l’hiver dernier.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Hic&#xa0;!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>Bébé %1 a le hoquet, et décolle à chaque fois. Hic&#xa0;! Et c’est reparti.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Donner de l’eau</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Un dernier gros hoquet fait bondir %1 de la litière. Il y avait une pièce dessous&#xa0;!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Crier «&#xa0;Surprise&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Ça marche&#xa0;! Tu as mis un chapeau de fête pour l’occasion, et %1 peut le garder.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Le bon vieux temps</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 somnole sur l’album photo et rêve du temps où les pois étaient plus gros. À la dernière page dort un billet oublié.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>Le dernier pois</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>Deux rats, un seul petit pois. %1 l’a vu d’abord, mais l’autre l’a reniflé avant. Plus personne ne se parle.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Le couper en deux</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Ils vérifient que les moitiés sont égales, puis grignotent côte à côte. Ça va bien mieux.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Jouer à pile ou face</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>La pièce roule sous la gamelle, où tu en trouves d’autres. Pendant ce temps, le pois disparaît.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Pique-nique à deux</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 sert un pique-nique sur un mouchoir. Chacun garde la plus belle baie pour l’autre, et les voilà plus proches que jamais.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>À la rescousse&#xa0;!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>%1 trouve son meilleur ami coincé dans un arrosoir, et tire, tire… Pop&#xa0;! Le journal local achète l’histoire.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>Une petite visite du véto, le temps d’ausculter %1. %1 l’ausculte à son tour, et gagne un foulard pour ses talents de docteur.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>Le rouge-gorge rapporte de son nid un brin de laine orange. Une écharpe parfaite&#xa0;!</translation>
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
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>Tu as mordu à l’hameçon&#xa0;!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Tu as flairé mon bluff&#xa0;!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bip. Dés pipés. Euh&#xa0;: dés prêts.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Cette série ne prouve rien. Bip&#xa0;!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Je vérifie mes câbles…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Encore une manche. Ventilos à fond.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Victoire&#xa0;! Aucune idée comment.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Erreur de calcul. Bien joué.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Quelle jolie patte tu as.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Ronron. J’ai été à bonne école.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Pfff&#xa0;! C’était mon idée&#xa0;!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>J’en ai les moustaches qui frisent.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Et maintenant, sieste de la victoire.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Je l’ai fait exprès.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Pile à l’heure. On y va&#xa0;?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Réglé comme une horloge&#xa0;!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Je dois retarder un peu.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Minuit moins une&#xa0;!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Drrring&#xa0;! Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>J’ai besoin qu’on me remonte.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Rien ne presse, mon enfant.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Lentement mais sûrement.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Je vais rentrer dans ma carapace.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Que d’émotions, à mon âge&#xa0;!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>Le lièvre non plus n’y croyait pas.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Tiens donc. Une première en cent ans.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Je savais que tu viendrais.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Je lis en toi à livre ouvert.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>La brume s’épaissit…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>J’ai déjà vu la fin.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Comme je l’avais prédit.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Hou là&#xa0;! Je n’ai rien vu venir.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bonjour, petit bout.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Ho ho&#xa0;! Solide comme une montagne.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Hum. Pourquoi ça recommence&#xa0;?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Grr. C’est le grand moment.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Du miel pour tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Réveille-moi au printemps.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ohé, ohé&#xa0;!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Clic, clac&#xa0;! Clic, clac&#xa0;!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Oh là là, oh là là.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Du calme, du calme…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Hourra, hourra&#xa0;!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>Coulé&#xa0;! Coulé&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Personne ne sait à quoi je pense&#xa0;!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Hop, hop, hop, hourra&#xa0;!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Mais comment tu le sais toujours&#xa0;?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Mon cœur fait des bonds&#xa0;!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>Tournée générale de carottes&#xa0;!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>J’ai remué quelque chose&#xa0;?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Coâ&#xa0;! On se jette à l’eau&#xa0;?</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>J’ai un bond d’avance&#xa0;!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Cette fois, ça va marcher. Si, si&#xa0;!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Coâ&#xa0;? Déjà la fin&#xa0;?</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>Reine de la mare&#xa0;!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Coâ. Je retourne à mon nénuphar.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Je connais toutes tes ruses.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Trop rusé pour toi&#xa0;?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Ça aurait marché le coup d’avant&#xa0;!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>Et maintenant, ma meilleure ruse.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Foi de renard, quelle ruse&#xa0;!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>Ces raisins étaient trop verts.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bonjour&#xa0;! … Bonjour&#xa0;!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Il est malin, Coco, hein&#xa0;?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Couac&#xa0;! J’y laisse des plumes&#xa0;!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Dernière chance&#xa0;! … Dernière chance&#xa0;!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Un biscuit pour le gagnant&#xa0;!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Bien joué&#xa0;! … Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Un, deux, trois. Le compte est bon.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>Tout est calculé.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Attends, je recompte.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>D’après mes calculs, on y est.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Une tonne de plaisir. J’ai pesé.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Ça, je ne l’oublierai jamais.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ai-je une tête à mentir&#xa0;?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Plus facile qu’ouvrir une poubelle.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Pas drôle de te chiper des points.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Crois-moi. Juste cette fois.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Je prends ça, merci&#xa0;!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Pris la patte dans le sac.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 remporte le match&#xa0;!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Manies</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Personne n’était plus facile à deviner&#xa0;: la Voyante a deviné %L1 des %L2 coups de chacun.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Plus facile à deviner&#xa0;: %4. La Voyante a deviné %L1 de ses %L2 coups, contre %L3 pour l’autre.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BracketView</name>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>%1&#xa0;: %2. %3&#xa0;: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterView</name>
    <message>
        <source>The sign says: %1.</source>
        <extracomment>%1 is Rock, Paper or Scissors.</extracomment>
        <translation>La pancarte dit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>Les oreilles sont enroulées.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>Les oreilles sont à plat.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>Les oreilles sont croisées.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Minette</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Tic-Tac</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Mathurin</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Voyante</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Joue au hasard. Personne ne le devine, et il ne devine personne.</translation>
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
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>La Voyante gagne.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>L’ordinateur remporte le match.</translation>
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
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Menhir</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Pince-Mi</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Luzerne</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Gadoue</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Rouquin</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Écho</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Comptine</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Bandit</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Ne quitte jamais ta main des yeux.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>A la régularité d’une horloge.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Déteste changer d’avis.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Sait ce qu’il aime.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>A deux pinces, et chacune veut son tour.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Ne sait pas garder un secret. Regarde-la bien.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Ne tient en place que quand elle boude.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Est toujours prêt pour ce que tu viens de faire.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Met un moment à répondre.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Compte tout et n’oublie rien.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>T’annonce ce qu’il va jouer. Mentirait-il&#xa0;?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gagne.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 remporte le match.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Toi&#xa0;: %1. Ton adversaire&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its throw.</extracomment>
        <translation>%1&#xa0;: %2. %3&#xa0;: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::EntrantLooks</name>
    <message>
        <source>Player %L1</source>
        <translation>Joueur %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Copier-coller</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Copie en général ton dernier coup.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Joue ce qui bat ton propre dernier coup.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>La ronde</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Tourne en général en rond&#xa0;: pierre, feuille, ciseaux.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Joue ce qui perd contre son dernier coup.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Ça marche, je garde</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Garde en général un coup jusqu’à ce qu’il perde, puis prend ce qui aurait gagné.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Si tu as gagné, joue ce qui perd contre ton coup gagnant. Sinon, bats son dernier coup.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Le chouchou</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Joue en général pierre.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Joue feuille.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Deux par deux</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Joue en général chaque coup deux fois de suite.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Quand un coup est nouveau, bats-le la fois suivante.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Oreilles bavardes</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>Ses oreilles trahissent en général son coup&#xa0;: enroulées, pierre&#xa0;; à plat, feuille&#xa0;; croisées, ciseaux.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Bats ce que montrent les oreilles.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Encore un essai</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Rejoue en général un coup qui a perdu, et sinon fait la ronde à l’envers.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Si tu as gagné, rejoue ton coup. Sinon, copie son dernier coup.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Un coup de retard</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Joue en général ce qui bat ton dernier coup.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Joue ce qui perd contre ton propre dernier coup.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Écho tardif</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Copie en général ton avant-dernier coup.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Bats ce que tu as joué il y a deux manches.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Les bons comptes</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Joue en général ce qui bat ton coup le plus joué.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Joue ce qui perd contre ton coup le plus joué.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Le bluff</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Joue en général ce qui perd contre la pancarte, mais dit vrai juste après avoir perdu.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Joue ce que montre la pancarte. Si tu as gagné, bats la pancarte.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, clique pendant que l’autre regarde ailleurs. Ou jouez aux touches.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, à toi de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1&#xa0;: tape %2 pour pierre, %3 pour feuille, %4 pour ciseaux.</translation>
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
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Autre tournoi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Arrêter avant que quelqu’un gagne&#xa0;?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>Le score actuel sera perdu.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>Le titre revient à %1&#xa0;!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>À suivre&#xa0;: %1 et %2</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::KnockoutSetup</name>
    <message>
        <source>Two players, one computer</source>
        <translation>Deux joueurs, un ordinateur</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Tournoi à élimination</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>Les coups restent cachés tant qu’il en manque un. Qui est plus facile à deviner&#xa0;?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Clique sur une place pour la donner à quelqu’un ou à un invité surprise.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Surprise</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln place</numerusform>
            <numerusform>%Ln places</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Tu as gravi toute l’échelle&#xa0;!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>L’échelle&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Bats d’abord ceux d’en dessous.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Arrive à %L1 en premier et gagne un trophée pour la cage.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défier</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::MatchTable</name>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Score final</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Balle de match&#xa0;!</translation>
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
        <extracomment>%1 is a player&apos;s name.</extracomment>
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
    <message>
        <source>%1: %2. %3: %4.</source>
        <extracomment>Two names, each with its score.</extracomment>
        <translation>%1&#xa0;: %2. %3&#xa0;: %4.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NamingPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Quelle est sa manie&#xa0;?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Tu as un seul essai par match.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Trouvé&#xa0;! Elle va dans ton carnet.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Exact&#xa0;! Mais tes coups ne le prouvent pas encore.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Rejoue, profite de la manie jusqu’au bout, puis nomme-la de nouveau.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Ce n’est pas ça.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Rejoue, et regarde dans la liste des manches quel coup suit quel autre.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Manies trouvées&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Repère une manie, déjoue-la encore et encore, et nomme-la après le match.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Pas encore atteint</translation>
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
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Match</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Elles apparaissent aussi une à une quand tu grimpes à l’échelle.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>Sa prochaine prédiction est sur un billet scellé qui a cette empreinte&#xa0;:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Elle a prédit pierre.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Elle a prédit feuille.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Elle a prédit ciseaux.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Joue pour ouvrir le billet.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Seul ce billet donne l’empreinte que tu as vue avant de jouer&#xa0;:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Un essai ne rapporte rien, et elle oublie ces manches.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Copier la preuve</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>Le SHA-256 du billet %1 est %2. Pour le vérifier, lance&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Tes manies</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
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
        <source>Your lead at the end is %1.</source>
        <translation>Ton avance à la fin est de %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A bar of a chart: its name and its count.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>How many throws were guessed, out of how many.</extracomment>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Your habits, %1</source>
        <translation>Tes manies, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>La Voyante a deviné %L1 de tes %L2 coups. Le hasard seul en trouve environ %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>La Voyante regardait, et a deviné %L1 de tes %L2 coups. Le hasard seul en trouve environ %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Aucune manie pour l’instant. Joue encore pour en savoir plus.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>Un coup «&#xa0;fort&#xa0;» bat ton dernier coup, un «&#xa0;faible&#xa0;» perd contre lui. En pointillés&#xa0;: le pur hasard.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Affronte l’ordinateur ou la Voyante sur deux jours pour voir si tu deviens moins prévisible.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>De jour en jour, tu deviens moins prévisible&#xa0;!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>De jour en jour, tu restes à peu près aussi prévisible.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>De jour en jour, tu deviens plus prévisible.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Tu aimes la pierre&#xa0;: %L1 coups sur %L2.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Tu aimes la feuille&#xa0;: %L1 coups sur %L2.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Tu aimes les ciseaux&#xa0;: %L1 coups sur %L2.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Tu rejoues souvent le même coup&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Tu joues souvent ce qui bat ton dernier coup&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Tu joues souvent ce qui perd contre ton dernier coup&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Après une victoire, tu rejoues souvent pareil&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Après une victoire, tu joues souvent le coup fort&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Après une victoire, tu joues souvent le coup faible&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Après une défaite, tu rejoues souvent pareil&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Après une défaite, tu joues souvent le coup fort&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Après une défaite, tu joues souvent le coup faible&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Après une égalité, tu rejoues souvent pareil&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Après une égalité, tu joues souvent le coup fort&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Après une égalité, tu joues souvent le coup faible&#xa0;: %L1 fois sur %L2.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Ton avance. Dans la bande ombrée, ce n’est peut-être que de la chance.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Pas encore atteint</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Victoire acquise</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Rival suivant</translation>
    </message>
    <message>
        <source>Rung %L1: %2</source>
        <translation>Échelon %L1&#xa0;: %2</translation>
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
    <message>
        <source>Back to the ladder</source>
        <translation>Vers l’échelle</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Premier à %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Manche %L1/%L2</translation>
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
    <message>
        <source>Name the habit</source>
        <translation>Nommer la manie</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Rival suivant</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Tu gagnes un trophée pour la cage&#xa0;!</translation>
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
