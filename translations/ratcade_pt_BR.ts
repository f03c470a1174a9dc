<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Great Rat Run</source>
        <translation>A grande corrida</translation>
    </message>
    <message>
        <source>First Crumbs</source>
        <translation>Só migalhas</translation>
    </message>
    <message>
        <source>Say Cheese</source>
        <translation>Diga xis</translation>
    </message>
    <message>
        <source>Jam Jars</source>
        <translation>Potes de geleia</translation>
    </message>
    <message>
        <source>Popcorn Pan</source>
        <translation>Olha a pipoca</translation>
    </message>
    <message>
        <source>Self-Portrait</source>
        <translation>Autorre-rato</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Caminho das pedras</translation>
    </message>
    <message>
        <source>Sunflower Seeds</source>
        <translation>Gira, girassol</translation>
    </message>
    <message>
        <source>The Hedge</source>
        <translation>A cerca viva</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>Ralo abaixo</translation>
    </message>
    <message>
        <source>Pipe Dream</source>
        <translation>Pelo cano</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Redemoinho</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Apagou!</translation>
    </message>
    <message>
        <source>Moving Boxes</source>
        <translation>De mudança</translation>
    </message>
    <message>
        <source>By Candlelight</source>
        <translation>À luz de velas</translation>
    </message>
    <message>
        <source>The Attic Ghost</source>
        <translation>Susto no sótão</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>Nhac!</translation>
    </message>
    <message>
        <source>Over the Rooftops</source>
        <translation>Pelos telhados</translation>
    </message>
    <message>
        <source>Beware of the Cat</source>
        <translation>Gato bravo!</translation>
    </message>
    <message>
        <source>The Last Tram</source>
        <translation>O trem das onze</translation>
    </message>
    <message>
        <source>The Laboratory Maze</source>
        <translation>Rato de laboratório</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>Decolagem</translation>
    </message>
    <message>
        <source>Asteroid Belt</source>
        <translation>Entre asteroides</translation>
    </message>
    <message>
        <source>The Moon Vault</source>
        <translation>O cofre da Lua</translation>
    </message>
    <message>
        <source>The Big Cheese</source>
        <translation>O queijão</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementLabels</name>
    <message>
        <source>New Friend</source>
        <translation>Novo amigo</translation>
    </message>
    <message>
        <source>Adopt a rat.</source>
        <translation>Adote um rato.</translation>
    </message>
    <message>
        <source>First Toy</source>
        <translation>Presentinho</translation>
    </message>
    <message>
        <source>Buy your rat a toy.</source>
        <translation>Compre um brinquedo para seu rato.</translation>
    </message>
    <message>
        <source>Toy Collector</source>
        <translation>Baú cheio</translation>
    </message>
    <message>
        <source>Give one rat all its toys.</source>
        <translation>Dê a um rato todos os brinquedos dele.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Bom de garfo</translation>
    </message>
    <message>
        <source>Find a rat’s favourite treat.</source>
        <translation>Descubra o petisco favorito de um rato.</translation>
    </message>
    <message>
        <source>Show-off</source>
        <translation>Exibido</translation>
    </message>
    <message>
        <source>Ask your rat for a trick.</source>
        <translation>Peça um truque ao seu rato.</translation>
    </message>
    <message>
        <source>Best Friends</source>
        <translation>Unha e carne</translation>
    </message>
    <message>
        <source>Build the strongest bond there is.</source>
        <translation>Construa a amizade mais forte que existe.</translation>
    </message>
    <message>
        <source>Bright-eyed</source>
        <translation>Saltitante</translation>
    </message>
    <message>
        <source>Fill health and happiness at the same time.</source>
        <translation>Tenha saúde e alegria no máximo ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Golden Years</source>
        <translation>Anos dourados</translation>
    </message>
    <message numerus="yes">
        <source>Care for one rat for %Ln day(s).</source>
        <translation>
            <numerusform>Cuide do mesmo rato por %Ln dia.</numerusform>
            <numerusform>Cuide do mesmo rato por %Ln dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Prosador</translation>
    </message>
    <message>
        <source>Collect every kind of story in the scrapbook.</source>
        <translation>Guarde no álbum todos os tipos de história.</translation>
    </message>
    <message>
        <source>Lucky Guess</source>
        <translation>Na mosca</translation>
    </message>
    <message numerus="yes">
        <source>Find your rat’s number within %Ln guess(es).</source>
        <translation>
            <numerusform>Acerte o número do seu rato em até %Ln palpite.</numerusform>
            <numerusform>Acerte o número do seu rato em até %Ln palpites.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rat Palace</source>
        <translation>Vida de rei</translation>
    </message>
    <message>
        <source>Buy every furnishing for the cage.</source>
        <translation>Compre todos os enfeites da gaiola.</translation>
    </message>
    <message>
        <source>Pocket Money</source>
        <translation>Mesada</translation>
    </message>
    <message>
        <source>Win money in Breakout or Rock Paper Scissors.</source>
        <translation>Ganhe dinheiro no Breakout ou no pedra, papel, tesoura.</translation>
    </message>
    <message>
        <source>Over the Wall</source>
        <translation>Pulou o muro</translation>
    </message>
    <message>
        <source>Get the ball above the classic wall.</source>
        <translation>Leve a bola para cima do muro clássico.</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Efeito dominó</translation>
    </message>
    <message numerus="yes">
        <source>Break %Ln brick(s) without touching the paddle.</source>
        <translation>
            <numerusform>Quebre %Ln bloco sem tocar na raquete.</numerusform>
            <numerusform>Quebre %Ln blocos sem tocar na raquete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Demolição</translation>
    </message>
    <message>
        <source>Win a classic game of Breakout.</source>
        <translation>Vença um jogo clássico de Breakout.</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Impecável</translation>
    </message>
    <message>
        <source>Win classic Breakout without a miss.</source>
        <translation>Vença o Breakout clássico sem perder a bola.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relâmpago</translation>
    </message>
    <message numerus="yes">
        <source>Clear a wall of at least %Ln brick(s) at top speed.</source>
        <translation>
            <numerusform>Derrube um muro de %Ln bloco ou mais na velocidade máxima.</numerusform>
            <numerusform>Derrube um muro de %Ln blocos ou mais na velocidade máxima.</numerusform>
        </translation>
    </message>
    <message>
        <source>Upper Hand</source>
        <translation>Mão boa</translation>
    </message>
    <message>
        <source>Take a series of rock paper scissors.</source>
        <translation>Vença uma série de pedra, papel, tesoura.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Trinca</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of a series in a row.</source>
        <translation>
            <numerusform>Vença %Ln rodada seguida em uma série.</numerusform>
            <numerusform>Vença %Ln rodadas seguidas em uma série.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Invencível</translation>
    </message>
    <message numerus="yes">
        <source>Take a series of at least %Ln game(s) without losing one.</source>
        <translation>
            <numerusform>Vença uma série de %Ln rodada ou mais sem perder nenhuma.</numerusform>
            <numerusform>Vença uma série de %Ln rodadas ou mais sem perder nenhuma.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message numerus="yes">
        <source>Finish a series of at least %Ln game(s).</source>
        <translation>
            <numerusform>Termine uma série de %Ln rodada ou mais.</numerusform>
            <numerusform>Termine uma série de %Ln rodadas ou mais.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementPage</name>
    <message>
        <source>Achievements %L1/%L2</source>
        <translation>Conquistas %L1/%L2</translation>
    </message>
</context>
<context>
    <name>ratcade::AchievementToast</name>
    <message>
        <source>Achievement!</source>
        <translation>Conquista!</translation>
    </message>
</context>
<context>
    <name>ratcade::CommandLine</name>
    <message>
        <source>--lang takes a locale such as de or ar_EG, not %1.</source>
        <translation>--lang espera um código de idioma (exemplos: de, ar_EG), não %1.</translation>
    </message>
    <message>
        <source>--tab takes pet, breakout or rps, not %1.</source>
        <translation>--tab espera pet, breakout ou rps, não %1.</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 to 18446744073709551615, not %1.</source>
        <translation>--seed espera um número inteiro de 0 a 18446744073709551615, não %1.</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not %1.</source>
        <translation>--data-dir espera uma pasta, não %1.</translation>
    </message>
    <message>
        <source>--check-pack needs at least one file.</source>
        <translation>--check-pack precisa de pelo menos um arquivo.</translation>
    </message>
    <message>
        <source>Unexpected argument %1.</source>
        <translation>Argumento inesperado: %1.</translation>
    </message>
    <message>
        <source>A pet rat, Breakout and rock paper scissors in one window.</source>
        <translation>Um rato de estimação, Breakout e pedra, papel, tesoura em uma só janela.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Open this tab: pet, breakout or rps.</source>
        <translation>Abre esta aba: pet, breakout ou rps.</translation>
    </message>
    <message>
        <source>Use this language for this run, such as de or ar_EG.</source>
        <translation>Usa este idioma só nesta execução (exemplos: de, ar_EG).</translation>
    </message>
    <message>
        <source>Make all luck repeatable with this number.</source>
        <translation>Torna todos os sorteios repetíveis com este número.</translation>
    </message>
    <message>
        <source>Keep the save and the settings in this folder.</source>
        <translation>Guarda o jogo salvo e as configurações nesta pasta.</translation>
    </message>
    <message>
        <source>Print the levels and bricks of each PACK, or what is wrong with it.</source>
        <translation>Mostra as fases e os blocos de cada PACK, ou o que há de errado com ele.</translation>
    </message>
    <message>
        <source>A Ratcade, LBreakout or KBreakout level pack to open.</source>
        <translation>Um pacote de fases do Ratcade, LBreakout ou KBreakout para abrir.</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>Opção desconhecida: %1.</translation>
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
        <translation>Você guardou %1 na carteira.</translation>
    </message>
    <message>
        <source>No winnings this time.</source>
        <translation>Sem prêmio desta vez.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>it is a named pipe</source>
        <translation>é um pipe nomeado</translation>
    </message>
    <message>
        <source>it is a socket</source>
        <translation>é um soquete</translation>
    </message>
    <message>
        <source>it is a device</source>
        <translation>é um dispositivo</translation>
    </message>
    <message>
        <source>it is a link that leads nowhere</source>
        <translation>é um link que não leva a lugar nenhum</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Jogos</translation>
    </message>
</context>
<context>
    <name>ratcade::Guide</name>
    <message>
        <source>Stroke your rat to say hello. Then buy it a toy here.</source>
        <translation>Dê um oi ao seu rato com um carinho. Depois compre um brinquedo aqui.</translation>
    </message>
    <message>
        <source>Pick any one.</source>
        <translation>Escolha um.</translation>
    </message>
    <message>
        <source>Play together. It cheers your rat up, and pays a prize.</source>
        <translation>Brinquem juntos. Isso alegra seu rato e rende um prêmio.</translation>
    </message>
    <message>
        <source>Finish a game in the arcade to win money for your rat.</source>
        <translation>Termine um jogo no fliperama e ganhe dinheiro para seu rato.</translation>
    </message>
</context>
<context>
    <name>ratcade::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Adopt a rat and keep it fed and happy. A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Adote um rato e deixe-o sempre alimentado e feliz. Comer, brincar, ganhar um brinquedo ou dormir leva um dia. O tempo para quando você não está.</translation>
    </message>
    <message>
        <source>A meal costs %1 and lowers hunger by %2. A toy costs %3. Playing with a toy raises happiness by %4 and earns %5, or %6 if you win.</source>
        <translation>Uma refeição custa %1 e reduz a fome em %2. Um brinquedo custa %3. Brincar com ele aumenta a alegria em %4 e rende %5, ou %6 se você vencer.</translation>
    </message>
    <message>
        <source>Every night, hunger rises by %1, happiness falls by %2, and fresh bedding costs %3.</source>
        <translation>Toda noite, a fome sobe %1, a alegria cai %2 e a forração nova custa %3.</translation>
    </message>
    <message>
        <source>Then health falls if hunger is over %L1 or happiness is under %L2. It rises if hunger is under %L3 and happiness is over %L4.</source>
        <translation>Depois, a saúde cai se a fome estiver acima de %L1 ou a alegria abaixo de %L2. Ela sobe se a fome estiver abaixo de %L3 e a alegria acima de %L4.</translation>
    </message>
    <message>
        <source>The game ends when health or money runs out, but you are always warned first. Buy a toy early, then play twice for every meal, and your rat will thrive.</source>
        <translation>O jogo termina quando a saúde ou o dinheiro acaba, mas sempre há um aviso antes. Compre logo um brinquedo, brinque duas vezes para cada refeição e seu rato vai viver muito bem.</translation>
    </message>
    <message>
        <source>In the cage, click the bowl to feed and a toy to play. Move the pointer to and fro over your rat to stroke it.</source>
        <translation>Na gaiola, clique na tigela para dar comida e em um brinquedo para brincar. Passe o ponteiro de um lado para o outro sobre seu rato para fazer carinho.</translation>
    </message>
    <message>
        <source>Every day that ends fed and happy strengthens your bond, and your rat learns tricks as it grows. Treats, tricks and decor take no day.</source>
        <translation>Cada dia que termina com barriga cheia e alegria fortalece a amizade de vocês, e com ela seu rato aprende truques. Petiscos, truques e enfeites não gastam o dia.</translation>
    </message>
    <message>
        <source>Break every brick with the ball. You have three turns, and a turn ends when the ball gets past the paddle.</source>
        <translation>Quebre todos os blocos com a bola. Você tem três vidas e perde uma quando a bola passa pela raquete.</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball. Move the paddle with the mouse or the arrow keys. The nearer to its end the ball lands, the more it bounces to that side.</source>
        <translation>Clique ou aperte Espaço para lançar a bola. Mova a raquete com o mouse ou as setas. Quanto mais perto da ponta a bola bate, mais ela vai para aquele lado.</translation>
    </message>
    <message>
        <source>Higher bricks score more. Dig a tunnel and break out above the wall, and the ball does the work for you.</source>
        <translation>Os blocos mais altos valem mais. Cave um túnel até o outro lado do muro, e a bola trabalha por você.</translation>
    </message>
    <message>
        <source>Arcade levels add power-ups and new kinds of brick. Besides our own levels, Ratcade plays the packs of LBreakout and KBreakout: drop one on the window.</source>
        <translation>As fases de fliperama trazem itens e novos tipos de bloco. Além das nossas fases, o Ratcade roda os pacotes do LBreakout e do KBreakout: é só arrastar um para a janela.</translation>
    </message>
    <message>
        <source>To draw levels of your own, choose “Make your own levels” among the arcade levels. Saved packs are listed there, and the File button writes a copy to share.</source>
        <translation>Para desenhar suas próprias fases, escolha “Crie suas fases” nas fases de fliperama. Os pacotes salvos aparecem lá, e o botão Arquivo grava uma cópia para compartilhar.</translation>
    </message>
    <message>
        <source>P, Esc or a right click pauses, and so does leaving the game.</source>
        <translation>Para pausar, use P, Esc ou o botão direito. Sair do jogo também pausa.</translation>
    </message>
    <message numerus="yes">
        <source>A finished game pays %1 for every %Ln brick(s). Clear the wall, and that is doubled.</source>
        <translation>
            <numerusform>Um jogo terminado paga %1 a cada %Ln bloco. Derrube o muro e ganhe o dobro.</numerusform>
            <numerusform>Um jogo terminado paga %1 a cada %Ln blocos. Derrube o muro e ganhe o dobro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rock smashes scissors, scissors cut paper, and paper smothers rock. Whoever wins more games takes the series.</source>
        <translation>Pedra quebra tesoura, tesoura corta papel e papel embrulha pedra. Quem vencer mais rodadas leva a série.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, three characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Seu rival sempre escolhe antes de você e só vê as rodadas que já acabaram. O computador joga ao acaso, três personagens têm uma mania para você descobrir, e a Vidente descobre as suas.</translation>
    </message>
    <message>
        <source>Click a hand, press the number on its button, or type the word and press Enter.</source>
        <translation>Clique em uma mão, aperte o número do botão dela ou digite a palavra e aperte Enter.</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Cada rodada que você vence paga %1. Leve a série e ganhe o dobro.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>ratcade::MainWindow</name>
    <message>
        <source>A pet rat, Breakout and rock paper scissors. What you win in the arcade pays for the rat.</source>
        <translation>Um rato de estimação, Breakout e pedra, papel, tesoura. O que você ganha no fliperama sustenta o rato.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Software livre sob a licença MIT. As traduções foram feitas por um modelo de IA.</translation>
    </message>
    <message>
        <source>About Ratcade</source>
        <translation>Sobre o Ratcade</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved. If you quit now, it will be lost.</source>
        <translation>Não foi possível salvar seu progresso mais recente. Se você sair agora, ele será perdido.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>The save was not replaced.</source>
        <translation>O jogo salvo não foi substituído.</translation>
    </message>
    <message>
        <source>The save is loaded. The game that it replaced is among the backups.</source>
        <translation>O jogo salvo foi carregado. O anterior está entre as cópias de segurança.</translation>
    </message>
    <message>
        <source>The other window has closed, and its newer progress is now here.</source>
        <translation>A outra janela foi fechada, e o progresso dela, mais recente, agora está aqui.</translation>
    </message>
    <message>
        <source>What you played here meanwhile is among the backups.</source>
        <translation>O que você jogou aqui nesse meio-tempo está entre as cópias de segurança.</translation>
    </message>
</context>
<context>
    <name>ratcade::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Novo jogo…</translation>
    </message>
    <message>
        <source>&amp;Open Level Pack…</source>
        <translation>&amp;Abrir pacote…</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>&amp;Editor de fases</translation>
    </message>
    <message>
        <source>&amp;Album</source>
        <translation>Ál&amp;bum</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>&amp;System Colours</source>
        <translation>Cores do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Menos movimento</translation>
    </message>
    <message>
        <source>&amp;Hints for Beginners</source>
        <translation>&amp;Dicas iniciais</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>This copy of Ratcade was built without sound</source>
        <translation>Esta cópia do Ratcade foi compilada sem som</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Mudo</translation>
    </message>
    <message>
        <source>Volume %L1%</source>
        <translation>Volume %L1%</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>Idioma do &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Bricks and Drops</source>
        <translation>&amp;Blocos e itens</translation>
    </message>
    <message>
        <source>&amp;About Ratcade</source>
        <translation>Sobre o &amp;Ratcade</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Sobre o &amp;Qt</translation>
    </message>
    <message>
        <source>E&amp;xport Your Save…</source>
        <translation>E&amp;xportar jogo salvo…</translation>
    </message>
    <message>
        <source>&amp;Import a Save…</source>
        <translation>&amp;Importar jogo salvo…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>&amp;Restaurar cópia…</translation>
    </message>
    <message>
        <source>Text Size %L1%</source>
        <translation>Tamanho do texto %L1%</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveNotice</name>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendi</translation>
    </message>
</context>
<context>
    <name>ratcade::SavePicker</name>
    <message>
        <source>Saves</source>
        <translation>Jogos salvos</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made each time you come back and play.</source>
        <translation>Ainda não há cópias de segurança. Uma é criada sempre que você volta e joga.</translation>
    </message>
    <message>
        <source>This save will take the place of your present game, which is first kept as a backup.</source>
        <translation>Este jogo salvo vai substituir seu jogo atual, que antes será guardado como cópia de segurança.</translation>
    </message>
    <message>
        <source>Use this save</source>
        <translation>Usar este jogo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln day(s) old</source>
        <extracomment>%1 is the name of a rat.</extracomment>
        <translation>
            <numerusform>%1, %Ln dia de vida</numerusform>
            <numerusform>%1, %Ln dias de vida</numerusform>
        </translation>
    </message>
    <message>
        <source>No rat yet</source>
        <translation>Ainda sem rato</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln achievement(s)</source>
        <extracomment>%1 is an amount of money.</extracomment>
        <translation>
            <numerusform>%1 e %Ln conquista</numerusform>
            <numerusform>%1 e %Ln conquistas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::SaveTransfer</name>
    <message>
        <source>Export Your Save</source>
        <translation>Exportar jogo salvo</translation>
    </message>
    <message>
        <source>%1 could not be written (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Não foi possível gravar o arquivo %1 (%2).</translation>
    </message>
    <message>
        <source>Your save was exported to %1.</source>
        <translation>Seu jogo salvo foi exportado para %1.</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>Importar jogo salvo</translation>
    </message>
    <message>
        <source>Before playing on %1</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Antes de jogar em %1</translation>
    </message>
    <message>
        <source>Replaced on %1</source>
        <translation>Substituído em %1</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurar cópia de segurança</translation>
    </message>
    <message>
        <source>It is from a newer version of Ratcade.</source>
        <translation>Ele é de uma versão mais nova do Ratcade.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Não foi possível ler o arquivo (%1).</translation>
    </message>
    <message>
        <source>%1 is not a save that can be imported. %2 Your game is as it was.</source>
        <extracomment>%1 is a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>%1 não é um jogo salvo que possa ser importado. %2 Seu jogo ficou como estava.</translation>
    </message>
</context>
<context>
    <name>ratcade::SaveWords</name>
    <message>
        <source>The file is missing.</source>
        <translation>O arquivo não foi encontrado.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>O arquivo tem mais de %1.</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>O arquivo tem níveis demais de aninhamento.</translation>
    </message>
    <message>
        <source>Line %L1 is not valid JSON.</source>
        <translation>A linha %L1 não é um JSON válido.</translation>
    </message>
    <message>
        <source>“%1” is missing or has an impossible value.</source>
        <translation>“%1” está faltando ou tem um valor impossível.</translation>
    </message>
    <message>
        <source>Your save could not be loaded.</source>
        <translation>Não foi possível carregar seu jogo salvo.</translation>
    </message>
    <message>
        <source>The last good save has been restored.</source>
        <translation>O último jogo salvo em bom estado foi restaurado.</translation>
    </message>
    <message>
        <source>There was no good backup, so a new game has begun.</source>
        <translation>Não havia cópia de segurança em bom estado, então um novo jogo começou.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>O arquivo danificado foi guardado como %1.</translation>
    </message>
    <message>
        <source>Your save is from a newer version of Ratcade and has been left untouched. You can play here, but nothing will be saved.</source>
        <translation>Seu jogo salvo é de uma versão mais nova do Ratcade e ficou como estava. Você pode jogar aqui, mas nada será salvo.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2) and has been left untouched. You can play here, but nothing will be saved.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>O arquivo %1 não pôde ser lido (%2) e ficou como estava. Você pode jogar aqui, mas nada será salvo.</translation>
    </message>
    <message>
        <source>Your game could not be saved to %1 (%2). The last save is still whole.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Não foi possível salvar seu jogo em %1 (%2). O último jogo salvo continua intacto.</translation>
    </message>
    <message>
        <source>Another Ratcade window is using your save. You can play here, but nothing is saved until that one closes.</source>
        <translation>Outra janela do Ratcade está usando seu jogo salvo. Você pode jogar aqui, mas nada será salvo até ela ser fechada.</translation>
    </message>
    <message>
        <source>This game was not written, because the file could not be read again. %1</source>
        <extracomment>%1 is a sentence on what would be wrong with the file.</extracomment>
        <translation>Este jogo não foi salvo, porque o arquivo não poderia ser lido de novo. %1</translation>
    </message>
    <message>
        <source>Your wallet is full: it holds at most %1.</source>
        <translation>Sua carteira está cheia: cabem no máximo %1.</translation>
    </message>
    <message>
        <source>The diary is full (limit: %L1). Each new day now takes the place of the oldest.</source>
        <translation>O diário está cheio (limite: %L1). Cada novo dia agora substitui o mais antigo.</translation>
    </message>
    <message>
        <source>The scrapbook is full (limit: %L1), so this story was not added.</source>
        <translation>O livro de histórias está cheio (limite: %L1), então esta não foi adicionada.</translation>
    </message>
    <message>
        <source>The list of earlier rats is full (limit: %L1), so the earliest has made room.</source>
        <translation>A lista de outros ratos está cheia (limite: %L1), então o mais antigo cedeu o lugar.</translation>
    </message>
    <message>
        <source>A series cannot go on beyond game %L1.</source>
        <translation>Uma série não pode passar da rodada %L1.</translation>
    </message>
    <message>
        <source>The score stops at %L1.</source>
        <translation>A pontuação vai só até %L1.</translation>
    </message>
    <message>
        <source>The list of played packs is full (limit: %L1), so this pack’s scores will not be kept.</source>
        <translation>A lista de pacotes jogados está cheia (limite: %L1), então os recordes deste não serão salvos.</translation>
    </message>
    <message>
        <source>%1 cannot be used (%2) and has been left untouched. What belongs there will not be kept.</source>
        <extracomment>%1 is a path and %2 the reason, such as &quot;it is a folder&quot;.</extracomment>
        <translation>%1 não pode ser usado (%2) e ficou como estava. O que deveria ir para lá não será salvo.</translation>
    </message>
</context>
<context>
    <name>ratcade::TabLabels</name>
    <message>
        <source>My Rat</source>
        <translation>Meu rato</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Rock Paper Scissors</source>
        <translation>Pedra, papel, tesoura</translation>
    </message>
</context>
<context>
    <name>ratcade::WalletBadge</name>
    <message>
        <source>You have %1.</source>
        <translation>Você tem %1.</translation>
    </message>
    <message>
        <source>Your wallet. What you win in any game pays for your rat.</source>
        <translation>Sua carteira. O que você ganha em qualquer jogo sustenta seu rato.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeCanvas</name>
    <message>
        <source>Level cleared!</source>
        <translation>Fase concluída!</translation>
    </message>
    <message>
        <source>A rat lends a tooth!</source>
        <translation>Um rato ajuda a roer!</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Fase %L1</translation>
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
        <translation>Fase %L1 de %L2 · %3</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Blocos</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeScreen</name>
    <message>
        <source>Skip the last bricks</source>
        <translation>Pular o resto</translation>
    </message>
    <message>
        <source>Once most bricks are gone, you may move on without the bonus.</source>
        <translation>Quando restarem poucos blocos, você pode avançar sem o bônus.</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Fase concluída!</translation>
    </message>
    <message>
        <source>You finished every level!</source>
        <translation>Você zerou as fases!</translation>
    </message>
    <message>
        <source>Your score is %L1.</source>
        <translation>Seus pontos: %L1.</translation>
    </message>
    <message>
        <source>%L1 is a new high score!</source>
        <translation>%L1 é um novo recorde!</translation>
    </message>
    <message>
        <source>%L1 takes place %L2 among your high scores.</source>
        <translation>Com %L1, você fica em %L2º lugar nos seus recordes.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Practice wins no money and sets no record.</source>
        <translation>Treino não vale dinheiro nem recorde.</translation>
    </message>
    <message>
        <source>Pause to skip the last bricks.</source>
        <translation>Pause para pular o resto.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ArcadeWords</name>
    <message>
        <source>Brick</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Breaks at one hit, whatever its colour.</source>
        <translation>Quebra com uma batida, seja qual for a cor.</translation>
    </message>
    <message>
        <source>Leafy brick</source>
        <translation>Bloco folhudo</translation>
    </message>
    <message>
        <source>Grew from a seed, and breaks at one hit.</source>
        <translation>Nasceu de uma semente e quebra com uma batida.</translation>
    </message>
    <message>
        <source>Tough brick</source>
        <translation>Bloco duro</translation>
    </message>
    <message>
        <source>Takes one hit for each rivet.</source>
        <translation>Leva uma batida para cada rebite.</translation>
    </message>
    <message>
        <source>Invisible brick</source>
        <translation>Bloco invisível</translation>
    </message>
    <message>
        <source>Shows after one hit, and then takes three more.</source>
        <translation>Aparece com uma batida e depois leva mais três.</translation>
    </message>
    <message>
        <source>Healing brick</source>
        <translation>Bloco que sara</translation>
    </message>
    <message>
        <source>Takes one hit for each cross, but heals if left alone.</source>
        <translation>Leva uma batida para cada cruz, mas sara se ficar em paz.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Takes three hits, and each one scores.</source>
        <translation>Leva três batidas, e todas valem pontos.</translation>
    </message>
    <message>
        <source>Shy brick</source>
        <translation>Bloco tímido</translation>
    </message>
    <message>
        <source>Hides until it is hit. Only then must it be broken.</source>
        <translation>Fica escondido até ser atingido. Só então precisa ser quebrado.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Blows up the breakable bricks all around it.</source>
        <translation>Explode os blocos quebráveis ao redor.</translation>
    </message>
    <message>
        <source>Fire brick</source>
        <translation>Bloco de fogo</translation>
    </message>
    <message>
        <source>Burns the four bricks that touch its sides.</source>
        <translation>Queima os quatro blocos que tocam seus lados.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>New bricks grow around it when it breaks.</source>
        <translation>Quando quebra, novos blocos brotam ao redor.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Rocha</translation>
    </message>
    <message>
        <source>A plain ball cannot break it. It may stay.</source>
        <translation>Uma bola comum não a quebra. Pode ficar.</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Aço</translation>
    </message>
    <message>
        <source>Only the strongest balls break it. It may stay.</source>
        <translation>Só as bolas mais fortes o quebram. Pode ficar.</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Rebatedor</translation>
    </message>
    <message>
        <source>Hard as steel, and flings the ball anywhere.</source>
        <translation>Duro como aço, joga a bola para qualquer lado.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>No ball can break it.</source>
        <translation>Nenhuma bola a quebra.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Treasure for your score.</source>
        <translation>Um tesouro que vale pontos.</translation>
    </message>
    <message>
        <source>Cheese rain</source>
        <translation>Chove queijo</translation>
    </message>
    <message>
        <source>Every empty brick drops cheese.</source>
        <translation>Todo bloco vazio solta queijo.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Vida extra</translation>
    </message>
    <message>
        <source>One more turn.</source>
        <translation>Uma vida a mais.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Bola extra</translation>
    </message>
    <message>
        <source>Another ball leaves the paddle.</source>
        <translation>Mais uma bola sai da raquete.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Gêmeas</translation>
    </message>
    <message>
        <source>Every ball becomes two.</source>
        <translation>Cada bola vira duas.</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Maior</translation>
    </message>
    <message>
        <source>The paddle grows a little.</source>
        <translation>A raquete cresce um pouco.</translation>
    </message>
    <message>
        <source>Much wider</source>
        <translation>Bem maior</translation>
    </message>
    <message>
        <source>The paddle grows a lot.</source>
        <translation>A raquete cresce muito.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Mel</translation>
    </message>
    <message>
        <source>Balls stick to the paddle until you click.</source>
        <translation>As bolas grudam na raquete até você clicar.</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Balls cut through everything but walls.</source>
        <translation>As bolas atravessam tudo, menos paredes.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Imparável</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosiva</translation>
    </message>
    <message>
        <source>Bricks explode when they are hit.</source>
        <translation>Os blocos atingidos explodem.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Bola de fogo</translation>
    </message>
    <message>
        <source>Bricks catch fire when they are hit.</source>
        <translation>Os blocos atingidos pegam fogo.</translation>
    </message>
    <message>
        <source>Safety net</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>No ball can be lost.</source>
        <translation>Nenhuma bola se perde.</translation>
    </message>
    <message>
        <source>Pea shooter</source>
        <translation>Zarabatana</translation>
    </message>
    <message>
        <source>The paddle shoots at the bricks.</source>
        <translation>A raquete atira nos blocos.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Balls are at their slowest.</source>
        <translation>Bolas na velocidade mínima.</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Devagar</translation>
    </message>
    <message>
        <source>Balls slow down.</source>
        <translation>As bolas ficam mais lentas.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Ímã</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Os itens bons vêm até a raquete.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Coringa</translation>
    </message>
    <message>
        <source>Takes each falling good drop twice, and clears the rest.</source>
        <translation>Pega em dobro cada item bom que está caindo e elimina os outros.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Acréscimos</translation>
    </message>
    <message>
        <source>Running effects last longer.</source>
        <translation>Os efeitos ativos duram mais.</translation>
    </message>
    <message>
        <source>Magic eye</source>
        <translation>Olho mágico</translation>
    </message>
    <message>
        <source>Shows all shy bricks.</source>
        <translation>Mostra todos os blocos tímidos.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Varinha</translation>
    </message>
    <message>
        <source>Stones and crates become plain bricks.</source>
        <translation>Rochas e caixas viram blocos comuns.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incêndio</translation>
    </message>
    <message>
        <source>Fire bricks spread to their neighbours.</source>
        <translation>Os blocos de fogo se espalham para os vizinhos.</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atalho</translation>
    </message>
    <message>
        <source>Clears the level at once.</source>
        <translation>Conclui a fase na hora.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Surpresa</translation>
    </message>
    <message>
        <source>Anything can happen.</source>
        <translation>Tudo pode acontecer.</translation>
    </message>
    <message>
        <source>Heartbreak</source>
        <translation>Desilusão</translation>
    </message>
    <message>
        <source>One turn fewer.</source>
        <translation>Uma vida a menos.</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>The paddle shrinks a little.</source>
        <translation>A raquete encolhe um pouco.</translation>
    </message>
    <message>
        <source>Much narrower</source>
        <translation>Bem menor</translation>
    </message>
    <message>
        <source>The paddle shrinks a lot.</source>
        <translation>A raquete encolhe muito.</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Balls are at their fastest.</source>
        <translation>Bolas na velocidade máxima.</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Depressa</translation>
    </message>
    <message>
        <source>Balls speed up.</source>
        <translation>As bolas ficam mais rápidas.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Ímã ruim</translation>
    </message>
    <message>
        <source>Bad drops drift to the paddle.</source>
        <translation>Os itens ruins vêm até a raquete.</translation>
    </message>
    <message>
        <source>Spoilsport</source>
        <translation>Estraga-festa</translation>
    </message>
    <message>
        <source>Ends all timed effects.</source>
        <translation>Encerra todos os efeitos temporários.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Gelo</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>A raquete não sai do lugar.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Apagão</translation>
    </message>
    <message>
        <source>The bricks cannot be seen.</source>
        <translation>Não dá para ver os blocos.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Balls bounce off bricks anywhere.</source>
        <translation>As bolas quicam nos blocos para qualquer lado.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>The paddle vanishes while it rests.</source>
        <translation>A raquete some quando fica parada.</translation>
    </message>
    <message>
        <source>Feeble</source>
        <translation>Fraca</translation>
    </message>
    <message>
        <source>Many hits do nothing.</source>
        <translation>Muitas batidas não dão em nada.</translation>
    </message>
    <message>
        <source>Lasts for this turn.</source>
        <translation>Vale até o fim desta vida.</translation>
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
        <translation>Bloco vermelho</translation>
    </message>
    <message>
        <source>Orange brick</source>
        <translation>Bloco laranja</translation>
    </message>
    <message>
        <source>Yellow brick</source>
        <translation>Bloco amarelo</translation>
    </message>
    <message>
        <source>Green brick</source>
        <translation>Bloco verde</translation>
    </message>
    <message>
        <source>Cyan brick</source>
        <translation>Bloco ciano</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Bloco azul</translation>
    </message>
    <message>
        <source>Pink brick</source>
        <translation>Bloco rosa</translation>
    </message>
    <message>
        <source>White brick</source>
        <translation>Bloco branco</translation>
    </message>
    <message>
        <source>Grey brick</source>
        <translation>Bloco cinza</translation>
    </message>
    <message>
        <source>Green leafy brick</source>
        <translation>Bloco folhudo verde</translation>
    </message>
    <message>
        <source>Blue leafy brick</source>
        <translation>Bloco folhudo azul</translation>
    </message>
    <message>
        <source>Yellow leafy brick</source>
        <translation>Bloco folhudo amarelo</translation>
    </message>
    <message>
        <source>Pink leafy brick</source>
        <translation>Bloco folhudo rosa</translation>
    </message>
    <message>
        <source>White leafy brick</source>
        <translation>Bloco folhudo branco</translation>
    </message>
    <message>
        <source>Grey leafy brick</source>
        <translation>Bloco folhudo cinza</translation>
    </message>
    <message numerus="yes">
        <source>Tough brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Bloco duro, %Ln batida</numerusform>
            <numerusform>Bloco duro, %Ln batidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Healing brick, %Ln hit(s)</source>
        <translation>
            <numerusform>Bloco que sara, %Ln batida</numerusform>
            <numerusform>Bloco que sara, %Ln batidas</numerusform>
        </translation>
    </message>
    <message>
        <source>City</source>
        <translation>Cidade</translation>
    </message>
    <message>
        <source>Pantry</source>
        <translation>Despensa</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Sewer</source>
        <translation>Esgoto</translation>
    </message>
    <message>
        <source>Attic</source>
        <translation>Sótão</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Slow balls, long effects and no bad drops, for half the points.</source>
        <translation>Bolas lentas, efeitos longos e nenhum item ruim, por metade dos pontos.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The game as its levels were made for.</source>
        <translation>O jogo do jeito que as fases foram pensadas.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fast balls, a small paddle and few turns, for more points.</source>
        <translation>Bolas rápidas, raquete pequena e poucas vidas, por mais pontos.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BreakoutPage</name>
    <message>
        <source>Open a Level Pack</source>
        <translation>Abrir pacote</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Voltar ao editor</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Canvas</name>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Vidas: %Ln</numerusform>
            <numerusform>Vidas: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Vamos?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Breakout playfield</source>
        <translation>Campo do Breakout</translation>
    </message>
    <message>
        <source>Click or press Space to launch the ball.</source>
        <translation>Clique ou aperte Espaço para lançar a bola.</translation>
    </message>
    <message>
        <source>Click or press P to go on.</source>
        <translation>Clique ou aperte P para continuar.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Prepare-se!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicCanvas</name>
    <message>
        <source>Breakout!</source>
        <extracomment>Cheered when the ball gets above the wall of bricks.</extracomment>
        <translation>Atravessou!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ClassicScreen</name>
    <message>
        <source>New game…</source>
        <translation>Novo jogo…</translation>
    </message>
    <message>
        <source>You cleared the wall!</source>
        <translation>Muro derrubado!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message numerus="yes">
        <source>You broke %Ln brick(s) for a score of %L1.</source>
        <translation>
            <numerusform>Você quebrou %Ln bloco. Pontuação: %L1.</numerusform>
            <numerusform>Você quebrou %Ln blocos. Pontuação: %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::GameScreen</name>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Move the paddle with the mouse or the arrow keys. P, Esc or a right click pauses.</source>
        <translation>Mova a raquete com o mouse ou as setas. Pause com P, Esc ou o botão direito.</translation>
    </message>
    <message>
        <source>Arcade levels…</source>
        <translation>Fliperama…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Pause para usar os outros.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::Legend</name>
    <message>
        <source>Bricks and drops</source>
        <translation>Blocos e itens</translation>
    </message>
    <message>
        <source>Catch the round drops, and dodge the spiky ones.</source>
        <translation>Pegue os itens redondos e fuja dos espinhudos.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
    <message>
        <source>Classic game</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Abrir pacote…</translation>
    </message>
    <message>
        <source>Bricks and drops</source>
        <translation>Blocos e itens</translation>
    </message>
    <message>
        <source>Make your own levels</source>
        <translation>Crie suas fases</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>End the game in progress?</source>
        <translation>Encerrar o jogo atual?</translation>
    </message>
    <message>
        <source>Its score will count as it stands.</source>
        <translation>Valem os pontos feitos até aqui.</translation>
    </message>
    <message>
        <source>Start the new game</source>
        <translation>Iniciar novo jogo</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Ilegível</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln fase</numerusform>
            <numerusform>%Ln fases</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished!</source>
        <translation>Concluído!</translation>
    </message>
    <message>
        <source>Level %L1 of %L2 reached</source>
        <translation>Chegou à fase %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackDetails</name>
    <message>
        <source>Levels by %1</source>
        <translation>Fases de %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar cópia</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Ainda não há recordes nesta dificuldade.</translation>
    </message>
    <message>
        <source>High scores: %1</source>
        <translation>Recordes: %1</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Jogar do início</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nada a quebrar</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Fase %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ainda bloqueada</translation>
    </message>
    <message>
        <source>Practise level %L1</source>
        <translation>Treinar fase %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and the last placeholder a sentence on what is wrong with it.</extracomment>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Não foi possível ler o arquivo (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>The file is larger than %1.</source>
        <translation>O arquivo tem mais de %1.</translation>
    </message>
    <message>
        <source>This is not a Ratcade, LBreakout or KBreakout level pack.</source>
        <translation>Isto não é um pacote de fases do Ratcade, LBreakout ou KBreakout.</translation>
    </message>
    <message>
        <source>This pack needs a newer version of Ratcade.</source>
        <translation>Este pacote precisa de uma versão mais nova do Ratcade.</translation>
    </message>
    <message>
        <source>The file holds no levels.</source>
        <translation>O arquivo não contém fases.</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Um pacote pode ter no máximo %Ln fase.</numerusform>
            <numerusform>Um pacote pode ter no máximo %Ln fases.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can be at most %L1 bricks wide and %L2 high.</source>
        <translation>Uma fase pode ter no máximo %L1 blocos de largura e %L2 de altura.</translation>
    </message>
    <message>
        <source>Elements are nested more than %L1 deep.</source>
        <translation>Há elementos aninhados em mais de %L1 níveis.</translation>
    </message>
    <message>
        <source>An element has more attributes than the limit of %L1.</source>
        <translation>Um elemento tem mais atributos que o limite de %L1.</translation>
    </message>
    <message>
        <source>The XML is broken (%1).</source>
        <translation>O XML tem um erro (%1).</translation>
    </message>
    <message>
        <source>“%1” should come here.</source>
        <translation>Aqui deveria vir “%1”.</translation>
    </message>
    <message>
        <source>The file ends in the middle of a level.</source>
        <translation>O arquivo termina no meio de uma fase.</translation>
    </message>
    <message>
        <source>This row is too short: its length should be %1.</source>
        <translation>Esta linha é curta demais: o comprimento deveria ser %1.</translation>
    </message>
    <message>
        <source>This row should have the length of the first, which is %1.</source>
        <translation>Esta linha deveria ter o comprimento da primeira, que é %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>“%1” não significa nada aqui.</translation>
    </message>
    <message>
        <source>“%1” is not a valid number or position.</source>
        <translation>“%1” não é um número nem uma posição válida.</translation>
    </message>
    <message>
        <source>The pack of your saved game has moved or changed. Open it again to go on.</source>
        <translation>O pacote do seu jogo salvo foi movido ou alterado. Abra-o de novo para continuar.</translation>
    </message>
    <message>
        <source>Position %1 lies outside the level.</source>
        <translation>A posição %1 fica fora da fase.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence on what is wrong with it.</extracomment>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>“%1” does not name a level, so its bricks are left out.</source>
        <translation>“%1” não é nome de fase, então seus blocos ficam de fora.</translation>
    </message>
    <message>
        <source>“%1” is left out, since a level before it is missing.</source>
        <translation>“%1” fica de fora, pois falta uma fase anterior.</translation>
    </message>
    <message>
        <source>“%1” means nothing here, and is left out.</source>
        <translation>“%1” não significa nada aqui e fica de fora.</translation>
    </message>
    <message>
        <source>This is a folder, not a level pack.</source>
        <translation>Isto é uma pasta, não um pacote de fases.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a level pack.</source>
        <translation>Isto é um pipe ou um dispositivo, não um pacote de fases.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ScoreCard</name>
    <message>
        <source>Classic game</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) left</source>
        <translation>
            <numerusform>Vidas: %Ln</numerusform>
            <numerusform>Vidas: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Winnings</source>
        <translation>Prêmio</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::SetupCard</name>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Starting a new game gives up this one and its winnings.</source>
        <translation>Ao iniciar um novo jogo, você desiste deste e do prêmio dele.</translation>
    </message>
    <message>
        <source>Start a classic game</source>
        <translation>Jogar o clássico</translation>
    </message>
    <message>
        <source>Or build your own wall:</source>
        <translation>Ou monte o seu muro:</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Bricks per row</source>
        <translation>Blocos por linha</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Start a custom game</source>
        <translation>Jogar personalizado</translation>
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
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Hidden at random</source>
        <translation>Ocultos ao acaso</translation>
    </message>
    <message>
        <source>This many go into other bricks each time the level is played.</source>
        <translation>Quantos vão parar em outros blocos cada vez que a fase é jogada.</translation>
    </message>
    <message>
        <source>Choose a drop first.</source>
        <translation>Escolha um item primeiro.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorPage</name>
    <message>
        <source>Ratcade was stopped before you saved. Here is your work again.</source>
        <translation>O Ratcade fechou antes de você salvar. Aqui está seu trabalho de volta.</translation>
    </message>
    <message>
        <source>Unsaved work could not be recovered. %1</source>
        <translation>Não foi possível recuperar o trabalho não salvo. %1</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Minhas fases</translation>
    </message>
    <message>
        <source>This is a copy. The original stays as it is.</source>
        <translation>Esta é uma cópia. O original fica como está.</translation>
    </message>
    <message>
        <source>Save your levels first?</source>
        <translation>Salvar suas fases antes?</translation>
    </message>
    <message>
        <source>Otherwise your latest changes will be lost.</source>
        <translation>Senão, as últimas alterações serão perdidas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Editar mais</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Não salvar</translation>
    </message>
    <message>
        <source>Open a Level Pack</source>
        <translation>Abrir pacote</translation>
    </message>
    <message>
        <source>Saved. Your pack is now among the arcade levels.</source>
        <translation>Salvo! Seu pacote já está nas fases de fliperama.</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>Salvar como arquivo</translation>
    </message>
    <message>
        <source>The pack was written to %1.</source>
        <translation>O pacote foi gravado em %1.</translation>
    </message>
    <message>
        <source>Delete this pack?</source>
        <translation>Excluir este pacote?</translation>
    </message>
    <message>
        <source>All its levels will leave the game.</source>
        <translation>Todas as fases dele vão sair do jogo.</translation>
    </message>
    <message>
        <source>Delete</source>
        <comment>button</comment>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>A smaller grid would cut off bricks or drops. Erase those first.</source>
        <translation>Uma grade menor cortaria blocos ou itens. Apague-os primeiro.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::EditorWords</name>
    <message>
        <source>Pen</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Drag over the field to draw. The right button erases.</source>
        <translation>Arraste pelo campo para desenhar. O botão direito apaga.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Retângulo</translation>
    </message>
    <message>
        <source>Drag from one corner to the other. The right button erases.</source>
        <translation>Arraste de um canto ao outro. O botão direito apaga.</translation>
    </message>
    <message>
        <source>Fill</source>
        <comment>tool</comment>
        <translation>Balde</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button empties it.</source>
        <translation>Clique em uma área para preenchê-la. O botão direito esvazia.</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>tool</comment>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Click a brick or a drop to draw with it.</source>
        <translation>Clique em um bloco ou item para desenhar com ele.</translation>
    </message>
    <message>
        <source>No drop</source>
        <translation>Sem item</translation>
    </message>
    <message>
        <source>Takes the drop out of a brick, and leaves the brick.</source>
        <translation>Tira o item de um bloco e deixa o bloco.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Takes away a brick and its drop.</source>
        <translation>Apaga um bloco e o item dele.</translation>
    </message>
    <message>
        <source>No brick</source>
        <translation>Sem bloco</translation>
    </message>
    <message>
        <source>%1, hiding “%2”</source>
        <extracomment>%1 is the name of a brick, and %2 that of the drop in it.</extracomment>
        <translation>%1, com “%2”</translation>
    </message>
    <message>
        <source>What lies outside a grid of %L1 × %L2 is cut off.</source>
        <translation>O que fica fora de uma grade de %L1 × %L2 é cortado.</translation>
    </message>
    <message>
        <source>Empty columns are added at the sides, so bricks get narrower.</source>
        <translation>Entram colunas vazias nas laterais, e os blocos ficam mais estreitos.</translation>
    </message>
    <message>
        <source>Drops hidden at random get fixed places.</source>
        <translation>Os itens ocultos ao acaso ganham lugares fixos.</translation>
    </message>
    <message>
        <source>Drops that have no brick to hide in are left out.</source>
        <translation>Os itens sem bloco onde se esconder ficam de fora.</translation>
    </message>
    <message>
        <source>Levels without bricks are left out.</source>
        <translation>As fases sem blocos ficam de fora.</translation>
    </message>
    <message>
        <source>Long titles and authors are cut short.</source>
        <translation>Títulos e nomes de autor longos são encurtados.</translation>
    </message>
    <message>
        <source>Authors are left out.</source>
        <translation>Os autores ficam de fora.</translation>
    </message>
    <message>
        <source>Backdrops are left out.</source>
        <translation>Os cenários ficam de fora.</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it was not written. Your work is still here.</source>
        <translation>O arquivo teria mais de %1, por isso não foi gravado. Seu trabalho continua aqui.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Your work is still here.</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Não foi possível gravar %1 (%2). Seu trabalho continua aqui.</translation>
    </message>
    <message>
        <source>Levels with nothing to break are left out: they would never end.</source>
        <translation>Fases sem nada a quebrar ficam de fora: nunca acabariam.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: a drop decides whether the level can be finished.</source>
        <translation>Há blocos presos: terminar a fase depende de um item.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the level cannot be finished.</source>
        <translation>Há blocos presos: não dá para terminar a fase.</translation>
    </message>
    <message>
        <source>Bricks are sealed in: the player will have to skip them.</source>
        <translation>Há blocos presos: será preciso pulá-los.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a title, and %2 a number that tells it from an equal one.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <extracomment>%1 is the title of a pack or a level, and %2 the number of the copy.</extracomment>
        <translation>%1 (cópia)</translation>
    </message>
    <message>
        <source>%1 (copy %2)</source>
        <translation>%1 (cópia %2)</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ExportCard</name>
    <message numerus="yes">
        <source>This concerns %Ln level(s).</source>
        <translation>
            <numerusform>Isso afeta %Ln fase.</numerusform>
            <numerusform>Isso afeta %Ln fases.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is replaced by “%1”.</source>
        <translation>Dá lugar a “%1”.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Fica de fora.</translation>
    </message>
    <message>
        <source>Export for %1</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Exportar para %1</translation>
    </message>
    <message>
        <source>That game cannot hold everything, so the exported file will differ as listed. Your own pack stays as it is.</source>
        <translation>Nem tudo cabe nesse jogo, então o arquivo exportado terá as diferenças da lista. Seu pacote fica como está.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferenças</translation>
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
        <translation>Números das fases: %1</translation>
    </message>
    <message>
        <source>There is nothing to export: no level has a brick to break.</source>
        <translation>Não há nada para exportar: nenhuma fase tem blocos a quebrar.</translation>
    </message>
    <message>
        <source>Players can get stuck in that game, where no rat helps. Your own pack stays as it is.</source>
        <translation>Dá para empacar nesse jogo, onde nenhum rato ajuda. Seu pacote fica como está.</translation>
    </message>
    <message>
        <source>Every level fits as it is.</source>
        <translation>Todas as fases cabem como estão.</translation>
    </message>
    <message>
        <source>KBreakout plays only this file, in place of its own levels:</source>
        <translation>O KBreakout só joga este arquivo, no lugar das próprias fases:</translation>
    </message>
    <message>
        <source>The file’s name becomes the pack’s title. LBreakout looks in this folder:</source>
        <translation>O nome do arquivo vira o título do pacote. O LBreakout procura nesta pasta:</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelCanvas</name>
    <message>
        <source>Level to draw on</source>
        <translation>Área de desenho da fase</translation>
    </message>
    <message>
        <source>The arrow keys move, Space draws and Delete erases. Hold the key down to drag.</source>
        <translation>As setas movem, Espaço desenha e Delete apaga. Segure a tecla para arrastar.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Coluna %L1, linha %L2: %3</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelSettings</name>
    <message>
        <source>Title of this level</source>
        <translation>Título desta fase</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Cenário</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::LevelStrip</name>
    <message>
        <source>Levels</source>
        <translation>Fases</translation>
    </message>
    <message numerus="yes">
        <source>A pack can have at most %Ln level(s).</source>
        <translation>
            <numerusform>Um pacote pode ter no máximo %Ln fase.</numerusform>
            <numerusform>Um pacote pode ter no máximo %Ln fases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a level</source>
        <translation>Adicionar fase</translation>
    </message>
    <message>
        <source>Duplicate this level</source>
        <translation>Duplicar esta fase</translation>
    </message>
    <message>
        <source>Move this level earlier</source>
        <translation>Mover esta fase para antes</translation>
    </message>
    <message>
        <source>It is already the first.</source>
        <translation>Ela já é a primeira.</translation>
    </message>
    <message>
        <source>Move this level later</source>
        <translation>Mover esta fase para depois</translation>
    </message>
    <message>
        <source>It is already the last.</source>
        <translation>Ela já é a última.</translation>
    </message>
    <message>
        <source>Delete this level</source>
        <translation>Excluir esta fase</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Desfazer a traz de volta.</translation>
    </message>
    <message>
        <source>Nothing to break</source>
        <translation>Nada a quebrar</translation>
    </message>
    <message>
        <source>Has sealed bricks</source>
        <translation>Tem blocos presos</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Fase %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::PackBar</name>
    <message>
        <source>Back to the arcade levels</source>
        <translation>Voltar ao fliperama</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Título do pacote</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Arquivo…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Test play</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Desenhe uns blocos primeiro.</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>Novo pacote</translation>
    </message>
    <message>
        <source>Open a Pack from a File…</source>
        <translation>Abrir de um arquivo…</translation>
    </message>
    <message>
        <source>Save a Copy to Share…</source>
        <translation>Salvar cópia para enviar…</translation>
    </message>
    <message>
        <source>Export for %1…</source>
        <extracomment>%1 is the name of another game.</extracomment>
        <translation>Exportar para %1…</translation>
    </message>
    <message>
        <source>Delete This Pack…</source>
        <translation>Excluir este pacote…</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::SidePanel</name>
    <message>
        <source>Bricks</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Hide one in a brick, and it falls when the brick breaks.</source>
        <translation>Esconda um item em um bloco, e ele cai quando o bloco quebrar.</translation>
    </message>
    <message>
        <source>Title, size and backdrop</source>
        <translation>Título, tamanho e cenário</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Fase</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::StatusLine</name>
    <message>
        <source>Stop the robot</source>
        <translation>Parar o robô</translation>
    </message>
    <message>
        <source>Can it be cleared?</source>
        <translation>Dá para vencer?</translation>
    </message>
    <message>
        <source>Draw some bricks first.</source>
        <translation>Desenhe uns blocos primeiro.</translation>
    </message>
    <message>
        <source>No safety copy can be kept: %1</source>
        <translation>Não é possível manter uma cópia de segurança: %1</translation>
    </message>
    <message>
        <source>There is nothing to break yet. Choose a brick, and drag over the field.</source>
        <translation>Ainda não há nada a quebrar. Escolha um bloco e arraste pelo campo.</translation>
    </message>
    <message>
        <source>None of these bricks has to be broken, so the game would skip this level.</source>
        <translation>Nenhum destes blocos precisa ser quebrado, então o jogo pularia esta fase.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked brick(s) cannot be reached by a plain ball.</source>
        <translation>
            <numerusform>Uma bola comum não alcança %Ln bloco marcado.</numerusform>
            <numerusform>Uma bola comum não alcança %Ln blocos marcados.</numerusform>
        </translation>
    </message>
    <message>
        <source>A faded drop has no brick to hide in. It falls only if one grows there.</source>
        <translation>Um item desbotado não tem bloco onde se esconder. Só cai se brotar um ali.</translation>
    </message>
    <message>
        <source>The robot is playing: game %L1 of at most %L2…</source>
        <translation>O robô está jogando: tentativa %L1 de até %L2…</translation>
    </message>
    <message numerus="yes">
        <source>The robot could not clear it in %Ln game(s).</source>
        <translation>
            <numerusform>O robô não conseguiu vencer em %Ln tentativa.</numerusform>
            <numerusform>O robô não conseguiu vencer em %Ln tentativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only just: the robot cleared it on Easy, but not on Normal.</source>
        <translation>Por pouco: o robô venceu no Fácil, mas não no Normal.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %Ln second(s), but the robot got stuck and a rat had to lend a tooth.</source>
        <translation>
            <numerusform>Sim, em %Ln segundo, mas o robô empacou e um rato teve que ajudar a roer.</numerusform>
            <numerusform>Sim, em %Ln segundos, mas o robô empacou e um rato teve que ajudar a roer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes! The robot cleared it in %Ln second(s).</source>
        <translation>
            <numerusform>Sim! O robô venceu em %Ln segundo.</numerusform>
            <numerusform>Sim! O robô venceu em %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only with a rat’s help.</source>
        <translation>Só com a ajuda de um rato.</translation>
    </message>
    <message>
        <source>Only with a drop or a blast.</source>
        <translation>Só com um item ou uma explosão.</translation>
    </message>
    <message>
        <source>That change was not made: a pack cannot be larger than %1.</source>
        <translation>A alteração não foi feita: um pacote não pode passar de %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::editor::ToolColumn</name>
    <message>
        <source>Mirror</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>Desenha à esquerda e à direita ao mesmo tempo.</translation>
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
        <translation>%1, fome %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Brincar</translation>
    </message>
    <message>
        <source>Happiness %1 and a prize</source>
        <translation>Alegria %1 e prêmio</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Toys for %1</source>
        <translation>Brinquedos: %1</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Dormir</translation>
    </message>
    <message>
        <source>Let a day pass</source>
        <translation>Passa um dia</translation>
    </message>
    <message>
        <source>Treats</source>
        <translation>Petiscos</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Truques</translation>
    </message>
    <message>
        <source>Decor</source>
        <extracomment>Things for the cage. Room for about nine letters.</extracomment>
        <translation>Enfeites</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Clínica</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ActivityTray</name>
    <message>
        <source>No toys yet</source>
        <translation>Sem brinquedos</translation>
    </message>
    <message>
        <source>%1 needs a toy to play with. Shall we visit the shop?</source>
        <translation>%1 precisa de um brinquedo para brincar. Vamos à loja?</translation>
    </message>
    <message>
        <source>Go to the shop</source>
        <translation>Ir à loja</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>%1 loves the new toy! Play with it now? It takes no extra day.</source>
        <translation>%1 adorou o brinquedo novo! Vamos brincar agora? Não gasta outro dia.</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Brincar agora</translation>
    </message>
    <message>
        <source>Not today</source>
        <translation>Hoje não</translation>
    </message>
    <message>
        <source>A visit costs %1, takes the day, and raises health by %2.</source>
        <translation>A consulta custa %1, leva o dia todo e aumenta a saúde em %2.</translation>
    </message>
    <message>
        <source>%1 is not ill. The vet sees rats whose health is %2 or less.</source>
        <translation>%1 não está doente. A clínica atende ratos com saúde de %2 ou menos.</translation>
    </message>
    <message>
        <source>A visit costs %1. You can win the rest in the other tabs.</source>
        <translation>A consulta custa %1. Você pode ganhar o que falta nas outras abas.</translation>
    </message>
    <message>
        <source>The vet</source>
        <translation>A clínica</translation>
    </message>
    <message>
        <source>Go to the vet</source>
        <translation>Ir à clínica</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would not live through the night.</source>
        <translation>%1 não tem forças para isso e não passaria desta noite.</translation>
    </message>
    <message>
        <source>This would use up the last of your money, and %1 would go back to Randy. You can win more in the other tabs.</source>
        <translation>Isso acabaria com seu dinheiro, e %1 voltaria para o Randy. Você pode ganhar mais nas outras abas.</translation>
    </message>
    <message>
        <source>This would end the game</source>
        <translation>Isso encerraria o jogo</translation>
    </message>
    <message>
        <source>Playing with the new toy today would prevent that.</source>
        <translation>Brincar hoje com o brinquedo novo evitaria isso.</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Mesmo assim</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>The vet can help.</source>
        <translation>A clínica pode ajudar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Album</name>
    <message>
        <source>Diary</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Histórias</translation>
    </message>
    <message>
        <source>Earlier rats</source>
        <translation>Outros ratos</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Every rat that you have cared for will be remembered here.</source>
        <translation>Todo rato de que você cuidou será lembrado aqui.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Vocês passaram %Ln dia juntos.</numerusform>
            <numerusform>Vocês passaram %Ln dias juntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bond grew to %L1.</source>
        <translation>A amizade de vocês chegou a %L1.</translation>
    </message>
    <message>
        <source>Lives happily at Randy’s now.</source>
        <translation>Agora vive feliz com o Randy.</translation>
    </message>
    <message>
        <source>Sleeps beyond the rainbow.</source>
        <translation>Dorme além do arco-íris.</translation>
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
        <translation>Alimente seu rato por %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a toy, and %2 the name of its mini-game.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fresh water</source>
        <translation>Água fresca</translation>
    </message>
    <message>
        <source>A snug place for a nap</source>
        <translation>Um cantinho gostoso para cochilar</translation>
    </message>
    <message>
        <source>Press Space to stroke your rat. The arrow keys reach the things in the cage.</source>
        <translation>Aperte Espaço para fazer carinho no seu rato. As setas levam às coisas da gaiola.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CareTips</name>
    <message>
        <source>Real rats get lonely. They do best with at least one other rat to live with.</source>
        <translation>Ratos de verdade sentem solidão. Eles vivem melhor com pelo menos mais um rato.</translation>
    </message>
    <message>
        <source>When a rat hops about for joy, its owners call it popcorning.</source>
        <translation>Quando um rato dá pulinhos de alegria, dizem que ele está pipocando.</translation>
    </message>
    <message>
        <source>Cheese is only a rare treat for real rats. Their everyday food is rat pellets.</source>
        <translation>Para ratos de verdade, queijo é só um petisco raro. No dia a dia, eles comem ração própria.</translation>
    </message>
    <message>
        <source>A blissful rat may grind its teeth until its eyes jiggle. That is called boggling.</source>
        <translation>Um rato muito feliz pode ranger os dentes até os olhos tremerem. Isso se chama “boggling”.</translation>
    </message>
    <message>
        <source>Never give a real rat chocolate, onion, grapes or rhubarb.</source>
        <translation>Nunca dê chocolate, cebola, uva ou ruibarbo a um rato de verdade.</translation>
    </message>
    <message>
        <source>A rat’s teeth grow all its life, so it is glad of things to gnaw.</source>
        <translation>Os dentes do rato crescem a vida toda, por isso ele adora ter o que roer.</translation>
    </message>
    <message>
        <source>Rats are liveliest at dusk, at night and at dawn. Let a sleeping rat sleep.</source>
        <translation>Os ratos são mais ativos do anoitecer ao amanhecer. Não acorde um rato que dorme.</translation>
    </message>
    <message>
        <source>Whiskers help a rat to balance and find its way. They must never be cut.</source>
        <translation>Os bigodes ajudam o rato a se equilibrar e se orientar. Nunca devem ser cortados.</translation>
    </message>
    <message>
        <source>Rats laugh when they are tickled, and dream when they sleep.</source>
        <translation>Os ratos riem quando sentem cócegas e sonham quando dormem.</translation>
    </message>
    <message>
        <source>Choose a ceramic bowl: a metal one rings with sounds too high for us to hear.</source>
        <translation>Prefira tigela de cerâmica: a de metal faz sons agudos demais para a gente ouvir.</translation>
    </message>
    <message>
        <source>Real rats can learn to fetch, and even to give a high five.</source>
        <translation>Ratos de verdade aprendem a buscar coisas e até a fazer “toca aqui”.</translation>
    </message>
    <message>
        <source>Reddish tears are not blood, but they can mean that a rat is ill or stressed.</source>
        <translation>Lágrimas avermelhadas não são sangue, mas podem indicar doença ou estresse.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Companion</name>
    <message>
        <source>Your winnings will wait in the wallet until you adopt a rat.</source>
        <translation>Seus prêmios ficam na carteira até você adotar um rato.</translation>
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
        <translation>Brinquedo</translation>
    </message>
    <message>
        <source>Vet</source>
        <translation>Clínica</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Prêmio</translation>
    </message>
    <message>
        <source>Bedding</source>
        <translation>Forração</translation>
    </message>
    <message>
        <source>Treat</source>
        <translation>Petisco</translation>
    </message>
    <message>
        <source>A meal, a game, a new toy or a rest takes a day. Time stands still while you are away.</source>
        <translation>Comer, brincar, ganhar um brinquedo ou dormir leva um dia. O tempo para quando você não está.</translation>
    </message>
    <message>
        <source>Your rat has learned a trick: %1!</source>
        <translation>Seu rato aprendeu um truque: %1!</translation>
    </message>
    <message>
        <source>Your rat has grown up!</source>
        <translation>Seu rato virou adulto!</translation>
    </message>
    <message>
        <source>Your rat is old and wise now.</source>
        <translation>Seu rato agora é velho e sábio.</translation>
    </message>
    <message>
        <source>Your rat had a good meal.</source>
        <translation>Seu rato comeu bem.</translation>
    </message>
    <message>
        <source>You played together.</source>
        <translation>Vocês brincaram juntos.</translation>
    </message>
    <message>
        <source>Your rat got a new toy.</source>
        <translation>Seu rato ganhou um brinquedo.</translation>
    </message>
    <message>
        <source>You tried out the new toy together.</source>
        <translation>Vocês estrearam o brinquedo novo.</translation>
    </message>
    <message>
        <source>Your rat dozed all day.</source>
        <translation>Seu rato cochilou o dia todo.</translation>
    </message>
    <message>
        <source>The vet has helped your rat.</source>
        <translation>A consulta fez bem ao seu rato.</translation>
    </message>
    <message>
        <source>Decor</source>
        <translation>Enfeites</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::DiaryPage</name>
    <message>
        <source>Diary</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Each day with your rat will be written down here.</source>
        <translation>Cada dia com seu rato será anotado aqui.</translation>
    </message>
    <message>
        <source>A few more good days will show your rat’s personality.</source>
        <translation>Mais alguns dias bons vão revelar a personalidade do seu rato.</translation>
    </message>
    <message>
        <source>Favourite treat: %1</source>
        <translation>Petisco favorito: %1</translation>
    </message>
    <message>
        <source>Try the treats to find the favourite.</source>
        <translation>Ofereça petiscos para descobrir o favorito.</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Dia %L1</translation>
    </message>
    <message>
        <source>I ate until my whiskers curled.</source>
        <extracomment>The diary is written by the rat.</extracomment>
        <translation>Comi de lamber os bigodes.</translation>
    </message>
    <message>
        <source>We played together!</source>
        <translation>A gente brincou!</translation>
    </message>
    <message>
        <source>A new toy, all mine!</source>
        <translation>Um brinquedo novo, todinho meu!</translation>
    </message>
    <message>
        <source>A new toy, and we played at once!</source>
        <translation>Brinquedo novo, e a gente já brincou!</translation>
    </message>
    <message>
        <source>I dozed all day.</source>
        <translation>Cochilei o dia todo.</translation>
    </message>
    <message>
        <source>The vet had cold hands, but I feel better.</source>
        <translation>O veterinário tinha mãos geladas, mas já estou melhor.</translation>
    </message>
    <message>
        <source>I had my favourite treat.</source>
        <translation>Ganhei meu petisco favorito.</translation>
    </message>
    <message>
        <source>I had a treat.</source>
        <translation>Ganhei um petisco.</translation>
    </message>
    <message>
        <source>I am all grown up.</source>
        <translation>Já sou gente grande.</translation>
    </message>
    <message>
        <source>I found my first white hair.</source>
        <translation>Achei meu primeiro pelo branco.</translation>
    </message>
    <message>
        <source>I learned a trick: %1.</source>
        <translation>Aprendi um truque: %1.</translation>
    </message>
    <message>
        <source>I feel poorly.</source>
        <translation>Estou dodói.</translation>
    </message>
    <message>
        <source>My tummy rumbles.</source>
        <translation>Minha barriga está roncando.</translation>
    </message>
    <message>
        <source>I am so bored.</source>
        <translation>Ai, que tédio.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::EndingPanel</name>
    <message>
        <source>Goodbye, %1</source>
        <translation>Adeus, %1</translation>
    </message>
    <message>
        <source>%1 grew too weak, curled up and did not wake again. A rat stays well when it is fed and played with.</source>
        <translation>%1 perdeu as forças, deitou-se no seu cantinho e não acordou mais. Para ficar bem, um rato precisa comer e brincar.</translation>
    </message>
    <message>
        <source>%1 moves back to Randy’s</source>
        <translation>%1 volta para o Randy</translation>
    </message>
    <message>
        <source>The money has run out, so Randy will look after %1 from now on. Every game that you play earns a little more.</source>
        <translation>O dinheiro acabou, então o Randy vai cuidar de %1 daqui em diante. Cada jogo que você joga rende um pouco mais.</translation>
    </message>
    <message numerus="yes">
        <source>You had %Ln day(s) together.</source>
        <translation>
            <numerusform>Vocês passaram %Ln dia juntos.</numerusform>
            <numerusform>Vocês passaram %Ln dias juntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Randy tops your wallet up to %1 when you adopt again.</source>
        <translation>O Randy completa sua carteira até %1 quando você adotar de novo.</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Adopt a new rat</source>
        <translation>Adotar outro rato</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These stay in the cage for good.</source>
        <translation>Eles ficam na gaiola para sempre.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GuessPanel</name>
    <message numerus="yes">
        <source>You found the number with %Ln guess(es).</source>
        <translation>
            <numerusform>Você acertou o número com %Ln palpite.</numerusform>
            <numerusform>Você acertou o número com %Ln palpites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find it within %Ln guess(es) for the winner’s prize.</source>
        <translation>
            <numerusform>Acerte em até %Ln palpite para levar o grande prêmio.</numerusform>
            <numerusform>Acerte em até %Ln palpites para levar o grande prêmio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep going! Finding it still earns a prize.</source>
        <translation>Continue! Acertar ainda vale um prêmio.</translation>
    </message>
    <message>
        <source>Click the line, or type a number</source>
        <translation>Clique na linha ou digite</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Chute</translation>
    </message>
    <message>
        <source>Guess a whole number from %L1 to %L2.</source>
        <translation>Chute um número inteiro de %L1 a %L2.</translation>
    </message>
    <message>
        <source>Which number is %1 thinking of?</source>
        <translation>Em que número %1 pensou?</translation>
    </message>
    <message>
        <source>%L1 is too low.</source>
        <translation>%L1 é pouco.</translation>
    </message>
    <message>
        <source>%L1 is too high.</source>
        <translation>%L1 é muito.</translation>
    </message>
    <message>
        <source>Yes, it is %L1!</source>
        <translation>Isso, é %L1!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LifeChart</name>
    <message>
        <source>Chart of your rat’s stats by day</source>
        <translation>Gráfico do estado do seu rato, dia a dia</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Alegria</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Fome</translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Amizade</translation>
    </message>
    <message>
        <source>Day %L1</source>
        <translation>Dia %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MiniGamePanel</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>You get the winner’s prize of %1!</source>
        <translation>Você ganhou o grande prêmio de %1!</translation>
    </message>
    <message>
        <source>You get %1 for playing.</source>
        <translation>Você ganhou %1 por brincar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::NumberLine</name>
    <message>
        <source>The number lies from %L1 to %L2.</source>
        <translation>O número está na faixa de %L1 a %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PawDuelPanel</name>
    <message>
        <source>You beat %1, %2 to %3.</source>
        <translation>Você venceu %1 por %2 a %3.</translation>
    </message>
    <message>
        <source>%1 beats you, %2 to %3.</source>
        <translation>%1 venceu você por %2 a %3.</translation>
    </message>
    <message>
        <source>You and %1 draw, %2 to %3.</source>
        <translation>Você e %1 empataram em %2 a %3.</translation>
    </message>
    <message>
        <source>Game %1 of %2, score %3 to %4</source>
        <extracomment>%3 is the player&apos;s score and %4 the rat&apos;s.</extracomment>
        <translation>Rodada %1 de %2, placar: %3 a %4</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bom jogo!</translation>
    </message>
    <message>
        <source>%1 has a paw ready.</source>
        <translation>%1 já preparou a pata.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 venceu.</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Deu empate.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PetWords</name>
    <message>
        <source>Brown rat</source>
        <translation>Rato marrom</translation>
    </message>
    <message>
        <source>Black rat</source>
        <translation>Rato preto</translation>
    </message>
    <message>
        <source>Grey rat</source>
        <translation>Rato cinza</translation>
    </message>
    <message>
        <source>Blue rat</source>
        <translation>Rato azul</translation>
    </message>
    <message>
        <source>Cardboard tube</source>
        <translation>Tubinho</translation>
    </message>
    <message>
        <source>Hammock</source>
        <translation>Redinha</translation>
    </message>
    <message>
        <source>Paper bag</source>
        <translation>Saquinho</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>A ball of string.</extracomment>
        <translation>Novelo</translation>
    </message>
    <message>
        <source>Rawhide</source>
        <extracomment>A chew bone.</extracomment>
        <translation>Ossinho</translation>
    </message>
    <message>
        <source>Bean bag</source>
        <extracomment>The soft seat.</extracomment>
        <translation>Pufe</translation>
    </message>
    <message>
        <source>Exercise wheel</source>
        <translation>Rodinha</translation>
    </message>
    <message>
        <source>Apple stick</source>
        <extracomment>A twig of apple wood to gnaw.</extracomment>
        <translation>Graveto</translation>
    </message>
    <message>
        <source>Toilet paper</source>
        <translation>Rolo de papel</translation>
    </message>
    <message>
        <source>Empty Gatorade bottle</source>
        <translation>Garrafa de Gatorade</translation>
    </message>
    <message>
        <source>Dollhouse</source>
        <translation>Casinha</translation>
    </message>
    <message>
        <source>Soda-can box maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Acerte o número</translation>
    </message>
    <message>
        <source>Rock paper scissors</source>
        <translation>Pedra, papel, tesoura</translation>
    </message>
    <message>
        <source>Make up a story</source>
        <translation>Crie uma história</translation>
    </message>
    <message>
        <source>Peas</source>
        <translation>Ervilha</translation>
    </message>
    <message>
        <source>Blueberry</source>
        <translation>Mirtilo</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banana</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Cenoura</translation>
    </message>
    <message>
        <source>Broccoli</source>
        <translation>Brócolis</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>The six tricks and the six furnishings have room for about ten letters each.</extracomment>
        <translation>Pirueta</translation>
    </message>
    <message>
        <source>High five</source>
        <translation>Toca aqui</translation>
    </message>
    <message>
        <source>Dance</source>
        <translation>Dançar</translation>
    </message>
    <message>
        <source>Roll over</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Backflip</source>
        <translation>Mortal</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Bandeiras</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Quadro</translation>
    </message>
    <message>
        <source>Herbs</source>
        <translation>Ervas</translation>
    </message>
    <message>
        <source>Rug</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luzes</translation>
    </message>
    <message>
        <source>Disco ball</source>
        <translation>Discoteca</translation>
    </message>
    <message>
        <source>Your rat is curious, and has to sniff everything twice.</source>
        <translation>Seu rato é curioso e precisa cheirar tudo duas vezes.</translation>
    </message>
    <message>
        <source>Your rat is playful, and cannot leave its toys alone.</source>
        <translation>Seu rato é brincalhão e não larga os brinquedos.</translation>
    </message>
    <message>
        <source>Your rat is sleepy, and a master of the long nap.</source>
        <translation>Seu rato é dorminhoco, um mestre da soneca.</translation>
    </message>
    <message>
        <source>Your rat is tidy, and always washing or making its bed.</source>
        <translation>Seu rato é caprichoso: vive se lavando ou arrumando a cama.</translation>
    </message>
    <message>
        <source>Your rat is cuddly, and happiest just sitting with you.</source>
        <translation>Seu rato é carinhoso e adora ficar juntinho de você.</translation>
    </message>
    <message>
        <source>%1 is hungry.</source>
        <translation>%1 está com fome.</translation>
    </message>
    <message>
        <source>%1 is bored and wants to play.</source>
        <translation>%1 está com tédio e quer brincar.</translation>
    </message>
    <message>
        <source>%1 is content.</source>
        <translation>%1 está contente.</translation>
    </message>
    <message>
        <source>%1 is overjoyed!</source>
        <translation>%1 está radiante!</translation>
    </message>
    <message>
        <source>Your rat is full</source>
        <translation>Barriga cheia</translation>
    </message>
    <message>
        <source>You need %1</source>
        <translation>Precisa de %1</translation>
    </message>
    <message>
        <source>Already yours</source>
        <translation>Você já tem</translation>
    </message>
    <message>
        <source>Not bought yet</source>
        <translation>Falta comprar</translation>
    </message>
    <message>
        <source>Keep money for bedding</source>
        <translation>Poupe para a forração</translation>
    </message>
    <message>
        <source>Not until tomorrow</source>
        <translation>Só amanhã</translation>
    </message>
    <message>
        <source>Too ill today</source>
        <translation>Doente demais</translation>
    </message>
    <message>
        <source>First see to the new toy</source>
        <translation>Antes, o brinquedo novo</translation>
    </message>
    <message>
        <source>%1 is ill and needs the vet.</source>
        <extracomment>%1 is the rat&apos;s name, here and in most sentences about the rat.</extracomment>
        <translation>%1 está doente e precisa ir à clínica.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ScrapbookPage</name>
    <message>
        <source>Story %L1</source>
        <translation>História %L1</translation>
    </message>
    <message>
        <source>Scrapbook</source>
        <translation>Histórias</translation>
    </message>
    <message>
        <source>The stories that you make up with your rat will be kept here.</source>
        <translation>As histórias que você inventar com seu rato ficam guardadas aqui.</translation>
    </message>
    <message>
        <source>Copy the story</source>
        <translation>Copiar história</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>Copiada!</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::Shelf</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StatusCard</name>
    <message numerus="yes">
        <source>%Ln day(s) old</source>
        <translation>
            <numerusform>%Ln dia de vida</numerusform>
            <numerusform>%Ln dias de vida</numerusform>
        </translation>
    </message>
    <message>
        <source>Bond</source>
        <translation>Amizade</translation>
    </message>
    <message>
        <source>The bond grows on every day that ends fed and happy, and faster with strokes and the favourite treat.</source>
        <translation>A amizade cresce a cada dia que termina com barriga cheia e alegria, e mais rápido com carinho e o petisco favorito.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Fome</translation>
    </message>
    <message>
        <source>Too hungry!</source>
        <translation>Muita fome!</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>Poor health!</source>
        <translation>Doente!</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Alegria</translation>
    </message>
    <message>
        <source>Unhappy!</source>
        <translation>Triste!</translation>
    </message>
    <message>
        <source>Lower is better. Hunger over %L1 costs health every night.</source>
        <translation>Quanto menos, melhor. Fome acima de %L1 tira saúde toda noite.</translation>
    </message>
    <message>
        <source>Health rises on a night with hunger under %L1 and happiness over %L2.</source>
        <translation>A saúde sobe nas noites com fome abaixo de %L1 e alegria acima de %L2.</translation>
    </message>
    <message>
        <source>Happiness under %L1 costs health every night.</source>
        <translation>Alegria abaixo de %L1 tira saúde toda noite.</translation>
    </message>
    <message>
        <source>%1 (not bought yet)</source>
        <translation>%1 (falta comprar)</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StorePanel</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Ratinhos do Randy</translation>
    </message>
    <message>
        <source>Choose your rat and give it a name. Each has its own three favourite toys.</source>
        <translation>Escolha seu rato e dê um nome a ele. Cada um tem seus três brinquedos favoritos.</translation>
    </message>
    <message>
        <source>Biscuit|Pepper|Noodle|Clover|Pip</source>
        <extracomment>Five short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own.</extracomment>
        <translation>Pipoca|Pudim|Miojo|Mel|Tico</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nome do seu rato</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Adotar</translation>
    </message>
    <message>
        <source>Your rat needs a name. Type one, or click one above.</source>
        <translation>Seu rato precisa de um nome. Digite um ou escolha acima.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>O nome pode ter no máximo %Ln caractere.</numerusform>
            <numerusform>O nome pode ter no máximo %Ln caracteres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::StoryPanel</name>
    <message>
        <source>Word %1 of %2 for a story about %3</source>
        <translation>Palavra %1 de %2 para uma história sobre %3</translation>
    </message>
    <message>
        <source>Or type your own</source>
        <translation>Ou invente a sua</translation>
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
        <translation>Onde? Diga um lugar, como “na praia”.</translation>
    </message>
    <message>
        <source>Name some things, in the plural.</source>
        <translation>Diga algo no plural, como “meias”.</translation>
    </message>
    <message>
        <source>Name a food.</source>
        <translation>Diga uma comida, como “pizza”.</translation>
    </message>
    <message>
        <source>Name an action that ends in “ing”.</source>
        <translation>Diga uma ação com “r” no fim, como “dançar”.</translation>
    </message>
    <message>
        <source>Paris|the attic|the zoo|Egypt|the library|the beach|Mars|the circus</source>
        <extracomment>Eight short places, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>em Paris|no sótão|na feira|no Egito|na escola|na praia|em Marte|no circo</translation>
    </message>
    <message>
        <source>socks|penguins|spoons|trumpets|robots|teapots|balloons|wizards</source>
        <extracomment>Eight short plural nouns, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>meias|pinguins|colheres|cornetas|robôs|chaleiras|balões|magos</translation>
    </message>
    <message>
        <source>pizza|broccoli|porridge|spaghetti|popcorn|melon|toast|soup</source>
        <extracomment>Eight short foods, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>pizza|brócolis|mingau|macarrão|pipoca|melão|farofa|sopa</translation>
    </message>
    <message>
        <source>dancing|yodelling|juggling|sneezing|knitting|skating|giggling|snoring</source>
        <extracomment>Eight short actions, separated by &quot;|&quot;, in the form that the stories need.</extracomment>
        <translation>dançar|sambar|assobiar|espirrar|tricotar|patinar|rir|roncar</translation>
    </message>
    <message>
        <source>ing</source>
        <comment>word endings</comment>
        <extracomment>The endings that the action may have, separated by &quot;|&quot;, or &quot;*&quot; if any word will do. Never shown.</extracomment>
        <translation>r</translation>
    </message>
    <message>
        <source>The story needs a word here. Type one, or click one above.</source>
        <translation>A história precisa de uma palavra aqui. Digite uma ou escolha acima.</translation>
    </message>
    <message>
        <source>That has no letters in it. Try a word.</source>
        <translation>Isso não tem letras. Tente uma palavra.</translation>
    </message>
    <message numerus="yes">
        <source>Keep it to at most %Ln character(s).</source>
        <translation>
            <numerusform>Use no máximo %Ln caractere.</numerusform>
            <numerusform>Use no máximo %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word must end in “ing”, like “dancing”.</source>
        <translation>A palavra deve terminar em “r”, como “dançar”.</translation>
    </message>
    <message>
        <source>The Midnight Heist</source>
        <translation>O roubo da meia-noite</translation>
    </message>
    <message>
        <source>The Teacup Voyage</source>
        <translation>A viagem de xícara</translation>
    </message>
    <message>
        <source>The Talent Show</source>
        <translation>O show de talentos</translation>
    </message>
    <message>
        <source>The Whisker Detective</source>
        <translation>Detetive de bigodes</translation>
    </message>
    <message>
        <source>The Moon Mission</source>
        <translation>Missão na Lua</translation>
    </message>
    <message>
        <source>The Very Odd Dream</source>
        <translation>Um sonho maluco</translation>
    </message>
    <message>
        <source>At midnight, %1 slipped out of the cage and crept all the way to %2. There, guarded by forty %3, lay the world’s largest helping of %4. Our hero started %5 so beautifully that the guards wept. By the time they had dried their eyes, only crumbs were left.</source>
        <extracomment>In every story %1 is the rat&apos;s name, %2 a place, %3 a plural noun, %4 a food and %5 an action. Use all five.</extracomment>
        <translation>À meia-noite, %1 escapuliu da gaiola e, pé ante pé, foi parar %2. Lá, sob a guarda de quarenta %3, estava a maior porção de %4 do mundo. %1 começou a %5 com tanta graça que os guardas caíram no choro. Quando enxugaram os olhos, só restavam migalhas.</translation>
    </message>
    <message>
        <source>Captain %1 set sail for %2 in a teacup, with a crew of seasick %3. On the third day a sea monster rose up and demanded all their %4. The captain taught it %5 instead, and the monster was so grateful that it towed them home in time for tea.</source>
        <translation>%1 zarpou em uma xícara para passar as férias %2, com uma tripulação de %3 morrendo de enjoo. No terceiro dia, um monstro marinho surgiu e exigiu todo o estoque de %4. Em vez disso, %1 o ensinou a %5, e o monstro ficou tão grato que rebocou todo mundo para casa a tempo do lanche.</translation>
    </message>
    <message>
        <source>The great talent show came to %2, and nobody expected a rat. But %1 climbed a wobbling tower of %3 and began %5 on the very top. The judges fainted with joy. First prize was a year’s supply of %4, and it lasted until Tuesday.</source>
        <translation>Houve um grande show de talentos %2, e ninguém esperava ver um rato. Mas %1 escalou uma torre bamba de %3 e começou a %5 lá no topo. Os jurados desmaiaram de alegria. O primeiro prêmio foi um ano de %4 grátis, que durou até terça-feira.</translation>
    </message>
    <message>
        <source>Somebody had stolen all the %3 from %2, so the mayor sent for Detective %1. One sniff was enough: the thief smelled of %4! The trail led to a lonely old cat, who only wanted company. Now they all meet on Sundays for an hour of %5.</source>
        <translation>Alguém roubou uma coleção inteira de %3 %2, e o prefeito mandou chamar %1, ás da investigação. Bastou uma fungada: o ladrão tinha cheiro de %4! A pista levou a um gato velho e solitário, que só queria companhia. Agora todos se encontram aos domingos para %5 por uma hora.</translation>
    </message>
    <message>
        <source>%1 built a rocket out of old %3 and blasted off from %2. The moon, it turned out, is not made of cheese at all, but of %4. After a happy night of nibbling and %5, our astronaut flew home. And that is why the moon sometimes has a piece missing.</source>
        <translation>%1 montou um foguete com %3 de segunda mão e acendeu os motores %2. Descobriu que a Lua não é feita de queijo coisa nenhuma, e sim de %4. Depois de passar uma noite feliz a roer e a %5, voltou voando para casa. E é por isso que às vezes falta um pedaço da Lua.</translation>
    </message>
    <message>
        <source>Last night %1 dreamed of ruling over %2 from a throne of %4. All the %3 in the land came to bow, and a new law made %5 compulsory before breakfast. What a silly dream! But then why was there a tiny crown in the food bowl this morning?</source>
        <translation>Ontem à noite, %1 sonhou que reinava %2, em um trono de %4. Multidões de %3 vinham fazer reverência, e uma nova lei obrigava todo mundo a %5 antes do café da manhã. Que sonho bobo! Mas então por que hoje cedo havia uma coroinha na tigela de comida?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyBox</name>
    <message>
        <source>Which toy shall we play with?</source>
        <translation>Com o que vamos brincar?</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ToyShop</name>
    <message>
        <source>Each toy costs %1.</source>
        <translation>Cada brinquedo custa %1.</translation>
    </message>
    <message>
        <source>Your rat has every toy.</source>
        <translation>Seu rato já tem todos os brinquedos.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TreatJar</name>
    <message>
        <source>One treat a day, for %1</source>
        <translation>Um petisco por dia, a %1</translation>
    </message>
    <message>
        <source>That is %1’s favourite!</source>
        <translation>Esse é o favorito de %1!</translation>
    </message>
    <message>
        <source>%1 likes it, but has another favourite.</source>
        <translation>%1 gostou, mas o favorito é outro.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Falta provar</translation>
    </message>
    <message>
        <source>The favourite!</source>
        <translation>O favorito!</translation>
    </message>
    <message>
        <source>Quite nice</source>
        <translation>Gostosinho</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::TrickList</name>
    <message>
        <source>Good days build the bond that teaches tricks.</source>
        <translation>Dias bons criam a amizade que ensina truques.</translation>
    </message>
    <message>
        <source>Show me!</source>
        <translation>Mostra!</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Amizade %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <extracomment>The opponents: a robot, a cat, an alarm clock, a tortoise, and an owl who reads minds.</extracomment>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <translation>Paçoca</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <translation>Tic-Tac</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <translation>Vô Musgo</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Vidente</translation>
    </message>
    <message>
        <source>You found it: Marmalade mostly copies your last throw.</source>
        <translation>Você descobriu: a Paçoca quase sempre copia sua última jogada.</translation>
    </message>
    <message>
        <source>You found it: Tick-Tock mostly goes round rock, paper, scissors.</source>
        <translation>Você descobriu: o Tic-Tac quase sempre segue a ordem pedra, papel, tesoura.</translation>
    </message>
    <message>
        <source>You found it: Old Moss mostly keeps a throw until it loses, and then picks what would have won.</source>
        <translation>Você descobriu: o Vô Musgo quase sempre repete a jogada até perder, e aí escolhe a que teria vencido.</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Joga ao acaso. Ninguém o decifra, e ele não decifra ninguém.</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand. Beat her to learn her habit.</source>
        <translation>Não tira os olhos da sua mão. Vença-a para saber a mania dela.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork. Beat him to learn his habit.</source>
        <translation>É certinho como um relógio. Vença-o para saber a mania dele.</translation>
    </message>
    <message>
        <source>Hates to change his mind. Beat him to learn his habit.</source>
        <translation>Detesta mudar de ideia. Vença-o para saber a mania dele.</translation>
    </message>
    <message>
        <source>Learns your habits as you play, and remembers them.</source>
        <translation>Aprende suas manias enquanto você joga, e não esquece.</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>O computador venceu.</translation>
    </message>
    <message>
        <source>Marmalade wins.</source>
        <translation>A Paçoca venceu.</translation>
    </message>
    <message>
        <source>Tick-Tock wins.</source>
        <translation>O Tic-Tac venceu.</translation>
    </message>
    <message>
        <source>Old Moss wins.</source>
        <translation>O Vô Musgo venceu.</translation>
    </message>
    <message>
        <source>The Mind Reader wins.</source>
        <translation>A Vidente venceu.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>O computador levou a série.</translation>
    </message>
    <message>
        <source>Marmalade takes the series.</source>
        <translation>A Paçoca levou a série.</translation>
    </message>
    <message>
        <source>Tick-Tock takes the series.</source>
        <translation>O Tic-Tac levou a série.</translation>
    </message>
    <message>
        <source>Old Moss takes the series.</source>
        <translation>O Vô Musgo levou a série.</translation>
    </message>
    <message>
        <source>The Mind Reader takes the series.</source>
        <translation>A Vidente levou a série.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Vocês ainda não se enfrentaram.</translation>
    </message>
    <message>
        <source>So far you stand at %L1 to %L2 in series, and %L3 to %L4 in games.</source>
        <extracomment>A lifetime record: series won and lost, and then games won and lost.</extracomment>
        <translation>Até agora, seu placar é de %L1 a %L2 em séries e %L3 a %L4 em rodadas.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Você: %1. Seu rival: %2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryCard</name>
    <message>
        <source>History</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Your opponent has chosen. The throw lies face down until you make yours.</source>
        <translation>Seu rival já escolheu. A jogada fica escondida até você fazer a sua.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HistoryModel</name>
    <message>
        <source>Won</source>
        <extracomment>One short word for how a game went for the player.</extracomment>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You won game %L1. %2</source>
        <extracomment>%2 is a sentence such as &quot;Rock smashes scissors.&quot;</extracomment>
        <translation>Você venceu a rodada %L1. %2</translation>
    </message>
    <message>
        <source>You lost game %L1. %2</source>
        <translation>Você perdeu a rodada %L1. %2</translation>
    </message>
    <message>
        <source>Game %L1 was a tie. %2</source>
        <translation>A rodada %L1 deu empate. %2</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::OpponentPicker</name>
    <message>
        <source>Make it forget me</source>
        <translation>Me esqueça</translation>
    </message>
    <message>
        <source>Make the Mind Reader forget you?</source>
        <translation>Fazer a Vidente esquecer você?</translation>
    </message>
    <message>
        <source>It will have to learn your habits from the start.</source>
        <translation>Ela vai ter que aprender suas manias do zero.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <translation>Suas manias</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>The Mind Reader foresaw %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>A Vidente previu %L1 das suas %L2 jogadas. No chute, acertaria cerca de %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader would have foreseen %L1 of your %L2 throws. Guessing would get about %L3.</source>
        <translation>A Vidente teria previsto %L1 das suas %L2 jogadas. No chute, acertaria cerca de %L3.</translation>
    </message>
    <message>
        <source>No habit stands out from chance. Longer series show more.</source>
        <translation>Nenhuma mania se destaca do acaso. Séries mais longas revelam mais.</translation>
    </message>
    <message>
        <source>Your lead, game by game. Luck mostly stays within the shaded band.</source>
        <translation>Sua vantagem, rodada a rodada. A sorte costuma ficar na faixa sombreada.</translation>
    </message>
    <message>
        <source>Your throws</source>
        <translation>Suas jogadas</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Após vitória</translation>
    </message>
    <message>
        <source>After a loss</source>
        <translation>Após derrota</translation>
    </message>
    <message>
        <source>After a tie</source>
        <translation>Após empate</translation>
    </message>
    <message>
        <source>Same</source>
        <extracomment>Three short words under bars. The key below the charts explains them.</extracomment>
        <translation>Igual</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Sobe</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Desce</translation>
    </message>
    <message>
        <source>“Up” is the throw that beats your last one, and “down” the one that loses to it. The dashed line is chance.</source>
        <translation>“Sobe” é a jogada que vence a sua anterior, e “desce”, a que perde para ela. A linha tracejada é o acaso.</translation>
    </message>
    <message>
        <source>You favour rock: %L1 throws out of %L2.</source>
        <translation>Você prefere pedra: %L1 de %L2 jogadas.</translation>
    </message>
    <message>
        <source>You favour paper: %L1 throws out of %L2.</source>
        <translation>Você prefere papel: %L1 de %L2 jogadas.</translation>
    </message>
    <message>
        <source>You favour scissors: %L1 throws out of %L2.</source>
        <translation>Você prefere tesoura: %L1 de %L2 jogadas.</translation>
    </message>
    <message>
        <source>You tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>You tend to go up to what beats your last throw: %L1 times out of %L2.</source>
        <translation>Você costuma subir para a jogada que vence a anterior: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>You tend to go down to what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Você costuma descer para a jogada que perde da anterior: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a win you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Após uma vitória, você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a win you tend to go up: %L1 times out of %L2.</source>
        <translation>Após uma vitória, você costuma subir: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a win you tend to go down: %L1 times out of %L2.</source>
        <translation>Após uma vitória, você costuma descer: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a loss you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Após uma derrota, você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a loss you tend to go up: %L1 times out of %L2.</source>
        <translation>Após uma derrota, você costuma subir: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a loss you tend to go down: %L1 times out of %L2.</source>
        <translation>Após uma derrota, você costuma descer: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a tie you tend to repeat your throw: %L1 times out of %L2.</source>
        <translation>Após um empate, você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a tie you tend to go up: %L1 times out of %L2.</source>
        <translation>Após um empate, você costuma subir: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a tie you tend to go down: %L1 times out of %L2.</source>
        <translation>Após um empate, você costuma descer: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>Your lead at the end is %1.</source>
        <translation>Sua vantagem no final é de %1.</translation>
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
        <translation>Nova série</translation>
    </message>
    <message>
        <source>Give up this series?</source>
        <translation>Desistir desta série?</translation>
    </message>
    <message>
        <source>A series pays only when it is played to its end.</source>
        <translation>Uma série só paga se for jogada até o fim.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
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
        <translation>Quem você desafia?</translation>
    </message>
    <message>
        <source>Each game that you win pays %1. Take the series, and that is doubled.</source>
        <translation>Cada rodada que você vence paga %1. Leve a série e ganhe o dobro.</translation>
    </message>
    <message>
        <source>A lead too large for luck pays far more.</source>
        <translation>Uma vantagem grande demais para ser sorte paga muito mais.</translation>
    </message>
    <message>
        <source>A number of games</source>
        <translation>Por rodadas</translation>
    </message>
    <message>
        <source>First to a number of wins</source>
        <translation>Por vitórias</translation>
    </message>
    <message>
        <source>One game fewer</source>
        <translation>Uma rodada a menos</translation>
    </message>
    <message>
        <source>One game more</source>
        <translation>Uma rodada a mais</translation>
    </message>
    <message>
        <source>Number of wins</source>
        <translation>Nº de vitórias</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Nº de rodadas</translation>
    </message>
    <message>
        <source>Start the series</source>
        <translation>Iniciar série</translation>
    </message>
    <message>
        <source>Give a whole number from %L1 to %L2.</source>
        <translation>Digite um número inteiro de %L1 a %L2.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesSummary</name>
    <message>
        <source>You take the series!</source>
        <translation>Você levou a série!</translation>
    </message>
    <message>
        <source>The series is a draw.</source>
        <translation>A série terminou empatada.</translation>
    </message>
    <message>
        <source>%1 of it is for skill.</source>
        <translation>Parte disso vem da habilidade: %1.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Your wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Computer’s wins</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Opponent’s wins</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>How it read you</source>
        <translation>Suas manias</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::SeriesTable</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Quem fizer %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Rodada %L1 de %L2</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Placar final</translation>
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
        <translation>Faça sua jogada!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>It’s a tie.</source>
        <translation>Deu empate.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowPanel</name>
    <message>
        <source>Shortcut: %1</source>
        <translation>Atalho: %1</translation>
    </message>
    <message>
        <source>Or type your throw</source>
        <translation>Ou digite sua jogada</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>That is not a throw. Type rock, paper or scissors.</source>
        <translation>Essa jogada não existe. Digite pedra, papel ou tesoura.</translation>
    </message>
    <message>
        <source>Make your throw!</source>
        <translation>Faça sua jogada!</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ThrowWords</name>
    <message>
        <source>Rock</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>Tesoura</translation>
    </message>
    <message>
        <source>rock</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>pedra|pedras|pedrinha|rocha|punho|a pedra|uma pedra</translation>
    </message>
    <message>
        <source>paper</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>papel|papéis|papeis|papelzinho|folha|folha de papel|o papel|um papel</translation>
    </message>
    <message>
        <source>scissors</source>
        <comment>typed</comment>
        <extracomment>Every word that a player might type for this throw, separated by &quot;|&quot;. Never shown.</extracomment>
        <translation>tesoura|tesouras|tesourinha|tesora|tezoura|a tesoura|uma tesoura</translation>
    </message>
    <message>
        <source>You both threw rock.</source>
        <translation>Os dois jogaram pedra.</translation>
    </message>
    <message>
        <source>Rock smashes scissors.</source>
        <translation>Pedra quebra tesoura.</translation>
    </message>
    <message>
        <source>You both threw paper.</source>
        <translation>Os dois jogaram papel.</translation>
    </message>
    <message>
        <source>Paper smothers rock.</source>
        <translation>Papel embrulha pedra.</translation>
    </message>
    <message>
        <source>You both threw scissors.</source>
        <translation>Os dois jogaram tesoura.</translation>
    </message>
    <message>
        <source>Scissors cut paper.</source>
        <translation>Tesoura corta papel.</translation>
    </message>
</context>
</TS>
